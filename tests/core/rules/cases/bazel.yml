- id: a-sound-workspace
  bazel: 7.4.1
  rc: ["build:a --config=b --config=b", "build:b -k --copt '-DA=a -b'", "build:loop --config=loop --no_such_flag",
       "build --config=a --local_ram_resources=4096 # a comment", "try-import gone.rc", "always -s", "startup --batch"]
  files: {.bazelversion: "7.4.1\n# A comment.\n", .bazelrc.user: "# >>> ptconf\nbuild -j 2\n# <<< ptconf\n"}
  passes: [rc-bad-import, rc-config-undefined, rc-config-cycle, rc-flag-malformed, rc-flag-dropped, rc-flags-not-split,
           rc-text-ignored, rc-choice-overridden, bazel-missing, bazel-pin-refused, bazel-far-from-pin, bazel-near-pin]

# The files
- {id: missing-import, rc: ["import %workspace%/gone.rc"], finds: {rc-bad-import: null}, mentions: '\.bazelrc:1'}
- {id: config-cycle, rc: ["build:a --config=b", "build:b --config=a", "build --config=a"],
   finds: {rc-config-cycle: --config=a}, mentions: a > b > a}
- {id: flag-without-its-value, rc: [build --jobs], finds: {rc-flag-malformed: null}}
- id: opt-is-gone-with-the-generated-file
  project: tensorflow 2.9.2
  rc: []
  files: {.bazelrc.user: "build --config=opt\n"}
  finds: {rc-config-undefined: --config=opt}
  mentions: ./configure defines it
  fixed: [-config=opt]
