"""What the tests share: a sandbox to run ptconf and real tools in, and a terminal to drive."""
import json
import os
import shlex
import shutil
import subprocess
import time
from pathlib import Path

import pytest
import yaml

TESTS = Path(__file__).resolve().parent
TOP = TESTS.parent
BUILD = Path(os.environ.get("PTCONF_BUILD", TOP))
PTCONF = BUILD / "ptconf"
SYSTEM_PATH = "/usr/bin:/bin"

# Builds without sanitizers, which cannot run under qemu-user: FOLDER/ARCH/ptconf.
PLAIN_BUILDS = Path(os.environ.get("PTCONF_PLAIN_BUILDS", TOP / "_build"))
# Toolchains too large to install by default: FOLDER/cuda-12.0 and FOLDER/gcc-13.
TOOLCHAINS = Path(os.environ.get("PTCONF_TOOLCHAINS", TOP / "_build/toolchains"))
# Other people's caches and CPU dumps, which are not part of the project.
SAMPLES = Path(os.environ.get("PTCONF_SAMPLES", TOP / "_build/samples"))


def tool(name):
    """The path of a real tool. The test is skipped without it."""
    path = shutil.which(name, path=SYSTEM_PATH) or shutil.which(name)
    return path or pytest.skip(f"{name} is not installed")


def cmake_4():
    return existing(TOOLCHAINS / "cmake-4/bin/cmake", "CMake 4 is not installed; see docs/testing.md")


def x86_gcc():
    return tool("gcc") if os.uname().machine == "x86_64" else pytest.skip("needs a GCC for x86-64")


def existing(path, why):
    return path if path.exists() else pytest.skip(why)


def samples(pattern):
    """Parameters for each matching sample, or one counted skip."""
    found = [pytest.param(path, id=path.name) for path in sorted(SAMPLES.glob(pattern))]
    return found or [pytest.param(None, marks=pytest.mark.skip(reason="no samples; set PTCONF_SAMPLES"))]


def wait_until(condition, describe, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.02)
    return result


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    except OSError:
        return False


def waiting_at_gate(folder, describe=lambda: "the build never reached its gate"):
    """The processes of projects/long/gate.sh, once they wait."""
    wait_until((folder / "waiting").exists, describe, seconds=90)
    pids = [int(pid) for pid in (folder / "waiting").read_text().split()]
    (folder / "waiting").unlink()
    return pids


def crowded_compiler(box):
    """For GCC's -wrapper: a compiler that starts beside another gets signal 9, as from the kernel."""
    if len(os.sched_getaffinity(0)) < 2:
        pytest.skip("with one core there is only one job")
    return box.script("crowded", f"""exec 9>{box.root}/room
flock -n 9 || {{ touch {box.root}/killed; kill -9 $$; }}
until [ -e {box.root}/killed ]; do sleep 0.02; done
exec "$@\"""")


def snapshot(folder):
    return {path: path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}


def ids(report, severity=None):
    return [finding["id"] for finding in report["findings"] if severity in (None, finding["severity"])]


