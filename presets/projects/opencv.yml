ptconf: 1
project:
  name: opencv
  title: OpenCV
  recognise: {names: [OpenCV]}
  version: {files: [modules/core/include/opencv2/core/version.hpp], pattern: 'define CV_VERSION_MAJOR +(\d+)'}
  settings:
    cpu: {replace_only: true}
    cuda: {options: ["WITH_CUDA:BOOL"]}
    cuda_archs:
      options: ["CUDA_ARCH_BIN:STRING"]
      ptx_option: CUDA_ARCH_PTX
      syntax: opencv
      overridden_by: [CMAKE_CUDA_ARCHITECTURES, CUDA_GENERATION]
    cuda_toolkit:
      options: ["CMAKE_CUDA_COMPILER:FILEPATH"]
      if_present: [CUDA_NVCC_EXECUTABLE, CUDAToolkit_NVCC_EXECUTABLE]
      roots_if_present: [CUDA_TOOLKIT_ROOT_DIR, CUDAToolkit_ROOT]
      found_in_toolkit: '^CUDA(Toolkit)?_(?!HOST_|SDK_)'
      uses_find_cuda: true
      libraries:
        cudnn:
          when: [{option: WITH_CUDNN, default: "ON", is: true}]
          files: ["CUDNN_LIBRARY:FILEPATH"]
          includes: ["CUDNN_INCLUDE_DIR:PATH"]

  # OpenCV 3 has cudev among its own modules. Without a toolkit, WITH_CUDA has no effect.
  extra_sources:
    - when: [{setting: cuda, is: true}, {fact: cuda.version, above: "0"}]
      title: the modules folder of opencv_contrib, for its CUDA module cudev
      option: OPENCV_EXTRA_MODULES_PATH
      needs: cudev
      inside: modules
      usual: [../opencv_contrib/modules, opencv_contrib/modules, contrib/modules, ../opencv_contrib-*/modules]
  dispatches: true
  defaults: {CMAKE_BUILD_TYPE: ["", Release], CPU_BASELINE: [SSE3, DETECT, NEON, NEON;FP16, VSX],
             WITH_CUDA: OFF}

  # CPU_BASELINE applies to every file. Code for CPU_DISPATCH is chosen at run time, so any value there is
  # harmless. OpenCV itself ignores the feature names of other architectures.
  cpu_options:
    - option: &baseline [CPU_BASELINE, CPU_BASELINE_REQUIRE]
      value: SSE2
      flags: -msse2
      when: &x86 [{fact: cpu.arch, equals: x86_64}]
    - {option: *baseline, value: SSE3, flags: -msse3, when: *x86}
    - {option: *baseline, value: SSSE3, flags: -mssse3, when: *x86}
    - {option: *baseline, value: SSE4_1, flags: -msse4.1, when: *x86}
    - {option: *baseline, value: SSE4_2, flags: -msse4.2, when: *x86}
    - {option: *baseline, value: AVX, flags: -mavx, when: *x86}
    - {option: *baseline, value: FP16, flags: -mf16c, when: *x86}
    - {option: *baseline, value: FMA3, flags: -mavx2 -mfma -mf16c, when: *x86}
    - {option: *baseline, value: AVX2, flags: -mavx2 -mfma -mf16c, when: *x86}
    - {option: *baseline, value: AVX_512F, flags: -mavx512f, when: *x86}
    - {option: *baseline, value: AVX512_SKX, flags: -mavx512cd -mavx512vl -mavx512bw -mavx512dq, when: *x86}
    - {option: *baseline, value: AVX512_CLX, flags: -mavx512vl -mavx512bw -mavx512vnni, when: *x86}
    - {option: *baseline, value: AVX512_ICL, flags: -mavx512vnni -mavx512vbmi -mavx512vbmi2, when: *x86}
    - {option: *baseline, value: NATIVE, flags: -march=native, when: *x86}
    - {option: *baseline, value: VSX, flags: -mcpu=power8, when: &power [{fact: cpu.arch, equals: ppc64le}]}
    - {option: *baseline, value: VSX3, flags: -mcpu=power9, when: *power}
  summary:
    - {name: CPU baseline, value: {option: CPU_BASELINE}}
    - {name: CPU dispatch, value: {option: CPU_DISPATCH}}
