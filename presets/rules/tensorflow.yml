ptconf: 1
rules:
  - id: numpy-too-new
    severity: error
    when: [{fact: project.numpy_below, above: "0"}, {fact: python.has_numpy, is: true}]
    require: {fact: python.numpy, below: {fact: project.numpy_below}}
    options: &python ["{python.options}"]
    brief: "needs numpy below {project.numpy_below}"
    message: >-
      Will not compile: {project.title} {project.version} needs numpy below {project.numpy_below}, and
      {project.python} has {python.numpy}.
    otherwise: >-
      Run {project.python} -m pip install 'numpy<{project.numpy_below}'. If a build has already failed, also
      run bazel clean --expunge.
    explain: >-
      numpy 1.19 changed the signature of a callback, and bfloat16_lib then fails late in the build. It has
      not been verified which TensorFlow release first fixed this; 2.3.1 is reported to still fail.
    source: "Read: TensorFlow's bug tracker."

  - id: numpy-missing
    severity: error
    when: [&tensorflow {fact: project.name, equals: tensorflow}, &local {fact: python.is_downloaded, is: false}]
    require: {fact: python.has_numpy, is: true}
    options: *python
    brief: needs numpy
    message: "Will not build: {project.python} cannot import numpy, whose headers {project.title} needs."
    otherwise: "Run {project.python} -m pip install numpy, or activate the environment that has it."
    explain: >-
      Up to TensorFlow 2.13, the build uses an installed Python, which must have numpy. Later releases
      download their own Python and its packages.
    source: "Read: python_configure.bzl in TensorFlow."

  - id: python-missing
    severity: error
    when: [*tensorflow, *local]
    require: {fact: python.exists, is: true}
    options: *python
    brief: there is no such Python
    message: "Will not build: there is no {project.python}."
    otherwise: Run ./configure again, or set PYTHON_BIN_PATH.
    explain: >-
      ./configure stores the path of the Python that it found, and that environment may have been removed
      since.
    source: "Read: python_configure.bzl in TensorFlow."

  - id: python-not-on-path
    severity: error
    when: [*tensorflow, {fact: project.version, below: "2.9"}]
    require: {fact: python.is_on_path, is: true}
    options: []
    brief: no python on PATH
    message: "Will not build: the build's scripts start with `env python`, and PATH has no program of that name."
    otherwise: "Activate a virtual environment ({project.python} -m venv), or link python to it in a folder on PATH."
    explain: >-
      On a system that has only python3, the build fails with exit status 127, whatever PYTHON_BIN_PATH says.
      Users have reported this for releases up to 2.8.
    source: "Read: TensorFlow's bug tracker."

  - id: python-out-of-range
    severity: warning
    when: [{fact: project.min_python, above: "0"}]
    require: {fact: python.is_in_range, is: true}
    options: *python
    brief: "not tested with Python {python.version}"
    message: "Likely to fail: {project.title} {project.version} was not made for Python {python.version}."
    also:
      - when: [{fact: project.max_python, above: "0"}]
        text: "It is tested with {project.min_python} to {project.max_python}."
    otherwise: Build with a Python version that this release is tested with.
    explain: >-
      A newer Python changes the C API, and a Python that the build downloads needs a lock file in the source
      tree.
    source: "Read: the tested builds in TensorFlow's install guide."

  - id: tensorflow-not-configured
    severity: note
    when: [*tensorflow, *local]
    require: {option: PYTHON_BIN_PATH, empty: false}
    options: []
    brief: ./configure has not run
    message: "./configure has not run, so the build takes the Python on PATH, and the config `opt` does not exist."
    otherwise: Run ./configure. It leaves ptconf's choices alone.
    explain: ./configure writes .tf_configure.bazelrc, which Bazel reads before the file that ptconf writes.
    source: "Read: configure.py in TensorFlow."

  - id: tensorflow-wheel-config-off
    severity: note
    when: [*tensorflow, {setting: cuda, is: true}]
    require: {option: --config=cuda_wheel, not_equals: "OFF"}
    brief: a GPU wheel needs it
    message: >-
      A GPU wheel needs --config=cuda_wheel. ptconf adds it when it starts the build, but a plain `bazel
      build` would lack it.
    fixes:
      - {option: --config=cuda_wheel, set: "ON", cost: Tests then need the CUDA libraries on the library path.}
    explain: The wheel target fails if the downloaded CUDA libraries are included, and this config leaves them out.
    source: "Read: TensorFlow's install guide and .bazelrc."

  - id: mkl-config-needs-x86
    severity: warning
    when: [*tensorflow, {option: --config=mkl, is: true}]
    require: {fact: cpu.arch, equals: x86_64}
    brief: is for x86-64
    message: "Likely to fail: --config=mkl is for x86-64, not {cpu.arch}."
    also:
      - {when: [{fact: cpu.arch, equals: aarch64}], text: Newer releases have mkl_aarch64_threadpool for Arm.}
    fixes:
      - {option: --config=mkl, unset: true, cost: Eigen then does oneDNN's work.}
    otherwise: Remove --config=mkl.
    explain: "--config=mkl adds oneDNN's x86 kernels and, in TensorFlow 1.15, Intel's binaries."
    source: "Read: .bazelrc and workspace.bzl in TensorFlow."

  - id: no-compiler-to-download
    severity: error
    when: [{fact: compiler.is_downloaded, is: true}]
    require: {fact: build.arch, not_equals: ppc64le}
    options: [USE_HERMETIC_CC_TOOLCHAIN]
    brief: no download for POWER
    message: "Will not build: the project downloads its compiler, and there is none for {build.arch}."
    fixes:
      - {option: --config=clang_local, set: "ON", if_present: true, cost: The installed compiler is then used.}
    explain: Newer TensorFlow, JAX and XLA download a Clang and a sysroot, which exist only for x86-64 and Arm.
    source: "Read: build/build.py in JAX; IBM's port of TensorFlow 2.21 to POWER9."
