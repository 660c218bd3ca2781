# Configurations that fail, each with the finding that a rehearsal owes. The tests also build each, to show that it fails.
#   stage      quick if stubs show it, else full
#   setup      shell that runs before the configure, and `spoil` after it; $TOP is the sandbox
#   by_hand    more defines, with which it builds
#   fix        a pattern for the first fix; taking it must make the build work
- id: warning-made-fatal
  stage: full
  cmake: |
    option(DEMO_STRICT "Warnings are errors" ON)
    add_executable(demo main.c kernel.c old.c)
    if(DEMO_STRICT)
      target_compile_options(demo PRIVATE -Wall -Werror)
    endif()
  files: {old.c: "int old(int n)\n{\n\tif (n)\n\t\tn++;\n\t\tn++;\n\treturn n;\n}\n"}
  by_hand: [-DDEMO_STRICT=OFF]
  finding: [error, warning-as-error, DEMO_STRICT]
  mentions: Compiling old\.c fails.*-Wmisleading-indentation
  fix: set CMAKE_C_FLAGS=-Wno-error=misleading-indentation$
- id: later-werror-wins-over-the-usual-fix
  stage: full
  cmake: |
    add_executable(demo main.c kernel.c old.c)
    target_compile_options(demo PRIVATE -Werror=unused-variable)
  files: {old.c: "int old(void) { int unused; return 0; }\n"}
  by_hand: [-DCMAKE_C_FLAGS=-w]
  finding: [error, warning-as-error]
  mentions: unused-variable
  fix: set CMAKE_C_FLAGS=-w$
- id: dependency-too-old
  stage: full
  setup: |
    mkdir -p zap-1/include zap-2/include
    echo 'struct zap { int size; };' > zap-1/include/zap.h; echo 'struct zap { int size, depth; };' > zap-2/include/zap.h
  cmake: |
    find_path(ZAP_INCLUDE_DIR zap.h)
    add_custom_command(OUTPUT made.h COMMAND ${CMAKE_COMMAND} -E touch made.h)
    add_executable(demo main.c kernel.c use.c made.h)
    target_include_directories(demo PRIVATE ${ZAP_INCLUDE_DIR} ${CMAKE_BINARY_DIR})
  files: {use.c: "#include \"made.h\"\n#include <zap.h>\nint depth(struct zap *z) { return z->depth; }\n"}
  defines: [-DCMAKE_PREFIX_PATH=$TOP/zap-1]
  by_hand: [-DZAP_INCLUDE_DIR=$TOP/zap-2/include]
  finding: [error, headers-mismatch, ZAP_INCLUDE_DIR]
  mentions: zap-1/include/zap\.h
- id: another-copy-of-the-dependency
  stage: full
  setup: |
    mkdir -p zap-1/include opt/zap/include
    echo 'int zap_size(void);' > zap-1/include/zap.h; echo 'enum { ZAP_DEPTH };' > opt/zap/include/zap.h
  cmake: |
    add_executable(demo main.c kernel.c use.c)
    target_include_directories(demo PRIVATE ${ZAP_INCLUDE_DIR})
  files: {use.c: "#include <zap.h>\nint depth(void) { return ZAP_DEPTH; }\n"}
  defines: ["-DZAP_INCLUDE_DIR:PATH=$TOP/zap-1/include"]
  by_hand: [-DZAP_INCLUDE_DIR=$TOP/opt/zap/include]
  finding: [error, headers-mismatch, ZAP_INCLUDE_DIR]
  mentions: opt/zap
  fix: set ZAP_INCLUDE_DIR=.*/opt/zap/include$
- id: newer-standard-needed
  stage: full
  languages: C CXX
  cmake: add_executable(demo main.c kernel.c new.cc)
  files: {new.cc: "#include <optional>\nstd::optional<int> maybe;\n"}
  defines: ["-DCMAKE_CXX_STANDARD:STRING=14"]
  by_hand: [-DCMAKE_CXX_STANDARD=17]
  finding: [error, language-standard, CMAKE_CXX_STANDARD]
  mentions: C\+\+17
  fix: set CMAKE_CXX_STANDARD=17$
