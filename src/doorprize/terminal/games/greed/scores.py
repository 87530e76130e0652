"""Draws the scores on the full screen: two large cards, or a line for each of up to eight players."""

from typing import NamedTuple

from doorprize.games.greed.rules.state import Side
from doorprize.games.greed.view import View, last_turn_note
from doorprize.games.short_names import shortened
from doorprize.terminal.kit.canvas import CYAN, FAINT, GOLD, STRONG, TEXT, WIDTH, Canvas, stamped
from doorprize.terminal.kit.pixels import big_number
from doorprize.terminal.kit.text import clip

TOP_ROW = 2

CARD_MARGIN = 2
CARD_WIDTH = 35
CARD_BAR_WIDTH = CARD_WIDTH - len(" 100,000")  # The score is written after the bar, and must not cover it.

LINE_COLUMNS = (1, 41)
NAME_AND_NOTE_WIDTH = 18
LEAST_NAME_ROOM = 8
# These are counted from the start of a line.
NOTE_END = 22
LINE_BAR_START = 23
LINE_BAR_WIDTH = 7
SCORE_END = 37


class _Notes(NamedTuple):
    """The two lines under the name on a card."""

    last_turn: str
    aim: str
    aims_ink: int


def draw_scores(canvas: Canvas, view: View, own: int) -> None:
    if len(view.sides) == 2:
        _draw_cards(canvas, view, own)
    else:
        _draw_lines(canvas, view, own)


def _name_of(view: View, seat: int, own: int) -> str:
    """Return the seat's name, or "You" if the viewer could not otherwise tell which is theirs."""
    name = view.names[seat]
    if seat == own and view.names.count(name) > 1:
        return "You"
    return name


def _draw_cards(canvas: Canvas, view: View, own: int) -> None:
    active = view.active
    target = view.target
    for seat, side in enumerate(view.sides):
        x = CARD_MARGIN if seat == own else WIDTH - CARD_MARGIN - CARD_WIDTH
        name = _name_of(view, seat, own)
        if name != "You":
            name = shortened(view.names, CARD_WIDTH - len(big_number(side.score)[0]) - len("» * "))[seat]
        aim, ink = view.aim_of(seat), TEXT
        if not aim and not view.turns_in_all and side.score < target:
            aim, ink = f"{target - side.score:,} to go", FAINT
        notes = _Notes(last_turn_note(side, view.rules), aim, ink)
        _draw_card(canvas, x, name, side, target, notes, starter=seat == view.starter, active=seat in active)


@stamped
def _draw_card(
    canvas: Canvas, x: int, name: str, side: Side, target: int, notes: _Notes, *, starter: bool, active: bool
) -> None:
    numerals = big_number(side.score)
    room_for_words = CARD_WIDTH - len(numerals[0])
    label = clip(name, room_for_words - len("» * "))
    if starter:
        label += "*"
    if active:
        canvas.text(x, TOP_ROW, f"» {label}", GOLD)
    else:
        canvas.text(x, TOP_ROW, f"  {label}", STRONG)
    canvas.text(x + 2, TOP_ROW + 1, notes.last_turn)
    canvas.text(x + 2, TOP_ROW + 2, notes.aim, notes.aims_ink)
    canvas.lines(x + room_for_words, TOP_ROW, numerals, GOLD if active else TEXT)
    _draw_bar(canvas, x, TOP_ROW + 3, CARD_BAR_WIDTH, side.score / target, GOLD if active else CYAN)
    # The score is repeated as text, because the big numerals are only a picture to a screen reader.
    canvas.right(x + CARD_WIDTH, TOP_ROW + 3, f" {side.score:,}")


def _draw_lines(canvas: Canvas, view: View, own: int) -> None:
    rows = (len(view.sides) + 1) // 2
    active = view.active
    for seat, side in enumerate(view.sides):
        note = "out" if seat in view.out else last_turn_note(side, view.rules)
        name = "You" if seat == view.you else _name_of(view, seat, own)
        if name != "You":
            name = shortened(view.names, max(NAME_AND_NOTE_WIDTH - len(note), LEAST_NAME_ROOM))[seat]
        if seat == view.starter:
            name += "*"

        mark = ""
        if view.places:
            mark = f"{view.places[seat]}."
        elif seat in active:
            mark = "»"

        ink = STRONG
        if seat in view.out:
            ink = FAINT
        elif seat in active:
            ink = GOLD

        column, row = divmod(seat, rows)
        label = f"{mark:2}{name}"
        _draw_line(
            canvas, LINE_COLUMNS[column], TOP_ROW + row, label, note, side.score, view.rules.target, ink
        )
        if odds := view.odds_of(seat):  # It takes the place of the bar.
            canvas.text(
                LINE_COLUMNS[column] + LINE_BAR_START, TOP_ROW + row, odds.center(LINE_BAR_WIDTH), CYAN
            )


@stamped
def _draw_line(
    canvas: Canvas, x: int, y: int, label: str, note: str, score: int, target: int, ink: int
) -> None:
    canvas.text(x, y, label, ink)
    canvas.right(x + NOTE_END, y, note)
    _draw_bar(canvas, x + LINE_BAR_START, y, LINE_BAR_WIDTH, score / target, GOLD if ink == GOLD else CYAN)
    canvas.right(x + SCORE_END, y, f"{score:,}", ink)


def _draw_bar(canvas: Canvas, x: int, y: int, length: int, share: float, ink: int) -> None:
    filled = max(min(int(length * share), length), 0)
    canvas.text(x, y, "■" * filled, ink)
    canvas.text(x + filled, y, "·" * (length - filled), FAINT)
