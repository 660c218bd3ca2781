# CMake, its modules, pkg-config, Meson and autoconf, and the checks that projects make in them.
# \K starts a hit at a project's own text, after the prefix that CMake, Make, configure or Meson puts before it.
# (?:[^\n]|\n(?=\h+\S)) is any character of a paragraph that CMake has wrapped.
ptconf: 1
only_errors: true
parts:
  # How a project's own check begins, in CMake, Make, autoconf and Meson
  stop: '(?:\((?i:message)\):|\d: \*\*\*|configure(?:: error| failed):|Problem encountered:)'
  # The start of its text
  says: '{{stop}} [\h"*]*\K'
  # Any word on its first three lines
  says-somewhere: '{{says}}(?:[^\n]+\n(?=\h+\S)){0,2}?[^\n]{0,200}?\b'
  option: '[A-Za-z][A-Za-z0-9]*_[A-Z0-9_]*[A-Z0-9]'
  package: '(?<package>[A-Za-z][A-Za-z0-9+-]*+)'
  # Words that name no package
  small-word: 'an?y?|or|it|is|was|were|are|to|at|all|one|you|this|that|both|required|valid|suitable|install|support'
  common-noun: 'files?|directory|path|library|libraries|include|headers?|package|dependency|version|compiler|toolchain'
  filler: 'the|{{small-word}}|{{common-noun}}|source|target|option|variable|url|cmake|argument|value|parameter'
  kind: 'the|installation|either|gpu|c(?=\+)|which|version|shared|static|windows|avx\w*'
  not-a-filler: '(?!(?i:{{filler}})\b)'
  not-a-filler-or-kind: '(?!(?i:{{kind}}|{{filler}})\b)'
  not-a-kind: '(?!(?i:{{kind}}|an?y?|or|it|files?|directory|library|required|valid|suitable|install|specified|toolchain|hardware)\b)'
  not-a-toolchain: '(?!(?i:cuda|cudnn|rocm|hip|nccl|cmake|g?cc|compiler|version|python|of|the)\b)'
  # The rest of a line after which the log ends or the step fails
  last-words: '(?=[^\n]*(?:\n[^\n]*){0,3}\s*\z|[^\n]*(?:\n[^\n]*){1,3}?(?:\*\*\* [^\n]*Error \d|exit code:? [1-9]))'
