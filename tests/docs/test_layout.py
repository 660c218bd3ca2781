"""The code is laid out as docs/architecture.md says."""
import re

import pytest
from support import TOP

PAGE = (TOP / "docs/architecture.md").read_text()
FOLDERS = re.findall(r"(?m)^\| `core/(\w+)` \|", PAGE)
FOR_FRONT_ENDS = ("base", "data", "model", "workspace")


def sources(folder):
    return sorted((TOP / folder).rglob("*.[ch]"))


def includes(folder):
    return [(str(path.relative_to(TOP)), header) for path in sources(folder)
            for header in re.findall(r'#include "(.*)"', path.read_text())]


def test_the_page_lists_every_folder_and_none_is_crowded():
    assert sorted(FOLDERS) == sorted({path.parent.name for path in sources("core")})
    assert [folder for folder in FOLDERS if len(sources(f"core/{folder}")) > 42] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_includes_only_those_above_it(folder):
    allowed = tuple(f"core/{name}/" for name in FOLDERS[:FOLDERS.index(folder) + 1])
    assert [pair for pair in includes(f"core/{folder}") if not pair[1].startswith(allowed)] == []


def test_the_build_systems_are_reached_through_their_interface():
    for system, users in (("bazel", {"workspace"}), ("cmake", {"goal", "workspace"})):
        assert {path.split("/")[1] for path, header in includes("core") if header.startswith(f"core/{system}/")} == {system, *users}


def test_the_front_ends_go_through_the_workspace():
    allowed = ("tui/", "core/base/", "core/data/", "core/model/", "core/workspace/workspace.h")
    assert [pair for pair in includes("tui") if not pair[1].startswith(allowed)] == []

    # workspace.h brings other folders' headers with it, for their types. Their functions are off limits.
    hidden = {name for folder in FOLDERS if folder not in FOR_FRONT_ENDS for path in sources(f"core/{folder}")
              if path.suffix == ".c" for name in re.findall(r"(?m)^(?!static|typedef)\w[^(=\n]*?(\w+)\(", path.read_text())}
    called = {name for path in sources("tui") for name in re.findall(r"(?<![\w.>])(\w+)\(", path.read_text())}
    assert "rules_check" in hidden and hidden & called == set()
