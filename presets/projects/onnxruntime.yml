ptconf: 1
project:
  name: onnxruntime
  title: ONNX Runtime
  recognise: {names: [onnxruntime], options: [onnxruntime_USE_CUDA]}
  version: {files: [../VERSION_NUMBER]}
  settings:
    cpu: {replace_only: true}
    cuda: {options: ["onnxruntime_USE_CUDA:BOOL"]}
  dispatches: true

  # If several of these options are on, only the first has an effect. It applies to every file.
  cpu_options:
    - {option: onnxruntime_BUILD_FOR_NATIVE_MACHINE, flags: -march=native}
    - option: onnxruntime_USE_AVX
      flags: -mavx
      when: [&not-native {option: onnxruntime_BUILD_FOR_NATIVE_MACHINE, is: false}]
    - option: onnxruntime_USE_AVX2
      flags: -mavx2
      when: [*not-native, &not-avx {option: onnxruntime_USE_AVX, is: false}]
    - option: onnxruntime_USE_AVX512
      flags: -mavx512f -mavx512cd -mavx512bw -mavx512dq -mavx512vl
      when: [*not-native, *not-avx, {option: onnxruntime_USE_AVX2, is: false}]
