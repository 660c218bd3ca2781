# Which library, tool or Python module a missing or mismatched thing belongs to, and how to install it.
#
#   name      as it reads in a sentence
#   package   CMake package names, compared ignoring case
#   pc        pkg-config modules
#   header    as in #include. An item that ends in / covers the folder; the first is a file that marks an installation.
#   library   without lib and .so. An item that ends in * is a prefix; the first is the main library.
#   program   programs
#   module    top-level Python modules
#   names     a pattern for its demangled symbols, and for its identifiers in a compiler's error, a bare namespace among them
#   provided_by   other libraries that a search for the package accepts
#   source    a pattern for the paths of its own source and libraries, for those that are themselves built with ptconf
#   version   a header, then the macros whose values, joined by dots, give the version
#   apt, dnf, pacman, conda, pip   what to install for building; runtime: the same for running only
#
# No two entries claim the same item. The entries are model-written. The apt names were checked against the index of Debian 12's
# main section. So were the first headers and libraries that they or their dependencies hold, except from "Robotics and 3D" to the
# end of the build tools. The version macros, but for MKL's and TensorRT's, were checked against real headers. The conda names
# were checked against a partial index of conda-forge, which has all but five, and the pip names against a list of PyPI's. Not
# checked: dnf, pacman, the names in NVIDIA's and AMD's repositories, the further headers, and files that only other releases
# have.
ptconf: 1
packages:
  # NVIDIA
  - {name: the CUDA toolkit, package: [CUDA, CUDAToolkit], header: [cuda_runtime.h, cuda.h, cuda_runtime_api.h, cuda_fp16.h,
     cuda_bf16.h, cuda_fp8.h, crt/, driver_types.h, device_launch_parameters.h, cooperative_groups.h, vector_types.h, cuda_fp4.h,
     cuda_fp6.h, cudaTypedefs.h, cuComplex.h, cuda_gl_interop.h, cudaGL.h, cudaEGL.h, cuda_pipeline.h, cuda_occupancy.h,
     cooperative_groups/, builtin_types.h, device_functions.h, host_defines.h, host_config.h, math_constants.h, library_types.h,
     mma.h, vector_functions.h, texture_types.h], library: [cudart, cudart_static, cudadevrt, culibos], program: [nvcc, ptxas,
     fatbinary, nvlink, cicc, cudafe++, cuobjdump, nvdisasm, nvprune],
     names: "^cuda[A-Z]\\w{3}|^__cuda(Register|Unregister|PushCall|PopCall)|\\bCUDA_[RC]_\\d|^_?_?nv_(bfloat16|fp[468])|\
     \\b(nvcuda|cooperative_groups)(::|$)|^CUDART_[A-Z]",
     apt: cuda-toolkit, dnf: cuda-toolkit, pacman: cuda, conda: cuda-toolkit,
     note: "The apt and dnf packages are in NVIDIA's repository."}
  - {name: the NVIDIA driver, library: [cuda], program: [nvidia-smi],
     names: "^cu(Init|Ctx|Device|Mem|Module|Launch|Stream|Event|Get[EP]|TensorMap|Func|Link|Graph|Driver)|^CU(context|device|\
     stream|module|function|result|tensorMap|mem[A-Z])|^CU_(DEVICE|MEM|JIT|TENSOR_MAP|FUNC|STREAM)_|^CUDA_ERROR_",
     apt: cuda-drivers, pacman: nvidia-utils, note: "A machine without a GPU can link against the toolkit's lib64/stubs, and a
     container gets the driver from --gpus all."}
  - {name: NVML, header: [nvml.h], library: [nvidia-ml], names: '^nvml[A-Z]|^NVML_', conda: cuda-nvml-dev,
     note: 'The header and a stub for linking come with the CUDA toolkit, and the library itself with the driver.'}
  - {name: cuBLAS, header: [cublas_v2.h, cublas.h, cublasLt.h, cublas_api.h, cublasXt.h],
     library: [cublas, cublas_static, cublasLt, cublasLt_static], names: '^cublas[A-Z]|^CUBLAS(LT)?_',
     version: [cublas_api.h, CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH], conda: libcublas-dev,
     note: "It is part of the CUDA toolkit: libcublas-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: cuFFT, header: [cufft.h, cufftXt.h], library: [cufft, cufft_static, cufft_static_nocallback, cufftw],
     names: '^cufft[A-Z]|^CUFFT_', version: [cufft.h, CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH], conda: libcufft-dev,
     note: "It is part of the CUDA toolkit: libcufft-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: cuRAND, header: [curand.h, curand_kernel.h], library: [curand, curand_static], names: '^curand[A-Z_]|^CURAND_',
     version: [curand.h, CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH], conda: libcurand-dev,
     note: "It is part of the CUDA toolkit: libcurand-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: cuSOLVER, header: [cusolverDn.h, cusolverSp.h, cusolver_common.h],
     library: [cusolver, cusolver_static, cusolver_lapack_static], names: '^cusolver[A-Z]|^CUSOLVER_',
     version: [cusolver_common.h, CUSOLVER_VER_MAJOR, CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH], conda: libcusolver-dev,
     note: "It is part of the CUDA toolkit: libcusolver-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: cuSPARSE, header: [cusparse.h, cusparse_v2.h], library: [cusparse, cusparse_static],
     names: '^cusparse(?!Lt)[A-Z]|^CUSPARSE_', version: [cusparse.h, CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH],
     conda: libcusparse-dev,
     note: "It is part of the CUDA toolkit: libcusparse-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: NPP, header: [npp.h, nppi.h, npps.h, nppdefs.h, nppcore.h, nppversion.h, nppi_geometry_transforms.h,
     nppi_color_conversion.h], library: [nppc, nppi*, npps],
     names: '^npp[is][A-Z]|^nppGet[A-Z]|^nppSetStream|^Npp(i[A-Z]|Status|Stream)|^NPPI?_', conda: libnpp-dev,
     note: "It is part of the CUDA toolkit: libnpp-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: nvJPEG, header: [nvjpeg.h], library: [nvjpeg, nvjpeg_static], names: '^nvjpeg[A-Z]|^NVJPEG_', conda: libnvjpeg-dev,
     note: "It is part of the CUDA toolkit: libnvjpeg-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: NVRTC, header: [nvrtc.h], library: [nvrtc, nvrtc_static, nvrtc-builtins], names: '^nvrtc[A-Z]|^NVRTC_',
     conda: cuda-nvrtc-dev, note: "It is part of the CUDA toolkit: cuda-nvrtc-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: nvJitLink, header: [nvJitLink.h], library: [nvJitLink, nvJitLink_static], names: '^_*nvJitLink[A-Z]',
     conda: libnvjitlink-dev,
     note: "It is part of the CUDA toolkit: libnvjitlink-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: CUPTI, header: [cupti.h, cupti_activity.h, cupti_callbacks.h, cupti_events.h, cupti_target.h, cupti_profiler_target.h,
     nvperf_host.h], library: [cupti, cupti_static, nvperf_host], names: '^cupti[A-Z]|^CUpti_|^CUPTI_', conda: cuda-cupti-dev,
     note: "It is part of the CUDA toolkit: cuda-cupti-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: NVTX, package: [nvtx3], header: [nvtx3/nvToolsExt.h, nvtx3/, nvToolsExt.h, nvToolsExtCuda.h, nvToolsExtCudaRt.h],
     library: [nvToolsExt], names: '^nvtx[A-Z]', conda: cuda-nvtx-dev,
     note: "It is part of the CUDA toolkit: cuda-nvtx-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: cuFile, header: [cufile.h], library: [cufile, cufile_static], names: '^cuFile[A-Z]', conda: libcufile-dev,
     note: "It is part of the CUDA toolkit: libcufile-dev-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: "CUDA's profiler API", header: [cuda_profiler_api.h], conda: cuda-profiler-api,
     note: "It is part of the CUDA toolkit: cuda-profiler-api-X-Y in NVIDIA's apt repository, for CUDA X.Y."}
  - {name: 'CCCL (Thrust, CUB and libcu++)', package: [CCCL, CUB, Thrust, libcudacxx], header: [cub/cub.cuh, cub/, thrust/,
     cuda/std/, nv/target, cuda/atomic, cuda/barrier, cuda/pipeline, cuda/functional, cuda/memory_resource, cuda/stream_ref],
     names: '\b(thrust|cub|cuda::std)::|^(THRUST|CUB|_CCCL)_[A-Z]|^(thrust|cub)$', conda: cuda-cccl,
     note: 'It comes with the CUDA toolkit (CUB since CUDA 11), which since CUDA 13 keeps it in include/cccl.'}
  - {name: cuDNN, package: [CUDNN], header: [cudnn.h, cudnn_version.h, cudnn_backend.h, cudnn_graph.h, cudnn_ops.h,
     cudnn_ops_infer.h, cudnn_cnn.h, cudnn_adv.h, cudnn_v7.h, cudnn_v8.h, cudnn_v9.h], library: [cudnn, cudnn_*],
     names: '^cudnn[A-Z]|^CUDNN_', version: [cudnn_version.h, CUDNN_MAJOR, CUDNN_MINOR, CUDNN_PATCHLEVEL],
     apt: libcudnn9-dev-cuda-12, dnf: libcudnn9-devel-cuda-12, pacman: cudnn, conda: cudnn, pip: nvidia-cudnn-cu12,
     note: "The apt and dnf packages are in NVIDIA's repository; change the 12 to your CUDA's major version."}
  - {name: NCCL, package: [NCCL], pc: [nccl], header: [nccl.h, nccl_net.h, nccl_device.h], library: [nccl, nccl_static],
     names: '^nccl[A-Z]|^NCCL_(MAJOR|MINOR|VERSION|CONFIG_INIT|SPLIT_NOCOLOR|UNIQUE_ID)', version: [nccl.h, NCCL_MAJOR, NCCL_MINOR,
     NCCL_PATCH], apt: libnccl-dev, dnf: libnccl-devel, pacman: nccl, conda: nccl, pip: nvidia-nccl-cu12,
     runtime: {apt: libnccl2, dnf: libnccl}, note: "The apt and dnf packages are in NVIDIA's repository."}
  - {name: TensorRT, package: [TensorRT], header: [NvInfer.h, NvInferVersion.h, NvInferRuntime.h, NvInferPlugin.h, NvOnnxParser.h,
     NvInferRuntimeCommon.h, NvUtils.h, NvCaffeParser.h, NvUffParser.h, NvInferRuntimeBase.h, NvInferRuntimePlugin.h,
     NvInferPluginUtils.h, NvInferLegacyDims.h, NvOnnxConfig.h, NvOnnxParserRuntime.h], library: [nvinfer, nvinfer_*, nvonnxparser,
     nvparsers, nvcaffe_parser], program: [trtexec],
     names: "^createInfer(Builder|Runtime)_INTERNAL|\\b(nvinfer1|nvonnxparser|nvcaffeparser1|nvuffparser)(::|$)|^IPlugin(V[23]|\
     Creator|Factory|Ext)|^(Dynamic)?Plugin(TensorDesc|Field|Format)|^I(CudaEngine|ExecutionContext|BuilderConfig|\
     NetworkDefinition|OptimizationProfile|Int8\\w*Calibrator|HostMemory|ExprBuilder)|^Dims(N?CHW|HW|Exprs)$|\
     ^NV_TENSORRT_|^(enqueueV[23]|buildCudaEngine|buildEngineWithConfig|buildSerializedNetwork|setMaxWorkspaceSize|\
     getNbBindings|getBinding(Index|Dimensions)|add(Convolution|Pooling|Deconvolution)Nd|addFullyConnected)$",
     version: [NvInferVersion.h, NV_TENSORRT_MAJOR, NV_TENSORRT_MINOR, NV_TENSORRT_PATCH], apt: tensorrt-dev, dnf: tensorrt-devel,
     note: "The apt and dnf packages are in NVIDIA's repository."}
  - {name: cuSPARSELt, package: [CUSPARSELT], header: [cusparseLt.h], library: [cusparseLt], names: '^cusparseLt[A-Z]',
     conda: cusparselt, pip: nvidia-cusparselt-cu12}
  - {name: cuDSS, package: [CUDSS], header: [cudss.h], library: [cudss], names: '^cudss[A-Z]', conda: libcudss-dev,
     pip: nvidia-cudss-cu12}
  - {name: cuTENSOR, package: [cuTENSOR], header: [cutensor.h], library: [cutensor], names: '^cutensor[A-Z]', conda: cutensor,
     pip: cutensor-cu12}
  - {name: NVSHMEM, package: [NVSHMEM], header: [nvshmem.h, nvshmemx.h], library: [nvshmem_host, nvshmem_device, nvshmem],
     names: '^nvshmem[xi]?_', pip: nvidia-nvshmem-cu12}
  - {name: CUTLASS, package: [NvidiaCutlass], header: [cutlass/cutlass.h, cutlass/, cute/],
     names: '\b(cutlass|cute)::|^CUT(LASS|E)_[A-Z]|^(cutlass|cute)$', conda: cutlass,
     note: 'Most projects bring their own copy, as a git submodule or a download.'}
  - {name: "NVIDIA's Video Codec SDK", header: [nvcuvid.h, cuviddec.h, nvEncodeAPI.h], library: [nvcuvid, nvidia-encode],
     names: '^cuvid[A-Z]|^NvEncodeAPI|^CUVID[A-Z]|^NV_ENC_',
     note: 'The headers are a separate download from NVIDIA, and the libraries come with the driver.'}
  - {name: MAGMA, package: [MAGMA], pc: [magma], header: [magma_v2.h, magma.h], library: [magma], names: '^magma(blas)?_',
     conda: magma}

  # AMD
  - {name: HIP, package: [hip, hip-lang, hiprtc], header: [hip/hip_runtime.h, hip/], library: [amdhip64, hiprtc], program: [hipcc,
     hipconfig],
     names: '^hip(?!blas|sparse|fft|rand|solver|cub)[A-Z]\w{3}|^__hip(Reg|Unreg|Push|Pop|_bfloat16|_fp8)|^HIP_(R_|C_|VERSION)',
     version: [hip/hip_version.h, HIP_VERSION_MAJOR, HIP_VERSION_MINOR], apt: hip-dev, pacman: hip-runtime-amd,
     note: "The apt package is in AMD's ROCm repository."}
  - {name: "ROCm's HSA runtime", package: [hsa-runtime64], header: [hsa/hsa.h, hsa/], library: [hsa-runtime64],
     names: '^hsa_(amd|agent|init|signal|queue)', apt: hsa-rocr-dev, pacman: hsa-rocr,
     note: "The apt package is in AMD's ROCm repository."}
  - {name: "ROCm's device libraries", package: [AMDDeviceLibs], apt: rocm-device-libs, pacman: rocm-device-libs}
  - {name: "ROCm's code object manager", package: [amd_comgr], library: [amd_comgr], names: '^amd_comgr_', apt: comgr,
     pacman: comgr, note: "The apt package is in AMD's ROCm repository."}
  - {name: "ROCm's CMake modules", package: [ROCM, ROCmCMakeBuildTools], apt: rocm-cmake, dnf: rocm-cmake, pacman: rocm-cmake}
  - {name: rocm-core, package: [rocm-core], header: [rocm-core/rocm_version.h, rocm_version.h], library: [rocm-core],
     apt: rocm-core, pacman: rocm-core, note: "The apt package is in AMD's ROCm repository."}
  - {name: rocminfo, program: [rocminfo, rocm_agent_enumerator], apt: rocminfo, dnf: rocminfo, pacman: rocminfo}
  - {name: ROCm SMI, package: [rocm_smi], header: [rocm_smi/rocm_smi.h, rocm_smi/], library: [rocm_smi64], names: '^rsmi_',
     apt: rocm-smi-lib, pacman: rocm-smi-lib, note: "The apt package is in AMD's ROCm repository."}
  - {name: rocBLAS, package: [rocblas], header: [rocblas/rocblas.h, rocblas/, rocblas.h], library: [rocblas], names: '^rocblas_',
     apt: rocblas-dev, dnf: rocblas-devel, pacman: rocblas, note: "The apt package is in AMD's ROCm repository."}
  - {name: hipBLAS, package: [hipblas, hipblas-common], header: [hipblas/hipblas.h, hipblas/, hipblas.h, hipblas-common/],
     library: [hipblas], names: '^hipblas(?!Lt)[A-Z]|^HIPBLAS_', apt: hipblas-dev, dnf: hipblas-devel, pacman: hipblas,
     note: "The apt package is in AMD's ROCm repository."}
  - {name: hipBLASLt, package: [hipblaslt], header: [hipblaslt/hipblaslt.h, hipblaslt/], library: [hipblaslt],
     names: '^hipblasLt[A-Z]|^HIPBLASLT_', apt: hipblaslt-dev, dnf: hipblaslt-devel, pacman: hipblaslt,
     note: "The apt package is in AMD's ROCm repository."}
  - {name: MIOpen, package: [miopen], header: [miopen/miopen.h, miopen/], library: [MIOpen], names: '^miopen[A-Z]',
     apt: miopen-hip-dev, pacman: miopen-hip, note: "The apt package is in AMD's ROCm repository."}
  - {name: RCCL, package: [rccl], header: [rccl/rccl.h, rccl/, rccl.h], library: [rccl], apt: rccl-dev, dnf: rccl-devel,
     pacman: rccl, note: "The apt package is in AMD's ROCm repository."}
  - {name: rocRAND and hipRAND, package: [rocrand, hiprand], header: [hiprand/hiprand.h, hiprand/, rocrand/, hiprand.h,
     hiprand_kernel.h, rocrand.h], library: [hiprand, rocrand], names: '^hiprand[A-Z]|^rocrand_', apt: rocrand-dev hiprand-dev,
     dnf: rocrand-devel hiprand-devel, pacman: rocrand hiprand, note: "The apt package is in AMD's ROCm repository."}
  - {name: rocFFT and hipFFT, package: [rocfft, hipfft], header: [hipfft/hipfft.h, hipfft/, rocfft/, hipfft.h, rocfft.h],
     library: [hipfft, rocfft], names: '^hipfft[A-Z]|^rocfft_', apt: rocfft-dev hipfft-dev, dnf: rocfft-devel hipfft-devel,
     pacman: rocfft hipfft, note: "The apt package is in AMD's ROCm repository."}
  - {name: rocSPARSE and hipSPARSE, package: [rocsparse, hipsparse], header: [hipsparse/hipsparse.h, hipsparse/, rocsparse/,
     hipsparse.h, rocsparse.h], library: [hipsparse, rocsparse], names: '^hipsparse[A-Z]|^rocsparse_',
     apt: rocsparse-dev hipsparse-dev, dnf: rocsparse-devel hipsparse-devel, pacman: rocsparse hipsparse,
     note: "The apt package is in AMD's ROCm repository."}
  - {name: rocSOLVER and hipSOLVER, package: [rocsolver, hipsolver], header: [hipsolver/hipsolver.h, hipsolver/, rocsolver/,
     hipsolver.h, rocsolver.h], library: [hipsolver, rocsolver], names: '^hipsolver[A-Z]|^rocsolver_',
     apt: rocsolver-dev hipsolver-dev, dnf: rocsolver-devel hipsolver-devel, pacman: rocsolver hipsolver,
     note: "The apt package is in AMD's ROCm repository."}
  - {name: 'rocPRIM, hipCUB and rocThrust', package: [rocprim, hipcub, rocthrust], header: [rocprim/rocprim.hpp, rocprim/,
     hipcub/], names: '\b(rocprim|hipcub)::|^(rocprim|hipcub)$', apt: rocprim-dev hipcub-dev rocthrust-dev,
     dnf: rocprim-devel hipcub-devel rocthrust-devel, pacman: rocprim hipcub rocthrust,
     note: "The apt package is in AMD's ROCm repository."}
  - {name: rocWMMA, package: [rocwmma], header: [rocwmma/rocwmma.hpp, rocwmma/], names: '\brocwmma::', apt: rocwmma-dev,
     note: "The apt package is in AMD's ROCm repository."}
  - {name: ROCTracer, header: [roctracer/roctracer.h, roctracer/, roctracer.h, roctx.h], library: [roctracer64, roctx64],
     names: '^roctracer_|^roctx[A-Z]', apt: roctracer-dev, dnf: roctracer-devel, pacman: roctracer,
     note: "The apt package is in AMD's ROCm repository."}

  # Other accelerators
  - {name: Vulkan, package: [Vulkan, VulkanHeaders], pc: [vulkan], header: [vulkan/vulkan.h, vulkan/], library: [vulkan],
     names: '^vk[A-Z][a-z]+[A-Z]|^Vk[A-Z]\w{4}|\bvk::|^VK_[A-Z]{3}|^vk$', apt: libvulkan-dev,
     dnf: vulkan-loader-devel vulkan-headers, pacman: vulkan-icd-loader vulkan-headers, conda: libvulkan-loader libvulkan-headers,
     runtime: {apt: libvulkan1, dnf: vulkan-loader}}
  - {name: "shaderc's glslc", pc: [shaderc], header: [shaderc/shaderc.h, shaderc/], library: [shaderc, shaderc_combined],
     program: [glslc], apt: glslc libshaderc-dev, dnf: glslc libshaderc-devel, pacman: shaderc, conda: shaderc}
  - {name: glslang, package: [glslang], header: [glslang/Public/ShaderLang.h, glslang/], library: [glslang],
     program: [glslangValidator], names: '\bglslang::', apt: glslang-dev glslang-tools, dnf: glslang-devel, pacman: glslang,
     conda: glslang}
  - {name: SPIRV-Headers, package: [SPIRV-Headers], pc: [SPIRV-Headers], header: [spirv/unified1/spirv.hpp, spirv/],
     apt: spirv-headers, dnf: spirv-headers-devel, pacman: spirv-headers, conda: spirv-headers}
  - {name: OpenCL, package: [OpenCL, OpenCLHeaders], pc: [OpenCL], header: [CL/cl.h, CL/cl_ext.h, CL/opencl.h, CL/cl.hpp,
     CL/cl2.hpp, CL/opencl.hpp, CL/], library: [OpenCL],
     names: "^cl(Get|Create|Enqueue|Release|Retain|Build|Set)[A-Z]|^CL_(DEVICE|PLATFORM|MEM|QUEUE|KERNEL|INVALID)_|^cl_(mem|\
     device|platform|context|command|kernel|queue)|^cl::(Buffer|Context|Device|Kernel|Platform|Program|CommandQueue)",
     apt: ocl-icd-opencl-dev opencl-clhpp-headers, dnf: ocl-icd-devel opencl-headers, pacman: ocl-icd opencl-headers,
     conda: ocl-icd clhpp, runtime: {apt: ocl-icd-libopencl1, dnf: ocl-icd}}
  - {name: CLBlast, package: [CLBlast], pc: [clblast], header: [clblast.h, clblast_c.h], library: [clblast], names: '\bclblast::',
     apt: libclblast-dev, dnf: clblast-devel, pacman: clblast, conda: clblast}
  - {name: "Intel's oneAPI compiler", package: [IntelSYCL, IntelDPCPP], header: [sycl/sycl.hpp, sycl/, CL/sycl.hpp, oneapi/dpl/,
     dpct/], library: [sycl, svml, imf, intlc, irng], program: [icx, icpx, ifx],
     names: '\bsycl::|^__svml_|^_intel_fast_mem|^sycl$', conda: dpcpp_linux-64,
     note: "It is part of Intel's oneAPI, whose setvars.sh must be sourced in each shell."}
  - {name: Level Zero, pc: [level-zero, libze_loader], header: [level_zero/ze_api.h, level_zero/], library: [ze_loader],
     apt: libze-dev, dnf: oneapi-level-zero-devel, pacman: level-zero-loader level-zero-headers, conda: level-zero-devel,
     names: '^ze(Init|Device|Driver|Command|Mem)'}
  - {name: OpenVINO, source: '(?i)(^|/)(openvino|dldt)/(src|inference-engine|ngraph)/', package: [OpenVINO, InferenceEngine],
     header: [openvino/openvino.hpp, openvino/, inference_engine.hpp, ie_core.hpp, ie_blob.h, ie_common.h, ie_plugin_config.hpp,
     ie_iextension.h, ngraph/], library: [openvino, inference_engine, ngraph],
     names: '\b(ov|InferenceEngine)::|\bngraph::|^(ov|InferenceEngine|ngraph)$', conda: libopenvino-dev,
     note: 'An unpacked OpenVINO is found once its setupvars.sh has been sourced.'}

  # Numerical libraries
  - {name: OpenBLAS, package: [OpenBLAS], pc: [openblas], header: [openblas_config.h], library: [openblas], names: '^openblas_',
     apt: libopenblas-dev, dnf: openblas-devel, pacman: openblas, conda: openblas,
     runtime: {apt: libopenblas0, dnf: openblas-serial}}
  - {name: BLAS, provided_by: [openblas, mkl_rt, blis], package: [BLAS, CBLAS], pc: [blas, cblas], header: [cblas.h, f77blas.h],
     library: [blas, cblas],
     names: "^cblas_|^[sdcz](gemm|gemv|axpy|dot|scal|copy|trsm|syrk|ger|nrm2|swap)_(64_)?$|^Cblas(Row|Col|No|Trans)|\
     ^CBLAS_(ORDER|LAYOUT|TRANSPOSE)",
     apt: libopenblas-dev, dnf: openblas-devel, pacman: blas-openblas, conda: blas-devel, runtime: {apt: libblas3, dnf: blas}}
  - {name: LAPACK, provided_by: [openblas, mkl_rt],
     package: [LAPACK], pc: [lapack], library: [lapack],
     names: '^[sdcz](ge(sv|trf|tri|trs|qrf|svd|sdd|ev|ls|lsd)|po(trf|trs|tri|sv)|syevd?|heevd?|orgqr|ormqr|trtrs)_(64_)?$',
     apt: liblapack-dev, dnf: lapack-devel, pacman: lapack, conda: liblapack, runtime: {apt: liblapack3, dnf: lapack}}
  - {name: LAPACKE, package: [LAPACKE], pc: [lapacke], header: [lapacke.h, lapack.h, lapacke_config.h, lapacke_mangling.h],
     library: [lapacke], names: '^LAPACKE_|^lapack_(int|complex)|^LAPACK_(ROW|COL|[sdcz][a-z]{3})', apt: liblapacke-dev,
     dnf: lapack-devel, pacman: lapacke, conda: liblapacke}
  - {name: MKL, package: [MKL], header: [mkl.h, mkl_cblas.h, mkl_version.h, mkl_dfti.h, mkl_vml.h, mkl_lapack.h, mkl_service.h,
     oneapi/mkl.hpp, mkl_blas.h, mkl_lapacke.h, mkl_types.h, mkl_vsl.h, mkl_spblas.h, mkl_pardiso.h, mkl_trans.h,
     mkl_vml_functions.h, oneapi/mkl/], library: [mkl_rt, mkl_*], names: '^(mkl|MKL)_[A-Za-z]|^Dfti[A-Z]|\boneapi::mkl::',
     version: [mkl_version.h, __INTEL_MKL__, __INTEL_MKL_MINOR__, __INTEL_MKL_UPDATE__], apt: libmkl-dev, pacman: intel-oneapi-mkl,
     conda: mkl-devel, pip: mkl-devel,
     note: "The apt package is in Debian's non-free and Ubuntu's multiverse, and its headers need -I/usr/include/mkl."}
  - {name: BLIS, package: [BLIS], header: [blis.h], library: [blis], names: '^bli_', apt: libblis-dev, dnf: blis-devel,
     conda: blis}
  - {name: oneDNN, package: [dnnl, MKLDNN], header: [dnnl.hpp, dnnl.h, oneapi/dnnl/, mkldnn.h, mkldnn.hpp, dnnl_types.h,
     dnnl_config.h, dnnl_debug.h, mkldnn_types.h], library: [dnnl, mkldnn], names: '\b(dnnl|mkldnn)::|^dnnl_|^(dnnl|mkldnn)$',
     version: [oneapi/dnnl/dnnl_version.h, DNNL_VERSION_MAJOR, DNNL_VERSION_MINOR, DNNL_VERSION_PATCH], apt: libdnnl-dev,
     pacman: onednn, conda: onednn}
  - {name: the Arm Compute Library, package: [ACL], header: [arm_compute/core/Types.h, arm_compute/], library: [arm_compute,
     arm_compute_*], names: '\barm_compute::|^arm_compute$',
     note: 'Build it from ARM-software/ComputeLibrary, in the version that the project names.'}
  - {name: Eigen, package: [Eigen3, Eigen], pc: [eigen3], header: [Eigen/Core, Eigen/, eigen3/, unsupported/Eigen/],
     names: '\bEigen::|^EIGEN_[A-Z]|^Eigen$', version: [Eigen/src/Core/util/Macros.h, EIGEN_WORLD_VERSION, EIGEN_MAJOR_VERSION,
     EIGEN_MINOR_VERSION], apt: libeigen3-dev, dnf: eigen3-devel, pacman: eigen, conda: eigen,
     note: 'Its headers are in the subfolder eigen3, which must be on the include path.'}
  - {name: FFTW, package: [FFTW3, FFTW, FFTW3f], pc: [fftw3, fftw3f], header: [fftw3.h, fftw3-mpi.h, fftw3.f03, fftw3.f],
     library: [fftw3, fftw3f, fftw3_*, fftw3f_*], names: '^fftwf?_|^FFTW_', apt: libfftw3-dev, dnf: fftw-devel, pacman: fftw,
     conda: fftw}
  - {name: SuiteSparse, package: [SuiteSparse, CHOLMOD], header: [cholmod.h, suitesparse/, umfpack.h, cs.h, amd.h, colamd.h, klu.h,
     SuiteSparseQR.hpp, SuiteSparse_config.h], library: [cholmod, umfpack, spqr, cxsparse],
     names: '^(cholmod|umfpack)_|^(CHOLMOD|UMFPACK)_|^SuiteSparse', apt: libsuitesparse-dev, dnf: suitesparse-devel,
     pacman: suitesparse, conda: suitesparse}
  - {name: Ceres Solver, package: [Ceres], header: [ceres/ceres.h, ceres/], library: [ceres],
     names: '\bceres::|^(Local|QuaternionP|EigenQuaternionP)[Pp]?arameterization$|^ceres$', version: [ceres/version.h,
     CERES_VERSION_MAJOR, CERES_VERSION_MINOR, CERES_VERSION_REVISION], apt: libceres-dev, dnf: ceres-solver-devel,
     pacman: ceres-solver, conda: ceres-solver}
  - {name: METIS, package: [METIS], header: [metis.h], library: [metis], names: '^METIS_', apt: libmetis-dev, dnf: metis-devel,
     conda: metis}
  - {name: GMP, package: [GMP], pc: [gmp, gmpxx], header: [gmp.h, gmpxx.h], library: [gmp, gmpxx], names: '^__gmp[znqf]_',
     apt: libgmp-dev, dnf: gmp-devel, pacman: gmp, conda: gmp}
  - {name: SLEEF, package: [sleef], pc: [sleef], header: [sleef.h], library: [sleef], names: '^Sleef_', apt: libsleef-dev,
     conda: sleef}
  - {name: HDF5, package: [HDF5], pc: [hdf5], header: [hdf5.h, H5Cpp.h, hdf5_hl.h, H5public.h, H5Ipublic.h, H5Tpublic.h,
     H5pubconf.h, H5LTpublic.h, hdf5/], library: [hdf5, hdf5_*], program: [h5cc],
     names: '^H5[A-Z]{1,2}[a-z_]|\bH5::|^(hid|herr|hsize)_t$|^H5$', version: [H5public.h, H5_VERS_MAJOR, H5_VERS_MINOR,
     H5_VERS_RELEASE], apt: libhdf5-dev, dnf: hdf5-devel, pacman: hdf5, conda: hdf5,
     note: 'Debian and Ubuntu keep its headers and libraries in hdf5/serial subfolders.'}

  # Threads, processes and networks
  - {name: "GCC's OpenMP runtime", library: [gomp], names: '^GOMP_|^omp_(get|set|in)_', apt: libgomp1, dnf: libgomp,
     conda: libgomp, runtime: {apt: libgomp1, dnf: libgomp}}
  - {name: "LLVM's OpenMP runtime", package: [OpenMP], header: [omp.h], library: [omp], names: '^__kmpc_', apt: libomp-dev,
     dnf: libomp-devel, pacman: openmp, conda: llvm-openmp,
     note: 'Only Clang needs this package, in its own version: GCC brings its own OpenMP.'}
  - {name: "Intel's OpenMP runtime", library: [iomp5], conda: intel-openmp, pip: intel-openmp}
  - {name: TBB, package: [TBB], pc: [tbb], header: [tbb/tbb.h, tbb/, oneapi/tbb.h, oneapi/tbb/], library: [tbb, tbbmalloc,
     tbbmalloc_proxy], names: '\btbb::|^task_scheduler_init$|^tbb$', version: [oneapi/tbb/version.h, TBB_VERSION_MAJOR,
     TBB_VERSION_MINOR], apt: libtbb-dev, dnf: tbb-devel, pacman: onetbb, conda: tbb-devel}
  - {name: MPI, package: [MPI], pc: [ompi, ompi-c, mpi], header: [mpi.h, mpif.h, mpi-ext.h, mpicxx.h], library: [mpi, mpi_cxx],
     program: [mpicc, mpicxx, mpic++, mpirun, mpiexec, mpif90], names: '^P?MPI_[A-Z][a-z]|^ompi_|\bMPI::|^MPI_[A-Z]{2}',
     apt: libopenmpi-dev openmpi-bin, dnf: openmpi-devel, pacman: openmpi, conda: openmpi,
     note: 'On Fedora, RHEL and clusters, its module must be loaded too.'}
  - {name: libnuma, package: [Numa], pc: [numa], header: [numa.h, numaif.h], library: [numa], names: '^numa_[a-z]',
     apt: libnuma-dev, dnf: numactl-devel, pacman: numactl, conda: libnuma, runtime: {apt: libnuma1, dnf: numactl-libs}}
  - {name: hwloc, package: [hwloc], pc: [hwloc], header: [hwloc.h], library: [hwloc], names: '^hwloc_', apt: libhwloc-dev,
     dnf: hwloc-devel, pacman: hwloc, conda: libhwloc}
  - {name: libuv, package: [libuv, uv], pc: [libuv], header: [uv.h], library: [uv], names: '^uv_[a-z]+_?[a-z]',
     version: [uv/version.h, UV_VERSION_MAJOR, UV_VERSION_MINOR, UV_VERSION_PATCH], apt: libuv1-dev, dnf: libuv-devel,
     pacman: libuv, conda: libuv, runtime: {apt: libuv1, dnf: libuv}}
  - {name: rdma-core, package: [ibverbs], pc: [libibverbs, librdmacm],
     header: [infiniband/verbs.h, infiniband/mlx5dv.h, rdma/rdma_cma.h], library: [ibverbs, rdmacm, mlx5],
     names: '^(ibv|mlx5dv)_', apt: libibverbs-dev librdmacm-dev, dnf: rdma-core-devel, pacman: rdma-core, conda: rdma-core}
  - {name: UCX, package: [ucx], pc: [ucx], header: [ucp/api/ucp.h, ucp/, ucs/], library: [ucp, ucs, uct], names: '^uc[pst]_[a-z]',
     apt: libucx-dev, dnf: ucx-devel, pacman: openucx, conda: ucx}
  - {name: libaio, header: [libaio.h], library: [aio], names: '^io_(setup|submit|p?getevents|queue_init|destroy)$',
     apt: libaio-dev, dnf: libaio-devel, pacman: libaio, conda: libaio}
  - {name: liburing, pc: [liburing], header: [liburing.h], library: [uring], names: '^io_uring_', apt: liburing-dev,
     dnf: liburing-devel, pacman: liburing, conda: liburing}
  - {name: OpenSSL, package: [OpenSSL], pc: [openssl, libssl, libcrypto], header: [openssl/ssl.h, openssl/], library: [ssl,
     crypto],
     names: '^(SSL|EVP|OPENSSL|X509|BIO|CRYPTO)_[A-Za-z]|^(RSA|DSA|DH|HMAC|ASN1|BN|PEM)_[a-zA-Z]|^(evp|ssl|rsa|x509)_\w*st$',
     version: [openssl/opensslv.h, OPENSSL_VERSION_STR], apt: libssl-dev, dnf: openssl-devel, pacman: openssl, conda: openssl}
  - {name: libcurl, package: [CURL], pc: [libcurl], header: [curl/curl.h, curl/], library: [curl], program: [curl-config],
     names: '^curl_(easy|multi|global|slist|url|mime)|^CURL(OPT|INFO|SSLOPT)_|^CURL(E|M|PROTO|_HTTP|_SSLVERSION)_',
     version: [curl/curlver.h, LIBCURL_VERSION], apt: libcurl4-openssl-dev, dnf: libcurl-devel, pacman: curl, conda: libcurl}
  - {name: ZeroMQ, package: [ZeroMQ], pc: [libzmq], header: [zmq.h], library: [zmq], names: '^zmq_', apt: libzmq3-dev,
     dnf: zeromq-devel, pacman: zeromq, conda: zeromq}

  # C++ libraries
  - {name: protobuf, package: [Protobuf], pc: [protobuf, protobuf-lite], header: [google/protobuf/message.h, google/protobuf/],
     library: [protobuf, protobuf-lite, protoc], program: [protoc],
     names: "\\bgoogle::protobuf::|^PROTOBUF_[A-Z]|\\bgoogle::protobuf$|^GOOGLE_PROTOBUF_|^(SetTotalBytesLimit|ByteSizeLong|\
     InternalMetadataWithArena|ArenaStringPtr)$|^protobuf$",
     apt: libprotobuf-dev libprotoc-dev protobuf-compiler, dnf: protobuf-devel protobuf-compiler, pacman: protobuf,
     conda: libprotobuf}
  - {name: Abseil, package: [absl], header: [absl/base/config.h, absl/], library: [absl_base, absl_*],
     names: '\babsl::|^ABSL_[A-Z]|^absl$', version: [absl/base/config.h, ABSL_LTS_RELEASE_VERSION, ABSL_LTS_RELEASE_PATCH_LEVEL],
     apt: libabsl-dev, dnf: abseil-cpp-devel, pacman: abseil-cpp, conda: libabseil}
  - {name: gRPC, package: [gRPC], pc: [grpc, grpc++], header: [grpcpp/grpcpp.h, grpcpp/, grpc/, grpc++/], library: [grpc++, grpc,
     gpr], program: [grpc_cpp_plugin], names: '\bgrpc(_core)?::|^(grpc|gpr|GRPC|GPR)_[A-Za-z]|^grpc$',
     apt: libgrpc++-dev libgrpc-dev protobuf-compiler-grpc, dnf: grpc-devel grpc-plugins, pacman: grpc, conda: libgrpc}
  - {name: FlatBuffers, package: [Flatbuffers], pc: [flatbuffers], header: [flatbuffers/flatbuffers.h, flatbuffers/],
     library: [flatbuffers], program: [flatc], names: '\bflatbuffers::|^FLATBUFFERS_|^flatbuffers$', version: [flatbuffers/base.h,
     FLATBUFFERS_VERSION_MAJOR, FLATBUFFERS_VERSION_MINOR, FLATBUFFERS_VERSION_REVISION],
     apt: libflatbuffers-dev flatbuffers-compiler, dnf: flatbuffers-devel flatbuffers-compiler, pacman: flatbuffers,
     conda: flatbuffers}
  - {name: glog, package: [glog], pc: [libglog], header: [glog/logging.h, glog/], library: [glog],
     names: '\bgoogle::(LogMessage|InitGoogleLogging|base::CheckOp|InstallFailure|LogSink)|^(GLOG_|COMPACT_GOOGLE_LOG)',
     apt: libgoogle-glog-dev, dnf: glog-devel, pacman: google-glog, conda: glog}
  - {name: gflags, package: [gflags], pc: [gflags], header: [gflags/gflags.h, gflags/], library: [gflags, gflags_*],
     names: "\\bgflags::|\\bgoogle::(FlagRegisterer|ParseCommandLine|SetUsageMessage)|^GFLAGS_|^DEFINE_(bool|string|int32|int64|\
     double)$|^gflags$",
     apt: libgflags-dev, dnf: gflags-devel, pacman: gflags, conda: gflags}
  - {name: GoogleTest, package: [GTest, GMock], pc: [gtest, gmock], header: [gtest/gtest.h, gtest/, gmock/], library: [gtest,
     gtest_main, gmock, gmock_main], names: '\btesting::|^GTEST_|^(INSTANTIATE_\w*TEST|TYPED_TEST)_|^MOCK_METHOD|^testing$',
     apt: libgtest-dev libgmock-dev, dnf: gtest-devel gmock-devel, pacman: gtest, conda: gtest gmock}
  - {name: Google Benchmark, package: [benchmark], pc: [benchmark], header: [benchmark/benchmark.h],
     library: [benchmark, benchmark_main], names: '\bbenchmark::', apt: libbenchmark-dev, dnf: google-benchmark-devel,
     pacman: benchmark, conda: benchmark}
  - {name: Boost, package: [Boost, boost_system, boost_filesystem, boost_thread, boost_program_options, boost_python],
     header: [boost/version.hpp, boost/], library: [boost_filesystem, boost_*], names: '\bboost::|^BOOST_[A-Z]|^boost$',
     version: [boost/version.hpp, BOOST_LIB_VERSION], apt: libboost-all-dev, dnf: boost-devel, pacman: boost,
     conda: libboost-devel}
  - {name: fmt, package: [fmt], pc: [fmt], header: [fmt/format.h, fmt/], library: [fmt],
     names: '\bfmt::|^FMT_(STRING|COMPILE|VERSION|CONSTEXPR)|^fmt$', apt: libfmt-dev, dnf: fmt-devel, pacman: fmt, conda: fmt}
  - {name: spdlog, package: [spdlog], pc: [spdlog], header: [spdlog/spdlog.h, spdlog/], library: [spdlog],
     names: '\bspdlog::|^SPDLOG_|^spdlog$', version: [spdlog/version.h, SPDLOG_VER_MAJOR, SPDLOG_VER_MINOR, SPDLOG_VER_PATCH],
     apt: libspdlog-dev, dnf: spdlog-devel, pacman: spdlog, conda: spdlog}
  - {name: RE2, package: [re2], pc: [re2], header: [re2/re2.h, re2/], library: [re2], names: '\bre2::', apt: libre2-dev,
     dnf: re2-devel, pacman: re2, conda: re2}
  - {name: "nlohmann's JSON library", package: [nlohmann_json], pc: [nlohmann_json], header: [nlohmann/json.hpp, nlohmann/],
     names: '\bnlohmann::|^NLOHMANN_|^nlohmann$', apt: nlohmann-json3-dev, dnf: json-devel, pacman: nlohmann-json,
     conda: nlohmann_json}
  - {name: RapidJSON, package: [RapidJSON], pc: [RapidJSON], header: [rapidjson/document.h, rapidjson/],
     names: '\brapidjson::|^rapidjson$', apt: rapidjson-dev, dnf: rapidjson-devel, pacman: rapidjson, conda: rapidjson}
  - {name: yaml-cpp, package: [yaml-cpp], pc: [yaml-cpp], header: [yaml-cpp/yaml.h, yaml-cpp/], library: [yaml-cpp],
     names: '\bYAML::|^YAML$', apt: libyaml-cpp-dev, dnf: yaml-cpp-devel, pacman: yaml-cpp, conda: yaml-cpp}
  - {name: LLVM, package: [LLVM], header: [llvm/Config/llvm-config.h, llvm/, llvm-c/], library: [LLVM, LLVM-*],
     program: [llvm-config], names: '\bllvm::|^LLVM[A-Z][a-z]|^llvm$', version: [llvm/Config/llvm-config.h, LLVM_VERSION_STRING],
     apt: llvm-dev, dnf: llvm-devel, pacman: llvm, conda: llvmdev}
  - {name: LevelDB, package: [LevelDB], header: [leveldb/db.h, leveldb/], library: [leveldb], names: '\bleveldb::|^leveldb$',
     apt: libleveldb-dev, dnf: leveldb-devel, pacman: leveldb, conda: leveldb}
  - {name: LMDB, package: [LMDB], pc: [lmdb], header: [lmdb.h], library: [lmdb], names: '^mdb_', apt: liblmdb-dev,
     dnf: lmdb-devel, pacman: lmdb, conda: lmdb}
  - {name: SQLite, package: [SQLite3], pc: [sqlite3], header: [sqlite3.h], library: [sqlite3], names: '^sqlite3_',
     version: [sqlite3.h, SQLITE_VERSION], apt: libsqlite3-dev, dnf: sqlite-devel, pacman: sqlite, conda: libsqlite,
     runtime: {apt: libsqlite3-0, dnf: sqlite-libs}}
  - {name: gperftools, pc: [libtcmalloc], header: [gperftools/tcmalloc.h, gperftools/],
     library: [tcmalloc, tcmalloc_minimal, profiler], apt: libgoogle-perftools-dev, dnf: gperftools-devel, pacman: gperftools,
     conda: gperftools}

  # Machine learning
  - {name: PyTorch, source: '(^|/)(aten/src|torch/csrc|caffe2|c10|libtorch_\w+\.so|libc10\w*\.so)(/|$)', package: [Torch, Caffe2,
     ATen], header: [torch/torch.h, torch/, ATen/, c10/, THC/, TH/, THCUNN/, caffe2/], library: [torch, torch_*, c10, c10_*],
     module: [torch, torchgen, functorch],
     names: "\\b(at|c10|c10d|torch|caffe2)::|^THC[A-Za-z]|^AT_(?!FDCWD|HWCAP|SYMLINK|EMPTY)[A-Z]{4}|\
     ^(TORCH|C10)_(CHECK|LIBRARY|API|INTERNAL|WARN|CUDA|HOST|\
     DEVICE|UNUSED|[A-Z]*LIKELY)|^TH(Cuda|Float|Double|Long|Int|Byte)?(Tensor|Storage)|^(IntArrayRef|TensorOptions|\
     DeprecatedTypeProperties|getCurrentCUDA\\w+|aoti_torch_\\w+)$|^(at|c10|c10d|torch|caffe2)$",
     version: [torch/version.h, TORCH_VERSION_MAJOR, TORCH_VERSION_MINOR, TORCH_VERSION_PATCH], conda: pytorch, pip: torch,
     note: 'Its CMake files are in the folder that torch.utils.cmake_prefix_path names.'}
  - {name: TensorFlow, source: '(^|/)(tensorflow/(core|compiler|lite|python|stream_executor|contrib|tsl)|tsl|xla)/',
     header: [tensorflow/core/framework/op.h, tensorflow/core/, tensorflow/cc/, tensorflow/c/, tensorflow/stream_executor/,
     tensorflow/compiler/], library: [tensorflow_framework, tensorflow_cc, tensorflow], module: [tensorflow],
     names: '\b(tensorflow|tsl)::|^TFE?_[A-Z][a-z]|^OpKernel(Context|Construction)?$|^(tensorflow|tsl)$', conda: tensorflow,
     pip: tensorflow}
  - {name: ONNX, package: [ONNX], header: [onnx/onnx_pb.h, onnx/], library: [onnx, onnx_proto], module: [onnx],
     names: '\bonnx::|^ONNX_NAMESPACE|^onnx$', apt: libonnx-dev, conda: onnx, pip: onnx}
  - {name: ONNX Runtime, source: '/onnxruntime/(core|contrib_ops|test)/', package: [onnxruntime], pc: [libonnxruntime],
     header: [onnxruntime_cxx_api.h, onnxruntime_c_api.h, onnxruntime/, cpu_provider_factory.h, cuda_provider_factory.h,
     tensorrt_provider_factory.h, onnxruntime_float16.h, onnxruntime_session_options_config_keys.h], library: [onnxruntime,
     onnxruntime_providers_*], names: '\bOrt::|^Ort[A-Z][a-z]|^ORT_(API|LOGGING|ENABLE|DISABLE)|^ONNX_TENSOR_ELEMENT|^Ort$',
     conda: onnxruntime-cpp}
  - {name: SentencePiece, pc: [sentencepiece], header: [sentencepiece_processor.h, sentencepiece_trainer.h],
     library: [sentencepiece, sentencepiece_train], names: '\bsentencepiece::|^sentencepiece$', apt: libsentencepiece-dev,
     conda: libsentencepiece}

  # Images, video and sound
  - {name: OpenCV, source: '(?i)opencv[^:]*/modules/|/lib/libopencv_\w+\.so', package: [OpenCV], pc: [opencv4, opencv],
     header: [opencv2/core.hpp, opencv2/, opencv/, opencv4/, cv.h, highgui.h, cxcore.h], library: [opencv_core, opencv_*],
     module: [cv2],
     names: "\\bcv::|^CV_[A-Z\\d]|^Ipl(Image|ConvKernel)|^Cv(Mat|Point|Size|Scalar|Rect|Capture|Seq)|^cv(Create|Release|Load|\
     Save|Show|Named|Wait|Query|Cvt|Get|Point|Size|Scalar|IplImage)|^cv$",
     version: [opencv2/core/version.hpp, CV_VERSION_MAJOR, CV_VERSION_MINOR, CV_VERSION_REVISION], apt: libopencv-dev,
     dnf: opencv-devel, pacman: opencv, conda: opencv, pip: opencv-python}
  - {name: FFmpeg, package: [FFMPEG], pc: [libavcodec, libavformat, libavutil, libswscale, libswresample, libavfilter,
     libavdevice], header: [libavcodec/avcodec.h, libavcodec/, libavformat/, libavutil/, libswscale/, libswresample/, libavfilter/,
     libavdevice/, libavresample/, libpostproc/], library: [avcodec, avformat, avutil, swscale, swresample, avfilter, avdevice],
     program: [ffmpeg, ffprobe],
     names: "^(av(codec|format|io|filter|picture)?|sw[sr])_[a-z]|^AV([CFIOPS][a-z]{2}|FMT_)|^(AV_)?(CODEC|PIX_FMT)_|^AV(Packet|\
     Dictionary|Rational|BSFContext|HW[A-Z]|MEDIA_TYPE|ERROR)|^AV_(CH|SAMPLE_FMT|PKT|INPUT_BUFFER|PROFILE|HWDEVICE)_|\
     ^FF_(PROFILE|INPUT_BUFFER|API)_|^Sw[sr]Context",
     version: [libavutil/ffversion.h, FFMPEG_VERSION],
     apt: ffmpeg libavcodec-dev libavformat-dev libavutil-dev libswscale-dev libavfilter-dev libavdevice-dev,
     dnf: ffmpeg-free-devel, pacman: ffmpeg, conda: ffmpeg}
  - {name: GStreamer, package: [GStreamer], pc: [gstreamer-1.0, gstreamer-base-1.0, gstreamer-app-1.0, gstreamer-video-1.0,
     gstreamer-audio-1.0, gstreamer-pbutils-1.0, gstreamer-riff-1.0], header: [gst/gst.h, gst/], library: [gstreamer-1.0,
     gstbase-1.0, gstapp-1.0, gstvideo-1.0], names: '^gst_|^Gst[A-Z]|^GST_[A-Z]',
     apt: libgstreamer1.0-dev libgstreamer-plugins-base1.0-dev, dnf: gstreamer1-devel gstreamer1-plugins-base-devel,
     pacman: gstreamer gst-plugins-base-libs, conda: gstreamer gst-plugins-base}
  - {name: x264, pc: [x264], header: [x264.h], library: [x264], names: '^x264_', apt: libx264-dev, pacman: x264, conda: x264}
  - {name: VA-API, pc: [libva, libva-drm], header: [va/va.h, va/], library: [va, va-drm], apt: libva-dev, dnf: libva-devel,
     pacman: libva, conda: libva, names: '^va(Create|Destroy|Initialize|Get|Query)'}
  - {name: libv4l, pc: [libv4l2, libv4l1], header: [libv4l2.h, libv4l1.h], library: [v4l2, v4l1], apt: libv4l-dev,
     dnf: libv4l-devel, pacman: v4l-utils}
  - {name: libdc1394, pc: [libdc1394-2], header: [dc1394/dc1394.h, dc1394/], library: [dc1394], names: '^dc1394_',
     apt: libdc1394-dev, dnf: libdc1394-devel, pacman: libdc1394}
  - {name: libjpeg, package: [JPEG, libjpeg-turbo], pc: [libjpeg], header: [jpeglib.h, jerror.h, jconfig.h, jmorecfg.h],
     library: [jpeg], names: '^jpeg_[a-zC]|^JCS_|^j_(de)?compress_ptr', apt: libjpeg-dev, dnf: libjpeg-turbo-devel,
     pacman: libjpeg-turbo, conda: libjpeg-turbo}
  - {name: libpng, package: [PNG], pc: [libpng, libpng16], header: [png.h, libpng/png.h, pngconf.h, pnglibconf.h, libpng16/],
     library: [png, png16, png12], names: '^png_[a-z]|^PNG_[A-Z]', version: [png.h, PNG_LIBPNG_VER_STRING], apt: libpng-dev,
     dnf: libpng-devel, pacman: libpng, conda: libpng}
  - {name: libtiff, package: [TIFF], pc: [libtiff-4], header: [tiff.h, tiffio.h, tiffconf.h, tiffvers.h], library: [tiff],
     names: '^_?TIFF[A-Z][a-z]|^TIFFTAG_', apt: libtiff-dev, dnf: libtiff-devel, pacman: libtiff, conda: libtiff}
  - {name: libwebp, package: [WebP], pc: [libwebp], header: [webp/decode.h, webp/], library: [webp, webpmux, webpdemux],
     names: '^WebP[A-Z]', apt: libwebp-dev, dnf: libwebp-devel, pacman: libwebp, conda: libwebp}
  - {name: OpenJPEG, package: [OpenJPEG], pc: [libopenjp2], header: [openjpeg.h], library: [openjp2], names: '^opj_',
     apt: libopenjp2-7-dev, dnf: openjpeg2-devel, pacman: openjpeg2, conda: openjpeg}
  - {name: OpenEXR, package: [OpenEXR], pc: [OpenEXR], header: [OpenEXR/ImfHeader.h, OpenEXR/, ImfHeader.h, ImfRgbaFile.h,
     ImfInputFile.h, ImfOutputFile.h, ImfChannelList.h], library: [OpenEXR, IlmImf], names: '\bImf(_\d+_\d+)?::|^Imf$',
     apt: libopenexr-dev, dnf: openexr-devel, pacman: openexr, conda: openexr}
  - {name: FreeType, package: [Freetype], pc: [freetype2], header: [ft2build.h, freetype/], library: [freetype],
     names: '^FT_[A-Z][a-z]', apt: libfreetype-dev, dnf: freetype-devel, pacman: freetype2, conda: freetype,
     runtime: {apt: libfreetype6, dnf: freetype}}
  - {name: Tesseract, package: [Tesseract], pc: [tesseract], header: [tesseract/baseapi.h, tesseract/], library: [tesseract],
     names: '\btesseract::|^tesseract$', apt: libtesseract-dev, dnf: tesseract-devel, pacman: tesseract, conda: tesseract}
  - {name: VTK, package: [VTK], header: [vtkVersion.h, vtkSmartPointer.h, vtkObject.h, vtkPolyData.h, vtkImageData.h,
     vtkRenderer.h, vtkRenderWindow.h, vtkActor.h, vtkAutoInit.h, vtkNew.h, vtkPoints.h, vtkVersionMacros.h, QVTKWidget.h,
     QVTKOpenGLNativeWidget.h], names: '^vtk[A-Z]|^QVTK|^VTK_[A-Z]', apt: libvtk9-dev, dnf: vtk-devel, pacman: vtk, conda: vtk}
  - {name: libsndfile, package: [SndFile], pc: [sndfile], header: [sndfile.h], library: [sndfile],
     names: '^sf_(open|close|readf?_|writef?_)', apt: libsndfile1-dev, dnf: libsndfile-devel, pacman: libsndfile,
     conda: libsndfile, runtime: {apt: libsndfile1, dnf: libsndfile}}
  - {name: SoX, pc: [sox], header: [sox.h], library: [sox], program: [sox], names: '^sox_', apt: libsox-dev sox, dnf: sox-devel,
     pacman: sox, conda: sox}
  - {name: PortAudio, package: [portaudio], pc: [portaudio-2.0], header: [portaudio.h], library: [portaudio], names: '^Pa_[A-Z]',
     apt: portaudio19-dev, dnf: portaudio-devel, pacman: portaudio, conda: portaudio,
     runtime: {apt: libportaudio2, dnf: portaudio}}
  - {name: ALSA, package: [ALSA], pc: [alsa], header: [alsa/asoundlib.h, alsa/], library: [asound], names: '^snd_pcm_',
     apt: libasound2-dev, dnf: alsa-lib-devel, pacman: alsa-lib, conda: alsa-lib}
  - {name: Opus, package: [Opus], pc: [opus], header: [opus/opus.h, opus.h], library: [opus], names: '^opus_', apt: libopus-dev,
     dnf: opus-devel, pacman: opus, conda: libopus}
  - {name: SDL2, package: [SDL2], pc: [sdl2], header: [SDL2/SDL.h, SDL2/, SDL.h], library: [SDL2, SDL2-2.0],
     program: [sdl2-config], names: '^SDL_[A-Z]', apt: libsdl2-dev, dnf: SDL2-devel, conda: sdl2}

  # Windows and graphics
  - {name: OpenGL, package: [OpenGL], pc: [gl, glx, opengl], header: [GL/gl.h, GL/glx.h, GL/glext.h, KHR/khrplatform.h],
     library: [GL, GLX, OpenGL],
     names: "^glX[A-Z]|^gl(Begin|Bind|Clear|Draw|Enable|Gen|Get|Tex|Viewport)|^GL(u?int|enum|float|sizei|char|boolean)|\
     ^GLX?_[A-Z]{3}|^PFNGL",
     apt: libgl-dev, dnf: mesa-libGL-devel, pacman: libglvnd, conda: libgl-devel, runtime: {apt: libgl1, dnf: mesa-libGL}}
  - {name: EGL and OpenGL ES, package: [EGL], pc: [egl, glesv2], header: [EGL/egl.h, EGL/, GLES2/, GLES3/], library: [EGL, GLESv2],
     names: '^egl[A-Z]|^EGL(_[A-Z]|[A-Z][a-z])', apt: libegl-dev libgles-dev, dnf: libglvnd-devel, pacman: libglvnd,
     conda: libegl-devel libgles-devel, runtime: {apt: libegl1 libgles2, dnf: libglvnd-egl libglvnd-gles}}
  - {name: GLU, pc: [glu], header: [GL/glu.h], library: [GLU], apt: libglu1-mesa-dev, dnf: mesa-libGLU-devel, pacman: glu,
     conda: libglu, runtime: {apt: libglu1-mesa, dnf: mesa-libGLU}, names: '^glu[A-Z]'}
  - {name: GLEW, package: [GLEW], pc: [glew], header: [GL/glew.h], library: [GLEW], names: '^_*glew[A-Z]', apt: libglew-dev,
     dnf: glew-devel, pacman: glew, conda: glew}
  - {name: GLFW, package: [glfw3], pc: [glfw3], header: [GLFW/glfw3.h, GLFW/], library: [glfw], names: '^glfw[A-Z]|^GLFW',
     apt: libglfw3-dev, dnf: glfw-devel, pacman: glfw, conda: glfw}
  - {name: GLM, package: [glm], header: [glm/glm.hpp, glm/], names: '\bglm::|^glm$', apt: libglm-dev, dnf: glm-devel, pacman: glm,
     conda: glm}
  - {name: X11, package: [X11, RandR, Xinerama, Xcursor, XInput], pc: [x11, xext, xrandr, xinerama, xcursor, xi, xrender, xfixes],
     header: [X11/Xlib.h, X11/], library: [X11, Xext, Xrandr, Xinerama, Xcursor, Xi, Xrender, SM, ICE, Xfixes],
     names: "^X(Open|Close|Create|Convert|Get|Set|Free|RR)[A-Z]|^X(Render|Fixes|Shm|inerama|cursor|Shape)[A-Z]|^X(Flush|Sync|\
     Pending|NextEvent|MapWindow|InternAtom|InitThreads|PutImage)$",
     apt: xorg-dev, dnf: libX11-devel libXext-devel libXrandr-devel libXinerama-devel libXcursor-devel libXi-devel libSM-devel,
     conda: xorg-libx11 xorg-libxext, runtime: {apt: libx11-6 libxext6 libxrender1 libsm6, dnf: libX11 libXext libXrender libSM}}
  - {name: libdrm, pc: [libdrm, libdrm_amdgpu], header: [xf86drm.h, libdrm/, drm.h], library: [drm, drm_amdgpu], apt: libdrm-dev,
     dnf: libdrm-devel, pacman: libdrm, conda: libdrm, names: '^drm[A-Z]'}
  - {name: GLib, pc: [glib-2.0, gobject-2.0, gthread-2.0, gio-2.0], header: [glib.h, glib-object.h, glibconfig.h, gio/, glib/,
     gmodule.h], library: [glib-2.0, gobject-2.0, gthread-2.0, gio-2.0],
     names: "^g_(object|type|signal|main|string|uri|once|memdup|task)|^g_(malloc|free|list|slist|hash_table|thread|mutex|log|\
     strdup)",
     apt: libglib2.0-dev, dnf: glib2-devel, pacman: glib2, conda: glib, runtime: {apt: libglib2.0-0, dnf: glib2}}
  - {name: GTK 3, package: [GTK3], pc: [gtk+-3.0], header: [gtk/gtk.h, gtk/, gdk/], library: [gtk-3, gdk-3], names: '^g[td]k_',
     apt: libgtk-3-dev, dnf: gtk3-devel, pacman: gtk3, conda: gtk3}
  - {name: GTK 2, package: [GTK2], pc: [gtk+-2.0], library: [gtk-x11-2.0], apt: libgtk2.0-dev, dnf: gtk2-devel, conda: gtk2}
  - {name: Cairo, package: [Cairo], pc: [cairo], header: [cairo.h, cairo/], library: [cairo], names: '^cairo_',
     apt: libcairo2-dev, dnf: cairo-devel, pacman: cairo, conda: cairo, runtime: {apt: libcairo2, dnf: cairo}}
  - {name: Qt 5, package: [Qt5, Qt5Core, Qt5Gui, Qt5Widgets, Qt5Test, Qt5Concurrent, Qt5OpenGL], pc: [Qt5Core, Qt5Gui, Qt5Widgets],
     header: [QtCore/, QtGui/, QtWidgets/, QtOpenGL/, QApplication, QCoreApplication, QObject, QString, QWidget, QMainWindow,
     QtCore, QtGui, QtWidgets, QtGlobal, QOpenGLWidget, QGLWidget], library: [Qt5Core, Qt5*], program: [qmake], apt: qtbase5-dev,
     dnf: qt5-qtbase-devel, pacman: qt5-base, conda: qt-main,
     note: 'A project for Qt 6 needs that one instead. Each module has its own include folder, which its CMake target adds.'}
  - {name: Qt 6, package: [Qt6, Qt6Core, Qt6Gui, Qt6Widgets], pc: [Qt6Core, Qt6Gui, Qt6Widgets], library: [Qt6Core, Qt6*],
     program: [qmake6], apt: qt6-base-dev, dnf: qt6-qtbase-devel, pacman: qt6-base, conda: qt6-main}

  # Compression and the system
  - {name: zlib, package: [ZLIB], pc: [zlib], header: [zlib.h, zconf.h], library: [z],
     names: '^(inflate|deflate)([A-Z]\w+)?$|^gz(open|close|read|write|gets|eof)|^zlibVersion|^z_stream|^Z_(OK|FINISH|NULL|STREAM)',
     version: [zlib.h, ZLIB_VERSION], apt: zlib1g-dev, dnf: zlib-devel, pacman: zlib, conda: zlib,
     runtime: {apt: zlib1g, dnf: zlib}}
  - {name: bzip2, package: [BZip2], header: [bzlib.h], library: [bz2], names: '^BZ2_', apt: libbz2-dev, dnf: bzip2-devel,
     pacman: bzip2, conda: bzip2}
  - {name: liblzma, package: [LibLZMA], pc: [liblzma], header: [lzma.h], library: [lzma], names: '^lzma_', apt: liblzma-dev,
     dnf: xz-devel, pacman: xz, conda: xz, runtime: {apt: liblzma5, dnf: xz-libs}}
  - {name: Zstandard, package: [zstd], pc: [libzstd], header: [zstd.h], library: [zstd], names: '^ZSTD_',
     version: [zstd.h, ZSTD_VERSION_MAJOR, ZSTD_VERSION_MINOR, ZSTD_VERSION_RELEASE], apt: libzstd-dev, dnf: libzstd-devel,
     pacman: zstd, conda: zstd, runtime: {apt: libzstd1, dnf: libzstd}}
  - {name: LZ4, package: [lz4], pc: [liblz4], header: [lz4.h, lz4frame.h], library: [lz4], names: '^LZ4F?_', apt: liblz4-dev,
     dnf: lz4-devel, pacman: lz4, conda: lz4-c}
  - {name: Snappy, package: [Snappy], pc: [snappy], header: [snappy.h], library: [snappy], names: '\bsnappy::',
     apt: libsnappy-dev, dnf: snappy-devel, pacman: snappy, conda: snappy}
  - {name: libxml2, package: [LibXml2], pc: [libxml-2.0], header: [libxml/parser.h, libxml/], library: [xml2],
     program: [xml2-config], names: '^xml[A-Z][a-z]+[A-Z]', apt: libxml2-dev, dnf: libxml2-devel, pacman: libxml2, conda: libxml2}
  - {name: ICU, package: [ICU], pc: [icu-uc, icu-i18n], header: [unicode/utypes.h, unicode/], library: [icuuc, icui18n, icudata],
     names: '\bicu(_\d+)?::|^(u|ucnv|ubrk|ucol|uloc)_\w+_\d\d$|^UnicodeString$|^icu$', version: [unicode/uvernum.h, U_ICU_VERSION],
     apt: libicu-dev, dnf: libicu-devel, pacman: icu, conda: icu}
  - {name: ncurses, package: [Curses], pc: [ncurses, ncursesw, tinfo], header: [curses.h, ncurses.h, term.h],
     library: [ncurses, ncursesw, tinfo, curses], names: '^(setupterm|tigetnum|set_curterm|del_curterm|initscr)$',
     apt: libncurses-dev, dnf: ncurses-devel, pacman: ncurses, conda: ncurses}
  - {name: libffi, package: [FFI], pc: [libffi], header: [ffi.h], library: [ffi], names: '^ffi_(call|prep|type|closure)',
     apt: libffi-dev, dnf: libffi-devel, pacman: libffi, conda: libffi}
  - {name: libuuid, pc: [uuid], header: [uuid/uuid.h], library: [uuid], names: '^uuid_(generate|unparse|parse|copy)',
     apt: uuid-dev, dnf: libuuid-devel, pacman: util-linux-libs, conda: libuuid}
  - {name: libunwind, pc: [libunwind], header: [libunwind.h], library: [unwind], names: '^_UL?(x86_64|aarch64)_',
     apt: libunwind-dev, dnf: libunwind-devel, pacman: libunwind, conda: libunwind}
  - {name: libelf, package: [LibElf], pc: [libelf], header: [libelf.h, gelf.h], library: [elf], apt: libelf-dev,
     dnf: elfutils-libelf-devel, pacman: libelf, conda: elfutils, names: '^g?elf_(begin|version|get)'}
  - {name: libusb, pc: [libusb-1.0], header: [libusb-1.0/libusb.h, libusb.h], library: [usb-1.0], names: '^libusb_',
     apt: libusb-1.0-0-dev, pacman: libusb, conda: libusb}
  - {name: libxcrypt, header: [crypt.h], library: [crypt], apt: libcrypt-dev, dnf: libxcrypt-devel, pacman: libxcrypt,
     conda: libxcrypt}
  - {name: the C library, header: [stdio.h, stdlib.h, features.h, pthread.h, sys/cdefs.h, bits/libc-header-start.h],
     library: [c, m, dl, rt, pthread], apt: libc6-dev, dnf: glibc-devel, pacman: glibc, conda: sysroot_linux-64}
  - {name: "Linux's headers", header: [linux/limits.h, linux/, asm/], apt: linux-libc-dev, dnf: kernel-headers,
     pacman: linux-api-headers, conda: kernel-headers_linux-64}
  - {name: libstdc++, library: [stdc++, stdc++fs], apt: g++, dnf: libstdc++-devel libstdc++-static, pacman: gcc,
     conda: libstdcxx-ng, runtime: {apt: libstdc++6, dnf: libstdc++},
     note: 'Clang uses the newest GCC that is installed, and needs the libstdc++ development package of that version.'}
  - {name: libc++, library: [c++, c++abi], names: '\bstd::__1::', apt: libc++-dev libc++abi-dev,
     dnf: libcxx-devel libcxxabi-devel, pacman: libc++, conda: libcxx-devel}
  - {name: libatomic, library: [atomic], names: '^__atomic_\w+', apt: libatomic1, dnf: libatomic,
     runtime: {apt: libatomic1, dnf: libatomic}}
  - {name: gfortran, library: [gfortran, quadmath], program: [gfortran, f95], names: '^_gfortran_', apt: gfortran,
     dnf: gcc-gfortran, pacman: gcc-fortran, conda: gfortran, runtime: {apt: libgfortran5, dnf: libgfortran}}

  # Other libraries of speech, geometry and numerical projects
  - {name: OpenFst, package: [OpenFst], header: [fst/fstlib.h, fst/], library: [fst], program: [fstcompile],
     apt: libfst-dev libfst-tools, names: '\bfst::|^fst$', source: '(?i)(^|/)(openfst([-.][\w.]+)?/|libopenfst\w*\.(a|so))'}
  - {name: ATLAS, package: [Atlas], header: [clapack.h], library: [atlas], names: '^ATL_|^clapack_', apt: libatlas-base-dev}
  - {name: NetCDF, package: [NetCDF], pc: [netcdf], header: [netcdf.h], library: [netcdf], program: [nc-config],
     apt: libnetcdf-dev, names: '^nc_(open|create|close|inq|def|get|put)|^NC_[A-Z]{4}',
     note: 'Its Fortran and C++ interfaces are separate packages.'}
  - {name: the GNU Scientific Library, package: [GSL], pc: [gsl], header: [gsl/gsl_math.h, gsl/gsl_rng.h, gsl/gsl_matrix.h,
     gsl/gsl_blas.h, gsl/gsl_cblas.h, gsl/gsl_errno.h, gsl/gsl_vector.h, gsl/gsl_linalg.h, gsl/gsl_randist.h, gsl/gsl_sf.h,
     gsl/gsl_spline.h, gsl/gsl_integration.h, gsl/gsl_cdf.h], library: [gsl, gslcblas], program: [gsl-config], apt: libgsl-dev,
     names: '^gsl_[a-z]'}
  - {name: Armadillo, package: [Armadillo], pc: [armadillo], header: [armadillo], library: [armadillo], apt: libarmadillo-dev,
     names: '\barma::|^arma$'}
  - {name: ARPACK, package: [ARPACK], pc: [arpack], library: [arpack], apt: libarpack2-dev, names: '^[sdcz][sn][ae]upd_'}
  - {name: MPFR, package: [MPFR], pc: [mpfr], header: [mpfr.h], library: [mpfr], apt: libmpfr-dev, names: '^mpfr_'}
  - {name: CGAL, package: [CGAL], header: [CGAL/version.h, CGAL/], apt: libcgal-dev, names: '\bCGAL::|^CGAL_|^CGAL$',
     source: '(?i)(^|/)(cgal([-.][\w.]+)?/|libcgal\w*\.(a|so))'}
  - {name: FLANN, package: [FLANN], pc: [flann], header: [flann/flann.hpp, flann/], library: [flann, flann_cpp], apt: libflann-dev,
     names: '^flann::|^flann$', source: '(?i)(^|/)(flann([-.][\w.]+)?/|libflann\w*\.(a|so))'}
  - {name: FreeImage, package: [FreeImage], header: [FreeImage.h], library: [freeimage], apt: libfreeimage-dev,
     names: '^FreeImage_'}
  - {name: the Point Cloud Library, package: [PCL], header: [pcl/point_cloud.h, pcl/], library: [pcl_common, pcl_*],
     apt: libpcl-dev, names: '\bpcl::|^PCL_[A-Z]|^POINT_CLOUD_REGISTER|^pcl$',
     source: '(?i)(^|/)(pcl([-.][\w.]+)?/|libpcl\w*\.(a|so))'}
  - {name: Qhull, package: [Qhull], pc: [qhull_r], header: [libqhull_r/libqhull_r.h, libqhull_r/, libqhull/, libqhullcpp/, qhull/],
     library: [qhull_r], apt: libqhull-dev, names: '^qh_[a-z]'}
  - {name: Assimp, package: [assimp], pc: [assimp], header: [assimp/scene.h, assimp/], library: [assimp], apt: libassimp-dev,
     names: '\bAssimp::|^ai(Import|Scene|Mesh|Process_)', source: '(?i)(^|/)(assimp([-.][\w.]+)?/|libassimp\w*\.(a|so))'}
  - {name: JsonCpp, package: [jsoncpp], pc: [jsoncpp], header: [json/json.h, json/value.h, json/reader.h, json/writer.h, jsoncpp/],
     library: [jsoncpp], apt: libjsoncpp-dev, names: '\bJson::|^Json$'}
  - {name: TinyXML-2, package: [tinyxml2], pc: [tinyxml2], header: [tinyxml2.h], library: [tinyxml2], apt: libtinyxml2-dev,
     names: '\btinyxml2::|^tinyxml2$'}
  - {name: pugixml, package: [pugixml], pc: [pugixml], header: [pugixml.hpp], library: [pugixml], apt: libpugixml-dev,
     names: '\bpugi::'}
  - {name: Expat, package: [EXPAT], pc: [expat], header: [expat.h], library: [expat], apt: libexpat1-dev,
     names: '^XML_(Parse|Set|Get)'}
  - {name: libyaml, pc: [yaml-0.1], header: [yaml.h], library: [yaml], apt: libyaml-dev, names: '^yaml_(parser|emitter)_'}
  - {name: Readline, package: [Readline], pc: [readline], header: [readline/readline.h, readline/], library: [readline],
     apt: libreadline-dev, names: '^rl_[a-z]|^(readline|add_history)$'}
  - {name: libedit, package: [LibEdit], pc: [libedit], header: [histedit.h], library: [edit], apt: libedit-dev}
  - {name: libevent, package: [Libevent], pc: [libevent], header: [event2/event.h, event2/], library: [event], apt: libevent-dev,
     names: '^(event_base|evhttp|evbuffer|bufferevent)_'}
  - {name: jemalloc, package: [JeMalloc], pc: [jemalloc], header: [jemalloc/jemalloc.h], library: [jemalloc],
     apt: libjemalloc-dev, names: '^(je_)?mallctl'}
  - {name: hiredis, package: [hiredis], pc: [hiredis], header: [hiredis/hiredis.h, hiredis/], library: [hiredis],
     apt: libhiredis-dev, names: '^redis[A-Z]'}
  - {name: libarchive, package: [LibArchive], pc: [libarchive], header: [archive.h, archive_entry.h], library: [archive],
     apt: libarchive-dev, names: '^archive_(read|write|entry)_'}
  - {name: giflib, package: [GIF], header: [gif_lib.h], library: [gif], apt: libgif-dev, names: '^[DE]Gif[A-Z]'}
  - {name: GDAL, package: [GDAL], pc: [gdal], header: [gdal.h, gdal_priv.h, cpl_port.h, cpl_conv.h, cpl_string.h, cpl_error.h,
     ogr_api.h, ogrsf_frmts.h, ogr_spatialref.h, gdal_version.h, gdal/], library: [gdal], program: [gdal-config], apt: libgdal-dev,
     names: '^(GDAL|OGR|OSR|CPL|VSI)[A-Z_]', note: 'Its Python bindings must be of the version that gdal-config --version prints.',
     source: '(?i)(^|/)(gdal([-.][\w.]+)?/|libgdal\w*\.(a|so))'}
  - {name: Leptonica, package: [Leptonica], pc: [lept], header: [leptonica/allheaders.h, leptonica/, allheaders.h],
     library: [lept], apt: libleptonica-dev, names: '^pixa?(Create|Read|Write|Destroy|Get|Convert)|^getLeptonica'}
  - {name: x265, pc: [x265], header: [x265.h], library: [x265], apt: libx265-dev, names: '^x265_'}
  - {name: FLAC, package: [FLAC], pc: [flac], header: [FLAC/all.h, FLAC/], library: [FLAC], apt: libflac-dev, names: '^FLAC__'}
  - {name: libsamplerate, pc: [samplerate], header: [samplerate.h], library: [samplerate], apt: libsamplerate0-dev}
  - {name: GLUT, package: [GLUT], pc: [glut], header: [GL/glut.h, GL/freeglut.h, GL/freeglut_ext.h], library: [glut],
     apt: libglut-dev, names: '^glut[A-Z]'}
  - {name: OSMesa, package: [OSMesa], pc: [osmesa], header: [GL/osmesa.h], library: [OSMesa], apt: libosmesa6-dev,
     names: '^OSMesa[A-Z]'}
  - {name: Wayland, pc: [wayland-client], header: [wayland-client.h], library: [wayland-client], apt: libwayland-dev,
     names: '^wl_(display|proxy|surface|registry)'}
  - {name: xkbcommon, pc: [xkbcommon], header: [xkbcommon/xkbcommon.h, xkbcommon/], library: [xkbcommon], apt: libxkbcommon-dev}
  - {name: libudev, pc: [libudev], header: [libudev.h], library: [udev], apt: libudev-dev, names: '^udev_'}
  - {name: Graphviz, pc: [libgvc], header: [graphviz/cgraph.h, graphviz/], library: [cgraph, gvc], apt: libgraphviz-dev}
  - {name: ScaLAPACK, package: [SCALAPACK], library: [scalapack-openmpi], apt: libscalapack-openmpi-dev}
  - {name: Z3, package: [Z3], header: [z3.h, z3++.h], library: [z3], apt: libz3-dev, names: '^Z3_|\bz3::',
     source: '(?i)(^|/)(z3([-.][\w.]+)?/|libz3\w*\.(a|so))'}
  - {name: Gloo, package: [Gloo], header: [gloo/algorithm.h, gloo/], library: [gloo], apt: libgloo-dev, names: '\bgloo::|^gloo$',
     note: 'PyTorch uses its own copy, a submodule, and only with USE_DISTRIBUTED and USE_GLOO on.',
     source: '(?i)(^|/)(gloo([-.][\w.]+)?/|libgloo\w*\.(a|so))'}
  - {name: cpuinfo, package: [cpuinfo], pc: [libcpuinfo], header: [cpuinfo.h], library: [cpuinfo], apt: libcpuinfo-dev,
     names: '^cpuinfo_', source: '(?i)(^|/)(cpuinfo([-.][\w.]+)?/|libcpuinfo\w*\.(a|so))'}
  - {name: pthreadpool, package: [pthreadpool], header: [pthreadpool.h], library: [pthreadpool], apt: libpthreadpool-dev,
     names: '^pthreadpool_'}
  - {name: XNNPACK, package: [XNNPACK], header: [xnnpack.h], library: [XNNPACK], apt: libxnnpack-dev, names: '^xnn_',
     source: '(?i)(^|/)(xnnpack([-.][\w.]+)?/|libxnnpack\w*\.(a|so))'}
  - {name: oneVPL, package: [VPL], pc: [vpl], header: [vpl/mfx.h, vpl/, mfxvideo.h, mfxdefs.h, mfxvideo++.h], library: [vpl],
     names: '^MFX[A-Z_]|^mfx[A-Z]', apt: libvpl-dev}
  - {name: libavif, package: [libavif, AVIF], pc: [libavif], header: [avif/avif.h], library: [avif], apt: libavif-dev,
     names: '^avif[A-Z]'}
  - {name: libheif, package: [libheif], pc: [libheif], header: [libheif/heif.h, libheif/], library: [heif], apt: libheif-dev,
     names: '^heif_'}
  - {name: GDCM, package: [GDCM], library: [gdcmMSFF, gdcm*], apt: libgdcm-dev, names: '\bgdcm::',
     source: '(?i)(^|/)(gdcm([-.][\w.]+)?/|libgdcm\w*\.(a|so))'}
  - {name: libgphoto2, pc: [libgphoto2], header: [gphoto2/gphoto2.h, gphoto2/], library: [gphoto2], apt: libgphoto2-dev}
  - {name: HarfBuzz, package: [harfbuzz], pc: [harfbuzz], header: [hb.h, hb-ft.h], library: [harfbuzz], apt: libharfbuzz-dev,
     names: '^hb_[a-z]'}
  - {name: Fontconfig, package: [Fontconfig], pc: [fontconfig], header: [fontconfig/fontconfig.h], library: [fontconfig],
     apt: libfontconfig-dev, names: '^Fc(Config|Pattern|Font|Init)|^Fc(Utf8|Char|Name|Str|Default|Object)'}
  - {name: Xdamage, pc: [xdamage], library: [Xdamage], apt: libxdamage-dev}
  - {name: Xt, pc: [xt], library: [Xt], apt: libxt-dev}
  - {name: c-ares, package: [c-ares], pc: [libcares], header: [ares.h], library: [cares], apt: libc-ares-dev, names: '^ares_'}
  - {name: libnsl, pc: [libnsl], library: [nsl], apt: libnsl-dev, dnf: libnsl2-devel, runtime: {apt: libnsl2, dnf: libnsl}}
  - {name: libtirpc, pc: [libtirpc], header: [rpc/rpc.h, rpc/xdr.h, rpc/types.h], library: [tirpc], apt: libtirpc-dev,
     note: 'glibc has dropped Sun RPC, and these headers need -I/usr/include/tirpc.'}
  - {name: isl, header: [isl/ctx.h, isl/], library: [isl], apt: libisl-dev, names: '^isl_'}
  - {name: MPICH, pc: [mpich], library: [mpich], apt: libmpich-dev}
  - {name: double-conversion, package: [double-conversion], header: [double-conversion/double-conversion.h, double-conversion/],
     library: [double-conversion], apt: libdouble-conversion-dev, names: '\bdouble_conversion::'}
  - {name: Brotli, package: [Brotli], pc: [libbrotlidec, libbrotlienc], header: [brotli/decode.h, brotli/], library: [brotlidec,
     brotlienc], apt: libbrotli-dev, names: '^Brotli[A-Z]'}
  - {name: xxHash, package: [xxHash], pc: [libxxhash], header: [xxhash.h], library: [xxhash], apt: libxxhash-dev,
     names: '^XXH(3|32|64)'}
  - {name: Vorbis, package: [Vorbis], pc: [vorbis, vorbisenc], header: [vorbis/codec.h, vorbis/], library: [vorbis, vorbisenc,
     vorbisfile], apt: libvorbis-dev, names: '^vorbis_'}
  - {name: Ogg, package: [Ogg], pc: [ogg], header: [ogg/ogg.h], library: [ogg], apt: libogg-dev, names: '^ogg_'}
  - {name: LAME, header: [lame/lame.h], library: [mp3lame], apt: libmp3lame-dev, names: '^lame_'}
  - {name: PulseAudio, pc: [libpulse], header: [pulse/pulseaudio.h, pulse/], library: [pulse, pulse-simple], apt: libpulse-dev}
  - {name: eSpeak NG, pc: [espeak-ng], header: [espeak-ng/speak_lib.h, espeak-ng/], library: [espeak-ng], apt: libespeak-ng-dev,
     names: '^espeak_'}
  - {name: libvpx, pc: [vpx], header: [vpx/vpx_codec.h, vpx/], library: [vpx], apt: libvpx-dev, names: '^vpx_'}
  - {name: libcap, pc: [libcap], header: [sys/capability.h], library: [cap], apt: libcap-dev}
  - {name: pciutils, pc: [libpci], header: [pci/pci.h], library: [pci], apt: libpci-dev}
  - {name: libfabric, pc: [libfabric], header: [rdma/fabric.h], library: [fabric], apt: libfabric-dev}
  - {name: Catch2, package: [Catch2], header: [catch2/catch.hpp, catch2/], apt: catch2, names: '\bCatch::'}
  - {name: cereal, package: [cereal], header: [cereal/cereal.hpp, cereal/], apt: libcereal-dev, names: '\bcereal::|^cereal$'}

  # Robotics and 3D
  - {name: g2o, package: [g2o], header: [g2o/core/base_vertex.h, g2o/], library: [g2o_core, g2o_stuff], names: '\bg2o::|^g2o$',
     source: '(^|/)g2o/', conda: g2o}
  - {name: GTSAM, package: [GTSAM, GTSAM_UNSTABLE], header: [gtsam/config.h, gtsam/], library: [gtsam, metis-gtsam],
     names: '\bgtsam::|^gtsam$', source: '(^|/)gtsam/'}
  - {name: Pangolin, package: [Pangolin], header: [pangolin/pangolin.h, pangolin/], library: [pangolin, pango_*],
     names: '\bpangolin::|^pangolin$', source: '(^|/)[Pp]angolin/', conda: pangolin-opengl}
  - {name: Sophus, package: [Sophus], header: [sophus/se3.hpp, sophus/], names: '\bSophus::|^Sophus$', conda: sophus,
     source: '(?i)(^|/)(sophus([-.][\w.]+)?/|libsophus\w*\.(a|so))'}
  - {name: librealsense, package: [realsense2], pc: [realsense2], header: [librealsense2/rs.hpp, librealsense2/],
     library: [realsense2], names: '^rs2(_|::)|^RS2_|^rs2$', conda: librealsense,
     source: '(?i)(^|/)(librealsense([-.][\w.]+)?/|librealsense\w*\.(a|so))'}
  - {name: OpenNI 2, package: [OpenNI2], pc: [libopenni2], header: [OpenNI.h], library: [OpenNI2], names: '\bopenni::|^openni$',
     apt: libopenni2-dev}
  - {name: libfreenect, pc: [libfreenect], header: [libfreenect.h], library: [freenect], names: '^freenect_',
     apt: libfreenect-dev}
  - {name: OctoMap, package: [octomap], pc: [octomap], header: [octomap/octomap.h, octomap/], library: [octomap, octomath],
     names: '\boctomap::|^octomap$', apt: liboctomap-dev, source: '(?i)(^|/)(octomap([-.][\w.]+)?/|liboctomap\w*\.(a|so))'}
  - {name: FCL, package: [fcl], pc: [fcl], header: [fcl/config.h, fcl/], library: [fcl], names: '^fcl::|^fcl$', apt: libfcl-dev,
     source: '(?i)(^|/)(fcl([-.][\w.]+)?/|libfcl\w*\.(a|so))'}
  - {name: OMPL, package: [ompl], header: [ompl/config.h, ompl/], library: [ompl], names: '\bompl::|^ompl$', apt: libompl-dev,
     source: '(?i)(^|/)(ompl([-.][\w.]+)?/|libompl\w*\.(a|so))'}
  - {name: Bullet, package: [Bullet], pc: [bullet], header: [btBulletDynamicsCommon.h, btBulletCollisionCommon.h, LinearMath/,
     BulletCollision/, BulletDynamics/, bullet/], library: [BulletDynamics, BulletCollision, LinearMath],
     names: '^bt(Vector3|Scalar|Transform|RigidBody|Collision|Discrete|MultiBody)', apt: libbullet-dev}
  - {name: urdfdom, package: [urdfdom, urdfdom_headers], header: [urdf_parser/urdf_parser.h, urdf_model/],
     library: [urdfdom_model], apt: liburdfdom-dev}
  - {name: console_bridge, package: [console_bridge], header: [console_bridge/console.h], library: [console_bridge],
     names: '\bconsole_bridge::', apt: libconsole-bridge-dev}
  - {name: Orocos KDL, package: [orocos_kdl], header: [kdl/frames.hpp, kdl/], library: [orocos-kdl], names: '\bKDL::|^KDL$',
     apt: liborocos-kdl-dev}
  - {name: TinyXML, package: [TinyXML], pc: [tinyxml], header: [tinyxml.h], library: [tinyxml], names: '^TiXml[A-Z]',
     apt: libtinyxml-dev}
  - {name: LCM, package: [lcm], pc: [lcm], header: [lcm/lcm.h, lcm/], library: [lcm], program: [lcm-gen], apt: liblcm-dev}
  - {name: AprilTag, package: [apriltag], pc: [apriltag], header: [apriltag/apriltag.h, apriltag/], library: [apriltag],
     apt: libapriltag-dev}
  - {name: nanoflann, package: [nanoflann], header: [nanoflann.hpp], names: '\bnanoflann::|^nanoflann$', apt: libnanoflann-dev}
  - {name: OpenSceneGraph, package: [OpenSceneGraph], header: [osg/Version, osg/, osgViewer/], library: [osg, osgDB, osgViewer],
     names: '\bosg(DB|Viewer)?::', apt: libopenscenegraph-dev,
     source: '(?i)(^|/)(openscenegraph([-.][\w.]+)?/|libopenscenegraph\w*\.(a|so))'}
  - {name: libQGLViewer, package: [QGLViewer], header: [QGLViewer/qglviewer.h, QGLViewer/], library: [QGLViewer-qt5],
     apt: libqglviewer-dev-qt5}
  - {name: Embree, package: [embree], header: [embree3/rtcore.h, embree3/, embree4/], library: [embree3],
     names: '^rtc(New|Commit|Intersect|Set|Release)|^RTC(Ray|Scene|Device|Intersect)', apt: libembree-dev}
  - {name: OpenVDB, package: [OpenVDB], header: [openvdb/openvdb.h, openvdb/], library: [openvdb], names: '\bopenvdb::|^openvdb$',
     apt: libopenvdb-dev, source: '(?i)(^|/)(openvdb([-.][\w.]+)?/|libopenvdb\w*\.(a|so))'}
  - {name: OpenImageIO, package: [OpenImageIO], header: [OpenImageIO/imageio.h, OpenImageIO/], library: [OpenImageIO],
     names: '\b(OIIO|OpenImageIO\w*)::|^OIIO$', apt: libopenimageio-dev openimageio-tools}
  - {name: Imath, package: [Imath], pc: [Imath], header: [Imath/ImathVec.h, Imath/, ImathVec.h, ImathBox.h], library: [Imath],
     names: '\bImath(_\d+_\d+)?::|^Imath$', apt: libimath-dev}
  - {name: libepoxy, pc: [epoxy], header: [epoxy/gl.h, epoxy/], library: [epoxy], names: '^epoxy_', apt: libepoxy-dev}
  - {name: GBM, pc: [gbm], header: [gbm.h], library: [gbm], apt: libgbm-dev}
  - {name: XCB, package: [XCB], pc: [xcb], header: [xcb/xcb.h, xcb/], library: [xcb], names: '^xcb_', apt: libxcb1-dev}
  - {name: Xxf86vm, pc: [xxf86vm], library: [Xxf86vm], names: '^XF86VidMode', apt: libxxf86vm-dev}
  - {name: Xmu, pc: [xmu], library: [Xmu], apt: libxmu-dev}
  - {name: Qt 5's SVG module, package: [Qt5Svg], apt: libqt5svg5-dev}
  - {name: Qt 5's QML modules, package: [Qt5Qml, Qt5Quick], apt: qtdeclarative5-dev}
  - {name: Qt 5's tools, package: [Qt5LinguistTools, Qt5UiTools, Qt5Designer], apt: qttools5-dev}
  - {name: Qt 5's multimedia module, package: [Qt5Multimedia], apt: qtmultimedia5-dev}
  - {name: Qt 5's X11 extras, package: [Qt5X11Extras], apt: libqt5x11extras5-dev}

  # Maps, images and sound
  - {name: PROJ, package: [PROJ, PROJ4], pc: [proj], header: [proj.h, proj_api.h], library: [proj],
     names: '^(proj_(create|context|trans)|pj_(init|transform))', apt: libproj-dev, note: 'PROJ 8 removed proj_api.h.'}
  - {name: GEOS, package: [GEOS], pc: [geos], header: [geos_c.h], library: [geos_c, geos], program: [geos-config],
     names: '^GEOS[A-Z]', apt: libgeos-dev}
  - {name: libgeotiff, package: [GeoTIFF], header: [geotiff.h], library: [geotiff], names: '^GTIF[A-Z]', apt: libgeotiff-dev}
  - {name: GeographicLib, package: [GeographicLib], header: [GeographicLib/Config.h, GeographicLib/], library: [GeographicLib],
     names: '\bGeographicLib::', apt: libgeographiclib-dev}
  - {name: ITK, package: [ITK], header: [itkImage.h, itkMacro.h, itkConfigure.h, itkImageFileReader.h], names: '\bitk::|^itk$',
     source: '(^|/)ITK[^/]*/Modules/', apt: libinsighttoolkit5-dev}
  - {name: DCMTK, package: [DCMTK], header: [dcmtk/config/osconfig.h, dcmtk/], library: [dcmdata], apt: libdcmtk-dev}
  - {name: OpenSlide, pc: [openslide], header: [openslide/openslide.h, openslide.h], library: [openslide], apt: libopenslide-dev}
  - {name: TurboJPEG, package: [TurboJPEG], pc: [libturbojpeg], header: [turbojpeg.h], library: [turbojpeg],
     names: '^tj3?(Init|Compress|Decompress|Destroy)', apt: libturbojpeg0-dev}
  - {name: LibRaw, package: [LibRaw], pc: [libraw], header: [libraw/libraw.h, libraw/], library: [raw], apt: libraw-dev}
  - {name: Little CMS, package: [LCMS2], pc: [lcms2], header: [lcms2.h], library: [lcms2], apt: liblcms2-dev}
  - {name: ZBar, pc: [zbar], header: [zbar.h], library: [zbar], apt: libzbar-dev}
  - {name: Pango, pc: [pango, pangocairo], header: [pango/pango.h, pango/], library: [pango-1.0, pangocairo-1.0],
     names: '^pango_', apt: libpango1.0-dev}
  - {name: GObject Introspection, pc: [gobject-introspection-1.0], header: [girepository.h], apt: libgirepository1.0-dev}
  - {name: "GStreamer's bad plug-ins", pc: [gstreamer-webrtc-1.0, gstreamer-plugins-bad-1.0, gstreamer-codecparsers-1.0],
     header: [gst/webrtc/webrtc.h, gst/webrtc/, gst/codecparsers/, gst/mpegts/], library: [gstwebrtc-1.0, gstcodecparsers-1.0],
     apt: libgstreamer-plugins-bad1.0-dev, dnf: gstreamer1-plugins-bad-free-devel}
  - {name: "GStreamer's RTSP server", pc: [gstreamer-rtsp-server-1.0], header: [gst/rtsp-server/rtsp-server.h],
     library: [gstrtspserver-1.0], apt: libgstrtspserver-1.0-dev}
  - {name: "FFmpeg's NVIDIA codec headers", pc: [ffnvcodec], header: [ffnvcodec/nvEncodeAPI.h, ffnvcodec/],
     apt: libffmpeg-nvenc-dev}
  - {name: libass, pc: [libass], library: [ass], apt: libass-dev}
  - {name: libaom, pc: [aom], header: [aom/aom.h, aom/], library: [aom], names: '^aom_', apt: libaom-dev}
  - {name: dav1d, pc: [dav1d], header: [dav1d/dav1d.h, dav1d/], library: [dav1d], names: '^dav1d_', apt: libdav1d-dev}
  - {name: JACK, pc: [jack], header: [jack/jack.h, jack/], library: [jack], apt: libjack-jackd2-dev}
  - {name: OpenAL, package: [OpenAL], pc: [openal], header: [AL/al.h, AL/], library: [openal], apt: libopenal-dev}

  # Solvers and scientific data
  - {name: PETSc, package: [PETSc], pc: [PETSc], header: [petsc.h, petscsys.h, petscksp.h, petscconf.h, petscvec.h, petscmat.h,
     petscsnes.h, petscversion.h, petsc/], library: [petsc], names: '^Petsc[A-Z]|^PETSC_[A-Z]', source: '(^|/)petsc[^/]*/src/',
     apt: petsc-dev, note: 'Most builds look for it through PETSC_DIR and PETSC_ARCH.'}
  - {name: SLEPc, package: [SLEPc], header: [slepceps.h], library: [slepc], apt: slepc-dev}
  - {name: hypre, package: [HYPRE], header: [HYPRE.h, HYPRE_config.h, HYPRE_parcsr_ls.h, _hypre_utilities.h], library: [HYPRE],
     names: '^(HYPRE|hypre)_[A-Z]', apt: libhypre-dev, source: '(?i)(^|/)(hypre([-.][\w.]+)?/|libhypre\w*\.(a|so))'}
  - {name: MUMPS, package: [MUMPS], header: [dmumps_c.h], library: [dmumps, mumps_common], names: '^[sdcz]mumps_',
     apt: libmumps-dev}
  - {name: SuperLU, package: [SuperLU], header: [slu_ddefs.h, supermatrix.h], library: [superlu], apt: libsuperlu-dev}
  - {name: Scotch, package: [SCOTCH], header: [scotch.h], library: [scotch, scotcherr], names: '^SCOTCH_', apt: libscotch-dev}
  - {name: SUNDIALS, package: [SUNDIALS], header: [sundials/sundials_types.h, sundials/, cvode/, nvector/],
     library: [sundials_cvode, sundials_*], names: '^(CVode|N_V[A-Z]|SUN(Lin|Mat|Context))', apt: libsundials-dev,
     source: '(?i)(^|/)(sundials([-.][\w.]+)?/|libsundials\w*\.(a|so))'}
  - {name: Ipopt, package: [IPOPT], pc: [ipopt], header: [IpIpoptApplication.hpp, IpStdCInterface.h, IpTNLP.hpp], library: [ipopt],
     names: '\bIpopt::|^Ipopt$', apt: coinor-libipopt-dev, source: '(?i)(^|/)(ipopt([-.][\w.]+)?/|libipopt\w*\.(a|so))'}
  - {name: NLopt, package: [NLopt], pc: [nlopt], header: [nlopt.h, nlopt.hpp], library: [nlopt], names: '^nlopt(_|::)',
     apt: libnlopt-dev libnlopt-cxx-dev}
  - {name: GLPK, package: [GLPK], header: [glpk.h], library: [glpk], names: '^glp_', apt: libglpk-dev}
  - {name: Libxc, package: [Libxc], pc: [libxc], header: [xc.h], library: [xc, xcf03], names: '^xc_(func|f03|gga|lda|mgga)_',
     apt: libxc-dev}
  - {name: "NetCDF's Fortran library", pc: [netcdf-fortran], header: [netcdf.inc], library: [netcdff], program: [nf-config],
     apt: libnetcdff-dev}
  - {name: PnetCDF, package: [PnetCDF], header: [pnetcdf.h], library: [pnetcdf], names: '^ncmpi_', apt: libpnetcdf-dev}
  - {name: matio, package: [MATIO], pc: [matio], header: [matio.h], library: [matio], apt: libmatio-dev}
  - {name: CFITSIO, package: [CFITSIO], pc: [cfitsio], header: [fitsio.h], library: [cfitsio], apt: libcfitsio-dev}
  - {name: Blosc, package: [Blosc], pc: [blosc], header: [blosc.h], library: [blosc], names: '^blosc_', apt: libblosc-dev}
  - {name: libaec, package: [libaec], header: [szlib.h, libaec.h], library: [aec, sz], names: '^SZ_(Buff|encoder)',
     apt: libaec-dev}
  - {name: MPC, header: [mpc.h], library: [mpc], apt: libmpc-dev}
  - {name: PMIx, pc: [pmix], header: [pmix.h], library: [pmix], names: '^PMIx_', apt: libpmix-dev}
  - {name: PAPI, package: [PAPI], header: [papi.h], library: [papi], names: '^PAPI_', apt: libpapi-dev}
  - {name: xsimd, package: [xsimd], header: [xsimd/xsimd.hpp, xsimd/], apt: libxsimd-dev}

  # Storage, networks and languages
  - {name: RocksDB, package: [RocksDB], header: [rocksdb/db.h, rocksdb/], library: [rocksdb], names: '\brocksdb::|^rocksdb$',
     source: '(^|/)(rocksdb[^/]*/|librocksdb)', apt: librocksdb-dev}
  - {name: "PostgreSQL's client library", package: [PostgreSQL], pc: [libpq], header: [libpq-fe.h], library: [pq],
     program: [pg_config], names: '^PQ[a-z]{4}', apt: libpq-dev}
  - {name: "MySQL's client library", pc: [mysqlclient], header: [mysql/mysql.h, mysql.h], library: [mysqlclient],
     program: [mysql_config], names: '^mysql_', apt: default-libmysqlclient-dev}
  - {name: unixODBC, package: [ODBC], header: [sql.h, sqlext.h], library: [odbc], apt: unixodbc-dev}
  - {name: Thrift, package: [Thrift], pc: [thrift], header: [thrift/Thrift.h], library: [thrift], program: [thrift],
     names: '\bapache::thrift::', apt: libthrift-dev thrift-compiler}
  - {name: "Cap'n Proto", package: [CapnProto], header: [capnp/message.h, capnp/, kj/], library: [capnp, kj], program: [capnp],
     names: '\b(capnp|kj)::', apt: libcapnp-dev capnproto}
  - {name: cppzmq, package: [cppzmq], header: [zmq.hpp], names: '\bzmq::|^zmq$', apt: cppzmq-dev}
  - {name: Asio, package: [asio], header: [asio.hpp, asio/], names: '^asio(::|$)', apt: libasio-dev}
  - {name: POCO, package: [Poco], header: [Poco/Poco.h, Poco/], library: [PocoFoundation, Poco*], names: '\bPoco::',
     apt: libpoco-dev, source: '(?i)(^|/)(poco([-.][\w.]+)?/|libpoco\w*\.(a|so))'}
  - {name: librdkafka, package: [RdKafka], pc: [rdkafka], header: [librdkafka/rdkafka.h, librdkafka/], library: [rdkafka],
     names: '^rd_kafka_', apt: librdkafka-dev}
  - {name: libpcap, package: [PCAP], pc: [libpcap], header: [pcap.h, pcap/], library: [pcap], names: '^pcap_', apt: libpcap-dev}
  - {name: libnl, pc: [libnl-3.0, libnl-route-3.0], header: [netlink/netlink.h, netlink/], library: [nl-3, nl-route-3],
     apt: libnl-3-dev libnl-route-3-dev}
  - {name: GnuTLS, package: [GnuTLS], pc: [gnutls], header: [gnutls/gnutls.h, gnutls/], library: [gnutls], names: '^gnutls_',
     apt: libgnutls28-dev}
  - {name: libsodium, package: [sodium], pc: [libsodium], header: [sodium.h], library: [sodium], names: '^sodium_',
     apt: libsodium-dev}
  - {name: Kerberos, pc: [krb5], header: [krb5.h, gssapi/gssapi.h], library: [krb5, gssapi_krb5], program: [krb5-config],
     names: '^krb5_', apt: libkrb5-dev}
  - {name: Cyrus SASL, header: [sasl/sasl.h], library: [sasl2], apt: libsasl2-dev}
  - {name: D-Bus, pc: [dbus-1], header: [dbus/dbus.h], library: [dbus-1], apt: libdbus-1-dev}
  - {name: libsystemd, pc: [libsystemd], header: [systemd/sd-daemon.h, systemd/], library: [systemd], apt: libsystemd-dev}
  - {name: libdw, pc: [libdw], header: [elfutils/libdw.h, elfutils/, dwarf.h], library: [dw], apt: libdw-dev}
  - {name: "binutils' libraries", header: [bfd.h], library: [bfd, iberty], apt: binutils-dev libiberty-dev}
  - {name: libbsd, pc: [libbsd], header: [bsd/string.h, bsd/], library: [bsd], apt: libbsd-dev}
  - {name: PCRE, package: [PCRE], pc: [libpcre], header: [pcre.h], library: [pcre], names: '^pcre_', apt: libpcre3-dev}
  - {name: PCRE2, package: [PCRE2], pc: [libpcre2-8], header: [pcre2.h], library: [pcre2-8], names: '^pcre2_', apt: libpcre2-dev}
  - {name: libxslt, package: [LibXslt], pc: [libxslt], header: [libxslt/xslt.h, libxslt/], library: [xslt], apt: libxslt1-dev}
  - {name: Xerces-C++, package: [XercesC], pc: [xerces-c], header: [xercesc/util/XercesDefs.hpp, xercesc/], library: [xerces-c],
     names: '^xercesc(_\d+_\d+)?::', apt: libxerces-c-dev}
  - {name: libzip, package: [libzip], pc: [libzip], header: [zip.h], library: [zip], apt: libzip-dev}
  - {name: json-c, package: [json-c], pc: [json-c], header: [json-c/json.h, json-c/], library: [json-c], apt: libjson-c-dev}
  - {name: Jansson, pc: [jansson], header: [jansson.h], library: [jansson], apt: libjansson-dev}
  - {name: JSON-GLib, pc: [json-glib-1.0], header: [json-glib/json-glib.h], library: [json-glib-1.0], apt: libjson-glib-dev}
  - {name: utf8proc, package: [utf8proc], header: [utf8proc.h], library: [utf8proc], names: '^utf8proc_', apt: libutf8proc-dev}
  - {name: libb64, header: [b64/encode.h, b64/], library: [b64], apt: libb64-dev}
  - {name: SparseHash, header: [sparsehash/dense_hash_map, sparsehash/, google/dense_hash_map, google/sparse_hash_map],
     apt: libsparsehash-dev}
  - {name: CLI11, package: [CLI11], header: [CLI/CLI.hpp], apt: libcli11-dev}
  - {name: cxxopts, package: [cxxopts], header: [cxxopts.hpp], apt: libcxxopts-dev}
  - {name: CppUnit, pc: [cppunit], header: [cppunit/Test.h, cppunit/], library: [cppunit], names: '\bCppUnit::',
     apt: libcppunit-dev}
  - {name: DLPack, package: [dlpack], header: [dlpack/dlpack.h],
     names: '^DL(Tensor|ManagedTensor|Device|DataType|Context)|^kDL[A-Z]', apt: libdlpack-dev,
     note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: Lua, package: [Lua], header: [lua.h, lua.hpp, lauxlib.h, lualib.h, luaconf.h], names: '^luaL?_[a-z]|^LUA_[A-Z]',
     apt: liblua5.3-dev, note: 'Lua 5.1 to 5.4 and LuaJIT differ, so take the one that the project names.'}
  - {name: Tcl and Tk, package: [TCL], header: [tcl.h, tk.h], names: '^(Tcl|Tk)_[A-Z]', apt: tcl-dev tk-dev}
  - {name: MeCab, header: [mecab.h], library: [mecab], program: [mecab-config], apt: libmecab-dev}
  - {name: "Clang's libraries", package: [Clang], header: [clang-c/Index.h, clang-c/, clang/], library: [clang, clang-cpp],
     names: '^clang_[a-z]+[A-Z]|^clang(::|$)', apt: libclang-dev}
  - {name: SPIRV-Tools, package: [SPIRV-Tools], header: [spirv-tools/libspirv.h, spirv-tools/], library: [SPIRV-Tools],
     apt: spirv-tools}

  # SDKs and frameworks that are mostly unpacked or built by hand
  - {name: DeepStream, header: [nvdsinfer_custom_impl.h, nvdsinfer.h, nvdsinfer_context.h, nvdsmeta.h, gstnvdsmeta.h,
     nvds_version.h, nvdsgstutils.h], library: [nvds_meta, nvds_*, nvdsgst_*], names: '^NvDs[A-Z]|^nvds_|^NVDS',
     note: 'The build needs sources/includes and lib under /opt/nvidia/deepstream/deepstream.'}
  - {name: "Jetson's multimedia API", header: [nvbufsurface.h, nvbufsurftransform.h, nvbuf_utils.h, NvVideoEncoder.h,
     NvVideoDecoder.h, NvJpegDecoder.h, Argus/], library: [nvbufsurface, nvbufsurftransform, nvbuf_utils],
     names: '^NvBuf(Surf|fer)|^Argus::',
     note: 'It is the package nvidia-l4t-jetson-multimedia-api, for Jetson only. JetPack 5 replaced nvbuf_utils with NvBufSurface.'}
  - {name: "CUDA's samples", header: [helper_cuda.h, helper_functions.h, helper_math.h, helper_string.h, helper_timer.h,
     helper_gl.h], names: '^(checkCudaErrors|getLastCudaError|findCudaDevice)$',
     note: 'Since CUDA 11.6 they are not in the toolkit: clone NVIDIA/cuda-samples, and add its Common folder with -I.'}
  - {name: "cuDNN's front end", package: [cudnn_frontend], header: [cudnn_frontend.h], names: '^cudnn_frontend(::|$)',
     pip: nvidia-cudnn-frontend, note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: OptiX, package: [OptiX], header: [optix.h, optix_stubs.h, optix_types.h, optix_function_table_definition.h,
     optix_world.h], names: '^[oO]ptix[A-Z]|^OPTIX_',
     note: 'It is a separate download from NVIDIA, which most builds find through OptiX_INSTALL_DIR.'}
  - {name: "NVIDIA's Optical Flow SDK", header: [nvOpticalFlowCuda.h, nvOpticalFlowCommon.h], names: '^NV_OF_'}
  - {name: GDRCopy, header: [gdrapi.h], library: [gdrapi], names: '^gdr_(open|pin|map|copy)'}
  - {name: nvCOMP, package: [nvcomp], header: [nvcomp.h, nvcomp.hpp, nvcomp/], library: [nvcomp], names: '^nvcomp(::|[A-Z]|$)'}
  - {name: RMM, source: '(?i)(^|/)(rmm([-.][\w.]+)?/|librmm\w*\.(a|so))', package: [rmm], header: [rmm/device_buffer.hpp, rmm/],
     names: '^rmm(::|$)', note: 'All RAPIDS libraries must be of one release.'}
  - {name: RAFT, source: '(?i)(^|/)(raft([-.][\w.]+)?/|libraft\w*\.(a|so))', package: [raft], header: [raft/core/resources.hpp,
     raft/], names: '^raft(::|$)', note: 'All RAPIDS libraries must be of one release.'}
  - {name: "the Triton Inference Server's API", header: [triton/core/tritonserver.h, triton/core/, triton/backend/,
     triton/common/], names: '^TRITON(SERVER|BACKEND)_',
     note: "Its core, common and backend repositories must be at the server's release branch (the TRITON_*_REPO_TAG options)."}
  - {name: Composable Kernel, source: '(?i)(^|/)(composable_kernel([-.][\w.]+)?/|libcomposable_kernel\w*\.(a|so))',
     package: [composable_kernel], header: [ck/ck.hpp, ck/, ck_tile/], names: '^ck(_tile)?(::|$)',
     note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: oneCCL, source: '(?i)(^|/)(oneccl([-.][\w.]+)?/|liboneccl\w*\.(a|so))', package: [oneCCL], header: [oneapi/ccl.hpp,
     oneapi/ccl/], library: [ccl], names: '^ccl(::|$)',
     note: "It is part of Intel's oneAPI, whose setvars.sh must be sourced in each shell."}
  - {name: "Intel's IPP", package: [IPP], header: [ipp.h, ippi.h, ipps.h, ippcore.h], names: '^ipp[is][A-Z]'}
  - {name: "Huawei's CANN", header: [acl/acl.h, acl/, aclnn/, aclnnop/, hccl/], library: [ascendcl, hccl],
     names: '^acl(rt|nn|mdl)[A-Z]|^ACL_(ERROR|SUCCESS|MEM|FLOAT|FORMAT)|^Hccl[A-Z]',
     note: "Source the toolkit's set_env.sh before the build."}
  - {name: "Qualcomm's QNN SDK", header: [QnnInterface.h, QnnTypes.h, QnnCommon.h], names: '^Qnn(_|[A-Z])',
     note: 'It is a separate download, which most builds find through QNN_SDK_ROOT.'}
  - {name: "Rockchip's RKNPU DDK", header: [rknpu/rknpu_pub.h], library: [rknpu_ddk], note: It is a separate download.}
  - {name: "Coral's libedgetpu", header: [edgetpu.h, edgetpu_c.h], library: [edgetpu],
     note: "Coral's own apt repository has it as libedgetpu-dev."}
  - {name: "Rockchip's RKNN runtime", header: [rknn_api.h], library: [rknnrt], names: '^rknn_'}
  - {name: "Android's NDK", header: [android/log.h, android/], names: '^(AAsset|AHardwareBuffer|ANativeWindow|ANeuralNetworks)',
     note: "Only a build with the NDK's toolchain has these files."}
  - {name: TensorFlow Lite, source: '(^|/)(tensorflow/(contrib/)?lite|tflite)/', header: [tensorflow/lite/interpreter.h,
     tensorflow/lite/, tensorflow/contrib/lite/], library: [tensorflowlite, tensorflowlite_c, tensorflow-lite],
     names: '^tflite(::|$)|^k?TfLite[A-Z]',
     note: "Its headers are not installed: put the root of TensorFlow's source, and its FlatBuffers, on the include path."}
  - {name: Caffe, source: '(?i)(^|/)([\w.-]*caffe(?!2)[\w.-]*/|libcaffe\w*\.(a|so))', package: [Caffe], header: [caffe/caffe.hpp,
     caffe/], names: '^caffe(::|$)',
     note: 'Build it first. The include path needs its include folder, and the build folder with the generated caffe.pb.h.'}
  - {name: Kaldi, source: '(?i)(^|/)(kaldi([-.][\w.]+)?/|libkaldi\w*\.(a|so))', header: [base/kaldi-common.h, base/kaldi-error.h,
     base/kaldi-types.h, util/common-utils.h, matrix/kaldi-matrix.h, feat/feature-mfcc.h, fstext/, nnet3/, online2/],
     names: '^kaldi(::|$)', note: 'Build it first, and point KALDI_ROOT to its checkout.'}
  - {name: KenLM, package: [kenlm], header: [lm/model.hh, lm/config.hh, lm/state.hh, lm/enumerate_vocab.hh],
     names: '^lm::(ngram|base)', note: 'Build it first; most projects find it through KENLM_ROOT, or have it as a git submodule.'}
  - {name: torchvision, package: [TorchVision], header: [torchvision/vision.h, torchvision/],
     note: 'Its C++ library is built with CMake from the tag that matches PyTorch, and must be installed with make install.'}
  - {name: ncnn, source: '(?i)(^|/)(ncnn([-.][\w.]+)?/|libncnn\w*\.(a|so))', package: [ncnn], header: [ncnn/net.h, ncnn/],
     names: '^ncnn(::|$)', note: 'Build and install it, and point ncnn_DIR to lib/cmake/ncnn in that prefix.'}
  - {name: Faiss, package: [faiss], header: [faiss/Index.h, faiss/], apt: libfaiss-dev}
  - {name: dlib, source: '(?i)(^|/)(dlib([-.][\w.]+)?/|libdlib\w*\.(a|so))', package: [dlib], header: [dlib/config.h, dlib/],
     names: '^dlib(::|$)', apt: libdlib-dev}
  - {name: dmlc-core, source: '(?i)(^|/)(dmlc-core([-.][\w.]+)?/|libdmlc-core\w*\.(a|so))', package: [dmlc], header: [dmlc/base.h,
     dmlc/], names: '^dmlc(::|$)|^DMLC_', note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: MLIR, source: '(^|/)mlir/(lib|tools|test)/', package: [MLIR], header: [mlir/IR/MLIRContext.h, mlir/, mlir-c/],
     program: [mlir-tblgen], names: '^mlir(::|$)',
     note: 'Its interface changes from commit to commit, so build the LLVM revision that the project pins.'}
  - {name: Halide, source: '(?i)(^|/)(halide([-.][\w.]+)?/|libhalide\w*\.(a|so))', package: [Halide], header: [Halide.h,
     HalideBuffer.h, HalideRuntime.h], names: '^Halide(::|$)'}
  - {name: Apache Arrow, source: '(?i)(^|/)(arrow([-.][\w.]+)?/|libarrow\w*\.(a|so))', package: [Arrow, Parquet],
     header: [arrow/api.h, arrow/, parquet/], names: '^(arrow|parquet)(::|$)',
     note: 'pyarrow needs the C++ library of exactly its own version.'}
  - {name: the AWS SDK for C++, source: '(?i)(^|/)(aws-sdk-cpp([-.][\w.]+)?/|libaws-sdk-cpp\w*\.(a|so))', package: [AWSSDK],
     header: [aws/core/Aws.h, aws/], library: [aws-cpp-sdk-core, aws-cpp-sdk-*], names: '^Aws(::|$)'}
  - {name: Kokkos, source: '(?i)(^|/)(kokkos([-.][\w.]+)?/|libkokkos\w*\.(a|so))', package: [Kokkos], header: [Kokkos_Core.hpp,
     Kokkos_Macros.hpp, KokkosCore_config.h], names: '^Kokkos(::|$)|^KOKKOS_'}
  - {name: OR-Tools, source: '(?i)(^|/)(or-?tools([-.][\w.]+)?/|libor-?tools\w*\.(a|so))', package: [ortools],
     header: [ortools/base/logging.h, ortools/], names: '^operations_research(::|$)'}
  - {name: Gurobi, package: [GUROBI], header: [gurobi_c.h, gurobi_c++.h], names: '^GRB([A-Z][a-z]|[a-z]{3})',
     note: 'Most builds find it through GUROBI_HOME, and name its library with the version.'}
  - {name: "MATLAB's C interface", package: [Matlab], header: [mex.h], library: [mex, mx],
     names: '^(mx(Get|Create|Is|Array)|mex(Err|Printf|Call))',
     note: "Its headers are in MATLAB's extern/include, so check the build's path to MATLAB."}
  - {name: MuJoCo, source: '(?i)(^|/)(mujoco([-.][\w.]+)?/|libmujoco\w*\.(a|so))', package: [mujoco], header: [mujoco/mujoco.h,
     mujoco/, mujoco.h, mjmodel.h, mjdata.h, mjrender.h, mjvisualize.h], library: [mujoco, mujoco2*, mujoco1*],
     names: '^mj[uvr]?_[a-z]|^mj(Model|Data)',
     note: 'mujoco-py needs the release that it was written for, unpacked in ~/.mujoco (mujoco210, mujoco200 or mjpro150).'}
  - {name: ROS 1, header: [ros/ros.h, ros/, tf/, nodelet/, rosbag/, dynamic_reconfigure/, actionlib/],
     names: '^ros(::|$)|^ROS_(INFO|WARN|ERROR|DEBUG)',
     note: 'Source /opt/ros/RELEASE/setup.bash, and add catkin_INCLUDE_DIRS to the include path. ROS 2 has no such headers.'}
  - {name: ROS 2, source: '(^|/)rclcpp/', header: [rclcpp/rclcpp.hpp, rclcpp/, rclcpp_action/, rclcpp_components/,
     rclcpp_lifecycle/, rcl/, rcutils/, rmw/, ament_index_cpp/], names: '^rclcpp(_[a-z]+)?(::|$)|^RCLCPP_',
     note: 'Source /opt/ros/RELEASE/setup.bash, and name the package in find_package and ament_target_dependencies.'}
  - {name: a ROS package, source: '(^|/)(cv_bridge|image_transport|tf2(_ros)?|message_filters)/', header: [sensor_msgs/Image.h,
     sensor_msgs/, std_msgs/, geometry_msgs/, nav_msgs/, visualization_msgs/, cv_bridge/, image_transport/, tf2/, tf2_ros/,
     tf2_eigen/, tf2_geometry_msgs/, pcl_ros/, pcl_conversions/, message_filters/, pluginlib/, moveit/],
     names: '^((sensor|std|geometry|nav|visualization)_msgs|cv_bridge|image_transport|tf2(_ros)?|message_filters)(::|$)',
     note: 'Install ros-RELEASE-NAME, and make the target depend on it. Newer ROS 2 releases have renamed many .h files to .hpp.'}
  - {name: libfreenect2, source: '(?i)(^|/)(libfreenect2([-.][\w.]+)?/|liblibfreenect2\w*\.(a|so))', package: [freenect2],
     header: [libfreenect2/libfreenect2.hpp, libfreenect2/], names: '^libfreenect2(::|$)',
     note: 'Build and install it, and point freenect2_DIR to lib/cmake/freenect2 in that prefix.'}
  - {name: the Azure Kinect SDK, package: [k4a], header: [k4a/k4a.h, k4a/, k4arecord/], library: [k4a, k4arecord],
     names: '^k4a(_|::|$)'}
  - {name: the ZED SDK, package: [ZED], header: [sl/Camera.hpp], library: [sl_zed], names: '^sl::'}
  - {name: "Livox's ROS driver", package: [livox_ros_driver, livox_ros_driver2], header: [livox_ros_driver/CustomMsg.h,
     livox_ros_driver/, livox_ros_driver2/],
     note: 'Build it first and source its workspace. livox_ros_driver and livox_ros_driver2 do not stand in for each other.'}
  - {name: Open3D, source: '(?i)(^|/)(open3d([-.][\w.]+)?/|libopen3d\w*\.(a|so))', package: [Open3D], header: [open3d/Open3D.h,
     open3d/, Open3D/], names: '^open3d(::|$)', apt: libopen3d-dev}
  - {name: COLMAP, source: '(?i)(^|/)(colmap([-.][\w.]+)?/|libcolmap\w*\.(a|so))', package: [COLMAP], header: [colmap/util/types.h,
     colmap/], names: '^colmap(::|$)'}
  - {name: DBoW2 or DBoW3, source: '(?i)(^|/)(dbow[23]([-.][\w.]+)?/|libdbow[23]\w*\.(a|so))', package: [DBoW2, DBoW3],
     header: [DBoW2/DBoW2.h, DBoW2/, DBoW3/], names: '^DBoW[23](::|$)'}
  - {name: OpenGV, source: '(?i)(^|/)(opengv([-.][\w.]+)?/|libopengv\w*\.(a|so))', package: [opengv], header: [opengv/types.hpp,
     opengv/], names: '^opengv(::|$)'}
  - {name: libnabo, source: '(?i)(^|/)(libnabo([-.][\w.]+)?/|liblibnabo\w*\.(a|so))', package: [libnabo], header: [nabo/nabo.h],
     names: '^Nabo(::|$)'}
  - {name: Pinocchio, source: '(?i)(^|/)(pinocchio([-.][\w.]+)?/|libpinocchio\w*\.(a|so))', package: [pinocchio],
     header: [pinocchio/fwd.hpp, pinocchio/], names: '^pinocchio(::|$)'}
  - {name: OSQP, package: [osqp], header: [osqp.h, osqp/], names: '^(osqp_|OSQP[A-Z]|c_float$|csc_(spalloc|spfree|matrix)$)',
     note: 'OSQP 1.0 changed the interface of 0.6, so take the one that the project names.'}
  - {name: libpointmatcher, package: [libpointmatcher], header: [pointmatcher/PointMatcher.h, pointmatcher/],
     library: [pointmatcher], names: '^PointMatcher(Support)?\b', note: 'It is built from source, after libnabo.'}
  - {name: Gazebo Classic, package: [gazebo], header: [gazebo/gazebo.hh, gazebo/]}
  - {name: libigl, source: '(?i)(^|/)(libigl([-.][\w.]+)?/|liblibigl\w*\.(a|so))', package: [libigl], header: [igl/igl_inline.h,
     igl/], names: '^igl(::|$)', note: 'Most projects bring their own copy, as a git submodule.'}

  # Small libraries that are often bundled
  - {name: Dear ImGui, source: '(?i)(^|/)(imgui([-.][\w.]+)?/|libimgui\w*\.(a|so))', package: [imgui], header: [imgui.h,
     imgui_internal.h, imgui/], names: '^ImGui|^Im(Vec[24]|Draw[A-Z]|Font)',
     note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: stb, header: [stb_image.h, stb_image_write.h, stb_image_resize.h, stb_truetype.h, stb/], apt: libstb-dev,
     note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: tinyobjloader, package: [tinyobjloader], header: [tiny_obj_loader.h], apt: libtinyobjloader-dev,
     note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: glad, header: [glad/glad.h, glad/],
     note: 'Its files are generated for each project, which usually brings them along, often as a git submodule.'}
  - {name: cpp-httplib, package: [httplib], header: [httplib.h], apt: libcpp-httplib-dev,
     note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: FP16, header: [fp16.h, fp16/], apt: libfp16-dev, note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: FXdiv, header: [fxdiv.h], apt: libfxdiv-dev, note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: psimd, header: [psimd.h], apt: libpsimd-dev, note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: gemmlowp, source: '(?i)(^|/)(gemmlowp([-.][\w.]+)?/|libgemmlowp\w*\.(a|so))', header: [fixedpoint/fixedpoint.h,
     public/gemmlowp.h], names: '^gemmlowp(::|$)', apt: libgemmlowp-dev,
     note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: ruy, header: [ruy/ruy.h, ruy/], note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: nsync, header: [nsync.h, nsync_cv.h, nsync_mu.h], note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: FBGEMM, source: '(?i)(^|/)(fbgemm([-.][\w.]+)?/|libfbgemm\w*\.(a|so))', header: [fbgemm/Fbgemm.h, fbgemm/],
     names: '^fbgemm(::|$)', note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: Xbyak, source: '(?i)(^|/)(xbyak([-.][\w.]+)?/|libxbyak\w*\.(a|so))', header: [xbyak/xbyak.h, xbyak/],
     names: '^Xbyak(::|$)', note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: Highway, source: '(?i)(^|/)(highway([-.][\w.]+)?/|libhighway\w*\.(a|so))', package: [hwy], header: [hwy/highway.h,
     hwy/], names: '^hwy(::|$)|^HWY_', apt: libhwy-dev}
  - {name: SIMDe, header: [simde/simde-common.h, simde/], apt: libsimde-dev}
  - {name: "Microsoft's GSL", package: [Microsoft.GSL], header: [gsl/gsl, gsl/span, gsl/narrow, gsl/pointers], names: '^gsl(::|$)',
     apt: libmsgsl-dev}
  - {name: range-v3, package: [range-v3], header: [range/v3/all.hpp, range/v3/], apt: librange-v3-dev}
  - {name: xtensor, source: '(?i)(^|/)(xtensor([-.][\w.]+)?/|libxtensor\w*\.(a|so))', package: [xtensor, xtl],
     header: [xtensor/xarray.hpp, xtensor/, xtl/], names: '^xt(::|$)'}
  - {name: robin-map, package: [tsl-robin-map], header: [tsl/robin_map.h, tsl/robin_set.h], apt: robin-map-dev,
     note: 'Most projects bring their own copy, as a git submodule.'}
  - {name: MessagePack, source: '(?i)(^|/)(msgpack([-.][\w.]+)?/|libmsgpack\w*\.(a|so))', package: [msgpack, msgpack-cxx],
     header: [msgpack.hpp, msgpack.h, msgpack/], names: '^msgpack(::|$)', apt: libmsgpack-dev libmsgpack-cxx-dev}
  - {name: protobuf-c, pc: [libprotobuf-c], header: [protobuf-c/protobuf-c.h], library: [protobuf-c], program: [protoc-c],
     names: '^protobuf_c_', apt: libprotobuf-c-dev protobuf-c-compiler}
  - {name: doctest, package: [doctest], header: [doctest/doctest.h, doctest.h], apt: doctest-dev}
  - {name: WebSocket++, source: '(?i)(^|/)(websocketpp([-.][\w.]+)?/|libwebsocketpp\w*\.(a|so))', package: [websocketpp],
     header: [websocketpp/version.hpp, websocketpp/], names: '^websocketpp(::|$)', apt: libwebsocketpp-dev}
  - {name: "COIN-OR's solvers", pc: [clp, cbc, osi-clp, coinutils], header: [coin/ClpSimplex.hpp, ClpSimplex.hpp,
     OsiClpSolverInterface.hpp, OsiSolverInterface.hpp, CbcModel.hpp, CoinPackedMatrix.hpp], library: [Clp, Cbc, Osi, OsiClp,
     CoinUtils], apt: coinor-libclp-dev coinor-libcbc-dev,
     note: 'Their headers are in the subfolder coin, which must be on the include path.'}
  - {name: Xft, pc: [xft], library: [Xft], names: '^Xft[A-Z]', apt: libxft-dev}
  - {name: FLTK, package: [FLTK], header: [FL/Fl.H, FL/], library: [fltk, fltk_*], program: [fltk-config, fluid],
     names: '^Fl(_[A-Z]|::)', apt: libfltk1.3-dev}
  - {name: wxWidgets, package: [wxWidgets], header: [wx/wx.h, wx/], program: [wx-config], names: '^wx[A-Z]', apt: libwxgtk3.2-dev}
  - {name: Qt, names: '^Q[A-Z][a-z]{2}\w*(::|$)|^Qt(::|$)|^Q_[A-Z]{4}'}

  # Build tools
  - {name: GCC, program: [gcc, cc, x86_64-linux-gnu-gcc], apt: build-essential, dnf: gcc, pacman: gcc, conda: c-compiler}
  - {name: g++, program: [g++, c++, cc1plus, x86_64-linux-gnu-g++], apt: g++, dnf: gcc-c++, pacman: gcc, conda: cxx-compiler}
  - {name: Clang, program: [clang, clang++], apt: clang, dnf: clang, pacman: clang, conda: clang clangxx}
  - {name: binutils, program: [ld, as, ar, ranlib, nm, objcopy, objdump, strip, readelf, ld.bfd], apt: binutils, dnf: binutils,
     pacman: binutils, conda: binutils}
  - {name: lld, program: [ld.lld, lld], apt: lld, dnf: lld, pacman: lld, conda: lld}
  - {name: mold, program: [mold, ld.mold], apt: mold, dnf: mold, pacman: mold, conda: mold}
  - {name: make, program: [make, gmake], apt: make, dnf: make, pacman: make, conda: make}
  - {name: Ninja, program: [ninja, ninja-build], module: [ninja], apt: ninja-build, dnf: ninja-build, pacman: ninja, conda: ninja,
     pip: ninja}
  - {name: CMake, program: [cmake, cmake3, ctest], module: [cmake], apt: cmake, dnf: cmake, pacman: cmake, conda: cmake,
     pip: cmake}
  - {name: Meson, program: [meson], apt: meson, dnf: meson, pacman: meson, conda: meson, pip: meson}
  - {name: Bazel, program: [bazel, bazelisk], conda: bazel,
     note: "Bazelisk, installed under the name bazel, runs the version that the project's .bazelversion asks for."}
  - {name: git, package: [Git], program: [git], apt: git, dnf: git, pacman: git, conda: git}
  - {name: Git LFS, program: [git-lfs], apt: git-lfs, dnf: git-lfs, pacman: git-lfs, conda: git-lfs}
  - {name: pkg-config, package: [PkgConfig], program: [pkg-config, pkgconf], apt: pkg-config, dnf: pkgconf-pkg-config,
     pacman: pkgconf, conda: pkg-config}
  - {name: SWIG, package: [SWIG], program: [swig], apt: swig, dnf: swig, pacman: swig, conda: swig, pip: swig}
  - {name: patch, package: [Patch], program: [patch], apt: patch, dnf: patch, pacman: patch, conda: patch}
  - {name: patchelf, program: [patchelf], apt: patchelf, dnf: patchelf, pacman: patchelf, conda: patchelf, pip: patchelf}
  - {name: NASM, program: [nasm], apt: nasm, dnf: nasm, pacman: nasm, conda: nasm}
  - {name: Yasm, program: [yasm], apt: yasm, dnf: yasm, pacman: yasm, conda: yasm}
  - {name: Bison, package: [BISON], program: [bison], apt: bison, dnf: bison, pacman: bison, conda: bison}
  - {name: flex, package: [FLEX], program: [flex], apt: flex, dnf: flex, pacman: flex, conda: flex}
  - {name: the GNU autotools, program: [autoconf, autoreconf, automake, aclocal, libtoolize, m4],
     apt: autoconf automake libtool m4, dnf: autoconf automake libtool, pacman: autoconf automake libtool,
     conda: autoconf automake libtool}
  - {name: ccache, program: [ccache], apt: ccache, dnf: ccache, pacman: ccache, conda: ccache}
  - {name: sccache, program: [sccache], apt: sccache, pacman: sccache, conda: sccache}
  - {name: a Java development kit, package: [Java, JNI], header: [jni.h, jni_md.h, jawt.h], library: [jvm], program: [java, javac,
     jar], names: '^JNI(Env|EXPORT|_[A-Z])', apt: default-jdk, dnf: java-devel, pacman: jdk-openjdk, conda: openjdk}
  - {name: Rust, program: [cargo, rustc], apt: cargo rustc, dnf: cargo, pacman: rust, conda: rust,
     note: "A distribution's Rust is often too old; rustup installs the current one."}
  - {name: Go, program: [go], apt: golang-go, dnf: golang, pacman: go, conda: go}
  - {name: Perl, package: [Perl], program: [perl], apt: perl, dnf: perl, pacman: perl, conda: perl}
  - {name: Doxygen, package: [Doxygen], program: [doxygen], apt: doxygen, dnf: doxygen, pacman: doxygen, conda: doxygen}
  - {name: unzip, program: [unzip], apt: unzip, dnf: unzip, pacman: unzip, conda: unzip}
  - {name: zip, program: [zip], apt: zip, dnf: zip, pacman: zip, conda: zip}
  - {name: rsync, program: [rsync], apt: rsync, dnf: rsync, pacman: rsync, conda: rsync}
  - {name: wget, program: [wget], apt: wget, dnf: wget, pacman: wget, conda: wget}
  - {name: curl, program: [curl], apt: curl, dnf: curl, pacman: curl, conda: curl}
  - {name: xxd, program: [xxd], apt: xxd, dnf: vim-common}
  - {name: gawk, program: [gawk], apt: gawk}
  - {name: Subversion, package: [Subversion], program: [svn], apt: subversion}
  - {name: Texinfo, program: [makeinfo], apt: texinfo}
  - {name: gettext, package: [Gettext], program: [msgfmt], apt: gettext}
  - {name: gperf, program: [gperf], apt: gperf}
  - {name: SCons, program: [scons], apt: scons}
  - {name: Maven, program: [mvn], apt: maven}
  - {name: Ant, program: [ant], apt: ant}
  - {name: bc, program: [bc], apt: bc}
  - {name: lsb_release, program: [lsb_release], apt: lsb-release}
  - {name: Ragel, program: [ragel], apt: ragel}
  - {name: help2man, program: [help2man], apt: help2man}
  - {name: Pandoc, program: [pandoc], apt: pandoc}
  - {name: Sphinx, package: [Sphinx], program: [sphinx-build], module: [sphinx], apt: python3-sphinx, pip: sphinx}
  - {name: Node.js, program: [node, npm], apt: nodejs npm}
  - {name: tcsh, program: [csh, tcsh], apt: tcsh}
  - {name: xz, program: [xz], apt: xz-utils}
  - {name: file, program: [file], apt: file}
  - {name: autopoint, program: [autopoint], apt: autopoint}

  # Python
  - {name: Python, package: [Python, Python3, PythonLibs, PythonInterp], pc: [python3, python3-embed],
     header: [Python.h, pyconfig.h, structmember.h, frameobject.h, longintrepr.h, patchlevel.h, pythread.h, cpython/],
     library: [python3, python3.*], program: [python3, python3-config],
     names: '^_?Py(?!Array|UFunc|DataType)([A-Z][A-Za-z]+(_[A-Za-z]|Object$)|_[A-Z]|ThreadState$)',
     version: [patchlevel.h, PY_MAJOR_VERSION, PY_MINOR_VERSION, PY_MICRO_VERSION], apt: python3-dev, dnf: python3-devel,
     pacman: python, conda: python,
     note: 'The package must be the one for the Python that the build uses, such as python3.12-dev.'}
  - {name: the python command, program: [python], apt: python-is-python3, dnf: python-unversioned-command, pacman: python,
     conda: python}
  - {name: pip, program: [pip, pip3], module: [pip], apt: python3-pip, dnf: python3-pip, pacman: python-pip, conda: pip}
  - {name: NumPy, package: [NumPy], header: [numpy/arrayobject.h, numpy/], module: [numpy],
     names: '^_?PyArray|^NPY_[A-Z]|^npy_[a-z]|^PyUFunc_|^PyDataType_', apt: python3-numpy, dnf: python3-numpy,
     pacman: python-numpy, conda: numpy, pip: numpy}
  - {name: pybind11, package: [pybind11], pc: [pybind11], header: [pybind11/pybind11.h, pybind11/], module: [pybind11],
     names: '\bpybind11::|^PYBIND11_|^py::|^(pybind11|py)$', version: [pybind11/detail/common.h, PYBIND11_VERSION_MAJOR,
     PYBIND11_VERSION_MINOR, PYBIND11_VERSION_PATCH], apt: pybind11-dev, dnf: pybind11-devel, pacman: pybind11, conda: pybind11,
     pip: pybind11}
  - {name: nanobind, package: [nanobind], header: [nanobind/nanobind.h, nanobind/], module: [nanobind],
     names: '\bnanobind::|^NB_(MODULE|MAKE)|^nb::|^nanobind$', conda: nanobind, pip: nanobind}
  - {name: Cython, package: [Cython], program: [cython], module: [Cython], conda: cython, pip: cython}
  - {name: setuptools, module: [setuptools], conda: setuptools, pip: setuptools}
  - {name: setuptools-scm, module: [setuptools_scm], conda: setuptools-scm, pip: setuptools-scm}
  - {name: setuptools-rust, module: [setuptools_rust], conda: setuptools-rust, pip: setuptools-rust}
  - {name: wheel, module: [wheel], conda: wheel, pip: wheel}
  - {name: packaging, module: [packaging], conda: packaging, pip: packaging}
  - {name: scikit-build, module: [skbuild], conda: scikit-build, pip: scikit-build}
  - {name: scikit-build-core, module: [scikit_build_core], conda: scikit-build-core, pip: scikit-build-core}
  - {name: meson-python, module: [mesonpy], conda: meson-python, pip: meson-python}
  - {name: PyYAML, module: [yaml], apt: python3-yaml, dnf: python3-pyyaml, pacman: python-yaml, conda: pyyaml, pip: pyyaml}
  - {name: typing-extensions, module: [typing_extensions], conda: typing_extensions, pip: typing-extensions}
  - {name: Jinja2, module: [jinja2], conda: jinja2, pip: jinja2}
  - {name: protobuf for Python, module: [google], conda: protobuf, pip: protobuf}
  - {name: Abseil for Python, module: [absl], conda: absl-py, pip: absl-py}
  - {name: gRPC for Python, module: [grpc], conda: grpcio, pip: grpcio}
  - {name: Pillow, module: [PIL], conda: pillow, pip: pillow}
  - {name: scikit-learn, module: [sklearn], conda: scikit-learn, pip: scikit-learn}
  - {name: scikit-image, module: [skimage], conda: scikit-image, pip: scikit-image}
  - {name: Keras Preprocessing, module: [keras_preprocessing], pip: keras-preprocessing}
  - {name: NVML for Python, module: [pynvml], conda: nvidia-ml-py, pip: nvidia-ml-py}
  - {name: Keras Applications, module: [keras_applications], pip: keras-applications}
  - {name: ml_dtypes, module: [ml_dtypes], pip: ml-dtypes}
  - {name: python-dateutil, module: [dateutil], pip: python-dateutil}
  - {name: GitPython, module: [git], pip: gitpython}
  - {name: SymPy, module: [sympy], pip: sympy}
  - {name: psutil, module: [psutil], pip: psutil}
  - {name: Pythran, module: [pythran], pip: pythran}
  - {name: Mako, module: [mako], pip: mako}
  - {name: EmPy, module: [em], pip: empy, note: 'ROS needs version 3.3.4; the package named em is something else.'}
  - {name: catkin_pkg, module: [catkin_pkg], pip: catkin-pkg}
  - {name: Lark, module: [lark], pip: lark}
  - {name: pyelftools, module: [elftools], pip: pyelftools}
  - {name: py-cpuinfo, module: [cpuinfo], pip: py-cpuinfo}
  - {name: attrs, module: [attr], pip: attrs}
  - {name: Beautiful Soup, module: [bs4], pip: beautifulsoup4}
  - {name: pySerial, module: [serial], pip: pyserial}
  - {name: PyZMQ, module: [zmq], pip: pyzmq}
  - {name: grpcio-tools, module: [grpc_tools], pip: grpcio-tools}
  - {name: pycocotools, module: [pycocotools], pip: pycocotools}
  - {name: CFFI, module: [cffi], pip: cffi}
  - {name: mpi4py, module: [mpi4py], pip: mpi4py}
  - {name: Hatchling, module: [hatchling], pip: hatchling}
