"""After a build, A audits what it made and Y tries it."""
import pytest
from support import tool, x86_gcc
from support.binaries import make
from support.rehearsal import DEMO, configure


@pytest.mark.reads_binaries
def test_a_audits_the_build_and_f_takes_the_fix(box):
    x86_gcc()
    make(box, ":")
    configure(box, "add_executable(demo ../main.c ../kernel.c ../loops.c)", "-DCMAKE_C_FLAGS=-O3 -march=haswell")
    screen = box.screen("--target", "sandybridge")
    screen.press("A")
    screen.wait("Nothing has been built yet")
    box.execute(tool("ninja"), "-C", box.build)
    screen.press("A")
    assert "Audited 1 binary: 1 error." in screen.wait("demo is built for a newer CPU")
    screen.press("f")
    assert "-march=sandybridge" in screen.wait("Enter confirm")


@pytest.mark.reads_binaries
def test_y_runs_a_command_and_explains_its_crash(box):
    x86_gcc()
    configure(box, files={"kernel.c": 'int kernel(void) { __asm__("vprotd $1, %xmm0, %xmm0"); return 3; }'})
    screen = box.screen()
    screen.press("b", "Enter")
    screen.wait("next: A audit")
    screen.press("Y")
    screen.type(f"sh -c 'echo before it; {box.build}/demo'")
    screen.press("Enter")
    shown = " ".join(screen.wait("The command failed").split())
    assert "before it" in shown and "It needs XOP" in shown


def test_the_key_bar_leads_from_an_error_to_a_tested_build(box):
    x86_gcc()
    configure(box, DEMO, "-DCMAKE_C_FLAGS=-march=haswell")
    screen = box.screen("--target", "sandybridge")
    for offer, keys in [("f fix", ["f"]), ("c configure", ["c", "Enter"]), ("S summary", ["S", "q"]), ("R rehearse", ["R", "Enter"]),
                        ("b build", ["b", "Enter"]), ("A audit", ["A"]), ("Y try", ["Y"])]:
        screen.wait(f"next: {offer}")
        screen.press(*keys)
    screen.wait("Try:")


def test_f_leads_from_a_fixed_error_to_the_next(box):
    x86_gcc()
    configure(box, DEMO, "-DCMAKE_C_FLAGS=-march=haswell", "-DCMAKE_C_COMPILER_LAUNCHER=absent-launcher")
    screen = box.screen("--target", "sandybridge")
    for shown in ("next: f fix", "Staged:", "This is the next error with a fix"):
        screen.wait(shown)
        screen.press("f")
    screen.wait("next: c configure")
