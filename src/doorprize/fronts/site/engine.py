"""Packs the engine as one archive for the browser, and gathers the licences of all that a site holds."""

import io
import zipfile
from importlib import import_module, metadata
from pathlib import Path

from .runtime import NUMPY_VERSION, PYODIDE_VERSION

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
    "fronts/browser.py",
)
LIBRARIES = ("charset_normalizer", "segno")
_PYODIDE_NOTICE = f"""\
Pyodide {PYODIDE_VERSION}, unchanged, is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
and Emscripten's runtime, under the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def archive() -> bytes:
    """Zip the Python that the browser runs. The same sources always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zipped:
        for part in PARTS:
            _add(zipped, PACKAGE / part, PACKAGE.parent)
        for name in LIBRARIES:
            folder = Path(import_module(name).__path__[0])
            _add(zipped, folder, folder.parent)
    return buffer.getvalue()


def _add(zipped: zipfile.ZipFile, source: Path, top: Path) -> None:
    """Add a file, or the modules and tables in a folder, each named by its path from `top`."""
    for path in sorted([source, *source.rglob("*")]):
        if path.suffix in (".py", ".table"):
            # An entry made this way has a fixed date.
            entry = zipfile.ZipInfo(path.relative_to(top).as_posix())
            zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def licences(numpy: bytes) -> bytes:
    """Put every licence in one text, each under a heading. NumPy's is taken from its wheel."""
    texts = {"Pyodide": _PYODIDE_NOTICE}
    for name in ("doorprize", *LIBRARIES):
        found = [each for each in metadata.files(name) or () if each.name == "LICENSE"]
        texts[name] = "\n".join(each.read_text(encoding="utf-8") for each in found)
    for path in sorted(PACKAGE.glob("page/vendor/*.LICENSE")):
        texts[path.stem] = path.read_text(encoding="utf-8")
    with zipfile.ZipFile(io.BytesIO(numpy)) as wheel:
        texts["NumPy"] = wheel.read(f"numpy-{NUMPY_VERSION}.dist-info/licenses/LICENSE.txt").decode()
    sections = [f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items()]
    return "\n\n".join(sections).encode()
