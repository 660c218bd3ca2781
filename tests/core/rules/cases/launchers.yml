# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: launcher-not-installed
  live: {}
  cache: ["CMAKE_CXX_COMPILER_LAUNCHER:STRING=no-such-cache;--fast"]
  finds: {launcher-missing: CMAKE_CXX_COMPILER_LAUNCHER}
- id: launcher-installed
  live: {my-cache: ""}
  cache: [CMAKE_CXX_COMPILER_LAUNCHER:STRING=my-cache]
  passes: [launcher-missing]
- id: native-under-ccache-alone
  cache: [CMAKE_C_COMPILER_LAUNCHER:STRING=/usr/bin/ccache, CMAKE_C_FLAGS:STRING=-O2 -march=native]
  passes: [native-under-distcc]
- id: native-under-distcc-behind-ccache
  cache: [CMAKE_C_COMPILER_LAUNCHER:STRING=/usr/bin/ccache, CMAKE_C_FLAGS:STRING=-O2 -march=native]
  env: {CCACHE_PREFIX: distcc, DISTCC_HOSTS: "--randomize one/16,lzo two"}
  finds: {native-under-distcc: CMAKE_C_FLAGS}
  notes: [distcc-slots-unused]
  passes: [distcc-without-hosts]
  mentions: take 20 jobs
  fixed: {CMAKE_C_FLAGS: -O2 -march=haswell, CMAKE_CXX_FLAGS: -march=haswell}
- id: distcc-with-no-hosts
  cache: [CMAKE_C_COMPILER_LAUNCHER:STRING=distcc]
  env: {DISTCC_HOSTS: ""}
  finds: {distcc-without-hosts: DISTCC_HOSTS}
  passes: [distcc-slots-unused]
- id: many-jobs-are-right-for-a-farm
  project: pytorch 2.6.0
  memory_gib: 8
  cache: [CMAKE_CXX_COMPILER_LAUNCHER:STRING=distcc]
  env: {DISTCC_HOSTS: farm/64, MAX_JOBS: "64"}
  passes: [too-many-jobs, torch-wheel-version]
- id: native-in-a-remote-cache
  rc: ["build --remote_cache=grpc://cache.example.org --copt=-march=native"]
  finds: {native-in-remote-cache: --copt=-march=native}
  fixed: [+copt=-march=haswell, +host_copt=-march=haswell]
- id: native-in-a-disk-cache
  rc: ["build --disk_cache=~/cache --copt=-march=native"]
  passes: [native-in-remote-cache]
