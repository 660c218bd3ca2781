# GPU back ends other than CUDA and ROCm: Vulkan, SYCL, OpenCL, CANN, MUSA and Metal.
ptconf: 1
only_errors: true
signatures:
  # Vulkan
  - rules: [program-missing]
    match: '\bglslc: (?:[Cc]ommand not found|not found|No such file)'
    about: {program: glslc}
    message: The Vulkan back end compiles its shaders with glslc, which is packaged apart from Vulkan's headers and library.
    otherwise: >-
      Install glslc (shaderc on some systems; Ubuntu 22.04 has none), or install LunarG's Vulkan SDK and source its
      setup-env.sh.
  - rules: [header-missing]
    match:
      - '\b(spirv/unified1/spirv\.h(?:pp)?|vulkan/vulkan\.hpp)(?:: No such file|\q file not found)'
      - 'provided by "(SPIRV-Headers)"'
    message: >-
      The build did not find {subject}. The SPIR-V headers and Vulkan's C++ headers are often packaged apart from Vulkan
      itself.
    otherwise: >-
      Install spirv-headers and vulkan-headers (libvulkan-dev on Debian), or use LunarG's Vulkan SDK. Android's NDK has no
      vulkan.hpp.
  - rules: [tool-version]
    match:
      - '^\h*cannot compile \w+\s+\S*glslc |shaderc: internal error: compilation succeeded but failed to optimize'
      - '\.comp:\d+: error: \q'
    certainty: possible
    message: >-
      glslc could not compile a shader. It may be too old or have a bug in its optimizer, or too many copies of it ran at
      once.
    otherwise: Try the glslc of LunarG's current Vulkan SDK, and build with fewer jobs. 'glslc --version' shows the one in use.
  - rules: [stale-folder]
    match:
      - '\q(?:matmul|flash_attn|mul_mat_vec|dequant|get_rows)_\w+_(?:len|data)\q was not declared'
      - '(?:undeclared identifier) \q?(?:matmul|flash_attn|mul_mat_vec)_\w+_(?:len|data)\b'
      - '(?:undefined reference to|undefined symbol:) \q?(?:matmul|flash_attn|mul_mat_vec)_\w+_(?:len|data)\b'
      - 'ggml-vulkan-shaders\.hpp(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      ggml's generated shader files lack a shader. Most likely they are from an earlier build, or glslc failed to compile it.
    otherwise: "{build.start_over}. If the error returns, install a newer glslc and build with fewer jobs."
  - rules: [program-missing]
    match:
      - 'vulkan-shaders-gen: (?:command not found|not found|cannot execute|Exec format error|\d+: Syntax error)'
      - 'ggml-vulkan/CMakeLists\.txt:\d+ \(message\): Host compiler not found'
    certainty: likely
    options: [GGML_VULKAN_SHADERS_GEN_TOOLCHAIN]
    message: >-
      The build cannot run its own shader generator, most likely because this is a cross build and it must be built for the
      host.
    otherwise: Install a native gcc and g++, or set GGML_VULKAN_SHADERS_GEN_TOOLCHAIN to a toolchain file for the host.
  - rules: [headers-mismatch]
    match:
      - 'conversion from \q(?:int|long int|std::nullptr_t)\q to \q(?:const )?(vk::\w+)\q is ambiguous'
      - 'identifier \q(Vk[A-Z]\w+|VK_[A-Z\d_]+)\q is undefined'
    certainty: likely
    message: The Vulkan headers lack {subject} or declare it differently. Most likely they are older than the source needs.
    otherwise: "Install LunarG's Vulkan SDK and source its setup-env.sh, or a newer vulkan-headers. {build.start_over}."
  - rules: [driver-missing]
    match:
      - 'ErrorIncompatibleDriver|\bERROR_INCOMPATIBLE_DRIVER|with VK_ERROR_INCOMPATIBLE_DRIVER|vkCreateInstance: Found no drivers'
      - 'ggml_vulkan: (?:Error: )?(?:No devices found|Vulkan [\d.]+ required)'
    certainty: likely
    message: Vulkan found no usable driver. Most likely none is installed for this GPU, it is too old, or the container lacks it.
    otherwise: >-
      Install the GPU's Vulkan driver (mesa-vulkan-drivers for AMD and Intel), and check with 'vulkaninfo --summary'. NVIDIA's
      containers need NVIDIA_DRIVER_CAPABILITIES=all.
  - rules: [driver-missing]
    match: 'vk::(?:Extension|Feature|Layer)NotPresentError|: Error(?:Extension|Feature|Layer)NotPresent'
    certainty: likely
    message: >-
      The program asks for a Vulkan extension, feature or layer that is not there. Most likely the driver is too old, or a debug
      build wants the validation layers.
    otherwise: Update the GPU's Vulkan driver, or install vulkan-validationlayers. vulkaninfo lists what it has.

  # SYCL and oneAPI
  - rules: [wrong-compiler]
    match:
      - 'C\+\+ compiler lacks SYCL support'
      - 'SYCL: [^\n]*compiler[^\n]*not supported|SYCL feature test compile failed'
    options: [CMAKE_C_COMPILER, CMAKE_CXX_COMPILER]
    message: SYCL code needs Intel's icpx or another SYCL compiler, and the build uses an ordinary one.
    otherwise: "Source /opt/intel/oneapi/setvars.sh, and set {build.compiler} to icx and icpx. {build.start_over}."
  - rules: [program-missing]
    match: '\b(?:icpx|icx|dpcpp|sycl-ls): (?:[Cc]ommand not found|not found|No such file)|Not detect ENV \{?ONEAPI_ROOT'
    certainty: likely
    message: Intel's oneAPI compiler is not on PATH, most likely because its environment was not loaded in this shell.
    otherwise: Run 'source /opt/intel/oneapi/setvars.sh' first. If that file is missing, install the oneAPI Base Toolkit.
  - rules: [source-at-fault]
    match: 'SYCL kernel cannot call an undefined function without SYCL_EXTERNAL'
    certainty: possible
    message: >-
      A SYCL kernel calls a function that exists only on the host. In a debug build that is often an assertion; otherwise the
      source was written for another oneAPI release.
    otherwise: Build the Release configuration, or use the oneAPI release that the project names.
  - rules: [compiler-broken]
    match: 'C\+\+ header location not resolved with installed C\+\+ dependencies'
    message: icpx uses the C++ headers of the newest GCC that it finds, and that GCC is installed without them.
    otherwise: Install g++ in the version of the highest folder in /usr/lib/gcc/*/, or pass --gcc-install-dir.
  - rules: [program-missing]
    match: 'gen compiler command failed|error: ocloc tool could not be found'
    certainty: possible
    general: true
    message: >-
      Compiling ahead of time for an Intel GPU failed. It needs ocloc, which may be missing or too old for the device that was
      named.
    otherwise: >-
      Install a current intel-ocloc, and check the device's name. Without -fsycl-targets=spir64_gen, kernels are compiled at run
      time.
  - rules: [package-missing]
    match:
      - '\b((?:sycl|CL)/sycl\.hpp|oneapi/mkl\.hpp)(?:: No such file|\q file not found)'
      - 'provided by "(IntelSYCL|IntelDPCPP)"'
      - '\b(MKL::MKL_(?:SYCL|DPCPP)[\w:]*)\q? but the target was not found'
    certainty: likely
    message: >-
      The build did not find {subject}. Most likely oneAPI's environment is not loaded, a part of it is missing, or the
      compiler is not icpx.
    otherwise: >-
      Source /opt/intel/oneapi/setvars.sh, check that it lists compiler and mkl, and set {build.compiler} to icx and icpx.
  - rules: [headers-mismatch]
    match:
      - 'no (?:member|type|template) named \q(\w+)\q in (?:namespace )?\q(?:sycl|oneapi::mkl)\b'
      - '\b(syclcompat(?:/\w+)?\.hpp|sycl/ext/[\w/]+\.hpp)(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      This oneAPI has no {subject}. SYCL's extensions change with each release, and the source was most likely written for
      another.
    otherwise: Install the oneAPI release that the project names, or build a release of the project that fits yours.
  - rules: [driver-missing]
    match:
      - 'No device of requested type(?: \S+)? available'
      - '(?:PI|UR_RESULT)_ERROR_DEVICE_NOT_FOUND|can not find preferred GPU platform'
    certainty: likely
    message: >-
      SYCL found no GPU. Most likely Intel's compute runtime is missing, this user may not open /dev/dri, or oneAPI's
      environment is not loaded.
    otherwise: Install the Level Zero and OpenCL drivers, join the group render, source setvars.sh, and check with sycl-ls.
  - rules: [library-mismatch]
    match: 'No kernel named \w+ was found'
    certainty: likely
    message: >-
      The program lacks the device code of a SYCL kernel. Most likely it was linked without -fsycl, or by another compiler than
      icpx.
    otherwise: "Set {build.compiler} to icx and icpx, and add -fsycl to {build.link_flags}."

  # OpenCL
  - rules: [header-missing]
    match: '\b(?<header>CL/(?:cl2?|opencl)\.hpp)(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      The compiler did not find {subject}. OpenCL's C++ bindings are packaged apart from its C headers, and were renamed from
      cl.hpp to cl2.hpp and then to opencl.hpp.
    otherwise: >-
      Install opencl-clhpp-headers (Khronos's OpenCL-CLHPP). If it lacks this name, include CL/opencl.hpp, or fetch the old
      header.
  - rules: [headers-mismatch]
    match:
      - '(?:identifier|type name|error:) \q(CL_(?:DEVICE|PLATFORM|MEM|KERNEL|QUEUE)_\w+)\q(?! is dep)'
      - '(?:identifier|type name|error:) \q(cl_(?:name_version|version|\w+_properties))\q(?! is dep)'
      - '(?:identifier|type name|error:) \q(clCreate\w+WithProperties|clSVM\w+)\q(?! is dep)'
    certainty: likely
    message: "The OpenCL headers have no {subject}. Most likely they are too old, or CL_TARGET_OPENCL_VERSION hides it."
    otherwise: "Install Khronos's current OpenCL headers, and add -DCL_TARGET_OPENCL_VERSION=300 to {build.flags}."
  - rules: [driver-missing]
    match:
      - '\bCL_PLATFORM_NOT_FOUND_KHR\b(?!\h*[:=])|\bPLATFORM_NOT_FOUND_KHR|clGetPlatformIDs[^\n]{0,60}-1001'
      - 'ggml_opencl: (?:plat?form IDs not available|could(?: not)? find any OpenCL)'
      - '\] No OpenCL device found|Error: No OpenCL (?:device|platform)s? found'
    certainty: likely
    general: true
    message: OpenCL's loader found no driver. Most likely /etc/OpenCL/vendors has no file for this GPU.
    otherwise: Install the GPU's OpenCL driver, and check with clinfo.
  - rules: [driver-missing]
    match: 'Build Program Failure|(?:failed|[Ee]rror)[^\n]{0,60}BUILD_PROGRAM_FAILURE|Failed to build device program'
    certainty: possible
    general: true
    not_near: '\bcase CL_'
    message: >-
      The GPU's driver could not compile the program's kernels at run time. It may be too old, lack an extension such as fp16,
      or not match the kernel's driver, as in a container.
    otherwise: Read the build log that follows, check with clinfo that the intended device is used, and update its OpenCL driver.

  # Others
  - rules: [header-missing]
    match: 'error: \q?((?:inference_engine|ie_\w+)\.hpp|ngraph/[\w/]+\.hpp)(?:: No such file|\q file not found)'
    certainty: likely
    message: >-
      {subject} belongs to OpenVINO's old interface. OpenVINO is not installed, its environment is not loaded, or it is 2024 or
      later, which has removed these headers.
    otherwise: Install the OpenVINO release that the project names, source its setupvars.sh, and configure an empty folder.
  - rules: [headers-mismatch]
    match:
      - 'error: \q?((?:\w+/)*\w*kernel_operator\w*\.h|(?:aclnnop|aclnn|tiling)/[\w/]+\.h)(?:: No such file|\q file not found)'
    near: '(?i)ascend|\bcann\b|aclnn'
    certainty: likely
    message: >-
      {subject} is a header of Huawei's CANN toolkit, whose headers change with each release. Most likely the installed CANN is
      another version than the source needs; otherwise its kernels package is missing or its environment is not loaded.
    otherwise: Install the CANN version that this release of the project names, with its kernels package, and source set_env.sh.
  - rules: [package-missing]
    match: 'Can\qt find CANN_INSTALL_DIR|Auto-detec[ht] ascend soc type failed'
    options: [CANN_INSTALL_DIR, SOC_TYPE]
    message: The build found no CANN toolkit, or no Ascend device to take the chip's type from.
    otherwise: Source the toolkit's set_env.sh. On a machine without the device, set SOC_TYPE.
  - rules: [cuda-incomplete]
    match: '-Error-(?:A CUDA toolkit matching the current driver|CUDA version [\d.]+ (?:is not available|was not installed))'
    message: >-
      NVIDIA's HPC compiler picks its CUDA toolkit by the driver's version or by -gpu=cudaX.Y, and this SDK does not have that
      one.
    otherwise: >-
      Name a toolkit that the SDK has with -gpu=cudaX.Y, set NVHPC_CUDA_HOME to another, or install the SDK's package with
      several CUDA versions.
  - rules: [compiler-broken]
    match:
      - 'could not find accel/(?:nvptx-none|amdgcn-amdhsa)/mkoffload|GCC is not configured to support \q?(?:nvptx|amdgcn)'
      - 'no library \qlibomptarget-(?:nvptx|amdg)[\w.-]*\q found'
    message: OpenMP or OpenACC offloading is on, and this compiler is installed without its part for the GPU.
    otherwise: >-
      Install gcc-N-offload-nvptx or gcc-N-offload-amdgcn, or a Clang that was built with the offload runtime. Or build with
      -foffload=disable, or without -fopenmp-targets.
  - rules: [package-missing]
    match: '^\h*MUSA Toolkit not found'
    options: [GGML_MUSA]
    message: The MUSA back end is on, and the MUSA SDK for Moore Threads GPUs was not found.
    otherwise: Install the SDK and set MUSA_PATH to it, or set GGML_MUSA=OFF.
  - rules: [platform-unsupported]
    match: 'Could not find (?:FOUNDATION_LIBRARY|METAL_FRAMEWORK|METALKIT_FRAMEWORK) using'
    options: [GGML_METAL, LLAMA_METAL]
    message: The Metal back end is on, and it exists only on Apple's systems.
    otherwise: Set GGML_METAL=OFF (LLAMA_METAL in older releases), and check CMAKE_ARGS if pip runs the build.
