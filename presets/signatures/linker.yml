# GNU ld, gold, lld, mold, collect2, ar and LTO plugins; also symbols that can be missing at link time and at load time.
ptconf: 1
only_errors: true
parts:
  # In the words of GNU ld, gold, lld and mold
  undefined: 'undefined (?:reference to|symbol:)'
  unlinked: '(?:undefined reference to|error: undefined symbol:)'   # not the loader's
  no-l: '(?:cannot find|unable to find library) -l'
  no-library: '(?:(?:cannot find|unable to find library) -l|mold: fatal: library not found: )'
  # The start of a function template's name, which has its return type
  template: '(?:void|bool|int|float|double) (?!std::)[\w:]+<'
  # Without the sized delete, which an old libstdc++ lacks too
  new-or-delete: 'operator (?:new|delete(?!(?:\[\])?\(void\*, unsigned))'
signatures:
  # conda's linker and sysroot. These come first, because they show as missing libraries and undefined symbols.
  - rules: [conda-toolchain-mixed]
    match:
      - 'compiler_compat/ld: cannot find (?:-l(?:c|m|dl|rt|pthread|util|gcc_s|stdc\+\+)(?![\w+-])|/(?:usr/)?lib|\w*crt\w*\.o)'
      - 'compiler_compat/ld: [^\n]*(?:unknown type \[0x13\]|unable to initialize decompress|file not recognized|@GLIBC)'
      - 'compiler_compat/ld: [^\n]*(?:@CXXABI|@G?OMP_|unrecognized relocation)'
    message: >-
      conda's Python makes the compiler use conda's own linker, compiler_compat/ld, which does not find or cannot read the
      system's libraries.
    otherwise: >-
      Rename compiler_compat/ld in that environment, so that the system's linker runs. Or build with conda's compilers
      (cxx-compiler on conda-forge).
  - rules: [conda-toolchain-mixed]
    match: '(?:compiler_compat/|-conda\w*-linux-gnu[/-](?:bin/)?)ld: warning: (\S+), needed by \S+ not found'
    near: 'undefined reference|ld returned 1'
    only_errors: false
    message: >-
      conda's linker does not search the system's library folders, so it did not find {subject}, which another library
      needs.
    otherwise: >-
      Use one toolchain: the system's, with conda's ld off PATH and compiler_compat/ld renamed, or conda's, with every
      library from conda. Or add -Wl,-rpath-link,FOLDER to {build.link_flags}.
  - rules: [conda-toolchain-mixed]
    match:
      - 'cannot (?:find|open) (?:/usr)?/lib(?:64)?/lib(?:pthread|c|m|mvec)(?:_nonshared\.a|\.so\.\d)'
      - 'undefined reference to \q\w+@GLIBC_PRIVATE'
      - '{{undefined}} \q?__libc_csu_(?:init|fini)'
    near: '-conda\w*-linux-gnu|conda\d?/|miniforge|mamba'
    message: >-
      The link mixes the C library in conda's sysroot with the system's. Part of the build uses conda's compiler and part
      the system's.
    otherwise: >-
      Take the C, C++ and CUDA host compilers all from conda or all from the system, and keep the sysroot out of the -L
      flags. {build.start_over}.
  - rules: [conda-toolchain-mixed]
    match: '-conda\w*-linux-gnu[/-](?:bin/)?ld: [^\n]*undefined reference to \q(\w+@+GLIBC_2[\d.]+)'
    message: "A library needs {subject}, and the glibc in conda's sysroot is older than the one that it was built against."
    otherwise: >-
      Install a newer sysroot (sysroot_linux-64 on conda-forge), take that library from conda too, or use the system's
      compilers.
  - rules: [conda-toolchain-mixed]
    match:
      - 'compiler_compat/ld: \S+\.so[.\d]*: undefined reference to \q(\w+)'
    certainty: likely
    general: true
    message: >-
      A shared library needs {subject}, and the link runs conda's compiler_compat/ld. That linker does not search the system's
      folders, so it most likely missed the library that has the symbol.
    otherwise: >-
      Rename compiler_compat/ld in that environment, or build outside conda. Or add -Wl,-rpath-link,FOLDER for that library to
      {build.link_flags}.
  - rules: [library-mismatch]
    match:
      - 'cannot (?:find|open) (?:/usr)?/lib(?:64)?/lib(?:pthread|c|m|mvec)(?:_nonshared\.a|\.so\.\d)'
      - 'undefined reference to \q\w+@GLIBC_PRIVATE'
      - '{{undefined}} \q?__libc_csu_(?:init|fini)'
    certainty: likely
    message: >-
      The link most likely mixes files of two C libraries: the system's, and those in a sysroot such as conda's or a cross
      compiler's.
    otherwise: >-
      Remove the other C library's folder from the -L flags and LIBRARY_PATH, or pass its root with --sysroot. Linking
      with -Wl,--trace lists the files in use.

  # The linker itself
  - rules: [program-missing]
    match: 'invalid linker name in argument \q(?:-fuse-ld|--ld-path)=(?<program>[\w./+-]+)'
    message: "The build asks for the linker {subject}, which is not installed or not on PATH."
    otherwise: "Install it, or remove the flag that selects it from {build.link_flags}."
  - rules: [program-missing]
    match:
      - 'collect2: (?:fatal error: )?cannot find \qld\q'
      - 'Executable \qld(?:\.\w+)?\q doesn\qt exist'
    certainty: likely
    message: >-
      The compiler did not find its linker. Most likely -fuse-ld= selects lld, gold or mold, and that one is not
      installed.
    otherwise: >-
      Install that linker, with ld.lld, ld.gold or ld.mold on PATH, or remove the flag. If there is no such flag, install
      binutils.
  - rules: [linker-crashed]
    match:
      - '\bld terminated with signal 7'
      - 'unable to execute command: Bus error[^\n]*\n[^\n]*linker command failed'
    certainty: likely
    message: >-
      The linker died of a bus error. Most likely the disk filled up while it wrote its output, or an input file is
      truncated.
    otherwise: Check `df -h` for the build folder and /tmp. If there is room, delete the target's objects and build again.
  - rules: [linker-crashed]
    match:
      - '\bld terminated with signal (?:11|6)\b'
      - '\b(?:ld|gold): internal error in \w+'
      - '\bBFD \([^\n]{1,80} (?:internal error, aborting|assertion fail)'
      - 'command: (?:Segmentation fault|Aborted)[^\n]*\n[^\n]*linker command failed due to signal'
    not_near: 'bad_alloc'
    certainty: possible
    message: >-
      The linker crashed. This version has a bug, or it ran out of memory, as happens with LTO or on a small board, or an object
      file is damaged.
    otherwise: >-
      Try another linker: add -fuse-ld=lld or -fuse-ld=bfd to {build.link_flags}. Switch LTO and debug information off, and link
      with one job. If that fails too, build again from scratch.
  - rules: [wrong-architecture]
    match:
      - 'unrecognised emulation mode: (\S+)'
      - 'error: unknown emulation: (\S+)'
      - 'fatal: unknown -m argument: (\S+)'
    certainty: likely
    message: >-
      The linker does not know the target {subject}. Most likely a cross compiler runs the host's linker, or a compiler
      flag that starts with -m reached the linker.
    otherwise: Install the target's binutils or use -fuse-ld=lld, and link through the compiler instead of calling ld.
  - rules: [flag-rejected]
    match:
      - '\bld(?:\.\w+)?: unrecognized option \q(-Wl,[^\s'']+)'
      - '\blld: error: unknown argument:? \q?(-Wl,[^\s'']+)'
    message: >-
      {subject} is meant for the compiler, but reached the linker unchanged. The build calls ld directly, or wraps the
      flag twice.
    otherwise: "Set LD to the compiler, or write the flag without -Wl, in {build.link_flags}."
  - rules: [flag-rejected]
    match:
      - '\bld(?:\.\w+)?: unrecogni[sz]ed option:? \q?(-[\w=,.+-]+)'
      - '\b(?:ld|gold): (-?[\w=,.+-]+): unknown (?:-z )?option'
      - '\blld(?:-\d+)?: error: unknown argument:? \q?(-[\w=,.+-]+)'
      - 'mold: fatal: unknown command line option: (\S+)'
      - '\bld(?:\.\w+)?: Error: unable to disambiguate: (\S+)'
      - '(?:invalid|unknown) (--compress-debug-sections) (?:option|value|argument)'
      - '\bld(?:\.\w+)?: (-[fF]) may not be used without -shared'
      - '\bld: unknown option: (-[\w=,.+-]+)'
    certainty: likely
    message: >-
      This linker does not know {subject}. The flag most likely belongs to another linker (GNU ld, gold, lld or Apple's),
      or to a newer version.
    otherwise: >-
      Remove it from {build.link_flags}, select the linker that it is meant for with -fuse-ld=, or use newer binutils. `which ld`
      shows whether an old one comes first.
  - rules: [flag-rejected]
    match:
      - 'version script assignment of \S+ to symbol \q?([^\s'']+)\q? failed'
      - '\bld(?:\.bfd)?: (\S+): undefined version: '
    flags: {link: "-Wl,--undefined-version"}
    message: >-
      The project's version script lists {subject}, which this configuration does not define. Recent versions of lld
      refuse that by default.
    otherwise: "Add -Wl,--undefined-version to {build.link_flags}."
  - rules: [warning-as-error]
    match: '\b(?:ld|bfd): warning: [^\n]*(?:missing \.note\.GNU-stack section|requires executable stack|with RWX permissions)'
    near: '--fatal-warnings[^\n]*\n(?:[^\n]*(?:warning|NOTE): [^\n]*\n)+[^\n]*(?:ld returned 1|linker command failed)'
    certainty: likely
    only_errors: false
    message: binutils 2.39 and later warn of executable stacks and writable code, and this link treats warnings as errors.
    otherwise: >-
      Remove --fatal-warnings from the link flags, or add -Wl,-z,noexecstack,--no-warn-rwx-segments to {build.link_flags}.
  - rules: [link-mode-conflict]
    match:
      - 'version node not found for symbol (\S+)'
      - 'error: [^\n]*symbol (\S+) has undefined version'
    certainty: likely
    message: >-
      An object defines the versioned symbol {subject}, and the link has no version script for it. Most likely a static
      library is being linked into a shared one.
    otherwise: Link to the shared version of the library that has this symbol.

  # A linker that is older than its inputs
  - rules: [tool-version]
    match: 'unknown type \[0x13\] section \q\.relr\.dyn'
    message: The linker is older than binutils 2.38, and cannot read the packed relocations in this system's libraries.
    otherwise: >-
      Use newer binutils, or lld. `gcc -print-prog-name=ld` and `which ld` show whether an old linker, such as conda's,
      comes first.
  - rules: [tool-version]
    match:
      - 'unable to (?:initialize (?:de)?com?m?press status for|get decompressed) section'
      - 'is compressed with (?:zstd|ELFCOMPRESS_ZSTD), but'
      - 'error: [^\n]*\.debug_\w+\)?: unsupported compression type'
    message: >-
      The linker cannot read the compressed debug sections of an input. It is older than the tools that wrote them, or was
      built without zstd.
    otherwise: >-
      Use newer binutils, or lld. `gcc -print-prog-name=ld` and `which ld` show whether an old linker, such as conda's,
      comes first.
  - rules: [tool-version]
    match:
      - 'this linker was not configured to use sysroots'
    message: The compiler passes --sysroot, and the ld that it found is an old or foreign one without that feature.
    otherwise: "Use newer binutils, or those that belong to this compiler. `which ld` shows which one comes first."
  - rules: [tool-version]
    match:
      - 'unrecognized relocation \(0x\w+\) in section'
      - '\bld(?:\.\w+)?: [^\n]*(?:unsupported|invalid) reloc(?:ation type)? (?:0x\w+|\d+)'
      - 'error: [^\n]*unknown relocation \(\d+\) against'
      - 'unresolvable R_X86_64_NONE relocation'
      - 'Symbol needs debug section which does not exist'
      - 'TLS transition from R_\w+ to R_\w+ against [^\n]* failed'
    message: >-
      An object or a static library has a kind of relocation that this linker does not know or mishandles. It was built with
      newer or other tools.
    otherwise: >-
      Use newer binutils, or lld. `gcc -print-prog-name=ld` and `which ld` show whether an old linker, such as conda's,
      comes first.
  - rules: [tool-version]
    match:
      - '(?:Dwarf Error|DWARF error): found dwarf version \q5\q'
      - '(?:Dwarf Error|DWARF error): [Ii]nvalid or unhandled FORM value'
    near: 'ld returned 1|linker command failed'
    not_near: 'undefined reference|multiple definition|relocation'
    certainty: possible
    general: true
    message: >-
      The linker is too old for the DWARF 5 debug information that GCC 11 and Clang 14 write by default. It may only have
      met it while it reported another error.
    otherwise: "Add -gdwarf-4 to {build.flags}, or use newer binutils."
  - rules: [tool-version]
    match:
      - 'corrupt input file: version definition index \d+ for symbol'
      - 'local symbol at index \d+ \(>= sh_info of \d+\)\n[^\n]*(?:error adding symbols|bad value)'
      - 'error: [^\n]*(?:invalid sh_info in symbol table|in global part of symbol table)'
      - '\.so[.\d]*: \S+ invalid (?:needed )?version \d+'
      - 'local symbol at index \d+ \(>= sh_info of \d+\)\s*\z'
    certainty: likely
    message: >-
      This linker rejects the symbol table of a library. Most likely another linker wrote it, and the two disagree on a
      detail of the format.
    otherwise: >-
      Link everything with one linker: add the same -fuse-ld=bfd or -fuse-ld=lld to {build.link_flags}, and build again
      from scratch.
  - rules: [tool-version]
    match:
      - '\bld(?:\.\w+)?: [^\n]*(?:unsupported ISA subset|[Ii]nvalid or unknown \w+ ISA extension|[Mm]is-matched ISA version)'
    certainty: likely
    message: >-
      An object names a RISC-V extension, or a version of one, that this linker does not know. The compiler is newer than
      binutils.
    otherwise: "Use newer binutils, or add -fuse-ld=lld to {build.link_flags}."
  - rules: [link-mode-conflict]
    match:
      - 'copy relocation against non-copyable protected symbol \q([^\s]+?)\q'
      - 'non-canonical reference to canonical protected function \q(\S+?)\q'
    flags: {c: -fPIC, cxx: -fPIC}
    message: "A library exports {subject} as protected, and the program refers to it as if it were its own."
    otherwise: "Compile the program with -fPIC, not only -fPIE: add it to {build.flags}."
  - rules: [tool-version]
    match:
      - '\.eh_frame_hdr (?:refers to overlapping FDEs|table\[\d+\] FDE at \w+ overlaps)'
      - 'defined in discarded section \q'
      - 'error: relocation refers to (?:a |local )?(?:symbol [^\n]*)?discarded section'
    certainty: possible
    message: >-
      The linker cannot merge the sections of its inputs. They come from different compilers or builds, or the linker is
      too old for the compiler.
    otherwise: "{build.start_over}, with one compiler for all parts. If the error stays, use newer binutils or lld."

  # Link-time optimisation and archives
  - rules: [lto-mismatch]
    match:
      - 'bytecode stream (?:in file \S+ )?generated with (?:LTO version|GCC compiler older)'
      - 'Invalid (?:record|value|summary version)[^\n]*\(Producer: \qLLVM'
      - 'Unknown attribute kind \(\d+\) \(Producer: '
      - 'Opaque pointers are only supported in -opaque-pointers mode \(Producer'
      - 'compiler does not support ZSTD LTO compression'
    message: >-
      An object or a static library was compiled with -flto by another version of the compiler than the one that links it.
    otherwise: >-
      Build it again with this compiler, or add -fno-lto to {build.link_flags} if it also has ordinary code. With Clang,
      use the lld of the same version.
  - rules: [lto-mismatch]
    match:
      - '(?:LLVMgold|liblto_plugin)\.so: (?:error loading plugin|could not load plugin)'
      - 'fatal error: \q?-fuse-linker-plugin\q?, but liblto_plugin\.so not found'
    message: The compiler's plugin for link-time optimisation is missing or does not load.
    otherwise: >-
      With Clang, add -fuse-ld=lld to {build.link_flags}: lld needs no plugin. Otherwise reinstall the compiler, or unpack it
      again with its symbolic links, or switch LTO off.
  - rules: [lto-mismatch]
    match:
      - 'this program has been built without plugin support'
      - 'gcc-(?:ar|ranlib|nm)[\d-]*: Cannot find (?:plugin|binary)'
    certainty: likely
    message: >-
      gcc-ar, gcc-ranlib or gcc-nm passes GCC's LTO plugin to binutils, and this toolchain lacks the plugin or the support for it.
    otherwise: >-
      Set AR, RANLIB and NM to the toolchain's plain ar, ranlib and nm, and switch LTO off. Or use binutils built with
      --enable-plugins.
  - rules: [lto-mismatch]
    match:
      - 'plugin needed to handle lto object'
      - 'not claimed by the LTO plugin'
    near: 'undefined reference|ld returned 1|no index|mold: fatal|Error \d'
    message: An object was compiled with -flto, and the archiver or the linker has no plugin for that compiler.
    otherwise: >-
      Link with the same compiler and -flto, and archive with gcc-ar and gcc-ranlib (llvm-ar and llvm-ranlib for Clang).
      Or switch LTO off.
  - rules: [lto-mismatch]
    match:
      - 'symbol \q?fatbinData\q? is already defined'
    message: GCC's link-time optimisation merges objects from nvcc, which each define fatbinData.
    otherwise: "Switch LTO off: remove -flto from the flags, or set CMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF."
  - rules: [lto-mismatch]
    match:
      - 'lto1: (?:internal compiler|fatal) error: (?:compressed stream|decompressed stream|original not compressed|bytecode stream)'
      - 'lto1: internal compiler error: in (?:lto_(?:read|input|tag_to)\w*|streamer_read\w*|read_cgraph_and_symbols)\b'
    certainty: likely
    message: >-
      GCC cannot read the LTO code of an object. Most likely another GCC version compiled it, as when gcc and g++ differ, or a
      static library or a stale object is from another compiler.
    otherwise: >-
      Set CC and CXX to one version and build from scratch, or switch LTO off (-fno-lto, CMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF).
  - rules: [flag-rejected]
    match:
      - '\bld(?:\.\w+)?: (?:fatal error: )?no input files'
    near: 'Error \d|FAILED|ld returned 1|\A[^\n]*\s*\z'
    certainty: possible
    general: true
    message: >-
      The linker got no objects. A list of sources is empty, as with an empty submodule or a wrong folder, or the flags broke the
      command apart.
    otherwise: Show the command (VERBOSE=1, ninja -v), and check that the target's sources are there.
  - rules: [lto-mismatch]
    match:
      - 'error: lto-wrapper failed'
      - 'lto-wrapper: fatal error: '
    certainty: possible
    general: true
    message: >-
      Link-time optimisation failed. Usually an object or a static library was compiled by another GCC version, or the step ran
      out of memory or of space in /tmp, or it did not find make.
    otherwise: "Add -fno-lto to {build.flags} and {build.link_flags}, or build every part from scratch with one compiler."
  - rules: [flag-rejected]
    match:
      - '\bar: (?:invalid option -- |two different operation options|no operation specified|illegal option -- )'
    certainty: likely
    message: >-
      ar got an argument that is not its own. AR or ARFLAGS is set in a form that the build does not expect, or is empty, or holds
      a compiler's or Apple's flags.
    otherwise: Set AR to the program alone, unset ARFLAGS, and look at the command with VERBOSE=1.
  - rules: [file-damaged]
    match:
      - '[Aa]rchive has no index; run ranlib'
      - 'no archive symbol table \(run ranlib\)'
    certainty: possible
    message: >-
      A static library has no symbol index. Its build was interrupted, or ar could not read its objects because they are
      LTO code or for another platform.
    otherwise: Delete it and build it again, with the ar and ranlib that belong to the compiler (gcc-ar or llvm-ar for LTO).
  - rules: [binary-too-large]
    match: '\b(?:ar|ranlib): (\S+\.a): [Ff]ile (?:truncated|too big)'
    certainty: possible
    message: >-
      {subject} most likely grew beyond 4 GiB, which older versions of ar cannot index. An interrupted build can also
      leave it truncated.
    otherwise: Delete it, and build without debug information or as shared libraries.

  # Inputs of another architecture, and damaged ones
  - rules: [wrong-architecture]
    match: 'skipping incompatible (\S+) when searching for (\S+)\n(?:[^\n]*\n){0,12}?[^\n]*cannot find \2(?![\w.+-])'
    message: "The linker found only {subject}, which is for another architecture or word size than this build."
    otherwise: >-
      Install or build that library for the target, and replace a prebuilt copy that came with the project. If it is the target's
      already, link with the cross compiler, not the host's. Check for a stray -m32; `file -L` shows what a library is for.
  - rules: [wrong-architecture]
    match:
      - '(?<!\S)(\S+): Relocations in generic ELF'
      - '(?<!\S)(\S+): (?:error adding|could not read) symbols: [Ff]ile in wrong format'
      - 'architecture of input file \q([^\s'']+)\q is incompatible with'
      - 'error: (\S+): (?:incompatible target|unsupported ELF machine number)'
      - '\blld(?:-\d+)?: error: (\S+) is incompatible with '
      - 'fatal: (\S+): incompatible file type'
      - '(?<!\S)(\S+): compiled for a (?:big|little) endian system and target is'
    message: "{subject} is for another architecture than the one that the linker is building for."
    otherwise: >-
      If it is a dependency, use its build for the target. If the build made it, give every part the same compiler and
      build from scratch.
  - rules: [wrong-architecture]
    match:
      - '(?:strip|objcopy): Unable to recognise the (?:format|architecture) of the input file \q?([^\s\x27]+)'
    certainty: likely
    general: true
    message: "strip or objcopy cannot read {subject}. Most likely it is the host's tool, and the file is for another processor."
    otherwise: Set STRIP and OBJCOPY (CMAKE_STRIP, CMAKE_OBJCOPY) to the cross toolchain's, or install without stripping.
  - rules: [wrong-architecture]
    match:
      - 'uses VFP register arguments, \S+ does not'
      - 'failed to merge target specific data of file'
      - 'error: \S+ [Cc]onflicting (?:CPU architectures|architecture profiles)'
      - 'can\qt link (?:soft|double|single)-float modules with'
      - 'ABI version \d is not compatible with ABI version \d output'
    message: The objects were compiled for different calling conventions or processors, such as hard and soft floating point.
    otherwise: >-
      Give the project and its libraries the same -mcpu and -mfloat-abi or -mabi, and use the toolchain that matches the target
      system.
  - rules: [file-damaged]
    match:
      - '(?<![^\s:])([^\s:]+): file format not recognized; treating as linker script'
      - 'error: (\S+):1: unknown directive: version'
      - 'fatal: (\S+):1: version https://git-lfs'
      - 'error: (\S+\.(?:a|so[.\d]*)):1:\d+: syntax error'
    certainty: likely
    message: >-
      {subject} is text and not a library. It is most likely a Git LFS pointer, a symbolic link that was unpacked as a
      file, or a failed download.
    otherwise: Look at it with `head -c 200`. Run `git lfs pull` for a pointer, and otherwise unpack or download it again.
  - rules: [driver-missing]
    match:
      - >-
        (?<![\w.+-])(lib(?:cuda|nvidia-[\w-]+|nvcuvid|nvdla_\w+)\.so[.\d]*): (?:file not recognized: [Ff]ile truncated|file is
        empty)
    not_near: 'local_U?config_U?cuda'
    certainty: likely
    message: >-
      {subject} is most likely an empty placeholder, left in a container image where NVIDIA's runtime mounts the driver. This
      container runs without the driver.
    otherwise: >-
      Start it with --gpus all or --runtime nvidia, link against the toolkit's lib64/stubs, or build without the GPU targets.
  - rules: [source-at-fault]
    match:
      - >-
        local_U?config_U?(?:cuda|rocm|tensorrt)\S*/(lib[\w.+-]+): (?:file is empty|file too short|file not recognized: [Ff]ile
        truncated)
    certainty: likely
    message: >-
      {subject} is an empty placeholder, which Bazel writes when that GPU toolkit is not configured. A target depends on it all
      the same: the options ask for a toolkit that configure left off, or this revision has a mistake.
    otherwise: >-
      If you want that toolkit, enable it in configure and with --config. Otherwise use another revision, or remove the
      dependency from the target.
  - rules: [file-damaged]
    match:
      - '(?<!\S)(\S+): (?:file not recognized|error adding symbols|could not read symbols): (?:[Ff]ile truncated|[Mm]alformed)'
      - '\b(?:ld|bfd|gold): error: (?!\S*local_U?config_U?(?:cuda|rocm|tensorrt))(\S+): file (?:too short|is empty)'
      - 'error: (\S+): (?:section header table goes past the end|invalid sh_type for string table)'
      - 'fatal: (\S+): e_shoff or e_shnum corrupted'
      - '\b(?:ar|ranlib): (\S+): [Mm]alformed archive'
      - '(?<!\S)(\S+): ELF section name out of range'
      - '\bld(?:\.bfd)?: (\S+): invalid string offset \d+'
      - '(?<!\S)(\S+): error adding symbols: [Nn]o more archived files'
      - 'bfd plugin: (\S+): file too short'
      - '\bar: ([^\s(]+)\S* unexpected character \S+ in S-record file'
    certainty: likely
    message: >-
      {subject} is empty or cut short, most likely by an interrupted build, a full disk, an unfinished download, or parallel jobs
      that wrote it at once.
    otherwise: >-
      Delete it and build or download it again, with one job if it is an archive. If it comes back damaged, clear the compiler
      cache.
  - rules: [file-damaged]
    match:
      - '(?<!\S)(\S+): (?:file not recognized|error adding symbols): [Ff]ile format not recognized'
      - '\b(?:lld: error|mold: fatal): (\S+): unknown file type'
      - 'error: (\S+\.o):1:\d+: invalid character'
      - '(?<!\S)(\S+): member \S+ in archive is not an object'
    certainty: possible
    message: >-
      The linker cannot read {subject}. It is for another architecture, as when a cross build picks up the host's library, or is
      damaged, or is Clang's LTO code in a link without -flto.
    otherwise: >-
      Run `file -L` on it. In a cross build, point the search paths and pkg-config to the target's libraries. Delete it if it is
      damaged or left from another compiler. For LLVM bitcode, link with clang -flto -fuse-ld=lld.
  - rules: [flag-rejected]
    match:
      - '(?<!\S)(\S+): (?:file not recognized|read failed|pread failed): Is a directory'
      - '\blld: error: cannot open (\S+): Is a directory'
      - '\bld(?:\.bfd)?: cannot find (\S+): [Ff]ile format not recognized'
    certainty: likely
    message: >-
      The link line names {subject} as an input, and it is most likely a folder. An option that takes a library file was
      given its folder, or a -L is missing.
    otherwise: Set that option to the library file itself.

  # Position-independent code
  - rules: [link-mode-conflict]
    match:
      - 'crtbeginT\.o: relocation R_\w+ against'
      - '\blibc\.a\(\S+\): relocation R_\w+ against [^\n]*making a shared'
    certainty: likely
    message: A shared library is linked with -static, which is only for programs.
    otherwise: >-
      Remove -static from {build.link_flags} and the compiler flags, or build no shared libraries (BUILD_SHARED_LIBS=OFF,
      --disable-shared).
  - rules: [link-mode-conflict]
    match:
      - 'dynamic STT_GNU_IFUNC symbol \S+ with pointer equality'
    certainty: likely
    message: >-
      The static C library is linked into a dynamic program. Most likely -Bstatic is left on, or a library search chose .a files.
    otherwise: Link fully with -static, or let the build use the shared C and maths libraries.
  - rules: [library-not-pic]
    match: '(?<!\S)(\S*libpython[\w.]+\.a)\(\S+\): [^\n]*(?:recompile with -fPIC|can not be used when making)'
    message: >-
      This Python has only a static library, {subject}, which was compiled without -fPIC and cannot go into a shared
      library.
    otherwise: Use a Python that was configured with --enable-shared, or link to its libpython3.X.so.
  - rules: [library-not-pic]
    match:
      - 'relocation R_\w+ against [^\n]*can\h?not be used when making a PIE'
      - 'recompile with -fPIE'
    message: >-
      The compiler links position-independent programs by default, and an object or a static library was compiled without
      -fPIE or -fPIC.
    otherwise: Build that part again with -fPIC, or add -no-pie to the flags for linking programs.
  - rules: [library-not-pic]
    match:
      - '(?<![^\s:])([^\s:]+\.a)\(\S+: [^\n]*(?:re-?compile with -fPIC|not (?:be used|permitted) [^\n]*shared)'
      - '(?<![^\s:])([^\s:]+\.a)\(\S+: relocation R_\w+ against (?!undefined hidden)[^\n]*can\h?not be'
      - 'recompile with -fPIC\n\h*>>> defined in [^\n]*\n(?:[^\n]*\n)?[^\n]* in archive (\S+)'
    message: "The static library {subject} was compiled without -fPIC, so it cannot be linked into a shared library."
    otherwise: >-
      Link to its shared version, or build it again with -fPIC (CMAKE_POSITION_INDEPENDENT_CODE=ON for CMake, --with-pic
      for a configure script).
    fixes:
      - when: [{fact: subject, matches: '^[^/]'}, {fact: log.system, equals: cmake}]
        option: CMAKE_POSITION_INDEPENDENT_CODE
        set: ON
  - rules: [library-not-linked]
    match: '\.o\)?: relocation R_\w+ against undefined (?:hidden )?symbol \q?(?<symbol>_Z\w+)'
    certainty: possible
    message: >-
      {subject} is not defined in this library. If the code was compiled with -fPIC, the symbol is hidden and its definition was
      left out, whatever the linker advises. A static constexpr member needs one before C++17.
    otherwise: >-
      Check that the file which defines it is built, and build again from scratch. If the compile lacks -fPIC, add it to
      {build.flags}.
  - rules: [library-not-pic]
    match:
      - '(?:re-?compile|recompile object files) with -fPIC'
      - 'relocation R_\w+ against (?!undefined (?:hidden|protected))[^\n]*can\h?not be used (?:when making|with -shared)'
      - '\.o\): relocation R_X86_64_(?:PC32|32S?|TPOFF32) against (?!undefined (?:hidden|protected)|[^\n]*out of range)'
      - 'relocation not permitted in shared object'
      - 'read-only segment has dynamic relocations'
      - 'can\qt create dynamic relocation R_\w+ against'
      - 'dangerous relocation: unsupported relocation'
      - 'relocation R_\w+ against symbol \S+ which may bind externally'
      - 'unresolvable R_(?!X86_64_NONE)\w+ relocation against symbol'
    certainty: likely
    flags: {c: -fPIC, cxx: -fPIC}
    message: Code that was compiled without -fPIC is being linked into a shared library or a position-independent program.
    otherwise: >-
      Add -fPIC to {build.flags} (-Xcompiler=-fPIC for nvcc) and build again. If the object belongs to a dependency, build
      that one with -fPIC.
  - rules: [link-mode-conflict]
    match:
      - '-r and -(?:pie|shared) may not be used together'
    certainty: likely
    message: A partial link (-r) gets -pie or -shared, from the flags or from a compiler that adds -pie by default.
    otherwise: Pass -r to the compiler instead of -Wl,-r, or add -no-pie to that link.
  - rules: [link-mode-conflict]
    match:
      - 'attempted static link of dynamic object \q?([^\s'']+)'
      - 'cannot mix -static with dynamic object (\S+)'
    message: "The link has -static, and the build names the shared library {subject}."
    otherwise: Remove -static, or point the build to the static version of that library.

  # Size
  - rules: [binary-too-large]
    match:
      - 'will not fit in region \q(\w+)'
      - 'region \q?(\w+)\q? overflowed by'
      - 'is not within region \q(\w+)'
    message: "The program is larger than the memory region {subject} that the linker script gives it."
    otherwise: >-
      Build with -Os and -Wl,--gc-sections, use a smaller model or fewer operators, or correct the region's size for your board.
  - rules: [binary-too-large]
    match:
      - 'cannot move location counter backwards'
      - 'section \S+ [LV]MA \S+ overlaps section'
    certainty: likely
    message: >-
      The sections do not fit the addresses that the linker script gives them. The program is too large, or the script does not
      place a section that this compiler emits.
    otherwise: >-
      Build with -Os and -Wl,--gc-sections, and use the linker script for this board and toolchain. -Wl,-Map=FILE shows the
      layout.
  - rules: [binary-too-large]
    match:
      - '\(\.debug_\w+\) is too large \(0x'
      - '\b(?:ld|lld|gold): error: output file too large'
    certainty: likely
    message: >-
      The output is too large for the linker, most likely through its debug information. A 32-bit linker runs out of address space
      first.
    otherwise: Build without debug information (Release or MinSizeRel, no -g), or cross-compile from a 64-bit machine.
  - rules: [binary-too-large]
    match:
      - '\.debug_\w+\+0x\w+\): relocation (?:truncated to fit|R_\w+ out of range)'
      - 'relocation truncated to fit: R_\w+ against \q\.debug_'
    message: The debug information is larger than the 4 GiB that its 32-bit offsets can address.
    otherwise: "Build without debug information, or add -g1 or -gsplit-dwarf to {build.flags}."
  - rules: [binary-too-large]
    match:
      - 'relocation truncated to fit: R_(?:AARCH64_(?:CALL|JUMP)26|PPC(?:64)?_REL24|ARM_(?:THM_)?(?:CALL|JUMP24))'
      - 'relocation R_(?:AARCH64_(?:CALL|JUMP)26|PPC64_REL24) out of range'
      - 'Stub is too far away, try a smaller value'
      - 'relocation truncated to fit: R_ARM_(?:THM_JUMP\d+|PC24)'
      - 'dangerous relocation: \w+: call target out of range'
    message: >-
      The binary has so much code that a call cannot reach its target: 128 MiB on AArch64, and 32 MiB or less on POWER and
      32-bit processors.
    otherwise: >-
      Build in release mode or as several shared libraries, add -ffunction-sections to {build.flags}, or link with lld.
  - rules: [binary-too-large]
    match:
      - 'relocation truncated to fit: R_(?:AARCH64_LD64_GOTPAGE_LO15|PPC64_(?:TOC|GOT)16|MIPS_(?:GOT|CALL))'
      - 'too many GOT entries for -fpic'
    message: The binary has more global symbols than the small offset table that it was compiled for can hold.
    otherwise: Compile with -fPIC instead of -fpic. On POWER use -mcmodel=medium or large, and on MIPS -mxgot.
  - rules: [binary-too-large]
    match:
      - 'relocation truncated to fit: R_(?:X86_64|AARCH64_(?:PREL|ADR)|PPC64_REL32|RISCV|LARCH)'
      - 'relocation R_\w+ (?:against \S+ )?out of range'
      - 'error: relocation overflow'
      - 'failed to convert GOTPCREL relocation'
      - 'PC-relative offset overflow in (?:GOT )?PLT entry'
    certainty: likely
    message: >-
      The binary's code and data most likely span more than 2 GiB. In a GPU build the usual cause is code for many GPU
      architectures, or debug information for it.
    otherwise: >-
      Build for fewer GPU architectures, in release mode, or as several shared libraries. For very large static arrays,
      add -mcmodel=medium to {build.flags}.

  # Libraries and files that are not found
  - rules: [compiler-broken]
    match: '(?:cannot find|cannot open) (S?crt[1in]\.o|[gr]crt1\.o)'
    message: >-
      The C library's start-up file {subject} is missing. Its development files are not installed for this target, or the
      sysroot is wrong.
    otherwise: Install libc6-dev or glibc-devel (gcc-multilib for -m32, musl-dev on Alpine), or correct --sysroot.
  - rules: [compiler-broken]
    match:
      - '(?:cannot find|cannot open) (crt(?:begin|end)(?:[ST]|_so|_dynamic|_android)?\.o)'
      - '{{no-l}}(?<subject>gcc(?:_s|_eh)?)(?![\w+-])'
      - 'mold: fatal: library not found: (?<subject>gcc(?:_s|_eh)?)(?![\w+-])'
    message: >-
      The linker did not find GCC's own run-time files ({subject}). GCC is incomplete for this target, or Clang found no
      GCC.
    otherwise: >-
      Install GCC for the target (gcc-multilib for -m32). Point Clang to it with --gcc-toolchain=. For Android, use the NDK's
      compiler and sysroot with an API level that it has; NDK 23 and later have no libgcc.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>stdc\+\+)(?![\w+-])'
      - 'mold: fatal: library not found: (?<subject>stdc\+\+)(?![\w+-])'
    certainty: likely
    message: >-
      The linker did not find libstdc++. Clang uses the newest GCC folder on the system, which may lack its C++ part;
      -static-libstdc++ needs a static library.
    otherwise: >-
      Install libstdc++-N-dev for the GCC that `clang -v` selects, or libstdc++-static for a static link on Fedora and
      RHEL.
  - rules: [platform-unsupported]
    match:
      - '(?:-elf|-none-eabi\w*)[/-](?:bin/)?ld(?:\.\w+)?: cannot find -l(?<subject>pthread|dl|rt|gomp|util|atomic)(?![\w+-])'
    certainty: likely
    message: >-
      This is a bare-metal toolchain (newlib), which has no lib{subject}. The build expects an operating system with threads and
      shared libraries.
    otherwise: >-
      For a board that runs Linux, use a linux-gnu or linux-musl toolchain. Otherwise switch threads, OpenMP and the tools and
      tests off.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>c|m|pthread|dl|rt)(?![\w+-])'
      - 'mold: fatal: library not found: (?<subject>c|m|pthread|dl|rt)(?![\w+-])'
    certainty: likely
    message: >-
      The linker did not find lib{subject}, a part of the C library. Most likely the link is static, and glibc's static libraries
      are not installed. Android has no libpthread or librt at all.
    otherwise: Install glibc-static, or remove -static. In a cross build, check --sysroot; for Android, remove -lpthread and -lrt.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>cuda|nvidia-ml)(?![\w+-])'
      - 'mold: fatal: library not found: (?<subject>cuda|nvidia-ml)(?![\w+-])'
    message: >-
      lib{subject}.so belongs to the NVIDIA driver, which is absent here or outside the linker's path. The toolkit has a
      stub to link against.
    otherwise: >-
      Add the toolkit's lib64/stubs folder to LIBRARY_PATH, or with -L to {build.link_flags}. Keep it out of
      LD_LIBRARY_PATH.
  - rules: [cuda-incomplete]
    match:
      - '{{no-l}}(?<subject>cudart(?:_static)?|cudadevrt|culibos)(?![\w+-])'
      - 'mold: fatal: library not found: (?<subject>cudart(?:_static)?|cudadevrt|culibos)(?![\w+-])'
    certainty: likely
    message: >-
      The linker did not find the CUDA library {subject}. conda's and pip's toolkits use lib where builds expect lib64,
      and ship the static libraries separately or not at all.
    otherwise: >-
      Add the folder that has it to LIBRARY_PATH, or install the toolkit's development files (cuda-cudart-dev and
      cuda-cudart-static in conda).
  - rules: [package-missing]
    match:
      - '{{no-l}}([\w.-]+::[\w.:+-]*\w)(?<!NOTFOUND)(?![\w.:+-]*\w)'
      - 'cannot find -l(TRUE|FALSE|ON|OFF|NOTFOUND)\b'
    message: >-
      {subject} is a CMake target or value that reached the link line in place of a library. A package was not found, or
      an option that takes a path was set to something else.
    otherwise: Look in configure's output for the package that it names, and set its option to the library's full path.
  - rules: [link-library-missing]
    match:
      - '(?:cannot find|cannot open) \S*(libclang_rt\.[\w.-]*\w)'
      - '(?:cannot find|cannot open) \S*(lib(?:a|t|ub|l)san(?:_preinit\.o|\.so[.\d]*))'
      - '{{no-l}}(?<subject>(?:a|t|ub|l)san)(?![\w+-])'
      - 'mold: fatal: library not found: (?<subject>(?:a|t|ub|l)san)(?![\w+-])'
    message: >-
      The compiler's run-time library {subject} is not installed. Sanitizers, coverage and -rtlib=compiler-rt need it.
    otherwise: >-
      Install it (libclang-rt-N-dev or compiler-rt for Clang, libasan and libubsan for GCC), or remove the flag that asks
      for it.
  - rules: [link-library-missing]
    match: '{{no-library}}(?<library>[\w.+-]+\.(?:lib|dll|dylib)|ws2_32|winmm|kernel32|user32|shlwapi|psapi)(?![\w+-])'
    message: "{subject} is the name of a library on Windows or macOS. The build files or an option were written for that system."
    otherwise: Replace it with the library's name on Linux, or with find_package, or switch off the part that names it.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>(?:opengl|glu|gdi|ole|oleaut|shell|advapi|comctl|comdlg|crypt|imm|wsock|glew|vfw|mingw)32)(?![\w+-])'
      - '{{no-l}}(?<subject>dxguid|dinput8?|d3d\d+|dxgi|dsound)(?![\w+-])'
      - '{{no-l}}(?<subject>iphlpapi|bcrypt|dbghelp|setupapi|userenv|ntdll|msvcrt|System)(?![\w+-])'
    message: >-
      lib{subject} exists only on Windows or macOS. The build files, or the target or preset that was chosen, are for that system.
    otherwise: Choose the project's Linux configuration, or replace the name (-lGL, -lGLU and -lGLEW for OpenGL) or remove it.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>\d[\d.]*|-[\w=-]+|optimized|debug|general|PUBLIC|PRIVATE|REQUIRED|None|yes|no)(?![\w.+-])(?<!-l)'
    not_near: '(?:find|library) -l-l'
    certainty: likely
    message: >-
      '{subject}' is no library. A variable that should hold a library's name is empty or holds something else, most likely
      because the search or the script that sets it found nothing.
    otherwise: >-
      Look earlier in the log for the dependency that was not found, and install it or give its path. VERBOSE=1 shows where the
      word stands.
  - rules: [link-library-missing]
    match: '{{no-library}}(?<subject>lib[\w.+-]+\.(?:so[.\d]*|a)|[\w+-]+\.(?:so|a)|-l\w+)(?![\w.+-])'
    message: "-l was given {subject}, and takes only a bare name: -lz stands for libz.so."
    otherwise: "Correct the option that names this library: give its bare name or its full path."
  - rules: [link-library-missing]
    match: '{{no-library}}(?<subject>pthreads)(?![\w+-])'
    general: true
    certainty: likely
    message: >-
      There is no lib{subject} on Linux. CMake only probes for it, so these lines are most likely from its log of checks and not
      the reason for the failure.
    otherwise: Look for "CMake Error" in the output of configure.
  - rules: [link-library-missing]
    match: '{{no-library}}(?<library>gfortran|quadmath)(?![\w+-])'
    message: >-
      The linker did not find lib{subject}. gfortran is not installed, or is of another version than the gcc that links, which
      searches only its own folder.
    otherwise: >-
      Use gcc and gfortran of one version, or add the folder of `gfortran -print-file-name=libgfortran.so` to LIBRARY_PATH.
  - rules: [link-library-missing]
    match: '{{no-library}}(?<library>boost_(?:python|numpy)[\w-]*)(?![\w+-])'
    message: >-
      The linker did not find {subject}. Boost.Python is not installed for this Python, or has another name here, such as
      boost_python311 or boost_python-py35.
    otherwise: See the name with `ldconfig -p | grep boost_python`, and give it to the build.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>opencv_(?:imgcodecs|videoio|contrib|legacy|nonfree|gpu|ocl|cuda\w+|x\w+|world\d*))\b'
      - '{{no-l}}(?<subject>cv|cxcore|cvaux|highgui)(?![\w.+-])'
    not_near: '{{no-l}}opencv_(?:core|imgproc)'
    certainty: likely
    message: >-
      The linker did not find {subject}, a module that only some OpenCV builds have: cv and cxcore are names from 1.x, imgcodecs
      and videoio came with 3.0, when contrib, legacy, nonfree and gpu went, and the cuda and x modules are optional.
    otherwise: >-
      Set the project to the OpenCV version that is installed, and take the list from `pkg-config --libs`. Or install an OpenCV
      with that module, and add its folder with -L.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>hdf5(?:_hl|_cpp|_hl_cpp)?)(?![\w+-])'
    message: >-
      The linker did not find lib{subject}. It is not installed, or this is Debian or Ubuntu, which keep it in a subfolder and
      call it hdf5_serial.
    otherwise: "Add /usr/lib/ARCH/hdf5/serial with -L to {build.link_flags}, or link -lhdf5_serial and -lhdf5_serial_hl."
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>python[23]?)(?![\w.+-])'
    certainty: likely
    message: >-
      The name lib{subject} lacks the full version, as in python2.7 or python3.12. A script cut it off at the dot, or did not
      detect the version.
    otherwise: Correct the name in the build files or make a link of that name, and install that Python's development files.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>python[\d.]+[mdu]*)(?![\w+-])'
    message: >-
      The linker did not find lib{subject}. That Python's development files are not installed, its lib folder is not searched,
      or the build names another version (the m suffix went in 3.8).
    otherwise: "Use the flags that `python3-config --ldflags --embed` prints for the Python in use."
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>log|android|nativewindow|OpenSLES|jnigraphics)(?![\w.+-])'
    certainty: likely
    message: >-
      lib{subject} is one of Android's libraries. The link uses the host's toolchain, or an API level that does not have it yet.
    otherwise: >-
      For Android, build with the NDK's toolchain and a higher API level (nativewindow needs 26). Otherwise switch off the part
      that is for Android.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>nvToolsExt|nppicom|nppi|cublas_device|nvcaffe_parser|nvparsers)(?![\w+-])'
    message: >-
      The linker did not find lib{subject}, which newer releases of CUDA or TensorRT no longer have. If yours is an older one,
      its folder is not searched.
    otherwise: >-
      Use a release of the project for this version, or remove the library from its list. If the file exists, add its folder
      with -L.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>(?:c10|torch)_(?:cuda|hip)\w*)'
    certainty: likely
    message: >-
      lib{subject} is only in GPU builds of PyTorch. The installed one is most likely a CPU build, or a release that has no
      library of that name.
    otherwise: >-
      Check torch.version.cuda and torch.version.hip, and install a PyTorch for your GPU, or build the extension for the CPU.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>stdc\+\+fs|c\+\+fs|c\+\+experimental)(?![\w+-])'
    certainty: likely
    message: >-
      This toolchain has no lib{subject}. It is too old for std::filesystem, or uses a C++ library that needs no such flag.
    otherwise: "Use GCC 9 or newer. With libc++ 9 and later, or on Android, remove the flag."
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>(?:cu|npp|nv)\w+_static\w*)'
    certainty: likely
    message: >-
      The linker did not find {subject}. conda's, pip's and some distributions' CUDA packages leave the static libraries out or
      ship them separately.
    otherwise: "Install the static package, add its folder to LIBRARY_PATH, or switch static linking of CUDA off."
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>mkl_\w+|iomp5)(?![\w.+-])'
    certainty: likely
    message: >-
      The linker did not find {subject}. MKL is not installed, its environment is not set up, or it is from pip, whose libraries
      have only numbered names.
    otherwise: "Source oneAPI's setvars.sh, or add MKL's lib folder to LIBRARY_PATH. Or select another BLAS."
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>cblas|f77blas|atlas|lapack_atlas)(?![\w.+-])'
    certainty: likely
    message: >-
      The linker did not find lib{subject}. The build expects ATLAS or a separate CBLAS, which is not installed or lies in a
      subfolder such as /usr/lib64/atlas.
    otherwise: >-
      Install it and add its folder with -L, or set the project to OpenBLAS, which has these functions in libopenblas.
  - rules: [flag-rejected]
    match:
      - '\bld(?:\.bfd)?: cannot find : No such file'
      - '\blld: error: cannot open : No such file'
    certainty: likely
    message: "The link line has an empty argument, most likely from a quoted variable that is not set."
    otherwise: "Show the command (VERBOSE=1, ninja -v), and set or remove the variable that stands there."
  - rules: [link-library-missing]
    match:
      - 'cannot find -l(/\S*[^\s:])'
    message: "-l was given the path {subject}, and takes only a bare name."
    otherwise: "Pass the path without -l, or give the option that it comes from the library's name."
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>[Ee]igen3?|glm|nlohmann_json|pybind11|[Tt]hrust|cub|rapidjson|cereal)(?![\w.+:-])'
      - '{{no-l}}(?<subject>Boost|OpenCV|opencv|PCL|CUDA|Threads|\w+_(?:LIBS|LIBRARIES))(?![\w.+:-])'
      - '{{no-l}}(?<subject>(?:gflags(?:_nothreads)?|hdf5)[_-](?:shared|static))(?![\w.+:-])'
    certainty: likely
    message: >-
      {subject} is not a library file: it names a package, a library of headers only, or a CMake target that is not defined here.
      CMake passes an unknown name on as -l.
    otherwise: >-
      Call find_package for it first and link its target or variable, such as Eigen3::Eigen or OpenCV_LIBS. Remove the name if
      there are only headers.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>vtk\w[\w.-]*)'
    certainty: likely
    message: >-
      The linker did not find {subject}. The CMake files of PCL or VTK name a module that this VTK lacks or calls otherwise, as
      Ubuntu 16.04's do with vtkproj4, or find_package(VTK) was not called.
    otherwise: >-
      Remove the name from the list (list(REMOVE_ITEM PCL_LIBRARIES NAME)), or install the VTK that PCL was built with and find it
      before linking.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>boost_(?!python|numpy)[\w.-]*\w)'
    certainty: likely
    message: >-
      The linker did not find {subject}. That part of Boost is not installed or its folder is not searched, or this Boost has no
      such name: most have no -mt suffix, boost_signals went in 1.69 and boost_system in 1.89.
    otherwise: >-
      Compare with `ls /usr/lib/*/libboost_*`. Correct or remove the name, or install that part and add its folder with -L.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>(?:LLVM|MLIR|clang)[\w.-]*\w)'
    certainty: likely
    message: >-
      The linker did not find {subject}. This LLVM is split into component libraries where the build expects one libLLVM, or the
      reverse; or it is another version, or its development package (Polly and Clang have their own) is missing.
    otherwise: "Link what `llvm-config --ldflags --libs` prints, or use an LLVM that was built with LLVM_BUILD_LLVM_DYLIB=ON."
  - rules: [link-library-missing]
    match: '-conda\w*-linux-gnu[/-](?:bin/)?ld: cannot find -l(?<library>[\w.+-]*[\w+])'
    when: [{fact: known.title, empty: false}]
    certainty: likely
    message: >-
      conda's linker did not find the library {subject}. It does not search the system's folders, so it misses a copy that is
      installed there. Otherwise the library is not installed at all.
    otherwise: >-
      Install it into the conda environment, or deactivate conda and build afresh with the system's compiler. Or add its folder
      with -L to {build.link_flags}.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>nvinfer\w*|nvonnxparser\w*|myelin\w*|cudnn\w*|nccl\w*)(?![\w.+-])'
    certainty: likely
    message: >-
      The linker did not find lib{subject}, which NVIDIA ships apart from the CUDA toolkit. It is not installed, or was unpacked
      from an archive into a folder that is not searched, or is from pip, which has only numbered names.
    otherwise: >-
      Add its lib folder to LIBRARY_PATH or to the project's link_directories; LD_LIBRARY_PATH is not enough. Beside a numbered
      file, make a plain .so link.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>cu(?:blas|blasLt|fft|rand|solver|sparse|pti|file)|nvrtc|nvJitLink|nvjpeg|npp(?:c|s|i[a-z]+))(?![\w.+-])'
    certainty: likely
    message: >-
      The linker did not find the CUDA library {subject}. The build's -L does not name the toolkit's library folder (lib64, or lib
      in conda), or the toolkit is installed without this part.
    otherwise: >-
      Correct the CUDA path of the build (CUDA_HOME), or add the folder to LIBRARY_PATH; LD_LIBRARY_PATH is not enough. CUDA 10.1
      and 10.2 keep cuBLAS under /usr/lib.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>nvcuvid|nvidia-encode|nvidia-opticalflow)(?![\w.+-])'
    certainty: likely
    message: >-
      lib{subject} belongs to the video part of the NVIDIA driver. It is not installed or not mounted into this container, or has
      no plain .so link.
    otherwise: >-
      Link against the stubs of the Video Codec SDK, or make the link. A container needs video in NVIDIA_DRIVER_CAPABILITIES.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>GL|EGL)(?![\w.+-])'
    certainty: likely
    message: >-
      The linker did not find lib{subject}.so. Its development package is not installed, or the link leads nowhere since a
      graphics driver was installed or removed.
    otherwise: >-
      Check it with `ls -lL /usr/lib/*/lib{subject}.so`. Install the package again, or point the link to lib{subject}.so.1.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>tensorflow_(?:framework|cc))(?![\w.+-])'
    certainty: likely
    message: >-
      The linker did not find lib{subject}.so. Since 1.14, TensorFlow's wheel has libtensorflow_framework only under a numbered
      name; or the -L folder is not this TensorFlow's, or the library was not built.
    otherwise: Use the flags of tf.sysconfig.get_link_flags(), or make a plain .so link beside the numbered file.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>gtest(?:_main)?|gmock(?:_main)?)(?![\w.+-])'
    certainty: likely
    message: >-
      The linker did not find lib{subject}. GoogleTest is not installed or its submodule was not built; the libgtest-dev of Ubuntu
      18.04 and earlier holds only sources.
    otherwise: Install it, or build and install the sources in /usr/src/gtest, or switch the tests off.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>i?offload(?:_target|_host)?|coi_(?:host|device))(?![\w.+-])'
    certainty: likely
    message: "lib{subject} is for offloading to a Xeon Phi, which this installation of Intel's compiler does not support."
    otherwise: "Switch offload off: -qno-offload, or the project's option for the CPU alone (INTEL_ARCH=cpu in LAMMPS)."
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>if(?:core|port)\w*|imf|svml|irc|intlc|cilkrts|pgf90\w*|pgc|nvf|flang\w*)(?![\w.+-])'
    certainty: likely
    message: >-
      lib{subject} is a run-time library of a vendor's compiler (Intel, NVIDIA or Flang). The flags were written for that compiler
      and another one links, its environment is not loaded, or this release has dropped the library.
    otherwise: >-
      Load that compiler's module or setvars.sh and link with it, or choose the project's settings for the compiler in use.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>iconv|intl|execinfo|socket)(?![\w.+-])'
    certainty: likely
    message: >-
      glibc has the functions of lib{subject} built in, so most Linux systems have no such file. The flag was written for another
      system, or configure found the header of a separate copy, such as conda's.
    otherwise: "Remove -l{subject} from the build files, or install the separate library and add its folder with -L."
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<subject>mpi_cxx|mpi_f77|mpi_f90|hip_hcc|glfw3|termcap)(?![\w.+-])'
    certainty: likely
    message: >-
      The linker did not find lib{subject}. Its package is not installed, or has dropped or renamed it: glfw3 is glfw when shared,
      termcap is tinfo, hip_hcc is amdhip64, and Open MPI no longer builds mpi_cxx, mpi_f77 and mpi_f90.
    otherwise: Install the package, and correct or remove the name in the build files. For MPI, link with mpicxx or mpif90.
  - rules: [link-library-missing]
    match:
      - '{{no-library}}opencv_dep_(\w+)'
    message: >-
      opencv_dep_{subject} is a placeholder in an old OpenCV's CMake package for CUDA's lib{subject}. It stays unresolved with a
      newer CMake or CUDA.
    otherwise: >-
      For cudart, set CUDA_USE_STATIC_CUDA_RUNTIME=OFF. Otherwise make a link libopencv_dep_{subject}.so to CUDA's
      lib{subject}.so, or use a newer OpenCV.
  - rules: [link-library-missing]
    match: '{{no-library}}(?<subject>ippicv|ippiw)(?![\w+-])'
    message: >-
      OpenCV's package files name {subject}, a part of OpenCV's own build that was not installed where the linker looks.
    otherwise: >-
      Add OpenCV's 3rdparty folder with -L, or build OpenCV with WITH_IPP=OFF.
  - rules: [link-library-missing]
    match: '{{no-l}}(?<subject>lib(?!erty|verbs|umad|mad\b)[\w+-]{3,})(?![\w.+-])'
    certainty: likely
    general: true
    message: >-
      -l{subject} makes the linker look for lib{subject}.so, with "lib" twice. Most likely the name was written with its prefix, or
      it is a CMake target that this configuration does not define.
    otherwise: Drop the "lib" from the name in the build files. For a target, switch on the part that defines it.
  - rules: [link-library-missing]
    match:
      - 'cannot find -l(?<library>([A-Za-z][a-z\d]{2}(?=[_-])|[A-Za-z]{5})[\w.+-]*+)(?:[^\n]*\n){1,8}?[^\n]*\*\*\* \[[^\n]*?(?i:\2)'
    when: [{fact: known.title, empty: true}]
    certainty: likely
    general: true
    message: >-
      The linker did not find {subject}, which by its name is one of the project's own libraries. Its target is switched off or
      lacks a dependency, so it was not built; or it is built later, or in a folder that the linker does not search.
    otherwise: >-
      Look for an earlier error, and build from the top folder with one job. Switch on the option for that library, or switch off
      the plugin, example or test that links it.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}(?<library>[\w.+-]++)(?:[^\n]*\n[^\n]*{{no-l}}(?!\k<library>[\s:])(?<detail>[\w.+-]++)){2,12}'
    certainty: likely
    general: true
    message: >-
      The linker did not find several libraries, among them {subject} and {detail}. Their development packages are not installed,
      or they share a cause: a -L folder is wrong, or they have not been downloaded or built yet, or not as shared libraries.
    otherwise: >-
      Look at the -L folders in the link command (VERBOSE=1). Build, download or install each library, and add its folder to
      LIBRARY_PATH or with -L to {build.link_flags}.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}:?(?<library>[\w.+-]*[\w+])'
      - 'mold: fatal: library not found: (?<library>\S+)'
    when: [{fact: known.title, empty: false}]
    certainty: likely
    general: true
    message: >-
      The linker did not find the library {subject}. Its development package is not installed, or it lies in a folder that the
      linker does not search, or this version calls it otherwise. A link with -static needs the .a file.
    otherwise: >-
      Install it, or add its folder to LIBRARY_PATH or with -L to {build.link_flags}; LD_LIBRARY_PATH is not enough. A numbered
      .so.N needs a plain .so link beside it. If this project builds it, build that part first.
  - rules: [link-library-missing]
    match:
      - '{{no-l}}:?(?<library>[\w.+-]*[\w+])'
      - 'mold: fatal: library not found: (?<library>\S+)'
      - 'ld: library not found for -l(?<library>[\w.+-]*[\w+])'
    general: true
    certainty: likely
    message: >-
      The linker did not find the library {subject}. Most likely this project or a dependency builds it, and it is not built yet,
      not shared, or outside the -L folders. Otherwise its development package is not installed, the name is obsolete, or it is a
      CMake target, perhaps header-only, that nothing defined here.
    otherwise: >-
      Build or install it first, and add its folder to LIBRARY_PATH or with -L to {build.link_flags}; a numbered .so.N needs a plain
      .so link. For a target, configure the top folder or call find_package. If nothing has that name any more, remove it from the
      link list.
  - rules: [link-library-missing]
    match: '\b(?:ld|bfd|gold|lld|mold): (?:\w+: )?cannot (?:find|open) (?<detail>\S*/|)(?<library>lib[\w.+-]+\.(?:a|so[.\d]*))'
    certainty: possible
    general: true
    message: >-
      The link line names {detail}{subject}, which does not exist. It was removed since configure or is a dangling link, or the
      step that builds it failed, put it elsewhere or, in a parallel build, has not run yet.
    otherwise: >-
      Look for an earlier error, and build with one job. Otherwise install the library or correct the option that names it.
  - rules: [platform-unsupported]
    match: '\bar: ([sdcz](?:gemm|trmm|trsm)_(?:kernel|[io][nt]copy|beta)\w*\.o): No such file'
    certainty: possible
    message: >-
      OpenBLAS did not build its kernel {subject}. Most likely the CPU target that it chose has no such kernel for this word size,
      as on a 32-bit system with a recent CPU, or the folder is left from another target.
    otherwise: Run 'make clean', and name both, as in BINARY=32 TARGET=NEHALEM. Look for an earlier error of the assembler too.
  - rules: [stale-folder]
    match:
      - '\b(?:ld|bfd|gold|lld|mold): (?:error: |fatal: )?cannot (?:find|open) (\S+\.o)(?![\w.])'
      - '\bar: (\S+\.o): No such file'
    certainty: possible
    general: true
    message: "The object {subject} was never made. Its compile failed earlier in the log, or two builds share the folder."
    otherwise: "Look for an earlier error. If there is none: {build.start_over}."
  - rules: [path-unfit]
    match:
      - 'cannot open linker script file (\S+): No such'
      - 'error: cannot find (?:version|linker) script (\S+)'
      - '--version-script: file not found: (\S+)'
    certainty: possible
    message: >-
      The linker script {subject} is missing. A space or a comma in its path may have split the flag, or the step that
      writes it failed.
    otherwise: Check that the file exists, and build in a path without spaces and commas.
  - rules: [flag-rejected]
    match: '\b(?:ld|bfd): cannot find ((?!-l)(?!\S*\.(?:o|a|so[.\d]*):)[^\s:]+): No such file'
    general: true
    certainty: possible
    message: >-
      The linker took '{subject}' for an input file. Usually that is the rest of a path with a space, a library's name without -l,
      or a flag that lost its dash.
    otherwise: Show the command (VERBOSE=1, ninja -v), and correct the option that the word comes from.
  - rules: [link-mode-conflict]
    match:
      - 'anonymous version tag cannot be combined with other version tags'
    certainty: likely
    message: The link has two version scripts, or the same one twice.
    otherwise: "Remove the extra --version-script from {build.link_flags}."
  - rules: [file-damaged]
    match:
      - 'syntax error in (?:VERSION script|dynamic list)'
      - '\.(?:lds|map|ver):\d+(?::\d+)?: syntax error'
    certainty: possible
    message: >-
      The linker cannot parse the version script. The step that writes it left it empty or incomplete, or it is meant for another
      linker.
    otherwise: Look for an earlier error. Delete the script if the build generates it, and build again.
  - rules: [library-not-pic]
    match:
      - '(?:error adding symbols|could not read symbols|final link failed|dynamic section sizes): [Bb]ad value'
    certainty: possible
    general: true
    message: >-
      The linker rejected an input. Usually an object or a static library was compiled without -fPIC; otherwise the linker is
      older than the tools that built it, or a hidden symbol is undefined.
    otherwise: "The line before this one tells which. Build that input again with -fPIC, or use newer binutils."
  - rules: [library-not-linked]
    match:
      - 'DSO missing from command line'
    certainty: possible
    general: true
    message: "The code uses a shared library that the link line lacks, or has before the code that needs it."
    otherwise: "Add the library that the message names to {build.link_libraries}."
  - rules: [wrong-architecture]
    match:
      - '(?:symbols|recognized): [Ff]ile in wrong format'
    certainty: likely
    general: true
    message: "An input of the link is for another architecture than the one that the linker is building for."
    otherwise: "Run `file -L` on it. Use its build for the target, or build from scratch with one compiler."
  - rules: [file-damaged]
    match:
      - '(?:file not recognized|final link failed): [Ff]ile truncated'
    certainty: likely
    general: true
    message: "An input of the link is cut short, most likely by an interrupted build or a full disk."
    otherwise: "Delete it and build again."
  - rules: [wrong-architecture]
    match:
      - 'skipping incompatible (\S+) when searching for \S+\n[^\n]*(?:ld returned 1|linker command failed)'
    not_near: 'undefined ref|cannot find|multiple def|relocation'
    certainty: possible
    general: true
    message: >-
      The linker passed over {subject}, which is for another architecture or word size than this build, and the link then failed.
    otherwise: >-
      Install or build that library for the target. `file -L` shows what a library is for.
  - rules: [library-not-pic]
    match: 'final link failed: [Nn]onrepresentable section on output'
    general: true
    certainty: possible
    message: >-
      An input has a relocation that this kind of output cannot hold. Most likely an object or a static library was compiled
      without -fPIC.
    otherwise: The lines before this one name it. Build that part again with -fPIC.
  - rules: [library-mismatch]
    match: 'warning: (?<subject>\S+), needed by \S+ may conflict with (?<detail>\S+)'
    near: 'undefined reference'
    only_errors: false
    certainty: likely
    message: "The link has two versions of one library: a dependency needs {subject}, and the build names {detail}."
    otherwise: Build against the version that the dependency uses, or build the dependency again against the other.
  - rules: [path-unfit]
    match: 'cannot open output file (\S+): Is a directory'
    message: >-
      The linker cannot write {subject}, because a folder has that name. This happens in a build inside the source folder,
      or after a project is restructured.
    otherwise: Build in a separate, empty folder.
  - rules: [link-library-missing]
    match:
      - 'warning: (\.\.?/\S+), needed by \S+ not found'
    near: 'undefined reference|error while loading|ld returned 1'
    only_errors: false
    message: >-
      A library records {subject} as a dependency, by a relative path. That one was linked without a SONAME, so the path holds
      only in the folder where the link ran.
    otherwise: >-
      Link it with -Wl,-soname,NAME (in CMake, set CMAKE_SYSTEM_NAME to Linux in a toolchain file, and leave NO_SONAME off). Or
      correct the entry with `patchelf --replace-needed`.
  - rules: [driver-missing]
    match: 'warning: libcuda\.so\.1, needed by \S+ not found'
    near: 'undefined reference to \qcu[A-Z]|Linking [^\n]* failed|\A[^\n]*libcuda\.so\.1, needed[^\n]*\s*\z'
    only_errors: false
    flags: {link: "-Wl,--allow-shlib-undefined"}
    message: >-
      A library needs libcuda.so.1 from the NVIDIA driver, which is absent here, as in a container build. The toolkit's
      stub is named libcuda.so, so the linker does not take it.
    otherwise: "Add -Wl,--allow-shlib-undefined to {build.link_flags}. The driver supplies the symbols at run time."
  - rules: [link-library-missing]
    match:
      - 'warning: (?<soname>lib\S+), needed by(?:[^\n]*\n[^\n]*, needed by){0,20}[^\n]*\s*\z'
    not_near: '\[\h*\d+%\]|\[\d+/\d+\]|Built target|Successfully|Entering directory|\h-o\h|may conflict|undefined ref'
    only_errors: false
    certainty: possible
    general: true
    message: >-
      The linker did not find {subject}, which a library in the link needs. It is not installed in that version, or its folder
      is not searched: -L does not apply to the libraries that a library needs.
    otherwise: >-
      If it is installed, add its folder to LD_LIBRARY_PATH or /etc/ld.so.conf.d, or add -Wl,-rpath-link,FOLDER to
      {build.link_flags}. Otherwise install that very version, or build the library that needs it again.
  - rules: [link-library-missing]
    match: 'warning: (?<soname>\S+), needed by (?<detail>\S+), not found'
    near: '\.so[.\d]*: undefined ref|^\h*undefined ref|Linking [^\n]* failed'
    only_errors: false
    message: >-
      {detail} needs {subject}, which the linker did not find, so its symbols are undefined. -L does not apply to the
      libraries that a library needs.
    otherwise: >-
      If it is installed, add its folder to LD_LIBRARY_PATH or /etc/ld.so.conf.d, or add -Wl,-rpath-link,FOLDER to
      {build.link_flags}. Otherwise install that very version, or build the library that needs it again.

  # Symbols that are defined twice
  - rules: [symbol-defined-twice]
    match:
      - 'multiple definition of \q(?:main|info_\w+)\q'
    near: 'CMakeC(?:XX)?CompilerId\.c|feature_tests\.c'
    message: >-
      The target's sources are collected by a recursive glob, which also takes the test programs that CMake wrote into a build
      folder.
    otherwise: Delete the build folders and CMakeFiles inside the source, and build outside the globbed folders.
  - rules: [symbol-defined-twice]
    match:
      - 'multiple definition of \qmain\q'
      - 'error: duplicate symbol: main$'
    certainty: likely
    message: >-
      Two files with a main function are linked into one program. A wildcard most likely takes the sources of several programs, or
      a stray copy.
    otherwise: Give each program its own target, or remove the extra file.
  - rules: [symbol-defined-twice]
    match: '\(\.bss\S*\): multiple definition of \q(\w+)\q'
    not_near: '\.(?:cc|cpp|cxx|cu)\.o:\(\.bss'
    certainty: likely
    flags: {c: -fcommon}
    message: >-
      {subject} is most likely a variable that a C header defines without extern. GCC 10 and Clang 11 stopped merging such
      definitions.
    otherwise: "For C code, add -fcommon to {build.c_flags}. For C++, declare it extern or inline."
  - rules: [symbol-defined-twice]
    match:
      - 'multiple definition of\s*\q(?!enum\b)([^\n'']+)'
      - '\blld(?:-\d+)?: error: duplicate symbol: ([^\n]+)'
      - 'mold: error: duplicate symbol: \S+ \S+ ([^\n]+)'
    certainty: possible
    general: true
    message: >-
      Two inputs define {subject}. Two copies of a library are linked (a bundled one and the system's, or one twice with
      --whole-archive), a source file is listed twice, objects are left from another revision, or a header defines it without
      extern or inline.
    otherwise: >-
      Compare the two files that the message names, and keep one copy or build from scratch. For a variable in old C code,
      add -fcommon to {build.c_flags}.
  - rules: [library-mismatch]
    match:
      - '(?<!\S)(\S+): TLS (?:reference|definition) in [^\n]* mismatches non-TLS'
      - 'symbol \q([^\s'']+)\q used as both __thread and non-__thread'
      - 'error: TLS attribute mismatch: (\S+)'
    certainty: likely
    message: >-
      {subject} is thread-local in one input and not in another. They were most likely compiled against different versions
      or configurations of one library.
    otherwise: >-
      Build both with the same headers and options. For errno, the source must include <errno.h> instead of declaring it.

  # Undefined symbols of the toolchain's own libraries. The loader's wording is the same as lld's, so these match both.
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>main|MAIN__)(?:\q|$)'
    certainty: likely
    message: >-
      A program is linked without a main function. A library's sources were compiled without -c or -shared, or main's object is
      empty, or a library such as gtest_main is missing.
    otherwise: >-
      Use the project's own build commands, and check that {build.link_flags} does not replace its flags. Delete the target's
      objects to have them compiled again.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>__atomic_\w+|__sync_\w+_(?:8|16))(?!\w)'
      - 'undefined reference to symbol \q(?<subject>__atomic_\w+)'
    flags: {libraries: "-latomic"}
    message: >-
      {subject} is in libatomic, which is not linked. This processor has no instruction for an atomic operation of that
      size.
    otherwise: "Add -latomic to {build.link_libraries}."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>pthread_(?:create|join|detach|once|atfork|sigmask))(?![\w@])'
      - '{{undefined}} \q?(?<subject>pthread_(?:key|rwlock|mutexattr)_\w+|pthread_[gs]etspecific)(?![\w@])'
      - '{{undefined}} \q?(?<subject>sem_(?:init|wait|post))(?![\w@])'
      - 'undefined reference to symbol \q(?<subject>(?:pthread|sem)_\w+)'
      - '{{undefined}} \q?(?<subject>pthread_(?:cancel|kill|mutex_trylock|[gs]et(?:name|affinity)_np))(?![\w@])'
      - '{{undefined}} \q?(?<subject>pthread_(?:barrier|spin)_\w+|pthread_attr_[gs]etstack\w*)(?![\w@])'
      - '{{undefined}} \q?(?<subject>sem_(?:open|close|unlink|destroy|timedwait|trywait))(?![\w@])'
    not_near: 'cmTC_\w+|CheckSymbolExists|conftest'
    flags: {link: "-pthread"}
    message: >-
      {subject} is in libpthread, which is not linked or comes before the code that needs it. glibc before 2.34 keeps it apart
      from the C library.
    otherwise: "Add -pthread to {build.link_flags}."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>dl(?:open|sym|close|error|addr)|shm_(?:open|unlink))(?![\w@])'
      - '{{undefined}} \q?(?<subject>clock_[gs]ettime|timer_create|openpty|forkpty)(?![\w@])'
      - 'undefined reference to symbol \q(?<subject>dl(?:open|sym|close|error|addr)|shm_\w+|clock_gettime)'
      - '{{undefined}} \q?(?<subject>dl(?:info|vsym|mopen)|aio_(?:read|write|error|return|suspend)(?:64)?|mq_open)(?![\w@])'
    not_near: 'cmTC_\w+|conftest'
    flags: {libraries: "-ldl -lrt -lutil"}
    message: >-
      {subject} is in libdl, librt or libutil, which older versions of glibc keep apart from the C library. That library is not
      linked, or comes before the code that needs it.
    otherwise: "Add -ldl -lrt -lutil to {build.link_libraries}, after all static libraries."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>(?:sqrt|pow|exp2?|log(?:2|10|1p)?|a?sinh?|a?cosh?|a?tanh?)f?)(?:\q|$)'
      - '{{undefined}} \q?(?<subject>(?:floor|ceil|l?l?round|fmod|fmax|fmin|erf|atan2|sincos)f?)(?:\q|$)'
      - '{{undefined}} \q?(?<subject>_ZGV[a-z]N\w+)(?:\q|$)'
      - 'undefined reference to symbol \q(?<subject>(?:sqrt|pow|exp2?|log\d*|a?sin|a?cos|a?tanh?|floor|ceil|round|nan)f?)@'
      - '{{undefined}} \q?(?<subject>(?:l?l?rint|trunc|cbrt|hypot|expm1|nearbyint|[lt]gamma|erfc|fma)f?)(?:\q|$)'
    flags: {libraries: "-lm"}
    message: >-
      {subject} is in the maths library, which a C link does not include by itself. -lm is missing, or comes before the code
      that needs it.
    otherwise: "Add -lm to {build.link_libraries}: libraries go after the objects."
  - rules: [library-mismatch]
    match: '{{undefined}} \q?(?<subject>__\w+_finite)(?!\w)'
    message: >-
      A library was compiled with -ffast-math against a glibc before 2.31, and later ones no longer offer {subject} for
      linking.
    otherwise: Build that library again on this system. If you are building it with an old Clang, add -fno-finite-math-only.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?:std::(?:experimental::)?filesystem::|_ZNK?St(?:12experimental)?10filesystem)'
    certainty: likely
    message: std::filesystem is a separate library, libstdc++fs, in GCC 8 and earlier, and is most likely not linked.
    flags: {libraries: -lstdc++fs}
    otherwise: "Use GCC 9 or newer, or add -lstdc++fs to {build.link_libraries}."
  - rules: [runtime-too-old]
    match:
      - '{{undefined}} \q?(?<subject>[^\n'']{1,300}@+(?:GLIBCXX|CXXABI)_[\d.]*\d)'
      - '{{undefined}} \q?(?<subject>std::__throw_bad_array_new_length|std::__glibcxx_assert_fail)(?!\w)'
      - '{{undefined}} \q?(?<subject>std::ios_base_library_init|__cxa_call_terminate)(?!\w)'
      - '{{undefined}} \q?(?<subject>std::__exception_ptr::exception_ptr::_M_(?:addref|release))(?!\w)'
      - '{{undefined}} \q?(?<subject>_ZSt28__throw_bad_array_new_lengthv)(?!\w)'
      - '{{undefined}} \q?(?<subject>_ZNSt15__exception_ptr13exception_ptr\d+_M_\w+)(?!\w)'
      - 'undefined reference to \q(?<subject>[^\n]{1,300}?)\q, version \q(?:GLIBCXX|CXXABI)_'
      - '{{undefined}} \q?(?<subject>__cxa_init_primary_exception|__cxa_throw_bad_array_new_length|_ZSt21__glibcxx_assert_fail\w*)'
      - '{{undefined}} \q?(?<subject>_ZSt21ios_base_library_initv|_ZNSt18condition_variable4wait\w+)'
    not_near:
      - 'DSO missing'
      - '{{undefined}} \q?(?:{{new-or-delete}}|__gxx_personality_v0)'
    certainty: likely
    message: >-
      A library was built with a newer GCC than the libstdc++ in use, which lacks {subject}. Most likely conda's or
      another prefix's libraries are mixed with the system's.
    otherwise: >-
      Link with a GCC at least as new as the one that built it, and keep older copies of libstdc++.so.6 out of the -L
      folders and LD_LIBRARY_PATH.
  - rules: [runtime-too-old]
    match:
      - '{{undefined}} \q?(?<subject>\w+@+GLIBC_2[\d.]*\d|__isoc23_\w+|__libc_single_threaded|fcntl64)(?!\w)'
      - '{{undefined}} \q?(?<subject>[fl]?stat(?:64)?(?=\q|$))(?!\w)'
      - 'undefined reference to \q(?<subject>\w+)\q, version \qGLIBC_2'
    certainty: likely
    message: "A library needs {subject}, and was most likely built against a newer glibc than the one that it now meets."
    otherwise: >-
      Use a build of it for this system, or build it from source. With a sysroot or a cross compiler, take every library
      from that sysroot.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>__gxx_personality_v0|{{new-or-delete}})(?!\w)'
      - '{{undefined}} \q?(?<subject>std::ios_base::Init::~?Init|std::c(?:out|err))(?![\w@])'
      - '{{undefined}} \q?(?<subject>__cxa_(?:begin_catch|guard_acquire))(?!\w)'
      - '{{undefined}} \q?(?<subject>__cxa_(?:allocate_exception|pure_virtual))(?!\w)'
      - '{{undefined}} \q?(?<subject>vtable for __cxxabiv1::\w+|_ZTVN10__cxxabiv1\w+)(?!\w)'
      - 'undefined symbol: (?<subject>_ZNSt8ios_base4Init[CD]1Ev|_ZSt4cout|_Zn[wa]m|_ZdlPv)\b(?!, version)'
      - '{{undefined}} \q?(?<subject>__cxa_(?:throw|rethrow|end_catch))(?![\w@])'
    certainty: likely
    flags: {libraries: "-lstdc++"}
    message: C++ code is linked without the C++ library, most likely because gcc or clang links it instead of g++ or clang++.
    otherwise: >-
      Set the C++ compiler to g++ or clang++ in {build.compiler}, or add -lstdc++ to
      {build.link_libraries}.
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>__kmpc_\w+)(?!\w)'
    message: >-
      {subject} is in LLVM's or Intel's OpenMP library. The code was compiled by Clang or for MKL, and is linked with
      GCC's libgomp or none.
    otherwise: "Link with the compiler that compiled it and -fopenmp, or add -lomp (-liomp5 for MKL) to {build.link_libraries}."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>GOMP_\w+|omp_[gs]et_\w+|omp_in_parallel)(?![\w@])'
      - 'undefined reference to symbol \q(?<subject>GOMP_\w+|omp_\w+)'
    flags: {link: "-fopenmp"}
    message: "The code or a static library uses OpenMP ({subject}), and the link has no OpenMP library."
    otherwise: "Add -fopenmp to {build.link_flags}."
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>_gfortran_\w+)(?![\w@])'
    flags: {libraries: "-lgfortran"}
    message: >-
      {subject} is in the Fortran run-time library. A static Fortran library, often LAPACK or OpenBLAS, is linked without
      it.
    otherwise: "Install gfortran and add -lgfortran to {build.link_libraries}, or use the shared library."
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>__(?:asan|ubsan|tsan|msan|lsan|sanitizer)_\w+)(?!\w)'
    message: >-
      Some code was compiled with a sanitizer, and its run-time library, which has {subject}, is not linked or not loaded.
    otherwise: >-
      Add the same -fsanitize= flag to {build.link_flags}. To load such a library into Python, put the sanitizer's library
      in LD_PRELOAD.
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>__gcov_\w+|llvm_gc(?:da|ov)_\w+)(?!\w)'
    flags: {link: "--coverage"}
    message: Some objects were compiled for coverage or profiling, and the link lacks the library for it.
    otherwise: "Add --coverage to {build.link_flags}, or build everything again without it."
  - rules: [library-mismatch]
    match: '{{undefined}} \q?(?<subject>__aarch64_(?:ldadd|ldclr|ldset|ldeor|swp|cas)\d+_\w+)(?!\w)'
    message: >-
      The code calls {subject}, an atomics helper in the libgcc of GCC 10 and later. The link uses an older libgcc, or
      none.
    otherwise: Link with the newer compiler, or compile everything with -mno-outline-atomics.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>__(?:extend|trunc)\w*[hb]f\w*2|__gnu_[fh]2[fh]_ieee|__mulo[dt]i4)(?!\w)'
      - '{{undefined}} \q?(?<subject>__cpu_(?:model|features2))(?!\w)'
    certainty: likely
    message: "The compiler calls its helper {subject}, and the libgcc in the link is older or does not have it."
    otherwise: >-
      Link with the compiler that compiled the code, and a recent libgcc. With Clang, add --rtlib=compiler-rt to
      {build.link_flags}.
  - rules: [compiler-too-old]
    match:
      - '{{undefined}} \q?(?<subject>_mm(?:256|512)?_\w+|v(?:ld|st)[1-4]q?_[usf]\d+(?:_x[2-4])?)(?!\w)'
      - '{{undefined}} \q?(?<subject>v[a-z]{3,8}_[usf](?:8|16|32|64)|__builtin_\w+)(?!\w)'
      - 'undefined symbol: _Z\d+(?<subject>v[a-z]{3,8}\d?q?_[usf](?:8|16|32|64))'
      - '{{undefined}} \q?(?<subject>_k(?:shift[lr]i|and|or|not|xor)_mask\d+|_cvt(?:u\d+_mask\d+|mask\d+_u\d+|s[sh]_s[sh]))\b'
      - '{{undefined}} \q?(?<subject>_xgetbv|__cpuidex|_tile_\w+|vec_(?:xl|xst|revb|mul|neg|splats|extract)(?:_be|_len)?)\b'
      - '{{undefined}} \q?(?<subject>__riscv_v\w+|vsetvl(?:max)?_e\w+|__lsx_\w+|__lasx_\w+|__[SU]XTB16\w*|__crc32c?[bhwd])\b'
      - '{{undefined}} \q?(?<subject>v[a-z]{3,8}_(?:n|high|laneq?)_[usf](?:8|16|32|64))\b'
    certainty: likely
    message: >-
      {subject} is an intrinsic, and was compiled as a call because this compiler does not have it, or not for this
      processor.
    otherwise: Use a newer compiler, and check that -march or -mfpu enables the instruction.
  - rules: [library-not-linked]
    match:
      - >-
        {{undefined}} \q?(?<subject>__(?:u?(?:div|mod)[dt]i3|u?divmod[dt]i4|multi3|(?:add|sub|mul|div)tf3|aeabi_\w+|clear_cache))\b
      - '{{undefined}} \q?(?<subject>_Unwind_(?:Resume|Backtrace|[GS]etIP\w*)|__gcc_personality_v0|__emutls_get_address)(?![\w@])'
    certainty: likely
    message: >-
      {subject} is in the compiler's own run-time library (libgcc, or compiler-rt and libunwind), which this link lacks.
    otherwise: "Link through the compiler and without -nostdlib, or add -lgcc -lgcc_s to {build.link_libraries}."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>__android_log_\w+)'
    flags: {libraries: -llog}
    message: "{subject} is in Android's liblog, which is not linked."
    otherwise: "Add -llog to {build.link_libraries}."
  - rules: [libc-differs]
    match:
      - >-
        {{undefined}}
        \q?(?<subject>stderr|stdout|stdin|__sF|uselocale|posix_madvise|__errno_location|__ctype_b_loc|__assert_fail)(?:\q|$)
      - '{{undefined}} \q?(?<subject>__getreent|_impure_ptr|__errno|_ctype_|__assert_func|___chkstk_ms|__mingw_\w+)(?:\q|$)'
    certainty: likely
    message: >-
      The C library in this link lacks {subject}. The parts were most likely built for different C libraries or, on Android, for
      different API levels. Objects may be left from a build for another system, such as Cygwin or MinGW.
    otherwise: >-
      {build.start_over}, with the same toolchain and sysroot for every library. On Android, use one NDK and raise
      ANDROID_PLATFORM (stderr needs level 23).
  - rules: [platform-unsupported]
    match:
      - >-
        {{undefined}}
        \q?(?<subject>_?strn?icmp|(?:fopen|sprintf|strcpy|strcat|memcpy|sscanf|localtime)_s|_aligned_(?:malloc|free))(?:\q|$)
      - '{{undefined}} \q?(?<subject>_?itoa|strrev|strlwr|_getche?|_?kbhit|Sleep|GetTickCount(?:64)?|__imp_\w+)(?:\q|$)'
    certainty: likely
    message: "{subject} is a function of Windows. The code, or an object left from another build, was made for that system."
    otherwise: >-
      Use the POSIX function instead (strcasecmp, snprintf, fopen, usleep), or switch that part off. Delete objects that came with
      the source.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>_(?:sbrk|exit|write|read|close|lseek|fstat|isatty|kill|getpid|gettimeofday))(?:\q|$)'
    certainty: likely
    message: "newlib calls {subject}, a system call that a bare-metal program must supply."
    otherwise: >-
      Add --specs=nosys.specs (rdimon.specs for semihosting) to {build.link_flags}, or link the board's system calls. For CMake's
      check of the compiler, set CMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>__dso_handle)\b'
      - 'hidden symbol \q(?<subject>__dso_handle)\q isn'
    certainty: likely
    message: >-
      {subject} is in the compiler's start-up files, which this link leaves out. It calls ld directly, or has -nostdlib or
      -nostartfiles.
    otherwise: Link through the C++ compiler without those flags. On bare metal, compile with -fno-use-cxa-atexit.
  - rules: [libc-differs]
    match:
      - >-
        {{undefined}}
        \q?(?<subject>major|minor|makedev|_?sys_siglist|_?sys_errlist|sys_nerr|sysctl|stime|pthread_yield|__malloc_hook)(?:\q|$)
    certainty: likely
    message: "Old code uses {subject}, which current versions of glibc have removed or moved to another header."
    otherwise: "Use a newer release of the code that refers to it. For major, minor and makedev, include <sys/sysmacros.h>."
  - rules: [runtime-too-old]
    match:
      - >-
        {{undefined}}
        \q?(?<subject>secure_getenv|getauxval|aligned_alloc|arc4random|getrandom|getentropy|memfd_create|gettid|statx)(?:\q|$)
      - >-
        {{undefined}}
        \q?(?<subject>copy_file_range|strlc(?:py|at)|reallocarray|mallinfo2|pthread_cond_clockwait|__cxa_thread_atexit_impl)(?:\q|$)
    certainty: likely
    message: "The C library in use is too old to have {subject}. The code was most likely written or built for a newer one."
    otherwise: "Build it from source on this system, or use a newer system, container or sysroot."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>__stack_chk_(?:fail(?:_local)?|guard))(?![\w@])'
    certainty: likely
    message: "{subject} belongs to the stack protector, whose support code this link lacks."
    otherwise: "Link through the compiler with the same -fstack-protector flag, or compile with -fno-stack-protector."
  - rules: [compiler-too-new]
    match:
      - '{{undefined}} \q?(?<subject>std::allocator<[^\n]*>::allocator)\(\)'
      - 'undefined symbol: (?<subject>_ZNSaI\w+EC[12]Ev)\b'
    not_near: 'undefined reference to \q(?:operator|__gxx|std::allocator<char>)'
    certainty: likely
    message: >-
      The compiler called {subject}, a constructor that it should have inlined or emitted. That is most likely a fault of this
      compiler, or of an nvcc that does not support this GCC.
    otherwise: >-
      Use another compiler version, one that the project and its CUDA release are tested with, and build from scratch.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>backtrace(?:_symbols(?:_fd)?)?|(?:get|set|make|swap)context)(?:\q|$)'
      - '{{undefined}} \q?(?<subject>__\w+printf_chk|__mem(?:cpy|set)_chk)(?:\q|$)'
    certainty: likely
    message: "{subject} is in glibc, and this link most likely uses musl or Android's C library."
    otherwise: >-
      On musl, add libexecinfo (-lexecinfo) for backtrace, or libucontext for the context functions. Otherwise switch off the
      feature that uses it, or build on a glibc system.
  - rules: [runtime-too-old]
    match:
      - '{{undefined}} \q?std::(?:__cxx11::basic_\w+<[^\n(]*>::|runtime_error::|logic_error::)'
      - '{{undefined}} \q?std::(?:__throw_\w+|thread::_|__detail::_|random_device::|pmr::|to_chars)'
      - '{{undefined}} \q?(?:(?:vtable|VTT) for std::|_ZNSt\d+(?:runtime|logic)_error)'
      - 'undefined symbol: _Z(?:T[TV])?NK?St7__cxx11\d+basic_'
      - '{{undefined}} \q?std::(?:_V2::|__once_call|__atomic_futex|_Sp_make_shared_tag|from_chars|__cxx11::basic_\w*stream)'
      - >-
        undefined symbol:
        _Z(?:T[IV]N?|NK?)St\d+(?:bad_[a-z]|(?:future|system|regex)_error|random_device|invalid_argument|out_of_range)
      - 'undefined symbol: _Z(?:T[IV])?NK?St(?:6thread|3_V2|6chrono3_V2|3pmr)\d'
      - 'undefined symbol: (?:_Z(?:T[TV])?NK?St\d+basic_\w*stream|_Zd[la]Pvm$)'
      - '{{undefined}} \q?std::(?:thread::(?:join|detach|hardware)|condition_variable::|chrono::_V2)(?![^\n]*@)'
      - '{{undefined}} \q?operator delete(?:\[\])?\(void\*, unsigned \w+\)(?!@)'
    not_near: '{{undefined}} \q?(?:{{new-or-delete}}|__gxx_personality_v0|std::cout|vtable for __cxx)'
    certainty: likely
    message: >-
      A function of the C++ library itself is undefined. Most likely some code was compiled by a newer GCC than the
      libstdc++ in use, or the link has no libstdc++.
    otherwise: >-
      Link with the g++ that compiled every part, and keep older copies of libstdc++, such as conda's, out of the -L
      folders and LD_LIBRARY_PATH.

  # Undefined symbols that show a mix of C++ ABIs. A missing library lacks its other functions too, so no symbol without a
  # string may be near.
  - rules: [abi-mismatch]
    match:
      - '{{undefined}} \q?(?:[^\n]*std::__(?:1|ndk1)::|_Z\w*St(?:3__1|6__ndk1))'
      - 'undefined reference to \q[^\n\x27]*\n[^\n\x27`:]*std::__(?:1|ndk1)::'
    certainty: likely
    message: >-
      The code was compiled for LLVM's libc++. Most likely the link uses libstdc++, or a library that was built for
      libstdc++.
    otherwise: Use the same -stdlib= for the project, its link and all its C++ libraries.
  - rules: [abi-mismatch]
    match:
      - 'undefined symbol: _Z(?:T[VI])?NK?(?:2at|3c10|5torch|6caffe2)\w*(?:RKSs|ESs)'
      - 'undefined symbol: _ZN3c10(?:5Error|6detail(?:14torchCheck|23torchInternalAssert)Fail)\w*__cxx11'
      - 'undefined reference to \qc10::(?:Error::Error|detail::torch\w+Fail)\([^\n]*(?:std::string|__cxx11)'
    certainty: likely
    message: >-
      This code and the installed PyTorch most likely differ in _GLIBCXX_USE_CXX11_ABI, or else in version: a function of
      PyTorch that takes a string is missing.
    otherwise: >-
      Build the extension against this PyTorch (pip install --no-build-isolation --no-cache-dir), or take a build whose
      ABI matches `torch.compiled_with_cxx11_abi()`.
  - rules: [abi-mismatch]
    match:
      - '{{undefined}} (?!\q?{{template}})[^\n]*\bstd::(?:string\b|basic_string<char)'
      - 'undefined symbol: _Z\w*(?:RKSs|ERSs|ESs|PKSs|PSs)'
      - 'undefined reference to \qgoogle::base::CheckOpMessageBuilder::NewString\(\)'
    not_near: '{{undefined}} \q?(?![^\n]*(?:[Ss]tring|Ss|[Nn]ame\(\)))\w'
    certainty: possible
    message: >-
      The code was compiled with the old std::string (_GLIBCXX_USE_CXX11_ABI=0, or GCC 4). Usually the library was built with the
      new one; otherwise it is not linked, or is of another version than the headers.
    otherwise: >-
      Build both with one compiler and the same value of _GLIBCXX_USE_CXX11_ABI. A pre-cxx11 libtorch sets it to 0 for the whole
      project, so use the cxx11-abi one. `nm -DC LIBRARY | grep __cxx11` prints lines if a library has the new one.
  - rules: [library-not-linked]
    match:
      - 'libtensorflow_cc\.so[.\d]*: undefined reference to \q(?:tensorflow|tsl|stream_executor)::'
    certainty: likely
    message: libtensorflow_cc needs libtensorflow_framework, which is not linked, not found, or of another build.
    otherwise: Link -ltensorflow_framework from the same build after it, or build TensorFlow with --config=monolithic.
  - rules: [source-at-fault]
    match:
      - '{{undefined}} \q?at::native::DispatchStub<[^\n]*>::(?<subject>VSX|ZVECTOR|SVE\d*|AVX\w*|DEFAULT)\b'
    certainty: likely
    message: >-
      One of PyTorch's kernels is not registered for {subject}. This revision has a bug on this processor, or its objects are from
      different configurations.
    otherwise: >-
      {build.start_over}. If the error stays, use a newer revision, or add the missing REGISTER_{subject}_DISPATCH line.
  - rules: [library-not-linked]
    match:
      - >-
        {{unlinked}} \q?(?:\w+ for
        )?(?<subject>(?:ros|rclcpp|tf2?|tf2_ros|cv_bridge|image_transport|rosbag|nodelet|message_filters)::[\w:~]+)
    not_near: 'undefined reference to [^\n]*std::string\b'
    certainty: likely
    message: >-
      {subject} is in a ROS package that this target does not link. The package is missing from find_package, or the target lacks
      catkin_LIBRARIES or its ament dependency; otherwise two ROS releases are mixed.
    otherwise: >-
      List the package in find_package and package.xml, and link catkin_LIBRARIES (ROS 1) or name it in ament_target_dependencies
      (ROS 2). Source one release, and delete the build folder.
  - rules: [library-mismatch]
    match:
      - '{{unlinked}} \q?(?<subject>google_private::protobuf)::'
    certainty: likely
    message: >-
      The code was compiled for a protobuf whose namespace is renamed to google_private, as TensorRT's build does, and is linked
      with an ordinary one.
    otherwise: >-
      Take protoc, the headers and the library from the protobuf that the project builds, or drop -Dgoogle=google_private
      everywhere. {build.start_over}.
  - rules: [source-at-fault]
    match:
      - 'lib\w*?(\w{3,})\w*\.a\(\S+\): [Ii]n function \q\1::[^\n]*\n[^\n]*undefined reference to \q(?<subject>\1::[\w:~]+)'
    certainty: likely
    message: >-
      The static library uses its own {subject}, and the link has no object that defines it. The build files most likely leave
      that file out, the archive is stale, or a sister library is missing or comes too early.
    otherwise: >-
      {build.start_over}. If the error stays, add the file that defines it to the library, or link the project's archives
      between -Wl,--start-group and -Wl,--end-group.
  - rules: [abi-mismatch]
    match: '{{unlinked}} (?!\q?{{template}})[^\n]*(?:std::__cxx11::|\[abi:cxx11\])'
    not_near: '{{undefined}} \q?(?![^\n]*cxx11)\w'
    certainty: possible
    message: >-
      Only functions that use std::string or std::list are undefined. Their library is of another version than the headers, or was
      built without that part; or it or the source file that has them is not in the link; or it was built with the old C++ ABI
      (_GLIBCXX_USE_CXX11_ABI=0, or GCC 4).
    otherwise: >-
      Look for the function with `nm -DC LIBRARY`. If it is absent or has other parameters, keep one version for headers and library
      and build it with that feature on, or add the source file. If it is there without __cxx11, build both sides with one ABI. If
      it is the same, link {known.name} after the objects.

  # Undefined symbols of particular dependencies
  - rules: [abi-mismatch]
    match:
      - '{{undefined}} [^\n]*debug_build_guard'
    certainty: likely
    message: >-
      This file was compiled for a debug OpenCV (cv::debug_build_guard), and the code that defines the function for a release one.
      In OpenCV's own build, the CUDA objects often differ so.
    otherwise: Build everything from scratch in one mode, such as Release, or define CV_IGNORE_DEBUG_BUILD_GUARD everywhere.
  - rules: [abi-mismatch]
    match:
      - '{{undefined}} [^\n]*(?:std::__debug::|St7__debug)'
    certainty: likely
    message: The code was compiled with _GLIBCXX_DEBUG, which changes the standard containers, and the library without it.
    otherwise: Remove -D_GLIBCXX_DEBUG, or build every C++ library with it.
  - rules: [library-mismatch]
    match:
      - '\bcmake3?: (?:symbol lookup error: \S+ )?undefined symbol: (?<subject>archive_\w+|uv_\w+|rhash_\w+|_ZN4Json\w+)'
    certainty: likely
    message: >-
      CMake itself cannot start: it needs {subject}, and the libarchive, libuv, rhash or jsoncpp that it loads is older than its
      package expects.
    otherwise: >-
      Update that library (`dnf update libarchive` on CentOS 8), or take older copies out of LD_LIBRARY_PATH. pip's cmake needs
      none of them.
  - rules: [library-mismatch]
    match: '{{undefined}} \q?(?<subject>iJIT_\w+)(?!\w)'
    message: "This PyTorch expects {subject} from MKL, which dropped it in 2024.1."
    otherwise: Install an older MKL (conda install 'mkl<2024.1'), or a PyTorch that was built for the new one.
  - rules: [library-mismatch]
    match:
      - '{{unlinked}} \q?(?:\w+ for )?(?:c10|at|torch|caffe2)::'
    certainty: possible
    message: >-
      A symbol of PyTorch or Caffe2 is undefined. One of its libraries (c10, torch_cpu, torch_cuda, torch_python) is not linked,
      the headers and the libraries are from different builds, or the two sides differ in _GLIBCXX_USE_CXX11_ABI. In PyTorch's own
      build, objects are stale or this revision has a bug for these options.
    otherwise: >-
      Link TORCH_LIBRARIES, and take headers, libraries and TORCH_CXX_FLAGS from one PyTorch, with CUDA if the code needs it.
      Remove other copies from the search paths. {build.start_over}; for PyTorch itself, try other options or another revision.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?:\w+ for )?(?:google::protobuf::|_Z(?:T[VI])?NK?6google8protobuf)'
    certainty: likely
    message: >-
      A symbol of protobuf is undefined. Most likely the headers or generated files are from one protobuf and the library from
      another, such as conda's and the system's. Or it was built with another string ABI, or is not linked.
    otherwise: >-
      Take protoc, the headers and -lprotobuf from one installation that was built with this compiler, or use the project's
      bundled copy. {build.start_over}.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?:\w+ for )?(?:absl::|_Z(?:T[VI])?NK?4absl)'
      - '{{undefined}} \q?Absl(?:Internal|Container)\w+'
    certainty: possible
    message: >-
      A symbol of Abseil is undefined. The headers and the library are of different versions or C++ standards, or one of
      Abseil's many libraries is not linked: protobuf 22 and later need them, and new releases add some.
    otherwise: >-
      Use one Abseil, of the version that the project pins and built with its C++ standard, or add the absl_ library that has
      the symbol. Find protobuf through its own CMake package or pkg-config, which name those libraries.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?:gflags::|google::(?:FlagRegisterer|Log|InitGoogle|ParseComm|base::)|fL[BIS]::)'
      - 'undefined symbol: _ZN(?:6gflags|6google(?:14FlagRegisterer|\d+k?Log|4base|\d+InitGoogle)|3fL[BIS])'
    certainty: likely
    message: >-
      A symbol of gflags or glog is undefined. Most likely two copies are installed, and the headers of one are used with the
      library of the other. Or it was built with another string ABI.
    otherwise: >-
      Remove one copy (look in /usr/local and in conda), or build without them. Check too that both libraries are linked.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>mkl_\w+|MKL_\w+|Dfti[A-Z]\w+|v(?:ml|sl)[A-Z]\w+)\b'
    certainty: likely
    message: >-
      {subject} is in MKL. One of its three layers (interface, threading, core) is not linked or is of another version, or the
      static ones are not in a link group.
    otherwise: "Link -lmkl_rt, or put the three libraries of one MKL between -Wl,--start-group and -Wl,--end-group."
  - rules: [library-mismatch]
    match:
      - >-
        {{undefined}}
        \q?(?<subject>cblas_\w+_(?:batch\w*|pack\w*|compute)|cblas_(?:gemm_\w+|sbgemm|hgemm|[sdcz](?:axpby|[io]matcopy|gemmt)))\b
    certainty: likely
    message: >-
      {subject} is an extension that only recent versions of MKL or OpenBLAS have. The BLAS in the link is older than the headers,
      or is another one.
    otherwise: >-
      Link the BLAS whose headers are in use, and remove older copies, such as the distribution's MKL. {build.start_over}.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>(?:scipy_)?(?:cblas_|LAPACKE_)?[sdcz][a-z\d]{3,5}_?64_)(?!\w)'
    certainty: likely
    message: >-
      {subject} is in a BLAS with 64-bit integers and a suffix on its names. The one that is linked or loaded is an ordinary one,
      or has another suffix.
    otherwise: Use an OpenBLAS built with INTERFACE64=1 SYMBOLSUFFIX=64_, or switch ILP64 off in the project.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>[sdcz](?:ggsv[dp]|geqpf|gelsx|geg[sv]|tzrqf|latzm)_)\b'
    certainty: likely
    message: "{subject} is deprecated since LAPACK 3.6, and this LAPACK was built without such routines."
    otherwise: Build LAPACK with BUILD_DEPRECATED=ON, or use a newer release of the code that calls it.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>C?blacs_\w+|descinit_|numroc_|p[sdcz](?:ge|sy|he|po|tr)[a-z\d]{2,4}_)\b'
    certainty: likely
    message: "{subject} is in ScaLAPACK or its BLACS, which is not linked or is the one for another MPI."
    otherwise: >-
      Link the ScaLAPACK for your MPI (-lscalapack-openmpi, or MKL's scalapack and blacs libraries) before LAPACK and BLAS.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>wrapper2?_[sdcz][a-z\d]+_)\b'
    certainty: likely
    message: "{subject} is in Armadillo's wrapper library, which is not linked or is of another version than the headers."
    otherwise: Link -larmadillo, or compile with -DARMA_DONT_USE_WRAPPER and link -llapack -lblas.
  - rules: [library-not-linked]
    match:
      - >-
        {{unlinked}}
        \q?(?<subject>[sdcz](?:gem[mv]|getr[fis]|gesvd?|potrf|syevd?|axpy|trsm)(?:__)?|[SDCZ](?:GEMM|GETRF|GESV))(?:\q|$)
    certainty: likely
    message: >-
      {subject} is a BLAS or LAPACK routine, and those libraries usually spell it in lower case with one underscore at the end.
      The build assumes another convention for Fortran names, or links no BLAS.
    otherwise: >-
      Remove -fno-underscoring or -fsecond-underscore, or set the project's macro for it (such as -DAdd_), and link -llapack
      -lblas.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>cblas_\w+|LAPACKE_\w+)\b'
      - '{{unlinked}} \q?(?<subject>[sdcz](?:g[ebt]|s[yt]|he|po|tr|or|un|bd)[a-z\d]{2,4}_)\b'
      - '{{unlinked}} \q?(?<subject>[sdcz](?:dot|axpy|scal|copy|nrm2|la[a-z]{2,3})_)\b'
      - '{{unlinked}} \q?(?<subject>ilaenv_|xerbla_|openblas_\w+)\b'
      - '{{unlinked}} \q?(?<subject>clapack_\w+|ATL_\w+|lsame_|i[sdcz]amax_|[sdcz](?:swap|asum|rot|ger|dot[cu])_)\b'
    certainty: likely
    message: >-
      {subject} is in BLAS or LAPACK. None is linked, it comes too early on the link line, or it lacks this part: CBLAS, LAPACK
      and LAPACKE are often separate libraries, and an OpenBLAS built without gfortran has no LAPACK.
    otherwise: >-
      Install OpenBLAS with its headers and select it, or add the missing library (-lopenblas, -lcblas, -llapack, -llapacke) at
      the end of the link.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>tget(?:ent|num|str|flag)|tputs|tgoto|tiget(?:num|str))(?![\w@])'
      - '{{undefined}} \q?(?<subject>setupterm|(?:set|del)_curterm)(?![\w@])'
      - '{{undefined}} \q?(?<subject>\w+@+NCURSES\w*_TINFO[\w.]*)(?!\w)'
      - '{{undefined}} \q?(?<subject>stdscr|cur_term|cbreak|keypad|acs_map)(?:\q|$)'
    certainty: likely
    message: "{subject} is in libtinfo, the terminal part of ncurses. It is not linked, or conda's copy hides the system's."
    otherwise: >-
      Install ncurses with its headers and add -ltinfo to {build.link_libraries}. If conda is active, take
      ncurses from conda-forge or deactivate it.
  - rules: [library-mismatch]
    match: '{{undefined}} \q?(?<subject>libiconv(?:_open|_close)?)(?!\w)'
    message: >-
      The code was compiled with the iconv.h of GNU libiconv, as found in conda or /usr/local, and that library is not
      linked. glibc's own iconv has other names.
    otherwise: "Add -liconv and its folder to {build.link_libraries}, or keep that header off the include path."
  - rules: [library-not-linked]
    match: '{{unlinked}} \q?(_?Py[A-Z_]\w+)'
    certainty: possible
    message: >-
      {subject} is in libpython. It is not linked, or is of another version than the headers, or an extension module is
      linked with --no-undefined.
    otherwise: >-
      For a program, link with `python3-config --ldflags --embed` of the same Python. For a module, remove
      -Wl,--no-undefined and -Wl,-z,defs.
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>__cudaRegisterLinkedBinary\w*)(?!\w)'
    message: CUDA code was compiled as relocatable device code (-rdc=true), and the device link step is missing.
    otherwise: Link with nvcc, or add an `nvcc -dlink` step. In CMake, set CUDA_RESOLVE_DEVICE_SYMBOLS on the library.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(cu(?:Mem|Device|Ctx|Module|Get|Init|Launch|Stream|Tensor)\w*)'
    certainty: likely
    message: >-
      {subject} is in libcuda, the NVIDIA driver's library. It is not linked, is absent from this machine, or is older
      than the toolkit.
    otherwise: >-
      Link with -lcuda and -L for the toolkit's lib64/stubs. If only a shared library refers to it, add
      -Wl,--allow-shlib-undefined to {build.link_flags}.
  - rules: [library-mismatch]
    match: 'undefined reference to \q(?<symbol>\w+)@+(?<detail>lib(?:cu|nv|npp)\w+\.so[.\d]*)'
    certainty: likely
    message: >-
      A library needs {subject} from {detail}, and the linker found no copy of it or an older one. That library was built for
      another CUDA version than the installed one, or that toolkit's folder is not searched, or two toolkits are mixed.
    otherwise: >-
      Use the build of that library (TensorRT, cuDNN, PyTorch, OpenCV) for your CUDA version, or install the version in the name.
      Keep one toolkit's folders in LD_LIBRARY_PATH and the -L flags, ahead of conda's and the system's.
  - rules: [library-mismatch]
    match:
      - 'undefined reference to \q(?<symbol>\w+)@+(?<detail>(?!GLIBC|CXXABI)[A-Za-z][\w.]*\w)'
      - 'undefined reference to \q(?<symbol>\w+)\q, version \q(?<detail>(?!GLIBC|CXXABI)[\w.]+)'
    certainty: likely
    message: >-
      A library needs {subject} in version {detail}, and the linker found another build of the library that defines it.
      Most likely conda's or /usr/local's copy hides the system's.
    otherwise: >-
      See which library that is, and take {known.name} and its users from one place: deactivate conda and remove it from PATH and
      LD_LIBRARY_PATH, or install them all in it. {build.start_over}.

  # Undefined symbols in general
  - rules: [abi-mismatch]
    match:
      - '{{unlinked}} \q?[\w:~]+\([^\n]*\bstd::(?:string\b|basic_string<(?:char|wchar_t))'
    not_near: 'undefined reference to [^\n]*::~'
    certainty: possible
    message: >-
      The code uses the old std::string (_GLIBCXX_USE_CXX11_ABI=0, or GCC 4). If the library has the new one, every function that
      takes or returns a string is missing. Otherwise that library is not linked, or is of another version, or objects are stale.
    otherwise: >-
      Build all parts from scratch with one compiler and one value of _GLIBCXX_USE_CXX11_ABI; a pre-cxx11 libtorch sets it to 0.
      Check too that the library is linked after the objects.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>backtrace_(?:full|create_state|syminfo|pcinfo|simple))\b'
    certainty: likely
    message: >-
      {subject} is in libbacktrace. It is not linked, or the project's bundled copy, usually a submodule, was not fetched or
      built.
    otherwise: Update the submodules and build from scratch, link -lbacktrace, or switch it off (USE_LIBBACKTRACE=OFF in TVM).
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>[\w:]+::(?:staticMetaObject|qt_metaca(?:ll|st)|metaObject)|qInitResources_\w+)\b'
    certainty: likely
    message: >-
      {subject} is in code that Qt's moc or rcc generates. That step did not run for the file, or the Qt module or library that
      has the class is not linked.
    otherwise: >-
      Set CMAKE_AUTOMOC and CMAKE_AUTORCC to ON and list the header among the target's sources, or run qmake again. For a class of
      Qt, link its module.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>qt_version_tag|qt_resourceFeature\w+|Q[A-Z][a-z]\w+::[\w~]+|_ZNK?\d+Q[A-Z][a-z]\w+)'
    certainty: possible
    general: true
    message: >-
      {subject} is in Qt. The headers or tools are of one Qt and the libraries of another, often conda's and the system's, or the
      module that has it is not linked.
    otherwise: >-
      Take everything from one Qt (Qt5_DIR or Qt6_DIR; deactivate conda), and link the module, such as Qt5::Widgets.
      {build.start_over}.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>H5\w+_(?:mpio\w*|coll_metadata\w*)|nc_(?:create|open)_par|nc_var_par_access)\b'
    certainty: likely
    message: "{subject} is only in a parallel HDF5 or NetCDF, and the library in use is a serial one."
    otherwise: Link and load the build for your MPI (libhdf5-openmpi-dev, HDF5_PREFER_PARALLEL=ON), or switch parallel I/O off.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?:\w+ for )?(?<subject>H5::[\w:~]+|H5[A-Z]{0,2}[a-z_]\w+|_ZNK?2H5\w+)(?![\w@])'
    certainty: possible
    general: true
    message: >-
      {subject} is in HDF5. The part that has it is not linked (hdf5_cpp for H5::, hdf5_hl for H5LT and H5DS), or the headers are
      of one HDF5 and the library of another, such as conda's and the system's.
    otherwise: "Take both from one installation (HDF5_ROOT), and link what `h5c++ -show` prints after the objects."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>nf(?:90)?_[a-z_]+_|__netcdf_MOD_\w+|netcdf_mp_\w+)\b'
    certainty: likely
    message: "{subject} is in NetCDF's Fortran library. It is not linked, or was built by another Fortran compiler."
    otherwise: "Link what `nf-config --flibs` prints (-lnetcdff -lnetcdf) after the objects, from a build by this compiler."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>mpi_[a-z_\d]+_)(?:\q|$)'
    certainty: likely
    message: >-
      {subject} is in MPI's Fortran library. It is not linked, or was built for a compiler that adds underscores differently.
    otherwise: >-
      Link with mpif90 or mpifort of an MPI that was built with this compiler, or add -lmpi_mpifh (Open MPI) or -lmpifort (MPICH).
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>__[a-z]\w*_MOD_\w+|[a-z]\w+_mp_\w+_)(?:\q|$)'
    certainty: possible
    general: true
    message: >-
      {subject} is in a Fortran module. Its object or library is not linked or comes too early, or was built by another compiler
      or from another version than the .mod file.
    otherwise: Link it after the code that uses it. Delete old .o and .mod files, and build everything with one Fortran compiler.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>[ds]?fftw[fl]?_\w+)(?![\w@])'
    certainty: likely
    general: true
    message: >-
      {subject} is in FFTW, which has a library for each precision and for threads. The one that has it is not linked or was not
      built.
    otherwise: >-
      Link -lfftw3, -lfftw3f for fftwf_ names, and before them -lfftw3_threads, _omp or _mpi. Your own FFTW needs --enable-float
      or --enable-threads for those.
  - rules: [library-not-linked]
    match:
      - >-
        {{undefined}}
        \q?(?<subject>createInfer\w+_INTERNAL|createNvOnnxParser_INTERNAL|initLibNvInferPlugins|get(?:Builder)?PluginRegistry)\b
      - '{{undefined}} \q?(?:\w+ for )?(?<subject>nvinfer1::[\w:~]+|_Z(?:T[VI])?NK?8nvinfer1\w+|getInferLib\w+)'
    certainty: likely
    general: true
    message: "{subject} is in TensorRT. The library that has it is not linked, or is of another version than the headers."
    otherwise: Link -lnvinfer, -lnvinfer_plugin and -lnvonnxparser after the objects, from the TensorRT whose headers are in use.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?:void |bool |int )?(?<subject>pcl::[\w:]+)<'
    certainty: likely
    general: true
    message: "The template {subject} is not compiled into PCL for this point type, or its PCL module is not linked."
    otherwise: >-
      Define PCL_NO_PRECOMPILE before PCL's headers or include the class's impl/*.hpp, and link PCL_LIBRARIES with that component.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>vtk\w+_AutoInit_(?:Construct|Destruct))'
    certainty: likely
    message: "VTK's compile definitions call {subject}, and the link lacks that VTK module."
    otherwise: Link all of VTK_LIBRARIES, or give find_package(VTK) only the COMPONENTS in use.
  - rules: [library-not-linked]
    match:
      - >-
        {{undefined}}
        \q?(?<subject>stbi[rw]?_\w+|stbtt_\w+|tinyobj::\w+|vma[A-Z]\w+|drwav_\w+|glad_?[gL]\w+|ImGui(?:::|_Impl)\w+|lodepng\w+)
    certainty: likely
    general: true
    message: >-
      {subject} belongs to a library that is compiled into its user. Its source file is not in the target, or no file defines its
      IMPLEMENTATION macro.
    otherwise: >-
      Add its sources (glad.c, imgui*.cpp and the backend), or define the macro, such as STB_IMAGE_IMPLEMENTATION, in one file
      before the header. Check that its submodule is current.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>yywrap|yylex|yyparse)\b'
    certainty: likely
    message: >-
      {subject} comes from flex or bison. The generated file is empty or not linked, as when the tool was missing at first; yywrap
      is in libfl.
    otherwise: >-
      Install flex and bison, delete the generated files and configure again. For yywrap, link -lfl or use %option noyywrap.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>xdr(?:mem|stdio)?_[a-z_\d]+)(?![\w@])'
    flags: {libraries: -ltirpc}
    certainty: likely
    message: "{subject} is part of Sun RPC, which glibc has dropped and libtirpc now has."
    otherwise: "Install libtirpc-dev or libtirpc-devel, and add -ltirpc to {build.link_libraries}."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>boost::log::v2s_\w+)'
    certainty: likely
    message: "The code was compiled for the static Boost.Log ({subject}), and is linked with the shared one or none."
    otherwise: "Add -DBOOST_LOG_DYN_LINK to {build.cxx_flags}, and link -lboost_log_setup -lboost_log -lboost_thread."
  - rules: [abi-mismatch]
    match:
      - '{{undefined}} \q?boost::filesystem::detail::copy_file\([^\n]*copy_option\b'
    certainty: possible
    message: >-
      Boost.Filesystem's copy_file has another signature in the library. A Boost before 1.57 was built without C++11 and the code
      with it, or the library is of another version or not linked.
    otherwise: >-
      Add -DBOOST_NO_CXX11_SCOPED_ENUMS to {build.cxx_flags}, or link -lboost_filesystem from a newer Boost whose headers are in
      use.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>printf|puts|malloc|free|mem(?:cpy|set)|strlen|abort|__cxa_atexit|__libc_start_main)(?:\q|$)'
    certainty: likely
    message: >-
      {subject} is in the C library, which this link lacks. It calls ld directly, has -nostdlib, or finds a libc that is empty or
      for another target.
    otherwise: Link through the compiler and without -nostdlib, or add -lc. In a cross build, check --sysroot.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>__pgi_\w+|pgf90_\w+|pghpf_\w+|__c_m(?:copy|set|zero)\d+|__nvomp_\w+)'
    certainty: likely
    message: >-
      {subject} is in the run-time libraries of NVIDIA's HPC compilers (PGI). Some code was compiled by them, and another compiler
      links it, or the link lacks their flags.
    otherwise: Link with nvc++ or nvfortran and the same -acc, -mp or -cuda, or build every part with one compiler.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>cv::(?:xfeatures2d|ximgproc|aruco|face|optflow|freetype|cuda(?:codec)?)::[\w:~]+)'
    certainty: likely
    general: true
    message: >-
      {subject} is in an optional module of OpenCV, from opencv_contrib or for CUDA. That module is not linked, the OpenCV in the
      link was built without it, or the headers are of another OpenCV.
    otherwise: >-
      Link the module (opencv_xfeatures2d, opencv_cudaimgproc and so on) from an OpenCV built with OPENCV_EXTRA_MODULES_PATH and,
      for cv::cuda, WITH_CUDA. Point OpenCV_DIR to that one.
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>_UL?(?:x86_64|aarch64|arm|ppc64)_\w+)'
    flags: {libraries: -lunwind}
    message: "{subject} is in libunwind. A static library, often glog or gperftools, is linked without it."
    otherwise: "Add -lunwind to {build.link_libraries}, or use the shared library."
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>_?_intel_\w+|__svml_\w+|__libm_sse2_\w+|for_(?:write|read|stop)_\w+)'
    message: >-
      {subject} is in the run-time libraries of Intel's compilers. Some code was compiled by them, and another compiler links it.
    otherwise: Link with the Intel compiler, or build every part with one compiler.
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>ompi_mpi_cxx_\w+|MPI::\w+|_ZN3MPI\w+)'
    message: "{subject} is in MPI's C++ bindings, which mpi.h pulls in and the link lacks."
    otherwise: >-
      Link with mpicxx, or add -DOMPI_SKIP_MPICXX -DMPICH_SKIP_MPICXX to {build.cxx_flags} if the code uses only the C interface.
  - rules: [library-mismatch]
    match: '{{undefined}} \q?(?<subject>ompi_\w+)'
    certainty: likely
    message: "The code was compiled with Open MPI's headers ({subject}), and is linked with another MPI or none."
    otherwise: "Take mpicc, the headers and the library from one MPI. {build.start_over}."
  - rules: [library-mismatch]
    match:
      - >-
        {{unlinked}}
        \q?(?<symbol>(?:cublas|cudnn|cusparse|cusolver|cufft|curand|nvrtc|nccl|nvml|nvtx|nvjpeg)[A-Z]\w+|npp[is]\w+)(?![\w@:(])
      - '{{unlinked}} \q?(?<symbol>magma(?:blas)?_\w+|nvshmem\w+|(?:cuFile|cupti|cudss|cutensor)[A-Z]\w+)(?![\w@:])'
    certainty: likely
    general: true
    message: >-
      {subject} is in one of NVIDIA's libraries or in MAGMA. The copy in the link is of another version than the headers,
      usually an older one in /usr/lib or conda, or the library is not linked.
    otherwise: >-
      Take the headers and the library from one installation, of a version that the project supports, and build from scratch. If the
      link line lacks {known.name}, add it after the objects.
  - rules: [library-mismatch]
    match:
      - >-
        {{unlinked}}
        \q?(?<symbol>(?:rocblas|rocsparse|rocsolver|rocfft|hsa|amd_comgr)_\w+|(?:hipblas|miopen|hip|__hip)[A-Z]\w+)(?![\w@:(])
      - 'undefined symbol: (?<symbol>(?:rocblas|hsa|amd_comgr)_\w+|(?:hipblas|hipblasLt|miopen|hip|__hip)[A-Z]\w+)\b'
    certainty: possible
    general: true
    message: >-
      {subject} is in a ROCm library. That one is of another ROCm release than the headers, is not linked, or was built without
      this part, as rocBLAS is without Tensile.
    otherwise: >-
      Keep one ROCm release in ROCM_PATH and the search paths, and link {known.name} (-lamdhip64 for HIP). Build a rocBLAS of your
      own with Tensile.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>(?:av|avcodec|avformat|avio|sws|swr|cblas|lua|luaL|gsl)_[a-z0-9_]+|[sd]ge[a-z]{2,3}_)\('
    certainty: likely
    general: true
    message: >-
      {subject} is a C function that was declared with C++ linkage, as its argument list in the message shows. The library has
      it under its plain name.
    otherwise: >-
      Include its header inside extern "C" {{ ... }. If the library was compiled as C++ too, check that both sides are of one
      version.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<symbol>(?:av|avcodec|avformat|avio|avutil|avfilter|avdevice|avresample|avpriv|sws|swr)_\w+)(?![\w@(])'
    certainty: possible
    general: true
    message: >-
      {subject} is in FFmpeg. The headers are of one FFmpeg and the libraries of another, this version has dropped the function,
      or one of its libraries is not linked or is in the wrong order.
    otherwise: >-
      Keep one FFmpeg in the search paths (look in /usr/local and conda), preferably a shared build, and link with `pkg-config
      --libs libavformat libavcodec libswscale libavutil`. Or switch FFmpeg off.
  - rules: [library-not-linked]
    match:
      - >-
        {{undefined}}
        \q?(?<symbol>gz(?:open|read|write|close|dopen)\w*|(?:de|in)flate(?:Init2?_|End|Reset)?|crc32|(?:un)?compress2?)(?:\q|$)
      - '{{undefined}} \q?(?<symbol>(?:lzma|ZSTD|BZ2|LZ4F?|libdeflate|jbg)_\w+|snappy::\w+|Brotli[A-Z]\w+)(?![\w@])'
    certainty: possible
    general: true
    message: >-
      {subject} is in a compression library. It is not linked or comes too early, as when a static library needs it, or the copy
      in use is older than the headers.
    otherwise: >-
      Add {known.name} (-lz, -llzma, -lzstd, -lbz2, -llz4, -lsnappy) to {build.link_libraries}, or use the shared version of the
      library that needs it.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?:\w+ for )?(?<symbol>testing::[\w:~]+|benchmark::[\w:~]+)'
    certainty: possible
    general: true
    message: >-
      {subject} is in GoogleTest or Google Benchmark. Most likely the headers of one copy (conda's or the system's) are used
      with the library of another, such as the bundled one; or gtest or gmock is not linked.
    otherwise: >-
      Remove the second copy from the include path, or switch the tests and benchmarks off. In your own program, link -lgmock
      -lgtest -pthread after the objects.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>X(?:Render|ft|Fixes|inerama|cursor|RR|Shm|Shape|F86VidMode)[A-Z]\w+|Fc[A-Z][a-z]\w+)(?![\w@(])'
      - '{{undefined}} \q?(?<subject>X(?:Open|Close|Create|Convert|Get|Set|Free|Next|Intern|Init)[A-Z]\w+|xcb_\w+)(?![\w@(])'
    certainty: likely
    general: true
    message: >-
      {subject} is in X11, one of its extensions or Fontconfig, which is not linked or comes too early. Most likely a static
      toolkit, such as FLTK, GLFW or SDL, is linked without the libraries that it needs.
    otherwise: >-
      Add them after it (-lXft -lfontconfig -lXrender -lXfixes -lXcursor -lXinerama -lXrandr -lXext -lX11), as `fltk-config
      --ldstaticflags` or `pkg-config --static --libs` lists them. Or use the shared toolkit.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>(?:curl|nghttp2|libssh2|ldap|gss|krb5|idn2|psl)_[a-z]\w+)(?![\w@])'
    certainty: possible
    general: true
    message: >-
      {subject} is in libcurl or in a library that it needs. That one is not linked, as with a static libcurl, or an older copy or
      conda's is in use.
    otherwise: >-
      Link what `curl-config --libs` prints (--static-libs for a static one) after the objects, and keep one libcurl in the search
      paths.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>_?ibv_\w+|mlx5dv_\w+|rdma_[a-z]\w+|efadv_\w+)(?![\w@])'
    certainty: possible
    general: true
    message: >-
      {subject} is in rdma-core. The installed one is older than the code needs, two are mixed (the distribution's and OFED's), or
      it is not linked.
    otherwise: Update rdma-core and link -libverbs, -lmlx5 or -lrdmacm, or switch InfiniBand support off.
  - rules: [library-mismatch]
    match:
      - '{{unlinked}} \q?(?:\w+ for )?(?<subject>YAML::[\w:~]+|spdlog::[\w:~]+|Json::[\w:~]+|tinyxml2::[\w:~]+)'
    certainty: possible
    general: true
    message: >-
      {subject} is in a compiled library (yaml-cpp, spdlog, JsonCpp or TinyXML-2). The target does not link it, or the headers of
      one copy are used with the library of another, or it was built with another string ABI.
    otherwise: >-
      Link {known.name} after the objects, preferably by its CMake target, and look for a second copy in /usr/local or conda.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<symbol>P?MPI_[A-Z]\w+)(?![\w@])'
    certainty: possible
    general: true
    message: "{subject} is in MPI. No MPI library is linked, or it is another or an older one than the headers are from."
    otherwise: "Link with mpicc or mpicxx of the MPI that the headers are from, or switch MPI off."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<symbol>(?:gl|glX|glu|egl|glut|glfw|glew|__glew|_glapi_)[A-Z]\w+)(?![\w@(])'
    certainty: possible
    general: true
    message: >-
      {subject} is in OpenGL or one of its companions (GLU, EGL, GLEW, GLFW). That library is not linked or comes too early, or
      a driver's or conda's libGL hides the system's.
    otherwise: "Add it to {build.link_libraries}, with -lGL last. In CMake, try OpenGL_GL_PREFERENCE=LEGACY."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<symbol>(?:cl(?:Get|Create|Enqueue|Set|Release|Build|SVM)|vk[A-Z])\w+)(?![\w@(])'
    certainty: possible
    general: true
    message: >-
      {subject} is in the OpenCL or Vulkan loader. It is not linked, or is for an older version of the API than the headers,
      like the libOpenCL in a CUDA toolkit or an old Android API level's libvulkan.
    otherwise: "Link -lOpenCL or -lvulkan from a current loader, and check which copy configure picked."
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>llvm::(?:En|Dis)ableABIBreakingChecks|_ZN4llvm2[34](?:En|Dis)ableABIBreakingChecksE)'
    certainty: likely
    general: true
    message: "The LLVM headers and library differ in whether assertions are on, or LLVM's Support library is not linked."
    otherwise: "Take headers and libraries from one build of LLVM, with the flags that its llvm-config prints."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>sycl::_V1::[\w:~]+|_ZNK?4sycl3_V1\w+|__sycl_\w+)'
    certainty: possible
    general: true
    message: >-
      {subject} is in the SYCL run-time library. The link lacks -fsycl, or the library is of another oneAPI release than the
      compiler.
    otherwise: "Source setvars.sh of one release, and compile and link with its icpx and -fsycl."
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>libintl_\w+)'
    certainty: likely
    general: true
    message: >-
      The code was compiled with the libintl.h of GNU gettext, as found in conda, in /usr/local or on musl, and that library is
      not linked.
    otherwise: "Add -lintl and its folder to {build.link_libraries}, or keep that header off the include path."
  - rules: [source-at-fault]
    match:
      - '{{undefined}} \q?(?<subject>Eigen::MatrixBase<[^\n]*>::(?:inverse|determinant|cross|eulerAngles|jacobiSvd|llt|ldlt))\b'
    certainty: likely
    general: true
    message: "Eigen only declares {subject} in Eigen/Core. The file that uses it does not include the module that defines it."
    otherwise: "Include <Eigen/Dense> there."
  - rules: [stale-folder]
    match:
      - '{{undefined}} \q?(?<subject>gotoblas(?:_[A-Z]\w+)?|[sdcz](?:gemm|trsm|trmm)_(?:kernel|[io][nt]copy|beta)\w*)\b'
    certainty: possible
    general: true
    message: >-
      {subject} is one of OpenBLAS's own kernels. Its objects were built with different TARGET or DYNAMIC_ARCH settings, or it
      has no kernel for the processor that it detected.
    otherwise: "Run `make clean` in OpenBLAS, and give the same explicit TARGET to every make command."
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>__\w+kf[23]|__\w+ieee128)\b'
    certainty: likely
    general: true
    message: >-
      {subject} is a helper for IEEE 128-bit floating point on POWER. The code was compiled for it, and the libgcc or glibc in
      the link is too old or is built without it.
    otherwise: "Use one toolchain and the same -mabi=ieeelongdouble or -mabi=ibmlongdouble for every part."
  - rules: [library-not-linked]
    match:
      - 'undefined symbol: (?<subject>_ZN8pybind116detail11type_casterIN2at\w+)'
    certainty: likely
    general: true
    message: >-
      The extension needs PyTorch's Python bindings. It is not linked with libtorch_python, or was built against another PyTorch
      or C++ ABI.
    otherwise: "Link it with torch_python from the installed PyTorch, and import torch first."
  - rules: [library-not-linked]
    match:
      - >-
        (?<!error:\x20)undefined symbol:
        (?<subject>_Z(?:\d|N(?!2at|3c10|5torch|6caffe2|10tensorflow|2cv))\w*?(?:cuda|CUDA|Cuda|[Ll]aunch)\w*2at6Tensor\w*)
      - '(?<!error:\x20)undefined symbol: (?<subject>_Z\d+\w*(?:P11CUstream_st|P12ihipStream_t)\w*)'
      - '(?<!error:\x20)undefined symbol: (?<subject>_Z\w*?[a-z](?:Kernel)?Launcher\w*)'
      - '(?<!error:\x20)undefined symbol: (?<subject>_Z\d+[a-z]\w*2at6Tensor\w*)'
      - >-
        (?:/_\w*C|\.abi3|\.cpython-[\w-]+)\.so: undefined symbol:
        (?<subject>_ZN(?!2at|3c10|4c10d|5torch|6caffe2|8pybind11)\d\w*2at6Tensor\w*)
    certainty: likely
    general: true
    message: >-
      {subject} is most likely one of the extension's own functions, and its source file was not compiled. The build found no
      toolkit or no fitting architecture, or this revision calls a CUDA-only kernel in a ROCm or CPU build. Or the file is stale
      or declares it differently.
    otherwise: >-
      Set CUDA_HOME (and TORCH_CUDA_ARCH_LIST for PyTorch), delete the build folder and old .so files, and build again. If the
      error stays, check that the file is built for your GPU and matches the declaration, or try another revision.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<symbol>(?:mlir|llvm|clang)::[\w:~]+|_ZNK?4(?:mlir|llvm)\w+)'
    not_near: 'ABIBreakingChecks'
    certainty: possible
    general: true
    message: >-
      {subject} is in one of the many libraries of LLVM or MLIR. The target does not list that one, which often shows only with
      shared libraries, or the headers are of another LLVM revision.
    otherwise: >-
      Use the LLVM revision that the project pins, and add the component to the target's libraries. BUILD_SHARED_LIBS=OFF often
      hides a missing one.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?:\w+ for )?(?<symbol>boost::(?!python|numpy|re_detail_)[\w:~]+|_ZNK?5boost(?!6python)\w+)'
    certainty: possible
    general: true
    message: >-
      {subject} is in a compiled part of Boost. That part is not linked, is of another version than the headers, or was built
      with another C++ ABI or standard.
    otherwise: >-
      Link it (-lboost_system, -lboost_filesystem and so on) after the objects, from the Boost whose headers are in use; look
      for a second one in conda or /usr/local. Build Boost with this compiler if its own was another.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?:\w+ for )?(?<symbol>tbb::[\w:~]+|_Z(?:T[IV])?NK?3tbb\w+)'
    certainty: possible
    general: true
    message: >-
      {subject} is in TBB. It is not linked, or the old TBB (libtbb.so.2) is mixed with oneTBB (libtbb.so.12), which has other
      symbols.
    otherwise: >-
      Add -ltbb to {build.link_libraries}, with the headers and the library from the TBB that the other libraries were built
      with.
  - rules: [library-mismatch]
    match:
      - >-
        {{undefined}}
        \q?(?<symbol>(?:SSL|EVP|OPENSSL|CRYPTO|X509|BIO|HMAC|ERR)_[a-zA-Z]\w+|SSLv23_\w+|TLS_\w*method|SSLeay\w*)(?![\w@])
    certainty: possible
    general: true
    message: >-
      {subject} is in OpenSSL. The headers are of one version and the library of another (1.0, 1.1, 3 and BoringSSL differ), or
      libssl and libcrypto are not linked.
    otherwise: "Take both from one installation (OPENSSL_ROOT_DIR in CMake), and link -lssl -lcrypto last and in that order."
  - rules: [library-mismatch]
    match:
      - >-
        {{undefined}}
        \q?(?<symbol>(?:_?TIFF[A-Z]|png_(?!\w*_(?:neon|vsx|sse2|msa))|jpeg_|jpeg12_|WebP[A-Z]|opj_|jas_|FT_[A-Z]|hb_)\w+)(?![\w@])
    certainty: possible
    general: true
    message: >-
      {subject} is in an image or font library. It is not linked, is older than the one that the code was built against, or is
      there twice: the headers of one copy (bundled, conda's or the system's) are used with another.
    otherwise: >-
      Add {known.name} to the link of the file that needs it (`pkg-config --libs` names it), or upgrade it, and keep one copy in the
      search paths. OpenCV can use its own, as with BUILD_TIFF=ON.
  - rules: [source-at-fault]
    match:
      - '{{undefined}} \q?(?<subject>LLVMInitialize(?:X86|AArch64|ARM|PowerPC|SystemZ|RISCV|NVPTX|AMDGPU|Mips)\w+)'
    certainty: likely
    message: >-
      {subject} is in one of LLVM's back ends, which this build does not include. The build takes another processor for the
      native one, or does not list this one.
    otherwise: >-
      Add that back end to LLVM_TARGETS_TO_BUILD or to the target's Bazel dependencies. In a cross build, set LLVM's native
      architecture to the target's.
  - rules: [platform-unsupported]
    match:
      - '{{undefined}} \q?(?<subject>Mlas\w*(?:Kernel|Dispatch)\w*)'
      - '{{undefined}} \q?(?<subject>cpuinfo_(?:arm|x86|riscv)_linux_init)\b'
    certainty: likely
    message: >-
      {subject} is code for one processor, in ONNX Runtime's MLAS or in cpuinfo, and was not built. The build does not recognise
      this processor or took it for another, or this revision does not support it.
    otherwise: >-
      Check CMAKE_SYSTEM_PROCESSOR against the names in cmake/onnxruntime_mlas.cmake or in cpuinfo's CMakeLists.txt. A newer
      release may support this processor.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>USER_ERROR__\w+|DLIB_VERSION_MISMATCH_CHECK\w+)'
    certainty: likely
    message: >-
      dlib checks through {subject} that its headers fit its library. The library is not linked, or is of another version or
      configuration than the headers, as when a source folder and an installed dlib are mixed.
    otherwise: >-
      Take both from one dlib: use add_subdirectory or find_package(dlib) and link dlib::dlib, or compile dlib/all/source.cpp with
      the same defines as the program.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>sample::g?[sL]\w+|gLog(?:ger|Error|Info|Warning|Verbose|Fatal))\b'
    certainty: likely
    message: >-
      {subject} is defined in logger.cpp of TensorRT's samples, and not in a library. The program includes logger.h without
      compiling that file.
    otherwise: >-
      Add samples/common/logger.cpp to the target's sources.
  - rules: [platform-unsupported]
    match: '{{no-l}}(nvbuf_utils|nvargus\w*|nvdla_\w+|nveglstream\w+)\b'
    near: '\bx86_64\b'
    not_near: 'aarch64'
    certainty: likely
    message: "The library {subject} exists only on Jetson boards, and this build is most likely for x86."
    otherwise: Switch off the project's Jetson parts (such as ENABLE_NVMM), or build on the Jetson.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>NvBufSurf\w+|NvBuffer[A-Z]\w+)'
    certainty: likely
    message: >-
      {subject} is in a Jetson's or DeepStream's buffer library, which is not linked. JetPack 5 replaced libnvbuf_utils (NvBuffer)
      with libnvbufsurface and libnvbufsurftransform.
    otherwise: >-
      Link that library from /usr/lib/aarch64-linux-gnu/tegra or DeepStream's lib folder, or use a release of the project for your
      JetPack.
  - rules: [source-at-fault]
    match:
      - '{{undefined}} \q?(?<subject>httplib::SSL\w+)'
    certainty: likely
    message: "cpp-httplib was compiled without CPPHTTPLIB_OPENSSL_SUPPORT, and the code that uses {subject} with it."
    otherwise: >-
      Use a newer revision, switch HTTPS off (LLAMA_OPENSSL=OFF in llama.cpp), or add -DCPPHTTPLIB_OPENSSL_SUPPORT to
      {build.cxx_flags}.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>[\w:]+_default_instance_|descriptor_table_\w+_2eproto|scc_info_\w+)(?!\w)'
    certainty: possible
    general: true
    message: >-
      {subject} is in code that protoc generates. Its library is not linked or does not export it, or the files were generated
      by another protoc than the project expects.
    otherwise: >-
      Use the project's bundled protobuf (BUILD_CUSTOM_PROTOBUF=ON in PyTorch) and build from scratch. Otherwise link the
      library that has this .pb.cc file.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>(?:ruy|flatbuffers|nsync)::[\w:~]+|(?:xnn|cpuinfo|pthreadpool|clog)_\w+)(?<!_neon)\b'
      - '{{unlinked}} \q?(?<subject>r?dft2d|rdft|cdft|util::Fingerprint\d+)\b'
    certainty: possible
    general: true
    message: >-
      {subject} is in a small library that TensorFlow, PyTorch or ONNX Runtime builds beside itself (ruy, XNNPACK, cpuinfo,
      nsync, fft2d and others). It is not linked, or an installed copy of another version is used instead of the bundled one.
    otherwise: >-
      Link those archives from the build folder too, after the main library; or use the shared library, or add_subdirectory. If
      the project's own build fails, remove copies from /usr/local; otherwise this revision leaves out a file for this target.
  - rules: [library-mismatch]
    match:
      - '{{unlinked}} \q?(?<symbol>(?:__)?cuda[A-Z]\w+)(?![\w@:(])'
      - 'undefined symbol: (?<symbol>__cuda[A-Z]\w+)'
    general: true
    certainty: likely
    message: >-
      {subject} is in the CUDA runtime. The libcudart in use is older than the nvcc and headers that compiled the code, as when
      two toolkits are installed, or none is linked.
    otherwise: >-
      Take nvcc, the headers and libcudart from one toolkit (for an extension, PyTorch's version), and look for another in
      /usr/lib or conda. If none is linked, add -lcudart.
  - rules: [library-mismatch]
    match: '{{undefined}} \q?(?<symbol>boost::(?:python|numpy)::[\w:]+|_ZNK?5boost6python\w+)'
    general: true
    certainty: likely
    message: >-
      A symbol of Boost.Python is undefined. Most likely the library is the one for another Python version, or is not linked.
    otherwise: Link the boost_python library that has this Python's version in its name, from the same Boost as the headers.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>cv::[\w:~]+)\([^\n]*cv::String\b'
      - '{{undefined}} \q?(?<subject>cv::String::\w+)'
      - 'undefined symbol: (?<subject>_ZN2cv\w*6String\w+)'
    certainty: possible
    general: true
    message: >-
      The code was compiled with the headers of OpenCV 3, whose cv::String class OpenCV 4 no longer has. The libraries are of
      another version, or the module with {subject} is not linked or comes too early.
    otherwise: >-
      Take headers and libraries from one OpenCV, and link every module in use after your objects (imread is in
      opencv_imgcodecs). `pkg-config --libs opencv` lists them.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<symbol>cv::[\w:~]+)'
      - 'undefined symbol: (?<symbol>_Z(?:T[VI])?NK?2cv\w+)'
      - >-
        {{undefined}}
        \q?(?<subject>cv(?:Create|Release|Load|Save|Get|Set|Show|Named|Wait|Query|Cvt|Free|Alloc|Resize|Round)\w*)(?![\w(:])
    general: true
    certainty: possible
    message: >-
      {subject} is in OpenCV. Its module is not linked or was not built, comes too early on the link line, or the headers are of
      one OpenCV and the libraries of another.
    otherwise: >-
      Link every module in use after your objects, with a static opencv_core last (imread is in opencv_imgcodecs, VideoCapture
      in opencv_videoio; cv::cuda needs WITH_CUDA). Keep one OpenCV in the search paths.
  - rules: [library-mismatch]
    match:
      - '{{unlinked}} \q?(?<symbol>(?:fmt::v\d+|icu_\d+|Im[a-z]+_\d_\d+|Iex_\d_\d+|boost::re_detail_\d+)::[\w:~]+)'
      - 'undefined symbol: (?<symbol>_Z(?:T[VI])?NK?(?:6icu_\d\d|3fmt[23]v\d)\w+)'
    general: true
    certainty: likely
    message: >-
      The name {subject} carries the version of the headers that the code was compiled with. The linked library is most likely of
      another version, or is missing.
    otherwise: Take that library and its headers from one installation, and look for a second one in conda or /usr/local.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>NnApi\w+|TfLite\w+Delegate\w+|tflite::\w*(?:NnApi|NNAPI)\w*|tflite::(?:gpu|nnapi)::\w+)'
    certainty: likely
    general: true
    message: >-
      {subject} belongs to a delegate of TensorFlow Lite (NNAPI, XNNPACK or GPU) that this library was built without, or that is
      a library of its own.
    otherwise: >-
      Build the library with that delegate (TFLITE_ENABLE_XNNPACK, _NNAPI or _GPU) and link it, or switch the delegate off in
      the code that uses it too.
  - rules: [platform-unsupported]
    match:
      - '{{undefined}} \q?(?<symbol>[a-z]\w+_(?:neon|vsx|sse2|sse4\w*|ssse3|avx2?|avx512\w*|msa|rvv|lsx))(?![\w@:(])'
      - '{{undefined}} \q?(?<symbol>tflite::tensor_utils::(?:Neon|Sse)\w+|_ZN6tflite12tensor_utils\d+(?:Neon|Sse)\w+)'
    general: true
    certainty: likely
    message: >-
      {subject} is a routine for one instruction set. Most likely its library calls it on this processor, and its build leaves out
      the file that has it.
    otherwise: >-
      Switch off that library's SIMD or assembly code (for libpng, -DPNG_ARM_NEON_OPT=0 or -DPNG_POWERPC_VSX_OPT=0), use the
      system's copy, or use a newer release.
  - rules: [library-not-linked]
    match:
      - '(?<![^\s:])(?:[^\s:]*/)?lib(?<subject>[\w+.-]+?)\.so[.\d]*: error adding symbols: DSO missing'
      - 'is defined in DSO \S*?lib(?<subject>[\w+.-]+?)\.so[.\d]* so try adding it'
    flags: {libraries: "-l{subject}"}
    message: "The code uses lib{subject} directly, and the link line lacks it or has it before the code that needs it."
    otherwise: "Add -l{subject} to {build.link_libraries}, after the objects and static libraries."
  - rules: [library-not-linked]
    match:
      - '(?:hidden|local) symbol \q([^\s'']+)\q in \S+ is referenced by DSO'
      - 'non-exported symbol \q([^\n'']+)\q in \S+ is referenced by DSO'
    message: "A shared library needs {subject}, and the only definition is a hidden one in a static library or an object."
    otherwise: >-
      Link that shared library itself with the library that defines the symbol, or build both as shared or both as static.
  - rules: [library-not-linked]
    match: '{{undefined}} \q?(?<subject>(?:vtable|typeinfo|VTT) for [\w:]*\w)'
    certainty: possible
    general: true
    message: >-
      The {subject} is missing. The file with the class's first virtual function is not linked, or its library was built
      with -fno-rtti or hides the class.
    otherwise: >-
      Link the library that has the class, with the same RTTI setting. If it is the project's own class, build from scratch; a
      Qt class also needs moc to run on its header.
  - rules: [source-at-fault]
    match: '{{unlinked}} \q?(?<symbol>[\w:<>,\x20]+::k[A-Z]\w+)(?:\q|$)'
    general: true
    certainty: possible
    message: >-
      {subject} is most likely a static constant that its class never defines. Before C++17, that links only when the optimiser
      removes the use.
    otherwise: >-
      Build with optimisation or with -std=c++17, or define the member in a source file. If it is a dependency's, check that the
      library is linked.
  - rules: [library-not-linked]
    match: '{{unlinked}} \q?(?<symbol>(?:void|bool|int|float|double) (?!std::)[\w:]+)<'
    general: true
    certainty: possible
    message: >-
      The template {subject} is not instantiated for these types. The file that does so was left out by the options or is stale,
      its library is of another version, or this revision has a mistake.
    otherwise: >-
      Build from scratch with the default options. If the error stays, use another revision, or add the explicit instantiation.
  - rules: [library-not-linked]
    match:
      - '{{undefined}} \q?(?<subject>Ort[A-Z]\w+)\b'
      - '{{unlinked}} \q?(?<subject>onnxruntime::[\w:~]+)'
    certainty: likely
    general: true
    message: >-
      {subject} is in ONNX Runtime. Its library is not linked after your objects, or was built without that execution provider,
      as the CPU package is. The shared library exports only the C API.
    otherwise: >-
      Add -lonnxruntime to {build.link_libraries}, and use only the public headers. For a provider, use a build that has it
      (--use_cuda, --use_tensorrt and so on). A static link needs all of the build's archives.
  - rules: [library-mismatch]
    match:
      - '{{undefined}} \q?(?<subject>(?:ggml|gguf|llama|whisper|mtmd)_[a-z]\w+)'
    certainty: possible
    general: true
    message: >-
      {subject} belongs to llama.cpp, whisper.cpp or their ggml. A submodule, objects or an installed library of another revision
      are in use, or the ggml library that has it (base, cpu or a backend) is not linked or was not built.
    otherwise: >-
      Run `git submodule update --init --recursive`. {build.start_over}, and remove older libggml, libllama and libwhisper files
      from /usr/local and the library path. Your own program must link ggml, ggml-base and the backends too; with GGML_BACKEND_DL it
      cannot call a backend directly.
  - rules: [library-not-linked]
    match:
      - >-
        {{unlinked}}
        \q?(?<subject>(?!cuda[A-Z])[a-z]\w*_(?:on)?gpu|(?:cuda|gpu)_[a-z]\w+|[a-z]\w*_cuda(?:_\w+)?|__device_stub__\w+)(?![\w@:])
      - '{{unlinked}} \q?(?:void )?(?<subject>[\w:<>]+::(?:For|Back)ward_gpu)\b'
    certainty: possible
    general: true
    message: >-
      {subject} is most likely part of the project's GPU code, which this link lacks. Objects are left from a build with the GPU
      option set the other way, or the .cu file was not compiled, or a CPU build calls it without a guard.
    otherwise: >-
      Run `make clean` or delete the build folder after changing that option, and check that the build finds nvcc and lists the
      .cu file. Otherwise try another revision.
  - rules: [source-at-fault]
    match: ': (?:error: )?undefined reference to \q?(?<symbol>[^\n'']*[^\n''\s])'
    when: [{fact: subject.is_own, is: true}]
    general: true
    certainty: likely
    message: >-
      The project uses its own {subject}, and nothing in this link defines it. Most likely the file that does is stale, or this
      revision leaves it out for this CPU or these options, or only declares it. Otherwise the project's library is not on the
      link line, or an older installed copy is.
    otherwise: >-
      {build.start_over}. If the error stays, `git grep` for the definition, and see which option or #if guards it and whether its
      library is linked. Or try another revision, or switch off the test or example that needs it.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<subject>tflite::[\w:~]+|TfLite[A-Z]\w+)'
      - 'undefined symbol: (?<subject>_Z(?:T[VI])?NK?6tflite\w+)'
    certainty: possible
    general: true
    message: >-
      {subject} is in TensorFlow Lite. Its library is not linked after your objects, is of another version than the headers, or
      was built without the file that has it.
    otherwise: >-
      Link libtensorflowlite (libtensorflowlite_c for the C API) from the same checkout as the headers. Code from tools/, and
      files that a Makefile or CMake list omits, must be compiled in as well.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<symbol>(?:stream_executor|xla|tsl|tensorflow|jax|mediapipe|Aws|grpc)::[\w:~]+|(?:aws|grpc|__xla)_\w+)'
    near: 'bazel-out/'
    certainty: possible
    general: true
    message: >-
      No target in this link supplies {subject}. A Bazel target most likely lacks the dependency that implements it, through a
      mistake in this revision or for these options. A prebuilt library may instead be of another version or string ABI.
    otherwise: >-
      Add the target that defines it (often one named *_impl) to deps. If the BUILD files are not yours, try a release tag with
      the default options, or --config=monolithic in TensorFlow.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<symbol>(?:tensorflow|tsl)::[\w:~]+|TFE?_[A-Z]\w+)'
    certainty: possible
    general: true
    message: >-
      {subject} is in TensorFlow. Its library is not linked after your objects, does not export the symbol, or is of another
      version, C++ standard or string ABI than the headers.
    otherwise: >-
      Link -ltensorflow_cc -ltensorflow_framework (-ltensorflow for the C API) from the build that the headers are from, with
      the flags of tf.sysconfig. Inside TensorFlow's own build, a target lacks a dependency: try another revision.
  - rules: [library-not-linked]
    match:
      - '(?<![\w./])/tmp/cc\w{6}\.o: [Ii]n function [^\n]*\n[^\n]*\Kundefined reference to \q(?<symbol>[^\n\x27]*[^\n\x27\s])'
    certainty: possible
    general: true
    message: >-
      One command compiled and linked this program, and lacks the library or the source file that defines {subject}, or names it
      too early. That happens with a command typed by hand, or when make falls back on its built-in rule.
    otherwise: >-
      Add the library (-L and -l) or the other sources after the source file. For a project's example, use its own build target,
      from the right folder.
  - rules: [library-not-linked]
    match:
      - >-
        (?<![\w.+-])(?<detail>lib[\w.+-]+\.a)\(\S+\): [Ii]n function [^\n]*\n[^\n]*\Kundefined reference to
        \q(?<symbol>[^\n']*[^\n'\s])
    certainty: possible
    general: true
    message: >-
      The static library {detail} needs {subject}. An archive does not bring its dependencies: the library that has the symbol is
      not linked, comes before the archive, or is of another version. Or the build left out the file that defines it.
    otherwise: >-
      Find that library, and link {known.name} after the archive (`pkg-config --static --libs` lists them), or use the shared
      version. If the symbol is the project's own, add its source file to the archive's target, and build from scratch.
  - rules: [stale-folder]
    match:
      - '{{undefined}} \q?(?<subject>LLAMA_(?:COMMIT|BUILD_\w+|COMPILER)|tf_git_version|_Z14tf_git_versionv)\b'
    certainty: likely
    general: true
    message: >-
      {subject} is in a file with version information that the build generates. That file is empty, stale or not linked.
    otherwise: "{build.start_over}, from a Git checkout. In your own program, link the object that has it too."
  - rules: [library-mismatch]
    match:
      - >-
        (?<![\w./+-])(?:/usr)?/lib(?:64)?/(?:[\w./-]*/)?(?<detail>lib[\w.+-]+): undefined reference to
        \q(?<symbol>[^\n\x27]*[^\n\x27\s])
    certainty: likely
    general: true
    message: >-
      The system's {detail} needs {subject}, which the link lacks. Most likely an older or different copy of the library that
      defines it, in conda or /usr/local, hides the system's. Otherwise the installed one is too old, or that library is not
      linked.
    otherwise: >-
      Deactivate conda and take it off PATH, or remove the copy in /usr/local; `ldd -r` on {detail} shows which it gets. Otherwise
      find the library that has the symbol, and upgrade {known.name} or add it to the link. {build.start_over}.
  - rules: [source-at-fault]
    match:
      - '\blib([A-Za-z]{3,})[\w+-]*\.so[.\d]*: undefined reference to \q(?<symbol>(?i:\1)[^\n\x27]*[^\n\x27\s])'
    general: true
    certainty: possible
    message: >-
      A shared library uses {subject}, which by its name is its own or a sister library's. Its objects are stale after an update,
      its build left out the source file for this processor or these options, or the sister library is an older installed copy or
      was built without that part.
    otherwise: >-
      Build both libraries from scratch with the same features on, and remove older installed copies. If the error stays, check that
      the build detects the processor (CMAKE_SYSTEM_PROCESSOR) and lists the file that has the definition, or use another revision.
  - rules: [library-mismatch]
    match:
      - '\.so[.\d]*: (?:error: )?undefined reference to \q?(?<symbol>[^\n'']*[^\n''\s])'
      - 'error: undefined reference(?: due to --no-allow-shlib-undefined)?: (?<symbol>[^\n]+)'
    certainty: possible
    general: true
    message: >-
      A shared library uses {subject}, which nothing in the link defines. A dependency of it is not linked or is of another
      version. If the symbol is the library's own, its objects are stale after an update, or its build files leave out the source
      for this platform or these options.
    otherwise: >-
      If you built that library, clean it and build from scratch; then check that its source list has the file for this platform.
      Otherwise run `ldd -r` on it, link the library that has the symbol, and remove older installed copies from the search paths.
  - rules: [library-not-linked]
    match:
      - '{{unlinked}} \q?(?<symbol>[a-z][a-z\d_]*[a-z\d]_)(?:\q|$)'
    certainty: possible
    general: true
    message: >-
      {subject} is most likely a Fortran routine. Its file or library is not linked or comes too early, or is of another version,
      or spells the name otherwise: a C function needs the underscore, and a module's routine needs a use statement.
    otherwise: >-
      Find it with `nm`, and link that file after the code that uses it. Build all Fortran code from scratch with one compiler and
      the same underscore flags.
  - rules: [library-not-linked]
    match: 'error: undefined symbol: (\w+) \(referenced by (?:top-level compiled|root reference)'
    general: true
    certainty: possible
    message: >-
      Emscripten's link lacks {subject}. Most likely an object or a library is not on the line, or was not built with emcc. A step
      that should only compile links too if it lacks -c: newer releases no longer infer that from an output named .bc or .o.
    otherwise: Add -c to steps that only compile. Build each dependency with emcmake or emconfigure, and name it in the link.
  - rules: [library-not-linked]
    match: '{{unlinked}} \q?(?<subject>(?!std::)\w+::[\w:]*?[a-z0-9A-Z](?:Cuda|CUDA|Gpu|GPU)\w*)[<:(]'
    general: true
    certainty: possible
    message: >-
      Nothing in the link defines this use of {subject}, which by its name is GPU code. Most likely its library was built without
      its CUDA option, or keeps that part in a second library that is not linked. Otherwise this version lacks that function or
      instantiation.
    otherwise: Build that library again with CUDA on, at the version that the project names, and link its CUDA part too.
  - rules: [library-not-linked]
    match:
      - 'undefined reference to\s*(?:symbol )?\q\h?(?<symbol>[^\n''\x22`]+?)(?:\q|$)'
      - '\b(?:lld(?:-\d+)?|ld|mold): error: undefined (?:hidden |protected )?symbol: (?<symbol>[^\n]+)'
      - '(?:hidden|internal|protected) symbol \q(?<symbol>[^\s'']+)\q isn\qt defined'
      - ': undefined reference to (?!symbol)(?<symbol>\w[^\n'']*?)(?:\q|$)'
      - '^\h*undefined reference to (?<symbol>\w+(?:::|\(|_)[^\n'']*)'
      - '‘(?<symbol>[^\n]{1,300}?)’\h*undefined reference'
    certainty: possible
    general: true
    message: >-
      Nothing in the link defines {subject}. Its library is missing from the link line, comes before the code that uses it, or is of
      another version or built with other options than its headers. If the symbol is the project's own, it is only declared, is
      hidden in a shared library, or its object is stale or left out.
    otherwise: >-
      Find the library that has it with `nm -C`, and link {known.name} after the code that uses it. For the project's own symbol,
      build from scratch; if it stays, add its file to the build, export it (nm shows a hidden one as t), change the options or the
      revision, or switch off the test or example that needs it.
  # At load time. This is here and not in loader.yml so that it comes after the signatures for particular libraries.
  - rules: [library-mismatch]
    match:
      - '(?<!error):\x20undefined symbol: (?<symbol>\w+)'
      - '(?:^\h*|\q|error: symbol lookup error: )undefined symbol: (?<symbol>\w+)'
      - 'Error relocating \S+ (?<symbol>\w+): symbol not found'
    certainty: possible
    general: true
    message: >-
      No loaded library defines {subject}. The loader picked another version of a library than the build used, or the library or
      the source file that has it was left out of the build.
    otherwise: >-
      Run `ldd -r` on the file that the message names, to see which copy of the library is loaded. Remove an older one from
      LD_LIBRARY_PATH, /usr/local or conda, or update {known.name}. If the copies are right, add the library or the file that has
      the symbol to that file's link, and build from scratch.
