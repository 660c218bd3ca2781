# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: m-flag-outlives-march
  cpu: sandybridge
  cache: [CMAKE_CXX_FLAGS:STRING=-O2 -mavx2 -march=sandybridge]
  finds: {flag-beyond-cpu: CMAKE_CXX_FLAGS}
  fixed: {CMAKE_CXX_FLAGS: -O2 -march=sandybridge}
- id: no-avx2-leaves-fma
  cpu: ivybridge
  cache: [CMAKE_C_FLAGS:STRING=-march=haswell -mno-avx2]
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS}
  mentions: use FMA, BMI
  fixed: {CMAKE_C_FLAGS: -march=ivybridge -mno-avx2}
- id: cancelled-tuned-and-inactive-flags
  cpu: sandybridge
  cache:
    - CMAKE_CXX_FLAGS:STRING=-march=haswell -mavx2 -mtune=skylake -Xassembler -march=armv8-a -DX="-mfma"
    - CMAKE_CXX_FLAGS_RELEASE:STRING=-march=sandybridge -mno-avx2
    - CMAKE_CXX_FLAGS_DEBUG:STRING=-g -mavx2
  passes: [flag-beyond-cpu, flag-of-another-arch]
- id: every-configuration-of-a-multi-config-build
  cpu: sandybridge
  cache: [CMAKE_GENERATOR:INTERNAL=Ninja Multi-Config, CMAKE_CONFIGURATION_TYPES:STRING=Debug;Release, CMAKE_C_FLAGS_DEBUG:STRING=-mbmi2]
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS_DEBUG}
- id: cflags-before-they-reach-the-cache
  cpu: nehalem
  env: {CFLAGS: -O2 -mavx}
  finds: {flag-beyond-cpu: CFLAGS}
  fixed: {CMAKE_C_FLAGS: -O2}
- id: host-flags-inside-cuda-flags
  cpu: sandybridge
  cuda: ["12.3"]
  cache: ['CMAKE_CUDA_FLAGS:STRING=-Xcompiler -mavx2 -O2 -Xcompiler=-fPIC,-march=haswell,-mfma -Xcompiler "-mbmi -Wall"']
  finds: {flag-beyond-cpu: CMAKE_CUDA_FLAGS}
  fixed: {CMAKE_CUDA_FLAGS: '-O2 -Xcompiler=-fPIC,-march=sandybridge -Xcompiler "-Wall"'}
- id: guest-hides-avx
  cpu: {arch: x86_64, model: QEMU Virtual CPU version 2.5+, hypervisor: true, flags: [sse, sse2, pni, cx16]}
  cache: [CMAKE_C_FLAGS:STRING=-mavx -mf16c]
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS}
  mentions: hypervisor
- id: native-for-an-older-target
  cpu: skylake-avx512
  target: znver2
  cache: [CMAKE_C_FLAGS_RELEASE:STRING=-O3 -march=native]
  finds: {native-beyond-target: CMAKE_C_FLAGS_RELEASE}
  fixed: {CMAKE_C_FLAGS_RELEASE: -O3 -march=znver2}
- id: the-fix-names-a-cpu-that-the-compiler-knows
  cpu: skylake-avx512
  target: znver2
  gcc: ["8.5.0"]
  cache: [CMAKE_C_FLAGS:STRING=-march=native]
  finds: {native-beyond-target: CMAKE_C_FLAGS}
  fixed: {CMAKE_C_FLAGS: -march=znver1}
- id: native-for-a-newer-target
  target: skylake-avx512
  cache: [CMAKE_C_FLAGS:STRING=-march=native]
  passes: [native-beyond-target, target-needs-cross-compiler]
- id: march-on-power
  cpu: power9
  cache: [CMAKE_C_FLAGS:STRING=-O2 -march=native -mno-avx2]
  finds: {flag-of-another-arch: CMAKE_C_FLAGS}
  fixed: {CMAKE_C_FLAGS: -O2 -mcpu=power9}
