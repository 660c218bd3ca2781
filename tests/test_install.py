"""What `make install` leaves. tests/install goes further: the tarball, a clone, and no root."""
import pytest
from support import BUILD, PTCONF, TOP, existing, tool


def test_install_leaves_the_program_its_manual_and_its_completions(box):
    existing(BUILD / "Makefile", "ptconf was not built here")
    box.execute(tool("make"), "-C", BUILD, "install", f"DESTDIR={box.root}/staged", "prefix=/p")
    assert sorted(str(path.relative_to(box.root / "staged/p")) for path in (box.root / "staged").rglob("*") if path.is_file()) == [
        "bin/ptconf", "share/bash-completion/completions/ptconf", "share/man/man1/ptconf.1", "share/man/man5/ptconf.5",
        "share/zsh/site-functions/_ptconf"]
    assert "power9-v100" in box.execute("staged/p/bin/ptconf", "--list-presets").stdout


SHELLS = {
    "bash": (["--norc"], f". {TOP}/tui/completion/ptconf"),
    "zsh": (["-f"], f"fpath=({TOP}/tui/completion $fpath); autoload compinit; compinit -u -D"),
}


@pytest.mark.parametrize("shell", SHELLS)
def test_completion_in_a_real_shell(box, shell):
    flags, start = SHELLS[shell]
    box.script("ptconf", f'exec {PTCONF} "$@"')
    box.write("some-folder/file", "")
    terminal = box.terminal(tool(shell), *flags, width=200)
    terminal.type(f"{start}; echo re''ady\n")
    terminal.wait("ready")
    for typed, whole in [("--list-pr", "--list-presets"), ("--apply power9", "--apply power9-v100"),
                         ("--apply=jets", "--apply=jetson-orin"), ("--fix=fbgemm-needs-a", "--fix=fbgemm-needs-avx2"),
                         ("--format baz", "--format bazelrc"), ("--install-p", "--install-prefix"),
                         ("--check some-f", "--check some-folder/")]:
        terminal.type(f"\x15ptconf {typed}\t")
        terminal.wait(f"ptconf {whole}")
