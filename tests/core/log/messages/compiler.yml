# Errors of GCC, Clang, gfortran and nvcc. Model-labelled; the wording of each `text` is the tool's.
- run: cp "$(command -v gcc)" copy; echo | PATH=/nowhere ./copy -xc++ -c -
  needs: [gcc]
  rule: compiler-broken
  says: cc1plus
- text: |
    gcc: error trying to exec 'cc1plus': execvp: No such file or directory
  rule: compiler-broken
  says: g\+\+
- text: |
    gcc: fatal error: cannot execute ‘as’: execvp: No such file or directory
  rule: compiler-broken
  says: binutils
- text: |
    /opt/gcc/libexec/gcc/x86_64-pc-linux-gnu/9.3.0/cc1plus: error while loading shared libraries: libmpfr.so.4: cannot open
  rule: compiler-broken
  says: libmpfr
- run: echo | aarch64-linux-gnu-as --64
  needs: [aarch64-linux-gnu-as]
  rule: compiler-broken
  says: another architecture
- text: |
    as: unrecognized option '--gdwarf-5'
  rule: tool-version
  says: assembler is older
- text: |
    a.c:3:1: internal compiler error: Illegal instruction
  rule: compiler-crashed
  says: newer CPU
- text: |
    The bug is not reproducible, so it is likely a hardware or OS problem.
  rule: compiler-crashed
  says: memory
- run: echo | gcc -wrapper sh,-c,'kill -SEGV $$' -xc -c -
  needs: [gcc]
  rule: compiler-crashed
  says: bug
- text: |
    c++: internal compiler error: Segmentation fault (program cc1plus)
  rule: compiler-crashed
  says: another version
- text: |
    a.cc:12:1: internal compiler error: in tsubst_copy, at cp/pt.c:16940
  rule: compiler-crashed
  says: bug
- run: clang -fno-crash-diagnostics -c a.c
  files:
    a.c: |
      #pragma clang __debug crash
  needs: [clang]
  rule: compiler-crashed
  says: bug
- run: echo 'int a;' >p.h; clang -xc-header p.h -o p.pch; echo 'int b;' >>p.h; echo | clang -include-pch p.pch -xc -c -
  needs: [clang]
  rule: stale-folder
  says: precompiled
- run: echo 'int a;' >p.h; clang -xc-header p.h -o p.pch; echo | clang -O2 -include-pch p.pch -xc -c -
  needs: [clang]
  rule: options-conflict
  says: other flags
- run: $CC -std=c++29 -c a.cc
  files:
    a.cc: |
      int a;
  with: {CC: [g++, clang++]}
  rule: compiler-too-old
  says: too old to know -std=c\+\+29
- text: |
    cc1plus: error: unrecognized command line option "-std=c++11"
  rule: compiler-too-old
  says: c\+\+11
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -std=c++29 -c a.cc
  needs: [g++]
  files:
    a.cc: |
      int a;
  rule: compiler-too-old
  says: c\+\+29
- run: clang -std=c++17 -c a.c
  files:
    a.c: |
      int a;
  needs: [clang]
  rule: flag-rejected
  says: another language
- run: gcc -std=c++17 -Werror -c a.c
  files:
    a.c: |
      int a;
  needs: [gcc]
  rule: flag-rejected
  says: another language
- run: g++ -fsycl -c a.cc
  files:
    a.cc: |
      int a;
  needs: [g++]
  rule: wrong-compiler
  says: icpx
- run: g++ --offload-arch=gfx1100 -c a.cc
  files:
    a.cc: |
      int a;
  needs: [g++]
  rule: wrong-compiler
  says: hipcc
- run: g++ -x hip -c a.cc
  files:
    a.cc: |
      int a;
  needs: [g++]
  rule: wrong-compiler
  says: hipcc
- run: g++ -Xcompiler -c a.cc
  files:
    a.cc: |
      int a;
  needs: [g++]
  rule: wrong-compiler
  says: nvcc
- run: g++ -Qunused-arguments -c a.cc
  files:
    a.cc: |
      int a;
  needs: [g++]
  rule: wrong-compiler
  says: only Clang
- run: g++ -Wthread-safety -c a.cc
  files:
    a.cc: |
      int a;
  needs: [g++]
  rule: wrong-compiler
  says: only Clang
- run: clang -fno-canonical-system-headers -c a.c
  files:
    a.c: |
      int a;
  needs: [clang]
  rule: wrong-compiler
  says: flag of GCC
- text: |
    clang: error: unsupported option '-fopenmp'
  rule: wrong-compiler
  says: no OpenMP
- text: |
    gcc: error: unrecognized command line option ‘-fstack-protector-strong’
  rule: compiler-too-old
  says: too old
- run: clang -Werror -Wno-maybe-uninitialized -c a.c
  files:
    a.c: |
      int a;
  needs: [clang]
  rule: flag-rejected
  says: -Wno-unknown-warning-option
- run: clang -Werror -L/x -c a.c
  files:
    a.c: |
      int a;
  needs: [clang]
  rule: flag-rejected
  says: -L/x
- run: gcc -Werror=return-stack-address -c a.c
  files:
    a.c: |
      int a;
  needs: [gcc]
  rule: flag-rejected
  says: does not have the warning
- run: gcc -Wno-format -Werror=format-security -c a.c
  files:
    a.c: |
      int a;
  needs: [gcc]
  rule: flag-rejected
  says: -Wformat
- text: |
    ggml.c:12:2: error: #error "some routines in ggml.c require non-finite math arithmetics -- pass -fno-finite-math-only"
  rule: flag-rejected
  says: -ffast-math
- run: $CC -fno-rtti -c a.cc
  files:
    a.cc: |
      struct A{virtual ~A();}; struct B:A{}; B*f(A*a){return dynamic_cast<B*>(a);}
  with: {CC: [g++, clang++]}
  rule: options-conflict
  says: RTTI
- run: $CC -fno-exceptions -c a.cc
  files:
    a.cc: |
      void f(){throw 1;}
  with: {CC: [g++, clang++]}
  rule: options-conflict
  says: exceptions
- run: $CC -D=1 -c a.c
  files:
    a.c: |
      int a;
  with: {CC: [gcc, clang]}
  rule: flag-rejected
  says: no name
- run: clang /W4 -c a.c
  files:
    a.c: |
      int a;
  needs: [clang]
  rule: flag-rejected
  says: Microsoft
- text: |
    c++: error: /EHsc: No such file or directory
  rule: flag-rejected
  says: Microsoft
- run: $CC -fzap -c a.c
  files:
    a.c: |
      int a;
  with: {CC: [gcc, clang]}
  rule: flag-rejected
  says: -fzap
- run: $CC -fsanitize=zap -c a.c
  files:
    a.c: |
      int a;
  with: {CC: [gcc, clang]}
  rule: flag-rejected
  says: sanitize
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -fzap -c a.cc
  needs: [g++]
  files:
    a.cc: |
      int a;
  rule: flag-rejected
  says: -fzap
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -fzap -c a.cc
  needs: [g++]
  files:
    a.cc: |
      int a;
  rule: flag-rejected
  says: -fzap
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -fzap -c a.cc
  needs: [g++]
  files:
    a.cc: |
      int a;
  rule: flag-rejected
  says: -fzap
- run: g++ -isystem /usr/include -c a.cc
  files:
    a.cc: |
      #include <cstdlib>
  needs: [g++]
  rule: header-shadowed
  says: -isystem
- run: echo '#include <filesystem>' | $CC -nostdinc -I. -xc++ -c -
  with: {CC: [g++, clang++]}
  rule: compiler-too-old
  says: GCC 7
- run: echo '#include <iostream>' | $CC -nostdinc -I. -xc++ -c -
  with: {CC: [g++, clang++]}
  rule: compiler-broken
  says: libstdc
- run: echo '#include <bits/libc-header-start.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: compiler-broken
  says: multilib
- run: echo '#include <stdio.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: compiler-broken
  says: libc6-dev
- run: echo '#include <stddef.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: compiler-broken
  says: compiler itself
- run: echo '#include <omp.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: header-missing
  says: libomp
- run: echo '#include <sys/sysctl.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: libc-differs
  says: no longer
- run: echo '#include <rpc/rpc.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: libc-differs
  says: tirpc
- run: echo '#include <execinfo.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: libc-differs
  says: musl
- run: echo '#include <sys/videoio.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: header-missing
  says: probes
- run: echo '#include <linux/futex.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: header-missing
  says: kernel
- run: echo '#include <windows.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: platform-unsupported
  says: Windows
- text: |
    a.pb.h:12:2: error: #error This file was generated by a newer version of protoc which is
  rule: headers-mismatch
  says: another protobuf
- text: |
    a.pb.h:15:2: error: "Protobuf C++ gencode is built with an incompatible version of"
  rule: headers-mismatch
  says: protoc
- run: echo '#include <google/protobuf/port_def.inc>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: headers-mismatch
  says: protoc
- run: $CC -c a.cc
  files:
    a.cc: |
      static_assert(1 == 2, "Non-compatible flatbuffers version included");
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: flatc
- run: echo '#include <boostdesc_bgm.i>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: download-failed
  says: xfeatures2d
- run: echo '#include <caffe/proto/caffe.pb.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: header-not-generated
  says: protoc
- run: echo '#include <cutlass/numeric_types.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: source-incomplete
  says: submodule
- run: echo '#include <THC/THC.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: headers-mismatch
  says: '1.11'
- run: echo '#include <tbb/tbb_stddef.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: headers-mismatch
  says: oneTBB
- run: echo '#include <Eigen/Core>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: header-missing
  says: eigen3
- run: echo '#include <opencv/cv.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: headers-mismatch
  says: OpenCV 4
- run: echo '#include <opencv2/xfeatures2d/cuda.hpp>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: header-missing
  says: contrib
- run: echo '#include <libavresample/avresample.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: headers-mismatch
  says: FFmpeg 5
- run: echo '#include <zap/zap.h>' | $CC -nostdinc -I. -xc -c -
  with: {CC: [gcc, clang]}
  rule: header-missing
  says: zap/zap\.h
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <zap.h>
  rule: header-missing
  says: zap\.h
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <zap.h>
  rule: header-missing
  says: zap\.h
- run: LANGUAGE=es LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <zap.h>
  rule: header-missing
  says: zap\.h
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <zap.h>
  rule: header-missing
  says: zap\.h
- run: LANGUAGE=zh_TW LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <zap.h>
  rule: header-missing
  says: zap\.h
- run: LANGUAGE=ja LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <zap.h>
  rule: header-missing
  says: zap\.h
- run: LANGUAGE=ru LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <zap.h>
  rule: header-missing
  says: zap\.h
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -nostdinc -I. -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <sys/sysctl.h>
  rule: libc-differs
  says: no longer
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -nostdinc -I. -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <sys/sysctl.h>
  rule: libc-differs
  says: no longer
- run: LANGUAGE=es LC_ALL=C.UTF-8 g++ -nostdinc -I. -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <sys/sysctl.h>
  rule: libc-differs
  says: no longer
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -nostdinc -I. -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <sys/sysctl.h>
  rule: libc-differs
  says: no longer
- run: LANGUAGE=ja LC_ALL=C.UTF-8 g++ -nostdinc -I. -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <sys/sysctl.h>
  rule: libc-differs
  says: no longer
- run: LANGUAGE=ru LC_ALL=C.UTF-8 g++ -nostdinc -I. -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <sys/sysctl.h>
  rule: libc-differs
  says: no longer
- text: |
    a.cu(1): catastrophic error: cannot open source file "zap.h"
  rule: header-missing
  says: zap\.h
- run: gcc -c a.c
  files:
    a.c: |
      #include <xmmintrin.h>
      __m128 f(__m128 a){__m128 b=_mm_zap_ps(a);return b;}
  needs: [gcc]
  rule: compiler-too-old
  says: _mm_zap_ps
- run: $CC -c a.cc
  files:
    a.cc: |
      void f(){_mm512_zap_ps();}
  with: {CC: [g++, clang++]}
  rule: compiler-too-old
  says: newer compiler
- text: 'a.c:5:9: error: implicit declaration of function ‘vld1q_u8_x4’; did you mean ‘vld1q_u8_x2’? [-Werror=implicit-function-declaration]'
  rule: compiler-too-old
  says: NEON
- text: |
    a.cc:5:9: error: ‘vdotq_s32’ was not declared in this scope
  rule: compiler-too-old
  says: 32-bit Arm
- text: |
    a.cc:5:9: error: ‘vec_xl_be’ was not declared in this scope
  rule: compiler-too-old
  says: POWER
- text: |
    a.c:5:9: error: unknown type name 'vfloat16m1_t'
  rule: compiler-too-old
  says: RISC-V
- run: g++ -c a.cc
  files:
    a.cc: |
      #include <signal.h>
      #include <algorithm>
      auto a = std::max(SIGSTKSZ, 65536);
  needs: [g++]
  rule: libc-differs
  says: '2.34'
- run: $CC -c a.cc
  files:
    a.cc: |
      #include <signal.h>
      constexpr long sigStackSize = MINSIGSTKSZ;
  with: {CC: [g++, clang++]}
  rule: libc-differs
  says: '2.34'
