"""Predictions and detection, compared with real compilers and emulated CPUs."""
import json
import platform
import re
from pathlib import Path

import pytest
import yaml
from support import PLAIN_BUILDS, TOP, existing, ids, tool

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="needs x86-64 compilers")

SIGILL = -4
TRIPLES = {"x86_64": "x86_64-linux-gnu", "ppc64le": "powerpc64le-linux-gnu", "aarch64": "aarch64-linux-gnu"}
DEMO = TOP / "docs/demo"


def emulated(box, arch, cpu, *words, status=0):
    ptconf = existing(PLAIN_BUILDS / arch / "ptconf", f"no plain build for {arch}; see docs/testing.md")
    return json.loads(box.execute(tool(f"qemu-{arch}"), "-cpu", cpu, ptconf, "--json", *words, status=status).stdout)


def test_a_crash_on_sandy_bridge_is_predicted_there_and_the_preset_fixes_it(box):
    box.configure(DEMO, "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_C_FLAGS=-march=haswell")
    box.execute(tool("cmake"), "--build", box.build)
    program = (tool("qemu-x86_64"), "-cpu", "SandyBridge", box.build / "demo")
    box.execute(*program, status=SIGILL)

    assert not ids(emulated(box, "x86_64", "Haswell", "--check", box.build), "error")
    report = emulated(box, "x86_64", "SandyBridge", "--check", box.build, status=1)
    assert ids(report, "error") == ["flag-beyond-cpu"] and report["findings"][0]["options"] == ["CMAKE_C_FLAGS"]
    emulated(box, "x86_64", "SandyBridge", "--build", box.build, status=5)

    emulated(box, "x86_64", "SandyBridge", "--apply", "sandy-bridge-no-avx2", "--build", box.build)
    assert box.execute(*program).stdout == "It runs: 262912\nCompiled for AVX\n"


def test_native_crashes_on_an_older_target_until_it_is_fixed(box):
    if "avx2" not in Path("/proc/cpuinfo").read_text():
        pytest.skip("this CPU has no AVX2")
    box.configure(DEMO, "-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_C_FLAGS=-march=native")
    box.run("--build")
    program = (tool("qemu-x86_64"), "-cpu", "Nehalem", box.build / "demo")
    box.execute(*program, status=SIGILL)
    assert ids(box.run("--check", "--target", "nehalem", status=1), "error") == ["native-beyond-target"]
    box.run("--fix", "--build", "--target", "nehalem")
    box.execute(*program)


@pytest.mark.parametrize("arch, cpu, microarch, has, lacks", [
    ("x86_64", "core2duo", "core2", "ssse3", "sse4_1"),
    ("x86_64", "Nehalem", "nehalem", "sse4_2", "avx"),
    ("x86_64", "SandyBridge", "sandybridge", "avx", "avx2"),
    ("x86_64", "IvyBridge", "ivybridge", "f16c", "fma"),
    ("x86_64", "Haswell", "haswell", "avx2", "avx512f"),
    ("x86_64", "Haswell,-xsave", None, "bmi2", "avx"),  # the AVX bits are set, and the code would die
    ("x86_64", "Haswell,level=4", None, "avx", "avx2"),  # leaf 7 would be garbage
    ("x86_64", "EPYC-Rome", None, "sse4a", "topoext"),
    ("ppc64le", "power8", "power8", "vsx", "arch_3_00"),
    ("ppc64le", "power9", "power9", "arch_3_00", "arch_3_1"),
    ("ppc64le", "power10", "power10", "arch_3_1", "sve"),
    ("aarch64", "cortex-a72", "cortex-a72", "asimd", "atomics"),
    ("aarch64", "neoverse-n1", "neoverse-n1", "asimddp", "sve"),
    ("aarch64", "a64fx", "a64fx", "sve", "sve2"),
])
def test_detection_sees_the_emulated_cpu(box, arch, cpu, microarch, has, lacks):
    found = emulated(box, arch, cpu, "--detect")["machine"]["cpu"]
    assert found["arch"] == arch and microarch in (None, found["microarch"])
    assert has in found["flags"] and lacks not in found["flags"]


def test_detection_agrees_with_the_kernel(box):
    table = yaml.safe_load((TOP / "presets/tables/cpu/x86_64.yml").read_text())["features"]
    hard = {feature.get("cpuinfo", name) for name, feature in table.items() if "cpuid" in feature and "kind" not in feature}
    kernel = set(re.search(r"^flags\s*:(.*)", Path("/proc/cpuinfo").read_text(), re.M)[1].split())
    detected = set(yaml.safe_load(box.ptconf("--detect").stdout)["machine"]["cpu"]["flags"])
    assert detected & hard == kernel & hard


@pytest.mark.parametrize("arch, cpu", [("x86_64", "znver4"), ("ppc64le", "power10"), ("aarch64", "neoverse-n2")])
@pytest.mark.parametrize("flag", ["-mavx2", "-mno-avx2", "-march=haswell", "-mtune=haswell", "-m64", "-mfpmath=sse",
                                  "-mcpu=power9", "-mvsx", "-march=armv8-a+crc", "-mcpu=neoverse-n1",
                                  "-moutline-atomics", "-mstrict-align"])
def test_a_flag_is_foreign_exactly_where_gcc_rejects_it(box, arch, cpu, flag):
    gcc = tool(f"{TRIPLES[arch]}-gcc")
    accepts = lambda flags: box.execute(gcc, *flags.split(), "-fsyntax-only", "-xc", "/dev/null", status=None).returncode == 0
    box.fake_cache(f"CMAKE_C_FLAGS:STRING={flag}")
    findings = [f for f in box.run("--check", "--machine", cpu, status=(0, 1))["findings"] if f["severity"] == "error"]
    assert [f["id"] for f in findings] == ([] if accepts(flag) else ["flag-of-another-arch"])


@pytest.mark.parametrize("arch, flag, dies_on, runs_on", [("ppc64le", "-mcpu=power9", "power8", "power9"),
                                                          ("aarch64", "-march=armv8.2-a+sve", "neoverse-n1", "a64fx")])
def test_a_cross_build_is_checked_against_its_target(box, arch, flag, dies_on, runs_on):
    box.configure(DEMO, f"-DCMAKE_C_COMPILER={tool(TRIPLES[arch] + '-gcc')}", "-DCMAKE_BUILD_TYPE=Release",
                  f"-DCMAKE_C_FLAGS={flag}", "-DCMAKE_EXE_LINKER_FLAGS=-static")
    assert not ids(box.run("--build"), "error")  # with no target, this machine's CPU is irrelevant
    program = lambda cpu: (tool(f"qemu-{arch}"), "-cpu", cpu, box.build / "demo")
    box.execute(*program(runs_on))
    box.run("--check", "--target", runs_on)
    box.execute(*program(dies_on), status=SIGILL)
    assert ids(box.run("--check", "--target", dies_on, status=1), "error") == ["flag-beyond-cpu"]
    box.run("--fix", "--build", "--target", dies_on)
    box.execute(*program(dies_on))


def test_an_audit_without_libelf_says_that_it_read_nothing(box):
    """The cross builds have none of the optional libraries."""
    audit = emulated(box, "aarch64", "cortex-a72", "--audit", "/bin/sh")["audit"]
    assert audit["files"] == [] and "built without libelf" in audit["not_checked"][0]
