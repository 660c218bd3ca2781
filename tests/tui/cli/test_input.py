"""Bad input gets one clear message, exit 2, and changes or creates nothing."""
import gzip

import pytest
from support import PTCONF, snapshot

BOMB = "env:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))


def refused(box, *words):
    before = snapshot(box.root)
    done = box.ptconf(*words, status=2)
    assert done.stdout == "" and done.stderr.count("ptconf: ") == 1 and snapshot(box.root) == before
    return done.stderr


@pytest.mark.parametrize("words, message", [
    (["--check", "nowhere"], "nowhere: no such file or folder"),
    (["--check", "."], "holds neither a CMakeCache.txt nor a CMakeLists.txt"),
    (["source/build"], "use --check"),
    (["--chec"], "did you mean '--check'?"),
    (["--check=yes"], "--check takes no value"),
    (["--check", "a", "b"], "more than one path"),
    (["--apply"], "--apply needs a value"),
    (["--jobs", "0", "--build"], "a number above zero"),
    (["--exit-code", "--fix"], "needs --dry-run"),
    (["--undo", "--fix"], "--undo goes with no other change"),
    (["--build", "--machine", "haswell"], "runs no program"),
    (["--set", "A"], "not of the form NAME[:TYPE]=VALUE"),
    (["--set", "A:BOL=1"], "unknown type 'BOL'"),
    (["--set", "A=1\nB:BOOL=ON", "source/build"], "has a line break"),
    (["--apply", "sandybridge-no-avx2", "source/build"], "did you mean 'sandy-bridge-no-avx2'?"),
    (["--apply", "./lost.yml", "source/build"], "lost.yml: cannot read"),
    (["--fix=fbgemm", "source/build"], "unknown rule 'fbgemm'"),
    (["--check", "--ignore", "flag-beyond-cpus", "source/build"], "did you mean 'flag-beyond-cpu'?"),
    (["--explain", "nothing"], "--list-rules"),
    (["--check", "--target", "sandybrige", "source/build"], "did you mean 'sandybridge'?"),
    (["--detect", "--machine", "source/build/CMakeCache.txt"], "is not a machine profile or a CPU dump"),
    (["--check", "/dev/zero"], "larger than the limit"),
    (["--format", "env", "--check"], "--format needs --export"),
    (["--export", "-", "--format", "json", "source/build"], "the formats are preset, env, cmake, cmake-presets, bazelrc"),
    (["--export", "x.bazelrc", "source/build"], "the format bazelrc is for bazel builds"),
    (["--export", "source", "source/build"], "is a folder"),
    (["--export", "nowhere/p.yml", "--set", "A=1", "source/build"], "cannot write"),
    (["--export", "source/build/CMakeCache.txt", "--set", "A=1", "source/build"], "is not an earlier export"),
    (["--export", "-", "--check"], "needs stdout to itself"),
    (["--export", "-", "--compare-defaults", "--machine", "haswell"], "needs a configure"),
    (["--apply", "-", "--apply", "-"], "only once"),
    (["--apply", "-", "source/build"], "standard input:1: the preset is empty"),
    (["--undo", "source/build"], "no commit to undo"),
], ids=lambda value: " ".join(value) if isinstance(value, list) else "")
def test_bad_command_line(box, words, message):
    box.fake_cache()
    assert message in refused(box, *words)


@pytest.mark.parametrize("content, message", [
    (gzip.compress(b"A:BOOL=ON\n", mtime=0), "CMakeCache.txt: holds binary data"),
    (bytes(4096), "holds binary data"),
    ("A:BOOL=ON\n".encode("utf-16-le"), "UTF-16 with no byte order mark"),
    (b"A:BOOL=ON\n\nno equals sign\x1b[2J\n", "CMakeCache.txt:3: CMake cannot parse this line: expected "
                                              "NAME:TYPE=VALUE, not 'no equals sign^[[2J'"),
    (b"//help\n\nA:BOOL=ON\n", "CMakeCache.txt:2: CMake cannot parse this line: NAME:TYPE=VALUE must follow"),
    (b"A:BOOL=ON\n//cut", "CMakeCache.txt:2: the file ends after a // help line"),
], ids=range(6))
def test_bad_cache(box, content, message):
    box.write(box.cache, content)
    assert message in refused(box, "--set", "A=OFF", box.build)


