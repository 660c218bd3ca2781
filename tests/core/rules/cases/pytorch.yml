# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: fbgemm-on-sandy-bridge
  project: pytorch 2.1.1
  cpu: sandybridge
  cache: [USE_FBGEMM:BOOL=ON, USE_NNPACK:BOOL=ON, NNPACK_BACKEND:STRING=auto, DISABLE_AVX2:BOOL=OFF, CXX_AVX2_FOUND:BOOL=TRUE]
  finds: {fbgemm-needs-avx2: USE_FBGEMM, nnpack-needs-avx2: NNPACK_BACKEND}
  fixed: {USE_FBGEMM: "OFF", NNPACK_BACKEND: psimd}
- id: fma-without-avx2-is-not-enough
  project: pytorch 1.13.1
  cpu: bdver2
  cache: [USE_FBGEMM:BOOL=True, USE_NNPACK:BOOL=1]
  finds: {fbgemm-needs-avx2: USE_FBGEMM, nnpack-needs-avx2: NNPACK_BACKEND}
- id: sandy-bridge-as-it-works
  project: pytorch 2.1.1
  cpu: sandybridge
  cuda: ["12.3"]
  gpus: ["8.6"]
  cache: [USE_CUDA:BOOL=ON, USE_NNPACK:BOOL=ON, NNPACK_BACKEND:STRING=psimd, DISABLE_AVX2:BOOL=ON]
  passes: [fbgemm-needs-avx2, nnpack-needs-avx2, nnpack-needs-topoext]
- id: x86-names-on-power
  project: pytorch 2.6.0
  cpu: power9
  cache: [USE_NNPACK:BOOL=OFF, USE_MKLDNN:INTERNAL=ON, DISABLE_AVX2:BOOL=OFF]
  passes: [fbgemm-needs-avx2]
- id: unknown-cpu-is-not-checked
  project: pytorch 2.1.1
  cpu: {arch: x86_64}
  cache: [USE_FBGEMM:BOOL=ON]
  unchecked: [fbgemm-needs-avx2]
- id: fbgemm-in-another-project
  cpu: sandybridge
  cache: [USE_FBGEMM:BOOL=ON]
  passes: [fbgemm-needs-avx2]
- id: epyc-guest-without-topoext
  project: pytorch 2.0.1
  cpu: {arch: x86_64, vendor: AuthenticAMD, hypervisor: true, flags: [sse4_2, avx2, fma, f16c, bmi1, bmi2, abm, movbe]}
  cache: [USE_FBGEMM:BOOL=ON, USE_NNPACK:BOOL=ON, NNPACK_BACKEND:STRING=psimd]
  finds: {nnpack-needs-topoext: USE_NNPACK}
  mentions: topoext to the guest
  fixed: {}  # the fix loses a feature, so it is not taken unasked
- id: epyc-known-only-by-name
  project: pytorch 2.0.1
  cpu: znver2
  cache: [USE_NNPACK:BOOL=ON]
  unchecked: [nnpack-needs-topoext]
- id: wheel-without-a-version
  project: pytorch 2.6.0a0+git1
  words: [--wheel, --dry-run]
  finds: {torch-wheel-version: PYTORCH_BUILD_VERSION}
- id: bundled-nccl-ignores-the-host-compiler
  project: pytorch 2.6.0
  gcc: [13.1.1, 11.4.0]
  cuda: ["11.8"]
  gpus: ["8.6"]
  cache: &nccl [USE_CUDA:BOOL=ON, USE_NCCL:BOOL=ON, USE_DISTRIBUTED:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=8.6,
                CMAKE_CUDA_HOST_COMPILER:FILEPATH=/usr/bin/g++-11]
  finds: {torch-nccl-compiler-too-new: USE_NCCL}
  fixed: {CMAKE_CXX_COMPILER: /usr/bin/g++-11, CMAKE_C_COMPILER: /usr/bin/gcc-11}
- id: bundled-nccl-with-an-old-enough-gcc
  project: pytorch 2.6.0
  cuda: ["11.8"]
  gpus: ["8.6"]
  cache: *nccl
  passes: [torch-nccl-compiler-too-new]
