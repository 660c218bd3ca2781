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
  - '^\s*+(?:[^\s|"]++ ){0,3}?[^\s|"]+: (?:fatal |internal compiler |catastrophic )?[Ee]rror(?: #?[\w-]+)?: '
  - '^\s*+(?:CMake Error|(?:fatal )?error: |LLVM ERROR|(?:nvcc|ptxas|nvlink) (?:fatal|error)|Error in \w+: )'
  - '^\s*+(?:[\w.]*(?:Error|Exception)(?::|$)|g?make(?:\[\d+\])?: \*\*\* No rule|Server terminated abruptly)'
  - '^\s*+(?:[^\s|"]++ ){1,3}?(?:undefined reference to|multiple definition of|cannot find -l)'
  - '^\s*+(?:\S*env|\S*sh|g?make(?:\[\d+\])?): .*(?:No such file or directory|not found)$'
  - '^\s*+(?:Killed|virtual memory exhausted|cc1\w*: out of memory|Illegal instruction)'
