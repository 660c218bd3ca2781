# Patterns for the output of build tools and compilers. They allow leading spaces, because pip indents output.
ptconf: 1

# Progress: Ninja and Bazel print steps done and total steps, and CMake's makefiles print a percentage.
steps: '^\s*\[ *([\d,]+) ?/ ?([\d,]+)\] '
percent: '^\s*\[ *(\d+)%\] '
# Counted steps that come before the build proper.
preamble: '\] (?:Re-checking globbed|Re-running CMake|Built target )'
# After a line of a configure, so do the steps of external projects: they are its downloads.
configure: '^\s*-- |\] Re-running CMake'
external_step: '\] (?:Creating directories for |Completed ''|.* step\b.* for '')'
# Such a line counts only if it ends in an output of the build's graph, since a sub-build prints the same.
output_step: '\] (?:Building \S+ object|Linking|Built target) '

# The line must start with a location, so that a quoted line of source does not match.
warning:
  - '^\s*+(?:[^\s|"]++ ){1,4}?[Ww]arning(?: #?[\w-]+)? *: '
  - '^\s*+(?:CMake (?:Deprecation )?Warning|WARNING: |warning: |DEPRECATION: |DEBUG: )'
  - '^\s*+\S+:\d+: (?:\w+Warning: |(?:Warnung|attention|avertissement|aviso|предупреждение|警告)(?:\xc2\xa0|\x20)?(?::|：))'

# Lines that say that a step failed.
failure:
  - '^\s*+(?:FAILED: |ninja: build stopped|g?make(?:\[\d+\])?: \*\*\* (?!No rule)|ERROR: |-- Configuring incomplete)'
  - '^\s*+(?:collect2: error: ld returned|clang\S*: error: linker command failed|error: subprocess-exited)'
  - '^\s*+(?:Traceback \(most recent|subprocess\.CalledProcessError)'

# Lines that say why a step failed.
error:
  - '^\s*+[^\s|"][^|":]*+(?::\d++){0,2}: (?:fatal |internal compiler |catastrophic )?[Ee]rror(?: #?[\w-]+)?: '
  - '^\s*+\S+:\d+: (?:schwerwiegender |фатальная |致命的)?(?:Fehler|erreur|errore|erro|ошибка|(?:致命)?错误|エラー)'
  - '^\s*+\S+\(\d+\): (?:catastrophic )?error|^\s*+\S+: (?:error while loading shared|symbol lookup error)'
  - '^\s*+\S+: \S+: version \S+ not found'
  - '^\s*+(?:CMake Error|(?:fatal )?error: |LLVM ERROR|(?:nvcc|ptxas|nvlink) (?:fatal|error)|Error in \w+: |ninja: fatal)'
  - '^\s*+(?:[\w.]*(?:Error|Exception)(?::|$)|g?make(?:\[\d+\])?: \*\*\* No rule|\S+:\d+: \*\*\* |Server terminated abruptly)'
  - '^\s*+(?:[^\s|"]++ ){1,3}?(?:undefined reference to|multiple definition of|file format not recognized)'
  - '^\s*+\S*ld(?:\.\w+)?: (?!.*warning: |NOTE)(?:cannot |final link failed|failed to |.*(?:relocation |memory exhausted))'
  - '^\s*+(?:Killed|Subprocess killed|virtual memory exhausted|cc1\w*: out of memory|Illegal instruction)'

# Lines that count as the cause only if the step then fails, because scripts also try optional programs.
suspect: '^\s*+(?:\S*env|\S*sh|g?make(?:\[\d+\])?): .*(?:No such file or directory|not found)$'

# What is removed from each line: the prefixes of Docker, CI services, package builders and forums, and colour codes that have
# lost their escape character. No pattern may match the empty string.
litter:
  - '^(?:#\d+ \d+\.\d+|\d+\.\d{1,3}(?= )|\[?\d{4}-\d\d-\d\d[T ][\d:.,]+Z\]?|[\[(]?\d\d:\d\d:\d\d[\])]?|\[(?:build|cmake|stderr|stdout|rank\d+)\]:?)(?: |$)'
  - '^(?:[a-z][\w.-]*[-_]\d+ +\||\s*(?:│ )*│|\s*DEBUG(?= )|npm (?:ERR!|error)|[a-z][\w.+]*-[\w.+-]+>|>)(?: |$)|^\s*cargo:warning='
  - '(?:\^\[|\xef\xbf\xbd|␛|\\e|\\033|\\x1b)\[[\d;]*[mK]|\[\d\d?(?:;\d{1,3})*m(?:\[K)?|\[m\[K'
  - '(?:\^\[|\xef\xbf\xbd|␛)\[\d+A|^#{2,6} (?=ERROR|/)'
  # The Open Build Service's seconds
  - '^\[ *\d+s\](?: |$)'
  # BitBake's bar, which also stands before quoted source
  - '^\| (?=\S+: |CMake (?:Error|Warning)|-- |\x20\x20[A-Z]\w* \w+ \w)'

