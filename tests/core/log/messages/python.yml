# pip, setuptools and Python's import. Model-labelled; the wording of each `text` is the tool's.

# The interpreter
- run: env -i PATH=/nowhere /usr/bin/env python
  rule: python-not-on-path
  says: python3
- text: |
    /bin/sh: 1: python: not found
  rule: python-not-on-path
  says: python3
- run: echo '#include <Python.h>' | gcc -xc -c -
  needs: [gcc]
  rule: python-headers-missing
  says: python3-dev
- run: echo '#include <Python.h>' | clang -xc -c -
  needs: [clang]
  rule: python-headers-missing
  says: python3-dev
- run: PYTHONHOME=$PWD python3 -c pass
  needs: [python3]
  rule: python-incomplete
  says: PYTHONHOME
- text: |
    ModuleNotFoundError: No module named '_ctypes'
  rule: python-incomplete
  says: without its _ctypes
- text: |
    WARNING: pip is configured with locations that require TLS/SSL, however the ssl module in Python is not available.
    Could not fetch URL https://example.org/simple/zap/: Can't connect to HTTPS URL because the SSL module is not available.
    ERROR: No matching distribution found for zap
  rule: python-incomplete
  says: without its SSL
- run: python3 -S -m pip
  needs: [python3]
  rule: python-incomplete
  says: python3-venv
- text: |
    The virtual environment was not created successfully because ensurepip is not
    available.  On Debian/Ubuntu systems, you need to install the python3-venv
  rule: python-incomplete
  says: python3-venv
- text: |
    ModuleNotFoundError: No module named 'distutils.util'
  rule: python-incomplete
  says: python3-venv
- text: |
    ModuleNotFoundError: No module named 'distutils'
  rule: python-too-new
  says: 3\.12
- run: python3 -c 'from collections import Mapping'
  needs: [python3]
  rule: python-too-new
  says: newer Python no longer
- run: python3 -c 'import collections; collections.MutableMapping'
  needs: [python3]
  rule: python-too-new
  says: newer Python no longer
- run: python3 -c 'import time; time.clock()'
  needs: [python3]
  rule: python-too-new
  says: newer Python no longer
- text: |
    ModuleNotFoundError: No module named 'imp'
  rule: python-too-new
  says: newer Python no longer
- text: |
    AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?
  rule: tool-version
  says: ensurepip
- run: python3 -c 'print "a"'
  needs: [python3]
  rule: python-too-new
  says: Python 2
- run: python3 -c 'import ConfigParser'
  needs: [python3]
  rule: python-too-new
  says: Python 2
- run: python3 -c 'f(async=True)'
  needs: [python3]
  rule: python-too-new
  says: keyword
- text: |
    AttributeError: module 'enum' has no attribute 'IntFlag'
  rule: package-version
  says: enum34
- text: |2
      File "gen.py", line 1
        def f(a, *, b): pass
                  ^
    SyntaxError: invalid syntax
  rule: python-too-old
  says: cannot parse
- text: |
    error: No interpreter found for Python 3.9 in managed installations or search path
  rule: program-missing
  says: Python 3\.9
- text: |
    SyntaxError: future feature annotations is not defined
  rule: python-too-old
  says: newer Python
- text: |
    TypeError: 'type' object is not subscriptable
  rule: python-too-old
  says: newer Python
- text: |
    TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'
  rule: python-too-old
  says: newer Python
- text: |
    ImportError: cannot import name 'Literal' from 'typing' (/usr/lib/python3.7/typing.py)
  rule: python-too-old
  says: newer Python
- text: |
    ModuleNotFoundError: No module named 'tomllib'
  rule: python-too-old
  says: newer Python
- text: |2
      File "setup.py", line 1
        print(f"{a}")
                   ^
    SyntaxError: invalid syntax
  rule: python-too-old
  says: syntax
- text: |2
      File "gen.py", line 1
        def f(a: int):
               ^
    SyntaxError: invalid syntax
  rule: python-too-old
  says: syntax
- run: |
    mkdir z-1.dist-info; printf 'Metadata-Version: 2.1\nName: z\nVersion: 1\nRequires-Python: <3\n' >z-1.dist-info/METADATA
    echo 'Wheel-Version: 1.0' >z-1.dist-info/WHEEL; python3 -m zipfile -c z-1-py3-none-any.whl z-1.dist-info
    python3 -m pip download --no-index z-1-py3-none-any.whl
  needs: [python3]
  rule: python-version-unfit
  says: only Python [<>]
- text: |
    error: The requested interpreter resolved to Python 3.13, which is incompatible with the project's Python requirement: `<3.9`
  rule: python-version-unfit
  says: only Python [<>]
- text: |
    You are using Python 3.7.4. Python >=3.8.0 is required.
  rule: python-version-unfit
  says: only Python [<>]
- text: |
    RuntimeError: Cannot install on Python version 3.12.0; only versions >=3.8,<3.12 are supported.
  rule: python-version-unfit
  says: only Python [<>]
- text: |
    error: the configured Python interpreter version (3.13) is newer than PyO3's maximum supported version (3.12)
  rule: python-too-new
  says: Rust
- run: head -c 20 /dev/zero >zap.pyc; python3 -c 'import zap'
  needs: [python3]
  rule: python-version-unfit
  says: another version of Python
- text: |
    ImportError: Python version mismatch: module was compiled for Python 3.8, but the interpreter version is incompatible: 3.9.1
  rule: python-version-unfit
  says: another version of Python
- text: |
    ImportError: OpenCV loader: missing configuration file: ['config-3.9.py', 'config-3.py']. Check OpenCV installation.
  rule: python-version-unfit
  says: another version of Python
- run: echo 'int a;' | gcc -xc -shared - -o zap.so; python3 -c 'import zap'
  needs: [python3, gcc]
  rule: python-version-unfit
  says: PyInit_zap

# The source folder, and compiled parts
- run: mkdir -p torch/_C; echo 'from torch._C import _add_docstr' >torch/__init__.py; python3 -c 'import torch'
  needs: [python3]
  rule: imported-from-source
  says: PyTorch's source folder
- text: |
    ImportError: Failed to load PyTorch C extensions:
  rule: imported-from-source
  says: PyTorch's source folder
- text: |
    ModuleNotFoundError: No module named 'torch._C'
  rule: imported-from-source
  says: PyTorch's source folder
- text: |
    ImportError: Error importing numpy: you should not try to import numpy from
            its source directory; please exit the numpy source tree, and relaunch
  rule: imported-from-source
  says: source folder of (numpy|tensorflow)
- text: |
    Error importing tensorflow.  Unless you are using bazel,
    you should not try to import tensorflow from its source directory;
  rule: imported-from-source
  says: source folder of (numpy|tensorflow)
- text: |
    ImportError: No module named _pywrap_tensorflow_internal
  rule: imported-from-source
  says: generates
- text: |
    ModuleNotFoundError: No module named 'onnxruntime.capi'
  rule: imported-from-source
  says: generates
- run: mkdir zap; python3 -c 'from zap import a'
  needs: [python3]
  rule: imported-from-source
  says: incomplete zap
- run: echo 'import zap; zap.a' >zap.py; python3 -c 'import zap'
  needs: [python3]
  rule: imported-from-source
  says: incomplete zap
- text: |
    ImportError: ERROR: recursion is detected during loading of "cv2" binary extensions. Check OpenCV installation.
  rule: extension-not-built
  says: cv2
- text: |
    RuntimeError: operator torchvision::nms does not exist
  rule: package-version
  says: torchvision
- text: |
    RuntimeError: Couldn't load custom C++ ops. This can happen if your PyTorch and torchvision versions are incompatible
  rule: package-version
  says: torchvision
- text: |
    AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
  rule: extension-not-built
  says: not registered
- run: mkdir zap; echo 'import zap._C' >zap/__init__.py; python3 -c 'import zap'
  needs: [python3]
  rule: extension-not-built
  says: compiled module
- run: mkdir zap; echo 'from . import _C' >zap/__init__.py; python3 -c 'import zap'
  needs: [python3]
  rule: extension-not-built
  says: compiled module
- text: |
    ModuleNotFoundError: No module named '_swigfaiss'
  rule: extension-not-built
  says: compiled module
