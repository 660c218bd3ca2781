ptconf: 1
project:
  name: jax
  title: JAX
  system: bazel
  recognise: {files: [jax/version.py, build/build.py]}
  version: {files: [jax/version.py], pattern: '(?m)^_version = "([^"]+)"'}

  # XLA compiles the user's programs for the CPU that it finds.
  dispatches: true

  # build.py rewrites .jax_configure.bazelrc and then runs Bazel. It adds -mavx unless it gets
  # --target_cpu_features=default, which leaves the CPU flags to the rc files. Flags passed with --bazel_options
  # would go into .jax_configure.bazelrc, which Bazel reads before the user's file. So ptconf passes its own
  # --config and --jobs in a separate file that Bazel reads last.
  build: &recipes
    - when: [{fact: project.version, below: "0.4.36"}, &cuda {setting: cuda, is: true}]
      in: source
      run: ["{project.python}", build/build.py, --enable_cuda, --target_cpu_features=default,
            "--bazel_startup_options={bazel.startup_words}", "--bazel_startup_options={bazel.launch_file}"]
    - when: [{fact: project.version, below: "0.4.36"}]
      in: source
      run: ["{project.python}", build/build.py, --target_cpu_features=default,
            "--bazel_startup_options={bazel.startup_words}", "--bazel_startup_options={bazel.launch_file}"]
    - when: [*cuda, {fact: cuda.version, at_least: "13"}]
      in: source
      run: ["{project.python}", build/build.py, build, "--wheels=jaxlib,jax-cuda-plugin,jax-cuda-pjrt",
            --cuda_major_version=13, --target_cpu_features=default,
            "--bazel_startup_options={bazel.startup_words}", "--bazel_startup_options={bazel.launch_file}"]
    - when: [*cuda]
      in: source
      run: ["{project.python}", build/build.py, build, "--wheels=jaxlib,jax-cuda-plugin,jax-cuda-pjrt",
            --target_cpu_features=default,
            "--bazel_startup_options={bazel.startup_words}", "--bazel_startup_options={bazel.launch_file}"]
    - in: source
      run: ["{project.python}", build/build.py, build, --wheels=jaxlib, --target_cpu_features=default,
            "--bazel_startup_options={bazel.startup_words}", "--bazel_startup_options={bazel.launch_file}"]

  # The normal build already produces the wheels, in dist/.
  wheel: *recipes

  memory_per_job:
    - {when: [*cuda], mib: 3072}
    - {mib: 2048}
