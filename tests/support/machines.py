"""Machines that several test files describe to ptconf."""
V100_NODE = {"machine": {
    "cpu": {"arch": "ppc64le", "microarch": "power9"}, "cores": 160, "memory_mib": 262144,
    "gpus": [{"name": "Tesla V100-SXM2-16GB"}] * 4, "driver": "535.54.03",
    "tools": [{"kind": "gcc", "version": "13.2.0", "paths": ["/usr/bin/gcc", "/usr/bin/cc", "/usr/bin/g++"]},
              {"kind": "gcc", "version": "11.4.0", "paths": ["/usr/bin/gcc-11", "/usr/bin/g++-11"]},
              {"kind": "cuda", "version": "12.2", "paths": ["/usr/local/cuda/bin/nvcc"]},
              {"kind": "cuda", "version": "11.8", "paths": ["/opt/cuda-11.8/bin/nvcc"]}]}}

# The lscpu output of a virtual machine that hides topoext, and the warning that PyTorch prints there.
GUEST = ("Architecture: x86_64\nVendor ID: AuthenticAMD\nModel name: AMD EPYC 7502P 32-Core Processor\nHypervisor vendor: KVM\n"
         "Flags: fpu sse2 pni ssse3 sse4_1 sse4_2 avx f16c fma avx2 bmi1 bmi2 hypervisor\nL1d: 3 MiB\nL2: 24 MiB\nL3: 768 MiB\n")
NNPACK = "[W NNPACK.cpp:64] Could not initialize NNPACK! Reason: Unsupported hardware.\n"
