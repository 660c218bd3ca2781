"""Configures unless there is a cache, taking only some variables, and then builds unless told not to."""
import os
import subprocess
import sys
from pathlib import Path

if not Path("build/CMakeCache.txt").exists():
    taken = [f"-D{name}={value}" for name, value in os.environ.items()
             if name.startswith(("USE_", "BUILD_", "CMAKE_")) or name in ("BLAS", "TORCH_CUDA_ARCH_LIST")]
    subprocess.check_call(["cmake", "-GNinja", "-S.", "-Bbuild", f"-DPYTHON_EXECUTABLE={sys.executable}",
                           f"-DCMAKE_INSTALL_PREFIX={os.getcwd()}/torch",
                           "-DTORCH_BUILD_VERSION=" + Path("version.txt").read_text().strip(), *taken])
if "--cmake-only" not in sys.argv and not os.environ.get("CMAKE_ONLY"):
    subprocess.check_call(["cmake", "--build", "build"])
    Path("built.txt").write_text(f"{sys.argv[1]} USE_FBGEMM={os.environ.get('USE_FBGEMM')}")
