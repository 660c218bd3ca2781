"""Times a commit, and counts its configures. Usage: bench_commit.py PTCONF

The baseline is the least that any commit must do: one configure with no trace, and one --check.
The project is made up: 200 libraries of 10 files, each with a switch. Exits with 1 if a goal is missed.
"""
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 7
PROJECT = """cmake_minimum_required(VERSION 3.18)
project(bench C)
file(APPEND "${TALLY}" x)
include(CheckIncludeFile)
check_include_file(stdio.h HAVE_STDIO)
find_package(Threads)
option(BENCH_TUNED "Tune for the build machine" ON)
if(BENCH_TUNED)
  add_compile_options(-mavx2)
endif()
function(add_part name)
  option(WITH_${name} "" ON)
  file(GLOB sources *.c)
  if(WITH_${name})
    add_library(${name} STATIC ${sources})
    target_compile_definitions(${name} PRIVATE PART=${name})
    install(TARGETS ${name})
  endif()
endfunction()
foreach(number RANGE 1 200)
  add_part(part${number})
endforeach()
"""


class Project:
    def __init__(self, root: Path) -> None:
        self.build, self.tally = root / "build", root / "tally"
        source = root / "source"
        source.mkdir()
        (source / "CMakeLists.txt").write_text(PROJECT)
        for number in range(10):
            (source / f"file{number}.c").write_text(f"int value{number};\n")
        self.run("cmake", "-GNinja", f"-S{source}", "-DCMAKE_BUILD_TYPE=Release", f"-DTALLY={self.tally}", "-B")

    def run(self, *argv: str) -> tuple[float, int]:
        """The seconds that the command takes on the build folder, and the configures that it runs."""
        self.tally.write_text("")
        started = time.perf_counter()
        subprocess.run([*argv, str(self.build)], check=True, capture_output=True)
        return time.perf_counter() - started, len(self.tally.read_text())


def report(what: str, figure: float, most: float) -> bool:
    print(f"{what:51}{figure:9.3g}{most:9.3g}{'  MISSED' if figure > most else ''}")
    return figure <= most


def main(ptconf: str) -> int:
    least: list[float] = []
    commits: list[tuple[float, int]] = []
    with tempfile.TemporaryDirectory() as root:
        project = Project(Path(root))
        for run in range(RUNS):
            least.append(project.run("cmake", f"-DCMAKE_INSTALL_PREFIX=/opt/a{run}")[0] + project.run(ptconf, "--check")[0])
            commits.append(project.run(ptconf, "--set", f"CMAKE_INSTALL_PREFIX=/opt/b{run}"))
        _, searching = project.run(ptconf, "--apply", "sandy-bridge-no-avx2")
    ratio = statistics.median(seconds for seconds, _ in commits) / statistics.median(least)
    print(f"{'':51}{'ptconf':>9}{'at most':>9}")
    return int(not all([report("Configures in a commit", max(count for _, count in commits), 1),
                        report("Its time, against a configure and a --check", ratio, 1.5),
                        report("More configures, with one option to find", searching - 1, 3)]))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
