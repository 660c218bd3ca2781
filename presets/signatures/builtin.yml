# Each log line goes to the first signature that explains it, so specific signatures come before general ones.
# A space in a pattern matches any whitespace, including a line break. The first group becomes {subject}.
ptconf: 1
signatures:
  # Memory and disk
  - rules: [out-of-memory]
    match:
      - 'Killed signal terminated program|internal compiler error: Killed|terminated with signal 9'
      - 'unable to execute command: Killed|died due to signal 9|failed: \(Killed\)|was killed by signal 9'
      - '\] (?:Killed|Error 137)$'
      - '^\h*(?:Killed|Subprocess killed)$|: line \d+:\h+\d+ Killed\b|\[code=137\]|exit code:? 137\b|oom[-_]kill event'
      - '(?:fork|posix_spawn): Cannot allocate memory|: memory exhausted$'
      - '^\h*virtual memory exhausted|: out of memory allocating|LLVM ERROR: out of memory|Catastrophic error: out of memory'
      - 'java\.lang\.OutOfMemoryError|Server terminated abruptly \(error code: 14'
  - rules: [disk-full]
    match: '(?<!")(?:No space left on device|Disk quota exceeded)'

  # CPU flags
  - rules: [flag-of-another-arch]
    match: &unknown-flag
      - 'unrecognized command[\s-]+line option \W{1,3}(-m[\w.=+-]+)'
      - 'unsupported option \W{1,3}(-m[\w.=+-]+)\W{1,3} for target'
    when: [{fact: cpu.arch, not_equals: x86_64}, {fact: subject, matches: '^-m(no-)?(avx|sse|fma|f16c|arch=)'}]
    options: &holders ["{subject.holders}"]
    message: "{subject} is a flag for x86, and this compiler is for {cpu.arch}."
    otherwise: Remove the flag. On POWER, select the CPU with -mcpu.
  - rules: [rc-flags-not-split]
    match: 'unrecognized command[\s-]+line option \W{1,3}(-[\w.=+-]+\h+-[\w.=+-]+)'
    options: *holders
    message: "The compiler got '{subject}' as one argument."
    otherwise: Give each flag its own --copt.
  - rules: [flag-unknown-to-compiler, flag-of-another-arch]
    match:
      - 'unrecognized command[\s-]+line option \W{1,3}(-m[\w.=+-]+)'
      - 'unsupported option \W{1,3}(-m[\w.=+-]+)\W{1,3} for target'
      - 'unknown argument:? \W{1,3}(-m[\w.=+-]+)'
      - 'bad value \W{0,4}([\w.+-]+)\W{0,4} for \W{0,3}-m(?:arch|tune|cpu)'
      - 'unknown (?:target CPU|value) \W{1,3}([\w.+-]+)(?:\W{1,3}$|\W{1,3} for \W{0,3}-m)'
      - 'unrecognized argument in option \W{1,3}(-m[\w.=+-]+)'
    options: *holders
    message: "The compiler does not know {subject}. The compiler is too old, or is for another architecture."
    otherwise: Name a CPU that it knows, or use a newer compiler.
  - rules: [flag-unknown-to-assembler, cpu-unknown-to-assembler]
    match: 'Error: (?:no such instruction:|unknown architectural extension|unrecognized opcode:) \W([\w+.]+)'
    message: "The assembler does not know {subject}: binutils is older than the compiler."
    otherwise: Install newer binutils, or name an older CPU.
  - rules: [intrinsics-beyond-cpu, option-beyond-cpu, option-may-be-beyond-cpu]
    match: 'target specific option mismatch|requires target feature \W\w+\W, but would be inlined'
    message: The source uses an intrinsic that the CPU flags do not allow.
    otherwise: Switch off the project's option for that instruction set, or name a CPU that has it.
  - rules: [ggml-variants-need-dl]
    match: 'GGML_CPU_ALL_VARIANTS requires GGML_BACKEND_DL'
    options: [GGML_BACKEND_DL]
    message: GGML_CPU_ALL_VARIANTS needs GGML_BACKEND_DL.
  - rules: [ggml-dl-excludes-native]
    match: 'GGML_NATIVE is not compatible with GGML_BACKEND_DL'
    options: [GGML_NATIVE]
    message: GGML_NATIVE cannot be combined with GGML_BACKEND_DL.

  # CUDA and the host compiler
  - rules: [nvcc-gcc-too-new, torch-nccl-compiler-too-new]
    match: 'unsupported GNU version(?:! gcc versions later than (\d+))?'
    options: &host [CMAKE_CUDA_HOST_COMPILER]
    when: [{fact: subject, empty: false}]
    message: "This CUDA toolkit accepts GCC up to {subject}, and nvcc ran a newer one."
    otherwise: "Point nvcc to g++ {subject} or older, or use a newer toolkit. -allow-unsupported-compiler only trades this error for others."
  - rules: [nvcc-gcc-too-new, torch-nccl-compiler-too-new]
    match: 'unsupported GNU version|is greater than the maximum required version by CUDA'
    options: *host
    message: nvcc ran a GCC that is too new for this CUDA toolkit.
    otherwise: Point nvcc to an older g++, or use a newer toolkit.
  - rules: [nvcc-clang-too-new]
    match: 'unsupported clang version'
    options: *host
    message: nvcc ran a Clang that is too new for this CUDA toolkit.
    otherwise: Point nvcc to an older Clang or to g++, or use a newer toolkit.
  - rules: [nvcc-host-missing]
    match: 'Failed to preprocess host compiler properties'
    options: *host
    message: nvcc could not run its host compiler.
    otherwise: Install g++, or point nvcc to one.
  - rules: [nvcc-gcc-defect, nvcc-version-check-off]
    match:
      - 'std_function\.h:\d+:\d+: error: parameter packs not expanded'
      - 'error: attribute "__malloc__" does not take arguments'
      - 'error: identifier "_Float(?:32|64|128)x?" is undefined'
      - 'include/c\+\+/(?:\d+/)?type_traits\(\d+\): error: '
    options: *host
    message: This CUDA toolkit cannot parse the headers of this GCC, although the GCC passed its version check.
    otherwise: Point nvcc to an older g++, or use a newer toolkit.
  - rules: [nvcc-glibc-cospi]
    match: 'exception specification is incompatible with that of previous function "(?:cos|sin)pif?"'
    message: glibc 2.41 declares cospi and sinpi, and CUDA before 13.0 declares them differently.
    otherwise: Use CUDA 13.0 or newer, or build against an older glibc.
  - rules: [nvcc-glibc-rsqrt]
    match: 'exception specification is incompatible with that of previous function "rsqrtf?"'
    message: glibc 2.42 declares rsqrt, and CUDA before 13.2 declares it differently.
    otherwise: Use CUDA 13.2 or newer, or build against an older glibc.
  - rules: [nvcc-glibc-arm-vectors]
    match: 'identifier "__(?:Float32x4|Float64x2|SVFloat32)_t" is undefined'
    message: CUDA before 12.5 cannot parse the vector types in a recent glibc for Arm.
    otherwise: Use CUDA 12.5 or newer.
  - rules: [nvcc-power-float128]
    match: 'identifier "__ieee128" is undefined'
    message: CUDA before 11 does not know POWER's __ieee128.
    otherwise: Add -Xcompiler=-mno-float128 to the CUDA flags.
  - rules: [cuda-toolkits-mixed]
    match: 'FindCUDA says CUDA version is|CUDA compiler and CUDA toolkit headers are incompatible|Found two conflicting CUDA|detected CUDA version \S+ mismatches'
    options: [CMAKE_CUDA_COMPILER]
    message: The build has parts of two CUDA toolkits.
    otherwise: Put one toolkit first on PATH and in CUDA_HOME, and configure from scratch.

  # CUDA and the GPUs
  - rules: [cuda-arch-not-in-toolkit, nvcc-refuses-flags, gpu-dropped-by-toolkit, torch-auto-without-gpu,
            torch-all-on-cuda-12, torch-common-on-cuda-13, cuda-archs-misspelt]
    match:
      - 'Unsupported gpu architecture \W(\w+)'
      - 'Value \W(\w+)\W is not defined for option \Wgpu-(?:architecture|name)'
    message: "This CUDA toolkit does not support {subject}: the architecture is too old or too new for it."
    otherwise: "Remove it from the architecture list; 'nvcc --list-gpu-arch' shows the supported ones."
  - rules: [cuda-archs-misspelt]
    match:
      - 'Unknown CUDA Architecture Name (\S+)'
      - 'Unknown CUDA arch \(([^)]+)\)'
      - 'CMAKE_CUDA_ARCHITECTURES: (\S+) is not one of the following'
    options: *holders
    message: "This project does not recognise '{subject}' as an architecture."
    otherwise: "Write the list like 8.6;9.0 for PyTorch, and like 86;90 for CMake."
  - rules: [cuda-archs-empty]
    match: 'CUDA_ARCHITECTURES (?:is empty for target|must be (?:non-empty|valid) if set)'
    options: &archs [CMAKE_CUDA_ARCHITECTURES]
    message: The list of CUDA architectures is empty.
    otherwise: List at least one architecture, such as 86.
  - rules: [cuda-native-without-gpu, cuda-native-needs-cmake]
    match: 'CUDA_ARCHITECTURES is set to "native", but no (?:NVIDIA )?GPU was detected'
    options: *archs
    message: "`native` needs a GPU in the build machine."
    otherwise: List the architectures, such as 86.
  - rules: [no-kernel-for-gpu, gpu-dropped-by-toolkit, one-gpu-dropped-by-toolkit]
    match: &no-kernel
      - 'no kernel image is available|cudaErrorNoKernelImageForDevice|has no device code compatible with CUDA arch'
      - 'is not compatible with the current PyTorch|PyTorch no longer supports this GPU'
      - '[Ee]rror[\s\S]{0,20}invalid device function|minimum required Cuda capability is'
    when: [{fact: gpu.count, at_least: "1"}, {fact: gpu.lowest, at_least: "1"}]
    message: "The program was not built for this GPU, whose compute capability is {gpu.lowest}."
    otherwise: "Build again with {gpu.lowest} in the architecture list (TORCH_CUDA_ARCH_LIST, CMAKE_CUDA_ARCHITECTURES)."
  - rules: [no-kernel-for-gpu]
    match: *no-kernel
    message: The program was not built for the compute capability of this GPU.
    otherwise: Build again with the GPU in the architecture list (TORCH_CUDA_ARCH_LIST, CMAKE_CUDA_ARCHITECTURES).
  - rules: [ptx-newer-than-driver, driver-older-than-toolkit]
    match: 'PTX was compiled with an unsupported toolchain|(?:cudaErrorUnsupportedPtxVersion|CUDA_ERROR_UNSUPPORTED_PTX_VERSION)'
    message: The program has only PTX for this GPU, from a toolkit that is newer than the driver.
    otherwise: Add the GPU's own architecture to the list and build again, or update the driver.
  - rules: [driver-too-old]
    match: 'CUDA driver version is insufficient|NVIDIA driver on your system is too old'
    message: The NVIDIA driver is older than this CUDA toolkit needs, or is not installed.
    otherwise: Update the driver, or build with an older toolkit.
  - rules: [gpu-not-readable]
    match: 'Driver/library version mismatch'
    message: The NVIDIA driver was updated, but the kernel still has the old one loaded.
    otherwise: Reboot.
  - rules: [cudnn-dropped-gpu]
    match: 'CUDNN_STATUS_(?:NOT_SUPPORTED_)?ARCH_MISMATCH'
    message: This cuDNN no longer supports this GPU.
    otherwise: Use an older cuDNN.

  # What a project needs
  - rules: [pytorch-cmake-4, cmake-4-old-script, cmake-4-may-reach-old-script]
    match: 'Compatibility with CMake < 3\.5 has been removed'
    options: [CMAKE_POLICY_VERSION_MINIMUM]
    message: CMake 4 refuses a project, or a subproject, that declares a minimum version below 3.5.
    otherwise: Export CMAKE_POLICY_VERSION_MINIMUM=3.5, or use a CMake 3.
  - rules: [cmake-too-old-for-project]
    match: 'CMake ([\d.]+)(?:\.\.\.[\d.]+)? or higher is required'
    message: "The project needs CMake {subject} or newer."
    otherwise: Install a newer CMake; pip and conda have it.
  - rules: [gcc-too-old-for-project]
    match:
      - 'GCC-([\d.]+) or newer is required'
      - 'build PyTorch with a too old version of GCC\. We need GCC (\d+)'
    options: [CMAKE_CXX_COMPILER]
    message: "The project needs GCC {subject} or newer."
  - rules: [cuda-too-old-for-project]
    match: 'PyTorch requires CUDA ([\d.]*\d) or above'
    options: [CMAKE_CUDA_COMPILER]
    message: "The project needs CUDA {subject} or newer."
  - rules: [cudnn-too-old-for-project]
    match: 'PyTorch requires cuDNN ([\d.]*\d) (?:and|or) above'
    message: "The project needs cuDNN {subject} or newer."
  - rules: [torch-version-needs-number]
    match: 'assert os\.getenv\("PYTORCH_BUILD_NUMBER"\) is not None'
    options: [PYTORCH_BUILD_NUMBER]
    message: PYTORCH_BUILD_VERSION needs PYTORCH_BUILD_NUMBER to be set too.
    otherwise: Export PYTORCH_BUILD_NUMBER=1.

  # Python in TensorFlow builds
  - rules: [numpy-too-new]
    match: 'bfloat16\.cc:\d+:\d+: error: no match(?:ing function)? for call to'
    message: numpy 1.19 or newer changed a callback that this TensorFlow uses.
    otherwise: "Run pip install 'numpy<1.19', then bazel clean --expunge."
  - rules: [cuda-too-new-for-project]
    match: 'Cannot find CUB\.'
    message: The project did not find CUB's headers, most likely because CUDA 13 has moved them.
    otherwise: Use CUDA 12, or build a newer release of the project.
  - rules: [extra-source-missing, opencv-cudev-left-out, opencv-cudev-not-listed]
    match: 'OpenCV requires enabled .cudev. module'
    options: [OPENCV_EXTRA_MODULES_PATH]
    message: With CUDA, OpenCV needs the module cudev from opencv_contrib.
    otherwise: Set OPENCV_EXTRA_MODULES_PATH to opencv_contrib/modules, and leave cudev on.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match:
      - 'The source directory (\S+) does not contain a CMakeLists\.txt file'
      - 'add_subdirectory given source "([^"]+)" which is not an existing directory'
      - 'Could not find any of CMakeLists\.txt,[^/]+ in (\S+)'
    message: "{subject} is empty or missing. Most likely it is a submodule that has not been fetched."
    otherwise: Run `git submodule update --init --recursive` in the source folder.
  - rules: [compiler-missing]
    match: 'No (CMAKE_\w+_COMPILER) could be found'
    message: "CMake found no compiler for {subject}."
    otherwise: Install the compiler and put it on PATH, or set that option to it.
  - rules: [library-missing]
    match: 'Could not find \w+ using the following (?:names|files): ([\w.+/-]+)'
    message: "The project requires {subject}, which is in none of the folders that CMake searches."
    otherwise: Install it with its headers, or add its prefix to CMAKE_PREFIX_PATH.
  - rules: [python-package-missing]
    match: 'Missing build dependency: Unable to .import (\w+)'
    message: "The build's Python has no module {subject}."
    otherwise: Install the project's build requirements with that Python's pip.
  - rules: [python-headers-missing]
    match: '\bPython\.h(?:: No such file|. file not found)'
    message: The compiler did not find Python's headers.
    otherwise: Install them (python3-dev or python3-devel), or use another Python.
  - rules: [numpy-missing]
    match: 'No module named \W?numpy\b|Problem getting numpy include path|numpy/arrayobject\.h: No such file'
    message: The build's Python has no numpy.
    otherwise: Install it with that Python's pip, or activate the environment that has it.
  - rules: [python-not-on-path, python-missing]
    match: 'env: \W{0,3}python\W{0,3}: No such file|\bpython: (?:command )?not found'
    message: "The build's scripts run `python`, and PATH has no program of that name."
    otherwise: Activate a virtual environment, or link python to python3 in a folder on PATH.

  # Bazel
  - rules: [bazel-out-of-range]
    match: 'Please (?:downgrade|upgrade) your bazel installation to version ([\d.]*\d)'
    message: "This Bazel version is outside the range that the project accepts. The nearest accepted version is {subject}."
    otherwise: "Install Bazel {subject}."
  - rules: [bazel-pin-refused]
    match: 'trying to build requires Bazel ([\w.-]*\w)'
    message: "The workspace asks for Bazel {subject}, which is not installed."
    otherwise: Install that version, or Bazelisk.
  - rules: [rc-config-undefined]
    match: 'Config value \W?([\w+.-]*[\w+])\W? is not defined in any \.rc file'
    message: "No rc file defines the config {subject}."
    otherwise: Check its spelling. Some configs, such as TensorFlow's opt, exist only once ./configure has run.
  - rules: [rc-flag-dropped, rc-flag-malformed]
    match: ':: Unrecognized option: (--[\w-]+)'
    options: *holders
    message: "This Bazel does not accept {subject}."
    otherwise: Use the Bazel that the project asks for, or remove the flag.

  # Stale state
  - rules: [build-folder-moved]
    match: 'is different than the directory \S+ where CMakeCache\.txt was created'
    message: The build folder was moved or copied, and its cache names the old place.
    otherwise: Move it back, or configure a new build folder.
  - rules: [source-missing]
    match: 'The source directory "[^"]+" does not (?:exist|appear to contain CMakeLists)'
    message: The source folder is missing.
  - rules: [cache-encoding]
    match: 'Parse error in cache file \S+ on line [01]\.'
    message: CMake cannot read the start of the cache, which may have a byte order mark.
  - rules: [launcher-missing]
    match: '\b(s?ccache|distcc): (?:(?:command )?not found|No such file)'
    options: *holders
    message: "Every compile command starts with {subject}, which is not installed."
    otherwise: Install it, or clear CMAKE_<LANG>_COMPILER_LAUNCHER.
  - rules: [distcc-without-hosts]
    match: 'distcc\[\d+\].{0,80} (?:no hostlist is set|contained no hosts|failed to distribute)'
    message: distcc could not reach any host, and compiled on this machine.
    otherwise: Check DISTCC_HOSTS, and that distccd runs on those hosts and allows this machine.
  - rules: [library-vanished]
    match:
      - '\W(/\S+\.(?:so|a)[.\d]*)\W, needed by \S+ missing and no known rule'
      - 'No rule to make target \W(/\S+\.(?:so|a)[.\d]*)\W'
    options: *holders
    message: "{subject} is gone since the last configure, perhaps because of an upgrade."
    otherwise: Unset the option that names it, so that configure looks again.
  - rules: [program-vanished, program-not-found, launcher-missing]
    match:
      - '_COMPILER: (\S+) is not a full path'
      - '^\h*(?:/bin/)?sh: (?:\d+|line \d+): (/\S+): (?:not found|No such file)'
      - '^\h*g?make\S*: (/\S+): (?:No such file|Command not found)'
      - 'Running \W(/[^\s'']+)\W \W--version\W failed with'
    options: *holders
    message: "The build runs {subject}, which is not there."
    otherwise: Install it, or unset the option that names it.

  # At run time
  - rules: [nnpack-needs-topoext]
    match: &nnpack 'Could not initialize NNPACK'
    when: [{fact: cpu.vendor, equals: AuthenticAMD}, {fact: cpu.flags, lacks: topoext}]
    options: [USE_NNPACK]
    message: >-
      NNPACK most likely sees no caches: {cpu.name} does not show the topoext flag, which virtual machines often
      hide, and without it PyTorch cannot read their sizes. It goes on without NNPACK, and is hardly slower.
    otherwise: Expose topoext to the guest, use a PyTorch of 2026 or later, or build with USE_NNPACK=OFF.
  - rules: [nnpack-needs-avx2]
    match: *nnpack
    when: &no-avx2 [{fact: cpu.arch, equals: x86_64}, {fact: cpu.features, lacks: avx2}]
    options: [NNPACK_BACKEND]
    message: "NNPACK's default backend needs AVX2, which {cpu.name} lacks. PyTorch goes on without it."
    otherwise: Build with NNPACK_BACKEND=psimd in the cache; the preset sandy-bridge-no-avx2 sets that.
  - rules: [nnpack-unsupported]
    match: *nnpack
  - rules: &beyond [illegal-instruction, flag-beyond-cpu, native-beyond-target, option-beyond-cpu,
                    project-flag-beyond-cpu, fbgemm-needs-avx2, extra-library-beyond-cpu, option-may-be-beyond-cpu]
    match: &illegal
      - 'Illegal (?:hardware )?instruction|(?:signal|by|with|got|[Cc]aught) \(?SIGILL\b(?!,)|<Signals\.SIGILL|^SIGILL: '
      - 'was compiled to use \S+ instructions, but these aren.t available|built using AVX instructions, which your CPU'
    when: *no-avx2
    message: >-
      The program has instructions that {cpu.name} lacks, most likely AVX2. In PyTorch they come from FBGEMM,
      which USE_FBGEMM=OFF leaves out. In other programs they come from a -march flag or a prebuilt package.
    otherwise: Build it from source for this CPU; 'ptconf --check' in its build folder names the option.
  - rules: *beyond
    match: *illegal
  - rules: [cpu-features-unused]
    match:
      - 'instructions that this TensorFlow binary was not compiled to use: ([\w.]*\w(?:\h[\w.]*\w)*)'
      - 'following CPU instructions in performance-critical operations: ([\w.]*\w(?:\h[\w.]*\w)*)'
      - 'To enable the following instructions: ([\w.]*\w(?:\h[\w.]*\w)*)'
      - 'library wasn.t compiled to use (\S+) instructions'
    message: "This is only a notice: the CPU has {subject}, which this TensorFlow does not use everywhere."
    otherwise: "To use them, build TensorFlow from source after 'ptconf --apply native'."
