"""A real build that fails on another version of a dependency's headers or symbols."""
import pytest
from support import tool
from support.dependency import cause_of, configure, fixes_of, install_zap, write_project

GENERATORS = pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
FINDS_ZAP = """find_path(ZAP_INCLUDE_DIR zap.h)
find_library(ZAP_LIBRARY zap)
target_include_directories(demo PRIVATE ${ZAP_INCLUDE_DIR})
target_link_libraries(demo ${ZAP_LIBRARY})"""
NEEDS_NEW_ZAP = 'extern "C" {\n#include <zap.h>\n}\nint main() { return zap_group_start(); }\n'


@GENERATORS
def test_an_old_header_is_traced_to_its_option_and_a_newer_copy_is_offered(box, generator):
    old = install_zap(box, "opt/old", "1.3.5")
    install_zap(box, "opt/older", "1.0.0")
    new = install_zap(box, "opt/younger", "2.0.0", extra="zap_group_start")
    write_project(box, FINDS_ZAP, NEEDS_NEW_ZAP, "CXX")
    configure(box, f"-DCMAKE_PREFIX_PATH={old}", generator=generator)
    cause = cause_of(box.run("--build", status=3))
    for words in (f"{old}/include/zap.h (version 1.3.5)", "ZAP_INCLUDE_DIR and ZAP_LIBRARY chose", f"{new} (version 2.0.0) has that name"):
        assert words in cause["message"]
    assert fixes_of(cause) == [f"set ZAP_INCLUDE_DIR={new}/include, set ZAP_LIBRARY={new}/lib/libzap.so"]
    assert box.run("--fix=" + cause["id"], "--build")["build"]["state"] == "succeeded"


def test_a_known_librarys_version_comes_from_its_own_macros(box):
    box.write("opt/nccl/include/nccl.h", "#define NCCL_MAJOR 1\n#define NCCL_MINOR 3\n#define NCCL_PATCH 5\n")
    box.write("source/all.h", "#include <nccl.h>\n")
    write_project(box, 'option(USE_NCCL "" ON)\ninclude_directories(SYSTEM ${NCCL_INCLUDE_DIR})',
                  '#include "all.h"\nint main() { return ncclGroupStart(); }\n', "CXX")
    configure(box, f"-DNCCL_INCLUDE_DIR:PATH={box.root}/opt/nccl/include")
    cause = cause_of(box.run("--build", status=3))
    assert "nccl.h (version 1.3.5). NCCL_INCLUDE_DIR chose" in cause["message"] and fixes_of(cause)[-1] == "set USE_NCCL=OFF"


def test_a_mistake_in_the_projects_own_header_blames_no_dependency(box):
    box.write("source/zap.h", "int zap_start(void);\n")
    install_zap(box, "opt/zap", extra="zap_group_start")
    write_project(box, "include_directories(.)", NEEDS_NEW_ZAP, "CXX")
    configure(box)
    cause = cause_of(box.run("--build", status=3))
    assert "uses the header" not in cause["message"] and not cause["fixes"]


def library(box, source, *flags):
    path = box.write("opt/zap/lib/libzap.so", "")
    box.execute(tool("g++"), "-shared", "-fPIC", "-xc++", "-", "-o", path, *flags, input="#include <string>\n" + source)
    return path


def failed_link(box, path, declaration, call, *words, generator="Ninja"):
    write_project(box, "target_link_libraries(demo ${ZAP_LIBRARY})", f"#include <string>\n{declaration};\nint main() {{ {call}; }}\n", "CXX")
    configure(box, f"-DZAP_LIBRARY:FILEPATH={path}", *words, generator=generator)
    return cause_of(box.run("--build", status=3))


@GENERATORS
@pytest.mark.parametrize("abi", [0, 1])
@pytest.mark.parametrize("function, body, call", [("void zap(const std::string &)", "{}", 'zap("")'),
                                                  ("std::string zap()", '{ return ""; }', "zap()")], ids=["takes", "returns"])
def test_the_library_with_the_other_string_abi_is_named_and_matched(box, generator, abi, function, body, call):
    path = library(box, function + body, f"-D_GLIBCXX_USE_CXX11_ABI={abi}")
    flags = "-DCMAKE_CXX_FLAGS=" + ("-D_GLIBCXX_USE_CXX11_ABI=0" if abi else "")
    cause = failed_link(box, path, function, call, flags, generator=generator)
    assert f"{path} has it as" in cause["message"] and f"built with _GLIBCXX_USE_CXX11_ABI={abi}" in cause["message"]
    assert "ZAP_LIBRARY" in cause["options"]
    assert box.run("--fix=" + cause["id"], "--build")["build"]["state"] == "succeeded"


@pytest.mark.parametrize("defined, words", [
    ("void zap(long) {}", "has it only as zap(long)"), ('extern "C" void zap(int) {}', 'lacks extern "C"'),
    ("void other(int) {}", "None of the libraries on the link line has it")])
def test_another_form_of_the_symbol_is_quoted(box, defined, words):
    cause = failed_link(box, library(box, defined), "void zap(int)", "zap(1)")
    assert words in cause["message"] and not cause["fixes"]


def test_an_installed_library_that_has_the_symbol_is_added_to_the_link(box):
    write_project(box, "", "#include <curses.h>\nint main(void) { return !initscr(); }\n")
    configure(box)
    cause = cause_of(box.run("--build", status=3))
    assert "has it, and is not on the link line" in cause["message"]
    assert box.run("--fix=" + cause["id"], "--build")["build"]["state"] == "succeeded"


@pytest.mark.parametrize("defined", ["void zap(std::string_view) {}", 'extern "C" void zap(double) {}'])
def test_another_function_of_that_name_is_not_taken_for_another_abi(box, defined):
    cause = failed_link(box, library(box, defined, "-std=c++17"), "void zap(const std::string &)", 'zap("")')
    assert cause["certainty"] != "certain" and not cause["fixes"] and 'extern "C"' not in cause["message"]
