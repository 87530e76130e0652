"""Fill in a solution where a third bust costs points.

A score can then fall, so a position hangs on lower ones, which come later. The table is gone over until that no
longer matters, starting from the game without the penalty. A lower position is taken as it was last time, moved by
as much as a higher one with the same lead has just moved.
"""

from collections.abc import Iterator

import numpy as np

from doorprize.games.errors import Refusal

from ..rules.ruleset import BUSTS, STEP
from . import solve
from .solution import Solution
from .solve import as_chance, log_odds
from .sweep import Floats
from .turns import Lanes, Numbers, Turns

# The counts of busts, one's own and the other's. A bust in each group leads to one before it, or to a penalty.
STAGES = (((2, 0), (2, 1), (2, 2)), ((0, 2), (1, 2)), ((1, 1), (1, 0)), ((0, 1),), ((0, 0),))
SETTLED = 4e-7  # the most by which what was taken for a lower position may prove wrong
STIRRED = 1e-7  # a position is worked out again only if a bust or a usual bank has moved by this much
USUAL_BANKS = np.array([0, 3, 8, 20, 45])  # in steps above the least
ROUGH = 1e-3
SURE, MOST_SHIFT = 1e-5, 0.5  # nearer 0 or 1 than that, a move in the log odds is mostly rounding
SHARES = (0.04, 0.38, 0.68, 0.9, 0.97)  # of the time, as each pass usually begins
MOVED_PASSES, MOST_PASSES = 8, 60


def fill(solution: Solution, *, compiled: bool | None) -> Iterator[float]:
    """It yields the share that is done, which is a guess."""
    rough = Solution(solution.rules, counted=False)
    yield from (SHARES[0] * done for done in solve.fill(Turns(rough, compiled=compiled), ROUGH))
    solution.starts[...] = rough.starts
    turns, taken = Turns(solution, compiled=compiled), np.full_like(solution.starts, -1)
    lower = (np.arange(solution.size) - solution.rules.three_busts // STEP).clip(0)
    for number in range(MOST_PASSES):
        began, end = (*SHARES[number:], 0.99, 0.99)[:2]
        yield from (began + (end - began) * done for done in _pass(turns, taken, moved=number < MOVED_PASSES))
        proved = 1 - solution.starts[::-1, :, 0].swapaxes(2, 3)[:, :, lower]
        if abs(proved - taken[:, -1]).max() < SETTLED:
            return
    raise Refusal(
        "Under these rules penalties come too often for the game to be solved. Lower the least bank."
    )


def _pass(turns: Turns, taken: Floats, *, moved: bool) -> Iterator[float]:
    """`taken` has the worth of a bust with which each position was last worked out."""
    solution, rules = turns.solution, turns.solution.rules
    starts, size, before = solution.starts, solution.size, solution.starts[:, :, 0].copy()
    band = rules.least_bank(STEP) // STEP  # no bank stays within so many sums
    sums, done = np.add.outer(np.arange(size), np.arange(size)), 0
    for top in range(2 * size - 2, -1, -band):
        pairs = np.argwhere((sums <= top) & (sums > top - band))
        for stage in STAGES:
            rows = [(seat, *counts) for seat in range(solution.seats) for counts in stage]
            lanes = Lanes(*np.repeat(rows, len(pairs), axis=0).T, *np.tile(pairs, (len(rows), 1)).T)
            seat, busts, theirs, you, them = lanes
            other = solution.seats - 1 - seat
            if stage[0][0] < BUSTS - 1:
                bust = 1 - starts[other, theirs, busts + 1, them, you]
            else:
                fallen = other, theirs, them, (you - rules.three_busts // STEP).clip(0)
                bust = 1 - _as_moved(starts[:, :, 0], before, fallen, top if moved else 2 * size)
            banked = other, theirs, them, (you + band + USUAL_BANKS[:, None]).clip(0, size - 1)
            moves = abs(starts[:, :, 0][banked] - before[banked]).max(axis=0)
            if len(stirred := np.flatnonzero(np.maximum(moves, abs(bust - taken[lanes])) > STIRRED)):
                lanes, bust = lanes.only(stirred), bust[stirred]
                turns.enter(lanes, turns.worth(lanes, bust, starts[lanes]).clip(0, 1))
                taken[lanes] = bust
            yield (done := done + len(you)) / starts.size


def _as_moved(now: Floats, before: Floats, at: tuple[Numbers, ...], top: int) -> Floats:
    """Those chances, moved as far as one with the same lead, and a sum above `top`. At an edge, the lead gives way."""
    *whose, one, other = at
    up, last = (top - one - other) // 2 + 1, now.shape[-1] - 1
    spill = (one + up - last).clip(0) - (other + up - last).clip(0)
    above = *whose, (one + up - spill).clip(0, last), (other + up + spill).clip(0, last)
    shift = log_odds(now[above], SURE) - log_odds(before[above], SURE)
    return as_chance(log_odds(now[at]) + shift.clip(-MOST_SHIFT, MOST_SHIFT))