- run: g++ -c a.cc
  files:
    a.cc: |
      #include <unistd.h>
      static long gettid(void){return 0;}
  needs: [g++]
  rule: libc-differs
  says: gettid
- run: $CC -c a.cc
  files:
    a.cc: |
      #include <sys/types.h>
      int f(dev_t d){return major(d);}
  with: {CC: [g++, clang++]}
  rule: libc-differs
  says: sysmacros
- run: $CC -c a.c
  files:
    a.c: |
      #include <signal.h>
      const char*f(void){return sys_siglist[1];}
  with: {CC: [gcc, clang]}
  rule: libc-differs
  says: removed
- text: |
    a.c:5:9: error: ‘AT_HWCAP2’ undeclared (first use in this function)
  rule: libc-differs
  says: too old
- text: |
    a.cc:5:9: error: ‘off64_t’ does not name a type; did you mean ‘off_t’?
  rule: libc-differs
  says: musl
- run: gcc -std=c11 -c a.c
  files:
    a.c: |
      #include <time.h>
      int f(void){return CLOCK_MONOTONIC;}
  needs: [gcc]
  rule: language-standard
  says: _GNU_SOURCE
- run: g++ -c a.cc
  files:
    a.cc: |
      void g(const char*); void f(){g("%" PRId64);}
  needs: [g++]
  rule: libc-differs
  says: __STDC_FORMAT_MACROS
- run: touch fenv.h; echo '#include <cfenv>' | $CC -I. -xc++ -c -
  with: {CC: [g++, clang++]}
  rule: header-shadowed
  says: include path
- text: |
    /usr/include/stdio.h:781:17: error: missing binary operator before token "("
      781 | #if __GLIBC_USE (DEPRECATED_GETS)
  rule: header-shadowed
  says: two C libraries
- run: $CC -c a.cc
  files:
    a.cc: |
      #error "C++ versions less than C++14 are not supported."
  with: {CC: [g++, clang++]}
  rule: language-standard
  says: -std=c\+\+14
- run: $CC -c a.cc
  files:
    a.cc: |
      #error C++17 or later compatible compiler is required to use PyTorch.
  with: {CC: [g++, clang++]}
  rule: language-standard
  says: -std=c\+\+17
- run: $CC -c a.cc
  files:
    a.cc: |
      #error You need C++17 to compile PyTorch
  with: {CC: [g++, clang++]}
  rule: language-standard
  says: -std=c\+\+17
- run: $CC -c a.cc
  files:
    a.cc: |
      #error "Zap requires at least C++20"
  with: {CC: [g++, clang++]}
  rule: language-standard
  says: -std=c\+\+20
- text: |
    c++0x_warning.h:32:2: error: #error This file requires compiler and library support for the ISO C++ 2011 standard.
  rule: language-standard
  says: c\+\+11
- run: g++ -std=c++14 -c a.cc
  files:
    a.cc: |
      #include <optional>
      std::optional<int> a;
  needs: [g++]
  rule: language-standard
  says: c\+\+17
- run: clang++ -std=c++14 -c a.cc
  files:
    a.cc: |
      #include <cstddef>
      #include <optional>
      std::optional<int> a;
  needs: [clang++]
  rule: language-standard
  says: c\+\+17
- run: g++ -std=c++11 -c a.cc
  files:
    a.cc: |
      auto f(){return 1;}
  needs: [g++]
  rule: language-standard
  says: c\+\+14
- run: g++ -c a.cc
  files:
    a.cc: |
      std::vector<int> a;
  needs: [g++]
  rule: compiler-too-new
  says: --include=vector
- run: g++ -c a.cc
  files:
    a.cc: |
      void f(char*a){memcpy(a,a,1);}
  needs: [g++]
  rule: compiler-too-new
  says: --include=cstring
- run: $GXX13 -c a.cc
  files:
    a.cc: |
      #include <string>
      uint32_t a;
  rule: compiler-too-new
  says: --include=cstdint
- run: $GXX13 -c a.cc
  files:
    a.cc: |
      #include <string>
      std::uint8_t a;
  rule: compiler-too-new
  says: --include=cstdint
- run: clang++ -c a.cc
  files:
    a.cc: |
      uint32_t a;
  needs: [clang++]
  rule: compiler-too-new
  says: cstdint
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      uint32_t a;
  rule: compiler-too-new
  says: cstdint
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      uint32_t a;
  rule: compiler-too-new
  says: cstdint
- run: $CC -c a.cc
  files:
    a.cc: |
      #include <cstddef>
      int a=std::numeric_limits<int>::max();
  with: {CC: [g++, clang++]}
  rule: compiler-too-new
  says: --include=limits
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <cstddef>
      int a=std::numeric_limits<int>::max();
  rule: compiler-too-new
  says: limits
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <cstddef>
      int a=std::numeric_limits<int>::max();
  rule: compiler-too-new
  says: limits
- run: LANGUAGE=es LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <cstddef>
      int a=std::numeric_limits<int>::max();
  rule: compiler-too-new
  says: limits
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <cstddef>
      int a=std::numeric_limits<int>::max();
  rule: compiler-too-new
  says: limits
- run: LANGUAGE=ru LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      #include <cstddef>
      int a=std::numeric_limits<int>::max();
  rule: compiler-too-new
  says: limits
- run: $CC -c a.cc
  files:
    a.cc: |
      #include <future>
      void f(){std::this_thread::sleep_for(std::chrono::seconds(1));}
  with: {CC: [g++, clang++]}
  rule: compiler-too-new
  says: --include=thread
- run: $CC -c a.cc
  files:
    a.cc: |
      #include <cstddef>
      void f(){throw std::runtime_error("");}
  with: {CC: [g++, clang++]}
  rule: compiler-too-new
  says: stdexcept
- run: $CC -c a.cc
  files:
    a.cc: |
      #include <cstddef>
      void f(int*a){std::sort(a,a);}
  with: {CC: [g++, clang++]}
  rule: compiler-too-new
  says: algorithm
- run: clang++ -c a.cc
  files:
    a.cc: |
      #include <cstddef>
      std::span<int> a;
  needs: [clang++]
  rule: language-standard
  says: c\+\+20
- text: |
    a.cc:3:8: error: no template named 'unary_function' in namespace 'std'
  rule: language-standard
  says: removed
- run: clang++ -c a.cc
  files:
    a.cc: |
      #include <cstddef>
      void f(){std::setw(1);}
  needs: [clang++]
  rule: compiler-too-new
  says: setw
- run: $NVCC12 -ccbin g++-11 -c a.cu
  needs: [g++-11]
  files:
    a.cu: |
      #include <cstddef>
      void f(){std::setw(1);}
  rule: compiler-too-new
  says: setw
- run: $CC -c a.cc
  files:
    a.cc: |
      #include <tuple>
      #include <functional>
      #include <iosfwd>
      void f(){std::stringstream a;}
  with: {CC: [g++, clang++]}
  rule: compiler-too-new
  says: stringstream
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      void f() throw(int);
  with: {CC: [g++, clang++]}
  rule: language-standard
  says: gnu\+\+14
- run: gcc -std=gnu89 -c a.c
  files:
    a.c: |
      void f(void){for(int i=0;;);}
  needs: [gcc]
  rule: language-standard
  says: gnu99
- text: |
    a.c:1:13: error: 'bool' cannot be defined via 'typedef'
  rule: compiler-too-new
  says: -std=gnu17
- text: |
    a.c:1:25: error: cannot use keyword 'false' as enumeration constant
  rule: compiler-too-new
  says: -std=gnu17
- text: |
    a.c:1:57: error: too many arguments to function 'f'; expected 0, have 1
  rule: compiler-too-new
  says: -std=gnu17
- text: 'a.c:1:78: error: initialization of ''void (*)(int)'' from incompatible pointer type ''void (*)(void)''
    [-Wincompatible-pointer-types]'
  rule: compiler-too-new
  says: -std=gnu17
- text: |
    a.c:1:91: error: implicit declaration of function ‘syscall’ [-Wimplicit-function-declaration]
  rule: compiler-too-new
  says: calls syscall
- text: |
    a.c:1:91: error: implicit declaration of function 'zap'; did you mean 'zip'? [-Wimplicit-function-declaration]
  rule: compiler-too-new
  says: calls zap
- text: |
    a.c:1:91: Fehler: Implizite Deklaration der Funktion »zap« [-Wimplicit-function-declaration]
  rule: compiler-too-new
  says: calls zap
- text: |
    a.c:1:91: 错误：隐式声明函数‘zap’ [-Wimplicit-function-declaration]
  rule: compiler-too-new
  says: calls zap
- text: |
    a.c:1:20: error: call to undeclared function 'zap'; ISO C99 and later do not support implicit function declarations
  rule: compiler-too-new
  says: Clang 16
- text: |
    a.c:1:88: error: initialization of 'int *' from 'int' makes pointer from integer without a cast [-Wint-conversion]
  rule: compiler-too-new
  says: -Wno-error=int-conversion
- text: |
    a.cc:1:58: error: 'struct A<T>' has no member named 'y' [-Wtemplate-body]
  rule: compiler-too-new
  says: -Wno-template-body
- text: |
    rapidjson/document.h:319:82: error: assignment of read-only member 'rapidjson::GenericStringRef<CharType>::length'
  rule: compiler-too-new
  says: RapidJSON
- text: |
    string:820:42: error: implicit instantiation of undefined template 'std::char_traits<unsigned char>'
  rule: compiler-too-new
  says: libc
- run: $CC -funsigned-char -std=c++11 -c a.cc
  files:
    a.cc: |
      char a[]={-1};
  with: {CC: [g++, clang++]}
  rule: platform-unsupported
  says: -fsigned-char
- run: clang++ -std=c++11 -c a.cc
  files:
    a.cc: |
      void f(long a){int b{a};}
  needs: [clang++]
  rule: compiler-too-new
  says: narrowing
- run: gfortran -c a.f90
  files:
    a.f90: |
      call f(1)
      call f(1.0)
      end
  needs: [gfortran]
  rule: compiler-too-new
  says: -fallow-argument-mismatch
- run: gfortran -c a.f90
  files:
    a.f90: |
      integer a
      a=z"ff"
      end
  needs: [gfortran]
  rule: compiler-too-new
  says: boz
- run: echo x >zap.mod; printf 'use zap\nend\n' >a.f90; gfortran -c a.f90
  needs: [gfortran]
  rule: headers-mismatch
  says: zap\.mod
- run: gfortran -c a.f90
  files:
    a.f90: |
      use zap
      end
  needs: [gfortran]
  rule: header-missing
  says: zap\.mod
- run: $CC -c a.cc
  files:
    a.cc: |
      int a=CODEC_FLAG_GLOBAL_HEADER;
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: FFmpeg is newer
- run: $CC -c a.c
  files:
    a.c: |
      typedef struct AVStream{int a;}AVStream; int f(AVStream*s){return s->codec;}
  with: {CC: [gcc, clang, g++]}
  rule: headers-mismatch
  says: FFmpeg is newer
- run: $CC -c a.cc
  files:
    a.cc: |
      int a=CV_LOAD_IMAGE_COLOR;
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: OpenCV 4
- run: $CC -c a.c
  files:
    a.c: |
      typedef struct _PyArray_Descr{int a;}PyArray_Descr; int f(PyArray_Descr*s){return s->elsize;}
  with: {CC: [gcc, clang, g++]}
  rule: headers-mismatch
  says: numpy<2
- run: $CC -c a.c
  files:
    a.c: |
      typedef struct _frame PyFrameObject; int f(PyFrameObject*s){return s->f_lineno;}
  with: {CC: [gcc, clang, g++]}
  rule: headers-mismatch
  says: older Python
- run: $CC -c a.c
  files:
    a.c: |
      typedef struct _ts{int a;}PyThreadState; int f(PyThreadState*s){return s->use_tracing;}
  with: {CC: [gcc, clang]}
  rule: headers-mismatch
  says: older Python
- run: g++ -c a.cc
  files:
    a.cc: |
      const char*PyUnicode_AsUTF8(); char*a=PyUnicode_AsUTF8();
  needs: [g++]
  rule: headers-mismatch
  says: '3.7'
- run: gcc -c a.c
  files:
    a.c: |
      typedef struct evp_md_ctx_st EVP_MD_CTX; int f(EVP_MD_CTX*s){return s->a;}
  needs: [gcc]
  rule: headers-mismatch
  says: OpenSSL 1.1
- text: |
    a.c:3:5: error: ‘SHA256_Init’ is deprecated: Since OpenSSL 3.0 [-Werror=deprecated-declarations]
  rule: warning-as-error
  says: OpenSSL 3
- run: g++ -c a.cc
  files:
    a.cc: |
      struct C{void SetTotalBytesLimit(int);}; void f(C c){c.SetTotalBytesLimit(1,2);}
  needs: [g++]
  rule: headers-mismatch
  says: second argument
- run: $CC -c a.cc
  files:
    a.cc: |
      void f(){AT_CHECK(1);}
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: TORCH_CHECK
- text: |
    a.cu(64): error: no suitable conversion function from "const at::DeprecatedTypeProperties" to "c10::ScalarType" exists
  rule: headers-mismatch
  says: scalar_type
