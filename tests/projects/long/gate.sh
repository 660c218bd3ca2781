# Waits for the file `go` in the given folder, beside a process in a session of its own.
cd "$1" || exit
[ -e go ] && exit
[ -e action ] && . ./action
setsid sh -c 'echo $$ >stray; until [ -e go ]; do sleep 0.05; done' >/dev/null 2>&1 &
until [ -s stray ]; do sleep 0.02; done
echo "$$ $(cat stray)" >waiting.new
rm stray
mv waiting.new waiting
until [ -e go ]; do sleep 0.05; done
