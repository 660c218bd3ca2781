"""Hundreds of findings or changes at once give the same results as a few."""
import json

import pytest
import yaml
from bench.scale import arguments, lines, lost_libraries, user_rc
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


def many_switches(box, count, fixes, *other_rules):
    names = [f"A{number:03}" for number in range(count)]
    box.write(".config/ptconf/rules/r.yml", {"rules": [
        {"id": "each-off", "severity": "warning", "message": "m", "each": names, "fixes": fixes,
         "require": {"option": "{subject}", "is": False, "default": "OFF"}}, *other_rules]})
    box.fake_cache(*(f"{name}:BOOL=ON" for name in names))
    return [[fix["changes"][0]["to"] for fix in each["fixes"]]
            for each in box.run("--check", "--machine", "haswell")["findings"] if each["id"] == "each-off"]


SWITCH_OFF, UNSET = {"option": "{subject}", "set": "OFF"}, {"option": "{subject}", "unset": True}
NOT_BOTH = {"id": "not-both", "severity": "error", "message": "m", "when": [{"option": "A000", "equals": "OFF"}],
            "require": {"option": "A001", "equals": "ON"}}


def test_a_fix_that_fails_its_shared_trial_is_tried_alone_and_stays_the_first(box):
    assert many_switches(box, 210, [SWITCH_OFF, UNSET], NOT_BOTH) == [["OFF", None]] * 200 + [[]] * 10
    preset = box.write("p.yml", "fix: [each-off]")
    remarks = box.run("--apply", preset, "--force", "--machine", "haswell", status=1)["remarks"]
    assert "each-off has too many findings to fix at once; apply the preset again for more" in remarks


def test_a_fix_that_applies_to_only_some_findings_shares_a_trial_among_those(box):
    some = {**SWITCH_OFF, "when": [{"option": "{subject}_MAY", "is": True, "default": "OFF"}]}
    many_switches(box, 210, [some])
    box.write(box.cache, box.cache.read_text() + "A208_MAY:BOOL=ON\nA209_MAY:BOOL=ON\n")
    box.ptconf("--fix=each-off", "--machine", "haswell", box.build)
    assert [name for name, value in box.values().items() if value == "OFF"] == ["A208", "A209"]


@pytest.mark.parametrize("whose", ["the user's", "the project's"])
def test_a_pasted_list_of_cpu_flags_is_fixed(box, whose):
    pasted = "".join(f"build --copt=-m{flag} --host_copt=-m{flag}\n" for flag in ["avx", *FLAGS])
    words = arguments(box.root, [user_rc(box.root, pasted) if whose == "the user's" else user_rc(box.root, "", pasted)])
    before = report(box, "--check", *words, status=1)
    faulty = [each for each in before["findings"] if each["id"] == "flag-beyond-cpu"]
    assert len(faulty) > 20 and all(each["fixes"] for each in faulty)
    written = report(box, "--fix", *words)["changes"]
    assert not any("-mno-avx512bw" in change["name"] for change in written)  # -mno-avx512f implies it
    assert ids(report(box, "--check", *words), "error") == []
    assert {"name": "--copt", "value": "-mavx", "overridden": False}.items() <= next(
        each for each in report(box, "--list", *words)["options"] if each["value"] == "-mavx").items()


def test_copied_configs_are_exported_as_the_originals_and_the_removed_flags(box):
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
