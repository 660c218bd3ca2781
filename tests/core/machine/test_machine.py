"""Profiles, dumps, and the tools and GPUs that detection finds."""
import json
import os

import pytest
import yaml
from support import SAMPLES, ids, samples, tool


def detect(box, *words):
    return yaml.safe_load(box.ptconf("--detect", *words).stdout)["machine"]


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["yaml", "json"])
def test_a_detected_profile_reads_back_whole(box, form):
    profile = box.write("profile", box.ptconf("--detect", *form).stdout)
    assert box.ptconf("--detect", *form, "--machine", profile).stdout == profile.read_text()


def test_compilers_are_found_with_their_versions_and_the_one_on_path_comes_first(box):
    (box.root / "bin").mkdir()
    (box.root / "bin/cc").symlink_to(tool("clang"))
    tools = detect(box)["tools"]
    first = lambda kind: next(found for found in tools if found["kind"] == kind)
    assert first("gcc")["version"] == box.execute("gcc", "-dumpfullversion").stdout.strip()
    assert {"/usr/bin/gcc", "/usr/bin/g++"} <= set(first("gcc")["paths"])
    assert str(box.root / "bin/cc") in first("clang")["paths"]
    assert not any("powerpc" in path for found in tools for path in found["paths"])
    assert first("cmake")["version"] in box.execute("cmake", "--version").stdout


def test_cores_follow_the_affinity_mask(box):
    one = {min(os.sched_getaffinity(0))}
    done = box.ptconf("--detect", preexec_fn=lambda: os.sched_setaffinity(0, one))
    assert yaml.safe_load(done.stdout)["machine"]["cores"] == 1


def test_a_check_names_the_gpu_that_a_target_brings(box):
    box.fake_cache()
    assert box.ptconf("--check", "--target", "xeon-e5-2670", box.build).stdout.startswith(
        "target: Xeon E5-2670, with NVIDIA GeForce RTX 3090\n")
    assert "target:" not in box.ptconf("--check", "--target", "sandybridge", box.build).stdout


def test_machine_runs_no_program(box):
    for name in ("gcc", "cc", "nvcc", "cmake", "nvidia-smi"):
        box.script(name, f"touch {box.root}/ran")
    box.fake_cache(f"CMAKE_CUDA_COMPILER:FILEPATH={box.root}/bin/nvcc")
    box.run("--apply", "sandy-bridge-no-avx2", "--fix", "--machine", "xeon-e5-2670")
    assert not (box.root / "ran").exists()
    box.run("--check")
    assert (box.root / "ran").exists()


# nvidia-smi is faked because the hardware is absent. Its rows follow published outputs.
@pytest.mark.parametrize("body, gpus, driver", [
    ("echo 'NVIDIA GeForce GTX 960, 5.2, 570.195.03, 4096 MiB'; echo 'NVIDIA GB10, 12.1, 570.195.03, [N/A]'",
     [("NVIDIA GeForce GTX 960", "5.2", 4096), ("NVIDIA GB10", "12.1", None)], "570.195.03"),
    ("echo 'WARNING: infoROM is corrupted at gpu 0000:01:00.0'; echo 'Odd, GPU, 8.6, 535.54, 1 MiB'",
     [("Odd, GPU", "8.6", 1)], "535.54"),
    ("""case $1 in *compute_cap*) echo 'Field "compute_cap" is not a valid field to query.'; exit 2;; esac
        echo 'Tesla K80, 470.256.02, 11441 MiB'""", [("Tesla K80", "3.7", 11441)], "470.256.02"),
    ("""case $1 in *compute_cap*) exit 2;; esac; echo 'Tesla K40m, 470.256.02, 1 MiB'; echo 'Tesla K20Xm, 470.256.02, 1 MiB'""",
     [("Tesla K40m", "3.5", 1), ("Tesla K20Xm", "3.5", 1)], "470.256.02"),
    ("case $1 in *compute_cap*) exit 2;; esac; echo 'Quadro M2000M, 470.256.02, 1 MiB'; echo 'Quadro M2000, 470.256.02, 1 MiB'",
     [("Quadro M2000M", "5.0", 1), ("Quadro M2000", "5.2", 1)], "470.256.02"),
], ids=["two GPUs", "warning and comma", "driver 470", "suffixes", "laptop"])
def test_gpus_come_from_nvidia_smi(box, body, gpus, driver):
    box.script("nvidia-smi", body)
    machine = detect(box)
    assert [(gpu["name"], gpu["compute_capability"], gpu.get("memory_mib")) for gpu in machine["gpus"]] == gpus
    assert machine["driver"] == driver


