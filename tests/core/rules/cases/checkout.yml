# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
# tests/core/forecast compares the same findings with what the real tools do.
- id: whole-checkout
  source:
    CMakeLists.txt: &with-bundled "cmake_minimum_required(VERSION 3.16)\nproject(demo C)\nadd_subdirectory(dep)\n"
    .gitmodules: &modules "[submodule \"dep\"]\n\tpath = dep\n"
    dep/CMakeLists.txt: cmake_minimum_required(VERSION 2.8...3.20)
  cmake: 4.1.0
  passes: [submodule-empty, submodule-may-be-needed, source-incomplete, cmake-4-old-script,
           cmake-4-may-reach-old-script, library-missing, configure-will-stop, variable-not-passed, nvcc-not-found,
           nvcc-not-on-path]
  unchecked: [compiler-missing]
- id: clone-without-submodules
  source: {CMakeLists.txt: *with-bundled, .gitmodules: *modules}
  finds: {submodule-empty: null}
  mentions: "empty: dep"
- id: submodule-of-headers
  source: {CMakeLists.txt: include_directories(dep/include), .gitmodules: *modules}
  finds: {submodule-may-be-needed: null}
- id: archive-without-bundled-libraries
  source: {CMakeLists.txt: *with-bundled}
  finds: {source-incomplete: null}
- id: old-subproject
  source: {CMakeLists.txt: *with-bundled, dep/CMakeLists.txt: &old cmake_minimum_required(VERSION 2.8.12)}
  cmake: 4.1.0
  finds: {cmake-4-old-script: CMAKE_POLICY_VERSION_MINIMUM}
  mentions: dep/CMakeLists.txt:1 \(2.8.12\)
- id: old-subproject-as-a-fallback
  source:
    CMakeLists.txt: "find_package(Dep)\nif(NOT Dep_FOUND)\nadd_subdirectory(dep)\nendif()\n"
    dep/CMakeLists.txt: *old
  cmake: 4.1.0
  finds: {cmake-4-may-reach-old-script: CMAKE_POLICY_VERSION_MINIMUM}
- id: old-subproject-of-pytorch-is-one-finding
  source: &pytorch
    CMakeLists.txt: "project(Torch C)\nset(NNPACK_BACKEND auto CACHE STRING \"\")\nadd_subdirectory(aten)\n"
    aten/CMakeLists.txt: *old
    torch/__init__.py: ""
    version.txt: 2.6.0a0
    requirements.txt: "pyyaml\nnumpy\n"
  cmake: 4.1.0
  finds: {pytorch-cmake-4: CMAKE_POLICY_VERSION_MINIMUM}
  unchecked: [python-package-missing, python-headers-missing]
- id: exported-in-vain
  source: *pytorch
  env: {NNPACK_BACKEND: psimd}
  finds: {variable-not-passed: NNPACK_BACKEND}
- id: refused-by-the-project
  source: {CMakeLists.txt: "option(FAST \"\" ON)\nif(FAST)\nmessage(FATAL_ERROR \"Not yet.\")\nendif()\n"}
  finds: {configure-will-stop: FAST}
  mentions: "CMakeLists.txt:3: Not yet\\.$"
- id: required-library
  source: {CMakeLists.txt: "project(demo C)\nfind_library(ZAP no-such-zap REQUIRED)\n"}
  live: {}
  finds: {library-missing: null}
  passes: [compiler-missing]
- id: compiler-from-a-stale-variable
  source: {CMakeLists.txt: project(demo C)}
  env: {CC: /no/such/gcc}
  live: {}
  finds: {compiler-missing: CMAKE_C_COMPILER}
  mentions: CC names /no/such/gcc
- id: toolkit-that-path-lacks
  source: {<<: *pytorch, CMakeLists.txt: 'option(USE_CUDA "" ON)', requirements.txt: ""}
  env: {PATH: /nowhere}
  live: {../cuda-12.4/bin/nvcc: 'echo "Cuda compilation tools, release 12.4, V12.4.131"'}
  finds: {nvcc-not-on-path: CMAKE_CUDA_COMPILER}
- id: check-language-found-no-nvcc
  cache: [CMAKE_CUDA_COMPILER:FILEPATH=NOTFOUND, WITH_CUDA:BOOL=ON]
  finds: {nvcc-not-found: CMAKE_CUDA_COMPILER}

- id: python-with-everything
  source: *pytorch
  live: {python3: 'printf "prefix /env\nheaders\n"'}
  passes: [python-package-missing, python-requirement-unmet, python-headers-missing, python-environment-differs]
- id: python-without-yaml-and-headers
  source: *pytorch
  live: {python3: 'printf "prefix /env\nabsent pyyaml\nabsent numpy\n"'}
  finds: {python-package-missing: null, python-headers-missing: null}
- id: python-without-numpy
  source: *pytorch
  live: {python3: 'printf "prefix /env\nheaders\nabsent numpy\n"'}
  finds: {python-requirement-unmet: null}
- id: another-python-is-active
  project: pytorch 2.6.0
  cache: [Python_EXECUTABLE:FILEPATH=/usr/bin/python3]
  live: {python3: 'printf "prefix /env\nisolated\n"'}
  finds: {python-environment-differs: Python_EXECUTABLE}

- id: version-file-lags-behind
  project: pytorch 2.1.1
  cache: [BUILD_PYTHON:BOOL=ON, CMAKE_INSTALL_PREFIX:PATH=/src/torch]
  files: {../version.txt: 2.1.0a0, caffe2/core/macros.h: '{"LAPACK_INFO", "open"},'}
  compile_flags: {-O2: 1}
  passes: [source-version-changed, torch-install-prefix, torch-without-lapack]
- id: another-tag-checked-out
  project: pytorch 2.6.0
  files: {../version.txt: 2.9.0a0}
  finds: {source-version-changed: TORCH_BUILD_VERSION}
- id: configured-by-plain-cmake
  project: pytorch 2.6.0
  cache: [BUILD_PYTHON:BOOL=ON, CMAKE_INSTALL_PREFIX:PATH=/usr/local]
  finds: {torch-install-prefix: CMAKE_INSTALL_PREFIX}
- id: no-lapack
  project: pytorch 2.6.0
  files: {caffe2/core/macros.h: '{"LAPACK_INFO", ""},'}
  compile_flags: {-O2: 1}
  finds: {torch-without-lapack: BLAS}
