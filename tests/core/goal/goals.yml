# Small real builds, each a model of a way in which projects choose their flags. test_goals.py runs them.
#   cmake      the CMakeLists.txt from line 3 on; it builds a program, demo
#   languages  for project(); C by default
#   files      more sources, beside those of support/demo_project.py
#   defines    arguments of the first configure
#   ends       values that the cache has at the end
#   want       fixed     after the Sandy Bridge preset, demo runs on that CPU
#              archs     after cuda_archs: [8.6], nvcc gets that target alone
#              reported  no option helps: exit 4, and a reason that matches `mentions`
#              clean     no alarm for Sandy Bridge, and demo runs there as it is

# A preset must fix projects that have no project file.
- id: switch-appends-march
  want: fixed
  cmake: |
    option(DEMO_TUNED "Tune for the build machine" ON)
    option(DEMO_EXTRA "Unrelated" ON)
    add_executable(demo main.c kernel.c)
    if(DEMO_TUNED)
      target_compile_options(demo PRIVATE -march=native)
    endif()
  ends: {DEMO_TUNED: "OFF", DEMO_EXTRA: "ON"}
- id: zero-means-native
  want: fixed
  cmake: |
    set(DEMO_PORTABLE 0 CACHE STRING "0 for this machine, 1 for any, or a CPU's name")
    if(DEMO_PORTABLE MATCHES "^(0|OFF)$")
      string(APPEND CMAKE_C_FLAGS " -march=native")
    elseif(NOT DEMO_PORTABLE MATCHES "^(1|ON)$")
      string(APPEND CMAKE_C_FLAGS " -march=${DEMO_PORTABLE}")
    endif()
    add_executable(demo main.c kernel.c)
  ends: {DEMO_PORTABLE: sandybridge}
- id: auto-probes-the-host
  want: fixed
  cmake: |
    set(DEMO_VECTORS AUTO CACHE STRING "Vector instructions")
    set_property(CACHE DEMO_VECTORS PROPERTY STRINGS AUTO None SSE4.1 AVX_256 AVX2_256)
    set(level ${DEMO_VECTORS})
    if(level STREQUAL AUTO)
      try_run(lacks built ${CMAKE_BINARY_DIR}/probe ${CMAKE_SOURCE_DIR}/probe.c)
      if(lacks EQUAL 0)
        set(level AVX2_256)
      endif()
    endif()
    set(flags_SSE4.1 -msse4.1)
    set(flags_AVX_256 -mavx)
    set(flags_AVX2_256 -mavx2 -mfma)
    add_executable(demo main.c kernel.c)
    target_compile_options(demo PRIVATE ${flags_${level}})
  files: {probe.c: 'int main(void) { return !__builtin_cpu_supports("avx2"); }'}
  ends: {DEMO_VECTORS: AVX_256}
- id: vendored-library
  want: fixed
  cmake: |
    foreach(n RANGE 30)
      file(WRITE ${CMAKE_BINARY_DIR}/part${n}.c "int part${n};\n")
      list(APPEND parts ${CMAKE_BINARY_DIR}/part${n}.c)
    endforeach()
    add_subdirectory(third_party/pack)
    add_executable(demo main.c ${parts})
    target_link_libraries(demo pack)
  files:
    third_party/pack/CMakeLists.txt: |
      option(PACK_NEEDS_NEW_CPU "Faster" OFF)
      if(PACK_NEEDS_NEW_CPU)
        set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -mavx2")
      endif()
      add_library(pack STATIC ../../kernel.c)
  defines: [-DPACK_NEEDS_NEW_CPU=ON]
- id: check-results-outlive-their-flags
  want: fixed
  cmake: |
    include(CheckCSourceCompiles)
    check_c_source_compiles("#include <immintrin.h>\nint main(int n, char **v) { return _bzhi_u32(n, 1); }" DEMO_HAVE_BMI2)
    add_executable(demo main.c kernel.c bits.c)
    target_compile_definitions(demo PRIVATE HAVE_BMI2=$<BOOL:${DEMO_HAVE_BMI2}>)
  files:
    bits.c: |
      #if HAVE_BMI2
      #include <immintrin.h>
      unsigned low(unsigned x, unsigned n) { return _bzhi_u32(x, n); }
      #else
      unsigned low(unsigned x, unsigned n) { return x & ((1u << n) - 1); }
      #endif
  defines: [-DCMAKE_C_FLAGS=-march=haswell]
