"""Portable settings are goals: the generated commands must meet them, in projects that have no project file."""
import re
from pathlib import Path

import pytest
import yaml
from support import cmake_4, ids, snapshot, tool
from support.demo_project import (PLAIN, PRESET, TUNED, configure, count_configures, gpu_targets, need_avx2,
                                  runs_on_sandy_bridge, settings, write_project)

CASES = yaml.safe_load(Path(__file__).with_name("goals.yml").read_text())
SANDY_BRIDGE = ("--target", "sandybridge")


def cases(want):
    return pytest.mark.parametrize("case", [c for c in CASES if c["want"] == want], ids=lambda case: case["id"])


def configure_case(box, case, **keywords):
    need_avx2()
    configure(box, case["cmake"], *case.get("defines", []), languages=case.get("languages", "C"),
              files=case.get("files"), **keywords)


def assert_ends(box, case):
    values = box.values()
    assert {name: values[name] for name in case.get("ends", {})} == case.get("ends", {})


def goal(report, name):
    return next(goal for goal in report["goals"] if goal["name"] == name)


@cases("fixed")
@pytest.mark.parametrize("generator, is_new", [("Ninja", False), ("Unix Makefiles", True)])
def test_the_preset_gives_a_program_that_runs(box, case, generator, is_new):
    configure_case(box, case, generator=generator, cmake=cmake_4() if is_new else None)
    report = box.run("--apply", PRESET, "--build")
    assert goal(report, "cpu")["met"] and runs_on_sandy_bridge(box)
    assert_ends(box, case)
    box.run("--apply", PRESET, "--dry-run", "--exit-code")


@cases("reported")
def test_what_no_option_changes_is_reported_with_its_line(box, case):
    configure_case(box, case)
    is_gpu = "CUDA" in case.get("languages", "")
    wish = settings(box, cuda_archs=["8.6"]) if is_gpu else ("--apply", PRESET)
    for _ in range(2):
        done = box.ptconf(*wish, "--build", box.build, status=4)
        said = " ".join((done.stdout + done.stderr).split())
        assert re.search("not met: .*" + case["mentions"], said) and "the build was not started" in said
        assert "Every choice held" not in said and "Nothing to change" not in said
    assert box.values()["CMAKE_BUILD_TYPE"] == "Release" and not (box.build / "demo").exists()


@cases("clean")
@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_code_that_is_not_built_or_not_reached_raises_no_alarm(box, case, generator):
    configure_case(box, case, generator=generator)
    report = box.run("--build", *SANDY_BRIDGE)
    assert ids(report, "error") + ids(report, "warning") == [] and runs_on_sandy_bridge(box)


@pytest.mark.slow
@cases("archs")
def test_the_gpu_targets_reach_nvcc(box, case):
    configure_case(box, case)
    assert gpu_targets(box) != {"86"}
    assert goal(box.run(*settings(box, cuda_archs=["8.6"])), "cuda_archs")["met"] and gpu_targets(box) == {"86"}
    assert_ends(box, case)


@pytest.mark.parametrize("generator", ["Ninja", "Ninja Multi-Config", "Unix Makefiles"])
def test_fix_finds_the_option_too_and_undo_takes_it_back(box, generator):
    configure(box, TUNED, "-DCMAKE_DEFAULT_BUILD_TYPE=Release" if "Multi" in generator else "-Wdev", generator=generator)
    assert ids(box.run("--build", "--force", *SANDY_BRIDGE, status=1), "error") == ["project-flag-beyond-cpu"]
    assert not runs_on_sandy_bridge(box)
    report = box.run("--fix", "--build", *SANDY_BRIDGE)
    assert report["searched"] == ["DEMO_TUNED=OFF removes -mavx2 (CMakeLists.txt:6)"] and runs_on_sandy_bridge(box)
    box.run("--undo", *SANDY_BRIDGE, status=1)
    assert box.values()["DEMO_TUNED"] == "ON"


def test_the_first_configure_is_checked_too(box):
    need_avx2()
    write_project(box, TUNED)
    box.ptconf("--apply", PRESET, "--set", "CMAKE_BUILD_TYPE=Release", "--build", box.source)
    assert box.values()["DEMO_TUNED"] == "OFF" and runs_on_sandy_bridge(box)


def test_an_option_that_the_user_names_is_not_searched(box):
    configure(box, TUNED, "-DDEMO_TUNED=OFF")
    assert goal(box.run("--apply", PRESET, "--set", "DEMO_TUNED=ON", status=4), "cpu")["met"] is False
    assert box.values()["DEMO_TUNED"] == "ON"


def test_a_component_is_switched_off_only_as_a_last_resort_and_that_is_reported(box):
    configure(box, PLAIN + 'option(DEMO_TOOL "" ON)\nif(DEMO_TOOL)\nadd_executable(tool tool.c)\n'
                           "target_compile_options(tool PRIVATE -march=haswell)\nendif()\n", files={"tool.c": "int main;"})
    (reason,) = box.run("--apply", PRESET)["searched"]
    assert reason.startswith("DEMO_TOOL=OFF") and reason.endswith("but tool is no longer built")


