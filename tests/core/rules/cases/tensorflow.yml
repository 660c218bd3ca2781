- {id: story4-bazel-too-new, project: tensorflow 1.15.3, bazel: 3.4.1, rc: [], finds: {bazel-out-of-range: null},
   mentions: '0\.24\.1 to 0\.26\.1, not 3\.4\.1'}
- {id: bazel-too-old, project: tensorflow 2.9.2, bazel: 4.2.1, rc: [], finds: {bazel-out-of-range: null}}
- {id: story4-numpy, project: tensorflow 1.15.3, python: {numpy: 1.19.0},
   rc: &configured ['build --action_env PYTHON_BIN_PATH="/usr/bin/python3"'],
   finds: {numpy-too-new: --action_env=PYTHON_BIN_PATH=/usr/bin/python3}}
- {id: story4-no-python-on-path, project: tensorflow 1.15.3, python: {paths: [/usr/bin/python3]}, rc: *configured,
   finds: {python-not-on-path: null}}
- {id: story4-speed-left-unused, project: tensorflow 1.15.3, rc: [build -c opt],
   notes: [cpu-features-unused, tensorflow-not-configured], mentions: AVX2}
- id: story4-as-it-worked
  project: tensorflow 1.15.3
  gcc: [8.3.1]
  rc: [build -c opt --copt=-mavx --copt=-march=native --action_env PYTHON_BIN_PATH=/usr/bin/python3, "build:mkl -k", build --config=mkl]
  passes: [bazel-out-of-range, numpy-too-new, numpy-missing, python-missing, python-not-on-path, python-out-of-range,
           tensorflow-not-configured, mkl-config-needs-x86, cpu-features-unused]

- {id: newer-releases-take-any-numpy, project: tensorflow 2.9.2, python: {numpy: 1.23.5, paths: [/usr/bin/python3]}, rc: [],
   passes: [numpy-too-new, python-not-on-path]}
- {id: no-numpy, project: tensorflow 2.9.2, python: {numpy: none}, rc: [], finds: {numpy-missing: null}}
- {id: python-too-new, project: tensorflow 1.15.3, python: {version: 3.8.10}, rc: [], finds: {python-out-of-range: null},
   mentions: 2.7 to 3.7}
- {id: python-of-configure-is-gone, project: tensorflow 2.9.2, live: {bazel: echo bazel 5.0.0},
   rc: [build --action_env PYTHON_BIN_PATH=/gone/python -j 1], finds: {python-missing: --action_env=PYTHON_BIN_PATH=/gone/python}}
- {id: a-downloaded-python-counts, project: tensorflow 2.18.0, python: {version: 3.6.8, numpy: none},
   rc: [build --repo_env=HERMETIC_PYTHON_VERSION=3.12], passes: [numpy-missing, python-out-of-range]}
- {id: a-downloaded-python-too-new, project: tensorflow 2.18.0, rc: [build --repo_env=HERMETIC_PYTHON_VERSION=3.13],
   finds: {python-out-of-range: --repo_env=HERMETIC_PYTHON_VERSION=3.13}}

- {id: mkl-on-arm, project: tensorflow 2.9.2, cpu: neoverse-n1, rc: ["build:mkl -k", build --config=mkl],
   finds: {mkl-config-needs-x86: --config=mkl}}
- {id: gpu-wheel-config-off, project: tensorflow 2.18.0, notes: [tensorflow-wheel-config-off],
   rc: [&cuda "build --repo_env TF_NEED_CUDA=1 --repo_env HERMETIC_CUDA_VERSION=12.5.1", "build:cuda_wheel -k"]}
- {id: gpu-wheel-config-on, project: tensorflow 2.18.0, passes: [tensorflow-wheel-config-off],
   rc: [*cuda, "build:cuda_wheel -k", build --config=cuda_wheel]}

