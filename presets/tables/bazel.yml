# How Bazel finds and reads its files, and how projects tell it which compilers to use.
ptconf: 1

# One of these marks the root of a workspace.
markers: [MODULE.bazel, REPO.bazel, WORKSPACE.bazel, WORKSPACE]

# ptconf's block goes in the first of these that the project imports.
user_files: [.bazelrc.user, user.bazelrc, .user.bazelrc]

# Configure scripts overwrite these files at every run, so ptconf writes a choice even if one of them has it.
generated_files: '(_configure|/\.ptconf/script)\.bazelrc$'

# The system rc file is the first of these that exists and whose `program` matches Bazel's path.
# Debian uses a different location.
system_files:
  - {file: /etc/bazel/bazelrc, program: '^(/usr)?/bin/'}
  - {file: /etc/bazel.bazelrc}

commands: >-
  always analyze-profile aquery build canonicalize-flags clean common config coverage cquery dump fetch help
  info license mobile-install mod modquery print_action query run shutdown startup sync test vendor version

since:
  always: "6.3"
  conditional_import: "8.7"
  rc_variable: "9"   # BAZELRC
  repo_env: "1"

# If one of these patterns captures the same text in two compiler flags, the later flag overrides the earlier.
rivals:
  - '^(-march=|-mcpu=|-mtune=|-std=|-O|-g(?=[0-3]?$))'
  - '^-m(?:no-)?([^= ]+)$'
  - '^-f(?:no-)?([^= ]+)$'
  - '^-[DU](\w+)(?:=|$)'

# Configs for other systems and for a project's own test farm. They count as advanced options.
remote_configs: '(^|_)(android|ci|darwin|elinux|ios|macos|rbe|resultstore|win|windows)|cross_compile|_cache|_test|_filters'

# Each list is tried in order. A name is a flag, or an environment variable of the repository rules.
# Apart from CC these are the conventions of TensorFlow's rules, which JAX and XLA share.
toolchain:
  compiler: [CC, CLANG_COMPILER_PATH]
  compiler_is_downloaded: [USE_HERMETIC_CC_TOOLCHAIN=1]
  cuda_is_used: [TF_NEED_CUDA=1, "--@local_config_cuda//:enable_cuda=ON"]
  cuda_download: [HERMETIC_CUDA_VERSION]
  cuda_download_root: [LOCAL_CUDA_PATH]
  cuda_root: [CUDA_TOOLKIT_PATH]
  # Without a root, the rules search the folders in cuda_paths, or else cuda_folders, and never PATH. * stands for
  # the value of cuda_version. It is no wildcard: the rules drop that folder unless it exists under that name.
  cuda_paths: [TF_CUDA_PATHS]
  cuda_version: [TF_CUDA_VERSION]
  cuda_folders: ["/usr/local/cuda-*", /usr/local/cuda, /usr]
  cuda_finder: third_party/gpus/find_cuda_config.py
  cuda_finder_library: '(?m)^def _find_(\w+)_config\('
  cuda_gcc: [GCC_HOST_COMPILER_PATH]
  cuda_clang: [CLANG_CUDA_COMPILER_PATH]
  cuda_uses_clang:
    - TF_CUDA_CLANG=1
    - TF_NVCC_CLANG=1
    - --@local_config_cuda//:cuda_compiler=clang
    - --define=using_cuda_clang=true

# The values of --cpu that say which architecture a build is for.
cpus: {k8: x86_64, x86_64: x86_64, ppc: ppc64le, aarch64: aarch64, arm64-v8a: aarch64, armeabi-v7a: arm, armhf: arm}
