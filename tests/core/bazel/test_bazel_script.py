"""Projects' configure scripts as a step of the plan. The scripts are stand-ins, and Bazel only records its arguments."""
import json
import shutil

import pytest
from support import PTCONF, TESTS, ids, snapshot, tool

CUDA = "settings: {cuda: true, cuda_archs: ['8.6']}"
RC = {"jaxlike": ".jax_configure.bazelrc", "tflike": ".tf_configure.bazelrc", "xlalike": "xla_configure.bazelrc"}


class Tree:
    def __init__(self, box, project, bazel="7.7.1"):
        self.box, self.root = box, box.root / "ws"
        shutil.copytree(TESTS / "projects" / project, self.root)
        if project != "xlalike":
            box.write("ws/WORKSPACE", 'workspace(name = "%s")' % ("org_tensorflow" if project == "tflike" else "jax"))
        self.rc, self.user, self.argv = self.root / RC[project], self.root / ".bazelrc.user", box.root / "argv"
        box.script("bazel", f'case "$*" in *version) echo bazel {bazel};; *) printf "%s\\n" "$@" >{self.argv};; esac')

    def run(self, *words, status=(0, 1)):
        return json.loads(self.box.ptconf("--json", self.root, *words, status=status).stdout)

    def apply(self, text, *words, **keywords):
        return self.run("--apply", self.box.write("p.yml", text), *words, **keywords)

    def by_hand(self, *argv):
        self.box.execute(*argv, cwd=self.root)

    def launch(self, *words):
        self.run("--build", "--force", *words)
        return self.argv.read_text().splitlines()

    def files(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file() and ".ptconf" not in path.parts}


def held(report):
    return [change["held"] for change in report["changes"]]


def last(argv, prefix):
    return [word.removeprefix(prefix) for word in argv if word.startswith(prefix)][-1]


@pytest.fixture
def jax(box):
    tool("clang")
    return Tree(box, "jaxlike")


@pytest.fixture
def tensorflow(box):
    box.script("python", 'exec python3 "$@"')
    box.env["PYTHONPATH"] = str(box.write("site/numpy.py", "__version__ = '1.18.5'").parent)
    return Tree(box, "tflike", "4.2.3")


@pytest.fixture
def xla(box):
    return Tree(box, "xlalike")


@pytest.mark.parametrize("by_ptconf", [True, False])
def test_cpu_only_after_a_cuda_build_of_jax_builds_no_cuda(jax, by_ptconf):
    if by_ptconf:
        jax.apply(CUDA)
        assert "--config=cuda12" in jax.launch()
    else:
        jax.by_hand("python3", "build/build.py", "build", "--wheels=jax-cuda-plugin", "--disable_mkl_dnn")
    before = jax.files()
    assert all(held(jax.run("--apply", "cpu-only")))
    argv = jax.launch()
    assert "--config=cuda" not in " ".join(argv) + jax.rc.read_text()
    assert ("--config=mkl_open_source_only" in argv) == by_ptconf
    jax.run("--undo")
    assert jax.files() == before


def test_choices_come_last_on_the_command_line_of_jax(jax):
    awkward = "a $(touch x) 'b\" #c;"
    report = jax.apply(CUDA, "--set=--repo_env=HERMETIC_PYTHON_VERSION=3.13", "--set=--define=vnni=true",
                       "--set=--repo_env=HERMETIC_CUDA_VERSION=12.6.3", f"--set=--define=k={awkward}")
    assert held(report) == [True] * 6 and "rc-choice-overridden" not in ids(report)
    argv = jax.launch()
    assert [last(argv, f"--{prefix}=") for prefix in (
        "repo_env=HERMETIC_PYTHON_VERSION", "repo_env=HERMETIC_CUDA_VERSION", "repo_env=HERMETIC_CUDA_COMPUTE_CAPABILITIES",
        "define=vnni", "define=k")] == ["3.13", "12.6.3", "sm_86", "true", awkward]
    assert "--define=vnni=true" in jax.box.ptconf(jax.root, "--export", "-").stdout

    assert all(held(jax.run("--unset=--define=vnni", "--unset=--repo_env=HERMETIC_PYTHON_VERSION")))
    argv = jax.launch()
    assert last(argv, "--define=vnni=") == "false" and last(argv, "--repo_env=HERMETIC_PYTHON_VERSION=") != "3.13"


