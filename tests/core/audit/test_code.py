"""An audit judges x86 code as qemu does, and lists GPU code as cuobjdump does."""
import re
from collections import Counter
from pathlib import Path

import pytest
from support import TOOLCHAINS, existing, tool, x86_gcc
from support.binaries import audit, doubts, make, message, profile, verdicts
from support.rehearsal import configure, fixes

pytestmark = pytest.mark.reads_binaries

BEYOND = "binary-beyond-cpu"


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("flags, target, qemu_name, feature", [
    ("-march=haswell", "sandybridge", "SandyBridge", "AVX2"),
    ("-march=sandybridge", "sandybridge", "SandyBridge", None),
    ("-march=sandybridge", "nehalem", "Nehalem", "AVX"),
    ("-march=skylake-avx512 -mprefer-vector-width=512", "haswell", "Haswell", "AVX512F"),
    ("", "nehalem", "Nehalem", None),
])
def test_a_stripped_program_is_judged_as_it_runs(box, compiler, flags, target, qemu_name, feature):
    x86_gcc()
    make(box, f"{tool(compiler)} -O3 {flags} main.c kernel.c loops.c -s -o demo")
    box.execute(tool("qemu-x86_64"), "-cpu", qemu_name, "./demo", status=-4 if feature else 0)
    report = audit(box, "demo", "--target", target, status=1 if feature else 0)
    assert verdicts(report) == [("error", BEYOND)] * bool(feature)
    assert not feature or re.search(rf"It uses .*\b{feature}\b.*, which {target} lacks", message(report))


@pytest.mark.parametrize("name", ["libc.so.6", "libm.so.6", "libcrypto.so.3", "libstdc++.so.6"])
@pytest.mark.parametrize("target", ["nehalem", "sandybridge", "haswell"])
def test_libraries_that_choose_their_code_at_run_time_get_no_alarm(box, name, target):
    library = existing(Path("/usr/lib/x86_64-linux-gnu") / name, "needs Debian's libraries for x86-64")
    assert verdicts(audit(box, library, "--target", target)) == []


def test_guarded_kernels_in_an_avx_build_are_left_undecided(box):
    x86_gcc()
    make(box, "gcc -O3 -march=haswell -c kernel.c; gcc -O3 -march=sandybridge guard.c loops.c kernel.o -o demo",
         guard_c='int kernel(void); int main(void) { return __builtin_cpu_supports("avx2") && kernel() != 3; }')
    box.execute(tool("qemu-x86_64"), "-cpu", "SandyBridge", "./demo")
    report = audit(box, "demo", "--target", "sandybridge")
    assert verdicts(report) == [] and "a test of the CPU may guard them" in doubts(report)


@pytest.mark.parametrize("name, link, severity", [
    ("libloops.so", "-Wl,--no-as-needed,-rpath,'$ORIGIN' -Lout -lloops", "error"), ("libloops.so", "", "warning"),
    ("libloops_avx2.so", "", "note")], ids=["needed", "plug-in", "variant"])
def test_it_is_an_error_only_for_a_file_that_is_certain_to_be_loaded(box, name, link, severity):
    x86_gcc()
    make(box, f"mkdir out; gcc -O3 -march=haswell -shared -fPIC loops.c -o out/{name}; gcc main.c kernel.c {link} -o out/demo")
    report = audit(box, "out", "--target", "sandybridge", status=int(severity == "error"))
    assert verdicts(report) == [(severity, BEYOND)] and "such as loop" in message(report)


def test_code_for_another_kind_of_cpu_is_not_passed_in_silence(box):
    make(box, f"{tool('powerpc64le-linux-gnu-gcc')} -O3 -mcpu=power9 main.c kernel.c -o demo")
    assert "only x86 code can be judged" in doubts(audit(box, "demo", "--target", "power8"))


def test_with_its_build_folder_the_finding_has_the_option_and_the_fix(box):
    x86_gcc()
    make(box, ":")
    configure(box, "add_executable(demo ../main.c ../kernel.c ../loops.c)", "-DCMAKE_C_FLAGS=-O3 -march=haswell")
    box.execute("ninja", "-C", box.build)
    finding, = audit(box, box.build / "demo", "--target", "sandybridge", box.build, status=1)["findings"]
    assert finding["options"] == ["CMAKE_C_FLAGS"] and "-march=sandybridge" in fixes(finding)[0]


