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
