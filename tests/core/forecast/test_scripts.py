"""Compares what ptconf foresees from a project's scripts with what real CMake then does."""
import re
from pathlib import Path

import pytest
import yaml
from support import snapshot, tool
from support.tools import cmake_4

CASES = yaml.safe_load((Path(__file__).parent / "scripts.yml").read_text())


def set_up(box, case):
    cmake = cmake_4() if case.get("cmake") == 4 else Path(tool("cmake"))
    box.env["PATH"] = f"{cmake.parent}:{box.env['PATH']}"
    box.write(box.source / "CMakeLists.txt", f"cmake_minimum_required(VERSION 3.18)\nproject(demo NONE)\n{case['script']}\n")
    for name, text in {".gitmodules": '[submodule "dep"]\n\tpath = dep\n', **case.get("files", {})}.items():
        box.write(box.source / name, text)
    box.build.mkdir()
    return cmake, [f"-D{choice.format(source=box.source)}" for choice in case.get("set", [])]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_forecast_comes_true(box, case):
    cmake, choices = set_up(box, case)
    before = snapshot(box.source)
    report = box.run("--check", "--list", *choices, *["--dry-run", "--force"] * bool(choices), status=(0, 1))
    listed = {option["name"]: option["value"] for option in report["options"] if option.get("foreseen")}
    assert snapshot(box.source) == before
    assert [f["id"] for f in report["findings"] if f["severity"] != "note"] == case.get("finds", [])
    assert {name: listed.get(name) for name in case.get("options", {})} == case.get("options", {})

    box.execute(cmake, "-S", box.source, "-B", box.build, *choices, status=int(case.get("fails", "finds" in case)))
    cache = dict(re.findall(r"(?m)^(\w+):(?!INTERNAL)\w+=(.*)", box.cache.read_text()))
    assert {name: value for name, value in listed.items() if case.get("options", {}).get(name)}.items() <= cache.items()


def case_named(name):
    return next(case for case in CASES if case["id"] == name)


def test_the_fix_for_cmake_4_lets_the_configure_through(box):
    set_up(box, case_named("old-subproject"))
    assert box.run("--fix")["findings"] == []
    assert (box.build / "Makefile").exists()


def test_an_edit_that_needs_an_empty_submodule_is_refused_in_a_configured_folder(box):
    set_up(box, case_named("submodule-behind-a-switch"))
    box.run("--set", "TESTS=OFF")
    assert "submodules that are empty: dep" in box.ptconf("--set", "TESTS=ON", box.build, status=5).stderr


def test_a_hazard_that_the_last_configure_disproved_is_not_reported(box):
    set_up(box, case_named("submodule-after-an-early-return"))
    assert box.run("--set", "CMAKE_BUILD_TYPE=Debug")["findings"] == []
    assert box.run("--set", "CMAKE_BUILD_TYPE=Release", "--dry-run")["findings"] == []


def test_a_switch_that_skips_a_check_takes_effect_in_one_configure(box):
    box.write(box.source / "CMakeLists.txt", """
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        include(CheckCSourceCompiles)
        option(DISABLE_WIDE "" OFF)
        if(NOT DISABLE_WIDE)
          check_c_source_compiles("int main(void) { return 0; }" CAN_DO_WIDE)
        endif()
        check_c_source_compiles("int main(void) { return 0; }" CAN_DO_NARROW)
        file(APPEND ${CMAKE_BINARY_DIR}/kernels.txt "narrow=${CAN_DO_NARROW} wide=${CAN_DO_WIDE}\\n")""")
    box.build.mkdir()
    box.run("--configure")
    assert "CAN_DO_NARROW" not in box.ptconf("--set", "DISABLE_WIDE=ON", box.build).stderr
    box.run("--undo")
    assert (box.build / "kernels.txt").read_text().splitlines() == ["narrow=1 wide=1", "narrow=1 wide=", "narrow=1 wide=1"]


def test_an_export_has_no_option_from_a_branch_that_is_not_taken(box):
    set_up(box, {"script": 'if(APPLE)\n set(USE_LIBUV ON CACHE STRING "")\nendif()\noption(FAST "" ON)\nadd_subdirectory(dep)',
                 "files": {"dep/CMakeLists.txt": 'option(USE_LIBUV "" OFF)'}})
    box.execute("cmake", "-S", box.source, "-B", box.build, "-DFAST=OFF")
    assert box.export() == {"cmake": {"FAST": "OFF"}}


def test_a_switch_whose_condition_had_already_failed_is_no_loss(box):
    set_up(box, {"script": """include(CMakeDependentOption)
        option(USE_MPI "" ON)
        option(OTHER "" OFF)
        cmake_dependent_option(USE_MPI_GROUPS "" ON USE_MPI OFF)
        set(USE_MPI OFF CACHE BOOL "" FORCE)"""})
    box.run("--configure")
    assert box.values()["USE_MPI_GROUPS"] == "ON"
    assert "went off" not in box.ptconf("--set", "OTHER=ON", box.build).stdout


def test_a_cuda_project_without_nvcc_on_path_gets_the_installed_toolkit(box):
    nvcc = Path(tool("nvcc")).resolve()
    if any(Path(folder, "nvcc").exists() for folder in ("/usr/bin", "/usr/local/bin", *box.env["PATH"].split(":"))):
        box.env["CUDACXX"] = "/gone/nvcc"
    box.env["CUDA_HOME"] = str(nvcc.parents[1])
    box.write(box.source / "CMakeLists.txt", "cmake_minimum_required(VERSION 3.18)\nproject(demo LANGUAGES CUDA)")
    box.build.mkdir()
    box.execute("cmake", "-S", box.source, "-B", box.root / "by-hand", status=1)
    finding = box.run("--check", status=1)["findings"][0]
    assert finding["id"] == "compiler-missing" and "set CMAKE_CUDA_COMPILER=" in finding["fixes"][0]["summary"]


@pytest.mark.parametrize("name", ["CUDA_NVCC_EXECUTABLE", "CUDA_HOST_COMPILER"])
def test_looking_runs_no_program_that_a_script_names(box, name):
    program = box.script("../source/tk/bin/nvcc", f"touch {box.root}/ran")
    set_up(box, {"script": f'option(USE_CUDA "" ON)\nset({name} {program.resolve()} CACHE FILEPATH "")'})
    box.run("--check", "--summary", status=(0, 1))
    assert not (box.root / "ran").exists()


def test_an_unset_is_exported_as_one_before_the_first_configure(box):
    set_up(box, {"script": 'option(A "" ON)'})
    box.run("--set", "A=OFF", "--no-configure")
    box.run("--unset", "A", "--no-configure")
    assert box.export() == {"cmake_unset": ["A"]}


def test_the_forecast_sees_the_journals_variables(box):
    set_up(box, {"script": "if(NOT DEFINED ENV{SYSTEM_DEP})\n add_subdirectory(dep)\nendif()"})
    box.run("--check", status=1)
    assert box.run("--apply", box.write("p.yml", "env: {SYSTEM_DEP: 1}"), "--no-configure")["findings"] == []
