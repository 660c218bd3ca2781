"""Presets, and the files that users keep."""
import json
import shutil

import pytest
from support import TESTS, ids
from support.machines import V100_NODE
from support.pytorch import configure_torchlike


def apply(box, preset, machine="haswell", status=0):
    """The changes made. Applying a second time must make none."""
    if isinstance(machine, dict):
        machine = box.write("machine.yml", machine)
    report = box.run("--apply", preset, "--machine", machine, status=status)
    if report["written"]:
        assert box.run("--apply", preset, "--machine", machine, "--dry-run", "--exit-code")["changes"] == []
    return {("$" if c.get("scope") == "env" else "") + c["name"]: c["to"] for c in report["changes"]}


def test_story_1_from_a_script(box):
    configure_torchlike(box)
    preset = box.write("preset.yml", "extends: Sandy Bridge no-AVX2\nsettings: {jobs: 3}\n")
    box.env["MAX_JOBS"] = "32"
    report = box.run("--apply", preset, "--build", "--target", "xeon-e5-2670")
    assert report["project"] == {"name": "pytorch", "version": "2.1.1"} and not ids(report, "warning")
    assert (box.source / "called.txt").read_text() == "install MAX_JOBS=3\n"
    assert "AVX2" not in box.execute(box.build / "model").stdout


@pytest.mark.parametrize("lines, words, command", [
    (["TORCH_BUILD_VERSION:STRING=2.8.0"], [], "MAX_JOBS=28 CMAKE_BUILD_PARALLEL_LEVEL=28 /py setup.py install"),
    (["TORCH_BUILD_VERSION:STRING=2.1.1", "USE_CUDA:BOOL=ON"], [], "MAX_JOBS=19 "),
    (["TORCH_BUILD_VERSION:STRING=2.9.0a0+git1"], ["--jobs", "2"], "=2 /py -m pip install --no-build-isolation -v ."),
    (["TORCH_BUILD_VERSION:STRING=2.6.0", "BUILD_PYTHON:BOOL=False"], [], " cmake --build "),
    (["TORCH_BUILD_VERSION:STRING=2.6.0"], ["--wheel"], " /py setup.py bdist_wheel"),
    (["TORCH_BUILD_VERSION:STRING=2.14.1"], ["--wheel"], " /py -m pip wheel . "),
    ([], [], " CMAKE_BUILD_PARALLEL_LEVEL=32 cmake --build "),
], ids=["setup.py", "cuda", "pip", "libtorch", "old wheel", "new wheel", "any project"])
def test_the_build_command_and_its_job_count(box, lines, words, command):
    box.fake_cache("PYTHON_EXECUTABLE:FILEPATH=/py", "USE_FBGEMM:BOOL=OFF", *lines)
    assert command in box.ptconf("--build", "--dry-run", "--force", "--machine", "xeon-e5-2670", *words, box.build,
                                 status=(0, 1)).stdout


def test_sandy_bridge_for_any_project(box):
    box.fake_cache("CMAKE_BUILD_TYPE:STRING=Release", "CMAKE_C_FLAGS:STRING=-Wall", "CMAKE_C_FLAGS_DEBUG:STRING=-g",
                   "CMAKE_CXX_FLAGS:STRING=-mavx2  -DX='a b' -march=native -maes -march=skylake",
                   "CMAKE_CXX_FLAGS_RELEASE:STRING=-O3 -mfma -msse4.2", "USE_FBGEMM:BOOL=ON")
    assert apply(box, "sandy-bridge-no-avx2") == {
        "CMAKE_C_FLAGS": "-Wall -march=sandybridge", "CMAKE_CXX_FLAGS": "-DX='a b' -march=sandybridge -maes",
        "CMAKE_CXX_FLAGS_RELEASE": "-O3 -msse4.2"}


def test_a_preset_is_itself_checked_against_the_cpu(box):
    box.fake_cache("CMAKE_C_FLAGS:STRING=")
    done = box.ptconf("--apply", "sandy-bridge-no-avx2", "--machine", "westmere", box.build, status=5)
    assert "is made for sandybridge" in done.stdout and "AVX" in done.stderr


