# Ninja, Make, the shell, git and the like. Model-labelled; the wording of each `text` is the tool's.

# Limits
- text: |
    RuntimeError: can't start new thread
  rule: container-setup
  says: clone3
- text: |
    curl: (6) getaddrinfo() thread failed to start
  rule: container-setup
  says: clone3
- text: |
    /bin/sh: fork: retry: Resource temporarily unavailable
  rule: resource-limit
  says: ulimit -u
- text: |
    c++: fatal error: cannot execute 'cc1plus': vfork: Resource temporarily unavailable
  rule: resource-limit
  says: ulimit -u
- text: |
    terminate called after throwing an instance of 'std::system_error'
      what():  Resource temporarily unavailable
  rule: resource-limit
  says: ulimit -u
- text: |
    java.lang.OutOfMemoryError: unable to create new native thread
  rule: resource-limit
  says: ulimit -u
- run: |
    printf 'rule r\n command = sleep 0.1\n' >build.ninja
    for i in 1 2 3 4 5 6 7 8 9; do echo "build $i: r" >>build.ninja; done; ulimit -n 9; ninja -j9
  needs: [ninja]
  rule: resource-limit
  says: ulimit -n
- run: /bin/true "$(head -c 200000 /dev/zero | tr '\0' x)"
  rule: resource-limit
  says: RESPONSE_FILE
- text: |
    ninja: fatal: posix_spawn: Argument list too long
  rule: resource-limit
  says: RESPONSE_FILE
- run: bash -c 'ulimit -c 0 -f 1; head -c 9999 /dev/zero >a; true' 2>&1 | cat
  needs: [bash]
  rule: resource-limit
  says: File size

# Memory
- run: touch a.c; gcc -wrapper sh,-c,'kill -9 $$' -c a.c
  needs: [gcc]
  rule: out-of-memory
  says: Memory ran out
- run: printf 'a:\n\t@kill -9 $$$$\n' | make -f -
  needs: [make]
  rule: out-of-memory
  says: Memory ran out
- run: bash -c 'sh -c "kill -9 \$\$"; true'
  needs: [bash]
  rule: out-of-memory
  says: Memory ran out
- run: python3 -c 'import subprocess; subprocess.check_call("kill -9 $$", shell=True)'
  needs: [python3]
  rule: out-of-memory
  says: Memory ran out
- text: |
    clang: error: unable to execute command: Killed
  rule: out-of-memory
  says: Memory ran out
- text: |
    nvcc error   : 'cicc' died due to signal 9 (Kill signal)
  rule: out-of-memory
  says: Memory ran out
- text: |
    g++: internal compiler error: Killed (program cc1plus)
  rule: out-of-memory
  says: Memory ran out
- text: |
    c++: fatal error: 已杀死 signal terminated program cc1plus
  rule: out-of-memory
  says: Memory ran out
- text: |
    collect2: fatal error: ld terminated with signal 9 [Killed]
  rule: out-of-memory
  says: Memory ran out
- text: |
    slurmstepd: error: Detected 1 oom-kill event(s) in StepId=1.batch.
  rule: out-of-memory
  says: Memory ran out
- text: |
    The command '/bin/sh -c make -j' returned a non-zero code: 137
  rule: out-of-memory
  says: Memory ran out
- text: |
    FAILED: [code=137] src/a.cu.o
  rule: out-of-memory
  says: Memory ran out
- text: |
    Server terminated abruptly (error code: 14, error message: 'Socket closed', log file: '/b/jvm.out')
  rule: out-of-memory
  says: Memory ran out
- text: |
    terminate called after throwing an instance of 'std::bad_alloc'
      what():  std::bad_alloc
    collect2: fatal error: ld terminated with signal 6 [Aborted]
  rule: out-of-memory
  says: Memory ran out
- run: printf '#define T(x) x x x x x x x x x x\nint a[] = { T(T(T(T(T(T(T(1+1))))))) };\n' >a.c; ulimit -v 120000; gcc -c a.c
  needs: [gcc]
  rule: out-of-memory
  says: could not allocate
- run: ulimit -v 500000; python3 -c 'bytearray(1 << 30)'
  needs: [python3]
  rule: out-of-memory
  says: could not allocate
- text: |
    c++: error: vfork: Cannot allocate memory
  rule: out-of-memory
  says: could not allocate
- text: |
    /usr/bin/ld: final link failed: Memory exhausted
  rule: out-of-memory
  says: could not allocate
- text: |
    /usr/bin/ld.gold: out of memory
  rule: out-of-memory
  says: could not allocate
- text: |
    ptxas fatal   : Memory allocation failure
  rule: out-of-memory
  says: could not allocate
- text: |
    OSError: [Errno 12] Cannot allocate memory
  rule: out-of-memory
  says: could not allocate
- text: |
    java.lang.OutOfMemoryError: Java heap space
  rule: out-of-memory
  says: Java

# Disk
- run: echo 'int a;' | gcc -xc -S - -o /dev/full
  needs: [gcc]
  rule: disk-full
  says: disk is full
- text: |
    failed to register layer: write /usr/lib/libzap.so: no space left on device
  rule: disk-full
  says: disk is full
- text: |
    a.cpp:9:1: fatal error: error writing to /tmp/ccAbCdEf.s: No space left on device
  rule: disk-full
  says: TMPDIR as
- text: |
    ERROR: Could not install packages due to an OSError: [Errno 122] Disk quota exceeded
  rule: disk-full
  says: quota

# Launchers
- run: PATH=/nowhere; sccache cc -c a.c
  rule: launcher-missing
  says: sccache
- run: touch a.c; DISTCC_DIR=$PWD DISTCC_HOSTS= distcc gcc -c a.c
  needs: [distcc, gcc]
  rule: distcc-without-hosts
  says: DISTCC_HOSTS
- run: CCACHE_DIR=$PWD ccache zap-cc -c a.c
  needs: [ccache]
  rule: program-missing
  says: ccache stands in.*zap-cc
- text: |
    ccache: error: Failed to create temporary file for /cache/tmp/cpp_stdout.tmp: Permission denied
  rule: permission-denied
  says: CCACHE_DIR
- text: |
    sccache: error: Timed out waiting for server startup
  rule: compiler-broken
  says: launcher

# Scripts and programs
- run: printf '#!/usr/bin/env bash\r\ntrue\r\n' >s; chmod +x s; ./s
  needs: [bash]
  rule: line-endings
  says: CRLF
- run: printf '\r\ntrue\r\n' >s; bash s
  needs: [bash]
  rule: line-endings
  says: CRLF
- run: printf 'f() {\r\ntrue\r\n}\r\n' >s; bash s
  needs: [bash]
  rule: line-endings
  says: CRLF
- run: printf '#!/usr/bin/env python\r\n' >s; chmod +x s; ./s
  needs: [python3]
  rule: line-endings
  says: CRLF
- text: |
    bash: ./configure: /bin/sh^M: bad interpreter: No such file or directory
  rule: line-endings
  says: CRLF
- text: |
    bash: /env/bin/cmake: /opt/gone/python3: bad interpreter: No such file or directory
  rule: program-vanished
  says: /opt/gone/python3
- text: |
    bash: line 1: ./configure: cannot execute: required file not found
  rule: program-missing
  says: interpreter
- text: |
    exec /bin/sh: exec format error
  rule: wrong-architecture
  says: --platform
- text: |
    standard_init_linux.go:228: exec user process caused: exec format error
  rule: wrong-architecture
  says: --platform
- text: |
    no matching manifest for linux/ppc64le in the manifest list entries
  rule: wrong-architecture
  says: --platform
- run: printf '\177ELF\2\1\1\0\0\0\0\0' >protoc; chmod +x protoc; bash -c ./protoc
  needs: [bash]
  rule: wrong-architecture
  says: another processor