- run: $CC -c a.cc
  files:
    a.cc: |
      #error <glog/logging.h> was not included correctly.
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: GLOG_USE
- run: $CC -c a.cc
  files:
    a.cc: |
      static_assert(false, "Cannot format an argument.");
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: fmt
- run: $CC -c a.cc
  files:
    a.cc: |
      namespace vk{} vk::PhysicalDeviceZap a;
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: Vulkan
- run: $CC -Wall -Werror -c a.c
  files:
    a.c: |
      void f(void){int a;}
  with: {CC: [gcc, clang]}
  rule: warning-as-error
  says: -Wno-error=unused-variable
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -Wall -Werror -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void f(){int a;}
  rule: warning-as-error
  says: unused-variable
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -Wall -Werror -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void f(){int a;}
  rule: warning-as-error
  says: unused-variable
- run: LANGUAGE=ja LC_ALL=C.UTF-8 g++ -Wall -Werror -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void f(){int a;}
  rule: warning-as-error
  says: unused-variable
- run: gcc -Werror -c a.c
  files:
    a.c: |
      #define A 1
      #define A 2
  needs: [gcc]
  rule: warning-as-error
  says: -Werror
- run: $CC -c a.cc
  files:
    a.cc: |
      #error "This package requires GCC 7 or higher."
  with: {CC: [g++, clang++]}
  rule: compiler-too-old
  says: GCC 7
- text: |
    a.cc:4:1: sorry, unimplemented: non-trivial designated initializers not supported
  rule: compiler-too-old
  says: designated
- text: |
    /usr/include/c++/14/bits/chrono.h:2320:48: error: call to consteval function 'f' is not a constant expression
    1 error generated.
  rule: compiler-too-old
  says: GCC 14
- run: $CC -c a.c
  files:
    a.c: |
      <<<<<<< HEAD
      int a;
      =======
      >>>>>>> b
  with: {CC: [gcc, clang]}
  rule: source-at-fault
  says: merge
- run: $CC -c a.cc
  files:
    a.cc: |
      ../include/a.h
  with: {CC: [g++, clang++]}
  rule: file-damaged
  says: symbolic link
- run: gcc -c a.c
  files:
    a.c: "int a;\n\x01\n"
  needs: [gcc]
  rule: file-damaged
  says: not source code
- run: g++ -c a.cc
  files:
    a.cc: |
      #define None 0
      enum A{None};
  needs: [g++]
  rule: name-clash
  says: macro
- run: $CC -c a.c
  files:
    a.c: |
      #error Unsupported architecture
  with: {CC: [gcc, clang]}
  rule: platform-unsupported
  says: processor
- run: $CC -c a.c
  files:
    a.c: |
      #error "This platform is not supported"
  with: {CC: [gcc, clang]}
  rule: platform-unsupported
  says: processor
- run: $CC -c a.c
  files:
    a.c: |
      #error "Zap version 2 or newer is needed"
  with: {CC: [gcc, clang]}
  rule: headers-mismatch
  says: Zap version 2
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      namespace zap{class A{};} void f(zap::A a){a.go();}
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: zap::A has no go
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      namespace zap{} void f(){zap::go();}
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: zap has no go
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      namespace zap{} zap::B b;
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: zap has no B
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      struct A{virtual void go(int);}; struct B:A{void go() override;};
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: virtual
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      struct A{virtual void go()=0;}; A*a=new A;
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: virtual
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      void go(int); void go(int,int); void f(){go();}
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: go with other param
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      void go(int); void f(){go();}
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: go with other param
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      void f(){zapStart();}
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: declares zapStart
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      Zap a;
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: declares Zap
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      struct A{}; struct B{}; void f(A a){B b=a;}
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: changed that type
- run: $NVCC12 -ccbin g++-11 -c a.cu
  needs: [g++-11]
  files:
    a.cu: |
      namespace zap{class A{};} void f(zap::A a){a.go();}
  rule: headers-mismatch
  says: zap::A has no go
- run: $NVCC12 -ccbin g++-11 -c a.cu
  needs: [g++-11]
  files:
    a.cu: |
      void f(){zapStart();}
  rule: headers-mismatch
  says: zapStart
- run: $NVCC12 -ccbin g++-11 -c a.cu
  needs: [g++-11]
  files:
    a.cu: |
      void go(int); void go(int,int); void f(){go();}
  rule: headers-mismatch
  says: other param
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void f(){zapStart();}
  rule: headers-mismatch
  says: zapStart
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      namespace zap{} void f(){zap::go();}
  rule: headers-mismatch
  says: zap has no go
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void go(int); void go(int,int); void f(){go();}
  rule: headers-mismatch
  says: go with
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void f(){zapStart();}
  rule: headers-mismatch
  says: zapStart
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      namespace zap{} void f(){zap::go();}
  rule: headers-mismatch
  says: zap has no go
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void go(int); void go(int,int); void f(){go();}
  rule: headers-mismatch
  says: go with
- run: LANGUAGE=es LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void f(){zapStart();}
  rule: headers-mismatch
  says: zapStart
- run: LANGUAGE=es LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      namespace zap{} void f(){zap::go();}
  rule: headers-mismatch
  says: zap has no go
- run: LANGUAGE=es LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void go(int); void go(int,int); void f(){go();}
  rule: headers-mismatch
  says: go with
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void f(){zapStart();}
  rule: headers-mismatch
  says: zapStart
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      namespace zap{} void f(){zap::go();}
  rule: headers-mismatch
  says: zap has no go
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void go(int); void go(int,int); void f(){go();}
  rule: headers-mismatch
  says: go with
- run: LANGUAGE=ru LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void f(){zapStart();}
  rule: headers-mismatch
  says: zapStart
- run: LANGUAGE=ru LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      namespace zap{} void f(){zap::go();}
  rule: headers-mismatch
  says: zap has no go
- run: LANGUAGE=ru LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      void go(int); void go(int,int); void f(){go();}
  rule: headers-mismatch
  says: go with
- run: LANGUAGE=de LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      struct Zap{}; void f(Zap a){a.go();}
  rule: source-at-fault
  says: Zap has no go
- run: LANGUAGE=fr LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      struct Zap{}; void f(Zap a){a.go();}
  rule: source-at-fault
  says: Zap has no go
- run: LANGUAGE=zh_CN LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      struct Zap{}; void f(Zap a){a.go();}
  rule: source-at-fault
  says: Zap has no go
- run: LANGUAGE=ja LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      struct Zap{}; void f(Zap a){a.go();}
  rule: source-at-fault
  says: Zap has no go
- run: LANGUAGE=ru LC_ALL=C.UTF-8 g++ -c a.cc
  needs: [g++]
  files:
    a.cc: |
      struct Zap{}; void f(Zap a){a.go();}
  rule: source-at-fault
  says: Zap has no go
- run: $CC -c a.cc
  files:
    a.cc: |
      struct A{}; struct A{};
  with: {CC: [g++, clang++]}
  rule: name-clash
  says: two places
- run: g++ -c a.cc
  files:
    a.cc: |
      struct A{void A::f();};
  needs: [g++]
  rule: compiler-too-new
  says: -fpermissive
- text: |
    /usr/lib/gcc/x86_64-linux-gnu/9/include/xmmintrin.h:130:19: error: use of undeclared identifier '__builtin_ia32_addss'
  rule: header-shadowed
  says: CPATH
- run: $CC -c gone.cpp
  with: {CC: [g++, clang++]}
  rule: source-incomplete
  says: gone\.cpp
- run: $CC -std=c++17 -c a.cc
  files:
    a.cc: |
      #include <set>
      bool f(std::set<int> a){return a.contains(1);}
  with: {CC: [g++, clang++]}
  rule: language-standard
  says: c\+\+20
- run: gcc -fopenmp -c a.c
  files:
    a.c: |
      void g(int); void f(const int n){
      #pragma omp parallel default(none)
      g(n);}
  needs: [gcc]
  rule: compiler-too-new
  says: GCC 9
- text: |
    a.cc:4:9: error: ‘isnan’ was not declared in this scope
  rule: compiler-too-new
  says: std::isnan
- text: |
    /usr/include/bits/floatn.h:86:9: error: redeclaration of C++ built-in type ‘_Float128’ [-fpermissive]
  rule: libc-differs
  says: glibc
- run: g++ -std=c++11 -c a.cc
  files:
    a.cc: |
      constexpr int f(){int a=1; return a;}
  needs: [g++]
  rule: compiler-too-old
  says: older
- run: g++ -c a.cc
  files:
    a.cc: |
      struct A{A(); A(const A&)=delete;}; void f(A&a){A b=a;}
  needs: [g++]
  rule: headers-mismatch
  says: uses A
- text: |
    a.c:3:40: 警告：implicit declaration of function ‘_mm256_set_m128’ [-Wimplicit-function-declaration]
    a.c:3:40: 错误：‘_mm256_mul_ps’的第 1 个实参类型不兼容
  rule: compiler-too-old
  says: GCC 8
- text: |
    a.cc:9:1: error: ‘using element_type = class zap::Builder’ {aka ‘class zap::Builder’} has no member named ‘go’
  rule: headers-mismatch
  says: zap::Builder has no go
- text: |
    a.cc:9:1: error: 'const Zap {aka const struct zap}' has no member named 'go'
  rule: headers-mismatch
  says: has no go
- run: clang++ -c a.cc
  files:
    a.cc: |
      #include <cstddef>
      int a=std::lcm(1,2);
  needs: [clang++]
  rule: language-standard
  says: c\+\+17
- run: clang++ -c a.cc
  files:
    a.cc: |
      void f(char*a){memcpy(a,a,1);}
  needs: [clang++]
  rule: compiler-too-new
  says: standard header
- run: $CC -std=c++98 -c a.cc
  files:
    a.cc: |
      void*a=nullptr;
  with: {CC: [g++, clang++]}
  rule: language-standard
  says: keyword
- text: |
    a.cc:3:1: error: cannot convert ‘bool’ to ‘__vector(4) __bool int’ in return
  rule: name-clash
  says: altivec
- run: $CC -Werror=implicit-function-declaration -c a.c
  files:
    a.c: |
      void f(void){zap();}
  with: {CC: [gcc, clang]}
  rule: warning-as-error
  says: declares zap
- run: $NVCC12 -ccbin g++-11 -c a.cu
  needs: [g++-11]
  files:
    a.cu: |
      void go(int); void f(){go();}
  rule: headers-mismatch
  says: another version
- run: $CC -c a.cc
  files:
    a.cc: |
      template<class T> struct A; A<int,int> a;
  with: {CC: [g++, clang++]}
  rule: headers-mismatch
  says: another version
- run: g++ -c a.cc
  files:
    a.cc: |
      using namespace zap;
  needs: [g++]
  rule: headers-mismatch
  says: declares zap
- run: g++ -c a.cc
  files:
    a.cc: |
      struct A : public Zap {};
  needs: [g++]
  rule: headers-mismatch
  says: declares Zap
- run: g++ -c a.cc
  files:
    a.cc: |
      struct Zap; struct A{Zap a;};
  needs: [g++]
  rule: headers-mismatch
  says: uses Zap
- run: g++ -c a.cc
  files:
    a.cc: |
      const char*a; char*b=a;
  needs: [g++]
  rule: compiler-too-new
  says: -fpermissive
- text: |
    a.h:3:1: error: #error "OpenCV 4.x+ requires enabled C++11 support"
  rule: language-standard
  says: c\+\+11
- run: $CC -std=gnu99 -c a.c
  files:
    a.c: |
      int f(void){return step()+_mm_zap();}
  with: {CC: [gcc, clang]}
  rule: null
- run: $CC -Wall -Werror=format -std=gnu99 -c a.c
  files:
    a.c: |
      void f(void){int a; int*p=1;}
  with: {CC: [gcc, clang]}
  rule: null
- run: $CC -c a.cc
  files:
    a.cc: |
      #warning "Zap requires C++17, and a newer version"
      char*a="x";
  with: {CC: [g++, clang++]}
  rule: null
- run: echo 'int f(void){int*p=1;return step();}' | LANGUAGE=de LC_ALL=C.UTF-8 gcc -xc -c -
  needs: [gcc]
  rule: null
- run: echo 'int f(void){int*p=1;return step();}' | LANGUAGE=fr LC_ALL=C.UTF-8 gcc -xc -c -
  needs: [gcc]
  rule: null
- run: echo 'int f(void){int*p=1;return step();}' | LANGUAGE=zh_CN LC_ALL=C.UTF-8 gcc -xc -c -
  needs: [gcc]
  rule: null
- run: echo 'int f(void){int*p=1;return step();}' | LANGUAGE=ja LC_ALL=C.UTF-8 gcc -xc -c -
  needs: [gcc]
  rule: null
- run: echo 'int f(void){int*p=1;return step();}' | LANGUAGE=ru LC_ALL=C.UTF-8 gcc -xc -c -
  needs: [gcc]
  rule: null
- run: g++ -fpermissive -c a.cc
  files:
    a.cc: |
      void f(){int*p=1; undeclared_but_unused: ;}
  needs: [g++]
  rule: null
