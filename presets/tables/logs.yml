# Patterns for the output of build tools and compilers. They allow leading spaces, because pip indents output.
ptconf: 1

# Progress: Ninja and Bazel print steps done and total steps, and CMake's makefiles print a percentage.
steps: '^\s*\[ *([\d,]+) ?/ ?([\d,]+)\] '
percent: '^\s*\[ *(\d+)%\] '

# The line must start with a location, so that a quoted line of source does not match.
warning:
  - '^\s*+(?:[^\s|"]++ ){1,4}?[Ww]arning(?: #?[\w-]+)? *: '
  - '^\s*+(?:CMake (?:Deprecation )?Warning|WARNING: |warning: )'

# Lines that say that a step failed.
failure:
  - '^\s*+(?:FAILED: |ninja: build stopped|g?make(?:\[\d+\])?: \*\*\* (?!No rule)|ERROR: |-- Configuring incomplete)'
  - '^\s*+(?:collect2: error: ld returned|clang\S*: error: linker command failed|error: subprocess-exited)'
  - '^\s*+(?:Traceback \(most recent|subprocess\.CalledProcessError)'

# Lines that say why a step failed.
error:
  - '^\s*+[^\s|"][^|":]*+(?::\d++){0,2}: (?:fatal |internal compiler |catastrophic )?[Ee]rror(?: #?[\w-]+)?: '
  - '^\s*+(?:CMake Error|(?:fatal )?error: |LLVM ERROR|(?:nvcc|ptxas|nvlink) (?:fatal|error)|Error in \w+: |ninja: fatal)'
  - '^\s*+(?:[\w.]*(?:Error|Exception)(?::|$)|g?make(?:\[\d+\])?: \*\*\* No rule|\S+:\d+: \*\*\* |Server terminated abruptly)'
  - '^\s*+(?:[^\s|"]++ ){1,3}?(?:undefined reference to|multiple definition of|file format not recognized)'
  - '^\s*+\S*ld(?:\.\w+)?: (?!.*warning: |NOTE)(?:cannot |final link failed|failed to |.*(?:relocation |memory exhausted))'
  - '^\s*+(?:Killed|Subprocess killed|virtual memory exhausted|cc1\w*: out of memory|Illegal instruction)'

# Lines that count as the cause only if the step then fails, because scripts also try optional programs.
suspect: '^\s*+(?:\S*env|\S*sh|g?make(?:\[\d+\])?): .*(?:No such file or directory|not found)$'

# What Docker and CI services put before each line.
prefix: '^(?:#\d+ \d+\.\d+ |\d{4}-\d\d-\d\dT[\d:.]+Z )'

# Lines that are not searched for signatures: quoted source, and CMake's messages about its checks.
quiet: '^\s*+(?:\d*+\s*+\|(?: |$)|-- )'
