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
  wheel:
    - in: source
      run: ["{project.python}", -m, pip, wheel, ., -v, --no-build-isolation, --no-deps, -w, dist]

  # vLLM compiles flash attention, like PyTorch.
  memory_per_job:
    - {when: [{setting: cuda, is: true}], mib: 6144}
