"""The screen on any terminal: sizes, colours, wide characters, signals, pasting and SSH."""
import getpass
import os
import re
import signal
import socket
import subprocess
from pathlib import Path

import pytest
from support import PTCONF, existing, is_alive, tool, wait_until
from support.pytorch import configure_torchlike

SIZES = [(40, 10), (80, 24), (160, 50)]
VIEWS = {"options": "", "help": "?", "explain": "x", "presets": "p", "plan": "Fc", "machine": "m", "tools": "T",
         "list": "/c_flags\no", "filter": "/^use", "groups": "z\t", "changed": "fvv"}
CACHE = """CMAKE_HOME_DIRECTORY:INTERNAL=/src/pytorch
CMAKE_CACHEFILE_DIR:INTERNAL=/src/pytorch/build
CMAKE_PROJECT_NAME:STATIC=Torch
CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/g++
CMAKE_CXX_COMPILER-ADVANCED:INTERNAL=1
CMAKE_C_COMPILER:FILEPATH=/usr/bin/gcc
//Flags for C
CMAKE_C_FLAGS:STRING=-O2 -mfma -g
//Where to install
CMAKE_INSTALL_PREFIX:PATH=/home/someone/a/rather/long/way/down/to/the/place/of/torch
//Build the tests
BUILD_TEST:BOOL=ON
BUILD_WITH_A_NAME_THAT_IS_LONGER_THAN_ITS_COLUMN:BOOL=OFF
//Which library does the algebra
BLAS:STRING=MKL
BLAS-STRINGS:INTERNAL=MKL;OpenBLAS
GREETING:STRING=日本語 é
//Use FBGEMM
USE_FBGEMM:BOOL=ON
USE_MPI:BOOL=OFF
USE_OPENMP:BOOL=ON
"""
MACHINE = {"machine": {
    "cpu": {"model": "Xeon E5-2670", "microarch": "sandybridge"}, "cores": 32, "memory_mib": 65536, "gpus": [],
    "tools": [{"kind": "gcc", "version": "11.4.0", "paths": ["/usr/bin/gcc", "/usr/bin/g++"]},
              {"kind": "gcc", "version": "7.5.0", "paths": ["/usr/bin/gcc-7"]}]}}


def stored_screens(path):
    parts = re.split(r"(?m)^==== (.*)\n", path.read_text() if path.exists() else "")
    return dict(zip(parts[1::2], parts[2::2]))


@pytest.mark.parametrize("view", VIEWS)
def test_a_view_matches_its_stored_screen_at_each_size(box, view):
    """To store new screens, set PTCONF_STORE_SCREENS; then read the diff."""
    box.write(box.cache, CACHE)
    screen = box.screen("--machine", box.write("machine.yml", MACHINE))
    screen.type(VIEWS[view])
    path = Path(__file__).parent / f"screens/{view}.txt"
    shown = lambda: "".join(line.rstrip() + "\n" for line in screen.text().splitlines())
    stored = stored_screens(path)
    for width, height in SIZES:
        screen.resize(width, height)
        if "PTCONF_STORE_SCREENS" in os.environ:
            box.execute("sleep", "1")
            stored[f"{width}x{height}"] = shown()
            path.write_text("".join(f"==== {size}\n{text}" for size, text in stored.items()))
        screen.wait_for(lambda _: shown() == stored[f"{width}x{height}"], f"expected\n{stored[f'{width}x{height}']}got")


def test_every_view_survives_any_window_size(box):
    configure_torchlike(box)
    screen = box.screen("--target", "xeon-e5-2670")
    screen.find("CMAKE_C_FLAGS")
    screen.escape()
    for key, title in [("o", "CMAKE_C_FLAGS"), ("p", "Presets"), ("T", "Compiler"), ("?", "Keys"),
                       ("c", "Write and configure"), ("/", "CMAKE_C_FLAGS")]:
        screen.press(key)
        for width, height in [(1, 1), (2, 2), (9, 5), (500, 60)]:
            screen.resize(width, height)
            screen.press("Down" if key != "/" else "e", "C-l")
            screen.wait_for(lambda text: len(text.splitlines()) == height, "no resize")
        screen.press("C-u")
        screen.wait_for(lambda text: re.search(f"^-- {title} -{{400}}", text, re.M), "not redrawn")
        screen.press("C-c")
    screen.press("q")
    screen.wait("exit status 0")


