# CPU flags, intrinsics, assembly and illegal instructions. Model-labelled; the wording of each `text` is the tool's.
- run: $CC '-msse2 -O2' -c a.c
  files:
    a.c: |
      int a;
  with: {CC: [gcc, clang]}
  rule: rc-flags-not-split
  says: quoted together
- run: gcc '-Wall;-Wextra' -c a.c
  files:
    a.c: |
      int a;
  needs: [gcc]
  rule: rc-flags-not-split
  says: one argument
- text: |
    ERROR: /src/BUILD:1:10: Compiling a.cc failed: (Exit 1): gcc failed: error executing command
    gcc: error: unrecognized command-line option '-mavx -mfma'
    INFO: Elapsed time: 1.0s
    FAILED: Build did NOT complete successfully
  rule: rc-flags-not-split
  says: own --copt
- run: powerpc64le-linux-gnu-gcc -mavx2 -c a.c
  files:
    a.c: |
      int a;
  needs: [powerpc64le-linux-gnu-gcc]
  rule: flag-of-another-arch
  says: ppc64le
  machine: power9
- run: $CC -msse4.1 -c a.c
  files:
    a.c: |
      int a;
  with: {CC: [aarch64-linux-gnu-gcc, powerpc64le-linux-gnu-gcc]}
  rule: flag-of-another-arch
  says: flag for x86
- run: aarch64-linux-gnu-gcc -mfpu=neon -c a.c
  files:
    a.c: |
      int a;
  needs: [aarch64-linux-gnu-gcc]
  rule: flag-of-another-arch
  says: 32-bit Arm
- run: powerpc64le-linux-gnu-gcc -march=native -c a.c
  files:
    a.c: |
      int a;
  needs: [powerpc64le-linux-gnu-gcc]
  rule: flag-of-another-arch
  says: -mcpu
- text: |
    cc: error: unrecognized command-line option '-mavxvnniint8'; did you mean '-mavxvnni'?
  rule: flag-unknown-to-compiler
  says: XNNPACK
- run: gcc -march=armv8-a -c a.c
  files:
    a.c: |
      int a;
  needs: [gcc]
  rule: flag-of-another-arch
  says: cross
- run: aarch64-linux-gnu-gcc -march=x86-64 -c a.c
  files:
    a.c: |
      int a;
  needs: [aarch64-linux-gnu-gcc]
  rule: flag-of-another-arch
  says: another architecture
- run: aarch64-linux-gnu-gcc -march=native -c a.c
  files:
    a.c: |
      int a;
  needs: [aarch64-linux-gnu-gcc]
  rule: flag-unknown-to-compiler
  says: cannot detect
- run: aarch64-linux-gnu-gcc -march=armv8-a+zap -c a.c
  files:
    a.c: |
      int a;
  needs: [aarch64-linux-gnu-gcc]
  rule: flag-unknown-to-compiler
  says: extension
- run: $CC -mavx9000 -c a.c
  files:
    a.c: |
      int a;
  with: {CC: [gcc, clang]}
  rule: flag-unknown-to-compiler
  says: -mavx9000
- run: $CC -march=futurelake -c a.c
  files:
    a.c: |
      int a;
  with: {CC: [gcc, clang]}
  rule: flag-unknown-to-compiler
  says: futurelake
- run: gcc -mtune=futurelake -c a.c
  files:
    a.c: |
      int a;
  needs: [gcc]
  rule: flag-unknown-to-compiler
  says: futurelake
- run: powerpc64le-linux-gnu-gcc -mcpu=power99 -c a.c
  files:
    a.c: |
      int a;
  needs: [powerpc64le-linux-gnu-gcc]
  rule: flag-unknown-to-compiler
  says: power99
- run: aarch64-linux-gnu-gcc -mcpu=future-n9 -c a.c
  files:
    a.c: |
      int a;
  needs: [aarch64-linux-gnu-gcc]
  rule: flag-unknown-to-compiler
  says: future-n9
