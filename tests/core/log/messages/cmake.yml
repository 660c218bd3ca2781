# Failures of CMake, pkg-config, Meson and autoconf. Model-labelled; the wording of each `text` and message is the tool's.

# CMake's own version
- cmake: cmake_minimum_required(VERSION 2.8)
  run: $CMAKE4 -S . -B b
  rule: pytorch-cmake-4
  says: MINIMUM=3.5
- cmake: cmake_policy(SET CMP0026 OLD)
  run: $CMAKE4 -S . -B b
  rule: tool-version
  says: CMP0026
- cmake: cmake_minimum_required(VERSION 99.1)
  rule: cmake-too-old-for-project
  says: "99.1"
- cmake: message(FATAL_ERROR "Using OpenCV compiled with CUDA as first class language requires CMake >= 3.18.")
  rule: cmake-too-old-for-project
  says: "3.18"
- cmake: cmake_policy(SET CMP9999 NEW)
  rule: cmake-too-old-for-project
  says: CMP9999
- cmake: cmake_policy(VERSION 99.1)
  rule: cmake-too-old-for-project
  says: "99.1"
- text: |
    CMake Error at CMakeLists.txt:12 (target_link_options):
      Unknown CMake command "target_link_options".
  rule: cmake-too-old-for-project
  says: too old
- text: |
    CMake Error at CMakeLists.txt:12 (cmake_path):
      Unknown CMake command "cmake_path".
  rule: cmake-too-old-for-project
  says: too old
- text: |
    CMake Error at CMakeLists.txt:12 (target_sources):
      Unknown CMake command "target_sources".
  rule: cmake-too-old-for-project
  says: too old
- text: |
    CMake Error at CMakeLists.txt:12 (list):
      list does not recognize sub-command PREPEND
  rule: cmake-too-old-for-project
  says: too old
- text: |
    CMake Error at CMakeLists.txt:12 (include):
      include could not find load file:

        FetchContent
  rule: cmake-too-old-for-project
  says: too old
- cmake: |
    file(WRITE a.c "")
    add_library(a a.c)
    target_compile_features(a PRIVATE c_std_77)
  languages: C
  rule: cmake-too-old-for-project
  says: older
- text: |
    CMake Error in src/CMakeLists.txt:
      CXX_STANDARD is set to invalid value '17'
  rule: cmake-too-old-for-project
  says: older
- files:
    CMakePresets.json: '{"version": 99}'
  run: cmake --preset a
  rule: cmake-too-old-for-project
  says: Presets
- text: |
    CMake Error: Could not find CMAKE_ROOT !!!
    CMake has most likely not been installed correctly.
    Modules directory not found in
    /usr/local/share/cmake-3.10
  rule: tool-version
  says: hash -r

# The command line, the source folder and the build folder
- cmake: ""
  run: cmake -S . -B b && mv b c && cmake c
  rule: build-folder-moved
  says: moved
- cmake: ""
  run: cmake -S . -B b && mkdir s && cp CMakeLists.txt s && cmake -S s -B b
  rule: stale-folder
  says: another source
- cmake: ""
  run: cmake -S . -B b -GNinja && cmake -S . -B b -G 'Unix Makefiles'
  needs: [ninja, make]
  rule: stale-folder
  says: another generator
- cmake: ""
  run: cmake -S . -B b && rm CMakeLists.txt && cmake b
  rule: source-missing
  says: -S
- run: cmake -S gone -B b
  rule: source-missing
  says: -S
- cmake: ""
  run: cmake -S . -B b && sed -i '1s/^/\xef\xbb\xbf/' b/CMakeCache.txt && cmake b
  rule: cache-encoding
  says: byte order
- cmake: ""
  run: cmake -S . -B b && echo junk >> b/CMakeCache.txt && cmake b
  rule: file-damaged
  says: not an entry
- run: cmake --build .
  rule: not-configured
  says: not been configured
- run: $CMAKE4 --build .
  rule: not-configured
  says: not been configured
- run: cmake --build gone
  rule: not-configured
  says: not been configured
- run: cmake --install .
  rule: not-configured
  says: not been configured
- cmake: 'message(FATAL_ERROR "FATAL: In-source builds are not allowed. You should create a separate directory for build files.")'
  rule: in-source-build
  says: CMakeCache
- cmake: message(FATAL_ERROR "In-source build are not supported")
  rule: in-source-build
  says: CMakeCache
- cmake: message(FATAL_ERROR "Zap requires an out of source build.")
  rule: in-source-build
  says: CMakeCache
- cmake: ""
  run: cmake -S . -B b --zap
  rule: command-wrong
  says: --zap
- run: cmake --build . --zap
  rule: command-wrong
  says: --zap
- cmake: ""
  run: cmake -S . -B b -DZAP =1
  rule: command-wrong
  says: ZAP
- cmake: ""
  run: cmake -S . -B b -G ninja
  rule: command-wrong
  says: ninja
- cmake: ""
  run: cmake -S . -B b -A x64
  rule: command-wrong
  says: platform
- cmake: ""
  run: cmake -S . -B b -T host=x64
  rule: command-wrong
  says: toolset
- files:
    CMakePresets.json: '{"version": 3}'
  run: cmake --preset a
  rule: command-wrong
  says: list-presets
- run: cmake --preset a
  rule: command-wrong
  says: list-presets
- cmake: ""
  run: cmake -S . -B b -DCMAKE_TOOLCHAIN_FILE=/gone/t.cmake
  rule: command-wrong
  says: /gone/t.cmake
- text: |
    CMake Error: Unable to (re)create the private pkgRedirects directory:
    /src/build/CMakeFiles/pkgRedirects
  rule: permission-denied
  says: chown
- text: "CMake Error: Could not open file for write in copy operation /src/build/config.h.tmp"
  rule: permission-denied
  says: chown
- text: "CMake Error: CMAKE_CXX_COMPILER not set, after EnableLanguage"
  rule: compiler-missing
  says: compiler

# The compiler and the build program
- cmake: ""
  run: cmake -S . -B b -GNinja -DCMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH=0 -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=0
  rule: program-missing
  says: ninja
- cmake: ""
  run: cmake -S . -B b -G 'Unix Makefiles' -DCMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH=0 -DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=0
  rule: program-missing
  says: make
- cmake: ""
  run: cmake -S . -B b -G 'Unix Makefiles' -DCMAKE_MAKE_PROGRAM=/gone/make && cmake --build b
  rule: program-vanished
  says: /gone/make
- cmake: enable_language(CXX)
  run: cmake -S . -B b -DCMAKE_CXX_COMPILER=NOTFOUND
  rule: compiler-missing
  says: g\+\+
- text: |
    CMake Error at CMakeLists.txt:12 (enable_language):
      No CMAKE_Fortran_COMPILER could be found.
  rule: compiler-missing
  says: gfortran
- text: |
    CMake Error at CMakeLists.txt:12 (enable_language):
      No CMAKE_ASM_NASM_COMPILER could be found.
  rule: compiler-missing
  says: nasm
- text: nasm/yasm not found or too old. Use --disable-x86asm for a crippled build.
  rule: compiler-missing
  says: nasm
- text: |
    CMake Error at CMakeLists.txt:12 (project):
      No CMAKE_C_COMPILER could be found.
  rule: compiler-missing
  says: gcc
- text: "configure: error: no acceptable C compiler found in $PATH"
  rule: compiler-missing
  says: gcc
- text: |
    CMake Error at CMakeLists.txt:12 (project):
      No CMAKE_ISPC_COMPILER could be found.
  rule: compiler-missing
  says: ISPC
- cmake: ""
  languages: C
  run: CC=gcc-99 cmake -S . -B b
  rule: compiler-missing
  says: gcc-99
- cmake: ""
  languages: C
  run: CC=gcc-99 $CMAKE4 -S . -B b
  rule: compiler-missing
  says: gcc-99
- cmake: ""
  languages: C
  run: cmake -S . -B b -DCMAKE_C_COMPILER=gcc-99
  rule: compiler-missing
  says: gcc-99
- cmake: ""
  languages: C
  run: CC=false cmake -S . -B b
  rule: compiler-broken
  says: empty program
- text: |2
      The C compiler

        "/usr/bin/cc"

      is not able to compile a simple test program.
  rule: compiler-broken
  says: empty program
- files:
    configure.ac: |
      AC_INIT([p],[1])
      AC_PROG_CC
  run: autoconf && ./configure CC=false
  needs: [autoconf]
  rule: compiler-broken
  says: config.log
- text: "meson.build:1:0: ERROR: Compiler cc cannot compile programs."
  rule: compiler-broken
  says: config.log
- text: "configure: error: cannot run C compiled programs."
  rule: compiler-broken
  says: cross
