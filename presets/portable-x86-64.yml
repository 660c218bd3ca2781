ptconf: 1
name: portable-x86-64
title: Portable x86-64
description: >-
  Runs on every x86-64 CPU. Code that is not chosen at run time uses only SSE2, and can be several times
  slower. PyTorch loses FBGEMM, so quantised models use another engine.
suits: {cpu: x86-64}
settings:
  cpu: x86-64
  jobs: auto
projects:
  pytorch:
    cmake:
      USE_FBGEMM: OFF
    cmake_if_present:
      NNPACK_BACKEND: psimd
