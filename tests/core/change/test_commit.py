"""Commits: write, configure, read back and undo, against real CMake."""
import os
import shutil
import signal
import subprocess

import pytest
from support import PTCONF, TESTS, cmake_4, ids, is_alive, snapshot, tool, wait_until


def seen(box):
    return dict(zip(("GREETING", "CHILD", "UNDECLARED", "FLAVOUR"), (box.build / "seen.txt").read_text().split("|")))


def held(report):
    return {change["name"]: change["held"] for change in report["changes"]}


def compiler_of_program(box):
    return box.execute(box.build / "program/program").stdout


def test_a_change_is_written_configured_and_verified(box):
    box.configure("choices")
    box.cache.chmod(0o640)
    report = box.run("--set", "GREETING=good day", "--set", "UNDECLARED=1", "--set", "DATA_DIR=/opt/")
    assert report["written"] and report["changes"][0] == {"name": "GREETING", "from": "hello", "to": "good day", "held": True}
    assert all(held(report).values())
    assert seen(box)["GREETING"] == "good day" and seen(box)["UNDECLARED"] == "1"
    assert box.cache.stat().st_mode & 0o777 == 0o640


def test_checks_and_dry_runs_write_nothing(box):
    box.configure("choices")
    before = snapshot(box.source)
    box.run("--check", "--list", "--target", "sandybridge")
    report = box.run("--set", "FAST=OFF", "--build", "--dry-run", "--exit-code", status=6)
    assert not report["written"] and held(report) == {"FAST": None}
    assert box.run("--set", "FAST=true", "--dry-run", "--exit-code")["changes"] == []
    assert not box.run("--set", "FAST=1")["written"]
    assert snapshot(box.source) == before


def test_force_in_the_project_reverts_an_edit(box):
    box.configure("choices")
    report = box.run("--set", "FORCED=ON", "--set", "FAST=OFF", status=4)
    assert held(report) == {"FORCED": False, "FAST": True}
    assert report["changes"][0]["reason"] == "configure set it to 'OFF' (CMakeLists.txt:17)"
    assert "choice-lost" not in ids(box.run("--check"))


def test_a_dependent_option_does_not_hold_without_its_condition(box):
    box.configure("choices")
    report = box.run("--set", "PARENT=OFF", "--set", "CHILD=ON", status=4)
    assert held(report) == {"PARENT": True, "CHILD": False}
    assert box.values()["CHILD"] == "ON" and seen(box)["CHILD"] == "OFF"
    assert "hidden by the project" in box.ptconf("--set", "CHILD=ON", box.build).stdout
    box.run("--set", "PARENT=ON")
    assert seen(box)["CHILD"] == "ON"


def test_a_misspelt_name_is_reported_with_a_suggestion(box):
    box.configure("choices")
    report = box.run("--set", "GRETING=hi", status=4)
    assert report["changes"][0]["reason"] == "the project never read it; did you mean GREETING?"
    box.run("--set", "GRETING=hello", status=4)


def test_unset_brings_the_default_back(box):
    box.configure("choices", "-DGREETING=hi")
    assert held(box.run("--unset", "GREETING")) == {"GREETING": True}
    assert seen(box)["GREETING"] == "hello"


def test_configure_uses_the_cmake_of_the_cache(box):
    box.configure("choices")
    box.script("cmake", "exit 9")
    box.run("--set", "FAST=OFF")
    box.cache.write_text(box.cache.read_text().replace("CMAKE_COMMAND:INTERNAL=", "CMAKE_COMMAND:INTERNAL=/gone"))
    done = box.ptconf("--set", "FAST=ON", box.build, status=3)
    assert "the one on PATH is used for this folder" in done.stdout and "exit status 9" in done.stderr


def test_a_failed_configure_keeps_the_edit_until_undo(box):
    box.configure("choices")
    before = box.cache.read_bytes()
    done = box.ptconf("--set", "BREAK=ON", "--build", box.build, status=3)
    assert "broken on request" in done.stderr and "broken on request" in (box.build / ".ptconf/configure.log").read_text()
    assert box.values()["BREAK"] == "ON" and not (box.build / "program/program").exists()
    box.run("--set", "BREAK=ON", status=3)  # repeating the same change still fails
    box.run("--undo")
    assert box.cache.read_bytes() == before


def test_undo_goes_back_commit_by_commit_and_keeps_edits_made_since(box):
    box.configure("choices")
    box.run("--set", "FAST=OFF")
    box.run("--set", "GREETING=hi")
    box.execute(tool("cmake"), "-DBACKEND:STRING=scalar", box.build)
    box.run("--undo")
    assert [box.values()[name] for name in ("FAST", "GREETING", "BACKEND")] == ["OFF", "hello", "scalar"]
    box.run("--undo")
    assert [box.values()[name] for name in ("FAST", "GREETING", "BACKEND")] == ["ON", "hello", "scalar"]
    assert "no commit to undo" in box.ptconf("--undo", box.build, status=2).stderr


