"""Lays a page out as HTML, for a Jupyter notebook or a file to print."""

from collections.abc import Sequence
from html import escape

from .page import Block, Graph, Grid, Heading, Page
from .score_sheet import SheetPart

GRAPH_WIDTH = 500
GRAPH_HEIGHT = 100


def as_html(page: Page) -> str:
    title = f"<h3>{escape(page.title)}</h3>" if page.title else ""
    return title + "".join(map(_block, page.blocks))


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"<h4>{escape(block.text)}</h4>"
    if isinstance(block, Grid):
        return _table(block)
    if isinstance(block, Graph):
        return _graph(block)
    if isinstance(block, SheetPart):
        return _table(_as_a_grid(block))
    return f"<p>{escape(str(block))}</p>"


def _as_a_grid(sheet: SheetPart) -> Grid:
    rows = []
    for row in sheet.rows:
        cells = [f"{cell} ({cell.total:,})" if cell else "" for cell in row.cells]
        rows.append([str(row.round_number), *cells])
    rows.append(["Total", *(f"{column.score:,}" for column in sheet.columns)])
    headings = ["Round", *(column.name for column in sheet.columns)]
    return Grid(headings, ">" * len(headings), rows)


def _table(grid: Grid) -> str:
    head = _row("th", grid.columns, grid.align)
    body = "".join(_row("td", row, grid.align) for row in grid.rows)
    return f"<table>{head}{body}</table>"


def _row(tag: str, cells: Sequence[str], align: str) -> str:
    row = ""
    for cell, mark in zip(cells, align, strict=True):
        side = "right" if mark == ">" else "left"
        row += f'<{tag} style="text-align: {side}; padding: 0 0.8em">{escape(cell)}</{tag}>'
    return f"<tr>{row}</tr>"


def _graph(graph: Graph) -> str:
    width, height = GRAPH_WIDTH, GRAPH_HEIGHT
    step = width / max(len(graph.chances) - 1, 1)
    points = " ".join(
        f"{move * step:.1f},{height - height * chance:.1f}" for move, chance in enumerate(graph.chances)
    )
    return (
        f"<p>{escape(graph.label)}</p>"
        f'<svg viewBox="-2 -2 {width + 4} {height + 4}" width="{width + 4}" fill="none" stroke="currentColor">'
        f'<path d="M0 0H{width}V{height}H0zM0 {height // 2}H{width}" opacity="0.3"/>'
        '<text x="4" y="14" fill="currentColor" stroke="none" font-size="11">Winning</text>'
        f'<polyline points="{points}" stroke-width="2"/></svg>'
    )
