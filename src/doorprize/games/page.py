"""A page to read: help, a table of scores, a review. Each front lays it out in its own way."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .portrait import Portrait
from .score_sheet import SheetPart

Json = dict[str, Any]


class Heading(NamedTuple):
    text: str


class Grid(NamedTuple):
    """A table with a heading over each column."""

    columns: Sequence[str]
    align: str  # for each column, "<" for left or ">" for right
    rows: Sequence[Sequence[str]]
    portraits: Sequence[Portrait] = ()  # one for each row, for a front that has room for them


class Graph(NamedTuple):
    """One player's chance of winning, move by move."""

    label: str
    chances: Sequence[float]
    of_two: bool = True


class Ladder(NamedTuple):
    """One player's level, game by game."""

    label: str
    rungs: Sequence[str]  # the names of the levels, lowest first
    levels: Sequence[float]


Block = str | Heading | Grid | Graph | Ladder | SheetPart


class Page(NamedTuple):
    title: str
    blocks: Sequence[Block]

    def as_json(self) -> Json:
        return {"title": self.title, "blocks": [_block_as_json(block) for block in self.blocks]}


def _block_as_json(block: Block) -> Json:
    if isinstance(block, str):
        return {"kind": "text", "text": block}
    if isinstance(block, SheetPart):
        return {"kind": "sheet", **block.as_json()}
    if isinstance(block, Grid):
        return {"kind": "grid", **block._asdict(), "portraits": [each._asdict() for each in block.portraits]}
    return {"kind": type(block).__name__.lower(), **block._asdict()}
