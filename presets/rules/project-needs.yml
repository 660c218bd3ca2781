ptconf: 1
rules:
  - id: gcc-too-old-for-project
    severity: error
    when: [{fact: project.min_gcc, above: "0"}, {fact: compiler.family, equals: gcc}]
    require: {fact: compiler.version, at_least: {fact: project.min_gcc}}
    options: [CMAKE_CXX_COMPILER, CMAKE_C_COMPILER]
    brief: "needs GCC {project.min_gcc}"
    message: "Will not compile: {project.name} {project.version} needs GCC {project.min_gcc} or newer, not {compiler.version}."
    fixes:
      - try_each: compiler.newer
        changes:
          - {option: CMAKE_CXX_COMPILER, set: "{subject}"}
          - {option: CMAKE_C_COMPILER, set: {fact: subject.c_compiler}}
        safe: true
    otherwise: Install a newer GCC, such as a gcc-toolset or conda's gxx.
    explain: >-
      The project uses C++ features that this compiler lacks. The fix picks the oldest installed GCC that is
      new enough.
    source: "Read: PyTorch's CMakeLists.txt and READMEs."

  - id: cuda-too-old-for-project
    severity: error
    when: [&cuda {setting: cuda, is: true}, {fact: project.min_cuda, above: "0"}]
    require: {fact: cuda.version, at_least: {fact: project.min_cuda}}
    options: ["{cuda.nvcc_option}"]
    brief: "needs CUDA {project.min_cuda}"
    message: "Configure will fail: {project.name} {project.version} needs CUDA {project.min_cuda} or newer, not {cuda.version}."
    also:
      - when: [{fact: cpu.arch, equals: ppc64le}, {fact: project.min_cuda, above: "12.4"}]
        text: The last toolkit for POWER is 12.4, so only an older release of the project can use the GPU.
    fixes:
      - try_each: cuda.other_toolkits
        changes: [{setting: cuda_toolkit, set: "{subject}"}, {setting: cuda_host_compiler, set: auto}]
    otherwise: Install a newer toolkit, or build an older release of the project.
    explain: The project checks the CUDA version, and refuses one that is too old.
    source: "Read: cmake/public/cuda.cmake and the release notes of PyTorch."

  - id: cudnn-too-old-for-project
    severity: error
    when: [*cuda, {fact: cudnn.switches, empty: false}, {fact: project.min_cudnn, above: "0"}]
    require: {fact: cudnn.version, at_least: {fact: project.min_cudnn}}
    options: ["{cudnn.switches}"]
    brief: "needs cuDNN {project.min_cudnn}"
    message: "Configure will fail: {project.name} {project.version} needs cuDNN {project.min_cudnn} or newer, not {cudnn.version}."
    fixes:
      - {each: cudnn.switches, option: "{subject}", set: "OFF", cost: Convolutions are then much slower.}
    explain: The project checks the cuDNN version, and refuses one that is too old.
    source: "Read: cmake/public/cuda.cmake in PyTorch."

  - id: cmake-too-old-for-project
    severity: error
    when: [{fact: project.min_cmake, above: "0"}]
    require: {fact: build.tool_version, at_least: {fact: project.min_cmake}}
    options: [CMAKE_COMMAND]
    brief: "needs CMake {project.min_cmake}"
    message: "Configure will fail: the project needs CMake {project.min_cmake} or newer, not {build.tool_version}."
    otherwise: Install a newer CMake, and set CMAKE_COMMAND to it.
    explain: >-
      The project's cmake_minimum_required asks for a newer CMake than this build folder uses. That can happen
      after a pull.
    source: "Proven: the tests raise a project's minimum."

  - id: vllm-gpu-too-old
    severity: error
    when: [{fact: project.name, equals: vllm}, *cuda]
    require: {fact: cuda.archs.highest, at_least: "7.0"}
    options: ["{cuda.archs.options}"]
    brief: vLLM starts at 7.0
    message: >-
      Cannot work: vLLM has kernels only for compute capability 7.0 and newer, and the build is for
      {cuda.archs}.
    otherwise: Use a newer GPU.
    explain: vLLM keeps only those architectures that are on its own list, and compiles no kernel for the others.
    source: "Read: vLLM's CMakeLists.txt."

  - id: extra-source-missing
    severity: error
    each: project.missing_sources
    require: {fact: project.missing_sources, empty: true}
    options: ["{subject}"]
    brief: does not lead to the needed source
    message: "Configure will fail: {subject} must lead to {subject.source.title}."
    fixes:
      - {option: "{subject}", set: {fact: subject.source.completed}, safe: true}
    otherwise: "Check out that repository at the project's version, and set {subject}."
    explain: >-
      The project needs source from a second repository. Since OpenCV 4, all of its CUDA code is in
      opencv_contrib. The fix uses a checkout that lies beside or inside the project's.
    source: "Read: modules/core/CMakeLists.txt in OpenCV 4.10."

  - id: opencv-cudev-left-out
    severity: error
    when: [&opencv {fact: project.name, equals: opencv}, *cuda, &toolkit {fact: cuda.version, above: "0"},
           &opencv-4 {fact: project.version, at_least: "4"}]
    require: {option: BUILD_opencv_cudev, default: "ON", is: true}
    brief: CUDA needs this module
    message: "Configure will fail: OpenCV needs its module cudev for CUDA."
    fixes:
      - {option: BUILD_opencv_cudev, set: "ON", safe: true}
    explain: With CUDA, OpenCV's core module refuses to be configured without cudev.
    source: "Read: modules/core/CMakeLists.txt in OpenCV 4.10."

  - id: opencv-cudev-not-listed
    severity: error
    when: [*opencv, *cuda, {option: BUILD_LIST, empty: false}, *toolkit, *opencv-4]
    require: {option: BUILD_LIST, matches: cud}
    brief: CUDA needs cudev
    message: "Configure will fail: OpenCV needs its module cudev for CUDA, and BUILD_LIST has no CUDA module."
    otherwise: Add cudev to BUILD_LIST.
    explain: BUILD_LIST leaves out every module that the listed ones do not require, and core does not require cudev.
    source: "Read: modules/core/CMakeLists.txt and cmake/OpenCVModule.cmake in OpenCV 4.10."

  - id: wheel-ignores-options
    severity: warning
    require: {fact: build.unpassed_options, empty: true}
    options: ["{build.unpassed_options}"]
    brief: not used for the wheel
    message: >-
      The wheel will be built without {build.unpassed_options}: the wheel command of {project.title} configures a
      folder of its own, and cannot be given those options.
    otherwise: Build a newer release of the project, or use --build, which builds this folder.
    explain: >-
      vLLM's setup.py ignores the cache. ptconf passes the chosen options in CMAKE_ARGS, which older releases
      do not read. A value with blanks goes through a file in the build folder, whose path must then have none.
    source: "Read: vLLM's setup.py."
