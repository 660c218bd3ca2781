ptconf: 1
name: native
title: This machine (native)
description: >-
  The fastest code for the CPU and the GPUs of this machine, with a toolkit and a host compiler that suit
  them. The result may crash on any other machine. If the CPU has no AVX2, PyTorch loses FBGEMM.
settings:
  cpu: native
  cuda_archs: auto
  cuda_toolkit: auto
  cuda_host_compiler: auto
  jobs: auto
fix: [fbgemm-needs-avx2, nnpack-needs-avx2]
