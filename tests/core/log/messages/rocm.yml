# Cases for presets/signatures/rocm.yml. Model-labelled; the wording of each `text` is the tool's.

# Finding ROCm
- text: |
    CMake Error at CMakeDetermineHIPCompiler.cmake:217 (message):
      The ROCm root directory:

       /usr/local

      does not contain the HIP runtime CMake package, expected at one of:
  rule: rocm-incomplete
  says: 'It is the wrong folder'
- text: |
    CMake Error at CMakeDetermineHIPCompiler.cmake:174 (message):
      Failed to find ROCm root directory.
  rule: rocm-incomplete
  says: 'The build did not find ROCm'
- text: 'make: /opt/rocm/bin/hipcc: No such file or directory'
  rule: rocm-incomplete
  says: 'The build did not find ROCm'
- text: 'OSError: ROCM_HOME environment variable is not set. Please set it to your ROCm install root.'
  rule: rocm-incomplete
  says: 'The build did not find ROCm'
- cmake: 'enable_language(HIP)'
  run: HIPCXX=hipcc cmake -S . -B b
  needs: [hipcc]
  rule: wrong-compiler
  says: 's HIP language needs ROCm'
- run: |
    touch a.cpp; clang++ -xhip --rocm-path=/opt/gone --rocm-device-lib-path=/opt/gone --offload-arch=gfx906 -c a.cpp
  needs: [clang++]
  rule: rocm-incomplete
  says: 'or they are too old for this gfx'
- text: |
    clang: error: cannot find HIP runtime; provide its path via '--rocm-path', or pass '-nogpuinc' to build without HIP runtime
  rule: rocm-incomplete
  says: 'or this is not the Clang that came'
- cmake: 'find_package(hipblaslt REQUIRED NO_DEFAULT_PATH)'
  rule: rocm-incomplete
  says: 'Most likely /opt/rocm is not searched'
- text: |2
      Could not find a package configuration file provided by "ROCclr" with any
      of the following names:
  rule: rocm-incomplete
  says: 'Most likely /opt/rocm is not searched'
- text: '/opt/rocm/llvm/lib/clang/17/include/cuda_wrappers/cmath:27:15: fatal error: ''cmath'' file not found'
  rule: compiler-broken
  says: 'and most likely that GCC is installed without'
- text: |
    include/c++/15/array:219:2: error: reference to __host__ function '__glibcxx_assert_fail' in __host__ __device__ function
  rule: compiler-too-new
  says: 'headers of the newest installed GCC are most'
- text: |
    fatal error: cannot open file '/opt/rocm/amdgcn/bitcode/ocml.bc': Unknown attribute kind (86) (Producer: 'LLVM17.0.0git' Reader: 'LLVM 15.0.7')
  rule: rocm-incomplete
  says: 'The device libraries most likely belong to another'

# The compiler and its targets
- text: |
    hip/hip_runtime.h:66:2: error: #error ("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");
  rule: wrong-compiler
  says: 'and ROCm 6 no longer accepts the old'
- text: 'hip/nvidia_detail/nvidia_hip_runtime.h:26:10: fatal error: cuda_runtime.h: No such file or directory'
  rule: wrong-compiler
  says: 'Most likely it found a CUDA toolkit and'
- run: 'touch a.cpp; clang++ -xhip -nogpulib -nogpuinc --offload-arch=gfx9999 -c a.cpp'
  needs: [clang++]
  rule: rocm-target
  says: 'This HIP compiler does not know the target'
- text: |
    CMake Error at CMakeDetermineHIPCompiler.cmake:215 (message):
      Failed to find a default HIP architecture.
  rule: rocm-target
  says: 'and it detected no AMD GPU that it'
- text: |
    clang: error: cannot determine amdgcn architecture: No AMD GPU detected in the system; consider passing it via '--offload-arch'
  rule: rocm-target
  says: 'and it detected no AMD GPU that it'
- text: 'mma.cuh:310:20: error: ''__builtin_amdgcn_wmma_f32_16x16x16_f16_w32'' needs target feature gfx11-insts'
  rule: rocm-target
  says: 'The code needs a feature that one of'
- text: 'error: local memory (73728) exceeds limit (65536) in ''kernel'''
  rule: rocm-target
  says: 'The code needs a feature that one of'

# The source needs another release of ROCm
- text: |
    CMake Error at ggml/src/ggml-hip/CMakeLists.txt:51 (message):
      At least ROCM/HIP V6.1 is required
  rule: package-version
  says: 's packages are often older than AMD'
- text: |
    CMake Error at ggml/src/ggml-hip/CMakeLists.txt:130 (message):
      Static linking not supported for HIP/ROCm
  rule: options-conflict
  says: 's libraries statically'
- text: 'vendors/hip.h:150:5: error: unknown type name ''hipblasDatatype_t'''
  rule: headers-mismatch
  says: 'ROCm 6 and 7 each removed or changed'
