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
    otherwise: Correct the line. If the file may be missing, write try-import.
    explain: >-
      A leading %workspace%/ is the root of the workspace. Any other relative path starts in the folder
      where Bazel is run, and not beside the file that imports it.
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
      - {option: "{rc.flag}", unset: true, cost: What it was meant to bring is then missing.}
    otherwise: Define the config, or stop naming it.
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
    otherwise: Remove one --config of the chain.
    explain: A cycle is harmless until a config on it is named. Reaching a config twice is no cycle.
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
      A flag with a value takes the next word, even from the next line, but not from another file. A
      switch takes none: in `--keep_going false` the second word is a target.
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
    otherwise: Remove the flag there, or use the Bazel that the project asks for.
    explain: >-
      Bazel stops at a flag that it does not know, on any line that is in use. ptconf knows the flags of
      `bazel build` that went between 4.2 and 9.0, and lets every other one pass.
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
    otherwise: Give each its own --copt.
    explain: One --copt is one argument of the compiler, whatever blanks it holds.
    source: *proven

  - id: rc-text-ignored
    severity: warning
    each: rc.ignored_text
    require: {fact: rc.ignored_text, empty: true}
    options: []
    brief: "ignored at {rc.place}"
    message: "Has no effect: {rc.place}: {subject}."
    explain: >-
      Bazel's words are not a shell's. It passes over a line with an unknown command with one warning among
      many, and over the rest of a word after # and the line after a comment's backslash with none.
    source: *proven

  - id: rc-choice-overridden
    severity: warning
    each: rc.overridden_choices
    require: {fact: rc.overridden_choices, empty: true}
    options: *flag
    brief: "overridden at {rc.place}"
    message: "A choice made in ptconf has no effect: {rc.place}: {subject}."
    fixes:
      - {option: "{rc.flag}", unset: true, cost: That gives the choice up.}
    otherwise: Remove the later flag.
    explain: >-
      Bazel reads ~/.bazelrc after the workspace's files, and a project may have lines after its import of
      the user's file. ptconf writes neither.
    source: *proven

  - id: bazel-missing
    severity: warning
    when: [*bazel]
    require: {fact: bazel.is_installed, is: true}
    options: []
    brief: no bazel on PATH
    message: "Cannot build here: PATH has neither bazel nor bazelisk."
    otherwise: Install Bazelisk, which fetches the version that .bazelversion names.
    explain: The rc files can be edited without Bazel. They are then read as the newest Bazel reads them.
    source: "Proven: the tests take it off PATH."

  - id: bazel-out-of-range
    severity: error
    when: [*bazel, {fact: project.max_bazel, not_equals: "0"}]
    require: {fact: bazel.is_in_range, is: true}
    options: []
    brief: "needs Bazel {project.min_bazel} to {project.max_bazel}"
    message: >-
      Will not build: {project.title} {project.version} takes Bazel {project.min_bazel} to {project.max_bazel},
      not {build.tool_version}.
    otherwise: Put a Bazel of that range first on PATH. With Bazelisk, export USE_BAZEL_VERSION.
    explain: >-
      The range is read from the checkout's configure.py, which refuses any other version. A newer Bazel
      has dropped what the project's rules use.
    source: "Read: configure.py in TensorFlow 1.15.3 and 2.9.2."

  - id: bazel-pin-refused
    severity: error
    when: [&pinned {fact: bazel.pin, empty: false}]
    require: {fact: bazel.against_pin, not_equals: refused}
    options: []
    brief: "Bazel {bazel.pin} is not installed"
    message: >-
      Bazel will not start: .bazelversion or USE_BAZEL_VERSION asks for {bazel.pin}, and the bazel on PATH is a
      launcher that does not have it.
    otherwise: &get-it "Install Bazel {bazel.pin}, or Bazelisk, which fetches it."
    explain: >-
      The script that Bazel's packages install as `bazel` runs the version asked for from its own folder, and
      refuses if that is not there.
    source: "Proven: the tests ask Debian's launcher for another version."

  - id: bazel-far-from-pin
    severity: warning
    when: [*pinned]
    require: {fact: bazel.against_pin, not_equals: far}
    options: []
    brief: &asks "the project asks for Bazel {bazel.pin}"
    message: "Likely to fail: .bazelversion asks for Bazel {bazel.pin}, and PATH has {build.tool_version}."
    otherwise: *get-it
    explain: >-
      Only launchers obey .bazelversion; Bazel itself takes no notice. Each major release changes defaults
      and drops flags.
    source: "Read: Bazel's release policy."

  - id: bazel-near-pin
    severity: note
    when: [*pinned]
    require: {fact: bazel.against_pin, not_equals: near}
    options: []
    brief: *asks
    message: ".bazelversion asks for Bazel {bazel.pin}, and PATH has {build.tool_version}."
    otherwise: *get-it
    explain: Releases of one major version mostly work alike, but the project has tested only its own.
    source: "Read: Bazel's release policy."