- cmake: >-
    message(FATAL_ERROR "CMake fails to determine the bitness of the target platform. Please check your CMake and compiler
    installation.")
  rule: compiler-broken
  says: flag
- cmake: |
    set(CMAKE_C_FLAGS "-include gone.h")
    find_package(Threads REQUIRED)
  languages: C
  rule: compiler-broken
  says: pthreads
- cmake: |
    file(WRITE a.c "")
    add_library(a a.c)
    set(CMAKE_C_COMPILE_FEATURES "")
    target_compile_features(a PRIVATE c_std_99)
  languages: C
  rule: compiler-broken
  says: identify
- cmake: |
    file(WRITE a.c "")
    add_library(a a.c)
    set(CMAKE_C_COMPILE_FEATURES c_std_90)
    target_compile_features(a PRIVATE c_std_11)
  languages: C
  rule: compiler-too-old
  says: too old
- text: |
    CMake Error in src/CMakeLists.txt:
      Target "demo" requires the language dialect "CXX17" (with compiler
      extensions), but CMake does not know the compile flags to use to enable it.
  rule: compiler-too-old
  says: too old
- cmake: message(FATAL_ERROR "GCC-9.3 or newer is required to compile PyTorch, but found 8.5.0")
  rule: gcc-too-old-for-project
  says: GCC \d
- cmake: message(FATAL_ERROR "GCC version must be greater than or equal to 9")
  rule: gcc-too-old-for-project
  says: GCC \d
- cmake: message(FATAL_ERROR "Host GCC version must be at least 7.4, your version is 4.8.5.")
  rule: gcc-too-old-for-project
  says: GCC \d
- cmake: message(FATAL_ERROR "Need GCC 8.1 or newer to build XGBoost")
  rule: gcc-too-old-for-project
  says: GCC \d
- cmake: message(FATAL_ERROR "X86 backend requires gcc/g++ >= 12.3")
  rule: gcc-too-old-for-project
  says: GCC \d
- cmake: message(FATAL_ERROR "Unsupported GCC version. GCC >= 8.2 required.")
  rule: gcc-too-old-for-project
  says: GCC \d
- cmake: message(FATAL_ERROR "Need Clang 9.0 or newer to build XGBoost")
  rule: compiler-too-old
  says: Clang \d
- cmake: message(FATAL_ERROR "Host Clang version must be at least 5.0, your version is 3.4.")
  rule: compiler-too-old
  says: Clang \d
- cmake: message(FATAL_ERROR "OpenCV 4.x requires C++11")
  rule: compiler-too-old
  says: C\+\+1
- cmake: message(FATAL_ERROR "The compiler /usr/bin/c++ has no C++14 support.")
  rule: compiler-too-old
  says: C\+\+1
- text: "configure: error: *** A compiler with support for C++17 language features is required."
  rule: compiler-too-old
  says: C\+\+1
- cmake: message(FATAL_ERROR "libstdc++ version must be at least 7.4.")
  rule: compiler-broken
  says: libstdc
- cmake: message(FATAL_ERROR "Host compiler appears to require libatomic, but cannot find it.")
  rule: compiler-broken
  says: libstdc
- cmake: message(FATAL_ERROR "The compiler doesn't support BFLOAT16!!!")
  rule: compiler-too-old
  says: BFLOAT16
- cmake: 'message(FATAL_ERROR "Required baseline optimization is not supported: VFPV3 (CPU_BASELINE_REQUIRE=;VFPV3;NEON)")'
  rule: options-conflict
  says: CPU_BASELINE
- cmake: 'message(FATAL_ERROR "Compiler doesn''t support baseline optimization flags: -mfpu=neon")'
  rule: options-conflict
  says: CPU_BASELINE
- cmake: |
    include(CheckIPOSupported)
    check_ipo_supported()
  rule: wrong-compiler
  says: LTO
- text: |
    FAILED: a.cpp.o.ddi
    "CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS-NOTFOUND" -format=p1689 -- /usr/bin/clang++ -c a.cpp
  rule: wrong-compiler
  says: SCAN_FOR
- text: |
    FAILED: libz.a
    : && "CMAKE_CXX_COMPILER_AR-NOTFOUND" qc libz.a a.o
  rule: program-missing
  says: binutils
- cmake: |
    file(WRITE a.c "int main(void) { return 0; }")
    try_run(R C ${CMAKE_BINARY_DIR} ${CMAKE_SOURCE_DIR}/a.c)
  languages: C
  run: cmake -S . -B b -DCMAKE_SYSTEM_NAME=Linux
  rule: options-conflict
  says: cross
- cmake: message(FATAL_ERROR "ONNX_CUSTOM_PROTOC_EXECUTABLE must be set to cross-compile.")
  rule: program-missing
  says: cross
- cmake: message(FATAL_ERROR "Host compiler not found")
  rule: program-missing
  says: cross

# Python
- cmake: find_package(Python3 3.99 REQUIRED)
  rule: program-missing
  says: interpreter
- cmake: |
    set(Python3_EXECUTABLE /gone/python)
    find_package(Python3 REQUIRED)
  rule: program-missing
  says: interpreter
- cmake: message(FATAL_ERROR "Python3 could not be found.")
  rule: program-missing
  says: interpreter
- text: |
    CMake Error at /usr/share/cmake/Modules/FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find Python (missing: Python_INCLUDE_DIRS Interpreter
  rule: python-headers-missing
  says: headers
- cmake: 'message(FATAL_ERROR "Could NOT find PythonLibs (missing: PYTHON_LIBRARIES PYTHON_INCLUDE_DIRS)")'
  rule: python-headers-missing
  says: headers
- cmake: 'message(FATAL_ERROR "Unable to find python matching: /usr/bin/python3.")'
  rule: python-headers-missing
  says: headers
- text: |
    CMake Error in CMakeLists.txt:
      Imported target "pybind11::module" includes non-existent path

        "/usr/include/python3.10"
  rule: python-headers-missing
  says: headers
- cmake: >-
    message(FATAL_ERROR "Could NOT find Python3 (missing: Python3_LIBRARIES Development Development.Embed) (found version
    \"3.10.2\")")
  rule: link-library-missing
  says: libpython
- cmake: 'message(FATAL_ERROR "Could NOT find Python (missing: Python_NumPy_INCLUDE_DIRS NumPy) (found version \"3.10.2\")")'
  rule: numpy-missing
  says: numpy
- cmake: message(FATAL_ERROR "Can't find Python 'numpy' development files")
  rule: numpy-missing
  says: numpy
- cmake: 'message(FATAL_ERROR "Could NOT find Python3: Found unsuitable version \"3.6.9\", but required is at least \"3.8\"")'
  rule: package-version
  says: Python 3
- cmake: 'message(FATAL_ERROR "Python version (3.8) is not one of the supported versions: 3.9;3.10.")'
  rule: package-version
  says: Python 3
- cmake: 'message(FATAL_ERROR "Python config failure: Python is 64-bit, chosen compiler is 32-bit")'
  rule: wrong-architecture
  says: 64-bit
- cmake: message(FATAL_ERROR "Failed to get generated_headers list")
  rule: python-package-missing
  says: pyyaml
- cmake: 'message(FATAL_ERROR "Failed to locate torch path: Traceback (most recent call last):")'
  rule: python-package-missing
  says: torch

# Packages with a cause or a cure of their own
- cmake: find_package(Torch REQUIRED)
  rule: package-missing
  says: cmake_prefix_path
- cmake: find_package(pybind11 REQUIRED NO_DEFAULT_PATH)
  rule: package-missing
  says: pybind11_DIR
- cmake: find_package(MLIR REQUIRED NO_DEFAULT_PATH)
  rule: package-missing
  says: MLIR_DIR
- cmake: find_package(Qt5Core REQUIRED NO_DEFAULT_PATH)
  rule: package-missing
  says: Qt5Core
- cmake: message(FATAL_ERROR "MKL library not found. Please specify library location")
  rule: package-missing
  says: setvars
- cmake: find_package(MKL REQUIRED NO_DEFAULT_PATH)
  rule: package-missing
  says: setvars
- cmake: 'message(FATAL_ERROR "Could NOT find CURL.  Hint: to disable this feature, set -DLLAMA_CURL=OFF")'
  rule: package-missing
  says: LLAMA_CURL
- cmake: 'message(FATAL_ERROR "Could NOT find Vulkan (missing: glslc) (found version \"1.3.204\")")'
  rule: program-missing
  says: glslc
- cmake: message(FATAL_ERROR "USE_VULKAN glslc not found")
  rule: program-missing
  says: glslc
- cmake: |
    set(CMAKE_FIND_ROOT_PATH /gone)
    set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
    find_package(Vulkan REQUIRED)
  rule: package-missing
  says: libvulkan
- cmake: |
    set(CMAKE_C_FLAGS "-include gone.h")
    find_package(OpenMP REQUIRED)
  languages: C
  rule: package-missing
  says: libomp
- cmake: 'message(FATAL_ERROR "Could NOT find MPI_C (missing: MPI_C_WORKS)")'
  rule: package-incomplete
  says: wrappers
- cmake: 'message(FATAL_ERROR "Could NOT find MPI (missing: MPI_C_FOUND MPI_CXX_FOUND)")'
  rule: package-missing
  says: mpicc
- cmake: |
    set(BLA_VENDOR ACML)
    find_package(BLAS REQUIRED)
  languages: C
  rule: package-missing
  says: OpenBLAS
- cmake: message(FATAL_ERROR "A required library with LAPACK API not found.  Please specify library location.")
  rule: package-missing
  says: OpenBLAS
- cmake: message(FATAL_ERROR "BLAS not found, please refer to the list of vendors to set correct GGML_BLAS_VENDOR")
  rule: package-missing
  says: OpenBLAS
- cmake: 'message(FATAL_ERROR "Could NOT find Boost (missing: thread system) (found version \"1.74.0\")")'
  rule: package-missing
  says: thread|python
- cmake: message(FATAL_ERROR "Could not find the following Boost libraries:\n boost_python3")
  rule: package-missing
  says: thread|python
- cmake: find_package(boost_system REQUIRED NO_DEFAULT_PATH)
  rule: package-version
  says: "1.89"
- cmake: message(FATAL_ERROR "Unable to find the requested Boost libraries.\nUnable to find the Boost header files.")
  rule: package-missing
  says: BOOST_ROOT
- cmake: >-
    message(FATAL_ERROR "Your installed Caffe2 is built with protobuf 3.6.1, while your current cmake setting discovers
    protobuf version 3.0.0.")
  rule: package-version
  says: two protobuf
- cmake: message(FATAL_ERROR "Could not find PROTOBUF Compiler")
  rule: program-missing
  says: protoc
- text: "/bin/sh: 1: protobuf::protoc: not found"
  rule: program-missing
  says: protoc
- cmake: |
    set(PKG_CONFIG_EXECUTABLE /gone/pkg-config)
    find_package(PkgConfig REQUIRED)
  rule: program-missing
  says: pkgconf
- text: "configure: error: The pkg-config script could not be found or is too old."
  rule: program-missing
  says: pkgconf
- cmake: |
    set(CMAKE_DISABLE_FIND_PACKAGE_Git ON)
    include(ExternalProject)
    ExternalProject_Add(z GIT_REPOSITORY /gone)
  rule: program-missing
  says: git
- cmake: 'message(FATAL_ERROR "Could NOT find JNI (missing: JAVA_AWT_LIBRARY JAVA_JVM_LIBRARY)")'
  rule: package-missing
  says: JAVA_HOME
- cmake: 'message(FATAL_ERROR "Could NOT find OpenCL (missing: OpenCL_LIBRARY OpenCL_INCLUDE_DIR)")'
  rule: package-missing
  says: opencl-headers
- cmake: >-
    message(FATAL_ERROR "Could NOT find OpenSSL, try to set the path to OpenSSL root folder in the system variable
    OPENSSL_ROOT_DIR (missing: OPENSSL_CRYPTO_LIBRARY)")
  rule: package-missing
  says: libssl
- cmake: message(FATAL_ERROR "Fatal error executing llvm-config --libfiles")
  rule: package-missing
  says: USE_LLVM

# OpenCV
- cmake: 'message(FATAL_ERROR "CUDA: OpenCV requires enabled ''cudev'' module from ''opencv_contrib''")'
  rule: extra-source-missing
  says: contrib
- cmake: 'message(FATAL_ERROR "No modules has been found: /src/opencv_contrib")'
  rule: extra-source-missing
  says: opencv_contrib/modules
- cmake: ocv_define_module(a)
  rule: package-version
  says: same tag
- cmake: message(FATAL_ERROR "Duplicated modules NAMES has been found")
  rule: package-version
  says: same tag
- cmake: message(FATAL_ERROR "opencv_cudaimgproc is required but was not found")
  rule: package-incomplete
  says: cudaimgproc
- cmake: 'message(FATAL_ERROR "Could NOT find OpenCV (missing: cudaimgproc) (found version \"4.5.4\")")'
  rule: package-incomplete
  says: cudaimgproc
- cmake: message(FATAL_ERROR "Some dependencies have not been found or have been forced, unset ENABLE_CONFIG_VERIFICATION option")
  rule: package-missing
  says: VERIFICATION
- cmake: message(FATAL_ERROR "Can't configure protobuf dependency (BUILD_PROTOBUF=OFF PROTOBUF_UPDATE_FILES=ON)")
  rule: options-conflict
  says: BUILD_PROTOBUF

# Sources that are missing
- cmake: add_subdirectory(dep)
  run: mkdir dep; cmake -S . -B b
  rule: source-incomplete
  says: dep
- cmake: add_subdirectory(dep)
  rule: source-incomplete
  says: dep
- text: Could not find any of CMakeLists.txt, Makefile, setup.py, LICENSE, LICENSE.md, LICENSE.txt in /src/third_party/dep
  rule: source-incomplete
  says: dep
- cmake: |
    include(ExternalProject)
    ExternalProject_Add(z SOURCE_DIR ${CMAKE_SOURCE_DIR}/dep)
  rule: source-incomplete
  says: dep
- cmake: message(FATAL_ERROR "dmlc-core is absent. Try git submodule update --init")
  rule: source-incomplete
  says: submodule
- cmake: message(FATAL_ERROR "The submodule kompute was not found")
  rule: source-incomplete
  says: submodule
- cmake: add_library(a third_party/z/a.c)
  languages: C
  rule: source-incomplete
  says: third_party/z
- cmake: include(third_party/z/z.cmake)
  rule: source-incomplete
  says: third_party/z
- cmake: add_library(a gone.c)
  languages: C
  rule: source-incomplete
  says: gone
- cmake: configure_file(gone.in a)
  rule: source-incomplete
  says: gone
- cmake: file(READ gone.h A)
  rule: source-incomplete
  says: gone
- cmake: file(STRINGS gone.h A)
  rule: source-incomplete
  says: gone
- cmake: include(Gone)
  rule: source-incomplete
  says: Gone
- cmake: |
    file(GLOB S dep/*.c)
    add_library(zap ${S})
  languages: C
  rule: source-incomplete
  says: zap
- cmake: |
    file(WRITE a.h "")
    add_library(zap a.h)
  languages: C
  rule: source-incomplete
  says: zap
- cmake: |
    include(FetchContent)
    FetchContent_Declare(z URL /gone.tar)
    FetchContent_MakeAvailable(z)
  run: cmake -S . -B b -DFETCHCONTENT_SOURCE_DIR_Z=/gone
  rule: source-incomplete
  says: DIR_Z
- cmake: <<<<<<< HEAD
  rule: file-damaged
  says: conflict
- cmake: if(A)
  rule: file-damaged
  says: conflict

# Downloads
- text: |2
      error: downloading 'https://example.org/z.tar.gz' failed
             status_code: 1
             status_string: "Unsupported protocol"
  rule: download-failed
  says: TLS
- text: |2
             status_code: 60
             status_string: "SSL peer certificate or SSH remote key was not OK"
  rule: download-failed
  says: certificates
- text: |2
             status_code: 22
             status_string: "HTTP response code said error"
  rule: download-failed
  says: refused
- text: |2
             status_code: 6
             status_string: "Couldn't resolve host name"
  rule: download-failed
  says: https_proxy
- cmake: file(DOWNLOAD file://${CMAKE_CURRENT_LIST_FILE} ${CMAKE_BINARY_DIR}/z EXPECTED_MD5 00000000000000000000000000000000)
  rule: download-failed
  says: hash
- cmake: message(FATAL_ERROR "Each download failed!")
  rule: download-failed
  says: curl
- cmake: 'message(FATAL_ERROR "Failed to clone repository: ''https://example.org/z.git''")'
  rule: download-failed
  says: example
- cmake: 'message(FATAL_ERROR "Failed to checkout tag: ''master''")'
  rule: download-failed
  says: master
- cmake: 'message(FATAL_ERROR "Failed to unstash changes in: ''/src/build/_deps/z-src''.")'
  rule: stale-folder
  says: _deps
- files:
    z.tar.gz: <html>
  run: cmake -E tar xf z.tar.gz
  rule: file-damaged
  says: archive
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      Build step for eigen failed: 2
  rule: download-failed
  says: eigen

# Installed packages that are broken, and dependencies that are there twice
- cmake: |
    file(WRITE a.c "")
    add_library(z a.c)
    install(TARGETS z EXPORT z)
    install(EXPORT z DESTINATION .)
  languages: C
  files:
    u.cmake: |
      cmake_minimum_required(VERSION 3.16)
      project(u NONE)
      include(i/z.cmake)
  run: >-
    cmake -S . -B b && cmake --build b && cmake --install b --prefix i && rm i/lib*/libz.a && cp u.cmake CMakeLists.txt &&
    cmake -S . -B c
  rule: package-incomplete
  says: libz.a
- cmake: |
    add_library(z INTERFACE IMPORTED)
    set_property(TARGET z PROPERTY INTERFACE_INCLUDE_DIRECTORIES /gone)
    file(WRITE a.c "")
    add_library(a a.c)
    target_link_libraries(a z)
  languages: C
  rule: package-incomplete
  says: /gone
- cmake: message(FATAL_ERROR "File or directory /gone/include referenced by variable Z_INCLUDE_DIR does not exist !")
  rule: package-incomplete
  says: /gone
- text: |
    CMake Error in CMakeLists.txt:
      IMPORTED_LOCATION not set for imported target "z::z" configuration "Release".
  rule: package-incomplete
  says: z
- cmake: message(FATAL_ERROR "Your installed Caffe2 version uses glog but the glog library cannot be found.")
  rule: package-incomplete
  says: glog
- cmake: message(FATAL_ERROR "Some (but not all) targets in this export set were already defined.")
  rule: dependency-twice
  says: Two copies
- cmake: |
    add_library(zap INTERFACE)
    add_library(zap INTERFACE)
  rule: dependency-twice
  says: zap
- cmake: |
    add_custom_target(zap)
    add_custom_target(zap)
  rule: dependency-twice
  says: zap
- cmake: |
    add_library(zap INTERFACE)
    add_library(a INTERFACE)
    target_link_libraries(a INTERFACE zap)
    install(TARGETS a EXPORT e)
    install(EXPORT e DESTINATION .)
  rule: options-conflict
  says: zap
- cmake: |
    add_library(a INTERFACE)
    target_include_directories(a INTERFACE ${CMAKE_SOURCE_DIR}/inc)
    install(TARGETS a EXPORT e)
    install(EXPORT e DESTINATION .)
  rule: path-unfit
  says: inc
- cmake: |
    add_library(a INTERFACE)
    set_property(TARGET a PROPERTY INTERFACE_INCLUDE_DIRECTORIES inc)
    install(TARGETS a EXPORT e)
    install(EXPORT e DESTINATION .)
  rule: command-wrong
  says: inc

# Installing
- text: |
    CMake Error at cmake_install.cmake:46 (file):
      file INSTALL cannot copy file "/src/build/libz.so" to
      "/srv/lib/libz.so": Permission denied.
  rule: permission-denied
  says: PREFIX
- text: |
    CMake Error at cmake_install.cmake:41 (file):
      file cannot create directory: /usr/local/include/z.  Maybe need
      administrative privileges.
  rule: permission-denied
  says: PREFIX
- cmake: install(FILES gone DESTINATION .)
  run: cmake -S . -B b && cmake --install b --prefix i
  rule: stale-folder
  says: gone
- cmake: |
    file(COPY_FILE /bin/true ${CMAKE_BINARY_DIR}/t)
    file(RPATH_CHANGE FILE ${CMAKE_BINARY_DIR}/t OLD_RPATH /a NEW_RPATH /b)
  rule: stale-folder
  says: RPATH
- text: |
    CMake Error at CMakeLists.txt:12 (add_library):
      The install of the demo target requires changing an RPATH from the build
      tree, but this is not supported with the Ninja generator unless on an
      ELF-based platform.
  rule: options-conflict
  says: INSTALL_RPATH

# Any package: the wrong version
- cmake: |
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR})
    find_package(Zap 2 REQUIRED)
  files:
    FindZap.cmake: |
      include(FindPackageHandleStandardArgs)
      set(V 1.2)
      find_package_handle_standard_args(Zap REQUIRED_VARS V VERSION_VAR V)
  rule: package-version
  says: Zap 1.2
- cmake: find_package(Zap 1 REQUIRED PATHS .)
  files:
    ZapConfig.cmake: ''
    ZapConfigVersion.cmake: |
      set(PACKAGE_VERSION "1.0 (32bit)")
      set(PACKAGE_VERSION_UNSUITABLE TRUE)
  rule: wrong-architecture
  says: word size
- cmake: find_package(Zap 2 REQUIRED PATHS .)
  files:
    ZapConfig.cmake: ''
    ZapConfigVersion.cmake: set(PACKAGE_VERSION 1.0)
  rule: package-version
  says: Zap_DIR
- files:
    zap.pc: |
      Name: zap
      Description: z
      Version: 1
  run: PKG_CONFIG_PATH=. pkg-config --print-errors --exists 'zap >= 2'
  rule: package-version
  says: zap
- text: Requested 'zap >= 2' but version of Zap is 1
  rule: package-version
  says: zap
- text: >-
    meson.build:3:0: ERROR: Dependency lookup for zap with method 'pkgconfig' failed: Invalid version, need 'zap' ['>=2']
    found '1'.
  rule: package-version
  says: zap
- files:
    meson.build: "project('p', meson_version: '>=99.0')"
  run: meson setup b
  rule: tool-version
  says: "99"
- cmake: message(FATAL_ERROR "Zap requires protobuf 3.12 or later.")
  rule: package-version
  says: or newer
- cmake: message(FATAL_ERROR "OpenVINO 2024.5 and newer are supported. Please, use latest OpenVINO release")
  rule: package-version
  says: or newer
- cmake: message(FATAL_ERROR "Eigen version must be at least 3.4")
  rule: package-version
  says: or newer
- cmake: message(FATAL_ERROR "GTK support requires a minimum version of 2.18.0 (2.10 found)")
  rule: package-version
  says: or newer

# Any package: not found
- files:
    zap.pc: |
      Name: zap
      Description: z
      Version: 1
      Requires: gone
  run: PKG_CONFIG_PATH=. pkg-config --libs zap
  rule: package-missing
  says: gone
- run: pkg-config --libs zap
  rule: package-missing
  says: zap
- cmake: |
    find_package(PkgConfig)
    pkg_check_modules(Z REQUIRED zap)
  run: $CMAKE4 -S . -B b
  needs: [pkg-config]
  rule: package-missing
  says: zap
- cmake: |
    find_package(PkgConfig)
    pkg_search_module(Z REQUIRED zap zip)
  needs: [pkg-config]
  rule: package-missing
  says: zap
- files:
    meson.build: |
      project('p')
      dependency('zap', method: 'pkg-config')
  run: meson setup b
  rule: package-missing
  says: zap
- text: |
    configure: error: Package requirements (zap) were not met:

    No package 'zap' found
  rule: package-missing
  says: zap
- text: "ERROR: zap not found using pkg-config"
  rule: package-missing
  says: zap
- cmake: |
    find_package(PkgConfig)
    pkg_check_modules(Z REQUIRED zap)
  needs: [pkg-config]
  rule: package-missing
  says: zap
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      A required package was not found
  rule: package-missing
  says: Checking for module
- cmake: find_package(Zap REQUIRED PATHS .)
  files:
    ZapConfig.cmake: set(Zap_FOUND FALSE)
  rule: package-incomplete
  says: Zap_DIR
- cmake: find_package(Zap REQUIRED)
  rule: package-missing
  says: Zap_DIR
- cmake: find_package(Zap CONFIG REQUIRED)
  rule: package-missing
  says: Zap_DIR
- cmake: find_package(Zap MODULE REQUIRED)
  rule: package-missing
  says: Zap_DIR
- cmake: find_package(SWIG REQUIRED)
  run: cmake -S . -B b -DCMAKE_FIND_ROOT_PATH=/gone -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY -DCMAKE_MAKE_PROGRAM=true
  rule: program-missing
  says: (?i)swig
- cmake: find_program(Z_EXECUTABLE no-swig REQUIRED)
  rule: program-missing
  says: (?i)swig
- files:
    meson.build: |
      project('p')
      find_program('no-swig')
  run: meson setup b
  rule: program-missing
  says: (?i)swig
- cmake: |
    include(FindPackageHandleStandardArgs)
    set(Zap_FIND_REQUIRED 1)
    find_package_handle_standard_args(Zap DEFAULT_MSG Zap_LIBRARY)
  rule: package-missing
  says: Zap
- cmake: find_library(Z no-such-zap REQUIRED)
  rule: library-missing
  says: no-such-zap
- cmake: find_path(Z no-such-zap.h REQUIRED)
  rule: library-missing
  says: no-such-zap
- cmake: |
    find_library(ZAP_LIBRARY no-zap)
    file(WRITE a.c "")
    add_library(a a.c)
    target_link_libraries(a ${ZAP_LIBRARY})
  languages: C
  rule: package-missing
  says: ZAP_LIBRARY
- text: |
    ZAP_LIBRARY (ADVANCED)
        linked by target "demo" in directory /src
  rule: package-missing
  says: ZAP_LIBRARY
- cmake: |
    find_file(ZAP no-zap.c)
    add_library(a ${ZAP})
  languages: C
  rule: package-missing
  says: ZAP
- cmake: |
    file(WRITE a.c "")
    add_library(a a.c)
    target_link_libraries(a Zap::zap)
  languages: C
  rule: package-missing
  says: Zap::zap
- text: |
    CMake Error at CMakeLists.txt:12 (add_library):
      Target "a" links to target "Zap::zap" but the target was not found.
  rule: package-missing
  says: Zap::zap
- cmake: add_custom_target(a COMMAND echo $<TARGET_FILE:Zap::zap>)
  rule: package-missing
  says: Zap::zap
- text: "meson.build:4:0: ERROR: C shared or static library 'zap' not found"
  rule: link-library-missing
  says: zap

# Checks that projects word themselves
- cmake: message(FATAL_ERROR "GGML_BACKEND_DL requires BUILD_SHARED_LIBS")
  rule: options-conflict
  says: BUILD_SHARED_LIBS
- cmake: message(FATAL_ERROR "LLAMA_CUBLAS is deprecated and will be removed in the future.\nUse GGML_CUDA instead")
  rule: options-conflict
  says: GGML_CUDA
- cmake: message(FATAL_ERROR "The option `USE_S3` has been removed from XGBoost")
  rule: options-conflict
  says: USE_S3
- cmake: message(FATAL_ERROR "vLLM CPU backend requires AVX512, AVX2, Power9+ ISA, S390X ISA, ARMv8 or RISC-V support.")
  rule: platform-unsupported
  says: AVX2
- cmake: message(FATAL_ERROR "GGML_BACKEND_DIR requires GGML_BACKEND_DL")
  rule: options-conflict
  says: USE_NCCL|MINIMAL|DIR needs
- cmake: message(FATAL_ERROR "`USE_NCCL` must be enabled with `USE_CUDA` flag.")
  rule: options-conflict
  says: USE_NCCL|MINIMAL|DIR needs
- cmake: message(FATAL_ERROR "onnxruntime_MINIMAL_BUILD required for onnxruntime_DISABLE_EXCEPTIONS")
  rule: options-conflict
  says: USE_NCCL|MINIMAL|DIR needs
- cmake: message(FATAL_ERROR "Build XGBoost with -DUSE_NCCL=ON to enable USE_DLOPEN_NCCL.")
  rule: options-conflict
  says: USE_NCCL|MINIMAL|DIR needs
- cmake: message(FATAL_ERROR "`R_LIB' is not compatible with `JVM_BINDINGS' as they both have customized configurations.")
  rule: options-conflict
  says: together
- cmake: message(FATAL_ERROR "Cannot use both GGML_CPU_ARM_ARCH and GGML_CPU_ALL_VARIANTS")
  rule: options-conflict
  says: together
- cmake: message(FATAL_ERROR "USE_ZAP and USE_ZIP are mutually exclusive")
  rule: options-conflict
  says: together
- cmake: message(FATAL_ERROR "USE_ZAP cannot be used with USE_ZIP")
  rule: options-conflict
  says: together
- cmake: message(FATAL_ERROR "Unrecognized CMAKE_SYSTEM_PROCESSOR = ppc64le")
  rule: platform-unsupported
  says: processor
- cmake: 'message(FATAL_ERROR "Unsupported architecture: s390x")'
  rule: platform-unsupported
  says: processor
- cmake: message(FATAL_ERROR "Platform not supported.")
  rule: platform-unsupported
  says: processor
- cmake: 'message(FATAL_ERROR "OpenVINO: OpenVINO toolkit supports x86-64 and arm64 but not riscv64")'
  rule: platform-unsupported
  says: processor
- cmake: 'message(FATAL_ERROR "Unsupported compiler: NVHPC")'
  rule: wrong-compiler
  says: GCC
- cmake: message(FATAL_ERROR "`PLUGIN_RMM` must be used with GCC or Clang compiler.")
  rule: wrong-compiler
  says: GCC
- cmake: 'message(FATAL_ERROR "Unrecognized BLAS option: openblas")'
  rule: options-conflict
  says: value of
- cmake: 'message(FATAL_ERROR "Invalid MKL_THREADING (GNU), should be one of: SEQ, TBB, OMP")'
  rule: options-conflict
  says: value of
- cmake: message(FATAL_ERROR "COMPUTE_BACKEND must be one of cpu, cuda")
  rule: options-conflict
  says: value of
- cmake: 'message(FATAL_ERROR "clang,lld isn''t a known project: bolt;clang;lld")'
  rule: options-conflict
  says: semicolons
- cmake: message(FATAL_ERROR "The target `x86' does not exist.")
  rule: options-conflict
  says: semicolons
- cmake: message(FATAL_ERROR "No build type selected. You need to pass -DCMAKE_BUILD_TYPE=<type> in order to configure LLVM.")
  rule: options-conflict
  says: Release
- cmake: message(FATAL_ERROR "RISCV_TOOLCHAIN_ROOT is not defined. Please set the RISCV_TOOLCHAIN_ROOT variable.")
  rule: package-missing
  says: ROOT|INSTALL_DIR
- cmake: message(FATAL_ERROR "Please set ZAP_INSTALL_DIR to the SDK.")
  rule: package-missing
  says: ROOT|INSTALL_DIR
- cmake: message(FATAL_ERROR "Could not find OpenBLAS")
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib
- cmake: message(FATAL_ERROR "Cannot find gloo")
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib
- cmake: message(FATAL_ERROR "gthread not found. This library is required when building with GTK support")
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib
- cmake: message(FATAL_ERROR "Command `dot` not found. Please install graphviz.")
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib
- cmake: 'message(FATAL_ERROR "Failed to find NPM: 1")'
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib
- cmake: message(FATAL_ERROR "No zap library found")
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib
- cmake: message(FATAL_ERROR "Zap is required to build the tests")
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib
- text: "configure: error: zlib library not found"
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib
- text: "configure: error: Could not find zlib"
  rule: package-missing
  says: (?i)openblas|gloo|gthread|dot|zap|npm|zlib

# Scripts that do not suit this CMake or this folder
- cmake: string(REGEX REPLACE "/src/c++/p" "" A b)
  rule: path-unfit
  says: \+\+
- cmake: |
    file(WRITE a.c "")
    add_library(a a.c)
    target_link_libraries(a m)
    target_link_libraries(a PRIVATE dl)
  languages: C
  rule: source-at-fault
  says: PRIVATE
- cmake: find_package(Threads)
  rule: script-failed
  says: FindThreads
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      Error running test executable.

        Path: '/src/build/tests/demo_test'
        Result: Process terminated due to timeout
  rule: script-failed
  says: PRE_TEST

# Errors that follow from a search that found nothing
- cmake: pybind11_add_module(a)
  rule: package-missing
  says: pybind11_add
- cmake: zap_add(a)
  rule: script-failed
  says: zap_add
- cmake: set_property(TARGET zap PROPERTY A 1)
  rule: script-failed
  says: zap
- cmake: target_link_libraries(zap m)
  rule: script-failed
  says: zap
- cmake: get_target_property(A zap TYPE)
  rule: script-failed
  says: zap
- cmake: set_target_properties(zap PROPERTIES A 1)
  rule: script-failed
  says: zap
- cmake: |
    add_custom_target(a)
    add_dependencies(a zap)
  rule: script-failed
  says: zap
- cmake: install(TARGETS zap)
  rule: script-failed
  says: zap
- cmake: |
    if(${V} VERSION_LESS 3)
    endif()
  rule: script-failed
  says: empty
- cmake: string(REGEX REPLACE "a" "b" V ${V})
  rule: script-failed
  says: empty
- cmake: |
    set(V "")
    list(GET V 0 W)
  rule: script-failed
  says: empty
- cmake: get_filename_component(A ${V} PATH)
  rule: script-failed
  says: empty
- cmake: math(EXPR A "${V} + ")
  rule: script-failed
  says: empty

# Look-alikes that are no failure
- cmake: |
    find_package(Zap)
    find_package(Torch)
    find_package(PkgConfig)
    pkg_check_modules(Z zap)
    pkg_check_modules(Y zap>=2)
  needs: [pkg-config]
  rule: null
- cmake: |
    message(WARNING "Could not find OpenBLAS")
    message(STATUS "Could NOT find MPI (missing: MPI_C_FOUND)")
    message("Could NOT find Zap")
  rule: null
- text: |
    CMake Warning at CMakeLists.txt:3 (message):
      LLAMA_CUDA is deprecated and will be removed in the future.

      Use GGML_CUDA instead
  rule: null
- text: |
    CMake Warning at cmake/Dependencies.cmake:3 (message):
      MKL could not be found.  Defaulting to Eigen
  rule: null
- text: |
    -- Checking for module 'gtk+-3.0'
    --   No package 'gtk+-3.0' found
    -- Could NOT find JNI (missing: JAVA_INCLUDE_PATH)
    --   CUDNN_LIBRARY : CUDNN_LIBRARY-NOTFOUND
  rule: null
- text: |
    Run-time dependency zap found: NO (tried pkgconfig and cmake)
    checking for zap... no
    configure: WARNING: zap not found
  rule: null
- cmake: message(FATAL_ERROR "broken on request")
  rule: null
- text: |
    Package zap was not found in the pkg-config search path.
    No package 'zap' found
    cc -c a.c
    cc -o a a.o
  rule: null
- text: Protobuf_PROTOC_EXECUTABLE:FILEPATH=Protobuf_PROTOC_EXECUTABLE-NOTFOUND
  rule: null

# Scripts that are written for a later CMake
- text: |
    CMake Error at CMakeLists.txt:12 (find_package):
      By not providing "FindPython3.cmake" in CMAKE_MODULE_PATH this project has
      asked CMake to find a package configuration file provided by "Python3", but
  rule: cmake-too-old-for-project
  says: too old to have a module
- text: "CMake Error: Could not find cmake module file: CMakeDetermineHIPCompiler.cmake"
  rule: cmake-too-old-for-project
  says: too old to have a module
- cmake: add_custom_target(t COMMAND echo $<ZAP:1>)
  rule: cmake-too-old-for-project
  says: newer CMake
- cmake: |
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Zap REQUIRED_VARS A HANDLE_COMPONENTS ZAP_RANGE)
  rule: cmake-too-old-for-project
  says: newer CMake
- text: |
    CMake Error at CMakeLists.txt:12 (find_package):
      find_package called with invalid argument "3.8...<4"
  rule: cmake-too-old-for-project
  says: newer CMake
- text: |
    CMake Error at CMakeLists.txt:12 (target_link_libraries):
      Object library target "zap" may not link to anything.
  rule: cmake-too-old-for-project
  says: newer CMake
- text: |
    CMake Error at CMakeLists.txt:12 (target_link_libraries):
      Attempt to add link library "m" to target "zap" which is not built in this
      directory.
  rule: cmake-too-old-for-project
  says: newer CMake
- text: |
    CMake Error at CMakeLists.txt:12 (set_property):
      INTERFACE_LIBRARY targets may only have whitelisted properties.  The
      property "FOLDER" is not allowed.
  rule: cmake-too-old-for-project
  says: newer CMake
- text: |
    CMake Error at CMakeLists.txt:12 (add_library):
      add_library cannot create ALIAS target "Zap::zap" because target "zap" is
      imported but not globally visible.
  rule: cmake-too-old-for-project
  says: newer CMake
- text: |
    CMake Error at CMakeLists.txt:12 (install):
      install TARGETS given target "zap" which does not exist in this directory.
  rule: cmake-too-old-for-project
  says: newer CMake
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      At least one entry of URL is a path (invalid in a list)
  rule: cmake-too-old-for-project
  says: newer CMake
- text: |
    CMake Error at CMakeLists.txt:12 (get_target_property):
      The LOCATION property may not be read from target "zap".
  rule: tool-version
  says: older CMake
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      Calling FetchContent_Populate(zap) is deprecated, call
      FetchContent_MakeAvailable(zap) instead.
  rule: tool-version
  says: older CMake

# The compiler and the build program, and CMake's log of its probes
- cmake: ""
  languages: C
  run: cmake -S . -B b -DCMAKE_C_COMPILER=g++
  rule: wrong-compiler
  says: names a C\+\+ compiler
- text: |
    -- Check for working C compiler: /opt/bin/g++ - broken
    CMake Error at /opt/share/cmake/Modules
  rule: wrong-compiler
  says: names a C\+\+ compiler
- text: |
    Determining if the function pthread_create exists in the pthreads failed with the following output:
    /usr/bin/ld: cannot find -lpthreads
  rule: harmless-check
  says: probe from CMakeError
- text: "Performing C SOURCE FILE Test CMAKE_HAVE_LIBC_PTHREAD failed with the following output:"
  rule: harmless-check
  says: probe from CMakeError
- text: "CheckSymbolExists.c:(.text+0x1b): undefined reference to `pthread_create'"
  rule: harmless-check
  says: probe from CMakeError
- text: 'CMake Error: your CXX compiler: "g++-9" was not found.   Please set CMAKE_CXX_COMPILER to a valid compiler path or name.'
  rule: compiler-missing
  says: g\+\+-9
- text: |2
        Run Build Command(s): /opt/bin/make -f Makefile cmTC_1a2b3/fast
        no such file or directory
  rule: program-vanished
  says: could not start
- text: "configure: error: Fortran compiler cannot create executables"
  rule: compiler-broken
  says: config.log
- text: "configure: error: cannot compute sizeof (long)"
  rule: compiler-broken
  says: config.log
- text: "Error running link command: No such file or directory"
  rule: program-missing
  says: archiver

# Installed packages that do not fit
- text: |
    CMake Error in CMakeLists.txt:
      Imported target "Zap::zap" includes non-existent path

        "/include"
  rule: path-unfit
  says: link /lib
- cmake: 'message(FATAL_ERROR "Failed to find Ceres - Ceres install root: /, determined from relative path")'
  rule: path-unfit
  says: link /lib
- cmake: >-
    message(FATAL_ERROR "Failed to find Ceres - Found Eigen dependency, but the version of Eigen found (3.4.0) does not
    exactly match")
  rule: package-version
  says: another Eigen
- cmake: 'message(FATAL_ERROR "Failed to find Ceres - Missing required Ceres dependency: glog.")'
  rule: package-incomplete
  says: which it was built with
- text: "***configure failed: Could not find file /include/fst/fst.h:"
  rule: package-missing
  says: tools/
- text: "extras/check_dependencies.sh: sox is not installed."
  rule: package-missing
  says: Kaldi needs
- text: "** Failed to configure ATLAS libraries ***"
  rule: package-missing
  says: Kaldi needs
- cmake: find_package(catkin REQUIRED)
  rule: package-missing
  says: setup.bash
- cmake: find_package(Arrow CONFIG REQUIRED)
  rule: package-missing
  says: no wheel

# Downloads that projects make themselves
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      Failed to download zap.tgz. Status=60;"SSL peer certificate was not OK"
  rule: download-failed
  says: TLS
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      Failed to download zap.tgz. Status=22;"HTTP response code said error"
  rule: download-failed
  says: refused
- cmake: 'message(FATAL_ERROR "Downloaded copy of the package has invalid MD5 hash: 1a (expected: 2b)")'
  rule: download-failed
  says: another hash
- cmake: 'message(FATAL_ERROR "error: downloading ''https://example.invalid/zap.tgz'' failed")'
  rule: download-failed
  says: network
- cmake: 'message(FATAL_ERROR "ZAP: Failed to download zap.tgz")'
  rule: download-failed
  says: network
- cmake: 'message(FATAL_ERROR "Failed to update submodules in: ''/b/_deps/zap-src''")'
  rule: download-failed
  says: git could not
- cmake: message(FATAL_ERROR "Some parts are missing. If you forgot the --recursive flag, fetch them.")
  rule: source-incomplete
  says: submodule
- cmake: message(FATAL_ERROR "Zap must be built out of source")
  rule: in-source-build
  says: source folder

# Checks that projects word themselves, in CMake, Make, configure and Meson
- files:
    Makefile: $(error ZAP_CUBLAS is removed. Use ZAP_CUDA instead.)
  run: make
  rule: options-conflict
  says: ZAP_CUBLAS
- files:
    Makefile: $(error ZAP_HOME is not set)
  run: make
  rule: package-missing
  says: needs ZAP_
- cmake: message(FATAL_ERROR "ZAP_ROOT_PATH env must be defined")
  rule: package-missing
  says: needs ZAP_
- text: "meson.build:28:4: ERROR: Problem encountered: Zap requires GCC >= 8.4"
  rule: gcc-too-old-for-project
  says: GCC 8.4
- cmake: message(FATAL_ERROR "Zap supports 64 bit platforms only")
  rule: platform-unsupported
  says: processor
- text: "./config/probe : Unknown machine type"
  rule: platform-unsupported
  says: processor
- cmake: message(FATAL_ERROR "Need at least Zap 2.3")
  rule: package-version
  says: Zap 2.3
- cmake: message(FATAL_ERROR "Minimum required version of Zap is 2.3")
  rule: package-version
  says: Zap 2.3
- cmake: message(FATAL_ERROR "Zap > 2.3 not found.")
  rule: package-version
  says: Zap 2.3
- text: "configure: error: Can't find or link to the zap library."
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- text: 'configure: error: "Zap not found or not working"'
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- text: "***configure failed: Could not find the Zap library directory."
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- files:
    Makefile: $(error Cannot find zap)
  run: make
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- cmake: message(FATAL_ERROR "pkg-config could not find zap")
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- cmake: message(FATAL_ERROR "USE_ZAP is on but Zap is not found")
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- cmake: message(FATAL_ERROR "Zap support was requested but not found")
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- cmake: message(FATAL_ERROR "No suitable Zap library found")
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- cmake: message(FATAL_ERROR "Please install zap")
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- text: "ERROR: libx264 not found"
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- text: "ERROR: cuda requested, but not all dependencies are satisfied: ffnvcodec"
  rule: package-missing
  says: did not find (?i:zap|libx264|ffnvcodec)
- text: "meson.build:4:0: ERROR: C header 'zap.h' not found"
  rule: header-missing
  says: header zap.h
- text: "configure: error: zap.h header missing"
  rule: header-missing
  says: header zap.h
- cmake: message(FATAL_ERROR "Could not find zap.h")
  rule: header-missing
  says: header zap.h
- cmake: message(FATAL_ERROR "Python module zap is required")
  rule: python-package-missing
  says: import zap
- cmake: message(FATAL_ERROR "Unable to import zap")
  rule: python-package-missing
  says: import zap
- cmake: message(FATAL_ERROR "git describe failed")
  rule: version-unknown
  says: tags
- cmake: project(q VERSION 1a2b3c LANGUAGES NONE)
  rule: version-unknown
  says: tags
- cmake: message(FATAL_ERROR "Your compiler is too old")
  rule: compiler-too-old
  says: too old
- cmake: message(FATAL_ERROR "Compiler version must be at least 7")
  rule: compiler-too-old
  says: too old
- cmake: message(FATAL_ERROR "A compiler with AVX512 support is required.")
  rule: compiler-too-old
  says: too old
- cmake: message(FATAL_ERROR "Zap version 2.1 is too old")
  rule: package-version
  says: version of Zap
- cmake: message(FATAL_ERROR "Unsupported Zap version 3.13")
  rule: package-version
  says: version of Zap

# configure and Meson
- text: "configure: error: unrecognized option: `--zap'"
  rule: command-wrong
  says: zap
- text: 'meson.build:1:0: ERROR: Unknown options: "zap"'
  rule: command-wrong
  says: zap
- text: |
    Unknown option "--enable-zap".
    See ./configure --help for available options.
  rule: command-wrong
  says: zap
- text: libx264 is gpl and --enable-gpl is not specified.
  rule: options-conflict
  says: enable-gpl
- text: "configure: error: `CFLAGS' has changed since the previous run:"
  rule: stale-folder
  says: distclean
- text: 'configure: error: source directory already configured; run "make distclean" there first'
  rule: stale-folder
  says: distclean
- text: "configure: error: cannot find required auxiliary files: install-sh"
  rule: not-configured
  says: autoreconf
- text: "config.status: error: cannot find input file: `Makefile.in'"
  rule: not-configured
  says: autoreconf
- text: "libtool: Version mismatch error.  This is libtool 2.4.6, but the"
  rule: not-configured
  says: autoreconf
- text: "config.status: error: Something went wrong bootstrapping makefile fragments"
  rule: program-missing
  says: GNU make
- text: "ERROR: Could not detect Ninja v1.8.2 or newer"
  rule: program-missing
  says: ninja

# Scripts that go wrong
- cmake: check_cxx_compiler_flag(-a A)
  rule: command-wrong
  says: include
- cmake: execute_process(COMMAND false COMMAND_ERROR_IS_FATAL ANY)
  rule: script-failed
  says: by hand
- cmake: message(FATAL_ERROR "Failed to run zap-config")
  rule: script-failed
  says: by hand
- cmake: |
    add_custom_target(a)
    add_custom_target(b)
    add_dependencies(a b)
    add_dependencies(b a)
  rule: source-at-fault
  says: circle
- cmake: set(a "C:\Users")
  rule: path-unfit
  says: backslash
- cmake: add_custom_target(t COMMAND echo $<TARGET_FILE:zap>)
  rule: script-failed
  says: zap
- cmake: install(EXPORT zap DESTINATION lib)
  rule: script-failed
  says: zap
- cmake: |
    add_custom_target(t)
    install(FILES ${CMAKE_SOURCE_DIR}/${UNSET} DESTINATION a)
  rule: script-failed
  says: empty
- cmake: find_package(Zap 1 2)
  rule: script-failed
  says: empty
- text: |
    CMake Error at zap/CMakeLists.txt:9 (list):
      list GET given empty list

    -- Targeting GPU architectures:
    -- Done
  rule: script-failed
  says: too old
- text: 'cmake -E touch: failed to update "/b/zap-stamp/zap-mkdir".'
  rule: permission-denied
  says: another user
- text: |
    CMake Error at CMakeLists.txt:12 (file):
      file problem creating directory: /src/zap
  rule: permission-denied
  says: another user

# Look-alikes of the checks
- cmake: message(WARNING "Failed to download zap.tgz")
  rule: null
- cmake: message(WARNING "Zap version 2.1 is too old")
  rule: null
- files:
    Makefile: |
      $(warning Cannot find zap)
      all:;@:
  run: make
  rule: null

# The build program and the compiler, in short excerpts
- text: |
    No such file or directory
    CMake Error: Generator: execution of make failed. Make command was: /opt/bin/ninja all
  rule: program-vanished
  says: could not start
- text: |
    Child aborted
    CMake Error: Generator: execution of make failed. Make command was: /usr/bin/ninja
  rule: null
- text: >-
    stderr: "CMake Error: CMake was unable to find a build program corresponding to \"Ninja\".  CMAKE_MAKE_PROGRAM is not
    set.
  rule: program-missing
  says: ninja
- text: |
    CMake Error at CMakeLists.txt:12 (project):
      Running

       'nmake' '-?'

      failed with:

       No such file or directory
  rule: command-wrong
  says: generator
- text: CMAKE_MAKE_PROGRAM is not set.  You probably need to select a different build tool.
  rule: program-missing
  says: make or ninja
- cmake: set(A 1)
  run: printf '#!/bin/sh\necho 1.1\n' > n; chmod +x n; cmake -S . -B b -G Ninja -DCMAKE_MAKE_PROGRAM=$PWD/n
  rule: tool-version
  says: too old
- text: |
    CMake Error:
      The Ninja generator does not support Fortran using Ninja version

        1.8.2

  rule: tool-version
  says: too old
- text: |2
      Tell CMake where to find the compiler by setting either the environment
      variable "CXX" or the CMake cache entry CMAKE_CXX_COMPILER to the full path
  rule: compiler-missing
  says: CXX
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      The C compiler

        "/usr/bin/ccache"

      is not able to compile a simple test program.
  rule: wrong-compiler
  says: launcher
- text: Cannot find a C++ compiler that supports both C++11 and the specified C++ flags.
  rule: compiler-missing
  says: bootstrap
- cmake: message(FATAL_ERROR "Clang is required for zap compilation")
  rule: wrong-compiler
  says: builds only with
- cmake: message(FATAL_ERROR "Set CXX=hipcc to compile zap code.")
  rule: wrong-compiler
  says: builds only with
- cmake: message(FATAL_ERROR "ZAP_SYCL requires oneAPI compiler")
  rule: wrong-compiler
  says: builds only with
- text: "configure: error: cannot figure out how to use std::filesystem"
  rule: compiler-too-old
  says: too old
- text: "configure: error: linker did not accept requested flags"
  rule: compiler-broken
  says: config.log
- cmake: message(FATAL_ERROR "Failed to compile with -mavx2")
  rule: compiler-too-old
  says: too old
- cmake: message(FATAL_ERROR "Use CMake 3.95 or later when setting BUILD_SHARED_LIBS to OFF")
  rule: cmake-too-old-for-project
  says: "3.95"

# Folders, in short excerpts
- text: "CMake Error: The current CMakeCache.txt directory /a/CMakeCache.txt is different than the"
  rule: build-folder-moved
  says: moved
- text: 'CMake Error: The source "/a/CMakeLists.txt" does not match the source'
  rule: stale-folder
  says: another source
- text: 'CMake Error: The source directory "/tmp" does not appear to contain CMakeLists.txt.'
  rule: source-missing
  says: pip built
- cmake: file(RELATIVE_PATH x /a ../b)
  rule: command-wrong
  says: full path

# Files that a script expects
- cmake: file(READ /opt/zap/include/tbb/tbb_stddef.h x)
  rule: package-version
  says: oneTBB
- cmake: file(STRINGS /opt/zap/include/zap_version.h x)
  rule: package-incomplete
  says: version
- cmake: configure_file(libzap.so x COPYONLY)
  rule: source-incomplete
  says: LFS
- cmake: message(FATAL_ERROR "The file /src/libzap.a is truncated.")
  rule: source-incomplete
  says: LFS
- cmake: add_library(z /env/lib/python3.9/os.pysrc/z.cc)
  rule: python-environment-unfit
  says: prints
- text: "  does not contain a CMakeLists.txt file."
  rule: source-incomplete
  says: submodule
- cmake: file(RENAME zap zip)
  rule: source-incomplete
  says: does not exist
- text: |
    CMake Error at cmake/OpenCVUtils.cmake:10 (file):
      file DOWNLOAD cannot open file for write.
    Call Stack (most recent call first):
      /s/opencv_contrib/modules/zap/a.cmake:3 (ocv_download)
  rule: package-version
  says: same tag
- text: |
    CMake Warning at cmake/OpenCVDownload.cmake:20 (message):
      IPPICV: Download failed: 28;"Timeout was reached"
  rule: download-failed
  says: CMakeDownloadLog
- text: |
    CMake Error at CMakeLists.txt:12 (file):
      file DOWNLOAD cannot open file for write.
  rule: permission-denied
  says: cannot write
- cmake: message(FATAL_ERROR "Fail to clone https://example.org/zap")
  rule: download-failed
  says: git could not

# Installing and testing
- text: |
    CMake Error at CMakeLists.txt:12 (file):
      file INSTALL cannot find
      "/b/CMakeFiles/CMakeRelink.dir/libzap.so":
      No such file or directory.
  rule: command-wrong
  says: preinstall
- text: |
    [ 20%] Performing install step for 'zap'
    CMake Error at cmake_install.cmake:5 (file):
      file INSTALL cannot find "/b/bin/zap": No such file or directory.
  rule: source-at-fault
  says: sub-project
- cmake: |
    enable_testing()
    add_test(zap /absent/zap)
  run: cmake -S . -B b >/dev/null; cd b; ctest
  rule: goal-unknown
  says: not been built
- cmake: |
    enable_testing()
    add_test(zap false)
  run: cmake -S . -B b >/dev/null; cd b; ctest
  rule: source-at-fault
  says: build itself succeeded

# Packages, in short excerpts and in projects' own words
- text: By not providing "FindPythonLibs.cmake" in CMAKE_MODULE_PATH this project has
  rule: tool-version
  says: withholds
- text: |2
        ZapConfig.cmake
        zap-config.cmake

  rule: package-missing
  says: Zap
- text: By not providing &quot;FindZap.cmake&quot; in CMAKE_MODULE_PATH
  rule: package-missing
  says: Zap
- text: |
    The following configuration files were considered but not accepted:

      /opt/lib/cmake/ZapConfig.cmake, version: 4.2.0
  rule: package-version
  says: Zap 4.2
- text: "  No suitable build variant has been found."
  rule: package-incomplete
  says: variant
- text: "configure: error: Package requirements (libzap >= 4) were not met:"
  rule: package-missing
  says: libzap
- text: "CMake Error: The following variables are used in this project, but they are set to NOTFOUND."
  rule: package-missing
  says: found nothing
- cmake: |
    add_library(z INTERFACE IMPORTED)
    add_library(z INTERFACE)
  rule: dependency-twice
  says: twice
- text: 'CMake Error: install(EXPORT "T" ...) includes target "z" more than once in the export set.'
  rule: dependency-twice
  says: twice
- text: "  string sub-command REGEX, mode MATCH needs at least 5 arguments total to command."
  rule: script-failed
  says: empty
- text: "CMake Error: AUTOMOC for target z: Could not find moc executable target Qt5::moc"
  rule: program-missing
  says: moc
- cmake: message(FATAL_ERROR "Zap 3.3.4 found, but 3.4 is required")
  rule: package-version
  says: does not accept
- cmake: message(FATAL_ERROR "Zap library version 7 is not supported")
  rule: package-version
  says: does not accept
- cmake: message(FATAL_ERROR "Zap version 2.4.0 expected for CUDA build, saw 2.3.1 instead.")
  rule: package-version
  says: does not accept
- cmake: 'message(FATAL_ERROR "error: Zap 5.15 was not found on your system.")'
  rule: package-version
  says: Zap 5.15
- cmake: message(FATAL_ERROR "Found zap but it is too old")
  rule: package-version
  says: version of [Zz]ap
- cmake: message(FATAL_ERROR "Incompatible Zap version")
  rule: package-version
  says: version of [Zz]ap
- text: "configure: error: Signing is not supported for this Zap version"
  rule: package-version
  says: version of [Zz]ap
- cmake: message(FATAL_ERROR "zap must be build in distributed mode for zip")
  rule: package-incomplete
  says: lacks a part
- cmake: message(FATAL_ERROR "Zap was built without MPI support")
  rule: package-incomplete
  says: lacks a part
- text: zap must be built with app/asr for zip
  rule: package-incomplete
  says: lacks a part
- cmake: message(FATAL_ERROR "Both CUDA and ROCm are enabled and found.")
  rule: options-conflict
  says: only one
- cmake: message(FATAL_ERROR "NNAPI can not be used in a basic minimal build.")
  rule: options-conflict
  says: extended
- cmake: message(FATAL_ERROR "CMAKE_C_COMPILER_LAUNCHER already defined. Refusing to override")
  rule: options-conflict
  says: launcher
- cmake: message(FATAL_ERROR "Intel OpenMP runtime libiomp5 not found")
  rule: package-missing
  says: OPENMP_RUNTIME
- cmake: message(FATAL_ERROR "When cross-compiling, some tools need to be available to run on the host")
  rule: program-missing
  says: flatc
- cmake: 'message(FATAL_ERROR "FFMPEG: test check build log: x")'
  rule: package-version
  says: FFmpeg
- cmake: 'message(FATAL_ERROR "DNN: CUDA backend requires CUDA Toolkit. Please resolve dependency")'
  rule: package-missing
  says: dnn
- cmake: 'message(FATAL_ERROR "Failed to determine torch nvcc compiler flags: x")'
  rule: python-package-missing
  says: torch
- cmake: message(FATAL_ERROR "Can't find CUDA or HIP installation.")
  rule: package-missing
  says: VLLM_TARGET_DEVICE
- cmake: 'message(FATAL_ERROR "Android: Neither the NDK or a standalone toolchain was found.")'
  rule: package-missing
  says: NDK
- cmake: message(FATAL_ERROR "ZAP_PATH environment variable is set to /opt/zap but does not exist.")
  rule: path-unfit
  says: ZAP_PATH
- cmake: 'message(FATAL_ERROR "error: ZAP_PATH CMake variable points to a nonexistent file")'
  rule: path-unfit
  says: ZAP_PATH
- cmake: message(FATAL_ERROR "WITH_A=ON requires WITH_B=ON")
  rule: options-conflict
  says: WITH_A needs WITH_B
- cmake: message(FATAL_ERROR "WITH_B=OFF must be off if WITH_A=ON")
  rule: options-conflict
  says: WITH_A needs WITH_B
- cmake: message(FATAL_ERROR "WITH_A=ON incompatible with WITH_B=ON")
  rule: options-conflict
  says: WITH_A together with WITH_B
- cmake: message(FATAL_ERROR "Only one of WITH_A and WITH_B can be enabled")
  rule: options-conflict
  says: WITH_A together with WITH_B
- cmake: 'message(FATAL_ERROR "Invalid option: USE_ZAP=x")'
  rule: options-conflict
  says: value of
- cmake: message(FATAL_ERROR "SOC_VERSION zap1 does not support, the support list is zap2")
  rule: options-conflict
  says: value of
- cmake: 'message(FATAL_ERROR "Unsupported vLLM target device: zap")'
  rule: options-conflict
  says: target device
- cmake: message(FATAL_ERROR "The Zip API requires ZAP_SHARED to be enabled.")
  rule: options-conflict
  says: ZAP_SHARED
- cmake: message(FATAL_ERROR "Specify 'ZAP_DIR' variable")
  rule: package-missing
  says: ZAP_DIR
- cmake: message(FATAL_ERROR "ZAP_DIR is mandatory")
  rule: package-missing
  says: ZAP_DIR
- cmake: message(FATAL_ERROR "Java is currently not supported on 32-bit x86 architecture")
  rule: platform-unsupported
  says: no support
- cmake: message(FATAL_ERROR "zap.h couldnt be found")
  rule: header-missing
  says: zap.h
- cmake: 'message(FATAL_ERROR "Fatal error executing: /opt/zap --libfiles")'
  rule: package-missing
  says: llvm-config
- cmake: 'message(FATAL_ERROR "Python command failed with error code: 1")'
  rule: script-failed
  says: by hand
- text: "configure: error: libzap.la not found."
  rule: link-library-missing
  says: libzap
- cmake: message(FATAL_ERROR "Zap include directory not found")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "Dependency zap is missing")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "zap is not available")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "zap is not in PATH")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "USE_ZAP is ON, but Zap include directory or library was not found.")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "Building with USE_SYSTEM_ZAP but zap isn't installed")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: 'message(FATAL_ERROR "Missing dependency: zap")'
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "Neither Zap nor Zip was found")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: 'message(FATAL_ERROR "error: Install Zap and try again")'
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "This project requires zap")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "zap development headers are required")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(FATAL_ERROR "Error! Cannot find specified Zap library")
  rule: package-missing
  says: did not find [Zz]ap
