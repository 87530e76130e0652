"""Fill in a solution, from the highest scores down.

A turn ends in a bank, which leads to a higher sum of scores, or in a bust, which hands the same
scores to the other player. So pairs with one sum are independent, and each hangs only on its mirror:
`worth = f(1 - mirror's worth)`, where the slope of `f` is the chance that the turn ends in a bust.
Neighbours give a close guess at worth and slope, and secant steps finish the job.
"""

from collections.abc import Iterator

import numpy as np

from ..rules.ruleset import STEP
from .sweep import Floats
from .turns import Lanes, Turns

SETTLED = 4e-7  # a step this small leaves an error several times smaller
MOST_SWEEPS = 40
STEEPEST = 1 - 1e-9  # two slopes of exactly 1 would be a game that never ends
_BLOCK = np.array(
    [(1, 0, 1), (0, 1, 1), (2, 1, -1), (1, 2, -1), (2, 2, 1)]
)  # steps up each score, and a weight


def fill(turns: Turns, settled: float = SETTLED) -> Iterator[float]:
    """With no count of busts. It yields the share that is done."""
    solution = turns.solution
    size, zero = solution.size, solution.zero
    worths = np.full((solution.seats, size + 3, size + 3), np.nan)
    slopes = np.full_like(worths, 0.4)
    scores = np.arange(size) if zero else np.array([0, *range(solution.rules.least_bank(0) // STEP, size)])
    possible, pairs_done = np.isin(np.arange(3 * size), scores), 0
    for total in reversed(range(2 * size - 1)):
        if not len(yours := scores[possible[total - scores]]):
            continue
        # In this order, every lane's mirror is as far from the end as it is from the start.
        seat, you = np.repeat(np.arange(solution.seats), len(yours)), np.tile(yours, solution.seats)
        lanes, at = Lanes(seat, 0 * seat, 0 * seat, you, total - you), (seat, you, total - you)
        worths[at], slopes[at] = _settle(turns, lanes, *_guess(worths, slopes, lanes), settled)
        turns.enter(lanes, worths[at])
        pairs_done += len(yours)
        yield pairs_done / len(scores) ** 2


def log_odds(chances: Floats, least: float = 1e-12) -> Floats:
    chances = chances.clip(least, 1 - least)
    return np.asarray(np.log(chances / (1 - chances)))


def as_chance(odds: Floats) -> Floats:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def _guess(worths: Floats, slopes: Floats, lanes: Lanes) -> tuple[Floats, Floats]:
    """From the neighbours' log odds, as if made of a part for each score and a part for the lead.

    At an edge, they are carried on in a parabola, along the score that is further from it.
    """
    seat, _, _, you, them = lanes
    mine = np.where((you > 0) & (them > 0), you < them, them == 0)
    line = [(seat, you + n * mine, them + n * ~mine) for n in (1, 2, 3)]
    near, middle, far = log_odds(np.array([worths[at] for at in line]))
    block = log_odds(worths[seat, you + _BLOCK[:, :1], them + _BLOCK[:, 1:2]])
    odds = np.where(np.isnan(inner := _BLOCK[:, 2] @ block), 3 * near - 3 * middle + far, inner)
    # A close guess settles in one sweep, which measures no slope. An occasional rough one renews it.
    odds += 0 if (you[0] + them[0]) % 10 else 0.001
    return np.nan_to_num(as_chance(odds), nan=0.5), slopes[line[0]]


def _settle(
    turns: Turns, lanes: Lanes, worth: Floats, slope: Floats, settled: float
) -> tuple[Floats, Floats]:
    bust = 1 - worth[::-1]
    thrown = turns.worth(lanes, bust, worth)
    for _ in range(MOST_SWEEPS):
        worth = _crossing(bust, thrown, slope)
        run = 1 - worth[::-1] - bust
        loose = np.flatnonzero(abs(run) > settled)
        if not len(loose):
            break
        bust[loose] += run[loose]
        rise = turns.worth(lanes.only(loose), bust[loose], worth[loose]) - thrown[loose]
        thrown[loose] += rise
        slope[loose] = (rise / run[loose]).clip(0, STEEPEST)
    return worth, slope


def _crossing(bust: Floats, thrown: Floats, slope: Floats) -> Floats:
    """Where each lane's straight line through (bust, thrown) meets its mirror's."""
    at_zero = thrown + slope * (1 - bust)
    return np.asarray(((at_zero - slope * at_zero[::-1]) / (1 - slope * slope[::-1])).clip(0, 1))