- id: include-is-missing
  stage: full
  languages: C CXX
  cmake: add_executable(demo main.c kernel.c most.cc)
  files: {most.cc: "#include <string>\nint most = std::numeric_limits<int>::max();\n"}
  by_hand: [-DCMAKE_CXX_FLAGS=-include limits]
  finding: [error, compiler-too-new]
  mentions: <limits>
  fix: set CMAKE_CXX_FLAGS=--include=limits$
- id: only-another-compiler-takes-it
  stage: full
  needs: clang
  cmake: add_executable(demo main.c kernel.c other.c)
  files: {other.c: "#ifndef __clang__\n#error no\n#endif\nint other;\n"}
  by_hand: [-DCMAKE_C_FLAGS=-D__clang__]
  finding: [error, rehearsal-failed]
  mentions: "Compiling other\\.c fails\\. No signature explains its error, .*#error no"
  fix: set CMAKE_C_COMPILER=.*clang
- id: static-library-is-not-pic
  stage: quick
  needs: x86
  setup: |
    gcc -O2 -fno-pic -c source/kernel.c -o plain.o; ar rc libplain.a plain.o; gcc -shared -fPIC source/kernel.c -o libplain.so
  cmake: |
    add_library(plugin SHARED plugin.c)
    target_link_libraries(plugin ${KERNEL_LIBRARY})
    add_executable(demo main.c)
    target_link_libraries(demo plugin)
  files: {plugin.c: "int kernel(void);\nint plugin(void) { return kernel(); }\n"}
  defines: ["-DKERNEL_LIBRARY:FILEPATH=$TOP/libplain.a"]
  by_hand: [-DKERNEL_LIBRARY=$TOP/libplain.so]
  finding: [warning, library-not-pic, KERNEL_LIBRARY]
  mentions: Linking libplugin\.so is likely to fail.*-fPIC
  fix: set KERNEL_LIBRARY=.*/libplain\.so$
- id: library-is-not-installed
  stage: quick
  cmake: |
    option(WITH_ZAPLINE "Line editing" ON)
    add_executable(demo main.c kernel.c)
    if(WITH_ZAPLINE)
      target_link_libraries(demo zapline)
    endif()
  by_hand: [-DWITH_ZAPLINE=OFF]
  finding: [error, link-library-missing, WITH_ZAPLINE]
  mentions: Linking demo fails.*zapline
  fix: set WITH_ZAPLINE=OFF$
- id: placeholder-of-a-library-is-linked
  stage: quick
  setup: gcc -c source/kernel.c -o plain.o; ar rc libplain.a plain.o
  cmake: |
    find_library(KERNEL_LIBRARY zapline)
    add_library(kernel UNKNOWN IMPORTED)
    set_target_properties(kernel PROPERTIES IMPORTED_LOCATION ${KERNEL_LIBRARY})
    add_executable(demo main.c)
    target_link_libraries(demo kernel)
  by_hand: [-DKERNEL_LIBRARY=$TOP/libplain.a]
  finding: [error, package-missing]
  mentions: Linking demo fails.*KERNEL_LIBRARY
- id: library-needs-one-that-is-absent
  stage: quick
  setup: |
    mkdir lost whole; echo 'int base(void) { return 3; }' > base.c; echo 'int base(void); int kernel(void) { return base(); }' > top.c
    gcc -shared -fPIC base.c -o whole/libbase.so
    for d in lost whole; do gcc -shared -fPIC top.c -Lwhole -lbase -Wl,-rpath,'$ORIGIN' -o $d/libtop.so; done
  cmake: |
    add_executable(demo main.c)
    target_link_libraries(demo ${TOP_LIBRARY})
  defines: ["-DTOP_LIBRARY:FILEPATH=$TOP/lost/libtop.so"]
  by_hand: [-DTOP_LIBRARY=$TOP/whole/libtop.so]
  finding: [warning, link-library-missing, TOP_LIBRARY]
  mentions: libbase
