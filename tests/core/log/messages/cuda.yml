# Cases for presets/signatures/cuda.yml. Model-labelled; the wording of each `text` is the tool's.

# nvcc and the host compiler
- run: 'touch a.cu; $NVCC12 -ccbin $GXX13 -c a.cu'
  rule: nvcc-gcc-too-new
  says: 'GCC up to 12'
- text: '  132 | #error -- unsupported GNU version! gcc versions later than 12 are not supported!'
  rule: nvcc-gcc-too-new
  says: 'GCC up to 12'
- text: |2
        132 | #error -- unsupported GNU
      version! gcc versions later than
      12 are not supported!
  rule: nvcc-gcc-too-new
  says: 'GCC up to 12'
- text: '#error -- unsupported GNU version! gcc 5 and up are not supported!'
  rule: nvcc-gcc-too-new
  says: 'nvcc ran a GCC that is too new'
- text: |
    RuntimeError: The current installed version of g++ (13.2.0) is greater than the maximum required version by CUDA 12.1.
  rule: nvcc-gcc-too-new
  says: 'nvcc ran a GCC that is too new'
- text: '#error -- unsupported clang version! clang version must be less than 15 and greater than 3.2'
  rule: nvcc-clang-too-new
  says: 'nvcc ran a Clang that is too new'
- text: 'nvcc fatal   : The version (''80100'') of the host compiler (''clang'') is not supported'
  rule: nvcc-clang-too-new
  says: 'nvcc ran a Clang that is too new'
- text: |
    RuntimeError: The current installed version of clang++ (0.0.0) is less than the minimum required version by CUDA 13.0 (7.0).
  rule: nvcc-host-missing
  says: 'or from the compiler that built Python'
- text: |
    RuntimeError: The current installed version of g++ (4.8.5) is less than the minimum required version by CUDA 11.7 (6.0.0).
  rule: compiler-too-old
  says: 'The host compiler is too old for this'
- text: |
    nvcc warning : The -std=c++17 flag is not supported with the configured host compiler. Flag will be ignored.
    a.cu(3): error: expected a ";"
  rule: compiler-too-old
  says: 'The host compiler is too old for this'
- run: 'touch a.cu; $NVCC -ccbin /opt/gone/g++ -c a.cu'
  rule: nvcc-host-missing
  says: 'nvcc could not run its host compiler'
- cmake: 'enable_language(CUDA)'
  run: CUDACXX=$NVCC CUDAHOSTCXX=/opt/gone/g++ cmake -S . -B b
  rule: nvcc-host-missing
  says: 'nvcc could not run its host compiler'
- run: 'touch a.cu; $NVCC -ccbin /bin/true -c a.cu'
  rule: wrong-compiler
  says: 'It may have been given a wrapper such'
- text: 'crt/host_config.h:147:2: error: #error "libc++ is not supported on x86 system"'
  rule: wrong-compiler
  says: 'It may have been given a wrapper such'
- text: '/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with ''...'':'
  rule: nvcc-gcc-defect
  says: 's own packages are such a pair'
- text: '/usr/include/stdio.h(189): error: attribute "__malloc__" does not take arguments'
  rule: nvcc-gcc-defect
  says: 'This CUDA toolkit most likely does not know'
- text: |
    /usr/lib/gcc/x86_64-linux-gnu/13/include/amxtileintrin.h(42): error: identifier "__builtin_ia32_ldtilecfg" is undefined
  rule: nvcc-gcc-defect
  says: 'This CUDA toolkit most likely does not know'
- run: 'touch a.cu; $NVCC12 -allow-unsupported-compiler -ccbin $GXX13 -ptx a.cu'
  says: older g\+\+
  rule: nvcc-gcc-defect
- text: '/usr/include/c++/15/type_traits(555): error: type name is not allowed'
  rule: nvcc-gcc-defect
  says: 'This CUDA toolkit most likely cannot parse the'
- text: '/usr/include/c++/10/chrono:428:27: internal compiler error: Segmentation fault'
  rule: nvcc-gcc-defect
  says: 'This CUDA toolkit most likely cannot parse the'
- text: 'torch/include/pybind11/detail/../cast.h:45:120: error: expected template-name before ‘<’ token'
  rule: nvcc-gcc-defect
  says: '1 mistranslate a template of pybind11 for GCC'
- text: '/usr/include/c++/14/bits/alloc_traits.h(412): error: expected a type specifier'
  rule: nvcc-gcc-defect
  says: 'or the code misuses a template of theirs'
- text: 'mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
  rule: nvcc-glibc-cospi
  says: '41 declares cospi and sinpi'
- text: 'mathcalls.h(206): error: exception specification is incompatible with that of previous function "rsqrt"'
  rule: nvcc-glibc-rsqrt
  says: '2 declares it differently'
- text: 'math-vector.h(96): error: identifier "__Float32x4_t" is undefined'
  rule: nvcc-glibc-arm-vectors
  says: '5 cannot parse the vector types in a'
- text: '/usr/lib/gcc/aarch64-linux-gnu/9/include/arm_neon.h(38): error: identifier "__Int8x8_t" is undefined'
  rule: nvcc-gcc-defect
  says: 'through Eigen or Abseil'
- text: 'floatn.h(79): error: identifier "__ieee128" is undefined'
  rule: nvcc-power-float128
  says: 'CUDA before 11 does not know POWER'
- text: 'nvcc error   : ''cicc'' died due to signal 11 (Invalid memory reference)'
  rule: compiler-crashed
  says: 'most likely from a bug in this release'
- text: 'ptxas fatal   : (C7907) Internal compiler error.'
  rule: compiler-crashed
  says: 'most likely from a bug in this release'
- text: 'a.cu(88): internal error: assertion failed at: "lower_il.c", line 3012'
  rule: compiler-crashed
  says: 'most likely from a bug in this release'
- text: 'a.cu(12): Error: Internal Compiler Error (codegen): "unsupported operation"'
  rule: compiler-crashed
  says: 'most likely from a bug in this release'

# The toolkit is missing, incomplete or mixed with another
- text: |
    The detected CUDA version (12.2) mismatches the version that was used to compile
    PyTorch (11.8). Please make sure to use the same CUDA versions.
  rule: cuda-toolkits-mixed
  says: 'and the PyTorch that the build imports was'
- text: 'The detected CUDA version (12.2) mismatches the version that was used to compile PyTorch'
  rule: cuda-toolkits-mixed
  says: 'The installed PyTorch was built with another CUDA'
- text: |
    RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries.
  rule: cuda-toolkits-mixed
  says: 'The installed PyTorch was built with another CUDA'
- text: |
    CUDAMismatchException: >- DeepSpeed Op Builder: Installed CUDA version 11.8 does not match the version torch was compiled with 12.1
  rule: cuda-toolkits-mixed
  says: 'The installed PyTorch was built with another CUDA'
- text: 'RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions.'
  rule: cuda-toolkits-mixed
  says: 'The installed PyTorch was built with another CUDA'
- text: 'FindCUDA says CUDA version is 11.8 (usually determined by nvcc), but the CUDA headers say'
  rule: cuda-toolkits-mixed
  says: 'such as the nvcc of one and the'
- text: '/tmp/tmpxft_0000_a.cudafe1.stub.c:13:9: error: macro "__cudaLaunch" passed 2 arguments, but takes just 1'
  rule: cuda-toolkits-mixed
  says: 'such as the nvcc of one and the'
- text: 'a.cu(9): error: identifier "__cudaPushCallConfiguration" is undefined'
  rule: cuda-toolkits-mixed
  says: 'such as the nvcc of one and the'
- run: 'printf ''.version 9.0\n.target sm_75\n.address_size 64\n'' > a.ptx; $NVCC12 -arch=sm_75 -cubin a.ptx'
  rule: cuda-toolkits-mixed
  says: 'The compiler and ptxas come from different CUDA'
- run: 'touch a.cu; $NVCC -dc a.cu && $NVCC12 -arch=sm_75 -dlink a.o'
  rule: cuda-toolkits-mixed
  says: 'The tools and objects of this build most'
- text: 'nvlink fatal   : Input file ''libdep.a:a.cu.o'' newer than toolkit (124 vs 120)'
  rule: cuda-toolkits-mixed
  says: 'The tools and objects of this build most'
- text: 'fatbinary fatal   : Unknown option ''-image'''
  rule: cuda-toolkits-mixed
  says: 'The tools and objects of this build most'
- text: |
    thrust/system/cuda/config.h:78:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust.
  rule: cuda-toolkits-mixed
  says: 'The build takes CUB and Thrust from different'
- text: 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
  rule: cuda-incomplete
  says: 'CUDA_HOME is not set and nvcc is not'
