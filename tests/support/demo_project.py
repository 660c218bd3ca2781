"""A small CMake project whose CMakeLists.txt a test writes, and whose program really needs what it is compiled for."""
import re
from pathlib import Path

import pytest

from .tools import tool, x86_gcc

PRESET = "sandy-bridge-no-avx2"
PLAIN = "add_executable(demo main.c kernel.c)\n"
TUNED = PLAIN + """option(DEMO_TUNED "Tune for the build machine" ON)
if(DEMO_TUNED)
  target_compile_options(demo PRIVATE -mavx2)
endif()
"""
SOURCES = {
    "main.c": "int kernel(void);\nint main(void) { return kernel() != 3; }\n",
    "kernel.c": "int a[1024], b[1024];\nint kernel(void)\n{\n\tfor (int i = 0; i < 1024; i++)\n"
                "\t\ta[i] = a[i] * b[i] + 3;\n\treturn a[5];\n}\n",
    "kernel.cu": "__global__ void kernel() {}\nint main() {}\n",
}


def need_avx2():
    x86_gcc()
    if " avx2" not in Path("/proc/cpuinfo").read_text():
        pytest.skip("needs a CPU with AVX2")


def write_project(box, body, languages="C", files=None):
    """The body starts at line 3."""
    head = f"cmake_minimum_required(VERSION 3.18)\nproject(demo {languages})\n"
    for name, text in {**SOURCES, "CMakeLists.txt": head + body, **(files or {})}.items():
        box.write(box.source / name, text)


def configure(box, body, *words, languages="C", files=None, generator="Ninja", cmake=None):
    x86_gcc()
    if "Ninja" in generator:
        tool("ninja")
    if "CUDA" in languages:
        box.env["PATH"] += f":{Path(tool('nvcc')).parent}"
    write_project(box, body, languages, files)
    box.execute(cmake or tool("cmake"), "-G", generator, "-S", box.source, "-B", box.build,
                "-DCMAKE_BUILD_TYPE=Release", *words)


def runs_on_sandy_bridge(box):
    program = next(path for path in (box.build / "demo", box.build / "Release/demo") if path.exists())
    return box.execute(tool("qemu-x86_64"), "-cpu", "SandyBridge", program, status=None).returncode == 0


def gpu_targets(box):
    """The GPU architectures that nvcc is given, according to Ninja's own list of commands."""
    commands = box.execute("ninja", "-C", box.build, "-t", "commands").stdout
    return set(re.findall(r"(?:sm|compute)_(\d+)", commands))


def settings(box, **wanted):
    return "--apply", box.write("settings.yml", {"settings": wanted})


def count_configures(box):
    """Makes the project record each configure, in any folder. Returns a function that counts those from now on."""
    tally = box.root / "tally"
    tally.write_text("")
    with (box.source / "CMakeLists.txt").open("a") as script:
        script.write(f'file(APPEND "{tally}" x)\n')
    box.execute(tool("cmake"), box.build)
    return lambda: len(tally.read_text()) - 1
