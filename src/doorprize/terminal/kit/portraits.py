"""Draws an opponent's face in half blocks."""

from doorprize.games.portrait import Portrait

from .canvas import BAD, BLUE, BRIGHT, GOLD, GOOD, KEY, MAGENTA, TEXT, Canvas, stamped
from .pixels import half_blocks

_INKS = {
    "red": BAD,
    "green": GOOD,
    "gold": GOLD,
    "blue": BRIGHT + BLUE,
    "pink": BRIGHT + MAGENTA,
    "cyan": KEY,
    "white": TEXT,
}


@stamped
def draw_portrait(canvas: Canvas, x: int, y: int, portrait: Portrait) -> None:
    hat, *face = half_blocks(portrait.pixels)
    canvas.text(x, y, hat, _INKS[portrait.hat])
    canvas.lines(x, y + 1, tuple(face), _INKS[portrait.face])