def test_wide_and_combining_characters_keep_the_columns(box):
    box.fake_cache("A日本:STRING=one", "Ae\u0301e\u0301:STRING=two", "B:STRING=" + "語" * 60)
    screen = box.screen("--machine", "haswell", width=61)
    text = screen.wait("語~")
    one, two = (next(line for line in text.splitlines() if word in line).index(word) for word in ("one", "two"))
    assert one + 2 == two - 2
    screen.find("B")
    screen.press("i", "C-u")
    screen.type("ae\u0301o\u0308")
    screen.press("BSpace", "Left", "x", "Enter")
    screen.confirm("W", "Written.")
    assert box.values()["B"] == "axe\u0301"


def test_control_bytes_from_files_and_tools_never_reach_the_terminal(built):
    evil = "\x1b]2;owned\x07\x9b31m\u202e"
    built.write(built.cache, built.cache.read_text() + f"//{evil}\nA{evil}:STRING={evil}\nA{evil}-STRINGS:INTERNAL=x;{evil}\n")
    built.write("source/CMakeLists.txt", f'project(plain NONE)\nmessage(FATAL_ERROR "{evil}")\n')
    screen = built.screen(width=120)
    built.execute(*screen.tmux, "pipe-pane", f"cat >{built.root}/sent")
    screen.press("/", *"owned", "Enter")
    screen.wait("^[]2;owned^G<U+009B>31m<U+202E>")
    screen.press("x", "q", "o", "q", "i", "!", "Enter", "s")
    screen.confirm("c", "configure failed")
    screen.press("q", "D", "q", "q")
    wait_until(lambda: b"exit status 3" in (built.root / "sent").read_bytes(), screen.text)
    sent = (built.root / "sent").read_bytes()
    assert b"owned" in sent and not re.search("\x1b]2|\x07|\x9b|\u202e", sent.decode())


def colours(box, *variables):
    box.fake_cache("CMAKE_C_FLAGS:STRING=-mavx2", "CMAKE_CXX_FLAGS:STRING=-mavx2", "CMAKE_BUILD_TYPE:STRING=", "A:BOOL=ON",
                   "ENABLE_AVX2:BOOL=ON")
    screen = box.terminal("env", *variables, PTCONF, "--machine", "nehalem", "-DB=1", box.build).ready()
    found = set(re.findall(r"\x1b\[(?:\d+;)*?(38;5;\d+|[34][0-7])m", screen.text("-e")))
    screen.press("q", "y")
    screen.wait("exit status")
    return found


