"""Reading text however it was saved, and writing files that are never seen half done."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from doorprize.games.errors import Refusal

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch, CharsetMatches

SMALL_FILE = 64 * 1024  # bytes
END_OF_FILE = "\x1a"  # Ctrl-Z, with which DOS programs end a file

# The encodings to try for a file that a person has edited, and for one that a BBS has written, best first.
# A code page comes last because almost any bytes are valid in it.
# The library takes "utf_16" and "utf_32" only from a file that has a byte-order mark.
EDITED = ("utf_8", "utf_16", "utf_32", "cp1252")
DROPPED = ("utf_8", "utf_16", "utf_32", "cp437")
_UNMARKED = ("utf_16_le", "utf_16_be")


class Decoded(NamedTuple):
    text: str
    encoding: str


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Begin any refusal that is raised inside with the name of the file that it is about."""
    try:
        yield
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None


def read_text(path: Path, limit: int, encodings: Sequence[str] = EDITED) -> str:
    """Return a file's text up to any Ctrl-Z, with its lines ending in LF."""
    decoded = decode(read_bytes(path, limit), str(path), encodings)
    return decoded.text.partition(END_OF_FILE)[0]


def read_stream(stream: BinaryIO, name: str, limit: int, encodings: Sequence[str] = EDITED) -> str:
    """Return a stream's text up to any Ctrl-Z, with its lines ending in LF."""
    decoded = decode(_read_up_to_limit(stream, name, limit), name, encodings)
    return decoded.text.partition(END_OF_FILE)[0]


def read_bytes(path: Path, limit: int) -> bytes:
    """Return a file's bytes. Raises a `Refusal` if it cannot be read, or is longer than the limit."""
    try:
        with path.open("rb") as file:
            return _read_up_to_limit(file, str(path), limit)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def _read_up_to_limit(stream: BinaryIO, name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise Refusal(f"{name} is too large: the limit is {limit // 1024:,} KB.")
    return data


def decode(data: bytes, name: str, encodings: Sequence[str]) -> Decoded:
    """Decode in the first of the encodings that fits, and make the lines end in LF."""
    from charset_normalizer import from_bytes

    # UTF-16 with no byte-order mark also fits UTF-8 or the code page, but with a NUL beside each letter.
    # No edited file has NULs otherwise. A drop file may, so it is never taken for unmarked UTF-16.
    before_ctrl_z = data.partition(END_OF_FILE.encode())[0]
    may_be_unmarked = encodings == EDITED and b"\0" in before_ctrl_z
    candidates = list(encodings)
    if may_be_unmarked:
        candidates += _UNMARKED
    matches = from_bytes(
        data,
        cp_isolation=candidates,
        threshold=float("inf"),  # Short files and decorated names look too odd for any lower one.
        preemptive_behaviour=False,  # Words such as "charset: cp437" say nothing of how the file was saved.
    )
    match = matches.best() if may_be_unmarked else _first_that_fits(encodings, matches)
    if match is None:
        raise Refusal(f"{name} is not text that can be read. Save it as UTF-8.")
    text = str(match).lstrip("\ufeff")
    return Decoded(re.sub(r"\r+\n?", _line_feeds, text), match.encoding)


def _first_that_fits(encodings: Sequence[str], matches: "CharsetMatches") -> "CharsetMatch | None":
    for encoding in encodings:
        for match in matches:
            if encoding in match.could_be_from_charset:
                return match
    return None


def _line_feeds(line_ends: re.Match[str]) -> str:
    """Any number of CRs before an LF end one line. Without an LF, each CR ends a line."""
    if line_ends[0].endswith("\n"):
        return "\n"
    return "\n" * len(line_ends[0])


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Write to a file beside the path and then rename it, so that a reader sees all of the data or none."""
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
