# Data on CUDA toolkits. It is used for machine profiles, and for what an installed toolkit does not report.
# Compiler limits and archs of 12.0 to 13.2 were read from those toolkits (12.3 and 12.5 from the
# neighbouring releases), the rest from Spack, nixpkgs and CMake.
# Driver numbers are from NVIDIA's release notes.
#
# Limits are inclusive. `driver` is the driver that came with the release. Older drivers, down to
# `driver_floor`, run its cubins but not its PTX.
ptconf: 1
toolkits:
  "9.0": {max_gcc: "6", max_clang: "3.9", driver: "384.81", driver_floor: "384.81", archs: [30, 32, 35, 37,
      50, 52, 53, 60, 61, 62, 70]}
  "9.1": {max_gcc: "6", max_clang: "4.0", driver: "390.46", driver_floor: "390.46", archs: [30, 32, 35, 37,
      50, 52, 53, 60, 61, 62, 70, 72]}
  "9.2": {max_gcc: "7", max_clang: "5.0", driver: "396.26", driver_floor: "396.26", archs: [30, 32, 35, 37,
      50, 52, 53, 60, 61, 62, 70, 72]}
  "10.0": {max_gcc: "7", max_clang: "6.0", driver: "410.48", driver_floor: "410.48", archs: [30, 32, 35, 37,
      50, 52, 53, 60, 61, 62, 70, 72, 75]}
  "10.1": {max_gcc: "8", max_clang: "8", driver: "418.39", driver_floor: "418.39", archs: [30, 32, 35, 37, 50,
      52, 53, 60, 61, 62, 70, 72, 75]}
  "10.2": {max_gcc: "8", max_clang: "8", driver: "440.33", driver_floor: "440.33", archs: [30, 32, 35, 37, 50,
      52, 53, 60, 61, 62, 70, 72, 75]}
  "11.0": {min_gcc: "5", max_gcc: "9", max_clang: "9", driver: "450.51.05", driver_floor: "450.36.06",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80]}
  "11.1": {min_gcc: "5", max_gcc: "10", max_clang: "10", driver: "455.23", driver_floor: "450.80.02",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86]}
  "11.2": {min_gcc: "5", max_gcc: "10", max_clang: "11", driver: "460.27.03", driver_floor: "450.80.02",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86]}
  "11.3": {min_gcc: "5", max_gcc: "10", max_clang: "11", driver: "465.19.01", driver_floor: "450.80.02",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86]}
  "11.4": {min_gcc: "6", max_gcc: "11", max_clang: "12", driver: "470.42.01", driver_floor: "450.80.02",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87]}
  "11.5": {min_gcc: "6", max_gcc: "11", max_clang: "12", driver: "495.29.05", driver_floor: "450.80.02",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87]}
  "11.6": {min_gcc: "6", max_gcc: "11", max_clang: "13", driver: "510.39.01", driver_floor: "450.80.02",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87]}
  "11.7": {min_gcc: "6", max_gcc: "11", max_clang: "13", driver: "515.43.04", driver_floor: "450.80.02",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87]}
  "11.8": {min_gcc: "6", max_gcc: "11", max_clang: "14", driver: "520.61.05", driver_floor: "450.80.02",
      archs: [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90]}
  "12.0": {min_gcc: "6", max_gcc: "12", max_clang: "14", driver: "525.60.13", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 90a]}
  "12.1": {min_gcc: "6", max_gcc: "12", max_clang: "15", driver: "530.30.02", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 90a]}
  "12.2": {min_gcc: "6", max_gcc: "12", max_clang: "16", driver: "535.54.03", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 90a]}
  "12.3": {min_gcc: "6", max_gcc: "12", max_clang: "16", driver: "545.23.06", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 90a]}
  "12.4": {min_gcc: "6", max_gcc: "13", max_clang: "17", driver: "550.54.14", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 90a]}
  "12.5": {min_gcc: "6", max_gcc: "13", max_clang: "17", driver: "555.42.02", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 90a]}
  "12.6": {min_gcc: "6", max_gcc: "13", max_clang: "18", driver: "560.28.03", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 90a]}
  "12.8": {min_gcc: "6", max_gcc: "14", max_clang: "19", driver: "570.26", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 120, 90a,
      100a, 101a, 120a]}
  "12.9": {min_gcc: "6", max_gcc: "14", max_clang: "19", driver: "575.51.03", driver_floor: "525.60.13", archs: [50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 103, 120,
      121, 90a, 100a, 100f, 101a, 101f, 103a, 103f, 120a, 120f, 121a, 121f]}
  "13.0": {min_gcc: "6", max_gcc: "15", max_clang: "20", driver: "580.65.06", driver_floor: "580", archs: [75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121, 90a, 100a, 100f, 103a,
      103f, 110a, 110f, 120a, 120f, 121a, 121f]}
  "13.1": {min_gcc: "6", max_gcc: "15", max_clang: "21", driver: "590.44.01", driver_floor: "580", archs: [75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121, 90a, 100a, 100f, 103a,
      103f, 110a, 110f, 120a, 120f, 121a, 121f]}
  "13.2": {min_gcc: "6", max_gcc: "15", max_clang: "21", driver: "595.45.04", driver_floor: "580", archs: [75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121, 90a, 100a, 100f, 103a,
      103f, 110a, 110f, 120a, 120f, 121a, 121f]}
  "13.3": {min_gcc: "6", max_gcc: "15", max_clang: "21", driver: "610.43.02", driver_floor: "580", archs: [75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121, 90a, 100a, 100f, 103a,
      103f, 110a, 110f, 120a, 120f, 121a, 121f]}
  "13.4": {min_gcc: "6", max_gcc: "16", max_clang: "22", driver: "615", driver_floor: "580"}
  "13.5": {min_gcc: "6", max_gcc: "16", max_clang: "22", driver_floor: "580"}

