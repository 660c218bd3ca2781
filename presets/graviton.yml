ptconf: 1
name: graviton
title: Graviton
description: >-
  For AWS Graviton2 and later, and other Neoverse servers. The result crashes on the first Graviton, and uses
  Graviton3's SVE and BF16 only where the project chooses them at run time. PyTorch uses OpenBLAS and loses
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