- run: g++ -Wall -Wno-zap -c a.cc
  files:
    a.cc: |
      void f(){int a;}
  needs: [g++]
  rule: null
- text: |
    cc1plus: warning: unrecognized command line option ‘-Wno-unused-private-field’
  rule: null
- text: 'a.c:3:5: warning: incompatible pointer types passing ''error_t *'' to parameter of type ''long
    *'' [-Wincompatible-pointer-types]'
  rule: null
- text: |
    src/error.c:3:5: warning: implicit declaration of function 'step' [-Wimplicit-function-declaration]
  rule: null
- text: |
    src/error.cc:3:5: warning: invalid conversion from ‘int’ to ‘int*’ [-fpermissive]
  rule: null
- text: |
    gcc -Werror=format -Werror -c a.c -DVERSION=1 -include error.h
  rule: null
- run: clang -Wzap -c a.c
  files:
    a.c: |
      int a;
  needs: [clang]
  rule: null
- run: gcc -qversion -c a.c
  files:
    a.c: |
      int a;
  needs: [gcc]
  rule: null
- run: |
    gcc --cuda-path=/opt/cuda -xc -c /dev/null
  rule: wrong-compiler
  says: 'Clang'
- run: |
    aarch64-linux-gnu-gcc -fcf-protection -xc -c /dev/null
  rule: flag-rejected
  says: 'cf-protection=none'
- text: |
    error: option 'cf-protection=return' cannot be specified on this target
  rule: flag-rejected
  says: 'cf-protection=none'
- run: |
    gcc -xc -c /dev/null -isystem
  rule: flag-rejected
  says: 'is empty'
- run: |
    gcc -O2-g -xc -c /dev/null
  rule: flag-rejected
  says: 'is empty'
- run: |
    clang -O2-g -xc -c /dev/null
  rule: flag-rejected
  says: 'is empty'
- run: |
    gcc -specs=/absent/redhat-hardened-cc1 -xc -c /dev/null
  rule: compiler-broken
  says: 'redhat-rpm-config'
- text: |
    gcc: error: libgomp.spec: No such file or directory
  rule: compiler-broken
  says: 'redhat-rpm-config'
- run: |
    touch a.c b.c; gcc -c a.c b.c -o a.o
  rule: flag-rejected
  says: 'second source'
- run: |
    touch a.c b.c; clang -c a.c b.c -o a.o
  rule: flag-rejected
  says: 'second source'
- text: |
    a.cc:1:10: fatal error: c10/cuda/impl/cuda_cmake_macros.h: No such file or directory
  rule: header-missing
  says: 'without CUDA'
- text: |
    a.cc:1:10: fatal error: torch/extension.h: No such file or directory
  rule: header-missing
  says: 'older or newer'
- text: |
    a.cc:1:10: fatal error: ceres/local_parameterization.h: No such file or directory
  rule: headers-mismatch
  says: 'Ceres 2.2'
- text: |
    a.cc:4:8: error: 'LocalParameterization' is not a member of 'ceres'
  rule: headers-mismatch
  says: 'Ceres 2.2'
- text: |
    a.cc:1:10: fatal error: opencv2/core/core.hpp: No such file or directory
  rule: header-missing
  says: 'opencv4'
- text: |
    a.cc:1:10: fatal error: zap/config.h: No such file or directory
  rule: header-missing
  says: 'configured'
- text: |
    gcc: error: src/a.cc: Permission denied
  rule: permission-denied
  says: 'may not read'
- text: |
    a.c:1:10: fatal error: /opt/zap/zap.h: Permission denied
  rule: permission-denied
  says: 'may not read'
- text: |
    g++: error: /opt/zap/lib/libzap.so: No such file or directory
  rule: link-library-missing
  says: 'libzap'
- run: |
    clang /absent/libzap.a
  rule: link-library-missing
  says: 'libzap'
- text: |
    g++: error: .libs/zap.o: No such file or directory
  rule: stale-folder
  says: 'interrupted'
- run: |
    clang zap.o
  rule: stale-folder
  says: 'interrupted'
- run: |
    gcc fopenmp -xc -c /dev/null
  rule: flag-rejected
  says: 'lost its dash'
- run: |
    clang fopenmp
  rule: flag-rejected
  says: 'lost its dash'
- text: |
    g++: error: Files/include: No such file or directory
  rule: flag-rejected
  says: 'lost its dash'
- text: |
    getarch_2nd.c:9:30: error: 'SGEMM_DEFAULT_UNROLL_M' undeclared (first use in this function)
  rule: platform-unsupported
  says: 'TARGET='
- text: |
      Compiling getarch_2nd failed
  rule: platform-unsupported
  says: 'TARGET='
- run: |
    echo 'namespace std {} int a = std::accumulate(1);' | g++ -xc++ -fsyntax-only -
  rule: compiler-too-new
  says: '<numeric>'
- run: |
    echo 'namespace std {} int a = std::floor(1);' | g++ -xc++ -fsyntax-only -
  rule: compiler-too-new
  says: '<cmath>'
- run: |
    echo 'namespace std {} int a = std::bind(1);' | clang++ -xc++ -fsyntax-only -
  rule: compiler-too-new
  says: '<functional>'
- run: |
    echo 'namespace std {} int a = std::mt19937(1);' | g++ -xc++ -fsyntax-only -
  rule: compiler-too-new
  says: '<random>'
- run: |
    echo 'void f() { usleep(1); }' | g++ -xc++ -fsyntax-only -
  rule: compiler-too-new
  says: 'unistd'
- run: |
    echo 'int a = _1;' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'placeholders'
- text: |
    a.c:3:5: error: 'asm' undeclared (first use in this function)
  rule: language-standard
  says: 'gnu11'
- run: |
    echo 'namespace a {}' | gcc -xc -fsyntax-only -
  rule: wrong-compiler
  says: 'compiled as C'
- run: |
    echo 'void f(bool b) { b++; }' | g++ -std=c++17 -xc++ -fsyntax-only -
  rule: language-standard
  says: 'older than C'
- text: |
    a.c(8): error: expected an expression
        for (int i = 0; i < n; i++)
  rule: language-standard
  says: 'C99'
- text: |
    a.cc:5:30: error: 'n' is predetermined 'shared' for 'shared'
  rule: compiler-too-old
  says: 'older OpenMP'
- text: |
    /usr/include/c++/9/bits/stl_map.h:122:71: error: static assertion failed: std::map must have the same value_type as its allocator
  rule: compiler-too-new
  says: 'const Key'
- run: |
    echo 'bool f(char *p) { return p > 0; }' | g++ -xc++ -fsyntax-only -
  rule: compiler-too-new
  says: 'older compilers'
- run: |
    echo 'bool f(char *p) { return p > 0; }' | clang++ -xc++ -fsyntax-only -
  rule: compiler-too-new
  says: 'older compilers'
- run: |
    echo 'template<int N> struct A : A<N+1> {}; A<0> a;' | g++ -ftemplate-depth=9 -xc++ -fsyntax-only -
  rule: flag-rejected
  says: 'template-depth'
- text: |
    a.h:3:1: error: inlining failed in call to 'always_inline' 'memcpy': function body can be overwritten at link time
  rule: options-conflict
  says: 'FORTIFY'
- text: |
    a.c:9:16: error: lvalue required as left operand of assignment
        9 |     Py_TYPE(o) = t;
  rule: headers-mismatch
  says: 'Py_TYPE'
- text: |
    a.h:2:9: error: 'PyTuple_GET_SIZE' was not declared in this scope
  rule: headers-mismatch
  says: 'limited API'
- text: |
    pyport.h:7:2: error: #error "LONG_BIT definition appears wrong for platform (bad gcc/glibc config?)."
  rule: wrong-architecture
  says: 'word size'
- text: |
    a.c:1:2: error: #error Do not use this file, it is the result of a failed Cython compilation.
  rule: generator-failed
  says: 'Cython'
- text: |
    qglobal.h:9:4: error: #error "You must build your code with position independent code if Qt"
  rule: library-not-pic
  says: '-fPIC'
- text: |
    eigen3/Eigen/src/Core/Dot.h:9:3: error: static assertion failed: YOU_MIXED_DIFFERENT_NUMERIC_TYPES
  rule: headers-mismatch
  says: 'another Eigen'
- text: |
    a.cc:4:20: error: conversion from 'cv::Mat' to non-scalar type 'IplImage' requested
  rule: headers-mismatch
  says: 'cvIplImage'
- text: |
    /usr/include/flann/util/serialization.h:18:14: error: 'class std::unordered_map<int, int>' has no member named 'serialize'
  rule: headers-mismatch
  says: 'before OpenCV'
- run: |
    echo '#error "This header has been removed"' | gcc -xc -fsyntax-only -
  rule: headers-mismatch
  says: 'withdrawn'
- run: |
    echo '#error OpenMP is required' | gcc -xc -fsyntax-only -
  rule: options-conflict
  says: '-fopenmp'
- run: |
    echo '#error "ZAP_BACKEND must be defined"' | gcc -xc -fsyntax-only -
  rule: options-conflict
  says: 'macro'
- run: |
    echo 'int n; static_assert(n);' | g++ -xc++ -fsyntax-only -
  rule: compiler-too-old
  says: 'others accept'
- text: |
    a.cc:4:7: error: missing template arguments before 'a'
  rule: compiler-too-old
  says: 'others accept'
- run: |
    echo 'int n; constexpr int m = n;' | clang++ -xc++ -fsyntax-only -
  rule: compiler-too-old
  says: 'others accept'
- run: |
    echo 'struct A { void f(); }; void A::f(int) {}' | clang++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'other parameters'
- run: |
    echo 'struct A {} a; int n = a(1);' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'other parameters'
- run: |
    echo 'struct A {}; A<int> a;' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'declares A'
- run: |
    echo 'struct A {} a; int n = a + 1;' | clang++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'do not allow'
- run: |
    echo 'int a; int n = a.size();' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'do not allow'
- run: |
    echo 'struct A { int n; } a; int n = a->n;' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'do not allow'
- run: |
    echo 'struct A { A(int) = delete; }; A a(1);' | clang++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'do not allow'
- run: |
    echo 'class A { int n; } a; int n = a.n;' | clang++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'do not allow'
- run: |
    echo 'struct A { int n; } a; void f(void) { a = 1; }' | gcc -xc -fsyntax-only -
  rule: headers-mismatch
  says: 'do not allow'
- run: |
    echo 'struct A; A a = {1};' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'do not allow'
- run: |
    echo 'int f(); extern "C" int f();' | g++ -xc++ -fsyntax-only -
  rule: name-clash
  says: 'two places'
- run: |
    echo 'int f; int f();' | g++ -xc++ -fsyntax-only -
  rule: name-clash
  says: 'two places'
- run: |
    echo 'typedef int T; typedef long T;' | clang++ -xc++ -fsyntax-only -
  rule: name-clash
  says: 'two places'
- run: |
    echo 'void f(float *); void g(const float *p) { f(p); }' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'older or newer'
- run: |
    echo 'extern "C" { template<class T> void f(); }' | g++ -xc++ -fsyntax-only -
  rule: name-clash
  says: 'extern'
- run: |
    echo 'extern "C" { template<class T> void f(); }' | clang++ -xc++ -fsyntax-only -
  rule: name-clash
  says: 'extern'
- run: |
    echo '#include "a.h"' > a.h; gcc -fmax-include-depth=3 -E a.h -o a.i
  rule: header-shadowed
  says: 'without end'
- run: |
    printf '#if ZAP_AT_LEAST(2)\n#endif\n' | gcc -xc -fsyntax-only -
  rule: headers-mismatch
  says: 'undefined or empty'
- run: |
    printf '#if ZAP_AT_LEAST(2)\n#endif\n' | clang -xc -fsyntax-only -
  rule: headers-mismatch
  says: 'undefined or empty'
- run: |
    echo '#endif' | gcc -xc -fsyntax-only -
  rule: source-at-fault
  says: 'cut short'
- run: |
    echo '#if 1' | gcc -xc -fsyntax-only -
  rule: source-at-fault
  says: 'cut short'
- run: |
    echo 'static_assert(sizeof(long) == 3, "size");' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: '32-bit'
- run: |
    echo 'static_assert(sizeof(long) == 3, "size");' | clang++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: '32-bit'
- text: |
    /usr/include/c++/9/bits/zap.h:26:20: error: expected template-name before '<' token
  rule: header-shadowed
  says: 'two toolchains'
- run: |
    echo 'template<int N> struct A {}; A<int> a;' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'template'
- run: |
    echo 'ZAP_REGISTER(a);' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'macro or a type'
- run: |
    echo 'struct A : Zap {};' | g++ -xc++ -fsyntax-only -
  rule: headers-mismatch
  says: 'macro or a type'
- run: |
    echo 'int ZAP_API f(void) { return 0; }' | gcc -xc -fsyntax-only -
  rule: headers-mismatch
  says: 'macro or a type'
- text: |
    a.cc:3:1: warning: expected ';' at end of declaration list [-Wextra]
  rule: null
