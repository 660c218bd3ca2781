# The dynamic loaders of glibc and musl, dlopen, and libraries that check what is loaded beside them.
ptconf: 1
only_errors: true
parts:
  # The start of a library's name, outside TensorFlow's warnings
  start: '(?<![\w.+-])(?<!dlerror:\x20)'
signatures:
  # Libraries that are not found
  - rules: [driver-missing]
    match: '{{start}}(?<subject>lib(?:cuda|nvidia-ml|nvcuvid|nvidia-encode)\.so[.\d]*): cannot open shared'
    message: >-
      {subject} comes with the NVIDIA driver, not with the toolkit. This machine has no driver, or the container was
      started without the GPU.
    otherwise: >-
      Install the driver, or start the container with --gpus all. On a machine without a GPU, use a build without CUDA.
  - rules: [shared-library-missing]
    match: '{{start}}(?<subject>lib(?:torch_cuda\w*|c10_cuda|torch_hip|c10_hip)\.so): cannot open shared'
    certainty: likely
    message: >-
      The extension was built against a PyTorch with {subject}, and the installed one most likely has none: it is a CPU
      build or another release.
    otherwise: >-
      Install the PyTorch that the extension was built for, or build the extension again against this one. Import torch
      before it.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<subject>lib(?:c10|torch|torch_cpu|torch_python|shm)\.so): cannot open shared'
      - 'Error loading shared library (?<subject>lib(?:c10|torch|torch_cpu|torch_python|shm)\.so): No such'
    message: "{subject} is in PyTorch's own lib folder, which the loader does not search."
    otherwise: >-
      Import torch before the extension. For a program, add torch/lib or libtorch/lib to its RPATH or to LD_LIBRARY_PATH.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<soname>lib(?:cudnn|nccl|cusparseLt)\w*\.so[.\d]*): cannot open shared'
      - '{{start}}(?<soname>libnv(?:infer|onnxparser|shmem)\w*\.so[.\d]*): cannot open shared'
    not_near: '\(Exit 127\)(?:.*\n){1,30}?\S*bazel-out/\S+ error while loading'
    message: >-
      The loader did not find {subject}. NVIDIA ships it apart from the CUDA toolkit, and another major version does not
      stand in for it.
    otherwise: Install that major version, and add its folder to LD_LIBRARY_PATH. pip's packages put it under site-packages.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<soname>libcu(?:dart|blas|fft|rand|solver|sparse|pti)\w*\.so[.\d]*): cannot open shared'
      - '{{start}}(?<soname>lib(?:nvrtc|nvJitLink|nvToolsExt|npp)[\w-]*\.so[.\d]*): cannot open shared'
      - '(?<soname>lib(?:cu|nv)\w+\.so)[.*\[\]\d-]* not found in the system path'
      - '{{start}}(?<soname>lib(?:cufile|nvjpeg|nvvm)\w*\.so[.\d]*): cannot open shared'
      - 'Library (?<soname>libcu\w+\.so[.\d]*) is not found or cannot be loaded'
    not_near: '\(Exit 127\)(?:.*\n){1,30}?\S*bazel-out/\S+ error while loading'
    message: >-
      The loader did not find the CUDA library {subject}. The binary was built for another CUDA version than the installed one,
      no toolkit is installed, or its folder is not searched.
    otherwise: >-
      Install that CUDA version and add its lib64 folder to LD_LIBRARY_PATH, or use a build for the version that you have or for
      the CPU. A link to another major version does not work.
  - rules: [shared-library-missing]
    match: 'Could not load dynamic library \q(?<soname>lib(?:cu(?!da\.)|nccl)[\w.]+)\q'
    near: 'Cannot dlopen some GPU libraries'
    only_errors: false
    message: >-
      TensorFlow did not find {subject}, and runs without the GPU. Each release needs particular major versions of CUDA
      and cuDNN.
    otherwise: Install those versions, and add their folders to LD_LIBRARY_PATH.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<soname>libpython[\d.]+\w*\.so[.\d]*): cannot open shared'
      - 'Error loading shared library (?<soname>libpython[\d.]+\w*\.so[.\d]*): No such'
    message: >-
      The loader did not find {subject}. That Python lies in a prefix that it does not search, has no shared library, or
      is not the version that is installed.
    otherwise: >-
      Add that Python's lib folder to LD_LIBRARY_PATH, install its shared library, or build again for the Python in use.
  - rules: [shared-library-missing]
    match: '{{start}}(?<soname>lib(?:mkl_\w+|iomp5|sycl|svml|imf|intlc)\.so[.\d]*): cannot open shared'
    message: >-
      The loader did not find {subject}, which is part of Intel's oneAPI or MKL. Its environment is not set up in this
      shell, or another major version is installed.
    otherwise: >-
      Source oneAPI's setvars.sh, or install the version that the binary was built with and add its folder to
      LD_LIBRARY_PATH.
  - rules: [shared-library-missing]
    match: 'MKL FATAL ERROR: [Cc]annot load (?<subject>(?:lib)?mkl_\w+\.so[.\d]*)'
    certainty: possible
    message: >-
      MKL loads {subject} while it runs, and could not. The file was not copied with the rest, is of another MKL, or needs
      symbols that were loaded privately.
    otherwise: >-
      Keep one complete MKL on the library path, and link to libmkl_rt. Or put libmkl_core.so and MKL's threading library
      in LD_PRELOAD.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<soname>lib(?:GL|gthread-2\.0|glib-2\.0|SM|Xext|Xrender|xcb)\.so\.\d): cannot open shared'
    message: "{subject} belongs to the desktop libraries, which servers and slim images leave out."
    otherwise: Install it. If OpenCV's Python package asks for it, opencv-python-headless needs no such library.
  - rules: [wrong-architecture]
    match:
      - 'Error loading shared library ld-linux[\w.-]+: No such'
      - 'Error relocating \S+ (?:__\w+_chk|gnu_get_libc_version|__\w+_finite|backtrace\w*|mallinfo|__strdup): symbol not found'
      - 'libc\.musl-\w+\.so\.1: cannot open shared'
    message: >-
      The binary was built for another C library: glibc and musl, which Alpine uses, do not run each other's binaries.
    otherwise: Use a build for this C library, build it from source here, or change the base image.
  - rules: [permission-denied]
    match: '(?<![\w./+-])([\w./+-]+): cannot open shared object file: (?:Permission denied|Operation not permitted)'
    message: "This user may not read {subject} or a folder above it, or a security policy forbids it."
    otherwise: Check the path with `namei -l`, and make it readable.
  - rules: [shared-library-missing]
    match:
      - 'error while loading shared libraries: (\.\.?/\S*lib[\w.+-]+\.so[.\d]*)(?::\h*cannot open|\h*$)'
    message: >-
      The loader looks for {subject} from the current folder. The library was linked without a SONAME, so its relative path
      became the dependency's name.
    otherwise: >-
      Link the library with -Wl,-soname,NAME and then its users again, or correct the entry with `patchelf --replace-needed`.
  - rules: [driver-missing]
    match:
      - '{{start}}(?<subject>libnvidia-(?:fatbinaryloader|ptxjitcompiler|glcore|tls)\.so[.\d]*): cannot open shared'
    message: >-
      {subject} is a part of one version of the NVIDIA driver. A libcuda of an earlier driver is left, or the driver's folder is
      not searched.
    otherwise: >-
      Compare the number with `nvidia-smi`. If they differ, remove the old driver's files or install the driver again; otherwise
      add its folder to LD_LIBRARY_PATH.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<soname>lib(?:amdhip64|hip[a-z]+|roc[a-z]+(?<!rocksdb)(?:64)?|MIOpen|rccl)\.so[.\d]*): cannot open shared'
    message: >-
      The loader did not find the ROCm library {subject}. It is not installed, the binary was built for another ROCm release, or
      ROCm's folder is not searched.
    otherwise: >-
      Install it from the release that the binary was built for, and add /opt/rocm/lib to LD_LIBRARY_PATH. Or build again for
      this release.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<soname>libmpi(?:_cxx|ch|cxx|fort|_mpifh)?\.so[.\d]*): cannot open shared'
    message: >-
      The loader did not find {subject}. The binary needs the MPI that it was built with (libmpi.so.12 is MPICH's or Intel's,
      .40 is Open MPI's), and that one is not installed or its module is not loaded.
    otherwise: >-
      Load or install that MPI and put its lib folder in LD_LIBRARY_PATH, or build again with yours. Open MPI 5 has no
      libmpi_cxx.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<subject>lib(?:llama|ggml[\w-]*|whisper|mtmd|llava_shared)\.so[.\d]*): cannot open shared'
    message: >-
      The loader did not find {subject}, one of the project's own libraries. The program was moved or installed without it, or
      its folder is not searched.
    otherwise: >-
      Add the folder that has it (build/bin, or the prefix's lib) to LD_LIBRARY_PATH, or run ldconfig after an install. With
      BUILD_SHARED_LIBS=OFF the programs need no such files.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<soname>libtensorflow_(?:framework|cc)\.so[.\d]*): cannot open shared'
    message: >-
      The loader did not find {subject}. It lies in TensorFlow's own folder, which is not searched, or the binary was built for
      another TensorFlow release.
    otherwise: >-
      Import tensorflow first, or add its folder to LD_LIBRARY_PATH. If the installed release has no file of that name, build
      against it again or install the matching one.
  - rules: [driver-missing]
    match:
      - '{{start}}(?<subject>lib(?:nvidia-opticalflow|nvoptix|GLX_nvidia|EGL_nvidia)\.so[.\d]*): cannot open shared'
    message: >-
      {subject} belongs to the graphics or video part of the NVIDIA driver, which a container or a headless installation lacks.
    otherwise: Start the container with NVIDIA_DRIVER_CAPABILITIES=all, or install the whole driver.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<subject>libros(?:cpp|console|time|bag|lib|idl)\w*\.so): cannot open shared'
      - '{{start}}(?<subject>lib(?:rcl(?:cpp|utils|_|\b)|rmw|ament_|tf2|cv_bridge)\w*\.so): cannot open shared'
    certainty: likely
    message: >-
      The loader did not find {subject}, a library of ROS. Its setup file is not sourced in this shell (sudo and IDEs drop it),
      the package is not installed, or the binary was built for another ROS release.
    otherwise: >-
      Source /opt/ros/RELEASE/setup.bash and the workspace's. After an upgrade, delete the build and install folders and build
      again.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<subject>lib(?:ascend\w+|hccl|acl_\w+|opapi)\.so): cannot open shared'
    certainty: likely
    message: >-
      The loader did not find {subject}, a part of Huawei's CANN or of the Ascend driver. It is not installed or mounted here, or
      its environment is not set up.
    otherwise: Source the toolkit's set_env.sh, and add the driver's lib64/driver folder to LD_LIBRARY_PATH.
  - rules: [shared-library-missing]
    match:
      - 'MESA-LOADER: failed to open (\w+)'
    certainty: likely
    message: >-
      Mesa could not load its driver {subject}. Most likely conda's or a bundled libstdc++ is loaded, and is too old for it;
      otherwise Mesa's drivers are not installed.
    otherwise: >-
      Update conda's (conda install -c conda-forge libstdcxx-ng) or put the system's in LD_PRELOAD. Otherwise install
      libgl1-mesa-dri.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<subject>lib(?:jvm|jawt|mawt)\.so): cannot open shared'
    certainty: likely
    message: "{subject} lies inside the Java installation, which the loader does not search. A headless Java has no libjawt."
    otherwise: Set JAVA_HOME, and add the folder that has it (lib/server or lib under it) to LD_LIBRARY_PATH.
  - rules: [shared-library-missing]
    match:
      - 'UnsatisfiedLinkError: no (\S+) in java\.library\.path'
    message: "Java did not find the native library {subject}. It was not built, or its folder is not in java.library.path."
    otherwise: "Start Java with -Djava.library.path=FOLDER, and check that the build made the JNI library under that name."
  - rules: [driver-missing]
    match:
      - '{{start}}(?<subject>libnv(?:dla_\w+|media\w*|rm_\w+|buf\w+)\.so[.\d]*): cannot open shared'
    message: >-
      {subject} is one of a Jetson's system libraries. The container was started or built without NVIDIA's runtime, which mounts
      them, or that part of JetPack is not installed.
    otherwise: >-
      Use --runtime nvidia, and make it Docker's default runtime for builds. On the host, install the nvidia-l4t package that
      has it.
  - rules: [shared-library-missing]
    match:
      - 'libtorch_global_deps\.so: cannot open shared'
    certainty: likely
    message: >-
      PyTorch lacks its own libtorch_global_deps.so. Python most likely imports an unbuilt source tree or an incomplete
      installation, or it was built with BUILD_SHARED_LIBS=OFF.
    otherwise: >-
      Leave the source folder, or finish the build. Otherwise uninstall torch until none is left, and install it again.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<subject>lib(?:ssl|crypto)\.so\.(?:1\.[01][.\d]*|10)|libffi\.so\.[567]): cannot open shared'
      - '{{start}}(?<subject>libgfortran\.so\.[34]|libpng12\.so\.0|lib(?:tinfo|ncursesw?)\.so\.5): cannot open shared'
      - '{{start}}(?<subject>lib(?:crypt|nsl|jasper)\.so\.1|libreadline\.so\.[67]|libidn\.so\.11): cannot open shared'
    certainty: likely
    message: >-
      The loader did not find {subject}, an old version that current distributions have replaced. The binary was built on an
      older system, or before an upgrade.
    otherwise: >-
      Build or install it again for this system, including a Python from pyenv. Or install the old version beside the new one,
      from a compatibility package or conda.
  - rules: [library-not-loadable]
    match:
      - 'OSError: Could not load this library: (\S+\.so)\b'
    certainty: possible
    general: true
    message: >-
      PyTorch could not load the extension {subject}. It was built for another PyTorch or CUDA version, or needs a library that
      is not installed, such as FFmpeg or libpython.
    otherwise: >-
      `ldd` on it shows what is missing, apart from PyTorch's own libraries. Install that, or the release of the extension that
      matches this PyTorch, or build it again against this one.
  - rules: [shared-library-missing]
    match: '(?<![\w./+-])(?<!dlerror:\x20)(\.{0,2}/[\w./+-]+): cannot open shared object file: No such'
    certainty: likely
    general: true
    message: >-
      {subject} is loaded by its path. Most likely it was not built or not installed there, or it is for another
      architecture.
    otherwise: >-
      Run `file -L` on it. If it is missing, look for an earlier build error, and check that the option that builds it is
      on.
  - rules: [shared-library-missing]
    match:
      - '{{start}}(?<soname>lib(?:opencv_\w+|boost_[\w-]+|protobuf|absl_\w+|icu\w+)\.so\.[\d.]+): cannot open shared'
      - '{{start}}(?<soname>lib(?:av(?:codec|format|util)|swscale|hdf5\w*|glog|pcl_\w+)\.so\.[\d.]+): cannot open shared'
    certainty: likely
    general: true
    message: >-
      The loader did not find {subject}, whose name changes with each release. The binary was built against a version that has
      since been replaced or was never installed here, or that one lies in a folder that the loader does not search.
    otherwise: >-
      If `ldconfig -p` shows another version, build again from scratch against it, or install the one that is named. Otherwise add
      its folder to LD_LIBRARY_PATH, or run ldconfig after an install into /usr/local.
  - rules: [shared-library-missing]
    match:
      - '(?<![\w./+-])(?<!dlerror:\x20)(?<soname>[\w.+-]+\.so[\w.]*): cannot open shared'
      - 'error while loading shared libraries: (?<soname>[\w.+-]+\.so[\w.]*)(?::\h*(?:cannot open|$)|$)'
      - 'Error loading shared library (?<soname>[\w.+-]+): No such'
      - '^\h*(?<soname>lib[\w.+-]+\.so[\w.]*) => not found'
      - 'Error: (?<soname>lib[\w.+-]+\.so[\w.]*): cannot open\h*$'
      - '(?:CANNOT LINK EXECUTABLE[^\n]*|dlopen failed): library \q(?<soname>[\w.+-]+)\q not found'
    general: true
    certainty: likely
    message: >-
      The loader did not find {subject}. It is not installed, an update replaced it with another version, or it lies in a folder
      that the loader does not search.
    otherwise: >-
      Install it, or add its folder to LD_LIBRARY_PATH; after an install into /usr/local, run ldconfig. If only another version
      is there, build again against that one. Install a project's own library with the program, and set an RPATH.

  # Symbol versions
  - rules: [runtime-too-old]
    match: '(?:conda|mamba|miniforge|/envs/)[^\s:]*/lib(?:stdc\+\+|gcc_s|gomp)\.so\.\d: version \q?(\w+_[\d.]*\d)\q? not found'
    message: >-
      The loader took conda's copy of GCC's run-time library, which lacks {subject}. The binary was built with a newer
      compiler than that copy is from.
    otherwise: >-
      Update it (conda install -c conda-forge libstdcxx-ng libgcc-ng), or build with conda's compilers. For one run, put
      the system's copy in LD_PRELOAD.
  - rules: [runtime-too-old]
    match:
      - 'version \q?(?<subject>(?:GLIBCXX|CXXABI|GCC|GOMP|OMP|GFORTRAN)_[\w.]*\d)\q? not found'
      - 'version (?<subject>(?:GLIBCXX|CXXABI)_[\d.]*\d) not defined in file'
      - '(?<![\w@])(?<subject>(?:GLIBCXX|CXXABI)_[\d.]*\d)\q? not found'
      - 'libstdc\+\+\.so\.6: version \q(?<subject>(?:GLIBCXX|CXXABI)_[\d.]*\d)\q?\h*$'
    not_near: '\(Exit \d+\)(?:.*\n){1,30}?\S*bazel-out/\S+: \S*libstdc'
    message: "The binary was built with a newer GCC than the run-time library that the loader found, which lacks {subject}."
    otherwise: >-
      Put the lib folder of the newer GCC, or of the conda environment, first in LD_LIBRARY_PATH. Or build with this
      system's compiler, or with -static-libstdc++.
  - rules: [library-mismatch]
    match:
      - >-
        (?<![\w./+-])(?<subject>/(?:home|root|opt|snap|usr/local)/(?:[^\s:]*/)?lib(?:m|c|pthread|dl|rt)\.so\.\d): version
        \q?GLIBC_2[\d.]*\q? not found
    certainty: likely
    message: >-
      The loader took {subject}, a private copy of a part of glibc that is older than the binary needs. It hides the system's, as
      the copies in an old Anaconda, a sysroot or a snap do.
    otherwise: Remove or update that copy, or take its folder out of LD_LIBRARY_PATH and the RPATH.
  - rules: [runtime-too-old]
    match:
      - 'version \q?(GLIBC_(?:2[\d.]*\d|ABI_\w+))\q? not found'
      - 'version (GLIBC_2[\d.]*\d) not defined in file'
      - '(?<![\w@])(GLIBC_2[\d.]*\d)\q? not found'
    message: "The binary needs {subject}: it was built on a system with a newer glibc than this one."
    otherwise: Build it on this system or an older one, or run it in a newer container. Do not replace the system's glibc.
  - rules: [library-mismatch]
    match: 'version \q?GLIBC_PRIVATE\b'
    certainty: likely
    message: >-
      Parts of two glibc installations are loaded together. LD_LIBRARY_PATH or an RPATH most likely names a folder with
      another libc, such as a sysroot or a snap.
    otherwise: Remove that folder from the path.
  - rules: [library-mismatch]
    match:
      - 'undefined symbol: (?<subject>\w+), version lib(?:cu|nv)\w+\.so'
      - 'symbol:? (?<subject>\w+),? version lib(?:cu|nv)\w+\.so[.\d]* not defined'
      - '\.so[.\d]*: undefined symbol: (?<subject>__nvJitLink\w+|cublas\w+|cudnn\w+|cuda[A-Z]\w+|cupti\w+|cusparse\w+)'
      - 'version \q(?<subject>lib(?:cu|nv)\w+\.so[.\d]*)\q not found'
    certainty: likely
    message: >-
      The loaded CUDA libraries lack {subject}. Most likely they come from different releases, as when a toolkit in
      LD_LIBRARY_PATH hides the newer copies of pip or conda. Or the library that has it was never linked.
    otherwise: >-
      Run with LD_LIBRARY_PATH unset, or with the versions that the binary was built for first in it; `ldd` shows which copies
      it gets. If it gets none in your own build, link the library or try another revision.
  - rules: [library-mismatch]
    match:
      - 'undefined symbol: \w+, version (Qt_\d\w*)'
      - 'symbol \w+,? version (Qt_\d\w*) not defined in file'
    certainty: likely
    message: >-
      Two copies of Qt are mixed, and the loaded one lacks a symbol of {subject}. Usually PyQt or opencv-python from pip meets
      conda's or the system's Qt.
    otherwise: Take PyQt and Qt from one source and in one version, and take other Qt folders out of LD_LIBRARY_PATH.
  - rules: [library-mismatch]
    match:
      - 'undefined symbol: (?<symbol>\w+), version (?<detail>(?!GLIBC|CXXABI)[\w.]*\w)'
      - 'symbol (?<symbol>\w+),? version (?<detail>[\w.]+) not defined in file'
    certainty: likely
    message: >-
      A library needs {subject} in version {detail}, and the loader picked another build of the library that defines it.
      Most likely conda's or a bundled copy is mixed with the system's.
    otherwise: >-
      LD_DEBUG=libs shows which copy is loaded. Take its folder out of LD_LIBRARY_PATH, or install {known.name} and its user from
      one source.
  - rules: [library-mismatch]
    match: '(?<!\S)(?<subject>\S+): version \q(?<detail>(?!GLIBC|CXXABI|GCC_|GFORTRAN|G?OMP_|libcu|libnv)[\w.]+)\q not found'
    message: >-
      The loader picked {subject}, which lacks the version {detail}. It is older than the copy that the binary was linked
      against, or a different build.
    otherwise: >-
      Put the right copy first in LD_LIBRARY_PATH, or take the other's folder out of it. Otherwise build again against
      this copy.

  # Undefined symbols. Those that a link can lack too are in linker.yml.
  - rules: [library-mismatch]
    match: '(?<!error):\x20undefined symbol: (nccl[A-Z]\w+)'
    certainty: likely
    message: "The NCCL that was loaded lacks {subject}. It is most likely older than the one that the binary was built with."
    otherwise: >-
      Install the NCCL that the package asks for (nvidia-nccl-cu12 with pip), and take other copies out of
      LD_LIBRARY_PATH.
  - rules: [library-mismatch]
    match: '(?<!error):\x20undefined symbol: (cu(?:Mem|Device|Ctx|Module|Get|Init|Launch|Stream|Tensor|Func|Graph|Library)\w*)'
    certainty: possible
    message: >-
      {subject} belongs to the NVIDIA driver's libcuda. The driver is older than the toolkit that built this code, or the
      code was linked without -lcuda.
    otherwise: >-
      Look for it with `nm -D` in libcuda.so.1. Update the driver if it is absent, and link with -lcuda if it is there.
  - rules: [library-mismatch]
    match:
      - '/lib(?:torch(?:_cpu|_cuda|_hip|_python)?|c10_\w+|shm)\.so: undefined symbol: _Z\w*?(?:2at|3c10|5torch|6caffe2)'
      - '/torch/(?:lib/lib\w+|_C[\w.-]*)\.so[.\d]*: undefined symbol: (?:_?TH[A-Z]|_Z\w*?(?:2at|3c10|5torch|6caffe2))'
      - '/torch/(?:lib/lib\w+|_C[\w.-]*)\.so[.\d]*: undefined symbol: _Z\w*?\d(?:TH[A-Z]|thpp|c10d)'
    certainty: likely
    message: >-
      PyTorch's own libraries do not fit each other. Most likely LD_LIBRARY_PATH names another libtorch, or files of an earlier
      build are left, perhaps from a compiler with the other string ABI.
    otherwise: >-
      Take other copies of libtorch out of LD_LIBRARY_PATH. Otherwise uninstall torch until none is left, run `python setup.py
      clean` in a source tree, and build with one compiler or install afresh.
  - rules: [library-mismatch]
    match:
      - '(?<!error:\x20)undefined symbol:? _Z(?:T[VIS])?NK?(?:2at|3c10|4c10d|5torch|6caffe2)(?!\w*(?:RKSs|ESs))'
      - '(?<!error):\x20undefined symbol: _?THP?[A-Z]\w+'
      - '(?<!error:\x20)undefined symbol: (?:aoti_torch_\w+|torch_(?:library_impl|call_dispatcher)\b)'
    certainty: likely
    general: true
    message: >-
      The loaded PyTorch lacks a symbol that the extension needs. Most likely the extension was built against another PyTorch,
      as pip's build isolation or an upgrade can cause, or it was imported before torch.
    otherwise: >-
      Import torch first. If the error stays, build the extension again against this PyTorch, without its old build folder (pip
      install --no-build-isolation --no-cache-dir --force-reinstall --no-deps), or install the PyTorch that it was built for.
  - rules: [library-mismatch]
    match:
      - 'tensorflow/(?:core/kernels/libtfkernel\w+|contrib/\S+)\.so: undefined symbol: _Z'
      - >-
        (?:_pywrap_\w+|_wrap_py_utils|libtensorflow_(?:cc|jni|framework))\.so[.\d]*: undefined symbol:
        _Z(?:T[VIS])?NK?(?:10tensorflow|3tsl|3xla)
      - '_pywrap_tensorflow_internal\.so: undefined symbol: _Z(?:T[VIS])?NK?(?:3Aws|\dgrpc|15stream_executor)'
    certainty: likely
    message: >-
      TensorFlow's own libraries do not fit each other. Most likely files of another release are left in site-packages, or
      another libtensorflow_framework is loaded. In a build from source, this revision may leave out a file for these options.
    otherwise: >-
      Uninstall every tensorflow and tf-nightly package, delete site-packages/tensorflow, install one, and take other copies out
      of LD_LIBRARY_PATH. For your own build, clean it or try a release tag.
  - rules: [library-mismatch]
    match:
      - 'symbol lookup error: \S*bazel-out/\S+ undefined symbol: _Z(?:T[VIS])?NK?(?:10tensorflow|3tsl|3xla)'
    certainty: likely
    message: >-
      A tool that the build has just made lacks a symbol of TensorFlow. Most likely it loads an installed libtensorflow_framework
      of another version; otherwise outputs are stale, or this revision lacks a dependency.
    otherwise: "Remove the old copy from /usr/local/lib, /usr/lib and LD_LIBRARY_PATH, run `bazel clean`, and build again."
  - rules: [library-mismatch]
    match: '(?<!error:\x20)undefined symbol: _Z(?:T[VIS])?NK?(?:10tensorflow|3tsl|3xla)'
    certainty: likely
    message: >-
      The custom op or plugin was most likely built against another TensorFlow, with another C++ ABI, or without
      libtensorflow_framework.
    otherwise: >-
      Install the release that matches this TensorFlow, or build it with the flags of tf.sysconfig.get_compile_flags() and
      get_link_flags().
  - rules: [library-mismatch]
    match:
      - 'undefined symbol: (_?PyUnicodeUCS[24]_\w+)'
    message: >-
      The module needs {subject}: it was built for a Python 2 with the other width of Unicode characters (UCS-2 or UCS-4), or is
      loaded by Python 3.
    otherwise: >-
      Build it with the Python that imports it, or use a Python configured with the matching --enable-unicode (cp27mu wheels
      need ucs4).
  - rules: [library-mismatch]
    match:
      - '(?<!error):\x20undefined symbol: (_Py_ZeroStruct|Py(?:String|Int|CObject|Class)_[A-Z]\w+|Py_InitModule4\w*)'
    certainty: likely
    message: >-
      The module needs {subject}, which only Python 2 has. It, or a library such as Boost.Python, was built for Python 2 and is
      imported by Python 3.
    otherwise: >-
      Build it from scratch with Python 3's interpreter, headers and Boost.Python (PYTHON_EXECUTABLE), and take Python 2 folders
      out of PYTHONPATH.
  - rules: [library-mismatch]
    match: '(?<!error):\x20undefined symbol: (_?Py[A-Z_]\w+)'
    certainty: likely
    message: >-
      The module needs {subject}, which this process lacks. It was most likely built for another Python version, or is
      loaded by a program without Python.
    otherwise: >-
      Build it again with the Python that imports it, and check that PYTHONPATH and LD_LIBRARY_PATH name no copy for another
      Python, such as a separate libtorch. A program that embeds Python must export its symbols (-rdynamic).
  - rules: [library-mismatch]
    match: '(?<!error):\x20undefined symbol: (mkl_\w+|cblas_\w+|LAPACKE_\w+|[sdcz](?:ge|sy|he|po|tr|or|un)[a-z]{2,4}_)\b'
    certainty: possible
    message: >-
      {subject} belongs to BLAS, LAPACK or MKL. The library that has it was not linked (CBLAS and LAPACK are often separate), or
      the loader picked another implementation or version than the build used.
    otherwise: >-
      Check with `ldd` which one is loaded. If none has the symbol, build again with OpenBLAS, -lcblas or -llapack (libmkl_rt
      for MKL); otherwise keep only the build's on the library path.
  - rules: [library-mismatch]
    match:
      - 'cannot locate symbol \q(?<symbol>\w+)\q referenced by'
    certainty: possible
    message: >-
      Android's loader found no library that defines {subject}. The binary was built for a higher API level than the device's,
      or meets another libc++_shared.so or another copy of a library.
    otherwise: >-
      Build for the device's API level, and ship the libraries of the same NDK. In Termux, upgrade all packages, and keep the
      vendor folders out of LD_LIBRARY_PATH.
  - rules: [library-mismatch]
    match:
      - 'AttributeError: (?<detail>\S+\.so[.\d]*): undefined symbol: (?<subject>\w+)'
    certainty: likely
    general: true
    message: >-
      The Python code asks {detail} for {subject}, which it does not have. The library is of another version than the Python
      package, or was built without that feature, such as GPU support.
    otherwise: >-
      Take the package and the library from one revision: update its submodules, remove older copies of the library, and build
      again with the features that you need.
  - rules: [library-mismatch]
    match: '(?<![\w./+-])(?<detail>/(?:usr/)?lib(?:64)?/(?:[\w-]+-linux-\w+/)?lib[\w.+-]+): undefined symbol: (?<symbol>\w+)'
    general: true
    certainty: likely
    message: >-
      The system's {detail} needs {subject} from another library, and the loader picked a copy without it. Most likely conda's, a
      bundled one or one in /usr/local hides the system's.
    otherwise: >-
      Take conda's and other folders out of LD_LIBRARY_PATH, or install both libraries from one source. LD_DEBUG=libs shows which
      copies are loaded.
  - rules: [library-mismatch]
    match: >-
      (?:conda\d?|miniforge\d?|mambaforge|/envs/[\w.-]+)/(?:[^\s:]*/\.\.|lib)(?:/lib)?/(?<detail>lib[\w.+-]+): undefined symbol:
      (?<symbol>\w+)
    general: true
    certainty: likely
    message: >-
      conda's {detail} needs {subject} from another library, and the loaded copy lacks it. Most likely the system's copy was
      loaded first, or the environment mixes channels.
    otherwise: >-
      Install both libraries from one conda channel, and keep the system's folders out of LD_LIBRARY_PATH. LD_DEBUG=libs shows
      which copies are loaded.
  - rules: [library-mismatch]
    match:
      - 'Symbol \q(\w+)\q has different size in shared object'
    near: 'Segmentation|Aborted|[Ee]rror|failed|\A[^\n]*\s*\z'
    certainty: likely
    general: true
    message: "{subject} has another size in the loaded library than in the one that the program was linked against."
    otherwise: "Take other copies of that library out of LD_LIBRARY_PATH, or build the program again against this one."
  - rules: [abi-mismatch]
    match: '(?<!error):\x20undefined symbol: (?<symbol>_Z(?!N3c10|NK?2at|NK?5torch|NK?6google)\w*(?:__cxx11|B5cxx11)\w*)'
    certainty: possible
    general: true
    message: >-
      No loaded library defines {subject}. The library that has it was not linked, as when the build files lack that dependency,
      or is of another version, or was built with the old std::string (_GLIBCXX_USE_CXX11_ABI=0).
    otherwise: >-
      Look for the function with `nm -DC LIBRARY`. If it is there, add that library to the link or to the target's dependencies.
      If it is there without __cxx11, build both sides with the same ABI; otherwise with the same version.

  # Files that the loader or the kernel refuses
  - rules: [wrong-architecture]
    match:
      - '(?<!\S)(\S+): wrong ELF class: ELFCLASS\d\d(?!\))'
      - '(?<!\S)(\S+): ELF file (?:data encoding not|OS ABI invalid|ABI version invalid)'
    message: "{subject} is for another word size or system than the program that loads it."
    otherwise: >-
      Install the library for the program's architecture, and take the other's folder out of LD_LIBRARY_PATH. `file -L`
      shows what each is for.
  - rules: [file-damaged]
    match: '(?<!\S)(\S+): invalid ELF header(?!\))'
    certainty: possible
    message: >-
      {subject} is not a Linux library. It may be a Git LFS pointer, a build for macOS or Windows, or a linker script that
      only the linker reads.
    otherwise: >-
      Run `file -L` on it. Fetch or build the real library; for a linker script, load the numbered file that it names.
  - rules: [file-damaged]
    match:
      - '(?:Error|libraries|dlerror): (\S+): (?:file too short|cannot read file data)'
      - '(?<!\S)(\S+): (?:object file has no (?:dynamic section|loadable segments)|ELF load command past end of file)'
      - '(?<!\S)(\S+): ELF file(?:\qs phentsize not the expected size| version does not match)'
    certainty: likely
    message: >-
      {subject} is empty or cut short. A copy or a download was interrupted, or a symbolic link was unpacked as a small
      file.
    otherwise: Install or build it again. If it is a driver library in a container, remove the empty file from the image.
  - rules: [library-not-loadable]
    match: '(?<!\S)(\S+): cannot allocate memory in static TLS block'
    message: >-
      {subject} needs static thread-local storage, and the little that glibc keeps for libraries loaded later is used up.
    otherwise: "Load it first: put it in LD_PRELOAD, or import its package before the others."
  - rules: [library-not-loadable]
    match:
      - 'cannot load any more object with static TLS'
      - 'initial-exec TLS resolves to dynamic definition'
      - '(?<!:\x20)cannot allocate memory in static TLS block'
    message: This C library has no room for another library with static thread-local storage once the program has started.
    otherwise: >-
      Import the failing package first, or put its library in LD_PRELOAD. If you build it, avoid -ftls-model=initial-exec.
  - rules: [library-not-loadable]
    match: '(?<!\S)(\S+): cannot enable executable stack as shared object requires'
    message: "{subject} asks for an executable stack. glibc 2.41 and later refuse that to dlopen, as do SELinux and WSL 1."
    otherwise: >-
      Link it with -Wl,-z,noexecstack, or clear the mark with `patchelf --clear-execstack`. A newer release of it may have
      no such mark.
  - rules: [library-not-loadable]
    match: 'ELF load command (?:alignment not page-aligned|address/offset not (?:properly |page-)aligned)'
    certainty: possible
    message: >-
      A library's segments are not aligned to this kernel's page size. It was linked for smaller pages, or damaged by
      strip after patchelf.
    otherwise: >-
      Link it with -Wl,-z,max-page-size=65536 if `getconf PAGESIZE` is above 4096. Otherwise install it again, unstripped.
  - rules: [library-not-loadable]
    match: '<jemalloc>: Unsupported system page size'
    message: jemalloc was built for a smaller page size than this kernel uses.
    otherwise: Build it on this machine or with --with-lg-page=16, or build without jemalloc.
  - rules: [library-not-loadable]
    match: '(?<!\S)(\S+): (?:failed to map segment from shared object|cannot map zero-fill pages)'
    certainty: possible
    message: >-
      The loader could not map {subject}. Its file system is mounted noexec, or the process may not use enough memory.
    otherwise: >-
      Check `findmnt -T FILE` and `ulimit -v`. Move the file, or TMPDIR if it is there, off a noexec mount, or raise the
      limit.
  - rules: [library-not-loadable]
    match: '(?<!\S)(\S+): cannot restore segment prot after reloc'
    message: "{subject} has code that was compiled without -fPIC, and SELinux forbids the loader to patch it."
    otherwise: Build it with -fPIC, or label it with `chcon -t textrel_shlib_t`.
  - rules: [library-not-loadable]
    match: '(?<!\S)(\S+): (?:cannot dynamically load (?:position-independent )?executable|only ET_DYN and ET_EXEC can be)'
    message: "{subject} is a program or an object file, and not a shared library."
    otherwise: Link it with -shared, and keep -pie and -static out of the flags for libraries.
  - rules: [library-not-loadable]
    match: 'ASan runtime does not come first in initial library list'
    message: A library was built with AddressSanitizer, and the program that loads it was not.
    otherwise: Run with LD_PRELOAD=$(gcc -print-file-name=libasan.so), or build without the sanitizer.
  - rules: [wrong-architecture]
    match:
      - '(?<!\S)(/lib\S*/ld-\S+): bad ELF interpreter'
      - '(?<!\S)(/lib\S*/ld-linux[\w.-]+): No such file'
    message: "The program is for another processor, word size or C library, and its loader, {subject}, is not installed."
    otherwise: >-
      Use a build for this system, or install the C library that it needs, such as the 32-bit glibc. Under qemu, set
      QEMU_LD_PREFIX to the target's root.
  - rules: [runtime-too-old]
    match: 'FATAL: kernel too old'
    message: The program's glibc was built for a newer Linux kernel than this one. A container uses the host's kernel.
    otherwise: Use an older base image or build, or update the kernel.

  # Two copies of a library in one process
  - rules: [library-mismatch]
    match:
      - '(HDF5) library version mismatched error'
      - 'Wrong (JPEG) library version'
      - 'Application (?:built|was compiled) with (?:png\.h from )?(libpng)-[\d.]+'
      - 'Cannot mix incompatible (Qt) library'
      - '(OpenSSL) version mismatch\. Built against'
    only_errors: false
    message: >-
      The code was compiled with the headers of one {subject}, and the library that is loaded is another. Usually conda, a wheel
      or /usr/local has a second copy.
    otherwise: Build against the copy that is loaded, or take its folder out of LD_LIBRARY_PATH. `ldd` shows which it is.
  - rules: [library-loaded-twice]
    match: 'Could not load the Qt platform plugin \q(\w+)\q in \q[^\n]*\q even though it was found'
    certainty: possible
    message: >-
      Qt found its plugin {subject} and could not load it. It belongs to a second Qt, such as the one in opencv-python, a library
      that it needs is missing, or there is no display.
    otherwise: >-
      QT_DEBUG_PLUGINS=1 shows which. Beside another Qt, use opencv-python-headless; without a display, set
      QT_QPA_PLATFORM=offscreen.
  - rules: [file-damaged]
    match:
      - 'unsupported version \d+ of Ver(?:need|def) record'
      - 'Inconsistency detected by ld\.so: dl-version\.c'
    certainty: likely
    message: >-
      A library's table of symbol versions is inconsistent. Most likely patchelf or strip damaged it, or the file is incomplete.
    otherwise: Install or build that library again. If the build runs patchelf, update it and strip before it.
  - rules: [library-not-pic]
    match: 'unexpected reloc type 0x\w+|R_\w+ relocation at \w+ for symbol \S+ out of range'
    certainty: likely
    message: >-
      A shared library has a relocation that the loader cannot apply, most likely because some of its code was compiled without
      -fPIC.
    otherwise: Build it and the static libraries in it again with -fPIC.
  - rules: [library-loaded-twice]
    match: 'OMP: Error #15: Initializing (\S+), but found (?<detail>\S+) already'
    message: "Two OpenMP libraries are loaded: {subject} and {detail}. Packages or static libraries each brought their own."
    otherwise: >-
      Take all packages from one source, or build them against one OpenMP library. KMP_DUPLICATE_LIB_OK=TRUE hides the
      error, but can give wrong results.
  - rules: [library-loaded-twice]
    match: 'MKL_THREADING_LAYER=INTEL is incompatible with libgomp'
    message: MKL is set to use Intel's OpenMP library, and GCC's is already loaded.
    otherwise: Export MKL_THREADING_LAYER=GNU, or import numpy first.
  - rules: [library-mismatch]
    match:
      - 'This program requires version (?<subject>[\d.]+) of the Protocol Buffer runtime'
      - 'This program was compiled against version (?<subject>[\d.]+) of the Protocol Buffer'
    message: >-
      The code was compiled for protobuf {subject}, and another protobuf is loaded, by the search path or by another
      library in the process.
    otherwise: >-
      Build everything in the process against one protobuf, or link it statically with hidden symbols. LD_DEBUG=libs shows
      who loads which.
  - rules: [library-loaded-twice]
    match: 'File already exists in database: (\S+)'
    message: "Two libraries in the process each contain the code generated from {subject}, and share one protobuf library."
    otherwise: >-
      Put the generated code in one shared library, or link protobuf statically into each. Check too that no library is
      loaded from two places.
  - rules: [library-loaded-twice]
    match:
      - '[Ff]lag \q(\w+)\q was defined more than once'
      - 'something wrong with flag \q(\w+)\q in file'
      - 'Inconsistency between flag object and registration for flag \q(\w+)'
    certainty: likely
    message: >-
      The flag {subject} is registered twice. gflags, glog or Abseil is most likely linked both statically and as a shared
      library, or into two libraries.
    otherwise: Link every part to one shared copy of it.
  - rules: [library-loaded-twice]
    match:
      - 'Only a single TORCH_LIBRARY can be used to register the namespace (\w+)'
    certainty: likely
    message: >-
      Two loaded libraries register PyTorch's operators for {subject}. Most likely an extension is there in two copies, or two
      libtorch are loaded.
    otherwise: Remove old builds and the second installation, and load the extension once.
  - rules: [library-loaded-twice]
    match: 'CommandLine Error: Option \q([\w-]+)\q registered more than once'
    message: "Two copies of LLVM are in the process, and both register the option {subject}."
    otherwise: Link every part to one shared libLLVM, or hide the symbols of a static copy with -Wl,--exclude-libs,ALL.
