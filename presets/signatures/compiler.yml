# GCC, Clang, gfortran, and nvcc's wording of ordinary C++ errors. CPU flags and intrinsics are in cpu.yml.
# Several signatures share one list of wordings (a YAML anchor), and `when` picks the names that each explains.
ptconf: 1
only_errors: true
parts:
  # A name with that of an optional back end in it
  optional-name: '(\w*(?:[Gg]pu|GPU|[Vv]ulkan|OpenCL|opencl|[Oo]pen[Nn][Ii]|_nccl|nccl_|_cuda|_CUDA|_Tensorrt)\w*)'
  # What follows a missing header's name, in GCC and Clang
  not-found: '(?:: |:$|\q file not found)'
  # From an error to the start of the source line that is quoted below it
  quoted: '[^\n]*\n[\h\d|]*'
  # The rest of an error's location, unless it is an #error, the linker's or a warning under -Werror
  any-error: '(?::\d+(?::\d+)?|\(\d+\)): error: (?!#|ld |\(-\d|[^\n]*\[-Werror)'
  index: '(?:int_t|idx_t|HYPRE_(?:Big)?Int|Petsc\w*Int|lapack_int|blasint)'   # the width is chosen when the library is built
  integer: '(?:const )?(?:(?:unsigned|long|int)(?: (?:unsigned|long|int))*|u?int(?:32|64)_t|size_t|{{index}})'
  # Where libraries get installed
  prefix: '(?:/usr(?:/local)?|/home/[\w.-]+(?:/\.local)?|/\S*conda\d?(?:/envs/[\w.-]+)?)'
