ptconf: 1
rules:
  - id: fbgemm-needs-avx2
    severity: error
    when:
      - &pytorch {fact: project.name, equals: pytorch}
      - {option: USE_FBGEMM, default: "ON", is: true}
      - &x86 {fact: cpu.arch, equals: x86_64}
    require: {fact: cpu.features, has: avx2}
    options: [USE_FBGEMM]
    brief: needs AVX2
    message: "Crashes at run time: FBGEMM is compiled with AVX2, which {cpu.name} lacks."
    also:
      - &guest
        when: [{fact: cpu.hypervisor, is: true}]
        text: This is a virtual CPU, and the hypervisor may be hiding features of the real one.
    fixes:
      - {option: "USE_FBGEMM:BOOL", set: "OFF", cost: Quantised models then use another engine.}
    explain: >-
      Configure keeps FBGEMM whenever the compiler can build it, and never checks the CPU. Most of FBGEMM's
      entry points check for AVX2, but oneDNN's dynamic quantised linear layer calls fbgemm::FindMinMax
      without a check and crashes with an illegal instruction. DISABLE_AVX2 does not fix this: that option
      belongs to SLEEF.
    source: "Read: aten/src/ATen/native/quantized/cpu/qlinear_dynamic.cpp in PyTorch 1.13.1."

  - id: nnpack-needs-avx2
    severity: warning
    when:
      - *pytorch
      - &nnpack {option: USE_NNPACK, is: true}
      - {option: NNPACK_BACKEND, default: auto, equals: auto}
      - *x86
    require: {fact: cpu.features, has: [avx2, fma]}
    options: [NNPACK_BACKEND, USE_NNPACK]
    brief: will not start without AVX2
    message: "NNPACK will not start: its default backend needs AVX2 and FMA, and {cpu.name} has no AVX2."
    also: [*guest]
    fixes:
      - {option: "NNPACK_BACKEND:STRING", set: psimd, safe: true, cost: NNPACK then uses portable kernels.}
      - {option: USE_NNPACK, set: "OFF", cost: Convolutions then use another library.}
    explain: >-
      On x86-64, NNPACK_BACKEND=auto selects AVX2 and FMA assembly, whatever the CPU has. On a CPU without
      them, PyTorch prints "Could not initialize NNPACK! Reason: Unsupported hardware" and carries on without
      NNPACK. setup.py does not take NNPACK_BACKEND from the environment, so it has to be set in the cache.
    source: "Read: src/init.c in NNPACK."

  - id: nnpack-needs-topoext
    severity: warning
    when:
      - *pytorch
      - *nnpack
      - *x86
      - {fact: cpu.vendor, equals: AuthenticAMD}
      - {fact: project.version, below: "2.10"}
    require: {fact: cpu.flags, has: topoext}
    options: [USE_NNPACK]
    brief: will not start without topoext
    message: >-
      NNPACK will not start with any backend: this AMD CPU does not show the topoext flag, so NNPACK
      sees no caches.
    also:
      - when: [{fact: cpu.hypervisor, is: true}]
        text: To fix it, expose topoext to the guest.
    fixes:
      - {option: USE_NNPACK, set: "OFF", cost: Convolutions then use another library.}
    explain: >-
      NNPACK needs the sizes of three cache levels, and gets them from the cpuinfo library. Until November
      2025, that library read them on AMD only if CPUID reported topoext. Virtual machines often clear that
      bit while lscpu still lists the caches. AVX2 has nothing to do with it. PyTorch 2.14 has the fixed
      library. The rule does not fire from 2.10 on, the first release that could have it.
    source: "Read: src/init.c in NNPACK; cpuinfo commit 1d1dbb4."

  - id: pytorch-cmake-4
    severity: error
    when:
      - *pytorch
      - {fact: project.version, below: "2.7"}
      - {fact: build.tool_version, at_least: "4"}
      - {env: CMAKE_POLICY_VERSION_MINIMUM, not_matches: &high-enough '^(3\.([5-9]|\d\d)|[4-9])'}
    require: {option: CMAKE_POLICY_VERSION_MINIMUM, matches: *high-enough}
    options: [CMAKE_POLICY_VERSION_MINIMUM]
    brief: CMake 4 rejects old subprojects
    message: "Configure will fail: CMake {build.tool_version} rejects the old subprojects of PyTorch {project.version}."
    fixes:
      - safe: true
        changes:
          - {option: "CMAKE_POLICY_VERSION_MINIMUM:STRING", set: "3.5"}
          - {env: CMAKE_POLICY_VERSION_MINIMUM, set: "3.5"}
    explain: >-
      CMake 4 refuses any project that declares a minimum version below 3.5, as protobuf and other subprojects
      of PyTorch do. The fix also sets the environment variable, because the cache option does not reach
      sub-builds. Any CMake 3 that meets PyTorch's minimum works too.
    source: >-
      Read: PyTorch's bug tracker. It has not been verified that 2.7 is the first release without the problem.

  - id: torch-nccl-compiler-too-new
    severity: error
    when:
      - *pytorch
      - {setting: cuda, is: true}
      - {option: USE_NCCL, is: true}
      - {option: USE_DISTRIBUTED, is: true}
      - {option: USE_SYSTEM_NCCL, is: false}
      - {env: NVCC_APPEND_FLAGS, not_matches: 'ccbin|compiler-bindir|allow-unsupported'}
      - {env: NVCC_PREPEND_FLAGS, not_matches: allow-unsupported}
      - {fact: compiler.family, equals: gcc}
    require: {fact: compiler.version, at_most: {fact: cuda.max_gcc}}
    options: [USE_NCCL, CMAKE_CXX_COMPILER]
    brief: "its nvcc gets GCC {compiler.version}"
    message: >-
      Will not compile: the bundled NCCL gives nvcc the C++ compiler, GCC {compiler.version}, whatever the host
      compiler for CUDA is. CUDA {cuda.version} accepts GCC up to {cuda.max_gcc}.
    fixes:
      - {setting: compiler, set: {fact: cuda.newest_usable_gxx}, safe: true}
      - {option: USE_NCCL, set: "OFF", cost: Training on several GPUs then needs a slower back end.}
    explain: >-
      PyTorch builds NCCL with NCCL's own makefiles and passes them CMAKE_CXX_COMPILER, which they hand to nvcc.
      An installed NCCL, chosen with USE_SYSTEM_NCCL, avoids that build.
    source: "Proven: PyTorch 2.6.0's NCCL with CUDA 12.1 and GCC 13."

  - id: torch-without-lapack
    severity: warning
    when:
      - *pytorch
      - {fact: configure.is_current, is: true}
      - {generated: &found caffe2/core/macros.h, pattern: '"LAPACK_INFO"', empty: false}
    require: {generated: *found, pattern: '"LAPACK_INFO", "(.*)"', empty: false}
    options: [BLAS]
    brief: no LAPACK was found
    message: >-
      Configure found no LAPACK, so torch.linalg's solvers and decompositions will raise an error on the CPU.
    otherwise: Install OpenBLAS with its headers, and set BLAS to OpenBLAS.
    explain: >-
      PyTorch builds without LAPACK, and says so only in the middle of its configure's output. Functions such as
      torch.linalg.inv, svd and eig then fail when they are called.
    source: "Proven: PyTorch 2.6.0, built without LAPACK."

  - id: torch-install-prefix
    severity: warning
    when:
      - *pytorch
      - {fact: build.is_source_build, is: true}
      - {fact: project.version, below: "2.14"}
      - {option: BUILD_PYTHON, is: true}
      - {option: CMAKE_INSTALL_PREFIX, empty: false}
    require: {option: CMAKE_INSTALL_PREFIX, matches: '/torch/?$'}
    options: [CMAKE_INSTALL_PREFIX]
    brief: setup.py needs its own prefix
    message: >-
      Likely to fail at the very end: setup.py takes the libraries from {build.source}/torch, and this folder installs
      them elsewhere.
    fixes:
      - {option: CMAKE_INSTALL_PREFIX, unset: true, cost: setup.py then configures the folder.}
    explain: >-
      setup.py passes the prefix, the Python and the version at the first configure only. If plain cmake made
      the cache, as `cmake --fresh` does, the libraries go to /usr/local and the Python package cannot link. For
      a build of libtorch alone, turn BUILD_PYTHON off or use another folder than build/.
    source: "Read: setup.py and tools/setup_helpers/cmake.py in PyTorch 2.6."

  - id: torch-arch-list-from-environment
    severity: warning
    when:
      - *pytorch
      - &cuda {setting: cuda, is: true}
      - {fact: project.version, below: "2.1"}
      - &list-in-cache {option: TORCH_CUDA_ARCH_LIST, empty: false}
      - &list-exported {env: TORCH_CUDA_ARCH_LIST, empty: false}
    require: &lists-agree {option: TORCH_CUDA_ARCH_LIST, equals: {env: TORCH_CUDA_ARCH_LIST}}
    brief: the environment overrides it
    message: >-
      TORCH_CUDA_ARCH_LIST in the environment overrides the one in the cache, so the build is for
      {cuda.archs}.
    fixes: [&export-the-option {env: TORCH_CUDA_ARCH_LIST, set: {option: TORCH_CUDA_ARCH_LIST}}]
    explain: Up to PyTorch 2.0, the environment variable overrides the cache entry at every configure.
    source: "Read: cmake/public/utils.cmake in PyTorch 1.13.1."

  - id: torch-arch-list-from-cache
    severity: warning
    when: [*pytorch, *cuda, {fact: project.version, at_least: "2.1"}, *list-in-cache, *list-exported]
    require: *lists-agree
    brief: the environment is ignored
    message: >-
      TORCH_CUDA_ARCH_LIST in the cache overrides the one in the environment, so the build is for
      {cuda.archs}.
    fixes: [{option: TORCH_CUDA_ARCH_LIST, set: {env: TORCH_CUDA_ARCH_LIST}}, *export-the-option]
    explain: From PyTorch 2.1 on, the cache entry overrides the environment variable.
    source: "Read: cmake/public/utils.cmake in later releases."

  - id: torch-version-from-environment
    severity: warning
    when: [*pytorch, {env: PYTORCH_BUILD_VERSION, empty: false}, {fact: build.is_configured, is: true}]
    require: {option: TORCH_BUILD_VERSION, equals: {env: PYTORCH_BUILD_VERSION}}
    options: [TORCH_BUILD_VERSION, PYTORCH_BUILD_VERSION]
    brief: the environment overrides it
    message: "PYTORCH_BUILD_VERSION in the environment replaces TORCH_BUILD_VERSION at the next configure."
    fixes: [{option: TORCH_BUILD_VERSION, set: {env: PYTORCH_BUILD_VERSION}}]
    explain: >-
      The environment variable overrides the cache entry, and the wheel takes its version only from the
      variable.
    source: "Read: CMakeLists.txt in PyTorch 1.13.1."

  - id: torch-version-needs-number
    severity: error
    when: [*pytorch, {env: PYTORCH_BUILD_VERSION, empty: false}]
    require: {env: PYTORCH_BUILD_NUMBER, empty: false}
    options: [PYTORCH_BUILD_VERSION, PYTORCH_BUILD_NUMBER]
    brief: needs PYTORCH_BUILD_NUMBER
    message: >-
      setup.py will stop with an unexplained AssertionError: PYTORCH_BUILD_VERSION needs PYTORCH_BUILD_NUMBER.
    fixes: [{env: PYTORCH_BUILD_NUMBER, set: "1", safe: true}]
    explain: >-
      If PYTORCH_BUILD_VERSION is set, PYTORCH_BUILD_NUMBER must be set too. A number above 1 adds .postN to
      the version.
    source: "Read: tools/generate_torch_version.py in PyTorch 1.13.1."

  - id: torch-wheel-version
    severity: warning
    when: [*pytorch, {fact: build.makes_wheel, is: true}]
    require: {env: PYTORCH_BUILD_VERSION, empty: false}
    options: [PYTORCH_BUILD_VERSION]
    brief: pip would replace this wheel
    message: >-
      The wheel gets a version like {project.release}a0+git..., which no torchvision accepts, so installing
      torchvision makes pip replace your build with a download.
    fixes:
      - cost: Check that this is the release you have checked out.
        changes:
          - {env: PYTORCH_BUILD_VERSION, set: {fact: project.release}}
          - {env: PYTORCH_BUILD_NUMBER, set: "1"}
          - {option: TORCH_BUILD_VERSION, set: {fact: project.release}, if_present: true}
    otherwise: Export PYTORCH_BUILD_VERSION and PYTORCH_BUILD_NUMBER=1.
    explain: >-
      torchvision and torchaudio require one exact release of torch, and a version with a0 sorts before that
      release. Without PYTORCH_BUILD_VERSION, the version is the one in version.txt, followed by the commit.
      That file can lag behind the tag.
    source: "Read: tools/generate_torch_version.py in PyTorch 2.6."

  - id: flash-attention-unused
    severity: note
    when: [*pytorch, *cuda, &flash {option: USE_FLASH_ATTENTION, is: true}, {fact: cuda.archs, lacks: "5.2"}]
    require: {fact: cuda.archs.highest, at_least: "7.5"}
    brief: needs a newer GPU
    message: >-
      Flash attention is compiled but cannot be used: it needs a GPU newer than compute capability
      {cuda.archs.highest}. It also takes the most memory to compile.
    fixes: [&no-flash {option: USE_FLASH_ATTENTION, set: "OFF", safe: true}]
    explain: >-
      USE_FLASH_ATTENTION ignores the architecture list, and its kernels need compute capability 8.0 (7.5 in
      older releases).
    source: "Read: CMakeLists.txt and sdp_utils.cpp in PyTorch."

  - id: flash-attention-on-maxwell
    severity: warning
    when: [*pytorch, *cuda, *flash]
    require: {fact: cuda.archs, lacks: "5.2"}
    brief: may not compile for 5.2
    message: "Likely to fail: flash attention does not compile for compute capability 5.2."
    fixes: [{option: USE_FLASH_ATTENTION, set: "OFF", cost: Newer GPUs lose it too.}]
    explain: A comment in PyTorch's build says that flash attention fails to compile for 5.2.
    source: "Read: CMakeLists.txt in PyTorch."

  - id: x86-library-on-power
    severity: note
    each: [USE_FBGEMM, USE_NNPACK, USE_QNNPACK, USE_PYTORCH_QNNPACK, USE_XNNPACK]
    when: [*pytorch, {fact: cpu.arch, equals: ppc64le}]
    require: {option: "{subject}", is: false}
    brief: not available on POWER
    message: "{subject} has no effect on POWER: configure switches it off again."
    fixes: [{option: "{subject}", set: "OFF", safe: true}]
    explain: These libraries have no code for POWER, and PyTorch leaves them out with a warning that is easy to miss.
    source: "Read: cmake/Dependencies.cmake in PyTorch 1.13.1."

  - id: mkl-needs-x86
    severity: note
    when: [*pytorch, {option: BLAS, equals: MKL}]
    require: *x86
    brief: MKL is for x86 only
    message: "There is no MKL for {cpu.arch}, so PyTorch takes whatever BLAS it finds, or slow built-in code."
    fixes: [{option: BLAS, set: OpenBLAS, cost: OpenBLAS must be installed.}]
    explain: The BLAS option is only a preference, and the cache still says MKL whichever library is linked.
    source: "Read: cmake/Dependencies.cmake in PyTorch 1.13.1."

  - id: kleidiai-needs-gcc-11
    severity: warning
    when: [*pytorch, {option: USE_KLEIDIAI, is: true}, {fact: cpu.arch, equals: aarch64}, {fact: compiler.family, equals: gcc}]
    require: {fact: compiler.version, at_least: "11"}
    brief: needs GCC 11
    message: "KleidiAI, Arm's fast matrix kernels, needs GCC 11 or newer, not {compiler.version}."
    fixes: [{option: USE_KLEIDIAI, set: "OFF", cost: Quantised models are slower.}]
    otherwise: Use a newer GCC.
    explain: PyTorch builds KleidiAI only with GCC 11 or newer.
    source: "Read: PyTorch's CMake files of 2025."