class Sandbox:
    def __init__(self, root):
        self.root = root
        self.source = root / "source"
        self.build = self.source / "build"
        self.cache = self.build / "CMakeCache.txt"
        self.terminals = []
        # A sanitizer's own exit status must not pass for one of ptconf's. A small quarantine halves its time.
        self.env = {"PATH": f"{root}/bin:{SYSTEM_PATH}", "HOME": str(root), "LANG": "C.UTF-8",
                    "ASAN_OPTIONS": "exitcode=99:quarantine_size_mb=4", "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1"}

    def close(self):
        for terminal in self.terminals:
            terminal.close()
        for claim in self.root.glob("**/.ptconf/build.lock"):
            self.ptconf("--stop", "--machine", "haswell", claim.parents[1], status=None)

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            content = yaml.safe_dump(content, sort_keys=False)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def script(self, name, body):
        path = self.write(f"bin/{name}", f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return path

    def execute(self, *argv, status=0, cwd=None, **keywords):
        done = subprocess.run([os.fsencode(word) for word in argv], env=self.env, cwd=cwd or self.root, timeout=120,
                              capture_output=True, text=True, errors="replace",
                              **({} if "input" in keywords else {"stdin": subprocess.DEVNULL}), **keywords)
        assert status is None or done.returncode in (status if isinstance(status, tuple) else (status,)), \
            f"{argv} exited with {done.returncode}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
        return done

    def ptconf(self, *words, status=0, **keywords):
        return self.execute(PTCONF, *words, status=status, **keywords)

    def run(self, *words, status=0):
        """Runs ptconf on the build folder and returns its JSON."""
        return json.loads(self.ptconf("--json", *words, self.build, status=status).stdout)

    def check_out(self, project):
        shutil.copytree(TESTS / "projects" / project, self.source, copy_function=shutil.copyfile)
        for folder in [self.source, *filter(Path.is_dir, self.source.rglob("*"))]:
            folder.chmod(0o755)

    def teammate(self):
        """Another sandbox, with other paths."""
        (self.root / "a teammate").mkdir()
        return Sandbox(self.root / "a teammate")

    def export(self, *words):
        """The preset that the build folder exports, less its version."""
        preset = yaml.safe_load(self.ptconf("--export", "-", *words, self.build).stdout)
        assert preset.pop("ptconf") == 1
        return preset

    def configure(self, project, *words, status=0, cmake=None, generator="Ninja"):
        """Copies a project, a name under projects/ or a path, and configures it with real CMake."""
        if generator == "Ninja":
            tool("ninja")
        self.check_out(project)
        return self.execute(cmake or tool("cmake"), "-G", generator, "-S", self.source, "-B", self.build, *words,
                            status=status)

    def fake_cache(self, *lines):
        """A cache for --machine, where no CMake has to accept it."""
        self.write(self.cache, "".join(line + "\n" for line in (
            f"CMAKE_HOME_DIRECTORY:INTERNAL={self.source}", "CMAKE_PROJECT_NAME:STATIC=demo",
            "CMAKE_C_COMPILER:FILEPATH=/usr/bin/cc", *lines)))

    def values(self):
        return {o["name"]: o["value"] for o in self.run("--list", "--machine", "haswell")["options"]}

    def terminal(self, *argv, **keywords):
        self.terminals.append(Terminal(self, argv, **keywords))
        return self.terminals[-1]

    def screen(self, *words, **keywords):
        return self.terminal(PTCONF, *words, self.build, **keywords).ready()


class Terminal:
    """A program in a tmux server of its own. Everything waits for text, never for time."""

    def __init__(self, box, argv, width=80, height=24, cwd=None):
        self.box = box
        self.argv = argv
        self.keys_sent = 0
        self.tmux = [tool("tmux"), "-u", "-f", "/dev/null", "-S", box.root / f"tmux{len(box.terminals)}"]
        line = shlex.join(map(str, argv)) + '; echo "exit status $?"; stty -a | grep -o " -*icanon"; exec cat'
        box.execute(*self.tmux, "new-session", "-d", "-x", str(width), "-y", str(height), "sh", "-c", line, cwd=cwd)

    def close(self):
        self.box.execute(*self.tmux, "kill-server", status=None)

    def text(self, *flags):
        return self.box.execute(*self.tmux, "capture-pane", "-p", *flags).stdout

    def press(self, *keys):
        self.keys_sent += len(keys)
        self.box.execute(*self.tmux, "send-keys", *keys)

    def type(self, text):
        self.box.execute(*self.tmux, "send-keys", "-l", "--", text.replace(";", "\\;") if text.endswith(";") else text)

    def resize(self, width, height):
        self.box.execute(*self.tmux, "resize-window", "-x", str(width), "-y", str(height))

    def wait_for(self, condition, what):
        return wait_until(lambda: condition(text := self.text()) and text, lambda: f"{what}:\n{self.text()}")

    def wait(self, wanted):
        """Runs of blanks and line breaks count as one blank."""
        return self.wait_for(lambda text: wanted in " ".join(text.split()), f"'{wanted}' never showed")

    def wait_gone(self, unwanted):
        return self.wait_for(lambda text: unwanted not in text, f"'{unwanted}' stayed")

    def ready(self):
        self.wait("? help")
        self.wait_gone("probing")
        return self

    def find(self, name):
        self.press("/")
        self.type(name)
        self.press("Enter")
        self.wait_for(lambda text: f"-- {name} --" in text and "Enter keep" not in text, f"{name} was not found")

    def escape(self):
        """Shows the whole list again."""
        self.wait("Esc shows all")
        self.press("Escape")
        self.wait_gone("Esc shows all")

    def confirm(self, key="c", done="Every choice held"):
        self.press(key)
        self.wait("Enter confirm")
        self.press("Enter")
        return self.wait(done)

    def cursor(self):
        """The row under the cursor, with single blanks."""
        return next(" ".join(line.split()) for line in self.text().splitlines() if line.startswith(">"))

    def pid(self):
        """Of the program, which is the child of the pane's shell."""
        shell = self.box.execute(*self.tmux, "display", "-p", "#{pane_pid}").stdout.strip()
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text().split()[0])