signatures:
  # CMake's own version
  - rules: [pytorch-cmake-4, cmake-4-old-script, cmake-4-may-reach-old-script]
    match: 'Compatibility with CMake < 3\.5 has been removed'
    options: [CMAKE_POLICY_VERSION_MINIMUM]
    message: CMake 4 refuses a project, or a subproject, that declares a minimum version below 3.5.
    otherwise: Export CMAKE_POLICY_VERSION_MINIMUM=3.5, or use a CMake 3.
  - rules: [tool-version]
    match: 'Policy (CMP\d+) may not be set to OLD behavior'
    message: A script asks for the old behaviour of policy {subject}, which CMake 4 has removed.
    otherwise: Use a CMake 3 (`pip install 'cmake<4'`), or a newer release of the project.
  - rules: [cmake-too-old-for-project]
    match:
      - 'CMake ([\d.]+)(?:\.\.\.[\d.]+)? or higher is required'
      - 'requires CMake (?:version )?(?:>=\s*)?(\d\.[\d.]*\d)'
      - 'CMake (?:version |>= )?(\d\.[\d.]*\d)\+? (?:or (?:newer|later|above) )?is required'
      - '(?:[Uu]se|upgrade(?: to)?) CMake (?:to )?(\d\.[\d.]*\d)(?= or \w+| to use)'
      - 'requires CMake>=\s*(\d\.[\d.]*\d)'
    near: 'CMake Error|or higher is required|Error:'
    message: The project needs CMake {subject} or newer.
    otherwise: Install a newer CMake; pip and conda have it.
  - rules: [cmake-too-old-for-project]
    match:
      - 'Policy \q(CMP\d+)\q is not known to this version of CMake'
      - 'An attempt was made to set the policy version of CMake to \q([\d.]+)'
    message: The project sets policy {subject}, which came with a later CMake than this one.
    otherwise: Install a newer CMake; pip and conda have it.
  - rules: [cmake-too-old-for-project]
    match:
      - 'Unknown CMake command \q((?:add|target)_link_(?:options|directories)|add_compile_(?:definitions|options))\q'
      - 'Unknown CMake command \q(target_(?:sources|compile_features|precompile_headers)|include_guard|continue)\q'
      - 'Unknown CMake command \q(cmake_(?:path|language|pkg_config)|block)\q'
      - '(?:file|list|string) does not recognize sub-command ([A-Z_]+)'
      - >-
        include could not find (?:load|requested) file:
        (FetchContent|Check(?:IPOSupported|LinkerFlag|CompilerFlag|SourceCompiles))\b
    message: "This CMake is too old for the project: it does not have {subject}."
    otherwise: Install a newer CMake; pip and conda have it.
  - rules: [cmake-too-old-for-project]
    match:
      - '(?:CXX|\bC|CUDA|HIP)_STANDARD is set to invalid value \q(\d+)'
      - '[Ss]pecified unknown feature \q(\w+)\q'
    certainty: likely
    message: This CMake does not know the language level {subject}. Most likely it is older than the project needs.
    otherwise: Install a newer CMake; pip and conda have it.
  - rules: [cmake-too-old-for-project]
    match:
      - 'By not providing \qFind(Python[23]?|CUDAToolkit|SQLite3|Iconv|OpenACC|Patch|Fontconfig)\.cmake'
      - 'Could not find cmake module file: \S*CMakeDetermine(CUDA|HIP|ISPC)Compiler'
    message: >-
      This CMake is too old to have a module for {subject}. FindPython came with 3.12, FindCUDAToolkit with 3.17 and the
      language HIP with 3.21.
    otherwise: Install a newer CMake; pip and conda have it.
  - rules: [cmake-too-old-for-project]
    match:
      - 'Expression did not evaluate to a known generator expression'
      - 'Unknown keywords given to FIND_PACKAGE_HANDLE_STANDARD_ARGS'
      - 'find_package called with invalid argument \q\d[\d.]*\.\.\.'
      - 'Object library target \S+ may not link to anything|of type OBJECT_LIBRARY may not be linked into'
      - 'Attempt to add link library \S+ to target \S+ which is not built in this directory'
      - 'INTERFACE_LIBRARY targets may only have whitelisted properties'
      - 'because target \S+ is (?:IMPORTED|imported but not globally visible)'
      - 'install TARGETS given target \S+ which (?:does not exist in this directory|is an OBJECT library)'
      - 'At least one entry of URL is a path'
      - 'export Unknown arguments'
      - 'CMakeDetermine(?:DESCRIPTION|HOMEPAGE_URL|VERSION|LANGUAGES)Compiler'
      - >-
        (?:unknown argument|Cannot find source file:|invalid argument)
        \q?(?:FILE_SET|COMMAND_ERROR_IS_FATAL|COMMAND_ECHO|ECHO_\w+_VARIABLE|NAMELINK_COMPONENT|RUNTIME_DEPENDENC\w+|TYPE|GLOBAL)\b
      - 'Cannot specify [\w\x20]+ for imported target'
      - 'cmake_host_system_information does not recognize'
      - 'given arguments: [^\n]{1,200}\qIN_LIST\q[^\n]* Unknown arguments'
    certainty: likely
    message: >-
      A script does something that this CMake does not allow. Most likely CMake is older than the project needs, and the
      project's declared minimum does not say so.
    otherwise: Install a newer CMake; pip and conda have it. If it is current, the line that the error names is wrong.
  - rules: [cmake-too-old-for-project]
    match:
      - >-
        Error evaluating generator expression:
        \$<(IN_LIST|TARGET_EXISTS|TARGET_NAME_IF_EXISTS|GENEX_EVAL|FILTER|REMOVE_DUPLICATES|COMPILE_LANG_AND_ID)\b[^\n]*\s*\z
      - >-
        Error evaluating generator expression:
        \$<(CUDA_COMPILER_ID|LINK_LANGUAGE|DEVICE_LINK|HOST_LINK|TARGET_RUNTIME_DLLS|LINK_LIBRARY|LINK_GROUP)\b[^\n]*\s*\z
      - 'Error evaluating generator expression: \$<(PATH|LIST|BUILD_LOCAL_INTERFACE|COMPILE_ONLY)\b[^\n]*\s*\z'
      - >-
        \$<(COMPILE_LANGUAGE|CONFIG|\w+_COMPILER_ID|PLATFORM_ID)> expression requires (?:one or zero|exactly one|at most one) param
    general: true
    certainty: likely
    message: CMake is most likely too old for the generator expression {subject}, or for this form of it.
    otherwise: >-
      Install a newer CMake; pip and conda have it. Expressions came with many releases, such as FILTER with 3.15, LINK_LIBRARY with
      3.24 and LIST with 3.27.
  - rules: [tool-version]
    match:
      - 'The (?:LOCATION property may not be read from target|\w+ command should not be called; see CMP\d+)'
      - 'Calling FetchContent_Populate\(\w+\) is deprecated'
      - 'Exactly one of PRE_BUILD, PRE_LINK, or POST_BUILD must be given'
      - 'keywords are not supported when using add_custom_command'
      - 'The target name \q[^"\n]+\q is reserved or not valid'
      - 'Target \q[^"\n]+\q links to itself'
    near: 'CMake Error'
    message: A script does something that older CMakes let pass, and that this one refuses under a newer policy.
    otherwise: >-
      Use an older CMake (`pip install 'cmake<3.27'`) or a newer release of the project, or correct the line that the error names.
  - rules: [cmake-too-old-for-project]
    match: 'Usage: \S*cmake -E [\[<]command'
    certainty: likely
    message: >-
      A rule calls `cmake -E` in a form that this CMake does not take. Most likely CMake is too old (copying several files came
      with 3.5, rm with 3.17); otherwise a variable is empty or a path has a space.
    otherwise: Install a newer CMake; pip and conda have it. If it is current, VERBOSE=1 shows the arguments.
  - rules: [cmake-too-old-for-project]
    match: 'Unrecognized \qversion\q (?:field|\d+)'
    message: CMakePresets.json has a format version that this CMake does not know.
    otherwise: Install a newer CMake; pip and conda have it.
  - rules: [tool-version]
    match:
      - 'Could not find CMAKE_ROOT'
      - 'CMake has most likely not been installed correctly'
    message: >-
      This cmake does not find its own modules. It was moved or only partly installed, or the shell still remembers one that
      was removed.
    otherwise: Run `hash -r`, check `which -a cmake`, and install CMake again if the error stays.

  # The command line, the source folder and the build folder
  - rules: [build-folder-moved]
    match:
      - 'is different than the directory [^\n]{1,300}?\swhere CMakeCache\.txt was created'
      - 'The current CMakeCache\.txt directory \S+ is different'
    message: The build folder was moved or copied, and its cache names the old place.
    otherwise: Move it back, or configure a new build folder.
  - rules: [stale-folder]
    match: 'does not match the source \q(?<subject>[^"]+)\q used to generate cache'
    message: The build folder was configured for another source, {subject}.
    otherwise: "{build.start_over}."
  - rules: [stale-folder]
    match: 'Does not match the (generator|platform|toolset|instance) used previously'
    message: >-
      The build folder, or a dependency's folder below it, was configured with another {subject}. CMake cannot change that
      in an existing cache.
    otherwise: "{build.start_over}, or ask for the same {subject} as before."
  - rules: [stale-folder]
    match: 'The source \q[^"\n]+\q does not match the source(?! \q[^"]+\q used)'
    message: The build folder was configured for another source folder.
    otherwise: "{build.start_over}."
  - rules: [source-missing]
    match: 'The source directory \q[^"\n]*?/(\h*(?:-|\xe2\x80[\x93\x94])D[^"\n]*|[A-Za-z]\w*_\w+=[^"\n]*|\h+)\q does not exist'
    message: >-
      CMake took a part of the options for the source folder. A space follows a backslash, a -D is missing, or a pasted dash
      is not a plain one.
    otherwise: Type the command on one line, with -DNAME=VALUE for each option and the source after -S.
  - rules: [source-missing]
    match: 'The source directory \q[^"\n]*/build\w*\q does not exist'
    certainty: likely
    message: >-
      CMake took the build folder for the source. Most likely it is older than 3.13 and does not know `-B build`; otherwise the -B
      is missing.
    otherwise: Install a newer CMake, or run `mkdir build && cd build && cmake ..`.
  - rules: [source-missing]
    match: 'The source directory \q[^"\n]*/(?:build|release)\q does not appear to contain CMakeLists'
    certainty: likely
    message: >-
      cmake was given the build folder as its source. Most likely the `..` at the end of the command is missing or was cut
      off by a line break.
    otherwise: "Name the source folder: `cmake -S .. -B .` from the build folder."
  - rules: [command-wrong]
    match: 'Only Windows ARM\(64\) cross-compiled builds supported'
    message: onnxruntime's --arm and --arm64 are for cross builds on Windows.
    otherwise: Leave that argument out. A native build on Arm needs none, and a cross build takes a toolchain file.
  - rules: [stale-folder]
    match:
      - 'CMake Error: (?:Target DependInfo\.cmake|Directory Information) file not found'
      - 'Error processing file: \S*VerifyGlobs\.cmake'
      - 'Could not find cmake module file: \S*CMake(?:C|CXX|CUDA)Compiler\.cmake'
    certainty: likely
    general: true
    message: Files that CMake generated are missing from the build folder. It was partly deleted, or a configure was cut short.
    otherwise: "{build.start_over}."
  - rules: [source-missing]
    match: 'The source directory \q/tmp(?:/pip-[\w./-]+)?\q does not appear to contain CMakeLists'
    certainty: likely
    message: >-
      The folder that cmake was given has no CMakeLists.txt. Most likely pip built a copy of the Python package alone, or a
      source package that lacks the C++ part.
    otherwise: Build in a full clone with pip 21.3 or newer, or with `pip install -e .`.
  - rules: [source-missing]
    match: 'The source directory \q([^"]+/(?:site|dist)-packages/[^"]+)\q does not appear to contain CMakeLists'
    message: >-
      {subject} is an installed Python package, and has no build files.
    otherwise: Clone the project's repository, and run cmake there.
  - rules: [source-missing]
    match:
      - 'The source directory \q([^"]*/(?:deps|_deps|node_modules|registry|pip-[\w-]+)/[^"]+)\q does not appear to contain CMake'
    certainty: likely
    message: >-
      The downloaded package in {subject} has no CMakeLists.txt. Most likely this release was published without it or without its
      submodules, the download is incomplete, or the file lies in a subfolder.
    otherwise: >-
      Delete that folder and fetch it again. If the file is still missing, take another release of the package, or its Git
      repository.
  - rules: [source-missing]
    match: 'The source directory \q[^"]+\q does not (?:exist|appear to contain CMakeLists)'
    message: The source folder is missing, or cmake was given a folder that has no CMakeLists.txt.
    otherwise: >-
      Name the folder with the top CMakeLists.txt with -S; if it is empty, clone it or fetch the submodules. Look for a
      stray space or a lost backslash too: CMake takes a loose word for the source folder.
  - rules: [cache-encoding]
    match: 'Parse error in cache file \S+ on line [01]\.'
    message: CMake cannot read the start of the cache, which may have a byte order mark.
    otherwise: Save CMakeCache.txt as plain UTF-8.
  - rules: [file-damaged]
    match: 'Parse error in cache file \S+ on line (\d+)'
    message: Line {subject} of CMakeCache.txt is not an entry. The file was edited by hand, or a value has a line break in it.
    otherwise: Correct that line, or delete CMakeCache.txt and configure again.
  - rules: [not-configured]
    match:
      - 'Error: could not load cache'
      - 'Error: not a CMake build directory'
      - 'Error: could not find CMAKE_(?:PROJECT_NAME|GENERATOR) in Cache'
      - '^\h*Error: /\S+ is not a directory$'
      - '(?:Not a file|Error processing file): \S*cmake_install\.cmake'
      - 'Error executing cmake::LoadCache'
    certainty: likely
    general: true
    message: >-
      CMake was asked to build or install a folder that has not been configured. The configure failed or wrote to another folder,
      or it ran on a subfolder whose script has no project().
    otherwise: Run `cmake -S SOURCE -B FOLDER` until it succeeds, and give the same folder to --build.
  - rules: [in-source-build]
    match:
      - '[Ii]n-(?:source|tree) builds? (?:are|is) (?:not (?:allowed|supported|permitted)|disabled|forbidden|prohibited)'
      - '[Ii]n-source builds? not (?:allowed|supported)'
      - '(?:requires|[Pp]lease (?:use|do|create|make)) an out[-\s]of[-\s]source build'
      - '[Dd]o not build in-source|[Bb]uilding in-source is not supported'
      - '(?:must|needs to|should) be built out[-\s]of[-\s](?:source|tree)'
      - >-
        {{says-somewhere}}(?i:cannot build in (?:a|the) source|source and (?:build|binary) (?:director|folder)\w+
        (?:can.?(?:no)?t|must not|are the same|must (?:be )?differ)|prevented in-tree|in-source build
        (?:detected|attempt)|(?:create|use|make) a (?:separate|dedicated) (?:build )?(?:directory|folder)|building in (?:the
        )?source)
    message: >-
      The project refuses to be configured inside its source folder. A CMakeCache.txt left there makes CMake do so even from
      another folder.
    otherwise: Delete CMakeCache.txt and CMakeFiles in the source folder, and run `cmake -S . -B build`.
  - rules: [command-wrong]
    match:
      - 'CMake Error: Unknown argument:? (-\S+)'
      - '^\h*Unknown argument (--?[\w-]+)\s+Usage: cmake --(?:build|install)'
    message: >-
      This CMake does not know the argument {subject}. It is mistyped, belongs to another program, or came with a later
      CMake.
    otherwise: Set options as -DNAME=VALUE, and compare the argument with `cmake --help`.
  - rules: [command-wrong]
    match:
      - 'Parse error in command line argument: (\S+)'
      - 'CMake Error: (-D) must be followed with VAR=VALUE'
    certainty: likely
    message: >-
      The argument {subject} is not of the form -DNAME=VALUE. Most likely the value is missing, or a space stands beside the
      =.
    otherwise: Write it without spaces, and quote a value that has any.
  - rules: [command-wrong]
    match: 'Could not create named generator ([^\n]+)'
    message: >-
      This CMake has no generator called {subject}. The name is mistyped, or the generator is for another system or a later
      CMake.
    otherwise: Use -G Ninja or -G 'Unix Makefiles', and check the variable CMAKE_GENERATOR.
  - rules: [command-wrong]
    match: 'does not support (platform|toolset|instance) specification'
    message: A {subject} was given (-A or -T), which only the Visual Studio and Xcode generators take.
    otherwise: Drop that argument and any CMAKE_GENERATOR_PLATFORM or CMAKE_GENERATOR_TOOLSET, and configure an empty folder.
  - rules: [command-wrong]
    match:
      - 'No such (?:\w+ )?preset in [^\n]+'
      - 'Could not read presets from'
      - '(?:Could not|Cannot) use (?:disabled|hidden) (?:\w+ )?preset'
    certainty: likely
    general: true
    message: >-
      CMake has no usable preset of that name here. The name is mistyped or is for another system, or CMakePresets.json is
      absent or invalid.
    otherwise: Run `cmake --list-presets` in the source folder.
  - rules: [command-wrong]
    match: 'Could not find toolchain file:\s+\q?([^\s"]+)'
    options: [CMAKE_TOOLCHAIN_FILE]
    message: The toolchain file {subject} does not exist. A variable in its path may have been empty.
    otherwise: Set CMAKE_TOOLCHAIN_FILE to the full path of the file, and configure an empty folder.
  - rules: [permission-denied]
    match:
      - 'Unable to \(re\)create the private pkgRedirects directory'
      - 'Unable to open (?:cache|check cache) file for (?:save|write)'
      - 'cmake does not have permission to read it'
      - 'Could not open file for write in copy operation'
      - 'Cannot open file for write: \S+\s+CMake Error: : System Error: (?:Permission|Read-only)'
      - 'cmake -E \w+: failed to update'
      - 'configure_file Problem configuring file'
      - 'file (?:problem creating|failed to create) directory'
      - 'cmake_symlink_\w+: System Error: Permission denied'
      - 'file DOWNLOAD cannot open file for write'
    not_near: 'No space left|No such file or directory|does not exist|is a directory|opencv_contrib'
    certainty: likely
    message: >-
      CMake cannot write to the build or source folder. Most likely an earlier run with sudo or in a container left files of
      another user.
    otherwise: Take the folder back with `sudo chown -R $USER FOLDER`, or build in another one.
  - rules: [tool-version]
    match:
      - >-
        Error required internal CMake variable not set[^\n]* Missing variable is:
        (CMAKE_CUDA_COMPILE_(?:WHOLE|SEPARABLE|PTX)_COMPILATION)
    certainty: likely
    message: >-
      CMake lacks its rule {subject}. Most likely the project sets up CUDA with its own copy of CMake's modules, which does not
      fit CMake 3.23 and later. Otherwise CUDA is not enabled in the top project.
    otherwise: Use CMake 3.22 or a newer release of the project, in an empty folder. Or call enable_language(CUDA) at the top.
  - rules: [compiler-missing]
    match:
      - 'Error required internal CMake variable not set, cmake may (?:be )?not be built correctly'
      - 'CMAKE_(?:C|CXX)_COMPILER not set, after EnableLanguage'
    certainty: likely
    general: true
    message: >-
      CMake has no rules for a language. Most likely make or the compiler was not found, or the cache is left from such a run. If
      the variable is for another language, as CMAKE_CUDA_COMPILE_OBJECT is, the project uses it without enabling it.
    otherwise: Check that make or ninja and the compilers run, and that project() lists the language. {build.start_over}.

  # The compiler and the build program
  - rules: [program-missing]
    match:
      - 'unable to find a build program corresponding to \\?\qNinja'
      - 'ERROR: Could not detect Ninja'
    about: {program: ninja}
    options: [CMAKE_MAKE_PROGRAM]
    message: The build is set up for Ninja, and no usable ninja is on PATH.
    otherwise: Install it (ninja-build, or `pip install ninja`), or use -G 'Unix Makefiles'.
  - rules: [program-missing]
    match: 'unable to find a build program corresponding to \q(?:Unix|MinGW|MSYS) Makefiles'
    about: {program: make}
    options: [CMAKE_MAKE_PROGRAM]
    message: CMake found no make on PATH.
    otherwise: Install make, or use -G Ninja.
  - rules: [command-wrong]
    match:
      - 'Running \qnmake\q \q-\?\q failed'
      - 'build program corresponding to \q(?:NMake|Visual Studio|Xcode)'
    message: The generator is one for Windows or macOS, whose build program is not here.
    otherwise: Use -G Ninja or -G 'Unix Makefiles' in an empty folder, and check the variable CMAKE_GENERATOR.
  - rules: [program-missing]
    match: 'CMAKE_MAKE_PROGRAM is not set'
    not_near: 'corresponding to \S*(?:Ninja|Unix)'
    general: true
    options: [CMAKE_MAKE_PROGRAM]
    message: CMake did not find the build program that its generator needs, make or ninja.
    otherwise: Install it, or set CMAKE_MAKE_PROGRAM to it.
  - rules: [tool-version]
    match:
      - 'The detected version of Ninja \(([^)\n]*)\) is less than'
      - 'generator does not support [^\n]{1,30} using Ninja version (\d[\d.]*)'
    options: [CMAKE_MAKE_PROGRAM]
    message: The ninja that CMake found is too old for this project or this CMake, or does not report its version.
    otherwise: Install a newer one (`pip install ninja`) and configure an empty folder, or use -G 'Unix Makefiles'.
  - rules: [compiler-missing]
    match: 'Tell CMake where to find the compiler by setting either the environment variable \q(CC|CXX|FC)\q'
    not_near: 'is not a full path to|No CMAKE_\w+ could be|_COMPILER:'
    general: true
    message: CMake did not find the compiler for {subject}. None is installed, or the name that was given is not on PATH.
    otherwise: Install the compiler, or set {subject} to its full path, and configure an empty folder.
  - rules: [program-missing]
    match: 'Running \q(\S+)\q \q--version\q failed with:(?! [Nn]o such file)'
    options: [CMAKE_MAKE_PROGRAM]
    certainty: likely
    message: >-
      The build program {subject} does not run. It is damaged or not executable, is for another system, or is a pip wrapper whose
      environment is gone.
    otherwise: Run it by hand. Install it again or in another version, or set CMAKE_MAKE_PROGRAM to one that works.
  - rules: [wrong-compiler]
    match:
      - >-
        The (?<detail>C|C\+\+|CXX|CUDA|Fortran) compiler
        \q(?<subject>[^\s"]*/(?:cmake|make|ninja|python[\d.]*|ld|bin/?|cuda[\d.-]*/?))\q is not able
      - >-
        Check for working (?<detail>\w+) compiler: (?<subject>\S*/(?:cmake|make|ninja|python[\d.]*|ld|bin/?|cuda[\d.-]*/?)) -+
        broken
    message: The {detail} compiler is set to {subject}, which is not a compiler.
    otherwise: >-
      Set CC, CXX, CUDACXX or the CMAKE_<LANG>_COMPILER option to the compiler program itself, and configure an empty folder.
  - rules: [wrong-compiler]
    match:
      - '{{says-somewhere}}(?i:(?:compiler does not support|unsupported linker) \q?-fuse-ld=(\w+))'
    certainty: likely
    message: The build asks for the linker {subject}, which is not installed or which this compiler is too old to use.
    otherwise: Install it, or unset the option that chooses it (LLVM_USE_LINKER, LLVM_ENABLE_LLD), in an empty folder.
  - rules: [wrong-compiler]
    match: 'compiler must be nvcc_wrapper'
    certainty: likely
    message: With CUDA, Kokkos compiles all C++ for the GPU too, which only nvcc_wrapper or Clang can do.
    otherwise: Set CMAKE_CXX_COMPILER to Kokkos's bin/nvcc_wrapper, in an empty folder.
  - rules: [wrong-compiler]
    match: 'The (?:C|C\+\+|CXX) compiler \q\S*/(s?ccache|distcc)\q is not able'
    certainty: likely
    message: The compiler is set to {subject} itself, which is only a launcher and compiles nothing.
    otherwise: >-
      Set CC and CXX to the real compilers and CMAKE_C_COMPILER_LAUNCHER and CMAKE_CXX_COMPILER_LAUNCHER to {subject}, in an
      empty folder.
  - rules: [compiler-missing]
    match:
      - 'Cannot find appropriate C(?:\+\+)? compiler on this system'
      - 'Cannot find a C\+\+ compiler that supports both'
    certainty: possible
    message: >-
      CMake's bootstrap found no C and C++ compiler that passes its tests. None is installed, it is too old, or the file
      system has wrong time stamps or no execute permission.
    otherwise: >-
      Install gcc, g++ and make, and read Bootstrap.cmk/cmake_bootstrap.log. `pip install cmake` needs no compiler where it
      has a wheel.
  - rules: [wrong-compiler]
    match:
      - '{{says}}(?<subject>[Cc]lang|GCC|icpx|hipcc) (?:compiler )?is required (?:to|for)\b'
      - '\((?i:message)\): \KSet CXX=(?<subject>\S+) to compile'
      - '\((?i:message)\): \K(?:[^\n]|\n(?=\h+\S)){0,40}?requires (?:the )?(?<subject>oneAPI|Intel|[Cc]lang) compiler'
    general: true
    message: The project builds only with {subject}, and CMake chose another compiler.
    otherwise: Install it, and set {build.compiler} to it in an empty build folder.
  - rules: [program-vanished]
    match:
      - 'Run Build Command\(s\):\s*(?:\S+ -E env VERBOSE=1 )?(\S+)[^\n]*\s+[Nn]o such file or directory'
      - >-
        [Nn]o such file or directory CMake Error: \KGenerator: (?:execution of make failed\. Make|build tool execution failed,)
        command was:\s*\q?([^\s"]+)
    certainty: likely
    options: [CMAKE_MAKE_PROGRAM]
    message: >-
      CMake could not start the build program {subject}. Most likely the cache names one that has been removed, such as a
      ninja in pip's temporary environment.
    otherwise: Install make or ninja, and unset CMAKE_MAKE_PROGRAM so that CMake looks again.
  - rules: [compiler-missing]
    match: 'No CMAKE_C_COMPILER could be found'
    near: 'The C compiler identification is (?:GNU|Clang)'
    options: [CMAKE_C_COMPILER]
    certainty: likely
    message: >-
      A C compiler works here, and another configure in this log found none. Most likely that is a sub-build, such as one for
      another processor, that was given an empty or missing compiler.
    otherwise: >-
      Set CC and CMAKE_C_COMPILER to the compiler's full path, in an empty folder. For a cross build, install the cross
      compiler.
  - rules: [compiler-missing]
    match:
      - 'No CMAKE_CXX_COMPILER could be found'
      - 'CMAKE_CXX_COMPILER-NOTFOUND\q was not found'
    options: [CMAKE_CXX_COMPILER]
    message: No C++ compiler is installed, or none is on PATH.
    otherwise: Install g++ (gcc-c++ on Fedora and RHEL), or set CMAKE_CXX_COMPILER or CXX to a compiler.
  - rules: [compiler-missing]
    match:
      - 'No CMAKE_Fortran_COMPILER could be found'
      - 'Unknown compiler\(s\): \[\[\qgfortran'
      - 'configure: error: [Nn]o Fortran (?:77 )?compiler'
    options: [CMAKE_Fortran_COMPILER]
    message: The project, or a library such as LAPACK that it builds, needs a Fortran compiler, and none is on PATH.
    otherwise: Install gfortran, or set FC to a compiler.
  - rules: [compiler-missing]
    match:
      - 'No CMAKE_ASM_NASM_COMPILER could be found'
      - '(?:nasm/yasm|yasm/nasm) not found or too old'
      - 'Neither (?:yasm nor nasm|nasm nor yasm) (?:have|has) been found'
    about: {program: nasm}
    message: The project has x86 assembly, and no usable NASM is on PATH.
    otherwise: Install nasm.
  - rules: [compiler-missing]
    match:
      - 'No CMAKE_C_COMPILER could be found'
      - 'no acceptable C compiler found in'
    options: [CMAKE_C_COMPILER]
    message: No C compiler is installed, or none is on PATH.
    otherwise: Install gcc and g++ (build-essential on Debian and Ubuntu), or set CC and CXX.
  - rules: [compiler-missing]
    match: 'No (CMAKE_\w+_COMPILER) could be found'
    general: true
    options: ["{subject}"]
    message: CMake found no compiler for {subject}.
    otherwise: Install the compiler and put it on PATH, or set that option to it.
  - rules: [compiler-missing]
    match:
      - >-
        Could not find (?:the )?compiler (?:set|specified) in (?:the )?environment variable
        (?<subject>CC|CXX|FC|ASM\w*):\s+(?<detail>\S*[^\s.])
    message: The variable {subject} names {detail}, which is not installed or not on PATH.
    otherwise: Install that compiler, or correct or unset {subject}. A conda environment or a shell profile may have set it.
  - rules: [compiler-missing]
    match:
      - 'The (?<detail>CMAKE_(?:C|CXX|ASM|Fortran)_COMPILER): (?<program>[^\s/]+) is not a full path and was not found'
      - 'your (?:C|CXX|Fortran) compiler: \q(?<program>[^\s"/]+)\q was not found\. Please set (?<detail>CMAKE_\w+)'
    options: ["{detail}"]
    message: "{detail} names {subject}, which is not on PATH."
    otherwise: Install that compiler or load its environment, or set {detail} to a full path.
  - rules: [wrong-compiler]
    match:
      - 'CMake Error at '
      - 'CMAKE_C_COMPILER is set to a C\+\+ compiler'
      - 'The C compiler \q\S+\+\+[\d.-]*\q is not able'
    near:
      - 'Check for working C compiler: \S+\+\+[\d.-]* --? broken'
      - 'CMAKE_C_COMPILER is set to a C\+\+'
      - 'The C compiler \q\S+\+\+[\d.-]*\q is not able'
    options: [CMAKE_C_COMPILER]
    message: CC or CMAKE_C_COMPILER names a C++ compiler, which cannot build CMake's test for C.
    otherwise: Set it to gcc or clang, give the C++ compiler in CXX, and configure an empty folder.
  - rules: [harmless-check]
    only_errors: false
    match:
      - 'Determining if the function pthread_create exists in the pthreads failed'
      - 'Determining if the pthread_create exist failed'
      - 'Performing C(?:\+\+)? SOURCE FILE Test CMAKE_HAVE_LIBC_PTHREAD failed'
      - 'cannot find -lpthreads\b'
      - 'Check(?:Symbol|Function)Exists\.c(?:xx)?:\S* undefined reference to \qpthread_create'
    near: 'failed with the following output|cmTC_|cmTryCompileExec|Check(?:Symbol|Function)Exists'
    not_near: 'Could NOT find Threads'
    certainty: likely
    message: >-
      This is a probe from CMakeError.log. CMake tries several names for the thread library, and these attempts fail on
      working systems too, so it is not why the configure stopped.
    otherwise: Run cmake again, and look for the first line in its own output that starts with 'CMake Error'.
  - rules: [harmless-check]
    match:
      - >-
        Determining if the include file (?:linux/videodev|sys/videoio|libpng/png|io|windows|Windows|ia32intrin|sys/sysctl)\.h
        exists failed
      - 'CheckIncludeFile\.c(?:xx)?:[\d:]+ fatal error: \q?(?:linux/videodev|sys/videoio|libpng/png|io|[Ww]indows)\.h'
      - 'Build output check failed: Regex: '
      - '/cmake/checks/(?:cpu_\w+|win32uitest|directx|opencl)\.cpp:\d+'
    not_near: 'baseline optimization|optimization flags'
    certainty: likely
    only_errors: false
    message: >-
      This is a probe from CMakeError.log. The configure tries headers, flags and instruction sets that many working systems
      lack, so it is most likely not why it stopped.
    otherwise: Run cmake again, and look for the first line in its own output that starts with 'CMake Error'.
  - rules: [compiler-broken]
    match: 'Failed to (?:generate|configure) test project build system'
    certainty: possible
    general: true
    message: >-
      CMake could not set up one of its test programs. The error above this one is the cause: usually a library or target
      that was not found, an empty CUDA architecture, or a toolchain file that fails when read again.
    otherwise: Deal with the first 'CMake Error' above, and configure an empty folder.
  - rules: [script-failed]
    match: 'Unknown extension \q\.(c|cxx|cpp|cu|F)\q for file'
    message: >-
      A check compiles a .{subject} file, and the project has not enabled that language. Often a Find module assumes C in a
      project that enables only CXX.
    otherwise: Add the language to project(), as in `project(NAME C CXX)`.
  - rules: [script-failed]
    match:
      - '\w: (?<subject>C|CXX|CUDA|Fortran|HIP): needs to be enabled before use'
      - 'cannot use features from non-enabled language (?<subject>\w+)'
      - 'was requested, but language (?<subject>\w+) is not enabled'
    message: The script uses the language {subject}, which the project has not enabled at that point, at least with these options.
    otherwise: Add {subject} to the languages in project(), or call enable_language({subject}) before that line.
  - rules: [options-conflict]
    match: 'called with (?:SHARED|MODULE) option but the target platform does not support dynamic'
    message: >-
      CMake believes that the target has no shared libraries. CMAKE_SYSTEM_NAME is Generic or unknown to it, or the library
      is added before project().
    otherwise: Set CMAKE_SYSTEM_NAME=Linux in the toolchain file, or set BUILD_SHARED_LIBS=OFF, in an empty folder.
  - rules: [flag-unknown-to-compiler]
    match:
      - >-
        compiler \q(\S*(?:aarch64|arm|riscv\d+|powerpc\w*|mips\w*)-(?!conda)[\w-]+-(?:gcc|g\+\+))\q is not able to
        compile(?=[\s\S]{0,1500}?-m(?:arch|cpu|tune)=native)(?![\s\S]{0,2500}?(?:error: |cannot find))
    certainty: likely
    message: >-
      The test of {subject} passes a CPU flag with `native`, which a cross compiler cannot resolve. Most likely the toolchain
      file is meant for a build on the board itself.
    otherwise: Name the target's CPU instead (-march=armv8-a), in the toolchain file or CFLAGS, and configure an empty folder.
  - rules: [compiler-broken]
    match:
      - 'CMake will not be able to correctly generate this project'
      - 'is not able to compile a simple test(?![\s\S]{0,9000}?CMake will not be able)'
    certainty: possible
    general: true
    message: >-
      The compiler cannot build an empty program. Usually a flag in CFLAGS, CXXFLAGS or LDFLAGS is wrong, the C or C++
      library's development files are missing, or the compiler is for another target.
    otherwise: Read the compiler's output in that message. Try it by hand on an empty main(), with and without those flags.
  - rules: [compiler-broken]
    match:
      - 'configure: error: C(?:\+\+)? compiler cannot create executables'
      - 'ERROR: Compiler [^\n]+ can\s?not compile programs'
      - 'configure: error: C(?:\+\+)? preprocessor \S+ fails sanity check'
      - 'is unable to create an executable file'
      - 'ERROR: Unable to detect linker for compiler'
      - 'configure: error: (?:Fortran (?:77 )?compiler cannot create|linking to Fortran libraries from C fails)'
      - 'configure: error: cannot compute suffix of'
      - 'configure: error: (?:linker|compiler) did not accept requested flags'
    certainty: possible
    general: true
    message: >-
      The compiler cannot build a test program. Usually CC, CFLAGS or LDFLAGS is wrong, the compiler or the C library's
      development files are not installed, or a library in LIBS does not load.
    otherwise: The compiler's own error is in config.log, or in meson-logs/meson-log.txt.
  - rules: [compiler-broken]
    match:
      - 'configure: error: cannot compute (?:sizeof|alignment)'
      - 'Could not determine (?:size|alignment) of [^\n]+\n(?:[^\n]*\n){0,2}configure: error'
    certainty: likely
    general: true
    message: >-
      configure's test program did not build or run. Most often a library from LIBS or LDFLAGS is not on the loader's path.
      Otherwise that language's compiler, C++ or Fortran, is missing or broken.
    otherwise: Add the folders of those libraries to LD_LIBRARY_PATH, or repair the compiler. config.log has the error.
  - rules: [compiler-broken]
    match:
      - 'configure: error: cannot run C(?:\+\+)? compiled programs'
      - 'Executables created by \w+ compiler [^\n]+ are not runnable'
      - 'ERROR: Could not invoke sanity test executable'
    certainty: likely
    message: >-
      The compiler's programs do not run here. It is a cross compiler, the loader misses a library that they need, or the
      folder is mounted noexec.
    otherwise: For a cross build, pass --host or a cross file. Otherwise read the error in config.log or meson-log.txt.
  - rules: [compiler-broken]
    match:
      - 'CMake fails to determine the bitness of (?:the )?target platform'
      - 'TEST_BIG_ENDIAN found no result'
      - 'TestBigEndian\.cmake:\d+ \((?:message|MESSAGE)\): \Kno suitable type found'
      - 'Could not compile ABI Check'
    certainty: likely
    general: true
    message: >-
      CMake's test programs do not compile, so it knows nothing about the target. Most likely a compiler flag is wrong, or
      the cache is left from another compiler.
    otherwise: Check {build.flags}. {build.start_over}.
  - rules: [compiler-broken]
    match:
      - 'Could NOT find Threads\b'
      - 'Cannot find threading library'
    certainty: likely
    message: >-
      CMake's test for pthreads failed. Every Linux has them, so most likely a flag such as -Werror or a wrong sysroot
      breaks all test programs.
    otherwise: >-
      Read the compiler's error in CMakeFiles/CMakeConfigureLog.yaml or CMakeError.log, correct {build.flags}, and configure
      an empty folder.
  - rules: [compiler-broken]
    match:
      - 'No known features for (?:CXX|C) compiler'
      - 'no known features for (?:CXX|C) compiler'
    certainty: possible
    message: >-
      CMake knows no features of this compiler. Either it could not identify the compiler, which a wrong flag or a stale
      cache causes, or it is older than the compiler.
    otherwise: Check the line 'compiler identification is', and configure an empty folder with a newer CMake.
  - rules: [compiler-too-old]
    match:
      - 'requires the language dialect \q(C(?:XX)?\d+)'
      - 'The compiler feature \q(c(?:xx)?_\w+)\q is not known to (?:CXX|C) compiler'
    certainty: likely
    message: >-
      The project needs {subject}. The compiler is too old for that, or CMake is too old to know the compiler's flag for it.
    otherwise: Set {build.compiler} to a newer compiler in an empty folder. If the compiler is recent, install a newer CMake.
  - rules: [gcc-too-old-for-project]
    match:
      - 'GCC-([\d.]+) or newer is required'
      - 'build PyTorch with a too old version of GCC\. We need GCC (\d+)'
      - '(?:GCC|gcc|[Gg]\+\+) version must (?:be (?:at least|greater than or equal to|>=)|not be less than) (\d+(?:\.\d+)*)'
      - >-
        {{says}}[^\n]{0,60}?(?:[Nn]eeds?|[Rr]equires?) (?:at least )?(?:GCC|gcc|[Gg]\+\+)[-\s/g+>]*(?:version
        )?(?:>=\s*)?(\d+(?:\.\d+)*)
      - '{{says}}[^\n]{0,60}?(?:GCC|gcc|[Gg]\+\+)[-\s>]*(?:version )?(?:>=\s*)?(\d+(?:\.\d+)*)\+? (?:or \w+ )?(?:is )?required'
    options: [CMAKE_CXX_COMPILER]
    message: The project needs GCC {subject} or newer.
    otherwise: Install a newer GCC (a gcc-toolset, or conda's gxx), and set {build.compiler} to it in an empty build folder.
  - rules: [compiler-too-old]
    match:
      - 'Clang version must be at least (\d+(?:\.\d+)*)'
      - >-
        \((?i:message)\): \K[^\n]{0,60}?(?:[Nn]eeds?|[Rr]equires?) (?:at least )?[Cc]lang (?:version )?(?:>=\s*)?(\d+(?:\.\d+)*)
    options: [CMAKE_CXX_COMPILER]
    message: The project needs Clang {subject} or newer.
    otherwise: Install a newer Clang, and set {build.compiler} to it in an empty build folder.
  - rules: [compiler-too-old]
    match:
      - >-
        \((?i:message)\): \K[^\n]{0,90}?(?:requires|has no|(?:does not|doesn.t|must) support)\s(?:a compiler (?:with|that
        supports) )?(C\+\+\d\d)
      - 'A compiler with support for (C\+\+\d\d) language features is required'
      - '\((?i:message)\): \K[^\n]{0,30}?(C\+\+\d\d) (?:support |compiler )?is required'
      - 'configure: error: cannot figure out how to use (std::\w+)'
    certainty: likely
    message: The project's test for {subject} failed. Most likely the compiler is too old, or a flag breaks the test.
    otherwise: >-
      Set {build.compiler} to a newer compiler in an empty build folder, and look for an older -std= in {build.cxx_flags}.
  - rules: [compiler-broken]
    match:
      - 'libstdc\+\+ version (?:must|should) be at least'
      - 'Host Clang must be able to find libstdc\+\+'
      - 'Host compiler (?:appears to require libatomic, but cannot find it|must support (?:64-bit )?std::atomic)'
    certainty: likely
    message: >-
      LLVM's test of the C++ library failed. Most likely Clang picked a GCC installation whose libstdc++ is old or has no
      development files.
    otherwise: Install libstdc++-N-dev for the GCC that `clang++ -v` selects, and configure an empty folder.
  - rules: [compiler-too-old]
    match: 'The compiler doesn.t support (B?FLOAT16)!'
    message: onnxruntime's Arm kernels need {subject}, and the compiler or its assembler does not accept that -march extension.
    otherwise: Use GCC 10 or newer with its binutils, and configure an empty folder.
  - rules: [options-conflict]
    match:
      - 'Compiler doesn.t support (?:baseline )?optimization flags'
      - 'Required (?:baseline|dispatch) optimization is not supported'
    certainty: possible
    options: [CPU_BASELINE]
    message: >-
      OpenCV's test of a CPU feature failed. The compiler is for another processor than CMake assumes, is too old for the
      feature, or rejects another flag.
    otherwise: >-
      Check {build.flags} and CMAKE_SYSTEM_PROCESSOR, or take the feature out of CPU_BASELINE and ENABLE_NEON or
      ENABLE_VFPV3, in an empty folder.
  - rules: [wrong-compiler]
    match:
      - 'IPO is not supported'
      - 'doesn.t support IPO for current compiler'
    near: 'CMake Error'
    certainty: likely
    message: >-
      Link-time optimisation is on, and CMake's test of it failed. Most likely the linker plugin, gcc-ar or llvm-ar is
      missing.
    otherwise: >-
      Switch off the project's LTO option or CMAKE_INTERPROCEDURAL_OPTIMIZATION, or install the compiler's own linker and
      ar.
  - rules: [wrong-compiler]
    match:
      - 'has C\+\+ sources that may use modules, but'
      - 'CLANG_SCAN_DEPS-NOTFOUND\q?(?: -format|: (?:command )?not found)'
    message: >-
      CMake scans C++20 sources for modules, and this compiler or generator cannot do that. Clang needs clang-scan-deps for
      it.
    otherwise: Set CMAKE_CXX_SCAN_FOR_MODULES=OFF if the project has no modules, or install clang-tools.
    fixes: [{option: "CMAKE_CXX_SCAN_FOR_MODULES:BOOL", set: "OFF"}]
  - rules: [program-missing]
    match: 'Error running link command: [Nn]o such file'
    certainty: likely
    options: [CMAKE_AR]
    message: >-
      CMake could not start the archiver or the linker. Most likely it found no ar for this compiler, or the one in the
      cache is gone.
    otherwise: >-
      Look at the target's link.txt under CMakeFiles, install that program or set CMAKE_AR, and configure an empty folder.
  - rules: [program-missing]
    match: 'CMAKE_(?:\w+_)?(AR|RANLIB)-NOTFOUND\q?:? (?:(?:command )?not found|No such file|Command not found|qc|cr)'
    message: CMake found no {subject} program for this compiler, so it cannot make static libraries.
    otherwise: Install binutils, or llvm for Clang, and configure an empty folder.
  - rules: [options-conflict]
    match:
      - '(?:TRY_RUN|try_run)\(\) invoked in cross-compiling mode'
      - 'cannot (?:run test program while|check for file existence when) cross compiling'
      - 'Can\s?not run test applications in this cross'
    message: The project runs a test program while it configures, which a cross build cannot do.
    otherwise: >-
      Set CMAKE_CROSSCOMPILING_EMULATOR or Meson's exe_wrapper to qemu, or give the answers: TryRunResults.cmake with -C, or
      configure's ac_cv_ variables. For a native build, set neither CMAKE_SYSTEM_NAME nor --host.
  - rules: [program-missing]
    match:
      - 'ONNX_CUSTOM_PROTOC_EXECUTABLE must be set to cross-compile'
      - '\((?i:message)\): \KHost compiler not found'
    message: A cross build runs some tools on the build machine, and has no compiler or protoc for that machine.
    otherwise: >-
      Install a native compiler. For onnxruntime, set ONNX_CUSTOM_PROTOC_EXECUTABLE to a native protoc of the bundled
      version.

  # Python
  - rules: [program-missing]
    match:
      - 'Could NOT find Python\d? \(missing: Python\d?_EXECUTABLE'
      - 'Could NOT find Python\d? \(missing: Interpreter\)'
      - 'Could NOT find PythonInterp \(missing'
      - 'Python3 could not be found'
      - 'Python is required for CPU dispatched optimization'
      - 'Unable to find Python interpreter, required for builds'
      - '{{says}}No (?:suitable |usable )?Python\d? (?:interpreter |executable )?(?:was )?found'
    message: CMake found no Python interpreter that runs and has the version that the project asks for.
    otherwise: >-
      Install python3 or activate its environment, or set Python_EXECUTABLE (Python3_EXECUTABLE, PYTHON_EXECUTABLE) to it.
  - rules: [python-headers-missing]
    match:
      - 'Could NOT find Python\d? \(missing: [^)]{0,200}?\bPython\d?_INCLUDE_DIRS?\b'
      - 'Could NOT find PythonLibs \(missing: [^)]{0,40}?PYTHON_INCLUDE_DIR'
      - 'Can.t find Python development files'
      - 'Python development libraries could not be found'
      - 'Unable to find python matching: '
      - 'Python dependency not found'
      - 'includes non-existent path \q[^"\n]*/include/python\d\.\d+\w?\q'
    certainty: likely
    message: CMake did not find the development headers of the Python that the build uses.
    otherwise: >-
      Install them for that very version (python3.X-dev or python3-devel), or set Python_EXECUTABLE to a Python that has
      them.
  - rules: [link-library-missing]
    match:
      - 'Could NOT find Python\d? \(missing: [^)]{0,80}?(?:Python\d?_LIBRAR(?:Y|IES)|Development)'
      - 'Could NOT find PythonLibs \(missing: PYTHON_LIBRARIES'
      - 'Python libraries not found'
    message: >-
      CMake did not find Python's development files. The development package is missing, or this Python was built without a
      libpython, as manylinux's are.
    otherwise: Install python3-dev or python3-devel, or use a Python that was built with --enable-shared, such as conda's.
  - rules: [numpy-missing]
    match:
      - 'Could NOT find Python\d? \(missing: [^)]{0,80}?NumPy'
      - 'Could NOT find NumPy'
      - 'Can.t find Python \qnumpy\q development files'
      - 'Python\d?::NumPy\q?,? but the target was not found'
      - 'links to target \qPython\d?::NumPy'
    message: The Python that CMake chose has no numpy.
    otherwise: Install it with that Python's pip, or set Python_EXECUTABLE to the Python that has it.
  - rules: [package-version]
    match:
      - 'Could NOT find Python\w*: Found unsuitable version \q(\d[\d.]*)'
      - 'Python version \(([\d.]+)\) is not one of the supported versions'
      - 'Found Python libraries version (\d[\d.]*\d)\. Python'
    message: CMake chose Python {subject}, and the project needs another version.
    otherwise: >-
      Activate an environment with a supported Python, or set Python_EXECUTABLE (Python3_EXECUTABLE, PYTHON_EXECUTABLE) to
      one in an empty folder.
  - rules: [wrong-architecture]
    match: 'Python config failure: Python is (\d+)-bit, chosen compiler is'
    message: Python is a {subject}-bit program, and the compiler builds for another word size.
    otherwise: Use a Python and a compiler for the same target.
  - rules: [python-package-missing]
    match:
      - 'Failed to get generated_\w+ list'
      - 'Failed to fetch filelist \S+ from build_variables'
    certainty: likely
    general: true
    message: >-
      PyTorch's code generator failed. The build's Python lacks pyyaml or typing_extensions, or CMake was given no Python or
      the wrong one.
    otherwise: >-
      Run `python -m pip install -r requirements.txt`, and set Python_EXECUTABLE (PYTHON_EXECUTABLE in older releases) to
      that Python. A traceback above says more.
  - rules: [python-package-missing]
    match:
      - 'Failed to locate (?<module>\w+) path'
      - 'ERROR: \S*[Pp]ython\S* (?:\S+ )?is missing modules: (?<module>\w+)'
    general: true
    message: The build's Python could not import {subject}, which the project needs in order to configure.
    otherwise: >-
      Install it for that Python, and build with `pip install --no-build-isolation`. If it is installed, try the import by
      hand.

  # Packages with a cause or a cure of their own
  - rules: [command-wrong]
    match: '(?:configuration file provided by \q|By not providing \qFind|Could NOT find )(?<package>\w[\w+-]*)'
    near: 'Ignoring extra path from command line: \q[^"\n]*\w'
    certainty: likely
    message: >-
      CMake did not find {subject}, and has ignored a path on its command line. Most likely that is why: the source folder is
      mistyped, so another was configured, or a space has cut the path from its -D option.
    otherwise: >-
      Correct the path that the warning quotes, and configure an empty folder. If it was not meant for this, install {subject} or
      set {subject}_DIR.
  - rules: [package-missing]
    match: '(?:configuration file provided by \q|By not providing \qFind)Torch\b'
    near: 'luarocks|rockspec'
    certainty: likely
    message: This Lua rock needs Torch7, which is not installed in luarocks' prefix. It is not PyTorch.
    otherwise: Install Torch7 first, source its torch-activate, and use the luarocks in its install/bin.
  - rules: [package-missing]
    match: '(?:configuration file provided by \q|By not providing \qFind)(?<package>Torch|Caffe2|ATen)\b'
    message: >-
      CMake does not know where PyTorch's package {subject} is. It lies inside libtorch or the torch wheel, where CMake does
      not search.
    otherwise: >-
      Add the unpacked libtorch, or what `python -c 'import torch; print(torch.utils.cmake_prefix_path)'` prints, to
      CMAKE_PREFIX_PATH as a full path.
  - rules: [package-missing]
    match:
      - >-
        (?:configuration file provided by \q|By not providing
        \qFind)(?<subject>[Oo]pencv|openCV|OPENCV|[Ee]igen|eigen3|EIGEN3?|boost|BOOST|[Cc]uda|pcl)(?:\.cmake)?\q
    certainty: likely
    message: >-
      CMake knows no package of the name {subject}. Names are case-sensitive, and the usual ones are OpenCV, Eigen3, Boost, CUDA
      and PCL. Otherwise the project's own Find module is missing, or the library is not installed.
    otherwise: >-
      Correct the name in find_package, and install the library's development package. ROS has FindEigen.cmake in cmake_modules.
  - rules: [package-missing]
    match: '(?:configuration file provided by \q|By not providing \qFind)(?<package>pybind11|nanobind)\b'
    message: CMake did not find {subject}. It is not installed, or pip put it where CMake does not search.
    otherwise: >-
      Install it, and set {subject}_DIR to what `python -m pybind11 --cmakedir` or `python -m nanobind --cmake_dir` prints.
  - rules: [package-missing]
    match: '(?:configuration file provided by \q|By not providing \qFind)(?<package>LLVM|MLIR|Clang|LLD)\b'
    message: >-
      CMake did not find the package {subject}. Its development files are missing, or lie in a versioned prefix such as
      /usr/lib/llvm-N.
    otherwise: Install them, and set {subject}_DIR to its folder under lib/cmake in the prefix that `llvm-config --prefix` prints.
  - rules: [program-missing]
    match: 'AUTO(?:MOC|UIC|RCC) for target \S+ (?:Could not find|The) \q?(moc|uic|rcc)\q? executable'
    certainty: likely
    message: >-
      Qt's generator {subject} was not found. Most likely only Qt's libraries are installed, or Qt was not searched for in
      that folder.
    otherwise: Install qtbase5-dev-tools or qt6-base-dev-tools, and configure an empty folder.
  - rules: [package-missing]
    match:
      - '(?:configuration file provided by \q|By not providing \qFind)(?<package>Qt[56]?\w*)\b'
      - 'Failed to find (?:required )?(?<package>Qt) component'
      - 'Found unsuitable (?<package>Qt) version'
    message: >-
      CMake did not find {subject}, or a part of it. Each Qt module has its own development package, and Qt's installer uses
      a prefix that CMake does not search.
    otherwise: Install the module, add Qt's prefix to CMAKE_PREFIX_PATH, or switch off the part that needs it (WITH_QT in OpenCV).
  - rules: [package-missing]
    match:
      - '(?:configuration file provided by \q|By not providing \qFind)(?<package>MKL)\b'
      - '(?<package>MKL) (?:library not found|could not be found)'
      - 'Could NOT find (?<package>MKL)\b'
    message: The build was told to use {subject}, and CMake did not find it.
    otherwise: >-
      Install it with its headers and source oneAPI's setvars.sh, or add its prefix to CMAKE_PREFIX_PATH. Or choose another
      BLAS.
  - rules: [package-missing]
    match: 'Could NOT find CURL\. Hint: to disable this feature'
    options: [LLAMA_CURL]
    about: {package: CURL}
    message: llama.cpp downloads models with libcurl, whose development files are not installed.
    otherwise: Install libcurl4-openssl-dev or libcurl-devel, or set LLAMA_CURL=OFF.
    fixes: [{option: LLAMA_CURL, set: "OFF", cost: The programs then cannot download models.}]
  - rules: [program-missing]
    match:
      - 'Could NOT find Vulkan \(missing: (?<program>glslc|glslangValidator)'
      - 'USE_VULKAN (?<program>glslc) not found'
    message: Vulkan's library is there, but the shader compiler {subject} is not.
    otherwise: Install it (glslc, shaderc or glslang), or install the Vulkan SDK and source its setup-env.sh.
  - rules: [package-missing]
    match:
      - 'Could NOT find Vulkan \(missing'
      - 'USE_VULKAN requires either Vulkan installed'
    about: {package: Vulkan}
    message: The Vulkan back end is on, and Vulkan's headers or library were not found. A GPU driver does not include them.
    otherwise: Install libvulkan-dev and glslc, or install the Vulkan SDK and source its setup-env.sh.
  - rules: [package-missing]
    match:
      - 'Could NOT find OpenMP(?:_(?:C|CXX|Fortran))?\b'
      - '{{says}}(?:[^\n]|\n(?=\h+\S)){0,30}?(?:[Cc]ompiler (?:does not|doesn.t) support OpenMP|No OpenMP support)'
    certainty: likely
    message: >-
      The compiler could not build an OpenMP program. Most likely it is a Clang without libomp, which is a separate package.
    otherwise: >-
      Install libomp-dev of Clang's version (libomp-devel, conda's llvm-openmp), or use GCC, or switch OpenMP off. Then
      configure an empty folder.
  - rules: [package-incomplete]
    match: 'Could NOT find MPI(?:_\w+)? \(missing: MPI_\w+_WORKS\)'
    certainty: likely
    message: >-
      CMake found an MPI, but a test program does not build with it. Most likely it belongs to another compiler, or conda's
      is mixed with the system's.
    otherwise: Set MPI_C_COMPILER and MPI_CXX_COMPILER to wrappers that work, in an empty folder.
  - rules: [package-missing]
    match:
      - 'Could NOT find MPI(?:_\w+)?\b'
      - 'MPI is not found\. Please define'
    about: {package: MPI}
    not_near: 'but language \w+ is not enabled'
    message: >-
      CMake found no working MPI. It asks the wrapper mpicc, which is missing, is not on PATH or belongs to another
      compiler.
    otherwise: Install libopenmpi-dev or openmpi-devel, run `module load mpi` where there are modules, or switch MPI off.
  - rules: [package-missing]
    match:
      - 'Could NOT find (?<package>BLAS|LAPACK)\b'
      - '(?:A required|Cannot find a) library with (?<package>BLAS|LAPACK) API'
      - '(?<package>BLAS) not found, please refer to'
      - 'No (?<package>BLAS|LAPACK)(?:/LAPACK)? librar(?:y|ies) (?:found|detected)'
      - 'configure: error: An implementation of (?<package>BLAS|LAPACK) is required'
    message: >-
      The build found no {subject} library that links. None is installed with its development files, or the chosen vendor is
      another than the installed one.
    otherwise: >-
      Install OpenBLAS (libopenblas-dev, openblas-devel), or add your library's prefix to {build.search_path}. Check
      BLA_VENDOR or GGML_BLAS_VENDOR.
  - rules: [package-missing]
    match:
      - 'Could NOT find Boost \(missing: (?!Boost_INCLUDE_DIR)(\w+)'
      - 'Could not find the following (?:static )?Boost libraries: (\w+)'
      - 'configuration file provided by \q(boost_\w+)'
    not_near: 'provided by \qboost_system'
    message: >-
      Boost's headers are there, but its library {subject} is not. Each library is a package of its own, and Boost.Python's
      name has Python's version in it.
    otherwise: Install that library in the same version (libboost-all-dev has them all), or set BOOST_ROOT to a complete Boost.
  - rules: [package-version]
    match: 'configuration file provided by \qboost_system\q'
    certainty: likely
    message: >-
      Boost.System was not found. Since Boost 1.89 it has no library, so older projects that ask for it fail. With an older
      Boost, its package is not installed.
    otherwise: Take `system` out of the project's Boost components, or install libboost-system-dev.
  - rules: [package-missing]
    match:
      - 'Unable to find the requested Boost libraries(?![^:]{0,200}Boost version)'
      - 'Could NOT find Boost \(missing: Boost_INCLUDE_DIR'
    about: {package: Boost}
    message: CMake did not find Boost's headers.
    otherwise: Install libboost-all-dev or boost-devel, or set BOOST_ROOT to Boost's prefix.
  - rules: [package-version]
    match:
      - 'Protobuf compiler version [\d.]+ doesn.t match library version'
      - 'Your installed Caffe2 is built with protobuf'
      - 'Found protobuf with old style targets, but could not find'
    message: CMake found parts of two protobuf installations, often conda's and the system's.
    otherwise: >-
      Set Protobuf_PROTOC_EXECUTABLE, Protobuf_INCLUDE_DIR and Protobuf_LIBRARY to one of them, or use the project's bundled
      protobuf.
  - rules: [program-missing]
    match:
      - 'Could not find PROTOBUF Compiler'
      - 'Protobuf compiler not found'
      - '(?i:protobuf)_PROTOC_EXECUTABLE-NOTFOUND(?:: |\q, needed)'
      - 'protobuf::protoc: (?:(?:command )?not found|No such file)'
      - 'but protoc executable was not found there'
      - 'No rule to make target \S*protobuf::protoc'
    about: {program: protoc}
    message: The protobuf compiler protoc was not found. It is packaged apart from the library.
    otherwise: Install protobuf-compiler in the library's version, and configure again.
  - rules: [program-missing]
    match:
      - 'Could NOT find PkgConfig'
      - 'pkg-config tool not found'
      - 'The pkg-config script could not be found'
      - 'Pkg-config (?:binary )?for machine [^\n]{1,40} not found'
      - 'configure: error: pkg-config (?:is required|not found)'
    about: {program: pkg-config}
    message: The project looks for its libraries with pkg-config, which is not installed.
    otherwise: Install pkg-config or pkgconf.
  - rules: [program-missing]
    match:
      - 'Could NOT find Git\b'
      - 'could not find git for (?:clone|fetch) of'
    about: {program: git}
    message: The project runs git while it configures, and git is not on PATH.
    otherwise: Install git.
  - rules: [package-missing]
    match:
      - 'configure failed: Could not find file \S*fst/fst\.h'
      - 'you may not have installed OpenFst'
    message: Kaldi's configure did not find OpenFst, which the make in tools/ builds. That step was skipped or has failed.
    otherwise: Run extras/check_dependencies.sh and make in tools/, deal with the first error there, and configure again.
  - rules: [package-missing]
    match:
      - 'check_dependencies\.sh: (?:Intel )?(?<package>[\w+.-]+) (?:is not|does not seem to be) installed'
      - 'Failed to configure (?<package>ATLAS) libraries'
    message: Kaldi needs {subject}, and its check did not find it.
    otherwise: >-
      Install it. For a missing BLAS, tools/extras has install_mkl.sh and install_openblas.sh, and configure takes
      --mathlib.
  - rules: [package-missing]
    match:
      - >-
        catkinConfig\.cmake:\d+ \(find_package\): \KCould not find a (?:package )?configuration file (?:provided by|for package)
        \q?(\w+)
      - "(?:configuration file provided by \\q|By not providing \\qFind)(\\w+_(?:msgs|srvs|ros)|rclcpp\\w*|rclpy|ros(?:cpp|py|\
        idl\\w+)|tf2\\w*|cv_bridge|image_transport|pcl_conversions|moveit\\w*|nav2_\\w+)\\b"
    certainty: likely
    message: >-
      The ROS package {subject} is not visible to this package. If it is in this workspace, package.xml does not declare it, so it
      is not built first. Otherwise it is not installed, or its workspace is not built and sourced.
    otherwise: >-
      Add <depend>{subject}</depend> to package.xml, or build it first. If it is not in src, run `rosdep install --from-paths src
      --ignore-src` or clone it there, in the branch for your ROS version. Source setup.bash.
  - rules: [setup-misused]
    match: '\[rosbuild\] rospack found package \q(\w+)\q at'
    certainty: likely
    message: rosbuild does not find {subject} in this folder. The folder is not on ROS_PACKAGE_PATH, or another copy comes first.
    otherwise: >-
      Put the folder above the package first in ROS_PACKAGE_PATH, after sourcing ROS's setup.bash, and build without sudo.
  - rules: [command-wrong]
    match:
      - 'must be invoked in the root of workspace'
      - 'This workspace contains non-catkin packages'
    certainty: likely
    message: >-
      catkin_make builds only a workspace whose src folder holds catkin packages. It was started in a package, or src has a plain
      CMake or a ROS 2 package.
    otherwise: Run it in the folder above src. For plain CMake packages, use `catkin build` or catkin_make_isolated.
  - rules: [not-configured]
    match: 'Check that the following packages have been built:\s+- (\w+)'
    certainty: likely
    message: This package depends on {subject} from the same workspace, which was left out of the build or has failed.
    otherwise: Build with `colcon build --packages-up-to NAME`, and deal with the errors of {subject} first.
  - rules: [package-missing]
    match:
      - 'Unknown CMake command \q(add_(?:message|service|action)_files|generate_messages|rosidl_generate_interfaces)\q'
      - 'Could not find (messages) which \S+ depends on'
    certainty: likely
    message: The package defines ROS messages, and has not loaded the generator or a package whose messages they use.
    otherwise: >-
      List message_generation (rosidl_default_generators in ROS 2) and those packages in find_package, package.xml and
      DEPENDENCIES.
  - rules: [python-package-missing]
    match:
      - 'Unable to find either executable \qempy'
      - 'execute_process\(\S*python\S* \S*(?:catkin|ament)\S+[\s\S]{0,500}?returned error code'
    certainty: likely
    general: true
    message: >-
      ROS's Python scripts fail. Most likely CMake chose a Python, such as conda's or Python 2, that lacks catkin_pkg or empy.
    otherwise: >-
      Deactivate conda and set PYTHON_EXECUTABLE=/usr/bin/python3 in an empty build folder, or install catkin_pkg and empy==3.3.4
      for that Python.
  - rules: [package-incomplete]
    match:
      - 'Project \q(?<detail>\w+)\q specifies \q(?<subject>[^\s\x27]+)\q as an include dir'
      - 'Project \q\w+\q tried to find library \q(?<subject>[^\s\x27]+)\q\.[\s\S]{0,200}?compile project \q(?<detail>\w+)'
    certainty: likely
    message: >-
      The ROS package {detail} refers to {subject}, which is not there. It was built against another installation, as with OpenCV
      3 and 4, or is not built yet.
    otherwise: Build {detail} from source in the workspace, install what it refers to, or correct the path in its Config.cmake.
  - rules: [package-missing]
    match:
      - 'Could NOT find (?<package>OpenGL|X11|GLUT|GLEW|EGL)\b(?!:)'
      - >-
        {{says-somewhere}}(?i:(?<package>RandR|Xinerama|Xcursor|XInput|Xkb|X11) (?:headers|(?:development )?librar\w+)[\w\x20]{0,20}
        (?:not found|needed))
    certainty: likely
    general: true
    message: The development files of {subject} are not installed. A desktop or a GPU driver does not include them.
    otherwise: >-
      Install xorg-dev, libgl1-mesa-dev and libglu1-mesa-dev (also libegl1-mesa-dev, libglew-dev or freeglut3-dev if named), or
      build without the GUI.
  - rules: [package-version]
    match:
      - '{{says-somewhere}}(?i:OpenCV >=? [23][\d.]* not found)'
    certainty: likely
    message: >-
      The project asks for OpenCV 2 or 3. Most likely OpenCV 4 is installed, which refuses a request for another major version;
      otherwise none is.
    otherwise: Change the version in find_package(OpenCV) to 4, or set OpenCV_DIR to an OpenCV 3.
  - rules: [package-incomplete]
    match:
      - >-
        {{says-somewhere}}(?i:parallel HDF5 (?:is |was )?(?:required|needed|not)|requires? (?:a )?parallel (?:version of )?HDF5|HDF5
        [^\n]{0,60}?(?:not|without|no) [\w\x20]{0,20}?(?:parallel|MPI))
    certainty: likely
    message: The build found a serial HDF5, and needs one that was built with MPI.
    otherwise: >-
      Install libhdf5-openmpi-dev or build HDF5 with --enable-parallel, and set HDF5_ROOT and HDF5_PREFER_PARALLEL=ON in an empty
      folder.
  - rules: [not-configured]
    match:
      - 'could not find (?:load|requested) file: \S*conan\w*\.cmake'
      - '{{says-somewhere}}(?i:conan install failed|between your conan profile)'
    certainty: likely
    general: true
    message: >-
      The project takes its dependencies from Conan, and `conan install` has failed or has not run for this folder. Often Conan is
      of the other major version, its profile does not match the compiler, or no binary fits.
    otherwise: Run `conan profile detect` and `conan install . --build=missing` with the Conan, 1 or 2, that the project names.
  - rules: [script-failed]
    match:
      - 'vcpkg_execute_\w+\.cmake:\d+ \(message\): \KCommand failed'
      - 'vcpkg install failed\. See logs'
    certainty: possible
    general: true
    message: >-
      A vcpkg port did not build. Usually a system tool is missing (pkg-config, autoconf, autoconf-archive, bison, nasm), or the
      port at this vcpkg revision does not support this system or compiler.
    otherwise: Read the log under buildtrees that the message names. Install the tool, or update vcpkg and the project's baseline.
  - rules: [program-missing]
    match: '-stamp/\S+\.cmake:\d+ \(message\): \KCommand failed: [Nn]o such file or directory \q([^\s\x27]+)'
    general: true
    certainty: likely
    message: >-
      A dependency's build step runs {subject}, which is not there. The program is not installed, or the download or step that
      makes it has failed.
    otherwise: Install it, or delete that dependency's folder in the build folder, and build again.
  - rules: [script-failed]
    match: '-stamp/([\w.+-]+?)-(?<detail>configure|build|install)-[\w-]*\.cmake:\d+ \(message\): \KCommand failed: \d'
    general: true
    certainty: possible
    message: >-
      The {detail} step of the bundled dependency {subject} failed. Usually a tool that it needs is missing, this compiler or
      CMake is too new for its pinned version, or your flags or conda's environment reach it.
    otherwise: >-
      Its error is in the log in its -stamp folder. Or install that dependency, and set the project's option for the system's
      copy.
  - rules: [program-missing]
    match: 'Command failed: (\w+)-NOTFOUND'
    certainty: likely
    general: true
    message: >-
      The script runs {subject}, which CMake did not find. It is not installed, or exists only on another system, as nmake does.
    otherwise: Install it. If it is a Windows tool, use a release of the project or port that supports Linux.
  - rules: [program-missing]
    match: 'CPack Error: Cannot initialize the generator (\w+)'
    certainty: likely
    general: true
    message: CPack lacks the tool for its {subject} generator, such as rpmbuild.
    otherwise: Install it, or choose another format with `cpack -G TGZ`.
  - rules: [package-missing]
    match: '(?:configuration file provided by \q|By not providing \qFind)(?<subject>catkin|ament_cmake\w*)\b'
    message: >-
      CMake did not find {subject}, which is part of ROS. ROS is not installed, or its environment is not loaded in this
      shell.
    otherwise: Source /opt/ros/DISTRO/setup.bash, and configure again. catkin belongs to ROS 1, and ament to ROS 2.
  - rules: [package-missing]
    match: '(?:configuration file provided by \q|By not providing \qFind|Could NOT find )(?<package>Arrow)(?:Python)?\b'
    message: >-
      CMake did not find the C++ library of {subject}. pyarrow needs it when pip has no wheel for this Python or processor
      and builds from source.
    otherwise: >-
      Use a pip, Python and pyarrow for which a wheel exists, or install Arrow C++ in the same version and add it to
      CMAKE_PREFIX_PATH.
  - rules: [package-missing]
    match: '(?:configuration file provided by \q|By not providing \qFind)(?<package>Protobuf|protobuf|gRPC)\b'
    general: true
    certainty: likely
    message: >-
      CMake did not find the configuration file of {subject}. Only a build with CMake installs one, so a distribution's package
      or a build with autotools often lacks it. Otherwise it is not installed, or its prefix is not searched.
    otherwise: Build and install it with CMake (gRPC's build includes protobuf), and add that prefix to CMAKE_PREFIX_PATH.
  - rules: [package-missing]
    match: 'Could NOT find (?<package>JNI|Java)\b'
    message: CMake found no complete JDK. A JRE has no compiler or headers, and a headless JDK has no AWT library.
    otherwise: Install a full JDK and set JAVA_HOME to it, or switch off the Java bindings.
  - rules: [package-missing]
    match: 'Could NOT find (?<package>OpenCL)\b(?!:)'
    message: >-
      {subject}'s headers or its loader library were not found. A GPU driver alone does not provide libOpenCL.so and the
      headers.
    otherwise: Install ocl-icd-opencl-dev and opencl-headers, or set OpenCL_INCLUDE_DIR and OpenCL_LIBRARY.
  - rules: [package-missing]
    match: 'Could NOT find (?<package>OpenSSL), try to set the path'
    not_near: 'Found unsuitable'
    message: CMake did not find the development files of {subject}.
    otherwise: Install libssl-dev or openssl-devel, or set OPENSSL_ROOT_DIR.
  - rules: [package-missing]
    match:
      - 'Failed to find (?:LLVM|llvm-config)|Fatal error executing \S*llvm-config'
      - 'TVM requires LLVM'
      - '(?:llvm-config|LLVM_CONFIG) (?:was )?not found'
      - 'Fatal error executing: \S+ --(?:libfiles|cxxflags|system-libs|targets-built|cmakedir)'
      - 'Fatal error executing: \S*llvm-config'
    near: 'CMake Error'
    message: The project needs LLVM, and llvm-config is missing, does not run or is of an unsupported version.
    otherwise: Install llvm-N-dev, and name its llvm-config in the project's option (USE_LLVM in TVM, LLVM_CONFIG elsewhere).

  # OpenCV
  - rules: [extra-source-missing, opencv-cudev-left-out, opencv-cudev-not-listed]
    match: 'OpenCV requires enabled .cudev. module|error:? \qopencv_cudev is required'
    options: [OPENCV_EXTRA_MODULES_PATH]
    message: With CUDA, OpenCV needs the module cudev from opencv_contrib.
    otherwise: Set OPENCV_EXTRA_MODULES_PATH to opencv_contrib/modules, and leave cudev on.
  - rules: [extra-source-missing]
    match:
      - 'No modules has been found: '
      - 'No extra modules found in folder'
    options: [OPENCV_EXTRA_MODULES_PATH]
    message: OPENCV_EXTRA_MODULES_PATH names a folder that has no modules.
    otherwise: Set it to the full path of opencv_contrib/modules.
  - rules: [package-version]
    match:
      - 'Redefinition of the opencv_\w+ module'
      - 'Duplicated modules (?:NAMES|LOCATIONS) has been found'
      - 'Unknown CMake command \qocv_\w+\q'
      - 'Unresolved dependencies or loop in dependency graph'
    certainty: likely
    options: [OPENCV_EXTRA_MODULES_PATH]
    message: >-
      Most likely opencv and opencv_contrib are of different versions, or a module's folder was configured instead of
      OpenCV's top folder.
    otherwise: Check out the same tag in both, and configure opencv itself with OPENCV_EXTRA_MODULES_PATH in an empty folder.
  - rules: [package-incomplete]
    match:
      - '^\h*(opencv_\w+) is required but was not found'
      - 'Could NOT find OpenCV \(missing: ([a-z]\w+)'
    options: [OpenCV_DIR]
    message: >-
      The installed OpenCV was built without the module {subject}. The CUDA modules and the extra ones come from
      opencv_contrib.
    otherwise: Build OpenCV with that module, and set OpenCV_DIR to that build.
  - rules: [package-missing]
    match: 'Some dependencies have not been found or have been forced'
    message: ENABLE_CONFIG_VERIFICATION is on, and what OpenCV found differs from the WITH_ options that the message lists.
    otherwise: Install those libraries, change those options, or switch the verification off.
    fixes: [{option: ENABLE_CONFIG_VERIFICATION, set: "OFF", cost: OpenCV then leaves out what it does not find.}]
  - rules: [options-conflict]
    match: 'Can.t configure protobuf dependency'
    options: [BUILD_PROTOBUF]
    message: OpenCV was told not to build its own protobuf, and found no usable one.
    otherwise: Set BUILD_PROTOBUF=ON, or install protobuf's development files.

  # Sources that are missing
  - rules: [package-version]
    match: '(?:STRINGS file|for reading \(No such file or directory\):) \q?\S*/tbb/tbb_stddef\.h'
    certainty: likely
    message: The script reads TBB's version from tbb_stddef.h, which oneTBB 2021 has removed.
    otherwise: >-
      Use TBB 2020 or a newer release of the project, or build without TBB. In the script, oneapi/tbb/version.h takes its
      place.
  - rules: [package-incomplete]
    match:
      - '(?:STRINGS file|for reading \(No such file or directory\):) \q?((?:/usr|/opt|/include|\S*-NOTFOUND)[^\s"]*\.h(?:pp)?)\b'
    certainty: likely
    general: true
    message: >-
      A script reads a library's version from {subject}, which does not exist. The headers are not installed, the path that
      was given or cached is wrong, or this version keeps its number in another file.
    otherwise: Install the development package or correct the option that leads there, and configure an empty folder.
  - rules: [source-incomplete]
    match:
      - 'CMake Error: File (\S+\.(?:so|a|cubin|tar\.\w+)) does not exist'
      - 'file SIZE requested of path that is not readable: (\S+)'
      - '\((?i:message)\): \KThe file (\S+) is truncated'
    certainty: likely
    message: >-
      The prebuilt file {subject} is missing or incomplete. Most likely the repository keeps it in Git LFS, which was not
      fetched.
    otherwise: >-
      Install git-lfs, and run `git lfs pull` and `git submodule update --init --recursive` in a clone. A source archive may
      lack it.
  - rules: [source-incomplete]
    match:
      - '{{says-somewhere}}(?i:git.lfs\b|LFS (?:files?|pointers?|objects?))'
    certainty: likely
    message: >-
      A file that the repository keeps in Git LFS is only a small pointer here. git-lfs was not installed when it was cloned, or
      the source is an archive.
    otherwise: Install git-lfs, and run `git lfs install` and `git lfs pull` in a clone, also inside its submodules.
  - rules: [package-incomplete]
    match: 'CMake Error at (\S*/_?build[\w-]*/(?:[\w-]+/)?[\w+-]+[Cc]onfig\.cmake):\d+ \(include\): include could not find'
    certainty: likely
    message: CMake took {subject} from a build folder. That file works only once the package is installed.
    otherwise: Install that package, set its _DIR option or CMAKE_PREFIX_PATH to the installed copy, and clear the cache.
  - rules: [package-incomplete]
    match: 'CMake Error at (\S+[Cc]onfig\.cmake):\d+ \(include\): include could not find'
    certainty: likely
    general: true
    message: >-
      {subject} loads a file that is not beside it. The package is only partly installed, was moved, or was found in its source or
      build folder.
    otherwise: Install the package completely, set its _DIR option to that copy, and clear the cache.
  - rules: [download-failed]
    match:
      - 'could not find (?:load|requested) file: (rapids-\w+)'
      - 'Unknown CMake command \q(CPM(?:Add|Find)Package|rapids_cmake_\w+|rapids_cpm_init)\q'
    certainty: likely
    message: >-
      {subject} comes from a script that the configure downloads, such as RAPIDS.cmake or CPM.cmake. Most likely that download
      failed and left an empty file.
    otherwise: Check the network and https_proxy, delete the empty script in the build folder, and configure again.
  - rules: [script-failed]
    match:
      - >-
        (?:could not find (?:load|requested) file:|Cannot find source file:|add_subdirectory given source|CMake Error: File)
        \q?(/(?:[\w.+-]+\.\w+|(?:cmake|src|include|share|scripts)/[\w./+-]+))(?![\w./+-])
    certainty: likely
    general: true
    message: >-
      The path {subject} starts at the root, so most likely a variable before it is empty. The package that sets it was not found
      or is of another version, or an option or environment variable is not set.
    otherwise: >-
      See which variable that line uses. Set it, or install the matching version of its package, and configure the top folder.
  - rules: [generator-failed]
    match: 'Cannot find source file: (\S+(?:\.pb\.(?:cc|h)|_generated\.\w+|_wrap\.c\w*))\s'
    certainty: likely
    general: true
    message: >-
      {subject} is a generated file, and nothing has made it. Its generator (protoc, flatc, swig) is missing or failed, or a
      script has to be run before CMake.
    otherwise: Install the generator, run the project's generation step, and configure again.
  - rules: [stale-folder]
    match: 'The source directory (\S+/(?:build|CMakeFiles|__pycache__|\.ipynb_checkpoints)) does not contain a CMakeLists'
    certainty: likely
    message: The script adds every subfolder, and {subject} is a stray one.
    otherwise: Delete it, and configure from the top folder.
  - rules: [version-unknown]
    match: '(?:cannot find|for reading \(No such file or directory\):|CMake Error: File|STRINGS file) \q?\S*/\.git/'
    certainty: likely
    message: >-
      The project reads its revision from .git. The source is an archive or a copy without that folder, or a submodule or
      worktree, where .git is only a file.
    otherwise: Build from an ordinary git clone. In Docker, do not leave .git out of the context.
  - rules: [python-environment-unfit]
    match: 'Cannot find source file: \S*/python\d[\d.]*/\S*\.py(?=[a-z]\w*/)'
    certainty: likely
    message: >-
      A Python path is glued to the name of a source file. The project reads its file list from Python's output, and this
      Python prints something else as it starts.
    otherwise: >-
      Run `python -c pass`, and remove what prints (sitecustomize.py, a .pth file, an edited module), or use a new
      environment.
  - rules: [source-incomplete]
    match: 'does not contain a CMakeLists\.txt file'
    not_near: 'The source directory \S+ does not'
    certainty: likely
    general: true
    message: A folder that the project adds has no CMakeLists.txt. Most likely it is a submodule that has not been fetched.
    otherwise: Run `git submodule update --init --recursive` in the source folder.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match:
      - 'The source directory (\S+) does not contain a CMakeLists\.txt file'
      - '(?:add_subdirectory|ADD_SUBDIRECTORY) given source \q([^"]+)\q which is not an existing'
      - 'Could not find any of CMakeLists\.txt,[^/]+ in (\S+)'
      - 'No download info given for \S+ and its source directory: (\S+)'
      - 'pocketfft (?:directory not found, expected|headers not found in) (\S+)'
    certainty: likely
    message: >-
      {subject} is empty or missing. Most likely it is a submodule that has not been fetched. A zip or tar archive has no
      submodules, and may lose symbolic links.
    otherwise: >-
      Run `git submodule update --init --recursive` in the source folder. If that is not a git clone, use `git clone --recursive`.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match:
      - '(?:[Rr]un|[Tt]ry|[Ee]xecute|[Uu]se|forget to(?: run)?):? \q?git submodule (?:update|init)'
      - >-
        \((?i:message)\): \K[^\n]{0,100}?[Ss]ubmodules? [^\n]{0,60}?(?:not (?:been )?(?:found|initiali[sz]ed|checked
        out|downloaded)|missing)
      - 'by calling \q?git submodule update'
      - 'forg[eo]t the \q?--recursive'
      - >-
        {{says-somewhere}}(?i:clone[d\x20]+(?:\w+ ){0,3}(?:recursively|\q?--recurs)|(?:check\s?out|init\w*|update|fetch) (?:the |all
        |your |git )*submodules(?! in:)|git submodule update|missing (?:\S+ ){0,3}submodule|submodules? (?:\S+ ){0,3}(?:empty|out of
        date))
    near: 'CMake Error|Error:|ERROR|error:|Did you run'
    general: true
    message: The project says that a submodule is missing. A plain clone or a source archive does not have them.
    otherwise: >-
      Run `git submodule update --init --recursive` in the source folder. If that is not a git clone, use `git clone --recursive`.
  - rules: [script-failed]
    match: 'could not find (?:load|requested) file: (/[^\s;]+;/\S+)'
    certainty: likely
    message: >-
      The path {subject} is several folders joined by semicolons. Most likely the script uses a list, such as CMAKE_MODULE_PATH, as
      one folder, and a package or a -D option has added a second entry.
    otherwise: Include the module by its name alone or by its real path, or keep the package that adds the entry out of the search.
  - rules: [package-incomplete]
    match:
      - 'Config\.cmake:\d+ \(include\): include could not find (?:load|requested) file: (\S*build[\w.-]*/\S*[Tt]argets\.cmake)'
      - '-config\.cmake:\d+ \(include\): include could not find (?:load|requested) file: (\S*build[\w.-]*/\S*[Tt]argets\.cmake)'
    certainty: likely
    message: >-
      {subject} is missing. Most likely find_package took the package's config file from its build folder, and that file works only
      once the package is installed.
    otherwise: Finish building and installing that package, and set its _DIR entry to the installed copy's folder under lib/cmake.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match:
      - 'Cannot find source file: (\S*(?:third[_-]?party|3rd[_-]?party|extern(?:al)?|vendor|deps)/\S+)'
      - 'could not find (?:load|requested) file: (\S*(?:third[_-]?party|3rd[_-]?party|extern(?:al)?|vendor|deps)/\S+)'
      - >-
        {{says}}(?:Cannot|Can.t|Could not|Unable to) find (?:the
        )?\q?(\S*(?:third[_-]?party|3rd[_-]?party|external|vendor|deps)/[\w/.-]+)
    certainty: likely
    message: >-
      {subject} is missing. Most likely its submodule has not been fetched, or is at another commit than the project
      expects.
    otherwise: >-
      Run `git submodule sync` and `git submodule update --init --recursive` in a clone; a source archive has no submodules. If
      only the tests need it, switch them off.
  - rules: [platform-unsupported]
    match:
      - '(?:(?:COPY|INSTALL) cannot find|Cannot find source file:|CMake Error: File) \q?([^\s"]+\.(?:dll|lib|exe|pdb))(?![\w./-])'
    certainty: likely
    message: >-
      The scripts need {subject}, which is a file for Windows. They were written for that system, or this step is not guarded for
      it.
    otherwise: Put that step inside if(WIN32), and use the Linux build of that dependency.
  - rules: [package-missing]
    match: '(?:Cannot find source file:|COPY cannot find|CMake Error: File) \q?(/(?:usr|opt)/(?!src/app/)[^\s"]+)'
    not_near: '/(?:third[_-]?party|3rd[_-]?party|extern(?:al)?|vendor|deps)/'
    certainty: likely
    general: true
    message: >-
      The project takes {subject} from an installed SDK or library. Most likely that is not installed, or this version of it has
      the file in another folder or no longer at all.
    otherwise: >-
      Install it with its sources and samples, or correct the path in the project's script. If the path is in the checkout, fetch
      the submodules.
  - rules: [source-incomplete]
    match: '(?:Cannot find source file:|add_subdirectory given source) \q?(?:\S*/)?(\w+)-NOTFOUND/'
    certainty: likely
    message: >-
      CMake did not find the source folder for {subject}. Most likely it is a submodule that has not been fetched, as in a zip
      archive.
    otherwise: >-
      Use `git clone --recursive` or `git submodule update --init --recursive`, or set {subject} to a checkout of that dependency.
  - rules: [source-incomplete]
    match:
      - 'Cannot find source file: (\S+)'
      - 'CMake Error: File (\S+) does not exist'
      - '(?:file|FILE) (?:STRINGS file|failed to open for reading \(No such file or directory\):|COPY cannot find) \q?([^\s"]+)'
      - 'file RENAME failed to rename (\S+) to \S+ because: No such file'
      - '\((?i:message)\): \K(?:COPY ERROR: )?Source file(?:/dir)? is missing: (\S+)'
    certainty: likely
    general: true
    message: >-
      The project names {subject}, which does not exist. Either the file was renamed or never committed and this revision's scripts
      still list it, or the checkout lacks a submodule or a download, or a setup script that generates it has not run, or a path
      option is wrong.
    otherwise: >-
      Search the source for the name, also in another letter case. Run the script that writes it, or correct the list or use a
      release tag. If its folder is empty, run `git submodule update --init --recursive` and `git lfs pull`. A release archive may
      leave out tests and examples: switch them off, or build from a clone.
  - rules: [source-incomplete]
    match: '(?:include|INCLUDE) could not find (?:load|requested) file: (?!CMake Error)(\S+)'
    certainty: possible
    general: true
    message: >-
      The script {subject} was not found. The checkout is incomplete, a subfolder was configured instead of the top folder, or it
      is a module of a later CMake. If a package provides it, the copy that was found is too old or new, or incomplete.
    otherwise: >-
      Configure the project's top folder, after `git submodule update --init --recursive`. For a package, see its _DIR entry in the
      cache, and put the version that the project names first in CMAKE_PREFIX_PATH.
  - rules: [source-incomplete]
    match:
      - 'No SOURCES given to target: (\S+)'
      - 'Cannot determine link language for target \q([^"]+)'
      - 'can not determine linker language for target:\s*(\S+)'
    certainty: likely
    general: true
    message: >-
      The target {subject} has no source files to compile. Most likely the project collects them from a folder that is empty,
      such as a submodule. Otherwise their language, such as CUDA, is not enabled.
    otherwise: Run `git submodule update --init --recursive` in the source folder, or add the language to project().
  - rules: [source-incomplete]
    match: 'Manually specified source directory is missing: (FETCHCONTENT_SOURCE_DIR_\w+)'
    options: ["{subject}"]
    message: "{subject} names a folder that does not exist."
    otherwise: Correct it, or unset it so that the dependency is downloaded.
  - rules: [file-damaged]
    match: 'Parse error\. Expected (?:a command name|a newline), got [\w\s]{1,40} \q\\n'
    certainty: likely
    message: A CMake script has a backslash and an n where a line break belongs. Most likely `echo` without -e appended that line.
    otherwise: Replace them with a real line break in the line that the error names, and append with printf.
  - rules: [file-damaged]
    match: 'Parse error\. Expected [^\n]{1,30}got [\w\s]{1,40} \q(?:\.\./[\w./-]+|[\w-]+/[\w./-]+)\q'
    near: ':1:'
    certainty: likely
    message: A CMake script holds only a path. Most likely it is a symbolic link that was checked out or unpacked as a plain file.
    otherwise: Clone the source with git on a Linux file system, with core.symlinks=true.
  - rules: [package-incomplete]
    match: 'Expected a command name, got unquoted argument with text \q(@\w+@)'
    certainty: likely
    message: >-
      CMake read a template in which {subject} has not been filled in. Most likely a _DIR option or CMAKE_PREFIX_PATH points into a
      package's source folder, where its Config.cmake is only a template.
    otherwise: Build and install that package, set its _DIR option to the folder of the generated file, and clear the cache.
  - rules: [file-damaged]
    match:
      - 'Parse error\. Expected (?:a command name|a newline|\q\(\q), got'
      - 'Parse error\. Function missing ending'
      - 'Flow control statements are not properly nested'
      - 'Syntax Error in cmake code at'
      - 'cmake_policy (?:PUSH|POP) without matching'
    certainty: likely
    general: true
    message: >-
      A CMake script is not valid. It has merge conflict markers, was edited by hand or is a damaged download, or it has a
      stray else() or endif() that only an older CMake lets pass.
    otherwise: >-
      Look at the line that the message names, and compare the file with the original (`git diff`). If it belongs to an
      installed package, install a newer release of that.

  # Downloads
  - rules: [download-failed]
    match:
      - 'Protocol \qhttps\q (?:not supported|is disabled)'
      - 'status_string: \qUnsupported protocol'
      - 'Protocol https not supported'
      - '\b1;\qUnsupported protocol'
    message: This CMake was built without TLS, so it cannot download from https addresses.
    otherwise: Use the CMake of pip, conda or cmake.org, or build it with --system-curl.
  - rules: [package-version]
    match: 'file DOWNLOAD cannot open file for write'
    near: 'opencv_contrib'
    certainty: likely
    message: >-
      OpenCV got no valid path for a download. Most likely opencv_contrib is of another version than opencv; otherwise the
      folder is not writable.
    otherwise: Check out the same tag in both, and configure an empty folder.
  - rules: [download-failed]
    match: '(?<![\w/])([\w/]+): Download failed: \d+;(?![\s\S]{0,1500}Configuring done)(?=[\s\S]{0,1500}\z)'
    certainty: likely
    general: true
    only_errors: false
    message: >-
      OpenCV could not download {subject} while it configured. The network or a proxy is in the way, or this CMake has no
      TLS.
    otherwise: >-
      Set https_proxy and configure again, or put the files that CMakeDownloadLog.txt lists into the source's .cache folder.
  - rules: [download-failed]
    match:
      - 'status_string: \q(?:SSL |Peer certificate|Problem with the SSL CA)'
      - 'status: \[(?:35|51|60|77);'
      - 'Status[=:]\s*(?:35|51|60|77);'
    certainty: likely
    message: >-
      CMake could not set up TLS with the download server. Most likely the CA certificates are missing or old, or a proxy
      presents its own.
    otherwise: Install ca-certificates, or point SSL_CERT_FILE and CMAKE_TLS_CAINFO at the bundle with your proxy's certificate.
  - rules: [download-failed]
    match:
      - 'status_string: \qHTTP response code said error'
      - 'status: \[22;'
      - 'Status[=:]\s*22;'
    certainty: likely
    message: >-
      The server refused the download. Most likely the file has moved since this release, or never existed for this version and
      platform; otherwise a proxy blocks it.
    otherwise: >-
      Try the address with curl. Use a newer release, or fetch the file elsewhere and set FETCHCONTENT_SOURCE_DIR_<NAME> to
      its unpacked folder.
  - rules: [download-failed]
    match:
      - >-
        status_string: \q(?:Could(?:n.t| not) (?:resolve|connect)|Timeout was reached|Failure when receiving|Transferred a
        partial)
      - 'status: \[(?:5|6|7|18|28|56);'
    message: CMake could not reach the server for a dependency, or lost the connection.
    otherwise: >-
      Check the network and https_proxy. Without a network, set FETCHCONTENT_SOURCE_DIR_<NAME> to a copy of the dependency.
  - rules: [download-failed]
    match:
      - 'file DOWNLOAD HASH mismatch'
      - '(?:SHA\d+|MD5) hash of \S+ does not match expected value'
      - 'Hash mismatch, removing'
      - 'has invalid (?:MD5|SHA\d+) hash'
      - '\((?i:message)\): \K[^\n]{0,60}?(?i:(?:hash|checksum|md5|sha\d+)(?:sum)? (?:mismatch|does not match))'
    not_near: 'status: \[[1-9]'
    certainty: likely
    message: >-
      A downloaded file has another hash than the project expects. The download was cut short or replaced by an error page,
      or the server has regenerated the archive.
    otherwise: >-
      Delete the file and try again. If the same wrong hash comes back, use a newer release of the project, which may have a
      corrected one.
  - rules: [download-failed]
    match:
      - 'Each download failed!'
      - 'error: downloading \q\S+ failed'
      - >-
        \((?i:message)\): \K[^\n]{0,30}?(?:(?:[Ff]ailed|[Uu]nable) to (?:download|fetch)|(?:[Cc]ould not|[Cc]annot)
        download|[Dd]ownload(?:ing)? (?:of )?(?:\S+ )?failed)
    certainty: likely
    general: true
    message: >-
      CMake could not fetch a dependency. The network or a proxy is in the way, the file has moved, or each copy had the
      wrong hash.
    otherwise: >-
      Check the network and https_proxy, and try the address with curl. Or set FETCHCONTENT_SOURCE_DIR_<NAME> to a copy of
      the dependency.
  - rules: [download-failed]
    match:
      - 'Failed to clone repository: \q([^\s'']+)\q'
      - 'Failed to (?:init|update) submodules in: \q([^\s\x27]+)\q'
      - '\((?i:message)\): \KFail(?:ed)? to clone (?!repository)(\S+)'
    certainty: likely
    general: true
    message: git could not fetch {subject} or its submodules. The network or a proxy is in the way, or a repository has moved.
    otherwise: Try `git clone` on it by hand. Without a network, set FETCHCONTENT_SOURCE_DIR_<NAME> to a copy.
  - rules: [download-failed]
    match: 'Failed to checkout tag: \q([\w./-]+)'
    certainty: likely
    message: >-
      The dependency's repository has no {subject}. The branch was renamed or removed, or a shallow clone does not reach
      that commit.
    otherwise: Use a newer release of the project, or correct the GIT_TAG in its scripts.
  - rules: [stale-folder]
    match:
      - 'Failed to (?:rebase|unstash changes) in: '
      - 'Failed to get the hash for HEAD'
    message: The copy of a dependency in the build folder has local changes or is damaged, so git cannot update it.
    otherwise: Delete that dependency's folders under _deps, and configure again.
  - rules: [file-damaged]
    match:
      - 'Problem with archive_read_(?:open_file|next_header)\w*\(\)'
      - 'CMake Error: Problem extracting tar'
      - '[Ee]xtract of \S+ failed'
    not_near: 'No space left'
    certainty: likely
    message: CMake cannot unpack an archive. Most likely its download was cut short, or is an error page.
    otherwise: Delete the archive, and build again.
  - rules: [source-incomplete]
    match: 'FETCHCONTENT_FULLY_DISCONNECTED is set to true, which requires the source directory for dependency (\S+)'
    message: Downloads are switched off, and there is no copy of {subject}.
    otherwise: Set FETCHCONTENT_SOURCE_DIR_<NAME> to a copy, or set FETCHCONTENT_FULLY_DISCONNECTED=OFF.
  - rules: [script-failed]
    match: 'CMake step for (\S+) failed: \S'
    certainty: possible
    general: true
    message: >-
      The small project through which FetchContent gets {subject} did not configure. Usually git, make or ninja is missing,
      or its folder under _deps is left from another generator or path.
    otherwise: Check those programs, delete _deps in the build folder, and configure again.
  - rules: [shared-library-missing]
    match: 'file Could not resolve (?:runtime dependencies:|file) (?<soname>lib\S+)'
    message: >-
      The install collects the libraries that the programs load, and did not find {subject}. It searches RPATHs and
      ldconfig's folders, and not LD_LIBRARY_PATH.
    otherwise: Add its folder to CMAKE_INSTALL_RPATH, or to /etc/ld.so.conf.d and run ldconfig.
  - rules: [download-failed]
    match: 'Build step for (\S+) failed: \d'
    certainty: possible
    general: true
    message: FetchContent could not download, unpack or patch {subject}. Most often the network is the cause.
    otherwise: >-
      Read the lines above, or set FETCHCONTENT_QUIET=OFF. Without a network, set FETCHCONTENT_SOURCE_DIR_<NAME> to a copy.

  # Installed packages that are broken, and dependencies that are there twice
  - rules: [path-unfit]
    match:
      - 'includes non-existent path \q/+include\b'
      - 'references the file \q/+(?:include|bin|share)/'
      - 'install root: /, determined from'
      - 'File or directory /+include\S* referenced by'
    certainty: likely
    message: >-
      A package looks for its files under /include or the like. Most likely CMake found it through the link /lib, because
      /bin comes before /usr/bin on PATH, and so took / for its prefix.
    otherwise: Set CMAKE_PREFIX_PATH=/usr, or put /usr/bin before /bin on PATH, and configure an empty folder.
  - rules: [package-version]
    match: 'Failed to find Ceres - Found Eigen dependency, but the version of Eigen found \((?<subject>[\d.]+)\)'
    options: [Eigen3_DIR]
    message: >-
      The installed Ceres was built with another Eigen than the {subject} that CMake finds now, and accepts only the same
      version.
    otherwise: Set Eigen3_DIR to the Eigen that Ceres was built with, or build Ceres again with this one.
  - rules: [package-incomplete]
    match:
      - 'Missing required (?<detail>\w+) dependency: (?<package>\w+)'
      - '(?<detail>\w+) could not be found because dependency (?<package>\w+) could not'
    message: "{detail} is installed, but {subject}, which it was built with, was not found."
    otherwise: Install the development files of {subject}, or add its prefix to CMAKE_PREFIX_PATH.
  - rules: [package-incomplete]
    match: 'The imported target \q(?<detail>[^"]+)\q references the file \q(?<subject>[^"]+)\q'
    message: >-
      An installed package describes {detail}, but its file {subject} does not exist. The package was moved, copied by hand from
      its build folder or partly removed, the distribution ships that file separately, or the archive has lib where its CMake
      files say lib64.
    otherwise: >-
      If you built it, run its `make install` and use that prefix. Otherwise install the package that has the file (`apt-file
      search`, `dnf provides`), link the folder of the other name, or take that target out of the .cmake file.
  - rules: [package-incomplete]
    match:
      - 'Imported target \q(?<detail>[^"]+)\q includes non-existent path \q(?![^"]*NOTFOUND)(?<subject>[^"]+)\q'
      - 'File or directory (?<subject>\S+) referenced by variable (?<detail>\w+) does not exist'
    message: >-
      {detail} needs {subject}, which does not exist. The package was moved or built on another machine, or its headers are
      not installed.
    otherwise: Install what belongs there, or install that package again in its present place, and configure an empty folder.
  - rules: [package-incomplete]
    match: 'IMPORTED_(?:LOCATION|IMPLIB) not set for imported target \q([^"]+)\q'
    certainty: likely
    general: true
    message: >-
      The imported target {subject} has no library file. The library was not found, or was installed for another build type.
    otherwise: Install it completely, or set CMAKE_BUILD_TYPE to the type that it was built as.
  - rules: [package-incomplete]
    match: 'Your installed Caffe2 version uses (?<package>gflags|glog|protobuf) but'
    message: The installed PyTorch was built with {subject}, and CMake does not find that library now.
    otherwise: Install its development files, or add its prefix to CMAKE_PREFIX_PATH.
  - rules: [dependency-twice]
    match: 'Some \(but not all\) targets in this export set were already defined'
    message: Two copies or versions of one package are loaded, such as a bundled protobuf or Abseil and an installed one.
    otherwise: >-
      Keep one: take the other's prefix (often conda's) out of PATH and CMAKE_PREFIX_PATH, or set the project's option for
      the system's copy.
  - rules: [dependency-twice]
    match:
      - >-
        CMake Error at \S+(?:[Cc]onfig|[Tt]argets|/Find\w+)\.cmake:\d+ \(add_library\): add_library cannot create
        (?:imported|ALIAS) target \q([^"]+)\q because another
    certainty: likely
    message: >-
      A package's script creates {subject} without checking whether it exists. The package is searched for twice, directly and
      through a dependency, or a bundled copy has made the target already.
    otherwise: >-
      Drop one find_package or the bundled copy, guard that line with if(NOT TARGET), or use a newer release of the package.
  - rules: [dependency-twice]
    match: 'cannot create target \q([^"]+)\q because an imported target with the same'
    certainty: likely
    message: >-
      {subject} is defined twice: by the project, and by a package that it has found. Most likely a bundled copy meets an
      installed one, or the package is from an earlier build that included this project, such as an LLVM with it as an external
      project.
    otherwise: >-
      Point <Name>_DIR at a build without it, or keep to the combined build. For a bundled copy, set the project's option for the
      system's, or CMAKE_DISABLE_FIND_PACKAGE_<Name>=ON. Configure an empty folder.
  - rules: [dependency-twice]
    match:
      - 'cannot create (?:imported |ALIAS )?target \q([^"]+)\q because another target with the same name'
      - 'The binary directory (\S+) is already used to build a source directory'
      - '(?:includes|given) target \q([^"]+)\q more than once'
      - 'Attempt to add a custom rule to output \q?([^\s"]+)'
    certainty: likely
    message: >-
      {subject} is defined twice. Most likely two parts of the build each bring the same dependency, or a bundled copy meets
      an installed one.
    otherwise: >-
      Use one copy: set the project's option for the system's copy, or hide that with CMAKE_DISABLE_FIND_PACKAGE_<Name>=ON,
      in an empty folder.
  - rules: [options-conflict]
    match:
      - 'includes target \q[^"]+\q which requires target \q([^"]+)\q that is not in (?:any|the|this) export set'
      - 'called with target \q[^"]+\q which requires target \q([^"]+)\q that is not in'
    certainty: likely
    message: >-
      The project exports a library that needs the bundled {subject}, and does not export that. This mostly happens in
      static builds, or when it is built as a subproject.
    otherwise: Set BUILD_SHARED_LIBS=ON, use an installed {subject}, or switch on that dependency's own install option.
  - rules: [path-unfit]
    match: 'property contains path: \q([^"]+)\q which is prefixed in the (?:source|build) directory'
    certainty: likely
    message: >-
      An exported target uses {subject}, which lies inside the source or build folder, and CMake refuses to install such a
      reference. Either a dependency is installed there, or the script gives its own folder without $<BUILD_INTERFACE:...>, as an
      outdated submodule may.
    otherwise: >-
      Move that dependency, virtual environment or install prefix out of the source and build folders. If the folder is the
      project's own, run `git submodule update --init --recursive`, or wrap the path in $<BUILD_INTERFACE:...>.
  - rules: [command-wrong]
    match:
      - >-
        (?:property contains|Found|contains) relative path(?: while evaluating include directories of \S+| in its \w+)?:
        \q(?![^"]*NOTFOUND)([^"]+)\q
      - 'RELATIVE_PATH must be passed a full path to the (?:file|directory): (\S+)'
    certainty: likely
    general: true
    message: "{subject} is not a full path. Most likely an option was given a relative path or a ~, or a variable was empty."
    otherwise: Give every path option a full path. If none is relative, try a newer CMake.

  # Installing
  - rules: [permission-denied]
    match:
      - >-
        file (?:INSTALL )?cannot (?:copy file|make directory|set permissions on|set modification time on|duplicate
        symlink)[^:]{1,500}: (?:Permission denied|Operation not permitted|Read-only)
      - 'Maybe need administrative privileges'
      - >-
        file INSTALL cannot (?:make directory|set permissions on|copy file \S+ to) \q/(?:usr|opt)/[^"]*\q(?!: (?:No space|Disk
        quota))
      - 'file failed to open for writing \(Permission denied\)'
    options: [CMAKE_INSTALL_PREFIX]
    message: The install writes to a folder that this user may not change.
    otherwise: Set CMAKE_INSTALL_PREFIX to a folder of your own, or run only the install step with sudo.
  - rules: [command-wrong]
    match: 'INSTALL cannot find \q[^"]*/CMakeRelink\.dir/([^"/]+)'
    message: "{subject} has to be linked again for the install, and `cmake --install` skips that step."
    otherwise: Run `make install`, or `make preinstall` first. Or set CMAKE_BUILD_WITH_INSTALL_RPATH=ON.
  - rules: [source-at-fault]
    match: 'INSTALL cannot find \q([^"]+)\q'
    near: 'Performing install step for|-stamp/\S+-install\]'
    certainty: likely
    message: >-
      A sub-project's install step did not find {subject}. Most likely the scripts run it before the build step has made the
      file, or expect the file in another folder.
    otherwise: Build once more with -j1, or use a newer revision of the project.
  - rules: [goal-unknown]
    match: 'The following tests FAILED:\s+\d+ - (\S+) \(Not Run\)'
    certainty: likely
    general: true
    message: CTest did not run {subject}. Most likely its program has not been built.
    otherwise: Build all targets, and the project's target for its tests, before ctest.
  - rules: [source-at-fault]
    match: 'The following tests FAILED:\s+\d+ - (\S+) \((?!Not Run)'
    certainty: possible
    general: true
    message: >-
      The build itself succeeded, and then the test {subject} failed. Tests often assume a processor, a GPU, a locale, data
      files or a precision that a machine does not have.
    otherwise: Run `ctest --rerun-failed --output-on-failure` to judge it. To go on, skip the tests (--skip_tests in onnxruntime).
  - rules: [stale-folder]
    match: '(?:file|FILE) INSTALL cannot find \q([^"]+)\q'
    certainty: likely
    general: true
    not_near: 'Performing install step for|-stamp/\S+-install\]'
    message: >-
      The install needs {subject}, which is not there. Most likely the build failed or made only some targets, or the
      options changed after it.
    otherwise: >-
      Build all targets without an error, with the same configuration, and install again. If no target makes the file, the
      install rule is wrong for these options.
  - rules: [stale-folder]
    match:
      - 'RPATH_CHANGE could not write new RPATH'
      - 'RPATH_(?:SET|REMOVE) could not '
    certainty: likely
    message: >-
      The file to install does not have the RPATH that CMake linked it with. Most likely it is left from another
      configuration, or a tool or a linker flag changed it.
    otherwise: Delete that file in the build folder and build again, or set CMAKE_BUILD_WITH_INSTALL_RPATH=ON.
  - rules: [options-conflict]
    match: 'target requires changing an RPATH from the build tree'
    message: >-
      With Ninja, CMake can change an RPATH at install time only in ELF files, and it did not recognise the compiler's
      output as ELF.
    otherwise: >-
      Set CMAKE_BUILD_WITH_INSTALL_RPATH=ON. If this is a native Linux build, check that the compiler works, and configure
      an empty folder.
    fixes: [{option: "CMAKE_BUILD_WITH_INSTALL_RPATH:BOOL", set: "ON"}]

  # Any package: the wrong version
  - rules: [package-version]
    match: 'Could NOT find (?<package>[\w+-]+): Found unsuitable version \q(?:\.*|0\.0\.0|\?)\q'
    general: true
    certainty: likely
    message: >-
      CMake could not read the version of {subject}. Its headers are missing or are not where the script looks, or it is a newer
      release that keeps the number in another file or form.
    otherwise: >-
      Install its development files and set its include folder's option, in an empty folder. If they are there, use a newer
      CMake or project, or an older {subject}.
  - rules: [package-version]
    match:
      - >-
        Could NOT find (?<package>[\w+-]+(?:\.\w+)*)(?:, try to set [^:]{1,120})?: Found unsuitable version
        \q(?<detail>(?!0\.0\.0)\d[^"]*)\q
      - 'Detected (?<package>\w+) version (?<detail>[\d.]+), but minimum required'
    general: true
    message: CMake found {subject} {detail}, and the project asks for another version.
    otherwise: >-
      Install a version that fits, set {subject}_ROOT to its prefix, and configure an empty folder: the cache keeps the copy
      that was found.
  - rules: [wrong-architecture]
    match:
      - >-
        Could not find a configuration file for package \q(?<package>[\w+-]+(?:\.\w+)*)\q[\s\S]{1,500}?version: [\w.]+
        \((?:32|64)bit\)
    message: The installed {subject} was built for another word size than this build, or CMake could not detect the compiler's.
    otherwise: Install it for the build's architecture, or check the compiler and its -m32 or -m64.
  - rules: [package-version]
    match:
      - >-
        Could not find a configuration file for package \q(?<package>[\w+-]+(?:\.\w+)*)\q that (?:is compatible with|exactly
        matches) requested version (?:range )?\q(?<detail>[^"]*)
    general: true
    message: >-
      {subject} is installed, but not in a version that fits the requested {detail}. Many packages also refuse a request for
      an older major version.
    otherwise: Install that version, and set {subject}_DIR to the folder with its configuration file.
  - rules: [package-version]
    match: 'considered but not accepted: \S*/(?<package>[\w+]+?)-?[Cc]onfig\.cmake, version: (?<detail>\d[\w.]*)'
    general: true
    message: CMake found {subject} {detail}, and the project asks for another version.
    otherwise: Install that version, and set {subject}_DIR to the folder with its configuration file.
  - rules: [package-incomplete]
    match: 'No suitable build variant has been found'
    message: "Boost is installed, but not in the variant that the project asks for: static or shared, debug, or for this Python."
    otherwise: Read the variants that the message lists, and set Boost_USE_STATIC_LIBS to match, or install the missing one.
  - rules: [package-version]
    match:
      - 'Requested \q(?<pc>[\w.+-]+) [<>=]+ [^\s'']+\q but version of'
      - 'Package dependency requirement \q(?<pc>[\w.+-]+) [<>=]+ \S+ could not be satisfied'
      - 'Package \q(?<pc>[\w.+-]+)\q has version \q[^\n]+ required version is'
      - 'Invalid version(?: of dependency)?, need \q(?<pc>[\w.+-]+)\q'
    near:
      - '\b[Ee]rror\b|ERROR|required packages? w|None of the required|\wError: [^\n]{0,20}pkg-config'
      - '(?:found|required version is [^\n]+|but version of [^\n]+|satisfied)\s*\z'
    general: true
    message: pkg-config found {subject}, but not in a version that the project accepts.
    otherwise: Install a version that fits, and put the folder with its .pc file first in PKG_CONFIG_PATH.
  - rules: [tool-version]
    match: 'Meson version is [\d.]+ but project requires (?:>=)?\s*([\d.]+)'
    message: The project needs Meson {subject} or newer.
    otherwise: Install it with `pip install -U meson`.
  - rules: [package-version]
    match:
      - >-
        {{says}}(?:[^\n]|\n(?=\h+\S)){0,20}?\b{{not-a-filler}}{{package}}(?!_) (?:version )?v?(?<detail>\d[\d.]*\d) (?:was
        )?(?:found|detected|installed),? but
      - >-
        {{says}}(?:[^\n]|\n(?=\h+\S)){0,20}?\b{{not-a-filler}}{{package}}(?!_) (?:library )?version (?<detail>\d[\d.]*) is (?:not
        |un)supported
      - '{{says}}{{not-a-filler}}{{package}}(?!_) version [\d.]+ expected[^\n]{0,30}, saw (?<detail>\d[\w.+]*)'
    general: true
    message: The build found {subject} {detail}, which the project does not accept.
    otherwise: Install the version that the message asks for, put it first in {build.search_path}, and configure an empty folder.
  - rules: [package-version]
    match:
      - >-
        {{says}}[^\n]{0,50}?(?:requires|needs) (?:at least )?{{not-a-toolchain}}(?<package>[A-Za-z][\w+]*)[-\s](?:version
        )?(?:>=\s*)?v?(?<detail>\d+\.[\d.]*\d|\d+\.\d|\d+\b)
      - >-
        {{says}}{{not-a-toolchain}}(?<package>[A-Za-z][\w+]*) (?:version )?(?:>=\s*)?v?(?<detail>\d[\d.]*)\+? (?:(?:or|and) \w+
        )?(?:is |are )?(?:required|needed|supported)
      - >-
        {{says}}{{not-a-toolchain}}(?<package>[A-Za-z][\w+]*) version must be (?:at least|>=|greater than or equal to)
        (?<detail>\d+(?:\.\d+)*)
      - '{{says}}(?<package>\w+) support requires a minimum version of (?<detail>[\d.]+)'
      - >-
        {{says}}[^\n]{0,30}?(?:[Nn]eed at least|only supports|[Rr]equires?) {{not-a-toolchain}}(?<package>[A-Za-z][\w+]*)
        (?:>=\s*)?v?(?<detail>\d+\.[\d.]*\d|\d+\.\d)
      - '{{says}}Minimum (?:required |supported )?version of {{not-a-toolchain}}(?<package>[A-Za-z][\w+]*) is (?<detail>\d[\d.]*\d)'
      - '{{says}}{{not-a-toolchain}}(?<package>[A-Za-z][\w+]*) >=?\s*(?<detail>\d[\d.]*\d) (?:was )?not found'
      - >-
        {{says}}(?:[Ee]rror: |ERROR: )?(?:At least )?{{not-a-filler}}{{package}}(?!_) v?(?<detail>\d[\d.]*\d) (?:or \w+ )?(?:was
        )?not found
    certainty: likely
    general: true
    message: The project needs {subject} {detail} or newer, and found an older one or none.
    otherwise: Install a version that fits, and put its prefix first in {build.search_path}.

  # Any package: not found
  - rules: [package-missing]
    match: 'Package \q?(?<pc>[\w.+-]+)\q?, required by \q(?!virtual:world|world)(?<detail>[\w.+-]+)\q, not found'
    near:
      - '\b[Ee]rror\b|ERROR|required packages? w|None of the required|\wError: [^\n]{0,20}pkg-config'
      - '(?:found|required version is [^\n]+|but version of [^\n]+|satisfied)\s*\z'
    message: The .pc file of {detail} requires {subject}, which pkg-config does not find.
    otherwise: >-
      Install the development package of {subject}, or add the folder with its .pc file to PKG_CONFIG_PATH. If both are parts of one
      library, that release may install no such file: remove it from the Requires line of {detail}.pc, or update the library.
  - rules: [package-missing]
    match: 'No package \qopencv\q found|Package \qopencv\q,? (?:required by \S+ )?not found|Package opencv was not found in the'
    near: '\b(?:OS)?[Ee]rror\b|ERROR|CalledProcessError|required packages? w|found\s*\z'
    not_near: '\bopencv4\b'
    certainty: likely
    message: >-
      The build asks pkg-config for opencv, the name that OpenCV 2 and 3 had. OpenCV 4 installs opencv4.pc, and puts its headers
      in include/opencv4.
    otherwise: >-
      Ask for opencv4 in the Makefile. If pkg-config does not know that either, install OpenCV's development package
      (libopencv-dev), or build OpenCV with OPENCV_GENERATE_PKGCONFIG=ON and add the folder of the .pc file to PKG_CONFIG_PATH.
  - rules: [library-not-linked]
    match: 'ERROR: ([\w.+-]+) (?:[<>=]+ \S+ )?not found using pkg-config'
    near: 'undefined reference to'
    certainty: likely
    message: >-
      {subject} is installed, but configure's test program does not link with it. It needs another library that its .pc file does
      not list, or was built for another version of that library.
    otherwise: >-
      Add the library that has the undefined symbols with --extra-libs, or build {subject} again against it. For static libraries,
      pass --pkg-config-flags=--static.
  - rules: [package-missing]
    match:
      - 'No package \q(?<pc>[\w.+-]+)\q found'
      - 'Package \q(?<pc>[\w.+-]+)\q,? (?:required by \S+ )?not found'
      - 'Package (?<pc>[\w.+-]+) was not found in the pkg-config search path'
      - 'The following required packages were not found: - (?<pc>[\w.+-]+)'
      - 'None of the required \q(?<pc>[\w.+-]+)'
      - '-- (?:No p|P)ackage \q(?<pc>[\w.+-]+)\q[^\n]* found CMake Error at \S+ \(message\): \KA required package'
      - 'ERROR: Dependency \q(?<pc>[\w.+-]+)\q not found'
      - 'ERROR: (?<pc>[\w.+-]+) (?:[<>=]+ \S+ )?not found using pkg-config'
      - 'Package requirements \((?<pc>[\w.+-]+)(?: [<>=]+ [\d.]+)?\) were not met'
      - 'Project ERROR: (?<pc>[\w.+-]+) development package not found'
      - 'The compilation of conf-\S+ failed at \q(?:\S*/)?pkg-?conf(?:ig)? (?:--[\w=.-]+ )*(?<pc>\w[\w.+-]*)'
    near:
      - '\b[Ee]rror\b|ERROR|required packages? w|None of the required|\wError: [^\n]{0,20}pkg-config'
      - '(?:found|required version is [^\n]+|but version of [^\n]+|satisfied)\s*\z|\q found Traceback \(most'
    general: true
    message: pkg-config did not find {subject}, or not in the required version.
    otherwise: Install its development package, or add the folder with its .pc file to PKG_CONFIG_PATH.
  - rules: [package-missing]
    match: 'A required package was not found'
    general: true
    message: pkg-config did not find a module that the project requires. The line 'Checking for module' above names it.
    otherwise: Install its development package, or add the folder with its .pc file to PKG_CONFIG_PATH.
  - rules: [package-incomplete]
    match: 'but it set (?<package>\w+)_FOUND to FALSE'
    certainty: likely
    general: true
    message: >-
      {subject} is installed, but its configuration file reports it unusable. Most likely a requested component or one of
      its own dependencies is missing.
    otherwise: Install what the reason in the message names, or set {subject}_DIR to a complete installation.
  - rules: [cmake-too-old-for-project]
    match: 'dependent target \qPython\d?::SABIModule\q is not defined'
    certainty: likely
    message: >-
      The extension uses Python's stable ABI, which CMake knows since 3.26. Most likely this CMake is older; otherwise the script
      has not asked for Development.SABIModule.
    otherwise: Install a newer CMake, and check that it is the first on PATH.
  - rules: [tool-version]
    match: 'By not providing \qFind(PythonLibs|PythonInterp)\.cmake'
    certainty: likely
    general: true
    message: The project uses the old module Find{subject}, which CMake 3.27 and later withholds under policy CMP0148.
    otherwise: Use an older CMake (`pip install 'cmake<3.27'`), or a newer release of the project.
  - rules: [package-missing]
    match:
      - 'By not providing \qFind(?<package>[\w+-]+(?:\.\w+)*)\.cmake\q'
      - 'Could not find a (?:package )?configuration file (?:provided by|for package) \q?(?<package>[\w+-]+(?:\.\w+)*)'
      - 'Could not find module Find(?<package>[\w+-]+(?:\.\w+)*)\.cmake or a configuration'
      - 'Add the installation prefix of \q(?<package>[\w+-]+(?:\.\w+)*)\q'
      - 'No \qFind(?<package>[\w+-]+(?:\.\w+)*)\.cmake\q found in CMAKE_MODULE_PATH'
      - '^\h*(?<package>[\w+-]+)Config\.cmake\n\h*[\w+-]+-config\.cmake$'
      - 'By not providing &quot;Find(?<package>[\w+-]+)\.cmake'
    general: true
    options: ["{subject}_DIR"]
    message: >-
      CMake did not find the package {subject}. It is not installed with its development files, or lies in a prefix that
      CMake does not search.
    otherwise: Install it, add its prefix to CMAKE_PREFIX_PATH, or set {subject}_DIR to the folder with its Config.cmake file.
  - rules: [program-missing]
    match:
      - 'Could NOT find (?<package>\w+) \(missing: \w+_EXECUTABLE\b'
      - 'Could not find \w+_(?:EXECUTABLE|EXE|PROGRAM|BIN|COMMAND|COMPILER) using the following names: (?<program>[\w.+-]+)'
      - 'ERROR: Program \q(?<program>[^\s'']+)[^\n]*\q not found'
      - 'ERROR: Program\(s\) \[\q(?<program>[\w.+-]+)'
    general: true
    message: The project needs the program {subject}, which is not on PATH.
    otherwise: Install it, or switch off the part of the project that needs it.
  - rules: [program-missing]
    match: 'Could NOT find PkgConfig[^\n]*\n(?:[^\n]*\n){0,2}?\h*CMake Error at [^\n]*\s+\KCould NOT find (\w+)'
    certainty: likely
    message: >-
      CMake did not find {subject}, just after it did not find pkg-config. Most likely the search for it relies on pkg-config;
      otherwise its development files are missing too.
    otherwise: >-
      Install pkg-config or pkgconf, or add it to the recipe's build dependencies, and configure again. Or set the variables
      that the message lists.
  - rules: [package-missing]
    match:
      - 'Could NOT find (?<package>[\w+-]+(?:\.\w+)*)'
      - '\(message\): \K[^\n(]{0,80}\(missing: (?<package>[A-Za-z0-9]+)_(?:INCLUDE|LIBRAR|ROOT|DIR)'
    general: true
    message: >-
      CMake did not find {subject}, or not all of it. Its development files are not installed, or lie in a prefix that CMake
      does not search.
    otherwise: Install them, or add the prefix to CMAKE_PREFIX_PATH, or switch off the part of the project that needs it.
  - rules: [library-missing]
    match:
      - 'Could not find \w+ using the following names: (?<library>[\w.+/-]+)'
      - 'Could not find \w+ using the following files: (?<header>[\w.+/-]+)'
    general: true
    message: The project requires {subject}, which is in none of the folders that CMake searches.
    otherwise: Install it with its headers, or add its prefix to CMAKE_PREFIX_PATH.
  - rules: [link-library-missing]
    match: 'but they are set to NOTFOUND\.[^:]{0,140}: ((?:PYTHON|Python3?)_(?:LIBRAR|INCLUDE)\w+)'
    general: true
    options: ["{subject}"]
    certainty: likely
    message: >-
      CMake's search for {subject} found nothing. Python's development files are not installed for this version, or this Python
      has no shared library.
    otherwise: "Install python3-dev or python3-devel, or set {subject} to the full path in the environment that you build for."
  - rules: [package-missing]
    match:
      - 'but they are set to NOTFOUND\.[^:]{0,140}: (\w+)'
      - '^\h*(\w+)(?: \(ADVANCED\))?\n\h*(?:linked by target \q|used as include directory in directory)'
    general: true
    options: ["{subject}"]
    message: >-
      The search for {subject} found nothing, and the project uses the result. The library or its development files are not
      installed, lie where CMake does not search, or are gone from the installed release of their SDK.
    otherwise: >-
      Install them, set {subject} to the full path, or switch off the part that needs it. If the SDK has dropped the library, use
      the SDK release that the project names, or a newer revision of the project.
  - rules: [package-missing]
    match: 'but they are set to NOTFOUND(?![^:]{0,140}: \w)'
    general: true
    message: >-
      A search for a library or its headers found nothing, and the project uses the result. The lines below this one name
      the variables.
    otherwise: Install those libraries' development files, or set the variables to their full paths.
  - rules: [package-missing]
    match: '(?:links to target \q|links to: |contains: )(?<subject>Threads|OpenMP|MPI)::\w+\q? but the target was not found'
    certainty: likely
    general: true
    message: >-
      A target of {subject} is used, and its package was not loaded in that folder. Most likely a dependency links it and does not
      search for it. Otherwise the search failed, or CMake is too old to have this target.
    otherwise: >-
      Add find_package({subject} REQUIRED) before the dependency is loaded, with C and CXX enabled, or use
      a newer CMake.
  - rules: [package-version]
    match: '(?:links to target \q|links to: |contains: )(absl::\w+)\q? but the target was not found'
    certainty: likely
    general: true
    message: >-
      The Abseil that CMake has loaded lacks {subject}. Most likely it is older than the one that protobuf or gRPC was built with:
      a distribution's, conda's or a bundled one came first.
    otherwise: Set absl_DIR to the Abseil that belongs to that protobuf, or use the bundled copies of both, in an empty folder.
  - rules: [package-missing]
    match:
      - 'links to target \q(?<package>[\w+-]+)::(?<detail>[^"]+)\q but the target was not found'
      - '(?:links to|link interface of target \S+ contains): (?<package>[\w+-]+)::(?<detail>\S+) but the target was not found'
      - 'Target \q(?<package>[\w+-]+)::(?<detail>[^"]+)\q not found'
      - 'No target \q(?<package>[\w+-]+)::(?<detail>[^"]+)\q'
    certainty: likely
    general: true
    message: >-
      The build uses {subject}::{detail}, which nothing defined. {subject} was not found, was built without that optional part or
      is of a version without this target; or CMake is too old to define it, or no script calls find_package for it.
    otherwise: >-
      Look for {subject} earlier in the output. Install the version that the project expects, built with that part switched on. Or
      try a newer CMake, or add the find_package.
  - rules: [link-library-missing]
    match: 'ERROR: C(?:\+\+)? (?:shared or static|shared|static) library \q(?<library>[\w.+-]+)\q not found'
    message: Meson did not find the library {subject}.
    otherwise: Install its development package, or add its folder to LIBRARY_PATH.

  # Checks that projects word themselves
  - rules: [options-conflict]
    match: 'GGML_BACKEND_DL requires BUILD_SHARED_LIBS'
    message: GGML_BACKEND_DL makes the back ends loadable libraries, which a static build cannot have.
    otherwise: Set BUILD_SHARED_LIBS=ON, or GGML_BACKEND_DL=OFF.
    fixes: [{option: BUILD_SHARED_LIBS, set: "ON"}]
  - rules: [options-conflict]
    match:
      - '(?<subject>(?:LLAMA|WHISPER)_\w+) is deprecated(?: and will be removed in the future\.|,) [Uu]se (?<detail>GGML_\w+)'
    options: ["{subject}"]
    message: The option {subject} has been renamed to {detail}, and the project refuses the old name.
    otherwise: Set {detail} instead, and remove {subject} from the command, CMAKE_ARGS and the cache.
    fixes: [{changes: [{option: "{subject}", unset: true}, {option: "{detail}:BOOL", set: "ON"}]}]
  - rules: [package-incomplete]
    match:
      - >-
        \((?i:message)\): \K(?:The |Your |installed )*{{not-a-filler}}{{package}}(?!_) (?:library )?(?:(?:must|needs to|has to)
        be|(?:was|is) not) (?:buil[dt]|compiled|configured) (?:with|in)\b(?! (?:GCC|[Cc]lang))
      - '\((?i:message)\): \K(?:The |Your |installed )*{{not-a-filler}}{{package}}(?!_) (?:was|is) (?:built|compiled) without'
      - '^\h*(?<package>\w+) must be buil[dt] (?:with|in) [^\n]{1,40} for [\w+]+\h*$'
    certainty: likely
    general: true
    message: >-
      The {subject} that CMake found lacks a part that the project needs. It was built without that part, is of another
      version, or was found in its build folder instead of where it is installed.
    otherwise: >-
      Build the version of {subject} that the project names with that part, install it, and set {subject}_DIR to the
      installed copy.
  - rules: [options-conflict]
    match:
      - 'Both CUDA and ROCm are enabled and found'
      - 'simultaneously building with CUDA and ROCM'
      - 'ROCM does not support build with CUDA'
    message: CUDA and ROCm are both switched on or found, and the project builds for only one of them.
    otherwise: "Switch one off: USE_ROCM=0 or USE_CUDA=0 in PyTorch."
  - rules: [options-conflict]
    match: 'can not be used in a basic minimal build'
    message: An execution provider that is switched on needs more than onnxruntime's basic minimal build has.
    otherwise: Pass `--minimal_build extended`, or leave that provider out.
  - rules: [options-conflict]
    match: 'CMAKE_(\w+)_COMPILER_LAUNCHER already defined'
    message: A compiler launcher is set, and the project's own ccache option wants to set one too.
    otherwise: Switch that option off (USE_CCACHE in TVM), or unset CMAKE_{subject}_COMPILER_LAUNCHER.
  - rules: [package-missing]
    match: 'Building with MKL requires Intel OpenMP|Intel OpenMP runtime libiomp5 not found'
    message: The build uses Intel's OpenMP runtime, and libiomp5 is not chosen or was not found.
    otherwise: Install it with oneAPI's MKL and source setvars.sh. Or, in CTranslate2, set OPENMP_RUNTIME=COMP and WITH_MKL=OFF.
  - rules: [program-missing]
    match: 'some tools need to be available to run on the host|Please specify TFLITE_HOST_TOOLS_DIR'
    options: [TFLITE_HOST_TOOLS_DIR]
    message: A cross build of TensorFlow Lite runs flatc on the build machine, and has none for it.
    otherwise: Build tensorflow/lite/tools/cmake/native_tools/flatbuffers natively, and set TFLITE_HOST_TOOLS_DIR to that build.
  - rules: [package-version]
    match: 'FFMPEG: (?:Can.t build test code|test check build log)'
    certainty: likely
    options: [WITH_FFMPEG]
    message: >-
      OpenCV found FFmpeg, but a test program does not build with it. It is of a version that this OpenCV does not support,
      or is static and lacks its dependencies.
    otherwise: Read the test's log, and use a shared FFmpeg of OpenCV's time, or set WITH_FFMPEG=OFF.
  - rules: [package-missing]
    match: 'DNN: [\w\x20]+ (?:requires|is not supported without enabled) \q?(?<package>CUDA|cuBLAS|flatbuffers|nGraph)'
    general: true
    message: A back end of OpenCV's dnn module needs {subject}, which is switched off or was not found.
    otherwise: >-
      Switch it on and see why the search failed earlier in the output, or switch off the back end (OPENCV_DNN_CUDA for
      CUDA).
  - rules: [python-package-missing]
    match: 'Failed to determine torch nvcc compiler flags'
    certainty: likely
    general: true
    message: >-
      vLLM asks the build's torch for its nvcc flags, and that call failed. Most likely torch does not import, or is of
      another version than vLLM pins.
    otherwise: Try `python -c 'import torch.utils.cpp_extension'`, and install the torch from vLLM's build requirements.
  - rules: [package-missing]
    match: 'Can.t find CUDA or HIP installation'
    certainty: likely
    message: >-
      vLLM's configure found neither CUDA nor ROCm. It takes them from torch, so the torch in the build is a CPU one, or the
      toolkit was not found.
    otherwise: >-
      Install a torch for your GPU, set CUDA_HOME or ROCM_PATH, and build with --no-build-isolation. For a CPU build, set
      VLLM_TARGET_DEVICE=cpu.
  - rules: [package-missing]
    match:
      - 'Neither the NDK or a standalone toolchain was found'
      - 'Android: The NDK root directory specified by \S+ \S+ does not exist'
    message: CMake builds for Android, and did not find the NDK.
    otherwise: >-
      Set ANDROID_NDK to it, or use its build/cmake/android.toolchain.cmake. In Termux, use Termux's own cmake package and
      not pip's.
  - rules: [path-unfit]
    match:
      - >-
        {{says}}(?:[^\n]|\n(?=\h+\S)){0,30}?\b(?<subject>{{option}})\q? (?:environment variable |CMake variable |variable )?(?:is
        set to|set to|points to|entry) (?:[^\n]|\n(?=\h+\S)){0,160}?(?:does not exist|doesn.t exist|non-?existent)
    general: true
    options: ["{subject}"]
    message: "{subject} names a path that does not exist."
    otherwise: Correct {subject} or unset it, in the environment and in CMake's cache.
  - rules: [options-conflict]
    match:
      - '{{says}}(?:The option |Option )?\q?({{option}})\q? (?:option )?(?:is|has been|was) (?:removed|deprecated|no longer)'
    general: true
    options: ["{subject}"]
    message: The project no longer accepts the option {subject}.
    otherwise: >-
      Remove it from the command, the environment and CMake's cache (`cmake -U {subject}`), and see the message for its
      successor.
  - rules: [platform-unsupported]
    match: 'vLLM CPU backend requires AVX'
    message: >-
      vLLM builds its CPU back end for the features in /proc/cpuinfo, and this processor has none of the sets that it
      supports.
    otherwise: >-
      Build on a machine with AVX2 or AVX-512, or let the virtual machine show them. If you meant a GPU build, check
      VLLM_TARGET_DEVICE.
  - rules: [options-conflict]
    match:
      - >-
        \((?i:message)\): \K[^\n]{0,30}?\b(?<subject>{{option}})\q? (?:option )?(?:requires|needs|depends on) (?:that
        |-D)?\q?(?<detail>{{option}})\b
      - >-
        \((?i:message)\): \K[^\n]{0,30}?\b(?<subject>{{option}})\q? (?:must be enabled with|can only be \w+ (?:when|with|if))
        \q?(?<detail>{{option}})\b
      - '\((?i:message)\): \K(?<detail>{{option}}) (?:is )?required for (?<subject>{{option}})\b'
      - '\((?i:message)\): \K[^\n]{0,30}?-D(?<detail>{{option}})=ON to enable (?<subject>{{option}})\b'
      - >-
        \((?i:message)\): \K(?:[^\n]|\n(?=\h+\S)){0,30}?\b(?<subject>{{option}})=\w+ (?:requires|needs) (?:-D)?(?<detail>{{option}})
      - >-
        \((?i:message)\): \K(?:[^\n]|\n(?=\h+\S)){0,30}?\b(?<detail>{{option}})(?:=\w+)?\q? must be \w+ (?:if|when|for)
        (?<subject>{{option}})
    general: true
    options: ["{subject}", "{detail}"]
    message: The option {subject} needs {detail}, when it is set as it is now.
    otherwise: Set {detail} as the message asks, or change {subject}.
  - rules: [options-conflict]
    match:
      - >-
        \((?i:message)\): \K[^\n]{0,30}?\b(?<subject>{{option}})\q? (?:is (?:not |in)compatible with|conflicts with|must be disabled
        for) \q?(?<detail>{{option}})
      - >-
        \((?i:message)\): \K[^\n]{0,30}?\b(?<subject>{{option}})\q? cannot be (?:used|enabled|combined) (?:together )?with
        \q?(?<detail>{{option}})
      - >-
        \((?i:message)\): \K[^\n]{0,30}?\b(?<subject>{{option}})\q? and \q?(?<detail>{{option}})\q? (?:are mutually|are
        incompatible|can(?:not|.t))
      - '\((?i:message)\): \KCan(?:not|.t) (?:use|enable|set) both \q?(?<subject>{{option}})\q? and \q?(?<detail>{{option}})'
      - >-
        \((?i:message)\): \K(?:[^\n]|\n(?=\h+\S)){0,30}?\b(?<subject>{{option}})(?:=\w+)?\q? (?:is )?(?:incompatible|not supported)
        with (?:-D)?(?<detail>{{option}})
      - '\((?i:message)\): \KOnly one of \q?(?<subject>{{option}})\q?(?:,| and| or) \q?(?<detail>{{option}})'
    general: true
    options: ["{subject}", "{detail}"]
    message: The project does not allow {subject} together with {detail}.
    otherwise: Switch one of them off. The cache keeps an option until it is set again.
  - rules: [platform-unsupported]
    match:
      - '{{says-somewhere}}(?i:not available (?:on|for) (?:the |your )?(?:current|this|your) (?:platform|system|OS))'
      - >-
        {{says-somewhere}}(?i:no (?:pre-?built|pre-?compiled) |(?:pre-?built|pre-?compiled) (?:\S+ ){1,4}(?:not |only
        |un)(?:available|supported))
    general: true
    certainty: likely
    message: The project downloads a prebuilt dependency, and has none for this distribution, release or processor.
    otherwise: >-
      Switch off that component, set the option to build it from source or to use an installed copy, or build in a container of
      a supported system.
  - rules: [script-failed]
    match: '{{says}}[^\n]{0,80}?(-m(?:arch|cpu|tune)=)\.?\h*$'
    general: true
    certainty: likely
    message: >-
      The flag {subject} has no value. The script's variable for it is empty, most likely because this release does not set it
      for this processor.
    otherwise: Set the variable on the line that the error names (to armv8-a on 64-bit Arm), or use a newer release.
  - rules: [platform-unsupported]
    match:
      - >-
        {{says}}(?:Unrecognized|Unknown|Unsupported) (?:CMAKE_SYSTEM_(?:PROCESSOR|NAME)|(?:\w+
        ){0,2}(?:[Aa]rchitecture|[Pp]rocessor|[Pp]latform|OS)\b)
      - '{{says}}CMAKE_SYSTEM_PROCESSOR (?:is )?not (?:defined|set)'
      - '{{says}}[^\n]{0,60}?(?:[Pp]latform|[Aa]rchitecture|32-bit\b[^\n]{0,20}?) (?:is |are )?not supported'
      - '{{says}}[^\n]{0,60}?(?:only (?:supported|available|works) on|supports x86-64 and arm64 but not|supports only Linux)'
      - 'supports 64[-\s]bit platforms only'
      - '{{says}}[^\n]{0,40}?(?:requires|must use|only supports) (?:an? )?64-?\s?bit'
      - '(?<=:\s)Unknown (?:machine type|architecture|host CPU)\b'
      - >-
        \((?i:message)\): \K(?:[^\n]|\n(?=\h+\S)){0,50}?(?:not supported on (?:32-bit|this (?:platform|arch))|unknown platform,
        need)
      - >-
        \((?i:message)\): \K(?:[^\n]|\n(?=\h+\S)){0,40}?(?:CMAKE_SYSTEM_PROCESSOR|[Pp]rocessor|[Aa]rchitecture)(?: value)?
        \q[\w-]*\q is not (?:recognized|supported)
      - '\((?i:message)\): \K(?:x64|x86[-_]64|64-bit) (?:\w+ ){1,2}is required'
      - '\((?i:message)\): \K(?:[^\n]|\n(?=\h+\S)){0,30}?32-bit (?:\w+ )?(?:is|are) unsupported'
    not_near: 'CUDA [Aa]rch|(?i:gpu arch)'
    certainty: likely
    general: true
    message: >-
      The project, or a library that it bundles, has no support for this processor or system (a 32-bit one, say), or does
      not know it by this name.
    otherwise: >-
      Switch off the component whose script printed this. In a cross build, set CMAKE_SYSTEM_PROCESSOR to the name that
      `uname -m` prints on the target.
  - rules: [wrong-compiler]
    match:
      - '\((?i:message)\): \K[^\n]{0,50}?(?:[Uu]nsupported|[Uu]nknown) (?:C\+\+ |CXX |C )?[Cc]ompiler'
      - >-
        \((?i:message)\): \K[^\n]{0,60}?(?:must be (?:used|built|compiled) with|is only available for|can only be built with)
        (?:GCC|[Cc]lang)
    certainty: likely
    general: true
    message: The project does not support this compiler, or CMake could not identify it.
    otherwise: Set {build.compiler} to a recent GCC or Clang, as the message asks, in an empty build folder.
  - rules: [options-conflict]
    match:
      - '\((?i:message)\): \K(?:Invalid|Unknown|Unrecognized|Unsupported) (?:value (?:for|of) )?\q?({{option}}|BLAS)\b'
      - '\((?i:message)\): \K[^\n]{0,20}?\b({{option}})\q? (?:must be one of|should be one of|is not a valid|has an invalid)'
      - '\((?i:message)\): \KInvalid option: ({{option}})='
      - '\((?i:message)\): \K({{option}}) \S+ (?:is not supported|does not support), the support'
    general: true
    options: ["{subject}"]
    message: The project does not accept the value of {subject}.
    otherwise: Set it to one of the values that the message or the project's manual lists. Case matters.
  - rules: [options-conflict]
    match:
      - 'isn.t a known? project'
      - 'The target \q\S+ (?:does not exist|is experimental and must be passed|is not a core tier target)'
      - 'LLVM_ENABLE_PROJECTS requests \S+ but directory not found'
    near: 'LLVM|llvm|CMake Error'
    options: [LLVM_ENABLE_PROJECTS, LLVM_TARGETS_TO_BUILD]
    message: LLVM_ENABLE_PROJECTS or LLVM_TARGETS_TO_BUILD has a name that this LLVM does not have in that list.
    otherwise: >-
      Check the spelling and case, and separate the names with semicolons inside quotes. Experimental targets belong in
      LLVM_EXPERIMENTAL_TARGETS_TO_BUILD.
  - rules: [options-conflict]
    match:
      - >-
        \((?i:message)\): \K(?:Invalid|Unknown|Unsupported|Unrecognized)
        ((?:\w+\h){1,2}(?:runtime|flavor|backend|device|ABI|library type|build type))\b
    general: true
    message: The option that chooses the {subject} has a value that this release does not know.
    otherwise: Set it to one of the values in the project's manual. Case matters, and an environment variable may have set it.
  - rules: [options-conflict]
    match:
      - '\((?i:message)\): \K(?:[^\n]|\n(?=\h+\S)){0,60}?requires (\w+_[A-Z0-9_]*[A-Z0-9]) to be (?:enabled|set|ON)'
      - '\((?i:message)\): \K[Yy]ou must (?:set|enable) ({{option}})'
    general: true
    options: ["{subject}"]
    message: A part of the project that is switched on needs {subject}.
    otherwise: Set {subject}, or switch that part off.
  - rules: [options-conflict]
    match: 'No build type selected\. You need to pass'
    message: LLVM has no default build type.
    otherwise: Set CMAKE_BUILD_TYPE, for example to Release.
    fixes: [{option: CMAKE_BUILD_TYPE, set: Release}]
  - rules: [package-missing]
    match:
      - >-
        {{says}}[^\n]{0,40}?\b(?!CMAKE_)({{option}})\q? (?:environment variable |variable |env )?(?:is not (?:set|defined)|not
        (?:set|defined)|must be (?:set|defined|specified)|required)
      - >-
        {{says}}[^\n]{0,80}?(?:[Pp]lease (?:set|define|specify)|Make sure|Can.t find) (?:the )?(?:environment variable |variable
        )?(?:-D)?\q?({{option}})\b
      - '{{says}}(?:Missing|Define|Specify) \q?(?!CMAKE_)({{option}})\b'
      - '{{says}}\q?({{option}})\q? (?:option )?is (?:mandatory|required\.)'
    certainty: likely
    general: true
    options: ["{subject}"]
    message: >-
      The project needs {subject}, which is not set or leads to nothing. Such a variable usually says where an SDK or a
      library is installed.
    otherwise: Set {subject} as the message asks, or source the SDK's environment script, and configure again.
  - rules: [header-missing]
    match:
      - 'ERROR: C(?:\+\+)? header \q(?<header>[\w./+-]+)\q not (?:found|usable)'
      - >-
        {{says}}(?:(?:[Cc]an(?:not|.t)|[Cc]ould not|[Uu]nable to) find (?:the )?(?:header )?(?:file
        )?)[<"]?(?<header>[\w./+-]+\.h(?:pp)?)\b
      - '{{says}}<?(?<header>[\w./+-]+\.h(?:pp)?)>? (?:header )?(?:is |was )?(?:missing|not found)'
      - '{{says}}(?:\w+ )?(?<header>[\w./+-]+\.h(?:pp)?) (?:not found|could(?: not|n.?t) be found)'
      - '{{says}}(?:[^\n]|\n(?=\h+\S)){0,50}?\bbut (?<header>[\w./+-]+\.h(?:pp)?) (?:is |was )?(?:missing|not found)'
    general: true
    message: The project's check did not find the header {subject}.
    otherwise: Install the development package that has it, or add its prefix to {build.search_path}.
  - rules: [python-package-missing]
    match:
      - '{{says}}[Pp]ython\d? (?:module|package) \q?(?<module>\w+)\q? (?:is |was )?(?:required|not found|not installed|missing)'
      - >-
        {{says}}(?:[Uu]nable to|[Ff]ailed to|[Cc]annot|[Cc]ould not) (?:import|find (?:the )?[Pp]ython\d? (?:module|package))
        \q?(?<module>\w+)
    general: true
    message: The Python that the build chose could not import {subject}.
    otherwise: Install it for that Python, or set Python_EXECUTABLE to one that has it. Under pip, add --no-build-isolation.
  - rules: [version-unknown]
    match:
      - >-
        {{says}}[^\n]{0,40}?(?:git describe failed|(?:[Ff]ailed|[Uu]nable) to (?:get|determine) (?:the )?(?:git version|version from
        git))
      - 'VERSION \q[^\n"]*\q format invalid'
      - 'No VERSION specified for WRITE_BASIC_CONFIG_VERSION_FILE'
    certainty: likely
    general: true
    message: >-
      The project could not work out its own version. Most likely it asks git, and the source is an archive, a shallow clone, or
      at a tag whose form the script cannot parse. Or a subfolder was configured instead of the top folder, which sets it.
    otherwise: >-
      Configure the top folder of a git clone, after `git fetch --tags --unshallow`, and compare `git describe` with what the
      script expects.
  - rules: [compiler-too-old]
    match:
      - '{{says}}[^\n]{0,40}?(?:[Cc]ompiler|GCC|[Cc]lang)(?: version)?(?: [\d.]+)? (?:is )?too (?:old|low)'
      - '{{says}}[Cc]ompiler version must be'
      - '{{says}}[^\n]{0,40}?[Cc]ompiler (?:with|(?:does not|doesn.t|must) support) (?:AVX|SSE|NEON|SVE|AMX|F16C|FMA)'
      - >-
        {{says}}(?:[^\n]|\n(?=\h+\S)){0,40}?(?:[Cc]ompiler (?:does not|doesn.t) (?:support|accept)|[Ff]ailed to compile with)
        \q?-[fm]\w
      - '{{says}}\q?-[fm][\w=+.-]+\q? is not supported by (?:the|your|this) compiler'
    certainty: likely
    general: true
    message: >-
      The compiler failed the project's check of its version or of an instruction set. Most likely it is too old; otherwise
      it is for another processor, or a flag breaks the test.
    otherwise: Set {build.compiler} to a newer compiler in an empty build folder, or switch off the part that needs it.
  - rules: [package-version]
    match:
      - >-
        {{says}}(?:The |Your |Found |Detected |[Ii]nstalled )*(?!(?i:cmake|version|the)\b)(?<package>[A-Za-z][\w+-]*) (?:version
        )?(?:\(?v?\d[\w.]*\)? )?(?:is )?too (?:old|low|new)
      - '{{says}}Unsupported (?<package>[A-Za-z][\w+-]*) version'
      - '{{says}}Found {{not-a-filler}}{{package}}(?!_),? but (?:it|its version) is too (?:old|low|new)'
      - '{{says}}(?:Incompatible|Wrong) {{not-a-filler}}{{package}}(?!_) version'
      - '{{says}}(?:[^\n]|\n(?=\h+\S)){0,60}?not supported (?:for|with|by) this {{not-a-filler}}{{package}}(?!_) version'
    general: true
    message: >-
      The project does not accept the version of {subject} that the build found. With several installed, the search may have
      taken the distribution's.
    otherwise: Install a version that fits, put it first on PATH and in {build.search_path}, and configure an empty folder.
  - rules: [command-wrong]
    match:
      - 'configure: error: (?:unrecognized options?|invalid (?:variable|feature|package) name): \q?\s?([^\s\x27]+)'
      - 'ERROR: Unknown options?: \q?([\w:.-]+)'
      - 'Unknown option \q(--[^\s"]+)\q\. See \S*configure --help'
    message: >-
      This script does not know the option {subject}. It is mistyped, has been renamed or removed in this release, or belongs to
      another of the project's build scripts.
    otherwise: Compare it with `./configure --help` or `meson configure`, and see which command the manual gives it to.
  - rules: [options-conflict]
    match: '\b(\w+) is (?:gpl|nonfree|version3) and --enable-(?<detail>\w+) is not specified'
    message: FFmpeg builds {subject} only under other licence terms than its default.
    otherwise: Add --enable-{detail} if those terms suit you, or leave it out.
  - rules: [stale-folder]
    match:
      - 'configure: error: source directory already configured'
      - >-
        configure: error: (?:\q\w+\q (?:has changed since|was (?:not )?set[^\n]* in) the previous run|changes in the environment
        can)
    message: An earlier configure with other settings has left its results here.
    otherwise: Run `make distclean` in the source, delete config.cache, and configure again.
  - rules: [not-configured]
    match:
      - 'configure: error: cannot find (?:install-sh|required auxiliary files)'
      - 'config\.status: error: cannot find input file'
      - 'libtool: Version mismatch error'
      - 'error: required file \q\S*(?:ltmain\.sh|config\.\w+|compile|missing|install-sh|depcomp)\q not found'
      - 'configure: error: (?:cannot run \S+ \S*config\.sub|\S+ \S*config\.sub \S+ failed)'
    message: The files that the autotools generate are missing, or come from another version of those tools.
    otherwise: Install autoconf, automake and libtool, and run `autoreconf -fi` or the project's autogen.sh.
  - rules: [program-missing]
    match: 'Something went wrong bootstrapping makefile fragments'
    certainty: likely
    about: {program: make}
    message: configure could not run GNU make. Most likely make is not installed.
    otherwise: Install make, or pass --disable-dependency-tracking.
  - rules: [package-incomplete]
    match: 'checking for (?<subject>\w+) in -l(?<detail>[\w+-]+)\.\.\. no\n\h*\Kconfigure: error: '
    certainty: likely
    message: >-
      configure could not link a test of {subject} with -l{detail}. That library is not installed or not searched, is of a version
      without the function, or lacks its own dependencies; or the compiler, such as g++, is missing.
    otherwise: >-
      config.log has the error. Install the development package and the compilers, or add -L and the dependencies to LDFLAGS and
      LIBS.
  - rules: [program-missing]
    match:
      - >-
        configure: error: [Nn]o (?:usable|acceptable|suitable|working) (?!C )(?<program>[\w+-]+) (?:compiler )?(?:could be
        )?(?:found )?in \$PATH
      - 'critical programs are missing or too old: (?<program>[\w+-]+)'
    certainty: likely
    general: true
    message: configure needs the program {subject}, and PATH has none that is new enough and works.
    otherwise: Install it, and configure again.
  - rules: [compiler-too-new]
    match: 'will not compile files that call the same routine with arguments of different'
    message: gfortran 10 and later refuse the mismatched arguments that MPI code has.
    otherwise: Configure with FFLAGS=-fallow-argument-mismatch and FCFLAGS=-fallow-argument-mismatch.
  - rules: [command-wrong]
    match:
      - '{{says-somewhere}}(?i:(?:should not|do not|don.t|must not) (?:be )?(?:run|build) [\w\x20]{0,20}?as root)'
    certainty: likely
    general: true
    message: The script refuses to run as root, which is the usual user in a container.
    otherwise: Build as an ordinary user. For GNU configure scripts, FORCE_UNSAFE_CONFIGURE=1 lifts the check.
  - rules: [command-wrong]
    match:
      - 'expected an absolute directory name for (--\w+)'
      - 'ERROR: (prefix) value \S+ must be an absolute path'
    certainty: likely
    general: true
    message: >-
      {subject} was given a relative path, an empty one, or a ~ that the shell did not expand.
    otherwise: Give a full path, with $HOME instead of ~.
  - rules: [options-conflict]
    match: 'but (CMAKE_DISABLE_FIND_PACKAGE_\w+) is enabled'
    options: ["{subject}"]
    general: true
    message: >-
      {subject} hides a package that a part of the project requires.
    otherwise: Unset it, or switch that part off.
  - rules: [link-library-missing]
    match:
      - '{{says}}(?:Could not find |Cannot find )?(?<library>lib[\w+-]+)\.(?:la|so|a)\b[\d.]* (?:was |is )?(?:not found|missing)'
    certainty: likely
    general: true
    message: >-
      The project's check did not find {subject}. It is not installed or not searched, or the installed version no longer
      has a library of that name.
    otherwise: Add its folder to {build.link_flags} with -L, or install the version that the project was written for.
  - rules: [package-missing]
    match:
      - >-
        {{says}}(?:[\w.-]+:? )?(?:[Cc]an(?:not|.t| not)|[Cc]ould(?: not|n.t)|[Uu]nable to|[Ff]ailed to|[Dd]id not) (?:find|locate)
        (?:or link (?:to |with )?|the |an? |required |library |package |working |suitable |valid |usable
        )*\q?{{not-a-kind}}(?<package>[A-Za-z][\w+-]*)
      - >-
        {{says}}(?:[\w.-]+: |[^\n]{0,60}? but (?:the )?)?(?:Required |The |Command |GNU |system
        )?\q?{{not-a-kind}}(?<package>[A-Za-z][\w+-]*)\q?
        (?:(?:[Ll]ibrary|libraries|headers?|package|SDK|Toolkit|executable|command|development files|support) )?(?:(?:is |was |were
        )?(?:required|requested|enabled),? but (?:it )?)?(?:is |was |were |are )?(?:[Nn]ot [Ff]ound|NOT FOUND|(?:could not|cannot)
        be found|not installed|missing)
      - '{{says}}No (?:suitable |usable |working )?{{not-a-kind}}(?<package>[A-Za-z][\w+-]*) (?:\w+ )?(?:was )?found'
      - '{{says}}{{not-a-kind}}(?<package>[A-Za-z][\w+-]*) is required(?: (?:to|for|by|when)\b|\.?\h*$)'
      - '{{says}}(?:Please|You (?:need to|must)) install (?:the )?{{not-a-kind}}(?<package>[A-Za-z][\w+-]*)'
      - '^\h*ERROR: (?<package>lib\w+|gnutls|openssl) not found\h*$'
      - 'requested, but not all dependencies are satisfied: (?<package>\w+)'
      - >-
        {{says}}(?:(?i:error|fatal)[:!] )?(?:Dependency |Required (?:package |library |dependency
        )?)?\q?{{not-a-filler-or-kind}}{{package}}(?!_)\q? (?:and \w+
        )?(?:(?i:include|library|libraries|libs?|headers?|directory|dir|path|source|sources|development|dev|files|package|runtime|executable|binary|program|installation|toolkit|sdk|or)
        ){0,4}(?:(?:is|was|were|are) )?(?:not (?:found|installed|available|present|detected|(?:in|on) (?:the |your
        )?\$?PATH)|missing|(?:could not|couldn.?t|cannot|can.t) be (?:found|located))
      - >-
        {{says}}(?:[^\n]|\n(?=\h+\S)){0,80}?(?:\bbut|[:,]) (?:the )?\q?{{not-a-filler-or-kind}}{{package}}(?!_)\q?
        (?:(?i:include|library|libraries|libs?|headers?|directory|dir|path|source|sources|development|dev|files|package|runtime|executable|binary|program|installation|toolkit|sdk|or)
        ){0,4}(?:(?:(?:is|was|were|are) )?(?:not (?:found|installed|available|present|detected|(?:in|on) (?:the |your
        )?\$?PATH)|missing|(?:could not|couldn.?t|cannot|can.t) be (?:found|located))|isn.t (?:installed|available))
      - >-
        {{says}}(?:(?i:error|fatal)[:!] )?(?:Not found|Missing (?:required )?(?:dependency|library|package)|Neither):?
        \q?{{not-a-filler-or-kind}}{{package}}(?!_)
      - >-
        {{says}}(?:(?i:error|fatal)[:!] )?(?:Install|You need|(?:This|The) (?:project|package|build) (?:requires|needs)) (?:the
        )?{{not-a-filler-or-kind}}{{package}}(?!_)
      - >-
        {{says}}(?:(?i:error|fatal)[:!] )?{{not-a-filler-or-kind}}{{package}}(?!_)
        (?:(?i:include|library|libraries|libs?|headers?|directory|dir|path|source|sources|development|dev|files|package|runtime|executable|binary|program|installation|toolkit|sdk|or)
        ){0,4}(?:is|are) (?:required|needed)\b
      - >-
        {{says}}(?:(?i:error|fatal)[:!] )?(?:Cannot|Can.t|Could not) find (?:the )?specified
        {{not-a-filler-or-kind}}{{package}}(?!_)
    certainty: likely
    general: true
    message: >-
      The project's own check did not find {subject}, or a part of it. It is not installed with its development files, lies in a
      prefix that is not searched, or is of a version or build that lacks what the check looks for.
    otherwise: Install it, add its prefix to {build.search_path}, or switch off the part of the project that needs it.

  # Scripts that do not suit this CMake or this folder
  - rules: [path-unfit]
    match: '(?:failed to compile regex|Regular expression) \q[^"]*/[^"]*\+\+'
    message: A script uses a path as a regular expression, and the ++ in that path is not valid there.
    otherwise: Move the source and the build folder to a path without + signs.
  - rules: [name-clash]
    match: 'Target \q([^"]+)\q of type (?:EXECUTABLE|UTILITY|MODULE_LIBRARY) may not be linked into'
    certainty: likely
    general: true
    message: >-
      {subject} is linked like a library, but is a program, a plugin or a custom target here. Most likely it shares its name with
      the library that was meant.
    otherwise: Rename that target, or link the library by its full path.
  - rules: [dependency-twice]
    match: 'property of \S+ does not agree with the value of QT_MAJOR_VERSION'
    message: >-
      One target links two major versions of Qt. Usually a dependency such as VTK, PCL or OpenCV was built with the other one.
    otherwise: Build the project with the Qt that its dependencies use.
  - rules: [stale-folder]
    match: 'failed to create symbolic link [^\n]{1,300}(?:\n[^\n]*){0,2}?(?:File exists|existing path cannot be removed)'
    certainty: likely
    general: true
    message: >-
      A file or folder lies where the build wants a link. It is left from an earlier run, or from a copy that turned links into
      folders.
    otherwise: Delete it, and configure again.
  - rules: [package-missing]
    match: 'UNABLE to CONFIGURE with GIVEN OPTIONS[^\n]*\n[-\h]*\n[^\n]*(?:Could not find|did not work|Unable to find|requires)'
    certainty: likely
    general: true
    message: PETSc's configure did not find a package, or could not link it with these compilers.
    otherwise: >-
      Pass --download-NAME so that PETSc builds it (--download-fblaslapack, --download-mpich), or correct --with-NAME-dir.
      configure.log has the error.
  - rules: [dependency-twice]
    match: 'can not be used on an ALIAS target'
    certainty: likely
    message: >-
      A script changes a target that is only an alias here. Most likely the dependency is built as a subproject or is of a
      newer version, where the script expects an installed one.
    otherwise: Use the version of that dependency that the project expects, or switch between its bundled and its installed copy.
  - rules: [source-at-fault]
    match: 'The (?:keyword|plain) signature for target_link_libraries has already been used'
    message: >-
      The scripts link one target both with and without PUBLIC or PRIVATE. Often a helper such as FindCUDA's
      cuda_add_library uses the other form.
    otherwise: Use one form in all the calls that the message lists. For FindCUDA, set CUDA_LINK_LIBRARIES_KEYWORD=PUBLIC.
  - rules: [script-failed]
    match:
      - '(Find\w+) only works if either C or CXX language is enabled'
      - '(Find\w+) requires (?:the C, CXX or Fortran languages|Fortran, C, or C\+\+) to be enabled'
    message: "{subject} ran before a compiler was set up. The search comes before project(), or the project enables no C or C++."
    otherwise: Call find_package after a project() that enables C or CXX, and not from a toolchain file.
  - rules: [script-failed]
    match: 'Error running test executable\.'
    certainty: possible
    general: true
    message: The build runs each test program to list its tests, and this one crashed, timed out or did not load.
    otherwise: >-
      Run the program that the message names by hand. Or switch the tests off, or set
      CMAKE_GTEST_DISCOVER_TESTS_DISCOVERY_MODE=PRE_TEST.

  # Errors that follow from a search that found nothing
  - rules: [package-missing]
    match:
      - >-
        Unknown CMake command
        \q(?<subject>(?:pybind11|nanobind|protobuf_generate|qt\d?|[Pp]ython\d?_add|pkg|swig|catkin|ament|rapids)_?\w*)\q
    certainty: likely
    general: true
    message: >-
      The command {subject} comes with a package that was not found, or is of an older or newer version than this revision of the
      project expects.
    otherwise: >-
      Look for that package earlier in the output. Install or fetch the matching version, or update the project, and configure an
      empty folder.
  - rules: [command-wrong]
    match:
      - >-
        Unknown CMake command
        \q(?<subject>(?i:check_(?:c|cxx|include|function|symbol|library|type)_\w+|FetchContent_\w+|ExternalProject_Add))\q
    certainty: likely
    general: true
    message: >-
      {subject} comes with one of CMake's modules. No script has included that: a subfolder was configured instead of the top
      folder, or the script relies on a dependency to do so. Or CMake is too old; FetchContent_MakeAvailable came with 3.14.
    otherwise: >-
      Configure the project's top folder with a recent CMake, or add the include() that `cmake --help-module-list` has for it.
  - rules: [script-failed]
    match:
      - 'execute_process (?:failed command indexes|error getting child return code|last command failed)'
      - '\((?i:message)\): \K(?:Failed|Unable) to (?:run|execute) \S'
      - '\((?i:message)\): \KPython (?:command|\w+) failed with error code'
    certainty: possible
    general: true
    message: >-
      A program that the configure runs has failed. Usually it is not installed, or it is a script whose Python lacks a
      module.
    otherwise: Open the line that the error names, and run its command by hand.
  - rules: [source-at-fault]
    match:
      - 'The inter-target dependency graph contains the following strongly'
      - 'Maximum recursion depth of \d+ exceeded'
    certainty: possible
    general: true
    message: >-
      The scripts go round in a circle: targets depend on each other, or a file includes itself. Usually an option makes the
      project find itself as a dependency, or two Find modules call each other.
    otherwise: >-
      Read the names in the message, and configure an empty folder with fewer options and without an installed copy of the
      project.
  - rules: [path-unfit]
    match: 'Invalid (?:character escape|escape sequence) \q?\\\w'
    near: 'CMake Error|when parsing string'
    certainty: likely
    message: A value has a backslash that CMake reads as an escape. Most likely it is a Windows path.
    otherwise: Write paths with forward slashes, and under WSL take the Windows folders out of the options and PATH.
  - rules: [command-wrong]
    match: 'Unknown CMake command \q(\w+)\q'
    near: 'No (?:cmake_minimum_required|project\(\)) command is present'
    certainty: likely
    general: true
    message: cmake was run on a subfolder, so the top CMakeLists.txt, which defines {subject}, was never read.
    otherwise: Delete the cache, and configure the project's top folder.
  - rules: [script-failed]
    match: 'Unknown CMake command \q(\w+)\q'
    certainty: possible
    general: true
    message: >-
      Nothing defined the command {subject}. A subfolder was configured instead of the project's top folder, the package or
      submodule that has it is missing, or CMake is too old.
    otherwise: >-
      Configure the top folder with all submodules fetched. If `cmake --help-command {subject}` works in a newer CMake, use
      that.
  - rules: [package-version]
    match: '(?:dependency target|non-existent target|No target) \q((?:MLIR|LLVM|clang)[A-Z]\w+|mlir-\w+|intrinsics_gen)\q'
    general: true
    certainty: likely
    message: >-
      The LLVM or MLIR that CMake found has no target {subject}. Most likely it is another revision than the project pins, since
      such names change often; otherwise it was built without that project or back end.
    otherwise: >-
      Build the LLVM commit that the project names, with its LLVM_ENABLE_PROJECTS and LLVM_TARGETS_TO_BUILD, and point LLVM_DIR
      and MLIR_DIR to it.
  - rules: [script-failed]
    match:
      - 'could not find TARGET ([\w:.+-]*\w)'
      - 'for target \q([^"]+)\q which is not built by this project'
      - 'called with non-existent target \q([^"]+)\q'
      - 'Can not find target to add properties to: (\S+)'
      - 'The dependency target \q([^"]+)\q of target \S+ does not exist'
      - 'given target \q([^"]+)\q which does not exist'
      - 'because target \q([^"]+)\q does not already exist'
      - 'Error evaluating generator expression: \S+ (?:Target|No target) \q([^":]+)\q(?! is not an)'
      - 'Objects of target \q([^"]+)\q referenced but (?:no such target exists|is not)'
      - 'given unknown export \q([^"]+)\q'
      - 'Error evaluating generator expression: \$<TARGET_(?:FILE|LINKER_FILE|OBJECTS|PROPERTY)\w*:([\w:.+-]+)[^\n]*\s*\z'
    certainty: possible
    general: true
    message: >-
      The scripts use the target {subject}, which was never created. A subfolder was configured instead of the top folder, an
      option or a missing dependency has switched it off, its submodule is missing or at another commit, or an installed copy was
      found instead of the bundled one.
    otherwise: >-
      Configure the top folder afresh, after `git submodule update --init --recursive`. Then try without the options that you
      changed, and remove a copy that an earlier install left in /usr/local.
  - rules: [script-failed]
    match:
      - 'Error evaluating generator expression: \$<TARGET_\w+:[,>]'
      - 'expression requires a non-empty (?:valid )?target name'
    general: true
    certainty: likely
    message: >-
      A generator expression names no target, because a variable is empty. Most likely the dependency that sets it was not found, or
      its option is off.
    otherwise: >-
      See which variable the named line uses, and install that dependency or switch its option on. Configure the top folder.
  - rules: [script-failed]
    match: 'Error evaluating generator expression'
    general: true
    certainty: possible
    message: >-
      CMake cannot evaluate a generator expression. This CMake is too old for it or for its use in this place, a variable in it is
      empty or is ON or OFF where 0 or 1 is needed, or a target in it is missing or of another kind.
    otherwise: Try a newer CMake. Otherwise see which variables the named line uses, and set them, or wrap them in $<BOOL:...>.
  - rules: [script-failed]
    match:
      - '(?:\berror: |fatal : |cannot find )[^\n]{0,50}?\$<(?:\$<)?[A-Z_]{4,}:[^\n]*(?:No such file|not found|\q$)'
      - >-
        sh: (?:(?:line )?\d+: )?(?:cannot open )?\$?<?(?:COMPILE_LANGUAGE|BUILD_INTERFACE|TARGET_PROPERTY|CONFIG):[^\n]*No such file
    general: true
    certainty: likely
    message: >-
      A generator expression has reached a command unevaluated. It was split at a space or a semicolon, or was put where CMake does
      not evaluate it, such as CMAKE_CXX_FLAGS or FindCUDA's flags.
    otherwise: >-
      Quote the whole expression and pass it with target_compile_options, or use a newer release of the project and of CMake.
  - rules: [script-failed]
    match: 'list (?:GET given empty list|index: -?\d+ out of range)'
    near: '(?:GPU|CUDA) architectures:\h*$'
    certainty: likely
    message: The list of GPU architectures came out empty. No GPU was detected, or the nvcc that CMake found is too old for it.
    otherwise: >-
      Put the newest toolkit's nvcc first on PATH, or name the architecture in the project's variable
      (TCNN_CUDA_ARCHITECTURES, CMAKE_CUDA_ARCHITECTURES), in an empty folder.
  - rules: [options-conflict]
    match: '\b(?:if|IF|elseif) given arguments: \q(?:NOT\q \q)?(?:STREQUAL|MATCHES)\q \q(?i:release|debug|relwithdebinfo)\q'
    certainty: likely
    message: CMAKE_BUILD_TYPE is empty, and the script compares it without quotes.
    otherwise: Pass -DCMAKE_BUILD_TYPE=Release.
  - rules: [script-failed]
    match:
      - >-
        \b(?:if|IF|elseif) given arguments: (?:\q(?:NOT\q
        \q)?(?:AND|OR|STREQUAL|MATCHES|EQUAL|LESS|GREATER)\w*\q|[^\n]{1,200}\q(?:AND|OR|STREQUAL|MATCHES|EQUAL|LESS|GREATER)\q
        Unknown arg)
    not_near: 'version (?:is )?too (?:low|old)'
    certainty: likely
    general: true
    message: >-
      The condition on that line expands a variable without quotes, and the variable is not set. It is an option or an environment
      variable that the script takes for granted, or the result of a search that failed.
    otherwise: Define the variable with -DNAME=VALUE (OFF will do for a switch) or export it, or quote it in that if().
  - rules: [cmake-too-old-for-project]
    match: '(?:install|INSTALL) TARGETS given no (?:LIBRARY|RUNTIME|ARCHIVE) DESTINATION'
    certainty: likely
    general: true
    message: >-
      An install rule has no destination. CMake 3.14 and later have a default for it, so this CMake is most likely too old.
      Otherwise a variable such as CMAKE_INSTALL_LIBDIR is empty.
    otherwise: Install a newer CMake, or add include(GNUInstallDirs) or the DESTINATION to the script.
  - rules: [script-failed]
    match: 'sub-command REGEX, mode \w+ needs at least \d arguments'
    not_near: 'version (?:is )?too (?:low|old)'
    certainty: likely
    general: true
    message: >-
      The text that the script parses is empty. Usually it is a version from `git describe` in a source without .git or tags, from
      a tool that did not run, or from a header whose newer release keeps it elsewhere. Or it is an unset flags variable.
    otherwise: >-
      See which variable that line reads. Build from a full clone, install that tool or header, or put the variable in quotes.
  - rules: [python-headers-missing]
    match: '\b(?:if|IF|elseif) given arguments: \q(?:NOT\q \q)?VERSION_'
    near: 'Found PythonLibs: [^\n]*\s+CMake Error'
    general: true
    certainty: likely
    message: >-
      A version that the script compares is empty, just after the search for Python. CMake reads it from Python's headers, so
      most likely the development files are missing, or belong to another Python.
    otherwise: Install python3.X-dev or python3-devel for the Python in use, and configure an empty folder.
  - rules: [script-failed]
    match: '\b(?:if|IF|elseif) given arguments: \q(?:NOT\q \q)?VERSION_'
    general: true
    not_near: 'version (?:is )?too (?:low|old)'
    certainty: likely
    message: >-
      A version that the script compares is empty. The package or tool was not found, its development headers are missing, or it
      is a newer release that keeps its number elsewhere, as cuDNN 8 and oneTBB do.
    otherwise: >-
      The line that the error names shows whose version it is. Install that with its headers, in the release that the project
      names.
  - rules: [path-unfit]
    match: 'rosidl_generate_interfaces\.cmake:\d+ \(list\): list index: \d+ out of range'
    certainty: likely
    message: rosidl split the path of an interface file wrongly. Most likely the workspace's path has non-ASCII characters.
    otherwise: Move the workspace to a path of plain ASCII without spaces, delete build and install, and build again.
  - rules: [script-failed]
    match:
      - '\b(?:if|IF|elseif) given arguments:'
      - 'called with incorrect number of arguments'
      - '(?:Macro|Function) invoked with incorrect arguments'
      - 'sub-command \w+(?:, mode \w+)? (?:needs at least|requires) \w+'
      - 'list (?:GET given empty list|index: -?\d+ out of range)'
      - 'math cannot parse the expression'
      - 'which has leading or trailing whitespace'
      - '(?:install|INSTALL) (?:TARGETS|FILES|DIRECTORY) given no (?:\w+ )?DESTINATION'
      - 'called with invalid argument'
      - 'given unknown argument'
      - 'argument must be followed by a library'
      - 'install FILES given directory'
      - 'not given a binary directory but the given source'
      - 'The target name \q\q is reserved'
      - 'get_filename_component unknown component'
      - 'string (?:(?:begin|end) index: -?\d+ is out of range|no output variable specified)'
      - 'given empty-string as include directory'
      - 'must be called with at least \w+ (?:additional )?arguments?'
      - 'but must be ALGO=value'
      - 'Wrong syntax\. Unknown type of argument'
      - 'called with network path DESTINATION'
      - 'requires a glob expression'
      - 'must use LANGUAGES before language names'
      - 'given no (?:\w+ )?(?:COMMAND|arguments)'
      - 'called with (?:illegal|unknown|wrong) (?:number of )?arguments'
      - 'REGEX, mode \w+ (?:regex|failed to compile)'
    certainty: possible
    general: true
    not_near: 'version (?:is )?too (?:low|old)'
    near: 'CMake Error|\.cmake:\d|CMakeLists\.txt:\d|sub-command|to command\.'
    message: >-
      A script got an empty or unexpected value. Most often a version or a path could not be detected because a package, a
      tool or the .git folder is missing. Or CMake is too old for that line.
    otherwise: Open the line that the error names, and see which variable it uses and what should have set it.
  - rules: [compiler-broken]
    match: '-- Check for working (?<detail>\w+) compiler: (?<subject>\S+) -+ broken'
    not_near: 'is not able to compile a simple'
    general: true
    certainty: possible
    message: >-
      {subject} cannot build a small {detail} program. Usually the C or C++ library's development files are missing (Clang, also
      ROCm's, needs libstdc++-dev of the newest GCC), a flag is wrong, or it is a cross compiler without its sysroot.
    otherwise: Compile an empty program with it and the build's flags; the lines that follow in CMake's output have its error.

  # Meson
  - rules: [source-incomplete]
    match:
      - 'Could not find the specified meson: \q?vendored'
      - 'Could not find meson version [\d.]+ or newer, found \.'
      - 'ERROR: Module \qfeatures\q does not exist'
    certainty: likely
    message: >-
      NumPy builds only with its own fork of Meson, in the submodule vendored-meson. That is missing, or the system's Meson was
      run instead.
    otherwise: Run `git submodule update --init` or use the sdist, and build through pip or spin.
  - rules: [source-incomplete]
    match:
      - 'ERROR: (?:Include dir|File) (\S+) does not exist'
      - 'ERROR: Non-?existent build file \q([^\s\x27]+)'
    certainty: likely
    general: true
    message: >-
      {subject} is missing. Most likely it lies in a submodule that has not been fetched; otherwise a path option is wrong or the
      source archive lacks it.
    otherwise: Run `git submodule update --init --recursive` in a clone, and set up an empty build folder.
  - rules: [download-failed]
    match:
      - 'ERROR: Automatic wrap-based subproject downloading is disabled'
      - 'ERROR: Neither a subproject directory nor a \S+ file was found'
      - 'ERROR: Subproject (?:exists but has no|\S+ is buildable: NO)'
      - 'ERROR: could not get \S+ is the internet available'
    certainty: likely
    general: true
    message: A dependency is not installed, and Meson could not get its fallback subproject.
    otherwise: >-
      Install the dependency's development package, or run `meson subprojects download` and `git submodule update --init` with a
      network.
  - rules: [compiler-too-old]
    match:
      - 'ERROR: None of values \[[^\]\n]+\] are supported by the \w+ compiler'
      - 'ERROR: Value \q(?:c|gnu)(?:\+\+)?\d\w\q [^\n]{0,120}is not one of the choices'
    certainty: likely
    general: true
    message: The compiler or Meson is too old for the language standard that the project asks for.
    otherwise: Set CC and CXX to a newer compiler, run `pip install -U meson`, and set up an empty folder.
  - rules: [tool-version]
    match:
      - '(?:ERROR:|column \d+:) Unknown (?:type \w+\.|method \q|function \q)'
      - '(?:ERROR:|column \d+:) [^\n]{0,60}?(?:got unknown keyword arguments|Module \q[\w-]+\q does not exist)'
    near: '[Mm]eson'
    certainty: likely
    general: true
    message: This Meson lacks something that the project uses. Most likely it is too old.
    otherwise: Run `pip install -U meson`, and set up an empty folder.
  - rules: [stale-folder]
    match: 'ERROR: Build (?:data file \S+ references functions|directory has been generated with Meson version)'
    general: true
    message: Another version of Meson set up this build folder.
    otherwise: Run `meson setup --wipe`, or delete the folder.
  - rules: [command-wrong]
    match:
      - 'ERROR: Neither (?:source )?directory [^\n]{0,200}?contains? a build file meson\.build'
      - 'ERROR: Current directory is not a meson build directory'
    certainty: likely
    general: true
    message: Meson ran in the wrong folder, or this release of the project is not built with Meson.
    otherwise: Run `meson setup build` in the folder with the top meson.build, and then `meson compile -C build`.
  - rules: [options-conflict]
    match: 'ERROR: Feature ([\w-]+) cannot be enabled'
    certainty: likely
    general: true
    message: The feature {subject} is forced on, and a dependency or an option that it needs is absent.
    otherwise: Provide what the message names, or pass -D{subject}=disabled.
  - rules: [script-failed]
    match: 'ERROR: Command [^\n]{1,600} failed with status \d'
    near: 'meson\.build'
    certainty: possible
    general: true
    message: >-
      A command that Meson runs has failed. Often it is a Python that cannot import numpy, pythran or pybind11, or git outside a
      clone.
    otherwise: Read its output in meson-logs/meson-log.txt, and install the build requirements for that Python.

  # A project's own error in any other wording, by its key words. All hits start at the same place, so the first signature wins.
  - rules: [command-wrong]
    match:
      - >-
        {{says-somewhere}}(?i:(?:Ninja|Makefiles?|multi.config\w*|this|CMake) generators?\b|generators? (?:is |are )?(?:not
        |un)supported)
    certainty: possible
    general: true
    message: The project does not work with this CMake generator.
    otherwise: >-
      Configure an empty folder with the other one: -G Ninja or -G 'Unix Makefiles'.
  - rules: [stale-folder]
    match:
      - >-
        {{says-somewhere}}(?i:stale |(?:previous|earlier|old) (?:\w+ )?(?:build|configur\w+)|make
        (?:purge|distclean|clean)|(?:remove|delete|clear) (?:the |your )?(?:CMakeCache|build (?:dir|folder)))
    certainty: possible
    general: true
    message: Files of an earlier build or configure are in the way, in the source or in the build folder.
    otherwise: Remove them as the message says (`git clean -ndx` lists those in the source), and configure an empty folder.
  - rules: [language-standard]
    match:
      - '{{says-somewhere}}(?i:CMAKE_(?:CXX|CUDA|C)_STANDARD|C\+\+ standard|but requested \d\d)'
    certainty: possible
    general: true
    message: >-
      The build asks for a C++ standard that the project does not accept. An option, a parent project or the cache sets it, or it
      is the default of an old compiler.
    otherwise: Set CMAKE_CXX_STANDARD to the one that the message names, and take any -std= out of {build.cxx_flags}.
  - rules: [version-unknown]
    match:
      - '{{says-somewhere}}(?i:not a (?:git )?repository|git (?:commit|hash|revision|tag|describe|rev-parse)|commit hash)'
      - '{{says-somewhere}}(?i:(?:be|not|inside|within|from) an? (?:valid )?git (?:repo|checkout|clone|work)|no \q?\.git\b)'
    certainty: possible
    general: true
    message: >-
      The project asks git for its revision. The source is an archive or a copy without .git or tags, or git is missing or
      distrusts the folder.
    otherwise: Build from a full git clone that you own, with git installed.
  - rules: [download-failed]
    match:
      - >-
        {{says-somewhere}}(?i:error (?:while )?(?:downloading|cloning|fetching)|(?:could not|cannot|unable to|failed to)
        (?:clone|download|fetch|retrieve)|internet|network (?:error|access|connection)|download\w* (?:\S+ ){0,3}(?:failed|error))
    certainty: possible
    general: true
    message: The configure could not fetch a dependency. The network or a proxy is in the way, or the address no longer exists.
    otherwise: >-
      Check https_proxy, and try the address by hand. Or fetch the file elsewhere, and put it where the script expects it.
  - rules: [file-damaged]
    match:
      - >-
        {{says-somewhere}}(?i:corrupt|truncated|(?:failed to|could not|unable to|cannot) (?:unpack|unzip|untar|extract
        \S+\.(?:zip|tar|tgz)))
    certainty: possible
    general: true
    message: A file is damaged. Most likely its download was cut short or is an error page, or it is a Git LFS pointer.
    otherwise: Delete it, check the network, and fetch it again.
  - rules: [options-conflict]
    match:
      - '{{says-somewhere}}(?i:(?:been|was|is) (?:renamed|replaced|removed)|deprecated|obsolete)'
    certainty: possible
    general: true
    message: >-
      An option or a feature that the command asks for is gone from this release. The instructions are for an older one, or the
      cache still has the option.
    otherwise: Use the successor that the message names, in an empty build folder.
  - rules: [command-wrong]
    match:
      - >-
        {{says-somewhere}}(?i:top.level (?:project|directory|folder|CMakeLists)|from the (?:root|top) |(?:not|cannot) be
        (?:built|configured|used) (?:standalone|directly|on its own))
    certainty: possible
    general: true
    message: Most likely CMake was run on a subfolder, or the project was added in a way that it does not support.
    otherwise: Delete the cache, and configure the folder that has the top CMakeLists.txt.
  - rules: [options-conflict]
    match:
      - '{{says-somewhere}}(?i:CMAKE_BUILD_TYPE|(?:specify|set|choose|no) (?:a |the )?build type)'
      - '{{says-somewhere}}(?i:only (?:Release|Debug) |(?:Debug|Release) (?:builds?|mode) (?:is|are) not)'
    options: [CMAKE_BUILD_TYPE]
    certainty: possible
    general: true
    message: The build type is empty, or is not one that the project accepts.
    otherwise: Set CMAKE_BUILD_TYPE=Release, with that spelling and case.
  - rules: [path-unfit]
    match:
      - '{{says-somewhere}}(?i:contains? (?:a |any )?(?:white)?spaces?\b|spaces in (?:the |its )?(?:path|name))'
    certainty: possible
    general: true
    message: The project cannot be built in a path with spaces.
    otherwise: Move the source, the build folder and the prefix to paths without any.
  - rules: [permission-denied]
    match:
      - '{{says-somewhere}}(?i:not writ[e]?able|no write (?:access|permission))'
    certainty: possible
    general: true
    message: The build writes to a folder that this user may not change.
    otherwise: Choose a prefix and a build folder of your own, or take the folder back with chown.
  - rules: [options-conflict]
    match:
      - >-
        {{says-somewhere}}(?i:(?:install(?:ation)? (?:prefix|directory)|CMAKE_INSTALL_PREFIX) (?:\S+
        ){0,3}(?:must|cannot|should|same))
    certainty: possible
    general: true
    message: The project does not accept this install prefix.
    otherwise: Set CMAKE_INSTALL_PREFIX to a full path outside the source and build folders.
  - rules: [patch-rejected]
    match:
      - '{{says-somewhere}}(?i:patch\w* (?:\S+ ){0,2}failed|(?:failed to|could not|unable to|cannot) (?:apply (?:\S+ ){0,2})?patch)'
    certainty: possible
    general: true
    message: >-
      A dependency could not be patched. An earlier run has patched it already, it is at another commit or missing, or patch or
      git is not installed.
    otherwise: Restore or delete the dependency's folder, fetch it again, and configure an empty folder.
  - rules: [options-conflict]
    match:
      - >-
        {{says-somewhere}}(?i:(?:multiple|more than one) (?:\w+ ){0,2}(?:architectures?|backends?|devices?)|(?:only|exactly|at most)
        one (?:of|\w+ (?:\w+ )?(?:can|may|must|at))|mutually exclusive|at the same time|simultaneously|(?:cannot|can.t) (?:\w+
        ){1,2}both)
      - >-
        {{says-somewhere}}(?i:(?:cannot|can.t|must not) be (?:mixed|combined|\w+ together)|conflicts? with|are both|both (?:\S+
        ){1,4}(?:enabled|set|on\b))
    certainty: possible
    general: true
    message: Options that exclude each other are on. The cache keeps those of earlier runs, and some are on by default.
    otherwise: Switch off all but one of them, in an empty build folder.
  - rules: [options-conflict]
    match:
      - >-
        {{says-somewhere}}(?i:(?:no|unknown|unsupported|invalid|detect\w*|determine|specify) (?:\w+ ){0,3}(?:(?:GPU|CUDA)
        arch|compute capabilit)|(?:GPU|CUDA) architecture|no (?:\w+ )?GPUs? (?:\w+ )?(?:found|detected))
    certainty: possible
    general: true
    message: >-
      The build has no GPU architecture that it can use. No GPU is visible to detect it, as in a container or on a login node, or
      this release or toolkit does not know the card's.
    otherwise: >-
      Name a supported one in the project's option (CMAKE_CUDA_ARCHITECTURES, CUDA_ARCH_BIN, Kokkos_ARCH_*), or use a newer
      release.
  - rules: [options-conflict]
    match:
      - >-
        {{says-somewhere}}(?i:at least one (?:\S+ ){0,6}(?:enabled|selected|specified|set|on)\b|(?:enable|select|choose|specify)
        (?:at least )?one\b|no (?:\w+ ){1,2}(?:selected|enabled|specified|chosen)|(?:set|enable|specify|choose|select) either)
    certainty: possible
    general: true
    message: >-
      The project needs a choice, such as a back end, and none is on. None was given, or the chosen one was switched off because
      its dependency was not found.
    otherwise: Switch on one of the options that the message lists, and look above for a search that failed.
  - rules: [platform-unsupported]
    match:
      - >-
        {{says-somewhere}}(?i:(?:CPU|processor|host|machine) (?:does not|doesn.t|must) (?:support|have)|(?:AVX|SSE|NEON)[\w.-]*
        (?:support )?(?:is )?(?:required|not (?:supported|available)))
    certainty: possible
    general: true
    message: The project needs an instruction set that this processor lacks, or that a virtual machine or the compiler flags hide.
    otherwise: Switch that SIMD option off or choose a lower level, or build on a processor that has it.
  - rules: [platform-unsupported]
    match:
      - >-
        {{says-somewhere}}(?i:(?:requires?|only (?:\w+ ){0,3}?(?:on|for|with)|only supports?) (?:Windows|MSVC|Visual
        Studio|macOS|Apple|x86|Android)|(?:Windows|MSVC|macOS)(?:.only| is required)|not (?:\w+ ){1,2}on
        (?:Linux|ARM|aarch64|ppc|this))
      - >-
        {{says-somewhere}}(?i:(?:determine|detect|unsupported|unknown) (?:the )?(?:\w+ )?(?:architecture|operating
        system|system\b|distribution|platform|cpu)|(?:endian|Ubuntu|CentOS|Debian|operating system)[^\n]{0,30}?(?:not |no longer
        |un)supported)
      - >-
        {{says-somewhere}}(?i:(?:32|64).?bits?\b|sizeof\b|on this
        (?:platform|system|architecture)|(?:ARM\w*|aarch64|ppc\w+|riscv\w*|s390x|i686|musl|Linux) (?:\w+ )?(?:is |are )?(?:not
        (?:yet )?|un)supported)
    certainty: possible
    general: true
    message: This release of the project, or a part of it, does not support this system or processor, or does not recognise it.
    otherwise: >-
      Switch that part off, or use a release or a container for a supported system. In a cross build, check
      CMAKE_SYSTEM_PROCESSOR.
  - rules: [abi-mismatch]
    match:
      - >-
        {{says-somewhere}}(?i:ABI (?:mismatch|is incompatible)|incompatible (?:\S+ )?ABI|GLIBCXX_USE_CXX11_ABI|ABI (?:does
        not|doesn.t) match)
    certainty: possible
    general: true
    message: A dependency was built for another C++ ABI than this build.
    otherwise: Use the same _GLIBCXX_USE_CXX11_ABI and standard library in both, or take the matching build of the dependency.
  - rules: [library-mismatch]
    match:
      - >-
        {{says-somewhere}}(?i:headers? (?:\S+ ){0,3}(?:not|doesn.t|don.t) match|(?:conflicting|different|mismatched|inconsistent)
        (?:\w+ )?versions)
      - '{{says-somewhere}}(?i:versions (?:\S+ ){0,3}(?:not match|don.t match|differ)|mismatch between|inconsistent)'
    certainty: possible
    general: true
    message: The build found parts of two installations of one dependency, such as the headers of one and the library of another.
    otherwise: >-
      Point the project's options at one prefix, take the other (often conda or /usr/local) out of PATH, and configure an empty
      folder.
  - rules: [compiler-broken]
    match:
      - >-
        {{says-somewhere}}(?i:(?:Fortran|MPI|mpi\w+) (?:\w+ ){0,2}(?:does not work|doesn.t work|not working|is broken|cannot
        (?:compile|link))|(?:compile|link|run) (?:a )?(?:simple )?(?:MPI|Fortran)|could not link conftest|link with Fortran|working
        (?:Fortran|MPI))
    certainty: possible
    general: true
    message: >-
      A Fortran or MPI test program does not build. The compiler or wrapper is missing, or the C, Fortran and MPI compilers come
      from different toolchains.
    otherwise: >-
      Set CC, CXX and FC to one toolchain and its MPI wrappers, without conda's on PATH. config.log or CMake's log has the error.
  - rules: [compiler-too-old]
    match:
      - >-
        {{says-somewhere}}(?i:(?:compiler|gcc|g\+\+|clang|gfortran)\b[^\n]{0,40}?(?:(?:does not|doesn.t|must) (?:\w+
        )?support|lacks|too old|not supported|unsupported|or (?:newer|later|higher|above))|(?:newer|recent|modern) (?:\S+
        ){0,2}compiler|(?:invalid|wrong) compiler|compiler (?:must be|is not))
      - >-
        {{says-somewhere}}(?i:(?:gcc|clang|compiler)[^\n]{0,30}?(?:\bbugs?\b|miscompil|(?:does not|doesn.t)
        (?:have|provide))|std::\w+|<filesystem>|compiler (?:rejects|has no|cannot)|only (?:\w+ ){1,2}with
        (?:GCC|Clang)|(?:use|requires?) (?:GCC|Clang|hipcc|icpx)|used as (?:the )?(?:CXX|C\+\+|compiler))
    certainty: possible
    general: true
    message: >-
      The compiler fails the project's check. It or its C++ library is too old, it is too new or of another kind than the project
      supports, or a flag breaks the test.
    otherwise: Set {build.compiler} to one that the message or the manual names, in an empty build folder.
  - rules: [package-version]
    match:
      - >-
        {{says-somewhere}}(?i:version mismatch|(?:older|newer|lower|less) than|too (?:old|new|low)\b|(?:or|and)
        (?:newer|later|higher|above|greater)|minimum (?:\w+ )?(?:version|required)|(?:please|must) (?:upgrade|update|downgrade)|at
        least (?:\w+ )?v?\d)
      - >-
        {{says-somewhere}}(?i:(?:unsupported|incompatible|wrong|invalid) (?:\w+ )?version|version [^\n]{0,40}?(?:not
        supported|unsupported|not compatible|incompatible|not match|required|must be)|\d[\d.]* (?:is |are )?(?:not (?:yet )?|no
        longer |un)supported|support MPI-\d|\d (?:symbols|API) not found)
      - >-
        {{says-somewhere}}(?i:insufficient|outdated|out of date|\w+ [<>]=? v?\d+\.\d|needs? (?:\w+ ){1,2}v?\d+\.\d|version (?:\S+
        ){0,3}(?:should|below|above|expected|needed)|only (?:\w+ ){1,3}(?:\w+ )?v?\d|is for ROS|too recent)
    certainty: possible
    general: true
    message: >-
      The build found a dependency or tool in a version that this release does not accept. With several installed, the search
      often takes the distribution's, or the one in the cache.
    otherwise: >-
      Install the version that the message asks for, point the project's option or {build.search_path} at it, and configure an
      empty folder. If it is too new, update the project.
  - rules: [package-incomplete]
    match:
      - >-
        {{says-somewhere}}(?i:(?<!be\s)(?:built|compiled|configured) without|not (?:been )?(?:built|compiled|configured)
        with|(?:must|needs to) be (?:built|compiled|configured) with|found,? but (?:it )?(?:does not|doesn.t|lacks|has no|is
        missing|without)|(?:rebuild|recompile|reconfigure) \w+ with)
      - >-
        {{says-somewhere}}(?i:(?:does not|doesn.t) (?:provide|include|contain|have) (?:\S+ ){0,4}(?:module|component|support)|no
        such module|(?:modules?|components?) (?:\S+ )?(?:is |are )?not (?:available|enabled|built)|(?:lacks|has no|without) (?:\S+
        ){1,2}support|library must support|lacks \w)
    certainty: possible
    general: true
    message: A dependency is installed, but was built without a feature that the project needs.
    otherwise: >-
      Build it again with the option that the message names, and point the project at that copy. Or switch off what needs the
      feature.
  - rules: [package-incomplete]
    match:
      - >-
        {{says-somewhere}}(?i:(?:failed to|unable to|could not|cannot|can.t) (?:compile|link|build|run) (?:an? |the )?(?:\w+
        ){0,2}(?:test\b|program|example|against|with |to )|test (?:\w+ ){0,2}failed|could not be used|(?:not |un)usable|(?:does
        not|doesn.t) work|is broken)
      - '{{says-somewhere}}(?i:(?:could not|cannot) be linked|link(?:ing)? (?:\S+ ){0,3}failed|not functional|functional \w+)'
    certainty: possible
    general: true
    message: >-
      A test program does not build or run with a dependency. Its path is wrong, its own dependencies are not linked or not on the
      loader's path, or it was built by another compiler or MPI.
    otherwise: >-
      Read the error in config.log or CMakeFiles/CMakeConfigureLog.yaml (CMakeError.log), and check the dependency's prefix and
      LD_LIBRARY_PATH.
  - rules: [options-conflict]
    match:
      - >-
        {{says-somewhere}}(?i:(?:static|shared) (?:\w+ ){1,2}(?:is |are )?(?:not
        supported|unsupported|required)|(?:requires?|needs?|not support\w*(?: \w+)?) (?:a |building )?(?:static|shared)
        |BUILD_SHARED_LIBS)
    certainty: possible
    general: true
    message: A part of the project that is on does not work with this choice of static or shared libraries.
    otherwise: Change BUILD_SHARED_LIBS or the static option, or switch that part off.
  - rules: [setup-misused]
    match:
      - >-
        {{says-somewhere}}(?i:(?:run|running|execute|source|copy) (?:the
        )?\q?\S+\.(?:sh|py|bash|example|template)\b|(?:download|run|build|source|install) [^\n]{1,60}? (?:first|before)\b|did you
        (?:run|forget|source)|please download)
    certainty: possible
    general: true
    message: >-
      A step that comes before the configure was skipped or has failed: a script that downloads or builds dependencies, loads an
      environment or writes the settings.
    otherwise: Do the step that the message names, in this shell, check that it succeeds, and configure again.
  - rules: [script-failed]
    match:
      - >-
        {{says-somewhere}}(?i:(?:failed to|could not|unable to) (?:build|configure|install) \w|(?:build|configur\w+|install\w*)
        (?:of |step |for )(?:\S+ ){0,3}failed)
    certainty: possible
    general: true
    message: >-
      A dependency that the configure builds for itself has failed. Usually its download failed, a tool that it needs is missing,
      or this compiler or CMake is too new for its pinned version.
    otherwise: >-
      Its own error is above, or in the log in its folder. Or install that dependency, and set the project's option for the
      system's copy.
  - rules: [source-incomplete]
    match:
      - >-
        {{says-somewhere}}(?i:(?:third.?party|3rd.?party|external|extern|vendor|deps|submodules)/\S+ (?:\S+ ){0,3}(?:not
        exist|doesn.t exist|missing|empty|not found)|(?:find|missing|found:)
        \S*(?:third.?party|3rd.?party|external|vendor|deps)/|(?:source|checkout|clone)[\w\x20]{0,12} incomplete)
    certainty: possible
    general: true
    message: A bundled dependency is missing. Its submodule was not fetched, or the project's download script has not run.
    otherwise: Run `git submodule update --init --recursive` in a clone, or the script that the manual names.
  - rules: [path-unfit]
    match:
      - >-
        {{says-somewhere}}(?i:(?:does not|doesn.t) exist|not (?:an? )?(?:valid |existing
        )?(?:directory|folder|path)|(?:file|directory|folder|path) (?:\S+ )?(?:not found|is missing|is empty)|invalid (?:\w+
        )?(?:path|directory))
      - >-
        {{says-somewhere}}(?i:(?:directory|folder|path) (?:\S+ ){0,4}(?:wrong|invalid|incorrect)|no such
        (?:file|directory)|(?:can.t|cannot|could not|unable to) (?:open|read)|(?:file|folder|directory) \S+ is absent|broken
        (?:sym)?link)
    certainty: possible
    general: true
    message: >-
      A path that the project checks leads to nothing. An option or variable is wrong, empty or still has the author's default, or
      the download, submodule or build step that makes the file has not run.
    otherwise: Correct the option that gives the path, or run the manual's earlier steps, and configure again.
  - rules: [package-missing]
    match:
      - >-
        {{says-somewhere}}([A-Z][A-Z0-9]*_[A-Z0-9_]+|[A-Z]{4,}(?= variable))\q? (?:\w+ ){0,2}(?:is empty|undefined|unset|(?:has
        to|needs to|should) be (?:given|set|defined|specified))
    options: ["{subject}"]
    certainty: possible
    general: true
    message: The project needs {subject}, which is empty. It was not given, or sudo, pip or a new shell has lost it.
    otherwise: Pass -D{subject}=VALUE or export it, as the message asks. Such a variable usually says where an SDK is installed.
  - rules: [package-missing]
    match:
      - >-
        {{says-somewhere}}(?i:not (?:be )?(?:found|located|installed|detected|available)|(?:cannot|can.t|could not|couldn.t|unable
        to|failed to|did not) (?:find|locate|detect)|no (?:\S+ ){1,4}(?:found|detected|available)|is missing|are missing|please
        install|(?:librar(?:y|ies)|headers?|packages?) (?:is |are )?(?:needed|required|missing)|unavailable|absent|not present|no
        (?:suitable|usable|working|valid) |(?:requested|enabled),? but)
    certainty: possible
    general: true
    message: >-
      A dependency that these options need was not detected. Its development files are not installed, its prefix is not searched,
      or the installed version does not pass the check.
    otherwise: >-
      Install what the message names, add its prefix to {build.search_path} or its --with option, or switch off the feature that
      needs it.
  - rules: [options-conflict]
    match:
      - >-
        {{says-somewhere}}(?i:(?:has to|must|should) be (?:one of|either|\S+, \S+,?
        )|(?:invalid|unknown|unrecognized|unsupported|illegal|bad) (?:\w+
        )?(?:value|option|choice|mode|type)|(?:valid|possible|allowed|supported) (?:values|options|choices))
      - >-
        {{says-somewhere}}(?i:(?:unknown|invalid|unrecognized) (?:\w+
        )?(?:package|component|module|target|name|argument|feature|setting)|not (?:a )?(?:valid|recognized|known)|invalid \w)
    certainty: possible
    general: true
    message: An option has a value that this release does not know. It is mistyped or empty, or belongs to another release.
    otherwise: Set it to one of the values that the message or the manual lists. Case matters, and the cache keeps old values.
  - rules: [options-conflict]
    match:
      - '{{says-somewhere}}(?i:(?:flag|option) \q?-\S+ (?:\S+ ){0,2}not (?:allowed|supported)|-ffast-math|-Ofast)'
    certainty: possible
    general: true
    message: The project refuses a compiler flag. It may come from the environment, as with conda or a distribution.
    otherwise: Take it out of {build.flags}, and configure an empty folder.
  - rules: [options-conflict]
    match:
      - >-
        {{says-somewhere}}(?i:(?:not (?:yet |currently )?|un|in)(?:supported|implemented|compatible|allowed)
        (?:with|when|without)|(?:cannot|can.t) be (?:built|used|enabled) (?:with|without|when|unless)|must (?:enable|disable|turn
        o[nf]+)) (?:-D)?({{option}})
      - '{{says-somewhere}}({{option}})\q? (?i:(?:must|needs to|has to) be (?:enabled|disabled|turned|on\b|off\b))'
    certainty: possible
    general: true
    message: >-
      A feature that is on needs {subject} to be set the other way. That may be a default, be left in the cache, or be off because
      its dependency was not found.
    otherwise: Change {subject}, or switch that feature off, in an empty build folder.
  - rules: [package-missing]
    match:
      - >-
        {{says-somewhere}}(?:[Rr]equires|[Nn]eeds|[Yy]ou need|depends on) (?:the |an?
        )?{{not-a-filler-or-kind}}(?<package>(?:[A-Z]|lib)[A-Za-z0-9+-]++)(?!_)
      - 'ERROR: Assert failed: \K[^\n]{0,80}?\b{{not-a-filler}}{{package}} (?:is )?(?:needed|required|not found)'
    certainty: possible
    general: true
    message: >-
      A part that is switched on needs {subject}. Its development files were not found, or the option that enables it is off.
    otherwise: Install {subject} and add its prefix to {build.search_path}, switch its option on, or switch that part off.
  - rules: [script-failed]
    match:
      - >-
        {{says-somewhere}}(?i:error (?:running|executing|while running)|(?:command|script|generating \S+(?: \S+){0,2}|generation)
        failed|failed to generate|(?:returned|exited with) (?:error|non-zero|code|status)|(?:unable to|could not|failed to|cannot)
        (?:determine|get|parse|query|extract))
      - '{{says-somewhere}}(?i:could not be (?:determined|parsed|run|executed)|cannot be (?:run|executed))'
    certainty: possible
    general: true
    message: >-
      A helper that the configure runs has failed or printed something unexpected. It is not installed, is of another version than
      the script expects, or its Python lacks a module.
    otherwise: Open the line that the error names, and run its command by hand.
  - rules: [package-missing]
    match: '\.\.\. no\n(?:\h*configure: WARNING[^\n]*\n){0,8}\h*\Kconfigure: error: (?!in \q)'
    certainty: possible
    general: true
    message: >-
      configure stopped because the check just above it failed. What it looks for is not installed or not searched, or its test
      program fails for another reason, such as a wrong flag or a library that does not load.
    otherwise: >-
      Find that check in config.log, which has the compiler's error. Install the package or give its prefix with --with, or
      disable the feature.
  - rules: [package-missing]
    match:
      - >-
        ^\h*(?:Cannot|Can.t|Could not|Couldn.t|Unable to) (?:find|locate)
        (?<subject>[A-Za-z][\w+\x20-]{1,40}?)(?:[.,!]\s|\n)\s*(?:Please (?:specify|install|set|provide)|(?:Use|Specify|Try|Pass)
        --){{last-words}}
      - >-
        ^\h*(?:You (?:need to|must)|Please) install (?:the )?{{not-a-kind}}(?<subject>[A-Za-z][\w+-]*) (?:first|before|and
        (?:re-?run|try)){{last-words}}
    not_near: &goes-on
      - >-
        (?i:skipping|disabl(?:ed|ing)|continuing|falling back|optional|will (?:not )?be (?:built|used|downloaded)|success)|Built
        target
    general: true
    certainty: possible
    message: >-
      The script did not find {subject}. It is not installed with its development files, or lies outside the few
      folders that the script tries.
    otherwise: >-
      Install it, and give its prefix in the option or variable that the script names (see --help), or switch off the part that
      needs it.
  - rules: [setup-misused]
    match:
      - >-
        ^\h*(?:Please|You (?:need to|must)) (?:set|export|define) (?:the )?(?:env\w* var\w*
        )?\$?(?<subject>[A-Z][A-Z\d_]*(?:ROOT|HOME|DIR|PATH))\b(?<!_LIBRARY_PATH|PYTHONPATH){{last-words}}
    not_near: *goes-on
    general: true
    certainty: possible
    message: >-
      The script needs the variable {subject}, which is unset or leads to nothing. It names the folder of a dependency, which has to
      be installed first.
    otherwise: Export it in the shell that runs the script. sudo and Docker do not pass it on.
  - rules: [command-wrong]
    match:
      - >-
        ^\h*(?:Invalid (?:value|argument) for|(?:Unknown|Unrecognized|Invalid) (?:option|argument):?)
        \q?(?<subject>--[\w-]+){{last-words}}
    not_near: *goes-on
    general: true
    certainty: possible
    message: >-
      The script does not accept {subject}, or its value. It is mistyped, or this release has renamed or removed it, or its path
      does not hold what the script looks for.
    otherwise: Compare it with the script's --help, and follow the instructions of this checkout.
