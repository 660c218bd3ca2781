cmake_minimum_required(VERSION 3.10)
project(demo C)
include(CMakeDependentOption)

set(DEMO_GREETING "It runs" CACHE STRING "What the program says before its result")
set(DEMO_PRECISION float CACHE STRING "The type that it computes in")
set_property(CACHE DEMO_PRECISION PROPERTY STRINGS float double)
option(DEMO_REPORT "Print which vector instructions it was compiled for" ON)
cmake_dependent_option(DEMO_REPORT_COMPILER "Print the compiler's version too" OFF DEMO_REPORT OFF)

add_executable(demo demo.c)
target_compile_definitions(demo PRIVATE
  "GREETING=\"${DEMO_GREETING}\""
  REAL=${DEMO_PRECISION}
  REPORT=$<BOOL:${DEMO_REPORT}>
  REPORT_COMPILER=$<BOOL:${DEMO_REPORT_COMPILER}>)
