"""`sweep.descend` again, compiled. It needs the extra `fast`, and gives the same chances."""

import numba
import numpy as np
from numpy.typing import NDArray

from .plan import Floats, Plan

LANES = 64  # fixed, so that each loop over them becomes a few vector instructions
Rows = NDArray[np.uint32]


def descend(plan: Plan, best: Floats, thrown: Floats, work: Floats, top: int) -> tuple[int, int]:
    found: tuple[int, int] = _descend(
        *plan.steps, best.reshape(-1, LANES), thrown[0], work, top, plan.live, plan.forced
    )
    return found


def _levels(
    gather: Rows,
    pairs: Rows,
    ends: Rows,
    rows: Rows,
    weights: Floats,
    best: Floats,
    thrown: Floats,
    work: Floats,
    top: int,
    live: int,
    forced: bool,
) -> tuple[int, int]:
    hands, first = len(ends) - 1, 1 + len(gather)
    for level in range(top - 1, -1, -1):
        here = level * (hands + 1)
        for n in range(len(gather)):
            made, one = work[1 + n], best[here + gather[n]]
            for lane in range(LANES):
                made[lane] = one[lane]
        for n in range(len(pairs)):
            made, one, other = work[first + n], work[pairs[n, 0]], work[pairs[n, 1]]
            for lane in range(LANES):
                made[lane] = max(one[lane], other[lane])
        bank, now = best[here + hands], live
        for hand in range(hands):
            out, made, alive = thrown[hand], best[here + hand], False
            out[:] = 0
            for n in range(ends[hand], ends[hand + 1]):
                weight, one = weights[n], work[rows[n]]
                for lane in range(LANES):
                    out[lane] += weight * one[lane]
            for lane in range(LANES):
                alive |= out[lane] > bank[lane]
                made[lane] = out[lane] if forced and not hand else max(out[lane], bank[lane])
            now = max(now, hand + 1) if alive else now
        if now > live:
            return level, now
    return 0, live


try:
    _descend = numba.njit(fastmath=True, nogil=True, cache=True)(_levels)
except RuntimeError:  # there is nowhere to keep what is compiled
    _descend = numba.njit(fastmath=True, nogil=True)(_levels)
