"""The scores on one screen, as lines that can be printed anywhere."""

from collections.abc import Sequence
from itertools import zip_longest

from doorprize.hall.scores.summary import Panel, Summary

from .canvas import BAR, BLUE, CYAN, FAINT, GOLD, KEY, STRONG, TEXT, WIDTH, style
from .text import clip, pad, width

ACROSS, WIDE = 3, 25
TALLEST = 22  # rows, which leaves two for a host's prompt

Row = list[tuple[str, int]]  # runs of text, each with its style


def bulletin(summary: Summary, board: str, foot: Sequence[str]) -> list[Row]:
    """Of the lines for its `foot`, as many as fit."""
    name = clip(f"  {board}", WIDTH - 16 - width(summary.title))
    gap = " " * (WIDTH - 13 - width(name + summary.title))
    rows = [[("  DOORPRIZE", style(GOLD, BLUE)), (f"{name}{gap}{summary.title}  ", BAR)]]
    for first in range(0, len(summary.panels), ACROSS):
        panels = [_panel(each) for each in summary.panels[first : first + ACROSS]]
        rows.append([])
        for parts in zip_longest(*panels, fillvalue=[(" " * WIDE, TEXT)]):
            rows.append([run for part in parts for run in ((" ", TEXT), *part)])
    return [*rows, [], *([(f" {clip(line, WIDTH - 2)}", CYAN)] for line in foot)][:TALLEST]


def _panel(panel: Panel) -> list[Row]:
    title = panel.title if width(panel.title) <= WIDE else panel.title.partition(": ")[2].capitalize()
    rows = [[(title, KEY), ((" " + "─" * WIDE)[: max(WIDE - width(title), 0)], FAINT)]]
    for place, name, figure in panel.rows:
        room, ink = WIDE - 4 - len(figure), GOLD if place == "1" else STRONG
        rows.append([(f"{place:2}", ink), (pad(clip(name, room), room), ink), (f" {figure} ", TEXT)])
    return rows if panel.rows else [*rows, [(pad("  nobody yet", WIDE), FAINT)]]
