"""How --diagnose reads a log. test_messages.py has the cases of each signature."""
import json
import re

import pytest
import yaml
from support import TOP, ids, tool, x86_gcc
from support.machines import GUEST, NNPACK

NOTHING = {"other_errors": [], "ptconf": 1, "first_error": None, "findings": [], "local": False}


def diagnose(box, text, *words, machine="haswell"):
    return json.loads(box.ptconf("--diagnose", box.write("log", text), "--json", "--machine", machine, *words).stdout)


def output_of(box, command):
    return box.execute("sh", "-c", f"exec 2>&1; {command}", status=None).stdout


def test_a_flag_of_another_architecture_is_distinguished_from_an_unknown_one(box):
    box.write("a.c", "")
    output = output_of(box, f"{tool('powerpc64le-linux-gnu-gcc')} -mavx2 -c a.c")
    assert ids(diagnose(box, output, machine="power9")) == ["flag-of-another-arch"]


@pytest.mark.parametrize("text, rule", [
    ("#error -- unsupported clang version! clang version must be less than 15 and greater than 3.2", "nvcc-clang-too-new"),
    ('math-vector.h(96): error: identifier "__Float32x4_t" is undefined', "nvcc-glibc-arm-vectors"),
    ("nvcc error   : 'cicc' died due to signal 9 (Kill signal)", "out-of-memory"),
    ("/usr/bin/ld: cannot find -lzap: No such file or directory", "link-library-missing")], ids=lambda value: value[:20])
@pytest.mark.parametrize("padding", [0, 20, 40])
def test_a_message_is_diagnosed_however_cmake_wraps_it(box, text, rule, padding):
    box.write("wrap.cmake", f"message(FATAL_ERROR [==[It failed{' so' * (padding // 3)}: {text}]==])")
    wrapped = output_of(box, f"{tool('cmake')} -P wrap.cmake")
    assert ids(diagnose(box, wrapped))[:1] == [rule], wrapped


def test_every_cause_and_every_error_that_a_log_can_show_has_a_signature(box):
    named = {name for path in (TOP / "presets/signatures").glob("*.yml")
             for signature in yaml.safe_load(path.read_text())["signatures"] for name in signature["rules"]}
    rules = json.loads(box.ptconf("--list-rules", "--json").stdout)["rules"]
    # For these, the log has no distinctive message.
    assert {rule["id"] for rule in rules if rule["severity"] == "error" or rule["only_in_logs"]} - named == {
        "vllm-gpu-too-old", "cuda-all-needs-cmake", "configure-failed", "rehearsal-failed", "binary-beyond-cpu",
        "some-kernels-missing"}


DAMAGE = {
    "docker": lambda line: f"#12 34.56 {line}", "buildkit": lambda line: f"34.56 {line}", "pip": lambda line: f"      {line}",
    "github": lambda line: f"2025-01-02T03:04:05.6789012Z {line}", "compose": lambda line: f"app-1  | {line}",
    "both": lambda line: f"2025-01-02T03:04:05.678Z #9 1.23   {line}", "forum": lambda line: f"> {line}",
    "bitbake": lambda line: f"| {line}" if line else line, "cursor": lambda line: f"␛[1A␛[K{line}",
    "colour": lambda line: f"\x1b[01m\x1b[K{line}\x1b[m\x1b[K\r", "lost escapes": lambda line: f"[91m{line}[0m",
    "link": lambda line: line.replace("zlib.h", "\x1b]8;;https://example.org/\x07zlib.h\x1b]8;;\x1b\\"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_log_is_read_through_what_its_carrier_adds(box, damage):
    log = ["CMake Warning at CMakeLists.txt:3 (find_package):", '  Could not find a package configuration file provided by "Zap"',
           "", "a.c:1:10: fatal error: zlib.h: No such file or directory"]
    clean = diagnose(box, "\n".join(log))
    assert ids(clean) == ["header-missing"]
    assert diagnose(box, "\n".join(map(DAMAGE[damage], log))) == clean


@pytest.mark.parametrize("ending, found", [("-- Configuring done", []), ("-- Configuring incomplete, errors occurred!", ["header-missing"])])
@pytest.mark.parametrize("distance", [0, 5000])
def test_an_error_inside_a_step_that_succeeds_is_harmless(box, ending, found, distance):
    log = "-- Trying zlib\na.c:1:10: fatal error: zlib.h: No such file or directory\n" + "-- More\n" * distance + ending
    report = diagnose(box, log)
    assert ids(report) == found and bool(report["first_error"]) == bool(found)
    later = diagnose(box, log + "\nb.c:1:10: fatal error: png.h: No such file or directory")["findings"]
    assert ("zlib.h" if found else "png.h") in later[0]["message"]


def test_an_error_that_make_ignores_is_harmless(box):
    box.write("Makefile", "a:\n\t-echo '#include <zap.h>' | gcc -xc -c -\n")
    assert ids(diagnose(box, output_of(box, f"{tool('make')} -w"))) == []


def test_the_last_step_of_an_excerpt_does_not_excuse_its_error(box):
    assert ids(diagnose(box, "[1/9] Building a\na.c:1:10: fatal error: zlib.h: No such file or directory\n[9/9] Building b")) == ["header-missing"]


def test_the_failed_checks_of_a_configure_that_succeeded_are_no_cause(box):
    box.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.16)\nproject(p C)\ninclude(CheckIncludeFile)\n"
              "include(CheckLibraryExists)\ncheck_include_file(zap.h A)\ncheck_library_exists(zap zap_start \"\" B)\n")
    box.execute(tool("cmake"), "-S.", "-Bb")
    log = "".join(path.read_text() for path in sorted(box.root.glob("b/CMakeFiles/CMake[EC]*[gl]")))
    assert "zap.h: No such file" in log and ids(diagnose(box, log)) == []


