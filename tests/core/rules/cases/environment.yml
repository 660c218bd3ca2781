# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: story-1-memory
  project: pytorch 2.1.1
  cores: 32
  memory_gib: 64
  cuda: ["12.3"]
  gpus: ["8.6"]
  env: {MAX_JOBS: "32"}
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=8.6]
  finds: {too-many-jobs: MAX_JOBS}
  fixed: {jobs: auto}
- id: nvcc-threads-multiply-the-jobs
  memory_gib: 32
  cuda: ["12.3"]
  env: {CMAKE_BUILD_PARALLEL_LEVEL: "8"}
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=70;80;90, CMAKE_CUDA_FLAGS:STRING=--threads 8]
  finds: {too-many-jobs: CMAKE_BUILD_PARALLEL_LEVEL}
  mentions: 6 GiB each
- id: one-architecture-needs-one-thread
  memory_gib: 32
  cuda: ["12.3"]
  env: {CMAKE_BUILD_PARALLEL_LEVEL: "8"}
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=80, CMAKE_CUDA_FLAGS:STRING=-t8]
  passes: [too-many-jobs]
- id: more-cores-than-memory
  project: pytorch 2.1.1
  cores: 64
  memory_gib: 64
  notes: [default-jobs-exceed-memory]
- id: setup-py-ignores-new-variables
  project: pytorch 2.1.1
  env: {NNPACK_BACKEND: psimd, USE_UNHEARD_OF: "1"}
  cache: [NNPACK_BACKEND:STRING=auto]
  finds: {variable-ignored: NNPACK_BACKEND}
- id: variables-that-the-cache-agrees-with
  env: {CC: gcc, CXXFLAGS: " -O2 -pipe"}
  cache: [CMAKE_CXX_FLAGS:STRING=-O2 -pipe -Wall]
  passes: [variable-ignored]
- id: old-pytorch-takes-the-list-from-the-environment
  project: pytorch 2.0.1
  cuda: ["11.8"]
  gpus: ["8.6"]
  env: {TORCH_CUDA_ARCH_LIST: "7.0"}
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=8.6]
  finds: {torch-arch-list-from-environment: TORCH_CUDA_ARCH_LIST, no-kernel-for-gpu: TORCH_CUDA_ARCH_LIST}
- id: new-pytorch-takes-it-from-the-cache
  project: pytorch 2.4.0
  cuda: ["11.8"]
  gpus: ["8.6"]
  env: {TORCH_CUDA_ARCH_LIST: "7.0"}
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=8.6]
  finds: {torch-arch-list-from-cache: TORCH_CUDA_ARCH_LIST}
- id: version-without-a-number
  project: pytorch 2.1.1
  env: {PYTORCH_BUILD_VERSION: 2.1.2}
  finds: {torch-version-needs-number: PYTORCH_BUILD_VERSION, torch-version-from-environment: TORCH_BUILD_VERSION}
  fixed: {$PYTORCH_BUILD_NUMBER: "1"}
- id: vanished-files
  live: {}
  cache: [CMAKE_MAKE_PROGRAM:FILEPATH=/tmp/pip-build-env-gone/ninja, BLAS_LIBRARY:FILEPATH=/gone/libblas.so.3]
  finds: {program-vanished: CMAKE_MAKE_PROGRAM, library-vanished: BLAS_LIBRARY}
  fixed: {CMAKE_MAKE_PROGRAM: null, BLAS_LIBRARY: null}
- id: nothing-vanished
  live: {ninja: exit 0}
  cache: [CMAKE_MAKE_PROGRAM:FILEPATH=ninja, M:FILEPATH=M-NOTFOUND]
  passes: [program-vanished, library-vanished, program-not-found]
- id: mistyped-compiler
  live: {}
  edit: CMAKE_CXX_COMPILER=/usr/bin/g++-99
  finds: {program-not-found: CMAKE_CXX_COMPILER}
