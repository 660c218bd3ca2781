"""A commit is all or nothing: if any system call fails, if ptconf is killed, or if another program uses the folder."""
import os
import re
import shutil
import signal
import subprocess

import pytest
from support import PTCONF, TESTS, is_alive, snapshot, tool, wait_until

CALLS = {"write": "write", "fsync": "fsync", "rename": "?rename,?renameat,?renameat2"}
FAULTS = {"failure": "error=EIO", "kill": "signal=KILL"}
NOBODY = 65534


def state(folder):
    """The files of a folder that the tests compare. For the history, only which commits can be undone matters."""
    return {str(path.relative_to(folder)): b"" if path.name == "commit.yml" else content
            for path, content in snapshot(folder).items()
            if content is not None and not re.search(r"\.ptconf/(lock|\.gitignore.*|configure.log|trace.cmake|history/.*/(?!commit.yml$).*"
                                                     r"|.*\.ptconf-\d+)$", str(path))}


def a_cache(box):
    box.fake_cache("A:BOOL=ON", "B:STRING=old")
    box.run("--machine", "haswell", "--set", "B=earlier")
    return box.build, ["--machine", "haswell", "--set", "A=OFF", "--target", "nehalem"]


def an_undo(box):
    folder, words = a_cache(box)
    box.run(*words)
    return folder, ["--machine", "haswell", "--undo"]


def two_rc_files(box):
    box.write("ws/WORKSPACE", "")
    box.write("ws/.bazelrc", "build -k\n")
    return box.root / "ws", ["--machine", "haswell", "--set=--jobs=2"]


def a_new_compiler(box):
    box.configure("choices")
    return box.build, ["--machine", "haswell", "--set", "CMAKE_C_COMPILER=/usr/bin/clang"]


def faulty_runs(box, folder, words, call, fault):
    """Runs ptconf repeatedly from the folder's present state, injecting the fault into each such call in turn."""
    saved, trace = box.root / "saved", box.root / "trace"
    shutil.copytree(folder, saved, dirs_exist_ok=True)
    for number in range(1, 200):
        shutil.rmtree(folder)
        shutil.copytree(saved, folder)
        done = box.execute(tool("strace"), "-o", trace, "-e", f"trace={CALLS[call]}", "-e",
                           f"inject={CALLS[call]}:{FAULTS[fault]}:when={number}", PTCONF, *words, folder, status=None)
        if "ptrace" in done.stderr:
            pytest.skip("strace may not trace here")
        if not re.search("INJECTED|killed by", trace.read_text()):
            assert number > 3
            return
        yield done


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize("scene", [a_cache, an_undo, two_rc_files, a_new_compiler])
def test_after_any_fault_the_state_is_wholly_old_or_wholly_new(box, scene, call, fault):
    folder, words = scene(box)
    old, seen = state(folder), []
    for done in faulty_runs(box, folder, words, call, fault):
        begun = list(folder.glob(".ptconf/commit/*.yml"))
        said = box.ptconf("--list", "--machine", "haswell", folder).stderr
        assert bool(begun) == ("was interrupted" in said) and not (folder / ".ptconf/commit").exists()
        seen.append((done, said, state(folder)))
    new = state(folder)
    assert new != old
    for done, said, after in seen:
        is_old = done.returncode == 2 or "the earlier state has been restored" in said
        is_new = done.returncode in (0, 3) or "written" in said
        assert after in ([old] if is_old else [new] if is_new else [old, new]), done.stderr + said
    assert any(after == old for _, _, after in seen)


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_going_back_from_a_failed_toolchain_is_all_or_nothing_too(box, fault):
    box.configure("choices", "-DGREETING=kept")
    box.write(box.cache, re.sub("(?m)^CMAKE_COMMAND:.*", f"CMAKE_COMMAND:INTERNAL={box.root}/bin/failing", box.cache.read_text()))
    box.script("failing", f'[ "$1" = --version ] || {{ echo "#" >>{box.cache}; mkdir -p {box.build}/CMakeFiles/3.0.0; exit 1; }}')
    old, outcomes = state(box.build), set()
    for _ in faulty_runs(box, box.build, ["--set", f"CMAKE_C_COMPILER={tool('clang')}"], "rename", fault):
        values = box.values()
        is_new = "clang" in values["CMAKE_C_COMPILER"]
        outcomes.add(is_new)
        assert values["GREETING"] == "kept"
        assert state(box.build) == old if not is_new else not list(box.build.glob("CMakeFiles/*/CMakeCCompiler.cmake"))
    assert outcomes == {False, True} and state(box.build) == old