def test_cmake_alone_wipes_the_choices_with_a_new_compiler_and_the_journal_replays_them(box):
    box.configure("choices")
    box.run("--set", "GREETING=hi", "--set", "FAST=OFF")
    box.execute(tool("cmake"), f"-DCMAKE_C_COMPILER={tool('clang')}", box.build)
    assert seen(box)["GREETING"] == "hello"
    assert ids(box.run("--check"), "warning") == ["choice-lost"]
    box.run("--set", "FAST=ON")  # the user accepts the new value of this one
    assert held(box.run("--fix=choice-lost")) == {"GREETING": True}
    assert not ids(box.run("--check"), "warning") and box.values()["FAST"] == "ON"


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
@pytest.mark.parametrize("configure", [[], ["--no-configure"]], ids=["configure", "no-configure"])
def test_a_new_compiler_keeps_every_other_choice(box, generator, configure):
    own_strip = box.script("../tools/strip", 'exec strip "$@"').resolve()
    box.env["CFLAGS"] = "-DFROM_ENVIRONMENT"
    box.configure("choices", "-DCMAKE_BUILD_TYPE=Release", "-DGREETING=hi", "-DUNDECLARED=1", "-DCHILD=ON",
                  "-DCMAKE_INSTALL_PREFIX=/opt/x", f"-DCMAKE_STRIP={own_strip}", generator=generator)
    del box.env["CFLAGS"]
    box.execute(tool("cmake"), "-DPARENT=OFF", "-DHAVE_TESTS=OFF", box.build)
    box.cache.write_text(box.cache.read_text().replace("FAST:BOOL=ON", "FAST:BOOL=OFF"))
    box.execute(tool("cmake"), "--build", box.build)
    before = box.values()

    box.run("--set", f"CMAKE_C_COMPILER={tool('clang')}", *configure)
    box.execute(tool("cmake"), "--build", box.build)
    after = box.values()
    kept = ("CMAKE_BUILD_TYPE CMAKE_C_FLAGS CMAKE_INSTALL_PREFIX CMAKE_STRIP CMAKE_GENERATOR GREETING UNDECLARED "
            "FAST PARENT CHILD HAVE_TESTS").split()
    assert [after[name] for name in kept] == [before[name] for name in kept]
    assert (before["IS_CLANG"], after["IS_CLANG"]) == ("", "1")
    assert "gcc" not in after["CMAKE_C_COMPILER_AR"] and "Clang" in compiler_of_program(box)

    box.run("--undo", "--build")
    assert box.values() == before and "Clang" not in compiler_of_program(box)


def test_a_new_compiler_under_cmake_4(box):
    cmake = cmake_4()
    box.configure("choices", "-DGREETING=hi", cmake=cmake)
    report = box.run("--set", "CMAKE_C_COMPILER=clang", "--set", "PARENT=OFF", "--set", "CHILD=ON", "--set", "GRETING=x",
                     "--build", status=4)
    assert held(report) == {"CMAKE_C_COMPILER": True, "PARENT": True, "CHILD": False, "GRETING": False}
    assert seen(box)["GREETING"] == "hi" and "Clang" in compiler_of_program(box)
    assert box.values()["CMAKE_CACHE_MAJOR_VERSION"] == "4"


@pytest.mark.parametrize("words", [["--set", "CMAKE_C_COMPILER=/bin/false"],
                                   ["--set", "CMAKE_C_COMPILER=clang", "--set", "BREAK=ON"]])
def test_the_old_toolchain_comes_back_if_the_new_one_fails(box, words):
    box.configure("choices", "-DGREETING=hi")
    box.run("--set", "FAST=OFF")
    state = lambda: (box.cache.read_bytes(), (box.build / ".ptconf/choices.yml").read_bytes(),
                     [snapshot(folder) for folder in box.build.glob("CMakeFiles/[0-9]*")])
    before = state()
    assert not box.run(*words, "--set", "GREETING=lost", status=3)["written"]
    assert state() == before
    box.execute(tool("cmake"), "--build", box.build)
    assert seen(box)["GREETING"] == "hi" and "Clang" not in compiler_of_program(box)
    assert list(held(box.run("--undo"))) == ["FAST"]


def test_a_compiler_edited_by_hand_is_noticed_and_applied_safely(box):
    box.configure("choices", "-DGREETING=hi")
    box.cache.write_text(box.cache.read_text().replace("COMPILER:FILEPATH=/usr/bin/cc", f"COMPILER:FILEPATH={tool('clang')}"))
    assert ids(box.run("--check"), "warning") == ["compiler-edited-by-hand"]
    assert not ids(box.run("--build"), "warning")
    assert seen(box)["GREETING"] == "hi" and "Clang" in compiler_of_program(box)


