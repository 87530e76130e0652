"""Text measured in cells, and made fit for a character set."""

import re
import unicodedata
from functools import lru_cache

# Printable, one cell wide, and no accent of their own: nearly everything that is ever drawn.
_SIMPLE = re.compile(r"[ -~\u00ae-\u02ff\u00b7\u2500-\u25cf]*")
_STAND_INS = {"●": "■", "\u00a0": " "}  # a no-break space is 0xFF in CP437, which telnet would eat


def is_simple(text: str) -> bool:
    return _SIMPLE.fullmatch(text) is not None


def cells(text: str) -> list[str]:
    """One string for each cell. A wide character is followed by an empty one."""
    found: list[str] = []
    for char in text:
        kind = unicodedata.category(char)
        if kind in ("Mn", "Me"):
            # Terminals disagree about the width that a variation selector gives.
            if found and not "\ufe00" <= char <= "\ufe0f":
                found[-1 if found[-1] else -2] += char
        elif kind[0] == "C" or kind in ("Zl", "Zp"):
            found.append("?")
        else:
            found += [char, ""] if unicodedata.east_asian_width(char) in "WF" else [char]
    return found


def width(text: str) -> int:
    return len(text) if text.isascii() or is_simple(text) else len(cells(text))


def clip(text: str, room: int) -> str:
    if width(text) <= room:
        return text
    parts, end = cells(text), max(room - 2, 0)
    return "".join(parts[: end if parts[end] else end - 1]) + ".."[:room]


def pad(text: str, room: int, align: str = "<") -> str:
    gap = " " * (room - width(text))
    return gap + text if align == ">" else text + gap


def wrap(text: str, room: int) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and width(lines[-1]) + 1 + width(word) > room:
            lines.append("")
        while width(word) > room > 1:  # a hash or a link is of no use cut short
            head = "".join(cells(word)[: room if cells(word)[room] else room - 1])
            lines[-1:], word = [head, ""], word[len(head) :]
        lines[-1] += (" " if lines[-1] else "") + word
    return lines


@lru_cache(maxsize=2048)
def encode_cell(cell: str, charset: str) -> bytes:
    """Where the set lacks a character, its bare letter, or a question mark for each cell."""
    for attempt in (_STAND_INS.get(cell, cell), unicodedata.normalize("NFD", cell)[:1]):
        try:
            return (cell if charset == "utf-8" else attempt).encode(charset)
        except UnicodeEncodeError:
            continue
    return b"?" * width(cell)


def encode(text: str, charset: str) -> bytes:
    return b"".join(encode_cell(cell, charset) for cell in cells(text))
