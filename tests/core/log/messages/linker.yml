# Cases for the linker's signatures. Model-labelled; the wording of each `text` is the tool's.

# conda's linker and sysroot
- text: |
    /opt/conda/envs/e/compiler_compat/ld: cannot find -lpthread
    /opt/conda/envs/e/compiler_compat/ld: cannot find -lc
  rule: conda-toolchain-mixed
  says: 'compiler_compat'
- text: |
    /opt/conda/envs/e/compiler_compat/ld: cannot find /lib64/libpthread.so.0
  rule: conda-toolchain-mixed
  says: 'compiler_compat'
- text: |
    /opt/conda/envs/e/compiler_compat/ld: build/a.o: unable to initialize decompress status for section .debug_info
  rule: conda-toolchain-mixed
  says: 'compiler_compat'
- text: |
    /opt/conda/envs/e/compiler_compat/ld: /usr/local/cuda/lib64/libcufile.so: undefined reference to `dlopen@GLIBC_2.2.5'
  rule: conda-toolchain-mixed
  says: 'compiler_compat'
- text: |
    /opt/conda/envs/e/compiler_compat/ld: lib/libdemo.so: undefined reference to `GOMP_barrier@GOMP_1.0'
  rule: conda-toolchain-mixed
  says: 'compiler_compat'
- text: |
    /opt/conda/envs/e/compiler_compat/ld: warning: libgomp.so.1, needed by lib/libdemo.so, not found (try using -rpath or -rpath-link)
    /opt/conda/envs/e/compiler_compat/ld: lib/libdemo.so: undefined reference to `GOMP_barrier@GOMP_1.0'
  rule: conda-toolchain-mixed
  says: 'conda'
- text: |
    /opt/conda/bin/../lib/gcc/x86_64-conda-linux-gnu/12.4.0/../../../../x86_64-conda-linux-gnu/bin/ld: warning: libgomp.so.1, needed by bin/libdemo.so, not found (try using -rpath or -rpath-link)
    collect2: error: ld returned 1 exit status
  rule: conda-toolchain-mixed
  says: 'conda'
- text: |
    : && /usr/bin/g++-11 -shared -o libdemo.so a.o -L/opt/conda/x86_64-conda-linux-gnu/sysroot/lib -lrt -lpthread && :
    /sbin/ld: cannot find /usr/lib64/libpthread_nonshared.a: No such file or directory
  rule: conda-toolchain-mixed
  says: 'conda''s sysroot'
- text: |
    /usr/bin/ld: /opt/conda/x86_64-conda-linux-gnu/sysroot/usr/lib/librt.so: undefined reference to `__vdso_clock_gettime@GLIBC_PRIVATE'
  rule: conda-toolchain-mixed
  says: 'conda''s sysroot'
- text: |
    /opt/conda/x86_64-conda-linux-gnu/bin/ld: /usr/lib/libzap.so: undefined reference to `fstat@GLIBC_2.33'
  rule: conda-toolchain-mixed
  says: 'sysroot_linux'
- text: |
    /usr/bin/ld: cannot find /lib64/libpthread.so.0
  rule: library-mismatch
  says: 'two C libraries'
- text: |
    /usr/bin/ld: /opt/root/lib/libdl.so.2: undefined reference to `_dl_sym@GLIBC_PRIVATE'
  rule: library-mismatch
  says: 'two C libraries'
- text: |
    /usr/bin/ld: crt1.o: undefined reference to `__libc_csu_fini'
  rule: library-mismatch
  says: 'two C libraries'

# The linker itself
- run: "clang -fuse-ld=zap m.c"
  needs: [clang]
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: program-missing
  says: 'linker zap'
- run: "gcc -c m.c && PATH=/nowhere $(command -v gcc) -fuse-ld=lld m.o"
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: program-missing
  says: 'fuse-ld'
- text: |
    clang: error: unable to execute command: Executable "ld" doesn't exist!
  rule: program-missing
  says: 'fuse-ld'
- text: |
    collect2: fatal error: ld terminated with signal 7 [Bus error], core dumped
  rule: linker-crashed
  says: 'disk'
- text: |
    collect2: fatal error: ld terminated with signal 11 [Segmentation fault], core dumped
  rule: linker-crashed
  says: 'another linker'
- text: |
    /usr/bin/ld.gold: internal error in find_view, at ../../gold/fileread.cc:338
  rule: linker-crashed
  says: 'another linker'
- text: |
    /usr/bin/ld: BFD (GNU Binutils) 2.30 internal error, aborting at ../../bfd/merge.c:908 in _bfd_merged_section_offset
  rule: linker-crashed
  says: 'another linker'
- run: "gcc -fuse-ld=${LD#ld.} m.c -Wl,-m,zap"
  with: {LD: [ld.bfd, ld.lld, mold]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: wrong-architecture
  says: 'zap'
- run: "$LD -Wl,-O1"
  with: {LD: [ld.bfd, ld.lld]}
  rule: flag-rejected
  says: 'meant for the compiler'
- run: "gcc -fuse-ld=${LD#ld.} m.c -Wl,--zap"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: flag-rejected
  says: 'linker does not know'
- run: "gcc -fuse-ld=${LD#ld.} m.c -Wl,--compress-debug-sections=zap"
  with: {LD: [ld.bfd]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: flag-rejected
  says: 'linker does not know'
- run: "gcc -fuse-ld=${LD#ld.} -shared m.c -Wl,--version-script=v.map,--no-undefined-version"
  with: {LD: [ld.bfd, ld.gold, ld.lld]}
  files:
    m.c: "int main(void) { return 0; }\n"
    v.map: "V { global: gone; };\n"
  rule: flag-rejected
  says: 'undefined-version'
- text: |
    FAILED: demo
    cc -Wl,--fatal-warnings a.o b.o -o demo
    /usr/bin/ld: warning: a.o: missing .note.GNU-stack section implies executable stack
    collect2: error: ld returned 1 exit status
  rule: warning-as-error
  says: 'noexecstack'
- run: "gcc -fuse-ld=${LD#ld.} -shared -fPIC f.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld]}
  files:
    f.c: "int g(void) { return 0; } __asm__(\".symver g, f@V1\");\n"
  rule: link-mode-conflict
  says: 'versioned symbol f'

# A linker that is older than its inputs
- text: |
    /opt/old/bin/ld: /lib/x86_64-linux-gnu/libc.so.6: unknown type [0x13] section `.relr.dyn'
    /opt/old/bin/ld: skipping incompatible /lib/x86_64-linux-gnu/libc.so.6 when searching for /lib/x86_64-linux-gnu/libc.so.6
    /opt/old/bin/ld: cannot find /lib/x86_64-linux-gnu/libc.so.6
  rule: tool-version
  says: '2.38'
- text: |
    /usr/bin/ld: a.o: unable to initialize decompress status for section .debug_info
    a.o: file not recognized: File format not recognized
  rule: tool-version
  says: 'compressed'
- text: |
    ld.lld: error: a.o:(.debug_info): unsupported compression type (2)
  rule: tool-version
  says: 'compressed'
