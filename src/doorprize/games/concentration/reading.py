"""How much of the number can be read: which numbers still fit what has been uncovered."""

from collections.abc import Sequence
from math import prod

from .digits import fitting
from .state import State

READABLE = 10  # with no more numbers than this that fit, a right guess is skill and not luck


def numbers_that_fit(state: State) -> int:
    """Count the numbers that agree with the uncovered slices and have not been guessed already."""
    fits = fitting(state.slices)
    ruled_out = sum(fits_in(fits, guess) for guess in state.wrong)
    return prod(map(len, fits)) - ruled_out


def fits_in(fits: Sequence[Sequence[int]], guess: str) -> bool:
    """Say whether each digit of a guess is among those that fit its column."""
    return all(int(digit) in fit for digit, fit in zip(guess, fits, strict=True))


def can_be_read_early(state: State) -> bool:
    """Say whether the number can be worked out, or nearly, while some boxes are still shut."""
    return not state.all_cleared and numbers_that_fit(state) <= READABLE