- text: 'AssertionError: CUDA_HOME is not set'
  rule: cuda-incomplete
  says: 'CUDA_HOME is not set and nvcc is not'
- text: 'RuntimeError: Could not find nvcc and default cuda_home=''/usr/local/cuda'' doesn''t exist'
  rule: cuda-incomplete
  says: 'CUDA_HOME is not set and nvcc is not'
- text: |
    setup.py:72: UserWarning: demo was requested, but nvcc was not found.  Are you sure your environment has nvcc available?
    Traceback (most recent call last):
  rule: cuda-incomplete
  says: 'Run-time images and PyTorch'
- text: |2
        raw_output = subprocess.check_output([cuda_dir + "/bin/nvcc", "-V"], universal_newlines=True)
    TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'
  rule: cuda-incomplete
  says: 'Run-time images and PyTorch'
- text: |
    setup.py:72: UserWarning: demo was requested, but nvcc was not found.
    Successfully built demo
  rule: null
- text: 'error: [Errno 2] No such file or directory: '':/usr/local/cuda/bin/nvcc'''
  rule: cuda-incomplete
  says: 'CUDA_HOME holds a list with a colon'
- text: '/bin/sh: 1: :/usr/local/cuda/bin/nvcc: not found'
  rule: cuda-incomplete
  says: 'CUDA_HOME holds a list with a colon'
- run: 'printf ''a:\n\t/opt/gone/cuda/bin/nvcc -c a.cu\n'' | make -f -'
  needs: [make]
  rule: cuda-incomplete
  says: 'The CUDA toolkit is not installed'
- text: 'FileNotFoundError: [Errno 2] No such file or directory: ''/usr/local/cuda/bin/nvcc'''
  rule: cuda-incomplete
  says: 'The CUDA toolkit is not installed'
- text: '/bin/sh: 1: nvcc: not found'
  rule: cuda-incomplete
  says: 'The CUDA toolkit is not installed'
- text: 'unable to execute ''/usr/local/cuda/bin/nvcc'': No such file or directory'
  rule: cuda-incomplete
  says: 'The CUDA toolkit is not installed'
- text: 'No CMAKE_CUDA_COMPILER could be found.'
  rule: compiler-missing
  says: 's installers do not put nvcc on PATH'
- cmake: 'enable_language(CUDA)'
  run: CUDACXX=/opt/gone/nvcc cmake -S . -B b
  rule: compiler-missing
  says: 's installers do not put nvcc on PATH'
- text: |
    CMake Error at /usr/share/cmake/Modules/FindCUDAToolkit.cmake:855 (message):
      Could not find nvcc, please set CUDAToolkit_ROOT.
  rule: cuda-incomplete
  says: 's wheels are not enough to build with'
- text: |
    CMake Error at /usr/share/cmake/Modules/FindCUDA.cmake:859 (message):
      Specify CUDA_TOOLKIT_ROOT_DIR
  rule: cuda-incomplete
  says: 's wheels are not enough to build with'
- text: |
    CMake Error at ggml/src/ggml-cuda/CMakeLists.txt:183 (message):
      CUDA Toolkit not found
  rule: cuda-incomplete
  says: 's wheels are not enough to build with'
- text: |
    CMake Error at Caffe2Config.cmake:90 (message):
      Your installed Caffe2 version uses CUDA but I cannot find the CUDA
      libraries.  Please set the proper CUDA prefixes and / or install CUDA.
  rule: cuda-incomplete
  says: 's wheels are not enough to build with'
- text: |
    CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):
      Could NOT find CUDA (missing: CUDA_INCLUDE_DIRS CUDA_CUDART_LIBRARY) (found
      version "12.1")
  rule: cuda-incomplete
  says: 'but not the headers or libraries that belong'
- text: |
    CMake Error at CMakeDetermineCUDACompiler.cmake:227 (message):
      Couldn't find CUDA library root.
  rule: cuda-incomplete
  says: 'but not the headers or libraries that belong'
- run: 'touch a.cu; mkdir -p x/bin; ln -s $NVCC12 x/bin/nvcc; x/bin/nvcc -c a.cu'
  rule: cuda-incomplete
  says: 'nvcc did not find its own headers or'
- text: 'sh: 1: cicc: not found'
  rule: cuda-incomplete
  says: 'nvcc did not find its own headers or'
- text: 'include/cuda_fp16.h:4100:10: fatal error: nv/target: No such file or directory'
  rule: cuda-incomplete
  says: 'comes in another package than the headers that'
- text: 'nvidia/cuda_runtime/include/cuda_runtime_api.h:148:10: fatal error: ''crt/host_defines.h'' file not found'
  rule: cuda-incomplete
  says: 'comes in another package than the headers that'
- text: 'torch/include/c10/util/complex.h:8:10: fatal error: thrust/complex.h: No such file or directory'
  rule: cuda-incomplete
  says: 'Most likely CUDA 13 has moved it to'
- text: 'a.cpp:3:10: fatal error: ''cuda/std/utility'' file not found'
  rule: cuda-incomplete
  says: 'Most likely CUDA 13 has moved it to'
- text: 'Cannot find CUB.'
  rule: cuda-too-new-for-project
  says: 'most likely because CUDA 13 has moved them'
- text: |
    CMake Error at Caffe2/public/cuda.cmake:70 (message):
      Failed to find nvToolsExt
  rule: cuda-too-new-for-project
  says: 'Recent toolkits have only the headers under nvtx3/'
- text: 'a.cpp:3:10: fatal error: nvToolsExt.h: No such file or directory'
  rule: cuda-too-new-for-project
  says: 'Recent toolkits have only the headers under nvtx3/'
- text: |
    The following variables are used in this project, but they are set to NOTFOUND.
    LIBNVTOOLSEXT
        linked by target "demo" in directory /src
  rule: cuda-too-new-for-project
  says: 'Recent toolkits have only the headers under nvtx3/'
- text: |
    Please set them or make sure they are set and tested correctly in the CMake files:
    CUDA_nppi_LIBRARY (ADVANCED)
        linked by target "opencv_cudev" in directory /src/modules/cudev
  rule: cuda-too-new-for-project
  says: 'The build asks for the library'
- text: |
    CUDA_CUDA_LIBRARY (ADVANCED)
        linked by target "demo" in directory /src
  rule: driver-missing
  says: 'which a container or a machine without a'
- cmake: |
    find_package(CUDAToolkit QUIET)
    add_library(a a.c)
    target_link_libraries(a CUDA::nvjpeg2k)
  languages: C
  files: {a.c: ""}
  rule: cuda-incomplete
  says: 'or the toolkit or CMake is too old'
- text: |
    CUDA_cublas_LIBRARY (ADVANCED)
        linked by target "demo" in directory /src
  rule: cuda-incomplete
  says: 'or the toolkit or CMake is too old'
- text: 'precomp.hpp:60:18: fatal error: dynlink_nvcuvid.h: No such file or directory'
  rule: header-missing
  says: 'which has not been a part of the'
- text: 'a.cu:4:10: fatal error: helper_cuda.h: No such file or directory'
  rule: header-missing
  says: 'which the toolkit no longer includes'
- text: |
    CMake Error at CMakeDetermineCUDACompiler.cmake:603 (message):
      Failed to detect a default CUDA architecture.

      Compiler output:

    Call Stack (most recent call first):
  rule: cuda-incomplete
  says: 'CMake could not run nvcc to learn its'
- text: |
    -- The CUDA compiler identification is unknown
    CMake Error at CMakeDetermineCUDACompiler.cmake:277 (message):
      CMAKE_CUDA_ARCHITECTURES must be non-empty if set.
  rule: cuda-archs-empty
  says: 'most likely because CMake found no working nvcc'
- text: 'tensorflow.python.framework.errors_impl.InternalError: libdevice not found at ./libdevice.10.bc'
  rule: cuda-incomplete
  says: 'XLA compiles kernels at run time'
- text: 'build [ERROR] - cuda_home and cudnn_home paths must be specified and valid.'
  rule: cuda-incomplete
  says: 's build script needs the folders of CUDA'
- text: |
    CMake Error at CMakeDetermineCompilerId.cmake:751 (message):
      Compiling the CUDA compiler identification source file
      "CMakeCUDACompilerId.cu" failed.
  rule: compiler-broken
  says: 'The usual causes are a host compiler or'

# Clang as the CUDA compiler
- run: 'touch a.cu; clang++ --cuda-path=/opt/gone -c a.cu'
  needs: [clang++]
  rule: cuda-incomplete
  says: 'or found one that is laid out in'
- run: 'touch a.cu; clang++ -nocudainc -nocudalib --cuda-gpu-arch=sm_999 -c a.cu'
  needs: [clang++]
  rule: compiler-too-old
  says: 'and is most likely older than this toolkit'
