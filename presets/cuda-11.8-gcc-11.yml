ptconf: 1
name: cuda-11.8-gcc-11
title: CUDA 11.8 with GCC 11
description: >-
  For Kepler GPUs or an old driver. It selects CUDA 11.8, which must be installed, and the newest GCC that
  CUDA 11.8 accepts. Everything is compiled again. There are no kernels for GPUs after Hopper, and PyTorch
  2.13 and later refuse this toolkit.
suits:
  when: [{fact: cuda.version, at_least: "11.8"}, {fact: cuda.version, at_most: "11.8"}]
settings:
  compiler: gcc-11
  cuda: true
  cuda_toolkit: "11.8"
  cuda_host_compiler: gcc-11
  jobs: auto
fix: [cuda-arch-not-in-toolkit]
