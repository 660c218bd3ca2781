# Every way in which a project can take an option, or refuse it.
cmake_minimum_required(VERSION 3.16)
project(choices C)
include(CheckCSourceCompiles)
include(CMakeDependentOption)

option(FAST "A plain switch" ON)
set(GREETING hello CACHE STRING "Any text")
set(BACKEND auto CACHE STRING "One of three")
set_property(CACHE BACKEND PROPERTY STRINGS auto portable scalar)
set(DATA_DIR /usr/share CACHE PATH "A folder")
set(DATA_FILE "" CACHE FILEPATH "A file")
option(SECRET "Only for the curious" OFF)
mark_as_advanced(SECRET)

option(FORCED "The project overrules this" OFF)
set(FORCED OFF CACHE BOOL "The project overrules this" FORCE)

option(PARENT "What CHILD depends on" ON)
cmake_dependent_option(CHILD "Counts only with PARENT" OFF PARENT OFF)

cmake_dependent_option(HAVE_TESTS "Test suite" ON PARENT OFF)

if(NOT INITIALISED)
  set(INITIALISED first CACHE INTERNAL "")
  set(FIRST_RUN default CACHE STRING "Forced at the first configure only" FORCE)
endif()
option(ENABLE_AVX2 "Puts -mavx2 on every file" OFF)
if(ENABLE_AVX2)
  add_compile_options(-mavx2)
endif()
find_library(HELPER_LIBRARY helper)

if(BREAK)
  message(FATAL_ERROR "broken on request")
endif()
if(STALL)
  execute_process(COMMAND sh -c "echo $$ >stalled; exec sleep 300" WORKING_DIRECTORY ${CMAKE_BINARY_DIR})
endif()

check_c_source_compiles("#ifndef __clang__\n#error\n#endif\nint main(void) { return 0; }" IS_CLANG)
file(WRITE ${CMAKE_BINARY_DIR}/seen.txt "${GREETING}|${CHILD}|${UNDECLARED}|$ENV{FLAVOUR}")
add_subdirectory(program)
