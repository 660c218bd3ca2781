# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: ggml-avx2
  project: llama.cpp
  cpu: ivybridge
  cache: [GGML_NATIVE:BOOL=OFF, GGML_AVX:BOOL=ON, GGML_AVX2:BOOL=ON, GGML_F16C:BOOL=ON]
  finds: {option-beyond-cpu: GGML_AVX2}
  fixed: {GGML_AVX2: "OFF"}
- id: ggml-native-for-an-older-target
  project: whisper.cpp
  target: sandybridge
  cache: [GGML_NATIVE:BOOL=ON, GGML_SSE42:BOOL=OFF, GGML_AVX:BOOL=OFF, GGML_AVX2:BOOL=ON, GGML_FMA:BOOL=OFF]
  finds: {option-beyond-cpu: GGML_NATIVE}
  fixed: {GGML_NATIVE: "OFF", GGML_SSE42: "ON", GGML_AVX: "ON", GGML_AVX2: "OFF"}
- id: ggml-switches-count-for-nothing-under-native
  project: llama.cpp
  cpu: ivybridge
  cache: [GGML_NATIVE:BOOL=ON, GGML_AVX2:BOOL=ON, GGML_BACKEND_DL:BOOL=OFF]
  passes: [option-beyond-cpu, cpu-features-unused, ggml-dl-excludes-native, ggml-variants-need-dl]
- id: ggml-x86-switches-on-arm
  project: llama.cpp
  cpu: neoverse-n1
  cache: [GGML_NATIVE:BOOL=OFF, GGML_AVX2:BOOL=ON]
  passes: [option-beyond-cpu]
- id: ggml-native-off-in-a-configured-folder
  project: llama.cpp
  cache: [GGML_NATIVE:BOOL=OFF, GGML_AVX:BOOL=OFF, GGML_AVX2:BOOL=OFF]
  notes: [cpu-features-unused]
- id: ggml-variants
  project: llama.cpp
  cache: [GGML_NATIVE:BOOL=ON, GGML_CPU_ALL_VARIANTS:BOOL=ON, GGML_BACKEND_DL:BOOL=OFF]
  finds: {ggml-variants-need-dl: GGML_CPU_ALL_VARIANTS}
  fixed: {GGML_BACKEND_DL: "ON", GGML_NATIVE: "OFF"}
- id: ggml-native-and-loadable
  project: llama.cpp
  cache: [GGML_NATIVE:BOOL=ON, GGML_BACKEND_DL:BOOL=ON, GGML_AVX2:BOOL=OFF]
  finds: {ggml-dl-excludes-native: GGML_NATIVE}
  fixed: {GGML_NATIVE: "OFF", GGML_AVX2: "ON"}
- id: opencv-dispatch-is-harmless
  project: OpenCV
  cpu: sandybridge
  cache: [CPU_BASELINE:STRING=SSE3, CPU_DISPATCH:STRING=SSE4_2;AVX;AVX2;AVX512_SKX, ENABLE_AVX2:BOOL=ON]
  passes: [option-beyond-cpu, option-may-be-beyond-cpu, cpu-features-unused]
- id: opencv-baseline
  project: OpenCV
  cpu: sandybridge
  cache: [CPU_BASELINE:STRING=SSE3;AVX2]
  finds: {option-beyond-cpu: CPU_BASELINE}
  fixed: {CPU_BASELINE: AVX}
- id: opencv-own-arch-list
  project: OpenCV
  cuda: ["12.4"]
  gpus: ["8.6"]
  cache: [WITH_CUDA:BOOL=ON, "CUDA_ARCH_BIN:STRING=6.1,75", "CUDA_ARCH_PTX:STRING="]
  finds: {no-kernel-for-gpu: CUDA_ARCH_BIN}
  fixed: {CUDA_ARCH_BIN: 6.1;7.5;8.6}
- id: opencv-prefers-cmakes-list
  project: OpenCV
  cuda: ["12.4"]
  gpus: ["8.6"]
  cache: [WITH_CUDA:BOOL=ON, CUDA_ARCH_BIN:STRING=3.0, CMAKE_CUDA_ARCHITECTURES:STRING=86]
  passes: [no-kernel-for-gpu, cuda-arch-not-in-toolkit]
- id: faiss-avx2-on-arm
  project: faiss
  cpu: neoverse-n1
  cache: [FAISS_OPT_LEVEL:STRING=avx2]
  finds: {option-beyond-cpu: FAISS_OPT_LEVEL}
  fixed: {FAISS_OPT_LEVEL: generic}
- id: faiss-avx512-is-an-extra-library
  project: faiss
  cache: [FAISS_OPT_LEVEL:BOOL=avx512]
  finds: {extra-library-beyond-cpu: FAISS_OPT_LEVEL}
