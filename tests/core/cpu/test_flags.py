"""CPU flags and stale build folders, compared with real compilers and real CMake."""
import platform
import random
import re

import pytest
import yaml
from support import TOP, ids, tool

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="needs x86-64 compilers")

# The features that every supported GCC and Clang announces with a macro.
FEATURES = ("sse3 ssse3 sse4.1 sse4.2 sse4a popcnt avx f16c fma fma4 xop avx2 bmi bmi2 lzcnt "
            "avx512f avx512cd avx512dq avx512bw avx512vl avx512vbmi").split()
CPUS = "x86-64 core2 nehalem sandybridge ivybridge haswell skylake-avx512 bdver2 znver1".split()
TABLE = yaml.safe_load((TOP / "presets/tables/cpu/x86_64.yml").read_text())


def enabled_by(box, compiler, flags):
    macros = box.execute(compiler, *flags.split(), "-dM", "-E", "-xc", "/dev/null").stdout
    return {name for name in FEATURES if f"__{name.upper().replace('.', '_')}__ " in macros}


def predicted(box, compiler, flags):
    box.fake_cache(f"CMAKE_C_COMPILER:FILEPATH={compiler}", f"CMAKE_C_FLAGS:STRING={flags}")
    box.write(".config/ptconf/rules/show.yml", {"rules": [{
        "id": "show", "severity": "note", "each": "flags.sources", "message": "{flags.enabled}",
        "require": {"fact": "flags.enabled", "empty": True}}]})
    kind = "clang" if "clang" in compiler else "gcc"
    machine = box.write("m.yml", {"machine": {"cpu": {"arch": "x86_64"}, "tools": [{"kind": kind, "version": "99", "paths": [compiler]}]}})
    return set(next(f for f in box.run("--check", "--machine", machine)["findings"] if f["id"] == "show")["message"].split()) & set(FEATURES)


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_random_flag_lists_enable_what_the_compiler_says(box, compiler):
    chance = random.Random(3)
    for _ in range(150):
        flags = " ".join(chance.choice([f"-march={chance.choice(CPUS)}", f"-m{chance.choice(FEATURES)}", f"-m{chance.choice(FEATURES)}",
                                        f"-mno-{chance.choice(FEATURES)}"]) for _ in range(chance.randint(1, 5)))
        assert predicted(box, tool(compiler), flags) == enabled_by(box, compiler, flags), flags


def test_every_cpu_name_that_gcc_knows_has_its_features(box):
    known = [name for name in TABLE["microarchitectures"]
             if box.execute(tool("gcc"), f"-march={name}", "-E", "-xc", "/dev/null", status=None).returncode == 0]
    assert len(known) > 30
    for name in known:
        assert predicted(box, tool("gcc"), f"-march={name}") == enabled_by(box, "gcc", f"-march={name}"), name


@pytest.mark.parametrize("flag", ["-march=znver6", "-march=generic", "-mtune=x86-64-v3", "-mavx3", "-mtune=generic", "-mno-red-zone"])
def test_the_compiler_is_asked_about_a_flag(box, flag):
    accepts = box.execute(tool("gcc"), flag, "-fsyntax-only", "-xc", "/dev/null", status=None).returncode == 0
    box.fake_cache(f"CMAKE_C_COMPILER:FILEPATH={tool('gcc')}", f"CMAKE_C_FLAGS:STRING={flag}")
    assert ("flag-unknown-to-compiler" in ids(box.run("--check", status=(0, 1)))) != accepts


@pytest.mark.parametrize("generator, gone", [("Ninja", None), ("Unix Makefiles", None), ("Ninja", "build.ninja")],
                         ids=["build.ninja", "flags.make", "compile_commands.json"])
def test_a_flag_that_the_project_adds_is_found_and_does_not_block_an_edit(box, generator, gone):
    box.configure("choices", "-DENABLE_AVX2=ON", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", generator=generator)
    if gone:
        (box.build / gone).unlink()
    target = ("--target", "sandybridge")
    report = box.run("--check", *target, status=1)
    assert ids(report, "error") == ["project-flag-beyond-cpu"]
    assert ids(report, "warning") == ["option-may-be-beyond-cpu"] + ["configure-unfinished"] * bool(gone)
    box.run("--set", "ENABLE_AVX2=OFF", "--no-configure", *target)
    report = box.run("--configure")
    assert "project-flag-beyond-cpu" not in ids(report) + [omission["id"] for omission in report["not_checked"]]


def test_a_flag_given_with_the_compiler_is_found_there_too(box):
    box.env["CC"] = "gcc -march=haswell"
    box.configure("choices")
    assert ids(box.run("--check", "--target", "sandybridge", status=1), "error") == ["project-flag-beyond-cpu"]


def test_vanished_tools_and_libraries_are_found_again(box):
    own = [box.script("cc", 'exec /usr/bin/cc "$@"'), box.script("ninja", f'exec {tool("ninja")} "$@"')]
    library = box.write("old/libhelper.so", "")
    box.configure("choices", "-DGREETING=hi", f"-DCMAKE_LIBRARY_PATH={box.root}/old;{box.root}/new")
    for path in own:
        path.unlink()
    library.parent.rename(box.root / "new")
    report = box.run("--check", status=1)
    assert [f["options"] for f in report["findings"] if "vanished" in f["id"]] == [
        ["CMAKE_C_COMPILER"], ["CMAKE_MAKE_PROGRAM"], ["HELPER_LIBRARY"]]
    box.run("--fix", "--build")
    assert box.values()["HELPER_LIBRARY"] == f"{box.root}/new/libhelper.so" and box.values()["GREETING"] == "hi"


def test_a_compiler_that_does_not_exist_is_warned_of_and_rolled_back(box):
    box.configure("choices")
    before = box.cache.read_bytes()
    assert ids(box.run("--set", "CMAKE_C_COMPILER=/nowhere/cc", status=3), "warning") == ["program-not-found"]
    assert box.cache.read_bytes() == before


def test_cc_and_cflags_are_ignored_by_a_configured_folder_until_the_fix(box):
    box.configure("choices")
    box.env.update(CC=tool("clang"), CFLAGS="-DLATE")
    assert ids(box.run("--configure"), "warning") == ["variable-ignored"] * 2
    assert box.values()["CMAKE_C_FLAGS"] == ""
    assert not ids(box.run("--fix=variable-ignored"), "warning") and box.values()["IS_CLANG"] == "1"


def test_a_raised_cmake_minimum_fails_as_predicted(box):
    box.configure("choices")
    script = box.source / "CMakeLists.txt"
    script.write_text(re.sub(r"VERSION [\d.]+", "VERSION 9.0", script.read_text()))
    assert ids(box.run("--configure", status=3), "error") == ["cmake-too-old-for-project", "configure-failed"]