def cut_off_commit(box):
    """A folder in which ptconf was killed just after writing the cache, from the stored files of version 1."""
    shutil.copytree(TESTS / "fixtures/v1/cut-off", box.build / ".ptconf/commit", copy_function=shutil.copyfile)
    box.write(box.cache, "A:BOOL=OFF\n")
    intent = box.build / ".ptconf/commit/intent.yml"
    return lambda: intent.write_text(re.sub(r"folder: \d+", f"folder: {intent.parent.stat().st_ino}", intent.read_text()))


def test_a_cut_off_commit_of_version_1_is_recovered(box):
    cut_off_commit(box)()
    box.screen("--machine", "haswell").wait("the earlier state has been restored")
    assert box.cache.read_text() == "A:BOOL=ON\n"


@pytest.mark.parametrize("how", ["edited since", "copied here"])
def test_recovery_leaves_an_edited_or_copied_folder_alone(box, how):
    make_it_this_folders = cut_off_commit(box)
    if how == "edited since":
        make_it_this_folders()
        box.write(box.cache, "A:BOOL=OFF\nMINE:BOOL=ON\n")
    before = box.cache.read_text()
    assert "so everything is left as it is" in box.ptconf("--list", "--machine", "haswell", box.build).stderr
    assert box.cache.read_text() == before


def stalling(box):
    """Makes configure wait for the file `go`. Returns a function that waits for cmake's process id."""
    box.write("source/CMakeLists.txt", (box.source / "CMakeLists.txt").read_text() + f"""execute_process(COMMAND sh -c
        "echo $PPID >{box.root}/pid; while [ ! -e {box.root}/go ] && kill -0 $PPID; do sleep 0.02; done")\n""")
    marker = box.root / "pid"
    return lambda: int(wait_until(lambda: marker.exists() and marker.read_text(), lambda: "configure never began"))


@pytest.mark.parametrize("victim", ["cmake", "ptconf"])
def test_a_killed_configure_is_run_again_by_the_next_build(built, victim):
    cmake_pid = stalling(built)
    with subprocess.Popen([PTCONF, "--set", "FAST=OFF", built.build], env=built.env, stdout=-3, stderr=-3) as ptconf:
        cmake = cmake_pid()
        os.kill(cmake if victim == "cmake" else ptconf.pid, signal.SIGKILL)
    assert ptconf.returncode == (3 if victim == "cmake" else -9)
    wait_until(lambda: not is_alive(cmake), lambda: "cmake outlived ptconf")
    built.write("go", "")
    assert ("it is written, and the next" in built.ptconf("--check", built.build).stderr) == (victim == "ptconf")
    built.run("--build")
    assert built.values()["SLOW_PATH"] == "OFF"
    built.run("--undo")
    assert built.values()["FAST"] == "ON"


@pytest.mark.parametrize("next_comes", ["ptconf", "cmake"])
def test_a_new_compiler_whose_configure_is_killed_loses_no_value(box, next_comes):
    box.configure("choices")
    box.execute(tool("cmake"), "-DFIRST_RUN=mine", box.build)
    cmake_pid = stalling(box)
    with subprocess.Popen([PTCONF, "--set", f"CMAKE_C_COMPILER={tool('clang')}", box.build], env=box.env, stdout=-3, stderr=-3) as ptconf:
        cmake = cmake_pid()
        ptconf.kill()
    wait_until(lambda: not is_alive(cmake), lambda: "cmake outlived ptconf")
    box.write("go", "")
    if next_comes == "cmake":
        box.execute("cmake", box.build)
    said = box.ptconf("--configure", box.build).stderr
    if next_comes == "cmake":
        saved = box.build / re.search(r"may have reset values since: the old ones are in (\S+)", said)[1]
        assert any(re.search(rb"FIRST_RUN:\w+=mine", content) for content in snapshot(saved).values())
    else:
        assert box.values()["FIRST_RUN"] == "mine"


