# nvcc, the CUDA toolkit and its libraries, the driver and the GPUs.
ptconf: 1
only_errors: true
parts:
  # What stands before an undeclared name, in nvcc, Clang and GCC
  unknown: '(?:identifier|type name|error:) \q'
signatures:
  # nvcc and the host compiler
  - rules: [nvcc-gcc-too-new, torch-nccl-compiler-too-new]
    match:
      - 'unsupported GNU version! gcc versions later than (\d+(?:\.\d+)?)'
      - 'gcc versions later than (\d+(?:\.\d+)?) are not supported'
    options: &host [CMAKE_CUDA_HOST_COMPILER]
    message: "This CUDA toolkit accepts GCC up to {subject}, and nvcc ran a newer one."
    otherwise: >-
      Point nvcc to g++ {subject} or older (CUDAHOSTCXX, or nvcc's -ccbin), or use a newer toolkit.
      -allow-unsupported-compiler only trades this error for others.
  - rules: [nvcc-gcc-too-new, torch-nccl-compiler-too-new]
    match:
      - 'unsupported GNU version|is greater than the maximum required version by CUDA'
      - 'CUDA [\d.]+ is not compatible with (?:GCC|std::tuple from GCC)'
      - 'The version \(\q[\d.]+\q\) of the host compiler \(\qgcc\q\) is not supported'
    options: *host
    message: nvcc ran a GCC that is too new for this CUDA toolkit.
    otherwise: Point nvcc to an older g++ (CUDAHOSTCXX for CMake, CC and CXX for a PyTorch extension), or use a newer toolkit.
  - rules: [nvcc-clang-too-new]
    match:
      - 'unsupported (?:Grace |HOS )?clang version'
      - 'The version \(\q[\d.]+\q\) of the host compiler \(\q(?:Apple )?clang\q\) is not supported'
    options: *host
    message: nvcc ran a Clang that is too new for this CUDA toolkit.
    otherwise: Point nvcc to an older Clang or to g++, or use a newer toolkit.
  - rules: [nvcc-host-missing]
    match: 'installed version of (\S+) \(0\.0\.0\) is less than the minimum required version by CUDA'
    message: >-
      PyTorch could not run {subject} to ask for its version. The name comes from CXX, or from the compiler that built Python.
    otherwise: "Install {subject}, or set CC=gcc and CXX=g++."
  - rules: [compiler-too-old]
    match:
      - 'installed version of \S+ \([\d.]+\) is less than the minimum required version by CUDA'
      - 'flag is not supported with the configured host compiler(?=[\s\S]{0,2000}\berror:)'
    only_errors: false
    options: *host
    message: The host compiler is too old for this CUDA toolkit, or for the C++ standard that the build asks for.
    otherwise: Install a newer g++ that the toolkit accepts, and name it in CXX and CUDAHOSTCXX.
  - rules: [nvcc-host-missing]
    match:
      - 'Failed to preprocess host compiler properties'
      - 'nvcc fatal\s*: (?:Could not set up the environment for|Failed to run )'
      - 'nvcc fatal\s*: (?:Cannot find compiler|The compiler specified via option --compiler-bindir)'
      - 'compiler (?:set|specified) in (?:the )?(?:environment )?variable (?:CUDAHOSTCXX|\w*CUDA_HOST_COMPILER)'
    options: *host
    message: >-
      nvcc could not run its host compiler. Unless it is told otherwise, it runs gcc from PATH, which also needs g++ of the
      same version.
    otherwise: Install g++, or point nvcc to one. Check CUDAHOSTCXX, NVCC_CCBIN and any -ccbin in NVCC_PREPEND_FLAGS.
  - rules: [wrong-compiler]
    match:
      - 'Host compiler targets unsupported OS|nvcc fatal\s*: Unsupported (?:host|NVHPC) compiler'
      - 'unsupported (?:Intel ICX compiler|ICC configuration|pgc\+\+ configuration|xlC version)|ICC is not supported as a host'
      - '#error "?libc\+\+ is not supported on x86 system'
    options: *host
    message: nvcc does not support its host compiler. It may have been given a wrapper such as ccache, or a Clang with libc++.
    otherwise: Point nvcc to a plain g++ (CUDAHOSTCXX, or nvcc's -ccbin).
  - rules: [nvcc-gcc-defect, nvcc-version-check-off]
    match: 'std_function\.h:\d+:\d+: error: parameter packs not expanded'
    options: *host
    message: CUDA 11.5 and 11.6 cannot parse the std::function of GCC 11.2 and later. Ubuntu 22.04's own packages are such a pair.
    otherwise: >-
      Point nvcc to g++ 10, or use CUDA 11.8 or newer. If a newer toolkit is installed, put it before /usr/bin/nvcc on PATH.
  - rules: [nvcc-gcc-defect, nvcc-version-check-off]
    match:
      - 'attribute "__malloc__" does not take arguments'
      - 'identifier "(?:_Float(?:16|32|64|128)x?|__float128|__bf16)" is undefined'
      - 'identifier "__(?:builtin_(?:ia32_\w+|dynamic_object_size|is_constant_evaluated|addressof))" is undefined'
      - 'identifier "__(?:is_(?:array|pointer|same|const|function|convertible)|remove_\w+|type_pack_element)" is undefined'
      - >-
        identifier "__(?:builtin_(?:bit_cast|operator_new|is_\w+)|reference_\w+_temporary|is_(?:nothrow|member|scoped)_\w+)" is
        undefined
    certainty: likely
    options: *host
    message: This CUDA toolkit most likely does not know a type or a built-in function that the headers of this GCC or glibc use.
    otherwise: Point nvcc to an older g++, or use a newer toolkit. Remove -allow-unsupported-compiler if the build passes it.
  - rules: [nvcc-gcc-defect, nvcc-version-check-off]
    match: 'error: use of built-in trait \q__\w+[^\n]* in function signature'
    certainty: likely
    options: *host
    message: >-
      GCC cannot put this built-in trait into a symbol's name. Most likely the headers of libcu++ (CUDA's CCCL) or libc++ use it,
      and do not fit GCC 14 or later.
    otherwise: Use GCC 13 (for nvcc, as the host compiler), or a newer CUDA toolkit, CCCL or libc++.
  - rules: [nvcc-gcc-defect, nvcc-version-check-off]
    match:
      - 'include/c\+\+/(?:[\d.]+/)?(?:type_traits|bits/(?:c\+\+config|std_abs|utility|stl_pair|hashtable)\.h)\(\d+\): error'
      - 'include/\w+intrin\.h\(\d+\): error|/bits/floatn(?:-common)?\.h\(\d+\): error: (?:invalid|identifier "_F)'
      - 'include/c\+\+/[\d.]+/chrono:\d+:\d+: internal compiler error'
      - 'include/c\+\+/6(?:\.[\d.]+)?/tuple:\d+:\d+: error: (?:mismatched argument pack|body of constexpr)'
      - 'bits/locale_facets_nonio\.tcc:\d+:\d+: error: invalid type argument of unary'
      - 'bits/basic_string\.tcc:\d+:\d+: error: cannot call member function[^\n]*without object'
      - 'bits/shared_ptr_base\.h\(\d+\): error: more than one instance of overloaded'
      - '/usr/include/(?:std(?:lib|io)|string|wchar|math|unistd)\.h\(\d+\): error'
    certainty: likely
    options: *host
    message: >-
      This CUDA toolkit most likely cannot parse the headers of this GCC or glibc, although the GCC got past its version
      check.
    otherwise: Point nvcc to an older g++, or use a newer toolkit. Remove -allow-unsupported-compiler if the build passes it.
  - rules: [nvcc-gcc-defect]
    match: '/usr/include/string\.h:\d+:\d+: error: \qmemcpy\q was not declared'
    flags: {cuda: -D_FORCE_INLINES}
    certainty: likely
    message: CUDA 7.5 and older cannot compile the string.h of glibc 2.23 and later.
    otherwise: "Add -D_FORCE_INLINES to {build.cuda_flags}, or use CUDA 8 or newer."
  - rules: [nvcc-gcc-defect]
    match: 'pybind11/(?:detail/\.\./)?cast\.h:\d+:\d+: error: expected template-name before'
    options: *host
    message: nvcc 12.0 and 12.1 mistranslate a template of pybind11 for GCC 12.
    otherwise: Point nvcc to g++ 11, or use CUDA 12.2 or a newer pybind11.
  - rules: [nvcc-gcc-defect]
    match: '\.cudafe1\.(?:stub\.c|cpp):\d+:\d+: error: '
    not_near: '__cudaLaunch|__args_|CallConfiguration'
    certainty: likely
    message: >-
      The host compiler rejects code that nvcc generated. Most likely this nvcc mistranslates a template or an unnamed
      namespace, or does not fit the host compiler or the CUDA headers.
    otherwise: Use another release of the toolkit with a GCC that it lists, and keep other toolkits' headers off the include path.
  - rules: [nvcc-gcc-defect]
    match: 'pybind11/[\w/.]+\.h:\d+:\d+:\h?error: (?:expansion pattern|parameter packs not expanded)'
    certainty: likely
    message: The compiler rejects a variadic template of pybind11. In a .cu file, most likely an old nvcc has mistranslated it.
    otherwise: >-
      Keep pybind11 out of .cu files (include torch/types.h or ATen/ATen.h, not torch/extension.h), or use a newer toolkit.
  - rules: [nvcc-gcc-defect]
    match:
      - 'torch/nn/cloneable\.h:\d+:\d+: error: invalid static_cast'
      - 'ATen/core/List_inl\.h:\d+:\d+: error: need \qtypename'
    certainty: likely
    options: *host
    message: >-
      The host compiler rejects what nvcc made of PyTorch's headers. Most likely this nvcc and this GCC do not work together.
    otherwise: >-
      Name another g++ in CC and CXX, or use a newer toolkit. For cloneable.h, GCC 5 is too old and 7 or 8 usually works; for
      List_inl.h, take an older GCC than yours.
  - rules: [nvcc-gcc-defect]
    match: 'ATen/core/boxing/impl/boxing\.h:\d+:\d+: error: expected primary-expression'
    certainty: likely
    message: >-
      nvcc mistranslates a template in PyTorch's boxing.h, so the host compiler rejects it. This defect is known from CUDA 12.4
      with PyTorch 2.2.
    otherwise: Use a newer PyTorch, whose boxing.h avoids it, or CUDA 12.3. With another toolkit, try an older g++.
  - rules: [nvcc-gcc-defect]
    match: 'error: \q(__T\d+)\q (?:was not declared|has not been declared|does not name a type)'
    certainty: likely
    message: >-
      {subject} is a temporary name that nvcc makes up when it rewrites the source for the host compiler. Most likely this nvcc
      mistranslates the line, as old ones do with brace initializers.
    otherwise: Use a newer toolkit, or rewrite that line with an explicit type or a constructor call.
  - rules: [nvcc-gcc-defect]
    match:
      - '(?:c10|ATen|torch)/[\w/]+\.h:\d+:\d+: error: parameter packs not expanded'
    certainty: likely
    message: >-
      The compiler rejects a parameter pack in PyTorch's headers. In a CUDA file this is most likely a bug of nvcc, as in 10.2,
      which rewrites the code before the host compiler reads it.
    otherwise: "Use another release of the toolkit, or a newer PyTorch. If the file is plain C++, use a newer compiler."
  - rules: [cuda-too-old-for-project]
    match:
      - 'include/(?:cute|cutlass)/[\w/]+\.(?:h|hpp|inl)\(\d+\): error(?!: (?:static assertion|identifier|namespace|class ))'
    certainty: likely
    message: >-
      nvcc cannot compile CUTLASS's headers. Most likely the toolkit or the host compiler is too old for this CUTLASS, or the
      submodule is at another commit than the project pins.
    otherwise: "Use the CUDA release that the project names, with C++17, and run 'git submodule update --init --recursive'."
  - rules: [nvcc-gcc-defect]
    match:
      - 'torch/include/[\w/]+\.h\(\d+\): error(?!: (?:static assertion|identifier|namespace|class |no |more than|"\S+" is ambig))'
    general: true
    certainty: likely
    message: >-
      nvcc cannot compile PyTorch's headers. Most likely the toolkit or the host compiler is not one that this PyTorch supports,
      or the extension sets too low a C++ standard.
    otherwise: "Use the toolkit that torch.version.cuda names and a GCC that it accepts. PyTorch 2.1 and later need -std=c++17."
  - rules: [nvcc-gcc-defect]
    match:
      - '\babsl/[\w/]+\.h\(\d+\): error'
      - '(?:google/protobuf|\bfmt|boost|nlohmann|pybind11|spdlog)/[\w/]+\.h(?:pp)?\(\d+\): error(?!: identifier)'
    general: true
    certainty: likely
    message: >-
      nvcc cannot compile a header of a C++ library (Abseil, Protobuf, fmt, Boost or the like). Most likely this nvcc and that
      release of the library do not work together.
    otherwise: >-
      Use the CUDA and GCC releases that the project was tested with, or a newer toolkit. For a TensorFlow op, add -DNDEBUG and
      --expt-relaxed-constexpr to nvcc's flags.
  - rules: [cuda-too-old-for-project]
    match:
      - '\bEigen/(?:CXX11/)?src/[\w/]+\.h\(\d+\): error'
    general: true
    certainty: likely
    message: >-
      nvcc cannot compile Eigen's headers. Most likely this Eigen and this toolkit are of different times, or the architecture
      list has a GPU without half arithmetic.
    otherwise: "Use the CUDA release and the Eigen that the project names, and list no architecture below 5.3."
  - rules: [compiler-broken]
    match:
      - 'CUDA was found but your compiler failed to compile a simple CUDA program'
    only_errors: false
    certainty: likely
    message: >-
      nvcc could not compile dlib's test program, so dlib is built without CUDA. Most likely the host GCC is too new for the
      toolkit, or the toolkit has dropped the architecture that dlib asks for.
    otherwise: >-
      Point CUDA_HOST_COMPILER (and CC and CXX) to a GCC that the toolkit accepts, and set DLIB_USE_CUDA_COMPUTE_CAPABILITIES.
      Building dlib/cmake_utils/test_for_cuda shows nvcc's error.
  - rules: [nvcc-gcc-defect]
    match: 'include/c\+\+/[\d.]+/[\w/.+]+:\d+:\d+: error: '
    certainty: possible
    general: true
    near: '\.cu\.o\] Error|FAILED: \S+\.cu\.o'
    not_near: '(?i)\bhip|rocm|gfx\d'
    options: *host
    message: >-
      The host compiler failed inside its own C++ headers while it compiled a CUDA file. This GCC may be too new for the
      toolkit, or the code misuses a template of theirs.
    otherwise: >-
      Point nvcc to an older g++, or use a newer toolkit. If the error stays, look at the first 'required from' line in the
      project.
  - rules: [nvcc-gcc-defect, nvcc-version-check-off]
    match: '/include/c\+\+/[\d.]+/[\w/.+]+\(\d+\): error|/usr/include/(?:[\w-]+/)?bits/[\w.-]+\(\d+\): error'
    certainty: possible
    general: true
    options: *host
    message: >-
      nvcc failed inside the system's C or C++ headers. They may be too new for this toolkit, or the code misuses a template
      of theirs.
    otherwise: >-
      Run 'nvcc -c' on a .cu file that includes only that header. If that fails too, point nvcc to an older g++ or use a newer
      toolkit.
  - rules: [nvcc-glibc-cospi]
    match: 'incompatible with that of previous function \q(?:cos|sin)pif?\q'
    message: glibc 2.41 declares cospi and sinpi, and CUDA before 13.0 declares them differently.
    otherwise: Use CUDA 13.0 or newer, or build against an older glibc.
  - rules: [nvcc-glibc-rsqrt]
    match: 'incompatible with that of previous function \qrsqrtf?\q'
    message: glibc 2.42 declares rsqrt, and CUDA before 13.2 declares it differently.
    otherwise: Use CUDA 13.2 or newer, or build against an older glibc.
  - rules: [nvcc-glibc-arm-vectors]
    match: 'identifier "__(?:Float32x4|Float64x2|SVFloat32|SVFloat64|SVBool)_t" is undefined'
    message: CUDA before 12.5 cannot parse the vector types in a recent glibc for Arm.
    otherwise: Use CUDA 12.5 or newer.
  - rules: [nvcc-gcc-defect]
    match: 'arm_(?:neon|bf16|fp16|sve)\.h\(\d+\): error|identifier "__builtin_(?:neon|aarch64)_\w+" is undefined'
    certainty: likely
    message: >-
      A CUDA file includes GCC's Arm intrinsics, and this nvcc does not know their built-in NEON types. They most likely come in
      through Eigen or Abseil.
    otherwise: >-
      Use a newer toolkit, or keep the header out of CUDA files: for Eigen, add -DEIGEN_DONT_VECTORIZE to {build.cuda_flags}; for
      Abseil, update it or guard its use of NEON with !defined(__CUDACC__).
  - rules: [cuda-too-old-for-project]
    match: 'identifier "__fp16" is undefined'
    message: A CUDA file uses Arm's type __fp16, which this nvcc does not know.
    otherwise: "Build a newer release of the project, or use half in the code that nvcc compiles (under #ifdef __CUDACC__)."
  - rules: [nvcc-power-float128]
    match: 'identifier "__ieee128" is undefined'
    flags: {cuda: -Xcompiler=-mno-float128}
    message: CUDA before 11 does not know POWER's __ieee128.
    otherwise: "Add -Xcompiler=-mno-float128 to {build.cuda_flags}."
  - rules: [disk-full]
    match:
      - '(ptxas|nvlink|fatbinary) fatal\s*: Internal error: writing file'
      - '(ptxas|nvlink|fatbinary) fatal\s*: Could not write file'
    certainty: likely
    message: "{subject} could not write its output. Most likely the disk of TMPDIR or of the build folder is full."
    otherwise: "Free some space, or set TMPDIR to a folder that has several GB free."
  - rules: [binary-too-large]
    match: '\.fatbin\.c:\d+(?::\d+)?: (?:internal compiler error|fatal error|error: )'
    certainty: likely
    message: >-
      The host compiler failed on the file in which nvcc embeds the GPU code. Most likely that file is huge, because the build
      has many architectures.
    otherwise: >-
      List only your GPU's architecture (TORCH_CUDA_ARCH_LIST, CMAKE_CUDA_ARCHITECTURES, NVCC_GENCODE), add
      -Xfatbin=-compress-all, or use a newer GCC.
  - rules: [compiler-crashed]
    match:
      - '\b(cicc|ptxas|cudafe\+\+|nvlink|fatbinary)"?\q died due to signal (?:11|6|4|8)\b'
      - '(ptxas|nvlink) fatal\s*: (?:\(C\d+\) )?Internal (?:compiler )?error'
      - '\.cuh?\(\d+\): (internal error): assertion failed'
      - '(Internal Compiler Error) \(codegen\)'
      - '\(\d+\): (internal error): assertion failed at: "[^"\n]*(?:edg|EDG)'
      - '\q(cicc|ptxas|cudafe\+\+)\q died with status'
    certainty: likely
    message: "A part of nvcc crashed ({subject}), most likely from a bug in this release of CUDA."
    otherwise: Build again with one job, to rule out a lack of memory. If the same file fails, use another release of the toolkit.
  - rules: [compiler-crashed]
    match:
      - 'Segmentation fault(?:[^\n]*\n){1,3}?[^\n]*\*\*\* \[[^\n]*(?:\.cu|kernels?|cuda|gpu)\.o\] Error 139'
    certainty: likely
    message: The compiler of a CUDA file crashed, most likely from a bug in this release of nvcc.
    otherwise: Use a newer toolkit. If the crash moves from file to file, build with fewer jobs.

  # The toolkit is missing, incomplete or mixed with another
  - rules: [cuda-toolkits-mixed]
    match:
      - 'detected CUDA version \(([\d.]+)\) mismatches the version that was used to compile PyTorch \((?<detail>[\d.]+)\)'
    message: "The toolkit is CUDA {subject}, and the PyTorch that the build imports was built with CUDA {detail}."
    otherwise: >-
      Point CUDA_HOME to a CUDA {detail} toolkit, or install a PyTorch for CUDA {subject}. Pass pip --no-build-isolation, or
      it fetches a PyTorch of its own.
  - rules: [package-version]
    match: 'version of Cuda that does not match the version used to compile Py[Tt]orch(?=[^\n]*compiled with Cuda None)'
    certainty: likely
    message: >-
      The installed PyTorch has no CUDA version, so it is a build for the CPU or for ROCm. On ROCm this message means that hipcc
      is of another release than PyTorch's.
    otherwise: Install a CUDA build of PyTorch that matches nvcc. On ROCm, make 'hipcc --version' and torch.version.hip agree.
  - rules: [cuda-toolkits-mixed]
    match:
      - 'detected CUDA version \S+ mismatches|version of Cuda that does not match the version used to compile Py[Tt]orch'
      - 'Installed CUDA version [\d.]+ does not match the version torch was compiled with'
      - 'PyTorch and torch\w+ were compiled with different CUDA|PyTorch and TorchAudio were compiled with different CUDA'
    message: The installed PyTorch was built with another CUDA release than the one that this extension uses.
    otherwise: >-
      Compare 'nvcc --version' with torch.version.cuda. Point CUDA_HOME to the matching toolkit, or install a matching
      PyTorch.
  - rules: [cuda-toolkits-mixed, cuda-home-is-another-toolkit]
    match:
      - 'FindCUDA says CUDA version is|CUDA compiler and CUDA toolkit headers are incompatible|Found two conflicting CUDA'
      - 'macro "__cudaLaunch" (?:passed|requires) \d arguments|\q__cudaLaunch\q was not declared'
      - '\q__args_(?:arr|idx)\q was not declared'
      - '{{unknown}}(?<name>__cudaPushCallConfiguration|__cudaPopCallConfiguration)\q(?! is dep)'
    options: [CMAKE_CUDA_COMPILER]
    message: The build has parts of two CUDA toolkits, such as the nvcc of one and the headers of another.
    otherwise: >-
      Put one toolkit first on PATH and in CUDA_HOME, and remove the other from CPATH and the include flags.
      {build.start_over}.
  - rules: [cuda-toolkits-mixed]
    match:
      - >-
        include/(cublasLt|cublasXt|cusolver\w+|cusparse|cudnn\w*)\.h:\d+:\d+: error: \q(?:cublas|cuda|cusparse|cusolver)\w+\q
        (?:has not been|does not name|was not)
    certainty: likely
    message: >-
      NVIDIA's own {subject}.h uses a name that the other CUDA headers lack, so they come from different releases. Most likely
      an old cuBLAS or toolkit in /usr/include comes first.
    otherwise: >-
      Remove the old packages or copies (such as libcublas-dev 10), and name one toolkit's folder only. {build.start_over}.
  - rules: [headers-mismatch]
    match:
      - '/(cu[a-z_]+|NvInfer\w*?)_\d+_\d+\.inc:\d+:\d+: error: '
    certainty: likely
    message: >-
      TensorFlow's copy of the {subject} interface does not fit the installed headers. They are of a release of CUDA, cuDNN or
      TensorRT that it does not support, or two releases are mixed.
    otherwise: >-
      Install the releases that this TensorFlow was tested with, remove other copies from /usr/include, and run ./configure
      again.
  - rules: [headers-mismatch]
    match:
      - 'error: \q(__NV_EXTRA_(?:INITIALIZATION|FINALIZATION))\q was not declared'
      - '\b(fatbinary_section\.h|fatBinaryCtl\.h)(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      The build imitates nvcc's device link with internal parts of the toolkit ({subject}), which differ in this release of
      CUDA.
    otherwise: >-
      Use the CUDA release that the project was tested with, or a newer release of the project. TensorFlow can skip this with
      --config=nonccl.
  - rules: [cuda-toolkits-mixed]
    match:
      - 'cuda_(?:fp16|bf16)\.h(?:pp)?[:(][^\n]*error: [^\n]{0,24}\b(NV_IF_(?:ELSE_)?TARGET|NV_IS_DEVICE|NV_PROVIDES_SM_\d+)'
    certainty: likely
    message: >-
      CUDA's header for 16-bit floats lacks {subject}, which comes from CCCL's nv/target. Most likely the CCCL on the include
      path is of another release.
    otherwise: >-
      Remove other copies of CCCL or libcu++ from the include path. With conda, install the cuda-cccl of the toolkit's version.
  - rules: [cuda-toolkits-mixed]
    match:
      - '/cuda[\w.-]*/(?:\S*/)?include/((?:crt/|cuda_|sm_\d|device_|math_)\w*\.h(?:pp)?):\d+:\d+: error: (?!#error|token)'
    general: true
    certainty: possible
    message: >-
      The host compiler failed inside the toolkit's own {subject}. Most likely it or glibc is too new for this CUDA, or nvcc and
      the headers are of two toolkits. Otherwise the source defines the same name, or a header for device code is included in a
      plain C++ file.
    otherwise: >-
      Use a GCC that the toolkit lists or a newer toolkit, and keep other CUDA folders off the include path. Include device
      headers only in .cu files, after any header that clashes.
  - rules: [cuda-toolkits-mixed]
    match: 'Unsupported \.version ([\d.]+); current version is'
    message: >-
      The PTX has version {subject}, which this ptxas is too old to read. The compiler and ptxas come from different CUDA
      releases.
    otherwise: >-
      Run 'which -a nvcc ptxas', and put one toolkit first on PATH. With conda or pip, give all CUDA packages the same
      version.
  - rules: [cuda-toolkits-mixed]
    match:
      - 'nvlink (?:fatal|error)\s*: Input file \q[^\n]+\q (?:newer than toolkit|size does not match target|ABI version)'
      - 'Objects using tcgen05 in 12\.x cannot be linked|nvlink (?:fatal|error)\s*: Version mismatch for device code'
      - 'fatbinary fatal\s*: Unknown option'
      - 'nvlink (?:fatal|error)\s*: (?:Could not find fatbin in|elfLink fatbinary error|Size doesn\qt match for)'
      - 'SM version specified by \.target is higher than default SM version assumed'
      - 'ptxas [^\n]*(?:error|fatal)\s*: Call has wrong number of parameters'
    certainty: likely
    message: The tools and objects of this build most likely come from different CUDA releases.
    otherwise: "Use one toolkit for the project and for its static libraries. {build.start_over}."
  - rules: [cuda-toolkits-mixed]
    match: 'ptxas [^\n]*(?:error|fatal)\s*: Parsing error near'
    certainty: possible
    message: >-
      ptxas cannot parse the PTX that it was given. Either inline assembly in the source is malformed or written for another
      CUDA release, or nvcc and ptxas come from different toolkits.
    otherwise: >-
      Compile with --keep and read that line of the .ptx file. If it comes from an asm statement, update that code or use the
      CUDA release that the project names. Otherwise check 'which -a nvcc ptxas'.
  - rules: [cuda-too-old-for-project]
    match:
      - >-
        ptxas [^\n]*line \d+; error\s*: (?:Unexpected instruction types|Illegal (?:modifier|operand|matrix)|Arguments
        mismatch|Duplicate def)
      - 'ptxas fatal\s*: Ptx assembly aborted due to errors'
      - 'error: asm operand type size\(\d+\) does not match'
    general: true
    certainty: possible
    message: >-
      The source's inline PTX is refused. Usually the toolkit is too old for that instruction, or one of the listed
      architectures lacks it; otherwise the assembly has a mistake that this release or a debug build shows.
    otherwise: >-
      Use the CUDA release that the project names, list only your GPU's architecture (CMAKE_CUDA_ARCHITECTURES,
      TORCH_CUDA_ARCH_LIST), and build without -G.
  - rules: [cuda-toolkits-mixed]
    match:
      - 'The version of CUB in your include path is not compatible with this release of Thrust'
      - 'CUB requires a definition of CUB_NS_QUALIFIER|\.cu\(\d+\): error: "cub" is ambiguous'
    certainty: likely
    message: The build takes CUB and Thrust from different places. The toolkit has had its own CUB since CUDA 11.
    otherwise: Remove the project's or conda's copy of CUB from the include path, or use a toolkit as old as that copy.
  - rules: [cuda-toolkits-mixed]
    match:
      - '(?:cuda[\w.-]*|targets/[\w-]+)/include/(?:cccl/)?((?:cub|thrust|crt|cuda)/[\w/.]+|cuda_\w+\.h(?:pp)?)\(\d+\): error'
    certainty: possible
    general: true
    message: >-
      nvcc failed inside the toolkit's own {subject}. The headers may be another toolkit's than nvcc's, a second copy or a macro
      may clash with them, or the source was written for another release.
    otherwise: >-
      Compare the header's folder with 'which nvcc', and remove other CUDA, CUB and Thrust folders from the include path. If
      they agree, use the CUDA release that the project names.
  - rules: [cuda-incomplete]
    match:
      - 'CUDA_HOME environment variable is not set|CUDA_HOME does not exist, unable to compile|Error: CUDA_HOME is not set'
      - 'Cannot find CUDA_HOME|The nvcc binary could not be located in your \$PATH'
      - '(?:Error|Exception): (?:Could not find nvcc|Cannot find nvcc|nvcc (?:was )?not found|No CUDA toolkit found)'
    message: >-
      The build found no CUDA toolkit: CUDA_HOME is not set and nvcc is not on PATH. PyTorch's wheels and run-time images have
      no nvcc.
    otherwise: >-
      Install the toolkit (or use a -devel image) and set CUDA_HOME to it. A CPU-only PyTorch ignores CUDA_HOME, so check
      torch.version.cuda too.
  - rules: [compiler-broken]
    match:
      - 'ERROR: failed checking for nvcc'
    certainty: likely
    message: >-
      FFmpeg's test compile with nvcc failed. Most likely the toolkit has dropped the old GPU architecture that configure passes
      by default. Otherwise nvcc is not on PATH, or refuses the host compiler.
    otherwise: >-
      Pass --nvccflags="-gencode arch=compute_75,code=sm_75 -O2" with your GPU's number. The end of ffbuild/config.log has nvcc's
      error.
  - rules: [cuda-incomplete]
    match:
      - 'Could not find suitable CUDA compiler|Unknown compiler\(s\): \[\[\qnvcc'
      - 'configure: error: (?:CUDA|cuda|Cuda) (?:support )?(?:is |was )?requested[^\n]{0,40}(?:not|cannot) (?:be )?found'
      - >-
        Error: The CUDA \w+ path could not be located in|Error: CUDA_(?:HOME|PATH) (?:is None|must be set|not found|is not defined)
      - 'Command \q\[\qwhich\q, \qnvcc\q\]\q returned non-zero|Permission denied: \qnvcc\q'
    certainty: likely
    message: >-
      The build did not find a usable CUDA toolkit. It is not installed, its nvcc is not on PATH, or the build took /usr for its
      folder, where a distribution spreads its parts.
    otherwise: >-
      Put the bin folder of NVIDIA's toolkit first on PATH, and name the toolkit in CUDA_HOME or --with-cuda. Without an NVIDIA
      GPU, switch CUDA off.
  - rules: [cuda-incomplete]
    match:
      - 'was requested, but nvcc was not found|cuda_dir \+ "/bin/nvcc"[^\n]*\n(?:[^\n]*\n)?\h*TypeError: unsupported operand'
      - 'NameError: name \qbare_metal_version\q is not defined'
    near: 'Traceback|Error\b|error:'
    only_errors: false
    message: setup.py did not find nvcc, the CUDA compiler. Run-time images and PyTorch's wheels do not have it.
    otherwise: Install the CUDA toolkit (or use a -devel image), and set CUDA_HOME to it.
  - rules: [cuda-incomplete]
    match:
      - 'No such file or directory: \q(?<subject>[^\s''"]*:[^\s''"]*/bin/nvcc)\q'
      - '(?<![^\s''"])(?<subject>(?:/[^\s:]*)?:/\S*/bin/nvcc): (?:not found|No such file)'
      - '(?:unable to execute|[Cc]ommand) \q(?<subject>[^\s\x27"]*:[^\s\x27"]*/bin/nvcc)\q(?:: No such file| failed)'
    message: "The build looked for nvcc at {subject}: CUDA_HOME holds a list with a colon, and it must be one folder."
    otherwise: Set it like CUDA_HOME=/usr/local/cuda, without appending to the old value.
  - rules: [cuda-incomplete]
    match:
      - '(?:No such file or directory:|unable to execute) \q((?:None|\S*/bin|\S*/nvcc)?/bin/nvcc)\q'
      - '(?<![^\s\x27"])((?:None|\S*/bin|\S*/nvcc)?/bin/nvcc): (?:[Cc]ommand not found|not found|No such file)'
    certainty: likely
    message: >-
      The build runs {subject}: it adds bin/nvcc to a variable for the toolkit's folder, which is empty or already ends in bin or
      nvcc.
    otherwise: >-
      Set that variable (CUDA_HOME, CUDA_PATH or the Makefile's own) to the folder above bin, such as /usr/local/cuda.
  - rules: [cuda-incomplete]
    match:
      - '(?<![^\s\x27"])(/\S*/nvcc): (?:[Cc]ommand not found|not found|No such file)'
      - 'No such file or directory: \q(/[^\s\x27"]*/nvcc)\q'
      - '(?:unable to execute|[Cc]ommand) \q(/[^\s\x27"]*/nvcc)\q(?:: No such file| not found| failed: No such file)'
    message: >-
      The build runs {subject}, which is not there. The CUDA toolkit is not installed or is only a run-time, or it lies elsewhere:
      that path comes from CUDA_HOME or is written into the build files.
    otherwise: >-
      Find it with 'which nvcc' or 'ls -d /usr/local/cuda*', and correct CUDA_HOME or the path in the Makefile or script. If there
      is none, install the toolkit (or use a -devel image), or switch off the project's GPU option.
  - rules: [cuda-incomplete]
    match:
      - 'No such file or directory: \q((?:[^\s''\x22/][^\s''\x22]*/)?nvcc)\q'
      - '(?<![^\s''"])((?:\S*/)?nvcc): (?:[Cc]ommand not found|not found|No such file)'
      - '(?:unable to execute|[Cc]ommand) \q((?:[^\s''"]*/)?nvcc)\q(?:: No such file| not found| failed: No such file)'
    message: >-
      The build runs {subject}, which is not there. The CUDA toolkit is not installed, is only a run-time, or is not on PATH.
    otherwise: >-
      Install the toolkit, put its bin folder (usually /usr/local/cuda/bin) on PATH, and set CUDA_HOME to the folder above that.
      sudo resets PATH. Without an NVIDIA GPU, switch off the project's GPU option.
  - rules: [compiler-missing]
    match:
      - 'No CMAKE_CUDA_COMPILER could be found|The CMAKE_CUDA_COMPILER: (?:CMAKE_CUDA_COMPILER-)?NOTFOUND'
      - 'compiler (?:set|specified) in (?:the )?environment variable CUDACXX'
      - 'failed\. Compiler: CMAKE_CUDA_COMPILER-NOTFOUND'
      - 'CMAKE_CUDA_COMPILER not set, after EnableLanguage'
    options: &nvcc [CMAKE_CUDA_COMPILER]
    message: CMake found no CUDA compiler. It looks at CUDACXX and on PATH, and NVIDIA's installers do not put nvcc on PATH.
    otherwise: >-
      Install the CUDA toolkit, and set CMAKE_CUDA_COMPILER or CUDACXX to its nvcc (usually /usr/local/cuda/bin/nvcc). Without
      an NVIDIA GPU, switch off the project's CUDA option.
  - rules: [cuda-incomplete]
    match:
      - 'Could not find \q?nvcc\q?(?:, please set| executable in)|Failed to find nvcc\.|Specify CUDA_TOOLKIT_ROOT_DIR'
      - '^\h*CUDA Toolkit not found|PyTorch CUDA support was requested but|CUDA(?: is)? required to build'
      - 'FindCUDAToolkit\.cmake:\d+ \(_CUDAToolkit_find_failure_message\)'
      - 'Caffe2 version uses CUDA but I cannot find the CUDA libraries'
      - 'Could NOT find CUDA(?:Toolkit)? \(missing:[\w\s]{0,120}NVCC_EXECUTABLE'
      - '\bCUDA_TOOLKIT_INCLUDE \(ADVANCED\) used as include'
    options: [CUDAToolkit_ROOT, CUDA_TOOLKIT_ROOT_DIR]
    message: CMake found no complete CUDA toolkit. The driver, a run-time image or PyTorch's wheels are not enough to build with.
    otherwise: >-
      Install the toolkit and put its bin folder on PATH, or set CUDAToolkit_ROOT (CUDA_TOOLKIT_ROOT_DIR in older projects) to a
      folder that has bin/nvcc. Without an NVIDIA GPU, switch off the project's CUDA option (such as USE_CUDA=OFF), which is
      often on by default.
  - rules: [cuda-incomplete]
    match: 'CUDA_TOOLKIT_ROOT_DIR not found or specified'
    near: '-- Target device: cpu'
    certainty: likely
    message: >-
      CMake found no CUDA toolkit, and the installed PyTorch is a CUDA build, whose CMake package needs one even for a CPU
      target.
    otherwise: Install PyTorch's CPU build (and pass pip --no-build-isolation), or install the toolkit.
  - rules: [cuda-incomplete]
    match: 'Unknown CMake command "(?i:(cuda_(?:add_\w+|compile\w*|include_directories|select_nvcc_arch_flags|wrap_srcs)))"'
    certainty: likely
    message: >-
      {subject} comes from CMake's FindCUDA module, which was not loaded. Most likely no toolkit was found, or CUDA is switched
      off for only a part of the project.
    otherwise: >-
      Put nvcc on PATH or set CUDA_TOOLKIT_ROOT_DIR, and configure from the top folder. Under policy CMP0146, CMake 3.27 and
      later have no FindCUDA.
  - rules: [cuda-toolkits-mixed]
    match: 'Caffe2: Couldn\qt determine version from header'
    certainty: possible
    general: true
    message: >-
      PyTorch could not build or run a small program that prints the version in cuda.h. The toolkit may be incomplete, its
      libraries may not load, or the C++ compiler may be broken.
    otherwise: Read the output below the error. Point CUDA_HOME to one complete toolkit, and add its lib64 to LD_LIBRARY_PATH.
  - rules: [cuda-incomplete, cuda-headers-not-found]
    match:
      - 'Could NOT find CUDA(?:Toolkit)? \(missing:[\w\s]{0,80}(?:INCLUDE_DIR|CUDART)'
      - 'Couldn\qt find CUDA library root|Unable to find cuda_runtime\.h in|Unable to find _CUDA_LIBRARY_DIR'
      - 'Failed to extract nvcc implicit link line|libcudart_static\.a not found in the expected location'
    message: >-
      CMake found nvcc, but not the headers or libraries that belong beside it. That nvcc is a link or a wrapper, or only a
      part of the toolkit is installed.
    otherwise: >-
      Use the nvcc in the toolkit's own bin folder. With conda, install cuda-toolkit; with NVIDIA's HPC SDK, use the nvcc
      under cuda/.
  - rules: [cuda-incomplete, nvcc-is-a-link]
    match:
      - '<command-line>: fatal error: (cuda_runtime\.h): No such file|cc1plus: fatal error: cuda_runtime\.h: No such file'
      - '\b(?:cicc|cudafe\+\+|fatbinary|nvlink|ptxas): (?:command not found|not found|No such file)'
      - 'Path to libdevice library not specified|error in open: \S*/nvvm/libdevice/'
    message: >-
      nvcc did not find its own headers or programs. It looks beside the path that it is run by, so it is a link from another
      folder, or its toolkit is incomplete or has files of two releases.
    otherwise: >-
      Run nvcc from the toolkit's own bin folder. With conda or pip, also install the cudart, nvvm and crt packages of that
      version.
  - rules: [cuda-too-old-for-project]
    match: >-
      (?:third_?party|3rdparty|extern\w*|deps|submodules)/(?:cub|thrust|cutlass)\b\S*: fatal error:
      \q?(nv/target|cuda/std/[\w/.]+)(?:: No such|\q file not found)
    certainty: likely
    message: >-
      The bundled CUB, Thrust or CUTLASS includes {subject}, a header of libcu++. Most likely that copy is too new for this CUDA
      toolkit, as when a submodule is not at its pinned commit. Otherwise the toolkit lacks its CCCL headers.
    otherwise: Run 'git submodule update --init --recursive', or use a newer toolkit. With conda, install cuda-cccl.
  - rules: [cuda-flag-missing]
    match:
      - '/rmm/\S+ error: \q(?:cuda(?:::mr)?\q has not been declared|(?:mr|stream_ref)\q (?:in namespace|is not a member of) \qcuda)'
      - 'error[^\n]{0,60}\bLIBCUDACXX_ENABLE_EXPERIMENTAL_MEMORY_RESOURCE\b'
    certainty: likely
    message: >-
      RMM needs cuda::mr and cuda::stream_ref from libcu++. Most likely this file is compiled without RMM's own flags, so the macro
      that enables them is missing, or the toolkit's older CCCL is used.
    otherwise: >-
      Link the target to rmm::rmm. Or add -DLIBCUDACXX_ENABLE_EXPERIMENTAL_MEMORY_RESOURCE, and put the CCCL that came with RMM
      first on the include path.
  - rules: [cuda-incomplete]
    match:
      - '\b(?<header>nv/target|crt/host_config\.h|crt/host_defines\.h|crt/link\.stub)(?:: No such file|\q file not found)'
      - '\b(?<header>cuda_profiler_api\.h)(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      Most likely the toolkit is installed only in part: {subject} comes in another package than the headers that include it.
      Otherwise those headers are from a newer CUDA than the toolkit in use.
    otherwise: >-
      Install the whole toolkit. With conda or pip, the packages are cuda-cccl for nv/, cuda-crt or cuda-nvcc for crt/, and
      cuda-profiler-api.
  - rules: [cuda-too-new-for-project]
    match:
      - '\b(cub/iterator/tex_ref_input_iterator\.cuh)(?:: No such file|\q file not found)'
      - '\b(thrust/system/cuda/(?:experimental/pinned_allocator\.h|detail/(?:cub|bulk)[\w/.]+))(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      Newer toolkits no longer have {subject}, an old part of CUB or Thrust that the source or its bundled library includes.
    otherwise: "Build a newer release of the project, remove that #include, or use the CUDA release that the project names."
  - rules: [cuda-too-old-for-project]
    match: '(?<![\w/])(cub/[\w/]+\.cuh)(?:: No such file|\q file not found)'
    not_near: '(?i)\bhip|rocm|gfx\d'
    certainty: likely
    message: >-
      The compiler did not find {subject}. Toolkits before CUDA 11 have no CUB, so most likely the project's own copy, a
      submodule, is missing or not used. Otherwise conda's cuda-cccl is missing, or CUDA 13 has moved the file to include/cccl
      or dropped it.
    otherwise: >-
      Run 'git submodule update --init --recursive' and add CUB's folder to the include path, or use CUDA 11 or newer. With
      conda, install cuda-cccl; with CUDA 13, add include/cccl with -I.
  - rules: [cuda-incomplete]
    match: '\b(thrust/[\w/]+\.(?:h|cuh)|cuda/std/[\w/]+|cuda/(?:atomic|barrier|functional))(?:: No such file|\q file not found)'
    not_near: '(?i)\bhip|rocm|gfx\d'
    certainty: likely
    message: >-
      The compiler did not find {subject}, a part of CCCL. Most likely CUDA 13 has moved it to include/cccl, where only nvcc
      looks, or conda's cuda-cccl is missing. The toolkit may also be too old to have it, or so new that it has dropped it.
    otherwise: >-
      Add the toolkit's include/cccl folder to {build.cxx_flags} with -I, or install cuda-cccl. If no toolkit folder has the
      file, use the CUDA release that the project names.
  - rules: [cuda-too-new-for-project]
    match: 'Cannot find CUB\.'
    message: The project did not find CUB's headers, most likely because CUDA 13 has moved them.
    otherwise: Use CUDA 12, or build a newer release of the project.
  - rules: [cuda-too-new-for-project]
    match:
      - 'No such file or directory: \q\S*/cuda[\w.-]*/version\.txt'
      - '/cuda[\w.-]*/version\.txt\q?(?: cannot be read|: No such file[^\n]*\n[^\n]*\*\*\* )'
    certainty: likely
    message: >-
      The build reads the toolkit's version.txt, which CUDA 11.1 replaced with version.json. Otherwise no toolkit is in that
      folder.
    otherwise: Build a newer release of the project, or write that file with a line such as 'CUDA Version 12.4.0'.
  - rules: [cuda-too-new-for-project]
    match:
      - 'Failed to find nvToolsExt|CUDA::nvToolsExt\q? but the target was not found'
      - '(?<!nvtx3/)\bnvToolsExt\w*\.h(?:: No such file|\q file not)'
      - 'LIBNVTOOLSEXT linked by target'
    certainty: likely
    message: >-
      The project wants the old nvToolsExt library. Recent toolkits have only the headers under nvtx3/, and conda packages
      NVTX separately.
    otherwise: Build a newer release of the project (or of PyTorch), or use an older toolkit. With conda, install cuda-nvtx-dev.
  - rules: [header-missing]
    match: 'Please include the appropriate gl headers before including cuda_gl_interop'
    certainty: likely
    message: On Arm, as on a Jetson, this toolkit's cuda_gl_interop.h does not include OpenGL's header by itself.
    otherwise: Include <GL/gl.h> before it, or switch OpenGL off (WITH_OPENGL=OFF in OpenCV).
  - rules: [name-clash]
    match:
      - '\(\d+\): error: "((?!cub")[\w:]+)" is ambiguous'
    general: true
    certainty: likely
    message: >-
      Two declarations of {subject} are visible here, most likely through a 'using namespace' that comes before this line. Another
      library, or a newer toolkit or C++ standard, has the same name.
    otherwise: >-
      Qualify the name, remove the using-directive, or include the failing header first. Or use the CUDA release and C++ standard
      that the project names.
  - rules: [name-clash]
    match:
      - 'error: (?:function )?\q(?:float )?(lerp)\([^\n]*(?:has already been defined|conflicts with a previous)'
    certainty: likely
    message: >-
      The source, often in its copy of helper_math.h, defines {subject}, which C++20's <math.h> has too.
    otherwise: >-
      Compile as C++17, or rename or remove the project's own function.
  - rules: [name-clash]
    match:
      - 'nvToolsExt\w*\.h[:(][\d:)]+ error: (?:redeclaration|redefinition|conflicting|multiple definition|invalid redecl)'
      - 'NVTX version 3 in a source file where an older NVTX version'
    certainty: likely
    message: One file includes both the old nvToolsExt.h and NVTX 3, which recent CUB, Thrust and PyTorch headers bring in.
    otherwise: >-
      Include <nvtx3/nvToolsExt.h> in place of the old header, build a newer release of the project, or use an older toolkit.
  - rules: [cuda-too-new-for-project]
    match: '\bCUDA_(nppi|nppicom|cublas_device)_LIBRARY \(ADVANCED\)'
    message: "The build asks for the library {subject}, which CUDA has removed (nppi in 9, cublas_device in 10, nppicom in 11)."
    otherwise: >-
      Update CMake, whose FindCUDA module asks for it. If the project has its own copy of that module, build a newer release.
  - rules: [driver-missing]
    match:
      - '\bCUDA_CUDA_LIB(?:RARY)?(?: \(ADVANCED\))? linked by target|CUDA::(?:cuda_driver|nvml)\q? but the target was not found'
    message: >-
      CMake did not find the driver's library (libcuda.so or libnvidia-ml.so), which a container or a machine without a GPU
      lacks.
    otherwise: Add the toolkit's lib64/stubs folder to CMAKE_LIBRARY_PATH. With conda, install cuda-driver-dev and cuda-nvml-dev.
  - rules: [cuda-too-old-for-project]
    match: 'but they are set to NOTFOUND\.[^:]{0,140}: (\w*(?i:cublas_?lt)\w*)'
    options: ["{subject}"]
    certainty: likely
    message: >-
      CMake did not find cuBLASLt, which came with CUDA 10.1. Most likely the toolkit is older; 10.1 and 10.2 put it under
      /usr/lib, outside the toolkit's folder.
    otherwise: "Use CUDA 10.1 or newer with its cuBLAS development package, or set {subject} to the library."
  - rules: [package-missing]
    match: 'but they are set to NOTFOUND\.[^:]{0,140}: (\w*(?i:cudnn|tensorrt|nvinfer|nvonnx|nccl)\w*)'
    options: ["{subject}"]
    general: true
    certainty: likely
    message: >-
      CMake's search for {subject} found nothing. cuDNN, TensorRT and NCCL are installed apart from CUDA: this one is missing,
      lies in an unpacked archive that is not searched, or is of a release without that library. pip's packages lack the plain
      .so names.
    otherwise: >-
      Install its development package, or set the project's option for its folder (CUDNN_ROOT, TENSORRT_ROOT, TRT_LIB_DIR,
      NCCL_ROOT) or {subject} itself.
  - rules: [cuda-incomplete]
    match:
      - '\bCUDA::(\w+)\q? but the target was not found'
      - '\bCUDA_(\w+)_LIBRARY \(ADVANCED\) linked by target'
    certainty: likely
    message: >-
      CMake found a CUDA toolkit without {subject}. Most likely only a part is installed, the library lies outside the toolkit's
      folder (CUDA 10.1 and 10.2 put cuBLAS under /usr), or the toolkit or CMake is too old to have it.
    otherwise: >-
      Install the whole toolkit, or that library's -dev package. If it lies elsewhere (math_libs in NVIDIA's HPC SDK), add that
      folder to CMAKE_PREFIX_PATH or set CUDA_{subject}_LIBRARY.
  - rules: [header-missing]
    match:
      - >-
        error: \q?(?<header>(?:cublas(?:_v2|Lt|_api)?|cusparse|cusolver\w+|curand\w*|cufft\w*|nvrtc|nppi?|nvjpeg)\.h)(?:: No|\q
        file)
      - 'error: \q?(?<header>(?:cuda_fp16|vector_types|device_launch_parameters|driver_types|cuComplex|nvml)\.h)(?:: No|\q file)'
    not_near: '(?i)\bhip|rocm|gfx\d'
    certainty: likely
    message: >-
      The compiler did not find {subject}, a header of the CUDA toolkit. Either the toolkit's include folder is not passed
      (CUDA_HOME is unset or wrong), or only a part of the toolkit is installed, as with conda's nvcc or a run-time image. CUDA
      10.1 and 10.2 put cuBLAS in /usr/include.
    otherwise: >-
      Set CUDA_HOME to a complete toolkit, and add its include folder to CPATH. Or install the missing part (cuda-libraries-dev,
      cuda-nvml-dev). Without an NVIDIA GPU, switch off the project's CUDA option.
  - rules: [header-missing]
    match:
      - 'error: \q?(?<header>cudnn\.h|nccl\.h)(?:: No such file|\q file not found)'
    not_near: '(?i)\bhip|rocm|gfx\d'
    certainty: likely
    message: >-
      The compiler did not find {subject}. NVIDIA ships that library apart from the CUDA toolkit: its development package is not
      installed, or it lies in a folder that the build does not search.
    otherwise: >-
      Install it, or name its folder in NCCL_HOME or CUDNN_ROOT, or its include folder in CPATH (pip's is under
      site-packages/nvidia). Or switch off the project's cuDNN or NCCL option.
  - rules: [header-missing]
    match: 'error: \q?(?<header>Nv(?:Infer\w*|Onnx\w+)\.h)(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      The compiler did not find {subject}. TensorRT is installed apart from CUDA: its development files are missing (pip's
      package has no headers), its archive lies where the build does not look, or it is of a release without this header.
    otherwise: >-
      Install libnvinfer-dev and libnvonnxparsers-dev, or name the archive's folder in the project's setting (often
      TENSORRT_ROOT or TENSORRT_DIR) or its include folder in CPATH.
  - rules: [header-missing]
    match: 'error: \q?(?<header>(?:nvds\w+|gstnvds\w+|nvbufsurf\w+|nvbuf_utils)\.h)(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      {subject} belongs to NVIDIA's DeepStream SDK or the Jetson Multimedia API. That is not installed or is of another release,
      or the build's path to it is wrong: the samples' Makefiles work only inside the SDK's tree.
    otherwise: >-
      Add /opt/nvidia/deepstream/deepstream/sources/includes or /usr/src/jetson_multimedia_api/include to the include path.
      Recent JetPacks have replaced nvbuf_utils with NvBufSurface.
  - rules: [header-missing]
    match: 'error: \q?(?<header>cupti\w*\.h)(?:: No such file|\q file not found)'
    certainty: likely
    message: "{subject} belongs to CUPTI, which lies outside the toolkit's include folder or in a package of its own."
    otherwise: >-
      Add the toolkit's extras/CUPTI/include to the include path, or install cuda-cupti-dev. Or switch off the profiler
      (USE_KINETO=0 in PyTorch).
  - rules: [header-missing]
    match:
      - '\b(?<header>(?:dynlink_)?nvcuvid\.h|(?:dynlink_)?cuviddec\.h|nvEncodeAPI\.h)(?:: No such file|\q file not found)'
    message: "{subject} belongs to NVIDIA's Video Codec SDK, which has not been a part of the toolkit since CUDA 10."
    otherwise: Install that SDK's headers, or switch the feature off (BUILD_opencv_cudacodec=OFF in OpenCV).
  - rules: [header-missing]
    match:
      - '\b(helper_(?:cuda|math|functions|timer|string)\.h|cutil(?:_inline|_math)?\.h)(?:: No such file|\q file not found)'
    message: "{subject} belongs to NVIDIA's CUDA samples, which the toolkit no longer includes."
    otherwise: >-
      Get the cuda-samples repository, and add its Common folder to the include path. The cutil headers exist only in CUDA 4
      and older.
  - rules: [cuda-incomplete]
    match: 'Failed to detect a default CUDA architecture\.(?:\s+Compiler output:)?\s*(?:Call Stack|-- |\z)'
    certainty: likely
    options: *nvcc
    message: >-
      CMake could not run nvcc to learn its default architecture. Most likely nvcc is not on PATH, or CMAKE_CUDA_COMPILER is
      wrong.
    otherwise: "Set CMAKE_CUDA_COMPILER to the toolkit's nvcc (usually /usr/local/cuda/bin/nvcc). {build.start_over}."
  - rules: [cuda-archs-empty]
    match: 'CUDA_ARCHITECTURES must be (?:non-empty|valid) if set'
    near: 'CUDA compiler identification is unknown'
    certainty: likely
    options: [CMAKE_CUDA_COMPILER, CMAKE_CUDA_ARCHITECTURES]
    message: The list of CUDA architectures is empty, most likely because CMake found no working nvcc to ask for the default.
    otherwise: "Set CMAKE_CUDA_COMPILER to the toolkit's nvcc, and list an architecture, such as 86. {build.start_over}."
  - rules: [cuda-incomplete]
    match:
      - 'libdevice not found at|Can\qt find libdevice directory|libdevice is required by this HLO module but was not found'
      - 'Couldn\qt (?:invoke ptxas|find ptxas|find a suitable version of ptxas)|No PTX compilation provider is available'
    general: true
    message: XLA compiles kernels at run time, and did not find the toolkit's libdevice or ptxas.
    otherwise: >-
      Install nvcc's package (pip has nvidia-cuda-nvcc-cu12), or set XLA_FLAGS=--xla_gpu_cuda_data_dir= to the toolkit's
      folder.
  - rules: [cuda-incomplete]
    match:
      - 'cuda_home and cudnn_home paths must be specified and valid|(?:cudnn|tensorrt)_home paths? must be specified and valid'
    message: >-
      onnxruntime's build script needs the folders of CUDA and cuDNN (and of TensorRT, if it is on), and one is not given or
      does not exist.
    otherwise: Pass --cuda_home, --cudnn_home and --tensorrt_home. A cuDNN or TensorRT from the system's packages is under /usr.
  - rules: [wrong-compiler]
    match: 'The CUDA compiler "((?:[^"\n]*/)?(?:cmake|g?cc|[gc]\+\+|cuda(?:-[\d.]+)?/?|bin/?))" is not able to compile'
    options: *nvcc
    message: "CMake was given {subject} as the CUDA compiler, and that is not nvcc."
    otherwise: "Set CMAKE_CUDA_COMPILER or CUDACXX to the full path of nvcc. {build.start_over}."
  - rules: [compiler-broken]
    match:
      - 'Compiling the CUDA compiler identification source file|The CUDA compiler "[^"\n]+" is not able to compile a simple'
    certainty: possible
    general: true
    options: [CMAKE_CUDA_COMPILER, CMAKE_CUDA_HOST_COMPILER]
    message: >-
      nvcc cannot compile an empty program. The usual causes are a host compiler or glibc that is too new for the toolkit, an
      architecture that it lacks, and a toolkit that is installed only in part.
    otherwise: Run 'nvcc -c' on an empty .cu file to see which, and compare 'nvcc --version' with 'gcc --version'.
  - rules: [cuda-toolkits-mixed]
    match: 'error: command \q(/usr/bin/nvcc)\q failed with exit'
    general: true
    not_near: '(?:error|fatal)\h*: (?!command|subprocess|legacy)'
    certainty: possible
    message: >-
      The compiler that failed is {subject}, a distribution's toolkit. That is often older than PyTorch's CUDA, the GPU or the
      system's GCC.
    otherwise: >-
      Compare 'nvcc --version' with torch.version.cuda, and set CUDA_HOME and PATH to a matching toolkit. nvcc's own error is
      further up.

  # Clang as the CUDA compiler
  - rules: [cuda-incomplete]
    match: 'cannot find CUDA installation|cannot find libdevice for (?:sm|compute)_\d+'
    message: Clang did not find a CUDA toolkit, or found one that is laid out in a way that it does not know.
    otherwise: Pass --cuda-path= with the folder that holds bin, include and nvvm/libdevice. CMake takes it from CUDAToolkit_ROOT.
  - rules: [wrong-compiler]
    match:
      - 'No available targets are compatible with triple \q(nvptx|amdgcn)'
    message: "This Clang was built without LLVM's back end for {subject}, so it cannot compile GPU code."
    otherwise: "Use a Clang whose --print-targets lists it, or let nvcc or ROCm's compiler compile the GPU code."
  - rules: [wrong-compiler]
    match:
      - 'error: language cuda not recognized'
      - >-
        (?:unrecognized command[\s-]+line option|unknown argument:?)
        \q-{1,2}nvcc_options
    certainty: likely
    message: >-
      Flags for the CUDA compiler reached the ordinary C++ compiler. Most likely the build is only partly set up for CUDA, or
      such flags were set for all languages.
    otherwise: >-
      Pass them only in CUDA's own flags. With Bazel, configure with CUDA and build with --config=cuda, without a CC or
      --crosstool_top of your own.
  - rules: [compiler-too-new]
    match:
      - >-
        \b(cub|thrust)/[\w/.]+\.(?:cuh|h):\d+:\d+: error: (?:explicit qualification required|a template argument list is expected)
    certainty: likely
    message: "Clang refuses code in this toolkit's {subject} that nvcc accepts."
    otherwise: "Use a newer toolkit, or let nvcc compile the CUDA code."
  - rules: [compiler-too-old]
    match:
      - '[Uu]nsupported CUDA gpu architecture: sm_\d+|__clang_cuda_\w+\.h:\d+:\d+: (?:fatal )?error'
      - 'CUDA version[\d.\s]{1,8}is newer than the latest[^\n]*-Werror'
    certainty: likely
    message: Clang compiles the CUDA code here, and is most likely older than this toolkit or GPU architecture.
    otherwise: Use a newer Clang or an older toolkit, or let nvcc compile the CUDA code.

  # Flags
  - rules: [language-standard]
    match: 'Value \q((?:c|gnu)\+\+\w+)\q is not defined for option \qstd'
    message: >-
      This nvcc does not know -std={subject}. C++14 needs CUDA 9, C++17 needs CUDA 11, C++20 needs CUDA 12, and gnu++ is not
      accepted.
    otherwise: >-
      Use a newer toolkit, or a lower standard. If one is installed, check with 'which -a nvcc' that an old nvcc does not come
      first.
  - rules: [language-standard]
    match: 'requires the language dialect "CUDA(\d+)"'
    certainty: likely
    options: *nvcc
    message: >-
      CMake knows no flag for C++{subject} with this nvcc. Most likely nvcc or CMake is too old: C++17 needs CUDA 11 and CMake
      3.18, and C++20 needs CUDA 12 and CMake 3.25.2.
    otherwise: Update the older of the two, and check that CMAKE_CUDA_COMPILER is not an old /usr/bin/nvcc.
  - rules: [compiler-too-old]
    match: 'CMake wants to use (-std=\S+) which is not supported by NVCC'
    certainty: likely
    message: >-
      CMake chose {subject}, which nvcc does not take. Most likely the host GCC or CMake is too old for that C++ standard, or
      GNU extensions are on.
    otherwise: "Use a newer GCC and CMake, and set CMAKE_CXX_EXTENSIONS=OFF. {build.start_over}."
  - rules: [cuda-incomplete]
    match: 'No known features for CUDA compiler'
    certainty: possible
    options: *nvcc
    message: >-
      CMake has no list of this CUDA compiler's features. CUDA may not be enabled in the top project, or nvcc could not be
      identified.
    otherwise: "Set CMAKE_CUDA_COMPILER to a working nvcc, and use a newer CMake. {build.start_over}."
  - rules: [language-standard]
    match:
      - '(?:Thrust|CUB|libcu\+\+) requires at least C\+\+\h?(\d+)\. Define \w+ to suppress'
      - 'C\+\+(\d+) is required for this Thrust feature'
    message: "This toolkit's Thrust and CUB need C++{subject}, and the project compiles with an older standard."
    otherwise: "Set CMAKE_CUDA_STANDARD and CMAKE_CXX_STANDARD (or -std=) to {subject}, or use an older toolkit."
  - rules: [language-standard]
    match: 'identifier "(nullptr|constexpr|static_assert|decltype|noexcept)" is undefined'
    message: >-
      nvcc compiles as C++03, which has no {subject}. Old toolkits do so by default, and ignore a -std= that only the host
      compiler is given.
    otherwise: Add -std=c++11 to nvcc's own flags (CUDA_NVCC_FLAGS in older CMake projects).
  - rules: [cuda-too-old-for-project]
    match:
      - 'nvcc fatal\s*: Unknown option \q(-{0,2}(?:threads|compress-mode|split-compile|generate-dependencies-with-compile)[^\s'']*)'
      - 'nvcc fatal\s*: Unknown option \q(-{0,2}(?:forward-unknown-to-host|extended-lambda|static-global-template)[^\s'']*)'
      - 'nvcc fatal\s*: Unknown option \q(-{0,2}(?:allow-unsupported-compiler|diag-suppress|list-gpu|device-entity)[^\s'']*)'
      - 'nvcc fatal\s*: Unknown option \q(-?M(?:M?D|[PFM]))\q'
      - 'Command-line error: invalid error (?:tag|number) in diagnostic control option: (\w+)'
      - 'Value \q(native|all|all-major)\q is not defined for option \qgpu-architecture'
    certainty: likely
    options: *nvcc
    message: This nvcc does not know '{subject}', which came with a later release of CUDA.
    otherwise: >-
      Use a newer toolkit. If one is installed, check with 'which -a nvcc' that an old nvcc does not come first. A flag that only
      silences a warning can be removed.
  - rules: [flag-rejected, nvcc-refuses-flags]
    match: 'vcc fatal\s*: Unknown option \q(-?(?:[Wfm]|pthread|pipe|rdynamic|pedantic|ggdb|isystem)[^\s'']*)'
    message: >-
      nvcc was given {subject}, which is a flag of the host compiler. It often comes from CFLAGS or from a dependency such as
      MPI or OpenMP.
    otherwise: "Pass it through -Xcompiler, or add -forward-unknown-to-host-compiler to {build.cuda_flags}."
  - rules: [wrong-architecture]
    match:
      - >-
        nvcc fatal\s*: (?:Cannot compile in the 32-bit mode|32.bit compilation is (?:only|not)|Value \q32\q is not defined for
        option \qmachine)
    certainty: likely
    message: >-
      nvcc was asked for 32-bit code, which it cannot make here. The flags have -m32, or FindCUDA added it because CMake took
      pointers for 32 bits, after a failed compiler test or from a stale cache.
    otherwise: >-
      Remove -m32, check that the host compiler is a 64-bit one, and configure an empty folder with CUDA_64_BIT_DEVICE_CODE=ON.
  - rules: [command-wrong]
    match: '(nvprune) fatal\s*: Input file \q[^\n]+\q not relocatable'
    certainty: likely
    message: >-
      {subject} takes only static libraries and relocatable objects, and was given another file. Most likely a script's file
      pattern also matches a shared library of this toolkit.
    otherwise: Let the script pass only .a files, or skip the pruning.
  - rules: [flag-rejected]
    match: 'nvcc fatal\s*: Could not open options file \q([^\s\x27]+)'
    certainty: likely
    message: >-
      nvcc did not find its response file {subject}. Most likely a wrapper or a tool runs it in another folder, or the path has
      a space.
    otherwise: Set CMAKE_CUDA_USE_RESPONSE_FILE_FOR_INCLUDES=OFF in the project, or use Ninja, in a path without spaces.
  - rules: [flag-rejected]
    match:
      - 'nvcc fatal\s*: \q(-[^\x27\n]+)\q(?:: expected a number| is not in \qkeyword=value)'
    certainty: likely
    message: >-
      nvcc took {subject} for the value of the option before it, which has none: a bare -O, or a -gencode whose list of
      architectures is empty.
    otherwise: >-
      Write -O2 for -O. Give -gencode a value such as arch=compute_86,code=sm_86, or remove it. VERBOSE=1 shows the command.
  - rules: [flag-rejected]
    match:
      - 'nvcc fatal\s*: \q([^\x27\n]+)\q: expected a number'
    certainty: likely
    message: >-
      nvcc was given a flag of the host compiler that starts with -m or -O and ends in '{subject}'. It reads those as its own
      options, which take a number.
    otherwise: >-
      Pass the flag through -Xcompiler or remove it from nvcc's flags. A newer toolkit forwards more of them.
  - rules: [flag-rejected]
    match:
      - 'ptxas (?:error|fatal)\s*: (?:Invalid value \S+ for option|Unknown option) \q?(-[\w-]+)'
    certainty: likely
    message: >-
      This toolkit's ptxas does not accept {subject} as the build passes it with -Xptxas. The flag is for another CUDA release;
      -abi=no is for CUDA 8 and older.
    otherwise: >-
      Remove it from nvcc's flags in the build files, or use the CUDA release that the project names.
  - rules: [flag-rejected, nvcc-refuses-flags]
    match:
      - 'nvcc fatal\s*: A single input file is required for a non-link phase|nvcc fatal\s*: Don\qt know what to do with'
      - 'nvcc fatal\s*: (?:Stray \q|No input files specified|\q[^\n]+\q is not in \qkeyword=value)'
      - 'nvcc fatal\s*: [Aa]rgument expected after'
    certainty: likely
    message: >-
      nvcc's command line has a stray or a missing word. Most likely a path or a list of flags has a space in it, a variable is
      empty, or a flag or a file such as libNAME.so.3 got in that this nvcc is too old for or does not know.
    otherwise: >-
      Print the command (VERBOSE=1, ninja -v) and look for the word that is not a flag. Move the project if its path has a
      space, give the linker's words with -Xlinker, or use a newer toolkit.
  - rules: [flag-rejected, nvcc-refuses-flags]
    match: 'nvcc fatal\s*: redefinition of (?:argument|keyword) \q([\w-]+)'
    message: "nvcc was given the option {subject} twice, typically once by the project and once by your flags or environment."
    otherwise: >-
      Remove it from {build.cuda_flags} and NVCC_PREPEND_FLAGS. Name the host compiler in CUDAHOSTCXX rather than with -ccbin.
  - rules: [warning-as-error]
    match:
      - '\(\d+\): error (#\d+-D): '
      - 'ptxas error\s*: (Registers are spilled|Local memory used)'
      - 'nvcc fatal\s*: Support for (offline compilation) for architectures prior'
      - 'nvcc fatal\s*: The \q((?:compute|sm)_\d+)\q[^\n]*architectures are deprecated'
      - 'ptxas error\s*: Value of (threads per SM) for entry'
    general: true
    certainty: likely
    message: >-
      nvcc treats one of its warnings ({subject}) as an error, most likely because the build passes -Werror all-warnings and
      this toolkit warns of more than the authors' does.
    otherwise: >-
      Switch off the project's option for warnings as errors, or remove -Werror from nvcc's flags. -diag-suppress with its
      number silences one warning, and -Wno-deprecated-gpu-targets that about old GPUs.
  - rules: [cuda-flag-missing]
    match: 'requires --(?:expt-)?extended-lambda nvcc flag'
    flags: {cuda: --expt-extended-lambda}
    message: The code has __device__ lambdas, which nvcc accepts only on request.
    otherwise: "Add --expt-extended-lambda to {build.cuda_flags}."
  - rules: [cuda-flag-missing]
    match: 'error: calling a constexpr __host__ function[^\n]*is not allowed'
    flags: {cuda: --expt-relaxed-constexpr}
    message: Device code calls a constexpr function of the host, which nvcc accepts only on request.
    otherwise: "Add --expt-relaxed-constexpr to {build.cuda_flags}."
  - rules: [cuda-too-new-for-project]
    match: 'calling a __host__ function\("(cudaDeviceSynchronize)"\) from a __(?:global|device)__'
    certainty: likely
    message: "Device code calls {subject}, which CUDA 12 no longer allows. Earlier toolkits need separate compilation for it."
    otherwise: >-
      Use CUDA 11 with -rdc=true, or a newer release of the project. Below architecture 9.0, -DCUDA_FORCE_CDP1_IF_SUPPORTED
      brings it back.
  - rules: [source-at-fault]
    match:
      - 'error\h?: calling a __(?:host|device)__ function[^\n]* from a __\w+__[^\n]*is not allowed'
      - 'error\h?: identifier "[^\n]+" is undefined in device code'
    certainty: likely
    general: true
    message: >-
      The code calls across the border between host and device. It was most likely written for another nvcc, C++ library or
      Eigen, in which that function exists on both sides.
    otherwise: >-
      Use the CUDA release and the dependencies that the project names. For a constexpr function, add --expt-relaxed-constexpr
      to {build.cuda_flags}; otherwise call CUDA's own function (isnan, not std::isnan).
  - rules: [source-at-fault]
    match:
      - '\(\d+\): error: [^\n]{0,100}\bextended (?:__host__ )?(?:__device__ )?lambda (?:cannot|must)'
      - '\(\d+\): error: (?:dynamic initialization is not supported for|initializer not allowed for __shared__)'
      - '\(\d+\): error: (?:device code does not support exception|A __global__ function (?:or function template )?cannot)'
    general: true
    certainty: likely
    message: >-
      The code breaks one of nvcc's restrictions on device code. They differ between CUDA releases and do not all hold for Clang
      or HIP, so most likely it was written for another compiler.
    otherwise: Use the CUDA release that the project names, or a newer revision of the project.
  - rules: [cuda-flag-missing]
    match: 'Unresolved extern function|functions requires separate compilation mode|nvlink error\s*: Undefined reference to'
    certainty: likely
    message: >-
      Device code calls a function that is not in the same file. Most likely separate compilation is off, or the file that
      defines it was built without it or for other architectures.
    otherwise: >-
      Compile all CUDA files with -rdc=true (CMAKE_CUDA_SEPARABLE_COMPILATION=ON) and the same architectures, and link
      cudadevrt.
  - rules: [symbol-defined-twice]
    match: 'nvlink error\s*: Multiple definition of \q([^\s'']+)'
    message: >-
      Two objects define the device symbol {subject}. With separate compilation, a __device__ function or variable in a header
      must be inline or static.
    otherwise: >-
      Make it inline, or build without -rdc=true (CMAKE_CUDA_SEPARABLE_COMPILATION=OFF). Check that no file is linked twice.
  - rules: [cuda-too-old-for-project]
    match: 'nvlink fatal\s*: Could not open input file \q\S*/(lib(?:pthread|dl|rt|util)\.a)'
    message: "glibc 2.34 and later ship {subject} as an empty archive, which this nvlink cannot read."
    otherwise: Use a newer toolkit, or take that library off the device link (for OpenMP, link with -fopenmp instead).
  - rules: [bazel-sandbox]
    match:
      - '(?:cannot open (?:module id|source) file|Could not open input file) \q?\S*/tmpxft_0000[0-9a-f]{4}_'
    near: 'bazel-out/|sandbox'
    certainty: likely
    message: >-
      A temporary file of nvcc vanished. nvcc names them by its process id, which is the same in each sandbox, so most likely
      parallel jobs that share /tmp delete each other's files.
    otherwise: "Give each job its own /tmp with --sandbox_tmpfs_path=/tmp, or build with --spawn_strategy=local."
  - rules: [stale-folder]
    match: '(?:(?:nvcc|nvlink|fatbinary|ptxas) fatal\s*: Could not open input|cannot open module id) file \q?([^\s''\x22]+)'
    certainty: possible
    general: true
    message: >-
      A step of nvcc did not find {subject}. The step that writes it may have failed or run twice at once, or its folder was
      cleaned during the build.
    otherwise: Look for an earlier error, and build again with one job and with TMPDIR on a disk that has room.
  - rules: [wrong-compiler]
    match:
      - '\q(threadIdx|blockIdx|blockDim|gridDim|__syncthreads|__global__|__device__)\q (?:was not declared|does not name a type)'
      - '(?:undeclared identifier|unknown type name) \q(threadIdx|blockIdx|blockDim|gridDim|__syncthreads|__global__)\q'
      - >-
        error: \q(__host__|__shared__|__constant__|__forceinline__|atomicAdd|__shfl\w*)\q (?:was not declared|does not name a type)
      - 'error: there are no arguments to \q(__syncthreads|atomicAdd|__shfl\w*)\q that depend'
      - '(thrust)/system/\S+ error: static assertion failed: unimplemented for this system'
    certainty: likely
    message: "GPU code, which uses {subject}, most likely reached the ordinary C++ compiler instead of nvcc or hipcc."
    otherwise: >-
      Check that the build found the GPU compiler, and that it compiles this file as CUDA or HIP. Include headers with device
      code only in .cu files; for __host__ and __device__ alone, include cuda_runtime.h.
  - rules: [wrong-compiler]
    match: 'error: expected (?:primary-)?expression[^\n]*\n[^\n]*\w\h*<<<[^\n]*>>>'
    certainty: likely
    not_near: '\.cuh?\(\d+\)'
    message: A kernel launch with <<< >>> most likely reached the ordinary C++ compiler instead of nvcc or hipcc.
    otherwise: Give the file the suffix .cu or set its LANGUAGE to CUDA, and check that the build found the GPU compiler.
  - rules: [wrong-compiler]
    match:
      - '#\h*error[^\n]{0,100}(?:__CUDACC__|(?:must|should|needs? to) be compiled (?:with|by|using) (?:nvcc|NVCC|a CUDA compiler))'
      - 'Invalid compiler for CUDA|CUDA is enabled but the compiler is neither'
    certainty: likely
    message: CUDA is switched on, and the files go to the ordinary C++ compiler, or the build does not recognise nvcc.
    otherwise: >-
      Compile them with nvcc; for Kokkos, set CMAKE_CXX_COMPILER or CXX to its bin/nvcc_wrapper (with MPI, OMPI_CXX or
      MPICH_CXX). Its Makefile also needs bc. Or switch CUDA off.
  - rules: [file-damaged]
    match: '(?:cannot open (?:module id|source) file|Could not open input file) \q?(/[^\s''"]*)/tmpxft_0000[0-9a-f]{4}_'
    certainty: likely
    message: >-
      A temporary file of nvcc vanished from {subject} during the compile. Most likely something cleans that folder, it is full,
      or containers that share it use the same file names.
    otherwise: Set TMPDIR to a folder of your own that has several GB free, and build again.
  - rules: [file-damaged]
    match:
      - '\.cuh?\(1\): error: this declaration has no storage class[^\n]* \S+\(1\): error: expected a ";"'
      - '\.cuh?\(1\): error: [^\n]*\n\h*(?:\.\./)*[\w/-]+\.(?:cuh?|cpp|cc|h)\h*$'
    certainty: likely
    message: >-
      nvcc fails on the file's first line. Most likely the file holds only a path: it is a symbolic link that was checked out or
      unpacked as a plain file.
    otherwise: Clone the source with git on a Linux file system, with core.symlinks=true, or make the link again with 'ln -sf'.
  - rules: [permission-denied]
    match: '(?:Could not open output file|cannot open (?:generated C|output) file) \q?([^\s''"]*)/tmpxft_'
    certainty: likely
    message: "nvcc could not write its temporary files to {subject}. The folder is most likely missing, full or read-only."
    otherwise: Set TMPDIR to a folder that you can write to and that has several GB free.
  - rules: [permission-denied]
    match: '(?:nvcc|ptxas|nvlink|fatbinary) fatal\s*: (?:Could not open output file|Output file) \q?(?!\S*tmpxft_)([^\s''"]+)'
    certainty: likely
    message: >-
      nvcc could not write {subject}. Its folder belongs to another user, as after a build with sudo, or does not exist, or the
      disk is full.
    otherwise: >-
      Make the build folder yours with chown -R, or build in a new one. Create the output's folder if the Makefile does not.

  # The list of architectures
  - rules: [cuda-archs-misspelt]
    match: 'Unsupported gpu architecture \q(?:compute|sm)_\q'
    message: The architecture's number is empty. The variable that should give it is unset, or the build found no GPU to ask.
    otherwise: >-
      Give the GPU's compute capability, such as 86, in the variable that the project's instructions name; for CMake that is
      CMAKE_CUDA_ARCHITECTURES.
  - rules: [cuda-archs-misspelt]
    match:
      - 'Unsupported gpu architecture \q((?:compute|sm)_(?:\d+[.,+;\h][^''\n]*|native|all[\w-]*|[A-Z]\w+))\q'
      - 'Unknown CUDA Architecture Name (\S+)'
      - 'Unknown CUDA arch \(([^)]+)\)'
      - 'CMAKE_CUDA_ARCHITECTURES:? (?:contains literal quotes: )?(?!must |is )(\S[^\n]*?) (?:is not one of the foll|Call Stack)'
      - 'Unknown CUDA architecture specifier "([^"]+)"'
      - 'nvcc fatal\s*: Unknown arch name \q([^\s'']+)\q'
    options: ["{subject.holders}"]
    message: "The build does not recognise '{subject}' as an architecture. It is misspelt, or newer than this PyTorch or CMake."
    otherwise: >-
      Write the list like 8.6;9.0 for PyTorch, and like 86;90 for CMake, where 'native' needs 3.24. For a new GPU, update
      PyTorch or CMake.
  - rules: [cuda-arch-not-in-toolkit, nvcc-refuses-flags, gpu-dropped-by-toolkit, torch-auto-without-gpu,
            torch-all-on-cuda-12, torch-common-on-cuda-13, cuda-archs-misspelt]
    match:
      - 'Unsupported gpu architecture \q((?:compute|sm)_(?:[1-6]\d|7[02]))\q'
      - 'Value \q((?:compute|sm)_(?:[1-6]\d|7[02]))\q is not defined for option \qgpu-'
    message: >-
      This CUDA toolkit does not support {subject}. CUDA 9 dropped 2.x, 11 dropped 3.0, 12 dropped 3.x, and 13 everything
      below 7.5. It may also be too old: 6.x needs CUDA 8, and 7.0 needs CUDA 9.
    otherwise: >-
      Remove it from the architecture list, or use a toolkit that has it if your GPU needs it. 'nvcc --list-gpu-arch'
      shows the supported ones.
  - rules: [cuda-arch-not-in-toolkit, nvcc-refuses-flags, gpu-dropped-by-toolkit, torch-auto-without-gpu,
            torch-all-on-cuda-12, torch-common-on-cuda-13, cuda-archs-misspelt]
    match:
      - 'Unsupported gpu architecture \q(\w+)'
      - '[Vv]alue \q(\w+)\q is not defined for option \qgpu-(?:architecture|name|code)'
      - 'Unsupported \.target \q(\w+)'
      - 'GPU arch (sm_\w+) is supported by CUDA versions between'
    message: >-
      This CUDA toolkit does not support {subject}, most likely because it is older than that GPU. 8.6 needs CUDA 11.1, 8.9
      and 9.0 need 11.8, and 10.0 and 12.0 need 12.8.
    otherwise: >-
      Use a newer toolkit, and check that an old nvcc does not come first on PATH. Or remove it from the architecture list;
      'nvcc --list-gpu-arch' shows the supported ones.
  - rules: [cuda-archs-misspelt, nvcc-refuses-flags]
    match:
      - 'Incompatible code generation requested|generated for non family-specific and family-specific GPU arch'
      - 'nvcc fatal\s*: (?:Option \q--generate-code [^\n]*missing|Value of -arch option)'
      - 'is not allowed when compiling for (?:multiple GPU|a virtual compute)'
      - 'nvcc fatal\s*: \q-dlto\q conflicts with'
    message: >-
      The architecture flags contradict each other, a -gencode has lost its code= half, or they ask for several architectures where
      nvcc can take only one.
    otherwise: >-
      Set the list in one place only, name each architecture once, and remove -arch and -gencode from {build.cuda_flags}.
  - rules: [flag-rejected, nvcc-refuses-flags]
    match:
      - '(?:nvcc|ptxas|nvlink) fatal\s*: (?:Unknown option|Value|Keyword) \q([^''\n]+)\q'
    certainty: likely
    general: true
    message: >-
      nvcc does not accept '{subject}'. It is a part of a flag for the host compiler, such as -Ofast or a bare -Werror, or
      needs another CUDA release.
    otherwise: Pass host flags through -Xcompiler. 'nvcc --help' lists what this release knows.
  - rules: [cuda-archs-empty]
    match:
      - 'CUDA_ARCHITECTURES (?:is empty for target|must be (?:non-empty|valid) if set)'
      - 'CUDA_SEPARABLE_COMPILATION on Clang requires CUDA_ARCHITECTURES'
    options: &archs [CMAKE_CUDA_ARCHITECTURES]
    message: >-
      The list of CUDA architectures is empty. Unless you or a script set it so, an earlier configure most likely found no working
      nvcc and left the empty value in the cache.
    otherwise: "List at least one architecture, such as 86, and check that nvcc is on PATH or in CUDACXX. {build.start_over}."
  - rules: [cuda-archs-empty]
    match: 'OpenCVDetectCUDA\w*\.cmake:\d+ \(list\): list GET given empty list'
    certainty: likely
    options: [CUDA_ARCH_BIN, CUDA_HOST_COMPILER]
    message: OpenCV tried each architecture with nvcc and none worked, most likely because nvcc refuses the host compiler.
    otherwise: Set OPENCV_CMAKE_CUDA_DEBUG=1 to see nvcc's error, and point CUDA_HOST_COMPILER to a g++ that the toolkit accepts.
  - rules: [cuda-archs-empty]
    match: 'tiny-cuda-nn/CMakeLists\.txt:\d+ \(list\): list GET given empty list'
    certainty: likely
    options: *nvcc
    message: >-
      tiny-cuda-nn has no GPU architecture left to build for. Most likely CMake took an nvcc that is too old for this GPU, or
      detected no GPU.
    otherwise: Set CMAKE_CUDA_COMPILER to a recent nvcc, and TCNN_CUDA_ARCHITECTURES to one that it supports, such as 86.
  - rules: [cuda-native-without-gpu, cuda-native-needs-cmake]
    match: 'CUDA_ARCHITECTURES is set to "native", but no (?:NVIDIA )?GPU was detected'
    options: *archs
    message: "`native` needs a GPU in the build machine."
    otherwise: List the architectures, such as 86.
  - rules: [cuda-native-without-gpu]
    match: 'arch_list\[-1\] \+= \q\+PTX\q|in _get_cuda_arch_flags\n(?:[^\n]*\n){0,3}\h*IndexError'
    message: >-
      PyTorch takes the architectures from the GPUs that it sees, and it sees none, as in 'docker build' or on a login node.
    otherwise: Set TORCH_CUDA_ARCH_LIST to the capabilities that you need, such as "8.6;9.0".
  - rules: [cuda-native-without-gpu]
    match:
      - 'Error: No GPUs found\. Please specify'
      - '(?:Error: |^)Unknown compute capability\. Specify'
    message: >-
      setup.py looks for a GPU to decide what to build, and sees none, as in 'docker build', on a login node or with a CPU-only
      PyTorch.
    otherwise: >-
      Name the architectures in TORCH_CUDA_ARCH_LIST or the variable that the message gives, and set FORCE_CUDA=1. Check
      torch.cuda.is_available() and CUDA_HOME.
  - rules: [cuda-archs-empty]
    match:
      - 'CUDA enabled but no NVIDIA GPU architecture currently enabled'
      - >-
        \((?:message|MESSAGE)\): [^\n]{0,40}(?:Automatic GPU detection failed|(?:[Ff]ailed|[Uu]nable) to detect (?:the
        )?(?:GPU|CUDA) arch)
      - 'Command \q\[?\q?nvidia-smi[^\n]*returned non-zero'
      - 'nvcc fatal\s*: Cannot find valid GPU for'
    certainty: likely
    message: >-
      No GPU architecture was given, and the build could not detect one. It sees no GPU here, or its test program does not
      compile or run.
    otherwise: >-
      Name the architecture in the project's option (CMAKE_CUDA_ARCHITECTURES=80, Kokkos_ARCH_AMPERE80=ON, CUDA_ARCH_BIN=8.0).
  - rules: [driver-missing]
    match:
      - '\qnvidia-smi\q failed\. Ensure|[Ff]ailed to (?:run|execute) \q?nvidia-smi'
      - 'Error: \[Errno 2\] No such file or directory: \qnvidia-smi\q'
      - '\bnvidia-smi: (?:[Cc]ommand )?not found(?=(?:[^\n]*\n){1,3}?[^\n]*did not complete successfully)'
    certainty: likely
    general: true
    message: >-
      A script runs nvidia-smi, most likely to learn the GPU's architecture. It comes with NVIDIA's driver, which 'docker build'
      and machines without such a GPU lack.
    otherwise: >-
      Name the architecture in the project's variable (TORCH_CUDA_ARCH_LIST, CMAKE_CUDA_ARCHITECTURES, CUDA_COMPUTE_CAP for Rust).
      Or install the driver, or build without the CUDA feature.
  - rules: [cuda-native-without-gpu]
    match:
      - 'Error: (?:CUDA|Cuda|cuda) (?:is )?(?:not availab|unavailable|required (?:to|for) (?:compil|build|install))'
      - 'assert torch\.cuda\.is_available\(\)[^\n]*\s+AssertionError'
      - 'No CUDA runtime is found, using CUDA_HOME[^\n]*\n(?:[^\n]*\n){0,3}?\h*IndexError: list index'
    certainty: likely
    message: >-
      The script finds no usable CUDA. No GPU is visible, as in 'docker build' or on a login node, or PyTorch is a CPU build or
      too new for the driver, or CUDA_HOME names no toolkit.
    otherwise: >-
      Check torch.cuda.is_available(), torch.version.cuda and CUDA_HOME. To build without a GPU, set FORCE_CUDA=1 and
      TORCH_CUDA_ARCH_LIST.
  - rules: [cuda-arch-too-low]
    match:
      - 'requires \.target (sm_\d+) or higher'
      - 'CUDA (?:atomics|synchronization primitives) are only supported for (sm_\d+)'
    options: *archs
    message: "The code uses a feature that needs {subject} or newer, and the build also compiles for an older architecture."
    otherwise: >-
      Remove the older ones from the list (CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST). If your GPU is older, switch that
      feature off.
  - rules: [cuda-arch-too-low]
    match:
      - '(?:Instruction|Feature) \q([^''\n]+)\q not supported on \.target'
      - 'Instruction \q([^''\n]+)\q cannot be compiled for architecture'
    certainty: likely
    options: *archs
    message: >-
      '{subject}' exists only on certain architectures. Most likely the list has another one, or lacks a suffix (90a, 100a,
      120a).
    otherwise: List only the architectures that the project supports, with the suffix that it documents.
  - rules: [cuda-arch-too-low]
    match:
      - 'overloaded function "atomicAdd" matches the argument list argument types are: \((?:double|(?:__)?half)'
      - 'overloaded function "atomicAdd" matches the argument list argument types are: \((?:c10::Half|(?:__)?nv_b)'
      - '{{unknown}}(?<name>__dp[24]a\w*|__nanosleep|__match_a\w+_sync|__reduce_\w+_sync|__ldg)\q(?! is dep)'
      - '{{unknown}}(?<name>atomic\w+_(?:system|block))\q(?! is dep)'
      - '{{unknown}}(?<name>__h(?:add|sub|mul|div|fma|neg|abs|max)2?(?:_rn)?)\q(?! is dep)'
      - '{{unknown}}(?<name>__h(?:min|eq|ne|lt|le|gt|ge|isnan|isinf)2?(?:_rn)?)\q(?! is dep)'
      - '{{unknown}}(?<name>h2?(?:exp|log|sqrt|rsqrt|sin|cos|rcp))\q(?! is dep)'
      - '{{unknown}}(?<name>__(?:bfloat16(?:22float2|2bfloat162|_as_u?short|2u?(?:int|short|ll)_r\w)))\q(?! is dep)'
      - '{{unknown}}(?<name>__(?:(?:lows?|highs?|halves|float2)2bfloat162?(?:_rn)?|u?short_as_bfloat16))\q(?! is dep)'
      - '{{unknown}}(?<name>__u?(?:int|short|ll)2bfloat16_r\w)\q(?! is dep)'
      - 'more than one conversion function from "(?:const )?(?:__half|half|(?:__)?nv_bfloat16)" to a built-in type'
      - 'no suitable user-defined conversion from "(?:const )?(?:__)?nv_bfloat162?" to "(?:const )?__half'
      - 'name must be a namespace name\s+using namespace nvcuda'
      - '{{unknown}}(?<name>__funnelshift_[lr]c?|__hfma2?_relu|__v(?:sub|add|cmp)\w+[24])\q(?! is dep)'
      - 'no operator "[-+*/<>=!]+" matches these operands\s+operand types are: (?:const )?(?:__)?nv_bfloat16'
    not_near: '(?i)\bhip|rocm'
    certainty: likely
    options: *archs
    message: >-
      The build most likely compiles for an architecture that lacks this operation. half needs 5.3, atomicAdd on double 6.0,
      __dp4a 6.1, atomicAdd on half 7.0, and bfloat16 8.0.
    otherwise: >-
      Remove the older architectures from the list (CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST), or give one: nvcc 12
      defaults to 5.2. CUDA 12.2 and newer also provide more half and bfloat16 operations on old GPUs.
  - rules: [cuda-arch-too-low]
    match:
      - >-
        error: (?:name followed by "::" must be a class or namespace name|incomplete type[^\n]* is not allowed)\n[^\n]*\b(wmma)::
      - 'namespace "nvcuda::(wmma)" has no member'
    options: *archs
    certainty: likely
    message: >-
      CUDA's tensor core interface ({subject}) is declared only for architectures that have it, and most likely the list has an
      older one. It needs 7.0, and 8.0 for bfloat16 and TF32.
    otherwise: "Remove the older architectures from the list (CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST)."
  - rules: [source-at-fault]
    match:
      - 'overloaded function "(atomic[A-Z]\w+)" matches the argument list(?![^(]{1,50}\((?:double|_*half|c10::Half|_*nv_b))'
    certainty: possible
    message: >-
      CUDA has no {subject} for these argument types. It has none for 8-bit, 16-bit and signed 64-bit sums, and those for double
      and half need a newer architecture.
    otherwise: List only architectures from 7.0 on. For an integer type, the source must cast, or use PyTorch's gpuAtomicAdd.
  - rules: [cuda-flag-missing]
    match:
      - 'no operator "[-+*/<>=!]+" matches these operands[^\n]*\n(?:[^\n]*\n){0,3}?\h*operand types are:[^\n]*\b(?:__)?half2?\b'
      - 'more than one operator "[-+*/<>=!]+" matches these operands[\s\S]{0,400}operator\W+\(const __half'
      - 'no suitable (?:constructor exists to convert|conversion function) from "[\w\h]+" to "(?:__half|__nv_bfloat16)"'
      - 'no suitable conversion function from "(?:const )?(?:__half|half|__nv_bfloat16)" to "(?:float|int|double)"'
    certainty: likely
    message: >-
      The code and CUDA's headers most likely disagree on who defines the operators of half. PyTorch switches CUDA's off with
      -D__CUDA_NO_HALF_OPERATORS__ and -D__CUDA_NO_HALF_CONVERSIONS__.
    otherwise: >-
      If an operator is missing, pass the same two names with -U, and list no architecture below 5.3. If one is ambiguous, pass
      them with -D. Where half meets another type, the source needs an explicit conversion, which a newer revision may have.
  - rules: [header-missing]
    match: 'identifier "(half2?|__half2?|__half2float|__float2half\w*)" is undefined'
    not_near: '(?i)\bhip|rocm|gfx\d'
    certainty: likely
    message: >-
      nvcc does not know {subject} here. Most likely the file lacks #include <cuda_fp16.h>, or includes it only for
      architectures from 5.3 on.
    otherwise: "Add that #include, or list only newer architectures (CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST)."
  - rules: [headers-mismatch]
    match:
      - 'arch/CUDA/Half\.h[:(][\d:)]+ error: [^\n]*(?:\qx\q|__half)'
    certainty: likely
    message: >-
      This Eigen was written for the half type of CUDA 8, which became a class in CUDA 9.
    otherwise: >-
      Use Eigen 3.3.5 or newer, or the revision that the project names for your CUDA.
  - rules: [headers-mismatch]
    match:
      - '(?:class "__half2?" has no member "x"|member "__half::__x"[^\n]* is inaccessible)'
      - '(?:\q__half\q|\qstruct __half\q)[^\n]{0,30} has no member named \qx\q'
    certainty: likely
    message: The source reads the bits of a half directly, as CUDA 8 allowed. Since CUDA 9, half is a class.
    otherwise: Build a newer release of the project, or convert through __half_raw.
  - rules: [cuda-arch-too-low]
    match: 'CUDA backend for DNN module requires CC ([\d.]*\d) or higher'
    options: [CUDA_ARCH_BIN, OPENCV_DNN_CUDA]
    message: "OpenCV's CUDA back end for DNN needs architecture {subject} or newer, and the list has an older one."
    otherwise: Set CUDA_ARCH_BIN to your GPU's capability, or OPENCV_DNN_CUDA=OFF.
  - rules: [cuda-arch-too-low]
    match:
      - 'only supports? (?:Ampere|Turing|Hopper) GPUs or newer'
      - 'GPUs with compute capability (?:below|less than) [\d.]+ are not supported'
      - 'Error: [^\n]*only supported on (?:GPUs|devices) with compute capability'
      - 'None of the CUDA architectures in'
    message: The project does not support this GPU's generation.
    otherwise: >-
      Switch that feature off (for attention, choose another implementation), use an older release, or run on a newer GPU.
  - rules: [cuda-arch-too-low]
    match:
      - >-
        (?:#\h*error|static assertion failed)[^\n]{0,100}(?:[Cc]ompute [Cc]apability|__CUDA_ARCH__|CUDA arch|\b(?:sm|SM)_?[5-9]\d\b)
      - '\.(?:cuh?|h|hpp)\(\d+\): error: static assertion failed with "[^"\n]{0,60}[Aa]rchitecture'
    options: *archs
    certainty: likely
    message: >-
      The source refuses one of the GPU architectures that it is compiled for. Most likely the list has one that is too old, or
      none was given and nvcc took its default.
    otherwise: >-
      List only your GPU's architecture (CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST). If the project does not support that
      one, switch off this part or use another release.
  - rules: [cuda-kernel-too-large]
    match:
      - 'uses too much (shared data|local data|constant data|parameter space|global \w+ data)'
      - '(Formal parameter space) overflowed'
    options: *archs
    message: "A kernel needs more than one of the listed architectures allows ({subject})."
    otherwise: >-
      List only the architectures that you need, and do not build with -G. Otherwise lower the project's tile or block size.
  - rules: [cuda-kernel-too-large]
    match:
      - 'with max regcount of \d+ calls function'
      - 'Register allocation failed with register count|too many resources requested for launch'
    certainty: likely
    message: >-
      A kernel needs more registers than it may use. Most likely it is a debug build (-G), or the limit does not suit this
      GPU.
    otherwise: >-
      Build without -G. If the compiler failed, raise -maxrregcount; if the launch failed, lower it or the threads per block.

  # The source needs another release of the toolkit
  - rules: [package-version]
    match: 'library was compiled with CUDA (\d+\.\d+) support\. Please, use the same version or rebuild OpenCV with CUDA \1\.\d'
    certainty: likely
    message: >-
      Both OpenCV and this build use CUDA {subject}. OpenCV's CMake package compares the versions as text, and fails because the
      project's own search for CUDA reports the patch number too.
    otherwise: Set CUDA_VERSION to {subject} before find_package(OpenCV), or relax OpenCVConfig.cmake's check.
  - rules: [cuda-toolkits-mixed]
    match:
      - 'Could NOT find CUDA(?:Toolkit)?: Found unsuitable version "[\d.]+", but required is exact version "([\d.]+)"'
      - 'OpenCV static library was compiled with CUDA ([\d.]*\d) support'
    certainty: likely
    message: >-
      The build needs exactly CUDA {subject} and found another. Most likely a dependency such as OpenCV was built with that
      release, and its CMake package asks for the same.
    otherwise: >-
      Set CUDA_TOOLKIT_ROOT_DIR to a CUDA {subject} in an empty folder, or build that dependency again with the toolkit in use.
  - rules: [cuda-too-old-for-project]
    match:
      - 'PyTorch requires CUDA ([\d.]*\d) (?:or|and) above'
      - 'only supported on CUDA ([\d.]*\d) and above'
      - 'CUDA ([\d.]*\d) or (?:higher|newer|later|above) is required'
      - 'Could NOT find CUDA(?:Toolkit)?: Found unsuitable version "[\d.]+", but required is at least "([\d.]+)"'
      - 'CUDA versions below (\d+) are not supported'
      - '(?:Error|error):[^\n]{0,80} requires? CUDA (?:version )?(?:>=\h?)?(1\d\.\d+)(?: or (?:higher|newer|later|above)|\+)'
      - '\(message\): [^\n]{0,80}\b[Rr]equires? CUDA (?:version )?(\d+\.\d+)(?: or (?:higher|newer|later|above)|\+)'
      - '\(message\): [^\n]{0,80}\b[Rr]equires? (?:at least CUDA |CUDA (?:version )?>=\h?)(\d+\.\d+)'
      - 'CUDA (?:[Tt]oolkit )?version must be (?:at least|>=) (\d+(?:\.\d+)?)'
      - '(?:\(message\)|Error): [^\n]{0,60}CUDA (?:version )?>=\h?(\d+\.\d+) (?:is )?required'
      - '(?:CUDA|nvcc|NVCC) (?:compiler )?version must be (?:at least|>=|greater than or equal to) (\d+(?:\.\d+)?)'
      - >-
        (?:\(message\)|Error|error|\*\*\*):? [^\n]{0,80}\b(?:[Rr]equires?|[Nn]eeds?) (?:CUDA|cuda|nvcc) (\d+\.\d+) and
        (?:above|up|later|newer)
    options: *nvcc
    message: "The project needs CUDA {subject} or newer."
    otherwise: >-
      Install such a toolkit, and put it first on PATH and in CUDA_HOME. 'nvcc --version' shows the one in use; nvidia-smi
      does not.
  - rules: [package-version]
    match:
      - >-
        (?:Error|Exception|error): [^\n]{0,40}(?:(?:[Uu]nsupported|[Uu]nknown) CUDA version|CUDA version \S+ (?:is )?not supported)
    general: true
    certainty: likely
    message: This release of the project has no case for the installed CUDA version, which is most likely newer than it.
    otherwise: Build a newer release of the project, or point CUDA_HOME and PATH to a toolkit that it lists.
  - rules: [cuda-too-old-for-project]
    match: '\b(cuda_(?:bf16|fp8|fp6|fp4|pipeline)\.h|cooperative_groups(?:/\w+)?\.h)(?:: No such file|\q file not found)'
    options: *nvcc
    message: "The toolkit is too old to have {subject}. bfloat16 came with CUDA 11.0, FP8 with 11.8, and FP4 and FP6 with 12.8."
    otherwise: Use a newer toolkit. If one is installed, check that an old nvcc or old headers in /usr/include do not come first.
  - rules: [cuda-too-old-for-project]
    match:
      - '{{unknown}}(?<name>CUBLAS_COMPUTE_\w+|CUBLAS_TF32_TENSOR_OP_MATH|cublasComputeType_t)\q(?! is dep)'
      - '{{unknown}}(?<name>CUBLASLT_\w+)\q(?! is dep)'
      - '{{unknown}}(?<name>CUDA_R_(?:16BF|[468]F_\w+)|(?:__)?nv_bfloat162?|__nv_fp[468]\w+)\q(?! is dep)'
      - '{{unknown}}(?<name>make_bfloat162|__h(?:max|min)2?_nan)\q(?! is dep)'
      - '{{unknown}}(?<name>cudaGraph(?:ExecUpdateResultInfo|InstantiateWithFlags|NodeParams))\q(?! is dep)'
      - '{{unknown}}(?<name>cudaStreamCaptureMode\w*)\q(?! is dep)'
      - '{{unknown}}(?<name>cuda(?:MallocAsync|FreeAsync|MemPool\w+))\q(?! is dep)'
      - '{{unknown}}(?<name>cuda(?:Launch(?:Config_t|Attribute\w*|KernelEx\w*)))\q(?! is dep)'
      - '{{unknown}}(?<name>CUtensorMap\w*|CU_TENSOR_MAP_\w+|CU_MEM_HANDLE_TYPE_FABRIC)\q(?! is dep)'
      - '{{unknown}}(?<name>CUmemFabricHandle|CUmulticast\w+)\q(?! is dep)'
      - '{{unknown}}(?<name>CU_DEVICE_ATTRIBUTE_\w+|cudaDevAttr\w+|CUgreenCtx|cudaEmulation\w+)\q(?! is dep)'
      - '{{unknown}}(?<name>cudaGridDependencySynchronize)\q(?! is dep)'
      - '{{unknown}}(?<name>__(?:shfl\w*|ballot|any|all)_sync|__grid_constant__|__builtin_assume)\q(?! is dep)'
      - '{{unknown}}(?<name>__cvta_\w+)\q(?! is dep)'
      - 'namespace "(?:cooperative_groups|cuda::ptx)" has no member "(\w+)"'
      - 'class "cudaDeviceProp" has no member "(sharedMemPerBlockOptin|maxBlocksPerMultiProcessor|clusterLaunch)"'
    certainty: likely
    options: *nvcc
    not_near: '(?i)\bhip|rocm'
    message: >-
      The source uses {subject}, which most likely came with a later release of CUDA than the one whose headers were found.
    otherwise: >-
      Use a newer toolkit, or build an older release of the project. Check with 'which -a nvcc' that an old toolkit does not
      come first.
  - rules: [cuda-too-old-for-project]
    match:
      - 'requires PTX ISA \.version ([\d.]*\d) or later'
      - 'PTX \.version ([\d.]*\d) does not support \.target'
    options: *nvcc
    message: "An instruction or a target needs a later PTX version than this compiler writes (the message names {subject})."
    otherwise: >-
      Use a newer toolkit, or leave the newest architecture out of the list. Where Clang, Triton or XLA writes the PTX, update
      that.
  - rules: [cuda-too-old-for-project]
    match:
      - 'A __device__ variable cannot be marked constexpr|a target CUDA architecture must be explicitly provided'
      - 'ptxas [^\n]*error\s*: (?:Not a name of any known instruction|Unknown modifier)'
    certainty: likely
    options: *nvcc
    message: >-
      This nvcc is most likely older than the source expects: it lacks a language feature, an instruction or -arch=native.
    otherwise: Use a newer toolkit. If one is installed, check with 'which -a nvcc' that an old nvcc does not come first.
  - rules: [cuda-too-new-for-project]
    match:
      - 'cudaPointerAttributes\q has no member (?:named )?\q(memoryType|isManaged)'
    message: "The source uses cudaPointerAttributes::{subject}, which CUDA 11 removed."
    otherwise: "Build a newer release of the project, or use the member 'type' instead."
  - rules: [cuda-too-new-for-project]
    match:
      - 'Attempt to use an extended __device__ lambda in a context that requires querying its return type'
    certainty: likely
    message: >-
      Since CUDA 12, Thrust and CUB refuse a __device__ lambda whose return type the host must know. The source was written for
      CUDA 11.
    otherwise: >-
      Build a newer release of the project, or make the lambda __host__ __device__ or wrap it in cuda::proclaim_return_type.
  - rules: [cuda-toolkits-mixed]
    match: '(?<!\S)(\S*/include)/cub/iterator/tex_ref_input_iterator\.cuh\(\d+\): error: texture is not a template'
    certainty: likely
    message: >-
      The CUB headers in {subject} are from CUDA 11 or earlier, and use texture references, which this nvcc (CUDA 12 or later)
      no longer has.
    otherwise: >-
      Remove the old headers, or install CUB in nvcc's version (cuda-cccl in conda). Keep all CUDA packages at one release.
  - rules: [cuda-too-new-for-project]
    match:
      - '\btexture is not a template'
      - '(?:no template named \qtexture|error: \qtexture\q does not name a type)|\bsurface is not a template'
      - '{{unknown}}(?<name>cuda(?:Bind|Unbind)Texture\w*|cudaBindSurfaceToArray|textureReference)\q(?! is dep)'
    message: The source uses texture references, which CUDA 12 removed.
    otherwise: Use CUDA 11.8, or build a newer release of the project (OpenCV needs 4.7).
  - rules: [cuda-too-new-for-project]
    match:
      - 'cudaDeviceProp\q(?: \{aka[^}]*\})? has no member (?:named )?\q(clockRate|memoryClockRate|computeMode|deviceOverlap)'
      - 'cudaDeviceProp\q(?: \{aka[^}]*\})? has no member (?:named )?\q(kernelExec\w+|maxTexture1DLinear|cooperativeMulti\w+)'
      - 'no member named \q(clockRate|memoryClockRate|computeMode|deviceOverlap|kernelExec\w+)\q in \qcudaDeviceProp'
      - '{{unknown}}(?<name>cudaThread(?:Synchronize|Exit|[GS]et\w+))\q(?! is dep)'
      - '{{unknown}}(?<name>cudaLaunchCooperativeKernelMultiDevice)\q(?! is dep)'
      - '{{unknown}}(?<name>PFN_cu(?:TensorMapEncode(?:Tiled|Im2col)|GetProcAddress))\q(?! is dep)'
      - '{{unknown}}(?<name>CUFFT_(?:PARSE|LICENSE)_ERROR)\q(?! is dep)'
      - '{{unknown}}(?<name>CUFFT_INCOMPLETE_PARAMETER_LIST|npp[GS]etStream\w*)\q(?! is dep)'
    message: "The source uses {subject}, which CUDA 13 removed."
    otherwise: Use CUDA 12, or build a newer release of the project.
  - rules: [cuda-too-new-for-project]
    match:
      - '(?:from|convert) \qint\q to \qcudaMemLocation\q|\qCUctxCreateParams\h?\*\q|function \q[^\n]{0,12}cuCtxCreate_v4'
      - '(?:arguments to function|cannot convert)[^\n]*\b(?:cudaGraphEdgeData|CUgraphEdgeData)\b'
    message: >-
      CUDA 13 changed the arguments of cudaMemAdvise, cudaMemPrefetchAsync, cuCtxCreate and several graph functions, and the
      source has the old ones.
    otherwise: Use CUDA 12, or build a newer release of the project.
  - rules: [headers-mismatch]
    match:
      - 'namespace "(?:[\w:]*::)?(?<detail>cub|thrust|cuda::std)(?:::[\w:]+)?" has no member(?: class)? "(?<subject>\w+)"'
      - '\q(?<subject>\w+)\q (?:is not a member of|in namespace) \q(?<detail>cub|thrust)\q'
      - 'no (?:member|template|type) named \q(?<subject>\w+)\q in namespace \q(?<detail>cub|thrust)\q'
    not_near: '(?i)\bhip|rocm'
    certainty: likely
    message: >-
      This toolkit's {detail} has no {subject}. The source was most likely written for another release: CUDA 13 removed many
      names, such as cub::Sum, and Thrust's headers include fewer others since CUDA 12.
    otherwise: >-
      Use the CUDA release that the project names, or a newer release of the project. If the name still exists, add its
      #include.
  - rules: [cuda-too-new-for-project]
    match: 'error: incomplete type[^\n]* is not allowed\n[^\n]*\bthrust::'
    certainty: likely
    message: The source uses a Thrust class without its header. Thrust's headers include fewer others since CUDA 11.6 and 12.
    otherwise: >-
      Add the #include, such as <thrust/device_vector.h> or <thrust/host_vector.h>, or build a newer release of the project.
  - rules: [cuda-too-new-for-project]
    match:
      - '{{unknown}}(?<name>cusparse[SDCZX](?:csr(?:mm2?|mv|gemm\w*|geam|s[vm]\w+|2csc|2dense)))\q(?! is dep)'
      - '{{unknown}}(?<name>cusparse[SDCZX](?:dense2csr|gthr|gemmi))\q(?! is dep)'
      - '{{unknown}}(?<name>cusparse(?:SolveAnalysisInfo|HybMat)_t|csr(?:sv2|sm2|gemm2)Info_t)\q(?! is dep)'
      - '{{unknown}}(?<name>CUSPARSE_(?:M[MV]_ALG_DEFAULT|(?:CSR|COO)M[MV]_ALG\d?|CSR2CSC_ALG2))\q(?! is dep)'
    certainty: likely
    message: "The source uses {subject}, a part of cuSPARSE's old interface, which CUDA 11 and 12 removed in two steps."
    otherwise: Build a newer release of the project, or use the CUDA release that it names.
  - rules: [cuda-too-new-for-project]
    match:
      - 'Instruction \q(?:shfl|vote)\q without \q\.sync\q is not supported'
      - '{{unknown}}(?<name>__shfl(?:_up|_down|_xor)?|__ballot|__any|__all)\q(?! is dep)'
    not_near: '(?i)\bhip|rocm'
    message: The source uses warp functions without _sync, which do not exist for architecture 7.0 and newer.
    otherwise: Build a newer release of the project, or replace them with their _sync forms.
  - rules: [cuda-too-new-for-project]
    match:
      - 'function "atomicAdd\(double \*, double\)" has already been defined'
      - '__CUDACC_VER__ is no longer supported|(?<![\w/])math_functions\.hpp: No such file'
      - 'function "__(?:shfl\w*|ldg)\([^\n]*" has already been defined'
    certainty: likely
    message: The source, or its copy of Eigen or Boost, was most likely written for CUDA 8 or older.
    otherwise: Update the project or that library, or use a toolkit of its time.
  - rules: [cuda-too-new-for-project]
    match:
      - 'function "(?:atomicAdd|operator\W{1,2}|__h\w+)\([^\n]*(?:half|bfloat16)[^\n]*" has already been defined'
      - 'error: (?:invalid redeclaration of type name|redefinition of) \q(?:__half2?|__half_raw|__nv_bfloat16)\q'
    certainty: likely
    not_near: '(?i)\bhip|rocm'
    message: >-
      The source defines a half or bfloat16 type or operation that this toolkit has too. Most likely it was written for an older
      CUDA; 12.2 added many for older GPUs.
    otherwise: Build a newer release of the project, use the CUDA release that it names, or remove its own definition.
  - rules: [cuda-too-new-for-project]
    match:
      - 'opencv2/cudev/[\w/.]+\.hpp\(\d+\): error|overloaded function "cv::cudev::\w+" matches'
      - 'cuda4dnn/primitives/\w+\.hpp:\d+:\d+: error: ambiguous overload'
      - '\bnpp\w+(?:BufferHostSize|BufferSize)\w*[^\n]*size_t\h?\*|cannot convert \qint\*\q to \qsize_t\*[^\n]*\n[^\n]*\bnpp'
    certainty: likely
    message: >-
      This release of OpenCV is most likely older than the CUDA toolkit, whose Thrust, NPP and half types have changed since.
    otherwise: Build the newest OpenCV with the same release of opencv_contrib, or use an older toolkit.
  - rules: [headers-mismatch]
    match: '\.cuh?\(\d+\): error: a pointer to a bound function may only be used to call'
    certainty: likely
    message: >-
      The source calls a member as a template, and the headers have it as a plain function. In a PyTorch extension that is most
      likely data_ptr<T>(), and the installed PyTorch is too old for it.
    otherwise: Install PyTorch 1.3 or newer, or write data<T>(). For another library, use the version that the project names.
  - rules: [cuda-too-old-for-project]
    match: '\.cuh?\(\d+\): error: (?:name followed by "::" must be a class or namespace|explicit type is missing \("int" assumed)'
    not_near: '\b(?:std|wmma)::|is undefined|has no member'
    certainty: possible
    message: >-
      nvcc does not know a namespace or type on this line. Usually the toolkit is too old (cub:: came with CUDA 11), the
      architecture list has a GPU without that feature (wmma needs 7.0), or PyTorch, Thrust or another dependency is of another
      version and needs a further #include.
    otherwise: >-
      Use the CUDA release and dependencies that the project names, and list only your GPU's architecture in
      CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST.
  - rules: [language-standard]
    match: '\(\d+\): error: (?:expected a "\("|constexpr if statements are a C\+\+17)[^\n]*\n[^\n]*\bif constexpr'
    certainty: likely
    message: nvcc compiles this file as C++14 or older, and it uses C++17's if constexpr.
    otherwise: "Set CMAKE_CUDA_STANDARD=17, or add -std=c++17 to {build.cuda_flags}. That needs CUDA 11 or newer."
  - rules: [header-missing]
    match:
      - >-
        {{unknown}}(?<name>cuda(?:Stream_t|Error_t|Event_t|Malloc|Free|Memcpy|Success|SetDevice|GetLastError|DeviceSynchronize))\q(?! is dep)
    not_near: '(?i)\bhip|rocm|gfx\d'
    general: true
    certainty: likely
    message: >-
      Every CUDA release has {subject}, so this file does not include cuda_runtime.h. Most likely CUDA is switched off or was
      not found and this code is not guarded, or another header no longer includes it.
    otherwise: >-
      Switch the project's CUDA option on and check that the toolkit is found, or switch off the part that has this file. Or add
      #include <cuda_runtime.h>.
  - rules: [headers-mismatch]
    match:
      - 'error: \q(NV_ENC_\w+|CUVID[A-Z]\w+|cudaVideo\w+)\q (?:was not declared|undeclared|does not name)'
      - 'Driver does not support the required (nvenc) API version'
    certainty: likely
    message: >-
      The source, the headers of NVIDIA's Video Codec SDK and the driver do not agree on {subject}: they are of different
      releases.
    otherwise: >-
      Install the nv-codec-headers or SDK release that the project names and the driver supports, or update the project and the
      driver.
  - rules: [headers-mismatch]
    match:
      - '(?i:blas|sparse|solver|fft)\w*\.cuh?\(\d+\): error: (?:argument of type|too (?:few|many) arguments)'
      - '\(\d+\): error: argument of type "[^\n]*\b(?:cublas|cusparse|cusolver|cudnn|cuda)[A-Z]\w+_t\b'
    certainty: likely
    message: >-
      A function of a CUDA library most likely has other parameters in these headers than the source passes. The source was
      written for an older or newer release of CUDA or cuDNN.
    otherwise: Use the CUDA and cuDNN releases that the project names, or a release of the project that fits yours.
  - rules: [headers-mismatch]
    match:
      - >-
        error: (?:too (?:few|many) arguments in function call|argument of
        type)[^\n]*\n[^\n]*?\b(cu(?:da|blas|sparse|solver|dnn)?[A-Z]\w+)\(
    certainty: likely
    message: >-
      These CUDA headers most likely declare {subject} with other parameters than the source passes. CUDA 12 changed several
      graph functions, and CUDA 13 cuCtxCreate, cudaMemAdvise and more.
    otherwise: Use the CUDA release that the project names, or a release of the project that fits yours.
  - rules: [headers-mismatch]
    match:
      - >-
        {{unknown}}(?<name>optix[A-Z]\w+|Optix[A-Z]\w+|OPTIX_[A-Z]\w+)\q (?:was not|is undefined|does not name|has
        no member)
    certainty: likely
    message: >-
      This OptiX SDK does not have {subject} as the source expects. Its interface changes between releases, as in 7.0 and 7.7.
    otherwise: Point OptiX_INSTALL_DIR to the release that the project names.
  - rules: [headers-mismatch]
    match:
      - 'identifier "(?<name>(?:cuda|cublas|cusparse|cusolver|cufft|nppi?|cupti|nvrtc|nvml)[A-Z]\w+)" is undefined'
      - 'identifier "(?<name>(?:CU|CUBLAS|CUSPARSE|CUSOLVER|CUFFT|CUPTI|NVML)_[A-Z]\w+)" is undefined'
      - >-
        error: \q(?:::)?(?<name>(?:cuda|cublas|cusparse|cusolver|cufft|cupti|nvrtc|nvml|nvjpeg|nppi?)[A-Z]\w+)\q (?:was not|has not
        been|does not name)
      - 'error: \q(?<name>(?:CU|CUBLAS|CUSPARSE|CUSOLVER|CUFFT|CUPTI)_[A-Z]\w+)\q (?:was not declared|undeclared)'
      - '(?:cudaDeviceProp|cudaPointerAttributes|cudaFuncAttributes)\q(?: \{aka[^}]*\})? has no member (?:named )?\q(?<name>\w+)'
      - >-
        {{unknown}}(?<name>cu(?:Mem|Ctx|Stream|Launch|Device|Module|Graph|Library)\w+|CU[a-z]{3}\w+|Nppi[A-Z]\w+)\q (?:was not|is
        undefined|does not name|has not been)
      - '(?:undeclared identifier|unknown type name|error:) \q(?<name>CUDA_[RC]_\d\w+)\q'
      - '(?:undeclared identifier|unknown type name) \q(?<name>(?:cuda|cublas|cusparse|cusolver|cufft|cupti)[A-Z]\w+)\q'
    certainty: likely
    general: true
    message: >-
      The CUDA headers that the compiler found have no {subject}. The source was most likely written for another release of the
      toolkit. In a build for ROCm or without CUDA, the project's own stand-in for those headers lacks it.
    otherwise: Compare 'nvcc --version' with the release that the project names. If a stand-in lacks it, use a newer revision.
  - rules: [cuda-too-old-for-project]
    match:
      - '\.cuh?\(\d+\): error: (?:pack expansion|parameter pack|qualified name is not allowed|inline specifier allowed)'
      - '\(\d+\): error: Within a __device__/__global__ function, only'
      - '\.cuh?\(\d+\): error: (?:"auto" is not allowed|a designator|attribute |constexpr |a constexpr |an? __\w+__ |A __\w+__ )'
      - >-
        \.cuh?\(\d+\): error: (?:a lambda|lambda |structured binding|a nontype template|an? (?:explicit|local) |the type "[^\n]*
        unnamed)
    general: true
    certainty: possible
    message: >-
      nvcc's front end refuses this line. It takes less C++ than GCC and Clang do, so usually the toolkit is older or newer than
      the authors', or nvcc is given too low a C++ standard. Otherwise a dependency is of another version.
    otherwise: >-
      Use the CUDA release and the dependencies that the project names, and check -std= in nvcc's own flags
      (CMAKE_CUDA_STANDARD).

  # cuDNN and TensorRT
  - rules: [cudnn-too-old-for-project]
    match: 'PyTorch (?:requires|needs) [cC]uDNN ([\d.]*\d) (?:and|or) above'
    message: "The project needs cuDNN {subject} or newer."
    otherwise: Install a newer cuDNN. If one is installed, check that the build does not find an old cudnn.h first.
  - rules: [cudnn-too-old-for-project]
    match: 'cuDNN version >\s?\d+ is required'
    certainty: likely
    message: The project could not read cuDNN's version. cuDNN 8 moved it from cudnn.h to cudnn_version.h.
    otherwise: Make the project's CMake script read cudnn_version.h, install cuDNN 7, or switch cuDNN off.
  - rules: [package-missing]
    match:
      - '^\h*(?:Error: )?(cuDNN) not found\.?$'
      - 'Install (cuDNN) using the respective options or turn off'
      - '\*\*\* (cuDNN) V[\d.]+ OR GREATER NOT FOUND'
    only_errors: false
    general: true
    near: 'Building with CUDA|CMake Error|\bError: |Disabling CUDA|DLIB WILL NOT'
    not_near: 'Configuring done'
    certainty: likely
    message: >-
      The build did not find {subject}, which is installed apart from the CUDA toolkit. It is missing, lies where the project
      does not look, or is too new for it to read the version.
    otherwise: >-
      Install cuDNN with its headers and name its folder (CUDNN_ROOT or CMAKE_PREFIX_PATH), or switch off the project's cuDNN
      option.
  - rules: [package-missing]
    match:
      - 'CUDA backend requires (cuDNN|cuBLAS|CUDA)\. Please resolve'
      - 'Caffe2 version uses (cuDNN) but I cannot find'
    message: "The build needs {subject}, and CMake did not find it or could not read its version."
    otherwise: >-
      Install it with its headers; for cuDNN, set CUDNN_INCLUDE_DIR and CUDNN_LIBRARY. OpenCV needs WITH_CUDA and WITH_CUDNN on,
      and 4.4 or newer for cuDNN 8.
  - rules: [package-version]
    match:
      - '\(message\): [^\n]{0,60}\b(NCCL|cuDNN|TensorRT) (?:version )?(?:>=\h?)?(?<detail>\d[\d.]*)\+? (?:or \w+ )?is required'
    general: true
    message: "The project needs {subject} {detail} or newer, and found an older one or none."
    otherwise: Install such a release with its headers, and check that the build does not find an old copy first.
  - rules: [headers-mismatch]
    match:
      - '{{unknown}}(?<name>cudnnGetConvolution(?:Forward|Backward\w+)Algorithm)\q(?! is dep)'
      - '{{unknown}}(?<name>cudnnSetRNNDescriptor(?:_v[56])?)\q(?! is dep)'
      - '{{unknown}}(?<name>CUDNN_CONVOLUTION_\w+_(?:PREFER_FASTEST))\q(?! is dep)'
      - '{{unknown}}(?<name>CUDNN_CONVOLUTION_\w+_(?:SPECIFY_WORKSPACE_LIMIT|NO_WORKSPACE))\q(?! is dep)'
      - '{{unknown}}(?<name>cudnnConvolution\w+Preference_t)\q(?! is dep)'
      - '{{unknown}}(?<name>cudnnRNNForward(?:Inference|Training)\w*|cudnnPersistentRNNPlan_t)\q(?! is dep)'
      - '{{unknown}}(?<name>cudnnGetRNN(?:WorkspaceSize|ParamsSize|LinLayer\w+|TrainingReserveSize))\q(?! is dep)'
    message: >-
      The installed cuDNN is too new: it no longer has {subject}. cuDNN 8 removed the old choice of convolution algorithms,
      and 9 the old RNN functions.
    otherwise: Build a newer release of the project, install the cuDNN that it names, or switch cuDNN off.
  - rules: [headers-mismatch]
    match:
      - 'error\W{1,4}(?:cannot convert|invalid conversion from) \q(cudnn\w+)'
      - 'too (?:few|many) arguments to function \qcudnnStatus_t (cudnn\w+)'
      - '\b(cudnn\w*)\.(?:hpp|h|cu)\(\d+\): error: (?:too (?:few|many) arguments|argument of type)'
    certainty: likely
    message: >-
      The installed cuDNN declares a function with other parameters than the source passes ({subject}). The source was written
      for another major release of cuDNN.
    otherwise: >-
      Install the cuDNN that the project names, or build a release of the project that fits yours. Remove other copies of
      cudnn.h.
  - rules: [cudnn-too-old-for-project]
    match:
      - '{{unknown}}(?<name>CUDNN_[A-Z]\w+|cudnn[A-Z]\w+)\q(?! is dep)'
      - '\b(cudnn_(?:version|backend|graph)\.h)(?:: No such file|\q file not found|" cannot be read)'
    certainty: likely
    general: true
    message: "The cuDNN that the build found has no {subject}, most likely because it is older than the source needs."
    otherwise: >-
      Install a newer cuDNN with its headers, and remove old copies of cudnn.h from the toolkit's folder and /usr/include.
  - rules: [library-mismatch]
    match:
      - 'Loaded runtime CuDNN library: [^\n]* but source was compiled with|cuDNN version (?:incompatibility|mismatch): PyTorch'
      - 'CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH|Version mismatch in cuDNN|CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED'
      - 'Unable to load any of \{libcudnn|Could not (?:load|locate) (?:library )?libcudnn_\w+\.so[^\n]*undefined symbol'
    message: The program gets another cuDNN than it was built with, or only some of that cuDNN's libraries.
    otherwise: >-
      Keep one cuDNN of the right version on LD_LIBRARY_PATH, and remove the others. If pip installed it, that is
      nvidia/cudnn/lib.
  - rules: [cudnn-dropped-gpu]
    match: 'CUDNN_STATUS_(?:NOT_SUPPORTED_)?ARCH_MISMATCH(?!\q?[:,;)]?\h*(?:=|return))'
    message: This cuDNN no longer supports this GPU.
    otherwise: Use an older cuDNN. 9.10 is the last for GPUs below 7.5.
  - rules: [no-kernel-for-gpu]
    match:
      - 'Faiss assertion [^\n]*cublas failed \((?:8|13)\)'
    certainty: likely
    message: "cuBLAS could not run a kernel for faiss. Most likely this faiss or its CUDA release is older than the GPU."
    otherwise: >-
      Build faiss with a toolkit that supports the GPU and with its architecture in CMAKE_CUDA_ARCHITECTURES, or install such a
      package.
  - rules: [library-mismatch]
    match:
      - '(?:GET|FIND) was unable to find an engine to execute this computation'
    general: true
    certainty: possible
    message: >-
      cuDNN has no kernel for this operation. Another cuDNN than PyTorch's may be loaded, the GPU's memory may be full, or the
      GPU may lack this data type.
    otherwise: "Run once without LD_LIBRARY_PATH, and check the free memory with nvidia-smi."
  - rules: [library-mismatch]
    match:
      - '(?:rror|handle|failed)[^\n]{0,80}(CU(?:BLAS|DNN|SOLVER|SPARSE)_STATUS_(?:NOT_INITIALIZED|ALLOC_FAILED|INTERNAL_ERROR))'
      - '(?:[Ee]rror|failed)[^\n]{0,60}\b(CU(?:BLAS|DNN)_STATUS_EXECUTION_FAILED|CUBLAS_STATUS_ARCH_MISMATCH)\b'
      - '(Cudnn Error in initializeCommonContext)'
      - '(?:[Ee]rror|failed)[^\n]{0,60}\b(CUBLAS_STATUS_(?:NOT_SUPPORTED|INVALID_VALUE)) when calling'
      - 'probably because (cuDNN failed to initialize)'
      - '(?:cuFFT error: |Check failed[^\n]{0,60})(CUFFT_INTERNAL_ERROR|CURAND_STATUS_LAUNCH_FAILURE)'
    certainty: possible
    general: true
    not_near: '\bcase CU|:\d+:\d+: '
    message: >-
      A CUDA library failed ({subject}). The GPU's memory may be full, the library may be of another release than the rest or
      too old for this GPU, or an earlier kernel failed.
    otherwise: Check the free memory with nvidia-smi, and run once without LD_LIBRARY_PATH and with CUDA_LAUNCH_BLOCKING=1.
  - rules: [package-version]
    match:
      - '{{unknown}}(?<name>nccl(?:Comm(?:Split|InitRank\w+|Register|Finalize|Shrink|Window\w+)|Config_t|Bfloat16|Avg))\q'
      - '{{unknown}}(?<name>nccl(?:Send|Recv|MemAlloc|RemoteError|InProgress|GetLastError|Float8\w+))\q'
      - '{{unknown}}(?<name>ncclComm(?:GetAsyncError|Abort)|ncclGroup(?:Start|End)|ncclGetVersion|NCCL_(?:SPLIT|CONFIG|WIN)_\w+)\q'
    message: "The NCCL that the build found has no {subject}, because it is older than the source needs."
    otherwise: "Install a newer NCCL and remove old copies of nccl.h, or use the project's own (USE_SYSTEM_NCCL=OFF in PyTorch)."
  - rules: [package-version]
    match:
      - 'nvinfer1::\w+\q has no member (?:named )?\q(enqueueV3|setMemoryPoolLimit|buildSerializedNetwork|[gs]etTensorAddress)\q'
      - >-
        nvinfer1::I\w*(?:Engine|Context)\q has no member (?:named
        )?\q(getNbIOTensors|getIOTensorName|getTensor\w+|setInputShape)\q
      - '\q(k(?:FP[48]|UINT8|BF16|INT64|INT4))\q is not a member of \qnvinfer1::'
    message: "The installed TensorRT is too old to have {subject}."
    otherwise: >-
      Install the TensorRT that the project names (named tensors and enqueueV3 need 8.5), or build an older release of the
      project. On a Jetson, JetPack decides the version.
  - rules: [headers-mismatch]
    match:
      - 'nvinfer1::\w+\q has no member (?:named )?\q(destroy|enqueue(?:V2)?|getBinding\w+|getNbBindings|bindingIsInput)\q'
      - 'nvinfer1::\w+\q has no member (?:named )?\q([gs]etMax(?:WorkspaceSize|BatchSize)|setBindingDimensions)\q'
      - 'nvinfer1::\w+\q has no member (?:named )?\q(build(?:CudaEngine|EngineWithConfig)|addFullyConnected|addConvolution)\q'
      - '\b(NvUtils\.h|NvCaffeParser\.h|NvUffParser\.h)(?:: No such file|\q file not found)'
      - >-
        nvinfer1::\w+\q has no member (?:named )?\q(set(?:Stride|Padding|Dilation|Fp16Mode|Int8Mode)|add(?:Pooling|Deconvolution))\q
      - 'nvinfer1::\w+\q has no member (?:named )?\q(createNetwork|addPlugin(?:Ext)?|addRNNv2|execute|getWorkspaceSize)\q'
      - >-
        \q(Dims(?:N?CHW)|ResizeMode|IPluginFactory|IFullyConnectedLayer|kSTRICT_TYPES|kNCHW)\q (?:is not a member of|in namespace)
        \qnvinfer1
      - >-
        \qtensorrt[\w.]+\q object has no attribute \q(max_workspace_size|max_batch_size|build_cuda_engine|build_engine|fp16_mode)\q
      - '\qtensorrt[\w.]+\q object has no attribute \q(num_bindings|get_binding_\w+|binding_is_input|execute_async(?:_v2)?)\q'
    message: >-
      The installed TensorRT is too new: it no longer has {subject}. TensorRT 8 and 10 each removed old functions and parsers.
    otherwise: Install the major release of TensorRT that the project names, or build a newer release of the project.
  - rules: [headers-mismatch]
    match:
      - >-
        {{unknown}}(?<name>IPluginV[23]\w*|(?:Dynamic)?PluginTensorDesc|PluginField\w*|IPluginCreator\w*)\q (?:is
        undef|was not|does not|has not)
      - >-
        {{unknown}}(?<name>IBuilderConfig|IOptimizationProfile|DimsExprs|IExprBuilder|DimsN?CHW)\q (?:is undef|was
        not|does not|has not)
    certainty: likely
    message: >-
      The TensorRT headers that the compiler found have no {subject}. Most likely they are of another release than the source
      needs: IPluginV2IOExt and dynamic shapes came with 6 and IPluginV3 with 10, and 8 removed DimsCHW.
    otherwise: >-
      Point the build's include and library paths at the TensorRT that the project names, and check NvInferVersion.h there. On a
      Jetson, JetPack decides the version.
  - rules: [headers-mismatch]
    match:
      - 'looser (?:exception specification|throw specifier)|exception specification (?:of overriding|for virtual) function'
    near: 'nvinfer1::'
    certainty: likely
    message: TensorRT 8 declares its virtual functions noexcept, and this source was most likely written for TensorRT 7 or older.
    otherwise: Build a newer release of the project, or add noexcept to the overriding functions.
  - rules: [headers-mismatch]
    match:
      - 'error: [^\n]{0,60}(nvinfer1::[\w:~]+)[^\n]{0,200}(?:marked \qoverride\q|is protected within)'
      - 'error: \q(\w+)\q (?:is not a member of|in namespace) \qnvinfer1'
      - 'error: (?:no matching function for call to|invalid new-expression of abstract class type) \q(nvinfer1::[\w:]+)'
      - 'error: (?:class|namespace) "nvinfer1[\w:]*" has no member "(\w+)"'
      - >-
        \b(\w*(?:[Pp]lugin|layer))\.(?:h|hpp|cu)\(\d+\): error: (?:member function declared with "override"|object of abstract
        class)
      - 'error: \q(nvinfer1::\w+)\q has not been declared'
      - 'error: no (?:member|type) named \q(\w+)\q in (?:namespace )?\qnv(?:infer1|onnxparser)'
      - 'error: \q(?:class )?nvonnxparser::\w+\q has no member named \q(\w+)'
      - 'error: narrowing conversion of [^\n]{0,80}(nvinfer1::Dims64)'
      - 'nvinfer1::\w+\q(?: \{aka[^}]*\})? has no member (?:named )?\q(\w+)'
    certainty: likely
    message: >-
      The installed TensorRT does not have {subject} as the source expects. Most likely the source is for another major release:
      7, 8 and 10 each changed the builder and the plugin interface.
    otherwise: >-
      Install the TensorRT release that the project names, or take the project's branch for yours (see NvInferVersion.h). On a
      Jetson, JetPack decides the version.
  - rules: [library-mismatch]
    match:
      - 'The engine plan file is (?:not compatible with this version of TensorRT|generated on an incompatible device)'
      - 'Serialization assertion[^\n]*(?:Version|Magic) tag does not match'
    message: This TensorRT engine was built with another TensorRT release, or for another GPU.
    otherwise: Delete the engine file, and build it again on this machine.
  - rules: [no-kernel-for-gpu]
    match: 'Target GPU SM (\d+) is not supported by this TensorRT'
    message: "This TensorRT has no code for SM {subject}: it has dropped that GPU, or is older than it."
    otherwise: Install a TensorRT release whose support matrix lists the GPU.
  - rules: [library-mismatch]
    match: 'getPluginCreator could not find plugin:? (\w+)'
    certainty: likely
    message: >-
      TensorRT has no plugin {subject}. The library with it is not loaded or was built for another TensorRT, or the model has an
      operator that this release does not support.
    otherwise: Load the plugin library and call initLibNvInferPlugins before the model is read, or use a newer TensorRT.

  # Run time: the GPU and the driver
  - rules: [no-kernel-for-gpu, gpu-dropped-by-toolkit, one-gpu-dropped-by-toolkit]
    match:
      - 'no kernel image is available|cudaErrorNoKernelImageForDevice|has no device code compatible with CUDA arch'
      - 'is not compatible with the current PyTorch|PyTorch no longer supports this GPU|CUDA_ERROR_NO_BINARY_FOR_GPU'
      - '[Ee]rror[\s\S]{0,20}invalid device function|minimum required Cuda capability is|cudaErrorInvalidDeviceFunction'
      - '\(\d+(?: vs\. 0)?\)\h+invalid device function|device kernel image is invalid|not compiled with any CUDA arch'
      - 'is for sm\d+(?:-sm\d+)?, but was built for sm\d+|No compiled \w+ for (?:a compute|CUDA device) capability'
      - 'CUDA error 209 at|== cudaSuccess \((?:48|209) vs\. 0\)'
    not_near: '\bHIP error|\bROCm error|\bhipError'
    only_errors: false
    when: [{fact: gpu.count, at_least: "1"}, {fact: gpu.lowest, at_least: "1"}]
    message: "The program was not built for this GPU, whose compute capability is {gpu.lowest}."
    otherwise: "Build again with {gpu.lowest} in the architecture list (TORCH_CUDA_ARCH_LIST, CMAKE_CUDA_ARCHITECTURES)."
  - rules: [no-kernel-for-gpu]
    match:
      - 'no kernel image is available|cudaErrorNoKernelImageForDevice|has no device code compatible with CUDA arch'
      - 'is not compatible with the current PyTorch|PyTorch no longer supports this GPU|CUDA_ERROR_NO_BINARY_FOR_GPU'
      - '[Ee]rror[\s\S]{0,20}invalid device function|minimum required Cuda capability is|cudaErrorInvalidDeviceFunction'
      - '\(\d+(?: vs\. 0)?\)\h+invalid device function|device kernel image is invalid|not compiled with any CUDA arch'
      - 'is for sm\d+(?:-sm\d+)?, but was built for sm\d+|No compiled \w+ for (?:a compute|CUDA device) capability'
      - 'CUDA error 209 at|== cudaSuccess \((?:48|209) vs\. 0\)'
    not_near: '\bHIP error|\bROCm error|\bhipError'
    only_errors: false
    message: The program was not built for the compute capability of this GPU.
    otherwise: Build again with the GPU in the architecture list (TORCH_CUDA_ARCH_LIST, CMAKE_CUDA_ARCHITECTURES).
  - rules: [cuda-flag-missing]
    match:
      - 'Compile with (GGML_CUDA_FA_ALL_QUANTS) for'
    options: [GGML_CUDA_FA_ALL_QUANTS]
    message: "This build has flash attention kernels for only a few types of KV cache, and the one asked for is not among them."
    otherwise: "Build with {subject}=ON, or use an f16 cache."
  - rules: [cuda-arch-not-in-toolkit]
    match: 'nvrtc: error: invalid value for --gpu-architecture'
    message: The program compiles kernels at run time with NVRTC, and its NVRTC does not know this GPU.
    otherwise: Install a build of the program for a CUDA release that supports the GPU.
  - rules: [headers-mismatch]
    match: 'NVRTCError: NVRTC_ERROR_COMPILATION|CUDA NVRTC compile error'
    certainty: possible
    general: true
    not_near: '\(\d+\): (?:catastrophic )?error'
    message: >-
      A kernel that is compiled at run time did not compile. The toolkit's headers may be missing or of another release than
      NVRTC, or the kernel's source is at fault.
    otherwise: >-
      Read the compiler's log in the last exception. Point CUDA_PATH to a toolkit of the release that the package was built for.
  - rules: [ptx-newer-than-driver, driver-older-than-toolkit]
    match:
      - 'PTX was compiled with an unsupported toolchain|cudaErrorUnsupportedPtxVersion|CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
      - 'CUDA error 222 at'
    message: The program has only PTX for this GPU, from a toolkit that is newer than the driver.
    otherwise: Add the GPU's own architecture to the list and build again, or update the driver.
  - rules: [no-kernel-for-gpu]
    match:
      - '(?:[Ee]rror|failed)[^\n]{0,60}(?:a PTX JIT compilation failed|CUDA_ERROR_INVALID_PTX)'
      - '(?:[Ee]rror|failed)[^\n]{0,60}(?:invalid device symbol|named symbol not found)'
      - 'THCudaCheck FAIL [^\n]*error=(?:98|209)\b|Could not find compatible tinycudann extension for compute capability'
    certainty: likely
    message: >-
      The program's GPU code could not be loaded. Most likely it was not built for this GPU, or with a toolkit that is
      newer than the driver.
    otherwise: Add the GPU's own architecture to the list and build again, or update the driver.
  - rules: [driver-too-old]
    match:
      - 'CUDA driver version is insufficient|NVIDIA driver on your system is too old|(?:rror|=)\W{0,4}cudaErrorInsufficientDriver'
      - 'API call is not supported in the installed CUDA driver|unsatisfied condition: cuda\h?>='
      - 'CUDA error 35 at|== cudaSuccess \(35 vs\. 0\)'
    only_errors: false
    message: The NVIDIA driver is older than this CUDA toolkit needs, or is not installed.
    otherwise: Update the driver, or build with an older toolkit. In a container, also check that it was started with --gpus.
  - rules: [gpu-not-readable]
    match: 'Driver/library version mismatch|kernel version [\d.]+ does not match DSO version'
    message: The NVIDIA driver was updated, but the kernel still has the old one loaded.
    otherwise: Reboot.
  - rules: [driver-missing]
    match:
      - 'unsupported display driver / cuda driver combination|forward compatibility was attempted on non supported HW'
      - 'CUDA_ERROR_(?:SYSTEM_DRIVER_MISMATCH|COMPAT_NOT_SUPPORTED_ON_DEVICE)'
    certainty: likely
    only_errors: false
    message: >-
      The libcuda.so.1 that was loaded does not match the kernel's driver. Most likely it comes from a cuda-compat folder, or
      the driver was updated without a reboot.
    otherwise: Take the toolkit's compat folder off the library path, or reboot.
  - rules: [driver-missing]
    match: 'CUDA driver is a stub library|CUDA_ERROR_STUB_LIBRARY|cudaErrorStubLibrary'
    message: The program loaded the toolkit's stub of libcuda, which is only for linking.
    otherwise: Remove the stubs folder from LD_LIBRARY_PATH and from the program's RPATH.
  - rules: [driver-missing]
    match: 'libcuda\.so cannot found'
    message: >-
      Triton did not find the driver's libcuda.so, which it links its launcher with. It looks in ldconfig's cache and on
      LD_LIBRARY_PATH.
    otherwise: >-
      Run ldconfig on the driver's folder, or set TRITON_LIBCUDA_PATH to it. If only libcuda.so.1 is there, link libcuda.so to
      that.
  - rules: [driver-missing]
    match:
      - 'Error 802: system not yet initialized|CUDA_ERROR_SYSTEM_NOT_READY'
      - 'cudaErrorSystemNotReady|CUDA: system not yet initialized'
    certainty: likely
    only_errors: false
    message: The GPUs are not ready, most likely because this machine has NVSwitch and Fabric Manager is not running.
    otherwise: Install nvidia-fabricmanager in the driver's exact version, and start its service.
  - rules: [driver-missing]
    match:
      - 'Found no NVIDIA driver on your system|no CUDA-capable device is detected|No CUDA GPUs are available'
      - 'NVIDIA-SMI has failed because it couldn\qt communicate|could not select device driver "\w*" with capabilities: \[\[gpu'
      - 'CUDA driver initialization failed|CUDA unknown error - this may be due|failed to initialize CUDA: unknown error'
    not_near: 'failed call to cuInit'
    certainty: likely
    general: true
    message: >-
      The program sees no NVIDIA GPU. Most likely the driver is not loaded, or the container or CUDA_VISIBLE_DEVICES hides the
      GPU.
    otherwise: >-
      Run nvidia-smi in the same place. A container needs --gpus and the NVIDIA Container Toolkit, and 'docker build' has no
      GPU.
  - rules: [driver-missing]
    match:
      - '(?:CUDA|[Cc]uda)(?: runtime)? [Ee]rror[^\n]{0,50}(?:unknown error|initialization error|busy or unavailable)'
      - '== cudaSuccess \((?:30|999) vs\. 0\)'
    certainty: possible
    general: true
    message: >-
      CUDA could not start on the GPU. The module nvidia_uvm may be missing or stuck after a suspend, another process may hold
      the GPU exclusively, or the process forked after it had used CUDA.
    otherwise: Check nvidia-smi, then reload nvidia_uvm or reboot. In Python, start workers with 'spawn'.
  - rules: [shared-library-missing]
    match: 'Unable to load (cuDNN|cuBLAS|cuFFT|cuRAND) DSO'
    general: true
    message: "TensorFlow did not find {subject} on the library path."
    otherwise: Add its folder to LD_LIBRARY_PATH. Inside a Bazel build, also pass --action_env=LD_LIBRARY_PATH.
  - rules: [cuda-incomplete]
    match: 'Your CUDA environment is invalid\. Please check above'
    certainty: possible
    general: true
    message: >-
      CuPy could not compile and link its test against CUDA. The toolkit or a C++ compiler is missing, or the toolkit is not
      where CuPy looks.
    otherwise: Set CUDA_PATH to the toolkit, or install a wheel such as cupy-cuda12x.
  - rules: [shared-library-missing]
    match: 'Failed to create (?:CUDA|Tensorrt)ExecutionProvider'
    certainty: likely
    general: true
    only_errors: false
    message: >-
      onnxruntime could not load its GPU provider, most likely because the CUDA, cuDNN or TensorRT libraries are missing or of
      another major release.
    otherwise: >-
      Run ldd on libonnxruntime_providers_cuda.so, install the releases that it names, and add their folders to
      LD_LIBRARY_PATH.
  - rules: [cuda-incomplete]
    match: 'nvrtc: error: failed to open (libnvrtc-builtins\.so[.\d]*\d)'
    message: "NVRTC loads {subject} at run time, and it is not on the library path."
    otherwise: Add the folder of the libnvrtc in use to LD_LIBRARY_PATH, or install the NVRTC package of that exact CUDA release.
  - rules: [cuda-not-built-in]
    match:
      - 'The library is compiled without CUDA support|Error: Not compiled with (?:GPU|CUDA) support'
      - 'Cannot initialize CUDA without ATen_cuda library'
      - 'Could not run \qtorchvision::\w+\q with arguments from the \qCUDA\q backend'
      - 'module \qfaiss\q has no attribute \qStandardGpuResources|package was not compiled with CUDA support'
    message: >-
      This is a build without CUDA: either a CPU package was installed, or the build found no toolkit or GPU and went on
      without.
    otherwise: >-
      Install the CUDA build, or build again with CUDA switched on (FORCE_CUDA=1 for PyTorch extensions) and check the
      configure summary.
