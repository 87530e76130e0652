"""Draws what a player is told at the end of a game, in whatever room a game's own drawing has for it."""

from doorprize.hall.play.ending import Ending, NextRival

from ..kit.canvas import GOLD, GOOD, KEY, STRONG, WIDTH, Canvas
from ..kit.portraits import draw_portrait
from ..kit.text import clip, width, wrap

PORTRAIT_ROOM = 14  # columns, with the gap after it


def draw_feats(canvas: Canvas, ending: Ending, y: int, rows: int = 1) -> None:
    """Give each new feat a row, or if there are too many for that, name them all on one."""
    lines = [feat.line for feat in ending.feats]
    if len(lines) > rows:
        lines = [f"New feats: {', '.join(feat.title for feat in ending.feats)}!"]
    for row, line in enumerate(lines, y):
        canvas.centred(row, clip(line, WIDTH), GOOD)


def draw_next_rival(canvas: Canvas, rival: NextRival, y: int) -> None:
    """Draw the rival's portrait, with their name and story beside it. It takes four rows."""
    heading = f"Your next rival: {rival.name}"
    x = (WIDTH - PORTRAIT_ROOM - max(width(heading), width(rival.story))) // 2
    draw_portrait(canvas, x, y, rival.portrait)
    canvas.text(x + PORTRAIT_ROOM, y + 1, heading, KEY)
    canvas.text(x + PORTRAIT_ROOM, y + 2, rival.story)


def draw_in_a_panel(canvas: Canvas, ending: Ending, x: int, y: int, columns: int, rows: int) -> None:
    """Draw a win in a narrow space, leaving out any sentence that would not fit whole."""
    end = y + rows
    next_rival = f"Next: {ending.next_rival.name}" if ending.next_rival else ""
    for sentence, ink in ((ending.cheer, GOLD), (ending.moment, STRONG), (next_rival, KEY)):
        lines = wrap(sentence, columns)
        if sentence and y + len(lines) <= end:
            canvas.lines(x, y, tuple(lines), ink)
            y += len(lines)
