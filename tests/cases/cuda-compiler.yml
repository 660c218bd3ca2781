# Model-labelled cases; test_rules.py explains the keys.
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
  finds: {nvcc-gcc-too-new: CUDAHOSTCXX}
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
- id: override-does-not-cure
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
