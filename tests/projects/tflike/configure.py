"""Has the shape of TensorFlow's, with a range that takes the Bazel of the tests."""
import os
import sys

_TF_MIN_BAZEL_VERSION = '4.0.0'
_TF_MAX_BAZEL_VERSION = '4.99.0'


def answer(name, default):
    """A variable, else a line of input, else the default."""
    if name not in os.environ:
        print(f"{name}? [{default}]")
    return os.environ.get(name) or sys.stdin.readline().strip() or default


with open(".tf_configure.bazelrc", "w") as rc:
    python = answer("PYTHON_BIN_PATH", "/usr/bin/python3")
    rc.write(f'build --action_env PYTHON_BIN_PATH="{python}"\n')
    os.makedirs("tools", exist_ok=True)
    with open("tools/python_bin_path.sh", "w") as script:
        script.write(f'export PYTHON_BIN_PATH="{python}"')
    if answer("TF_NEED_CUDA", "0") == "1":
        if not os.path.isdir(answer("CUDA_TOOLKIT_PATH", "/")):
            sys.exit("Could not find any cuda.h")
        rc.write("build --config=%s\n" % ("cuda_clang" if answer("TF_CUDA_CLANG", "0") == "1" else "cuda"))
    rc.writelines(f"build:opt --copt={flag}\n" for flag in answer("CC_OPT_FLAGS", "-march=native -O3").split())
    rc.write("build:opt --host_copt=-march=native")
