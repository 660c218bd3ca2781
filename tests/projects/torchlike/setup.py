"""Notes how it was called, then builds build/."""
import os
import subprocess
import sys

with open("called.txt", "w") as note:
    print(*sys.argv[1:], "MAX_JOBS=" + os.environ["MAX_JOBS"], file=note)
status = subprocess.call(["cmake", "--build", "build"])
if not status and "bdist_wheel" in sys.argv:
    os.makedirs("dist", exist_ok=True)
    open("dist/torch-%s-py3-none-any.whl" % os.environ.get("PYTORCH_BUILD_VERSION", "2.1.1a0"), "w").close()
sys.exit(status)
