ptconf: 1
project:
  name: pytorch
  title: PyTorch
  system: cmake
  recognise:
    options: [TORCH_BUILD_VERSION]
    files: [version.txt, torch/__init__.py, aten/CMakeLists.txt]
  # CMAKE_PROJECT_VERSION is not it: that leaks from a subproject.
  version: {options: [TORCH_BUILD_VERSION], files: [version.txt]}
  python: [Python_EXECUTABLE, PYTHON_EXECUTABLE]

  settings:
    # PyTorch picks its vector kernels at run time and needs no -march of its own.
    cpu: {replace_only: true}
    cuda: {options: ["USE_CUDA:BOOL"]}
    # The variable wins up to 2.0 and the cache entry from 2.1, so both are set.
    cuda_archs: {options: ["TORCH_CUDA_ARCH_LIST:STRING"], env: [TORCH_CUDA_ARCH_LIST], syntax: torch}
    jobs: {env: [MAX_JOBS, CMAKE_BUILD_PARALLEL_LEVEL]}

  # setup.py passes the Python paths and the install prefix, and never calls CMake again once
  # build/ has a cache. A plain cmake run there would spoil the folder.
  first_configure:
    - when:
        - &python-build {fact: build.is_source_build, is: true}
        - {fact: project.version, below: "2.8"}
      in: source
      run: ["{project.python}", setup.py, build, --cmake-only]
    - when: [*python-build]
      in: source
      env: {CMAKE_ONLY: "1"}
      run: ["{project.python}", setup.py, build]

  # A folder elsewhere, or one without Python, is a libtorch build and gets plain cmake --build.
  build:
    - when:
        - *python-build
        - &with-python {option: BUILD_PYTHON, default: "ON", is: true}
        - {fact: project.version, below: "2.9"}
      in: source
      run: ["{project.python}", setup.py, install]
    - when: [*python-build, *with-python]
      in: source
      run: ["{project.python}", -m, pip, install, --no-build-isolation, -v, .]

  # From users' reports: one flash-attention file takes about 4.5 GB, and 32 GB carry 4 or 5 jobs.
  memory_per_job:
    - when: [{setting: cuda, is: true}, {option: USE_FLASH_ATTENTION, is: true}]
      mib: 6144
    - {when: [{setting: cuda, is: true}], mib: 3072}
    - {mib: 2048}