- cmake: message(WARNING "Zap include directory not found")
  rule: null
- cmake: 'message(STATUS "Missing dependency: zap")'
  rule: null
- cmake: find_package(Zap)
  rule: null

# Probes, command lines and scripts
- text: |
    Determining if the include file sys/videoio.h exists failed with the following output:
    /b/CMakeFiles/CMakeTmp/CheckIncludeFile.c:1:25: fatal error: sys/videoio.h: No such file or directory
  rule: harmless-check
  says: probe
- text: |
    Build output check failed:
        Regex: 'command line option .* is valid for .* but not for C'
  rule: harmless-check
  says: probe
- text: '/s/cmake/checks/cpu_avx512.cpp:13:2: error: #error "AVX512 is not supported"'
  rule: harmless-check
  says: probe
- text: |
    CMake Error at CMakeLists.txt:12 (try_compile):
      Failed to generate test project build system.
  rule: compiler-broken
  says: test programs
- cmake: |
    include(CheckIncludeFile)
    file(WRITE a.c "")
    try_compile(x ${CMAKE_BINARY_DIR}/t ${CMAKE_SOURCE_DIR}/a.c)
  rule: script-failed
  says: not enabled
- text: |
    CMake Error at CMakeLists.txt:12 (add_library):
      ADD_LIBRARY called with SHARED option but the target platform does not
      support dynamic linking.
  rule: options-conflict
  says: shared libraries
