"""A PyTorch checkout before its first configure, and every route that leads to one."""
import shutil
import sys
from pathlib import Path

import pytest
from support import ids
from support.pytorch import fresh_pytorch

HEADER = """#define CAFFE2_BUILD_STRINGS { \\
  {"CXX_FLAGS", " -O2 -DUSE_PYTORCH_QNNPACK -DUSE_FBGEMM"}, \\
  {"BLAS_INFO", "open"}, \\
  {"LAPACK_INFO", "open"}, \\
  {"USE_CUDNN", "ON"}, \\
  {"CUDNN_VERSION", "9.1.0"}, \\
  {"USE_NCCL", "ON"}, \\
  {"USE_MPI", "OFF"}, \\
  {"USE_GLOO", "ON"}, \\
  {"USE_MKLDNN", "OFF"}, \\
}"""


def configures(box):
    return len((box.source / "configures.txt").read_text().splitlines())


def venv(box, name):
    """Makes a virtual environment without packages, and activates it."""
    box.execute(sys.executable, "-m", "venv", "--without-pip", name)
    box.env["PATH"] = f"{box.root}/{name}/bin:{box.env['PATH']}"
    return box.root / name


def finding(report, name):
    return next(each for each in report["findings"] if each["id"] == name)


def test_a_checkout_is_judged_by_its_defaults_and_the_environment(box):
    run = fresh_pytorch(box)
    assert ids(run("--check", "--target", "sandybridge", status=1))[:2] == ["fbgemm-needs-avx2", "nnpack-needs-avx2"]
    box.env["USE_FBGEMM"] = "0"
    assert ids(run("--check", "--target", "sandybridge"), "warning") == ["nnpack-needs-avx2"]
    assert {"USE_FBGEMM:BOOL=0", "USE_NNPACK:BOOL=ON"} <= set(box.ptconf("--list", box.source).stdout.splitlines())
    assert not box.build.exists()
    box.env["DEBUG"] = "1"
    assert run("--summary")["summary"][0]["value"] == "Debug"


@pytest.mark.parametrize("toolkits, found", [(["11.8"], ["nvcc-gcc-too-new"]), ([], [])])
def test_cuda_that_is_on_by_default_counts_if_there_is_a_toolkit(box, toolkits, found):
    run = fresh_pytorch(box)
    script = box.source / "CMakeLists.txt"
    script.write_text(script.read_text().replace('USE_CUDA "" OFF', 'USE_CUDA "" ON'))
    tools = [{"kind": "gcc", "version": "13.1.1", "paths": ["/usr/bin/gcc", "/usr/bin/c++"]}]
    tools += [{"kind": "cuda", "version": each, "paths": ["/home/user/local/cuda/bin/nvcc"]} for each in toolkits]
    machine = box.write("arch.yml", {"machine": {"cpu": {"microarch": "haswell"}, "gpus": [{"compute_capability": "8.6"}], "tools": tools}})
    assert ids(run("--check", "--machine", machine, status=len(found)), "error") == found


@pytest.mark.parametrize("name, text", [
    ("requirements.txt", "\ufeff# For building\r\nPyYAML  # the parser\r\ntyping-extensions>=4.10.0\r\n-r other.txt\r\nsome_tool\r\n"),
    ("pyproject.toml", '[build-system]\nrequires = [\n  "PyYAML", # "not this"\n  \'typing-extensions>=4.10.0\',\n  "some_tool", "cmake",\n'
                       '  "old; python_version < \'3\'"]\n[project]\nrequires = ["nor-this"]\n')])
def test_the_trees_requirements_are_looked_up_in_the_python_that_will_build(box, name, text):
    run = fresh_pytorch(box)
    box.write(box.source / name, text)
    packages = next(venv(box, "bare").glob("lib/python*/site-packages"))
    assert finding(run("--check", status=1), "python-package-missing")["message"].endswith("lacks PyYAML and typing-extensions>=4.10.0.")
    box.write(packages / "yaml/__init__.py", "")
    box.write(packages / "typing_extensions.py", "")
    assert f"{name} asks for some_tool, which" in finding(run("--check"), "python-requirement-unmet")["message"]
    box.write(packages / "some_tool-1.0.dist-info/METADATA", "Name: some_tool\nVersion: 1.0\n")
    assert ids(run("--check"), "warning") == []


