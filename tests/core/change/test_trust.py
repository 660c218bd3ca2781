"""Looking at a downloaded tree runs nothing of it, and nothing outside it is changed through a link."""
import shutil

import pytest
from support import PTCONF, ids, snapshot, x86_gcc
from support.binaries import audit, make
from support.rehearsal import configure


def marker(box, name="source/tools/cc"):
    """A script of the tree that works as a compiler, and leaves a trace."""
    path = box.write(name, f'#!/bin/sh\ntouch {box.root}/ran\nexec /usr/bin/cc "$@"\n')
    path.chmod(0o755)
    return path


def look(box, path):
    for words in ["--check"], ["--summary"], ["--list"], ["--export", "-"], ["--set", "A=1", "--dry-run"], ["--build", "--dry-run"]:
        box.ptconf(*words, path, status=(0, 1, 2, 5))
    box.terminal(PTCONF, path).ready()
    assert not (box.root / "ran").exists()


@pytest.mark.parametrize("name", ["CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER", "CMAKE_CUDA_COMPILER", "CMAKE_COMMAND", "CMAKE_MAKE_PROGRAM",
                                  "PYTHON_EXECUTABLE"])
def test_a_program_that_the_cache_names_is_not_run(box, name):
    box.write("source/CMakeLists.txt", "")
    box.write(box.cache, f"CMAKE_HOME_DIRECTORY:INTERNAL=/elsewhere\nCMAKE_PROJECT_NAME:STATIC=Torch\nUSE_CUDA:BOOL=ON\n"
                         f"CMAKE_C_FLAGS:STRING=-mavx\n{name}:FILEPATH={marker(box)}\n")
    look(box, box.build)


@pytest.mark.parametrize("variable, value", [("CC", "{tree}/tools/cc"), ("CUDACXX", "{tree}/build/../tools/cc"),
                                             ("PATH", "{tree}/tools:/usr/bin"), ("COMPILER_PATH", "{tree}/tools")])
def test_a_program_that_the_journal_leads_to_is_not_run(box, variable, value):
    marker(box), marker(box, "source/tools/cc1")
    box.write("source/CMakeLists.txt", "project(demo C CUDA)")
    box.write("source/build/.ptconf/choices.yml", {"ptconf": 1, "env": {variable: value.format(tree=box.source)}})
    look(box, box.source)


def test_a_program_that_an_rc_file_names_is_not_run(box):
    box.write("source/WORKSPACE", "")
    box.write("source/.bazelrc", "".join(f"build --repo_env={name}={marker(box)}\n" for name in ("CC", "PYTHON_BIN_PATH")) + "build --copt=-mavx")
    look(box, box.source)


def test_a_configure_through_ptconf_ends_that_but_not_for_a_copy(box):
    configure(box, "", f"-DCMAKE_C_COMPILER={marker(box)}")
    assert "program-not-run" in ids(box.run("--check"), "note")
    box.run("--configure")
    (box.root / "ran").unlink()
    assert "program-not-run" not in ids(box.run("--check")) and (box.root / "ran").exists()

    box.source.rename(box.root / "old")
    shutil.copytree(box.root / "old", box.source)
    assert "program-not-run" in ids(box.run("--check"), "note")


def test_a_folder_on_the_users_own_path_is_trusted(box):
    configure(box, "", f"-DCMAKE_C_COMPILER={marker(box)}")
    box.env["PATH"] += f":{box.source}/tools"
    assert "program-not-run" not in ids(box.run("--check"))


@pytest.mark.parametrize("link, target", [(".ptconf", "mine"), (".ptconf/commit", "mine/commit"), (".ptconf/history", "mine"),
                                          (".ptconf/configure.log", "mine/commit/notes.txt")])
def test_nothing_is_written_or_deleted_through_a_link(box, link, target):
    configure(box)
    box.write("mine/commit/notes.txt", "keep")
    (box.build / link).parent.mkdir(exist_ok=True)
    (box.build / link).symlink_to(box.root / target)
    before = snapshot(box.root / "mine")
    box.run("--check")
    for words in ["--set", "A=1"], ["--build"], ["--rehearse"]:
        assert "is a link" in box.ptconf(*words, box.build, status=(2, 3)).stderr
    assert snapshot(box.root / "mine") == before


@pytest.mark.reads_binaries
def test_an_audit_configures_nothing_in_a_tree_that_was_only_looked_at(box):
    x86_gcc()
    make(box, ":")
    configure(box, "add_executable(demo ../main.c ../kernel.c ../loops.c)\ntarget_compile_options(demo PRIVATE -O3 -mavx2)\n"
                   f"execute_process(COMMAND touch {box.root}/ran)")
    box.execute("ninja", "-C", box.build)
    (box.root / "ran").unlink()
    assert "--why=-mavx2" in audit(box, box.build / "demo", "--target", "sandybridge", box.build, status=1)["findings"][0]["advice"]
    assert not (box.root / "ran").exists()
