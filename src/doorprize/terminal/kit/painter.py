"""Canvas to bytes, sending only what changed.

Unless the profile says otherwise, it keeps to what every BBS terminal knows: ESC[r;cH, ESC[nC,
ESC[2J, and the attributes 0, 1, 7, 30-37 and 40-47.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress
from operator import ne, or_

from .canvas import BRIGHT, FAINT, HEIGHT, TEXT, WIDTH, Canvas, Stroke
from .text import cells, encode_cell, is_simple, width

_BLANK = Canvas()


@dataclass
class Profile:
    """What a terminal can do."""

    columns: int = 80
    rows: int = 24
    charset: str = "utf-8"
    colour: bool = True
    modern: bool = True  # has an alternate screen, a cursor that hides, bright colours, and marks a paste
    mouse: bool = True
    line_end: bytes = b"\r\n"
    among_many: bool = False  # of one server's, whose screens go through much the same changes

    @property
    def roomy(self) -> bool:
        return self.columns >= WIDTH and self.rows >= HEIGHT

    def opening(self) -> bytes:
        return (b"\x1b[?1049h\x1b[?25l\x1b[?2004h" if self.modern else b"") + (
            b"\x1b[?1000h\x1b[?1006h" if self.mouse else b""
        )

    def closing(self) -> bytes:
        leave = b"\x1b[?25h\x1b[?1049l" if self.modern else b"\x1b[2J\x1b[1;1H"
        modes = b"\x1b[?2004l" if self.modern else b""
        return modes + (b"\x1b[?1006l\x1b[?1000l" if self.mouse else b"") + b"\x1b[0m" + leave


@cache
def attributes(ink: int, colour: bool = True, modern: bool = False) -> bytes:
    background, foreground = divmod(ink, 16)
    if not colour:
        return b"\x1b[0;7m" if background else b"\x1b[0;1m" if foreground > FAINT else b"\x1b[0m"
    if modern:
        return b"\x1b[%d;%dm" % (_foreground(foreground), 40 + background)
    bold = b";1" if foreground >= BRIGHT else b""
    return b"\x1b[0%s;%d%sm" % (
        bold,
        30 + foreground % BRIGHT,
        b";%d" % (40 + background) if background else b"",
    )


def _foreground(colour: int) -> int:
    return 90 + colour - BRIGHT if colour >= BRIGHT else 30 + colour


Row = tuple[Stroke, ...]
Look = tuple[str, bool, bool]  # a profile's charset, colour and modern


class Painter:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._change = _remembered_change if profile.among_many else _change
        self.shown: Canvas | None = None
        self._ink = TEXT

    @property
    def origin(self) -> tuple[int, int]:
        """Where the canvas sits in a larger window."""
        return max(self.profile.columns - WIDTH, 0) // 2, max(self.profile.rows - HEIGHT, 0) // 2

    def paint(self, canvas: Canvas) -> bytes:
        out, profile, (left, top) = bytearray(), self.profile, self.origin
        look = profile.charset, profile.colour, profile.modern
        if self.shown is None:
            self._ink = TEXT
            out += b"\x1b[0m" + attributes(TEXT, profile.colour, profile.modern) + b"\x1b[2J\x1b[1;1H"
        for y, (old, new) in enumerate(zip((self.shown or _BLANK).rows, canvas.rows, strict=True)):
            if old != new:
                change, self._ink = self._change(tuple(old), tuple(new), top + y, left, self._ink, look)
                out += change
        if out and not profile.modern:
            # This cursor cannot be hidden, so it waits in the corner.
            out += b"\x1b[%d;%dH" % (top + HEIGHT, left + 1)
        self.shown = canvas
        return bytes(out)


def _change(old: Row, new: Row, y: int, left: int, pen: int, look: Look) -> tuple[bytes, int]:
    """The bytes that turn one row into another, and the style that they leave in force."""
    (old_chars, old_inks, was_odd), (chars, inks, odd) = _cells(old), _cells(new)
    # Terminals differ over odd characters, so such a row is sent whole, and placed anew after each.
    places = (
        range(WIDTH)
        if odd or was_odd
        else compress(range(WIDTH), map(or_, map(ne, chars, old_chars), map(ne, inks, old_inks)))
    )
    out, cursor, (charset, colour, modern) = bytearray(), None, look
    for x in places:
        char, ink = chars[x], inks[x]
        if x == cursor and ink == pen and char:  # by far the usual case
            out += encode_cell(char, charset)
            cursor += 1
            continue
        if not char:
            cursor = None
            continue
        if cursor is None:
            out += b"\x1b[%d;%dH" % (y + 1, left + x + 1)
        elif x > cursor:
            blank = x - cursor < 4 and all(
                chars[n] == " " and inks[n] >> 4 == pen >> 4 for n in range(cursor, x)
            )
            out += b" " * (x - cursor) if blank else b"\x1b[%dC" % (x - cursor)
        same_ground = ink >> 4 == pen >> 4
        if ink != pen and not (char == " " and same_ground):
            brief = modern and colour and same_ground
            out += b"\x1b[%dm" % _foreground(ink % 16) if brief else attributes(ink, colour, modern)
            pen = ink
        out += encode_cell(char, charset)
        cursor = x + 1
    return bytes(out), pen


# On a server, most players' screens go through the same changes, and working them out is the main cost.
_remembered_change = lru_cache(maxsize=12_000)(_change)


@lru_cache(maxsize=256)
def _cells(row: Row) -> tuple[Sequence[str], bytes, bool]:
    """Each cell's character and style, and whether any character may not be one cell wide."""
    chars, inks, odd = [" "] * WIDTH, bytearray([TEXT]) * WIDTH, False
    for x, text, ink in row:
        simple = is_simple(text)
        parts = (text if simple else cells(text))[: max(WIDTH - x, 0)]
        chars[x : x + len(parts)] = parts
        # A space shows only its background, so its foreground must not count as a change.
        inks[x : x + len(parts)] = [ink & 0xF0 | TEXT if part == " " else ink for part in parts]
        odd = odd or not simple
    if odd:
        _mend_halves(chars)
    return chars if odd else "".join(chars), bytes(inks), odd


def _mend_halves(row: list[str]) -> None:
    """Blank what is left of a wide character that was half drawn over, or half off the edge."""
    for x, char in enumerate(row):
        if (not char and (x == 0 or width(row[x - 1]) != 2)) or (
            width(char) == 2 and row[x + 1 : x + 2] != [""]
        ):
            row[x] = " "
