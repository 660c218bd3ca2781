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
    message: >-
      ./configure has not run, so a plain `bazel build` takes the Python on PATH, and lacks the config `opt`.
    otherwise: ptconf runs it without prompts at the next change or build, or with --configure.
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

  - id: no-cuda-to-download
    severity: error
    when: [&cuda {setting: cuda, is: true}, {fact: cuda.is_downloaded, is: true}]
    require: &not-power {fact: build.arch, not_equals: ppc64le}
    options: ["{cuda.nvcc_option}"]
    brief: no download for POWER
    message: "Will not build: the project downloads CUDA, and has no download for {build.arch}."
    fixes:
      - try_each: cuda.installed_toolkits
        changes: &toolkit [{setting: cuda_toolkit, set: "{subject}"}, {setting: cuda_host_compiler, set: auto}]
        cost: The project is tested only with the toolkit that it downloads.
    otherwise: >-
      Install a toolkit (the last for POWER is 12.4) and set LOCAL_CUDA_PATH, or build TensorFlow 2.17 or JAX
      0.4.31, which use the installed one.
    explain: >-
      From TensorFlow 2.18 and JAX 0.4.32 on, Bazel downloads CUDA, and knows downloads only for x86-64 and Arm.
      LOCAL_CUDA_PATH replaces the download.
    source: &downloads "Read: nvidia_common_rules.bzl in XLA."

  - id: no-cudnn-to-download
    severity: error
    when: [*cuda, {option: HERMETIC_CUDNN_VERSION, empty: false}, {option: LOCAL_CUDNN_PATH, empty: true},
           {env: LOCAL_CUDNN_PATH, empty: true}]
    require: *not-power
    options: [HERMETIC_CUDNN_VERSION]
    brief: no download for POWER
    message: "Will not build: the project downloads cuDNN, and has no download for {build.arch}."
    otherwise: Install cuDNN, and set --repo_env=LOCAL_CUDNN_PATH to the folder that has its include and lib.
    explain: Bazel downloads cuDNN apart from CUDA, and knows downloads only for x86-64 and Arm.
    source: *downloads

  - id: cuda-outside-search
    severity: error
    when: [*cuda, &searches {fact: cuda.search.folders, empty: false}]
    require: {fact: cuda.search.finds, is: true}
    options: &root ["{cuda.nvcc_option}"]
    brief: finds no toolkit
    message: "Will not build: no folder that the project searches for CUDA has an nvcc: {cuda.search.folders}."
    fixes: [{try_each: cuda.installed_toolkits, changes: *toolkit}]
    otherwise: Install a toolkit, and set cuda_toolkit to its nvcc.
    explain: >-
      TensorFlow up to 2.17 and JAX up to 0.4.31 ignore PATH and CUDA_HOME. They find a toolkit elsewhere only
      through CUDA_TOOLKIT_PATH, and its cuBLAS and cuDNN only through TF_CUDA_PATHS.
    source: &finder "Read: find_cuda_config.py in TensorFlow 1.15.3 and 2.9.2."

  - id: cuda-on-path-ignored
    severity: warning
    when: [*cuda, *searches]
    require: {fact: cuda.search.ignores, empty: true}
    options: *root
    brief: "uses CUDA {cuda.version}, not PATH's"
    message: "The build ignores {cuda.search.ignores} on PATH, and uses CUDA {cuda.version} from {cuda.nvcc}."
    fixes:
      - changes: [{setting: cuda_toolkit, set: {fact: cuda.search.ignores}}, {setting: cuda_host_compiler, set: auto}]
      - {setting: cuda_toolkit, set: {fact: cuda.nvcc}, cost: The build keeps the toolkit that is not on PATH.}
    explain: >-
      The project searches fixed folders and not PATH, so the result needs another CUDA than the one that you
      have activated.
    source: *finder

  - id: cuda-libraries-misnamed
    severity: error
    when: [*cuda, {fact: cuda.search.libraries, empty: false}, {fact: cuda.search.libraries, lacks: cufft}]
    require: {fact: cuda.version, below: "11"}
    options: *root
    brief: needs CUDA 10 or older
    message: "Will not build: {project.title} {project.version} cannot use CUDA 11 or newer, and has {cuda.version}."
    fixes: &older [{try_each: cuda.other_toolkits, changes: *toolkit}]
    otherwise: Install CUDA 10, or build TensorFlow 2.4 or newer. NVIDIA's fork of 1.15 also takes newer toolkits.
    explain: >-
      The project expects every CUDA library to have the toolkit's major version in its name. From CUDA 11 on,
      cuFFT and cuRAND have versions of their own. ptconf reads the tree's find_cuda_config.py, so a patched
      tree is not flagged.
    source: "Read: cuda_configure.bzl and find_cuda_config.py in TensorFlow 1.15.3 and 2.9.2."

  - id: tensorflow-before-cuda-12
    severity: warning
    when: [*tensorflow, *cuda, {fact: cuda.search.libraries, has: cufft},
           {fact: project.version, at_least: "2"}, {fact: project.version, below: "2.13"}]
    require: {fact: cuda.version, below: "12"}
    options: *root
    brief: made for CUDA 11
    message: &too-new "Likely to fail: {project.title} {project.version} is older than CUDA {cuda.version}."
    fixes: *older
    otherwise: Use CUDA 11, or build TensorFlow 2.15 or newer.
    explain: &removals Each major release of CUDA removes functions, and this one came out after the project's release.
    source: &guide "Read: the tested builds in TensorFlow's install guide."

  - id: tensorflow-before-cuda-13
    severity: warning
    when: [*tensorflow, *cuda, {fact: project.version, at_least: "2.13"}, {fact: project.version, below: "2.21"}]
    require: {fact: cuda.version, below: "13"}
    options: *root
    brief: made for CUDA 12 at most
    message: *too-new
    fixes: *older
    otherwise: Use the CUDA release that the install guide lists for this TensorFlow.
    explain: *removals
    source: *guide
