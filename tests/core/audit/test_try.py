"""--try follows a command to its crash, and traces the crash to an option."""
import re
import signal
import subprocess

import pytest
from support import PTCONF, is_alive, tool, wait_until, x86_gcc
from support.binaries import attempt, doubts, make, message, verdicts
from support.rehearsal import configure, fixes, generators

pytestmark = pytest.mark.reads_binaries

CRASH = [("error", "illegal-instruction")]
# No CPU since AMD's of 2015 has XOP. qemu does not know it, so there the instruction is one of AVX2.
ROTATE = 'void rotate(void) { __asm__("%s"); }\n'
XOP, AVX2 = "vprotd $1, %xmm0, %xmm0", "vpermq $57, %ymm0, %ymm0"
both_ways = pytest.mark.parametrize("target, instruction, feature", [([], XOP, "xop"), (["--target", "sandybridge"], AVX2, "avx2")],
                                    ids=["native", "qemu"])
HEADERS = "".join(f"#include <{name}.h>\n" for name in ("pthread", "setjmp", "signal", "stdlib", "sys/wait", "unistd"))


def program(box, text, flags="", instruction=XOP):
    x86_gcc()
    make(box, f"gcc -pthread demo.c {flags} -o demo", demo_c=HEADERS + ROTATE % instruction + text)


@both_ways
@pytest.mark.parametrize("text", [
    "int main(void) { rotate(); }",
    "__attribute__((constructor)) void early(void) { rotate(); } int main(void) {}",
    "int main(void) { pthread_t t; pthread_create(&t, 0, (void *)rotate, 0); pthread_join(t, 0); }",
    "int main(void) { int s; if (!fork()) rotate(); wait(&s); return 1; }",
    "void again(int n) { signal(n, SIG_DFL); raise(n); } int main(void) { signal(SIGILL, again); rotate(); }",
], ids=["main", "constructor", "thread", "child", "own handler"])
def test_the_instruction_its_feature_and_its_function_are_named(box, text, target, instruction, feature):
    name = instruction.split()[0]
    program(box, text, instruction=instruction), tool("qemu-x86_64")
    report = attempt(box, *target, "--", "./demo", status=1)
    crash = report["try"]["crash"]
    assert verdicts(report) == CRASH and re.search(rf"{name} .* in rotate, at .*demo\+0x.* It needs {feature.upper()}", message(report))
    assert (crash["features"], crash["library"], crash["function"]) == ([feature], str(box.root / "demo"), "rotate")
    assert re.search(rf"\b{crash['address']:x}:.*{name}", box.execute(tool("objdump"), "-d", "demo").stdout)


def test_a_crash_is_followed_through_a_shell_and_needs_no_symbols(box):
    program(box, "int main(void) { rotate(); }", "-s")
    assert attempt(box, "--", "sh", "-c", "./demo; exit $?", status=1)["try"]["crash"]["function"] is None
    assert verdicts(attempt(box, "--", "sh", "-c", "./demo; true")) == [("warning", "illegal-instruction")]


@both_ways
def test_a_program_that_tests_the_cpu_by_trying_is_not_blamed(box, target, instruction, feature):
    program(box, "sigjmp_buf back; void caught(int n) { siglongjmp(back, 1); }\n"
                 "int main(int n, char **v) { signal(SIGILL, caught); if (!sigsetjmp(back, 1)) rotate(); return n - 1; }",
            instruction=instruction)
    assert verdicts(attempt(box, *target, "--", "./demo")) == verdicts(attempt(box, *target, "--", "./demo", "fail", status=3)) == []


def test_another_crash_under_qemu_is_not_blamed_on_qemu(box):
    program(box, "int main(void) { raise(SIGSEGV); }"), tool("qemu-x86_64")
    report = attempt(box, "--target", "haswell", "--", "./demo", status=3)
    assert (verdicts(report), report["try"]["status"], report["try"]["emulator"]) == ([], 139, "qemu-x86_64 as Haswell")


def test_a_deliberate_trap_is_not_blamed_on_the_cpu(box):
    program(box, "int main(void) { __builtin_trap(); }")
    assert "a deliberate trap" in message(attempt(box, "--", "./demo", status=1))


