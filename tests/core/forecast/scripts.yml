# Model-labelled projects for test_scripts.py, which also configures each with real CMake.
#   script    follows the project() line of CMakeLists.txt
#   files     other files; `dep` is a submodule, and is empty unless a file is in it
#   set       options to stage
#   finds     the errors and warnings; the real configure must fail exactly if `fails` (default: if there are any)
#   options   foreseen options, which the real cache must then have too; null for one that must not be listed
- id: defaults-follow-other-options
  script: |
    include(CMakeDependentOption)
    option(GPU "" ON)
    option(DOCS "")
    cmake_dependent_option(DNN "" ON "GPU;NOT (APPLE OR WIN32)" OFF)
    cmake_dependent_option(PDF "" ON DOCS OFF)
    option(FAST "" ${DNN})
    if(APPLE)
      set(LIBUV ON CACHE STRING "")
    elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT PDF)
      set(BACKEND epoll CACHE STRING "")
    endif()
  options: {GPU: "ON", DOCS: "OFF", DNN: "ON", FAST: "ON", BACKEND: epoll, PDF: null, LIBUV: null}
- id: a-staged-option-changes-the-defaults
  script: |
    option(GPU "" ON)
    option(DNN "" ${GPU})
  set: [GPU=OFF]
  options: {DNN: "OFF"}
- id: options-from-functions-macros-loops-and-modules
  script: |
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    include(Options)
    foreach(part IN ITEMS zip tar skipped)
      if(part MATCHES "^skip")
        continue()
      endif()
      my_option(${part} "on")
    endforeach()
    default_of(LEVEL)
    set(DEMO_LEVEL ${LEVEL} CACHE STRING "")
    add_subdirectory(src)
    option(LEAKED "" ${INNER})
  files:
    cmake/Options.cmake: |
      macro(my_option name)
        string(TOUPPER ${name} upper)
        option(WITH_${upper} "" ${ARGN})
      endmacro()
      function(default_of out)
        set(${out} 3 PARENT_SCOPE)
        return()
        set(${out} 4 PARENT_SCOPE)
      endfunction()
    src/CMakeLists.txt: "set(INNER ON)\noption(IN_SOURCE \"\" ${INNER})"
  options: {WITH_ZIP: "ON", WITH_TAR: "ON", WITH_SKIPPED: null, DEMO_LEVEL: "3", IN_SOURCE: "ON", LEAKED: "OFF"}
- id: and-binds-no-tighter-than-or
  script: |
    set(A ON)
    set(B OFF)
    if(A OR B AND B)
      option(AS_IN_C "")
    else()
      option(LEFT_TO_RIGHT "")
    endif()
  options: {LEFT_TO_RIGHT: "OFF", AS_IN_C: null}
- id: a-default-that-needs-a-configure-is-not-guessed
  script: |
    find_package(NoSuchThing QUIET)
    option(WITH_THING "" ${NoSuchThing_FOUND})
    if(NoSuchThing_FOUND)
      option(EITHER "" ON)
    else()
      option(EITHER "" OFF)
    endif()
  options: {WITH_THING: null, EITHER: null}

- id: submodule-behind-a-switch
  script: &tests "option(TESTS \"\" ON)\nif(TESTS)\n  add_subdirectory(dep)\nendif()"
  finds: [submodule-empty]
- id: submodule-that-is-switched-off
  script: *tests
  set: [TESTS=OFF]
- id: submodule-with-only-its-git-file
  script: *tests
  files: {dep/.git: "gitdir: ../.git/modules/dep"}
  finds: [submodule-empty]
- id: nested-submodule
  script: add_subdirectory(dep)
  files: {dep/CMakeLists.txt: add_subdirectory(inner), dep/.gitmodules: "[submodule \"inner\"]\r\n\tpath = inner\r\n"}
  finds: [submodule-empty]
- id: submodule-that-the-project-checks-for
  script: |
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/dep/dep.h)
      message(FATAL_ERROR "Run git submodule update")
    endif()
  finds: [submodule-empty]
