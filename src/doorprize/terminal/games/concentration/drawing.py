"""Concentration on the full screen: the boxes, the number under them, and the counts."""

from functools import cache

from doorprize.games.concentration.digits import DIGITS, Slice
from doorprize.games.concentration.state import LETTERS
from doorprize.games.concentration.view import View
from doorprize.terminal.kit.canvas import (
    BAD,
    BLACK,
    BLUE,
    BROWN,
    CYAN,
    DOUBLE,
    FAINT,
    GOLD,
    GOOD,
    GREEN,
    KEY,
    RED,
    SINGLE,
    STRONG,
    TEXT,
    WHITE,
    Canvas,
    style,
)
from doorprize.terminal.kit.pixels import half_blocks
from doorprize.terminal.kit.portraits import draw_portrait
from doorprize.terminal.kit.text import clip, wrap
from doorprize.terminal.kit.widgets import header

from ..looks import Scene

LEFT, TOP, WIDE, TALL = 3, 3, 9, 3
PANEL, PANEL_END = 53, 76
FOOT = TOP + 5 * TALL


@cache
def _drawn(part: Slice) -> tuple[str, ...]:
    return half_blocks(part.pixels)


def draw(canvas: Canvas, view: View, scene: Scene) -> None:
    _draw_boxes(canvas, view)
    (_draw_sums if view.sums else _draw_counts)(canvas, view)
    canvas.text(3, 20, view.says, {"match": GOOD, "solved": GOOD, "wrong": BAD}.get(view.event, STRONG))
    canvas.text(3, 21, f"! {scene.alert}" if scene.alert else view.prompt, BAD if scene.alert else TEXT)
    if view.fits:
        _draw_hint(canvas, view.fits)
    else:
        canvas.text(3, FOOT + 1, scene.tip, KEY)
    if not view.over:
        _draw_guesses(canvas, view)
    elif scene.review:
        canvas.lines(PANEL - 1, 11, tuple(wrap(scene.review.verdict(scene.own), 26)))
        if scene.share:
            title, result, marks = scene.share
            canvas.lines(PANEL - 1, 15, (title, *wrap(result, 26), marks[-26:]), GOLD)


def _draw_guesses(canvas: Canvas, view: View) -> None:
    canvas.text(PANEL, 12, "Guess")
    canvas.frame(PANEL_END - 13, 11, 13, 3, GOLD if view.typed else FAINT)
    canvas.text(PANEL_END - 11, 12, " ".join(view.typed.ljust(5, "_")), STRONG if view.typed else FAINT)
    for y, guess in enumerate(reversed(view.wrong[-4:]), 14):
        canvas.right(PANEL_END - 2, y, f"not  {' '.join(guess)}")


def _draw_boxes(canvas: Canvas, view: View) -> None:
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
            here = box == view.cursor
            canvas.frame(x, y, WIDE, TALL, style(GOLD if here else CYAN, ground), DOUBLE if here else SINGLE)
            canvas.text(x + 4, y + 1, letter, style(STRONG, ground))
        if box == view.cursor and (box in values or view.slices[box]):
            canvas.text(x, y + 1, "»", KEY)
            canvas.text(x + WIDE - 1, y + 1, "«", KEY)
        canvas.spot(x, y, WIDE, TALL, f"tap {letter}")


def _draw_counts(canvas: Canvas, view: View) -> None:
    for number, (label, value) in enumerate(view.figures):
        active = number == view.active
        canvas.text(
            PANEL - 2,
            TOP + 2 * number,
            f"{'»' if active else ' '} {clip(label, 15)}",
            GOLD if active else TEXT,
        )
        canvas.right(PANEL_END, TOP + 2 * number, value, STRONG)
    if view.portrait:
        draw_portrait(canvas, PANEL + 6, TOP + (3 if view.over else 4), view.portrait)


def _draw_sums(canvas: Canvas, view: View) -> None:
    *lines, (label, total) = view.sums
    for number, (name, amount) in enumerate(lines):
        canvas.text(PANEL - 1, TOP + 2 * number, name)
        canvas.right(PANEL_END + 2, TOP + 2 * number, amount, STRONG)
    canvas.text(PANEL - 1, TOP + 5, "─" * (PANEL_END - PANEL + 3), FAINT)
    canvas.text(PANEL - 1, TOP + 6, label, GOLD)
    canvas.right(PANEL_END + 2, TOP + 6, total, GOLD)


def _draw_hint(canvas: Canvas, fits: list[list[int]]) -> None:
    for column, digits in enumerate(fits):
        text = "any" if len(digits) >= 9 else "".join(map(str, digits))
        canvas.text(LEFT + column * WIDE + (WIDE - len(text)) // 2, FOOT + 1, text, KEY)
    canvas.text(PANEL, FOOT + 1, "« digits that still fit", TEXT)


def _draw_chart(canvas: Canvas) -> None:
    header(canvas, "The digits", "each is five boxes tall", "")
    canvas.centred(21, "Most slices belong to more than one digit. Learn where they differ.")
    for digit, parts in enumerate(DIGITS):
        canvas.text(digit * 8 + 3, TOP - 1, str(digit), STRONG)
        for row, part in enumerate(parts):
            # Alternate rows differ, to show where one box ends and the next begins.
            canvas.lines(
                digit * 8,
                TOP + 1 + row * TALL,
                _drawn(part),
                ((GOLD, BROWN), (CYAN, KEY))[digit % 2][row % 2],
            )


PICTURE = _draw_chart
