"""Draws the places at the end of a game for three or more."""

from doorprize.games.greed.view import View
from doorprize.games.short_names import shortened
from doorprize.terminal.kit.canvas import FAINT, GOLD, KEY, STRONG, Canvas

HEADING_ROW = 4
PLACE_END = 13
NAME_START = 16
NAME_ROOM = 40
SCORE_END = 69


def draw_places(canvas: Canvas, view: View) -> None:
    names = shortened(view.names, NAME_ROOM)
    canvas.right(PLACE_END, HEADING_ROW, "Place", KEY)
    canvas.text(NAME_START, HEADING_ROW, "Player", KEY)
    canvas.right(SCORE_END, HEADING_ROW, "Score", KEY)
    spacing = 2 if len(view.finishers) <= 5 else 1
    for row, (place, seat) in enumerate(view.finishers):
        y = HEADING_ROW + 2 + row * spacing
        ink = GOLD if place == 1 else STRONG
        canvas.right(PLACE_END, y, f"{place}.", ink)
        end = canvas.text(NAME_START, y, names[seat], ink)
        if seat in view.out:
            canvas.text(end + 1, y, "(left)", FAINT)
        canvas.right(SCORE_END, y, f"{view.sides[seat].score:,}", ink)
