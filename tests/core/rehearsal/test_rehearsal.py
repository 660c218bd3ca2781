"""A rehearsal keeps its work, its time and its results, and says how far it reached."""
import json
import re
import signal
import subprocess
from pathlib import Path

import pytest
from support import PTCONF, TESTS, cmake_4, ids, is_alive, snapshot, tool, wait_until, x86_gcc
from support.pytorch import fresh_pytorch
from support.rehearsal import (DEMO, LONG_STEP, STRICT, WARNS, alarms, builds, configure, fixes, generators, only_alarm,
                               shell, tally)

WITH_OLD = "add_executable(demo main.c kernel.c old.c)\n" + STRICT
MISSING_LIBRARY = DEMO + "target_link_libraries(demo zapline)\n"


def objects(box):
    return {path.name: path.stat().st_mtime_ns for path in box.build.glob("**/*.dir/**/*.o")}


def waiting(box):
    return [int(pid) for pid in (box.source / "waiting").read_text().split()]


def many_files(count, **special):
    """The CMake line and the files of a program with that many C++ files, of which the special ones come last."""
    files = {f"file{i}.cc": f"int value{i};\n" for i in range(count)} | {f"z_{name}.cc": text for name, text in special.items()}
    return f"add_executable(demo main.c kernel.c {' '.join(files)})\n", files


@pytest.mark.parametrize("generator, is_new", [
    ("Ninja", False), ("Unix Makefiles", False), ("Ninja Multi-Config", True), ("Unix Makefiles", True)])
def test_its_objects_are_the_builds_own(box, generator, is_new):
    configure(box, DEMO + "add_library(more SHARED late.c)", generator=generator, program=cmake_4() if is_new else None)
    report = box.run("--rehearse=100")
    assert [tally(report, kind) for kind in ("files", "flag_sets", "links")] == [(3, 3), (2, 2), (2, 2)]
    made = objects(box)
    assert len(made) == 3 and box.run("--build")["build"]["state"] == "succeeded" and objects(box) == made


