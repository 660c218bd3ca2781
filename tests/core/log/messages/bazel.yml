# Bazel, Bazelisk and the scripts of TensorFlow and JAX. Model-labelled. The wording of a `text` is from Bazel 4.2 or 7.7,
# from the projects' sources or from public reports. For other Bazels, Bazelisk and the configure scripts it is partly recalled,
# and was not checked.

# A real Bazel, without a network
- run: &build >-
    touch WORKSPACE; HOME=$PWD unshare -rn bazel-4 --batch --output_user_root=$PWD/out build $(cat arguments); chmod -R u+w out
  needs: &tools [bazel-4, unshare]
  files: {arguments: --experimental_zap}
  rule: rc-flag-dropped
  says: 'Bazel version does not know --experimental_zap'
- run: *build
  needs: *tools
  files: {arguments: --config=zap}
  rule: rc-config-undefined
  says: 'config zap'
- run: *build
  needs: *tools
  files: {arguments: "//:a", WORKSPACE: 'http_archive(name = "zap")'}
  rule: tool-version
  says: 'too new.*http_archive'
- run: *build
  needs: *tools
  files:
    arguments: "@zap//:a"
    WORKSPACE: |
      load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")
      http_archive(name = "zap", url = "https://zap.invalid/a.tar.gz")
  rule: download-failed
  says: distdir
- run: *build
  needs: *tools
  files: {arguments: "//:a", .bazelrc: "import %workspace%/zap.rc\n"}
  rule: rc-bad-import
  says: 'zap\.rc'

# Getting Bazel, and starting it
- text: |
    Please downgrade your bazel installation to version 0.26.1 or lower to build TensorFlow!
  rule: bazel-out-of-range
  says: '0\.26\.1'
- text: |
    ERROR: /src/p/WORKSPACE:15:1: Traceback (most recent call last):
    Current Bazel version is 0.11.1, expected at least 0.15.0
  rule: bazel-out-of-range
  says: '0\.15\.0'
- text: |
    Outdated Bazel revision (>= 0.24.0 required, 0.19.2 found)
  rule: bazel-out-of-range
  says: '0\.24\.0'
- text: |
    ERROR: Bazel version 6.5.0 is not compatible with module "zap@1.0" (bazel_compatibility: [>=7.2.1])
  rule: bazel-out-of-range
  says: '7\.2\.1'
- text: "ERROR: The project you're trying to build requires Bazel 9.9.9 (specified in /src/p/.bazelversion), but it wasn't found
    in /usr/bin.\n"
  rule: bazel-pin-refused
  says: '9\.9\.9'
- text: |
    Cannot find bazel. Please install bazel.
  rule: bazel-missing
  says: 'Bazelisk'
- text: |
    Cannot find or download a suitable version of bazel.Please install bazel >= 7.4.1.
  rule: bazel-missing
  says: 'bazel_path'
- text: "subprocess.CalledProcessError: Command '['bazel', '--batch', '--bazelrc=/dev/null', 'version']' returned non-zero exit
    status 1.\n"
  rule: tool-version
  says: 'bazelversion'
- text: |
    could not download Bazel: unsupported machine architecture "ppc64le", must be arm64 or x86_64
  rule: platform-unsupported
  says: 'ppc64le'
- text: |
    could not download Bazel: HTTP GET https://releases.bazel.build/0.26.1/release/bazel-0.26.1-linux-arm64 failed with error 404
  rule: download-failed
  says: 'architecture'
- text: "could not download Bazel: failed to download bazel: Get \"https://releases.bazel.build/6.5.0/release/bazel\": dial tcp:
    i/o timeout\n"
  rule: download-failed
  says: 'HTTPS_PROXY'
- text: |
    could not resolve the version 'latest' to an actual version number: unable to determine latest version
  rule: download-failed
  says: 'HTTPS_PROXY'
- text: |
    ERROR: Couldn't find java at '/opt/zap/bin/java'.
  rule: bazel-cannot-start
  says: 'JAVA_HOME'
- text: |
    FATAL: Could not find system javabase. Ensure JAVA_HOME is set, or javac is on your PATH.
  rule: bazel-cannot-start
  says: 'JDK'
- text: |
    Auto-Configuration Error: Cannot find Java binary bin/java in /opt/zap; either correct your JAVA_HOME, PATH or specify Java
  rule: bazel-cannot-start
  says: 'JDK'
- text: |
    ERROR: missing input file '@local_jdk//:jar'
  rule: bazel-cannot-start
  says: 'JDK'
- text: |
    Server crashed during startup. Now printing /out/server/jvm.out
    Unrecognized option: --add-opens=java.base/java.lang=ALL-UNNAMED
  rule: bazel-cannot-start
  says: 'Java'
- text: |
    FATAL: bazel crashed due to an internal error. Printing stack trace:
    java.lang.reflect.InaccessibleObjectException: Unable to make java.lang.String(byte[],byte) accessible
  rule: bazel-cannot-start
  says: 'Java'
- text: |
    FATAL: bazel ran out of memory and crashed. Printing stack trace:
  rule: out-of-memory
  says: 'Xmx'
- text: |
    Server crashed during startup. Now printing /out/server/jvm.out
    Unrecognized option: -Xzap
    Error: Could not create the Java Virtual Machine.
  rule: bazel-cannot-start
  says: 'jvm\.out'
- text: |
    FATAL: couldn't connect to server (1234) after 120 seconds.
  rule: bazel-cannot-start
  says: 'batch'
- text: "FATAL: corrupt installation: file '/c/install/ab12/A-server.jar' is missing or modified.  Please remove
    '/c/install/ab12' and try again.\n"
  rule: file-damaged
  says: 'Delete /c/install/ab12'
- text: |
    Error: corrupt installation: file '/c/install/ab12/_embedded_binaries/build-runfiles' modified.
  rule: file-damaged
  says: 'Delete /c/install/ab12'
- text: |
    FATAL: Failed to open '/proc/self/exe' as a zip file: (error: 9): Bad file descriptor
  rule: file-damaged
  says: 'strip'
- text: |
    FATAL: mkdir('/home/user/.cache/bazel/_bazel_user'): (error: 13): Permission denied
  rule: permission-denied
  says: 'output_user_root'
- text: |
    FATAL: Output base directory '/out' must be readable and writable.
  rule: permission-denied
  says: '/out'
- text: |
    Exiting because the lock is held and --noblock_for_lock was given.
  rule: bazel-cannot-start
  says: 'output_base'
- text: |
    ERROR: The 'build' command is only supported from within a workspace (below a directory having a WORKSPACE file).
  rule: command-wrong
  says: 'source folder'
- text: |
    ERROR: bazel does not currently work properly from paths containing spaces (/src/my project).
  rule: path-unfit
  says: 'space'
- text: |
    WARNING: Output base '/home/user/out' is on NFS. This may lead to surprising failures and undetermined behavior.
    ERROR: /home/user/out/external/zap (Directory not empty)
  rule: path-unfit
  says: 'local disk'
- text: |
    WARNING: Output base '/home/user/out' is on NFS. This may lead to surprising failures and undetermined behavior.
    INFO: Build completed successfully, 2 total actions
  rule: null
- text: |
    ERROR: java.io.IOException: /home/user/.cache/bazel/_bazel_user/00/external/zap/lib (Directory not empty)
  rule: path-unfit
  says: 'local Linux disk'

# Flags and rc files
- text: |
    ERROR: Config value 'download_clang' is not defined in any .rc file
  rule: rc-config-undefined
  says: 'config download_clang'
- text: |
    ERROR: Config value cuda is not defined in any .rc file
  rule: rc-config-undefined
  says: 'config cuda'
- text: |
    ERROR: Config expansion has a cycle: config value a expands to itself, see inheritance chain [a]
  rule: rc-config-cycle
  says: 'config a'
- text: |
    [FATAL 10:00:00.000 src/main/cpp/blaze.cc:1290] Unexpected error reading .blazerc file '/src/p/.tf_configure.bazelrc'
  rule: rc-bad-import
  says: 'tf_configure'
- text: |
    FATAL: Error: Unable to read .bazelrc file 'zap.rc'.
  rule: rc-bad-import
  says: 'zap\.rc'
- text: "Invalid import declaration in config file '/src/.bazelrc': 'import %workspace%/tools/bazel.rc' (are you in your source
    checkout/WORKSPACE?)\n"
  rule: rc-bad-import
  says: 'tools/bazel\.rc'
