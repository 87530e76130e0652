"""Par: how a player with perfect memory, and no sight of the unseen, gets on with a deal.

They take any match they know. Otherwise they open unseen boxes in letter order, and finish the pair
with its partner if they know it, or with the next unseen box.
"""

from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

from .digits import fitting
from .state import LETTERS, State, apply

READ = 10  # numbers that fit


class Par(NamedTuple):
    score: int  # clearing the board, then guessing right
    tries: int  # pairs until only one number fits
    early_score: int  # for guessing then


def next_box(known: Mapping[int, int], unseen: Sequence[int], opened: int | None) -> int:
    """`known` has the values of the boxes that have been seen and not cleared."""
    for first in known if opened is None else [opened]:
        for box, value in known.items():
            if box != first and value == known[first]:
                return box
    # With nothing unseen and no twin, the open box is the wild card or its partner.
    return unseen[0] if unseen else next(box for box in known if box != opened)


def par(dealt: State) -> Par:
    state, early = dealt, None
    known: dict[int, int] = {}
    unseen = list(range(25))
    while len(state.cleared) < 25:
        box = next_box(known, unseen, state.open)
        state = apply(state, f"open {LETTERS[box]}")
        unseen = [other for other in unseen if other != box]
        known = {b: value for b, value in {**known, box: state.values[box]}.items() if b not in state.cleared}
        if early is None and numbers_that_fit(state) == 1:
            early = state
    last, first = (apply(each, f"guess {state.number}") for each in (state, early or state))
    return Par(last.score or 0, first.tries, first.score or 0)


def read_early(state: State) -> int:
    """The boxes that are still shut, if a right guess now would be a reading and not luck."""
    return 25 - len(state.cleared) if numbers_that_fit(state) <= READ else 0


def numbers_that_fit(state: State) -> int:
    """Going by the uncovered slices, less the guesses that proved wrong."""
    fits = fitting(state.slices)
    return prod(map(len, fits)) - sum(fits_in(fits, guess) for guess in state.wrong)


def fits_in(fits: Sequence[Sequence[int]], guess: str) -> bool:
    return all(int(digit) in fit for digit, fit in zip(guess, fits, strict=True))
