"""--diagnose, on the output of real tools where they are installed, and otherwise on messages.yml."""
import json
import re
import sys
from pathlib import Path

import pytest
import yaml
from support import TESTS, TOP, cmake_4, ids, tool, x86_gcc
from support.machines import GUEST, NNPACK

MESSAGES = Path(__file__).with_name("messages.yml")
REPORTED = yaml.safe_load(MESSAGES.read_text())


def diagnose(box, text, *words, machine="haswell"):
    return json.loads(box.ptconf("--diagnose", box.write("log", text), "--json", "--machine", machine, *words).stdout)


def output_of(box, command):
    return box.execute("sh", "-c", f"exec 2>&1; {command}", status=None).stdout


def cmake_with(script, words="", cmake="cmake"):
    return f"printf '{script}\\n' >CMakeLists.txt; {cmake} -S. -Bb {words}"


START = "cmake_minimum_required(VERSION 3.16)\\nproject(p C)\\n"
LIBRARY = START + "add_executable(a a.c)\\ntarget_link_libraries(a /opt/gone/libz.so)"
REAL = [
    ("gcc", "gcc -mavx9000 -c a.c", "flag-unknown-to-compiler", "-mavx9000"),
    ("gcc", "gcc -fdiagnostics-color=always -march=futurelake -c a.c", "flag-unknown-to-compiler", "futurelake"),
    ("gcc", "LC_ALL=C gcc -mtune=futurelake -c a.c", "flag-unknown-to-compiler", "futurelake"),
    ("clang", "clang -march=futurelake -c a.c", "flag-unknown-to-compiler", "futurelake"),
    ("clang", "clang -mavx9000 -c a.c", "flag-unknown-to-compiler", "-mavx9000"),
    ("powerpc64le-linux-gnu-gcc", "powerpc64le-linux-gnu-gcc -mcpu=power99 -c a.c", "flag-unknown-to-compiler", "-mcpu=power99"),
    ("aarch64-linux-gnu-gcc", "aarch64-linux-gnu-gcc -mcpu=future-n9 -c a.c", "flag-unknown-to-compiler", "future-n9"),
    ("gcc", "gcc '-msse2 -O2' -c a.c", "rc-flags-not-split", "-msse2 -O2"),
    ("gcc", "echo 'asm(\"vfuture %ymm0\");' | gcc -xc -c -", "flag-unknown-to-assembler", "vfuture"),
    ("gcc", "gcc -c intrinsic.c", "intrinsics-beyond-cpu", ""),
    ("clang", "clang -c intrinsic.c", "intrinsics-beyond-cpu", ""),
    ("gcc", "gcc -wrapper sh,-c,'kill -9 $$' -c a.c", "out-of-memory", ""),
    ("gcc", "ulimit -v 120000; gcc -c huge.c", "out-of-memory", ""),
    ("make", "printf 'a:\\n\\t@kill -9 $$$$\\n' | make -f -", "out-of-memory", ""),
    ("gcc", "gcc -S a.c -o /dev/full", "disk-full", ""),
    ("qemu-x86_64", "gcc -mavx2 -mfma intrinsic.c && qemu-x86_64 -cpu Nehalem a.out", "illegal-instruction", ""),
    ("cmake", cmake_with(START, "-DCMAKE_C_FLAGS=-mavx9000"), "flag-unknown-to-compiler", "-mavx9000"),
    ("cmake", cmake_with("cmake_minimum_required(VERSION 99.1)"), "cmake-too-old-for-project", "99.1"),
    ("cmake", cmake_with(START, "-DCMAKE_C_COMPILER=/opt/gone/gcc"), "program-vanished", "/opt/gone/gcc"),
    ("cmake", cmake_with(START, "-GNinja -DCMAKE_MAKE_PROGRAM=/opt/gone/ninja"), "program-vanished", "/opt/gone/ninja"),
    ("cmake", cmake_with(START, "&& mv b c && cmake c"), "build-folder-moved", ""),
    ("cmake", cmake_with(START, "&& rm CMakeLists.txt && cmake b"), "source-missing", ""),
    ("cmake", cmake_with(START, "&& sed -i '1s/^/\\xef\\xbb\\xbf/' b/CMakeCache.txt && cmake b"), "cache-encoding", ""),
    ("cmake", cmake_with(LIBRARY, "&& cmake --build b"), "library-vanished", "/opt/gone/libz.so"),
    ("ninja", cmake_with(LIBRARY, "-GNinja && cmake --build b"), "library-vanished", "/opt/gone/libz.so"),
    ("cmake", "mkdir dep; " + cmake_with(START + "add_subdirectory(dep)"), "source-incomplete", "dep"),
    ("cmake", cmake_with(START + "add_subdirectory(gone)"), "source-incomplete", "gone"),
    ("cmake", cmake_with(START + "find_library(Z no-such-zap REQUIRED)"), "library-missing", "no-such-zap"),
    ("gcc", "echo '#include <Python.h>' | gcc -xc -c -", "python-headers-missing", ""),
    ("clang", "echo '#include <Python.h>' | clang -xc -c -", "python-headers-missing", ""),
    ("distcc", "DISTCC_HOSTS= distcc gcc -c a.c", "distcc-without-hosts", ""),
    ("env", "env -i PATH=/nowhere /usr/bin/env python", "python-not-on-path", ""),
    ("env", f"{sys.executable} -S -c 'import numpy'", "numpy-missing", ""),
]


