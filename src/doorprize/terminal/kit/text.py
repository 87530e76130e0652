"""Text measured in cells, and made fit for a character set."""

import re
import unicodedata
from functools import lru_cache

from doorprize.hall.names import is_joining, is_new_emoji

# Printable, one cell wide, and no accent of their own: nearly everything that is ever drawn.
_SIMPLE = re.compile(r"[ -~\u00ae-\u02ff\u00ab\u00b7\u2500-\u25cf]*")
_STAND_INS = {"●": "■", "\u00a0": " "}  # a no-break space is 0xFF in CP437, which telnet would eat
_ASCII = dict(zip("●■█▀▄·«»─═│║┌┐└┘┤╔╗╚╝", 'O##"_.<>-=||+++++++++', strict=True))


def is_simple(text: str) -> bool:
    return _SIMPLE.fullmatch(text) is not None


def cells(text: str) -> list[str]:
    """One string for each cell. A wide character is followed by an empty one."""
    if is_simple(text):
        return list(text)
    from wcwidth import wcwidth  # only now: its tables would slow a door's start

    found: list[str] = []
    for char in text:
        # Terminals disagree over the width of what these join or vary, so the parts are drawn side by side.
        if is_joining(char) or "\ufe00" <= char <= "\ufe0f":
            continue
        kind = unicodedata.category(char)
        if is_new_emoji(char):
            found += [char, ""]
        elif kind[0] == "C" or kind in ("Zl", "Zp"):
            found.append("?")
        elif wide := wcwidth(char):
            found += [char, ""] if wide == 2 else [char]
        elif found:
            found[-1 if found[-1] else -2] += char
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
            parts = cells(word)
            end = room if parts[room] else room - 1
            lines[-1:] = ["".join(parts[:end]), ""]
            word = "".join(parts[end:])
        lines[-1] += (" " if lines[-1] else "") + word
    return lines


@lru_cache(maxsize=2048)
def encode_cell(cell: str, charset: str) -> bytes:
    """Where the set lacks a character, one like it, its bare letter, or a question mark for each cell."""
    for attempt in (_STAND_INS.get(cell, cell), _ASCII.get(cell) or unicodedata.normalize("NFD", cell)[:1]):
        try:
            return (cell if charset == "utf-8" else attempt).encode(charset)
        except UnicodeEncodeError:
            continue
    return b"?" * width(cell)


def encode(text: str, charset: str) -> bytes:
    return b"".join(encode_cell(cell, charset) for cell in cells(text))
