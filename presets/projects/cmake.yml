# Any CMake project. These values are the defaults for the other project files.
ptconf: 1
project:
  name: cmake
  system: cmake

  settings:
    compiler:
      options: ["CMAKE_CXX_COMPILER:FILEPATH"]
      c_options: ["CMAKE_C_COMPILER:FILEPATH"]
    cuda:
      if_present: [USE_CUDA, WITH_CUDA, ENABLE_CUDA, BUILD_CUDA, BUILD_WITH_CUDA]
    cuda_archs:
      options: ["CMAKE_CUDA_ARCHITECTURES:STRING"]
      env_if_present: [CUDAARCHS]
    cuda_toolkit:
      options: ["CMAKE_CUDA_COMPILER:FILEPATH"]
      if_present: [CUDA_NVCC_EXECUTABLE, CUDAToolkit_NVCC_EXECUTABLE]
      roots_if_present: [CUDA_TOOLKIT_ROOT_DIR, CUDAToolkit_ROOT]
      found_in_toolkit: '^CUDA(Toolkit)?_(?!HOST_|SDK_)'
    cuda_host_compiler:
      options: ["CMAKE_CUDA_HOST_COMPILER:FILEPATH"]
      if_present: [CUDA_HOST_COMPILER]
      env_if_present: [CUDAHOSTCXX]   # it would override the option
    launcher:
      options: ["CMAKE_CXX_COMPILER_LAUNCHER:STRING"]
      c_options: ["CMAKE_C_COMPILER_LAUNCHER:STRING"]
      cuda_options: ["CMAKE_CUDA_COMPILER_LAUNCHER:STRING"]
      env_if_present: [CCACHE_PREFIX]
    distcc_hosts:
      env: [DISTCC_HOSTS]
    jobs:
      env: [CMAKE_BUILD_PARALLEL_LEVEL]

  cudnn:
    switches: [USE_CUDNN, WITH_CUDNN]
    includes: [CUDNN_INCLUDE_PATH, CUDNN_INCLUDE_DIR]

  seeds:
    CC: CMAKE_C_COMPILER
    CXX: CMAKE_CXX_COMPILER
    CUDACXX: CMAKE_CUDA_COMPILER
    CFLAGS: CMAKE_C_FLAGS
    CXXFLAGS: CMAKE_CXX_FLAGS
    CUDAFLAGS: CMAKE_CUDA_FLAGS
    CUDAARCHS: CMAKE_CUDA_ARCHITECTURES

  # CMake's own defaults, for GCC and Clang.
  defaults:
    CMAKE_BUILD_TYPE: ""
    CMAKE_C_COMPILER: cc
    CMAKE_C_FLAGS: ""
    CMAKE_C_FLAGS_DEBUG: -g
    CMAKE_C_FLAGS_RELEASE: -O3 -DNDEBUG
    CMAKE_C_FLAGS_RELWITHDEBINFO: -O2 -g -DNDEBUG
    CMAKE_CUDA_ARCHITECTURES: ["", 30, 52]
    CMAKE_CUDA_COMPILER: nvcc
    CMAKE_CUDA_FLAGS: ""
    CMAKE_CUDA_HOST_COMPILER: ["", cc]
    CMAKE_CXX_COMPILER: c++
    CMAKE_CXX_FLAGS: ""
    CMAKE_CXX_FLAGS_DEBUG: -g
    CMAKE_CXX_FLAGS_RELEASE: -O3 -DNDEBUG
    CMAKE_CXX_FLAGS_RELWITHDEBINFO: -O2 -g -DNDEBUG
    CMAKE_EXE_LINKER_FLAGS: ""
    CMAKE_INSTALL_PREFIX: /usr/local
    CMAKE_MODULE_LINKER_FLAGS: ""
    CMAKE_SHARED_LINKER_FLAGS: ""
    CMAKE_TOOLCHAIN_FILE: ""
    CMAKE_VERBOSE_MAKEFILE: OFF

  variables: [CMAKE_POLICY_VERSION_MINIMUM, NVCC_APPEND_FLAGS, NVCC_PREPEND_FLAGS]

  # For projects with no project file, an option's CPU flags are guessed from its name. The guess is uncertain:
  # such an option might only add kernels that are chosen at run time.
  guessable: '(?i)^(?!(C|CXX|HAVE|HAS|COMPILER|NO|DISABLE)_)(\w+_)?(ENABLE|USE|WITH)_(AVX|FMA|F16C|SSE4|NATIVE|MARCH_NATIVE)'
  cpu_options:
    - {pattern: '(?i)_SSE4(_?2)?$', flags: -msse4.2}
    - {pattern: '(?i)_SSE4_?1$', flags: -msse4.1}
    - {pattern: '(?i)_AVX$', flags: -mavx}
    - {pattern: '(?i)_F16C$', flags: -mf16c}
    - {pattern: '(?i)_FMA3?$', flags: -mfma}
    - {pattern: '(?i)_AVX_?2$', flags: -mavx2}
    - {pattern: '(?i)_AVX_?512F?$', flags: -mavx512f}
    - {pattern: '(?i)_NATIVE(_ARCH)?$', flags: -march=native, when: [{fact: cpu.arch, equals: x86_64}]}

  build:
    - when: [&several {fact: build.configuration, empty: false}, {fact: build.targets, empty: false}]
      run: ["{build.tool}", --build, "{build.folder}", --config, "{build.configuration}", --target, "{build.targets}"]
    - when: [*several]
      run: ["{build.tool}", --build, "{build.folder}", --config, "{build.configuration}"]
    - when: [{fact: build.targets, empty: false}]
      run: ["{build.tool}", --build, "{build.folder}", --target, "{build.targets}"]
    - run: ["{build.tool}", --build, "{build.folder}"]

  memory_per_job:
    - {when: [{setting: cuda, is: true}], mib: 2048}
    - {mib: 1024}