- run: |
    gcc /a/lib:-L/b/lib -xc -c /dev/null
  rule: flag-rejected
  says: 'colons'
- run: |
    echo 'int a = _isnan(1.0);' | g++ -xc++ -fsyntax-only -
  rule: platform-unsupported
  says: 'Windows'

# Names that are the project's own
- run: $CXX -c zap/src/a.cc
  with: {CXX: [g++]}
  files: {zap/src/a.cc: "namespace zap { struct Vec {}; }\nvoid f(zap::Vec v) { v.isnan(); }\n"}
  rule: source-at-fault
  says: own zap::Vec has no isnan
- run: $CXX -c zap/src/a.cc
  with: {CXX: [g++]}
  files: {zap/src/a.cc: "namespace zap { struct Vec { void f() override; }; }\n\n"}
  rule: source-at-fault
  says: base class
- run: $CXX -c zap/src/a.cc
  with: {CXX: [g++]}
  files: {zap/src/a.cc: "namespace zap { struct Vec { void f(); }; }\nvoid f(zap::Vec v) { v.f(1); }\n"}
  rule: source-at-fault
  says: with parameters
- run: $CXX -c zap/src/a.cc
  with: {CXX: [g++]}
  files: {zap/src/a.cc: "namespace zap {  }\nvoid f() { zap_start(); }\n"}
  rule: source-at-fault
  says: nothing declares
- run: $CXX -c zap/src/a.cc
  with: {CXX: [g++]}
  files: {zap/src/a.cc: "namespace zap { struct Vec {}; }\nzap::Vec v = 1;\n"}
  rule: source-at-fault
  says: do not allow
- text: |
    /src/pytorch/aten/src/ATen/native/cpu/a.cpp:9:1: error: 'class at::vec::Vectorized<double>' has no member named 'sign'
  rule: source-at-fault
  says: for this CPU
- text: |
    /src/vision/torchvision/csrc/a.cpp:9:1: error: 'class at::Tensor' has no member named 'sign'
  rule: headers-mismatch
  says: this PyTorch is too old
- text: |
    /src/opencv/modules/core/intrin_vsx.hpp:16:2:   required from here
    /src/opencv/modules/core/intrin_math.hpp:9:5: error: 'v_zap' was not declared in this scope
  rule: source-at-fault
  says: 'one kind of CPU'
- text: |
    zap/neon_kernels.cc:9:5: error: expected primary-expression before ',' token
  rule: source-at-fault
  says: 'one kind of CPU'
- text: |
    /src/zap/dispatch.c:9:2: note: in expansion of macro 'ZAP'
      ZAP(add_VSX),
    /src/zap/dispatch.c:9:5: error: initializer element is not constant
  rule: source-at-fault
  says: 'one kind of CPU'
- text: |
    /src/opencv/modules/videoio/src/cap_ffmpeg_impl.hpp:9:5: error: use of enum 'AVZap' without previous declaration
  rule: headers-mismatch
  says: 'interface to'
- text: |
    /src/opencv/modules/imgcodecs/src/grfmt_jpeg.cpp:9:5: error: 'TRUE' was not declared in this scope
  rule: headers-mismatch
  says: 'interface to'
- text: |
    ggml/src/ggml-cann/ops.cpp:9:5: error: 'aclnnZap' was not declared in this scope
  rule: headers-mismatch
  says: 'cann back end'
- text: |
    /src/build/modules/python3/pyopencv_generated_types.h:9:5: error: 'vector_Zap' was not declared in this scope
  rule: headers-mismatch
  says: 'same tag'
- text: |
    /src/opencv_contrib/modules/zap/src/a.cpp:9:5: error: 'zap' was not declared in this scope
  rule: headers-mismatch
  says: 'same tag'
- text: |
    /src/pytorch/aten/src/TH/a.c:9:5: error: macro "ZAP_APPLY" requires 5 arguments, but only 4 given
  rule: source-at-fault
  says: 'this revision'
- text: |
    /src/pytorch/aten/src/ATen/a.cpp:9:5: error: 'zap_count' was not declared in this scope
  rule: source-at-fault
  says: 'this revision'
- text: |
    tensorflow/core/a.cc:9:5: error: cannot convert 'float*' to 'zap_t*' in assignment
  rule: source-at-fault
  says: 'this revision'
- text: |
    /src/opencv/modules/core/a.hpp(9): error: name followed by "::" must be a class or namespace name
  rule: source-at-fault
  says: 'this revision'
- text: |
    ./tensorflow/core/kernels/a.h:9:5: error: static assertion failed: YOU_MADE_A_PROGRAMMING_MISTAKE
  rule: source-at-fault
  says: 'this revision'
- run: '$CXX -c a.cc'
  with: {CXX: [g++]}
  files:
    a.cc: "struct A { void f(); };\nvoid g() { A::f(); }\n"
  rule: source-at-fault
  says: 'do not fit'
- text: |
    a.cc:9:5: error: lvalue required as unary '&' operand
  rule: source-at-fault
  says: 'do not fit'
- text: |
    a.cu(9): error: type name is not allowed
  rule: source-at-fault
  says: 'do not fit'
- text: |
    a.cc:9:5: error: invalid 'static_cast' from type 'A' to type 'B'
  rule: source-at-fault
  says: 'do not fit'
- text: |
    a.cc:9:5: error: use of enum 'Zap' without previous declaration
  rule: source-at-fault
  says: 'do not fit'
- text: |
    a.cc:9:5: error: the value of 'j' is not usable in a constant expression
  rule: compiler-too-old
  says: 'older'
- text: |
    a.cc:9:5: error: a label can only be part of a statement and a declaration is not a statement
  rule: compiler-too-old
  says: 'older'
- text: |
    a.cc:9:5: error: converting to 'std::tuple<int>' from initializer list would use explicit constructor 'x'
  rule: compiler-too-old
  says: 'older'
- text: |
    a.cc:9:5: error: 'cpuinfo_has_x86_zap' was not declared in this scope
  rule: source-at-fault
  says: 'CMAKE_SYSTEM_PROCESSOR'
- text: |
    a.cc:9:5: error: '__builtin_shufflevector' was not declared in this scope
  rule: compiler-too-old
  says: 'built-in'
- text: |
    a.cc:9:5: error: '__bf16' was not declared in this scope
  rule: compiler-too-old
  says: 'built-in'
- text: |
    a.cc:9:5: error: '_Atomic' was not declared in this scope
  rule: wrong-compiler
  says: 'C11'
- text: |
    a.cc:9:5: error: 'PyString_FromString' was not declared in this scope
  rule: headers-mismatch
  says: 'Python 2'
- text: |
    a.cc:9:5: error: 'MPI_UB' was not declared in this scope
  rule: headers-mismatch
  says: 'MPI 3'
- text: |
    a.cc:9:5: error: 'omp_get_max_threads' was not declared in this scope
  rule: options-conflict
  says: 'OpenMP'
- text: |
    a.cc:9:5: error: 'cblas_sgemm' was not declared in this scope
  rule: headers-mismatch
  says: 'implementation'
- text: |
    a.cc:9:5: error: 'V4L2_CID_ZAP' was not declared in this scope
  rule: libc-differs
  says: 'kernel'
- text: |
    a.cc:9:5: error: 'aligned_alloc' was not declared in this scope
  rule: libc-differs
  says: 'sysroot'
- text: |
    a.cc:9:5: error: 'uint' was not declared in this scope
  rule: libc-differs
  says: 'musl'
- text: |
    a.cc:9:5: error: 'AV_CODEC_ID_AV1' was not declared in this scope
  rule: headers-mismatch
  says: 'older'
- text: |
    a.cc:9:5: error: 'FF_PROFILE_H264_HIGH' was not declared in this scope
  rule: headers-mismatch
  says: 'removed'
- text: |
    a.cc:9:5: error: 'GL_COMPUTE_SHADER' was not declared in this scope
  rule: headers-mismatch
  says: 'OpenGL'
- text: |
    a.cc:9:5: error: 'gflags' was not declared in this scope
  rule: headers-mismatch
  says: 'namespace google'
- text: |
    a.cc:9:5: error: 'llama_zap_clear' was not declared in this scope
  rule: headers-mismatch
  says: 'revisions'
- text: |
    a.cc:9:5: error: static assertion failed: "MPI_UB was removed in MPI-3.0.  Use MPI_Type_create_resized instead."
  rule: headers-mismatch
  says: 'MPI 3'
- text: |
    a.cc:9:5: error: too few arguments to function 'void sposv_(const char*, const int*, size_t)'
  rule: headers-mismatch
  says: '3\.9\.1'
- text: |
    a.cc:9:5: error: 'io_service' in namespace 'boost::asio' does not name a type
  rule: headers-mismatch
  says: '1\.87'
- text: |
    a.cc:9:5: error: 'task_scheduler_init' is not a member of 'tbb'
  rule: headers-mismatch
  says: 'oneTBB'
- text: |
    a.cc:9:5: error: 'SURF' is not a member of 'cv'
  rule: headers-mismatch
  says: 'opencv_contrib'
- text: |
    a.pb.h:9:5: error: 'ZapTable' in namespace 'google::protobuf::internal' does not name a type
  rule: headers-mismatch
  says: 'protoc'
- text: |
    a.pb.h:9:5: error: 'GOOGLE_LONGLONG' was not declared in this scope
  rule: headers-mismatch
  says: 'protoc'
- text: |
    a.cc:9:5: error: 'using absl::lts::string_view = class std::basic_string_view<char>' {aka 'class std::basic_string_view<char>'} has no member named 'c_str'
  rule: headers-mismatch
  says: 'version 30'
- text: |
    a.cc:9:5: error: cannot convert 'PyObject*' {aka '_object*'} to 'const PyArrayObject*' {aka 'const tagPyArrayObject_fields*'}
  rule: headers-mismatch
  says: 'numpy'
- text: |
    a.cc:9:5: error: cannot convert 'std::nullptr_t' to 'Py_ssize_t {aka long int}' in initialization
  rule: headers-mismatch
  says: 'tp_print'
- run: '$CXX -c a.cc'
  with: {CXX: [g++]}
  files:
    a.cc: "#include <algorithm>\nlong f(long a, long long b) { return std::max(a, b); }\n"
  rule: source-at-fault
  says: 'integer types'
- text: |
    a.cc:9:5: error: call of overloaded 'abs(unsigned int)' is ambiguous
  rule: compiler-too-new
  says: 'overloads'
- text: |
    a.cc:9:5: error: redefinition of 'vdotq_s32'
  rule: compiler-too-new
  says: 'has its own'
- text: |
    a.cc:9:5: error: definition of builtin function '_mm_prefetch'
  rule: compiler-too-new
  says: 'has its own'
- run: '$CXX -c a.cc'
  with: {CXX: [g++]}
  files:
    a.cc: "#define Status int\nclass Status {};\n"
  rule: name-clash
  says: 'X11'
- text: |
    a.cc:9:5: error: static assertion failed: Zap supports 64 bit only
  rule: platform-unsupported
  says: '64-bit'
- text: |
    a.cc:9:5: error: stray '#' in program
  rule: compiler-too-old
  says: '_Pragma'
- text: |
    a.cc:9:5: error: flexible array member 'x' not at end of 'struct y'
  rule: compiler-too-new
  says: 'older compiler'
- text: |
    common/build-info.cpp:9:5: error: missing terminating " character
  rule: generator-failed
  says: 'build-info'
- text: |
    a.cc:9:5: error: #error "Never use <zapintrin.h> directly; include <immintrin.h> instead."
  rule: headers-mismatch
  says: 'private'
- text: |
    a.cc:9:5: error: #error PROTOBUF_DEPRECATED was previously defined
  rule: headers-mismatch
  says: 'two versions'
- text: |
    <command-line>: error: "_FORTIFY_SOURCE" redefined [-Werror]
  rule: options-conflict
  says: 'FORTIFY'
- text: |
    a.cc:9:5: error: 'powf' is not a member of 'std'
  rule: compiler-too-old
  says: 'too old'
- text: |
    a.cc:9:5: error: 'mutex' is not a member of 'std'
  rule: compiler-too-new
  says: '<mutex>'
- text: |
    a.cc:9:5: error: 'shared_ptr' is not a member of 'std'
  rule: compiler-too-new
  says: '<memory>'
- text: |
    a.cc:9:5: error: 'memcpy' is not a member of 'std'
  rule: compiler-too-new
  says: '<cstring>'
- run: '$CXX -std=c++98 -c a.cc'
  with: {CXX: [g++, clang++]}
  files:
    a.cc: "template <class T> struct A {};\nA<A<int>> a;\n"
  rule: language-standard
  says: 'C\+\+98'
- text: |
    /usr/include/c++/5/bits/c++0x_warning.h:32:2: error: #error This file
  rule: language-standard
  says: 'C\+\+98'
- text: |
    a.cc:9:5: error: #error Zap will not work correctly with the -ffast-math option of GCC.
  rule: flag-rejected
  says: 'ffast-math'
- text: |
    a.cc:9:5: error: unrecognizable insn:
  rule: compiler-crashed
  says: 'bug'
