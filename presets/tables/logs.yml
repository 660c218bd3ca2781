# How build tools and compilers word their lines. pip indents all that it passes on.
ptconf: 1

# Ninja's and Bazel's steps done and in all; the percentage of CMake's makefiles.
steps: '^\s*\[ *([\d,]+) ?/ ?([\d,]+)\] '
percent: '^\s*\[ *(\d+)%\] '

# A place comes first, so that a quoted line of source does not count.
warning:
  - '^\s*+(?:[^\s|"]++ ){1,4}?[Ww]arning(?: #?[\w-]+)? *: '
  - '^\s*+(?:CMake (?:Deprecation )?Warning|WARNING: |warning: )'

# That a step failed.
failure:
  - '^\s*+(?:FAILED: |ninja: build stopped|g?make(?:\[\d+\])?: \*\*\* (?!No rule)|ERROR: |-- Configuring incomplete)'
  - '^\s*+(?:collect2: error: ld returned|clang\S*: error: linker command failed|error: subprocess-exited)'
  - '^\s*+(?:Traceback \(most recent|subprocess\.CalledProcessError)'

# Why.
error:
  - '^\s*+[^\s|"][^|":]*+(?::\d++){0,2}: (?:fatal |internal compiler |catastrophic )?[Ee]rror(?: #?[\w-]+)?: '
  - '^\s*+(?:CMake Error|(?:fatal )?error: |LLVM ERROR|(?:nvcc|ptxas|nvlink) (?:fatal|error)|Error in \w+: |ninja: fatal)'
  - '^\s*+(?:[\w.]*(?:Error|Exception)(?::|$)|g?make(?:\[\d+\])?: \*\*\* No rule|\S+:\d+: \*\*\* |Server terminated abruptly)'
  - '^\s*+(?:[^\s|"]++ ){1,3}?(?:undefined reference to|multiple definition of|file format not recognized)'
  - '^\s*+\S*ld(?:\.\w+)?: (?!.*warning: |NOTE)(?:cannot |final link failed|failed to |.*(?:relocation |memory exhausted))'
  - '^\s*+(?:Killed|Subprocess killed|virtual memory exhausted|cc1\w*: out of memory|Illegal instruction)'

# Why, if the step fails. Scripts also try programs that they can do without.
suspect: '^\s*+(?:\S*env|\S*sh|g?make(?:\[\d+\])?): .*(?:No such file or directory|not found)$'

# What Docker and CI services put before each line.
prefix: '^(?:#\d+ \d+\.\d+ |\d{4}-\d\d-\d\dT[\d:.]+Z )'

# No signature is looked for in quoted source, or in what CMake says of its checks.
quiet: '^\s*+(?:\d*+\s*+\|(?: |$)|-- )'
