"""A feat: something done in one game that is worth telling a friend of."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Feat(NamedTuple):
    name: str  # It is stored, so it must never change. No two games may use one name for different feats.
    title: str
    how: str  # what must be done, as a short sentence
    is_done: Callable[[Any, int], bool]  # It is given a finished game, and a seat.
    unaided: bool = False  # A hint would make it easy, so a game with help does not count.

    @property
    def line(self) -> str:
        """What a player is told when they first do it."""
        return f"New feat: {self.title}! {self.how}"
