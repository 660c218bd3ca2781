# What only a log can show. The signatures in ../signatures/ raise these.
ptconf: 1
rules:
  - id: out-of-memory
    severity: error
    only_in_logs: true
    options: []
    brief: memory ran out
    message: "Memory ran out: a compiler was killed, or could get no more. Nothing is wrong with the source."
    fixes: [{setting: jobs, set: {fact: jobs.fewer}, safe: true, cost: "For one build, --jobs {jobs.fewer} does the same."}]
    otherwise: Build with fewer jobs (--jobs, MAX_JOBS) or, if there was only one, add swap.
    explain: >-
      The kernel ends the largest process with signal 9 when a machine or a container has no memory left. Where
      the job count was automatic, ptconf halves it and goes on by itself.
    source: "Proven: the tests kill a compiler, and starve one."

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
        text: This is a virtual CPU, and the hypervisor may be hiding what the real one has.
    otherwise: "Run 'ptconf --check --target lscpu.txt' in its build folder, with the lscpu of the machine where it crashes."
    explain: >-
      -march=native on another machine, a prebuilt package, or a library such as FBGEMM can bring them in.
    source: "Proven: the tests run an AVX2 program under an emulated Sandy Bridge."

  - id: nnpack-unsupported
    severity: warning
    only_in_logs: true
    options: [USE_NNPACK]
    brief: NNPACK did not start
    message: >-
      NNPACK did not start. On x86-64 it needs AVX2 and the sizes of three cache levels, which a virtual machine
      may hide. PyTorch goes on without it, and is hardly slower.
    otherwise: "Give that machine's lscpu with --machine to learn which, or build with USE_NNPACK=OFF."
    explain: NNPACK serves only some convolutions, and oneDNN takes those where it is built in.
    source: "Read: src/init.c in NNPACK."
