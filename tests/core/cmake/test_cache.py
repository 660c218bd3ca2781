"""Reading a cache as CMake does, and writing it without loss."""
import json
import os
import random
import re
import resource
import signal
import subprocess

import pytest
from support import PTCONF, SAMPLES, TESTS, existing, ids, samples, snapshot, tool

AWKWARD = TESTS / "fixtures/awkward-cache.txt"
OFFLINE = ("--machine", "haswell")


def test_awkward_cache_is_read_as_cmake_reads_it(box):
    box.write(box.cache, AWKWARD.read_bytes())
    expected = json.loads(AWKWARD.with_suffix(".json").read_text())["entries"]
    text = lambda entry, key: entry[key] if key in entry else re.sub(
        "[\udc80-\udcff]", "\ufffd", bytes.fromhex(entry[key + "_hex"]).decode(errors="surrogateescape"))
    strings = lambda entry: entry.get("properties", {}).get("STRINGS")
    assert [(o["name"], o["type"], o["value"], o["help"], o["advanced"], o["choices"])
            for o in box.run("--list", *OFFLINE)["options"]] == [
        (text(e, "name"), e["type"], text(e, "value"), text(e, "help"),
         e.get("properties", {}).get("ADVANCED") in ("1", "yes"), strings(e).split(";") if strings(e) else [])
        for e in expected]


@pytest.mark.parametrize("words, old, new", [
    (["--set", "PLAIN=OFF"], b"\nPLAIN:BOOL=ON\n", b"\nPLAIN:BOOL=OFF\n"),
    (["--set", "CRLF=unix"], b"CRLF:STRING=dos\r\n", b"CRLF:STRING=unix\r\n"),
    (["--set", "DUP=again"], b"DUP:STRING=last wins\n", b"DUP:STRING=again\n"),
    (["--set", "NO_TYPE:PATH=/x"], b"\nNO_TYPE=plain\n", b"\nNO_TYPE:PATH=/x\n"),
    (["--set", "Pkg::target_DIR=/y"], b'_DIR":PATH=/opt/pkg\n', b'_DIR":PATH=/y\n'),
    (["--set", "NO_FINAL_NEWLINE=x "], b"NEWLINE:STRING=end", b"NEWLINE:STRING='x '"),
    (["--set", "NEW:BOOL=ON"], b"NEWLINE:STRING=end", b"NEWLINE:STRING=end\n//Added with ptconf.\nNEW:BOOL=ON\n"),
    (["--unset", "PLAIN"], b"//Plain help\nPLAIN:BOOL=ON\n", b""),
    (["--unset", "DUP"], b"//first help\nDUP:BOOL=ON\nDUP-ADVANCED:INTERNAL=1\n//second help\nDUP:STRING=last wins\n", b""),
])
def test_an_edit_changes_its_own_bytes_only_and_undo_restores_them(box, words, old, new):
    before = box.write(box.cache, AWKWARD.read_bytes()).read_bytes()
    assert before.count(old) == 1
    box.run(*words, *OFFLINE, status=1)
    assert box.cache.read_bytes() == before.replace(old, new)
    box.run("--undo", *OFFLINE, status=1)
    assert box.cache.read_bytes() == before


@pytest.mark.parametrize("sample", samples("cmake/*.txt"))
def test_real_cache_survives_listing_editing_and_undo(box, sample):
    before = box.write(box.cache, sample.read_bytes()).read_bytes()
    assert box.run("--list", "--check", *OFFLINE, status=(0, 1))["options"]
    assert snapshot(box.build) == {box.cache: before}
    entry = re.search(rb"^(CMAKE_PROJECT_NAME):STATIC=([^\r\n]*)", before, re.M)
    box.run("--set", "CMAKE_PROJECT_NAME=renamed", "--force", *OFFLINE, status=(0, 1))
    assert box.cache.read_bytes() == before[:entry.start(2)] + b"renamed" + before[entry.end(2):]
    box.run("--undo", *OFFLINE, status=(0, 1))
    assert box.cache.read_bytes() == before


def test_real_pytorch_cache_on_a_real_sandy_bridge(box):
    dump = existing(SAMPLES / "cpuinfo/sandybridge-e5-2670.cpuinfo.txt", "no samples; set PTCONF_SAMPLES")
    box.write(box.cache, (SAMPLES / "cmake/pytorch-1.13.1-cpu.txt").read_bytes())
    report = box.run("--check", "--machine", dump, status=1)
    assert [f["options"] for f in report["findings"] if f["severity"] == "error"] == [["USE_FBGEMM"]]
    report = box.run("--apply", "sandy-bridge-no-avx2", "--machine", dump)
    assert {c["name"]: c["to"] for c in report["changes"]} == {
        "USE_FBGEMM": "OFF", "NNPACK_BACKEND": "psimd", "DISABLE_AVX2": "ON"}
    assert not ids(report, "warning")