def test_power9_v100_for_pytorch(box):
    box.fake_cache("TORCH_BUILD_VERSION:STRING=2.6.0", "USE_CUDA:BOOL=OFF", "USE_CUDNN:INTERNAL=OFF", "BLAS:STRING=MKL",
                   "USE_FBGEMM:BOOL=OFF", "USE_FLASH_ATTENTION:BOOL=ON", "CMAKE_C_FLAGS:STRING=-march=native -mavx2")
    assert apply(box, "POWER9 v100", V100_NODE) == {
        "CMAKE_C_FLAGS": "-mcpu=power9", "USE_CUDA": "ON", "TORCH_CUDA_ARCH_LIST": "7.0", "$TORCH_CUDA_ARCH_LIST": "7.0",
        "CMAKE_CUDA_HOST_COMPILER": "/usr/bin/g++-11", "BLAS": "OpenBLAS", "USE_CUDNN": "ON", "USE_DISTRIBUTED": "ON",
        "USE_GLOO": "ON", "USE_NCCL": "ON", "USE_NNPACK": "OFF", "USE_XNNPACK": "OFF", "USE_FLASH_ATTENTION": "OFF",
        "CMAKE_C_COMPILER": "/usr/bin/gcc-11"}


@pytest.mark.parametrize("lines, more", [
    ([], {}),
    (["WITH_CUDA:BOOL=OFF"], {"WITH_CUDA": "ON", "CMAKE_CUDA_ARCHITECTURES": "70", "CMAKE_CUDA_HOST_COMPILER": "/usr/bin/g++-11"}),
], ids=["no cuda", "cuda switch"])
def test_power9_v100_for_any_project(box, lines, more):
    box.fake_cache("CMAKE_C_FLAGS:STRING=-O2", *lines)
    assert apply(box, "power9-v100", V100_NODE) == {"CMAKE_C_FLAGS": "-O2 -mcpu=power9", **more}


def test_a_toolkit_is_chosen_by_release(box):
    box.fake_cache("CMAKE_CUDA_COMPILER:FILEPATH=/usr/local/cuda/bin/nvcc", "CUDA_TOOLKIT_ROOT_DIR:PATH=/usr/local/cuda")
    preset = box.write("p.yml", "settings: {cuda_toolkit: 11.8, cuda_host_compiler: auto, cuda_archs: auto}")
    assert apply(box, preset, V100_NODE) == {
        "CMAKE_CUDA_COMPILER": "/opt/cuda-11.8/bin/nvcc", "CUDA_TOOLKIT_ROOT_DIR": "/opt/cuda-11.8",
        "CMAKE_CUDA_HOST_COMPILER": "/usr/bin/g++-11", "CMAKE_CUDA_ARCHITECTURES": "70"}
    box.write("p.yml", "settings: {cuda_toolkit: 12.10}")
    assert "CUDA 12.10 is not installed" in box.ptconf("--apply", preset, "--machine", "machine.yml", box.build, status=2).stderr


def test_the_order_is_extends_settings_sections_project_then_set(box):
    box.fake_cache("CMAKE_C_FLAGS:STRING=", "GONE:STRING=x")
    box.write("lab/base.yml", "cmake: {A: base, B: base, C: base, D: base}")
    preset = box.write("lab/p.yml", """
        extends: base.yml
        projects: {demo: {cmake: {C: project, D: project}}, other: {cmake: {A: other}}}
        cmake: {B: own, C: own, LIST: [x, 12.10, OFF], CMAKE_C_FLAGS: -O1}
        cmake_if_present: {ABSENT: 1}
        cmake_unset: [GONE]
        settings: {cpu: nehalem}""")
    report = box.run("--set", "D=set", "--apply", preset, "--machine", "haswell")
    assert {c["name"]: c["to"] for c in report["changes"]} == {
        "A": "base", "B": "own", "C": "project", "D": "set", "LIST": "x;12.10;OFF", "CMAKE_C_FLAGS": "-O1", "GONE": None}


def test_a_rule_is_silenced_for_one_run_or_by_a_preset_for_good(box):
    box.fake_cache("CMAKE_C_FLAGS:STRING=-mavx2")
    check = ("--check", "--machine", "sandybridge")
    box.run(*check, "--ignore", "flag-beyond-cpu")
    box.run(*check, status=1)
    apply(box, box.write("p.yml", "ignore: [flag-beyond-cpu]"), "sandybridge")
    box.run(*check)


