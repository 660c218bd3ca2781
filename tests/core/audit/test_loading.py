"""An audit agrees with the real loader about libraries, versions and symbols."""
import pytest
from support import TOOLCHAINS, existing, tool, x86_gcc
from support.binaries import audit, doubts, make, message, profile, verdicts

pytestmark = pytest.mark.reads_binaries

LIBRARY = "mkdir -p lib deep; gcc -shared -fPIC kernel.c -o deep/libkernel.so\n"
CHAIN = LIBRARY + "gcc -shared -fPIC middle.c -Ldeep -lkernel -o lib/libmiddle.so\n"
LINK = "gcc top.c -Llib -lmiddle -Wl,-rpath-link,deep -o demo"
CHAIN_FILES = {"middle_c": "int kernel(void); int middle(void) { return kernel(); }",
               "top_c": "int middle(void); int main(void) { return middle() != 3; }"}


@pytest.mark.parametrize("flags, library_path, missing", [
    ("", None, "libmiddle.so"),
    ("", "lib", "libkernel.so"),
    ("", "lib:deep", None),
    ("-Wl,--disable-new-dtags,-rpath,'$ORIGIN/lib:${ORIGIN}/deep'", None, None),
    ("-Wl,--enable-new-dtags,-rpath,'$ORIGIN/lib:$ORIGIN/deep'", None, "libkernel.so"),
], ids=["no path", "half a path", "whole path", "an RPATH is inherited", "a RUNPATH is not"])
def test_libraries_are_found_as_the_loader_finds_them(box, flags, library_path, missing):
    make(box, f"{CHAIN}{LINK} {flags}", **CHAIN_FILES)
    box.env.update({"LD_LIBRARY_PATH": library_path} if library_path else {})
    assert (missing or "") in box.execute("./demo", status=127 if missing else 0).stderr
    report = audit(box, "demo", status=1 if missing else 0)
    assert verdicts(report) == [("error", "shared-library-missing")] * bool(missing)
    assert not missing or f"needs {missing}," in message(report)


def test_a_library_of_another_architecture_is_passed_over_and_is_an_error_by_itself(box):
    x86_gcc(), tool("aarch64-linux-gnu-gcc")
    make(box, LIBRARY + "gcc main.c -Ldeep -lkernel -o demo; aarch64-linux-gnu-gcc -shared -fPIC kernel.c -o lib/libkernel.so")
    box.env["LD_LIBRARY_PATH"] = "lib:deep"
    assert verdicts(audit(box, "demo")) == []
    assert "is built for aarch64, and this machine is x86_64" in message(audit(box, "lib/libkernel.so", status=1))
    assert verdicts(audit(box, "lib/libkernel.so", "--target", "neoverse-n1")) == []


def test_a_missing_interpreter_is_named(box):
    make(box, "gcc main.c kernel.c -Wl,--dynamic-linker=/no/such/ld.so -o demo")
    assert "needs the loader /no/such/ld.so" in message(audit(box, "demo", status=1))


def test_the_targets_glibc_must_be_new_enough(box):
    x86_gcc()
    make(box, "gcc random.c -o demo", random_c="#include <sys/random.h>\nint main(void) { return getrandom(0, 0, 0); }")
    needed = audit(box, "demo")["audit"]["files"][0]["versions"][0].removeprefix("GLIBC_")
    assert f"GLIBC_{needed}" in box.execute(tool("objdump"), "-T", "demo").stdout
    assert f"needs glibc {needed}, and the target has 2.17." in message(audit(box, "demo", "--target", profile(box, glibc="2.17"), status=1))
    assert "glibc" not in doubts(audit(box, "demo", "--target", profile(box, glibc=needed)))
    assert f"Whether the target has glibc {needed}, since" in doubts(audit(box, "demo", "--target", profile(box)))


def test_a_libstdcxx_that_is_too_old_is_named_with_the_gcc_that_would_do(box):
    compiler = existing(TOOLCHAINS / "gcc-13/bin/x86_64-conda-linux-gnu-g++", "GCC 13 is not installed; see docs/testing.md")
    make(box, f"{compiler} -c hello.cc; g++ hello.o {TOOLCHAINS}/gcc-13/lib/libstdc++.so.6 -o demo",
         hello_cc="#include <iostream>\nint main() { std::cout << 1; }")
    if box.execute("./demo", status=None).returncode == 0:
        pytest.skip("this system's libstdc++ is as new as GCC 13's")
    assert "needs GLIBCXX_3.4.32 (GCC 13), which" in message(audit(box, "demo", status=1))


@pytest.mark.parametrize("declaration, use", [("int size(std::string)", 'size("a")'), ("std::string size()", "size().size()")],
                         ids=["parameter", "result"])
@pytest.mark.parametrize("abi", [0, 1])
def test_the_other_string_abi_is_told_from_a_missing_symbol(box, declaration, use, abi):
    make(box, f"""g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI={1 - abi} dep.cc -o libdep.so
                  g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI={abi} use.cc -L. -Wl,--no-as-needed,-rpath,'$ORIGIN' -ldep -o libuse.so""",
         dep_cc=f"#include <string>\nnamespace dep {{ {declaration} {{ return {{}}; }} }}",
         use_cc=f"#include <string>\nnamespace dep {{ {declaration}; }}\nint use() {{ return dep::{use}; }}")
    assert "undefined symbol" in box.execute("sh", "-c", "ldd -r libuse.so 2>&1").stdout
    report = audit(box, "libuse.so", status=1)
    assert verdicts(report) == [("error", "abi-mismatch")] and f"dep::size with _GLIBCXX_USE_CXX11_ABI={abi}" in message(report)


