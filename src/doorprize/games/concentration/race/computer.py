"""The race's opponents. Each is given only what has been shown, and forgets it as a person would.

A box fades with the number of boxes seen since, and lasts longer each time it is seen. Just before it is forgotten,
it is remembered one place out. What looks like chance in all this comes from a checksum of the boxes that were
shown, so the same game always goes the same way, and nothing depends on what is still hidden.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from math import log, prod
from typing import NamedTuple
from zlib import crc32

from doorprize.games.portrait import gallery
from doorprize.games.rivals import Character

from ..digits import Slice, fitting
from ..grid import columns, neighbours
from ..state import LETTERS, WILD

SHORTEST_MEMORY = 2  # boxes seen since, for which any box is remembered
HAZE = 1.4  # a faded box is remembered one place out, until it is this many times as old as when it faded
CHECKSUMS = 2**32  # how many different ones there are


class Sight(NamedTuple):
    """All that an opponent is told."""

    shown: Sequence[tuple[int, int]]  # each box that was opened, with its value, in order
    slices: Sequence[Slice | None]
    open: int | None
    wrong: Sequence[str]


class Memory(NamedTuple):
    """The latest sighting of one box."""

    value: int
    age: int  # how many boxes have been seen since, counting this one
    lasts: float  # the age up to which it is remembered rightly
    checksum: int


class Mind(NamedTuple):
    """An opponent. Called with what it has been shown, it gives its move."""

    span: float  # for how many more boxes one sighting is remembered, on average
    slices_needed: int  # of every digit, before it tries to read the number
    guesses_among: int  # it guesses once no more numbers than this fit

    def __call__(self, sight: Sight) -> str:
        whim = crc32(repr(sight.shown).encode())
        if sight.open is None:
            numbers = self._worth_guessing(sight)
            if numbers:
                return f"guess {numbers[whim % len(numbers)]}"
        return f"open {LETTERS[self._box_to_open(sight, whim)]}"

    def _worth_guessing(self, sight: Sight) -> list[str]:
        """List the numbers that fit, if there are few enough to risk one."""
        for column in columns(sight.slices):
            uncovered = len(column) - column.count(None)
            if uncovered < self.slices_needed:
                return []
        fits = fitting(sight.slices)
        if prod(map(len, fits)) > self.guesses_among + len(sight.wrong):
            return []  # There are too many to be worth listing.
        numbers = ["".join(map(str, digits)) for digits in product(*fits)]
        untried = [number for number in numbers if number not in sight.wrong]
        return untried if len(untried) <= self.guesses_among else []

    def _box_to_open(self, sight: Sight, whim: int) -> int:
        """Go for the best match that it remembers, or else for a box that it does not remember."""
        shut = [box for box, part in enumerate(sight.slices) if not part and box != sight.open]
        known = {box: value for box, value in self._recalled(sight).items() if box in shut}
        for box in sorted(known, key=known.__getitem__, reverse=True):
            if _has_a_partner(box, known, sight):
                return box
        choices = [box for box in shut if box not in known]
        if not choices:
            choices = shut
        return choices[whim % len(choices)]

    def _recalled(self, sight: Sight) -> dict[int, int]:
        """Return the value that it believes each box to have, rightly or not."""
        clear = {}
        hazy = {}
        for box, memory in self._memories(sight).items():
            if memory.age <= memory.lasts:
                clear[box] = memory.value
            elif memory.age <= HAZE * memory.lasts:
                near = neighbours(box)
                hazy[near[memory.checksum % len(near)]] = memory.value
        return hazy | clear

    def _memories(self, sight: Sight) -> dict[int, Memory]:
        memories = {}
        times_seen = Counter[int]()
        checksum = 0
        for when, (box, value) in enumerate(sight.shown):
            checksum = crc32(f"{box} {value}".encode(), checksum)
            times_seen[box] += 1
            # This is spread exponentially, and averages 1.
            luck = -log((checksum + 1) / CHECKSUMS)
            lasts = SHORTEST_MEMORY + self.span * times_seen[box] * luck
            memories[box] = Memory(value, len(sight.shown) - when, lasts, checksum)
        return memories


def _has_a_partner(box: int, known: Mapping[int, int], sight: Sight) -> bool:
    """Say whether a box seems to match the one that is open, or with none open any other that is known."""
    if sight.open is None:
        partners = [value for other, value in known.items() if other != box]
    else:
        _, open_value = sight.shown[-1]
        partners = [open_value]
    return any(value == known[box] or WILD in (value, known[box]) for value in partners)


OPPONENTS = {
    "forgetful": "Soon forgets boxes, and is slow to guess.",
    "attentive": "Remembers a fair few, and waits to be sure.",
    "sharp": "Forgets little, and will risk a guess.",
}
CHARACTERS = {
    "forgetful": Character("Finn", "A goldfish, to whom every box is a surprise."),
    "attentive": Character("Hattie", "An owl who runs the library, and takes notes."),
    "sharp": Character("Shona", "A fox who is barred from every quiz in town."),
}
MINDS = {
    "forgetful": Mind(span=3, slices_needed=4, guesses_among=1),
    "attentive": Mind(span=9, slices_needed=3, guesses_among=1),
    "sharp": Mind(span=30, slices_needed=0, guesses_among=2),
}
PORTRAITS = gallery(
    {"forgetful": ("cyan", "gold"), "attentive": ("gold", "green"), "sharp": ("red", "red")},
    """
    .#.......#.  .#.......#.  #.........#
    ...#...#...  .##.....##.  ##.......##
    ...#####..#  ###########  ###########
    .##.######.  #...###...#  ##..###..##
    ###########  #.#.###.#.#  ###.###.###
    ..########.  #...#.#...#  .#########.
    .###.####.#  .#########.  ..###.###..
    ...#####...  ..#.#.#.#..  ....###....
    """,
)
