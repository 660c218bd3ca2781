"""The audit of a wheel: its tags, its members, and the limits of unpacking it."""
import sys
import zipfile

import pytest
from support import x86_gcc
from support.binaries import PYTHON_TAG, audit, doubts, make, message, profile, verdicts, wheel

pytestmark = pytest.mark.reads_binaries

MODULE = """gcc -O3 {} -shared -fPIC kernel.c loops.c -o libkernel.so
            gcc -shared -fPIC module.c -L. -lkernel -Wl,-rpath,'$ORIGIN/../demo.libs' -o _C.so"""
MEMBERS = {"demo/__init__.py": b"", "demo/_C.so": "_C.so", "demo.libs/libkernel.so": "libkernel.so"}


@pytest.fixture
def scratch(box):
    """The folder for temporary files, which an audit must leave empty."""
    x86_gcc()
    (box.root / "a/b/tmp").mkdir(parents=True)
    box.env["TMPDIR"] = str(box.root / "a/b/tmp")
    yield box.root / "a/b/tmp"
    assert [path.name for path in (box.root / "a").rglob("*")] == ["b", "tmp"]


@pytest.mark.parametrize("tags", [
    f"{PYTHON_TAG}-linux_x86_64", f"{PYTHON_TAG}-manylinux2014_x86_64.manylinux_2_17_x86_64", "py3-none-any", "py2.py3-none-any",
    "cp36-abi3-manylinux1_x86_64", "cp36-cp36m-linux_x86_64", "cp399-abi3-linux_x86_64", "py2-none-any", "pp39-pypy39_pp73-linux_x86_64",
    f"{PYTHON_TAG}-linux_ppc64le", f"{PYTHON_TAG}-manylinux_2_99_x86_64", f"{PYTHON_TAG}-musllinux_1_2_x86_64", f"{PYTHON_TAG}-win_amd64"])
def test_tags_are_judged_as_pip_judges_them(box, scratch, tags):
    supported = pytest.importorskip("pip._vendor.packaging.tags")
    is_fit = bool(supported.parse_tag(tags) & set(supported.sys_tags()))
    (box.root / "bin").mkdir()
    (box.root / "bin/python3").symlink_to(sys.executable)
    report = audit(box, wheel(box, {"demo.py": b""}, tags), status=0 if is_fit else 1)
    assert verdicts(report) == [("error", "wheel-unfit")] * (not is_fit)


def test_a_renamed_wheel_is_one_that_pip_refuses(box, scratch):
    assert "pip refuses demo.whl" in message(audit(box, wheel(box, {"demo.py": b""}).rename(box.root / "demo.whl"), status=1))


def test_the_targets_python_counts_and_not_this_machines(box, scratch):
    path = wheel(box, {"demo.py": b""}, "cp38-cp38-linux_x86_64")
    assert "The Python tag of" in doubts(audit(box, path, "--target", "haswell"))
    for version, status in (("3.8.10", 0), ("3.9.2", 1)):
        audit(box, path, "--target", profile(box, tools=[{"kind": "python", "version": version, "paths": ["/python3"]}]), status=status)


def test_a_library_that_the_module_needs_is_certain_to_be_loaded(box, scratch):
    make(box, MODULE.format("-march=haswell"))
    report = audit(box, wheel(box, MEMBERS), "--target", "sandybridge", status=1)
    assert verdicts(report) == [("error", "binary-beyond-cpu")] and message(report).startswith("demo.libs/libkernel.so is built for")
    assert verdicts(audit(box, wheel(box, MEMBERS), "--target", "haswell")) == []


def test_a_library_that_was_left_out_is_named(box, scratch):
    make(box, MODULE.format(""))
    assert "demo/_C.so needs libkernel.so" in message(audit(box, wheel(box, {"demo/_C.so": "_C.so"})))


@pytest.mark.parametrize("name", ["../../out.so", "demo/../../../out.so", "{root}/a/out.so", "demo-1.0.data/platlib/../../out.so"])
def test_no_member_is_written_outside_the_scratch_folder(box, scratch, name):
    make(box, MODULE.format(""))
    path = wheel(box, {name.format(root=box.root): "_C.so"})
    assert "would be written outside its folder" in box.ptconf("--audit", path, status=2).stderr


@pytest.mark.parametrize("spoil, complaint", [
    (lambda data: data[:len(data) // 2], "is not a wheel"),
    (lambda data: data[:400] + bytes(200) + data[600:], "is damaged or cut short, at demo/_C.so")], ids=["cut", "overwritten"])
def test_a_damaged_wheel_is_refused(box, scratch, spoil, complaint):
    make(box, MODULE.format(""))
    path = wheel(box, MEMBERS)
    path.write_bytes(spoil(path.read_bytes()))
    assert complaint in box.ptconf("--audit", path, status=2).stderr


def test_a_damaged_member_spoils_the_wheel(box, scratch):
    make(box, MODULE.format("") + "; head -c 900 _C.so > cut.so")
    assert "its member demo/_C.so is damaged" in box.ptconf("--audit", wheel(box, {"demo/_C.so": "cut.so"}), status=2).stderr


def test_the_number_of_members_has_a_limit(box, scratch):
    with zipfile.ZipFile(box.root / "demo-1.0-py3-none-any.whl", "w") as archive:
        for number in range(200_001):
            archive.writestr(zipfile.ZipInfo(str(number)), b"")
    assert "more than 200000 members" in box.ptconf("--audit", archive.filename, status=2).stderr


def test_a_module_for_another_python_than_the_tag_is_an_error(box, scratch):
    make(box, "gcc -shared -fPIC module.c kernel.c -o _C.so")
    path = wheel(box, {"_C.cpython-39-x86_64-linux-gnu.so": "_C.so"}, "cp38-cp38-linux_x86_64")
    assert "cannot import its module _C.cpython-39" in message(audit(box, path, "--target", "haswell", status=1))
