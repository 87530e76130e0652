"""The race's opponents. Each is given only what has been shown, and forgets it as a person would.

A box fades with the number of boxes seen since, and lasts longer each time it is seen. Just before it is forgotten,
it is remembered one place out. How long each sighting lasts follows from the sightings themselves, not from the deal.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import log, prod
from typing import NamedTuple
from zlib import crc32

from doorprize.games.portrait import gallery

from ..digits import Slice, fitting
from ..state import LETTERS, WILD

HAZE = 1.4  # times as long as a box is remembered, it is misplaced


class Sight(NamedTuple):
    shown: Sequence[tuple[int, int]]  # each box that was opened, with its value, in order
    slices: Sequence[Slice | None]
    open: int | None
    wrong: Sequence[str]


class Mind(NamedTuple):
    span: float  # boxes seen, for which one is remembered on average
    needs: int  # slices of every digit, before it tries to read them
    gamble: int  # it guesses once no more numbers than this fit

    def __call__(self, sight: Sight) -> str:
        whim = crc32(repr(sight.shown).encode())
        if sight.open is None and (numbers := self._read(sight)):
            return f"guess {numbers[whim % len(numbers)]}"
        shut = [box for box, part in enumerate(sight.slices) if not part and box != sight.open]
        known = {box: value for box, value in self._recalled(sight).items() if box in shut}
        held = [sight.shown[-1][1]] if sight.open is not None else []
        for box, value in sorted(known.items(), key=lambda each: -each[1]):
            others = held or [each for other, each in known.items() if other != box]
            if any(each == value or WILD in (each, value) for each in others):
                return f"open {LETTERS[box]}"
        unknown = [box for box in shut if box not in known] or shut
        return f"open {LETTERS[unknown[whim % len(unknown)]]}"

    def _read(self, sight: Sight) -> list[str]:
        fits = fitting(sight.slices)
        if any(sum(map(bool, sight.slices[column::5])) < self.needs for column in range(5)):
            return []
        if prod(map(len, fits)) > self.gamble + len(sight.wrong):
            return []
        numbers = [
            each for digits in product(*fits) if (each := "".join(map(str, digits))) not in sight.wrong
        ]
        return numbers if len(numbers) <= self.gamble else []

    def _recalled(self, sight: Sight) -> dict[int, int]:
        latest, times, mark = {}, Counter[int](), 0
        for when, (box, value) in enumerate(sight.shown):
            mark = crc32(f"{box} {value}".encode(), mark)
            times[box] += 1
            latest[box] = (
                value,
                len(sight.shown) - when,
                2 - self.span * times[box] * log((mark + 1) / 2**32),
                mark,
            )
        hazy = {
            _beside(box, mark): value
            for box, (value, age, life, mark) in latest.items()
            if life < age <= HAZE * life
        }
        return hazy | {box: value for box, (value, age, life, _) in latest.items() if age <= life}


def _beside(box: int, mark: int) -> int:
    near = [other for other in range(25) if abs(other // 5 - box // 5) + abs(other % 5 - box % 5) == 1]
    return near[mark % len(near)]


OPPONENTS = {
    "forgetful": "Loses track, and is slow to read.",
    "attentive": "Remembers a fair few, and waits to be sure.",
    "sharp": "Forgets little, and will risk a guess.",
}
MINDS = {"forgetful": Mind(3, 4, 1), "attentive": Mind(9, 3, 1), "sharp": Mind(30, 0, 2)}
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
