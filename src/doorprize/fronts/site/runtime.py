"""Repacks Pyodide and NumPy, so that what a first throw needs can be fetched before the rest."""

import json
import tarfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .packages import NUMPY, NUMPY_VERSION, PYODIDE, fetched
from .packing import Files, packed, packed_archive, unzipped

# These are the modules and packages of the standard library that Pyodide and the engine import in ordinary play.
# When any other is imported, the page fetches the rest of the library and carries on.
IMPORTED_TO_PLAY = """
    __future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _sitebuiltins _ssl _weakrefset
    abc annotationlib ast asyncio base64 bisect bz2 codecs codeop collections compression concurrent/__init__
    concurrent/futures/__init__ concurrent/futures/_base contextlib contextvars copy copyreg csv dataclasses
    datetime difflib dis encodings/__init__ encodings/aliases encodings/ascii encodings/cp437 encodings/latin_1
    encodings/utf_8 enum fnmatch functools genericpath getpass glob hashlib heapq hmac html importlib/__init__
    importlib/_abc importlib/abc importlib/machinery importlib/util inspect io ipaddress json keyword linecache
    locale logging/__init__ lzma ntpath opcode operator os pathlib posixpath pyodide random re reprlib secrets
    selectors shlex shutil signal site socket sqlite3 ssl stat string struct subprocess tempfile textwrap
    threading token tokenize traceback types typing urllib/__init__ urllib/parse warnings weakref zipfile
    zipimport
"""


class Runtime(NamedTuple):
    files: Files  # These run Python in a browser.
    numpy_licence: str


def runtime(announce: Callable[[str], None]) -> Runtime:
    """Fetch the packages if they are not cached, and pack them for a site. `announce` is told of each download."""
    pyodide = _read_pyodide(fetched(PYODIDE, announce))
    numpy = unzipped(fetched(NUMPY, announce).read_bytes())
    library_to_play, spare_library = _split(unzipped(pyodide["python_stdlib.zip"]))
    # Pyodide insists on its list of packages, though we ask it for none of them.
    no_packages = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    files = {
        "loader.bin": packed(pyodide["pyodide.mjs"]),
        "script.bin": packed(pyodide["pyodide.asm.mjs"]),
        "wasm.bin": packed(pyodide["pyodide.asm.wasm"]),
        "packages.bin": packed(json.dumps(no_packages).encode()),
        "library.bin": packed_archive(library_to_play),
        "spare-library.bin": packed_archive(spare_library),
        "numpy.bin": packed_archive({name: data for name, data in numpy.items() if _runs(name)}),
    }
    return Runtime(files, numpy[f"numpy-{NUMPY_VERSION}.dist-info/licenses/LICENSE.txt"].decode())


def _read_pyodide(package: Path) -> Files:
    files = {}
    with tarfile.open(package) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                files[member.name.removeprefix("package/")] = file.read()
    return files


def _split(library: Files) -> tuple[Files, Files]:
    """Divide the standard library into what is imported to play, and the rest."""
    imported = set(IMPORTED_TO_PLAY.split())
    to_play: Files = {}
    spare: Files = {}
    for name, data in library.items():
        module = name.removesuffix(".py")
        package = module.split("/")[0]
        part = to_play if module in imported or package in imported else spare
        part[name] = data
    return to_play, spare


def _runs(name: str) -> bool:
    """Say whether a file in NumPy's wheel is code that runs, and not a test, a header or the like."""
    path = PurePosixPath(name)
    return path.suffix in (".py", ".so") and "tests" not in path.parts