- run: printf '\177ELF\2\1\1\0\0' >protoc; chmod +x protoc; python3 -c 'import subprocess; subprocess.run("./protoc")'
  needs: [python3]
  rule: wrong-architecture
  says: another processor
- text: |
    ../bin/protoc: 1: ../bin/protoc: Syntax error: word unexpected (expecting ")")
  rule: wrong-architecture
  says: another processor
- text: |
    /b/bin/vulkan-shaders-gen: 1: Syntax error: "(" unexpected
  rule: wrong-architecture
  says: another processor
- text: |
    qemu-aarch64: Could not open '/lib/ld-linux-aarch64.so.1': No such file or directory
  rule: wrong-architecture
  says: another processor
- text: |
    ./gen: 1: Syntax error: "(" unexpected
  rule: wrong-architecture
  says: another processor
- run: echo 'source env.sh' >s.sh; dash s.sh
  needs: [dash]
  rule: wrong-shell
  says: bash
- run: echo 'a=(1 2)' >s.sh; dash s.sh
  needs: [dash]
  rule: wrong-shell
  says: bash
- run: echo 'echo ${a[0]}' >s.sh; dash s.sh
  needs: [dash]
  rule: wrong-shell
  says: bash
- run: printf 'a:\n\t@cd /src/zap (1) && true\n' | make -f -
  needs: [make]
  rule: path-unfit
  says: parentheses
- run: printf 'a:\n\t@cd /src/zap (1) && true\n' | make -f - SHELL=/bin/bash
  needs: [make, bash]
  rule: path-unfit
  says: parentheses
- run: printf 'a:\n\t@cd . && ZAP_TOOL-NOTFOUND a\n' | make -f -
  needs: [make]
  rule: program-missing
  says: ZAP_TOOL
- text: |
    bash: ./configure: /bin/sh: bad interpreter: Permission denied
  rule: permission-denied
  says: noexec
- run: touch s; ./s
  rule: permission-denied
  says: chmod
- run: touch s; printf 'a:\n\t@./s\n' | make -f -
  needs: [make]
  rule: permission-denied
  says: chmod
- run: 'touch s; printf ''rule r\n command = ./s\nbuild a: r\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: permission-denied
  says: chmod
- run: cp /bin/true t; exec 3>>t; ./t
  rule: permission-denied
  says: running copy

# Ninja and Make
- run: echo 'ninja_required_version = 99.1' >build.ninja; ninja
  needs: [ninja]
  rule: tool-version
  says: 99\.1
- text: |
    ninja: error: build.ninja:88: multiple outputs aren't (yet?) supported by depslog; bring this up on the mailing list
  rule: tool-version
  says: Ninja 1\.10
- text: |
    make[1]: *** internal error: invalid --jobserver-auth string 'fifo:/tmp/GMfifo42'.  Stop.
  rule: tool-version
  says: jobserver-style
- run: ninja
  needs: [ninja]
  rule: not-configured
  says: configure failed
- run: make
  needs: [make]
  rule: not-configured
  says: configure failed
- run: make -f Makefile install
  needs: [make]
  rule: not-configured
  says: configure failed
- run: |
    printf 'rule r\n command = touch build.ninja\n generator = 1\nbuild build.ninja: r in\n' >build.ninja
    touch -d tomorrow in; ninja | tail -n 2
  needs: [ninja]
  rule: clock-skew
  says: dated in the future
- run: 'printf ''a: in\n\t@false\n'' >Makefile; touch -d tomorrow in; make'
  needs: [make]
  rule: clock-skew
  says: dated in the future
- run: 'printf ''rule r\n command = true\nbuild a: r /opt/gone/libz.so\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: library-vanished
  says: /opt/gone/libz\.so
- run: 'echo ''a: /opt/gone/libz.so'' | make -f -'
  needs: [make]
  rule: library-vanished
  says: /opt/gone/libz\.so
- run: 'printf ''rule r\n command = true\nbuild a: r ZAP_LIBRARY-NOTFOUND\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: package-missing
  says: ZAP_LIBRARY
- run: 'echo ''a: ZAP_LIBRARY-NOTFOUND'' | make -f -'
  needs: [make]
  rule: package-missing
  says: ZAP_LIBRARY
- run: 'printf ''rule r\n command = true\nbuild a: r ../third_party/zap/a.c\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: source-incomplete
  says: submodule
- text: |
    python3: can't open file '/src/third_party/zap/gen.py': [Errno 2] No such file or directory
  rule: source-incomplete
  says: submodule
- run: 'printf ''rule r\n command = true\nbuild a: r zap/lib/libzap.a\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: stale-folder
  says: sub-build
- run: 'echo ''a: old.h'' | make -f -'
  needs: [make]
  rule: stale-folder
  says: old\.h.*stale
- run: 'printf ''rule r\n command = true\nbuild build.ninja: r old.h\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: stale-folder
  says: old\.h.*stale
- text: |
    make[2]: *** No rule to make target 'CMakeFiles/a.dir/build.make'.  Stop.
  rule: stale-folder
  says: generated makefiles
- run: touch build.ninja; ninja zap
  needs: [ninja]
  rule: goal-unknown
  says: no target zap
- run: touch Makefile; make zap
  needs: [make]
  rule: goal-unknown
  says: no target zap
- run: 'printf ''rule r\n command = true\nbuild libz.a: r\nbuild libz.a: r\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: source-at-fault
  says: Two steps write libz\.a
- run: 'printf ''rule r\n command = true\nbuild a: r b\nbuild b: r a\n'' >build.ninja; ninja a'
  needs: [ninja]
  rule: stale-folder
  says: depends on itself
- run: echo 'flags = $(pwd)' >build.ninja; ninja
  needs: [ninja]
  rule: options-conflict
  says: bare
- run: 'printf ''build a: gone'' >build.ninja; ninja'
  needs: [ninja]
  rule: file-damaged
  says: malformed
- run: echo 'a.o' >flags.make; make -f flags.make
  needs: [make]
  rule: file-damaged
  says: malformed
- run: 'echo ''a: zap::zap'' | make -f -'
  needs: [make]
  rule: path-unfit
  says: colon
- run: printf 'a:\n  true\n' >Makefile; make
  needs: [make]
  rule: source-at-fault
  says: tab
- run: ninja -j install
  needs: [ninja]
  rule: flag-rejected
  says: number of jobs
- run: make -j0 2>&1 | head -n 1
  needs: [make]
  rule: flag-rejected
  says: number of jobs
- text: |
    ninja: build stopped: interrupted by user.
  rule: build-interrupted
  says: signal
- text: |
    c++: fatal error: Terminated signal terminated program cc1plus
  rule: build-interrupted
  says: signal

# The file system
- text: |
    ln: failed to create symbolic link 'libz.so': Operation not supported
  rule: path-unfit
  says: symbolic links
- text: |
    CMake Error: cmake_symlink_library: System Error: Protocol error
  rule: path-unfit
  says: symbolic links
- text: |
    chmod: changing permissions of '/mnt/c/src/zap/gen.sh': Operation not permitted
  rule: path-unfit
  says: WSL
- run: touch "$(printf '%0300d' 0)"
  rule: path-unfit
  says: 255 bytes
- run: ln -s a a; cat a
  rule: path-unfit
  says: namei
- text: |
    rm: cannot remove 'b/lib': Stale file handle
  rule: path-unfit
  says: network share
- text: |
    mkdir: cannot create directory '/opt/b': Read-only file system
  rule: permission-denied
  says: read-only
- text: |
    ninja: error: opening build log: Permission denied
  rule: permission-denied
  says: chown -R
- text: |
    a.c:1:1: fatal error: opening dependency file CMakeFiles/a.dir/a.c.o.d: Permission denied
  rule: permission-denied
  says: chown -R
