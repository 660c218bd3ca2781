ptconf: 1
project:
  name: llama.cpp
  like: ggml
  recognise: {names: [llama.cpp], files: [include/llama.h, ggml/CMakeLists.txt]}