@pytest.mark.parametrize("program, command, rule, subject", REAL, ids=[f"{case[0]} {case[2]}" for case in REAL])
def test_errors_of_real_tools_are_diagnosed(box, program, command, rule, subject):
    tool(program), x86_gcc()
    box.write("a.c", "int main(void) { return 0; }\n")
    box.write("intrinsic.c", "#include <immintrin.h>\n__m256 a;\nint main(void) { a = _mm256_fmadd_ps(a, a, a); return 0; }\n")
    box.write("huge.c", "#define T(x) x x x x x x x x x x\nint a[] = { T(T(T(T(T(T(T(1+1))))))) };\n")
    output = output_of(box, command)
    findings = diagnose(box, output)["findings"]
    assert [finding["id"] for finding in findings] == [rule] and subject in findings[0]["message"], output


def test_a_flag_of_another_architecture_is_distinguished_from_an_unknown_one(box):
    box.write("a.c", "")
    output = output_of(box, f"{tool('powerpc64le-linux-gnu-gcc')} -mavx2 -c a.c")
    assert ids(diagnose(box, output, machine="power9")) == ["flag-of-another-arch"]


def test_real_cmake_4_refuses_an_old_project(box):
    cmake = cmake_4()
    report = diagnose(box, output_of(box, cmake_with("cmake_minimum_required(VERSION 2.8)", cmake=cmake)))
    assert ids(report) == ["pytorch-cmake-4"] and "has been removed from CMake" in report["first_error"]["text"]


@pytest.mark.parametrize("case", REPORTED, ids=lambda case: case["rule"])
def test_a_stored_message_is_diagnosed_however_cmake_wraps_it(box, case):
    assert ids(diagnose(box, case["text"], machine=case.get("machine", "haswell"))) == [case["rule"]]
    box.write("wrap.cmake", f"message(FATAL_ERROR [==[Compiling the identification source file failed: {case['text']}]==])")
    wrapped = output_of(box, f"{tool('cmake')} -P wrap.cmake")
    assert ids(diagnose(box, wrapped, machine=case.get("machine", "haswell"))) == [case["rule"]], wrapped


def test_every_signature_is_tested_and_every_error_that_a_log_can_show_has_one(box):
    signatures = yaml.safe_load((TOP / "presets/signatures/builtin.yml").read_text())["signatures"]
    tested = "".join(path.read_text() for path in [MESSAGES, *TESTS.rglob("test_*.py")])
    assert not [s["rules"][0] for s in signatures if s["rules"][0] not in tested]
    rules = json.loads(box.ptconf("--list-rules", "--json").stdout)["rules"]
    # For these, the tool's own message already says what is wrong, or the log has no distinctive message.
    assert {rule["id"] for rule in rules if rule["severity"] == "error"} - {name for s in signatures for name in s["rules"]} == {
        "rc-bad-import", "rc-config-cycle", "cuda-all-needs-cmake", "vllm-gpu-too-old", "no-compiler-to-download",
        "configure-failed", "no-cuda-to-download", "no-cudnn-to-download", "cuda-outside-search", "cuda-libraries-misnamed",
        "jax-needs-clang"}