- text: |
    mkdir: cannot create directory '/usr/local/include/zap': Permission denied
    make: *** [Makefile:9: install] Error 1
  rule: permission-denied
  says: another user

# Git
- run: git init -q .; GIT_TEST_ASSUME_DIFFERENT_OWNER=1 git status
  needs: [git]
  rule: checkout-failed
  says: safe\.directory
- run: git init -q .; git checkout v9
  needs: [git]
  rule: checkout-failed
  says: revision
- run: git init -q a; git clone -b v9 a b
  needs: [git]
  rule: checkout-failed
  says: revision
- text: |
    fatal: remote error: upload-pack: not our ref 0123456789abcdef0123456789abcdef01234567
  rule: checkout-failed
  says: revision
- run: git init -q a; mkdir b; touch b/f; git clone a b
  needs: [git]
  rule: checkout-failed
  says: records disagree
- run: 'echo ''gitdir: ../.git/modules/zap'' >.git; git status'
  needs: [git]
  rule: checkout-failed
  says: records disagree
- text: |
    fatal: Needed a single revision
    Unable to find current revision in submodule path 'third_party/zap'
  rule: checkout-failed
  says: records disagree
- text: |
    error: Your local changes to the following files would be overwritten by checkout:
  rule: checkout-failed
  says: stash
- run: git init -q .; touch .git/index.lock a; git add a
  needs: [git]
  rule: checkout-failed
  says: index\.lock