def test_a_requirement_of_too_old_a_version_is_reported(box):
    run = fresh_pytorch(box)
    box.write(box.source / "requirements.txt", "pytest>=1000\npyyaml>=3\n")
    box.script("python3", f'exec {sys.executable} "$@"')
    assert "asks for pytest>=1000, which" in finding(run("--check"), "python-requirement-unmet")["message"]


def test_a_python_without_headers_is_an_error(box):
    run = fresh_pytorch(box)
    box.script("python3", f'exec {sys.executable} "$@"')
    assert "python-headers-missing" not in ids(run("--check"))
    box.write("hide/sitecustomize.py", "import sysconfig\nsysconfig.get_path = sysconfig.get_config_var = lambda name: '/none'")
    box.env["PYTHONPATH"] = str(box.root / "hide")
    assert ids(run("--check", status=1), "error") == ["python-headers-missing"]


@pytest.mark.parametrize("files, found", [
    (["third_party/a/LICENSE"], "submodule-empty"), ([], "submodule-empty"), ([".git/HEAD"], "submodule-may-be-needed")],
    ids=["one is empty", "an archive", "setup.py fetches them all"])
def test_setup_py_needs_even_the_submodules_that_the_build_does_not_use(box, files, found):
    run = fresh_pytorch(box)
    box.write(box.source / ".gitmodules", "[submodule]\n path = third_party/a\n[submodule]\n path = third_party/b\n")
    for name in files:
        box.write(box.source / name, "")
    assert "third_party/b" in finding(run("--check", status=(0, 1)), found)["message"]
    box.env["USE_SYSTEM_LIBS"] = "1"
    assert found not in ids(run("--check"))


def test_a_preset_takes_one_configure_whatever_the_folder_is_called(box):
    box.source = box.root / "it's a $(checkout)"
    box.build = box.source / "build"
    run = fresh_pytorch(box)
    report = run("--apply", "sandy-bridge-no-avx2", "--set", "NOTE:STRING=a \"b\" $(touch x); `c`", "--force", status=4)
    assert configures(box) == 1 and not list(box.root.rglob("x"))
    assert {change["name"] for change in report["changes"] if change["held"] is not True} == {"NOTE"}
    assert [box.values()[name] for name in ("NNPACK_BACKEND", "NOTE")] == ["psimd", "a \"b\" $(touch x); `c`"]


def test_an_optional_choice_that_was_foreseen_in_vain_is_dropped(box):
    run = fresh_pytorch(box)
    with open(box.source / "CMakeLists.txt", "a") as script:
        script.write('find_package(NoSleef QUIET)\nif(NoSleef_FOUND)\n option(SLEEF_DISABLE_AVX2 "")\nendif()\n')
    changes = {change["name"]: change for change in run("--apply", "sandy-bridge-no-avx2")["changes"]}
    assert changes["SLEEF_DISABLE_AVX2"]["held"] is None and configures(box) == 1
    assert "SLEEF_DISABLE_AVX2" not in (box.build / ".ptconf/choices.yml").read_text()


def test_a_setup_py_that_does_not_take_cmake_from_path_still_gets_every_choice(box):
    run = fresh_pytorch(box)
    setup = box.source / "setup.py"
    setup.write_text(setup.read_text().replace('"cmake"', repr(shutil.which("cmake", path=box.env["PATH"]))))
    run("--apply", "sandy-bridge-no-avx2")
    assert box.values()["NNPACK_BACKEND"] == "psimd" and configures(box) == 2


@pytest.mark.parametrize("steps, backend", [
    ([["--fresh", "--configure"]], "auto"), ([["-U", "*", "--configure"]], "auto"),
    ([["--fresh", "--set", "USE_CUDA=OFF", "--no-configure"], ["--configure"]], "auto"), ([["--unset", "CMAKE_INSTALL_PREFIX"]], "psimd")],
    ids=["--fresh", "-U", "written first", "one option"])
def test_every_route_to_a_first_configure_goes_through_setup_py(box, steps, backend):
    run = fresh_pytorch(box)
    run("--apply", "sandy-bridge-no-avx2")
    for words in steps:
        run(*words)
    assert {"CMAKE_INSTALL_PREFIX": f"{box.source}/torch", "TORCH_BUILD_VERSION": "2.6.0a0", "NNPACK_BACKEND": backend}.items() <= box.values().items()
    assert configures(box) == 2 and not (box.build / ".ptconf/bin").exists()


