"""Writes the build folder and the machine profile that a case describes.

A case's input:
  project        "NAME [VERSION]"
  cache          lines of CMakeCache.txt, on top of a minimal one; {root} is the sandbox
  rc             or lines of a workspace's .bazelrc, before its import of .bazelrc.user
  source         or {path: text} of a source folder that is not configured
  files          {path below the build folder: text}
  links          {path below the build folder: target}
  compile_flags  {flags: number of files}, for compile_commands.json
  live           {program: script}: check this machine, with these on PATH, and ignore the machine keys
  host           with live: the architecture that ptconf must run on; the case is skipped elsewhere
  edit           a --set that is staged and not written
  words          more arguments
  env, target    the environment; the value of --target
  cpu, cores, memory_gib, glibc, driver, gpus, gcc, clang, cuda, cudnn, cmake, binutils
                 the machine; the first gcc and the first cuda are the ones on PATH
  bazel, launcher, python
                 the machine's Bazel, and how its Python differs from one that suits the project
"""
import json

import pytest

from .bazel import IMPORT

# For each TensorFlow: the range in its configure.py, and a Bazel and a Python that suit it.
TENSORFLOWS = {"1.15.3": (("0.24.1", "0.26.1"), "0.26.1", "3.6.8"), "2.9.2": (("4.2.2", "5.99.0"), "5.0.0", "3.10.12")}


def tensorflow_of(case):
    return TENSORFLOWS.get(case.get("project", "").partition("tensorflow ")[2], (None, "7.4.1", "3.10.12"))


def tools(case):
    for kind, c, cxx, default in (("gcc", "gcc", "g++", ["11.4.0"]), ("clang", "clang", "clang++", [])):
        for i, version in enumerate(case.get(kind, default)):
            major = version.split(".")[0]
            names = [c, cxx] * (i == 0) + ["cc", "c++"] * (i == 0 and kind == "gcc") + [f"{c}-{major}", f"{cxx}-{major}"]
            yield {"kind": kind, "version": version, "paths": [f"/usr/bin/{name}" for name in names]}
    for i, version in enumerate(case.get("cuda", [])):
        roots = ["cuda"] * (i == 0) + [f"cuda-{version}"]
        yield {"kind": "cuda", "version": version, "paths": [f"/usr/local/{root}/bin/nvcc" for root in roots]}
    for kind, path, default in (("cmake", "/usr/bin/cmake", "3.28.3"), ("binutils", "/usr/bin/as", "2.42"),
                                ("cudnn", "/usr/include/cudnn_version.h", None)):
        if case.get(kind, default):
            yield {"kind": kind, "version": case.get(kind, default), "paths": [path]}
    _, bazel, python = tensorflow_of(case)
    yield {"kind": "bazel", "version": case.get("bazel", bazel), "paths": ["/usr/bin/bazel"], "launcher": case.get("launcher")}
    yield {"kind": "python", "version": python, "paths": ["/usr/bin/python3", "/usr/bin/python"], "numpy": "1.18.5",
           **case.get("python", {})}


def profile(case):
    cpu = case.get("cpu", "haswell")
    return {"machine": {
        "cpu": {"microarch": cpu, "hypervisor": False} if isinstance(cpu, str) else cpu,
        "cores": case.get("cores", 4), "memory_mib": case.get("memory_gib", 128) * 1024, "swap_mib": 0,
        "glibc": case.get("glibc", "2.31"), "tools": list(tools(case)), "driver": case.get("driver", "580.65.06"),
        "gpus": [{"compute_capability": capability} for capability in case.get("gpus", [])]}}


def cache_lines(case, box):
    name, _, version = case.get("project", "demo").partition(" ")
    yield from ("CMAKE_BUILD_TYPE:STRING=Release", "CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/c++",
                "CMAKE_COMMAND:INTERNAL=/usr/bin/cmake", f"CMAKE_CACHEFILE_DIR:INTERNAL={box.build}",
                f"CMAKE_PROJECT_NAME:STATIC={name}")
    if name == "pytorch":
        yield from (f"TORCH_BUILD_VERSION:STRING={version}", "USE_FBGEMM:BOOL=OFF")
    for part, number in zip(("MAJOR", "MINOR", "PATCH"), case.get("cmake", "3.28.3").split(".")):
        yield f"CMAKE_CACHE_{part}_VERSION:INTERNAL={number}"
    if "cuda" in case:
        yield "CMAKE_CUDA_COMPILER:FILEPATH=/usr/local/cuda/bin/nvcc"
    yield from case.get("cache", [])


def workspace_files(case):
    name, _, version = case.get("project", "demo").partition(" ")
    yield ".bazelrc", "".join(line + "\n" for line in case["rc"]) + IMPORT
    yield "WORKSPACE", f'workspace(name = "{name}")\n'
    yield "tensorflow/tensorflow.bzl", f'VERSION = "{version}"\n'
    if tensorflow_of(case)[0]:
        yield "configure.py", "_TF_MIN_BAZEL_VERSION = '%s'\n_TF_MAX_BAZEL_VERSION = '%s'\n" % tensorflow_of(case)[0]


def set_up(case, box):
    if "source" in case:
        box.build.mkdir(parents=True)
        for name, text in case["source"].items():
            box.write(box.source / name, text)
    elif "rc" not in case:
        box.fake_cache(*(line.replace("{root}", str(box.root)) for line in cache_lines(case, box)))
    for name, text in [*(workspace_files(case) if "rc" in case else []), *case.get("files", {}).items()]:
        box.write(box.build / name, text)
    for name, target in case.get("links", {}).items():
        (box.build / name).symlink_to(target)
    if "compile_flags" in case:
        every = [flags for flags, count in case["compile_flags"].items() for _ in range(count)]
        box.write(box.build / "compile_commands.json", json.dumps(
            [{"directory": str(box.build), "file": f"../f{i}.c", "command": f"/usr/bin/cc {flags} -c ../f{i}.c"}
             for i, flags in enumerate(every)], indent=1))
    box.env.update(case.get("env", {}))
    if "host" in case and json.loads(box.ptconf("--detect", "--json").stdout)["machine"]["cpu"]["arch"] != case["host"]:
        pytest.skip(f"needs ptconf to run on {case['host']}")
    if "live" in case:
        for name, body in case["live"].items():
            box.script(name, body)
        return ["--no-configure"]
    return ["--machine", box.write("machine.yml", profile(case))] + ["--target", case.get("target", "host")]
