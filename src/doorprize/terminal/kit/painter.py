"""Turns a canvas into bytes for a terminal, sending only what changed.

Unless the profile says otherwise, it keeps to what every BBS terminal knows: ESC[r;cH, ESC[K,
ESC[2J, and the attributes 0, 1, 7, 30-37 and 40-47.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress
from operator import ne

from .canvas import BRIGHT, FAINT, HEIGHT, STYLES, TEXT, WIDTH, Canvas, strokes
from .text import cells, encode, is_simple, width

RESET = b"\x1b[0m"
_BOLD = b"\x1b[0;1m"
_REVERSED = b"\x1b[0;7m"
_CLEAR_SCREEN = b"\x1b[2J\x1b[1;1H"
_CLEAR_TO_END_OF_ROW = b"\x1b[K"
_MOVE_TO = b"\x1b[%d;%dH"  # a row and a column, both counted from 1

_ALTERNATE_SCREEN, _USUAL_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"
_HIDE_CURSOR, _SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"
_MARK_PASTES, _STOP_MARKING_PASTES = b"\x1b[?2004h", b"\x1b[?2004l"
_MOUSE_ON, _MOUSE_OFF = b"\x1b[?1000h\x1b[?1006h", b"\x1b[?1006l\x1b[?1000l"

# The ANSI codes for black. The other seven colours follow each.
_FOREGROUND = 30
_BACKGROUND = 40
_BRIGHT_FOREGROUND = 90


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
    among_many: bool = False  # is one of a server's terminals, whose screens show much the same rows

    @property
    def roomy(self) -> bool:
        """Whether the window is big enough for the full screen."""
        return self.columns >= WIDTH and self.rows >= HEIGHT

    def opening(self) -> bytes:
        """Return the bytes that prepare the terminal for the full screen."""
        out = b""
        if self.modern:
            out += _ALTERNATE_SCREEN + _HIDE_CURSOR + _MARK_PASTES
        if self.mouse:
            out += _MOUSE_ON
        return out

    def closing(self) -> bytes:
        """Return the bytes that put the terminal back as it was."""
        mouse_off = _MOUSE_OFF if self.mouse else b""
        if self.modern:
            return _STOP_MARKING_PASTES + mouse_off + RESET + _SHOW_CURSOR + _USUAL_SCREEN
        return mouse_off + RESET + _CLEAR_SCREEN


@cache
def attributes(ink: int, colour: bool = True, modern: bool = False) -> bytes:
    """Return the sequence that switches a terminal to this style from any other."""
    background, foreground = divmod(ink, 16)
    if not colour:
        if background:
            return _REVERSED
        return _BOLD if foreground > FAINT else RESET
    if modern:
        return b"\x1b[%d;%dm" % (_modern_foreground(foreground), _BACKGROUND + background)
    codes = b"0"
    if foreground >= BRIGHT:
        codes += b";1"  # An old terminal shows bold as bright.
    codes += b";%d" % (_FOREGROUND + foreground % BRIGHT)
    if background:
        codes += b";%d" % (_BACKGROUND + background)
    return b"\x1b[%bm" % codes


def _modern_foreground(colour: int) -> int:
    if colour >= BRIGHT:
        return _BRIGHT_FOREGROUND + colour - BRIGHT
    return _FOREGROUND + colour


# A row as it appears: its characters, and a byte for the style of each cell.
# If any character may not be one cell wide, the characters are a list of cells in place of a string.
Row = tuple[str | list[str], bytes]
Stretch = tuple[int, str, bytes]  # a part of a row: its column, its characters and their styles
Look = tuple[str, bool, bool]  # a profile's charset, colour and modern, in a form that a cache can use

_BLANK_CANVAS = Canvas()
_BLANK_CHARS = " " * WIDTH
_BLANK_INKS = bytes([TEXT]) * WIDTH
_BLANK_ROW: Row = _BLANK_CHARS, _BLANK_INKS
_INK_BYTES = [bytes([ink]) for ink in range(STYLES)]
# A changed stretch takes in gaps of up to four cells, which are cheaper to send again than to jump.
_CHANGED_STRETCH = re.compile(rb"[^\0](?:\0{0,4}[^\0])*")
_RUN_OF_ONE_STYLE = re.compile(rb"(.)\1*", re.DOTALL)
_as_number = int.from_bytes


class Painter:
    """Remembers what one terminal shows, and works out what to send to make it show the next canvas."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.shown: Canvas | None = None  # Set this to None to have the whole screen painted afresh.
        self._rows = [_BLANK_ROW] * HEIGHT
        self._pen = TEXT  # the style that the terminal is set to

    @property
    def origin(self) -> tuple[int, int]:
        """The column and row of the canvas's top left corner, which centre it in a larger window."""
        left = max(self.profile.columns - WIDTH, 0) // 2
        top = max(self.profile.rows - HEIGHT, 0) // 2
        return left, top

    def paint(self, canvas: Canvas) -> bytes:
        """Return the bytes that change the screen from what it shows to this canvas."""
        profile = self.profile
        left, top = self.origin
        look = profile.charset, profile.colour, profile.modern
        out: list[bytes] = []
        before = self.shown
        if before is None:
            out.append(self._clear())
            before = _BLANK_CANVAS

        # This runs for every key, and comparing the rows in this way needs no loop in Python.
        changed_rows = compress(range(HEIGHT), map(ne, before.rows, canvas.rows))
        if profile.among_many:
            out += [_paint_whole_row(canvas.rows[y], top + y, left, look) for y in changed_rows]
        else:
            for y in changed_rows:
                row = _flatten(canvas.rows[y])
                for x, chars, inks in _changed_stretches(self._rows[y], row):
                    data, self._pen = _paint_stretch(chars, inks, self._pen, look)
                    out.append(_MOVE_TO % (top + y + 1, left + x + 1) + data)
                self._rows[y] = row
        if out and not profile.modern:
            # This cursor cannot be hidden, so it waits in the corner.
            out.append(_MOVE_TO % (top + HEIGHT, left + 1))
        self.shown = canvas
        return b"".join(out)

    def _clear(self) -> bytes:
        self._rows = [_BLANK_ROW] * HEIGHT
        self._pen = TEXT
        return RESET + attributes(TEXT, self.profile.colour, self.profile.modern) + _CLEAR_SCREEN


