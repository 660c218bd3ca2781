ptconf: 1
rules:
  - id: flag-beyond-cpu
    severity: error
    each: flags.sources
    require: {fact: flags.beyond_cpu, empty: true}
    options: ["{subject}"]
    brief: "needs {flags.missing_briefly}"
    message: >-
      Crashes at run time: {flags.beyond_cpu} lets the compiler use {flags.missing_features}, which
      {flags.cpu} lacks.
    also:
      - &guest
        when: [{fact: cpu.hypervisor, is: true}]
        text: This is a virtual CPU, and the hypervisor may be hiding features of the real one.
    fixes: &fix-flags
      - {option: "{flags.option}:STRING", set: {fact: flags.repaired}, safe: true}
      - {env: "{flags.variable}", set: {fact: flags.repaired}, safe: true}
      - safe: true
        changes: &fix-bazel-flags
          - {each: flags.to_remove, option: "{subject}", unset: true}
          - {each: flags.to_add, option: "{subject}", set: "ON"}
    otherwise: &remove "Remove it by hand. It comes from {subject.origin}."
    explain: >-
      The compiler uses these instructions in ordinary code, without checking the CPU at run time. The program
      crashes with an illegal instruction or, with LZCNT, silently computes a wrong result. A later -march
      does not cancel -mavx2, and -mno-avx2 leaves FMA and BMI on, so the fix replaces the CPU name and
      removes the other flags. If a Bazel flag cannot be removed, the fix adds its negation, then re-enables
      any usable feature that the negation turns off. If the build is meant for another machine, say so with
      --target.
    source: "Proven: the tests run such programs under qemu."

  - id: native-beyond-target
    severity: error
    each: flags.sources
    require: {fact: flags.native_beyond_cpu, empty: true}
    options: ["{subject}"]
    brief: native is not the target
    message: >-
      Crashes on the target: {flags.native_beyond_cpu} selects the CPU of the build machine, which has
      {flags.missing_features}. {flags.cpu} does not.
    fixes: *fix-flags
    otherwise: *remove
    explain: >-
      `native` is safe only if the program runs on the build machine, or on one that has all of its CPU
      features. The fix names the target's CPU instead.
    source: "Proven: the tests run such programs under qemu."

  - id: flag-of-another-arch
    severity: error
    each: flags.sources
    require: {fact: flags.foreign, empty: true}
    options: ["{subject}"]
    brief: "{flags.foreign} is not for {flags.arch}"
    message: "Will not compile: a compiler for {flags.arch} does not accept {flags.foreign}."
    fixes: *fix-flags
    otherwise: *remove
    explain: >-
      Each architecture has its own -m flags, and GCC rejects those of other architectures, even -mno-avx2.
      GCC for POWER has no -march at all; it uses -mcpu instead. Older Clang ignores some such flags and newer
      Clang rejects them.
    source: "Proven: the tests give such flags to GCC for x86-64, ppc64le and aarch64."

  - id: flag-unknown-to-compiler
    severity: error
    each: flags.sources
    require: {fact: flags.unknown_to_compiler, empty: true}
    options: ["{subject}"]
    brief: "{flags.compiler} does not know {flags.unknown_to_compiler}"
    message: "Will not compile: {flags.compiler} does not know {flags.unknown_to_compiler}."
    fixes: *fix-flags
    otherwise: Use a newer compiler.
    explain: >-
      The compiler is too old to know this CPU name or feature, or the flag is misspelt. ptconf checks with a
      trial compile, because backports make a table of versions unreliable; only with --machine does it use a
      table. The fix uses the nearest older CPU name.
    source: "Proven: the tests give such flags to GCC."

  - id: flag-unknown-to-assembler
    severity: error
    each: flags.sources
    require: {fact: flags.beyond_assembler, empty: true}
    options: ["{subject}"]
    brief: "binutils {flags.assembler} is too old"
    message: >-
      Will not compile: the compiler accepts {flags.beyond_assembler}, but the assembler of binutils
      {flags.assembler} does not know the instructions.
    fixes: *fix-flags
    otherwise: Install newer binutils.
    explain: >-
      GCC emits instructions that its assembler rejects with "no such instruction". For example, RHEL 9 ships
      a GCC that accepts -mavxvnni together with binutils 2.35.
    source: "Read: the NEWS file of gas; XNNPACK's bug tracker."

  - id: cpu-unknown-to-assembler
    severity: warning
    each: flags.sources
    require: {fact: flags.implied_beyond_assembler, empty: true}
    options: ["{subject}"]
    brief: "binutils {flags.assembler} is too old"
    message: >-
      Likely to fail: {flags.implied_beyond_assembler} lets the compiler use instructions that the
      assembler of binutils {flags.assembler} does not know.
    fixes:
      - {option: "{flags.option}:STRING", set: {fact: flags.repaired}, cost: &unused The newest features go unused.}
      - {changes: *fix-bazel-flags, cost: *unused}
    otherwise: Install newer binutils.
    explain: >-
      The build fails at the first file in which GCC uses one of the CPU's newest instructions. That is rare
      in ordinary code, but numeric libraries check the feature macros and then use those instructions.
    source: "Read: the NEWS file of gas."

  - id: intrinsics-beyond-cpu
    severity: warning
    each: flags.sources
    require: {fact: flags.intrinsics_beyond_cpu, empty: true}
    options: ["{subject}"]
    brief: "may use {flags.missing_intrinsics}"
    message: >-
      May crash at run time: {flags.intrinsics_beyond_cpu} tells the source that it can use
      {flags.missing_intrinsics}, which {flags.cpu} lacks.
    also: [*guest]
    fixes:
      - option: "{flags.option}:STRING"
        set: {fact: flags.without_intrinsics}
        cost: &unconditional Source that uses those intrinsics unconditionally then fails to compile.
      - changes:
          - {each: flags.to_remove_for_intrinsics, option: "{subject}", unset: true}
          - {each: flags.to_add_for_intrinsics, option: "{subject}", set: "ON"}
        cost: *unconditional
    explain: >-
      The flag defines a macro that tells source code it may use intrinsics which the CPU lacks. Compilers
      never emit AES, SHA, RDRAND or similar instructions from ordinary code. ptconf reports only a flag that
      names the feature itself, because real CPUs often lack some of those that their own -march implies.
    source: "Read: what GCC and Clang emit from plain C."

  - id: target-needs-cross-compiler
    severity: warning
    when:
      - {fact: target.is_host, is: false}
    require: {fact: build.arch, equals: {fact: target.arch}}
    options: []
    brief: "builds for {build.arch}, not {target.arch}"
    message: "The compiler produces code for {build.arch}, and the target is {target.arch}."
    otherwise: Configure with a cross toolchain, or build on the target.
    explain: >-
      --target says where the result will run; it does not choose a compiler. ptconf recognises a cross build
      by the compiler's name, such as aarch64-linux-gnu-g++, by CMAKE_SYSTEM_PROCESSOR, or by Bazel's --cpu.
    source: "Read: the cmake-toolchains manual."
