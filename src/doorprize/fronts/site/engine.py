"""Gathers the engine and its solved tables for the browser, and the licences of all that a site holds."""

from collections.abc import Iterable
from importlib import import_module, metadata
from pathlib import Path

from doorprize.config.solution_cache import SHIPPED

from .packages import PYODIDE_VERSION
from .packing import Files

PACKAGE = Path(__file__).parents[2]
PARTS = (
    "__init__.py",
    "games",
    "hall",
    "dialogs",
    "store",
    "config",
    "service",
    "fronts/__init__.py",
    "fronts/site/__init__.py",
    "fronts/site/browser.py",
)
LIBRARIES = ("charset_normalizer", "segno")
_PYODIDE_NOTICE = f"""\
Pyodide {PYODIDE_VERSION} is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its code is repacked here, but not changed. Its source is at https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
and Emscripten's runtime, under the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def modules() -> Files:
    """Read our own Python that the browser runs."""
    files: Files = {}
    for part in PARTS:
        files |= _modules_in(PACKAGE / part, PACKAGE.parent)
    return files


def libraries() -> Files:
    """Read the libraries that it imports, but only now and then."""
    files: Files = {}
    for name in LIBRARIES:
        folder = Path(import_module(name).__path__[0])
        files |= _modules_in(folder, folder.parent)
    return files


def tables() -> Files:
    """Read the odds of the rules that come solved."""
    return _read(SHIPPED.glob("*.table"), PACKAGE.parent)


def _modules_in(source: Path, top: Path) -> Files:
    """Read a module, or those in a folder."""
    return _read(source.rglob("*.py") if source.is_dir() else [source], top)


def _read(paths: Iterable[Path], top: Path) -> Files:
    """Read files, and name each by its path from `top`."""
    return {path.relative_to(top).as_posix(): path.read_bytes() for path in paths}


def licences(numpy_licence: str) -> bytes:
    """Put every licence in one text, each under a heading."""
    texts = {"Pyodide": _PYODIDE_NOTICE}
    for name in ("doorprize", *LIBRARIES):
        found = [each for each in metadata.files(name) or () if each.name == "LICENSE"]
        texts[name] = "\n".join(each.read_text(encoding="utf-8") for each in found)
    for path in sorted(PACKAGE.glob("page/vendor/*.LICENSE")):
        texts[path.stem] = path.read_text(encoding="utf-8")
    texts["NumPy"] = numpy_licence
    sections = [f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items()]
    return "\n\n".join(sections).encode()