- {id: no-downloads-for-power, project: tensorflow 2.18.0, cpu: power9, cuda: ["12.4"], gpus: ["7.0"],
   rc: [*cuda, &cudnn build --repo_env HERMETIC_CUDNN_VERSION=9.3.0, &volta build --repo_env TF_CUDA_COMPUTE_CAPABILITIES=sm_70],
   finds: {no-cuda-to-download: --repo_env=HERMETIC_CUDA_VERSION=12.5.1, no-cudnn-to-download: --repo_env=HERMETIC_CUDNN_VERSION=9.3.0}}
- {id: an-installed-toolkit-for-power, project: tensorflow 2.18.0, cpu: power9, cuda: ["12.4"], gpus: ["7.0"], rc: [*cuda, *volta],
   finds: {no-cuda-to-download: --repo_env=HERMETIC_CUDA_VERSION=12.5.1}, fixed: [+repo_env=LOCAL_CUDA_PATH=/usr/local/cuda-12.4]}
- {id: local-copies-on-power, project: tensorflow 2.18.0, cpu: power9, cuda: ["12.4"], gpus: ["7.0"],
   rc: [*cuda, *cudnn, *volta, build --repo_env LOCAL_CUDA_PATH=/usr/local/cuda --repo_env LOCAL_CUDNN_PATH=/opt/cudnn],
   passes: [no-cuda-to-download, no-cudnn-to-download]}
- {id: downloads-for-x86, project: tensorflow 2.18.0, rc: [*cuda, *cudnn],
   passes: [no-cuda-to-download, no-cudnn-to-download, tensorflow-before-cuda-13]}

- {id: no-toolkit-where-it-searches, live: {bazel: echo bazel 5.0.0},
   rc: [&installed build --repo_env TF_NEED_CUDA=1, "build -j 1 --repo_env TF_CUDA_PATHS=/nowhere,/nor/here"],
   finds: {cuda-outside-search: --repo_env=CUDA_TOOLKIT_PATH}, mentions: /nowhere /nor/here}
- {id: the-search-finds-the-toolkit-on-path, cuda: ["12.3"], rc: [*installed], passes: [cuda-outside-search, cuda-on-path-ignored]}
- {id: the-search-finds-another-toolkit, cuda: ["12.3", "11.8"], rc: [*installed, build --repo_env TF_CUDA_VERSION=11.8],
   finds: {cuda-on-path-ignored: --repo_env=CUDA_TOOLKIT_PATH}, mentions: uses CUDA 11.8 from /usr/local/cuda-11.8}
- {id: a-toolkit-that-the-profile-lacks, rc: [*installed], unchecked: [cuda-outside-search]}

- {id: story4-with-cuda-13, project: tensorflow 1.15.3, cuda: ["13.0"], rc: &turing [*installed, build --repo_env TF_CUDA_COMPUTE_CAPABILITIES=7.5],
   files: &old-finder {third_party/gpus/find_cuda_config.py: "def _find_cublas_config(paths):\n"},
   finds: {cuda-libraries-misnamed: --action_env=CUDA_TOOLKIT_PATH}}
- {id: story4-with-cuda-10, project: tensorflow 1.15.3, cuda: ["10.0"], gcc: [7.3.1], rc: *turing, files: *old-finder,
   passes: [cuda-libraries-misnamed]}
- {id: a-patched-tree-takes-cuda-12, project: tensorflow 1.15.3, cuda: ["12.1"], rc: *turing,
   files: &new-finder {third_party/gpus/find_cuda_config.py: "def _find_cufft_config(paths):\n"},
   passes: [cuda-libraries-misnamed, tensorflow-before-cuda-12]}
- {id: older-than-cuda-12, project: tensorflow 2.9.2, cuda: ["12.3"], rc: *turing, files: *new-finder,
   finds: {tensorflow-before-cuda-12: --repo_env=CUDA_TOOLKIT_PATH}}
- {id: made-for-cuda-11, project: tensorflow 2.9.2, cuda: ["11.8"], rc: *turing, files: *new-finder,
   passes: [tensorflow-before-cuda-12]}
- {id: older-than-cuda-13, project: tensorflow 2.16.1, cuda: ["13.0"], rc: *turing,
   finds: {tensorflow-before-cuda-13: --repo_env=CUDA_TOOLKIT_PATH}}
