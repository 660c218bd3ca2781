"""Every command in the documentation is run, and its output is compared with the documented output."""
import re
import shlex

import pytest
from support import PTCONF, TOP, Sandbox, tool
from support.bazel import Offline
from support.machines import GUEST, NNPACK
from support.pytorch import configure_torchlike, fresh_pytorch

PAGES = [TOP / "README.md", *sorted((TOP / "docs").glob("*.md"))]
STORIES = (TOP / "docs/stories.md").read_text().split("\n## ")[1:]
BLOCKS = [block for page in PAGES for block in re.findall(r"(?ms)^```sh\n(.*?)^```", page.read_text())]
MANUAL = re.findall(r"(?m)^\.Dl (.*)", (TOP / "docs/ptconf.1").read_text() + (TOP / "docs/ptconf.5").read_text())
COMMANDS = [re.sub(r"\s+#.*", "", line) for block in BLOCKS for line in block.splitlines()] + MANUAL
V100 = {"machine": {"gpus": [{"name": "Tesla V100-SXM2-32GB", "compute_capability": "7.0"}]}}


def on_path(box, *words):
    box.script("ptconf", f'exec {PTCONF} {shlex.join(map(str, words))} "$@"')


def tensorflow(box):
    box.copy("bazel", "tflike")
    box.write("ws/WORKSPACE", 'workspace(name = "org_tensorflow")\n' + (box.workspace / "WORKSPACE").read_text())
    box.script("python", 'exec python3 "$@"')
    box.env["PYTHONPATH"] = str(box.write("site/numpy.py", "__version__ = '1.18.5'").parent)
    on_path(box, "--ignore", "python-out-of-range")
    return box.workspace


# Each yields the folder for the story's next command. The projects are stand-ins, and profiles describe the hardware.
def story_1(box):
    configure_torchlike(box)
    on_path(box, "--target", "xeon-e5-2670")
    yield from [box.source] * 3


def story_2(box):
    fresh_pytorch(box)
    on_path(box, "--target", box.write("v100.yml", V100))
    yield from [box.source] * 2


def story_3(box):
    gcc = lambda version, *paths: {"kind": "gcc", "version": version, "paths": [f"/usr/bin/{path}" for path in paths]}
    on_path(box, "--machine", box.write("arch.yml", {"machine": {
        "cpu": {"microarch": "haswell"}, "gpus": [{"compute_capability": "8.6"}], "driver": "535.104",
        "tools": [gcc("13.1.1", "cc", "gcc", "g++"), gcc("11.4.0", "gcc-11", "g++-11"),
                  {"kind": "cuda", "version": "11.8", "paths": ["/home/me/cuda-11.8/bin/nvcc"]},
                  {"kind": "cuda", "version": "12.2", "paths": ["/opt/cuda/bin/nvcc"]}]}}))
    box.fake_cache("CMAKE_CUDA_COMPILER:FILEPATH=/home/me/cuda-11.8/bin/nvcc", "CMAKE_CUDA_ARCHITECTURES:STRING=86",
                   "CMAKE_CXX_COMPILER:FILEPATH=/usr/bin/g++")
    yield from [box.source] * 2


def story_4(box):
    folder = tensorflow(box)
    configure = (folder / "configure.py").read_text()
    box.write(folder / "configure.py", configure.replace("4.0.0", "0.24.1").replace("4.99.0", "0.26.1"))
    on_path(box, "--machine", box.write("centos.yml", {"machine": {"cpu": {"microarch": "skylake"}, "gpus": [], "tools": [
        {"kind": "bazel", "version": "3.1.0", "paths": ["/usr/bin/bazel"]},
        {"kind": "python", "version": "3.6.8", "paths": ["/usr/bin/python3"], "numpy": "1.19.0"}]}}))
    yield folder
    box.write(folder / "configure.py", configure)
    on_path(box, "--ignore", "python-out-of-range")
    yield folder


def story_5(box):
    box.write("message.txt", NNPACK)
    box.write("lscpu.txt", GUEST)
    on_path(box)
    yield box.root


@pytest.fixture
def place(request, tmp_path):
    box = (Offline if request.node.get_closest_marker("slow") else Sandbox)(tmp_path)
    yield box
    box.close()


def with_bazel(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize("number, scene", [(1, story_1), (2, story_2), (3, story_3), with_bazel(4, story_4), (5, story_5)])
def test_a_story_prints_the_documented_output(place, number, scene):
    steps = re.findall(r"(?ms)^```console\n\$ (.*?)\n(.*?)^```", STORIES[number - 1])
    for (command, shown), folder in zip(steps, scene(place), strict=True):
        printed = place.execute("sh", "-c", f"{{ {command}; }} 2>&1", cwd=folder, status=int("--check" in command)).stdout
        parts = [re.escape(" ".join(part.split())) for part in shown.split("...")]
        assert shown and re.search(".*".join(parts), " ".join(printed.split())), printed


def run_examples(box, commands, cwd):
    for command in commands:
        if re.search(r"--[a-z]", command.partition("ptconf")[2]) or "ptconf" not in command:
            box.execute("sh", "-c", command, cwd=cwd, status=(0, 1) if re.search("--check|--undo|--set", command) else 0)
        else:
            screen = box.terminal("sh", "-c", command, cwd=cwd)
            screen.wait_for(lambda text: re.search(r"\? help|leave it running", text), command)
            screen.close()
        for journal in cwd.glob("**/.ptconf/build.lock") if "--detach" in command else ():
            box.ptconf("--attach", journal.parents[1], status=None)


FOR_BAZEL = [command for command in COMMANDS if "--config=opt" in command]
FOR_POWER = [command for command in COMMANDS if "power9-v100" in command]
OF_THE_SOURCE = [command for command in COMMANDS if re.match(r"(autoreconf|\./configure|make|docs/demo/run|tests/run)\b", command)]


def test_the_examples_for_cmake_run(box):
    tool("clang++"), tool("ccache"), tool("distcc"), tool("g++-11")
    configure_torchlike(box)
    (box.source / "pytorch").symlink_to(".")
    lists = box.source / "CMakeLists.txt"
    lists.write_text(lists.read_text() + "enable_language(CXX)\noption(USE_MPI MPI ON)\n")
    box.execute("cmake", box.build)
    for name, text in ("lscpu.txt", GUEST), ("error.txt", NNPACK), ("message.txt", NNPACK):
        box.write(box.source / name, text)
    box.env["DISTCC_HOSTS"] = "localhost"
    on_path(box)
    run_examples(box, [command for command in COMMANDS if command not in FOR_BAZEL + FOR_POWER + OF_THE_SOURCE], box.source)


@pytest.mark.parametrize("command", FOR_POWER)
def test_the_examples_for_power9_run(box, command):
    next(story_2(box))
    (box.source / "pytorch").symlink_to(".")
    run_examples(box, [command], box.source)


@pytest.mark.slow
def test_the_examples_for_bazel_run(place):
    folder = tensorflow(place)
    place.execute("python", "configure.py", cwd=folder)
    (place.root / "tensorflow").symlink_to(folder)
    for command in FOR_BAZEL:
        run_examples(place, [command], place.root if command.endswith("tensorflow/") else folder)


def test_the_commands_that_build_ptconf_are_those_of_its_own_checks():
    scripts = (TOP / "tests/install").read_text() + (TOP / ".ci/run").read_text()
    assert OF_THE_SOURCE and not [command for command in OF_THE_SOURCE if command.removesuffix(" [PATH]") not in scripts]
