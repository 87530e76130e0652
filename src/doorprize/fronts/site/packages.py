"""Fetches Pyodide and NumPy for the browser with npm and pip, checks their hashes, and caches them."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from doorprize.config import files, folders
from doorprize.games.errors import Refusal

PYODIDE_VERSION = "314.0.8"
NUMPY_VERSION = "2.6.0rc1"
DOWNLOAD_SECONDS = 600


class Package(NamedTuple):
    file: str
    sha256: str
    client: str  # the program that fetches it
    arguments: str  # for that program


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


def fetched(package: Package, announce: Callable[[str], None]) -> Path:
    """Return the path of a package in the cache, after downloading it if there is no sound copy."""
    cached = folders.folder("cache") / "runtime" / package.file
    if _is_sound(cached, package):
        return cached
    by_hand = (
        f"Or run `{package.client} {package.arguments}` elsewhere, and put {package.file} in {cached.parent}."
    )
    client = _find_client(package.client)
    if client is None:
        raise Refusal(
            f"The site needs {package.file}, which {package.client} fetches. Install {package.client}. {by_hand}"
        )
    announce(f"Fetching {package.file} with {package.client}. It is kept for next time.")
    with tempfile.TemporaryDirectory() as folder:
        try:
            command = [*client, *package.arguments.split()]
            subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=DOWNLOAD_SECONDS)
        except subprocess.SubprocessError:
            raise Refusal(
                f"{package.client} could not fetch {package.file}. Check the network. {by_hand}"
            ) from None
        download = Path(folder, package.file)
        if not _is_sound(download, package):
            raise Refusal(
                f"What {package.client} fetched is not the {package.file} that this release is pinned to."
            )
        files.write_atomically(cached, download.read_bytes())
    return cached


def _find_client(name: str) -> list[str] | None:
    """Return the command that runs npm or pip, or None if it is not installed."""
    if name == "pip" and find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    for program in (name, f"{name}3"):
        if path := shutil.which(program):
            return [path]
    return None


def _is_sound(path: Path, package: Package) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == package.sha256
