"""A page as lines of text, for the pager, plain mode, the command line and bulletins."""

from collections.abc import Iterator, Sequence

from doorprize.games.page import Block, Graph, Grid, Heading, Ladder, Page
from doorprize.games.words import percent

from .canvas import CYAN, GOLD, KEY, STRONG, TEXT
from .pixels import half_blocks
from .text import clip, pad, width, wrap

Line = tuple[str, int]  # text and style

GAP = "  "
GRAPH_ROWS = 7


def lay_out(page: Page, room: int, *, drawn: bool = True) -> list[Line]:
    """Unless `drawn`, it uses words alone and cuts nothing short, as a screen reader needs."""
    lines: list[Line] = []
    before: Block | None = None
    for block in page.blocks:
        if before is not None and not isinstance(before, Heading):
            lines.append(("", TEXT))
        if isinstance(block, Heading):
            lines += [(line, GOLD) for line in wrap(block.text, room)]
        elif isinstance(block, Grid):
            lines += _grid(block, room if drawn else None)
        elif isinstance(block, Graph) and drawn:
            lines += [(clip(block.label, room), STRONG), *((row, CYAN) for row in graph(block.chances, room))]
        elif isinstance(block, Ladder) and drawn:
            lines += [(clip(block.label, room), STRONG), *((row, CYAN) for row in _ladder(block, room))]
        else:
            text = block if isinstance(block, str) else _in_words(block)
            lines += [(line, TEXT) for part in text.splitlines() for line in wrap(part, room)]
        before = block
    return lines


def as_text(page: Page, *, drawn: bool = False, room: int = 79) -> str:
    return "\n".join([page.title, "", *(line for line, _ in lay_out(page, min(room, 79), drawn=drawn))])


def graph(chances: Sequence[float], room: int) -> list[str]:
    """Filled from the even line, up when ahead and down when behind."""
    columns, rows, tall = room - 6, GRAPH_ROWS, 2 * GRAPH_ROWS
    heights = [round((1 - chance) * tall) for chance in _sampled(chances, columns)]
    pixels = ["".join("#" if min(h, rows) <= y < max(h, rows) else "." for h in heights) for y in range(tall)]
    labels = {0: "100% ┤", rows // 2: " 50% ┤", rows - 1: "  0% ┤"}
    return [
        labels.get(n, "     │") + (row.replace(" ", "─") if n == rows // 2 else row)
        for n, row in enumerate(half_blocks(pixels))
    ]


def _sampled(chances: Sequence[float], number: int) -> list[float]:
    return [chances[round(n * (len(chances) - 1) / (number - 1))] for n in range(number)]


def _ladder(block: Ladder, room: int) -> list[str]:
    """Two pixels to a rung."""
    levels, tall = block.levels[-(room - 12) :], 2 * len(block.rungs)
    wide = min((room - 12) // len(levels), 4)
    pixels = [
        "".join(("#" if int(2 * level + 1) == y else ".") * wide for level in levels)
        for y in reversed(range(tall))
    ]
    return [f"{rung:>9} ┤{row}" for rung, row in zip(reversed(block.rungs), half_blocks(pixels), strict=True)]


def _in_words(block: Graph | Ladder) -> str:
    if isinstance(block, Ladder):
        return (
            f"{block.label}, lately: {', '.join(block.rungs[round(level)] for level in block.levels[-10:])}."
        )
    return (
        f"{block.label}, from start to end: {', '.join(percent(c, 0) for c in _sampled(block.chances, 9))}."
    )


def _grid(grid: Grid, room: int | None) -> Iterator[Line]:
    widths = [max(map(width, column)) for column in zip(grid.columns, *grid.rows, strict=True)]
    while room and sum(widths) + len(GAP) * (len(widths) - 1) > room:
        widths[widths.index(max(widths))] -= 1
    for number, row in enumerate((grid.columns, *grid.rows)):
        texts = [pad(clip(text, w), w, align) for text, w, align in zip(row, widths, grid.align, strict=True)]
        yield GAP.join(texts).rstrip(), TEXT if number else KEY
