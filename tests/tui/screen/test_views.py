"""Filters, groups and other views of the options, and the list editor and the pickers."""
import shutil

import pytest
from support import TESTS, tool

ENTRIES = ("//Use the GPU", "USE_CUDNN:BOOL=OFF", "USE_MPI:BOOL=ON", "USE_MPI_EXTRAS:BOOL=ON", "BUILD_TEST:BOOL=ON",
           "BUILD_DOCS:BOOL=OFF", "BUILD_DOCS-MODIFIED:INTERNAL=ON", "DRIVER:STRING=g++", "HIDDEN:STRING=mpirun",
           "HIDDEN-ADVANCED:INTERNAL=1", "CMAKE_C_FLAGS:STRING=-O2 -include 'a b.h'  -mavx2 -g", "PARTS:STRING=a;[b;c];;d\\;e")


@pytest.fixture
def screen(box):
    box.fake_cache(*ENTRIES)
    return box.screen("--machine", "nehalem")


def listed(screen, *names):
    def names_shown(text):
        lines = text.splitlines()[2:15]
        return [line[3:].split()[0] for line in lines if line[:1] in ("", " ", ">") and line[2:3] == " " and line[3:].strip()]

    screen.wait_for(lambda text: names_shown(text) == list(names), f"the list never was {names}")


def test_the_filter_follows_each_key_over_names_values_and_help(screen):
    screen.press("/", *"mpi")
    listed(screen, "CMAKE_C_COMPILER", "HIDDEN", "USE_MPI", "USE_MPI_EXTRAS")
    screen.press("_")
    listed(screen, "USE_MPI_EXTRAS")
    screen.press("C-u", *"gpu")
    listed(screen, "USE_CUDNN")
    screen.press("C-u", *"g++")
    listed(screen, "DRIVER")
    screen.press("C-u", *"^(use|build")
    screen.wait("As a pattern: missing closing parenthesis")
    screen.press(*").*[st]$")
    listed(screen, "BUILD_DOCS", "BUILD_TEST", "USE_MPI_EXTRAS")
    screen.wait("3 matches, as a pattern")


def test_a_match_stays_when_edited_and_n_works_without_the_filter(screen):
    screen.press("/", *"g++", "Enter", "Enter", "C-u", *"other", "Enter", "Down")
    listed(screen, "DRIVER")
    screen.find("USE_MPI")
    screen.escape()
    for keys, name in (["n"], "USE_MPI_EXTRAS"), (["n"], "USE_MPI"), (["N"], "USE_MPI_EXTRAS"), (["/", "Enter"], "USE_MPI"):
        screen.press(*keys)
        screen.wait(f"-- {name} --")


def test_a_pattern_that_never_ends_does_not_freeze_the_screen(box):
    box.fake_cache(f"A:STRING={'a' * 5000}b")
    screen = box.screen("--machine", "haswell")
    screen.press("/", *"(a+)+$", "Enter", "q")
    screen.wait("exit status 0")


def test_the_views_of_problems_changes_and_favourites(box, screen):
    screen.find("USE_MPI")
    screen.press("Enter")
    screen.find("HIDDEN")
    screen.press("s", "v")
    listed(screen, "CMAKE_C_FLAGS")
    screen.press("v")
    listed(screen, "CMAKE_C_FLAGS", "USE_MPI", "BUILD_DOCS")
    screen.press("v")
    listed(screen, "HIDDEN")

    screen.confirm("w", "exit status")
    later = box.screen("--machine", "nehalem")
    later.press("V")
    later.wait("> HIDDEN # mpirun")
    later.press("s", "v", "V")
    later.wait("None of these options is a favourite")