def cuda_library(box, *lists):
    """A library of one file for each list of targets, as nvcc writes them."""
    nvcc = tool("nvcc")
    for number, targets in enumerate(lists):
        flags = " ".join(f"-gencode arch=compute_{target.split('_')[1]},code={target}" for target in targets.split())
        make(box, f"{nvcc} -Xcompiler -fPIC {flags} -Dtwice=twice{number} -c kernel.cu -o {number}.o")
    box.execute(nvcc, "-shared", "--no-device-link", *(f"{number}.o" for number in range(len(lists))), "-o", "libgpu.so")


def on_cards(box, *capabilities, driver="999.1"):
    target = profile(box, driver=driver, gpus=[{"compute_capability": capability} for capability in capabilities])
    return audit(box, "libgpu.so", "--target", target, status=(0, 1))


@pytest.mark.slow
def test_gpu_code_is_listed_as_cuobjdump_lists_it_and_judged_for_each_card(box):
    cuobjdump = existing(TOOLCHAINS / "cuobjdump/bin/cuobjdump", "cuobjdump is not installed; see docs/testing.md")
    cuda_library(box, "sm_80 sm_90a compute_86")
    listing = box.execute(cuobjdump, "-lelf", "-lptx", "libgpu.so").stdout
    assert on_cards(box)["audit"]["files"][0]["gpu_targets"] == Counter(
        ("sm_" if kind == "cubin" else "compute_") + number for number, kind in re.findall(r"sm_(\w+)\.(cubin|ptx)", listing))
    assert verdicts(on_cards(box, "8.0", "8.9", "9.0")) == []
    assert "has no code for compute capability 7.5. It has sm_80, sm_90a and compute_86." in message(on_cards(box, "8.0", "7.5"))
    assert verdicts(on_cards(box, "10.0")) == [("note", "gpu-runs-from-ptx")]
    assert ("error", "ptx-newer-than-driver") in verdicts(on_cards(box, "10.0", driver="450.80.02"))
    assert "The GPU code of libgpu.so" in doubts(audit(box, "libgpu.so", "--target", "haswell"))


@pytest.mark.slow
def test_each_fat_binary_is_judged(box):
    cuda_library(box, "sm_75 sm_80 sm_90", "sm_80 sm_90")
    assert verdicts(on_cards(box, "7.5")) == [] and "kernels that it has no code for in libgpu.so" in doubts(on_cards(box, "7.5"))
    configure(box)
    report = audit(box, "libgpu.so", "--target", "target.yml", box.build)
    assert verdicts(report) == [("warning", "some-kernels-missing")] and "in 1 of its 2 fat binaries" in message(report)


@pytest.mark.slow
def test_a_library_that_loads_its_own_fat_binaries_is_not_judged_by_its_stub(box):
    """cuFFT is such a library."""
    cuda_library(box, "sm_75")
    make(box, f"{tool('nvcc')} -arch=sm_86 -fatbin kernel.cu -o own; ld -r -b binary own -z noexecstack -o own.o; "
              "gcc -shared 0.o own.o -o libgpu.so")
    assert verdicts(on_cards(box, "8.6")) == [] and "outside their usual section" in doubts(on_cards(box, "8.6"))


def test_rocm_targets_are_listed(box):
    x86_gcc()
    targets = ["gfx1030", "gfx90a:xnack-"]
    make(box, f"""{tool("clang")} -x hip -nogpuinc -nogpulib -fPIC {" ".join(f"--offload-arch={name}" for name in targets)} -c hip.cc
                  gcc -shared hip.o -o libhip.so""",
         hip_cc='struct dim3 { unsigned x, y, z; };\n'
                'extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);\n'
                '__attribute__((global)) void twice(float *x) { *x *= 2; }\n')
    report = audit(box, "libhip.so")
    assert report["audit"]["files"][0]["rocm_targets"] == targets and "The ROCm code of libhip.so" in doubts(report)