- text: |
    clang: error: unsupported argument 'zap' to option '-mcpu='
  rule: flag-unknown-to-compiler
  says: zap
- run: gcc -c a.c
  files:
    a.c: |
      __attribute__((target("avx9000"))) void f(void){}
  needs: [gcc]
  rule: flag-unknown-to-compiler
  says: avx9000
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -mavx9000 -c a.cc
  needs: [g++]
  files:
    a.cc: |
      int a;
  rule: flag-unknown-to-compiler
  says: -mavx9000
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -mavx9000 -c a.cc
  needs: [g++]
  files:
    a.cc: |
      int a;
  rule: flag-unknown-to-compiler
  says: -mavx9000
- cmake: message(STATUS done)
  languages: C
  run: cmake -S . -B b -DCMAKE_C_FLAGS=-mavx9000
  rule: flag-unknown-to-compiler
  says: -mavx9000
- run: aarch64-linux-gnu-gcc -mcpu=cortex-a53 -march=armv9-a -Werror -c a.c
  files:
    a.c: |
      int a;
  needs: [aarch64-linux-gnu-gcc]
  rule: options-conflict
  says: different architectures
- text: |
    cc1: error: '-mfloat-abi=hard': selected architecture lacks an FPU
  rule: flag-rejected
  says: -mfpu
- run: aarch64-linux-gnu-gcc -c a.c
  files:
    a.c: |
      #include <immintrin.h>
  needs: [aarch64-linux-gnu-gcc]
  rule: platform-unsupported
  says: header for x86
- run: powerpc64le-linux-gnu-gcc -c a.c
  files:
    a.c: |
      #include <xmmintrin.h>
  needs: [powerpc64le-linux-gnu-gcc]
  rule: platform-unsupported
  says: NO_WARN_X86
- run: clang --target=aarch64-linux-gnu -ffreestanding -ferror-limit=2 -c a.c
  files:
    a.c: |
      #include <immintrin.h>
  needs: [clang]
  rule: platform-unsupported
  says: x86
- run: gcc -c a.c
  files:
    a.c: |
      #include <arm_neon.h>
  needs: [gcc]
  rule: platform-unsupported
  says: another architecture
- text: |
    a.c:1:10: fatal error: arm_sve.h: No such file or directory
  rule: compiler-too-old
  says: GCC 10
- run: aarch64-linux-gnu-gcc -c a.c
  files:
    a.c: |
      void f(void){int a;asm("cpuid":"=a"(a));}
  needs: [aarch64-linux-gnu-gcc]
  rule: platform-unsupported
  says: assembly
- run: $CC -c a.c
  files:
    a.c: |
      void f(void){asm("pause");}
  with: {CC: [aarch64-linux-gnu-gcc, powerpc64le-linux-gnu-gcc]}
  rule: platform-unsupported
  says: x86
- run: aarch64-linux-gnu-gcc -c a.c
  files:
    a.c: |
      void f(void){asm("sdot v0.4s,v1.16b,v2.16b");}
  needs: [aarch64-linux-gnu-gcc]
  rule: intrinsics-beyond-cpu
  says: sdot
- run: clang --target=aarch64-linux-gnu -c a.c
  files:
    a.c: |
      void f(void){asm("sdot v0.4s,v1.16b,v2.16b");}
  needs: [clang]
  rule: intrinsics-beyond-cpu
  says: dotprod
- run: gcc -c a.c
  files:
    a.c: |
      asm("vfuture %ymm0");
  needs: [gcc]
  rule: flag-unknown-to-assembler
  says: vfuture
- run: $CC -c a.c
  files:
    a.c: |
      asm("future x0");
  with: {CC: [aarch64-linux-gnu-gcc, powerpc64le-linux-gnu-gcc]}
  rule: flag-unknown-to-assembler
  says: future