- text: 'include/__clang_cuda_texture_intrinsics.h:696:13: error: no template named ''texture'''
  rule: compiler-too-old
  says: 'and is most likely older than this toolkit'

# Flags
- run: 'touch a.cu; $NVCC12 -std=c++23 -c a.cu'
  rule: language-standard
  says: 'This nvcc does not know -std='
- text: |
    CMake Error in CMakeLists.txt:
      Target "ggml-cuda" requires the language dialect "CUDA17" (with compiler
      extensions), but CMake does not know the compile flags to use to enable it.
  rule: language-standard
  says: 'Most likely nvcc or CMake is too old'
- run: $NVCC -std=c++14 -E -o /dev/null a.cu
  files:
    a.cu: |
      #include <thrust/version.h>
      #include <thrust/detail/config.h>
  rule: language-standard
  says: 'and the project compiles with an older standard'
- run: 'touch a.cu; $NVCC12 -compress-mode=size -c a.cu'
  rule: cuda-too-old-for-project
  says: 'which came with a later release of CUDA'
- text: 'nvcc fatal   : Value ''native'' is not defined for option ''gpu-architecture'''
  rule: cuda-too-old-for-project
  says: 'which came with a later release of CUDA'
- run: 'touch a.cu; $NVCC -fPIC -c a.cu'
  rule: flag-rejected
  says: 'It often comes from CFLAGS or from a'
- text: 'nvcc fatal   : Unknown option ''Wall'''
  rule: flag-rejected
  says: 'It often comes from CFLAGS or from a'
- run: 'touch a.cu; $NVCC -I/opt/my libs -c a.cu -o a.o'
  rule: flag-rejected
  says: 'Most likely a path or a list of'
- text: 'nvcc fatal   : redefinition of argument ''compiler-bindir'''
  rule: flag-rejected
  says: 'typically once by the project and once by'
- run: $NVCC -ptx a.cu
  files:
    a.cu: 'void f() { auto g = [] __device__ () {}; }'
  rule: cuda-flag-missing
  says: 'which nvcc accepts only on request'
- run: $NVCC -ptx a.cu
  files:
    a.cu: 'constexpr int c(int a) { return a; } __global__ void k(int *i) { *i = c(*i); }'
  rule: cuda-flag-missing
  says: 'Device code calls a constexpr function of the'
- run: $NVCC -cubin a.cu
  files:
    a.cu: '__device__ void f(); __global__ void k() { f(); }'
  rule: cuda-flag-missing
  says: 'or the file that defines it was built'
- text: 'nvlink error   : Undefined reference to ''_Z1fv'' in ''a.o'''
  rule: cuda-flag-missing
  says: 'or the file that defines it was built'
- run: 'echo ''int k() { return threadIdx.x; }'' | $CXX -xc++ -c -'
  with: {CXX: [g++, clang++]}
  rule: wrong-compiler
  says: 'most likely reached the ordinary C'
- run: 'touch a.cu; TMPDIR=/opt/gone $NVCC -c a.cu'
  rule: permission-denied
  says: 'nvcc could not write its temporary files to'

# The list of architectures
- run: 'touch a.cu; $NVCC -arch=sm_8.6 -c a.cu'
  rule: cuda-archs-misspelt
  says: 'or newer than this PyTorch or CMake'
- text: 'Unknown CUDA Architecture Name sm_86 in CUDA_SELECT_NVCC_ARCH_FLAGS'
  rule: cuda-archs-misspelt
  says: 'or newer than this PyTorch or CMake'
- text: 'ValueError: Unknown CUDA arch (8.9) or GPU not supported'
  rule: cuda-archs-misspelt
  says: 'or newer than this PyTorch or CMake'
- text: |
    CMake Error at CMakeDetermineCUDACompiler.cmake:279 (message):
      CMAKE_CUDA_ARCHITECTURES:

        8.6

      is not one of the following:
  rule: cuda-archs-misspelt
  says: 'or newer than this PyTorch or CMake'
- run: 'touch a.cu; $NVCC -arch=compute_70 -c a.cu'
  rule: cuda-arch-not-in-toolkit
  says: 'compute_\d+. CUDA 9 dropped'
- run: 'touch a.cu; $NVCC12 -gencode arch=compute_35,code=sm_35 -c a.cu'
  rule: cuda-arch-not-in-toolkit
  says: 'compute_\d+. CUDA 9 dropped'
- run: 'touch a.cu; $NVCC12 -arch=compute_120 -c a.cu'
  rule: cuda-arch-not-in-toolkit
  says: '_120'
- text: 'ptxas fatal   : Value ''sm_120'' is not defined for option ''gpu-name'''
  rule: cuda-arch-not-in-toolkit
  says: '_120'
- run: 'touch a.cu; $NVCC -gencode arch=compute_80,code=sm_75 -c a.cu'
  rule: cuda-archs-misspelt
  says: 'ask for several architectures where nvcc can'
- run: 'touch a.cu; $NVCC -arch=all -ptx a.cu'
  rule: cuda-archs-misspelt
  says: 'ask for several architectures where nvcc can'
- run: 'touch a.cu; $NVCC -Ofast -c a.cu'
  rule: flag-rejected
  says: 'flag of the host compiler'
- run: 'touch a.cu; $NVCC -Werror -O2 -c a.cu'
  rule: flag-rejected
  says: 'It is a part of a flag for'
- text: 'CUDA_ARCHITECTURES is empty for target "kernel".'
  rule: cuda-archs-empty
  says: 'The list of CUDA architectures is empty'
- text: |
    CMake Error at cmake/OpenCVDetectCUDAUtils.cmake:303 (list):
      list GET given empty list
  rule: cuda-archs-empty
  says: 'OpenCV tried each architecture with nvcc and none'
- text: 'CUDA_ARCHITECTURES is set to "native", but no GPU was detected.'
  rule: cuda-native-without-gpu
  says: '`native` needs a GPU in the build machine'
- text: |2
      File "torch/utils/cpp_extension.py", line 1980, in _get_cuda_arch_flags
        arch_list[-1] += '+PTX'
    IndexError: list index out of range
  rule: cuda-native-without-gpu
  says: 'PyTorch takes the architectures from the GPUs that'
- run: $NVCC -cubin a.cu
  files:
    a.cu: '__global__ void k() { asm("cp.async.commit_group;"); }'
  rule: cuda-arch-too-low
  says: 'needs sm_[78]0'
- run: $NVCC12 -ccbin g++-11 -arch=sm_60 -E -o /dev/null a.cu
  needs: [g++-11]
  files:
    a.cu: '#include <cuda/barrier>'
  rule: cuda-arch-too-low
  says: 'needs sm_[78]0'
- run: $NVCC -arch=sm_90 -cubin a.cu
  files:
    a.cu: '__global__ void k() { asm("wgmma.fence.sync.aligned;"); }'
  rule: cuda-arch-too-low
  says: 'exists only on certain architectures'
- run: $NVCC12 -ccbin g++-11 -ptx a.cu
  needs: [g++-11]
  files:
    a.cu: '__global__ void k(double *d) { atomicAdd(d, 1.0); }'
  rule: cuda-arch-too-low
  says: 'The build most likely compiles for an architecture'
- run: $NVCC12 -ccbin g++-11 -ptx a.cu
  needs: [g++-11]
  files:
    a.cu: '__global__ void k(int *i) { *i = __dp4a(1, 2, 3); }'
  rule: cuda-arch-too-low
  says: 'The build most likely compiles for an architecture'
- run: $NVCC12 -ccbin g++-11 -ptx a.cu
  needs: [g++-11]
  files:
    a.cu: |
      #include <cuda_fp16.h>
      __global__ void k(__half *h) { h[0] = h[1] + h[2]; }
  rule: cuda-arch-too-low
  says: 'The build most likely compiles for an architecture'
- text: 'a.cu(5): error: identifier "__hfma2" is undefined'
  rule: cuda-arch-too-low
  says: 'The build most likely compiles for an architecture'
- text: 'a.cu(55): error: identifier "__bfloat1622float2" is undefined'
  rule: cuda-arch-too-low
  says: 'The build most likely compiles for an architecture'
- run: $NVCC -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__ -ptx a.cu
  files:
    a.cu: |
      #include <cuda_fp16.h>
      __global__ void k(__half *h) { h[0] = h[1] + h[2]; }
  rule: cuda-flag-missing
  says: 's off with -D__CUDA_NO_HALF_OPERATORS__ and -D__CUDA_NO_HALF_CONVERSIONS__'
