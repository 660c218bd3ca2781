"""Reading rc files, against the recorded answers of real Bazel in tests/fixtures/bazelrc/.

A case has case.txt (command, args, and perhaps startup, env and cwd), the workspace ws/, perhaps a
home/, and the answer of 7.7.1 in expected.txt. expected-4.2.txt and expected-9.0.txt exist where
those versions answered differently. An answer is `error KIND`, or `ok` and the flags in order.
"""
import json
import re
import shutil

import pytest
from support import TESTS, ids, samples, snapshot
from support.bazel import IMPORT, Workspace, machine, words

RULE_OF_ERROR = {"import-missing": "rc-bad-import", "import-syntax": "rc-bad-import",
                 "config-cycle": "rc-config-cycle", "config-undefined": "rc-config-undefined",
                 "config-needs-equals": "rc-flag-malformed", "missing-value": "rc-flag-malformed",
                 "stray-target": "rc-flag-malformed"}
# Bazel lists a boolean flag that has more than two values together with its value.
RESPELT = {"--subcommands": "--subcommands=1"}
# ptconf reads for `build`, lets unknown flags pass, and takes only configs on its command line.
NOT_FOR_PTCONF = {"12-last-wins", "15-test-inherits", "17-common-foreign-flag", "19-unknown-flag"}
CASES = [path.parent for path in sorted((TESTS / "fixtures/bazelrc").glob("*/case.txt"))]


@pytest.mark.parametrize("case, version", [
    pytest.param(case, version, id=f"{case.name}-{version}") for case in CASES if case.name not in NOT_FOR_PTCONF
    for version in ("4.2", "7.7", "9.0") if version == "7.7" or (case / f"expected-{version}.txt").exists()
    # That answer is from a build that cannot parse its own version, and so skips every such import.
    if (case.name, version) != ("35-import-if-version", "9.0")])
def test_recorded_answer(box, case, version):
    spec = {key: value.strip() for key, _, value in (line.partition(":") for line in (case / "case.txt").open())}
    answer = (case / ("expected.txt" if version == "7.7" else f"expected-{version}.txt")).read_text().splitlines()
    outcome, *flags = [line for line in answer if not line.startswith("#")]
    shutil.copytree(case, box.source)
    box.write("source/ws/WORKSPACE", "")
    box.env.update([pair.split("=") for pair in spec.get("env", "").split()], HOME=str(box.source / "home"))
    done = box.ptconf("--list", "--check", "--json", *machine(box, version + ".0"), *spec.get("startup", "").split(),
                      *spec["args"].split(), cwd=box.source / spec.get("cwd", "ws"), status=(0, 1, 2))
    if outcome == "error import-loop":
        assert done.returncode == 2 and re.search(r"b\.rc:1: importing .*a\.rc makes a loop", done.stderr)
        return
    report = json.loads(done.stdout)
    if outcome != "ok":
        assert ids(report, "error") == [RULE_OF_ERROR[outcome.split()[1]]]
        return
    listed = [RESPELT.get(word, word) for word in words(report)]
    assert [word for word in listed if "//:" not in word] == [flag for flag in flags if not flag.startswith("starlark")]
    assert not [rule for rule in ids(report, "error") if rule.startswith("rc-") and rule != "rc-flags-not-split"]
    assert "# warning unknown-command" not in answer or "rc-text-ignored" in ids(report)


@pytest.mark.parametrize("path", samples("bazel/**/*bazelrc"))
def test_a_real_rc_file_opens(box, path):
    report = json.loads(box.ptconf("--list", "--check", "--json", *machine(box), path, status=(0, 1)).stdout)
    assert report["system"] == "bazel" and (report["options"] or report["configs"])
    # A file that ./configure wrote uses configs that are defined in the file that imports it.
    assert set(ids(report)) <= {"cpu-features-unused", "bazel-near-pin", "rc-config-undefined", "rc-text-ignored",
                                "rc-flag-dropped"}
    assert path.name != ".bazelrc" or "rc-config-undefined" not in ids(report)


def test_each_flag_has_its_location_its_configs_and_whether_it_is_overridden(box):
    ws = Workspace(box, "# For speed.\nbuild:fast -c opt\nbuild:all --config=fast --//p:f=1\nbuild --config all\n" + IMPORT,
                   user="\nbuild -c dbg --no//p:f --future_flag value --other_future_flag\n")
    report = ws.run("--list")
    assert [(o["name"], o["value"], o["file"], o["line"], o["via"], o["overridden"]) for o in report["options"]] == [
        ("--config", "all", ".bazelrc", 4, [], False), ("--config", "fast", ".bazelrc", 3, ["all"], False),
        ("--compilation_mode", "opt", ".bazelrc", 2, ["all", "fast"], True), ("--//p:f", "1", ".bazelrc", 3, ["all"], True),
        ("--compilation_mode", "dbg", ".bazelrc.user", 2, [], False), ("--//p:f", "false", ".bazelrc.user", 2, [], False),
        ("--future_flag", "value", ".bazelrc.user", 2, [], False), ("--other_future_flag", "true", ".bazelrc.user", 2, [], False)]
    assert report["configs"][1] == {"name": "fast", "on": True, "help": "For speed.\n-c opt"}
    assert re.search(r"--compilation_mode=opt +# .bazelrc:2 via all > fast, overridden", ws.ptconf("--list").stdout)