- id: power9-vector-outlives-mcpu
  cpu: power8
  cache: [CMAKE_C_FLAGS:STRING=-mpower9-vector -mcpu=power8]
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS}
  fixed: {CMAKE_C_FLAGS: -mcpu=power8}
- id: arm-suffix-beyond-the-cpu
  cpu: neoverse-n1
  cache: [CMAKE_C_FLAGS:STRING=-mcpu=neoverse-v1 -mfpu=neon]
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS, flag-of-another-arch: CMAKE_C_FLAGS}
  fixed: {CMAKE_C_FLAGS: -mcpu=neoverse-n1}
- id: arm-march-overrides-mcpu
  cpu: neoverse-n1
  cache: [CMAKE_C_FLAGS:STRING=-march=armv8.2-a+sve+nosve+dotprod -mcpu=neoverse-v1]
  passes: [flag-beyond-cpu]
- id: cross-build-with-no-target
  cache: [CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/aarch64-linux-gnu-g++, CMAKE_CXX_FLAGS:STRING=-mcpu=cortex-a72]
  passes: [flag-of-another-arch]
  unchecked: [flag-beyond-cpu]
- id: target-of-another-architecture
  target: power9
  finds: {target-needs-cross-compiler: null}
- id: aes-asked-for-by-name
  cpu: &no-aes {arch: x86_64, flags: [avx2, fma, f16c, bmi1, bmi2, abm, movbe]}
  cache: [CMAKE_C_FLAGS:STRING=-maes]
  finds: {intrinsics-beyond-cpu: CMAKE_C_FLAGS}
- id: aes-only-implied
  cpu: *no-aes
  cache: [CMAKE_C_FLAGS:STRING=-march=skylake]
  passes: [intrinsics-beyond-cpu, flag-beyond-cpu]
- id: march-unknown-to-old-gcc
  cpu: znver2
  gcc: ["8.5.0"]
  cache: [CMAKE_CXX_FLAGS:STRING=-march=znver2]
  finds: {flag-unknown-to-compiler: CMAKE_CXX_FLAGS}
  fixed: {CMAKE_CXX_FLAGS: -march=znver1}
- id: a-level-unknown-to-old-gcc-stays-portable
  cpu: znver4
  gcc: ["9.4.0"]
  cache: [CMAKE_CXX_FLAGS:STRING=-march=x86-64-v3 -mtune=znver4]
  finds: {flag-unknown-to-compiler: CMAKE_CXX_FLAGS}
  fixed: {CMAKE_CXX_FLAGS: -march=haswell}
- id: misspelt-cpu
  cache: [CMAKE_C_FLAGS:STRING=-march=Haswell]
  finds: {flag-unknown-to-compiler: CMAKE_C_FLAGS}
  fixed: {CMAKE_C_FLAGS: -march=haswell}
- id: feature-beyond-the-assembler
  cpu: alderlake
  binutils: "2.35"
  cache: [CMAKE_C_FLAGS:STRING=-O2 -mavxvnni]
  finds: {flag-unknown-to-assembler: CMAKE_C_FLAGS}
  fixed: {CMAKE_C_FLAGS: -O2}
- id: cpu-beyond-the-assembler
  cpu: sapphirerapids
  gcc: ["12.2.0"]
  binutils: "2.36"
  cache: [CMAKE_C_FLAGS:STRING=-march=native]
  finds: {cpu-unknown-to-assembler: CMAKE_C_FLAGS}
- id: gcc-11-emits-no-fp16
  cpu: sapphirerapids
  binutils: "2.36"
  cache: [CMAKE_C_FLAGS:STRING=-march=sapphirerapids -mtune=generic]
  passes: [flag-unknown-to-compiler, flag-unknown-to-assembler, cpu-unknown-to-assembler, cpu-features-unused]
- id: flag-the-project-adds-everywhere
  cpu: sandybridge
  compile_flags: {"-O2 -mavx2 -mfma": 12, -O2: 1}
  finds: {project-flag-beyond-cpu: null}
  mentions: -mavx2 -mfma