- text: 'a.cu(8): error: no suitable conversion function from "const __half" to "float" exists'
  rule: cuda-flag-missing
  says: 's off with -D__CUDA_NO_HALF_OPERATORS__ and -D__CUDA_NO_HALF_CONVERSIONS__'
- text: |
    CMake Error at modules/dnn/CMakeLists.txt:99 (message):
      CUDA backend for DNN module requires CC 5.3 or higher.  Please remove
      unsupported architectures from CUDA_ARCH_BIN option.
  rule: cuda-arch-too-low
  says: 's CUDA back end for DNN needs architecture'
- run: $NVCC -cubin a.cu
  files:
    a.cu: '__global__ void k(int *i) { __shared__ int s[99999]; s[*i] = 1; *i = s[i[1]]; }'
  rule: cuda-kernel-too-large
  says: 'A kernel needs more than one of the'
- text: 'RuntimeError: CUDA error: too many resources requested for launch'
  rule: cuda-kernel-too-large
  says: 'A kernel needs more registers than it may'

# The source needs another release of the toolkit
- text: 'PyTorch requires CUDA 11.0 or above.'
  rule: cuda-too-old-for-project
  says: 'needs CUDA 1'
- text: 'RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.'
  rule: cuda-too-old-for-project
  says: 'needs CUDA 1'
- text: 'RuntimeError: CUDA 11.8 or higher is required for compute capability 8.9.'
  rule: cuda-too-old-for-project
  says: 'needs CUDA 1'
- text: |
    Could NOT find CUDAToolkit: Found unsuitable version "11.5.119", but required is at
    least "12.0"
  rule: cuda-too-old-for-project
  says: 'needs CUDA 1'
- run: $NVCC12 -ccbin g++-11 -ptx a.cu
  needs: [g++-11]
  files:
    a.cu: '#include <cuda_fp4.h>'
  rule: cuda-too-old-for-project
  says: 'The toolkit is too old to have'
- run: $NVCC12 -ccbin g++-11 -ptx a.cu
  needs: [g++-11]
  files:
    a.cu: 'int a = cudaDevAttrHostNumaId;'
  rule: cuda-too-old-for-project
  says: 'which most likely came with a later release'
- text: 'ggml-cuda.cu(212): error: identifier "CUBLAS_TF32_TENSOR_OP_MATH" is undefined'
  rule: cuda-too-old-for-project
  says: 'which most likely came with a later release'
- text: 'a.cpp:9:5: error: ‘CUtensorMap’ was not declared in this scope'
  rule: cuda-too-old-for-project
  says: 'which most likely came with a later release'
- text: 'ptxas /tmp/a.ptx, line 31; error   : Feature ''cvt.e4m3x2'' requires PTX ISA .version 8.1 or later'
  rule: cuda-too-old-for-project
  says: 'An instruction or a target needs a later'
- text: 'ptxas /tmp/a.ptx, line 5; error   : PTX .version 7.4 does not support .target sm_89'
  rule: cuda-too-old-for-project
  says: 'An instruction or a target needs a later'
- text: 'ggml-common.h(1062): error: A __device__ variable cannot be marked constexpr'
  rule: cuda-too-old-for-project
  says: 'This nvcc is most likely older than the'
- run: $NVCC -cubin a.cu
  files:
    a.cu: '__global__ void k() { asm("future.sync;"); }'
  rule: cuda-too-old-for-project
  says: 'This nvcc is most likely older than the'
- run: $NVCC -ptx a.cu
  files:
    a.cu: 'texture<float, 1> t;'
  rule: cuda-too-new-for-project
  says: 'The source uses texture references'
- text: 'a.cpp:9:5: error: ‘cudaUnbindTexture’ was not declared in this scope'
  rule: cuda-too-new-for-project
  says: 'The source uses texture references'
- run: $NVCC -ptx a.cu
  files:
    a.cu: 'int f(cudaDeviceProp p) { return p.clockRate; }'
  rule: cuda-too-new-for-project
  says: 'which CUDA 13 removed'
- text: 'a.cpp:4:15: error: ‘struct cudaDeviceProp’ has no member named ‘computeMode’'
  rule: cuda-too-new-for-project
  says: 'which CUDA 13 removed'
- text: 'a.cpp:4:15: error: no member named ''clockRate'' in ''cudaDeviceProp'''
  rule: cuda-too-new-for-project
  says: 'which CUDA 13 removed'
- text: 'a.cu(4): error: identifier "cudaThreadSynchronize" is undefined'
  rule: cuda-too-new-for-project
  says: 'which CUDA 13 removed'
- run: $NVCC -ptx a.cu
  files:
    a.cu: 'void f() { cudaMemAdvise(0, 0, cudaMemAdviseSetReadMostly, 0); }'
  rule: cuda-too-new-for-project
  says: 'CUDA 13 changed the arguments of cudaMemAdvise'
- text: 'a.cu(44): error: namespace "cub" has no member "Sum"'
  rule: headers-mismatch
  says: 'The source was most likely written for another'
- text: 'a.cu(90): error: namespace "thrust" has no member "sort"'
  rule: headers-mismatch
  says: 'The source was most likely written for another'
- text: 'a.cpp:9:13: error: ‘unary_function’ is not a member of ‘thrust’'
  rule: headers-mismatch
  says: 'The source was most likely written for another'
- text: 'a.cu(61): error: identifier "cusparseScsrmm2" is undefined'
  rule: cuda-too-new-for-project
  says: 'which CUDA 11 and 12 removed in two'
- text: 'a.cpp:12:3: error: ‘csrsv2Info_t’ does not name a type'
  rule: cuda-too-new-for-project
  says: 'which CUDA 11 and 12 removed in two'
- run: $NVCC -ptx a.cu
  files:
    a.cu: '__global__ void k(int *i) { *i = __shfl(*i, 1); }'
  rule: cuda-too-new-for-project
  says: 'The source uses warp functions without _sync'
- text: |
    crt/common_functions.h:64:24: error: token ""__CUDACC_VER__ is no longer supported.  Use __CUDACC_VER_MAJOR__ instead."" is not valid
  rule: cuda-too-new-for-project
  says: 'was most likely written for CUDA 8 or'
- text: 'Eigen/Core:42:14: fatal error: math_functions.hpp: No such file or directory'
  rule: cuda-too-new-for-project
  says: 'was most likely written for CUDA 8 or'
- text: |
    modules/cudev/include/opencv2/cudev/grid/detail/reduce.hpp(379): error: no instance of overloaded function "cv::cudev::blockReduce" matches the argument list
  rule: cuda-too-new-for-project
  says: 'This release of OpenCV is most likely older'
- text: |
    dnn/src/layers/../cuda4dnn/primitives/normalize_bbox.hpp:114:24: error: ambiguous overload for ‘operator!=’ (operand types are ‘__half’ and ‘double’)
  rule: cuda-too-new-for-project
  says: 'This release of OpenCV is most likely older'
- run: $NVCC -ptx a.cu
  files:
    a.cu: 'int a = cudaFutureFunction();'
  rule: headers-mismatch
  says: 'The source was most likely written for another'

# cuDNN and TensorRT
- text: 'PyTorch requires cuDNN 8.1 and above.'
  rule: cudnn-too-old-for-project
  says: 'The project needs cuDNN'
- text: 'conv.cpp:131:17: error: ‘CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT’ was not declared in this scope'
  rule: headers-mismatch
  says: 'cuDNN 8 removed the old choice of convolution'
- text: 'cudnn.hpp:9:3: error: use of undeclared identifier ''cudnnSetRNNDescriptor_v6'''
  rule: headers-mismatch
  says: 'cuDNN 8 removed the old choice of convolution'
- text: 'conv.cpp:40:9: error: ‘CUDNN_DATA_BFLOAT16’ was not declared in this scope'
  rule: cudnn-too-old-for-project
  says: 'most likely because it is older than the'
- text: 'E cuda_dnn.cc:447] Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.6.0.'
  rule: library-mismatch
  says: 'The program gets another cuDNN than it was'
- text: |
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (9, 1, 0) but found runtime version (8, 9, 7).
  rule: library-mismatch
  says: 'The program gets another cuDNN than it was'
- text: 'RuntimeError: cuDNN error: CUDNN_STATUS_ARCH_MISMATCH'
  rule: cudnn-dropped-gpu
  says: 'This cuDNN no longer supports this GPU'
- text: 'a.cpp:51:13: error: ‘class nvinfer1::ICudaEngine’ has no member named ‘getBindingIndex’'
  rule: headers-mismatch
  says: 'TensorRT 8 and 10 each removed old functions'
- text: 'a.cpp:3:10: fatal error: NvUtils.h: No such file or directory'
  rule: headers-mismatch
  says: 'TensorRT 8 and 10 each removed old functions'
