ptconf: 1
name: cuda-11.8-gcc-11
title: CUDA 11.8 with GCC 11
description: >-
  CUDA 11.8, which must be installed, with the newest GCC that it accepts, for Kepler cards or an old driver.
  Everything is compiled again. There are no kernels for cards after Hopper, and PyTorch 2.13 and later
  refuse this toolkit.
suits:
  when: [{fact: cuda.version, at_least: "11.8"}, {fact: cuda.version, at_most: "11.8"}]
settings:
  compiler: gcc-11
  cuda: true
  cuda_toolkit: "11.8"
  cuda_host_compiler: gcc-11
  jobs: auto
fix: [cuda-arch-not-in-toolkit]