# Combinations of CUDA and GCC that pass the version check and still fail. From the bug trackers of Spack,
# nixpkgs, NCCL, alpaka and PyTorch.
defects:
  - {cuda: ["11.5", "11.6"], gcc: ["11.2", "11"], symptom: "std_function.h: parameter packs not expanded"}
  - {cuda: ["11.4", "11.5"], gcc: ["11", "11"], symptom: "the __malloc__ attribute takes no arguments"}
  - {cuda: ["11.1", "11.3"], gcc: ["10.3", "10.3"], symptom: "the compiler crashes in <chrono>"}
  - {cuda: ["9.0", "9.1"], gcc: ["6", "6"], symptom: "std::tuple does not compile"}

# The names that TORCH_CUDA_ARCH_LIST takes.
generations:
  Kepler: ["3.5"]
  Kepler+Tesla: ["3.7"]
  Maxwell: ["5.0", "5.2"]
  Maxwell+Tegra: ["5.3"]
  Pascal: ["6.0", "6.1"]
  Volta: ["7.0"]
  Volta+Tegra: ["7.2"]
  Turing: ["7.5"]
  Ampere: ["8.0", "8.6"]
  Ampere+Tegra: ["8.7"]
  Ada: ["8.9"]
  Hopper: ["9.0"]
  Blackwell: ["10.0", "12.0"]
  Blackwell+Tegra: ["10.1"]
  Rubin: ["10.7"]

# Libraries that are installed apart from the toolkit, and built for one major release of CUDA. NAME has the
# header NAME.h and the file libNAME.so. Among the `options`, those that point to either are the library's.
# It is in use unless one of the `switches` is off. The release is the number after the first of the `markers`
# that is found in one of the `parts`, which lie beside the file, or else in the file itself.
# The markers were read from cuDNN 8.9, 9.10 and 9.19 and NCCL 2.27, 2.28 and 2.32, for CUDA 11 to 13.
libraries:
  cudnn:
    title: cuDNN
    options: '(?i)cudnn'
    switches: '(?i)(^|_)(USE|WITH|ENABLE)_(SYSTEM_)?CUDNN$'
    parts: [libcudnn_adv, libcudnn_ops_infer]
    markers: [libcublasLt.so., libcublas.so.]
  nccl:
    title: NCCL
    options: '(?i)nccl'
    switches: '(?i)(^|_)(USE|WITH|ENABLE)_(SYSTEM_)?NCCL$'
    markers: [+cuda]

# Where another copy is looked for, after the selected toolkit and before the other toolkits.
library_prefixes:
  - $CUDNN_ROOT
  - $NCCL_ROOT
  - $CONDA_PREFIX
  - /usr/local
  - /usr
  - /usr/local/cudnn*
  - /usr/local/nccl*
  - /opt/cudnn*
  - /opt/nccl*
  - $HOME/cudnn*
  - $HOME/nccl*
  - $HOME/local/cudnn*
  - $HOME/local/nccl*
  - $HOME/.local/cudnn*
  - $HOME/.local/nccl*
  - $VIRTUAL_ENV/lib/python3*/site-packages/nvidia/*
  - $CONDA_PREFIX/lib/python3*/site-packages/nvidia/*

# Variables that can lead CMake's FindCUDA module, or a script around it, to the toolkit's headers.
header_variables: [CUDA_TOOLKIT_ROOT, CUDA_PATH, CUDA_BIN_PATH, CUDA_INC_PATH, CUDA_HOME, CMAKE_PREFIX_PATH,
                   CMAKE_INCLUDE_PATH]
