"""Drives a program in a terminal, through tmux."""
import contextlib
import os
import shlex
import signal
import time
from pathlib import Path

from .processes import is_alive, wait_until
from .tools import tool


def cursor_line(text):
    return next((number, " ".join(line.split())) for number, line in enumerate(text.splitlines()) if line.startswith(">"))


class Terminal:
    """A program in a tmux server of its own. Its methods wait for text, never for a fixed time."""

    def __init__(self, box, argv, width=80, height=24, cwd=None):
        self.box = box
        self.argv = argv
        self.keys_sent = 0
        self.tmux = [tool("tmux"), "-u", "-f", "/dev/null", "-S", box.root / f"tmux{len(box.terminals)}"]
        line = shlex.join(map(str, argv)) + '; echo "exit status $?"; stty -a | grep -o " -*icanon"; exec cat'
        box.execute(*self.tmux, "new-session", "-d", "-x", str(width), "-y", str(height), "sh", "-c", line, cwd=cwd)

    def close(self):
        self.box.execute(*self.tmux, "kill-server", status=None)

    def clean_up(self):
        """Closes the terminal, and kills a program that outlives it: a hang-up can leave LeakSanitizer spinning for ever."""
        programs = []
        for shell in self.box.execute(*self.tmux, "list-panes", "-F", "#{pane_pid}", status=None).stdout.split():
            with contextlib.suppress(OSError):
                programs += map(int, Path(f"/proc/{shell}/task/{shell}/children").read_text().split())
        self.close()
        deadline = time.monotonic() + 5
        while (programs := list(filter(is_alive, programs))) and time.monotonic() < deadline:
            time.sleep(0.01)
        for pid in programs:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)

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
        """Waits for the text. A run of spaces and line breaks counts as one space."""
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
        """The row under the cursor, with single spaces."""
        return next(" ".join(line.split()) for line in self.text().splitlines() if line.startswith(">"))

    def pid(self):
        """The process id of the program, which is the child of the pane's shell."""
        shell = self.box.execute(*self.tmux, "display", "-p", "#{pane_pid}").stdout.strip()
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text().split()[0])
