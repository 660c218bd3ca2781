ptconf: 1
rules:
  - id: too-many-jobs
    severity: warning
    when:
      - {setting: jobs, not_equals: auto}
      - {fact: build.launchers, lacks: distcc}
      - {fact: jobs.gib_each, above: "1"}
    require: {fact: jobs.count, at_most: {fact: jobs.fitting}}
    options: ["{jobs.options}"]
    brief: "memory fits {jobs.fitting} jobs"
    message: >-
      May hang the machine: {jobs.count} jobs can take {jobs.gib_each} GiB each, and memory and swap hold
      {jobs.fitting}.
    fixes:
      - {setting: jobs, set: auto, safe: true, cost: "The build then runs {jobs.safe}."}
    otherwise: "Build with --jobs {jobs.safe}."
    explain: >-
      The largest files come late in a build, all at once, and each nvcc thread compiles one more
      architecture beside the others. The figure for one job is an estimate from users' reports; for a
      project with no file and no CUDA there is none, and the rule is silent.
    source: "Read: PyTorch's bug tracker."

  - id: default-jobs-exceed-memory
    severity: note
    when:
      - {fact: build.system, equals: cmake}
      - {setting: jobs, equals: auto}
      - {fact: jobs.gib_each, above: "1"}
    require: {fact: host.cores, at_most: {fact: jobs.fitting}}
    options: []
    brief: "memory fits {jobs.fitting} jobs"
    message: >-
      ptconf builds with {jobs.safe} jobs. A build started by hand would take all {host.cores} cores and may
      run out of memory.
    otherwise: "For that, export {jobs.options}={jobs.safe}."
    explain: Ninja starts a job for every core and takes no notice of memory.
    source: "Read: PyTorch's bug tracker."

  - id: variable-ignored
    severity: warning
    each: build.ignored_variables
    require: {fact: build.ignored_variables, empty: true}
    options: ["{subject.seeds}", "{subject}"]
    brief: "${subject} is ignored"
    message: >-
      {subject}={subject.exported} in the environment has no effect: this folder is configured, and
      {subject.seeds} in the cache counts.
    fixes:
      - {option: "{subject.seeds}", set: {fact: subject.exported}, cost: That replaces what the cache says.}
    otherwise: Unset the variable.
    explain: >-
      CMake reads CC, CFLAGS and their like only at the first configure. PyTorch's setup.py passes USE_ and
      BUILD_ variables on only then, and NNPACK_BACKEND never. An option set with ptconf is meant to differ,
      and is not reported.
    source: "Proven: the tests export CC and CFLAGS for a configured folder."

  - id: cuda-host-overruled
    severity: warning
    when:
      - {setting: cuda, is: true}
      - {option: CMAKE_CUDA_HOST_COMPILER, empty: false}
      - {fact: cuda.host_compiler.chosen_by, not_equals: CMAKE_CUDA_HOST_COMPILER}
    require: {fact: cuda.host_compiler.path, equals: {option: CMAKE_CUDA_HOST_COMPILER}}
    options: [CMAKE_CUDA_HOST_COMPILER, "{cuda.host_compiler.chosen_by}"]
    brief: "overruled by {cuda.host_compiler.chosen_by}"
    message: "CMAKE_CUDA_HOST_COMPILER has no effect: {cuda.host_compiler.chosen_by} makes nvcc run {cuda.host_compiler.path}."
    fixes:
      - {setting: cuda_host_compiler, set: {option: CMAKE_CUDA_HOST_COMPILER}}
    explain: CUDAHOSTCXX beats the cache, and a -ccbin in the CUDA flags or in NVCC_APPEND_FLAGS beats both.
    source: "Proven: the tests ask nvcc which compiler it runs."