def test_a_stored_signature_keeps_its_first_group_as_the_subject(box):
    box.write(".config/ptconf/signatures/own.yml", {"ptconf": 1, "signatures": [
        {"rules": ["disk-full"], "match": r"widget (\w+) broke in (?<name>\w+)", "message": "{subject} broke."}]})
    assert diagnose(box, "widget alpha broke in beta")["findings"][0]["message"] == "alpha broke."


@pytest.mark.parametrize("sign, flags", [("FAILED: CMakeFiles/a.dir/a.o", "CMAKE_C"), ("Target //a:a failed to build", "--c"), ("", "CFLAGS")])
def test_advice_fits_the_build_system_of_the_log(box, sign, flags):
    (finding,) = diagnose(box, f"{sign}\na.c:1:5: error: unused variable 'a' [-Werror=unused-variable]")["findings"]
    assert f"to {flags}" in finding["advice"]


def test_a_bare_illegal_instruction_is_not_blamed_on_this_machine(box):
    (finding,) = json.loads(box.ptconf("--diagnose", "-", "--json", input="Illegal instruction").stdout)["findings"]
    assert finding["certainty"] == "possible" and "ptconf --try" in finding["advice"] and "virtual CPU, and" not in finding["message"]


def test_a_build_prints_english_whatever_the_users_language(box):
    box.env["LANGUAGE"] = "de"
    if "Fehler" not in output_of(box, f"echo bad | {tool('gcc')} -xc -c -"):
        pytest.skip("GCC's translations are not installed")
    box.configure("long")
    box.write("source/go", "")
    box.write("source/early1.c", "int a = b;\n")
    assert "undeclared" in box.run("--build", status=3)["diagnosis"]["first_error"]["text"]


def test_a_rule_that_a_builtin_signature_quotes_cannot_lose_its_message(box):
    rule = {"id": "disk-full", "brief": "full", "explain": "Full."}
    path = box.write(".config/ptconf/rules/own.yml", {"ptconf": 1, "causes": [rule]})
    refusal = box.ptconf("--diagnose", "-", input="", status=2).stderr
    assert f"{path}: a built-in signature takes its text from the rule 'disk-full'" in refusal

    box.write(path, {"ptconf": 1, "rules": [{**rule, "severity": "error", "only_in_logs": True, "message": "Ask for quota."}]})
    assert diagnose(box, "cp: error writing 'a.o': No space left on device\n")["findings"][0]["message"] == "Ask for quota."


def test_a_users_signature_has_the_keys_of_the_built_in_ones(box):
    box.write(".config/ptconf/rules/own.yml", {"ptconf": 1, "causes": [{"id": "turbo-broken", "brief": "turbo", "explain": "Turbo."}]})
    box.write(".config/ptconf/signatures/own.yml", {"ptconf": 1, "signatures": [
        {"rules": ["turbo-broken"], "match": r"turbo (?<detail>\d+) lacks \q(?<header>[\w.]+)\q", "near": "engine", "not_near": "spare",
         "certainty": "likely", "message": "Turbo {detail} needs {subject}.", "otherwise": "See {build.c_flags}."}]})
    message = "warning: turbo 7 lacks ‘zlib.h’\n"
    (finding,) = diagnose(box, message + "x\n" * 14 + "engine")["findings"]
    assert finding["message"].startswith("Turbo 7 needs zlib.h. To install zlib") and finding["certainty"] == "likely"
    assert ids(diagnose(box, message + "x\n" * 15 + "engine")) == ids(diagnose(box, message + "spare engine")) == []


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
    assert diagnose(box, configure + build) == NOTHING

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
    assert "Illegal" in output and diagnose(box, output) == NOTHING


