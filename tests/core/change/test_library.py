"""The built-in presets, and the user's own presets."""
import json

import pytest
import yaml
from support import TOP, ids
from support.cases import set_up

GUEST = {"arch": "x86_64", "vendor": "AuthenticAMD", "microarch": "znver2", "hypervisor": True,
         "flags": "fpu sse2 pni ssse3 cx16 lahf_lm popcnt sse4_1 sse4_2 sse4a xsave avx f16c fma avx2 bmi1 bmi2 abm movbe"}
# The machines that each preset suits, in the keys of support/cases.py.
SUITED = {
    "avx2": [{"cpu": "haswell"}, {"cpu": "haswell", "gcc": ["10.5.0"]}],
    "cpu-only": [{"cpu": "haswell", "cuda": ["13.0"], "gcc": ["16.1.0"]}],
    "cuda-11.8-gcc-11": [{"cuda": ["12.4", "11.8"], "gcc": ["13.2.0", "11.4.0"], "gpus": ["8.6"]}],
    "epyc-guest": [{"cpu": GUEST}],
    "graviton": [{"cpu": "neoverse-v1"}],
    "jetson-orin": [{"cpu": "cortex-a78ae", "cuda": ["12.2"], "gpus": ["8.7"], "memory_gib": 8}],
    "low-memory": [{"memory_gib": 4, "cores": 8}],
    "native": [{"cpu": "sandybridge", "cuda": ["12.3"], "gcc": ["13.2.0", "12.3.0"], "gpus": ["8.6"]}, {"cpu": "power9"}],
    "no-avx": [{"cpu": "westmere"}],
    "portable-x86-64": [{"cpu": "x86-64"}],
    "power9-v100": [{"cpu": "power9", "cuda": ["12.2"], "gcc": ["13.2.0", "11.4.0"], "gpus": ["7.0"]}],
    "sandy-bridge-no-avx2": [{"cpu": "sandybridge"}],
}
GGML = ["GGML_NATIVE:BOOL=ON", "GGML_CUDA:BOOL={cuda}", "GGML_CPU_ARM_ARCH:STRING=",
        *(f"GGML_{name}:BOOL=OFF" for name in ("SSE42", "AVX", "AVX2", "FMA", "F16C"))]
TENSORFLOW_RC = ["build:cuda --repo_env=TF_NEED_CUDA=1", "build:opt --copt={flag}"]
# Each project with its default options. For a CPU preset, {flag} becomes a flag that is wrong for the machine.
PROJECTS = {
    "demo": {"cache": ["USE_CUDA:BOOL={cuda}"]},
    "pytorch 2.6.0": {"cache": ["USE_CUDA:BOOL={cuda}", "USE_FBGEMM:BOOL=ON", "USE_NNPACK:BOOL=ON", "NNPACK_BACKEND:STRING=auto",
                                "USE_FLASH_ATTENTION:BOOL=ON", "BLAS:STRING=MKL", "USE_NATIVE_ARCH:BOOL=OFF"]},
    "ggml": {"cache": GGML}, "llama.cpp": {"cache": GGML},
    "OpenCV": {"cache": ["WITH_CUDA:BOOL={cuda}", "CPU_BASELINE:STRING=SSE3"]},
    "faiss": {"cache": ["FAISS_ENABLE_GPU:BOOL={cuda}", "FAISS_OPT_LEVEL:BOOL=generic"]},
    "onnxruntime": {"cache": ["onnxruntime_USE_CUDA:BOOL={cuda}", "onnxruntime_USE_AVX2:BOOL=OFF"]},
    "vllm_extensions": {"cache": ["VLLM_TARGET_DEVICE:STRING=cuda"]},
    "early llama.cpp": {"cache": ["LLAMA_NATIVE:BOOL=ON", "LLAMA_CUBLAS:BOOL={cuda}", "LLAMA_AVX:BOOL=OFF", "LLAMA_AVX2:BOOL=OFF"],
                        "files": {"../source/llama.h": "", "../source/ggml.c": ""}},
    "workspace": {"rc": TENSORFLOW_RC}, "tensorflow 2.9.2": {"rc": TENSORFLOW_RC}, "xla": {"rc": TENSORFLOW_RC},
    "jax": {"rc": TENSORFLOW_RC, "files": {"jax/version.py": '_version = "0.4.30"\n', "build/build.py": ""}},
}


def test_every_built_in_preset_and_project_is_covered_here():
    presets = [yaml.safe_load(path.read_text()) for path in (TOP / "presets").glob("*.yml")]
    assert sorted(preset["name"] for preset in presets) == sorted(SUITED) and all(preset["description"] for preset in presets)
    assert len(PROJECTS) == len(list((TOP / "presets/projects").glob("*.yml")))


@pytest.mark.parametrize("preset, machine", [(name, machine) for name in SUITED for machine in SUITED[name]],
                         ids=[name for name in SUITED for _ in SUITED[name]])
