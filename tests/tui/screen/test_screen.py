"""The screen, driven through tmux as a person would."""
from support import PTCONF, cursor_line, is_alive, snapshot, wait_until
from support.demo_project import TUNED, configure
from support.pytorch import configure_torchlike, fresh_pytorch


def test_story_1_takes_at_most_six_keys(box):
    configure_torchlike(box)
    screen = box.screen("--target", "xeon-e5-2670")
    first = screen.wait("Crashes at run time: FBGEMM is compiled with AVX2, which Xeon E5-2670 lacks.")
    assert cursor_line(first) == (3, ">E USE_FBGEMM ON needs AVX2")
    assert "PyTorch 2.1.1" in first and "Xeon E5-2670 (no AVX2)" in first and "1 error, 1 warning" in first

    screen.press("p")
    screen.wait("> Sandy Bridge no-AVX2 suits this machine")
    screen.press("Enter")
    screen.wait("~ USE_FBGEMM ON -> OFF ~ NNPACK_BACKEND auto -> psimd ~ DISABLE_AVX2 OFF -> ON")
    screen.wait("setup.py install")
    assert box.values()["USE_FBGEMM"] == "ON"
    screen.press("Enter")
    screen.wait("The build succeeded.")

    assert screen.keys_sent <= 6
    assert [box.values()[name] for name in ("USE_FBGEMM", "NNPACK_BACKEND", "DISABLE_AVX2")] == ["OFF", "psimd", "ON"]
    assert (box.source / "called.txt").read_text().startswith("install MAX_JOBS=")
    screen.press("q", "q")
    screen.wait("exit status 0 icanon")


def test_a_fixed_row_stays_under_the_cursor_until_it_moves(box):
    configure_torchlike(box)
    screen = box.screen("--target", "xeon-e5-2670")
    screen.press("x")
    screen.wait("Configure keeps FBGEMM")
    screen.press("End")
    screen.wait("no cpu.features has avx2 found: no avx2 (target)")
    screen.press("q", "f")
    assert cursor_line(screen.wait("Staged: set USE_FBGEMM=OFF")) == (3, ">* USE_FBGEMM OFF was ON")
    screen.press("Down", "2")
    screen.wait("* USE_FBGEMM OFF was ON * USE_NNPACK OFF was ON")
    screen.press("u", "u")
    screen.wait("1 error, 1 warning")
    screen.press("F")
    screen.wait("Staged 2 fixes")
    screen.wait("* NNPACK_BACKEND psimd was auto")


def test_every_type_can_be_edited(box):
    box.configure("choices")
    box.write("data/inside/only.txt", "")
    screen = box.screen()
    screen.find("FAST")
    screen.press("Space")
    screen.find("BACKEND")
    screen.press("Enter", "Enter", "Left")
    screen.wait("BACKEND portable was auto")
    screen.find("GREETING")
    screen.press("Enter", "Home", "DC", "End")
    screen.type(" 日本語é")
    screen.press("BSpace", "Enter")
    screen.wait("ello 日本語 was hello")
    screen.find("DATA_DIR")
    screen.press("Enter", "C-u")
    screen.type(f"{box.root}/da")
    screen.press("Tab", "Enter")
    screen.find("DATA_FILE")
    screen.press("Enter")
    screen.type(f"{box.root}/data/")
    screen.press("Tab", "Tab", "Enter")
    screen.find("SECRET")  # advanced, and so hidden until it is searched for
    screen.press("i", "C-u", "1", "Escape")
    screen.wait_gone("SECRET=")
    screen.press("Enter", "a")
    screen.type("UNDECLARED:STRING=new")
    screen.press("Enter")
    screen.confirm()
    names = "FAST BACKEND GREETING DATA_DIR DATA_FILE SECRET UNDECLARED".split()
    assert [box.values()[name] for name in names] == [
        "OFF", "portable", "ello 日本語", f"{box.root}/data/", f"{box.root}/data/inside/only.txt", "ON", "new"]

    screen.find("GREETING")
    screen.press("d")
    screen.confirm()
    assert box.values()["GREETING"] == "hello"
    screen.confirm("U")
    assert box.values()["GREETING"] == "ello 日本語"


def test_search_reads_help_and_says_when_it_finds_nothing(box):
    box.configure("choices")
    screen = box.screen()
    assert "SECRET" not in screen.text()
    screen.press("/", *"curious", "Enter")
    screen.wait("-- SECRET --")
    screen.press("/", *"data_", "Enter")
    screen.wait("-- DATA_DIR --")
    screen.press("n")
    screen.wait("-- DATA_FILE --")
    screen.press("/", *"zzz", "Enter")
    screen.wait("No name, value or help has 'zzz'")
    screen.press("?")
    screen.wait("pick a preset")
    screen.press("q", "m")
    screen.wait("C GCC")
    screen.wait("/usr/bin/cc (CMAKE_C_COMPILER)")