# Lines on which no signature starts: quoted source other than #error, and CMake's messages about checks that may fail.
quiet: '^\s*+(?:\d*+\s*+\|(?: (?!\s*+#\s*error)|$)|-- (?!Check for working .* broken$))'

# A warning goes on over these lines. One that opens a block also goes on over the lines that are indented below it.
continuation: '^\s*+(?:\d*+\s*+\|(?: |$)|\S+ note: |Call Stack \(most)'
block: '^\s*+CMake (?:Deprecation )?Warning'

# Errors between a `running` line and a `success` line are harmless, unless a `fatal` line follows them.
running:
  - '^\s*+(?:-- |\[ *\d[\d,]*(?:%| ?/ ?[\d,]+)\] |INFO: |Collecting |Processing |Building wheel|running \w+$|checking )'
  - '^\s*+g?make(?:\[\d+\])?: Entering directory'
fatal: '^\s*+(?:CMake Error|FAILED: |ERROR: |ninja: |g?make(?:\[\d+\])?: \*\*\* |-- Configuring incomplete|error: (?:subprocess-exited|command))'
success:
  - '^\s*+(?:-- Configuring done|INFO: Build completed successfully|Successfully (?:built|installed) |config\.status: creating)'
  - '^\s*+g?make(?:\[\d+\])?: \[.+\] Error \d+ \(ignored\)'

# These show success too, but excuse no `error` line. The second must be the end of the log.
last_step: '^\s*+\[(\d+)/\1\] '
success_at_end: '^\s*+(?:\[100%\] Built target |-- (?:Installing|Up-to-date): |Finished processing dependencies|removing build/bdist)'

# A configure's private log quotes the errors of its checks, which are answers and not failures. A test of the compiler itself is
# no such check.
check:
  - '^\s*+(?:Determining (?:if (?:the (?!\w+ compiler)|files )|size of )|Performing \S+ SOURCE FILE Test ).* failed with the following'
  - '^\s*+(?:kind: "try_(?:compile|run)-v1"|Running compile:$)'
check_end:
  - '^\s*+(?:CMake Error|-- |Determining if the \w+ compiler|Compiling the \w+ compiler|Detecting \w+ compiler|\S+ ERROR: )'
  - '^\s*+- "(?:Check for working|Detecting) \w+ compiler'

# The name of a step that failed. Ninja and Bazel print it before the step's output, and Make after it.
step_before: '^\s*+(?|FAILED: (?!Build did NOT)(?:\[code=\d+\] )?(\S+)|ERROR: \S+:\d+:\d+: (.+?) failed: )'
step_after: '^\s*+g?make(?:\[\d+\])?: \*\*\* \[(.+)\]'
# With --keep-going, this comes before Make's report of a step that only passes on an earlier failure.
passed_on: '^\s*+g?make(?:\[\d+\])?: Target .+ not remade because of errors'

# Files that a tool has read, other than those in /usr, which any machine may have.
# If most of those near the errors are not on this machine, the log comes from elsewhere.
location:
  - '(?m)(?|(?:^|\s)(?!/usr/)(/[^\s:()]+)(?::\d+[: ]|\(\d+\): )|File "(?!/usr/)(/[^"]+)", line|(?:Entering|Leaving) directory .(/[^'']+))'

# What shows that the compiler, or its C++ library, is a GCC older than 7.
old_compiler: '(?:CXX compiler identification is GNU |/include/c\+\+/|/gcc/[\w-]{9,30}/)([3-6](?:\.\d+)*)\b'

# What shows which build system wrote a log. The first that has a sign counts, because Bazel can run CMake.
systems:
  bazel: 'bazel-out/|/_bazel_|\.cache/bazel|\.bazelrc|\.bzl\b|BUILD(?:\.bazel)?:\d+:\d+: |Target //|Build did NOT complete'
  cmake: 'CMake(?:Files|Lists|Cache| Error| Warning)|cmake --build|\] (?:Built target|Building \w+ object|Linking C)|/CMake\w+'
