"""The manual says what the program does."""
import re
import sys

import yaml
from support import PTCONF, TOP, ids

EXAMPLES = re.findall(r"^\.Bd -literal.*?\n(.*?)^\.Ed", (TOP / "docs/ptconf.5").read_text(), re.M | re.S)


def test_the_rules_page_is_current(box):
    assert box.execute(sys.executable, TOP / "docs/rules-page.py", PTCONF).stdout == (TOP / "docs/rules.md").read_text()


def test_the_manual_names_every_option(box):
    manual = (TOP / "docs/ptconf.1").read_text()
    options = re.findall(r"^  -(-[a-z-]+)", box.ptconf("--help").stdout, re.M)
    options += re.findall(r"^  -([A-Z]) ", box.ptconf("--help").stdout, re.M)
    assert options and not [option for option in options if not re.search(f"^\\.It .*{option}\\b", manual, re.M)]


def test_the_examples_of_the_formats_load_and_work(box):
    for name, example in zip(("lab.yml", "machines/lab.yml", "rules/lab.yml", "signatures/lab.yml", "projects/lab.yml"), EXAMPLES):
        box.write(f".config/ptconf/{name}", example)
    box.fake_cache("WIDGET_TURBO:BOOL=ON")
    assert "Lab V100 nodes" in box.ptconf("--list-presets").stdout
    assert ids(box.run("--check", "--machine", "lab", status=1), "error") == ["turbo-needs-avx512"]
    assert "built for avx512f" in box.ptconf("--diagnose", "-", "--machine", "lab", input="turbo needs avx512f").stdout
    assert "WIDGET_JOBS=32 make -C" in box.ptconf("--fix", "--build", "--dry-run", "--machine", "lab", box.build).stdout


def keys_in(tree):
    if isinstance(tree, dict):
        return set(tree) | keys_in(list(tree.values()))
    return set().union(*map(keys_in, tree)) if isinstance(tree, list) else set()


def test_each_key_of_a_project_file_has_an_example_that_loads(box):
    for number, example in enumerate(EXAMPLES[4:]):
        box.write(f".config/ptconf/projects/{number}.yml", example)
    box.fake_cache()
    assert box.ptconf("--list", "--machine", "haswell", box.build).stderr == ""
    listed = re.search(r'(?s)"name title system .*?"\);', (TOP / "core/project/read.c").read_text())[0]
    keys = re.findall(r"\w+", listed)
    assert len(keys) > 30 and [key for key in keys if f"\n  {key}:" not in "".join(EXAMPLES[4:])] == []

    readers = "".join(path.read_text() for path in [*TOP.glob("core/project/*.[ch]"), *TOP.glob("core/*/settings*.c")])
    lists = re.findall(r'(?:schema_map\([^";]*|mapping_keys = |define (?:BOUND_NAMES|COMMON_KEYS) )((?:"[a-z_ ]+"\s*)+)', readers)
    keys = set(re.findall(r"\w+", " ".join(lists)))
    assert len(keys) > 100 and keys - keys_in([yaml.safe_load(example) for example in EXAMPLES[4:]]) == set()


def test_every_data_file_is_built_in():
    makefile = (TOP / "Makefile.am").read_text()
    assert not [path for path in (TOP / "presets").rglob("*.yml") if str(path.relative_to(TOP)) not in makefile]


def test_the_examples_of_the_architecture_page_work(box):
    rule, project = re.findall(r"(?ms)^```yaml\n(.*?)^```", (TOP / "docs/architecture.md").read_text())
    box.write(".config/ptconf/rules/turbo.yml", rule)
    box.write(".config/ptconf/projects/turbo.yml", project)
    box.fake_cache("CMAKE_PROJECT_NAME:STATIC=Turbo", "USE_TURBO:BOOL=ON", "TURBO_CUDA:BOOL=ON")
    box.run("--machine", "nehalem", "--apply", "cpu-only", "--fix")
    assert (box.values()["USE_TURBO"], box.values()["TURBO_CUDA"]) == ("OFF", "OFF")
