"""Fourteen ways in which ccmake 3.25 lets its user down, and what ptconf does instead."""
import os
import shutil
import signal

import pytest
from support import PTCONF, is_alive, snapshot, wait_until


def toggled(box, *words):
    screen = box.screen(*words)
    screen.find("FAST")
    screen.press("Enter")
    screen.wait("FAST OFF was ON")
    return screen


def test_1_opening_writes_nothing(built):
    copy = built.root / "copy"
    shutil.copytree(built.build, copy)
    built.write("copy/CMakeCache.txt", built.cache.read_text() + "# mine\nGUESS:BOOL=AUTO\nLEVEL:BOOL=2\n")
    before = snapshot(copy)
    screen = built.terminal(PTCONF, copy).ready()
    screen.press("t", "End", "q")
    screen.wait("exit status 0")
    assert snapshot(copy) == before


@pytest.mark.parametrize("content, said", [(None, "no such file or folder"), (b"A:BOOL=ON\n//Half a hel", "cut short"),
                                           (b"\x7fELF\0\0\1\2", "binary data")])
def test_2_a_wrong_path_or_a_broken_cache_is_named_and_leaves_nothing(box, content, said):
    if content:
        box.write(box.cache, content)
    (box.root / "here").mkdir()
    screen = box.terminal(PTCONF, box.build, cwd=box.root / "here", width=200)
    assert said in screen.wait("exit status 2")
    assert not os.listdir(box.root / "here")


def test_3_a_full_disk_is_an_error_and_the_edit_is_kept(plain):
    if plain.execute("unshare", "-rm", "mount", "-t", "tmpfs", "none", plain.source, status=None).returncode:
        pytest.skip("no mount namespace can be made here")
    plain.build.mkdir()
    script = plain.script("full", f"""mount -t tmpfs -o size=256k none {plain.build}
cmake -S {plain.source} -B {plain.build} >/dev/null
cat /dev/zero >{plain.build}/filler 2>/dev/null
{PTCONF} {plain.build}; status=$?
grep FAST: {plain.cache}; exit $status""")
    screen = plain.terminal("unshare", "-rm", script).ready()
    screen.find("FAST")
    screen.press("Enter")
    screen.confirm("g", "No space left on device")
    screen.press("q")
    screen.wait("FAST OFF was ON")
    screen.press("q", "y")
    screen.wait("FAST:BOOL=ON exit status 2")


def test_4_two_editors_keep_each_others_changes(built):
    second, first = built.screen(), toggled(built)
    first.press("c")
    first.wait("Enter confirm")
    second.find("MODE")
    second.press("Enter")
    second.confirm()
    first.wait("Changed by another program: 1 option changed")
    first.press("Enter")
    first.wait("Every choice held")
    assert (built.values()["FAST"], built.values()["MODE"]) == ("OFF", "b")


@pytest.mark.parametrize("key", ["q", "C-c"])
def test_5_quitting_asks_and_a_removal_can_be_taken_back(built, key):
    screen = toggled(built)
    screen.find("MODE")
    screen.press("d", "u", key)
    screen.wait("Quit and lose 1 edit? (y/n)")
    screen.press("y")
    screen.wait("exit status 0")
    assert "Unwritten" not in built.screen().text()


@pytest.mark.parametrize("end", ["hang-up", signal.SIGTERM, signal.SIGKILL])
def test_5_edits_are_offered_again(built, end):
    before = snapshot(built.source)
    screen = toggled(built)
    wait_until(lambda: list(built.root.glob(".local/state/ptconf/unwritten/*/*.yml")), screen.text)
    pid = screen.pid()
    screen.close() if end == "hang-up" else os.kill(pid, end)
    wait_until(lambda: not is_alive(pid), lambda: "it stayed")
    assert snapshot(built.source) == before

    screen = built.terminal(PTCONF, built.build)
    screen.wait("~ FAST ON -> OFF")
    screen.press("y")
    screen.confirm("g", "exit status 0")
    assert built.values()["FAST"] == "OFF" and not list(built.root.glob(".local/state/ptconf/unwritten/*"))


def test_5_an_offer_can_be_put_off_or_declined(built):
    screen = toggled(built)
    os.kill(screen.pid(), signal.SIGTERM)
    screen.wait("The edits are kept")
    for key, said in ("Escape", "offered again"), ("n", "discarded"):
        screen = built.terminal(PTCONF, built.build)
        screen.wait("Bring these edits back?")
        screen.press(key)
        screen.wait(said)
        screen.press("q")
        screen.wait("exit status 0")
    assert not list(built.root.glob(".local/state/ptconf/unwritten/*"))


def test_5_a_hang_up_lets_the_configure_finish(built):
    built.write("source/CMakeLists.txt", (built.source / "CMakeLists.txt").read_text()
                + f'execute_process(COMMAND sh -c "until [ -e {built.root}/go ]; do sleep 0.02; done")\n')
    screen = toggled(built)
    pid = screen.pid()
    screen.confirm("c", "Running configure")
    screen.close()
    built.write("go", "")
    wait_until(lambda: not is_alive(pid), lambda: "it stayed")
    assert built.values()["SLOW_PATH"] == "OFF"