- text: |
    [ 2%] Building CXX object modules/zap/CMakeFiles/opencv_zap_pch_dephelp.dir/a.cxx.o
    a.cc:9:10: fatal error: Eigen/Core: No such file or directory
  rule: options-conflict
  says: 'PRECOMPILED'
- text: |
    /opt/rocm-5.6.0/include/zap/zap.h:9:10: fatal error: zap/detail/zap.h: No such file or directory
  rule: headers-mismatch
  says: 'newer release'
- text: |
    a.cc:9:10: fatal error: tensorflow/lite/model.h: No such file or directory
  rule: header-missing
  says: 'get_compile_flags'
- text: |
    a.cc:9:10: fatal error: nsync_cv.h: No such file or directory
  rule: header-missing
  says: 'get_compile_flags'
- text: |
    a.cc:9:1: fatal error: tensorflow/cc/ops/array_ops.h:
  rule: header-missing
  says: 'get_compile_flags'
- text: |
    a.cc:9:10: fatal error: hdf5.h: No such file or directory
  rule: header-missing
  says: 'serial'
- text: |
    a.cc:9:10: fatal error: mpi.h: No such file or directory
  rule: header-missing
  says: 'mpicc'
- text: |
    a.cc:9:10: fatal error: jni.h: No such file or directory
  rule: header-missing
  says: 'JDK'
- text: |
    a.cc:9:10: fatal error: crypt.h: No such file or directory
  rule: header-missing
  says: 'libxcrypt'
- text: |
    a.cc:9:10: fatal error: quadmath.h: No such file or directory
  rule: header-missing
  says: 'GCC'
- text: |
    a.cc:9:10: fatal error: ft2build.h: No such file or directory
  rule: header-missing
  says: 'subfolder'
- text: |
    a.cc:9:10: fatal error: whisper.h: No such file or directory
  rule: header-missing
  says: 'absolute'
- text: |
    python -c++ -Doverride= -o zap.cpp zap.swig
      File "<string>", line 1
    SyntaxError: invalid syntax
  rule: program-missing
  says: 'swig'
- text: |
    gcc: error: AVX2: No such file or directory
  rule: flag-rejected
  says: 'whole flags'
- run: 'gcc -c –O2'
  files:
    a.c: ""
  rule: flag-rejected
  says: 'typographic'
- text: |
    a.cc:9:10: fatal error: opencv2/nonfree/cuda.hpp: No such file or directory
    make: *** [pch_Generate_opencv_zap.dir/all] Error 2
  rule: headers-mismatch
  says: 'old OpenCV'
- text: |
    a.cc:9:5: error: 'string' was not declared in this scope
  rule: source-at-fault
  says: 'std::string'
- text: |
    a.cc:9:5: error: 'cvLoadImage' was not declared in this scope
  rule: headers-mismatch
  says: 'C interface'
- text: |
    a.cc:9:5: error: 'CV_FOURCC' was not declared in this scope
  rule: headers-mismatch
  says: 'C interface'
- text: |
    a.cc:9:5: error: 'REG_RIP' was not declared in this scope
  rule: platform-unsupported
  says: 'x86'
- text: |
    a.cc:9:5: error: 'PAGE_SIZE' was not declared in this scope
  rule: libc-differs
  says: 'sysconf'
- text: |
    a.cc:9:5: error: '__SVFloat32_t' was not declared in this scope
  rule: compiler-too-old
  says: '2\.38'
- text: |
    a.cc:9:5: error: 'ULONG_MAX' was not declared in this scope
  rule: compiler-too-new
  says: 'standard header'
- run: '$CXX -std=c++20 -c a.cc'
  with: {CXX: [g++, clang++]}
  files:
    a.cc: "const char *s = u8\"a\";\n"
  rule: language-standard
  says: 'char8_t'
- run: '$CXX -std=c++20 -c a.cc'
  with: {CXX: [g++, clang++]}
  files:
    a.cc: "#include <memory>\nvoid f(std::allocator<int> a) { a.construct((int *)0); }\n"
  rule: language-standard
  says: 'C\+\+20'
- text: |
    a.cc:9:5: error: no matching function for call to 'from_chars(const char*, const char*, double&)'
  rule: compiler-too-old
  says: 'GCC 11'
- text: |
    a.cc:9:5: error: call of overloaded 'make_unique<A>()' is ambiguous
  rule: language-standard
  says: 'its own'
- text: |
    a.cc:9:5: error: conflicting declaration 'typedef long int int64'
  rule: name-clash
  says: 'long long'
- text: |
    a.cc:9:5: error: 'mcontext_t' {aka 'struct mcontext_t'} has no member named 'gregs'
  rule: platform-unsupported
  says: 'signal'
- text: |
    a.cc:9:5: error: field 'uc' has incomplete type 'ucontext'
  rule: libc-differs
  says: 'ucontext_t'
- text: |
    google/protobuf/map.h:9:5: error: cannot call member function 'bool google::protobuf::Map<Key, T>::InnerMap::Zap() const' without object
  rule: tool-version
  says: 'CUDA 10\.1'
- text: |
    a.cc:9:5: error: #error "PYTHON < 3.8 IS UNSUPPORTED."
  rule: python-too-old
  says: 'newer Python'
- text: |
    a.cc:9:5: error: the call requires 'ifunc', which is not supported by this target
  rule: platform-unsupported
  says: 'musl'
- run: '$CXX -c a.cc'
  with: {CXX: [g++]}
  files:
    a.cc: "void f() __attribute__((cold)) {}\n"
  rule: wrong-compiler
  says: 'Clang'
- text: |
    a.cc:9:5: error: loop not vectorized [-Werror,-Wpass-failed=transform-warning]
  rule: warning-as-error
  says: 'pass-failed'
- run: 'gcc -c a.c'
  files:
    a.c: "char *s = \u201ca\u201d;\n"
  rule: file-damaged
  says: 'typographic'
- text: |
    a.cc:9:5: error: 'transform_reduce' is not a member of 'std'
  rule: language-standard
  says: 'C\+\+17'
- text: |
    a.cc:9:5: error: cannot convert 'const uint32x4_t' to 'uint8x16_t'
  rule: compiler-too-old
  says: 'flax-vector'
- text: |
    ggml.c:9:5: error: incompatible type for argument 1 of 'vcvtq_f32_s32'
  rule: compiler-too-old
  says: 'flax-vector'
- run: 'gcc --as-needed a.c'
  files:
    a.c: ""
  rule: flag-rejected
  says: '-Wl,'
- run: 'gcc -framework Zap -c a.c'
  files:
    a.c: ""
  rule: wrong-compiler
  says: 'macOS'
- text: |
    nvc-Error-Unknown switch: -fwrapv
  rule: wrong-compiler
  says: 'module'
- text: |
    icc: command line error: option '-openmp' is not supported
  rule: wrong-compiler
  says: 'module'
- run: 'gcc -fplugin=annobin -c a.c'
  files:
    a.c: ""
  rule: compiler-broken
  says: 'annobin'
- text: |
    gcc: fatal error: no input files
    compilation terminated.
    make: *** [Makefile:3: a.o] Error 1
  rule: flag-rejected
  says: 'semicolon'
- text: |
    gcc: fatal error: no input files
    compilation terminated.
  rule: null
- text: |
    a.cc:9:10: fatal error: sys/random.h: No such file or directory
  rule: libc-differs
  says: 'sysroot'
- text: |
    a.cc:9:10: fatal error: sys/io.h: No such file or directory
  rule: platform-unsupported
  says: 'x86'
- text: |
    a.cc:9:10: fatal error: sanitizer/asan_interface.h: No such file or directory
  rule: compiler-broken
  says: 'sanitizer'
- text: |
    a.cc:9:10: fatal error: mkl.h: No such file or directory
  rule: header-missing
  says: 'mkl-include'
- text: |
    a.cc:9:10: fatal error: cblas.h: No such file or directory
  rule: header-missing
  says: 'openblas'
- text: |
    a.cc:9:10: fatal error: libavcodec/avcodec.h: No such file or directory
  rule: header-missing
  says: 'FFmpeg'
- text: |
    a.cc:9:10: fatal error: pybind11/pybind11.h: No such file or directory
  rule: header-missing
  says: 'submodule'
- text: |
    a.c:4:5 implicit declaration of function '_mm256_set_m128i'; did you mean '_mm256_set_epi8'? [-Werror=implicit-function-declaration]
  rule: compiler-too-old
  says: 'GCC 8'
- text: |
    a.cc:9:5: error: 'zap_count' undeclared
  rule: headers-mismatch
  says: 'zap_count'
- text: |
    identifier "zap_count" is undefined
  rule: headers-mismatch
  says: 'zap_count'
- text: |
    a.cc:1:10: fatal error: zap/zap.h:
  rule: header-missing
  says: 'zap/zap'
- text: |
    'zap/zap.h' file not found
  rule: header-missing
  says: 'zap/zap'
- text: |
    zap/zap.h: No such file or directory
    compilation terminated.
  rule: header-missing
  says: 'zap/zap'
- text: |
    zap.h: No such file or directory
  rule: null
- text: |
    In file included from /usr/include/c++/4.8.2/memory:62:0,
    a.cc:9:5: error: no matching function for call to 'zap(int)'
  rule: compiler-too-old
  says: 'GCC 4 or 5'
- run: "echo '#include \"ZapGenInstrInfo.inc\"' | $CC -xc -c -"
  with: {CC: [gcc, clang]}
  rule: header-not-generated
  says: 'lack the rule'
- text: |
    /tmp/luarocks_zap-scm-1-1/zap/init.c:3:22: fatal error: THZap.h: No such file or directory
  rule: headers-mismatch
  says: 'Torch7.*older'
- text: |
    /src/cunn/init.c:30:3: error: implicit declaration of function 'THTensor_zap' [-Werror=implicit-function-declaration]
  rule: headers-mismatch
  says: 'Torch7.*older'
- run: |
    mkdir -p opencv_contrib/modules/zap; echo '#include <opencv2/core/utils/zap.hpp>' > opencv_contrib/modules/zap/a.cpp
    $CXX -c opencv_contrib/modules/zap/a.cpp
  with: {CXX: [g++, clang++]}
  rule: headers-mismatch
  says: 'different versions'
- run: "echo '#include \"zap/test/test_zap.impl.hpp\"' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'BUILD_TESTS=OFF'
- run: "echo '#include <cuda_runtime.h>' | $CC -nostdinc -I. -xc -c -"
  with: {CC: [gcc, clang]}
  rule: header-missing
  says: 'nvcc adds by itself'
- run: "echo 'int f(void **p) { return posix_memalign(p, 64, 64); }' | clang++ -xc++ -c -"
  needs: [clang++]
  rule: compiler-too-new
  says: 'cstdlib'
- run: "echo 'void f(void *p) { memset(p, 0, 1); }' | clang++ -xc++ -c -"
  needs: [clang++]
  rule: compiler-too-new
  says: 'cstring'
- run: "echo 'int i = INT_MAX;' | clang++ -xc++ -c -"
  needs: [clang++]
  rule: compiler-too-new
  says: 'standard header'
- run: "printf zap.cpp > a.cpp; $CXX -c a.cpp"
  with: {CXX: [g++, clang++]}
  rule: file-damaged
  says: 'symbolic link'
- run: "echo '#include <zap.h>' > a.c; make a"
  needs: [make, cc]
  rule: header-missing
  says: 'built-in rule'
- text: |
    a.h:64:53: Fehler: falsche Anzahl der Templateargumente (0, sollte 1 sein)
  rule: language-standard
  says: 'C\+\+14'
- text: |
    a.cpp:4:5: 错误：使用了被删除的函数‘zap::Zip::Zip()’
  rule: headers-mismatch
  says: 'zap::Zip'
- text: |
    /usr/include/zap/zap.hpp:3:2: error: friend declaration of 'zip' specifies default arguments
  rule: headers-mismatch
  says: 'installed library'
- text: |
    /w/p/third_party/zap/a.cc:3:2: error: friend declaration of 'zip' specifies default arguments
  rule: compiler-too-new
  says: 'bundled library zap'
- text: |
    icc: error #10417: Problem setting up the Intel(R) Compiler compilation environment.
  rule: compiler-broken
  says: 'from GCC'
- text: |
    ifort: error #10052: could not checkout FLEXlm license
  rule: compiler-broken
  says: 'INTEL_LICENSE_FILE'
- text: |
    Catastrophic error: could not set locale "" to allow processing of multibyte characters
  rule: locale-not-utf8
  says: 'LC_ALL=C'
- text: |
    ifort: error #10106: Fatal error in /opt/intel/bin/fortcom, terminated by segmentation violation
  rule: compiler-crashed
  says: 'no -ipo'
- text: |
    gfortran: error: unrecognized command line option ‘-fallow-argument-mismatch’
  rule: compiler-too-old
  says: 'gfortran 10'
- run: "echo | gcc -assume -xc -c -"
  rule: wrong-compiler
  says: 'mpiifort'
- text: |
    cc1: error: code model kernel does not support PIC mode
  rule: flag-rejected
  says: '-fno-pie'
- run: "echo '#include <linux/init.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'uname'
- run: "g++ -c zap.pb.cc"
  rule: header-not-generated
  says: 'no working protoc'
