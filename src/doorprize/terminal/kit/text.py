"""Measures and fits text in a terminal's cells, and encodes it for a character set."""

import re
import unicodedata
from functools import lru_cache

from doorprize.games.names import is_joining, is_new_emoji

# These characters are printable, one cell wide, and do not combine. They are nearly all that is ever drawn.
_SIMPLE = re.compile(r"[ -~\u00ae-\u02ff\u00ab\u00b7\u2500-\u25cf]*")
# Outside UTF-8 these are always replaced. A no-break space is 0xFF in CP437, which telnet would swallow.
_STAND_INS = {"●": "■", "\u00a0": " "}
_ASCII_LOOKALIKES = dict(zip("●■█▀▄·«»─═│║┌┐└┘┤╔╗╚╝", 'O##"_.<>-=||+++++++++', strict=True))
_CUT_MARK = ".."


def is_simple(text: str) -> bool:
    """Say whether every character takes exactly one cell."""
    return _SIMPLE.fullmatch(text) is not None


def cells(text: str) -> list[str]:
    """Split text into a string for each cell that it takes. The second cell of a wide character is empty."""
    if is_simple(text):
        return list(text)
    from wcwidth import wcwidth  # This is imported late, since its tables would slow a door's start.

    found: list[str] = []
    for char in text:
        # Terminals disagree over the width of what these join or vary, so the parts are drawn side by side.
        if is_joining(char) or _is_variation_selector(char):
            continue
        if is_new_emoji(char):
            found += [char, ""]
        elif _is_unprintable(char):
            found.append("?")
        else:
            _add_printable(found, char, wcwidth(char))
    return found


def _is_variation_selector(char: str) -> bool:
    return "\ufe00" <= char <= "\ufe0f"


def _is_unprintable(char: str) -> bool:
    """Say whether this is a control, a line or paragraph separator, or a character that Unicode lacks."""
    category = unicodedata.category(char)
    return category.startswith("C") or category in ("Zl", "Zp")


def _add_printable(found: list[str], char: str, char_width: int) -> None:
    if char_width == 2:
        found += [char, ""]
    elif char_width != 0:
        found.append(char)
    elif found:
        # An accent shares the cell of the character before it, which is two back if that one is wide.
        base = -1 if found[-1] else -2
        found[base] += char


def width(text: str) -> int:
    """Count the cells that text takes."""
    if text.isascii() or is_simple(text):
        return len(text)
    return len(cells(text))


def clip(text: str, room: int) -> str:
    """Cut text that is wider than the room, and end it with two dots."""
    room = max(room, 0)  # Whatever came before the text may have taken more than all of it.
    if width(text) <= room:
        return text
    start, _ = _split_at(text, max(room - len(_CUT_MARK), 0))
    return start + _CUT_MARK[:room]


def end_of(text: str, room: int) -> str:
    """Return as much of the end of the text as fits, which is what matters while it is being typed."""
    return "".join(cells(text)[-room:])


def _split_at(text: str, column: int) -> tuple[str, str]:
    """Split text before a column, or one sooner if that would cut a wide character in half."""
    parts = cells(text)
    if parts[column] == "":
        column -= 1
    return "".join(parts[:column]), "".join(parts[column:])


def pad(text: str, room: int, align: str = "<") -> str:
    """Fill the room with spaces: after the text, or before it if `align` is ">"."""
    gap = " " * (room - width(text))
    return gap + text if align == ">" else text + gap


def wrap(text: str, room: int) -> list[str]:
    """Break text into lines between words. There is always at least one line."""
    lines = []
    line = ""
    for word in text.split():
        if line and width(line) + 1 + width(word) > room:
            lines.append(line)
            line = ""
        # A word longer than a line goes on to the next, since a hash or a link is of no use cut short.
        while room > 1 and width(word) > room:
            start, word = _split_at(word, room)
            lines.append(start)
        line = f"{line} {word}" if line else word
    lines.append(line)
    return lines


@lru_cache(maxsize=2048)
def _encode_cell(cell: str, charset: str) -> bytes:
    """Encode one cell. If the set lacks its character, use a lookalike, its bare letter, or question marks."""
    if charset == "utf-8":
        attempts = [cell]
    else:
        bare_letter = unicodedata.normalize("NFD", cell)[:1]
        attempts = [_STAND_INS.get(cell, cell), _ASCII_LOOKALIKES.get(cell, bare_letter)]
    for attempt in attempts:
        try:
            return attempt.encode(charset)
        except UnicodeEncodeError:
            continue
    return b"?" * width(cell)


def encode(text: str, charset: str) -> bytes:
    """Encode text for a terminal, with a stand-in for each character that its set lacks."""
    return b"".join(_encode_cell(cell, charset) for cell in cells(text))
