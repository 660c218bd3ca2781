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
      May hang the machine: {jobs.count} jobs can take {jobs.gib_each} GiB each, and only {jobs.fitting} such
      jobs fit in memory and swap.
    fixes:
      - {setting: jobs, set: auto, safe: true, cost: "The build then runs {jobs.safe} at a time."}
    otherwise: "Build with --jobs {jobs.safe}."
    explain: >-
      Too many parallel jobs can use up all memory. The largest files are compiled late in a build, all at
      once, and each nvcc thread compiles one more architecture in parallel. The memory per job is an estimate
      from users' reports. For a project with no project file and no CUDA there is no estimate, and the rule
      does not fire.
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
    otherwise: "To build by hand, export {jobs.options}={jobs.safe}."
    explain: Ninja starts a job for every core, however little memory there is.
    source: "Read: PyTorch's bug tracker."

  - id: variable-ignored
    severity: warning
    each: build.ignored_variables
    when: [{fact: build.is_configured, is: true}]
    require: {fact: build.ignored_variables, empty: true}
    options: ["{subject.seeds}", "{subject}"]
    brief: "${subject} is ignored"
    message: >-
      {subject}={subject.exported} in the environment has no effect: this folder is already configured, so
      CMake uses {subject.seeds} from the cache.
    fixes:
      - {option: "{subject.seeds}", set: {fact: subject.exported}, cost: That replaces the value in the cache.}
    otherwise: Unset the variable.
    explain: >-
      CMake reads CC, CFLAGS and similar variables only at the first configure. PyTorch's setup.py also passes
      USE_ and BUILD_ variables to CMake only then, and never passes NNPACK_BACKEND. An option that was set
      with ptconf is not reported, because the difference is intended.
    source: "Proven: the tests export CC and CFLAGS for a configured folder."

  - id: variable-not-passed
    severity: warning
    each: build.ignored_variables
    when: [{fact: build.is_configured, is: false}]
    require: {fact: build.ignored_variables, empty: true}
    options: ["{subject.seeds}", "{subject}"]
    brief: "${subject} is ignored"
    message: "{subject}={subject.exported} in the environment has no effect: nothing passes it on to CMake."
    fixes:
      - {option: "{subject.seeds}", set: {fact: subject.exported}, safe: true}
    explain: >-
      PyTorch's setup.py passes on only some variables, and NNPACK_BACKEND is not among them. A build folder other
      than build/ is configured by plain CMake, which takes none of them.
    source: "Proven: the tests export NNPACK_BACKEND for a fresh checkout."

  - id: cuda-host-overruled
    severity: warning
    when:
      - {setting: cuda, is: true}
      - {option: CMAKE_CUDA_HOST_COMPILER, empty: false}
      - {fact: cuda.host_compiler.chosen_by, not_equals: CMAKE_CUDA_HOST_COMPILER}
    require: {fact: cuda.host_compiler.path, equals: {option: CMAKE_CUDA_HOST_COMPILER}}
    options: [CMAKE_CUDA_HOST_COMPILER, "{cuda.host_compiler.chosen_by}"]
    brief: "overridden by {cuda.host_compiler.chosen_by}"
    message: "CMAKE_CUDA_HOST_COMPILER has no effect: {cuda.host_compiler.chosen_by} makes nvcc run {cuda.host_compiler.path}."
    fixes:
      - {setting: cuda_host_compiler, set: {option: CMAKE_CUDA_HOST_COMPILER}}
    explain: CUDAHOSTCXX overrides the cache, and a -ccbin in the CUDA flags or in NVCC_APPEND_FLAGS overrides both.
    source: "Proven: the tests ask nvcc which compiler it runs."