- id: faiss-avx2-on-haswell
  project: faiss
  cache: [FAISS_OPT_LEVEL:BOOL=avx2]
  passes: [extra-library-beyond-cpu]
- id: onnxruntime-avx512
  project: onnxruntime
  cache: [onnxruntime_USE_AVX2:BOOL=OFF, onnxruntime_USE_AVX512:BOOL=ON]
  finds: {option-beyond-cpu: onnxruntime_USE_AVX512}
  fixed: {onnxruntime_USE_AVX512: "OFF"}
- id: vllm-on-pascal
  project: vllm_extensions
  cuda: ["12.4"]
  gpus: ["6.1"]
  finds: {vllm-gpu-too-old: TORCH_CUDA_ARCH_LIST}
- id: vllm-on-ampere
  project: vllm_extensions
  cuda: ["12.4"]
  gpus: ["8.6"]
  passes: [vllm-gpu-too-old]
- id: unknown-project-enables-avx2-on-arm
  cpu: cortex-a72
  cache: [ENABLE_AVX2:BOOL=ON, DISABLE_AVX2:BOOL=ON, HAVE_USE_AVX2:BOOL=ON]
  finds: {option-may-be-beyond-cpu: ENABLE_AVX2}
  fixed: {}
- id: compiler-too-old-for-project
  project: pytorch 2.4.0
  gcc: ["8.5.0", "13.2.0", "9.2.1", "11.4.0"]
  cache: [USE_CUDA:BOOL=OFF]
  finds: {gcc-too-old-for-project: CMAKE_CXX_COMPILER}
  fixed: {CMAKE_CXX_COMPILER: /usr/bin/g++-11, CMAKE_C_COMPILER: /usr/bin/gcc-11}
- id: newest-pytorch-on-power
  project: pytorch 2.14.1
  cpu: power9
  cuda: ["12.4"]
  cudnn: "7.6.5"
  cmake: "3.22.1"
  gpus: ["7.0"]
  cache: [USE_CUDA:BOOL=ON, USE_CUDNN:BOOL=ON]
  finds: {cuda-too-old-for-project: CMAKE_CUDA_COMPILER, cudnn-too-old-for-project: USE_CUDNN,
          cmake-too-old-for-project: CMAKE_COMMAND, cudnn-older-than-cuda-12: USE_CUDNN}
  mentions: last toolkit for POWER
- id: story-2-as-it-worked
  project: pytorch 2.6.0
  cpu: power9
  cmake: "3.27.7"
  cuda: ["12.2"]
  cudnn: "8.9.2"
  driver: "535.54.03"
  gpus: ["7.0", "7.0", "7.0", "7.0"]
  env: {PYTORCH_BUILD_VERSION: 2.6.0, PYTORCH_BUILD_NUMBER: "1", TORCH_CUDA_ARCH_LIST: "7.0", USE_NCCL: "1", MAX_JOBS: "4"}
  cache: [USE_CUDA:BOOL=1, USE_CUDNN:BOOL=ON, USE_NCCL:BOOL=ON, USE_MKLDNN:INTERNAL=ON, BLAS:STRING=OpenBLAS,
          TORCH_CUDA_ARCH_LIST:STRING=7.0, USE_FLASH_ATTENTION:BOOL=OFF, USE_KLEIDIAI:BOOL=ON]
  passes: [gcc-too-old-for-project, cuda-too-old-for-project, cudnn-too-old-for-project, cmake-too-old-for-project,
           pytorch-cmake-4, torch-version-from-environment, torch-version-needs-number, torch-arch-list-from-cache,
           torch-arch-list-from-environment, flash-attention-unused, flash-attention-on-maxwell, x86-library-on-power,
           mkl-needs-x86, kleidiai-needs-gcc-11, cudnn-dropped-gpu, cudnn-older-than-cuda-12, cudnn-older-than-cuda-13,
           variable-ignored, too-many-jobs, default-jobs-exceed-memory, nvcc-power-float128, driver-older-than-toolkit]
- id: story-2-with-the-defaults
  project: pytorch 2.6.0
  cpu: power9
  cmake: "4.0.0"
  cuda: ["12.2"]
  gpus: ["7.0"]
  cache: [USE_CUDA:BOOL=ON, USE_FLASH_ATTENTION:BOOL=ON, USE_XNNPACK:BOOL=ON, BLAS:STRING=MKL]
  finds: {pytorch-cmake-4: CMAKE_POLICY_VERSION_MINIMUM}
  notes: [flash-attention-unused, x86-library-on-power, mkl-needs-x86]
  fixed: {CMAKE_POLICY_VERSION_MINIMUM: "3.5", $CMAKE_POLICY_VERSION_MINIMUM: "3.5"}
