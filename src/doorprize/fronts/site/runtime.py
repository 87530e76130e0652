"""Pyodide and NumPy for the browser: fetched by name with npm and pip, checked by hash, and cached."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from doorprize.config import files, folders
from doorprize.games.errors import Refusal

PYODIDE_VERSION, NUMPY_VERSION = "314.0.8", "2.6.0rc1"
NEEDED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
PATIENCE = 600  # seconds


class Package(NamedTuple):
    file: str
    sha256: str
    client: str
    arguments: str


PYODIDE = Package(
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "npm",
    f"pack --ignore-scripts pyodide@{PYODIDE_VERSION}",
)
NUMPY = Package(
    f"numpy-{NUMPY_VERSION}-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    "pip",
    "download --no-deps --only-binary=:all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14 "
    f"numpy=={NUMPY_VERSION}",
)


def runtime(announce: Callable[[str], None]) -> dict[str, bytes]:
    """By file name."""
    with tarfile.open(fetched(PYODIDE, announce)) as archive:
        found = {name: file.read() for name in NEEDED if (file := archive.extractfile(f"package/{name}"))}
    return found | {"numpy.whl": fetched(NUMPY, announce).read_bytes()}


def fetched(package: Package, announce: Callable[[str], None]) -> Path:
    kept = folders.folder("cache") / "runtime" / package.file
    if kept.is_file() and _is_sound(kept, package):
        return kept
    by_hand = (
        f"Or run `{package.client} {package.arguments}` elsewhere, and put {package.file} in {kept.parent}."
    )
    if package.client == "pip" and find_spec("pip"):
        client = [sys.executable, "-m", "pip"]
    elif not (client := [*filter(None, map(shutil.which, (package.client, f"{package.client}3")))][:1]):
        raise Refusal(
            f"The site needs {package.file}, which {package.client} fetches. Install that. {by_hand}"
        )
    announce(f"Fetching {package.file} with {package.client}. It is kept for next time.")
    with tempfile.TemporaryDirectory() as folder:
        try:
            command = [*client, *package.arguments.split()]
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=PATIENCE)
        except subprocess.SubprocessError:
            raise Refusal(
                f"{package.client} could not fetch {package.file}. Check the network. {by_hand}"
            ) from None
        if not (path := Path(folder, package.file)).is_file() or not _is_sound(path, package):
            raise Refusal(
                f"What {package.client} fetched is not the {package.file} that this release is pinned to."
            )
        files.write_atomically(kept, path.read_bytes())
    return kept


def _is_sound(path: Path, package: Package) -> bool:
    return hashlib.sha256(path.read_bytes()).hexdigest() == package.sha256
