# What ptconf needs to know of CMake to read a project's scripts without running them.
ptconf: 1
# The variables that CMake sets in a native build on Linux. All are unknown in a cross build.
known:
  CMAKE_CROSSCOMPILING: "FALSE"
  CMAKE_HOST_SYSTEM_NAME: Linux
  CMAKE_HOST_UNIX: "1"
  CMAKE_SYSTEM_NAME: Linux
  UNIX: "1"

# The variables that CMake sets only for other systems and compilers.
other_systems: '^(ANDROID|APPLE|BORLAND|CYGWIN|EMSCRIPTEN|IOS|MINGW|MSVC\w*|MSYS|WIN32|WINCE|XCODE)$'

# A variable that no script has set is undefined, unless its name matches this pattern. Then CMake or one of
# its modules may have set it, and it is unknown.
opaque: >-
  (?x) ^_?CMAKE_ (?! (MODULE|PREFIX)_PATH$ | TOOLCHAIN_FILE$ | POLICY_VERSION_MINIMUM$ | HOST_(WIN32|APPLE)$ )
  | _(FOUND|POPULATED|SOURCE_DIR|BINARY_DIR|ADDED)$ | VERSION(?!_MINIMUM) | _FIND_ | (^|_)HAVE_ | ^(CPACK|CTEST|PKG_CONFIG)_
  | ^(BUILD_TESTING|LINUX)$

# Options that may name a program. Their defaults are not taken from the source.
programs: '(?i)EXECUTABLE|COMPILER|LAUNCHER|PROGRAM|PYTHON|NVCC|TOOLKIT|ROOT'

# An argument of execute_process() that matches may download or unpack sources and libraries.
fetches: '(?i)^(submodules?|clone|tar|unzip|wget|curl|--build|conan|vcpkg)$|(fetch|download|submodule)[\w-]*\.(sh|py|cmake)$'

# One that matches this may change the source in some other way.
changes_source: '(^|/)(patch|apply|sed|bootstrap)$|\.(sh|bash)$'

# Commands that set no variable.
inert: [add_compile_definitions, add_compile_options, add_custom_command, add_custom_target, add_definitions,
        add_dependencies, add_feature_info, add_link_options, add_test, define_property, enable_testing, export,
        install, link_directories, link_libraries, remove_definitions, set_directory_properties,
        set_package_properties, set_source_files_properties, set_target_properties, set_tests_properties,
        source_group, target_compile_definitions, target_compile_features, target_compile_options,
        target_link_directories, target_link_libraries, target_link_options, target_precompile_headers]

# Commands that set none either, and name files that the build reads.
uses_files: [add_executable, add_library, include_directories, target_include_directories, target_sources]

# Where a required library or header may be, besides the folders that the script names.
prefixes: [/, /usr, /usr/local, /opt, /usr/X11R6, /usr/pkg]
search_variables: [CMAKE_PREFIX_PATH, CMAKE_LIBRARY_PATH, CMAKE_INCLUDE_PATH, CMAKE_INSTALL_PREFIX, CMAKE_SYSROOT,
                   CMAKE_SYSTEM_PREFIX_PATH, CMAKE_SYSTEM_LIBRARY_PATH, CMAKE_SYSTEM_INCLUDE_PATH,
                   CMAKE_FIND_ROOT_PATH, CONDA_PREFIX, PATH, LIB, INCLUDE, LIBRARY_PATH, LD_LIBRARY_PATH, CPATH]
