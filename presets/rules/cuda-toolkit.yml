ptconf: 1
rules:
  - id: cuda-too-new-for-project
    severity: error
    when: [&cuda {setting: cuda, is: true}, {fact: project.max_cuda, above: "0"}]
    require: {fact: cuda.version, at_most: {fact: project.max_cuda}}
    options: &nvcc ["{cuda.nvcc_option}"]
    brief: "needs CUDA {project.max_cuda} or older"
    message: >-
      Will not build: {project.title} {project.release} needs CUDA {project.max_cuda} or older, not
      {cuda.version} ({cuda.own_nvcc}).
    fixes:
      - try_each: cuda.other_toolkits
        changes: [{setting: cuda_toolkit, set: "{subject}"}, &host {setting: cuda_host_compiler, set: auto}]
    otherwise: Install an older toolkit, or build a newer release of the project.
    explain: >-
      Each major release of CUDA moves headers and removes functions. With CUDA 13, PyTorch 2.6 stops with
      "Cannot find CUB". PyTorch 2.9 is the first release for CUDA 13.
    source: "Proven: PyTorch 2.6.0's configure with CUDA 13.0. Other releases are judged by their tested toolkits."

  - id: cuda-headers-not-found
    severity: warning
    require: {fact: cuda.missed_root, empty: true}
    options: [CUDA_TOOLKIT_ROOT_DIR, CUDA_TOOLKIT_INCLUDE]
    brief: FindCUDA misses the headers
    message: >-
      FindCUDA expects the headers of CUDA {cuda.version} beside bin/nvcc, but they are under {cuda.missed_root}.
    also:
      - {when: [{fact: build.is_configured, is: true}], text: The project was therefore configured without CUDA.}
      - when: [{fact: build.is_configured, is: false}]
        text: The project will be configured without CUDA, or with a link to nvcc that does not work.
    fixes:
      - safe: true
        changes:
          - {setting: cuda, set: "true"}
          - {each: cuda.unchosen_off_switches, option: "{subject}", unset: true}
          - {setting: cuda_toolkit, set: {fact: cuda.own_nvcc}}
          - *host
    otherwise: "Set CUDA_TOOLKIT_ROOT_DIR to {cuda.missed_root}."
    explain: >-
      conda keeps CUDA's headers under targets/. PyTorch's copy of CMake's FindCUDA module does not know that, and
      PyTorch then configures successfully without CUDA. CMake's own copy, which OpenCV uses, finds them but takes
      the link to nvcc beside them. The fix gives both the right root, the nvcc that works, and the
      environment's cuDNN.
    source: "Proven: the tests give a conda toolkit to FindCUDA."

  - id: nvcc-is-a-link
    severity: warning
    when: [*cuda]
    require: {fact: cuda.stray_links, empty: true}
    options: ["{cuda.stray_links}"]
    brief: nvcc does not work through this link
    message: >-
      Likely to fail: {cuda.stray_links} is a link to {cuda.link_target}, and nvcc looks for its headers and
      programs beside the path that it is run by.
    fixes:
      - {setting: cuda_toolkit, set: {fact: cuda.link_target}, safe: true}
    otherwise: "Use {cuda.link_target}."
    explain: >-
      Run through a link in another folder, nvcc finds neither cuda_runtime.h nor cicc. conda has such a link
      under targets/, and CMake's FindCUDA picks it. A link to the whole toolkit, such as /usr/local/cuda, is fine.
    source: "Proven: the tests give a conda toolkit to FindCUDA."

  - id: cuda-home-is-another-toolkit
    severity: warning
    when: [*cuda]
    require: {fact: cuda.home.other_version, empty: true}
    options: ["{cuda.home.variable}"]
    brief: "PATH has CUDA {cuda.version}"
    message: >-
      Two toolkits will be mixed: {project.title} takes headers and libraries from {cuda.home.variable}, which is
      CUDA {cuda.home.other_version}, and nvcc from PATH, which is CUDA {cuda.version}.
    fixes:
      - {safe: true, changes: [{setting: cuda_toolkit, set: {fact: cuda.home.nvcc}}, *host]}
      - {safe: true, changes: [{setting: cuda_toolkit, set: {fact: cuda.own_nvcc}}, *host]}
    otherwise: "Put the bin folder of {cuda.home.variable} first on PATH."
    explain: >-
      PyTorch looks for CUDA twice, in two ways, and does not compare the results. Once a toolkit is selected,
      ptconf points both variables to it.
    source: "Read: cmake/public/cuda.cmake in PyTorch, and the output of PyTorch 2.6.0's configure."

  - id: cuda-toolkit-replaced
    severity: warning
    when: [*cuda]
    require: {fact: cuda.replaced.version, empty: true}
    options: *nvcc
    brief: "was CUDA {cuda.replaced.version}"
    message: >-
      The toolkit has changed: {cuda.nvcc} was CUDA {cuda.replaced.version} at the last configure, and is CUDA
      {cuda.version} now.
    fixes:
      - safe: true
        changes: [{setting: cuda_toolkit, set: {fact: cuda.pinned_nvcc}}, *host]
        cost: Every CUDA file is compiled again.
      - changes: [{setting: cuda_toolkit, set: {fact: cuda.replaced.nvcc}}, *host]
        cost: The build then stays with the old toolkit.
    otherwise: Let ptconf configure (c, or --configure); it detects the toolkit again, and keeps the other choices.
    explain: >-
      A link such as /usr/local/cuda was repointed, or the toolkit was upgraded in place. CMake does not
      notice, and keeps the old version, test results and library paths. Any configure by ptconf starts from the
      new toolkit. The fixes also select it by a path that no link can redirect.
    source: "Proven: the tests repoint a link between two real toolkits."

  - id: cuda-library-mismatch
    severity: warning
    each: cuda.foreign_libraries
    when: [*cuda]
    require: {fact: cuda.foreign_libraries, empty: true}
    options: ["{subject.library.options}"]
    brief: "built for CUDA {subject.library.cuda}"
    message: >-
      Likely to fail at run time: the {subject} in {subject.library.file} was built for CUDA
      {subject.library.cuda} ({subject.library.evidence} says so), and the toolkit is CUDA {cuda.version}.
    fixes:
      - {each: subject.library.options, option: "{subject}", set: {fact: subject.fitting_library}, safe: true}
      - each: subject.library.switches
        option: "{subject}"
        set: "OFF"
        cost: The build then does without the installed library.
    otherwise: "Install the {subject} for CUDA {cuda.version}."
    explain: >-
      cuDNN and NCCL are built separately for each major release of CUDA, under the same file names. A copy for
      another release links, and then needs that release's cuBLAS and driver. ptconf reads the release from the
      library's bytes or from its conda package, and never loads it.
    source: "Read: the files of cuDNN 8.9 to 9.19 and NCCL 2.27 to 2.32, for CUDA 11 to 13."
