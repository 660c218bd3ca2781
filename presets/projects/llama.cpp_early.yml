# llama.cpp until June 2024, when ggml moved to a folder of its own and took the options with it.
ptconf: 1
project:
  name: llama.cpp-early
  title: llama.cpp
  variant_of: llama.cpp
  recognise: {files: [llama.h, ggml.c]}
  settings:
    cpu: {replace_only: true}
    # LLAMA_CUDA replaced LLAMA_CUBLAS in March 2024.
    cuda: {one_of: ["LLAMA_CUDA:BOOL", "LLAMA_CUBLAS:BOOL"]}
  defaults: {CMAKE_BUILD_TYPE: ["", Release], LLAMA_BLAS: OFF, LLAMA_CUBLAS: OFF, LLAMA_CUDA: OFF}

  # Unlike ggml's, these options add their flags even while LLAMA_NATIVE is on.
  cpu_options:
    - {option: LLAMA_NATIVE, flags: -march=native, when: &x86 [{fact: cpu.arch, equals: x86_64}]}
    - {option: LLAMA_AVX, flags: -mavx, follows_cpu: true, when: *x86}
    - {option: LLAMA_F16C, flags: -mf16c, follows_cpu: true, when: *x86}
    - {option: LLAMA_FMA, flags: -mfma, follows_cpu: true, when: *x86}
    - {option: LLAMA_AVX2, flags: -mavx2, follows_cpu: true, when: *x86}
    - {option: LLAMA_AVX512, flags: -mavx512f -mavx512bw, follows_cpu: true, when: *x86}
    - {option: LLAMA_AVX512_VBMI, flags: -mavx512vbmi, follows_cpu: true, when: *x86}
    - {option: LLAMA_AVX512_VNNI, flags: -mavx512vnni, follows_cpu: true, when: *x86}
    - {option: LLAMA_AVX512_BF16, flags: -mavx512bf16, when: *x86}