@pytest.mark.parametrize("condition, imported", [
    (">=9.0.0", True), (">9.1.2", False), ("<=9.1.2", True), ("<9.1.2", False), ("==9.1.2", True), ("!=9.1.2", False),
    ("~9", True), ("~9.1", True), ("~9.1.3", False), ("~9.0", False), ("~8", False)])
def test_an_import_may_depend_on_the_version(box, condition, imported):
    ws = Workspace(box, f"try-import-if-bazel-version {condition} %workspace%/a.rc\n", bazel="9.1.2")
    box.write("ws/a.rc", "build -k\n")
    assert ws.flags() == ["--keep_going"] * imported


def test_configs_and_imports_that_expand_exponentially_are_refused(box):
    ws = Workspace(box, "".join(f"build:c{i} --config=c{i + 1} --config=c{i + 1}\n" for i in range(60)) +
                   "build:c60 -k\nbuild --config=c0\n")
    assert re.search(r"\.bazelrc:\d+: the config 'c0' multiplies", ws.ptconf("--check", status=2).stderr)
    for i in range(60):
        box.write(f"ws/{i}.rc", f"try-import %workspace%/{i + 1}.rc\n" * 2)
    box.write(ws.rc, "import %workspace%/0.rc\n")
    assert re.search(r"\d+\.rc:\d: the imports multiply", ws.ptconf("--set=-k", status=2).stderr)
    assert not ws.user.exists()


def test_files_that_cannot_be_read_are_named(box):
    ws = Workspace(box, "build -k\n".encode("utf-16"))
    assert re.search(r"\.bazelrc:1: holds a NUL.*UTF-16", ws.ptconf("--check", status=2).stderr, re.S)
    box.write(ws.rc, "")
    assert "gone.rc: there is no such rc file" in ws.ptconf("--check", "--bazelrc=gone.rc", status=2).stderr


def test_listing_checking_and_dry_runs_write_nothing(box):
    ws = Workspace(box, "build --copt=-mavx512f\n")
    before = snapshot(ws.root)
    ws.ptconf("--list", "--check", status=1)
    ws.ptconf("--fix", "--dry-run", "--exit-code", status=6)
    assert snapshot(ws.root) == before


def test_in_a_tree_with_both_build_systems_the_path_decides_then_the_project_then_earlier_builds(box):
    def system(path):
        return json.loads(box.ptconf("--list", "--json", "--machine", "haswell", box.source / path).stdout)["system"]

    for name in ("CMakeLists.txt", "MODULE.bazel", ".bazelrc", "lib/BUILD", "lite/CMakeLists.txt"):
        box.write(box.source / name, "")
    assert [system(path) for path in (".", ".bazelrc", "MODULE.bazel", "lib", "lite")] == [
        "cmake", "bazel", "bazel", "bazel", "cmake"]
    (box.source / "bazel-out").symlink_to("gone")
    assert [system("."), system("CMakeLists.txt")] == ["bazel", "cmake"]
    for name in ("version.txt", "torch/__init__.py", "aten/CMakeLists.txt"):
        box.write(box.source / name, "")
    assert [system("."), system(".bazelrc")] == ["cmake", "bazel"]
    assert "are for Bazel" in box.ptconf("--check", "--config=opt", box.source, status=2).stderr


def test_an_rc_file_that_nothing_imports_is_read_only(box):
    ws = Workspace(box, "build -k\nimport %workspace%/a.bazelrc\n")
    imported, stray = box.write("ws/a.bazelrc", "build -j 2\n"), box.write("ws/sub/.bazelrc", "build -j 3\n")
    listed = lambda path: words(json.loads(box.ptconf("--list", "--json", *ws.context, path).stdout))
    assert (listed(imported), listed(stray)) == (["--keep_going", "--jobs=2"], ["--jobs=3"])
    assert "cannot be changed" in box.ptconf("--set=-k", *ws.context, stray, status=2).stderr


@pytest.mark.parametrize("script, version", [
    ("echo 'bazel 7.7.1- (@non-git)'", "7.7.1"), ("echo 'bazel no_version'", None),
    ("[ $1 = --version ] && echo 'Unknown startup option' && exit 2; echo 'Build label: 0.26.1'", "0.26.1")])
def test_bazel_is_asked_for_its_version(box, script, version):
    box.script("bazel", script)
    tools = json.loads(box.ptconf("--detect", "--json").stdout)["machine"]["tools"]
    assert next(tool["version"] for tool in tools if tool["paths"] == [f"{box.root}/bin/bazel"]) == version


def test_bazelisk_is_never_run_and_counts_as_the_pinned_version(box):
    ws = Workspace(box, "always -k\n")
    box.script("bazel", f": $BAZELISK_HOME; touch {box.root}/downloaded")
    listed = lambda: words(json.loads(box.ptconf("--list", "--json", ws.root).stdout))
    box.write("ws/.bazelversion", "5.4.1\n# A comment.\n")
    assert listed() == []
    box.env["USE_BAZEL_VERSION"] = "7.7.0rc1"
    assert listed() == ["--keep_going"]
    assert not (box.root / "downloaded").exists()