- id: avx-takes-the-place-of-avx2
  want: fixed
  cmake: |
    option(DEMO_USE_AVX "" OFF)
    option(DEMO_USE_AVX2 "" ON)
    if(DEMO_USE_AVX2)
      add_compile_options(-mavx2)
    elseif(DEMO_USE_AVX)
      add_compile_options(-mavx)
    endif()
    add_executable(demo main.c kernel.c)
  ends: {DEMO_USE_AVX: "ON", DEMO_USE_AVX2: "OFF"}
- id: tuning-goes-rather-than-the-component
  want: fixed
  cmake: |
    option(DEMO_QUICK "" ON)
    option(DEMO_TOOL "" ON)
    add_executable(demo main.c kernel.c)
    set(quick "")
    if(DEMO_QUICK)
      set(quick -march=haswell)
    endif()
    if(DEMO_TOOL)
      add_executable(tool tool.c)
      target_compile_options(tool PRIVATE ${quick})
    endif()
  files: {tool.c: 'int main(void) { return 0; }'}
  ends: {DEMO_TOOL: "ON", DEMO_QUICK: "OFF"}
- id: switch-is-negated
  want: fixed
  cmake: |
    option(DEMO_NO_TUNING "" OFF)
    add_executable(demo main.c kernel.c)
    target_compile_options(demo PRIVATE $<$<NOT:$<BOOL:${DEMO_NO_TUNING}>>:-mavx2>)
  ends: {DEMO_NO_TUNING: "ON"}
- id: flag-comes-with-a-linked-library
  want: fixed
  cmake: |
    option(DEMO_QUICK "" ON)
    add_library(tuning INTERFACE)
    if(DEMO_QUICK)
      target_compile_options(tuning INTERFACE -march=native)
    endif()
    add_executable(demo main.c kernel.c)
    target_link_libraries(demo tuning)
- id: option-is-declared-by-a-function
  want: fixed
  cmake: |
    function(tuning name flag)
      string(TOUPPER ${name} upper)
      option(DEMO_FOR_${upper} "" ON)
      if(DEMO_FOR_${upper})
        set(extra ${extra} ${flag} PARENT_SCOPE)
      endif()
    endfunction()
    tuning(speed -mavx2)
    tuning(size -fno-unroll-loops)
    add_executable(demo main.c kernel.c)
    target_compile_options(demo PRIVATE ${extra})
  ends: {DEMO_FOR_SPEED: "OFF", DEMO_FOR_SIZE: "ON"}
- id: flags-are-an-option-of-the-project
  want: fixed
  cmake: |
    set(DEMO_FLAGS "-funroll-loops;-march=native" CACHE STRING "")
    add_executable(demo main.c kernel.c)
    target_compile_options(demo PRIVATE ${DEMO_FLAGS})
  ends: {DEMO_FLAGS: -funroll-loops;-march=sandybridge}
- id: two-flags-have-two-options
  want: fixed
  cmake: |
    option(DEMO_WIDE "" ON)
    option(DEMO_BITS "" ON)
    if(DEMO_WIDE)
      add_compile_options(-mavx2)
    endif()
    if(DEMO_BITS)
      add_compile_options(-mbmi2)
    endif()
    add_executable(demo main.c kernel.c)
  ends: {DEMO_WIDE: "OFF", DEMO_BITS: "OFF"}
- id: flag-is-added-whenever-the-compiler-takes-it
  want: fixed
  cmake: |
    include(CheckCCompilerFlag)
    check_c_compiler_flag(-march=native DEMO_TAKES_NATIVE)
    if(DEMO_TAKES_NATIVE)
      add_compile_options(-march=native)
    endif()
    add_executable(demo main.c kernel.c)
  ends: {DEMO_TAKES_NATIVE: "OFF"}
- id: a-test-program-compiles-the-same-file-plainly
  want: cured
  cmake: |
    option(DEMO_QUICK "" ON)
    add_library(core STATIC kernel.c)
    if(DEMO_QUICK)
      target_compile_options(core PRIVATE -mavx2)
    endif()
    add_executable(demo main.c)
    target_link_libraries(demo core)
    add_executable(unit main.c kernel.c)
- id: names-that-only-look-like-a-kernels
  want: cured
  cmake: |
    option(DEMO_QUICK "" ON)
    option(DEMO_WIDE "" ON)
    add_library(fmath STATIC kernel.c)
    add_library(core_no_avx2 STATIC more.c)
    target_compile_options(fmath PRIVATE $<$<BOOL:${DEMO_QUICK}>:-mavx2>)
    target_compile_options(core_no_avx2 PRIVATE $<$<BOOL:${DEMO_WIDE}>:-mfma>)
    add_executable(demo main.c)
    target_link_libraries(demo fmath core_no_avx2)
  files: {more.c: int more;}
  ends: {DEMO_QUICK: "OFF", DEMO_WIDE: "OFF"}
