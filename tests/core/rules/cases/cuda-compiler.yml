# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: gcc-too-new
  project: pytorch 2.0.1
  gcc: ["13.1.1", "10.5.0", "11.4.0"]
  cuda: ["11.8"]
  cache: [USE_CUDA:BOOL=ON, CUDA_HOST_COMPILER:FILEPATH=/usr/bin/cc]
  finds: {nvcc-gcc-too-new: CMAKE_CUDA_HOST_COMPILER}
  mentions: up to 11
  fixed: {CMAKE_CUDA_HOST_COMPILER: /usr/bin/g++-11, CUDA_HOST_COMPILER: /usr/bin/g++-11}
- id: cxx-compiler-does-not-steer-nvcc
  gcc: ["14.2.1", "12.4.1"]
  cuda: ["12.6"]
  cache: [CMAKE_C_COMPILER:FILEPATH=/usr/bin/gcc-12, CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/g++-12]
  finds: {nvcc-gcc-too-new: CMAKE_CUDA_HOST_COMPILER}
  fixed: {CMAKE_CUDA_HOST_COMPILER: /usr/bin/g++-12}
- id: host-compiler-already-chosen
  gcc: ["14.2.1", "13.3.0"]
  cuda: ["12.6"]
  cache: [CMAKE_CUDA_HOST_COMPILER:FILEPATH=/usr/bin/g++-13]
  passes: [nvcc-gcc-too-new, nvcc-version-check-off]
- id: cudahostcxx-beats-the-cache
  gcc: ["14.2.1", "13.3.0"]
  cuda: ["12.6"]
  env: {CUDAHOSTCXX: /usr/bin/g++}
  cache: [CMAKE_CUDA_HOST_COMPILER:FILEPATH=/usr/bin/g++-13]
  finds: {nvcc-gcc-too-new: CUDAHOSTCXX, cuda-host-overruled: CMAKE_CUDA_HOST_COMPILER}
  fixed: {$CUDAHOSTCXX: /usr/bin/g++-13}
- id: conda-chooses-through-prepended-flags
  gcc: ["14.2.1", "12.4.0"]
  cuda: ["12.4"]
  env: {NVCC_PREPEND_FLAGS: " -ccbin=/usr/bin/g++-12"}
  passes: [nvcc-gcc-too-new]
- id: nvcc-ccbin-is-ignored-before-12.6
  gcc: ["14.2.1", "12.4.0"]
  cuda: ["12.4"]
  env: {NVCC_CCBIN: /usr/bin/g++-12}
  finds: {nvcc-gcc-too-new: CMAKE_CUDA_HOST_COMPILER}
- id: override-is-not-a-fix
  gcc: ["13.2.0"]
  cuda: ["12.1"]
  cache: [CMAKE_CUDA_FLAGS:STRING=-allow-unsupported-compiler]
  finds: {nvcc-version-check-off: CMAKE_CUDA_HOST_COMPILER}
- id: cuda-off-ignores-leftovers
  project: pytorch 2.4.0
  gcc: ["14.2.1"]
  cuda: ["11.8"]
  cache: [USE_CUDA:BOOL=OFF, USE_CUDNN:INTERNAL=ON, TORCH_CUDA_ARCH_LIST:STRING=9.0a]
  passes: [nvcc-gcc-too-new]
- id: toolkit-newer-than-the-table
  gcc: ["19.1.0"]
  cuda: ["15.0"]
  unchecked: [nvcc-gcc-too-new]
- id: no-older-gcc-but-a-newer-toolkit
  gcc: ["13.1.1"]
  cuda: ["11.8", "13.0", "12.2", "12.4"]
  gpus: ["8.6"]
  cache: [CUDA_TOOLKIT_ROOT_DIR:PATH=/usr/local/cuda]
  finds: {nvcc-gcc-too-new: CMAKE_CUDA_HOST_COMPILER}
  fixed: {CMAKE_CUDA_COMPILER: /usr/local/cuda-12.4/bin/nvcc, CUDA_TOOLKIT_ROOT_DIR: /usr/local/cuda-12.4}
