# Problems that only a log can show. The signatures in ../signatures/ raise these rules.
ptconf: 1
rules:
  - id: out-of-memory
    severity: error
    only_in_logs: true
    options: []
    brief: memory ran out
    message: >-
      Memory ran out: a compiler was killed, or could not allocate memory. Nothing is wrong with the source.
    fixes: [{setting: jobs, set: {fact: jobs.fewer}, safe: true, cost: "For one build, --jobs {jobs.fewer} does the same."}]
    otherwise: Build with fewer jobs (--jobs, MAX_JOBS) or, if there was only one, add swap.
    explain: >-
      The kernel kills the largest process with signal 9 when a machine or a container has no memory left. If
      the job count was automatic, ptconf halves it and resumes the build.
    source: "Proven: the tests kill one compiler, and limit the memory of another."

  - id: disk-full
    severity: error
    only_in_logs: true
    options: []
    brief: the disk is full
    message: "A disk is full. Compilers also write to /tmp, and Bazel to ~/.cache."
    otherwise: Make room, or point TMPDIR to a larger disk, and build again.
    explain: A large build takes tens of gigabytes, and more with debug information.
    source: "Proven: the tests compile to a full device."

  - id: illegal-instruction
    severity: error
    only_in_logs: true
    options: []
    brief: built for a newer CPU
    message: "The program has instructions that the CPU lacks: it was built for a newer one."
    also:
      - when: [{fact: cpu.hypervisor, is: true}]
        text: This is a virtual CPU, and the hypervisor may be hiding features of the real one.
    otherwise: >-
      Run 'ptconf --check --target lscpu.txt' in the program's build folder. lscpu.txt is the output of lscpu
      on the machine where it crashes.
    explain: >-
      Such instructions can come from -march=native on another machine, from a prebuilt package, or from a
      library such as FBGEMM.
    source: "Proven: the tests run an AVX2 program under an emulated Sandy Bridge."

  - id: nnpack-unsupported
    severity: warning
    only_in_logs: true
    options: [USE_NNPACK]
    brief: NNPACK did not start
    message: >-
      NNPACK did not start. On x86-64 it needs AVX2 and the sizes of three cache levels, which a virtual machine
      may hide. PyTorch goes on without it, and is hardly slower.
    otherwise: To find the cause, pass that machine's lscpu output with --machine. Or build with USE_NNPACK=OFF.
    explain: PyTorch uses NNPACK only for some convolutions, and oneDNN handles those if it is built in.
    source: "Read: src/init.c in NNPACK."