- id: own-library-needs-one-that-the-program-cannot-find
  stage: quick
  setup: mkdir hidden; gcc -shared -fPIC source/kernel.c -Wl,-soname,libbase.so -o hidden/libbase.so
  cmake: |
    add_library(plugin SHARED plugin.c)
    target_link_libraries(plugin PRIVATE ${BASE_FLAGS})
    add_executable(demo use.c)
    target_link_libraries(demo plugin)
  files:
    plugin.c: "int kernel(void);\nint plugin(void) { return kernel(); }\n"
    use.c: "int plugin(void);\nint main(void) { return plugin(); }\n"
  defines: [-DBASE_FLAGS=-L$TOP/hidden -lbase]
  by_hand: ["-DBASE_FLAGS=-L$TOP/hidden -lbase -Wl,-rpath,$TOP/hidden"]
  finding: [warning, link-library-missing]
  mentions: Linking demo is likely to fail.*libbase
- id: library-has-vanished
  stage: quick
  setup: mkdir lib; gcc -shared -fPIC source/kernel.c -Wl,-soname,libkernel.so -o lib/libkernel.so; cp lib/libkernel.so libkernel.so
  cmake: |
    add_executable(demo main.c)
    target_link_libraries(demo ${KERNEL_LIBRARY})
  defines: ["-DKERNEL_LIBRARY:FILEPATH=$TOP/lib/libkernel.so"]
  spoil: rm lib/libkernel.so
  by_hand: [-DKERNEL_LIBRARY=$TOP/libkernel.so]
  finding: [error, library-vanished, KERNEL_LIBRARY]
  mentions: There is no .*/lib/libkernel\.so
- id: assembler-lacks-one-files-instructions
  stage: quick
  needs: x86
  setup: |
    mkdir old; printf '#!/bin/sh\nexec /usr/bin/as -march=generic64+avx2+fma+bmi+bmi2 "$@"\n' > old/as; chmod +x old/as
  cmake: |
    add_executable(demo main.c kernel.c dot_avx512.c)
    set_source_files_properties(dot_avx512.c PROPERTIES COMPILE_OPTIONS -mavx512f)
  files: {dot_avx512.c: "#include <immintrin.h>\nvoid twice(__m512i *p) { *p = _mm512_add_epi32(*p, *p); }\n"}
  defines: [-DCMAKE_C_FLAGS=-B$TOP/old]
  by_hand: [-DCMAKE_C_FLAGS=]
  finding: [warning, flag-unknown-to-assembler]
  mentions: Compiling dot_avx512\.c is likely to fail.*binutils
- id: generator-program-is-gone
  stage: quick
  setup: mkdir tools bin; cp /usr/bin/touch tools/zapc; cp /usr/bin/touch bin/zapc
  cmake: |
    add_custom_command(OUTPUT made.h COMMAND ${CMAKE_COMMAND} -E env A=1 ${ZAPC_EXECUTABLE} made.h)
    add_executable(demo main.c kernel.c made.h)
  defines: ["-DZAPC_EXECUTABLE:FILEPATH=$TOP/tools/zapc"]
  spoil: rm tools/zapc
  by_hand: [-DZAPC_EXECUTABLE=/usr/bin/touch]
  finding: [error, program-vanished, ZAPC_EXECUTABLE]
  mentions: Making made\.h fails.*tools/zapc
  fix: set ZAPC_EXECUTABLE=.*/bin/zapc$
- id: flags-quoted-as-one
  stage: quick
  cmake: |
    add_executable(demo main.c kernel.c)
    target_compile_options(demo PRIVATE "${MPI_FLAGS}")
  defines: [-DMPI_FLAGS=-fexceptions -pthread]
  by_hand: [-DMPI_FLAGS=-fexceptions;-pthread]
  finding: [error, rc-flags-not-split, MPI_FLAGS]
  mentions: Compiling main\.c and 1 more file fails.*-fexceptions -pthread
- id: linker-flag-is-unknown
  stage: quick
  cmake: |
    add_executable(demo main.c kernel.c)
    target_link_options(demo PRIVATE ${LINK})
  defines: ["-DLINK=-Wl,-O1,--no-such-flag"]
  by_hand: [-DLINK=]
  finding: [error, flag-rejected]
  mentions: Linking demo fails.*--no-such-flag
