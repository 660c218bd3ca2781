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