def test_an_unrelated_change_keeps_the_python_that_jax_was_configured_for(jax):
    jax.by_hand("python3", "build/build.py", "build", "--wheels=jaxlib", "--python_version=3.13")
    jax.apply(CUDA)
    assert last(jax.launch(), "--repo_env=HERMETIC_PYTHON_VERSION=") == "3.13"


def test_a_value_that_needs_quotes_is_not_pasted_into_a_scripts_shell_command(jax):
    jax.apply(CUDA, "--set=--repo_env=HERMETIC_CUDA_VERSION=12;touch x", "--force")
    assert last(jax.launch(), "--repo_env=HERMETIC_CUDA_VERSION=") == "12;touch x" and not (jax.root / "x").exists()


def test_a_choice_that_the_real_command_line_overrides_has_not_held(jax):
    jax.box.env["LAST_FLAGS"] = "--define=libraries=stubs"
    (change,) = jax.run("--set=--define=libraries=real", status=4)["changes"]
    assert not change["held"] and "--define=libraries=stubs overrides it" in change["reason"]


def test_a_choice_is_not_checked_while_the_command_line_is_unknown(jax):
    said = jax.box.ptconf(jax.root, "--set=--define=vnni=true", "--no-configure", status=(0, 1)).stdout
    assert "build/build.py has not run" in said and "Every choice held" not in said and not jax.rc.exists()
    assert last(jax.launch(), "--define=vnni=") == "true"


def test_the_recorded_command_line_is_dropped_once_the_script_was_run_by_hand(jax):
    jax.apply(CUDA, "--set=--define=vnni=true")
    jax.user.unlink()
    jax.by_hand("python3", "build/build.py", "build", "--wheels=jaxlib")
    assert "--config=cuda12" not in jax.launch()


def test_a_build_that_changes_nothing_leaves_nothing_to_undo(jax):
    before = jax.files()
    jax.run("--set=--jobs=3")
    jax.launch(), jax.launch()
    jax.run("--undo")
    assert jax.files() == before


def test_a_fresh_jax_is_judged_by_the_compiler_and_the_python_that_its_script_takes(jax):
    jax.box.write("ws/jax/version.py", '_version = "0.6.0"')
    assert "clang" in jax.box.ptconf(jax.root, "--summary").stdout
    assert all(held(jax.apply("settings: {compiler: gcc, cuda: true}")))
    assert "gcc" in last(jax.launch(), "--repo_env=CC=")

    python = {"kind": "python", "version": "3.9.2", "paths": ["/usr/bin/python3"]}
    old = jax.box.write("m.yml", {"machine": {"cpu": {"microarch": "haswell"}, "tools": [python]}})
    assert "python-out-of-range" in ids(jax.run("--check", "--machine", old))


def test_a_default_of_the_script_can_be_turned_off_before_it_has_run(jax):
    assert held(jax.run("--unset=--config=mkl_open_source_only")) == [True]
    assert "--config=mkl_open_source_only" not in jax.launch()


def test_a_fresh_tensorflow_is_configured_as_the_plan_shows_and_can_be_undone(tensorflow):
    before = snapshot(tensorflow.root)
    plan = tensorflow.box.ptconf(tensorflow.root, "--set=--config=opt", "--dry-run").stdout
    assert "configure  TF_NEED_CUDA=0 python3 configure.py" in plan and snapshot(tensorflow.root) == before
    assert tensorflow.run("--set=--config=opt", "--dry-run")["script"]["required"]
    before = tensorflow.files()
    report = tensorflow.run("--set=--config=opt")
    assert held(report) == [True] and "tensorflow-not-configured" not in ids(report)
    assert "build:opt" in tensorflow.rc.read_text() and (tensorflow.root / "tools/python_bin_path.sh").exists()
    tensorflow.run("--undo")
    assert tensorflow.files() == before