@pytest.mark.parametrize("content, message", [
    ("cmake: {A: [}\n", "p.yml:1: not valid YAML"),
    ("cmake:\n\tA: 1\n", "indent with spaces"),
    (b"name: x\ntitle: caf\xe9\n", "p.yml:2: 'caf?' has bytes that are not UTF-8\n  hint: it may be Latin-1"),
    ("name: x\n".encode("utf-16-le"), "NUL bytes"),
    ("cmake:\n\tA: 1\n".encode("utf-16"), "p.yml:2: not valid YAML: found character that cannot start any token\n  hint: indent"),
    ("cmake: {A: 1}\nenv: {}\ncmake: {B: 1}\n", "p.yml:3: duplicate key 'cmake', first on line 1\n  hint: merge the contents"),
    ("cmake: {A: 1}\nCMake: {B: 1}\n", "p.yml:2: duplicate key 'CMake'\n  hint: keys here ignore case"),
    ("cmake:\n  A: ON\n  A:BOOL: OFF\n", "p.yml:3: duplicate key 'A:BOOL', first on line 2 as 'A'"),
    ("settings:\n  jobs: 1\n  Jobs: 2\n", "p.yml:3: duplicate key 'Jobs', first on line 2"),
    ("cmake:\n  A:BOL: ON\n", "p.yml:2: unknown type 'BOL' in 'A:BOL'\n  hint: did you mean 'BOOL'?"),
    ("cmake:\n  -DA: ON\n", "p.yml:2: '-DA' is a flag, not an option's name\n  hint: leave out the -D"),
    ("cmake:\n  - -DA=ON\n", "p.yml:2: 'cmake' takes key: value pairs, not '-DA=ON'\n  hint: write each as NAME: VALUE"),
    ("env:\n  A=1\n", "hint: write each as NAME: VALUE"),
    ("cmake:\nUSE_FBGEMM: OFF\n", "p.yml:2: unknown key 'USE_FBGEMM'\n  hint: an option goes under 'cmake:'"),
    ("cpu: haswell\n", "hint: a setting goes under 'settings:'"),
    ("machine: {cores: 2}\n", "hint: this is a machine profile"),
    ("cmake: {<<: [x]}\n", "<< takes key: value pairs"),
    ("settings: {compiler: icc}\n", "compiler must be gcc or clang"),
    ("name: x\ncmak: {}\n", "p.yml:2: unknown key 'cmak'\n  hint: did you mean 'cmake'?"),
    ("cmake:\n  A: 1\n  A: 2\n", "p.yml:3: duplicate key 'A', first on line 2"),
    ("ptconf: 2\nnovelty: 1\n", "p.yml:1: format version 2; this ptconf reads version 1\n  hint: a later ptconf wrote it"),
    ("cmake: [A]\n", "'cmake' takes key: value pairs, not a list"),
    ("- A\n", "expected key: value pairs"),
    ("cmake: {A: {B: 1}}\n", "'A' takes a single value"),
    ('cmake: {A: "1\\n2"}\n', "p.yml:1: the value of A has a line break"),
    ("settings: {cpu: sandybrige}\n", "did you mean 'sandybridge'?"),
    ("settings: {cuda_archs: [86]}\n", "a list such as [7.0, 8.6+PTX], not '86'"),
    ("settings: {job: 4}\n", "unknown setting 'job'"),
    ("name: x\nextends: p.yml\n", "p.yml:2: extending 'p.yml' makes a loop\n  hint: remove one 'extends' from p.yml > p.yml"),
    ("extends: power9-v10\n", "did you mean 'power9-v100'?"),
    ("cmake: &a {A: *a}\n", "names no anchor that is complete by this line"),
    ("---\n{}\n---\n{}\n", "a second document"),
    ("env: " + "[" * 100 + "]" * 100, "nested more than"),
    (BOMB, "aliases expanded"),
    ("# nothing\n", "the preset is empty"),
    ("```yaml\nname: x\n```\n", "remove the ``` lines"),
    ("name:\u00a0x\ntitle: y\n", "no-break spaces"),
], ids=lambda value: "")
def test_bad_preset(box, content, message):
    box.fake_cache()
    box.write("p.yml", content)
    assert message in refused(box, "--apply", "p.yml", "--machine", "haswell", box.build)


@pytest.mark.parametrize("content, message", [
    ("ptconf: 1\n", "'machine' is missing"),
    ("machine:\n  cores: many\n", "m.yml:2: 'many' is not a whole number"),
    ("machine:\n  cpu: {microarch: haswel}\n", "did you mean 'haswell'?"),
    ("machine:\n  cpu: {arch: x86_64, microarch: power9}\n", "not a CPU of the architecture x86_64"),
    ("machine:\n  gpus: [{compute_capability: 86}]\n", "written like 8.6"),
    ("machine:\n  tools: [{kind: icc}]\n", "unknown kind 'icc'"),
], ids=range(6))
def test_bad_profile(box, content, message):
    assert message in refused(box, "--detect", "--machine", box.write("m.yml", content))


@pytest.mark.parametrize("rule, message", [
    ("require: {fact: cpu.feature, has: avx}", "did you mean 'cpu.features'?"),
    ("require: {fact: cpu.arch, at_least: 3}", "'at_least' does not apply to the fact cpu.arch"),
    ("require: {option: A}", "give exactly one comparison"),
    ("require: {option: A, matches: '('}", "bad pattern"),
    ("require: {option: A, is: true}, brief: '{cpu.nmae}'", "unknown fact 'cpu.nmae'"),
    ("require: {option: A, is: true}, fixes: [{option: A}]", "'set' is missing"),
    ("require: {option: A, is: true}, fixes: [{fact: cpu.arch, set: x}]", "unknown key 'fact'"),
    ("wen: []", "did you mean 'when'?"),
], ids=range(8))
def test_bad_rule(box, rule, message):
    box.write(".config/ptconf/rules/r.yml", f"rules:\n  - {{id: mine, severity: note, message: m, {rule}}}\n")
    complaint = refused(box, "--list-rules")
    assert "r.yml:2: " in complaint and message in complaint


def test_results_that_cannot_be_written_are_an_error(box):
    assert "cannot write the results" in box.execute("sh", "-c", f"{PTCONF} --list-rules >/dev/full", status=2).stderr
