# The tools that ptconf looks for. A program whose name matches `programs` is run with --version.
# Its kind is the first whose `version` matches the output, because a program named cc may be Clang.
ptconf: 1
kinds:
  cuda:
    programs: '^nvcc$'
    version: 'Cuda compilation tools, release (\d+\.\d+)'
    anywhere: true
  clang:
    programs: '^(\w+-(\w+-)?linux-\w+-)?clang(\+\+)?(-[0-9.]+)?$'
    version: '(?<!Apple )clang version (\d+(?:\.\d+)+)'
    anywhere: true
  gcc:
    programs: '^(\w+-(\w+-)?linux-\w+-)?(gcc|g\+\+|cc|c\+\+)(-?[0-9][0-9.]*)?$'
    version: '^(?!GNU [a-z]).*?\) (\d+(?:\.\d+)+).*\n.*Free Software Foundation'
    anywhere: true
  binutils:
    programs: '^as$'
    version: '^GNU assembler (?:\(.*?\) |version )(\d+(?:\.\d+)+)'
  cmake:
    programs: '^cmake3?$'
    version: '(?m)^cmake3? version (\d+(?:\.\d+)+)'
  ninja:
    programs: '^ninja(-build)?$'
    version: '^(\d+\.\d+\.\d+)\S*$'
  bazel:
    programs: '^bazel(isk)?$'
    version: '(?m)^(?:bazel|Build label:) (\d+(?:\.\d+)+|no_version)'
    for_bazel: true
  python:
    programs: '^python3?$'
    version: '^Python (\d+(?:\.\d+)+)'
    for_bazel: true

# Searched after PATH for the kinds marked `anywhere`. What is found there is run, so no pattern covers folders
# such as ~/Downloads. A toolkit is also looked for beside each one that is found: cuda-11.8 beside cuda.
folders:
  - $CUDA_HOME/bin
  - $CUDA_PATH/bin
  - $CUDA_ROOT/bin
  - $CUDAToolkit_ROOT/bin
  - $CONDA_PREFIX/bin
  - /usr/bin
  - /usr/local/bin
  - /usr/local/*/bin
  - /opt/*/bin
  - /opt/rh/*/root/usr/bin
  - /opt/nvidia/hpc_sdk/*/*/cuda/*/bin
  - /opt/*/envs/*/bin
  - /opt/cuda*/*/bin
  - /opt/*/cuda*/bin
  - /usr/lib/cuda*/bin
  - $HOME/cuda*/bin
  - $HOME/cuda*/[0-9]*/bin
  - $HOME/local/cuda*/bin
  - $HOME/apps/cuda*/bin
  - $HOME/software/cuda*/bin
  - $HOME/sw/cuda*/bin
  - $HOME/tools/cuda*/bin
  - $HOME/local/cuda/[0-9]*/bin
  - $HOME/opt/cuda/[0-9]*/bin
  - $HOME/apps/cuda/[0-9]*/bin
  - $HOME/software/cuda/[0-9]*/bin
  - $HOME/.local/cuda*/bin
  - $HOME/.local/*/cuda*/bin
  - $HOME/usr/local/cuda*/bin
  - $HOME/opt/*/bin
  - $HOME/*conda*/envs/*/bin
  - $HOME/*forge*/envs/*/bin
  - $HOME/micromamba/envs/*/bin
  - $HOME/.conda/envs/*/bin
  - $HOME/.local/share/mamba/envs/*/bin
  - $MAMBA_ROOT_PREFIX/envs/*/bin
  - $HOME/spack/opt/spack/*/cuda-*/bin
  - $HOME/spack/opt/spack/*/*/cuda-*/bin

cudnn_folders:
  - $CUDNN_ROOT/include
  - $CUDA_HOME/include
  - $CONDA_PREFIX/include
  - /usr/local/cuda/include
  - /usr/include
  - /usr/include/*-linux-gnu

# Libraries that come and go with a compiler or a toolkit. No feature is lost when one is no longer linked.
toolchain_libraries: '^(c|m|dl|rt|pthread|util|atomic|gcc\w*|(std)?c\+\+\w*|quadmath|culibos|cudadevrt|cudart(_static)?|cublasLt|nvToolsExt|nvJitLink)$'
