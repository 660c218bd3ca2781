ptconf: 1
name: epyc-guest
title: EPYC guest
description: >-
  For a virtual machine on AMD EPYC. It asks for AVX2 and no more, since a hypervisor hides features and
  moves guests. PyTorch loses NNPACK, which cannot start where the guest lacks topoext; convolutions then use
  oneDNN.
extends: avx2
suits:
  when: [{fact: cpu.vendor, equals: AuthenticAMD}, {fact: cpu.hypervisor, is: true}]
projects:
  pytorch:
    cmake:
      USE_NNPACK: OFF