- id: generated-flags-do-not-outlive-the-fix
  cpu: sandybridge
  cache: [CMAKE_C_FLAGS:STRING=-march=haswell]
  compile_flags: {"-march=haswell -O3": 12}
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS}
  fixed: {CMAKE_C_FLAGS: -march=sandybridge}
- id: flag-on-dispatched-kernels-only
  cpu: sandybridge
  cache: [ENABLE_AVX2:BOOL=ON]
  compile_flags: {-O2: 60, "-O2 -mavx2 -mfma": 3}
  passes: [project-flag-beyond-cpu, option-may-be-beyond-cpu]
- id: flag-on-one-file-whose-name-says-nothing
  cpu: sandybridge
  cache: [CMAKE_GENERATOR:INTERNAL=Ninja]
  files:
    build.ninja: |
      build CMakeFiles/demo.dir/main.c.o: C_COMPILER__demo_ /src/main.c
        FLAGS = -O2
      build CMakeFiles/demo.dir/sum.c.o: C_COMPILER__demo_ /src/sum.c
        FLAGS = -O2 -mavx2
  finds: {project-flag-may-be-beyond-cpu: null}
  mentions: sum.c of target demo
- id: flag-on-a-file-that-is-named-after-it
  cpu: sandybridge
  cache: [CMAKE_GENERATOR:INTERNAL=Ninja]
  files:
    build.ninja: |
      build CMakeFiles/demo.dir/main.c.o: C_COMPILER__demo_ /src/main.c
        FLAGS = -O2
      build CMakeFiles/demo.dir/sum_avx2.c.o: C_COMPILER__demo_ /src/sum_avx2.c
        FLAGS = -O2 -mavx2
  passes: [project-flag-beyond-cpu, project-flag-may-be-beyond-cpu, project-intrinsics-beyond-cpu]
- id: flag-that-only-allows-intrinsics
  cpu: skylake-avx512
  compile_flags: {-O2 -mavx512bf16: 12}
  finds: {project-intrinsics-beyond-cpu: null}
- id: flags-beyond-the-cpu-that-a-preset-chose
  files: {.ptconf/goals.yml: "settings: {cpu: sandybridge}"}
  compile_flags: {-O2 -mavx2: 12}
  finds: {build-beyond-chosen-cpu: null}
- id: flags-within-the-cpu-that-a-preset-chose
  files: {.ptconf/goals.yml: "settings: {cpu: sandybridge}"}
  compile_flags: {-O2 -mavx: 12}
  passes: [build-beyond-chosen-cpu, cpu-features-unused]
- id: speed-left-unused
  notes: [cpu-features-unused]
  mentions: AVX, AVX2 and FMA
  fixed: {}
- id: only-the-bad-arm-suffix-goes
  cpu: neoverse-n1
  cache: [CMAKE_C_FLAGS:STRING=-march=armv8.2-a+dotprod+i8mm+fp16, CMAKE_CXX_FLAGS:STRING=-march=armv8.6-a+sve+crc]
  finds: {flag-beyond-cpu: CMAKE_CXX_FLAGS}
  fixed: {CMAKE_C_FLAGS: -march=armv8.2-a+dotprod+fp16, CMAKE_CXX_FLAGS: -mcpu=neoverse-n1+crc}
- id: clangs-name-given-to-gcc
  cpu: power9
  cache: [CMAKE_C_FLAGS:STRING=-mcpu=pwr9]
  finds: {flag-unknown-to-compiler: CMAKE_C_FLAGS}
  fixed: {CMAKE_C_FLAGS: -mcpu=power9}
- id: host-flags-in-nvccs-variable
  cpu: sandybridge
  cuda: ["12.3"]
  env: {NVCC_APPEND_FLAGS: -lineinfo -Xcompiler -mavx2}
  finds: {flag-beyond-cpu: NVCC_APPEND_FLAGS}
  fixed: {$NVCC_APPEND_FLAGS: -lineinfo}
- id: the-project-adds-a-name-that-gcc-lacks
  cpu: znver4
  compile_flags: {-march=znver4: 12}
  finds: {project-flag-beyond-cpu: null}
  mentions: newer compiler
