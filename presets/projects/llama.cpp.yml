ptconf: 1
project:
  name: llama.cpp
  like: ggml
  recognise: {names: [llama.cpp], files: [include/llama.h, ggml/CMakeLists.txt]}
  # An older name that is left on in the cache turns GGML_CUDA on again, or stops the configure.
  settings:
    cuda: {one_of: ["GGML_CUDA:BOOL", "LLAMA_CUDA:BOOL", "LLAMA_CUBLAS:BOOL"]}