def test_quitting_writes_nothing_and_asks_about_edits(box):
    box.configure("choices")
    before = snapshot(box.source)
    screen = box.screen()
    screen.find("FAST")
    screen.press("Enter", "c")
    screen.wait("Plan: 1 change")
    screen.press("q", "C-c")
    screen.wait("Quit and lose 1 edit?")
    screen.press("n", "q", "y")
    screen.wait("exit status 0 icanon")
    assert snapshot(box.source) == before


def test_a_failed_configure_shows_its_log_and_sets_the_exit_status(box):
    box.configure("choices", "-DBREAK:BOOL=OFF")
    screen = box.screen()
    screen.find("BREAK")
    screen.press("Enter")
    assert "broken on request" in screen.confirm("b", "configure failed with exit status 1")
    screen.press("q", "q")
    screen.wait("exit status 3")


def test_a_choice_that_did_not_hold_stops_before_the_build(box):
    box.configure("choices")
    screen = box.screen()
    screen.find("FORCED")
    screen.press("Enter")
    screen.confirm("b", "did not hold: FORCED=ON: configure set it to 'OFF'")
    assert not (box.build / "program/program").exists()


def test_an_error_stops_the_build_until_it_is_forced(box):
    configure_torchlike(box)
    screen = box.screen("--target", "xeon-e5-2670")
    screen.press("b", "Enter")
    screen.wait("An error remains")
    assert not (box.source / "called.txt").exists()
    screen.press("!")
    screen.wait("The build succeeded.")


def test_ctrl_c_stops_a_configure(box):
    box.configure("choices", "-DSTALL:BOOL=OFF")
    screen, marker = box.screen(), box.build / "stalled"
    screen.find("STALL")
    screen.press("Enter")
    screen.confirm("c", "Running configure")
    sleeper = int(wait_until(lambda: marker.exists() and marker.read_text(), screen.text))
    screen.press("C-c")
    screen.wait("configure was stopped")
    wait_until(lambda: not is_alive(sleeper), screen.text)


def test_the_first_screen_does_not_wait_for_nvidia_smi(box):
    box.fake_cache("A:BOOL=ON")
    box.script("nvidia-smi", f"until [ -e {box.root}/go ]; do sleep 0.05; done; echo 'Tesla T4, 7.5, 535.1, 1 MiB'")
    screen = box.terminal(PTCONF, box.build)
    assert "probing" in screen.wait("A ON")
    box.write("go", "")
    screen.wait("Tesla T4 (7.5)")


def test_export_from_the_screen_asks_before_it_replaces_a_file(box):
    box.configure("shared")
    box.write("preset.yml", "mine")
    screen = box.screen()
    screen.find("FAST")
    screen.press("Enter", "E")
    screen.wait("Export to: preset.yml")
    screen.press("Enter")
    screen.wait("is not an export. Replace it?")
    screen.press("n", "E", "C-u")
    screen.type("~/for-cmake.cmake")
    screen.press("Enter")
    screen.wait("It includes the edits that are not written yet.")
    assert (box.root / "preset.yml").read_text() == "mine"
    assert (box.root / "for-cmake.cmake").read_text().endswith('\nset(FAST "OFF" CACHE BOOL "" FORCE)\n')


def test_the_cursor_moves_to_the_edit_that_a_search_stages(box):
    configure(box, TUNED)
    screen = box.screen("--target", "sandybridge")
    screen.wait(">E project-flag-beyond-cpu")
    screen.press("f")
    assert "project-flag-beyond-cpu" not in screen.wait("Staged: DEMO_TUNED=OFF")
    assert screen.cursor() == ">* DEMO_TUNED OFF was ON"


def test_a_finding_that_names_no_option_leaves_no_row_once_it_is_gone(box):
    box.fake_cache("A:BOOL=ON", "B:BOOL=ON")
    box.write(".config/ptconf/rules/own.yml", {"rules": [
        {"id": "needs-a", "severity": "error", "message": "m", "options": [], "require": {"option": "A", "is": True},
         "when": [{"option": "B", "is": True}], "fixes": [{"option": "B", "set": "OFF"}]}]})
    screen = box.screen("--machine", "haswell")
    screen.find("A")
    screen.escape()
    screen.press("Enter", "Home")
    screen.wait(">E needs-a")
    screen.press("u")
    assert "needs-a" not in screen.wait("r redoes it")
    screen.press("r", "Home", "f")
    assert "needs-a" not in screen.wait("Staged: set B=OFF")
    assert screen.cursor() == ">* B OFF was ON"


def test_the_list_opens_on_the_projects_main_options_before_and_after_the_first_configure(box):
    fresh_pytorch(box)
    box.build.mkdir()
    screen = box.screen()
    screen.wait("-- Main " + "-" * 72 + " > USE_CUDA OFF USE_FLASH_ATTENTION ON BLAS MKL")
    screen.wait("BOOL, default, CMakeLists.txt:")
    screen.press("c", "Enter")
    screen.wait("BOOL, CMakeCache.txt:")
    assert "-- New" not in screen.wait("> USE_CUDA OFF USE_FLASH_ATTENTION ON BLAS MKL")