- text: |
    /tmp/cc1.s:90: Error: unsupported instruction `vpdpbusd'
  rule: flag-unknown-to-assembler
  says: binutils
- run: clang -ffreestanding -c a.c
  files:
    a.c: |
      #include <arm_neon.h>
  needs: [clang]
  rule: intrinsics-beyond-cpu
  says: NEON
- run: $CC -c a.c
  files:
    a.c: |
      #include <immintrin.h>
      __m256 a;
      int main(void) { a = _mm256_fmadd_ps(a, a, a); return 0; }
  with: {CC: [gcc, clang]}
  rule: intrinsics-beyond-cpu
  says: fma
- run: aarch64-linux-gnu-gcc -c a.c
  files:
    a.c: |
      #include <arm_sve.h>
      int f(void){return svcntb();}
  needs: [aarch64-linux-gnu-gcc]
  rule: intrinsics-beyond-cpu
  says: sve
- run: powerpc64le-linux-gnu-gcc -c a.c
  files:
    a.c: |
      void f(__vector_quad*a){__builtin_mma_xxsetaccz(a);}
  needs: [powerpc64le-linux-gnu-gcc]
  rule: intrinsics-beyond-cpu
  says: -mmma
- text: |
    error: inlining failed in call to always_inline '_mm_crc32_u8': target specific option mismatch
  rule: intrinsics-beyond-cpu
  says: intrinsic
- run: gcc -mno-sse2 -c a.c
  files:
    a.c: |
      _Float16 a;
  needs: [gcc]
  rule: compiler-too-old
  says: _Float16
- run: aarch64-linux-gnu-gcc -c a.c
  files:
    a.c: |
      #include <arm_neon.h>
      int8x16_t f(uint8x16_t a){return a;}
  needs: [aarch64-linux-gnu-gcc]
  rule: source-at-fault
  says: -flax-vector
- run: gcc -c a.c
  files:
    a.c: |
      void f(void){asm("":::"rbp"); char a[({int n; asm("":"=r"(n)); n;})]; asm(""::"r"(a):"rbp");}
  needs: [gcc]
  rule: options-conflict
  says: frame
- text: |
    {standard input}:99: Warning: end of file not at end of a line; newline inserted
    {standard input}:100: Error: no such instruction: `mo'
    c++: fatal error: Killed signal terminated program cc1plus
  rule: out-of-memory
  says: '[Mm]emory'
- text: |
    GGML_CPU_ALL_VARIANTS requires GGML_BACKEND_DL
  rule: ggml-variants-need-dl
  says: GGML_BACKEND_DL=ON
- text: |
    GGML_NATIVE is not compatible with GGML_BACKEND_DL, consider using GGML_CPU_ALL_VARIANTS
  rule: ggml-dl-excludes-native
  says: GGML_NATIVE=OFF
- text: |
    [W NNPACK.cpp:64] Could not initialize NNPACK! Reason: Unsupported hardware.
  machine: sandybridge
  rule: nnpack-needs-avx2
  says: psimd
- text: |
    [W NNPACK.cpp:64] Could not initialize NNPACK! Reason: Unsupported hardware.
  machine: haswell
  rule: nnpack-unsupported
  says: NNPACK
- run: cat log
  machine: guest
  files:
    log: |
      [W NNPACK.cpp:64] Could not initialize NNPACK! Reason: Unsupported hardware.
    .config/ptconf/machines/guest.yml: |
      ptconf: 1
      machine:
        cpu: {arch: x86_64, vendor: AuthenticAMD, flags: [fpu, sse2, avx, avx2, fma, hypervisor]}
  rule: nnpack-needs-topoext
  says: topoext
- run: gcc -mavx2 -mfma a.c && qemu-x86_64 -cpu Nehalem a.out
  needs: [gcc, qemu-x86_64]
  files:
    a.c: |
      #include <immintrin.h>
      __m256 a;
      int main(void) { a = _mm256_fmadd_ps(a, a, a); return 0; }
  rule: illegal-instruction
  says: ptconf --try
- text: |
    Illegal instruction (core dumped)
  machine: sandybridge
  rule: illegal-instruction
  says: FBGEMM=OFF