def test_stored_favourites_and_edits_of_version_1_open(box):
    box.fake_cache(*ENTRIES)
    screen = box.screen("--machine", "nehalem")
    screen.find("USE_MPI")
    screen.press("Enter", "s")
    screen.wait("A favourite")
    state = box.root / ".local/state/ptconf"
    shutil.copyfile(TESTS / "fixtures/v1/state/favourites.yml", state / "favourites.yml")
    shutil.copyfile(TESTS / "fixtures/v1/state/unwritten.yml", next(state.glob("unwritten/*/*.yml")))
    assert state.stat().st_mode & 0o077 == 0

    later = box.terminal(*screen.argv)
    later.wait("~ BUILD_TEST ON -> OFF + NEW a;b - DRIVER was g++")
    later.press("y", "V")
    listed(later, "BUILD_TEST", "PARTS")


def test_a_broken_favourites_file_is_named_and_not_overwritten(box):
    box.fake_cache(*ENTRIES)
    file = box.write(".local/state/ptconf/favourites.yml", "favourites: [A\n")
    screen = box.screen("--machine", "haswell", width=200)
    screen.wait("favourites.yml:2: not valid YAML")
    screen.find("DRIVER")
    screen.press("s")
    screen.wait("Not stored")
    assert file.read_text() == "favourites: [A\n"


def test_groups_open_and_close(screen):
    screen.find("USE_MPI")
    screen.press("z")
    closed = ["CMAKE_C_FLAGS", "BUILD_*", "CMAKE_C_COMPILER", "DRIVER", "PARTS", "USE_*"]
    listed(screen, *closed)
    assert screen.cursor() == "> USE_* 3 options ..."
    screen.press("Enter", "Down", "Enter")
    listed(screen, *closed, "USE_CUDNN", "USE_MPI", "USE_MPI_EXTRAS")
    screen.wait("USE_CUDNN ON was OFF")
    screen.press("u", "Up", "Left")
    listed(screen, *closed)


def test_undo_and_redo(screen):
    screen.find("BUILD_TEST")
    screen.press("Enter", "F", "u")
    screen.wait("1 error")
    screen.press("u")
    screen.wait("Took back (r redoes it): set BUILD_TEST=OFF")
    screen.press("r", "C-r")
    screen.wait("Redone: set CMAKE_C_FLAGS=")
    screen.press("u", "a", *"A=1", "Enter", "r")
    screen.wait("There is nothing to redo")


def test_the_list_editor_on_flags(box, screen):
    screen.press("o")
    screen.wait("> -O2 -include 'a b.h' E -mavx2 needs AVX and AVX2")
    screen.press("Down", "J", "Up", "d")
    screen.wait_gone("AVX2")
    screen.press("a", *"-Wall", "Enter", "K", "K", "End", "Enter", "3", "Enter", "d", "u", "q")
    screen.confirm("W", "Written.")
    assert box.values()["CMAKE_C_FLAGS"] == "-Wall -O2 -include 'a b.h' -g3"


def test_the_list_editor_on_a_cmake_list(box, screen):
    screen.find("PARTS")
    screen.press("o")
    screen.wait("> a [b;c] (empty) d\\;e")
    screen.press("J", "End", "a", *"x y", "Enter", "q")
    screen.confirm("W", "Written.")
    assert box.values()["PARTS"] == "[b;c];a;;d\\;e;x y"


def test_the_picker_of_choices(built):
    screen = built.screen()
    screen.find("MODE")
    screen.press("o")
    screen.wait("> a in use b c")
    screen.press("End", "Enter")
    screen.wait("MODE c was a")


