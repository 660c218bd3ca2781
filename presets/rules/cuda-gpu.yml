ptconf: 1
rules:
  - id: cuda-archs-misspelt
    severity: error
    when: [&cuda {setting: cuda, is: true}]
    require: {fact: cuda.archs.misspelt, empty: true}
    options: &list ["{cuda.archs.options}"]
    brief: "does not take {cuda.archs.misspelt}"
    message: "Will not compile: {cuda.archs.origin} does not take '{cuda.archs.misspelt}'."
    also:
      - {when: [&cmake-list {fact: cuda.archs.syntax, equals: cmake}], text: "It is written like 75-real;86."}
      - when: [&torch-list {fact: cuda.archs.syntax, equals: torch}]
        text: "It is written like 7.5;8.6+PTX, and older releases lack the newer targets."
      - when: [{fact: cuda.archs.syntax, equals: tensorflow}]
        text: "It is written like 7.5,8.6 and, from TensorFlow 2.3 on, like sm_75,compute_86."
    fixes: [&repair {setting: cuda_archs, set: {fact: cuda.archs.repaired}, safe: true}]
    otherwise: Correct the list, or build a newer release of the project.
    explain: >-
      CMake, PyTorch, OpenCV and TensorFlow each have their own grammar. CMake checks it only at the first configure;
      later it pastes whatever stands there into nvcc's flags.
    source: "Proven: the tests give such lists to CMake and nvcc. PyTorch's grammar is read."

  - id: cuda-arch-not-in-toolkit
    severity: error
    when: [*cuda, {fact: cuda.archs.misspelt, empty: true}]
    require: {fact: cuda.archs.uncompilable, empty: true}
    options: ["{cuda.archs.options}", "{cuda.nvcc_option}"]
    brief: "CUDA {cuda.version} has no {cuda.archs.uncompilable}"
    message: "Will not compile: CUDA {cuda.version} has no target {cuda.archs.uncompilable}, which {cuda.archs.origin} asks for."
    fixes:
      - when: [{fact: gpu.count, above: "0"}, {fact: gpu.dropped, empty: true}]
        setting: cuda_archs
        set: {fact: cuda.archs.repaired}
      - &other-toolkit
        try_each: cuda.other_toolkits
        changes: [{setting: cuda_toolkit, set: "{subject}"}, {setting: cuda_host_compiler, set: auto}]
      - {setting: cuda_archs, set: {fact: cuda.archs.repaired}}
    otherwise: Remove the target, or install a toolkit that has it.
    explain: >-
      nvcc stops with "Unsupported gpu architecture": the target is newer than the toolkit, or was dropped
      from it. PyTorch never checks its list, so this shows only when the first kernel is compiled.
    source: "Proven: the tests give such lists to nvcc."

  - id: nvcc-refuses-flags
    severity: error
    when: [*cuda, {fact: cuda.archs.misspelt, empty: true}, {fact: cuda.archs.uncompilable, empty: true}]
    require: {fact: cuda.refusal, empty: true}
    options: *list
    brief: nvcc refuses this
    message: "Will not compile: nvcc says: {cuda.refusal}"
    otherwise: Correct the -gencode, -arch or -std in the CUDA flags, or the list.
    explain: >-
      Some targets do not go together, such as 100 with 100f or code for 8.0 from the PTX of 8.6, and nvcc has
      no gnu++ standards. It is asked with a dry run.
    source: "Proven: the tests give such flags to nvcc."

  - id: cuda-archs-empty
    severity: error
    when:
      - *cuda
      - *cmake-list
      - {fact: cuda.archs.kind, equals: open}
      - {fact: project.min_cmake, not_matches: '^(2|3\.(\d|1[0-7]))(\.|$)'}
    require: {option: CMAKE_CUDA_ARCHITECTURES, default: unset, empty: false}
    brief: may not be empty
    message: "Configure will fail: CMAKE_CUDA_ARCHITECTURES may be OFF or unset, but not empty."
    fixes:
      - {setting: cuda_archs, set: {fact: cuda.archs.for_the_cards}, safe: true}
      - {option: CMAKE_CUDA_ARCHITECTURES, unset: true, cost: nvcc's default then applies.}
    explain: CMake stops with "CUDA_ARCHITECTURES is empty for target" in a project written for 3.18 or later.
    source: "Proven: the tests give such lists to CMake and nvcc."

  - id: gpu-dropped-by-toolkit
    severity: error
    when: [*cuda]
    require: {fact: gpu.all_dropped, is: false}
    options: ["{cuda.nvcc_option}", "{cuda.archs.options}"]
    brief: &dropped "CUDA {cuda.version} dropped {gpu.dropped}"
    message: "Cannot work: CUDA {cuda.version} compiles for nothing as old as capability {gpu.dropped}."
    fixes: [*other-toolkit]
    otherwise: &older Install an older toolkit. 12.9 is the last for Maxwell to Volta, 11.8 for Kepler.
    explain: No list of architectures helps when the toolkit has dropped every card of the machine.
    source: "Proven: the tests ask nvcc for its targets."

  - id: one-gpu-dropped-by-toolkit
    severity: warning
    when: [*cuda, {fact: gpu.all_dropped, is: false}]
    require: {fact: gpu.dropped, empty: true}
    options: ["{cuda.nvcc_option}"]
    brief: *dropped
    message: "One card will be of no use: CUDA {cuda.version} compiles for nothing as old as capability {gpu.dropped}."
    fixes: [*other-toolkit]
    otherwise: *older
    explain: The toolkit has dropped some of the cards. That is fine for one that only drives a display.
    source: "Proven: the tests ask nvcc for its targets."

  - id: no-kernel-for-gpu
    severity: error
    when: [*cuda, {fact: cuda.archs.misspelt, empty: true}, {fact: gpu.some_are_hidden, is: false}]
    require: {fact: gpu.uncovered, empty: true}
    options: *list
    brief: "nothing for the {gpu.uncovered} card"
    message: >-
      Fails at run time with "no kernel image": {cuda.archs.origin} gives {cuda.archs}, and none of that runs
      on capability {gpu.uncovered}.
    fixes:
      - *repair
      - {search: cuda_archs, when: [{fact: build.system, equals: cmake}]}
    otherwise: Add the card to the project's own list.
    explain: >-
      A cubin runs on its own major version from its minor on, and PTX on anything newer. An `a` target runs
      on that one capability and an `f` target within its family. With CUDA_VISIBLE_DEVICES set, one
      covered card is enough.
    source: "Read: the CUDA Programming Guide. The tests take the targets from real generated files."

  - id: gpu-runs-from-ptx
    severity: note
    when: [*cuda]
    require: &no-ptx {fact: gpu.ptx_only, empty: true}
    options: *list
    brief: "only PTX for {gpu.ptx_only}"
    message: "The build has only PTX for capability {gpu.ptx_only}, so the driver compiles every kernel at first use."
    fixes: [*repair]
    explain: PTX of an older target works, but starts slowly and cannot use the card's newer instructions.
    source: "Read: the CUDA Programming Guide."

  - id: cuda-archs-unused
    severity: note
    when: [*cuda]
    require: {fact: cuda.archs.unused, empty: true}
    options: *list
    brief: "no card needs {cuda.archs.unused}"
    message: "Every kernel is also compiled for {cuda.archs.unused}, which no card of the target would load."
    fixes:
      - &for-the-cards
        setting: cuda_archs
        set: {fact: cuda.archs.for_the_cards}
        cost: The result then runs only on cards like these.
    explain: Each architecture adds about as much compile time as the first.
    source: "Read: the nvcc manual."

  - id: cuda-native-without-gpu
    severity: error
    when: [*cuda, *cmake-list, &native {fact: cuda.archs.kind, equals: native}]
    require: &has-card {fact: host.gpu_count, above: "0"}
    options: *list
    brief: there is no GPU here
    message: "Configure will fail: `native` asks the GPU of this machine, and it has none."
    fixes: [*for-the-cards]
    otherwise: &name-them List the architectures, or describe the machine that has the cards with --target.
    explain: CMake resolves `native` by asking the cards of the machine that builds, such as a login node.
    source: "Proven: the tests configure it with no GPU."

  - id: torch-auto-without-gpu
    severity: error
    when: [*cuda, *torch-list, *native, {fact: cuda.version, at_least: "13"}]
    require: *has-card
    options: *list
    brief: there is no GPU here
    message: >-
      Will not compile: with no list and no GPU, PyTorch takes its common architectures, which start below
      what CUDA {cuda.version} has.
    fixes: [*for-the-cards]
    otherwise: *name-them
    explain: An empty TORCH_CUDA_ARCH_LIST means Auto, and without a card that means a list from 5.0 on.
    source: "Read: select_compute_arch.cmake in PyTorch."

  - id: torch-all-on-cuda-12
    severity: error
    when: [*cuda, *torch-list, {fact: cuda.archs.text, equals: All}]
    require: {fact: cuda.version, below: "12"}
    options: *list
    brief: All starts at 3.5
    message: "Will not compile: PyTorch's `All` includes 3.5, which CUDA {cuda.version} has dropped."
    fixes: [*for-the-cards]
    otherwise: *name-them
    explain: "`All` is a fixed list that has Kepler and lacks Pascal, Volta and Turing."
    source: "Read: select_compute_arch.cmake in PyTorch."

  - id: torch-common-on-cuda-13
    severity: error
    when: [*cuda, *torch-list, {fact: cuda.archs.text, equals: Common}]
    require: {fact: cuda.version, below: "13"}
    options: *list
    brief: Common starts at 5.0
    message: "Will not compile: PyTorch's `Common` includes 5.0, which CUDA {cuda.version} has dropped."
    fixes: [*for-the-cards]
    otherwise: *name-them
    explain: "`Common` starts at Maxwell whatever the toolkit."
    source: "Read: select_compute_arch.cmake in PyTorch."

  - id: cuda-native-needs-cmake
    severity: error
    when: [*cuda, *cmake-list, *native]
    require: {fact: build.tool_version, at_least: "3.24"}
    options: *list
    brief: needs CMake 3.24
    message: "Will not compile: CMake {build.tool_version} does not know `native`; 3.24 does."
    fixes: [*for-the-cards]
    explain: An older CMake passes the word to nvcc as compute_native.
    source: "Read: the CMake manual."

  - id: cuda-all-needs-cmake
    severity: error
    when: [*cuda, *cmake-list, {fact: cuda.archs.kind, equals: all}]
    require: {fact: build.tool_version, at_least: "3.23"}
    options: *list
    brief: needs CMake 3.23
    message: "Will not compile: CMake {build.tool_version} does not know `all` or `all-major`; 3.23 does."
    fixes: [*for-the-cards]
    explain: An older CMake passes the word to nvcc as compute_all.
    source: "Read: the CMake manual."

  - id: cuda-family-needs-cmake
    severity: warning
    when: [*cuda, *cmake-list, {option: CMAKE_CUDA_ARCHITECTURES, matches: '\df'}]
    require: {fact: build.tool_version, not_matches: '^(3\.(\d|[12]\d|30|31\.[0-7])|4\.0\.[01])(\.|$)'}
    options: *list
    brief: needs a newer CMake
    message: "CMake {build.tool_version} refuses an `f` target at a first configure, and so at any change of compiler."
    otherwise: Use CMake 3.31.8, 4.0.2 or newer.
    explain: CMake's pattern for the list gained the `f` suffix late. Only a first configure applies it.
    source: "Read: CMakeDetermineCUDACompiler.cmake in several releases."

  - id: driver-too-old
    severity: error
    when:
      - *cuda
      - {fact: gpu.count, above: "0"}
      # A Jetson's driver is numbered otherwise, and cuda-compat lifts an old one.
      - &desktop {fact: gpu.lowest, none_of: ["3.2", "5.3", "6.2", "7.2", "8.7"]}
      - &no-compat {env: LD_LIBRARY_PATH, not_matches: compat}
    require: {fact: gpu.driver, at_least: {fact: cuda.driver_floor}}
    options: &nvcc ["{cuda.nvcc_option}"]
    brief: "needs driver {cuda.driver_floor}"
    message: "Fails at run time: CUDA {cuda.version} needs driver {cuda.driver_floor} or newer, not {gpu.driver}."
    fixes: [*other-toolkit]
    otherwise: Upgrade the driver, or install an older toolkit.
    explain: >-
      Below the floor of a major release, programs report that the driver version is insufficient. The rule
      is silent on a Jetson and with cuda-compat on LD_LIBRARY_PATH.
    source: "Read: NVIDIA's release notes."

  - id: ptx-newer-than-driver
    severity: error
    when:
      - *cuda
      - *desktop
      - *no-compat
      - &above-floor {fact: gpu.driver, at_least: {fact: cuda.driver_floor}}
      - {fact: gpu.driver, below: {fact: cuda.paired_driver}}
    require: *no-ptx
    options: *list
    brief: the driver cannot load this PTX
    message: >-
      Fails at run time: the build has only PTX for capability {gpu.ptx_only}, and driver {gpu.driver} cannot
      load PTX from CUDA {cuda.version}.
    fixes: [*repair, *other-toolkit]
    otherwise: "Upgrade the driver to {cuda.paired_driver}."
    explain: A driver older than the toolkit runs its cubins but not its PTX, and reports an unsupported toolchain.
    source: "Read: NVIDIA's compatibility guide."

  - id: driver-older-than-toolkit
    severity: warning
    when: [*cuda, {fact: gpu.count, above: "0"}, *desktop, *no-compat, *above-floor, *no-ptx]
    require: {fact: gpu.driver, at_least: {fact: cuda.paired_driver}}
    options: *nvcc
    brief: "newer than driver {gpu.driver}"
    message: >-
      CUDA {cuda.version} came with driver {cuda.paired_driver}. On {gpu.driver} its cubins run, but kernels
      compiled at run time and some new calls fail.
    fixes: [*other-toolkit]
    otherwise: Upgrade the driver.
    explain: Within a major release an older driver works, apart from PTX and new driver calls.
    source: "Read: NVIDIA's compatibility guide."

  - id: gpu-not-readable
    severity: note
    when: [*cuda]
    require: {fact: gpu.trouble, empty: true}
    options: []
    brief: nvidia-smi failed
    message: "The GPU checks may be incomplete: {gpu.trouble}."
    otherwise: After a driver upgrade, reboot. Or describe the cards with --target.
    explain: When nvidia-smi fails or hangs, the cards are taken from /proc and a table of names, or stay unknown.
    source: "Read: the nvidia-smi manual. The tests fake it."

  - id: cudnn-dropped-gpu
    severity: warning
    when: [*cuda, &cudnn {fact: cudnn.switches, empty: false}, {fact: cudnn.version, at_least: "9.11"}]
    require: {fact: gpu.lowest, at_least: "7.5"}
    options: &switches ["{cudnn.switches}"]
    brief: "cuDNN {cudnn.version} dropped {gpu.lowest}"
    message: "Convolutions fail at run time: cuDNN {cudnn.version} needs capability 7.5, and a card has {gpu.lowest}."
    fixes: &no-cudnn
      - when: [{fact: build.system, equals: cmake}]
        changes: [{each: cudnn.switches, option: "{subject}", set: "OFF"}]
        cost: Convolutions are then much slower.
    otherwise: Install cuDNN 9.10 or older.
    explain: cuDNN 9.10 is the last for Maxwell, Pascal and Volta.
    source: "Read: NVIDIA's support matrices."

  - id: cudnn-older-than-cuda-12
    severity: warning
    when: [*cuda, *cudnn, {fact: cuda.version, at_least: "12"}, {fact: cuda.version, below: "13"}]
    require: {fact: cudnn.version, at_least: "8.6"}
    options: *switches
    brief: &too-old "cuDNN {cudnn.version} is too old"
    message: &no-build "Likely to fail: cuDNN {cudnn.version} was never built for CUDA {cuda.version}."
    fixes: *no-cudnn
    otherwise: &matching Install the cuDNN for this major release of CUDA.
    explain: cuDNN is built once for each major release of CUDA, and up to 8.5 there was none for 12.
    source: "Read: NVIDIA's support matrices."

  - id: cudnn-older-than-cuda-13
    severity: warning
    when: [*cuda, *cudnn, {fact: cuda.version, at_least: "13"}]
    require: {fact: cudnn.version, at_least: "9.12"}
    options: *switches
    brief: *too-old
    message: *no-build
    fixes: *no-cudnn
    otherwise: *matching
    explain: The first cuDNN built for CUDA 13 is 9.12.
    source: "Read: conda-forge's package metadata."
