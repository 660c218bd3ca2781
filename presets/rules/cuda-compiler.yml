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
      - &other-toolkit
        try_each: cuda.other_toolkits
        changes: [{setting: cuda_toolkit, set: "{subject}"}, {setting: cuda_host_compiler, set: auto}]
    otherwise: &install "Install g++ {cuda.max_gcc} or older, or use a newer toolkit."
    explain: >-
      nvcc stops with "unsupported GNU version". By default it runs gcc from PATH, whatever CMAKE_CXX_COMPILER
      says. ptconf reads the limit from the toolkit's crt/host_config.h. CMake ignores a new host compiler in
      a folder that is already configured, so ptconf has it detect the toolchain again, and keeps the other
      choices.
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
      -allow-unsupported-compiler replaces one clear error with dozens of errors in libstdc++ headers. That
      happened with all five combinations that were tried, from CUDA 12.0 to 12.9, each with a GCC one release
      past the limit.
    source: "Proven: the tests run CUDA 12.0 with GCC 13."

  - id: nvcc-clang-too-new
    severity: error
    when:
      - *cuda
      - &checked {fact: cuda.host_compiler.is_free, is: false}
      - {fact: cuda.host_compiler.family, equals: clang}
      - {fact: cuda.version_check_is_off, is: false}
    require: {fact: cuda.host_compiler.major, at_most: {fact: cuda.max_clang}}
    options: *host-options
    brief: "CUDA {cuda.version} stops at Clang {cuda.max_clang}"
    message: >-
      Will not compile: CUDA {cuda.version} accepts Clang up to {cuda.max_clang}, and nvcc will run Clang
      {cuda.host_compiler.version} ({cuda.host_compiler.path}, from {cuda.host_compiler.chosen_by}).
    fixes: *other-compiler
    otherwise: "Install Clang {cuda.max_clang} or older, or use a newer toolkit."
    explain: >-
      nvcc stops with "unsupported clang version". ptconf reads the limit from the toolkit's
      crt/host_config.h.
    source: "Read: crt/host_config.h of CUDA 12.0 and 13.0."

  - id: nvcc-host-missing
    severity: error
    when: [*cuda, *checked, {fact: cuda.host_compiler.chosen_by, none_of: [CMAKE_CUDA_HOST_COMPILER, CUDA_HOST_COMPILER, GCC_HOST_COMPILER_PATH]}]
    require: {fact: cuda.host_compiler.exists, is: true}
    options: *host-options
    brief: there is no such compiler
    message: >-
      Will not compile: nvcc will run {cuda.host_compiler.path} (from {cuda.host_compiler.chosen_by}), which
      does not exist.
    fixes: *other-compiler
    otherwise: Install g++.
    explain: A -ccbin or CUDAHOSTCXX names a compiler that is not there, or PATH has no gcc.
    source: "Proven: the tests give such flags to nvcc."

  - id: nvcc-gcc-defect
    severity: warning
    when: [*cuda, *gcc]
    require: {fact: cuda.known_defect, empty: true}
    options: *host-options
    brief: "known to fail with CUDA {cuda.version}"
    message: >-
      Likely to fail: CUDA {cuda.version} accepts GCC {cuda.host_compiler.version} but cannot compile its
      headers ({cuda.known_defect}).
    fixes: *other-compiler
    otherwise: Install an older g++, or a newer toolkit.
    explain: >-
      Some combinations of CUDA and GCC pass nvcc's version check and still cannot compile libstdc++. Ubuntu
      22.04's own packages, CUDA 11.5 and GCC 11.4, are an example. Distributions patch some of them, so this
      is only a warning.
    source: "Read: the bug trackers of Spack, nixpkgs, NCCL and alpaka."

  - id: nvcc-glibc-cospi
    severity: warning
    when:
      - *cuda
      - &installed {fact: compiler.is_downloaded, is: false}
      - &system-headers {fact: cuda.host_compiler.path, not_matches: conda|/envs/}
      - {fact: host.glibc, at_least: "2.41"}
    require: {fact: cuda.version, at_least: "13.0"}
    options: &nvcc ["{cuda.nvcc_option}"]
    brief: &glibc "clashes with glibc {host.glibc}"
    message: >-
      Likely to fail: glibc {host.glibc} and CUDA {cuda.version} declare cospi and sinpi differently,
      whichever GCC is used.
    fixes: [*other-toolkit]
    otherwise: Use CUDA 13.0 or newer, or add noexcept to those declarations in crt/math_functions.h.
    explain: >-
      Every CUDA file fails with "exception specification is incompatible". Distributions patch the header,
      and conda's compilers bring an older glibc of their own, so this is only a warning.
    source: "Read: the bug trackers of cuda-samples and OpenCV."

  - id: nvcc-glibc-rsqrt
    severity: warning
    when: [*cuda, *installed, *system-headers, {fact: host.glibc, at_least: "2.42"}, {fact: cuda.version, at_least: "13.0"}]
    require: {fact: cuda.version, at_least: "13.2"}
    options: *nvcc
    brief: *glibc
    message: "Likely to fail: glibc {host.glibc} and CUDA {cuda.version} declare rsqrt differently."
    fixes: [*other-toolkit]
    otherwise: Use CUDA 13.2 or newer, or add noexcept to that declaration in crt/math_functions.h.
    explain: >-
      The declarations of rsqrt conflict, like those of cospi in nvcc-glibc-cospi. CUDA 13.2 is the first
      release that fixes it.
    source: "Read: nixpkgs' bug tracker."

  - id: nvcc-glibc-arm-vectors
    severity: warning
    when: [*cuda, *installed, *system-headers, {fact: build.arch, equals: aarch64}, {fact: host.glibc, at_least: "2.38"}]
    require: {fact: cuda.version, at_least: "12.5"}
    options: *nvcc
    brief: *glibc
    message: "Likely to fail: CUDA {cuda.version} cannot parse the vector types in glibc {host.glibc}'s math.h."
    fixes: [*other-toolkit]
    otherwise: Use CUDA 12.5 or newer.
    explain: >-
      On Arm, nvcc reports __Float32x4_t as undefined in math-vector.h. It has not been verified that glibc
      2.38 is the first release to cause this.
    source: "Read: AOSC's bug tracker."

  - id: nvcc-power-float128
    severity: warning
    when:
      - *cuda
      - {fact: build.system, equals: cmake}
      - {fact: build.arch, equals: ppc64le}
      - {fact: host.glibc, at_least: "2.28"}
      - {fact: cuda.version, below: "11"}
    require: {fact: cuda.nvcc_flags, matches: -mno-float128}
    options: [CMAKE_CUDA_FLAGS]
    brief: needs -mno-float128
    message: "Likely to fail: CUDA {cuda.version} does not know the __ieee128 type of glibc {host.glibc}."
    fixes: [*other-toolkit]
    otherwise: Add -Xcompiler=-mno-float128 to the CUDA flags.
    explain: On POWER with RHEL 8 and later, toolkits before 11 report __ieee128 as undefined.
    source: "Read: EasyBuild's bug tracker."

  - id: cuda-toolkits-mixed
    severity: warning
    when: [*cuda]
    require: {fact: cuda.mixed_options, empty: true}
    options: ["{cuda.mixed_options}", "{cuda.nvcc_option}"]
    brief: "not from CUDA {cuda.version}"
    message: >-
      Two toolkits are mixed: nvcc is from CUDA {cuda.version}, but the paths in {cuda.mixed_options} are from
      another release.
    fixes:
      - safe: true
        changes:
          - {setting: cuda_toolkit, set: {fact: cuda.nvcc}}
          - {each: cuda.stray_options, option: "{subject}", unset: true}
    explain: >-
      CMake's CUDA language support and its two Find modules each search for the toolkit in their own way, and
      cache what they find. Code compiled by one release and linked against another fails at link time or at
      run time. Two paths to the same installation are fine.
    source: "Proven: the tests switch between two real toolkits."
