"""The entries of a score sheet, by round and seat.

A game keeps its state after every move. So that a sheet need not be copied whole for each, its rounds are the leaves
of a tree that is never changed. Writing an entry makes new tuples only on the way down to that one round.
"""

from typing import Any, NamedTuple

_BRANCHES = 32
_ROUNDS_IN_A_BRANCH = (_BRANCHES**3, _BRANCHES**2, _BRANCHES, 1)  # at each depth; a million rounds fit


class Entry(NamedTuple):
    """What one turn added to a score."""

    points: int  # A bust has none, unless it brought a penalty.
    bust: bool = False
    corrected: bool = False

    def __str__(self) -> str:
        return "bust" if self.bust and not self.points else f"{self.points:,}"


def in_words(entry: Entry | None) -> str:
    """Name an entry in a sentence, such as "Bo has a bust"."""
    if entry is None:
        return "no turn"
    if entry.bust and entry.points:
        return f"a bust that cost {-entry.points:,}"
    return "a bust" if entry.bust else str(entry)


def same_points(one: Entry | None, other: Entry | None) -> bool:
    """Say whether two entries add the same to a score. No entry at all is not the same as a bust."""
    if one is None or other is None:
        return one is other
    return one.points == other.points


class Entries(NamedTuple):
    tree: tuple[Any, ...] = ()

    def get(self, round_number: int, seat: int) -> Entry | None:
        """Return an entry, or None if nothing is written there. Rounds count from 1."""
        entries = self.of_round(round_number)
        return entries[seat] if seat < len(entries) else None

    def with_entry(self, round_number: int, seat: int, entry: Entry | None) -> "Entries":
        return Entries(_replaced(self.tree, _path_to(round_number, seat), entry))

    def of_round(self, round_number: int) -> tuple[Entry | None, ...]:
        """Return a round's entries by seat. Seats after the last that has an entry may be left off."""
        node = self.tree
        for branch in _path_to(round_number, 0)[:-1]:
            if branch >= len(node) or node[branch] is None:
                return ()
            node = node[branch]
        return node


def _path_to(round_number: int, seat: int) -> list[int]:
    return [*(round_number // size % _BRANCHES for size in _ROUNDS_IN_A_BRANCH), seat]


def _replaced(node: tuple[Any, ...], path: list[int], entry: Entry | None) -> tuple[Any, ...]:
    branch, *rest = path
    children = list(node)
    children += [None] * (branch + 1 - len(children))
    children[branch] = _replaced(children[branch] or (), rest, entry) if rest else entry
    return tuple(children)