def test_tensorflows_notice_is_quoted_whole(box):
    notice = "Your CPU supports instructions that this TensorFlow binary was not compiled to use: SSE4.1 SSE4.2 AVX."
    assert "has SSE4.1 SSE4.2 AVX, which" in diagnose(box, notice)["findings"][0]["message"]


BROKEN = {
    "header": ("#include <opencv2/zap.hpp>", "g++ -c a.cc"),
    "name": ("int a = zap_count;", "g++ -c a.cc"),
    "member": ("namespace zap {} int a = zap::start();", "g++ -c a.cc"),
    "symbol": ("extern \"C\" int deflate(); int main() { return deflate(); }", "g++ a.cc"),
    "library": ("int main() {}", "g++ a.cc -lgfortran_zap"),
    "target": ("", "printf 'all: libzap.so\\n' | make -f -"),
    "program": ("", "bash -c 'ninjazap --version'"),
}


@pytest.mark.parametrize("language", ["de", "es", "fr", "ja", "ru", "zh_CN"])
@pytest.mark.parametrize("kind", BROKEN)
def test_a_translated_message_is_explained_as_the_english_one_is(box, kind, language):
    source, command = BROKEN[kind]
    box.write("a.cc", source + "\n")
    english, translated = (output_of(box, f"export LANGUAGE={name} LC_ALL=C.UTF-8; {command}") for name in ("C", language))
    if english == translated:
        pytest.skip(f"this tool has no messages in {language} here")
    expected, found = ([(f["id"], f["message"]) for f in diagnose(box, log)["findings"]] for log in (english, translated))
    assert expected and found == expected


def test_a_users_signature_still_sees_the_translation(box):
    box.write(".config/ptconf/signatures/own.yml", {"ptconf": 1, "signatures": [
        {"rules": ["disk-full"], "match": r"Fehler: (\w+) ist voll", "message": "{subject} is full."}]})
    assert diagnose(box, "zap: Fehler: Ablage ist voll")["findings"][0]["message"] == "Ablage is full."


@pytest.mark.parametrize("line, words", [
    ("/usr/include/eigen3/Eigen/src/Core/Block.h:9:1: note: declared here", "headers of Eigen"),
    ("/src/include/zap/block.h:9:1: note: declared here", None),
    ("\n" * 40 + "-- The CXX compiler identification is GNU 6.3.0", "GCC 6.3.0"),
    ("/usr/include/c++/12/bits/stl_algo.h:9:1: note: declared here", None)])
def test_an_unclear_error_gets_what_the_log_shows_of_its_surroundings(box, line, words):
    error = "/src/a.cc:3:9: error: no matching function for call to 'solve(int)'\n"
    plain, message = (diagnose(box, log)["findings"][0]["message"] for log in (error, error + line))
    assert message.startswith(plain) and words in message if words else message == plain


def test_a_pattern_can_use_named_parts(box):
    box.write(".config/ptconf/signatures/own.yml", r"""
ptconf: 1
parts: {name: '(\w+)', stop: 'widget {{name}} broke'}
signatures: [{rules: [disk-full], match: '{{stop}} {{twice}}', message: '{subject} broke.'}]
""")
    assert diagnose(box, "widget alpha broke {{twice}}")["findings"][0]["message"] == "alpha broke."


@pytest.mark.parametrize("first, words", [("x", "longer than 16384 bytes"), ("", "'p0' is empty")])
def test_parts_that_multiply_are_refused(box, first, words):
    parts = {"p0": first, **{f"p{n}": ("{{p%d}}" % (n - 1)) * 2 for n in range(1, 60)}}
    box.write(".config/ptconf/signatures/own.yml", yaml.safe_dump(
        {"parts": parts, "signatures": [{"rules": ["disk-full"], "match": "{{p59}}", "message": "Full."}]}, sort_keys=False))
    assert words in box.ptconf("--diagnose", "-", input="", status=2).stderr