- run: cmake ZAP_X=ON
  rule: source-missing
  says: part of the options
- run: cmake ' -D'
  rule: source-missing
  says: part of the options
- run: mkdir build; cd build; cmake .
  rule: source-missing
  says: as its source
- text: Build [ERROR] - Only Windows ARM(64) cross-compiled builds supported currently
  rule: command-wrong
  says: Windows
- text: "CMake Error: Target DependInfo.cmake file not found"
  rule: stale-folder
  says: partly deleted
- cmake: include_directories("")
  rule: script-failed
  says: empty
- cmake: string(TOUPPER ${X} y)
  rule: script-failed
  says: empty
- cmake: get_filename_component(a /b /c PATH)
  rule: script-failed
  says: empty
- cmake: |
    include(CMakePackageConfigHelpers)
    write_basic_package_version_file(a COMPATIBILITY ExactVersion)
  rule: version-unknown
  says: own version
- cmake: |
    add_library(a INTERFACE)
    add_library(z::a ALIAS a)
    set_target_properties(z::a PROPERTIES A 1)
  rule: dependency-twice
  says: alias
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      FETCHCONTENT_FULLY_DISCONNECTED is set to true, which requires the source
      directory for dependency zap to already be populated.
  rule: source-incomplete
  says: no copy of zap
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      CMake step for zap failed: 1
  rule: script-failed
  says: _deps
