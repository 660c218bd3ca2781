"""CUDA against real toolkits. No GPU is needed."""
import pytest
import yaml
from support import TOOLCHAINS, existing, ids, tool


@pytest.fixture
def nvcc(box):
    """CUDA 12.0, which stops at GCC 12, with GCC 13 first on PATH."""
    why = "CUDA 12.0 and GCC 13 are not installed; see docs/testing.md"
    (box.root / "bin").mkdir()
    for name in ("gcc", "g++"):
        (box.root / "bin" / name).symlink_to(existing(TOOLCHAINS / f"gcc-13/bin/x86_64-conda-linux-gnu-{name}", why))
    tool("g++-11")
    return existing(TOOLCHAINS / "cuda-12.0/bin/nvcc", why)


def test_a_toolkit_behind_a_wrapper_is_asked_for_its_limits(box, nvcc):
    wrapper = box.script("nvcc", f'exec {nvcc} "$@"')
    found = next(t for t in yaml.safe_load(box.ptconf("--detect").stdout)["machine"]["tools"] if t["kind"] == "cuda")
    assert (found["version"], found["max_gcc"], found["max_clang"]) == ("12.0", "12", "14")
    assert found["paths"] == [str(wrapper), str(nvcc.resolve())] and "50" in found["archs"]


def test_a_gcc_that_nvcc_refuses_is_fixed_from_the_stub_cache(box, nvcc):
    refusal = box.configure("kernel", f"-DCMAKE_CUDA_COMPILER={nvcc}", "-DFAST=OFF", status=1)
    assert "unsupported GNU version" in " ".join(refusal.stderr.split())
    assert ids(box.run("--check", status=1), "error") == ["nvcc-gcc-too-new"]
    box.run("--fix", "--build")
    assert box.values()["FAST"] == "OFF" and (box.build / "source/libkernel.a").exists()


def test_switching_off_the_version_check_is_no_cure(box, nvcc):
    box.configure("kernel", f"-DCMAKE_CUDA_COMPILER={nvcc}", "-DCMAKE_CUDA_FLAGS=-allow-unsupported-compiler", status=1)
    assert ids(box.run("--check"), "warning") == ["nvcc-version-check-off"]
    box.run("--fix", "--build")


def test_a_new_host_compiler_takes_effect_and_recompiles(box, nvcc):
    box.env["CUDAHOSTCXX"] = "/usr/bin/g++-12"
    tool("g++-12")
    box.configure("kernel", f"-DCMAKE_CUDA_COMPILER={nvcc}", "-DFAST=OFF", generator="Unix Makefiles")
    box.run("--build")
    assert box.run("--set", "CMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-11", "--build")["changes"][0]["held"]
    assert b") 11." in (box.build / "source/libkernel.a").read_bytes() and box.values()["FAST"] == "OFF"