- text: 'a.cpp:31:18: error: no member named ''gcnArch'' in ''hipDeviceProp_tR0600'''
  rule: headers-mismatch
  says: 'ROCm 6 and 7 each removed or changed'
- text: 'a.cpp:3:10: fatal error: ''hipblas.h'' file not found'
  rule: headers-mismatch
  says: 'not installed with its headers, or the source includes'
- text: 'vendors/hip.h:7:10: fatal error: ''hip/hip_bf16.h'' file not found'
  rule: headers-mismatch
  says: 'which most likely came with a later ROCm'
- text: 'a.hip:3:1: error: unknown type name ''__hip_fp8_e4m3'''
  rule: headers-mismatch
  says: 'which most likely came with a later ROCm'
- text: 'CMake Error: File /src/pytorch/c10/hip/impl/hip_cmake_macros.h.in does not exist.'
  rule: source-incomplete
  says: 's HIP files are generated from its CUDA'
- text: 'a.hip:2:10: fatal error: ''ATen/hip/HIPContext.h'' file not found'
  rule: source-incomplete
  says: 's HIP files are generated from its CUDA'

# Run time
- text: |
    rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1031
  rule: rocm-target
  says: 'rocBLAS found no kernels for this GPU'
- text: '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'
  rule: rocm-target
  says: 'An integrated GPU beside the card causes this'
- text: 'RuntimeError: HIP error: invalid device function'
  rule: rocm-target
  says: 'An integrated GPU beside the card causes this'
- text: |
    ggml_cuda_compute_forward: RMS_NORM failed
    ROCm error: invalid device function
  rule: rocm-target
  says: 'An integrated GPU beside the card causes this'
- text: 'Unable to open /dev/kfd read-write: Permission denied'
  rule: driver-missing
  says: 'or this user or container may not open'
- text: 'RuntimeError: No HIP GPUs are available'
  rule: driver-missing
  says: 'or this user or container may not open'
- cmake: "hip_add_library(k k.cpp)"
  rule: rocm-incomplete
  says: 'rocm-cmake'
- cmake: "include(ROCMSetupVersion)"
  rule: rocm-incomplete
  says: 'rocm-cmake'
- text: |
    CMake Error at LoadHIP.cmake:1 (file):
      file failed to open for reading (No such file or directory):

        /opt/rocm/.info/version-dev
  rule: rocm-incomplete
  says: 'rocm-core'
- text: |
    a.h:3:10: fatal error: 'hip/hip_fp16.h' file not found
  rule: rocm-incomplete
  says: 'ROCM_PATH'
- text: |
    a.cpp:1:10: fatal error: 'thrust/complex.h' file not found
    1 error generated when compiling for gfx90a.
  rule: rocm-incomplete
  says: 'rocthrust'
- text: |
    a.h:1:10: fatal error: 'cuda_runtime.h' file not found
    1 error generated when compiling for gfx900.
  rule: wrong-compiler
  says: 'hipify'
- text: |
    error: option 'cf-protection=return' cannot be specified on this target
    1 error generated when compiling for gfx803.
  rule: flag-rejected
  says: 'cf-protection=none'
- text: |
    lld: error: undefined symbol: __stack_chk_fail
    clang: error: amdgcn-link command failed with exit code 1
  rule: flag-rejected
  says: 'cf-protection=none'
- text: |
    lld: error: undefined hidden symbol: zap(int)
    clang: error: amdgcn-link command failed with exit code 1
  rule: cuda-flag-missing
  says: 'fgpu-rdc'
- text: |
    a.hpp:1:1: error: use of undeclared identifier 'CK_BUFFER_RESOURCE_3RD_DWORD'
  rule: rocm-target
  says: 'lacks'
- text: |
    a.hip:1:1: error: invalid instruction
    1 error generated when compiling for gfx1030.
  rule: rocm-target
  says: 'lacks'
- text: |
    a.h:1:1: error: static assertion failed: The mask must be a 64-bit integer.
  rule: headers-mismatch
  says: '64 bits'
- text: |
    a.hip:1:1: error: use of undeclared identifier 'hipStreamGetCaptureInfo'
  rule: headers-mismatch
  says: 'another ROCm release'
- text: |
    a.cpp:1:1: error: unknown type name 'rocblas_gemm_flags'
  rule: headers-mismatch
  says: 'another ROCm release'
- text: |
    a.cpp:1:1: error: 'miopenRNNMode_t' does not name a type
  rule: headers-mismatch
  says: 'another ROCm release'
- text: |
    /opt/rocm/include/hip/amd_detail/amd_hip_bf16.h:1:1: error: expected ';' after top level declarator
  rule: headers-mismatch
  says: 'different ROCm'
- text: |
    MIOpen Error: /a/hipoc_program.cpp:304: Code object build failed. Source: zap.cpp
  rule: rocm-incomplete
  says: 'miopen'
- text: |
    Memory access fault by GPU node-1 (Agent handle: 0x55) on address 0x7f. Reason: Page not present
  rule: rocm-target
  says: 'another gfx'