def test_a_new_generator_gets_its_own_make_program(box):
    box.configure("choices", "-DGREETING=hi")
    box.run("--set", "CMAKE_GENERATOR=Unix Makefiles", "--build")
    assert "make" in box.values()["CMAKE_MAKE_PROGRAM"] and seen(box)["GREETING"] == "hi"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_running_configure_holds_the_lock_and_a_signal_rolls_it_back(box, stop):
    box.configure("choices")
    before, marker = box.cache.read_bytes(), box.build / "stalled"
    with subprocess.Popen([PTCONF, "--set", "STALL=ON", "--set", f"CMAKE_C_COMPILER={tool('clang')}", box.build],
                          env=box.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as running:
        sleeper = int(wait_until(lambda: marker.exists() and marker.read_text(), lambda: "configure never stalled"))
        second = box.ptconf("--set", "FAST=OFF", box.build, status=None)
        running.send_signal(stop)
    assert second.returncode == 2 and "another ptconf" in second.stderr
    assert running.returncode == 3 and box.cache.read_bytes() == before
    wait_until(lambda: not is_alive(sleeper), lambda: "configure's child outlived it")


def test_a_change_that_adds_an_error_is_refused_unless_forced(box):
    box.fake_cache("CMAKE_C_FLAGS:STRING=")
    before = snapshot(box.source)
    words = ("--set", "CMAKE_C_FLAGS=-mavx2", "--machine", "sandybridge")
    assert not box.run(*words, status=5)["written"] and snapshot(box.source) == before
    assert box.run(*words, "--force", status=1)["written"]
    box.run("--set", "OTHER=1", "--machine", "sandybridge", status=1)  # an old error stops no other change
    box.run("--fix", "--machine", "sandybridge")
    assert ids(box.run("--undo", "--machine", "sandybridge", status=1), "error") == ["flag-beyond-cpu"]


def test_a_missing_source_blocks_configure_but_not_reading_or_writing(box):
    box.configure("choices")
    box.build = box.build.rename(box.root / "build")
    box.cache = box.build / "CMakeCache.txt"
    box.cache.write_text(box.cache.read_text().replace(f"{box.source}/build", str(box.build)))
    shutil.rmtree(box.source)
    before = snapshot(box.root)
    assert ids(box.run("--check", status=1), "error") == ["source-missing"]
    box.run("--set", "FAST=OFF", status=5)
    box.run("--build", status=5)
    assert snapshot(box.root) == before
    assert box.run("--set", "FAST=OFF", "--no-configure", status=1)["written"]


def test_a_copied_folder_never_configures_the_original_and_a_link_is_fine(box):
    box.configure("choices")
    copy = shutil.copytree(box.build, box.root / "copy")
    (box.root / "link").symlink_to(box.build)
    before = snapshot(box.source)
    assert "build-folder-moved" in box.ptconf("--set", "FAST=OFF", copy, status=5).stderr
    box.ptconf("--set", "FAST=OFF", "--force", copy, status=3)
    box.ptconf("--build", "--force", copy, status=(3, 5))
    assert snapshot(box.source) == before
    box.ptconf("--set", "FAST=OFF", "link")
    assert box.values()["CMAKE_CACHEFILE_DIR"] == str(box.build)


def test_environment_and_target_are_remembered(box):
    box.configure("choices")
    box.run("--apply", box.write("p.yml", "env: {FLAVOUR: mint}"), "--target", "x86-64")
    box.run("--set", "FAST=OFF")
    assert seen(box)["FLAVOUR"] == "mint"
    assert box.ptconf("--explain", "target-needs-cross-compiler", box.build).stdout.count("yes  target.is_host is false") == 1
    assert box.run("--fix", "--target", "host")["written"] and not (box.build / ".ptconf/target.yml").exists()
    box.run("--undo")
    assert "microarch: x86-64" in (box.build / ".ptconf/target.yml").read_text()


def test_a_source_folder_is_configured_into_build_or_into_an_empty_current_folder(box):
    shutil.copytree(TESTS / "projects/choices", box.source, copy_function=shutil.copyfile)
    box.source.chmod(0o755)
    box.ptconf("--check", box.source)
    assert not box.build.exists()
    box.ptconf("--set", "GREETING=hi", "--build", box.source)
    assert seen(box)["GREETING"] == "hi" and compiler_of_program(box)
    (box.root / "out").mkdir()
    box.ptconf("--configure", box.source, cwd=box.root / "out")
    assert (box.root / "out/seen.txt").read_text().startswith("hello")


def test_the_journal_is_ignored_by_git_and_its_history_is_bounded(box):
    box.fake_cache()
    for number in range(22):
        box.run("--set", f"N={number}", "--machine", "haswell")
    assert len(os.listdir(box.build / ".ptconf/history")) == 20
    box.execute(tool("git"), "init", "-q", box.source)
    assert box.execute("git", "-C", box.source, "status", "-uall", "--porcelain").stdout == "?? build/CMakeCache.txt\n"


def test_a_failed_build_exits_with_3_and_keeps_its_log(box):
    box.configure("choices")
    box.write("source/program/program.c", "#error no good\n")
    assert "no good" in box.ptconf("--build", "--jobs=1", box.build, status=3).stdout
    assert "no good" in (box.build / ".ptconf/build.log").read_text()


def test_a_default_forced_at_the_first_configure_does_not_return_with_a_new_compiler(box):
    box.configure("choices")
    box.execute(tool("cmake"), "-DFIRST_RUN=mine", box.build)
    preset = box.write("p.yml", "cmake: {CMAKE_C_COMPILER: clang, DATA_DIR: /opt/}")
    box.run("--apply", preset)
    assert box.values()["FIRST_RUN"] == "mine"
    box.run("--apply", preset, "--dry-run", "--exit-code")


@pytest.mark.parametrize("way", ["put off", "put off and failed once", "undone after an edit"])
def test_a_forced_default_does_not_return_when_the_new_compiler_is_configured_later(box, way):
    box.configure("choices")
    box.execute(tool("cmake"), "-DFIRST_RUN=mine", box.build)
    box.run("--set", f"CMAKE_C_COMPILER={tool('clang')}", *["--no-configure"] * way.startswith("put off"))
    if way == "put off and failed once":
        box.run("--set", "BREAK=ON", status=3)
        box.run("--unset", "BREAK")
    elif way == "undone after an edit":
        box.write(box.cache, box.cache.read_text() + "# mine\n")
        box.run("--undo")
    else:
        box.run("--configure")
    assert box.values()["FIRST_RUN"] == "mine" and "INITIALISED:INTERNAL=first" in box.cache.read_text()


def test_an_undo_without_a_cache_keeps_the_earlier_choices(box):
    box.configure("choices")
    box.run("--set", "GREETING=mine")
    box.run("--set", "FAST=OFF")
    box.cache.unlink()
    assert "name the source with -S" in box.ptconf("--undo", box.build, status=2).stderr
    box.ptconf("-S", box.source, "-B", box.build, "--undo")
    assert (box.values()["GREETING"], box.values()["FAST"]) == ("mine", "ON")


def test_a_launcher_in_front_of_a_compiler_survives_a_switch_and_its_undo(box):
    box.env["CC"] = f"""{box.script("launch", 'exec "$@"')} gcc"""
    box.write("source/CMakeLists.txt", "cmake_minimum_required(VERSION 3.19)\nproject(two C CXX)\nadd_library(x x.c)\n")
    box.write("source/x.c", "int x;\n")
    box.execute(tool("cmake"), "-S", box.source, "-B", box.build)
    del box.env["CC"]
    command = lambda: (box.build / "CMakeFiles/x.dir/build.make").read_text()
    box.run("--set", f"CMAKE_CXX_COMPILER={tool('clang++')}", "--build")
    assert "launch gcc" in command()
    box.run("--set", "CMAKE_C_COMPILER=clang")
    assert "launch gcc" not in command()
    box.run("--undo", "--build")
    assert "launch gcc" in command()


def test_a_new_generator_with_fetched_content(box):
    box.write("dependency/CMakeLists.txt", "")
    box.write("source/CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.16)
        project(fetching NONE)
        include(FetchContent)
        FetchContent_Declare(dependency URL {box.root}/dependency)
        FetchContent_MakeAvailable(dependency)""")
    box.execute(tool("cmake"), "-S", box.source, "-B", box.build)
    tool("ninja")
    assert held(box.run("--set", "CMAKE_GENERATOR=Ninja")) == {"CMAKE_GENERATOR": True}


def test_a_write_without_configure_is_verified_by_the_next_configure(box):
    box.configure("choices")
    box.run("--set", "FORCED=ON", "--no-configure")
    report = box.run("--configure", status=4)
    assert held(report) == {"FORCED": False} and "choice-lost" not in ids(report)


def test_a_cache_under_another_name_is_read_only(box):
    box.configure("choices")
    backup = shutil.copy(box.cache, box.build / "backup.txt")
    assert "FAST:BOOL=ON" in box.ptconf("--list", backup).stdout
    assert "CMake reads only a file named" in box.ptconf("--set", "FAST=OFF", backup, status=2).stderr
