# Ninja, Make, the shell, git, downloads, generators, Docker, the file system and limits.
ptconf: 1
only_errors: true
parts:
  # The files from which hand-written makefiles read their settings
  settings: '(?:Makefile\.conf(?:ig)?|[Mm]akefile\.inc|make\.inc|(?:config|kaldi)\.ma?k|arch\.make|Make\.user)'
  # What an empty variable leaves in an address
  empty-part: '(?:\w//\w|(?:/v?|[-_])\.(?:tar|tgz|zip))'
  # The folders of bundled dependencies
  bundled: '(?:(?:[Tt]hird|3rd)[_-]?[Pp]arty|extern(?:al)?|deps|vendor|submodules)'
  # What CMake leaves in a variable after a failed search. Its own tools and protoc have their signatures.
  not-found: '(?<![\w.+-])(?:-[lLI])?+(?!CMAKE_|\w*_PROTOC_EXECUTABLE)(?<subject>[A-Za-z_][\w.+-]*?(?:::[\w.+-]+?)*)-NOTFOUND'
signatures:
  # Limits. These come first, because some of their messages also speak of memory or space.
  - rules: [container-setup]
    match:
      - 'RuntimeError: can.t start new thread'
      - 'getaddrinfo\(\) thread failed to start'
      - 'pthread_create failed[^\n]{0,40}(?:Operation not permitted|EPERM)'
    certainty: likely
    message: >-
      The system refused a new thread. In a container the likely cause is a Docker before 20.10.10, which blocks the clone3
      call of glibc 2.34 and later. Elsewhere it is the limit on processes.
    otherwise: Update Docker and libseccomp on the host, or use an older base image. Outside a container, raise `ulimit -u`.
  - rules: [resource-limit]
    match:
      - '(?:fork|posix_spawnp?|pthread_create|execvp?)[^\n]{0,60}Resource temporarily unavailable'
      - 'std::system_error\q what\(\): Resource temporarily unavailable'
      - 'BlockingIOError: \[Errno 11\] Resource temporarily'
      - 'unable to create (?:new )?native thread|Thread creation failed: Resource|sh: (?:\d+: )?Cannot fork'
    message: The build reached the limit on processes and threads, which ulimit -u or a container's pids limit sets.
    otherwise: Build with fewer jobs, and never with a bare -j, which sets no limit. Or raise `ulimit -u`.
  - rules: [resource-limit]
    match: '(?<!")Too many open files'
    message: A program reached the limit on open files. Large links and many parallel jobs need more than the usual 1024.
    otherwise: Run `ulimit -n 65536` in the shell that builds (for Docker, --ulimit nofile=65536), or use fewer jobs.
  - rules: [resource-limit]
    match: '(?<!")[Aa]rgument list too long(?!\n.*\(ignored\))'
    message: >-
      A command and its environment are longer than Linux allows. One argument may have 128 KiB, and Ninja and Make pass the
      whole command to the shell as one.
    otherwise: >-
      Move the source and the build to short paths, and trim long variables such as PATH. With CMake and Ninja,
      CMAKE_NINJA_FORCE_RESPONSE_FILE=ON moves the arguments into files.
  - rules: [resource-limit]
    match: '(?<subject>File size|CPU time) limit exceeded'
    message: "A program was stopped by a limit of this account ({subject}). Login nodes of clusters often set one."
    otherwise: See `ulimit -a` and raise the limit, or build in a batch job.
  - rules: [resource-limit]
    match: '(?::|\]) File too large\h*(?:$|:)'
    general: true
    message: A file has outgrown what this file system or `ulimit -f` allows. FAT32 stops at 4 GiB.
    otherwise: Build on a Linux file system, and without -g.

  # Memory. The supervisor halves the jobs on out-of-memory, so nothing here may match a GPU's memory.
  - rules: [out-of-memory]
    match:
      - 'Killed signal terminated|fatal error: Killed signal|internal compiler error: Killed|terminated with signal 9\b'
      - 'unable to execute command: Killed|died due to signal 9\b|failed: \(Killed\)|was killed by signal 9\b'
      - '\] (?:Killed|Error 137)\h*$'
      - '^\h*(?:Subprocess killed|Killed)\h*$|: line \d+:\h+\d+ Killed\b|^\h*\[\d+\]\+?\h+(?:\d+\h+)?[Kk]illed\b|zsh: killed'
      - '\[code=137\]|\(Exit 137\)|exit (?:code|status):? 137\b|non-zero code: 137\b|exit code:? -9\b|exit status -9\b'
      - 'died with <Signals\.SIGKILL|signal: 9, SIGKILL|failed due to signal \(use -v[^\n]*\n[^\n]*Killed'
      - 'oom[-_]kill event|OOMKilled(?!"?: false)|[Oo]ut of memory: Kill(?:ed)? process'
      - 'Server terminated abruptly \(error code: 14'
      - 'fatal error: Killed\h*$|cc1(?:plus)?\q? (?:got fatal signal 9|was killed)\b'
      - '(?:已杀死|Getötet|Убито|Processus arrêté|Terminado \(killed\))[^\n]{0,30}\bcc1(?:plus)?\b'
      - 'error #10106: Fatal error in \S+ terminated by kill signal'
  - rules: [out-of-memory]
    match: 'warning[:=]\h?(?:\S+: )?\S+: (?:fatal|internal compiler) error: Killed'
    only_errors: false
    certainty: likely
    message: The compiler that a Cargo build script ran was killed, most likely because memory ran out.
    otherwise: Build with fewer jobs (CARGO_BUILD_JOBS, NUM_JOBS), or add swap.
  - rules: [out-of-memory]
    match:
      - '(?:fork|posix_spawnp?|mmap|execvp?)[^\n]{0,60}: Cannot allocate memory(?! in static)'
      - '\[Errno 12\] Cannot allocate memory|^\h*MemoryError\h*$|ResourceExhausted: [^\n]*cannot allocate memory'
      - ': [Mm]emory exhausted\h*$|virtual memory exhausted(?!")'
      - '(?<!error): out of memory allocating|LLVM ERROR: out of memory|[Cc]atastrophic error\h*: out of memory'
      - '\b(?:ld(?:\.\w+)?|gold|cc1\w*|lto1|ranlib|fatal): (?:fatal error: )?[Oo]ut of memory'
      - '\b(?:ptxas|nvlink|nvcc|fatbinary) fatal\h*: (?:Memory allocation failure|[Oo]ut of memory)'
      - 'failed to (?:allocate \d+ bytes for output file|open \S+): Cannot allocate memory'
      - 'insufficient memory for the Java Runtime|^\h*memory allocation of \d+ bytes failed'
      - '\b(?:ERROR|[Ee]rror|failed|ld|as|ar)\b[^\n"]{0,100}: Cannot allocate memory\h*$'
      - 'LLVM ERROR: (?:Buffer a|A)llocation failed|JavaScript heap out of memory'
    message: >-
      A program of the build could not allocate memory. Either the machine has none left, or the process reached its own
      limit: ulimit -v, or about 3 GiB on a 32-bit system.
    otherwise: Build with fewer jobs (--jobs, MAX_JOBS) and without -g. If one job is too much, add swap or use a 64-bit system.
  - rules: [out-of-memory]
    match: 'instance of \q(?:std::|St9)bad_alloc'
    near: 'ld terminated with signal 6|\q(?:cicc|ptxas|cudafe\+\+)\q died|unable to execute command: Abort|program cc1'
  - rules: [out-of-memory]
    match: 'java\.lang\.OutOfMemoryError'
    message: The Java virtual machine ran out of memory.
    otherwise: Use fewer jobs, or give Java a larger heap with -Xmx. Bazel takes it as --host_jvm_args=-Xmx4g before the command.
  - rules: [tool-version]
    match: 'Could not create the Java Virtual Machine|Unrecognized VM option \q'
    general: true
    certainty: possible
    message: >-
      Java refused to start. It does not know an option, because it is another version than the tool expects, or it could not
      reserve its heap.
    otherwise: >-
      Read the line above it. Point JAVA_HOME to the JDK that the tool asks for, and check JAVA_TOOL_OPTIONS and `ulimit -v`.
  - rules: [compiler-crashed]
    match: '\{standard input\}:(?:\d+:)? Error: (?:open CFI at the end of file|unknown pseudo-op: \q\.\w{0,4}\q)'
    not_near: 'Killed|internal compiler error|[Ii]nterrupt|Terminated'
    general: true
    certainty: likely
    message: >-
      The assembler's input ends in the middle, so the compiler died while writing it. Most likely it was killed because memory
      ran out.
    otherwise: Look for the kill in `dmesg`. Build with fewer jobs (--jobs, MAX_JOBS), or add swap.

  # Disk
  - rules: [disk-full]
    match: '(?<!")(?:Disk quota exceeded|disk quota exceeded)'
    message: Your disk quota is used up, in bytes or in the number of files. The caches of pip, Bazel and ccache count too.
    otherwise: Build on a scratch disk, and point XDG_CACHE_HOME and TMPDIR there. `quota -s` shows the limits.
  - rules: [disk-full]
    match: '[\s''"`](?:/var)?/tmp/(?:cc|tmpxft|pip-)[^\n]*No space left on device'
    message: The disk that holds the temporary files is full. /tmp is often a small partition or a RAM disk.
    otherwise: Export TMPDIR as a folder on a larger disk, or use fewer jobs, and build again.
  - rules: [disk-full]
    match:
      - '(?<!")(?:[Nn]o space left on device|: No space left\h*$)'
      - 'don.t have enough free space in|NoSpaceLeftError'
  - rules: [disk-full]
    match:
      - '(?:can\S{1,3}t|cannot) write (?:PCH file|padding to PCH|to precompiled header)'
      - '(?:can\S{1,3}t|cannot) write \d+ bytes to section \S+ of \S+(?: because)?:?\h*$'
      - 'fatal error: (?:error (?:writing to|closing)|when writing output to) [^\s:]+:?\h*$'
      - '\bptxas fatal\h*: Could not write|[Cc]atastrophic error: error while writing \w+'
    not_near: 'No space left|quota exceeded'
    general: true
    certainty: likely
    message: The compiler could not write its output, most likely because the disk is full. Precompiled headers take gigabytes.
    otherwise: >-
      Check `df -h` for the build folder and /tmp, and free some space. In OpenCV, ENABLE_PRECOMPILED_HEADERS=OFF saves much of
      it.

  # Launchers
  - rules: [launcher-missing]
    match: '\b(?<program>s?ccache|distcc|icecc): (?:(?:[Cc]ommand )?not found|No such file)'
    options: ["{subject.holders}"]
    message: "Every compile command starts with {subject}, which is not installed."
    otherwise: Install it, or take it out of CC, CXX and CMAKE_<LANG>_COMPILER_LAUNCHER.
  - rules: [distcc-without-hosts]
    match: 'distcc\[\d+\].{0,80} (?:no hostlist is set|contained no hosts|failed to distribute)'
    only_errors: false
    message: distcc could not reach any host, and compiled on this machine.
    otherwise: Check DISTCC_HOSTS, and that distccd runs on those hosts and allows this machine.
  - rules: [program-missing]
    match:
      - 'ccache: (?:error|FATAL): Could not find compiler \q(?<program>[^\s"'']+)\q in PATH'
      - 'ccache: error: exec\w+ of (?<program>\S+) failed: No such file'
    message: "ccache stands in for the compiler {subject}, and the compiler itself is not there."
    otherwise: "Install it, or name a compiler that exists in {build.compiler}."
  - rules: [permission-denied]
    match: '\bccache: (?:error|FATAL): [^\n]*(?:Permission denied|Read-only file system)'
    not_near: '\bBUILD(?:\.bazel)?:\d+|bazel-out/'
    message: ccache cannot write its cache. The folder is read-only, or belongs to root after a build under sudo.
    otherwise: Point CCACHE_DIR to a folder that you own, or export CCACHE_DISABLE=1.
  - rules: [setup-misused]
    match:
      - 'ccache: error: [^\n]{0,80}(?:invalid size|unknown configuration option|not a boolean value|invalid boolean environment)'
    message: ccache does not accept one of its settings, and so every compile fails.
    otherwise: Correct the CCACHE_ variable or the line of ccache.conf, until `ccache -p` runs.
  - rules: [compiler-broken]
    match:
      - 'sccache: error: (?:Server startup failed|Timed out waiting for server|failed to execute compile|Connection to server)'
      - 'sccache: (?:caused by|error): Compiler not supported|ccache: error: Recursive invocation'
    not_near: 'Killed|signal 9'
    certainty: likely
    message: The compiler cache failed before the compiler gave an answer, so the source is probably not at fault.
    otherwise: Build without the launcher. For sccache, SCCACHE_ERROR_LOG names a file for its server's messages.

  # Scripts and programs that cannot be run
  - rules: [file-damaged]
    match: '^\h*(?<subject>[^\s:]+): (?:line )?1: (?:\S+: )?/bin: (?:Permission denied|[Ii]s a directory)'
    certainty: likely
    message: >-
      The shell ran {subject} as a script, and its first line is a C comment. Probably the file was overwritten, or is a source
      file.
    otherwise: Look at it with `head`. If it should be a program, install its package again.
  - rules: [line-endings]
    match:
      - '(?:\^M|\\r\q?): (?:bad interpreter|command not found|No such file or directory)'
      - 'syntax error near unexpected token \q\$?[^\n]{0,20}\\r'
      - '^\h*: (?:invalid option(?: name)?|command not found|not found|bad interpreter)'
      - '(?:invalid|illegal|unexpected|unrecognized) character:? \q(?:\\015|\\r|\^M)\q'
    message: A file has Windows line endings (CRLF), most likely because it was checked out or unpacked on Windows.
    otherwise: Clone again on Linux with `git config --global core.autocrlf input`, or run dos2unix on the scripts.
  - rules: [line-endings]
    match:
      - ': \d+: (?:\S+: )?Syntax error: word unexpected \(expecting "(?:do|in)"\)'
      - ': \d+: (?:\S+: )?set: Illegal option -\h*$'
      - '^\x27 is not defined for option|^: No such file or directory\h*(?:\n[^\n]*\*\*\* |\s*\z)'
    not_near: '\(Exit 127\)'
    certainty: likely
    message: The shell stumbled at the end of a line. Most likely the script has Windows line endings (CRLF).
    otherwise: >-
      Run dos2unix on it, or clone again with `git config --global core.autocrlf input`. If the endings are right, run it with bash.
  - rules: [program-vanished]
    match: '(?<subject>/[^\s:]+): bad interpreter: No such file'
    message: "A script starts with #!{subject}, which is not there. Its environment was probably moved, upgraded or deleted."
    otherwise: Reinstall the package that has the script, or create the environment again. `hash -r` makes bash search PATH anew.
  - rules: [program-missing]
    match: 'cannot execute: required file not found'
    certainty: possible
    message: >-
      The program exists, but what runs it does not. Either its #! line names an interpreter that is gone or ends in a
      Windows line ending (CRLF), or it is a binary for another C library or architecture.
    otherwise: Run `file` on it, which shows the interpreter and the line endings.
  - rules: [wrong-architecture]
    match:
      - '(?<![\w:])(?:standard_init_linux\.go:\d+:? )?exec (?:/\S+|user process caused):? \q?exec format error'
      - 'no matching manifest for linux/|no match for platform in manifest'
    message: The container's image is not for this machine's processor architecture.
    otherwise: Choose an image for this architecture with --platform, or install QEMU's binfmt handlers to emulate it.
  - rules: [wrong-architecture]
    match:
      - 'cannot execute binary file|(?:: |\] |8, )Exec format error'
      - ': 1: (?:\S+: )?Syntax error: (?:word unexpected \(expecting "\)"\)|"[(&)]" unexpected|Unterminated quoted string)'
      - '(?:/|\b)(?:protoc|flatc|mk\w+|[\w-]+-(?:tbl)?gen)[\d.-]*: \d+: (?:\S+: )?Syntax error: "[(&)]" unexpected'
      - ': 1: [^\n]{0,80}\x7f?ELF[^\n]{0,40}: not found'
      - 'Could not open \q/lib(?:64)?/ld[\w.-]*\.so[.\d]*\q: No such file'
      - '\b[Ee]rror[^\n]{0,100}: exec format error|rosetta error: failed to open elf'
    not_near: '\bsh: (?:-c: )?(?:line )?1: Syntax error'
    certainty: likely
    message: >-
      The build runs a program that is for another processor. Most likely it is a download for the wrong architecture, or a
      generator such as protoc that a cross build compiled for the target.
    otherwise: >-
      Run `file` on it. In a cross build, build the generator for this machine first and name it in the project's option, or
      set CMAKE_CROSSCOMPILING_EMULATOR.
  - rules: [file-damaged]
    match: ': line 1: (?:\q<(?:!DOCTYPE|html|\?xml)|(?:Not|404:|version): (?:command )?not found)'
    message: The file that was run is not the program. Its download saved an error page or a Git LFS pointer in its place.
    otherwise: Look at it with `head`. Check that the release has a file for this processor, and download it with `curl -fL`.
  - rules: [command-wrong]
    match:
      - '^\h*-?(?:bash|zsh): (?:syntax error near unexpected token \qnewline|parse error near \q\\n)'
      - '=</[\w./-]+> [^\n]*\n\h*-?bash: [^\n]*(?:Is a directory|No such file)'
    certainty: likely
    message: >-
      The shell took < and > for redirections. Most likely a placeholder from the instructions was typed with its brackets, or a
      version limit was not quoted.
    otherwise: Put your own value in place of <...>, without the brackets, and quote requirements such as 'numpy<2'.
  - rules: [command-wrong]
    match: 'zsh: no matches found: (?<subject>\S+)'
    message: zsh took {subject} for a pattern of file names, and found no such file.
    otherwise: Quote it if it has brackets, as in pip install '.[dev]'. If it names a wheel, the build has not made one there.
  - rules: [wrong-shell]
    match:
      - ': \d+: (?:\S+: )?(?:\[\[|source|pushd|popd|shopt|declare|function|let|typeset|mapfile|readarray): not found'
      - ': \d+: (?:\S+: )?(?:Bad substitution|set: Illegal option -o pipefail|Syntax error: (?:Bad for loop|redirection unexp))'
      - '\.sh: \d+: (?:\S+: )?Syntax error: "\(" unexpected'
      - 'cannot (?:stat|access) \q[^\s\x27]*\{[\w.]*,[\w.,]*\}'
      - ': \d+: \[: [^\n]*unexpected operator\s+[^\n]*(?:Syntax error|not found)'
      - ': \d+: (?:\S+: )?(?:Syntax error: Bad (?:fd number|function name)|(?:read|set|export): Illegal option -[a-zA-Z])'
      - ': \d+: (?:\S+: )?(?:trap: (?:ERR|SIG\w+): bad trap|\w+\+=[^\n]*: not found)'
      - ': (?!1:)\d+: (?:\S+: )?Syntax error: "\(" unexpected \(expecting'
    near: &failed
      - '\*\*\* [^\n]*Error \d+\h*$|FAILED: |non-zero (?:exit|code)|exit code:? [1-9]|\(Exit \d|CMake Error|^\h*ERROR: '
      - '(?:not found|Bad substitution|Permission denied|No such file or directory)\s*\z|Syntax error|Illegal option|bad trap\s*\z'
    message: A script that is written for bash is run by /bin/sh, which is a plainer shell here.
    otherwise: Run it with bash. Make takes SHELL=/bin/bash, and a Dockerfile takes SHELL ["/bin/bash", "-c"].
  - rules: [tool-version]
    match:
      - >-
        (?<![\w-])(?<subject>wget|tar|ln|cp|sed|find|grep|sort|date|readlink|realpath|install|patch|xargs|stat):
        (?:unrecognized|invalid|unknown) option
      - >-
        \b(?<subject>patchelf|objcopy|ar|curl|gzip|xz|nproc|mktemp|awk): (?:(?:unrecognized|invalid|unknown) option|option \S+ is
        unknown)
    near: '\*\*\* [^\n]*Error \d|FAILED: |ERROR: |exit code:? [1-9]|(?:nized|valid|known) option[^\n]*\s*\z'
    general: true
    certainty: possible
    message: >-
      This {subject} does not know an option that the script uses. It is an old one or BusyBox's, or the script is for macOS, or
      a variable in the command is empty.
    otherwise: Install a current GNU {subject}, and put it first on PATH. If it is one, look at the failed command.
  - rules: [tool-version]
    match: '\bm?awk: (?:\S+: )?line \d+: function \w+ never defined'
    message: The script needs GNU awk, and this awk is Debian's smaller mawk.
    otherwise: Install gawk.
  - rules: [command-wrong]
    match:
      - 'export: \q[^\n]*\q: not a valid identifier'
      - 'export: [^\n]*: bad variable name'
    near: '\*\*\* |exit code|(?:valid identifier|bad variable name)\s*\z'
    general: true
    message: >-
      An `export` has a space beside the =, a $ before the name, or an unquoted value with spaces, so the variable is not set.
    otherwise: Write it as export NAME="value".
  - rules: [program-missing]
    match:
      - 'configure: line \d+: \q\s*(?<subject>(?:PKG|AX|AM|LT|AC)_[A-Z_]+)\('
      - >-
        configure: (?:line )?\d+: (?<subject>(?:PKG|AX|AM|LT|AC)_[A-Z_]+): (?:command )?not
        found(?=(?:[^\n]*\n){1,14}?[^\n]*error|\s*\z)
      - 'possibly undefined macro: (?<subject>AX_\w+|AC_(?:DEFINE|SUBST|MSG_\w+|CHECK_\w+)|AM_\w+|PKG_\w+|LT_\w+|AS_IF)'
    certainty: likely
    message: >-
      The macro {subject} was not expanded when configure was generated. Either autoconf was run alone, without aclocal, or a
      package of macros is not installed: autoconf-archive for AX_, pkg-config for PKG_, libtool for LT_, or gettext.
    otherwise: Install automake, pkg-config, libtool and autoconf-archive, and run `autoreconf -fi` or autogen.sh.
  - rules: [program-missing]
    match: 'configure: line \d+: syntax error near unexpected token \q[\w=+-]+,'
    general: true
    certainty: likely
    message: >-
      configure has a macro call that was never expanded. Most likely pkg-config, autoconf-archive or libtool was not installed
      when it was generated.
    otherwise: Install those three, and run `autoreconf -fi` or autogen.sh again.
  - rules: [source-at-fault]
    match:
      - >-
        (?<![\w./-])(?<subject>[\w./-]++)(?<!/sh|/bash|^sh|^bash|-c|eval): line \d+: (?:syntax error(?: near unexpected token|:
        unexpected end of file| in conditional)|unexpected EOF while looking)(?![^\n]*\n[^\n]*\q\s*[A-Z]+_[A-Z_]+\()
    general: true
    certainty: possible
    message: >-
      The shell cannot parse {subject}. It has a mistake at this revision, was edited, has Windows line endings, or is a web page
      that was saved in its place.
    otherwise: Look at that line and those before it, compare the file with the original (`git diff`), and try a later revision.
  - rules: [setup-misused]
    match: ': (?:line )?\d+: (?<subject>[A-Za-z_]\w*): (?:unbound variable|parameter (?:null or )?not set)'
    near:
      - '\*\*\* [^\n]*Error \d|FAILED: |non-zero (?:exit|code)|exit code:? [1-9]|\(Exit \d'
      - '(?:unbound variable|parameter (?:null or )?not set)\s*\z'
    general: true
    message: The script needs the variable {subject}, which is not set.
    otherwise: Export it, or run the script the way its project does. sudo and Docker do not pass your variables on.
  - rules: [script-failed]
    match:
      - '(?:\[|test): [^\n]{0,60}(?:unary operator expected|integer expression expected|Illegal number:)'
      - '\b(?:basename|dirname|mkdir|expr|chmod): missing operand|\b(?:cp|mv): missing (?:destination )?file operand'
      - '\(standard_in\) \d+: syntax error|syntax error: operand expected \(error token'
      - '\*\*\* (?:non-numeric \w+ argument to|empty string invalid as file name)'
      - 'sed: -e expression #\d+, char \d+: (?:unknown option to|unterminated)'
      - ': ambiguous redirect|\[: too many arguments|shift: can.t shift that many'
      - 'syntax error(?:: invalid arithmetic operator| in expression)|arithmetic expression: expecting'
    near: &stopped
      - '\*\*\* [^\n]*(?:Error \d+|Stop\.)\h*$|FAILED: |non-zero (?:exit|code)|exit (?:code|status):? [1-9]|\(Exit \d|CMake Error'
      - '(?:expected|operand|information\.)\s*\z'
      - '(?:ambiguous redirect|\[: too many arguments|shift that many|(?:error token is|expression: expecting) [^\n]*)\s*\z'
    general: true
    certainty: possible
    message: >-
      A script works with an empty or unexpected value. Usually a variable is not set, or the tool whose version or path it asked
      for (such as nvcc, gcc or bc) is missing or answers in another form.
    otherwise: Run the script with `bash -x` to see which value it is. Export that variable, or install the tool.
  - rules: [wrong-shell]
    match: ': \d+: (?:\S+: )?(?:\[|test): [^\n]*unexpected operator'
    near:
      - 'unexpected operator\s*\z'
      - 'unexpected operator\n[^\n]*\*\*\* [^\n]*Error \d+\h*$'
    general: true
    certainty: possible
    message: >-
      A test in a script fails under /bin/sh, so the script takes the wrong branch. It uses bash's ==, or a variable in it is empty.
    otherwise: Run it with bash (for Make, SHELL=/bin/bash), and check that it was given all its arguments.
  - rules: [script-failed]
    match: '(?:line \d+|sh): [^\n]{0,120}\$\{[^\n]*: bad substitution'
    near:
      - '\*\*\* [^\n]*Error \d|FAILED: |exit code:? [1-9]|\(Exit \d'
      - 'bad substitution\s*\z'
    general: true
    certainty: possible
    message: >-
      bash cannot expand an expression in braces. It is a placeholder that CMake, Make or you should have replaced, has a typo, or
      needs a newer bash.
    otherwise: Look at the expression that the message quotes, and put in its value or correct it. Check `bash --version`.
  - rules: [setup-misused]
    match: '\bsh: (?:0: )?(?:-\w: invalid option|Illegal option -\w)[^\n]*\n(?:[^\n]*\n){0,20}?\h*error: command \q/bin/(?:ba)?sh\q'
    certainty: likely
    message: >-
      setuptools took the shell for the compiler. CC or CXX holds a whole command that starts with the shell, as libtool's does.
    otherwise: Unset CC and CXX for the Python part, or configure without libtool.
  - rules: [path-unfit]
    match:
      - '\b(?:ln|cp|mv|install): target \q[^\n]+\q(?: is not a directory|: No such file|: Not a directory)'
      - 'configure: error: unsafe (?:absolute working directory|srcdir)'
      - 'Syntax error in archive script'
    certainty: likely
    message: >-
      A command could not read a path as one name. Most likely the path of the source or the build has a space or an unusual
      character in it.
    otherwise: Move both to a path of plain ASCII letters, digits, - and _, and configure again.
  - rules: [platform-unsupported]
    match:
      - >-
        (?:: |/)(?<subject>xcrun|xcodebuild|xcode-select|sw_vers|install_name_tool|otool|lipo|cmd\.exe|cl\.exe): (?:(?:[Cc]ommand
        )?not found|No such file)
    near:
      - >-
        \*\*\* [^\n]*Error \d|FAILED: |non-zero (?:exit|code)|exit code:? [1-9]|\(Exit \d|ERROR:
      - '(?:not found|No such file or directory)\s*\z'
    message: The build runs {subject}, which exists only on macOS or Windows. It includes a target or a step for that system.
    otherwise: Leave that target out, or follow the project's instructions for Linux.
  - rules: [source-at-fault]
    match:
      - '^\h*Total errors found: [1-9]'
      - 'error: code should be clang-formatted'
      - 'error: [^\n]*,-warnings-as-errors\]'
    near: '\*\*\* [^\n]*Error \d|FAILED: |non-zero (?:exit|code)|exit code:? [1-9]|\(Exit \d'
    message: >-
      The build runs a style checker (cpplint, clang-format or clang-tidy), and that has failed. The revision has a style
      fault, or the checker is another version than the project's.
    otherwise: Switch off the project's lint or style option, or use a later revision.
  - rules: [tool-version]
    match: 'File "(?<subject>[^"]*/bin/make)", line \d+'
    message: "{subject} is a Python package that is also called make, and it hides GNU Make."
    otherwise: Run `pip uninstall make`, and install make with the system's package manager.
  - rules: [path-unfit]
    match:
      - '\bsh: (?:\d+: )?Syntax error: "\(" unexpected'
      - '\b(?:ba)?sh: (?:-c: )?line \d+: syntax error near unexpected token \q\(\q'
      - '^\h*-?bash: syntax error near unexpected token \q\(\q'
    certainty: likely
    message: >-
      A command has parentheses that nobody quoted for the shell. They probably come from a path, such as "name (1)" or WSL's
      "Program Files (x86)" on PATH, or from a flag.
    otherwise: Move the source to a plain path, take such folders off PATH, and look for parentheses in the flags.
  - rules: [script-failed]
    match:
      - '\bsh: (?:1: )?Syntax error: (?:Unterminated quoted|end of file unexp|EOF in backquote|word unexp|"[^"\n]+" unexp)'
      - '\b(?:ba)?sh: -c: line \d+: (?:syntax error|unexpected EOF while looking)'
    general: true
    certainty: possible
    message: >-
      The shell cannot parse a command that the build put together. Usually a variable in it is empty, or a path or a flag has a
      quote or a semicolon (as a CMake list does), or a line of the Makefile has lost its backslash.
    otherwise: >-
      Show the command (VERBOSE=1, ninja -v), and correct the value at that place. Separate flags with spaces, and use a plain path.
  - rules: [wrong-shell]
    match:
      - ': \d+: (?:\S+: )?Syntax error: (?:Unterminated quoted|end of file unexp|word unexp|newline unexp|Missing |"[^"\n]+" unexp)'
    general: true
    certainty: possible
    message: >-
      /bin/sh cannot parse a script. It is written for bash, has Windows line endings, has a mistake at this revision, or is not a
      shell script at all, as after a failed download.
    otherwise: Run it with bash. If that fails too, look at it with `file` and `git diff`, and run dos2unix on it or restore it.
  - rules: [source-at-fault]
    match:
      - '^\h*(?:-?bash: )?(?:line \d+: )?(?:syntax error near unexpected token|unexpected EOF while looking for matching)'
      - '^\h*(?:-?bash: )?(?:line \d+: )?syntax error: unexpected end of file'
    general: true
    certainty: possible
    message: >-
      The shell cannot parse a script or a command. The script has a mistake at this revision or Windows line endings, or the
      command was pasted incompletely or has a character that needs quotes.
    otherwise: Check the script with `bash -n` and `git diff`, and correct it or try a later revision. Type a pasted command again.
  - rules: [program-missing]
    match: '(?<![\w-])(?<subject>[A-Za-z_][\w:]*)-NOTFOUND: (?:(?:[Cc]ommand )?not found|No such file|program not found)'
    near: '(?:sh|make(?:\[\d+\])?): (?:line \d+: |\d+: )?\S*-NOTFOUND: |program not found'
    options: ["{subject}"]
    message: "Configure did not find the program for {subject} and went on, so the build tries to run the placeholder."
    otherwise: "Install the program and configure again, or set {subject} to it."
  - rules: [package-missing]
    match:
      - '{{not-found}}[^\s:]*(?:, needed by|: (?:No such file|linker input file not|(?:[Cc]ommand )?not found)| file not found)'
      - '(?:[Cc]an(?:no|.)t (?:find|open|stat|access)|unable to find library)(?: source)?(?: file)? \S*?{{not-found}}'
      - '(?:No rule to make target|no such file or directory:|library not found:|Error copying \w+|to do with) \S*?{{not-found}}'
      - '(?:non-existent path|relative path[^:]{0,80}:|Cannot find source file:) \S*?{{not-found}}(?!/\S+\.c)'
    options: ["{subject}"]
    message: >-
      CMake's search for {subject} found nothing. The project did not check that, and uses the placeholder {subject}-NOTFOUND as a
      path.
    otherwise: >-
      Install that dependency with its development files, add its prefix to CMAKE_PREFIX_PATH, or set the variable to the full
      path. Then configure again.
  - rules: [permission-denied]
    match: '(?:bad interpreter|failed to map segment from shared object): (?:Permission denied|Operation not permitted)'
    certainty: likely
    message: The file is most likely on a file system that is mounted noexec, as /tmp and shared disks often are.
    otherwise: Check with `findmnt -T FILE`. Build on another disk, and point TMPDIR there too.
  - rules: [permission-denied]
    match:
      - '^\h*-?(?:/usr)?(?:/bin/)?(?:ba|da)?sh: (?:(?:line )?\d+: )?(?<subject>[^\s:]+): Permission denied'
      - '^\h*g?make(?:\[\d+\])?: (?:execvp: )?(?<subject>[^\s:]+): Permission denied'
      - '\benv: \q?(?<subject>[^\s:'']+?)\q?: Permission denied'
      - 'execvp\((?<subject>[^\s,]+), \.\.\.\)\q?: Permission denied'
      - '^\h*(?:/bin/)?(?:ba|da)?sh: (?:line )?\d+: (?<subject>/[^\n:]+): Permission denied'
      - '^\h*\S+: (?:line )?\d+: (?<subject>\.{1,2}/[^\s:]+|[^\s:]+\.(?:sh|py|pl)): Permission denied'
    near: ['Error 12[67]\h*$|(?:code|status|Exit):?[\h=]126', 'FAILED: |ERROR: |\d: \*\*\* |Permission denied\s*\z']
    certainty: likely
    message: >-
      {subject} may not be run. It has probably lost its executable bit in a zip archive or on a Windows disk, or it is a
      folder, or its disk is mounted noexec.
    otherwise: "Look at it with `ls -ld`. Run chmod +x on it, or clone the source with git onto a Linux disk."
  - rules: [permission-denied]
    match: '(?::|\]) [Tt]ext file busy'
    message: A program was to be written while it runs, or run while it is written.
    otherwise: Stop the running copy and any second build in this folder, and build again.

  # Ninja and Make
  - rules: [tool-version]
    match:
      - 'ninja version \([\w.-]+\) incompatible with build file ninja_required_version version \((?<subject>[\d.]+)\)'
    options: [CMAKE_MAKE_PROGRAM]
    message: "This Ninja is too old: the build needs {subject} or newer."
    otherwise: Install a newer one (`pip install -U ninja`), and check that it is the first on PATH.
  - rules: [tool-version]
    match:
      - 'multiple outputs aren.t \(yet\?\) supported by depslog|depfile has multiple output paths'
      - 'ninja: (?:error|fatal): (?:unknown tool \q(?:restat|recompact|cleandead)|[^\n]*unexpected variable \qdyndep)'
    options: [CMAKE_MAKE_PROGRAM]
    message: The build files use a feature that this Ninja is too old for.
    otherwise: Install Ninja 1.10 or newer (`pip install -U ninja`), and check that it is the first on PATH.
  - rules: [tool-version]
    match: 'invalid --jobserver-(?:auth|fds) string|Could not initialize jobserver'
    message: Two versions of Make take part in this build. Make 4.4 shares its job slots in a way that older tools cannot read.
    otherwise: Put only one Make on PATH, or run the newer one with --jobserver-style=pipe.
  - rules: [tool-version]
    match: '\*\*\* (?:read|write) jobs pipe: |\*\*\* (?:write|duping) job(?:server|s pipe)'
    certainty: likely
    message: A nested Make was told to share job slots through a pipe that the program in between has closed.
    otherwise: Unset MAKEFLAGS for the nested build, run the outer make without -j, or configure for Ninja.
  - rules: [setup-misused]
    match:
      - 'The Makefile build (?:is deprecated|has been replaced)'
      - '\d: \*\*\* [^\n]{0,80}?(?:[Uu]se|replaced by) (?:the )?CMake'
    message: >-
      This release is built with CMake, and its Makefile only says so. The instructions or the script that run make are for
      an older release.
    otherwise: Run `cmake -B build` and `cmake --build build`, or check out the release that the script was written for.
  - rules: [not-configured]
    match:
      - >-
        \d: \*\*\*
        "?(?:\S*/)?(?<subject>{{settings}})
        (?:not found|does not exist|is missing)
      - >-
        No rule to make target
        \q(?:\S*/)?(?<subject>{{settings}})\q
      - >-
        [Mm]akefile:\d+:
        (?:\S*/)?(?<subject>{{settings}}): No
        such file[^\n]*\s*\z
      - >-
        \d: \*\*\* "?(?:Cannot|Could not|Can.t) find
        (?:\S*/)?(?<subject>(?i:config\w*\.(?:make?|mk)|make(?:file)?\.(?:inc|conf\w*)))
    general: true
    message: The Makefile reads its settings from {subject}, which has not been made yet. The configure failed or never ran.
    otherwise: Run ./configure until it succeeds. If the project has none, copy the example file to {subject} and edit it.
  - rules: [setup-misused]
    match: '\d: (?:\S*/targets/)(?<subject>\w+)_makefile\.inc: No such file'
    message: >-
      This revision has no makefile for TARGET={subject}. The name is misspelt, or the port has moved to a repository of its
      own.
    otherwise: List the targets folder, and follow the instructions of this checkout.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match:
      - >-
        :\d+: (?<subject>[^\s:]+(?<!\.d|\.make)): No such file or directory\s+(?:\S+:\d+: [^\n]+\s+)*g?make\S*: \*\*\* No rule to
        make
      - 'No rule to make target \q(?<subject>[^\s\x27]+\.mk)\q\.'
    not_near: 'No rule to make target \q(?:\S*/)?{{settings}}\q'
    certainty: possible
    message: >-
      The Makefile includes {subject}, which does not exist. Its submodule has not been fetched, the variable that gives its
      folder is unset or wrong, or it is written by configuring or building a library that has to come first.
    otherwise: >-
      Run `git submodule update --init --recursive`. If the path is cut short or lies outside the source, set the variable in that
      include line. Otherwise build the library in that folder, or switch off the part that needs it.
  - rules: [package-missing]
    match: '\*\*\* /(?:usr/)?lib/modules/(?<subject>[^/\s]+)/build/?: No such file'
    message: A kernel module is being built, and the headers of the kernel {subject} are not installed.
    otherwise: Install linux-headers-{subject} (kernel-devel on Red Hat systems).
  - rules: [not-configured]
    match:
      - 'make(?:\[\d+\])?: \*\*\* (?<subject>[^\s:]+): No such file or directory\. Stop'
      - 'ninja: fatal: chdir to \q(?<subject>[^\s\x27]+)\q - No such'
    message: >-
      The build was told to work in the folder {subject}, which does not exist. The configure failed or ran somewhere else,
      or the folder is a submodule that has not been fetched.
    otherwise: Run the configure (`cmake -B {subject}`) in the project's top folder until it succeeds, and build from there.
  - rules: [stale-folder]
    match:
      - '(?:getcwd|cannot access parent directories): No such file'
      - 'Current working directory cannot be established'
    message: The shell's current folder has been deleted or replaced.
    otherwise: Enter it again by its full path, and repeat the command.
  - rules: [command-wrong]
    match: '\b(?:make|ninja): (?:invalid|unrecognized) option (?:-- )?\q(?<subject>[^\s\x27]+)\q'
    certainty: likely
    message: The option {subject} went to make or ninja, which does not have it. It is probably meant for cmake or configure.
    otherwise: Give -D options to cmake when you configure, and variables to make as NAME=VALUE.
  - rules: [source-at-fault]
    match:
      - >-
        (?:make(?:\[\d+\])?|: (?:line )?\d+): (?<subject>[A-Z][A-Z_]*(?:FLAGS|LIBS|_PATH|_DIRS?)|ifn?eq|ifn?def|endif): (?:No such
        file|(?:[Cc]ommand )?not found)
    message: >-
      A line that starts with {subject} was run as a command. In a makefile it is indented with a tab below a rule; in a
      shell script it has a space before the =.
    otherwise: Indent that line with spaces, or remove the space. If you have not edited the file, use a later revision.
  - rules: [not-configured]
    match:
      - 'ninja: error: loading \q\S+\.ninja\q: No such file'
      - 'No targets specified and no makefile found|\bg?make(?:\[\d+\])?: Makefile: No such file'
      - 'No rule to make target \qMakefile\q\.'
      - '\*\*\* No targets\. Stop'
    general: true
    certainty: likely
    message: >-
      This folder has no build files. Most likely the configure failed or never ran; otherwise this is the wrong folder, or it
      was configured for another generator.
    otherwise: >-
      If the configure succeeded, change to the build folder that it wrote, or name that with -C, as in `ninja -C build`. Otherwise
      configure again and deal with its first error. If it says that all is in place: {build.start_over}.
  - rules: [clock-skew]
    match: 'manifest \q\S+\q still dirty after \d+ tries'
    certainty: likely
    message: >-
      Ninja configures again and again, because an input always looks newer than build.ninja. Most likely the clock is wrong or
      files are dated in the future; otherwise a file that the configure depends on is missing.
    otherwise: Set the clock, and touch what `find . -newermt now` lists in the source. `ninja -d explain` names the file.
  - rules: [source-incomplete]
    match:
      - 'No rule to make target \q(?<subject>\S*\.git/[^\s\x27]+)\q, needed by'
      - '\q(?<subject>\S*\.git/[^\s\x27]+)\q, needed by \S+ missing and no known rule'
    certainty: likely
    message: >-
      The build takes its version from {subject}, which does not exist. The source is an archive without .git, or a submodule or a
      worktree, where .git is only a file.
    otherwise: Build from a plain `git clone --recursive`, in a new build folder.
  - rules: [link-library-missing]
    match:
      - 'No rule to make target \q(?<subject>/\S*/(?:build[\w-]*|[Tt]hird_?[Pp]arty|3rdparty)/\S+\.(?:so|a)[.\d]*)\q, needed'
      - 'No rule to make target \q(?<subject>\.\./\S*(?:[Tt]hird_?[Pp]arty|3rdparty)/\S+\.(?:so|a)[.\d]*)\q, needed'
      - 'No rule to make target \q(?<subject>/(?!usr/|opt/)\S*/src/\S+/(?!lib)[\w-]+\.a)\q, needed'
    not_near: 'build-env-|/builds-v\d'
    certainty: likely
    message: >-
      The build links {subject}, from the build of a dependency, and it is not there. That dependency has not been built yet, its
      build failed, or it put the library elsewhere or under another name (lib64, static, debug).
    otherwise: >-
      Build that dependency first, as the project's script does, and read its errors. Then compare the file's path with the one
      that this project names.
  - rules: [program-missing]
    match:
      - 'No rule to make target \q(?<program>/(?:usr|opt)/(?:\S*/)?bin/[\w.+-]+)\q, needed by'
      - '\q(?<program>/(?:usr|opt)/(?:\S*/)?bin/[\w.+-]+)\q, needed by \S+ missing and no known rule'
    general: true
    certainty: likely
    message: >-
      The build runs the generator {subject}, which is not there. It is packaged apart from its library, or was removed since the
      configure.
    otherwise: Install it, or name the copy that you have and configure an empty folder.
  - rules: [library-vanished]
    match:
      - '\q(?!\S*(?:build-env-|/builds-v\d))(/\S+\.(?:so|a)[.\d]*)\q, needed by \S+ missing and no known rule'
      - 'No rule to make target \q(?!\S*(?:build-env-|/builds-v\d))(/\S+\.(?:so|a)[.\d]*)\q'
    options: ["{subject.holders}"]
    message: >-
      The build links {subject}, which is not there. An option, the cache or an installed package names a path where the library
      is not, because it was moved, upgraded or never built. Or it is a link that leads nowhere.
    otherwise: >-
      Look at it with `ls -l`. If the library lies elsewhere, correct the option or link it there, and configure an empty folder.
      Otherwise build it first, install its development package, or repair the link (in a sysroot, make it relative).
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match:
      - '\q(?<subject>\S*(?:third[_-]?party|3rdparty|extern(?:al)?|vendor)/\S+\.(?:c|cc|cpp|cu|h|hpp|proto|py|S))\q, needed by'
      - 'can.t open file \q(?<subject>\S*(?:third[_-]?party|3rdparty)/\S+)\q: \[Errno 2\]'
    certainty: likely
    message: "{subject} is missing. Most likely its submodule is empty, or is at another revision than the build folder knows."
    otherwise: Run `git submodule sync` and `git submodule update --init --recursive`, and configure again.
  - rules: [link-library-missing]
    match: '(?:No rule to make target|ninja: error:) \q(?<subject>[^\s\x27]+\.(?:lib|dll|dylib))\q, needed by'
    not_near: '[A-Z]:[/\\]|mingw|/Users/|/opt/homebrew|/Library/'
    certainty: likely
    general: true
    message: "{subject} is named like a library of Windows or macOS. Most likely the build files were written for that system."
    otherwise: Get the library's Linux build, and name its libNAME.so or libNAME.a in the build files, or use find_library.
  - rules: [stale-folder]
    match:
      - '\q(?<subject>\S+\.(?:so|a)[.\d]*)\q, needed by \S+ missing and no known rule'
      - 'No rule to make target \q(?<subject>\S+\.(?:so|a)[.\d]*)\q, needed by'
    general: true
    certainty: possible
    message: >-
      The build needs {subject}, and it is not there. Either that library has not been built or unpacked yet, or the project names
      it by a wrong path: another folder, another letter case, or lib64 for lib. Ninja also says this of a sub-build's undeclared
      output.
    otherwise: >-
      Search for the file, and correct the path in the option or the script. If there is none, build or unpack that dependency
      first. For a sub-build, configure for Unix Makefiles.
  - rules: [link-library-missing]
    match: 'No rule to make target \q(?<subject>(?:cu(?:blas|dart|dnn|fft|rand|sparse|solver)|npp\w+|pthread|-l\w+))\q, needed by'
    certainty: likely
    message: >-
      The bare library name {subject} stands where the build expects a file. Configure did not find the library, or an option
      holds its name in place of its path.
    otherwise: Install the library, set its option to the full path of the file, and configure again.
  - rules: [source-incomplete]
    match: 'No rule to make target \q(?!\S*CMakeFiles/)(?<subject>[^\s\x27]+\.l?o)\q, needed by'
    general: true
    certainty: likely
    message: >-
      Make finds no source for {subject}. It was started in the wrong folder, the source is missing (an empty submodule, a wrong
      path variable), or the Makefile lists a file that this revision has renamed.
    otherwise: >-
      Run make in the project's top folder, update the submodules, and look for a source file of that name. After a `git pull`,
      clean and configure again.
  - rules: [stale-folder]
    match:
      - 'No rule to make target \q(?<subject>/(?:usr|opt)/\S*include/[^\s\x27]+)\q, needed by'
    general: true
    certainty: likely
    message: >-
      The build depends on the installed header {subject}, which is not there. Most likely the compiler or that library was
      upgraded or removed since the dependency files were written; otherwise a path setting is wrong.
    otherwise: >-
      {build.start_over}. If it stays, install that library's development package, or correct the path.
  - rules: [package-version]
    match: >-
      No rule to make target \q(?<subject>\S*/(?<detail>[A-Za-z][\w+]*-v?\d+\.[\d.]*\d)/[^\s\x27]+\.(?:c|cc|cpp|cxx|cu))\q, needed
      by \q(?![^\s\x27]*CMakeFiles/)
    general: true
    certainty: likely
    message: >-
      The makefile lists {subject}, which {detail} does not have. If that is a dependency, the makefile was most likely written for
      another version of it. Otherwise the archive is incomplete, or the build folder is out of date.
    otherwise: >-
      Use the version that the project names, or find the file's new name and correct the makefile. Run `make clean` first.
  - rules: [tool-version]
    match: '\b(?:ar|gcc|ld|clang): (?:error: )?@(?<subject>[^\s:]+): No such file'
    certainty: likely
    message: >-
      The response file {subject}, which lists the objects, was never written. Makefiles write it with $(file ...), which GNU Make
      before 4.0 skips silently; otherwise this release's rule for long argument lists has a bug.
    otherwise: >-
      Check `make --version`, and use 4.0 or newer. If it is, take a newer revision, or switch off the project's option for such
      lists.
  - rules: [stale-folder]
    match:
      - 'No rule to make target \q(?<subject>[^\s\x27]+\.(?:c|cc|cpp|cxx|cu|S|[fF]90))\q, needed by'
      - '\q(?<subject>[^\s\x27]+\.(?:c|cc|cpp|cxx|cu|S|[fF]90))\q, needed by \S+ missing and no known rule'
    certainty: likely
    general: true
    message: >-
      The build lists the source {subject}, which does not exist. It was renamed or removed since the configure, its name has
      another letter case on disk, the checkout or source package lacks it, or a path or TARGET variable selects the wrong file.
    otherwise: >-
      Look for it with `find -iname`, and correct the name or the variable. If it is nowhere, configure an empty folder in a `git
      clone --recursive`.
  - rules: [source-at-fault]
    match: 'No rule to make target \q(?<subject>obj|objs|bin|build|lib|backup|results)/?\q, needed by'
    certainty: likely
    general: true
    message: The Makefile needs the folder {subject} and has no rule that makes it. Git keeps no empty folders.
    otherwise: Run `mkdir {subject}`, or restore that rule in the Makefile.
  - rules: [stale-folder]
    match:
      - '\q(?<subject>[^\s'']+)(?<!\.a|\.so)\q, needed by \S+ missing and no known rule'
      - 'No rule to make target \q(?<subject>[^\s'']+)(?<!\.a|\.so)\q, needed by'
    general: true
    certainty: likely
    message: >-
      The build needs {subject}, which does not exist. Most likely the recorded dependencies are stale, from another revision.
      Otherwise the build files name a wrong path: they have a bug, or come from another version or fork than the source.
    otherwise: >-
      {build.start_over}. If it stays, run the configure once more, update the submodules, and correct that path in the build
      files or use this checkout's own.
  - rules: [stale-folder]
    match: 'No rule to make target \q(?:\S*/)?CMakeFiles/\S+\q\. Stop'
    certainty: likely
    message: >-
      Some of the generated makefiles are missing. Most likely CMake failed while it generated them, often because a target's
      sources are in a submodule that was not fetched. Otherwise files were deleted.
    otherwise: Run `git submodule update --init --recursive`. {build.start_over}, and deal with the first CMake error.
  - rules: [goal-unknown]
    match: 'No rule to make target \q(?<subject>(?:\S+/)Makefile[\w.]*)\q\.'
    not_near: 'CMakeFiles/'
    general: true
    certainty: likely
    message: >-
      make was given {subject}, which does not exist. It was started in the wrong folder, or this release has moved the file.
    otherwise: Run it in the top folder of the source, and follow the instructions of this checkout.
  - rules: [command-wrong]
    match:
      - >-
        (?:No rule to make|unknown|Do not know how to make File) target
        \q(?<subject>\d+|j\d*|(?:–|—)[\w=-]+|nproc|D[A-Z_]{4,}\S*)\q
    certainty: likely
    message: >-
      {subject} was taken for a target, and was meant as an option or its value. The dash is missing or is a typographic one, or
      the number of jobs has come apart from its -j.
    otherwise: Type the option again with a plain dash and without a space, as in -j8.
  - rules: [source-incomplete]
    match: 'No rule to make target \q(?<subject>[\w-]+)\q\. Stop'
    near: '/pip-(?:build|install)-(?!env)\S+/setup\.py'
    certainty: likely
    general: true
    message: >-
      setup.py runs `make {subject}` in a folder that has no Makefile. Most likely the source package that pip fetched lacks the
      native sources; otherwise its configure failed.
    otherwise: Install a release that has a wheel, or build from a `git clone --recursive`.
  - rules: [goal-unknown]
    match: 'No rule to make target \q(?!CMakeFiles|\.|/)(?<subject>[^\s\x27]+/[^\s\x27/]+)\q\. Stop'
    not_near: 'Error \d+ \(ignored\)'
    general: true
    certainty: possible
    message: >-
      make was asked for the path {subject}, and has no rule for it. Either it is the rest of a path with a space, which a command
      passes on without quotes, or this is the wrong folder, or this release or these options do not build that file.
    otherwise: If the full path of the source has a space, move it to one without. Otherwise look the target up in the Makefile.
  - rules: [goal-unknown]
    match:
      - 'ninja: error: unknown target \q(?<subject>[^\s'']+)\q'
      - 'No rule to make target \q(?<subject>[^\s'']+)\q(?:\. Stop|\.?\h*$)'
      - 'ninja: error: no such target \q(?<subject>[^\s\x27]+)\q'
      - 'Do not know how to make File target \q(?<subject>[^\s\x27]+)\q'
    not_near: 'Error \d+ \(ignored\)'
    general: true
    certainty: possible
    message: >-
      The build has no target {subject}. Either this folder has no Makefile, because it is the wrong one or the configure
      failed, or the target's option is off, or the project has renamed the target or never had it.
    otherwise: >-
      Check that the configure succeeds, in an empty folder if a failed one has left its cache. Look the target up in this
      checkout's Makefile, or with `cmake --build . --target help`.
  - rules: [source-at-fault]
    match: '(?:ninja: error|ninja: build stopped): (?:\S+ )?multiple rules generate (?<subject>\S*[^\s.])'
    certainty: likely
    message: >-
      Two steps write {subject}, which Ninja refuses. Probably two targets get the same file name with these options, such as a
      static and a shared variant, or a subproject is added twice.
    otherwise: "{build.start_over}. If it stays, turn one of the two off, or configure for Unix Makefiles."
  - rules: [stale-folder]
    match: 'ninja: (?:error|build stopped): (?:rebuilding \S+ )?dependency cycle: (?<subject>\S+)'
    certainty: possible
    message: >-
      {subject} depends on itself. Either Ninja remembers dependencies of another revision, or the build finds its own output
      as an installed library, or the project's rules are wrong.
    otherwise: "{build.start_over}, away from the source and from the install prefix."
  - rules: [options-conflict]
    match: 'ninja: error: \S+\.ninja:\d+: bad \$-escape'
    certainty: likely
    message: A bare $ has got into build.ninja, probably from a flag or a path with $(...) or a generator expression.
    otherwise: Look at that line of build.ninja and correct the option that it comes from, or configure for Unix Makefiles.
  - rules: [file-damaged]
    match:
      - 'ninja: error: \S+\.ninja:\d+: (?:lexing error|unexpected EOF|expected |unknown build rule|loading \q)'
      - '\.(?:make|d):\d+: \*\*\* (?:missing separator|unterminated )'
    certainty: likely
    message: A generated build file is malformed. Probably its writing was cut short, or an option's value has a line break in it.
    otherwise: "{build.start_over}. If it comes back, look at the line that the message names."
  - rules: [path-unfit]
    match: '\*\*\* (?:target pattern contains no \q%\q|multiple target patterns|mixed implicit and (?:normal|static))'
    certainty: likely
    message: >-
      A file name in a makefile has a colon or a space. It probably comes from the build's path, from a Windows path, or from a
      CMake target such as A::B that was not found.
    otherwise: >-
      Look at the line that the message names. Use a plain path, or install the package that the name belongs to. Under WSL,
      take the Windows folders off PATH, where CMake finds Windows' libraries.
  - rules: [source-at-fault]
    match:
      - '[Mm]akefile[\w.]*:\d+: \*\*\* (?:missing separator|(?:recipe|commands) commences? before first target)'
      - '\d: \*\*\* (?:missing \qendif|extraneous \q|invalid syntax in conditional|Recursive variable)'
      - '(?<!\.d|\.make):\d+: \*\*\* (?:unterminated (?:call to function|variable reference)|empty variable name)'
    certainty: possible
    message: >-
      Make cannot read that line. An edit has left spaces in place of a recipe's tab, a stray line, an open conditional or a merge
      marker, or the file is for another version of Make.
    otherwise: Compare the file with the original (`git diff`), and check `make --version`.
  - rules: [flag-rejected]
    match: 'ninja: fatal: invalid -j parameter|ninja: option requires an argument -- \qj|the \q-j\q option requires a positive'
    message: The number of jobs is empty or not a number, probably because the variable that should hold it is not set.
    otherwise: Give -j, MAX_JOBS or CMAKE_BUILD_PARALLEL_LEVEL a whole number above 0.
  - rules: [build-interrupted]
    match:
      - 'ninja: build stopped: interrupted by user|\*\*\* \[[^\]\n]*\] (?:Interrupt|Hangup|Terminated)\h*$'
      - 'Terminated signal terminated program|CANCELLED AT \S+ DUE TO TIME LIMIT|has exceeded the maximum execution time'
    general: true
    certainty: likely
    message: >-
      A signal stopped the build: Ctrl-C, a closed terminal, a time limit, or a watchdog such as earlyoom when memory is short.
    otherwise: Build again, which resumes. Use tmux or nohup over SSH, and a longer limit under a scheduler.

  # The file system
  - rules: [path-unfit]
    match:
      - '(?:create|creating|make) (?:symbolic link|symlink)[^\n]*(?:not supported|not permitted|not implemented|Protocol error)'
      - 'cmake_symlink_(?:library|executable): System Error: (?:Operation not|Function not|Protocol error|Input/output)'
      - '\[Errno (?:1|38|71|95)\] [^\n:]+: \q[^\n]+\q -> \qlib'
    message: This file system has no symbolic links. FAT, exFAT, SMB shares and the shared folders of virtual machines lack them.
    otherwise: Put the source and the build folder on a Linux file system, such as your home folder.
  - rules: [path-unfit]
    match: '/mnt/[c-h]/[^\n]*(?:Operation not permitted|Invalid argument|Input/output error)'
    certainty: likely
    message: The build is probably on a Windows disk under WSL, where changing a file's mode, owner or times can fail.
    otherwise: Clone and build under your Linux home folder, and not under /mnt.
  - rules: [path-unfit]
    match: '(?::|\]) (?:File name too long|Filename too long)'
    message: A file name is longer than this file system allows. That is 255 bytes on most, and 143 in an eCryptfs home folder.
    otherwise: Build in a short path on an unencrypted disk. If the name is really a list, correct its separators.
  - rules: [path-unfit]
    match: '(?::|\]) Too many levels of symbolic links'
    general: true
    message: A symbolic link leads back to itself, which `ln -s` with a relative or repeated name easily causes.
    otherwise: Follow the path with `namei -l`, and make the link again or reinstall what it belongs to.
  - rules: [path-unfit]
    match: '\.nfs[\da-f]+\q: Device or resource busy|Device or resource busy: \q\S*\.nfs[\da-f]+'
    general: true
    message: A folder on NFS cannot be deleted while a process has one of its files open.
    otherwise: Stop the programs that use it, or put the build folder and TMPDIR on a local disk.
  - rules: [path-unfit]
    match:
      - '(?::|\]) (?:Stale (?:NFS )?file handle|No locks available|Input/output error|Structure needs cleaning)'
      - '(?::|\]) (?:Transport endpoint is not connected|Host is down|Remote I/O error)'
    general: true
    certainty: likely
    message: >-
      The file system failed, and not the build. It is probably a network share or a FUSE mount that has disconnected, or a disk
      that has errors.
    otherwise: Look at `dmesg`. Mount it again, or build on a sound local disk.
  - rules: [permission-denied]
    match: '(?::|\]) [Rr]ead-only file system'
    general: true
    message: The build writes to a file system that is mounted read-only, such as a container's image or a sandbox.
    otherwise: Put the build folder, the install prefix, TMPDIR and XDG_CACHE_HOME on a disk that can be written.
  - rules: [permission-denied]
    match:
      - 'ninja: [^\n]*(?:build log|deps log|\.ninja_\w+|mkdir\(|WriteFile\()[^\n]*Permission denied'
      - '(?:opening dependency file|can.t create|cannot open output file|unable to open output file) [^\n]*Permission denied'
      - 'ninja: error: failed recompaction: Permission denied'
    certainty: likely
    message: The build folder has files of another user, most likely root's after a build or an install under sudo or Docker.
    otherwise: Run `sudo chown -R $USER` on the build folder, and use sudo for nothing but the install.
  - rules: [permission-denied]
    match: 'Cannot create temporary file in (?<subject>\S+): (?:Permission denied|No such file)'
    message: The compiler cannot write its temporary files to {subject}.
    otherwise: Export TMPDIR as a folder that exists and that you own. /tmp itself should have the mode 1777.
  - rules: [permission-denied]
    match: 'tar: [^\n]*Cannot change ownership to uid'
    message: tar runs as root and may not give files to the archive's owner, as in a rootless container or on a network share.
    otherwise: Export TAR_OPTIONS=--no-same-owner.
  - rules: [stale-folder]
    match:
      - '(?:[Ff]atal error: can.t create|opening dependency file|cannot open output file) (?<subject>[^\s:]+): No such file'
      - 'sh: (?:\d+: )?cannot create (?<subject>[^\s:]+): Directory nonexistent'
      - >-
        (?:ln: failed to create symbolic link|cannot create regular file|touch: cannot touch) \q(?<subject>[^\s\x27]+)\q: No such
        file[^\n]*(?=\n[^\n]*(?:\*\*\* |recipe for|exit code)|\s*\z)
    certainty: likely
    general: true
    message: >-
      The folder for {subject} does not exist. Most likely the Makefile never creates it, and git keeps no empty folders.
      Otherwise a parallel make ran this step too early, or an earlier download or checkout was left incomplete.
    otherwise: >-
      Create the folder, or run make once without -j. If it belongs to a fetched source, delete that so that it is fetched again.
  - rules: [stale-folder]
    match:
      - >-
        \b(?:ln: failed to create symbolic link|mkdir: cannot create directory) \q(?<subject>[^\s\x27]+)\q: File exists\s+(?:\S+
        recipe for[^\n]*\s+)?g?make\S*: \*\*\*
      - 'mv: cannot (?:move \S+ to|overwrite) \q(?<subject>[^\s\x27]+)\q: Directory not empty\s+g?make\S*: \*\*\*'
    general: true
    message: A step creates {subject}, which an earlier or a parallel run has already made.
    otherwise: Delete it, and run make again without -j.
  - rules: [stale-folder]
    match:
      - '\b(?:cp|mv|ln|install): \q(?<subject>[^\s\x27]+)\q and \S+ are the same file'
      - 'SameFileError: \q(?<subject>[^\s\x27]+)\q and'
      - '\bcat: (?<subject>\S+): input file is output file'
    near: '\*\*\* [^\n]*Error \d+\h*$|FAILED: |SameFileError'
    general: true
    certainty: likely
    message: >-
      A step copies {subject} onto itself. Most likely the build folder or the install prefix is the source folder, or an earlier
      in-place build has left a link.
    otherwise: Use separate folders for the source, the build and the install, and delete that link.
  - rules: [stale-folder]
    match: 'Error copying file \(if different\) from "[^"]+\.depend\.tmp"'
    certainty: likely
    message: Two targets compile the same CUDA file at once, and one has removed the other's temporary file.
    otherwise: Run the build again, or without -j.
  - rules: [permission-denied]
    match:
      - >-
        \b(?:mkdir|cp|mv|rm|ln|touch|install|tar|sh|fatal|ldconfig): [^\n]*(?:[Cc]an(?:not|.t)|could not|failed to) [^\n]*:
        Permission denied
    near: *failed
    general: true
    message: The build writes to a folder that belongs to another user.
    otherwise: Choose a build folder and an install prefix that you own, or take back with chown what a run under sudo has left.
  - rules: [permission-denied]
    match:
      - '^\h*\S*(?:sh|\.sh): (?:line )?\d+: (?<subject>[^\s:]+): Permission denied'
      - >-
        ^\h*[\w.-]+: (?:error: )?(?:[Cc]annot|[Cc]ould not|[Uu]nable to|[Ff]ailed to) [\w ]{3,30}\q(?<subject>[^\s\x27]+)\q:
        Permission denied
    near:
      - '\*\*\* [^\n]*(?:Error \d+|Stop\.)\h*$|FAILED: |non-zero (?:exit|code)|exit (?:code|status):? [1-9]|\(Exit \d|CMake Error'
      - 'Permission denied\s*\z'
    general: true
    certainty: possible
    message: >-
      The build may not use {subject}. It belongs to another user, as after a run under sudo, or it is a script that is not
      executable.
    otherwise: Look at it with `ls -ld`. Take it back with chown, choose a folder that you own, or run chmod +x on the script.

  # Git
  - rules: [checkout-failed]
    match:
      - 'detected dubious ownership in repository at \q(?<subject>[^\s'']+)\q'
      - 'unsafe repository \(\q(?<subject>[^\s'']+)\q is owned by'
    near: ['\*\*\* |FAILED: |Error\b|ERROR|error: |fatal: [^du]', 'safe\.directory \S+\s*\z|repository at \S+\s*\z']
    certainty: likely
    message: "Git refuses to read {subject}, which belongs to another user, as it does under sudo or in a container."
    otherwise: "Build as its owner. If you trust it, run `git config --global --add safe.directory {subject}`."
  - rules: [checkout-failed]
    match:
      - 'reference is not a tree: |did not contain [0-9a-f]{7,}|upload-pack: not our ref|does not allow request for unadvertised'
      - 'Remote branch \S+ not found in upstream|couldn.t find remote ref |fatal: invalid reference: '
      - 'pathspec \q\S+\q did not match any file\(s\) known to git|fatal: unable to read tree'
      - 'Unable to checkout \q[0-9a-f]{7,}\q in submodule path|Direct fetching of that commit failed'
    certainty: likely
    message: >-
      The repository does not have the revision that is asked for. Probably the clone is shallow or old, or a submodule's address
      has changed, or the branch was renamed.
    otherwise: Check the name, and run `git fetch --tags` and `git submodule sync --recursive`. Clone without --depth.
  - rules: [checkout-failed]
    match:
      - >-
        fatal: (?:ambiguous argument \q(?=[^\n]*unknown revision)|Not a valid object name:? \q?|bad revision
        \q)(?<subject>[\w./^~-]*\w)
    near: 'Error 128|exit (?:code|status):? 128|code=128|CMake Error'
    general: true
    certainty: likely
    message: >-
      The build asks git for {subject}, which this clone does not have. It is shallow, a fork without that tag or branch, or a new
      repository without commits.
    otherwise: Run `git fetch --tags --unshallow` against the project's own repository, or clone it in full.
  - rules: [checkout-failed]
    match:
      - 'fatal: Needed a single revision\s+(?:fatal: )?Unable to find current|Unable to find current \S*\h?revision in submodule'
      - 'already exists and is not an empty directory|fatal: not a git repository: \S*\.git/modules/'
      - '[Nn]o (?:url found for submodule path|submodule mapping found in)'
    near: '[Ss]ubmodule|\.git/modules|\*\*\* |FAILED: |exit code|directory\.\s*\z'
    certainty: likely
    message: A clone's folder and git's records disagree, probably after an interrupted clone, a copy or a change of branch.
    otherwise: Delete that folder and its entry under .git/modules, and run `git submodule update --init --recursive`.
  - rules: [checkout-failed]
    match: '(?:local changes to the following files|untracked working tree files) would be overwritten by'
    message: Git will not change the revision, because files in the checkout were edited or left there by a build.
    otherwise: Look at `git status` there, and stash or remove those files.
  - rules: [tool-version]
    match: 'Unknown option: -C\s+usage: git|error: unknown (?:option|switch) \q[\w-]+\q\s+usage: git '
    certainty: likely
    message: This git does not know an option that the build uses, so it is most likely too old.
    otherwise: Install a newer git, and put it first on PATH.
  - rules: [checkout-failed]
    match: '\*\*\* Please tell me who you are|fatal: (?:unable to auto-detect email address|empty ident name)'
    message: The build makes a git commit, as `git am` and `git stash` do, and git has no name for you.
    otherwise: Set user.name and user.email with `git config --global`.
  - rules: [checkout-failed]
    match: 'fatal: transport \qfile\q not allowed'
    message: Since 2.38.1, git does not clone submodules from local paths unless it is told to.
    otherwise: If you trust them, run `git -c protocol.file.allow=always submodule update --init`.
  - rules: [package-incomplete]
    match: 'Unable to find remote helper for \qhttps?\q|git: \qremote-https?\q is not a git command'
    message: This git cannot use HTTPS. It was built without curl's headers, or its helper programs are not in its exec path.
    otherwise: Use the distribution's git, and unset GIT_EXEC_PATH.
  - rules: [version-unknown]
    match: 'fatal: No (?:names found, cannot describe|(?:annotated )?tags can describe)'
    near: 'Error 128|exit (?:code|status):? 128|code=128|CMake Error'
    general: true
    message: The build takes its version from git's tags, and this clone has none, as a shallow clone or a fork may not.
    otherwise: Run `git fetch --tags --unshallow` against the project's own repository.
  - rules: [file-damaged]
    match:
      - 'error: object file \S+ is empty|fatal: (?:loose|packed) object \S+ [^\n]*is corrupt|fatal: index file corrupt'
      - 'fatal: bad object HEAD|error: inflate: data stream error'
    message: The git repository is damaged, as a crash or a full disk can leave it.
    otherwise: Clone it again.
  - rules: [checkout-failed]
    match: 'Unable to create \q(?<subject>\S+\.lock)\q: File exists'
    message: Another git is at work in this repository, or one was killed and left its lock.
    otherwise: "If no git is running, delete {subject}."
  - rules: [source-incomplete]
    match: 'fatal: [Nn]ot a git repository \(or any'
    near: 'does not contain a CMakeLists\.txt|which is not an existing directory'
    certainty: likely
    message: The source is an archive or a copy without .git, so its submodules are empty and git cannot fetch them.
    otherwise: Get the source with `git clone --recursive`.
  - rules: [checkout-failed]
    match:
      - 'fatal: [Nn]ot a git repository \(or any'
      - 'InvalidGitRepositoryError: /'
    near:
      - 'Command \q[^\n]{0,20}\bgit\b[^\n]*returned non-zero|\] Error 128|exit code:? 128|\[code=128\]|\(Exit 128\)'
      - 'ERROR: Process exited with status|workspace_status|BazelWorkspaceStatusAction'
      - '[Ss]ubmodule|InvalidGitRepo|not a git repository[^\n]*(?:\nStopping at[^\n]*)?\s*\z'
    general: true
    message: The build runs git in the source, which is an archive or a copy without its .git folder.
    otherwise: Get the source with `git clone --recursive`. In Docker, keep .git out of .dockerignore.
  - rules: [download-failed]
    match:
      - 'Permission denied \(publickey|Host key verification failed'
      - 'could not read Username for|Authentication failed for \qhttp|remote: Repository not found'
      - 'fatal: repository \q\S+\q not found'
    certainty: likely
    message: The server wants a login. Probably the address is an SSH one and you have no key there, or the repository is gone.
    otherwise: >-
      Check the address. For public repositories, `git config --global url.https://github.com/.insteadOf git@github.com:`
      avoids SSH.
  - rules: [download-failed]
    match:
      - 'unauthenticated git protocol on port 9418'
      - 'fatal: unable to connect to github\.com:'
    message: The repository has a git:// address, and GitHub turned that protocol off in 2022.
    otherwise: Run `git config --global url.https://github.com/.insteadOf git://github.com/`, and fetch again.
  - rules: [file-damaged]
    match:
      - 'git: \qlfs\q is not a git command|git-lfs(?: filter-process)?: (?:\d+: git-lfs: |git-lfs: )?(?:command )?not found'
      - 'smudge filter lfs failed|version https://git-lfs\.github\.com/spec|over its data quota'
      - '\qversion\q does not name a type[^\n]*\n[^\n]*git-lfs|unknown type name \qversion\q[^\n]*\n[^\n]*git-lfs'
      - 'UnpicklingError: invalid load key, \qv\q'
      - '(?:Error|Exception|ERROR): [^\n]*(?:git lfs (?:install|pull)|LFS pointer)'
    message: The repository keeps large files in Git LFS, and they were not fetched. Small text pointers stand in their place.
    otherwise: Install git-lfs, and run `git lfs install` and `git lfs pull`.
  - rules: [patch-rejected]
    match:
      - 'Reversed \(or previously applied\) patch detected'
      - 'rebase-apply still exists but mbox given|error: \S+ already exists in working directory'
    near: '\*\*\* |FAILED|Error\b|ERROR|\.rej\s*\z|\[n\]\s*\z'
    message: The build patches a dependency that an earlier run has patched already.
    otherwise: "Delete that dependency's source, so that it is fetched again. Or: {build.start_over}."
  - rules: [patch-rejected]
    match:
      - 'can.t find file to patch at input line|No file to patch\. Skipping'
    certainty: possible
    message: >-
      The file that a patch changes is not there. That part of the source was not fetched, the source is another version, or the
      patch is applied in the wrong folder or with the wrong -p.
    otherwise: >-
      Look for the file that the patch names. Fetch the submodules or the missing part at the revision that the patch is for.
  - rules: [patch-rejected]
    match:
      - 'Hunk #\d+ FAILED at|: patch does not apply|error: patch failed: '
      - 'error: corrupt patch at line|malformed patch at line'
    certainty: possible
    message: >-
      A patch does not fit its source. The source was patched in an earlier run, or is another version, or one of the two has
      Windows line endings.
    otherwise: "{build.start_over}. Check that submodules are at their recorded revisions, and that core.autocrlf is not true."

  # Downloads. These are general, because pip, CMake and Bazel have advice of their own.
  - rules: [download-failed]
    match:
      - 'SSL certificate problem|server certificate verification failed|error setting certificate (?:verify locations|file)'
      - 'cannot verify \S+ certificate|The certificate of \S+ is not trusted|x509: certificate (?:signed by unknown|has expired)'
    general: true
    certainty: likely
    message: >-
      The server's certificate was not accepted. The CA certificates are missing or old, a proxy signs the traffic itself, or the
      clock is wrong.
    otherwise: Update the package ca-certificates and check `date`. Behind a proxy, add its certificate to the system's store.
  - rules: [download-failed]
    match:
      - '(?:Could not|Couldn.t) resolve (?:host(?:name)?|proxy):? \q?(?<subject>[\w.-]*\w\.\w+)'
      - 'unable to resolve host address \q(?<subject>[\w.-]+)'
      - 'Failed (?:to )?connect to (?<subject>[\w.-]+)(?: port |:)\d+'
      - 'Temporary failure resolving \q(?<subject>[\w.-]+)'
      - 'Connecting to (?<subject>[\w.-]+)[^\n]*failed: (?:Connection timed out|Connection refused|No route to host)'
      - 'Get "https?://(?<subject>[\w.-]+)[^\n]*: (?:dial tcp|net/http: TLS handshake timeout|proxyconnect)'
    general: true
    message: "The build could not reach {subject}. This machine has no network or name service, or needs a proxy."
    otherwise: Check the connection and https_proxy. On a machine without a network, fetch the files elsewhere and copy them.
  - rules: [download-failed]
    match:
      - 'error: RPC failed|fatal: early EOF|[Tt]he remote end hung up unexpectedly|GnuTLS recv error|gnutls_handshake\(\) failed'
      - 'curl: \((?:18|28|35|52|56|92)\) |Unable to establish SSL connection'
      - 'unable to access \S+ (?:Recv failure|Empty reply|OpenSSL)'
      - 'from proxy after CONNECT|CONNECT tunnel failed|cannot open git-upload-pack'
      - 'fatal: clone of \S+ into submodule path \S+ failed'
      - >-
        unable to access \S+ (?:Operation timed out|Connection timed out|Proxy CONNECT|SSL|TCP connection reset|Encountered end
        of)
      - >-
        fatal: (?:unable to connect to \S+:|index-pack failed|fetch-pack: invalid index-pack)|unexpected disconnect while
        reading
      - 'ConnectionResetError: |RemoteDisconnected: |client\.IncompleteRead: |(?:socket\.timeout|TimeoutError): The read operation'
      - '\[(?:6|7|28|35)\] (?:Timeout was reached|Couldn.t (?:resolve|connect)|SSL connect error)(?=\s*\z)|socket\.gaierror: '
    general: true
    message: The connection broke or was refused during a download. The network is unreliable, or a proxy or a firewall cuts it.
    otherwise: Try again, or use a mirror. For git, --depth 1 and `-c http.version=HTTP/1.1` make a transfer more robust.
  - rules: [download-failed]
    match:
      - >-
        (?:[Dd]ownloading|[Dd]ownload|Not Found for url:)
        [\["\x27]?(?<subject>https?://[^\s"\x27/]+/[^\s"\x27:\]]*{{empty-part}}[^\s"\x27\]]*)(?=\q
        failed|[^\n]*\b404\b)
    near: 'HTTP response code said error|\b404\b'
    certainty: likely
    message: >-
      The server refused {subject}, and a part of that address looks empty. Most likely the script has no value for this CUDA
      version, processor or system, or a variable is not set.
    otherwise: See how the script puts the address together, and use a version that it knows, or give it the right address.
  - rules: [download-failed]
    match:
      - 'The requested URL returned error: (?<subject>[45]\d\d)'
      - '(?:^|:\d\d )ERROR (?<subject>[45]\d\d): [A-Z]\w'
    general: true
    message: >-
      The server refused a download with HTTP status {subject}. 404 means that the file has moved or does not exist for this
      version and platform; others come from a proxy, a rate limit or an outage.
    otherwise: Try the address by hand. If the file is gone, take its new address from a later release of the project.
  - rules: [download-failed]
    match: 'curl: \(23\) Fail(?:ure|ed) writing'
    general: true
    certainty: possible
    message: >-
      curl could not write what it downloaded. The folder for the file does not exist or is not writable, the disk is full, or the
      program that it is piped into has failed.
    otherwise: Create the folder, and check its owner and `df -h`.
  - rules: [file-damaged]
    match:
      - 'not in gzip format|does not look like a tar archive|Unexpected EOF in archive|gzip: \S+ unexpected end of file'
      - 'End-of-central-directory signature not found|xz: \S+ (?:File format not recognized|Unexpected end of input)'
      - 'is not a bzip2 file|invalid compressed data--'
      - 'tar(?: \(child\))?: \S+\.t\S+: Cannot open: No such file|unzip: cannot find or open'
      - >-
        tarfile\.ReadError: |EOFError: Compressed file ended before|BadGzipFile: |ContentTooShortError: |zlib\.error: Error -\d
        while decomp
    general: true
    message: An archive is damaged or missing. Its download failed, was cut short, or saved an error page in its place.
    otherwise: Run `file` on it, delete it and download it again. curl needs -L to follow redirects, and -f to fail on errors.
  - rules: [file-damaged]
    match:
      - 'computed checksums? did NOT match'
      - >-
        Checksum error for \q|download: Bad checksum|(?:[Ee]rror|ERROR):? [^\n]{0,40}(?:MD5|SHA-?256|md5|sha256|[Cc]hecksum)
        mismatch
      - 'Error: [^\n]{0,20}(?:hash|[Cc]hecksum|md5|sha256)[^\n]{0,100} (?:does not|doesn.t|did not) match'
    only_errors: false
    general: true
    certainty: likely
    message: A file does not have the expected checksum. The download is incomplete, or the file on the server has changed.
    otherwise: Delete it and download it again. If the sum stays the same, find out why the file changed before you accept it.
  - rules: [download-failed]
    match: '(?:Error|Exception|ERROR): \K(?:Failed|Unable|Could not|Cannot) (?:to )?download \S'
    near:
      - '\*\*\* [^\n]*(?:Error \d+|Stop\.)\h*$|FAILED: |non-zero (?:exit|code)|exit (?:code|status):? [1-9]|\(Exit \d|CMake Error'
      - 'Traceback \(most|download [^\n]*\s*\z'
    general: true
    certainty: possible
    message: >-
      The script's download failed. There is no network or a proxy is needed, or the file has moved or does not exist for this
      version and platform.
    otherwise: Try the address by hand, and check https_proxy. Or fetch the file elsewhere, and put it where the script saves it.

  # Generators
  - rules: [tool-version]
    match:
      - 'experimental_allow_proto3_optional was not set|Explicit \qoptional\q labels are disallowed in the Proto3'
      - 'Unrecognized syntax identifier "proto3"|Unknown flag: --experimental_allow_proto3'
    options: [Protobuf_PROTOC_EXECUTABLE]
    message: This protoc is too old for the project's .proto files.
    otherwise: Install a newer protobuf with its own protoc, or let the project build its bundled copy. See `which -a protoc`.
  - rules: [tool-version]
    match: '([\w./-]+\.proto:\d+):\d+: Expected "required", '
    not_near: 'Unrecognized syntax identifier'
    certainty: possible
    options: [Protobuf_PROTOC_EXECUTABLE]
    message: >-
      protoc cannot parse {subject}. Either it is too old for the syntax there, such as map or reserved, or the line has a mistake:
      a field without its label, or stray text after an edit.
    otherwise: If `git diff` shows that line, correct it. Otherwise install a newer protobuf, and see `which -a protoc`.
  - rules: [tool-version]
    match:
      - 'error: (?<subject>Autoconf) version (?<detail>[\d.]*\d) or higher is required'
      - 'require (?<subject>Automake) (?<detail>[\d.]*\d), but have'
      - 'error: require (?<subject>bison) (?<detail>[\d.]*\d), but have'
      - 'need (?<subject>GNU m4) (?<detail>[\d.]*\d) or later'
    message: The project needs {subject} {detail} or newer.
    otherwise: Install a newer one, or build from a release archive, which has its configure script ready.
  - rules: [tool-version]
    match: 'flatc\S*:? (?:error: )?unknown commandline argument|error: unknown commandline argument: --'
    message: This flatc is another version than the project needs.
    otherwise: Use the FlatBuffers release that the project pins, and see `which -a flatc`.
  - rules: [program-missing]
    match: '(?<![\w/.-])(?:\S*/)?(?<program>[\w.-]+): program not found or is not executable'
    message: "protoc did not find its plugin {subject}."
    otherwise: Install the plugin and put it on PATH. gRPC's are in protobuf-compiler-grpc on Debian and Ubuntu.
  - rules: [generator-failed]
    match: '(?<subject>protoc-gen-[\w-]+): Plugin (?:failed with status code|killed by signal)'
    general: true
    certainty: possible
    message: >-
      protoc's plugin {subject} did not run. It is missing, or loads another libprotobuf than it was built with, or is for
      another processor.
    otherwise: Run it by hand, and ldd on it. Take protoc, the plugin and the library from one installation.
  - rules: [generator-failed]
    match: '(?<subject>google/protobuf/\w+\.proto): File not found'
    message: "protoc did not find {subject}, which belongs in the include folder beside its bin folder."
    otherwise: Install protobuf's development package, or unpack the whole protoc archive and not only the program.
  - rules: [generator-failed]
    match:
      - 'Import "(?<subject>[^"]+)" was not found or had errors'
      - '(?<![^\s])(?<subject>\S+\.proto): File does not reside within any path'
    general: true
    certainty: possible
    message: >-
      protoc did not find {subject} on its import path. It runs in the wrong folder, or a submodule is empty, or --proto_path
      spells the folder differently (relative, or through a link).
    otherwise: Update the submodules, and build in the folder that the instructions name, by its real path.
  - rules: [tool-version]
    match:
      - 'glslc: error: invalid value \q[^\n]*--target-env|\.comp:\d+: error: \q#extension\q : extension not supported'
    options: [Vulkan_GLSLC_EXECUTABLE]
    message: This glslc is too old for the project's Vulkan shaders.
    otherwise: Install a current Vulkan SDK or shaderc, and configure a new build folder with its glslc first on PATH.
  - rules: [program-missing]
    match:
      - 'possibly undefined macro: (?:AC_PROG_LIBTOOL|LT_INIT|AM_PROG_LIBTOOL|AC_MSG_ERROR|PKG_CHECK_MODULES|AC_DISABLE_STATIC)'
      - 'Libtool library used but \qLIBTOOL\q is undefined|Can.t exec "(?:aclocal|libtoolize|autopoint|automake)"'
      - '\b(?:aclocal|automake)-1\.\d+(?:: (?:command )?not found|\q is missing on your system)'
      - 'configure: error: cannot run \S+ \S*config\.sub'
      - 'error: required file \q\S*(?:ltmain\.sh|config\.(?:sub|guess)|install-sh)\q not found'
    message: A dependency generates its configure script, and a part of the autotools is missing or is another version.
    otherwise: Install autoconf, automake, libtool and pkg-config, and run `autoreconf -fi` in that dependency.
  - rules: [program-missing]
    match: 'WARNING: \q(?<program>makeinfo|help2man|bison|flex|yacc|autoconf|autoheader|autom4te)\q is missing on your system'
    near: 'Error (?:127|1)\h*$'
    only_errors: false
    message: >-
      Make wants to generate a file again with {subject}, which is not installed. A git checkout lacks that file, and a copy of a
      release may have lost its times.
    otherwise: Install it (makeinfo is in texinfo), or unpack the release archive afresh.
  - rules: [tool-version]
    match:
      - 'Can.t locate object method "\w+" via package'
      - 'Can.t use \qdefined\([@%]|Unescaped left brace in regex is illegal'
      - '"\w+" is not exported by the [\w:]+ module|Perl v[\d.]+ required--this is only'
    certainty: likely
    message: >-
      A Perl script does not fit this Perl. Most likely the tool (often automake) is much newer or older than the Perl that runs
      it, or PERL5LIB names another Perl's modules.
    otherwise: Take the tool and Perl from the same distribution, or use another version of one of them. Unset PERL5LIB.
  - rules: [setup-misused]
    match: '\qconfigure\.ac\q (?:or \qconfigure\.in\q )?is required|autoconf: error: no input file'
    certainty: likely
    message: There is no configure.ac here. This is the wrong folder or an empty submodule, or the project has moved to CMake.
    otherwise: Update the submodules, and follow the instructions of this checkout.
  - rules: [source-incomplete]
    match:
      - 'aclocal\S*: (?:error: )?couldn.t open directory \q(?<subject>[^\s\x27]+)\q'
      - '\.(?:am|ac)(?::\d+)?: (?:error: )?required (?:file|directory) \q?(?<subject>[^\s\x27]+)\q? (?:not found|does not exist)'
    general: true
    certainty: possible
    message: >-
      The autotools expect {subject}, which the checkout lacks. A submodule is empty, git has not kept an empty folder, or
      automake ran without --add-missing.
    otherwise: Update the submodules, create an m4 folder if that is missed, and run autogen.sh or `autoreconf -fi`.
  - rules: [tool-version]
    match: '\.(?:y|yy|ypp):\d+[\d.-]*: (?:error: )?(?:invalid directive|%define variable \S+ is not used|syntax error, unexpected)'
    certainty: likely
    message: Bison cannot read the grammar, most likely because it is older than the project needs.
    otherwise: Install a current Bison, and check with `bison --version` that it is the first on PATH.
  - rules: [options-conflict]
    match: '(?:\bcd: (?:can.t cd to )?|directory name of \q|error: |cannot find )(?:\S*/)?(?<subject>yes|no)/(?:lib|include|bin)\b'
    certainty: likely
    message: >-
      configure took '{subject}' for the folder of a dependency. A --with option was given without a path, or as --without, and this
      script expects a path there.
    otherwise: Write --with-NAME=/prefix, or leave the option out. If you gave none, this revision has a bug.
  - rules: [file-damaged]
    match:
      - '\.po:\d+(?::\d+)?: (?:syntax error|keyword "[^\n]*" unknown|end-of-line within string|duplicate message)'
      - 'msgfmt: (?:found \d+ fatal error|too many errors)'
    certainty: likely
    message: >-
      msgfmt cannot read a translation (.po). The file is damaged or was edited, has a mistake at this revision, or needs a newer
      gettext.
    otherwise: Restore the file with git, or switch translations off (--disable-nls, or the project's gettext option).
  - rules: [file-damaged]
    match:
      - '(?:Error: |\berror: |strip: |patchelf: )[^\n]{0,300}?/(?<subject>\._[\w+-][\w.+-]*)'
      - '(?<![\w.-])(?<subject>\._[\w+-][\w.+-]*)(?::\d+:\d+: error: |: file (?:format )?not recognized)'
    certainty: likely
    message: >-
      The build reads {subject}. macOS leaves such files of metadata beside the real ones in archives and on shared disks, and a
      pattern in the build has picked it up.
    otherwise: Run `find . -name '._*' -delete` in the source and the unpacked downloads, and configure again.
  - rules: [file-damaged]
    match: 'patchelf: (?:not an ELF executable|missing ELF header|cannot find section \q?\.dynamic|wrong ELF type)'
    near:
      - '\*\*\* |FAILED: |non-zero exit|ERROR'
      - 'patchelf: [^\n]*\s*\z'
    general: true
    certainty: possible
    message: >-
      patchelf was given a file that is not a dynamic ELF file: a static program or library, a linker script, or an empty or
      incomplete download.
    otherwise: Run `file` on it. Fetch or build it again, or take it out of the folder that the script goes through.
  - rules: [options-conflict]
    match:
      - >-
        libtool: (?:\w+: )?(?:require no space between \q-L|only absolute run-paths are allowed|cannot determine absolute directory
        name of)
    certainty: likely
    message: >-
      libtool was given a library folder that is empty, relative or not there. Most likely a --with option has no path or a wrong
      one, or configure's search found nothing.
    otherwise: Configure again with the absolute prefix of each dependency (--with-NAME=/path) and an absolute --prefix.
  - rules: [stale-folder]
    match: 'libtool: (?:\w+: )?unable to infer tagged configuration'
    certainty: likely
    message: libtool is run with another compiler than the one that it was configured for.
    otherwise: Give CC and CXX to configure and not to make, after `make distclean`.
  - rules: [tool-version]
    match: ':\d+: Parse error at "(?<subject>\w+)"'
    certainty: likely
    message: >-
      Qt's moc cannot parse a header at {subject}. Most likely it is the moc of Qt 4 or an early Qt 5, and the headers of Boost or
      the compiler are too new for it.
    otherwise: >-
      Build with a current Qt, put the include inside #ifndef Q_MOC_RUN, or switch off the graphical part.
  - rules: [package-missing]
    match: 'could not find a Qt installation of \q|: could not exec \q\S*/qt\d/bin/\w+\q: No such'
    message: The Qt tool on PATH is only qtchooser's stand-in, and the Qt that it selects is not installed.
    otherwise: Install qtbase5-dev and qttools5-dev-tools, and export QT_SELECT=qt5.
  - rules: [package-missing]
    match: 'Unknown module\(s\) in QT: (?<subject>[\w-]+)'
    message: The Qt of this qmake lacks the module {subject}. Each module has a development package of its own.
    otherwise: Install it (such as libqt5svg5-dev), and check with `qmake -v` that this is the intended Qt.
  - rules: [platform-unsupported]
    match: 'configure: error: cannot guess build type|Invalid configuration \q\S+\q: machine \q\S+\q not recognized'
    message: A dependency's config.guess and config.sub are older than this processor architecture.
    otherwise: Replace the two files with those under /usr/share/misc or /usr/share/automake-*.
  - rules: [package-incomplete]
    match: 'Error: Unable to find \q(?:swig|python)\.swg'
    message: SWIG does not find its own library. It was moved or only partly installed, or SWIG_LIB is wrong.
    otherwise: Check `swig -swiglib`, and unset SWIG_LIB or install SWIG again.
  - rules: [tool-version]
    match:
      - ':\d+: Error: Syntax error (?:in input\(\d\)|- possibly a missing semicolon)'
      - 'swig error : Unrecognized option|:\d+: Error: Unknown (?:SWIG preprocessor )?directive'
    certainty: likely
    message: >-
      SWIG cannot read its input or an option. Most likely it is older than the project needs, and does not know the newer C++.
    otherwise: Install SWIG 4 (`pip install swig`), and check with `swig -version` that it is the first on PATH.
  - rules: [header-missing]
    match: '(?:\.i|\.swig):\d+: Error: Unable to find \q(?<subject>faiss/[\w/.-]+)\q'
    certainty: likely
    message: >-
      SWIG did not find {subject}. Most likely pip fell back to faiss-cpu's source package, for want of a wheel for this Python,
      and that needs the faiss library and its headers installed.
    otherwise: >-
      Update pip and choose a Python and a release that have a wheel, or use conda's faiss. Or install faiss of the same version
      first.
  - rules: [header-missing]
    match: ':\d+: Error: Unable to find \q(?!(?:swig|python)\.swg)(?<subject>[\w/.+-]+\.(?:h|hpp|i|swg))\q'
    general: true
    certainty: possible
    message: >-
      SWIG did not find {subject}. The library that it wraps is not installed or is another version, or a submodule is empty, or
      this SWIG is too old to have that file.
    otherwise: Install the library's headers and give SWIG their folder with -I, update the submodules, and check `swig -version`.
  - rules: [package-incomplete]
    match: 'libtool:[^\n]*(?:cannot find the library \q(?=\S+\.la)|\q(?=\S+\.la\q is not a valid libtool))(?<subject>\S+\.la)'
    message: An installed library's .la file refers to {subject}, which has been moved or removed.
    otherwise: Find the .la files that name it with grep, and delete them or install their library again.
  - rules: [package-version]
    match:
      - >-
        checking for cv\w+ in -l(?:cv|cxcore|highgui|cvaux)\.\.\. no(?=(?:[^\n]*\n){1,12}?\h*configure: error)|configure: error:
        lib(?:cv|cxcore|cvaux)\b
    message: The project looks for the libraries of OpenCV 1 (libcv, libcxcore), which OpenCV has not had since 2.2.
    otherwise: Use a newer release of the project, or build OpenCV 1 for it and name its folder in LDFLAGS.
  - rules: [package-missing]
    match: 'Can.t locate (?<subject>[\w/]+)\.pm in @INC'
    message: "A build script needs the Perl module {subject}, and this Perl is a minimal one."
    otherwise: Install perl-core on Red Hat systems or perl on Debian, or else the module's own package.
  - rules: [tool-version]
    match:
      - 'requires rustc [\d.]+|rustc [\d.]+ is not supported by the following|feature \qedition20\d\d\q is required'
      - 'lock file version \q?\d\q? (?:requires|was found, but)|this version of Cargo is older than'
      - 'error\[E0658\]: '
    message: The Rust toolchain is older than a dependency needs.
    otherwise: Run `rustup update stable`. A distribution's rustc is often too old, so put rustup's first on PATH.
  - rules: [tool-version]
    match: 'Unsupported class file major version (?<subject>\d+)'
    message: The build tool is too old for this JDK (class file version {subject}; 61 is Java 17 and 65 is Java 21).
    otherwise: Point JAVA_HOME to an older JDK that the project's Gradle supports.
  - rules: [tool-version]
    match: 'java\.lang\.UnsupportedClassVersionError'
    message: This Java is older than the one that the tool was compiled for.
    otherwise: Install a newer JDK, and point JAVA_HOME to it.
  - rules: [tool-version]
    match:
      - >-
        invalid (?:target|source) release: \d|release version \d+ not supported|running on a JRE rather than a JDK|(?:Source|Target)
        option \d is no longer
    message: The Java that builds is not the JDK that the project is for. It is another version, or only a run time without javac.
    otherwise: Install the JDK that the project names, and point JAVA_HOME to it.
  - rules: [package-version]
    match: >-
      \.td:\d+:\d+: error: (?:Value \S+ unknown|Couldn.t find class|Variable not defined|[Cc]ould not find include file|Too many
      template)
    certainty: likely
    message: >-
      TableGen does not know something that this .td file uses. Most likely LLVM or MLIR is at another commit than the project or
      its submodule was written for.
    otherwise: >-
      Build the llvm-project commit that the project pins, update the submodules, and check that the tblgen which runs is that
      build's.
  - rules: [program-missing]
    match: '\bmex: unrecognized option|This is pdfTeX[^\n]*format=mex\)'
    message: The mex that ran is TeX's program of that name, and not MATLAB's compiler.
    otherwise: Put MATLAB's bin folder first on PATH, or give its root to the build (--with-matlab, Matlab_ROOT_DIR).
  - rules: [package-missing]
    match: 'SDK location not found\. Define|No version of NDK matched the requested|NDK (?:is )?not configured\. Download'
    message: Gradle did not find the Android SDK, or the NDK in the version that the project pins.
    otherwise: Export ANDROID_HOME, and install that NDK with sdkmanager, or change ndkVersion in build.gradle.
  - rules: [program-missing]
    match: 'JAVA_HOME is (?:not defined correctly|set to an invalid directory|not set and no \qjava)'
    message: The build needs a JDK, and JAVA_HOME does not name one.
    otherwise: Install a JDK, and export JAVA_HOME as the folder above its bin.
  - rules: [package-missing]
    match: 'Could not find (?:directory of OpenSSL installation|openssl via pkg-config)'
    message: A Rust dependency did not find OpenSSL's development files, or has no pkg-config to look with.
    otherwise: Install libssl-dev (or openssl-devel) and pkg-config, or export OPENSSL_DIR.
  - rules: [program-missing]
    match: 'rustup could not choose a version of|error: no (?:default toolchain configured|override and no default toolchain)'
    message: rustup is installed, but has no Rust toolchain for this user.
    otherwise: Run `rustup default stable`.
  - rules: [package-missing]
    match: 'error\[E0463\]: can.t find crate for \q(?:core|std)\q'
    message: Rust has no standard library for the target that is built.
    otherwise: Install Rust with rustup, and run `rustup target add` for that target.
  - rules: [package-missing]
    match: 'Unable to find libclang: '
    message: A Rust dependency generates its bindings with libclang, which it did not find.
    otherwise: Install libclang-dev (or clang-devel), or export LIBCLANG_PATH as its folder.
  - rules: [package-missing]
    match: 'The system library \q(?<pc>[\w.+-]+)\q required by crate'
    message: A Rust dependency needs {subject}, which pkg-config did not find.
    otherwise: Install its development package, or add the folder of its .pc file to PKG_CONFIG_PATH.
  - rules: [program-missing]
    match:
      - '[Ff]ailed to find tool(?:\. Is)? \q(?<program>[\w./+-]+)\q'
      - 'Could not find \q(?<program>protoc)\q(?:\. If| installation)'
      - 'The (?<program>pkg-config) command could not be found'
    message: A Rust crate's build script runs {subject}, which is not installed or not on PATH.
    otherwise: Install it, or add its folder to PATH.
  - rules: [link-library-missing]
    match: 'could not find native static library \q(?<library>[\w.+-]+)\q'
    certainty: likely
    message: >-
      A crate links lib{subject}.a, which is not in the folders that its build script names. Only the shared library is installed,
      or the script expects another folder, such as lib for lib64.
    otherwise: Install or build the static library, and set the crate's variable for its folder, or add -L FOLDER to RUSTFLAGS.
  - rules: [script-failed]
    match: 'panicked at [^\n]*\n?[^\n]*\bErr\q value: NotPresent'
    near: &build-script 'custom build command|build\.rs'
    certainty: likely
    general: true
    message: A crate's build script reads an environment variable that is not set, most likely the folder of a library or an SDK.
    otherwise: See its name at the line of build.rs where the script panicked, and export it.
  - rules: [script-failed]
    match: 'Os \{ code: 2, kind: NotFound'
    near: *build-script
    certainty: possible
    general: true
    message: >-
      A crate's build script did not find a program or a file. Usually a tool such as cmake, make or nvcc is not on PATH, or a
      submodule is empty.
    otherwise: See what build.rs runs or opens at the line where it panicked. Install that, or update the submodules.
  - rules: [file-damaged]
    match: 'TarError \{ desc: "failed to (?:unpack|iterate)|corrupt deflate stream|InvalidArchive\("'
    near: *build-script
    not_near: 'PermissionDenied|No space left'
    certainty: likely
    general: true
    message: A crate's build script could not unpack an archive. Most likely its download was cut short, and the script reuses it.
    otherwise: Delete the archive, which is under target or in the crate's folder in ~/.cargo/registry, and build again.
  - rules: [package-missing]
    match: 'mkmf\.rb can.t find header files for ruby|You have to install development tools first'
    certainty: likely
    message: Ruby cannot compile an extension. Most likely its headers or the C compiler are not installed.
    otherwise: Install ruby-dev (or ruby-devel), gcc and make. If they are there, mkmf.log has the compiler's error.
  - rules: [package-missing]
    match:
      - 'checking for (?:\S+ in )?(?<subject>\S+?)\.\.\. no\n(?:(?!checking)[^\n]*\n){0,6}?\h*\*\*\* extconf\.rb failed'
      - '^\h*(?<subject>[\w.+-]+) not found\.?\n\h*\*\*\* extconf\.rb failed'
    certainty: likely
    general: true
    message: >-
      The gem's extconf.rb did not find {subject}. That library is not installed with its headers, is of another version than the
      gem needs, or is in a folder that the script was not told of.
    otherwise: >-
      Install it, and name its prefix: `gem install GEM -- --with-NAME-dir=PREFIX`, or `bundle config build.GEM` with that option.
      mkmf.log shows the check.
  - rules: [setup-misused]
    match: 'could not find \qCargo\.toml\q in |go\.mod file not found in current directory|go: cannot find main module'
    certainty: likely
    message: Cargo or Go was started outside a project. This is the wrong folder, or a submodule that is empty.
    otherwise: Change to the folder that has Cargo.toml or go.mod, and update the submodules.
  - rules: [tool-version]
    match:
      - >-
        invalid go version \q[\d.]+\q: must match|go\.mod:\d+: unknown directive: |go\.mod requires go\s+>=|note: module requires Go
        \d
      - >-
        package [a-z/\d]+ is not in (?:GOROOT|std) \(|\.go:\d+:\d+: undefined:
        (?:any|min|max|(?:atomic|errors|strings|os|io|sync)\.\w+)\h*$
      - 'go: download go[\d.]+ for \S+ toolchain not available'
    certainty: likely
    message: This Go is most likely older than the project needs, as a distribution's often is.
    otherwise: Install the Go that go.mod names, and check with `go version` that it is the first on PATH.
  - rules: [header-not-generated]
    match: '\.go:\d+:\d+: pattern (?<subject>\S+): no matching files found'
    message: The Go code embeds {subject}, which an earlier step has to build. That step did not run or failed.
    otherwise: Run `go generate ./...` or the project's make first, and read its errors.
  - rules: [options-conflict]
    match:
      - '\.go:\d+:\d+: undefined: [\w.]+'
      - 'build constraints exclude all Go files in '
    general: true
    certainty: possible
    message: >-
      Some Go files were left out of the build. Usually cgo is off, as it is without a C compiler or in a cross build; otherwise a
      build tag or a generated file is missing, or Go is too old.
    otherwise: Install gcc and g++, export CGO_ENABLED=1, and run `go generate ./...` before the build.

  # ROS, Yocto, Spack, Conan and LuaRocks
  - rules: [setup-misused]
    match:
      - '(?<![\w/-])(?:catkin_make(?:_isolated)?|catkin_init_workspace|rosrun|roslaunch|rospack|ros2): (?:command )?not found'
      - 'No module named \q?ament_(?:package|index_python)\b'
      - '/opt/ros/\w*/setup\.\w*sh: No such file'
    certainty: likely
    message: ROS's environment is not loaded in this shell, or that ROS release is not installed.
    otherwise: See what /opt/ros has, and source its setup.bash before the build. sudo and a Dockerfile's RUN do not keep it.
  - rules: [package-missing]
    match:
      - '\[rospack\] Error: (?:stack/)?package \q?(?<subject>[\w-]+)\q? not found'
      - 'ResourceNotFound: (?<subject>[\w-]+)'
      - 'Cannot locate rosdep definition for \[(?<subject>[\w.+-]+)\]'
    certainty: possible
    message: >-
      ROS does not know {subject}. The workspace is not sourced or not on ROS_PACKAGE_PATH, or that package is neither in it nor
      released for this ROS release and system.
    otherwise: >-
      Source the workspace's setup.bash. Install the package or clone it into src, and run `rosdep update` (with
      --include-eol-distros for an old release).
  - rules: [setup-misused]
    match: 'rosdep installation has not been initialized'
    message: rosdep has no list of packages for this user yet.
    otherwise: Run `sudo rosdep init` and then `rosdep update`.
  - rules: [package-missing]
    match: 'Nothing R?PROVIDES \q(?<subject>[\w.+/-]+)'
    message: >-
      No layer of this Yocto build has a recipe for {subject}. Its layer is not added or is of another release, or the recipe is
      skipped for this machine.
    otherwise: Add the layer (often meta-oe or meta-python) in the branch of your Yocto release, with `bitbake-layers add-layer`.
  - rules: [requirements-conflict]
    match: 'Error: (?:concretization failed|failed to concretize)'
    message: >-
      Spack finds no versions and variants that fit together. The spec, an external package or a requirement in packages.yaml
      excludes what another package needs.
    otherwise: Loosen the constraint that it lists, and check `spack compilers` and the externals.
  - rules: [dependency-twice]
    match: 'Multiple packages found with the same name|Duplicate package names not supported'
    message: The workspace has two copies of a package, often a backup or one that another repository bundles.
    otherwise: Remove one, or put an empty CATKIN_IGNORE or COLCON_IGNORE file into it.
  - rules: [stale-folder]
    match: 'space at \S+ was previously built by \q'
    message: The workspace was built with another tool. catkin_make, `catkin build` and colcon cannot share their folders.
    otherwise: Delete build, devel and install, and keep to one tool.
  - rules: [package-missing]
    match: 'ERROR: Missing (?:prebuilt package for|binary:) \q?(?<subject>[\w./+-]+)'
    message: Conan has no prebuilt {subject} for this compiler and these settings.
    otherwise: Pass --build=missing.
  - rules: [tool-version]
    match: 'is not a valid \qsettings\.compiler\.version\q value'
    certainty: likely
    message: The compiler is newer than the versions that Conan's settings.yml lists.
    otherwise: Update Conan or add the version to that file, or use an older compiler.
  - rules: [package-missing]
    match: 'module \q(?<subject>[\w.-]+)\q not found:(?=\s+no (?:field package\.preload|file|LuaRocks)|No LuaRocks|\s*\z)'
    general: true
    certainty: likely
    message: >-
      Lua did not find the module {subject}. Its rock is not installed for this Lua, or LUA_PATH and LUA_CPATH leave out its folder,
      which may be the current one.
    otherwise: Install it with this Lua's luarocks. Unset LUA_PATH and LUA_CPATH, or end them with ;; to keep the default folders.
  - rules: [package-missing]
    match: 'Error: No results matching query were found'
    certainty: possible
    message: >-
      LuaRocks did not find the rock. It could not reach its servers, or this is the system's luarocks, which does not know
      Torch's, or the rock is not for this Lua.
    otherwise: Check `which luarocks` and the proxy, or run `luarocks make` in a clone of the rock.

  # Docker
  - rules: [container-setup]
    match: 'Error response from daemon: (?:No such container:|[Cc]ontainer(?= \S+ is not running)) (\S+)'
    near: '\*\*\* [^\n]*Error \d+\h*$|from daemon: [^\n]*\s*\z'
    general: true
    certainty: likely
    message: The build runs a step in the container {subject}, which was never started or has exited.
    otherwise: Run the project's target or script that starts it first. `docker ps -a` and `docker logs` show whether it failed.
  - rules: [container-setup]
    match: 'permission denied while trying to connect to the [Dd]ocker|Cannot connect to the Docker daemon'
    message: Docker's daemon is not running, or this user may not talk to it.
    otherwise: Start it (`systemctl start docker`), and ask to be in the group docker or use rootless Docker.
  - rules: [container-setup]
    match: 'getpwuid\(\): uid not found|cannot find name for user ID \d+\s*\z'
    message: The build runs under a user ID that /etc/passwd does not have, as with `docker run --user`.
    otherwise: Export USER and HOME, or add that user to the image.
  - rules: [container-setup]
    match: '[Uu]nknown (?:or invalid runtime name:|runtime specified) nvidia'
    message: Docker has no runtime called nvidia.
    otherwise: Install the NVIDIA Container Toolkit, run `nvidia-ctk runtime configure --runtime=docker`, and restart Docker.
  - rules: [container-setup]
    match:
      - 'the --\w+ option requires BuildKit|Dockerfile parse error[^\n]*[Uu]nknown flag: (?:mount|link|chmod)'
      - 'BuildKit is enabled but the buildx component is missing|failed to parse platform : "" is an invalid'
    message: The Dockerfile needs BuildKit, and this Docker uses the old builder.
    otherwise: Install the buildx plugin, and build with DOCKER_BUILDKIT=1.
  - rules: [container-setup]
    match:
      - 'COPY failed: (?:stat |file not found|no source files)|failed to (?:compute cache key|calculate checksum)[^\n]*not found'
    certainty: likely
    message: >-
      A file that the Dockerfile copies is not there. Probably the context is the wrong folder, or .dockerignore leaves the file
      out, or an earlier stage no longer makes it.
    otherwise: Run `docker build -f DOCKERFILE .` in the top folder of the source, and check the path in COPY.
  - rules: [container-setup]
    match:
      - 'manifest for \S+ not found|pull access denied for '
      - 'failed to resolve source metadata for \S+: [^\n]*not found'
    message: The registry has no such image. It is private, or its tag is misspelt or was removed, like those of old CUDA images.
    otherwise: Choose a tag that the registry lists, in FROM or in the build argument for the version.
  - rules: [package-version]
    match: 'you have held broken packages|E: Unmet dependencies|dpkg: dependency problems prevent'
    certainty: possible
    message: >-
      apt cannot fit the packages together. Usually repositories of different releases or vendors are mixed, or an earlier
      install was left half done.
    otherwise: Run `apt-get -f install`, and see with `apt-cache policy` where each package in the message comes from.
  - rules: [wrong-architecture]
    match: 'package architecture \((?<subject>\w+)\) does not match system \((?<detail>\w+)\)'
    message: The package is for {subject}, and this system is {detail}.
    otherwise: Download the one for {detail}, or build it from source.
  - rules: [package-version]
    match: 'trying to overwrite \q(?<subject>[^\s\x27]+)\q, which is also in package (?<detail>\S+)'
    message: The package wants to install {subject}, which belongs to {detail}. Two sources provide the same software.
    otherwise: Remove {detail}, and install from one source only.
  - rules: [download-failed]
    match:
      - 'E: The repository \q[^\n]+ is (?:not|no longer) signed'
      - 'GPG check FAILED'
      - 'public key is not available: NO_PUBKEY \w+\s*\z'
    certainty: likely
    message: >-
      The package manager does not have the key that a repository is signed with. The vendor has changed it, as NVIDIA did
      in 2022, or it has expired.
    otherwise: Install the vendor's current key (cuda-keyring for NVIDIA), or use a newer base image.
  - rules: [download-failed]
    match:
      - 'E: The repository \q[^\n]+ (?:does not have|no longer has) a Release file'
      - 'E: Unable to fetch some archives'
      - 'Cannot find a valid baseurl for repo|Failed to download metadata for repo'
    certainty: possible
    general: true
    message: >-
      The package manager could not fetch from a repository. Its lists are old, the network is down, or this release of the
      distribution has reached its end and moved to an archive server.
    otherwise: >-
      Update the lists and try again. For an old release, use its archive (old-releases.ubuntu.com, archive.debian.org,
      vault.centos.org) or a newer base image.
  - rules: [container-setup]
    match: 'E: (?:Could not get lock /|dpkg was interrupted)'
    message: Another package manager is running, or an earlier one was interrupted.
    otherwise: Wait for it to end, and run `sudo dpkg --configure -a`.
  - rules: [permission-denied]
    match: 'sudo: (?:a terminal is required|no tty present)|is not in the sudoers file|script must be run as root'
    general: true
    message: A step wants root's rights, and cannot get them here.
    otherwise: Install into a prefix that you own, or run that step yourself with sudo.
  - rules: [permission-denied]
    match: 'E: Could not open lock file [^\n]*Permission denied'
    message: apt was run without root's rights.
    otherwise: Run that step with sudo, or after USER root in a Dockerfile.
  - rules: [container-setup]
    match: 'qemu: uncaught target signal 11'
    certainty: possible
    general: true
    message: A program crashed under QEMU's emulation of another processor. An old QEMU often is the cause, and not the program.
    otherwise: Update QEMU and its binfmt handlers, or build on a machine of that architecture.
  - rules: [package-missing]
    match:
      - 'E: Unable to locate package (?<subject>\S+)'
      - 'E: Package \q(?<subject>\S+)\q has no installation candidate'
      - 'Error: Unable to find a match: (?<subject>\S+)'
      - 'E: Version \q\S+\q for \q(?<subject>\S+)\q was not found'
      - 'E: Couldn.t find any package by \w+ \q(?<subject>\S+)\q'
      - '^\h*No package (?<subject>[\w.+-]+) available\.(?=\s+Error: |\s*\z)'
    certainty: possible
    message: >-
      The package manager does not know {subject}, or not in that version. Its lists were never fetched, or the package is
      in a repository that is not set up, or this release of the distribution lacks it.
    otherwise: Update the lists first (`apt-get update`), and search them for the name.
  - rules: [package-missing]
    match:
      - 'Failed build dependencies:\s+(?<subject>\S+)'
      - 'Unmet build dependencies: (?<subject>\S+)'
    message: >-
      The package's recipe needs {subject} from the system's package manager. A copy from pip, conda or source does not count.
    otherwise: Run `apt-get build-dep .` or `dnf builddep` on the spec file.
  - rules: [package-missing]
    match:
      - 'The following module\(s\) are unknown: \q(?<subject>[\w./+-]+)'
      - 'Unable to locate a modulefile for \q(?<subject>[\w./+-]+)'
    message: This cluster has no module {subject}, or shows it only after its compiler's module is loaded.
    otherwise: Look it up with `module spider` or `module avail`, and load what that lists.

  # Programs that are not there. Scripts also try optional programs, so a failure has to be near.
  - rules: [source-incomplete]
    match:
      - >-
        (?:sh|make(?:\[\d+\])?): (?:(?:line )?\d+:
        )?(?<subject>[^\s:]*/{{bundled}}/[^\s:]+/(?:[Cc]onfigure|bootstrap|[\w-]+\.sh)):
        (?:not found|No such file)
    general: true
    certainty: likely
    message: >-
      {subject} is a script of a bundled dependency, and is not there. Most likely that submodule is not checked out; otherwise its
      download failed, or its configure has yet to be generated.
    otherwise: Run `git submodule update --init --recursive`. If the folder is complete, run autogen.sh or `autoreconf -i` in it.
  - rules: [program-vanished, program-not-found, launcher-missing]
    match:
      - '_COMPILER: (\S+) is not a full path'
      - 'Running \q(/[^\s'']+)\q \q--version\q failed with'
    options: ["{subject.holders}"]
    general: true
    message: "The build runs {subject}, which is not there."
    otherwise: Install it, or unset the option that names it.
  - rules: [program-vanished, program-not-found, launcher-missing]
    match:
      - '^\h*(?:\S*/)?(?:ba|da)?sh: (?:(?:line )?\d+: )?(/[^\s:]+): (?:not found|No such file)(?![^\n]*\n\h*\[[\h\d]+%\])'
      - '^\h*g?make\S*: (/[^\s:]+): (?:No such file|Command not found)(?![^\n]*\n\h*\[[\h\d]+%\])'
      - '^\h*\S+: line \d+: (/[^\s:]+): No such file or directory'
    near: &status-127
      - 'Error 127\h*$|(?:code|status|Exit|value):?[\h=]127\b|FAILED: |Target \S+ failed to build'
      - '(?:not found|No such file or directory)\s*\z'
    options: ["{subject.holders}"]
    general: true
    message: "The build runs {subject}, which is not there."
    otherwise: >-
      Install it, or unset the option that names it. If it is part of the source, update the submodules. If the path is cut off at a
      space, move the build to a path without spaces.
  - rules: [program-missing]
    match:
      - >-
        (?:sh|make(?:\[\d+\])?): (?:(?:line )?\d+: )?-{0,2}(?<subject>(?:cpp|python|grpc)_out|proto_path)(?:=\S*)?: (?:(?:[Cc]ommand
        )?not found|No such file)
    message: >-
      The command starts with protoc's option --{subject}, because the variable that should name protoc is empty. Nothing is
      generated.
    otherwise: Install protoc, set Protobuf_PROTOC_EXECUTABLE (or PROTOC) to it, and configure again.
  - rules: [program-missing]
    match:
      - >-
        (?:sh|make(?:\[\d+\])?): (?:(?:line )?\d+:
        )?(?<subject>[cIoDLOEg]|[IL]/\S+|[DW][A-Zal]\w+[=,]\S*|O[0-3s]|std=\S+|MMD|fPIC|shared|ccbin|gencode): (?:(?:[Cc]ommand
        )?not found|No such file)
    general: true
    certainty: likely
    message: >-
      A recipe starts with the flag -{subject}, because the variable that should name the compiler (NVCC, CC or CXX) is empty.
      Make drops the dash and runs the rest. Most likely configure did not find that compiler or the CUDA toolkit.
    otherwise: Set the variable in the Makefile's settings, or run configure again with the toolkit's path (such as --with-cuda).
  - rules: [program-missing]
    match:
      - >-
        (?:sh|make(?:\[\d+\])?): (?:(?:line )?\d+: )?(?<program>cc|[gc]\+\+): (?:(?:[Cc]ommand )?not found|No such
        file)(?![^\n]*\n\h*(?:\[|-- ))
      - 'error: linker \q(?<program>cc)\q not found'
    message: The compiler {subject} is not installed, or not on PATH.
    otherwise: Install build-essential (or gcc, gcc-c++ and make), or name another compiler in CC and CXX.
  - rules: [program-missing]
    match:
      - 'sh: (?:(?:line )?\d+: )?(?<subject>[\w./-]+\.(?:c|cc|cpp|cu|f90|F90|i|proto|tm|y|l|ui|pyx|o)): (?:[Cc]ommand )?not found'
    general: true
    certainty: likely
    message: >-
      The shell ran the file {subject} as a command, because the variable that should name the tool before it is empty. Most
      likely configure did not find that compiler or generator.
    otherwise: Install the tool, name its path to configure, and configure again.
  - rules: [program-missing]
    match:
      - >-
        (?:\d|sh|make(?:\[\d+\])?): (?<program>pkg-config|(?:python[\d.]*|llvm|sdl2?|xml2|gsl|n[cf])-config): (?:(?:[Cc]ommand )?not
        found|No such file)
    near:
      - '\*\*\* |fatal error: |undefined reference|FAILED: '
      - '-config: [^\n]*(?:\n[^\n]*){0,12}\s*\z'
    not_near: 'Built target |Successfully '
    certainty: likely
    message: >-
      {subject} is not installed or not on PATH, so the flags that the build asks it for are empty. Missing headers and undefined
      references follow from that.
    otherwise: Install it, and build again from the start.
  - rules: [program-missing]
    match:
      - '^\h*-?(?:bash|zsh): (?<program>[\w.+-]+): command not found'
      - 'zsh: command not found: (?<program>[\w.+-]+)'
      - '^\h*Command \q(?<program>[\w.+-]+)\q not found, (?:but can be|did you mean)'
      - 'exec: \q(?<program>[\w.+-]+)\q: executable file not found in'
      - 'tar \(child\): (?<program>[\w.+-]+): Cannot exec: No such file'
      - 'sudo: (?<program>[\w.+-]+): command not found'
      - ': (?:line )?\d+: (?<program>cmake|bazel|make|python3|pip3?|patch|patchelf|unzip): (?:command )?not found(?!\n\h*[\[-])'
      - >-
        (?:\d|sh|make(?:\[\d+\])?): (?<program>gcc|gfortran|swig|protoc|ninja|cmake|xxd|glslc|autoreconf|cargo|bazel):
        (?:[Cc]ommand )?not found(?!\n\h*[\[-])
      - '\A\h*(?<program>[a-z][\w.+-]*): (?:[Cc]ommand )?not found\s*\z'
      - '\bg?make(?:\[\d+\])?: (?<program>cmake|swig|protoc|gcc|ninja): No such file(?![^\n]*\n\h*[\[-])'
      - 'The program \q(?<program>[\w.+-]+)\q (?:is currently not installed|can be found in the following)'
      - '^\h*is \q(?<program>[\w.+-]+)\q not installed\?'
      - 'Failed to resolve executable path for \q(?<program>[\w.+-]+)'
      - '\bxargs: (?<program>[\w.+-]+): No such file[^\n]*\s*\z'
      - ': line \d+: (?<program>[a-z][\w.+-]*): command not found\n[^\n]*(?:operator|expression) expected'
      - >-
        (?:\d|sh): (?<program>aclocal|autoconf|automake|autoheader|g?libtoolize|bison|flex|[ny]asm|gperf): (?:command )?not
        found(?!\n\h*[\[-])
      - 'Cannot run program "(?<program>[\w.+-]+)"[^\n]{0,200}error=2,'
    general: true
    message: &absent "The build runs {subject}, which is not installed or not on PATH."
    otherwise: &install Install it, or add its folder to PATH. sudo and Bazel each use a PATH of their own.
  - rules: [program-missing]
    match:
      - ': (?:line )?\d+: (?:\S+: )?(?<program>\w[\w.+-]*): (?:command )?not found\h*$(?!\n\h*\[[\h\d]+%\])'
      - '\b(?:ba)?sh: (?<program>[A-Za-z][\w.+-]*): (?:[Cc]ommand )?not found\h*$(?!\n\h*\[[\h\d]+%\])'
      - '\bg?make(?:\[\d+\])?: (?<program>\w[\w.+-]*): (?:[Cc]ommand not found|No such file or directory)\h*$(?!\n\h*\[[\h\d]+%\])'
      - '\benv: (?:can.t execute )?\q?(?<program>\w[\w.+-]*)\q?: No such file'
      - '\bg?make(?:\[\d+\])?: (?:execvp: )?(?<program>\w[\w.+-]*): Not a directory'
    near: *status-127
    general: true
    message: *absent
    otherwise: *install
  - rules: [program-missing]
    match:
      - '(?:sh|make(?:\[\d+\])?): (?:(?:line )?\d+: )?(?<subject>--?\w[^\s:]*): (?:(?:[Cc]ommand )?not found|No such file)'
      - '^\h*(?<subject>-D\w+=[^\s:]*): (?:command not found|No such file)'
    near: *status-127
    general: true
    certainty: likely
    message: >-
      The shell took the flag {subject} for a program. Probably the line before it lacks its closing backslash, or the variable
      that should name the program is empty, or a list of flags has a semicolon or a line break in it.
    otherwise: >-
      Look at the failed command. End each continued line with a backslash and nothing after it, and separate flags with spaces.
  - rules: [setup-misused]
    match:
      - >-
        sh: (?:\d+: )?(?:\./|(?:\./)?(?:build/)?bin/)(?<subject>main|server|quantize|perplexity|embedding|llava-cli|stream):
        (?:No such file|not found)
    general: true
    certainty: likely
    message: >-
      There is no program {subject} here. If this is llama.cpp or whisper.cpp, newer releases have renamed it (llama-cli,
      llama-server, llama-quantize, whisper-cli) and put it in build/bin; otherwise the build failed.
    otherwise: List build/bin, and use the name that is there.
  - rules: [not-configured]
    match: 'sh: (?:(?:line )?\d+: )?\.\.?/configure: (?:No such file|not found)'
    general: true
    certainty: possible
    message: >-
      There is no configure script here. A git checkout may have to generate it, or the project has moved to CMake, or this is
      the wrong folder.
    otherwise: Run ./autogen.sh or `autoreconf -i` if there is a configure.ac, and `cmake -B build` if there is a CMakeLists.txt.
  - rules: [program-missing]
    match: 'Executable "(/[^"\n]+)" doesn.t exist'
    general: true
    certainty: likely
    message: >-
      The build runs {subject}, which is not there. Most likely the build or installation of the toolchain that it belongs to, such
      as LLVM, failed or left that tool out.
    otherwise: >-
      Build or install that toolchain completely, and check that it ends without an error. Otherwise correct the path to it.
  - rules: [package-missing]
    match: '(?:not found|No such file or directory|[Mm]issing sysroot):? \(?\q?\S*?(build/linux/\w+[_-][\w-]*sysroot)\b'
    near: 'ERROR at |FAILED: '
    general: true
    certainty: likely
    message: The GN build looks in {subject}, a Debian sysroot that most likely has not been downloaded.
    otherwise: >-
      Run build/linux/sysroot_scripts/install-sysroot.py with --arch, or set use_sysroot=false in the GN arguments and install the
      development packages.
  - rules: [program-missing]
    match:
      - 'Cannot run program "(?<subject>/[^"\n]+)"[^\n]{0,200}error=2,'
      - '^\h*\S+: \d+: (?<subject>[\w.]*/[^\s:]+): not found\h*$(?=\n[^\n]*: not found|\s*\z)'
    not_near: '\bBUILD(?:\.bazel)?:\d+|bazel-out/'
    general: true
    certainty: possible
    message: >-
      {subject} could not be started. If it exists, its loader does not: it is a glibc binary on Alpine, is for another processor,
      or a binfmt_misc handler such as WSL's claims it. Otherwise it was not built or installed.
    otherwise: >-
      Run `file` on it. Use a system with glibc or your distribution's build of the tool, or look in /proc/sys/fs/binfmt_misc.
  - rules: [program-missing]
    match:
      - '(?:sh|make(?:\[\d+\])?): (?:(?:line )?\d+: )?(?<subject>[\w.][^\s:]*/[^\s:]+): (?:(?:Command )?not found|No such file)'
    near: *status-127
    general: true
    certainty: possible
    message: >-
      {subject} could not be started. If it exists, its interpreter does not: it was built for another C library (glibc, musl,
      uClibc) or architecture, or is a script with Windows line endings. Otherwise an earlier step did not build it, this
      release has moved or renamed it, or this is the wrong folder.
    otherwise: >-
      Run `file {subject}` in that folder. If the interpreter that it names is missing, build with this system's toolchain or
      link statically. If the file is missing, look for an earlier error or a new name for it.
  - rules: [setup-misused]
    match:
      - '\bsh: (?:0: )?(?:Can.t|cannot) open (?<subject>[^\s:]+\.sh)'
      - '^\h*-?(?:/bin/)?bash: (?<subject>[^\s:]+\.(?:ba)?sh): No such file'
      - ': (?:line )?\d+: (?:\.: (?:Can.t|cannot) open )(?<subject>[^\s:]+)'
      - ': line \d+: (?<subject>[^\s:]+\.(?:ba)?sh): No such file'
    near:
      - '\*\*\* [^\n]*Error \d|FAILED: |exit code:? [1-9]'
      - '(?:No such file or directory|No such file|open \S+)\s*\z'
    general: true
    certainty: possible
    message: >-
      There is no script {subject}. This is the wrong folder, this release has moved it, or it belongs to a submodule or a toolkit
      that is missing or installed elsewhere.
    otherwise: >-
      Search for it, and start from the folder that the instructions name. Update the submodules, or correct the toolkit's path.
  - rules: [path-unfit]
    match: '\bcd: (?:can.t cd to \S|too many arguments|\S+: No such file or directory)'
    near: ['\*\*\* [^\n]*Error \d+\h*$|FAILED: |exit code:? [1-9]', '\bcd: [^\n]*\s*\z']
    general: true
    certainty: possible
    message: A script could not enter a folder. Either the path has a space in it and was cut there, or the folder was never made.
    otherwise: Move the source and the build to a path without spaces. If it has none, update the submodules and configure again.
  - rules: [tool-version]
    match:
      - '(?:cannot (?:stat|access)|cd:|can.t cd to) \q?\S*build_pip_package\.runfiles\S*'
      - 'rsync: [^\n]*build_pip_package\.runfiles[^\n]*failed: No such'
    certainty: likely
    message: >-
      The packaging script does not find its files in the runfiles folder. Most likely this Bazel lays that folder out
      differently (under __main__, _main or org_tensorflow) than the script expects. Otherwise this revision copies a file that
      your configuration does not build, the target was not built, or this is not the top folder.
    otherwise: Build with the Bazel version that this release names, or update the source. Run the script from the top folder.
  - rules: [container-setup]
    match: 'Error in cpuinfo: failed to parse the list of (?:possible|present) processors'
    near:
      - 'terminate called|Aborted|Segmentation fault|Failed to initialize cpuinfo'
      - 'Error in cpuinfo: [^\n]*\s*\z'
    certainty: likely
    message: >-
      The cpuinfo library, which PyTorch and ONNX Runtime use, cannot read /sys/devices/system/cpu. Most likely this is a
      sandbox or a container without /sys.
    otherwise: Make that folder readable in the sandbox, or run the import or the test outside it.
  - rules: [platform-unsupported]
    match:
      - >-
        (?:cannot stat|Error copying \w+(?: from)?)
        \q(?<subject>(?:[^\s\x27"]*/)?(?:lib|bin)/(?:linux[_-])?(?:aarch64|arm64|armv7l|ppc64le|s390x|riscv64)/[^\s\x27"]*)
    near: *stopped
    general: true
    certainty: likely
    message: >-
      A step copies {subject}, and there is nothing for this processor. Most likely the dependency is a prebuilt download for
      x86-64 only.
    otherwise: Build that dependency from source, or switch off the part that needs it.
  - rules: [stale-folder]
    match: 'cp: cannot stat \q(?<subject>/\S*(?:site|dist)-packages/\S+?|/usr/\S*(?:include|lib(?:64)?)/\S+?)\q: No such file'
    near:
      - '\*\*\* [^\n]*Error \d+\h*$|FAILED: |ERROR: |exit code:? [1-9]'
      - 'cannot stat [^\n]*\s*\z'
    general: true
    certainty: possible
    message: >-
      The build copies {subject} from an installed package, and it is not there. That package has changed since the configure,
      or is another version than the build expects, or lacks its development files.
    otherwise: Install the version that the project names, with its headers. {build.start_over}.
  - rules: [stale-folder]
    match:
      - '\b(?:cp|mv|install): cannot stat \q(?<subject>[^\s'']+)\q: No such file'
      - 'Error copying (?:file|directory)(?: \(if different\))?(?: from)? "(?<subject>[^"]+)" to'
      - 'rsync: (?:\[sender\] )?(?:change_dir|link_stat) "(?<subject>[^"]+)" failed: No such'
    near:
      - '\*\*\* [^\n]*Error \d+\h*$|FAILED: |ERROR: |exit code:? [1-9]'
      - '(?:cannot stat|Error copying|rsync\S*) [^\n]*\s*\z'
    general: true
    certainty: possible
    message: >-
      A step could not copy {subject}. An earlier step did not make it, or this release or these options put it elsewhere, or its
      submodule is empty.
    otherwise: "Look for an earlier error, and search the build folder for the file. {build.start_over}."
  - rules: [source-incomplete]
    match:
      - >-
        (?:ERROR|[Ee]rror):[^\n]{0,40}?(?:path|(?<!package\h)[Dd]irectory|[Ff]older|_dir)
        \q(?<subject>[^\s"\x27]*/[^\s"\x27]+)\q (?:specified )?(?:doesn.t|does not) exist
    general: true
    certainty: possible
    message: >-
      The build script needs {subject}, which does not exist. Either a setting names the wrong place, or you are meant to create
      it and put files there that have to be downloaded by hand.
    otherwise: Correct the path, or see in the project's instructions what belongs there.
  - rules: [source-incomplete]
    match:
      - '\bsed: can.t read (?<subject>[^\s:]+): No such file'
      - '\b(?:chmod: cannot access|tar: |unzip: )\q(?<subject>[^\s\x27]+)\q: No such file'
      - '\b(?:cat|grep|ar|strip|objcopy): \q?(?<subject>[\w./+-]+\.\w+)\q?: No such file[^\n]*\n\h*g?make\S*: \*\*\*'
    near: 'No such file[^\n]*\n[^\n]*(?:\*\*\* |exit code|non-zero|ERROR)'
    general: true
    certainty: possible
    message: >-
      A script works on {subject}, which is not there. This release has moved it, or its submodule or download is missing, or an
      earlier step did not make it.
    otherwise: Use the release that the script was written for, update the submodules, and look for an earlier error.
  - rules: [generator-failed]
    match: 'Executing genrule \S*(?:_api_gen\w*|_pygenrule) failed:? \((?:Segmentation fault|Aborted|Exit 139|Exit 134)\)'
    general: true
    certainty: possible
    message: >-
      A generator crashed while loading the TensorFlow that was just built. Usually something is registered twice, because an
      installed TensorFlow or protobuf is loaded too or a library is linked in twice; otherwise the code is for another CPU.
    otherwise: >-
      Read the line that it printed last. Build in an environment without an installed TensorFlow, without --config=monolithic,
      and with LD_LIBRARY_PATH unset.
  - rules: [path-unfit]
    match: '\*\*\* \[[^\]\n]*\.o\] Bus error'
    general: true
    certainty: possible
    message: >-
      The compiler lost a file that it had mapped into memory. Usually the disk is full or failing, a mount has disconnected, or
      swap is exhausted.
    otherwise: Check `df -h` and `dmesg`, and build on a sound local disk with fewer jobs.
  - rules: [generator-failed]
    match:
      - '\*\*\* \[[^\]\n]*(?<!\.o)\] (?:Segmentation fault|Aborted|Bus error|Error 139|Error 134)'
      - 'Executing genrule [^\n]*\((?:Segmentation fault|Aborted|Exit 139|Exit 134)\)'
      - 'FAILED: [^\n]*(?<!\.o)(?<!\.o\x20)\n[^\n]*\n\h*(?:Segmentation fault|Aborted \(core dumped\))'
      - 'CalledProcessError: [^\n]*(?:died with <Signals\.SIG(?:SEGV|ABRT)|exit status (?:-11|139)\b)'
    general: true
    certainty: possible
    message: >-
      A program that the build runs has crashed. A generator usually does so when it loads another version of a library than it
      was built with, such as libprotobuf or libstdc++, or when it is stale.
    otherwise: "Run the command by hand, and ldd on its program. Unset LD_LIBRARY_PATH and LD_PRELOAD. {build.start_over}."
  - rules: [program-missing]
    match:
      - '^\h*No such file or directory\h*\n(?:[^\n]*recipe for[^\n]*\n)?\h*(?:g?make\S*: \*\*\* |ninja: build stopped)'
      - '^\h*no such file or directory\h*\n\h*(?:g?make\S*: \*\*\* |ninja: build stopped)'
    not_near: 'error in open: '
    general: true
    certainty: likely
    message: >-
      CMake could not start the program of a custom step, and does not print its name. It is not installed or not on PATH: often
      cargo, for a library in Rust such as tokenizers, or a generator.
    otherwise: Build with VERBOSE=1 to see the command, and install its program (cargo comes with Rust).
  - rules: [program-missing]
    match: '\*\*\* \[[^\]\n]*\] Error 127\h*$|returned non-zero exit status 127\b|returned a non-zero code: 127\b'
    general: true
    certainty: possible
    message: >-
      Status 127 means that a command could not be started. Its program is not installed or not on PATH, or a library that it
      loads is missing.
    otherwise: Run that step by hand (`make VERBOSE=1` shows it), and install what it names.
  - rules: [permission-denied]
    match: '\*\*\* \[[^\]\n]*\] Error 126\h*$|returned non-zero exit status 126\b'
    general: true
    certainty: possible
    message: >-
      Status 126 means that a file could not be run. It lacks its executable bit, is on a disk that is mounted noexec, or is for
      another processor.
    otherwise: Run `ls -l` and `file` on the program of that step, and chmod +x if need be.

  # A warning that is worth explaining only beside a failure.
  - rules: [clock-skew]
    match: 'has modification time [\d.e+]+ s in the future|newly created file is older than distributed files'
    near: '\*\*\* |configure: error'
    only_errors: false
    general: true
    certainty: possible
    message: Files are dated in the future, so the build may repeat or skip steps. The clock is wrong, here or on the file server.
    otherwise: "Set the clock, and touch what `find . -newermt now` lists. {build.start_over}."