- text: |
    Program received signal SIGILL
  rule: illegal-instruction
  says: ud2
- text: |
    The TensorFlow library was compiled to use AVX2 instructions, but these aren't available on your machine.
  rule: illegal-instruction
  says: newer CPU.*AVX2
- text: |
    Fatal glibc error: CPU does not support x86-64-v2
  rule: illegal-instruction
  says: x86-64-v2
- text: |
    Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX2 FMA
  rule: cpu-features-unused
  says: AVX2 FMA
- text: |
    To enable the following instructions: AVX2 FMA, in other operations, rebuild TensorFlow
  rule: cpu-features-unused
  says: notice
- text: |
    -- Performing Test HAVE_AVX512 - Failed
    -- Looking for immintrin.h - not found
    -- Looking for SIGILL - found
  rule: null
- run: aarch64-linux-gnu-gcc -mcpu=cortex-a53 -march=armv9-a -c a.c
  files:
    a.c: |
      int a;
  needs: [aarch64-linux-gnu-gcc]
  rule: null
- text: |
    cc1: error: unknown value 'native+nosve' for '-mcpu'
  rule: flag-unknown-to-compiler
  says: 'GGML_NATIVE'
- run: |
    gcc -march=i686 -xc -c /dev/null
  rule: flag-of-another-arch
  says: '32-bit'
- run: |
    echo '#error This library needs SSE2' | gcc -xc -fsyntax-only -
  rule: platform-unsupported
  says: 'POWER'
- run: |
    echo '__int128 a;' | gcc -m32 -xc -fsyntax-only -
  rule: platform-unsupported
  says: '64-bit'
- text: |
    a.c:9:20: error: incompatible types when initializing type 'int8x16x4_t' using type 'int'
  rule: compiler-too-old
  says: 'too old'
- text: |
    a.c:4:10: error: the last argument must be an 8-bit immediate
  rule: options-conflict
  says: '-O2'
- run: |
    echo 'ldr r0,[r1]' | as -o a.o
  rule: platform-unsupported
  says: 'dumpmachine'
- run: |
    echo 'vld1.8 {d0},[r0]' | aarch64-linux-gnu-as -o a.o
  rule: platform-unsupported
  says: 'dumpmachine'
- run: |
    echo 'pushl %eax' | as -o a.o
  rule: wrong-architecture
  says: '-m32'
- run: |
    echo 'mov %rax,%rbx' | as --32 -o a.o
  rule: wrong-architecture
  says: '-m32'
- text: |
    a.S:5: Error: operand mismatch -- `mov v1.4s,v2.4s'
  rule: source-at-fault
  says: 'Clang'
- text: |
    a.s:90: Error: conditional branch out of range
  rule: binary-too-large
  says: 'branch'
- text: |
    a.s:7: Error: selected processor does not support `vsdot.s8 q1,q2,d7[0]' in ARM mode
  rule: intrinsics-beyond-cpu
  says: 'DOTPROD'
- run: |
    echo '.zap 1' > a.s; as a.s -o a.o
  rule: tool-version
  says: 'another assembler'
- run: |
    echo '.zap 1' > a.s; clang -c a.s
  rule: tool-version
  says: 'another assembler'
- text: |
    a.c:4:20: warning: implicit declaration of function 'vzip2_u8' [-Wimplicit-function-declaration]
    a.c:4:20: error: incompatible types when initializing type 'uint8x8_t' using type 'int'
  rule: platform-unsupported
  says: '32-bit Arm'
- text: |
    a.c:4:20: warning: implicit declaration of function 'vaddvq_f32' [-Wimplicit-function-declaration]
  rule: null
- text: |
    a.c:4:9: warning: implicit declaration of function 'vmmlaq_u32' [-Wimplicit-function-declaration]
    a.c:4:9: error: incompatible type for argument 1 of 'vcvtq_f32_u32'
  rule: compiler-too-old
  says: 'GCC 10'
