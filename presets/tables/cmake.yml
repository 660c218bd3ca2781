# What a CMake cache owes to its toolchain, and must forget when that changes.
# Whatever was chosen in ptconf, in ccmake or with -D is kept regardless.
ptconf: 1

# INTERNAL entries are dropped, except those that say what the folder is...
identity: '^CMAKE_(HOME_DIRECTORY|CACHEFILE_DIR|CACHE_\w+_VERSION|(CPACK_|CTEST_|EDIT_)?COMMAND|ROOT|(EXTRA_)?GENERATOR\w*|SUPPRESS_\w+|(WARN|ERROR)_DEPRECATED)$'

# ...and hidden dependent options, which are ON or OFF, or other booleans whose help is
# not empty and which match neither of these.
check_results: '(?i)(^|_)(HAVE|HAS|SUPPORTS?|SUPPORTED|WORKS|FOUND|COMPILED|COMPILES|EXITCODE|RESULT|CHECKED)(_|$)'
check_help: '^(Test \w+$|Have (symbol|function|include|library|variable)|Result of|Details about|CHECK_)'

# The patterns below match NAME=value.
binutils: '^CMAKE_(AR|RANLIB|LINKER|NM|STRIP|OBJCOPY|OBJDUMP|READELF|ADDR2LINE|DLLTOOL)=.*[/-](ar|ranlib|ld|ld\.lld|nm|strip|objcopy|objdump|readelf|addr2line|dlltool)(-[0-9]+)?$'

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

  # 30 and 52 are nvcc's own defaults, cached as if chosen. Newer toolkits reject them.
  - option: '^(CMAKE_CUDA_COMPILER|CUDA_NVCC_EXECUTABLE|CUDA_TOOLKIT_ROOT_DIR|CUDAToolkit_ROOT)$'
    outdates: '^(CUDA_\w+_(LIBRARY|LIB)|CUDA_(CUDART|VERSION|NVCC_EXECUTABLE|TOOLKIT_INCLUDE|TOOLKIT_ROOT_DIR)|CUDAToolkit_(?!ROOT=)\w+)=|^CMAKE_CUDA_ARCHITECTURES=(30|52)$'

  - option: '^CMAKE_(TOOLCHAIN_FILE|SYSROOT)$'
    binutils: true
    outdates: '^(CMAKE_\w+_COMPILER_(AR|RANLIB)=|OpenMP_)'
    remark: flags that the old toolchain file gave stay in CMAKE_<LANG>_FLAGS; unset those to take the new one's

  - option: '^CMAKE_GENERATOR$'
    outdates: '^CMAKE_MAKE_PROGRAM='
    # FetchContent's sub-builds have the generator too. Their stamps stay, so nothing is fetched again.
    retires: [_deps/*-subbuild/CMakeCache.txt, _deps/*-subbuild/CMakeFiles]

# CMake never runs a check again, though its result depends on these options...
check_inputs: '^CMAKE_((C|CXX|CUDA|Fortran|EXE_LINKER|REQUIRED)_FLAGS(_\w+)?|(C|CXX|CUDA)_(STANDARD|EXTENSIONS))$'
# ...apart from these flags in them.
inert_flags: '^-(O\w*|g[\w-]*|W(?![alp],|error|no-error)[\w=+-]*|w|pipe|DNDEBUG|f(no-)?(diagnostics-\S+|omit-frame-pointer)|mtune=\S+)$'
# A result is an INTERNAL entry that matches check_help, or has such a name.
check_names: '(?i)(^|_)(HAVE|HAS|SUPPORTS?|SUPPORTED|WORKS|COMPILED|COMPILES|EXITCODE|CHECKED|TESTED)(_|$)'
# The help of results that stay when only the flags for CPU features change.
cpu_blind_checks: '^(Have (function|include|library|variable)|CHECK_)'
