"""Waits for other processes, and makes builds pause or run out of memory."""
import os
import time
from pathlib import Path

import pytest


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
    """For GCC's -wrapper: a compiler that starts while another runs gets signal 9, as from the OOM killer."""
    if len(os.sched_getaffinity(0)) < 2:
        pytest.skip("with one core there is only one job")
    return box.script("crowded", f"""exec 9>{box.root}/room
flock -n 9 || {{ touch {box.root}/killed; kill -9 $$; }}
until [ -e {box.root}/killed ]; do sleep 0.02; done
exec "$@\"""")