@pytest.mark.parametrize("triple, target, option, instruction, feature", [
    ("aarch64-linux-gnu", "armv8-a", "-march=armv8.6-a+sve+fp16", instruction, feature) for instruction, feature in [
        ("ptrue p0.b", "sve"), ("ldadd w0, w1, [sp]", "atomics"), ("casal x0, x1, [sp]", "atomics"),
        ("sdot v0.4s, v1.16b, v2.16b", "asimddp"), ("udot v0.4s, v1.16b, v2.4b[1]", "asimddp"),
        ("smmla v0.4s, v1.16b, v2.16b", "i8mm"), ("bfdot v0.4s, v1.8h, v2.8h", "bf16"), ("bfmmla v0.4s, v1.8h, v2.8h", "bf16"),
        ("fadd v0.8h, v1.8h, v2.8h", "asimdhp"), ("fadd h0, h1, h2", "fphp")]] + [
    ("powerpc64le-linux-gnu", "power8", "-mcpu=power10", instruction, feature) for instruction, feature in [
        ("lxv 0, 0(1)", "arch_3_00"), ("stxvx 0, 0, 1", "arch_3_00"), ("modsw 3, 3, 4", "arch_3_00"),
        ("modud 3, 3, 4", "arch_3_00"), ("cnttzd 3, 3", "arch_3_00"), ("extswsli 3, 3, 2", "arch_3_00"),
        ("maddld 3, 3, 4, 5", "arch_3_00"), ("pli 3, 1", "arch_3_1"), ("lxvp 0, 0(1)", "arch_3_1"), ("setbc 3, 0", "arch_3_1"),
        ("xxsetaccz 0", "mma")]])
def test_other_architectures_instructions_are_named_by_their_opcodes(box, triple, target, option, instruction, feature):
    tool("qemu-aarch64")
    make(box, f"{tool(triple + '-gcc')} -static {option} demo.c -o demo", demo_c=f'int main(void) {{ __asm__("{instruction}"); }}')
    crash = attempt(box, "--target", target, "--", "./demo", status=1)["try"]["crash"]
    assert (crash["features"], crash["function"]) == ([feature], "main")


@pytest.mark.parametrize("target", ["x86-64", "core2", "nehalem", "westmere", "sandybridge", "ivybridge", "haswell", "broadwell",
                                    "skylake", "skylake-avx512", "znver2"])
def test_a_pass_under_qemu_is_no_proof(box, target):
    program(box, "int main(void) {}"), tool("qemu-x86_64")
    report = attempt(box, "--target", target, "--", "./demo")
    assert report["try"]["emulator"].startswith("qemu-x86_64 as ") and "no proof" in doubts(report)
    assert ("--target nehalem catches it" in doubts(report)) == (target in ("sandybridge", "ivybridge"))


def test_qemu_runs_a_scripts_interpreter_and_says_that_it_does_not_follow_exec(box):
    program(box, "int main(void) {}"), tool("qemu-x86_64")
    box.script("wrapper", "exec ./demo")
    assert "they ran on this machine's own CPU" in doubts(attempt(box, "--target", "nehalem", "--", "wrapper"))


def test_an_instruction_that_only_qemu_lacks_is_not_blamed_on_the_target(box):
    program(box, 'int main(void) { __asm__("vpaddd %zmm0, %zmm0, %zmm0"); }'), tool("qemu-x86_64")
    report = attempt(box, "--target", "skylake-avx512", "--", "./demo", status=(0, 3))
    assert verdicts(report) == [] and (report["try"]["status"] == 0 or "and qemu does not" in doubts(report))


@generators
def test_a_crash_is_traced_to_the_switch_of_its_build_target(box, generator):
    x86_gcc(), tool("qemu-x86_64")
    make(box, ":")
    configure(box, """option(DEMO_USE_TURBO "Turbo" ON)
                      add_executable(demo ../main.c)
                      add_library(plain STATIC ../kernel.c)
                      add_library(unused STATIC ../loops.c)
                      target_compile_options(unused PRIVATE -mfma -mavx2)
                      if(DEMO_USE_TURBO)
                        add_library(turbo STATIC ../kernel.c)
                        target_compile_options(turbo PRIVATE -mavx2)
                        target_link_libraries(demo turbo)
                      endif()
                      target_link_libraries(demo unused plain)""", "-DCMAKE_BUILD_TYPE=Release", generator=generator)
    box.execute("cmake", "--build", box.build)
    words = ["--target", "sandybridge", box.build, "--", box.build / "demo"]
    finding, = attempt(box, *words, status=1)["findings"]
    assert "The build target turbo is compiled with -mavx2." in finding["message"] and "CMakeLists.txt:10" in finding["message"]
    assert finding["options"] == ["DEMO_USE_TURBO"] and fixes(finding) == ["set DEMO_USE_TURBO=OFF"]
    box.run("--set", "DEMO_USE_TURBO=OFF", "--build")
    assert verdicts(attempt(box, *words)) == []


