"""Time and memory at the usual size, at ten times that, and past each limit. Usage: scale.py PTCONF

Exits with 1 if ten times the input costs more than 15 times as much, or a refusal is slow or large.
"""
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Callable

Words = list[str]
PROFILE = "machine: {cpu: {microarch: sandybridge}, gpus: [], tools: [{kind: bazel, version: 7.7.1, paths: [/bazel]}]}\n"
HEAD = "CMAKE_PROJECT_NAME:STATIC=demo\nCMAKE_CXX_COMPILER:FILEPATH=/usr/bin/c++\n"
LIVE = "live"  # as the first word: check this machine, and run its tools
MOST_SECONDS, MOST_MIB, MOST_GROWTH = 1, 256, 15


def put(path: Path, text: str) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return str(path)


def lines(count: int, line: str) -> str:
    return "".join(line.replace("#", str(number)) for number in range(count))


def cache(root: Path, text: str) -> str:
    return put(root / "CMakeCache.txt", HEAD + text)


def rc(root: Path, text: str) -> str:
    put(root / "WORKSPACE", "")
    return put(root / ".bazelrc", text)


def preset(root: Path, text: str, folder: str = "") -> Words:
    return ["--apply", put(root / "preset.yml", text), "--force", folder or cache(root, "")]


def user_rc(root: Path, text: str, project: str = "") -> str:
    put(root / ".bazelrc.user", text)
    return rc(root, project + "try-import %workspace%/.bazelrc.user\n")


def flags(root: Path, verb: str, count: int, folder: str) -> Words:
    return preset(root, f"bazel:\n {verb}:\n" + lines(count, "  - --copt=-DA#\n"), folder)


def journal(root: Path, count: int, value: str) -> str:
    put(root / ".ptconf/choices.yml", "ptconf: 1\ncmake:\n" + lines(count, "  OPTION_#: ON\n"))
    return cache(root, lines(count, f"OPTION_#:BOOL={value}\n"))


def configured(root: Path, script: str) -> str:
    put(root / "source/CMakeLists.txt", "cmake_minimum_required(VERSION 3.10)\nproject(demo NONE)\n" + script)
    subprocess.run(["cmake", "-S", root / "source", "-B", root / "build"], check=True, stdout=subprocess.DEVNULL)
    return str(root / "build")


def lost_libraries(root: Path, count: int) -> str:
    return configured(root, lines(count, 'set(LIB_# /gone/lib#.so CACHE FILEPATH "")\n'))


def imports(root: Path, count: int) -> Words:
    for number in range(count):
        put(root / f"{number}.rc", f"build --define=a{number}=1\n")
    return ["--check", rc(root, lines(count, "import %workspace%/#.rc\n"))]


def project_presets(root: Path, text: str) -> Words:
    put(root / "CMakeLists.txt", "")
    put(root / "CMakePresets.json", text)
    return ["--check", "--preset", "a", str(root)]


def rule(root: Path, pattern: str, value: str) -> Words:
    put(root / ".config/ptconf/rules/r.yml",
        f"rules: [{{id: mine, severity: note, message: m, require: {{option: A, matches: '{pattern}'}}}}]")
    return ["--check", cache(root, f"A:STRING={value}\n")]


def rules(root: Path, count: int) -> Words:
    put(root / ".config/ptconf/rules/r.yml",
        "rules:\n" + lines(count, "- {id: r#, severity: note, message: m, require: {option: A, is: true}}\n"))
    return ["--check", cache(root, "A:BOOL=OFF\n")]