- text: |
    ERROR: --local_resources=2048,.5,1.0 :: Unrecognized option: --local_resources=2048,.5,1.0
  rule: rc-flag-dropped
  says: 'local_ram_resources'
- text: "ERROR: While parsing option --local_resources=2048,.5,1.0: Variable definitions must be in the form of a 'name=value'
    assignment\n"
  rule: rc-flag-dropped
  says: 'local_ram_resources'
- text: |
    ERROR: Unrecognized option: --experimental_repo_remote_exec
  rule: rc-flag-dropped
  says: 'Bazel version.*repo_remote_exec'
- text: |
    [FATAL 04:15:50.244 src/main/cpp/blaze.cc:1104] Unknown startup option: '--zap'.
  rule: rc-flag-dropped
  says: '--zap'
- text: |
    ERROR: -march=native :: Invalid options syntax: -march=native
  rule: rc-flag-malformed
  says: '--copt=-march=native'
- text: |
    ERROR: While parsing option --jobs=x: Parameter 'x' does not follow correct syntax. This flag takes an integer
  rule: rc-flag-malformed
  says: '--jobs'
- text: |
    ERROR: Expected value after --define
  rule: rc-flag-malformed
  says: '--define'
- text: |
    ERROR: Skipping '—config=opt': Bad target pattern '—config=opt': package names may contain A-Z, a-z, 0-9
  rule: command-wrong
  says: 'hyphens'
- text: |
    ERROR: no such target '//:—config=opt': target '—config=opt' not declared in package '' defined by /ws/BUILD
  rule: command-wrong
  says: 'hyphens'
- text: "ERROR: Skipping '[--config=option]': no such target '//:[--config=option]': target '[--config=option]' not declared in
    package ''\n"
  rule: command-wrong
  says: '[Bb]rackets'
- text: |
    Error in fail: Error setting @local_config_cuda//:cuda_compiler: invalid value 'zap'. Allowed values are ["clang", "nvcc"]
  rule: rc-flag-dropped
  says: 'cuda_compiler'
- text: |
    ERROR: //:zap :: Error loading option //:zap: no such target '//:zap': target 'zap' not declared in package ''
  rule: rc-flag-dropped
  says: '//:zap'
- text: |
    ERROR: 'zap' was requested for mnemonic Genrule but no strategy with that identifier was registered. Valid values are: [local]
  rule: options-conflict
  says: 'strategy zap'
- text: |
    ERROR: Failed to query remote execution capabilities: Connection refused: /127.0.0.1:9
  rule: options-conflict
  says: 'remote'
- text: |
    ERROR: Could not open auth credentials file '/none': /none (No such file or directory)
  rule: options-conflict
  says: 'remote'

# TensorFlow's and JAX's search for CUDA
- text: |
    ERROR: An error occurred during the fetch of repository 'cuda_cudnn':
    Error: key "ppc64le" not found in dictionary
  rule: no-cudnn-to-download
  says: 'LOCAL_CUDNN_PATH'
- text: |
    Error in fail: cuda_cudnn: The supported platforms are ["cuda12_linux-x86_64"]. Platform cuda13_linux-x86_64 is not supported.
  rule: no-cudnn-to-download
  says: 'cuda13_linux'
- text: |
    ERROR: An error occurred during the fetch of repository 'cuda_cudart':
    Error: key "ppc64le" not found in dictionary
  rule: no-cuda-to-download
  says: 'LOCAL_CUDA_PATH'
- text: |
    Error in fail: cuda_nvprune: The supported platforms are ["linux-x86_64"]. Platform linux-aarch64 is not supported.
  rule: no-cuda-to-download
  says: 'linux-aarch64'
- text: "Error in fail: The supported CUDA versions are [\"12.3.2\", \"12.5.1\"]. Please provide a supported version in
    HERMETIC_CUDA_VERSION\n"
  rule: package-version
  says: 'in full'
- text: |
    The supported Clang versions are ["17", "18"]. Please add max PTX version supported by Clang major version=22.
  rule: package-version
  says: 'Clang version'
- text: |
    Cuda Configuration Error: Failed to run find_cuda_config.py: Could not find any libcufft.so.11* in any subdirectory:
  rule: cuda-libraries-misnamed
  says: 'CUDA 10'
- text: |
    Repository command failed
    No library found under: /usr/local/cuda-11.1/lib64/libcudart.so.11.1
  rule: package-version
  says: 'libcudart\.so\.11\.1'
- text: |
    Cuda Configuration Error: None of the libraries match their SONAME: /usr/local/cuda/lib64/libcublas.so.10.1
  rule: package-version
  says: 'libcublas'
- text: |
    Could not find any cuda.h matching version '10' in any subdirectory:
            ''
            'include'
  rule: cuda-outside-search
  says: 'TF_CUDA_PATHS'
- text: |
    Invalid path to CUDA 9.0 toolkit. /usr/local/cuda/lib64/libcudart.so.9.0 cannot be found
  rule: cuda-outside-search
  says: 'libcudart'
- text: |
    Cuda Configuration Error: Cannot find cuda toolkit path.
  rule: cuda-outside-search
  says: 'toolkit'
- text: |
    Could not find any cudnn.h, cudnn_version.h matching version '8' in any subdirectory:
  rule: package-missing
  says: 'cudnn\.h'
- text: |
    Could not find any NvInferVersion.h matching version '' in any subdirectory:
  rule: package-missing
  says: 'NvInferVersion'
- text: |
    Invalid path to cuDNN 7 toolkit. None of the following files can be found:
  rule: package-missing
  says: 'cuDNN'
- text: |
    Could not find any libcudnn.so.8* in any subdirectory:
  rule: package-missing
  says: 'libcudnn'
- text: |
    Could not find any libdevice*.10.bc in any subdirectory:
  rule: package-missing
  says: 'libdevice'
- text: |
    Cuda Configuration Error: Cannot find cupti.h under /usr/local/cuda
  rule: package-missing
  says: 'cupti\.h'
- text: |
    Cuda Configuration Error: Cannot find cuda library libcupti.so.9.0
  rule: package-missing
  says: 'libcupti'
- text: |
    Inconsistent CUDA toolkit path: /usr vs /usr/lib
  rule: cuda-toolkits-mixed
  says: '/usr/lib'
- text: |
    Cuda Configuration Error: CUDA version detected from nvcc (9.1.85) does not match TF_CUDA_VERSION (9.0)
  rule: package-version
  says: 'TF_CUDA_VERSION'