- run: printf 'a:\n\t@git describe\n' | GIT_CEILING_DIRECTORIES=${PWD%/*} make -f -
  needs: [git, make]
  rule: checkout-failed
  says: clone --recursive
- text: |
    git@example.org: Permission denied (publickey).
  rule: download-failed
  says: login
- text: |
    fatal: could not read Username for 'https://example.org': No such device or address
  rule: download-failed
  says: login
- text: |
    fatal: unable to connect to github.com:
  rule: download-failed
  says: git://
- run: echo 'version https://git-lfs.github.com/spec/v1' >a.cpp; g++ -c a.cpp
  needs: [g++]
  rule: file-damaged
  says: LFS
- text: |
    git: 'lfs' is not a git command. See 'git --help'.
  rule: file-damaged
  says: LFS
- text: |
    git-lfs filter-process: 1: git-lfs: not found
  rule: file-damaged
  says: LFS
- run: echo a >a; echo b >b; diff -u a b >p; patch -N b p
  needs: [patch]
  rule: patch-rejected
  says: already
- run: echo a >a; echo b >b; echo c >c; diff -u a b >p; patch -f c p
  needs: [patch]
  rule: patch-rejected
  says: does not fit
- run: git init -q .; echo a >a; git add a; echo b >a; git diff >p; git apply p
  needs: [git]
  rule: patch-rejected
  says: does not fit

# Downloads
- text: |
    curl: (60) SSL certificate problem: unable to get local issuer certificate
  rule: download-failed
  says: ca-certificates
- text: |
    fatal: unable to access 'https://example.org/a/': server certificate verification failed. CAfile: none CRLfile: none
  rule: download-failed
  says: ca-certificates
- text: |
    fatal: unable to access 'https://example.org/a/': Could not resolve host: example.org
  rule: download-failed
  says: reach example\.org
- text: |
    curl: (7) Failed to connect to example.org port 443: Connection refused
  rule: download-failed
  says: reach example\.org
- text: |
    wget: unable to resolve host address ‘example.org’
  rule: download-failed
  says: reach example\.org
- text: |
    error: RPC failed; curl 92 HTTP/2 stream 0 was not closed cleanly: CANCEL (err 8)
  rule: download-failed
  says: broke
- text: |
    curl: (18) transfer closed with 4096 bytes remaining to read
  rule: download-failed
  says: broke
- text: |
    curl: (22) The requested URL returned error: 404
  rule: download-failed
  says: status 404
- text: |
    2024-01-01 10:00:00 ERROR 404: Not Found.
  rule: download-failed
  says: status 404
- run: echo '<html>' >a.tgz; tar -xzf a.tgz
  needs: [tar, gzip]
  rule: file-damaged
  says: archive
- run: seq 99999 >a; tar -cz a | head -c 999 | tar -xz
  needs: [tar, gzip]
  rule: file-damaged
  says: archive
- run: echo '<html>' >a.zip; unzip a.zip
  needs: [unzip]
  rule: file-damaged
  says: archive
- run: echo a >a; sha256sum a >sum; echo b >a; sha256sum -c sum
  rule: file-damaged
  says: checksum

# Generators
- text: |
    a.proto: This file contains proto3 optional fields, but --experimental_allow_proto3_optional was not set.
  rule: tool-version
  says: protoc is too old
- text: |
    a.proto:1:10: Unrecognized syntax identifier "proto3".  This parser only recognizes "proto2".
  rule: tool-version
  says: protoc is too old
- text: |
    protoc-gen-grpc: program not found or is not executable
  rule: program-missing
  says: protoc-gen-grpc
- text: |
    google/protobuf/any.proto: File not found.
  rule: generator-failed
  says: any\.proto
- text: |
    glslc: error: invalid value 'vulkan1.3' in '--target-env=vulkan1.3'
  rule: tool-version
  says: glslc
- text: |
    cannot compile matmul_f16
    /src/shaders/mul_mm.comp:11: error: '#extension' : extension not supported: GL_KHR_cooperative_matrix
  rule: tool-version
  says: glslc
- text: |
    configure.ac:30: error: possibly undefined macro: AC_PROG_LIBTOOL
  rule: program-missing
  says: autotools
- text: |
    /src/zap/missing: line 81: aclocal-1.15: command not found
  rule: program-missing
  says: autotools
- text: |
    configure: error: cannot guess build type; you must specify one
  rule: platform-unsupported
  says: config\.guess
- run: perl -e 'use Zap::Cmd'
  needs: [perl]
  rule: package-missing
  says: Zap/Cmd
- text: |
    error: package `zap v1.0.0` cannot be built because it requires rustc 1.74 or newer
  rule: tool-version
  says: Rust

# Docker
- text: |
    Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  rule: container-setup
  says: daemon
- text: |
    the --mount option requires BuildKit. Refer to https://docs.docker.com/go/buildkit/ to learn how to build images
  rule: container-setup
  says: buildx
- text: |
    ERROR: failed to solve: failed to compute cache key: "/requirements.txt" not found: not found
  rule: container-setup
  says: dockerignore
- text: |
    Error response from daemon: manifest for nvidia/cuda:10.1-devel not found: manifest unknown
  rule: container-setup
  says: no such image
- text: |
    E: Unable to locate package libzap-dev
  rule: package-missing
  says: libzap-dev

# Programs that are not there
- run: |
    printf 'cmake_minimum_required(VERSION 3.16)\nproject(p C)\n' >CMakeLists.txt
    cmake -Bb -DCMAKE_C_COMPILER=/opt/gone/zap
  needs: [cmake]
  rule: program-vanished
  says: /opt/gone/zap
- run: printf 'a:\n\t@/opt/gone/zap\n' | make -f -
  needs: [make]
  rule: program-vanished
  says: /opt/gone/zap
- run: printf 'a:\n\t@cd . && /opt/gone/zap\n' | make -f -
  needs: [make]
  rule: program-vanished
  says: /opt/gone/zap
- run: 'printf ''rule r\n command = /opt/gone/zap\nbuild a: r\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: program-vanished
  says: /opt/gone/zap
- text: |
    /bin/sh: 1: /env/bin/python: not found
    make[2]: *** [a.h] Error 127
  rule: program-vanished
  says: /env/bin/python
- run: printf 'a:\n\t@zap\n' | make -f -
  needs: [make]
  rule: program-missing
  says: runs zap,
- run: printf 'a:\n\t@gitx || true\n\t@echo "[ 50%%] next"\n\t@cd . && zap\n' | make -f -
  needs: [make]
  rule: program-missing
  says: runs zap,
- run: 'printf ''rule r\n command = zap\nbuild a: r\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: program-missing
  says: runs zap,
- run: echo zap >s; bash s
  needs: [bash]
  rule: program-missing
  says: runs zap,
- run: env zap
  rule: program-missing
  says: runs zap,
- run: echo a >a; tar -I zap -xf a
  needs: [tar]
  rule: program-missing
  says: runs zap,
- text: |
    bash: zap: command not found
  rule: program-missing
  says: runs zap,
- text: |
    zsh: command not found: zap
  rule: program-missing
  says: runs zap,
- text: |
    ./configure: line 25: patchelf: command not found
    Please specify the location of python.
  rule: program-missing
  says: runs patchelf
- run: 'printf ''rule r\n command = true -g;-O2\nbuild a: r\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: program-missing
  says: flag -O2
- run: printf 'a:\n\t@cd . && ../bin/zap\n' | make -f -
  needs: [make]
  rule: program-missing
  says: bin/zap could not be started
- run: bash -c ./bin/zap
  needs: [bash]
  rule: program-missing
  says: bin/zap could not be started
- run: mkdir 'a b'; cd 'a b'; printf 'a:\n\tcd $(CURDIR) && true\n' | make -f -
  needs: [make]
  rule: path-unfit
  says: without spaces
- run: printf 'a:\n\tcp libzap.so b\n' | make -f -
  needs: [make]
  rule: stale-folder
  says: could not copy libzap
- run: cmake -E copy libzap.so b
  needs: [cmake]
  rule: stale-folder
  says: could not copy libzap
- run: printf 'a.pb.h:\n\t@ulimit -c 0; kill -SEGV $$$$\n' | make -f -
  needs: [make]
  rule: generator-failed
  says: crashed
- run: 'printf ''rule r\n command = ulimit -c 0; sh -c "kill -SEGV \\$$\\$$" && true\nbuild a.pb.h: r\n'' >build.ninja; ninja'
  needs: [ninja]
  rule: generator-failed
  says: crashed

# Look-alikes
- run: printf 'V := $(shell zap --version)\na:\n\t@echo built\n' | make -f -
  needs: [make]
  rule: null
- run: printf 'a:\n\t-@zap\n\t@echo built\n' | make -f -
  needs: [make]
  rule: null
- run: 'printf ''a: in\n\t@echo built\n'' >Makefile; touch -d tomorrow in; make'
  needs: [make]
  rule: null
- run: GIT_CEILING_DIRECTORIES=${PWD%/*} git describe; echo built
  needs: [git]
  rule: null
- run: git init -q .; GIT_TEST_ASSUME_DIFFERENT_OWNER=1 git describe; echo '[ 50%] Building C object a.o'
  needs: [git]
  rule: null
- text: |
    ./configure: line 7000: /usr/bin/file: No such file or directory
    checking for mt... no
  rule: null
- text: |
    which: no ccache in (/usr/bin:/bin)
  rule: null
- run: printf 'a:\n\t-@$(MAKE) clean\n\t@echo built\n' >Makefile; make
  needs: [make]
  rule: null
- text: |
    CUDA error: out of memory
  rule: null
- text: |
    XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory allocating 4096 bytes.
  rule: null

# Makefiles that are written by hand
- files:
    Makefile: $(error The Makefile build is deprecated)
  run: make
  rule: setup-misused
  says: cmake -B
- files:
    Makefile: $(error Please use CMake)
  run: make
  rule: setup-misused
  says: cmake -B
- files:
    Makefile: $(error Makefile.config not found. See Makefile.config.example.)
  run: make
  rule: not-configured
  says: has not been made
- files:
    Makefile: include makefile.inc
  run: make
  rule: not-configured
  says: has not been made
- text: "Makefile:5: ../kaldi.mk: No such file or directory"
  rule: not-configured
  says: has not been made
- files:
    Makefile: include zap/make/zap.mk
  run: make
  rule: source-incomplete
  says: submodule
- files:
    Makefile: include $(ZAP_DIR)/conf/rules
  run: make
  rule: source-incomplete
  says: submodule
- run: make -C zap
  rule: not-configured
  says: folder zap
- run: ninja -C zap
  needs: [ninja]
  rule: not-configured
  says: folder zap
- run: mkdir a; cd a; rmdir ../a; make
  rule: stale-folder
  says: current folder
- run: make -DZAP=1 2>&1 | head -1
  rule: command-wrong
  says: option D
- files:
    Makefile: |
      all:
      	CFLAGS += -O2
  run: make
  rule: source-at-fault
  says: run as a command
- files:
    Makefile: |
      ifdef A
      all:
  run: make
  rule: source-at-fault
  says: edit
- files:
    Makefile: |
      A = $(A) b
      all:;@echo $(A)
  run: make
  rule: source-at-fault
  says: edit
- text: "Makefile:3: *** 缺失分隔符。 停止。"
  rule: source-at-fault
  says: edit
- text: "make: *** 没有指明目标并且找不到 makefile。 停止。"
  rule: not-configured
  says: no build files
- run: touch Makefile; make
  rule: not-configured
  says: no build files
- text: "ninja: error: loading 'build/zap.ninja': No such file or directory"
  rule: not-configured
  says: no build files
- text: "make[2]: *** 没有规则可制作目标“src/zap.h”，由“a.o” 需求。 停止。"
  rule: stale-folder
  says: zap.h
- text: "make[2]: *** Aucune règle pour fabriquer la cible « src/zap.h », nécessaire pour « a.o ». Arrêt."
  rule: stale-folder
  says: zap.h
- text: "make[2]: *** 没有规则可制作目标“/opt/lib/libzap.so”，由“app” 需求。 停止。"
  rule: library-vanished
  says: libzap
- text: "make: *** 没有规则可制作目标“zap”。 停止。"
  rule: goal-unknown
  says: zap

# The shell and file commands
- files:
    Makefile: |
      all:
      	cp libzap.{a,so} /dev/null
  run: make
  rule: wrong-shell
  says: bash
- text: |
    ./configure: line 90: syntax error near unexpected token `ZAP,'
    ./configure: line 90: `PKG_CHECK_MODULES(ZAP, zap)'
  rule: program-missing
  says: autoreconf
- run: printf 'case a in\na) :\n*) :;;\nesac\n' >a.sh; bash a.sh
  rule: source-at-fault
  says: cannot parse
- run: echo 'set -u; echo $ZAP_HOME' >a.sh; bash a.sh
  rule: setup-misused
  says: ZAP_HOME
- run: touch a; ln -s my dir/a b
  rule: path-unfit
  says: space
- text: "configure: error: unsafe absolute working directory name"
  rule: path-unfit
  says: space
- run: printf 'create /é/a.a\n' | ar -M
  rule: path-unfit
  says: space
- files:
    Makefile: |
      all:
      	xcrun --version
  run: make
  rule: platform-unsupported
  says: only on macOS
- text: |
    a.h:9:  Missing space  [whitespace/comma] [3]
    Total errors found: 1
    make: *** [lint] Error 1
  rule: source-at-fault
  says: style
- text: |
    Traceback (most recent call last):
      File "/env/bin/make", line 5, in <module>
  rule: tool-version
  says: hides GNU Make
- text: |
    /bin/sh: 1: /mnt/My Disk/zap/configure: Permission denied
    make: *** [zap] Error 126
  rule: permission-denied
  says: may not be run
- text: |
    make: zap: Not a directory
    make: *** [Makefile:7: all] Error 127
  rule: program-missing
  says: runs zap
- text: "bash: zap: 未找到命令"
  rule: program-missing
  says: runs zap
- text: "make: zap：命令未找到"
  rule: program-missing
  says: runs zap
- text: "Cannot create temporary file in /tmp/: Permission denied"
  rule: permission-denied
  says: TMPDIR
- text: "tar: zap: Cannot change ownership to uid 1000, gid 1000: Operation not permitted"
  rule: permission-denied
  says: no-same-owner
- run: echo 'int a;' >a.c; gcc -c a.c -o obj/a.o
  needs: [gcc]
  rule: stale-folder
  says: folder for
- run: echo 'int a;' >a.c; gcc -c a.c -MD -MF obj/a.d
  needs: [gcc]
  rule: stale-folder
  says: folder for
- files:
    Makefile: |
      all:
      	mkdir a
      	mkdir a
  run: make
  rule: stale-folder
  says: already made
- text: Error copying file (if different) from "/b/a.cu.o.depend.tmp" to "/b/a.cu.o.depend".
  rule: stale-folder
  says: at once
- text: "ninja: error: failed recompaction: Permission denied"
  rule: permission-denied
  says: chown
- run: tar xf zap.tar.gz
  rule: file-damaged
  says: download

# Git
- text: "fatal: repository 'https://example.invalid/zap/' not found"
  rule: download-failed
  says: gone
- text: "fatal: unable to access 'https://example.invalid/zap/': Received HTTP code 407 from proxy after CONNECT"
  rule: download-failed
  says: proxy
- text: "fatal: clone of 'https://example.invalid/zap' into submodule path '/src/zap' failed"
  rule: download-failed
  says: proxy
- text: |
    fatal: No names found, cannot describe anything.
    make: *** [version] Error 128
  rule: version-unknown
  says: tags
- text: "error: object file .git/objects/1a/2b is empty"
  rule: file-damaged
  says: damaged

# Generators and package managers
- text: ":1: Error: Unable to find 'swig.swg'"
  rule: package-incomplete
  says: SWIG_LIB
- text: "libtool: link: cannot find the library `/opt/lib/libzap.la' or unhandled argument"
  rule: package-incomplete
  says: libzap.la
- text: "libtool:   error: '/opt/lib/libzap.la' is not a valid libtool archive"
  rule: package-incomplete
  says: libzap.la
- text: "E: Version '7.6' for 'libzap7' was not found"
  rule: package-missing
  says: libzap
- text: "E: Unable to correct problems, you have held broken packages."
  rule: package-version
  says: apt-cache policy
- text: "E: The repository 'https://example.invalid/repo  InRelease' is not signed."
  rule: download-failed
  says: key
- text: "E: Unable to fetch some archives, maybe run apt-get update or try with --fix-missing?"
  rule: download-failed
  says: archive
- text: "Cannot find a valid baseurl for repo: base/7/x86_64"
  rule: download-failed
  says: archive
- text: "E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)"
  rule: permission-denied
  says: sudo
- text: "qemu: uncaught target signal 11 (Segmentation fault) - core dumped"
  rule: container-setup
  says: QEMU
- text: "c++: fatal error: Killed"
  rule: out-of-memory
  says: '[Mm]emory'
- text: "ld: final link failed: Cannot allocate memory"
  rule: out-of-memory
  says: 'memory'
- text: "LLVM ERROR: Allocation failed"
  rule: out-of-memory
  says: 'memory'
- text: "{standard input}: Error: open CFI at the end of file; missing .cfi_endproc directive"
  rule: compiler-crashed
  says: 'memory'
- text: "Error: Could not create the Java Virtual Machine."
  rule: tool-version
  says: 'JAVA_HOME'
- text: "ranlib: libzap.a: No space left"
  rule: disk-full
  says: 'disk'
- text: "a.hpp:1:2: fatal error: can’t write PCH file"
  rule: disk-full
  says: 'disk is full'
- text: "a.cc:9:1: fatal error: error writing to /tmp/cc1.s"
  rule: disk-full
  says: 'disk is full'
- text: "ld: final link failed: File too large"
  rule: resource-limit
  says: 'FAT32'
- text: "ccache: error: invalid size: \"D\""
  rule: setup-misused
  says: 'ccache.conf'
- text: "standard_init_linux.go:211 exec user process caused: exec format error"
  rule: wrong-architecture
  says: 'QEMU'
- text: "Error: fork/exec /w/bin/gen: exec format error"
  rule: wrong-architecture
  says: 'processor'
- text: "make[3]: *** read jobs pipe: Bad file descriptor.  Stop."
  rule: tool-version
  says: 'MAKEFLAGS'
- text: "tools/make/Makefile:9: tools/make/targets/zap_makefile.inc: No such file or directory"
  rule: setup-misused
  says: 'TARGET=zap'
- text: "make: *** No rule to make target 'tools/make/Makefile'.  Stop."
  rule: goal-unknown
  says: 'moved'
- text: "make[2]: *** No rule to make target 'cublas', needed by 'libzap.so'.  Stop."
  rule: link-library-missing
  says: 'full path'
- text: "/bin/sh: 1: I: not found"
  rule: program-missing
  says: 'is empty'
- run: "printf 'a:\\n\\t$(NVCC) -c a.cu\\n' > Makefile; make"
  rule: program-missing
  says: 'is empty'
- text: |
    /bin/sh: 1: cc: not found
    /bin/sh: 1: g++: not found
    I build info
  rule: program-missing
  says: 'build-essential'
- text: "error: linker `cc` not found"
  rule: program-missing
  says: 'build-essential'
- text: |
    make: swig: Command not found
    more text
  rule: program-missing
  says: 'swig'
- text: "bash: ./main: No such file or directory"
  rule: setup-misused
  says: 'llama-cli'
- text: "bash: ./configure: No such file or directory"
  rule: not-configured
  says: 'autoreconf'
- text: "cp: cannot stat 'bazel-bin/p/build_pip_package.runfiles/zap': No such file or directory"
  rule: tool-version
  says: 'Bazel version'
- text: "cp: cannot stat '/usr/include/zap/Zap.h': No such file or directory"
  rule: stale-folder
  says: 'installed package'
- run: "printf 'a:\\n\\tsed -i s/a/b/ x/y.h\\n' > Makefile; make"
  rule: source-incomplete
  says: 'moved'
- text: "ERROR: archive_dir path \"/w/vendor_files\" specified doesn't exist"
  rule: source-incomplete
  says: 'by hand'
- text: "ERROR: /w/BUILD:1:1: Executing genrule //zap:zap_python_api_gen failed (Aborted): bash failed"
  rule: generator-failed
  says: 'registered twice'
- text: "fatal: Unable to checkout '0123abcd' in submodule path 'zap'"
  rule: checkout-failed
  says: 'shallow'
- text: "Checksum error for 'https://example.org/a.zip'. Expected 12 but found 34"
  rule: file-damaged
  says: 'checksum'
- text: "RuntimeError: SHA256 mismatch: a != b"
  rule: file-damaged
  says: 'checksum'
- text: "swigfaiss.i:4: Error: Unable to find 'faiss/Index.h'"
  rule: header-missing
  says: 'source package'
- text: "zap.i:4: Error: Unable to find 'zap/zap.h'"
  rule: header-missing
  says: 'swig -version'
- text: "zap.h:20: Error: Syntax error in input(1)."
  rule: tool-version
  says: 'SWIG 4'
- text: "swig error : Unrecognized option -doxygen"
  rule: tool-version
  says: 'SWIG 4'
- text: "error: rustup could not choose a version of cargo to run"
  rule: program-missing
  says: 'rustup default'
- text: "Could not find directory of OpenSSL installation"
  rule: package-missing
  says: 'libssl-dev'
- text: "docker: Error response from daemon: unknown or invalid runtime name: nvidia."
  rule: container-setup
  says: 'nvidia-ctk'
- text: "KeyError: 'getpwuid(): uid not found: 1234'"
  rule: container-setup
  says: 'USER'
- text: "Lmod has detected the following error: The following module(s) are unknown: \"zap/1.2\""
  rule: package-missing
  says: 'module spider'
- text: "configure: error: cannot run /bin/bash aux/config.sub"
  rule: program-missing
  says: 'autoreconf'
- text: "configure: error: libcv.la not found."
  rule: package-version
  says: 'OpenCV 1'
- text: "trying to overwrite '/usr/lib/a.so', which is also in package zap 1"
  rule: package-version
  says: 'zap'
- text: " package architecture (amd64) does not match system (arm64)"
  rule: wrong-architecture
  says: 'arm64'
- text: |
    No package zap available.
    Error: Nothing to do
  rule: package-missing
  says: 'zap'
- text: "The following signatures couldn't be verified because the public key is not available: NO_PUBKEY A4B4"
  rule: download-failed
  says: 'key'
- text: "fatal: unable to access 'https://example.org/a/': Operation timed out after 300000 milliseconds"
  rule: download-failed
  says: 'network'
- text: "fatal: Unable to find remote helper for 'https'"
  rule: package-incomplete
  says: 'curl'
- text: "fatal: transport 'file' not allowed"
  rule: checkout-failed
  says: 'protocol'
- text: "*** Please tell me who you are."
  rule: checkout-failed
  says: 'user.name'
- text: |
    Unknown option: -C
    usage: git [--version]
  rule: tool-version
  says: 'too old'
- text: "wget: unrecognized option '--show-progress'"
  rule: tool-version
  says: 'BusyBox'
- run: "echo 'Not Found' > tool; bash tool"
  rule: file-damaged
  says: 'error page'
- text: "/bin/sh: 1: cannot create a/b.txt: Directory nonexistent"
  rule: stale-folder
  says: 'folder'
- text: "make: *** /lib/modules/5.4.0/build: No such file or directory.  Stop."
  rule: package-missing
  says: 'linux-headers'
- text: "--grpc_out: protoc-gen-grpc: Plugin failed with status code 127."
  rule: generator-failed
  says: 'ldd'
- text: "a.proto:3:1: Import \"b.proto\" was not found or had errors."
  rule: generator-failed
  says: 'import path'
- text: "flatc: error: unknown commandline argument: --gen-zap"
  rule: tool-version
  says: 'FlatBuffers'
- text: "configure.ac:3: error: Autoconf version 2.71 or higher is required"
  rule: tool-version
  says: '2\.71'
- text: "Error: JAVA_HOME is not defined correctly."
  rule: program-missing
  says: 'JDK'
- text: "Unsupported class file major version 65"
  rule: tool-version
  says: 'older JDK'
- text: "c++: 编译器内部错误：已杀死(程序 cc1plus)"
  rule: out-of-memory
  says: '[Mm]emory'
- text: "c++: schwerwiegender Fehler: Signal Getötet hat Programm cc1plus beendet"
  rule: out-of-memory
  says: '[Mm]emory'
- text: "虚拟内存耗尽: 无法分配内存"
  rule: out-of-memory
  says: 'memory'
- text: "cmake: command not found"
  rule: program-missing
  says: 'cmake'
- text: "make: cmake: 没有那个文件或目录"
  rule: program-missing
  says: 'cmake'
- text: "No rule to make target 'install'"
  rule: goal-unknown
  says: 'install'
- text: "/bin/sh: 1: ./a.sh: 权限不够"
  rule: permission-denied
  says: 'chmod'
- text: "build.sh: Zeile 4: -DZap_DIR=/opt/zap: Datei oder Verzeichnis nicht gefunden"
  rule: program-missing
  says: 'backslash'
- text: "-DWITH_ZAP=ON: command not found"
  rule: program-missing
  says: 'backslash'
- text: "/usr/bin/zapcc: 1: /usr/bin/zapcc: /bin: Permission denied"
  rule: file-damaged
  says: 'C comment'
- text: "Error in cpuinfo: failed to parse the list of present processors in /sys/devices/system/cpu/present"
  rule: container-setup
  says: 'sandbox'

# Kinds of script errors, and other build tools
- text: |
    warning: c++: fatal error: Killed signal terminated program cc1plus
    error: failed to run custom build command for `zap-sys v0.1.0`
  rule: out-of-memory
  says: 'Cargo'
- text: "bash: syntax error near unexpected token `newline'"
  rule: command-wrong
  says: 'placeholder'
- text: "zsh: no matches found: .[dev]"
  rule: command-wrong
  says: 'Quote'
- text: |
    ./configure: line 39: AX_SPLIT_VERSION: command not found
    ./configure: line 41: syntax error near unexpected token `-Wall,'
  rule: program-missing
  says: 'autoconf-archive'
- text: "./configure: line 50: syntax error near unexpected token `GLIB,'"
  rule: program-missing
  says: 'never expanded'
- run: "sh -c 'basename; echo make: \\*\\*\\* [all] Error 1'"
  rule: script-failed
  says: 'empty or unexpected'
- text: |
    /bin/sh: -d: invalid option
    error: command '/bin/sh' failed with exit status 1
  rule: setup-misused
  says: 'libtool'
- text: |
    /bin/sh: tools/gen: Permission denied
    Makefile:3: *** Could not generate a.h.  Stop.
  rule: permission-denied
  says: 'executable bit'
- text: "Makefile:60: *** Cannot find ./Config.make.  Stop."
  rule: not-configured
  says: 'Config.make'
- text: "make[2]: *** No rule to make target '../.git/logs/HEAD', needed by 'version.h'.  Stop."
  rule: source-incomplete
  says: 'archive'
- text: "make[2]: *** No rule to make target '../Thirdparty/zap/lib/libzap.so', needed by 'app'.  Stop."
  rule: link-library-missing
  says: 'not been built'
- text: "make[2]: *** No rule to make target '/opt/zap/bin/zapc', needed by 'a.cc'.  Stop."
  rule: program-missing
  says: 'generator'
- text: "make: *** No rule to make target 'obj/zap.o', needed by 'app'.  Stop."
  rule: source-incomplete
  says: 'wrong folder'
- run: "make -f /dev/null 32"
  rule: command-wrong
  says: '-j8'
- text: "make: unlink: a.o: Transport endpoint is not connected"
  rule: path-unfit
  says: 'disconnected'
- text: |
    ln: failed to create symbolic link '/a/b/c': No such file or directory
    make: *** [x] Error 1
  rule: stale-folder
  says: 'incomplete'
- text: "objcopy: unable to copy file 'a.so': Permission denied"
  rule: permission-denied
  says: 'another user'
- text: |
    fatal: not a git repository (or any of the parent directories): .git
    CMake Error at CMakeLists.txt:7 (add_subdirectory):
      The source directory
        /src/third_party/zap
      does not contain a CMakeLists.txt file.
  rule: source-incomplete
  says: 'archive'
- text: "can't find file to patch at input line 5"
  rule: patch-rejected
  says: 'not fetched'
- text: "go: example.org/a@v1.0.0: Get \"https://example.org/a\": dial tcp: i/o timeout"
  rule: download-failed
  says: 'example.org'
- text: "curl: (23) Failure writing output to destination"
  rule: download-failed
  says: 'folder'
- text: "tarfile.ReadError: not a gzip file"
  rule: file-damaged
  says: 'download'
- text: |
    WARNING: 'makeinfo' is missing on your system.
    make[2]: *** [doc.info] Error 127
  rule: program-missing
  says: 'texinfo'
- text: "a.y:12.1-7: error: invalid directive: '%define'"
  rule: tool-version
  says: 'Bison'
- text: "libtool:   error: require no space between '-L' and '-lrt'"
  rule: options-conflict
  says: '--with'
- text: "libtool: compile: unable to infer tagged configuration"
  rule: stale-folder
  says: 'distclean'
- text: "/usr/include/c++/9/bits/functexcept.:42: Parse error at \"std\""
  rule: tool-version
  says: 'moc'
- text: "qmake: could not find a Qt installation of ''"
  rule: package-missing
  says: 'QT_SELECT'
- text: "Project ERROR: Unknown module(s) in QT: svg"
  rule: package-missing
  says: 'svg'
- text: "error[E0463]: can't find crate for `core`"
  rule: package-missing
  says: 'rustup'
- text: "thread 'main' panicked at 'Unable to find libclang: \"none\"'"
  rule: package-missing
  says: 'LIBCLANG_PATH'
- text: "The system library `zap` required by crate `zap-sys` was not found."
  rule: package-missing
  says: 'zap'
- text: "go: go.mod file not found in current directory or any parent directory"
  rule: setup-misused
  says: 'submodule'
- text: "a.go:9:2: package slices is not in GOROOT (/usr/lib/go-1.18/src/slices)"
  rule: tool-version
  says: 'go.mod'
- text: "a.go:12:12: pattern build/*/bin/*: no matching files found"
  rule: header-not-generated
  says: 'go generate'
- text: "server/a.go:70:20: undefined: zap.New"
  rule: options-conflict
  says: 'CGO_ENABLED'
- text: "bash: catkin_make: command not found"
  rule: setup-misused
  says: 'setup.bash'
- text: "[rospack] Error: package 'zap' not found"
  rule: package-missing
  says: 'zap'
- text: "ERROR: your rosdep installation has not been initialized yet."
  rule: setup-misused
  says: 'rosdep init'
- text: "Multiple packages found with the same name \"zap\":"
  rule: dependency-twice
  says: 'IGNORE'
- text: "The build space at 'build' was previously built by 'catkin_make'."
  rule: stale-folder
  says: 'one tool'
- text: "ERROR: Missing prebuilt package for 'zap/1.2'"
  rule: package-missing
  says: 'build=missing'
- text: "ERROR: Invalid setting '13' is not a valid 'settings.compiler.version' value."
  rule: tool-version
  says: 'Conan'
- text: "Error: No results matching query were found."
  rule: package-missing
  says: 'luarocks make'
- text: "E: Could not get lock /var/lib/dpkg/lock-frontend"
  rule: container-setup
  says: 'dpkg'
- text: "sudo: a terminal is required to read the password"
  rule: permission-denied
  says: 'prefix'
- text: "The program 'make' can be found in the following packages:"
  rule: program-missing
  says: 'runs make'
- text: "/bin/sh: 1: zap.proto: not found"
  rule: program-missing
  says: 'is empty'
- run: "cmake -E env zap-absent; echo 'make[2]: *** [libzap.a] Error 1'"
  rule: program-missing
  says: 'cargo'
- text: "make[2]: *** [a.h] Error 127"
  rule: program-missing
  says: '127'
- text: "make: *** [all] Error 126"
  rule: permission-denied
  says: 'chmod'

# More of the shell, git and downloads
- text: "OSError: [Errno 16] Device or resource busy: '.nfs0001'"
  rule: path-unfit
  says: 'NFS'
- text: "awk: line 2: function strtonum never defined"
  rule: tool-version
  says: 'gawk'
- text: "bash: export: `=': not a valid identifier"
  rule: command-wrong
  says: 'NAME='
- text: |
    fatal: Not a valid object name v1.0
    make: *** [x] Error 128
  rule: checkout-failed
  says: 'shallow'
- text: "RuntimeError: Failed to download https://example.org/a.tar.gz"
  rule: download-failed
  says: 'https_proxy'
- text: "Exception in thread \"main\" java.lang.UnsupportedClassVersionError: a"
  rule: tool-version
  says: 'newer JDK'

# Crashes
- text: "make[1]: *** [a.o] Bus error"
  rule: path-unfit
  says: 'mapped'

# Missing helpers, the autotools and packaging
- text: |
    ./bootstrap.sh: 16: ./bootstrap.sh: aclocal: not found
    make: *** No targets specified and no makefile found.  Stop.
  rule: program-missing
  says: 'aclocal'
- text: |
    make: pkg-config: No such file or directory
    make: pkg-config: No such file or directory
    I LDFLAGS:
  rule: program-missing
  says: 'flags'
- text: "make[2]: cpp_out: Command not found"
  rule: program-missing
  says: 'protoc'
- text: "Can't locate object method \"none\" via package \"a\" at /opt/bin/automake line 1794."
  rule: tool-version
  says: 'Perl'
- text: "autoreconf: error: 'configure.ac' is required"
  rule: setup-misused
  says: 'moved to CMake'
- text: "aclocal: error: couldn't open directory 'm4': No such file or directory"
  rule: source-incomplete
  says: 'm4'
- text: "Cannot run program \"/src/target/protoc-3.exe\": error=2, No such file or directory"
  rule: program-missing
  says: 'Alpine'
- text: |
    cp: cannot stat 'lib/aarch64/*': No such file or directory
    make[2]: *** [copy] Error 1
  rule: platform-unsupported
  says: 'prebuilt'
- text: "make: *** No rule to make target '/usr/include/c++/9/vector', needed by 'a.o'.  Stop."
  rule: stale-folder
  says: 'upgraded'
- text: "sh: 0: Can't open build.sh"
  rule: setup-misused
  says: 'wrong folder'
- text: |
    cp: 'lib/a.so' and './lib/a.so' are the same file
    make: *** [install] Error 1
  rule: stale-folder
  says: 'onto itself'
- text: "ERROR: Nothing PROVIDES 'python3-widget'"
  rule: package-missing
  says: 'layer'
- text: "==> Error: concretization failed for the following reasons:"
  rule: requirements-conflict
  says: 'Spack'
- text: "dpkg-checkbuilddeps: error: Unmet build dependencies: libwidget-dev"
  rule: package-missing
  says: 'libwidget-dev'
- text: "[ERROR] Fatal error compiling: invalid target release: 11"
  rule: tool-version
  says: 'JAVA_HOME'
- text: "No version of NDK matched the requested version 21.0"
  rule: package-missing
  says: 'sdkmanager'

# Look-alikes
- text: |
    mkdir: cannot create directory 'build': File exists
    -- Configuring done
  rule: null
- text: |
    fatal: No names found, cannot describe anything.
    -- Configuring done
  rule: null
- text: "Total errors found: 0"
  rule: null
- text: |
    Makefile:9: a.d: No such file or directory
    cc -c a.c
  rule: null
- text: |
    make: cc: Command not found
    [ 10%] Built target a
  rule: null
- text: |
    sed: can't read a.txt: No such file or directory
    ok
  rule: null
- text: |
    make: /bin/sh: Argument list too long
    make: [Makefile:100: clean-generic] Error 127 (ignored)
  rule: null

# Missing files, by their kind
- text: |
    make: *** No rule to make target 'Fourier.cpp', needed by 'obj/Fourier.o'.  Stop.
  rule: stale-folder
  says: letter case
- text: |
    make: *** No rule to make target 'obj', needed by 'all'.  Stop.
  rule: source-at-fault
  says: mkdir obj
- text: |
    make: *** No rule to make target `clean'.  Stop.
    Traceback (most recent call last):
      File "/tmp/pip-build-ab12/zap/setup.py", line 18, in <module>
  rule: source-incomplete
  says: source package
- run: dash a.sh
  needs: [dash]
  files: {a.sh: "for a in b; do\r\n  true\r\ndone\r\n"}
  rule: line-endings
  says: CRLF
- run: dash a.sh
  needs: [dash]
  files: {a.sh: "true\necho a >& log\n"}
  rule: wrong-shell
  says: with bash
- run: dash a.sh
  needs: [dash]
  files: {a.sh: "true\nFLAGS+=\" -O2\"\n"}
  rule: wrong-shell
  says: with bash
- run: dash a.sh
  needs: [dash]
  files: {a.sh: "export A=/mnt/c/Program Files/a\n"}
  rule: command-wrong
  says: unquoted value
- run: dash -c 'cd . && && true' /bin/sh
  needs: [dash]
  rule: script-failed
  says: variable in it is empty
- run: bash -c "echo it's"
  rule: script-failed
  says: has a quote
- run: dash a.sh
  needs: [dash]
  files: {a.sh: "if true; then\n  true\n"}
  rule: wrong-shell
  says: cannot parse a script
- text: |
    syntax error near unexpected token `fi'
  rule: source-at-fault
  says: bash -n
- run: bash bootstrap
  files: {bootstrap: "true\necho \"a\n"}
  rule: source-at-fault
  says: cannot parse bootstrap
- run: dash a.sh
  needs: [dash]
  files: {a.sh: "[ a == b ]\n"}
  rule: wrong-shell
  says: wrong branch
- run: bash a.sh
  files: {a.sh: "echo ${cuda.home}\n"}
  rule: script-failed
  says: placeholder
- run: bash a.sh
  files: {a.sh: "v=12.4\necho $((v + 1))\n"}
  rule: script-failed
  says: empty or unexpected
- run: bash a.sh
  files: {a.sh: "echo a > $LOG\n"}
  rule: script-failed
  says: empty or unexpected
- run: make M=/media/USB DISK/driver
  files: {Makefile: "all:\n"}
  rule: goal-unknown
  says: path with a space
- text: |
    error: downloading 'https://example.org/zap/2.3/gpu//zap.tgz' failed
             status_code: 22
             status_string: "HTTP response code said error"
  rule: download-failed
  says: looks empty
- text: |
    ./libtool: line 7000: cd: yes/lib: No such file or directory
  rule: options-conflict
  says: '--with-NAME=/prefix'
- run: msgfmt a.po
  needs: [msgfmt]
  files: {a.po: "endif()\n"}
  rule: file-damaged
  says: translation
- text: |
    /src/zap/._main.cpp:1:2: error: stray '\5' in program
  rule: file-damaged
  says: macOS
- text: |
    patchelf: not an ELF executable
  rule: file-damaged
  says: dynamic ELF
- text: |
    luajit: gen.lua:3: module 'zap' not found:
    	no field package.preload['zap']
  rule: package-missing
  says: LUA_PATH
- text: |
    /bin/sh: 1: /src/zap/3rdparty/libzip/configure: not found
    make[2]: *** [libzip-configure] Error 127
  rule: source-incomplete
  says: submodule is not checked out
- text: |
    ./configure: 812: [: x: unexpected operator
    checking for gcc... gcc
    config.status: creating Makefile
  rule: null
- text: |
    zap.proto:14:44: Expected "required", "optional", or "repeated".
  rule: tool-version
  says: 'too old.*or the line has a mistake'
- cmake: |
    find_library(ZAP_LIBRARY zap)
    add_custom_target(a ALL DEPENDS ${CMAKE_BINARY_DIR}/${ZAP_LIBRARY})
  run: cmake -S . -B b -G Ninja && cmake --build b
  needs: [ninja]
  rule: package-missing
  says: 'search for ZAP_LIBRARY found'
- run: |
    $CC ZAP_LIBRARY-NOTFOUND
  with: {CC: [gcc, clang, ld]}
  rule: package-missing
  says: 'search for ZAP_LIBRARY found'
- run: |
    ZAP_DIR-NOTFOUND/bin/zap
  rule: package-missing
  says: 'search for ZAP_DIR found'
- run: |
    cp ZAP_DLL-NOTFOUND b
  rule: package-missing
  says: 'search for ZAP_DLL found'
- text: |
    c++ -IZAP_DIR-NOTFOUND -c a.cc
  rule: null
- run: |
    echo 'a: /opt/zap/lib/zap.lib' | make -f -
  needs: [make]
  rule: link-library-missing
  says: 'Windows'
- text: |
    error occurred: Failed to find tool. Is `c++` installed?
  rule: program-missing
  says: 'runs c\+\+'
- text: |
    error: could not find native static library `zap`, perhaps an -L flag is missing?
  rule: link-library-missing
  says: 'libzap\.a'
- text: |
    thread 'main' panicked at build.rs:4:1:
    called `Result::unwrap()` on an `Err` value: NotPresent
  rule: script-failed
  says: 'environment variable'
- text: |
    thread 'main' panicked at build.rs:4:1:
    called `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound, message: "No such file or directory" }
  rule: script-failed
  says: 'not on PATH'
- text: |
    thread 'main' panicked at build.rs:4:1:
    called `Result::unwrap()` on an `Err` value: Custom { kind: InvalidInput, error: "corrupt deflate stream" }
  rule: file-damaged
  says: 'registry'
- text: |
    mkmf.rb can't find header files for ruby at /usr/lib/ruby/include/ruby.h
  rule: package-missing
  says: 'ruby-dev'
- text: |
    checking for zap.h... no
    *** extconf.rb failed ***
  rule: package-missing
  says: 'find zap\.h'
- run: |
    echo a >a; printf 'b:\n\tcat a >>a\n' | make -f -
  needs: [make]
  rule: stale-folder
  says: 'onto itself'
- text: |
    build.make:60: *** 目标模式不含有“%”。 停止。
  rule: path-unfit
  says: 'colon'
- text: "/usr/bin/ld: cannot find -lZAP_LIBRARY-NOTFOUND"
  rule: package-missing
  says: ZAP
- run: echo '#include <LAPACKE_H_PATH-NOTFOUND/lapacke.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: package-missing
  says: search for LAPACKE_H_PATH found
- text: |
    line 7: invalid character `\015'
  rule: line-endings
  says: 'CRLF'
- text: |
    ' is not defined for option 'std'
  rule: line-endings
  says: 'CRLF'
- text: |
    make: *** No rule to make target '/src/zap-2.16.1/c/common.c', needed by 'out/common.o'.  Stop.
  rule: package-version
  says: 'zap-2.16.1 does not have'
- text: |
    ar: @lib/libzap.a.in: No such file or directory
    make: *** [lib/libzap.a] Error 1
  rule: tool-version
  says: '4\.0'
- text: |
    ERROR: Process exited with status 1
    fatal: not a git repository (or any parent up to mount point /)
    Target //:app failed to build
  rule: checkout-failed
  says: 'archive'
- text: |
    Error response from daemon: No such container: zap-builder
    make: *** [Makefile:6: copy] Error 1
  rule: container-setup
  says: 'never started'
- text: |
    /src/p/ops.td:36:20: error: Value 'useZap' unknown!
  rule: package-version
  says: 'llvm-project commit'
- text: |
    /usr/bin/mex: unrecognized option '-cxx'
  rule: program-missing
  says: 'TeX'
- text: |
    Error message: Executable "/w/llvm/build/bin/llc" doesn't exist!
    Aborted (core dumped)
    make[2]: *** [a.so] Error 134
  rule: program-missing
  says: 'left that tool out'
- text: |
    ERROR at //zap/BUILD.gn:4:2: Script returned non-zero exit code.
    zap-config not found: /w/build/linux/debian_sid_amd64-sysroot/usr/bin/zap-config
  rule: package-missing
  says: 'use_sysroot=false'
