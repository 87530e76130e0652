"""What a screen draws on, and the colours that it may use."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec

from .keys import Click
from .text import width

WIDTH, HEIGHT = 79, 24  # BBS terminals wrap, or scroll, as soon as column 80 is written.

# A style is a foreground from 0 to 15, plus 16 times a background from 0 to 7.
BLACK, RED, GREEN, BROWN, BLUE, MAGENTA, CYAN, WHITE = range(8)
BRIGHT = 8
STYLES = 128  # 16 foregrounds on 8 backgrounds


def style(foreground: int, background: int = BLACK) -> int:
    return foreground + 16 * background


TEXT = WHITE
FAINT = BRIGHT + BLACK
STRONG = BRIGHT + WHITE
GOLD = BRIGHT + BROWN
KEY = BRIGHT + CYAN
GOOD = BRIGHT + GREEN
BAD = BRIGHT + RED
BAR = style(STRONG, BLUE)
CHOSEN = style(BLACK, CYAN)

# The edges of a box: top left, horizontal, top right, vertical, bottom left and bottom right.
SINGLE = "┌─┐│└┘"
DOUBLE = "╔═╗║╚╝"

Stroke = tuple[int, str, int]  # a piece of text that was drawn: its column, the text, and its style
Spot = tuple[int, int, int, int, str]  # an area that can be clicked: x, y, width, height, and its key
Args = ParamSpec("Args")

# A row stores each stroke as a mark for its column, a mark for its style, and then its text.
# The marks are high surrogates, which no text has.
_FIRST_COLUMN_MARK = 0xD800
_FIRST_STYLE_MARK = 0xDB00
_COLUMN_MARKS = [chr(_FIRST_COLUMN_MARK + x) for x in range(WIDTH)]
_STYLE_MARKS = [chr(_FIRST_STYLE_MARK + ink) for ink in range(STYLES)]
_STROKE = re.compile("([\ud800-\ud8ff])([\udb00-\udb7f])([^\ud800-\ud8ff]*)")


def strokes(row: str) -> list[Stroke]:
    """List what was drawn on one of a canvas's rows, in the order of drawing."""
    return [
        (ord(column_mark) - _FIRST_COLUMN_MARK, text, ord(style_mark) - _FIRST_STYLE_MARK)
        for column_mark, style_mark, text in _STROKE.findall(row)
    ]


class Canvas:
    """One screenful of text, where what is drawn later covers what was drawn earlier.

    Each row is one string of the `strokes` drawn on it, which is quick to make, compare and look up.
    """

    def __init__(self, colour: bool = True) -> None:
        self.colour = colour
        self.rows = [""] * HEIGHT
        self.spots: list[Spot] = []

    def text(self, x: int, y: int, text: str, ink: int = TEXT) -> int:
        """Draw text, and return the column after it. Whatever does not fit is cut off."""
        if text and 0 <= y < HEIGHT and 0 <= x < WIDTH:
            self.rows[y] += f"{_COLUMN_MARKS[x]}{_STYLE_MARKS[ink]}{text}"
        return x + width(text)

    def centred(self, y: int, text: str, ink: int = TEXT) -> None:
        self.text(max(WIDTH - width(text), 0) // 2, y, text, ink)

    def right(self, end: int, y: int, text: str, ink: int = TEXT) -> None:
        """Draw text so that it stops just before the column `end`."""
        self.text(max(end - width(text), 0), y, text, ink)

    def lines(self, x: int, y: int, lines: tuple[str, ...], ink: int = TEXT) -> None:
        """Draw lines one below another, from row `y` down."""
        marks = _COLUMN_MARKS[x] + _STYLE_MARKS[ink]
        for row, line in enumerate(lines[: HEIGHT - y], y):
            self.rows[row] += marks + line

    def frame(self, x: int, y: int, wide: int, tall: int, ink: int, edges: str = SINGLE) -> None:
        """Draw an empty box."""
        top_left, horizontal, top_right, vertical, bottom_left, bottom_right = tuple(edges)
        top = top_left + horizontal * (wide - 2) + top_right
        middle = vertical + " " * (wide - 2) + vertical
        bottom = bottom_left + horizontal * (wide - 2) + bottom_right
        middles = [middle] * (tall - 2)
        self.lines(x, y, (top, *middles, bottom), ink)

    def spot(self, x: int, y: int, wide: int, tall: int, key: str) -> None:
        """Make a click in this area count as that key."""
        self.spots.append((x, y, wide, tall, key))

    def key_at(self, click: Click) -> str | None:
        """Return the key that a click counts as, if any. A later spot covers an earlier one."""
        for x, y, wide, tall, key in reversed(self.spots):
            if x <= click.x < x + wide and y <= click.y < y + tall:
                return key
        return None


def stamped(draw: Callable[Concatenate[Canvas, Args], None]) -> Callable[Concatenate[Canvas, Args], None]:
    """Cache a function whose drawing depends on its arguments alone, so that it is drawn once and then copied."""

    @lru_cache(maxsize=2048)
    def stamp(*args: Any, **kwargs: Any) -> tuple[list[tuple[int, str]], list[Spot]]:
        scratch = Canvas()
        draw(scratch, *args, **kwargs)
        rows = [(y, row) for y, row in enumerate(scratch.rows) if row]
        return rows, scratch.spots

    def copy(canvas: Canvas, /, *args: Args.args, **kwargs: Args.kwargs) -> None:
        rows, spots = stamp(*args, **kwargs)  # type: ignore[arg-type]
        for y, row in rows:
            canvas.rows[y] += row
        canvas.spots += spots

    return copy
