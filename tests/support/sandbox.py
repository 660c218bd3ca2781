"""A temporary folder and a clean environment in which to run ptconf and real tools."""
import json
import os
import shutil
import subprocess
from pathlib import Path

import yaml

from .paths import PTCONF, SYSTEM_PATH, TESTS
from .terminal import Terminal
from .tools import tool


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
        # A sanitizer's own exit status must not be mistaken for ptconf's. A small quarantine halves its time.
        self.env = {"PATH": f"{root}/bin:{SYSTEM_PATH}", "HOME": str(root), "LANG": "C.UTF-8",
                    "ASAN_OPTIONS": "exitcode=99:quarantine_size_mb=4", "UBSAN_OPTIONS": "exitcode=99:print_stacktrace=1"}

    def close(self):
        for terminal in self.terminals:
            terminal.clean_up()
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
        """The preset that the build folder exports, without its format version."""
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
        """Writes a minimal cache for use with --machine, which never runs CMake."""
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
