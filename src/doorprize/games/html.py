"""A page as HTML, for a notebook."""

from collections.abc import Sequence
from html import escape

from .page import Block, Graph, Grid, Heading, Page


def as_html(page: Page) -> str:
    return (page.title and f"<h3>{escape(page.title)}</h3>") + "".join(map(_block, page.blocks))


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"<h4>{escape(block.text)}</h4>"
    if isinstance(block, Grid):
        rows = [_row("th", block.columns, block.align), *(_row("td", row, block.align) for row in block.rows)]
        return f"<table>{''.join(rows)}</table>"
    if isinstance(block, Graph):
        step = 500 / max(len(block.chances) - 1, 1)
        line = " ".join(f"{n * step:.1f},{100 - 100 * chance:.1f}" for n, chance in enumerate(block.chances))
        return (
            f'<p>{escape(block.label)}</p><svg viewBox="-2 -2 504 104" width="504" fill="none" stroke="currentColor">'
            f'<path d="M0 0H500V100H0zM0 50H500" opacity="0.3"/>'
            '<text x="4" y="14" fill="currentColor" stroke="none" font-size="11">Winning</text>'
            f'<polyline points="{line}" stroke-width="2"/></svg>'
        )
    return f"<p>{escape(str(block))}</p>"


def _row(tag: str, cells: Sequence[str], align: str) -> str:
    sides = ("right" if each == ">" else "left" for each in align)
    row = (
        f'<{tag} style="text-align: {s}; padding: 0 0.8em">{escape(cell)}</{tag}>'
        for cell, s in zip(cells, sides, strict=True)
    )
    return f"<tr>{''.join(row)}</tr>"
