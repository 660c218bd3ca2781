ptconf: 1
name: low-memory
title: Low memory
description: >-
  Runs only as many jobs as fit in memory, and turns off the steps that need the most memory. The build takes
  longer, and loses link-time optimisation. PyTorch loses its C++ tests and fused attention. Bazel analyses
  the workspace again at every build.
suits:
  when: [{fact: host.memory_mib, at_most: "8192"}]
settings:
  jobs: auto
cmake_if_present:
  CMAKE_INTERPROCEDURAL_OPTIMIZATION: OFF
  CMAKE_UNITY_BUILD: OFF
bazel:
  add: [--discard_analysis_cache, --nokeep_state_after_build, --notrack_incremental_state]
projects:
  pytorch:
    cmake:
      BUILD_TEST: OFF
    cmake_if_present:
      USE_FLASH_ATTENTION: OFF
      USE_MEM_EFF_ATTENTION: OFF
  ggml: &ggml
    cmake_if_present:
      GGML_CUDA_FA_ALL_QUANTS: OFF
      GGML_LTO: OFF
  llama.cpp: *ggml
  onnxruntime:
    cmake_if_present:
      onnxruntime_ENABLE_LTO: OFF
      onnxruntime_NVCC_THREADS: 1
  opencv:
    cmake_if_present:
      ENABLE_LTO: OFF
  vllm:
    cmake_if_present:
      NVCC_THREADS: 1
    env:
      NVCC_THREADS: 1
