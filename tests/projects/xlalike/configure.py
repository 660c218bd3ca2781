"""Behaves as XLA's: takes its answers as arguments, and writes a file that is imported after the user's."""
import argparse

parser = argparse.ArgumentParser()
for name in ("backend", "cuda_version", "cuda_compute_capabilities", "compiler_options"):
    parser.add_argument(f"--{name}")
parser.add_argument("--nccl", action="store_true")
args = parser.parse_args()
lines = [f"build --copt {flag}" for flag in (args.compiler_options or "-Wno-sign-compare").split(",")]
if args.backend == "CUDA":
    lines += ["build --config cuda_nvcc", "build:cuda --repo_env HERMETIC_CUDA_COMPUTE_CAPABILITIES=" + args.cuda_compute_capabilities]
    lines += [f"build:cuda --repo_env HERMETIC_CUDA_VERSION={args.cuda_version}"] * bool(args.cuda_version)
    lines += ["build --config nonccl"] * (not args.nccl)
else:
    lines += ["build --build_tag_filters -no_oss,-gpu"]
with open("xla_configure.bazelrc", "w") as rc:
    rc.write("\n".join(lines) + "\n")
