# pip, uv, setuptools and the other build back ends, projects' setup.py, Python's import, and the first use of a package.
ptconf: 1
only_errors: true
parts:
  # How a script's own error begins
  stop: '(?:Error:|Exception:|ERROR:|ERROR\](?: -)?|FATAL:|^\h*error:|configure failed:|(?:akefile[\w.]*:|\.mk:)\d+: \*\*\*)'
  # A frame of a build script in a traceback
  script: '(?:setup|build|configure|install|gen)\w*\.py", line'
  # Signs of pip's or uv's temporary build environment
  isolated: 'pip-build-env-|/builds-v\d+/|Getting requirements to build \w+ (?:did not|\.\.\. error)|get_requires_for_build_'
  # A word that can be a package's name
  package: '(?!(?i:the|an?|it|this|file|dir\w*|path|module|key|version|package|target)\b)(?<package>[A-Za-z][\w+-]*)'
signatures:
  # The interpreter
  - rules: [python-not-on-path, python-missing]
    match: 'env: \q?python\q?: No such file|(?<![\w/.-])python: (?:[Cc]ommand )?not found|Command \qpython\q not found'
    message: "The build's scripts run `python`, and PATH has no program of that name."
    otherwise: >-
      Activate a virtual environment, or link python to python3 in a folder on PATH. Bazel's actions have a PATH of their own:
      pass yours with --action_env=PATH.
  - rules: [python-headers-missing]
    match: '(?<subject>\w+-linux-\w+)/python[\d.]+\w?/pyconfig\.h(?:: No such file|\q file not found)'
    message: >-
      Debian's pyconfig.h includes another one for {subject}, and the compiler did not find that. In a cross build the target's
      Python headers are missing; otherwise this compiler does not search /usr/include.
    otherwise: >-
      Install libpython3-dev for the target's architecture (such as libpython3-dev:armhf), and add -idirafter /usr/include to
      {build.flags}.
  - rules: [python-headers-missing]
    match: '\b(?:Python|pyconfig)\.h(?:: No such file|\q file not found)|cannot open source file "Python\.h"'
    message: The compiler did not find Python's headers.
    otherwise: >-
      Install them for this very Python (python3-dev, python3.X-dev or python3-devel). If they are there, the build names
      another Python's include folder or none: configure again with this Python.
  - rules: [python-incomplete]
    match:
      - 'No module named \q?encodings\b|failed to get the Python codec of the filesystem|Failed to import encodings module'
      - 'AssertionError: SRE module mismatch'
      - 'Could not find platform independent libraries <prefix>(?=(?:[^\n]*\n){1,4}?[^\n]*(?:Error|Fatal))'
    certainty: likely
    message: Python did not find its own standard library, most likely because PYTHONHOME or PYTHONPATH names another Python's.
    otherwise: Unset both. If the environment was moved or copied, create it again.
  - rules: [python-incomplete]
    match:
      - 'No module named \q?(?<subject>_(?:ssl|ctypes|lzma|bz2|sqlite3|curses|tkinter|uuid|hashlib|dbm)|zlib|readline)\b'
      - 'the (?<subject>ssl) module in Python is not available'
      - 'because the (?<subject>SSL) module is not available'
      - 'can.t decompress data; (?<subject>zlib) not available'
    message: "This Python was built without its {subject} module, because the headers of the library behind it were missing."
    otherwise: >-
      Install the development packages of OpenSSL, libffi, zlib, bzip2, xz and SQLite and build Python again, or use the Python
      of your distribution or of conda.
  - rules: [build-isolation]
    match: 'No module named \q?pip\q?\h*$'
    near: '{{isolated}}'
    certainty: likely
    message: The build script uses pip, which is most likely hidden by the temporary environment that pip or uv builds in.
    otherwise: Install the build requirements yourself and pass --no-build-isolation, or use a later release of the project.
  - rules: [python-incomplete]
    match:
      - 'ensurepip is not available|No module named \q?(?:ensurepip|pip)\q?\h*$'
      - 'No module named \qdistutils\.(?:util|cmd|core|spawn|sysconfig|command|errors|\w+_util)\q'
      - 'cannot import name \q(?:sysconfig|spawn|log)\q from \qdistutils\q'
    message: >-
      This Python lacks a part of its packaging tools. Debian and Ubuntu ship pip, venv and distutils separately, and an
      environment from uv has no pip.
    otherwise: Install python3-pip, python3-venv and (up to 3.11) python3-distutils, or run `python -m ensurepip`.
  - rules: [python-too-new]
    match: 'No module named \q?distutils\q?\h*$(?![^\n]*\n\h*-- (?!Configuring inc))'
    message: The build imports distutils, which Python 3.12 removed.
    otherwise: Install setuptools, which has a copy of it, or use Python 3.11.
  - rules: [python-too-new]
    match:
      - 'No module named \q(?<subject>imp|asyncore|asynchat|smtpd|cgi|cgitb|pipes|crypt|imghdr|audioop|telnetlib|lib2to3)\q'
      - 'module \qcollections\q has no attribute \q(?<subject>(?:Mutable)?(?:Mapping|Sequence|Set)|Iterable|Iterator|Callable)\q'
      - 'cannot import name \q(?<subject>(?:Mutable)?(?:Mapping|Sequence|Set)|Iterable|Callable)\q from \qcollections\q'
      - 'module \q(?:inspect|configparser|time|platform|ast|fractions|base64)\q has no attribute
         \q(?<subject>getargspec|formatargspec|SafeConfigParser|clock|linux_distribution|dist|Str|Num|gcd|encodestring)\q'
      - 'object has no attribute \q(?<subject>readfp|find_module|getchildren|isAlive)\q'
      - 'ValueError: (?<subject>mutable default) <class [^\n]* is not allowed'
    message: "The code relies on {subject}, which this newer Python no longer has or allows."
    otherwise: Use a Python of the release's own time, or a newer release of the package that the traceback ends in.
  - rules: [python-too-new]
    match: 'PY_SSIZE_T_CLEAN macro must be defined|global flags not at the start of the expression|invalid mode: \qr?U'
    message: The code does something that older Pythons only warned about, and that 3.10 or 3.11 has made an error.
    otherwise: Use a newer release of the package that the traceback ends in, or Python 3.9.
  - rules: [tool-version]
    match:
      - 'module \qpkgutil\q has no attribute \qImpImporter\q'
      - 'module \qimportlib\._bootstrap\q has no attribute \qSourceFileLoader'
    message: >-
      The setuptools or pip that runs is too old for this Python. Often an old pinned package, such as numpy, asks for it;
      otherwise it is a leftover such as distribute.
    otherwise: >-
      Remove the old copy, and run `python -m ensurepip --upgrade` and `pip install -U setuptools`. If a pin is the cause, use
      Python 3.11.
  - rules: [python-too-new]
    match:
      - 'SyntaxError: Missing parentheses in call to|NameError: name \q(?:unicode|basestring|xrange|raw_input|execfile)\q is not'
      - 'No module named \q(?:ConfigParser|StringIO|cStringIO|urllib2|cPickle|Queue|__builtin__|commands)\q'
      - >-
        \qdict\q object has no attribute \q(?:iteritems|itervalues|iterkeys|has_key)\q|NameError: name
        \q(?:long|reload|file|cmp)\q is not
      - '\qdict_(?:keys|values|items)\q object (?:is not subscriptable|does not support indexing)'
      - 'SyntaxError: (?:multiple exception types must be|leading zeros in decimal)|TabError: inconsistent use of tabs'
      - '\b(?:print ["\x27%\w]|except [\w.]+, \w+:)[^\n]*\n\h*\^+\s+SyntaxError: invalid syntax'
    message: A script that was written for Python 2 is run by Python 3.
    otherwise: Use a newer release of that package, or run the script with Python 2.7.
  - rules: [python-too-new]
    match:
      - >-
        TypeError: (?:a bytes-like object is required, not \qstr|cannot use a string pattern on a bytes-like|can.t use a string
        pattern on a bytes)
      - >-
        TypeError: (?:can.t concat (?:str to bytes|bytes to str)|Can.t convert \qbytes\q object to str|Type str doesn.t support
        the buffer)
      - 'TypeError: (?:write\(\) argument must be str, not bytes|(?:starts|ends)with first arg must be bytes)'
    general: true
    certainty: likely
    message: The script mixes text and bytes. Most likely it was written for Python 2, which allowed that, and is run by Python 3.
    otherwise: Use a newer release of the project, run it with Python 2.7, or add .decode() where the traceback ends.
  - rules: [python-too-new]
    match: '\basync\h*=[^\n]*\n\h*\^+\s+SyntaxError: invalid syntax'
    message: The code uses async as a name, and Python 3.7 made it a keyword.
    otherwise: Use a newer release of that package, or Python 3.6.
  - rules: [python-incomplete]
    match:
      - >-
        No module named
        \q?(?<subject>argparse|datetime|os|site|json|struct|math|re|collections|_struct|_socket|_posixsubprocess|_io|time)\q?\h*$
    certainty: likely
    message: >-
      Python lacks {subject}, a module of its own standard library. Most likely PYTHONHOME or PYTHONPATH names another Python's
      folders, or the environment is older than an upgrade of its Python; otherwise this is a minimal or a very old Python.
    otherwise: Unset both variables, and create the virtual environment again with a complete Python 3.
  - rules: [package-version]
    match:
      - 'module \qenum\q has no attribute \qIntFlag|has no attribute \q_abc_registry\q'
      - 'module \qtyping\q has no attribute \q_ClassVar'
    message: An installed backport for old Pythons hides a module of the standard library.
    otherwise: Run `pip uninstall enum34 typing dataclasses`, and take Python 2's folders off PYTHONPATH.
  - rules: [python-incomplete]
    match: '(?:Error|error|ERROR):[^\n]{0,60}Python was built without (?:a )?shared librar'
    message: This Python has no shared libpython, which the build has to link.
    otherwise: Build Python with --enable-shared (for pyenv, in PYTHON_CONFIGURE_OPTS), or use the distribution's.
  - rules: [python-environment-unfit]
    match:
      - '\bimport (?<subject>io|types|typing|random|math|code|token|select|signal|string|queue|copy|enum|platform)\h*\n\h*File
         "(?![^"\n]*/python[\d.]+/(?!site-|dist-))[^"\n]*?(?<![^"/])\1\.py", line \d+, in <module>'
      - 'consider renaming \q[^\n]*?(?<subject>\w+)\.py\q (?:since|if) it has the same name as'
    message: >-
      A file named {subject}.py hides the module of that name. It is in the current folder, or PYTHONPATH names a package's own
      folder in place of the one above it.
    otherwise: Correct PYTHONPATH, change to another folder, or rename the file.
  - rules: [file-damaged]
    match: 'File "(?<subject>[^"\n]+)", line \d+\h*\n\h*(?:<<<<<<<|>>>>>>>|=======)'
    message: "{subject} still has the conflict markers of a git merge."
    otherwise: Resolve the conflict, or restore the file with `git checkout`.
  - rules: [python-environment-unfit]
    match:
      - 'os\.PathLike object, not PosixPath|site-packages/pathlib\.py", line \d+'
      - 'The \qpathlib\q package is an obsolete backport'
    near: 'Error: |obsolete backport'
    not_near: 'python2\.7/'
    certainty: likely
    message: The obsolete pathlib package from PyPI hides the standard library's module of that name.
    otherwise: Run `pip uninstall pathlib` with this Python.
  - rules: [python-too-old]
    match: 'TypeError: cannot deepcopy this pattern object'
    certainty: likely
    message: >-
      Before 3.7, Python cannot copy a compiled regular expression. The tool that runs, such as Meson 0.56.0, was most likely tested
      only with a newer one.
    otherwise: Run it with Python 3.7 or later, or install another release of the tool.
  - rules: [setup-misused]
    match: '\qsources\q must be (?:a list|an iterable) of strings'
    certainty: likely
    message: >-
      setup.py gives an Extension its sources as something other than a list of str. Most likely they are unicode objects under
      Python 2, or Path objects, which older setuptools refuses.
    otherwise: Build with Python 3 and a current setuptools, use a newer release of the source, or wrap each name in str().
  - rules: [python-too-old]
    match:
      - 'future feature annotations is not defined|Python 2 has reached end-of-life and is no longer supported'
      - 'TypeError: \q(?:type|ABCMeta)\q object is not subscriptable'
      - 'unsupported operand type\(s\) for \|: \q(?:type|types\.GenericAlias|_GenericAlias|\w*Meta)\q and'
      - 'cannot import name \q\w+\q from \q(?:typing|functools|enum|itertools|datetime|contextlib|importlib)\q'
      - 'No module named \q?(?:dataclasses|tomllib|zoneinfo|graphlib|importlib\.(?:metadata|resources))\b'
      - '\qstr\q object has no attribute \qremove(?:prefix|suffix)|module \qfunctools\q has no attribute \qcache'
      - 'unexpected keyword argument \q(?:capture_output|exist_ok|dirs_exist_ok|slots|kw_only)\q'
      - 'zip\(\) takes no keyword arguments'
      - 'SyntaxError: Non-ASCII character'
      - 'from (?:typing|shutil|functools) import [^\n]*\s+ImportError: cannot import name \q?\w+\q?\h*$'
      - 'assert sys\.version_info(?:\[:2\])? >=?[^\n]*[\s^~]+AssertionError'
      - 'TypeError: (?:\qPosixPath\q object is not iterable|invalid file: PosixPath)'
      - 'SyntaxError: (?:only named arguments may follow|can use starred expression only as|more than 255 arguments)'
      - 'SyntaxError: f-string(?:: unmatched| expression part cannot include|: expecting \q\})'
      - 'NameError: name \q(?:FileNotFoundError|ModuleNotFoundError|FileExistsError|PermissionError)\q is not'
      - '\qencoding\q is an invalid keyword argument for this function|super\(\) takes at least 1 argument'
      - '\qmodule\q object has no attribute \q(?:which|DEVNULL|cpu_count|fspath|scandir)\q'
    message: The code uses a feature of a newer Python than the one that runs it, which may even be Python 2.
    otherwise: >-
      Run it with a newer python3. Check which one the build takes: sudo ignores the active environment, and runs the system's.
  - rules: [python-too-old]
    match:
      - >-
        ImportError: No module named
        (?<subject>pathlib|configparser|queue|concurrent\.futures|enum|builtins|typing|mock|backports\.weakref)\h*$
    message: The script ran under Python 2, which has {subject} only as a separate package.
    otherwise: >-
      Make the build use Python 3. Or install the backport for Python 2: enum34 for enum, future for builtins, futures for
      concurrent.futures, and otherwise the package of that name.
  - rules: [python-too-old]
    match:
      - '(?:\bf["''][^\n]*\{|:=|^\h*match \S[^\n]*:|\) -> \S)[^\n]*\n\h*\^+\s+SyntaxError: invalid syntax'
      - '(?:^\h*\w+: [\w.]+|\bdef \w+\([^\n]*\w: \w|print\([^\n]*(?:file|end)=)[^\n]*\n\h*\^+\s+SyntaxError: invalid syntax'
    certainty: likely
    message: The script has syntax that this Python does not know, so the Python is most likely too old. It may even be Python 2.
    otherwise: Run the build with a newer python3, and check which interpreter its configuration names.
  - rules: [python-too-old]
    match: '^\h*SyntaxError: (?:invalid (?:syntax|character|token)|unterminated|EOL while|unexpected EOF|positional argument)'
    general: true
    certainty: possible
    message: >-
      This Python cannot parse the script. Either it is older than the script needs, or the script is for Python 2, or an edit has
      damaged the file.
    otherwise: Check which Python the build runs against the versions that the project supports, and look at `git diff`.
  - rules: [program-missing]
    match:
      - 'No interpreter found for (?:C?Python )?(?<subject>[<>=]*\d[\w.,<>=]*)'
      - 'pyenv: version \q(?<subject>[\w.-]+)\q is not installed'
    message: "The project asks for Python {subject}, which is not installed."
    otherwise: Install it with `uv python install` or `pyenv install`, or change the version in .python-version.
  - rules: [python-version-unfit]
    match:
      - 'requires a different Python: \S+ not in \q(?<subject>[^''\n]+)\q'
      - 'requires Python \q(?<subject>[^''\n]+)\q but the running Python is'
      - 'incompatible with the project.s Python requirement: \q(?<subject>[^`\n]+)\q'
      - 'Python version \([\d.]+\) does not satisfy Python(?<subject>[<>=!~][^\s]*\d)'
      - 'The package requires Python version\s+(?<subject>\S+), running on'
      - 'Cannot install on Python version \S+; only versions\s+(?<subject>\S+) are'
      - 'You are using Python [\d.]+\. Python\s+(?<subject>>=[\d.]*\d) is required'
      - 'Error:[^\n]{0,40}Python\h+(?:version\h+)?(?<subject>>=\h?3\.\d+|3\.\d+ or (?:later|newer|higher)) (?:is )?required'
      - '^\h*Python (?<subject>3\.\d+ or (?:later|newer|higher|above)) is required'
      - '(?:Error|ERROR|error):[^\n]{0,60}requires [Pp]ython (?:version )?(?<subject>>=?\h?3\.\d+|3\.\d+(?:\+| or \w+))'
    message: "The package supports only Python {subject}, and this Python is not among those."
    otherwise: Create an environment with such a Python, or choose a release of the package that supports yours.
  - rules: [python-too-new]
    match: 'interpreter version \([\d.]+\) is newer than PyO3.s maximum supported version'
    message: A package has no wheel for this Python, and its Rust bindings are too old to build for it.
    otherwise: Use an older Python, or a newer release of that package.
  - rules: [python-version-unfit]
    match:
      - 'module was compiled for Python [\d.]+, but the interpreter version is incompatible'
      - 'Module use of python\S+ conflicts with this version|ImportError: bad magic number in'
      - 'OpenCV loader: missing configuration file: \[\qconfig[-.]'
      - 'compiled module files exist, but seem incompatible'
    message: The module was built for another version of Python than the one that imports it.
    otherwise: Import it with the Python of the build, or build again from a new folder with this Python named as the interpreter.
  - rules: [python-version-unfit]
    match: 'dynamic module does not define (?:module export|init) function \((?<subject>\w+)\)'
    certainty: likely
    message: >-
      The extension module has no entry point {subject}. It was probably built for the other of Python 2 and 3, or its file has
      another name than the module in its source.
    otherwise: Run `nm -D FILE | grep -i init`, and rebuild or rename it. Check that PYTHONPATH names no other Python's folders.
  - rules: [python-version-unfit]
    match:
      - 'compile\h?time (?:Python )?version (?<subject>[\d.]+) of module \S+ does not match runtime version (?<detail>[\d.]*\d)'
    only_errors: false
    near: &raised '^\h*Traceback \(most|^\h*[\w.]*Error: |Segmentation fault'
    certainty: likely
    message: "A module was built for Python {subject} and is loaded by Python {detail}. That is probably why it fails."
    otherwise: Build or install it again with the Python that imports it.
  - rules: [python-version-unfit]
    match:
      - 'Fatal Python error: PyThreadState_Get: no current thread|Fatal Python error: Interpreter not initialized \(version'
      - 'Fatal Python error: (?:_PyInterpreterState_GET|_PyInterpreterState_Get\(\)|PyInterpreterState_Get): '
    certainty: likely
    message: >-
      An extension module called a Python that is not running. Most likely it was linked with the libpython of another
      installation than the one that imports it.
    otherwise: Look for libpython with ldd. Build again with the interpreter, its headers and its library from one installation.
  - rules: [python-environment-unfit]
    match:
      - 'No module named \q?(?<subject>_distutils_hack[\w.]*|_sysconfigdata[\w-]*|apt_pkg|_cffi_backend)'
      - 'module \q(?<subject>_distutils_hack)\q has no attribute'
    not_near: 'Remainder of file ignored'
    certainty: likely
    message: >-
      {subject} is missing or does not fit. Probably the packages of two Pythons are mixed, by PYTHONPATH, ~/.local, a changed
      python3 link or conda's compiler variables.
    otherwise: Unset PYTHONPATH and _PYTHON_SYSCONFIGDATA_NAME, and work in a new virtual environment.

  # Importing from the source folder, and compiled parts that are missing
  - rules: [imported-from-source]
    match:
      - 'Failed to load PyTorch C extensions|cannot import name \q\w+\q from \qtorch\._C\q \(unknown location\)'
      - 'No module named \q?torch\.(?:_C|version)\q?\h*$'
      - '(?:dir\(_C\)|from torch\._C import \*)[^\n]*[\s^~]+NameError: name \q_C\q is not defined'
    certainty: likely
    message: >-
      Python loaded torch without its compiled part. Most likely it was started in PyTorch's source folder, which hides the
      installed package; otherwise torch was built for another Python.
    otherwise: Change to another folder, or install in place with `pip install --no-build-isolation -e .`.
  - rules: [imported-from-source]
    match:
      - >-
        File "(?:\./)?(?<subject>(?!setup|tools|scripts)\w+)/__init__\.py", line \d+, in
        <module>\n(?:[^\n]*\n){1,14}?\h*(?:ImportError|ModuleNotFoundError): (?:No module named
        (?!\q?(?:numpy|six|yaml|google|enum))|cannot import)
    certainty: likely
    message: >-
      The traceback's paths are relative, so Python imports {subject} from the current folder. Most likely that is the unbuilt
      source, which hides the installed package.
    otherwise: Change to another folder, and import it again.
  - rules: [imported-from-source]
    match:
      - 'not try to import (?<subject>\w+) from its source directory'
      - 'cannot import (?<subject>SciPy) while being in scipy source directory'
      - 'import (?<subject>[\w-]+) from (?:within )?(?:the|its) source (?:tree|directory)[^\n]*\n?[^\n]*(?:build_ext|exit|leave)'
    not_near: 'undefined symbol|cannot open shared object|GLIBC\w*_[\d.]+\S* not found'
    message: &in-source "Python was started in the source folder of {subject}, which hides the installed package."
    otherwise: &leave Change to another folder, and take the source off PYTHONPATH.
  - rules: [imported-from-source]
    match: 'You are importing (?<subject>\w+) within its own root folder'
    only_errors: false
    near: *raised
    message: *in-source
    otherwise: *leave
  - rules: [imported-from-source]
    match:
      - 'module \q(?<subject>onnxruntime)\q has no attribute \q(?:InferenceSession|SessionOptions|get_device|get_available_\w+)\b'
      - 'module \q(?<subject>cv2)\q has no attribute \q(?:imread|imshow|VideoCapture|__version__|getBuildInformation)\q'
      - 'Error: module \q(?<subject>torch|tensorflow|faiss|dlib|caffe|xgboost|lightgbm|paddle)\q has no attribute
         \q(?:__version__|Tensor|nn|cuda|constant|IndexFlat\w*|Net|set_mode_[cg]pu|DMatrix|Dataset|get_frontal_face_detector)\q'
      - 'Error: module \q(?<subject>torch)\q has no attribute \q(?:randn?|tensor|zeros|ones|device|version|load|manual_seed)\q'
    not_near: 'partially initialized'
    certainty: likely
    message: >-
      The {subject} that Python imported is empty. Most likely it is a source folder or a script of that name, or what an
      uninstall left behind.
    otherwise: "Print {subject}.__path__ to see which. Change to another folder, or delete the remains and install the package."
  - rules: [package-incomplete]
    match:
      - >-
        -packages/tensorflow/python/\w+\.py", line \d+[^\n]*\n[^\n]*\n\h*\w+Error: (?:cannot import name|No module named)
        \q?_?pywrap_tensorflow
    not_near: 'undefined symbol|cannot open shared object|GLIBC\w*_[\d.]+\S* not found|DLL load failed'
    certainty: likely
    message: >-
      The installed TensorFlow lacks its generated pywrap module. Most likely the wheel is incomplete or for another Python, or
      it was installed over an older release.
    otherwise: >-
      Uninstall tensorflow until no copy is left, delete its folder, and install a wheel for this Python. Build your own again
      after `bazel clean`.
  - rules: [imported-from-source]
    match:
      - 'No module named \q?(?:tensorflow\.python\.)?_?pywrap_tensorflow|cannot import name \q?_?pywrap_tensorflow'
      - 'No module named \q(?:tensorflow\.core\.framework\.\w+_pb2|jaxlib\.(?:version|cpu_feature_guard|xla_extension|_jax))\q'
      - 'No module named \q(?:onnxruntime\.capi[\w.]*|onnx\.onnx_cpp2py_export|sklearn\.__check_build\._check_build)\q'
    not_near: 'undefined symbol|cannot open shared object|GLIBC\w*_[\d.]+\S* not found|DLL load failed'
    certainty: likely
    message: >-
      The package lacks a module that its build generates. Most likely Python was started in the source folder, which hides the
      installed package; otherwise the wheel is for another Python or another release.
    otherwise: Change to another folder. The paths in the traceback show which copy was imported.
  - rules: [imported-from-source]
    match: 'Error: No module named \q(?<subject>\w+\.(?:_?version|__config__|_version_meson|commit_id|[\w.]*\w+_pb2))\q'
    general: true
    certainty: likely
    message: >-
      {subject} is a file that the build generates, and it is missing. Most likely Python imports the package from its unbuilt
      source folder, or the build or its protoc step did not run. If setup.py itself imports it, this copy or revision of the
      source is incomplete.
    otherwise: >-
      Change to another folder, or build in place with `pip install -e .`. For a _pb2 module, run protoc. If setup.py fails, use a
      complete git clone of a later revision.
  - rules: [extension-not-built]
    match:
      - 'recursion is detected during loading of \qcv2\q binary extensions'
    certainty: likely
    message: >-
      OpenCV's loader found itself in place of the compiled cv2 module. Probably two installations of OpenCV are mixed, or the
      module is not where cv2/config-3.X.py says.
    otherwise: Uninstall every opencv-python package, delete the cv2 folder that remains, and install one OpenCV.
  - rules: [package-version]
    match:
      - 'operator torchvision::\w+ does not exist|(?:No such|Failed to register) operator torchvision::'
      - 'Couldn.t load custom C\+\+ ops(?!\. (?:Recompile|This can happen if your PyTorch and (?!torchvision)\w))'
      - 'partially initialized module \qtorchvision\q[^\n]* has no attribute \qextension\q'
    certainty: likely
    message: torchvision's compiled operators did not load, most likely because it was built for another PyTorch than this one.
    otherwise: Install the torchvision release that belongs to this torch, or build it against it with --no-build-isolation.
  - rules: [package-missing]
    match:
      - 'Couldn.t find appropriate backend to handle|RuntimeError: No audio I/O backend is available'
      - 'Could not load libtorchcodec|Failed to in[i]?tialize FFmpeg extension|Not compiled with video_reader support'
    general: true
    certainty: possible
    message: >-
      The package has no working media back end. FFmpeg's libraries are missing or of a version that it does not support, or it
      was built without them or for another PyTorch.
    otherwise: >-
      Install FFmpeg with its development files (or soundfile, for audio), and install or build the release that belongs to this
      torch.
  - rules: [extension-not-built]
    match: 'Failed to load image Python extension(?![^\n]*(?:undefined symbol|cannot open shared))'
    near: 'Error\b|Python extension[^\n]*(?:\n[^\n]*)?\s*\z'
    only_errors: false
    general: true
    certainty: possible
    message: torchvision's image extension did not load. It was built without libjpeg and libpng, or for another PyTorch.
    otherwise: Install libjpeg-dev and libpng-dev, and build torchvision again against this torch with --no-build-isolation.
  - rules: [extension-not-built]
    match:
      - 'Unknown builtin op: (?<subject>(?!aten::|prim::)\w+::\w+)'
    certainty: likely
    message: >-
      The model uses {subject}, and the library that registers it is not loaded. In C++, the linker most likely dropped it,
      because no symbol of it is used.
    otherwise: Import its package before loading the model, or link its library after -Wl,--no-as-needed.
  - rules: [extension-not-built]
    match:
      - '\q_OpNamespace\q \q(?<subject>\w+)\q object has no attribute'
      - '\q_OpNamespace\q object has no attribute \q(?<subject>\w+)'
      - '(?:No such operator|Error: operator) (?<subject>\w+)::\w+'
      - 'Tried to instantiate class \q(?<subject>[\w.]+)\q, but it does not exist'
    general: true
    certainty: likely
    message: >-
      An operator ({subject}) is not registered. Probably its extension did not load, or was built from another revision or
      without this device's kernels.
    otherwise: Look for an earlier warning about a failed import, and build the package again against the installed torch.
  - rules: [extension-not-built]
    match:
      - 'NameError: name \q(?<subject>_C|_ext|_backend|\w+_(?:ops|cuda|ext|cpp|kernels?)|str2optimizer\w+)\q is not defined'
      - 'Couldn.t load custom C\+\+ ops|Error: [^\n]{0,60}requires (?:the )?C\+\+ extension'
    certainty: likely
    message: >-
      The package's compiled extension did not load, and the package went on without it. Most likely the install skipped it for
      want of CUDA_HOME, or built it for another PyTorch, or the source folder hides the installed package.
    otherwise: >-
      Import the extension itself to see the real error. Set CUDA_HOME, and install again with
      `pip install -v --no-build-isolation .`.
  - rules: [shared-library-missing]
    match:
      - 'Cannot load onnxruntime\.capi\. Error: \q(?<soname>lib[\w.+-]+): cannot open'
      - 'Failed to import from [\w.]+ with \w+Error\(\q(?<soname>lib[\w.+-]+): cannot open'
    only_errors: false
    near: *raised
    message: "The package's compiled extension needs {subject}, which the loader did not find. The later errors follow from that."
    otherwise: Install that library, or add its folder to LD_LIBRARY_PATH.
  - rules: [extension-not-built]
    match: 'xFormers can.t load C\+\+/CUDA extensions|operator wasn.t built - see|xFormers wasn.t buil[dt] with CUDA support'
    only_errors: false
    near: 'Error\b'
    message: xFormers has no kernels that it can use. It was built for another PyTorch, CUDA or Python, or without CUDA.
    otherwise: >-
      Compare the versions in `python -m xformers.info`. Build it against the installed torch with --no-build-isolation,
      FORCE_CUDA=1 and TORCH_CUDA_ARCH_LIST.
  - rules: [extension-not-built]
    match: 'No operator found for \qmemory_efficient_attention'
    not_near: 'wasn.t buil[dt]|can.t load C'
    general: true
    certainty: possible
    message: >-
      xFormers has no kernel for these inputs. It was built without CUDA or for another PyTorch or GPU, or this GPU does not
      support the data type.
    otherwise: >-
      Read the reasons that it lists, and `python -m xformers.info`. Build it against the installed torch with
      TORCH_CUDA_ARCH_LIST set.
  - rules: [extension-not-built]
    match:
      - 'Could not find the bitsandbytes \w+ binary at|Configured (?:CUDA|ROCm) binary not found at'
      - 'CUDA SETUP: Required library version not found|libbitsandbytes_cpu\.so: undefined symbol'
    only_errors: false
    message: >-
      bitsandbytes has no library for the CUDA release that PyTorch was built with. It picks the file by torch.version.cuda, not
      by the toolkit that built it.
    otherwise: >-
      Build it with -DCOMPUTE_BACKEND=cuda and that toolkit before `pip install .`, or name the one that you built in
      BNB_CUDA_VERSION (124 for 12.4).
  - rules: [extension-not-built]
    match:
      - 'Cannot find (?<subject>XGBoost|lightgbm|LightGBM|[Tt]reelite) [Ll]iba?rary'
      - 'Cannot find the (?<subject>MXNet) library'
      - 'Error: Cannot find (?:libraries: \[\q|the files\.\s+List of candidates:\s+\S*/)(?<subject>lib\w+)'
      - 'Shared library with base name \q(?<subject>\w+)\q not found'
      - 'Exception: (?<subject>LIBSVM|LIBLINEAR) library not found'
    message: &no-library >-
      The Python package only wraps a native library, and that is not in the folders that it searches. It was not built, or its
      build failed, or Python imports the package from an unbuilt source folder.
    otherwise: &library-first >-
      Build the library first, in the folder that the project's instructions name, and read that build's errors. Then install
      the package, and import it from another folder.
  - rules: [extension-not-built]
    match: 'RuntimeError: Cannot find the files\.|XGBoostLibraryNotFound\h*$'
    message: *no-library
    otherwise: *library-first
  - rules: [extension-not-built]
    match:
      - 'Extension (?<subject>\w+\.\w+) has not been built'
      - '(?<subject>Gloo|MPI) support has not been built'
    message: "The install left out {subject}, because it did not find what that needs or failed to compile it, and went on."
    otherwise: >-
      Install the framework first. Then install again with --no-cache-dir and the variable that makes the part mandatory, such as
      HOROVOD_WITH_PYTORCH=1, to see the real error.
  - rules: [extension-not-built]
    match:
      - '/torch_extensions/\S*?(?<subject>\w+)\.so: cannot open shared object'
      - 'No module named \q(?<subject>(?:upfirdn2d|bias_act|filtered_lrelu|nvdiffrast)_plugin\w*|fused|upfirdn2d)\q'
      - 'object has no attribute \q(?<subject>ds_opt_adam)\q'
    not_near: 'FAILED: |Error building extension|CUDAMismatch'
    certainty: likely
    message: >-
      PyTorch compiles the extension with {subject} at its first use. That compile most likely failed, in an earlier run or in
      another process.
    otherwise: Delete ~/.cache/torch_extensions, run one process alone, and read the compiler's first error.
  - rules: [extension-not-built]
    match: 'No module named \q?(?:caffe\.)?_caffe\b|No module named \q?caffe\.proto|cannot import name \q?caffe_pb2'
    message: Caffe's Python binding is not built in the folder that Python imports it from. `make all` does not build it.
    otherwise: Run `make pycaffe` there, with Makefile.config or CMake set to the Python that imports it, and read its errors.
  - rules: [extension-not-built]
    match: 'No module named \qmmcv\._ext\q'
    message: >-
      mmcv was installed without its compiled operators: it is the lite package, or was built without MMCV_WITH_OPS=1, or its
      source folder hides the installed one.
    otherwise: Uninstall every mmcv, and build with MMCV_WITH_OPS=1 and --no-build-isolation, or install mmcv-full (from 2.0, mmcv).
  - rules: [extension-not-built]
    match:
      - 'No module named \q(?<subject>amp_C|apex_C|fused_(?:layer_norm|adam|weight_gradient_mlp)_cuda|scaled_\w*softmax_cuda)\q'
    message: "Apex was installed without its compiled module {subject}. A plain `pip install` builds only the Python part."
    otherwise: >-
      Install it from its clone with APEX_CPP_EXT=1 APEX_CUDA_EXT=1 and --no-build-isolation. Older revisions take the options
      --cpp_ext and --cuda_ext.
  - rules: [extension-not-built]
    match: 'No module named \q(?<subject>dropout_layer_norm|rotary_emb|xentropy_cuda_lib|fused_dense_lib|flash_attn_interface)\q'
    message: "{subject} is an extension of its own in FlashAttention's source, which installing flash-attn does not build."
    otherwise: Run `pip install --no-build-isolation .` in its folder (under csrc, or hopper for flash_attn_interface).
  - rules: [extension-not-built]
    match:
      - 'No module named \q(?<subject>[\w.]+\.(?:_C\w*|_\w+_C|_ext|_swig\w+|swigfaiss\w*|_multiarray_umath|\w+_cuda))\q'
      - 'No module named \q?(?<subject>(?:[\w.]+\.)?(?:_swig\w+|_C|_ext|\w+_(?:cuda|cpp|pybind\w*)|\w*_pywrap\w*))\q?\h*$'
      - 'No module named \q?(?<subject>(?:[\w.]+\.)?(?:cython_(?:bbox|nms)|[cg]pu_nms|_mask|MultiScaleDeformableAttention))\b'
      - 'No module named \q?(?<subject>(\w+)\.(?:_|lib)\2|[\w.]+\._ext\.[\w.]+)\q?\h*$'
      - 'cannot import name \q?(?<subject>_C|_ext|_swig\w+|\w+_(?:cuda|ext))\q?(?: from (?!\q(?:torch|transformers))|\h*$)'
      - >-
        No module named
        \q(?<subject>(?!torch\.)[\w.]+\._(?:C|mlir_libs)\.[\w.]+|cv2\.cv2|open3d\.(?:cpu|cuda)|vllm\.vllm_flash_attn[\w.]*)\q
    not_near: 'Successfully loaded faiss|Could not load library with|No module named \q?llama_cpp\b'
    certainty: likely
    message: >-
      The compiled module {subject} is missing. Probably it was not built, or was built for another Python, or Python imports the
      package from its source folder or a zipped egg. Or it is only the fallback, after the package's CUDA variant failed to load.
    otherwise: >-
      Change to another folder. If it stays, build it with `pip install -v --no-build-isolation .` (or the project's make or
      build_ext step) and its option for extensions, and read the log. Run `ldd -r` on the package's .so files.
  - rules: [python-package-missing]
    match: 'No module named \q?(?<subject>torchgen|functorch)\q?\h*$'
    certainty: likely
    message: >-
      {subject} comes with PyTorch, so the Python that ran has no PyTorch, or an older or incompletely installed one.
    otherwise: >-
      Install the PyTorch that this project is for into that very Python. Do not install the package of that name from PyPI.
  - rules: [python-package-missing]
    match: 'No module named \q?(?<subject>em|catkin_pkg|rospkg|lark|genmsg|rosdep2|rosidl_\w+)(?:\.\w+)?\q?\h*$'
    certainty: likely
    message: >-
      The Python that ROS's build ran lacks {subject}. Most likely it is conda's or another Python than the system's, for which
      ROS's packages are installed.
    otherwise: >-
      Deactivate conda, delete the build folder and pass -DPYTHON_EXECUTABLE=/usr/bin/python3, or install catkin_pkg, rospkg, lark
      and empy==3.3.4 (the module em) for that Python.
  - rules: [package-version]
    match: 'module \qem\q has no attribute \q\w+'
    message: ROS's generators need empy 3. The module em here is empy 4, or the unrelated package em.
    otherwise: Run `pip uninstall em empy` and `pip install empy==3.3.4`.
  - rules: [extension-not-built]
    match:
      - >-
        cannot import name \q(?<subject>\w+_(?:extension|cpp|pybind\w*|bindings?|native)|_(?!version)[a-z]\w+)\q from partially
        initialized
      - 'Error: No module named \q(?<subject>(\w+)\.\2)\q'
    near: 'from \. import |from \.\w+ import \*'
    general: true
    certainty: likely
    message: >-
      {subject} is most likely a compiled module. It was never built into the folder that Python imports, or was built for another
      Python, which the .so file's name shows.
    otherwise: >-
      Build it (cmake and make, or `pip install -v .`) with PYTHON_EXECUTABLE set to the Python that imports it, install it, and
      import it from outside the source folder.
  - rules: [extension-not-built]
    match:
      - 'No module named \q(?<subject>diff[_-]\w+[_-]rasteri[sz]ation[\w-]*|simple[_-]knn|pointnet2[\w-]*|pointops\w*)\q'
      - >-
        No module named
        \q(?<subject>tinycudann|nvdiffrast|chamfer\w*|fused_ssim|_?(?:raymarching|gridencoder|shencoder)|DCN\w*|lietorch)\q
    general: true
    certainty: likely
    message: >-
      {subject} is an extension that is built from its own folder or repository. That step was skipped, or it failed.
    otherwise: Fetch the submodules, run `pip install --no-build-isolation ./FOLDER` for it with CUDA_HOME set, and read its errors.
  - rules: [python-package-missing]
    match:
      - 'No module named \q?(?<subject>caffe|pyopenpose|pyngp|pypangolin|g2o|darknet|liblinearutil|svmutil|tvm|topi)\q?\h*$'
      - 'No module named \q?(?<subject>py3d|pyrealsense2|jetson(?:[._](?:inference|utils))?|caffe2|swigfaiss)\q?\h*$'
      - 'cannot import name \q?(?<subject>pyopenpose)'
      - 'ImportError: No module named (?<subject>caffe2|tvm|mxnet|dlib|openpose|pycuda)\.\w'
    certainty: likely
    message: >-
      Python does not find {subject}. Its build leaves the binding in the source or build folder, which is probably not on
      PYTHONPATH; otherwise the binding was not built, or is for another Python.
    otherwise: Build the Python binding, and add the folder that has it to PYTHONPATH. sudo drops that variable.
  - rules: [setup-misused]
    match: 'import(?:-im6\.q16)?: (?:unable to (?:open|grab|read)|not authorized|attempt to perform)|from: can.t read /var/mail/'
    message: Python code was run by the shell, where `import` is a program of ImageMagick.
    otherwise: Start `python` first, or run the file with `python FILE`.
  - rules: [source-incomplete]
    match:
      - >-
        (?:can.t open file|No such file or directory:)
        \q/\S*/pip-(?:install|build)-[^/\s]+/[^/\s]+/(?!\S*(?:build|\.egg-info)/)(?<subject>[^\s\x27]+)\q
    general: true
    certainty: likely
    message: >-
      The package's build needs {subject}, and its source archive on the index most likely leaves that out. pip took the archive
      because there is no wheel for this Python and platform.
    otherwise: Build from a `git clone --recursive` of the project, or choose a release or a Python that has a wheel.
  - rules: [setup-misused]
    match: 'No such file or directory: \q/\S*/pip-(?:req-build-[^/\s]+|[^/\s]+-build)/(?<subject>\.\./[^\s\x27]+)'
    message: >-
      setup.py reads {subject}, outside its own folder. pip before 21.3 copies only that folder to a temporary place, and builds
      there.
    otherwise: Update pip, or build in the source tree with `pip install -e .` or `python setup.py bdist_wheel`.
  - rules: [setup-misused]
    match:
      - >-
        No such file or directory:
        \q(?<subject>/(?:croot|tmp/build|opt/conda/conda-bld|home/conda/feedstock_root|home/builder|tmp/abs_\w+)/[^\s\x27]+/work)\b
    message: >-
      The requirements name {subject}, a folder of the machine that built conda's package. The list was written by `pip freeze` in
      a conda environment.
    otherwise: Replace each "@ file://" entry with a plain version, or write the list with `pip list --format=freeze`.
  - rules: [setup-misused]
    match:
      - 'python[\d.]*: can.t open file \q(?!\S*(?:setup\.py|third.?party/|3rdparty/|crosstool))(?<subject>[^\s\x27]+)\q: .Errno 2'
    general: true
    certainty: possible
    message: >-
      There is no script {subject}. This release has renamed or moved it, or this is the wrong folder, or its submodule is
      empty.
    otherwise: Search the checkout for a similar name, and follow the instructions of this release.
  - rules: [setup-misused]
    match: 'attempted relative import (?:with no known parent|beyond top-level)|Attempted relative import in non-package'
    general: true
    message: A file from inside a package was run as a script, or Python was started inside the package's own folder.
    otherwise: Change to the folder above the package, and run it with `python -m package.module`.
  - rules: [tool-version]
    match: 'NameError: Unknown C global variable'
    certainty: likely
    message: The wrapper was generated by an old SWIG, whose cvar object raises the wrong exception when Python 3 inspects it.
    otherwise: Generate the wrapper again with SWIG 4, or use a newer release of the project.

  # Parts that a build left out, found at the first use
  - rules: [cuda-not-built-in]
    match: '(?<subject>GPU|CUDA) Tree Learner was not enabled in this build'
    message: >-
      The LightGBM that was loaded was built without its {subject} learner. If you built one with it, another installation is
      being loaded.
    otherwise: >-
      Uninstall every lightgbm, and install your build with USE_{subject}=ON. Check lightgbm.__file__, and restart a notebook's
      kernel.
  - rules: [cuda-not-built-in]
    match:
      - '(?<subject>XGBoost) (?:version |is |was )?not compiled? with (?:GPU|CUDA)'
      - 'Cannot use GPU in CPU-only (?<subject>Caffe)'
      - 'Cannot use GPU because you have installed CPU version (?<subject>PaddlePaddle)'
      - '(?<subject>Paddle)(?:Paddle)? (?:is not compiled|should compile) with (?:GPU|CUDA)'
      - '(?<subject>Darknet) is compiled to only use the CPU(?=(?:[^\n]*\n){1,14}[^\n]*without a GPU)'
    message: >-
      The {subject} that was loaded is a build without CUDA. If you built one with CUDA, another installation is being loaded, or
      the configure found no toolkit and went on.
    otherwise: &with-cuda >-
      Uninstall the other copies, and check which file is loaded. Build in an empty folder with the project's CUDA option on
      (for Caffe, CPU_ONLY off), and read the configure's summary.
  - rules: [cuda-not-built-in]
    match:
      - 'Compile with USE_CUDA=1 to enable GPU usage|: GPU is not enabled|Operator \w+ is not implemented for GPU'
      - 'Unknown tree updater grow_gpu|Invalid Input: \qgpu_hist\q, valid values are: \{\qapprox\q, \qauto\q, \qexact\q, \qhist'
      - 'An attempt was made to start training without a GPU|requires CUDA, which is not available on your system'
      - 'Set BUILD_CUDA_MODULE=ON to compile for CUDA|Device API (?:gpu|cuda) is not enabled'
    certainty: likely
    message: >-
      The program that was loaded is most likely a build without CUDA. If you built one with CUDA, another installation is being
      loaded, or the configure found no toolkit and went on.
    otherwise: *with-cuda
  - rules: [cuda-not-built-in]
    match:
      - '\w: implementation for device cuda:\d+ not found'
      - 'Error: [\w ]{1,40} (?:is not|not) compiled with (?:GPU|CUDA) support'
      - 'Could not run \q(?!aten::|torchvision::|quantized::)\w+::\w+\q with arguments from the \qCUDA\q backend'
    general: true
    certainty: likely
    message: >-
      The extension has no CUDA code for this operator. Most likely its setup.py saw no GPU or no CUDA_HOME, as in
      `docker build`, and compiled only the CPU part.
    otherwise: Delete its build folder, and install it again with FORCE_CUDA=1, CUDA_HOME and TORCH_CUDA_ARCH_LIST set.
  - rules: [cuda-not-built-in]
    match:
      - 'warning: not compiled with GPU offload support|warning: no usable GPU found, --(?:n-)?gpu-layers'
      - 'llama\.cpp was compiled without (?:support for GPU offload|GPU support|cuBLAS)'
    only_errors: false
    certainty: likely
    message: llama.cpp has no GPU to offload to. Most likely it was built without a GPU back end.
    otherwise: >-
      Build it with GGML_CUDA=ON, GGML_HIP=ON or GGML_VULKAN=ON, and run that binary. For llama-cpp-python, put the option in
      CMAKE_ARGS and pass --no-cache-dir --force-reinstall.
  - rules: [cuda-not-built-in]
    match:
      - 'but a CUDA-enabled jaxlib is not installed|Backend \q(?:cuda|gpu|rocm)\q is not in the list of known backends'
      - 'Unknown backend:? \q?(?:gpu|cuda)\q?(?: requested|\. Available)'
    only_errors: false
    certainty: likely
    message: JAX has no GPU back end. Most likely only jaxlib is installed, without the GPU plugin.
    otherwise: Build and install the plugin and PJRT wheels from the same revision as jaxlib, or install 'jax[cuda12]'.
  - rules: [options-conflict]
    match:
      - 'Specified provider \q(?<subject>\w+)\q is not in available provider names'
      - '(?<subject>\w+) execution provider is not (?:enabled|supported) in this build'
    only_errors: false
    message: >-
      The onnxruntime that was loaded was built without the provider {subject}. The CPU and GPU packages share one folder, so
      installing one overwrites the other.
    otherwise: Uninstall every onnxruntime package, and install one that has it, or build with its option (such as --use_cuda).
  - rules: [options-conflict]
    match:
      - 'Rebuild the library with Windows, GTK\+? [\w.]+ or (?:Cocoa|Carbon) support'
      - 'The function is not implemented\. Rebuild the library with Win|The library is compiled without QT support'
    message: >-
      The OpenCV that was loaded has no window support. It is a headless package, or its configure found no GTK or Qt and went
      on.
    otherwise: >-
      Uninstall opencv-python-headless. For your own build, install libgtk-3-dev and pkg-config, configure again, and check "GUI"
      in the summary.
  - rules: [options-conflict]
    match: 'This algorithm is patented and is excluded in this configuration|Set OPENCV_ENABLE_NONFREE CMake option'
    options: [OPENCV_ENABLE_NONFREE]
    message: The OpenCV that was loaded was built without the patented algorithms, as pip's packages are.
    otherwise: Uninstall pip's OpenCV, and build with OPENCV_ENABLE_NONFREE=ON and OPENCV_EXTRA_MODULES_PATH.
  - rules: [cuda-not-built-in]
    match:
      - 'DNN module was not built with CUDA backend|module \qcv2(?:\.cv2)?\.cuda\q has no attribute'
      - 'module \qcv2(?:\.cv2)?\q has no attribute \qcuda(?:codec|_\w+)?\q'
    only_errors: false
    certainty: likely
    message: The OpenCV that was loaded lacks this CUDA module. Probably pip's opencv-python hides your own build.
    otherwise: >-
      Check cv2.__file__ and cv2.getBuildInformation(). The build needs WITH_CUDA=ON and opencv_contrib, and for dnn also cuDNN
      and OPENCV_DNN_CUDA=ON.
  - rules: [options-conflict]
    match:
      - '\q(?:cv2(?:\.cv2)?\q|module\q object) has no attribute \q(?<subject>xfeatures2d|ximgproc|xphoto|face|optflow|bgsegm)\q'
      - '\qcv2(?:\.cv2)?\q has no attribute \q(?<subject>aruco|legacy|freetype|dnn_superres|sfm|saliency|Tracker\w+_create)\q'
    certainty: likely
    message: >-
      The OpenCV that was loaded has no {subject}. Most likely it was built without that module of opencv_contrib, or pip's
      opencv-python hides your own build.
    otherwise: Check cv2.__file__. Keep one OpenCV, either opencv-contrib-python or a build with OPENCV_EXTRA_MODULES_PATH.
  - rules: [options-conflict]
    match: 'Unknown layer type: Python\b'
    message: This Caffe was built without Python layers.
    otherwise: Set WITH_PYTHON_LAYER := 1 in Makefile.config, and run `make clean`, `make all` and `make pycaffe`.
  - rules: [options-conflict]
    match: 'could not find (?:a writer|encoder) for the specified extension'
    certainty: possible
    message: >-
      This OpenCV has no codec for that file name. The name lacks a known extension, or the build left out the image library.
    otherwise: Check the name, and "Media I/O" in getBuildInformation(). Install libjpeg-dev and libpng-dev, and build again.
  - rules: [package-version]
    match:
      - >-
        unknown \(magic, version\) combination|: invalid magic (?:characters|number)|invalid model (?:file|data) [^\n]*\(bad
        magic
    certainty: possible
    message: >-
      The model's file format does not fit this build. One is from before GGUF and the other from after, or the file is an
      incomplete download or a Git LFS pointer.
    otherwise: Check the file's size, and convert or download the model in the format of this release.
  - rules: [options-conflict]
    match: 'Could not find an implementation for (?:the node )?(?<subject>[\w:]+)'
    near: 'NOT_IMPLEMENTED|onnxruntime|node with name'
    certainty: possible
    message: >-
      This onnxruntime has no kernel for {subject} with these types. It is older than the model's opset, or is a reduced build,
      or the provider lacks that type.
    otherwise: Use a newer, full build, or export the model with a lower opset and float32.
  - rules: [package-version]
    match:
      - 'Unsupported model IR version: |maximum supported version for reading is|version_? <= kMaxSupportedFileFormatVersion'
      - 'NodeDef mentions attr \q?\w+\q? not in Op|Opset \d+ is under development and support for this is limited'
    message: The model was saved by a newer release than the library that loads it.
    otherwise: Build a release at least as new as the exporter's, or export the model for the older format.
  - rules: [library-mismatch]
    match:
      - 'The requested API version \[(?<subject>\d+)\] is not available'
      - 'The given version \[(?<subject>\d+)\] is not supported, only version'
    message: The program was compiled with the headers of ONNX Runtime 1.{subject}, and loads an older libonnxruntime.
    otherwise: See with ldd which one is loaded, and put the library that belongs to those headers first.
  - rules: [package-version]
    match: 'unknown (?:model architecture|pre-tokenizer type): \q(?<subject>[\w.-]+)'
    certainty: likely
    message: This llama.cpp does not know {subject}, most likely because it is older than the model.
    otherwise: Update llama.cpp, or the package that bundles it, and build again.
  - rules: [options-conflict]
    match: 'you must build TensorFlow with (?<subject>\w+)'
    not_near: 'undefined symbol|cannot open shared object'
    message: This TensorFlow was built without {subject}.
    otherwise: Switch it on in ./configure, and build again.
  - rules: [library-not-linked]
    match:
      - 'Unknown (?:layer|solver) type: \w+ \(known types:\h*\)|No session factory registered for the given session options'
    certainty: likely
    message: >-
      The library's registry is empty. Most likely it was linked statically, and the linker dropped the objects that only
      register themselves.
    otherwise: Link it between -Wl,--whole-archive and -Wl,--no-whole-archive, or link the shared library.
  - rules: [package-version]
    match:
      - 'Unknown layer type: (?<subject>\w+) \(known types: \w'
      - 'Message type \qcaffe\.\w+\q has no field named \q(?<subject>\w+)'
    certainty: likely
    message: "This Caffe does not know {subject}. The model is most likely for a fork or a newer release."
    otherwise: Build the Caffe that the model's project names, and put it first on PYTHONPATH and LD_LIBRARY_PATH.
  - rules: [options-conflict]
    match:
      - 'Op type not registered \q(?<subject>\w+)\q in binary'
      - 'No OpKernel was registered to support Op \q(?<subject>\w+)\q'
      - 'Didn.t find op for builtin opcode \q(?<subject>\w+)\q'
      - 'Encountered unresolved custom op: (?<subject>\w+)'
      - '(?:Select|Regular) (?<subject>TensorFlow) op(?:s|\(s\))[^\n]{0,40} not supported by this interpreter'
    certainty: possible
    message: >-
      This TensorFlow has no kernel for an operation ({subject}). It is older than the model, or was built without that device or
      those operations, or the library that registers them is not loaded.
    otherwise: >-
      Use the release that made the model, and load the operation's library first. Link a static library with --whole-archive;
      TensorFlow Lite needs the Flex delegate for TensorFlow's own operations.
  - rules: [options-conflict]
    match:
      - 'No module named \qtorch\._C\._distributed_\w+\q'
      - 'module \qtorch\.distributed\q has no attribute \q(?:init_process_group|is_initialized|ProcessGroup|ReduceOp|group)\q'
      - 'cannot import name \q(?:ProcessGroup|ReduceOp|Store|init_process_group)\q from \qtorch\.distributed\q'
    options: [USE_DISTRIBUTED]
    message: This PyTorch was built without torch.distributed, as many wheels for Jetson are.
    otherwise: Build it with USE_DISTRIBUTED=1, or install a wheel that has it.
  - rules: [options-conflict]
    match:
      - 'Didn.t find engine for operation quantized::|quantized engine \w+ is not supported'
    certainty: likely
    message: This PyTorch lacks the quantisation engine that is selected. FBGEMM is for x86, and QNNPACK is the one for Arm.
    otherwise: >-
      Set torch.backends.quantized.engine to one of supported_engines, or build with USE_FBGEMM=1 or USE_PYTORCH_QNNPACK=1.
  - rules: [library-not-linked]
    match: 'Could not run \qaten::empty(?:_strided|\.memory_format)\q with arguments from the \qCUDA\q backend'
    certainty: likely
    message: PyTorch's CUDA part is not loaded. This is a CPU build, or the linker dropped libtorch_cuda.so as unused.
    otherwise: Use a CUDA build. In a C++ program, link torch_cuda after -Wl,--no-as-needed, and check with ldd.
  - rules: [options-conflict]
    match:
      - 'Torch not compiled with (?<subject>\w+) enabled'
      - 'PyTorch (?:was compiled without|is not linked with support for) (?<subject>\w+)'
      - 'Distributed package doesn.t have (?<subject>\w+) built.in'
      - 'requires compiling PyTorch with (?<subject>LAPACK|MAGMA|MKL)'
      - '(?<subject>LAPACK|MAGMA) library not found in compilation'
      - 'ATen not compiled with (?<subject>\w+) support'
      - 'USE_(?<subject>\w+) was not enabled for build'
      - 'module \qtorch\._C\q has no attribute \q_(?<subject>cuda|nccl)_(?:setDevice|getDeviceCount|version|all_reduce)'
    general: true
    certainty: likely
    message: >-
      The PyTorch that was loaded was built without {subject}. It is a wheel without it, or the option was off, or the configure
      did not find it and went on.
    otherwise: >-
      Check with torch.__file__ that pip has not replaced your build. Install what is missing, build again from an empty build
      folder, and check the summary at the end of the configure.
  - rules: [stale-folder]
    match:
      - 'module \q(?<subject>[\w.]+\.(?:_C\w*|_ext)|_swig\w+|[\w.]+\._swig\w+|\w+_cuda)\q has no attribute \q(?<detail>\w+)\q'
      - 'cannot import name \q(?<detail>\w+)\q from \q(?<subject>[\w.]+\._C)\q(?! \(unknown)'
      - 'AssertionError: (?<detail>\w+) miss in module (?<subject>\w+)'
    general: true
    certainty: likely
    message: >-
      The compiled module {subject} has no {detail}. Most likely it is from another revision than the Python files, as after a
      `git pull` without a build; otherwise it was built without that part, such as CUDA.
    otherwise: Uninstall every copy, delete the build folder and the package's .so files, and build again.
  - rules: [options-conflict]
    match:
      - '(?:Error|Exception|Fatal|Check failed|what\(\)|error:)[^\n]{0,200}?\hnot (?:been )?(?:compiled|buil[dt]) with
         (?:support for )?(?!(?:the|an?|any|it|this|same)\b)(?<subject>[A-Za-z][\w+-]*)'
      - '(?:Error|Exception|Fatal|Check failed|what\(\)|error:)[^\n]{0,200}?\h(?:compiled|built|was build) without
         (?:support for )?(?!(?:the|an?|any|it|this|errors?|shared)\b)(?<subject>[A-Za-z][\w+-]*)'
      - '(?:Error|Exception|Check failed|what\(\))[^\n]{0,200}?(?:[Cc]ompile|[Bb]uild) (?:\w+ )?with
         (?:-D)?(?:USE|WITH|ENABLE)_(?<subject>\w+)'
      - 'requires (?<subject>\w+); compile with USE_'
      - 'not available - rebuild with USE_(?<subject>\w+)'
      - 'Build OpenCV with (?<subject>Inference Engine|\w+)'
      - '(?:target\.build\.|codegen\.build_|Check failed: [^\n]*Target\h|Device API\h)(?<subject>\w+) is not enabled'
      - 'because (?:support for )?(?<subject>\w+) was not enabled when Ceres'
      - 'is part of the (?<subject>[\w-]+) package which is not enabled in this LAMMPS'
    general: true
    certainty: likely
    message: >-
      The library that was loaded was built without {subject}. Its option was off, or the configure did not find what it needs and
      went on, or another installation is loaded in place of your build.
    otherwise: >-
      Check which copy is loaded (`__file__` in Python, else ldd). Install the dependency, build in an empty folder with the
      option on, and read the configure's summary.
  - rules: [options-conflict]
    match: 'The called functionality is disabled for current build or platform'
    certainty: likely
    message: This OpenCV was most likely built without an optional library that the function needs, such as the Video Codec SDK.
    otherwise: Look for it in getBuildInformation(). Install it, switch its WITH_ option on, and build again.

  # numpy
  - rules: [numpy-abi]
    match:
      - 'compiled using NumPy 1\.x cannot be run in|_ARRAY_API not found'
      - 'numpy\.dtype size changed, may indicate binary incompatibility\. Expected 96 from C header, got 88'
      - 'module compiled against ABI version 0x1000009 but this version of numpy is 0x2'
    message: A module that was built with numpy 1 is loaded under numpy 2.
    otherwise: Run `pip install 'numpy<2'`, or build that module again with numpy 2 (and pybind11 2.12 or newer).
  - rules: [numpy-abi]
    match:
      - 'compiled against (?:API|ABI|NumPy C-API) version 0x'
      - 'ValueError: numpy\.\w+ (?:size changed|has the wrong size)'
      - 'numpy\._?core\.(?:multiarray|umath|_multiarray_umath) failed to import|RuntimeError: Numpy is not available'
      - 'Unable to convert function return value to a Python type! The signature was\s+\(\) -> handle'
    certainty: likely
    message: A module was most likely built with another numpy than the installed one, as happens under pip's build isolation.
    otherwise: Install the numpy that it was built with, or build it again with --no-build-isolation and --no-cache-dir.
  - rules: [numpy-abi]
    match:
      - >-
        Importing the numpy (?:C|c)-extensions failed|Importing the multiarray numpy extension module failed|SystemError:
        initialization of _internal failed without
    not_near: 'Original error was: '
    general: true
    certainty: possible
    message: >-
      numpy's compiled part, or a module that uses it, did not load. It is for another Python or numpy, two installations are
      mixed, or a library such as OpenBLAS is missing.
    otherwise: >-
      Read the line 'Original error was', if there is one. Unset PYTHONPATH, uninstall numpy until no copy is left, and install
      it again.
  - rules: [package-version]
    match:
      - 'module \qnumpy\q has no attribute \q(?<subject>object|bool|int|float|complex|str|long|typeDict|asscalar|bool8)\q'
      - '\qnp\.(?<subject>\w+)\q was removed in the NumPy 2'
      - 'No module named \qnumpy\.(?<subject>distutils)\q'
    message: "The code uses numpy.{subject}, which this newer numpy no longer has."
    otherwise: Update the package that the traceback ends in, or install an older numpy ('numpy<2', or 'numpy<1.24' for np.float).
  - rules: [package-version]
    match: 'No module named \qnumpy\.(?:_core|exceptions|typing|dtypes)[\w.]*\q'
    message: The installed numpy is older than the one that this code, or a pickled file, was made with.
    otherwise: Run `pip install -U numpy`.

  # Packages that have to match
  - rules: [package-version]
    match: 'Descriptors cannot (?:not )?be created directly'
    message: A _pb2.py file was generated by a protoc before 3.19, and the installed protobuf package is 4 or newer.
    otherwise: Run `pip install 'protobuf<3.21'`, or update the package that has the file.
  - rules: [package-version]
    match:
      - 'cannot import name \q(?:builder|runtime_version)\q from \qgoogle\.protobuf'
      - 'VersionError: Detected (?:incompatible|mismatched) Protobuf Gencode/Runtime'
      - 'has no attribute \q_internal_create_key\q|unexpected keyword argument \q(?:serialized_options|syntax)\q'
      - 'cannot import name \q?(?:symbol_database|descriptor(?:_pool|_pb2)?|enum_type_wrapper|any_pb2)\q?\h*$'
      - 'cannot import name \q\w+\q from \qgoogle\.protobuf(?:\.\w+)?\q'
      - >-
        descriptor_pool\.Default\(\)[^\n]*\s+AttributeError|__init__\(\) got an unexpected keyword argument
        \q(?:file|create_key)\q
    message: The protobuf package does not fit the protoc that generated the _pb2.py files. It has to be at least as new.
    otherwise: Run `pip install -U protobuf`, or generate the files with the protoc that matches it.
  - rules: [package-version]
    match:
      - 'jaxlib is version \S+ but this version of jax requires|jaxlib version \S+ is newer than and incompatible with jax'
      - 'PJRT API version \S+ [^\n]*(?:is older than|does not match)|Unexpected PJRT_\w+ size: expected'
    message: jax, jaxlib and the GPU plugin are from releases that do not go together.
    otherwise: Install or build all of them from the same revision. `pip list | grep jax` shows what is there.
  - rules: [package-version]
    match:
      - 'generic_type: type "(?<subject>[^"]+)" (?:is already registered|referenced unknown base type)'
    certainty: likely
    message: >-
      Two extension modules disagree about the pybind11 type {subject}. Probably two copies of a package are loaded, or the
      modules were built with different compilers or pybind11 versions.
    otherwise: Uninstall the package until no copy is left, and build its extensions again with one compiler.
  - rules: [abi-mismatch]
    match:
      - 'TypeError: Unregistered type\h*: (?<subject>[\w:]+)'
      - 'No to_python \(by-value\) converter found for C\+\+ type: (?<subject>[\w:]+)'
      - 'could not convert default (?<subject>argument) [^\n]*type not registered yet'
    certainty: likely
    message: >-
      The binding does not know a C++ type ({subject}). Most likely the module that registers it is not imported first, or was
      built with another compiler, pybind11 or Boost than this one.
    otherwise: >-
      Import that module first, and build both with the same compiler and binding library. For Caffe and Boost 1.60, update Caffe.
  - rules: [package-version]
    match:
      - 'partially initialized module \qcv2\q[^\n]* has no attribute|module \qcv2\.(?:dnn|gapi\S*)\q has no attribute'
      - 'cannot import name \q_registerMatType\q'
    certainty: likely
    message: The cv2 folder probably holds files of two OpenCV versions, because all opencv packages install into it.
    otherwise: Uninstall every opencv-python package, delete the cv2 folder that remains, and install one OpenCV.
  - rules: [python-environment-unfit]
    match:
      - 'function \q\w+\q already has a docstring|generic_type: cannot initialize type "\w+": an object with that name'
      - 'Couldn.t build proto file into descriptor pool'
    certainty: likely
    message: >-
      Something is registered twice. Probably two versions of a package are installed over each other, or it is imported again
      after a first import failed.
    otherwise: Restart Python and read the first error. If there is none, uninstall the package completely, and reinstall.
  - rules: [package-version]
    match: 'torch\.utils\.ffi is deprecated|No module named \qtorch\.(?:_six|utils\.ffi|legacy|utils\.serialization)\q'
    message: The code uses a module that PyTorch has removed, so it was written for a much older PyTorch.
    otherwise: Use a newer release of that code, or the PyTorch that its instructions name.
  - rules: [python-environment-unfit]
    match:
      - '\q_NamespacePath\q object has no attribute \qsort\q'
      - 'import main\s+ImportError: cannot import name \q?main\b|No module named \q?pip\._(?:internal|vendor)'
      - 'module \qlib\q has no attribute \q(?:X509_V_FLAG_\w+|OpenSSL_add_all_algorithms)'
    certainty: likely
    message: >-
      The packaging tools are of mixed versions, or pip is older than 10, which brought pip._internal. Most likely pip has
      upgraded itself, setuptools or cryptography over the copies of the distribution.
    otherwise: Work in a new virtual environment, and run `python -m pip install -U pip setuptools` there.
  - rules: [package-version]
    match:
      - >-
        module \qtensorflow\q has no attribute
        \q(?<subject>contrib|Session|placeholder|ConfigProto|GraphDef|gfile|app|logging|get_variable)\q
      - 'No module named \qtensorflow\.(?<subject>contrib)\b'
    message: The code uses tf.{subject}, so it is for TensorFlow 1, and TensorFlow 2 is installed.
    otherwise: >-
      Use a newer release of that code, or TensorFlow 1.15 with Python 3.7. tf.compat.v1 has the old names, except contrib.
  - rules: [package-version]
    match:
      - '(?<subject>MMCV|MMEngine|MMDET|MMSEG)==\S+ is used but incompatible'
      - 'Error: (?<subject>[\w-]+)[<>=!]=[^\n]{1,40} is required for a normal functioning of this module, but found'
      - 'VersionConflict: \((?<subject>[\w.-]+) \d'
      - '^\h*error: (?<subject>[\w.-]+) [\w.+]+ is installed but \S+ is required by'
      - 'Error: [^\n]{0,60}?(?:requires|needs) (?<subject>[Pp]y[Tt]orch|torch|TensorFlow|NumPy|numpy)
         (?:version )?(?:>=\h?)?v?\d+\.\d'
      - 'Error: (?:Requires )?(?<subject>[Pp]y[Tt]orch|[Tt]orch) (?:version )?(?:>=|must be)'
    message: "The installed {subject} is outside the range of versions that this package accepts."
    otherwise: Install a version in the range that the message gives, or choose the release of the package that fits yours.
  - rules: [cuda-not-built-in]
    match: '(?<subject>torch_\w+) has CUDA version 0\.0'
    message: >-
      {subject} was built without CUDA, most likely because its setup.py saw no GPU, as in `docker build`.
    otherwise: Build it again with FORCE_CUDA=1, TORCH_CUDA_ARCH_LIST and --no-cache-dir.
  - rules: [package-version]
    match:
      - 'PyTorch version mismatch! DeepSpeed ops were compiled|(?:CUDA|HIP) version mismatch! DeepSpeed ops were compiled'
      - 'Detected that PyTorch and torch_\w+ were compiled with different|This version of TorchVision is not compatible'
    message: The extension was compiled against another PyTorch than the one that is installed now.
    otherwise: Build it again with --no-build-isolation and --no-cache-dir.
  - rules: [setup-misused]
    match: 'cannot import name \qUnencryptedCookieSessionFactoryConfig\q|The \qsklearn\q PyPI package is deprecated'
    message: The package of that name on PyPI is not the project that you want.
    otherwise: Uninstall it. NVIDIA's Apex is installed from its git repository, and sklearn is called scikit-learn.
  - rules: [package-version]
    match:
      - 'cannot import name \q(?<subject>contextfunction|environmentfilter|contextfilter|Markup|escape)\q from \qjinja2\q'
      - 'cannot import name \q(?<subject>soft_unicode)\q from \qmarkupsafe'
    message: >-
      An old package, often Sphinx or Jinja2 from the distribution, imports {subject}, which a newer Jinja2 or MarkupSafe from pip
      has removed.
    otherwise: >-
      Update that package too, or install 'jinja2<3.1' and 'markupsafe<2.1'. If only the documentation needs it, switch that off.
  - rules: [tool-version]
    match: '^\h*(?:Extension|Theme|Sphinx version) error(?: \(\S+\))?:\h*$|Could not import extension \S+ \(exception'
    general: true
    certainty: possible
    message: >-
      Sphinx cannot build the documentation. An extension or a theme is not installed, or does not fit this version of Sphinx.
    otherwise: Switch the documentation off, or install the project's requirements for it.
  - rules: [setup-misused]
    match:
      - >-
        only a placeholder project on PyPI|This package is hosted on NVIDIA Python Package Index|installation of \S+ for version \S+
        failed\. This is a special placeholder
      - 'RuntimeError: (?:Bad params|Didn.t find wheel for )'
    certainty: likely
    message: >-
      The package on PyPI is most likely only a placeholder. Its real wheels are on NVIDIA's index, and only for some Pythons and
      platforms.
    otherwise: Pass --extra-index-url https://pypi.nvidia.com, with a Python and a CUDA release for which that index has a wheel.
  - rules: [package-version]
    match: 'load\(\) missing 1 required positional argument: \qLoader\q'
    message: The script calls yaml.load() in a way that PyYAML 6 refuses.
    otherwise: Run `pip install 'pyyaml<6'`, or use a newer release of the project.
  - rules: [wrong-compiler]
    match:
      - >-
        Your compiler \((?<subject>[^)\n]+)\) (?:is not compatible with the compiler Pytorch|may be ABI-incompatible with
        PyTorch)
    near: '(?:Pytorch was|with PyTorch!)[^\n]*\s*\z|undefined symbol|Segmentation fault'
    only_errors: false
    general: true
    certainty: possible
    message: >-
      PyTorch's check does not accept the compiler {subject}, and that may be why the build fails. It is not GCC, or is too old,
      or is a wrapper that hides it.
    otherwise: Export CC and CXX as a gcc and a g++ that this PyTorch supports, delete the build folder, and build again.
  - rules: [package-version]
    match: 'cannot import name \q(?<subject>\w+)\q from \qtyping_extensions\q'
    message: The installed typing_extensions is too old to have {subject}. Another package may have pinned it.
    otherwise: Run `pip install -U typing_extensions` with that Python.
  - rules: [package-incomplete]
    match: '(?:cannot import name|has no attribute) \q?C(?:Safe)?(?:Loader|Dumper)\b'
    message: This PyYAML was built without libyaml, and the script uses its C classes.
    otherwise: Install libyaml-dev, and run `pip install --force-reinstall --no-cache-dir pyyaml`.
  - rules: [package-version]
    match: 'module \qyaml\q has no attribute \qFullLoader'
    message: The installed PyYAML is older than 5.1.
    otherwise: Run `pip install -U pyyaml`.

  # setuptools and other back ends
  - rules: [python-package-missing]
    match: 'since setuptools (?:is not available|failed to import) in the build env'
    message: >-
      setuptools is not installed for this Python, or fails at its import because it does not fit this Python or a helper package
      such as importlib_metadata.
    otherwise: >-
      Run `python -c 'import setuptools'` to see why, and `pip install -U --force-reinstall setuptools`. With an old Python, pin
      an older setuptools.
  - rules: [python-package-missing]
    match: 'invalid command \qbdist_wheel\q'
    message: The build's Python lacks the package wheel, which setuptools before 70.1 needs to make a wheel.
    otherwise: Run `python -m pip install -U wheel setuptools` with that Python.
  - rules: [python-package-missing]
    match: 'No module named \q?pkg_resources\b'
    message: The code imports pkg_resources. Only setuptools before 82 has it, and new environments have no setuptools at all.
    otherwise: Run `pip install 'setuptools<81'`, and build with --no-build-isolation so that this copy is used.
  - rules: [tool-version]
    match:
      - 'module \q(?:setuptools\._)?distutils\q has no attribute \qversion\q'
      - 'cannot import name \qpackaging\q from \qpkg_resources\q|use_2to3 is invalid'
      - 'No module named \q(?:setuptools\.(?:command\.(?:test|easy_install|upload|register)|extern[\w.]*)|distutils\.msvc\w+)\q'
      - 'cannot import name \q(?!setup\b|find_(?:namespace_)?packages)\w+\q from \qsetuptools(?:\.[\w.]+)?\q'
      - 'Invalid dash-separated (?:key|options)'
      - 'Support for the test command was removed|\qextras_require\q must be a dictionary whose values'
      - '(?:spawn|__init__|new_compiler|copy_file)\(\) got an unexpected keyword argument \qdry_run\q'
      - 'NameError: name \qCCompiler\q is not defined|Compiler\.__init__\(\) takes from 1 to 3 positional arguments'
    certainty: likely
    message: The build script relies on something that setuptools has removed, so this setuptools is most likely too new for it.
    otherwise: >-
      Install a setuptools of the release's own time (59.5.0 suits most from before 2022), and build with --no-build-isolation.
  - rules: [tool-version]
    match:
      - 'canonicalize_version\(\) got an unexpected keyword argument|Cannot import \qpackaging\.licenses\q'
      - 'No module named \qpackaging\.licenses\q|module \qimportlib_metadata\q has no attribute \qEntryPoints\q'
      - 'cannot import name \qsplat\q from \qjaraco|cannot import name \qtarfile\q from \qbackports\q'
    message: This setuptools prefers installed helper packages to its own copies, and one of them is too old for it.
    otherwise: Run `pip install -U packaging importlib_metadata jaraco.functools backports.tarfile`, or install 'setuptools<71'.
  - rules: [tool-version]
    match:
      - '\qproject\.license\q must be valid exactly by one definition|invalid pyproject\.toml config: \qproject\.license\q'
      - '\qproject\q must not contain \{\qlicense-files\q\} properties'
    message: pyproject.toml states its licence in the form of PEP 639, which needs setuptools 77 and so Python 3.9.
    otherwise: Run `pip install -U 'setuptools>=77' packaging` in the environment that builds.
  - rules: [tool-version]
    match:
      - '(?:Successfully (?:installed|built)|Building wheel for) UNKNOWN\b'
      - 'produced metadata for project name unknown'
      - 'missing the \qbuild_editable\q hook|editable mode currently requires a setup(?:\.py|tools).based build'
      - 'no such option: (?:--config-settings|-C\b|--no-build-isolation|--break-system-packages|--group)'
      - 'module \qsetuptools\.build_meta\q has no attribute \q__legacy__\q'
      - >-
        Error: No module named
        \qsetuptools\.(?:command\.(?:build|bdist_wheel|editable_wheel)|errors|build_meta|_distutils[\w.]*)\q
    only_errors: false
    message: pip or setuptools is too old for this project's pyproject.toml, or for the options on the command line.
    otherwise: Run `python -m pip install -U pip setuptools wheel`, best in a virtual environment.
  - rules: [tool-version]
    match:
      - 'AttributeError: install_layout|AssertionError: \S+/distutils/core\.py'
    message: setuptools' own copy of distutils clashes with the one that this Python has.
    otherwise: Update pip and setuptools in a virtual environment. Up to Python 3.11, SETUPTOOLS_USE_DISTUTILS=stdlib also helps.
  - rules: [tool-version]
    match:
      - 'configuration error: \q(?:project|tool\.setuptools|build-system)[\w.-]*\q must'
      - 'scikit-build-core version \S+ is too old|Unrecognized options in pyproject\.toml'
    general: true
    certainty: likely
    message: The build back end does not accept pyproject.toml, probably because it is older than the project needs.
    otherwise: Install what `build-system.requires` in that file lists. With --no-build-isolation, nothing does that for you.
  - rules: [setup-misused]
    match: 'Multiple top-level (?:packages|modules) discovered in a flat-layout'
    certainty: likely
    message: >-
      setuptools 61 and later will not guess which folders are the package. Probably this folder is not meant to be installed
      with pip, or it has extra folders in it.
    otherwise: Check the project's instructions for the folder to install, remove stray folders, or use 'setuptools<61'.
  - rules: [setup-misused]
    match:
      - '[Nn]either \qsetup\.py\q nor \qpyproject\.toml\q found'
      - 'File \qsetup\.py\q (?:or \qsetup\.cfg\q )?not found|does not appear to be a Python project'
      - 'can.t open file \q(?:\S*/)?setup\.py\q: \[Errno 2\]'
      - 'is not a valid editable requirement'
    certainty: likely
    message: This folder has no Python project to build. It is probably the wrong folder, or a submodule that is empty.
    otherwise: Change to the folder that has pyproject.toml or setup.py. If there is only the first, build with `pip install .`.
  - rules: [command-wrong]
    match: 'You must give at least one requirement to install|-e option requires 1 argument|^\h*error: no commands supplied'
    certainty: likely
    message: >-
      The command lacks its last argument. Most likely the dot that stands for this folder was left out, or a variable is empty.
    otherwise: Run `pip install .` or `pip install -e .`, with the dot.
  - rules: [command-wrong]
    match:
      - '\.py: error: argument (?<subject>[\w/-]+): (?:invalid (?:choice|\w+ value)|expected (?:at least )?one argument)'
      - '\.py: error: the following arguments are required: (?<subject>[\w/-]+)'
    general: true
    certainty: likely
    message: >-
      The script got no valid value for {subject}. A variable on the command line is empty, the value is spelt differently (case
      counts), or the instructions are for another release.
    otherwise: Run the script with --help, and give one of the values that it lists.
  - rules: [setup-misused]
    match: 'can.t combine user with prefix|must supply either home or prefix/exec-prefix|Can not combine \q--user\q and'
    message: >-
      The install has two destinations. One most likely comes from pip.conf, ~/.pydistutils.cfg or Debian's old pip, which adds
      --user.
    otherwise: Remove that setting, or install into a virtual environment with neither option.
  - rules: [file-damaged]
    match: 'TOMLDecodeError: |TomlError: |TomlDecodeError: '
    general: true
    certainty: possible
    message: >-
      pyproject.toml cannot be parsed. It uses TOML 1.0 and this pip is too old for that, or an edit or a merge has damaged it.
    otherwise: Update pip, and look at the line that the message names.
  - rules: [setup-misused]
    match:
      - 'Could not open requirements file: \[Errno 2\]|error: File not found: \q\S+\.txt\q'
      - 'looks like a filename, but the file does not exist|\*\S*\.whl is not a valid wheel filename'
      - 'Invalid wheel filename \([^)\n]*\): \q?\S*\*'
      - 'It looks like a path\. (?:File \S+ does not exist|The path does(?: not|n.t) exist|Does it exist)'
      - 'No such file or directory: \q[^\s\x27]+\.whl\q|Distribution not found at: file:'
    only_errors: false
    message: >-
      The file that pip is to read is not there. Its name is mistyped or differs in this release, or the step that makes it has
      failed.
    otherwise: List the folder, and give pip the name that is really there.
  - rules: [setup-misused]
    match: '(?<![^\s:])(?<subject>[^\s*]+\.whl) is not a valid wheel filename'
    message: >-
      pip reads the version and the platform from a wheel's name, and {subject} is not of that form. It was renamed or mistyped.
    otherwise: Give pip the file under the name that the build gave it.
  - rules: [setup-misused]
    match:
      - '(?:build|setup|configure|\w+_wheel)\.py: error: unrecognized arguments: (?<subject>\S+)'
      - '^\h*error: option (?<subject>--?[\w-]+) not recognized'
      - '^\h*error: invalid command \q(?<subject>[\w-]+)\q'
    certainty: likely
    message: >-
      This release's build script does not know {subject}. Most likely the instructions that you follow are for another release;
      a missing command can also come from a setuptools that is absent or does not fit.
    otherwise: Run the script with --help, and follow the instructions in this checkout. For develop, use `pip install -e .`.
  - rules: [extension-not-built]
    match: 'Exception: Not found: \qpython/cv2'
    certainty: likely
    message: >-
      OpenCV was built without the Python bindings that the wheel needs, most likely because CMake did not find numpy or Python's
      headers.
    otherwise: Install both, delete _skbuild, and check that python3 is under "To be built" in the configure's summary.
  - rules: [clock-skew]
    match: 'ZIP does not support timestamps before 1980'
    message: A file for the wheel is dated before 1980, which a zip archive cannot record.
    otherwise: Export SOURCE_DATE_EPOCH=315532800, or touch the files.
  - rules: [wheel-unfit]
    match: 'cannot repair \S+ to \q(?<subject>\w+)\q ABI because of the presence of too-recent'
    message: "The wheel needs a newer glibc or libstdc++ than {subject} allows, because it was built on a newer system."
    otherwise: Give auditwheel a later --plat, or build in the manylinux container. A wheel for this machine needs no repair.
  - rules: [shared-library-missing]
    match: 'Cannot repair wheel, because required library "(?<soname>[^"]+)" could not be located'
    message: "auditwheel wants to copy {subject} into the wheel, and did not find it."
    otherwise: Add its folder to LD_LIBRARY_PATH, or leave it out with --exclude.
  - rules: [version-unknown]
    match:
      - 'setuptools.scm was unable to detect version|Versioning for this project requires either an sdist tarball'
    message: The package takes its version from git, and the source has no .git folder that git will read.
    otherwise: Build from a git clone with its tags, or export SETUPTOOLS_SCM_PRETEND_VERSION with the release's number.
  - rules: [version-unknown]
    match: 'Command \q\W{1,3}git\W{1,4}(?:describe|rev-parse|log|rev-list|show)\b[^\n]*returned non-zero exit status 128'
    general: true
    certainty: likely
    message: >-
      The build script asks git for the version, and git failed. Most likely the source is an archive without .git, or a clone
      without tags, or belongs to another user.
    otherwise: Build from a full `git clone`. Run the same git command there to see its message.
  - rules: [version-unknown]
    match:
      - 'InvalidVersion: Invalid version: \q(?<subject>[^''\n]*)\q'
      - '(?:ERROR|error): [^\n]*Invalid version: \q(?<subject>[^''\n]*)\q'
      - 'Invalid wheel filename \(invalid version\): \q?(?<subject>[^\s'']+)'
    certainty: possible
    message: >-
      '{subject}' is not a version by PEP 440, which setuptools 66 and pip 24.1 insist on. It comes from the project's tag or
      version variable, or from an old package of the distribution.
    otherwise: Correct the variable or the tag. If it is another package's version, build in a new virtual environment.
  - rules: [version-unknown]
    match: 'has inconsistent version: (?:expected|filename has)|Wheel has unexpected file name: expected'
    message: The package works out another version while it builds than the one in its file name, often by adding a local suffix.
    otherwise: Build it from a git clone with `pip install .`, or set the project's version variable to the expected version.
  - rules: [tool-version]
    match:
      - 'AttributeError: (?:\qbuild_ext\q object has no attribute \q)?cython_sources'
    message: PyYAML before 6.0.1 is being built from source, and it does not build with Cython 3.
    otherwise: Allow PyYAML 6.0.1 or newer, or install 'cython<3' and wheel and use --no-build-isolation.
  - rules: [python-package-missing]
    match: '\.p(?:yx|xd):\d+:\d+: \q(?<subject>[\w/.]+\.px[di])\q not found'
    certainty: likely
    message: >-
      Cython did not find {subject}. The package that has it is not installed for the build or is another version, or the source
      archive leaves the file out.
    otherwise: Install the version of that package that the project names and use --no-build-isolation, or build from a git clone.
  - rules: [package-version]
    match: '\q(?<subject>u?int_t)\q is not a type identifier'
    certainty: likely
    message: The Cython source uses numpy's {subject}, which numpy 2 most likely no longer declares.
    otherwise: Install 'numpy<2' and build with --no-build-isolation, or write int64_t in its place.
  - rules: [source-incomplete]
    match: 'ValueError: \q(?<subject>[^\s\x27]+\.pyx)\q doesn.t match any files'
    certainty: likely
    message: >-
      Cython is to compile {subject}, which is not there. The source archive leaves it out, or setup.py was started in another
      folder than its own.
    otherwise: Build in the top folder of a git clone.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match: 'Could not find the specified meson: \q\S*vendored-meson|Could not find meson version \S+ or newer, found \.'
    certainty: likely
    message: The project builds with its own copy of Meson, and most likely that submodule is empty.
    otherwise: Run `git submodule update --init`, or build from the source archive on PyPI.
  - rules: [package-version]
    match: 'KeyError: \q(?<subject>cxx|nvcc|gcc)\q\h*$'
    certainty: likely
    message: setup.py's extra_compile_args has no entry {subject}, and this PyTorch's or the project's build_ext expects one.
    otherwise: Give extra_compile_args a list for both 'cxx' and 'nvcc' (or 'gcc'), even an empty one.
  - rules: [tool-version]
    match:
      - 'Compiler crash in \w+'
      - 'Cython/Compiler/\w+\.py", line \d+[^\n]*(?:\n[^\n]*\s+)?(?:Assertion|Attribute|Type|Key)Error'
    certainty: likely
    message: >-
      Cython itself has crashed. Most likely this version has a bug, or does not fit this Python or the source, which may be a
      dependency that setup.py builds.
    otherwise: Install another Cython (the newest, or 'cython<3' for an older source), and install the dependencies with pip first.
  - rules: [tool-version]
    match:
      - 'Error compiling Cython file:|Cython\.Compiler\.Errors\.CompileError'
      - '\.pyx:\d+:\d+: (?:Cannot assign type|undeclared name not builtin)'
      - 'RuntimeError: Running cythonize failed'
    general: true
    certainty: likely
    message: Cython refuses the source, most likely because it was written for another Cython. Version 3 is stricter than 0.29.
    otherwise: Install the Cython that the project asks for ('cython<3' for older ones), and build with --no-build-isolation.
  - rules: [python-package-missing]
    match: 'unknown file type \q\.pyx\q|don.t know how to compile \S+\.pyx'
    message: The project has Cython sources, and the build's Python has no Cython.
    otherwise: Run `pip install cython`, and build with --no-build-isolation.
  - rules: [setup-misused]
    match: 'unknown file type \q\.(?:cu|hip)\q'
    message: setuptools was given a GPU source file, and cannot compile one by itself.
    otherwise: Use torch's CUDAExtension with BuildExtension as build_ext, and check that the project's setup.py found CUDA.
  - rules: [tool-version]
    match:
      - 'setup script specifies an absolute path|setup\(\) arguments must \*always\* be /-separated paths relative'
      - 'ValueError: path \q/[^\n]*\q cannot be absolute'
    certainty: likely
    message: >-
      The package's file list has an absolute path, which setuptools refuses. It probably comes from an old *.egg-info folder, or
      from the sources in setup.py.
    otherwise: Delete *.egg-info and build. If it stays, make the path relative in setup.py.
  - rules: [tool-version]
    match:
      - 'no such option: --(?:install|global|build)-option|no such option: --(?:process-dependency-links|egg|download)\b'
      - 'No module named \q?pip\.(?:req|download|commands)\b|module \qpip\q has no attribute \q(?:main|get_installed_dist\w+)\q'
    message: The command or the build script uses something that pip has removed.
    otherwise: Use a newer release of the project, or a pip of its time. Options for the build now go in --config-settings.
  - rules: [tool-version]
    match:
      - 'error in \S+ setup command: \q?(?:install_requires|tests_require|python_requires)\q? must be a string'
      - 'InvalidRequirement: (?:Expected|Parse error|Invalid requirement)|\.\* suffix can only be used with'
    certainty: likely
    message: A requirement of the package is malformed. Probably an older setuptools accepted it, and this one does not.
    otherwise: Use a newer release of the package, or install 'setuptools<66' and 'wheel<0.39' and use --no-build-isolation.
  - rules: [setup-misused]
    match: '(?:ERROR: |^\h*)Invalid requirement: \q(?<subject>[^\x27"\n]+)'
    not_near: 'It looks like a path'
    general: true
    certainty: possible
    message: >-
      pip cannot read '{subject}' as a requirement. It is a mistyped path or option, or a line of conda's format, or a form that
      this pip does not know.
    otherwise: Correct it (pip pins with ==), or update pip.
  - rules: [setup-misused]
    match:
      - 'Could not find suitable distribution for Requirement\.parse\(\q(?<subject>[^''\n]+)'
      - 'No local packages or (?:working )?download links found for (?<subject>\S+)'
    message: "`setup.py install` tried to fetch {subject} with easy_install, which cannot use many of today's wheels and indexes."
    otherwise: Install that requirement with pip first, or use `pip install .` in place of setup.py.
  - rules: [python-environment-unfit]
    match:
      - 'does NOT support \.pth files|bad install directory or PYTHONPATH'
      - 'Egg-link \S+ [^\n]*does not match installed location'
    message: The install folder is not one that this Python searches, or holds a link to an earlier `setup.py develop`.
    otherwise: Install with pip in a virtual environment. Or add the folder to PYTHONPATH, or delete the old .egg-link file.
  - rules: [permission-denied]
    match: 'can.t create or remove files in install directory'
    message: The install folder belongs to another user, or does not exist.
    otherwise: Install into a virtual environment of your own, or pass --user.
  - rules: [package-missing]
    match:
      - 'NotFoundError: [Nn]o (?:lapack/blas|BLAS/LAPACK) (?:resources|libraries) found|(?:Blas|Lapack)(?:Src)?NotFoundError'
    message: The package is being built from source, because there is no wheel for this Python, and no BLAS and LAPACK were found.
    otherwise: Install libopenblas-dev and gfortran, or update pip and choose a release that has wheels for this Python.
  - rules: [package-missing]
    match:
      - 'Unable to load dependency (?<package>HDF5)'
      - 'The headers or library files could not be found for (?<package>\w+)'
      - 'ValueError: (?<package>\w+) is required unless explicitly disabled using'
      - 'Cannot (?:compile|link) (?<package>MPI) programs'
      - 'A (?<package>GDAL) API version must be specified'
      - '^\h*(?<package>[Pp]roj|GEOS) (?:executable not found|[\d.]+ must be installed)'
    message: "A Python package is being built from source, and did not find a working {subject}."
    otherwise: Install its development package, or update pip and choose a release that has a wheel for this Python.
  - rules: [package-version]
    match: 'Python bindings of GDAL \S+ require at least libgdal \S+ but (?<subject>[\d.]*\d) was found'
    message: pip took newer bindings than the installed GDAL {subject}, and the two must match.
    otherwise: Run `pip install gdal=={subject}`.
  - rules: [python-package-missing]
    match:
      - >-
        (?:Error|Exception): [^\n]{0,60}?(?:[Pp]lease|[Yy]ou (?:need to|must)) install
        \q?(?<subject>(?i:(?:py)?torch|numpy|cython|pybind11|tensorflow))\b(?![\w-]|\h*[>=<\d])
      - >-
        (?:Error|Exception): (?<subject>(?i:(?:py)?torch|numpy|cython|pybind11|tensorflow)) (?:is required|is not installed|not
        found|must be installed)
      - >-
        (?:^\h*|(?:ERROR|Error|error): )(?:Unable to|Could not|Failed to|Cannot) import
        \q?(?<subject>(?i:(?:py)?torch|numpy|cython|(?:py)?yaml|tensorflow|setuptools))\b(?![\w.-])(?![^\n]*(?:\n[^\n]*){2})
    general: true
    certainty: likely
    message: The script could not import {subject}. It is not installed for this Python, or pip's build isolation hides it.
    otherwise: Install it first, and then install this package with --no-build-isolation.
  - rules: [build-isolation]
    match: 'Unable to pre-compile (?:ops without torch|\w+, please first install torch)'
    message: DeepSpeed's setup.py cannot import torch. It is not installed, or pip's build isolation hides it.
    otherwise: Install torch first, and then DeepSpeed with --no-build-isolation.
  - rules: [package-missing]
    match:
      - 'Unable to pre-compile (?!ops\b)(?<subject>\w+)(?![\w,])'
      - 'Unable to JIT load the (?<subject>\w+) op due to it not being compatible'
    message: >-
      DeepSpeed's operator {subject} lacks something that it needs, which a warning above names: libaio for async_io, or certain
      versions of torch and Triton for sparse_attn.
    otherwise: Install that (`ds_report` lists it), or leave the operator out with its variable, such as DS_BUILD_AIO=0.
  - rules: [source-incomplete]
    match: 'assert (?:os\.path\.|osp\.)?(?:exists|isdir|isfile)\((?<subject>[^\n]{1,60})\)\h*\n[\s^~]*AssertionError'
    general: true
    certainty: possible
    message: >-
      The script takes a file or a folder ({subject}) for granted, and it is not there. A submodule is empty, an earlier build
      step was skipped, or the variable that gives its place is wrong.
    otherwise: See above that line how the path is made. Update the submodules, build the dependency first, or export that variable.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match: 'assert len\(sources\) > 0[\s^~]+AssertionError|[Aa]t least one source is required to compile'
    certainty: likely
    message: An extension has no source files. Most likely a submodule is empty, or the source archive leaves them out.
    otherwise: Build from a git clone, after `git submodule update --init --recursive`.

  # Programs that a build needs
  - rules: [cmake-too-old-for-project]
    match:
      - 'no cmake or cmake3 with version\s+>= (?<subject>[\d.]*\d) found'
      - 'Could not find CMake with version\s+>=(?<subject>[\d.]*\d)'
      - 'CMake version (?<subject>[\d.]*\d) or higher is required\. CMake version'
    message: "The build found no CMake of version {subject} or newer on PATH."
    otherwise: Run `pip install -U cmake`, and check `cmake --version`.
  - rules: [program-missing]
    match:
      - 'Problem with the CMake installation|CMake must be installed to build|Cannot find CMake executable'
      - '(?:Error: |ERROR: )[^\n]{0,20}(?:Could not find \q?[Cc][Mm]ake\q?(?: executable|!|\h*$)|CMake is not installed)'
      - 'Failed to resolve executable path for \qcmake'
    about: {program: cmake}
    message: The build needs CMake, and there is none on PATH that runs.
    otherwise: Install it, and check that `cmake --version` works in this environment.
  - rules: [build-isolation]
    match: 'from cmake import cmake\s+ModuleNotFoundError: No module named \qcmake\q'
    message: >-
      The cmake on PATH is the launcher of pip's cmake package, and it cannot import its module. pip's build isolation hides the
      module, or it belongs to another Python.
    otherwise: Run `pip uninstall cmake` and use the distribution's CMake, or build with --no-build-isolation.
  - rules: [program-missing]
    match:
      - 'Ninja is required to (?:load C\+\+ extensions|build)|Ninja or make is required to build'
      - 'Could not find ninja version \S+ or newer'
    about: {program: ninja}
    message: The build needs Ninja, and there is none on PATH that it can use.
    otherwise: Run `pip install ninja`, and activate the environment so that its bin folder is on PATH.
  - rules: [program-missing]
    match:
      - >-
        Command \q[\[(]\q(?:\S*/)?(?<subject>ninja|cmake|lsb_release|gcc|[gc]\+\+)\q, \q(?:--version|-a)\q[\])]\q returned
        non-zero
    general: true
    certainty: likely
    message: The {subject} on PATH does not run. Most likely it is a launcher whose Python or whose real program is gone.
    otherwise: Run it by hand, see `which -a {subject}`, and reinstall or remove that copy.
  - rules: [program-missing]
    match:
      - 'can.t find Rust compiler|Cargo, the Rust package manager, is not installed|Do you have cargo in your PATH'
    about: {program: cargo}
    message: A package has no wheel for this Python and platform, and building it needs Rust.
    otherwise: Update pip and choose a Python for which there are wheels, or install Rust with rustup.
  - rules: [compiler-missing]
    match:
      - 'scikit-build could not get a working generator|Unknown compiler\(s\): \[|Broken toolchain: cannot link a simple C'
      - 'RuntimeError: Failed to find C compiler|No working C\+\+ compiler found'
      - 'Command \q\[\qwhich\q, \q[cg]\+\+\q\]\q returned non-zero'
    message: The package is compiled on this machine, which has no working compiler, or no make or ninja.
    otherwise: Install build-essential (or gcc, gcc-c++ and make), and check that CC and CXX name programs that exist.
  - rules: [program-missing]
    match: 'Could not locate executable gfortran Could not locate executable f95'
    near: '\.\.\. error|Complete output from|Failed building'
    not_near: 'Found executable|Successfully '
    about: {program: gfortran}
    general: true
    certainty: possible
    message: numpy.distutils found no Fortran compiler. Most likely the package needs one.
    otherwise: Install gfortran, or name a compiler in FC and F90.
  - rules: [program-missing]
    match: 'has Fortran sources but no Fortran compiler found|don.t know how to compile Fortran code'
    about: {program: gfortran}
    message: The package has Fortran sources, and the build found no Fortran compiler.
    otherwise: Install one, or choose a release that has a wheel for this Python.
  - rules: [permission-denied]
    match: 'command \q[\w./+-]+\q failed: Permission denied|unable to execute \q?[\w./+-]+\q?: Permission denied'
    certainty: likely
    message: The compiler could not be started. Probably it is not installed, and PATH has a folder that you may not read.
    otherwise: Check that the compiler runs, and that CC and CXX name programs and not folders.
  - rules: [compiler-too-old]
    match: 'Unsupported compiler -- at least C\+\+\d+ support is needed'
    certainty: likely
    message: The build's test of the C++ compiler failed. Probably g++ is not installed, or it is very old.
    otherwise: Install a current g++, and check that CC and CXX name it.
  - rules: [program-missing]
    match:
      - 'unable to execute \q?(?<program>[\w./+-]+)\q?: No such file'
      - 'command \q(?<program>[\w./+-]+)\q failed: No such file'
      - 'Cannot find command \q(?<program>\w+)\q'
    general: true
    message: "The build runs {subject}, which is not installed or not on PATH."
    otherwise: Install it. setuptools runs the compiler that Python itself was built with, unless CC and CXX name another.
  - rules: [program-missing]
    match:
      - 'No such file or directory: \q(?<program>(?:\S*/bin/)?(?:cmake3?|ninja|g?make|meson|bazel|cargo|git|patch|patchelf))\q'
      - 'No such file or directory: \q(?<program>(?:\S*/bin/)?(?:gcc|cc|[gc]\+\+|clang[+\d-]*|gfortran|swig|protoc))\q'
      - 'No such file or directory: \q(?<program>which|pkg-config|ldconfig|lscpu|gdb|objdump|readelf|unzip|curl|wget)\q'
      - 'No such file or directory: \q(?<program>mpi(?:cc|cxx|c\+\+|run|exec)|[\w.]+-config|lsb_release|lspci|ccache|ld|ar)\q'
      - 'No such file or directory: \q(?<program>autoreconf|automake|doxygen|rustc|java|npm|node|flatc|rsync|tar|bash|python3?)\q'
      - 'raise child_exception[^\n]*\s+FileNotFoundError: \[Errno 2\] No such file or directory: \q(?<program>[\w.+-]+)\q'
      - '(?:\[Errno 20\] Not a directory|\[Errno 13\] Permission denied): \q(?<program>cmake|ninja|make|git|bazel|swig)\q'
    general: true
    message: "A build script runs {subject}, which is not installed or not on PATH."
    otherwise: Install it, or add its folder to PATH.
  - rules: [program-missing]
    match:
      - >-
        (?:Error|Exception): (?:(?:Could not|Couldn.t|Cannot|Can.t|Unable to|Failed to) (?:find|locate) (?:the )?(?:path to
        )?)\q?(?<program>swig|protoc|ninja|make|git|gcc|clang|bazel|cmake|pkg-config|patchelf|flatc|[a-z]+[_-]config)(?![\w./-])
      - >-
        (?:Error|Exception): (?:no
        )?\q?(?<program>swig|protoc|ninja|make|git|gcc|clang|bazel|cmake|pkg-config|patchelf|flatc|[a-z]+[_-]config)\q?
        (?:executable |or cmake3 )?(?:is |was )?(?:not found|not installed|found\h*$)
      - '^\h*(?<program>pkg-config) is required for building'
    general: true
    message: The build script did not find the program {subject} on PATH.
    otherwise: Install it, or add its folder to PATH. A NAME-config program comes with that library's development package.
  - rules: [package-missing]
    match:
      - >-
        (?:Error|Exception): (?:(?:Could not|Couldn.t|Cannot|Can.t|Unable to|Failed to) (?:find|locate) (?:the )?(?:path to
        )?)library \q?(?<library>[\w+-]+)
      - >-
        (?:Error|Exception): (?:(?:Could not|Couldn.t|Cannot|Can.t|Unable to|Failed to) (?:find|locate) (?:the )?(?:path to
        )?)\q?(?<library>lib(?!rar)[\w+-]+)(?![\w/+-])
      - 'OSError: (?<library>[\w+-]+) library not found'
      - 'OSError: cannot load library \q(?<library>lib[\w.+-]+)\q(?![^\n]*cannot open shared)'
    general: true
    certainty: likely
    message: >-
      The script did not find the library {subject}. It is not installed, or lies outside the folders that the script searches.
    otherwise: Install it with its development files, or name its folder in LD_LIBRARY_PATH or in the project's own variable.
  - rules: [package-missing]
    match:
      - >-
        (?:Error|Exception): (?:(?:Could not|Couldn.t|Cannot|Can.t|Unable to|Failed to) (?:find|locate) (?:the )?(?:path to
        )?)(?<package>MKL|OpenCV|TensorRT|Eigen3?|Boost|FFmpeg|OpenBLAS|BLAS|LAPACK|MPI|NCCL|HDF5|LLVM|OpenMP|Protobuf)\b
    general: true
    certainty: likely
    message: The script did not find {subject}. It is not installed, or lies outside the folders that the script searches.
    otherwise: Install it with its development files, and name its prefix in the variable that the project's instructions give.
  - rules: [program-missing]
    match: 'raise child_exception[^\n]*\s+(?:OSError|FileNotFoundError): \[Errno 2\] No such file or directory\h*$'
    general: true
    certainty: likely
    message: >-
      The script runs a program that is not installed or not on PATH. This Python does not print its name; it is often cmake,
      git, make or nvcc.
    otherwise: Read the name from the subprocess call in the traceback, and install that program.
  - rules: [stale-folder]
    match:
      - '(?<![\w/.-])(?<subject>/\S*(?:build-env-|/builds-v\d+/)\S+?)\q?(?:: not found|: No such file|, needed by| \q--version)'
    message: "The build folder remembers {subject}, from the temporary environment of an earlier build. That is deleted now."
    otherwise: "{build.start_over}. With --no-build-isolation the tools stay where they are."

  # The build scripts of PyTorch and vLLM
  - rules: [torch-version-needs-number]
    match: 'assert os\.getenv\("PYTORCH_BUILD_NUMBER"\) is not None'
    options: [PYTORCH_BUILD_NUMBER]
    message: PYTORCH_BUILD_VERSION needs PYTORCH_BUILD_NUMBER to be set too.
    otherwise: Export PYTORCH_BUILD_NUMBER=1.
  - rules: [python-package-missing]
    match: 'Missing build dependency: Unable to \qimport (?<module>\w+)'
    message: "The build's Python has no module {subject}."
    otherwise: Install the project's build requirements with that Python's pip.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match:
      - 'Did you run \qgit submodule update --init|Please run:\s+git submodule update --init'
      - '(?:No such file or directory: \q|can.t copy \q)\S*(?:third[_-]party|3rdparty)/\S+\q'
      - >-
        Error: [^\n]{0,20}[Ss]ubmodules? [^\n]{0,60}?not (?:been )?(?:initiali[sz]ed|checked out|found)|is missing, please use
        source distribution or git clone
    general: true
    certainty: likely
    message: A file of a bundled dependency is missing. Most likely its submodule is empty, or at another revision.
    otherwise: Run `git submodule sync` and `git submodule update --init --recursive` in the source folder.
  - rules: [setup-misused]
    match: '(?<subject>CMAKE_\w+) should not be specified in the environment variable'
    message: "PyTorch's setup.py sets {subject} itself, and refuses to run while it is exported."
    otherwise: "Unset {subject}."
  - rules: [setup-misused]
    match: 'No module named \q?tools\.(?:codegen|autograd|shared)'
    certainty: likely
    message: >-
      PyTorch's generator did not find the tools folder of its own source. Most likely an installed package that is also called
      tools hides it.
    otherwise: Run `python -c 'import tools; print(tools)'` outside the source, remove that package, and unset PYTHONPATH.
  - rules: [setup-misused]
    match:
      - 'No module named \q?tools\.(?:setup_helpers|build_pytorch_libs|nnwrap)'
      - 'You tried to install "pytorch"\. The package named for PyTorch is "torch"'
    certainty: likely
    message: >-
      pip probably fell back to a placeholder package, because PyTorch has no wheel for this Python and platform or the name was
      wrong. In a clone of PyTorch, another package called tools hides the clone's folder.
    otherwise: Install `torch` with a 64-bit Python that it supports. In a clone, run `pip uninstall tools` and unset PYTHONPATH.
  - rules: [setup-misused]
    match: 'RuntimeError: Unknown runtime environment'
    certainty: likely
    message: vLLM's setup.py recognised no device, most likely because the installed torch is a build without CUDA or ROCm.
    otherwise: Install a torch for your GPU, or export VLLM_TARGET_DEVICE=cpu for a CPU build.
  - rules: [cuda-not-built-in]
    match:
      - >-
        torch\.version\.(?:cuda|hip)[^\n]*\n(?:[^\n]*\n){0,8}?\h*(?:TypeError: (?:expected string
        or|[^\n]*NoneType)|AttributeError: \qNoneType)
    message: >-
      torch.version.cuda (or .hip) is None, so the installed PyTorch is a build without that GPU support, and the script needs
      one with it.
    otherwise: Install a PyTorch for your GPU, and build with --no-build-isolation so that pip uses it.
  - rules: [setup-misused]
    match: 'Running as root is not allowed'
    message: The build script refuses to run as root, which is the default user in a container.
    otherwise: Build as another user, or pass --allow_running_as_root to onnxruntime's build.sh.
  - rules: [stale-folder]
    match: 'Run \./configure again, branch was'
    message: The checkout has changed its branch since ./configure recorded it.
    otherwise: Run ./configure again.
  - rules: [setup-misused]
    match: 'RuntimeError: Failed to infer device type'
    certainty: possible
    message: >-
      vLLM found no device that this installation supports. It is a GPU build that sees no GPU or driver, or its compiled part
      did not load.
    otherwise: Run with VLLM_LOGGING_LEVEL=DEBUG, and check `nvidia-smi`. For a CPU, build with VLLM_TARGET_DEVICE=cpu.
  - rules: [download-failed]
    match: 'Failed to get vLLM wheel from|No precompiled vllm wheel found'
    certainty: possible
    message: >-
      VLLM_USE_PRECOMPILED needs a prebuilt wheel for this commit, and that could not be fetched. It is not built yet, or there
      is none for this platform, or the network is down.
    otherwise: >-
      Check out a slightly older commit of main, name a wheel in VLLM_PRECOMPILED_WHEEL_LOCATION, or unset the variable and
      compile.
  - rules: [stale-folder]
    match:
      - '(?:g\+\+|c\+\+|ld): (?:error: |cannot find )\S*build/temp\.linux\S+\.o: No such file'
    not_near: '\.(?:c|cc|cpp|cu|h|cuh)[:(]\d+[^\n]*error'
    certainty: likely
    message: >-
      The link misses an object file, so its compile did not run. Most likely cpp_extension.py was edited to call
      `ninja --version` in place of `ninja -v`, which hides the real error.
    otherwise: Undo that edit, delete the build folder, and read the first error of the next build.

  # pip and uv
  - rules: [python-environment-unfit]
    match: 'error: externally-managed-environment|(?:This environment|The interpreter at \S+) is externally managed'
    message: This Python belongs to the system's package manager, and pip may not install into it.
    otherwise: Create a virtual environment (`python3 -m venv .venv`), activate it, and build there.
  - rules: [python-environment-unfit]
    match:
      - 'No virtual environment found; run|Could not find an activated virtualenv \(required\)'
      - 'Can not perform a \q--user\q install'
    message: The installer's options do not fit the environment. One needs a virtual environment, and --user does not work in one.
    otherwise: Activate a virtual environment, and leave out --user (also in pip.conf and PIP_USER).
  - rules: [python-environment-unfit]
    match:
      - 'Cannot uninstall \q?(?<subject>[\w.-]*\w)[^\n]*(?:\n[^\n]*){0,2}?(?:distutils installed project|RECORD file)'
      - '[Cc]annot uninstall (?<subject>[\w.-]*\w) [^\n]*\s+\S+ The package.s contents are unknown'
    message: "pip wants to replace {subject}, which the system's package manager or an old setup.py installed."
    otherwise: "Build in a virtual environment, or run `pip install --ignore-installed {subject}` first."
  - rules: [path-unfit]
    match: '\[Errno 18\] Invalid cross-device link'
    message: >-
      The script renames a file from one file system to another, which Linux does not allow. Usually the temporary folder and
      pip's cache are on different disks.
    otherwise: Point TMPDIR to the same disk as the destination, or pass --no-cache-dir to pip.
  - rules: [download-failed]
    match: 'check_hostname requires server_hostname|Your proxy appears to only use HTTP and not HTTPS'
    certainty: likely
    message: https_proxy starts with https://, and the proxy itself most likely speaks plain HTTP.
    otherwise: Write the proxy as http://HOST:PORT.
  - rules: [python-incomplete]
    match: 'TLSV1_ALERT_PROTOCOL_VERSION|ImportError: urllib3 v2\S* only supports OpenSSL'
    message: This Python's OpenSSL is too old for the server or for urllib3 2.
    otherwise: Use a Python with OpenSSL 1.1.1 or newer, such as conda's. For urllib3, install 'urllib3<2'.
  - rules: [download-failed]
    match: 'DistutilsError: Command [^\n]*\qpip\q[^\n]*\qwheel\q[^\n]*\q(?<subject>[A-Za-z][^\s\x27]*)\q\]\q returned non-zero'
    general: true
    certainty: likely
    message: >-
      setuptools could not fetch or build {subject}, which setup_requires names. It does not get the options of pip's command
      line, such as the index or the proxy.
    otherwise: Install that requirement with pip first, and read its errors.
  - rules: [download-failed]
    match: 'Missing dependencies for SOCKS support|Unknown scheme for proxy URL'
    message: A proxy variable names a SOCKS proxy, which this Python cannot use.
    otherwise: Unset all_proxy and ALL_PROXY, or name an HTTP proxy.
  - rules: [python-environment-unfit]
    match: 'No such file or directory: \q(?<subject>\S+-packages/[^\s/]+\.(?:dist|egg)-info)/(?:METADATA|RECORD|PKG-INFO)'
    certainty: likely
    message: "{subject} is what an interrupted install or a mix of conda and pip has left, and pip cannot read it."
    otherwise: Delete that folder, and install the package again.
  - rules: [permission-denied]
    match:
      - 'Permission denied: \q(?<subject>\S*(?:site|dist)-packages|/usr/\w+|/opt/\w+)'
      - 'could not create \q(?<subject>/usr/\S+|/opt/\S+)\q: Permission denied'
      - 'does not have write permissions to (?<subject>the target environment)'
    message: "The install writes to {subject}, which belongs to another user."
    otherwise: Install into a virtual environment of your own. Avoid sudo, which runs another Python with other variables.
  - rules: [permission-denied]
    match:
      - '\[Errno (?:13\] Permission denied|1\] Operation not permitted): \q(?<subject>[^''\n]+)\q'
      - 'could not (?:create|delete) \q(?<subject>[^''\n]+)\q: Permission denied'
      - 'Cannot update time stamp of directory \q(?<subject>[^''\n]+)\q'
    general: true
    certainty: likely
    message: "The build may not write or run {subject}. Probably a run under sudo or in Docker left files that root owns."
    otherwise: Look at it with `ls -ld`. Take the folder back with chown, or make the program executable.
  - rules: [permission-denied]
    match: '(?:PermissionError|OSError): \[Errno 13\] Permission denied\h*$'
    general: true
    certainty: possible
    message: >-
      The script was denied a file, and does not say which. Under a subprocess call it is a program that has lost its executable
      bit, as in a zip archive; otherwise a folder belongs to another user.
    otherwise: See the file in the traceback. Run chmod +x on it or clone with git, or take the folder back with chown.
  - rules: [wheel-unfit]
    match:
      - '(?<![^\s:])(?<subject>\S+\.whl) is not a supported wheel on this platform'
      - 'Because (?<subject>\S+) has no wheels with a matching'
      - 'Distribution \q(?<subject>[^\s`]+)[^\n]* can.t be installed because it doesn.t have a source distribution or wheel'
      - 'A (?:path|URL) (?:\(\S+\) )?(?<subject>dependency) is incompatible with the current platform'
    message: "The wheel ({subject}) is for another Python version, processor or glibc than the Python that installs it."
    otherwise: >-
      Compare its name with the tags in `python -m pip debug --verbose`. Install with the Python that it was built for, or update
      pip, since an old one does not know newer tags.
  - rules: [download-failed]
    match: 'CERTIFICATE_VERIFY_FAILED|invalid peer certificate: |Could not find a suitable TLS CA certificate bundle'
    only_errors: false
    near: &pip-failed '^\h*(?:ERROR|error|×)|^\h*[\w.]+Error: |No matching distribution|CERTIFICATE_VERIFY_FAILED[^\n]*\s*\z'
    message: Python did not accept the server's certificate. A proxy signs the traffic itself, or the CA certificates are old.
    otherwise: Point SSL_CERT_FILE and PIP_CERT to a bundle with the proxy's certificate, or update ca-certificates and certifi.
  - rules: [download-failed]
    match:
      - 'Retrying \(Retry\(total=0,[^\n]*after connection broken'
      - 'Retrying \(Retry\([^\n]*\n(?=\h*(?:ERROR: )?Could not find a version)'
    only_errors: false
    near: *pip-failed
    message: &offline The package index or a download could not be reached. This machine has no network, or needs a proxy.
    otherwise: &online >-
      Check the connection, https_proxy and the index's address. Without a network, install the requirements from local wheels
      and build with --no-build-isolation.
  - rules: [download-failed]
    match:
      - '(?:ReadTimeoutError|ConnectionError|ProxyError|MaxRetryError|ConnectTimeout): HTTPS?ConnectionPool'
      - 'URLError: <urlopen error|error: <urlopen error|ProtocolError: \(.Connection broken|CondaHTTPError'
      - 'error sending request for url|Failed to download distribution due to network timeout|error: incomplete-download'
      - 'Packages were unavailable because the network was disabled'
    message: *offline
    otherwise: *online
  - rules: [download-failed]
    match:
      - 'HTTPError: HTTP Error (?<subject>[45]\d\d)'
      - 'ERROR: HTTP error (?<subject>[45]\d\d) while getting'
      - 'HTTPError: (?<subject>[45]\d\d) (?:Client|Server) Error'
    general: true
    message: >-
      The server refused a download with HTTP status {subject}. 404 means that there is no prebuilt file for this version and
      platform; others come from a proxy, a missing login or an outage.
    otherwise: Try the address by hand. Choose a release for which the file exists, or build that part from source.
  - rules: [file-damaged]
    match:
      - 'THESE PACKAGES DO NOT MATCH THE HASHES|Hash mismatch for \q|BadZip[Ff]ile: '
      - 'ERROR: Wheel \q\S+\q located at \S+ is invalid'
      - 'unable to locate the end of central directory record'
    certainty: likely
    message: A downloaded package is not the expected file. Probably the download was cut short, and the cache may have kept it.
    otherwise: Run `pip cache purge` and download it again. If the hash stays wrong, find out why before you accept the file.
  - rules: [file-damaged]
    match: 'Error with archive \S+\.(?:bz2|conda)|CondaVerificationError: |\bChecksumMismatchError: '
    certainty: possible
    message: >-
      conda could not unpack or verify a package in its cache. The download is damaged, the disk is full, or
      conda-package-handling is at fault.
    otherwise: Run `conda clean --all`, check `df -h`, update conda and conda-package-handling, and try again.
  - rules: [requirements-conflict]
    match:
      - 'because these package versions have conflicting dependencies|ERROR: ResolutionImpossible'
      - 'ERROR: Double requirement given|error: resolution-too-deep'
    message: Two requirements ask for versions of one package that exclude each other.
    otherwise: >-
      Loosen one of the pins that pip lists, or start from an empty environment. To keep a torch that you built, install with
      --no-deps.
  - rules: [requirements-conflict]
    match:
      - 'PackagesNotFoundError: The following|ResolvePackageNotFound:|UnsatisfiableError: |Could not solve for environment'
      - 'Unsatisfiable dependencies for platform|DependencyNeedsBuildingError|Encountered problems while solving'
    message: conda's channels do not have the packages in versions that fit each other, this Python and this processor.
    otherwise: Loosen the pins, add the channel that has them or build them first, and start from a new environment.
  - rules: [python-environment-unfit]
    match: 'Run \qconda init\q before \qconda activate|has not been properly configured to use \qconda activate'
    message: "`conda activate` is a shell function, and a script or a Dockerfile's RUN does not have it."
    otherwise: Source etc/profile.d/conda.sh of the installation first, or use `conda run -n NAME`.
  - rules: [python-environment-unfit]
    match: 'EnvironmentNameNotFound: |EnvironmentLocationNotFound: |Could not find conda environment: '
    general: true
    message: >-
      The conda environment does not exist. Its creation has failed or was skipped, or it belongs to another user or installation.
    otherwise: See `conda env list`. Create it again, and read that step's errors.
  - rules: [tool-version]
    match: 'Please use pip<24\.1 if you need to use this version'
    near: 'ERROR: (?:Could not find a version|No matching|Cannot install)'
    only_errors: false
    certainty: likely
    message: The release that is asked for probably has malformed metadata, which pip refuses since 24.1.
    otherwise: Choose a newer release of that package, or run `pip install 'pip<24.1'`.
  - rules: [requirements-conflict]
    match:
      - 'satisfies the requirement (?<subject>[\w.-]+==[\w.]+(?:\+|\.dev)[\w.+]+)'
      - 'there is no version of (?<subject>[\w.-]+==[\w.]+(?:\+|\.dev)[\w.+]+)'
    certainty: likely
    message: >-
      {subject} is a nightly or a variant build, which only its project's own index has. Probably that index was not given, or
      has deleted this build, or has none for this Python and processor.
    otherwise: Add the index with --extra-index-url (for PyTorch, one under download.pytorch.org/whl), or move the pin.
  - rules: [python-version-unfit]
    match:
      - >-
        Ignored the following versions that require a different python version: [^\n]*?(?<![\w.])(?<subject>\d[\w.]*)
        Requires-Python[^\n]*\n[^\n]*(?:satisfies the requirement|found for) [\w.-]+[=>~]=\1\b
    message: The release {subject} that is asked for does not support this Python, so pip has ignored it.
    otherwise: Use a Python in the range that the message gives, or move the pin.
  - rules: [wheel-unfit]
    match:
      - >-
        satisfies the requirement (?<subject>(?!torch\b|torchvision|tensorflow|jaxlib|triton|open3d|onnxruntime)[\w.-]+) (?:\(from
        [^\n]*?\) )?\(from versions: (?:none)?\)
    general: true
    certainty: likely
    message: >-
      The index has no {subject} at all for this Python and platform. It has no wheels for this Python or processor, it is not on
      PyPI (a local folder, a git repository, another index), the name is wrong, or the index was not reached.
    otherwise: >-
      Look the name up on PyPI, and compare its files with `python -V` and `uname -m`. Install a folder or a submodule by its path
      (`pip install ./NAME`), or add the project's index.
  - rules: [wheel-unfit]
    match:
      - 'Could not find a version that satisfies the requirement (?<subject>[^\s;]+)'
      - 'No matching distribution found for (?<subject>[^\s;]+)'
      - 'Because (?:there (?:is no version|are no versions) of )(?<subject>[^\s;]+)'
      - 'Because (?<subject>\S+) was not found in the'
    general: true
    certainty: likely
    message: >-
      The index has no {subject} for this Python and platform. Most likely the Python is too new or too old for that release, or
      there are no wheels for this processor; otherwise the name is wrong or the index was not reached.
    otherwise: Compare `python -V` and `uname -m` with the package's files. Use another Python or version, or build it.
  - rules: [wheel-unfit]
    match:
      - >-
        (?:Failed building wheel for|Could not build wheels for|pyproject\.toml based projects)
        \(?(?<subject>numpy|scipy|pandas|h5py|grpcio|tokenizers|sentencepiece|[Pp]illow|matplotlib|llvmlite|pyarrow)(?![\w-])
      - >-
        (?:Failed building wheel for|Could not build wheels for|pyproject\.toml based projects)
        \(?(?<subject>scikit.(?:learn|image)|opencv.(?:contrib.)?python|onnx|numba|safetensors|tiktoken|av|lxml)(?![\w-])
    general: true
    certainty: possible
    message: >-
      {subject} normally comes as a wheel. Unless you meant to compile it, pip did so because that release has none for this
      Python and processor, or because pip is too old to know its tag.
    otherwise: >-
      Update pip, and choose a release and a Python that have a wheel; --only-binary shows whether there is one. To compile it,
      read the first error above.
  - rules: [requirements-conflict]
    match: 'we can conclude that your (?:project.s )?requirements are unsatisfiable'
    general: true
    certainty: possible
    message: >-
      uv found no versions that fit together. Two pins exclude each other, or the first index that has a package lacks that
      version.
    otherwise: Loosen a pin that its reasoning names. With an extra index that you trust, try --index-strategy unsafe-best-match.
  - rules: [python-package-missing]
    match:
      - 'Backend(?:Unavailable)?:? (?:Cannot import )?\q(?<module>[\w.]+)\q(?: is not available|\h*$)'
      - 'DistributionNotFound: The \q(?<module>[\w.-]+)'
      - 'PackageNotFoundError: No package metadata was found for (?<module>[\w.-]+)'
      - '(?:ERROR (?:Missing|Unmet) dependencies[^\n]*|Some build dependencies for \S+ are missing:) \q?(?<module>\w[\w.-]*)'
    message: "The package {subject} is not installed in this Python, or not in the version that is asked for."
    otherwise: Install the project's requirements with that Python's pip. With --no-build-isolation, add its build tools.
  - rules: [locale-not-utf8]
    match:
      - 'Unicode(?:De|En)codeError: \q(?:ascii|latin-1|gbk|cp\d+|charmap|euc_\w+)\q codec can.t'
      - 'locale\.Error: unsupported locale setting|configured to use ASCII as encoding'
    message: Python met text that the locale's encoding cannot hold, because the locale is not a UTF-8 one or is not installed.
    otherwise: Export LC_ALL=C.UTF-8 (or PYTHONUTF8=1), and build again.
  - rules: [locale-not-utf8]
    match: 'UnicodeDecodeError: \qutf-?8\q codec can.t decode byte'
    general: true
    certainty: possible
    message: >-
      A script read bytes that are not UTF-8. Usually they are a compiler's translated messages or a path, which can hide the
      real error; otherwise the file is binary or damaged.
    otherwise: Export LC_ALL=C.UTF-8 and unset LANGUAGE, use a plain ASCII path, and build again.

  # Modules that are missing, or of another version. A configure that goes on after the traceback was only probing.
  - rules: [build-isolation]
    match: 'No module named \q(?<subject>torch|numpy|Cython|pybind11|packaging|psutil|tensorflow|jax|yaml|setuptools_scm|wheel)\q'
    near: '{{isolated}}'
    certainty: likely
    message: >-
      The build script imports {subject}, which is missing from the temporary environment that pip or uv builds in. A copy that
      you have installed is not visible there.
    otherwise: "Install {subject} first, and then install this package with --no-build-isolation."
  - rules: [numpy-missing]
    match:
      - 'No module named \q?numpy\b(?!\.)(?![^\n]*\n\h*-- (?!Configuring inc))|Problem getting numpy include path'
      - 'numpy/(?:nd)?arrayobject\.h(?:: No such file|\q file not found)'
    message: The build's Python has no numpy, or the compiler was not told where its headers are.
    otherwise: >-
      Install it with that Python's pip, or activate the environment that has it, and configure again. If it is installed, add
      the folder that `numpy.get_include()` gives to the include path.
  - rules: [python-package-missing]
    match: 'No module named \q?(?<module>google)(?:\.protobuf)?(?:\q|\h*$)'
    message: This Python lacks the protobuf package, which has the module google.protobuf.
    otherwise: Run `python -m pip install protobuf` with that Python.
  - rules: [package-version]
    match: 'No module named \q(?<subject>\w+)\.[\w.]+\q; \q[\w.]+\q is not a package'
    certainty: likely
    message: "Python found a single file in place of the package {subject}. Probably a local {subject}.py hides it."
    otherwise: Rename that file, or change to another folder.
  - rules: [python-package-missing]
    match:
      - >-
        (?:Error|Exception): No module named
        \q?(?<module>torch|Cython|pybind11|packaging|skbuild|setuptools_rust|setuptools_scm|psutil|wheel)\q?\h*$(?!\n\h*--
        (?!Configuring inc))
    general: true
    certainty: likely
    message: >-
      The Python that ran has no module {subject}. It is not installed for this Python, or pip's build isolation hides it: pip,
      and `setup.py develop` with a new setuptools, build in a temporary environment.
    otherwise: Install it with that very Python's pip, and then build with `pip install --no-build-isolation .`.
  - rules: [python-package-missing]
    match: 'ImportError: No module named (?<module>Cython|setuptools|skimage|scipy|matplotlib|six|torch|tensorflow|sklearn)\.\w'
    general: true
    certainty: likely
    message: >-
      The Python that ran cannot import from {subject}. This is Python 2, and the package is most likely not installed for it.
    otherwise: Install it with that Python's pip, or run the script with the Python that has it.
  - rules: [python-package-missing]
    match: 'Cannot find a working triton installation'
    message: torch.compile needs Triton on a GPU. It is missing or too old, and building PyTorch does not install it.
    otherwise: Install the Triton that this PyTorch pins (`make triton` in its source folder).
  - rules: [package-version]
    match:
      - '(?:Error|python[\d.]*): No module named \q?(?<subject>\w+)\.(?<detail>[\w.]*\w)'
    general: true
    certainty: likely
    message: >-
      The package {subject} is there but has no module {detail}. Most likely it is another version than the code expects;
      otherwise that module is compiled or generated and was not built, or an unbuilt source folder hides the package.
    otherwise: >-
      Check its version and place with `pip show`, and install the {subject} that the project's requirements name. If it is your
      own build, finish that and import it from another folder.
  - rules: [python-package-missing]
    match:
      - '(?:Error|python[\d.]*|Exception|was): No module named \q?(?<module>\w+)(?![\w.])(?![^\n]*\n\h*-- (?!Configuring inc))'
      - '^\h*No module named \q?(?<module>\w+)(?:\q|\h*$)'
    general: true
    certainty: likely
    message: "The Python that ran has no module {subject}. It is not installed, or is installed for another Python."
    otherwise: >-
      Install it with that very Python's pip, or activate the environment that has it. If you built it yourself, install its
      wheel or add its folder to PYTHONPATH. If pip runs the script, add --no-build-isolation.
  - rules: [imported-from-source]
    match:
      - 'cannot import name \q\w+\q from \q(?<subject>[\w.]+)\q \(unknown location\)'
      - '(?:from|AttributeError:) partially initialized module \q(?<subject>[\w.]+)\q'
    general: true
    certainty: possible
    message: >-
      Python found an incomplete {subject}. A source folder or a file of that name hides the installed package, or two
      installations are mixed, or its compiled part was not built.
    otherwise: Change to another folder. If it stays, uninstall the package until no copy is left, and install it again.
  - rules: [python-version-unfit]
    match:
      - >-
        module \q(?<subject>os|sys|re|typing|functools|importlib|subprocess|shutil|sysconfig|asyncio|math|ssl)\q has no
        attribute \q(?<detail>\w+)\q
    general: true
    certainty: likely
    message: >-
      The standard module {subject} has no {detail} here. Most likely the code is for a newer or an older Python; otherwise a
      local file or an old backport hides that module.
    otherwise: Use a Python that the project supports, and check {subject}.__file__.
  - rules: [package-version]
    match:
      - '(?:ImportError: |exception: |^\h*)cannot import name \q(?<detail>\w+)\q from \q(?<subject>[\w.]+)\q(?! \(unknown)'
      - '(?:AttributeError: |^\h*)module \q(?<subject>[\w.]+)\q has no attribute \q(?<detail>\w+)\b'
    general: true
    certainty: likely
    message: >-
      The installed {subject} has no {detail}. Most likely it is another version than the code was written for. Otherwise it was
      built without that part, files of two installations are mixed, or a folder of that name hides it.
    otherwise: >-
      Print its __path__, and install the version that the project's requirements name. If it is your own build, uninstall every
      copy, then build and install it again.
  - rules: [tool-version]
    match:
      - >-
        AttributeError: \q(?:Distribution|build_ext|BuildExtension|bdist_wheel|install|develop|\w*CCompiler)\q object has no
        attribute
      - 'each element of \qext_modules\q option must be an Extension|would build wheel with unsupported tag'
      - 'No \.egg-info directory found in|(?:wrappers|_impl)\.BackendUnavailable\h*$'
      - 'AttributeError: \q(?:Extension|egg_info|build_py|Version|EntryPoints|PathDistribution)\q object has no attribute'
      - 'object has no attribute \q__NUMPY_SETUP__\q'
    general: true
    certainty: likely
    message: >-
      pip, setuptools and wheel do not fit each other or this build script. One of them is too old or too new, or two copies are
      mixed.
    otherwise: >-
      In a new virtual environment, run `pip install -U pip setuptools wheel`. For an old project, install a setuptools of its
      time and use --no-build-isolation.
  - rules: [package-version]
    match:
      - 'ImportError: cannot import name \q?(?<subject>\w+)\q?\h*$'
      - 'AttributeError: \qmodule\q object has no attribute \q(?<subject>\w+)\q'
      - 'TypeError: [\w.]+\(\) got an unexpected keyword argument \q(?<subject>\w+)\q'
      - >-
        TypeError: (?<subject>[\w.]+\(\)) (?:takes (?:from \d+ to |exactly |at most )?\d+ (?:positional )?arguments?|missing \d+
        required)
    general: true
    certainty: possible
    message: >-
      A package lacks {subject}, or has it in another form. It is another version than the code expects, or is imported from its
      source folder.
    otherwise: Change to another folder, and compare `pip list` with the project's requirements.
  - rules: [platform-unsupported]
    match:
      - 'KeyError: \(?(?:\q[Ll]inux\q, )?\q(?<subject>aarch64|arm64|armv[67]l|ppc64(?:le)?|s390x|riscv64|loongarch64|i686)\q'
      - >-
        (?:Error|Exception): [^\n]{0,30}(?:[Uu]nsupported|[Uu]nknown|[Uu]nrecognized)
        [^\n]{0,40}?(?<subject>aarch64|arm64|armv[67]l|ppc64(?:le)?|s390x|riscv64|loongarch64|i686)\b
      - >-
        (?:Error|Exception): [^\n]{0,40}?(?<subject>aarch64|arm64|armv[67]l|ppc64(?:le)?|s390x|riscv64|loongarch64|i686)\q?
        (?:is )?not (?:yet )?supported
    general: true
    certainty: likely
    message: The build script does not know this processor ({subject}). Often it only picks a prebuilt download by that name.
    otherwise: Try a newer release. Or build that tool or library yourself, and name it in the script's option for a local copy.
  - rules: [package-version]
    match: '^\h*KeyError: \q(?<subject>\d+\.\d[\d.]*|sm_\d+\w?|gfx\w+|cp3\d+|cu\d+)\q\h*$'
    general: true
    certainty: likely
    message: >-
      The script's table has no entry for {subject}. Most likely that toolkit, GPU or Python is newer than this release of the
      project.
    otherwise: Use a newer release, or a version that the table lists. Or add the entry where the traceback ends.
  - rules: [python-too-new]
    match: '^\h*KeyError: \q__version__\q'
    certainty: likely
    message: setup.py most likely reads its version with exec() and locals(), which no longer works since Python 3.13.
    otherwise: Use Python 3.12 or a newer release, or give exec() a dictionary in setup.py.
  - rules: [setup-misused]
    match:
      - '(?:raise KeyError\(key\)[^\n]*|environ\[[^\n]*)[\s^~]+KeyError: \q(?<subject>[A-Z][A-Z\d_]+)\q'
      - '^\h*KeyError: \q(?<subject>[A-Z][A-Z\d_]*_(?:HOME|PATH|ROOT|DIR|PREFIX)|\w*FLAGS)\q'
    general: true
    message: "The script reads the environment variable {subject}, which is not set."
    otherwise: Export it as the project's instructions say. sudo and Bazel do not pass variables on.
  - rules: [version-unknown]
    match:
      - '[Vv]ersion[^\n]*[\s^~]+ValueError: invalid literal for int\(\) with base 10: \q(?<subject>[^''\n]*)\q'
      - 'ValueError: invalid version number \q(?<subject>[^''\n]*)\q'
    general: true
    certainty: likely
    message: >-
      The script cannot read '{subject}' as part of a version. Most likely a tool or a package is a nightly or a vendor's build
      with a suffix, or prints its version in another form or language.
    otherwise: See in the traceback whose version it is. Use a plain release of that, and export LC_ALL=C.
  - rules: [version-unknown]
    match:
      - '(?i:version|release)[^\n]*\n(?:[^\n]*\n){0,3}?\h*AttributeError: \qNoneType\q object has no attribute \qgroups?\q'
      - '[Vv]ersion[^\n]*\n(?:[^\n]*\n){0,3}?\h*TypeError: \q[<>]=?\q not supported between instances of \q(?:str|int|NoneType)'
    general: true
    certainty: likely
    message: >-
      The script could not read or compare a tool's version. The tool is missing or failed, or prints its version in a form or a
      language that the script does not expect.
    otherwise: >-
      See in the traceback which tool it asks, and run that with --version. Use a plain release of it, and export LC_ALL=C.
  - rules: [cuda-incomplete]
    match:
      - '(?:CUDA_HOME|cuda_home|cuda_dir)[^\n]*\n(?:[^\n]*\n){0,5}?\h*TypeError: expected str, bytes or os\.PathLike'
    general: true
    message: The script did not find a CUDA toolkit, so its CUDA_HOME is empty.
    otherwise: Install a toolkit with nvcc and export CUDA_HOME. A PyTorch for the CPU ignores that variable.
  - rules: [setup-misused]
    match:
      - 'TypeError: (?:expected|\w+\(\) argument must be) str, bytes,? or os\.PathLike object, not \q?NoneType'
      - 'TypeError: stat: path should be string, bytes, os\.PathLike or integer, not NoneType'
      - 'TypeError: unsupported operand type\(s\) for [+/]: \q(?:NoneType\q and \qstr|str\q and \qNoneType)'
      - >-
        TypeError: (?:can only concatenate str \(not "NoneType|must be str, not NoneType|argument of type \qNoneType\q is not iter)
      - 'AttributeError: \qNoneType\q object has no attribute \q(?:split|strip|lower|startswith|endswith|replace|rfind)\q'
    general: true
    certainty: possible
    message: >-
      The script has None where it expects a path or a version. Usually an environment variable such as CUDA_HOME is not set, a
      search for a program or a library found nothing, or PyTorch is a build without CUDA.
    otherwise: See in the traceback which value it is, and export that variable or install what is searched for.
  - rules: [version-unknown]
    match: 'TypeError: expected string or bytes-like object'
    general: true
    certainty: possible
    message: >-
      The script parses a version that is not text. It is None because a tool was not found or PyTorch has no CUDA, or this
      setuptools or packaging does not fit PyTorch's version check.
    otherwise: >-
      See in the traceback whose version it is. Install that tool or a PyTorch with CUDA, or a setuptools of the same time as
      PyTorch (59.5.0 for 1.10).
  - rules: [package-version]
    match: 'AttributeError: (?:type object )?\q(?!NoneType|module)(?<subject>\w+)\q (?:object )?has no attribute \q(?<detail>\w+)\q'
    general: true
    certainty: possible
    message: >-
      The script expects {detail} on an object of the type {subject}. Usually a package or Python itself is another version than
      it was written for, or a compiled module is older than its Python files.
    otherwise: >-
      Compare the package that the traceback ends in with the project's requirements. If you built it, uninstall it and build it
      afresh.
  - rules: [script-failed]
    match:
      - 'UnboundLocalError: (?:cannot access )?local variable \q(?<subject>\w+)\q'
      - 'NameError: name \q(?<subject>\w+)\q is not defined'
    general: true
    certainty: possible
    message: >-
      The script never set {subject}. Usually an import or a search before it failed silently, or none of its branches fits this
      system or version; otherwise this revision has a bug.
    otherwise: See where the script sets it, and install or export what that place looks for. Or try a later revision.
  - rules: [script-failed]
    match:
      - >-
        ValueError: (?:(?:not enough|too many) values to unpack|need more than \d+ values? to unpack|invalid literal for
        int\(\)|could not convert string to float)
      - 'AttributeError: \qNoneType\q object has no attribute \qgroups?\q|IndexError: list index out of range'
    near: '{{script}}'
    general: true
    certainty: possible
    message: >-
      The script's search or parse did not give what it expects. Usually a file that it looks for is missing, or a tool or a
      header is of a version that words things differently, or a variable has the wrong form.
    otherwise: >-
      See in the traceback what it reads, and look at that by hand. Install it in a version that the project names, and export
      LC_ALL=C.
  - rules: [script-failed]
    match:
      - '^\h*StopIteration\h*$'
      - 'TypeError: \qNoneType\q object (?:is not (?:subscriptable|iterable)|has no attribute)'
      - 'AttributeError: \qNoneType\q object has no attribute'
      - 'assert (?:len\([^\n]*|[^\n]* is not None)[\s^~]+AssertionError'
    near: '{{script}}'
    general: true
    certainty: possible
    message: >-
      A search in the build script most likely came back empty. A library, a tool or a generated file is not where it looks, a
      variable is not set, or an optional import has failed silently.
    otherwise: See in the traceback what it looks for. Install or build that first, or export the variable that gives its place.
  - rules: [package-version]
    match: '^\h*KeyError: \q(?<subject>[\w.+-]+)\q\h*$'
    near: '{{script}}'
    general: true
    certainty: possible
    message: >-
      The build script has no entry for {subject}. Usually a tool, a package or the platform is of a version that it does not
      know, a setting is missing, or a cached configuration is from another revision.
    otherwise: See in the traceback where the name comes from. Use the versions that the project names, and an empty build folder.
  - rules: [source-at-fault]
    match: 'ValueError: (?:underlying buffer has been detached|I/O operation on closed file)'
    near: '{{script}}'
    general: true
    certainty: possible
    message: >-
      The build script writes to a stream that is closed. Most likely it redirects sys.stdout in a way that this Python or
      setuptools does not tolerate.
    otherwise: Remove the redirection where the traceback ends, or use a later revision or another Python.
  - rules: [download-failed]
    match: 'JSONDecodeError: Expecting value: line 1 column 1'
    general: true
    certainty: possible
    message: >-
      The script expected JSON and got something empty or different. Usually a download returned an error page or a Git LFS
      pointer, or a cached file is empty.
    otherwise: See in the traceback what it reads. Check the network and the proxy, and delete that file.
  - rules: [setup-misused]
    match: 'EOFError: EOF when reading a line'
    general: true
    message: The script asks a question, and has no terminal to read the answer from, as under pip, Docker or CI.
    otherwise: Give the answers in its environment variables or options, or run it in a terminal.
  - rules: [stale-folder]
    match: '(?:Multiple|More than one) \.egg-info director(?:y|ies) found|ValueError: bad marshal data'
    certainty: likely
    message: Files that an earlier build or another Python has generated are in the way.
    otherwise: Delete the *.egg-info and __pycache__ folders, and build again.
  - rules: [source-incomplete]
    match: 'Not a directory: \q(?<subject>\S*\.git)/'
    certainty: likely
    message: The script reads inside {subject}, which is only a file here, because the source is a submodule or a worktree.
    otherwise: Build from a plain `git clone --recursive`.
  - rules: [path-unfit]
    match: 'supposed package directory \q(?<subject>[^\s\x27]+)\q exists, but is not a directory'
    certainty: likely
    message: >-
      {subject} is a file. Most likely it is a symbolic link in the repository, which a zip archive or a checkout on Windows has
      turned into text.
    otherwise: Clone the source with git onto a Linux disk.
  - rules: [file-damaged]
    match: '^\h*IndentationError: |source code (?:string )?cannot contain null bytes'
    general: true
    certainty: likely
    message: >-
      A Python file is malformed. An edit, a paste or a patch has broken its indentation, or the file is damaged or was saved as
      UTF-16.
    otherwise: Compare the file that the traceback ends in with the original (`git diff`), or install its package again.
  - rules: [stale-folder]
    match:
      - '(?:error|Error): \[Errno (?:17|39)\] (?:File exists|Directory not empty): \q(?<subject>[^\x27\n]*\bbuild/[^\x27\n]+)'
      - 'error: could not create \q(?<subject>[^\x27\n]+)\q: (?:File exists|Not a directory)'
      - 'FileExistsError: \[Errno 17\] File exists: \q(?<subject>[^\x27\n]+)'
      - '\[Errno 39\] Directory not empty: \q(?<subject>[^\x27\n]+)'
    general: true
    certainty: likely
    message: >-
      {subject} is in the way. An earlier or a parallel build has left it, or a network file system still holds files in it.
    otherwise: Delete it and the build folder, and run one build at a time on a local disk.
  - rules: [source-incomplete]
    match: 'No such file or directory: \q(?:\S*/)?(?<subject>README\.\w+|requirements[\w-]*\.txt|VERSION|version\.txt|LICENSE)\q'
    general: true
    certainty: possible
    message: >-
      The build script reads {subject}, which is not there. Either the source package on the index leaves it out, or the script
      was started in another folder than its own.
    otherwise: Build in the top folder of a git clone, or choose a release that has a wheel for this Python.
  - rules: [setup-misused]
    match: 'package directory \qonnxruntime(?:/\w+)?\q does not exist'
    message: ONNX Runtime's setup.py runs only in a build folder that holds the Python bindings, and this folder does not.
    otherwise: Run ./build.sh with --update --build --enable_pybind --build_wheel. The wheel is then in build/Linux/CONFIG/dist.
  - rules: [source-incomplete]
    match:
      - >-
        (?:error|ERROR|Error): \[Errno 2\] No such file or directory:
        \q(?<subject>[^\x27\n]+\.(?:pyx|pxd|c|cc|cpp|cu|cuh|h|hpp|proto))\q
    certainty: possible
    general: true
    message: >-
      The script reads {subject}, which is not there. The checkout or source package is incomplete (an empty folder or submodule),
      or the script expects another place: its own folder as the current one, or a checkout or installation beside it.
    otherwise: Use a complete `git clone --recursive`, placed as the instructions say, and start the script in its own folder.
  - rules: [setup-misused]
    match: '^\h*error: could not create \q(?<subject>[^\x27\n]+\.so)\q: No such file'
    certainty: likely
    general: true
    message: >-
      The extension was built, and the package folder for {subject} does not exist here. setup.py was started in another folder
      than its own, or the checkout lacks that folder.
    otherwise: Run it in the top folder of a complete checkout, or create the folder.
  - rules: [stale-folder]
    match: '^\h*error: package directory \q(?<subject>[^''\n]+)\q does not exist'
    general: true
    certainty: possible
    message: >-
      setup.py lists the package {subject}, and that folder is not where it runs. Most likely setup.py was started from another
      folder, or was generated into the build folder without the sources. Otherwise the folder is a submodule, comes from an earlier
      step, or was left out of the archive.
    otherwise: >-
      Run it from the folder that holds {subject}, or copy that beside setup.py. Otherwise delete build and *.egg-info, update the
      submodules, run the project's own build first, or install from a Git clone.
  - rules: [stale-folder]
    match:
      - '^\h*error: can.t copy \q(?<subject>[^''\n]+)\q: doesn.t exist'
      - '^\h*(?:error|FileNotFoundError|IOError): \[Errno 2\] No such file or directory: \q(?<subject>[^''\n]*/[^''\n]+)\q'
      - '^\h*error: could not create \q(?<subject>[^''\n]+)\q: No such file'
      - '(?:ERROR|OSError): \[Errno 2\] No such file or directory: \q(?<subject>[^\x27\n]*/[^\x27\n]+)\q'
      - '^\h*Could not find file or directory (?<subject>/\S*[^\s.])'
    general: true
    certainty: possible
    message: >-
      A script expects {subject}, and it is not there. Most likely an earlier step did not make it, as when a failed configure has
      left a build folder that is now taken as done. Otherwise the script assumes a submodule, a neighbouring checkout or an
      installation at that place.
    otherwise: >-
      Look for an earlier error. Delete build and *.egg-info, update the submodules, and lay out the folders as the instructions
      say. If the file is a program that does exist, its loader is missing: run `file` on it.
  - rules: [setup-misused]
    match: '(?:FileNotFoundError|IOError|OSError|error): \[Errno 2\] No such file or directory: \q(?<subject>[\w.+-]+)\q'
    general: true
    certainty: possible
    message: >-
      The script looks for {subject} in the current folder, or as a program on PATH. It was started in the wrong folder (some
      setup.py files run only in the CMake build folder), an earlier step did not make it, or it is not installed.
    otherwise: >-
      Run the earlier build steps, and start the script in the folder that the instructions name. If it is a program, install it.
  - rules: [options-conflict]
    match: '\bNot compiled with (?<subject>GPU|CUDA|ROCm) support'
    general: true
    certainty: likely
    message: >-
      The library was built without {subject} support. Most likely its build saw no toolkit or no GPU, as in `docker build`;
      otherwise another installation is loaded.
    otherwise: Build it again from scratch with CUDA_HOME set, and with FORCE_CUDA=1 or the project's switch, such as WITH_CUDA.

  # Errors that scripts word themselves, sorted by their key words. Bazel and CMake have signatures of their own.
  - rules: [source-incomplete, submodule-empty, submodule-may-be-needed]
    match:
      - '(?:Error:|Exception:|ERROR:|\d: \*\*\*) [^\n]*(?:git submodule|[Ss]ubmodules? |clone --recurs)'
      - '{{stop}} [^\n]{0,40}(?:find|missing|not found)[^\n]{0,60}(?:third[_-]?party|3rdparty|cutlass|submodules)\b'
      - 'Command \q\W{1,3}git\W{1,4}submodule\b[^\n]*returned non-zero'
    near: &gave-up
      - '\*\*\* [^\n]*(?:Error \d+|Stop\.)\h*$|FAILED: |non-zero (?:exit|code)|exit (?:code|status):? [1-9]'
      - 'Traceback \(most|^\h*raise |Exiting|Aborting|configure failed:'
      - '(?:Error|Exception|ERROR|FATAL|error)[^\n]*(?:\n[^\n]*){0,3}\s*\z'
    not_near: &not-a-script 'CMake Error|Error in fail|\bBUILD(?:\.bazel)?:\d+|WORKSPACE:\d+'
    general: true
    certainty: possible
    message: >-
      A bundled dependency is not there. Its submodule was not fetched, or cannot be, because the source is an archive without
      .git or the network is down.
    otherwise: Run `git submodule update --init --recursive`. In place of an archive, use `git clone --recursive`.
  - rules: [setup-misused]
    match:
      - >-
        {{stop}}
        [^\n]{0,50}?\q?\$?\{?(?<subject>[A-Z][A-Z\d]*_[A-Z\d_]+|[A-Z]{2,}(?:ROOT|HOME|DIR|PATH)|USER|HOME|CC|CXX|FC)\b\}?\q?
        (?:(?:env\w* )?var\w* )?(?:is |was )?(?:not (?:set|defined|specified)|unset|undefined|empty|(?:must|needs to|should) be
        (?:set|defined))
      - >-
        (?:Error:|Exception:|ERROR:|\d: \*\*\*) [^\n]{0,80}?\b(?:[Ss]et|[Dd]efine|[Ee]xport) (?:the )?(?:env\w* var\w*
        )?\q?\$?\{?(?<subject>[A-Z][A-Z\d]*_[A-Z\d_]+|[A-Z]{2,}(?:ROOT|HOME|DIR|PATH)|USER|HOME|CC|CXX|FC)\b\}?\q?
      - '{{stop}} [^\n]{0,90}?\b(?:point|using (?:a|the)|with the) (?<subject>[A-Z]+_[A-Z_]+) (?:to|env)'
      - '[Pp]lease (?:set|export) (?:the )?(?<subject>[A-Z]+_[A-Z_]+) (?:env\w* )?variable'
      - '{{stop}} (?:[Ee]nv\w* var\w* )?(?<subject>[A-Z]{4,}) (?:is not set|must be set)'
      - >-
        (?:Error|Exception): [^\n]{0,60}?\b(?:requires|needs) (?:the )?(?:env\w* var\w*
        )?(?<subject>[A-Z][A-Z\d]*_[A-Z\d_]+)\b(?!=)
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: >-
      The script needs the variable {subject}, and it is unset or leads to nothing. Such a variable usually names the folder of a
      dependency, which has to be installed first, or the GPU architectures to build for.
    otherwise: Export it in the shell that builds, as the project's instructions say. sudo and Docker do not pass it on.
  - rules: [python-version-unfit]
    match:
      - '{{stop}} [^\n]{0,30}(?:[Uu]nsupported [Pp]ython|[Pp]ython (?:version )?[\d.x]+ is (?:not|no longer) supported)'
      - '{{stop}} [^\n]{0,50}(?:requires|supports only|only supports) [Pp]ython v?\d'
      - '{{stop}} [^\n]{0,50}(?:not compatible with|incompatible with|does not support) (?:\w+ )?[Pp]ython v?\d'
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: The project does not accept the version of the Python that ran the script, which may not be the one that you meant.
    otherwise: Create an environment with a Python that this release supports, or choose a release for yours.
  - rules: [platform-unsupported]
    match:
      - >-
        {{stop}} [^\n]{0,30}(?:[Uu]nsupported|[Uu]nknown|[Uu]nrecognized) (?i:os|operating system|platform|(?:linux
        )?distr\w+|system|ubuntu|machine)\b
      - >-
        {{stop}} [^\n]{0,50}(?:only (?:supports?|supported on|works on|runs on)
        (?:64-bit|Windows|macOS|Ubuntu|x86)|(?:OS|platform|distribution) is not supported)
      - '{{stop}} [^\n]{0,50}only supports? Linux'
      - '{{stop}} (?:Ubuntu|Debian|CentOS|Fedora) [\d.]+ is not supported'
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: The script knows only certain systems, releases and processors, and this is not among them.
    otherwise: >-
      Use a release of the project that lists yours, or build in a container of a supported system. If the script only installs
      dependencies, install them by hand.
  - rules: [package-version]
    match:
      - >-
        {{stop}} (?:[^\n]{0,40}? )?{{package}} (?:version )?(?:>=\h?)?v?\d[\d.]*(?:\+| or (?:newer|later|higher|above|greater))? is
        (?:required|needed|too old|not supported)
      - >-
        (?:Error:|Exception:|ERROR:|\d: \*\*\*) [^\n]{0,60}?(?:[Rr]equires|[Nn]eeds?|only supported (?:on|with)) (?:at least
        )?(?:GNU )?{{package}} (?:version )?(?:>=?\h?v?\d|v?\d[\d.]*(?:\+| (?:or|and) (?:newer|later|higher|above)))
      - >-
        {{stop}} (?:Your |The |[Ii]nstalled )*{{package}} (?:version )?(?:\(?v?\d[\w.]*\)? )?(?:is too (?:old|low|new)|must be (?:at
        least|>=))
      - '{{stop}} (?:Unsupported|Incompatible|Wrong) {{package}} version'
      - '{{stop}} [^\n]{0,60}?requires? (?:at least )?{{package}} v?\d[^\n]{0,40}(?:but|got|found)'
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: >-
      The {subject} that the script found is not of a version that it accepts. With several installed, it takes the first on PATH.
    otherwise: >-
      Install a version that fits and put it first on PATH (for a compiler, name it in CC and CXX), or choose a release of the
      project for yours.
  - rules: [setup-misused]
    match:
      - >-
        (?:Please run|[Mm]ust be (?:run|executed|called|invoked)|should be run) (?:this script |it )?(?:from|in|inside) (?:the |your
        )?(?:\S+ )?(?:root|top)
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: The script was started in another folder than the one that it expects.
    otherwise: Change to the project's top folder, and run it from there by its relative path.
  - rules: [not-configured]
    match:
      - '{{stop}} [^\n]{0,60}[Rr]un \q?(?:\./)?(?:configure|autogen\.sh|bootstrap|cmake)\q? (?:first|before)'
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: The configure has left no result in this folder. It was skipped, it failed, or it ran somewhere else.
    otherwise: Run it in this folder, and deal with its first error.
  - rules: [command-wrong]
    match: '^\h*(?:Error|ERROR): (?:[Uu]nknown|[Uu]nrecognized|[Ii]nvalid) (?:option|argument):? \q?(?<subject>--[\w-]+)'
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: This release's script does not know {subject}. It is mistyped, or the instructions are for another release.
    otherwise: Run the script with --help, and follow the instructions in this checkout.
  - rules: [extension-not-built]
    match:
      - >-
        {{stop}} [^\n]{0,120}(?:(?:[Pp]lease|[Yy]ou (?:must|need to)) (?:first )?(?:build|compile)
        [^\n]{0,40}(?:first|before)|[Dd]id you (?:forget to )?(?:build|compile))
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: >-
      This step needs the result of an earlier build, and does not find it. That build was skipped, failed, or went to another
      folder.
    otherwise: Build the native part first, in the folder that the instructions name, and read its errors.
  - rules: [options-conflict]
    match:
      - >-
        {{stop}} [^\n]{0,80}(?:mutually exclusive|(?:[Cc]annot|[Cc]an.t) (?:enable|use|specify|set|build) both|cannot be
        (?:used|enabled) (?:together|with))
      - '{{stop}} --[\w-]+ (?:requires|is only (?:supported|valid) with) --\w'
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: The script refuses this combination of options. One of them may be a default, or come from an exported variable.
    otherwise: Drop one of the two, or add the one that is asked for. Look for both in `env`.
  - rules: [package-missing]
    match:
      - >-
        {{stop}} (?:[Cc]ould not|Couldn.t|[Cc]annot|Can.t|Unable to|Failed to) (?:find|locate|detect) (?:the |an? |any |required
        |valid |appropriate |suitable |usable |(?:header files?|headers|library) for
        )*\q?(?!(?i:the|an?|it|this|file|dir\w*|path|module|key|version|package|target)\b)(?<package>[A-Za-z][\w+-]*+)(?![/.]\w)
      - >-
        {{stop}} \q?{{package}}\q? (?:(?:library|libraries|headers?|SDK|installation|executable|[Tt]oolkit) )?(?:is |was |are |were
        )?(?:not (?:found|installed)|required but|(?:could not|cannot) be (?:found|located))
      - '{{stop}} [^\n]{0,60}?(?:[Pp]lease|[Yy]ou (?:need to|must)) install (?:the )?\q?{{package}}'
      - '{{stop}} {{package}} v?\d[\d.]* [^\n]{0,40}not (?:be )?found'
      - '{{stop}} [Nn]o (?:suitable |usable |working )?{{package}} (?:\w+ )?(?:was )?found'
      - '{{stop}} Can not find (?:valid )?{{package}}'
      - '{{stop}} (?:Missing (?:required )?|Required )(?:dependency|library|package):? \q?(?<package>[A-Za-z][\w+-]*)'
      - '{{stop}} {{package}} is required (?:to|for) (?:build|compil|install)'
    near: *gave-up
    not_near: *not-a-script
    general: true
    certainty: possible
    message: >-
      The script's own check did not find {subject}. It is not installed with its development files, lies outside the folders that
      the script searches, or is hidden by pip's build isolation.
    otherwise: >-
      Install it, name its prefix in the variable or option that the instructions give, or switch off or replace the part that
      needs it.
  - rules: [package-missing]
    match: 'NOT AVAILABLE \KTraceback \(most recent call last\):'
    general: true
    certainty: possible
    message: >-
      numpy.distutils did not find the library that it reports as NOT AVAILABLE. It searches only the folders listed there, and most
      likely the build needs it.
    otherwise: Install its development files into that prefix, or give library_dirs and include_dirs in its section of site.cfg.
  - rules: [package-missing]
    match: '[Ee]rror: (?:[Cc]annot|[Cc]ould not) find {{package}}[^\n]{0,30}\s+pkg-config \w'
    general: true
    certainty: likely
    message: >-
      pkg-config knows {subject} under none of the names that the script tries. Its development files are missing, are not on
      PKG_CONFIG_PATH, or are of a version that the script does not list.
    otherwise: See `pkg-config --list-all`. Install a listed version, or add yours to the script.
  - rules: [package-missing]
    match:
      - 'Command \q[^\n]{0,30}pkg-config[^\n]*?(?<![\w.+-])(?<pc>\w[\w.+-]*)\W{1,3} returned non-zero'
      - 'OSError: \qpkg-config (?:--\S+ )*(?!opencv\b)(?<pc>\w[\w.+-]*)[^\n]* exited 1'
    general: true
    certainty: likely
    message: >-
      pkg-config does not know {subject}. Its development package is not installed, is not on PKG_CONFIG_PATH, or has another name
      in this version.
    otherwise: See `pkg-config --list-all`. Install the package, or add the folder of its .pc file to PKG_CONFIG_PATH.
  - rules: [package-version]
    match: 'OSError: \qpkg-config (?:--\S+ )*opencv\b[^\n]* exited 1'
    certainty: likely
    message: pkg-config does not know opencv. OpenCV 4 is called opencv4 there; otherwise its development files are not installed.
    otherwise: Write opencv4 in the build script, or install the OpenCV that the project is for.
  - rules: [download-failed]
    match: 'Command \q\W{0,3}(?:git\W{1,4}(?:clone|fetch)|wget|curl)\b[^\n]*returned non-zero'
    general: true
    certainty: possible
    message: >-
      A download that the script runs has failed. There is no network or a proxy is needed, the address or the revision is gone,
      or an earlier attempt has left the folder behind.
    otherwise: Run that command by hand to see its message. Delete what it has left, and check https_proxy.
  - rules: [patch-rejected]
    match: 'Command \q\W{0,3}(?:git\W{1,4}(?:apply|am)|patch)\b[^\n]*returned non-zero'
    general: true
    certainty: possible
    message: The script could not apply a patch. An earlier run has applied it already, or the dependency is at another revision.
    otherwise: Restore that dependency (`git checkout .` in its folder), update the submodules, and build again.