def test_5_it_never_spins_without_a_terminal(built):
    screen = built.terminal("sh", "-c", f"trap '' HUP; exec {PTCONF} {built.build}").ready()
    pid = screen.pid()
    screen.close()
    wait_until(lambda: not is_alive(pid), lambda: "it outlived its terminal")
    built.terminal("sh", "-c", f"{PTCONF} {built.build} </dev/null").wait("the screen needs a terminal")


@pytest.mark.parametrize("lang, shown", [("C.UTF-8", "é\\xff"), ("C", "<U+00E9>\\xff")])
def test_6_any_bytes_are_shown_typed_and_saved(box, lang, shown):
    box.fake_cache()
    box.write(box.cache, box.cache.read_bytes() + b"A:STRING=\xc3\xa9\xff\n")
    box.env["LANG"] = lang
    screen = box.screen("--machine", "haswell")
    screen.find("A")
    screen.wait(f"> A {shown}")
    screen.press("Enter")
    screen.type("ü日😀")
    screen.press("Enter")
    screen.confirm("W", "Written.")
    assert box.cache.read_bytes().endswith(b"A:STRING=\xc3\xa9\xff" + "ü日😀\n".encode())


def test_7_long_names_differ_and_a_cut_is_marked(box):
    stem = "CMAKE_SHARED_LINKER_FLAGS_FOR_A_VERY_LONG_NAME"
    box.fake_cache(f"{stem}_DEBUG:BOOL=ON", f"{stem}_RELEASE:BOOL=ON", f"{stem * 3}_LAST:BOOL=ON", f"V:STRING={'v' * 10000}end")
    screen = box.screen("--machine", "haswell")
    for part in f"{stem}_DEBUG ON", f"{stem}_RELEASE ON", "LONG_NAME_LAST ON", "vvv~":
        screen.wait(part)
    screen.find("V")
    screen.press("x", "End")
    screen.wait("vend")


def test_8_the_error_shows_after_any_amount_of_output(built):
    built.write("source/CMakeLists.txt", 'project(plain NONE)\nforeach(i RANGE 5000)\n message(STATUS "line ${i} of a '
                'long, long story")\nendforeach()\nmessage(FATAL_ERROR "the real cause")\n')
    screen = built.screen()
    screen.confirm("c", "configure failed")
    screen.wait("the real cause")
    screen.press("Home")
    screen.wait("line 0 of")


def test_9_a_failed_configure_is_in_the_exit_status(built):
    built.write("source/CMakeLists.txt", 'project(plain NONE)\nmessage(FATAL_ERROR "no")\n')
    screen = built.screen()
    screen.confirm("g", "configure failed")
    screen.press("q")
    screen.confirm("w", "exit status 3")


@pytest.mark.parametrize("words", [["-DFAST:BOOL=OFF"], ["-DFAST=OFF"], ["-C", "init.cmake"]])
def test_10_an_argument_is_applied_once(built, words):
    screen = built.screen(*words)
    screen.wait("* FAST OFF was ON")
    screen.confirm()
    screen.find("FAST")
    screen.press("Enter")
    screen.confirm()
    assert built.values()["FAST"] == "ON"


def test_11_search_finds_advanced_entries_and_any_text(built):
    screen = built.screen()
    screen.find("CMAKE_MAKE_PROGRAM")
    screen.press("/", *"/usr/sh", "Enter")
    screen.wait("-- DATA_DIR --")
    screen.press("/", *"zzz")
    screen.wait("No name, value or help has 'zzz'")
    screen.press("Escape")
    screen.wait("-- DATA_DIR --")
    screen.wait("GREETING")


def test_12_a_small_window_shows_values_and_may_shrink(built):
    screen = built.screen(width=40, height=6)
    screen.press("/", *"greeting", "Enter")
    screen.wait("> GREETING hello")
    screen.resize(39, 6)
    screen.press("i", "!", "Enter")
    screen.wait("GREETING hello!")


def test_13_fifty_thousand_entries_open(box):
    box.fake_cache(*(f"OPTION_{number:05}:BOOL=ON" for number in range(50000)))
    screen = box.screen("--machine", "haswell")
    screen.press("End", "Enter")
    screen.wait(">* OPTION_49999 OFF")


@pytest.mark.parametrize("term", ["vt100", "no-such-terminal", "linux", ""])
def test_14_any_terminal_type_works(built, term):
    screen = built.terminal("env", f"TERM={term}", PTCONF, built.build).ready()
    screen.press("End", "Up", "F5", "S-F6", "DC", "IC", "Home", "Down", "Up", "Enter")
    screen.wait(">* FAST OFF was ON")
    screen.confirm("g", "exit status 0 icanon")
    assert [change for change in built.export()["cmake"]] == ["FAST"]


def test_14_a_dumb_terminal_is_told_what_to_use(built):
    screen = built.terminal("env", "TERM=dumb", PTCONF, built.build)
    assert "--check" in screen.wait("exit status 2")
