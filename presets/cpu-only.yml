ptconf: 1
name: cpu-only
title: CPU only
description: >-
  No GPU code, and a much shorter build. The result cannot use a GPU.
suits:
  when: [{fact: gpu.count, at_most: "0"}]
settings:
  cuda: false
  jobs: auto
projects:
  pytorch:
    cmake_if_present:
      USE_ROCM: OFF
      USE_XPU: OFF
  ggml: &ggml
    cmake_if_present:
      GGML_HIP: OFF
      GGML_SYCL: OFF
      GGML_VULKAN: OFF
  llama.cpp: *ggml