- text: |
    a.c:9:7: error: incompatible types when assigning to type 'uint8x16x2_t {aka struct uint8x16x2_t}' from type 'int'
  rule: compiler-too-old
  says: '_x4'
- text: |
    a.c:5:27: error: invalid initializer
     #define load2 vld1q_s16_x2
  rule: compiler-too-old
  says: 'GCC 10'
- run: powerpc64le-linux-gnu-gcc -c a.c
  files:
    a.c: |
      #include <altivec.h>
      vector int f(vector int a, vector float b) { return vec_mergeh(a, b); }
  needs: [powerpc64le-linux-gnu-gcc]
  rule: compiler-too-old
  says: 'POWER'
- run: aarch64-linux-gnu-gcc -c a.c
  files:
    a.c: |
      __m128i a;
  needs: [aarch64-linux-gnu-gcc]
  rule: platform-unsupported
  says: 'vector type of x86'
- run: $CC -c a.c
  files:
    a.c: |
      __m256i a;
  with: {CC: [gcc, clang]}
  rule: intrinsics-beyond-cpu
  says: '-mavx2'
- text: |
    a.c:6:9: error: unknown type name 'int8x4_t'
  rule: compiler-too-old
  says: 'ARMv6'
- text: |
    a.h:6:60: error: cannot convert 'uint16x8x2_t' to '__builtin_aarch64_simd_uhi' in initialization
  rule: compiler-too-old
  says: 'NEON'
- run: aarch64-linux-gnu-gcc -O2 -c a.c
  files:
    a.c: |
      #include <arm_neon.h>
      int f(int32x4_t a) { return vgetq_lane_s32(a, 7); }
  needs: [aarch64-linux-gnu-gcc]
  rule: source-at-fault
  says: 'out of range'
- text: |
    a.hpp:8:5: error: constant out of range
  rule: source-at-fault
  says: 'the tests'
- run: g++ -mavx512f -c a.cc
  files:
    a.cc: |
      #include <immintrin.h>
      __m256 f(__m512 a) { return _mm256_add_ps(a, a); }
  needs: [g++]
  rule: source-at-fault
  says: 'these CPU flags'
- text: |
    a.cc:3:9: error: cannot convert 'const int8x8_t {aka const __vector(8) signed char}' to 'uint8x8_t {aka __vector(8) unsigned char}'
  rule: source-at-fault
  says: 'mixes vector'
- text: |
    /src/core/vsx_utils.hpp:11:10: error: impossible constraint in 'asm'
  rule: compiler-too-new
  says: 'GCC 10'
