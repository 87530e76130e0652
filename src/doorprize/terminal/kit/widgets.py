"""Pieces that many screens share: the bars at top and bottom, and a box for questions."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from .canvas import BAR, BLUE, CHOSEN, DOUBLE, GOLD, HEIGHT, KEY, TEXT, WHITE, WIDTH, Canvas, stamped, style
from .text import clip, width, wrap

BACK = ("escape", "q", "Q")  # the keys that leave a screen
MARGIN = 2  # columns
HINT_GAP, NARROW_HINT_GAP = 3, 2  # columns between hints

_KEY_NAMES = {"Esc": "escape", "Bksp": "backspace", "Space": " "}

Hint = tuple[str, str]  # a key as it is printed, and what it does


@stamped
def header(canvas: Canvas, title: str, note: str, status: str) -> None:
    """Draw the top bar: a title, as much of a note as fits, and a status at the right."""
    canvas.text(0, 0, " " * WIDTH, BAR)
    title_end = canvas.text(MARGIN, 0, title.upper(), style(GOLD, BLUE))
    note_start = title_end + MARGIN
    status_start = WIDTH - MARGIN - width(status)
    canvas.text(note_start, 0, clip(note, status_start - MARGIN - note_start), style(WHITE, BLUE))
    canvas.right(WIDTH - MARGIN, 0, status, BAR)


def key_named(printed: str) -> str:
    """Return the key that a hint's label stands for. Of several, such as "Up/Down", it is the first."""
    first = printed.split("/")[0]
    return _KEY_NAMES.get(first, first.lower())


def hint(canvas: Canvas, x: int, y: int, key: str, does: str, ink: int = TEXT) -> int:
    """Draw a key and what it does, as something that can be clicked. Returns the column after it."""
    key_ink = CHOSEN if ink == CHOSEN else KEY
    key_end = canvas.text(x, y, key, key_ink)
    end = canvas.text(key_end, y, f" {does}", ink)
    canvas.spot(x, y, end - x, 1, key_named(key))
    return end


def hints(canvas: Canvas, shown: Sequence[Hint], y: int = HEIGHT - 1, chosen: int | None = None) -> None:
    """Draw hints in centred rows that end at row `y`, and highlight the one whose index is `chosen`."""
    rows = _rows_of(tuple(shown))
    first = 0
    for row_y, row in enumerate(rows, y + 1 - len(rows)):
        _stamped_hints(canvas, row, row_y, None if chosen is None else chosen - first)
        first += len(row)


def row_above(shown: Sequence[Hint]) -> int:
    """Return the lowest row that these hints leave free."""
    return HEIGHT - 1 - max(len(_rows_of(tuple(shown))), 1)


@lru_cache(maxsize=256)
def _rows_of(shown: tuple[Hint, ...]) -> list[tuple[Hint, ...]]:
    """Share hints evenly among as few rows as will hold them."""
    for row_count in range(1, len(shown)):
        each = ceil(len(shown) / row_count)
        rows = [shown[first : first + each] for first in range(0, len(shown), each)]
        if all(_length(row) + NARROW_HINT_GAP * (len(row) - 1) <= WIDTH - 2 * MARGIN for row in rows):
            return rows
    return [(one,) for one in shown]


def _length(row: Sequence[Hint]) -> int:
    return sum(len(key) + 1 + width(does) for key, does in row)


@stamped
def _stamped_hints(canvas: Canvas, shown: tuple[Hint, ...], y: int, chosen: int | None) -> None:
    length = _length(shown)
    gap = HINT_GAP if length + HINT_GAP * len(shown) < WIDTH else NARROW_HINT_GAP
    row_width = length + gap * (len(shown) - 1)
    x = max(WIDTH - row_width, 0) // 2
    for number, (key, does) in enumerate(shown):
        ink = CHOSEN if number == chosen else TEXT
        x = hint(canvas, x, y, key, does, ink) + gap


def paragraph(canvas: Canvas, y: int, text: str, ink: int = TEXT) -> int:
    """Draw text in centred lines from row `y` down, and return the row below it."""
    lines = wrap(text, WIDTH - 2 * MARGIN)
    for row, line in enumerate(lines, y):
        canvas.centred(row, line, ink)
    return y + len(lines)


def dialog(
    canvas: Canvas, lines: Sequence[tuple[str, int]], keys: Sequence[Hint], chosen: int | None = None
) -> None:
    """Draw a question in a box at the foot of the screen, so that the dice or boxes stay in sight."""
    tall = len(lines) + len(_rows_of(tuple(keys))) + 3  # The box also has two edges and a blank row.
    top = HEIGHT - tall
    for y in range(top, HEIGHT):
        canvas.text(0, y, " " * WIDTH)
    canvas.frame(1, top, WIDTH - 2, tall, GOLD, DOUBLE)
    for y, (line, ink) in enumerate(lines, top + 1):
        canvas.centred(y, line, ink)
    hints(canvas, keys, HEIGHT - 2, chosen)
