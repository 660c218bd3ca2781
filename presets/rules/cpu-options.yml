ptconf: 1
rules:
  - id: option-beyond-cpu
    severity: error
    each: cpu_options
    when: [{fact: cpu_option.reach, equals: everywhere}]
    require: &runs {fact: cpu_option.beyond_cpu, empty: true}
    options: ["{subject}"]
    brief: "needs {cpu_option.needs}"
    message: >-
      Cannot work on {cpu.name}: {subject}={subject.value} compiles with {cpu_option.beyond_cpu}, which
      needs {cpu_option.needs}.
    also:
      - &guest
        when: [{fact: cpu.hypervisor, is: true}]
        text: This is a virtual CPU, and the hypervisor may be hiding features of the real one.
    fixes:
      - {when: [{fact: cpu_option.is_native, is: true}], setting: cpu, set: {fact: cpu.best_microarch}, safe: true}
      - &fall-back {option: "{subject}", set: {fact: cpu_option.fallback}}
      - {setting: cpu, set: {fact: cpu.best_microarch}}
    explain: >-
      The project turns this option into compiler flags for code that runs without checking the CPU first.
      ptconf's project file lists the flags.
    source: "Read: the CMake files of ggml, ONNX Runtime, faiss and PyTorch; OpenCV's manual."

  - id: extra-library-beyond-cpu
    severity: warning
    each: cpu_options
    when: [{fact: cpu_option.reach, equals: extra}]
    require: *runs
    options: ["{subject}"]
    brief: "needs {cpu_option.needs}"
    message: >-
      {subject}={subject.value} adds a library that needs {cpu_option.needs}, which {cpu.name} lacks. A
      program linked against it crashes; the portable library beside it works.
    also: [*guest]
    fixes: [*fall-back]
    explain: >-
      faiss builds one library for each instruction set level, in addition to the generic one. Its Python
      package picks one at run time, but a C++ program gets the one that it was linked with.
    source: "Read: faiss/CMakeLists.txt."

  - id: option-may-be-beyond-cpu
    severity: warning
    each: cpu_options
    when: [{fact: cpu_option.reach, equals: guessed}]
    require: *runs
    options: ["{subject}"]
    brief: "may need {cpu_option.needs}"
    message: >-
      Judging by its name, {subject} adds {cpu_option.beyond_cpu}, which needs {cpu_option.needs}. {cpu.name}
      lacks that, so this is harmless only if the project picks its code at run time.
    also: [*guest]
    fixes: [*fall-back]
    explain: >-
      In a project that has no project file, ptconf guesses that an option such as ENABLE_AVX2 adds CPU flags.
      The rule does not fire if the generated commands give such flags only to kernels that are chosen at run
      time.
    source: "Proven: the tests configure a project with such an option."

  - id: project-flag-beyond-cpu
    severity: error
    when: [&cmake {fact: build.system, equals: cmake}]
    require: {fact: generated.beyond_cpu, empty: true}
    options: []
    brief: "the project adds {generated.beyond_cpu}"
    message: >-
      Cannot work on {cpu.name}: the project itself adds {generated.beyond_cpu} to {generated.where}, which
      needs {generated.needs}.
    also: [*guest]
    fixes: &search [{search: cpu}]
    otherwise: &why >-
      Run ptconf with --why=FLAG to see the line that adds the flag, and the options that control that line.
    explain: >-
      The flags come from the project's own CMake code, as the generated commands show. ptconf checks each
      target of the build separately. It skips a file that looks like a kernel chosen at run time: one whose
      name, or whose target's name, mentions an instruction set that the CPU lacks, or one that is also
      compiled without the flags for the same program. After any edit, the rule is not checked until the next
      configure.
    source: "Proven: the tests run such programs under qemu."
  - id: project-flag-may-be-beyond-cpu
    severity: warning
    when: [*cmake]
    require: {fact: generated.doubtful, empty: true}
    options: []
    brief: "some files get {generated.doubtful}"
    message: >-
      May crash on {cpu.name}: the project adds {generated.doubtful} to {generated.doubtful_where}, which
      needs {generated.doubtful_needs}. That is harmless only if the program tests the CPU before it runs that
      code.
    also: [*guest]
    fixes: *search
    otherwise: *why
    explain: >-
      A project that gives such flags to a few files of a target, or to an object library, usually picks that
      code at run time. Here the names of the files and targets do not confirm that, and ptconf does not read
      the source to find out.
    source: "Proven: the tests configure such a project."
  - id: project-intrinsics-beyond-cpu
    severity: warning
    when: [*cmake]
    require: {fact: generated.intrinsics, empty: true}
    options: []
    brief: "the project adds {generated.intrinsics}"
    message: >-
      May crash on {cpu.name}: the project adds {generated.intrinsics} to {generated.intrinsics_where}, which
      lets the source use {generated.intrinsics_needs}.
    also: [*guest]
    fixes: *search
    otherwise: *why
    explain: >-
      Compilers do not use these extensions in ordinary code. The flag only allows their intrinsics, and
      source that uses them often checks the CPU first.
    source: "Proven: the tests configure such a project."

  - id: build-beyond-chosen-cpu
    severity: warning
    when:
      - {fact: goal.cpu, not_equals: none}
      - {fact: target.is_host, is: true}
    require: {fact: goal.cpu_gap, empty: true}
    options: []
    brief: "does not suit {goal.cpu}"
    message: "Will not run on {goal.cpu}, which a preset chose for this build: {goal.cpu_gap}."
    otherwise: >-
      Apply that preset again, which searches for the option behind the flag. If the build is now meant for
      another CPU, apply that CPU's preset.
    explain: >-
      The journal keeps the last cpu setting. A later edit, or another build type, can bring back flags that
      the preset had removed. With a stored target, the rules for that target report this instead.
    source: "Proven: the tests switch such an option back on."

  - id: cpu-features-unused
    severity: note
    when:
      - {fact: goal.cpu, one_of: [none, native]}
      - {fact: build.compiles, is: true}
      - {fact: project.dispatches, is: false}
      - {option: CMAKE_BUILD_TYPE, not_equals: Debug}
      - {option: --compilation_mode, not_equals: dbg}
      - {option: GGML_CPU_ALL_VARIANTS, is: false}
    require: {fact: cpu.unused_features, empty: true}
    options: []
    brief: "{cpu.unused_features} unused"
    message: "{cpu.name} has {cpu.unused_features}, and no flag lets the compiler use that."
    fixes:
      - {setting: cpu, set: {fact: cpu.best_microarch}, cost: The result then needs this CPU or a newer one.}
    explain: >-
      Without -march or -mcpu a compiler targets the oldest CPU of the architecture. Numeric code can be much
      faster with wider vectors. The rule does not fire for projects that pick their kernels at run time.
    source: "Proven: the tests compare the enabled features with GCC's and Clang's."

  - id: ggml-variants-need-dl
    severity: error
    when: [{option: GGML_CPU_ALL_VARIANTS, is: true}]
    require: {option: GGML_BACKEND_DL, is: true}
    brief: needs GGML_BACKEND_DL
    message: "Configure will fail: GGML_CPU_ALL_VARIANTS needs GGML_BACKEND_DL."
    fixes:
      - changes: [{option: "GGML_BACKEND_DL:BOOL", set: "ON"}, {option: "GGML_NATIVE:BOOL", set: "OFF"}]
        safe: true
    explain: The variants are libraries that ggml loads at run time, which is what GGML_BACKEND_DL enables.
    source: "Read: src/CMakeLists.txt in ggml."

  - id: ggml-dl-excludes-native
    severity: error
    when:
      - {option: GGML_NATIVE, is: true}
      - {option: GGML_CPU_ALL_VARIANTS, is: false}
      - {fact: cpu.arch, equals: x86_64}
    require: {option: GGML_BACKEND_DL, is: false}
    options: [GGML_NATIVE, GGML_BACKEND_DL]
    brief: conflicts with GGML_BACKEND_DL
    message: "Configure will fail: GGML_NATIVE cannot be combined with GGML_BACKEND_DL."
    fixes:
      - {setting: cpu, set: {fact: cpu.best_microarch}, safe: true}
    explain: A loadable backend must state which features it needs, and a native one cannot.
    source: "Read: src/ggml-cpu/CMakeLists.txt in ggml."
