ptconf: 1
rules:
  - id: cuda-archs-misspelt
    severity: error
    when: [&cuda {setting: cuda, is: true}]
    require: {fact: cuda.archs.misspelt, empty: true}
    options: &list ["{cuda.archs.options}"]
    brief: "does not accept {cuda.archs.misspelt}"
    message: "Will not compile: {cuda.archs.origin} does not accept '{cuda.archs.misspelt}'."
    also:
      - {when: [&cmake-list {fact: cuda.archs.syntax, equals: cmake}], text: Write the list like 75-real;86.}
      - when: [&torch-list {fact: cuda.archs.syntax, equals: torch}]
        text: Write the list like 7.5;8.6+PTX. Older releases do not know the newer architectures.
      - when: [{fact: cuda.archs.syntax, equals: tensorflow}]
        text: Write the list like 7.5,8.6 or, from TensorFlow 2.3 on, like sm_75,compute_86.
    fixes: [&fix-list {setting: cuda_archs, set: {fact: cuda.archs.repaired}, safe: true}]
    otherwise: Correct the list, or build a newer release of the project.
    explain: >-
      CMake, PyTorch, OpenCV and TensorFlow each have their own syntax for the list of architectures. CMake
      checks it only at the first configure; after that it copies the value into nvcc's flags unchecked.
    source: "Proven: the tests give such lists to CMake and nvcc. PyTorch's syntax was only read."

  - id: cuda-arch-not-in-toolkit
    severity: error
    when: [*cuda, {fact: cuda.archs.misspelt, empty: true}]
    require: {fact: cuda.archs.uncompilable, empty: true}
    options: ["{cuda.archs.options}", "{cuda.nvcc_option}"]
    brief: "CUDA {cuda.version} has no {cuda.archs.uncompilable}"
    message: >-
      Will not compile: CUDA {cuda.version} does not support architecture {cuda.archs.uncompilable}, which
      {cuda.archs.origin} asks for.
    fixes:
      - when: [{fact: gpu.count, above: "0"}, {fact: gpu.dropped, empty: true}]
        setting: cuda_archs
        set: {fact: cuda.archs.repaired}
      - &other-toolkit
        try_each: cuda.other_toolkits
        changes: [{setting: cuda_toolkit, set: "{subject}"}, {setting: cuda_host_compiler, set: auto}]
      - {setting: cuda_archs, set: {fact: cuda.archs.repaired}}
    otherwise: Remove the architecture from the list, or install a toolkit that supports it.
    explain: >-
      nvcc stops with "Unsupported gpu architecture": the architecture is newer than the toolkit, or was
      dropped from it. PyTorch never checks its list, so the error appears only when the first kernel is
      compiled.
    source: "Proven: the tests give such lists to nvcc."

  - id: nvcc-refuses-flags
    severity: error
    when: [*cuda, {fact: cuda.archs.misspelt, empty: true}, {fact: cuda.archs.uncompilable, empty: true}]
    require: {fact: cuda.refusal, empty: true}
    options: *list
    brief: nvcc refuses this
    message: "Will not compile: nvcc says: {cuda.refusal}"
    otherwise: Correct the -gencode, -arch or -std in the CUDA flags, or the list of architectures.
    explain: >-
      nvcc refuses some combinations of architectures, such as 100 with 100f, or code for 8.0 from the PTX of
      8.6. It also has no gnu++ standards. ptconf checks the flags with a dry run of nvcc.
    source: "Proven: the tests give such flags to nvcc."

  - id: cuda-archs-empty
    severity: error
    when:
      - *cuda
      - *cmake-list
      - {fact: cuda.archs.kind, equals: open}
      - {fact: project.min_cmake, not_matches: '^(2|3\.(\d|1[0-7]))(\.|$)'}
    require: {option: CMAKE_CUDA_ARCHITECTURES, default: unset, empty: false}
    brief: must not be empty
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
    message: "Cannot work: CUDA {cuda.version} no longer supports compute capability {gpu.dropped}."
    fixes: [*other-toolkit]
    otherwise: &older >-
      Install an older toolkit. CUDA 12.9 is the last for Maxwell to Volta, and 11.8 the last for Kepler.
    explain: The toolkit has dropped support for every GPU of the machine, so no list of architectures can work.
    source: "Proven: the tests ask nvcc for its targets."

  - id: one-gpu-dropped-by-toolkit
    severity: warning
    when: [*cuda, {fact: gpu.all_dropped, is: false}]
    require: {fact: gpu.dropped, empty: true}
    options: ["{cuda.nvcc_option}"]
    brief: *dropped
    message: "One GPU cannot be used: CUDA {cuda.version} no longer supports compute capability {gpu.dropped}."
    fixes: [*other-toolkit]
    otherwise: *older
    explain: >-
      The toolkit has dropped support for some of the machine's GPUs. That is fine for a GPU that only drives
      a display.
    source: "Proven: the tests ask nvcc for its targets."

  - id: no-kernel-for-gpu
    severity: error
    when: [*cuda, {fact: cuda.archs.misspelt, empty: true}, {fact: gpu.some_are_hidden, is: false}]
    require: {fact: gpu.uncovered, empty: true}
    options: *list
    brief: "no code for the {gpu.uncovered} GPU"
    message: >-
      Fails at run time with "no kernel image": {cuda.archs.origin} compiles for {cuda.archs}, and none of
      that code runs on compute capability {gpu.uncovered}.
    fixes:
      - *fix-list
      - {search: cuda_archs, when: [{fact: build.system, equals: cmake}]}
    otherwise: Add the GPU's architecture to the project's own list.
    explain: >-
      The build has neither a cubin nor PTX that the GPU can run. A cubin runs on GPUs with the same major
      version and the same or a higher minor version; PTX also runs on any newer GPU. An architecture with the
      suffix `a` runs only on that compute capability, and one with `f` only within its family. If
      CUDA_VISIBLE_DEVICES is set, code for one of the GPUs is enough.
    source: "Read: the CUDA Programming Guide. The tests take the architectures from real generated files."

  - id: gpu-runs-from-ptx
    severity: note
    when: [*cuda]
    require: &no-ptx {fact: gpu.ptx_only, empty: true}
    options: *list
    brief: "only PTX for {gpu.ptx_only}"
    message: >-
      The build has only PTX for compute capability {gpu.ptx_only}, so the driver compiles every kernel at
      first use.
    fixes: [*fix-list]
    explain: PTX for an older architecture works, but starts slowly and cannot use the GPU's newer instructions.
    source: "Read: the CUDA Programming Guide."

  - id: cuda-archs-unused
    severity: note
    when: [*cuda]
    require: {fact: cuda.archs.unused, empty: true}
    options: *list
    brief: "no GPU needs {cuda.archs.unused}"
    message: "Every kernel is also compiled for {cuda.archs.unused}, which no GPU of the target machine would load."
    fixes:
      - &for-the-gpus
        setting: cuda_archs
        set: {fact: cuda.archs.for_the_cards}
        cost: The result then runs only on GPUs like the target's.
    explain: Each architecture adds about as much compile time as the first.
    source: "Read: the nvcc manual."

  - id: cuda-native-without-gpu
    severity: error
    when: [*cuda, *cmake-list, &native {fact: cuda.archs.kind, equals: native}]
    require: &has-gpu {fact: host.gpu_count, above: "0"}
    options: *list
    brief: there is no GPU here
    message: "Configure will fail: `native` needs a GPU in the build machine, and this machine has none."
    fixes: [*for-the-gpus]
    otherwise: &name-them List the architectures, or use --target to describe the machine that has the GPUs.
    explain: >-
      CMake resolves `native` by querying the GPUs of the build machine, which may be a login node without
      any.
    source: "Proven: the tests configure `native` with no GPU."

  - id: torch-auto-without-gpu
    severity: error
    when: [*cuda, *torch-list, *native, {fact: cuda.version, at_least: "13"}]
    require: *has-gpu
    options: *list
    brief: there is no GPU here
    message: >-
      Will not compile: with no architecture list and no GPU, PyTorch uses its list of common architectures,
      and CUDA {cuda.version} has dropped the oldest of those.
    fixes: [*for-the-gpus]
    otherwise: *name-them
    explain: An empty TORCH_CUDA_ARCH_LIST means Auto, and without a GPU, Auto means a list that starts at 5.0.
    source: "Read: select_compute_arch.cmake in PyTorch."

  - id: torch-all-on-cuda-12
    severity: error
    when: [*cuda, *torch-list, {fact: cuda.archs.text, equals: All}]
    require: {fact: cuda.version, below: "12"}
    options: *list
    brief: All starts at 3.5
    message: "Will not compile: PyTorch's `All` includes 3.5, which CUDA {cuda.version} has dropped."
    fixes: [*for-the-gpus]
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
    fixes: [*for-the-gpus]
    otherwise: *name-them
    explain: "`Common` starts at Maxwell, whichever toolkit is used."
    source: "Read: select_compute_arch.cmake in PyTorch."

  - id: cuda-native-needs-cmake
    severity: error
    when: [*cuda, *cmake-list, *native]
    require: {fact: build.tool_version, at_least: "3.24"}
    options: *list
    brief: needs CMake 3.24
    message: "Will not compile: CMake {build.tool_version} does not know `native`; 3.24 does."
    fixes: [*for-the-gpus]
    explain: An older CMake passes the word to nvcc as compute_native.
    source: "Read: the CMake manual."

  - id: cuda-all-needs-cmake
    severity: error
    when: [*cuda, *cmake-list, {fact: cuda.archs.kind, equals: all}]
    require: {fact: build.tool_version, at_least: "3.23"}
    options: *list
    brief: needs CMake 3.23
    message: "Will not compile: CMake {build.tool_version} does not know `all` or `all-major`; 3.23 does."
    fixes: [*for-the-gpus]
    explain: An older CMake passes the word to nvcc as compute_all.
    source: "Read: the CMake manual."

  - id: cuda-family-needs-cmake
    severity: warning
    when: [*cuda, *cmake-list, {option: CMAKE_CUDA_ARCHITECTURES, matches: '\df'}]
    require: {fact: build.tool_version, not_matches: '^(3\.(\d|[12]\d|30|31\.[0-7])|4\.0\.[01])(\.|$)'}
    options: *list
    brief: needs a newer CMake
    message: >-
      CMake {build.tool_version} refuses an architecture with the suffix `f` at the first configure, and
      therefore also after any change of compiler.
    otherwise: Use CMake 3.31.8, 4.0.2 or newer.
    explain: >-
      Only recent CMake releases accept the suffix `f` in the list of architectures. CMake checks the list
      only at the first configure.
    source: "Read: CMakeDetermineCUDACompiler.cmake in several releases."

  - id: driver-too-old
    severity: error
    when:
      - *cuda
      - {fact: gpu.count, above: "0"}
      # Jetson drivers have their own version numbers, and cuda-compat lets an old driver run a newer CUDA.
      - &desktop {fact: gpu.lowest, none_of: ["3.2", "5.3", "6.2", "7.2", "8.7"]}
      - &no-compat {env: LD_LIBRARY_PATH, not_matches: compat}
    require: {fact: gpu.driver, at_least: {fact: cuda.driver_floor}}
    options: &nvcc ["{cuda.nvcc_option}"]
    brief: "needs driver {cuda.driver_floor}"
    message: "Fails at run time: CUDA {cuda.version} needs driver {cuda.driver_floor} or newer, not {gpu.driver}."
    fixes: [*other-toolkit]
    otherwise: Upgrade the driver, or install an older toolkit.
    explain: >-
      Each major CUDA release has a minimum driver, below which programs report that the driver version is
      insufficient. The rule does not fire on a Jetson, or with cuda-compat on LD_LIBRARY_PATH.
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
      Fails at run time: the build has only PTX for compute capability {gpu.ptx_only}, and driver {gpu.driver}
      cannot load PTX from CUDA {cuda.version}.
    fixes: [*fix-list, *other-toolkit]
    otherwise: "Upgrade the driver to {cuda.paired_driver}."
    explain: >-
      A driver that is older than the toolkit can run the toolkit's cubins but not its PTX, and reports an
      unsupported toolchain.
    source: "Read: NVIDIA's compatibility guide."

  - id: driver-older-than-toolkit
    severity: warning
    when: [*cuda, {fact: gpu.count, above: "0"}, *desktop, *no-compat, *above-floor, *no-ptx]
    require: {fact: gpu.driver, at_least: {fact: cuda.paired_driver}}
    options: *nvcc
    brief: "newer than driver {gpu.driver}"
    message: >-
      Driver {gpu.driver} is older than {cuda.paired_driver}, which came with CUDA {cuda.version}. Cubins run,
      but kernels compiled at run time and some new driver calls fail.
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
    otherwise: If the driver was just upgraded, reboot. Or describe the GPUs with --target.
    explain: >-
      When nvidia-smi fails or hangs, ptconf identifies the GPUs from /proc and a table of product names, or
      leaves them unknown.
    source: "Read: the nvidia-smi manual. The tests fake it."

  - id: cudnn-dropped-gpu
    severity: warning
    when: [*cuda, &cudnn {fact: cudnn.switches, empty: false}, {fact: cudnn.version, at_least: "9.11"}]
    require: {fact: gpu.lowest, at_least: "7.5"}
    options: &switches ["{cudnn.switches}"]
    brief: "cuDNN {cudnn.version} dropped {gpu.lowest}"
    message: >-
      Convolutions fail at run time: cuDNN {cudnn.version} needs compute capability 7.5, and a GPU has
      {gpu.lowest}.
    fixes: &no-cudnn
      - when: [{fact: build.system, equals: cmake}]
        changes: [{each: cudnn.switches, option: "{subject}", set: "OFF"}]
        cost: Convolutions are then much slower.
    otherwise: Install cuDNN 9.10 or older.
    explain: cuDNN 9.10 is the last release that supports Maxwell, Pascal and Volta.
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
    explain: >-
      cuDNN is built separately for each major release of CUDA, and cuDNN 8.5 and older have no build for CUDA
      12.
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
