"""A wheel is audited once it is built, and a project's smoke test can be run."""
import pytest
from support import tool, x86_gcc
from support.binaries import attempt, make, verdicts, wheel
from support.rehearsal import configure


def describe(box, **members):
    box.write(".config/ptconf/projects/demo.yml", {"ptconf": 1, "project": {
        "name": "demo", "title": "Demo", "system": "cmake", "recognise": {"names": ["demo"]}, **members}})


@pytest.mark.parametrize("target, setting, status", [("sandybridge", None, 1), ("haswell", None, 0), ("host", "sandybridge", 1)])
@pytest.mark.reads_binaries
def test_a_wheel_is_audited_for_the_stored_target_and_its_path_is_the_last_line(box, target, setting, status):
    x86_gcc()
    make(box, "gcc -O3 -march=haswell -shared -fPIC module.c kernel.c loops.c -o _C.so")
    made = wheel(box, {"demo/_C.so": "_C.so"})
    describe(box, wheel=[{"in": "source", "run": ["install", "-D", str(made), f"dist/{made.name}"]}], wheel_folders=["dist"])
    configure(box)
    box.run("--target", target, "--apply", box.write("preset.yml", {"ptconf": 1, "settings": {"cpu": setting} if setting else {"jobs": 2}}))
    done = box.ptconf("--wheel", box.build, status=status)
    assert done.stdout.splitlines()[-1] == f"{box.source}/dist/{made.name}"
    assert "Audited 1 binary" in done.stderr and ("demo/_C.so is built for a newer CPU" in done.stderr) == bool(status)
    assert [file["name"] for file in box.run("--wheel", status=status)["audit"]["files"]] == ["demo/_C.so"]


def test_try_without_a_command_runs_the_smoke_test(box):
    configure(box)
    box.execute(tool("ninja"), "-C", box.build)
    assert "no smoke test is known" in box.ptconf("--try", box.build, status=2).stderr
    describe(box, smoke_test=[{"run": ["./demo"]}])
    report = attempt(box, box.build)
    assert verdicts(report) == [] and report["try"]["argv"] == ["./demo"]
