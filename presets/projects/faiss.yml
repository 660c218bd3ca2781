ptconf: 1
project:
  name: faiss
  recognise: {names: [faiss], options: [FAISS_OPT_LEVEL]}
  settings:
    cpu: {replace_only: true}
    cuda: {options: ["FAISS_ENABLE_GPU:BOOL"]}
    # faiss overwrites CMAKE_CUDA_HOST_COMPILER with its C++ compiler, so the two must change together.
    cuda_host_compiler: {options: ["CMAKE_CUDA_HOST_COMPILER:FILEPATH"], env_if_present: [CUDAHOSTCXX], follows_cxx: true}
  dispatches: true
  defaults: {FAISS_ENABLE_GPU: ON, FAISS_OPT_LEVEL: generic}

  # FAISS_OPT_LEVEL is declared with option(), but holds a string. Each level adds a library beside the generic one.
  cpu_options:
    - {option: FAISS_OPT_LEVEL, value: generic}
    - {option: FAISS_OPT_LEVEL, value: avx2, dispatched: true, flags: -mavx2 -mfma -mf16c -mpopcnt}
    - option: FAISS_OPT_LEVEL
      value: avx512
      dispatched: true
      flags: -mavx2 -mfma -mf16c -mavx512f -mavx512cd -mavx512vl -mavx512dq -mavx512bw
    - option: FAISS_OPT_LEVEL
      value: avx512_spr
      dispatched: true
      flags: -mavx2 -mfma -mf16c -mavx512f -mavx512cd -mavx512vl -mavx512dq -mavx512vnni -mavx512fp16
    - {option: FAISS_OPT_LEVEL, value: sve, dispatched: true, flags: -march=armv8-a+sve}
  summary:
    - {name: Vector level, when: [{option: FAISS_OPT_LEVEL, is: true}], value: {option: FAISS_OPT_LEVEL}}
