ptconf: 1
name: epyc-guest
title: EPYC guest
description: >-
  For a virtual machine on AMD EPYC. It requires nothing beyond AVX2, because a hypervisor can hide CPU
  features and move guests between hosts. PyTorch loses NNPACK, which cannot start if the guest lacks topoext;
  convolutions then use oneDNN.
extends: avx2
suits:
  when: [{fact: cpu.vendor, equals: AuthenticAMD}, {fact: cpu.hypervisor, is: true}]
projects:
  pytorch:
    cmake:
      USE_NNPACK: OFF