- text: |
    AssertionError: Torch not compiled with CUDA enabled
  rule: options-conflict
  says: built without (CUDA|NCCL)
- text: |
    RuntimeError: Distributed package doesn't have NCCL built in
  rule: options-conflict
  says: built without (CUDA|NCCL)

# numpy
- text: |
    A module that was compiled using NumPy 1.x cannot be run in
    NumPy 2.0.0 as it may crash.
  rule: numpy-abi
  says: numpy<2
- text: |
    ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject
  rule: numpy-abi
  says: numpy<2
- text: |
    RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe
  rule: numpy-abi
  says: another numpy
- text: |
    ImportError: numpy.core.multiarray failed to import
  rule: numpy-abi
  says: another numpy
- text: |
    AttributeError: module 'numpy' has no attribute 'object'.
  rule: package-version
  says: numpy\.(object|float_)
- text: |
    AttributeError: `np.float_` was removed in the NumPy 2.0 release. Use `np.float64` instead.
  rule: package-version
  says: numpy\.(object|float_)
- text: |
    ModuleNotFoundError: No module named 'numpy._core'
  rule: package-version
  says: older

# Packages that have to match
- text: |
    TypeError: Descriptors cannot not be created directly.
  rule: package-version
  says: protobuf<3\.21
- text: |
    TypeError: Descriptors cannot be created directly.
  rule: package-version
  says: protobuf<3\.21
- text: |
    ImportError: cannot import name 'builder' from 'google.protobuf.internal' (/env/google/protobuf/internal/__init__.py)
  rule: package-version
  says: -U protobuf
- text: |
    google.protobuf.runtime_version.VersionError: Detected incompatible Protobuf Gencode/Runtime versions when loading a.proto
  rule: package-version
  says: -U protobuf
- text: |
    RuntimeError: jaxlib version 0.4.14 is newer than and incompatible with jax version 0.4.6.
  rule: package-version
  says: jaxlib
- text: |
    RuntimeError: jaxlib is version 0.4.1, but this version of jax requires version >= 0.4.7.
  rule: package-version
  says: jaxlib
- text: |
    ImportError: generic_type: type "Zap" is already registered!
  rule: package-version
  says: pybind11 type Zap
- text: |
    AttributeError: module 'cv2.dnn' has no attribute 'DictValue'
  rule: package-version
  says: two OpenCV
- text: |
    RuntimeError: function '_has_torch_function' already has a docstring
  rule: python-environment-unfit
  says: twice
- text: |
    ModuleNotFoundError: No module named 'torch._six'
  rule: package-version
  says: older PyTorch
- text: |
    TypeError: load() missing 1 required positional argument: 'Loader'
  rule: package-version
  says: pyyaml<6

# Back ends
- text: |
    error: invalid command 'bdist_wheel'
  rule: python-package-missing
  says: wheel
- run: python3 -S -c 'import pkg_resources'
  needs: [python3]
  rule: python-package-missing
  says: setuptools<81
- text: |
    AttributeError: module 'distutils' has no attribute 'version'
  rule: tool-version
  says: too new
- text: |
    ImportError: cannot import name 'packaging' from 'pkg_resources' (/env/pkg_resources/__init__.py)
  rule: tool-version
  says: too new
- text: |
    error in zap setup command: use_2to3 is invalid.
  rule: tool-version
  says: too new
- text: |
    ModuleNotFoundError: No module named 'setuptools.command.test'
  rule: tool-version
  says: too new
- text: |
    TypeError: canonicalize_version() got an unexpected keyword argument 'strip_trailing_zero'
  rule: tool-version
  says: -U packaging
- text: |
    ValueError: invalid pyproject.toml config: `project.license`.
    configuration error: `project.license` must be valid exactly by one definition (2 matches found):
  rule: tool-version
  says: setuptools>=77
- text: |
    Successfully installed UNKNOWN-0.0.0
  rule: tool-version
  says: -U pip setuptools
- text: |
    ERROR: Project file:///src has a 'pyproject.toml' and its build backend is missing the 'build_editable' hook.
  rule: tool-version
  says: -U pip setuptools
- text: |
    AttributeError: install_layout. Did you mean: 'install_platlib'?
  rule: tool-version
  says: SETUPTOOLS_USE_DISTUTILS
- run: |
    printf '[project]\nname = "z"\nversion = "1"\nnew-key = 1\n' >pyproject.toml
    python3 -c 'import setuptools as s; s.setup()' -V
  needs: [python3]
  rule: tool-version
  says: build-system\.requires
- run: mkdir a b; touch a/a.py b/b.py; python3 -c 'import setuptools as s; s.setup()' build
  needs: [python3]
  rule: setup-misused
  says: guess
- run: python3 -m pip wheel --no-index .
  needs: [python3]
  rule: setup-misused
  says: no Python project
- run: python3 setup.py build
  needs: [python3]
  rule: setup-misused
  says: no Python project
- run: python3 -m pip download --no-index -r requirements.txt
  needs: [python3]
  rule: setup-misused
  says: not there
