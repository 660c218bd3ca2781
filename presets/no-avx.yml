ptconf: 1
name: no-avx
title: No AVX
description: >-
  For Nehalem, Westmere, and the Pentiums, Celerons and virtual CPUs that have SSE4.2 but no AVX. Vectors are
  half as wide as with AVX. PyTorch loses FBGEMM, so quantised models use another engine.
extends: portable-x86-64
suits:
  cpu: x86-64-v2
  when: [{fact: cpu.features, lacks: avx}]
settings:
  cpu: x86-64-v2
