# Programs that the build names, and that do not run or are not run. These cases are model-labelled.
- id: compiler-lacks-a-library
  host: x86_64
  cache: ["CMAKE_C_COMPILER:FILEPATH={root}/bin/gcc", "CMAKE_C_FLAGS:STRING=-march=x86-64"]
  live:
    gcc: |
      [ "$1" != --version ] || exec /usr/bin/gcc --version
      echo "cc1: error while loading shared libraries: libisl.so.23: cannot open shared object file"; exit 1
  finds: {compiler-does-not-run: null}
  mentions: libisl
  passes: [program-not-run]
- id: compiler-in-the-tree
  cache: ["CMAKE_C_COMPILER:FILEPATH={root}/source/build/cc"]
  links: {cc: /usr/bin/gcc}
  live: {}
  notes: [program-not-run]
  passes: [compiler-does-not-run]
- id: library-in-a-folder-beside-the-source
  cache: ["ZAP_LIBRARY:FILEPATH={root}/source-env/libzap.so"]
  live: {}
  finds: {library-vanished: ZAP_LIBRARY}
- id: neoverse-v2-on-n1
  cpu: neoverse-n1
  gcc: ["13.2.0"]
  cache: ["CMAKE_C_FLAGS:STRING=-mcpu=neoverse-v2"]
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS}
- id: power11-on-power9
  cpu: power9
  gcc: ["15.1.0"]
  cache: ["CMAKE_C_FLAGS:STRING=-mcpu=power11"]
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS}
- id: avx10-on-sandy-bridge
  cpu: sandybridge
  gcc: ["15.1.0"]
  cache: ["CMAKE_C_FLAGS:STRING=-mavx10.1"]
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS}
- id: flag-newer-than-the-tables-cannot-be-asked-about
  cpu: sandybridge
  cache: ["CMAKE_C_FLAGS:STRING=-mavx11"]
  unchecked: [flag-beyond-cpu]
- id: flag-newer-than-the-tables-is-asked-about
  host: x86_64
  words: [--target, sandybridge]
  cache: ["CMAKE_C_COMPILER:FILEPATH={root}/bin/gcc", "CMAKE_C_FLAGS:STRING=-mavx11 -mretpoline-like"]
  live:
    gcc: 'for word; do shift; case $word in -mavx11) word=-mavx2;; -mretpoline-like) word=-O1;; esac; set -- "$@" "$word"; done; exec /usr/bin/gcc "$@"'
  finds: {flag-beyond-cpu: CMAKE_C_FLAGS}
  mentions: "-mavx11 lets the compiler use AVX2"
