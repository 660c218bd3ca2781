"""Times the screen beside ccmake, in a pseudo-terminal. Usage: bench.py PTCONF [PYTORCH-CACHE]

Without a real cache of PyTorch's, one of the same size and kinds of entries is made up.
Exits with 1 if a goal is missed.
"""
import fcntl
import os
import pty
import re
import select
import shutil
import signal
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional

RUNS = 45
MOVES = 100
DOWN = b"\x1bOB"
CONFIGURE_MS = 24000  # PyTorch's configure, which a ccmake user must wait for to see any problem


@dataclass
class Program:
    argv: list[str]
    last_words: bytes  # of its first screen


class Session:
    """A program on an 80x24 terminal of its own, with its first screen up."""

    def __init__(self, program: Program, folder: Path, env: dict[str, str]) -> None:
        self.terminal, far_end = pty.openpty()
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        name = os.ttyname(far_end)
        started = time.perf_counter()
        self.pid = os.posix_spawn(program.argv[0], [*program.argv, str(folder)], env, setsid=True, file_actions=[
            (os.POSIX_SPAWN_OPEN, 0, name, os.O_RDWR, 0), (os.POSIX_SPAWN_DUP2, 0, 1), (os.POSIX_SPAWN_DUP2, 0, 2)])
        self.read_until(program.last_words)
        self.first_screen_ms = (time.perf_counter() - started) * 1000
        os.close(far_end)

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self.pid, signal.SIGTERM)
        os.close(self.terminal)
        os.waitpid(self.pid, 0)

    def read_until(self, words: bytes) -> None:
        seen = b""
        while words not in seen:
            if not select.select([self.terminal], [], [], 60)[0]:
                raise SystemExit(f"{words!r} never showed in {seen[-2000:]!r}")
            seen += os.read(self.terminal, 65536)

    def read_all(self, quiet: float) -> int:
        size = 0
        while select.select([self.terminal], [], [], quiet)[0]:
            size += len(os.read(self.terminal, 65536))
        return size

    def press(self, keys: bytes, quiet: float = 0.02) -> int:
        os.write(self.terminal, keys)
        select.select([self.terminal], [], [], 1)
        return self.read_all(quiet)

    def answer_ms(self, key: bytes, words: bytes) -> float:
        started = time.perf_counter()
        os.write(self.terminal, key)
        self.read_until(words)
        return (time.perf_counter() - started) * 1000

    def cpu_ms(self) -> float:
        return int(Path(f"/proc/{self.pid}/schedstat").read_text().split()[0]) / 1e6

    def peak_mib(self) -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def made_up_entries(count: int) -> str:
    """Switches, strings and paths with help, laid out as by CMake. Every other one is advanced."""
    kinds = [("BOOL", "ON"), ("BOOL", "OFF"), ("STRING", "-O2 -DLEVEL=%d"), ("PATH", "/usr/include/part%d")]
    prefixes = ["BUILD", "CAFFE2", "ENABLE", "ONNX", "SLEEF", "USE", "XNNPACK"]
    names = sorted(f"{prefixes[number % 7]}_{'PART' * (1 + number % 3)}_{number}" for number in range(count))
    entries = [f"//Whether part {number} is built, and with which of its {number % 11} kernels\n"
               f"{name}:{'='.join(kinds[number // 2 % 4]).replace('%d', str(number))}\n\n"
               for number, name in enumerate(names)]
    return "".join(entries + [f"//ADVANCED property for variable: {name}\n{name}-ADVANCED:INTERNAL=1\n"
                              for name in names[::2]])


def made_up_pytorch() -> str:
    return made_up_entries(600) + "".join(f"{line}\n" for line in (
        "CMAKE_PROJECT_NAME:STATIC=Torch", "CMAKE_C_COMPILER:FILEPATH=/usr/bin/cc", "USE_FBGEMM:BOOL=ON",
        "TORCH_BUILD_VERSION:STRING=2.6.0",
        "CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/c++", "CMAKE_C_FLAGS:STRING=", "CMAKE_CXX_FLAGS:STRING=",
        "CMAKE_BUILD_TYPE:STRING=Release", "USE_CUDA:BOOL=OFF", "USE_NNPACK:BOOL=ON"))


def folder_with(root: Path, name: str, cache: str) -> Path:
    """ccmake writes to whatever it opens, so both get a copy."""
    build = root / name / "build"
    build.mkdir(parents=True)
    (build.parent / "CMakeLists.txt").write_text("project(bench NONE)\n")
    cache = re.sub(r"(?m)(^//.*\n)*^CMAKE_(HOME_DIRECTORY|CACHEFILE_DIR):.*\n", "", cache)
    (build / "CMakeCache.txt").write_text(
        f"{cache}\nCMAKE_CACHEFILE_DIR:INTERNAL={build}\nCMAKE_HOME_DIRECTORY:INTERNAL={build.parent}\n")
    return build


