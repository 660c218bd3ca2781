ptconf: 1
name: sandy-bridge-no-avx2
title: Sandy Bridge no-AVX2
description: >-
  For Sandy Bridge, Ivy Bridge and other CPUs that have AVX but not AVX2. Vector code runs slower
  than it could on a newer CPU. PyTorch loses FBGEMM, so quantised models use another engine.
suits:
  cpu: sandybridge
  when: [{fact: cpu.features, lacks: avx2}]
settings:
  cpu: sandybridge
  jobs: auto
projects:
  pytorch:
    cmake:
      USE_FBGEMM: OFF
    cmake_if_present:
      NNPACK_BACKEND: psimd
      USE_NATIVE_ARCH: OFF
      # SLEEF's option, under its old and its new name. It does not fix the crash, but the known-good
      # recipe sets it, and it saves a little compile time.
      DISABLE_AVX2: ON
      SLEEF_DISABLE_AVX2: ON
