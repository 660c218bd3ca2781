# Cases for presets/signatures/backends.yml. Model-labelled; the wording of each `text` is the tool's.

# Vulkan
- text: 'sh: 1: glslc: not found'
  rule: program-missing
  says: 'The Vulkan back end compiles its shaders with'
- text: 'ggml-vulkan.cpp:35:14: fatal error: ''spirv/unified1/spirv.hpp'' file not found'
  rule: header-missing
  says: 'headers are often packaged apart from Vulkan itself'
- text: |
    cannot compile get_rows_iq1_m

    /usr/bin/glslc -fshader-stage=compute --target-env=vulkan1.2 -O get_rows_quant.comp -o a.spv
  rule: tool-version
  says: 'It may be too old or have a'
- text: 'shaderc: internal error: compilation succeeded but failed to optimize: Invalid capability operand: 5116'
  rule: tool-version
  says: 'It may be too old or have a'
- text: 'ggml-vulkan.cpp:1636:40: error: ‘matmul_f32_f32_coopmat_len’ was not declared in this scope'
  rule: stale-folder
  says: 'Most likely they are from an earlier build'
- text: '/bin/sh: vulkan-shaders-gen: command not found'
  rule: program-missing
  says: 'most likely because this is a cross build'
- text: '  what():  vk::createInstance: ErrorIncompatibleDriver'
  rule: driver-missing
  says: 'Most likely none is installed for this GPU'

# SYCL and oneAPI
- text: |
    CMake Error at ggml/src/ggml-sycl/CMakeLists.txt:10 (message):
      C++ compiler lacks SYCL support.
  rule: wrong-compiler
  says: 'and the build uses an ordinary one'
- text: '/bin/sh: 1: icpx: not found'
  rule: program-missing
  says: 'most likely because its environment was not loaded'
- run: 'echo ''#include <sycl/sycl.hpp>'' | g++ -xc++ -c -'
  rule: package-missing
  says: 'or the compiler is not icpx'
- text: |2
      Target "ggml-sycl" links to target "MKL::MKL_SYCL::BLAS" but the target
      was not found.
  rule: package-missing
  says: 'or the compiler is not icpx'
- text: 'common.hpp:88:30: error: no member named ''intel_gpu_bmg_g21'' in ''sycl::ext::oneapi::experimental::architecture'''
  rule: headers-mismatch
  says: 'and the source was most likely written for'
- text: '  what():  No device of requested type available. -1 (PI_ERROR_DEVICE_NOT_FOUND)'
  rule: driver-missing
  says: 'this user may not open /dev/dri'

# OpenCL
- text: 'a.cpp:20:5: error: ‘clCreateBufferWithProperties’ was not declared in this scope'
  rule: headers-mismatch
  says: 'or CL_TARGET_OPENCL_VERSION hides it'
- text: 'pyopencl._cl.LogicError: clGetPlatformIDs failed: PLATFORM_NOT_FOUND_KHR'
  rule: driver-missing
  says: 'Most likely /etc/OpenCL/vendors has no file for this'

# Others
- text: |
    CMake Error at CMakeLists.txt:82 (message):
      CANN: Can't find CANN_INSTALL_DIR, did you forget to source set_var.sh?
  rule: package-missing
  says: 'or no Ascend device to take the chip'
- text: |
    CMake Error at ggml/src/ggml-musa/CMakeLists.txt:120 (message):
      MUSA Toolkit not found
  rule: package-missing
  says: 'and the MUSA SDK for Moore Threads GPUs'
- cmake: 'find_library(FOUNDATION_LIBRARY Foundation REQUIRED)'
  rule: platform-unsupported
  says: 'and it exists only on Apple'
- text: |
    terminate called after throwing an instance of 'vk::ExtensionNotPresentError'
  rule: driver-missing
  says: 'vulkaninfo'
- text: |
    icpx: error: C++ header location not resolved with installed C++ dependencies
  rule: compiler-broken
  says: 'newest GCC'
- text: |
    icpx: error: gen compiler command failed with exit code 1 (use -v to see invocation)
  rule: program-missing
  says: 'ocloc'
- text: |
    No kernel named _ZTS3zap was found
  rule: library-mismatch
  says: 'fsycl'
- text: |
    [LightGBM] [Fatal] No OpenCL device found
  rule: driver-missing
  says: 'clinfo'
- text: |
    [LightGBM] [Fatal] Cannot build GPU program: Build Program Failure
  rule: driver-missing
  says: 'clinfo'
- text: |
    clBuildProgram failed: CL_BUILD_PROGRAM_FAILURE
  rule: driver-missing
  says: 'clinfo'

# Output that looks like a failure and is none
- text: |
    -- GL_NV_cooperative_matrix2 not supported by glslc
    -- Could NOT find OpenCL (missing: OpenCL_LIBRARY OpenCL_INCLUDE_DIR)
  rule: null
- text: |
    -- Found Vulkan: /usr/lib/libvulkan.so (found version "1.3.275") found components: glslc missing components: glslangValidator
  rule: null
- text: "a.cpp:9:5: error: conversion from 'int' to 'vk::PipelineCache' is ambiguous"
  rule: headers-mismatch
  says: Vulkan headers .* older
- text: 'a.cu(9): error: identifier "VkDebugUtilsMessengerEXT" is undefined'
  rule: headers-mismatch
  says: LunarG
- text: "a.cpp:9:5: error: SYCL kernel cannot call an undefined function without SYCL_EXTERNAL attribute"
  rule: source-at-fault
  says: Release configuration
- text: "lto-wrapper: fatal error: could not find accel/nvptx-none/mkoffload in /usr/lib/gcc"
  rule: compiler-broken
  says: "offload-nvptx"
- text: "nvfortran-Error-CUDA version 11.2 is not available in this installation."
  rule: cuda-incomplete
  says: "NVHPC_CUDA_HOME"
- text: "a.cpp:5:3: fatal error: CL/cl.hpp: No such file or directory"
  rule: header-missing
  says: "clhpp"
- text: "w.h:9:10: fatal error: ie_core.hpp: No such file or directory\n"
  rule: header-missing
  says: "setupvars"
- text: |
    a.cpp:2:10: fatal error: aclnnop/aclnn_add.h: No such file or directory
  rule: headers-mismatch
  says: 'CANN version'