class Bench:
    def __init__(self, root: Path, ptconf: str, ccmake: str) -> None:
        self.env = {"PATH": os.environ["PATH"], "HOME": str(root), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        self.ptconf = Program([ptconf, "--target", "xeon-e5-2670"], b" hel")  # the last cell's letter is sent separately
        self.ccmake = Program([ccmake], b"Toggle advanced")
        self.missed = False

    def report(self, what: str, theirs: Optional[float], ours: float, most: Optional[float]) -> None:
        missed = most is not None and ours > most
        figures = "".join(f"{'-' if figure is None else format(figure, '.1f'):>9}" for figure in (theirs, ours, most))
        print(f"{what:42}{figures}{'  MISSED' if missed else ''}", flush=True)
        self.missed |= missed

    def first_screens(self, *starts: tuple[Program, Path]) -> list[float]:
        """Medians. The runs take turns, so that all see the same system load."""
        times: list[list[float]] = [[] for _ in starts]
        for _ in range(RUNS):
            for (program, folder), own in zip(starts, times):
                with Session(program, folder, self.env) as session:
                    own.append(session.first_screen_ms)
        return [statistics.median(own) for own in times]

    def settled(self, program: Program, folder: Path, measure: Callable[[Session], float]) -> float:
        with Session(program, folder, self.env) as session:
            session.read_all(quiet=2)
            return measure(session)

    def compare_start(self, what: str, folder: Path, ratio: float) -> None:
        theirs, ours = self.first_screens((self.ccmake, folder), (self.ptconf, folder))
        self.report(what, theirs, ours, theirs * ratio)

    def compare(self, what: str, folder: Path, measure: Callable[[Session], float], ratio: float) -> None:
        theirs = self.settled(self.ccmake, folder, measure)
        self.report(what, theirs, self.settled(self.ptconf, folder, measure), theirs * ratio)


def bytes_per_move(session: Session) -> float:
    return statistics.mean(session.press(DOWN) for _ in range(MOVES))


def peak_in_use(session: Session) -> float:
    bytes_per_move(session)
    return session.peak_mib()


def idle_cpu_ms(session: Session) -> float:
    before = session.cpu_ms()
    session.read_all(quiet=3)
    return session.cpu_ms() - before


def finding_ms(session: Session) -> float:
    """From the key that switches FBGEMM on, for a CPU without AVX2, until the finding shows."""
    session.press(b"/USE_FBGEMM\ri\x15OFF\r", quiet=0.3)
    times = []
    for _ in range(RUNS):
        times.append(session.answer_ms(b" ", b"needs AVX2"))
        session.read_all(quiet=0.05)
        session.press(b" ", quiet=0.05)
    session.press(b"u" * (2 * RUNS + 1), quiet=0.3)
    return statistics.median(times)


def run(bench: Bench, root: Path, cache: str) -> None:
    pytorch = folder_with(root, "pytorch", re.sub("(?m)^(USE_FBGEMM:BOOL=).*", r"\1ON", cache))
    large, huge = (folder_with(root, str(count), made_up_entries(count)) for count in (5000, 50000))
    print(f"{'':42}{'ccmake':>9}{'ptconf':>9}{'at most':>9}")
    bench.compare_start("First screen, PyTorch, ms", pytorch, 0.3)
    theirs, ours = bench.first_screens((bench.ccmake, pytorch), (Program(bench.ptconf.argv, b"needs AVX2"), pytorch))
    bench.report("  until its first finding shows, ms", theirs, ours, theirs * 0.5)
    bench.compare_start("First screen, 5,000 entries, ms", large, 0.1)
    of_large, of_huge = bench.first_screens((bench.ptconf, large), (bench.ptconf, huge))
    bench.report("First screen, 50,000 entries, ms", None, of_huge, of_large * 12)
    bench.compare("Peak memory, PyTorch, MiB", pytorch, peak_in_use, 0.4)
    bench.compare("Bytes per cursor move, PyTorch", pytorch, bytes_per_move, 2.5)
    bench.report("Bytes in 3 idle seconds", None, bench.settled(bench.ptconf, pytorch, lambda s: s.read_all(3)), 0)
    bench.report("CPU in 3 idle seconds, ms", None, bench.settled(bench.ptconf, pytorch, idle_cpu_ms), 0)
    bench.report("From an edit to its finding, ms", None, bench.settled(bench.ptconf, pytorch, finding_ms),
                 CONFIGURE_MS / 1000)

    (root / "nvidia-smi").write_text("#!/bin/sh\nexec sleep 30\n")
    (root / "nvidia-smi").chmod(0o755)
    bench.env["PATH"] = f"{root}:{bench.env['PATH']}"
    bench.compare_start("First screen, nvidia-smi taking 30 s, ms", pytorch, 0.3)


def main(ptconf: str, cache: Optional[str] = None) -> int:
    ccmake = shutil.which("ccmake") or sys.exit("ccmake is not installed")
    version = subprocess.run([ccmake, "--version"], capture_output=True, text=True, check=True).stdout
    print(version.splitlines()[0], "and", cache or "a made-up cache of PyTorch's size")
    with tempfile.TemporaryDirectory() as root:
        bench = Bench(Path(root), os.path.abspath(ptconf), ccmake)
        run(bench, Path(root), Path(cache).read_text(errors="replace") if cache else made_up_pytorch())
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
