# A two-socket Sandy Bridge server with a much newer GPU.
ptconf: 1
machine:
  cpu:
    arch: x86_64
    vendor: GenuineIntel
    model: Xeon E5-2670
    microarch: sandybridge
    flags: [fpu, mmx, sse, sse2, pni, ssse3, cx16, lahf_lm, popcnt, sse4_1, sse4_2, xsave, xsaveopt, avx,
            aes, pclmulqdq]
    hypervisor: false
  cores: 32
  memory_mib: 65536
  gpus:
    - {name: NVIDIA GeForce RTX 3090, compute_capability: "8.6", memory_mib: 24576}
  driver: "545.23.08"
