"""The screen on a Bazel workspace, driven through tmux."""
import re

from support import PTCONF, cursor_line
from support.bazel import IMPORT, Workspace

RC = """\
#   fast:  Use the widest vectors.
build -j 2 --copt=-w
build:fast --copt=-mavx2 --copt=-O3
build:rbe --remote_timeout=9
build:quiet --color=no
build --config=quiet
""" + IMPORT


def open_screen(box, **keywords):
    ws = Workspace(box, RC, cpu="sandybridge", **keywords)
    screen = box.terminal(PTCONF, *ws.context, "--ignore", "cpu-features-unused", ws.root)
    screen.wait("? help")
    return ws, screen


def test_flags_show_their_location_their_configs_and_what_overrides_them(box):
    _, screen = open_screen(box, user="build -j 4\n")
    first = screen.wait("--config=quiet .bazelrc:6 --color=no .bazelrc:5 --jobs=4 .bazelrc.user:1")
    assert cursor_line(first)[1] == ">- --jobs=2 .bazelrc:2" and "Bazel 7.7.1" in first
    screen.wait("overridden by: --jobs=4 (.bazelrc.user:1)")
    screen.press("Down", "Down", "Down")
    screen.wait("via: quiet")
    assert re.search(r"\x1b\[(0;)?2m(\x1b\[\d+m)*--jobs=2", screen.text("-e"))
    screen.wait("1 more is advanced (t) -- fast OFF Use the widest vectors. quiet ON")


def test_a_config_is_switched_on_and_its_flags_are_fixed(box):
    ws, screen = open_screen(box)
    screen.press("Tab", "Enter")
    screen.wait("--config=fast added E --copt=-mavx2 needs AVX2 --copt=-O3")
    screen.press("Home", "f")
    screen.wait("no problems")
    screen.press("c")
    screen.wait("New file .bazelrc.user + # >>> ptconf + build --config=fast-ptconf + build:fast-ptconf --copt=-O3")
    assert not ws.user.exists()
    screen.press("Enter")
    screen.wait("Written and read back. Every choice held.")
    screen.confirm("U")
    assert not ws.user.exists()


def test_flags_are_added_edited_and_removed(box):
    ws, screen = open_screen(box)
    screen.press("Enter", "C-u", "8", "Enter")
    screen.wait("* --jobs=8 was 2")
    for flag in ("--copt=-O1", "--nostamp", "-s"):
        screen.press("a")
        screen.type(flag)
        screen.press("Enter")
    screen.wait("* --subcommands added")
    screen.press("d")
    screen.find("--color")
    screen.press("d")
    screen.wait("Not removed")
    screen.find("--copt=-O1")
    screen.press("Enter", "BSpace", "2", "Enter")
    screen.find("--stamp")
    screen.press("Enter")
    screen.wait("--stamp added")
    screen.confirm()
    assert ws.block() == ["build --jobs=8", "build --stamp", "build --copt=-O2"]


def test_several_flags_are_removed_in_a_row(box):
    ws, screen = open_screen(box, user="build -k\nbuild --copt=-O1\n")
    screen.find("--keep_going")
    screen.escape()
    screen.press("d", "Down", "d")
    screen.wait("--copt=-O1 will be removed")
    screen.confirm()
    assert ws.user.read_text() == "# build -k\n# build --copt=-O1\n"


def test_a_config_from_a_tracked_file_says_why_it_cannot_be_switched_off(box):
    _, screen = open_screen(box)
    screen.press("End", "Enter")
    screen.wait("Not removed: it comes from .bazelrc:6")
    screen.press("q")
    screen.wait("exit status 0")


def test_clearing_a_flag_removes_it(box):
    ws, screen = open_screen(box, user="build --copt=-O1\n")
    screen.find("--copt=-O1")
    screen.press("Enter", "C-u", "Enter")
    screen.confirm()
    assert ws.user.read_text() == "# build --copt=-O1\n"
