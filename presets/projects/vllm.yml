ptconf: 1
project:
  name: vllm
  title: vLLM
  recognise: {names: [vllm_extensions], options: [VLLM_TARGET_DEVICE]}
  python: [VLLM_PYTHON_EXECUTABLE]
  settings:
    cpu: {replace_only: true}
    cuda: {options: [VLLM_TARGET_DEVICE], env: [VLLM_TARGET_DEVICE], values: {used: cuda, unused: cpu}}
    cuda_archs: {options: ["TORCH_CUDA_ARCH_LIST:STRING"], env: [TORCH_CUDA_ARCH_LIST], syntax: torch}
    jobs: {env: [MAX_JOBS, CMAKE_BUILD_PARALLEL_LEVEL]}
  dispatches: true
  variables: [NVCC_THREADS]

  # setup.py configures a folder of its own. It takes these options from the environment, sets the next ones
  # itself, and takes any other through CMAKE_ARGS, which it did not yet read in August 2025.
  forwards: '^(CMAKE_BUILD_TYPE|VLLM_TARGET_DEVICE|TORCH_CUDA_ARCH_LIST|NVCC_THREADS|FETCHCONTENT_BASE_DIR)$'
  self_set: '^(VLLM_PYTHON_\w+|CMAKE_(JOB_POOL\w+|GENERATOR|MAKE_PROGRAM|INSTALL_PREFIX))$'
  wheel:
    - in: source
      options: {env: CMAKE_ARGS, read_by: setup.py}
      run: ["{project.python}", -m, pip, wheel, ., -v, --no-build-isolation, --no-deps, -w, dist]

  # vLLM compiles flash attention, like PyTorch.
  memory_per_job:
    - {when: [{setting: cuda, is: true}], mib: 6144}
