ptconf: 1
rules:
  - id: rc-bad-import
    severity: error
    blocks_configure: true
    each: rc.bad_imports
    require: {fact: rc.bad_imports, empty: true}
    options: &flag ["{rc.flag}"]
    brief: &where "refused at {rc.place}"
    message: &refused "Bazel will not start: {rc.place}: {subject}."
    otherwise: Correct the line. If the file is optional, use try-import.
    explain: >-
      Bazel cannot follow an import line. A leading %workspace%/ stands for the root of the workspace. Any
      other relative path starts from the folder where Bazel is run, not from the file that imports it.
    source: &proven "Proven: the tests give such files to Bazel."

  - id: rc-config-undefined
    severity: error
    blocks_configure: true
    each: rc.undefined_configs
    require: {fact: rc.undefined_configs, empty: true}
    options: *flag
    brief: no rc file defines it
    message: *refused
    also:
      - when: [{fact: project.name, equals: tensorflow}, {fact: rc.flag, equals: --config=opt}]
        text: ./configure defines it.
    fixes:
      - {option: "{rc.flag}", unset: true, cost: The build then lacks the flags that the config was meant to add.}
    otherwise: Define the config, or remove the --config flag.
    explain: >-
      One undefined config stops every build. A config with no flags, or with flags for other commands
      only, counts as undefined.
    source: *proven

  - id: rc-config-cycle
    severity: error
    blocks_configure: true
    each: rc.config_cycles
    require: {fact: rc.config_cycles, empty: true}
    options: *flag
    brief: expands to itself
    message: *refused
    otherwise: Remove one of the --config flags that form the cycle.
    explain: >-
      A config expands to itself, directly or through other configs. Bazel only fails once a config in the
      cycle is used. Reaching the same config twice is not a cycle.
    source: *proven

  - id: rc-flag-malformed
    severity: error
    blocks_configure: true
    each: rc.malformed_flags
    require: {fact: rc.malformed_flags, empty: true}
    options: *flag
    brief: *where
    message: *refused
    otherwise: Correct the line.
    explain: >-
      Bazel cannot parse a flag. A flag that needs a value takes the next word, even from the next line, but
      not from another file. A boolean flag does not take the next word: in `--keep_going false`, Bazel reads
      `false` as a target.
    source: *proven

  - id: rc-flag-dropped
    severity: error
    each: rc.dropped_flags
    when: [&bazel {fact: build.system, equals: bazel}]
    require: {fact: rc.dropped_flags, empty: true}
    options: *flag
    brief: "not in Bazel {build.tool_version}"
    message: *refused
    fixes:
      - when: [{fact: rc.instead, empty: false}]
        changes: &as-meant [{option: "{rc.flag}", unset: true}, {each: rc.instead, option: "{subject}", set: "ON"}]
        safe: true
      - {when: [{fact: rc.instead, empty: true}], option: "{rc.flag}", unset: true}
    otherwise: Remove the flag from that line, or use the Bazel version that the project asks for.
    explain: >-
      Bazel stops at a flag that it does not know, on any line that is in use. ptconf knows which flags of
      `bazel build` were removed between 4.2 and 9.0, and does not report any other flag.
    source: "Proven: the tests give such flags to Bazel."

  - id: rc-flags-not-split
    severity: error
    each: rc.unsplit_flags
    require: {fact: rc.unsplit_flags, empty: true}
    options: *flag
    brief: one argument, not several
    message: "Will not compile: {rc.place}: {subject}."
    fixes:
      - {when: [{fact: rc.instead, empty: false}], changes: *as-meant, safe: true}
    otherwise: Give each flag its own --copt.
    explain: Bazel passes each --copt to the compiler as a single argument, even if it contains spaces.
    source: *proven

  - id: rc-text-ignored
    severity: warning
    each: rc.ignored_text
    require: {fact: rc.ignored_text, empty: true}
    options: []
    brief: "ignored at {rc.place}"
    message: "Has no effect: {rc.place}: {subject}."
    explain: >-
      Bazel ignores some text in rc files, because it does not split them as a shell would. It skips a line
      with an unknown command, with a warning that is easy to miss. Without any warning, it skips the rest of
      a word after #, and the line after a comment that ends in a backslash.
    source: *proven

  - id: rc-choice-overridden
    severity: warning
    each: rc.overridden_choices
    require: {fact: rc.overridden_choices, empty: true}
    options: *flag
    brief: "overridden at {rc.place}"
    message: "A choice made in ptconf has no effect: {rc.place}: {subject}."
    fixes:
      - {option: "{rc.flag}", unset: true, cost: The choice is then dropped.}
    otherwise: Remove the later flag.
    explain: >-
      A flag that Bazel reads later overrides the one that ptconf wrote. Bazel reads ~/.bazelrc after the
      workspace's files, and a project may have lines after its import of the user's file. ptconf edits
      neither of those places.
    source: *proven

  - id: bazel-missing
    severity: warning
    when: [*bazel, &from-path {fact: bazel.is_downloaded, is: false}]
    require: {fact: bazel.is_installed, is: true}
    options: []
    brief: no bazel on PATH
    message: "Cannot build here: PATH has neither bazel nor bazelisk."
    otherwise: Install Bazelisk, which fetches the version that .bazelversion names.
    explain: >-
      ptconf can edit the rc files without Bazel, but cannot build. It then reads them as the newest Bazel
      would.
    source: "Proven: the tests take Bazel off PATH."

  - id: bazel-will-be-downloaded
    severity: note
    when: [*bazel]
    require: *from-path
    options: []
    brief: downloads its own Bazel
    message: "PATH has no Bazel that {project.title} can use, so its build script downloads one."
    otherwise: Without a network, put the Bazel that .bazelversion names on PATH.
    explain: JAX's build.py falls back on a Bazel that it downloads into the source tree, for x86-64 and Arm only.
    source: "Read: build/build.py in JAX."

  - id: jax-needs-clang
    severity: error
    when: [{fact: project.name, equals: jax}, {fact: script.has_run, is: false}, {option: CC, equals: clang}]
    require: {fact: bazel.cc_family, empty: false}
    options: [CC]
    brief: no clang on PATH
    message: "Will not build: build.py takes the clang on PATH, and there is none."
    fixes:
      - {setting: compiler, set: gcc, cost: JAX is tested only with Clang.}
    otherwise: Install Clang, or set --repo_env=CC to its path.
    explain: From JAX 0.4.32 to 0.7.0, build.py uses an installed Clang unless it is given another compiler.
    source: "Read: build/build.py in JAX."

  - id: bazel-out-of-range
    severity: error
    when: [*bazel, {fact: project.max_bazel, not_equals: "0"}]
    require: {fact: bazel.is_in_range, is: true}
    options: []
    brief: "needs Bazel {project.min_bazel} to {project.max_bazel}"
    message: >-
      Will not build: {project.title} {project.version} needs Bazel {project.min_bazel} to
      {project.max_bazel}, not {build.tool_version}.
    otherwise: Put a Bazel version from that range first on PATH. With Bazelisk, export USE_BAZEL_VERSION.
    explain: >-
      The project's configure.py refuses any Bazel version outside its range. ptconf reads the range from that
      file. Newer versions of Bazel have removed features that the project's rules use.
    source: "Read: configure.py in TensorFlow 1.15.3 and 2.9.2."

  - id: bazel-pin-refused
    severity: error
    when: [&pinned {fact: bazel.pin, empty: false}, *from-path]
    require: {fact: bazel.against_pin, not_equals: refused}
    options: []
    brief: "Bazel {bazel.pin} is not installed"
    message: >-
      Bazel will not start: .bazelversion or USE_BAZEL_VERSION asks for {bazel.pin}, and the bazel on PATH is
      a launcher script that cannot find that version.
    otherwise: &get-it "Install Bazel {bazel.pin}, or Bazelisk, which fetches it."
    explain: >-
      Bazel's packages install a launcher script as `bazel`, which fails if the requested version is not in
      the script's own folder.
    source: "Proven: the tests ask Debian's launcher for another version."

  - id: bazel-far-from-pin
    severity: warning
    when: [*pinned, *from-path]
    require: {fact: bazel.against_pin, not_equals: far}
    options: []
    brief: &asks "the project asks for Bazel {bazel.pin}"
    message: "Likely to fail: .bazelversion asks for Bazel {bazel.pin}, and PATH has {build.tool_version}."
    otherwise: *get-it
    explain: >-
      Each major release of Bazel changes defaults and removes flags. Only launchers obey .bazelversion; Bazel
      itself ignores it.
    source: "Read: Bazel's release policy."

  - id: bazel-near-pin
    severity: note
    when: [*pinned, *from-path]
    require: {fact: bazel.against_pin, not_equals: near}
    options: []
    brief: *asks
    message: ".bazelversion asks for Bazel {bazel.pin}, and PATH has {build.tool_version}."
    otherwise: *get-it
    explain: Releases of one major version mostly work alike, but the project has tested only the one it names.
    source: "Read: Bazel's release policy."