- text: |
    /usr/bin/ld: libzap.a(a.o): unrecognized relocation (0x2a) in section `.text'
  rule: tool-version
  says: 'newer binutils'
- text: |
    /usr/bin/ld.gold: error: a.o: unsupported reloc 42 against global symbol f
  rule: tool-version
  says: 'newer binutils'
- text: |
    ld.lld: error: a.o:(.text+0x4): unknown relocation (43) against symbol f
  rule: tool-version
  says: 'newer binutils'
- text: |
    /usr/bin/ld: DWARF error: invalid or unhandled FORM value: 0x25
    collect2: error: ld returned 1 exit status
  rule: tool-version
  says: 'gdwarf-4'
- text: |
    /usr/bin/ld: Dwarf Error: found dwarf version '5', this reader only handles version 2, 3 and 4 information.
    collect2: error: ld returned 1 exit status
  rule: tool-version
  says: 'gdwarf-4'
- text: |
    ld.lld: error: corrupt input file: version definition index 0 for symbol zap_open is out of bounds
  rule: tool-version
  says: 'one linker'
- text: |
    ld.lld: error: libzap.so: invalid local symbol '_end' in global part of symbol table
  rule: tool-version
  says: 'one linker'
- text: |
    /usr/bin/ld: .eh_frame_hdr refers to overlapping FDEs.
    /usr/bin/ld: final link failed: Bad value
  rule: tool-version
  says: 'one compiler'
- text: |
    `.text._Z1fv' referenced in section `.rodata' of a.o: defined in discarded section `.text._Z1fv[_Z1fv]' of a.o
  rule: tool-version
  says: 'one compiler'

# Link-time optimisation and archives
- run: "g++-11 -flto -xc -c f.c && gcc -flto u.c f.o"
  needs: [g++-11]
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: lto-mismatch
  says: 'another version'
- text: |
    ld.lld: error: a.o: Unknown attribute kind (86) (Producer: 'LLVM17.0.6' Reader: 'LLVM 14.0.6')
  rule: lto-mismatch
  says: 'another version'
- run: "gcc -fuse-ld=${LD#ld.} m.c -Wl,-plugin,/opt/gone/LLVMgold.so"
  with: {LD: [ld.bfd, ld.gold]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: lto-mismatch
  says: 'plugin'
- run: "gcc -flto -c f.c && gcc -fno-lto u.c f.o"
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: lto-mismatch
  says: 'gcc-ar'
- run: "clang -flto -c f.c && gcc -fuse-ld=mold u.c f.o"
  needs: [clang, mold]
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: lto-mismatch
  says: 'gcc-ar'
- run: "gcc -c f.c && ar rcS libf.a f.o && gcc -fuse-ld=${LD#ld.} u.c libf.a"
  with: {LD: [ld.bfd, ld.gold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: file-damaged
  says: 'index'
- text: |
    /usr/bin/ranlib: libdemo.a: File truncated
  rule: binary-too-large
  says: '4 GiB'

# Inputs of another architecture, and damaged ones
- run: "aarch64-linux-gnu-gcc -shared -fPIC f.c -o libf.so && gcc u.c -L. -lf"
  needs: [aarch64-linux-gnu-gcc]
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: wrong-architecture
  says: 'libf.so'
- run: "aarch64-linux-gnu-gcc -c f.c && gcc -fuse-ld=${LD#ld.} u.c f.o"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  needs: [aarch64-linux-gnu-gcc]
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: wrong-architecture
  says: 'f\.o|libf'
- run: "gcc -m32 -c f.c && gcc -fuse-ld=${LD#ld.} u.c f.o"
  with: {LD: [ld.bfd, ld.gold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: wrong-architecture
  says: 'f\.o|libf'
- run: "aarch64-linux-gnu-gcc -shared -fPIC f.c -o libf.so && gcc u.c libf.so"
  needs: [aarch64-linux-gnu-gcc]
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: wrong-architecture
  says: 'f\.o|libf'
- text: |
    /usr/bin/ld: error: demo uses VFP register arguments, libzap.a(a.o) does not
  rule: wrong-architecture
  says: 'mfloat-abi'
- run: "gcc -fuse-ld=${LD#ld.} m.c libzap.so"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    m.c: "int main(void) { return 0; }\n"
    libzap.so: "version https://git-lfs.github.com/spec/v1\noid sha256:abcd\nsize 123\n"
  rule: file-damaged
  says: 'git lfs pull'
- run: "gcc -c f.c -o g.o && head -c 300 g.o >f.o && gcc -fuse-ld=${LD#ld.} u.c f.o"
  with: {LD: [ld.bfd, ld.lld, mold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: file-damaged
  says: 'f\.o'
- run: ": >f.o; gcc -fuse-ld=${LD#ld.} u.c f.o"
  with: {LD: [ld.gold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: file-damaged
  says: 'f\.o'
- text: |
    f.o: file not recognized: File truncated
  rule: file-damaged
  says: 'f\.o'
- run: "head -c 900 /dev/zero >f.o; gcc -fuse-ld=${LD#ld.} u.c f.o"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: file-damaged
  says: 'f\.o'
- run: "mkdir lib; gcc -fuse-ld=${LD#ld.} m.c lib"
  with: {LD: [ld.bfd, ld.gold, ld.lld]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: flag-rejected
  says: 'folder'

# Position-independent code
- text: |
    /usr/bin/ld: /usr/local/lib/libpython3.9.a(abstract.o): relocation R_X86_64_32S against symbol `_Py_NotImplementedStruct' can not be used when making a shared object; recompile with -fPIC
  rule: library-not-pic
  says: 'enable-shared'
- run: "echo 'int v; int *f(void) { return &v; }' >f.c; gcc -fno-pic -c f.c && gcc -pie u.c f.o"
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
  rule: library-not-pic
  says: 'no-pie'
- run: "gcc -fno-pic -c f.c && ar rc libf.a f.o && gcc -fuse-ld=${LD#ld.} -shared -fPIC u.c libf.a"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: library-not-pic
  says: '\.a was compiled without -fPIC'
- run: "aarch64-linux-gnu-gcc -fno-pic -c f.c && ar rc libf.a f.o && aarch64-linux-gnu-gcc -shared -fPIC u.c libf.a"
  needs: [aarch64-linux-gnu-gcc]
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: library-not-pic
  says: '\.a was compiled without -fPIC'
- text: |
    /usr/bin/ld: /usr/lib/libdep.a(arena.o)(.text+0xac0): R_ARM_TLS_LE32 relocation not permitted in shared object
  rule: library-not-pic
  says: '\.a was compiled without -fPIC'
- text: |
    /usr/bin/ld: a.cpp.o: relocation R_X86_64_PC32 against undefined symbol `_Z4openIiEvT_' can not be used when making a shared object; recompile with -fPIC
  rule: library-not-linked
  says: 'hidden'
- run: "gcc -fno-pic -c f.c && gcc -fuse-ld=${LD#ld.} -shared f.o"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: library-not-pic
  says: '-fPIC'
- text: |
    /usr/bin/ld: read-only segment has dynamic relocations
  rule: library-not-pic
  says: '-fPIC'
- run: "gcc -shared -fPIC f.c -o libf.so && gcc -fuse-ld=${LD#ld.} -static u.c libf.so"
  with: {LD: [ld.bfd, ld.gold, ld.lld]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: link-mode-conflict
  says: 'libf.so'

# Size
- text: |
    a.o:(.debug_info+0x6): relocation truncated to fit: R_X86_64_32 against `.debug_abbrev'
  rule: binary-too-large
  says: 'split-dwarf'
- text: |
    a.cc:(.text+0x34): relocation truncated to fit: R_AARCH64_CALL26 against symbol `f' defined in .text section in b.o
  rule: binary-too-large
  says: '128 MiB'
- text: |
    a.c:(.text+0x8): relocation truncated to fit: R_AARCH64_LD64_GOTPAGE_LO15 against symbol `v'
  rule: binary-too-large
  says: '-fpic'
- run: "gcc -fuse-ld=${LD#ld.} a.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    a.c: "char a[3000000000u], b[3000000000u]; int main(void) { return a[1] + b[1]; }\n"
  rule: binary-too-large
  says: '2 GiB'
- text: |
    /usr/bin/ld: failed to convert GOTPCREL relocation; relink with --no-relax
  rule: binary-too-large
  says: '2 GiB'

# Libraries and files that are not found
- text: |
    /usr/bin/ld: cannot find Scrt1.o: No such file or directory
  rule: compiler-broken
  says: 'libc6-dev'
- text: |
    ld.lld: error: cannot open crti.o: No such file or directory
  rule: compiler-broken
  says: 'libc6-dev'
- text: |
    /usr/bin/ld: cannot find crtbeginS.o: No such file or directory
  rule: compiler-broken
  says: 'gcc-toolchain'
- text: |
    /usr/bin/ld: cannot find -lgcc_s: No such file or directory
  rule: compiler-broken
  says: 'gcc-toolchain'
- text: |
    /usr/bin/ld: cannot find -lstdc++: No such file or directory
  rule: link-library-missing
  says: 'libstdc\+\+-N-dev'
- text: |
    /usr/bin/ld: cannot find -lc: No such file or directory
  rule: link-library-missing
  says: 'glibc-static'
- text: |
    /usr/bin/ld: cannot find -lcuda: No such file or directory
  rule: link-library-missing
  says: 'stubs'
- text: |
    /usr/bin/ld: cannot find -lcudart_static: No such file or directory
  rule: cuda-incomplete
  says: 'lib64'
- text: |
    /usr/bin/ld: cannot find -lZap::zap: No such file or directory
  rule: package-missing
  says: 'Zap::zap'
- text: |
    /usr/bin/ld: cannot find /usr/lib/llvm-14/lib/clang/14.0.6/lib/linux/libclang_rt.asan-x86_64.a: No such file or directory
  rule: link-library-missing
  says: 'compiler-rt'
- text: |
    /usr/bin/ld: cannot find libasan_preinit.o: No such file or directory
  rule: link-library-missing
  says: 'compiler-rt'
- run: "gcc -fuse-ld=${LD#ld.} m.c -lzap"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: link-library-missing
  says: 'zap'
- text: |
    /usr/bin/ld: 找不到 -lzap
  rule: link-library-missing
  says: 'zap'
- text: |
    /usr/bin/ld: impossibile trovare -lzap
  rule: link-library-missing
  says: 'zap'
- text: |
    /usr/bin/ld: -lzap が見つかりません
  rule: link-library-missing
  says: 'zap'
- run: "gcc -fuse-ld=${LD#ld.} m.c -Wl,/opt/gone/libzap.so"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: link-library-missing
  says: '/opt/gone/libzap.so'
- run: "gcc -fuse-ld=${LD#ld.} m.c -Wl,gone.o"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: stale-folder
  says: 'gone.o'
- run: "ar rc a.a gone.o"
  rule: stale-folder
  says: 'gone.o'
