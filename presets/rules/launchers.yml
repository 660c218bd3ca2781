ptconf: 1
rules:
  - id: launcher-missing
    severity: error
    each: build.missing_launchers
    require: {fact: build.missing_launchers, empty: true}
    options: ["{subject}"]
    brief: is not installed
    message: "Will not compile: there is no {subject.value}, and every compile starts with it."
    fixes: [{setting: launcher, set: none, safe: true, cost: Nothing is then cached or sent away.}]
    otherwise: Install it.
    explain: CMake does not look for a launcher, so configure passes and the first compile fails.
    source: "Proven: the tests build with one that is missing."

  - id: native-under-distcc
    severity: warning
    when: [&distcc {fact: build.launchers, has: distcc}]
    require: &not-native {fact: build.native_options, empty: true}
    options: &native ["{build.native_options}"]
    brief: keeps distcc at home
    message: "distcc sends nothing away: `native` would mean another CPU on each host, so it compiles all here."
    fixes: &by-name
      - {setting: cpu, set: {fact: cpu.best_microarch}, safe: true}
    otherwise: Name the CPU in place of `native`, in -mtune too.
    explain: >-
      distcc runs a command with -march=native or -mtune=native locally, and says nothing. With the job count
      of a whole farm, that can also exhaust this machine's memory.
    source: "Proven: the tests compile through distccd."

  - id: distcc-without-hosts
    severity: warning
    when: [*distcc]
    require: {fact: distcc.slots, above: "0"}
    options: [DISTCC_HOSTS]
    brief: distcc has no hosts
    message: "distcc has no hosts, so it compiles everything here."
    otherwise: "List them in a preset, as distcc_hosts: [node1/8, node2/8], or in ~/.distcc/hosts."
    explain: distcc takes DISTCC_HOSTS, else the user's hosts file, else the system's.
    source: "Read: distcc(1)."

  - id: distcc-slots-unused
    severity: note
    when: [*distcc, {setting: jobs, equals: auto}]
    require: {fact: distcc.slots, at_most: {fact: jobs.count}}
    options: []
    brief: "the hosts take {distcc.slots} jobs"
    message: "distcc's hosts take {distcc.slots} jobs, and the build runs the {jobs.count} that suit this machine."
    fixes:
      - {setting: jobs, set: {fact: distcc.slots}, cost: Linking and CUDA still run here and may then run out of memory.}
    explain: An automatic job count goes by this machine, since distcc falls back on it when a host is down.
    source: "Read: distcc(1)."

  - id: native-in-remote-cache
    severity: warning
    when: [{option: --remote_cache, empty: false}]
    require: *not-native
    options: *native
    brief: unsafe in a shared cache
    message: "May crash at run time: the remote cache takes `native` for the same code on every CPU."
    fixes: *by-name
    otherwise: Name the CPU in place of `native`.
    explain: >-
      Bazel's cache key has the flag and not what it means on this machine, so an object made on a newer CPU
      is handed to an older one.
    source: "Read: Bazel's manual on remote caching."