- id: submodule-that-the-project-fetches
  script: |
    execute_process(COMMAND sh ${PROJECT_SOURCE_DIR}/fetch-deps.sh WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    add_subdirectory(dep)
  files: {fetch-deps.sh: "mkdir -p dep; touch dep/CMakeLists.txt"}
- id: submodule-after-an-early-return
  script: |
    find_program(SHELL_PROGRAM sh)
    if(SHELL_PROGRAM)
      return()
    endif()
    add_subdirectory(dep)
  finds: [submodule-may-be-needed]
  fails: false
- id: generated-folder
  script: |
    file(WRITE ${CMAKE_BINARY_DIR}/made/CMakeLists.txt "")
    add_subdirectory(${CMAKE_BINARY_DIR}/made made-build)
- id: missing-folder
  script: add_subdirectory(bundled/zlib)
  finds: [source-incomplete]

- id: old-subproject
  cmake: 4
  script: *tests
  files: &old {dep/CMakeLists.txt: cmake_minimum_required(VERSION 2.8.12 FATAL_ERROR)}
  finds: [cmake-4-old-script]
- {id: old-subproject-under-cmake-3, script: *tests, files: *old}
- {id: old-subproject-that-is-not-reached, cmake: 4, script: *tests, files: *old, set: [TESTS=OFF]}
- {id: old-subproject-after-the-fix, cmake: 4, script: *tests, files: *old, set: [CMAKE_POLICY_VERSION_MINIMUM=3.5]}
- id: old-subproject-that-the-project-allows-for
  cmake: 4
  script: |
    if(CMAKE_VERSION VERSION_GREATER_EQUAL "4.0.0")
      set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    endif()
    add_subdirectory(dep)
  files: *old
- {id: old-policy-version, cmake: 4, script: cmake_policy(VERSION 3.1), finds: [cmake-4-old-script]}

- id: library-that-a-choice-requires
  script: &blas |
    set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR}/cmake)
    set(BLAS Eigen CACHE STRING "")
    if(BLAS STREQUAL "Zap")
      find_package(Zap REQUIRED)
    elseif(NOT BLAS STREQUAL "Eigen")
      message(FATAL_ERROR "Unknown BLAS: " ${BLAS})
    endif()
  files:
    cmake/FindZap.cmake: &find-zap |
      find_path(Zap_INCLUDE_DIR NAMES no-such-zap.h PATHS /opt/zap ${PROJECT_SOURCE_DIR}/zap PATH_SUFFIXES include)
      include(FindPackageHandleStandardArgs)
      find_package_handle_standard_args(Zap DEFAULT_MSG Zap_INCLUDE_DIR)
  set: [BLAS=Zap]
  finds: [library-missing]
- id: library-that-is-installed
  script: *blas
  files: {cmake/FindZap.cmake: *find-zap, zap/include/no-such-zap.h: ""}
  set: [BLAS=Zap]
- id: library-in-a-chosen-prefix
  script: *blas
  files: {cmake/FindZap.cmake: *find-zap, prefix/include/no-such-zap.h: ""}
  set: [BLAS=Zap, "CMAKE_PREFIX_PATH={source}/prefix"]
- id: library-whose-module-stops-by-itself
  script: *blas
  files:
    cmake/FindZap.cmake: |
      find_library(Zap_LIB NAMES no-such-zap PATHS $ENV{Zap_HOME}/lib)
      if(NOT Zap_LIB AND Zap_FIND_REQUIRED)
        message(FATAL_ERROR "Could not find Zap")
      endif()
  set: [BLAS=Zap]
  finds: [library-missing]
- {id: value-that-the-project-refuses, script: *blas, set: [BLAS=zap], finds: [configure-will-stop]}
- id: error-that-rests-on-a-check
  script: |
    execute_process(COMMAND true RESULT_VARIABLE status)
    function(measure)
      cmake_parse_arguments(ARG "" OUT "" ${ARGN})
      set(${ARG_OUT} 5 PARENT_SCOPE)
    endfunction()
    set(size 0)
    measure(OUT size)
    if(NOT status EQUAL 0 OR size EQUAL 0)
      message(FATAL_ERROR "Unfit")
    endif()
- id: recursion-without-an-end-in-sight
  script: |
    function(descend depth)
      math(EXPR next "${depth} + 1")
      if(next LESS 4)
        descend(${next})
        descend(${next})
      endif()
    endfunction()
    descend(0)
- id: folder-that-the-project-copies
  script: |
    file(COPY template/ DESTINATION ${CMAKE_SOURCE_DIR}/third_party/copy)
    file(COPY third_party/copy DESTINATION ${CMAKE_SOURCE_DIR})
    add_subdirectory(copy)
    add_subdirectory(third_party/copy)
  files: &template {template/CMakeLists.txt: ""}
