ptconf: 1
project:
  name: xla
  title: XLA
  system: bazel
  recognise:
    names: [xla]
    files: [configure.py, xla/xla.proto]

  # XLA compiles the user's programs for the CPU that it finds.
  dispatches: true

  # XLA imports the script's file after the user's, so the script's answers override ptconf's block.
  script:
    name: configure.py
    writes: [xla_configure.bazelrc]
    decides: >-
      ^--(config=(cuda\w*|nonccl|rocm|sycl|clang_local)|python_path|(repo|action)_env=(HERMETIC_CUD\w+|LOCAL_\w+_PATH|CC|GCC_HOST_COMPILER_PATH|PYTHON_BIN_PATH|LD_LIBRARY_PATH))$
    commands: [{run: ["{project.python}", configure.py, "{script.arguments}"]}]

    # Configured for the CPU, the build leaves out the GPU's targets. The script needs architectures or a card.
    due:
      - when: [&cuda {setting: cuda, is: true}, &filtered {option: --build_tag_filters, has: -gpu},
               {option: HERMETIC_CUDA_COMPUTE_CAPABILITIES, empty: false}]
      - when: [*cuda, *filtered, {option: TF_CUDA_COMPUTE_CAPABILITIES, empty: false}]
      - when: [*cuda, *filtered, {fact: gpu.count, above: "0"}]
    answers:
      - {when: [*cuda], argument: --backend=, value: CUDA}
      - {when: [{option: --config=rocm, is: true}], argument: --backend=, value: ROCM}
      - {when: [{option: --config=sycl, is: true}], argument: --backend=, value: SYCL}
      - {argument: --backend=, value: CPU}
      - {when: [&no-clang {option: CC, empty: true}, {option: GCC_HOST_COMPILER_PATH, empty: false}],
         argument: --host_compiler=GCC}
      - {when: [&gcc {fact: compiler.family, equals: gcc}], argument: --host_compiler=GCC}
      - {when: [*no-clang], argument: --gcc_path=, given: GCC_HOST_COMPILER_PATH}
      - {when: [*gcc], argument: --gcc_path=, given: CC}
      - {when: [{fact: compiler.family, equals: clang}, {fact: compiler.is_downloaded, is: false}],
         argument: --clang_path=, given: CC}
      - {argument: --python_bin_path=, given: PYTHON_BIN_PATH}
      - {argument: --python_bin_path=, given: --python_path}
      - {argument: --ld_library_path=, given: LD_LIBRARY_PATH}
      # The script adds the flags that are left out here by itself.
      - {argument: --compiler_options=, joined_by: ",",
         found: '(?m)^build --copt (?!-Wno-(?:error=unused-command|gnu-offsetof|c23-ext))(.+)$'}
      - {when: [*cuda, {option: --config=cuda_clang, is: true}], argument: --cuda_compiler=CLANG}
      - {when: [*cuda, {option: --config=nonccl, is: false}], argument: --nccl}
      - {when: [*cuda], argument: --cuda_compute_capabilities=, given: HERMETIC_CUDA_COMPUTE_CAPABILITIES}
      - {when: [*cuda], argument: --cuda_compute_capabilities=, given: TF_CUDA_COMPUTE_CAPABILITIES}
      - {when: [*cuda], argument: --cuda_compute_capabilities=, value: {option: HERMETIC_CUDA_COMPUTE_CAPABILITIES}}
      - {when: [*cuda], argument: --cuda_version=, given: HERMETIC_CUDA_VERSION}
      - {when: [*cuda], argument: --cudnn_version=, given: HERMETIC_CUDNN_VERSION}
      - {when: [*cuda], argument: --local_cuda_path=, given: LOCAL_CUDA_PATH}
      - {when: [*cuda], argument: --local_cudnn_path=, given: LOCAL_CUDNN_PATH}
      - {when: [*cuda], argument: --local_nccl_path=, given: LOCAL_NCCL_PATH}

  build:
    - run: ["{build.tool}", "{bazel.startup_words}", build, "{bazel.build_words}", //xla/...]

  memory_per_job:
    - {when: [{setting: cuda, is: true}], mib: 3072}
    - {mib: 2048}
