"""A page to read: help, a table of scores, a review. Each front lays it out in its own way."""

from collections.abc import Sequence
from typing import Any, NamedTuple

Json = dict[str, Any]


class Heading(NamedTuple):
    text: str


class Grid(NamedTuple):
    columns: Sequence[str]
    align: str  # "<" or ">" for each column
    rows: Sequence[Sequence[str]]


class Graph(NamedTuple):
    """One player's chance of winning, move by move."""

    label: str
    chances: Sequence[float]


class Ladder(NamedTuple):
    """One player's level, game by game."""

    label: str
    rungs: Sequence[str]  # from the bottom
    levels: Sequence[float]


Block = str | Heading | Grid | Graph | Ladder


class Page(NamedTuple):
    title: str
    blocks: Sequence[Block]

    def as_json(self) -> Json:
        blocks = [
            {"kind": "text", "text": block}
            if isinstance(block, str)
            else {"kind": type(block).__name__.lower(), **block._asdict()}
            for block in self.blocks
        ]
        return {"title": self.title, "blocks": blocks}
