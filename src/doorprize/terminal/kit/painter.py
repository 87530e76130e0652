"""Canvas to bytes, sending only what changed.

Unless the profile says otherwise, it keeps to what every BBS terminal knows: ESC[r;cH, ESC[K,
ESC[2J, and the attributes 0, 1, 7, 30-37 and 40-47.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress
from operator import ne

from .canvas import BRIGHT, FAINT, HEIGHT, TEXT, WIDTH, Canvas, strokes
from .text import cells, encode, is_simple, width

_BLANK, _number = Canvas(), int.from_bytes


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
    among_many: bool = False  # of one server's, whose screens show much the same rows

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


# A row's characters and styles. One with a character that may not be one cell wide is a list of its cells.
Row = tuple[str | list[str], bytes]
Look = tuple[str, bool, bool]  # a profile's charset, colour and modern
_EMPTY: Row = " " * WIDTH, bytes([TEXT]) * WIDTH
_CHANGES = re.compile(rb"[^\0](?:\0{0,4}[^\0])*")  # a short gap is cheaper to send than to jump
_RUNS = re.compile(rb"(.)\1*", re.DOTALL)
_INKS = [bytes([ink]) for ink in range(128)]


class Painter:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.shown: Canvas | None = None
        self._rows, self._ink = [_EMPTY] * HEIGHT, TEXT

    @property
    def origin(self) -> tuple[int, int]:
        """Where the canvas sits in a larger window."""
        return max(self.profile.columns - WIDTH, 0) // 2, max(self.profile.rows - HEIGHT, 0) // 2

    def paint(self, canvas: Canvas) -> bytes:
        out, profile, (left, top) = list[bytes](), self.profile, self.origin
        if self.shown is None:
            self._rows, self._ink = [_EMPTY] * HEIGHT, TEXT
            out.append(b"\x1b[0m" + attributes(TEXT, profile.colour, profile.modern) + b"\x1b[2J\x1b[1;1H")
        look = profile.charset, profile.colour, profile.modern
        changed = compress(range(HEIGHT), map(ne, (self.shown or _BLANK).rows, canvas.rows))
        if profile.among_many:
            out += [_whole(canvas.rows[y], top + y, left, look) for y in changed]
        else:
            for y in changed:
                old, self._rows[y] = self._rows[y], (new := _row(canvas.rows[y]))
                for x, chars, inks in _changes(old, new):
                    change, self._ink = _spelt(chars, inks, self._ink, look)
                    out.append(b"\x1b[%d;%dH%b" % (top + y + 1, left + x + 1, change))
        if out and not profile.modern:
            # This cursor cannot be hidden, so it waits in the corner.
            out.append(b"\x1b[%d;%dH" % (top + HEIGHT, left + 1))
        self.shown = canvas
        return b"".join(out)


@lru_cache(maxsize=16_000)
def _whole(drawn: str, y: int, left: int, look: Look) -> bytes:
    """A row that owes nothing to what was there before. It is longer than a change, but made once for everyone."""
    chars, inks = _row(drawn)
    plain, pen = attributes(TEXT, *look[1:]), TEXT
    out = b"\x1b[%d;%dH\x1b[K" % (y + 1, left + 1)
    for x, text, styles in _changes(_EMPTY, (chars, inks)):
        change, pen = _spelt(text, styles, pen, look)
        out += b"\x1b[%d;%dH%b" % (y + 1, left + x + 1, change)
    return out if pen == TEXT else out + plain


def _changes(old: Row, new: Row) -> list[tuple[int, str, bytes]]:
    """Each stretch that must be sent: its column, its characters and their styles."""
    (old_chars, old_inks), (chars, inks) = old, new
    if isinstance(chars, list):  # terminals differ over odd characters, so each is placed by itself
        return [(x, char, inks[x : x + 1]) for x, char in enumerate(chars) if char]
    if isinstance(old_chars, list):
        return [(0, chars, inks)]
    # As whole numbers, the rows are compared in one step.
    wide = (_number(old_chars.encode("utf-16-le")) ^ _number(chars.encode("utf-16-le"))).to_bytes(2 * WIDTH)
    differ = (_number(wide[::2]) | _number(wide[1::2]) | _number(old_inks) ^ _number(inks)).to_bytes(WIDTH)
    return [(x, chars[x:end], inks[x:end]) for x, end in map(re.Match.span, _CHANGES.finditer(differ))]


@lru_cache(maxsize=8192)
def _spelt(chars: str, inks: bytes, pen: int, look: Look) -> tuple[bytes, int]:
    """The bytes for a stretch, and the style that they leave in force."""
    out, (charset, colour, modern) = b"", look
    for run in _RUNS.finditer(inks):
        text, ink = chars[run.start() : run.end() if len(inks) > 1 else None], run[1][0]
        same_ground = ink >> 4 == pen >> 4
        if ink != pen and not (same_ground and text.isspace()):
            brief = modern and colour and same_ground
            out, pen = (
                out + (b"\x1b[%dm" % _foreground(ink % 16) if brief else attributes(ink, colour, modern)),
                ink,
            )
        out += text.encode() if charset == "utf-8" else encode(text, charset)
    return out, pen


def _row(drawn: str) -> Row:
    chars, inks = " " * WIDTH, _EMPTY[1]
    for x, text, ink in strokes(drawn):
        if not (text.isascii() and text.isprintable()) and not is_simple(text):
            return _odd_row(drawn)
        end = x + len(text)
        chars, inks = chars[:x] + text + chars[end:], inks[:x] + _INKS[ink] * len(text) + inks[end:]
    return chars[:WIDTH], inks[:WIDTH]


def _odd_row(drawn: str) -> Row:
    chars, inks = [" "] * WIDTH, bytearray(_EMPTY[1])
    for x, text, ink in strokes(drawn):
        parts = cells(text)[: max(WIDTH - x, 0)]
        chars[x : x + len(parts)], inks[x : x + len(parts)] = parts, _INKS[ink] * len(parts)
    _mend_halves(chars)
    return chars, bytes(inks)


def _mend_halves(row: list[str]) -> None:
    """Blank what is left of a wide character that was half drawn over, or half off the edge."""
    for x, char in enumerate(row):
        if (not char and (x == 0 or width(row[x - 1]) != 2)) or (
            width(char) == 2 and row[x + 1 : x + 2] != [""]
        ):
            row[x] = " "