- text: |
    CMake Error at CMakeLists.txt:12 (file):
      file Could not resolve runtime dependencies:

        libzap.so.1
  rule: shared-library-missing
  says: libzap
- cmake: message(FATAL_ERROR "Target processor architecture \"riscv64\" is not supported in zap.")
  rule: platform-unsupported
  says: no support
- cmake: message(FATAL_ERROR "x64 operating system is required for ZAP.")
  rule: platform-unsupported
  says: no support
- cmake: message(FATAL_ERROR "The C++ compiler does not support OpenMP")
  rule: package-missing
  says: libomp
- cmake: message(FATAL_ERROR "-march=native is not supported by the compiler")
  rule: compiler-too-old
  says: too old
- cmake: message(FATAL_ERROR "No suitable Python interpreter found")
  rule: program-missing
  says: no Python
- cmake: message(FATAL_ERROR "Zap library found but zap.h is missing")
  rule: header-missing
  says: zap.h
- run: "cmake -S . -B b -DCMAKE_C_FLAGS=-lzap 2>/dev/null"
  cmake: ""
  languages: C
  rule: compiler-broken
  says: cannot build a small C program
- text: |
    Package opencv was not found in the pkg-config search path.
    a.cpp:1:10: fatal error: opencv2/core.hpp: No such file or directory
  rule: package-missing
  says: opencv4\.pc