- run: "echo '#include <src\\zap.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: source-at-fault
  says: 'backslash'
- run: "echo '#include <stdafx.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: source-at-fault
  says: 'Visual Studio'
- run: "echo '#include <iostream.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: compiler-too-new
  says: 'not a standard header'
- run: "echo '#include <boost/detail/endian.hpp>' | g++ -nostdinc -I. -xc++ -c -"
  rule: headers-mismatch
  says: 'have removed'
- run: "echo '#include <openssl/core_names.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'OpenSSL 3'
- run: "echo '#include <llvm/ADT/Triple.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'every major version'
- run: "echo '#include <cv_bridge/cv_bridge.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: '\.h to \.hpp'
- run: "echo '#include <zap_msgs/Box.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-not-generated
  says: 'add_dependencies'
- text: |
    /w/catkin_ws/src/zap/src/a.cpp:3:10: fatal error: zap/Pose6D.h: No such file or directory
  rule: header-not-generated
  says: '_gencfg'
- run: "echo '#include <ros/ros.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'setup\.bash'
- run: "echo '#include <ui_window.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-not-generated
  says: 'AUTOUIC'
- run: "echo '#include <zap_generated_include.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-not-generated
  says: 'no package has it'
- run: "echo '#include <zap_version.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-not-generated
  says: 'is configured'
- run: "echo '#include <sophus/se3.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'templated'
- run: "echo '#include <cholmod.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'include/suitesparse'
- run: "echo '#include <itkZapFilter.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'without the module'
- run: "echo '#include <pcl/point_types.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'PCL_INCLUDE_DIRS'
- run: "echo '#include <opencv2/dnn.hpp>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'without that module'
- run: "echo '#include <dmlc/logging.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: source-incomplete
  says: 'usually bundle'
- run: "echo '#include <../../zap/zap.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'fixed absolute or relative'
- text: |
    /usr/include/zap/zap.h:4:10: fatal error: zip/core.hpp: No such file or directory
  rule: header-missing
  says: 'installed header'
- text: |
    c++ -c /w/zap/src/a.cpp -o /w/zap/build/temp.linux-x86_64-3.9/a.o
    /w/zap/src/a.cpp:6:10: fatal error: query.h: No such file or directory
  rule: header-missing
  says: 'include_dirs absolute'
- text: |
    zap/cuda/a.cu:1:28: fatal error: zap/complex.cuh: No such file or directory
  rule: header-missing
  says: 'zap''s own'
- text: |
    /w/p/tests/a.cpp:4:10: fatal error: zap/zap.h: No such file or directory
  rule: header-missing
  says: 'BUILD_TESTING'
- text: |
    src/a.cpp:3:10: error: expected ‘class’ before ‘T’
  rule: language-standard
  says: 'C\+\+17 syntax'
- run: "echo 'auto f() { return 1; }' | g++ -std=c++11 -xc++ -c - 2>&1 | head -1"
  rule: language-standard
  says: 'needs C\+\+14'
- text: |
    a.cpp(84): error: "restrict" has already been declared in the current scope
  rule: language-standard
  says: '-restrict'
- text: |
    /usr/lib/llvm-12/bin/llvm-as: a.ll:9:137: error: expected '('
  rule: tool-version
  says: 'same release'
- run: "printf 'print *, \"%0140d\"\nend\n' >a.f90; gfortran -c a.f90"
  needs: [gfortran]
  rule: flag-rejected
  says: 'ffree-line-length-none'
- run: "printf 'print *, 9999999999\nend\n' >a.f90; gfortran -c a.f90"
  needs: [gfortran]
  rule: flag-rejected
  says: '-fno-range-check'
- run: "printf 'block\nend block\nend\n' >a.f90; gfortran -std=f95 -c a.f90"
  needs: [gfortran]
  rule: language-standard
  says: '-std=legacy'
- text: |
    Error: There is no specific subroutine for the generic ‘mpi_bcast’ at (1)
  rule: headers-mismatch
  says: 'laxer MPI'
- run: "printf 'implicit none\nzap = 1\nend\n' >a.f90; gfortran -c a.f90"
  needs: [gfortran]
  rule: headers-mismatch
  says: 'old \.mod files'
- run: "printf 'zap zap\nend\n' >a.f90; gfortran -c a.f90"
  needs: [gfortran]
  rule: flag-rejected
  says: '-ffree-form'
- run: "echo '#error \"Unknown compiler\"' >a.cpp; g++ -c a.cpp"
  rule: compiler-too-new
  says: 'not on it'
- run: "echo '#error \"Please port gnulib fseeko.c to your platform!\"' >a.cpp; g++ -c a.cpp"
  rule: libc-differs
  says: 'glibc 2\.28'
- run: "echo '#error The SparseCholesky module has nothing to offer in MPL2 only mode' >a.cpp; g++ -c a.cpp"
  rule: options-conflict
  says: 'EIGEN_MPL2_ONLY'
- run: "echo '#error \"Only one of ZAP and ZIP may be set\"' >a.cpp; g++ -c a.cpp"
  rule: options-conflict
  says: 'exclude each other'
- run: "echo '#error gl.h included before glew.h' >a.cpp; g++ -c a.cpp"
  rule: header-shadowed
  says: 'wrong order'
- run: "echo '#error \"No suitable threading library available.\"' >a.cpp; g++ -c a.cpp"
  rule: package-missing
  says: 'Read the #if'
- run: "echo '#error \"not implemented\"' >a.cpp; g++ -c a.cpp"
  rule: platform-unsupported
  says: 'fits none'
- run: "printf '#if 0\n#elif\n#endif\n' | gcc -xc -c -"
  rule: source-at-fault
  says: '#else was meant'
- run: "echo 'int v = 1.2.3;' >a.cpp; g++ -c a.cpp"
  rule: source-at-fault
  says: 'lost its quotes'
- run: "echo 'void *f(void *p) { return p + 1; }' | clang++ -xc++ -c -"
  needs: [clang++]
  rule: wrong-compiler
  says: 'extension of GCC'
- run: "echo 'template <class T> void f() { T::type x; }' >a.cpp; g++ -c a.cpp"
  rule: wrong-compiler
  says: 'Microsoft'
- text: |
    src/a.cpp:3:10: error: invalid conversion from ‘size_t* {aka unsigned int*}’ to ‘uLongf* {aka long unsigned int*}’ [-fpermissive]
  rule: platform-unsupported
  says: '32-bit'
- run: "echo 'int f(void *p) { return (int)p; }' >a.cpp; g++ -c a.cpp"
  rule: platform-unsupported
  says: 'intptr_t'
- run: "printf '#include <time.h>\nvoid f(void) { struct timespec t; }\n' >a.c; gcc -std=c99 -c a.c"
  rule: language-standard
  says: '_GNU_SOURCE'
- text: |
    /w/include/pybind11/pytypes.h:1165:215: error: template argument 1 is invalid
  rule: tool-version
  says: 'torch/types\.h'
- text: |
    a.cu(25): error: argument of type "const float **" is incompatible with parameter of type "float **"
  rule: headers-mismatch
  says: 'const pointer'
- text: |
    a.c:20:25: error: dereferencing pointer to incomplete type
  rule: headers-mismatch
  says: 'opaque'
- text: |
    src/a.cpp:3:10: error: aggregate ‘QPainterPath path’ has incomplete type and cannot be defined
  rule: source-at-fault
  says: '#include <QPainterPath>'
- text: |
    src/a.cpp:3:10: error: ‘InstallFailureSignalHandler’ is not a member of ‘google’
  rule: headers-mismatch
  says: 'MINIGLOG=OFF'
- text: |
    src/a.cpp:3:10: error: ‘VertexSBAPointXYZ’ is not a member of ‘g2o’
  rule: headers-mismatch
  says: 'unique_ptr'
- text: |
    src/a.cpp:3:10: error: ‘Manifold’ is not a member of ‘ceres’
  rule: headers-mismatch
  says: 'Ceres 2\.1'
- text: |
    src/a.cpp:3:10: error: ‘seq’ is not a member of ‘Eigen’
  rule: headers-mismatch
  says: 'Eigen 3\.4'
- text: |
    src/a.cpp:3:10: error: cannot convert ‘boost::shared_ptr<pcl::PointCloud<P> >’ to ‘std::shared_ptr<pcl::PointCloud<P> >’
  rule: headers-mismatch
  says: 'PCL 1\.11'
- text: |
    src/a.cpp:3:10: error: ‘class boost::filesystem::path’ has no member named ‘leaf’
  rule: headers-mismatch
  says: 'older Boost'
- text: |
    src/a.cpp:3:10: error: base operand of ‘->’ has non-pointer type ‘torch::jit::Module’
  rule: headers-mismatch
  says: 'PyTorch 1\.2'
- text: |
    src/a.cpp:3:10: error: ‘OK’ is not a member of ‘tensorflow::Status’
  rule: headers-mismatch
  says: 'OkStatus'
- text: |
    src/a.cpp:3:10: error: ‘std::chrono::monotonic_clock’ has not been declared
  rule: compiler-too-new
  says: 'steady_clock'
- text: |
    ext/zap_wrap.cpp:46:28: error: ‘ZapOptions’ does not name a type
  rule: headers-mismatch
  says: 'exactly the library'
- text: |
    /tmp/luarocks_zap-scm-1-57/zap/a.c:46:45: error: ‘TH_ZAP’ undeclared (first use in this function)
  rule: headers-mismatch
  says: 'luarocks install torch'
- run: "echo 'int i = gettimeofday;' | g++ -xc++ -c -"
  rule: source-at-fault
  says: 'sys/time\.h'
- run: "echo 'int i = sqrt;' | g++ -xc++ -c -"
  rule: compiler-too-new
  says: 'math\.h'
- run: "echo 'bool b;' | gcc -std=c11 -xc -c -"
  rule: language-standard
  says: 'stdbool'
- run: "echo 'int i = TRUE;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'ICU'
- run: "echo 'int i = pthread_yield;' | g++ -xc++ -c -"
  rule: libc-differs
  says: 'sched_yield'
- run: "echo 'int i = H5Pset_fapl_mpio;' | g++ -xc++ -c -"
  rule: package-incomplete
  says: 'parallel HDF5'
- run: "echo 'int i = MPI_Comm;' | g++ -xc++ -c -"
  rule: options-conflict
  says: 'mpi\.h was not'
- run: "echo 'int i = Py_NewRef;' | g++ -xc++ -c -"
  rule: python-too-old
  says: 'later Python'
- run: "echo 'int i = NPY_IN_ARRAY;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'numpy<2'
- run: "echo 'int i = TORCH_CHECK;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'PyTorch is too old'
- run: "echo 'int i = CHECK_EQ;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'TORCH_CHECK_EQ'
- run: "echo 'int i = GTEST_SKIP;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'later GoogleTest'
- run: "echo 'int i = FIPS_mode;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'OpenSSL 1\.0'
- run: "echo 'int i = PACKAGE_VERSION;' | g++ -xc++ -c -"
  rule: options-conflict
  says: 'sets with -D'
- run: "echo 'int i = zp;' | g++ -xc++ -c -"
  rule: source-at-fault
  says: 'local variable'
- text: |
    src/a.cpp:3:10: error: no matching function for call to ‘max(float, double)’
  rule: source-at-fault
  says: '<double>'
- text: |
    src/a.cpp:3:10: error: macro "min" passed 3 arguments, but takes just 2
  rule: name-clash
  says: '#undef min'
- text: |
    src/a.cpp:3:10: error: ‘class llvm::PointerType’ has no member named ‘getElementType’
  rule: headers-mismatch
  says: 'every major version'
- run: "echo '#include <sys/event.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: platform-unsupported
  says: 'BSD'
- run: "echo '#include <numpy/noprefix.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: headers-mismatch
  says: 'numpy<2'
- run: "echo 'int i = _PyZapFrame;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'private to Python'
- run: "echo 'int i = LUA_GLOBALSINDEX;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'Lua 5\.1'
- run: "echo 'int i = pcl_isnan;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'std::isnan'
- run: "echo 'int i = glGenVertexArrays;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'GL_GLEXT_PROTOTYPES'
- run: "echo 'int i = FLAGS_logtostderr;' | g++ -xc++ -c -"
  rule: headers-mismatch
  says: 'gflags or glog'
- text: |
    src/a.cpp:3:10: error: cannot declare variable ‘orb’ to be of abstract type ‘cv::ORB’
  rule: headers-mismatch
  says: 'create\(\)'
- text: |
    src/a.cpp:3:10: error: return-statement with a value, in function returning ‘void’ [-fpermissive]
      import_array();
  rule: headers-mismatch
  says: '_import_array'
- run: "echo 'auto q = 1.0Q;' | g++ -std=c++14 -xc++ -c -"
  rule: language-standard
  says: '-fext-numeric-literals'
- text: |
    src/a.cpp:3:10: error: 'getrandom' is unavailable: introduced in Android 28
  rule: libc-differs
  says: 'ANDROID_PLATFORM'
- text: |
    src/a.cpp:3:10: error: #error The preprocessor symbol 'Success' is defined, possibly by the X11 header file X.h
  rule: name-clash
  says: '#undef Success'
