ptconf: 1
name: avx2
title: AVX2
description: >-
  For Haswell, Zen and all later CPUs. The result crashes on a CPU without AVX2 and FMA, and uses AVX-512 only
  where the project chooses it at run time.
suits:
  cpu: x86-64-v3
  when: [{fact: cpu.features, has: [avx2, fma]}]
settings:
  cpu: x86-64-v3
  jobs: auto
