"""Reading text however it was saved, and writing files that are never seen half done."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from doorprize.games.errors import Refusal

SMALL_FILE = 64 * 1024

# UTF-16 with no byte-order mark is left out for drop files: a name in colour codes can pass for it.
EDITED = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252")
DROPPED = ("utf_8", "utf_16", "utf_32", "cp437")


def read_text(path: Path, limit: int, encodings: Sequence[str] = EDITED) -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), limit, encodings)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def read_stream(stream: BinaryIO, name: str, limit: int, encodings: Sequence[str] = EDITED) -> str:
    """Lines come out ending in LF."""
    from charset_normalizer import from_bytes

    if len(data := stream.read(limit + 1)) > limit:
        raise Refusal(f"{name} is too large: the limit is {limit // 1024:,} KB.")
    # No threshold of oddness, since short files and decorated names pass any.
    if (best := from_bytes(data, cp_isolation=list(encodings), threshold=float("inf")).best()) is None:
        raise Refusal(f"{name} is not text that can be read. Save it as UTF-8.")
    text = str(best).partition("\x1a")[0].lstrip("\ufeff")
    return re.sub(r"\r+\n?", lambda ends: "\n" * (1 if ends[0][-1] == "\n" else len(ends[0])), text)


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