- text: |
    auto_configure_fail("Invalid compute capability: %s" % capability)
    Cuda Configuration Error: Invalid compute capability: 86
  rule: cuda-archs-misspelt
  says: '''86''.*sm_120'
- text: |
    Cuda Configuration Error: Repository command failed
    find: '/usr/lib/cuda/nvvm': No such file or directory
  rule: cuda-incomplete
  says: 'nvvm'
- text: |
    Error in fail: /opt/cuda/lib directory doesn't exist!
  rule: cuda-incomplete
  says: '/opt/cuda/lib'
- text: |
    ERROR: Building with --config=cuda but TensorFlow is not configured to build with GPU support. Please re-run ./configure
  rule: options-conflict
  says: '--config=cuda'
- text: |
    ERROR: no such package '@local_config_cuda//crosstool': BUILD file not found on package path.
  rule: options-conflict
  says: 'expunge'
- text: "Error in fail: TF wheel shouldn't be built with CUDA dependencies. Please provide `--config=cuda_wheel` for bazel build
    command.\n"
  rule: tensorflow-wheel-config-off
  says: 'cuda_wheel'
- text: |
    ERROR: MIOpen version file "None" not found
  rule: package-missing
  says: 'ROCM_PATH'
- text: |
    ROCm Configuration Error: Cannot find rocm library librccl.so
  rule: package-missing
  says: 'ROCM_PATH'
- text: |
    ROCm Configuration Error: Invalid AMDGPU target: 906
  rule: options-conflict
  says: 'gfx90a'
- text: "__main__.UserInputError: Invalid GCC_HOST_COMPILER_PATH setting was provided 10 times in a row. Assuming to be a
    scripting mistake.\n"
  rule: command-wrong
  says: 'GCC_HOST'

# Their search for Python, and their build scripts
- text: |
    Error in fail:
    Could not find requirements_lock.txt file matching specified Python version.
    Specified python version: 3.13
  rule: python-out-of-range
  says: 'Python 3\.13'
- text: |
    Error in fail: Unknown Python version 3.99
  rule: python-out-of-range
  says: 'HERMETIC_PYTHON'
- text: "ERROR: /out/external/local_config_python/BUILD:78:8: in outs attribute of genrule rule
    @local_config_python//:python_include: Genrules without outputs don't make sense\n"
  rule: python-headers-missing
  says: 'python3-dev'
- text: |
    Python Configuration Error: Problem getting python include path for /usr/bin/python3.
  rule: python-missing
  says: 'distutils'
- text: |
    Python Configuration Error: --define PYTHON_BIN_PATH='/opt/py' is not executable. Is it the python binary?
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    Python Configuration Error: Invalid python library path: /opt/py/site-packages
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    Error in fail: The current user is root, please run as non-root when using the hermetic Python interpreter.
  rule: permission-denied
  says: 'another user'
- text: |
    Error in fail: No platform declared for host OS linux on arch ppc64le
  rule: platform-unsupported
  says: 'ppc64le'
- text: |
    Error in fail: whl_library pypi_h5py failed: Collecting h5py==3.10.0
  rule: download-failed
  says: 'pypi_h5py'
- text: |
    --clang_path is unset and clang cannot be found on the PATH. Please pass --clang_path to the build script.
  rule: jax-needs-clang
  says: 'clang_path'
- text: |
    build.py: error: the following arguments are required: command
  rule: command-wrong
  says: 'wheels='
- text: "ERROR: Skipping '//tensorflow/tools/pip_package:build_pip_package': no such target
    '//tensorflow/tools/pip_package:build_pip_package'\n"
  rule: goal-unknown
  says: '2\.17'
- text: |
    Could not find bazel-bin.  Did you run from the root of the build tree?
  rule: command-wrong
  says: 'top of the source'
- text: |
    bash: ./bazel-bin/tensorflow/tools/pip_package/build_pip_package: No such file or directory
  rule: command-wrong
  says: 'top of the source'
- text: |
    build_pip_package.py: error: the following arguments are required: --output-name, --project-name, --platform
  rule: command-wrong
  says: 'wheel_house'
- text: |
    ERROR: /src/p/BUILD:265:9: Action tensorflow/tools/pip_package/wheel_house failed: (Exit 1)
    FileNotFoundError: [Errno 2] No such file or directory: 'patchelf'
  rule: program-missing
  says: '/usr/bin'
- text: |
    ./bazel-bin/tensorflow/tools/pip_package/build_pip_package: line 255: patchelf: command not found
  rule: program-missing
  says: 'patchelf'
- text: |
    tensorflow/python/lib/core/bfloat16.cc:634:36: error: no match for call to '(tensorflow::Initialize()::<lambda
  rule: numpy-too-new
  says: 'numpy<1\.19'
- text: |
    ./mediapipe/framework/port/opencv_core_inc.h:18:10: fatal error: opencv2/core/version.hpp: No such file or directory
  rule: header-missing
  says: 'opencv_linux\.BUILD'

# Android
- text: |
    Either the path attribute of android_sdk_repository or the ANDROID_HOME environment variable must be set.
  rule: package-missing
  says: 'ANDROID_HOME'
- text: |
    ERROR: Could not read RELEASE.TXT in Android NDK: /opt/ndk/RELEASE.TXT (No such file or directory)
  rule: package-missing
  says: 'NDK'
- text: |
    ERROR: no such package '@androidndk//': The repository '@androidndk' could not be resolved
  rule: package-missing
  says: 'ndk'
- text: |
    ERROR: no such target '//external:android/crosstool': target 'android/crosstool' not declared in package 'external'
  rule: package-missing
  says: 'crosstool'
- text: |
    ERROR: Android SDK api level 30 was requested but it is not installed in the Android SDK at /opt/sdk.
  rule: package-version
  says: 'sdkmanager'
- text: |
    ERROR: Expected directory at /opt/android-ndk-r25/platforms but it is not a directory or it does not exist.
  rule: package-version
  says: 'r21'

# Downloads and patches
- text: |
    ERROR: java.io.IOException: Error downloading [https://example.org/a.zip] to /out/a.zip: PKIX path building failed
  rule: download-failed
  says: 'trustStore'
- text: |
    ERROR: no such package '@zap//': java.lang.RuntimeException: the trustAnchors parameter must be non-empty
  rule: download-failed
  says: 'trustStore'
- text: "ERROR: java.io.IOException: Error downloading [https://example.org/a.tgz] to /out/a.tgz: Checksum was 4c74cd2e but
    wanted 00000000\n"
  rule: file-damaged
  says: 'sha256'
- text: |
    WARNING: Download from https://example.org/a.tgz failed: Checksum was 4c74cd2e but wanted 00000000
    INFO: Build completed successfully, 2 total actions
  rule: null
- text: |
    ERROR: java.io.IOException: Error downloading [https://example.org/master.zip] to /out/master.zip: GET returned 404 Not Found
  rule: download-failed
  says: '404'
- text: |
    WARNING: Download from https://example.org/a.tar.gz failed: class java.io.FileNotFoundException GET returned 404 Not Found
  rule: null
- text: "ERROR: Error downloading [https://example.org/a.zip] to /out/a.zip: Unable to tunnel through proxy. Proxy returns
    \"HTTP/1.1 407\"\n"
  rule: download-failed
  says: 'HTTPS_PROXY'
- text: |
    ERROR: java.io.IOException: Failed to download repository @@zap: download is disabled.
  rule: download-failed
  says: 'bazel fetch'
- text: |
    ERROR: no such package '@zap//': All mirrors are down: [GET returned 404 Not Found, connect timed out]
  rule: download-failed
  says: 'out of reach'
- text: "Error in download_and_extract: java.io.IOException: Error downloading [https://example.org/a.tgz] to /out/a.tgz: Read
    timed out\n"
  rule: download-failed
  says: 'distdir'
- text: "ERROR: Error computing the main repository mapping: Error accessing registry https://bcr.bazel.build/: Unknown host:
    bcr.bazel.build\n"
  rule: download-failed
  says: 'HTTPS_PROXY'
- text: |
    ERROR: Error extracting /out/master.zip to /out: Prefix "rules_cc-master" was given, but not found in the archive.
  rule: download-failed
  says: 'rules_cc-master'
- text: |
    ERROR: java.io.IOException: Error extracting /out/zap/bad.tar.gz to /out/zap: Input is not in the .gz format
  rule: file-damaged
  says: 'bad\.tar\.gz'
- text: |
    Error in fail: Error applying patch @//:p.patch:
    bash: line 1: patch: command not found
  rule: program-missing
  says: 'patch'
- text: |
    Non-zero return code(127) when executing 'patch -p1 -d /out/zap -i /src/p/zap.patch':
  rule: program-missing
  says: 'patch'
- text: "fail(\"Error applying patch %s:\" %\nError in patch: Error applying patch /ws/p.patch: in patch applied to /out/zap/f:
    could not apply patch due to CONTENT_DOES_NOT_MATCH_TARGET\n"
  rule: patch-rejected
  says: 'p\.patch'
- text: |
    Error in fail: error running 'git fetch origin tags/v1:tags/v1' while working with @zap:
  rule: download-failed
  says: '@zap'

# Bazel's version against the project's rules
- text: "ERROR: no such package '@@[unknown repo 'zap' requested from @@]//': The repository '@@[unknown repo 'zap' requested
    from @@]' could not be resolved: No repository visible as '@zap' from main repository. Was the repository introduced in
    WORKSPACE? The WORKSPACE file is disabled by default in Bazel 8\n"
  rule: tool-version
  says: 'enable_workspace'
- text: "ERROR: Unable to find package for @@[unknown repo 'zap' requested from @@]//:a.bzl: No repository visible as '@zap'
    from main repository.\n"
  rule: tool-version
  says: 'noenable_bzlmod'
- text: |
    ERROR: /src/p/WORKSPACE:3:1: name 'http_archive' is not defined
  rule: tool-version
  says: 'too new.*http_archive'
- text: |
    ERROR: /ws/d.bzl:1:3: name 'set' is not defined
  rule: tool-version
  says: 'set'
- text: |
    Error: no native function or rule 'http_archive'
  rule: tool-version
  says: 'http_archive'
- text: |
    The native new_http_archive rule is deprecated. load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")
  rule: tool-version
  says: 'new_http_archive'
- text: "Error in label: cfg must be either 'target', 'exec' or a starlark defined transition defined by the exec() or
    transition() functions.\n"
  rule: tool-version
  says: 'cfg'
- text: |
    Error: type 'depset' is not iterable
  rule: tool-version
  says: 'depset'
- text: |
    Error: unsupported binary operation: depset + depset
  rule: tool-version
  says: 'depset'
- text: |
    Error: unsupported binary operation: dict + dict
  rule: tool-version
  says: 'dict'
- text: |
    Error in label: label() got unexpected keyword argument 'single_file'
  rule: tool-version
  says: 'single_file'
- text: "ERROR: cc_toolchain_suite '@local_config_cuda//crosstool:toolchain' does not contain a toolchain for CPU 'k8', you may
    want to add an entry\n"
  rule: tool-version
  says: 'Bazel version'
- text: |
    in cc_toolchain rule @local_config_cuda//crosstool:cc-compiler-local: attributes 'cpu' and 'compiler' have been deprecated
  rule: tool-version
  says: 'toolchain'
- text: "Error in glob: glob pattern 'zz/*' didn't match anything, but allow_empty is set to False (the default value of
    allow_empty can be set\n"
  rule: tool-version
  says: 'empty_glob'
- text: "ERROR: /ws/d.bzl:1:5: invalid escape sequence: \\.. You can enable unknown escape sequences by passing the flag
    --incompatible_restrict_string_escapes=false\n"
  rule: tool-version
  says: 'restrict_string_escapes=false'
- text: |
    ERROR: /ws/d.bzl:1:5: invalid escape sequence: \.. Use '\\' to insert '\'.
  rule: tool-version
  says: 'too new'
- text: |
    ERROR: /ws/BUILD:3:1: name 'new_thing' is not defined
  rule: tool-version
  says: 'new_thing'
- text: |
    ERROR: /ws/BUILD:3:11: //:a: no such attribute 'zap' in 'cc_library' rule
  rule: tool-version
  says: 'zap'
- text: |
    Error: 'cc_common' value has no field or method 'zap'
  rule: tool-version
  says: 'zap'
- text: |
    ERROR: /src/p/cuda_configure.bzl:828:18: unexpected keyword 'environ' in call to repository_rule(implementation: function)
  rule: tool-version
  says: 'environ'
- text: |
    ERROR: /src/p/defs.bzl:5:1: Traceback (most recent call last):
    expected ConfigurationTransition or NoneType for 'cfg' while calling label_list but got string instead: data.
  rule: tool-version
  says: 'cfg'
- text: |
    Error in repository_rule: repository_rule() got unexpected keyword argument 'remotable'
  rule: tool-version
  says: 'remotable'
- text: |
    ERROR: /src/p/BUILD:1:1: in deps attribute of cc_library rule //:a: '//:b' does not have mandatory providers: 'CcInfo'
  rule: tool-version
  says: 'CcInfo'
- text: |
    Traceback (most recent call last):
      File "/src/p/bazel/a.py", line 1, in <module>
    NameError: name 'zap' is not defined
  rule: script-failed
  says: never set zap
- text: |
    ERROR: error loading package '': cannot load '@@bazel_tools//tools/cpp:zap.bzl': no such file
  rule: tool-version
  says: 'zap\.bzl'
- text: |
    Error in fail: Constraints from @bazel_tools//platforms have been removed. Please use constraints from @platforms repository
  rule: tool-version
  says: 'platforms'
- text: |
    ERROR: /src/p/defs.bzl:12:5: nested functions are not allowed. Move the function to the top level.
  rule: tool-version
  says: 'Bazel version'
- text: |
    Error: file '@rules_python//python:repositories.bzl' does not contain symbol 'py_repositories'
  rule: package-version
  says: 'first rule'
- text: |
    ERROR: error loading package '': cannot load '@rules_cc//cc:zap.bzl': no such file
  rule: package-version
  says: 'no such file'
- text: |
    ERROR: error loading package 'apis': Label '@zap//core:platform/a.bzl' crosses boundary of subpackage '@zap//core/platform'
  rule: tool-version
  says: 'git status'

# Toolchains and platforms
- text: "INFO: Found applicable config definition common:linux: --repo_env=USE_HERMETIC_CC_TOOLCHAIN=1\nERROR: While resolving
    toolchains for target //:a: No matching toolchains found for types @@bazel_tools//tools/cpp:toolchain_type.\n"
  rule: no-compiler-to-download
  says: 'clang_local'
- text: |
    ERROR: While resolving toolchains for target //:a: no matching toolchains found for types //:t
  rule: bazel-no-toolchain
  says: 'resolution_debug'
- text: |
    ERROR: cc_toolchain_suite '@local_config_cc//:toolchain' does not contain a toolchain for cpu 'zap'
  rule: bazel-no-toolchain
  says: 'CPU zap'
- text: |
    ERROR: No toolchain found for cpu 'aarch64'. Valid cpus are: [
  rule: bazel-no-toolchain
  says: 'aarch64'
- text: "ERROR: /out/external/XNNPACK/BUILD.bazel:10:26: configurable attribute \"deps\" in @XNNPACK//:kernels doesn't match
    this configuration.\n"
  rule: platform-unsupported
  says: 'tflite_with_xnnpack'
- text: |
    ERROR: /ws/BUILD:4:10: configurable attribute "srcs" in //:a doesn't match this configuration. Would a default condition help?
  rule: platform-unsupported
  says: 'architecture'
- text: |
    /bin/bash: line 1: NOT_IMPLEMENTED_FOR_THIS_PLATFORM_OR_ARCHITECTURE: command not found
  rule: platform-unsupported
  says: 'architecture'
- text: |
    ERROR: /ws/BUILD:5:10: Illegal ambiguous match on configurable attribute "srcs" in //:a:
  rule: options-conflict
  says: '--config'
- text: |
    ERROR: Target //:a is incompatible and cannot be built, but was explicitly requested.
  rule: platform-unsupported
  says: 'constraint'
- text: |
    Auto-Configuration Error: Cannot find gcc or CC (zapcc); either correct your path or set the CC environment variable
  rule: compiler-missing
  says: 'repo_env=CC'
- text: |
    Error in fail: Cannot find clang, either correct your path or set the CLANG_CUDA_COMPILER_PATH environment variable
  rule: compiler-missing
  says: 'CLANG_CUDA'
- text: |
    Error in execute: Argument 0 of execute is neither a path, label, nor string.
  rule: program-missing
  says: 'traceback'
- text: |
    src/main/tools/process-wrapper-legacy.cc:80: "execvp(/opt/zapcc, ...)": No such file or directory
  rule: program-vanished
  says: '/opt/zapcc'
- text: "src/main/tools/process-wrapper-legacy.cc:58: \"execvp(external/cuda/bin/crosstool_wrapper_driver_is_not_gcc, ...)\": No
    such file or directory\n"
  rule: program-missing
  says: 'interpreter'

# Actions: their headers, sandbox and environment
- text: |
    this rule is missing dependency declarations for the following files included by 'a.cpp':
      'bazel-out/k8-opt/bin/external/llvm/config.cppmap'
  rule: bazel-undeclared-header
  says: 'layering_check'
- text: |
    a.cc:3:10: error: module //:a does not depend on a module exporting 'zlib.h'
  rule: bazel-undeclared-header
  says: 'layering_check'
- text: |
    ERROR: /ws/BUILD:2:10: undeclared inclusion(s) in rule '//:m':
    this rule is missing dependency declarations for the following files included by 'm.c':
      '/usr/lib/gcc/x86_64-linux-gnu/13/include/stddef.h'
  rule: bazel-undeclared-header
  says: 'expunge'
- text: "the source file 'm.c' includes the following non-builtin files with absolute paths (if these are builtin files, make
    sure these paths are in your toolchain):\n  '/opt/o.h'\n"
  rule: bazel-undeclared-header
  says: '/opt/o\.h'
- text: |
    ERROR: /ws/BUILD:2:10: undeclared inclusion(s) in rule '//:m':
    this rule is missing dependency declarations for the following files included by 'm.c':
      'lib/zap.h'
  rule: bazel-undeclared-header
  says: 'deps'
- text: |
    ERROR: /ws/BUILD:2:10: Compiling m.c failed: The include path '/opt/zap' references a path outside of the execution root.
  rule: bazel-undeclared-header
  says: '/opt/zap'
- text: |
    ERROR: /ws/BUILD:2:10: Compiling m.c failed: (Exit 1)
    ccache: error: Failed to create temporary file for /run/ccache-tmp/a: Read-only file system
  rule: bazel-sandbox
  says: 'sandbox_writable_path'
- text: |
    ERROR: /ws/BUILD:2:10: C++ compilation of rule '//:m' failed (Exit 1)
    /usr/bin/ccache: invalid option -- 'U'
  rule: compiler-broken
  says: 'real compiler'
- text: |
    src/main/tools/linux-sandbox-pid1.cc:393: "mount": Operation not permitted
  rule: bazel-sandbox
  says: 'spawn_strategy=local'
- text: |
    1798603881.407817780: src/main/tools/linux-sandbox.cc:152: calling pipe(2)...
  rule: null
- text: |
    ERROR: /src/p/BUILD:1:1: Executing genrule //p:a failed (Exit 127)
    bazel-out/host/bin/external/protobuf/protoc: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.20' not found (required by protoc)
  rule: bazel-environment-lost
  says: 'host_action_env'
- text: "ERROR: /src/p/BUILD:1:1: Executing genrule //p:a failed (Exit 127)\nbazel-out/host/bin/tensorflow/cc/ops/gen_cc: error
    while loading shared libraries: libcudnn.so.7: cannot open shared object file\n"
  rule: bazel-environment-lost
  says: 'action_env'

# Repositories, packages and files
- text: |
    ERROR: The repository's path is "/opt/zap" (absolute: "/opt/zap") but this directory does not exist.
  rule: package-missing
  says: '/opt/zap'
- text: |
    ERROR: No MODULE.bazel, REPO.bazel, or WORKSPACE file found in /src/p/zap
  rule: package-missing
  says: 'submodule'
- text: |
    ERROR: no such package '@zap//': The repository '@zap' could not be resolved
  rule: package-missing
  says: '@zap'
- text: |
    Extension file not found. Unable to load package for '@zap//:requirements.bzl': The repository could not be resolved
  rule: package-missing
  says: '@zap'
- text: |
    ERROR: Failed to load Starlark extension '@@zap//:a.bzl'.
    Cycle in the workspace file detected. This indicates that a repository is used prior to being defined.
  rule: package-missing
  says: '@zap'
- text: |
    ERROR: no such package 'zap': BUILD file not found in any of the following directories. Add a BUILD file to a directory
  rule: goal-unknown
  says: 'no zap'
- text: |
    ERROR: Skipping '//:zap': no such target '//:zap': target 'zap' not declared in package '' defined by /ws/BUILD
  rule: goal-unknown
  says: 'bazel query'
- text: |
    ERROR: /ws/BUILD:3:1: no such target '@zap//:a': target 'a' not declared in package '' and referenced by '//:b'
  rule: stale-folder
  says: 'expunge'
- text: |
    ERROR: /ws/BUILD:3:10: in filegroup rule //:a: target '//p:p' is not visible from target '//:a'.
  rule: stale-folder
  says: '//p:p'
- text: |
    ERROR: /ws/BUILD:3:11: Compiling no.c failed: missing input file '//:no.c'
  rule: stale-folder
  says: 'no\.c'
- text: |
    ERROR: /ws/BUILD:3:8: declared output 'o' is a dangling symbolic link
  rule: stale-folder
  says: 'expunge'
- text: |
    ERROR: /ws/BUILD:3:10: in filegroup rule //:a: cycle in dependency graph:
  rule: options-conflict
  says: '//:a'
- text: |
    ERROR: no such package '': error globbing [l/**] op=FILES: /ws/l (Too many levels of symbolic links)
  rule: path-unfit
  says: 'link'
- text: |
    ERROR: circular symlinks detected
  rule: path-unfit
  says: 'link'
- text: |
    FATAL: bazel crashed due to an internal error. Printing stack trace:
  rule: stale-folder
  says: 'expunge'
- text: |
    INFO: Reading rc options for 'build' from /src/p/.bazelrc:
      'build' options: --noincompatible_remove_legacy_whole_archive --incompatible_enforce_config_setting_visibility=false
    ERROR: Build did NOT complete successfully
  rule: null
- text: |
    DEBUG: /src/p/repo.bzl:132:14:
    Warning: skipping import of repository 'zap' because it already exists.
    WARNING: Download from https://example.org/a.zip failed: class java.net.ConnectException Connection refused
  rule: null
- text: |
    DEBUG: Rule 'zap' indicated that a canonical reproducible form can be obtained by modifying arguments sha256 = "00"
    WARNING: /src/p/BUILD:1:1: in includes attribute of cc_library rule //:a: '../zap' resolves to 'zap' not below
    WARNING: Option 'java_toolchain' is deprecated
  rule: null
- text: |
    Command 'biuld' not found. Try 'bazel help'.
  rule: command-wrong
  says: 'no command'
- text: |
    ERROR: couldn't determine target from filename ''.
  rule: command-wrong
  says: 'three dots'
- text: |
    ERROR: /ws/BUILD:1:1: Invalid label: invalid target name 'a:b/c.bzl': target names may not contain ':'
  rule: command-wrong
  says: 'three dots'
- text: |
    ERROR: Cannot run target //a:b: Not executable
  rule: command-wrong
  says: 'three dots'
- text: |
    ERROR: Must specify PROTOC if not bootstrapping from the distribution artifact
  rule: source-incomplete
  says: 'dist.zip'
- text: |
    ./k/solvers.h:9:10: fatal error: cuda/include/cublas_v2.h: No such file or directory
  rule: header-missing
  says: 'outside the toolkit'
- text: |
    k/a.cc:3:10: fatal error: 'third_party/gpus/cuda/include/cuda.h' file not found
  rule: header-missing
  says: 'outside the toolkit'
- text: |
    k/a.cc:3:10: fatal error: third_party/gpus/cudnn/cudnn.h: No such file or directory
  rule: header-missing
  says: 'outside the toolkit'
- text: |
    ERROR: /ws/BUILD:1:1: no such target '//tensorflow/tools/git:gen/spec.json': target 'gen/spec.json' not declared in package 'tensorflow/tools/git'
  rule: not-configured
  says: 'configure'
- text: |
    Error in fail: 'TF_NEED_CUDA' environment variable is not set
  rule: not-configured
  says: 'configure'
- text: |
    Cuda Configuration Error: Cannot find line containing 'define CUDNN_MAJOR' in /usr/include/cudnn.h
  rule: package-version
  says: 'moved their version'
- text: |
    Error in fail: Failed to find python3 binary
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    ERROR: Analysis of target '//a:b' failed; build aborted: Traceback (most recent call last):
     File "/c/common.bzl", line 4, in get_python_bin
      which(repository_ctx, "python")
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    ERROR: An error occurred during the fetch of repository 'local_execution_config_python':
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    Error in fail: Git Configuration Error: Traceback (most recent call last):
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    ERROR: /ws/BUILD:1:1: This target is being built for Python 3 but (transitively) includes Python 2-only sources.
  rule: python-version-unfit
  says: 'Python 2'
- text: |
    Note: The failure of target //a:b (with exit code 1) may have been caused by the fact that it is running under Python 3 instead of Python 2.
  rule: python-version-unfit
  says: 'Python 2'
- text: |
    ERROR: /ws/BUILD:3:1: no such package '@zap//': https://example.org/zap.git: cannot open git-upload-pack and referenced by '//a:b'.
  rule: download-failed
  says: 'HTTPS_PROXY'
- text: |
    Error in download_and_extract: java.io.IOException: Unknown host: example.org
  rule: download-failed
  says: 'HTTPS_PROXY'
- text: |
    Error in download_and_extract: java.io.IOException: Bytes read 12 but wanted 55
  rule: download-failed
  says: 'HTTPS_PROXY'
- text: |
    Error in fail: Error while fetching artifact with coursier: 
  rule: download-failed
  says: 'registry'
- text: |
    ERROR: /ws/BUILD:1:1: no such package '@npm//': yarn_install failed:
  rule: download-failed
  says: 'registry'
- text: |
    ERROR: Error computing the main repository mapping: module not found in registries: zap@1.0
  rule: package-version
  says: 'single_version_override'
- text: |
    ERROR: Yanked version detected in your resolved dependency graph: zap@3.1, for the reason: broken.
  rule: package-version
  says: 'single_version_override'
- text: |
    ERROR: MODULE.bazel.lock is no longer up-to-date because: the root MODULE.bazel has been modified
  rule: stale-folder
  says: 'lockfile_mode'
- text: |
    ERROR: /ws/WORKSPACE:3:1: Cannot redefine repository after any load statement in the WORKSPACE file (for repository 'zap')
  rule: tool-version
  says: 'too new'
- text: |
    ERROR: /ws/WORKSPACE:3:1: indentation error
  rule: source-at-fault
  says: 'git diff'
- text: |
    ERROR: /ws/a/BUILD:3:1: syntax error at 'outdent': expected expression
  rule: source-at-fault
  says: 'git diff'
- text: |
    ERROR: error loading package '': Extension file not found. Unable to load package for '//zap:zap.bzl': BUILD file not found on package path.
  rule: source-incomplete
  says: 'submodule'
- text: |
    ERROR: cannot load '//a:b.bzl': no such file
  rule: source-incomplete
  says: 'submodule'
- text: |
    ERROR: Label '//a:b.bzl' is invalid because 'a' is not a package; perhaps you meant to put the colon here: '//:a/b.bzl'?
  rule: source-incomplete
  says: 'submodule'
- text: |
    unshare failed with EINVAL even after 101 tries, giving up.
  rule: bazel-sandbox
  says: 'spawn_strategy'
- text: |
    src/main/tools/namespace-sandbox.c:707: execvp(argv[0], argv): No such file or directory
  rule: program-missing
  says: 'not at the path'
- text: |
    ERROR: /ws/BUILD:1:1: Executing genrule //a:b failed (Exit 127): bash failed: error executing command
  rule: program-missing
  says: 'action_env'
- text: |
    ERROR: /ws/BUILD:1:1: C++ compilation of rule '//a:b' failed (Exit 4)
  rule: compiler-crashed
  says: 'memory'
- text: |
    ERROR: /ws/BUILD:1:1: output 'a/_objs/b.pic.o' was not created
  rule: compiler-broken
  says: 'wrapper'
- text: |
    ERROR: /ws/BUILD:1:1: error while parsing .d file: /c/a.pic.d (No such file or directory)
  rule: compiler-broken
  says: 'wrapper'
- text: |
    ERROR: /ws/BUILD:1:1: input dependency a.cc was modified during execution
  rule: stale-folder
  says: 'changed while'
- text: |
    ERROR: file 'a/b.o' is generated by these conflicting actions:
  rule: options-conflict
  says: 'two configurations'
- text: |
    ERROR: java.io.IOException: /c/external/zap/a (Input/output error)
  rule: path-unfit
  says: 'local disk'
- text: |
    WARNING: Download from https://example.org/a.zip failed: class java.io.IOException Unknown host: example.org
  rule: null
- text: |
    INFO: Repository local_config_python instantiated at:
  rule: null
- text: |
    Current Bazel version is 0.11.0- (@non-git), expected at least 0.5.4
  rule: tool-version
  says: 'as text'
- text: |
    Zap Rules requires Bazel >=0.4.5 but was 0.11.1
  rule: tool-version
  says: 'as text'
- text: |
    Zap Rules requires Bazel >=3.1.0 but was 2.0.0
  rule: bazel-out-of-range
  says: '3\.1'
- text: |
    Current Bazel version is 2.0.0- (@non-git), expected at least 3.1.0
  rule: bazel-out-of-range
  says: '3\.1'
- text: |
    _parse_bazel_version(native.bazel_version)
    int(number)
    invalid literal for int(): "0rc1"
  rule: tool-version
  says: 'suffix'
- text: |
    sh: 1: bazel: not found
  rule: bazel-missing
  says: 'Bazelisk'
- text: |
    FileNotFoundError: [Errno 2] No such file or directory: 'bazel'
  rule: bazel-missing
  says: 'Bazelisk'
- text: |
    Unrecognized option: -client
    Error: Could not create the Java Virtual Machine.
  rule: bazel-cannot-start
  says: '-client'
- text: |
    FATAL: ExecuteProgram(/c/install/1/embedded_tools/jdk/bin/java) failed: Permission denied
  rule: file-damaged
  says: 'noexec'
- text: |
    ERROR: /c/_bazel_me/12/external/zap/BUILD (Permission denied)
  rule: permission-denied
  says: 'chown'
- text: |
    java.lang.UnsupportedOperationException: /mnt/ws/bazel-out (Operation not supported)
  rule: path-unfit
  says: 'local Linux disk'
- text: |
    ERROR: not a valid absolute pattern (absolute target patterns must start with exactly two slashes): '/a:b'
  rule: command-wrong
  says: '//folder:name'
- text: |
    Auto-Configuration Error: Cannot find cudnn.h at /opt/lib/include/cudnn.h
  rule: package-missing
  says: 'TF_CUDA_PATHS'
- text: |
    Cannot find lib64/libcudnn.so.6 or libcudnn.so.6 under /opt/cuda.
  rule: package-missing
  says: 'TF_CUDA_PATHS'
- text: |
    ERROR: /ws/BUILD:1:1: Executing genrule //a:b failed (Exit 1)
    /bin/bash: TF_CUDA_VERSION: unbound variable
  rule: not-configured
  says: 'action_env'
- text: |
    ERROR: Cannot find 'util/python/python_lib'.  Did you run configure?
  rule: not-configured
  says: 'configure'
- text: |
    Error in fail: Repository command failed
    Expected even number of arguments
  rule: not-configured
  says: 'major versions'
- text: |
    Error in fail: Repository command failed
    script.py:12: ResourceWarning: unclosed file
  rule: script-failed
  says: 'stderr'
- text: |
    ERROR: in outs attribute of genrule rule @local_config_cuda//cuda:cuda-include: Genrules without outputs don't make sense.
  rule: package-missing
  says: 'installed cuda'
- text: |
    ERROR: missing input file '@local_config_cuda//cuda:cuda/include/a.h'
  rule: package-missing
  says: 'installed cuda'
- text: |
    ERROR: /c/BUILD:1:1: declared output 'external/local_config_cuda/cuda/include/a.h' was not created by genrule.
  rule: package-missing
  says: 'installed cuda'
- text: |
    ERROR: in cmd attribute of genrule rule @local_config_cuda//cuda:cuda-include: '$Zap' syntax is not supported
  rule: path-unfit
  says: 'of its own'
- text: |
    /v/site-packages/tensorflow/include/a.h:2:10: fatal error: third_party/gpus/cuda/include/cuda.h: No such file or directory
  rule: header-missing
  says: 'symbolic link'
- text: |
    Invalid gcc path. /usr/bin/gcc-7 cannot be found
  rule: compiler-missing
  says: 'full path'
- text: |
    File "./configure.py", line 5, in retrieve_clang_version
  rule: compiler-missing
  says: 'TF_NEED_CLANG'
- text: |
    ERROR: Target '@local_config_sycl//crosstool:empty' contains an error and its package is in error
  rule: not-configured
  says: 'sycl'
- text: |
    Error: Cannot find module '/c/execroot/__main__/python'
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    AssertionError: Bazel does not support execution of Python interpreters via labels yet
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    Error in fail: Failed to execute overlay script: '/usr/bin/python3 /c/overlay_directories.py'
  rule: python-missing
  says: 'overlay'
- text: |
    python: can't open file 'external/a/crosstool_wrapper_driver_is_not_gcc': [Errno 2] No such file or directory
  rule: python-environment-unfit
  says: 'shim'
- text: |
    ERROR: /ws/BUILD:1:1: Converting to Python 3: a/b.py failed (Exit 1).
  rule: program-missing
  says: 'PY2AND3'
- text: |
    ERROR: /ws/BUILD:1:1: Executing genrule //tensorflow:tf_python_api_gen_v2 failed: (Exit 1): bash failed
  rule: python-environment-unfit
  says: 'fresh virtual'
- text: |
    File "/c/create_python_api.py", line 9, in main
    TypeError: zap
  rule: python-environment-unfit
  says: 'fresh virtual'
- text: |
    File "tensorflow/tools/git/gen_git_source.py", line 25, in generate
    ValueError: need more than 1 value to unpack
  rule: checkout-failed
  says: 'git describe'
- text: |
    ERROR: /c/BUILD:3:1: Executing genrule @bazel_tools//tools/android:no_android_sdk_repository_error failed
  rule: package-missing
  says: 'ANDROID_HOME'
- text: |
    Error downloading [https://a.example/a.tgz] to /c/a.tgz: PKIX path validation failed: validity check failed
  rule: download-failed
  says: 'clock'
- text: |
    ERROR: Error downloading [https://a.example/a.tgz] to /c/a.tgz: GET returned 429 Too Many Requests
  rule: download-failed
  says: 'HTTP 429'
- text: |
    ERROR: no such package '@zap//': Error downloading from http://a.example/a.tgz
  rule: download-failed
  says: 'distdir'
- text: |
    ERROR: no such package '@zap//': SSL peer shut down incorrectly
  rule: download-failed
  says: 'distdir'
- text: |
    ERROR: no such package '@zap//': java.io.IOException: thread interrupted
  rule: download-failed
  says: 'distdir'
- text: |
    ERROR: java.io.IOException: Error extracting /c/zap/a.zip to /c/zap: /c/zap/src/a (????)
  rule: path-unfit
  says: 'file system'
- text: |
    Error in fail: error extracting Go SDK:
    Timed out
  rule: resource-limit
  says: 'scale_timeouts'
- text: |
    depsets cannot contain mutable items
  rule: tool-version
  says: 'too new'
- text: |
    The value 'PACKAGE_NAME' has been removed in favor of 'package_name()'
  rule: tool-version
  says: 'too new'
- text: |
    Duplicated key "define" when creating dictionary.
  rule: tool-version
  says: 'too new'
- text: |
    Error in transition: Invalid transition input '//command_line_option:incompatible_zap'.
  rule: tool-version
  says: 'Bazel version'
- text: |
    Object of type 'path' has no field "realpath".
  rule: tool-version
  says: 'Bazel version'
- text: |
    Error in repository_rule: in call to repository_rule(), parameter 'remotable' is experimental and thus unavailable
  rule: tool-version
  says: 'Bazel version'
- text: |
    ERROR: no such package 'tools/jdk': BUILD file not found on package path.
  rule: tool-version
  says: 'comes with Bazel'
- text: |
    ERROR: error loading package '': Extension 'zap/defs.bzl' has errors
  rule: tool-version
  says: 'Bazel version'
- text: |
    ERROR: error loading package '@zap//': at /c/a.bzl:2:6: initialization of module 'zap/b.bzl' failed
  rule: tool-version
  says: 'Bazel version'
- text: |
    ERROR: The repository '@@[unknown repo 'zap' requested from @@]' could not be resolved
  rule: package-missing
  says: 'Bazel version'
- text: |
    ERROR: Failed to load Starlark extension '@@zap//:a.bzl'.
  rule: package-missing
  says: 'Bazel version'
- text: |
    Error in fail: The following libraries cannot be linked either statically or dynamically:
    @zap//:zap
  rule: tool-version
  says: 'static_deps'
- text: |
    ERROR: in cc_library rule //a:b: non-test target '//a:b' depends on testonly target '//a:c'
  rule: source-at-fault
  says: 'testonly'
- text: |
    ERROR: cc_toolchain_suite '@local_config_cc//:toolchain' does not contain a toolchain for cpu 'unknown'
  rule: platform-unsupported
  says: 'recognise'
- text: |
    F xla/tests/helper.cc:81] unsupported TARGET_CPU: aarch64
  rule: platform-unsupported
  says: 'aarch64'
- text: |
    Conditions checked:
     @XNNPACK//:aarch64
  rule: platform-unsupported
  says: 'xnnpack=false'
- text: |
    ERROR: /ws/BUILD:1:1: Compiling a.cc failed: (Exit 254): clang failed: error executing command
  rule: compiler-crashed
  says: 'jobs=2'
- text: |
    ERROR: /ws/BUILD:1:1: output 'a/_objs/b_gpu.cu.pic.o' was not created
  rule: compiler-broken
  says: 'host GCC'
- text: |
    ERROR: /ws/BUILD:1:1: declared output 'a/b.h' was not created by genrule.
  rule: script-failed
  says: 'subcommands'
- text: |
    process-wrapper: execvp("/opt/zap/ar", ...): No such file or directory
  rule: program-vanished
  says: '/opt/zap/ar'
- text: |
    this rule is missing dependency declarations for the following files included by 'a.cu.cc':
      '/opt/rocm-6.0.0/include/hip/hip_version.h'
  rule: bazel-undeclared-header
  says: 'ROCM_PATH'
- text: |
    this rule is missing dependency declarations for the following files included by 'a.cc':
      'bazel-out/k8-opt/bin/a.h.inc'
  rule: bazel-undeclared-header
  says: 'generated file a'
- text: |
    ERROR: Skipping '//a:zap': no such target '//a:zap': target 'zap' not declared in package 'a' (did you mean 'zap.so'?)
  rule: goal-unknown
  says: 'zap\.so'
- text: |
    ERROR: /ws/BUILD:1:1: no such package 'util/zap': BUILD file not found on package path and referenced by '@a//b:c'.
  rule: source-incomplete
  says: 'Bazel version'
- text: |
    ERROR: missing input file '@zap//:LICENSE'
  rule: stale-folder
  says: 'copy of zap'
- text: |
    ERROR: /ws/BUILD:1:1: Linking a failed: Failed to fetch blobs because they do not exist remotely.
  rule: stale-folder
  says: 'remote'
- text: |
    rules_foreign_cc: Build failed!
  rule: script-failed
  says: 'CMake.log'
- text: |
    INFO: Reading rc options for 'build' from /ws/.bazelrc:
    INFO: From Executing genrule //tensorflow:tf_python_api_gen_v2:
  rule: null
- text: |
    which: no bazel in (/usr/bin)
    You have bazel 6.5.0 installed.
  rule: null
- text: |
    ERROR: /ws/BUILD:1:1: Compiling a.cc failed: (Exit 1): gcc failed
    /opt/py/bin/python3: error while loading shared libraries: libpython3.9.so.1.0: cannot open shared object file
  rule: bazel-environment-lost
  says: 'wrapper script'
- text: |
    ERROR: /ws/BUILD:1:1: Executing genrule //a:b failed: (Exit 127): bash failed
    /usr/bin/env: 'python3': No such file or directory
  rule: program-missing
  says: 'action_env=PATH'
- text: |
    ERROR: /ws/BUILD:1:1: Executing genrule //a:b failed (Exit 127): bash failed
    : No such file or directory
  rule: line-endings
  says: 'autocrlf'
- text: |
    File "/c/tensorflow/python/ops/variables.py", line 9
    AttributeError: attribute '__doc__' of 'type' objects is not writable
  rule: python-environment-unfit
  says: 'enum34'
- text: |
    Error in int: invalid base-10 literal: "0git"
  rule: package-version
  says: '0git'
- text: |
    Error in fail: unsupported platform linux_s390x
  rule: platform-unsupported
  says: 'override_repository'
- text: |
    File "/c/repo.bzl", line 3
    Error: key "riscv64" not found in dictionary
  rule: platform-unsupported
  says: 'override_repository'
- text: |
    Error: 'NoneType' value has no field or method 'replace'
  rule: not-configured
  says: 'repo_env'
- text: |
    Error in read: java.io.FileNotFoundException: /opt/zap/version.txt (No such file or directory)
  rule: package-missing
  says: 'real prefix'
- text: |
    ERROR: An error occurred during the fetch of repository 'local_jdk':
  rule: bazel-cannot-start
  says: 'JAVA_HOME'
- text: |
    Error in fail: python interpreter `python3` not found in PATH
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    File "./configure.py", line 9, in get_input
    EOFError: EOF when reading a line
  rule: command-wrong
  says: 'no terminal'
- text: |
    FATAL: Attempted to kill stale server process (pid=12) using SIGKILL, but it did not die in a timely fashion.
  rule: bazel-cannot-start
  says: '--init'
- text: |
    java.nio.file.InvalidPathException: Malformed input or input contains unmappable characters: /a/??
  rule: locale-not-utf8
  says: 'LC_ALL'
- text: |
    link or target filename contains space on line 12: 'a/b (dev).tmpl'
  rule: path-unfit
  says: 'space'
- text: |
    ERROR: Every .bzl file must have a corresponding package, but '@zap//b:c.bzl' does not have one.
  rule: package-version
  says: 'another version'
- text: |
    ERROR: error loading package '@a//': Unable to find package for @zap//lib:versions.bzl
  rule: package-missing
  says: '@zap'
- text: |
    ERROR: cycles detected during computation of main repo mapping
  rule: tool-version
  says: 'before it declares'
- text: |
    ERROR: /ws/BUILD:1:1: Toolchain identifier 'local' was not found
  rule: tool-version
  says: 'toolchain files'
- text: |
    ERROR: /ws/BUILD:1:1: Label '//a:b' is duplicated in the 'deps' attribute of rule 'c'
  rule: source-at-fault
  says: 'twice'
- text: |
    Error in symlink: java.io.IOException: Could not create symlink from /a to /b: /b (File exists)
  rule: stale-folder
  says: 'already exists'
- text: |
    ERROR: no such target '@local_cuda//:cuda/bin/nvcc': target 'cuda/bin/nvcc' not declared in package ''
  rule: cuda-incomplete
  says: 'CUDA_PATH'
- text: |
    ERROR: no such package '@local_config_git//': Traceback (most recent call last):
  rule: python-missing
  says: 'PYTHON_BIN_PATH'
- text: |
    File "/src/third_party/tensorrt/tensorrt_configure.bzl", line 9
      auto_configure_fail("TensorRT library (libnvinfer) v...")
  rule: not-configured
  says: 'TensorRT'
- text: "ERROR: no such target '@local_config_cuda//crosstool:toolchain'"
  rule: not-configured
  says: 'configure'
- text: "FileNotFoundError: [Errno 2] No such file or directory: '/dt7/usr/bin/gcc'"
  rule: wrong-compiler
  says: 'container'
- text: "process-wrapper-legacy.cc:80: \"execvp(/dt9/usr/bin/gcc, ...)\": No such file or directory"
  rule: wrong-compiler
  says: 'container'
- text: "/dt9/usr/bin/gcc: No such file or directory"
  rule: wrong-compiler
  says: 'container'
- text: "Cuda Configuration Error: Cannot find libdevice.10.bc under /opt/cuda-8.0"
  rule: package-version
  says: 'CUDA 9'
- text: "type 'repository_ctx' has no method patch()"
  rule: tool-version
  says: 'Bazel version'
- text: |
    auto_configure_fail(("Cannot find libdevice.10.bc un...))
    Cuda Configuration Error: Cannot find libdevice.10.bc under /opt/cuda-8.0
  rule: package-version
  says: 'CUDA 9'
- text: "ERROR: cc_toolchain_suite '@local_config_cc//:toolchain' does not contain a toolchain for cpu 'k8'"
  rule: bazel-no-toolchain
  says: "DO_NOT_DETECT"
- text: "FATAL: $USER is not set, and unable to look up name of current user: (error: 0): Success"
  rule: bazel-cannot-start
  says: "Export USER"
- text: "ERROR: /s/BUILD:1:1: Building a.jar failed: Worker process did not return a WorkResponse:"
  rule: out-of-memory
  says: "workers"
- text: "ERROR: /s/BUILD:2:1: missing input file '@tensorrt//:include/x86_64-linux-gnu/NvInfer.h'"
  rule: package-missing
  says: "from a folder on this machine"
- text: "ERROR: no such package '@pypi_torch//': The repository '@pypi_torch' could not be resolved"
  rule: package-missing
  says: "lock file"
- text: "Error in fail: error 1 from [/usr/bin/pkg-config, \"spdlog\"]:"
  rule: package-missing
  says: "prerequisites"
- text: "Error in fail: unsupported 'Ubuntu' release '18.04'"
  rule: platform-unsupported
  says: "only certain systems"
- text: "Error in workspace: workspace() function should be used only at the top of the WORKSPACE file"
  rule: source-at-fault
  says: "second declaration"
- text: "Error in fail: Environment variable TF_HEADER_DIR must be set"
  rule: not-configured
  says: "repo_env=TF_HEADER_DIR"
- text: "Error in fail: Could not find clang-format on PATH"
  rule: package-missing
  says: "looks for clang-format"
- text: "ERROR: An error occurred during the fetch of repository 'local_config_cuda':"
  rule: cuda-incomplete
  says: "looks for cuda"
- text: "ERROR: An error occurred during the fetch of repository 'local_config_cc':"
  rule: compiler-broken
  says: "examine the C"
- text: "Error: key \"3.13\" not found in dictionary"
  rule: package-version
  says: "did not foresee"
- text: "ERROR: BazelWorkspaceStatusAction stable-status.txt failed: Failed to determine workspace status: Process exited with\
    \ status 1"
  rule: script-failed
  says: "git clone"
- text: "Error in fail: Python version 3.7 is not supported"
  rule: package-version
  says: "version of Python"
- text: "Error in fail: Command failed: python3 -c \"import tensorflow\""
  rule: python-environment-unfit
  says: "import tensorflow"
- text: "ERROR: An error occurred during the fetch of repository 'zlib':"
  rule: download-failed
  says: "dependency zlib"
- text: "ERROR: error loading package 'external': Package 'external' contains errors"
  rule: tool-version
  says: "evaluate WORKSPACE"
- text: "ERROR: /src/w/BUILD:3:1: in deps attribute of cc_library rule //w:a: py_library rule '//w:b' is misplaced here (expected cc_library)\n"
  rule: source-at-fault
  says: "optional feature"
- text: "ERROR: /w/BUILD:4:1: Traceback (most recent call last):\n\tFile \"/w/rules.bzl\", line 24, in widget\n\t\tlibs += [runtime]\ntrying to mutate a frozen object\n"
  rule: tool-version
  says: "Bazel version"
- text: "ERROR: error loading package 'out/install/_embedded_binaries/embedded_tools/tools/jdk': Extension file not found.\n"
  rule: path-unfit
  says: "inside the workspace"
- text: "ERROR: no such target '@org_tensorflow//third_party/gpus/crosstool:crosstool': target 'crosstool' not declared in package 'third_party/gpus/crosstool'\n"
  rule: source-at-fault
  says: "local_config_cuda"
- text: |
    Error: key "cuda_version" not found in dictionary
  rule: package-version
  says: gave no cuda_version
- text: |
    ERROR: /src/BUILD:27:1: no such package '@zap//': The repository could not be resolved and referenced by '//:app'
  rule: package-missing
  says: repository @zap
- text: |
    ERROR: In new_http_archive rule //external:zap the 'build_file' attribute does not specify an existing file
  rule: source-incomplete
  says: as a label
- text: |
    Error: key "ZAP_HOME" not found in dictionary
  rule: script-failed
  says: '--repo_env'
- text: |
    ERROR: /src/BUILD:27:1: Target '//lib:zap' contains an error and its package is in error and referenced by '//:app'
  rule: script-failed
  says: did not load
- text: |
    b"ERROR: The project you're trying to build requires Bazel 9.9.9\r (specified in /src/p/.bazelversion)"
  rule: line-endings
  says: 'carriage return'
- text: |
    ERROR: Expected directory at /opt/ndk/platforms but it is not a directory or it does not exist. Unable to read the Android NDK
  rule: package-version
  says: 'comment out'
- text: |
    ERROR: /c/external/zap/BUILD.bazel:9:1: unexpected keyword 'visibility' in call to _config_setting_group(name, match_any = [])
  rule: package-version
  says: 'bazel_skylib'
- text: |
    Error in glob: pattern cannot be absolute
  rule: package-missing
  says: 'pkg-config'
- text: |
    this rule is missing dependency declarations for the following files included by 'lib/a.cc':
      'external/zap/zap/status.h'
  rule: bazel-undeclared-header
  says: 'zap/status.h from zap'
- text: |
    compilepkg: missing strict dependencies:
        /src/p/a.go: import of "example.org/zap"
  rule: source-at-fault
  says: 'Gazelle'
- text: |
    ERROR: /c/BUILD:1:1: missing input file 'external/local_config_rocm/rocm/rocm/include/hipcub/hipcub.hpp'
  rule: package-missing
  says: 'ROCM_PATH'
- text: |
    ERROR: no such package '@zap//': Traceback (most recent call last):
      _clone_or_update(ctx)
    error cloning zap:
  rule: download-failed
  says: 'git may be too'
