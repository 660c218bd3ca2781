import os
import signal

import pytest

pytest.register_assert_rewrite("support")

from support import BUILD, Sandbox, tool
from support.plain_project import write_plain_project

DEADLINE = 600


def pytest_configure():
    """nohup and a shell's & make signals ignored, and the programs under test would inherit that."""
    for number in signal.SIGHUP, signal.SIGQUIT:
        signal.signal(number, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGALRM, lambda *_: pytest.fail(f"this waited for more than {DEADLINE} s"))


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol():
    """The deadline of every wait that has none of its own. It repeats, since the clean-up may hang too."""
    signal.setitimer(signal.ITIMER_REAL, DEADLINE, DEADLINE)
    yield
    signal.setitimer(signal.ITIMER_REAL, 0)


def pytest_runtest_setup(item):
    makefile = BUILD / "Makefile"
    if item.get_closest_marker("reads_binaries") and makefile.exists():
        for library in "libelf", "minizip", "Zydis":
            if f"-DHAVE_{library.upper()}" not in makefile.read_text():
                pytest.skip(f"ptconf was built without {library}")


@pytest.fixture
def box(tmp_path):
    sandbox = Sandbox(tmp_path)
    yield sandbox
    sandbox.close()


@pytest.fixture
def plain(box):
    """A sandbox with the source of support/plain_project.py."""
    tool("ninja")
    write_plain_project(box)
    return box


@pytest.fixture
def built(plain):
    """The same sandbox, after CMake has configured the project."""
    plain.execute(tool("cmake"), "-S", plain.source, "-B", plain.build)
    return plain


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait."""
    return len(os.sched_getaffinity(0)) + 1


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter:
        count = lambda *kinds: sum(len(reporter.stats.get(kind, [])) for kind in kinds)
        skipped = f", {count('skipped')} skipped" if count("skipped") else ""
        print(f"{count('passed')} passed, {count('failed', 'error')} failed{skipped}")
