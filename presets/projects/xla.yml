ptconf: 1
project:
  name: xla
  title: XLA
  system: bazel
  recognise:
    names: [xla]
    files: [configure.py, xla/xla.proto]

  # XLA compiles the user's programs for the CPU that it finds.
  dispatches: true

  build:
    - run: ["{build.tool}", "{bazel.startup_words}", build, "{bazel.build_words}", //xla/...]

  memory_per_job:
    - {when: [{setting: cuda, is: true}], mib: 3072}
    - {mib: 2048}
