"""The engine as one archive for the browser, and the licences of all that a site holds."""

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
_RUNTIME = f"""\
Pyodide {PYODIDE_VERSION}, unchanged, is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
and Emscripten's runtime, under the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def archive() -> bytes:
    """The same sources give the same bytes."""
    roots = [(PACKAGE.parent, PACKAGE / part) for part in PARTS]
    roots += [
        (folder.parent, folder) for name in LIBRARIES for folder in [Path(import_module(name).__path__[0])]
    ]
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as zipped:
        for top, root in roots:
            for path in sorted([root, *root.rglob("*")]):
                if path.suffix in (".py", ".table"):
                    entry = zipfile.ZipInfo(path.relative_to(top).as_posix())
                    zipped.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def licences(numpy: bytes) -> bytes:
    texts = {"Pyodide": _RUNTIME}
    for name in ("doorprize", *LIBRARIES):
        found = [each for each in metadata.files(name) or () if each.name == "LICENSE"]
        texts[name] = "\n".join(each.read_text(encoding="utf-8") for each in found)
    texts |= {
        path.stem: path.read_text(encoding="utf-8") for path in sorted(PACKAGE.glob("page/vendor/*.LICENSE"))
    }
    with zipfile.ZipFile(io.BytesIO(numpy)) as wheel:
        texts["NumPy"] = wheel.read(f"numpy-{NUMPY_VERSION}.dist-info/licenses/LICENSE.txt").decode()
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items()).encode()