- text: |
    a.S:7: Error: unknown architecture `armv7-a;'
  rule: source-at-fault
  says: 'semicolon'
- text: |
    net.cc:6:19: error: invalid 'asm': invalid operand for code 'w'
  rule: wrong-architecture
  says: 'sysroot'
- text: |
    math.h:3:13: error: invalid output constraint '=t' in asm
  rule: intrinsics-beyond-cpu
  says: 'FPU'
- text: |
    include/cpuid-x86.h:6:3: error: inconsistent operand constraints in an 'asm'
  rule: platform-unsupported
  says: 'x86'
- text: |
    kernel.h:14:13: error: inconsistent operand constraints in an 'asm'
  rule: options-conflict
  says: 'newer compiler'
- text: |
    lto1: error: '__builtin_mma_xvf32gerpp_internal' requires the '-mmma' option
  rule: lto-mismatch
  says: '-flto'
- text: |
    kernel.h:8:2: error: #error "SIMD not enabled, you'd be getting a slow software fallback."
  rule: intrinsics-beyond-cpu
  says: 'GEMMLOWP'
- run: aarch64-linux-gnu-gcc -c a.c
  files:
    a.c: |
      #include <arm_neon.h>
      uint8x16_t f(uint8x16_t a) { return vaesmcq_u8(a); }
  needs: [aarch64-linux-gnu-gcc]
  rule: intrinsics-beyond-cpu
  says: 'crypto'
- run: aarch64-linux-gnu-gcc -c a.c
  files:
    a.c: |
      #include <arm_neon.h>
      float16x8_t f(float16x8_t a) { return vaddq_f16(a, a); }
  needs: [aarch64-linux-gnu-gcc]
  rule: intrinsics-beyond-cpu
  says: 'ARMv8.2'
- run: gcc -mavx -c a.c
  files:
    a.c: |
      #include <immintrin.h>
      __m256 f(__m128i a) { return _mm256_cvtph_ps(a); }
  needs: [gcc]
  rule: intrinsics-beyond-cpu
  says: '-mf16c'
- text: |
    /tmp/ccAbc.s:18: Internal error (Bus error).
  rule: compiler-crashed
  says: 'disk is full'
- text: |
    a.c:1:0: error: unknown value 'armv8.2-a+fp16' for -march
  rule: flag-unknown-to-compiler
  says: 'GCC 8'
- text: |
    a.c:9:7: error: incompatible types when assigning to type 'int32x4_t' from type 'int'
  rule: compiler-too-old
  says: 'returns int'
- run: gcc -c a.c
  files:
    a.c: |
      #include <immintrin.h>
      void f(__m256i *a) { *a = _mm256_add_epi32(*a, *a); }
  needs: [gcc]
  rule: intrinsics-beyond-cpu
  says: 'avx2intrin'
- text: |
    * This OpenCV build doesn't support current CPU/HW configuration *
  rule: illegal-instruction
  says: 'CPU_BASELINE'
- run: g++ -c a.cc
  files:
    a.cc: |
      #include <immintrin.h>
      inline __m256i _mm256_set_m128i(__m128i a, __m128i b) { return __m256i(); }
  needs: [g++]
  rule: compiler-too-new
  says: 'its own _mm256'
- text: |
    a.c:4:5: error: redefinition of 'float32x4x2_t vld1q_f32_x2(const float*)'
  rule: compiler-too-new
  says: 'its own vld1q'
- run: clang --target=aarch64-linux-gnu -c a.cc
  files:
    a.cc: |
      void f() { __builtin_ia32_pause(); }
  needs: [clang]
  rule: platform-unsupported
  says: 'built-in for x86'
- run: $CC -c a.c
  files:
    a.c: |
      int f(void) { return __builtin_cpu_supports("avx99"); }
  with: {CC: [gcc, clang]}
  rule: compiler-too-old
  says: 'CPU feature'
- text: |
    a.c:4:5: error: this operation requires the SVE ISA extension
  rule: intrinsics-beyond-cpu
  says: 'CPU flags'
- text: |
    a.c:4:5: error: RISC-V type 'vfloat16m1_t' requires the 'zvfh' extension
  rule: intrinsics-beyond-cpu
  says: 'CPU flags'
- text: |
    a.c:4:5: error: '__builtin_s390_vflls' requires z14 or higher
  rule: intrinsics-beyond-cpu
  says: 'CPU flags'
- run: gcc -mno-sse -c a.c
  files:
    a.c: |
      double f(double a) { return a * 2; }
  needs: [gcc]
  rule: options-conflict
  says: 'forbids'
- text: |
    cc1: error: requested ABI requires '-march' to subsume the 'D' extension
  rule: options-conflict
  says: 'lp64d'
- text: |
    Assembler messages:
    Fatal error: invalid -march= option: `armv7-a'
  rule: wrong-architecture
  says: 'x86 assembler'
- text: |
    Fatal error: -march=rv64imafdc_zicsr: unsupported ISA subset `z'
  rule: flag-unknown-to-assembler
  says: 'binutils'
- text: |
    a.s:10: Error: thumb conditional instruction should be in IT block -- `moveq r0,#1'
  rule: flag-rejected
  says: 'implicit-it'
- text: |
    a.asm:10: error: invalid combination of opcode and operands
  rule: tool-version
  says: 'NASM'
