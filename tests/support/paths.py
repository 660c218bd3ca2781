"""Where the tests find the sources, the builds of ptconf and the optional downloads."""
import os
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
TOP = TESTS.parent
BUILD = Path(os.environ.get("PTCONF_BUILD", TOP))
PTCONF = BUILD / "ptconf"
SYSTEM_PATH = "/usr/bin:/bin"

# Builds without sanitizers, which cannot run under qemu-user: FOLDER/ARCH/ptconf.
PLAIN_BUILDS = Path(os.environ.get("PTCONF_PLAIN_BUILDS", TOP / "_build"))
# Toolchains too large to install by default: FOLDER/cuda-12.0 and FOLDER/gcc-13.
TOOLCHAINS = Path(os.environ.get("PTCONF_TOOLCHAINS", TOP / "_build/toolchains"))
# Other people's caches and CPU dumps, which are not part of the project.
SAMPLES = Path(os.environ.get("PTCONF_SAMPLES", TOP / "_build/samples"))