- text: |
    src/a.cpp:3:10: error: use of deleted function ‘std::atomic<bool>::atomic(const std::atomic<bool>&)’
  rule: language-standard
  says: 'C\+\+17'
- run: "echo 'class ZAP_API Zap { int i; };' >a.cpp; g++ -c a.cpp"
  rule: headers-mismatch
  says: 'export macro'
- run: "echo '#error \"Invalid value for ZAP_BITS\"' >a.cpp; g++ -c a.cpp"
  rule: options-conflict
  says: 'wrong value'
- run: "echo '#include <mjdata.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'mujoco210'
- run: "echo '#include <util/kaldi-io.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'KALDI_ROOT'
- run: "echo '#include <mex.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'MATLAB_DIR'
- run: "echo '#include <acl/acl.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'CANN'
- run: "echo '#include <gurobi_c.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'GUROBI_HOME'
- run: "echo '#include <caffe/vision_layers.hpp>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'fork'
- text: |
    src/a.cc:3:10: error: ‘_mm_sfence’ was not declared in this scope
  rule: platform-unsupported
  says: '-msse2'
- text: |
    src/a.cc:3:10: error: ‘const string {aka const class std::__cxx11::basic_string<char>}’ has no member named ‘front’
  rule: language-standard
  says: 'c\+\+11'
- text: |
    src/a.cc:3:10: error: ‘overload_cast’ is not a member of ‘py’
  rule: language-standard
  says: 'GCC 5'
- text: |
    src/a.cpp(8): error: copy-list-initialization cannot use a constructor marked "explicit"
  rule: compiler-too-old
  says: 'make_tuple'
- text: |
    src/a.cc:3:10: error: '*.LC0' not specified in enclosing 'parallel'
  rule: compiler-crashed
  says: 'newer GCC'
- text: |
    absl/strings/internal/str_format/extension.cc:40:3: error: ‘Flags’ does not name a type
  rule: compiler-too-new
  says: 'cstdint'
- run: g++ -c a.cc
  files: {a.cc: "void f() { struct timeval t; }\n"}
  rule: source-at-fault
  says: 'sys/time'
- text: |
    src/a.cc:3:10: error: redefinition of ‘template<class T> pybind11::iterator pybind11::make_key_iterator(T&)’
  rule: headers-mismatch
  says: 'pins'
- text: |
    src/a.cc:3:10: error: ‘class std::map<int, int>’ has no member named ‘merge’
  rule: language-standard
  says: 'c\+\+17'
- text: |
    src/a.cc:3:10: error: 'union ucontext_t::uc_regs_ptr' has no member named 'regs'
  rule: platform-unsupported
  says: '32-bit'
- text: |
    swigzap.cpp:900:3: error: ‘index_t’ was not declared in this scope
  rule: headers-mismatch
  says: 'SWIG is too old'
- text: |
    a.cu(5): error: no instance of overloaded function "dot" matches the argument list
                argument types are: (vec<float>, vec<double>)
  rule: source-at-fault
  says: 'precision'
- run: g++ -c a.cc
  files: {a.cc: "namespace cam {}\nvoid *p = new cam::Fast(1);\n"}
  rule: headers-mismatch
  says: 'cam has no Fast'
- text: |
    g++ -DTORCH_EXTENSION_NAME=_C -c src/a.cc
    src/a.cc:3:1: error: ‘DeviceHolder’ was not declared in this scope
  rule: headers-mismatch
  says: 'installed PyTorch'
- text: |
    third_party/zap/a.h:3:1: error: ‘WordKind’ does not name a type
  rule: compiler-too-new
  says: 'bundled library zap'
- text: |
    a.cc:2:16: error: expected unqualified-id before string constant
     ZAP_DLL extern "C" int f();
  rule: source-at-fault
  says: 'first on that line'
- text: |
    a.c:1:8: error: expected identifier or ‘(’ before string constant
  rule: wrong-compiler
  says: '__cplusplus'
- text: |
    torchaudio/csrc/a.cpp:9:14: error: expected constructor, destructor, or type conversion before ‘(’ token
  rule: headers-mismatch
  says: 'installed PyTorch'
- run: g++ -c a.cc
  files: {a.cc: "ZAP_REGISTER_OP(a, b);\n"}
  rule: headers-mismatch
  says: 'macro ZAP_REGISTER_OP'
- text: |
    eigen/Eigen/src/Core/Half.h:9:13: error: 'x' was not declared in this scope
  rule: headers-mismatch
  says: another version
- run: "echo '#include <readline/readline.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'a header of'
- text: |
    /w/catkin_ws/src/nav/a.cpp:1:10: fatal error: zap_icp/icp.hpp: No such file or directory
  rule: header-missing
  says: 'another ROS package'
- run: "echo '#include <common/kernel.h>' | g++ -nostdinc -I. -xc++ -c -"
  rule: header-missing
  says: 'project''s own header'
- text: |
    gcc: error: zap/fsm.c: No such file or directory
    error: command 'gcc' failed with exit status 1
  rule: generator-failed
  says: 'Install Cython'
- text: |
    a.cc:6:3: internal compiler error: in tsubst_copy, at cp/pt.c:1740
  rule: compiler-crashed
  says: 'has a bug'
- text: |
    src/a.cc:3:10: error: unterminated raw string
  rule: compiler-too-old
  says: 'too old'
- text: |
    src/a.cc:3:10: error: call of overloaded ‘Box(<brace-enclosed initializer list>)’ is ambiguous
  rule: wrong-compiler
  says: 'only with Clang'
- text: |
    /o/libtorch/include/c10/util/Optional.h:20:42: error: could not convert ‘c10::nullopt’ from ‘const c10::nullopt_t’ to ‘c10::optional<int>’
  rule: language-standard
  says: 'C\+\+17 since 2.1'
- text: |
    src/a.cc:3:10: error: no matching function for call to ‘Ort::Session::Session(Ort::Env&, const wchar_t*, Ort::SessionOptions&)’
  rule: platform-unsupported
  says: 'written for Windows'
- text: |
    src/a.cc:3:10: error: ‘get_gpu_count’ is not a member of ‘ncnn’
  rule: package-incomplete
  says: 'without that part'
- text: |
    src/a.cc:3:10: error: ‘struct Ort::Session’ has no member named ‘GetInputName’
  rule: headers-mismatch
  says: 'ONNX Runtime is too old'
- text: |
    force.cu(63): error: class "Gauge" has no member "drift"
  rule: source-at-fault
  says: 'this revision has a bug'
- text: |
    src/a.cc:3:10: error: too many arguments to function ‘void cv::resize(int)’
  rule: headers-mismatch
  says: 'OpenCV changed them'
- run: g++ -c a.cc
  files: {a.cc: "Eigen::Vector3d v;\n"}
  rule: source-at-fault
  says: 'includes no header'
- text: |
    src/a.cc:3:10: error: ‘CURLOPT_MIMEPOST’ was not declared in this scope
  rule: headers-mismatch
  says: 'libcurl is too old'
- text: |
    src/a.cc:3:10: error: ‘ZAP_FORMAT_GRAY16’ was not declared in this scope
  rule: headers-mismatch
  says: 'its prefix names'
- text: |
    src/a.cc:3:10: error: invalid initialization of reference of type ‘const std::optional<at::Tensor>&’ from expression of type ‘bool’
  rule: headers-mismatch
  says: 'older or newer'
- text: |
    a.c:9:6: error: conflicting types for ‘parse’
    a.c:2:6: note: previous declaration of ‘parse’ was here
  rule: source-at-fault
  says: 'prototype'
- run: g++ -c a.cc
  files: {a.cc: "template <class T> int f(T t) { return t.get<float>(); }\n"}
  rule: source-at-fault
  says: 'keyword ''template'''
- run: g++ -c a.cc
  files: {a.cc: "int f() { return (1; }\n"}
  rule: source-at-fault
  says: 'typo'
- text: |
    icpx: error: unsupported option '-fsycl-targets=nvptx64-nvidia-cuda'
  rule: flag-rejected
  says: this oneAPI release
- run: g++ -o2 -MD -o a.o -c a.cc
  files: {a.cc: ""}
  rule: flag-rejected
  says: written -o2
- run: g++ -c $NAME.cpp
  rule: command-wrong
  says: without its argument
- run: g++ yourfile.cpp
  rule: command-wrong
  says: placeholder
- text: |
    xla/service/a.cc:32:10: fatal error: 'xla/service/gpu/b.h' file not found
  rule: header-missing
  says: headers of its deps
- run: gcc -c a.c
  files: {a.c: "#include \"/usr/include/zap4/zap.h\"\n"}
  rule: header-missing
  says: full path
- run: g++ -c a.cc
  files: {a.cc: "bool ZAP_DLL_DECL parse(int a);\n"}
  rule: source-at-fault
  says: macro ZAP_DLL_DECL
- run: g++ -c a.cc
  files: {a.cc: "void fail(int a) __THROW;\n"}
  rule: source-at-fault
  says: macro __THROW
- run: g++ -std=c++14 -c a.cc
  files: {a.cc: "#include <atomic>\nbool a = std::atomic<int>::is_always_lock_free;\n"}
  rule: language-standard
  says: later standard
- text: |
    /src/whisper.cpp/src/whisper.cpp:25:10: error: 'GGML_ZAP_PAD' was not declared in this scope
  rule: headers-mismatch
  says: bundled ggml
- text: |
    a.cu(3): error: argument of type "long *" is incompatible with parameter of type "long long *"
  rule: source-at-fault
  says: two integer types
- text: |
    a.cu(3): error: argument of type "char *" is incompatible with parameter of type "zap_handle"
  rule: headers-mismatch
  says: another type than the declaration
- text: |
    a.cc:3:1: error: invalid use of incomplete type 'struct AVCodecContext'
  rule: headers-mismatch
  says: version of FFmpeg
- run: g++ -c a.cc
  files: {a.cc: "int f() {\n  return 1;\n    << 2;\n}\n"}
  rule: source-at-fault
  says: stray semicolon
- text: |
    cc1: warnings being treated as errors
    a.c:5: error: implicit declaration of function 'zap_open'
  rule: warning-as-error
  says: 'No header declares zap_open'
- text: |
    /tmp/luarocks_zap-1/zap/a.cu(12): error: identifier "THCState_getCurrentStream" is undefined
  rule: headers-mismatch
  says: 'Torch7'
- text: |
    In file included from src/zap/net.cpp:18:
    /usr/local/include/zap/io.hpp:7:10: fatal error: zap/old.pb.h: No such file or directory
  rule: header-shadowed
  says: 'installed zap of another version'
- text: |
    a.cc:1:10: fatal error: edgetpu.h: No such file or directory
  rule: header-missing
  says: 'libedgetpu-dev'
- run: |
    clang -c Z A P S
  needs: [clang]
  rule: flag-rejected
  says: 'single letters'
- text: |
    gcc: error: /Qstd=c99: No such file or directory
  rule: flag-rejected
  says: 'Microsoft'
- text: |
    /mnt/c/conda/Library/include/zlib.h:48:1: error: expected initializer before 'deflate'
  rule: header-shadowed
  says: 'appendWindowsPath'
- text: |
    gcc: error: :exports.lds: No such file or directory
  rule: tool-version
  says: 'location :exports'
- text: |
    g++ -I/include -c a.cc
    a.cc:1:10: fatal error: gadget.h: No such file or directory
  rule: header-missing
  says: 'is empty'
- text: |
    external/gadget/a.c:1:10: fatal error: gadget_internal.h: No such file or directory
  rule: header-missing
  says: 'sandbox hides'
- text: |
    a.cc:4:15: error: 'class Model' has no member named 'ParseFromIstream'
  rule: package-version
  says: 'protobuf is too old'
- text: |
    a.cc:7:3: error: could not convert 'f()' from 'gadget::Status' to 'absl::lts_20230125::Status'
  rule: headers-mismatch
  says: 'pinned too old'
- text: |
    a.c(94): error: argument of type "HYPRE_BigInt *" is incompatible with parameter of type "int_t *"
  rule: source-at-fault
  says: 'index size'
- text: |
    t.h:9:1: error: expected '}' before '{' token
        9 | { 3, 4 },
  rule: source-at-fault
  says: 'no comma'
- text: |
    a.cc:1:10: fatal error: gst/webrtc/webrtc.h: No such file or directory
  rule: header-missing
  says: 'plugins-bad'
- text: |
    zap.hpp:9:5: error: redefinition of 'int zap::get(Env*, int64_t*)'
  rule: source-at-fault
  says: 'long and int64_t'
- text: |
    a.cpp:6:3: error: 'cl' was not declared in this scope
       std::vector<cl::Device> all;
  rule: header-missing
  says: 'bindings'
- text: |
    /w/src/zap/io/reader.cc:3:10: fatal error: zap/io/reader.h: No such file or directory
  rule: header-missing
  says: 'run on a subfolder'
- text: |
    op.cc:3:7: error: assignment of read-only member 'tensorflow::Zap::Options::id'
  rule: headers-mismatch
  says: 'TensorFlow'
