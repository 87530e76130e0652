"""Canvas to bytes, sending only what changed.

Unless the profile says otherwise, it keeps to what every BBS terminal knows: ESC[r;cH, ESC[nC,
ESC[2J, and the attributes 0, 1, 7, 30-37 and 40-47.
"""

from dataclasses import dataclass
from functools import cache

from .canvas import BRIGHT, FAINT, HEIGHT, TEXT, WIDTH, Canvas
from .text import encode_cell, width

_BLANK = Canvas()


@dataclass
class Profile:
    """What a terminal can do."""

    columns: int = 80
    rows: int = 24
    charset: str = "utf-8"
    colour: bool = True
    modern: bool = True  # has an alternate screen, a cursor that hides, and bright colours of their own
    mouse: bool = True

    def opening(self) -> bytes:
        return b"\x1b[?1049h\x1b[?25l" * self.modern + b"\x1b[?1000h\x1b[?1006h" * self.mouse

    def closing(self) -> bytes:
        leave = b"\x1b[?25h\x1b[?1049l" if self.modern else b"\x1b[2J\x1b[1;1H"
        return b"\x1b[?1006l\x1b[?1000l" * self.mouse + b"\x1b[0m" + leave


@cache
def attributes(ink: int, colour: bool = True, modern: bool = False) -> bytes:
    background, foreground = divmod(ink, 16)
    if not colour:
        return b"\x1b[0;7m" if background else b"\x1b[0;1m" if foreground > FAINT else b"\x1b[0m"
    if modern:
        return b"\x1b[%d;%dm" % (_foreground(foreground), 40 + background)
    bold = b";1" * (foreground >= BRIGHT)
    return b"\x1b[0%s;%d%sm" % (
        bold,
        30 + foreground % BRIGHT,
        b";%d" % (40 + background) if background else b"",
    )


def _foreground(colour: int) -> int:
    return 90 + colour - BRIGHT if colour >= BRIGHT else 30 + colour


class Painter:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.shown: Canvas | None = None
        self._ink = TEXT

    @property
    def origin(self) -> tuple[int, int]:
        """Where the canvas sits in a larger window."""
        return max(self.profile.columns - WIDTH, 0) // 2, max(self.profile.rows - HEIGHT, 0) // 2

    def paint(self, canvas: Canvas) -> bytes:
        out = bytearray()
        if self.shown is None:
            self._ink = TEXT
            out += b"\x1b[0m" + self._attributes(TEXT) + b"\x1b[2J\x1b[1;1H"
        before = self.shown or _BLANK
        for y in range(HEIGHT):
            if y in canvas.odd_rows:
                _mend_halves(canvas.chars[y])
            if canvas.chars[y] != before.chars[y] or canvas.styles[y] != before.styles[y]:
                self._paint_row(out, y, before, canvas)
        if out and not self.profile.modern:
            # This cursor cannot be hidden, so it waits in the corner.
            out += b"\x1b[%d;%dH" % (self.origin[1] + HEIGHT, self.origin[0] + 1)
        self.shown = canvas
        return bytes(out)

    def _paint_row(self, out: bytearray, y: int, before: Canvas, canvas: Canvas) -> None:
        left, top = self.origin
        charset, cursor = self.profile.charset, None
        # Terminals differ over odd characters, so such a row is sent whole, and placed anew after each.
        odd = y in canvas.odd_rows or y in before.odd_rows
        row = zip(canvas.chars[y], canvas.styles[y], before.chars[y], before.styles[y], strict=True)
        for x, (char, ink, old_char, old_ink) in enumerate(row):
            if (
                not odd
                and char == old_char
                and (ink == old_ink or (char == " " and ink >> 4 == old_ink >> 4))
            ):
                continue
            if not char:
                cursor = None
                continue
            if cursor is None:
                out += b"\x1b[%d;%dH" % (top + y + 1, left + x + 1)
            elif x - cursor < 4 and all(
                canvas.chars[y][n] == " " and canvas.styles[y][n] >> 4 == self._ink >> 4
                for n in range(cursor, x)
            ):
                out += b" " * (x - cursor)
            else:
                out += b"\x1b[%dC" % (x - cursor)
            if ink != self._ink and (char != " " or ink >> 4 != self._ink >> 4):
                same_ground = self.profile.modern and self.profile.colour and ink >> 4 == self._ink >> 4
                out += b"\x1b[%dm" % _foreground(ink % 16) if same_ground else self._attributes(ink)
                self._ink = ink
            out += encode_cell(char, charset)
            cursor = x + 1

    def _attributes(self, ink: int) -> bytes:
        return attributes(ink, self.profile.colour, self.profile.modern)


def _mend_halves(row: list[str]) -> None:
    """Blank what is left of a wide character that was half drawn over, or half off the edge."""
    for x, char in enumerate(row):
        if (not char and (x == 0 or width(row[x - 1]) != 2)) or (
            width(char) == 2 and row[x + 1 : x + 2] != [""]
        ):
            row[x] = " "