signatures:
  # A broken compiler
  - rules: [compiler-broken]
    match:
      - >-
        (?:cannot execute|error trying to exec) \q(cc1plus|cc1|f951|cc1obj|cc1objplus)\q(?!: \w+:
        (?:Res|Cannot|Argument|Perm|Too))
      - 'installation problem, cannot exec \q(cc1plus|cc1|f951)\q'
      - '\b(cc1plus|cc1|f951)[^\w\n]{0,8}: (?:execvp|posix_spawnp): (?!Res|Cannot|Arg|Perm|Too)'
    options: &compilers [CMAKE_C_COMPILER, CMAKE_CXX_COMPILER]
    message: >-
      This gcc cannot run {subject}, the part of it that compiles the language. Either that part is not installed for
      this version of GCC, or gcc was started through a copy or with a PATH from which it cannot find its own folder.
    otherwise: >-
      Install the g++ (for cc1plus) or gfortran (for f951) of the same version as 'gcc --version' shows, or name a
      matching pair in {build.compiler}.
  - rules: [compiler-broken]
    match: '(?:cannot execute|error trying to exec) \qas\q(?!: \w+: (?:Res|Cannot|Argument|Perm|Too))'
    message: The compiler cannot run the assembler, because binutils is not installed or its folder is not on the build's PATH.
    otherwise: Install binutils, and check that 'as --version' works in the build's environment.
  - rules: [compiler-broken, compiler-does-not-run]
    match: '/(?:cc1plus|cc1|f951): error while loading shared libraries: (lib(?:mpfr|mpc|gmp|isl|zstd)\S*?):'
    message: "GCC itself cannot start: it was built against {subject}, which the loader does not find."
    otherwise: >-
      Load the compiler's module, or put its library folder in LD_LIBRARY_PATH. Bazel clears that variable unless it is
      passed with --action_env.
  - rules: [compiler-broken]
    match:
      - '\bas: (?:unrecognized|invalid) option (?:-- )?\q(--64|--32|-EL|-a64|-mppc64|-mabi=lp64|-march=\S+?)\q'
      - 'Fatal error: invalid listing option \q(6)\q'
    message: The compiler ran an assembler for another architecture, because that one comes first on PATH or its own is missing.
    otherwise: Take the other toolchain's folder off PATH ('which -a as'), or install the binutils for this compiler's target.
  - rules: [tool-version]
    match:
      - '\bas: unrecognized option \q(--gdwarf-?\d|--compress-debug-sections\S*?|--gsframe|-mrelax-relocations=\w+)\q'
      - 'Error: unknown \.loc sub-directive \q(view)\q'
      - 'Error: (file number less than one)'
    message: "The assembler is older than the compiler, and does not understand its output ({subject})."
    otherwise: Put the binutils that belong to this compiler first on PATH, or install newer ones. Clang can use -fintegrated-as.
  - rules: [compiler-crashed]
    match: 'internal compiler error: Illegal instruction'
    certainty: likely
    message: The compiler itself, or its GMP library, was most likely built for a newer CPU than this one.
    otherwise: Use the distribution's compiler, or build GCC and GMP on this machine.
  - rules: [compiler-crashed]
    match: 'The bug is not reproducible, so it is likely a hardware or OS problem'
    certainty: likely
    message: The compiler crashed, but not when it tried again. That points to bad or exhausted memory, or an overheated CPU.
    otherwise: Build again with fewer jobs. If the crash moves from file to file, test the memory and turn off overclocking.
  - rules: [compiler-broken]
    match: 'error #10417: Problem setting up the Intel|error #10001: could not find directory in which g(?:cc|\+\+) resides'
    certainty: likely
    message: Intel's compiler takes its headers and libraries from GCC, and did not find a gcc and g++ that it can use.
    otherwise: Install g++ or load its module, in a version that this Intel compiler supports, and source setvars.sh again.
  - rules: [compiler-broken]
    match: 'Error: A license for \S+ (?:is not available|could not be)|error #10052: could not checkout FLEXlm license'
    message: This Intel compiler needs a licence, and its licence file or server is missing, has expired or cannot be reached.
    otherwise: Set INTEL_LICENSE_FILE, or use oneAPI's compilers or GCC, which need none.
  - rules: [locale-not-utf8]
    match: 'error: could not set locale "\S*" to allow processing of multibyte'
    message: LANG or LC_ALL names a locale that is not installed, and this compiler does not run without it.
    otherwise: Set LC_ALL=C for the build, or generate that locale.
  - rules: [compiler-crashed]
    match: 'error #1010[56]: [^\n]*?(?:terminated by [\w\h]+|core dumped)'
    general: true
    certainty: likely
    message: >-
      Intel's compiler died on this file. After a kill signal it most likely ran out of memory; otherwise this version has a bug.
    otherwise: Build with fewer jobs, lower the optimisation for this file (-O1, no -ipo), or use another version of the compiler.
  - rules: [compiler-crashed]
    match: 'internal compiler error: in (\w+), at \S+\.cc?:\d'
    general: true
    certainty: likely
    options: *compilers
    message: >-
      This version of GCC has a bug: one of its own checks, in {subject}, fails on this source.
    otherwise: >-
      Name another version of GCC, usually a newer one, or Clang in {build.compiler}. Otherwise lower the optimisation or drop
      -march for this file, or switch off precompiled headers or the part that has it.
  - rules: [compiler-crashed]
    match:
      - '[Ii]nternal compiler error(?!: (?:Killed|File size|CPU time))[:.]'
      - 'Segmentation fault signal terminated program|unable to execute command: (?:Segmentation fault|Aborted|Bus error)'
      - 'frontend command failed with exit code 13[459]|fatal error: error in backend: (?!IO failure)'
      - 'PLEASE submit a bug report to \S+ and include the crash backtrace, preprocessed source'
      - 'PLEASE ATTACH THE FOLLOWING FILES TO THE BUG REPORT'
      - >-
        error: (?:unrecognizable insn|insn does not satisfy its constraints|unable to find a register to spill|could not split
        insn)
    not_near: 'Killed|out of memory|No space left'
    general: true
    certainty: likely
    options: *compilers
    message: >-
      The compiler crashed. Either this version of it has a bug, or it ran out of memory, which is the usual cause on a small board
      such as a Raspberry Pi or a Jetson.
    otherwise: >-
      Build again with one job, and add swap if memory is short. If the same file still crashes, use another version of the compiler
      ({build.compiler}), lower the optimisation or drop -march for this file, or switch off precompiled headers or the part that
      has it. If the crash moves around, test the memory.

  # Precompiled headers
  - rules: [stale-folder]
    match:
      - 'has been modified since the (?:precompiled header|PCH file|AST file|module file)'
      - '(?:PCH|AST) file (?:\S+ )?(?:built from a different branch|uses an? (?:older|newer) (?:PCH )?format)'
      - 'error: \S+\.gch: (?:created by a different GCC executable|not a PCH file)'
      - 'one or more PCH files were found, but they were invalid|error: (?:while reading|had to relocate) (?:precompiled|PCH)'
    message: A precompiled header is left from another compiler, or from older headers.
    otherwise: "{build.start_over}. If it happens again, switch precompiled headers off (ENABLE_PRECOMPILED_HEADERS in OpenCV)."
  - rules: [options-conflict]
    match:
      - 'was (?:en|dis)abled in (?:PCH|AST|precompiled) file (?:\S+ )?but is currently (?:en|dis)abled'
      - 'error: \S+\.gch: (?:not used because|created and used with differ)'
    message: A precompiled header was made with other flags than the file that uses it.
    otherwise: Switch precompiled headers off (CMAKE_DISABLE_PRECOMPILE_HEADERS=ON, or the project's own option).

  # Flags that the compiler refuses
  - rules: [compiler-too-old]
    match:
      - 'unrecognized command[\s-]+line option \q(-std=(?:c|gnu)(?:\+\+)?\d\w)\q'
      - 'invalid value \q\S+?\q in \q(-std=(?:c|gnu)(?:\+\+)?\d\w)\q'
    options: *compilers
    message: "The compiler is too old to know {subject}."
    otherwise: >-
      Install a newer one (on RHEL and CentOS, a gcc-toolset or devtoolset) and name it in {build.compiler}. GCC knows
      c++14 from 4.9, c++17 from 5, c17 from 8, c++20 from 10 and c23 from 14.
  - rules: [flag-rejected]
    match:
      - 'invalid argument \q(-std=[\w+]+)\q not allowed with \q(?:C|Objective-C|CUDA|HIP)'
      - 'error: command[\s-]+line option \q(-[^\s'']+?)\q is valid for \S+ but not for'
    options: &holders ["{subject.holders}"]
    message: "{subject} is a flag for another language: a C++ flag reached a C file, or the reverse."
    otherwise: >-
      Put C++ flags only in {build.cxx_flags} and C flags only in {build.c_flags}, and check that CC is not a C++ compiler.
  - rules: [flag-rejected]
    match:
      - '\b(?:icp?x|dpcpp): error: (?:unknown argument:?|unsupported option|invalid argument) \q(-fsycl[\w.,=+:/-]*)'
      - 'error: SYCL target is invalid: \q([\w.,+-]*)'
      - 'error: \q?(-fsycl-[\w-]+)\S* must be used in conjunction with \q?-fsycl'
    certainty: likely
    message: >-
      The SYCL compiler does not accept '{subject}'. Most likely this oneAPI release does not have that option or target, or the
      command lacks -fsycl.
    otherwise: >-
      Use the oneAPI release that the project names, pass -fsycl too, and compare the target with those that `icpx --help` lists.
      NVIDIA and AMD targets need a plugin.
  - rules: [wrong-compiler]
    match: &unknown-flag
      - 'unrecognized command[\s-]+line option \q(-[\w.,=+:/-]+)\q'
      - 'error: (?:unknown argument:?|unsupported option) \q(-[\w.,=+:/-]+)\q'
    when: [{fact: subject, matches: '^-(fsycl|fiopenmp|qopenmp|qmkl|xHost|xCORE|ipo$|fp-model|static-intel|no-prec-div)'}]
    not_near: '\b(?:icp?x|icp?c|dpcpp): error: '
    options: *compilers
    message: "{subject} is a flag of Intel's compilers, and the build runs another compiler."
    otherwise: "Source oneAPI's setvars.sh, and name icx and icpx in {build.compiler}. {build.start_over}."
  - rules: [wrong-compiler]
    match:
      - 'unrecognized command[\s-]+line option \q(--?(?:offload-arch|amdgpu-target|hip-|rocm-path|cuda-gpu-arch)[\w.=+:/-]*)'
      - 'unrecognized command[\s-]+line option \q(-f(?:no-)?gpu-rdc|-fgpu-flush-denormals-to-zero|-fno-hip-[\w-]+)'
      - 'error: language (hip|cuda) not recognized'
      - 'unrecognized command[\s-]+line option \q(--cuda-(?:path|include-ptx)|--no-cuda-[\w-]+|-fcuda-[\w-]+|-nocuda(?:inc|lib))'
    options: *compilers
    message: "GPU code is being compiled with GCC, but {subject} needs Clang or hipcc."
    otherwise: "Name ROCm's hipcc or amdclang++ (for CUDA code, clang++) in {build.compiler}. {build.start_over}."
  - rules: [wrong-compiler]
    match: *unknown-flag
    when:
      - fact: subject
        matches: '^--?(Xcompiler|gencode|generate-code|expt-|use_fast_math|ccbin|Xcudafe|Xfatbin|Xptxas|arch=sm)'
    options: *holders
    message: "{subject} is a flag of nvcc, and it reached the C or C++ compiler."
    otherwise: "Keep it in {build.cuda_flags} only, and check that the CUDA compiler is nvcc."
  - rules: [wrong-compiler]
    match:
      - 'unrecognized command[\s-]+line option \q(-stdlib=[\w+]+|-Qunused-arguments|-f(?:no-)?color-diagnostics|-Xclang|-mllvm)\q'
      - >-
        unrecognized command[\s-]+line option
        \q(--target=(?!arm-arm)[\w.-]+|-fopenmp=\w+|-ferror-limit=\d+|-fbracket-depth=\d+)\q
      - 'error: unrecognized command[\s-]+line option \q(-W(?:thread-safety|shorten-64-to-32|everything|self-assign|gnu)[\w-]*)\q'
      - 'unrecognized argument to \q?(-flto)=\q? option: \qthin\q'
    options: *holders
    message: "{subject} is given in a form that only Clang accepts, and the build runs GCC."
    otherwise: "Name clang and clang++ in {build.compiler}, or remove the flag and the option that adds it."
  - rules: [wrong-compiler]
    match: *unknown-flag
    when:
      - fact: subject
        matches: >-
          ^-f(no-)?(canonical-system-headers|lifetime-dse|gnu-unique|ipa-|tree-loop|var-tracking|devirtualize|abi-version)
    options: *holders
    message: "{subject} is a flag of GCC. The build was set up for GCC, and now runs another compiler, such as Clang."
    otherwise: "Name one kind of compiler throughout ({build.compiler}), or remove the flag. {build.start_over}."
  - rules: [wrong-compiler]
    match: 'error: unsupported option \q-fopenmp\q'
    message: This Clang has no OpenMP, as is the case with Apple's.
    otherwise: Switch off the project's OpenMP option, or use GCC or LLVM's own Clang with libomp.
  - rules: [compiler-too-old]
    match: *unknown-flag
    when:
      - fact: subject
        matches: >-
          ^-f(stack-protector-strong|stack-clash|cf-protection|no-plt|(file|macro)-prefix-map|diagnostics-color|aligned-new)
    options: *compilers
    message: "The compiler is too old to know {subject}. Such flags often come from a Python or a conda built with a newer one."
    otherwise: "Name a newer compiler in {build.compiler}, or remove the flag."
  - rules: [flag-rejected]
    match:
      - 'unknown warning option \q(-W[\w=+#-]+)\q[^\n]*\[-Werror,-Wunknown-warning-option\]'
      - 'error: argument unused during compilation: \q(-[^\n'']+)\q \[-Werror'
      - 'error: optimization flag \q(-[\w=-]+)\q is not supported \[-Werror'
      - 'error: (-[^\s:]+): \qlinker\q input unused \[-Werror'
    options: *holders
    message: "This Clang has no use for {subject}, which is meant for GCC or another version, and -Werror makes that fatal."
    otherwise: >-
      Remove the flag, or add -Wno-unknown-warning-option -Qunused-arguments -Wno-ignored-optimization-argument to
      {build.flags}.
    flags: {c: &quiet-clang -Wno-unknown-warning-option -Qunused-arguments -Wno-ignored-optimization-argument, cxx: *quiet-clang}
  - rules: [flag-rejected]
    match: 'error: \q?(-W(?:no-)?error=[\w=+-]+)\q?: no option \q?-W'
    options: *holders
    message: "This GCC does not have the warning that {subject} names. The flag is for Clang, or for a newer GCC."
    otherwise: "Remove the flag, or name the compiler that the project expects in {build.compiler}."
  - rules: [flag-rejected]
    match: 'error: -Wformat-security ignored without -Wformat|error: \q-Wformat-security\q ignored without'
    message: The flags have -Werror=format-security, as distributions' packaging flags do, and the project turns -Wformat off.
    otherwise: "Remove -Werror=format-security from {build.flags}."
  - rules: [flag-rejected]
    match:
      - 'error: (?:#error )?"?(?:-ffast-math|-ffinite-math-only)[^\n]{0,60}(?:not supported|not allowed|incompatible)'
      - '#\h*error "?some routines in ggml\.c require non-finite math'
      - '#\h*error [^\n]{0,60}?(?:not work|[Dd]o not|cannot)[^\n]{0,40}-ffast-math'
    message: The flags have -ffast-math, -Ofast or -ffinite-math-only, and this code needs infinities and NaN.
    otherwise: "Remove that flag from {build.flags}, or add -fno-finite-math-only after it."
  - rules: [options-conflict]
    match:
      - 'cannot use \q?(?:typeid|dynamic_cast)\q? with \q?(-fno-rtti)'
      - 'use of (?:typeid|dynamic_cast) requires -f(rtti)'
      - '\q(dynamic_cast)\q not permitted with \q?-fno-rtti'
      - '(exception handling) disabled, use \q?-fexceptions'
      - 'cannot use \q(?:throw|try)\q with (exceptions) disabled'
    message: The code needs RTTI or exceptions, and -fno-rtti or -fno-exceptions has switched them off.
    otherwise: "Remove that flag from {build.cxx_flags}, or change the project's option that adds it."
  - rules: [flag-rejected]
    match: 'error: macro names? must be (?:an )?identifiers?'
    near: '<command[\h-]line>'
    message: A -D flag on the command line has no name after it, most likely because a variable in it is empty.
    otherwise: "Show the command (VERBOSE=1, ninja -v), and correct the -D in {build.flags} or in the option that it comes from."
    certainty: likely
  - rules: [flag-rejected]
    match: >-
      \b(?:gcc|g\+\+|c\+\+|cc|clang|clang\+\+)(?:-\d+)?: error: (?:no such file or directory:
      \q)?(/(?:W[0-4X]|wd\d+|EH\w+|O[12x]|M[PDT]d?|Z[i7]|bigobj|utf-8|Q?openmp|(?:arch|Q?std|Zc|fp)[:=][\w+]+))(?![\w/.])
    options: *holders
    message: "{subject} is a flag of Microsoft's or Intel's compiler for Windows, which GCC and Clang take for a file name."
    otherwise: Remove it, or switch off the option that is meant for Windows.
  - rules: [flag-rejected]
    match:
      - 'option \q(cf-protection)=\w+\q cannot be specified on this target'
      - 'error: \q?-f(cf-protection)=\w+\q? is not supported for this target'
    general: true
    certainty: likely
    message: >-
      The flags have -f{subject}, as distributions' packaging flags do, and this target, such as a GPU or Arm, does not support
      it.
    otherwise: "Remove it from {build.flags}, or add -fcf-protection=none after it."
  - rules: [flag-rejected]
    match:
      - 'error: missing (?:argument to|path after|filename after) \q(-[\w=-]+)\q'
      - 'error: argument to \q(-[\w=-]+)\q (?:is missing|should be a non-negative)'
      - 'error: invalid integral value \q\S*\q in \q(-[A-Za-z])'
    certainty: likely
    message: >-
      The flag {subject} has no usable value. Most likely a variable that should follow it is empty, or two flags ran together.
    otherwise: Show the command (VERBOSE=1, ninja -v), and set the option or variable that the value comes from.
  - rules: [compiler-broken]
    match: >-
      (?:cannot read spec file \q|error: )(\S*?(?:libgomp\.spec|libgfortran\.spec|libsanitizer\.spec|redhat-[\w-]+))\q?: No such
    message: "GCC needs its spec file {subject}, which is not installed."
    otherwise: >-
      Install GCC's development files in full (libgcc-N-dev, libgfortran-N-dev). The files named redhat- are in redhat-rpm-config.
  - rules: [flag-rejected]
    match: 'error: cannot specify \q?-o\q? (?:with \q?-c\q?[^\n]* with multiple files|when generating multiple output)'
    certainty: likely
    message: >-
      The compiler took a word of its command line for a second source file. Most likely a path has a space, or a flag lost its
      dash.
    otherwise: Show the command (VERBOSE=1, ninja -v). Correct the flag, or build in a path without spaces.
  - rules: [flag-rejected]
    match:
      - 'error: (?:too many filenames given|output filename specified twice)'
      - '\bcc1(?:plus)?: fatal error: (?!opening)\S+\.d: No such file'
    certainty: likely
    message: The compiler got more file names than it expects. Most likely the flags have a second -o, as when -O2 is written -o2.
    otherwise: Look for a lower-case -o in {build.flags} and in the project's build files.
  - rules: [compiler-too-old]
    match: *unknown-flag
    when: [{fact: subject, matches: '^-fallow-(argument-mismatch|invalid-boz)$'}]
    general: true
    certainty: likely
    message: "{subject} came with gfortran 10. This compiler is older, or is not gfortran."
    otherwise: Remove the flag, which older versions do not need, or use gfortran 10 or newer. Keep it out of the C and C++ flags.
  - rules: [wrong-compiler]
    match: *unknown-flag
    when:
      - fact: subject
        matches: >-
          (?x)^-(assume|fpp|free|names|heap-arrays|traceback|convert|[ri]8|ip|restrict|openmp|mkl|qopt.*|diag-.*|ax[A-Z].*|M(free|
          preprocess)|acc)$
    general: true
    certainty: likely
    options: *compilers
    message: >-
      {subject} is a flag of Intel's or NVIDIA's compilers, and the build runs GCC or Clang. Often an MPI wrapper calls another
      compiler than the build files expect.
    otherwise: >-
      Choose the project's settings for GNU, or use that vendor's compiler (with Intel MPI, mpiifort and mpiicc). 'mpif90 -show'
      prints what a wrapper calls.
  - rules: [flag-rejected]
    match: 'error: code model kernel does not support PIC mode'
    general: true
    certainty: likely
    message: This GCC builds position-independent code by default, and the build files of this older kernel do not switch that off.
    otherwise: Add -fno-pie to KCFLAGS, or use the GCC that built the kernel.
  - rules: [flag-rejected]
    match: *unknown-flag
    when:
      - fact: subject
        matches: >-
          ^(-R|-rpath\S*|-soname|--(no-)?(as-needed|whole-archive|undefined)|--(start|end)-group|--gc-sections|--rpath\S*)$
    general: true
    certainty: likely
    options: *holders
    message: "{subject} is a flag of the linker, and it was given to the compiler as it is."
    otherwise: "Write it as -Wl,{subject} in {build.link_flags}, with a comma before any value."
  - rules: [wrong-compiler]
    match: *unknown-flag
    when: [{fact: subject, matches: '^-(arch|framework|fobjc-arc|bundle|dynamiclib)$'}]
    general: true
    certainty: likely
    options: *holders
    message: "{subject} is a flag of Apple's compiler, so a part or a setting that is meant for macOS is switched on."
    otherwise: >-
      Switch off the option for Metal or Accelerate, and unset ARCHFLAGS and CMAKE_OSX_ARCHITECTURES. In a command or a Makefile,
      write -lname for -framework Name, and -shared for -dynamiclib.
  - rules: [wrong-compiler]
    match:
      - '\b(?:nvc|nvc\+\+|nvfortran|pgcc|pgc\+\+)-Error-Unknown switch: (-\S+)'
      - '\bi(?:cc|cpc|fort): command line error: option \q(-[\w=-]+)\q is not supported'
    certainty: likely
    options: *compilers
    message: >-
      The build runs a compiler of NVIDIA's HPC SDK or of Intel, which does not take {subject}. Often a loaded module has set CC
      and CXX.
    otherwise: "Name gcc and g++ in {build.compiler}, or unload that module. {build.start_over}."
  - rules: [compiler-broken]
    match:
      - 'inaccessible plugin file \S*?([\w-]+)\.so'
      - 'error: cannot load plugin \S*?([\w-]+)\.so'
      - 'error: fail to initialize plugin \S*?([\w-]+)\.so'
    message: >-
      The flags load the GCC plugin {subject}, which is missing or was built for another GCC. On Fedora and RHEL, Python's own
      build flags ask for annobin.
    otherwise: >-
      Install the plugin for this GCC (for a gcc-toolset, its annobin package), or remove -fplugin and -specs from the flags.
  - rules: [flag-rejected]
    match: '(?:\bg?cc|[gc]\+\+|\bclang)(?:-[\d.]+)?: (?:fatal )?error: no input files'
    near: '\*\*\* |FAILED: |: not found|command not found|failed with exit'
    general: true
    certainty: possible
    message: >-
      The compiler was run without a source file. Usually a variable or a wildcard that names the files is empty, a command was
      broken across lines, or a flag before the file took it for its value.
    otherwise: >-
      Look for an earlier error, and show the command (VERBOSE=1, ninja -v). Check CC, CXX and the flags for a line break or a
      semicolon.
  - rules: [flag-rejected]
    match:
      - 'error: unrecognized command[\s-]+line option \q(?!-Wno-)(-[^m\s][\w.,=+:/-]*)\q'
      - 'error: (?:unknown argument:?|unsupported option) \q(-[^m\s][\w.,=+:/-]*)\q'
      - 'error: unrecognized argument to \q?(-f[\w-]+)=\q? option'
      - 'error: unsupported argument \q[\w,-]+\q to option \q(-?[fgW][\w,-]+)'
    # Autoconf and CMake try these flags to identify a compiler.
    when: [{fact: subject, none_of: [-V, -qversion, -version, --c++, --ec++, -Aa]}]
    general: true
    certainty: likely
    options: *holders
    message: "The compiler does not know {subject}. Most likely it is too old, or the flag belongs to another compiler."
    otherwise: >-
      Name a newer compiler in {build.compiler}, or Clang if the flag is one of Clang's. If the flag is your own or comes from the
      environment, as conda's do, correct or remove it.

  # Headers of the compiler and the C library
  - rules: [header-shadowed]
    match:
      - '/c\+\+/\S*(?:cstdlib|cmath|std_abs\.h):\d+:\d+: fatal error: \q?(stdlib\.h|math\.h)(?:: |\q file not found)'
      - '#include_next <(stdlib\.h|math\.h)>'
    near: 'No such file|file not found'
    certainty: likely
    message: >-
      libstdc++ cannot reach the C library's {subject}, most likely because -isystem /usr/include or CPLUS_INCLUDE_PATH
      has moved /usr/include in front of the compiler's own folders.
    otherwise: >-
      Take /usr/include out of CPLUS_INCLUDE_PATH and the flags. With CMake, try CMAKE_NO_SYSTEM_FROM_IMPORTED=ON; in
      OpenCV, ENABLE_PRECOMPILED_HEADERS=OFF. If the file is really absent, install libc6-dev or glibc-devel.
  - rules: [compiler-too-old]
    match: &no-header
      - 'error: ([\w./+-]+): [Nn]o such f'
      - 'error: \q([\w./+-]+)\q file not found'
      - 'cannot open source file "([\w./+-]+)"'
      - 'error: no include path in which to search for ([\w./+-]+)'
    when:
      - fact: subject
        one_of: [filesystem, charconv, optional, variant, string_view, any, memory_resource, execution, span, concepts, ranges,
                 bit, compare, numbers, source_location, format, expected, print, coroutine, latch, barrier, semaphore, version,
                 stop_token, shared_mutex, codecvt, stdatomic.h, experimental/filesystem, stdfloat, stdalign.h, stdnoreturn.h,
                 cuchar, scoped_allocator, syncstream, mdspan, generator, stacktrace, stdckdint.h]
    certainty: likely
    options: *compilers
    message: "The compiler's standard library is most likely too old to have <{subject}>."
    otherwise: >-
      Name a newer compiler in {build.compiler}: <optional> came with GCC 7, <filesystem> with 8, <span> with 10 and
      <format> with 13. Clang uses the library of the newest GCC that it finds, so that one must be new enough too.
  - rules: [compiler-broken]
    match: *no-header
    when:
      - fact: subject
        one_of: [algorithm, array, atomic, cassert, cctype, cerrno, cfloat, chrono, climits, cmath, complex, cstdarg, cstddef,
                 cstdint, cstdio, cstdlib, cstring, ctime, cinttypes, deque, exception, fstream, functional, initializer_list,
                 iomanip, iosfwd, iostream, iterator, limits, list, map, memory, mutex, new, numeric, ostream, queue, random, set,
                 sstream, stdexcept, string, thread, tuple, type_traits, typeinfo, unordered_map, unordered_set, utility, vector,
                 condition_variable, bits/c++config.h, bits/stdc++.h, cxxabi.h]
    certainty: likely
    message: >-
      The compiler has no C++ standard library headers (<{subject}>). Clang and hipcc take them from the newest GCC
      that is installed, and most likely that GCC lacks its libstdc++ development package.
    otherwise: >-
      See "Selected GCC installation" in 'clang++ -v', and install that version's g++ or libstdc++-N-dev (for -stdlib=libc++,
      libc++-dev). With GCC, check that g++ is installed and that the file is not compiled as C. In a cross or Android build,
      check the sysroot and the choice of C++ library.
  - rules: [compiler-broken]
    match: *no-header
    when:
      - fact: subject
        matches: '^(bits/(libc-header-start|wordsize|predefs)|gnu/stubs(-\w+)?|sys/cdefs|asm/(errno|types))\.h$'
    certainty: likely
    message: >-
      The C library's headers for this target are incomplete ({subject}). Most likely the build has -m32 or is a cross
      build, or a compiler from elsewhere reads /usr/include without its folder for the architecture.
    otherwise: >-
      For -m32, install gcc-multilib and g++-multilib (glibc-devel.i686). Otherwise install the target's libc6-dev and
      linux-libc-dev, and keep -I/usr/include away from cross and conda compilers. For bare metal, add -ffreestanding.
  - rules: [compiler-broken]
    match: *no-header
    when:
      - fact: subject
        one_of: [stdio.h, stdlib.h, string.h, assert.h, math.h, errno.h, limits.h, stdint.h, inttypes.h, features.h, ctype.h,
                 time.h, wchar.h, pthread.h, sys/types.h, locale.h, unistd.h, dlfcn.h, fcntl.h, signal.h, sys/stat.h, sys/time.h]
    certainty: likely
    message: >-
      The compiler did not find the C library's {subject}. Most likely those headers are not installed, or its sysroot is wrong.
      For stdlib.h and math.h in C++, -isystem /usr/include has the same effect.
    otherwise: >-
      Install libc6-dev, glibc-devel or musl-dev (for conda's compiler, sysroot_linux-64), and check any --sysroot. If the file
      exists, take /usr/include out of CPLUS_INCLUDE_PATH and the flags; in OpenCV, set ENABLE_PRECOMPILED_HEADERS=OFF.
  - rules: [compiler-broken]
    match: *no-header
    when: [{fact: subject, one_of: [stddef.h, stdarg.h, stdbool.h, float.h]}]
    certainty: likely
    message: >-
      {subject} belongs to the compiler itself, so its own include folder is most likely missing, or the compiler was moved.
    otherwise: >-
      Install the compiler again (for Clang, with libclang-common-N-dev), run it from its own place, and remove -nostdinc.
  - rules: [header-shadowed]
    match: >-
      (/mnt/[c-h]/(?:[^\n:]{0,120}/)?(?:Library|mingw(?:32|64)|ucrt64|Strawberry/c|x64-windows[\w-]*|MSVC/[\d.]+))/include/\S+
      (?:fatal )?error\b
    certainty: likely
    message: >-
      The compiler is reading headers of a Windows installation, in {subject}. WSL adds Windows's folders to PATH, and CMake most
      likely found the library through them.
    otherwise: >-
      Take the /mnt entries off PATH (appendWindowsPath=false in /etc/wsl.conf), and install the library for Linux.
      {build.start_over}.
  - rules: [header-shadowed]
    match: '/gcc\S*/include/\w+intrin\.h:[\d:]+ error: use of undeclared identifier \q__builtin_ia32_'
    message: Clang is reading GCC's intrinsic headers, because GCC's own include folder is on the include path.
    otherwise: "Take lib/gcc/.../include out of CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH and {build.flags}."
  - rules: [header-missing]
    match: *no-header
    when: [{fact: subject, equals: omp.h}]
    message: The compiler has no OpenMP header. GCC brings its own omp.h, but Clang's is a separate package.
    otherwise: >-
      Install libomp-dev (libomp-devel, or conda's llvm-openmp) in Clang's version, or switch off the project's OpenMP option.
  - rules: [libc-differs]
    match: *no-header
    when: [{fact: subject, one_of: [sys/sysctl.h, xlocale.h, stropts.h, sys/ustat.h, ustat.h, libio.h, sys/vtimes.h, termio.h]}]
    message: "Newer releases of glibc no longer have {subject}, and this source was written for an older one."
    otherwise: "Use a newer release of the source, or delete the #include, which is seldom needed. xlocale.h is now locale.h."
  - rules: [libc-differs]
    match: *no-header
    when: [{fact: subject, matches: '^rpc/(rpc|types|xdr)\.h$'}]
    message: "{subject} has moved from glibc to libtirpc."
    otherwise: >-
      Install libtirpc-dev or libtirpc-devel. Add -I/usr/include/tirpc to {build.flags} and -ltirpc to {build.link_flags}.
  - rules: [libc-differs]
    match: *no-header
    when: [{fact: subject, one_of: [execinfo.h, gnu/libc-version.h, fpu_control.h]}]
    certainty: likely
    message: "{subject} is an extension of glibc. This system most likely has another C library, such as Alpine's musl."
    otherwise: Switch off the project's backtrace support, or build on a distribution with glibc.
  - rules: [header-missing]
    match: *no-header
    when: [{fact: subject, matches: '^(linux/videodev|sys/videoio)\.h$'}]
    certainty: likely
    message: >-
      {subject} is not part of today's Linux. OpenCV only probes for it, so if this is from CMakeError.log, it is most
      likely not the reason for the failure.
    otherwise: Look for "CMake Error" in the output of configure. If the build itself needs the header, set WITH_V4L=OFF.
  - rules: [header-missing]
    match: *no-header
    when:
      - fact: subject
        matches: '^(linux/(init|slab|device|config|autoconf|compiler-gcc\d+)|generated/autoconf|asm/(uaccess|system))\.h$'
    certainty: likely
    message: >-
      {subject} is internal to the Linux kernel. The headers for building modules are not installed, or are of a kernel version that
      this source or this GCC does not fit.
    otherwise: >-
      Install linux-headers-$(uname -r) or kernel-devel, build through the kernel's Makefile, and use a release of the source for
      that kernel.
  - rules: [header-missing]
    match: *no-header
    when: [{fact: subject, matches: '^(linux|asm|asm-generic)/'}]
    message: >-
      {subject} is a header of the Linux kernel. The kernel's headers are not installed, or are older than the source needs.
    otherwise: >-
      Install or update linux-libc-dev, kernel-headers or Alpine's linux-headers; with conda's compiler, its sysroot package.
  - rules: [platform-unsupported]
    match: *no-header
    when:
      - fact: subject
        matches: >-
          (?x)^([Ww]indows|intrin|io|direct|conio|tchar|[Ww]in[Ss]ock2?|ws2tcpip|process|crtdbg|SDKDDKVer|d3d\d+|dxgi\w*|atlbase|
          TargetConditionals|Availability\w*|(mach|mach-o|malloc|libkern|Accelerate|Foundation|Metal|Core[A-Z]\w+|Open[CG]L|
          GLUT)/\w+)\.h$
    certainty: likely
    message: >-
      {subject} exists only on Windows or macOS. Most likely a part that is meant for that system is switched on, or the source was
      written there and includes it without an #ifdef.
    otherwise: >-
      Switch off the option for that part, or guard or replace the #include (unistd.h for io.h and direct.h, x86intrin.h for
      intrin.h, GL/ and CL/ for OpenGL/ and OpenCL/). If the lines come from CMake's own log of checks, they are only a failed
      probe.

  # Headers of dependencies
  - rules: [headers-mismatch]
    match:
      - 'This file was generated by an? (?:newer|older) version of protoc'
      - 'regenerate this file with a newer version of protoc|incompatible with your Protocol Buffer headers'
      - 'Protobuf C\+\+ gencode is built with an incompatible version'
      - 'error[^\n]{0,40}PROTOBUF_(?:NAMESPACE_OPEN|NAMESPACE_ID|CONSTEXPR|PRAGMA_INIT_SEG)\b'
    options: [Protobuf_PROTOC_EXECUTABLE, Protobuf_INCLUDE_DIR]
    message: >-
      The .pb.h files were generated by one version of protoc, and the compiler reads the headers of another protobuf.
      Usually a second copy, in conda or /usr/local, comes first.
    otherwise: >-
      Compare 'which -a protoc' with the include folders, and leave one protobuf in view, or use the project's bundled
      one. Then delete the generated .pb.h and .pb.cc files, and build again.
  - rules: [headers-mismatch]
    match: '(google/protobuf/(?:runtime_version\.h|port_def\.inc|generated_message_table_driven\.h))(?:: No such|\q file not found)'
    certainty: likely
    options: [Protobuf_PROTOC_EXECUTABLE, Protobuf_INCLUDE_DIR]
    message: >-
      Code from protoc includes {subject}, which only some releases of protobuf have. The headers on the include path are of
      another release than that protoc, or there are none.
    otherwise: >-
      Install the protobuf headers of the version that the .pb.h file checks for, and put their folder first. If the file is this
      build's own, you can instead delete it and generate it with the installed protobuf's protoc.
  - rules: [headers-mismatch]
    match: 'Non-compatible flatbuffers version included'
    message: A generated header was made by one version of flatc, and the compiler reads the headers of another FlatBuffers.
    otherwise: Take the other FlatBuffers (conda, /usr/local) off the include path, or generate the header again with its flatc.
  - rules: [options-conflict]
    match: *no-header
    near: '_pch_dephelp\.cxx:|_pch_dephelp\.dir|pch_Generate_opencv\S+ (?:Error|failed)|precomp\.hpp\.gch\S+ (?:Error|failed)'
    certainty: likely
    when: [{fact: subject, not_matches: '^opencv2/'}]
    options: [ENABLE_PRECOMPILED_HEADERS]
    message: >-
      The step that precompiles a header did not find {subject}. Most likely it lacks an include folder that the ordinary compile
      has, which is a known weakness of OpenCV's precompiled headers.
    otherwise: Set ENABLE_PRECOMPILED_HEADERS=OFF. If the header is still missing, install its package.
  - rules: [download-failed]
    match: *no-header
    when: [{fact: subject, matches: '^(boostdesc_|vgg_generated_)\w+\.i$'}]
    message: "OpenCV downloads {subject} while it configures, and that download failed."
    otherwise: See CMakeDownloadLog.txt, and configure again with access to GitHub, or set BUILD_opencv_xfeatures2d=OFF.
  - rules: [header-shadowed]
    match:
      - >-
        from \S*?\b(?<detail>\w{3,30})/\S+\.c\w*:[\d:]+ (?<subject>{{prefix}}/include/\k<detail>/[^\s:]+):[\d:]+ fatal error:
        \q?\k<detail>/
    certainty: likely
    message: >-
      A source file of {detail} includes the installed {subject}, which needs a header that is not there. Most likely an installed
      {detail} of another version comes before the source's own headers.
    otherwise: Uninstall that copy, or take its folder out of CPATH and the -I flags. Then build from clean.
  - rules: [header-not-generated]
    match: *no-header
    when: [{fact: subject, matches: '(\.pb\.h|[._]generated\.h|\.(h|c|cc|cpp)\.inc|Gen[A-Z]\w*\.inc|(^|/)generated_\w+\.inc)$'}]
    certainty: likely
    message: >-
      The build generates {subject}, with protoc, flatc, TableGen or a like tool. Most likely that step failed or had not yet
      run when this file was compiled, or the build files of this revision lack the rule for it.
    otherwise: >-
      Look for an earlier error of the generator, check that it is installed, and build again with one job; then try
      another revision. Outside the project, use the headers of a built copy (in Bazel, add bazel-bin to the include path) and not
      those of the source tree.
  - rules: [source-incomplete]
    match: *no-header
    when: [{fact: subject, matches: '(^|/)(third_party|3rdparty|thirdparty)/(?!gpus|eigen3|tensorrt|nccl)|^(cutlass|cute)/'}]
    not_near: 'bazel|Bazel|site-packages|\.pb\.cc: No such'
    general: true
    certainty: likely
    message: "{subject} belongs to a dependency that the project bundles, and most likely that submodule is not checked out."
    otherwise: Run 'git submodule update --init --recursive'. A ZIP or tar file from GitHub has no submodules.
  - rules: [headers-mismatch]
    match:
      - 'error: (TH[A-Z]\w*\.h): No such file'
      - 'error: (?:implicit declaration of function|identifier) \q(TH[A-Z]\w+)\q'
    near: 'luarocks|/(?:cutorch|cunn)/'
    certainty: likely
    message: >-
      The installed Torch7 has no {subject}. Most likely it is older than this rock, because luarocks builds each rock from its
      latest source.
    otherwise: Update Torch7 first, with 'luarocks install torch' and then nn and cutorch, and install this rock again.
  - rules: [headers-mismatch]
    match: *no-header
    when: [{fact: subject, matches: '^(THC?/THC?\w*\.(h|cuh)|torch/csrc/utils/ffi\.h)$'}]
    message: "{subject} is part of PyTorch's old TH and THC interface, most of which was removed by PyTorch 1.11."
    otherwise: Use a newer release of this extension, port it to ATen, or build it against PyTorch 1.10 or older.
  - rules: [headers-mismatch]
    match: *no-header
    when: [{fact: subject, matches: '^tbb/(tbb_stddef|task_scheduler_init|atomic|pipeline|tbb_thread)\.h$'}]
    certainty: likely
    message: "oneTBB 2021 removed {subject}, and the source was written for an older TBB."
    otherwise: Use a newer release of the source, install TBB 2020, or switch off the project's TBB option.
  - rules: [header-missing]
    match: *no-header
    when: [{fact: subject, matches: '^(unsupported/)?Eigen/'}]
    certainty: likely
    message: "The compiler did not find {subject}. Eigen is not installed, or its eigen3 folder is not on the include path."
    otherwise: >-
      Install libeigen3-dev or eigen3-devel, and add -I/usr/include/eigen3 to {build.cxx_flags}. If the project bundles
      Eigen, run 'git submodule update --init --recursive'.
  - rules: [headers-mismatch]
    match: *no-header
    when: [{fact: subject, matches: '^(opencv/\w+\.h(pp)?|cv\.h|highgui\.h|opencv2/(nonfree|legacy|contrib|gpu)/.*)$'}]
    certainty: likely
    message: "{subject} is a header of an old OpenCV, which OpenCV 4 no longer has."
    otherwise: Use a newer release of the source, or build it against the OpenCV 2 or 3 for which it was written.
  - rules: [header-missing]
    match: *no-header
    when:
      - fact: subject
        matches: '^opencv2/(xfeatures2d|ximgproc|cuda[a-z]+|cudev|tracking|face|optflow|bgsegm|sfm|text|aruco|viz|freetype)\b'
    certainty: likely
    message: >-
      {subject} belongs to a module of opencv_contrib, which most likely is not part of this OpenCV. Within OpenCV's own build, the
      module is only half switched on, as after a failed download or in an old build folder.
    otherwise: >-
      Build OpenCV in an empty folder, with OPENCV_EXTRA_MODULES_PATH set to opencv_contrib/modules of the same version, and with
      that module switched on. The cuda modules also need WITH_CUDA. Or set the module's BUILD_opencv_ option to OFF.
  - rules: [header-not-generated]
    match: '(?:error|\bg?cc|[gc]\+\+): (\S+\.pb\.cc): No such file'
    general: true
    certainty: likely
    message: >-
      protoc should have written {subject}. Most likely the build has no working protoc, or that step failed or has not run yet.
    otherwise: "Look for an earlier error, and name a protoc that runs here (Protobuf_PROTOC_EXECUTABLE). {build.start_over}."
  - rules: [headers-mismatch]
    match:
      - 'opencv_contrib[\w.-]*/modules/\S+ fatal error: \q?(opencv2/[\w./]+)(?:: No such|\q file not found)'
      - 'error: \q?(\w+/(?:test|perf)/\w+\.impl\.hpp)(?:: No such|\q file not found)'
    general: true
    certainty: likely
    message: >-
      A module of opencv_contrib includes OpenCV's own {subject}, which the compiler did not find. Most likely opencv and
      opencv_contrib are of different versions; otherwise the module that has the header is off or not on the include path.
    otherwise: >-
      Check out the same tag in both repositories, and use a build folder directly inside opencv. {build.start_over}. For a header
      of the tests, BUILD_TESTS=OFF and BUILD_PERF_TESTS=OFF are enough.
  - rules: [program-missing]
    match: '^\h*(?:-)?python -c\+\+ '
    near: 'SyntaxError|No such file'
    certainty: likely
    only_errors: false
    about: {program: swig}
    message: SWIG was not found when the build was configured, so its command starts with its first flag and runs Python instead.
    otherwise: Install swig, and configure again.
  - rules: [generator-failed]
    match: '(?:\bg?cc|[gc]\+\+|cc1(?:plus)?): (?:fatal )?error: (\S+\.(?:c|cpp)): No such file'
    near: 'error: command \S+ failed with exit'
    when: [{fact: subject, not_matches: 'generated|_wrap\.'}]
    general: true
    certainty: likely
    message: >-
      The source file {subject} is not there. In a Python package, most likely Cython should have generated it from a .pyx file and
      was not installed; otherwise the source package omits the file or a submodule.
    otherwise: >-
      Install Cython first (with pip, also pass --no-build-isolation). Otherwise build from a Git clone with its submodules, or take
      another release.
  - rules: [command-wrong]
    match:
      - >-
        (?:\bg?cc|[gc]\+\+|\bclang|\bcc1(?:plus)?)(?:-[\d.]+)?: (?:fatal )?error: (?:no such file or directory:
        \q)?((?:\S*/)?\.(?:c|cc|cpp|cu|o))(?:: No such|: linker input|\q$)
    general: true
    certainty: likely
    message: >-
      The compiler was given '{subject}', an extension without a name. A variable is empty, most likely because a script was run
      without its argument.
    otherwise: Pass the file's name to the script, or run the script or Makefile that calls it.
  - rules: [command-wrong]
    match:
      - >-
        (?:\bg?cc|[gc]\+\+|\bclang|\bcc1(?:plus)?)(?:-[\d.]+)?: (?:fatal )?error: (?:no such file or directory:
        \q)?((?i:file(?:name)?\d?|your\w+|my_?(?:file|prog|app|code)\w*|source|program|example|foo)\.(?:c|cc|cpp|cu))(?:: No
        such|\q$)
    general: true
    certainty: possible
    message: >-
      There is no {subject} in this folder. It may be a placeholder from the instructions, or the command was run in the wrong
      folder.
    otherwise: Put the name of your own source file in its place, or use the project's Makefile.
  - rules: [source-incomplete]
    match:
      - '\bcc1(?:plus)?: fatal error: (\S+\.(?:c|cc|cpp|cxx|cu)): No such file'
      - '(?:\bg?cc|[gc]\+\+|gfortran)(?:-\d+)?: error: (\S+\.(?:c|cc|cpp|cxx|cu|[fF](?:90)?|S)): No such file'
      - 'clang\S*: error: no such file or directory: \q(\S+\.(?:c|cc|cpp|cxx|cu|hip))\q'
      - '#\h*include "(\S+\.(?:c|cc|cpp|cu|S))"\s+[|\h]*\^~+\s+compilation terminated'
    general: true
    certainty: possible
    message: >-
      The source file {subject} is not there. A submodule or the archive lacks it, the tool that generates it (SWIG, Cython, protoc)
      is missing or failed, this revision has moved it, or the build files spell its name in another case.
    otherwise: >-
      Look for an earlier error, and run 'git submodule update --init --recursive'. {build.start_over}. If the repository itself
      lacks the file, try another revision or switch off the part that needs it.
  - rules: [headers-mismatch]
    match: *no-header
    when: [{fact: subject, matches: '^libavresample/'}]
    message: FFmpeg 5 removed libavresample, which this source still uses.
    otherwise: Use a newer release of the source, build against FFmpeg 4, or switch off its FFmpeg option.
  - rules: [header-missing]
    match: 'error: \q?(?<header>c10/(?:cuda|hip)/impl/\w+_cmake_macros\.h)(?:: |\q file not found)'
    general: true
    certainty: likely
    message: "The installed PyTorch has no {subject}, so it is most likely a build without CUDA or ROCm, and this code needs one."
    otherwise: >-
      Install a PyTorch for your GPU toolkit (torch.version.cuda shows which it has), or build this project for the CPU only.
  - rules: [header-missing]
    match: 'error: \q?(?<header>(?:torch|ATen|c10)/(?!\S*cmake_macros)[\w/]+\.(?:h|cuh))(?:: |\q file not found)'
    general: true
    certainty: likely
    message: >-
      The compiler did not find PyTorch's header {subject}. The installed PyTorch is older or newer than this source expects, or
      its include folders are not passed.
    otherwise: >-
      Use the PyTorch release that the project names. Pass both include and include/torch/csrc/api/include, as find_package(Torch)
      and torch.utils.cpp_extension do.
  - rules: [headers-mismatch]
    match:
      - '(ceres/(?:autodiff_)?local_parameterization\.h)(?:: No such|\q file not found|: [\x80-\xff])'
      - 'error: [^\n]*?\b(\w*LocalParameterization|\w*QuaternionParameterization)\q (?:is not a member|in namespace)'
    message: "Ceres 2.2 removed its local parameterizations ({subject}) in favour of manifolds, and this source still uses them."
    otherwise: Build against Ceres 2.1 or older, and remove a newer copy in /usr/local. Or use a newer release of the source.
  - rules: [header-missing]
    match: >-
      error: \q?(?<header>opencv2/(?:opencv|core|highgui|imgproc|imgcodecs|videoio)(?:/\w+)?\.h(?:pp)?)(?:: |\q
      file not found)
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. OpenCV or that module is not installed, or it is OpenCV 4, whose headers lie one folder
      deeper, in include/opencv4. OpenCV 2 has no imgcodecs or videoio.
    otherwise: "Take the flags from 'pkg-config --cflags opencv4' (not opencv), or add that folder with -I to {build.cxx_flags}."
  - rules: [header-missing]
    match: >-
      error:
      \q?(?<header>(?:[\w./-]*/)?(?:config|cvconfig|opencv_modules|\w+_export|cmake_macros|build_config)\.h(?:pp)?)(?:: |\q
      file not found)
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. A header of that name is most likely written when its project is configured, and is not
      in the source tree.
    otherwise: >-
      Configure and build that project first, and use its installed headers or add its build folder to the include path. Its source
      tree alone is not enough.
  - rules: [permission-denied]
    match:
      - '(?:fatal error|error): (\S+\.(?:h|hpp|c|cc|cpp|cxx|cu)): Permission denied'
      - 'error: cannot open file \q([^\s'']+)\q: Permission denied'
    general: true
    message: >-
      The compiler may not read {subject}. The file or a folder above it belongs to another user, as after a step with sudo.
    otherwise: Check the path with 'namei -l', and make it readable or give it back to your user.
  - rules: [link-library-missing]
    match: >-
      (?:\bg?cc|[gc]\+\+|\bgfortran|\bclang)(?:-[\d.]+)?: (?:fatal )?error: (?:no such file or directory:
      \q)?(?<detail>\S*/)(?<library>[\w.+-]+\.(?:a|so[.\d]*))(?:: |\q$)(?!Perm)
    general: true
    certainty: possible
    message: >-
      The link line names {detail}{subject}, which does not exist. It was removed since configure, its link is dangling, or the step
      that builds it failed, put it elsewhere or has not run yet.
    otherwise: >-
      Look for an earlier error, and build again with one job. Otherwise install the library or correct the option that names it.
  - rules: [stale-folder]
    match: >-
      (?:\bg?cc|[gc]\+\+|\bgfortran|\bclang)(?:-[\d.]+)?: (?:fatal )?error: (?:no such file or directory: \q)?(\S+\.o)(?::
      |\q$)(?!Perm|linker input file unused)
    general: true
    certainty: possible
    message: >-
      The object {subject} is missing. Its compile failed earlier in the log, or the build folder is left from an interrupted
      build.
    otherwise: "Look for an earlier error. If there is none: {build.start_over}."
  - rules: [tool-version]
    match: '(?:\bg?cc|[gc]\+\+|\bclang): error: (?:no such file or directory: \q)?((?://[\w/.-]*)?:[\w.-]+\.(?:lds?|map|ver))\b'
    certainty: likely
    message: "The label {subject} reached the compiler as it is. Newer releases of Bazel do not expand bare labels in linkopts."
    otherwise: Write $(location {subject}) in the BUILD file, or use a newer source or the Bazel version that the project names.
  - rules: [flag-rejected]
    match: 'error: (?:no such file or directory: \q)?(\S*:-[LI]/\S+?)(?:: No such|: linker input|\q$)'
    general: true
    message: "The compiler got '{subject}' as one word. Flags were joined with colons, as folders are in PATH."
    otherwise: "Separate the flags with spaces in {build.flags} and {build.link_flags}, and give each folder its own -I or -L."
  - rules: [flag-rejected]
    match:
      - >-
        (?:\bg?cc|[gc]\+\+|\bclang)(?:-[\d.]+)?: (?:fatal )?error: (?:no such file or directory:
        \q)?((?i:avx|sse|fma)[\w.]*|native|core2|cuda|[yYnN]|\$opt)(?:: No such|: linker input|\q$)
    general: true
    certainty: likely
    message: >-
      The compiler got '{subject}' as a word of its own. Most likely it was typed at configure's question about optimisation
      flags, which expects whole flags.
    otherwise: >-
      Configure again, and accept the default or answer with flags such as -march=native. In TensorFlow, the answer is kept in
      .tf_configure.bazelrc.
  - rules: [flag-rejected]
    match: '(?:\bg?cc|[gc]\+\+|\bclang)(?:-[\d.]+)?: (?:fatal )?error: (?:no such file or directory: \q)?((?:–|—|“|”)[^\s:]+)'
    general: true
    message: >-
      The flag {subject} has a typographic dash or quote, as text copied from a web page does, so the compiler took it for a file.
    otherwise: Type the flag again with a plain - and plain quotes.
  - rules: [flag-rejected]
    match: '(?:error: (?:no such file or directory: \q\w\q|\w: (?:No such file|linker input file not))[^\n]*\n[^\n]*?){3}error: '
    certainty: likely
    message: >-
      The compiler got single letters as file names. Most likely a Python script added a flag to a list with += or extend(), which
      splits a string into its characters.
    otherwise: In setup.py, put that flag in brackets, as in extra_compile_args += ["-DNAME"].
  - rules: [flag-rejected]
    match:
      - >-
        (?:\bg?cc|[gc]\+\+|\bgfortran|\bclang)(?:-[\d.]+)?: (?:fatal )?error:
        (?!\S+\.(?:c|cc|cpp|cxx|cu|o|a|so)\b)([^\s:]+): (?:No such file|linker input file not found)
      - 'clang\S*: error: no such file or directory: \q([^\n]+)\q$'
    general: true
    certainty: possible
    message: >-
      The compiler took '{subject}' for a file. Usually that is the rest of a path with a space, a flag that lost its dash, or the
      output of a failed command.
    otherwise: >-
      Show the command (VERBOSE=1, ninja -v), and correct the option that the word comes from. Retype flags that were pasted from
      a web page.
  - rules: [headers-mismatch]
    match:
      - >-
        (?<!\S)(?<detail>/opt/rocm[\w.-]*|/usr/local/cuda[\w.-]*)/\S+:\d+:\d+: fatal error: \q?(?<header>[\w./+-]+)(?:: No such|\q
        file not found)
    general: true
    certainty: likely
    message: >-
      A header in {detail} includes {subject}, which the compiler did not find. That installation lacks a component, or this
      release was shipped without the file.
    otherwise: Install the toolkit's development packages in full and in one version, or move to a newer release of it.
  - rules: [header-missing]
    match:
      - >-
        ^\h*(?:\./|external/\w+/)?(tensorflow|xla|tsl)/\S+:\d+:\d+: fatal error: \q?(?<header>\1/[\w/.-]+)(?<!\.pb\.h){{not-found}}
    general: true
    certainty: likely
    message: >-
      The project's own source includes {subject}, and the compiler does not see it. Bazel shows a rule only the headers of its
      deps, so the BUILD file may lack one in this configuration, as without CUDA. Otherwise the file is generated or gone, or the
      source root is not on the include path.
    otherwise: If the file exists, add its target to the deps, leave the failing target out, or use another revision.
  - rules: [header-missing]
    match:
      - 'error: \q?(?<header>(?:tensorflow|tsl|xla)/[\w/.-]+){{not-found}}'
      - 'error: \q?(?<header>(?:nsync_cv\.h|fixedpoint/fixedpoint\.h|ruy/[\w/.]+|third_party/eigen3/[\w/]+)){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. TensorFlow's headers need the root of its source and the folders of its dependencies on
      the include path. Otherwise this one is generated or has moved between releases, or the #include misspells its path.
    otherwise: >-
      Search for the file's name, and compare the paths. Outside TensorFlow's own build, take the flags from
      tf.sysconfig.get_compile_flags(), or add the source root and each downloaded dependency with -I. Use the TensorFlow release
      for which the code was written.
  - rules: [header-missing]
    match: 'error: \q?(?<header>hdf5(?:_hl)?\.h|H5(?:Cpp|public)\.h){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. HDF5 is not installed, or its headers are in a folder of their own, as in Debian's
      /usr/include/hdf5/serial.
    otherwise: Add the folders that 'pkg-config --cflags --libs hdf5' prints. For h5py, set HDF5_DIR.
  - rules: [header-missing]
    match: 'error: \q?(?<header>mpi\.h){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. MPI is not installed or its module is not loaded, or the file is compiled without MPI's
      wrapper, which adds the folder.
    otherwise: >-
      Name mpicc and mpicxx in {build.compiler}, or add the folder that 'mpicc -show' prints. Or switch off the MPI option.
  - rules: [header-missing]
    match: 'error: \q?(?<header>jni(?:_md)?\.h){{not-found}}'
    general: true
    certainty: likely
    message: "The compiler did not find {subject}. Only a Java runtime is installed and no JDK, or JAVA_HOME is wrong."
    otherwise: Set JAVA_HOME to a JDK. Both its include and include/linux folders must be on the include path.
  - rules: [header-missing]
    match: 'error: \q?(?<header>crypt\.h){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}, which has moved from glibc to libxcrypt. The Python.h of Python 3.8 and older includes
      it.
    otherwise: >-
      Install libcrypt-dev or libxcrypt-devel. With conda's compiler, install conda's libxcrypt and add its include folder to
      CPATH.
  - rules: [header-missing]
    match: 'error: \q?(?<header>quadmath\.h){{not-found}}'
    general: true
    certainty: likely
    message: "{subject} comes with GCC on x86 and POWER only, in GCC's own include folder, where Clang does not look."
    otherwise: Use GCC with libquadmath's development files, or switch off the project's quadruple precision.
  - rules: [header-missing]
    match:
      - 'error: \q?(?<header>ft2build\.h|glib\.h|glibconfig\.h|gtk/gtk\.h|gst/gst\.h){{not-found}}'
      - 'error: \q?(?<header>libxml/\w+\.h|dbus/dbus\.h|cairo\.h|Q(?!VTK)[A-Z][A-Za-z]+){{not-found}}'
      - >-
        error: \q?(?<header>(?:lua|lauxlib|gdal(?:_priv)?|cpl_\w+|ogr_\w+|libpq-fe|mysql|SDL(?:_\w+)?|libusb|tcl|tk|hb)\.h)(?:: |\q
        file not found)
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. Its library is not installed, or keeps its headers in a subfolder that the build does
      not pass.
    otherwise: >-
      Add the folders that 'pkg-config --cflags' prints for that library to {build.flags}, or link the target to the library's
      CMake target.
  - rules: [header-missing]
    match: 'error: \q?(?<header>(?:ggml|llama|whisper)[\w-]*\.h){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. The submodule with llama.cpp or whisper.cpp is not checked out, or the include path is
      wrong: newer revisions keep their headers in include and ggml/include.
    otherwise: >-
      Run 'git submodule update --init --recursive'. Give both folders as absolute paths (for Go, in C_INCLUDE_PATH), and use the
      revision that the bindings name.
  - rules: [libc-differs]
    match: 'error: \q?(?<header>sys/(?:auxv|random|pidfd)\.h|threads\.h){{not-found}}'
    general: true
    certainty: likely
    message: "The C library is most likely too old to have {subject}, as in CentOS 7 and conda's old sysroots, or is not Linux's."
    otherwise: Build on a newer distribution or, with conda's compiler, install a newer sysroot package.
  - rules: [platform-unsupported]
    match: 'error: \q?(?<header>sys/io\.h){{not-found}}'
    general: true
    certainty: likely
    message: "{subject} has port input and output, which glibc offers on x86 and not on Arm or POWER."
    otherwise: "Delete the #include, which is seldom needed, or use a newer release of the source."
  - rules: [compiler-broken]
    match: 'error: \q?(?<header>sanitizer/\w+\.h){{not-found}}'
    general: true
    certainty: likely
    message: "{subject} belongs to the compiler's sanitizer runtime, which is not installed."
    otherwise: Install libclang-rt-N-dev or compiler-rt (for GCC, libasan), or switch off the sanitizer options.
  - rules: [source-at-fault]
    match: 'fatal error: \q?([\w.]+\\[\w.\\/]+)(?:: No such|\q file not found)'
    general: true
    certainty: likely
    message: "The #include of {subject} has a backslash, which separates folders only on Windows."
    otherwise: Write / on that line, and check the upper and lower case of the name too.
  - rules: [source-at-fault]
    match: &any-header
      - 'fatal error: (?<header>[\w./+-]+):? (?:[Nn]o su|[\x80-\xff])'
      - >-
        fatal error: (?<header>[\w./+-]+\.(?:h|hpp|hh|cuh)): (?!Perm|Too many|Input/|Is a |Not a |Stale|Value
        too|Invalid|Cannot|Operation|Transport)\w
      - ':\d+: error: (?<header>[\w./+-]+\.(?:h|hpp|hh|cuh|inc)): [Nn]o such file'
      - 'error: \q(?<header>[\w./+-]+)\q file not found'
      - 'cannot open source file "(?<header>[\w./+-]+)"'
      - 'fatal error: (?<header>[\w./+-]+\.(?:h|hpp|hh|cuh))(?::(?: No)?)?\h*$'
      - '^\h*\q(?<header>[\w./+-]+\.(?:h|hpp|hh|cuh))\q file not found'
      - >-
        ^\h*(?<header>[\w+-][\w./+-]*\.(?:h|hpp|hh|cuh)): No such file or directory\s+(?:compilation
        terminated|[\d|\h]*#\h*include)
      - 'catastrophic error: could not open source file "(?<header>[\w./+-]+)"'
    when: [{fact: subject, matches: '^([Ss]td[Aa]fx|targetver|pch)\.h$'}]
    general: true
    certainty: likely
    message: >-
      {subject} is most likely the precompiled header of a Visual Studio project on Windows, which this build does not have.
    otherwise: "Delete the #include, or create an empty file of that name."
  - rules: [compiler-too-new]
    match: *any-header
    when: [{fact: subject, matches: '^((iostream|fstream|iomanip|strstream|vector|hash_map)\.h|hash_(map|set)|(tr1|ext)/\w+)$'}]
    general: true
    certainty: likely
    message: "<{subject}> is not a standard header. Only compilers from before C++98, or libstdc++ and not libc++, have such names."
    otherwise: >-
      Use a newer release of the source, or include the standard header (<iostream>, <memory>, <unordered_map>). For tr1 and ext,
      build with libstdc++.
  - rules: [headers-mismatch]
    match: *any-header
    when:
      - fact: subject
        matches: >-
          (?x)^(boost/(detail/(endian|iterator)|gil/gil_all|uuid/sha1|tr1/\w+|signals?|filesystem/(convenience|string_file)|
          asio/io_service|math/common_factor\w*|spirit/home/phoenix\S*)\.hpp|proj_api\.h|projects\.h|libavutil/audioconvert\.h|
          libavcodec/(vda|vaapi)\.h)$
    general: true
    certainty: likely
    message: "Newer releases of its library have removed {subject}, and this source was most likely written for an older one."
    otherwise: >-
      Use a newer release of the source, or install the version of that library (Boost, PROJ, FFmpeg) which the project names.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^openssl/(core_names|provider|param_build|decoder|encoder|params)\.h$'}]
    general: true
    certainty: likely
    message: "{subject} came with OpenSSL 3. The installed OpenSSL is older, or its development package is missing."
    otherwise: Install OpenSSL 3 and name it in OPENSSL_ROOT_DIR, or use an older release of the source.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^(llvm|clang|mlir|lld)(-c)?/'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. LLVM moves headers in every major version, so most likely this is not the version that
      the source needs; otherwise its development packages are missing or their folder is not passed.
    otherwise: >-
      Install the LLVM release that the project names, with llvm-N-dev and libclang-N-dev, and select it with LLVM_DIR or
      LLVM_CONFIG.
  - rules: [header-missing]
    match: *any-header
    when:
      - fact: subject
        matches: '^(cv_bridge/cv_bridge|tf2_\w+/tf2_\w+|image_geometry/\w+|image_transport/\w+|pluginlib/\w+)\.h(pp)?$'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. That ROS package is not installed or not among this package's dependencies, or the source
      is for another ROS release: ROS 2 renamed such headers from .h to .hpp.
    otherwise: >-
      Run 'rosdep install --from-paths src --ignore-src', list the package in find_package and the target's dependencies, and use
      the branch for your ROS release.
  - rules: [header-not-generated]
    match: *any-header
    when: [{fact: subject, matches: '^((\w+_msgs?/|\w+_(srvs|interfaces|ros\w*)/[A-Z])\w+|\w+/(msg|srv|action)/[\w/]+)\.h(pp)?$'}]
    general: true
    certainty: likely
    message: >-
      ROS generates {subject} from a message or service file. Its package is not installed or its workspace is not sourced, or this
      target was compiled before the messages were generated.
    otherwise: >-
      Install or build that package first, and source its setup.bash. In the same workspace, declare the dependency (with catkin,
      add_dependencies on its _generate_messages_cpp target), or build again with one job.
  - rules: [header-not-generated]
    match: *any-header
    near: 'catkin|/devel/|_ws/'
    when: [{fact: subject, matches: '^(?!ros/|pointmatcher/)[a-z]\w+/[A-Z][A-Za-z0-9]+\.h$'}]
    general: true
    certainty: likely
    message: >-
      {subject} is most likely generated by ROS from a message or .cfg file. This target was compiled before that step, or the
      package that has it is not built or sourced. Otherwise it is the header of a plain library that is not installed.
    otherwise: >-
      Build or install that package first, or build again with one job. For good, give the target add_dependencies on the package's
      _generate_messages_cpp or _gencfg target.
  - rules: [header-missing]
    match: *any-header
    when:
      - fact: subject
        matches: >-
          ^(ros|rclcpp\w*|tf2?|tf2_ros|pcl_ros|pcl_conversions|rosbag|nodelet|dynamic_reconfigure|message_filters|actionlib)/
    general: true
    certainty: likely
    message: >-
      {subject} belongs to ROS. That package is not installed, the target does not list it as a dependency, or the source is for the
      other of ROS 1 and ROS 2.
    otherwise: >-
      Source /opt/ros/DISTRO/setup.bash, and run 'rosdep install --from-paths src --ignore-src'. The target needs
      catkin_INCLUDE_DIRS or ament_target_dependencies with that package.
  - rules: [header-not-generated]
    match: *any-header
    when: [{fact: subject, matches: '(^|/)(ui_\w+\.h|moc_\w+\.\w+|\w+\.moc)$'}]
    general: true
    certainty: likely
    message: >-
      Qt's uic or moc generates {subject}. Most likely that step is off or has not run, or the build folder is not on the include
      path.
    otherwise: >-
      Install Qt's development tools, and set CMAKE_AUTOUIC, CMAKE_AUTOMOC and CMAKE_INCLUDE_CURRENT_DIR, or run qmake again.
      {build.start_over}.
  - rules: [header-not-generated]
    match: *any-header
    when: [{fact: subject, matches: '(^|[/_.])(gen|generated|autogen)[/_.]|(\.pb-c|[._]tab|\.capnp|-protocol|\.yy)\.h(pp|h)?$'}]
    general: true
    certainty: likely
    message: >-
      The build most likely generates {subject}, so no package has it. The generator failed or is not installed, or it had not yet
      run when this file was compiled, or it wrote to another folder.
    otherwise: >-
      Look for an earlier error of the generator, often a Python script, and build again with one job (or with Make in place of
      Ninja). {build.start_over}.
  - rules: [header-not-generated]
    match: *any-header
    when:
      - fact: subject
        matches: >-
          (?x)^(?!lib(av|sw)|boost/|opencv2/|cudnn|NvInfer|pyconfig|linux/).*([Vv]ersion|[_a-z][Cc]onfig(ure)?|[a-z]conf|Export|
          revision|build[_-]?info)\.h(pp)?$
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. A header of that name is most likely written when its project is configured. That step
      did not run or failed, its build folder is not on the include path, or that library is not installed.
    otherwise: >-
      Configure, build and install that project by its own instructions, and use the installed headers and not its source tree (for
      PETSc, set PETSC_DIR and PETSC_ARCH). A version header may need a Git clone.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^sophus/\w+\.h(pp)?$'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. Sophus is not installed, or is the other kind: the old one has headers such as se3.h, and
      the templated one has se3.hpp.
    otherwise: >-
      Install the Sophus revision that the project names (the last without templates is a621ff), or port the source to se3.hpp and
      SE3d.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^(cs|cholmod|umfpack|amd|colamd|klu|SuiteSparse\w+|json/\w+)\.h(pp)?$'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. Its library is not installed, or keeps its headers in a subfolder that the build does not
      pass.
    otherwise: "Install it, and add -I/usr/include/suitesparse or, for JsonCpp, -I/usr/include/jsoncpp to {build.flags}."
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^(Q?(vtk|VTK)|itk)[A-Z]\w+\.h(xx)?$'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. VTK or ITK was built without the module that has it, the project does not ask for that
      module, or this version has removed the class, as VTK 9 did QVTKWidget.
    otherwise: >-
      Build it with that module on (Module_NAME in ITK, VTK_MODULE_ENABLE_ or the Qt group in VTK), list the module in find_package,
      or use the version that the project names.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^pcl/'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. PCL's folder include/pcl-1.N is not passed, or PCL is not installed, is of a version
      without this header, or was built without that module (as without VTK, OpenNI or CUDA).
    otherwise: >-
      Install libpcl-dev, and give the target PCL_INCLUDE_DIRS from find_package(PCL). Otherwise build the PCL version that the
      project names, with that module.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^opencv2/(?!cvconfig|opencv_modules)'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. This OpenCV was built without that module or is of a version without the header, or its
      folder (include/opencv4) is not passed. Within OpenCV's own build, a module needs one that is switched off.
    otherwise: >-
      Use the OpenCV version that the project names, with that module, and set OpenCV_DIR. Within OpenCV, switch the needed module
      on or the failing one off (BUILD_opencv_NAME), and try ENABLE_PRECOMPILED_HEADERS=OFF.
  - rules: [source-incomplete]
    match: *any-header
    when:
      - fact: subject
        matches: >-
          (?x)^(dmlc|dlpack|mshadow|nnvm|rabit|imgui|stb|cxxopts|CLI|tsl|kompute|fp16|psimd|xbyak|asmjit|range/v3|spdlog)/|^(imgui|
          stb_\w+|cxxopts|httplib|fp16|psimd|fxdiv|gsl/gsl)(\.h|\.hpp)?$
    general: true
    certainty: likely
    message: >-
      {subject} belongs to a library that projects usually bundle. Most likely its submodule is not checked out or is at another
      commit; otherwise it must be installed, or its folder is not passed.
    otherwise: >-
      Run 'git submodule update --init --recursive', in a clone and not an archive. Otherwise install that library, or add its
      folder with -I.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^/(usr|opt)/.*\.(h|hpp|hh|cuh)$'}]
    general: true
    certainty: likely
    message: >-
      {subject} is included by its full path, and is not there. Most likely the development package that has it is not installed, or
      this system puts it in another folder.
    otherwise: >-
      Ask the package manager which package has it (`apt-file search`, `dnf provides`), and install that. If the file is elsewhere,
      correct the path where it is included or configured.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^(/|\.\./).*\.(h|hpp|hh|cuh|inc)$'}]
    general: true
    certainty: likely
    message: >-
      The source includes {subject} by a fixed absolute or relative path, and nothing is there. A submodule or a neighbouring
      checkout is missing, the file was moved or has not been generated, or the path is that of the author's machine.
    otherwise: >-
      Fetch the submodules, and lay out the folders as the project's instructions say. Otherwise correct the path on that line, or
      try another revision.
  - rules: [header-missing]
    match: 'fatal error: \q?(?<header>[\w./+-]+\.(?:h|hpp|cuh))(?:: No such|\q file not found)'
    near: '<builtin>: '
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. make used its built-in rule for this target, so most likely the command lacks the
      project's include folders; otherwise the header's package is not installed.
    otherwise: >-
      Run make in the folder whose Makefile has this target, and spell the target as it does. Otherwise install the package, or
      give its folder with -I in CPPFLAGS.
  - rules: [header-missing]
    match: 'error: \q?(?<header>cuda(?:_runtime(?:_api)?)?\.h){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. Most likely this command lacks the CUDA toolkit's include folder, which nvcc adds by
      itself and the host compiler does not; otherwise the toolkit is not installed.
    otherwise: >-
      Add -I/usr/local/cuda/include (or your toolkit's folder) to {build.flags}, or set CUDA_HOME and configure again. In a
      container, use a devel image of CUDA. Without a toolkit, switch off the project's CUDA option.
  - rules: [header-missing]
    match: 'error: \q?(?<header>mkl(?:_\w+)?\.h|i_malloc\.h){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. MKL's headers are a separate package from its libraries, oneAPI's environment is not
      loaded, or they are in /usr/include/mkl, as with Debian's and Ubuntu's package.
    otherwise: >-
      Source setvars.sh or set MKLROOT, or add -I/usr/include/mkl to {build.flags}; with pip or conda, install mkl-include. Or
      choose another BLAS.
  - rules: [header-missing]
    match: 'error: \q?(?<header>cblas\.h|lapacke\.h){{not-found}}'
    certainty: likely
    message: >-
      The compiler did not find {subject}. The development package of BLAS or LAPACKE is not installed, or keeps its headers in a
      subfolder, such as /usr/include/openblas.
    otherwise: "Install it, or add that folder with -I to {build.flags}. Debian has lapacke.h in liblapacke-dev."
  - rules: [header-missing]
    match:
      - 'error: \q?(?<header>lib(?:av(?:codec|format|util|filter|device)|sw(?:scale|resample))/\w+\.h){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. FFmpeg's development packages are not installed, are of a version without this header,
      or keep it in /usr/include/ffmpeg, as on Fedora and RHEL.
    otherwise: >-
      Add the folder that 'pkg-config --cflags libavcodec' prints to {build.flags}, or switch off the project's FFmpeg option.
  - rules: [header-missing]
    match:
      - 'error: \q?(?<header>pybind11/\w+\.h|nanobind/\w+\.h|nlohmann/json\.hpp){{not-found}}'
      - 'error: \q?(?<header>flatbuffers/\w+\.h|absl/[\w/]+\.h|gtest/gtest\.h|fmt/\w+\.h){{not-found}}'
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. Projects often bundle this library, so its submodule or download is missing; otherwise
      it is not installed or is too old, or its folder is not passed.
    otherwise: >-
      Run 'git submodule update --init --recursive', or install it and add its prefix to {build.search_path}. With pip, a package
      that you installed for the build is seen only with --no-build-isolation.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^(mujoco/\w+|mujoco|mj(model|data|xmacro|render|visualize|ui))\.h$'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}, a header of MuJoCo. MuJoCo is not unpacked where the build expects it, or is another
      release.
    otherwise: >-
      Unpack the release that the project names. mujoco-py looks in ~/.mujoco/mujoco210 (older ones in mujoco200 or mjpro150), or in
      MUJOCO_PY_MUJOCO_PATH.
  - rules: [header-missing]
    match: *any-header
    when:
      - fact: subject
        matches: >-
          (?x)^(\w+/kaldi-[\w-]+|util/common-utils|(nnet3|online2|fstext|feat|lat)/[\w-]+|fst/fstlib)\.h$
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}, a header of Kaldi or its OpenFst. Most likely Kaldi is not built, is not at the path that
      the build assumes, or is another revision or fork.
    otherwise: >-
      Build Kaldi's tools (which has OpenFst) and src folders, and set KALDI_ROOT to that checkout. For OpenFst alone, install
      libfst-dev.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^(mex|tmwtypes|gpu/mxGPUArray)\.h$'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}, a header of MATLAB or Octave. Most likely the build has a wrong path to MATLAB, or the
      file is compiled without mex.
    otherwise: >-
      Set MATLAB_DIR or Matlab_ROOT_DIR to the folder that has extern/include (for Octave, install its development package), or
      switch off the MATLAB interface.
  - rules: [header-missing]
    match: *any-header
    when:
      - fact: subject
        matches: >-
          (?x)^(acl/acl\w*|aclnn(op)?/\w+|rknn_\w+|Qnn\w+|HTP/Qnn\w+|hailo/\w+|cnrt|cnnl|musa\w*)\.h(pp)?$
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}, a header of an accelerator's SDK, such as Ascend's CANN, RKNN or QNN. The SDK is not
      installed, its environment is not loaded, or it is older than this source needs.
    otherwise: >-
      Install the SDK release that the project names and source its script (set_env.sh for CANN, envsetup.sh for QNN), or switch off
      that back end.
  - rules: [header-missing]
    match: *any-header
    when:
      - fact: subject
        matches: >-
          (?x)^(sl/Camera\.hpp|pylon/\w+\.h|Spinnaker\w*\.h|(flycapture/)?FlyCapture2\.h|(m3api/)?xiApi\.h|k4a/\w+\.h(pp)?|
          MvCameraControl\.h|livox_\w+\.h|libfreenect2/\S+|optix\w*\.h|gurobi_c(\+\+)?\.h|ilcplex/\w+\.h|mosek\.h)$
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. It belongs to an SDK that distributions do not ship, such as a camera's, a solver's or
      OptiX. That SDK is not installed, is another release, or is not at the path that the build assumes.
    otherwise: >-
      Install it from its maker, and set the variable that the project reads (such as GUROBI_HOME, PYLON_ROOT or OptiX_INSTALL_DIR),
      or switch off that part.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, matches: '^caffe/(?!proto/)[\w/]+\.hpp$'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}, a header of Caffe. The build has a wrong path to Caffe, or the source is for another
      revision or fork: later ones split vision_layers.hpp and the like into caffe/layers.
    otherwise: >-
      Build the Caffe that the project bundles or names, and pass its include and build folders with -I.
  - rules: [header-missing]
    match:
      - >-
        (?<!\S)(?<detail>(?:/usr(?:/local)?|/opt/ros/\w+|\S*-packages/\w+)/include/\S+?):\d+:\d+: fatal error:
        \q?(?<header>[\w./+-]+)(?:: No such|\q file not found)
    general: true
    certainty: likely
    message: >-
      The installed header {detail} includes {subject}, which the compiler did not find. That library's own dependency is not
      installed or its folder is not passed, or the installation is incomplete or mixed with another version.
    otherwise: >-
      Install the development package that has the file, and add its folder with -I, or use the library through its CMake target or
      pkg-config. Otherwise install the library again.
  - rules: [header-missing]
    match: *any-header
    near: '\h-I\h?/include\b|_(?:HOME|ROOT|DIR) set to:?\h*\n|_INCLUDE\w* set to:? /(?:include|cpp)\b'
    when: [{fact: known.title, equals: ""}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}, and an include folder in the log has lost its prefix. Most likely a variable that names a
      dependency's folder (NAME_HOME, NAME_ROOT) is empty. Otherwise the header's library or submodule is missing.
    otherwise: Export that variable with the dependency's installation or checkout, and configure again.
  - rules: [header-missing]
    match: '^\h*external/(?<detail>[\w.~+-]+)/\S+:\d+:\d+: fatal error: \q?(?<header>[\w.+-]+\.h(?:pp)?)(?:: No such|\q file not)'
    when: [{fact: known.title, equals: ""}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject} for Bazel's repository {detail}. If the file is in that repository, its rule does not list
      it, so the sandbox hides it; that often shows with another Bazel than the project's. Otherwise a system package is missing.
    otherwise: Use the Bazel version that the project names, or add the header to the rule's hdrs. Or install its package.
  - rules: [header-missing]
    match: *any-header
    near: 'TORCH_EXTENSION_NAME|\bbuild/temp\.linux|cpp_extension\.py|/csrc/\S+ fatal error|error: command \S+ failed with exit'
    general: true
    certainty: likely
    when: [{fact: known.title, equals: ""}, {fact: subject, matches: '\.(h|hpp|cuh)$'}]
    message: >-
      The compiler did not find {subject}. If it is the extension's own, the source package or a submodule lacks the file, or
      setup.py gives its folder as a relative path, which fails under Ninja. Otherwise its library is not installed or is not where
      setup.py looks.
    otherwise: >-
      Build from a Git clone with its submodules, or take another release or a wheel. Make include_dirs absolute or put the folder
      in CPATH. For another library's header, install its development package.
  - rules: [header-missing]
    match: '/(?<subject>(?:[\w-]+/){1,6}[\w-]+)\.c\w{0,2}:\d+:\d+: fatal error: \q?\k<subject>\.h(?:pp)?{{not-found}}'
    general: true
    certainty: likely
    message: >-
      The source file {subject} does not find its own header, so the project's include folder is most likely not passed. That
      happens when CMake is run on a subfolder, or the file is compiled by hand.
    otherwise: Configure the project's top folder in an empty build folder, or add the folder above that path with -I.
  - rules: [header-missing]
    match:
      - >-
        (?<![\w.-])(?<detail>\w{3,40})/\S{1,200}:\d+:\d+: fatal error: \q?(?<header>\k<detail>/[\w./+-]+)(?:: No such|\q file not
        found)
    general: true
    certainty: likely
    message: >-
      {subject} may be a header of {detail}'s own. Then the build does not pass the folder above it, the file is generated and has
      not been written yet, or this revision lacks it. If this is a wrapper or a back end for {detail}, that library or SDK is not
      installed, or is too old or new to have the header.
    otherwise: >-
      If 'find' shows the file, configure from the project's top folder and build its libraries before the examples, or add the
      file's root with -I or CPATH. Otherwise look for an earlier error, update the submodules, and try a Git clone of another
      revision. For a wrapper or back end, install the version that it names.
  - rules: [header-missing]
    match:
      - >-
        /(?:tests?|examples?|samples?|benchmarks?|demos?)/\S+:\d+:\d+: fatal error: \q?(?<header>[\w./+-]+)(?:: No such|\q file not
        found)
    general: true
    certainty: likely
    message: >-
      A test or an example includes {subject}, which the compiler did not find. It needs a library that is not installed or a
      feature that is switched off, or it was compiled without the project's include folders, or it is out of date and the project
      has removed that header.
    otherwise: >-
      Switch off the tests or examples (such as BUILD_TESTING or BUILD_EXAMPLES), or install that library. Build it through the
      project's own build, from the top folder, or add the header's folder with -I.
  - rules: [platform-unsupported]
    match: *any-header
    when: [{fact: subject, matches: '^(sys/(event|filio|sockio|endian|syslimits)|machine/\w+|libproc|android/\w+)\.h$'}]
    general: true
    certainty: likely
    message: >-
      {subject} is a header of BSD, macOS or Android. Most likely the build took this system for one of those, or a part for them is
      switched on.
    otherwise: >-
      Switch off that part and check the -D flags for the system, or build with that system's toolchain, such as the Android NDK.
  - rules: [headers-mismatch]
    match: *any-header
    when: [{fact: subject, matches: '^numpy/(noprefix|old_defines|oldnumeric|npy_interrupt)\.h$'}]
    general: true
    certainty: likely
    message: "numpy 2 no longer has {subject}, and this source was written for numpy 1."
    otherwise: Use a newer release of the source, or install 'numpy<2' for the build (with pip, also pass --no-build-isolation).
  - rules: [header-missing]
    match: *any-header
    when: [{fact: known.title, empty: false}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}, a header of {known.title}. Most likely its development files are not installed, or are
      not where the build looks, or the installed release is too old or new to have this header. If the project bundles it, that
      submodule or download is missing.
    otherwise: >-
      Install them, or add their prefix to {build.search_path} or the project's _ROOT, _HOME or _DIR variable. For a bundled copy,
      run 'git submodule update --init --recursive'. If only this header is absent, use the version that the project names. Or
      switch off the feature that needs it.
  - rules: [header-missing]
    match: *any-header
    near: 'catkin|colcon|_ws/src/|Errors << '
    when: [{fact: subject, matches: '^[a-z\d]+_\w+/.*\.h(pp)?$'}]
    general: true
    certainty: likely
    message: >-
      {subject} most likely belongs to another ROS package. This package does not list that one as a dependency, so its headers are
      not on the include path, or it is not installed or in the workspace.
    otherwise: >-
      Add it to find_package and package.xml, and to the target's include folders or dependencies. Install it with rosdep, or clone
      it into src with its submodules.
  - rules: [header-missing]
    match: *any-header
    when:
      - fact: subject
        matches: >-
          (?x)^(common|src|include|utils?|core|csrc|cuda|cpu|kernels?|ops|internal|detail|lib)/.*\.(h|hpp|cuh)$|^(\w+_)?(utils?|
          common|helpers?|kernels?|cuda|ops)\.(h|hpp|cuh)$
    general: true
    certainty: likely
    message: >-
      By its name, {subject} is most likely the project's own header. The build files do not put its folder on the include path, or
      this revision includes it by an outdated path or lacks the file.
    otherwise: >-
      If 'find -iname' shows the file, add its folder with -I, or correct the path and its case in the #include. Otherwise update
      the checkout and its submodules, or take a release in which this is fixed.
  - rules: [header-missing]
    match: *any-header
    when: [{fact: subject, not_matches: '^ac_nonexistent\.h$|\.(c|cc|cpp|cxx|cu|S|s|o|d|ii|a|so|spec|[fF]\d*)$'}]
    general: true
    certainty: likely
    message: >-
      The compiler did not find {subject}. Most likely it belongs to a dependency that is not installed, is too old or new to have
      it, is not where the build assumes, or is a submodule that was not checked out. If it is the project's own, the build omits
      its folder, or this revision lacks it.
    otherwise: >-
      Run 'git submodule update --init --recursive'. Install the dependency's development package in the version that the project
      names, and add its prefix to {build.search_path} or the project's _ROOT or _DIR variable, or switch off the feature that needs
      it. If 'find' shows the file, add its folder with -I. Otherwise try a newer revision.

  # Intrinsics that an older compiler lacks come before the other undeclared names.
  - rules: [compiler-too-old]
    match: 'warning: implicit declaration of function \q(_mm\d*_\w+|v(?:ld|st)1q?_\w+_x[234])\q'
    near: 'error: (?:incompatible type|invalid init)'
    only_errors: false
    certainty: likely
    options: *compilers
    message: "This GCC lacks the intrinsic {subject}, most likely because it is too old. The errors about types follow from that."
    otherwise: >-
      Name a newer compiler in {build.compiler}. _mm256_set_m128i needs GCC 8. NEON's _x2 to _x4 loads need GCC 10, and on
      32-bit Arm GCC 14 or Clang.
  - rules: [platform-unsupported]
    match: &simd-name
      - 'error: implicit declaration of function \q(\w+)\q'
      - 'error: (?:call to undeclared function|use of undeclared identifier|unknown type name) \q(\w+)\q'
      - '\q(\w+)\q (?:was not declared in this scope|does not name a type|undeclared \(first use)'
      - 'error: there are no arguments to \q(\w+)\q that depend on a template parameter'
      - 'error: identifier "(\w+)" is undefined'
      - 'implicit declaration of function \q(\w+)\q[^\n]*\[-Werror'
    when:
      - fact: subject
        matches: '^(__m128[id]?|_mm_([mls]fence|pause|malloc|free|prefetch|[gs]etcsr|(loadu?|storeu?|set1|setzero|add|mul)_p[sd]))$'
    certainty: likely
    message: >-
      {subject} is a part of SSE, which every x86 compiler has. Most likely the target is not x86, or is 32-bit x86 without -msse2;
      otherwise the file does not include <immintrin.h>.
    otherwise: >-
      On x86, add -msse2 to {build.flags} or add the #include. On another CPU, switch off the part that has this file, or use a
      newer release of it.
  - rules: [compiler-too-old]
    match: *simd-name
    when:
      - fact: subject
        matches: '^(_mm\d*_\w+|__m\d+(bh|h)|_tile_\w+|__mmask\d+|_cvt\w*mask\w*|_k\w+_mask\d+|_xgetbv|__(get_)?cpuid(ex|_count))$'
    certainty: likely
    options: *compilers
    message: >-
      The compiler's headers lack the x86 intrinsic {subject}. Most likely the compiler is too old, and a newer one has it.
    otherwise: >-
      Name a newer compiler in {build.compiler} (_mm256_set_m128i needs GCC 8, BF16 needs 10, AMX 11 and FP16 12), or
      switch off the project's option for that instruction set.
  - rules: [compiler-too-old]
    match: *simd-name
    when: [{fact: subject, matches: '^v(ld|st)1q?_[a-z]+\d+_x[234]$'}]
    options: *compilers
    message: "This GCC is too old to have the NEON intrinsic {subject}."
    otherwise: >-
      Name a newer compiler in {build.compiler}. On 64-bit Arm, GCC 10 has all of these; on 32-bit Arm, GCC 14 or Clang.
  - rules: [compiler-too-old]
    match: *simd-name
    when: [{fact: subject, matches: '^(s?v[a-z0-9]+(_[a-z]+)*_(bf|[fsup])(8|16|32|64)|b?float16(x\d)*_t|__fp16|svbfloat16_t)$'}]
    certainty: possible
    message: >-
      The compiler does not offer the Arm intrinsic or type {subject}. It is too old, the flags leave out the extension,
      or this is 32-bit Arm, which lacks many of them.
    otherwise: >-
      Check 'gcc -dumpmachine'. On aarch64, use a newer compiler or add the extension to -march. On 32-bit Arm, try
      -mfpu=neon-fp-armv8 -mfp16-format=ieee, or switch off the project's NEON or FP16 option.
  - rules: [compiler-too-old]
    match: *simd-name
    when: [{fact: subject, matches: '^(vec_(xl|xst|revb|reve|extract_fp|pack_to|float|signed|neg|mul)\w*|__vector_(quad|pair))$'}]
    certainty: likely
    message: >-
      The compiler does not offer the vector built-in {subject} of POWER or IBM Z. Most likely it or the chosen CPU is too old.
    otherwise: Use a newer compiler, and name the CPU (-mcpu=power9, or -march=z15 -mzvector), or switch off the vector code.
  - rules: [compiler-too-old]
    match: *simd-name
    when: [{fact: subject, matches: '^(__riscv_v\w+|v(float|int|uint)\d+mf?\d_t|vsetvl\w+|v\w+_[fiu]\d+mf?\d)$'}]
    certainty: likely
    message: "The compiler lacks the RISC-V vector intrinsic {subject}. Most likely it has another version of those intrinsics."
    otherwise: >-
      Use GCC 14 or Clang 17 or newer, with v (and zvfh, for 16-bit floats) in -march, or switch off the project's RVV option.

  # The C library
  - rules: [platform-unsupported]
    match: >-
      \q([SDCZ]GEMM_DEFAULT_(?:UNROLL_[MN]|[PQR])|GEMM_DEFAULT_OFFSET_[AB]|DTB_DEFAULT_ENTRIES)\q undeclared|Compiling getarch_2nd
      failed|Detecting CPU failed\. Please set TARGET
    certainty: likely
    message: This OpenBLAS does not recognise the CPU, most likely because the CPU is newer or a virtual machine hides its model.
    otherwise: Name a CPU from its TargetList.txt, as in TARGET=HASWELL or TARGET=ARMV8, or use a newer OpenBLAS.
  - rules: [libc-differs]
    match:
      - 'error: [^\n]*(?:non-\W*constexpr\W* function \qlong int sysconf|\bSIGSTKSZ\b|\bMINSIGSTKSZ\b)'
      - 'no matching function for call to \qmax\(long int, int\)\q(?:[^\n]*\n){0,3}[^\n]*SIGSTKSZ'
      - 'size of array \qaltStackMem\q is not an integral constant|constexpr variable \qsigStackSize\q must be initialized'
      - 'failure_signal_handler\.cc:\d+:\d+: error: no matching function for call to \qmax'
      - 'variably modified \q\w+\q at file scope(?:[^\n]*\n){0,3}[^\n]*SIGSTKSZ'
    message: Since glibc 2.34, SIGSTKSZ is no longer a constant. This copy of Abseil, Catch2 or the like is older than that.
    otherwise: Update that dependency or the project, or replace SIGSTKSZ on that line with a size_t constant such as 32768.
  - rules: [libc-differs]
    match:
      - >-
        (?:ambiguating new declaration of|static declaration of)
        \q(?:[\w\h]+\h)?(gettid|memfd_create|strlcpy|strlcat|getrandom)\b
      - 'conflicting types for \q(gettid|memfd_create|copy_file_range|renameat2|statx|close_range|strlcpy|strlcat)\q'
      - '\q[\w\h]+ (gettid)\(\)\q was declared \qextern\q and later \qstatic'
    message: "A newer glibc declares {subject} itself, and this source has its own function of that name."
    otherwise: Use a newer release of the source (for gettid in TensorFlow, of gRPC), or rename its function.
  - rules: [libc-differs]
    match: &undeclared
      - '\q([\w:]+)\q (?:was not declared in this scope|does not name a type|has not been declared|undeclared \()'
      - 'error: (?:use of undeclared identifier|unknown type name|call to undeclared function) \q([\w:]+)\q'
      - 'error: implicit declaration of function \q(\w+)\q'
      - 'error: there are no arguments to \q(\w+)\q that depend on a template parameter'
      - 'error: identifier "([\w:]+)" is undefined'
    when: [{fact: subject, one_of: [major, minor, makedev]}]
    certainty: likely
    message: "Since glibc 2.28, {subject} comes only with <sys/sysmacros.h>, which this older source does not include."
    otherwise: "Add --include=sys/sysmacros.h to {build.flags}, or add the #include to the file."
  - rules: [libc-differs]
    match: *undeclared
    when:
      - fact: subject
        one_of: [sys_siglist, sys_errlist, sys_nerr, __malloc_hook, __free_hook, __realloc_hook, stime, _STAT_VER, gets,
                 pthread_yield, sysctl, pthread_mutexattr_setkind_np, SIGUNUSED, HUGE, matherr]
    message: >-
      Newer releases of glibc have removed {subject}, and this source is older than that.
    otherwise: >-
      Use a newer release of the source, or build it in a container with an older distribution. Or replace the name: fgets for gets,
      sched_yield for pthread_yield, HUGE_VAL for HUGE.
  - rules: [libc-differs]
    match: *undeclared
    when:
      - fact: subject
        matches: >-
          ^(gettid|getrandom|memfd_create|mallinfo2|getentropy|(AT_)?HWCAP2?(_\w+)?|MADV_\w+|MFD_\w+|O_TMPFILE|(SYS|__NR)_\w+)$
    certainty: likely
    message: "The headers of the C library or the kernel are most likely too old to have {subject}."
    otherwise: >-
      Build on a newer distribution or, with conda's compiler, install a newer sysroot package. If the headers do have
      it, add -D_GNU_SOURCE to {build.c_flags}.
  - rules: [libc-differs]
    match: *undeclared
    when:
      - fact: subject
        matches: '^((f?open|[lf]seeko?|ftello|[fl]?stat|mmap|pread|pwrite)64|off64_t|mallinfo|strto(ll|ull|d|f)_l)$'
    certainty: likely
    message: "{subject} is an extension of glibc, and this system most likely has musl."
    otherwise: "For the names with 64, try -D_LARGEFILE64_SOURCE in {build.flags}. Otherwise build on a distribution with glibc."
  - rules: [language-standard]
    match: *undeclared
    when:
      - fact: subject
        one_of: [CLOCK_MONOTONIC, CLOCK_REALTIME, M_PI, PATH_MAX, MAP_ANONYMOUS, MAP_ANON, RTLD_DEFAULT, RTLD_NEXT, cpu_set_t,
                 CPU_ZERO, clock_gettime, posix_memalign, strdup, fileno, usleep, nanosleep, sched_getcpu, pthread_setname_np,
                 srandom, random, drand48, srand48, rand_r, strndup, strnlen, strsep, strtok_r, getline, asprintf, vasprintf,
                 setenv, mkstemp, realpath, popen, fdopen, ftruncate, madvise, localtime_r, gmtime_r, strptime, Dl_info,
                 CPU_SET, sched_setaffinity, pthread_setaffinity_np, pthread_barrier_t, pthread_rwlock_t, sigset_t, siginfo_t,
                 clockid_t, locale_t, O_CLOEXEC, O_DIRECT, M_SQRT2, M_PI_2, M_E, M_LN2, alloca]
    near: 'undeclared \(first use|implicit declaration|undeclared function|unknown type name'
    certainty: possible
    message: "glibc hides {subject} under a strict -std=c99 or -std=c11, or the file does not include the header that has it."
    otherwise: "Add -D_GNU_SOURCE to {build.c_flags}. If that does not help, add the missing #include."
  - rules: [libc-differs]
    match:
      - 'expected \q\)\q before \q(PRI[a-zX](?:\d+|PTR|MAX))\q'
      - '\q(U?INT\d+_C)\q was not declared in this scope'
    certainty: likely
    message: "Before 2.18, glibc gives C++ the macro {subject} only on request. CentOS 7 and conda's old sysroots are that old."
    otherwise: >-
      Add -D__STDC_FORMAT_MACROS -D__STDC_CONSTANT_MACROS to {build.cxx_flags}, and see that the file includes <cinttypes>.
    flags: {cxx: -D__STDC_FORMAT_MACROS -D__STDC_CONSTANT_MACROS}
  - rules: [header-shadowed]
    match:
      - '/c\+\+/\S+ (?:error: )?\q(?:::)?(\w+)\q has not been declared(?: in \q::\q|$)'
      - '/c\+\+/\S+ error: no member named \q(\w+)\q in the global namespace'
      - '/c\+\+/\S+ error: the global scope has no "(\w+)"'
      - '(<c\w+>) tried including <\w+\.h> but didn.t find libc\+\+'
    certainty: likely
    message: >-
      The C++ library does not get {subject} from the C library's headers. Most likely the headers of two toolchains
      are mixed, such as conda's and the system's, or a folder on the include path has a file with a C header's name.
    otherwise: >-
      Unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH, and use one toolchain throughout. Adding -H to the failing
      command shows which headers it reads.
  - rules: [header-shadowed]
    match: '/(?:usr/include|include/(?:sys|bits))/\S+ error: missing binary operator before token "\("'
    near: '__GLIBC_USE|__GNUC_PREREQ|__GLIBC_PREREQ|__glibc_|bits/|os_defines'
    certainty: likely
    message: >-
      The headers of two C libraries are most likely mixed, such as those of /usr/include and of a conda or cross sysroot, or of an
      SDK that has copies of them.
    otherwise: >-
      Unset CPATH and C_INCLUDE_PATH, and take the other copy off the include path. Use the system's compiler with the system's
      libraries, or conda's with conda's.

  # The language standard
  - rules: [language-standard]
    match:
      - 'error[^\n]{0,12}C\+\+ versions less than C\+\+(\d\d) are not supported'
      - 'error[^\n]{0,12}(?:C\+\+(\d\d) or later compatible compiler is required)'
      - 'error[^\n]{0,12}You need C\+\+(\d\d) to compile'
      - 'error[^\n]{0,12}Protobuf only supports C\+\+(\d\d) and newer'
      - '#\h*error [^\n]{0,80}?(?:requires?|needs?) (?:at least |a |an |enabled )?(?:compiler with )?[Cc]\+\+\h?(\d\d)\b'
      - '#\h*error [^\n]{0,40}?C\+\+\h?(\d\d)(?: or \w+| support| compiler)* (?:is )?(?:required|needed)'
      - 'error: "?[^\n]{0,50}? requires at least C\+\+(\d\d)\b'
      - 'requires compiler and library support for the ISO C\+\+ 20(\d\d) standard'
      - 'error: [^\n]{0,80}?only available with \q?-std=(?:c|gnu)\+\+(\d\w)'
      - 'error: [^\n]*(?:\n[^\n]*){0,3}?note: [\w\h]+ only available with \q?-std=(?:c|gnu)\+\+(\d\w)'
      - 'error: [^\n]{0,80}? (?:is|are) a C\+\+(\d\w) (?:extension|feature)'
    options: &standard [CMAKE_CXX_STANDARD]
    message: "The code needs C++{subject}, and is compiled as an older standard. Often a newer dependency has raised the demand."
    otherwise: >-
      Put -std=c++{subject} in {build.cxx_flags}, and change any older -std= or CMAKE_CXX_STANDARD that the project sets.
      Or use an older release of that dependency.
  - rules: [language-standard]
    match: >-
      error: [^\n]*(?:\n[^\n]*){0,4}?note: \q(?<detail>[\w:]+)\q (?:is )?only available (?:from C|with
      \q-std=c)\+\+(?<subject>\d\d)
    options: *standard
    message: "{detail} needs C++{subject}, and the file is compiled as an older standard."
    otherwise: >-
      Put -std=c++{subject} in {build.cxx_flags}, and change any older -std= or CMAKE_CXX_STANDARD that the project sets.
  - rules: [compiler-too-new]
    match:
      - >-
        \q(?<subject>[\w:]+)\q (?:was not declared|does not name a|is not a member of \qstd|has not been
        declared|in namespace \qstd)[^\n]*(?:\n[^\n]*){0,12}?\k<subject>\q is defined in header \q<(?<detail>[\w./]+)>
    message: >-
      The source uses {subject} without including <{detail}>. The headers of older compilers included that one by the
      way, and those of this newer compiler do not.
    otherwise: "Add --include={detail} to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
    flags: {cxx: "--include={detail}"}
  - rules: [compiler-too-new]
    match:
      - '\q(?:std::)?(u?int(?:_fast|_least)?(?:\d+|ptr|max)_t)\q (?:was not declared|does not name a|has not been declared)'
      - '\q(u?int(?:\d+|ptr|max)_t)\q (?:in namespace \qstd\q does not name|is not a member of \qstd\q)'
      - >-
        \.(?:cc|cpp|cxx|hpp|h):[\d:]+ error: (?:unknown type name|use of undeclared identifier)
        \q(u?int(?:\d+|ptr)_t)\q(?![^\n]*\n[^\n]*stdint\.h)
      - 'no (?:type|member) named \q(u?int(?:\d+|ptr)_t)\q in namespace \qstd\q'
      - '(?:identifier|namespace "std" has no member) "(u?int(?:\d+|ptr)_t)"'
      - 'error: found \q:\q in nested-name-specifier, expected \q::\q[^\n]*\n[^\n]*enum [^\n]*\b(u?int\d+_t)'
    certainty: likely
    message: "The source uses {subject} without including <cstdint>. GCC 13 and again GCC 15 stopped including it by the way."
    otherwise: "Add --include=cstdint to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
    flags: {cxx: --include=cstdint}
  - rules: [compiler-too-new]
    match: &not-in-std
      - '\q(\w+)\q (?:is not a member of \qstd(?:::\w+)?\q|in namespace \qstd(?:::\w+)?\q does not name a)'
      - '\qstd::(\w+)\q has not been declared'
      - '\q(filesystem|ranges|chrono_literals)\q is not a namespace-name'
      - 'no (?:member|type|template) named \q(\w+)\q in namespace \qstd(?:::\w+)?\q'
      - 'namespace "std(?:::\w+)?" has no member (?:class )?"(\w+)"'
    when: [{fact: subject, equals: numeric_limits}]
    message: The source uses std::numeric_limits without including <limits>. Since GCC 11, other headers no longer include it.
    otherwise: "Add --include=limits to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
    flags: {cxx: --include=limits}
  - rules: [compiler-too-new]
    match: *undeclared
    when:
      - fact: subject
        one_of: [memcpy, memmove, memset, memcmp, memchr, strlen, strcmp, strncmp, strcpy, strncpy, strchr, strstr, strerror,
                 strrchr, strcat, strncat, strtok, strdup, strcasecmp, strncasecmp, bzero]
    certainty: likely
    message: >-
      The source uses {subject} without including the standard header <string.h> (<cstring> in C++). Most likely another header
      includes that one by the way with an older compiler, or on the authors' platform.
    otherwise: "Add the #include to the file, or --include=string.h to {build.flags}, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *undeclared
    when:
      - fact: subject
        one_of: [malloc, calloc, realloc, free, posix_memalign, abort, exit, getenv, atoi, atof, strtol, qsort, rand, srand]
    certainty: likely
    message: >-
      The source uses {subject} without including the standard header <stdlib.h> (<cstdlib> in C++). Most likely another header
      includes that one by the way with an older compiler, or on the authors' platform.
    otherwise: "Add the #include to the file, or --include=stdlib.h to {build.flags}, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *undeclared
    when:
      - fact: subject
        one_of: [ULONG_MAX, LONG_MAX, INT_MIN, UCHAR_MAX, FLT_EPSILON, DBL_EPSILON, INFINITY, size_t, ptrdiff_t, assert, printf,
                 fprintf, snprintf, stderr, FILE, errno, INT_MAX, UINT_MAX, CHAR_BIT, FLT_MAX, DBL_MAX, SIZE_MAX, va_list]
    certainty: likely
    message: >-
      The source uses {subject} without including its standard header. Most likely the headers of an older compiler or
      dependency included that one by the way.
    otherwise: "Add the #include to the file, or --include=HEADER to {build.cxx_flags}, or use a newer release of the source."
  - rules: [language-standard]
    match: *undeclared
    when: [{fact: subject, one_of: [nullptr, constexpr, static_assert, thread_local, concept, requires, consteval, char8_t]}]
    certainty: likely
    options: *standard
    message: "{subject} is a keyword of a later standard than the one that this file is most likely compiled as."
    otherwise: >-
      Put -std=c++17 (for concept, requires, consteval and char8_t, -std=c++20) in {build.cxx_flags}, or use a newer compiler.
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, one_of: [sleep_for, sleep_until, this_thread]}]
    message: "The source uses {subject} without including <thread>. Since GCC 11, other headers no longer include all of it."
    otherwise: "Add --include=thread to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
    flags: {cxx: --include=thread}
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, one_of: [runtime_error, logic_error, invalid_argument, out_of_range, length_error, overflow_error]}]
    message: "The source uses std::{subject} without including <stdexcept>. Since GCC 10, other headers no longer include it."
    otherwise: "Add --include=stdexcept to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
    flags: {cxx: --include=stdexcept}
  - rules: [compiler-too-new]
    match: *not-in-std
    when:
      - fact: subject
        one_of: [find, find_if, sort, stable_sort, transform, all_of, any_of, none_of, for_each, copy_if, copy_n, remove_if,
                 max_element, min_element, count, count_if, reverse, unique, replace, binary_search]
    message: "The source uses std::{subject} without including <algorithm>, which newer compilers' headers no longer include."
    otherwise: "Add --include=algorithm to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
    flags: {cxx: --include=algorithm}
  - rules: [language-standard]
    match: *not-in-std
    when:
      - fact: subject
        one_of: [optional, nullopt, nullopt_t, make_optional, variant, monostate, string_view, any, filesystem, byte, clamp,
                 invoke, invoke_result, invoke_result_t, void_t, is_same_v, is_integral_v, is_base_of_v, conjunction, disjunction,
                 bool_constant, scoped_lock, shared_mutex, in_place_t, in_place, size, as_const, gcd, lcm, reduce, from_chars,
                 to_chars, make_unique, enable_if_t, decay_t, conditional_t, remove_cv_t, remove_reference_t, index_sequence,
                 apply, make_index_sequence, integer_sequence, transform_reduce, execution, launder, aligned_alloc, align_val_t,
                 hardware_destructive_interference_size, exclusive_scan, inclusive_scan, is_invocable, is_floating_point_v]
    certainty: likely
    options: *standard
    message: >-
      std::{subject} needs C++17 (a few such names, C++14). Most likely the file is compiled as an older standard, or
      the compiler is too old for it.
    otherwise: >-
      Put -std=c++17 in {build.cxx_flags}, change any older -std= that the project sets, and use GCC 9 or newer. If
      that is so already, the file lacks the #include.
  - rules: [language-standard]
    match: *not-in-std
    when:
      - fact: subject
        one_of: [span, ranges, views, format, bit_cast, source_location, numbers, jthread, same_as, integral, remove_cvref_t,
                 erase_if, ssize, popcount, expected, print, println, unreachable, to_underlying, strong_ordering, endian]
    certainty: likely
    options: *standard
    message: >-
      std::{subject} needs C++20 or later. Most likely the file is compiled as an older standard, or the compiler is too old.
    otherwise: "Put -std=c++20 (for expected and print, -std=c++23) in {build.cxx_flags}, and use GCC 13 or newer."
  - rules: [language-standard]
    match:
      - 'std::[^\n]* has no member named \q(contains|starts_with|ends_with|try_emplace|insert_or_assign|extract)\q'
      - 'no member named \q(contains|starts_with|ends_with|try_emplace|insert_or_assign)\q in \qstd::'
    options: *standard
    message: "The standard library has {subject} only since C++17 or C++20. The file is compiled as an older standard."
    otherwise: "Put -std=c++20 in {build.cxx_flags}, change any older -std= that the project sets, and use GCC 10 or newer."
  - rules: [language-standard]
    match: *not-in-std
    when:
      - fact: subject
        one_of: [auto_ptr, unary_function, binary_function, random_shuffle, bind1st, bind2nd, ptr_fun, mem_fun, result_of,
                 result_of_t, is_literal_type]
    certainty: likely
    options: *standard
    message: "C++17 or C++20 removed std::{subject}, and this older source is most likely compiled as such a standard."
    otherwise: "Put -std=c++14 in {build.cxx_flags}, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, one_of: [accumulate, iota, inner_product, partial_sum]}]
    flags: {cxx: --include=numeric}
    general: true
    message: >-
      The source uses std::{subject} without including <numeric>, which the headers of other compilers include by the way.
    otherwise: "Add --include=numeric to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, one_of: [floor, ceil, sqrt, pow, exp, log, log2, round, fabs, isnan, isinf, isfinite]}]
    flags: {cxx: --include=cmath}
    general: true
    message: "The source uses std::{subject} without including <cmath>, which the headers of other compilers include by the way."
    otherwise: "Add --include=cmath to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, one_of: [function, bind, placeholders, mem_fn]}]
    flags: {cxx: --include=functional}
    general: true
    message: >-
      The source uses std::{subject} without including <functional>, which the headers of other compilers include by the way.
    otherwise: >-
      Add --include=functional to {build.cxx_flags}, add the #include to the file, or use a newer release of the source.
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, one_of: [mt19937, random_device, normal_distribution, uniform_real_distribution]}]
    flags: {cxx: --include=random}
    general: true
    message: "The source uses std::{subject} without including <random>, which the headers of other compilers include by the way."
    otherwise: "Add --include=random to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *undeclared
    when:
      - fact: subject
        one_of: [usleep, sleep, getpid, getcwd, unlink, isatty, sysconf, getopt, readlink, truncate, ftruncate, close, read,
                 write, lseek, access, chdir, rmdir, fork, pipe, dup2, execvp, fsync, getuid, gethostname, getpagesize, optarg,
                 optind, ssize_t, F_OK, R_OK, STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO]
    flags: {cxx: --include=unistd.h}
    general: true
    certainty: likely
    message: >-
      The source uses {subject} without including <unistd.h>, which the headers of an older compiler or dependency included by the
      way.
    otherwise: "Add --include=unistd.h to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
  - rules: [headers-mismatch]
    match: *undeclared
    when: [{fact: subject, matches: '^_[1-9]$'}]
    certainty: likely
    message: >-
      The source uses the placeholder {subject} without a namespace. Newer releases of Boost.Bind, and libraries that include it,
      no longer make it global.
    otherwise: "Include <boost/bind/bind.hpp> and write boost::placeholders::{subject}, or use a newer release of the source."
  - rules: [platform-unsupported]
    match: *undeclared
    when:
      - fact: subject
        one_of: [_isnan, _finite, sprintf_s, fopen_s, strcpy_s, sscanf_s, localtime_s, _stricmp, _snprintf, _aligned_malloc,
                 __int64, __declspec, __forceinline, _countof, memcpy_s, strncpy_s, strcat_s, printf_s, fscanf_s, errno_t, _mkdir,
                 _access, _strdup, stricmp, itoa, _itoa, Sleep, DWORD, MAX_PATH, _MAX_PATH, __stdcall, __cdecl, GetTickCount,
                 O_BINARY, __FUNCSIG__]
    message: "{subject} belongs to Microsoft's compiler and C library. This code was written for Windows."
    otherwise: Switch off the part that has this file, or write the standard name on that line (such as isnan, snprintf or fopen).
  - rules: [language-standard]
    match: *undeclared
    when: [{fact: subject, one_of: [asm, typeof]}]
    certainty: likely
    message: "{subject} is a GNU keyword, which a strict -std=c99 or -std=c11 switches off."
    otherwise: "Use -std=gnu11 in {build.c_flags} (CMAKE_C_EXTENSIONS=ON)."
  - rules: [wrong-compiler]
    match: 'error: unknown type name \q(namespace|class|template|using)\q'
    certainty: likely
    message: >-
      C++ code ({subject}) is being compiled as C. Most likely a C file includes a header that newer releases of a dependency
      write in C++.
    otherwise: Compile that file as C++, or use a release of the dependency that still has a C interface.
  - rules: [compiler-too-old]
    match: *not-in-std
    when:
      - fact: subject
        matches: >-
          ^((pow|sqrt|exp|log|log10|fabs|floor|ceil|sin|cos|tan|tanh|fmod|atan2)[fl]|is_trivially_\w+)$
    general: true
    certainty: likely
    options: *compilers
    message: >-
      This standard library lacks std::{subject}. Most likely it is too old: libstdc++ has the C-style math names only since GCC
      14, and the type traits since GCC 5.
    otherwise: "Name a newer compiler in {build.compiler}. For a math function, you can also drop the std:: on that line."
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, matches: '^(mutex|lock_guard|unique_lock|once_flag|call_once|recursive_mutex)$'}]
    general: true
    certainty: likely
    flags: {cxx: --include=mutex}
    message: >-
      The source uses std::{subject}, most likely without including <mutex>, which the headers of older compilers included by the
      way. Or the compiler has no C++11 threads.
    otherwise: "Add --include=mutex to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, matches: '^(unique_ptr|shared_ptr|make_shared|weak_ptr)$'}]
    general: true
    certainty: likely
    flags: {cxx: --include=memory}
    message: >-
      The source uses std::{subject}, most likely without including <memory>, which the headers of older compilers included by the
      way. Or the file is compiled as C++98.
    otherwise: "Add --include=memory to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *not-in-std
    when: [{fact: subject, matches: '^(memcpy|memset|memcmp|memmove|strlen|strcmp|strerror)$'}]
    general: true
    certainty: likely
    flags: {cxx: --include=cstring}
    message: >-
      The source uses std::{subject}, most likely without including <cstring>, which the headers of older compilers included by
      the way.
    otherwise: "Add --include=cstring to {build.cxx_flags}, add the #include to the file, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *not-in-std
    general: true
    certainty: likely
    message: >-
      The source uses std::{subject}, most likely without including its header, which the headers of an older compiler
      included by the way. Or the name needs a newer C++ standard or compiler.
    otherwise: >-
      Add the #include to the file, or --include=HEADER to {build.cxx_flags}. If it is there, raise -std= or update the
      compiler.
  - rules: [compiler-too-new]
    match:
      - '\qstd::(?<detail>array|optional|atomic|function|tuple)<[^\n]*\q has (?:initializer but )?incomplete type'
      - 'has incomplete type \q(?:const )?std::(?<detail>array|optional|atomic|function|tuple)<'
      - 'aggregate \qstd::(?<detail>o?i?stringstream)\b[^\n]*has incomplete type'
      - 'implicit instantiation of undefined template \qstd::(?:__1::)?(?<detail>array|basic_o?i?stringstream|vector)<'
    certainty: likely
    message: >-
      The source uses std::{detail} without including its header, which the headers of older compilers included by the way.
    otherwise: "Add the #include to the file, or --include=HEADER to {build.cxx_flags}, or use a newer release of the source."
  - rules: [language-standard]
    match:
      - 'error: expected \qclass\q before \q\w+\q|error: expected \q\(\q before \qconstexpr\q'
      - 'error: expected unqualified-id before \q\[\q token\n[^\n]*\bauto\h?&*\h?\['
      - 'error: expected \q\{\q before \q::\q token|error: expected primary-expression before \q\.\.\.\q token'
      - 'error: \qauto\q parameter not permitted in this context|error: expected constructor, destructor{{quoted}}-> \w+<'
      - 'error: no matching function for call to \q[\w:]*?(\w+)::\1\(<brace-enclosed initializer list>\)'
    general: true
    certainty: likely
    options: *standard
    message: This line most likely has C++17 syntax, and the compiler is too old for it or compiles the file as an older standard.
    otherwise: "Use GCC 7 or newer, with -std=c++17 in {build.cxx_flags}, and change any older -std= that the project sets."
  - rules: [language-standard]
    match:
      - 'function uses \qauto\q type specifier without trailing return type|\qauto\q return without trailing return type'
      - 'error: \qconstexpr [^\n]* const\q cannot be overloaded|error: wrong number of template arguments \(0, should be 1\)'
      - 'error: \qslots_reference\q was not declared|error: \q(?:plus|minus)\q is not a member of \qpcl::traits'
    general: true
    certainty: likely
    options: *standard
    message: >-
      This code most likely needs C++14, as the headers of PCL 1.10, Ceres 2 and other newer libraries do. It is compiled as C++11,
      or the compiler is too old for C++14.
    otherwise: Change the project's -std=c++11 or CMAKE_CXX_STANDARD to 14 or later, and use GCC 6 or newer.
  - rules: [language-standard]
    match: 'error: "restrict" has already been declared|error: identifier "restrict" is undefined'
    certainty: likely
    message: The source uses restrict, which is a keyword of C99 and not of C++ or C89.
    otherwise: "With Intel's compiler, add -restrict to {build.flags}. Otherwise use -std=c99 for C, or -Drestrict=__restrict__."
  - rules: [language-standard]
    match:
      - 'error: #error This file requires compiler and library support|c\+\+0x_warning\.h:[\d:]+ error'
      - 'error: (?:a space is required between consecutive right angle|\q>>\q should be \q> >\q within)'
      - 'error: range-based \qfor\q loops are not allowed in C\+\+98|error: in C\+\+98 \S+ must be initialized'
      - >-
        error: expected initializer before \q:\q token|error: ISO C\+\+ forbids declaration of \q\w+\q with no
        type[^\n]*\n[^\n]*\bauto\b
      - '\.(?:cc|cpp|h|hpp):\d+: error: expected primary-expression before \q\[\q token'
      - 'does not name a type\n[\h\d|]*(?:for\h?\()?(?:const )?auto\b'
      - 'error: expected \q;\q at end of member declaration\n[^\n]*\b(?:override|noexcept|final)\b'
      - 'error: expected (?:unqualified-id before \qusing\q|nested-name-specifier before \q\w+\q\n[\h\d|]*using \w+ =)'
      - 'error: expected \q,\q or \q\.\.\.\q before \q&&\q token|\q(?:sto[ifdl]|to_string)\q is not a member of \qstd\q'
      - 'no matching function for call to \qstd::basic_[io]?fstream<char>::\w+\((?:const )?(?:std::)?(?:__cxx11::)?string&'
      - '\qclass std::[^\n]* has no member named \q(?:emplace_back|emplace|shrink_to_fit|cbegin|cend)\q'
      - 'std::(?:__cxx11::)?(?:basic_)?string\b[^\n]* has no member named \q(?:back|front|pop_back)\q'
    general: true
    options: *standard
    message: >-
      The code needs C++11 or later, and is compiled as C++98, which is the default before GCC 6 and in Apple's Clang. Or the
      compiler is too old for C++11, as GCC before 4.8 is.
    otherwise: "Put -std=c++11 or later in {build.cxx_flags}, and remove any -std=c++98 or -ansi. Otherwise use a newer compiler."
  - rules: [language-standard]
    match:
      - 'error: ISO C\+\+(?:17|1z) does not allow (dynamic exception specifications|\qregister\q)'
      - 'error: reference to \q(byte)\q is ambiguous'
      - 'use of an operand of type \qbool\q in \q(operator\+\+)\q is forbidden'
    options: *standard
    message: "This source is older than C++17 ({subject}), which is the default since GCC 11 and Clang 16."
    otherwise: "Put -std=gnu++14 in {build.cxx_flags}, or use a newer release of the source."
  - rules: [language-standard]
    match:
      - 'error: \qfor\q loop initial declarations are only allowed in C99'
      - 'error: \qfor\q loop initial declaration used outside C99'
      - '\.c\(\d+\): error: expected an expression\s+for\h*\((?:int|size_t|unsigned|long) '
      - 'error: C\+\+ style comments are not allowed in ISO C90'
    message: The source is C99, and this compiler, like GCC before 5, compiles it as C89.
    otherwise: "Add -std=gnu99 to {build.c_flags}, or use a newer compiler."
    flags: {c: -std=gnu99}
  - rules: [compiler-too-new]
    match:
      - '\qbool\q cannot be defined via \qtypedef\q|cannot use keyword \q(?:false|true)\q as enumeration constant'
      - 'error: [^\n]*(?:\n[^\n]*){0,4}?is a keyword with \q-std=c23\q onwards'
      - 'error: too many arguments to function \q[^\n]+\q; expected 0, have'
      - 'error: conflicting types for \q\w+\q; have \q[^\n(]+\(void\)\q'
      - 'error: [^\n]*incompatible pointer type[^\n]*\(\*\)\(void\)'
      - 'error: (?:initialization of|assignment to) \q[^\n(]+\(\*\)\(void\)\q[^\n]* from incompatible pointer'
    certainty: likely
    message: GCC 15 compiles C as C23, where bool is a keyword and f() takes no arguments. This source is older than that.
    otherwise: "Add -std=gnu17 to {build.c_flags}, or use a newer release of the source."
    flags: {c: -std=gnu17}

  # Errors that older compilers let pass
  - rules: [compiler-too-new]
    match:
      - >-
        error:
        [^\w\n]*[^\n]*?\q\W{0,2}(?<name>\w+)\W{0,2}\q[^\n]*\[-Wimplicit-function-declaration\]
      - 'error: call to undeclared (?:library )?function \q(?<name>\w+)\q'
    certainty: likely
    message: >-
      The source calls {subject} without a declaration. Older compilers only warned about such an implicit declaration;
      since GCC 14 and Clang 16 it is an error.
    otherwise: >-
      Use a newer release of the source, or add -Wno-error=implicit-function-declaration to {build.c_flags}. A function
      of glibc may only need -D_GNU_SOURCE there; one of a dependency may be missing from the installed version.
    flags: {c: -Wno-error=implicit-function-declaration}
  - rules: [compiler-too-new]
    match:
      - 'error:[^\n]*\[-W(incompatible-(?:function-)?pointer-types)\]'
      - 'error:[^\n]*\[-W(int-conversion|implicit-int)\]'
      - 'error: [^\n]*\[-W(return-mismatch|declaration-missing-parameter-type)\]'
    certainty: likely
    message: "Since GCC 14 and Clang 15 or 16, -W{subject} is an error in C. Older compilers only warned about this source."
    otherwise: "Add -Wno-error={subject} to {build.c_flags}, or use an older compiler or a newer release of the source."
    flags: {c: "-Wno-error={subject}"}
  - rules: [compiler-too-new]
    match: >-
      error: [^\n]*\[-W(template-body|enum-constexpr-conversion|missing-template-arg-list-after-template-kw|changes-meaning)\]
    message: "This newer compiler refuses C++ that older ones accepted (-W{subject})."
    otherwise: "Add -Wno-{subject} to {build.cxx_flags}, or use an older compiler or a newer release of the source."
    flags: {cxx: "-Wno-{subject}"}
  - rules: [compiler-too-old]
    match:
      - 'error: \q(\w+)\q is predetermined \qshared\q for \q(?:shared|firstprivate)'
      - 'error: \q(\w+)\q is not valid for \q#pragma omp'
      - 'error: expected \q#pragma omp\q clause before \q(\w+)'
      - 'error: (invalid controlling predicate|user defined reduction not found)'
    certainty: likely
    message: >-
      This GCC refuses an OpenMP pragma ({subject}), most likely because it implements an older OpenMP than the source uses.
    otherwise: "Name GCC 9 or newer in {build.compiler}, or switch off the project's OpenMP option."
  - rules: [compiler-too-new]
    match:
      - 'static assertion failed: (?:std::\w+|unordered container) must have the same value_type as its allocator'
      - 'static assertion failed: (?:comparison object|hash function|key equality predicate) must be invocable'
    certainty: likely
    message: Since GCC 8, libstdc++ checks the allocator and the comparison of a container, and this older source fails the check.
    otherwise: >-
      Use a newer release of the source, or correct it: a map's allocator takes std::pair<const Key, T>, and a comparison's
      operator() must be const.
  - rules: [compiler-too-new]
    match:
      - 'error: ordered comparison (?:of pointer with integer zero|between pointer and zero)'
      - 'error: unable to find string literal operator \qoperator\x22\x22\h?(?:PRI|__|[A-Z])'
      - 'error: invalid suffix on literal; C\+\+11 requires a space'
      - 'error: (?:cannot convert|no viable conversion from)[^\n]*basic_i?o?f?stream<[^\n]* to \qbool\q'
      - 'error: (?:cannot convert \qbool\q to \q[^\n]*\*\q in|\qregister\q storage class specifier is not allowed)'
    certainty: likely
    message: >-
      The source has a construct that only older compilers and standards accept, such as a pointer compared with > 0, or a macro
      right after a string.
    otherwise: Use a newer release of the source or an older compiler, or correct that line.
  - rules: [flag-rejected]
    match:
      - 'template instantiation depth exceeds maximum|recursive template instantiation exceeded maximum'
      - 'bracket nesting level exceeded maximum|evaluation (?:depth|operation count) exceeds (?:maximum|limit)'
      - 'constexpr evaluation hit maximum step limit'
    general: true
    certainty: possible
    message: >-
      The source exceeds a limit of this compiler on nesting or on work at compile time. If no limit is enough, it recurses
      without end with this version of a dependency or compiler.
    otherwise: >-
      Raise the limit in {build.cxx_flags}: -ftemplate-depth=, -fbracket-depth=, -fconstexpr-depth=, -fconstexpr-ops-limit= or
      -fconstexpr-steps=.
  - rules: [options-conflict]
    match: >-
      always_inline[^\n]*(?:function body can be overwritten at link time|function not considered for inlining|function body not
      available|optimization level mismatch)
    general: true
    certainty: likely
    message: >-
      GCC cannot inline a function that must be inlined. Most likely the optimisation, LTO or _FORTIFY_SOURCE flags differ from
      those that the project expects.
    otherwise: "Build in release mode without LTO and without your own -O flags, and try -U_FORTIFY_SOURCE in {build.flags}."
  - rules: [compiler-too-new]
    match:
      - 'error: \q(\w+)\q not specified in enclosing \q(?:parallel|task)'
      - 'error: variable \q(\w+)\q must have explicitly specified data sharing'
    certainty: likely
    message: "Since GCC 9, an OpenMP region with default(none) must also list constants such as {subject}. This source is older."
    otherwise: Use a newer release of the source or GCC 8, or delete default(none) from that pragma.
  - rules: [compiler-too-new]
    match: *undeclared
    when: [{fact: subject, one_of: [isnan, isinf, isfinite, signbit]}]
    message: "The source calls {subject} without std::, which works with some versions of libstdc++ and glibc and not with these."
    otherwise: "Write std::{subject} on that line and include <cmath>, or use a newer release of the source."
  - rules: [libc-differs]
    match:
      - '/bits/floatn(?:-common)?\.h:[\d:]+ error: [^\n]*?(_Float\d+x?|__float128|__ieee128|__TC__|__KC__)'
      - '/bits/floatn(?:-common)?\.h:[\d:]+ error: (multiple types in one declaration)'
    certainty: likely
    message: >-
      The compiler and glibc's headers disagree on the 128-bit and _FloatN types. Most likely they are from different systems.
    otherwise: >-
      Use the distribution's compiler, or one that was built against this glibc, and keep other sysroots off the include path.
  - rules: [compiler-too-new]
    match: 'rapidjson/document\.h:[\d:]+ error: (?:assignment of read-only member|cannot assign to non-static data member)'
    message: RapidJSON 1.1.0 has a mistake in a template, which GCC 14 and Clang 19 are the first to notice.
    otherwise: Use RapidJSON from its Git repository, or an older compiler.
  - rules: [compiler-too-new]
    match: 'implicit instantiation of undefined template \qstd::(?:__1::)?char_traits<'
    message: libc++ 19 removed std::char_traits for types that are not characters, and this source still uses it.
    otherwise: Use a newer release of the source, an older libc++, or libstdc++.
  - rules: [platform-unsupported]
    match:
      - 'error: narrowing conversion of \q[^\n]{0,8}?-\d+[^\n]{0,8}? from \qint\q to \qchar\q'
      - 'error: constant expression evaluates to -\d+ which cannot be narrowed to type \qchar\q'
    message: The source assumes that char is signed, as on x86. On Arm, POWER, RISC-V and IBM Z it is unsigned.
    otherwise: "Add -fsigned-char to {build.flags}."
    flags: {c: -fsigned-char, cxx: -fsigned-char}
  - rules: [compiler-too-new]
    match: 'error: [^\n]*\[-W((?:c\+\+11-)?narrowing(?:-const-reference)?)\]'
    certainty: likely
    message: The source narrows a value inside braces. This compiler refuses that, and the one of its authors most likely did not.
    otherwise: "Add -Wno-{subject} to {build.cxx_flags}, or use a newer release of the source."
    flags: {cxx: "-Wno-{subject}"}

  # Fortran
  - rules: [compiler-too-new]
    match: 'Error: (?:(?:Type|Rank) mismatch (?:between actual argument at|in argument)|Actual argument contains too few elements)'
    certainty: likely
    message: Since version 10, gfortran refuses calls whose arguments do not match, which old Fortran often has.
    otherwise: Add -fallow-argument-mismatch to the Fortran flags (FFLAGS, CMAKE_Fortran_FLAGS).
  - rules: [flag-rejected]
    match: 'Error: Line truncated at \(1\)'
    certainty: likely
    message: >-
      A line is longer than gfortran allows by default (132 columns, or 72 in fixed form), often because a macro expands to a long
      path.
    otherwise: Add -ffree-line-length-none or -ffixed-line-length-none to the Fortran flags (FFLAGS, CMAKE_Fortran_FLAGS).
  - rules: [flag-rejected]
    match: 'Error: [^\n]*(?:can be (?:disabled|enabled) with|enable with)(?: the option)? \q?(-f[\w-]+)'
    message: >-
      The source relies on an extension that gfortran allows only with {subject}. It was most likely written for another compiler.
    otherwise: "Add {subject} to the Fortran flags (FFLAGS, CMAKE_Fortran_FLAGS)."
  - rules: [language-standard]
    match: 'Error: (Fortran 20\d\d|GNU Extension|Legacy Extension|(?:Fortran 2018 )?[Dd]eleted feature): '
    general: true
    certainty: likely
    message: "The source has a construct ({subject}) that the -std= in the Fortran flags forbids."
    otherwise: Remove that -std=, or use -std=gnu or, for old code, -std=legacy.
  - rules: [headers-mismatch]
    match:
      - 'Error: There is no specific subroutine for the generic \q(mpi_\w+)\q'
      - 'error #6285: There is no matching specific subroutine for this generic subroutine call\. \[(MPI_\w+)\]'
    general: true
    certainty: likely
    message: >-
      This MPI's Fortran module checks the arguments of {subject}, and the call does not fit. Most likely the source was written for
      a laxer MPI, or is compiled with 8-byte integers and MPI is not.
    otherwise: Use a newer release of the source or another MPI, built with this compiler, and remove -fdefault-integer-8 or -i8.
  - rules: [headers-mismatch]
    match:
      - 'Error: Symbol \q(\w+)\q (?:referenced at \(1\) not found in module|at \(1\) has no IMPLICIT type)'
      - >-
        Error: (?:Keyword argument|Function|Derived type) \q(\w+)\q at \(1\) (?:is not in the|has no IMPLICIT|is being used before)
      - 'Error: \q(\w+)\q at \(1\) is not a member of the'
      - >-
        Error: (?:There is no specific \w+ for the generic|Missing actual argument for argument|Interface mismatch in dummy
        procedure) \q(\w+)\q
      - 'error #(?:6627|6404|6580|6460|6285|6284|6633|6631|6784|6457|6632): [^\n]*\[(\w+)\]'
    general: true
    certainty: possible
    message: >-
      The Fortran modules that the compiler found do not declare {subject} as the source uses it. A library or a submodule is of
      another version or was built without that part, a .mod file is left from an earlier build, or the compiler is too old.
    otherwise: >-
      Update the submodules, and use the library versions and the compiler that the project names. Delete old .mod files ('make
      clean'), and check the -D flags.
  - rules: [flag-rejected]
    match:
      - >-
        Error: (?:Unclassifiable statement|Invalid character in name|Non-numeric character in statement label|Bad continuation line)
      - 'Error: Unexpected [\w\h]+ statement (?:in [\w\h]+ )?at \(1\)'
      - 'Error: (?:Syntax error in [\w\h/-]+ at \(1\)|Unterminated character constant|Nonnegative width required|Invalid form of)'
      - 'error #(?:5082: Syntax error|5149: Illegal character in statement label|5078: Unrecognized token)'
    general: true
    certainty: possible
    message: >-
      The Fortran compiler cannot parse this line. The file is read in the wrong source form or without the preprocessor, its lines
      are cut off, or it uses another compiler's extension or a standard that this one is too old for.
    otherwise: >-
      Check the Fortran flags: -cpp (Intel's -fpp), -ffree-form or -ffixed-form, -ffree-line-length-none, and for old code
      -std=legacy -fdec. Otherwise use a newer compiler.
  - rules: [compiler-too-new]
    match: 'Error: BOZ literal constant at[^\n]*(?:\n[^\n]*)?allow-invalid-boz'
    message: Since version 10, gfortran refuses this old use of hexadecimal constants.
    otherwise: Add -fallow-invalid-boz to the Fortran flags (FFLAGS, CMAKE_Fortran_FLAGS).
  - rules: [headers-mismatch]
    match:
      - 'Cannot read module file \q(\S+?)\q opened at \(1\), because it was created by a different version'
      - 'File \q(\S+?)\q opened at \(1\) is not a (?:GNU Fortran|GFORTRAN) module file'
      - 'error #7013: This module file was not generated by any release of this compiler\. \[(\w+)\]'
      - 'Corrupt or Old Module file (\S+)'
      - 'Fatal Error: (?:Wrong module version [^\n]*? for file|Reading module) \q?([\w./-]+)'
    message: "{subject} was written by another Fortran compiler, and module files work only with the one that made them."
    otherwise: Build that library again with this compiler, or use the compiler that built it.
  - rules: [header-missing]
    match:
      - 'Can(?:not|.t) open (?:module|included) file \q(\S+?)\q'
      - 'error #7002: Error in opening the compiled module file\. Check INCLUDE paths\. \[(\w+)\]'
      - 'error #5102: Cannot open include file \q(\S+?)\q'
      - 'Unable to open MODULE file (\S+)'
    certainty: possible
    message: >-
      The Fortran compiler did not find {subject}. Its library is not installed or has no Fortran interface, its folder is not
      given, or it is not compiled yet.
    otherwise: >-
      Give its folder with -I (for mpi.mod and mpif.h, compile with mpif90; netcdf.mod is in netCDF-Fortran). If it is the project's
      own, look for an earlier error and build with one job.

  # Dependencies that changed their interface
  - rules: [headers-mismatch]
    match:
      - >-
        \b(CODEC_(?:FLAG|CAP|ID)_\w+|AVFMT_RAWPICTURE|PIX_FMT_\w+|FF_INPUT_BUFFER_PADDING_SIZE)\q (?:was
        not|undecl)
      - 'undeclared identifier \q(CODEC_(?:FLAG|CAP|ID)_\w+|AVFMT_RAWPICTURE|PIX_FMT_\w+|av_register_all|avcodec_close)\q'
      - >-
        \b(av_register_all|avcodec_register_all|av_free_packet|avcodec_(?:de|en)code_(?:video2|audio\d)|avcodec_close)\q (?:was
        not|\[-W)
      - '\b(AVPicture|avpicture_\w+|av_stream_get_side_data|avcodec_alloc_frame|av_get_default_channel_layout)\q (?:was not|\[-W)'
      - >-
        \bAV(?:Stream|CodecContext|Frame|CodecParameters)\q\}? has no member named
        \q(codec|channels|channel_layout|key_frame|pkt_\w+)\q
      - 'no member named \q(codec|channels|channel_layout|key_frame|pkt_\w+)\q in \q(?:struct )?AV(?:Stream|Codec\w+|Frame)\q'
      - 'invalid conversion from \qconst (AV(?:Codec|InputFormat|OutputFormat))\*\q to'
    message: "The installed FFmpeg is newer than the source expects: it has removed or changed {subject}."
    otherwise: >-
      Use a newer release of the source, build against an older FFmpeg, or switch off its FFmpeg option (WITH_FFMPEG in
      OpenCV).
  - rules: [headers-mismatch]
    match: *undeclared
    when:
      - fact: subject
        matches: >-
          ^(CV_(LOAD_IMAGE|CAP_PROP|WINDOW|FONT|INTER|THRESH|RETR|CHAIN|IMWRITE)_\w+|CV_(BGR|RGB|GRAY)A?2\w+|CV_AA|IplImage)$
    message: "{subject} is part of OpenCV's old C interface, which OpenCV 4 has removed or no longer includes."
    otherwise: "Use the cv:: name (such as cv::IMREAD_COLOR or cv::COLOR_BGR2GRAY), a newer release of the source, or OpenCV 3."
  - rules: [headers-mismatch]
    match:
      - '_?PyArray_Descr\q\}? has no member named \q(elsize|subarray|fields|names|f|alignment|metadata|c_metadata)\q'
      - 'no member named \q(elsize|subarray|fields|names|f|alignment|metadata|c_metadata)\q in \q(?:struct )?_?PyArray_Descr\q'
      - 'class "_?PyArray_Descr" has no member "(\w+)"'
    message: "numpy 2 removed the field {subject} of PyArray_Descr, and this source was written for numpy 1."
    otherwise: Install 'numpy<2' for the build (with pip, also pass --no-build-isolation), or use a newer release of the source.
  - rules: [headers-mismatch]
    match:
      - '(?:incomplete (?:type|typedef)|incomplete definition of type) \q(?:struct )?(PyFrameObject|_frame)\q'
      - '\b(?:PyThreadState|_ts|PyLongObject|_longobject|PyTypeObject|_typeobject|PyCodeObject)\q\}? has no member named \q(\w+)'
      - 'no member named \q(\w+)\q in \q(?:struct )?(?:_ts|_longobject|_typeobject|PyCodeObject|_PyCFrame)\q'
      - 'too few arguments to function \q(?:int )?(_PyLong_AsByteArray)\b'
      - '\b(longintrepr\.h)(?:: No such file|\q file not found)'
      - >-
        \b(_PyUnicode_\w+|PyUnicode_(?:GET_SIZE|AS_UNICODE|FromUnicode)|_PyGen_Send|_Py_IsFinalizing|PyEval_CallObject)\q (?:was
        not|\[-W)
      - >-
        error: (?:lvalue required as (?:left operand|\w+ operand)|expression is not
        assignable)[^\n]*\n[^\n]*\b(Py_(?:TYPE|SIZE|REFCNT))\b
    not_near: 'Successfully built'
    certainty: likely
    message: >-
      This Python has changed a part of its C interface ({subject}). Most likely it is newer than the source, or than the
      Cython or pybind11 that came with it.
    otherwise: Use a newer release of the package, update its Cython or pybind11, or build with an older Python.
  - rules: [headers-mismatch]
    match: '\q(Py(?:Tuple|List|Bytes|Float|Sequence_Fast)_(?:GET|SET|AS)_[A-Z]+)\q (?:was not declared|undeclared)'
    certainty: likely
    message: >-
      {subject} is not part of Python's limited API. Most likely the build asks for that API, and the headers of an old numpy or
      another dependency do not keep to it.
    otherwise: Update that dependency, or switch off the limited API (PYTHON3_LIMITED_API in OpenCV).
  - rules: [wrong-architecture]
    match: 'LONG_BIT definition appears wrong for platform'
    message: >-
      Python's headers are for another word size than the compiler's target, as when a cross or 32-bit build uses the host's
      Python.
    otherwise: Point the build to the headers of the target's Python, or remove -m32.
  - rules: [generator-failed]
    match: 'Do not use this file, it is the result of a failed Cython'
    general: true
    message: Cython failed on this file, now or in an earlier build, and left a stub that does not compile.
    otherwise: Delete the generated file and build again to see Cython's own error. Older sources often need 'Cython<3'.
  - rules: [library-not-pic]
    match: 'You must build your code with position independent code if Qt'
    flags: {cxx: -fPIC}
    message: This Qt requires position-independent code of every file that includes its headers.
    otherwise: "Add -fPIC to {build.cxx_flags}, after any -fPIE."
  - rules: [headers-mismatch]
    match:
      - '(?:static assertion failed|static_assert failed)[^\n]*?\b((?:YOU|THIS|INVALID|THE)_[A-Z_]{12,})'
      - 'Eigen/src/\S+ error: (static.assert\w* failed)'
    not_near: 'tensorflow/core/\S+ error: static'
    certainty: likely
    message: >-
      A check in Eigen refuses the way that the source uses it ({subject}). Most likely the source was written for another Eigen:
      3.2, 3.3, 3.4 and 5 differ in what they allow.
    otherwise: >-
      Build with the Eigen version that the project names or bundles, and see that no other copy comes first on the include path.
  - rules: [headers-mismatch]
    match:
      - 'error: conversion from \q(?:const )?cv::\w+[^\n]* to non-scalar type \q(IplImage|CvMat|CvScalar|CvPoint|CvSize|CvRect)'
      - 'no matching function for call to \q_?(IplImage|CvMat)::_?\w+\((?:const )?cv::Mat'
      - 'could not convert \qcv::Scalar[^\n]* to \q(CvScalar)'
    message: "Newer releases of OpenCV no longer convert their C++ types to the old C type {subject} by themselves."
    otherwise: Use cvIplImage(), cvMat() or cvScalar() on that line, a newer release of the source, or an older OpenCV.
  - rules: [headers-mismatch]
    match: 'flann/util/serialization\.h:[\d:]+ error: [^\n]*no member named \qserialize'
    certainty: likely
    message: >-
      FLANN's headers were included after OpenCV's, which define USE_UNORDERED_MAP and so select a type that FLANN cannot
      serialise.
    otherwise: Include the FLANN or PCL headers before OpenCV's in that file, or use a newer OpenCV.
  - rules: [headers-mismatch]
    match:
      - 'invalid conversion from \qconst char\*\q to \qchar\*\q[^\n]*\n[^\n]*(PyUnicode_AsUTF8|PyString_AsString)'
    message: "Since Python 3.7, {subject} returns a const char*, and this source is older than that."
    otherwise: "Use a newer release of the source or Python 3.6, or add -fpermissive to {build.cxx_flags}."
    flags: {cxx: -fpermissive}
  - rules: [headers-mismatch]
    match:
      - 'incomplete (?:type|typedef) \q(?:struct )?(EVP_\w+|HMAC_CTX|RSA|DSA|DH|BIO|X509\w*|SSL(?:_CTX)?)\q'
      - '\q(EVP_MD_CTX|EVP_CIPHER_CTX|HMAC_CTX) \w+\q has incomplete type'
    message: "Since OpenSSL 1.1, the fields of {subject} are private, and this source was written for OpenSSL 1.0."
    otherwise: Use a newer release of the source, or the SSL library that the project bundles.
  - rules: [warning-as-error]
    match: 'error: [^\n]* is deprecated: Since OpenSSL 3\.\d|error: \q(?:MD5|SHA\d+|HMAC|RSA|EC_KEY|ENGINE)_\w+\q is deprecated'
    message: The source uses functions that OpenSSL 3 has deprecated, and -Werror makes that warning an error.
    otherwise: "Add -Wno-deprecated-declarations to {build.flags}, or use a newer release of the source."
    flags: {c: -Wno-deprecated-declarations, cxx: -Wno-deprecated-declarations}
  - rules: [headers-mismatch]
    match: 'error: [^\n]*SetTotalBytesLimit\((?:const )?(?:int|size_t|long)[^\n,]*, '
    message: Newer protobuf has removed the second argument of SetTotalBytesLimit, which this source still passes.
    otherwise: Delete that argument, use a newer release of the source, or build with the protobuf that it bundles.
  - rules: [headers-mismatch]
    match:
      - '\q(AT_CHECK|THCudaCheck|THCState|THCCeilDiv|THCudaMalloc)\q (?:was not declared|does not name a type)'
      - 'undeclared identifier \q(AT_CHECK|THCudaCheck)\q'
      - 'identifier "(AT_CHECK|THCudaCheck|THCState|THCCeilDiv|THCState_getCurrentStream)" is undefined'
      - '(?:cannot convert|no suitable conversion function from) \qconst (at::DeprecatedTypeProperties)\q to \qc10::ScalarType'
    not_near: 'luarocks|/(?:cutorch|cunn)/'
    message: "The installed PyTorch is newer than this extension expects, and no longer accepts its use of {subject}."
    otherwise: >-
      Use a newer release of the extension, or the PyTorch for which it was written. In the source, AT_CHECK becomes
      TORCH_CHECK, and x.type() in AT_DISPATCH becomes x.scalar_type().
  - rules: [headers-mismatch]
    match: 'error[^\n]{0,12}<glog/\w+\.h> was not included correctly'
    message: glog 0.7 needs a macro that its CMake target sets, and this project uses glog without that target.
    otherwise: "Add -DGLOG_USE_GLOG_EXPORT to {build.cxx_flags}, or use glog 0.6."
    flags: {cxx: -DGLOG_USE_GLOG_EXPORT}
  - rules: [headers-mismatch]
    match: 'static(?: assertion|_assert) failed[^\n]*Cannot format an argument|type_is_unformattable_for<'
    near: 'error'
    certainty: likely
    message: >-
      The installed fmt is most likely newer than the source expects. Versions 9 and 10 stopped formatting some types unasked.
    otherwise: Use the fmt that the project bundles, or a newer release of the source.
  - rules: [headers-mismatch]
    match:
      - 'error: [^\n]*?\b(?<name>vk::(?:detail::)?(?:DispatchLoader\w+|DynamicLoader))'
      - '\q(?<name>\w+)\q (?:is not a member of|in namespace) \qvk(?:::\w+)?\q'
      - 'no (?:member|type) named \q(?<name>\w+)\q in (?:namespace )?\qvk(?:::\w+)?\q'
      - '\q(?<name>Vk[A-Z]\w+|VK_[A-Z0-9_]+)\q (?:was not declared|does not name a type|undeclared)'
      - '(?:unknown type name|undeclared identifier) \q(?<name>Vk[A-Z]\w+|VK_[A-Z0-9_]+)\q'
    certainty: likely
    message: "The installed Vulkan headers are of another version than the source expects ({subject}), most likely an older one."
    otherwise: Install a current Vulkan SDK and source its setup-env.sh, so that it comes before the distribution's headers.

  # -Werror
  - rules: [warning-as-error]
    match: 'error: implicit declaration of function \q(?<name>\w+)\q(?:[^\n]*\[-Werror[=,](?:-W)?implicit-function-declaration|$)'
    near: '\[-Werror|warnings being treated as errors'
    certainty: possible
    message: >-
      No header declares {subject}, and -Werror makes that warning an error. The library that has it may be of another
      version, or the source lacks an #include or a macro such as _GNU_SOURCE.
    otherwise: >-
      Check that the installed headers have the function. If they do, add -D_GNU_SOURCE or
      -Wno-error=implicit-function-declaration to {build.c_flags}.
  - rules: [options-conflict]
    match:
      - 'error: \q_FORTIFY_SOURCE\q (?:macro )?redefined'
      - 'error: [^\n]*_FORTIFY_SOURCE requires compiling with optimization'
    message: >-
      _FORTIFY_SOURCE is set twice, or without optimisation, and -Werror makes that fatal. Distributions and conda set it in the
      compiler or in the flags.
    otherwise: >-
      Remove -D_FORTIFY_SOURCE from CPPFLAGS and {build.flags}, or put -U_FORTIFY_SOURCE before it, and build with -O1 or higher.
  - rules: [warning-as-error]
    match:
      - '\[-Werror=([\w+-]+=?)\]'
      - '\[-Werror,-W([\w+#-]+)(?:=[\w-]+)?\]'
    not_near: 'ignored without|unknown warning option'
    message: >-
      The build has -Werror, which turns the warning -W{subject} into an error. The compiler or a dependency is probably
      another version than the project's authors used.
    otherwise: "Add -Wno-error={subject} to {build.flags}, or switch off the project's option for warnings as errors."
    flags: {c: "-Wno-error={subject}", cxx: "-Wno-error={subject}"}
  - rules: [warning-as-error]
    match: 'error: (?!unrecognized command)[^\n]*\[-Werror\]|cc1(?:plus)?: (?:all |some )?warnings being treated as errors'
    not_near: 'was not declared|has no member named|is not a member of|error: implicit declaration'
    general: true
    message: The build has -Werror, which turns a warning of this compiler into an error.
    otherwise: "Switch off the project's option for warnings as errors, or add -w to {build.flags}."
    flags: {c: -w, cxx: -w}

  # A compiler that is too old
  - rules: [tool-version]
    match: '\b(llvm-as|llvm-link|llc|opt)(?:-\d+)?: \S+\.(?:ll|bc):\d+:\d+: error: '
    message: "{subject} cannot read this LLVM IR, which a Clang or LLVM of another version wrote."
    otherwise: Take clang and the LLVM tools from the same release.
  - rules: [compiler-too-old]
    match:
      - >-
        #\h*error [^\n]{0,60}?(?:requires?|needs?|[Uu]se|upgrade to) (?:at least )?((?:GCC|gcc|g\+\+|[Cc]lang)[\h-]?(?:version
        |>=\h?)?\d[\d.]*)
      - '#\h*error [^\n]{0,40}?\b((?:GCC|gcc|[Cc]lang) (?:version )?\d[\d.]*) or (?:newer|later|higher|above)'
      - 'error[^\n]{0,12}(?:This package requires|Protobuf only supports) ((?:GCC|Clang) \d[\d.]*)'
    options: *compilers
    message: "The source checks the compiler's version, and needs {subject} or newer."
    otherwise: "Install a newer compiler, and name it in {build.compiler}."
  - rules: [compiler-too-old]
    match:
      - 'error: (?:unterminated raw stri|body of \q?constexpr\q? function [^\n]* not a return-statement)'
      - 'error: could not convert [^\n]* from \qstd::(?:unique_ptr|remove_reference)<[^\n]* to \q[\w:]*(?:StatusOr|Expected)<'
      - 'error: (?:reference to local binding \S+ declared in enclosing|capturing a structured binding is not yet)'
      - 'error: (?:overriding \qvirtual [^\n]*noexcept|a label can only be part of a statement|label at end of compound)'
    general: true
    certainty: likely
    options: *compilers
    message: >-
      The compiler is most likely too old for this source: newer ones accept this construct.
    otherwise: >-
      Name a newer compiler in {build.compiler} (GCC 11 or Clang 16 is enough), and remove any older -std=.
  - rules: [compiler-too-old]
    match:
      - 'error: call to non-\q?constexpr\q? function'
      - 'error: (?:enclosing class of \q?constexpr|the type [^\n]* of \q?constexpr\q? variable )[^\n]*is not (?:a )?literal'
      - 'error: (?:parameter packs not expanded with|uninitialized variable \S+ in \q?constexpr)'
      - 'error: [^\n]*explicit specialization in non-namespace scope|error: expected \S+ before \qconstexpr\q'
      - 'error: (?:constexpr variable \S+ must be initialized by a constant|non-constant condition for static assertion)'
      - 'error: \q[^\n]+\q is not (?:a constant expression|usable in a constant expression)'
      - 'error: (?:missing template arguments before|designator order for field|class template argument deduction failed)'
      - >-
        error: (?:use of \qauto\q in (?:lambda )?parameter declaration|ambiguous template instantiation for|ambiguous partial
        spec)
      - 'error: \q[^\n]+\q, declared using (?:local|unnamed) type [^\n]* is used but never defined'
      - 'error: (?:jump to (?:case )?label|cannot jump from this goto statement)(?![^\n]*-fpermissive)'
      - 'error: the value of \S+ is not usable in a constant expression|error: constexpr function return is non-constant'
      - >-
        error: (?:expression must have a constant value|default initialization of an object of const type|unknown array size in
        delete)
      - >-
        error: could not convert \q\{[^\n]* from \q<brace-enclosed initializer list>\q to \q(?:const
        )?std::(?:tuple|initializer_list)
      - >-
        error: converting to \q[^\n]* from initializer list would use explicit constructor|error: array must be initialized with a
        brace
      - 'error: use of [^\n]* before deduction'
      - 'error: function [^\n]* defaulted on its (?:first declaration|redeclaration) with an exception-specification'
      - 'error: [^\n]*exception.specification (?:does not match the implicit|of explicitly defaulted)'
      - 'error: \qthis\q was not captured'
      - 'error: (?:an attribute list cannot appear here|\qnodiscard\q attribute|standard attributes in middle of decl)'
      - 'error: use of local variable with automatic storage'
      - 'error: (?:default member initializer (?:for \S+ )?(?:required|needed)|expansion pattern)'
      - 'error: (?:(?:partial specialization|explicit instantiation) of \q|template-id \q|non-template \q|invalid use of \qauto)'
      - 'error: (?:in-class initializer for static data|parameter pack \S+ was referenced but not|requested alignment )'
      - 'error: (?:\qauto\q not allowed in|address argument to atomic operation must|default template arguments may not)'
      - 'error: [^\n]* is not a valid (?:type for a template non-type|template argument)'
    general: true
    certainty: possible
    options: *compilers
    message: >-
      This compiler refuses C++ that others accept. Usually it is older than the project's authors use or, for an old source, newer,
      or the file is compiled as an older standard. In a .cu file, it is often a bug of this nvcc with this GCC. Otherwise the
      source has a mistake.
    otherwise: >-
      Name the compiler that the project tests with in {build.compiler}: a newer GCC or Clang, or for an old source a GCC of its
      age. Remove any -std= of your own, or try the next standard. For a .cu file, use another CUDA release or an older host GCC.
  - rules: [compiler-too-old]
    match: 'sorry, unimplemented: (non-trivial designated initializers|[^\n]{4,70})'
    certainty: likely
    options: *compilers
    message: "This GCC does not implement something that the source uses ({subject}), and a newer one most likely does."
    otherwise: "Name a newer GCC, or Clang, in {build.compiler}."
  - rules: [compiler-too-old]
    match: '/include/c\+\+/(\d+)[\d.]*/\S+:\d+:\d+: error: '
    near: '\d+ errors? generated|too many errors emitted'
    not_near: 'in instantiation of|\[-Werror'
    general: true
    certainty: likely
    message: "Clang cannot parse the libstdc++ headers of GCC {subject}, most likely because they are newer than this Clang."
    otherwise: Use a newer Clang, or point it to an older GCC with --gcc-install-dir (Clang 16 and later) or --gcc-toolchain.

  # The source itself
  - rules: [source-at-fault]
    match: 'error: version control conflict marker in file|error: [^\n]*\n[\h\d|]*<<<<<<< \w'
    message: A source file has the markers of a merge that was never finished.
    otherwise: Run 'git status', and resolve the conflict or restore the file.
  - rules: [file-damaged]
    match:
      - ':1:1: error: (?:expected (?:unqualified-id|identifier or \q\(\q) before \q\.\q token|cannot use dot operator on a type)'
      - ':1:1: error: expected [^\n]*\n[\h\d|]*\.\./'
      - ':1:1: error: [^\n]*\n[\h\d|]*[\w./-]+\.(?:c|cc|cpp|cu|cuh|h|hpp)\h*$'
    certainty: likely
    message: This file holds only a path. It is most likely a symbolic link that was checked out or unpacked as a plain file.
    otherwise: Make the link again with 'ln -sf', or clone the source on a Linux file system, with core.symlinks=true.
  - rules: [file-damaged]
    match:
      - 'error: stray \q\\\d+\q in program|error: source file is not valid UTF-8'
      - 'error: [^\n]*\n[\h\d|]*(?:<!DOCTYPE html|version https://git-lfs)'
      - 'error: UTF-16 \([BL]E\) byte order mark detected'
      - 'error: extended character \S+ is not valid in an identifier|error: converting to execution character set'
    certainty: likely
    message: >-
      The compiler read something that is not source code: pasted typographic characters, a web page saved in place of
      the file, or a binary that has a header's name.
    otherwise: Look at that file with 'file' and 'head', and restore it from the repository or download it again.
  - rules: [name-clash]
    match: 'error: (?:cannot|could not) convert [^\n]*\q__vector\(4\) __bool int\q'
    certainty: likely
    message: On POWER, altivec.h turns bool into a vector type under a strict -std=c++NN, and this source uses the ordinary bool.
    otherwise: "Use -std=gnu++NN (CMAKE_CXX_EXTENSIONS=ON), or put #undef bool after the #include <altivec.h>."
  - rules: [name-clash]
    match: 'error: expected (?:identifier|unqualified-id|\q[,>)]\q[^\n]{0,20}) before numeric constant'
    certainty: likely
    message: >-
      A macro from another header or from a -D flag has most likely replaced a name on this line, as X11's None and Success do.
    otherwise: "The source seems at fault. Find the macro (gcc -E -dD), and #undef it or change the order of the includes."
  - rules: [platform-unsupported]
    match:
      - >-
        #\h*error [^\n]{0,50}?(?i:unsupported|unknown|unrecognized) (?i:target |host |cpu
        )?(?i:architecture|platform|processor|cpu|arch\b|os\b)
      - >-
        #\h*error [^\n]{0,60}?(?i:architecture|platform|processor|endian)[^\n]{0,30}? (?i:not |un)(?i:yet
        )?(?i:supported|detected|implemented)
      - 'error: "?(?:Unsupported|Unknown) (?:[Aa]rchitecture|[Pp]latform)[^\n]*\n[\h\d|]*#\h*error'
      - '#\h*error "?(?:Target architecture was not detected|You need to define CycleTimer for your OS and CPU)'
    general: true
    message: This code checks the processor and the system, and has no version for this one.
    otherwise: Switch off the component that has this file, use the system's copy of it, or use a newer release.
  - rules: [compiler-too-new]
    match:
      - '#\h*error "?(?:Dunno about this|(?i:unknown|unsupported|unrecognized) (?i:C\+\+ )?(?i:compiler|gcc|clang))'
      - '#\h*error [^\n]{0,40}?[Cc]ompiler (?:is )?not (?:supported|recogni[sz]ed)'
    general: true
    certainty: likely
    options: *compilers
    message: >-
      The source has a list of the compilers that it knows, and this one is not on it. Most likely it is newer than the source, or
      of another kind.
    otherwise: >-
      Use a newer release of the source or of the library that it bundles, or name a GCC of the source's age in {build.compiler}.
  - rules: [libc-differs]
    match: '#\h*error "?Please port gnulib (\w+)\.c to your platform'
    certainty: likely
    message: "This source has an old copy of gnulib, whose {subject} reads internals of stdio that glibc 2.28 has hidden."
    otherwise: Use a newer release of that package (such as m4 1.4.19), or the distribution's.
  - rules: [options-conflict]
    match: '#\h*error [^\n]*nothing to offer in MPL2 only mode|Non-MPL2 code in Eigen'
    certainty: likely
    message: EIGEN_MPL2_ONLY is defined, often by a dependency such as libtorch, and the source uses a part of Eigen under the LGPL.
    otherwise: Remove that definition (-UEIGEN_MPL2_ONLY), or use Eigen 3.4, whose sparse Cholesky is under the MPL.
  - rules: [headers-mismatch]
    match: >-
      #\h*error "?([^\n"]{0,100}?(?:has been (?:removed|moved|renamed)|no longer (?:supported|available)|is
      (?:deprecated|obsolete)|API is not supported)[^\n"]{0,40})
    general: true
    certainty: likely
    message: "A dependency has withdrawn a header or an interface that the source still uses: {subject}"
    otherwise: Use a newer release of the source, or the older release of that dependency for which it was written.
  - rules: [options-conflict]
    match: '#\h*error [^\n]{0,60}?(?:OpenMP|-fopenmp)'
    general: true
    certainty: likely
    message: The source needs OpenMP, and is compiled without it or with a version that is too old.
    otherwise: "Add -fopenmp to {build.flags} and {build.link_flags}. Clang also needs libomp installed."
  - rules: [options-conflict]
    match: >-
      #\h*error "?([^\n"]{0,60}?(?:(?:[Pp]lease|[Mm]ust) (?:define|select|choose|enable)|must be (?:defined|enabled|set)|(?:is
      )?not (?:defined|set\b)|(?i:invalid|unknown) value)[^\n"]{0,60})
    general: true
    certainty: possible
    message: >-
      A macro that the build should set for this file is missing or has a wrong value: {subject}. Usually configure did not find a
      dependency or recognise the platform, or the file is compiled outside its own build.
    otherwise: "Read the #if above that line, and switch on the option that defines the macro or add it with -D to {build.flags}."
  - rules: [headers-mismatch]
    match:
      - '#\h*error ([^\n]{0,80}?(?:[Vv]ersion|>=|too old|or (?:newer|later|higher))[^\n]{0,80})'
    general: true
    certainty: likely
    message: "The source checks the version of a dependency's headers or of the compiler, and refuses the one it found: {subject}"
    otherwise: "Install the version that it asks for, and put its prefix first in {build.search_path}."

  # Names and signatures that the headers lack. These are the commonest errors, and the least specific.
  - rules: [options-conflict]
    match:
      - '#\h*error "?([^\n"]{0,60}?(?i:both|only one|at most one|mutually exclusive|incompatible with|conflicts with)[^\n"]{0,70})'
    near: 'error: '
    general: true
    certainty: possible
    message: >-
      Two settings that exclude each other are both on ({subject}). One may be left in the build folder, or come from the flags or a
      dependency.
    otherwise: "Switch one of them off. {build.start_over}."
  - rules: [header-shadowed]
    match: '#\h*error "?([^\n"]{0,60}?(?i:included? (?:\S+ )?(?:before|after|first))[^\n"]{0,60})'
    near: 'error: '
    general: true
    certainty: possible
    message: >-
      Two headers are included in the wrong order ({subject}). Often another version of a dependency now includes one of them
      itself.
    otherwise: >-
      Follow the "included from" lines and change the order in that file, or use the dependency's version that the project names.
  - rules: [package-missing]
    match:
      - >-
        #\h*error "?((?:No |[^\n"]{0,60}?(?i:\bneeds? |\brequire[sd]\b|not (?:found|available)|missing|(?:cannot|could not)
        find))[^\n"]{0,80})
    near: 'error: '
    general: true
    certainty: possible
    message: >-
      The source stops because a macro that stands for a library or a feature is not set ({subject}). Usually configure did not find
      it, its option is off, or the build files fail to define the macro.
    otherwise: >-
      Read the #if above that line. Install what it asks for and configure again, or define the macro with -D, or switch off the
      part that has this file.
  - rules: [platform-unsupported]
    match:
      - >-
        #\h*error "?((?i:not |un)(?i:yet )?(?i:implemented|supported|defined)|[^\n"]{0,60}?(?i:not (?:supported|implemented)|only
        (?:supported|works|available)|please (?:port|implement|add)))
    near: 'error: '
    general: true
    certainty: possible
    message: "The source has an #if for each platform or configuration that it supports, and this build fits none of them."
    otherwise: >-
      Read the #if above that line, and set the option or the flag that it tests. Otherwise switch off the part that has this file,
      or use a newer release.
  - rules: [source-at-fault]
    match: 'error: (#(?:el)?if) with no expression'
    general: true
    certainty: likely
    message: >-
      The source has {subject} without a condition. Most likely #else was meant, which some compilers let pass; otherwise a macro
      there is defined as empty.
    otherwise: "Write #else on that line, or define the macro as 1."
  - rules: [source-at-fault]
    match:
      - 'error: (?:missing terminating \S character|invalid preprocessing directive|#include expects|empty filename in #include)'
      - >-
        error: (?:too many decimal points in number|invalid suffix \S+ on (?:integer|floating) constant|invalid digit \S+ in octal)
    general: true
    certainty: possible
    message: >-
      This line is not valid source. Most likely a -D flag has lost its quotes or has an empty value, or the file was edited or
      generated wrongly.
    otherwise: Show the command (VERBOSE=1, ninja -v), and check the macros on that line. 'git diff' shows an edit.
  - rules: [wrong-compiler]
    match:
      - 'error: (?:arithmetic on a pointer to (?:void|the function)|variable-sized object may not be initialized)'
      - 'error: (?:function definition is not allowed here|fields must have a constant size|variable length array of non-POD)'
    general: true
    certainty: likely
    options: *compilers
    message: The source most likely relies on an extension of GCC that this compiler refuses.
    otherwise: >-
      Name GCC in {build.compiler}, use a newer release of the source, or correct that line (for a void pointer, cast it to char *).
  - rules: [wrong-compiler]
    match:
      - 'error: (?:need \qtypename\q before|missing \qtypename\q prior to|use \qtemplate\q keyword to treat)'
      - 'error: (?:pasting [^\n]* does not give a valid preprocessing token|pasting formed |taking address of (?:temporary|rvalue))'
      - 'error: cannot bind non-const lvalue reference of type \q[\w:]+&\q to an rvalue'
    general: true
    certainty: likely
    message: >-
      The source has a construct that only some compilers accept, such as Microsoft's: a missing typename, loose token pasting, or a
      reference to a temporary. Most likely it was not tested with this GCC or Clang.
    otherwise: >-
      Use a newer release of the source, or correct the line as the message says. GCC lets some of these pass with -fpermissive.
  - rules: [platform-unsupported]
    match:
      - >-
        error: (?:invalid conversion from|cannot convert) \q(?:size_t|u?int64_t|ssize_t)\*[^\n]*\{aka \q?(?:unsigned |long long
        (?:unsigned )?)?int\*[^\n]* to \q
    general: true
    certainty: likely
    message: The source takes size_t or int64_t for long. That holds on 64-bit Linux, and this target is most likely 32-bit.
    otherwise: Build on a 64-bit system, use a newer release of the source, or give the variable the type that the function takes.
  - rules: [platform-unsupported]
    match: 'error: cast from [^\n]* loses precision|error: cast from pointer to smaller type'
    general: true
    certainty: likely
    message: The source keeps a pointer in an int, which works on 32-bit systems and not on this 64-bit one.
    otherwise: Use a newer release of the source, or cast through intptr_t on that line.
  - rules: [language-standard]
    match:
      - >-
        error: (?:storage size of \S+ isn\S+ known|variable has incomplete type)[^\n]*\n[^\n]*struct
        (timespec|timeval|sigaction|addrinfo|timezone)
    general: true
    certainty: likely
    message: >-
      glibc hides struct {subject} under a strict -std=c99 or -std=c11, or the file does not include the header that has it.
    otherwise: "Add -D_GNU_SOURCE to {build.c_flags}, or use -std=gnu11."
  - rules: [tool-version]
    match:
      - '/pybind11/(?:detail/)?(?:cast|pytypes|common|pybind11)\.h:\d+:\d+:\h?error: (?:template argument \d is|expansion pattern)'
    general: true
    certainty: likely
    message: >-
      pybind11's templates do not compile, most likely because this nvcc mistranslates them. They reach .cu files through
      torch/extension.h.
    otherwise: >-
      Use another CUDA release or an older host GCC, or a newer pybind11. In .cu files, include torch/types.h or ATen's headers in
      place of torch/extension.h.
  - rules: [headers-mismatch]
    match: 'error: argument of type "const [^"\n]*\*" is incompatible with parameter of type "(?!const)'
    general: true
    certainty: possible
    message: >-
      The source passes a const pointer, and the header's function does not take one. Most likely that library (in a .cu file, the
      CUDA toolkit) is older than the source needs.
    otherwise: Install the version that the project names, or cast the argument on that line.
  - rules: [headers-mismatch]
    match: 'error: dereferencing pointer to incomplete type$'
    general: true
    certainty: likely
    message: >-
      The source reads the fields of a structure that the headers leave opaque. Most likely a newer release of its library has made
      it private, as OpenSSL 1.1, libpng 1.5 and PyTorch 0.4.1 did; otherwise an #include is missing.
    otherwise: Use a newer release of the source, the older library for which it was written, or the library's accessor functions.
  - rules: [source-at-fault]
    match:
      - >-
        error: (?:aggregate|variable|invalid use of incomplete type|field \S+ has incomplete type) \q(?:const )?(?:class
        )?(Q[A-Z][a-z]\w+)
    general: true
    certainty: likely
    message: "The source uses {subject} without including its header, which an older Qt included by the way."
    otherwise: "Add #include <{subject}> to that file, or use a newer release of the source."
  - rules: [headers-mismatch]
    match:
      - '\q(InstallFailureSignalHandler|InstallFailureWriter|ShutdownGoogleLogging)\q is not a member of \qgoogle\q'
      - '/miniglog/glog/(logging\.h):\d+:\d+: error'
    general: true
    certainty: likely
    message: "The glog/logging.h that the compiler found is most likely Ceres's stand-in miniglog, and not glog's own ({subject})."
    otherwise: Install glog (libgoogle-glog-dev), and build Ceres again with MINIGLOG=OFF.
  - rules: [headers-mismatch]
    match:
      - 'no matching function for call to \qg2o::(BlockSolver|OptimizationAlgorithm\w+)'
      - '\q(VertexSBAPointXYZ)\q (?:is not a member of|in namespace) \qg2o'
    general: true
    certainty: likely
    message: >-
      The installed g2o is of another version than the source expects ({subject}). Newer ones take their solvers as std::unique_ptr,
      and call VertexSBAPointXYZ VertexPointXYZ.
    otherwise: Build against the g2o that the project bundles or names, or change those lines.
  - rules: [headers-mismatch]
    match:
      - '\q(\w*Manifold)\q (?:is not a member of|in namespace) \qceres'
      - 'error: \q?(ceres/\w*manifold\.h)'
    general: true
    certainty: likely
    message: "{subject} came with Ceres 2.1, and the installed Ceres is older."
    otherwise: Build Ceres 2.1 or newer, and name it in Ceres_DIR.
  - rules: [headers-mismatch]
    match:
      - 'Eigen::[^\n]* has no member named \q(reshaped|begin|end|cbegin)\q'
      - '\q(all|last|seq|seqN|Vector|indexing|placeholders|Index)\q (?:is not a member of|in namespace) \qEigen\q'
    general: true
    certainty: likely
    message: >-
      The installed Eigen lacks {subject}, most likely because it is too old. Index came with 3.3, and slicing, iterators and
      reshaped with 3.4. Eigen 5 has all and last only in Eigen::placeholders.
    otherwise: Install Eigen 3.4, and put it before the system's on the include path (Eigen3_DIR).
  - rules: [headers-mismatch]
    match:
      - >-
        error: [^\n]*(?:boost::shared_ptr<(?:const )?pcl::[^\n]*std::shared_ptr|std::shared_ptr<(?:const
        )?pcl::[^\n]*boost::shared_ptr)
    general: true
    certainty: likely
    message: >-
      PCL 1.11 changed its pointers from boost::shared_ptr to std::shared_ptr, and this source was written for the other kind.
    otherwise: Use the PCL version that the project names, or write the class's Ptr type and pcl::make_shared on those lines.
  - rules: [headers-mismatch]
    match:
      - >-
        boost::[^\n]* has no member named
        \q(get_io_service|leaf|branch_path|normalize|is_complete|native_file_string|directory_string)\q
      - '\q(extension|basename|change_extension|copy_option|complete)\q is not a member of \qboost::filesystem'
    general: true
    certainty: likely
    message: >-
      The installed Boost is newer than the source expects, and has removed {subject}. Asio dropped get_io_service in 1.70, and
      Filesystem its deprecated names in 1.85.
    otherwise: Use a newer release of the source, or an older Boost (Boost_ROOT).
  - rules: [headers-mismatch]
    match:
      - >-
        error: [^\n]*torch::jit::(?:script::)?Module[^\n]*shared_ptr<torch::jit|has non-pointer type
        \qtorch::jit::(?:script::)?Module
    general: true
    certainty: likely
    message: Since PyTorch 1.2, torch::jit::load returns a Module and not a pointer to one, and this source is older than that.
    otherwise: Keep the result in a torch::jit::Module and write . for ->, or use libtorch 1.1.
  - rules: [headers-mismatch]
    match: '\q(OK)\q is not a member of \q(?:tensorflow|tsl|absl)::(?:\w+::)?Status'
    general: true
    certainty: likely
    message: "Newer releases of TensorFlow have replaced Status::{subject}() with OkStatus(), and this source is older than that."
    otherwise: Use a newer release of the source or the TensorFlow for which it was written, or write OkStatus() on those lines.
  - rules: [compiler-too-new]
    match: '\qstd::chrono::monotonic_clock\q has not been declared'
    general: true
    certainty: likely
    message: >-
      std::chrono::monotonic_clock is a name from before C++11. The source takes it when a macro such as COMPILEDWITHC11 is not
      defined, often after its -std= was changed.
    otherwise: Write steady_clock on those lines, or define that macro.
  - rules: [headers-mismatch]
    match:
      - '\w_wrap\.c(?:c|pp|xx)?{{any-error}}'
      - '\bswig\w*\.c(?:c|pp|xx)?{{any-error}}'
    general: true
    certainty: possible
    message: >-
      The error is in bindings that SWIG generated. Most likely they are for another version of the library than the installed one,
      as when pip takes the latest, or this SWIG is too old for the source's C++ or for this Python, or too new for the source.
    otherwise: >-
      Install the bindings in exactly the library's version (for GDAL, the one that 'gdal-config --version' prints), or delete the
      generated file and make it again with the SWIG that the project names, usually a newer one.
  - rules: [headers-mismatch]
    match: '/luarocks_\S+(?::\d+:\d+|\(\d+\)): error: (?![^\n]*(?:half|#error))'
    general: true
    certainty: possible
    message: >-
      This rock does not fit the installed Torch7. luarocks builds each rock from its latest source, so most likely torch, nn or
      cutorch is older; otherwise CUDA is of a version that the rock does not support.
    otherwise: Update Torch7 first, with 'luarocks install torch' and then nn and cutorch, and install this rock again.
  - rules: [language-standard]
    match:
      - 'error: [^\n]*\b(char8_t)\h?[*\[]'
      - 'error: use of deleted function [^\n]*operator<<\([^\n]*\b(char(?:8|16|32)_t|wchar_t)'
    general: true
    certainty: likely
    message: >-
      Since C++20, u8 strings have the type char8_t, and streams refuse wide characters ({subject}). This source is older than
      that.
    otherwise: "Put -std=c++17 in {build.cxx_flags}, or for u8 strings add -fno-char8_t. Or use a newer release of the source."
  - rules: [language-standard]
    match:
      - 'std::allocator<[^\n]* has no member named \q(construct|destroy|max_size|address)\q'
      - >-
        error: no (?:class template|type|member|template) named \q(rebind|construct|destroy|pointer)\q in \q(?:class
        )?std::allocator<
    general: true
    message: "C++20 removed {subject} from std::allocator, and this older source is compiled as C++20 or later."
    otherwise: "Put -std=c++17 in {build.cxx_flags}, or use a newer release of the source."
  - rules: [compiler-too-old]
    match: 'no matching function for call to \q(from_chars|to_chars)\([^\n]*(?:double|float)'
    general: true
    certainty: likely
    options: *compilers
    message: "libstdc++ has std::{subject} for floating-point numbers only since GCC 11."
    otherwise: "Name GCC 11 or newer in {build.compiler}."
  - rules: [language-standard]
    match:
      - 'error: call (?:of overloaded|to) \q(make_unique|clamp|apply|size|invoke|exchange|bit_cast)\b[^\n]* is ambiguous'
      - 'error: reference to \q(optional|string_view|any|variant|span|filesystem|format)\q is ambiguous'
    general: true
    certainty: likely
    message: "The source or a dependency has its own {subject}, and the C++ standard in use now has one too."
    otherwise: Compile with the -std= for which the source was written, or use a newer release of it.
  - rules: [name-clash]
    match: 'error: (?:conflicting declaration \qtypedef [^\n]*\b|reference to \q)(u?int(?:32|64))\q'
    general: true
    certainty: likely
    message: >-
      Two libraries each define {subject}, one as long and the other as long long, as OpenCV and an old libtiff or TensorFlow do.
    otherwise: >-
      Use newer releases of those libraries (in OpenCV, BUILD_TIFF=ON), or include their headers in separate files and drop 'using
      namespace'.
  - rules: [platform-unsupported]
    match:
      - '(?:mcontext_t|ucontext(?:_t)?::\w+|struct (?:sigcontext|user_regs_struct|pt_regs))\q\}? has no member named \q(\w+)'
      - 'no member named \q(\w+)\q in \q(?:struct )?mcontext_t'
    general: true
    certainty: likely
    message: >-
      The source reads the register {subject} of a signal context, which this CPU, its 32-bit variant or this C library lays out
      differently.
    otherwise: >-
      Switch off the project's stack traces or signal handlers, patch that line, or use a release that supports this platform.
  - rules: [libc-differs]
    match: 'error: [^\n]*incomplete type \q(?:struct )?ucontext\q'
    general: true
    message: glibc 2.26 removed 'struct ucontext' in favour of ucontext_t, and this source is older than that.
    otherwise: Use a newer release of the source, or write ucontext_t on that line.
  - rules: [tool-version]
    match: 'protobuf/map\.h:[\d:]+ error: cannot call member function [^\n]*InnerMap'
    general: true
    certainty: likely
    message: The first release of CUDA 10.1 mistranslates protobuf's map.h, and the host compiler then refuses it.
    otherwise: Install an update of CUDA 10.1, or another CUDA release.
  - rules: [python-too-old]
    match:
      - >-
        #\h*error "?(?:PYTHON < [\d.]+ IS UNSUPPORTED|\w+ (?:does not support|no longer supports) Python
        \d|[^\n]{0,40}(?:requires|needs) Python (?:>=\h?)?3\.\d)
    general: true
    certainty: likely
    message: The Python headers that the compiler found are older than this source, or its pybind11, nanobind or Cython, supports.
    otherwise: >-
      Build with a newer Python, and check that the build takes that one's headers. Or use an older release of the source.
  - rules: [platform-unsupported]
    match: 'error: (?:thread-local storage|\qifunc\q|the call requires \qifunc\q, which) is not supported'
    general: true
    certainty: likely
    message: This target lacks thread-local storage or indirect functions, as musl (ifunc), bare metal and old mobile targets do.
    otherwise: >-
      Switch off the feature that needs it, such as dispatch by CPU, or build for a glibc system or a newer target version.
  - rules: [wrong-compiler]
    match:
      - 'error: attributes are not allowed on a function-definition|error: attributes should be specified before the declarator'
      - 'error: call of overloaded \q[^\n]*<brace-enclosed initializer list>|error: declaration of [^\n]* changes meaning of'
    general: true
    certainty: likely
    message: >-
      GCC refuses a construct that Clang accepts: an attribute after a function's parameters, an ambiguous list in braces, or a
      member with the name of its type. Most likely this revision was tested only with Clang.
    otherwise: "Use a newer release of the source, or name Clang in {build.compiler}."
  - rules: [language-standard]
    match:
      - '\q(const_|overload_cast)\q is not a member of \q(?:py|pybind11)\q'
      - 'pybind11::(overload_cast)<\.\.\.> requires compiling in C\+\+14'
    general: true
    certainty: likely
    options: *compilers
    message: >-
      pybind11 has {subject} only in C++14 and later. The file is compiled as C++11, most likely because the compiler is as old as
      CentOS 7's GCC 4.8.
    otherwise: >-
      Name GCC 5 or newer in {build.compiler}, and put -std=c++14 or later in {build.cxx_flags}.
  - rules: [compiler-too-old]
    match:
      - 'error: redeclaration \q[^\n]+\q differs in \qconstexpr'
      - 'error: copy-list-initialization cannot use a constructor marked "explicit"'
      - 'error: converting to \q(?:const )?std::tuple<[^\n]* would use explicit constructor'
      - 'error: chosen constructor is explicit in copy-initialization'
    general: true
    certainty: likely
    options: *compilers
    message: >-
      This is most likely valid C++ that GCC 5 and older, or their libstdc++, refuse, such as a std::tuple returned in braces.
      Intel's compiler, Clang and nvcc use the library of the GCC that they find.
    otherwise: >-
      Install or load GCC 7 or newer, put it first on PATH, and name it in {build.compiler}. For a tuple, std::make_tuple on that
      line also works.
  - rules: [compiler-crashed]
    match: 'error: \q\*?\.LC\d+\q not specified in enclosing'
    general: true
    certainty: likely
    options: *compilers
    message: >-
      This GCC has a bug: in an OpenMP region with default(none), it demands that a constant which it made itself be listed.
    otherwise: >-
      Name a newer GCC in {build.compiler}, delete default(none) from that pragma, or switch off OpenMP.
  - rules: [compiler-too-new]
    match:
      - 'absl/strings/internal/str_format/extension\.(?:h|cc){{any-error}}'
      - 'error: (?:elaborated-type-specifier for a scoped enum must not|underlying type \S+ (?:error>\S* )?of)'
      - 'error: found \q:\q in nested-name-specifier{{quoted}}enum '
    general: true
    certainty: likely
    flags: {cxx: --include=cstdint}
    message: >-
      An enum's underlying type, such as uint8_t, is most likely unknown here, and the other errors follow from that. Since GCC 13,
      <cstdint> is no longer included by the way, which breaks old copies of Abseil and others.
    otherwise: >-
      Add --include=cstdint to {build.cxx_flags}, or use a newer release of that library or an older GCC.
  - rules: [source-at-fault]
    match:
      - 'error: aggregate \q(?:[^\n]*::)?(timeval|timezone|tm|rusage|stat|sockaddr_in|termios) \w+\q has incomplete type'
      - 'error: (?:invalid use of|variable has) incomplete type \q(?:struct )?(timeval|tm|rusage|sockaddr_in|termios)\q'
    general: true
    certainty: likely
    message: >-
      The source uses struct {subject} without including its header, which older system headers included by the way.
    otherwise: >-
      Add the #include to that file (<sys/time.h> for timeval, <time.h> for tm, <sys/resource.h> for rusage, <sys/stat.h>,
      <netinet/in.h> or <termios.h>), or use a newer release of the source.
  - rules: [headers-mismatch]
    match: 'error: (?:redefinition of|call of overloaded) \q[^\n]*?\bpybind11::'
    general: true
    certainty: likely
    message: >-
      The source defines something that this pybind11 has too. Most likely pybind11 is newer than the one that the project pins, or
      two copies are mixed.
    otherwise: >-
      Run 'git submodule update --init --recursive' in a clone, or install the pybind11 version that the project names, and take
      other copies off the include path.
  - rules: [language-standard]
    match:
      - '\q(?:const )?(?:class|struct) std::[^\n]* has no member named \q(merge|emplace_hint|crbegin|lexically_\w+)\q'
    general: true
    certainty: likely
    options: *standard
    message: >-
      This class of the standard library has no {subject}. Most likely the file is compiled as an older standard than it needs, or
      the compiler is too old.
    otherwise: >-
      Put -std=c++17 in {build.cxx_flags}, change any older -std= that the project sets, and use GCC 9 or newer.
  - rules: [package-version]
    match: 'error: [^\n]{0,200}(?:has no member (?:named )?|no member named )\q(ParseFromIstream|SerializeToOstream|ByteSizeLong)\q'
    general: true
    certainty: likely
    message: >-
      A class that protoc generated has no {subject}. Most likely the installed protobuf is too old; its lite messages
      (LITE_RUNTIME) had no stream functions for a long time.
    otherwise: Install the protobuf version that the project names, and generate the .pb files again with its protoc.
  - rules: [headers-mismatch]
    match: >-
      error: (?:invalid initialization of|could not convert|cannot convert|no viable
      conversion|conversion from)(?=[^\n]*\babsl::[\w:]*Status)[^\n]*? \q(?:const )?((?!absl::)[\w:]+::Status(?:Or)?)[<&'’]
    general: true
    certainty: likely
    message: >-
      One library uses Abseil's Status types and another still has its own, {subject}. The versions of the two do not fit: most
      likely the library that has {subject} is pinned too old for the code that calls it.
    otherwise: Use releases of the project and its dependencies that belong together, or update that pin (in Bazel, in WORKSPACE).
  - rules: [source-at-fault]
    match: &member
      - '\b(?:class|struct|union) (?<name>[\w:]+)[^\n]{0,500}? has no member named \q(?<detail>\w+)'
      - >-
        \q(?:const )?(?<name>[\w:]+)(?:\h\{aka[^\n}]*\})?\q(?: \{aka[^\n}]*\})? has no (?:non-static data )?member named
        \q(?<detail>\w+)
      - 'no (?:member|type|template) named \q(?<detail>\w+)\q in (?:namespace )?\q(?:struct |class )?+(?!std::)(?<name>[\w:]+)'
      - '\q(?<detail>\w+)\q is not a member of \q(?<name>[\w:]+)'
      - '\q(?<detail>\w+)\q in (?:namespace \q|\q(?:class|struct|enum class) )(?<name>[\w:]+)[^\n]{0,200}? does not name a'
      - '(?:class|namespace|enum|struct) "(?<name>[\w:]+)[^"\n]*" has no (?:member|field) (?:class )?"(?<detail>\w+)"'
      - '\q(?<name>[\w:]+)::(?<detail>\w+)\q has not been declared'
      - 'error: expected type-specifier{{quoted}}[^\n]*?\bnew (?!std::)(?<name>[\w:]+)::(?<detail>\w+)'
    when: &own [{fact: subject.is_own, is: true}]
    general: true
    certainty: likely
    message: >-
      The project's own {subject} has no {detail}. Most likely a submodule is out of date, the headers of an older installed copy
      come first, or this revision has a bug in code that its authors rarely compile (for this CPU, these options, or a compiler
      this old or new).
    otherwise: &other-revision >-
      Run 'git submodule update --init --recursive', and check that no older installed copy of the project or of a bundled library
      is on the include path, and that no generated file is left from another revision. Then try the latest release or an earlier
      revision, and the compiler that the project tests with. Switching off the feature or the tests that need this file avoids it.
  - rules: [headers-mismatch]
    match: '(?:error|note): [^\n]*\b(MPI_\w+) was removed in MPI-3\.0'
    near: 'error'
    general: true
    message: "MPI 3 removed {subject}, and Open MPI refuses it since version 4."
    otherwise: Use a newer release of the source, or MPICH, or an Open MPI that was configured with --enable-mpi1-compatibility.
  - rules: [headers-mismatch]
    match: 'too few arguments to function \q[\w\h]*?\b([sdcz][a-z0-9]{3,5}_)\([^\n]*size_t'
    general: true
    certainty: likely
    message: >-
      Since LAPACK 3.9.1, lapack.h gives {subject} extra arguments for the lengths of strings. This source is older than that.
    otherwise: Use a newer release of the source (OpenCV 4.5.5 or later), or switch off its LAPACK option (WITH_LAPACK).
  - rules: [headers-mismatch]
    match:
      - 'error: [^\n]*\b(io_service)\q (?:in namespace|is not a member of) \qboost::asio'
      - 'error: [^\n]*\bboost::asio::(io_service)\q has not been'
      - 'no (?:type|member) named \q(io_service)\q in namespace \qboost::asio'
    general: true
    certainty: likely
    message: "Boost 1.87 removed asio's {subject} and its other deprecated names, which this source still uses."
    otherwise: Use a newer release of the source, or Boost 1.86 or older.
  - rules: [headers-mismatch]
    match: '\q(task_scheduler_init|atomic|tbb_thread|task)\q (?:is not a member of|in namespace) \qtbb\q'
    general: true
    certainty: likely
    message: "oneTBB 2021 removed tbb::{subject}, and the source was written for an older TBB."
    otherwise: Use a newer release of the source, install TBB 2020, or switch off the project's TBB option.
  - rules: [headers-mismatch]
    match:
      - >-
        \q(xfeatures2d|ximgproc|aruco|cudacodec|face|SURF|SIFT|Tracker[A-Z]\w+|gpu|cuda)\q (?:is not a member of|in namespace)
        \qcv\q
      - '\qcv::(xfeatures2d|ximgproc|aruco|cudacodec|face|gpu|cuda)\q has not been declared'
    general: true
    certainty: likely
    message: >-
      These OpenCV headers have no cv::{subject}. Its module is not built or its header is not included, or this version of OpenCV
      has it in another namespace.
    otherwise: >-
      Include the module's header, and build OpenCV with opencv_contrib (for CUDA modules, also WITH_CUDA). Or use the OpenCV
      version for which the source was written.
  - rules: [headers-mismatch]
    match: '\.pb\.(?:h|cc)[:(][\d:)]+ error:? (?!#error|[^\n]*\[-Werror)'
    general: true
    certainty: likely
    message: >-
      The error is in a file that protoc generated. Most likely that protoc and the protobuf headers are of different versions, or
      the file is left from an earlier build.
    otherwise: >-
      Compare 'which -a protoc' with the include folders, and leave one protobuf in view (conda and /usr/local often add one).
      Then delete the generated .pb.h and .pb.cc files, and build again.
  - rules: [headers-mismatch]
    match:
      - 'error: [^\n]*(?:google::protobuf|absl::)[^\n]*string_view[^\n]* has no member named \qc_str'
      - 'no member named \qc_str\q in \q(?:std::basic_|absl::)string_view'
    general: true
    certainty: likely
    message: >-
      The source treats a string_view as a std::string. Most likely protobuf is version 30 or newer, which returns names as
      string_view.
    otherwise: Use a newer release of the source, or the protobuf that it bundles, or one before version 30.
  - rules: [headers-mismatch]
    match: '(?:cannot convert|argument of type) \q(?:const )?PyObject\h?\*\q[^\n]* \q(?:const )?PyArrayObject\h?\*'
    general: true
    certainty: likely
    message: The source passes a plain PyObject to numpy's array functions, which numpy's newer headers no longer accept.
    otherwise: Use a newer release of the source, or install 'numpy<2' for the build (with pip, also pass --no-build-isolation).
  - rules: [headers-mismatch]
    match: 'cannot convert \qstd::nullptr_t\q to \qPy_ssize_t[^\n]* in initialization'
    general: true
    certainty: likely
    message: Python 3.8 replaced the pointer tp_print in PyTypeObject with a number, and this source is older than that.
    otherwise: Use a newer release of the source or Python 3.7, or write 0 for that nullptr.
  - rules: [source-at-fault]
    match: 'no matching function for call to \q(min|max|clamp)\((?:const )?(?:float|double|int)&?, (?:const )?(?:float|double)'
    general: true
    certainty: likely
    message: >-
      The source passes two different types to std::{subject}. Most likely a function or a dependency returns another type here than
      on the authors' system.
    otherwise: "Use a newer release of the source, or name the type on that line, as in std::{subject}<double>."
  - rules: [name-clash]
    match: 'error: macro \q(min|max|check|verify|major|minor)\q (?:passed|requires) \d+ arguments'
    general: true
    certainty: likely
    message: "A header defines {subject} as a macro, which replaces a function of that name in a header that comes later."
    otherwise: "Include that header last, or put #undef {subject} after it. The note after the error names it."
  - rules: [headers-mismatch]
    match: 'error: [^\n]*?(?:(?:class|struct|of|namespace|call to|to) \q|class )(?:llvm|clang|mlir)::'
    not_near: 'llvm-project/(?:llvm|clang|mlir)/(?:lib|tools)/\S+ error'
    general: true
    certainty: likely
    message: >-
      The source does not fit these LLVM headers. LLVM changes its C++ interface in every major version, so most likely this is not
      the one that the source was written for.
    otherwise: Use the LLVM release or commit that the project names (LLVM_DIR, LLVM_CONFIG), or a release of the source for yours.
  - rules: [headers-mismatch]
    match:
      - >-
        (?:abstract (?:class )?type)
        \qcv::(ORB|BRISK|AKAZE|MSER|Stereo\w+|BackgroundSubtractor\w+|\w*FeatureDetector|(?:ml|xfeatures2d)::\w+)\q
    general: true
    certainty: likely
    message: >-
      Since OpenCV 3, {subject} is abstract and is made by a function such as create(). This source was written for OpenCV 2.
    otherwise: Use a newer release of the source or OpenCV 2.4, or call that function on this line.
  - rules: [headers-mismatch]
    match: 'error: return-statement with (?:a|no) value[^\n]*\n(?:[^\n]*\n){0,4}?[^\n]*\bimport_array'
    general: true
    certainty: likely
    message: >-
      numpy's macro import_array has a return statement, with a value in Python 3 and without one in Python 2. The function around
      it was written for the other.
    otherwise: Use a release of the source for this Python, or let that function return a pointer, or call _import_array().
  - rules: [language-standard]
    match: 'error: unable to find numeric literal operator \qoperator\x22\x22(?:Q|i|j)|error: exponent has no digits'
    general: true
    certainty: likely
    message: The source has a numeric literal that is a GNU extension, which a strict -std=c++NN switches off.
    otherwise: "Use -std=gnu++NN (CMAKE_CXX_EXTENSIONS=ON), or add -fext-numeric-literals to {build.cxx_flags}."
  - rules: [libc-differs]
    match: 'error: \q(\w+)\q is unavailable: introduced in Android \d+'
    general: true
    certainty: likely
    message: "The build's Android API level is too low to have {subject}."
    otherwise: Raise ANDROID_PLATFORM to the level that the message names.
  - rules: [name-clash]
    match: '#\h*error The preprocessor symbol \q(\w+)\q is defined'
    general: true
    certainty: likely
    message: "X11's headers define {subject} as a macro, and were included before Eigen's, which use that name."
    otherwise: "Include Eigen first, or put #undef {subject} after the X11 or OpenGL headers."
  - rules: [language-standard]
    match:
      - >-
        error: (?:use of deleted function \qstd::atomic<[^\n]*::atomic\(const|copying (?:variable|member subobject) of type
        \qstd::atomic<)
    general: true
    certainty: likely
    options: *standard
    message: The source copies a std::atomic. Most likely it initialises one with =, which is allowed only since C++17.
    otherwise: "Put -std=c++17 in {build.cxx_flags}, or initialise it with braces on that line."
  - rules: [headers-mismatch]
    match: 'error: variable (?:has incomplete type )?\q(?:class )?(?:\w+::)*([A-Z]\w*_(?:EXPORTS?|API))\b'
    general: true
    certainty: likely
    message: >-
      The export macro {subject} is not defined, so the compiler takes it for a class. Most likely the header that defines it is of
      another version, is not generated, or is hidden by another of the same name.
    otherwise: "Take older copies of that library off the include path. {build.start_over}."
  - rules: [source-at-fault]
    match:
      - >-
        error: expected (?:initializer|constructor, destructor, or type conversion|\q[^\n]*\q) before
        [^\n]*{{quoted}}[^\n]*?\b([A-Z][A-Z\d_]*_(?:EXPORTS?|API|DECL|DLL|DECLSPEC|PUBLIC))\h+[\w*]
      - >-
        error: expected (?:initializer|\q[^\n]*\q) before
        \q(__THROW\w*|__nonnull|__wur|__attribute_\w+__|[A-Z][A-Z\d_]*_(?:NOEXCEPT|OVERRIDE|NOTHROW))\q
    general: true
    certainty: likely
    message: >-
      The macro {subject} is most likely not defined here. The file lacks the #include that defines it, that header is stale or of
      another version, or this revision does not define it in this kind of build.
    otherwise: >-
      Find its definition with grep, and include that header, or define it as empty with -D{subject}= in {build.flags}. Or use a
      newer revision.
  - rules: [source-at-fault]
    match:
      - >-
        no matching function for call to \q(min|max)\((?:const )?(?:(?:long|unsigned|int|size_t|u?int\d+_t|const)[\h&]*)+,
        (?:long|unsigned|int|size_t|u?int\d|const)
    general: true
    certainty: likely
    message: >-
      The source passes two different integer types to std::{subject}. They are the same type on the authors' platform, but not on
      this one, which most likely is 32-bit.
    otherwise: >-
      Use a newer release of the source or a 64-bit system, or name the type on that line, as in std::{subject}<int64_t>.
  - rules: [compiler-too-new]
    match:
      - 'call of overloaded \q(abs|fabs|pow|sqrt|isnan|isinf)\([^\n]* is ambiguous'
      - 'error: call to \q(abs|fabs)\q is ambiguous'
    general: true
    certainty: likely
    message: >-
      The call of {subject} fits several overloads of this standard library, as an unsigned argument does since GCC 6. The source
      was written for another compiler.
    otherwise: Use a newer release of the source, or cast the argument on that line to int or double.
  - rules: [compiler-too-new]
    match:
      - 'error: redefinition of \q(v[a-z0-9]+(?:_[a-z]+)*_[fsup]\d+(?:_x\d)?|_mm\d*_\w+|_xgetbv|__cpuidex)\q'
      - 'error: definition of builtin function \q(\w+)\q'
    general: true
    certainty: likely
    message: "The source defines {subject} for compilers that lack it, and this compiler has its own."
    otherwise: Use a newer release of the source or an older compiler, or delete the source's definition.
  - rules: [name-clash]
    match:
      - 'error: expected (?:identifier|unqualified-id) before \qint\q[^\n]*\n[^\n]*\b(Status|Bool)\b'
      - 'X11/X(?:lib)?\.h:[\d:]+ (?:error: expected|note: expanded from macro)[^\n]*\n[^\n]*#\h*define (\w+)'
      - '\b(status)\.h:[\d:]+ error: expected (?:identifier|unqualified-id) before \qint\q'
    near: 'error: '
    general: true
    certainty: likely
    message: >-
      X11's headers define macros such as Status, Bool and None, and one has most likely replaced a name in the source
      ({subject}). EGL's headers include X11's.
    otherwise: "Add -DEGL_NO_X11 -DMESA_EGL_NO_X11_HEADERS to {build.flags}, or include the X11 headers last."
  - rules: [platform-unsupported]
    match:
      - >-
        (?:static assertion failed|static_assert failed|#\h*error)[^\n]*(?i:64.?bit
        (?:only|platform|system|arch)|(?:only|requires?) (?:supports? |an? )?64.?bit)
      - '(?:static assertion failed|static_assert failed|#\h*error)[^\n]*(?i:32.?bit[^\n]{0,30} not supported)'
      - 'error: (?:size of array \S+ is too large|integer constant is too large for \qlong\q type)'
    general: true
    certainty: likely
    message: This code needs a 64-bit target, and the compiler builds for a 32-bit one.
    otherwise: Use a 64-bit system and compiler ('gcc -dumpmachine'), or switch off the component that has this file.
  - rules: [compiler-too-old]
    match: 'error: stray \q#\q in program|error: \q#pragma\q is not allowed here'
    general: true
    certainty: possible
    message: >-
      A # is left in the middle of a line. In a macro, most likely this GCC mishandles _Pragma, as old ones do; otherwise the file
      was edited or is not C.
    otherwise: >-
      Name a newer compiler in {build.compiler}, or switch off OpenMP if the macro has its pragmas. 'git diff' shows an edit.
  - rules: [compiler-too-new]
    match:
      - >-
        error: flexible array member \S+ (?:not at end of|in an otherwise empty)|error: template-id not allowed for
        (?:con|de)structor
    general: true
    certainty: likely
    message: The source has a construct that older compilers and standards accepted, and this one refuses.
    otherwise: Use a newer release of the source, or an older compiler. For a template-id, -std=c++17 is enough.
  - rules: [generator-failed]
    match:
      - 'build-info\.(?:h|cpp):[\d:]+ error: '
      - '\q((?:LLAMA_|GGML_)?BUILD_(?:NUMBER|COMMIT|COMPILER|TARGET))\q (?:was not declared|undeclared)'
    general: true
    certainty: likely
    message: The file with the build's version, which a script writes from Git and the compiler's output, is empty or malformed.
    otherwise: Delete the generated build-info file and build again, in a Git clone with git installed.
  - rules: [headers-mismatch]
    match: 'error: (?:#error )?"?Do not include this (?:file|header)|#\h*error "?Never (?:use|include) <\S+> directly'
    general: true
    certainty: possible
    message: >-
      A header that is private to a library or to the compiler was included directly. Usually an include path has a folder too
      many, or the source was written for another version.
    otherwise: >-
      Follow the "included from" lines, and include the public header that the message names, or use a newer release of the
      source.
  - rules: [headers-mismatch]
    match: '#\h*error "?(\w+) was previously defined'
    near: 'PROTOBUF|port_def'
    general: true
    certainty: likely
    message: "protobuf's headers found {subject} already defined. Most likely the headers of two versions of protobuf are mixed."
    otherwise: Take the other protobuf (conda, /usr/local, /usr/include) off the include path, or uninstall it.
  - rules: [language-standard]
    match:
      - 'torch/include/(?:torch|ATen|c10)/\S+?(?::\d+:\d+|\(\d+\)): error: (?!#|static.assert|[^\n]*(?:ambiguous|\[-Werror))'
    not_near: 'was not declared|is undefined|in expansion of macro'
    general: true
    certainty: likely
    message: >-
      The error is inside PyTorch's own headers. Most likely the file is compiled as too old a standard (PyTorch needs C++14 since
      1.5 and C++17 since 2.1), or this compiler or nvcc is older or newer than this PyTorch supports.
    otherwise: >-
      Change the project's -std= or CMAKE_CXX_STANDARD to 17, and use a GCC and a CUDA of this PyTorch's age. Or install the PyTorch
      for which the source was written.
  - rules: [platform-unsupported]
    match: 'error: (?:no matching function for call to|cannot convert) \q[^\n]*\bconst wchar_t\*'
    general: true
    certainty: likely
    message: >-
      The source passes a wide string, as libraries such as ONNX Runtime take for paths on Windows. On Linux they take char*, so
      this code was most likely written for Windows.
    otherwise: >-
      Pass a std::string's c_str() on that line, and drop the L before a literal.
  - rules: [package-incomplete]
    match:
      - 'error: \q{{optional-name}}\q (?:is not a member of|was not declared|does not name a type)'
      - 'has no member named \q{{optional-name}}\q'
    not_near: '\q(?:at|c10|torch|cv)(?:::\w+)*\q|aten/src|torch/csrc'
    when: [{fact: subject, matches: '[a-z]'}]
    general: true
    certainty: likely
    message: >-
      By its name, {subject} belongs to an optional part. Most likely the library or the project was configured without that part,
      as in a build for the CPU only, and this code uses it all the same. Otherwise the library is of another version.
    otherwise: >-
      Build or install that library with the part on (such as NCNN_VULKAN in ncnn), or switch off the option for the code that uses
      it. Otherwise use the version that the project names.
  - rules: [headers-mismatch]
    match: *member
    when: [{fact: known.title, empty: false}]
    general: true
    certainty: likely
    message: >-
      In the headers that the compiler found, {subject} has no {detail}. Most likely this {known.title} is too old to have it, or so
      new that it has removed it. Otherwise it was built without that part, or the file lacks the #include.
    otherwise: &library-version >-
      Install the version of {known.title} that this release of the source names, and take other copies (/usr/local, conda) off the
      include path; or use a release of the source for your version. For a bundled copy, update the submodules and delete the build
      folder. If the error is in that library's own build, this revision has a bug: try another.
  - rules: [source-at-fault]
    match:
      - 'error: \q?(?:const )?(?:class|struct) "?(?<name>[A-Z][a-z]\w+)\q has no member (?:named )?\q(?<detail>\w+)'
      - 'error: no member named \q(?<detail>\w+)\q in \q(?<name>[A-Z][a-z]\w+)\q'
    general: true
    certainty: likely
    message: >-
      {subject} has no {detail}, and is most likely the project's own class. Then this revision has a bug, or an option has compiled
      that member out and the code still uses it. If the class is a dependency's, that is of another version.
    otherwise: >-
      Update to the latest revision with its submodules, or go back to a release. If the member stands in an #if, switch on that
      option. For a dependency, install the version that the project names.
  - rules: [language-standard]
    match: *member
    when: [{fact: subject, matches: '^std::'}]
    general: true
    certainty: possible
    message: >-
      The C++ library's {subject} has no {detail} here. Either that member came with a later standard (C++17 or C++20) or compiler
      than the one in use, or the source expects another type, which a dependency has changed.
    otherwise: >-
      For a standard member, raise -std= in {build.cxx_flags} and use a newer compiler. Otherwise use the versions that the project
      names.
  - rules: [headers-mismatch]
    match: *member
    when: [{fact: subject, not_matches: '^std::'}]
    general: true
    certainty: likely
    message: >-
      In the headers that the compiler found, {subject} has no {detail}. Most likely the library that has it is older or newer than
      the source was written for, or was built without that part. If it is the project's own, a submodule is out of date or this
      revision has a bug.
    otherwise: &other-version >-
      `git grep` for the name tells whose it is. If it is a dependency's, install the version that this release of the source names,
      and check that no other copy comes first on the include path. If it is the project's own, update the submodules, and add the
      #include or switch on the option in the #if around it; then try another revision or a newer compiler, or switch off the
      feature that needs this file.
  - rules: [source-at-fault]
    match: &override
      - 'error: \q[^\n]*?(?<name>[\w:~]+)\([^\n]*\q marked \q?(?:override|final)\q?, but (?:does not override|is not virtual)'
      - 'error: \q(?<name>\w+)\q marked \qoverride\q but does not override'
      - 'marked \qoverride\q hides virtual[^\n]*(?:\n[^\n]*){0,4}?hidden overloaded virtual function \q(?<name>[\w:]+)'
      - 'invalid new-expression of abstract class type \q(?<name>[\w:]+)'
      - >-
        (?:allocating an object of abstract class type|object of abstract (?:class )?type|to be of abstract type)
        \q(?<name>[\w:]+)
      - '(?:looser (?:exception specification on overriding virtual function|throw specifier for)) \q[^\n(]*?(?<name>[\w:~]+)\('
      - '(?:conflicting|invalid covariant) return type (?:specified )?for \q[^\n(]*?(?<name>[\w:~]+)\('
      - 'exception specification for virtual function "(?<name>[\w:~]+)" is incompatible'
      - 'error: (?:cannot derive from \qfinal\q base|base) \q(?<name>[\w:]+)\q (?:in derived type|is marked \qfinal)'
    when: *own
    general: true
    certainty: likely
    message: >-
      The project's own {subject} does not match its base class. Most likely a submodule is out of date, or this revision has a bug
      in code that its authors rarely compile: for this CPU, with these options, or with a compiler this old or new.
    otherwise: *other-revision
  - rules: [headers-mismatch]
    match: *override
    general: true
    certainty: likely
    message: >-
      {subject} does not match the virtual functions of its base class. Most likely the dependency that has that class is of another
      version than the source was written for, or its submodule is out of date.
    otherwise: *other-version
  - rules: [source-at-fault]
    match:
      - 'error: no instance of [^\n]*\s+argument types are: \([^\n]*(?:<double>[^\n]*<float>|<float>[^\n]*<double>)'
      - 'deduced conflicting types for parameter \S+ \(\q(?:float\q and \qdouble|double\q and \qfloat)\q'
      - 'error: (?:cannot convert|argument of type) \q(?:const )?float\h?\*[^\n]* \q(?:const )?double\h?\*'
      - 'error: (?:cannot convert|argument of type) \q(?:const )?double\h?\*[^\n]* \q(?:const )?float\h?\*'
    near: 'error'
    general: true
    certainty: likely
    message: >-
      The source mixes float and double on this line. Most likely an option for single, double or mixed precision has a value that
      this code was not tested with, or a dependency was built with the other precision.
    otherwise: >-
      Set the precision options back to their defaults, alike in the project and its dependencies, or cast on that line, or try a
      newer revision.
  - rules: [source-at-fault]
    match: &call
      - 'no matching (?:member )?function for call to \q(?<name>[\w:~]+)'
      - 'no matching constructor for initialization of \q(?:const )?(?<name>[\w:]+)'
      - 'too (?:few|many) arguments to function \q[^\n(]*?(?<name>[\w:]+)(?:\(|\q)'
      - 'too (?:few|many) arguments to function call[^\n]*(?:\n[^\n]*){0,6}?note: \q(?<name>\w+)\q declared here'
      - 'no instance of (?:overloaded function|function template|constructor) "(?<name>[\w:]+)'
      - 'error: macro \q(?<name>\w+)\q (?:passed \d+ arguments, but|requires \d+ arguments, but)'
      - 'no declaration matches \q[^\n(]*?(?<name>[\w:~]+)\('
      - 'error: prototype for \q[^\n(]*?(?<name>[\w:~]+)\([^\n]* does not match any'
      - 'error: out-of-line definition of \q(?<name>[\w:~]+)\q does not match'
      - 'error: no match for call to \q\((?:const )?(?<name>[\w:]+)'
      - 'error: no matching function for call to object of type \q(?:const )?(?<name>[\w:]+)'
      - 'error: too (?:few|many) arguments to function\h*\n[^\n]*?(?:->|\.)(?<name>\w+)\('
    when: *own
    general: true
    certainty: likely
    message: >-
      The project calls its own {subject} with parameters that it does not declare. Most likely a submodule is out of date, the
      headers come from another checkout or an installed copy, or this revision has a bug in code that its authors rarely compile
      (for this CPU, these options, or this compiler).
    otherwise: *other-revision
  - rules: [compiler-too-old]
    match: ':\d+(?::\d+)?: error: (?!#|ld |\(-\d|[^\n]*\[-Werror)'
    near: '/include/c\+\+/(?:4\.[4-9]|5)(?:\.\d)*/'
    general: true
    certainty: possible
    options: *compilers
    message: >-
      The log shows the headers of GCC 4 or 5, whose support for C++11 and later is incomplete. Most likely that compiler is too
      old for this source; Clang and nvcc use its headers too.
    otherwise: "Install a newer GCC (on CentOS 7, a devtoolset), and name it in {build.compiler}. {build.start_over}."
  - rules: [source-at-fault]
    match: ':\d+(?::\d+)?: error: (?!#|ld |\(-\d|[^\n]*\[-Werror)'
    near:
      - '(?<![a-z])(?i:vsx|altivec|zarch|zvector|s390x?|ppc|rvv|sve|neon\w*|lasx|lsx|msa)(?![a-z])(?:/[\w-]+)?[\w.-]*\.[ch]\w*:\d'
      - '\w_VSX\b|::ZVECTOR::|ComplexDbl|ComplexFlt'
    general: true
    certainty: possible
    message: >-
      The error is in vector code for one kind of CPU, which the project's authors rarely compile. Usually this revision has a bug
      there, or the compiler is too old for that code or stricter about vector types.
    otherwise: >-
      Try the latest release or an earlier revision, and a newer GCC or Clang. Or switch off the code for that instruction set.
      For a conversion between vector types, add -flax-vector-conversions to {build.flags}.
  - rules: [headers-mismatch]
    match:
      - >-
        \b(?:cap|grfmt|window|ocr)_((?i:ffmpeg|gstreamer|dc1394|v4l|ximea|aravis|openni2?|mfx|gtk|qt))\w*\.[ch]pp:\d+(?::\d+)?:
        error: (?!#|ld |\(-\d|[^\n]*\[-Werror)
      - >-
        \b(?:grfmt|ocr)_(jpeg|png|tiff|webp|exr|gdal|gdcm|avif|tesseract)\w*\.[ch]pp:\d+(?::\d+)?: error: (?!#|ld
        |\(-\d|[^\n]*\[-Werror)
    general: true
    certainty: possible
    message: >-
      The error is in OpenCV's interface to {subject}. Usually the installed version of that library is older or newer than this
      OpenCV supports, or the headers of two versions are mixed.
    otherwise: >-
      Use an OpenCV release of about the same age as the library, and remove a second copy in /usr/local or conda. Or switch off
      its WITH_ option. For an image format, the BUILD_ option selects OpenCV's own copy.
  - rules: [headers-mismatch]
    match:
      - >-
        \b(?:ggml-|providers/)(cann|sycl|vulkan|opencl|musa|openvino|tensorrt|migraphx|qnn|acl|dnnl)\b[\w./-]*:\d+(?::\d+)?:
        error: (?!#|ld |\(-\d|[^\n]*\[-Werror)
    general: true
    certainty: possible
    message: >-
      The error is in the {subject} back end. Usually the installed toolkit is older or newer than this revision supports;
      otherwise the revision itself has broken that back end, which few people build.
    otherwise: >-
      Install the toolkit version that the back end's documentation names, or try the latest release or an earlier revision.
  - rules: [headers-mismatch]
    match:
      - 'pyopencv_generated_\w+\.h{{any-error}}'
      - 'opencv_contrib[\w.-]*/modules/\S+{{any-error}}'
    general: true
    certainty: possible
    message: >-
      The error is in a module of opencv_contrib or in the generated Python bindings. Usually opencv and opencv_contrib are of
      different versions, or the build folder or an installed OpenCV is left from another version.
    otherwise: >-
      Check out the same tag in both repositories. {build.start_over}. If it stays, the module has a bug or does not fit a
      dependency's version: set its BUILD_opencv_ option to OFF.
  - rules: [source-at-fault]
    match: *call
    near: &own-tree
      - '(?:aten/src|torch/csrc|caffe2|onnxruntime/(?:core|contrib_ops|test)|opencv[\w.-]*/modules)/\S+ error'
      - '(?:tensorflow/(?:core|compiler|lite|python|contrib|cc?)|xla|jaxlib|faiss|csrc|ggml/src|(?:llama|whisper)\.cpp)/\S+ error'
      - '\b(?:ggml|llama|whisper)[\w-]*\.(?:c|cpp|cu|h)[:(]\S+ error'
    not_near: &installed
      - '(?:-packages|/usr/include|/usr/local/include|/libtorch)/\S+ (?:error|note)'
    when: &unlisted [{fact: known.title, equals: ""}]
    general: true
    certainty: possible
    message: >-
      A call in the project's own source does not fit the declaration of {subject}. Usually this revision has a bug that shows
      only on this platform, with these options or with this compiler. Otherwise a submodule or a dependency is of another
      version.
    otherwise: *other-revision
  - rules: [headers-mismatch]
    match: *call
    when: [{fact: known.title, empty: false}]
    general: true
    certainty: likely
    message: >-
      The headers declare {subject} with other parameters than the source passes. Most likely {known.title} changed them between the
      version that the source was written for and this one.
    otherwise: *library-version
  - rules: [headers-mismatch]
    match: *call
    general: true
    certainty: possible
    message: >-
      The headers declare {subject} with other parameters than the source passes. Most likely the library or submodule that has it
      is of another version than the source was written for. If it is the project's own, a recent commit has broken this
      configuration.
    otherwise: *other-version
  - rules: [source-at-fault]
    match: &unknown-name
      - >-
        \q(?:::)?(?<name>[\w:]+)\q (?:was not declared in this scope|does not name a type|has not been declared|undeclared
        (?:\(|here))
      - >-
        error: (?:use of undeclared identifier|unknown type name|no template named|implicit declaration of function)
        \q(?<name>[\w:]+)\q
      - 'error: there are no arguments to \q(?<name>\w+)\q that depend on a template parameter'
      - 'error: \q(?<name>\w+)\q is not a namespace-name'
      - 'error: expected class-name before [^\n]*\n[^\n]*: (?:public|private|protected) (?<name>[\w:]+)'
      - 'error: expected type-specifier before \q(?<name>\w+)\q'
      - 'error: identifier "(?<name>[\w:]+)" is undefined'
      - 'error: \q(?<name>[\w:]+)\q is not a (?:template|type|class template|class, namespace, or enumeration|class or namespace)'
      - 'error: \q(?<name>[\w:]+)\q (?:undeclared|was not declared(?: in(?: this)?)?|does not name(?: a)?)\W*$'
      - '^\h*(?:use of undeclared identifier|unknown type name) \q(?<name>[\w:]+)\q'
      - '^\h*identifier "(?<name>[\w:]+)" is undefined'
    when:
      - fact: subject
        matches: >-
          (?x)^(gettimeofday|timeval|open|fcntl|O_(RDONLY|WRONLY|RDWR|CREAT)|mkdir|[fl]?stat|chmod|S_IS(DIR|REG)|S_IRWXU|mmap|
          munmap|ioctl|waitpid|opendir|DIR|dlopen|dlsym|htonl|htons|ntohl|ntohs|signal|kill|SIG[A-Z]{3,4}|getrusage|pthread_(t|
          create|self))$
    general: true
    certainty: likely
    message: >-
      The source uses {subject} without including its POSIX header, such as <sys/time.h>, <fcntl.h>, <sys/stat.h> or <signal.h>.
      Most likely another header included that one by the way on the authors' system.
    otherwise: "Add the #include that 'man {subject}' or the manual of its function names, or use a newer release of the source."
  - rules: [compiler-too-new]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          (?x)^((sqrt|pow|fabs|floor|ceil|round|exp|log|log2|sin|cos|tan|tanh|atan2|fmod)f?|NAN|time|time_t|clock|localtime|
          strftime|CLOCKS_PER_SEC|is(digit|alpha|alnum|space)|to(lower|upper)|setw|setprecision|sort|find|transform|accumulate|
          PRI[a-zX]\d+|sprintf|sscanf|fopen|stdout|EOF|perror|va_start|offsetof|EXIT_FAILURE|NULL|U?INT\d+_M(AX|IN)|DBL_MIN|
          FLT_MIN)$
    general: true
    certainty: likely
    message: >-
      The source uses {subject} without including its standard header, such as <math.h>, <time.h>, <ctype.h>, <inttypes.h>,
      <iomanip> or <algorithm>. Most likely the headers of an older compiler or dependency included that one by the way.
    otherwise: "Add the #include to the file, or --include=HEADER to {build.flags}, or use a newer release of the source."
  - rules: [language-standard]
    match: *unknown-name
    when: [{fact: subject, matches: '^(bool|true|false)$'}]
    general: true
    certainty: likely
    message: "Before C23, C has {subject} only with <stdbool.h>. The file does not include it, or is C++ that is compiled as C."
    otherwise: "Add the #include to the file, or --include=stdbool.h to {build.c_flags}."
  - rules: [headers-mismatch]
    match: *unknown-name
    not_near: 'jpeg'
    when: [{fact: subject, matches: '^(TRUE|FALSE)$'}]
    general: true
    certainty: likely
    message: "The source relies on another library's header to define {subject}. Newer releases no longer do, as ICU since 68."
    otherwise: >-
      Use a newer release of the source, or add -DU_DEFINE_FALSE_AND_TRUE=1 (for ICU) or -DTRUE=1 -DFALSE=0 to {build.flags}.
  - rules: [package-incomplete]
    match: *unknown-name
    when: [{fact: subject, matches: '^(H5P[gs]et_\w+_mpi[a-z]*|H5FD_MPIO\w*|H5Pset_(all_)?coll_\w+|nc_(create|open)_par)$'}]
    general: true
    certainty: likely
    message: "{subject} exists only in a parallel HDF5 or netCDF, and the compiler reads the headers of a serial one."
    otherwise: >-
      Install the MPI build (libhdf5-openmpi-dev, or --enable-parallel), and select it with HDF5_ROOT or HDF5_PREFER_PARALLEL=ON.
  - rules: [options-conflict]
    match: *unknown-name
    when: [{fact: subject, matches: '^MPI_(Comm|COMM_WORLD|Init|Datatype|Request|Status)$'}]
    general: true
    certainty: likely
    message: >-
      The source uses {subject}, and mpi.h was not included. Most likely MPI is switched off or was not found and this code does not
      allow for that, or a dependency was built without MPI.
    otherwise: Switch on the project's MPI option, compile with mpicc and mpicxx, and use MPI builds of its dependencies.
  - rules: [python-too-old]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          (?x)^(Py_(X?NewRef|Is|IsNone|SET_(TYPE|SIZE|REFCNT))|Py(Frame|Code)_Get\w+|PyModule_Add(ObjectRef|Type)|
          PyObject_(Vectorcall\w*|Call(NoArgs|OneArg))|Py\w+_Get\w*Ref|PyThreadState_Get(Frame|Interpreter)|PyType_Get(Name|
          Module\w*)|Py_tss_t|PyConfig)$
    general: true
    certainty: likely
    message: "{subject} came with a later Python than the one whose headers the compiler found, which is too old for this source."
    otherwise: Build with a newer Python, and check that the build takes that one's headers. Or use an older release of the source.
  - rules: [headers-mismatch]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          (?x)^(NPY_(IN_ARRAY|OUT_ARRAY|INOUT_ARRAY|[CF]_CONTIGUOUS|CONTIGUOUS|ALIGNED|WRITEABLE|OWNDATA|DEFAULT|FORCECAST|CARRAY)|
          PyArray_([A-Z]*(DOUBLE|FLOAT|INT|LONG|BYTE)\d*|DEFAULT|FromDims\w*))$
    general: true
    certainty: likely
    message: "{subject} is part of numpy's deprecated C interface, which numpy 2 has removed or NPY_NO_DEPRECATED_API hides."
    otherwise: Use a newer release of the source, or install 'numpy<2' for the build (with pip, also pass --no-build-isolation).
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^(TORCH_(CHECK\w*|INTERNAL_ASSERT|LIBRARY\w*|WARN)|C10_CUDA_\w+|AT_DISPATCH_\w+)$'}]
    general: true
    certainty: likely
    message: >-
      PyTorch's headers do not have {subject}. Most likely the installed PyTorch is too old for this source; otherwise the file
      lacks the #include, or a newer PyTorch has dropped the macro.
    otherwise: Install the PyTorch release that the project names, or use a release of the source for your PyTorch.
  - rules: [headers-mismatch]
    match: *unknown-name
    when:
      - fact: subject
        matches: '^(D?CHECK_(EQ|NE|LT|LE|GT|GE|NOTNULL)|V?LOG|GOOGLE_(D?CHECK\w*|LOG|DISALLOW_\w+)|DISALLOW_COPY_AND_ASSIGN)$'
    general: true
    certainty: likely
    message: >-
      The source expects {subject} from a dependency's headers, and a newer release has most likely removed it, as PyTorch 1.13 did
      with glog's CHECK macros and protobuf 22 with its GOOGLE_ ones.
    otherwise: >-
      Use a newer release of the source, or the dependency's version that it names. Or write the new name (TORCH_CHECK_EQ,
      ABSL_CHECK), or include glog/logging.h.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^((INSTANTIATE_|TYPED_|REGISTER_)\w*TEST_SUITE(_P)?|GTEST_(SKIP|FLAG_[GS]ET)|MOCK_METHOD)$'}]
    general: true
    certainty: likely
    message: "{subject} came with a later GoogleTest than the one that the compiler found."
    otherwise: Use the GoogleTest that the project bundles, remove an older copy from the include path, or switch off the tests.
  - rules: [headers-mismatch]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          (?x)^(SSLv[23]_\w*method|SSL_library_init|CRYPTO_(LOCK|num_locks)|EVP_(MD_CTX_(new|free|cleanup)|MAC\w*)|HMAC_CTX_\w+|
          TLS_\w*method|FIPS_mode)$
    general: true
    certainty: likely
    message: >-
      These OpenSSL headers do not have {subject}. The source was written for another of OpenSSL 1.0, 1.1 and 3, which differ much.
    otherwise: Use the OpenSSL that the project names (OPENSSL_ROOT_DIR), or a release of the source for yours.
  - rules: [options-conflict]
    match: *unknown-name
    when:
      - fact: subject
        matches: '^(PACKAGE_\w+|VERSION|GIT_\w+|\w+_(GIT_\w+|VERSION_(STR|STRING|INFO)|(DATA|SOURCE|INSTALL|ROOT)_(DIR|PATH)))$'
    general: true
    certainty: possible
    message: >-
      {subject} is most likely a macro that the build sets with -D or in a generated header. The file is compiled outside its own
      build, the flags were overridden, or another project's config.h comes first.
    otherwise: "Build through the project's own build files, without CFLAGS= or CXXFLAGS= after make. {build.start_over}."
  - rules: [header-missing]
    match: 'error: (?:\qcl\q (?:was not declared|has not been declared|does not name a type)|use of undeclared identifier \qcl\q)'
    near: '\bcl::'
    general: true
    certainty: likely
    message: >-
      The namespace cl comes from OpenCL's C++ bindings. Most likely cl.hpp or opencl.hpp is not included, or the copy that the
      build downloaded is empty.
    otherwise: >-
      Check the size of that file, and replace it with the one from opencl-clhpp-headers. Or switch off the samples that use it.
  - rules: [source-at-fault]
    match: *unknown-name
    not_near: 'not a namespace-name|\.h(?:pp)?:\d+:\d+: error: '
    when: [{fact: subject, matches: '^(?!cv$|at$|cl$|pcl$|std$|tf$)[a-z]{1,3}\d?$'}]
    general: true
    certainty: possible
    message: >-
      {subject} looks like a local variable, and nothing declares it here. Most likely an earlier error, an edit or an #if branch
      has left out its declaration, or a -D flag has put it there.
    otherwise: >-
      Look at the first error and at 'git diff', and restore the file. Otherwise check the macros on that line, or try another
      revision.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^(_Py[A-Z_]\w+)$'}]
    general: true
    certainty: likely
    message: >-
      {subject} is private to Python and changes between its versions. Most likely this Python is newer than the source, or than the
      Cython that generated it.
    otherwise: Build with a Python that this release supports, or use a newer release of the package or of Cython.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^(LUA_[A-Z]+|luaL?_\w+)$'}]
    general: true
    certainty: likely
    message: >-
      These Lua headers do not have {subject}. Lua 5.1 and LuaJIT differ from 5.2 and later, and most likely the source was written
      for another one.
    otherwise: Point the build to the Lua version that the project names (LUA_INCLUDE_DIR).
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^pcl_is(finite|nan|inf)$'}]
    general: true
    certainty: likely
    message: "Newer releases of PCL have removed {subject}, which this source still uses."
    otherwise: Write std::isfinite, std::isnan or std::isinf on those lines, or use an older PCL.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^gl[A-Z][a-z]\w+$'}]
    general: true
    certainty: likely
    message: >-
      The OpenGL headers declare newer functions such as {subject} only on request or through a loader, and OpenGL ES lacks many of
      them.
    otherwise: >-
      Include GLEW or the project's loader before gl.h, or add -DGL_GLEXT_PROTOTYPES to {build.flags}. Check that desktop OpenGL is
      used.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^FLAGS_\w+$'}]
    general: true
    certainty: likely
    message: >-
      {subject} is a variable of gflags or glog. Its header is not included, as when a newer glog or PyTorch no longer does that by
      the way, or the library is of another version or was built without gflags.
    otherwise: Include gflags/gflags.h and glog/logging.h in that file, or use the versions that the project names.
  - rules: [source-at-fault]
    match: *unknown-name
    when: [{fact: subject, matches: '^(Eigen|cv|boost|torch|std|pcl|thrust|absl|fmt|tbb|ceres|Sophus|YAML|google)$'}]
    general: true
    certainty: likely
    message: >-
      The file uses the namespace {subject}, and includes no header of that library. Most likely it relies on another library's
      header to do so, which this version or configuration of that library does not.
    otherwise: >-
      Add the #include to the file (such as <Eigen/Core> or <opencv2/core.hpp>), or build that other library with its support for
      this one, or use a newer release of the source.
  - rules: [source-at-fault]
    match: *unknown-name
    when: *own
    general: true
    certainty: likely
    message: >-
      The project uses its own {subject}, and nothing declares it here. Most likely a submodule is out of date, or this revision has
      a bug in code that its authors rarely compile: for this CPU, with these options, or with a compiler this old or new.
    otherwise: *other-revision
  - rules: [source-at-fault]
    match: *unknown-name
    when: [{fact: subject, matches: '^cpuinfo_(has|get|is|init|uarch|isa)'}]
    general: true
    certainty: possible
    message: >-
      The source uses {subject}, and cpuinfo does not offer it here. Either the call is for another kind of CPU and this revision
      fails to guard it, the build left cpuinfo out because it did not recognise the target processor, or the copy of cpuinfo is
      too old.
    otherwise: >-
      Update the submodules, use the bundled cpuinfo, and try another revision. In a cross build, set CMAKE_SYSTEM_PROCESSOR in
      the toolchain file, such as to aarch64.
  - rules: [compiler-too-old]
    match: *unknown-name
    when: [{fact: subject, matches: '^(__builtin_\w+|_Float\d+x?|__bf16|__float128|_Static_assert|_Alignas|_Thread_local)$'}]
    general: true
    certainty: likely
    options: *compilers
    message: >-
      The compiler does not have the built-in {subject}. Most likely it is too old; otherwise the name belongs to another compiler
      or CPU, or this compiler is reading another one's headers.
    otherwise: >-
      Name a newer GCC or Clang in {build.compiler}. If the error is in one of GCC's own headers, use a GCC that this nvcc or
      Clang supports.
  - rules: [wrong-compiler]
    match: *unknown-name
    when: [{fact: subject, matches: '^(_Atomic|atomic_(int|bool|uint|flag|size_t)|memory_order_\w+|restrict|_Bool)$'}]
    general: true
    certainty: likely
    options: *compilers
    message: >-
      {subject} belongs to C11. Most likely a C file or header is being compiled as C++, or the compiler is older than GCC 4.9.
    otherwise: Check that CC names a C compiler (gcc, not g++), and use a current one.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^Py(String|Int|CObject)_\w+$|^Py_InitModule\d?$'}]
    general: true
    certainty: likely
    message: "{subject} is part of Python 2's C interface, and the compiler reads the headers of Python 3."
    otherwise: >-
      Use a release of the source that supports Python 3. If the build is meant for Python 2, point it to that version's headers.
  - rules: [headers-mismatch]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          ^MPI_(UB|LB|Address|Type_(struct|extent|hvector|hindexed|lb|ub)|Errhandler_(set|get|create))$
    general: true
    message: "MPI 3 removed {subject}, and Open MPI no longer declares it since version 4."
    otherwise: Use a newer release of the source, or MPICH, or an Open MPI that was configured with --enable-mpi1-compatibility.
  - rules: [options-conflict]
    match: *unknown-name
    when: [{fact: subject, matches: '^omp_(get|set|in|init)_\w+$'}]
    general: true
    certainty: likely
    message: >-
      The source calls {subject}, and <omp.h> was not included. Most likely OpenMP was not found or is switched off, and this code
      does not allow for that.
    otherwise: "Add -fopenmp to {build.flags} (Clang also needs libomp), or switch on the project's OpenMP option."
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^(cblas_\w+|CBLAS_[A-Z]+|Cblas[A-Z]\w+|LAPACKE?_\w+)$'}]
    general: true
    certainty: likely
    message: >-
      The BLAS or LAPACK header that the compiler found does not declare {subject}. Most likely it belongs to another
      implementation than the one chosen, or to an older version.
    otherwise: >-
      Point the build to the cblas.h and lapacke.h of the library that it links (OpenBLAS, MKL, BLIS), or update that library.
  - rules: [libc-differs]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          ^(V4L2_\w+|v4l2_\w+|VIDIOC_\w+|MAP_HUGE\w+|PR_(SVE|SME|SET|GET)_\w+|PERF_[A-Z_]+|SO_[A-Z]+|TCP_[A-Z_]+|F_[A-Z]+_SEALS)$
    general: true
    certainty: likely
    message: "{subject} comes from the Linux kernel's headers, which most likely are too old to have it."
    otherwise: >-
      Update linux-libc-dev or kernel-headers (with conda's compiler, its sysroot), or switch off the feature that needs it.
  - rules: [libc-differs]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          ^(aligned_alloc|timespec_get|(at_)?quick_exit|getauxval|secure_getenv|pthread_(getname_np|\w+_clock\w+))$
    general: true
    certainty: likely
    message: >-
      The C library's headers do not declare {subject}. Most likely the C library or the sysroot is too old, is not glibc, or is
      older than the one that this compiler was built for.
    otherwise: >-
      Use a newer distribution or sysroot (conda's sysroot_linux-64, or a higher Android API level). In C, try -D_GNU_SOURCE.
  - rules: [libc-differs]
    match: *unknown-name
    when: [{fact: subject, matches: '^(uint|ulong|ushort|u_(int|long|char|short|int\d+_t)|S_IREAD|S_IWRITE)$'}]
    general: true
    certainty: likely
    message: "{subject} is not a standard name. glibc provides it by the way, but musl, Android and a strict -std= do not."
    otherwise: "Add --include=sys/types.h and -D_GNU_SOURCE to {build.flags}, or write the standard name on that line."
  - rules: [headers-mismatch]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          ^(AV_(CODEC|PIX|CH|PROFILE|HWDEVICE|FRAME)\w+|AVCodecID|AVPixelFormat|AVChannelLayout|av\w*_(alloc|send|receive)\w*)$
    general: true
    certainty: likely
    message: "FFmpeg's headers do not have {subject}. Most likely the installed FFmpeg or Libav is older than the source needs."
    otherwise: Install a newer FFmpeg and remove older headers in /usr/local, or switch off the project's FFmpeg option.
  - rules: [headers-mismatch]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          ^(FF_(PROFILE|LEVEL|API|MIN_BUFFER)\w+|av_init_packet|AVCODEC_MAX_AUDIO_FRAME_SIZE|CodecID)$
    general: true
    certainty: likely
    message: "Newer releases of FFmpeg have removed {subject}, which this source still uses."
    otherwise: Use a newer release of the source, build against an older FFmpeg, or switch off its FFmpeg option.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^(GL_[A-Z0-9_]+|EGL_[A-Z0-9_]+|PFNGL\w+)$'}]
    general: true
    certainty: likely
    message: >-
      The OpenGL headers do not have {subject}. Most likely they are too old, or OpenGL ES is used in place of desktop OpenGL or
      the reverse, as with Qt on Arm boards.
    otherwise: Install current headers (libgl-dev, libgles-dev, libegl-dev), or switch off the project's OpenGL option.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^gflags$'}]
    general: true
    certainty: likely
    message: >-
      Before version 2.1, gflags had its names in the namespace google. This copy is that old, or its header was not included.
    otherwise: Install a newer gflags (libgflags-dev), and remove an old copy in /usr/local.
  - rules: [source-at-fault]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          ^(string|vector|map|cout|cerr|endl|[io]fstream|stringstream|shared_ptr|unique_ptr|pair|make_pair)$
    general: true
    certainty: likely
    message: >-
      The source writes {subject} without std::, or without including its header. Most likely an older release of a dependency,
      such as OpenCV 2 or protobuf, had a using declaration for it.
    otherwise: "Use a newer release of the source, or add the #include and write std::{subject} on that line."
  - rules: [headers-mismatch]
    match: *unknown-name
    when:
      - fact: subject
        matches: >-
          (?x)^(cv[A-Z][a-z]\w+|Cv[A-Z][a-z]\w+|CV_(FOURCC|RGB|FILLED|RANSAC|LMEDS|MINMAX|L[12]|Sts\w+|
          (HOUGH|TM|EVENT|WND|HAAR|FM|CALIB|TERMCRIT|DIST|SVD|REDUCE|COVAR|MOP|SHAPE|ADAPTIVE|CAP|BGRA?|YUV)\w*))$
    general: true
    certainty: likely
    message: "{subject} is most likely part of OpenCV's old C interface, which OpenCV 4 has removed or no longer includes."
    otherwise: >-
      Use a newer release of the source, the cv:: name, or OpenCV 3. Some names remain in headers such as core_c.h and
      imgproc_c.h.
  - rules: [platform-unsupported]
    match: *unknown-name
    when: [{fact: subject, matches: '^(REG_[RE](IP|SP|BP|AX)|ARCH_SET_FS|SYS_arch_prctl)$'}]
    general: true
    certainty: likely
    message: "{subject} exists only on x86, so this code most likely has no version for this CPU. On x86, it needs _GNU_SOURCE."
    otherwise: Switch off the project's stack traces or signal handlers, or use a release that supports this CPU.
  - rules: [libc-differs]
    match: *unknown-name
    when: [{fact: subject, matches: '^(PAGE_SIZE|PAGESIZE)$'}]
    general: true
    certainty: likely
    message: >-
      The source takes {subject} for a constant. glibc defines it only where the page size is fixed, as on x86, and not on Arm or
      POWER.
    otherwise: Use a newer release of the source, or write sysconf(_SC_PAGESIZE) on that line.
  - rules: [compiler-too-old]
    match: *unknown-name
    when: [{fact: subject, matches: '^__(SV(Float|Bool)\w+|Float(32x4|64x2)_t)$'}]
    general: true
    certainty: likely
    options: *compilers
    message: >-
      This compiler does not know {subject}, a vector type of Arm that glibc uses since 2.38. Most likely it is too old, or reads
      the headers of another target.
    otherwise: "Name a newer compiler in {build.compiler}, and check the sysroot."
  - rules: [headers-mismatch]
    match: *unknown-name
    not_near: '\bggml[\w-]*(?:/\S+|\.\w+)[:(]\d\S* error'
    when: [{fact: subject, matches: '^(ggml|GGML|gguf)_'}]
    general: true
    certainty: possible
    message: >-
      {subject} is a name of ggml, and the ggml headers in use lack it. Most likely they are of another revision than this source:
      an installed ggml is used, or the submodule is at another commit.
    otherwise: >-
      Use the bundled ggml (switch off the USE_SYSTEM_GGML option, and remove ggml*.h from /usr/local/include), and run `git
      submodule update --init --recursive`.
  - rules: [source-at-fault]
    match: *unknown-name
    near: *own-tree
    not_near: *installed
    when: *unlisted
    general: true
    certainty: possible
    message: >-
      The project's own source uses {subject}, and nothing declares it here. Usually this revision has a bug, such as a missing
      #include or #if, that shows only on this platform, with these options or with this compiler. Otherwise a submodule or a
      dependency is of another version.
    otherwise: *other-revision
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^(llama|ggml|gguf|whisper|LLAMA|GGML)_\w+$'}]
    general: true
    certainty: possible
    message: >-
      The headers of llama.cpp or ggml that the compiler found do not have {subject}. Their interface changes often, so most
      likely the source and those headers are of different revisions.
    otherwise: >-
      Run 'git submodule update --init --recursive', and take an installed llama.h or ggml.h (/usr/local, conda) off the include
      path. Your own code needs the revision for which it was written. {build.start_over}.
  - rules: [headers-mismatch]
    match: *unknown-name
    near: &torch-extension 'TORCH_EXTENSION_NAME|-packages/torch/(?:include|utils/cpp_extension)|torch(?:vision|audio|text)/csrc/'
    when: *unlisted
    general: true
    certainty: possible
    message: >-
      This PyTorch extension uses {subject}, and no header declares it. Most likely the installed PyTorch is older or newer than the
      extension was written for; otherwise the CUDA toolkit is, or a submodule is out of date.
    otherwise: >-
      Use a release or branch of the extension that was made for your PyTorch, or install the PyTorch that it names. Update its
      submodules, and delete its build folder.
  - rules: [compiler-too-new]
    match:
      - '(?:[Tt]hird_?[Pp]arty|3rdparty|_deps|_ep-prefix/src)/([\w.+-]+)/\S+ error: \q\w+\q (?:does not name a|was not decl)'
    general: true
    certainty: possible
    message: >-
      A name is unknown inside the bundled library {subject}. Either that copy lacks an #include that a newer compiler needs
      (<cstdint> since GCC 13), or it declares the name only under an #if for another CPU feature or option (such as NEON), or it is
      at another commit or meets another version of a library.
    otherwise: >-
      Look at the first error. Add the #include or use an older GCC, or switch on what the #if tests. Run 'git submodule update
      --init --recursive', and take installed copies off the include path.
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: known.title, empty: false}]
    general: true
    certainty: possible
    message: >-
      No header that the compiler found declares {subject}. Most likely this {known.title} is too old to have it, or so new that it
      has removed it. Otherwise the file lacks the #include.
    otherwise: *library-version
  - rules: [headers-mismatch]
    match: *unknown-name
    when: [{fact: subject, matches: '^[A-Z][A-Z0-9]+_[A-Z0-9_]+$'}]
    general: true
    certainty: possible
    message: >-
      No header that the compiler found declares {subject}. Most likely it is a constant of the library or submodule that its prefix
      names, and that copy is too old to have it, or a newer one has removed it. Otherwise it is a macro that the build should
      define.
    otherwise: >-
      Install the version of that library which the project names, usually a newer one, and remove an old copy in /usr/local. Update
      the submodules, or switch off the feature that needs it. `git grep` shows whether the build files define the name.
  - rules: [headers-mismatch]
    match: *unknown-name
    general: true
    certainty: possible
    message: >-
      No header that the compiler found declares {subject}. If it is a dependency's or a submodule's, that is of another version
      than the source needs. If it is the project's own, this revision has a bug: it lacks the declaration or its #include, at least
      with these options.
    otherwise: *other-version
  - rules: [source-at-fault]
    match: &type
      - >-
        error: (?:cannot convert|could not convert|invalid (?:user-defined )?conversion from) \q[^\n]*? to \q(?:const
        )?(?<name>[\w:]+)(?![^\n]*-fpermissive)
      - 'error: invalid initialization of (?:non-const )?reference of type \q(?:const )?(?<name>[\w:]+)'
      - 'error: conversion from \q[^\n]*? to non-scalar type \q(?:const )?(?<name>[\w:]+)'
      - 'error: (?:no viable conversion from|cannot initialize an? [\w\h]+ of type) \q(?:const )?(?<name>[\w:]+)'
      - 'error: (?:argument|a value) of type "(?:const )?(?<name>[\w:]+)[^"\n]*" (?:is incompatible with|cannot be)'
      - 'error: no suitable (?:user-defined )?conversion (?:function )?from "(?:const )?(?<name>[\w:]+)'
      - 'error: no match for \qoperator\W[^\n]*?operand types are \q(?:const )?(?<name>[\w:]+)'
      - >-
        error: (?:invalid use of|member access into|variable has) incomplete type \q(?:const )?(?:class |struct
        )?(?<name>[\w:]+)
      - 'error: (?:field \S+ has|dereferencing pointer to) incomplete type \q(?:const )?(?:class |struct )?(?<name>[\w:]+)'
      - 'error: incomplete type \q(?<name>[\w:]+)[^\n]* (?:used|named) in nested name'
      - 'error: use of deleted function \q[^\n(]*?(?<name>[\w:]+)(?:<[^\n(]*)?(?:::[\w=~]+)?\('
      - 'error: \q[^\n(]*?(?<name>[\w:~]+)(?:\([^\n]*)?\q is (?:private|protected) within this context'
      - 'error: invalid operands (?:to binary (?:expression|\S+) \((?:have )?|of types )\q(?:const )?(?<name>[\w:]+)'
      - >-
        error: (?:ambiguous overload for|use of overloaded operator) \q[^\n]*?operand types (?:are )?\q(?:const )?(?<name>[\w:]+)
      - 'error: request for member \q(?<name>\w+)\q in [^\n]*(?:which is of|not a structure)'
      - 'error: (?:base operand of \q->\q has non-pointer|member reference (?:base )?)\s*type \q(?:const )?(?<name>[\w:]+)'
      - 'error: call to (?:implicitly-)?deleted [\w\h]*?(?:constructor of|function) \q(?:const )?(?<name>[\w:]+)'
      - 'error: (?:cannot bind [\w\h-]*reference of|non-const lvalue reference to) type \q(?:const )?(?<name>[\w:]+)'
      - 'error: \q\w+\q is a (?:private|protected) member of \q(?<name>[\w:]+)'
      - 'error: assignment of read-only member \q(?<name>\w+::[\w:]+)'
      - 'error: incompatible types? (?:when \w+ (?:to )?type|for argument \d+ of) \q(?:struct )?(?<name>\w+)'
      - 'error: (?:variable|aggregate) \q(?:const )?(?<name>[\w:]+)[^\n]* has (?:initializer but )?incomplete type'
      - >-
        error: (?:invalid (?:static_|const_)?cast from type|implicit instantiation of undefined template) \q(?:const
        )?(?<name>[\w:]+)
      - 'error: no operator "\S+" matches these operands\s+operand types are: (?:const )?(?<name>[\w:]+)'
    when: *own
    general: true
    certainty: likely
    message: >-
      The project uses its own {subject} in a way that its headers do not allow. Most likely a submodule is out of date, or this
      revision has a bug in code that its authors rarely compile: for this CPU, with these options, or with a compiler this old or
      new.
    otherwise: *other-revision
  - rules: [compiler-too-old]
    match: *type
    when:
      - fact: subject
        matches: >-
          ^(\w+\dx\d+(x\d)?_t|__m\d+\w*|__vector|__builtin_(aarch64|neon)\w+|v\w+_[fsu](8|16|32|64)|_?mm\d*_\w+)$
    general: true
    certainty: possible
    message: >-
      The compiler refuses a use of the vector type or intrinsic {subject}. It is too old to have an intrinsic on that line, it is
      GCC and the code was tested only with Clang, which converts vectors more freely, or this revision has a bug for these CPU
      flags.
    otherwise: >-
      Look for an "implicit declaration" just before, and name a newer GCC or Clang in {build.compiler}. Between two vector types
      of one size, -flax-vector-conversions in {build.flags} helps. Otherwise try another revision.
  - rules: [source-at-fault]
    match:
      - >-
        error: (?:argument of type|a value of type|cannot convert|invalid conversion from) \q{{integer}}\h?\*\q[^\n]*(?:of type|to)
        \q{{integer}}\h?\*(?![^\n]*-fpermissive)
    general: true
    certainty: possible
    message: >-
      The source mixes pointers to two integer types. Most likely it was written where they are the same: int64_t is long on 64-bit
      Linux, and long long on Windows and macOS. Otherwise a dependency was built with another index size, or has changed the type.
    otherwise: >-
      Use the declared type (such as int64_t) on that line, or a newer revision. Give the project and its dependencies the same
      index size (LP64 or ILP64).
  - rules: [headers-mismatch]
    match: *type
    when: [{fact: subject, one_of: [void, bool, char, short, int, long, unsigned, signed, float, double, size_t]}]
    general: true
    certainty: possible
    message: >-
      A value on this line has another type than the declaration asks for. Most likely a dependency or a submodule of another
      version has changed it. Otherwise this revision has a bug on this platform or with these options.
    otherwise: *other-version
  - rules: [source-at-fault]
    match: *type
    near: *own-tree
    not_near: *installed
    when: *unlisted
    general: true
    certainty: possible
    message: >-
      The project's own source uses {subject} in a way that its declaration does not allow. Usually this revision has a bug that
      shows only on this platform, with these options or with this compiler. Otherwise a submodule or a dependency has changed
      that type.
    otherwise: *other-revision
  - rules: [headers-mismatch]
    match:
      - 'error: (?!#)(?![^\n]*\[-Werror)(?:(?!ambiguous)[^\n])*?[^\w:](?:at|c10|torch)::\w(?![^\n]*ambiguous)'
      - 'error: (?:lvalue required|cannot convert|no match)[^\n]*\n[^\n]*\b(?:at|c10|torch)::\w'
    near: '\.(?:cc|cpp|cu|cuh|h|hpp)[:(]\d'
    not_near: '(?:aten/src|torch/csrc)/\S+ error|undefined reference|undefined symbol'
    general: true
    certainty: possible
    message: >-
      This line does not fit PyTorch's headers. Its C++ interface changes in every release, so most likely the installed PyTorch or
      libtorch is older or newer than the source was written for.
    otherwise: >-
      Install the PyTorch or libtorch that the project names, or use a release of the source for yours.
  - rules: [headers-mismatch]
    match: *type
    when: [{fact: known.title, empty: false}]
    general: true
    certainty: possible
    message: >-
      The source uses {subject} in a way that the headers do not allow. Most likely this version of {known.title} has changed that
      type. Otherwise the file lacks an #include, or this revision has a bug in code that is rarely compiled.
    otherwise: *library-version
  - rules: [headers-mismatch]
    match: *type
    general: true
    certainty: possible
    message: >-
      The source uses {subject} in a way that the headers do not allow. Most likely a dependency or a submodule of another version
      has changed that type. Otherwise this revision has a bug in code that is rarely compiled, or the compiler is too old.
    otherwise: *other-version
  - rules: [source-at-fault]
    match: '^(?<detail>\S+):\d+:\d+: error: conflicting types for \q(?<subject>\w+)(?:[^\n]*\n){1,4}\k<detail>:[\d:]+ note'
    general: true
    certainty: likely
    message: >-
      {detail} declares {subject} twice, with different types. Most likely this revision has a bug: the prototype does not match the
      definition, or a call comes before it.
    otherwise: >-
      Make the two agree, or use a newer revision.
  - rules: [source-at-fault]
    match:
      - 'error: redefinition of \q[^\n(]*?([\w:]+)\([^\n)]*\b(?:u?int64_t|s?size_t|long)\b'
      - 'error: \q[^\n(]*?([\w:]+)\([^\n)]*\b(?:u?int64_t|s?size_t|long)\b[^\n]* cannot be overloaded'
    not_near: '/usr/\S+ note: [^\n]*previous'
    general: true
    certainty: possible
    message: >-
      {subject} is defined twice. Most likely it is overloaded for two integer types that are the same here, such as long and
      int64_t on 64-bit Linux, or size_t and unsigned int on a 32-bit system. Otherwise a dependency now has it too.
    otherwise: The note after the error shows the other definition. Remove one of the two, or use a newer revision of the source.
  - rules: [name-clash]
    match:
      - >-
        error: (?:redefinition of|redeclaration of|conflicting types for|multiple definition of) \q(?:class |struct |enum
        )?(?<name>[\w:]+)\q
      - >-
        error: (?:redefinition of|conflicting declaration(?: of C function)?|ambiguating new declaration of)
        \q[^\n(]*?(?<name>[\w:]+)(?:\(|\q)
      - 'error: (?:reference to|call to) \q(?<name>[\w:]+)\q is ambiguous'
      - 'error: call of overloaded \q(?<name>[\w:]+)[^\n]* is ambiguous'
      - 'error: (?:invalid redeclaration of type name )?"(?<name>\w+)" (?:has already been declared|\(declared at)'
      - 'error: declaration is incompatible with "[^\n("]*?(?<name>[\w:]+)[("]'
      - 'error: (?:function|variable|class)(?: template)? "(?<name>[\w:]+)[^"\n]*" has already been defined'
      - 'error: more than one instance of overloaded function "(?<name>[\w:]+)'
      - 'error: conflicting declaration of \q[^\n(]*?(?<name>[\w:]+)\([^\n]* with \qC(?:\+\+)?\q linkage'
      - 'error: declaration of \q[^\n(]*?(?<name>[\w:]+)(?:\([^\n]*)?\q has a different (?:exception specifier|language linkage)'
      - 'error: (?:typedef redefinition with different types \(|using typedef-name )\q(?:using )?(?<name>[\w:]+)'
      - >-
        error: \q[^\n(]*?(?<name>[\w:]+)(?:\([^\n]*)?\q (?:redeclared as different kind|conflicts with a previous|cannot be
        overloaded)
      - 'error: (?:static declaration of|redeclaration of enumerator|exception specification in declaration of) \q(?<name>\w+)'
      - 'error: redefinition of typedef \q(?<name>\w+)'
    general: true
    certainty: possible
    message: >-
      {subject} is declared in two places. The headers of two copies of a library are mixed, a newer dependency or compiler now
      has something that the source defines for itself, or this revision has a bug with these options.
    otherwise: >-
      The note after the error names the other place. Take the second copy off the include path, or use a release of the source
      that fits that dependency and compiler.
  - rules: [source-at-fault]
    match: 'error: expected unqualified-id before string constant{{quoted}}(\w+) extern "C"'
    general: true
    certainty: likely
    message: >-
      The macro {subject} stands before extern "C". It expands to an attribute, which GCC accepts only after it.
    otherwise: >-
      Write extern "C" first on that line, or use a newer revision.
  - rules: [wrong-compiler]
    match: 'error: expected identifier or \q\(\q(?: before string constant|{{quoted}}extern "C")'
    general: true
    certainty: likely
    message: >-
      This line most likely has extern "C", which is C++, and the file is compiled as C.
    otherwise: >-
      Compile the file as C++, or put #ifdef __cplusplus around that line. If the header is a dependency's, use a release that still
      has a C interface.
  - rules: [headers-mismatch]
    match:
      - 'error: expected (?:constructor, destructor, or type conversion|initializer) before'
      - 'error: (?:this declaration has no storage class|name followed by "::" must be)'
    near: *torch-extension
    general: true
    certainty: likely
    message: >-
      A macro or a type on this line of a PyTorch extension is unknown. Most likely the installed PyTorch is older than the
      extension needs, or so new that it has dropped the name.
    otherwise: >-
      Use a release or branch of the extension that was made for your PyTorch, or install the PyTorch that it names. Update its
      submodules, and delete its build folder.
  - rules: [headers-mismatch]
    match:
      - 'error: expected constructor, destructor, or type conversion before{{quoted}}(?<name>[A-Z][A-Z0-9]*_\w+)\h?\('
      - 'error: (?:C\+\+ requires a type specifier|a type specifier is required){{quoted}}(?<name>[A-Z][A-Z0-9]*_\w+)\h?\('
    general: true
    certainty: likely
    message: >-
      The macro {subject} is not defined, so the compiler takes its use for a declaration. Most likely the library or submodule that
      should define it is older or newer than the source expects; otherwise its header is not included.
    otherwise: *other-version
  - rules: [source-at-fault]
    match:
      - >-
        error: (?:name followed by "::" must be|expected (?:an? |primary-|unqualified-|initializer|type-|template-|\q[;,)(>{}]\q))
      - 'error: (?:static assertion failed|static_assert failed|wrong number of template arguments)'
    near: *own-tree
    not_near: *installed
    general: true
    certainty: possible
    message: >-
      A line of the project's own source does not compile. Usually this revision has a bug that shows only on this platform, with
      these options or with this compiler. Otherwise a macro or a type on the line comes from a dependency of another version, or
      the C++ standard is too old.
    otherwise: *other-revision
  - rules: [headers-mismatch]
    match:
      - 'error: too (?:few|many) (?:arguments (?:in|to) function call|template arguments for)'
      - '\{aka [^\n]*\}\q? is not a template'
      - 'error: wrong number of template arguments|error: name followed by "::" must be a class or namespace name'
      - 'error: (?:pointer to )?incomplete (?:class )?type (?:"[^\n]*" )?is not allowed|error: storage size of \S+ isn\S+ known'
    general: true
    certainty: possible
    message: >-
      This line does not fit the declarations in the headers. Usually the dependency that it uses is of another version
      than the source was written for; otherwise the source has a mistake.
    otherwise: *other-version
  - rules: [headers-mismatch]
    match: 'error: invalid conversion from \qconst (?!char\*\q)(?<detail>[\w:\h]+\*+)\q to \q[^\n]*\[-fpermissive\]'
    flags: {cxx: -fpermissive}
    general: true
    certainty: possible
    message: >-
      The source and the headers disagree on whether a {detail} is const. Most likely the library whose function is called is
      older or newer than the source expects.
    otherwise: "Install the version of that library which the project names, or add -fpermissive to {build.cxx_flags}."
  - rules: [compiler-too-new]
    match: 'error:[^\n]*\[-fpermissive\]'
    general: true
    certainty: possible
    message: >-
      The source is not valid C++ here. Most likely it has a mistake that Clang, Microsoft's compiler or an older GCC lets pass. For
      an invalid conversion, a dependency of another version or a 32-bit target may have changed the type.
    otherwise: "Use a newer release of the source, or add -fpermissive to {build.cxx_flags}, which makes this a warning."
    flags: {cxx: -fpermissive}
  - rules: [name-clash]
    match: 'error: templates? (?:specialization )?(?:with C linkage|must have C\+\+ linkage)'
    certainty: likely
    message: >-
      A C++ header is included inside extern "C". Most likely a newer release of a C library now includes C++ headers, or a file
      on the include path has the name of a C header.
    otherwise: >-
      Follow the "included from" lines, and move that #include out of the extern "C" block. Or use a newer release of the source.
  - rules: [header-shadowed]
    match: 'error: #include nested (?:too deeply|depth \d+ exceeds)'
    certainty: likely
    message: >-
      Headers include each other without end. Most likely a file on the include path has the name of a system header, or two
      toolchains' folders are mixed.
    otherwise: See which file repeats in the "included from" lines, and take its folder out of CPATH and the flags.
  - rules: [headers-mismatch]
    match:
      - 'error: missing binary operator before token'
      - 'error: (?:function-like macro \S+ is not defined|operator \q\S+\q has no (?:left|right) operand)'
      - 'error: (?:token is not a valid binary operator in a|invalid token at start of a) preprocessor'
    general: true
    certainty: possible
    message: >-
      An #if uses a macro that is undefined or empty. Usually the compiler or the dependency that should define it is older than
      the source needs, or configure left a version number empty.
    otherwise: Look up the macro on that line, and update what defines it, or remove an older copy from the include path.
  - rules: [source-at-fault]
    match: >-
      error: (?:#(?:endif|else|elif) without #if|unterminated (?:#if|#else|conditional directive|comment|/\* comment)|expected \S+
      at end of input)
    general: true
    certainty: possible
    message: >-
      The file ends in the middle of a block, or its #if and #endif do not pair. It was cut short, edited or patched wrongly, or
      this revision has a mistake.
    otherwise: Compare the file with the repository ('git diff') and restore it. Delete it if the build generates it.
  - rules: [headers-mismatch]
    match:
      - 'error:? (?:static assertion failed|static_assert failed)'
      - 'error: size of array \S+ is negative'
    general: true
    certainty: possible
    message: >-
      A check at compile time failed. Usually a dependency, the compiler or the platform, such as a 32-bit one, is not one that
      this code was written for.
    otherwise: >-
      The assertion's text and its header show whose check it is. Use the versions that the project names, or switch off the part
      that has this file.
  - rules: [header-shadowed]
    match:
      - '(?<!\S)(\S*/include/(?:c\+\+/\S+?|(?:[\w-]+/)?(?:bits|sys)/[\w.-]+)):\d+:\d+: error: (?!#error)'
      - '(?<!\S)(\S*/usr/include/(?:stdlib|stdio|math|string|time|unistd|wchar)\.h):\d+:\d+: error: (?!#error)'
    not_near: 'required from|in instantiation of|\[-Werror'
    general: true
    certainty: possible
    message: >-
      The error is inside {subject}, a header of the toolchain, and has its cause elsewhere. Usually the headers of two toolchains
      are mixed, a macro or a file of the project has a standard name, or the compiler or nvcc does not fit this version of the
      headers.
    otherwise: Unset CPATH and CPLUS_INCLUDE_PATH, and use one toolchain throughout, with a GCC that the project and nvcc support.
  - rules: [headers-mismatch]
    match:
      - 'error: no type named \qtype\q in \q(?:struct |class )?std::(?:enable_if|result_of|invoke_result)'
      - >-
        error: (?:template argument \d+ is invalid|type/value mismatch at argument \d+|template constraint failure|constraints not
        satisfied)
      - '/include/c\+\+/\S+:\d+:\d+: error: (?!#error)'
    general: true
    certainty: possible
    message: >-
      A template does not accept the types that the source gives it, or one of them is not declared. Usually the compiler, the C++
      standard or a dependency is of another version than the project's authors use.
    otherwise: >-
      The first error, or the "required from" lines, lead to the line of the source. Use the compiler and the dependencies that the
      project names, or a newer release of it.
  - rules: [source-at-fault]
    match: 'error: expected primary-expression before \q(?:[)>]|float|double|int)\q{{quoted}}[^\n]*\w<[\w:]+>\('
    general: true
    certainty: possible
    message: >-
      The compiler does not take the function on this line for a template. Most likely the call lacks the keyword 'template', which
      other compiler versions let pass, or this version of its library does not have that function.
    otherwise: >-
      Write x.template f<T>() or this->template f<T>(), or use a newer release of the source or the compiler and libraries that it
      names.
  - rules: [source-at-fault]
    match: 'error: expected (?:primary-expression before \q<<\q token|expression){{quoted}}<<(?!<)'
    general: true
    certainty: likely
    message: This line continues a statement that has already ended. Most likely the line before it has a stray semicolon.
    otherwise: Remove it (`git diff` shows an edit), or use a newer revision.
  - rules: [source-at-fault]
    match: 'error: expected (?:a )?\q[;)}]\q(?: before \q[;}]\q| after|$)'
    general: true
    certainty: possible
    message: >-
      A bracket or a separator is missing on this line. Most likely this revision has a typo in code that few configurations
      compile, or the file was edited; otherwise a macro on the line expands to something unexpected.
    otherwise: >-
      Correct the line ('git diff' shows an edit), or use a newer revision. For a macro, use the version of its library that the
      project names.
  - rules: [source-at-fault]
    match: 'error: expected \q\}\q before \q\{\q token{{quoted}}\{'
    general: true
    certainty: likely
    message: >-
      An entry of a table follows another with no comma between them. Most likely that is a typo in this revision, at the edge of an
      #if branch that its authors do not compile.
    otherwise: Add the comma after the entry before this line, or use a revision that has the fix.
  - rules: [headers-mismatch]
    match:
      - 'error: expected (?:class-name|template-name|type-specifier|class name|nested-name-specifier|a type)\b'
      - 'error: expected (?:constructor, destructor, or type conversion|initializer|primary-expression|declaration specifiers)'
      - 'error: expected (?:unqualified-id|identifier|expression|an expression|an identifier|a declaration|function body)'
      - 'error: expected (?:a )?\q[;,)(=>{}]\q'
      - 'error: (?:C\+\+ requires a type specifier|a type specifier is required)'
      - 'error: (?:two or more data types in declaration|\qlong long long\q is too long|redeclaration of C\+\+ built-in type)'
      - 'error: (?:expected (?:declaration|specifier-qualifier-list|\qwhile\q|statement|member name|parameter declarator))'
      - 'error: (?:\qelse\q without a previous|a function-definition is not allowed here|extraneous closing brace)'
      - >-
        error: (?:qualified name is not allowed|this declaration has no storage class|explicit type is missing|\S+ is not a
        template)
      - 'error: (?:invalid combination of type specifiers|cannot combine with previous|declaration does not declare anything)'
      - 'error: label \S+ used but not defined'
    general: true
    certainty: possible
    message: >-
      The compiler cannot parse this line, which in released code means that a macro or a type on it is unknown or redefined.
      Usually a dependency is of another version, or the compiler or the C++ standard is too old; otherwise the file was edited, or
      this revision has a typo in code that few platforms compile.
    otherwise: >-
      Look up the names on that line in the installed headers, and use the versions, the compiler and the -std= that the project
      names. 'git diff' shows an edit. For a typo, correct the line or try another revision.
  - rules: [source-at-fault]
    match:
      - 'error: (?:initializer element is not (?:a compile-time )?constant|lvalue required as|braces around scalar initializer)'
      - >-
        error: (?:cannot call member function|invalid use of (?:non-static |member )|assignment of read-only|use of deleted
        function)
      - 'error: (?:invalid \q?(?:static|reinterpret|const)_cast\q? from|(?:static|reinterpret)_cast from \q|could not convert \q)'
      - 'error: (?:explicit specialization of|specialization of \q|too many initializers for|excess elements in)'
      - >-
        error: (?:ambiguous overload for|no match for \qoperator|no viable overloaded|conflicting return type|duplicate case
        value)
      - 'error: (?:type name is not allowed|no suitable constructor exists|expression must (?:be|have) |parse error in template)'
      - 'error: (?:invalid use of (?:void|undefined type)|void value not ignored|operands to \S+ have different types)'
      - 'error: (?:use of enum \S+ without previous|invalid application of \qsizeof|too (?:few|many) arguments to function)'
      - 'error: [^\n]* (?:has incomplete type|is private|is protected|cannot be used as a function|is not captured)'
      - 'error: (?:variable or field \S+ declared void|no matching (?:member )?function|cannot convert|invalid conversion from)'
      - >-
        error: (?:incompatible (?:types?|operand)|passing \q|assigning to \q|cannot initialize|no viable conversion|invalid
        operands)
      - 'error: (?:subscripted value is|called object |invalid type argument of|invalid types \q|invalid initializ|invalid cast )'
      - 'error: (?:cannot (?:bind|cast|allocate an object|declare (?:variable|field)|define member)|binding reference of type)'
      - 'error: (?:lvalue required|invalid use of |unable to deduce|inconsistent deduction|no (?:type|member|class template) named)'
      - 'error: (?:no operator \S+ matches|no instance of|more than one (?:operator|conversion|instance)|ambiguous \q)'
      - 'error: [^\n]* (?:does not have any field named|is not a (?:direct |static data )?(?:base|member) of|is inaccessible)'
      - 'error: (?:comparison between (?:distinct )?pointer|array type has incomplete element|default argument given for parameter)'
      - 'error: (?:a nonstatic member reference must be|non-void function \S+ should return a value|void function \S+ should not)'
      - 'error: (?:\qthis\q argument to member function|conversion from [^\n]* is ambiguous)'
      - 'error: (?:unknown field \S+ specified in initializer|field designator \S+ does not refer to any field)'
    near: '\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp|hip|inc)[:(]\d'
    general: true
    certainty: possible
    message: >-
      The compiler finds that the types on this line do not fit. In code that builds for others, a dependency is of another
      version, the compiler is older or stricter than the authors', or this revision has a bug on this platform or with these
      options.
    otherwise: >-
      The notes after the error show whose types they are. If a dependency's, install the version that the project names.
      Otherwise try the latest release or an earlier revision, and the compiler that the project tests with.
  - rules: [headers-mismatch]
    match: >-
      (?<!\S)(?:/usr(?:/local)?|\S*-packages/\w+|\S*/libtorch)/include/(?!c\+\+)(\S+?)(?::\d+:\d+|\(\d+\)): error:
      (?!#|[^\n]*\[-Werror)
    general: true
    certainty: possible
    message: >-
      The error is inside {subject}, a header of an installed library. Usually that version of it needs a later C++ standard or
      another compiler, a macro from an earlier header has replaced a name in it, or two versions of it are mixed.
    otherwise: >-
      Use the version of that library and the compiler that the project names, raise -std=, and remove a second copy in /usr/local
      or conda.
  - rules: [compiler-too-new]
    match: >-
      \b(?:[Tt]hird_?[Pp]arty|3rdparty|external|_deps|vendor)/([\w.+-]+)/\S+\.(?:[ch]|cc|[ch]pp|cxx):\d+:\d+: error:
      (?!#|[^\n]*\[-Werror)
    general: true
    certainty: possible
    message: >-
      The error is in the bundled library {subject}. Usually that copy is too old for this compiler, or too new for it or for the
      C++ standard in use; otherwise its submodule is at another commit, or an installed copy's headers come first.
    otherwise: >-
      Update the submodules, and use the compiler that the project tests with or a newer release of the project. Or use the
      system's copy of that library.