- run: "gcc -fuse-ld=${LD#ld.} -shared m.c -Wl,--version-script=gone.map"
  with: {LD: [ld.bfd, ld.lld, mold]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: path-unfit
  says: 'gone.map'
- run: "mkdir demo; gcc m.c -o demo"
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: path-unfit
  says: 'demo'
- text: |
    /usr/bin/ld: warning: libcuda.so.1, needed by bin/libggml-cuda.so, not found (try using -rpath or -rpath-link)
    /usr/bin/ld: bin/libggml-cuda.so: undefined reference to `cuMemCreate'
  rule: driver-missing
  says: 'allow-shlib-undefined'
- run: |
    gcc -shared -fPIC f.c -o libf.so && gcc -shared -fPIC g.c -L. -lf -o libg.so
    gcc h.c libg.so
  files:
    f.c: "int v; int f(void) { return v; }\n"
    g.c: "int f(void); int g(void) { return f(); }\n"
    h.c: "int g(void); int main(void) { return g(); }\n"
  rule: link-library-missing
  says: 'libf.so.*rpath-link'

# Symbols that are defined twice
- run: "echo 'int v;' >v.c; gcc u.c f.c v.c"
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: symbol-defined-twice
  says: 'fcommon'
- run: "cp f.c g.c; sed -i 's/int v;/extern int v;/' g.c; gcc -fuse-ld=${LD#ld.} u.c f.c g.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: symbol-defined-twice
  says: 'define f'
- run: "gcc -fuse-ld=${LD#ld.} t.c f.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld]}
  files:
    t.c: "extern __thread int v; int main(void) { return v; }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: library-mismatch
  says: 'thread-local'

# Undefined symbols of the toolchain's own libraries
- run: "gcc -fuse-ld=${LD#ld.} a.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    a.c: "struct s { long a[4]; }; _Atomic struct s v; int main(void) { struct s w = v; return w.a[0]; }\n"
  rule: library-not-linked
  says: '-latomic'
- text: |
    /usr/bin/ld: libdemo.a(a.cc.o): undefined reference to symbol '__atomic_load_8@@LIBATOMIC_1.0'
    /usr/bin/ld: /lib/libatomic.so.1: error adding symbols: DSO missing from command line
  rule: library-not-linked
  says: '-latomic'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: __atomic_fetch_add_8
  rule: library-not-linked
  says: '-latomic'
- text: |
    /usr/bin/ld: a.o: undefined reference to `pthread_create'
  rule: library-not-linked
  says: '-pthread'
- text: |
    /usr/bin/ld: a.o: undefined reference to symbol 'pthread_join@@GLIBC_2.2.5'
  rule: library-not-linked
  says: '-pthread'
- text: |
    /usr/bin/ld: a.o: undefined reference to `dlopen'
  rule: library-not-linked
  says: '-ldl'
- text: |
    /usr/bin/ld: a.o: undefined reference to `shm_open'
  rule: library-not-linked
  says: '-ldl'
- run: "gcc -fuse-ld=${LD#ld.} a.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    a.c: "double cos(double); int main(int n, char **v) { return cos(n); }\n"
  rule: library-not-linked
  says: '-lm'
- text: |
    /usr/bin/ld: a.o: undefined reference to `__exp_finite'
  rule: library-mismatch
  says: '2.31'
- run: "g++ a.cc"
  files:
    a.cc: "#include <experimental/filesystem>\nint main() { std::experimental::filesystem::current_path(); }\n"
  rule: library-not-linked
  says: 'stdc\+\+fs'
- text: |
    /usr/bin/ld: a.o: undefined reference to `std::filesystem::__cxx11::path::_M_split_cmpts()'
  rule: library-not-linked
  says: 'stdc\+\+fs'
- text: |
    /usr/bin/ld: /opt/conda/lib/libzap.so: undefined reference to `std::condition_variable::wait(std::unique_lock<std::mutex>&)@GLIBCXX_3.4.30'
  rule: runtime-too-old
  says: 'newer GCC'
- text: |
    /usr/bin/ld: a.o: undefined reference to `std::__throw_bad_array_new_length()'
  rule: runtime-too-old
  says: 'newer GCC'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: _ZSt28__throw_bad_array_new_lengthv
  rule: runtime-too-old
  says: 'newer GCC'
- text: |
    /usr/bin/ld: libzap.so: undefined reference to `pthread_create@GLIBC_2.34'
  rule: runtime-too-old
  says: 'newer glibc'
- text: |
    ld.lld: error: undefined symbol: __isoc23_strtol
  rule: runtime-too-old
  says: 'newer glibc'
- run: "gcc -fuse-ld=${LD#ld.} a.cc"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    a.cc: "int main() { return *new int(0); }\n"
  rule: library-not-linked
  says: 'g\+\+'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: __gxx_personality_v0
  rule: library-not-linked
  says: 'g\+\+'
- text: |
    /usr/bin/ld: a.o: undefined reference to `__kmpc_fork_call'
  rule: library-not-linked
  says: 'lomp'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: __kmpc_global_thread_num
  rule: library-not-linked
  says: 'lomp'
- run: "gcc -fopenmp -c a.c && gcc -fuse-ld=${LD#ld.} a.o"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    a.c: "int main(void) {\n#pragma omp parallel\n;\n}\n"
  rule: library-not-linked
  says: 'fopenmp'
- run: "gfortran -c a.f90 && gcc a.o"
  needs: [gfortran]
  files:
    a.f90: "print *, 1\nend\n"
  rule: library-not-linked
  says: 'lgfortran'
- run: "gcc -fsanitize=address -c m.c && gcc m.o"
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: library-not-linked
  says: 'fsanitize'
- run: "gcc --coverage -c m.c && gcc m.o"
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: library-not-linked
  says: 'coverage'
- run: "aarch64-linux-gnu-gcc -nostdlib a.c"
  needs: [aarch64-linux-gnu-gcc]
  files:
    a.c: "int v; int _start(void) { return __atomic_fetch_add(&v, 1, 5); }\n"
  rule: library-mismatch
  says: 'outline-atomics'
- text: |
    /usr/bin/ld: a.o: undefined reference to `__truncsfhf2'
  rule: library-mismatch
  says: 'compiler-rt'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: __extendhfsf2
  rule: library-mismatch
  says: 'compiler-rt'
- text: |
    /usr/bin/ld: a.o: undefined reference to `_mm256_set_m128i'
  rule: compiler-too-old
  says: 'intrinsic'
- text: |
    /usr/bin/ld: a.o: undefined reference to `vld1q_u8_x4'
  rule: compiler-too-old
  says: 'intrinsic'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: vdotq_s32
  rule: compiler-too-old
  says: 'intrinsic'
- text: |
    /usr/bin/ld: a.o: undefined reference to `backtrace_symbols'
  rule: library-not-linked
  says: 'musl'
- run: "gcc -fuse-ld=${LD#ld.} f.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    f.c: "int v; int f(void) { return v; }\n"
  rule: library-not-linked
  says: 'without a main'
- text: |
    /usr/bin/ld: a.o: undefined reference to `std::runtime_error::runtime_error(char const*)'
  rule: runtime-too-old
  says: 'C\+\+ library itself'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: _ZNSt7__cxx1119basic_ostringstreamIcSt11char_traitsIcESaIcEEC1Ev
  rule: runtime-too-old
  says: 'C\+\+ library itself'

# Undefined symbols that show a mix of C++ ABIs
- text: |
    /usr/bin/ld: a.o: undefined reference to `zap::open(std::__1::basic_string<char, std::__1::char_traits<char>, std::__1::allocator<char> > const&)'
  rule: abi-mismatch
  says: 'stdlib'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs
  rule: abi-mismatch
  says: 'CXX11_ABI'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationENSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE
  rule: abi-mismatch
  says: 'CXX11_ABI'
- text: |
    /usr/bin/ld: a.o: undefined reference to `c10::detail::torchCheckFail(char const*, char const*, unsigned int, std::string const&)'
  rule: abi-mismatch
  says: 'CXX11_ABI'
- run: "g++ -c f.cc && g++ -D_GLIBCXX_USE_CXX11_ABI=0 u.cc f.o"
  files:
    f.cc: "#include <string>\nint f(std::string) { return 0; }\n"
    u.cc: "#include <string>\nint f(std::string); int main() { return f(\"\"); }\n"
  rule: abi-mismatch
  says: 'old std::string'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: _ZN3zap4openERKSs
  rule: abi-mismatch
  says: 'old std::string'
- run: "g++ -D_GLIBCXX_USE_CXX11_ABI=0 -c f.cc && g++ u.cc f.o"
  files:
    f.cc: "#include <string>\nint f(std::string) { return 0; }\n"
    u.cc: "#include <string>\nint f(std::string); int main() { return f(\"\"); }\n"
  rule: abi-mismatch
  says: 'old C\+\+ ABI'
- text: |
    /usr/bin/ld: a.o: undefined reference to `google::protobuf::internal::fixed_address_empty_string[abi:cxx11]'
  rule: abi-mismatch
  says: 'old C\+\+ ABI'

# Undefined symbols of particular dependencies
- text: |
    ImportError: /opt/conda/lib/python3.10/site-packages/torch/lib/libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent
  rule: library-mismatch
  says: '2024'
- text: |
    /usr/bin/ld: a.o: undefined reference to `at::_ops::zeros::call(c10::ArrayRef<long>)'
  rule: library-mismatch
  says: 'PyTorch'
- text: |
    /usr/bin/ld: a.o: undefined reference to `google::protobuf::internal::AssignDescriptors(google::protobuf::internal::DescriptorTable const*)'
  rule: library-mismatch
  says: 'protoc'
- text: |
    ImportError: /opt/venv/lib/python3.11/site-packages/demo/_C.so: undefined symbol: _ZNK6google8protobuf7Message11GetTypeNameB5cxx11Ev
  rule: library-mismatch
  says: 'protoc'
- text: |
    /usr/bin/ld: a.o: undefined reference to `absl::lts_20230802::log_internal::LogMessageFatal::~LogMessageFatal()'
  rule: library-mismatch
  says: 'Abseil'
- text: |
    /usr/bin/ld: a.o: undefined reference to `google::FlagRegisterer::FlagRegisterer<bool>(char const*, char const*, char const*, bool*, bool*)'
  rule: library-mismatch
  says: 'gflags'
- run: "gcc -fuse-ld=${LD#ld.} a.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    a.c: "void sgemm_(void); int main(void) { sgemm_(); }\n"
  rule: library-not-linked
  says: 'BLAS'
- text: |
    /usr/bin/ld: a.o: undefined reference to `cblas_sgemm'
  rule: library-not-linked
  says: 'BLAS'
- text: |
    /usr/bin/ld: a.o: undefined reference to `setupterm'
  rule: library-not-linked
  says: 'tinfo'
- text: |
    /usr/bin/ld: libedit.so: undefined reference to `tgetent@NCURSES6_TINFO_5.0.19991023'
  rule: library-not-linked
  says: 'tinfo'
- text: |
    /usr/bin/ld: a.o: undefined reference to `libiconv_open'
  rule: library-mismatch
  says: 'liconv'
- text: |
    /usr/bin/ld: a.o: undefined reference to `Py_Initialize'
  rule: library-not-linked
  says: 'embed'
- text: |
    /usr/bin/ld: a.o: undefined reference to `__cudaRegisterLinkedBinary_39_tmpxft_a_cpp1_ii'
  rule: library-not-linked
  says: 'dlink'
- text: |
    /usr/bin/ld: a.o: undefined reference to `cuGetErrorString'
  rule: library-not-linked
  says: 'stubs'
- text: |
    /usr/bin/ld: libcusparse.so: undefined reference to `__nvJitLinkCreate_12_4@libnvJitLink.so.12'
  rule: library-mismatch
  says: 'two toolkits'
- text: |
    /usr/bin/ld: lib/libopencv_imgcodecs.so: undefined reference to `TIFFReadDirectory@LIBTIFF_4.0'
  rule: library-mismatch
  says: 'conda'
- text: |
    /usr/bin/ld: libcurl.so: undefined reference to `EVP_MD_size@OPENSSL_1_1_0'
  rule: library-mismatch
  says: 'conda'

# Undefined symbols in general
- run: |
    gcc -shared -fPIC f.c -o libf.so && gcc -shared -fPIC g.c -L. -lf -o libg.so
    gcc u.c -Wl,--no-as-needed libg.so -Wl,-rpath-link,.
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
    g.c: "int f(void); int g(void) { return f(); }\n"
  rule: library-not-linked
  says: '-lf'
- run: "gcc -shared -fPIC g.c -o libg.so && gcc -fvisibility=hidden u.c f.c -Wl,--no-as-needed libg.so"
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
    f.c: "int v; int f(void) { return v; }\n"
    g.c: "int f(void); int g(void) { return f(); }\n"
  rule: library-not-linked
  says: 'hidden'
- run: "g++ a.cc"
  files:
    a.cc: "struct A { virtual void f(); }; int main() { A a; }\n"
  rule: library-not-linked
  says: 'vtable for A'
- run: "gcc -shared -fPIC g.c -o libg.so && gcc m.c -Wl,--no-as-needed libg.so"
  files:
    m.c: "int main(void) { return 0; }\n"
    g.c: "int f(void); int g(void) { return f(); }\n"
  rule: library-mismatch
  says: 'ldd -r'
- text: |
    ld.lld: error: undefined reference due to --no-allow-shlib-undefined: zap_open
  rule: library-mismatch
  says: 'ldd -r'
- run: "gcc -fuse-ld=${LD#ld.} u.c"
  with: {LD: [ld.bfd, ld.gold, ld.lld, mold]}
  files:
    u.c: "int f(void); int main(void) { return f(); }\n"
  rule: library-not-linked
  says: 'defines f'
- text: |
    u.c:(.text+0xa): undefined reference to f'
  rule: library-not-linked
  says: 'defines f'
- text: |
    u.c:(.text+0xa)：对‘f’未定义的引用
  rule: library-not-linked
  says: 'defines f'
- text: |
    u.c:(.text+0xa): `f' に対する定義されていない参照です
  rule: library-not-linked
  says: 'defines f'
- text: |
    u.c:(.text+0xa): неопределённая ссылка на «f»
  rule: library-not-linked
  says: 'defines f'
- text: |
    u.c:(.text+0xa) : référence indéfinie vers « f »
  rule: library-not-linked
  says: 'defines f'
- text: |
    u.c:(.text+0xa): referencia a `f' sin definir
  rule: library-not-linked
  says: 'defines f'
- text: |
    /usr/bin/ld: a.o: undefined reference to `f(std::__cxx11::basic_string<char> const&)'
    /usr/bin/ld: a.o: undefined reference to `g()'
  rule: library-not-linked
  says: 'defines f'

# Links that succeed
- run: "aarch64-linux-gnu-gcc -shared -fPIC f.c -o libm.so && gcc m.c -L. -lm"
  needs: [aarch64-linux-gnu-gcc]
  files:
    m.c: "int main(void) { return 0; }\n"
    f.c: "int v; int f(void) { return v; }\n"
  rule: null
- run: "gcc -fuse-ld=${LD#ld.} m.c -Wl,-z,zap"
  with: {LD: [ld.bfd, ld.lld, mold]}
  files:
    m.c: "int main(void) { return 0; }\n"
  rule: null
- text: |
    /usr/bin/ld: warning: libzap.so.1, needed by libdemo.so, not found (try using -rpath or -rpath-link)
    [100%] Built target demo
  rule: null
- text: |
    /usr/bin/ld: warning: libzap.so.1, needed by libdemo.so, may conflict with libzap.so.2
  rule: null
- text: |
    /usr/bin/ld: warning: a.o: missing .note.GNU-stack section implies executable stack
  rule: null
- text: |
    gcc -pthread -B /opt/conda/compiler_compat -shared a.o -o a.so
    /opt/conda/envs/e/compiler_compat/ld: warning: a.o: unsupported GNU_PROPERTY_TYPE (5) type: 0xc0010001
  rule: null
- text: |
    /usr/bin/ld: Dwarf Error: found dwarf version '5', this reader only handles version 2, 3 and 4 information.
    [100%] Built target demo
  rule: null
- text: |
    -- Looking for pthread_create in pthreads - not found
  rule: null
- text: |
    /usr/bin/ranlib: a.o: plugin needed to handle lto object
    [100%] Built target demo
  rule: null
- text: |
    /usr/bin/ld: cannot find -lzap310.lib
  rule: link-library-missing
  says: 'Windows'
- run: |
    gcc -xc /dev/null -llibzap.so
  rule: link-library-missing
  says: 'bare name'
- text: |
    /usr/bin/ld: cannot find -lpthreads
  rule: link-library-missing
  says: 'only probes'
- text: |
    /usr/bin/ld: cannot find -lgfortran
  rule: link-library-missing
  says: 'one version'
- text: |
    /usr/bin/ld: cannot find -lboost_python3
  rule: link-library-missing
  says: 'another name'
- text: |
    /usr/bin/ld: cannot find -lippicv
  rule: link-library-missing
  says: 'WITH_IPP'
- run: |
    printf 'create a b.a\nsave\nend\n' | ar -M
  rule: path-unfit
  says: 'ASCII'
- run: |
    gcc -xc /dev/null -Wl,zap
  rule: flag-rejected
  says: 'without -l'
- run: |
    : > v.map; gcc -shared -xc /dev/null -Wl,--version-script=v.map
  rule: file-damaged
  says: 'version script'
- text: |
    /usr/bin/ld: final link failed: Nonrepresentable section on output
  rule: library-not-pic
  says: '-fPIC'
- text: |
    /usr/bin/ld: warning: libzap.so.3, needed by /opt/libf.so, may conflict with libzap.so.4
    /usr/bin/ld: a.o: undefined reference to `zap_open'
  rule: library-mismatch
  says: 'two versions'
- text: |
    /usr/bin/ld: warning: libzap.so.3, needed by /opt/libf.so, may conflict with libzap.so.4
  rule: null
- text: |
    libf.so: error: undefined reference to 'std::zap::wait()', version 'GLIBCXX_3.4.30'
  rule: runtime-too-old
  says: 'newer GCC'
- text: |
    libf.so: error: undefined reference to 'zap', version 'GLIBC_2.34'
  rule: runtime-too-old
  says: 'newer glibc'
- text: |
    libf.so: error: undefined reference to 'zap', version 'ZAP_4.0'
  rule: library-mismatch
  says: 'ZAP_4'
- text: |
    libf.so: undefined reference to `zap::Open(std::string const&)'
    libf.so: undefined reference to `zap::Status::ToString() const'
  rule: abi-mismatch
  says: 'old std::string'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _Z9vaddq_u1612__Uint16x8_tS_
  rule: compiler-too-old
  says: 'vaddq_u16'
- text: |
    a.cc:(.text+0x1): undefined reference to `_ULx86_64_step'
  rule: library-not-linked
  says: '-lunwind'
- text: |
    a.cc:(.text+0x1): undefined reference to `__intel_sse2_strlen'
  rule: library-not-linked
  says: 'Intel'
- text: |
    a.cc:(.text+0x1): undefined reference to `MPI::Comm::Comm()'
  rule: library-not-linked
  says: 'mpicxx'
- text: |
    a.cc:(.text+0x1): undefined reference to `ompi_mpi_comm_world'
  rule: library-mismatch
  says: 'one MPI'
- text: |
    a.cc:(.text+0x1): undefined reference to `cudaGraphLaunch'
  rule: library-mismatch
  says: 'one toolkit'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: __cudaPopCallConfiguration
  rule: library-mismatch
  says: 'one toolkit'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZN5boost6python6detail11init_moduleER11PyModuleDefPFvvE
  rule: library-mismatch
  says: 'another Python'
- text: |
    a.cc:(.text+0x1): undefined reference to `cv::imread(cv::String const&, int)'
  rule: library-not-linked
  says: 'opencv_imgcodecs'
- text: |
    a.cc:(.text+0x1): undefined reference to `fmt::v8::vformat()'
  rule: library-mismatch
  says: 'carries the version'
- text: |
    a.cc:(.text+0x1): undefined reference to `png_init_filter_functions_vsx'
  rule: platform-unsupported
  says: 'SIMD'
- run: |
    echo 'struct A { static const int kMax = 1; }; int main() { auto p = &A::kMax; return *p; }' | g++ -xc++ -
  rule: source-at-fault
  says: 'optimis'
- run: |
    echo 'template<class T> void f(T); int main() { f(1); }' | g++ -xc++ -
  rule: library-not-linked
  says: 'instantiat'
- text: |
    a.c:(.text+0x9): Warnung: undefinierter Verweis auf »zap_open«
  rule: library-not-linked
  says: 'zap_open'
- run: g++ -c a.cc && ar rc libzap.a a.o && g++ libzap.a
  needs: [g++]
  files: {a.cc: "namespace zap { int start(); }\nint main() { return zap::start(); }\n"}
  rule: library-not-linked
  says: zap::start
- text: |
    /usr/bin/ld: lib/libzap.so: undefined reference to `zap::start()'
  rule: source-at-fault
  says: leaves it out for this CPU
- text: |
    a.cc:(.text+0x9): undefined reference to`zap_open'
  rule: library-not-linked
  says: 'zap_open'
- text: |
    undefined reference to zap::start()'
  rule: library-not-linked
  says: 'zap::start'
- text: |
    a.cc:9: ‘zap::start()’ undefined reference
  rule: library-not-linked
  says: 'zap::start'
- text: |
    ld: warning: ../lib/libzap.so, needed by lib/libdemo.so, not found (try using -rpath or -rpath-link)
    lib/libdemo.so: undefined reference to `zap_open'
  rule: link-library-missing
  says: 'SONAME'
- text: |
    /usr/bin/ld: warning: libzap.so.3, needed by lib/libdemo.so, not found (try using -rpath or -rpath-link)
  rule: link-library-missing
  says: 'rpath-link'
- text: |
    /usr/bin/ld: warning: libzap.so.3, needed by
  rule: link-library-missing
  says: 'libzap'
- text: |
    /usr/bin/ld: warning: libcuda.so.1, needed by lib/libdemo.so, not found (try using -rpath or -rpath-link)
  rule: driver-missing
  says: 'stub'
- text: |
    /usr/bin/ld: libzap.a(a.o): undefined reference to symbol 'ceil@@GLIBC_2.2.5'
  rule: library-not-linked
  says: '-lm'
- text: |
    lib/libzap.so: undefined reference to `__cxa_init_primary_exception'
  rule: runtime-too-old
  says: 'newer GCC'
- text: |
    a.cc:(.text+0x9): undefined reference to `std::_V2::system_category()'
  rule: runtime-too-old
  says: 'libstdc'
- text: |
    a.cc:(.text+0x9): undefined reference to `_kshiftli_mask64'
  rule: compiler-too-old
  says: 'intrinsic'
- text: |
    a.cc:(.text+0x9): undefined reference to `__riscv_vsetvl_e32m1'
  rule: compiler-too-old
  says: 'intrinsic'
- text: |
    a.cc:(.text+0x9): undefined reference to `__umoddi3'
  rule: library-not-linked
  says: 'libgcc'
- text: |
    a.cc:(.text+0x9): undefined reference to `_Unwind_Resume'
  rule: library-not-linked
  says: 'libgcc'
- text: |
    a.cc:(.text+0x9): undefined reference to `__android_log_print'
  rule: library-not-linked
  says: '-llog'
- text: |
    a.cc:(.text+0x9): undefined reference to `stderr'
  rule: libc-differs
  says: 'API level'
- text: |
    a.cc:(.text+0x9): undefined reference to `minor'
  rule: libc-differs
  says: 'sysmacros'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: secure_getenv
  rule: runtime-too-old
  says: 'too old'
- text: |
    a.cc:(.text+0x9): undefined reference to `__stack_chk_fail_local'
  rule: library-not-linked
  says: 'protector'
- text: |
    a.cc:(.text+0x9): undefined reference to `std::allocator<long long>::allocator()'
  rule: compiler-too-new
  says: 'inlined'
- text: |
    a.cc:(.text+0x9): undefined reference to `mkl_serv_free'
  rule: library-not-linked
  says: 'start-group'
- text: |
    a.cc:(.text+0x9): undefined reference to `cublasGemmBatchedEx'
  rule: library-mismatch
  says: 'another version'
- text: |
    a.cc:(.text+0x9): undefined reference to `ncclCommAbort'
  rule: library-mismatch
  says: 'another version'
- text: |
    a.cc:(.text+0x9): undefined reference to `rocblas_gemm_ex'
  rule: library-mismatch
  says: 'Tensile'
- text: |
    a.cc:(.text+0x9): undefined reference to `avcodec_open2(AVCodecContext*, AVCodec const*, AVDictionary**)'
  rule: library-not-linked
  says: 'extern "C"'
- text: |
    a.cc:(.text+0x9): undefined reference to `av_frame_alloc'
  rule: library-mismatch
  says: 'FFmpeg'
- text: |
    a.cc:(.text+0x9): undefined reference to `boost::system::generic_category()'
  rule: library-mismatch
  says: 'boost_system'
- text: |
    a.cc:(.text+0x9): undefined reference to `tbb::detail::r1::spawn()'
  rule: library-mismatch
  says: 'oneTBB'
- text: |
    a.cc:(.text+0x9): undefined reference to `SSL_get1_peer_certificate'
  rule: library-mismatch
  says: 'OpenSSL'
- text: |
    a.cc:(.text+0x9): undefined reference to `TIFFReadRGBAStrip'
  rule: library-mismatch
  says: 'BUILD_TIFF'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: hb_shape
  rule: library-mismatch
  says: 'not linked'
- text: |
    a.cc:(.text+0x9): undefined reference to `LLVMInitializePowerPCTargetInfo'
  rule: source-at-fault
  says: 'back end'
- text: |
    a.cc:(.text+0x9): undefined reference to `MlasSgemmKernelZero'
  rule: platform-unsupported
  says: 'MLAS'
- text: |
    a.cc:(.text+0x9): undefined reference to `httplib::SSLServer::SSLServer(char const*)'
  rule: source-at-fault
  says: 'LLAMA_OPENSSL'
- text: |
    a.cc:(.text+0x9): undefined reference to `zap::_Item_default_instance_'
  rule: library-mismatch
  says: 'protoc'
- text: |
    a.cc:(.text+0x9): undefined reference to `ruy::ScopedSuppressDenormals::ScopedSuppressDenormals()'
  rule: library-not-linked
  says: 'archives'
- text: |
    a.cc:(.text+0x9): undefined reference to `rdft2d'
  rule: library-not-linked
  says: 'fft2d'
- text: |
    a.cc:(.text+0x9): undefined reference to `NnApiImplementation()'
  rule: library-not-linked
  says: 'delegate'
- text: |
    a.cc:(.text+0x9): undefined reference to `tflite::DefaultErrorReporter()'
  rule: library-not-linked
  says: 'libtensorflowlite'
- text: |
    a.cc:(.text+0x9): undefined reference to `TF_NewGraph'
  rule: library-not-linked
  says: 'tensorflow_framework'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: ggml_backend_reg_count
  rule: library-mismatch
  says: 'another revision'
- text: |
    a.cc:(.text+0x9): undefined reference to `ggml_init'
  rule: library-mismatch
  says: 'ggml-base'
- run: |
    echo 'namespace zap { int g(); int f() { return g(); } }' >a.cc; g++ -c a.cc; ar rc libzap.a a.o
    echo 'namespace zap { int f(); } int main() { return zap::f(); }' >m.cc; g++ m.cc libzap.a
  rule: source-at-fault
  says: 'leave that file out'
- run: |
    echo 'int other(void); int f(void) { return other(); }' >a.c; gcc -c a.c; ar rc libzap.a a.o
    echo 'int f(void); int main(void) { return f(); }' >m.c; gcc m.c libzap.a
  rule: library-not-linked
  says: 'after the archive'
- text: |
    /usr/bin/ld: cannot find -lopencv_imgcodecs
  rule: link-library-missing
  says: '3\.0'
- text: |
    /usr/bin/ld: cannot find -lhdf5_hl
  rule: link-library-missing
  says: 'serial'
- text: |
    /usr/bin/ld: cannot find -lpython3.6m
  rule: link-library-missing
  says: 'suffix'
- text: |
    /usr/bin/ld: cannot find -lnativewindow
  rule: link-library-missing
  says: 'API level'
- text: |
    /usr/bin/ld: cannot find -lnppi
  rule: link-library-missing
  says: 'no longer'
- text: |
    /usr/bin/ld.gold: error: Stub is too far away, try a smaller value for '--stub-group-size'.
  rule: binary-too-large
  says: 'reach'
- text: |
    ld: demo section `.rodata' will not fit in region `FLASH'
  rule: binary-too-large
  says: 'FLASH'
- text: |
    /usr/bin/ld.gold: error: zap.lds:2:1: syntax error, unexpected STRING
  rule: file-damaged
  says: 'another linker'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: zap_open
  rule: library-mismatch
  says: 'No loaded library'
- text: |
    a.cc:(.text+0x9): undefined reference to `cv::String::deallocate()'
  rule: library-not-linked
  says: 'OpenCV 3'
- text: |
    a.cc:(.text+0x9): undefined reference to `gzopen'
  rule: library-not-linked
  says: '-lz'
- text: |
    a.cc:(.text+0x9): undefined reference to `lzma_code'
  rule: library-not-linked
  says: '-llzma'
- text: |
    a.cc:(.text+0x9): undefined reference to `testing::Test::Test()'
  rule: library-mismatch
  says: 'tests and benchmarks off'
- text: |
    a.cc:(.text+0x9): undefined reference to `MPI_Init'
  rule: library-not-linked
  says: 'mpicxx'
- text: |
    a.cc:(.text+0x9): undefined reference to `glBegin'
  rule: library-not-linked
  says: '-lGL'
- text: |
    a.cc:(.text+0x9): undefined reference to `clCreateBufferWithProperties'
  rule: library-not-linked
  says: 'older version'
- text: |
    a.cc:(.text+0x9): undefined reference to `llvm::DisableABIBreakingChecks'
  rule: library-mismatch
  says: 'assertions'
- text: |
    a.cc:(.text+0x9): undefined reference to `sycl::_V1::queue::wait()'
  rule: library-not-linked
  says: '-fsycl'
- text: |
    a.cc:(.text+0x9): undefined reference to `libintl_gettext'
  rule: library-not-linked
  says: '-lintl'
- text: |
    a.cc:(.text+0x9): undefined reference to `Eigen::MatrixBase<Eigen::Matrix3d>::inverse() const'
  rule: source-at-fault
  says: 'Eigen/Dense'
- text: |
    a.cc:(.text+0x9): undefined reference to `sgemm_kernel'
  rule: stale-folder
  says: 'TARGET'
- text: |
    a.cc:(.text+0x9): undefined reference to `__addkf3'
  rule: library-mismatch
  says: 'POWER'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZN8pybind116detail11type_casterIN2at6TensorEvE4loadENS_6handleEb
  rule: library-not-linked
  says: 'torch_python'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _Z16zap_cuda_forwardRKN2at6TensorE
  rule: library-not-linked
  says: 'CUDA_HOME'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: hipGetDevicePropertiesR0600
  rule: library-mismatch
  says: 'ROCm release'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZN2cv3MatC1Ev
  rule: library-not-linked
  says: 'one OpenCV'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZNSt8ios_base4InitD1Ev
  rule: library-not-linked
  says: 'g\+\+'
- text: |
    /usr/bin/ld: cannot find -lc10_cuda
  rule: link-library-missing
  says: 'CPU build'
- text: |
    /usr/bin/ld: cannot find -lstdc++fs
  rule: link-library-missing
  says: 'too old'
- text: |
    /usr/bin/ld: cannot find -lcublas_static
  rule: link-library-missing
  says: 'static'
- text: |
    /usr/bin/ld: cannot find -lmkl_intel_lp64
  rule: link-library-missing
  says: 'setvars'
- text: |
    /usr/bin/ld: cannot find -lcblas
  rule: link-library-missing
  says: 'OpenBLAS'
- run: |
    echo 'int main(void) { return 0; }' >m.c; gcc m.c -Wl,
  rule: flag-rejected
  says: 'empty'
- text: |
    /usr/bin/ld: cannot find -l/opt/lib/libzap.so
  rule: link-library-missing
  says: 'bare name'
- text: |
    ld: library not found for -lzap
  rule: link-library-missing
  says: 'zap'
- text: |
    libzap.a: error adding symbols: Bad value
  rule: library-not-pic
  says: '-fPIC'
- text: |
    error adding symbols: DSO missing from command line
  rule: library-not-linked
  says: 'lacks'
- text: |
    error adding symbols: File in wrong format
  rule: wrong-architecture
  says: 'architecture'
- text: |
    file not recognized: File truncated
  rule: file-damaged
  says: 'interrupted'
- text: |
    ld: a.o: unresolvable R_AARCH64_ADR_PREL_PG_HI21 relocation against symbol `zap'
  rule: library-not-pic
  says: 'fPIC'
- text: |
    ld: a.o: unresolvable R_X86_64_NONE relocation against symbol `zap'
  rule: tool-version
  says: 'binutils'
- text: |
    /usr/bin/ld: -march=rv64imafdc_zmmul1p0: unsupported ISA subset `z'
  rule: tool-version
  says: 'RISC-V'
- text: |
    ld: a.o: copy relocation against non-copyable protected symbol `zap' in libzap.so
  rule: link-mode-conflict
  says: 'protected'
- text: |
    libzap.a(a.o): in function `f':
    a.c:(.text+0x9): undefined reference to `gzopen'
  rule: library-not-linked
  says: 'compression'
- text: |
    a.cc:(.text+0x9): undefined reference to `lrint'
  rule: library-not-linked
  says: '-lm'
- text: |
    a.cc:(.text+0x9)：对‘GOMP_parallel’未定义的引用
  rule: library-not-linked
  says: '-fopenmp'
- text: |
    a.cc:(.text+0x9)：对‘google::protobuf::Message::Clear()’未定义的引用
  rule: library-mismatch
  says: 'protoc'
- text: |
    a.cc:(.text+0x9)：对‘cv::Mat::Mat()’未定义的引用
  rule: library-not-linked
  says: 'OpenCV'
- text: |
    a.cc:(.text+0x9)：对‘sgemm_’未定义的引用
  rule: library-not-linked
  says: 'BLAS'
- text: |
    a.cc:(.text+0x9)：对‘TIFFOpen@LIBTIFF_4.0’未定义的引用
  rule: library-mismatch
  says: 'conda'
- text: |
    a.cc:(.text+0x9)：对‘std::thread::join()@GLIBCXX_3.4.22’未定义的引用
  rule: runtime-too-old
  says: 'newer GCC'
- text: |
    a.cc:(.text+0x9)：对‘google::InitGoogleLogging(char const*)’未定义的引用
  rule: library-mismatch
  says: 'glog'
- text: |
    a.cc:(.text+0x9)：对‘c10::Device::str()’未定义的引用
  rule: library-mismatch
  says: 'PyTorch'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZTIN6icu_678ByteSinkE
  rule: library-mismatch
  says: 'carries the version'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZNSaIxEC1Ev
  rule: compiler-too-new
  says: 'inlined'
- text: |
    a.cc:(.text+0x9): undefined reference to `LLAMA_COMMIT'
  rule: stale-folder
  says: 'generates'
- text: |
    a.cc:(.text+0x9): undefined reference to `mlir::MLIRContext::loadAllAvailableDialects()'
  rule: library-not-linked
  says: 'pins'
- text: |
    ld: skipping incompatible /opt/libzap.so when searching for -lzap
    collect2: error: ld returned 1 exit status
  rule: wrong-architecture
  says: 'architecture'
- text: |
    a.cc:(.text.startup+0x4c): undefined reference to std::ios_base::Init::~Init()'
  rule: library-not-linked
  says: 'g\+\+'
- text: |
    ImportError: /opt/zap/_C.abi3.so: undefined symbol: _Z9zap_quantRN2at6TensorERKS0_d
  rule: library-not-linked
  says: 'CUDA-only'
- text: |
    ImportError: /opt/zap/_C.so: undefined symbol: _ZN3zap3ops4poolERKN2at6TensorEd
  rule: library-not-linked
  says: 'own functions'
- text: |
    bazel-out/k8-opt/bin/zap/_objs/zap/zap.o:zap.cc:function Run(): error: undefined reference to 'stream_executor::Cache::Get()'
  rule: library-not-linked
  says: 'lacks the dependency'
- text: |
    /usr/bin/ld.gold: error: bazel-out/k8-opt/bin/_solib_local/_U@local_Uconfig_Ucuda_S_Scuda_Ccublas/libcublas.so: file is empty
  rule: source-at-fault
  says: 'placeholder'
- text: |
    a.cc:(.text+0x9): undefined reference to `__getreent'
  rule: libc-differs
  says: 'Cygwin'
- text: |
    a.cc:(.text+0x9): undefined reference to `AbslInternalSpinLockDelay_lts_20240722'
  rule: library-mismatch
  says: 'Abseil'
- text: |
    lib/libzap.so: undefined reference to `cpuinfo_x86_linux_init'
  rule: platform-unsupported
  says: 'CMAKE_SYSTEM_PROCESSOR'
- text: |
    start.S:110: undefined reference to `main'
    a.cc:(.text+0x9): undefined reference to `fmax'
  rule: library-not-linked
  says: 'without a main'
- text: |
    /usr/bin/ld: cannot find -lcxcore
  rule: link-library-missing
  says: '1\.x'
- text: |
    a.cc:(.text+0x9): undefined reference to `cvCreateImage'
  rule: library-not-linked
  says: 'OpenCV'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZNSt12bad_weak_ptrD1Ev
  rule: runtime-too-old
  says: 'libstdc'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZTINSt6thread6_StateE
  rule: runtime-too-old
  says: 'libstdc'
- text: |
    a.cc:(.text+0x9): undefined reference to `OrtSessionOptionsAppendExecutionProvider_CUDA'
  rule: library-not-linked
  says: 'execution provider'
- text: |
    /opt/conda/envs/zap/compiler_compat/ld: bin/libzap.so: undefined reference to `vkDestroyFence'
  rule: conda-toolchain-mixed
  says: 'compiler_compat'
- text: |
    a.cc:(.text+0x9): undefined reference to `vkQueueSubmit'
  rule: library-not-linked
  says: 'Vulkan'
- text: |
    lib/libzap.so: undefined reference to `magma_sgetrf_gpu'
  rule: library-mismatch
  says: 'MAGMA'
- text: |
    a.cc:(.text+0x9): undefined reference to `dsterf_'
  rule: library-not-linked
  says: 'LAPACK'
- text: |
    bazel-out/host/bin/libzap.so: undefined reference to `aws_mutex_lock'
  rule: library-not-linked
  says: 'Bazel target'
- text: |
    ImportError: /opt/zap/_zap.so: undefined symbol: _ZN6tflite9telemetry6ReportEv
  rule: library-not-linked
  says: 'TensorFlow Lite'
- text: |
    a.cc:(.text+0x9): undefined reference to `onnxruntime::Zap::Run() const'
  rule: library-not-linked
  says: 'only the C API'

# Messages that are told apart by the kind of name in them
- text: |
    /usr/bin/ld: final link failed: Symbol needs debug section which does not exist
  rule: tool-version
  says: 'newer binutils'
- text: |
    /tmp/cc1.s:123: Error: symbol `fatbinData' is already defined
  rule: lto-mismatch
  says: 'nvcc'
- text: |
    lto-wrapper: fatal error: make returned 2 exit status
    /usr/bin/ld: error: lto-wrapper failed
  rule: lto-mismatch
  says: '-fno-lto'
- text: |
    ar: two different operation options specified
  rule: flag-rejected
  says: 'ARFLAGS'
- text: |
    strip: Unable to recognise the format of the input file `libzap.so'
  rule: wrong-architecture
  says: 'STRIP'
- text: |
    /usr/lib/x86_64-linux-gnu/libcuda.so: file not recognized: File truncated
  rule: driver-missing
  says: 'placeholder'
- text: |
    bfd plugin: ../libzap.a: file too short
  rule: file-damaged
  says: 'parallel jobs'
- text: |
    /usr/bin/ld: crtbeginT.o: relocation R_X86_64_32 against hidden symbol `__TMC_END__' can not be used when making a shared object
  rule: link-mode-conflict
  says: 'Remove -static'
- text: |
    /usr/bin/ld: dynamic STT_GNU_IFUNC symbol `strcmp' with pointer equality in `/usr/lib/libc.a(strcmp.o)' can not be used
  rule: link-mode-conflict
  says: 'static C library'
- text: |
    /usr/bin/ld: -r and -pie may not be used together
  rule: link-mode-conflict
  says: '-no-pie'
- text: |
    /usr/bin/ld: cannot find -lopengl32
  rule: link-library-missing
  says: 'only on Windows'
- text: |
    /usr/bin/ld: cannot find -l1
  rule: link-library-missing
  says: 'is no library'
- text: |
    /usr/bin/ld: cannot find -lEigen3
  rule: link-library-missing
  says: 'not a library file'
- text: |
    /usr/bin/ld: cannot find -lvtkproj4
  rule: link-library-missing
  says: 'REMOVE_ITEM'
- text: |
    /usr/bin/ld: cannot find -lboost_thread-mt
  rule: link-library-missing
  says: '-mt suffix'
- text: |
    /usr/bin/ld: cannot find -lLLVM-14
  rule: link-library-missing
  says: 'component libraries'
- text: |
    /usr/bin/ld: cannot find -lnvinfer
  rule: link-library-missing
  says: 'apart from the CUDA'
- text: |
    /usr/bin/ld: cannot find -lcurand
  rule: link-library-missing
  says: 'library folder'
- text: |
    /usr/bin/ld: cannot find -lnvcuvid
  rule: link-library-missing
  says: 'Video Codec SDK'
- text: |
    /usr/bin/ld: cannot find -lGL
  rule: link-library-missing
  says: 'leads nowhere'
- text: |
    /usr/bin/ld: cannot find -ltensorflow_framework
  rule: link-library-missing
  says: 'numbered name'
- text: |
    /usr/bin/ld: cannot find -lgtest
  rule: link-library-missing
  says: 'only sources'
- text: |
    /usr/bin/ld: cannot find -lzap_simulator
    collect2: error: ld returned 1 exit status
    make[2]: *** [zap/examples/CMakeFiles/demo.dir/build.make:102: bin/demo] Error 1
  rule: link-library-missing
  says: 'own libraries'
- text: |
    /usr/bin/ld: cannot find -llapack
  rule: link-library-missing
  says: 'liblapack-dev'
- text: |
    /usr/bin/ld: anonymous version tag cannot be combined with other version tags
  rule: link-mode-conflict
  says: 'two version scripts'
- text: |
    CMakeCXXCompilerId.cpp:(.text+0x0): multiple definition of `main'
  rule: symbol-defined-twice
  says: 'recursive glob'
- text: |
    b.c:(.text+0x0): multiple definition of `main'; a.o:a.c:(.text+0x0): first defined here
  rule: symbol-defined-twice
  says: 'several programs'
- text: |
    a.cc:(.text+0x9): undefined reference to `fopen_s'
  rule: platform-unsupported
  says: 'of Windows'
- text: |
    a.cc:(.text+0x9): undefined reference to `_sbrk'
  rule: library-not-linked
  says: 'nosys'
- text: |
    a.cc:(.text+0x9): undefined reference to `__dso_handle'
  rule: library-not-linked
  says: 'start-up files'
- text: |
    lib/libtensorflow_cc.so: undefined reference to `tensorflow::Env::Default()'
  rule: library-not-linked
  says: 'monolithic'
- text: |
    lib/libtorch_cpu.so: undefined reference to `at::native::DispatchStub<void (*)(), at::native::zap_stub>::VSX'
  rule: source-at-fault
  says: 'REGISTER_VSX'
- text: |
    a.cc:(.text+0x9): undefined reference to `ros::NodeHandle::~NodeHandle()'
  rule: library-not-linked
  says: 'catkin_LIBRARIES'
- text: |
    a.cc:(.text+0x9): undefined reference to `google_private::protobuf::Message::Clear()'
  rule: library-mismatch
  says: 'renamed'
- text: |
    a.cc:(.text+0x9): undefined reference to `cblas_sgemm_batch_strided'
  rule: library-mismatch
  says: 'older than the headers'
- text: |
    a.cc:(.text+0x9): undefined reference to `dgemm_64_'
  rule: library-mismatch
  says: 'INTERFACE64'
- text: |
    a.cc:(.text+0x9): undefined reference to `dggsvd_'
  rule: library-mismatch
  says: 'BUILD_DEPRECATED'
- text: |
    a.cc:(.text+0x9): undefined reference to `blacs_gridinit_'
  rule: library-not-linked
  says: 'ScaLAPACK'
- text: |
    a.cc:(.text+0x9): undefined reference to `wrapper_dgemm_'
  rule: library-not-linked
  says: 'ARMA_DONT'
- text: |
    a.cc:(.text+0x9): undefined reference to `dgemm'
  rule: library-not-linked
  says: 'underscore'
- text: |
    a.cc:(.text+0x9): undefined reference to `zap::where()'
    a.cc:(.text+0x19): undefined reference to `zap::find(std::string const&)'
  rule: abi-mismatch
  says: 'takes or returns'
- text: |
    a.cc:(.text+0x9): undefined reference to `backtrace_full'
  rule: library-not-linked
  says: 'libbacktrace'
- text: |
    a.cc:(.text+0x9): undefined reference to `Window::staticMetaObject'
  rule: library-not-linked
  says: 'AUTOMOC'
- text: |
    a.cc:(.text+0x9): undefined reference to `QWidget::show()'
  rule: library-mismatch
  says: 'one Qt'
- text: |
    a.cc:(.text+0x9): undefined reference to `H5Pset_fapl_mpio'
  rule: library-not-linked
  says: 'serial'
- text: |
    a.cc:(.text+0x9): undefined reference to `H5::H5File::close()'
  rule: library-not-linked
  says: 'hdf5_cpp'
- text: |
    a.cc:(.text+0x9): undefined reference to `nf_open_'
  rule: library-not-linked
  says: 'netcdff'
- text: |
    a.cc:(.text+0x9): undefined reference to `mpi_init_'
  rule: library-not-linked
  says: 'mpif90'
- text: |
    a.cc:(.text+0x9): undefined reference to `__zap_MOD_start'
  rule: library-not-linked
  says: 'Fortran module'
- text: |
    a.cc:(.text+0x9): undefined reference to `fftwf_execute'
  rule: library-not-linked
  says: 'fftw3f'
- text: |
    a.cc:(.text+0x9): undefined reference to `createInferBuilder_INTERNAL'
  rule: library-not-linked
  says: '-lnvinfer'
- text: |
    a.cc:(.text+0x9): undefined reference to `pcl::VoxelGrid<ZapPoint>::applyFilter(pcl::PointCloud<ZapPoint>&)'
  rule: library-not-linked
  says: 'PCL_NO_PRECOMPILE'
- text: |
    a.cc:(.text+0x9): undefined reference to `vtkIOImage_AutoInit_Construct()'
  rule: library-not-linked
  says: 'VTK_LIBRARIES'
- text: |
    a.cc:(.text+0x9): undefined reference to `stbi_load'
  rule: library-not-linked
  says: 'STB_IMAGE'
- text: |
    a.cc:(.text+0x9): undefined reference to `yywrap'
  rule: library-not-linked
  says: 'libfl'
- text: |
    a.cc:(.text+0x9): undefined reference to `xdr_int'
  rule: library-not-linked
  says: 'tirpc'
- text: |
    a.cc:(.text+0x9): undefined reference to `boost::log::v2s_mt_posix::core::get()'
  rule: library-not-linked
  says: 'DYN_LINK'
- text: |
    a.cc:(.text+0x9): undefined reference to `boost::filesystem::detail::copy_file(boost::filesystem::path const&, boost::filesystem::copy_option)'
  rule: abi-mismatch
  says: 'SCOPED_ENUMS'
- text: |
    a.cc:(.text+0x9): undefined reference to `forward_layer_gpu'
  rule: library-not-linked
  says: 'GPU option'
- text: |
    /usr/bin/ld: /usr/lib/x86_64-linux-gnu/libzap.so: undefined reference to `g_task_set_name'
  rule: library-mismatch
  says: 'hides the system'
- text: |
    /usr/bin/ld: cannot find libzap.a: No such file or directory
  rule: link-library-missing
  says: 'names libzap.a'
- text: |
    a.cc:(.text+0x9): undefined reference to `pthread_setname_np'
  rule: library-not-linked
  says: '-pthread'
- text: |
    /usr/bin/ld: section .data LMA [0800,0900] overlaps section .text LMA [0800,0a00]
  rule: binary-too-large
  says: 'linker script'
- text: |
    /usr/local/bin/ld: this linker was not configured to use sysroots
  rule: tool-version
  says: '--sysroot'
- text: |
    /usr/bin/ld: cannot find -liconv
  rule: link-library-missing
  says: 'built in'
- text: |
    /usr/bin/ld: cannot find -lglfw3
  rule: link-library-missing
  says: 'renamed'
- text: |
    a.cc:(.text+0x9): undefined reference to `printf'
  rule: library-not-linked
  says: 'C library'
- text: |
    a.cc:(.text+0x9): undefined reference to `__pgi_uacc_enter'
  rule: library-not-linked
  says: 'nvfortran'
- text: |
    a.cc:(.text+0x9): undefined reference to `cv::xfeatures2d::SURF::create(double)'
  rule: library-not-linked
  says: 'opencv_contrib'
- text: |
    a.cc:(.text+0x9): undefined reference to `zapinit_'
  rule: library-not-linked
  says: 'Fortran routine'
- text: |
    lto1: internal compiler error: compressed stream: data error
  rule: lto-mismatch
  says: 'gcc and g'
- text: |
    sorry - this program has been built without plugin support
  rule: lto-mismatch
  says: 'plain ar'
- text: |
    /usr/bin/ld: error: zap(.debug_info) is too large (0x1de3556b bytes)
  rule: binary-too-large
  says: '32-bit'
- text: |
    /opt/t/riscv64-unknown-elf/bin/ld: cannot find -lpthread
  rule: platform-unsupported
  says: 'bare-metal'
- text: |
    /usr/bin/ld: cannot find -lpython2
  rule: link-library-missing
  says: 'cut it off'
- text: |
    /usr/bin/ld: cannot find -lioffload_target
  rule: link-library-missing
  says: 'Xeon Phi'
- text: |
    /usr/bin/ld: cannot find -lifcore
  rule: link-library-missing
  says: 'vendor'
- text: |
    /usr/bin/ld: no input files
  rule: flag-rejected
  says: 'no objects'
- text: |
    a.cc:(.text+0x9): undefined reference to `zap::find(zap::Ima
    ge const&, std::__1::vector<int>&)'
  rule: abi-mismatch
  says: 'libc'
- text: |
    a.cc:(.text+0x9): undefined reference to `cv::imread(cv::debug_build_guard::_InputArray const&)'
  rule: abi-mismatch
  says: 'debug OpenCV'
- text: |
    a.cc:(.text+0x9): undefined reference to `zap::sum(std::__debug::vector<int> const&)'
  rule: abi-mismatch
  says: '_GLIBCXX_DEBUG'
- text: |
    cmake: symbol lookup error: cmake: undefined symbol: archive_write_add_filter_zstd
  rule: library-mismatch
  says: 'update libarchive'
- text: |
    a.cc:(.text+0x9): undefined reference to `XRenderComposite'
  rule: library-not-linked
  says: 'FLTK'
- text: |
    a.cc:(.text+0x9): undefined reference to `curl_easy_init'
  rule: library-mismatch
  says: 'curl-config'
- text: |
    a.cc:(.text+0x9): undefined reference to `ibv_reg_dmabuf_mr'
  rule: library-mismatch
  says: 'rdma-core'
- text: |
    a.cc:(.text+0x9): undefined reference to `YAML::Node::Scalar() const'
  rule: library-mismatch
  says: 'yaml-cpp'
- text: |
    /usr/bin/ld: /tmp/ccAb12Cd.o: in function `main':
    demo.cc:(.text+0x9): undefined reference to `zap::Index::~Index()'
  rule: library-not-linked
  says: 'built-in rule'
- text: "/usr/bin/ld: cannot find -lopencv_dep_nppial\n"
  rule: link-library-missing
  says: "placeholder"
- text: "a.cpp:(.text+0x1d): undefined reference to `USER_ERROR__inconsistent_build_configuration__see_dlib_faq_1_'\n"
  rule: library-mismatch
  says: "dlib::dlib"
- text: "a.cpp:(.text+0x1d): undefined reference to `sample::gLogError'\n"
  rule: library-not-linked
  says: "logger.cpp"
- text: "/usr/bin/ld: /usr/local/lib/libw.so: undefined reference to `NvBufSurfaceMap'\n"
  rule: library-not-linked
  says: "libnvbufsurface"
- text: "main.cpp:(.text+0x1d6c): undefined reference to `Detector::Detector()'\n"
  rule: library-not-linked
  says: "add its file to the build"
- text: "/usr/bin/ld: ../libwidget.so: undefined reference to `WidgetPackC4'\n"
  rule: source-at-fault
  says: "its own or a sister"
- text: |
    libzap.so: undefined reference to `__cxa_throw_bad_array_new_length'
    libzap.so: undefined reference to `operator delete(void*, unsigned long)'
  rule: runtime-too-old
  says: newer GCC
- text: |
    a.cpp:(.text+0x19): undefined reference to `bool zap::Load<unsigned int>(std::string const&)'
  rule: library-not-linked
  says: not instantiated
- text: |
    /opt/conda/bin/../x86_64-conda-linux-gnu/bin/ld: cannot find -lnccl: No such file or directory
  rule: link-library-missing
  says: 'conda''s linker.*system''s folders'
- run: |
    echo "int main(void) { return 0; }" | gcc -xc - -llibzap
  rule: link-library-missing
  says: 'twice'
- run: |
    echo "int main(void) { return 0; }" | gcc -xc - -lzap -lzep -lzop
  rule: link-library-missing
  says: 'several libraries, among them zap and zop'
- text: |
    ld: cannot find -lopencv_core
    ld: cannot find -lopencv_imgcodecs
    ld: cannot find -lzap
  rule: link-library-missing
  says: 'several libraries'
- text: |
    /usr/bin/ld: libw.a(w.o): relocation R_X86_64_PC32 against symbol `_ZTV6Widget
  rule: library-not-pic
  says: 'fPIC'
- text: |
    ar: dtrmm_kernel_RT.o: No such file or directory
  rule: platform-unsupported
  says: 'BINARY=32'
- text: |
    [  1%] Linking CXX shared library x86_64/lib/libw.so
    /usr/bin/ld: cannot find -lnvbuf_utils
  rule: platform-unsupported
  says: 'only on Jetson'
- text: |
    error: undefined symbol: _ZN3zap3runEv (referenced by top-level compiled C/C++ code)
  rule: library-not-linked
  says: 'lacks -c'
- text: |
    main.cpp:(.text+0x1c): undefined reference to `zap::MatcherCuda<float>::run()'
  rule: library-not-linked
  says: 'without its CUDA option'