- id: a-custom-command-runs-the-compiler
  want: cured
  cmake: |
    set(DEMO_CPU native CACHE STRING "")
    add_custom_command(OUTPUT own.o COMMAND ${CMAKE_C_COMPILER} -O3 -march=${DEMO_CPU} -c ${CMAKE_SOURCE_DIR}/kernel.c -o own.o)
    add_executable(demo main.c own.o)
  ends: {DEMO_CPU: sandybridge}
- id: switch-is-not-declared
  want: cured
  cmake: |
    option(DEMO_PROGRAM "" ON)
    if(DEMO_PROGRAM AND NOT MSVC)
      add_executable(demo main.c kernel.c)
      if(NOT DEMO_PORTABLE)
        target_compile_options(demo PRIVATE -march=native)
      endif()
    endif()
  ends: {DEMO_PORTABLE: "ON"}
- id: choice-is-not-declared
  want: cured
  cmake: |
    if(SIMD_WIDTH EQUAL 256)
      add_compile_options(-mavx2)
    elseif(SIMD_WIDTH EQUAL 128)
      add_compile_options(-msse2)
    elseif(SIMD_WIDTH EQUAL 64)
      add_compile_options(-fno-tree-vectorize)
    else()
      add_compile_options(-march=native)
    endif()
    add_executable(demo main.c kernel.c)
  ends: {SIMD_WIDTH: "128"}
- id: flags-have-a-default-unless-given
  want: cured
  cmake: |
    if(NOT DEFINED DEMO_FLAGS)
      set(DEMO_FLAGS "-march=native -funroll-loops")
    endif()
    set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} ${DEMO_FLAGS}")
    add_executable(demo main.c kernel.c)
  ends: {DEMO_FLAGS: -march=sandybridge -funroll-loops}
- id: either-switch-brings-the-flag
  want: cured
  cmake: |
    option(DEMO_QUICK "" ON)
    option(DEMO_GUESS "" ON)
    if(DEMO_QUICK OR DEMO_GUESS)
      add_compile_options(-march=native)
    endif()
    add_executable(demo main.c kernel.c)
- id: the-other-branch-is-no-better
  want: reported
  cmake: |
    option(DEMO_WIDE "" ON)
    add_executable(demo main.c kernel.c)
    if(DEMO_WIDE)
      target_compile_options(demo PRIVATE -mavx2)
    else()
      target_compile_options(demo PRIVATE -march=haswell)
    endif()
  mentions: DEMO_WIDE=OFF removes -mavx2 \(CMakeLists\.txt:6\), but then CMakeLists\.txt:8
- id: flag-is-in-a-response-file
  want: reported
  cmake: |
    file(WRITE ${CMAKE_BINARY_DIR}/flags.rsp -mavx2)
    add_executable(demo main.c kernel.c)
    target_compile_options(demo PRIVATE @${CMAKE_BINARY_DIR}/flags.rsp)
  mentions: CMakeLists\.txt:3
- id: flag-is-passed-to-make
  want: reported
  cmake: |
    add_custom_target(vendored ALL COMMAND make "CFLAGS=-O3 -march=native")
    add_executable(demo main.c kernel.c)
  mentions: CMakeLists\.txt:3
- id: only-dropping-the-program-would-help
  want: reported
  cmake: |
    option(DEMO_PROGRAM "" ON)
    add_library(util STATIC util.c)
    if(DEMO_PROGRAM)
      add_executable(demo main.c kernel.c)
      target_compile_options(demo PRIVATE -march=native)
    endif()
  files: {util.c: int util;}
  mentions: DEMO_PROGRAM=OFF would change that, but then demo is no longer built
- id: flag-is-hard-coded
  want: reported
  cmake: |
    set(CMAKE_C_FLAGS "-O3 -march=native")
    add_executable(demo main.c kernel.c)
  mentions: CMakeLists\.txt:3
- id: only-the-debug-build-escapes
  want: reported
  cmake: |
    string(APPEND CMAKE_C_FLAGS_RELEASE " -mavx2")
    add_executable(demo main.c kernel.c)
  mentions: CMakeLists\.txt:3
