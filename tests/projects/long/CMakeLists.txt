# A build that pauses half-way until a test lets it go on.
cmake_minimum_required(VERSION 3.16)
project(long C)

foreach(name early1 early2 late1 late2)
  if(NOT EXISTS ${CMAKE_SOURCE_DIR}/${name}.c)
    file(WRITE ${CMAKE_SOURCE_DIR}/${name}.c "#warning mind ${name}\nint ${name};\n")
  endif()
endforeach()
add_library(early OBJECT early1.c early2.c)
add_custom_target(gate COMMAND sh ${CMAKE_SOURCE_DIR}/gate.sh ${CMAKE_SOURCE_DIR})
add_dependencies(gate early)
add_library(late STATIC late1.c late2.c)
add_dependencies(late gate)
