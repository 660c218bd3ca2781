# Any Bazel workspace. These values are the defaults for the other project files.
# A name without dashes is an environment variable of the repository rules, set by --repo_env or --action_env.
ptconf: 1
project:
  name: bazel
  system: bazel

  # The CUDA names are those of TensorFlow's rules, which JAX, XLA and others share.
  settings:
    compiler:
      c_options: [CC]
    cuda:
      if_present: [--config=cuda]
      shown_by: [TF_NEED_CUDA, "--@local_config_cuda//:enable_cuda"]
    cuda_archs:
      options: [TF_CUDA_COMPUTE_CAPABILITIES]
      env_if_present: [TF_CUDA_COMPUTE_CAPABILITIES]
      preferred: [HERMETIC_CUDA_COMPUTE_CAPABILITIES]
      syntax: tensorflow
    cuda_toolkit:
      roots: [CUDA_TOOLKIT_PATH]
      roots_if_present: [LOCAL_CUDA_PATH]
      versions_if_present: [TF_CUDA_VERSION]
      search_paths: [TF_CUDA_PATHS]
    cuda_host_compiler:
      options: [GCC_HOST_COMPILER_PATH]
      wants_c_driver: true
    disk_cache: {options: [--disk_cache], auto: ~/.cache/bazel-disk}
    remote_cache: {options: [--remote_cache]}
    jobs:
      options: [--jobs]
      capped_by: [--local_cpu_resources, --local_resources=cpu]
      # With these flags the compilers run remotely, or Bazel itself limits the memory that they use.
      overridden_by: [--remote_executor, --local_ram_resources, --local_resources=memory]

  cudnn:
    switches: [TF_NEED_CUDA]
    includes: [CUDNN_INSTALL_PATH]
    downloads: [HERMETIC_CUDNN_VERSION]

  variables: [BAZEL_CXXOPTS, BAZEL_LINKLIBS, BAZEL_LINKOPTS, HERMETIC_CUDA_VERSION, HERMETIC_CUDNN_VERSION,
              HERMETIC_NCCL_VERSION, HERMETIC_PYTHON_VERSION, TF_CUDA_CLANG, TF_CUDNN_VERSION, TF_NCCL_VERSION,
              TF_NEED_CUDA, TF_NEED_TENSORRT, TF_NVCC_CLANG, TF_PYTHON_VERSION, TF_SYSTEM_LIBS,
              USE_HERMETIC_CC_TOOLCHAIN, USE_PYWRAP_RULES, WHEEL_NAME]

  build:
    - when: [{fact: build.targets, empty: false}]
      run: ["{build.tool}", "{bazel.startup_words}", build, "{bazel.build_words}", --, "{build.targets}"]
    - run: ["{build.tool}", "{bazel.startup_words}", build, "{bazel.build_words}", //...]

  memory_per_job:
    - {when: [{setting: cuda, is: true}], mib: 2048}
    - {mib: 1024}