# For each input: a size that is large in real use, and a function that writes it and returns the arguments.
GROWING: dict[str, tuple[int, Callable[[Path, int], Words]]] = {
    "cache entries": (5000, lambda root, n: ["--set", "A=1", cache(root, lines(n, "//Help\nOPTION_#:BOOL=ON\n"))]),
    "entries as JSON": (5000, lambda root, n: ["--list", "--json", cache(root, lines(n, "//Help\nOPTION_#:BOOL=ON\n"))]),
    "libraries that are gone": (500, lambda root, n: [LIVE, "--fix", "--no-configure", lost_libraries(root, n)]),
    "flags in a value": (500, lambda root, n: ["--fix", cache(root, f"CMAKE_CXX_FLAGS:STRING={lines(n, '-DA#=1 ')}-mavx2\n")]),
    "CPU flags in a value": (10, lambda root, n: ["--fix", cache(root, f"CMAKE_CXX_FLAGS:STRING={lines(n, '-mavx2 -mavx ')}\n")]),
    "bytes in a value": (100000, lambda root, n: ["--export", "-", cache(root, f"CMAKE_C_FLAGS:STRING={'a' * n}\n")]),
    "options in a preset": (1000, lambda root, n: preset(root, "cmake:\n" + lines(n, "  OPTION_#:BOOL: ON\n"))),
    "unknown options": (1000, lambda root, n: preset(
        root, "cmake:\n" + lines(n, "  OTHER_#: ON\n"), cache(root, lines(n, "OPTION_#:BOOL=ON\n")))),
    "options to read back": (1000, lambda root, n: [LIVE, *preset(
        root, "cmake:\n" + lines(n, "  OPTION_#: ON\n"), configured(root, lines(n, 'option(OPTION_# "" OFF)\n')))]),
    "variables in a preset": (1000, lambda root, n: preset(root, "env:\n" + lines(n, "  VARIABLE_#: a\n"))),
    "-D arguments": (1000, lambda root, n: ["--check", *lines(n, "-DOPTION_#=ON ").split(), cache(root, "")]),
    "choices to export": (1000, lambda root, n: ["--export", "-", journal(root, n, "ON")]),
    "choices that were lost": (1000, lambda root, n: ["--fix=choice-lost", journal(root, n, "OFF")]),
    "flags in a preset": (1000, lambda root, n: flags(root, "add", n, rc(root, ""))),
    "flags to remove": (1000, lambda root, n: flags(root, "remove", n, user_rc(root, "build" + lines(n, " --copt=-DA#")))),
    "configs to copy": (200, lambda root, n: flags(root, "remove", n, user_rc(
        root, lines(n, "build --config=c#\n"), lines(n, "build:c# --copt=-DA# --copt=-DB#\n")))),
    "flags to export": (1000, lambda root, n: ["--export", "-", user_rc(
        root, lines(n, "build --copt=-DA# --copt=-I/opt/#\n"), lines(n, "build --copt=-DB#\n"))]),
    "CPU flags in an rc": (300, lambda root, n: ["--fix", rc(root, lines(n, "build --copt=-mx# --copt=-mavx2\n"))]),
    "rules": (1000, rules),
    "rc lines": (1000, lambda root, n: ["--set=--jobs=2", rc(root, lines(n, "build --copt=-DA# --define=a#=1\n"))]),
    "rc configs": (500, lambda root, n: ["--check", rc(root, lines(n, "build:c# --copt=-DA#\n"))]),
    "rc imports": (50, imports),
    "CPUs in a dump": (500, lambda root, n: ["--check", "--target", put(root / "cpuinfo", lines(
        n, "processor : #\nvendor_id : GenuineIntel\nflags : fpu sse sse2 avx\n\n")), cache(root, "")]),
    "log lines": (50000, lambda root, n: ["--diagnose", put(root / "log", lines(n, "[#/9] Building CXX object #.o\n"))]),
}