LSCPU = """> Architecture:        x86_64\r
> CPU(s):              48\r
> Vendor ID:           AuthenticAMD\r
> Model name:          AMD EPYC 7302 16-Core Processor\r
> Flags:               fpu sse sse2 pni ssse3 fma cx16 sse4_1 sse4_2 movbe popcnt xsave avx f16c lahf_lm abm av\r
>                      x2 sse4a bmi1 bmi 2 clzero\r
> Hypervisor vendor:   KVM\r
"""


@pytest.mark.parametrize("dump, cpu, cores", [
    (LSCPU, {"arch": "x86_64", "hypervisor": True, "vendor": "AuthenticAMD"}, 48),
    ("processor\t: 0\ncpu\t\t: POWER8NVL (raw), altivec supported\n\nprocessor\t: 1\nmachine\t\t: PowerNV",
     {"arch": "ppc64le", "microarch": "power8"}, 2),
    ("Architecture: ppc64le\nModel name: POWER9, altivec supported\n", {"microarch": "power9"}, None),
    ("processor : 0\nFeatures : fp asimd atomics\nCPU implementer : 0x41\nCPU part : 0xd0c\n",
     {"arch": "aarch64", "microarch": "neoverse-n1"}, 1),
    ("Features : vfp neon\nCPU implementer : 0x41\n", {"arch": "armv7l"}, None),
], ids=["pasted lscpu", "power cpuinfo", "power lscpu", "arm cpuinfo", "32-bit arm"])
def test_dumps(box, dump, cpu, cores):
    machine = detect(box, "--machine", box.write("dump.txt", dump))
    assert cpu.items() <= machine["cpu"].items() and machine.get("cores") == cores
    assert "gpus" not in machine and "tools" not in machine


@pytest.mark.parametrize("dump", [LSCPU, LSCPU.replace(" ", "\u00a0"), LSCPU.replace("Flags", "\x1b[1;31mFlags\x1b[m")],
                         ids=["wrapped", "no-break spaces", "colour codes"])
def test_flags_damaged_by_pasting_are_still_read(box, dump):
    assert {"avx", "avx2", "bmi1", "bmi2"} <= set(detect(box, "--machine", box.write("dump", dump))["cpu"]["flags"])


@pytest.mark.parametrize("dump", samples("cpuinfo/*.txt"))
def test_a_real_dump_supports_the_flag_for_its_own_cpu(box, dump):
    row = next(line.split("\t") for line in (SAMPLES / "cpuinfo/SOURCES.tsv").read_text().splitlines()
               if line.startswith(dump.name + "\t"))
    arch, name = row[5:7]
    box.fake_cache(f"CMAKE_C_FLAGS:STRING={'-march' if arch == 'x86_64' else '-mcpu'}={name}")
    crippled = "no-avx" in dump.name or "masked" in dump.name
    assert ids(box.run("--check", "--machine", dump, status=int(crippled)), "error") == ["flag-beyond-cpu"] * crippled
    assert json.loads(box.ptconf("--detect", "--json", "--machine", dump).stdout)["machine"]["cpu"]["arch"] == arch


def test_a_dump_with_no_known_flags_can_be_stored_as_a_target(box):
    box.fake_cache()
    box.run("--machine", "haswell", "--target", box.write("dump", "cpu : POWER9\nflags : unheard-of\n"), "--set", "A=1")
    assert box.values()["A"] == "1"
