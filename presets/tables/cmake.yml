# The cache entries that depend on the toolchain, and must be removed when the toolchain changes.
# Anything that was chosen in ptconf, in ccmake or with -D is always kept.
ptconf: 1

# INTERNAL entries are removed, with two exceptions. The first is the entries that identify the build folder.
identity: '^CMAKE_(HOME_DIRECTORY|CACHEFILE_DIR|CACHE_\w+_VERSION|(CPACK_|CTEST_|EDIT_)?COMMAND|ROOT|(EXTRA_)?GENERATOR\w*|SUPPRESS_\w+|(WARN|ERROR)_DEPRECATED)$'

# The second is hidden dependent options. An entry counts as one if its value is ON or OFF, or if it is
# another boolean that has a help text and matches neither of these patterns.
check_results: '(?i)(^|_)(HAVE|HAS|SUPPORTS?|SUPPORTED|WORKS|FOUND|COMPILED|COMPILES|EXITCODE|RESULT|CHECKED)(_|$)'
check_help: '^(Test \w+$|Have (symbol|function|include|library|variable)|Result of|Details about|CHECK_)'

# The patterns below match NAME=value.
binutils: '^CMAKE_(AR|RANLIB|LINKER|NM|STRIP|OBJCOPY|OBJDUMP|READELF|ADDR2LINE|DLLTOOL)=.*[/-](ar|ranlib|ld|ld\.lld|nm|strip|objcopy|objdump|readelf|addr2line|dlltool)(-[0-9]+)?$'

# A trigger with `toolkit` removes every path into the old CUDA toolkit, except from entries with these names.
beside_toolkit: '(?i)cudnn|nccl|_COMPILER$'

triggers:
  - option: '^CMAKE_(\w+)(?<!_HOST)_COMPILER$'
    outdates: '^CMAKE_{language}_COMPILER_(AR|RANLIB|ARG1|CLANG_SCAN_DEPS)='

  - option: '^CMAKE_(C|CXX|Fortran)_COMPILER$'
    binutils: true
    outdates: '^(OpenMP_|OPENMP_FOUND=|CHECKED_OPENMP=|{language}_\w+_FOUND=)|^\w+=[^;]*/lib(64)?/gcc/[^;]*$'

  # Unless it is told otherwise, CMake assembles with the C compiler.
  - option: '^CMAKE_C_COMPILER$'
    outdates: '^CMAKE_ASM_COMPILER(_AR|_RANLIB)?='

  - option: '^CMAKE_(CUDA|HIP)_HOST_COMPILER$'

  # 30 and 52 are nvcc's own defaults, which CMake caches as if the user had chosen them. Newer toolkits reject them.
  - option: '^(CMAKE_CUDA_COMPILER|CUDA_NVCC_EXECUTABLE|CUDA_TOOLKIT_ROOT_DIR|CUDAToolkit_ROOT)$'
    toolkit: true
    outdates: '^(CUDA_\w+_(LIBRARY|LIB)|CUDA_(CUDART|VERSION|NVCC_EXECUTABLE|TOOLKIT_INCLUDE|TOOLKIT_ROOT_DIR)|CUDAToolkit_(?!ROOT=)\w+)=|^CMAKE_CUDA_ARCHITECTURES=(30|52)$'

  - option: '^CMAKE_(TOOLCHAIN_FILE|SYSROOT)$'
    binutils: true
    outdates: '^(CMAKE_\w+_COMPILER_(AR|RANLIB)=|OpenMP_)'
    remark: flags from the old toolchain file stay in CMAKE_<LANG>_FLAGS; unset those options to get the new file's flags

  - option: '^CMAKE_GENERATOR$'
    outdates: '^CMAKE_MAKE_PROGRAM='
    # FetchContent's sub-builds record the generator too. Their stamp files stay, so nothing is fetched again.
    retires: [_deps/*-subbuild/CMakeCache.txt, _deps/*-subbuild/CMakeFiles]

# CMake never runs a check again, although its result depends on these options.
check_inputs: '^CMAKE_((C|CXX|CUDA|Fortran|EXE_LINKER|REQUIRED)_FLAGS(_\w+)?|(C|CXX|CUDA)_(STANDARD|EXTENSIONS))$'
# These flags in those options do not affect any result.
inert_flags: '^-(O\w*|g[\w-]*|W(?![alp],|error|no-error)[\w=+-]*|w|pipe|DNDEBUG|f(no-)?(diagnostics-\S+|omit-frame-pointer)|mtune=\S+)$'
# A check's result is an INTERNAL entry whose help matches check_help, or whose name matches this pattern.
check_names: '(?i)(^|_)(HAVE|HAS|SUPPORTS?|SUPPORTED|WORKS|COMPILED|COMPILES|EXITCODE|CHECKED|TESTED)(_|$)'
# Results whose help matches this pattern are kept when only the flags for CPU features change.
cpu_blind_checks: '^(Have (function|include|library|variable)|CHECK_)'