def test_a_fresh_start_can_be_undone_and_a_failed_one_loses_nothing(box):
    run = fresh_pytorch(box)
    run("--apply", "sandy-bridge-no-avx2")
    before = box.values()
    run("--fresh", "--configure")
    run("--undo")
    assert box.values() == before
    box.write(box.source / "setup.py", "raise SystemExit('broken')")
    run("--unset", "CMAKE_INSTALL_PREFIX", status=3)
    assert box.values()["NNPACK_BACKEND"] == "psimd"


def test_a_folder_that_plain_cmake_configured_is_handed_back_to_setup_py(box):
    run = fresh_pytorch(box)
    box.execute("cmake", "-GNinja", "-S", box.source, "-B", box.build, f"-DPYTHON_EXECUTABLE={sys.executable}", "-DUSE_FBGEMM=OFF")
    assert ids(run("--check"), "warning") == ["torch-install-prefix"]
    assert ids(run("--fix=torch-install-prefix"), "warning") == []
    assert [box.values()[name] for name in ("CMAKE_INSTALL_PREFIX", "USE_FBGEMM")] == [f"{box.source}/torch", "OFF"]


def test_a_folder_can_be_moved_to_the_active_python(box):
    run = fresh_pytorch(box)
    first = venv(box, "first")
    assert ids(run("--set", "USE_FBGEMM=OFF"), "warning") == []
    second = venv(box, "second")
    assert f"in {first}, and not the active one in {second}" in finding(run("--check"), "python-environment-differs")["message"]
    assert ids(run("--fix=python-environment-differs"), "warning") == []
    assert Path(box.values()["PYTHON_EXECUTABLE"]).parents[1] == second and box.values()["USE_FBGEMM"] == "OFF"


def test_another_release_over_an_old_folder_gets_its_own_defaults_and_keeps_the_choices(box):
    run = fresh_pytorch(box)
    run("--set", "USE_FBGEMM=OFF")
    box.write(box.source / "version.txt", "2.9.0a0")
    script = box.source / "CMakeLists.txt"
    script.write_text(script.read_text().replace("BACKEND auto", "BACKEND scalar"))
    report = run("--check")
    assert report["project"]["version"] == "2.9.0a0" and ids(report, "warning") == ["source-version-changed"]
    run("--fix=source-version-changed")
    assert [box.values()[name] for name in ("TORCH_BUILD_VERSION", "NNPACK_BACKEND", "USE_FBGEMM")] == ["2.9.0a0", "scalar", "OFF"]


def test_the_summary_has_what_the_configure_found(box):
    run = fresh_pytorch(box)
    run("--configure")
    box.write(box.build / "caffe2/core/macros.h", HEADER)
    rows = {row["name"]: row["value"] for row in run("--summary")["summary"]}
    assert {"cuDNN": "9.1.0", "NCCL": "built from third_party/nccl", "BLAS": "OpenBLAS", "LAPACK": "OpenBLAS", "Distributed": "Gloo, NCCL",
            "Quantised engines": "fbgemm, qnnpack", "Install prefix": f"{box.source}/torch"}.items() <= rows.items()
    assert rows["Python"].startswith("python 3.")


def test_handing_a_folder_back_to_setup_py_keeps_the_values_that_it_would_pass(box):
    run = fresh_pytorch(box)
    setup = box.source / "setup.py"
    setup.write_text(setup.read_text().replace("*taken", '"-DCMAKE_BUILD_TYPE=Release", *taken'))
    box.execute("cmake", "-GNinja", "-S", box.source, "-B", box.build, f"-DPYTHON_EXECUTABLE={sys.executable}",
                "-DUSE_FBGEMM=OFF", "-DCMAKE_BUILD_TYPE=Debug")
    box.cache.chmod(0o600)
    box.env["USE_FBGEMM"] = "1"
    run("--fix=torch-install-prefix")
    assert [box.values()[name] for name in ("CMAKE_BUILD_TYPE", "USE_FBGEMM")] == ["Debug", "OFF"]
    assert box.cache.stat().st_mode & 0o777 == 0o600


def test_a_release_that_configures_only_in_its_build_still_verifies_a_small_change(box):
    run = fresh_pytorch(box, "2.14.1")
    box.execute(sys.executable, "setup.py", "build", "--cmake-only", cwd=box.source)
    assert [change["held"] for change in run("--unset", "BUILD_PYTHON", "--set", "USE_FBGEMM=OFF")["changes"]] == [True, True]