def test_an_undefined_symbol_is_certain_only_in_a_program(box):
    x86_gcc()
    make(box, """gcc -shared -fPIC kernel.c -o libkernel.so; gcc main.c -L. -lkernel -Wl,-rpath,'$ORIGIN' -o demo
                 gcc -shared -fPIC loops.c -o libkernel.so; gcc -shared -fPIC main.c -o plugin.so; gcc -shared -fPIC module.c -o _C.so""")
    assert "undefined symbol: kernel" in box.execute("./demo", status=127).stderr
    assert "demo needs kernel, which none of its libraries defines" in message(audit(box, "demo", status=1))
    assert verdicts(audit(box, "demo", "--target", "x86-64", status=1)) == [("error", "library-mismatch")]
    assert verdicts(audit(box, "_C.so")) == [("warning", "library-mismatch")] and "PyModule" not in message(audit(box, "_C.so"))
    assert verdicts(audit(box, "plugin.so")) == [] and "undefined symbols of plugin.so" in doubts(audit(box, "plugin.so"))


def test_another_machine_has_only_what_comes_with_the_binary(box):
    x86_gcc()
    make(box, f"{CHAIN}{LINK} -Wl,--disable-new-dtags,-rpath,'$ORIGIN/../lib:'$TOP/deep; mkdir bin; mv demo bin", **CHAIN_FILES)
    said = doubts(audit(box, "bin/demo", "--target", "haswell"))
    assert "Whether the target has libc.so.6 and libkernel.so, since" in said


def test_a_folder_has_each_binary_once_even_through_a_link(box):
    make(box, LIBRARY + "ln -s ../deep/libkernel.so lib/a.so; ln -s a.so lib/b.so; ln -s . lib/loop; ln -s gone lib/c.so; "
                        "mkfifo lib/pipe; gcc -c main.c -o lib/main.o; gcc main.c kernel.c -o lib/demo")
    assert [file["name"] for file in audit(box, "lib")["audit"]["files"]] == [str(box.root / "deep/libkernel.so"), "demo"]


def test_nothing_is_run_or_loaded(box):
    make(box, "gcc -shared -fPIC loud.c -o libloud.so; gcc main.c kernel.c -L. -Wl,--no-as-needed,-rpath,'$ORIGIN' -lloud -o demo",
         loud_c='#include <stdio.h>\n__attribute__((constructor)) static void tell(void) { fopen("ran", "w"); }')
    audit(box, "demo", "--audit", "libloud.so", "--audit", ".")
    assert not (box.root / "ran").exists()
    box.execute("./demo")
    assert (box.root / "ran").exists()


@pytest.mark.parametrize("commands, name, complaint", [
    ("head -c 900 demo > cut.so", "cut.so", "is damaged or cut short"),
    ("head -c -100 demo > cut.so", "cut.so", "is damaged or cut short"),
    ("touch empty.so", "empty.so", "is not a program or a library"),
    ("mkfifo pipe", "pipe", "pipe"),
    ("mkdir bare", "bare", "has no programs or libraries"),
    ("echo text > fake.whl", "fake.whl", "is not a wheel"),
    (":", "absent.so", "No such file"),
])
def test_a_damaged_or_foreign_file_gets_one_message(box, commands, name, complaint):
    make(box, f"gcc main.c kernel.c -o demo; {commands}")
    done = box.ptconf("--audit", name, status=2)
    assert name in done.stderr and complaint in done.stderr and done.stderr.count("ptconf:") == 1 and done.stdout == ""


def test_a_damaged_file_does_not_hide_the_rest_of_its_folder(box):
    make(box, "mkdir out; gcc main.c kernel.c -o out/demo; head -c 900 out/demo > out/cut.so")
    report = audit(box, "out", status=1)
    assert verdicts(report) == [("error", "file-damaged")] and len(report["audit"]["files"]) == 1


def test_a_damaged_library_is_not_called_missing(box):
    make(box, LIBRARY + "gcc main.c -Ldeep -lkernel -Wl,-rpath,$TOP/deep -o demo; echo text > deep/libkernel.so")
    assert "deep/libkernel.so is damaged or is no library" in message(audit(box, "demo", status=1))


def test_a_library_takes_the_nearest_of_two_siblings_with_one_name(box):
    make(box, """mkdir -p all/new/server all/a-old; gcc -shared -fPIC kernel.c -o all/new/server/libvm.so
                 gcc -shared -fPIC loops.c -o all/a-old/libvm.so; gcc -shared -fPIC module.c -Lall/new/server -lvm -o all/new/_C.so""")
    assert verdicts(audit(box, "all")) == []


def test_a_module_may_take_a_symbol_without_a_version_from_the_targets_glibc(box):
    x86_gcc()
    make(box, "gcc -shared -fPIC module.c uses.c -o _C.so", uses_c='int puts(const char *), newer(void); int kernel(void) { return puts("") + newer(); }')
    report = audit(box, "_C.so", "--target", "haswell")
    assert verdicts(report) == [] and "The undefined symbols of _C.so" in doubts(report)


def test_a_program_may_take_a_symbol_without_a_version_from_a_library_that_has_some(box):
    x86_gcc()
    make(box, "mkdir far; echo 'V1 { loop1; };' > map; gcc -shared -fPIC kernel.c loops.c -Wl,--version-script=map -o far/libk.so; "
              "gcc both.c -Lfar -lk -o demo", both_c="int kernel(void), loop1(void); int main(void) { return kernel() + loop1(); }")
    assert verdicts(audit(box, "demo", "--target", "haswell")) == []


def test_a_python_module_may_use_the_interpreters_libm(box):
    make(box, "gcc -shared -fPIC module.c uses.c -o _C.so", uses_c="#include <math.h>\ndouble x; int kernel(void) { return log(x); }")
    assert verdicts(audit(box, "_C.so")) == []
