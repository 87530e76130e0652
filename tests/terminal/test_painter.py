import random

import pyte
import pytest

from doorprize.terminal.kit.canvas import HEIGHT, WIDTH, Canvas
from doorprize.terminal.kit.painter import Painter, Profile
from doorprize.terminal.kit.widgets import header

WORDS = ["Ann", "  ", "● ●", "▄▄▄", "骰子", "Rene\u0301e", "a long line " * 8]


def cells(data):
    """Return what a terminal shows after these bytes: each cell's text and colours. A blank has no foreground."""
    screen = pyte.Screen(80, HEIGHT)
    pyte.Stream(screen).feed(data.decode())
    rows = ([screen.buffer[y][x] for x in range(WIDTH)] for y in range(HEIGHT))
    return [
        [(cell.data, cell.bg.replace("default", "black"), cell.data.strip() and cell.fg) for cell in row]
        for row in rows
    ]


def test_a_title_that_fills_the_top_bar_is_drawn():
    canvas = Canvas()
    header(canvas, "骰" * 40, "", "")  # The score pad's form for one player has their name as its title.
    assert "骰" * 38 in canvas.rows[0]


@pytest.mark.parametrize("among_many", [False, True])
def test_changes_add_up_to_the_whole_screen(among_many):
    luck = random.Random(1)
    painter = Painter(Profile(among_many=among_many))
    sent = b""
    drawn = []
    for _ in range(25):
        drawn = luck.sample(drawn, len(drawn) * 3 // 4)
        drawn += [
            (luck.randrange(WIDTH), luck.randrange(4), luck.choice(WORDS), luck.randrange(128))
            for _ in range(4)
        ]
        canvas = Canvas()
        for stroke in drawn:
            canvas.text(*stroke)
        sent += painter.paint(canvas)
        assert cells(sent) == cells(Painter(Profile()).paint(canvas))
    assert painter.paint(canvas) == b""
