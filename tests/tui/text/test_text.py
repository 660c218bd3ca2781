"""Values are never interpreted: seeded random values go through the files, the real tools and the terminal unchanged."""
import random
import re

import pytest
from support import PTCONF, tool

PIECES = ["a", "B", " ", "\t", "\r", "'", '"', "\\", "#", "//", ";", ":", "=", "$", "${A}", "[", "]", "é", "日", "%s",
          "\x1b[2J", "ON", "-", "$(touch pwned)", "`touch pwned`", "; touch pwned", "B:BOOL=ON"]
DUMP = """get_cmake_property(names CACHE_VARIABLES)
list(FILTER names INCLUDE REGEX "^V[0-9]")
foreach(name ${names})
  file(WRITE ${CMAKE_CURRENT_LIST_DIR}/read/${name} "$CACHE{${name}}")
endforeach()
"""


def text(rng):
    return "".join(rng.choices(PIECES, k=rng.randrange(6)))


def random_cache(rng):
    """Entries V0 to V19 in every way of writing one, among comments and blank lines."""
    lines = []
    for number in range(20):
        lines += rng.choices(["", "# " + text(rng), "  "], k=rng.randrange(2))
        lines += ["//" + text(rng)] * rng.randrange(3)
        name = rng.choice(["V%d", '"V%d"']) % number
        lines.append(f"{name}{rng.choice([':STRING', ':BOOL', ':PATH', ':INTERNAL', ':odd', ''])}={text(rng)}")
    return "".join(line + rng.choice(["\n", "\r\n"]) for line in lines).encode()


def read_by_cmake(box):
    box.execute("rm", "-rf", "read")
    box.execute(tool("cmake"), "-N", "-S", box.root, "-B", box.build, "-C", box.write("dump.cmake", DUMP))
    return {path.name: path.read_bytes().decode() for path in (box.root / "read").iterdir()}


@pytest.mark.parametrize("seed", range(8))
def test_cmake_reads_an_edited_cache_as_intended_and_undo_restores_its_bytes(box, seed):
    rng = random.Random(seed)
    original = box.write(box.cache, random_cache(rng)).read_bytes()
    expected = read_by_cmake(box)
    assert box.values() == expected

    edits = {f"V{number}": text(rng) for number in rng.sample(range(1, 25), 8)}
    box.run("--machine", "haswell", "--unset", "V0", *(f"--set={name}:STRING={value}" for name, value in edits.items()), status=1)
    del expected["V0"]
    assert read_by_cmake(box) == {**expected, **edits} == box.values()
    box.run("--machine", "haswell", "--undo", status=1)
    assert box.cache.read_bytes() == original


def test_no_value_reaches_a_shell_or_the_terminal_and_only_the_named_programs_run(built):
    evil = "$(touch pwned)`touch pwned`; touch pwned \x1b]0;x\x07"
    preset = built.write("p.yml", {"title": evil, "cmake": {"GREETING": evil}, "env": {"FLAVOUR": evil}})
    log = built.write("log", f"a.c:1:1: error: {evil}\n")
    built.env["ASAN_OPTIONS"] += ":detect_leaks=0"
    programs = set()
    for words in ["--apply", preset, "--no-configure"], ["--configure"], ["--list", "--check"], ["--diagnose", log], ["--undo"]:
        done = built.execute(tool("strace"), "-f", "-b", "execve", "-e", "trace=execve", "-o", "trace", PTCONF, *words, built.build)
        programs |= set(re.findall(r'execve\("[^"]*/([^/"]+)"', (built.root / "trace").read_text()))
        assert not re.search("[\x1b\x07]", done.stdout + done.stderr)
    assert not list(built.root.rglob("pwned")) and "cmake" in programs
    assert not [name for name in programs if not re.search(r"ptconf|gcc|g\+\+|clang|nvcc|cmake|ninja|nvidia-smi|\bas$", name)]


def test_a_value_that_the_project_prints_does_not_reach_the_terminal(built):
    lists = built.source / "CMakeLists.txt"
    lists.write_text(lists.read_text() + 'message(STATUS "says ${GREETING}")\n')
    terminal = built.terminal(PTCONF, "--set", "GREETING=a\x1b]2;taken\x07b", built.build, height=60)
    assert "says a" in terminal.wait("exit status 0")
    assert "taken" not in built.execute(*terminal.tmux, "display", "-p", "#{pane_title}").stdout


def test_with_machine_not_even_the_manual_of_cmake_is_run(box):
    assert "runs no program" in box.ptconf("--machine", "haswell", "--help-variable-list", status=2).stderr
