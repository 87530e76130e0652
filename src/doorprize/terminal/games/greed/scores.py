"""The scores on the full screen: two large cards, or a line for each of up to eight."""

from doorprize.games.greed.rules.ruleset import Rules
from doorprize.games.greed.rules.state import Side
from doorprize.games.greed.view import View, lately, to_open
from doorprize.terminal.kit.canvas import CYAN, FAINT, GOLD, STRONG, TEXT, WIDTH, Canvas, stamped
from doorprize.terminal.kit.pixels import big_number
from doorprize.terminal.kit.text import clip

CARD, BAR = 35, 7


def draw_scores(canvas: Canvas, view: View, own: int) -> None:
    rows, marked = (len(view.sides) + 1) // 2, view.active
    for seat, side in enumerate(view.sides):
        active = seat in marked
        name = "You" if seat == own and view.names.count(view.names[seat]) > 1 else view.names[seat]
        if len(view.sides) == 2:
            x = 2 if seat == own else WIDTH - 2 - CARD
            _draw_card(canvas, x, name, side, view.rules, starter=seat == view.starter, active=active)
        else:
            note = "out" if seat in view.out else lately(side, view.rules)
            mark = f"{view.places[seat]}." if view.places else "»" if active else ""
            name = clip("You" if seat == view.you else name, 18 - len(note))
            label = f"{mark:2}{name}{'*' if seat == view.starter else ''}"
            ink = FAINT if seat in view.out else GOLD if active else STRONG
            _draw_line(
                canvas,
                (1, 41)[seat // rows],
                2 + seat % rows,
                label,
                note,
                side.score,
                view.rules.target,
                ink,
            )


def _draw_bar(canvas: Canvas, x: int, y: int, length: int, share: float, ink: int) -> None:
    filled = max(min(int(length * share), length), 0)
    canvas.text(canvas.text(x, y, "■" * filled, ink), y, "·" * (length - filled), FAINT)


@stamped
def _draw_line(
    canvas: Canvas, x: int, y: int, label: str, note: str, score: int, target: int, ink: int
) -> None:
    canvas.text(x, y, label, ink)
    canvas.right(x + 22, y, note)
    _draw_bar(canvas, x + 23, y, BAR, score / target, GOLD if ink == GOLD else CYAN)
    canvas.right(x + 37, y, f"{score:,}", ink)


@stamped
def _draw_card(
    canvas: Canvas, x: int, name: str, side: Side, rules: Rules, *, starter: bool, active: bool
) -> None:
    score = big_number(side.score)
    name = clip(name, CARD - len(score[0]) - 4) + ("*" if starter else "")
    canvas.text(x, 2, ("» " if active else "  ") + name, GOLD if active else STRONG)
    canvas.text(x + 2, 3, lately(side, rules))
    if opening := to_open(side, rules):
        canvas.text(x + 2, 4, f"{opening:,} to open")
    elif side.score < rules.target:
        canvas.text(x + 2, 4, f"{rules.target - side.score:,} to go", FAINT)
    canvas.lines(x + CARD - len(score[0]), 2, score, GOLD if active else TEXT)
    _draw_bar(canvas, x, 5, CARD, side.score / rules.target, GOLD if active else CYAN)
    canvas.right(x + CARD, 5, f" {side.score:,}")  # the big numerals are only a picture to a screen reader