- text: |
    -- Configuring done
    You have changed variables that require your cache to be deleted.
    Configure will be re-run and you may have to reset some variables.
    -- Configuring done
  rule: null
- text: 'gpu_mat.cu:47:2: error: #error "opencv_cudev is required"'
  rule: extra-source-missing
  says: opencv_contrib

# More kinds, and errors that are known only by their key words
- text: |
    CMake Error at CMakeLists.txt:12 (export):
      export Unknown arguments.
  rule: cmake-too-old-for-project
  says: older
- text: |
    CMake Error at CMakeLists.txt:12 (add_custom_command):
      Exactly one of PRE_BUILD, PRE_LINK, or POST_BUILD must be given.
  rule: tool-version
  says: older CMake
- text: |
    CMake Error: The source directory "/src/zap/build" does not exist.
  rule: source-missing
  says: older than 3
- cmake: message(FATAL_ERROR "Source and build directories cannot be the same.")
  rule: in-source-build
  says: CMakeCache
- text: |
    CMake Error at CMakeLists.txt:12 (project):
      Running

        '/env/bin/ninja' '--version'

      failed with:

        Permission denied
  rule: program-missing
  says: does not run
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      The C compiler

        "/usr/bin/cmake"

      is not able to compile a simple test program.
  rule: wrong-compiler
  says: not a compiler