def test_a_commit_costs_one_configure_and_a_search_two_more(box):
    configure(box, TUNED)
    configures = count_configures(box)
    box.run("--set", "CMAKE_INSTALL_PREFIX=/opt/demo")
    assert configures() == 1
    done = box.ptconf("--apply", PRESET, box.build)
    assert configures() == 4 and "trial 1 of at most 20: DEMO_TUNED=OFF" in done.stderr


def test_a_search_is_bounded_and_leaves_nothing_behind(box):
    names = [f"DEMO_PART{n}" for n in range(30)]
    configure(box, "".join(f'option({name} "" ON)\n' for name in names) +
              f"if({' OR '.join(names)})\nadd_compile_options(-mavx2)\nendif()\n" + PLAIN)
    configures = count_configures(box)
    box.env["TMPDIR"] = str(box.write("scratch/keep", "").parent)
    assert "CMakeLists.txt:34" in goal(box.run("--apply", PRESET, status=4), "cpu")["reason"]
    assert configures() == 1 + 8 and {box.values()[name] for name in names} == {"ON"}
    assert [path.name for path in (box.root / "scratch").iterdir()] == ["keep"]
    assert not (box.build / ".ptconf/trace.json").exists()


def test_an_uncertain_flag_is_a_warning_and_the_goal_is_not_reported_as_met(box):
    configure(box, "add_executable(demo main.c kernel.c more.c)\n"
                   "set_source_files_properties(kernel.c PROPERTIES COMPILE_OPTIONS -mavx2)\n", files={"more.c": "int more;"})
    assert ids(box.run("--check", *SANDY_BRIDGE), "warning") == ["project-flag-may-be-beyond-cpu"]
    done = box.ptconf("--apply", PRESET, box.build)
    assert "not certain: cpu" in done.stdout and "CMakeLists.txt:4" in done.stdout and "Every choice" not in done.stdout


def test_an_extension_that_only_intrinsics_use_does_not_block_the_build(box):
    configure(box, "add_compile_options(-mavx512bf16)\n" + PLAIN)
    assert ids(box.run("--build", "--target", "skylake-avx512"), "warning") == ["project-intrinsics-beyond-cpu"]
    assert (box.build / "demo").exists()


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_only_the_requested_targets_are_checked(box, generator):
    configure(box, PLAIN + "add_executable(wide EXCLUDE_FROM_ALL wide.c)\ntarget_compile_options(wide PRIVATE -mavx2)\n",
              files={"wide.c": "int main(void) { return 0; }"}, generator=generator)
    box.ptconf("--build", *SANDY_BRIDGE, box.build, "--", "demo")
    assert "wide.c of target wide" in " ".join(box.ptconf("--build", *SANDY_BRIDGE, box.build, "--", "wide", status=5).stderr.split())


def test_a_sub_build_leaves_the_goal_unknown(box):
    configure(box, PLAIN + 'include(ExternalProject)\nExternalProject_Add(inner SOURCE_DIR ${CMAKE_SOURCE_DIR}/inner)\n',
              files={"inner/CMakeLists.txt": ""})
    cpu = goal(box.run("--apply", PRESET), "cpu")
    assert cpu["met"] is None and "inner" in cpu["reason"]


@pytest.mark.slow
def test_the_cuda_setting_finds_the_switch(box):
    configure(box, PLAIN + 'set(DEMO_BACKEND plain CACHE STRING "")\nset_property(CACHE DEMO_BACKEND PROPERTY STRINGS cpu hip cuda)\n'
                           "if(DEMO_BACKEND STREQUAL cuda)\nenable_language(CUDA)\nadd_executable(gpu kernel.cu)\nendif()\n",
              f"-DCMAKE_CUDA_COMPILER={tool('nvcc')}")
    box.run(*settings(box, cuda=True, cuda_archs=["8.6"]))
    assert box.values()["DEMO_BACKEND"] == "cuda" and gpu_targets(box) == {"86"}
    box.run(*settings(box, cuda=False))
    assert box.values()["DEMO_BACKEND"] == "cpu" and gpu_targets(box) == set()


def test_the_compiler_goal_is_not_met_if_the_project_replaces_the_compiler(box):
    tool("clang")
    configure(box, f"set(CMAKE_C_COMPILER {tool('gcc')})\n" + PLAIN)
    compiler = goal(box.run(*settings(box, compiler="clang"), status=4), "compiler")
    assert compiler["met"] is False and "CMakeLists.txt:3" in compiler["reason"]