@pytest.mark.parametrize("cwd, words", [(".", "source/build"), (".", "-S source -B source/build"), ("source/build", "..")])
def test_a_commit_is_refused_while_cmake_runs_in_the_folder(built, cwd, words):
    cmake_pid = stalling(built)
    built.write("other/CMakeCache.txt", "A:BOOL=ON\n")
    with subprocess.Popen([tool("cmake"), *words.split()], cwd=built.root / cwd, stdout=-3) as cmake:
        try:
            assert f"cmake (process {cmake_pid()}) is configuring" in built.ptconf("--set", "FAST=OFF", built.build, status=2).stderr
            built.ptconf("--machine", "haswell", "--set", "A=OFF", "other", status=1)
        finally:
            built.write("go", "")
    assert built.run("--set", "FAST=OFF")["changes"][0]["held"]


def in_own_mounts(box, script):
    if box.execute("unshare", "-rm", "mount", "-t", "tmpfs", "none", box.root, status=None).returncode:
        pytest.skip("no mount namespace can be made here")
    return box.execute("unshare", "-rm", "sh", "-ec", script).stdout


def test_a_disk_that_fills_at_any_point_leaves_the_old_state(box):
    box.fake_cache("A:BOOL=ON", f"PADDING:STRING={'x' * 9000}")
    results = in_own_mounts(box, f"""mkdir disk
for pages in $(seq 3 20); do
    mount -t tmpfs -o size=$((pages * 4))k none disk; cp {box.cache} disk
    {PTCONF} --machine haswell --set A=OFF disk >/dev/null 2>said && status=0 || status=$?
    echo $status $(grep ^A: disk/CMakeCache.txt) $(grep -c 'No space' said) $(ls disk disk/.ptconf/history/1 2>&- | grep -c 'Cache\\|yml')
    umount disk
done""")
    assert {"2 A:BOOL=ON 1 1", "0 A:BOOL=OFF 0 2"} <= set(results.splitlines()) <= {
        "2 A:BOOL=ON 1 1", "0 A:BOOL=OFF 0 2", "3 A:BOOL=OFF 1 2"}


def test_a_read_only_folder_can_be_listed_and_says_why_it_cannot_be_changed(box):
    box.fake_cache("A:BOOL=ON")
    said = in_own_mounts(box, f"""mount -o bind,ro source source; {PTCONF} --machine haswell --list {box.build}
{PTCONF} --machine haswell --set A=OFF {box.build} 2>&1 || echo status $?""")
    assert "A:BOOL=ON" in said and "Read-only file system" in said and said.endswith("status 2\n")


@pytest.fixture
def theirs(plain):
    """Runs a program as an ordinary user, who owns the sandbox."""
    if os.geteuid() != 0:
        pytest.skip("needs root, to act as two users")
    for folder in plain.root.parents:
        if folder.name.startswith(("pytest-", "popen-")):
            folder.chmod(0o755)
    shutil.copy(PTCONF, plain.root / "ptconf")
    if plain.execute("chown", "-R", f"{NOBODY}:{NOBODY}", plain.root, status=None).returncode:
        pytest.skip("there is no other user here")
    return lambda *words, **keywords: plain.execute(*words, user=NOBODY, group=NOBODY, **keywords)


def test_after_sudo_the_owner_can_go_on(plain, theirs):
    theirs(tool("cmake"), "-S", plain.source, "-B", plain.build)
    plain.run("--set", "GREETING=by root", "--build")
    assert {path.stat().st_uid for path in [plain.cache, *plain.build.glob(".ptconf/**/*")]} == {NOBODY}
    theirs("./ptconf", "--undo", "--build", plain.build)
    assert plain.values()["GREETING"] == "hello"


def test_a_folder_owned_by_root_is_named_as_the_cause(plain, theirs):
    plain.execute(tool("cmake"), "-S", plain.source, "-B", plain.build)
    before = snapshot(plain.source)
    theirs("./ptconf", "--check", plain.build)
    assert "build belongs to root, as after a build with sudo" in theirs("./ptconf", "--set", "FAST=OFF", plain.build, status=2).stderr
    assert snapshot(plain.source) == before


@pytest.mark.slow
@pytest.mark.parametrize("body", ["exec yes", "trap '' TERM; exec sleep 300"], ids=["floods", "hangs"])
def test_a_probe_that_never_ends_is_killed(box, body):
    box.fake_cache("A:BOOL=ON")
    box.script("nvidia-smi", f"echo $$ >>{box.root}/pids; {body}")
    box.run("--set", "A=OFF", "--no-configure", "--force", status=(0, 1))
    assert box.values()["A"] == "OFF" and not any(map(is_alive, (box.root / "pids").read_text().split()))
