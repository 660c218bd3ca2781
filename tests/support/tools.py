"""Finds real tools and sample files, and skips the test where one is missing."""
import os
import shutil

import pytest

from .paths import SAMPLES, SYSTEM_PATH, TOOLCHAINS


def tool(name):
    """The path of a real tool. The test is skipped without it."""
    path = shutil.which(name, path=SYSTEM_PATH) or shutil.which(name)
    return path or pytest.skip(f"{name} is not installed")


def cmake_4():
    return existing(TOOLCHAINS / "cmake-4/bin/cmake", "CMake 4 is not installed; see docs/testing.md")


def x86_gcc():
    return tool("gcc") if os.uname().machine == "x86_64" else pytest.skip("needs a GCC for x86-64")


def existing(path, why):
    return path if path.exists() else pytest.skip(why)


def samples(pattern):
    """Parameters for each matching sample, or one counted skip."""
    found = [pytest.param(path, id=path.name) for path in sorted(SAMPLES.glob(pattern))]
    return found or [pytest.param(None, marks=pytest.mark.skip(reason="no samples; set PTCONF_SAMPLES"))]