- text: |
    File "/b/Tensile/TensileCreateLibrary.py", line 14, in TensileCreateLibrary
        lib = list(libraries.values())[0]
    IndexError: list index out of range
  rule: rocm-target
  says: 'Tensile'
- text: |
    <instantiation>:1:1: error: instruction not supported on this GPU
    /b/assembly/Cijk_A.s:34:1: note: while in macro instantiation
  rule: wrong-compiler
  says: 'llvm/bin'
- text: |
    /b/TENSILE/assembly/Cijk_A.s:14:16: error: target must match options
  rule: wrong-compiler
  says: 'llvm/bin'

# Output that looks like a failure and is none
- text: 'No ROCm runtime is found, using ROCM_HOME=''/opt/rocm'''
  rule: null
- text: |
    CMake Warning at CMakeLists.txt:9 (find_package):
      Could not find a package configuration file provided by "hip" with any of
      the following names:

    -- Configuring done
  rule: null
- text: |
    /opt/rocm/include/hip/hip_bf16.h:30:10: fatal error: 'hip/amd_detail/amd_hip_bf16.h' file not found
  rule: package-version
  says: '5\.7'
- text: |
    CMake Error at CMakeTestHIPCompiler.cmake:73 (message):
      The HIP compiler

        "/opt/rocm/llvm/bin/clang"

      is not able to compile a simple test program.
  rule: compiler-broken
  says: 'libstdc'
- text: |
    HIP (/opt/rocm/hip) was built using hcc 3.1, but you are using /opt/rocm/hcc/hcc with version  from hipcc.
  rule: rocm-incomplete
  says: 'HCC_HOME'
- text: |
    /src/ggml-cuda/vendors/cuda.h:3:10: fatal error: 'cuda_runtime.h' file not found
    1 error generated when compiling for gfx900.
  rule: source-at-fault
  says: 'newer revision'
- text: |
    a.cuh:4:27: error: use of undeclared identifier '__shfl_sync'
    1 error generated when compiling for gfx1100.
  rule: headers-mismatch
  says: 'WARP_SYNC'
- text: |
    a.h:3:4: error: invalid input constraint 'l' in asm
    1 error generated when compiling for gfx90a.
  rule: platform-unsupported
  says: 'PTX'
- text: |
    a.h:3:4: error: use of undeclared identifier 'cudaStreamSynchronize'
    1 error generated when compiling for gfx90a.
  rule: platform-unsupported
  says: 'hipify'
- text: |
    a.h:3:4: error: use of overloaded operator '+' is ambiguous (with operand types '__half' and 'float')
    1 error generated when compiling for gfx90a.
  rule: cuda-flag-missing
  says: 'HALF_OPERATORS'
- text: |
    clang++: error: unable to execute command: Executable "clang-offload-bundler" doesn't exist!
  rule: rocm-incomplete
  says: 'rocm-llvm'
- text: |
    a.cu:3:4: error: no matching function for call to 'hipblasGemmEx'
  rule: headers-mismatch
  says: 'ROCm 7'
- text: |
    AssertionError: One of GPU archs of ['gfx1030'] is invalid or not supported by Flash-Attention
  rule: rocm-target
  says: 'gfx1030'
- text: "/usr/include/hip/hip_fp16.h:30:10: error: expected unqualified-id"
  rule: headers-mismatch
  says: remove a distribution
- run: 'sh -c "echo --offload-arch=gfx90a;gfx942"'
  rule: command-wrong
  says: semicolons
- text: "a.h:30:21: fatal error: hipblas/hipblas.h: No such file or directory"
  rule: rocm-incomplete
  says: "packages each library"
- text: "/opt/rocm/llvm/lib/clang/20/include/__clang_hip_math.h:115:1: error: no matching function for call to 'f'"
  rule: rocm-incomplete
  says: "two ROCm installations"
- text: "/opt/rocm/include/rocprim/a.hpp:65:9: error: an attribute list cannot appear here"
  rule: headers-mismatch
  says: "ROCm's rocprim"
- text: "CMake Error at CMakeLists.txt:9 (message):\n  The C++ compiler must be hipcc"
  rule: wrong-compiler
  says: "ROCm's compiler"
- text: "a.hip:5:3: error: no matching function for call to '__shfl_xor'\n1 error generated when compiling for gfx90a."
  rule: headers-mismatch
  says: "written for CUDA"
- text: "clang (LLVM option parsing): Unknown command line argument '-amdgpu-coerce-illegal-types=1'."
  rule: flag-rejected
  says: "only some releases"
- text: "CMake Error at H.cmake:3 (message):\n  CMAKE_HIP_COMPILER is set to the hipcc wrapper:"
  rule: wrong-compiler
  says: "HIP language needs ROCm"
- text: |
    clang: error: no such file or directory: 'ocml.amdgcn.bc'
  rule: rocm-incomplete
  says: 'rocm-device-libs'
- text: |
    a.hpp:3:9: error: no template named 'conditional' in namespace '__hip_internal'
  rule: headers-mismatch
  says: 'two HIP installations'
