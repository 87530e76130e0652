"""What a screen draws on, and the colours that it may use."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec

from .keys import Click
from .text import width

WIDTH, HEIGHT = 79, 24  # BBS terminals wrap, or scroll, as soon as column 80 is written

# A style is a foreground from 0 to 15, plus 16 times a background from 0 to 7.
BLACK, RED, GREEN, BROWN, BLUE, MAGENTA, CYAN, WHITE = range(8)
BRIGHT = 8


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
SINGLE, DOUBLE = "┌─┐│└┘", "╔═╗║╚╝"


Stroke = tuple[int, str, int]  # column, text and style
Spot = tuple[int, int, int, int, str]  # x, y, width, height and key
Args = ParamSpec("Args")

# A stroke is a mark for its column, one for its style, and its text. The marks are high surrogates, which no text has.
_COLUMN, _INK = 0xD800, 0xDB00
_COLUMNS, _INKS = [chr(_COLUMN + x) for x in range(WIDTH)], [chr(_INK + ink) for ink in range(128)]
_STROKE = re.compile("([\ud800-\ud8ff])([\udb00-\udb7f])([^\ud800-\ud8ff]*)")


def strokes(row: str) -> list[Stroke]:
    return [(ord(x) - _COLUMN, text, ord(ink) - _INK) for x, ink, text in _STROKE.findall(row)]


class Canvas:
    """Each row is one string of the `strokes` drawn on it, which is quick to make, compare and look up."""

    def __init__(self, colour: bool = True) -> None:
        self.colour = colour
        self.rows = [""] * HEIGHT
        self.spots: list[Spot] = []

    def text(self, x: int, y: int, text: str, ink: int = TEXT) -> int:
        """Whatever does not fit is cut off. Returns the column after it."""
        if text and 0 <= y < HEIGHT and 0 <= x < WIDTH:
            self.rows[y] += f"{_COLUMNS[x]}{_INKS[ink]}{text}"
        return x + width(text)

    def centred(self, y: int, text: str, ink: int = TEXT) -> None:
        self.text(max(WIDTH - width(text), 0) // 2, y, text, ink)

    def right(self, end: int, y: int, text: str, ink: int = TEXT) -> None:
        self.text(max(end - width(text), 0), y, text, ink)

    def lines(self, x: int, y: int, lines: tuple[str, ...], ink: int = TEXT) -> None:
        marks = _COLUMNS[x] + _INKS[ink]
        for row, line in enumerate(lines[: HEIGHT - y], y):
            self.rows[row] += marks + line

    def frame(self, x: int, y: int, wide: int, tall: int, ink: int, edges: str = SINGLE) -> None:
        """An empty box."""
        top_left, level, top_right, upright, bottom_left, bottom_right = tuple(edges)
        sides = (upright + " " * (wide - 2) + upright,) * (tall - 2)
        rule = level * (wide - 2)
        self.lines(x, y, (top_left + rule + top_right, *sides, bottom_left + rule + bottom_right), ink)

    def spot(self, x: int, y: int, wide: int, tall: int, key: str) -> None:
        """A click here counts as that key."""
        self.spots.append((x, y, wide, tall, key))

    def key_at(self, click: Click) -> str | None:
        hits = (
            key for x, y, w, h, key in reversed(self.spots) if 0 <= click.x - x < w and 0 <= click.y - y < h
        )
        return next(hits, None)


def stamped(draw: Callable[Concatenate[Canvas, Args], None]) -> Callable[Concatenate[Canvas, Args], None]:
    """For a drawing that depends on its arguments alone: make it once, and copy it after that."""

    @lru_cache(maxsize=2048)
    def stamp(*args: Any, **kwargs: Any) -> tuple[list[tuple[int, str]], list[Spot]]:
        draw(scratch := Canvas(), *args, **kwargs)
        return [(y, row) for y, row in enumerate(scratch.rows) if row], scratch.spots

    def copy(canvas: Canvas, /, *args: Args.args, **kwargs: Args.kwargs) -> None:
        rows, spots = stamp(*args, **kwargs)  # type: ignore[arg-type]
        for y, row in rows:
            canvas.rows[y] += row
        canvas.spots += spots

    return copy
