"""How a player with a perfect memory gets on with a deal, for the review to compare with.

They know nothing of a box until they have opened it. They take any match they know. Otherwise they open unseen
boxes in letter order, and finish the pair with its partner if they know it, or with the next unseen box.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .grid import BOXES
from .reading import numbers_that_fit
from .state import LETTERS, State, apply


class PerfectMemory(NamedTuple):
    score: int  # for clearing the board, and then guessing right
    tries: int  # needed until only one number fits
    early_score: int  # for guessing at that point
    tries_to_clear: int


def next_box(known: Mapping[int, int], unseen: Sequence[int], opened: int | None) -> int:
    """Choose a box to open. `known` has the value of each box that has been seen and not cleared."""
    in_need_of_a_partner = list(known) if opened is None else [opened]
    for first in in_need_of_a_partner:
        for box, value in known.items():
            if box != first and value == known[first]:
                return box
    if unseen:
        return unseen[0]
    # With nothing unseen and no two values alike, the wild box and its partner are what is left.
    return next(box for box in known if box != opened)


def play_with_perfect_memory(dealt: State) -> PerfectMemory:
    state = dealt
    first_readable = None
    known: dict[int, int] = {}
    unseen = list(range(BOXES))
    while not state.all_cleared:
        box = next_box(known, unseen, state.open)
        state = apply(state, f"open {LETTERS[box]}")
        if box in unseen:
            unseen.remove(box)
        known[box] = state.values[box]
        known = {seen: value for seen, value in known.items() if seen not in state.cleared}
        if first_readable is None and numbers_that_fit(state) == 1:
            first_readable = state
    assert first_readable is not None, "Only one number fits a clear board."
    return PerfectMemory(
        _score_for_guessing(state), first_readable.tries, _score_for_guessing(first_readable), state.tries
    )


def _score_for_guessing(state: State) -> int:
    score = apply(state, f"guess {state.number}").score
    assert score is not None
    return score
