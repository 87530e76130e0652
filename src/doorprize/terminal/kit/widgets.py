"""Pieces that many screens share: the bars at top and bottom, and a box for questions."""

from collections.abc import Sequence

from .canvas import BAR, BLUE, CHOSEN, DOUBLE, GOLD, HEIGHT, KEY, TEXT, WHITE, WIDTH, Canvas, stamped, style
from .text import clip, width, wrap

BACK = ("escape", "q", "Q")
_KEY_NAMES = {"Esc": "escape", "Bksp": "backspace", "Space": " "}

Hint = tuple[str, str]  # a key as it is printed, and what it does


@stamped
def header(canvas: Canvas, title: str, note: str, status: str) -> None:
    canvas.text(0, 0, " " * WIDTH, BAR)
    x = canvas.text(2, 0, title.upper(), style(GOLD, BLUE))
    canvas.text(x + 2, 0, clip(note, WIDTH - x - width(status) - 6), style(WHITE, BLUE))
    canvas.right(WIDTH - 2, 0, status, BAR)


def key_named(printed: str) -> str:
    first = printed.split("/")[0]
    return _KEY_NAMES.get(first, first.lower())


def hint(canvas: Canvas, x: int, y: int, key: str, does: str, ink: int = TEXT) -> int:
    end = canvas.text(canvas.text(x, y, key, CHOSEN if ink == CHOSEN else KEY), y, f" {does}", ink)
    canvas.spot(x, y, end - x, 1, key_named(key))
    return end


def hints(canvas: Canvas, shown: Sequence[Hint], y: int = HEIGHT - 1, chosen: int | None = None) -> None:
    _hints(canvas, tuple(shown), y, chosen)


@stamped
def _hints(canvas: Canvas, shown: tuple[Hint, ...], y: int, chosen: int | None) -> None:
    length = sum(len(key) + 1 + width(does) for key, does in shown)
    gap = 3 if length + 3 * len(shown) < WIDTH else 2
    x = max(WIDTH - length - gap * (len(shown) - 1), 0) // 2
    for number, (key, does) in enumerate(shown):
        x = hint(canvas, x, y, key, does, CHOSEN if number == chosen else TEXT) + gap


def paragraph(canvas: Canvas, y: int, text: str, ink: int = TEXT) -> int:
    """Returns the row below it."""
    for row, line in enumerate(lines := wrap(text, WIDTH - 4), y):
        canvas.centred(row, line, ink)
    return y + len(lines)


def dialog(
    canvas: Canvas, lines: Sequence[tuple[str, int]], keys: Sequence[Hint], chosen: int | None = None
) -> None:
    """A box at the foot of the screen, so that the dice or boxes in question stay in sight."""
    top = HEIGHT - len(lines) - 4
    for y in range(top, HEIGHT):
        canvas.text(0, y, " " * WIDTH)
    canvas.frame(1, top, WIDTH - 2, len(lines) + 4, GOLD, DOUBLE)
    for y, (line, ink) in enumerate(lines, top + 1):
        canvas.centred(y, line, ink)
    hints(canvas, keys, HEIGHT - 2, chosen)
