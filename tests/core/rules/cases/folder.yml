# Model-labelled cases; test_rules.py and support/cases.py explain the keys.
- id: folder-in-order
  files: &recorded
    CMakeFiles/3.28.3/CMakeSystem.cmake: ""
    CMakeFiles/3.28.3/CMakeCCompiler.cmake: set(CMAKE_C_COMPILER "/usr/bin/cc")
    .ptconf/choices.yml: "cmake: {FAST: 1}"
  cache: [FAST:BOOL=ON]
  passes: [source-missing, build-folder-moved, compiler-edited-by-hand, choice-lost, cache-encoding,
           configure-failed, configure-unfinished]
- id: edited-behind-our-back
  files: *recorded
  cache: [FAST:BOOL=OFF, CMAKE_C_COMPILER:FILEPATH=/usr/bin/gcc]
  finds: {compiler-edited-by-hand: CMAKE_C_COMPILER, choice-lost: FAST}
- id: cache-saved-by-notepad
  files: {CMakeCache.txt: "\ufeff# CMake's own first line\nCMAKE_HOME_DIRECTORY:INTERNAL=/\n"}
  finds: {cache-encoding: null}
  mentions: byte order mark
- id: source-gone
  cache: [CMAKE_HOME_DIRECTORY:INTERNAL=/nowhere]
  finds: {source-missing: CMAKE_HOME_DIRECTORY}
  mentions: It was /nowhere
- id: cache-cut-short
  cache: ["CMAKE_HOME_DIRECTORY:INTERNAL="]
  finds: {source-missing: CMAKE_HOME_DIRECTORY}
  mentions: cut short
- id: folder-copied
  cache: [CMAKE_CACHEFILE_DIR:INTERNAL=/nowhere/build]
  finds: {build-folder-moved: CMAKE_CACHEFILE_DIR}
- id: cache-of-another-machine
  cache: [CMAKE_HOME_DIRECTORY:INTERNAL=/nowhere, CMAKE_CACHEFILE_DIR:INTERNAL=/nowhere/build]
  unchecked: [source-missing, build-folder-moved]
- id: configure-failed-for-a-switch
  files:
    CMakeCache.txt: "CMAKE_HOME_DIRECTORY:INTERNAL=/\nUSE_ZAP:BOOL=ON\n"
    .ptconf/configured.yml: '{cache: "28059763afda2d02", failure: "CMakeLists.txt:6: No Zap.", failed_option: USE_ZAP}'
  finds: {configure-failed: USE_ZAP}
  fixed: {USE_ZAP: "OFF"}
- id: failure-of-another-cache
  files: {.ptconf/configured.yml: '{cache: "28059763afda2d02", failure: No Zap.}'}
  passes: [configure-failed]
- id: cache-saved-and-nothing-generated
  cache: [CMAKE_GENERATOR:INTERNAL=Ninja]
  files: {CMakeFiles/cmake.check_cache: ""}
  finds: {configure-unfinished: null}