# For each input past a limit: text that the refusal must contain, and a function that writes it.
EXCESSIVE: dict[str, tuple[str, Callable[[Path], Words]]] = {
    "an endless cache": ("limit of 64 MiB", lambda root: ["--check", "/dev/zero"]),
    "an endless preset": ("limit of", lambda root: ["--apply", "/dev/zero", cache(root, "")]),
    "an endless dump": ("limit of", lambda root: ["--check", "--target", "/dev/urandom", cache(root, "")]),
    "an endless log": ("is a device", lambda root: ["--diagnose", "/dev/zero"]),
    "an endless import": ("/dev/zero", lambda root: ["--check", rc(root, "import /dev/zero\n")]),
    "a cache that is a pipe": ("is a pipe", lambda root: [os.mkfifo(root / "CMakeCache.txt") or "--check", str(root)]),
    "an import that is a pipe": ("is a pipe", lambda root: [os.mkfifo(root / "f") or "--check", rc(root, "import %workspace%/f\n")]),
    "cache entries": ("more than 250000 entries", lambda root: ["--check", cache(root, "a=\n" * 20000000)]),
    "a line of a cache": (":3: a line of more than 1 MiB", lambda root: ["--check", cache(root, f"A={'a' * 60000000}\n")]),
    "a line of an rc": (":1: a line of more than 1 MiB", lambda root: ["--check", rc(root, "build " + "-k \\\n" * 600000)]),
    "rc lines": ("limit of", lambda root: ["--check", rc(root, "\n" * 60000000)]),
    "rc flags": ("flags", lambda root: ["--check", rc(root, ("build" + " -k" * 1000 + "\n") * 1000)]),
    "rc imports": ("1000", lambda root: imports(root, 1001)),
    "config depth": ("100", lambda root: ["--check", rc(root, "build --config=c0\n" + "".join(
        f"build:c{n} --config=c{n + 1}\n" for n in range(200)))]),
    "config expansion": ("10000", lambda root: ["--check", rc(root, "build --config=c0\nbuild:c40 -k\n" + "".join(
        f"build:c{n} --config=c{n + 1} --config=c{n + 1}\n" for n in range(40)))]),
    "choices in a preset": ("more than 10000 choices", lambda root: preset(
        root, "bazel:\n add:\n" + lines(100000, "  - --copt=-DA#\n"), rc(root, ""))),
    "names in a preset": ("more than 10000 choices", lambda root: preset(root, "cmake_unset:\n" + lines(100000, "  - A#\n"))),
    "YAML size": ("limit of", lambda root: preset(root, "title: " + "a" * 60000000)),
    "YAML values": ("more than 200000 values", lambda root: preset(root, "ignore: [" + "a," * 1500000 + "]")),
    "YAML keys": ("more than 10000 keys", lambda root: preset(root, "cmake:\n" + lines(100000, "  OPTION_#: ON\n"))),
    "YAML nesting": ("nested more than 32", lambda root: preset(root, "env: " + "[" * 3000000)),
    "YAML aliases": ("aliases expanded", lambda root: preset(root, "env:\n a0: &a0 [x, x]\n" + "".join(
        f" a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)))),
    "long YAML aliases": ("aliases expanded", lambda root: preset(
        root, f"title: &a {'a' * 500000}\ncmake: {{A: [{'*a, ' * 10000}]}}")),
    "JSON size": ("limit of 16 MiB", lambda root: project_presets(root, " " * 20000000)),
    "JSON values": ("more than 200000 values", lambda root: project_presets(root, "[" + "{}," * 5000000)),
    "JSON nesting": ("depth", lambda root: project_presets(root, "[" * 100000)),
    "a pattern that backtracks": ("r.yml:1: the pattern", lambda root: rule(root, "^(a+)+$", "a" * 100 + "b")),
    "a pattern that rescans": ("r.yml:1: the pattern", lambda root: rule(root, "a+[bc]", "a" * 1000000)),
}


def arguments(root: Path, words: Words) -> Words:
    return words[1:] if words[0] == LIVE else ["--machine", put(root / "machine.yml", PROFILE), *words]


def measure(ptconf: str, make: Callable[[Path], Words]) -> tuple[int, float, float]:
    """The exit status, seconds and peak MiB. GNU time starts ptconf, so that Python's memory is not counted."""
    with tempfile.TemporaryDirectory() as root:
        argv = ["/usr/bin/time", "-f", "%M", "timeout", "30", ptconf, *arguments(Path(root), make(Path(root)))]
        started = time.perf_counter()
        done = subprocess.run(argv, env={"HOME": root, "PATH": os.defpath}, stdin=subprocess.DEVNULL,
                              stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        return done.returncode, time.perf_counter() - started, int(done.stderr.split()[-1]) / 1024


def main(ptconf: str) -> int:
    missed = False
    for name, (size, make) in GROWING.items():
        usual, large = (measure(ptconf, lambda root: make(root, count)) for count in (size, size * 10))
        bad = max(usual[0], large[0]) > 1 or max(large[1] / usual[1], large[2] / usual[2]) > MOST_GROWTH
        print(f"{name:26}{size:7}: {usual[1]:5.2f} s {usual[2]:4.0f} MiB   x10: {large[1]:5.2f} s {large[2]:4.0f} MiB"
              f"{'  MISSED' if bad else ''}", flush=True)
        missed |= bad
    for name, (_, make_excess) in EXCESSIVE.items():
        status, seconds, mib = measure(ptconf, make_excess)
        bad = status != 2 or seconds > MOST_SECONDS or mib > MOST_MIB
        print(f"{name:26}exit {status}: {seconds:6.2f} s {mib:4.0f} MiB{'  MISSED' if bad else ''}", flush=True)
        missed |= bad
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(os.path.abspath(sys.argv[1])))