- {id: line-without-a-command, rc: ["--copt=-O2", "build --jobs=2"], finds: {rc-text-ignored: null}, mentions: ':1: .*ignored'}
- {id: always-before-bazel-6, bazel: 5.4.1, rc: [always -k], finds: {rc-text-ignored: null}, mentions: needs Bazel 6.3}
- {id: hash-in-a-word, rc: ["build --copt=-DCOLOUR=#fff"], finds: {rc-text-ignored: null}, mentions: "'#fff'"}
- {id: comment-swallows-a-line, rc: ['# see \', build -k], finds: {rc-text-ignored: null}, mentions: "'build -k'"}
- {id: old-mac-line-ends, rc: ["# Mine.\rbuild -k"], finds: {rc-text-ignored: null}, mentions: carriage return}
- {id: user-file-not-imported, rc: [], files: {.bazelrc: "", .bazelrc.user: "build -k"}, finds: {rc-text-ignored: null},
   mentions: no rc file imports}
- id: home-rc-beats-the-block
  rc: []
  files: {../../.bazelrc: build -j 2, .bazelrc.user: "# >>> ptconf\nbuild -j 8\n# <<< ptconf\n"}
  finds: {rc-choice-overridden: --jobs=2}
  mentions: --jobs=2 overrides --jobs=8
- id: two-flags-in-one
  rc: []
  files: {.bazelrc.user: 'build --copt="-O2 -g"'}
  finds: {rc-flags-not-split: --copt=-O2 -g}
  fixed: [-copt=-O2 -g, +copt=-O2, +copt=-g]
- {id: split-flags-keep-their-rank, rc: [], files: {.bazelrc.user: 'build --copt="-O3 --copt=-g" --copt=-O0'},
   finds: {rc-flags-not-split: --copt=-O3 --copt=-g}, fixed: [-copt=-O3 --copt=-g, +copt=-g]}

# Bazel's version
- {id: flag-gone-in-9, bazel: 9.0.0, rc: [build --local_ram_resources=4096], finds: {rc-flag-dropped: --local_ram_resources=4096}}
- id: dropped-flags-of-the-users-are-replaced
  bazel: 9.0.0
  rc: []
  files: {.bazelrc.user: build --local_ram_resources 4096 --nodistinct_host_configuration}
  finds: {rc-flag-dropped: --nodistinct_host_configuration}
  fixed: [-local_ram_resources=4096, +local_resources=memory=4096, -distinct_host_configuration=false]
- {id: flag-not-yet-in-6, bazel: 6.5.0, rc: [build --local_resources=memory=4096],
   finds: {rc-flag-dropped: --local_resources=memory=4096}}
- {id: old-form-on-old-bazel, bazel: 0.26.1, rc: ["build --local_resources 2048,.5,1.0"], passes: [rc-flag-dropped]}
- {id: unknown-version, bazel: null, rc: [build --local_ram_resources=4096], unchecked: [rc-flag-dropped]}
- {id: no-bazel, rc: [], live: {}, env: {PATH: /nowhere}, finds: {bazel-missing: null}}
- {id: pin-of-another-major, bazel: 6.5.0, rc: [], files: {.bazelversion: 7.4.1}, finds: {bazel-far-from-pin: null}}
- {id: pin-of-another-minor, bazel: 7.7.1, rc: [], files: {.bazelversion: 7.4.1}, notes: [bazel-near-pin]}
- {id: launcher-lacks-the-pin, bazel: 7.7.1, launcher: script, rc: [], files: {.bazelversion: 7.4.1},
   finds: {bazel-pin-refused: null}}
- {id: bazelisk-fetches-the-pin, project: tensorflow 2.9.2, bazel: null, launcher: bazelisk, rc: [],
   files: {.bazelversion: 5.0.0}, passes: [bazel-pin-refused, bazel-far-from-pin, bazel-out-of-range]}

# CPU flags
- id: config-brings-avx2
  cpu: sandybridge
  rc: ["build:fast --copt=-mavx2 --copt=-mfma", "build:release --config=fast", "build --config=release"]
  finds: {flag-beyond-cpu: --copt=-mfma}
  fixed: [+copt=-mno-avx2, +copt=-mno-fma, +copt=-mavx]
- {id: unused-config-is-harmless, cpu: sandybridge, rc: ["build:fast --copt=-mavx2", "build --copt=-mavx"], passes: [flag-beyond-cpu]}
- {id: later-march-wins, cpu: sandybridge, rc: [build --copt=-march=haswell --copt=-march=nehalem], passes: [flag-beyond-cpu]}
- {id: operand-is-no-flag, cpu: sandybridge, rc: [build --copt=-Xclang --copt=-mavx2 --copt=-mllvm --copt=-mx], passes: [flag-beyond-cpu]}
- {id: conlyopt-comes-after-copt, cpu: sandybridge, rc: [build --conlyopt=-mavx2 --copt=-mno-avx2],
   finds: {flag-beyond-cpu: --conlyopt=-mavx2}}
- {id: host-tools-run-on-the-host, target: sandybridge, rc: [build --host_copt=-march=native], passes: [native-beyond-target]}
- {id: native-for-an-older-target, target: sandybridge, rc: [build --copt=-march=native],
   finds: {native-beyond-target: --copt=-march=native}, fixed: [+copt=-march=sandybridge]}
- {id: intrinsics-in-a-copt, cpu: {arch: x86_64, flags: [fpu, sse, sse2]}, rc: [build --copt=-msha],
   finds: {intrinsics-beyond-cpu: --copt=-msha}}
- id: tracked-host-copt-on-power
  cpu: power8
  rc: ["build:opt --copt=-mcpu=native", "build:opt --host_copt=-march=native", "build --config=opt"]
  finds: {flag-of-another-arch: --host_copt=-march=native}
- id: the-users-config-on-power
  cpu: power8
  rc: ["build:opt --copt=-mcpu=native", "build:opt --host_copt=-march=native"]
  files: {.bazelrc.user: build --config=opt}
  finds: {flag-of-another-arch: --host_copt=-march=native}
  fixed: [-host_copt=-march=native, +host_copt=-mcpu=power8]
- {id: tracked-march-on-arm, cpu: cortex-a72, rc: [build --copt=-march=armv8.2-a],
   finds: {flag-beyond-cpu: --copt=-march=armv8.2-a}, fixed: [+copt=-march=armv8-a]}
- {id: cross-build-for-arm, rc: [build --cpu=aarch64 --copt=-march=armv8-a --host_copt=-mavx2], passes: [flag-of-another-arch]}
- {id: old-gcc-and-a-new-name, cpu: znver4, gcc: [9.4.0], rc: [build --copt=-march=znver4],
   finds: {flag-unknown-to-compiler: --copt=-march=znver4}}
- {id: downloaded-clang-is-not-the-old-gcc, cpu: znver4, gcc: [9.4.0],
   rc: [build --copt=-march=znver4 --repo_env=USE_HERMETIC_CC_TOOLCHAIN=1], unchecked: [flag-unknown-to-compiler],
   passes: [no-compiler-to-download]}
- id: nothing-to-download-on-power
  cpu: power9
  rc: [common --repo_env USE_HERMETIC_CC_TOOLCHAIN=1, "common:clang_local --repo_env USE_HERMETIC_CC_TOOLCHAIN=0"]
  finds: {no-compiler-to-download: --repo_env=USE_HERMETIC_CC_TOOLCHAIN=1}
  fixed: [+config=clang_local]

# CUDA
- id: capabilities-miss-the-gpu
  project: tensorflow 2.9.2
  gcc: [9.4.0]
  cuda: ["11.2"]
  gpus: ["6.1"]
  rc: &local ["build:cuda --repo_env TF_NEED_CUDA=1", "build --action_env CUDA_TOOLKIT_PATH=/usr/local/cuda",
              "build --action_env TF_CUDA_COMPUTE_CAPABILITIES=7.0,8.0", "build --config=cuda"]
  finds: {no-kernel-for-gpu: "--action_env=TF_CUDA_COMPUTE_CAPABILITIES=7.0,8.0"}
  fixed: ["+action_env=TF_CUDA_COMPUTE_CAPABILITIES=7.0,8.0,6.1"]
- {id: repo-env-beats-action-env, cuda: ["12.3"], gpus: ["6.1"], passes: [no-kernel-for-gpu],
   rc: ["build --repo_env TF_NEED_CUDA=1 --repo_env TF_CUDA_COMPUTE_CAPABILITIES=6.1 --action_env TF_CUDA_COMPUTE_CAPABILITIES=8.0"]}
- {id: cuda-config-not-named, cuda: ["13.0"], gpus: ["6.1"], passes: [gpu-dropped-by-toolkit],
   rc: ["build:cuda --repo_env TF_NEED_CUDA=1"]}
- id: gcc-too-new-for-the-local-toolkit
  gcc: [13.1.1, 11.4.0]
  cuda: ["11.8"]
  rc: *local
  finds: {nvcc-gcc-too-new: --repo_env=GCC_HOST_COMPILER_PATH}
  fixed: [+repo_env=GCC_HOST_COMPILER_PATH=/usr/bin/gcc-11]
- id: another-toolkit-for-a-volta
  cuda: ["13.0", "12.3"]
  gpus: ["7.0"]
  rc: ["build --repo_env TF_NEED_CUDA=1 --action_env CUDA_TOOLKIT_PATH=/usr/local/cuda --action_env TF_CUDA_VERSION=13"]
  finds: {gpu-dropped-by-toolkit: --action_env=CUDA_TOOLKIT_PATH=/usr/local/cuda}
  fixed: [+action_env=CUDA_TOOLKIT_PATH=/usr/local/cuda-12.3, "+repo_env=TF_CUDA_PATHS=/usr/local/cuda-12.3,/usr",
          +action_env=TF_CUDA_VERSION=12.3]
- {id: the-downloaded-toolkit-counts, cuda: ["13.0"], gpus: ["7.0"], passes: [gpu-dropped-by-toolkit, no-kernel-for-gpu],
   rc: [&hermetic "build --repo_env TF_NEED_CUDA=1 --repo_env HERMETIC_CUDA_VERSION=12.5.1",
        "build --repo_env HERMETIC_CUDA_COMPUTE_CAPABILITIES=sm_70 --action_env TF_CUDA_COMPUTE_CAPABILITIES=8.0"]}
- {id: the-downloaded-toolkit-is-too-old, cuda: ["13.0"], gpus: ["12.0"],
   rc: [*hermetic, "build --repo_env HERMETIC_CUDA_COMPUTE_CAPABILITIES=compute_120"],
   finds: {cuda-arch-not-in-toolkit: --repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=compute_120},
   fixed: [+repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES=compute_90]}
- {id: a-local-copy-beats-the-download, cuda: ["13.0"], gpus: ["7.0"],
   rc: [*hermetic, build --repo_env LOCAL_CUDA_PATH=/usr/local/cuda],
   finds: {gpu-dropped-by-toolkit: --repo_env=LOCAL_CUDA_PATH=/usr/local/cuda}}
- {id: clang-lifts-nvccs-limits, gcc: [15.1.0], clang: [18.1.3], passes: [nvcc-gcc-too-new, nvcc-clang-too-new],
   rc: [*hermetic, build --action_env TF_NVCC_CLANG=1 --action_env CLANG_CUDA_COMPILER_PATH=/usr/bin/clang]}
- {id: downloaded-cudnn-dropped-volta, gpus: ["7.0"], rc: [*hermetic, build --repo_env HERMETIC_CUDNN_VERSION=9.12.0],
   finds: {cudnn-dropped-gpu: --repo_env=TF_NEED_CUDA=1}}
- {id: old-tensorflow-has-ptx-for-all, project: tensorflow 1.15.3, gcc: [7.3.1], cuda: ["10.0"], gpus: ["6.1"],
   rc: &default-list ["build --action_env TF_NEED_CUDA=1 --action_env TF_CUDA_COMPUTE_CAPABILITIES=3.5,7.0"],
   passes: [no-kernel-for-gpu], notes: [gpu-runs-from-ptx]}
- {id: newer-tensorflow-has-ptx-for-the-highest, project: tensorflow 2.9.2, gcc: [9.4.0], cuda: ["11.2"], gpus: ["6.1"],
   rc: *default-list, finds: {no-kernel-for-gpu: "--action_env=TF_CUDA_COMPUTE_CAPABILITIES=3.5,7.0"}}
- {id: sm-before-tensorflow-2.3, project: tensorflow 1.15.3, gcc: [7.3.1], cuda: ["10.0"],
   rc: ["build --action_env TF_NEED_CUDA=1 --action_env TF_CUDA_COMPUTE_CAPABILITIES=sm_70"],
   finds: {cuda-archs-misspelt: --action_env=TF_CUDA_COMPUTE_CAPABILITIES=sm_70},
   fixed: [+action_env=TF_CUDA_COMPUTE_CAPABILITIES=7.0]}
- {id: compiler-of-configure-is-gone, live: {bazel: echo bazel 7.4.1}, rc: [build --repo_env CC=/gone/gcc],
   finds: {program-vanished: --repo_env=CC=/gone/gcc}}

# Memory
- {id: a-job-for-each-core-is-too-many, project: tensorflow 2.9.2, cores: 32, memory_gib: 16, rc: [],
   finds: {too-many-jobs: --jobs}, fixed: [+jobs=7]}
- {id: a-share-of-the-cores, project: tensorflow 2.9.2, cores: 32, memory_gib: 16, rc: [build --jobs=HOST_CPUS*.25], passes: [too-many-jobs]}
- {id: no-more-jobs-than-cores, project: tensorflow 2.9.2, cores: 8, memory_gib: 16, rc: [build --jobs=200], passes: [too-many-jobs]}
- {id: bazel-keeps-a-budget, project: tensorflow 2.9.2, cores: 32, memory_gib: 16, rc: [build --local_ram_resources=2048],
   passes: [too-many-jobs]}

- {id: jax-downloads-a-bazel, project: jax, bazel: 4.2.3, rc: [], notes: [bazel-will-be-downloaded],
   files: &jax {jax/version.py: '_version = "0.6.0"', build/build.py: "", .bazelversion: 7.4.1}, passes: [bazel-far-from-pin]}
- {id: jax-takes-a-recent-bazel, project: jax, rc: [], files: *jax, passes: [bazel-will-be-downloaded]}
- {id: jax-has-no-bazel-for-power, project: jax, cpu: power9, bazel: 4.2.3, rc: [], files: *jax,
   finds: {bazel-far-from-pin: null}, passes: [bazel-will-be-downloaded]}
- {id: jax-without-clang, project: jax, live: {}, host: x86_64, env: {PATH: /nowhere}, files: *jax,
   rc: &generated ["build:mkl_open_source_only -j 1", try-import %workspace%/.jax_configure.bazelrc], finds: {jax-needs-clang: --repo_env=CC=clang}}
- {id: jax-with-clang, project: jax, clang: [17.0.6], rc: *generated, files: *jax, passes: [jax-needs-clang]}