- text: |
    log.h:20:10: error: looser exception specification on overriding virtual function ‘virtual void Logger::log(nvinfer1::ILogger::Severity, const char*)’
  rule: headers-mismatch
  says: 'and this source was most likely written for'
- text: |
    [TRT] [E] 6: The engine plan file is not compatible with this version of TensorRT, expecting library version 8.6.1.6 got 8.5.3.1
  rule: library-mismatch
  says: 'This TensorRT engine was built with another TensorRT'

# Run time: the GPU and the driver
- text: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
  machine: xeon-e5-2670
  rule: no-kernel-for-gpu
  says: '8\.6'
- text: |
    Status Message: CUDA error cudaErrorNoKernelImageForDevice:no kernel image is available for execution on the device
  rule: no-kernel-for-gpu
  says: 'The program was not built for the compute'
- text: 'ERROR: CUDA kernel mul_mat_q has no device code compatible with CUDA arch 520.'
  rule: no-kernel-for-gpu
  says: 'The program was not built for the compute'
- text: 'RuntimeError: CUDA error: invalid device function'
  rule: no-kernel-for-gpu
  says: 'The program was not built for the compute'
- text: |
    cuda/__init__.py:215: UserWarning:
    NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
  rule: no-kernel-for-gpu
  says: 'The program was not built for the compute'
- text: 'F im2col.cu:61] Check failed: error == cudaSuccess (8 vs. 0)  invalid device function'
  rule: no-kernel-for-gpu
  says: 'The program was not built for the compute'
- text: 'RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)'
  rule: cuda-arch-not-in-toolkit
  says: 'The program compiles kernels at run time with'
- text: 'CUDA error: the provided PTX was compiled with an unsupported toolchain.'
  rule: ptx-newer-than-driver
  says: 'from a toolkit that is newer than the'
- text: 'CUDA driver version is insufficient for CUDA runtime version'
  rule: driver-too-old
  says: 'The NVIDIA driver is older than this CUDA'
- text: |
    nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer version
  rule: driver-too-old
  says: 'The NVIDIA driver is older than this CUDA'
- text: 'Failed to initialize NVML: Driver/library version mismatch'
  rule: gpu-not-readable
  says: 'but the kernel still has the old one'
- text: |
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 803: system has unsupported display driver / cuda driver combination
  rule: driver-missing
  says: 'Most likely it comes from a cuda-compat folder'
- text: 'ggml_cuda_init: failed to initialize CUDA: CUDA driver is a stub library'
  rule: driver-missing
  says: 'The program loaded the toolkit'
- text: 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
  rule: driver-missing
  says: 'most likely because this machine has NVSwitch and'
- text: |
    RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver
  rule: driver-missing
  says: 'or the container or CUDA_VISIBLE_DEVICES hides the GPU'
- text: 'ggml_cuda_init: failed to initialize CUDA: no CUDA-capable device is detected'
  rule: driver-missing
  says: 'or the container or CUDA_VISIBLE_DEVICES hides the GPU'
- text: |
    [W:onnxruntime:Default, onnxruntime_pybind_state.cc:640 CreateExecutionProviderInstance] Failed to create CUDAExecutionProvider.
  rule: shared-library-missing
  says: 'cuDNN or TensorRT libraries are missing or of'
- text: 'nvrtc: error: failed to open libnvrtc-builtins.so.11.8.'
  rule: cuda-incomplete
  says: 'and it is not on the library path'
- text: 'RuntimeError: Not compiled with GPU support'
  rule: cuda-not-built-in
  says: 'or the build found no toolkit or GPU'
- text: |
    cv2.error: OpenCV(4.8.0) private.cuda.hpp:106: error: (-216:No CUDA support) The library is compiled without CUDA support
  rule: cuda-not-built-in
  says: 'or the build found no toolkit or GPU'
- text: |
    /usr/include/c++/12.1.0/bits/locale_facets_nonio.tcc:1477:77: error: invalid type argument of unary '*' (have 'int')
  rule: nvcc-gcc-defect
  says: 'older g'
- text: |
    /usr/include/c++/7/bits/basic_string.tcc:1067:16: error: cannot call member function 'void _Rep::_M_set_sharable()' without object
  rule: nvcc-gcc-defect
  says: 'older g'
- text: |
    /t/include/ATen/core/boxing/impl/boxing.h:41:103: error: expected primary-expression before '>' token
  rule: nvcc-gcc-defect
  says: 'older g'
- text: |
    /t/include/torch/nn/cloneable.h:68:61: error: invalid static_cast from type 'const A' to type 'B&'
  rule: nvcc-gcc-defect
  says: GCC 5 is too old
- text: |
    /usr/include/c++/12/bits/zap.h:7:7: error: 'this' is unavailable here
    make[2]: *** [CMakeFiles/k.dir/build.make:74: CMakeFiles/k.dir/k.cu.o] Error 1
  rule: nvcc-gcc-defect
  says: 'older g'
- text: |
    /s/Tensor.h(271): internal error: assertion failed at: "/dvs/compiler/edg/EDG_4.10/src/folding.c", line 9
  rule: compiler-crashed
  says: 'crashed'
- text: |
    nvcc error   : 'cudafe++' died with status 0xC0000005
  rule: compiler-crashed
  says: 'crashed'
- text: |
    Segmentation fault (core dumped)
    make: *** [Makefile:9: obj/a_kernels.o] Error 139
  rule: compiler-crashed
  says: 'newer toolkit'
- text: |
    ptxas /tmp/k.ptx, line 36; error   : Call has wrong number of parameters
  rule: cuda-toolkits-mixed
  says: 'different CUDA'
- text: |
    /usr/local/cuda/include/cub/device/a.cuh(362): error: expected a ","
  rule: cuda-toolkits-mixed
  says: 'another toolkit'
- text: |
    /usr/local/cuda-12.1/include/thrust/detail/a.h(10): error: "cub" is ambiguous
  rule: cuda-toolkits-mixed
  says: 'another toolkit'
- text: |
    -- Target device: cpu
    CUDA_TOOLKIT_ROOT_DIR not found or specified
  rule: cuda-incomplete
  says: 'CPU build'
- cmake: "cuda_add_library(k k.cu)"
  rule: cuda-incomplete
  says: 'FindCUDA'
- text: |
    CMake Error at cuda.cmake:1 (message):
      Caffe2: Couldn't determine version from header: Change Dir: /b
  rule: cuda-toolkits-mixed
  says: 'cuda\.h'
- text: |
    CMake Error in CMakeLists.txt:
      No known features for CUDA compiler
  rule: cuda-incomplete
  says: 'not be enabled'
- text: |
    nvcc fatal   : '-Wall' is not in 'keyword=value' format
  rule: flag-rejected
  says: 'value of the option before'
- text: |
    nvcc fatal   : No input files specified; use option --help for more information
  rule: flag-rejected
  says: 'stray'
- text: |
    k.cu(10): error: calling a __host__ function("f") from a __global__ function("k") is not allowed
  rule: source-at-fault
  says: 'host and device'
- text: |
    k.cu(10): error: identifier "std::pow<float,int>" is undefined in device code
  rule: source-at-fault
  says: 'host and device'
- text: |
    nvlink error   : Multiple definition of '_Z3foov' in 'a.o', first defined in 'b.o'
  rule: symbol-defined-twice
  says: 'inline'
- text: |
    nvlink fatal   : Could not open input file '/usr/lib/x86_64-linux-gnu/libpthread.a'
  rule: cuda-too-old-for-project
  says: 'empty archive'
- text: |
    fatbinary fatal   : Could not open input file 'k.sm_70.cubin'
  rule: stale-folder
  says: 'one job'
- run: "$CXX -c k.cpp"
  with: {CXX: [g++, clang++]}
  files: {k.cpp: "void k();\nvoid f() { k<<<1, 2>>>(); }\n"}
  rule: wrong-compiler
  says: 'kernel launch'
- text: |
    nvcc fatal   : Unknown arch name 'sm86'
  rule: cuda-archs-misspelt
  says: 'recognise'
- text: |
    CMake Error at deps/tiny-cuda-nn/CMakeLists.txt:11 (list):
      list GET given empty list
  rule: cuda-archs-empty
  says: 'TCNN_CUDA'
- text: |
    RuntimeError: No GPUs found. Please specify the target GPU architectures
  rule: cuda-native-without-gpu
  says: 'sees none'
- text: |
    OSError: Unknown compute capability. Specify the target compute capabilities in TCNN_CUDA_ARCHITECTURES
  rule: cuda-native-without-gpu
  says: 'sees none'
- text: |
    RuntimeError: FlashAttention only supports Ampere GPUs or newer.
  rule: cuda-arch-too-low
  says: 'generation'
