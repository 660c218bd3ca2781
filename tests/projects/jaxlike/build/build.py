"""Behaves as JAX's from 0.4.36 to 0.9: writes its flags to an rc file, and also gives them to Bazel through a shell."""
import argparse
import os
import sys

parser = argparse.ArgumentParser()
parser.add_argument("command")
for name in ("wheels", "target_cpu_features", "cuda_version", "cuda_compute_capabilities", "gcc_path", "use_clang"):
    parser.add_argument(f"--{name}")
parser.add_argument("--clang_path", default="/usr/bin/clang")
parser.add_argument("--python_version", default="%d.%d" % sys.version_info[:2])
for name in ("bazel_options", "bazel_startup_options"):
    parser.add_argument(f"--{name}", action="append", default=[])
for name in ("dry_run", "disable_mkl_dnn"):
    parser.add_argument(f"--{name}", action="store_true")
args = parser.parse_args()
if any("HERMETIC_PYTHON_VERSION" in option for option in args.bazel_options):
    sys.exit("the Python version has an argument of its own")
if args.use_clang != "false" and "clang" not in args.clang_path:
    sys.exit("that is no Clang")

flags = [f"--repo_env=HERMETIC_PYTHON_VERSION={args.python_version}", "--define=vnni=false",
         f'--repo_env=CC="{args.gcc_path if args.use_clang == "false" else args.clang_path}"']
flags += ["--config=mkl_open_source_only"] * (not args.disable_mkl_dnn)
if "cuda" in args.wheels:
    flags += ["--config=cuda12", "--config=build_cuda_with_nvcc"]
    flags += [f"--repo_env=HERMETIC_{name.upper()}={getattr(args, name)}"
              for name in ("cuda_version", "cuda_compute_capabilities") if getattr(args, name)]
flags += args.bazel_options
with open(".jax_configure.bazelrc", "w") as rc:
    rc.writelines(f"build {flag}\n" for flag in flags)
command = " ".join(["bazel", *args.bazel_startup_options, "build", *flags, *os.environ.get("LAST_FLAGS", "").split(), "//wheel"])
if args.dry_run:
    print("12:00 - INFO - [DRY RUN]", command, file=sys.stderr)
else:
    sys.exit(os.system(command) != 0)