def test_on_the_machine_it_suits_a_preset_leaves_no_error_in_any_project(box, preset, machine):
    text = (TOP / f"presets/{preset}.yml").read_text()
    flag = "-march=skylake-avx512" if "  cpu: " in text or "extends" in text else "-O2"
    for number, (project, layout) in enumerate(PROJECTS.items()):
        box.build, box.cache = box.root / f"b{number}", box.root / f"b{number}/CMakeCache.txt"
        box.source.mkdir(exist_ok=True)
        fill = lambda lines: [line.format(cuda="ON" if "cuda" in machine else "OFF", flag=flag) for line in lines]
        case = {**machine, **layout, "project": project}
        if "rc" in layout:
            case.update(rc=fill(layout["rc"]), files={".bazelrc.user": "build --config=opt\n" + "build --config=cuda\n" * ("cuda" in machine),
                                                      **layout.get("files", {})})
        else:
            case.update(cache=fill([*layout["cache"], "CMAKE_C_FLAGS:STRING={flag}"]))
        context = set_up(case, box)
        report = box.run("--apply", preset, *context)
        assert not ids(report, "error") and not [r for r in report["remarks"] if "made for" in r or "unknown" in r], project
        box.run("--apply", preset, *context, "--dry-run", "--exit-code")


def test_a_level_that_the_compiler_is_too_old_for_becomes_the_nearest_cpu(box):
    context = set_up({"gcc": ["8.5.0"]}, box)
    assert box.run("--apply", "avx2", *context)["settings"][0] == {"name": "cpu", "wanted": "x86-64-v3", "became": "-march=haswell"}


def test_user_presets_are_listed_with_the_built_in_ones_and_a_bad_file_affects_no_other(box):
    box.fake_cache()
    box.write(".config/ptconf/lab.yml", "title: Config folder\ncmake: {WHO: config}")
    box.write(".config/ptconf/solo.yml", "title: Only here")
    box.write("one/lab.yaml", "title: First on the path\ncmake: {WHO: one}")
    box.write("two/lab.yml", "title: Second on the path")
    box.write("two/avx2.yml", "title: Our AVX2\nextends: avx2\nsettings: {jobs: 2}")
    box.write("two/compose.yml", "services: {}")
    box.env["PTCONF_PRESET_PATH"] = f"{box.root}/one::{box.root}/nowhere:two"
    done = box.ptconf("--list-presets")
    titles = dict(line.split(None, 1) for line in done.stdout.splitlines())
    assert {"lab": "First on the path", "solo": "Only here", "avx2": "Our AVX2", "graviton": "Graviton",
            "compose": "(cannot be read)"}.items() <= titles.items() and "compose.yml:1: unknown key" in done.stderr
    report = box.run("--apply", "lab", "--apply", "avx2", "--machine", "haswell")
    assert [change["to"] for change in report["changes"]] == ["one", "-march=x86-64-v3", "2"]
    assert "compose.yml:1" in report["remarks"][0]
    assert "compose.yml:1: unknown key" in box.ptconf("--apply", "compose", box.build, status=2).stderr


def test_the_projects_own_presets_are_listed_apart(box):
    box.fake_cache()
    box.write("source/CMakePresets.json", json.dumps({"version": 4, "include": ["more/m.json"], "configurePresets": [
        {"name": "base", "hidden": True}, {"name": "release", "displayName": "For users"}]}, indent="\t"))
    box.write("source/more/m.json", json.dumps({"version": 4, "configurePresets": [{"name": "ci"}]}))
    box.write("source/CMakeUserPresets.json", json.dumps({"version": 4, "include": ["CMakePresets.json"], "configurePresets": [{"name": "mine"}]}))
    assert [preset["name"] for preset in box.run("--list-presets")["project_presets"]] == ["release", "mine", "ci"]
    assert "\n\nThe project's own, for --preset:\nrelease                 For users\n" in box.ptconf("--list-presets", box.build).stdout


@pytest.mark.parametrize("machine, first", [
    ({"cpu": "ivybridge", "gpus": ["8.6"]}, ["Sandy Bridge no-AVX2"]),
    ({"cpu": "westmere", "gpus": ["8.6"], "memory_gib": 4}, ["Low memory", "No AVX"]),
    ({"cpu": GUEST}, ["AVX2", "CPU only", "EPYC guest"]),
    ({"cpu": "power9", "gpus": ["7.0"], "cuda": ["11.8"]}, ["Power9 V100", "CUDA 11.8 with GCC 11"]),
    ({"cpu": "cortex-a78ae", "gpus": ["8.7"]}, ["Jetson Orin"]),
    ({"cpu": "neoverse-n1"}, ["Graviton", "CPU only"]),
], ids=lambda value: value[0] if isinstance(value, list) else "")
def test_the_picker_lists_presets_that_suit_the_machine_first(box, machine, first):
    screen = box.screen(*set_up(machine, box), height=40)
    screen.press("p")
    rows = screen.wait("It would change").splitlines()[3:]
    assert [row[2:28].strip() for row in rows if "suits this machine" in row] == first == [row[2:28].strip() for row in rows[:len(first)]]