- text: |
    RuntimeError: GPUs with compute capability below 8.0 are not supported.
  rule: cuda-arch-too-low
  says: 'generation'
- text: |
    CMake Error at CMakeLists.txt:1 (message):
      CUDA version too low.  zap require CUDA 10.2 or higher.
  rule: cuda-too-old-for-project
  says: 'needs CUDA 1'
- text: |
    CMake Error at CMakeLists.txt:1 (message):
      CUDA version must be at least 11.0
  rule: cuda-too-old-for-project
  says: 'needs CUDA 1'
- text: |
    RuntimeError: CUDA >= 11.8 is required
  rule: cuda-too-old-for-project
  says: 'needs CUDA 1'
- text: |
    k.cuh(3): error: function "atomicAdd(__half *, __half)" has already been defined
  rule: cuda-too-new-for-project
  says: 'older CUDA'
- text: |
    k.cuh(3): error: invalid redeclaration of type name "__half"
  rule: cuda-too-new-for-project
  says: 'older CUDA'
- text: |
    k.cu(10): error: no instance of overloaded function "atomicAdd" matches the argument list
      argument types are: (int64_t *, int64_t)
  rule: source-at-fault
  says: 'argument types'
- text: |
    zap.h(21): error: identifier "__fp16" is undefined
  rule: cuda-too-old-for-project
  says: '__CUDACC__'
- text: |
    -- Found cuDNN: ver. ??? found
    CMake Error at cmake/Cuda.cmake:2 (message):
      cuDNN version >3 is required.
  rule: cudnn-too-old-for-project
  says: 'cudnn_version'
- text: |
    CMake Error at modules/dnn/CMakeLists.txt:1 (message):
      DNN: CUDA backend requires cuDNN.  Please resolve dependency or disable
      OPENCV_DNN_CUDA=OFF
  rule: package-missing
  says: 'CUDNN_LIBRARY'
- text: |
    CMake Error at a.cmake:1 (message):
      NCCL version 2.7 or higher is required
  rule: package-version
  says: 'NCCL 2.7'
