"""Small stand-ins for PyTorch: a fresh checkout, and a configured build folder."""
import json
import sys

from .paths import TOP
from .tools import tool


def fresh_pytorch(box, version="2.6.0a0"):
    tool("ninja")
    box.check_out("freshtorch")
    for name, text in (("version.txt", version), ("torch/__init__.py", ""), ("aten/CMakeLists.txt", "")):
        box.write(box.source / name, text)
    return lambda *words, status=0: json.loads(box.ptconf("--json", *words, cwd=box.source, status=status).stdout)


def configure_torchlike(box):
    box.configure("torchlike", f"-DDEMO_SOURCE={TOP}/docs/demo/demo.c", f"-DPYTHON_EXECUTABLE={sys.executable}",
                  f"-DCMAKE_INSTALL_PREFIX={box.source}/torch")