def test_files_of_format_version_1_still_open_whole(box):
    shutil.copytree(TESTS / "fixtures/v1/config", box.root / ".config/ptconf", copy_function=shutil.copyfile)
    box.fake_cache("WIDGET_LEVEL:STRING=9", "CUDA_HOST_COMPILER:FILEPATH=/usr/bin/cc", "WIDGET_CUDA:BOOL=OFF")
    machine = json.loads(box.ptconf("--detect", "--json", "--machine", "lab").stdout)
    assert machine == json.loads((TESTS / "fixtures/v1/lab.json").read_text())

    report = box.run("--check", "--machine", "lab", status=1)
    assert report["project"]["name"] == "widget"
    assert [(f["message"], f["fixes"][0]["summary"]) for f in report["findings"] if f["id"] == "widget-level"] == [
        ("Too high for ppc64le. Really.", "set WIDGET_LEVEL=3, export WIDGET_SLOW=1")]
    assert apply(box, "Lab V100 nodes", "lab") == {
        "CMAKE_C_FLAGS": "-mcpu=power9", "WIDGET_CUDA": "ON", "CMAKE_CUDA_ARCHITECTURES": "70", "jobs": "4",
        "CMAKE_BUILD_TYPE": "Release", "WIDGET_LEVEL": "2", "CUDA_HOST_COMPILER": None, "$BUILD_NUMBER": "1",
        "choice-lost": "ignored"}
    diagnosis = json.loads(box.ptconf("--diagnose", "-", "--json", "--machine", "lab", input="level 9 is\n too high").stdout)
    assert [(f["message"], f["advice"]) for f in diagnosis["findings"]] == [("The widget cannot reach 9.", "Aim lower.")]
    assert "make -C" in box.ptconf("--build", "--dry-run", "--machine", "lab", box.build).stdout


def test_a_journal_of_format_version_1_can_still_be_checked_and_undone(box):
    shutil.copytree(TESTS / "fixtures/v1/journal", box.build / ".ptconf", copy_function=shutil.copyfile)
    box.write(box.cache, (TESTS / "fixtures/v1/journal-cache.txt").read_bytes())
    assert "target" in box.ptconf("--explain", "fbgemm-needs-avx2", "--machine", "haswell", box.build).stdout
    assert not ids(box.run("--check", "--machine", "haswell"), "warning")
    report = box.run("--undo", "--machine", "haswell")
    assert {c["name"]: c["to"] for c in report["changes"]} == {
        "jobs": None, "FAST": "ON", "LATIN": "x", "GONE": "/old", "FLAVOUR": None, "flag-beyond-cpu": None}
    assert box.cache.read_bytes() == (TESTS / "fixtures/v1/journal/history/1/before-0").read_bytes()
    assert not (box.build / ".ptconf/target.yml").exists()


def test_an_export_of_format_version_1_still_applies(box):
    box.fake_cache("USE_CUDA:BOOL=OFF", "FAST:BOOL=ON", "CMAKE_C_FLAGS:STRING=-mavx2")
    assert apply(box, TESTS / "fixtures/v1/sharing/lab.yml", {"machine": {
        **V100_NODE["machine"], "cpu": {"microarch": "sandybridge"}}}) == {
        "CMAKE_C_COMPILER": "/usr/bin/gcc-11", "USE_CUDA": "ON", "CMAKE_CUDA_ARCHITECTURES": "70;80", "FAST": "OFF",
        "CMAKE_CUDA_HOST_COMPILER": "/usr/bin/g++-11", "CMAKE_C_FLAGS": ""}


def test_deferred_choices_in_a_journal_of_format_version_1_are_still_applied(box):
    box.configure("shared")
    shutil.copytree(TESTS / "fixtures/v1/sharing/journal", box.build / ".ptconf", copy_function=shutil.copyfile)
    report = box.run("--apply", box.write("p.yml", "cmake_unset: [HELPER]"))
    assert {c["name"]: c["to"] for c in report["changes"]} == {"BACKEND": "scalar"}