def test_a_prebuilt_packages_option_comes_from_its_project_file(box):
    x86_gcc(), tool("qemu-x86_64")
    make(box, "g++ -O3 -mavx2 -shared -fPIC min.cc -o libtorch_cpu.so; g++ use.cc -L. -ltorch_cpu -Wl,-rpath,'$ORIGIN' -o demo",
         min_cc="namespace fbgemm { int a[64]; void FindMinMax() { for (int &n : a) n *= n; } }",
         use_cc="namespace fbgemm { void FindMinMax(); } int main() { fbgemm::FindMinMax(); }")
    finding, = attempt(box, "--target", "sandybridge", "--", "./demo", status=1)["findings"]
    assert finding["options"] == ["USE_FBGEMM"] and re.search("fbgemm::FindMinMax.*'qnnpack'", finding["message"])


def test_the_output_goes_through_the_signatures(box):
    make(box, "gcc -shared -fPIC kernel.c -o libkernel.so; gcc main.c -L. -lkernel -o demo")
    assert verdicts(attempt(box, "--", "./demo", status=1)) == [("error", "shared-library-missing")]


def test_the_output_and_the_arguments_are_passed_on_as_they_are(box):
    done = box.ptconf("--try", "--", "printf", "<%s>\n", "$HOME; a b", "--json")
    assert "<$HOME; a b>\n<--json>\n" in done.stdout + done.stderr and done.stdout.endswith("The command succeeded.\n")
    assert attempt(box, "--", "sh", "-c", "exit 7", status=3)["try"]["status"] == 7
    assert attempt(box, "--", "sh", "-c", "kill -SEGV $$", status=(1, 3))["try"]["status"] == 139
    assert "no such program" in box.ptconf("--try", "--", "no-such-program", status=2).stderr


@pytest.mark.slow
def test_where_ptrace_is_forbidden_it_says_so_and_explains_the_output(box):
    """A process has only one tracer, so under strace ptconf's is refused."""
    program(box, "int main(void) { rotate(); }")
    said = box.execute(tool("strace"), "-f", "-o", "/dev/null", PTCONF, "--try", "--", "./demo", status=1).stdout
    assert "ptrace is forbidden here" in said and "[illegal-instruction]" in said and "vprotd" not in said


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_the_command_and_its_children(box, number):
    with subprocess.Popen([PTCONF, "--try", "--", "sh", "-c", "sh -c 'echo $$ > new; mv new pid; exec sleep 600'; :"], env=box.env,
                          cwd=box.root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        wait_until((box.root / "pid").exists, lambda: "the command never started")
        process.send_signal(number)
        assert process.wait(timeout=60) == 3
    wait_until(lambda: not is_alive(int((box.root / "pid").read_text())), lambda: "the child lives on")


@pytest.mark.parametrize("ending", ["abort()", "_exit(2)"])
def test_a_handler_that_ends_the_process_does_not_hide_the_crash(box, ending):
    program(box, f"void end(int n) {{ {ending}; }} int main(void) {{ signal(SIGILL, end); rotate(); }}")
    assert attempt(box, "--", "./demo", status=1)["try"]["crash"]["function"] == "rotate"


def test_a_crash_is_explained_if_the_command_hangs_after_it(box):
    program(box, "int main(void) { rotate(); }")
    with subprocess.Popen([PTCONF, "--try", "--", "sh", "-c", "./demo; touch crashed; sleep 600"], env=box.env, cwd=box.root,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        wait_until((box.root / "crashed").exists, lambda: "the command never crashed")
        process.send_signal(signal.SIGINT)
        assert "It needs XOP" in process.communicate(timeout=60)[0] and process.returncode == 1


def test_a_signal_that_is_only_sent_is_not_blamed_on_the_cpu(box):
    assert verdicts(attempt(box, "--", "sh", "-c", "kill -ILL $$", status=3)) == []


@pytest.mark.parametrize("commands, target, said", [
    ("echo '#!/no/python' > demo; chmod +x demo", [], "a script for /no/python, which is not there"),
    ("gcc main.c kernel.c -Wl,--dynamic-linker=/no/ld.so -o demo", [], "needs the loader /no/ld.so"),
    ("gcc main.c kernel.c -o demo", ["--target", "power9"], "built for x86_64, and the target is ppc64le")])
def test_a_program_that_cannot_start_is_explained(box, commands, target, said):
    x86_gcc()
    make(box, commands)
    report = attempt(box, *target, "--", "./demo", status=1)
    assert said in message(report) and doubts(report) == ""


def test_qemu_follows_a_script_whose_interpreter_is_a_script(box):
    x86_gcc(), tool("qemu-x86_64")
    box.script("shim", 'echo "$1" > got')
    box.write("demo", "#!/usr/bin/env shim\n").chmod(0o755)
    attempt(box, "--target", "nehalem", "--", "./demo")
    assert (box.root / "got").read_text() == "./demo\n"


@pytest.mark.slow
def test_it_says_that_leaks_are_not_checked(box):
    program(box, "int main(void) { return !malloc(1); }", "-fsanitize=address")
    assert "Memory leaks" in doubts(attempt(box, "--", "./demo"))