- cmake: message(FATAL_ERROR "Host compiler does not support '-fuse-ld=lld'")
  rule: wrong-compiler
  says: linker lld
- cmake: message(FATAL_ERROR "The compiler must be nvcc_wrapper or Clang.")
  rule: wrong-compiler
  says: nvcc_wrapper
- text: |
    configure: error: cannot compute sizeof (off_t)
  rule: compiler-broken
  says: LD_LIBRARY_PATH
- text: |
    configure: error: cannot run test program while cross compiling
  rule: options-conflict
  says: cross build
- text: |
    CMake Error at /tmp/luarocks_zap/CMakeLists.txt:4 (find_package):
      By not providing "FindTorch.cmake" in CMAKE_MODULE_PATH
  rule: package-missing
  says: Torch7
- text: |
    CMake Error at CMakeLists.txt:12 (find_package):
      Could not find a package configuration file provided by "zap_msgs" with any
      of the following names:
  rule: package-missing
  says: rosdep
- cmake: message(FATAL_ERROR "Unable to find either executable 'empy' or Python module 'em'")
  rule: python-package-missing
  says: catkin_pkg
- cmake: message(FATAL_ERROR "Project 'zap' specifies '/usr/include/opencv' as an include dir, which is not found.")
  rule: package-incomplete
  says: another installation
- cmake: message(FATAL_ERROR "RandR headers not found; install libxrandr development package")
  rule: package-missing
  says: xorg-dev
- cmake: message(FATAL_ERROR "OpenCV > 2.4.3 not found.")
  rule: package-version
  says: OpenCV 4
- cmake: message(FATAL_ERROR "HDF5 was found but does not have parallel support")
  rule: package-incomplete
  says: serial
- text: |
    CMake Error at CMakeLists.txt:12 (include):
      include could not find requested file:

        /b/conanbuildinfo.cmake
  rule: not-configured
  says: conan install
- cmake: 'message(FATAL_ERROR "vcpkg install failed. See logs for more information: /b/vcpkg-manifest-install.log")'
  rule: script-failed
  says: port
- cmake: 'message(FATAL_ERROR "Command failed: NMAKE-NOTFOUND;-f;makefile.vc")'
  rule: program-missing
  says: NMAKE
- text: |
    CPack Error: Cannot initialize the generator RPM
  rule: program-missing
  says: rpmbuild
- cmake: message(FATAL_ERROR "The library is incomplete. Please run git lfs pull.")
  rule: source-incomplete
  says: pointer
- text: |
    CMake Error at /src/zap/build/ZapConfig.cmake:12 (include):
      include could not find requested file:

        /src/zap/build/ZapTargets.cmake
  rule: package-incomplete
  says: installed copy
- text: |
    CMake Error at /opt/zap/ZapConfig.cmake:12 (include):
      include could not find requested file:

        /opt/zap/ZapTargets.cmake
  rule: package-incomplete
  says: partly installed
- text: |
    CMake Error at CMakeLists.txt:12 (include):
      include could not find requested file:

        rapids-cpm
  rule: download-failed
  says: empty file
- text: |
    CMake Error at CMakeLists.txt:12 (include):
      include could not find requested file:

        /functions.cmake
  rule: script-failed
  says: is empty
- text: |
    CMake Error at CMakeLists.txt:12 (add_library):
      Cannot find source file:

        /b/zap.pb.cc
  rule: generator-failed
  says: generated
- text: |
    CMake Error at CMakeLists.txt:12 (add_subdirectory):
      The source directory

        /src/zap/src/build

      does not contain a CMakeLists.txt file.
  rule: stale-folder
  says: stray
- cmake: message(FATAL_ERROR "third_party/zap is empty. Did you clone recursively?")
  rule: source-incomplete
  says: submodule
- text: |
    CMake Error at /opt/zap/zap-config.cmake:12 (add_library):
      add_library cannot create imported target "zap" because another target with
      the same name already exists.
  rule: dependency-twice
  says: NOT TARGET
- cmake: 'message(FATAL_ERROR "REQUIRED_ARGS (missing: ZAP_INCLUDE_DIR ZAP_LIBRARIES)")'
  rule: package-missing
  says: ZAP
- text: |
    checking for zap_open in -lzap... no
    configure: error: zap library missing
  rule: package-incomplete
  says: -lzap
- text: |
    configure: error: No usable m4 in $PATH or /usr/5bin (see config.log for reasons).
  rule: program-missing
  says: m4
- text: |
    configure: error: The Fortran compiler gfortran will not compile files that call the same routine with arguments of different types.
  rule: compiler-too-new
  says: mismatch
- text: |
    configure: error: you should not run configure as root
  rule: command-wrong
  says: FORCE_UNSAFE
- text: |
    configure: error: expected an absolute directory name for --prefix: ~/x
  rule: command-wrong
  says: HOME
- text: |
    CMake Error at CMakeLists.txt:12 (find_package):
      find_package for module Zap called with REQUIRED, but
      CMAKE_DISABLE_FIND_PACKAGE_Zap is enabled.
  rule: options-conflict
  says: hides
- text: |
    meson.build:12:0: ERROR: Module "features" does not exist
  rule: source-incomplete
  says: vendored-meson
- text: |
    meson.build:12:0: ERROR: Include dir third_party/zap does not exist.
  rule: source-incomplete
  says: submodule
- text: |
    meson.build:12:0: ERROR: Automatic wrap-based subproject downloading is disabled
  rule: download-failed
  says: subprojects download
- text: |
    meson.build:12:0: ERROR: None of values ['c++23'] are supported by the CPP compiler.
  rule: compiler-too-old
  says: too old
- text: |
    Meson encountered an error in file meson_options.txt, line 1, column 0:
    Unknown type array.
  rule: tool-version
  says: too old
- text: |
    ERROR: Build directory has been generated with Meson version 0.53.2, which is incompatible with the current version 1.0.1.
  rule: stale-folder
  says: wipe
- text: |
    ERROR: Neither directory contains a build file meson.build.
  rule: command-wrong
  says: wrong folder
- text: |
    meson.build:12:0: ERROR: Feature zap cannot be enabled: requires libdrm
  rule: options-conflict
  says: disabled
- text: |
    meson.build:12:0: ERROR: Command `/usr/bin/python3 -c 'import numpy'` failed with status 1.
  rule: script-failed
  says: import numpy
- cmake: message(FATAL_ERROR "Run cmake from the root directory.")
  rule: command-wrong
  says: subfolder
- cmake: message(FATAL_ERROR "Please specify a build type")
  rule: options-conflict
  says: Release
- cmake: message(FATAL_ERROR "The path contains spaces, which is not supported")
  rule: path-unfit
  says: without any
- cmake: message(FATAL_ERROR "The directory /usr/local/lib is not writable")
  rule: permission-denied
  says: chown
- cmake: message(FATAL_ERROR "The install prefix must not be the build directory")
  rule: options-conflict
  says: outside
- cmake: message(FATAL_ERROR "Patch failed to apply")
  rule: patch-rejected
  says: already
- cmake: message(FATAL_ERROR "Multiple GPU architectures given!")
  rule: options-conflict
  says: all but one
- cmake: message(FATAL_ERROR "Bad GPU architecture zap")
  rule: options-conflict
  says: No GPU is visible
- cmake: message(FATAL_ERROR "At least one backend must be enabled")
  rule: options-conflict
  says: needs a choice
- cmake: message(FATAL_ERROR "AVX2 is required but the CPU does not support it")
  rule: platform-unsupported
  says: instruction set
- cmake: message(FATAL_ERROR "Big endian systems are not supported")
  rule: platform-unsupported
  says: this system
- cmake: message(FATAL_ERROR "ABI mismatch with libtorch")
  rule: abi-mismatch
  says: same _GLIBCXX
- text: |
    configure: error: Your OpenSSL headers do not match your library.
  rule: library-mismatch
  says: two installations
- text: |
    configure: error: could not compile a simple MPI program
  rule: compiler-broken
  says: one toolchain
- cmake: message(FATAL_ERROR "The Fortran compiler does not support Fortran 2008")
  rule: compiler-too-old
  says: too old
- cmake: message(FATAL_ERROR "The installed version of zap (3.0.0) is older than the minimum required 3.6")
  rule: package-version
  says: several installed
- cmake: message(FATAL_ERROR "Zap was found but does not have thread support")
  rule: package-incomplete
  says: without a feature
- cmake: message(FATAL_ERROR "Failed to compile a test program against Zap")
  rule: package-incomplete
  says: test program
- cmake: message(FATAL_ERROR "Static linking is not supported with Python bindings")
  rule: options-conflict
  says: BUILD_SHARED_LIBS
- cmake: message(FATAL_ERROR "third_party/zap is empty.")
  rule: source-incomplete
  says: bundled
- cmake: message(FATAL_ERROR "The path /opt/sdk given for the SDK is not a directory")
  rule: path-unfit
  says: leads to nothing
- cmake: message(FATAL_ERROR "USE_ZAP is ON but no Zap installation was detected")
  rule: package-missing
  says: not detected
- cmake: message(FATAL_ERROR "Option precision has to be single, double or mixed")
  rule: options-conflict
  says: mistyped
- cmake: message(FATAL_ERROR "Error running python script gen.py")
  rule: script-failed
  says: helper
- cmake: message(FATAL_ERROR "This project works only with the Ninja generator")
  rule: command-wrong
  says: other one
- cmake: message(FATAL_ERROR "Found a stale CMakeCache.txt in the source directory")
  rule: stale-folder
  says: earlier build
- cmake: message(FATAL_ERROR "CMAKE_CXX_STANDARD must be 17 or higher")
  rule: language-standard
  says: parent project
- cmake: message(FATAL_ERROR "Cannot get the commit hash")
  rule: version-unknown
  says: full git clone
- cmake: message(FATAL_ERROR "Failed to extract zap.zip")
  rule: file-damaged
  says: cut short
- cmake: message(FATAL_ERROR "Option ENABLE_ZAP has been renamed to WITH_ZAP")
  rule: options-conflict
  says: successor
- cmake: message(FATAL_ERROR "Run ./get_deps.sh before configuring")
  rule: setup-misused
  says: skipped
- cmake: message(FATAL_ERROR "Failed to build zap")
  rule: script-failed
  says: for itself
- cmake: message(FATAL_ERROR "Environment variable ZAP_ROOT is undefined")
  rule: package-missing
  says: ZAP_ROOT
- cmake: message(FATAL_ERROR "The flag -ffast-math is not allowed")
  rule: options-conflict
  says: refuses a compiler flag
- text: |
    checking for zap support... no
    configure: error: Cannot continue
  rule: package-missing
  says: config.log
- text: |
    CMake Error at CMakeLists.txt:12 (file):
      file failed to open for reading (No such file or directory):

        /src/zap/.git/HEAD
  rule: version-unknown
  says: ordinary git clone
- text: |
    CMake Error at CMakeLists.txt:12 (target_link_libraries):
      Target "zap" of type UTILITY may not be linked into another target.
  rule: name-clash
  says: shares its name
- text: |
    CMake Error: The INTERFACE_QT_MAJOR_VERSION property of "Qt4::QtGui" does not agree with the value of QT_MAJOR_VERSION already determined for "a".
  rule: dependency-twice
  says: two major
- text: |
    CMake Error at CMakeLists.txt:12 (file):
      file failed to create symbolic link '/b/x': File exists
  rule: stale-folder
  says: wants a link