- id: flag-is-hard-coded-in-a-subproject
  want: reported
  cmake: |
    add_subdirectory(pack)
    add_executable(demo main.c)
    target_link_libraries(demo pack)
  files:
    pack/CMakeLists.txt: |
      add_library(pack STATIC ../kernel.c)
      target_compile_options(pack PRIVATE -mavx2)
  mentions: pack/CMakeLists\.txt:2

# No alarm on code that is not built, or not reached.
- id: excluded-variants
  want: clean
  cmake: |
    add_executable(demo main.c kernel.c)
    foreach(n RANGE 9)
      add_library(wide${n} EXCLUDE_FROM_ALL main.c kernel.c)
      target_compile_options(wide${n} PRIVATE -mavx2 -mavx512f)
    endforeach()
- id: dispatched-kernel
  want: clean
  cmake: |
    add_library(kernels_avx2 OBJECT kernel.c)
    target_compile_options(kernels_avx2 PRIVATE -mavx2 -Dkernel=kernel_avx2 -Da=a2 -Db=b2)
    add_executable(demo pick.c kernel.c $<TARGET_OBJECTS:kernels_avx2>)
  files:
    pick.c: |
      int kernel(void), kernel_avx2(void);
      int main(void) { return (__builtin_cpu_supports("avx2") ? kernel_avx2() : kernel()) != 3; }
- id: source-is-also-built-plainly
  want: clean
  cmake: |
    add_library(quick STATIC kernel.c)
    target_compile_options(quick PRIVATE -mavx2 -Dkernel=quick -Da=a2 -Db=b2)
    add_executable(demo pick.c kernel.c)
    target_link_libraries(demo quick)
  files:
    pick.c: |
      int kernel(void), quick(void);
      int main(void) { return (__builtin_cpu_supports("avx2") ? quick() : kernel()) != 3; }

# GPU targets must reach nvcc.
- id: archs-come-from-another-option
  want: archs
  languages: C CUDA
  cmake: |
    set(DEMO_CAPABILITY 90 CACHE STRING "Compute capabilities")
    set(CMAKE_CUDA_ARCHITECTURES ${DEMO_CAPABILITY})
    add_executable(demo kernel.cu)
- id: archs-were-copied-once
  want: archs
  languages: C CUDA
  cmake: |
    set(DEMO_GPU_TARGETS "${CMAKE_CUDA_ARCHITECTURES}" CACHE STRING "GPU targets")
    add_executable(demo kernel.cu)
    set_target_properties(demo PROPERTIES CUDA_ARCHITECTURES "${DEMO_GPU_TARGETS}")
  defines: [-DCMAKE_CUDA_ARCHITECTURES=90]
- id: archs-are-a-family-of-switches
  want: archs
  languages: C CUDA
  cmake: |
    option(DEMO_ARCH_AMPERE86 "" OFF)
    option(DEMO_ARCH_HOPPER90 "" ON)
    add_executable(demo kernel.cu)
    set_target_properties(demo PROPERTIES CUDA_ARCHITECTURES OFF)
    if(DEMO_ARCH_HOPPER90)
      target_compile_options(demo PRIVATE -arch=sm_90)
    elseif(DEMO_ARCH_AMPERE86)
      target_compile_options(demo PRIVATE -arch=sm_86)
    endif()
- id: nvcc-runs-as-the-c-compiler
  want: archs
  cmake: |
    set(DEMO_GPU sm_90 CACHE STRING "")
    add_executable(demo main.c kernel.c)
    target_compile_options(demo PRIVATE -arch=${DEMO_GPU})
  ends: {DEMO_GPU: sm_86}
- id: nvcc-runs-in-a-custom-command
  want: archs
  cmake: |
    set(DEMO_CARDS 9.0 CACHE STRING "")
    string(REPLACE . "" card ${DEMO_CARDS})
    add_custom_command(OUTPUT gpu.o
      COMMAND nvcc -gencode arch=compute_${card},code=sm_${card} -c ${CMAKE_SOURCE_DIR}/kernel.cu -o gpu.o)
    add_executable(demo gpu.o kernel.c)
  ends: {DEMO_CARDS: "8.6"}
- id: archs-are-hard-coded
  want: reported
  languages: C CUDA
  cmake: |
    add_executable(demo kernel.cu)
    set_target_properties(demo PROPERTIES CUDA_ARCHITECTURES "75;90")
  mentions: CMakeLists\.txt:4
- id: archs-are-switched-off
  want: reported
  languages: C CUDA
  cmake: |
    add_executable(demo kernel.cu)
    set_target_properties(demo PROPERTIES CUDA_ARCHITECTURES OFF)
  mentions: CMakeLists\.txt:[34]
