# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: pytorch-2.6-on-cuda-13
  project: pytorch 2.6.0
  cuda: ["13.0", "12.6"]
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=8.6]
  finds: {cuda-too-new-for-project: CMAKE_CUDA_COMPILER}
  fixed: {CMAKE_CUDA_COMPILER: /usr/local/cuda-12.6/bin/nvcc}
- id: pytorch-2.8-on-the-last-cuda-12
  project: pytorch 2.8.0
  cuda: ["12.9"]
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=8.6]
  passes: [cuda-too-new-for-project, cuda-headers-not-found, cuda-home-is-another-toolkit, cuda-toolkit-replaced,
           cuda-library-mismatch]
- id: pytorch-2.9-on-cuda-13
  project: pytorch 2.9.0
  cuda: ["13.0"]
  cache: [USE_CUDA:BOOL=ON, TORCH_CUDA_ARCH_LIST:STRING=8.6]
  passes: [cuda-too-new-for-project]
- id: a-link-that-leads-to-another-toolkit-now
  cuda: ["12.4", "11.8"]
  cache: [CUDA_NVCC_EXECUTABLE:FILEPATH=/usr/local/cuda/bin/nvcc, CUDA_VERSION:STRING=11.8,
          CUDA_CUDART:FILEPATH=/usr/local/cuda-11.8/lib64/libcudart.so]
  finds: {cuda-toolkit-replaced: CMAKE_CUDA_COMPILER}
  fixed: {CMAKE_CUDA_COMPILER: /usr/local/cuda-12.4/bin/nvcc, CUDA_NVCC_EXECUTABLE: /usr/local/cuda-12.4/bin/nvcc}
- id: a-library-on-another-machine-cannot-be-read
  cuda: ["12.4"]
  cache: [CUDNN_LIBRARY:FILEPATH=/opt/cudnn/lib/libcudnn.so]
  unchecked: [cuda-library-mismatch]
- id: an-nccl-for-cuda-11
  live: &cuda-12 {nvcc: 'echo "Cuda compilation tools, release 12.4, V12.4.131"', cmake: "echo cmake version 3.28.3"}
  cache: ["CMAKE_CUDA_COMPILER:FILEPATH={root}/bin/nvcc", "NCCL_LIBRARIES:FILEPATH={root}/lib/libnccl.so",
          USE_NCCL:BOOL=ON, USE_SYSTEM_NCCL:BOOL=ON]
  files: {../../lib/libnccl.so: "NCCL version 2.27.3+cuda11.8 "}
  finds: {cuda-library-mismatch: NCCL_LIBRARIES}
  mentions: built for CUDA 11 .*libnccl.so says so
- id: an-nccl-that-is-not-used
  live: *cuda-12
  cache: ["CMAKE_CUDA_COMPILER:FILEPATH={root}/bin/nvcc", "NCCL_LIBRARIES:FILEPATH={root}/lib/libnccl.so",
          USE_NCCL:BOOL=ON, USE_SYSTEM_NCCL:BOOL=OFF]
  files: {../../lib/libnccl.so: "NCCL version 2.27.3+cuda11.8 "}
  passes: [cuda-library-mismatch, nvcc-is-a-link]
- id: a-link-to-nvcc-from-another-folder
  live: *cuda-12
  cache: ["CMAKE_CUDA_COMPILER:FILEPATH={root}/source/build/nvcc"]
  files: {../../bin/nvcc.profile: ""}
  links: {nvcc: ../../bin/nvcc}
  finds: {nvcc-is-a-link: CMAKE_CUDA_COMPILER}
- id: headers-under-targets
  live: *cuda-12
  cache: ["CUDA_NVCC_EXECUTABLE:FILEPATH={root}/bin/nvcc", CUDA_TOOLKIT_INCLUDE:PATH=CUDA_TOOLKIT_INCLUDE-NOTFOUND,
          USE_CUDA:BOOL=OFF]
  files: {../../targets/x86_64-linux/include/cuda_runtime.h: ""}
  finds: {cuda-headers-not-found: CUDA_TOOLKIT_ROOT_DIR}
- id: cuda-home-and-path-disagree
  cuda: ["12.4", "11.8"]
  env: {CUDA_HOME: /usr/local/cuda-11.8, TORCH_CUDA_ARCH_LIST: "8.6"}
  source:
    CMakeLists.txt: "project(Torch)\noption(USE_CUDA \"\" ON)\n"
    version.txt: 2.6.0
    torch/__init__.py: ""
    aten/CMakeLists.txt: ""
  finds: {cuda-home-is-another-toolkit: CUDA_HOME}
