"""Finding and switching toolkits, with a real conda toolkit and a project that uses FindCUDA."""
import shutil
from pathlib import Path

import pytest
import yaml
from support import TOOLCHAINS, existing, ids, tool

pytestmark = pytest.mark.slow


def add_cudnn(box, prefix, cuda):
    """A cuDNN 9 that names its CUDA where the real one does: in the cuBLAS that one of its parts loads."""
    box.write(prefix / "include/cudnn.h", "")
    (prefix / "lib").mkdir(exist_ok=True)
    for name, code in (("libcudnn.so.9", "int version;"), ("libcudnn_adv.so.9", f'char blas[] = "libcublasLt.so.{cuda}";')):
        box.execute(tool("gcc"), "-shared", "-xc", "-", "-o", prefix / "lib" / name, input=code)
    (prefix / "lib/libcudnn.so").symlink_to("libcudnn.so.9")
    return prefix


@pytest.fixture
def conda(box):
    """A conda environment with CUDA 12.0 and its cuDNN, and a GCC on PATH that it accepts."""
    real = existing(TOOLCHAINS / "cuda-12.0", "CUDA 12.0 is not installed; see docs/testing.md").resolve()
    prefix = box.root / "env"
    box.execute("cp", "-as", real, prefix)
    for nvcc in [prefix / "bin/nvcc", *prefix.glob("targets/*/bin/nvcc")]:
        nvcc.unlink()
        nvcc.symlink_to(prefix / "bin/nvcc") if nvcc.parent != prefix / "bin" else shutil.copy(real / "bin/nvcc", nvcc)
    box.env["CC"] = tool("gcc-11")
    return add_cudnn(box, prefix, 12)


@pytest.fixture
def other(box):
    """The root of an installed toolkit of another major release, and that release."""
    root = Path(tool("nvcc")).resolve().parents[1]
    if not (root / "include/cuda_runtime.h").exists():
        root = Path("/usr/local/cuda").resolve()
    major = int(box.execute(existing(root / "bin/nvcc", "no second toolkit"), "--version").stdout.split("release ")[1][:2])
    return (root, major) if major != 12 else pytest.skip("the installed toolkit is CUDA 12 too")


def toolkit_preset(box, root):
    return box.write("toolkit.yml", {"settings": {"cuda_toolkit": str(root / "bin/nvcc")}})


def on_path(box, root):
    box.env["PATH"] = f"{root}/bin:{box.env['PATH']}"


def test_switching_to_conda_keeps_cuda_and_takes_its_cudnn(box, conda, other):
    root, major = other
    box.configure("findcuda", f"-DCUDA_TOOLKIT_ROOT_DIR={root}", f"-DCUDNN_HINT={add_cudnn(box, box.root / 'old', major)}")
    assert not box.run("--apply", toolkit_preset(box, conda), "--build")["lost"]
    values = box.values()
    assert (values["USE_CUDA"], values["USE_CUDNN"], values["CUDNN_LIBRARY"]) == ("ON", "ON", f"{conda}/lib/libcudnn.so")
    assert (box.build / "libkernel.a").exists() and not [name for name in values if str(root) in values[name]]


def test_setting_only_nvcc_keeps_cuda(box, conda, other):
    on_path(box, other[0])
    box.configure("findcuda")
    box.run("--set", f"CUDA_NVCC_EXECUTABLE={conda}/bin/nvcc")
    assert (box.values()["USE_CUDA"], box.values()["CUDA_VERSION"]) == ("ON", "12.0")


def test_a_configure_that_missed_the_headers_is_found_and_fixed(box, conda):
    on_path(box, conda)
    box.configure("findcuda", f"-DCUDA_TOOLKIT_ROOT_DIR={conda}", f"-DCUDNN_HINT={conda}")
    assert box.values()["USE_CUDA"] == "OFF" and ids(box.run("--check"), "warning") == ["cuda-headers-not-found"]
    box.run("--fix", "--build")
    assert box.values()["USE_CUDNN"] == "ON" and (box.build / "libkernel.a").exists()


def test_the_link_to_nvcc_that_findcuda_picks_is_replaced(box, conda):
    box.configure("findcuda", f"-DCUDA_TOOLKIT_ROOT_DIR={next(conda.glob('targets/*'))}")
    box.execute(tool("cmake"), "--build", box.build, status=1)
    assert ids(box.run("--check"), "warning") == ["nvcc-is-a-link"]
    box.run("--fix", "--build")


def test_a_first_configure_with_conda_is_foreseen_and_fixed(box, conda):
    on_path(box, conda)
    box.check_out("findcuda")
    script = box.source / "CMakeLists.txt"
    script.write_text(script.read_text().replace("project(findcuda", "project(OpenCV").replace("USE_CUD", "WITH_CUD"))
    box.write("opencv_contrib/modules/cudev/CMakeLists.txt", "")
    box.write("source/modules/core/CMakeLists.txt", "")
    box.build.mkdir()
    assert ids(box.run("--check", status=1))[:2] == ["extra-source-missing", "cuda-headers-not-found"]
    box.run("--fix")
    values = box.values()
    assert (values["WITH_CUDA"], values["WITH_CUDNN"], values["CUDA_NVCC_EXECUTABLE"]) == ("ON", "ON", f"{conda}/bin/nvcc")
    assert values["OPENCV_EXTRA_MODULES_PATH"] == f"{box.root}/opencv_contrib/modules"