def luminance(index):
    levels = [(0 if step == 0 else 55 + 40 * step) / 255 for step in ((index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6)]
    return sum(weight * ((level + 0.055) / 1.055) ** 2.4 for weight, level in zip((0.2126, 0.7152, 0.0722), levels))


def test_colours_suit_dark_and_light_backgrounds_or_are_left_out(box):
    rich = [int(code.removeprefix("38;5;")) for code in colours(box, "TERM=tmux-256color")]
    assert len(rich) >= 5 and all((luminance(c) + 0.05) / 0.05 >= 3 and 1.05 / (luminance(c) + 0.05) >= 3 for c in rich)
    assert {"33", "36"} <= colours(box, "TERM=screen")
    assert colours(box, "TERM=screen", "COLORFGBG=0;15") == {"31", "32", "34", "35"}
    assert not colours(box, "TERM=tmux-256color", "NO_COLOR=1", "CCMAKE_COLORS=y=46")


def test_it_can_be_suspended_and_resized_meanwhile(built):
    shell = built.terminal("env", "PS1=ready>", tool("bash"), "--norc")
    shell.type(f"{PTCONF} {built.build}\n")
    shell.ready().find("GREETING")
    shell.press("Enter", "!")
    shell.wait("GREETING=hello!")
    shell.press("C-z")
    assert "GREETING" not in shell.wait("Stopped")
    shell.resize(100, 30)
    shell.type("fg\n")
    shell.wait("GREETING=hello!")
    shell.press("Enter", "C-c")
    assert "-" * 75 in shell.wait("Quit and lose 1 edit?")


@pytest.mark.parametrize("name", ["TERM", "INT", "QUIT", "ABRT", "SEGV", "BUS", "USR1"])
def test_the_terminal_is_restored_on_every_exit(box, name):
    box.fake_cache("A:BOOL=ON")
    screen = box.screen("--machine", "haswell")
    os.kill(screen.pid(), signal.Signals[f"SIG{name}"])
    screen.wait(" icanon")
    assert box.execute(*screen.tmux, "display", "-p", "#{alternate_on} #{cursor_flag} #{keypad_flag}").stdout == "0 1 0\n"


def test_a_broken_rule_file_is_reported_on_a_restored_terminal(box):
    box.fake_cache()
    box.write(".config/ptconf/rules/mine.yml", "rules: [{id: x}]\n")
    screen = box.terminal(PTCONF, box.build, width=200)
    assert "mine.yml:1: 'severity' is missing" in screen.wait("exit status 2 icanon")


@pytest.fixture
def ssh(box):
    """The ssh command that logs in to an sshd which the test starts."""
    sshd = existing(Path("/usr/sbin/sshd"), "sshd is not installed")
    if os.geteuid() == 0:
        os.makedirs("/run/sshd", exist_ok=True)
    for name in "host", "user":
        box.execute(tool("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", name)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    config = box.write("sshd_config", f"ListenAddress 127.0.0.1:{port}\nHostKey {box.root}/host\nPidFile none\n"
                                      f"AuthorizedKeysFile {box.root}/user.pub\nStrictModes no\nPasswordAuthentication no\n")
    known = box.write("known_hosts", f"[127.0.0.1]:{port} {(box.root / 'host.pub').read_text()}")
    log = box.root / "sshd.log"
    server = subprocess.Popen([sshd, "-D", "-f", config, "-E", log])
    try:
        wait_until(lambda: log.exists() and "listening" in log.read_text(), log.read_text)
        yield [tool("ssh"), "-t", "-F", "none", "-p", port, "-i", box.root / "user", "-o", f"UserKnownHostsFile={known}",
               "-o", "IdentitiesOnly=yes", f"{getpass.getuser()}@127.0.0.1",
               "env", *(f"{name}={value}" for name, value in box.env.items())]
    finally:
        server.terminate()
        server.wait()


def test_over_real_ssh_a_cut_link_loses_nothing(built, ssh):
    screen = built.terminal(*ssh, "sh", built.script("run", f"echo $$ >{built.root}/pid; exec {PTCONF} {built.build}")).ready()
    screen.find("FAST")
    screen.press("Enter")
    screen.resize(100, 30)
    screen.wait("-- FAST " + "-" * 65)
    screen.wait("FAST OFF was ON")
    os.kill(screen.pid(), signal.SIGKILL)
    wait_until(lambda: not is_alive(int((built.root / "pid").read_text())), lambda: "it outlived the link")

    screen = built.terminal(*screen.argv)
    screen.wait("Bring these edits back?")
    screen.press("y")
    screen.confirm("g", "exit status 0 icanon")
    assert built.values()["FAST"] == "OFF"


def test_a_paste_is_text_and_never_commands(built):
    screen = built.screen()
    paste = lambda text: built.execute(*screen.tmux, "set-buffer", "--", text, ";", "paste-buffer", "-p")
    paste("gg\n")
    screen.wait("Text can be pasted only where it is typed")
    screen.find("GREETING")
    screen.press("Enter", "C-u")
    paste("-O2\n-Wall -g\n")
    screen.press("Enter")
    screen.confirm()
    assert built.values()["GREETING"] == "-O2 -Wall -g"
