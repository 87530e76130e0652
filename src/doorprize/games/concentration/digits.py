"""The shapes of the ten digits.

A slice is the part of a digit that lies under one box. Most slices belong to more than one digit.
Any two digits differ in at least two rows, so no single box hides a difference for good.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..portrait import split_pictures
from .grid import SIDE, column_of, columns, row_of


class Slice(NamedTuple):
    name: str
    pixels: tuple[str, ...]  # rows of "#" and "."


def _drawn(names: str, drawing: str) -> list[Slice]:
    pictures = split_pictures(drawing)
    return [Slice(name, pixels) for name, pixels in zip(names.split(", "), pictures, strict=True)]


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

# The slices of each digit from 0 to 9, from top to bottom.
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
# The same, as the page needs it to draw the digit chart.
STUDY = {"digits": [[part._asdict() for part in parts] for parts in DIGITS]}


def slice_under(number: str, box: int) -> Slice:
    digit = int(number[column_of(box)])
    return DIGITS[digit][row_of(box)]


def possible_digits(column: int) -> range:
    """Return the digits that a column may hide. The number does not start with 0."""
    return range(1, 10) if column == 0 else range(10)


def draw_number(draw: Callable[[int], int]) -> str:
    """Draw a number to hide, digit by digit. `draw` gives a number below its bound."""
    number = ""
    for column in range(SIDE):
        digits = possible_digits(column)
        number += str(digits[draw(len(digits))])
    return number


def fitting(slices: Sequence[Slice | None]) -> list[list[int]]:
    """List, for each column, the digits that agree with what is uncovered. A covered box has None."""
    return [
        [digit for digit in possible_digits(column) if _agrees(digit, uncovered)]
        for column, uncovered in enumerate(columns(slices))
    ]


def _agrees(digit: int, column: Sequence[Slice | None]) -> bool:
    return all(seen in (None, part) for seen, part in zip(column, DIGITS[digit], strict=True))
