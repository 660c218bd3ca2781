# Values that need care when one person shares choices with another.
# Each pattern is matched against NAME=VALUE or against a flag. For --action_env and similar flags, it is
# matched against the NAME=VALUE part only.
ptconf: 1

# These name a program, or code that a program loads. A plan marks them. The list cannot be complete.
runs_code:
  - '(?i)^[^=]*(COMPILER(_PATH|_ARG1)?|LAUNCHER|EXECUTABLE|PROGRAM|COMMAND|EMULATOR|INTERPRETER|WRAPPER|SCRIPT)='
  - '^CMAKE_(AR|RANLIB|LINKER|NM|STRIP|OBJ(COPY|DUMP)|READELF|SYSROOT|TOOLCHAIN_FILE|USER_MAKE_RULES_OVERRIDE\w*)='
  - '^CMAKE_(PROJECT_\w*INCLUDE\w*|(MODULE|PREFIX|PROGRAM|FIND_ROOT)_PATH|\w+_COMPILER_(AR|RANLIB)|\w+_USING_LINKER_\w+)='
  - '^CMAKE_\w+_(CLANG_TIDY|CPPCHECK|CPPLINT|INCLUDE_WHAT_YOU_USE|COMPILE_OBJECT|CREATE_\w+|ARCHIVE_\w+)='
  # A package's folder holds CMake code, and a toolkit's holds programs.
  - '^(?!CMAKE_INSTALL_)\w+_(DIR|ROOT|HOME|TOOLKIT_PATH|CUDA_PATH|BIN_PATH)=.*/'
  - '^FETCHCONTENT_SOURCE_DIR_'
  - '^(LD_\w+|PATH|CC|CXX|FC|AS|AR|LD|CUDACXX|CUDAHOSTCXX|NVCC_CCBIN|GCC_EXEC_PREFIX|CCACHE_PREFIX|MAKEFLAGS|MAKEFILES)='
  - '^(SHELL|BASH_ENV|ENV|BASH_FUNC_[^=]*|PYTHON(PATH|HOME|STARTUP)|PERL5\w+|NODE_OPTIONS|JAVA_TOOL_OPTIONS|GIT_\w+|PIP_\w+)='
  - '^(BAZEL_(SH|REAL)|BAZELISK_\w+|USE_BAZEL_VERSION|BAZELRC|CMAKE_ARGS|SKBUILD_\w+)='
  - '(^|[\s=,;"''])(-fplugin|-fpass-plugin|--?plugin|-wrapper|--?specs|-B\S*/|-B\s|-ccbin|--compiler-bindir|-load\s|--ld-path|-fuse-ld=\S*/|@\S*[./]\w+(\s|$)(?<!\*))'
  # Make and Ninja hand flags to a shell.
  - '^\w*FLAGS\w*=.*[`;&|<>]|\$\('
  - '^--(run_under|workspace_status_command|shell_executable|python_(path|top)|(experimental_)?credential_helper|aspects)='
  - '^--((override|inject)_(repository|module)|registry|(host_)?crosstool_top|extra_toolchains|package_path|plugin)='
  - '^--(remote_(executor|cache)|experimental_remote_downloader|(experimental_)?downloader_config|(host_)?javabase)='

# An export leaves these out.
secrets:
  - '(?i)(TOKEN|SECRET|PASS(WORD|WD)|CREDENTIALS?|(API|ACCESS|PRIVATE|SECRET|LICEN[CS]E)_?KEY)(_(ID|VALUE))?=(?!(ON|OFF|TRUE|FALSE|\d{0,4})(\s|$))'
  - '^--(\w+_header|bes_keywords|build_metadata|google_\w+|tls_\w+)='
  - '://[^/@\s]+@'

# A value that matches one of these contains a path that is specific to one machine.
local_paths:
  - '(?<![\w./+*%)}<\]\\-])~?/(?!/)[\w.~]'
  - '(?<![\w-])-[A-Za-z]+/[\w.]'
  - '(^|[\s=;,"''])(~\w*(/|$)|///[\w.]|(-[IL])?[A-Za-z]:[/\\])'
  - '\b(file|unix):/'
