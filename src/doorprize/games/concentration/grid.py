"""Where the boxes lie. They are numbered from 0, row by row, and each column hides one digit."""

from collections.abc import Sequence
from typing import TypeVar

SIDE = 5  # boxes in a row or a column, and so also the digits in the number
BOXES = SIDE * SIDE

T = TypeVar("T")


def row_of(box: int) -> int:
    return box // SIDE


def column_of(box: int) -> int:
    return box % SIDE


def box_at(row: int, column: int) -> int:
    return row * SIDE + column


def columns(by_box: Sequence[T]) -> list[Sequence[T]]:
    """Sort something that every box has into columns, each from top to bottom."""
    return [by_box[column::SIDE] for column in range(SIDE)]


def neighbours(box: int) -> list[int]:
    """List the boxes that share a side with this one."""
    return [
        other
        for other in range(BOXES)
        if abs(row_of(other) - row_of(box)) + abs(column_of(other) - column_of(box)) == 1
    ]