- text: |
    RuntimeError: CUDA error: CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasCreate(handle)`
  rule: library-mismatch
  says: 'nvidia-smi'
- text: |
    Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
  rule: library-mismatch
  says: 'nvidia-smi'
- text: |
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
  rule: library-mismatch
  says: 'nvidia-smi'
- text: |
    RuntimeError: CUDA error: a PTX JIT compilation failed
  rule: no-kernel-for-gpu
  says: 'architecture'
- text: |
    CUDA error: invalid device symbol
  rule: no-kernel-for-gpu
  says: 'architecture'
- text: |
    CUDA Error: unknown error
  rule: driver-missing
  says: 'nvidia_uvm'
- text: |
    RuntimeError: CUDA error: all CUDA-capable devices are busy or unavailable
  rule: driver-missing
  says: 'nvidia_uvm'
- text: |
    I cuda_dnn.cc:34] Unable to load cuDNN DSO
  rule: shared-library-missing
  says: 'LD_LIBRARY_PATH'
- text: |
    Exception: Your CUDA environment is invalid. Please check above error log.
  rule: cuda-incomplete
  says: 'CUDA_PATH'
- text: |
    NameError: name 'bare_metal_version' is not defined
  rule: cuda-incomplete
  says: 'did not find nvcc'
- text: |
    THCudaCheck FAIL file=k.cu line=14 error=98 : unrecognized error code
  rule: no-kernel-for-gpu
  says: 'architecture'
- text: |
    OSError: Could not find compatible tinycudann extension for compute capability 75.
  rule: no-kernel-for-gpu
  says: 'architecture'
- text: |
    AssertionError: libcuda.so cannot found!
  rule: driver-missing
  says: 'TRITON_LIBCUDA'
- text: |
    k.h(75): error: identifier "__cvta_generic_to_global" is undefined
  rule: cuda-too-old-for-project
  says: 'later release'
- text: |
    /usr/lib/gcc/x86_64-linux-gnu/5/include/stddef.h(436): error: identifier "nullptr" is undefined
  rule: language-standard
  says: 'own flags'
- text: |
    cupy_backends.cuda.libs.nvrtc.NVRTCError: NVRTC_ERROR_COMPILATION (6)
  rule: headers-mismatch
  says: 'CUDA_PATH'

# Output that looks like a failure and is none
- text: 'No CUDA runtime is found, using CUDA_HOME=''/usr/local/cuda'''
  rule: null
- text: |
    nvcc warning : Support for offline compilation for architectures prior to '<compute/sm/lto>_75' will be removed in a future release
  rule: null
- text: 'nvcc warning : The -std=c++17 flag is not supported with the configured host compiler. Flag will be ignored.'
  rule: null
- text: 'nvcc warning : Cannot find valid GPU for ''-arch=native'', default arch is used'
  rule: null
- text: |
    -- Could not find nvcc, please set CUDAToolkit_ROOT.
    -- Configuring done
  rule: null
- text: |
    CUDA_TOOLKIT_ROOT_DIR not found or specified
    -- Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR CUDA_NVCC_EXECUTABLE)
  rule: null
- text: |
    UserWarning: The detected CUDA version (12.2) has a minor version mismatch with the version that was used to compile PyTorch (12.1).
  rule: null
- text: |
    a.cu(4): warning #20013-D: calling a constexpr __host__ function("c") from a __host__ __device__ function("j") is not allowed.
  rule: null
- text: 'E cuda_driver.cc:266] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'
  rule: null
- text: 'ptxas info    : Used 32 registers, 4096 bytes smem, 368 bytes cmem[0]'
  rule: null
- text: |
    -- Found cuDNN: ver. 7.6.5 found
  rule: null
- text: |
    -- CUDA version must be at least 11.0 for the FP16 kernels; skipping them
  rule: null
- text: |
    /src/include/c10/util/variant.h:27:97: error: parameter packs not expanded with '...':
  rule: nvcc-gcc-defect
  says: 'bug of nvcc'
- text: |
    external/absl/strings/str_cat.h(26): error: expression must have a constant value
  rule: nvcc-gcc-defect
  says: 'Abseil'
- text: |
    Eigen/src/Core/arch/GPU/Half.h(71): error: no suitable constructor exists to convert from "float" to "Eigen::half"
  rule: cuda-too-old-for-project
  says: 'Eigen'
- text: |
    *** CUDA was found but your compiler failed to compile a simple CUDA program so dlib isn't going to use CUDA. ***
  rule: compiler-broken
  says: 'host GCC'
- text: |
    a.h(16): error: identifier "__builtin_bit_cast" is undefined
  rule: nvcc-gcc-defect
  says: 'newer toolkit'
- text: |
    ptxas fatal   : Internal error: writing file
  rule: disk-full
  says: 'TMPDIR'
- text: |
    bazel-out/k8-opt/bin/a.cu.cc(3): catastrophic error: cannot open module id file "/tmp/tmpxft_0000000c_00000000-4_a.cu.module_id"
  rule: bazel-sandbox
  says: 'tmpfs'
- text: |
    Building with CUDA.
    cuDNN not found
  rule: package-missing
  says: 'CUDNN_ROOT'
- text: |
    cuDNN not found
    -- Configuring done
  rule: null
- text: |
    clang: error: Unsupported CUDA gpu architecture: sm_61
  rule: compiler-too-old
  says: 'Clang'
- text: |
    error: unable to create target: 'No available targets are compatible with triple "nvptx64-nvidia-cuda"'
  rule: wrong-compiler
  says: 'back end'
- text: |
    gcc: error: language cuda not recognized
  rule: wrong-compiler
  says: 'config=cuda'
- text: |
    include/cub/block/radix.cuh:12:20: error: explicit qualification required to use member 'Process' from dependent base class
  rule: compiler-too-new
  says: 'nvcc accepts'
- text: |
    /usr/local/cuda/include/cublasLt.h:57:5: error: 'cublasComputeType_t' has not been declared
  rule: cuda-toolkits-mixed
  says: 'old cuBLAS'
- text: |
    ./stream_executor/cuda/cusparse_10_1.inc:77:21: error: 'cusparseSpVecDescr_t' was not declared in this scope
  rule: headers-mismatch
  says: 'tested with'
- text: |
    device_code.cc:14:5: error: '__NV_EXTRA_INITIALIZATION' was not declared in this scope
  rule: headers-mismatch
  says: 'nonccl'
- text: |
    dnn.cc:13:38: error: cannot convert 'cudnnRNNStruct*' to 'cudnnHandle_t {aka cudnnContext*}' for argument '1'
  rule: headers-mismatch
  says: 'major release of cuDNN'
- text: |
    Compile with GGML_CUDA_FA_ALL_QUANTS for V cache quantization support.
  rule: cuda-flag-missing
  says: 'KV cache'
- text: |
    nvcc error   : '"$CICC_PATH/cicc"' died due to signal 11 (Invalid memory reference)
  rule: compiler-crashed
  says: 'cicc'
- text: |
    Failed to detect a default CUDA architecture.
  rule: cuda-incomplete
  says: 'PATH'
- text: |
    nvlink fatal   : elfLink fatbinary error
  rule: cuda-toolkits-mixed
  says: 'different CUDA'
- text: |
    /usr/include/stdlib.h(141): error: expected a ")"
  rule: nvcc-gcc-defect
  says: 'glibc'
- text: |
    /src/cutlass/include/cute/layout.hpp(120): error: pack "Ts" was referenced but not expanded
  rule: cuda-too-old-for-project
  says: 'CUTLASS'
- text: |
    /env/torch/include/ATen/core/ivalue.h(161): error: expression must have a constant value
  rule: nvcc-gcc-defect
  says: 'torch.version.cuda'
- text: |
    a.cu(5): error: name followed by "::" must be a class or namespace name
      nvcuda::wmma::fragment<a> x;
  rule: cuda-arch-too-low
  says: 'tensor core'
- text: |
    a.cu(5): error: namespace "cuda::ptx" has no member "mbarrier_init"
  rule: cuda-too-old-for-project
  says: 'later release'
- text: |
    a.cu(5): error: class "cudaPointerAttributes" has no member "memoryType"
  rule: cuda-too-new-for-project
  says: 'CUDA 11'
- text: |
    a.h(5): error: static assertion failed with "Attempt to use an extended __device__ lambda in a context that requires
      querying its return type in host code."
  rule: cuda-too-new-for-project
  says: 'proclaim'
- text: |
    /cuda/include/cuda_fp16.hpp:123:5: error: 'NV_IF_ELSE_TARGET' was not declared in this scope
  rule: cuda-toolkits-mixed
  says: 'cuda-cccl'
- text: |
    a.cc:4:5: error: 'ncclCommSplit' was not declared in this scope
  rule: package-version
  says: 'newer NCCL'
- text: |
    a.cc:4:5: error: 'class nvinfer1::IExecutionContext' has no member named 'enqueueV3'
  rule: package-version
  says: 'too old'
- text: |
    FATAL: kernel `fmha_f16_sm80` is for sm80-sm100, but was built for sm50
  rule: no-kernel-for-gpu
  says: 'architecture list'
- text: |
    Faiss assertion 'err == CUBLAS_STATUS_SUCCESS' failed in void runMatrixMult; details: cublas failed (13): (512, 128)
  rule: no-kernel-for-gpu
  says: 'older than the GPU'
- text: |
    RuntimeError: GET was unable to find an engine to execute this computation
  rule: library-mismatch
  says: 'LD_LIBRARY_PATH'
- text: |
    Failed to get convolution algorithm. This is probably because cuDNN failed to initialize
  rule: library-mismatch
  says: 'memory'
- text: "/p/pci.h:20:26: error: '__T3' was not declared in this scope"
  rule: nvcc-gcc-defect
  says: __T3 is a temporary name
- text: "a.cudafe1.stub.c:4:9: error: '__args_idx' was not declared in this scope"
  rule: cuda-toolkits-mixed
  says: two CUDA toolkits
- text: "ptxas /tmp/a.ptx, line 19; fatal   : Parsing error near 'x': syntax error"
  rule: cuda-toolkits-mixed
  says: inline assembly
- text: |
    Call Stack (most recent call first):
      /c/Modules/FindCUDAToolkit.cmake:900 (_CUDAToolkit_find_failure_message)
      CMakeLists.txt:3 (find_package)
  rule: cuda-incomplete
  says: has bin/nvcc
- text: 'Catastrophic error: cannot open source file "/tmp/tmpxft_00001a2b_00000000-7_a.cpp1.ii"'
  rule: file-damaged
  says: vanished from /tmp .*TMPDIR
- text: '/env/include/cub/iterator/tex_ref_input_iterator.cuh(90): error: texture is not a template'
  rule: cuda-toolkits-mixed
  says: CUB headers in /env/include
- run: "echo entry.cpp > a.cu; $NVCC12 -c a.cu"
  rule: file-damaged
  says: symbolic link
- run: "echo ../src/entry.cpp > a.cu; $NVCC -c a.cu"
  rule: file-damaged
  says: symbolic link
- text: "nvcc fatal: A single input file is required for a non-link phase when an outputfile is specified"
  rule: flag-rejected
  says: stray
- text: "meson.build:1:0: ERROR: Could not find suitable CUDA compiler: \"nvcc\""
  rule: cuda-incomplete
  says: "usable CUDA toolkit"
- text: "NotImplementedError: Cuda is not available"
  rule: cuda-native-without-gpu
  says: "FORCE_CUDA"
- text: "CMake Error at arch.cmake:6 (MESSAGE):\n  CUDA enabled but no NVIDIA GPU architecture currently enabled and \
    auto-detection failed."
  rule: cuda-archs-empty
  says: "Kokkos_ARCH"
- text: "a.h:6:10: fatal error: cusparse.h: No such file or directory"
  rule: header-missing
  says: "cuda-libraries-dev"
- text: "a.h:6:10: fatal error: NvInfer.h: No such file or directory"
  rule: header-missing
  says: "TENSORRT_ROOT"
- text: "a.cpp:6:10: fatal error: nvdsinfer.h: No such file or directory"
  rule: header-missing
  says: "DeepStream"
- text: "CMake Error at T.cmake:46 (message):\n  The CUDA compiler\n\n    \"/usr/bin/g++\"\n\n  is not able to compile a \
    simple test program."
  rule: wrong-compiler
  says: "not nvcc"
- text: "a.hpp:5:2: error: #error \"CUDA is on but the compiler is not defining the __CUDACC__ macro\""
  rule: wrong-compiler
  says: "nvcc_wrapper"
- text: "CMake Error at a.cmake:34 (MESSAGE):\n  CMake wants to use -std=c++1z which is not supported by NVCC."
  rule: compiler-too-old
  says: "newer GCC"
- run: "touch a.cu; $NVCC -M a.cu -o absent/a.d"
  rule: permission-denied
  says: "chown"
- text: "a.cu(3): error #177-D: variable \"x\" was declared but never referenced"
  rule: warning-as-error
  says: "diag-suppress"
- text: "a.cu(6): error: calling a __host__ function(\"cudaDeviceSynchronize\") from a __global__ function(\"k\") is not allowed"
  rule: cuda-too-new-for-project
  says: "CDP1"
- text: "a.cu(6): error: dynamic initialization is not supported for a __device__ variable"
  rule: source-at-fault
  says: "restrictions"
- text: "a.cu:3:2: error: #error \"This kernel needs compute capability 7.0\""
  rule: cuda-arch-too-low
  says: "refuses one of the GPU"
- text: "a.cu(46): error: a pointer to a bound function may only be used to call the function"
  rule: headers-mismatch
  says: "PyTorch 1.3"
- text: "a.cu(63): error: name followed by \"::\" must be a class or namespace name"
  rule: cuda-too-old-for-project
  says: "CUDA 11"
- text: "a.cu(6): error: expected a \"(\"\n    if constexpr (x) {"
  rule: language-standard
  says: "CUDA_STANDARD=17"
- text: "a.h:5:3: error: 'cudaStream_t' has not been declared"
  rule: header-missing
  says: "cuda_runtime.h"
- text: "a.cc:5:3: error: 'NV_ENC_PRESET_HQ_GUID' was not declared in this scope"
  rule: headers-mismatch
  says: "nv-codec-headers"
- text: "blas.cu(25): error: argument of type \"const float **\" is incompatible with parameter of type \"float **\""
  rule: headers-mismatch
  says: "other parameters"
- text: "RuntimeError: Unsupported CUDA version 13.0"
  rule: package-version
  says: "no case for"
- text: "a.cpp:5:10: error: 'IPluginV3' is not a member of 'nvinfer1'"
  rule: headers-mismatch
  says: "another major release"
- text: "[TensorRT] ERROR: INVALID_ARGUMENT: getPluginCreator could not find plugin Foo_TRT version 1"
  rule: library-mismatch
  says: "initLibNvInferPlugins"
- text: "Error Code 9: API Usage Error (Target GPU SM 61 is not supported by this TensorRT release.)"
  rule: no-kernel-for-gpu
  says: "SM 61"
- text: "/e/pybind11/pytypes.h:11:20: error: expansion pattern 'x' contains no argument packs"
  rule: nvcc-gcc-defect
  says: "torch/types.h"
- text: "error: command '/usr/bin/nvcc' failed with exit status 1"
  rule: cuda-toolkits-mixed
  says: "distribution's toolkit"
- text: "a.cu:6:10: fatal error: cub/cub.cuh: No such file or directory"
  rule: cuda-too-old-for-project
  says: "before CUDA 11"
- text: "/usr/include/string.h:652:42: error: 'memcpy' was not declared in this scope"
  rule: nvcc-gcc-defect
  says: "_FORCE_INLINES"
- text: "/tmp/a.cudafe1.stub.c:14:27: error: template-id 'k<float>' does not match any template declaration"
  rule: nvcc-gcc-defect
  says: "nvcc generated"
- text: "a.cu(4): error: class \"__half\" has no member \"x\""
  rule: headers-mismatch
  says: "__half_raw"
- text: "a.cu(4): error: identifier \"half\" is undefined"
  rule: header-missing
  says: "cuda_fp16"
- text: "ptxas /tmp/a.ptx, line 55; error   : Unexpected instruction types specified for 'mma'"
  rule: cuda-too-old-for-project
  says: "inline PTX"
- text: "a.cu(4): error: incomplete type is not allowed\n thrust::device_vector<int> a;"
  rule: cuda-too-new-for-project
  says: "device_vector.h"
- text: "nvToolsExt.h:656:3: error: redeclaration of 'NVTX_COLOR_UNKNOWN'"
  rule: name-clash
  says: "NVTX 3"
- text: "cuda_gl_interop.h:64:2: error: #error Please include the appropriate gl headers before including cuda_gl_interop.h"
  rule: header-missing
  says: "GL/gl.h"
- text: "a.cu:5:10: fatal error: cupti.h: No such file or directory"
  rule: header-missing
  says: "extras/CUPTI"
- text: "a.cu(63): error: too few arguments in function call\n  cuCtxCreate(&c,0,d);"
  rule: headers-mismatch
  says: "declare cuCtxCreate"
- text: "a.cpp:5:10: error: 'optixModuleCreateFromPTX' was not declared in this scope"
  rule: headers-mismatch
  says: "OptiX_INSTALL_DIR"
- text: "a.cu(5): error: pack expansion does not make use of any argument packs"
  rule: cuda-too-old-for-project
  says: "front end refuses"
- text: "FileNotFoundError: [Errno 2] No such file or directory: '/usr/local/cuda/version.txt'"
  rule: cuda-too-new-for-project
  says: "version.json"
- text: "cat: /usr/local/cuda/version.txt: No such file or directory\n[100%] Built target a"
  rule: null
- text: "/tmp/tmpxft_00000a1b_00000000-4_w.fatbin.c:9000000:0: internal compiler error: Segmentation fault\n"
  rule: binary-too-large
  says: "many architectures"
- text: "nvcc fatal   : Cannot compile in the 32-bit mode when the host compiler targets aarch64.\n"
  rule: wrong-architecture
  says: "CUDA_64_BIT"
- text: "nvprune fatal   : Input file '/opt/cuda/lib64/libw.so' not relocatable\n"
  rule: command-wrong
  says: "static libraries"
- text: "w.cu:3:10: fatal error: thrust/system/cuda/experimental/pinned_allocator.h: No such file or directory\n"
  rule: cuda-too-new-for-project
  says: "no longer have"
- text: "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nPlease set them or make sure they are set and tested correctly in the CMake files:\nCUBLASLT_LIB\n    linked by target \"w\" in directory /src/w\n"
  rule: cuda-too-old-for-project
  says: "10.1"
- text: "CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nPlease set them or make sure they are set and tested correctly in the CMake files:\nTENSORRT_LIBRARY_INFER\n    linked by target \"w\" in directory /src/w\n"
  rule: package-missing
  says: "apart from CUDA"
- text: "CMake Error at CMakeLists.txt:9 (message):\n  Could NOT find CUDA: Found unsuitable version \"11.4\", but required is exact\n  version \"10.2\" (found /usr/local/cuda)\n"
  rule: cuda-toolkits-mixed
  says: "exactly CUDA 10.2"
- text: "w.cu(15): error: identifier \"IPluginV2DynamicExt\" is undefined\n"
  rule: headers-mismatch
  says: "TensorRT"
- text: "RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries.  Pytorch binaries were compiled with Cuda None.\n"
  rule: package-version
  says: "ROCm"
- text: "nvcc fatal   : Could not open options file 'CMakeFiles/w.dir/includes_CUDA.rsp'\n"
  rule: flag-rejected
  says: "response file"
- text: |
    nvcc fatal   : Unsupported gpu architecture 'compute_'
  rule: cuda-archs-misspelt
  says: is empty
- text: |
    ptxas error   : Invalid value 'no' for option -abi.
    ptxas fatal   : Ptx assembly aborted due to errors
  rule: flag-rejected
  says: -abi
- text: "/bin/sh: /bin/nvcc: No such file or directory\n"
  rule: cuda-incomplete
  says: "is empty"
- text: "/bin/sh: 1: /usr/local/cuda-9.0/bin/nvcc: not found\n"
  rule: cuda-incomplete
  says: "written into the build files"
- text: "ERROR: failed checking for nvcc.\n"
  rule: compiler-broken
  says: "nvccflags"
- text: "nvcc fatal   : '-DWIDGET': expected a number\n"
  rule: flag-rejected
  says: "bare -O"
- text: "nvcc fatal   : 'avx2': expected a number\n"
  rule: flag-rejected
  says: "-Xcompiler"
- text: "ptxas fatal   : Unknown option '-widget'\n"
  rule: flag-rejected
  says: "-Xptxas"
- text: "w.cu(44): error: \"Device\" is ambiguous\n"
  rule: name-clash
  says: "using namespace"
- text: "helper_math.h(11): error: function \"lerp(float, float, float)\" has already been defined\n"
  rule: name-clash
  says: "C\\+\\+17"
- text: "/usr/local/cuda/include/crt/math_functions.h:90:60: error: expected ')' before ';' token\n"
  rule: cuda-toolkits-mixed
  says: "too new for this CUDA"
- text: "w.cc:3:10: fatal error: nccl.h: No such file or directory\n"
  rule: header-missing
  says: "apart from the CUDA toolkit"
- text: "eigen/Eigen/src/Core/arch/CUDA/Half.h:103:13: error: 'x' was not declared in this scope\n"
  rule: headers-mismatch
  says: "Eigen 3.3.5"
- text: |
    /src/zap/_deps/cccl-src/move.h:31:1: error: use of built-in trait '__remove_reference(_Tp)' in function signature
  rule: nvcc-gcc-defect
  says: GCC 13
- text: |
    unable to execute ':/usr/local/cuda/bin/nvcc': No such file or directory
  rule: cuda-incomplete
  says: list with a colon
- text: |
    a.cu(2): error: identifier "__ushort_as_bfloat16" is undefined
  rule: cuda-arch-too-low
  says: 'bfloat16 8.0'
- text: |
    Unknown compute capability. Specify the target compute capabilities in ZAP_CUDA_ARCHITECTURES
  rule: cuda-native-without-gpu
  says: 'docker build'
- text: |
    FileNotFoundError: [Errno 2] No such file or directory: 'nvidia-smi'
  rule: driver-missing
  says: 'CUDA_COMPUTE_CAP'
- text: |
    Compiling the CUDA compiler identification source file "CMakeCUDACompilerId.cu" failed.
    Compiler: CMAKE_CUDA_COMPILER-NOTFOUND
  rule: compiler-missing
  says: 'CUDACXX'
- text: |
    CMake Error at Modules/CMakeDetermineCUDACompiler.cmake:277 (message):
      CMAKE_CUDA_ARCHITECTURES must be non-empty if set.
    Call Stack (most recent call first):
  rule: cuda-archs-empty
  says: 'no working nvcc'
- text: |
    /w/third_party/cub/cub/util_debug.cuh:42:10: fatal error: nv/target: No such file or directory
  rule: cuda-too-old-for-project
  says: 'pinned commit'
- text: |
    /usr/include/rmm/cuda_stream_view.hpp:60:30: error: 'cuda' has not been declared
  rule: cuda-flag-missing
  says: 'rmm::rmm'
- text: |
    CMake Error at /p/OpenCVConfig.cmake:111 (message):
      OpenCV static library was compiled with CUDA 11.8 support.  Please, use the
      same version or rebuild OpenCV with CUDA 11.8.89
  rule: package-version
  says: 'as text'
- text: |
    Command-line error: invalid error tag in diagnostic control option: some_new_warning
  rule: cuda-too-old-for-project
  says: 'later release'