@lru_cache(maxsize=16_000)
def _paint_whole_row(drawn: str, y: int, left: int, look: Look) -> bytes:
    """Return the bytes that paint a row whatever was there before, starting and ending in the plain style.

    They are longer than the changes alone would be, but are made once for all of a server's players.
    """
    out = _MOVE_TO % (y + 1, left + 1) + _CLEAR_TO_END_OF_ROW
    pen = TEXT
    for x, chars, inks in _changed_stretches(_BLANK_ROW, _flatten(drawn)):
        data, pen = _paint_stretch(chars, inks, pen, look)
        out += _MOVE_TO % (y + 1, left + x + 1) + data
    if pen != TEXT:
        _, colour, modern = look
        out += attributes(TEXT, colour, modern)
    return out


def _changed_stretches(old: Row, new: Row) -> list[Stretch]:
    """List the parts of the new row that must be sent to replace the old one."""
    old_chars, old_inks = old
    chars, inks = new
    if isinstance(chars, list):
        # Terminals differ over the width of odd characters, so each cell is placed by itself.
        return [(x, char, inks[x : x + 1]) for x, char in enumerate(chars) if char]
    if isinstance(old_chars, list):
        return [(0, chars, inks)]

    # As huge whole numbers, two rows are compared in one step: their XOR has zero bytes where they agree.
    # A character is two bytes in UTF-16, so its halves are folded together to leave a byte for each cell.
    chars_xor = _as_number(old_chars.encode("utf-16-le")) ^ _as_number(chars.encode("utf-16-le"))
    byte_pairs = chars_xor.to_bytes(2 * WIDTH)
    chars_differ = _as_number(byte_pairs[::2]) | _as_number(byte_pairs[1::2])
    inks_differ = _as_number(old_inks) ^ _as_number(inks)
    cells_differ = (chars_differ | inks_differ).to_bytes(WIDTH)
    spans = map(re.Match.span, _CHANGED_STRETCH.finditer(cells_differ))
    return [(x, chars[x:end], inks[x:end]) for x, end in spans]


@lru_cache(maxsize=8192)
def _paint_stretch(chars: str, inks: bytes, pen: int, look: Look) -> tuple[bytes, int]:
    """Return the bytes that write a stretch on a terminal set to the style `pen`, and the style left set."""
    charset, colour, modern = look
    is_one_cell = len(inks) == 1  # One cell can hold several characters, such as a letter and its accent.
    out = b""
    for run in _RUN_OF_ONE_STYLE.finditer(inks):
        text = chars if is_one_cell else chars[run.start() : run.end()]
        ink = inks[run.start()]
        same_background = ink // 16 == pen // 16
        looks_the_same = ink == pen or (same_background and text.isspace())
        if not looks_the_same:
            if modern and colour and same_background:
                out += b"\x1b[%dm" % _modern_foreground(ink % 16)
            else:
                out += attributes(ink, colour, modern)
            pen = ink
        out += text.encode() if charset == "utf-8" else encode(text, charset)
    return out, pen


def _flatten(drawn: str) -> Row:
    """Lay the strokes of a canvas's row over each other, to get the row as it appears."""
    chars = _BLANK_CHARS
    inks = _BLANK_INKS
    for x, text, ink in strokes(drawn):
        # The first test is only a quicker way to pass most text.
        if not (text.isascii() and text.isprintable()) and not is_simple(text):
            return _flatten_cell_by_cell(drawn)
        end = x + len(text)
        chars = chars[:x] + text + chars[end:]
        inks = inks[:x] + _INK_BYTES[ink] * len(text) + inks[end:]
    return chars[:WIDTH], inks[:WIDTH]


def _flatten_cell_by_cell(drawn: str) -> Row:
    chars = list(_BLANK_CHARS)
    inks = bytearray(_BLANK_INKS)
    for x, text, ink in strokes(drawn):
        visible = cells(text)[: max(WIDTH - x, 0)]
        end = x + len(visible)
        chars[x:end] = visible
        inks[x:end] = _INK_BYTES[ink] * len(visible)
    _blank_half_characters(chars)
    return chars, bytes(inks)


def _blank_half_characters(row: list[str]) -> None:
    """Blank what is left of a wide character that was half drawn over, or is half off the edge."""
    for x, cell in enumerate(row):
        if cell == "":
            has_left_half = x > 0 and width(row[x - 1]) == 2
            if not has_left_half:
                row[x] = " "
        elif width(cell) == 2:
            has_right_half = x + 1 < len(row) and row[x + 1] == ""
            if not has_right_half:
                row[x] = " "
