"""Has the shape of TensorFlow's, with a range that takes the Bazel of the tests."""
_TF_MIN_BAZEL_VERSION = '4.0.0'
_TF_MAX_BAZEL_VERSION = '4.99.0'

with open(".tf_configure.bazelrc", "w") as rc:
    rc.write('build --action_env PYTHON_BIN_PATH="/usr/bin/python3"\n')
    rc.write("build:opt --copt=-march=native\nbuild:opt --host_copt=-march=native\nbuild:opt --copt=-O3")