def test_a_build_configures_a_fresh_tensorflow_once(tensorflow):
    tensorflow.launch()
    tensorflow.rc.write_text(tensorflow.rc.read_text() + "\n# edited\n")
    tensorflow.launch("--set=--jobs=2")
    assert "# edited" in tensorflow.rc.read_text()


def test_the_script_is_not_run_for_its_own_sake_with_a_bazel_that_it_refuses(tensorflow):
    tensorflow.box.script("bazel", "echo bazel 5.4.1")
    assert held(tensorflow.run("--set=--jobs=2")) == [True] and not tensorflow.rc.exists()


@pytest.mark.parametrize("clang", ["0", "1"])
def test_cpu_only_on_a_cuda_tensorflow_keeps_the_other_answers(tensorflow, clang):
    tensorflow.by_hand("env", "TF_NEED_CUDA=1", f"TF_CUDA_CLANG={clang}", "CC_OPT_FLAGS=-O1 -g",
                       f"PYTHON_BIN_PATH={tensorflow.box.root}/bin/python", "python3", "configure.py")
    before = tensorflow.files()
    assert False in held(tensorflow.run("--apply", "cpu-only", "--no-configure", status=4))
    assert tensorflow.rc.read_bytes() == before[tensorflow.rc]

    tensorflow.box.env["TF_NEED_CUDA"] = "1"
    assert all(held(tensorflow.run("--apply", "cpu-only")))
    lines = before[tensorflow.rc].decode().splitlines()
    assert tensorflow.rc.read_text().splitlines() == [line for line in lines if "--config=cuda" not in line]


@pytest.mark.parametrize("script, said", [(None, "exit status 1"), ("", "ended without writing this file")])
def test_a_script_that_fails_leaves_every_file_as_it_was(tensorflow, script, said):
    if script is not None:
        tensorflow.box.write("ws/configure.py", script)
    before = tensorflow.files()
    done = tensorflow.box.ptconf(tensorflow.root, "--set=--config=cuda", "--set=--action_env=CUDA_TOOLKIT_PATH=/gone",
                                 "--configure", "--force", status=3)
    assert said in done.stderr and "nothing was changed" in done.stdout and tensorflow.files() == before
    assert "no commit to undo" in tensorflow.box.ptconf(tensorflow.root, "--undo", status=2).stderr


def test_configure_does_not_run_a_script_again_for_nothing(tensorflow):
    tensorflow.by_hand("python3", "configure.py")
    answers = tensorflow.rc.read_text() + "build --action_env ANDROID_NDK_HOME=/ndk\n"
    tensorflow.rc.write_text(answers)
    tensorflow.run("--configure", "--set=--jobs=3")
    assert tensorflow.rc.read_text() == answers


def test_undo_restores_what_a_killed_script_left(tensorflow):
    tensorflow.by_hand("env", "TF_NEED_CUDA=1", "python3", "configure.py")
    answers = tensorflow.rc.read_bytes()
    tensorflow.box.write("ws/configure.py", f"import os\nopen('{tensorflow.rc.name}', 'w').close()\nos.kill(os.getppid(), 9)")
    tensorflow.box.ptconf(tensorflow.root, "--apply", "cpu-only", status=-9)
    assert "--undo restores them" in tensorflow.box.ptconf(tensorflow.root, "--undo", status=(0, 1)).stderr
    assert tensorflow.rc.read_bytes() == answers


def test_a_project_like_tensorflow_does_not_have_its_own_script_run(box):
    box.write(".config/ptconf/projects/addons.yml", "ptconf: 1\nproject: {name: addons, system: bazel, like: tensorflow, recognise: {names: [addons]}}")
    for name, text in (("WORKSPACE", 'workspace(name = "addons")'), (".bazelrc", "try-import %workspace%/.bazelrc.user\n"),
                       ("configure.py", "open('ran', 'w')")):
        box.write(f"ws/{name}", text)
    box.script("bazel", "echo bazel 7.7.1")
    box.ptconf("ws", "--set=--jobs=3")
    assert not (box.root / "ws/ran").exists()


