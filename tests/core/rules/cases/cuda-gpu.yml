# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: a-list-that-fits
  cuda: ["12.9"]
  gpus: ["8.6", "12.1"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=80-real;120a-real;121a;]
  notes: [cuda-archs-unused]
  mentions: compiled for 12.0a,
  passes: [cuda-archs-misspelt, cuda-arch-not-in-toolkit, gpu-dropped-by-toolkit, one-gpu-dropped-by-toolkit,
           no-kernel-for-gpu, gpu-runs-from-ptx, cuda-native-without-gpu, torch-auto-without-gpu, cuda-native-needs-cmake,
           cuda-all-needs-cmake, cuda-family-needs-cmake, driver-too-old, ptx-newer-than-driver, gpu-not-readable]
- id: v100-on-cuda-13
  project: pytorch 2.9.0
  cuda: ["13.0", "12.6"]
  gpus: ["7.0"]
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=7.0]
  finds: {cuda-arch-not-in-toolkit: TORCH_CUDA_ARCH_LIST, gpu-dropped-by-toolkit: CMAKE_CUDA_COMPILER}
  fixed: {CMAKE_CUDA_COMPILER: /usr/local/cuda-12.6/bin/nvcc}
- id: an-old-gpu-for-the-display
  cuda: ["12.4"]
  gpus: ["3.5", "8.6"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=86]
  finds: {one-gpu-dropped-by-toolkit: CMAKE_CUDA_COMPILER}
  passes: [cuda-archs-unused]
- id: arch-newer-than-toolkit
  gcc: ["9.4.0"]
  cuda: ["11.3"]
  gpus: ["8.9"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=89]
  finds: {cuda-arch-not-in-toolkit: CMAKE_CUDA_ARCHITECTURES}
  fixed: {CMAKE_CUDA_ARCHITECTURES: "86"}
- id: no-kernel-for-the-gpu
  cuda: ["11.8"]
  gpus: ["7.0"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=75-real;80-real;86]
  finds: {no-kernel-for-gpu: CMAKE_CUDA_ARCHITECTURES}
  fixed: {CMAKE_CUDA_ARCHITECTURES: 75-real;80-real;86;70}
- id: an-a-target-runs-on-one-gpu
  cuda: ["12.9"]
  gpus: ["10.3"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=90a;100a]
  finds: {no-kernel-for-gpu: CMAKE_CUDA_ARCHITECTURES}
- id: an-f-target-runs-in-its-family-only
  cuda: ["12.9"]
  gpus: ["10.3", "12.0"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=100f]
  finds: {no-kernel-for-gpu: CMAKE_CUDA_ARCHITECTURES, cuda-family-needs-cmake: CMAKE_CUDA_ARCHITECTURES}
  mentions: runs on compute capability 12.0\.
- id: the-other-gpu-is-hidden
  cuda: ["12.4"]
  gpus: ["6.1", "8.6"]
  env: {CUDA_VISIBLE_DEVICES: "1"}
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=86]
  passes: [no-kernel-for-gpu]
- id: gencode-in-the-flags-counts
  cuda: ["12.4"]
  gpus: ["6.1"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=86, "CMAKE_CUDA_FLAGS:STRING=-gencode arch=compute_60,code=sm_60"]
  passes: [no-kernel-for-gpu]
- id: the-project-generates-its-own-list
  cuda: ["12.4"]
  gpus: ["7.0"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=52]
  files:
    build.ninja: |
      build a.o: CUDA_COMPILER__x_Release a.cu
        FLAGS = -O3 "--generate-code=arch=compute_80,code=[compute_80,sm_80]"
  finds: {no-kernel-for-gpu: null}
  mentions: own list in build.ninja
- id: older-ptx-covers-the-gpu
  cuda: ["12.4"]
  gpus: ["12.0"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=86]
  notes: [gpu-runs-from-ptx]
- id: native-before-cmake-324
  cmake: "3.22.1"
  cuda: ["12.3"]
  gpus: ["8.6"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=native]
  finds: {cuda-native-needs-cmake: CMAKE_CUDA_ARCHITECTURES}
  fixed: {CMAKE_CUDA_ARCHITECTURES: "86"}
- id: all-before-cmake-323
  cmake: "3.22.1"
  cuda: ["12.3"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=all-major]
  finds: {cuda-all-needs-cmake: CMAKE_CUDA_ARCHITECTURES}
- id: native-on-a-login-node
  cuda: ["12.3"]
  target: xeon-e5-2670
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=native]
  finds: {cuda-native-without-gpu: CMAKE_CUDA_ARCHITECTURES}
  fixed: {CMAKE_CUDA_ARCHITECTURES: "86"}
- id: native-is-another-gpu-than-the-targets
  cuda: ["12.3"]
  gpus: ["7.5"]
  target: xeon-e5-2670
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=native]
  finds: {no-kernel-for-gpu: CMAKE_CUDA_ARCHITECTURES}
- id: torch-auto-on-cuda-13
  project: pytorch 2.9.0
  cuda: ["13.0"]
  cache: [USE_CUDA:BOOL=ON]
  finds: {torch-auto-without-gpu: TORCH_CUDA_ARCH_LIST}
