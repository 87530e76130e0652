"""Draws a row of dice on the full screen."""

from collections.abc import Collection

from doorprize.terminal.kit.canvas import BLACK, BROWN, FAINT, RED, STRONG, WIDTH, Canvas, stamped, style

NOT_THROWN = 0  # This stands in for a face, and is drawn as an empty outline.

DICE_ROW = 8
DIE_WIDTH = 9
DIE_HEIGHT = 5
GAP = 3

_PIPS = {
    1: ("", "  ●  ", ""),
    2: ("    ●", "", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


@stamped
def draw_dice(
    canvas: Canvas, dice: tuple[int, ...], picked: Collection[int], colour: int, *, numbered: bool
) -> None:
    """Draw the dice, centred. A click on a `numbered` die picks it, and a click on any other throws."""
    row_width = (DIE_WIDTH + GAP) * len(dice) - GAP
    left = (WIDTH - row_width) // 2
    label_row = DICE_ROW + DIE_HEIGHT
    for place, face in enumerate(dice):
        x = left + place * (DIE_WIDTH + GAP)
        if face == NOT_THROWN:
            canvas.frame(x, DICE_ROW, DIE_WIDTH, DIE_HEIGHT, FAINT)
        else:
            _draw_die(canvas, x, face, BROWN if place in picked else colour)
        if place in picked:
            canvas.text(x + 2, label_row, "kept", BROWN)
        elif numbered:
            canvas.text(x + 3, label_row, f"({place + 1})", FAINT)
        key = str(place + 1) if numbered else "down"
        canvas.spot(x, DICE_ROW, DIE_WIDTH, DIE_HEIGHT + 1, key)


def _draw_die(canvas: Canvas, x: int, face: int, colour: int) -> None:
    pip_colour = STRONG if colour == RED else BLACK
    pips = tuple(f"  {row:5}  " for row in _PIPS[face])
    canvas.text(x, DICE_ROW, "▄" * DIE_WIDTH, colour)
    canvas.lines(x, DICE_ROW + 1, pips, style(pip_colour, colour))
    canvas.text(x, DICE_ROW + DIE_HEIGHT - 1, "▀" * DIE_WIDTH, colour)
