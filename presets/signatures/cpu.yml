# CPU flags that a compiler refuses, intrinsics and assembly for another CPU, and instructions that a CPU lacks.
ptconf: 1
only_errors: true
signatures:
  # CPU flags
  - rules: [rc-flags-not-split]
    match: &joined
      - 'unrecognized command[\s-]+line option \q(-[\w.,=+:/-]+(?:(?:\h+|;)-[\w.,=+:/-]+)+)'
      - 'unknown argument:? \q(-[\w.,=+:/-]+(?:(?:\h+|;)-[\w.,=+:/-]+)+)'
      - '(?:bad value|unknown target CPU|unknown value) \(?\q?([\w.+-]+(?:\h+-[\w.=+-]+)+)'
    when: [{fact: log.system, equals: bazel}]
    options: &holders ["{subject.holders}"]
    message: "The compiler got '{subject}' as one argument."
    otherwise: Give each flag its own --copt.
  - rules: [rc-flags-not-split]
    match: *joined
    options: *holders
    message: "The compiler got '{subject}' as one argument, because several flags were quoted together."
    otherwise: >-
      Remove the extra quotes where these flags are set. In {build.flags}, separate flags with spaces; in a CMake list,
      such as the arguments of target_compile_options, give each as its own item.
  - rules: [flag-of-another-arch]
    match: &unknown-flag
      - 'unrecognized command[\s-]+line option \W{1,3}(-m[\w.=+-]+)'
      - 'unsupported option \W{1,3}(-m[\w.=+-]+)\W{1,3} for target'
      - 'unknown argument:? \W{1,3}(-m[\w.=+-]+)'
    when: [{fact: cpu.arch, not_equals: x86_64}, {fact: subject, matches: '^-m(no-)?(avx|sse|fma|f16c|arch=)'}]
    options: *holders
    message: "{subject} is a flag for x86, and this compiler is for {cpu.arch}."
    otherwise: Remove the flag. On POWER, select the CPU with -mcpu.
  - rules: [flag-of-another-arch]
    match: *unknown-flag
    when:
      - fact: subject
        matches: >-
          ^-m(no-)?(s?sse[\d.]*|avx2?|fma|f16c|mmx|popcnt|bmi2?|aes|pclmul|cx16|lzcnt|64|32|fpmath=sse|align-(double|stringops))$
    options: *holders
    message: "{subject} is a flag for x86, and this compiler is for another architecture, such as Arm or POWER."
    otherwise: >-
      Remove the flag, or switch off the project's SSE and AVX options. In a cross build, tell the project the target's
      processor (CMAKE_SYSTEM_PROCESSOR, or Bazel's --cpu).
  - rules: [flag-of-another-arch]
    match: *unknown-flag
    when: [{fact: subject, matches: '^-m(fpu=|float-abi=|fp16-format=|arm$|thumb$|no-unaligned-access$)'}]
    options: *holders
    message: "{subject} is a flag for 32-bit Arm, and this compiler is for another architecture. 64-bit Arm needs no such flag."
    otherwise: >-
      Remove the flag, or the option that adds it (ENABLE_NEON and ENABLE_VFPV3 in OpenCV). For a 32-bit target, name its
      cross compiler in {build.compiler}.
  - rules: [flag-of-another-arch]
    match: *unknown-flag
    when: [{fact: subject, matches: '^-march='}]
    options: *holders
    message: "This compiler does not take {subject}. Compilers for POWER have no -march at all."
    otherwise: Write -mcpu=native or -mcpu=power9 instead, or switch off the project's option for native code.
  - rules: [flag-unknown-to-compiler]
    match: *unknown-flag
    when: [{fact: subject, matches: '^-m(no-)?(avx512|avxvnni|avxifma|avxneconvert|avx10|amx-|gfni|vaes|waitpkg)'}]
    options: *holders
    certainty: likely
    message: "The compiler does not know {subject}, most likely because it is older than that x86 instruction set."
    otherwise: >-
      Use a newer compiler: AVX-512 VNNI needs GCC 8, BF16 10, AVX-VNNI and AMX 11, FP16 12, and AVX-VNNI-INT8 13. Or switch
      that code off, in XNNPACK with XNNPACK_ENABLE_<SET>=OFF or --define=xnn_enable_<set>=false.
  - rules: [flag-of-another-arch]
    match:
      - 'bad value \W{0,4}((?:armv\d|cortex-|neoverse-|power\d|rv64)[\w.+-]*)\W{0,4} for \W{0,3}-m(?:arch|tune)'
      - 'unknown value \W{1,3}((?:x86-64|nocona|core2|haswell|skylake|znver\d)[\w-]*)\W{1,3} for \W{0,3}-m'
      - 'unrecognized argument in option \q-mabi=(lp64[df]?|ilp32[dfe]?|aapcs[\w-]*)\q(?![\s\S]{0,200}are: ilp32)'
      - 'unknown target CPU \q(armv\d[\w.+-]*)\q(?=[\s\S]{0,200}are: nocona)'
    options: *holders
    message: "{subject} is a CPU of another architecture than this compiler's, or an ABI of one."
    otherwise: >-
      For a cross build, name the cross compiler in {build.compiler}. Otherwise remove the flag, or unset the option or
      environment variable that selects that target.
  - rules: [script-failed]
    match:
      - 'error: missing argument to \q(-m(?:arch|cpu|tune|fpu)=)'
      - 'bad value \(\q?\q?\) for \q?(-m(?:arch|cpu|tune)=)'
    certainty: likely
    message: >-
      {subject} has no value. The build's variable for it is empty, most likely because the script does not recognise this
      processor.
    otherwise: Name the CPU in the project's option for it, or use a newer release.
  - rules: [flag-unknown-to-compiler]
    match:
      - 'unknown value \W{1,3}(native)(?:\+\w+)*\W{1,3} for \W{0,3}-m'
      - 'does not support \W{1,3}-m(?:arch|cpu)=(native)'
      - '-march=(native)\W{1,3}: ISA string must begin with'
    options: *holders
    message: This compiler cannot detect the CPU for `native`. Cross compilers never can, and some others cannot either.
    otherwise: Name the CPU, or switch off the project's option for native code (GGML_NATIVE in llama.cpp).
  - rules: [flag-unknown-to-compiler]
    match:
      - 'unknown value \q(armv(?:8\.\d|9)[\w.+-]*)\q for \W{0,3}-march'
      - 'unrecognized argument in option \q-march=(armv(?:8\.\d|9)[\w.+-]*)'
    options: *holders
    message: >-
      The compiler does not know -march={subject}, because it is older than that version of Arm. XNNPACK and ggml's CPU
      variants compile kernels for it whatever the CPU.
    otherwise: >-
      Use a newer compiler (GCC 8 for ARMv8.2 with dot products, 10 for ARMv8.6, 12 for ARMv9), or build without those kernels
      (TFLITE_ENABLE_XNNPACK, USE_XNNPACK, GGML_CPU_ALL_VARIANTS). SME (+sme) needs GCC 14.
  - rules: [flag-unknown-to-compiler]
    match:
      - 'invalid feature modifier (?:\q\w+\q )?in \q(-m[\w.=+-]+)'
      - 'invalid arch name \q(rv\w+)\q'
      - '\q(-march=rv\w+)\q: (?:unsupported|unexpected|extension|invalid)'
    options: *holders
    message: "The compiler does not know one of the extensions in {subject}, because it is older than that extension."
    otherwise: Use a newer compiler, or switch off the project's code for that extension (such as BF16, I8MM, SME or KleidiAI).
  - rules: [flag-of-another-arch]
    match: 'unknown value \q(armv[67][\w+-]*)\q for \W{0,3}-march(?=[\s\S]{0,200}are: armv8)'
    certainty: likely
    options: *holders
    message: >-
      -march={subject} is for 32-bit Arm, and this compiler is for 64-bit Arm.
    otherwise: >-
      Remove the flag or the option that adds it, or name a 32-bit compiler (arm-linux-gnueabihf) in {build.compiler}.
  - rules: [flag-unknown-to-compiler]
    match:
      - '(?:bad value|unknown target CPU) \W{0,4}(x86-64-v\d|znver\d|\w+(?:lake|rapids)[\w-]*)'
      - 'unknown value \q((?:cortex|neoverse)-[\w.+-]+)\q for'
    certainty: likely
    options: *holders
    message: >-
      The compiler does not know the CPU {subject}, most likely because it is older than that CPU.
    otherwise: >-
      Name a newer compiler in {build.compiler} (tigerlake needs GCC 10, x86-64-v3 and znver3 11, neoverse-v2 13, znver5 14). Or
      name an older CPU, such as haswell or armv8-a, in -march or the project's option for the target.
  - rules: [flag-unknown-to-compiler, flag-of-another-arch]
    match:
      - 'unrecognized command[\s-]+line option \W{1,3}(-m(?!llvm)[\w.=+-]+)'
      - 'unsupported option \W{1,3}(-m[\w.=+-]+)\W{1,3} for target'
      - 'unknown argument:? \W{1,3}(-m[\w.=+-]+)'
      - 'bad value \W{0,4}([\w.+-]+)\W{0,4} for \W{0,3}-m(?:arch|tune|cpu)'
      - 'unknown (?:target CPU|value) \W{1,3}([\w.+-]+)(?:\W{1,3}$|\W{1,3} for \W{0,3}-m)'
      - 'unrecognized argument in option \W{1,3}(-m[\w.=+-]+)'
      - 'unsupported argument \q([\w.+-]+)\q to option \q-m(?:arch|tune|cpu)='
      - 'the clang compiler does not support \q(-m[\w.=+-]+)'
      - 'unrecognized -m(?:arch|cpu|tune) target: ([\w.+-]+)'
      - 'error: attribute\W{1,4}target\W{1,4}(?:argument \q)?([\w.=-]+)\W{1,4} is unknown'
    options: *holders
    message: "The compiler does not know {subject}. The compiler is too old, or is for another architecture."
    otherwise: >-
      If it is for another architecture than 'gcc -dumpmachine' shows, remove the flag or the option that adds it. Otherwise use a
      newer compiler, with gcc and g++ of one version, or name a CPU that it knows.
  - rules: [options-conflict]
    match: 'error: switch \q?(?<subject>-mcpu=[\w.+-]+)\q? conflicts with \q?(?<detail>-march=[\w.+-]+)'
    options: *holders
    message: "{subject} and {detail} name different architectures, and -Werror makes that fatal."
    otherwise: Remove your own CPU flag, since the project sets one for this file.
  - rules: [options-conflict]
    match:
      - 'error: SSE register (?:return|argument) with SSE2? disabled'
      - '\q(?:-mgeneral-regs-only|\+nofp)\q (?:feature modifier )?is incompatible with'
    message: >-
      The code uses floating-point or vector registers, and a flag such as -mno-sse, -mgeneral-regs-only or +nofp forbids them.
    otherwise: "Remove that flag from {build.flags}. In a 32-bit x86 build, add -msse2."
  - rules: [options-conflict]
    match:
      - 'ABI requires \q?-march=rv(?:32|64)'
      - 'requested ABI requires \q?-march\q? to subsume'
    message: "On RISC-V, -march and -mabi do not fit each other. One of them is probably the compiler's default."
    otherwise: "Give both in {build.flags}, such as -march=rv64gc -mabi=lp64d."
  - rules: [wrong-architecture]
    match:
      - 'Fatal error: invalid -march= option: \q((?:arm|rv)[\w.+-]+)'
    certainty: likely
    message: "The compiler for {subject} ran this machine's x86 assembler instead of its own."
    otherwise: "Install the target's binutils, and take the host's folders out of -B and COMPILER_PATH."
  - rules: [flag-unknown-to-assembler]
    match:
      - '(?:Fatal error|Error): (-march=rv\w+): (?:unsupported|unknown|[Ii]nvalid)'
    message: "The assembler does not know an extension in {subject}: binutils is older than the compiler."
    otherwise: "Install newer binutils, or leave that extension out."
  - rules: [flag-rejected]
    match:
      - 'Error: thumb conditional instruction should be in IT block'
    flags: {c: "-Wa,-mimplicit-it=thumb", cxx: "-Wa,-mimplicit-it=thumb"}
    message: "This assembly was written for Arm mode, and the compiler builds Thumb code by default."
    otherwise: "Add -Wa,-mimplicit-it=thumb or -marm to {build.flags}."
  - rules: [tool-version]
    match:
      - '\.asm:\d+: error: (?:invalid combination of opcode and operands|(?:parser: )?instruction expected)'
      - '\.asm:\d+: error: (?:undefined symbol \q[yz]mm|symbol \q[yz]mm\d+\q (?:not defined|undefined)|unrecognised directive)'
    certainty: likely
    message: >-
      NASM or Yasm does not know an instruction in this file. Most likely it is too old, or was told the wrong one of 32-bit and
      64-bit.
    otherwise: >-
      Install a current NASM, and check that the build takes it and not Yasm. Or switch off the project's assembly code.
  - rules: [flag-rejected]
    match:
      - 'selected (?:architecture|processor) lacks an FPU'
      - 'sorry, unimplemented: Thumb-1 \q?hard-float\q? VFP ABI'
    message: On 32-bit Arm with hard floats, this -march names no floating-point unit, or one that Thumb code cannot use.
    otherwise: "Add -mfpu=neon (on ARMv6, -marm -mfpu=vfp) to {build.flags}, or write -march=armv7-a+fp."

  # Code for another architecture
  - rules: [flag-of-another-arch]
    match: 'CPU you selected does not support x86-64 instruction set'
    message: The flags name a 32-bit CPU, or -march=native took a virtual CPU for one, and the compiler builds for x86-64.
    otherwise: Write -march=x86-64 or the CPU's real name, or add -m32 for a 32-bit build.
  - rules: [platform-unsupported]
    match: '#\h*error [^\n]{0,60}?\b(S?SSE\d?|AVX\w*|x86(?:[_-]64)?)\b(?![^\n]*not enabled)'
    general: true
    certainty: possible
    message: >-
      This code needs {subject}. The compiler is for another architecture, such as Arm or POWER, or the CPU flags leave that out.
    otherwise: >-
      On x86, add the flag (such as -msse4.2 or -mavx2) to {build.flags}. Elsewhere, switch off this component or use a release
      that supports the processor.
  - rules: [platform-unsupported]
    match: 'configure: error: [^\n]{0,80}?(?:-m|\b)((?i:s?sse[2-4]?|avx2?|avx512\w*|neon|altivec))\b'
    general: true
    certainty: likely
    message: >-
      configure could not use {subject}. The compiler is for another architecture or too old, or the flags leave that
      instruction set out.
    otherwise: >-
      Remove the --enable flag that asks for it, or pass the matching --disable flag. On a CPU that has it, use a newer
      compiler.
  - rules: [platform-unsupported]
    match: >-
      \q?(?:unsigned )?__int128\q? is not supported on this target|\q__u?int128(?:_t)?\q (?:does not name a type|was not
      declared)|unknown type name \q__u?int128
    message: The source uses 128-bit integers, which compilers have only on 64-bit targets.
    otherwise: Build on a 64-bit system, or switch off the component that has this file.
  - rules: [platform-unsupported]
    match: '\q?__float128\q? is not supported on this target'
    certainty: likely
    message: The code uses __float128, which this compiler lacks for this target, such as Arm, or Clang in GPU code or on POWER.
    otherwise: >-
      Switch off the project's quadruple precision. On POWER, add -mfloat128. If a system header has it, use -std=c++17 in place
      of gnu++17.
  - rules: [platform-unsupported]
    match:
      - >-
        (?:undeclared identifier|of function|error:)
        \q(_mm\d*_(?:cvtsi\d+_si64|cvtsi64_si128|(?:popcnt|crc32)_u64|(?:extract|insert)_epi64))\q(?! needs| req)
    certainty: likely
    message: >-
      {subject} exists only on 64-bit x86, so most likely this is a 32-bit build. Otherwise the compiler is too old, or the
      flags leave out its instruction set.
    otherwise: Build for x86-64, or switch off the project's SSE and AVX code. On x86-64, add -msse4.2 or use a newer compiler.
  - rules: [platform-unsupported]
    match:
      - >-
        (?:declaration of function|undeclared function|undeclared identifier|type name|error:)
        \q(v(?:zip|uzp|trn)[12]q?_[a-z]\d+)\q(?! (?:needs|req|is dep))
      - >-
        (?:declaration of function|undeclared function|undeclared identifier|type name|error:)
        \q(v(?:add|max|min)(?:l|nm)?vq?_[a-z]\d+)\q(?! (?:needs|req|is dep))
      - >-
        (?:declaration of function|undeclared function|undeclared identifier|type name|error:)
        \q(v(?:qtb[lx][1-4]q?|paddq|divq?|sqrtq?)_(?!f16)[a-z]\d+)\q(?! (?:needs|req|is dep))
      - >-
        (?:declaration of function|undeclared function|undeclared identifier|type name|error:)
        \q(v(?!\w*dot)\w+_laneq_(?!f16)[a-z]\d+)\q(?! (?:needs|req|is dep))
      - >-
        (?:declaration of function|undeclared function|undeclared identifier|type name|error:) \q(v(?!get)\w+_high_[a-z]\d+)\q(?!
        (?:needs|req|is dep))
      - >-
        (?:declaration of function|undeclared function|undeclared identifier|type name|error:)
        \q(float64x[12]_t|vcvtnq_s32_f32)\q(?! (?:needs|req|is dep))
    only_errors: false
    near: 'error: '
    certainty: likely
    message: >-
      The source uses {subject}, which this compiler's NEON lacks. 64-bit Arm has it, so most likely the compiler is for 32-bit
      Arm (armv7l, armhf).
    otherwise: >-
      Check 'gcc -dumpmachine', and build on a 64-bit system. Or use a release that supports 32-bit Arm, or switch off its NEON
      code.
  - rules: [compiler-too-old]
    match:
      - >-
        (?:declaration of function|undeclared function|undeclared identifier|type name|error:) \q(v(?:us|bf)?mmlaq_[a-z]\d+)\q(?!
        (?:needs|req|is dep))
      - >-
        (?:declaration of function|undeclared function|undeclared identifier)
        \q(v(?:us|su|bf)?dotq?_(?:laneq?_)?[a-z]\d+)\q(?! (?:needs|req|is dep))
      - >-
        (?:declaration of function|undeclared function|undeclared identifier|type name|error:) \q(vbfmlal\w+)\q(?! (?:needs|req|is
        dep))
    only_errors: false
    near: 'error: '
    certainty: likely
    message: >-
      This compiler does not offer the Arm intrinsic {subject}. Most likely it is too old for that extension, or -march leaves
      the extension out.
    otherwise: >-
      Name a newer compiler in {build.compiler}: dot products need GCC 8, and I8MM and BF16 need GCC 10. Or, as on
      32-bit Arm, remove +dotprod,
      +i8mm and +bf16 from the flags, or switch off the project's option for them.
  - rules: [compiler-too-old]
    match:
      - 'incompatible types when \w+ (?:to )?type \q(\w+\dx\d+x[234]_t)\b[^\n]* (?:using|from) type \qint\q'
      - 'error: invalid initializer\n[^\n]*\b(?:ggml_)?(vld1q?_\w+_x[234])\b'
    certainty: likely
    message: >-
      This GCC lacks NEON's loads of several vectors at once (vld1q_*_x2 to _x4), most likely because it is too old. The error
      about {subject} follows from that.
    otherwise: "Name a newer compiler in {build.compiler}: GCC 10 on 64-bit Arm, and GCC 14 or Clang on 32-bit Arm."
  - rules: [compiler-too-old]
    match: >-
      error: incompatible types when \w+ (?:to )?type \q(__m\d+\w*|\w+\d+x\d+(?:x\d)?_t)\b[^\n]* (?:using|from) type \qint\q
    not_near: 'implicit declaration of function \q_mm'
    certainty: likely
    message: >-
      An intrinsic that should return {subject} is unknown to this compiler, so C took it for a function that returns int. Most
      likely the compiler is too old. On 32-bit Arm, the intrinsic may exist only for 64-bit Arm.
    otherwise: "The warning \"implicit declaration\" before it names the intrinsic. Name a newer compiler in {build.compiler}."
  - rules: [compiler-too-old]
    match:
      - 'invalid parameter combination for (?:AltiVec )?intrinsic'
      - '\q__builtin_(?:vec|vsx|altivec|s390)_\w+\q is not supported (?:in this compiler|with the current)'
      - 'no matching function for call to \qvec_(?:xl|xst|ld|st|vsx_\w+|merge\w|perm|sel|splats?|madd|mul[eo]?|ct[fsu]\w?)\b'
    certainty: likely
    message: >-
      This compiler has no form of a vector intrinsic of POWER or IBM Z for these argument types. Most likely it is too old;
      otherwise the flags name too old a CPU.
    otherwise: >-
      Name a newer compiler in {build.compiler} (at least GCC 8) and the CPU (-mcpu=power9, or -march=z15 -mzvector). Or switch
      off the project's VSX or VXE code.
  - rules: [platform-unsupported]
    match:
      - '(?:undeclared identifier|unknown type name) \q(__m(?:64|128[id]?))\q'
      - 'error: \q(__m(?:64|128[id]?))\q (?:was not declared|does not name a type|has not been declared|undeclared)'
    certainty: likely
    message: >-
      The source uses {subject}, a vector type of x86. Most likely this compiler is for another architecture and the source does
      not guard that code; on x86, it lacks #include <immintrin.h>.
    otherwise: >-
      Use a release of the source that supports this processor, or switch off its SSE code or the component that has this file.
  - rules: [intrinsics-beyond-cpu]
    match:
      - '(?:undeclared identifier|unknown type name) \q(__m(?:256|512)[id]?)\q'
      - 'error: \q(__m(?:256|512)[id]?)\q (?:was not declared|does not name a type|has not been declared|undeclared)'
    certainty: possible
    message: >-
      The compiler does not offer {subject}, a vector type of AVX. The flags leave out AVX, the compiler is not for x86 or is
      too old, or the source lacks #include <immintrin.h>.
    otherwise: "On a CPU that has it, add -mavx2 or -mavx512f to {build.flags}. Otherwise switch off the project's AVX options."
  - rules: [compiler-too-old]
    match:
      - '(?:unknown type name|error:) \q(u?int(?:16x2|8x4)_t)\q'
      - >-
        error: (?:expected \S+ before|implicit declaration of function)
        \q(__(?:sel|[su]xta?b16|smla(?:bb|tt|d)|[su]sat16|[su]sub(?:8|16)))\q
    certainty: likely
    message: >-
      This compiler's arm_acle.h has no {subject}. Most likely it is older than GCC 10, which added the SIMD intrinsics of
      ARMv6.
    otherwise: "Name GCC 10 or newer, or Clang, in {build.compiler}, or build without XNNPACK."
  - rules: [compiler-too-old]
    match:
      - 'error: [^\n]*\q(?:const )?(__builtin_(?:aarch64_simd|neon)_[a-z]{2,4})\b'
    certainty: likely
    message: "GCC stumbles over {subject}, its own internal type for NEON. Most likely it is too old for this vector code."
    otherwise: "Name a newer compiler in {build.compiler}, or switch off the project's NEON code."
  - rules: [source-at-fault]
    match:
      - 'error: (?:constant|lane(?: -?\d+)?) out of range|error: lane -?\d+ out of range|error: lane index must be a constant'
      - 'error: argument to \q__builtin_(?:neon|ia32|altivec|vsx|sve)_\w+\q must be a constant integer'
      - 'error: argument value -?\d+ is outside the valid range \[|error: argument \d must be a \d-bit (?:un)?signed literal'
    certainty: likely
    message: >-
      An intrinsic was given a lane or shift count that is out of range or not a constant. Most likely this revision of the
      source has a mistake that only this processor or compiler shows.
    otherwise: >-
      Use a newer release of the source, or switch off the part that has this file, such as the tests. In an unoptimised build,
      first try -O2.
  - rules: [compiler-too-new]
    match:
      - 'error: (?:redefinition of \q(?:\w+ ){1,3}|conflicting types for \q)(_mm\d*_\w+|_xgetbv|__cpuid(?:ex)?|_rot[lr]\w*)\b'
      - 'error: \q(?:\w+ ){1,3}(_mm\d*_\w+|v\w+_[fsup]\d\d?(?:_x\d)?)\([^\n]* redeclared inline without'
      - >-
        error: (?:redefinition of \q(?:\w+ ){1,3}|conflicting types for
        \q)(v(?:ld|st|cvt|add|max|min|zip|rnd|dot)\w+_[fsup]\d\d?(?:_x\d)?)\b
    certainty: likely
    message: "The source defines its own {subject} for compilers that lack this intrinsic, and this compiler has it."
    otherwise: "Use a newer release of the source or an older compiler, or remove the source's definition."
  - rules: [platform-unsupported]
    match:
      - >-
        (?:undeclared identifier|declaration of function|unknown builtin|error:)
        \q(__builtin_ia32_\w+|__builtin_cpu_(?:init|supports|is)|__rdtscp?)\q(?! needs| req)
      - '(?:undeclared identifier|error:) \q(__cpuid(?:_count)?|_MM_[GS]ET_\w+_MODE|_mm_pause|_mm_[gs]etcsr)\q(?! needs| req)'
    not_near: '/gcc\S*/include/\w+intrin\.h:[\d:]+ error: use of undeclared'
    certainty: possible
    message: >-
      This compiler has no {subject}, a built-in for x86. It is for another architecture, or reads the intrinsic headers of
      another compiler or version.
    otherwise: >-
      On Arm or POWER, switch off the project's x86 code or use a release that supports the processor. On x86, take other
      compilers' include folders out of CPATH and the flags, or use a newer compiler.
  - rules: [compiler-too-old]
    match:
      - '[Pp]arameter to builtin not valid: (\S+)'
      - 'invalid cpu (feature string|name) for builtin'
      - 'pragma or attribute \qtarget\("([^"]+)"\)\q is not valid'
      - 'invalid feature modifier \q?(\w+)\q? of value'
    certainty: likely
    message: >-
      The source names a CPU feature ({subject}) that this compiler does not know. Most likely the compiler is older than that
      feature.
    otherwise: "Name a newer compiler in {build.compiler}, or switch off the project's code for that instruction set."
  - rules: [compiler-too-old]
    match: '(?:undeclared identifier|error:) \q(bit_(?:AVX|AMX|SHA|BMI|F16C|VAES|GFNI)\w*)\q'
    certainty: likely
    message: "This compiler's cpuid.h has no {subject}, most likely because it is older than that instruction set."
    otherwise: "Name a newer compiler in {build.compiler}."
  - rules: [options-conflict]
    match: >-
      error: (?:the )?(?:last|\w+) argument must be an? (?:\d+-bit )?immediate|error: (?:selector|argument \d+) must be (?:an
      integer constant|a constant immediate)
    certainty: likely
    message: >-
      An intrinsic needs a constant that the compiler sees only when it optimises. Most likely this is an unoptimised build.
    otherwise: "Add -O2 to {build.flags}, or use another compiler."
  - rules: [wrong-architecture]
    match: >-
      (?i:cpuinfo|xnnpack|nnpack|openblas|ncnn|libjpeg-turbo)[^\s:]*:\d+:\d+: fatal error:
      \q?([a-z]mmintrin\.h|cpuid\.h)(?:: No such file|\q file not found)
    certainty: likely
    options: [CMAKE_TOOLCHAIN_FILE]
    message: >-
      The build chose its x86 sources, which include {subject}, and the compiler is for another processor. Most likely this is a
      cross build that names only the compiler, so the build takes this machine's processor for the target.
    otherwise: >-
      Use a toolchain file that sets CMAKE_SYSTEM_NAME and CMAKE_SYSTEM_PROCESSOR (for Bazel, --cpu; for OpenBLAS, TARGET).
      {build.start_over}.
  - rules: [platform-unsupported]
    match:
      - >-
        \b((?:[a-z]mm|x86|x86gpr|avx\w*)intrin\.h|cpuid\.h|mm_malloc\.h)(?:: No such file|\q file not found|：|: Datei oder|:
        Aucun)
      - '\b(\w+intrin\.h):\d+:\d+: error: (?:#error )?"(?:This header is only meant to be used on x86|Please read comment above)'
    message: "{subject} is a header for x86, and this compiler is for another architecture, such as Arm or POWER."
    otherwise: >-
      Switch off the project's SSE and AVX options or the component that has this file, or use a release that supports
      this processor. In a cross build, set CMAKE_SYSTEM_NAME and CMAKE_SYSTEM_PROCESSOR in a toolchain file. On POWER,
      -DNO_WARN_X86_INTRINSICS lets GCC emulate SSE.
  - rules: [platform-unsupported]
    match:
      - '\b(arm_neon\.h|altivec\.h|vecintrin\.h)(?:: No such file|\q file not found)'
    message: "{subject} is a header for another architecture than this compiler's."
    otherwise: >-
      For a cross build, name the cross compiler in {build.compiler}. Otherwise switch off the option for that processor.
  - rules: [compiler-too-old]
    match: '\b(arm_(?:sve|sme|bf16|fp16)\.h|riscv_vector\.h)(?:: No such file|\q file not found)'
    certainty: likely
    message: "The compiler has no {subject}. Most likely it is too old, unless it is for another architecture."
    otherwise: >-
      Use a newer one (GCC 10 for SVE and BF16, 14 for SME and RISC-V vectors), or switch off the project's option for them.
  - rules: [platform-unsupported]
    match:
      - 'Error: no such instruction: \q(?:ldr|str|ldp|stp|bx|vld1\.\d+|vst1\.\d+|ld1|fmla|vpush|yield|dmb|mrs)\b'
      - 'Error: unknown pseudo-op: \q\.(?:syntax|arm|thumb|fpu|eabi_attribute)\q'
      - 'Error:\h?(?:bad instruction\h?\q(?:stp|ldp|ld1|st1|fmla|movi|dup|prfm)|unknown mnemonic \q(?:vld1|vst1|vpush|vmov|bx))\b'
      - 'Error: ARM register expected \W*\w+ [xw]\d+,'
    certainty: likely
    message: >-
      This file has Arm assembly, and the assembler is for x86 or for the other of 32-bit and 64-bit Arm. The build most likely
      took the wrong processor, as with a 64-bit kernel under a 32-bit system.
    otherwise: >-
      Compare 'uname -m' with 'gcc -dumpmachine', and tell the project the compiler's target. In a cross build, name the cross
      compiler for assembly too.
  - rules: [wrong-architecture]
    match: >-
      Error: (?:invalid instruction suffix for|operand (?:type|size) mismatch for) \q(?:push|pop)\q|Error: bad register name
      \q%r(?:[a-ds][xip]|bp|\d+)\b
    message: Assembly for 32-bit x86 is being assembled as 64-bit code, or the reverse.
    otherwise: Give the assembler the same -m32 or -m64 as the compiler, and tell the project which of the two it builds for.
  - rules: [source-at-fault]
    match: 'Error: operand mismatch -- \q(\w+) '
    certainty: likely
    message: >-
      GNU as refuses the operands of an Arm instruction ({subject}). Most likely the source has a spelling that only Clang's
      assembler or a newer binutils accepts.
    otherwise: Use a newer release of the source or Clang, or write the form that follows "did you mean this?".
  - rules: [intrinsics-beyond-cpu]
    match:
      - 'error: unknown register name \q%?(zmm\d+|k[0-7])\q in \q?asm'
      - 'error: the register \q%?(\w+)\q cannot be clobbered in \q?asm\q? for the current'
    certainty: likely
    message: >-
      The assembly uses the register {subject}, and the CPU flags leave out its instruction set, or the compiler is too old for
      it.
    otherwise: Use a newer compiler, and remove a -march of your own. Or switch off that code (NO_AVX512=1 in OpenBLAS).
  - rules: [platform-unsupported]
    match: 'error: unknown register name \q%?([qdvsrxw]\d\d?)\q in \q?asm'
    certainty: likely
    message: >-
      The assembly names Arm's register {subject}, which this target does not have. The compiler is for x86 or for the other of
      32-bit and 64-bit Arm, or NEON is off.
    otherwise: >-
      Check 'gcc -dumpmachine', and tell the project the right processor or name the cross compiler. On 32-bit Arm, add
      -mfpu=neon to {build.flags}.
  - rules: [source-at-fault]
    match:
      - 'Error: (?:invalid register list|registers? must be (?:sequential|contiguous))'
      - 'Error: symbol \q[\w.]+\q is already defined'
      - 'Error: incorrect register \q%\w+\q used with'
      - 'error: more than 30 operands in'
    certainty: likely
    message: >-
      This assembly works only if the compiler picks certain registers or does not copy it by inlining. Most likely it is a bug
      in the source that only this compiler, word size or optimisation shows.
    otherwise: >-
      Use a newer release of the source. Otherwise try Clang, another -O level or no -flto, or switch off the project's assembly
      code.
  - rules: [compiler-too-new]
    match: 'Error: operand type mismatch for \q(sh[lr]|sar)\q'
    certainty: likely
    message: >-
      binutils 2.41 and later refuse a count for {subject} that does not fit in a byte, which inline assembly such as FFmpeg's
      mathops.h before 6.1 passes.
    otherwise: Use a newer release of the source or its fix for that assembly, an older binutils, or --disable-inline-asm.
  - rules: [binary-too-large]
    match: 'Error: (?:conditional )?branch out of range|error: fixup value out of range'
    certainty: likely
    message: A function or a file has so much code that a branch in it cannot reach its target.
    otherwise: Compile that file with -Os or without unrolling, or use another version of the compiler.
  - rules: [compiler-too-new]
    match:
      - '(?:vsx\w*|VSX\w*|altivec\w*|AltiVec/\w+)\.h(?:pp)?:\d+:\d+: error: impossible constraint in'
      - 'error: invalid (?:out|in)put constraint \q[=+]?w[dfijkmsuvwy]\q in asm'
    certainty: likely
    message: >-
      This compiler refuses a register constraint in the source's assembly for POWER. GCC 10 removed most VSX constraints, such
      as wf, which older sources use.
    otherwise: "Use a newer release of the source (in the assembly, wa replaces them) or GCC 9, or switch off VSX."
  - rules: [source-at-fault]
    match:
      - 'Error: unknown (?:architecture|cpu|floating point format) \q([\w.+-]+;)'
    message: >-
      The assembler took the semicolon in '{subject}' for a part of the name. A macro in the source joins directives on one
      line, which this GNU as reads differently.
    otherwise: >-
      Put a space before that semicolon, or use a newer release of the source or Clang. Or switch off that component
      (USE_PYTORCH_QNNPACK in PyTorch).
  - rules: [wrong-architecture]
    match:
      - 'error: invalid \qasm\q: invalid operand(?: for code| prefix)? \q%?[wbhk]\q'
    certainty: likely
    message: >-
      Assembly in a header is for another processor than this compiler's. Most likely a cross compiler reads the build machine's
      headers.
    otherwise: >-
      Take /usr/include and the host's other folders off the include path, and give the compiler the target's --sysroot.
  - rules: [intrinsics-beyond-cpu]
    match:
      - 'error: invalid (?:out|in)put constraint \W{1,2}[=+]?([tw])\W{1,2} in asm'
    certainty: likely
    message: >-
      The assembly asks for one of Arm's floating-point registers ({subject}), and this target has none. Most likely the flags
      name no FPU, or the compiler is not for Arm.
    otherwise: >-
      On 32-bit Arm, add -march=armv7-a -mfpu=neon to {build.flags}. Otherwise name the cross compiler in {build.compiler}.
  - rules: [platform-unsupported]
    match:
      - 'error: impossible constraint in \qasm\q|error: invalid (?:out|in)put constraint \q[=+]?[abcdSD]\q in asm'
      - '(?:cpuid|x86)[\w-]*\.[ch]\w*:\d+:\d+: error: inconsistent operand constraints in an'
      - 'error: unknown register name \q%?(?:[er][a-d]x|[xy]mm\d+)\q in \q?asm'
      - >-
        Error: (?:unknown mnemonic|unrecognized opcode:?|bad instruction)
        \q(?:pause|cpuid|rdtscp?|[lms]fence|xgetbv|mov[lq]|push[lq])\b
    certainty: likely
    message: This file has assembly that this compiler's target cannot take. Most likely it is for another processor, such as x86.
    otherwise: Switch off the component that has this file or its assembly code, or use a release that supports this processor.

  # Instructions that the flags or the assembler do not allow
  - rules: [intrinsics-beyond-cpu]
    match: 'Error: selected (?:processor|FPU) does not support \q(v(?:[su]dot|[su]mmla|usdot|dot|mmla|fma[bt])\.\w+)'
    message: >-
      This 32-bit Arm toolchain does not assemble {subject}, an instruction of ARMv8.2 or later. Libraries such as XNNPACK compile
      such kernels whatever the CPU.
    otherwise: >-
      Switch them off (XNNPACK_ENABLE_ARM_DOTPROD, _I8MM and _BF16, or USE_XNNPACK in PyTorch), use Clang, or build on a 64-bit
      system.
  - rules: [intrinsics-beyond-cpu]
    match: 'selected (?:processor|FPU) does not support (?:ARMv8\.2 scalar )?fp16 instruction'
    message: The assembly has half-precision instructions of ARMv8.2, and the target is an older Arm, such as ARMv7.
    otherwise: >-
      Switch off the project's FP16 or ARMv8.2 code (MNN_ARM82, NCNN_ARM82, XNNPACK_ENABLE_ARM_FP16_VECTOR). If the CPU has it,
      use -march=armv8.2-a+fp16 and recent binutils.
  - rules: [intrinsics-beyond-cpu]
    match: 'selected (?:processor|FPU) does not support (?:(?:ARM|Thumb) mode|instruction --) \q([\w.]+)'
    certainty: likely
    message: >-
      The assembler refuses {subject}, because the flags or the compiler's defaults name too old an Arm CPU or FPU, or Thumb
      code. Raspberry Pi OS defaults to ARMv6.
    otherwise: >-
      Add what the CPU has to {build.flags}, such as -march=armv7-a -mfpu=neon-vfpv4 -marm, or switch off the project's assembly
      code.
  - rules: [intrinsics-beyond-cpu]
    match:
      - 'Error: selected (?:processor|FPU) does not support \q([\w.]+)'
      - 'Error: opcode not supported on this processor: (\w+)'
      - 'error: instruction requires: ([\w.-]+)'
      - 'Error: unrecognized opcode \q([\w.]+)[^\n]*extension \q\w+\q[^\n]*required'
    certainty: likely
    message: "The assembler refuses an instruction ({subject}), most likely because -march or -mcpu leaves out its extension."
    otherwise: >-
      Remove your own CPU flag, which may override the project's, or add the extension (as in -march=armv8.2-a+dotprod+fp16).
      If the flags have it, update binutils. Or switch off the project's option for that extension.
  - rules: [flag-unknown-to-assembler]
    match: '\.[sS]:\d+: [^\n]{0,20}no match insn: ([\w.]+)'
    certainty: likely
    message: >-
      LoongArch's assembler does not know {subject}. Most likely the toolchain is too old: LSX and LASX need binutils 2.41 and
      GCC 14, and early vendor toolchains have bugs in them.
    otherwise: Install a newer toolchain, with its own binutils, or switch off the project's LSX and LASX options.
  - rules: [platform-unsupported]
    match: 'Error: no such instruction: \q[\w.]+ (?:\w+,)?\[?(?:[xw]\d+|v\d+\.\d+[bhsd])[,\]]'
    message: The x86 assembler was given code for 64-bit Arm. The build is set up for Arm, and uses this machine's compiler.
    otherwise: Switch off the project's Arm option or, to build for Arm, name a cross compiler in {build.compiler}.
  - rules: [flag-unknown-to-assembler, cpu-unknown-to-assembler]
    match:
      - 'Error: (?:no such instruction:|unknown architectural extension|[Uu]nrecognized opcode:?|unknown mnemonic) \q([\w+.{}]+)'
      - 'Error: (?:unknown architecture|unknown cpu|unsupported instruction|unknown prefixed ISA extension) \q([\w+.-]+)'
      - 'Error: (?:operand (?:size|type) mismatch for|invalid register operand for|suffix or operands invalid for) \q(v\w+)'
      - 'Error: bad register name \q(%(?:[zt]mm\d+|k\d))'
      - 'error\W{1,4}(?:no such instruction:|unsupported instruction|keine solche Anweisung:) \q([\w+.]+)'
    not_near: 'end of file (?:not at end of a line|in string)|Killed'
    message: "The assembler does not know {subject}: binutils is older than the compiler."
    otherwise: Install newer binutils, or name an older CPU. Or switch off the project's option for that instruction set.
  - rules: [compiler-crashed]
    match:
      - '\.s:\d+: Internal error \((Bus error|Segmentation fault)\)'
    certainty: possible
    message: >-
      The assembler crashed ({subject}). A bus error most often means that the disk is full; otherwise it is a bug in binutils.
    otherwise: "Check the free space in the build folder and TMPDIR, and build again. If the same file fails, update binutils."
  - rules: [tool-version]
    match:
      - 'Error: (?:unknown pseudo-op: \q\.\w+|junk at end of line|junk \q[^\n]+\q after (?:expression|register))'
      - >-
        \.[sS]:\d+:\d+: error: (?:unknown directive|invalid instruction mnemonic|unrecognized instruction mnemonic|unexpected
        token)
    not_near: 'end of file|Killed|No space'
    general: true
    certainty: possible
    message: >-
      The assembler does not understand this file's syntax. It is older than the compiler, is for another processor, or the file
      was written for another assembler (GNU as, Clang's or NASM).
    otherwise: "Use the binutils that belong to the compiler and its target. With Clang, try -fno-integrated-as in {build.flags}."
  - rules: [tool-version]
    match:
      - >-
        (?:\.[sS]|input\}):\d+: Error: (?:invalid (?:use of register|character|operands)|(?:number of )?operands? (?:\w+ )?mismatch)
      - '(?:\.[sS]|input\}):\d+: Error: (?:bad (?:instruction|expression)|(?:immediate|offset) (?:value )?out of range|operand \d)'
      - >-
        (?:\.[sS]|input\}):\d+: Error: (?:unsupported|unknown|unexpected|syntax error|too many memory references|suffix or operands)
      - '(?:<inline asm>|<instantiation>):\d+:\d+: error: '
      - '(?:\.[sS]|input\}):\d+: Error: (?:ARM register expected|invalid operand|missing \q|garbage following|expected )'
      - '\.[sS]:\d+:\d+: error: invalid operand for instruction'
    general: true
    not_near: 'end of file|Killed|No space'
    certainty: possible
    message: >-
      The assembler refuses an instruction. Usually binutils is older than the compiler, the compiler has a bug with these CPU
      flags (often -march=native on a new CPU), or the source's assembly is for another processor, word size or assembler.
    otherwise: >-
      Update binutils, and build without -march=native or with another compiler version. With Clang, try -fno-integrated-as. Or
      switch off the project's assembly code.
  - rules: [lto-mismatch]
    match:
      - 'lto1: (?:fatal )?error: (?:\q\w+\q (?:requires the|needs isa option)|target specific builtin not available)'
    certainty: likely
    message: >-
      Link-time optimisation compiles the code again, without the CPU flags that single files were given for their intrinsics.
    otherwise: >-
      Switch it off: remove -flto from the flags, and turn off CMAKE_INTERPROCEDURAL_OPTIMIZATION or the project's LTO option.
  - rules: [intrinsics-beyond-cpu]
    match:
      - 'SIMD not enabled, you.d be getting a slow'
    message: "gemmlowp refuses to build without vector instructions, and the flags allow none that it knows."
    otherwise: >-
      Add -msse4.1 (on 32-bit Arm, -mfpu=neon) to {build.flags}. On other processors, add -DGEMMLOWP_ALLOW_SLOW_SCALAR_FALLBACK.
  - rules: [intrinsics-beyond-cpu]
    match:
      - 'always_inline\W{1,8}(?:[\w]+ )?(v(?:aes|sha\d|mull_(?:high_)?p64)\w*|__crc32\w+)[^\n]*target specific option'
    message: "The source uses {subject}, of Arm's crypto or CRC extension, and -march for this file leaves that out."
    otherwise: >-
      If the CPU has it, add -march=armv8-a+crc+crypto to {build.flags}. The Raspberry Pi 4 has no crypto extension; there,
      remove the flag that selects this code.
  - rules: [intrinsics-beyond-cpu]
    match:
      - 'always_inline\W{1,8}(?:[\w]+ )?(v\w+_f16|v(?:us)?(?:dot|mmla)q?_\w+)\b[^\n]*target specific option'
    message: >-
      The source uses {subject}, which needs an extension of ARMv8.2 (FP16, dot product or I8MM), and the CPU flags for this
      file leave that out.
    otherwise: >-
      If the CPU has it, add it to {build.flags}, as in -march=armv8.2-a+fp16+dotprod, and remove a -mcpu=native or -march that
      overrides it. Otherwise switch off that code (GGML_NATIVE in llama.cpp).
  - rules: [intrinsics-beyond-cpu, option-beyond-cpu, option-may-be-beyond-cpu]
    match:
      - >-
        always_inline\W{1,8}(?:[\w]+ )?(_mm\d*_(?:cvtph_ps|cvtps_ph|fn?m(?:add|sub)_p[sd])|_cvtsh_ss|_cvtss_sh)\b[^\n]*target
        specific
    message: >-
      The source uses {subject}, which needs F16C or FMA, and the CPU flags do not allow that. Often the CPU, or a virtual
      machine's, shows AVX without these two.
    otherwise: >-
      If /proc/cpuinfo lists f16c and fma, add -mf16c -mfma to {build.flags}. Otherwise switch off the project's F16C, FMA and
      AVX2 options, or have the hypervisor pass on the host's CPU.
  - rules: [intrinsics-beyond-cpu]
    match:
      - 'NEON intrinsics not available with the soft-float ABI|error[^\n]{0,12}NEON support not enabled'
      - 'You must enable NEON instructions'
    message: The source uses NEON, and the flags do not allow it, or the compiler is not for Arm.
    otherwise: >-
      On 32-bit Arm, add -mfpu=neon to {build.flags}, and no -mfloat-abi=soft. Otherwise switch off the project's NEON option.
  - rules: [intrinsics-beyond-cpu]
    match:
      - >-
        (?:identifier|type name|error:) \q((?:float32|u?int(?:8|16|32))x(?:4|8|16)(?<!8x4)_t|sv(?:float|u?int)\d+_t|svbool_t)\q(?:
        was not| does not name| undeclared|\h*$|;)
    certainty: likely
    message: >-
      {subject} is a vector type of Arm, and its header was not read. The compiler is not for Arm, the flags leave out NEON or
      SVE, or the source lacks the #include on this platform.
    otherwise: >-
      On Arm, add -mfpu=neon (32-bit) or +sve in -march to {build.flags}. Otherwise name the cross compiler, or switch off the
      project's NEON or SVE option.
  - rules: [intrinsics-beyond-cpu]
    match:
      - 'error: (?:[Bb]uilt-?in function )?\q?__builtin_(?:altivec|vsx|vec)_\w+\q? requires the \q?(-m[\w=-]+)'
      - 'error: use of [^\n]{1,30} in AltiVec types is invalid without \q?(-m[\w-]+)'
    message: >-
      The source uses vector instructions of POWER that need {subject}, and the compiler's default CPU or the flags are for an
      older one.
    otherwise: >-
      Add -mcpu=power8 (or power9 or power10, as the message and the CPU allow) to {build.flags}, use a newer GCC, or switch off
      the project's VSX code.
  - rules: [intrinsics-beyond-cpu, option-beyond-cpu, option-may-be-beyond-cpu]
    match:
      - 'requires target feature \q([\w.-]+)\q, but would be inlined'
      - 'error: \q(?!__builtin_amdgcn|__nvvm)\w+\q needs (?:target feature|isa option) ([\w.,|-]+)'
      - 'error: ACLE function \q\w+\q requires ISA extension \q([\w-]+)'
      - 'error: (?:[Bb]uilt-?in function )?\q?\w+\q? requires the \q?(-m[\w=-]+)'
      - '#\h*error "?((?:S?SSE[\d.]*|AVX\w*|AES/PCLMUL|SVE)) (?:instruction set|instructions|support) not enabled'
      - '#\h*error Use the "(-m\w+)" flag to enable'
      - 'error: this operation requires the (SVE) ISA extension'
      - 'cannot be used in a target without (\w+)'
      - 'error: (?:built-in function|RISC-V type) [^\n]{1,90} requires the \q?(\w+)\q? (?:ISA )?extension'
      - 'error: (?:[Bb]uiltin )?\q__builtin_s390\w+\q requires (z\d+|-m\w+)'
      - 'error: AVX vector (?:argument|return) of type [^\n]* without \q(\w+)\q enabled changes the ABI'
    message: "The source uses an intrinsic that needs {subject}, and the CPU flags do not allow that."
    otherwise: >-
      Switch off the project's option for that instruction set, or name a CPU that has it. Remove a -march or -mcpu of your own
      that overrides the project's.
  - rules: [intrinsics-beyond-cpu, option-beyond-cpu, option-may-be-beyond-cpu]
    match:
      - '/(\w+intrin\.h|arm_\w+\.h):\d+:\d+: [^\n]*always_inline[^\n]*target specific option mismatch'
      - '/(\w+intrin\.h|arm_\w+\.h):\d+:\d+: error\W{1,4}(?:inlining failed|la mise en ligne)'
    message: "The source uses an intrinsic from {subject}, and the CPU flags for this file do not allow its instruction set."
    otherwise: >-
      Switch off the project's option for that instruction set. Or, if the CPU has it, add its flag to {build.flags} (such
      as -mfma for fmaintrin.h, -mfpu=neon on 32-bit Arm, or +dotprod in -march), and remove a CPU flag that overrides it.
  - rules: [intrinsics-beyond-cpu, option-beyond-cpu, option-may-be-beyond-cpu]
    match: 'target specific option mismatch'
    message: The source uses an intrinsic that the CPU flags do not allow.
    otherwise: Switch off the project's option for that instruction set, or name a CPU that has it.
  - rules: [compiler-too-old]
    match: 'error: \q?(_Float16|__bf16)\q? is not supported on this target'
    certainty: likely
    message: "The compiler has no {subject} for this CPU, most likely because it is too old. On x86 the type also needs SSE2."
    otherwise: Use GCC 13 or Clang 17 or newer, or switch off the project's FP16 and BF16 code.
  - rules: [options-conflict]
    match:
      - 'error: \qasm\q operand has impossible constraints|error: can.t find a register in class \S+ while reloading \qasm'
      - 'error: (?:r7|fp|bp) cannot be used in \q?asm\q? here|error: inline assembly requires more registers than available'
      - 'error: inconsistent operand constraints in an \qasm|error: PIC register clobbered by'
    certainty: likely
    message: >-
      This assembly needs more registers than are free, most likely because the build is unoptimised or keeps a frame pointer.
    otherwise: >-
      Build with optimisation and without sanitizers, and add -fomit-frame-pointer to {build.flags}. If the error stays, use a
      newer compiler.
  - rules: [source-at-fault]
    match:
      - 'note: use \q?-flax-vector-conversions\q? to permit conversions'
      - 'error: invalid \q?static_cast\q? from type \qu?int\d+x\d+_t\b[^\n]* \qu?int\d+x\d+_t\b'
      - >-
        error: (?:cannot convert|incompatible types when \w+ (?:to )?type) \q(?:const (?=\w+ \{))?u?int\d+x\d+_t\b[^\n]*
        \qu?int\d+x\d+_t\b
      - 'error: (?:cannot|could not) convert \q(?:u?int|float)\d+x\d+_t\b[^\n]* to \q(?:u?int|float)\d+x\d+_t\b'
      - 'error: could not convert \q\{v\w+_[fsu]\d\d?\('
    only_errors: false
    near: 'error: '
    message: The source mixes vector types, which Clang allows and GCC does not. It seems not to have been built with this GCC.
    otherwise: >-
      Add -flax-vector-conversions to {build.flags}, or use Clang or a newer release of the source. Between integers and floats,
      GCC needs a vreinterpret cast.
    flags: {c: -flax-vector-conversions, cxx: -flax-vector-conversions}
  - rules: [source-at-fault]
    match:
      - 'error: (?:cannot convert|could not convert|invalid \q?static_cast|no viable conversion)[^\n]*\q(__m(?:128|256|512)\w*)'
      - 'error: (?:cannot convert|could not convert|invalid conversion)[^\n]*\q(?:const )?(__vector(?![\w()\h]*bool)[\w()\h]*\w)'
    certainty: possible
    message: >-
      The source gives an intrinsic or a vector the wrong type ({subject}). It may not have been built with these CPU flags or
      with this compiler, or the compiler is too old to know an intrinsic in that line.
    otherwise: >-
      Use a newer compiler or a newer release of the source, or switch off that instruction set. With GCC,
      -flax-vector-conversions in {build.flags} allows more.

  # ggml's options
  - rules: [ggml-variants-need-dl]
    match: 'GGML_CPU_ALL_VARIANTS requires GGML_BACKEND_DL'
    options: [GGML_BACKEND_DL]
    message: GGML_CPU_ALL_VARIANTS needs GGML_BACKEND_DL, because each variant is a library that is loaded at run time.
    otherwise: Set GGML_BACKEND_DL=ON and GGML_NATIVE=OFF, or GGML_CPU_ALL_VARIANTS=OFF.
  - rules: [ggml-dl-excludes-native]
    match: 'GGML_NATIVE is not compatible with GGML_BACKEND_DL'
    options: [GGML_NATIVE]
    message: GGML_NATIVE cannot be combined with GGML_BACKEND_DL.
    otherwise: Set GGML_NATIVE=OFF.

  # At run time
  - rules: [nnpack-needs-topoext]
    match: &nnpack 'Could not initialize NNPACK'
    only_errors: false
    when: [{fact: cpu.vendor, equals: AuthenticAMD}, {fact: cpu.flags, lacks: topoext}]
    options: [USE_NNPACK]
    message: >-
      NNPACK most likely sees no caches: {cpu.name} does not show the topoext flag, which virtual machines often
      hide, and without it PyTorch cannot read their sizes. It goes on without NNPACK, and is hardly slower.
    otherwise: Expose topoext to the guest, use a PyTorch of 2026 or later, or build with USE_NNPACK=OFF.
  - rules: [nnpack-needs-avx2]
    match: *nnpack
    only_errors: false
    when: &no-avx2 [{fact: cpu.arch, equals: x86_64}, {fact: cpu.features, lacks: avx2}]
    options: [NNPACK_BACKEND]
    message: "NNPACK's default backend needs AVX2, which {cpu.name} lacks. PyTorch goes on without it."
    otherwise: Build with NNPACK_BACKEND=psimd in the cache; the preset sandy-bridge-no-avx2 sets that.
  - rules: [nnpack-unsupported]
    match: *nnpack
    only_errors: false
  - rules: &beyond [illegal-instruction, flag-beyond-cpu, native-beyond-target, option-beyond-cpu,
                    project-flag-beyond-cpu, fbgemm-needs-avx2, extra-library-beyond-cpu, option-may-be-beyond-cpu]
    match: &illegal
      - 'Illegal (?:hardware )?instruction|(?:signal|by|with|got|[Cc]aught) \(?SIGILL\b(?!,)|<Signals\.SIGILL|^SIGILL: '
      - 'was compiled to use \S+ instructions, but these aren.t available|built using AVX instructions, which your CPU'
    when: *no-avx2
    message: >-
      The program has instructions that {cpu.name} lacks, most likely AVX2. In PyTorch they come from FBGEMM,
      which USE_FBGEMM=OFF leaves out. In other programs they come from a -march flag or a prebuilt package.
    otherwise: >-
      'ptconf --try -- COMMAND' finds the library. Build that from source for this CPU; 'ptconf --check' in its build folder
      names the option.
  - rules: *beyond
    match:
      - 'This OpenCV build doesn.t support current CPU/HW configuration|Missing support for required CPU baseline features'
    only_errors: false
    certainty: likely
    message: >-
      OpenCV did not detect a CPU feature of its baseline. Most likely it was built for a newer CPU. If the CPU has the feature,
      its detection is off or fails, as with CV_ENABLE_INTRINSICS=OFF or under an emulator.
    otherwise: >-
      Build it with a CPU_BASELINE that leaves out the feature marked NOT AVAILABLE, and with intrinsics on. In a virtual
      machine, pass on the host's CPU model.
  - rules: *beyond
    match:
      - 'was compiled to use (\S+) instructions, but these aren.t available'
      - 'built using (AVX) instructions, which your CPU'
      - 'This binary was compiled with (\S+) enabled, but this feature is not available'
      - 'CPU does not support (x86-64-v\d)'
      - 'NumPy was built with baseline optimizations:\s+\(([^)]+)\) but your machine'
      - '(ISA level) is lower than required'
      - 'operating system and the processor support Intel\(R\) ([^\n]+?) instructions'
    only_errors: false
    message: "This binary was built for a newer CPU, and its own check found that this one is not enough ({subject})."
    otherwise: >-
      Build it from source for this CPU. In a virtual machine, first check that the hypervisor passes on the host's CPU model.
  - rules: [illegal-instruction]
    match: 'BUILD[\w.]*:\d+:\d+:? [^\n]* failed:? \((?:Illegal instruction|Exit 132)\)'
    certainty: likely
    message: >-
      A tool that Bazel has just built or downloaded uses instructions that this CPU lacks. Most likely the build's own flags
      ask for AVX, as those of JAX and TensorFlow's release configs do by default.
    otherwise: >-
      Remove -mavx and -march from --copt, --host_copt and the configs. For JAX, pass --target_cpu_features=default or native.
  - rules: *beyond
    match: *illegal
    not_near: 'internal compiler error'
    certainty: possible
    message: >-
      The program ran an instruction that the CPU lacks. It may have been built with -march=native on another machine, or
      be a prebuilt package for a newer CPU; a library such as FBGEMM or OpenBLAS may have chosen the wrong kernel; or a
      hypervisor may hide features. AMX instructions also fail until the program has asked the kernel for them, and ud2 is a
      deliberate trap.
    otherwise: >-
      Where it crashes, 'ptconf --try -- COMMAND' shows the instruction, its library and its function. In the build folder,
      'ptconf --check --target lscpu.txt' names the option, given the output of lscpu from that machine.
  - rules: [cpu-features-unused]
    match:
      - 'instructions that this TensorFlow binary was not compiled to use: ([\w.]*\w(?:\h[\w.]*\w)*)'
      - 'following CPU instructions in performance-critical operations: ([\w.]*\w(?:\h[\w.]*\w)*)'
      - 'To enable the following instructions: ([\w.]*\w(?:\h[\w.]*\w)*)'
      - 'library wasn.t compiled to use (\S+) instructions'
    only_errors: false
    message: "This is only a notice: the CPU has {subject}, which this TensorFlow does not use everywhere."
    otherwise: "To use them, build TensorFlow from source after 'ptconf --apply native'."
  - rules: [platform-unsupported]
    match: 'Error: immediate expression requires a # prefix'
    certainty: likely
    message: The inline assembly is in Arm's unified syntax, which GCC does not select by itself for ARMv6 or in ARM mode.
    otherwise: "Add -masm-syntax-unified to {build.flags}, or use a newer release of the source."