- id: torch-list-in-cmake-spelling
  project: pytorch 2.4.0
  cuda: ["12.4"]
  gpus: ["8.6"]
  env: {TORCH_CUDA_ARCH_LIST: "sm_75,86+ptx"}
  cache: [USE_CUDA:BOOL=ON]
  finds: {cuda-archs-misspelt: TORCH_CUDA_ARCH_LIST}
  fixed: {TORCH_CUDA_ARCH_LIST: 7.5;8.6+PTX, $TORCH_CUDA_ARCH_LIST: 7.5;8.6+PTX}
- id: torch-target-newer-than-the-release
  project: pytorch 2.1.1
  cuda: ["12.1"]
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=Ampere+PTX 9.0a]
  finds: {cuda-archs-misspelt: TORCH_CUDA_ARCH_LIST}
  fixed: {TORCH_CUDA_ARCH_LIST: 8.0;8.6+PTX;9.0, $TORCH_CUDA_ARCH_LIST: 8.0;8.6+PTX;9.0}
- id: cmake-list-in-torch-spelling
  cuda: ["12.4"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=7.5 8.6+PTX]
  finds: {cuda-archs-misspelt: CMAKE_CUDA_ARCHITECTURES}
  fixed: {CMAKE_CUDA_ARCHITECTURES: 75;86}
- id: driver-below-the-floor
  cuda: ["12.1", "11.4"]
  gcc: ["9.4.0"]
  driver: "470.256.02"
  gpus: ["7.5"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=75]
  finds: {driver-too-old: CMAKE_CUDA_COMPILER}
  fixed: {CMAKE_CUDA_COMPILER: /usr/local/cuda-11.4/bin/nvcc}
- id: ptx-newer-than-driver
  cuda: ["11.8"]
  driver: "515.86.01"
  gpus: ["8.6"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=52]
  finds: {ptx-newer-than-driver: CMAKE_CUDA_ARCHITECTURES}
  fixed: {CMAKE_CUDA_ARCHITECTURES: 52;86}
- id: cubins-run-on-the-older-driver
  cuda: ["12.8"]
  driver: "550.54.15"
  gpus: ["8.6"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=86]
  finds: {driver-older-than-toolkit: CMAKE_CUDA_COMPILER}
- id: a-jetson-numbers-its-driver-otherwise
  cpu: cortex-a78ae
  cuda: ["12.6"]
  driver: "540.4.0"
  gpus: ["8.7"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=87]
  passes: [driver-older-than-toolkit]
- id: driver-and-library-mismatch
  live: {nvidia-smi: "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18", nvcc: "exit 1"}
  cache: [CMAKE_CUDA_COMPILER:FILEPATH=nvcc]
  notes: [gpu-not-readable]
  mentions: version mismatch
- id: cudnn-dropped-volta
  project: pytorch 2.6.0
  cuda: ["12.4"]
  cudnn: "9.12.0"
  gpus: ["7.0"]
  cache: [USE_CUDA:BOOL=ON, USE_CUDNN:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=7.0]
  finds: {cudnn-dropped-gpu: USE_CUDNN}
- id: cudnn-for-another-cuda
  cuda: ["13.0"]
  cudnn: "9.5.1"
  cache: [WITH_CUDNN:BOOL=ON]
  finds: {cudnn-older-than-cuda-13: WITH_CUDNN}
- id: an-old-default-does-not-downgrade-the-toolkit
  cuda: ["13.0", "12.4"]
  gpus: ["12.0"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=52]
  finds: {cuda-arch-not-in-toolkit: CMAKE_CUDA_ARCHITECTURES}
  fixed: {CMAKE_CUDA_ARCHITECTURES: "120"}
- id: a-gencode-is-blamed-where-it-stands
  cuda: ["13.0"]
  cache: [CMAKE_CUDA_ARCHITECTURES:STRING=OFF, "CMAKE_CUDA_FLAGS:STRING=-gencode arch=compute_70,code=sm_70"]
  finds: {cuda-arch-not-in-toolkit: CMAKE_CUDA_FLAGS}
  passes: [cuda-archs-empty, nvcc-refuses-flags, nvcc-host-missing, torch-all-on-cuda-12, torch-common-on-cuda-13]
- id: an-empty-list
  cuda: ["12.4"]
  gpus: ["8.6"]
  cache: ["CMAKE_CUDA_ARCHITECTURES:STRING="]
  finds: {cuda-archs-empty: CMAKE_CUDA_ARCHITECTURES}
  fixed: {CMAKE_CUDA_ARCHITECTURES: "86"}
- id: torch-all
  project: pytorch 2.4.0
  cuda: ["12.4"]
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=All]
  finds: {torch-all-on-cuda-12: TORCH_CUDA_ARCH_LIST}
- id: torch-common
  project: pytorch 2.9.0
  cuda: ["13.0"]
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=Common]
  finds: {torch-common-on-cuda-13: TORCH_CUDA_ARCH_LIST}
- id: a-gpu-newer-than-the-release-gets-ptx
  project: pytorch 2.4.0
  cuda: ["12.8"]
  gpus: ["12.0"]
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=12.0]
  finds: {cuda-archs-misspelt: TORCH_CUDA_ARCH_LIST}
  fixed: {TORCH_CUDA_ARCH_LIST: 9.0+PTX, $TORCH_CUDA_ARCH_LIST: 9.0+PTX}
