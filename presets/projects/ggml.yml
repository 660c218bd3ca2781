ptconf: 1
project:
  name: ggml
  recognise: {names: [ggml], options: [GGML_NATIVE], files: [ggml/include/ggml.h]}
  settings:
    cpu: {replace_only: true}
    cuda: {options: ["GGML_CUDA:BOOL"]}

  defaults: {CMAKE_BUILD_TYPE: ["", Release], GGML_BACKEND_DL: OFF, GGML_BLAS: OFF, GGML_CPU_ALL_VARIANTS: OFF,
             GGML_CUDA: OFF, GGML_NATIVE: ON, GGML_VULKAN: OFF}

  # While GGML_NATIVE is on, the options below have no effect. Turning it off turns six of them on in a fresh
  # folder, and none in a configured folder, so the cpu setting sets them all explicitly.
  cpu_options:
    - {option: GGML_NATIVE, flags: -march=native, when: [&x86 {fact: cpu.arch, equals: x86_64}]}
    - {option: GGML_NATIVE, flags: -mcpu=native, when: [{fact: cpu.arch, not_equals: x86_64}]}
    - option: GGML_SSE42
      flags: -msse4.2
      follows_cpu: true
      when: &chosen [*x86, {option: GGML_NATIVE, is: false}, {option: GGML_CPU_ALL_VARIANTS, is: false}]
    - {option: GGML_AVX, flags: -mavx, follows_cpu: true, when: *chosen}
    - {option: GGML_F16C, flags: -mf16c, follows_cpu: true, when: *chosen}
    - {option: GGML_FMA, flags: -mfma, follows_cpu: true, when: *chosen}
    - {option: GGML_BMI2, flags: -mbmi2, follows_cpu: true, when: *chosen}
    - {option: GGML_AVX2, flags: -mavx2, follows_cpu: true, when: *chosen}
    - {option: GGML_AVX_VNNI, flags: -mavxvnni, follows_cpu: true, when: *chosen}
    - {option: GGML_AVX512, flags: -mavx512f -mavx512cd -mavx512vl -mavx512dq -mavx512bw, follows_cpu: true, when: *chosen}
    - {option: GGML_AVX512_VBMI, flags: -mavx512vbmi, follows_cpu: true, when: *chosen}
    - {option: GGML_AVX512_VNNI, flags: -mavx512vnni, follows_cpu: true, when: *chosen}
    - {option: GGML_AVX512_BF16, flags: -mavx512bf16, follows_cpu: true, when: *chosen}
    - {option: GGML_AMX_TILE, flags: -mamx-tile, when: *chosen}
    - {option: GGML_AMX_INT8, flags: -mamx-int8, when: *chosen}
    - {option: GGML_AMX_BF16, flags: -mamx-bf16, when: *chosen}
    - option: GGML_CPU_ARM_ARCH
      value: "*"
      flags: -march=*
      when: [{fact: cpu.arch, equals: aarch64}, {option: GGML_NATIVE, is: false}]
    - option: GGML_CPU_POWERPC_CPUTYPE
      value: "*"
      flags: -mcpu=*
      when: [{fact: cpu.arch, equals: ppc64le}, {option: GGML_NATIVE, is: false}]
