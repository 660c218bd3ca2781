ptconf: 1
rules:
  - id: fbgemm-needs-avx2
    severity: error
    when:
      - &pytorch {fact: project.name, equals: pytorch}
      - {option: USE_FBGEMM, default: "ON", is: true}
      - &x86 {fact: cpu.arch, equals: x86_64}
    require: {fact: cpu.features, has: avx2}
    options: [USE_FBGEMM]
    brief: needs AVX2
    message: "Crashes at run time: FBGEMM is compiled with AVX2, which {cpu.name} lacks."
    also:
      - &guest
        when: [{fact: cpu.hypervisor, is: true}]
        text: This is a virtual CPU, and the hypervisor may be hiding what the real one has.
    fixes:
      - {option: "USE_FBGEMM:BOOL", set: "OFF", cost: Quantised models then use another engine.}
    explain: >-
      Configure keeps FBGEMM whenever the compiler can build it, and never asks the CPU. Most of its
      entry points test for AVX2, but oneDNN's dynamic quantised linear layer calls
      fbgemm::FindMinMax without a test and dies of an illegal instruction. DISABLE_AVX2 is no cure:
      it belongs to SLEEF.
    source: "Read: aten/src/ATen/native/quantized/cpu/qlinear_dynamic.cpp in PyTorch 1.13.1."

  - id: nnpack-needs-avx2
    severity: warning
    when:
      - *pytorch
      - &nnpack {option: USE_NNPACK, is: true}
      - {option: NNPACK_BACKEND, default: auto, equals: auto}
      - *x86
    require: {fact: cpu.features, has: [avx2, fma]}
    options: [NNPACK_BACKEND, USE_NNPACK]
    brief: will not start without AVX2
    message: "NNPACK will not start: its default backend needs AVX2 and FMA, and {cpu.name} has no AVX2."
    also: [*guest]
    fixes:
      - {option: "NNPACK_BACKEND:STRING", set: psimd, safe: true, cost: NNPACK then uses portable kernels.}
      - {option: USE_NNPACK, set: "OFF", cost: Convolutions then use another library.}
    explain: >-
      On x86-64, `auto` means AVX2 and FMA assembly whatever the CPU. Without them PyTorch prints
      "Could not initialize NNPACK! Reason: Unsupported hardware" and carries on without it.
      setup.py does not take NNPACK_BACKEND from the environment, so it has to be set in the cache.
    source: "Read: src/init.c in NNPACK."

  - id: nnpack-needs-topoext
    severity: warning
    when:
      - *pytorch
      - *nnpack
      - *x86
      - {fact: cpu.vendor, equals: AuthenticAMD}
      - {fact: project.version, below: "2.10"}
    require: {fact: cpu.flags, has: topoext}
    options: [USE_NNPACK]
    brief: will not start without topoext
    message: >-
      NNPACK will not start with any backend: this AMD CPU does not show the topoext flag, so NNPACK
      sees no caches.
    also:
      - when: [{fact: cpu.hypervisor, is: true}]
        text: Exposing topoext to the guest cures it.
    fixes:
      - {option: USE_NNPACK, set: "OFF", cost: Convolutions then use another library.}
    explain: >-
      NNPACK wants the sizes of three cache levels from the cpuinfo library, which until November 2025
      read them on AMD only if CPUID had topoext. Virtual machines often clear that bit while lscpu
      still lists the caches. AVX2 has nothing to do with it. PyTorch 2.14 has the corrected library;
      the rule is silent from 2.10, the first release that can have it.
    source: "Read: src/init.c in NNPACK; cpuinfo commit 1d1dbb4."