def test_a_fresh_tensorflow_is_judged_by_the_environment(tensorflow):
    assert not ids(tensorflow.run("--check"), "error")
    tensorflow.box.env.update(TF_NEED_CUDA="1", TF_CUDA_PATHS="/nowhere", PYTHON_BIN_PATH="/gone/python")
    assert {"cuda-outside-search", "python-missing"} <= set(ids(tensorflow.run("--check"), "error"))


def test_a_fresh_tensorflow_downloads_the_cuda_that_the_environment_names(tensorflow):
    tensorflow.box.write("ws/.bazelrc", "build:cuda --repo_env=HERMETIC_CUDA_VERSION=12.5.1\n" + (tensorflow.root / ".bazelrc").read_text())
    tensorflow.box.env.update(TF_NEED_CUDA="1", HERMETIC_CUDA_VERSION="12.8.0")
    assert "cuda 12.8.0 (downloaded)" in tensorflow.box.ptconf(tensorflow.root, "--summary").stdout


def test_the_answers_of_xla_follow_the_choices(xla):
    xla.by_hand("python3", "configure.py", "--backend=CUDA", "--cuda_compute_capabilities=7.0", "--compiler_options=-O1,-g")
    report = xla.apply(CUDA, "--set=--repo_env=HERMETIC_CUDA_VERSION=12.8.0")
    assert held(report) == [True] * 2 and "rc-choice-overridden" not in ids(report)
    for kept in ("CAPABILITIES=8.6", "VERSION=12.8.0", "--copt -O1", "--copt -g", "nonccl"):
        assert kept in xla.rc.read_text()
    xla.apply(CUDA, "--dry-run", "--exit-code", status=0)

    assert held(xla.run("--unset=--config=nonccl")) == [True] and "nonccl" not in xla.rc.read_text()
    assert all(held(xla.run("--apply", "cpu-only"))) and "cuda" not in xla.rc.read_text()
    assert all(held(xla.apply(CUDA))) and "-gpu" not in xla.rc.read_text()


def test_a_choice_that_the_users_file_can_make_runs_no_script(xla):
    assert held(xla.run("--set=--jobs=2")) == [True] and not xla.rc.exists()


def test_a_users_project_file_can_describe_a_script(box):
    tree = Tree(box, "xlalike")
    box.write("ws/WORKSPACE", 'workspace(name = "widget")')
    project = {"name": "widget", "system": "bazel", "recognise": {"names": ["widget"]}, "script": {
        "name": "configure.py", "writes": [RC["xlalike"]], "decides": "^--config=cuda",
        "commands": [{"run": ["python3", "configure.py", "{script.arguments}"]}],
        "answers": [{"when": [{"setting": "cuda", "is": False}], "argument": "--backend=", "value": "CPU"}]}}
    box.write(".config/ptconf/projects/widget.yml", {"ptconf": 1, "project": project})
    tree.by_hand("python3", "configure.py", "--backend=CUDA", "--cuda_compute_capabilities=7.0")
    assert all(held(tree.run("--apply", "cpu-only"))) and "cuda" not in tree.rc.read_text()

    project["script"]["writes"] = ["../elsewhere"]
    box.write(".config/ptconf/projects/widget.yml", {"ptconf": 1, "project": project})
    assert "not a path below the source folder" in box.ptconf(tree.root, "--check", status=2).stderr


def test_the_screen_shows_the_script_and_runs_it_only_when_it_is_needed(tensorflow):
    screen = tensorflow.box.terminal(PTCONF, tensorflow.root).ready()
    screen.find("--config=opt")
    screen.press("Space", "c")
    screen.wait("TF_NEED_CUDA=0 python3 configure.py")
    screen.press("Enter")
    screen.wait("Every choice held")
    tensorflow.rc.write_text(tensorflow.rc.read_text() + "\n# edited\n")
    screen.find("--config=opt")
    screen.press("Space")
    screen.confirm(done="Written and read back")
    assert "# edited" in tensorflow.rc.read_text()
