"""Hundreds of findings or changes at once come out as a few do."""
import json

import pytest
import yaml
from scale import arguments, lines, lost_libraries, user_rc
from support import ids, tool

FLAGS = ("avx2 fma bmi bmi2 f16c lzcnt movbe avx512f avx512cd avx512bw avx512dq avx512vl avx512vbmi avx512ifma "
         "avx512vnni avx512bitalg").split()


def report(box, *words, status=0):
    return json.loads(box.ptconf("--json", *words, status=status).stdout)


@pytest.mark.parametrize("how", ["--fix", "a preset"])
def test_every_lost_library_has_its_fix_and_all_are_taken(box, how):
    tool("cmake")
    build = lost_libraries(box.root, 300)
    findings = [each for each in report(box, "--check", build)["findings"] if each["id"] == "library-vanished"]
    assert len(findings) == 300
    for finding in findings:
        assert [change["name"] for change in finding["fixes"][0]["changes"]] == finding["options"]
    words = ["--apply", box.write("p.yml", "fix: [library-vanished]")] if how == "a preset" else [how]
    box.ptconf(*words, "--no-configure", build)
    assert "/gone/" not in (box.root / "build/CMakeCache.txt").read_text()


def test_fixes_that_fail_together_are_tried_alone(box):
    names = [f"A{number:02}" for number in range(30)]
    box.write(".config/ptconf/rules/r.yml", {"rules": [
        {"id": "each-off", "severity": "warning", "message": "m", "each": names,
         "require": {"option": "{subject}", "is": False}, "fixes": [{"option": "{subject}", "set": "OFF"}]},
        {"id": "one-on", "severity": "error", "message": "m", "when": [{"option": "A00", "is": False}],
         "require": {"option": "A01", "is": True}}]})
    box.fake_cache(*(f"{name}:BOOL=ON" for name in names))
    findings = box.run("--check", "--machine", "haswell")["findings"]
    assert [len(each["fixes"]) for each in findings if each["id"] == "each-off"] == [1] * 20 + [0] * 10
    box.ptconf("--fix=each-off", "--machine", "haswell", box.build)
    assert [name for name in names if box.values()[name] == "ON"] == ["A01"]


@pytest.mark.parametrize("whose", ["the user's", "the project's"])
def test_a_pasted_list_of_cpu_flags_is_cured(box, whose):
    pasted = "".join(f"build --copt=-m{flag} --host_copt=-m{flag}\n" for flag in ["avx", *FLAGS])
    words = arguments(box.root, [user_rc(box.root, pasted) if whose == "the user's" else user_rc(box.root, "", pasted)])
    before = report(box, "--check", *words, status=1)
    faulty = [each for each in before["findings"] if each["id"] == "flag-beyond-cpu"]
    assert len(faulty) > 20 and all(each["fixes"] for each in faulty)
    box.ptconf("--fix", *words)
    assert ids(report(box, "--check", *words), "error") == []
    assert {"name": "--copt", "value": "-mavx", "overridden": False}.items() <= next(
        each for each in report(box, "--list", *words)["options"] if each["value"] == "-mavx").items()


def test_several_copies_are_exported_as_their_originals_less_what_was_removed(box):
    words = arguments(box.root, [user_rc(box.root, lines(3, "build --config=c#\n"),
                                         lines(3, "build:c# --copt=-DGO# --copt=-DSTAY#\n"))])
    box.ptconf("--unset=--copt=-DGO0", "--unset=--copt=-DGO2", *words)
    assert yaml.safe_load(box.ptconf("--export", "-", *words).stdout)["bazel"] == {
        "configs": ["c0", "c1", "c2"], "remove": ["--copt=-DGO0", "--copt=-DGO2"]}


def test_the_first_hundred_unknown_names_get_a_guess_and_all_get_a_remark(box):
    box.fake_cache(*lines(120, "OPTION_#:BOOL=ON ").split())
    preset = box.write("p.yml", "cmake:\n" + lines(120, "  OPTOIN_#: ON\n"))
    remarks = box.run("--apply", preset, "--machine", "haswell")["remarks"]
    assert sum("there is no OPTOIN_" in each for each in remarks) == 120
    assert sum("did you mean OPTION_" in each for each in remarks) == 100
