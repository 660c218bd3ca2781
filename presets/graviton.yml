ptconf: 1
name: graviton
title: Graviton
description: >-
  For AWS Graviton2 and later, and other Neoverse servers. The result crashes on the first Graviton, and
  leaves the SVE and BF16 of Graviton3 to code that is chosen at run time. PyTorch uses OpenBLAS and loses
  FBGEMM.
suits:
  cpu: neoverse-n1
  when: [{fact: cpu.microarch, matches: ^neoverse}]
settings:
  cpu: neoverse-n1
  jobs: auto
projects:
  pytorch:
    cmake:
      BLAS: OpenBLAS
      USE_FBGEMM: OFF
  ggml: &ggml
    cmake_if_present:
      GGML_CPU_ARM_ARCH: armv8.2-a+fp16+dotprod
  llama.cpp: *ggml
