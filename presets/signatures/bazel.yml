# Bazel and Bazelisk, and the configure scripts and repository rules of projects that use them.
ptconf: 1
only_errors: true
signatures:
  # Getting Bazel, and starting it
  - rules: [tool-version]
    match:
      - 'Current Bazel version is 0\.[1-9]\d\.[^\n]*expected at least (0\.[2-9]\.\d)'
      - 'requires Bazel >=(0\.[2-9]\.\d) but was 0\.[1-9]\d\.'
    message: >-
      This Bazel version is too new for the project's check, which compares versions as text and so takes 0.10 and later for
      older than {subject}.
    otherwise: Use Bazel 0.9 or older, or a newer release of the project.
  - rules: [bazel-out-of-range]
    match:
      - 'Please (?:downgrade|upgrade) your bazel installation to version ([\d.]*\d)'
      - 'Current Bazel version is [^\n]{1,40}? expected at (?:least|most) ([\d.]*\d)'
      - 'Outdated Bazel revision \(>= ([\d.]*\d) required'
      - 'Bazel version \S+ is not compatible with module [^\n]*bazel_compatibility: \[[<>=]+([\d.]*\d)'
      - 'requires Bazel >=\h*([\d.]*\d) but was'
      - '(?:ERROR|Error)[^\n]{0,60}requires at least [Bb]azel (?:version )?(\d[\d.]*\d)'
    message: "This Bazel version is outside the range that the project accepts. The nearest accepted version is {subject}."
    otherwise: "Install Bazel {subject}."
  - rules: [line-endings]
    match: 'trying to build requires Bazel ([\w.-]*\w)(?:\\r|\^M)'
    message: >-
      .bazelversion has a Windows line ending (CRLF), so the launcher looks for Bazel {subject} with a carriage return in its name.
    otherwise: Run dos2unix on it, or clone again on Linux with `git -c core.autocrlf=false clone`.
  - rules: [bazel-pin-refused]
    match: 'trying to build requires Bazel ([\w.-]*\w)'
    message: "The workspace asks for Bazel {subject}, which is not installed."
    otherwise: Install that version, or Bazelisk.
  - rules: [tool-version, bazel-out-of-range, bazel-far-from-pin]
    match: '_parse_bazel_version[^\n]*(?:\n[^\n]*){0,5}?invalid literal'
    message: >-
      The project cannot parse this Bazel's version, which has a suffix or is empty, as in a release candidate or a build from
      git.
    otherwise: Use an official release of Bazel, in the version that the project names.
  - rules: [bazel-missing]
    match:
      - 'Cannot find bazel\. Please install bazel|Can.t find bazel|bazel is not installed\. Please install'
      - 'Cannot find or download a suitable version of bazel|could not find bazel executable'
      - '(?<![\w.-])bazel(?:isk)?: (?:command )?not found|command not found: bazel|Command \qbazel\q not found'
      - 'No such file or directory: \qbazel(?:isk)?\q'
    message: The build script found no Bazel that it can use on PATH.
    otherwise: >-
      Install Bazelisk under the name bazel, or the version that .bazelversion names. For JAX, --bazel_path names the program.
  - rules: [source-incomplete]
    match: 'Must specify PROTOC if not bootstrapping from the distribution artifact'
    message: compile.sh was run in a git checkout of Bazel, which lacks the generated files that bootstrapping needs.
    otherwise: Unpack the release's bazel-VERSION-dist.zip, and run compile.sh there.
  - rules: [tool-version]
    match: 'Command \q\[\q\S*bazel\q, (?:\q--[\w=/-]+\q, )*\q(?:--)?version\q\]\q returned non-zero'
    certainty: likely
    general: true
    message: >-
      The script could not get a version from `bazel version`. Most likely the Bazel on PATH is not the one that .bazelversion
      names.
    otherwise: >-
      Run `bazel version` in the source folder to see its complaint, and install the version that it asks for, or Bazelisk.
  - rules: [platform-unsupported]
    match: 'unsupported machine architecture \q?(\w+)\q?, must be'
    message: "There is no official Bazel binary for {subject}, so Bazelisk has nothing to download."
    otherwise: Build Bazel from its -dist.zip archive, in the version that .bazelversion names, and put it on PATH.
  - rules: [download-failed]
    match: 'could not download Bazel: [^\n]*(?:error|status(?: code)?:?) 404'
    certainty: likely
    message: Bazelisk found no such Bazel. Most likely the version is misspelt, or was never released for this architecture.
    otherwise: >-
      Check .bazelversion and USE_BAZEL_VERSION. For a release that has no binary for this machine, build Bazel from source.
  - rules: [download-failed]
    match: 'could not download Bazel: |could not resolve the version \q[^\n]{1,30}\q to an actual version'
    message: Bazelisk could not reach the server from which it downloads Bazel.
    otherwise: Export HTTPS_PROXY if there is a proxy. Without a network, set USE_BAZEL_VERSION to the path of a Bazel binary.
  - rules: [bazel-cannot-start]
    match:
      - 'Couldn.t find java at|Could not find system javabase|Problem with java installation'
      - 'JDK not found, please set \$?JAVA_HOME|JAVA_HOME \(\S*\) is not a path to a working JDK'
      - 'Cannot find Java binary bin/java|Could not find embedded or explicit server javabase'
      - 'no such (?:package|target) \q@+local_jdk//|missing input file \q@+local_jdk//'
      - '(?:fetch of repository|invalid registered toolchain) \q@*local_jdk\b'
    message: Bazel needs a Java development kit and finds none. A run-time environment without javac is not enough.
    otherwise: Install a JDK (default-jdk on Debian and Ubuntu), point JAVA_HOME at it, and run `bazel shutdown`.
  - rules: [bazel-cannot-start]
    match:
      - 'Unrecognized (?:VM option |option: --add-(?:opens|exports))|java\.lang\.UnsupportedClassVersionError'
      - 'java\.lang\.reflect\.InaccessibleObjectException|JDK version \([\d.]+\) is lower than'
    near: '[Bb]azel|Server crashed|jvm\.out|com[./]google[./]devtools|JAVA_HOME'
    certainty: likely
    message: Most likely the Java that Bazel runs on is of another major version than this Bazel was made for.
    otherwise: >-
      Use an official Bazel binary, which has its own Java, or point JAVA_HOME or --server_javabase at the JDK that it needs.
  - rules: [bazel-cannot-start]
    match: 'Unrecognized option: (-client|-d64)\s+Error: Could not create the Java'
    message: "The build starts Java with {subject}, which this Java does not have."
    otherwise: Point JAVA_HOME at the JDK version that this Bazel was made for, or use a newer Bazel.
  - rules: [out-of-memory]
    match: 'bazel ran out of memory and crashed'
    message: Bazel's own server used up its Java heap.
    otherwise: Put --host_jvm_args=-Xmx4g or more before the command (bazel --host_jvm_args=-Xmx4g build ...), and use fewer jobs.
  - rules: [bazel-cannot-start]
    match:
      - 'Server crashed during startup|couldn.t connect to server \(\d+\) after|unexpected pipe read status'
      - 'gRPC server failed to bind'
    certainty: possible
    general: true
    message: >-
      Bazel's server did not come up. Its Java options may be wrong, memory may be short, or a firewall may block localhost.
    otherwise: >-
      Read server/jvm.out in the output base. Check --host_jvm_args and `ulimit -v`, or run `bazel --batch`, which needs no
      server.
  - rules: [file-damaged]
    match:
      - 'corrupt installation: file \q[^\n]*Please remove \q([^\s'']+)\q'
      - 'corrupt installation: file \q(\S+/install/[0-9a-f]+)'
    message: Files of Bazel's unpacked copy of itself were deleted or touched, for example by a cleaner of old files or by a copy.
    otherwise: "Delete {subject}. Bazel unpacks itself again at the next start."
  - rules: [file-damaged]
    match:
      - 'ExecuteProgram\(\S*embedded_tools/jdk\S*\) failed|could not open \q\S*embedded_tools/jdk/'
      - 'Failed to extract embedded (?:files|binaries)'
    certainty: possible
    message: >-
      Bazel cannot unpack or start the Java that it brings. Its install folder may be damaged, full or mounted noexec, or the
      system lacks glibc, as Alpine and NixOS do.
    otherwise: >-
      Delete the install folder under ~/.cache/bazel, or put --output_user_root=FOLDER before the command. Without glibc, use
      the distribution's Bazel.
  - rules: [file-damaged]
    match: 'Failed to open \q/proc/self/exe\q as a zip file|Failed to open \q?\S*bazel\S* as a zip file'
    certainty: likely
    message: Bazel cannot read the archive inside its own program. Most likely the file was stripped or only partly downloaded.
    otherwise: Download Bazel again, and do not run strip or patchelf on it.
  - rules: [permission-denied]
    match:
      - '(?:FATAL|Error)[^\n]*mkdir\(\q(?<subject>[^\n'']+)\q\): \(error: \d+\)'
      - '(?:Output base|Install base) directory \q(?<subject>[^\n'']+)\q (?:could not be created|must be readable)'
      - '(?:FATAL|Error)[^\n]*\q(?<subject>[^\n'']+)\q is not owned by me'
    not_near: 'No space left|quota exceeded'
    message: >-
      Bazel cannot create or use {subject}, where it keeps its output. A run under sudo or a container without a home can cause
      this.
    otherwise: Make that folder yours, or put --output_user_root=FOLDER before the command.
  - rules: [permission-denied]
    match:
      - '(?:ERROR|IOException)[^\n]*?(/\S*/(?:_bazel_\w+|execroot)/[^\s:]*) \((?:Permission denied|Operation not permitted)\)'
    certainty: likely
    general: true
    message: >-
      Bazel may not change {subject}. Most likely an earlier run under sudo or in a container left files of another owner, or
      the file system does not keep Unix permissions.
    otherwise: >-
      Make the output base yours again with chown -R, or put --output_user_root=FOLDER before the command, with a folder on a
      local Linux disk.
  - rules: [bazel-cannot-start]
    match: 'Exiting because the lock is held|Another command \(pid=\d+\) is running\.\s+Exiting'
    message: Another Bazel command is using the same output base.
    otherwise: Wait for it or end it, or give this build its own --output_base.
  - rules: [out-of-memory]
    match: 'Worker process (?:did not return a WorkResponse|quit or closed its stdin|returned an unparseable)'
    general: true
    certainty: possible
    message: One of Bazel's workers, usually the Java compiler, died. Memory may have run out, or the JDK does not fit this Bazel.
    otherwise: >-
      Build with fewer jobs and --worker_max_instances=1, and with the JDK that this Bazel names. --strategy=Javac=local shows
      the real error.
  - rules: [bazel-cannot-start]
    match: '\$USER is not set, and unable to look up name of current user'
    message: Bazel needs a user name, and this container or sandbox has neither USER nor an entry in /etc/passwd for the user.
    otherwise: Export USER with any name, and HOME too if it is unset.
  - rules: [bazel-cannot-start]
    match: 'Attempted to kill stale server process \(pid=(\d+)\)'
    certainty: likely
    message: >-
      Bazel's old server (process {subject}) does not go away. It hangs on a file system, or is a zombie that nothing reaps, as
      in a container without an init process.
    otherwise: >-
      Start the container with --init, or run `bazel --batch`. Otherwise give the build a new --output_base on a local disk.
  - rules: [command-wrong]
    match: 'The \q\w+\q command is only supported from within a workspace'
    message: "Bazel was started outside a workspace: neither this folder nor one above it has a WORKSPACE or MODULE.bazel file."
    otherwise: >-
      Change to the project's source folder and run the command there. If that has no such file, this revision is not built with
      Bazel: follow its README, or check out one that is.
  - rules: [command-wrong]
    match: 'Command \q([^\n'']+)\q not found\. Try \qbazel help'
    message: "Bazel has no command '{subject}'. It is misspelt, or a word that belongs after the command stands before it."
    otherwise: Write it as bazel STARTUP_FLAGS build FLAGS TARGET.
  - rules: [path-unfit]
    match: '[Bb]azel does not currently work properly from paths containing spaces'
    message: This Bazel cannot work in a folder whose path contains a space.
    otherwise: Move the source to a path without spaces.
  - rules: [path-unfit]
    match: 'link or target filename contains space'
    message: >-
      A target's runfiles include a file with a space in its name, which this Bazel cannot link. Python packages such as
      setuptools have some.
    otherwise: Add --experimental_inprocess_symlink_creation, exclude the file from the glob, or use Bazel 7.4 or newer.
  - rules: [locale-not-utf8]
    match: 'InvalidPathException: Malformed input or input contains unmappable char'
    message: Bazel's Java cannot encode a file name with non-ASCII characters in this locale.
    otherwise: Export LC_ALL=C.UTF-8 and run `bazel shutdown`. Keep the source and the output base in paths with ASCII names.
  - rules: [path-unfit]
    match: 'Output base \q([^\n'']+)\q is on NFS'
    near: 'ERROR: [^\n]*(?:Directory not empty|Device or resource busy|\.nfs[0-9a-f]+|Input/output error|Stale file)'
    certainty: likely
    only_errors: false
    message: >-
      Bazel's output base {subject} is on NFS, which most likely caused the file error: NFS keeps deleted files that are still
      open.
    otherwise: Put --output_user_root=FOLDER before the command, with a folder on a local disk.
  - rules: [path-unfit]
    match:
      - '(?:ERROR|IOException)[^\n]*/(?:_bazel_|execroot/|external/)[^\n]*\((?:Directory not empty|Device or resource busy)\)'
      - '(?:ERROR|IOException)[^\n]*(?:symbolic link|symlink)[^\n]*\((?:Operation not (?:supported|permitted)|Protocol error)\)'
      - 'UnsupportedOperationException: \S*/bazel-\w+ \(Operation not supported'
    certainty: likely
    message: Bazel could not replace or link a file. Most likely its output is on a network, Windows or shared-folder file system.
    otherwise: Run `bazel shutdown`, and keep the source and --output_user_root=FOLDER on a local Linux disk.

  # Flags and rc files
  - rules: [rc-config-undefined]
    match: 'Config value \W?([\w+.-]*[\w+])\W? is not defined in any \.rc file'
    message: "No rc file defines the config {subject}."
    otherwise: >-
      Check its spelling, and build from the project's top folder after ./configure, which writes TensorFlow's opt. Configs come
      and go with releases: if ./configure wrote this one, run it again and decline that feature. Bazel 0.19 and later no longer
      read tools/bazel.rc: import it in .bazelrc, or use an older Bazel.
  - rules: [rc-config-cycle]
    match: 'Config expansion has a cycle: config value (\S+) expands to itself'
    message: "The config {subject} includes itself, directly or through other configs."
    otherwise: Remove one of the --config flags that form the cycle.
  - rules: [rc-bad-import]
    match:
      - 'Unexpected error reading (?:\.blazerc|\.bazelrc|config) file \q([^\s'']+)\q'
      - 'Unable to read \.bazelrc file \q([^\s'']+)\q'
      - 'Nonexistent path in import declaration in config file \q[^\n'']+\q: \qimport ([^\s'']+)'
      - 'Invalid import declaration in (?:\.blazerc|\.bazelrc|config) file \q[^\n'']+\q: \q(?:try-)?import ([^\s'']+)'
    message: "Bazel cannot read the rc file {subject}. It does not exist, or Bazel was started outside the workspace."
    otherwise: Run the project's ./configure if that writes the file. Otherwise remove the import, or change it to try-import.
  - rules: [rc-flag-dropped, rc-flag-malformed]
    match:
      - '(?:ERROR|::)[^\n]{0,80}Unrecognized option: (--local_resources)'
      - 'While parsing option (--local_resources)\W+[\d.]+,[\d.]+'
    options: ["{subject.holders}"]
    message: This Bazel version no longer takes --local_resources=RAM,CPU,IO, which older guides recommend.
    otherwise: Use --jobs=N with --local_ram_resources=MB, or from Bazel 8 on with --local_resources=memory=MB.
  - rules: [rc-flag-dropped, rc-flag-malformed]
    match:
      - '(?:::|ERROR:) Unrecognized option: (--[\w-]+)'
      - 'Unknown (?:Bazel )?startup option: \q(--[\w-]+)'
    options: ["{subject.holders}"]
    message: >-
      This Bazel version does not know {subject}. It is older or newer than the one that the flag was written for, or the flag
      is misspelt or on the wrong side of the command.
    otherwise: Use the Bazel that the project asks for in .bazelversion, or remove the flag.
  - rules: [rc-flag-malformed]
    match: 'Invalid options syntax: (-[^\s]+)'
    message: >-
      {subject} is not a Bazel flag. Bazel's long flags start with two hyphens, and it does not take a compiler's flags
      directly.
    otherwise: "Correct the flag. Pass a compiler flag as --copt={subject}."
  - rules: [rc-flag-malformed]
    match:
      - 'While parsing option (--[\w-]+)'
      - 'ERROR: [^\n]{0,80}Expected value after (--[\w-]+)'
      - 'ERROR: [^\n]{0,80}Illegal use of \qno\q prefix on non-boolean option: (--[\w-]+)'
    options: ["{subject.holders}"]
    message: "This Bazel does not accept the value that {subject} was given."
    otherwise: See `bazel help build` for its form. If the project's .bazelrc sets it, use the Bazel version in .bazelversion.
  - rules: [command-wrong]
    match: '(?:Skipping|target pattern|no such target) \q(?://[\w/]*:)?(?:–|—)([\w=-]+)'
    message: >-
      The flag {subject} starts with a typographic dash, as web pages and word processors write it, so Bazel takes it for a
      target.
    otherwise: Type the flag again, with two plain hyphens.
  - rules: [command-wrong]
    match: 'ERROR: Skipping \q(\\?|(?:[\[\h-]|[A-Z_]+=)[^\n'']*)\q: (?:no such|invalid|Bad|the empty|couldn)'
    certainty: likely
    message: >-
      Bazel took '{subject}' for a target. Most likely the command was copied with a guide's brackets, or with a stray backslash
      or space.
    otherwise: Type the command again on one line. Brackets in a guide mark optional flags and are not typed.
  - rules: [command-wrong]
    match:
      - 'couldn.t determine target from filename|[Ii]nvalid (?:target|package) name \q[^\n]*(?:may not|must not)'
      - 'ERROR: Must specify a target to run|ERROR: Cannot run target \S+ Not executable'
      - 'not a valid absolute pattern|[Bb]ad target pattern \q'
    general: true
    message: "The target is missing, malformed or not a program. A label has the form //folder:name, with one colon and no '..'."
    otherwise: Correct the label. All targets below a folder are //folder/... with three dots, and `bazel run` takes one program.
  - rules: [rc-flag-dropped]
    match:
      - 'Error setting (@*[\w~+.-]*//\S*[^\s:]): invalid value'
      - 'Error loading option (@*[\w~+.-]*//[^\s]*[^\s:]): no such target'
      - 'Unrecognized option: --(?:no)?(@*[\w~+.-]*//[^\s=]*)'
    certainty: likely
    message: >-
      The flag --{subject} names a setting or a value that this source does not have. Most likely it was written for another
      release.
    otherwise: Remove the flag, and run the project's configure script again if that wrote it.
  - rules: [options-conflict]
    match:
      - '\q([\w-]+)\q was requested for [^\n]{0,60}but no strategy with that identifier'
      - '\q([\w-]+)\q is an invalid value for \w+ strategy'
    message: "The strategy {subject} does not exist in this Bazel, or cannot be used on this machine."
    otherwise: Use --spawn_strategy=local, and remove the --strategy and --genrule_strategy flags that name it.
  - rules: [options-conflict]
    match:
      - 'Failed to query remote execution capabilities|Could not open auth credentials file|Error initializing RemoteModule'
      - 'Failed to init auth credentials|ERROR: [^\n]*Application Default Credentials are not available'
      - 'ERROR: The Build Event Protocol upload (?:failed|timed out)'
    message: The build is set to use a remote cache, executor or results service, and cannot reach it or log in.
    otherwise: >-
      Drop the --config that brings it (TensorFlow's rbe configs are for its own CI), or add --remote_cache= --remote_executor=
      --bes_backend= with empty values.

  # TensorFlow's and JAX's search for CUDA
  - rules: [no-cudnn-to-download]
    match:
      - 'key \q(ppc64le|ppc|s390x|riscv64)\q not found in dictionary'
      - 'cudnn\w*: The supported platforms are [^\n]*Platform (\S+) is not supported'
    near: 'cuda_cudnn|cudnn_redist'
    message: "The project downloads cuDNN, and has no download for {subject}."
    otherwise: Install cuDNN, and set --repo_env=LOCAL_CUDNN_PATH to the folder that has its include and lib.
  - rules: [no-cuda-to-download]
    match:
      - 'key \q(ppc64le|ppc|s390x|riscv64)\q not found in dictionary'
      - 'The supported platforms are [^\n]*Platform (\S+) is not supported'
    near: 'cuda_\w+|nvidia_common_rules'
    message: "The project downloads CUDA, and has no download of one of its parts for {subject}."
    otherwise: >-
      Install a toolkit and set --repo_env=LOCAL_CUDA_PATH to it (LOCAL_NCCL_PATH for NCCL), or choose another
      HERMETIC_CUDA_VERSION.
  - rules: [package-version]
    match: 'The supported (CUDA|CUDNN|cuDNN|NCCL|NVSHMEM) versions are'
    not_near: 'add max PTX version'
    message: "The project downloads {subject}, and the version that was asked for is not in its list of downloads."
    otherwise: Set HERMETIC_CUDA_VERSION and HERMETIC_CUDNN_VERSION to versions from the list, written in full (12.5.1, not 12.5).
  - rules: [package-version]
    match: 'add max PTX version supported by (Clang|CUDA)'
    message: >-
      This {subject} version is not in the project's table of PTX versions, so it is newer or older than the project expects.
    otherwise: "Use one of the {subject} versions that the message lists, or a newer release of the project."
  - rules: [cuda-libraries-misnamed]
    match: '(?:No library found under:|Could not find any) \S*lib(cufft|curand|cusolver)\.so\.11\b'
    certainty: likely
    message: >-
      The build looks for lib{subject}.so.11. Most likely this old TensorFlow expects every CUDA library to carry the toolkit's
      version, which is no longer so from CUDA 11 on.
    otherwise: Install CUDA 10, or build TensorFlow 2.4 or newer. With a newer TensorFlow, install the missing library.
  - rules: [package-version]
    match:
      - 'No library found under: \S*(libcu(?:dart|blas|fft|rand|solver|sparse|pti)\.so\.\d+\.\d+)'
      - 'None of the libraries match their SONAME: \S*/(lib[\w.]+)'
    certainty: likely
    message: >-
      The build expects a library that is named {subject}. Most likely this CUDA is newer than the project and numbers its
      libraries differently, as 10.1 and 11.1 began to.
    otherwise: Use the CUDA release that the project's install guide lists, or a newer release of the project.
  - rules: [package-version]
    match: 'Cannot find (libdevice\.10\.bc)'
    near: 'libdevice\.10\.bc under \S*cuda-[78]\.\d'
    message: The toolkit is too old for this source, which needs the {subject} of CUDA 9 or later.
    otherwise: Use a newer CUDA, or a release of the project that supports this one.
  - rules: [cuda-outside-search]
    match:
      - 'Could not find any (cuda\.h|nvcc) (?:matching version \q[\d.]*\q )?in any subdir'
      - 'Invalid path to CUDA [\d.]*\h*toolkit\. (\S+) cannot be found'
      - 'Cannot find (cuda toolkit path|cuda\.h|libdevice[\w.]*)'
    message: >-
      The build did not find the CUDA toolkit ({subject}) in the version that it was told to use. It searches fixed folders, and
      ignores PATH and CUDA_HOME.
    otherwise: >-
      Set TF_CUDA_PATHS to the toolkit's folder and /usr, separated by a comma, make TF_CUDA_VERSION match `nvcc --version`, and
      configure again. For JAX, pass --cuda_path.
  - rules: [header-missing]
    match: '-packages/tensorflow(?:_core)?/include/\S+ fatal error: \q?((?:third_party/gpus/)?cuda)/include/'
    message: >-
      The headers in TensorFlow's wheel include CUDA's as {subject}/include/..., a folder that exists only inside TensorFlow's
      own build.
    otherwise: "In a folder on the include path, make {subject} a symbolic link to the CUDA toolkit, such as /usr/local/cuda."
  - rules: [package-missing]
    match:
      - 'Could not find any (?<header>[\w.]+\.h)(?:, [\w.]+)* (?:matching version \q[\d.]*\q )?in any subdir'
      - 'Cannot find (?<header>(?:cu|nccl|Nv)\w*\.h) (?:under|at) /'
      - 'Configuration Error:\S* Cannot find (?<header>\w+\.h) under'
      - 'Cannot find (?:\S+ or )?(?<library>lib(?:cu|nccl|nv)\w+\.so)[\d.]* under /'
      - 'Invalid path to (?<subject>cuDNN|NCCL|TensorRT)\b'
      - 'Could not find any (?<library>lib\w+\.so)[\d.*]* in any subdir'
      - 'Could not find any (?<subject>libdevice)\S* in any subdir'
      - '(?:No library found under:|Cannot find cuda library) (?:\S*/)?(?<library>lib\w+\.so)'
    message: "The build did not find {subject} in the folders that it searches, or not in the version that it was told to use."
    otherwise: >-
      Add its prefix to TF_CUDA_PATHS (separated by commas), leave the version questions empty, and configure again. A project
      that is older than cuDNN 8 or TensorRT 6 cannot read their versions, and reports them as missing.
  - rules: [cuda-toolkits-mixed]
    match: 'Inconsistent CUDA toolkit path: (?<subject>\S+) vs (?<detail>\S+)'
    message: >-
      The build found nvcc under {subject} and libdevice under {detail}, and needs both in one folder. Debian's and Ubuntu's own
      CUDA packages split them like this.
    otherwise: Install the toolkit from NVIDIA, and put its folder first in TF_CUDA_PATHS.
  - rules: [path-unfit]
    match: 'genrule rule @+local_config_(\w+)//\S* \q\$\w+\q syntax is not supported'
    certainty: likely
    message: >-
      The folder that was configured for {subject} holds files with a $ in their names. Most likely it is a shared one such as
      /usr, all of which Bazel tries to copy.
    otherwise: Install it in a folder of its own, and configure again with that folder.
  - rules: [package-missing]
    match:
      - 'in outs attribute of genrule rule @+local_config_(cuda|nccl|tensorrt|rocm)\S* Genrules without outputs'
      - 'declared output \qexternal/local_config_(\w+)/[^\n]*(?:was not created by genrule|is a dangling symbolic link)'
      - 'missing input file \q(?:@+|external/)local_config_(\w+)/'
    certainty: likely
    message: >-
      Files that Bazel copies from the installed {subject} are not there. Most likely the component that has them is not installed,
      or it was upgraded or moved since the build was configured, or its layout is not the one that this release expects.
    otherwise: >-
      Install the component that the path names. Run `bazel clean --expunge` and ./configure, with the real path (ROCM_PATH,
      CUDA_TOOLKIT_PATH) of a version that the release supports. If only a licence file such as NCCL-SLA.txt is missing, copy it to
      where the build looks.
  - rules: [script-failed]
    match:
      - 'Repository command failed\s+[^\n]*?((?:Resource|Deprecation|User|Future|Syntax)Warning)'
      - 'Repository command failed\s+[^\n]*?(setlocale|no version information available|cannot be preloaded)'
    not_near: 'Problem getting python'
    only_errors: false
    certainty: likely
    message: >-
      A command that configures the build printed a warning ({subject}), and the project takes any output on stderr for a
      failure.
    otherwise: >-
      Remove the warning's cause. For Python's, add --repo_env=PYTHONWARNINGS=ignore; for the others, correct LC_ALL,
      LD_LIBRARY_PATH or LD_PRELOAD.
  - rules: [not-configured]
    match: '^\h*Expected even number of arguments'
    certainty: possible
    message: >-
      TensorFlow's check of the CUDA libraries got a broken list of paths. It passes them through a shell, so a space or a
      wildcard in a configured path or version can split one.
    otherwise: >-
      Run ./configure again with paths that have no spaces, and give only the major versions of CUDA and cuDNN (11 and 8) or
      leave them empty. Then run `bazel clean --expunge`.
  - rules: [not-configured]
    match:
      - '\b((?:TF_|CUDA_|CUDNN_|PYTHON_)[A-Z_]+): unbound variable'
      - '\$\((PYTHON_BIN_PATH)\) not defined'
      - 'Configuration Error:\S* (TensorRT|NCCL) library \(\w+\) version is not set'
      - 'auto_configure_fail\(\q(TensorRT|NCCL) library \(\w+\) v\w*\.\.\.'
    near: '[Bb]azel|genrule|\.bzl|Configuration Error|^\h*/bin/bash: '
    message: >-
      The build needs a setting for {subject} that ./configure writes, and Bazel did not get it. Bazel does not pass the shell's
      variables to its actions.
    otherwise: >-
      Run ./configure with that feature's version and path given, or with the feature off, and build from the same folder. Or
      pass the variable with --action_env=NAME=VALUE.
  - rules: [package-version]
    match: '(?:CUDA|cuDNN|TensorRT)(?: library)? version detected from [^\n]*does not match (TF_\w+_VERSION)'
    message: "{subject} names another version than the one that is installed."
    otherwise: Run ./configure again and give the installed version, or point it at the installation that you meant.
  - rules: [header-missing]
    match:
      - '(?<![\w/])(?:third_party/gpus/)?cuda/(?:extras/CUPTI/)?include/([\w/]+\.h)(?:: No such file|\q file not found)'
      - '\bthird_party/(?:gpus/cudnn|nccl|tensorrt)/(\w+\.h)(?:: No such file|\q file not found)'
    certainty: possible
    message: >-
      Bazel's copy of the CUDA headers has no {subject}. Either CUDA was off when it was made, or the header lies outside the
      toolkit's folder, as cuBLAS's do in CUDA 10.1 and 10.2.
    otherwise: >-
      Configure with CUDA, name every prefix in TF_CUDA_PATHS (or a complete toolkit in LOCAL_CUDA_PATH), and run `bazel clean
      --expunge`. An old release needs the CUDA that its guide lists.
  - rules: [not-configured]
    match:
      - 'no such target \q[^\s'']*tensorflow/tools/git:gen/'
      - '\q(?:TF_NEED_\w+|TF_CUDA_\w+|CUDA_TOOLKIT_PATH|GCC_HOST_COMPILER_PATH)\q environment variable is not set'
      - 'Cannot find \q\S*util/python/python_\w+\q|Executing genrule //util/python:python_check failed'
    message: The build needs a file or a setting that TensorFlow's ./configure writes, and that has not been run in this checkout.
    otherwise: Run ./configure in TensorFlow's top folder, then build again.
  - rules: [package-version]
    match: 'Cannot (?:find line containing|extract the version from line containing) \q#?define (\w+)'
    message: >-
      The header that the build read does not define {subject}. cuDNN 8 and TensorRT 6 moved their version numbers to headers of
      their own, which this project does not know.
    otherwise: Use the release that the project's install guide lists, or a newer release of the project.
  - rules: [cuda-archs-misspelt]
    match: '(?<!")Invalid compute capability:\h*([^\n]*)'
    message: >-
      The project does not accept '{subject}' as a compute capability. It is in the wrong form, or the project is older than
      this GPU.
    otherwise: >-
      Write the list with commas and no spaces, as in 7.5,8.6 or sm_75,compute_86. Three-digit ones such as sm_120 need a recent
      release.
  - rules: [cuda-incomplete]
    match:
      - 'Repository command failed\s+(?:find|cp|realpath|ls): (?:cannot \w+ )?\q?(\S*cuda[^\s'']*?)\q?: No such file'
      - 'Error in fail: (\S*(?:cuda|cudnn|nccl)\S*) (?:directory )?doesn.t exist!'
      - 'cp: cannot stat \q(/[^\s'']*(?:cuda|cudnn|cublas|nccl)[^\s'']*)\q: No such file'
    near: 'Repository command failed|Error in fail|local_config_(?:cuda|nccl)'
    certainty: likely
    message: >-
      The build expects {subject}, as in NVIDIA's own layout. Most likely this CUDA is incomplete, or a distribution's or
      conda's.
    otherwise: >-
      Use a complete toolkit from NVIDIA and configure again, or unset LOCAL_CUDA_PATH so that a recent release downloads one.
  - rules: [options-conflict]
    match:
      - 'Building with --config=(cuda|rocm|sycl) but (?:TensorFlow|XLA|JAX) is not configured'
      - 'No GPU architecture specified\. NCCL requires --config=(cuda)'
    message: "The command and the configuration disagree about {subject}: one of them has it off."
    otherwise: >-
      Run ./configure again and answer yes to {subject}, then build with --config={subject}. For a CPU build, use neither.
  - rules: [options-conflict]
    match: 'no such (?:package|target) \q@+(local_config_\w+)//[^\n]*(?:BUILD file not found|not declared in package)'
    certainty: likely
    message: >-
      Bazel's generated repository {subject} lacks a target. Most likely it was generated with the feature off, or for another
      revision.
    otherwise: Run ./configure with the features that you build with, then `bazel clean --expunge`.
  - rules: [tensorflow-wheel-config-off]
    match: 'Please provide \q(--config=cuda_(?:wheel|libraries_from_stubs))'
    message: >-
      The wheel may not be linked against the CUDA libraries that Bazel downloaded, and the command does not leave them out.
    otherwise: "Add {subject} after --config=cuda."
  - rules: [package-missing]
    match:
      - '(?:ROCm|HIP Runtime|MIOpen|roc[a-z]+|hip[a-z]+) version file (?:\q\S+\q )?not found'
      - 'Specified ROCM_PATH \q\S+\q does not exist'
      - 'ROCm Configuration Error:\S* (?:Cannot find rocm|Could not find)'
    certainty: likely
    message: >-
      The build did not find a part of ROCm. The installation is incomplete or elsewhere, or is newer than the project and has
      moved or renamed that part, as it did hip_hcc to amdhip64.
    otherwise: >-
      Install ROCm's development packages (rocm-dev and rocm-libs), and set ROCM_PATH to the folder, such as /opt/rocm. If they
      are there, use the ROCm version that this release names, or a newer release.
  - rules: [options-conflict]
    match: '(?<!")Invalid AMDGPU target:\h*([^\n]*)'
    message: "The project does not accept '{subject}' as an AMD GPU target."
    otherwise: Set TF_ROCM_AMDGPU_TARGETS to names such as gfx90a,gfx1100, with commas and no spaces. rocminfo shows yours.
  - rules: [not-configured]
    match:
      - 'Target \q@+local_config_(sycl|cuda|rocm)//crosstool\S* contains an error'
      - '@local_config_(\w+)//crosstool\S* The include path \S+ has an unrecognized %prefix%'
      - >-
        no such (?:target|package) \q@+local_config_(sycl|cuda|rocm)//crosstool(?![^\n]*Traceback)(?=[\w:-]*\q(?:\h*$|: target|:
        BUILD))
    certainty: likely
    general: true
    message: >-
      The toolchain that the project generates for {subject} is incomplete. Most likely it was not configured for {subject}, or
      this Bazel version does not fit the project's template.
    otherwise: >-
      Run ./configure with {subject} on and its paths given, as the user who builds (no sudo) and with the Bazel that the
      project names. Or build without --config={subject}.
  - rules: [compiler-missing]
    match: 'line \d+, in retrieve_clang_version'
    certainty: likely
    message: >-
      TensorFlow's configure script could not read Clang's version. Most likely Clang is not installed, or the path is not that
      of the clang program.
    otherwise: Install Clang and give the program's full path, or answer no to Clang (TF_NEED_CLANG=0) to build with GCC.
  - rules: [compiler-missing]
    match: 'Invalid (gcc|clang) path[.:] \S+ cannot be found'
    message: "The path that the configure script was given for {subject} does not exist."
    otherwise: >-
      Install that compiler and give its full path, which `command -v {subject}` shows. The script also reads it from
      GCC_HOST_COMPILER_PATH or CLANG_COMPILER_PATH.
  - rules: [command-wrong]
    match: 'Invalid (\w+) setting (?:was|were) provided \d+ times in a row'
    general: true
    message: "The configure script gave up after the same answer for {subject} was refused again and again."
    otherwise: The lines above say what it did not find. Correct that variable or install the missing part, and run it again.
  - rules: [command-wrong]
    match: 'EOFError: EOF when reading a line'
    near: 'configure\.py|Please specify|Do you wish to'
    message: The configure script asks questions, and has no terminal to read the answers from.
    otherwise: >-
      Give the answers as environment variables (PYTHON_BIN_PATH, TF_NEED_CUDA and so on), and run `yes '' | ./configure` for
      the rest.

  # Their search for Python, and their build scripts
  - rules: [python-out-of-range]
    match: 'Could not find requirements_lock\.txt file matching specified Python version\.\s+Specified python version: (\S+)'
    message: "This release has no list of requirements for Python {subject}, so it cannot be built for it."
    otherwise: >-
      Add --repo_env=HERMETIC_PYTHON_VERSION=X.Y with one of the versions that the message lists. For JAX, pass
      --python_version.
  - rules: [python-out-of-range]
    match:
      - 'Could not find requirements_lock\.txt file matching'
      - 'Error in fail: (?:Unknown Python version|No release found for Python version)'
    message: This release does not support the Python version that was chosen.
    otherwise: >-
      Use a Python that the release was made for, and name it in --repo_env=HERMETIC_PYTHON_VERSION if the project has that
      setting.
  - rules: [python-headers-missing]
    match: 'local_config_python\S* [^\n]*Genrules without outputs don.t make sense'
    certainty: likely
    message: Bazel found no files in Python's include folder. Most likely Python's development package is not installed.
    otherwise: Install python3-dev, or the package for the Python in PYTHON_BIN_PATH, and run `bazel clean --expunge`.
  - rules: [python-missing]
    match: 'Problem getting python include path|Is the Python binary path set up right\?'
    certainty: possible
    message: >-
      The build could not ask Python for its headers through distutils. The path may be wrong, Python 3.12 has no distutils, and
      older releases fail on the warning that 3.10 gives about it.
    otherwise: Set PYTHON_BIN_PATH to a Python that the release was made for, and install python3-distutils or setuptools for it.
  - rules: [python-environment-unfit]
    match: 'python[\d.]*: can.t open file \q\S*crosstool_wrapper_driver\w+'
    certainty: likely
    message: >-
      Python did not find the compiler wrapper by its relative path. Most likely `python` is a shim, such as pyenv's, that
      changes the folder.
    otherwise: Put the real Python's folder first on PATH, configure again with its path, and run `bazel clean --expunge`.
  - rules: [python-missing]
    match: 'Failed to (?:find|execute) overlay script'
    certainty: likely
    general: true
    message: >-
      LLVM's Bazel overlay is set up by a Python script, which could not run. Most likely python3 is not on PATH, or the file
      system has no symbolic links.
    otherwise: Put a working python3 on PATH, keep Bazel's output on a local Linux disk, and run `bazel clean --expunge`.
  - rules: [python-missing]
    match:
      - 'Cannot find module \q\S*/execroot/[^\s/]+/python[\d.]*\q'
      - 'Bazel does not support execution of Python interpreters via labels'
      - '\bpython[\d.]*: unable to find executable in PATH'
    certainty: likely
    message: >-
      A build step did not get a usable Python. Most likely PYTHON_BIN_PATH or --python_path is empty or wrong, so that another
      program, or none, ran in its place.
    otherwise: >-
      Configure again with Python's absolute path, or add --action_env=PYTHON_BIN_PATH=$(command -v python3). Check `type -a
      python` for a wrapper.
  - rules: [python-missing]
    match:
      - 'Cannot find python in PATH|Invalid python (?:library )?path:|is not executable\. Is it the python binary'
      - '\qPYTHON_(?:BIN|LIB)_PATH\q environment variable is not set|Cannot match hermetic Python version to system Python'
      - 'Failed to find python3? binary|\bwhich\(repository_ctx, "python3?"'
      - 'Error in fail: (?:python interpreter|Python interpreter) \q\S+\q not found'
    message: The build does not find the Python that it was configured with, or was never told of one.
    otherwise: >-
      Activate the environment and run ./configure again, or add --repo_env=PYTHON_BIN_PATH=$(command -v python3). Older
      projects run a program named python, which python-is-python3 provides.
  - rules: [python-missing]
    match:
      - 'ERROR: An error occurred during the fetch of repository \qlocal_(?:execution_)?config_(?:python|git)\q'
      - 'Error in fail: \S*(?:Git|Python) Configuration Error'
      - 'no such package \q@+local_config_(?:python|git)//\q: Traceback'
    certainty: possible
    general: true
    not_near: 'No module named|Problem getting|(?:Cannot find|Invalid) python|is not executable|PATH\q environment|which\(repo'
    message: >-
      A repository rule runs Python to configure the build, and that failed. The Python may be missing, be another than you
      meant (often Python 2), or lack numpy or distutils.
    otherwise: Add --repo_env=PYTHON_BIN_PATH=$(command -v python3), and check that this Python imports numpy.
  - rules: [python-version-unfit]
    match:
      - 'is being built for Python \d but \(transitively\) includes|toolchain does not provide a runtime for Python version'
      - 'may have been caused by the fact that it is (?:running under Python 3|a Python 2 program)'
    certainty: likely
    general: true
    message: The build mixes targets for Python 2 and Python 3, or runs one of them under the other.
    otherwise: Use the Bazel that the project names. For an old project, install Python 2 and add --host_force_python=PY2.
  - rules: [checkout-failed]
    match: 'gen_git_source\.py", line \d+, in (?:generate|get_git_\w+)(?![\s\S]{0,2000}?(?:Attribute|Import|Syntax)Error)'
    certainty: possible
    general: true
    message: >-
      The step that records TensorFlow's git version failed. ./configure may not have run in this checkout, or git itself fails
      here, as it does in Bazel's empty environment with a ~ in its configuration.
    otherwise: Check that `env -i git describe --tags` works in the source, then run ./configure and `bazel clean --expunge`.
  - rules: [python-environment-unfit]
    match:
      - 'Executing genrule \S*(?:python_api_gen\w*|api_gen_v\d) failed:? \(Exit \d+\)(?![\s\S]{0,30000}?(?:rror: |undefined s))'
      - 'Action tensorflow/_api/\S+ failed(?![\s\S]{0,30000}?(?:rror: |undefined s))'
      - '^\h*(?:AttributeError|TypeError|RuntimeError|ValueError|KeyError): '
    not_near: 'undefined symbol'
    near: 'api_gen\w* failed|Action tensorflow/_api/|create_python_api\.py|create_tensorflow\.python_api'
    certainty: possible
    general: true
    message: >-
      The step that generates TensorFlow's Python API imports the new build, and that failed. Usually the build's Python lacks a
      package or has an unfit one (numpy, protobuf, keras_preprocessing, enum34, an installed TensorFlow), or a library such as
      CUDA's does not load.
    otherwise: >-
      Read the last line of the traceback. Configure in a fresh virtual environment with only the packages of the install guide,
      and add --action_env=LD_LIBRARY_PATH if a library is missing.
  - rules: [python-environment-unfit]
    match: 'attribute \q__doc__\q of \qtype\q objects is not writable'
    near: 'tensorflow'
    certainty: likely
    message: The module enum that this Python 2 imports is most likely the old package enum, where TensorFlow needs enum34.
    otherwise: Run `pip uninstall enum` and `pip install enum34`, or build with Python 3.
  - rules: [program-missing]
    match: 'Converting to Python 3: \S+ failed'
    certainty: likely
    message: >-
      Bazel tried to convert a Python 2 file with 2to3, which it has only as a stub that fails. The file's rule lacks
      srcs_version = "PY2AND3".
    otherwise: Add that attribute to the rule, or use a newer release of the project. Building with Python 2 avoids the step.
  - rules: [permission-denied]
    match: 'The current user is root, please run as non-root when using the hermetic Python'
    message: This rules_python refuses to set up its downloaded Python for root.
    otherwise: Build as another user, or pass ignore_root_user_error = True where the workspace registers the Python toolchain.
  - rules: [platform-unsupported]
    match: 'No platform declared for host OS \w+ on arch (\w+)'
    message: "The project downloads its own Python, and its rules_python knows none for {subject}."
    otherwise: Use a newer release, or point HERMETIC_PYTHON_URL and HERMETIC_PYTHON_SHA256 at an archive of your own Python.
  - rules: [download-failed]
    match:
      - 'whl_library (\S+) failed'
      - 'rules_python: whl_library\.\w+\((\S+?),[^\n]*failure'
    certainty: possible
    general: true
    message: >-
      Bazel's own pip could not fetch or build {subject}. The index may be out of reach, or have no wheel of the locked version
      for this Python and machine.
    otherwise: >-
      Read pip's error below it. Pass a mirror as --repo_env=PIP_INDEX_URL=..., or choose another HERMETIC_PYTHON_VERSION.
  - rules: [download-failed]
    match:
      - 'Error while fetching artifact with (coursier)'
      - '\b((?:yarn|npm)_install) failed'
    certainty: possible
    general: true
    message: >-
      Bazel runs {subject} to fetch packages, and that failed. The registry may be out of reach, or the Java or Node.js that it
      runs on may be missing or of the wrong version.
    otherwise: Read the tool's output below the error. Export HTTPS_PROXY if there is a proxy, and JAVA_HOME for coursier.
  - rules: [jax-needs-clang]
    match: '--clang_path is unset and clang cannot be found|--use_clang set, but --clang_path is unset'
    message: JAX's build.py uses Clang, and there is no program named clang on PATH.
    otherwise: Install Clang, or pass --clang_path=/usr/bin/clang-18 or the like.
  - rules: [command-wrong]
    match: 'build\.py: error: (?:argument command: invalid choice|the following arguments are required: command)'
    certainty: likely
    message: "Most likely the command was written for another JAX release: the arguments of build.py changed in 0.4.36."
    otherwise: >-
      From 0.4.36 on, run `build/build.py build --wheels=jaxlib,jax-cuda-plugin,jax-cuda-pjrt`. `build/build.py --help` shows
      this release's.
  - rules: [goal-unknown]
    match: 'no such target \q@*//tensorflow/tools/pip_package:(?:build_pip_package|wheel)\q'
    not_near: 'has errors|contains errors|is not defined|Error in \w+: |\.bzl:\d+'
    message: "This TensorFlow has no such target: the wheel's target changed its name in 2.17."
    otherwise: From 2.17 on, build //tensorflow/tools/pip_package:wheel. Before, build :build_pip_package and then run it.
  - rules: [command-wrong]
    match:
      - 'Could not find bazel-bin\.\s+Did you run from the root of the build tree'
      - 'bazel-bin/tensorflow/tools/pip_package/build_pip_package: (?:No such file|not found)'
    not_near: 'Build did NOT complete'
    certainty: likely
    message: >-
      The packaging script or its input is not there. Most likely the build has not finished, or this is not the top of the
      source.
    otherwise: >-
      Build the target until it succeeds, and run the script from the top of the source. From 2.17 on, the target :wheel writes
      the wheel itself.
  - rules: [command-wrong]
    match: 'build_pip_package\.py: error: the following arguments are required'
    message: In this TensorFlow, Bazel runs the packaging script itself. The guide that you follow is for 2.16 or older.
    otherwise: Build //tensorflow/tools/pip_package:wheel. The wheel lands in bazel-bin/tensorflow/tools/pip_package/wheel_house.
  - rules: [program-missing]
    match:
      - 'No such file or directory: \q(?<program>patchelf)\q'
      - 'build_pip_package\S*: line \d+: (?<program>patchelf|rsync): (?:command )?not found'
    near: 'pip_package|bazel-out/|execroot|\.runfiles|build_wheel|wheel_house'
    message: "The step that packs the wheel runs {subject}, and does not find it. Bazel may run that step without your PATH."
    otherwise: "Install it in /usr/bin or /usr/local/bin: a copy in a virtual environment is often not seen."
  - rules: [numpy-too-new]
    match: 'bfloat16\.cc:\d+:\d+: error: no match(?:ing function)? for call to'
    message: numpy 1.19 or newer changed a callback that this TensorFlow uses.
    otherwise: Run pip install 'numpy<1.19', then bazel clean --expunge.
  - rules: [header-missing]
    match: 'mediapipe/\S+ fatal error: \q?(opencv2/[\w/.]+?)(?:: No such file|\q file not found)'
    message: >-
      MediaPipe did not find {subject}. It does not search for OpenCV, but uses the paths that are written in its build files.
    otherwise: >-
      Install OpenCV's development package, then enable the lines for your version and architecture in
      third_party/opencv_linux.BUILD. The path of linux_opencv in WORKSPACE must be OpenCV's prefix.

  # Android
  - rules: [package-missing]
    match:
      - 'Either the path attribute of android_([sn]dk)_repository or the ANDROID\w+ environment'
      - 'Either the ANDROID_NDK_HOME environment variable or the path attribute of android_(ndk)_repository'
      - '(?:no such package|The repository) \q@+android([sn]dk)\b'
      - 'no such target \q//external:android/(sdk|crosstool)'
      - 'No Android (SDK) found\. Use the --android_sdk'
      - '(?:Unable to read the|Could not read \S+ in) Android (NDK)'
      - 'tools/android:no_(android_sdk)_repository_error'
      - 'no such target \q//external:android/(dx_jar_import)'
    not_near: '(?i:ndk)\S*/platforms but it is not a directory'
    certainty: likely
    message: >-
      The target needs Android's tools ({subject}), and the workspace has not been told where they are, or the path is wrong.
    otherwise: >-
      Export ANDROID_HOME and ANDROID_NDK_HOME, and declare both in the workspace: TensorFlow's ./configure asks for them, and
      MediaPipe has setup_android_sdk_and_ndk.sh.
  - rules: [package-version]
    match:
      - 'Android SDK api level \d+ was requested but it is not installed|Bazel requires Android build tools version'
      - 'android_sdk_repository requires that at least one Android SDK Platform is installed'
    message: The Android SDK lacks the platform or the build tools that the workspace asks for.
    otherwise: Install them with sdkmanager, or set api_level and build_tools_version to versions that the SDK has.
  - rules: [package-version]
    match: 'Expected directory at \S*(?i:ndk)\S*/platforms but it is not a directory|ndk/platforms/android-\d+/\S+ \(No such file'
    certainty: likely
    message: "Most likely this NDK is newer than Bazel's built-in rule supports: from r22 on, it has no platforms folder."
    otherwise: >-
      Use NDK r21, or a release of the project that uses rules_android_ndk. If you do not build for Android, unset ANDROID_NDK_HOME
      and comment out android_ndk_repository in WORKSPACE.

  # Downloads and patches
  - rules: [download-failed]
    match: 'PKIX path validation failed[^\n]*(?:(?:validity|timestamp) check failed|Certificate(?:Expired|NotYetValid))'
    message: The download server's certificate is not valid at this date. Either it has expired, or this machine's clock is wrong.
    otherwise: >-
      Check `date`. If it is right, get the file another way and name its folder with --distdir, or use a newer release with
      another mirror.
  - rules: [download-failed]
    match:
      - '(?:Error (?:downloading|accessing registry|cloning)|All mirrors are down)[^\n]*(?:PKIX path|SunCertPath|trustAnchors)'
      - '(?:Error downloading|Error accessing registry)[^\n]*(?:SSLHandshakeException: [^\n]*cert|General SSLEngine problem)'
      - '^\h*(?:ERROR|Error in)[^\n]*(?:PKIX path (?:building|validation) failed|trustAnchors parameter must be non-empty)'
    message: >-
      Bazel's Java does not trust the server's certificate. It has a store of its own, which lacks the certificate of a
      company's proxy, or is empty.
    otherwise: >-
      Add the certificate to the system's store, install ca-certificates-java, and put
      --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts before the command.
  - rules: [file-damaged]
    match: 'Checksum was [\w+/=-]+ but wanted|does not match expected SHA-256|Checksum mismatch for downloaded bazel'
    certainty: likely
    message: >-
      A download has another checksum than the project recorded. Most likely it was cut short or replaced by a proxy's page. If
      the wrong sum is the same each time, the archive has changed on the server.
    otherwise: >-
      Try again, and look at the file with curl. For a changed archive, use a newer release or update its sha256 in the
      workspace.
  - rules: [download-failed]
    match:
      - '(?:Error downloading|All mirrors are down)(?![^\n]*(?:timed out|Unknown host|Connection))[^\n]*GET returned (40[34]|410)'
    message: "A dependency is no longer at the address that the project has for it, or access is refused (HTTP {subject})."
    otherwise: >-
      Use a newer release, or correct the URL in the workspace. Or get the file elsewhere and name its folder with --distdir.
  - rules: [download-failed]
    match: '(?:Error downloading|All mirrors are down)[^\n]*GET returned (429|50[0234]|40[16])'
    message: >-
      The server of a dependency, or a proxy, refused the download (HTTP {subject}). It is overloaded, limits requests or wants
      a login.
    otherwise: Try again later. Or get the file another way, and name its folder with --distdir.
  - rules: [download-failed]
    match: 'Unable to tunnel through proxy|Proxy address \S+ is not a valid URL|Error downloading[^\n]*GET returned 407'
    message: The proxy refused Bazel's download, or its address is malformed.
    otherwise: >-
      Export HTTPS_PROXY as http://USER:PASSWORD@HOST:PORT, and run `bazel shutdown`. For a proxy with a password, also put
      --host_jvm_args=-Djdk.http.auth.tunneling.disabledSchemes= before the command.
  - rules: [download-failed]
    match: 'Failed to download repo\w* \S+ download is disabled|fetching repositories is disabled|to fix, run\s+bazel fetch'
    message: The build needs a dependency that has not been fetched, and a flag forbids downloads.
    otherwise: >-
      Run `bazel fetch` for the target where there is a network, or drop --nofetch and
      --experimental_repository_disable_download.
  - rules: [download-failed]
    match:
      - '(?:Error downloading \[|All mirrors are down|Error accessing registry|Failed to fetch registry file)'
      - 'Error (?:downloading|cloning repository:) (?:from )?https?://[^\n]*(?:timed out|cannot open|Connection|Unknown)'
      - 'no such package \q@[^\n]*(?:cannot open git-upload-pack|Error (?:downloading|cloning)\h*$|Failed to clone)'
      - '(?:ERROR|Error in \w+):[^\n]*java\.[\w.]+Exception: (?:Unknown host|(?:[Cc]onnect|Read) timed out|Connection re)'
      - '(?:ERROR|Error in \w+):[^\n]*(?:Bytes read \d+ but wanted|Premature EOF|Tried to reconnect at offset)'
      - 'Error downloading from https?://|no such package \q@[^\n]*Error cloning repository'
      - 'no such package \q@[^\n]*(?:SSL peer shut down|Tag mismatch!|thread interrupted|Connection re)'
    not_near: 'No space left|quota exceeded|\(Permission denied\)'
    message: "Bazel could not download a dependency: the server is out of reach, or the connection broke."
    otherwise: >-
      Check the network, export HTTPS_PROXY if there is a proxy, and try again. Without a network, copy the archives into a
      folder and name it with --distdir. If only this URL fails, it may be dead: use a newer release, or correct it.
  - rules: [download-failed]
    match: 'Prefix \q?([^\s"]+)\q? was given, but not found in the (?:archive|zip)'
    certainty: likely
    message: >-
      A downloaded archive has no folder {subject}. Most likely its URL follows a branch, and the branch or the repository was
      renamed.
    otherwise: Use a newer release, or set the rule's strip_prefix to the folder that the archive has now.
  - rules: [path-unfit]
    match: 'Error extracting \S*/([^\s/]+) to \S+ /\S+ \((?!No space|Disk quota|Permission denied|No such file)'
    certainty: likely
    message: >-
      Bazel could not write a file while it unpacked {subject}. The fault is in the file system of its output folder, which may
      be full, on a network, or unable to hold that name.
    otherwise: >-
      Check `df` for ~/.cache/bazel. Put --output_user_root=FOLDER before the command, with a folder on a local Linux disk.
  - rules: [file-damaged]
    match: 'IOException: Error extracting \S*/([^\s/]+) to'
    not_near: 'No space left|quota exceeded|Permission denied|Input/output error|Operation not|Directory not empty|[Ii]nterrupted'
    certainty: likely
    message: "Bazel could not unpack {subject}. Most likely the download is incomplete, or is a proxy's error page."
    otherwise: Check the URL with curl, run `bazel clean --expunge`, and delete the file from any --distdir or repository cache.
  - rules: [resource-limit]
    match:
      - '(?:Error in fail|ERROR):[^\n]*(?:error extracting [^\n]*|Repository command failed|failed:)\s+(?:\(?Timed out|Timeout)'
    certainty: likely
    message: A command that prepares a dependency ran past Bazel's time limit. Most likely the disk or the network is slow.
    otherwise: Add --experimental_scale_timeouts=10, and keep Bazel's output on a local disk.
  - rules: [program-missing]
    match:
      - 'Non-zero return code\(127\) when executing \q[^\n]*?\b(?<program>patch|git)\b'
      - 'Error applying patch [^\n]*\s+\S*sh: (?:line \d+: )?(?<program>[\w.-]+): (?:command )?not found'
      - 'execvp\((?<program>git|patch), \.\.\.\)\q?: No such file'
      - '(?<program>patch) command is not found, please install it'
    message: "Bazel needs {subject} to prepare a dependency, and does not find it."
    otherwise: Install it, and build again.
  - rules: [patch-rejected]
    match:
      - '(?<!")Error applying patch (?:\S*[/:])?([^\s/:]+):'
      - 'Non-zero return code\(\d+\) when executing \q[^\n]*\bpatch -p1 [^\n]*/([^\s/'']+\.(?:patch|diff))'
    certainty: likely
    message: >-
      {subject} does not fit the dependency that Bazel fetched. Most likely the dependency's version was changed, or git
      converted the patch's line endings.
    otherwise: >-
      Restore the pinned version and the patch (`git status`, `git config core.autocrlf`), then run `bazel clean --expunge`.
  - rules: [download-failed]
    match:
      - 'error running \qgit (?:fetch|clone|reset)[^\n]*while working with (@*[\w~+.-]*\w)'
      - 'error cloning ([\w-]+):(?:\s|$)'
    certainty: possible
    general: true
    message: >-
      Bazel could not get {subject} with git. The host may be out of reach, the branch or commit may be gone, or git may be too
      old.
    otherwise: Run the same git command by hand, and correct the proxy or the rule's remote and commit.

  # Bazel's version against the project's rules
  - rules: &version [tool-version, bazel-out-of-range, bazel-far-from-pin]
    match: 'The WORKSPACE file is disabled by default|Was the repository introduced in WORKSPACE\?'
    message: >-
      The project declares its dependencies in WORKSPACE, which Bazel 8 no longer reads by default. This Bazel version is too
      new for it.
    otherwise: Use the Bazel that .bazelversion names. With Bazel 8, --enable_workspace --noenable_bzlmod may do.
  - rules: *version
    match: 'No repository visible as \q(@[\w.-]+)\q from'
    not_near: 'Was the repository introduced'
    certainty: likely
    message: >-
      With Bzlmod on, no module declares {subject}. Most likely the project uses WORKSPACE and was written for an older Bazel
      version.
    otherwise: Use the Bazel that .bazelversion names, or add --noenable_bzlmod. In your own module, add a bazel_dep for it.
  - rules: [package-version]
    match:
      - 'not found in registries|Yanked version detected|with compatibility level \d+ which is different'
    message: >-
      Bzlmod cannot settle on the modules' versions: one is not in the registry, was withdrawn, or is needed in two incompatible
      versions.
    otherwise: >-
      Use the Bazel that .bazelversion names, since Bazel brings modules of its own. Otherwise change the bazel_dep, or pin it
      with single_version_override.
  - rules: [stale-folder]
    match: 'MODULE\.bazel\.lock is no longer up-to-date|(?:Failed to read and parse the|version of) MODULE\.bazel\.lock'
    message: MODULE.bazel.lock was written for another MODULE.bazel or by another Bazel version.
    otherwise: Use the Bazel that .bazelversion names, or delete the lock file and build with --lockfile_mode=update.
  - rules: *version
    match:
      - '(?<!NameError:\x20)name \q((?:new_)?(?:http_archive|git_repository)|http_file|maven_jar)\q is not defined'
      - '(?<!NameError:\x20)name \q(set|FileType|(?:REPOSITORY|PACKAGE)_NAME|(?:HOST|DATA)_CFG)\q is not defined'
      - '(?:no native function or rule|has no (?:method|field or method)) \q((?:new_)?(?:http_archive|git_repository)|maven_jar)'
      - 'The native (\w+) rule is deprecated'
      - 'The \q(set)\q constructor for depsets is deprecated'
      - 'The function \q(set)\q has been removed'
      - 'Using (cfg) = "data" on an attribute is a noop'
      - '(cfg) must be either \q'
      - 'type \q(depset)\q is not iterable'
      - 'unsupported binary operation: (depset) [+|]'
      - '\q\+\q operator on a (depset) is forbidden'
      - 'unsupported binary operation: (dict) \+ dict'
      - 'The \q\+\q operator for (dict)s is deprecated'
      - 'got unexpected keyword argument \q(single_file|non_empty|managed_directories)\q'
      - 'The value \q(\w+_NAME)\q has been removed in favor'
      - '(depset)s cannot contain mutable items'
    message: "This Bazel version is too new for the project: its rules use {subject} in a way that Bazel has removed."
    otherwise: &pinned >-
      Use the Bazel that .bazelversion or the project's install guide names (Bazelisk fetches it), and run
      `bazel clean --expunge`.
  - rules: *version
    match:
      - 'does not contain a toolchain for CPU \q\w+\q, you may want to add an entry'
      - 'attributes \qcpu\q and \qcompiler\q have been deprecated'
      - 'missing value for mandatory attribute \qtoolchain_(?:config|identifier)'
      - 'Error while selecting cc_toolchain|Inconsistent crosstool configuration|Could not read the crosstool configuration file'
      - 'No default_toolchain found for cpu \qk8|no such attribute \q(?:dynamic|static)_runtime_libs\q'
      - 'Toolchain identifier \q\S*\q was not found|Expected action_config for \q\S+\q to be configured'
    message: >-
      This Bazel version does not fit the project's C++ toolchain files, whose format changed often before Bazel 1.0. It is
      usually too new.
    otherwise: *pinned
  - rules: [package-missing]
    match: 'Error in glob: pattern cannot be (?:absolute|empty)'
    certainty: likely
    message: >-
      A BUILD file globs a path that is absolute or empty. If a repository rule wrote that file, it most likely got no include
      folder, because pkg-config did not find the library, or not in the major version that it asks for.
    otherwise: >-
      Install the development files of the library that the repository under external/ is named after, and run `bazel clean
      --expunge`. In your own rule, use a relative pattern.
  - rules: *version
    match: 'glob pattern \q([^\n'']+)\q didn.t match anything, but allow_empty'
    certainty: likely
    message: >-
      No file matches {subject}. Bazel 8 made that an error, so most likely this Bazel version is too new; otherwise the files
      are missing.
    otherwise: Use the Bazel that .bazelversion names, or add --incompatible_disallow_empty_glob=false.
  - rules: *version
    match: '(?:[Uu]se|using|passing|[Ss]et|flag|with) (?:the flag )?\q?(--incompatible_\w+=false|--noincompatible_\w+)\q?(?! --)'
    near: '^\h*(?:ERROR|Error)'
    not_near: 'Reading rc options|Inherited \q|\qbuild\q options:'
    message: "This Bazel version is too new for the project: it refuses something that earlier ones allowed."
    otherwise: "Use the Bazel that .bazelversion names. {subject} gets past this error, but others may follow."
  - rules: *version
    match:
      - '(?:\.bzl|BUILD|\.bazel|WORKSPACE):\d+:\d+: (?:invalid escape sequence|load\S* statements must)'
      - 'First argument of \qload\q must be a label and start with|This rule has been removed from Bazel'
      - 'Returning a struct from a rule implementation function is deprecated|\.bzl:\d+:\d+: cannot reassign global'
      - 'Cannot redefine repository after any load statement'
      - 'Duplicated key \q\w+\q when creating dictionary|name field must be a legal workspace name'
    message: "This Bazel version is too new for the project: it refuses something that earlier ones allowed."
    otherwise: *pinned
  - rules: [source-at-fault]
    match: 'non-test target \q([^\s'']+)\q depends on testonly target'
    message: >-
      {subject} depends on a target that is only for tests. That is a mistake in this revision's BUILD files, which some Bazel
      versions do not check.
    otherwise: Build a release tag with the Bazel that it names, or remove testonly from that target.
  - rules: [tool-version, bazel-out-of-range, bazel-far-from-pin]
    match:
      - 'The following libraries cannot be linked either statically or dynamically'
      - 'Two shared libraries in dependencies (?:link|export) the same'
    certainty: likely
    message: >-
      A cc_shared_library does not account for all the libraries that it links. Most likely this combination of configs was not
      foreseen, or the Bazel version is not the project's: the rule changed often.
    otherwise: >-
      Use the Bazel that .bazelversion names. Then switch off the feature that brings the listed libraries (--config=nonccl for
      NCCL), add them to the rule's static_deps, or use a newer release.
  - rules: [package-version]
    match:
      - 'unexpected keyword \q(?<subject>\w+)\q,? in call to (?<detail>_\w+)\('
      - 'Error: (?<detail>_\w+)\(\) got unexpected keyword argument: (?<subject>\w+)'
    general: true
    certainty: likely
    message: >-
      The macro {detail} has no parameter {subject}. It comes from a rule set and not from Bazel: most likely the workspace pins an
      older one (bazel_skylib, for config_setting_group) than a dependency such as Abseil needs.
    otherwise: >-
      Update that rule set at the top of WORKSPACE, where the first declaration wins, or pin the dependency to an older commit.
  - rules: *version
    match:
      - '(?:\.bzl|BUILD|\.bazel|WORKSPACE):\d+:\d+: (?:name|global variable) \q(\w+)\q (?:is not defined|is referenced before)'
      - '^\h*(?:Error: )?name \q(\w+)\q is not defined'
      - 'no such attribute \q(\w+)\q in \q\w+\q rule'
      - 'no native function or rule \q(\w+)\q'
      - '(?:Error in \w+: \w+|\b(?:aspect|rule|repository_rule|provider))\(\) got unexpected keyword argument \q(\w+)\q'
      - 'unexpected keyword \q(\w+)\q,? (?:in|for) call to'
      - 'value has no field or method \q(\w+)\q'
      - '[Oo]bject of type \q[\w\h]+\q has no field \q(\w+)\q'
      - '[Tt]ype \q?\w+\q? has no (?:method|function) \q?(\w+)[('']'
      - 'struct has no method \q(\w+)\q'
      - 'Error in \w+: in call to \w+\(\), parameter \q(\w+)\q is (?:deprecated|experimental)'
      - 'Error in \w+: in call to (\w+)\(\), parameter \q\w+\q got value of type'
      - '(?:doesn.t have provider|does not have mandatory providers?:?) \q(\w+)\q'
      - 'expected [^\n]{1,60} for \q(\w+)\q while calling \w+ but got'
      - '(\w+) is experimental and thus unavailable with the current flags'
      - 'Invalid transition (?:input|output) \q//command_line_option:(\w+)'
      - 'function \q(repository_rule)\q does not exist'
    near: '\.bzl\b|BUILD|WORKSPACE|[Bb]azel|Error in \w+: |has no field|_ctx\q has no|\q\w+\q rule|native function|aspect\('
    certainty: likely
    general: true
    message: >-
      The project's rules use {subject}, which this Bazel does not have in that form. Most likely the Bazel version is older or
      newer than the one that they were written for.
    otherwise: *pinned
  - rules: *version
    match:
      - '(?:cannot load|Unable to load (?:file|package for)|no such (?:target|package)) \q(@+bazel_tools//[^\s'']*)\q'
      - '\q(@+bazel_tools//\S+)\q does not contain symbol'
      - 'Constraints from (@bazel_tools//platforms) have been removed'
      - 'no such package \q(tools/(?:jdk|cpp|defaults|genrule|test|python|objc))\q: BUILD file not found'
      - '\q(@+bazel_tools//\S+)\q must produce a single file'
    not_near: 'Could not load //external package|error loading package \qexternal\q'
    certainty: likely
    general: true
    message: >-
      {subject} comes with Bazel itself, and this one lacks what the project needs from it. Most likely the Bazel version is
      wrong.
    otherwise: *pinned
  - rules: *version
    match:
      - '\.bzl:\d+:\d+: (?:syntax error at|nested functions are not allowed|keyword \qlambda\q not supported)'
      - 'lib\.syntax\.\S+ cannot be cast to'
      - 'trying to mutate a frozen (?:object|\w+ value)'
      - 'expected value of type \q[^\n]{1,40}\q for attribute \q\w+\q in \q\w+\q rule'
      - 'is not a valid select\(\) condition for|does not produce any \w+ \w+ files'
      - 'can only be called during workspace loading'
    certainty: likely
    general: true
    message: >-
      Bazel cannot read the project's rules. Unless they were edited, most likely the Bazel version is not the one that they
      were written for.
    otherwise: *pinned
  - rules: [tool-version, bazel-out-of-range, bazel-far-from-pin]
    match:
      - '(?:initialization of module|compilation of module) \q([^\s]+\.bzl)\q failed'
      - '[Ee]xtension (?:file )?\q([^\s'']+\.bzl)\q has errors'
    certainty: possible
    general: true
    message: >-
      Bazel could not evaluate {subject}. In rules that were not edited, most likely the Bazel version is older or newer than
      the one that they were written for.
    otherwise: >-
      Use the Bazel that .bazelversion or the project's install guide names (Bazelisk fetches it), and run `bazel clean
      --expunge`. The first error above names what it lacks.
  - rules: [cuda-incomplete]
    match: 'no such target \q@+local_cuda//:(?:cuda/)?([^\s'']+)\q'
    certainty: likely
    message: >-
      The folder that rules_cuda took for the CUDA toolkit has no {subject}. Most likely it holds only CUDA's run-time
      libraries, or is not the toolkit's.
    otherwise: Install the whole toolkit, set CUDA_PATH to it, and run `bazel clean --expunge`.
  - rules: [stale-folder]
    match: 'Could not create symlink from \S+ to (\S+) \S+ \(File exists'
    certainty: possible
    general: true
    message: >-
      A repository rule tried to create a link that already exists. An interrupted fetch may have left it, or two of the
      configured paths lead to the same files.
    otherwise: Run `bazel clean --expunge`. If the error stays, configure with each prefix named once, and without links.
  - rules: [source-at-fault]
    match: 'Label \q([^\s'']+)\q is duplicated in the \q\w+\q attribute'
    certainty: likely
    message: >-
      A rule lists {subject} twice. Most likely two select() branches both add it in this combination of configs, which the
      BUILD file did not foresee.
    otherwise: Drop one of the --config flags that bring it, remove one entry from the rule, or use a newer release.
  - rules: [tool-version, bazel-out-of-range, bazel-far-from-pin]
    match:
      - 'Failed to load S\w+ extension \q(//\S+\.bzl)\q\.\s+It usually happens'
      - 'cycles detected during (computation of main repo mapping|target parsing)'
    certainty: possible
    general: true
    message: >-
      Bazel met a repository that WORKSPACE uses before it declares it. In an unchanged project, most likely the Bazel version
      is not the one that it was written for: newer ones load rules_java, rules_cc and rules_python by themselves.
    otherwise: >-
      Use the Bazel that .bazelversion or the project's install guide names (Bazelisk fetches it), and run `bazel clean
      --expunge`. In your own WORKSPACE, declare the repository earlier.
  - rules: [package-missing]
    match:
      - 'Error in (?:read|realpath|path|readdir): (?:java\.io\.\w+: )?(/(?:usr|opt)/\S+) \(No such file'
      - '\.realpath\s+(/\S+) \(No such file'
    certainty: likely
    message: >-
      A rule that configures the build expects {subject}. That dependency is not installed there, or is laid out differently in
      this version or on this architecture.
    otherwise: >-
      Configure again with the dependency's real prefix, or use a version of it that the project supports. A symbolic link at
      the expected place may do.
  - rules: [package-missing]
    match:
      - 'Error in fail: [^\n]{0,60}pkg-config\q?, \q(?<pc>[\w.+-]+)'
      - 'Unable to complete (?:pkg-config )?setup for @(?<pc>[\w.+-]+) repository'
    certainty: likely
    message: >-
      A repository rule asks pkg-config for {subject}, and that failed. Most likely its development package is not installed.
    otherwise: >-
      Run the project's script that installs its prerequisites, or install the package. For another prefix, pass
      --repo_env=PKG_CONFIG_PATH.
  - rules: [platform-unsupported]
    match:
      - >-
        Error in fail: [^\n]{0,80}(?:[Uu]nsupported|[Uu]nknown|not supported)[^\n]{0,30}\b(?:release|distribution|[Oo]perating
        [Ss]ystem|OS|Ubuntu)\b
    certainty: likely
    message: A repository rule accepts only certain systems and releases, and this one is not among them.
    otherwise: >-
      Build on a system that this revision lists, in a container if need be, or use a revision of the project from this system's
      time.
  - rules: [source-at-fault]
    match:
      - 'workspace\(\) function should be used only at the top'
      - 'rule \q[^\s\x27]+\q in package \q[^\s\x27]*\q conflicts with existing'
    certainty: likely
    message: >-
      A WORKSPACE or BUILD file declares the same thing twice or in the wrong place. It was pasted together or is broken in this
      revision, and older Bazel versions may let it pass.
    otherwise: >-
      Remove the second declaration (workspace() must come first, once), or use a release tag with the Bazel that it names.
  - rules: [not-configured]
    match:
      - >-
        Error in fail: [^\n]{0,60}?\b([A-Z][A-Z\d]*_[A-Z\d_]+)\q? (?:environment variable )?(?:must be|is not|not|needs to be)
        (?:set|defined)
      - 'Error in fail: [^\n]{0,60}?(?:[Pp]lease|must) (?:set|specify) (?:the )?\q?([A-Z][A-Z\d]*_[A-Z\d_]+)'
    general: true
    certainty: likely
    message: >-
      A repository rule needs the variable {subject}, and Bazel did not get it. Usually the project's configure script writes it
      to an rc file.
    otherwise: "Run that script first, or pass --repo_env={subject}=VALUE."
  - rules: [package-missing]
    match:
      - >-
        Error in fail: [^\n]{0,60}?(?:(?:[Cc]ould not|[Cc]annot|[Uu]nable to|[Ff]ailed to) (?:find|locate)) (?:the |an? |any
        )?\q?([\w.+/-]*\w)
      - 'Error in fail: [^\n]{0,80}?([\w.+/-]*\w)\q? (?:was |is )?not (?:found|installed)'
    general: true
    certainty: likely
    message: >-
      A repository rule looks for {subject} on this machine, and does not find it. It is not installed, or lies outside PATH and
      the folders that the build was configured with.
    otherwise: >-
      Install it, or give its path to the project's configure script or with --repo_env. Then run `bazel clean --expunge`.
  - rules: [package-version]
    match:
      - >-
        Error in fail: [^\n]{0,80}?\b((?i:python|clang|gcc|cuda|cudnn|bazel|ndk|jdk|java))\b[^\n]{0,50}(?:not supported|or
        (?:newer|higher|later)|at least|too old)
    general: true
    certainty: likely
    message: "A repository rule checks the version of {subject}, and refuses the one that it found."
    otherwise: >-
      Install a version that the message names, point the configure script or --repo_env at it, and run `bazel clean --expunge`.
  - rules: [python-environment-unfit]
    match: 'Error in fail: [^\n]{0,120}python[\d.]*\q?,? \q?-c\q?,? \q?(?:import|from) (?<module>\w+)'
    general: true
    certainty: likely
    message: >-
      A repository rule runs Python to import {subject}, and that failed. Most likely the Python that Bazel uses does not have
      it.
    otherwise: >-
      Activate the environment that has it, pass --repo_env=PYTHON_BIN_PATH=$(command -v python3), and run `bazel clean
      --expunge`.
  - rules: [not-configured]
    match: '\qNoneType\q (?:value )?has no (?:field or method|method) \q?(\w+)'
    certainty: likely
    message: >-
      A rule got None where it expected a value, and failed on .{subject}. Most likely an environment variable that it reads is
      not set, or a program that it looks for is not on PATH.
    otherwise: The traceback's last line shows which. Run the project's configure script, or pass the variable with --repo_env.
  - rules: [package-version]
    match:
      - >-
        key \q((?:cuda|cudnn|cublas|cusolver|curand|cufft|cusparse|cupti|nccl|tensorrt|rocm|miopen|hipruntime)_\w+)\q not found in
        dictionary
    general: true
    certainty: possible
    message: >-
      The search for the GPU libraries gave no {subject}. That library was not found or was not asked for, the search script printed
      something unexpected, or the saved configuration is from another release.
    otherwise: >-
      Run the project's find_cuda_config.py or find_rocm_config.py by hand. Set TF_CUDA_PATHS or ROCM_PATH, run `bazel clean
      --expunge`, and configure again.
  - rules: [package-version]
    match: '(?:Error: |^\h*)(?:index out of range \(index is|key "[\w.-]*\d[\w.-]*" not found in dictionary)'
    general: true
    certainty: possible
    message: >-
      A rule that configures the build did not foresee a value. Most likely it reads the version of Python, CUDA or the
      compiler, and that is missing or newer than the project knows.
    otherwise: The traceback's last function shows which. Use a version that the project lists, or a newer release of the project.
  - rules: [package-version]
    match: 'Error in int: invalid base-10 literal: \q([^\s"]*)\q'
    certainty: likely
    general: true
    message: >-
      A rule that configures the build cannot read '{subject}' as a number. Most likely it is part of a version with a suffix or
      an unforeseen form: Bazel's, the compiler's, CUDA's or ROCm's.
    otherwise: >-
      The traceback's last function shows which version it reads. Use an official release of that tool, in a version that the
      project lists.
  - rules: [source-at-fault]
    match:
      - '\b(BUILD|WORKSPACE|\w+\.bazel):\d+:\d+: (?:syntax error at|indentation error|invalid character|unclosed string)'
    certainty: possible
    general: true
    message: >-
      Bazel cannot parse {subject}. An edit or a merge may have broken it, or it uses syntax that this Bazel version lacks.
    otherwise: Look at that line with `git diff`. If it is unchanged, use the Bazel that .bazelversion names.
  - rules: [package-version]
    match:
      - 'file \q([^\s'']+\.bzl)\q does not contain symbol \q(?<detail>\w+)\q'
      - 'cannot load \q(@[^\s'']+\.bzl)\q: (?<detail>no such file)'
      - 'Every \.bzl file must have a corresponding (?<detail>package), but \q(?<subject>@[^\s'']+)\q'
    certainty: likely
    general: true
    message: >-
      {subject} is not as the project expects ({detail}). Most likely the workspace has another version of that dependency: the
      first rule that declares a name wins.
    otherwise: Restore the pinned versions, or declare the newer one earlier in WORKSPACE. Then run `bazel clean --expunge`.
  - rules: *version
    match: 'Label \q([^\s'']+)\q (?:crosses boundary of subpackage|is invalid because \q\S+\q is a subpackage)'
    certainty: possible
    message: >-
      {subject} names a file in a folder that has a BUILD file of its own. The Bazel version may be too new (for a load()) or
      too old (to know BUILD.bazel); otherwise a dependency is of another version, or a stray BUILD file is there.
    otherwise: Use the Bazel that the project's release was made for, and look for untracked BUILD files with `git status`.

  # Toolchains and platforms
  - rules: [no-compiler-to-download]
    match: '[Nn]o matching toolchains found for types:? \S*cpp:toolchain_type'
    near: 'rules_ml_toolchain|USE_HERMETIC_CC_TOOLCHAIN=1'
    certainty: likely
    message: The project downloads its compiler, and most likely has none for this platform.
    otherwise: Add --config=clang_local, so that the installed compiler is used.
  - rules: [bazel-no-toolchain, no-compiler-to-download]
    match:
      - '[Nn]o matching toolchains found for types:?\s+(\S*\w)'
      - 'Unable to find a (CC) toolchain using toolchain resolution'
    certainty: possible
    message: >-
      No registered toolchain of type {subject} fits the platform. The project may not support this architecture, the tool may
      not be set up, or the Bazel version may be wrong.
    otherwise: >-
      Use the Bazel that .bazelversion names and check --platforms and --cpu. On Arm, POWER or IBM Z, use a newer release or add
      the CPU to the project's platform and toolchain definitions. --toolchain_resolution_debug='.*' shows why each was
      rejected.
  - rules: [platform-unsupported]
    match:
      - 'Error(?: in fail)?: [Uu]nsupported (?:platform|arch\w*|CPU):? \q?([\w-]*(?:ppc|s390|riscv|loong|aarch|arm|mips)\w*)'
      - 'Error: key \q(\w*(?:ppc|s390|riscv|loongarch|aarch64|arm64|armv7)\w*)\q not found in dictionary'
    near: '\.bzl|Error in fail|repository'
    certainty: likely
    general: true
    message: "A rule that downloads a prebuilt tool or library has no entry for {subject}."
    otherwise: >-
      The traceback names the rule. Use the installed tool if the project has a setting for it, replace the repository with
      --override_repository, or use a release that supports this architecture.
  - rules: [platform-unsupported]
    match: 'unsupported TARGET_CPU: (\w+)'
    message: "An XLA helper that runs during the build has no case for {subject}."
    otherwise: >-
      Leave the ahead-of-time tests out of the targets, add a case with this processor's target triple to the helper, or use a
      newer release.
  - rules: [platform-unsupported]
    match: '(?:does not contain a toolchain for|toolchain found for) cpu \qunknown\q'
    message: This Bazel does not recognise the machine's processor, and so has no C++ toolchain for it.
    otherwise: >-
      Use a Bazel release or a distribution's port that knows this architecture, or add it to Bazel's CPU detection (CPU.java,
      lib_cc_configure.bzl) and bootstrap again.
  - rules: [bazel-no-toolchain]
    match: '@local_config_cc//:toolchain\q does not contain a toolchain for cpu \q(k8|aarch64)\q'
    certainty: likely
    message: >-
      Bazel's detection of the local compiler gave no toolchain for {subject}. It is switched off
      (BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN, as conda may set), it found no compiler, this Bazel takes the host for another CPU, or
      --cpu asks for a cross build.
    otherwise: >-
      Unset that variable, install g++, and run `bazel clean --expunge` with an official and recent Bazel. A cross build needs
      its own toolchain.
  - rules: [bazel-no-toolchain]
    match:
      - 'does not contain a toolchain for cpu \q([\w-]+)\q'
      - 'No (?:default_)?toolchain found for cpu \q([\w-]+)\q'
    certainty: likely
    message: >-
      The C++ toolchain has no entry for the CPU {subject}. Most likely this release of the project (its CUDA CROSSTOOL, say) or of
      Bazel is older than its support for that CPU, or the project only cross-compiles for it from x86-64, or --cpu was given
      without the toolchain for it.
    otherwise: >-
      Use newer releases of the project and Bazel, or add an entry for the CPU to the CROSSTOOL or cc_toolchain_suite. For a cross
      build, use the project's --config or container for that target on an x86-64 machine; for Android, set up the NDK.
  - rules: [platform-unsupported]
    match:
      - 'attribute \q\w+\q in @+XNNPACK//\S* doesn.t match this configuration'
      - 'XNNPACK/BUILD\S* [Cc]onfigurable attribute \q\w+\q doesn.t match this'
      - 'Conditions checked:\s+@+XNNPACK//'
    certainty: likely
    message: >-
      XNNPACK has no build for the target's architecture. Most likely that is POWER or s390x, or a --cpu that it does not know.
    otherwise: >-
      Add --define=tflite_with_xnnpack=false, or use a release whose XNNPACK knows this architecture. For a cross build, use the
      project's own --config.
  - rules: [platform-unsupported]
    match:
      - '[Cc]onfigurable attribute \q\w+\q (?:in \S+ )?doesn.t match this configuration'
      - 'NOT_IMPLEMENTED_FOR_THIS_PLATFORM_OR_ARCHITECTURE: (?:command )?not found'
    certainty: likely
    message: A target has no case for this configuration. Most likely it does not support the target's architecture or system.
    otherwise: >-
      Compare the conditions that Bazel lists with --cpu and --config. Switch off the feature that needs the target, or add a
      case to its select().
  - rules: [options-conflict]
    match: 'Illegal ambiguous match on configurable attribute'
    certainty: likely
    message: >-
      Two conditions of a select() hold at once. Most likely the command combines configs that exclude each other, such as cuda
      and cuda_clang; otherwise the BUILD file did not foresee this platform.
    otherwise: >-
      Look up the conditions that Bazel lists, and drop the --config or --define behind one of them. Check the rc files too:
      ./configure may already have chosen one.
  - rules: [platform-unsupported]
    match: 'Target (\S+) is incompatible and cannot be built'
    message: "{subject} needs a platform or a feature that this build does not have."
    otherwise: >-
      The last line of the dependency chain names the constraint. Add the --config that provides it, or leave the target out.
  - rules: [compiler-missing]
    match: '(?<!")Cannot find (?:gcc or CC|\S+)(?: \(\S+\))?[;,] either correct your path or set the (?<subject>\w+) env'
    message: "Bazel finds no C++ compiler on PATH, or not the one that {subject} names."
    otherwise: "Install the compiler, or pass its full path as --repo_env={subject}=PATH."
  - rules: [program-missing]
    match: 'Argument 0 of execute is neither a path'
    certainty: likely
    message: A repository rule tried to run a program that it had not found. Most likely clang, python3 or bash is not on PATH.
    otherwise: The traceback's last function shows which one. Install it, or set the variable that names it, and configure again.
  - rules: [wrong-compiler]
    match:
      - '(?:No such file or directory: |execvp\()\q?(?<subject>/dt\d+/usr/bin/[\w+-]+)'
      - '(?<subject>/dt\d+/usr/bin/[\w+-]+)\q?: (?:No such file|not found)'
    message: >-
      The build uses TensorFlow's manylinux toolchain, whose compiler {subject} exists only in TensorFlow's build container.
    otherwise: >-
      Build in that container, or take the --crosstool_top line, or the release --config that sets it, out of the command and
      .bazelrc.
  - rules: [program-vanished, program-not-found]
    match:
      - 'execvp\(\q?(/[^\s,"]+)\q?, \.\.\.\)\q?: No such file'
      - 'Cannot run program \q(/[^\s"]+)\q \(in directory [^\n]*(?:execroot|_bazel_)[^\n]*error=2,'
    options: ["{subject.holders}"]
    message: >-
      Bazel tried to run {subject}, which does not exist. It remembers the paths of tools from the time when it was configured.
    otherwise: Install it, or correct the path in CC or the rc files. Then run `bazel clean --expunge`.
  - rules: [program-missing]
    match: 'execvp\((?:\S*/)?(\S*crosstool_wrapper\w+|\S+\.(?:py|sh)), \.\.\.\)\q?: No such file'
    certainty: likely
    message: "Bazel could not start the script {subject}. Most likely the interpreter on its first line is missing."
    otherwise: Install that interpreter or correct PYTHON_BIN_PATH, then run `bazel clean --expunge`.
  - rules: [program-missing]
    match:
      - 'execvp\(argv\[0\], argv\): No such file'
      - 'execvp\([\w./+-]+, \.\.\.\)\q?: No such file'
    certainty: possible
    general: true
    message: >-
      Bazel could not start an action's program. The compiler or tool is not at the path that Bazel recorded, or is not visible
      in the sandbox.
    otherwise: >-
      Find its name with --verbose_failures, correct CC or PATH, and run `bazel clean --expunge`. --spawn_strategy=local rules
      out the sandbox.
  - rules: [program-missing]
    match: 'BUILD[\w.]*:\d+:\d+:? [^\n]* failed[^\n]*(?:\(Exit 12[67]\)|exited with status 12[67]\b)'
    certainty: possible
    general: true
    not_near: 'not found|No such file|Permission denied|cannot execute|error while loading|symbol lookup|Exec format'
    message: >-
      An action could not start one of its programs. The program or a library that it loads is missing, or is only found through
      variables that Bazel does not pass on.
    otherwise: >-
      --verbose_failures shows the command. Install what it runs (often python), or add --action_env=PATH
      --action_env=LD_LIBRARY_PATH.
  - rules: [compiler-crashed]
    match: '(?:compilation of rule|Compiling) [^\n]* failed[^\n]*(?:\(Exit 4\)|exited with status 4\b)'
    certainty: likely
    general: true
    not_near: 'internal compiler error|Killed'
    message: GCC ended with status 4, which means that the compiler itself died. Most likely it was killed because memory ran out.
    otherwise: Build with fewer jobs (--jobs=2), or add swap. If the same file fails with one job, use another compiler version.
  - rules: [compiler-broken]
    match:
      - 'output \q(?:[^\s'']*/)?([^\s''/]+\.cu)(?:\.pic)?\.[od]\q was not created'
      - 'error while parsing \.d file: (?:\S*/)?([^\s/]+\.cu)\.(?:pic\.)?d\b'
    certainty: possible
    general: true
    message: >-
      nvcc failed on {subject}, and the project's wrapper hid its exit status. Usually the CUDA release or the host GCC is not
      one that this release was tested with; otherwise nvcc ran out of memory.
    otherwise: >-
      Look for nvcc's error above this line. Configure with the CUDA and GCC versions that the project's install guide lists,
      and try --jobs=2.
  - rules: [compiler-crashed]
    match:
      - '(?:compilation of rule|Compiling) [^\n]* failed:? \((Exit 254|Exit 139|Exit 134|Segmentation fault|Aborted|Bus error)\)'
    certainty: possible
    general: true
    message: "The compiler itself died ({subject}). Memory may have run out, or it has a bug that this file brings out."
    otherwise: Build with fewer jobs (--jobs=2), or add swap. If the same file fails with one job, use another compiler version.
  - rules: [compiler-broken]
    match:
      - 'output \q([^\s'']+\.[od])\q was not created'
      - 'error while parsing \.d file: (\S+)'
    not_near: 'nvcc fatal|\.cu\.(?:pic\.)?[od]\b'
    certainty: possible
    general: true
    message: >-
      The compiler did not leave {subject} behind. An error above it may have been swallowed by a wrapper, such as nvcc's or
      ccache; otherwise the disk is full.
    otherwise: Look for the first error above this line, and run again with --verbose_failures and the real compiler in CC.
  - rules: [script-failed]
    match: 'declared output \q([^\s'']+)\q was not created by genrule'
    certainty: possible
    general: true
    message: >-
      A genrule ended without writing {subject}. What it copies may have moved since the build was configured, or its command
      failed without saying so.
    otherwise: Run the project's configure script again and `bazel clean --expunge`. --subcommands shows the command.

  # Actions: their headers, sandbox and environment
  - rules: [bazel-undeclared-header]
    match:
      - '(?:declarations for the following files|non-builtin files with absolute paths)[^\n]*\s+\q\S+\.cppmap\q'
      - 'error: module \S+ does not (?:directly )?depend on a module exporting'
    certainty: likely
    message: Most likely Bazel's layering check, which only Clang performs, refuses a dependency that was not written for it.
    otherwise: Add --features=-layering_check and --host_features=-layering_check, or build with GCC.
  - rules: [bazel-undeclared-header]
    match: '(?:the following files included|files with absolute paths)[^\n]*\s+\q(/\S*(?:rocm|cuda)[^\s'']*)'
    certainty: likely
    message: >-
      {subject} is not in the folders that the project's GPU toolchain lists. Most likely the toolkit was configured through a
      link such as /opt/rocm or /usr/local/cuda, or is newer than the project and has moved its headers.
    otherwise: >-
      Configure with the toolkit's real path (readlink -f) in ROCM_PATH or CUDA_TOOLKIT_PATH, and run `bazel clean --expunge`.
      Otherwise use the toolkit version that the release supports, or add the folder in rocm_configure.bzl or
      cuda_configure.bzl.
  - rules: [bazel-undeclared-header]
    match: '(?:the following files included|files with absolute paths)[^\n]*\s+\q(/\S*/(?:lib\w*/(?:gcc|clang)|c\+\+)/[^\s'']+)'
    certainty: likely
    message: >-
      {subject} is one of the compiler's own headers, but not in the folders that Bazel recorded for it. Most likely the
      compiler was upgraded or changed, or is reached through a link or ccache.
    otherwise: >-
      Run `bazel clean --expunge`. If that does not help, give the compiler's real path (readlink -f) in CC,
      GCC_HOST_COMPILER_PATH or CLANG_COMPILER_PATH.
  - rules: [bazel-undeclared-header]
    match: '(?:declarations for the following files|non-builtin files with absolute paths)[^\n]*\s+\q(/[^\s'']+)'
    certainty: likely
    message: >-
      The compiler read {subject}, which neither the rule nor the toolchain declares. A system header was most likely found
      through CPATH, a flag or a symbolic link, or the toolchain has changed. If it is the project's own, the rule lacks a
      dependency in this revision.
    otherwise: >-
      Unset CPATH and its relatives, configure with real paths and not links, and run `bazel clean --expunge`, or add the folder
      to the toolchain's cxx_builtin_include_directories. For the project's own header, add its library to the rule's deps, or
      use a newer revision.
  - rules: [bazel-undeclared-header]
    match: 'declarations for the following files[^\n]*\s+\q(?:bazel-out/[^\s'']*/)([^\s''/]+)\q'
    certainty: likely
    message: >-
      The compiler read the generated file {subject}, which the rule does not declare. Either the rule lacks a dependency in
      this revision, or a build without a sandbox found a copy that another target or an earlier build left.
    otherwise: >-
      Run `bazel clean --expunge`, and build without --spawn_strategy=standalone or local. If the error stays, add the target
      that generates the file to the rule's deps, or use a newer revision.
  - rules: [bazel-undeclared-header]
    match: >-
      declarations for the following files[^\n]*\s+(?:> )?\qexternal/(?<subject>(?!local_config_)[\w~+.-]+)/(?<detail>[^\s\x27]+)
    certainty: likely
    message: >-
      The source reads {detail} from {subject}, which its rule does not list in deps. Most likely a system library or another
      version of a dependency includes it, or this revision lacks the entry.
    otherwise: >-
      Add that header's target to the rule's deps, or use the bundled libraries (TF_SYSTEM_LIBS), after `bazel clean --expunge`.
  - rules: [bazel-undeclared-header]
    match: '(?:undeclared inclusion\(s\)|absolute path inclusion\(s\) found) in rule \q([^\s'']+)\q'
    not_near: '(?:following files|absolute paths)[^\n]*\s+\q(?:/|bazel-out/|external/(?!local_config_)|\S+\.cppmap)'
    certainty: possible
    message: >-
      {subject} includes a header that it does not declare. The compiler may have changed since Bazel recorded its folders, a
      system header may come through CPATH or a link, or the rule may lack a dependency for this configuration.
    otherwise: >-
      Run `bazel clean --expunge`, with CPATH unset and the compiler's real path in CC. If the error stays, add the header's
      library to the rule's deps, or use a newer release.
  - rules: [source-at-fault]
    match: 'missing strict dependencies: \S+ import of "([^"\n]+)"'
    certainty: likely
    message: >-
      No target in the Go rule's deps provides {subject}. The BUILD file is out of date, or that repository was fetched with another
      importpath.
    otherwise: Add it to deps, or run Gazelle (`bazel run //:gazelle`). Check its go_repository, and run `bazel clean --expunge`.
  - rules: [bazel-undeclared-header]
    match: 'The include path \q([^\s'']+)\q references a path outside of the execution root'
    message: "A flag adds the include folder {subject}, and Bazel allows none outside the workspace."
    otherwise: Remove that -I or -isystem from --copt, CFLAGS and the rule's copts. Bring the folder in with new_local_repository.
  - rules: [bazel-sandbox]
    match: '\(Exit 1\)(?=(?:[^\n]*\n){1,30}?\h*ccache: (?:error|FATAL): [^\n]*Read-only file system)'
    message: The compiler runs through ccache, which cannot write its cache from inside Bazel's sandbox.
    otherwise: Add --sandbox_writable_path= with ccache's folder, or set CC to the real compiler and run `bazel clean --expunge`.
  - rules: [compiler-broken]
    match: 'ccache: (?:invalid|unrecognized) option'
    near: '[Bb]azel|crosstool|BUILD:\d|Target //'
    message: The build runs ccache itself as the compiler, because the configure script followed ccache's link named gcc.
    otherwise: Configure again with the real compiler's path, such as /usr/bin/gcc, or with ccache's folder off PATH.
  - rules: [bazel-sandbox]
    match:
      - '-sandbox(?:-pid1)?\.cc?:\d+: \q(?!execvp)[^\n]*: (?:Operation not permitted|Permission denied|Invalid arg|No such)'
      - 'I/O exception during sandboxed execution'
      - 'unshare failed with EINVAL'
    not_near: 'No space left|quota exceeded|Too many open files|Cannot allocate'
    certainty: likely
    message: Bazel could not set up its sandbox. Most likely a container, the kernel or the file system does not allow it.
    otherwise: Add --spawn_strategy=local, which runs the actions without a sandbox.
  - rules: [bazel-environment-lost]
    match: '\(Exit \d+\)(?:[^\n]*\n){1,30}?\S*bazel-out/\S+: \S*libstdc\+\+\.so\.6: version \q(\w+_[\d.]+)\q not found'
    certainty: likely
    message: >-
      A tool that the build has just compiled needs {subject}, and loads the system's older libstdc++. Most likely the compiler
      is not the system's, and Bazel runs tools without your LD_LIBRARY_PATH.
    otherwise: >-
      Add --action_env=LD_LIBRARY_PATH --host_action_env=LD_LIBRARY_PATH, or export BAZEL_LINKOPTS=-static-libstdc++ and
      BAZEL_LINKLIBS=-l%:libstdc++.a, and run `bazel clean --expunge`.
  - rules: [bazel-environment-lost]
    match: '\(Exit 127\)(?:.*\n){1,30}?\S*bazel-out/\S+ error while loading shared libraries: (?!libcuda\.|libtensorf)([^\s:]+)'
    certainty: likely
    message: >-
      A tool that the build has just compiled cannot load {subject}. Most likely it is found only through LD_LIBRARY_PATH, which
      Bazel does not pass on.
    otherwise: Add --action_env=LD_LIBRARY_PATH --host_action_env=LD_LIBRARY_PATH, or add the library's folder to ldconfig's.
  - rules: [line-endings]
    match: '\(Exit 127\)(?:.*\n){1,30}?: No such file or directory'
    certainty: likely
    message: >-
      A script's first line names an interpreter with a carriage return at its end. Most likely git checked the source out with
      Windows line endings.
    otherwise: Clone again with `git -c core.autocrlf=false clone`, on a Linux file system.
  - rules: [program-missing]
    match: '\(Exit 127\)(?:.*\n){1,30}?\h*(?:/usr/bin/)?env: \q?(?<program>python3[\d.]*|bash|perl)\q?: No such file'
    message: >-
      A build step did not find {subject} on its PATH. It is not installed, or lies outside /bin, /usr/bin and /usr/local/bin,
      and Bazel runs that step without your PATH.
    otherwise: Add --action_env=PATH --host_action_env=PATH, or link it into /usr/bin.
  - rules: [bazel-environment-lost]
    match: '\(Exit \d+\)(?=(?:.*\n){1,30}?.*loading shared libraries: (lib(?:python|imf|svml)[^\s:]*))'
    certainty: likely
    message: >-
      The compiler or Python cannot load {subject} when Bazel runs it. Most likely it relies on LD_LIBRARY_PATH, as those of
      environment modules do, and Bazel does not pass that on.
    otherwise: >-
      Add --action_env=LD_LIBRARY_PATH --host_action_env=LD_LIBRARY_PATH, or name a wrapper script that sets it. If it fails
      outside Bazel too, install the library.

  # Repositories, packages and files
  - rules: [package-missing]
    match:
      - 'The repository.s path is \q([^\n"]+)\q \(absolute: [^\n]*but (?:this directory|it) does not exist'
      - 'No (?:MODULE\.bazel, REPO\.bazel, or )?WORKSPACE file found in (\S+)'
      - '\q?(/[^\s''"]+)\q? must (?:be|specify) an existing directory'
    near: 'repository|WORKSPACE|no such package'
    message: "The workspace expects a dependency in {subject}, and that folder is missing or is no Bazel workspace."
    otherwise: >-
      Put the dependency there (for a submodule, `git submodule update --init --recursive`), or correct the path in WORKSPACE or
      --override_repository.
  - rules: [source-incomplete]
    match:
      - '(?:Unable to load package for|Every \.bzl file must have a corresponding package, but|cannot load) \q(//[^\s'']+)\q'
      - 'Label \q(//[^\s'']+)\q is invalid because \q\S*\q is not a package'
    certainty: possible
    general: true
    message: >-
      The workspace lacks {subject}, or the BUILD file beside it. A submodule may not be checked out, ./configure may not have
      run, or Bazel was started in another workspace.
    otherwise: Run `git submodule update --init --recursive` and the project's configure script, and build from its top folder.
  - rules: [package-missing]
    match:
      - >-
        missing input file
        \q(?:@+|external/)(?<subject>[\w~+.-]+)/+:?(?<detail>(?:include|lib|lib64)/[\w/+-]*(?:-linux-gnu\w*/|opencv\d?/)[^\s\x27]+)
      - >-
        missing input file
        \q(?:@+|external/)(?<subject>tensorrt|cudnn|cuda|libtorch\w*|\w*opencv|\w*ffmpeg)/+:?(?<detail>[^\s\x27]+)
    certainty: likely
    message: >-
      The workspace takes {subject} from a folder on this machine, which has no {detail}. Its development package is not
      installed, lies elsewhere, or is of another version or architecture than the BUILD file lists.
    otherwise: >-
      Install the version that the project names with its headers, or correct the repository's path in WORKSPACE and the file
      names in its BUILD file.
  - rules: [stale-folder]
    match: 'missing input file \q@+(?<subject>[\w~+.-]+)//:?(?<detail>[^\s'']+)\q'
    certainty: likely
    general: true
    message: >-
      Bazel's copy of {subject} has no {detail}. Most likely the copy is damaged or left from another revision; otherwise the
      project's BUILD file for it does not fit the version that was fetched or installed.
    otherwise: >-
      Run `bazel clean --expunge`. If the error stays, restore the pinned version of {subject}, take it out of TF_SYSTEM_LIBS,
      or build a release tag.
  - rules: [source-incomplete]
    match: 'no such package \q([^@\s''][^\s'']*)\q: (?:BUILD file not found|Package crosses into)[^\n]*referenced by'
    certainty: possible
    general: true
    message: >-
      A rule refers to the package {subject}, which this workspace lacks. A submodule may be missing, ./configure has not run,
      the Bazel version may be wrong (old ones resolve a dependency's labels in the main workspace), or the reference is stale
      in this revision or meant for another source tree.
    otherwise: >-
      Run `git submodule update --init --recursive` and ./configure, and use the Bazel that the project names. Otherwise update
      the source or remove the reference. In your own BUILD file, start a dependency's labels with its name, as in
      @org_tensorflow//.
  - rules: [goal-unknown]
    match: 'Skipping \q[^\n]*no such target \q(?<subject>[^\s'']+)\q[^\n]*\(did you mean \q?(?<detail>[^\s''?]+)'
    certainty: likely
    general: true
    message: "This source has no target {subject}. The nearest name in that package is {detail}."
    otherwise: "Build that one if you meant it. Otherwise follow the guide of this release: targets are added and renamed."
  - rules: [package-missing]
    match: '[Rr]epository \q@*(pypi_\w+|pip_\w+)\q (?:could not be resolved|is not defined)'
    general: true
    certainty: likely
    message: >-
      @{subject} stands for a Python package, and the build's list of requirements does not have it. It is missing from the lock
      file for this Python, or the project expects a wheel of it that you build first.
    otherwise: >-
      Add the package to the requirements and update the lock file, or put its wheel where the project's guide says (often a
      dist folder). Check HERMETIC_PYTHON_VERSION.
  - rules: [package-missing]
    match:
      - 'The repository \q@*([\w~+.-]+)\q could not be resolved'
      - 'Repository \q@*([\w~+.-]+)\q is not defined'
      - 'Unable to load package for \q@([\w.-]+)//\S+ The repository could not be resolved'
      - 'unknown repo \q([\w.-]+)\q requested from'
      - 'Failed to load S\w+ extension \q@+([\w~+.-]+)//'
      - 'The repository named \q([\w.-]+)\q could not be resolved'
      - 'no such package \q@([\w.-]+)//[^\n]*Could not find handler for bind rule'
      - 'Unable to find package for @+([\w~+.-]+)//'
      - 'no such package \q@+([\w~+.-]+)//[^\n]*The repository could not be resolved'
    certainty: possible
    general: true
    message: >-
      Nothing declares the repository @{subject} before it is used. The Bazel version may be wrong, or WORKSPACE lacks a
      dependency: Bazel does not load those of other workspaces. A dependency that is fetched from a branch may have begun to need
      it.
    otherwise: >-
      Use the Bazel that .bazelversion names, in the project's top folder. Declare the repository in WORKSPACE before its first
      use, or pin the dependency that loads it to a commit of the project's time.
  - rules: [goal-unknown]
    match:
      - 'no such package \q([^@\s''][^\s'']*)\q: BUILD file not found(?![^\n]*referenced by)'
      - 'Skipping \q[^\n]*no such target \q(@*//[^\s'']+)\q: target [^\n]*not declared in package'
      - 'no targets found beneath \q([^\s'']*)\q'
    certainty: possible
    general: true
    message: >-
      This source has no {subject}. The name may be misspelt or belong to another release, or Bazel was started in the wrong
      workspace.
    otherwise: >-
      Run Bazel in the project's top folder, and follow the guide of this release. `bazel query //FOLDER/...` lists the targets. A
      project that builds inside TensorFlow's checkout needs its folder linked there first (`ln -s`).
  - rules: [source-at-fault]
    match:
      - 'no such (?:target|package) \q(@org_tensorflow//third_party/gpus/crosstool)'
    certainty: likely
    message: >-
      The project's rc file names {subject} as the CUDA toolchain, and TensorFlow has moved it.
    otherwise: >-
      Set --crosstool_top=@local_config_cuda//crosstool:toolchain in tools/bazel.rc.
  - rules: [stale-folder]
    match:
      - 'no such target \q([^\s'']+)\q: target [^\n]*not declared in package'
      - 'no such package \q(@[^\s'']*)\q: BUILD file not found'
      - '[Tt]arget \q([^\s'']+)\q is not visible from'
      - 'in \w+ attribute of \w+ rule \S+ (?:rule|target) \q([^\s'']+)\q does not exist'
    certainty: possible
    general: true
    message: >-
      A rule depends on {subject}, which is missing or hidden from it. Usually the dependency, submodule or checkout that should
      have it is of another version or branch than the project needs. Otherwise Bazel's copy is stale or replaced by the
      system's (TF_SYSTEM_LIBS), the Bazel version is wrong, or this revision is broken.
    otherwise: >-
      Check out matching releases, update the submodules, and run `bazel clean --expunge` with the Bazel that .bazelversion
      names. If the target has moved, correct the label in the BUILD or rc file. --nocheck_visibility gets past a target that is
      only hidden.
  - rules: [stale-folder]
    match:
      - 'missing input file \q([^\s'']+)\q'
      - 'output \q([^\s'']+)\q is a dangling symbolic link'
    certainty: possible
    general: true
    message: >-
      {subject} does not exist. What Bazel recorded at configure time may have moved since, or the checkout is incomplete.
    otherwise: Check `git status`, run the project's configure script again, and run `bazel clean --expunge`.
  - rules: [source-at-fault]
    match:
      - '\b(?:rule|file) \q(@*[\w~+.-]*//[^\s\x27]+)\q is misplaced here'
      - '\q(@*[\w~+.-]*//[^\s\x27]+)\q does not produce any \w+ \w+ files'
    general: true
    certainty: likely
    message: >-
      A BUILD file lists {subject} where it does not belong. Most likely this revision has a mistake that only an
      optional feature or a mix of configs reaches; otherwise the Bazel version is not the project's.
    otherwise: >-
      Configure without the feature that this target belongs to, correct that line of the BUILD file, or use another release
      with the Bazel that it names.
  - rules: [options-conflict]
    match: 'rule (@*[\w~+.-]*//\S*[^\s:]): cycle in dependency graph'
    certainty: possible
    general: true
    message: >-
      {subject} depends on itself in this configuration. A dependency may be overridden or stale, or this combination of configs
      is broken.
    otherwise: Run `bazel clean --expunge`, and build with the project's default configs and the Bazel that .bazelversion names.
  - rules: [path-unfit]
    match:
      - 'error loading package \q([^\s\x27@]+?)/(?:install/)?(?:\w+/)?(?:_embedded_binaries|embedded_tools)/'
    certainty: likely
    message: >-
      Bazel's own output or install folder, {subject}, lies inside the workspace, so a pattern such as //... loads its files as
      packages.
    otherwise: >-
      Delete that folder or list it in .bazelignore, and keep --output_user_root and the home folder outside the workspace.
  - rules: [path-unfit]
    match:
      - 'ERROR: (?:circular symlinks|infinite symlink expansion) detected|Symlink issue while evaluating globs'
      - 'error globbing [^\n]*\(Too many levels of symbolic links'
    message: A symbolic link in the workspace leads back into itself. The bazel-* links of a moved or copied checkout can do that.
    otherwise: Delete the link that the message names, and keep the output base outside the source.
  - rules: [stale-folder]
    match: 'input dependency (\S+) was modified during execution'
    message: "{subject} changed while the build was reading it."
    otherwise: Build again, and leave the source alone meanwhile.
  - rules: [script-failed]
    match: 'rules_foreign_cc: Build failed!'
    not_near: 'CMake Error|error: |\*\*\* '
    certainty: possible
    general: true
    message: >-
      A dependency that Bazel builds with CMake or configure failed. Such a build uses the system's tools and libraries without
      your environment, so one of them may be missing or of the wrong version.
    otherwise: >-
      Run ptconf --diagnose on the CMake.log or Configure.log that Bazel names. Pass the variables that it needs with
      --action_env.
  - rules: [stale-folder]
    match: 'Lost inputs no longer available remotely|Failed to fetch blobs because they do not exist remotely'
    message: The remote cache dropped files that this build had not downloaded yet.
    otherwise: Build again, or add --remote_download_outputs=all.
  - rules: [options-conflict]
    match: 'file \q([^\s'']+)\q is generated by these conflicting actions'
    certainty: likely
    message: >-
      Two actions would write {subject}. Most likely one target is built in two configurations that this Bazel version does not
      keep apart.
    otherwise: Use the Bazel that .bazelversion names with the project's default configs, and build one target at a time.
  - rules: [path-unfit]
    match: '(?:ERROR|IOException)[^\n]*/(?:_bazel_|execroot/|external/)[^\n]*\((?:Input/output error|Stale file handle)\)'
    certainty: likely
    not_near: 'is on NFS'
    message: >-
      The file system under Bazel's output failed a read or a write. Most likely it is a network file system, or the disk is
      failing.
    otherwise: Put --output_user_root=FOLDER before the command, with a folder on a local disk.
  - rules: [script-failed]
    match: 'Failed to determine workspace status'
    general: true
    certainty: likely
    message: >-
      The script in --workspace_status_command failed. It usually runs git, so most likely the source is no git checkout, or the
      script or its interpreter is missing.
    otherwise: Build from a git clone, or add --workspace_status_command=true.
  - rules: [stale-folder]
    match: 'bazel crashed due to an internal error|Unrecoverable error while evaluating node|Internal error thrown during build'
    not_near: 'OutOfMemoryError|No space left|unable to create (?:new )?native thread'
    certainty: possible
    general: true
    message: >-
      Bazel itself crashed. A damaged output base or a Bazel version that the project was not written for are the usual causes.
    otherwise: >-
      Run `bazel clean --expunge`, and use the Bazel that .bazelversion names. The first "Caused by" line has the details.
  - rules: [tool-version]
    match: 'Package \qexternal\q contains errors|Could not load //external package'
    general: true
    certainty: possible
    message: >-
      Bazel could not evaluate WORKSPACE. Unless that was edited, most likely the Bazel version is older or newer than the
      project's.
    otherwise: Use the Bazel that .bazelversion or the install guide names. The first error above names the line.
  - rules: [download-failed]
    match:
      - 'An error occurred during the fetch of repository \q@*(?!local_)([\w~+.-]+)\q'
      - 'no such package \q@+(?!local_)([\w~+.-]+)//[\w/]*\q:(?: Traceback|\h*$)'
    general: true
    not_near: 'Error(?: in \w+)?: |Exception|Error (?:down|appl|clon)|error cloning [\w-]+:'
    certainty: possible
    message: >-
      Bazel could not set up the dependency {subject}. Usually its download failed, its patch did not apply or the program patch
      is missing, or the Bazel version does not fit its rule.
    otherwise: >-
      Check the network and HTTPS_PROXY, install patch and git, and run `bazel clean --expunge` with the Bazel that
      .bazelversion names. The traceback's last line tells which.
  - rules: [compiler-broken]
    match:
      - 'fetch of repository \q@*local_config_cc\q'
      - 'no such package \q@+local_config_cc//\q: Traceback'
    general: true
    not_near: 'Error in \w+: |Configuration Error'
    certainty: possible
    message: >-
      Bazel could not examine the C++ compiler. It is not installed, CC names one that does not run, or the Bazel version does
      not fit the project's rules.
    otherwise: Install g++, check CC and PATH, and run `bazel clean --expunge` with the Bazel that .bazelversion names.
  - rules: [cuda-incomplete]
    match:
      - 'fetch of repository \q@*local_config_(cuda|nccl|tensorrt|rocm)\q'
      - 'no such package \q@+local_config_(cuda|nccl|tensorrt|rocm)//[\w/]*\q: Traceback'
      - 'Failed to run find_(cuda|rocm)_config\.py'
    general: true
    not_near: 'Error in \w+: (?!Failed to run)|Configuration Error|Repository command failed'
    certainty: possible
    message: >-
      The rule that looks for {subject} on this machine failed. Usually the configured path or version is not the installed one,
      a part such as cuDNN is missing, the release is newer than the project knows, or the Bazel version is wrong.
    otherwise: >-
      Run ./configure again with the real paths and the versions that the install guide lists, then `bazel clean --expunge`. The
      traceback's last line names what is missing.
  - rules: [source-incomplete]
    match: 'the \q(build_file|workspace_file)\q attribute does not specify an existing file'
    general: true
    certainty: possible
    message: >-
      The {subject} of a repository rule is not there. Its submodule is missing, or the rule comes from another workspace and names
      the file relative to its own.
    otherwise: >-
      Run `git submodule update --init --recursive`, and write the file as a label, such as @project//third_party:zap.BUILD.
  - rules: [script-failed]
    match: '(?:Error: |^\h*)key \q([\w.-]+)\q not found in dictionary'
    general: true
    certainty: possible
    message: >-
      A rule looks up {subject}, and has no entry for it. It is a variable that the configure step should have set, or a platform or
      value that this release does not know.
    otherwise: >-
      The traceback's last function shows which. Run the project's configure script, pass a variable with --repo_env, or use a newer
      release.
  - rules: [script-failed]
    match: 'ERROR: [^\n]*Target \q(\S+)\q contains an error and its package is in error'
    general: true
    certainty: possible
    message: >-
      The BUILD file of {subject} did not load. Usually this Bazel is older or newer than the project's rules, or the configure
      script has not run.
    otherwise: The first ERROR above has the reason. Use the Bazel that .bazelversion names, and configure again.