- run: python3 -m pip download --no-index dist/*.whl
  needs: [python3]
  rule: setup-misused
  says: not there
- run: echo 'import argparse; argparse.ArgumentParser().parse_args()' >build.py; python3 build.py --enable_zap
  needs: [python3]
  rule: setup-misused
  says: does not know --enable_zap
- run: python3 -c 'import setuptools as s; s.setup()' build --enable_zap
  needs: [python3]
  rule: setup-misused
  says: does not know --enable_zap
- text: |
    Exception: Not found: 'python/cv2/python-3/cv2.abi3.so'
  rule: extension-not-built
  says: _skbuild
- run: touch -d 1975-01-01 a; python3 -m zipfile -c a.zip a
  needs: [python3]
  rule: clock-skew
  says: SOURCE_DATE_EPOCH
- text: |
    auditwheel: error: cannot repair "z.whl" to "manylinux2014_x86_64" ABI because of the presence of too-recent versioned
  rule: wheel-unfit
  says: manylinux2014
- text: |
    ValueError: Cannot repair wheel, because required library "libzap.so.1" could not be located
  rule: shared-library-missing
  says: libzap
- run: python3 -c 'import setuptools as s; s.setup(packages=["zap"])' build
  needs: [python3]
  rule: stale-folder
  says: egg-info
- run: python3 -c 'open("gen/ops.yaml")'
  needs: [python3]
  rule: stale-folder
  says: egg-info
- text: |
    error: can't copy 'build/lib/zap/_C.so': doesn't exist or not a regular file
  rule: stale-folder
  says: egg-info
- text: |
    LookupError: setuptools-scm was unable to detect version for /src.
  rule: version-unknown
  says: PRETEND_VERSION
- run: python3 -c 'import setuptools as s; s.setup(name="z", version="1.0-my build")' egg_info
  needs: [python3]
  rule: version-unknown
  says: PEP 440
- text: |
    Discarding file:///zap-1.0.tar.gz: Requested zap has inconsistent version: expected '1.0', but metadata has '1.0+cpu'
    ERROR: No matching distribution found for zap
  rule: version-unknown
  says: another version
- text: |
    AttributeError: cython_sources
  rule: tool-version
  says: PyYAML
- text: |
    Error compiling Cython file:
  rule: tool-version
  says: cython<3
- text: |
    error: unknown file type '.pyx' (from 'zap.pyx')
  rule: python-package-missing
  says: Cython

# Programs
- text: |
    RuntimeError: no cmake or cmake3 with version >= 3.18.0 found
  rule: cmake-too-old-for-project
  says: 3\.18
- text: |
    scikit_build_core.errors.CMakeNotFoundError: Could not find CMake with version >=3.18
  rule: cmake-too-old-for-project
  says: 3\.18
- text: |
    Problem with the CMake installation, aborting build. CMake executable is cmake
  rule: program-missing
  says: needs CMake
- text: |
    AssertionError: Could not find "cmake" executable!
  rule: program-missing
  says: needs CMake
- run: echo 'from cmake import cmake' >launcher; python3 -S launcher
  needs: [python3]
  rule: build-isolation
  says: uninstall cmake
- text: |
    RuntimeError: Ninja is required to load C++ extensions
  rule: program-missing
  says: needs Ninja
- text: |
    error: can't find Rust compiler
  rule: program-missing
  says: Rust
- text: |
    scikit-build could not get a working generator for your system. Aborting build.
  rule: compiler-missing
  says: build-essential
- text: |
    ../meson.build:1:0: ERROR: Unknown compiler(s): [['cc'], ['gcc'], ['clang']]
  rule: compiler-missing
  says: build-essential
- text: |
    RuntimeError: Unsupported compiler -- at least C++11 support is needed!
  rule: compiler-too-old
  says: g\+\+
- run: touch a.c; CC=zap-cc python3 -c 'import setuptools as s; s.setup(ext_modules=[s.Extension("a", ["a.c"])])' build_ext
  needs: [python3]
  rule: program-missing
  says: zap-cc
- text: |
    unable to execute 'zap-cc': No such file or directory
  rule: program-missing
  says: zap-cc
- run: 'python3 -c ''import subprocess; subprocess.run("cmake", env={"PATH": "/nowhere"})'''
  needs: [python3]
  rule: program-missing
  says: runs cmake
- text: |
    /bin/sh: 1: /tmp/pip-build-env-abc/overlay/bin/ninja: not found
  rule: stale-folder
  says: temporary environment
- text: |
    ninja: error: '/tmp/pip-build-env-abc/overlay/torch/lib/libc10.so', needed by 'a.so', missing and no known rule to make it
  rule: stale-folder
  says: temporary environment

# PyTorch and vLLM
- text: |
    assert os.getenv("PYTORCH_BUILD_NUMBER") is not None
  rule: torch-version-needs-number
  says: PYTORCH_BUILD_NUMBER=1
- text: |
    Missing build dependency: Unable to `import yaml`.
  rule: python-package-missing
  says: yaml
- run: python3 -c 'open("third_party/zap/LICENSE")'
  needs: [python3]
  rule: source-incomplete
  says: submodule
- text: |
    CMAKE_INSTALL_PREFIX should not be specified in the environment variable. They are directly set by PyTorch build script.
  rule: setup-misused
  says: Unset CMAKE_INSTALL_PREFIX
- text: |
    ModuleNotFoundError: No module named 'tools.nnwrap'
  rule: setup-misused
  says: placeholder
- text: |
    RuntimeError: Unknown runtime environment
  rule: setup-misused
  says: VLLM_TARGET_DEVICE
- text: |
    g++: error: /src/build/temp.linux-x86_64-3.7/zap/a.o: No such file or directory
  rule: stale-folder
  says: ninja -v

# pip and uv
- text: |
    error: externally-managed-environment
  rule: python-environment-unfit
  says: venv
- text: |
    error: The interpreter at /usr is externally managed, and indicates the following:
  rule: python-environment-unfit
  says: venv
- text: |
    ERROR: Can not perform a '--user' install. User site-packages are not visible in this virtualenv.
  rule: python-environment-unfit
  says: --user
- text: |
    error: No virtual environment found; run `uv venv` to create an environment
  rule: python-environment-unfit
  says: --user
- text: |
    ERROR: Cannot uninstall 'wrapt'. It is a distutils installed project and thus we cannot accurately determine which files
  rule: python-environment-unfit
  says: ignore-installed wrapt
- text: |
    × Cannot uninstall wrapt 1.4
    ╰─> The package's contents are unknown: no RECORD file was found for wrapt.
  rule: python-environment-unfit
  says: ignore-installed wrapt
- text: |
    ERROR: Could not install packages due to an OSError: [Errno 13] Permission denied: '/usr/lib/python3/dist-packages/zap'
  rule: permission-denied
  says: virtual environment
- run: touch s; python3 -c 'import subprocess; subprocess.run("./s")'
  needs: [python3]
  rule: permission-denied
  says: chown
- text: |
    error: Cannot update time stamp of directory 'zap.egg-info'
  rule: permission-denied
  says: chown
- run: touch z-1-cp27-cp27m-win32.whl; python3 -m pip download --no-index z-1-cp27-cp27m-win32.whl
  needs: [python3]
  rule: wheel-unfit
  says: pip debug
- text: |
    error: No solution found when resolving dependencies
      cause: Because zap==1 has no wheels with a matching Python ABI tag (e.g., `cp313`) and only zap==1 is available
  rule: wheel-unfit
  says: pip debug
- text: |
    urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed (_ssl.c:1007)>
  rule: download-failed
  says: SSL_CERT_FILE
- text: |
    WARNING: Retrying (Retry(total=0, connect=None, read=None)) after connection broken by 'NewConnectionError()': /simple/zap/
    ERROR: Could not find a version that satisfies the requirement zap (from versions: none)
  rule: download-failed
  says: could not be reached
- text: |
    urllib.error.URLError: <urlopen error [Errno -2] Name or service not known>
  rule: download-failed
  says: could not be reached
- text: |
    pip._vendor.urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='example.org', port=443): Read timed out.
  rule: download-failed
  says: could not be reached
- text: |
    urllib.error.HTTPError: HTTP Error 404: Not Found
  rule: download-failed
  says: status 404
- run: echo a >z-1-py3-none-any.whl; python3 -m pip download --no-index z-1-py3-none-any.whl
  needs: [python3]
  rule: file-damaged
  says: cache purge
- text: |
    ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.
  rule: file-damaged
  says: cache purge
- text: |
    ERROR: Cannot install a==1 and b==2 because these package versions have conflicting dependencies.
  rule: requirements-conflict
  says: exclude each other
- text: |2
      cause: Because you require zap==1 and zap==2, we can conclude that your requirements are unsatisfiable.
  rule: requirements-conflict
  says: exclude each other
- text: |
    PackagesNotFoundError: The following packages are not available from current channels:
  rule: requirements-conflict
  says: conda
- text: |
    WARNING: Ignoring version 1.0 of zap since it has invalid metadata:
    Please use pip<24.1 if you need to use this version.
    ERROR: No matching distribution found for zap==1.0
  rule: tool-version
  says: pip<24
- run: python3 -m pip download --no-index zap==2.6.0+cpu
  needs: [python3]
  rule: requirements-conflict
  says: extra-index-url
- run: python3 -m pip download --no-index zap==9
  needs: [python3]
  rule: wheel-unfit
  says: no zap==9
- run: python3 -c 'import importlib.metadata as m; m.version("zap")'
  needs: [python3]
  rule: python-package-missing
  says: not installed
- text: |
    pip._vendor.pyproject_hooks._impl.BackendUnavailable: Cannot import 'scikit_build_core.build'
  rule: python-package-missing
  says: not installed
- run: printf '\303\251' >README; LC_ALL=C PYTHONUTF8=0 PYTHONCOERCECLOCALE=0 python3 -c 'open("README").read()'
  needs: [python3]
  rule: locale-not-utf8
  says: C\.UTF-8

# Modules
- run: |
    printf '[build-system]\nrequires = []\nbuild-backend = "b"\nbackend-path = ["."]\n' >pyproject.toml
    echo 'def get_requires_for_build_wheel(config_settings): import torch' >b.py; python3 -m pip wheel --no-index .
  needs: [python3]
  rule: build-isolation
  says: no-build-isolation
- text: |
    error: The build backend returned an error
      cause: Call to `b.get_requires_for_build_wheel` failed (exit status: 1)
             ModuleNotFoundError: No module named 'torch'
  rule: build-isolation
  says: no-build-isolation
- run: python3 -S -c 'import numpy'
  needs: [python3]
  rule: numpy-missing
  says: numpy
- run: python3 -S -c 'import google.protobuf'
  needs: [python3]
  rule: python-package-missing
  says: protobuf
- run: touch zap.py; python3 -c 'import zap.a'
  needs: [python3]
  rule: package-version
  says: zap\.py
- run: mkdir zap; python3 -c 'import zap.old'
  needs: [python3]
  rule: package-version
  says: no module old
- run: python3 -c 'import zap'
  needs: [python3]
  rule: python-package-missing
  says: no module zap
- run: python3 -m zap
  needs: [python3]
  rule: python-package-missing
  says: no module zap
- text: |
    ImportError: No module named zap
  rule: python-package-missing
  says: no module zap
- run: touch zap.py; python3 -c 'from zap import old'
  needs: [python3]
  rule: package-version
  says: zap has no old
- run: touch zap.py; python3 -c 'import zap; zap.old'
  needs: [python3]
  rule: package-version
  says: zap has no old
- text: |
    ImportError: cannot import name old
  rule: package-version
  says: lacks old
- text: |
    AttributeError: 'module' object has no attribute 'old'
  rule: package-version
  says: lacks old
- run: python3 -c 'import json; json.dumps(1, old=1)'
  needs: [python3]
  rule: package-version
  says: lacks old

# Two Pythons
- text: |
    zap.py:2: RuntimeWarning: compiletime version 3.7 of module 'zap' does not match runtime version 3.6
    Traceback (most recent call last):
  rule: python-version-unfit
  says: 3\.7
- text: |
    zap.py:2: RuntimeWarning: compiletime version 3.7 of module 'zap' does not match runtime version 3.6
  rule: null
- text: |
    Fatal Python error: PyThreadState_Get: no current thread
  rule: python-version-unfit
  says: libpython
- text: |
    ModuleNotFoundError: No module named '_sysconfigdata_x86_64_conda_linux_gnu'
  rule: python-environment-unfit
  says: two Pythons

# Compiled parts that did not load
- text: |2
        for name in dir(_C):
    NameError: name '_C' is not defined
  rule: imported-from-source
  says: PyTorch's source
- text: |
    NameError: name '_C' is not defined
  rule: extension-not-built
  says: did not load
- text: |
    NameError: name 'zap_ops' is not defined
  rule: extension-not-built
  says: did not load
- text: |
    RuntimeError: Couldn't load custom C++ ops. Recompile C++ extension with:
  rule: extension-not-built
  says: did not load
- text: |
    /s/zap/__init__.py:15: UserWarning: You are importing zap within its own root folder (/s).
    Traceback (most recent call last):
  rule: imported-from-source
  says: folder of zap
- text: |
    ImportError: C extension: lib not built. If you want to import pandas from the source directory, you may need to run 'python setup.py build_ext'
  rule: imported-from-source
  says: folder of pandas
- text: |
    AttributeError: module 'onnxruntime' has no attribute 'InferenceSession'
  rule: imported-from-source
  says: is empty
- text: |
    AttributeError: module 'faiss' has no attribute 'IndexFlatL2'
  rule: imported-from-source
  says: is empty
- text: |
    RuntimeError: Failed to register operator torchvision::_zap.
  rule: package-version
  says: another PyTorch
- text: |
    Unknown builtin op: torchvision::nms.
  rule: extension-not-built
  says: no-as-needed
- text: |
    RuntimeError: No such operator zap::warp
  rule: extension-not-built
  says: not registered
- text: |
    AttributeError: '_OpNamespace' object has no attribute 'warp'
  rule: extension-not-built
  says: not registered
- text: |
    /e/state.py:13: UserWarning: Cannot load onnxruntime.capi. Error: 'libiomp5.so: cannot open shared object file'
    Traceback (most recent call last):
  rule: shared-library-missing
  says: libiomp5
- text: |
    NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
        xFormers wasn't build with CUDA support
  rule: extension-not-built
  says: xformers.info
- text: |
    RuntimeError: Configured CUDA binary not found at /s/libbitsandbytes_cuda124.so
  rule: extension-not-built
  says: BNB_CUDA_VERSION
- text: |
    Could not find the bitsandbytes CUDA binary at PosixPath('/s/libbitsandbytes_cuda121.so')
  rule: extension-not-built
  says: BNB_CUDA_VERSION
- text: |
    XGBoostLibraryNotFound: Cannot find XGBoost Library in the candidate path.
  rule: extension-not-built
  says: native library
- text: |
    Exception: Cannot find lightgbm library file in following paths:
  rule: extension-not-built
  says: native library
- text: |
    RuntimeError: Cannot find libraries: ['libtvm.so']
  rule: extension-not-built
  says: native library
- text: |
    RuntimeError: Cannot find the files.
  rule: extension-not-built
  says: native library
- text: |
    FileNotFoundError: Shared library with base name 'llama' not found
  rule: extension-not-built
  says: native library
- text: |
    ImportError: Extension horovod.torch has not been built: /e/mpi_lib.so not found
  rule: extension-not-built
  says: HOROVOD_WITH
- text: |
    ImportError: /h/.cache/torch_extensions/py310_cu118/zap/zap.so: cannot open shared object file: No such file or directory
  rule: extension-not-built
  says: torch_extensions
- text: |
    ModuleNotFoundError: No module named 'upfirdn2d_plugin'
  rule: extension-not-built
  says: torch_extensions
- text: |
    ImportError: No module named _caffe
  rule: extension-not-built
  says: make pycaffe
- text: |
    ModuleNotFoundError: No module named 'caffe._caffe'
  rule: extension-not-built
  says: make pycaffe
- text: |
    ModuleNotFoundError: No module named 'fused_layer_norm_cuda'
  rule: extension-not-built
  says: APEX_CUDA_EXT
- text: |
    ModuleNotFoundError: No module named 'zap_cpp'
  rule: extension-not-built
  says: compiled module
- text: |
    ModuleNotFoundError: No module named 'zap._zap'
  rule: extension-not-built
  says: compiled module
- text: |
    ImportError: No module named cython_bbox
  rule: extension-not-built
  says: compiled module
- text: |
    ImportError: cannot import name '_C'
  rule: extension-not-built
  says: compiled module
- text: |
    ModuleNotFoundError: No module named 'llama_cpp'
  rule: python-package-missing
  says: pip
- text: |
    ImportError: No module named caffe
  rule: python-package-missing
  says: PYTHONPATH
- text: |
    import-im6.q16: unable to open X server `' @ error/import.c/ImportImageCommand/359.
  rule: setup-misused
  says: shell
- text: |
    AttributeError: module 'zap._C' has no attribute 'warp'
  rule: stale-folder
  says: another revision

# Parts that a build left out
- text: |
    [LightGBM] [Fatal] GPU Tree Learner was not enabled in this build.
  rule: cuda-not-built-in
  says: USE_GPU=ON
- text: |
    XGBoostError: [10:00:00] /s/common.h:239: XGBoost version not compiled with GPU support.
  rule: cuda-not-built-in
  says: another installation
- text: |
    F0101 10:00:00.0 1 common.cpp:66] Cannot use GPU in CPU-only Caffe: check mode.
  rule: cuda-not-built-in
  says: CPU_ONLY
- text: |
    MXNetError: [10:00:00] src/storage/storage.cc:119: Compile with USE_CUDA=1 to enable GPU usage
  rule: cuda-not-built-in
  says: without CUDA
- text: |
    * Error message:  An attempt was made to start training without a GPU.
  rule: cuda-not-built-in
  says: without CUDA
- text: |
    Darknet is compiled to only use the CPU.  GPU is disabled.
  rule: null
- text: |
    RuntimeError: nms_impl: implementation for device cuda:0 not found.
  rule: cuda-not-built-in
  says: FORCE_CUDA
- text: |
    RuntimeError: nms is not compiled with GPU support
  rule: cuda-not-built-in
  says: FORCE_CUDA
- text: |
    warning: not compiled with GPU offload support, --n-gpu-layers option will be ignored
  rule: cuda-not-built-in
  says: GGML_CUDA
- text: |
    RuntimeError: Unable to initialize backend 'cuda': Backend 'cuda' is not in the list of known backends: ['cpu'].
  rule: cuda-not-built-in
  says: plugin
- text: |
    /e/a.py:69: UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.
  rule: options-conflict
  says: CUDAExecutionProvider
- text: |
    cv2.error: OpenCV(4.8.0) /s/window.cpp:1272: error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support.
  rule: options-conflict
  says: libgtk
- text: |
    cv2.error: /s/surf.cpp:1027: error: (-213:The function/feature is not implemented) This algorithm is patented and is excluded in this configuration;
  rule: options-conflict
  says: NONFREE
- text: |
    [ WARN:0@1.0] global net_impl.cpp:174 setUpNet DNN module was not built with CUDA backend; switching to CPU
  rule: cuda-not-built-in
  says: OPENCV_DNN_CUDA
- text: |
    AttributeError: module 'cv2' has no attribute 'xfeatures2d'
  rule: options-conflict
  says: opencv_contrib
- text: |
    error: (-213:The function/feature is not implemented) The called functionality is disabled for current build or platform in function 'throw_no_cuda'
  rule: options-conflict
  says: WITH_ option
- text: |
    F0101 1 layer_factory.hpp:81] Check failed: registry.count(type) == 1 (0 vs. 1) Unknown layer type: Python (known types: AbsVal)
  rule: options-conflict
  says: WITH_PYTHON_LAYER
- text: |
    F0101 1 layer_factory.hpp:81] Check failed: registry.count(type) == 1 (0 vs. 1) Unknown layer type: Input (known types: )
  rule: library-not-linked
  says: whole-archive
- text: |
    Not found: No session factory registered for the given session options: {target: ""}
  rule: library-not-linked
  says: whole-archive
- text: |
    Error parsing text-format caffe.NetParameter: 9:3: Message type "caffe.LayerParameter" has no field named "zap_param".
  rule: package-version
  says: fork
- text: |
    NotFoundError: Op type not registered 'Zap' in binary running on host.
  rule: options-conflict
  says: no kernel
- text: |
    ModuleNotFoundError: No module named 'torch._C._distributed_c10d'; 'torch._C' is not a package
  rule: options-conflict
  says: USE_DISTRIBUTED
- text: |
    AttributeError: module 'torch.distributed' has no attribute 'is_initialized'
  rule: options-conflict
  says: USE_DISTRIBUTED
- text: |
    RuntimeError: Didn't find engine for operation quantized::linear_prepack NoQEngine
  rule: options-conflict
  says: QNNPACK
- text: |2
      what():  Could not run 'aten::empty_strided' with arguments from the 'CUDA' backend.
  rule: library-not-linked
  says: torch_cuda
- text: |
    RuntimeError: fft: ATen not compiled with MKL support
  rule: options-conflict
  says: without MKL
- text: |
    AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'
  rule: options-conflict
  says: without cuda
- text: |
    RuntimeError: decode_jpeg: torchvision not compiled with libjpeg support
  rule: options-conflict
  says: without libjpeg
- text: |
    cv2.error: /s/window.cpp:1: error: (-218:No OpenGL support) The library is compiled without OpenGL support
  rule: options-conflict
  says: without OpenGL
- text: |
    MXNetError: [10:00:00] src/io/image_io.cc:1: Build with USE_OPENCV=1 for image io.
  rule: options-conflict
  says: without OPENCV
- text: |2
      Check failed: (bf != nullptr) is false: target.build.llvm is not enabled
  rule: options-conflict
  says: without llvm
- text: |
    F0101 1 caffe.cpp:254] Multi-GPU execution not available - rebuild with USE_NCCL
  rule: options-conflict
  says: without NCCL
- text: |
    Zap was built without OpenMP support
    [100%] Built target zap
  rule: null
- text: |
    /e/a.py:3: UserWarning: 1Torch was not compiled with flash attention.
  rule: null

# Extension projects' setup.py
- text: |
    AssertionError: MMCV==2.2.0 is used but incompatible. Please install mmcv>=2.0.0rc4, <2.2.0.
  rule: package-version
  says: MMCV
- text: |
    RuntimeError: Apex requires Pytorch 0.4 or newer.
  rule: package-version
  says: outside the range
- text: |
    error: zap 1.0 is installed but zap>=2 is required by {'pow'}
  rule: package-version
  says: zap
- text: |
    RuntimeError: PyTorch version mismatch! DeepSpeed ops were compiled and installed with a different version
  rule: package-version
  says: another PyTorch
- text: |
    ImportError: cannot import name 'UnencryptedCookieSessionFactoryConfig' from 'pyramid.session' (unknown location)
  rule: setup-misused
  says: Apex
- text: |
    Exception: Not found: 'python/cv2[^/]*\.so'
  rule: extension-not-built
  says: bindings
- text: |
    subprocess.CalledProcessError: Command '['git', 'describe', '--tags']' returned non-zero exit status 128.
  rule: version-unknown
  says: git clone
- text: |
    error: unknown file type '.cu' (from 'zap.cu')
  rule: setup-misused
  says: CUDAExtension
- text: |
    error: Error: setup script specifies an absolute path:
  rule: tool-version
  says: relative
- text: |
    no such option: --install-option
  rule: tool-version
  says: pip has removed
- text: |
    error in zap setup command: 'install_requires' must be a string or list of strings containing valid project/version requirement specifiers
  rule: tool-version
  says: malformed
- text: |
    error: Could not find suitable distribution for Requirement.parse('zap>=0.8')
  rule: setup-misused
  says: easy_install
- text: |
    error: bad install directory or PYTHONPATH
  rule: python-environment-unfit
  says: PYTHONPATH
- text: |
    error: can't create or remove files in install directory
  rule: permission-denied
  says: virtual environment
- text: |
    numpy.distutils.system_info.NotFoundError: no lapack/blas resources found
  rule: package-missing
  says: BLAS
- text: |
    error: Unable to load dependency HDF5, make sure HDF5 is installed properly
  rule: package-missing
  says: HDF5
- text: |
    error: Cannot compile MPI programs. Check your configuration!!!
  rule: package-missing
  says: MPI
- text: |
    AssertionError: Unable to pre-compile ops without torch installed.
  rule: build-isolation
  says: no-build-isolation
- text: |
    AssertionError: Unable to pre-compile async_io
  rule: package-missing
  says: libaio
- text: |2
        assert len(sources) > 0
    AssertionError
  rule: source-incomplete
  says: submodule
- text: |
    error: library zap has Fortran sources but no Fortran compiler found
  rule: program-missing
  says: Fortran
- text: |
    error: command 'gcc' failed: Permission denied
  rule: permission-denied
  says: could not be started
- text: |
    FileNotFoundError: [Errno 2] No such file or directory: 'mpicxx'
  rule: program-missing
  says: mpicxx
- text: |
    ModuleNotFoundError: No module named 'tools.codegen'
  rule: setup-misused
  says: also called
- text: |
    NameError: name 'CCompiler' is not defined. Did you mean: 'ccompiler'?
  rule: tool-version
  says: setuptools
- text: |2
        import io
      File "/s/zap/io.py", line 2, in <module>
    ImportError: cannot import name BytesIO
  rule: python-environment-unfit
  says: io\.py hides
- text: |2
        import random
      File "/usr/lib/python3.11/random.py", line 2, in <module>
    ModuleNotFoundError: No module named 'zap'
  rule: python-package-missing
  says: no module zap
- text: |2
      File "/s/gen.py", line 4
        <<<<<<< HEAD
        ^^
    SyntaxError: invalid syntax
  rule: file-damaged
  says: conflict
- text: |
    ImportError: No module named Cython.Distutils
  rule: python-package-missing
  says: Python 2
- text: |
    RuntimeError: Cannot find a working triton installation.
  rule: python-package-missing
  says: Triton
- text: |2
        raise KeyError(key) from None
    KeyError: 'ZAP_LEVEL'
  rule: setup-misused
  says: ZAP_LEVEL
- text: |2
        major, minor, patch = map(int, zap.__version__.split("."))
    ValueError: invalid literal for int() with base 10: '0a0'
  rule: version-unknown
  says: suffix
- text: |2
        inc = os.path.join(CUDA_HOME, "include")
      File "/e/posixpath.py", line 76, in join
        a = os.fspath(a)
    TypeError: expected str, bytes or os.PathLike object, not NoneType
  rule: cuda-incomplete
  says: CUDA_HOME
- text: "pyconfig.h:3:12: fatal error: arm-linux-gnueabihf/python3.9/pyconfig.h: No such file or directory"
  rule: python-headers-missing
  says: 'target'
- text: "ImportError: No module named enum"
  rule: python-too-old
  says: 'enum34'
- text: "ImportError: No module named builtins"
  rule: python-too-old
  says: 'enum34'
- run: "python3 -c '{}.iteritems()'"
  rule: python-too-new
  says: 'Python 2'
- text: "TabError: inconsistent use of tabs and spaces in indentation"
  rule: python-too-new
  says: 'Python 2'
- run: "python3 -c 'b\"a\".split(\"a\")'"
  rule: python-too-new
  says: 'Python 2'
- text: "Python 3.9 or later is required"
  rule: python-version-unfit
  says: '3.9'
- text: "RuntimeError: zap requires Python 3.9+"
  rule: python-version-unfit
  says: '3.9'
- text: "ImportError: No module named datetime"
  rule: python-incomplete
  says: 'standard library'
- text: |
    File "zap/__init__.py", line 2, in <module>
      from zap.core.platform import check
    ImportError: No module named platform
  rule: imported-from-source
  says: 'another folder'
- text: |
    File "/e/site-packages/tensorflow/python/__init__.py", line 6, in <module>
      from tensorflow.python import pywrap_tensorflow
    ImportError: cannot import name 'pywrap_tensorflow'
  rule: package-incomplete
  says: 'Uninstall'
- text: "ModuleNotFoundError: No module named 'zap._version'"
  rule: imported-from-source
  says: 'generates'
- text: "NameError: Unknown C global variable"
  rule: tool-version
  says: 'SWIG 4'
- run: "echo 'from . import a' > b.py; python3 b.py"
  rule: setup-misused
  says: 'python -m'
- run: "python3 convert.py"
  rule: setup-misused
  says: 'renamed'
- text: "io/image.py:13: UserWarning: Failed to load image Python extension: ''"
  rule: extension-not-built
  says: 'libjpeg'
- text: "RuntimeError: Couldn't find appropriate backend to handle uri a.wav and format None."
  rule: package-missing
  says: 'FFmpeg'
- text: "RuntimeError: Could not load libtorchcodec. Likely causes:"
  rule: package-missing
  says: 'FFmpeg'
- text: "NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:"
  rule: extension-not-built
  says: 'xformers.info'
- text: "ImportError: Unable to import _zap; you must build TensorFlow with XLA."
  rule: options-conflict
  says: 'XLA'
- text: "error loading model: unknown model architecture: 'zap3'"
  rule: package-version
  says: 'older'
- text: "Importing the numpy C-extensions failed. This error can happen for"
  rule: numpy-abi
  says: 'PYTHONPATH'
- text: "ModuleNotFoundError: No module named 'tensorflow.contrib'"
  rule: package-version
  says: 'TensorFlow 1'
- text: "AttributeError: '_NamespacePath' object has no attribute 'sort'"
  rule: python-environment-unfit
  says: 'mixed'
- text: "ModuleNotFoundError: No module named 'pip._internal'"
  rule: python-environment-unfit
  says: 'mixed'
- text: |
    Invalid requirement: '/w/zap-1.0-cp39'
    It looks like a path. File '/w/zap-1.0-cp39' does not exist.
  rule: setup-misused
  says: 'really there'
- text: "ERROR: zap.whl is not a valid wheel filename."
  rule: setup-misused
  says: 'renamed'
- text: "ERROR: Invalid requirement: 'zap=1.0'"
  rule: setup-misused
  says: '=='
- text: "ImportError: Please install torch first"
  rule: python-package-missing
  says: 'isolation'
- text: "RuntimeError: PyTorch is required to build zap"
  rule: python-package-missing
  says: 'isolation'
- text: "subprocess.CalledProcessError: Command '['ninja', '--version']' returned non-zero exit status 1."
  rule: program-missing
  says: 'launcher'
- text: "error: Failed to get vLLM wheel from https://example.org/v.whl"
  rule: download-failed
  says: 'prebuilt'
- text: "RuntimeError: Failed to infer device type"
  rule: setup-misused
  says: 'VLLM_TARGET'
- text: "RuntimeError: Run ./configure again, branch was 'a' but is now 'b'"
  rule: stale-folder
  says: 'branch'
- text: "build.BuildError: Running as root is not allowed."
  rule: setup-misused
  says: 'allow_running'
- text: |
    v = torch.version.cuda.split(".")
    AttributeError: 'NoneType' object has no attribute 'split'
  rule: cuda-not-built-in
  says: 'PyTorch for your GPU'
- text: "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/e/site-packages/zap-1.dist-info/METADATA'"
  rule: python-environment-unfit
  says: 'Delete'
- text: "OSError: Missing dependencies for SOCKS support."
  rule: download-failed
  says: 'all_proxy'
- text: "error: [Errno 18] Invalid cross-device link: 'a.whl' -> '/c/a.whl'"
  rule: path-unfit
  says: 'TMPDIR'
- text: "InvalidArchiveError: Error with archive /c/pkgs/zap-1-0.tar.bz2."
  rule: file-damaged
  says: 'conda clean'
- text: "CondaError: Run 'conda init' before 'conda activate'"
  rule: python-environment-unfit
  says: 'conda.sh'
- text: "ImportError: No module named google.protobuf"
  rule: python-package-missing
  says: 'protobuf'
- text: "ModuleNotFoundError: No module named 'torch'"
  rule: python-package-missing
  says: 'no-build-isolation'
- run: "python3 -c 'bytes([181]).decode()'"
  rule: locale-not-utf8
  says: 'LC_ALL'
- text: "error: [Errno 17] File exists: 'build/bdist.linux-x86_64/wheel/zap.dist-info'"
  rule: stale-folder
  says: 'in the way'
- text: "ImportError: cannot import name symbol_database"
  rule: package-version
  says: 'protobuf'
- text: "ImportError: cannot import name '_message' from 'google.protobuf.pyext'"
  rule: package-version
  says: 'protobuf'
- text: "ModuleNotFoundError: No module named 'zap._C.libzap'"
  rule: extension-not-built
  says: 'not built'
- text: "ModuleNotFoundError: No module named 'dropout_layer_norm'"
  rule: extension-not-built
  says: 'csrc'
- text: "ModuleNotFoundError: No module named 'setuptools.command.build'"
  rule: tool-version
  says: 'too old'
- text: "AttributeError: module 'yaml' has no attribute 'FullLoader'"
  rule: package-version
  says: '5\.1'
- text: "ImportError: cannot import name 'CLoader' from 'yaml'"
  rule: package-incomplete
  says: 'libyaml'
- text: "ImportError: cannot import name 'TypeIs' from 'typing_extensions'"
  rule: package-version
  says: 'too old'
- text: "AttributeError: module 'typing' has no attribute '_SpecialForm'"
  rule: python-version-unfit
  says: 'standard module'
- text: |
    version = m.group(1)
    AttributeError: 'NoneType' object has no attribute 'group'
  rule: version-unknown
  says: '--version'
- run: "python3 -c 'import os; os.path.join(os.getenv(\"ZAP_HOME\"), \"a\")'"
  rule: setup-misused
  says: 'CUDA_HOME'
- text: |
    raise child_exception
    OSError: [Errno 2] No such file or directory
  rule: program-missing
  says: 'subprocess'
- text: "NotADirectoryError: [Errno 20] Not a directory: 'cmake'"
  rule: program-missing
  says: 'PATH'
- text: |
    raise child_exception_type(errno_num, err_msg, err_filename)
    FileNotFoundError: [Errno 2] No such file or directory: 'zapgen'
  rule: program-missing
  says: 'PATH'
- text: "FileNotFoundError: [Errno 2] No such file or directory: 'requirements.txt'"
  rule: source-incomplete
  says: 'git clone'
- text: "KeyError: ('Linux', 'ppc64le')"
  rule: platform-unsupported
  says: 'processor'
- text: "RuntimeError: Unsupported platform: linux-riscv64"
  rule: platform-unsupported
  says: 'processor'
- text: "NotImplementedError: Platform s390x not supported"
  rule: platform-unsupported
  says: 'processor'
- text: "AttributeError: 'Distribution' object has no attribute 'zap'"
  rule: tool-version
  says: 'setuptools'
- text: "ERROR: No .egg-info directory found in /tmp/pip-pip-egg-info-x"
  rule: tool-version
  says: 'setuptools'
- text: "Your compiler (g++ 4.8) may be ABI-incompatible with PyTorch!"
  rule: wrong-compiler
  says: 'CXX'
- text: "The given version [14] is not supported, only version 1 to 10 is supported in this build."
  rule: library-mismatch
  says: 'older'
- text: "Unsupported model IR version: 10, max supported IR version: 9"
  rule: package-version
  says: 'newer release'
- text: "NodeDef mentions attr 'zap' not in Op<name=Conv2D"
  rule: package-version
  says: 'newer release'
- text: "NOT_IMPLEMENTED : Could not find an implementation for Zap(11) node"
  rule: options-conflict
  says: 'opset'
- text: "gguf_init_from_file: invalid magic characters 'tjgg'"
  rule: package-version
  says: 'GGUF'
- text: "error: (-2:Unspecified error) could not find a writer for the specified extension"
  rule: options-conflict
  says: 'codec'
- text: |
    Could not find platform independent libraries <prefix>
    ImportError: No module named site
  rule: python-incomplete
  says: 'PYTHONHOME'
- text: "module 'zap' has no attribute 'zip'"
  rule: package-version
  says: 'zap'
- text: "ERROR: Failed to import PyYAML"
  rule: python-package-missing
  says: 'isolation'
- text: "RuntimeError: Cannot find swig"
  rule: program-missing
  says: 'PATH'
- text: "Error: zap_config executable not found."
  rule: program-missing
  says: 'PATH'
- text: "pkg-config is required for building Zap"
  rule: program-missing
  says: 'PATH'
- text: "RuntimeError: Couldn't find libzap"
  rule: package-missing
  says: 'not installed'
- text: "OSError: zap library not found"
  rule: package-missing
  says: 'not installed'
- text: "OSError: Could not find library zap_c or load any of its variants"
  rule: package-missing
  says: 'not installed'
- text: "Exception: Could not find MKL"
  rule: package-missing
  says: 'MKL'
- text: "RuntimeError: Submodule third_party/zap is not initialized"
  rule: source-incomplete
  says: 'submodule'
- text: "RuntimeError: Python was built without shared library"
  rule: python-incomplete
  says: 'enable-shared'
- text: "error: package directory 'zap/core' does not exist"
  rule: stale-folder
  says: 'earlier step'
- text: "AttributeError: module 'torch' has no attribute 'zeros'"
  rule: imported-from-source
  says: 'empty'
- text: "AttributeError: module 'onnxruntime' has no attribute 'get_device"
  rule: imported-from-source
  says: 'empty'
- text: "error: package directory 'onnxruntime/backend' does not exist"
  rule: setup-misused
  says: 'build_wheel'

# Scripts that stumble, and packages that are not on the index
- text: "ModuleNotFoundError: No module named 'torchgen'"
  rule: python-package-missing
  says: 'comes with PyTorch'
- text: "ModuleNotFoundError: No module named 'em'"
  rule: python-package-missing
  says: 'empy'
- text: "AttributeError: module 'em' has no attribute 'BUFFERED_OPT'"
  rule: package-version
  says: '3.3.4'
- text: "ModuleNotFoundError: No module named 'simple_knn'"
  rule: extension-not-built
  says: 'own folder'
- text: "ImportError: No module named caffe2.python"
  rule: python-package-missing
  says: 'PYTHONPATH'
- text: "python: can't open file '/tmp/pip-install-ab/zap_01/tools/gen.py': [Errno 2] No such file or directory"
  rule: source-incomplete
  says: 'leaves that out'
- text: "FileNotFoundError: [Errno 2] No such file or directory: '/tmp/pip-req-build-ab/../../VERSION'"
  rule: setup-misused
  says: 'copies only'
- text: "ERROR: Could not install packages due to an OSError: [Errno 2] No such file or directory: '/croot/zap_17/work'"
  rule: setup-misused
  says: 'pip freeze'
- text: "RuntimeError: Detected that PyTorch and torch_zap were compiled with different CUDA versions. PyTorch has CUDA version 10.2 and torch_zap has CUDA version 0.0"
  rule: cuda-not-built-in
  says: 'FORCE_CUDA'
- text: "Could not import extension zap (exception: cannot import name 'contextfunction' from 'jinja2' (/a/__init__.py))"
  rule: package-version
  says: 'jinja2<3.1'
- text: |
    Theme error:
    no theme named 'zap' found
  rule: tool-version
  says: 'documentation'
- text: "RuntimeError: The package you are trying to install is only a placeholder project on PyPI.org repository."
  rule: setup-misused
  says: 'pypi.nvidia.com'
- text: |
    Error compiling Cython file:
    a.pyx:3:0: 'zap/core.pxd' not found
  rule: python-package-missing
  says: 'zap/core.pxd'
- text: "a.pyx:4:5: 'int_t' is not a type identifier"
  rule: package-version
  says: 'numpy<2'
- text: "ValueError: 'zap/a.pyx' doesn't match any files"
  rule: source-incomplete
  says: 'git clone'
- text: "meson-python: error: Could not find the specified meson: \"vendored-meson/meson/meson.py\""
  rule: source-incomplete
  says: 'submodule'
- text: "KeyError: 'cxx'"
  rule: package-version
  says: 'extra_compile_args'
- text: "-e option requires 1 argument"
  rule: command-wrong
  says: 'dot'
- text: "pip._vendor.pytoml.core.TomlError: pyproject.toml(3, 1): msg"
  rule: file-damaged
  says: 'Update pip'
- text: "PermissionError: [Errno 13] Permission denied"
  rule: permission-denied
  says: 'chmod'
- text: |
    ERROR: Ignored the following versions that require a different python version: 1.2 Requires-Python >=3.9
    ERROR: No matching distribution found for zap==1.2
  rule: python-version-unfit
  says: 'ignored'
- text: "ERROR: Could not find a version that satisfies the requirement zap-raster (from versions: none)"
  rule: wheel-unfit
  says: 'local folder'
- text: "AttributeError: 'NoneType' object has no attribute 'split'"
  rule: setup-misused
  says: 'variable'
- text: "TypeError: expected string or bytes-like object"
  rule: version-unknown
  says: 'setuptools'
- text: "UnboundLocalError: local variable 'cuda_version' referenced before assignment"
  rule: script-failed
  says: 'cuda_version'
- text: |
    File "setup.py", line 9, in <module>
        lib = glob.glob(pattern)[0]
    IndexError: list index out of range
  rule: script-failed
  says: 'traceback'
- text: "json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)"
  rule: download-failed
  says: 'error page'
- run: "python3 -c \"input()\" </dev/null"
  rule: setup-misused
  says: 'question'

# More of setup.py and pip
- text: |
    assert os.path.exists(zap_dir)
    AssertionError
  rule: source-incomplete
  says: 'zap_dir'
- text: "Exception: Python bindings of GDAL 3.9.0 require at least libgdal 3.9.0, but 3.4.1 was found"
  rule: package-version
  says: 'gdal==3.4.1'
- text: "ValueError: bad marshal data (unknown type code)"
  rule: stale-folder
  says: 'egg-info'
- text: "error: supposed package directory 'zap' exists, but is not a directory"
  rule: path-unfit
  says: 'symbolic link'
- text: "IndentationError: unexpected indent"
  rule: file-damaged
  says: 'git diff'
- text: "KeyError: '12.4'"
  rule: package-version
  says: 'table'
- text: "KeyError: '__version__'"
  rule: python-too-new
  says: '3.13'
- text: "ValueError: check_hostname requires server_hostname"
  rule: download-failed
  says: 'http://'
- text: "ImportError: urllib3 v2 only supports OpenSSL 1.1.1+"
  rule: python-incomplete
  says: 'OpenSSL'
- text: "distutils.errors.DistutilsError: Command '['python', '-m', 'pip', 'wheel', '--quiet', 'zap']' returned non-zero exit status 1."
  rule: download-failed
  says: 'setup_requires'
- text: "ERROR: Failed building wheel for h5py"
  rule: wheel-unfit
  says: 'normally comes'
- text: "AttributeError: 'Zap' object has no attribute 'foo'"
  rule: package-version
  says: 'another version'

# Errors that scripts word themselves
- text: "RuntimeError: Could not find cutlass at /src/csrc/cutlass"
  rule: source-incomplete
  says: 'submodule'
- text: "RuntimeError: Please set the environment variable ZAP_ROOT"
  rule: setup-misused
  says: 'ZAP_ROOT'
- text: "RuntimeError: Unsupported Python version 3.13"
  rule: python-version-unfit
  says: 'environment'
- text: "RuntimeError: GCC 9.0 or newer is required"
  rule: package-version
  says: 'GCC'
- text: "ERROR: Unsupported OS: centos"
  rule: platform-unsupported
  says: 'container'
- text: "Error: this script must be run from the root of the repository"
  rule: setup-misused
  says: 'top folder'
- text: "RuntimeError: Could not find the Zap SDK"
  rule: package-missing
  says: 'Zap'

# Options and order of steps
- text: "ERROR: Please run ./configure first"
  rule: not-configured
  says: 'skipped'
- text: "Error: unknown option --with-zap"
  rule: command-wrong
  says: '--with-zap'

# Scripts that stumble, and the commands that they run
- text: |
    Configuring MKL library directory: ***configure failed: MKL libraries could not be found. ***
    Makefile:30: kaldi.mk: No such file or directory
  rule: package-missing
  says: 'MKL'
- text: "Makefile:12: *** Cannot find hdf5 library.  Stop."
  rule: package-missing
  says: 'hdf5'
- text: |
    Getting requirements to build editable ... error
    /opt/env/bin/python: No module named pip
  rule: build-isolation
  says: 'temporary'
- text: "SyntaxError: only named arguments may follow *expression"
  rule: python-too-old
  says: 'sudo'
- text: "SystemError: PY_SSIZE_T_CLEAN macro must be defined for '#' formats"
  rule: python-too-new
  says: '3.9'
- text: "AttributeError: module 'importlib._bootstrap' has no attribute 'SourceFileLoader'"
  rule: tool-version
  says: 'setuptools'
- text: "ERROR: Can not execute `setup.py` since setuptools is not available in the build environment."
  rule: python-package-missing
  says: 'force-reinstall'
- text: "ModuleNotFoundError: No module named 'mmcv._ext'"
  rule: extension-not-built
  says: 'MMCV_WITH_OPS'
- text: "TypeError: Unregistered type : geo::Mesh"
  rule: abi-mismatch
  says: 'pybind11'
- text: "Compiler crash in AnalyseExpressionsTransform"
  rule: tool-version
  says: 'another Cython'
- text: "Unsatisfiable dependencies for platform linux-aarch64: {'widget=2.2'}"
  rule: requirements-conflict
  says: 'channel'
- text: "EnvironmentNameNotFound: Could not find conda environment: work"
  rule: python-environment-unfit
  says: 'env list'
- text: "build.py: error: argument --config: invalid choice: 'release' (choose from 'Debug', 'Release')"
  rule: command-wrong
  says: '--config'
- text: "error: can't combine user with prefix, exec_prefix/home, or install_(plat)base"
  rule: setup-misused
  says: 'two destinations'
- text: "NotADirectoryError: [Errno 20] Not a directory: '/src/a/.git/HEAD'"
  rule: source-incomplete
  says: 'worktree'
- text: "FileNotFoundError: [Errno 2] No such file or directory: 'contrib'"
  rule: setup-misused
  says: 'wrong folder'
- text: |
    File "setup.py", line 40, in <module>
      assert len(libs) == 1
    AssertionError
  rule: script-failed
  says: 'came back empty'
- text: |
    File "setup.py", line 40, in <module>
      x = table[name]
    KeyError: 'rocky'
  rule: package-version
  says: 'rocky'
- text: |
    File "setup.py", line 37, in redirect
      sys.stdout = saved
    ValueError: underlying buffer has been detached
  rule: source-at-fault
  says: 'redirects'
- text: "subprocess.CalledProcessError: Command '['pkg-config', '--cflags', 'libavcodec']' returned non-zero exit status 1."
  rule: package-missing
  says: 'libavcodec'
- text: "OSError: 'pkg-config --libs opencv' exited 1:"
  rule: package-version
  says: 'opencv4'
- text: "subprocess.CalledProcessError: Command '['git', 'clone', 'https://example.org/a']' returned non-zero exit status 128."
  rule: download-failed
  says: 'proxy'
- text: "subprocess.CalledProcessError: Command '['git', 'apply', 'a.patch']' returned non-zero exit status 1."
  rule: patch-rejected
  says: 'already'
- text: "ValueError: --use_a and --use_b are mutually exclusive"
  rule: options-conflict
  says: 'combination'
- text: "Exception: no libwidget.so. Please build the project first"
  rule: extension-not-built
  says: 'earlier build'

# Look-alikes
- text: |
    -- Found PythonInterp: /usr/bin/python3
    Traceback (most recent call last):
    ModuleNotFoundError: No module named 'numpy'
    -- Found ZLIB: /usr/lib/libz.so
    -- Configuring done
  rule: null
- text: |
    /env/torch/functional.py:258: UserWarning: Failed to initialize NumPy: No module named 'numpy'
  rule: null
- text: |
    WARNING: Retrying (Retry(total=4, connect=None)) after connection broken by 'ReadTimeoutError()': /simple/zap/
    Successfully installed zap-1
  rule: null
- text: |
    ERROR: pip's dependency resolver does not currently take into account all the packages that are installed.
    Successfully installed zap-1
  rule: null
- text: |
    INFO:faiss.loader:Could not load library with AVX2 support due to:
    ModuleNotFoundError("No module named 'faiss.swigfaiss_avx2'")
    INFO:faiss.loader:Successfully loaded faiss.
  rule: null
- text: |
    Could not find platform independent libraries <prefix>
    Python 3.9.1
  rule: null
- text: |
    Your compiler (c++) is not compatible with the compiler Pytorch was
    built with for this platform
    Finished processing dependencies for zap
  rule: null
- text: "  what():  Not compiled with GPU support"
  rule: options-conflict
  says: without GPU support
- text: |
    error: zap not found, using the bundled copy
    -- Configuring done
    -- Generating done
    -- Build files have been written to: /b
    [100%] Built target a
  rule: null
- text: |
    Building wheel for numpy (pyproject.toml): finished with status 'done'
  rule: null

# Missing files and settings, by their kind
- text: |
    error: [Errno 2] No such file or directory: 'nms/cpu_nms.pyx'
  rule: source-incomplete
  says: incomplete
- text: |
    error: could not create 'zap/_C.cpython-310-x86_64-linux-gnu.so': No such file or directory
  rule: setup-misused
  says: package folder
- text: |
    RuntimeError: This build requires ZAP_CUDA_ARCHS
  rule: setup-misused
  says: ZAP_CUDA_ARCHS
- text: |
    Exception: zap 2.8 is not compatible with Python 3.12.1
  rule: python-version-unfit
  says: version of the Python
- text: |
    TypeError: expected str, bytes or os.PathLike object, not PosixPath
  rule: python-environment-unfit
  says: 'uninstall pathlib'
- text: |
    Traceback (most recent call last):
        from . import zap_extension
    ImportError: cannot import name 'zap_extension' from partially initialized module 'zap' (most likely due to a circular import)
  rule: extension-not-built
  says: 'never built'
- text: |
    Traceback (most recent call last):
        from .zap import *
    ModuleNotFoundError: No module named 'zap.zap'
  rule: extension-not-built
  says: 'PYTHON_EXECUTABLE'
- text: |
    Running setup.py bdist_wheel for zap ... error
    Could not locate executable gfortran
    Could not locate executable f95
  rule: program-missing
  says: 'gfortran'
- text: |
    zap_info:
      libraries zap not found in ['/opt/conda/lib']
      NOT AVAILABLE

    Traceback (most recent call last):
  rule: package-missing
  says: 'site.cfg'
- text: |
    setup.py: error: cannot find Zap, tried
        pkg-config zap-1.8
  rule: package-missing
  says: 'none of the names'
- text: |
    TypeError: cannot deepcopy this pattern object
  rule: python-too-old
  says: '3.7'
- text: |
    AssertionError: 'sources' must be a list of strings
  rule: setup-misused
  says: 'Python 2'
- text: |
    error: package directory 'zap' does not exist
  rule: stale-folder
  says: 'another folder'
