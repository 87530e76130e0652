"""Lays out a page as lines of text, for the full screen, typed lines and the command line."""

from collections.abc import Sequence

from doorprize.games.page import Block, Graph, Grid, Heading, Ladder, Page
from doorprize.games.score_sheet import SheetPart
from doorprize.games.words import percent

from . import score_sheet
from .canvas import CYAN, GOLD, KEY, STRONG, TEXT, WIDTH
from .pixels import half_blocks
from .text import clip, pad, width, wrap

Line = tuple[str, int]  # text and style

GAP = "  "  # between a table's columns
SHEET_LINES_IN_SIGHT = 15
GRAPH_ROWS = 7
GRAPH_MARGIN = 6  # columns, for the percentages and the axis
CHANCES_IN_WORDS = 9  # how many of a graph's chances are read out
LADDER_MARGIN = 12  # columns, for the names of the levels and the axis
LADDER_NAME_WIDTH = 9
WIDEST_GAME = 4  # columns, for one game on a ladder
LEVELS_IN_WORDS = 10  # how many of a ladder's latest games are read out


def lay_out(page: Page, room: int, *, drawn: bool = True) -> list[Line]:
    """Lay out a page in lines of up to `room` columns.

    Unless `drawn`, it uses words in place of pictures and cuts nothing short, as a screen reader needs.
    """
    lines: list[Line] = []
    needs_blank_line = False
    for block in page.blocks:
        if needs_blank_line:
            lines.append(("", TEXT))
        lines += _block(block, room, drawn)
        needs_blank_line = not isinstance(block, Heading)
    return lines


def as_text(page: Page, *, drawn: bool = False, room: int = WIDTH) -> str:
    """Lay out a page under its title, with no styles."""
    lines = [text for text, _ in lay_out(page, min(room, WIDTH), drawn=drawn)]
    return "\n".join([page.title, "", *lines])


def _block(block: Block, room: int, drawn: bool) -> list[Line]:
    if isinstance(block, str):
        return _paragraphs(block, room)
    if isinstance(block, Heading):
        return [(line, GOLD) for line in wrap(block.text, room)]
    if isinstance(block, Grid):
        return _grid(block, room if drawn else None)
    if isinstance(block, SheetPart):
        return _sheet(block, room) if drawn else _paragraphs("\n".join(score_sheet.in_words(block)), room)
    if not drawn:
        return _paragraphs(_in_words(block), room)
    picture = _ladder(block, room) if isinstance(block, Ladder) else graph(block.chances, room, block.of_two)
    return [(clip(block.label, room), STRONG)] + [(row, CYAN) for row in picture]


def _sheet(sheet: SheetPart, room: int) -> list[Line]:
    names, rounds, scores = score_sheet.in_columns(sheet, room)
    lines = [(names, KEY), *((line, TEXT) for line in rounds), ("─" * len(scores[0]), TEXT)]
    if len(rounds) > SHEET_LINES_IN_SIGHT:  # The names have scrolled away by now.
        lines.append((names.replace("Round", "     ", 1), KEY))
    return lines + [(line, STRONG) for line in scores]


def _paragraphs(text: str, room: int) -> list[Line]:
    return [(line, TEXT) for paragraph in text.splitlines() for line in wrap(paragraph, room)]


def graph(chances: Sequence[float], room: int, of_two: bool) -> list[str]:
    """Draw chances of winning as bars: from the 50% line in a game for two, and otherwise from the foot."""
    pixel_rows = 2 * GRAPH_ROWS
    even = pixel_rows // 2 if of_two else pixel_rows
    bars = []  # the rows of pixels that each column fills, counted from the top
    for chance in _evenly_spaced(chances, room - GRAPH_MARGIN):
        tip = round((1 - chance) * pixel_rows)
        bars.append(range(min(tip, even), max(tip, even)))
    pixels = ["".join("#" if y in bar else "." for bar in bars) for y in range(pixel_rows)]

    middle = GRAPH_ROWS // 2
    rows = list(half_blocks(pixels))
    rows[middle] = rows[middle].replace(" ", "─")
    labels = {0: "100% ┤", middle: " 50% ┤", GRAPH_ROWS - 1: "  0% ┤"}
    return [labels.get(y, "     │") + row for y, row in enumerate(rows)]


def _evenly_spaced(chances: Sequence[float], wanted: int) -> list[float]:
    """Pick so many of the chances, from the first to the last. Some are repeated if there are too few."""
    last = len(chances) - 1
    return [chances[round(number * last / (wanted - 1))] for number in range(wanted)]


def _ladder(block: Ladder, room: int) -> list[str]:
    """Draw a player's level in each of their latest games. Each named level is one row, or two pixels."""
    columns = room - LADDER_MARGIN
    levels = block.levels[-columns:]
    game_width = min(columns // len(levels), WIDEST_GAME)
    heights = [int(2 * level + 1) for level in levels]
    pixels = []
    for y in reversed(range(2 * len(block.rungs))):
        marks = ["#" if height == y else "." for height in heights]
        pixels.append("".join(mark * game_width for mark in marks))
    rows = zip(reversed(block.rungs), half_blocks(pixels), strict=True)
    return [f"{name:>{LADDER_NAME_WIDTH}} ┤{row}" for name, row in rows]


def _in_words(block: Graph | Ladder) -> str:
    if isinstance(block, Ladder):
        names = [block.rungs[round(level)] for level in block.levels[-LEVELS_IN_WORDS:]]
        return f"{block.label}, lately: {', '.join(names)}."
    percentages = [percent(chance, 0) for chance in _evenly_spaced(block.chances, CHANCES_IN_WORDS)]
    return f"{block.label}, from start to end: {', '.join(percentages)}."


def _grid(grid: Grid, room: int | None) -> list[Line]:
    """Lay out a table. If it is wider than the room, its widest columns are cut short."""
    widths = [max(map(width, column)) for column in zip(grid.columns, *grid.rows, strict=True)]
    gaps = len(GAP) * (len(widths) - 1)
    while room and sum(widths) + gaps > room:
        widest = widths.index(max(widths))
        widths[widest] -= 1

    def line(row: Sequence[str]) -> str:
        cells = zip(row, widths, grid.align, strict=True)
        return GAP.join(pad(clip(text, wide), wide, align) for text, wide, align in cells).rstrip()

    return [(line(grid.columns), KEY)] + [(line(row), TEXT) for row in grid.rows]
