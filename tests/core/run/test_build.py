"""A long build: it outlives its terminal, shows progress, stops completely, and resumes when memory runs out."""
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from support import PTCONF, TESTS, crowded_compiler, ids, is_alive, snapshot, tool, wait_until, waiting_at_gate, x86_gcc
from support.pytorch import fresh_pytorch
from support.rehearsal import DEMO, configure

generators = pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])


def status(box):
    return box.run("--status", "--machine", "haswell")["build"]


def wait_for(box, condition):
    return wait_until(lambda: condition(build := status(box)) and build, lambda: status(box))


def has_ended(build):
    return build["state"] != "running"


def start(box, *words):
    return subprocess.Popen([PTCONF, *words, box.build], env=box.env, text=True, stdin=subprocess.DEVNULL,
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def parent_of(pid):
    return int(Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[1])


def supervisor_of(pid):
    while Path(f"/proc/{pid}/comm").read_text() != "ptconf-build\n":
        pid = parent_of(pid)
    return pid


@generators
def test_a_build_outlives_a_hang_up_and_is_attached_again(box, generator):
    box.configure("long", generator=generator)
    box.env["NINJA_STATUS"] = "%p "
    with start(box, "--build") as first:
        waiting_at_gate(box.source)
        first.send_signal(signal.SIGHUP)
        assert "cmake --build" in first.communicate()[1] and first.returncode == -signal.SIGHUP
    build = wait_for(box, lambda build: build["warnings"] == 2)
    assert build["state"] == "running" and 0 < build["percent"] < 100 and build["limit_mib"] > 0
    assert (build["done"], build["total"]) == ((2, 6) if generator == "Ninja" else (None, None))

    before = box.cache.read_bytes()
    assert "a build is running here" in box.ptconf("--build", box.build, status=2).stderr
    assert "--stop" in box.ptconf("--set", "A=1", box.build, status=2).stderr and box.cache.read_bytes() == before
    with start(box, "--attach") as second:
        assert second.stdout.readline()
        box.write("source/go", "")
        output, summary = second.communicate()
    assert second.returncode == 0 and "mind late2" in output and "The build succeeded." in summary and "4 warnings" in summary
    assert "\x1b" not in output + summary and "\r" not in output + summary
    box.run("--set", "CMAKE_BUILD_TYPE=Debug")


@generators
@pytest.mark.parametrize("how", ["--stop", signal.SIGINT, signal.SIGTERM], ids=["--stop", "SIGINT", "SIGTERM"])
def test_stopping_leaves_no_process(box, generator, how):
    box.configure("long", generator=generator)
    with start(box, "--build") as running:
        pids = waiting_at_gate(box.source)
        supervisor = supervisor_of(pids[0])
        box.run("--stop") if how == "--stop" else running.send_signal(how)
        assert "The build was stopped." in running.communicate()[1] and running.returncode == 3
    assert not any(map(is_alive, pids)) and status(box)["state"] == "stopped"
    wait_until(lambda: not is_alive(supervisor), lambda: "the supervisor stayed")


@generators
def test_the_counts_of_a_sub_build_are_no_progress(box, generator):
    gate = box.script("gate", f'case "$*" in *last.c) echo $$ > {box.root}/pid; mv {box.root}/pid {box.root}/waiting; sleep 600;; esac; exec "$@"')
    files = {f"sub/{name}.c": f"int {name};\n" for name in [*(f"f{number}" for number in range(30)), "last"]}
    files["sub/CMakeLists.txt"] = "cmake_minimum_required(VERSION 3.18)\nproject(sub C)\nfile(GLOB all *.c)\nadd_library(sub ${all})\n"
    configure(box, f"""{DEMO}
include(ExternalProject)
ExternalProject_Add(sub SOURCE_DIR {box.source}/sub CMAKE_ARGS -DCMAKE_C_COMPILER_LAUNCHER={gate} INSTALL_COMMAND "" USES_TERMINAL_BUILD 1)
add_dependencies(demo sub)
""", files=files, generator=generator)
    box.run("--detach", "--jobs", "1")
    waiting_at_gate(box.root)
    since = status(box)["elapsed"]
    build = wait_for(box, lambda build: build["elapsed"] > since + 1)
    assert 0 < build["percent"] < 70 and build["remaining"] is None
    box.run("--stop")


def test_detach_returns_at_once_and_keeps_no_inherited_pipe_open(box):
    box.configure("long")
    assert status(box)["state"] == "none" and "no build has been started" in box.ptconf("--attach", box.build, status=2).stderr
    assert box.run("--stop")["build"]["state"] == "none" and not (box.build / ".ptconf").exists()
    report = json.loads(box.execute("sh", "-c", f"{PTCONF} --json --set CMAKE_BUILD_TYPE=Debug --detach {box.build} 7>&1 | cat").stdout)
    assert report["build"]["state"] == "running" and report["written"]
    box.write("source/go", "")
    assert wait_for(box, has_ended)["state"] == "succeeded"
    assert "mind late1" in box.ptconf("--attach", box.build).stdout


def test_a_supervisor_that_vanished_is_not_taken_for_a_running_build(box):
    box.configure("long")
    box.run("--detach")
    pids = waiting_at_gate(box.source)
    os.kill(supervisor_of(pids[0]), signal.SIGKILL)
    assert "supervisor was killed" in wait_for(box, has_ended)["reason"]
    wait_until(lambda: not any(map(is_alive, pids)), lambda: "the build kept running after its supervisor was killed")
    box.write("source/go", "")
    assert box.run("--build")["build"]["state"] == "succeeded"


def test_a_build_ends_when_its_folder_is_removed(box):
    box.configure("long")
    box.run("--detach")
    pids = waiting_at_gate(box.source)
    pids.append(supervisor_of(pids[0]))
    box.build.rename(box.root / "trash")
    wait_until(lambda: not any(map(is_alive, pids)), lambda: "the build outlived its folder")
    assert not box.build.exists()


def test_a_killed_ninja_leaves_no_job_behind_and_counts_as_memory_running_out(box):
    box.configure("long")
    box.run("--detach", "--jobs", "2")
    gate = ninja = waiting_at_gate(box.source)[0]
    while Path(f"/proc/{ninja}/comm").read_text() != "ninja\n":
        ninja = parent_of(ninja)
    os.kill(ninja, signal.SIGKILL)
    assert ids(box.run("--attach", status=3)["diagnosis"]) == ["out-of-memory"] and not is_alive(gate)
    box.write("source/go", "")


def test_a_status_of_format_version_1_opens_and_after_a_reboot_is_not_running(box):
    box.fake_cache()
    shutil.copytree(TESTS / "fixtures/v1/build", box.build / ".ptconf", copy_function=shutil.copyfile)
    before = snapshot(box.root)
    assert {"state": "stopped", "done": 1200, "total": 7000, "percent": 17, "jobs": 8, "first_jobs": 16, "elapsed": 754,
            "warnings": 3, "peak_mib": 30100}.items() <= box.run("--stop", "--machine", "haswell")["build"].items()
    assert snapshot(box.root) == before
    box.write(box.build / ".ptconf/build.yml", "")
    assert status(box)["state"] == "stopped"


@generators
def test_a_killed_compiler_means_fewer_jobs_if_the_count_was_automatic(box, generator):
    box.configure("long", generator=generator)
    box.execute(tool("cmake"), f"-DCMAKE_C_FLAGS=-wrapper {crowded_compiler(box)}", box.build)
    box.write("source/go", "")
    report = box.run("--build", "--jobs", "2", status=3)
    assert report["build"]["jobs"] == 2 and "Killed signal" in report["diagnosis"]["first_error"]["text"]
    assert [(f["id"], f["fixes"][0]["summary"]) for f in report["diagnosis"]["findings"]] == [("out-of-memory", "set jobs=1")]

    (box.root / "killed").unlink()
    box.execute(tool("cmake"), "--build", box.build, "--target", "clean")
    done = box.ptconf("--build", box.build)
    assert "ptconf: memory ran out; resuming with" in done.stdout and "It resumed with" in done.stderr
    build = status(box)
    assert build["jobs"] < build["first_jobs"] and (build["errors"], build["done"]) == (0, 6 if generator == "Ninja" else None)


@pytest.fixture
def memory_group():
    """A control group below this process's own, with 200 MiB and no swap."""
    lines = [line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines()]
    old = [path for _, controllers, path in lines if controllers == "memory"]
    group = Path(f"/sys/fs/cgroup/memory{old[0]}" if old else f"/sys/fs/cgroup{lines[-1][2]}") / f"ptconf-test-{os.getpid()}"
    try:
        group.mkdir()
        for name, value in ({"limit_in_bytes": "200M", "swappiness": "0"} if old else {"max": "200M", "swap.max": "0"}).items():
            (group / f"memory.{name}").write_text(value)
    except OSError as error:
        group.exists() and group.rmdir()
        pytest.skip(f"no control group with a memory limit can be made here: {error}")
    yield group
    wait_until(lambda: not (group / "cgroup.procs").read_text(), lambda: "a process stayed in the group")
    group.rmdir()


# Takes 120 MiB before it compiles. If another job runs, it holds that memory until one of the two is killed.
GREEDY = """
import glob, os, sys, time
mine = f"{sys.argv[0]}.{os.getpid()}"
open(mine, "w").close()
memory = b"x" * (120 << 20)
while os.environ["CMAKE_BUILD_PARALLEL_LEVEL"] != "1" and all(
        os.path.exists("/proc/" + name.rsplit(".", 1)[1]) for name in glob.glob(sys.argv[0] + ".*")):
    time.sleep(0.02)
os.execvp(sys.argv[1], sys.argv[1:])
"""


@pytest.mark.slow
@generators
def test_a_build_too_large_for_its_limit_finishes_with_fewer_jobs(box, memory_group, generator):
    crowded_compiler(box)
    box.configure("long", generator=generator)
    box.execute(tool("cmake"), f"-DCMAKE_C_FLAGS=-wrapper {sys.executable},{box.write('greedy', GREEDY)}", box.build)
    box.write("source/go", "")
    box.write(".config/ptconf/projects/long.yml", "project: {name: long, recognise: {names: [long]}, memory_per_job: [{mib: 80}]}")
    done = box.execute("sh", "-c", f'echo $$ >{memory_group}/cgroup.procs && exec "$@"', "-", PTCONF, "--json", "--build", box.build)
    assert {"state": "succeeded", "first_jobs": 2, "jobs": 1, "limit_mib": 200}.items() <= json.loads(done.stdout)["build"].items()
    assert "Killed signal terminated program" in done.stderr


def test_a_wheels_version_warning_comes_first_and_its_path_is_the_last_line(box):
    run = fresh_pytorch(box)
    script = box.source / "setup.py"
    script.write_text(script.read_text() + '    Path("dist").mkdir(exist_ok=True)\n'
                      '    Path("dist/torch-%s.whl" % os.environ.get("PYTORCH_BUILD_VERSION", "2.6.0a0+git1")).touch()\n')
    os.utime(box.write("source/dist/torch-1.0.whl", ""), (0, 0))
    lines = box.ptconf("--wheel", box.source).stdout.splitlines()
    assert "makes pip replace your build" in "".join(lines[:-1]) and lines[-1] == f"{box.source}/dist/torch-2.6.0a0+git1.whl"
    assert "torch-wheel-version" not in ids(run("--build"))
    os.utime(lines[-1], (1, 1))
    report = run("--fix=torch-wheel-version", "--wheel")
    assert report["build"]["wheels"] == [f"{box.source}/dist/torch-2.6.0.whl"] and not ids(report, "warning")


def peak_kib(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


@pytest.mark.slow
def test_memory_stays_flat_on_a_huge_log(box):
    """PTCONF_LOG_MIB=1024 is the full size."""
    size = int(os.environ.get("PTCONF_LOG_MIB", 96))
    box.configure("long", generator="Unix Makefiles")
    line = "/usr/bin/c++ " + "-I/some/include/folder " * 10
    box.write("source/action", f"echo 'a.c:1:1: error: the first'; yes '{line}' | head -c {size}M; echo; echo the last\n")
    follower = subprocess.Popen([PTCONF, "--build", box.build], env=box.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    supervisor = supervisor_of(waiting_at_gate(box.source)[0])
    screen = box.terminal("sh", "-c", f"echo $$ >{box.root}/pid; exec {PTCONF} {box.build}")
    screen.wait("the last")
    screen.press("/")
    screen.type("no such word")
    screen.press("Enter")
    screen.wait("The log has no 'no such word'")
    screen.press("E")
    screen.wait("error: the first")
    peaks = [peak_kib(pid) for pid in (follower.pid, supervisor, int((box.root / "pid").read_text()))]
    box.write("source/go", "")
    assert follower.wait() == 0 and (box.build / ".ptconf/build.log").stat().st_size > size << 20
    (box.build / ".ptconf/build.log").unlink()
    assert max(peaks) < 16 << 10, peaks


def test_the_screen_shows_a_build_live_after_a_hang_up_and_then_how_it_ended(box):
    box.configure("long")
    screen = box.screen()
    screen.press("b")
    screen.wait("cmake --build")
    screen.press("Enter")
    pids = waiting_at_gate(box.source, screen.text)
    screen.wait("33% 2/6")
    screen.close()

    screen = box.terminal(PTCONF, box.build)
    assert re.search(r"\[#+\.+\] 33%", screen.wait("2 warnings 0 errors")) and all(map(is_alive, pids))
    screen.press("q", "c")
    screen.wait("A build is running")
    screen.press("q")
    screen.wait("The build goes on.")
    box.write("source/go", "")
    wait_for(box, has_ended)
    screen = box.screen()
    screen.wait("The build succeeded. l shows its log.")
    screen.press("l", "/")
    screen.type("MIND EARLY1")
    screen.press("Enter")
    screen.wait("scrolled back")


def test_the_screen_warns_of_memory_and_one_key_resumes_with_fewer_jobs_and_another_stops(box):
    box.configure("long")
    box.env["SLURM_MEM_PER_NODE"] = "100"
    box.write("source/action", f"""{sys.executable} -c 'import time; m = b"x" * (95 << 20); time.sleep(300)' &\n""")
    screen = box.screen("--jobs", "4")
    screen.press("b", "Enter")
    first = waiting_at_gate(box.source, screen.text)
    screen.wait("Memory is nearly used up. r resumes with 2 jobs.")
    screen.press("r")
    second = waiting_at_gate(box.source, screen.text)
    screen.wait("ptconf: as asked; resuming with 2 jobs")
    assert not is_alive(first[0]) and b"CMAKE_BUILD_PARALLEL_LEVEL=2" in Path(f"/proc/{second[0]}/environ").read_bytes()
    screen.press("C-c")
    screen.wait("The build was stopped.")
    assert not any(map(is_alive, first + second))
    screen.press("q", "q")
    screen.wait("exit status 3")


def test_the_screen_explains_a_failure_and_one_key_takes_the_fix(box):
    x86_gcc()
    box.configure("long")
    box.execute(tool("cmake"), "-DCMAKE_C_FLAGS=-O2 -mavx9000", box.build)
    box.write("source/go", "")
    screen = box.screen()
    screen.press("b", "!")
    text = screen.wait("The build failed")
    assert re.search(r"line \d+: cc: error: unrecognized", text) and "fix: set CMAKE_C_FLAGS=-O2" in text
    screen.press("f")
    screen.wait("~ CMAKE_C_FLAGS -O2 -mavx9000 -> -O2")
    screen.press("Enter")
    screen.wait("The build succeeded.")


def test_an_open_screen_finds_a_build_started_elsewhere_and_its_fix_overrides_the_jobs_argument(box):
    box.configure("long")
    box.execute(tool("cmake"), f"-DCMAKE_C_FLAGS=-wrapper {crowded_compiler(box)}", box.build)
    box.write("source/go", "")
    screen = box.screen("--jobs", "2")
    box.run("--build", "--jobs", "2", status=3)
    screen.press("l")
    screen.wait("Memory ran out")
    screen.press("f")
    screen.wait("CMAKE_BUILD_PARALLEL_LEVEL=1")
    screen.press("Enter")
    screen.wait("The build succeeded.")


def test_a_terminal_gets_a_line_of_progress_under_the_log(box):
    box.configure("long")
    terminal = box.terminal(PTCONF, "--build", box.build)
    terminal.wait("[###.......] 33% 2/6")
    box.write("source/go", "")
    assert "[###" not in terminal.wait("exit status 0")


@pytest.fixture
def distccd(box):
    """The host list for a real distccd on 127.0.0.1, and a count of what it has compiled."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    as_user = ["--user", "nobody"] * (os.geteuid() == 0)
    with open(box.root / "distccd.log", "w") as log, subprocess.Popen(
            [tool("distccd"), "--daemon", "--no-detach", "--listen", "127.0.0.1", "--allow", "127.0.0.1", "--port", str(port),
             "--enable-tcp-insecure", "--log-stderr", "--log-level", "info", "--jobs", "4", *as_user],
            env={"PATH": box.env["PATH"]}, cwd="/", stderr=log, start_new_session=True) as daemon:
        text = (box.root / "distccd.log").read_text
        wait_until(lambda: "listening on" in text(), text)
        yield f"127.0.0.1:{port}/4", lambda: text().count("COMPILE_OK")
        os.killpg(daemon.pid, signal.SIGTERM)


def rebuild(box, *words):
    box.execute(tool("cmake"), "--build", box.build, "--target", "clean")
    return box.run(*words, "--build")


def test_a_real_compile_goes_through_distccd_unless_it_is_native(box, distccd):
    x86_gcc(), tool("ccache")
    hosts, compiled = distccd
    box.configure("long")
    box.write("source/go", "")
    rebuild(box, "--apply", box.write("p.yml", {"settings": {"launcher": "distcc", "distcc_hosts": [hosts], "jobs": 2}}))
    wait_until(lambda: compiled() == 4, compiled)
    assert ids(rebuild(box, "--set", "CMAKE_C_FLAGS=-march=native"), "warning") == ["native-under-distcc"] and compiled() == 4
    assert not ids(rebuild(box, "--fix"), "warning")
    wait_until(lambda: compiled() == 8, compiled)

    rebuild(box, "--apply", box.write("p.yml", "settings: {launcher: [ccache, distcc]}"))
    wait_until(lambda: compiled() == 12, compiled)
    rebuild(box)
    assert compiled() == 12 and box.export()["settings"]["launcher"] == ["ccache", "distcc"]
    assert [c["to"] for c in box.run("--apply", box.write("p.yml", "settings: {launcher: none}"))["changes"]] == ["", None]


@generators
def test_a_missing_launcher_is_reported_before_the_build_and_diagnosed_after_it(box, generator):
    box.configure("long", "-DCMAKE_C_COMPILER_LAUNCHER=/opt/gone/sccache", generator=generator)
    box.write("source/go", "")
    assert ids(box.run("--build", status=5), "error") == ["launcher-missing"]
    assert ids(box.run("--build", "--force", status=3)["diagnosis"]) == ["launcher-missing"]
    box.run("--fix", "--build")


def test_a_broken_rule_file_does_not_keep_a_build_from_being_stopped(box):
    box.configure("long")
    box.run("--detach")
    for kind in "rules", "projects", "signatures":
        box.write(f".config/ptconf/{kind}/mine.yml", "rulez: [")
    assert box.run("--stop")["build"]["state"] == "stopped"


def test_a_folder_that_is_moved_during_a_build_is_not_blamed_on_the_machine(box):
    box.configure("long")
    box.run("--detach")
    box.build = box.build.rename(box.source / "moved")
    wait_until(lambda: status(box)["state"] != "running", lambda: "the build went on")
    assert "moved" in status(box)["reason"]


def test_a_command_that_needs_an_unknown_fact_is_refused(box):
    box.configure("long")
    box.write(".config/ptconf/projects/mine.yml", {"ptconf": 1, "project": {
        "name": "mine", "system": "cmake", "recognise": {"names": [box.values()["CMAKE_PROJECT_NAME"]]},
        "build": [{"run": ["echo", "--cuda={cuda.version}"]}]}})
    assert "needs {cuda.version}, which is unknown" in box.ptconf("--build", box.build, status=(2, 3)).stderr
