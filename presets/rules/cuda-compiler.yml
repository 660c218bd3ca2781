ptconf: 1
rules:
  - id: nvcc-gcc-too-new
    severity: error
    when:
      - &cuda {setting: cuda, is: true}
      - &gcc {fact: cuda.host_compiler.family, equals: gcc}
      - {fact: cuda.version_check_is_off, is: false}
    require: &gcc-in-range {fact: cuda.host_compiler.major, at_most: {fact: cuda.max_gcc}}
    options: &host-options ["{cuda.host_compiler.options}"]
    brief: "CUDA {cuda.version} stops at GCC {cuda.max_gcc}"
    message: >-
      Will not compile: CUDA {cuda.version} accepts GCC up to {cuda.max_gcc}, and nvcc will run GCC
      {cuda.host_compiler.version} ({cuda.host_compiler.path}, from {cuda.host_compiler.chosen_by}).
    fixes: &other-compiler
      - {setting: cuda_host_compiler, set: {fact: cuda.newest_usable_gxx}, safe: true}
    otherwise: &install "Install g++ {cuda.max_gcc} or older, or use a newer toolkit."
    explain: >-
      nvcc stops with "unsupported GNU version". Unless it is told otherwise it runs gcc from PATH,
      whatever CMAKE_CXX_COMPILER says. The limit is read from the toolkit's crt/host_config.h.
      CMake ignores a new host compiler in a folder that is already configured, so ptconf starts
      the toolchain afresh and keeps the other choices.
    source: "Proven: the tests run CUDA 12.0 with GCC 13."

  - id: nvcc-version-check-off
    severity: warning
    when: [*cuda, *gcc, {fact: cuda.version_check_is_off, is: true}]
    require: *gcc-in-range
    options: *host-options
    brief: "GCC {cuda.host_compiler.major} is forced on CUDA {cuda.version}"
    message: >-
      Likely to fail: -allow-unsupported-compiler silences the check, but CUDA {cuda.version} was made
      for GCC up to {cuda.max_gcc} and may not parse the headers of GCC {cuda.host_compiler.major}.
    fixes: *other-compiler
    otherwise: *install
    explain: >-
      The flag turns one clear refusal into dozens of errors in libstdc++ headers. That happened in
      all five pairs tried from CUDA 12.0 to 12.9, each one GCC release past the limit.
    source: "Proven: the tests run CUDA 12.0 with GCC 13."
