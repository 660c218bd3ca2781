ptconf: 1
name: jetson-orin
title: Jetson Orin
description: >-
  For AGX Orin, Orin NX and Orin Nano. The result has kernels for compute capability 8.7 only, and needs an
  Armv8.2 CPU. PyTorch uses OpenBLAS and loses FBGEMM, NCCL, and flash attention, which takes more memory to
  compile than most boards have.
suits: {cpu: cortex-a78ae, gpus: ["8.7"]}
settings:
  # The A76 has the same instructions, and the GCC 9 of JetPack 5 knows it.
  cpu: cortex-a76
  cuda: true
  cuda_archs: ["8.7"]
  cuda_toolkit: auto
  cuda_host_compiler: auto
  jobs: auto
projects:
  pytorch:
    cmake:
      BLAS: OpenBLAS
      USE_FBGEMM: OFF
      USE_NCCL: OFF
    cmake_if_present:
      USE_FLASH_ATTENTION: OFF
  ggml: &ggml
    cmake_if_present:
      GGML_CPU_ARM_ARCH: armv8.2-a+fp16+dotprod
  llama.cpp: *ggml
