ptconf: 1
project:
  name: jax
  title: JAX
  system: bazel
  recognise: {files: [jax/version.py, build/build.py]}
  version: {files: [jax/version.py], pattern: '(?m)^_version = "([^"]+)"'}

  # XLA compiles the user's programs for the CPU that it finds.
  dispatches: true

  downloads_python: {since: "0.4.29", options: [HERMETIC_PYTHON_VERSION], follows_script: true}

  # The Bazel that build.py accepts, and the Pythons that have a lock file in build/.
  requires:
    - {when: [{fact: project.version, at_least: "0.4.28"}], bazel: "6.5.0"}
    - {bazel: "5.1.1"}
    - {when: [{fact: project.version, at_least: "0.11"}], python: "3.12", max_python: "0"}
    - {when: [{fact: project.version, at_least: "0.7"}], python: "3.11", max_python: "3.14"}
    - {when: [{fact: project.version, at_least: "0.6"}], python: "3.10", max_python: "3.14"}
    - {when: [{fact: project.version, at_least: "0.4.31"}], python: "3.10", max_python: "3.13"}
    - {when: [{fact: project.version, at_least: "0.4.29"}], python: "3.9", max_python: "3.13"}

  # build.py rewrites .jax_configure.bazelrc and then runs Bazel. From 0.4.36 on it also passes flags on Bazel's
  # command line, where they override every rc file: all of them before 0.10, and a few since. --dry_run shows them.
  script:
    name: build/build.py
    writes: [.jax_configure.bazelrc]
    decides: '^--(config=|repo_env=|action_env=|define=|cpu$|verbose_failures$|@|//)'
    # Before 0.4.36 the command line has nothing that matters, and the line that names Bazel stands for it.
    launch: '(?m)(?:\[DRY RUN\]|^Bazel binary path:) (.+)$'
    commands:
      - when: [&old {fact: project.version, below: "0.4.36"}]
        run: ["{project.python}", build/build.py, "{script.arguments}", --configure_only]
      - run: ["{project.python}", build/build.py, build, "{script.arguments}", --dry_run]

    # Without a Bazel that suits it, build.py downloads one. That is left to the build.
    downloads_bazel: [{when: [{fact: build.arch, not_equals: ppc64le}, {fact: build.targets, empty: true}]}]
    due:
      - when: [&outdated {fact: script.is_outdated, is: true}, &recent {fact: bazel.is_in_range, is: true},
               &starts {fact: bazel.against_pin, not_equals: refused}, {fact: bazel.cc_family, empty: false}]
      - when: [*outdated, *recent, *starts, {fact: compiler.is_downloaded, is: true}]

    expected:
      - {lines: [build --config=mkl_open_source_only]}
      - when: [&clang-by-default {fact: project.version, at_least: "0.4.32"},
               &takes-gcc {fact: project.version, below: "0.7.1"}]
        lines: [build --repo_env=CC=clang]

    answers:
      - {when: [&cuda {setting: cuda, is: true}, *old], argument: --enable_cuda}
      - {when: [*cuda, &new {fact: project.version, at_least: "0.4.36"}],
         argument: --wheels=, value: "jaxlib,jax-cuda-plugin,jax-cuda-pjrt"}
      - {when: [*new], argument: --wheels=, value: jaxlib}
      - {when: [*cuda, *new, {fact: cuda.version, at_least: "13"}], argument: --cuda_major_version=13}

      # Any other value adds -mavx or -march=native. This one leaves the CPU flags to the rc files.
      - {argument: --target_cpu_features=default}
      - {when: [{fact: build.tool, matches: 'bazelisk$'}], argument: --bazel_path=, value: "{build.tool}"}

      # Without any of these, the script takes the version of the Python that runs it.
      - {when: [&hermetic {fact: python.is_downloaded, is: true}], argument: --python_version=,
         chosen: HERMETIC_PYTHON_VERSION}
      - {when: [*hermetic], argument: --python_version=, value: {env: HERMETIC_PYTHON_VERSION}}
      - {when: [*hermetic], argument: --python_version=, given: HERMETIC_PYTHON_VERSION}

      - {when: [&clang {fact: bazel.cc_family, equals: clang}, &takes-clang {fact: project.version, at_least: "0.4.24"},
                {fact: project.version, below: "0.4.32"}],
         argument: --use_clang}
      - {when: [*clang, *takes-clang], argument: --clang_path=, given: CC}
      - {when: [&gcc {fact: bazel.cc_family, equals: gcc}, *clang-by-default, *old], argument: --nouse_clang}
      - {when: [*gcc, *new, {fact: project.version, below: "0.5"}], argument: --use_clang=false}
      - {when: [*gcc, *new, *takes-gcc, {option: CC, empty: false}], argument: --use_clang=false}
      - {when: [*gcc, {fact: project.version, at_least: "0.5"}, *takes-gcc], argument: --gcc_path=, given: CC}

      - {when: [*cuda], argument: --cuda_version=, given: HERMETIC_CUDA_VERSION}
      - {when: [*cuda], argument: --cudnn_version=, given: HERMETIC_CUDNN_VERSION}
      - {when: [*cuda], argument: --cuda_compute_capabilities=, given: HERMETIC_CUDA_COMPUTE_CAPABILITIES}
      - {when: [*cuda, &installed {fact: project.version, below: "0.4.32"}], argument: --cuda_path=,
         given: CUDA_TOOLKIT_PATH}
      - {when: [*cuda, *installed], argument: --cudnn_path=, given: CUDNN_INSTALL_PATH}
      - {when: [*cuda, *installed], argument: --cuda_version=, given: TF_CUDA_VERSION}
      - {when: [*cuda, *installed], argument: --cudnn_version=, given: TF_CUDNN_VERSION}
      - {when: [*cuda, *installed], argument: --cuda_compute_capabilities=, given: TF_CUDA_COMPUTE_CAPABILITIES}
      - {when: [*cuda, *new, {option: --config=build_cuda_with_clang, is: true}], argument: --build_cuda_with_clang}
      - {when: [*cuda, *old, {option: --config=build_cuda_with_clang, is: true}, {fact: project.version, at_least: "0.4.34"}],
         argument: --nouse_cuda_nvcc}
      - {when: [*new, &no-nccl {option: --config=nonccl, is: true}], argument: --disable_nccl}
      - {when: [*old, *no-nccl], argument: --noenable_nccl}
      - {when: [*new, &no-onednn {option: --config=mkl_open_source_only, equals: "OFF"},
                {option: --config=mkl_aarch64_threadpool, is: false}],
         argument: --disable_mkl_dnn}
      - {when: [*old, *no-onednn], argument: --noenable_mkl_dnn}
      - {when: [*new], argument: --local_xla_path=, found: '(?m)^build --override_repository=xla="?([^"\n]+)'}

      # These come last on the command line. build.py refuses the Python version here.
      - {when: [*new], argument: --bazel_options=,
         choices: '^--(repo_env=(?!HERMETIC_PYTHON_VERSION$)|action_env=|define=|cpu$|verbose_failures$|@|//)'}

  # ptconf passes its own --config and --jobs in a separate rc file, since build.py would store them in its own.
  build: &recipes
    - when: [*old]
      in: source
      run: ["{project.python}", build/build.py, "{script.arguments}",
            "--bazel_startup_options={bazel.startup_words}", "--bazel_startup_options={bazel.launch_file}"]
    - in: source
      run: ["{project.python}", build/build.py, build, "{script.arguments}",
            "--bazel_startup_options={bazel.startup_words}", "--bazel_startup_options={bazel.launch_file}"]

  # The normal build already produces the wheels, in dist/.
  wheel: *recipes

  memory_per_job:
    - {when: [*cuda], mib: 3072}
    - {mib: 2048}
