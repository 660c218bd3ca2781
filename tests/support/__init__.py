"""What the tests share. The general helpers are exported here; import the others from their modules."""
from .paths import BUILD, PLAIN_BUILDS, PTCONF, SAMPLES, TESTS, TOOLCHAINS, TOP
from .processes import crowded_compiler, is_alive, wait_until, waiting_at_gate
from .sandbox import Sandbox, ids, snapshot
from .terminal import cursor_line
from .tools import cmake_4, existing, samples, tool, x86_gcc

__all__ = ["BUILD", "PLAIN_BUILDS", "PTCONF", "SAMPLES", "TESTS", "TOOLCHAINS", "TOP", "Sandbox", "cmake_4",
           "crowded_compiler", "cursor_line", "existing", "ids", "is_alive", "samples", "snapshot", "tool",
           "wait_until", "waiting_at_gate", "x86_gcc"]
