"""A grid of cells for a screen to draw on, and the colours that it may use."""

from .keys import Click
from .text import cells, is_simple, width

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


class Canvas:
    def __init__(self, colour: bool = True) -> None:
        self.colour = colour
        self.chars = [[" "] * WIDTH for _ in range(HEIGHT)]
        self.styles = [bytearray([TEXT]) * WIDTH for _ in range(HEIGHT)]
        self.odd_rows: set[int] = set()  # with characters that may not be one cell wide
        self.spots: list[tuple[int, int, int, int, str]] = []

    def text(self, x: int, y: int, text: str, ink: int = TEXT) -> int:
        """Draw as much as fits. Returns the column after it."""
        simple = is_simple(text)
        parts = (text if simple else cells(text))[: max(WIDTH - x, 0)]
        end = x + len(parts)
        if 0 <= y < HEIGHT:
            self.chars[y][x:end] = parts
            self.styles[y][x:end] = bytes((ink,)) * len(parts)
            if not simple:
                self.odd_rows.add(y)
        return end

    def centred(self, y: int, text: str, ink: int = TEXT) -> None:
        self.text(max(WIDTH - width(text), 0) // 2, y, text, ink)

    def right(self, end: int, y: int, text: str, ink: int = TEXT) -> None:
        self.text(max(end - width(text), 0), y, text, ink)

    def lines(self, x: int, y: int, lines: tuple[str, ...], ink: int = TEXT) -> None:
        for row, line in enumerate(lines, y):
            self.text(x, row, line, ink)

    def frame(self, x: int, y: int, wide: int, tall: int, ink: int, edges: str = "┌─┐│└┘") -> None:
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
