"""The checks ask the programs that the build will run, in the environment that it will have."""
import json

from support import ids, tool, x86_gcc
from support.demo_project import PLAIN, write_project


def wrapper(box, path, body):
    script = box.write(path, f'#!/bin/sh\n{body}\nexec {x86_gcc()} "$@"\n')
    script.chmod(0o755)
    return script


def test_a_compiler_on_a_presets_path_is_found(box):
    tool("make")
    compiler = wrapper(box, "module/bin/lab-gcc", '[ "$LAB_LICENCE" ] || exit 1')
    write_project(box, PLAIN)
    preset = box.write("lab.yml", {"env": {"PATH": f"{compiler.parent}:{box.env['PATH']}", "LAB_LICENCE": "1"},
                                   "cmake": {"CMAKE_C_COMPILER": "lab-gcc"}})
    box.ptconf("--apply", preset, "--build", box.source)
    assert (box.build / "demo").exists()
    assert ids(box.run("--set", "CMAKE_C_FLAGS=-march=nonesuch", status=5), "error") == ["flag-unknown-to-compiler"]


def test_a_compiler_that_compiles_nothing_says_nothing_about_a_flag(box):
    compiler = wrapper(box, "bin/gcc", '[ "$1" = --version ] || { echo "cannot execute cc1" >&2; exit 1; }')
    box.fake_cache(f"CMAKE_C_COMPILER:FILEPATH={compiler}", "CMAKE_C_FLAGS:STRING=-march=x86-64")
    report = box.run("--check")
    assert "flag-unknown-to-compiler" in [rule["id"] for rule in report["not_checked"]]


def test_a_library_that_a_preset_preloads_is_not_loaded_before_the_plan_is_accepted(box):
    compiler = wrapper(box, "bin/gcc", f'echo "[$LD_PRELOAD $OTHER]" >>{box.root}/seen')
    box.fake_cache(f"CMAKE_C_COMPILER:FILEPATH={compiler}", "CMAKE_C_FLAGS:STRING=-march=x86-64")
    box.run("--apply", box.write("p.yml", {"env": {"LD_PRELOAD": "/opt/hook.so", "OTHER": "set"}}), "--dry-run")
    assert set((box.root / "seen").read_text().splitlines()) == {"[ ]", "[ set]"}


def test_the_python_on_a_presets_path_is_found(box):
    for name, text in {"WORKSPACE": 'workspace(name = "org_tensorflow")\n', ".bazelrc": "",
                       "tensorflow/tensorflow.bzl": 'VERSION = "1.15.3"\n'}.items():
        box.write(f"ws/{name}", text)
    box.write("venv/python", "#!/bin/sh\n").chmod(0o755)
    box.env["PATH"] = str(box.root / "empty")
    found = lambda *words: ids(json.loads(box.ptconf("--json", "--check", *words, "ws", status=(0, 1)).stdout))
    assert "python-not-on-path" in found()
    assert "python-not-on-path" not in found("--dry-run", "--apply", box.write("p.yml", {"env": {"PATH": str(box.root / "venv")}}))