def test_without_a_trace_no_choice_is_reported_as_held(box):
    configure(box, TUNED)
    old = box.script("old-cmake", f'[ "$1" = --version ] && echo cmake version 3.16.9 || exec {tool("cmake")} "$@"')

    def pose_as_old():
        box.cache.write_text(re.sub("(?m)^(CMAKE_COMMAND:INTERNAL=).*", rf"\g<1>{old}", box.cache.read_text()))

    pose_as_old()
    (change,) = box.run("--set", "CMAKE_INSTALL_PREFIX=/opt/demo")["changes"]
    assert change["held"] is None and "3.16.9 is too old for a trace" in change["reason"]
    pose_as_old()
    assert "could not be traced" in goal(box.run("--apply", PRESET, status=4), "cpu")["reason"]


@pytest.mark.slow
def test_a_trace_that_is_too_large_is_not_read(box):
    configure(box, "string(REPEAT x 1000000 text)\nforeach(n RANGE 280)\nset(copy ${text})\nendforeach()\n" + PLAIN)
    done = box.ptconf("--set", "CMAKE_INSTALL_PREFIX=/opt/demo", box.build)
    assert "not checked" in done.stdout and "256 MiB" in done.stdout and "Every choice" not in done.stdout


def test_why_shows_the_lines_behind_a_flag_and_an_option(box):
    configure(box, TUNED + 'option(DEMO_SHADOWED "" ON)\nset(DEMO_SHADOWED OFF)\n')
    before = snapshot(box.source)
    lines = lambda subject: [(line["kind"], line["place"] or line["text"]) for line in box.run(f"--why={subject}")["why"]["lines"]]
    assert lines("-mavx2") == [("target", "demo, in 2 of 2 files"), ("added", "CMakeLists.txt:6"), ("control", "DEMO_TUNED=ON"),
                               ("fix", "DEMO_TUNED=OFF removes -mavx2 (CMakeLists.txt:6)")]
    assert lines("DEMO_TUNED") == [("declared", "CMakeLists.txt:4"), ("read", "CMakeLists.txt:5")]
    assert lines("DEMO_SHADOWED") == [("declared", "CMakeLists.txt:8"), ("overridden", "CMakeLists.txt:9")]
    assert "Nothing that is built gets this flag" in box.ptconf("--why=-mfma", box.build).stdout
    assert snapshot(box.source) == before


def test_the_f_key_searches_and_stages_what_it_finds(box):
    configure(box, TUNED)
    screen = box.screen(*SANDY_BRIDGE)
    screen.wait("the project adds -mavx2")
    screen.press("f")
    screen.wait("Staged: DEMO_TUNED=OFF")
    assert box.values()["DEMO_TUNED"] == "ON"
    screen.confirm()
    assert ids(box.run("--check"), "error") == [] and box.values()["DEMO_TUNED"] == "OFF"


def test_an_edit_that_takes_the_build_beyond_the_chosen_cpu_is_a_warning(box):
    need_avx2()
    configure(box, TUNED)
    assert "cpu-features-unused" not in ids(box.run("--apply", PRESET))
    assert ids(box.run("--set", "DEMO_TUNED=ON"), "warning") == ["build-beyond-chosen-cpu"]
    assert ids(box.run("--apply", "avx2"), "warning") == []
    assert ids(box.run("--undo"), "warning") == ["build-beyond-chosen-cpu"]
    assert ids(box.run("--apply", PRESET), "warning") == [] and box.values()["DEMO_TUNED"] == "OFF"


def test_a_trial_leaves_the_source_folder_as_it_was(box):
    configure(box, TUNED + "configure_file(config.h.in ${CMAKE_SOURCE_DIR}/config.h)\n",
              files={"config.h.in": "#cmakedefine DEMO_TUNED\n"})
    header = box.source / "config.h"
    before = header.read_text(), header.stat().st_mtime_ns
    assert "DEMO_TUNED=OFF removes" in box.ptconf("--why=-mavx2", box.build).stdout
    assert (header.read_text(), header.stat().st_mtime_ns) == before


def test_why_leaves_no_scratch_path_in_the_source_folder(box):
    configure(box, TUNED + "file(WRITE where.txt ${CMAKE_BINARY_DIR})\n")
    box.ptconf("--why=-mavx2", box.build)
    assert (box.source / "where.txt").read_text() == str(box.build)


def test_why_blames_no_line_for_a_flag_from_the_cache(box):
    configure(box, PLAIN, "-DCMAKE_C_FLAGS=-mavx2")
    lines = box.run("--why=-mavx2")["why"]["lines"]
    assert [line["place"] for line in lines if line["place"]] == [] and lines[-1]["text"].endswith("(from the cache)")


def test_a_goal_whose_fix_would_add_an_error_is_not_met(box):
    box.write(".config/ptconf/rules/own.yml", {"rules": [
        {"id": "keep-tuned", "severity": "error", "require": {"option": "DEMO_TUNED", "is": True}, "message": "Keep it."}]})
    configure(box, TUNED)
    assert goal(box.run("--apply", PRESET, "--build", status=4), "cpu")["met"] is False
    assert not (box.build / "demo").exists()