- id: clang-too-new
  clang: ["18.1.3"]
  cuda: ["12.4"]
  cache: [CMAKE_CUDA_HOST_COMPILER:FILEPATH=/usr/bin/clang++]
  finds: {nvcc-clang-too-new: CMAKE_CUDA_HOST_COMPILER}
  fixed: {CMAKE_CUDA_HOST_COMPILER: /usr/bin/g++-11}
- id: clang-at-the-limit
  clang: ["17.0.6"]
  cuda: ["12.4"]
  glibc: "2.40"
  cache: [CMAKE_CUDA_FLAGS:STRING=-ccbin clang++]
  passes: [nvcc-clang-too-new, nvcc-gcc-defect, nvcc-glibc-cospi, nvcc-glibc-rsqrt, nvcc-glibc-arm-vectors, cuda-host-overruled]
- id: ubuntu-2204-own-packages
  gcc: ["11.4.0", "10.5.0"]
  cuda: ["11.5"]
  finds: {nvcc-gcc-defect: CMAKE_CUDA_HOST_COMPILER}
  fixed: {CMAKE_CUDA_HOST_COMPILER: /usr/bin/g++-10}
- id: glibc-241-with-cuda-128
  glibc: "2.41"
  cuda: ["12.8"]
  finds: {nvcc-glibc-cospi: CMAKE_CUDA_COMPILER}
- id: glibc-242-with-cuda-130
  glibc: "2.42"
  cuda: ["13.0"]
  finds: {nvcc-glibc-rsqrt: CMAKE_CUDA_COMPILER}
- id: new-glibc-on-arm
  cpu: neoverse-n1
  glibc: "2.39"
  cuda: ["12.4"]
  finds: {nvcc-glibc-arm-vectors: CMAKE_CUDA_COMPILER}
- id: rhel-8-on-power
  cpu: power9
  gcc: ["8.5.0"]
  cuda: ["10.2"]
  finds: {nvcc-power-float128: CMAKE_CUDA_FLAGS}
- id: two-toolkits
  cuda: ["12.2", "11.8"]
  cache: [CMAKE_CUDA_COMPILER:FILEPATH=/usr/local/cuda-11.8/bin/nvcc, CUDA_TOOLKIT_ROOT_DIR:PATH=/usr/local/cuda,
          CUDA_CUDART:FILEPATH=/usr/local/cuda-12.2/targets/x86_64-linux/lib/libcudart.so]
  finds: {cuda-toolkits-mixed: CUDA_CUDART}
  fixed: {CUDA_TOOLKIT_ROOT_DIR: /usr/local/cuda-11.8, CUDA_CUDART: null}
- id: one-toolkit-two-names
  cuda: ["12.1"]
  cache: [CUDA_TOOLKIT_ROOT_DIR:PATH=/usr/local/cuda, CUDAToolkit_ROOT:PATH=/usr/local/cuda-12.1,
          CUDA_rt_LIBRARY:FILEPATH=/usr/lib/librt.a]
  passes: [cuda-toolkits-mixed]
- id: a-bad-ccbin-is-replaced-where-it-stands
  gcc: ["11.4.0", "13.2.0"]
  cuda: ["12.1"]
  env: {NVCC_APPEND_FLAGS: -ccbin g++-13}
  cache: [CMAKE_CUDA_FLAGS:STRING=-O2 -ccbin=/usr/bin/g++-13 -g]
  finds: {nvcc-gcc-too-new: NVCC_APPEND_FLAGS}
  fixed: {CMAKE_CUDA_FLAGS: -O2 -ccbin=/usr/bin/g++-11 -g, $NVCC_APPEND_FLAGS: -ccbin /usr/bin/g++-11,
          CMAKE_CUDA_HOST_COMPILER: /usr/bin/g++-11}
- id: nvcc-refuses-a-standard-and-has-no-host
  live:
    nvcc: |
      case $1 in
      --version) echo 'Cuda compilation tools, release 12.4, V12.4.131';;
      *) echo "nvcc fatal   : Value 'gnu++17' is not defined for option 'std'"; exit 1;;
      esac
  cache: [CMAKE_CUDA_COMPILER:FILEPATH=nvcc, CMAKE_CUDA_FLAGS:STRING=-std gnu++17 -ccbin=/nowhere/g++]
  finds: {nvcc-refuses-flags: CMAKE_CUDA_ARCHITECTURES, nvcc-host-missing: CMAKE_CUDA_FLAGS}
