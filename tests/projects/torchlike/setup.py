"""Notes how it was called, then builds build/."""
import os
import subprocess
import sys

with open("called.txt", "w") as note:
    print(*sys.argv[1:], "MAX_JOBS=" + os.environ["MAX_JOBS"], file=note)
sys.exit(subprocess.call(["cmake", "--build", "build"]))