- text: "/tmp/a.s:22: Error: immediate expression requires a # prefix -- `orr r3,0x1'"
  rule: platform-unsupported
  says: unified
- text: "/tmp/cc.s:49: Error: operand type mismatch for `shr'"
  rule: compiler-too-new
  says: "2.41"
- run: "printf \"a: nop\\na:\\n\" | as -o a.o"
  rule: source-at-fault
  says: "picks certain registers"
- text: "a.c:5:2: error: unknown register name 'q0' in 'asm'"
  rule: platform-unsupported
  says: "register q0"
- text: "a.c:5:2: error: the register 'xmm16' cannot be clobbered in 'asm' for the current target"
  rule: intrinsics-beyond-cpu
  says: "xmm16"
- text: "/tmp/cc1.s:495: Error: invalid use of register"
  rule: tool-version
  says: "march=native"
- text: "a.c:5:2: error: '_mm_cvtsi128_si64' was not declared in this scope"
  rule: platform-unsupported
  says: "32-bit build"
- run: "echo \"float32x4_t a;\" | gcc -xc -c - -o a.o"
  rule: intrinsics-beyond-cpu
  says: "vector type of Arm"
- text: "configure: error: Need a version of gcc with -msse2"
  rule: platform-unsupported
  says: "could not use sse2"
- text: "ERROR: /s/BUILD:1:1: Executing genrule //a:b failed: (Illegal instruction): bash failed"
  rule: illegal-instruction
  says: "target_cpu_features"
- text: "a.c:4:1: error: 'bit_AVX512BF16' undeclared (first use in this function)"
  rule: compiler-too-old
  says: "cpuid.h"
- text: "a.c:4:1: error: __float128 is not supported on this target"
  rule: platform-unsupported
  says: "quadruple"
- text: "w.h:4:4: error: Builtin function __builtin_altivec_vpkudum requires the -mpower8-vector option\n"
  rule: intrinsics-beyond-cpu
  says: "mcpu=power8"
- text: "cc: error: unrecognized argument in option '-mabi=lp64d'\n"
  rule: flag-of-another-arch
  says: "cross compiler"
- run: "gcc -march= -x c -c /dev/null"
  rule: script-failed
  says: "no value"
- text: "w.S:8: Error: selected processor does not support fp16 instruction -- `vadd.f16 q0,q1,q2'\n"
  rule: intrinsics-beyond-cpu
  says: "ARMv8.2"
- text: "w.s:8: Error: selected processor does not support ARM mode `dmb ish'\n"
  rule: intrinsics-beyond-cpu
  says: "armv7-a"
- run: echo 'prfm pldl1keep,[x2,0x200]' | x86_64-linux-gnu-as -o a.o
  needs: [x86_64-linux-gnu-as]
  rule: platform-unsupported
  says: Arm
- text: |
    cc: error: unrecognized command line option ‘-malign-double’
  rule: flag-of-another-arch
  says: 'flag for x86'
- text: |
    cc1: error: unknown value ‘armv7-a’ for ‘-march’
    cc1: note: valid arguments are: armv8-a armv8.1-a native
  rule: flag-of-another-arch
  says: 'for 32-bit Arm'
- text: |
    cc1: error: bad value (‘tigerlake’) for ‘-march=’ switch
  rule: flag-unknown-to-compiler
  says: 'older than that CPU'
- text: |
    /w/cpuinfo/src/x86/cpuid.h:5:11: fatal error: cpuid.h: No such file or directory
  rule: wrong-architecture
  says: 'CMAKE_SYSTEM_PROCESSOR'
- text: |
    simd32.c:18:48: error: expected ';' before '__sel'
  rule: compiler-too-old
  says: 'GCC 10'
- text: |
    /tmp/cc1.s:13: Fatal error: no match insn: vld $vr0,$r4,0
  rule: flag-unknown-to-assembler
  says: 'LSX'
- text: |
    k.S:7: Error: ARM register expected -- `mov x3,x4'
  rule: platform-unsupported
  says: '64-bit Arm'
