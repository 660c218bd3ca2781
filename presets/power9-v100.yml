ptconf: 1
name: power9-v100
title: Power9 V100
description: >-
  For POWER9 with Tesla V100 GPUs, such as the IBM AC922. The result does not run on older POWER CPUs, and has
  kernels for compute capability 7.0 only. PyTorch uses OpenBLAS and loses its x86 libraries and flash
  attention, which needs a newer GPU.
suits: {cpu: power9, gpus: ["7.0"]}
settings:
  cpu: power9
  cuda: true
  cuda_archs: ["7.0"]
  cuda_toolkit: auto
  cuda_host_compiler: auto
  jobs: auto
fix: [torch-nccl-compiler-too-new]
projects:
  pytorch:
    cmake:
      BLAS: OpenBLAS
      USE_CUDNN: ON
      USE_DISTRIBUTED: ON
      USE_GLOO: ON
      USE_NCCL: ON
      USE_FBGEMM: OFF
      USE_NNPACK: OFF
      USE_XNNPACK: OFF
    cmake_if_present:
      USE_FLASH_ATTENTION: OFF
      USE_ITT: OFF
      USE_MKLDNN: OFF
      USE_PYTORCH_QNNPACK: OFF
      USE_QNNPACK: OFF