def test_real_cmake_reads_awkward_values_as_they_were_meant(box):
    pieces = [b"'", b'"', b" ", b"\t", b"\r", b"\\", b";", b"#", b"//", b"=", b":", b"${X}", b"a", b"\xe9", "é".encode()]
    chance = random.Random(2)
    wanted = {b"V%d" % i: b"".join(chance.choices(pieces, k=chance.randrange(6))) for i in range(150)}
    box.write("source/CMakeLists.txt", """cmake_minimum_required(VERSION 3.16)
        project(dump NONE)
        foreach(i RANGE 149)
          file(WRITE ${CMAKE_BINARY_DIR}/V${i} "${V${i}}")
        endforeach()""")
    box.ptconf("--no-configure", *[b"--set=%s:STRING=%s" % pair for pair in wanted.items()], box.source)
    box.execute(tool("cmake"), box.build)
    assert {name: (box.build / name.decode()).read_bytes() for name in wanted} == wanted

    # The journal holds them too, byte for byte: after a wipe it brings them back.
    box.write(box.cache, f"CMAKE_HOME_DIRECTORY:INTERNAL={box.source}\n")
    box.ptconf("--fix=choice-lost", "--no-configure", box.build)
    box.execute(tool("cmake"), box.build)
    assert {name: (box.build / name.decode()).read_bytes() for name in wanted} == wanted


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
@pytest.mark.parametrize("ending, value", [(b"", b""), (b"\r", b""), (b"\r\r", b"\r"), (b" \r", b" "), (b"x\r", b"x")])
def test_a_new_entry_does_not_change_the_value_on_an_unterminated_last_line(box, newline, ending, value):
    def seen_by_cmake():
        box.write("copy/CMakeCache.txt", box.cache.read_bytes())
        box.execute(tool("cmake"), "-S", box.source, "-B", box.root / "copy")
        return (box.root / "copy/last").read_bytes()

    box.write("source/CMakeLists.txt", """cmake_minimum_required(VERSION 3.16)
        project(dump NONE)
        file(WRITE ${CMAKE_BINARY_DIR}/last "${LAST}")""")
    box.write(box.cache, b"FIRST:BOOL=ON" + newline + b"LAST:STRING=" + ending)
    assert seen_by_cmake() == value
    box.run("--set", "NEW:BOOL=ON", *OFFLINE, status=(0, 1))
    assert box.values()["NEW"] == "ON"
    assert seen_by_cmake() == value


def test_mode_and_symlink_are_kept(box):
    box.fake_cache("A:BOOL=ON")
    real = box.cache.rename(box.root / "elsewhere.txt")
    real.chmod(0o600)
    box.cache.symlink_to(real)
    box.run("--set", "A=OFF", *OFFLINE)
    assert box.cache.is_symlink() and b"A:BOOL=OFF" in real.read_bytes()
    assert real.stat().st_mode & 0o777 == 0o600
    assert (box.build / ".ptconf/history/1/before-0").stat().st_mode & 0o777 == 0o600


def test_the_cache_is_synced_before_it_is_renamed_into_place(box):
    box.fake_cache("A:BOOL=ON")
    box.env["ASAN_OPTIONS"] += ":detect_leaks=0"  # LeakSanitizer cannot run under ptrace
    box.execute(tool("strace"), "-y", "-o", "trace", "-e", "trace=fsync,rename,renameat,renameat2,flock",
                PTCONF, "--set", "A=OFF", *OFFLINE, box.build)
    calls = [line for line in (box.root / "trace").read_text().splitlines() if "CMakeCache" in line or "flock" in line]
    assert [re.match("flock|fsync|rename", call)[0] for call in calls] == ["flock", "fsync", "rename"]


def test_a_write_that_fails_changes_nothing(box):
    box.fake_cache("A:STRING=x")
    before = box.cache.read_bytes()

    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    done = box.ptconf("--set", "A=" + "y" * 3000, *OFFLINE, box.build, status=2, preexec_fn=limit_file_size)
    assert "CMakeCache.txt: cannot write" in done.stderr
    assert box.cache.read_bytes() == before and sorted(os.listdir(box.build)) == [".ptconf", "CMakeCache.txt"]
    assert "no commit to undo" in box.ptconf("--undo", *OFFLINE, box.build, status=2).stderr


def test_concurrent_writers_lose_no_change_that_they_report(box):
    box.fake_cache()
    writers = [subprocess.Popen([PTCONF, "--set", f"W{i}:STRING=x", *OFFLINE, box.build], env=box.env,
                                stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for i in range(12)]
    statuses = {f"W{i}": writer.wait() for i, writer in enumerate(writers)}
    assert set(statuses.values()) <= {0, 2} and 0 in statuses.values()
    assert {name for name in box.values() if name in statuses} == {n for n, s in statuses.items() if s == 0}


def test_an_entry_that_becomes_the_first_is_not_mistaken_for_a_byte_order_mark(box):
    box.write(box.cache, b"A:BOOL=ON\n\xfe\xffB:BOOL=ON\nC:BOOL=ON\n")
    box.run("--machine", "haswell", "--unset", "A", status=1)
    assert box.values()["C"] == "ON"
