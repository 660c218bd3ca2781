"""Every signature, on the output of the real tool where it is installed, and otherwise on the tool's wording."""
import json
import re

import pytest
import yaml
from support import TOP, Sandbox
from support.messages import CASES, LOADER, log_of

FILES = sorted((TOP / "presets/signatures").glob("*.yml"))
results = {}


def together(name, value, label):
    """The tests of one file share a process, so that each message is provoked once."""
    return pytest.param(value, id=label, marks=pytest.mark.xdist_group(f"messages-{name}"))


def diagnosed(box, case):
    if case["id"] not in results:
        log = log_of(box, case)
        machine = ["--machine", case["machine"]] if "machine" in case else []
        # The paths of a provoked message exist, and would have this machine examined.
        report = box.ptconf("--diagnose", "-", "--json", *machine, input=log.replace(str(box.root), "/elsewhere"), cwd="/")
        results[case["id"]] = log, json.loads(report.stdout)["findings"]
    return results[case["id"]]


@pytest.mark.parametrize("case", [together(case["file"], case, case["id"]) for case in CASES])
def test_a_message_is_explained(box, case):
    log, findings = diagnosed(box, case)
    assert (findings[0]["id"] if findings else None) == case["rule"], f"{findings}\n{log}"
    if findings:
        words = f"{findings[0]['message']} {findings[0]['advice'] or ''}"
        assert re.search(case["says"], words), f"{words}\n{log}"
        assert not re.search(r"(?<![\w)'?])\?(?![\w?])", words), f"a fact is unknown: {words}"


@pytest.mark.parametrize("path", [together(path.stem, path, path.stem) for path in FILES])
def test_every_signature_explains_a_case(tmp_path_factory, path):
    (signatures,) = [value for key, value in yaml.compose(path.read_text(), LOADER).value if key.value == "signatures"]
    unused = {node.start_mark.line + 1 for node in signatures.value}
    skipped = None
    for case in (case for case in CASES if case["file"] == path.stem):
        try:
            _, findings = results.get(case["id"]) or diagnosed(Sandbox(tmp_path_factory.mktemp("case")), case)
            unused -= {f["signature"]["line"] for f in findings[:1] if f["signature"]["file"].endswith(path.name)}
        except pytest.skip.Exception as reason:
            skipped = reason
    if unused and skipped:
        raise skipped
    assert not unused, f"no case reaches the signatures at these lines of {path.name}: {sorted(unused)}"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_part_is_defined_and_used(path):
    file = yaml.load(path.read_text(), LOADER)
    patterns = [s.get(key) for s in file["signatures"] for key in ("match", "near", "not_near")]
    assert set(re.findall(r"\{\{([\w-]+)\}\}", f"{patterns} {file.get('parts')}")) == set(file.get("parts", []))
