"""Drawing a view of Concentration: the boxes, the number under them, and the counts."""

from functools import cache

from doorprize.games.concentration.digits import DIGITS, Slice
from doorprize.games.concentration.state import LETTERS
from doorprize.games.concentration.view import View
from doorprize.terminal.kit.canvas import (
    BLACK,
    BLUE,
    CYAN,
    FAINT,
    GOLD,
    GREEN,
    KEY,
    RED,
    STRONG,
    TEXT,
    WHITE,
    Canvas,
    style,
)
from doorprize.terminal.kit.pixels import half_blocks
from doorprize.terminal.screens.widgets import DOUBLE

LEFT, TOP, WIDE, TALL = 3, 3, 9, 3
PANEL, PANEL_END = 53, 76
FOOT = TOP + 5 * TALL


@cache
def _drawn(part: Slice) -> tuple[str, ...]:
    return half_blocks(part.pixels)


def draw_board(canvas: Canvas, view: View, cursor: int | None = None) -> None:
    canvas.frame(LEFT - 2, TOP - 1, 5 * WIDE + 4, 5 * TALL + 2, FAINT)
    values = view.open | view.pair
    for box, letter in enumerate(LETTERS):
        x, y = LEFT + box % 5 * WIDE, TOP + box // 5 * TALL
        if box in values:
            colour = {"match": GREEN, "miss": RED}.get(view.event, WHITE) if view.pair else WHITE
            ink = style(STRONG if colour == RED else BLACK, colour)
            canvas.frame(x, y, WIDE, TALL, ink)
            canvas.text(x + 3, y, f" {letter} ", ink)
            canvas.text(x + 1, y + 1, values[box].upper().center(WIDE - 2), ink)
        elif part := view.slices[box]:
            canvas.lines(
                x + 1, y, _drawn(part), GOLD if box in view.cleared or view.event == "solved" else CYAN
            )
        else:
            ground = BLUE if canvas.colour else BLACK
            here = box == cursor
            canvas.frame(x, y, WIDE, TALL, style(GOLD if here else CYAN, ground), *[DOUBLE] * here)
            canvas.text(x + 4, y + 1, letter, style(STRONG, ground))
        if box == cursor and (box in values or view.slices[box]):
            canvas.text(x, y + 1, "»", KEY)
            canvas.text(x + WIDE - 1, y + 1, "«", KEY)
        canvas.spot(x, y, WIDE, TALL, f"box {letter}")


def draw_counts(canvas: Canvas, view: View) -> None:
    counts = {
        "Points": view.points,
        "Non-matches": view.non_matches,
        "Bonus": view.bonus,
        "Tries": view.tries,
    }
    for number, (label, value) in enumerate(counts.items()):
        canvas.text(PANEL, TOP + 2 * number, label)
        canvas.right(PANEL_END, TOP + 2 * number, f"{value:,}", STRONG)


def draw_sums(canvas: Canvas, view: View) -> None:
    *lines, (label, total) = view.sums
    for number, (name, amount) in enumerate(lines):
        canvas.text(PANEL - 1, TOP + 2 * number, name)
        canvas.right(PANEL_END + 2, TOP + 2 * number, amount, STRONG)
    canvas.text(PANEL - 1, TOP + 5, "─" * (PANEL_END - PANEL + 3), FAINT)
    canvas.text(PANEL - 1, TOP + 6, label, GOLD)
    canvas.right(PANEL_END + 2, TOP + 6, total, GOLD)


def draw_hint(canvas: Canvas, fits: list[list[int]]) -> None:
    for column, digits in enumerate(fits):
        text = "any" if len(digits) >= 9 else "".join(map(str, digits))
        canvas.text(LEFT + column * WIDE + (WIDE - len(text)) // 2, FOOT + 1, text, KEY)
    canvas.text(PANEL, FOOT + 1, "« digits that still fit", TEXT)


def draw_chart(canvas: Canvas) -> None:
    for digit, parts in enumerate(DIGITS):
        canvas.text(digit * 8 + 3, TOP - 1, str(digit), STRONG)
        for row, part in enumerate(parts):
            # Alternate rows differ, to show where one box ends and the next begins.
            canvas.lines(
                digit * 8, TOP + 1 + row * TALL, _drawn(part), (GOLD, CYAN)[digit % 2] ^ (row % 2 * 8)
            )