- id: flash-attention-on-maxwell
  project: pytorch 2.4.0
  cuda: ["12.4"]
  cache: [USE_CUDA:BOOL=ON, USE_FLASH_ATTENTION:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=Maxwell Ampere]
  finds: {flash-attention-on-maxwell: USE_FLASH_ATTENTION}
- id: kleidiai-with-gcc-10
  project: pytorch 2.7.0
  cpu: neoverse-v1
  gcc: ["10.5.0"]
  cache: [USE_KLEIDIAI:BOOL=ON]
  finds: {kleidiai-needs-gcc-11: USE_KLEIDIAI}
- id: onnxruntime-one-switch-masks-another
  project: onnxruntime
  cpu: sandybridge
  cache: [onnxruntime_USE_AVX2:BOOL=ON, onnxruntime_USE_AVX512:BOOL=ON]
  finds: {option-beyond-cpu: onnxruntime_USE_AVX2}
  fixed: {onnxruntime_USE_AVX2: "OFF", onnxruntime_USE_AVX512: "OFF"}
- id: ggml-arm-arch
  project: llama.cpp
  cpu: cortex-a72
  cache: [GGML_NATIVE:BOOL=OFF, GGML_CPU_ARM_ARCH:STRING=armv8.2-a+sve]
  finds: {option-beyond-cpu: GGML_CPU_ARM_ARCH}
  fixed: {GGML_CPU_ARM_ARCH: ""}
- id: opencv-required-baseline
  project: OpenCV
  cache: [CPU_BASELINE_REQUIRE:STRING=AVX512_ICL]
  finds: {option-beyond-cpu: CPU_BASELINE_REQUIRE}
  fixed: {CPU_BASELINE_REQUIRE: AVX2}
- id: a-policy-minimum-that-is-too-low
  project: pytorch 2.6.0
  cmake: "4.0.0"
  cache: [CMAKE_POLICY_VERSION_MINIMUM:STRING=3.0]
  finds: {pytorch-cmake-4: CMAKE_POLICY_VERSION_MINIMUM}
- id: opencv-with-cuda-and-no-contrib
  project: OpenCV
  cuda: ["12.4"]
  cache: [WITH_CUDA:BOOL=ON, CUDA_ARCH_BIN:STRING=8.6, "OPENCV_EXTRA_MODULES_PATH:PATH="]
  files: {../modules/core/CMakeLists.txt: ""}
  finds: {extra-source-missing: OPENCV_EXTRA_MODULES_PATH}
- id: opencv-3-has-its-own-cuda-modules
  project: OpenCV
  cuda: ["12.4"]
  cache: [WITH_CUDA:BOOL=ON, CUDA_ARCH_BIN:STRING=8.6, BUILD_opencv_cudev:BOOL=OFF, BUILD_LIST:STRING=core]
  files: {../modules/cudev/CMakeLists.txt: "", ../modules/core/include/opencv2/core/version.hpp: "#define CV_VERSION_MAJOR    3"}
  passes: [extra-source-missing, opencv-cudev-left-out, opencv-cudev-not-listed, wheel-ignores-options]
- id: opencv-4-without-cudev
  project: OpenCV
  cuda: ["12.4"]
  cache: [WITH_CUDA:BOOL=ON, CUDA_ARCH_BIN:STRING=8.6, BUILD_opencv_cudev:BOOL=OFF, BUILD_LIST:STRING=core]
  files: {../modules/cudev/CMakeLists.txt: "", ../modules/core/include/opencv2/core/version.hpp: "#define CV_VERSION_MAJOR    4"}
  finds: {opencv-cudev-left-out: BUILD_opencv_cudev, opencv-cudev-not-listed: BUILD_LIST}
- id: a-vllm-that-does-not-read-cmake-args
  project: vllm_extensions
  cache: [VLLM_TARGET_DEVICE:STRING=cpu, VLLM_PYTHON_EXECUTABLE:UNINITIALIZED=/usr/bin/python3, FAST:UNINITIALIZED=ON]
  files: {../setup.py: "import os"}
  words: [--wheel, --dry-run]
  finds: {wheel-ignores-options: FAST}
- id: early-llama-cpp-has-its-own-options
  project: llama.cpp
  cpu: sandybridge
  cache: [LLAMA_AVX:BOOL=ON, LLAMA_AVX2:BOOL=ON, LLAMA_NATIVE:BOOL=ON]
  files: {../llama.h: "", ../ggml.c: ""}
  finds: {option-beyond-cpu: LLAMA_AVX2}
  fixed: {LLAMA_AVX2: "OFF"}
