"""The ten digits. Each is five slices tall, and most slices belong to more than one digit.

Any two digits differ in at least two rows, so no single box hides a difference for good.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Slice(NamedTuple):
    name: str
    pixels: tuple[str, ...]  # rows of "#" and "."


def _drawn(names: str, drawing: str) -> list[Slice]:
    columns = zip(*(line.split() for line in drawing.strip().splitlines()), strict=True)
    return [Slice(name, pixels) for name, pixels in zip(names.split(", "), columns, strict=True)]


ARCH, SAIL, RIGHT_ROOF, LEFT_ROOF = _drawn(
    "arch, sail, roof with a right post, roof with a left post",
    """
    ..###..   .....##   #######   ..#####
    .#####.   ....###   #######   .######
    ###.###   ...####   ##...##   ###...#
    ##...##   ..##.##   #....##   ##.....
    ##...##   .##..##   .....##   ##.....
    ##...##   ##...##   .....##   ##.....
    """,
)
POSTS, LEFT_POST, RIGHT_POST, SLANT = _drawn(
    "two posts, left post, right post, slant",
    """
    ##...##   ##.....   .....##   .....##
    ##...##   ##.....   .....##   ....###
    ##...##   ##.....   .....##   ...###.
    ##...##   ##.....   .....##   ..###..
    ##...##   ##.....   .....##   .###...
    ##...##   ##.....   .....##   ###....
    """,
)
EYE, CROSSBAR, SHOULDER, DOME = _drawn(
    "eye, crossbar, shoulder, dome",
    """
    ##...##   ##...##   #####..   ######.
    ##...##   ##...##   ######.   #######
    ##.#.##   #######   ....###   ###.###
    ##.#.##   #######   .....##   ##...##
    ##...##   .....##   .....##   ##...##
    ##...##   .....##   .....##   ##...##
    """,
)
BOWL, HOOK, RIGHT_SPIKE, LEFT_SPIKE, BASE = _drawn(
    "bowl, hook, right spike, left spike, long base",
    """
    ##...##   .....##   .....##   ##.....   ##.....
    ##...##   .....##   .....##   ##.....   ##.....
    ##...##   #....##   .....##   ##.....   ##....#
    ###.###   ##..###   .....##   ##.....   ##...##
    .#####.   ######.   .....##   ##.....   #######
    ..###..   .####..   ......#   #......   #######
    """,
)

DIGITS = (
    (ARCH, POSTS, EYE, POSTS, BOWL),
    (SAIL, RIGHT_POST, RIGHT_POST, RIGHT_POST, RIGHT_SPIKE),
    (ARCH, RIGHT_POST, SLANT, LEFT_POST, BASE),
    (RIGHT_ROOF, SLANT, SHOULDER, RIGHT_POST, HOOK),
    (SAIL, POSTS, CROSSBAR, RIGHT_POST, RIGHT_SPIKE),
    (LEFT_ROOF, LEFT_POST, SHOULDER, RIGHT_POST, HOOK),
    (LEFT_ROOF, LEFT_POST, DOME, POSTS, BOWL),
    (RIGHT_ROOF, RIGHT_POST, SLANT, LEFT_POST, LEFT_SPIKE),
    (ARCH, BOWL, DOME, POSTS, BOWL),
    (ARCH, POSTS, CROSSBAR, RIGHT_POST, HOOK),
)
STUDY = {"digits": [[part._asdict() for part in parts] for parts in DIGITS]}


def slice_under(number: str, box: int) -> Slice:
    row, column = divmod(box, 5)
    return DIGITS[int(number[column])][row]


def fitting(slices: Sequence[Slice | None]) -> list[list[int]]:
    """For each column, the digits that agree with the uncovered slices of the 25 boxes."""
    return [
        [
            digit
            for digit in range(0 if column else 1, 10)
            if all(seen in (None, part) for seen, part in zip(slices[column::5], DIGITS[digit], strict=True))
        ]
        for column in range(5)
    ]
