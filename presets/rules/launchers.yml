ptconf: 1
rules:
  - id: launcher-missing
    severity: error
    each: build.missing_launchers
    require: {fact: build.missing_launchers, empty: true}
    options: ["{subject}"]
    brief: is not installed
    message: "Will not compile: every compile command starts with {subject.value}, which is not installed."
    fixes: [{setting: launcher, set: none, safe: true, cost: Compiles are then neither cached nor distributed.}]
    otherwise: Install it.
    explain: CMake does not check that a launcher exists, so configure succeeds and the first compile fails.
    source: "Proven: the tests build with a launcher that is missing."

  - id: native-under-distcc
    severity: warning
    when: [&distcc {fact: build.launchers, has: distcc}]
    require: &not-native {fact: build.native_options, empty: true}
    options: &native ["{build.native_options}"]
    brief: distcc compiles locally
    message: distcc compiles everything on this machine, because `native` would mean a different CPU on each host.
    fixes: &by-name
      - {setting: cpu, set: {fact: cpu.best_microarch}, safe: true}
    otherwise: Name the CPU in place of `native`, in -mtune too.
    explain: >-
      distcc silently runs any command with -march=native or -mtune=native on the local machine. With a job
      count meant for all the hosts, that can also exhaust this machine's memory.
    source: "Proven: the tests compile through distccd."

  - id: distcc-without-hosts
    severity: warning
    when: [*distcc]
    require: {fact: distcc.slots, above: "0"}
    options: [DISTCC_HOSTS]
    brief: distcc has no hosts
    message: distcc has no hosts, so it compiles everything on this machine.
    otherwise: "List them in a preset, as distcc_hosts: [node1/8, node2/8], or in ~/.distcc/hosts."
    explain: distcc looks for its hosts in DISTCC_HOSTS, then in the user's hosts file, then in the system's.
    source: "Read: distcc(1)."

  - id: distcc-slots-unused
    severity: note
    when: [*distcc, {setting: jobs, equals: auto}]
    require: {fact: distcc.slots, at_most: {fact: jobs.count}}
    options: []
    brief: "the hosts take {distcc.slots} jobs"
    message: >-
      distcc's hosts can take {distcc.slots} jobs, but the build runs only {jobs.count}, the count that suits
      this machine.
    fixes:
      - {setting: jobs, set: {fact: distcc.slots}, cost: Linking and CUDA still run here and may then run out of memory.}
    explain: >-
      The automatic job count is based on this machine alone, because distcc compiles locally when a host is
      down.
    source: "Read: distcc(1)."

  - id: native-in-remote-cache
    severity: warning
    when: [{option: --remote_cache, empty: false}]
    require: *not-native
    options: *native
    brief: unsafe in a shared cache
    message: "May crash at run time: the remote cache assumes that `native` gives the same code on every CPU."
    fixes: *by-name
    otherwise: Name the CPU in place of `native`.
    explain: >-
      Bazel's cache key contains the flag but not the CPU that it stands for, so an object file compiled on a
      newer CPU is reused on an older one.
    source: "Read: Bazel's manual on remote caching."