@generators
def test_it_ends_in_spite_of_a_slow_compile_and_leaves_no_process(box, generator):
    configure(box, DEMO + LONG_STEP, generator=generator)
    box.env["TMPDIR"] = str(box.write("tmp/keep", "").parent)
    said = box.ptconf("--rehearse=6", "--jobs", "2", "--ignore", "cpu-features-unused", box.build).stdout
    assert re.fullmatch(r"The rehearsal found no fault in [012] of 3 files, the two flag sets and the one link\.", said.strip())
    assert not any(map(is_alive, waiting(box))) and [path.name for path in (box.root / "tmp").iterdir()] == ["keep"]
    assert builds(box)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_and_no_build_follows(box, number):
    configure(box, DEMO + LONG_STEP)
    with subprocess.Popen([PTCONF, "--rehearse=100", "--build", box.build], env=box.env, text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        wait_until((box.source / "waiting").exists, lambda: "the slow compile never started")
        process.send_signal(number)
        assert "the rehearsal was stopped" in process.communicate(timeout=60)[1] and process.returncode == 3
    assert not any(map(is_alive, waiting(box))) and box.run("--status")["build"]["state"] == "none"
    assert box.run("--check")["rehearsal"] is None


def test_check_shows_the_result_and_writes_nothing_until_an_input_changes(box):
    configure(box, WITH_OLD, files={"old.c": '#include "old.h"\n', "old.h": WARNS})
    assert box.run("--check")["rehearsal"] is None and not (box.build / ".ptconf").exists()
    rehearsed = box.run("--rehearse=100", status=1)
    before = snapshot(box.source)
    checked = box.run("--check", status=1)
    assert (alarms(checked), checked["rehearsal"]) == (alarms(rehearsed), rehearsed["rehearsal"])
    assert "unused variable" in only_alarm(checked)["text"] and snapshot(box.source) == before
    assert alarms(box.run("--check", "--ignore", "warning-as-error")) == []

    box.write("source/old.h", "int old;\n")
    assert box.run("--check")["rehearsal"] is None


def test_a_header_that_only_a_comment_includes_is_no_input(box):
    source = '\ufeff #  include "old.h"\r\n// #include "quoted.h"\r\n'
    configure(box, WITH_OLD, files={"old.c": source, "old.h": WARNS, "quoted.h": ""})
    box.run("--rehearse=100", status=1)
    box.write("source/quoted.h", "int quoted;\n")
    assert box.run("--check", status=1)["rehearsal"]
    box.write("source/old.h", "int old;\n")
    assert box.run("--check")["rehearsal"] is None


@pytest.mark.parametrize("change", [
    lambda box: box.env.update(LIBRARY_PATH="/opt/lib"), lambda box: box.run("--set", "CMAKE_C_FLAGS=-O1"),
    lambda box: box.write("libs/libzapline.so", "")], ids=["variable", "option", "library folder"])
def test_a_result_does_not_outlive_its_inputs(box, change):
    box.write("libs/other", "")
    configure(box, MISSING_LIBRARY + "target_link_directories(demo PRIVATE ../libs)")
    box.run("--rehearse", status=1)
    box.run("--check", status=1)
    change(box)
    assert box.run("--check")["rehearsal"] is None


def test_a_result_of_format_1_opens_whole(box):
    configure(box)
    box.write(box.build / ".ptconf/rehearsal.yml", (TESTS / "fixtures/v1/rehearsal.yml").read_text())
    report = box.run("--check", status=1)
    assert fixes(only_alarm(report)) == ["set CMAKE_C_FLAGS=-Wno-error=unused-variable", "set CMAKE_C_FLAGS=-w"]
    assert "unused variable" in only_alarm(report)["text"] and tally(report, "inputs") == (2, 2)
    box.run("--fix")
    assert box.values()["CMAKE_C_FLAGS"] == "-Wno-error=unused-variable"


@generators
def test_a_generated_header_that_is_out_of_date_is_made_again(box, generator):
    configure(box, "add_custom_command(OUTPUT made.h COMMAND cp ${CMAKE_SOURCE_DIR}/made.in made.h DEPENDS made.in)\n"
                   "add_executable(demo main.c kernel.c use.c made.h)\ntarget_include_directories(demo PRIVATE ${CMAKE_BINARY_DIR})",
              files={"made.in": "#error old\n", "use.c": '#include "made.h"\n'}, generator=generator)
    box.run("--rehearse=100", status=1)
    box.write("source/made.in", "int made;\n")
    assert alarms(box.run("--rehearse=100")) == []


def test_the_stubs_of_a_profiling_build_leave_no_files(box):
    configure(box, DEMO, "-DCMAKE_C_FLAGS=-pg --coverage")
    box.run("--rehearse=100")
    assert not [path for path in box.root.rglob("*") if path.name == "gmon.out" or path.suffix == ".gcda"]


def test_a_damaged_result_counts_as_none(box):
    configure(box, MISSING_LIBRARY)
    box.run("--rehearse", status=1)
    for text in ("", "findings: [1, {", "ptconf: 1\nfindings: [{id: 3}]\ntried: no"):
        box.write(box.build / ".ptconf/rehearsal.yml", text)
        assert box.run("--check")["rehearsal"] is None


def test_a_certain_failure_refuses_the_build_unless_it_is_forced_skipped_or_ignored(box):
    configure(box, MISSING_LIBRARY)
    assert "the build was not started: Linking demo fails." in box.ptconf("--build", box.build, status=5).stderr
    assert objects(box) == {}
    for words in (["--force"], ["--no-rehearse"], ["--ignore", "link-library-missing"]):
        assert box.run("--build", *words, status=3)["build"]["state"] == "failed"
    assert "rehearse" not in box.ptconf("--build", "--dry-run", box.build, status=1).stderr


def test_a_file_that_failed_is_tried_again_before_the_build(box):
    configure(box, WITH_OLD, files={"old.c": WARNS})
    box.run("--rehearse=100", status=1)
    assert only_alarm(box.run("--build", status=5))["id"] == "warning-as-error"
    box.write("source/old.c", "int old;\n")
    assert box.run("--build")["build"]["state"] == "succeeded"


@generators
def test_a_likely_failure_is_dropped_once_the_real_link_has_worked(box, generator):
    x86_gcc()
    configure(box, "add_library(demo SHARED plugin.c)\ntarget_link_libraries(demo ${CMAKE_SOURCE_DIR}/../libmixed.a)",
              files={"plugin.c": "extern int late;\nint *plugin = &late;\n"}, generator=generator,
              setup="gcc -O2 -fno-pic -c source/kernel.c source/late.c; ar rc libmixed.a kernel.o late.o")
    box.run("--detach")
    assert box.run("--attach")["build"]["state"] == "succeeded"
    assert alarms(box.run("--check")) == alarms(box.run("--build")) == []


def test_a_small_build_is_really_linked_and_the_fix_is_tried_on_its_objects(box):
    configure(box, "add_executable(demo root.c)", files={"root.c": "#include <math.h>\nint main(int n, char **v) { return sqrt(n); }\n"})
    finding = only_alarm(box.run("--rehearse=100", status=1))
    assert finding["id"] == "library-not-linked" and "CMAKE_C_STANDARD_LIBRARIES" in fixes(finding)[0]
    assert box.run("--fix", "--build")["build"]["state"] == "succeeded"


def test_a_program_that_would_not_load_is_a_warning_except_for_another_machine(box):
    configure(box, "add_executable(demo main.c)\ntarget_link_libraries(demo -L${CMAKE_SOURCE_DIR}/../far -lkernel)",
              setup="mkdir far; gcc -shared -fPIC source/kernel.c -o far/libkernel.so")
    finding = only_alarm(box.run("--build"))
    assert (finding["id"], finding["severity"]) == ("shared-library-missing", "warning")
    assert finding["message"].startswith("demo would probably not start on this machine.")
    assert box.execute(box.build / "demo", status=127)

    x86_gcc()
    report = box.run("--rehearse", "--target", "nehalem")
    assert alarms(report) == [] and "for another machine" in report["rehearsal"]["not_checked"][0]


def test_a_cross_build_is_linked_and_not_run(box):
    configure(box, DEMO, f"-DCMAKE_C_COMPILER={tool('aarch64-linux-gnu-gcc')}", "-DCMAKE_SYSTEM_NAME=Linux",
              "-DCMAKE_SYSTEM_PROCESSOR=aarch64", "-DCMAKE_C_FLAGS=-march=armv8.6-a+sve")
    report = box.run("--rehearse=100")
    assert alarms(report) == [] and tally(report, "links") == (1, 1)
    assert "for another machine" in report["rehearsal"]["not_checked"][0]


@pytest.mark.parametrize("compiler, processor, flags", [
    ("gcc", "x86_64", "-march=sapphirerapids"), ("powerpc64le-linux-gnu-gcc", "ppc64le", "-mcpu=power10")])
def test_the_stubs_instructions_assemble(box, compiler, processor, flags):
    x86_gcc()
    configure(box, DEMO, f"-DCMAKE_C_COMPILER={tool(compiler)}", "-DCMAKE_SYSTEM_NAME=Linux",
              f"-DCMAKE_SYSTEM_PROCESSOR={processor}", f"-DCMAKE_C_FLAGS={flags}")
    report = box.run("--rehearse=100", status=(0, 1))
    assert tally(report, "flag_sets") == (1, 1) and "Error" not in (box.build / ".ptconf/rehearsal.log").read_text()


@generators
def test_changed_scripts_and_globs_are_configured_first(box, generator):
    configure(box, "file(GLOB all CONFIGURE_DEPENDS main.c kernel.c old.c)\nadd_executable(demo ${all})\n" + STRICT,
              files={"old.c": WARNS}, generator=generator)
    (box.source / "old.c").unlink()
    assert tally(box.run("--rehearse=100"), "files") == (2, 2)
    with (box.source / "CMakeLists.txt").open("a") as script:
        script.write("target_link_libraries(demo zapline)\n")
    assert only_alarm(box.run("--build", status=5))["id"] == "link-library-missing"


def test_only_the_named_targets_are_rehearsed(box):
    configure(box, MISSING_LIBRARY + "add_library(other SHARED late.c)")
    report = json.loads(box.ptconf("--json", "--rehearse=100", box.build, "--", "other").stdout)
    assert alarms(report) == [] and tally(report, "files") == (1, 1)


def test_it_may_follow_a_change_and_configures_a_new_folder(box):
    configure(box, DEMO + 'option(EDIT "" OFF)\nif(EDIT)\n  target_link_libraries(demo zapline)\nendif()')
    assert only_alarm(box.run("--set", "EDIT=ON", "--rehearse", status=1))["id"] == "link-library-missing"
    shell(box, "rm -r source/build")
    report = json.loads(box.ptconf("--json", "--rehearse=100", "-S", box.source, "-B", box.build).stdout)
    assert tally(report, "files") == (2, 2)


def test_what_cannot_be_tried_is_not_checked(box):
    configure(box)
    box.env["TMPDIR"] = str(box.root / "absent")
    said = box.ptconf("--rehearse", "--ignore", "cpu-features-unused", box.build).stdout
    assert "Nothing was rehearsed.\nnot checked: The build: " in said and "no fault" not in said and "no problems" not in said
    assert box.run("--build")["build"]["state"] == "succeeded"


@pytest.mark.parametrize("words, complaint", [
    (["--rehearse=0"], "seconds from 1 to"), (["--rehearse=soon"], "seconds from 1 to"), (["--rehearse="], "needs a value"),
    (["--rehearse", "--no-rehearse"], "contradict"), (["--rehearse", "--dry-run"], "cannot rehearse"),
    (["--rehearse", "--machine", "haswell"], "cannot rehearse"), (["--check", "--keep-going"], "needs --build"),
    (["--check", "--no-rehearse"], "needs --build")])
def test_bad_arguments_are_refused(box, words, complaint):
    assert complaint in box.ptconf(*words, box.root, status=2).stderr


FRAGILE = "#include <string>\nint most = std::numeric_limits<int>::max();\n"


@pytest.mark.parametrize("special, rule", [(FRAGILE, "compiler-too-new"), ("#include <zlib.h>\nz_stream s = zap;\n", None)],
                         ids=["fragile", "outside library"])
def test_a_telling_file_comes_before_the_others(box, special, rule):
    cmake, files = many_files(60, special=special)
    configure(box, cmake, files=files, languages="C CXX")
    report = box.run("--rehearse=100", "--jobs", "2", status=1)
    assert "z_special.cc fails" in only_alarm(report)["message"] and tally(report, "files")[0] <= 8
    assert rule in (None, only_alarm(report)["id"])


@generators
def test_a_build_starts_with_the_telling_files(box, generator):
    cmake, files = many_files(60, special=FRAGILE)
    configure(box, cmake, files=files, languages="C CXX", generator=generator)
    report = box.run("--build", "--jobs", "2", status=3)
    assert ids(report["diagnosis"]) == ["compiler-too-new"] and len(objects(box)) <= 6
    assert "cmake --build" in report["build"]["command"]

    box.write("source/z_special.cc", "#include <limits>\n" + FRAGILE)
    build = box.run("--build", "--jobs", "2")["build"]
    assert (build["percent"], build["errors"], len(objects(box))) == (100, 0, 63)


def test_a_slow_telling_file_does_not_hold_up_the_build(box):
    cmake, files = many_files(30)
    configure(box, cmake + LONG_STEP, files=files, languages="C CXX")
    box.run("--detach", "--jobs", "2")
    wait_until(lambda: len(objects(box)) == 32, lambda: objects(box), seconds=90)
    (box.source / "go").touch()
    build = box.run("--attach")["build"]
    assert (build["state"], build["errors"]) == ("succeeded", 0)


SEVERAL = {"a.c": WARNS, "b.c": WARNS.replace("old", "older"), "c.c": "static void never(void) {}\n", "d.c": "#error odd\n",
           "e.c": "#error odder\n"}


@generators
def test_keep_going_builds_the_rest_and_reports_each_cause_once(box, generator):
    configure(box, f"add_executable(demo {' '.join(SEVERAL)} main.c kernel.c)\n" + STRICT, files=SEVERAL, generator=generator)
    diagnosis = box.run("--build", "--keep-going", "--jobs", "1", status=3)["diagnosis"]
    assert [re.search(r"-Wunused-\w+", cause["message"])[0] for cause in diagnosis["findings"]] == [
        "-Wunused-variable", "-Wunused-function"]
    assert [error["text"].split()[-1] for error in diagnosis["other_errors"]] == ["odd", "odder"]
    assert set(objects(box)) == {"main.c.o", "kernel.c.o"}
    lines = (box.build / ".ptconf/build.log").read_text().splitlines()
    assert all(lines[error["line"] - 1] == error["text"] for error in diagnosis["other_errors"])
    assert box.run("--status")["diagnosis"] == diagnosis


def test_a_rehearsal_that_keeps_going_has_a_finding_for_each_cause(box):
    configure(box, f"add_executable(demo {' '.join(SEVERAL)} main.c kernel.c)\n" + STRICT, files=SEVERAL)
    report = box.run("--rehearse=100", "--keep-going", status=1)
    assert sorted(ids(report, "error")) == ["rehearsal-failed"] * 2 + ["warning-as-error"] * 2
    assert tally(report, "files") == (7, 7)
    box.run("--fix=warning-as-error")
    assert "-Wno-error=unused-" in box.values()["CMAKE_C_FLAGS"]


def test_a_fix_that_the_project_overrides_is_not_offered(box):
    configure(box, "set(CMAKE_CXX_STANDARD 14)\nadd_executable(demo main.c kernel.c new.cc)", languages="C CXX",
              files={"new.cc": "#include <optional>\nstd::optional<int> maybe;\n"})
    finding = only_alarm(box.run("--rehearse=100", status=1))
    assert finding["id"] == "language-standard" and not [fix for fix in fixes(finding) if "STANDARD" in fix]


@pytest.mark.slow
def test_cuda_flags_and_files_are_tried(box):
    box.env["PATH"] += f":{Path(tool('nvcc')).parent}"
    configure(box, "add_executable(demo kernel.cu)\ntarget_compile_options(demo PRIVATE ${MORE})", "-DMORE=-Xcompiler=-fno-such",
              "-DCMAKE_CUDA_ARCHITECTURES=80;86",
              languages="CUDA", files={"kernel.cu": "__global__ void k(__nv_bfloat16 *p) {}\nint main() {}\n"})
    assert "-fno-such" in only_alarm(box.run("--build", status=5))["message"]
    report = box.run("--set", "MORE=", "--rehearse=100", status=1)
    assert "Compiling kernel.cu fails" in only_alarm(report)["message"] and "__nv_bfloat16" in only_alarm(report)["message"]


def test_pytorch_is_rehearsed_in_its_own_folder_with_its_environment(box):
    run = fresh_pytorch(box)
    with (box.source / "CMakeLists.txt").open("a") as script:
        script.write("enable_language(C)\nadd_executable(probe probe.c)\ntarget_link_libraries(probe far)\n")
    box.write("source/probe.c", "int main(void) { return 0; }\n")
    assert ids(run("--rehearse=100", status=1), "error") == ["link-library-missing"] and box.cache.exists()

    shell(box, "mkdir far; echo 'int far;' | gcc -c -xc - -o far.o; ar rc far/libfar.a far.o")
    preset = box.write("far.yml", {"env": {"LIBRARY_PATH": str(box.root / "far")}})
    assert ids(run("--apply", preset, "--rehearse=100"), "error") == []
