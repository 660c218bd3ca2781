#!/usr/bin/env python
"""Packs the built program, as TensorFlow's script packs its libraries."""
import os
import sys
import zipfile

os.makedirs(sys.argv[1], exist_ok=True)
with zipfile.ZipFile(os.path.join(sys.argv[1], "tensorflow-1.15.3-py3-none-any.whl"), "w") as wheel:
    wheel.write("bazel-bin/m", "m")