def test_the_picker_marks_the_unfit_compilers_and_toolkits(box):
    gcc = lambda version: {"kind": "gcc", "version": f"{version}.1.0", "paths": [f"/usr/bin/gcc-{version}", f"/usr/bin/g++-{version}"]}
    cuda = lambda version: {"kind": "cuda", "version": version, "paths": [f"/opt/{version}/bin/nvcc"]}
    machine = box.write("machine.yml", {"machine": {
        "cpu": {"microarch": "haswell"}, "gpus": [{"name": "V100", "compute_capability": "7.0"}], "driver": "580.1",
        "tools": [gcc(11), gcc(13), {"kind": "gcc", "version": "12.1.0", "paths": ["/usr/bin/aarch64-linux-gnu-g++"]},
                  cuda("11.8"), cuda("12.4"), cuda("13.0")]}})
    box.fake_cache("CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/g++-11", "CMAKE_CUDA_COMPILER:FILEPATH=/opt/11.8/bin/nvcc",
                   "CMAKE_CUDA_HOST_COMPILER:FILEPATH=/usr/bin/g++-11", "CMAKE_CUDA_ARCHITECTURES:STRING=70")
    screen = box.screen("--machine", machine, height=30)
    screen.find("CMAKE_CUDA_COMPILER")
    screen.press("o")
    screen.wait("> CUDA 11.8 /opt/11.8/bin/nvcc in use CUDA 12.4 /opt/12.4/bin/nvcc E CUDA 13.0")
    screen.wait("E GCC 13.1.0 /usr/bin/g++-13 CUDA 11.8 stops at GCC 11")
    screen.press("End", "Enter")
    screen.wait("It cannot be used: makes code for aarch64")
    screen.press("Home", "Down", "Down", "Down", "Down", "Enter", "T")
    screen.wait("CUDA 12.4 /opt/12.4/bin/nvcc in use")
    assert "stops at" not in screen.text()
    screen.press("Home", "Down", "Down", "Down", "Enter", "q")
    screen.wait("exit status 0")


def test_picking_a_real_compiler_keeps_the_choices(box):
    tool("clang")
    box.configure("choices", "-DGREETING=kept")
    screen = box.screen()
    screen.press("T")
    rows = [line for line in screen.wait("in use").splitlines() if line[3:].startswith(("GCC ", "Clang "))]
    screen.press("Home", *["Down"] * next(i for i, row in enumerate(rows) if "Clang" in row), "Enter")
    screen.confirm()
    assert (box.values()["IS_CLANG"], box.values()["GREETING"]) == ("1", "kept")


def test_what_the_last_configure_changed(built):
    built.execute(tool("cmake"), "-DGONE:STRING=x", built.build)
    built.write("source/CMakeLists.txt", (built.source / "CMakeLists.txt").read_text()
                + 'set(GREETING forced CACHE STRING "" FORCE)\nunset(GONE CACHE)\nmessage(WARNING "careful")\n')
    screen = built.screen("-DFAST=OFF")
    screen.confirm("c", "1 option new, 1 changed, 1 gone (D). 1 warning (l).")
    screen.press("D")
    assert "FAST " not in screen.wait("~ GREETING hello -> forced - GONE was x + SLOW_PATH OFF")


def test_a_change_by_another_program_is_shown_without_a_key_press(built):
    screen = built.screen("-DGREETING=mine")
    built.execute(tool("cmake"), "-DGREETING:STRING=theirs", built.build)
    screen.wait("Another program changed GREETING too")
    screen.wait("GREETING mine was theirs")
    whole = built.cache.read_bytes()
    built.cache.write_bytes(whole + b"nonsense\n")
    screen.wait("CMakeCache.txt has changed, and cannot be read")
    built.cache.unlink()
    screen.wait("GREETING mine was (unset)")
    screen.confirm()
    assert built.values()["GREETING"] == "mine"


def test_a_visible_name_is_found_before_an_advanced_one(box):
    box.fake_cache("A_STATIC:BOOL=ON", "A_STATIC-ADVANCED:INTERNAL=1", "USE_STATIC:BOOL=ON")
    screen = box.screen("--machine", "haswell")
    screen.press("/", *"static", "Enter", "Enter")
    screen.wait("USE_STATIC OFF was ON")


def test_enter_brings_a_removed_option_back(screen):
    screen.find("DRIVER")
    screen.press("d", "Enter", "q")
    screen.wait("exit status 0")


def test_a_folder_that_no_configure_has_accepted_says_so(built):
    built.run("--set", "FAST=OFF", "--no-configure")
    screen = built.screen()
    screen.wait("NOT CONFIGURED")
    assert "NOT CONFIGURED" not in screen.confirm("c", "Configured.")
