ptconf: 1
project:
  name: tensorflow
  title: TensorFlow
  system: bazel
  recognise:
    names: [org_tensorflow, tensorflow]
    files: [configure.py, tensorflow/tensorflow.bzl]
  # The main branch already has the next release's number.
  version:
    files: [tensorflow/tf_version.bzl, tensorflow/tensorflow.bzl]
    pattern: '(?m)^(?:TF_)?VERSION = "([^"]+)"'
  python: [PYTHON_BIN_PATH, --python_path]
  downloads_python: {since: "2.14", options: [HERMETIC_PYTHON_VERSION, TF_PYTHON_VERSION]}

  settings:
    cuda_archs:
      options: [TF_CUDA_COMPUTE_CAPABILITIES]
      env_if_present: [TF_CUDA_COMPUTE_CAPABILITIES]
      preferred: [HERMETIC_CUDA_COMPUTE_CAPABILITIES]
      syntax: tensorflow
      # From this release on, a list of plain numbers gets PTX only for the highest. The release is a cautious guess.
      ptx_for_all_below: "2.5"
      since: {"2.3": '^(sm|compute)_'}

  # Newer trees have only .bazelversion.
  declares:
    file: configure.py
    bazel: "(?m)^_TF_MIN_BAZEL_VERSION = '([^']+)'"
    max_bazel: "(?m)^_TF_MAX_BAZEL_VERSION = '([^']+)'"

  # The Python versions are those of the install guide's tested builds. They are not hard limits.
  requires:
    - {when: [{fact: project.version, at_least: "2.22"}], python: "3.10", max_python: "0"}
    - {when: [{fact: project.version, at_least: "2.21"}], python: "3.10", max_python: "3.13"}
    - {when: [{fact: project.version, at_least: "2.20"}], python: "3.9", max_python: "3.13"}
    - {when: [{fact: project.version, at_least: "2.16"}], python: "3.9", max_python: "3.12"}
    - {when: [{fact: project.version, at_least: "2.14"}], python: "3.9", max_python: "3.11"}
    - {when: [{fact: project.version, at_least: "2.12"}], python: "3.8", max_python: "3.11"}
    - {when: [{fact: project.version, at_least: "2.8"}], python: "3.7", max_python: "3.10"}
    - {when: [{fact: project.version, at_least: "2.7"}], python: "3.7", max_python: "3.9"}
    - {when: [{fact: project.version, at_least: "2.5"}], python: "3.6", max_python: "3.9"}
    - {when: [{fact: project.version, at_least: "2.4"}], python: "3.6", max_python: "3.8", numpy_below: "0"}
    - {when: [{fact: project.version, at_least: "2.2"}], python: "3.5", max_python: "3.8", numpy_below: "1.19"}
    - {python: "2.7", max_python: "3.7", numpy_below: "1.19"}

  # configure.py takes each answer from a variable, and without input it takes the default for the rest.
  script:
    name: configure.py
    writes: [.tf_configure.bazelrc, tools/python_bin_path.sh]
    decides: '^--config=(cuda|cuda_clang|rocm|tensorrt|xla)$|^--(action|repo)_env=TF_NEED_CUDA$'
    commands: [{run: ["{project.python}", configure.py]}]
    due:
      - when: [{fact: script.has_run, is: false}, {fact: python.exists, is: true},
               {fact: bazel.is_installed, is: true}, {fact: bazel.against_pin, not_equals: refused},
               {fact: bazel.is_in_range, is: true}]
    expected:
      - {when: [{fact: project.version, below: "2.5"}, &defaults {env: CC_OPT_FLAGS, empty: true},
                {fact: build.arch, not_equals: ppc64le}],
         lines: ["build:opt --copt=-march=native --host_copt=-march=native"]}
      - {when: [*defaults, {fact: build.arch, equals: ppc64le}], lines: ["build:opt --copt=-mcpu=native"]}
      - {lines: ["build:opt --copt=-Wno-sign-compare"]}
      - {when: [&wants-cuda {env: TF_NEED_CUDA, is: true}], lines: [build --config=cuda]}
      - {when: [*wants-cuda, {env: HERMETIC_CUDA_VERSION, empty: false}], lines: ["build:cuda --repo_env=HERMETIC_CUDA_VERSION"]}
      - {when: [*wants-cuda, {env: HERMETIC_CUDNN_VERSION, empty: false}], lines: ["build:cuda --repo_env=HERMETIC_CUDNN_VERSION"]}
      - {when: [*wants-cuda, {env: TF_CUDA_CLANG, is: true}], lines: [build --config=cuda_clang]}
      - {when: [{env: TF_NEED_CLANG, is: true}, {env: CC, empty: true}, {env: CLANG_COMPILER_PATH, empty: true},
                {fact: project.version, at_least: "2.13"}], lines: [build --repo_env=CC=clang]}
      - {when: [{env: TF_NEED_ROCM, is: true}], lines: [build --config=rocm]}
    answers:
      - {env: PYTHON_BIN_PATH, given: PYTHON_BIN_PATH}
      - {env: PYTHON_LIB_PATH, given: PYTHON_LIB_PATH}
      - {env: CC_OPT_FLAGS, found: '(?m)^build:opt --copt=(.+)$'}
      - {env: TF_SYSTEM_LIBS, given: TF_SYSTEM_LIBS}
      - {when: [{fact: project.version, below: "2.2"}, {fact: script.has_run, is: true},
                {option: --config=xla, is: false}], env: TF_ENABLE_XLA, value: "0"}
      - {when: [{option: --config=rocm, is: true}], env: TF_NEED_ROCM, value: "1"}
      - {when: [{env: TF_NEED_ROCM, is: true}], env: TF_NEED_ROCM, value: "0"}
      - {when: [&cuda {setting: cuda, is: true}], env: TF_NEED_CUDA, value: "1"}
      - {env: TF_NEED_CUDA, value: "0"}

      # Newer releases default to an installed Clang. They get the compiler that the rc files select.
      - {when: [&no-cuda {setting: cuda, is: false}, &clang {fact: compiler.family, equals: clang},
                &local {fact: compiler.is_downloaded, is: false}], env: TF_NEED_CLANG, value: "1"}
      - {when: [*no-cuda, *clang, *local], env: CLANG_COMPILER_PATH, given: CC}
      - {when: [*no-cuda, *clang, *local, {env: CC, matches: ^/}], env: CLANG_COMPILER_PATH, value: {env: CC}}
      - {when: [*no-cuda, *local, &had-clang {option: CLANG_CUDA_COMPILER_PATH, empty: false},
                &no-cc {option: CC, empty: true}], env: TF_NEED_CLANG, value: "1"}
      - {when: [*no-cuda, *local, *had-clang, *no-cc], env: CLANG_COMPILER_PATH, given: CLANG_CUDA_COMPILER_PATH}
      - {when: [*no-cuda, {fact: project.version, at_least: "2.13"}], env: TF_NEED_CLANG, value: "0"}

      - {when: [*cuda, {option: --config=cuda_clang, is: true}], env: TF_CUDA_CLANG, value: "1"}
      - {when: [*cuda], env: TF_CUDA_CLANG, value: "0"}
      - {when: [*cuda, {option: --config=tensorrt, is: true}], env: TF_NEED_TENSORRT, value: "1"}
      - {when: [*cuda], env: CLANG_CUDA_COMPILER_PATH, given: CLANG_CUDA_COMPILER_PATH}
      - {when: [*cuda], env: GCC_HOST_COMPILER_PATH, given: GCC_HOST_COMPILER_PATH}
      - {when: [*cuda], env: CUDA_TOOLKIT_PATH, given: CUDA_TOOLKIT_PATH}
      - {when: [*cuda], env: CUDNN_INSTALL_PATH, given: CUDNN_INSTALL_PATH}
      - {when: [*cuda], env: TF_CUDA_PATHS, given: TF_CUDA_PATHS}
      - {when: [*cuda], env: TF_CUDA_VERSION, given: TF_CUDA_VERSION}
      - {when: [*cuda], env: TF_CUDNN_VERSION, given: TF_CUDNN_VERSION}
      - {when: [*cuda], env: TF_NCCL_VERSION, given: TF_NCCL_VERSION}
      - {when: [*cuda], env: TF_CUDA_COMPUTE_CAPABILITIES, given: TF_CUDA_COMPUTE_CAPABILITIES}
      - {when: [*cuda], env: HERMETIC_CUDA_VERSION, given: HERMETIC_CUDA_VERSION}
      - {when: [*cuda], env: HERMETIC_CUDNN_VERSION, given: HERMETIC_CUDNN_VERSION}
      - {when: [*cuda], env: HERMETIC_CUDA_COMPUTE_CAPABILITIES, given: HERMETIC_CUDA_COMPUTE_CAPABILITIES}
      - {when: [*cuda, {fact: cuda.is_downloaded, is: true}], env: HERMETIC_CUDA_COMPUTE_CAPABILITIES,
         value: {option: TF_CUDA_COMPUTE_CAPABILITIES}}
      - {when: [*cuda], env: LOCAL_CUDA_PATH, given: LOCAL_CUDA_PATH}
      - {when: [*cuda], env: LOCAL_CUDNN_PATH, given: LOCAL_CUDNN_PATH}
      - {when: [*cuda], env: LOCAL_NCCL_PATH, given: LOCAL_NCCL_PATH}

  build:
    - when: &scripted [{fact: project.version, below: "2.17"}]
      run: &package-script ["{build.tool}", "{bazel.startup_words}", build, "{bazel.build_words}",
                            "//tensorflow/tools/pip_package:build_pip_package"]
    # The wheel target refuses to link the CUDA libraries in.
    - &gpu-wheel
      when: [{option: --config=cuda_wheel, equals: "OFF"}, {setting: cuda, is: true}]
      run: ["{build.tool}", "{bazel.startup_words}", build, "{bazel.build_words}", --config=cuda_wheel,
            "//tensorflow/tools/pip_package:wheel"]
    - &wheel
      run: ["{build.tool}", "{bazel.startup_words}", build, "{bazel.build_words}",
            "//tensorflow/tools/pip_package:wheel"]

  wheel_folders: [dist, bazel-bin/tensorflow/tools/pip_package/wheel_house]
  wheel:
    - when: *scripted
      run: *package-script
      then: ["{build.source}/bazel-bin/tensorflow/tools/pip_package/build_pip_package", "{build.source}/dist"]
    - *gpu-wheel
    - *wheel

  # From users' reports: the largest kernel files take 2 GB and more.
  memory_per_job:
    - {when: [{setting: cuda, is: true}], mib: 3072}
    - {mib: 2048}
