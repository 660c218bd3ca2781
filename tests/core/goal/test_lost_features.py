"""A new compiler that loses a feature has not held."""
import pytest
from support import tool

ONLY_GCC_12 = "CMAKE_C_COMPILER_VERSION VERSION_GREATER 12"


def switch(box, script, *words, status):
    box.write("source/CMakeLists.txt", "cmake_minimum_required(VERSION 3.19)\nproject(demo C)\ninclude(CMakeDependentOption)\n"
              f'add_library(core a.c)\noption(USE_FAST "" ON)\noption(USE_OTHER "" ON)\n{script}\n')
    box.write("source/a.c", "int a;\n")
    box.write("source/b.c", "int b;\n")
    box.execute(tool("cmake"), "-S", box.source, "-B", box.build, f"-DCMAKE_C_COMPILER={tool('gcc-12')}")
    report = box.run("--set", f"CMAKE_C_COMPILER={tool('gcc-11')}", *words, status=status)
    return [lost["name"] for lost in report["lost"] if lost["by_toolchain"]]


FORCED = f'if(NOT {ONLY_GCC_12})\n set(USE_FAST OFF CACHE BOOL "" FORCE)\nendif()'


@pytest.mark.parametrize("words", [[], ["--set", "USE_OTHER=OFF"]], ids=["alone", "beside another choice"])
def test_a_switch_that_is_forced_off(box, words):
    assert switch(box, FORCED, *words, status=4) == ["USE_FAST"]
    box.run("--undo")
    assert box.values()["USE_FAST"] == "ON"


@pytest.mark.parametrize("script, lost", [
    (f"if({ONLY_GCC_12})\n add_library(fast b.c)\nendif()", "fast"),
    (f"add_library(user SHARED b.c)\nif({ONLY_GCC_12})\n target_link_libraries(user z)\nendif()", "z"),
    (f'cmake_dependent_option(USE_B "" ON "{ONLY_GCC_12}" OFF)\nif(USE_B)\n target_sources(core PRIVATE b.c)\nendif()',
     "1 of 2 files"),
], ids=["target", "library", "hidden switch"])
def test_a_part_that_is_gone(box, script, lost):
    assert switch(box, script, status=4) == [lost]


@pytest.mark.parametrize("script, words", [
    ('if(NOT USE_OTHER)\n set(USE_FAST OFF CACHE BOOL "" FORCE)\nendif()', ["--set", "USE_OTHER=OFF"]),
    ('cmake_dependent_option(USE_LATE "" ON USE_FAST OFF)\nset(USE_FAST OFF CACHE BOOL "" FORCE)', []),
    ("if(CMAKE_C_COMPILER)\n set(USE_FAST OFF)\nendif()", []),
    (f"add_library(user SHARED b.c)\nif({ONLY_GCC_12})\n target_link_libraries(user gomp)\nelse()\n"
     " target_link_libraries(user omp)\nendif()", []),
], ids=["chosen", "hidden by any second configure", "always overridden", "replaced library"])
def test_what_the_compiler_did_not_lose(box, script, words):
    assert not switch(box, script, *words, status=0)
