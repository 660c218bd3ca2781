# hipcc, ROCm and its libraries, and AMD's GPUs.
ptconf: 1
only_errors: true
signatures:
  - rules: [command-wrong]
    match: 'sh: (?:\d+: |line \d+: )?(gfx\w+): (?:command )?not found'
    message: A list of GPU targets reached the shell with its semicolons, so {subject} was run as a command.
    otherwise: Build for one target, or give each its own --offload-arch. The project has to split the list.
  # Finding ROCm
  - rules: [rocm-incomplete]
    match: 'The ROCm root directory: (\S+) does not contain the HIP runtime CMake package'
    options: [CMAKE_HIP_COMPILER_ROCM_ROOT, CMAKE_HIP_COMPILER]
    message: >-
      CMake took {subject} for the ROCm root, and HIP's development files (hip-lang) are not there. It is the wrong folder, or
      only a run-time.
    otherwise: >-
      Install hip-dev (rocm[devel] with pip), and set HIPCXX to that ROCm's clang++ or CMAKE_HIP_COMPILER_ROCM_ROOT to its
      root.
  - rules: [rocm-incomplete]
    match:
      - 'Failed to find (?:ROCm|HIP) root directory'
      - 'does not contain the HIP runtime CMake package|No CMAKE_HIP_COMPILER could be found'
      - 'compiler (?:set|specified) in (?:the )?environment variable HIPCXX|ROC[Mm]_HOME environment variable is not set'
      - '\bhip(?:cc|config): (?:[Cc]ommand not found|not found|No such file)'
      - 'No such file or directory: \q[^\s''"]*\bhip(?:cc|config)\q'
      - 'Can\qt exec "[^"\n]*(?:clang|hipcc|rocm_agent_enumerator)[^"\n]*"|Cannot find ROCM_HOME'
    message: The build did not find ROCm's HIP compiler.
    otherwise: >-
      Install ROCm's development packages (rocm-hip-sdk), put /opt/rocm/bin on PATH, and set ROCM_PATH. For CMake, set
      HIPCXX="$(hipconfig -l)/clang".
  - rules: [wrong-compiler]
    match: 'is set to the hipcc wrapper'
    options: [CMAKE_HIP_COMPILER]
    message: CMake's HIP language needs ROCm's Clang itself, and was given hipcc.
    otherwise: Set CMAKE_HIP_COMPILER or HIPCXX to "$(hipconfig -l)/clang++", or leave both unset.
  - rules: [flag-rejected]
    match:
      - 'Unknown command line argument \q(-{1,2}amdgpu-[\w-]+)'
      - 'unknown argument:? \q(-parallel-jobs)'
    certainty: likely
    message: "This Clang does not know {subject}, which only some releases of ROCm's own Clang have."
    otherwise: Use the amdclang++ or hipcc of the ROCm release that the project names, or remove the flag.
  - rules: [wrong-compiler]
    match:
      - >-
        (?:\((?:message|MESSAGE)\)|#\h*error):? [^\n]{0,100}\b(?:must be|requires?|[Uu]se) (?:the )?\q?(?:hipcc|amdclang\+\+|hcc)\b
    general: true
    certainty: likely
    message: The project has to be compiled with ROCm's compiler, and the build uses another.
    otherwise: "Set {build.compiler} to ROCm's hipcc or amdclang++. {build.start_over}."
  - rules: [rocm-incomplete]
    match:
      - 'cannot find (?:ROCm|HIP) device library'
      - 'no such file or directory: \q(?:\S*/)?(?:hip|ocml|ockl|oclc_\w+)(?:\.amdgcn)?\.bc\q'
    not_near: '(?:unsupported option|unknown argument:) \q--(?:rocm|hip)'
    message: >-
      Clang did not find ROCm's device libraries (the .bc files in amdgcn/bitcode), or they are too old for this gfx target.
    otherwise: >-
      Install rocm-device-libs, and set HIP_DEVICE_LIB_PATH to the folder that holds ocml.bc. Use the Clang of the same ROCm.
  - rules: [rocm-incomplete]
    match: 'cannot find HIP runtime'
    message: Clang did not find HIP's headers. They are not installed, or this is not the Clang that came with ROCm.
    otherwise: Install hip-dev (libamdhip64-dev on Debian), and set ROCM_PATH or pass --rocm-path.
  - rules: [rocm-incomplete]
    match:
      - 'provided by "(?<package>hip|HIP|hip-lang|hip(?:blas|blaslt|blas-common|sparse|fft|rand|solver|cub|rtc)|miopen|rccl)"'
      - 'provided by "(?<package>roc(?:blas|prim|thrust|rand|solver|sparse|fft|m_smi|m-core)|ROCclr|ROCM|ROCmCMakeBuildTools)"'
      - 'provided by "(?<package>AMDDeviceLibs|amd_comgr|hsa-runtime64|hsakmt)"'
    certainty: likely
    options: [CMAKE_PREFIX_PATH]
    message: >-
      CMake did not find ROCm's package {subject}. Most likely /opt/rocm is not searched, or its -dev package is not
      installed.
    otherwise: >-
      Add the ROCm root to CMAKE_PREFIX_PATH and set ROCM_PATH to it. AMD's rocm-hip-sdk installs the libraries with their
      headers.
  - rules: [rocm-incomplete]
    match: 'could not find (?:load|requested) file: (ROCM\w+)'
    certainty: likely
    options: [CMAKE_PREFIX_PATH]
    message: >-
      {subject} is a module of rocm-cmake. Most likely CMake found a copy of another release that lacks it, such as an old one in
      /usr or /usr/local. Otherwise rocm-cmake is not installed, or CMake was not told where ROCm is.
    otherwise: >-
      See ROCM_DIR or ROCmCMakeBuildTools_DIR in the cache. Install the rocm-cmake that the project names, put its prefix first in
      CMAKE_PREFIX_PATH, and configure an empty folder.
  - rules: [rocm-incomplete]
    match:
      - 'Unknown CMake command "((?i:hip_add_\w+|hip_prepare_target_commands|rocm_\w+))"'
      - '\b(hip::(?:host|device|amdhip64)|roc::\w+)\q? but the target was not found'
    certainty: likely
    options: [CMAKE_PREFIX_PATH]
    message: >-
      {subject} comes from ROCm's CMake files, which were not loaded. Most likely CMake was not told where ROCm is, or
      rocm-cmake or a -dev package is missing.
    otherwise: >-
      Set ROCM_PATH, add it to CMAKE_PREFIX_PATH, and add its lib/cmake/hip to CMAKE_MODULE_PATH. Install rocm-cmake and
      hip-dev.
  - rules: [rocm-incomplete]
    match:
      - '(?:failed to open|cannot be read|No such file)[^\n]*\s*\S*/\.info/version(?:-dev)?\b'
      - '/\.info/version(?:-dev)?\q? (?:cannot be read|does not exist)|\brocm[_-]version\.h(?:: No such file|\q file not)'
    message: >-
      The build did not find the file that holds ROCm's version. rocm-core is not installed, ROCM_PATH is wrong, or this ROCm is
      laid out differently from AMD's.
    otherwise: Install rocm-core and rocm-dev, and set ROCM_PATH to their root.
  - rules: [rocm-incomplete]
    match:
      - '\b(?<header>hip/hip_(?:runtime\w*|fp16|version|common)\.h|rocwmma/[\w-]+\.hpp)(?:: No such file|\q file not found)'
    message: >-
      The compiler did not find {subject}, a header of ROCm. Its -dev package is missing, or ROCm's include folder is not
      searched, as when ROCM_PATH is unset or wrong.
    otherwise: >-
      Set ROCM_PATH and HIP_PATH to ROCm's root (usually /opt/rocm), or add its include folder to the flags with -isystem.
  - rules: [rocm-incomplete]
    match: '\q(thrust/[\w/]+\.h|hipcub/[\w/]+\.hpp|rocprim/[\w/]+\.hpp)\q file not found'
    near: '(?i)\bhip|rocm|gfx\d'
    message: "The HIP compiler did not find {subject}. On ROCm, such headers come from rocThrust, hipCUB and rocPRIM."
    otherwise: Install rocthrust-dev, hipcub-dev and rocprim-dev, and keep CUDA's Thrust off the include path.
  - rules: [rocm-incomplete]
    match:
      - >-
        error: \q?(?<header>(?:hip(?:blas|blaslt|sparse|solver|fft|rand)|roc(?:blas|sparse|solver|fft|rand))/\w+\.h)(?:: No such|\q
        file not)
      - >-
        error: \q?(?<header>(?:miopen|rccl|hsa|rocm_smi|roctracer|amd_comgr)/\w+\.h|half/half\.hpp)(?:: No such file|\q file not
        found)
    certainty: likely
    message: >-
      The compiler did not find {subject}. ROCm packages each library separately, and this one's -dev package is missing, or
      ROCm's include folder is not searched, or this ROCm is older than 5.2 and has another layout.
    otherwise: Install that library's -dev package (rocm-hip-sdk and rocm-ml-sdk bring most), and set ROCM_PATH to ROCm's root.
  - rules: [source-at-fault]
    match:
      - 'ggml-cuda/vendors/cuda\.h:\d+:\d+: fatal error: \qcuda\w*\.h\q file not found'
    near: 'compiling for gfx|HIP object'
    certainty: likely
    message: >-
      A HIP build reached ggml's header for CUDA. Most likely a file in this revision includes vendors/cuda.h directly, by
      mistake; otherwise GGML_CUDA is on too.
    otherwise: "Build a newer revision, or remove that #include. Check that only GGML_HIP is on."
  - rules: [platform-unsupported]
    match:
      - 'error: invalid (?:out|in)put constraint \q([=+]?[lfhd])\q in asm'
    near: 'compiling for gfx|\.hip:\d|hipcc'
    certainty: likely
    message: >-
      The source has inline PTX (constraint {subject}), which only NVIDIA's compiler takes. This part has not been ported to
      ROCm.
    otherwise: "Switch off that kernel or component, or build a release or fork of the project that supports ROCm."
  - rules: [platform-unsupported]
    match:
      - '(?:undeclared identifier|unknown type name) \q((?:cuda|cublas|cusparse)[A-Z]\w+|CU(?:BLAS|DA)_[A-Z]\w+|(?:__)?nv_\w+)\q'
      - 'undeclared identifier \q(__nanosleep|__dp[24]a|__cvta_\w+|__v(?:sub|add|cmp)\w+[24])\q'
    near: 'compiling for gfx|\.hip:\d|hipcc'
    certainty: likely
    message: >-
      The HIP compiler met CUDA's {subject}. Neither hipify nor the project's own mapping translates it, most likely because
      this revision is not ported to ROCm or is newer than the hipify in use.
    otherwise: >-
      Build a release of the project that supports ROCm, with the ROCm and PyTorch that it names. Or add a #define for HIP's
      equivalent.
  - rules: [cuda-flag-missing]
    match:
      - >-
        error: (?:use of overloaded operator \S+ is ambiguous|invalid operands to binary expression)[^\n]*\q(?:const
        )?(?:__half2?|half2?)\q
    near: 'compiling for gfx|\.hip:\d|hipcc'
    certainty: likely
    message: >-
      The source and HIP's headers most likely disagree on the operators and conversions of half. PyTorch switches HIP's off
      with -D__HIP_NO_HALF_OPERATORS__ and -D__HIP_NO_HALF_CONVERSIONS__.
    otherwise: >-
      If an operator is missing, pass these two names with -U. If one is ambiguous, pass them with -D, or use the ROCm release
      that the project names.
  - rules: [rocm-incomplete]
    match:
      - 'Executable "(clang-offload-\w+|lld|ld\.lld|llvm-link)" doesn\qt exist'
    near: 'amdgcn|offload|gfx\d|hip'
    message: "Clang needs {subject} to build GPU code, and it is not installed beside it."
    otherwise: "Use ROCm's own Clang (rocm-llvm), or install lld and clang-tools in the version of this Clang."
  - rules: [headers-mismatch]
    match:
      - 'no matching function for call to \q(hipblas\w+Ex)\q'
    certainty: likely
    message: >-
      This hipBLAS declares {subject} with other types than the source passes. ROCm 7 replaced hipblasDatatype_t with
      hipDataType and hipblasComputeType_t.
    otherwise: "Build a release of the project that fits this ROCm, or install the ROCm that it names."
  - rules: [wrong-compiler]
    match: '\q(cuda(?:_runtime(?:_api)?|_fp16|_bf16)?\.h|cublas_v2\.h)\q file not found'
    near: 'when compiling for gfx'
    certainty: likely
    message: >-
      The HIP compiler was given code that still includes CUDA's {subject}. Most likely the file was not converted with hipify,
      this revision includes it without a guard, or the build is also set up for CUDA.
    otherwise: >-
      Switch CUDA off, and run the project's conversion (tools/amd_build/build_amd.py in PyTorch). If it has none, try a
      newer revision; the project may also not support ROCm.
  - rules: [headers-mismatch]
    match:
      - 'error: no (?:template|member|type) named \q\w+\q in namespace \q__hip_internal\q'
      - 'error: unknown type name \q__hip_bfloat162?_raw\q'
      - 'error: redefinition of \q__assertfail\q'
    certainty: likely
    message: >-
      HIP's headers do not fit the compiler or the other ROCm libraries. Most likely two HIP installations are mixed, such as the
      distribution's older one in /usr/include/hip and AMD's in /opt/rocm.
    otherwise: Remove the distribution's HIP packages (libamdhip64-dev, hipcc), or put /opt/rocm/include first and set ROCM_PATH.
  - rules: [package-version]
    match:
      - '\b(hip/(?:amd|hcc)_detail/\w+)[\w.\s]{0,20}\q file not found'
      - '\b(hip/(?:amd|hcc)_detail/\w+)\.h: No such file'
    certainty: likely
    message: >-
      This ROCm does not ship the internal header {subject}. Most likely it is too old: 5.6 includes amd_hip_bf16.h without
      having it. Or the source names hcc_detail, which is now amd_detail.
    otherwise: >-
      Install a newer ROCm (5.7 or later for bfloat16), and keep only one installed. For hcc_detail, build a newer release of
      the project.
  - rules: [compiler-broken]
    match:
      - 'Could not find standard C\+\+ header \qcmath\q'
      - '(?:__clang_hip_runtime_wrapper\.h|cuda_wrappers/\w+):\d+:\d+: fatal error: \q\w+\q file not found'
    certainty: likely
    message: >-
      ROCm's Clang uses the C++ headers of the newest GCC that it finds, and most likely that GCC is installed without them.
    otherwise: >-
      Install libstdc++-N-dev for the highest N in /usr/lib/gcc/*/ (12 on Ubuntu 22.04), or pass --gcc-install-dir. If it is
      installed, the include order is wrong: cuda_wrappers must come before the C++ headers, so check the -isystem flags.
  - rules: [compiler-broken]
    match:
      - 'The HIP compiler "[^"\n]+" is not able to compile a simple'
    general: true
    certainty: likely
    message: >-
      ROCm's Clang cannot build an empty HIP program. Most likely the newest installed GCC lacks its C++ headers and library;
      otherwise the device libraries are missing or the gfx target is unknown.
    otherwise: >-
      Install libstdc++-N-dev for the highest N in /usr/lib/gcc/*/ (12 on Ubuntu 22.04) and rocm-device-libs.
      {build.start_over}.
  - rules: [rocm-incomplete]
    match:
      - 'was built using hcc [^\n]*but you are using|Please rebuild HIP including cmake or update HCC_HOME'
    only_errors: false
    message: "hipcc found no hcc, or another one than HIP was built with. Two ROCm releases are mixed, or HCC_HOME is wrong."
    otherwise: >-
      Point HCC_HOME and ROCM_PATH to the ROCm that this hipcc belongs to, or remove all ROCm packages and install one release.
  - rules: [compiler-too-new]
    match:
      - '(?:reference to __host__ function|no matching function for call to) \q__glibcxx_assert_fail\q'
      - 'include/c\+\+/[\d.]+/(?:format|bits/shared_ptr_base\.h):\d+:\d+: error: (?:use of undeclared identifier \qnoinline)'
      - 'include/c\+\+/[\d.]+/(?:format|bits/shared_ptr_base\.h):\d+:\d+: error: (?:an attribute list)'
    certainty: likely
    message: The C++ headers of the newest installed GCC are most likely too new for this HIP compiler.
    otherwise: >-
      Use a newer ROCm, or select an older GCC's headers by adding --gcc-install-dir=/usr/lib/gcc/x86_64-linux-gnu/N to the
      HIP flags.
  - rules: [rocm-incomplete]
    match:
      - 'Invalid (?:attribute group entry|record|value) \(Producer: \qLLVM[^\n]*Reader: \qLLVM'
      - 'Unknown attribute kind \(\d+\) \(Producer'
      - '\bundefined (?:hidden |protected )?symbol: __(?:ocml|ockl|oclc)_\w+'
    near: 'amdgcn|\.bc\b|__(?:ocml|ockl|oclc)_'
    certainty: likely
    message: >-
      The device libraries most likely belong to another LLVM than the compiler: two ROCm installations, or ROCm and the
      system's Clang, are mixed.
    otherwise: Use the clang++ and the device libraries of one ROCm, and check ROCM_PATH, HIP_CLANG_PATH and HIP_DEVICE_LIB_PATH.

  # The compiler and its targets
  - rules: [wrong-compiler]
    match: 'Must define exactly one of __HIP_PLATFORM_\w+'
    message: >-
      HIP's headers were compiled without a platform macro. hipcc and CMake's hip::host define it, and ROCm 6 no longer
      accepts the old __HIP_PLATFORM_HCC__.
    otherwise: "Add -D__HIP_PLATFORM_AMD__ to {build.flags}, or compile the file with hipcc."
  - rules: [wrong-compiler]
    match:
      - 'nvidia_detail/nvidia_hip_\w+\.h:\d+:\d+: fatal error|The HIP backend supports only AMD targets|unknown HIP_PLATFORM'
      - 'CMAKE_HIP_PLATFORM has unsupported value'
    certainty: likely
    message: >-
      HIP is not set up for AMD's GPUs. Most likely it found a CUDA toolkit and chose NVIDIA, or HIP_PLATFORM has an old
      value.
    otherwise: "Set HIP_PLATFORM=amd. {build.start_over}."
  - rules: [flag-rejected]
    match:
      - 'option \q(cf-protection)=\w+\q cannot be specified on this target'
      - 'undefined (?:hidden )?symbol: __(stack_chk)_(?:fail|guard)'
    near: 'gfx\d|amdgcn|hipcc|rocm'
    message: >-
      A hardening flag for the CPU ({subject}) reached the GPU compiler, which cannot honour it. Distributions put such flags
      into CXXFLAGS.
    otherwise: >-
      Add -fcf-protection=none -fno-stack-protector to {build.cxx_flags} and the HIP flags, or put -Xarch_host before the
      hardening flags.
  - rules: [cuda-flag-missing]
    match: 'lld: error: undefined (?:hidden|protected) symbol: (?!__(?:ocml|ockl|oclc|stack_chk)_)([^\n]+)'
    near: 'amdgcn-link'
    certainty: likely
    message: >-
      GPU code calls {subject}, which is not defined for the device in the same file. Most likely relocatable device code is
      off.
    otherwise: >-
      Compile and link with -fgpu-rdc. If it is a function of the host's libraries, build with optimisation and without
      sanitizers or coverage.
  - rules: [rocm-target]
    match:
      - 'invalid target ID \q([^''\n]*)\q'
      - 'unsupported (?:HIP|CUDA) gpu architecture: (gfx\S*)'
      - 'Invalid (?:GPU|HIP) architecture:? \q?(gfx\w+)'
    options: &targets [GPU_TARGETS, AMDGPU_TARGETS, CMAKE_HIP_ARCHITECTURES]
    message: >-
      This HIP compiler does not know the target '{subject}'. It is older than that GPU, or the name or the list is misspelt.
    otherwise: Use a newer ROCm, or write the list like gfx1030;gfx1100. 'rocminfo | grep gfx' shows your GPU's target.
  - rules: [rocm-target]
    match:
      - 'Failed to (?:find|detect) a default HIP architecture|HIP_ARCHITECTURES is empty for target'
      - 'No valid AMD GPU target was either specified or found|cannot determine (?:AMDGPU|amdgcn) architecture'
      - 'No GPU arch specified for ROCm build|None of the detected ROCm architectures'
    options: *targets
    message: "The build has no gfx target to compile for: none was given, and it detected no AMD GPU that it supports."
    otherwise: >-
      Name the target, such as gfx1100, in GPU_TARGETS and CMAKE_HIP_ARCHITECTURES (PYTORCH_ROCM_ARCH for PyTorch and vLLM).
  - rules: [rocm-target]
    match: 'TensileCreateLibrary\n(?:[^\n]*\n){1,3}?\W*IndexError: list index'
    certainty: likely
    options: *targets
    message: Tensile has no kernels to build. Most likely this rocBLAS has none for the gfx targets that were listed.
    otherwise: List a target that this release supports, use a newer rocBLAS, or set BUILD_WITH_TENSILE=OFF.
  - rules: [wrong-compiler]
    match:
      - 'error: (?:instruction not supported on this GPU|target must match options|unexpected token at start)'
      - 'error: \.amdgcn_target directive'
    near: 'Cijk_|TENSILE/'
    certainty: likely
    message: >-
      The assembler rejects Tensile's generated kernels. Most likely it is the system's Clang, or of another ROCm release than
      this source.
    otherwise: Put the llvm/bin folder of the matching ROCm first on PATH, and set ROCM_PATH to that ROCm.
  - rules: [rocm-target]
    match:
      - 'One of GPU archs of \[?([^\]\n]+)\]? is invalid or not supported'
      - 'Attempting to use (hipBLASLt) on an? unsupported architecture(?!! Overriding)'
      - '(?:Error|\(message\)): [^\n]{0,40}[Uu]nsupported (?:AMD )?(?:ROCm|GPU|HIP) (?:arch\w*|target):? \q?(gfx\w+)'
    message: "The project or library does not support this AMD GPU ({subject})."
    otherwise: >-
      List only targets that it supports, or use a newer release or another back end. TORCH_BLAS_PREFER_HIPBLASLT=0 makes
      PyTorch avoid hipBLASLt.
  - rules: [rocm-target]
    match:
      - '\q(__builtin_amdgcn_\w+)\q needs target feature'
      - 'error: (instruction not supported on this GPU)'
      - '(Cannot select): intrinsic %llvm\.amdgcn'
      - 'error: (Illegal instruction detected):'
      - '(local memory) \(\d+\) exceeds limit'
      - 'rocwmma[^\n]*(Unsupported (?:architecture|wave size))'
      - 'HIP is not supported on (\w+ with wavefront size 64)'
      - 'undeclared identifier \q(CK_BUFFER_RESOURCE_3RD_DWORD)'
      - 'error: (invalid instruction|invalid operand for instruction)(?=[\s\S]{0,1500}(?:compiling for |-mcpu=)gfx)'
      - '(stack frame size) \(\d+\) exceeds limit \(1\d{5}\)'
      - 'error in backend: (Cannot select)(?=[\s\S]{0,3000}(?:compiling for |-target-cpu )gfx)'
    certainty: likely
    options: *targets
    message: >-
      The code needs a feature that one of the listed gfx targets lacks ({subject}). Most likely the project does not support
      that GPU.
    otherwise: >-
      List only your own GPU's target. If that is the one, switch off the part that fails, such as flash attention or rocWMMA.

  # The source needs another release of ROCm
  - rules: [package-version]
    match: 'At least ROCM/HIP V([\d.]*\d) is required'
    message: "The project needs ROCm {subject} or newer. A distribution's packages are often older than AMD's."
    otherwise: Install a newer ROCm and point ROCM_PATH to it, or build an older release of the project.
  - rules: [options-conflict]
    match: 'Static linking not supported for HIP/ROCm'
    options: [GGML_STATIC]
    fixes: [{option: GGML_STATIC, set: "OFF"}]
    message: ggml cannot link ROCm's libraries statically.
    otherwise: Set GGML_STATIC=OFF.
  - rules: [headers-mismatch]
    match:
      - '(?:identifier|type name|error:) \q(hipblasDatatype_t|HIPBLAS_R_\d+[FBI]|__AMDGCN_WAVEFRONT_SIZE(?:__)?)\q(?! is dep)'
      - '(?:identifier|type name|error:) \q(hipblas\w+Ex_v2)\q(?! is dep)'
      - 'no member named \q(gcnArch|memoryType)\q in \qhip'
      - 'hip\w+\q has no member named \q(gcnArch|memoryType)\q'
      - '(?:non-constexpr|non-const) (?:variable|function) \q(warpSize|operator int)\q[^\n]*\n[^\n]*warpSize'
    certainty: likely
    message: "The source uses {subject} as an older ROCm had it. ROCm 6 and 7 each removed or changed such names."
    otherwise: Build a newer release of the project, or use the ROCm release that it names.
  - rules: [headers-mismatch]
    match: '(?:static.assert|error)[^\n]*The mask must be a 64-bit integer'
    message: The source passes a 32-bit mask to a warp function such as __shfl_sync, and this ROCm wants 64 bits.
    otherwise: Build a newer release of the project, or write the mask as 0xffffffffffffffffULL.
  - rules: [headers-mismatch]
    match:
      - 'error: reference to __(?:host|device)__ (?:function|variable) \q([^\n]{1,60}?)\q in __'
      - 'error: (?:no matching function for call to|call to) \q(__shfl\w*|atomic[A-Z]\w+|__h[a-z]+2?|__ldg)\q'
    near: 'compiling for gfx|\.hip:\d|hipcc'
    certainty: likely
    message: >-
      HIP has no {subject} for this side of the code or for these types. Most likely the source was written for CUDA or for
      another ROCm release.
    otherwise: Use the ROCm release that the project names, or a release of the project that supports yours.
  - rules: [headers-mismatch]
    match:
      - '(?<![\w/])((?:hipblas|rocblas|hipsparse|rocsparse|hipfft|hiprand|rocrand|rccl)\.h)(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      The compiler did not find {subject}. Either that ROCm library is not installed with its headers, or the source includes it
      by its old path: ROCm 6 keeps each library's headers in a folder of its own.
    otherwise: >-
      Install its -dev package (such as rocblas-dev). If it is there, build a newer release of the project, or add its folder
      (such as /opt/rocm/include/hipblas) to the include path.
  - rules: [headers-mismatch]
    match:
      - 'undeclared identifier \q(__(?:shfl\w*|ballot|any|all|reduce_\w+)_sync|__syncwarp|__activemask)\q'
    near: '(?i)\bhip|rocm|gfx\d'
    certainty: likely
    message: "The source uses CUDA's {subject}, which HIP has only since ROCm 6.2, and by default only since 7.0."
    otherwise: >-
      Use a newer ROCm, adding -DHIP_ENABLE_WARP_SYNC_BUILTINS to the HIP flags on 6.2 to 6.4, or a release of the project that
      supports yours.
  - rules: [headers-mismatch]
    match:
      - '\b(hip/hip_(?:bf16|fp8|fp4|cooperative_groups)\.h)(?:: No such file|\q file not found)'
      - '(?:identifier|type name|error:) \q(__hip_(?:fp8\w+|bfloat162?)|hipblasComputeType_t|HIPBLAS_COMPUTE_\w+)\q(?! is dep)'
      - '(?:identifier|type name|error:) \q(HIPBLASLT_\w+|HIP_R_\w+)\q(?! is dep)'
      - '(?:identifier|type name|error:) \q(__builtin_amdgcn_\w+)\q(?! is dep)'
    certainty: likely
    message: "The source uses {subject}, which most likely came with a later ROCm than the one that the build found."
    otherwise: Install a newer ROCm. If one is installed, remove the distribution's old HIP headers from /usr/include.
  - rules: [headers-mismatch]
    match:
      - '(?:undeclared identifier|unknown type name) \q((?:hip(?:blas|blasLt|sparse|solver|fft|rtc)?|miopen)[A-Z]\w+)\q'
      - '(?:undeclared identifier|unknown type name) \q((?:roc(?:blas|sparse|solver|fft)|hsa|HSA|HIP[A-Z]*|rsmi|amdsmi)_\w+)\q'
      - 'error: \q((?:hip|miopen)[A-Z]\w+|roc(?:blas|sparse|solver)_\w+)\q (?:was not declared|does not name a type)'
      - 'no member named \q(\w+)\q in \qhip[A-Z]\w+'
      - 'no (?:member|type|template) named \q(\w+)\q in namespace \q(?:rocprim|hipcub|rocwmma)'
    certainty: likely
    general: true
    message: >-
      The ROCm headers that the compiler found have no {subject}. The source was most likely written for another ROCm release,
      or old headers in /usr/include come first.
    otherwise: Compare 'hipconfig --version' with the release that the project names, and keep only one ROCm installed.
  - rules: [rocm-incomplete]
    match: '/(__clang_hip_\w+\.h):\d+:\d+: error: '
    certainty: likely
    message: >-
      The compiler failed inside Clang's own {subject}. Most likely the Clang and the HIP headers of two ROCm installations are
      mixed, or the C++ library is too new for this ROCm.
    otherwise: >-
      Remove or hide the other installation (/opt/rocm, or a distribution's HIP in /usr/include), and check ROCM_PATH and
      HIP_PATH. Otherwise use a newer ROCm.
  - rules: [headers-mismatch]
    match: 'include/hip/(?:(?:amd|hcc)_detail/)?(\w+\.h):\d+:\d+: error: '
    certainty: possible
    general: true
    message: >-
      The compiler failed inside HIP's own {subject}. The headers and the Clang may be of different ROCm releases, the source
      may define what this ROCm has too, or a host compiler read device code.
    otherwise: >-
      Use the clang++ and the headers of one ROCm, in the release that the project names, and remove a distribution's HIP from
      /usr/include.
  - rules: [headers-mismatch]
    match: '/rocm[\w./-]*/include/((?:roc|hip|miopen|ck|thrust)\w*)/[\w/]+\.h(?:pp)?:\d+:\d+: error: (?!#error)'
    general: true
    certainty: possible
    message: >-
      The compiler failed inside the headers of ROCm's {subject}. That release of them has a bug with this compiler, the
      compiler is not this ROCm's own Clang, or the source was written for another ROCm.
    otherwise: Use the hipcc or amdclang++ of the same ROCm, in the release that the project names, or a newer ROCm.
  - rules: [source-incomplete]
    match:
      - '(?:c10|ATen)/hip/[\w/]+\.h(?:\.in)?(?:: No such file|\q file not found| does not exist)'
      - 'add_subdirectory given source "(?:hip|src/THH|THH)" which is not'
    certainty: likely
    message: PyTorch's HIP files are generated from its CUDA files, and that step has most likely not been run.
    otherwise: >-
      Run 'python tools/amd_build/build_amd.py' in PyTorch's source folder. For an extension, install a ROCm build of PyTorch.

  # Run time
  - rules: [rocm-target]
    match:
      - 'rocBLAS error: (?:Cannot read|Could not (?:initialize|load))[^\n]*Tensile'
      - 'rocblaslt error: (?:Cannot read|Could not load)[^\n]*Tensile'
    message: "rocBLAS found no kernels for this GPU: it was built without this gfx target, or its library folder is missing."
    otherwise: >-
      Use a ROCm that supports the GPU, or pose as a close relative with HSA_OVERRIDE_GFX_VERSION (10.3.0 for gfx103x, 11.0.0
      for gfx110x).
  - rules: [rocm-incomplete]
    match: 'MIOpen[^\n]*Code object build failed'
    certainty: possible
    general: true
    message: >-
      MIOpen compiles kernels at run time, and that failed. The C++ headers may be missing, its cache may be from another
      release, or it does not support this GPU.
    otherwise: Install libstdc++-N-dev for the newest GCC, delete ~/.cache/miopen, and check HSA_OVERRIDE_GFX_VERSION.
  - rules: [rocm-target]
    match: 'Memory access fault by GPU node-\d+'
    certainty: possible
    general: true
    message: >-
      A kernel touched memory that is not mapped. The code may be for another gfx target than this GPU, ROCm and the amdgpu
      driver may not match, or the kernel has a bug.
    otherwise: >-
      Build for the target that rocminfo shows, unset HSA_OVERRIDE_GFX_VERSION, and hide an integrated GPU with
      HIP_VISIBLE_DEVICES.
  - rules: [rocm-target]
    match:
      - 'hipErrorNoBinaryForGpu|hipErrorInvalidDeviceFunction|Unable to find code object for all current devices'
      - '(?:HIP|ROCm) error:? (?:invalid device function|no kernel image is available|device kernel image is invalid)'
      - 'HSA_STATUS_ERROR_INVALID_ISA|has no device code compatible with HIP arch|No compatible code objects found for'
    message: The program has no code for this AMD GPU's gfx target. An integrated GPU beside the card causes this too.
    otherwise: >-
      Build again for the target that rocminfo shows (GPU_TARGETS, PYTORCH_ROCM_ARCH), and check HSA_OVERRIDE_GFX_VERSION.
      HIP_VISIBLE_DEVICES hides an integrated GPU.
  - rules: [driver-missing]
    match:
      - 'Unable to open /dev/kfd|ROCk module is NOT loaded|no ROCm-capable device is detected|No HIP GPUs are available'
      - '[Ee]rror\W{1,4}hipErrorNoDevice|/dev/kfd\q?: (?:no such file|[Pp]ermission denied)'
    certainty: likely
    general: true
    message: ROCm sees no GPU. Most likely the amdgpu driver is not loaded, or this user or container may not open /dev/kfd.
    otherwise: >-
      Join the groups render and video and log in again. Give a container --device /dev/kfd --device /dev/dri, and check with
      rocminfo.