def test_a_toolkit_that_loses_cuda_has_not_held_and_can_be_undone(box, conda, other):
    box.configure("findcuda", f"-DCUDA_TOOLKIT_ROOT_DIR={other[0]}")
    for header in conda.glob("targets/*/include/device_functions.h"):
        header.unlink()
    report = box.run("--apply", toolkit_preset(box, conda), "--build", status=4)
    assert [lost["name"] for lost in report["lost"] if lost["by_toolchain"]][0] == "USE_CUDA"
    assert not (box.build / "libcore.a").exists()
    box.run("--undo")
    assert box.values()["USE_CUDA"] == "ON" and box.values()["CUDA_TOOLKIT_ROOT_DIR"] == str(other[0])


@pytest.fixture
def linked(box, conda, other):
    """A folder that was configured through the link ~/local/cuda, which now leads to the other toolkit."""
    (box.root / "local").mkdir()
    (conda / "include").rename(conda / "cudnn")
    (conda / "include").symlink_to(next(conda.glob("targets/*/include")))
    shutil.rmtree(conda / "conda-meta")
    link = box.root / "local/cuda"
    link.symlink_to(conda)
    box.configure("findcuda", f"-DCUDA_TOOLKIT_ROOT_DIR={link}", "-DUSE_CUDNN=OFF",
                  *(f"-DCUDA_{name}_LIBRARY:FILEPATH={link}/lib/libcudart.so.12" for name in ("a", "b")))
    assert not ids(box.run("--check"), "warning")
    link.unlink()
    link.symlink_to(other[0])
    return link


@pytest.mark.parametrize("action", ["--fix", "--configure"])
def test_a_repointed_link_is_one_finding(box, linked, other, action):
    assert ids(box.run("--check"), "warning") == ["cuda-toolkit-replaced"]
    assert "cuda-toolkit-replaced" not in ids(box.run(action))
    assert box.values()["CUDA_VERSION"].startswith(f"{other[1]}.")
    assert box.values()["CUDA_NVCC_EXECUTABLE"] == f"{other[0] if action == '--fix' else linked}/bin/nvcc"


def test_a_dangling_link_is_one_finding(box, linked, other):
    linked.unlink()
    on_path(box, other[0])
    report = box.run("--check", status=1)
    assert ids(report, "error") + ids(report, "warning") == ["program-vanished"] and report["findings"][0]["fixes"]


def test_a_cudnn_for_another_cuda_is_replaced_by_one_that_fits(box, conda):
    stale = add_cudnn(box, box.root / "stale", 11)
    box.fake_cache(f"CMAKE_CUDA_COMPILER:FILEPATH={conda}/bin/nvcc", f"CMAKE_CUDA_HOST_COMPILER:FILEPATH={tool('g++-11')}",
                   f"Own_cuDNN:FILEPATH={stale}/lib/libcudnn.so", f"Own_cuDNN_HEADERS:PATH={stale}/include")
    (finding,) = [f for f in box.run("--check")["findings"] if f["id"] == "cuda-library-mismatch"]
    assert "built for CUDA 11" in finding["message"] and "libcudnn_adv.so.9" in finding["message"]

    (stale / "lib/libcudnn_adv.so.9").unlink()
    assert "cuda-library-mismatch" in [rule["id"] for rule in box.run("--check")["not_checked"]]

    box.write(stale / "conda-meta/cudnn-9.1.0-h0_0.json", '{"depends": ["cuda-version >=11,<12.0a0"]}')
    changes = box.run("--fix", "--no-configure")["changes"]
    assert [change["to"] for change in changes] == [f"{conda}/lib/libcudnn.so", f"{conda}/include"]


@pytest.mark.parametrize("folder, is_found", [
    ("local/cuda-12.0", True), ("apps/cuda/12.0", True), ("data/cuda-12.0", True), ("data/other", False),
    ("Downloads/cuda-12.0", False)])
def test_toolkits_are_found_in_the_usual_folders_and_beside_each_other(box, folder, is_found):
    nvcc = existing(TOOLCHAINS / "cuda-12.0/bin/nvcc", "CUDA 12.0 is not installed; see docs/testing.md")
    for root in (folder, "data/cuda"):
        (box.root / root / "bin").mkdir(parents=True)
        box.write(f"{root}/bin/nvcc", f'#!/bin/sh\nexec {nvcc} "$@"\n').chmod(0o755)
    on_path(box, box.root / "data/cuda")
    tools = yaml.safe_load(box.ptconf("--detect").stdout)["machine"]["tools"]
    assert any(f"{box.root}/{folder}/bin/nvcc" in found["paths"] for found in tools) == is_found
