# Any CMake project. Other project files fall back on what stands here.
ptconf: 1
project:
  name: cmake
  system: cmake

  settings:
    cuda:
      if_present: [USE_CUDA, WITH_CUDA, ENABLE_CUDA, BUILD_CUDA, BUILD_WITH_CUDA]
    cuda_archs:
      options: ["CMAKE_CUDA_ARCHITECTURES:STRING"]
    cuda_toolkit:
      options: ["CMAKE_CUDA_COMPILER:FILEPATH"]
      if_present: [CUDA_NVCC_EXECUTABLE]
      roots_if_present: [CUDA_TOOLKIT_ROOT_DIR, CUDAToolkit_ROOT]
    cuda_host_compiler:
      options: ["CMAKE_CUDA_HOST_COMPILER:FILEPATH"]
      if_present: [CUDA_HOST_COMPILER]
      env_if_present: [CUDAHOSTCXX]   # it would beat the option
    jobs:
      env: [CMAKE_BUILD_PARALLEL_LEVEL]

  build:
    - run: ["{build.tool}", --build, "{build.folder}"]

  memory_per_job:
    - {when: [{setting: cuda, is: true}], mib: 2048}
    - {mib: 1024}
