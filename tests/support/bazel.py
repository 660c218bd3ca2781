"""What the Bazel tests share: workspaces to edit, and a real Bazel that has no network."""
import json
import os
import shlex
import shutil
import subprocess

import pytest

from .paths import PTCONF, TESTS
from .sandbox import Sandbox
from .tools import tool

IMPORT = "try-import %workspace%/.bazelrc.user\n"


def machine(box, bazel="7.7.1", cpu="haswell", **more):
    tools = [{"kind": "bazel", "version": bazel, "paths": ["/usr/bin/bazel"]},
             {"kind": "gcc", "version": "11.4.0", "paths": ["/usr/bin/gcc", "/usr/bin/g++"]}]
    return ["--machine", box.write("machine.yml", {"machine": {"cpu": {"microarch": cpu}, "tools": tools, **more}})]


def words(report):
    """The flags of --list as Bazel spells them."""
    return [f"{o['name']}={o['value']}" if o["type"] != "BOOL" else
            o["name"] if o["value"] == "true" else "--no" + o["name"][2:] for o in report["options"]]


class Workspace:
    """A workspace that is checked against a machine profile, so no Bazel is needed."""

    def __init__(self, box, rc, user=None, **profile):
        self.box = box
        self.root = box.write("ws/WORKSPACE", "").parent
        self.rc = box.write("ws/.bazelrc", rc)
        self.user = self.root / ".bazelrc.user"
        self.context = machine(box, **profile)
        if user is not None:
            box.write(self.user, user)

    def ptconf(self, *arguments, status=0):
        return self.box.ptconf(self.root, *self.context, *arguments, status=status)

    def run(self, *arguments, status=0):
        return json.loads(self.ptconf("--json", *arguments, status=status).stdout)

    def flags(self, *arguments):
        return words(self.run("--list", *arguments))

    def block(self):
        lines = self.user.read_text().splitlines()
        assert lines[-1] == "# <<< ptconf"
        return lines[lines.index("# >>> ptconf") + 1:-1]


class Offline(Sandbox):
    """A sandbox whose programs share one network namespace that has only loopback.

    PTCONF_BAZEL="VERSION PROGRAM [FLAG]..." puts another Bazel in the place of Debian's.
    """

    def __init__(self, root):
        super().__init__(root)
        self.version, self.program, *self.flags = shlex.split(os.environ.get("PTCONF_BAZEL", "")) or (
            "4.2.3", tool("bazel-4"))
        self.workspace = root / "ws"
        as_root = ["--user", "--map-root-user"] * (os.geteuid() != 0)
        ip = shutil.which("ip", path="/usr/sbin:/sbin:/usr/bin") or pytest.skip("ip is not installed")
        self.holder = subprocess.Popen(
            [tool("unshare"), *as_root, "--net", "sh", "-c", f"{ip} link set lo up && echo up && exec cat"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        if not self.holder.stdout.readline():
            pytest.skip("no network namespace can be made here, and Bazel is never run without one")
        self.enter = [tool("nsenter"), f"--target={self.holder.pid}", "--net",
                      *["--user", "--preserve-credentials"] * bool(as_root)]
        self.write("ws/WORKSPACE", "")

    def execute(self, *argv, **keywords):
        return super().execute(*self.enter, *argv, **keywords)

    def bazel(self, *arguments, status=0):
        return self.execute(self.program, *arguments, cwd=self.workspace, status=status)

    def close(self):
        super().close()
        self.clear()
        self.bazel("shutdown", status=None)
        self.holder.communicate()
        super().execute("chmod", "-R", "u+w", self.root)

    def clear(self):
        """Empties the workspace and keeps its folder, which is the Bazel server's working directory."""
        for path in [*self.workspace.iterdir(), self.root / ".bazelrc"]:
            shutil.rmtree(path) if path.is_dir() and not path.is_symlink() else path.unlink(missing_ok=True)
        self.write("ws/WORKSPACE", "")

    def copy(self, *projects):
        self.clear()
        for project in projects:
            shutil.copytree(TESTS / "projects" / project, self.workspace, dirs_exist_ok=True)

    def parsed(self, startup=(), arguments=()):
        """The flags that Bazel applies, in order; None, and its output, if it refuses the files."""
        events = self.root / "events.json"
        events.unlink(missing_ok=True)
        own = [*self.flags, "--nobuild", f"--build_event_json_file={events}"]
        done = self.bazel(*startup, "build", *own, *arguments, status=None)
        # Bazel 9 asks a registry once it has its flags, and there is no network.
        accepted = not done.returncode or "main repository mapping" in done.stderr
        lines = events.read_text().splitlines() if events.exists() and accepted else []
        found = [event["optionsParsed"].get("cmdLine", []) for event in map(json.loads, lines) if "optionsParsed" in event]
        from_debian = ["--host_javabase=@local_jdk//:jdk", "--sandbox_debug"]
        return ([flag for flag in found[0] if flag not in own + from_debian] if found else None), done.stderr

    def judge(self, *arguments, status=None):
        """Runs ptconf on the workspace, for this Bazel's version."""
        return self.execute(PTCONF, "--json", *machine(self, self.version), *arguments, cwd=self.workspace, status=status)