- id: folder-that-fetchcontent-fills
  script: |
    include(FetchContent)
    FetchContent_Declare(d URL ${CMAKE_SOURCE_DIR}/template SOURCE_DIR ${CMAKE_SOURCE_DIR}/third_party/d)
    FetchContent_Populate(d)
    add_subdirectory(third_party/d)
  files: *template
- id: variable-that-a-module-sets-under-another-name
  script: |
    find_package(UnixCommands)
    if(NOT BASH)
      add_subdirectory(bundled)
    endif()
- id: other-systems-are-ruled-out-after-any-module
  script: |
    find_package(UnixCommands)
    if(NOT WIN32)
      add_subdirectory(dep)
    endif()
  finds: [submodule-empty]
- id: a-macros-parameter-is-no-variable
  script: |
    macro(add flag)
      if(flag)
        add_subdirectory(nowhere)
      endif()
    endmacro()
    add(ON)
- id: optional-file-in-the-build-folder
  script: |
    if(EXISTS ${CMAKE_BINARY_DIR}/config.cmake)
      include(${CMAKE_BINARY_DIR}/config.cmake)
    endif()
    if(NOT DEFINED GPU)
      set(GPU OFF CACHE STRING "")
    endif()
    if(NOT GPU)
      add_subdirectory(dep)
    endif()
  finds: [submodule-empty]
- id: a-later-force-gives-the-default
  script: |
    option(SHARED "" OFF)
    option(STATIC "" OFF)
    if(NOT SHARED AND NOT STATIC)
      set(STATIC ON CACHE BOOL "" FORCE)
    endif()
  options: {STATIC: "ON"}
- id: script-that-may-fill-the-submodule
  script: |
    execute_process(COMMAND sh boot.sh WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    add_subdirectory(dep)
  files: {boot.sh: "mkdir -p dep; touch dep/CMakeLists.txt"}
  finds: [submodule-may-be-needed]
  fails: false
- id: git-cannot-fetch-into-an-archive
  script: |
    execute_process(COMMAND git submodule update --init ${PROJECT_SOURCE_DIR}/dep)
    add_subdirectory(dep)
  finds: [submodule-empty]
- id: folder-that-configure-file-creates
  script: |
    configure_file(template/CMakeLists.txt ${PROJECT_SOURCE_DIR}/made/CMakeLists.txt COPYONLY)
    add_subdirectory(made)
  files: *template
- id: code-that-is-evaluated
  script: |
    set(BUNDLED ON)
    cmake_language(EVAL CODE "set(BUNDLED OFF)")
    if(BUNDLED)
      add_subdirectory(nowhere)
    endif()
- id: replaced-add-subdirectory
  script: |
    macro(add_subdirectory folder)
      if(EXISTS ${PROJECT_SOURCE_DIR}/${folder})
        _add_subdirectory(${folder})
      endif()
    endmacro()
    add_subdirectory(nowhere)
    add_subdirectory(src)
  files: {src/CMakeLists.txt: 'option(INNER "")'}
  options: {INNER: "OFF"}
- id: package-that-fetchcontent-provides
  cmake: 4
  script: |
    set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR}/cmake)
    include(FetchContent)
    FetchContent_Declare(Zap SOURCE_DIR ${PROJECT_SOURCE_DIR}/template OVERRIDE_FIND_PACKAGE)
    find_package(Zap REQUIRED)
  files: {<<: *template, cmake/FindZap.cmake: *find-zap}
- id: library-after-a-default-install-prefix
  script: |
    if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
      set(CMAKE_INSTALL_PREFIX ${PROJECT_BINARY_DIR}/install CACHE PATH "" FORCE)
    endif()
    find_path(ZAP no-such-zap.h REQUIRED)
  finds: [library-missing]
- id: library-after-a-module-that-borrows-the-prefix-path
  script: |
    set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR}/cmake)
    find_package(Toolkit)
    find_package(Zap REQUIRED)
  files:
    cmake/FindZap.cmake: *find-zap
    cmake/FindToolkit.cmake: |
      find_program(Toolkit_SHELL sh)
      list(APPEND CMAKE_PREFIX_PATH ${Toolkit_SHELL})
      list(REMOVE_AT CMAKE_PREFIX_PATH -1)
  finds: [library-missing]
