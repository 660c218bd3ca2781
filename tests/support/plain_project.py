"""A CMake project that needs no compiler, with presets, a toolchain file and a script for -C."""
import json

PROJECT = """cmake_minimum_required(VERSION 3.16)
project(plain NONE)
option(FAST "A switch" ON)
set(GREETING hello CACHE STRING "Any text")
set(DATA_DIR /usr/share CACHE PATH "A folder")
set(MODE a CACHE STRING "One of three")
set_property(CACHE MODE PROPERTY STRINGS a b c)
if(NOT FAST)
  option(SLOW_PATH "Declared only without FAST" OFF)
endif()
if(GREETING STREQUAL "warn")
  message(AUTHOR_WARNING "for developers")
endif()
set(SEEN "$ENV{FLAVOUR}|${FROM_TOOLCHAIN}|${EXTRA}" CACHE INTERNAL "")
"""

PRESETS = {
    "version": 4,
    "include": ["presets/base.json"],
    "configurePresets": [
        {"name": "second", "hidden": True, "cacheVariables": {"GREETING": "loses", "MODE": "c", "EXTRA": "second"},
         "installDir": "inst/${presetName}", "warnings": {"dev": False}},
        {"name": "full", "inherits": ["base", "second"], "toolchainFile": "${sourceDir}/toolchain.cmake",
         "cacheVariables": {"FAST": False, "EXTRA": None, "DATA_DIR": {"type": "PATH", "value": "${fileDir}/data"}},
         "environment": {"FLAVOUR": "$env{PART}-$penv{LANG}", "PART": "${sourceDirName}"},
         "architecture": {"value": "x64", "strategy": "external"},
         "condition": {"type": "allOf", "conditions": [
             {"type": "equals", "lhs": "${hostSystemName}", "rhs": "Linux"},
             {"type": "not", "condition": {"type": "inList", "string": "$env{PART}", "list": ["x"]}},
             {"type": "matches", "string": "${generator}", "regex": "^Nin"}]}},
        {"name": "words", "displayName": "No folder", "cacheVariables": {"GREETING": "true", "DATA_DIR": "rel", "CMAKE_INSTALL_PREFIX": "out/i",
                                                                         "EXTRA": "$5 ${dollar}{x}"}},
        {"name": "windows", "condition": {"type": "equals", "lhs": "${hostSystemName}", "rhs": "Windows"}},
    ],
}
BASE = {"version": 4, "configurePresets": [
    {"name": "base", "hidden": True, "generator": "Ninja", "binaryDir": "${sourceParentDir}/out/${presetName}",
     "cacheVariables": {"GREETING": "from ${presetName};'base'"}}]}


def write_plain_project(box):
    box.write("source/CMakeLists.txt", PROJECT)
    box.write("source/CMakePresets.json", json.dumps(PRESETS, indent="\t"))
    box.write("source/presets/base.json", json.dumps(BASE))
    box.write("source/toolchain.cmake", "set(FROM_TOOLCHAIN yes)\n")
    box.write("init.cmake", 'set(GREETING "a;b ${EXTRA}" CACHE STRING "")\nset(FAST OFF CACHE BOOL "" FORCE)\n'
                            'set(DATA_DIR ${CMAKE_CURRENT_LIST_DIR}/${CMAKE_BINARY_DIR} CACHE PATH "")\n')
