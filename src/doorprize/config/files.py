"""Reading text however it was saved, and writing files that are never seen half done."""

import codecs
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from doorprize.games.errors import Refusal, quoted

SMALL_FILE = 64 * 1024
DEEPEST = 20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What word processors put in place of quotes and spaces.
_TYPESET = str.maketrans("“”„‘’\u00a0\u202f", '"""\'\'  ', "\u200b\ufeff")


def read_text(path: Path, limit: int, legacy: str = "cp1252") -> str:
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), limit, legacy)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def read_stream(stream: BinaryIO, name: str, limit: int, legacy: str = "cp1252") -> str:
    if len(data := stream.read(limit + 1)) > limit:
        raise Refusal(f"{name} is too large: the limit is {limit // 1024:,} KB.")
    return decode(data, legacy)


def decode(data: bytes, legacy: str = "cp1252") -> str:
    """UTF-8, UTF-16 or UTF-32, else the `legacy` code page. Lines come out ending in LF."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if not encoding and len(data) > 3 and data.count(0) > len(data) / 4:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode(encoding or legacy, "replace")
    return re.sub(r"\r*\n|\r", "\n", text.partition("\x1a")[0].lstrip("\ufeff"))


def read_toml(path: Path) -> dict[str, Any]:
    import tomllib

    text = read_text(path, SMALL_FILE)
    try:
        found: dict[str, Any] = parsed(text, tomllib.loads)
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        lines = text.rstrip().split("\n")
        number = min(int(place[1]), len(lines)) if place else len(lines)
        mend = (
            "That is already set. Remove one of the two."
            if re.search("overwrite|twice", str(error))
            else "Write key = 3200, with no commas, or key = 'text'."
        )
        raise Refusal(
            f"{path}, line {number}: cannot read {quoted(lines[number - 1].strip())}. {mend}"
        ) from None
    return found


def parsed(text: str, loads: Callable[[str], Any]) -> Any:
    """JSON or TOML, forgiving typeset quotes and spaces, and refusing deep nesting."""
    too_deep = Refusal(f"It is nested more than {DEEPEST} deep.")
    try:
        try:
            value = loads(text)
        except Refusal:
            raise
        except ValueError:
            value = loads(text.translate(_TYPESET))
    except RecursionError:
        raise too_deep from None
    level = [value]
    for _ in range(DEEPEST + 1):
        groups = [
            each.values() if isinstance(each, dict) else each for each in level if type(each) in (dict, list)
        ]
        level = [item for group in groups for item in group]
        if any(isinstance(item, int) and abs(item) > 10**30 for item in level):
            raise Refusal("It holds a number too long to read.")
    if groups:
        raise too_deep
    return value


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