- text: |
    UNABLE to CONFIGURE with GIVEN OPTIONS    (see configure.log for details):
    -----------
    Could not find a functional BLAS.
  rule: package-missing
  says: download-NAME
- cmake: message(FATAL_ERROR "Error downloading zap.tgz")
  rule: download-failed
  says: address
- run: "cmake -E copy onlyone"
  rule: cmake-too-old-for-project
  says: "too old"
- text: "CMake Error: Error required internal CMake variable not set, cmake may not be built correctly.\nMissing variable is:\nCMAKE_CUDA_COMPILE_WHOLE_COMPILATION\n"
  rule: tool-version
  says: "3.22"
- text: "-- The C compiler identification is GNU 9.4.0\nCMake Error at CMakeLists.txt:2 (project):\n  No CMAKE_C_COMPILER could be found.\n"
  rule: compiler-missing
  says: "sub-build"
- text: "CMake Error at CMakeTestCCompiler.cmake:69 (message):\n  The C compiler\n\n    \"/usr/bin/arm-linux-gnueabihf-gcc\"\n\n  is not able to compile a simple test program.\n\n    /usr/bin/arm-linux-gnueabihf-gcc -march=native -c t.c\n"
  rule: flag-unknown-to-compiler
  says: "cross compiler"
- text: "No package 'gtk+-3.0' found\nOSError: 'pkg-config --libs gtk+-3.0' exited 1:\n  File \"SConstruct\", line 3:\n"
  rule: package-missing
  says: "pkg-config did not"
- text: "-- Found PythonLibs: /usr/lib/libpython3.9.so\nCMake Error at deps.cmake:5 (if):\n  if given arguments:\n\n    \"VERSION_LESS\" \"3\"\n\n  Unknown arguments specified\n"
  rule: python-headers-missing
  says: "Python's headers"
- text: "CMake Error at deps.cmake:5 (if):\n  if given arguments:\n\n    \"VERSION_LESS\" \"3\"\n\n  Unknown arguments specified\n"
  rule: script-failed
  says: "keeps its number"
- text: "CMake Error at CMakeLists.txt:9 (add_dependencies):\n  The dependency target \"MLIRWidgetOps\" of target \"w\" does not exist.\n"
  rule: package-version
  says: "revision"
- text: "CMake Error at config.cmake:4:\n  Parse error.  Expected a command name, got unquoted argument with text\n  \"\\noption\".\n"
  rule: file-damaged
  says: "echo"
- text: "CMake Error at w/CMakeLists.txt:1:\n  Parse error.  Expected a command name, got unquoted argument with text\n  \"../common/CMakeLists.txt\".\n"
  rule: file-damaged
  says: "symbolic link"
- text: "CMake Error at CMakeLists.txt:9 (message):\n  Widgets is not available on current platform (Fedora 40)\n"
  rule: platform-unsupported
  says: "prebuilt"
- text: "CMake Error at CMakeLists.txt:9 (message):\n  Cannot use the flag -mcpu=\n"
  rule: script-failed
  says: "no value"
- text: "-- Could NOT find PkgConfig (missing: PKG_CONFIG_EXECUTABLE)\nCMake Error at F.cmake:2 (message):\n  Could NOT find Widget (missing: Widget_LIBRARY)\n"
  rule: program-missing
  says: "relies on pkg-config"
- text: "CMake Error at CMakeLists.txt:9 (message):\n  Could not find external/catch2 for the tests.\n"
  rule: source-incomplete
  says: "submodule"
- text: "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nPlease set them or make sure they are set and tested correctly in the CMake files:\nPYTHON_LIBRARY\n    linked by target \"w\" in directory /src/w\n"
  rule: link-library-missing
  says: "python3-dev"
- text: "CMake Error at CMakeLists.txt:5 (find_package):\n  By not providing \"FindOpencv.cmake\" in CMAKE_MODULE_PATH this project has\n"
  rule: package-missing
  says: "case-sensitive"
- text: "CMake Error at CMakeLists.txt:5 (find_package):\n  Could not find a package configuration file provided by \"gRPC\" with any\n"
  rule: package-missing
  says: "Only a build with CMake"
- text: "CMake Error at CMakeLists.txt:9 (message):\n  Could NOT find Widget: Found unsuitable version \"..\", but required is at least \"7.5\"\n"
  rule: package-version
  says: "could not read"
- text: "CMake Error at /b/w-stamp/w-configure-RELEASE.cmake:49 (message):\n  Command failed: No such file or directory\n\n   'autoreconf' '-i'\n"
  rule: program-missing
  says: "runs autoreconf"
- text: "CMake Error at /b/w_ep-stamp/w_ep-build-RELEASE.cmake:49 (message):\n  Command failed: 2\n\n   'make'\n"
  rule: script-failed
  says: "dependency w_ep"
- text: "Project ERROR: widget development package not found\n"
  rule: package-missing
  says: "pkg-config did not find widget"

# Errors whose text tells their causes apart
- text: |
    CMake Error at CMakeLists.txt:12 (message):
      [rosbuild] rospack found package "slam" at "", but the current directory is
      "/w/ROS/slam".
  rule: setup-misused
  says: ROS_PACKAGE_PATH
- cmake: message(FATAL_ERROR "This workspace contains non-catkin packages in it, and catkin cannot build a non-homogeneous workspace without isolation.")
  rule: command-wrong
  says: catkin build
- text: |
    Failed to find the following files:
    - /w/install/zap/share/zap/package.sh
    Check that the following packages have been built:
    - zap
  rule: not-configured
  says: zap.*packages-up-to
- text: |
    CMake Error at CMakeLists.txt:12 (add_message_files):
      Unknown CMake command "add_message_files".
  rule: package-missing
  says: message_generation
- text: |
    CMake Error at CMakeLists.txt:12 (file):
      file COPY cannot find "/w/python/python3.dll": No such file or directory.
  rule: platform-unsupported
  says: for Windows
- text: |
    CMake Error at CMakeLists.txt:12 (add_library):
      Cannot find source file:

        /usr/src/zap_api/samples/Buffer.cpp

      Tried extensions .c .cc
  rule: package-missing
  says: installed SDK
- text: |
    CMake Error at CMakeLists.txt:12 (add_library):
      Cannot find source file:

        ZAP_PATH-NOTFOUND/src/layer.c

      Tried extensions .c .cc
  rule: source-incomplete
  says: ZAP_PATH.*submodule
- text: |
    CMake Error at CMakeLists.txt:12 (if):
      if given arguments:

        "STREQUAL" "Release"

      Unknown arguments specified
  rule: options-conflict
  says: CMAKE_BUILD_TYPE
- text: |
    CMake Error at CMakeLists.txt:12 (if):
      if given arguments:

        "AND" "DEFINED" "ZAP_ROOT"

      Unknown arguments specified
  rule: script-failed
  says: not set
- text: |
    CMake Error at CMakeLists.txt:12 (install):
      install TARGETS given no LIBRARY DESTINATION for shared library target
      "zap".
  rule: cmake-too-old-for-project
  says: 3\.14
- text: |
    CMake Error at CMakeLists.txt:12 (string):
      string sub-command REGEX, mode REPLACE needs at least 6 arguments total to
      command.
  rule: script-failed
  says: git describe
- text: |
    CMake Error at CMakeLists.txt:9 (zap_group):
      Unknown CMake command "zap_group".

    CMake Warning (dev) in CMakeLists.txt:
      No cmake_minimum_required command is present.
  rule: command-wrong
  says: run on a subfolder
- text: |
    CMake Error at CMakeLists.txt:12 (target_link_libraries):
      Target "app" links to:

        Threads::Threads

      but the target was not found.
  rule: package-missing
  says: find_package\(Threads
- text: |
    CMake Error at CMakeLists.txt:12 (set_target_properties):
      The link interface of target "protobuf::libprotobuf" contains:

        absl::absl_check

      but the target was not found.
  rule: package-version
  says: absl_DIR
- text: |
    ERROR: zap not found using pkg-config
    /usr/bin/ld: /usr/local/lib/libzap.so: undefined reference to `SurfaceMap'
  rule: library-not-linked
  says: extra-libs
- cmake: 'message(FATAL_ERROR "Python_ADD_LIBRARY: dependent target ''Python::SABIModule'' is not defined.")'
  rule: cmake-too-old-for-project
  says: 3\.26
- cmake: message(FATAL_ERROR "The viewer cannot be built without ZAP_WITH_GL")
  rule: options-conflict
  says: ZAP_WITH_GL
- cmake: message(FATAL_ERROR "Building the viewer requires GLFW")
  rule: package-missing
  says: needs GLFW
- text: |
    CMake Error at CMakeLists.txt:9 (target_link_libraries):
      Error evaluating generator expression:

        $<LINK_LIBRARY:WHOLE_ARCHIVE,zap>
  rule: cmake-too-old-for-project
  says: expression LINK_LIBRARY
- run: cmake -S lib/site-packages/zap -B b
  files: {lib/site-packages/zap/__init__.py: ""}
  rule: source-missing
  says: installed Python package
- cmake: 'add_custom_target(a COMMAND echo "$<TARGET_FILE:${ZAP}>")'
  rule: script-failed
  says: names no target
- cmake: 'add_custom_target(a COMMAND echo "$<NOT:ON>")'
  rule: script-failed
  says: 0 or 1
- text: |
    c++: error: $<$<COMPILE_LANGUAGE:CXX>:-Wall: No such file or directory
  rule: script-failed
  says: unevaluated
- text: |
    Cannot find an FFT library.
    Please specify --with-fftw with a path.
  rule: package-missing
  says: FFT library
- text: |
    Cannot find libzap.
    Please install it for faster builds. Continuing without it.
  rule: null
- text: |
    Please set ZAP_HOME to the folder of your installation.
  rule: setup-misused
  says: ZAP_HOME
- text: |
    Invalid value for --with-buildtype fast
  rule: command-wrong
  says: '--with-buildtype'
- cmake: |
    file(WRITE z/ZapConfig.cmake "@PACKAGE_INIT@\n")
    find_package(Zap PATHS ${CMAKE_SOURCE_DIR}/z)
  rule: package-incomplete
  says: 'template'
- cmake: |
    include(CheckSourceCompiles)
    check_source_compiles(C "int main(void) { return 0; }" OK)
  rule: script-failed
  says: 'enable_language\(C\)'
- text: |
    CMake Warning:
      Ignoring extra path from command line:

       "/opt/zap"

    CMake Error at CMakeLists.txt:6 (find_package):
      Could not find a package configuration file provided by "Zap" with any of
  rule: command-wrong
  says: 'ignored a path'
- text: |
    CMake Error at CMakeLists.txt:9 (add_executable):
      add_executable cannot create target "zap-opt" because an imported target with the same name already exists.
  rule: dependency-twice
  says: 'earlier build'
- text: |
    No package 'zap' found
    Traceback (most recent call last):
      File "setup.py", line 9, in <module>
  rule: package-missing
  says: 'zap'
- text: |
    [    8s] CMake Error at CMakeLists.txt:6 (add_executable):
    [    8s]   Cannot find source file:
    [    8s]
    [    8s]     zap_test.cpp
  rule: source-incomplete
  says: 'names zap_test'
- text: |
    CMake Error: The source directory "/w/app/deps/zap" does not appear to contain CMakeLists.txt.
  rule: source-missing
  says: 'published without'
- text: |
    CMake Error at CMakeLists.txt:3 (include):
      include could not find requested file:

        /w/third_party/zap/cmake;/opt/x/cmake/Flags.cmake
  rule: script-failed
  says: 'as one folder'
- text: |
    CMake Error at deps/zap-build/ZapConfig.cmake:9 (include):
      include could not find requested file:

        /w/deps/zap-build/ZapTargets.cmake
  rule: package-incomplete
  says: 'from its build folder'
- text: |
    CMake Error at /opt/ros/humble/share/rosidl_cmake/cmake/rosidl_generate_interfaces.cmake:240 (list):
      list index: 1 out of range (-1, 0)
  rule: path-unfit
  says: 'non-ASCII'
- text: |
    CMake Error at cmake/Version.cmake:6 (message):
      /w/zap does not appear to be a git checkout, cannot find its
      metadata
  rule: version-unknown
  says: 'archive'
- text: |
    [ERROR] The compilation of conf-libffi.2 failed at "pkg-config --exists libffi".
  rule: package-missing
  says: 'libffi'