def test_story_5_names_topoext_and_does_not_blame_avx2(box):
    done = box.ptconf("--diagnose", "-", "--machine", box.write("lscpu.txt", GUEST), input=NNPACK)
    assert "[nnpack-needs-topoext]" in done.stdout and "topoext" in done.stdout and "AVX2" not in done.stdout
    assert ids(diagnose(box, NNPACK, machine=box.write("lscpu.txt", GUEST.replace("fpu", "fpu topoext")))) == ["nnpack-unsupported"]
    assert ids(diagnose(box, NNPACK, machine="sandybridge")) == ["nnpack-needs-avx2"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_paste_may_be_quoted_coloured_and_wrapped(box, encoding):
    paste = "Hello,\r\n> RuntimeError: CUDA error: no kernel \x1b[31mimage\x1b[0m is\r\n> available for execution\r\n"
    (finding,) = diagnose(box, paste.encode(encoding), machine="xeon-e5-2670")["findings"]
    assert (finding["id"], finding["line"]) == ("no-kernel-for-gpu", 2) and "8.6" in finding["message"]


def test_in_a_folder_the_rule_that_fires_gives_the_option_and_the_fix(box):
    box.fake_cache("TORCH_BUILD_VERSION:STRING=2.1.1", "USE_FBGEMM:BOOL=ON")
    (finding,) = diagnose(box, "Illegal instruction (core dumped)", box.build, machine="sandybridge")["findings"]
    assert (finding["id"], finding["options"], finding["fixes"][0]["summary"]) == ("fbgemm-needs-avx2", ["USE_FBGEMM"], "set USE_FBGEMM=OFF")
    assert ids(diagnose(box, "Illegal instruction", "--ignore", "illegal-instruction")) == []


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_a_clean_log_gives_no_finding_and_the_first_error_is_the_compilers(box, generator):
    configure = box.configure("long", "-DCMAKE_C_FLAGS=-Wall -Werror=format", "-DCMAKE_VERBOSE_MAKEFILE=ON", generator=generator).stdout
    box.write("source/go", "")
    box.write("source/early1.c", 'void f(void) { const char *unused = "a.c:1: error: Killed"; }\n')
    build = box.ptconf("--build", box.build).stdout
    assert "a.c:1: error: Killed" in build
    assert diagnose(box, configure + build) == {"ptconf": 1, "first_error": None, "findings": []}

    box.write("source/late1.c", "int a = b;\n")
    report = box.run("--build", status=3)
    first = report["diagnosis"]["first_error"]
    assert re.match(r".*late1.c:1:9: error: .b. undeclared", first["text"]) and report["build"]["errors"] == 1
    assert (box.build / ".ptconf/build.log").read_text().splitlines()[first["line"] - 1] == first["text"]
    assert first["text"] in box.ptconf("--status", box.build).stdout


def test_a_failed_configure_is_explained_with_cmakes_whole_message(box):
    box.configure("choices")
    assert re.search(r"first error, line \d+: CMake Error at CMakeLists.txt:\d+ \(message\): broken on request\n",
                     box.ptconf("--set", "BREAK=ON", box.build, status=3).stderr)


def test_a_signature_is_found_wherever_it_lies_in_a_long_log(box):
    for lines in (4095, 4096, 8175):
        (finding,) = diagnose(box, "x\n" * lines + "no kernel image\nis available\n" + "y\n" * 5000)["findings"]
        assert finding["line"] == lines + 1


@pytest.mark.parametrize("command, first", [
    ("echo 'extern int x; int f(void) { return x; }' | gcc -xc -fno-pic -shared -", "relocation R_X86_64"),
    ("echo 'int main(void) { return f(); }' | gcc -w -xc -", "undefined reference to"),
    ("gcc /opt/gone/x.a", "cannot find /opt/gone/x.a"),
    ("mkdir 'a b c d e'; echo 'int a = b;' >'a b c d e/f.c'; gcc -c 'a b c d e/f.c'", "a b c d e/f.c:1:9: error"),
    ("printf 'a:\\n b\\n' >Makefile; make", "missing separator"),
    ("printf 'a:\\n\\t@gitx || true\\n\\t@echo \"[ 50%%] next\"\\n\\t@helper\\n' >Makefile; make", "helper: No such file"),
    ("printf 'a:\\n\\t@gitx || true\\n\\t@echo bad | gcc -xc -c -\\n' >Makefile; make", "<stdin>:1:1: error"),
    ("echo bad | gcc -xc -c - 2>&1 | sed 's/^/#12 34.56 /'", "<stdin>:1:1: error"),
], ids=lambda value: "")
def test_the_first_error_is_the_cause_and_not_a_summary(box, command, first):
    x86_gcc(), tool("make")
    output = output_of(box, command)
    assert first in diagnose(box, output)["first_error"]["text"], output


def test_quoted_source_and_cmakes_checks_match_no_signature(box):
    box.write("a.c", 'void f(void) { char *a = "virtual memory exhausted"; char *b = "Illegal instruction"; }\n')
    box.write("say.cmake", 'message(STATUS "Looking for SIGILL - found")\nmessage(STATUS "ccache: not found")\n')
    output = output_of(box, f"{tool('gcc')} -Wall -c a.c; {tool('cmake')} -P say.cmake")
    assert "Illegal" in output and diagnose(box, output) == {"ptconf": 1, "first_error": None, "findings": []}


def test_tensorflows_notice_is_quoted_whole(box):
    notice = "Your CPU supports instructions that this TensorFlow binary was not compiled to use: SSE4.1 SSE4.2 AVX."
    assert "has SSE4.1 SSE4.2 AVX, which" in diagnose(box, notice)["findings"][0]["message"]
