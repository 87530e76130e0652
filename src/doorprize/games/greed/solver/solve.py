"""Fill in a solution, from the highest scores down.

A turn ends in a bank, which leads to a higher sum of scores, or in a bust, which hands the same
scores to the other player. So pairs with one sum are independent, and each hangs only on its mirror:
`worth = f(1 - mirror's worth)`, where the slope of `f` is the chance that the turn ends in a bust.
Neighbours give a close guess at worth and slope, and secant steps finish the job.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ..rules.ruleset import STEP, Rules
from .solution import Solution
from .sweep import LANES, Floats, Sweeper

SETTLED = 4e-7  # a step this small leaves an error several times smaller
MOST_SWEEPS = 40
STEEPEST = 1 - 1e-9  # two slopes of exactly 1 would be a game that never ends

Lanes = tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.intp]]  # seat, you, them


def solve(rules: Rules, progress: Callable[[float], None] = lambda done: None) -> Solution:
    solution = Solution(rules)
    size = solution.size
    worths = np.full((solution.seats, size + 3, size + 3), np.nan)
    slopes = np.full_like(worths, 0.4)
    scores = np.array([0, *range(rules.least_bank(0) // STEP, size)])
    pairs_done = 0
    for total in reversed(range(2 * size - 1)):
        yours = scores[np.isin(total - scores, scores)]
        if not len(yours):
            continue
        # In this order, every lane's mirror is as far from the end as it is from the start.
        you = np.tile(yours, solution.seats)
        lanes = seat, you, them = np.repeat(np.arange(solution.seats), len(yours)), you, total - you
        worth, slope = _settle(solution, lanes, *_guess(worths, slopes, lanes))
        worths[lanes], slopes[lanes] = worth, slope
        solution.after[seat[::-1], you, them] = 1 - worth
        pairs_done += len(yours)
        progress(pairs_done / len(scores) ** 2)
    return Solution(rules, solution.starts)


def _guess(worths: Floats, slopes: Floats, lanes: Lanes) -> tuple[Floats, Floats]:
    """Carry a parabola through three neighbours' log odds, along the score that is further from an edge."""
    seat, you, them = lanes
    mine = np.where((you > 0) & (them > 0), you < them, them == 0)
    neighbours = [(seat, you + n * mine, them + n * ~mine) for n in (1, 2, 3)]
    chances = np.array([worths[at] for at in neighbours]).clip(1e-12, 1 - 1e-12)
    near, middle, far = np.log(chances / (1 - chances))
    # A close guess settles in one sweep, which measures no slope. An occasional rough one renews it.
    bend = (near - 2 * middle + far) if (you[0] + them[0]) % 6 else 0.001
    worth = (1 + np.tanh((2 * near - middle + bend) / 2)) / 2
    return np.nan_to_num(worth, nan=0.5), slopes[neighbours[0]]


def _settle(solution: Solution, lanes: Lanes, worth: Floats, slope: Floats) -> tuple[Floats, Floats]:
    banks = solution.banks(*lanes)
    bust = 1 - worth[::-1]
    thrown = _first_throws(solution.sweeper, banks, bust, worth)
    for _ in range(MOST_SWEEPS):
        worth = _crossing(bust, thrown, slope)
        run = 1 - worth[::-1] - bust
        loose = np.flatnonzero(abs(run) > SETTLED)
        if not len(loose):
            break
        bust[loose] += run[loose]
        rise = _first_throws(solution.sweeper, banks[loose], bust[loose], worth[loose]) - thrown[loose]
        thrown[loose] += rise
        slope[loose] = (rise / run[loose]).clip(0, STEEPEST)
    return worth, slope


def _first_throws(sweeper: Sweeper, banks: Floats, bust: Floats, guess: Floats) -> Floats:
    """The worth of each lane's first throw. Lanes of like depth are swept together."""
    depths = sweeper.depths(banks, bust)
    worth = guess.copy()
    for lanes in np.array_split(depths.argsort(), -(-len(bust) // LANES)):
        depth, origin = depths[lanes[-1]], guess[lanes]
        # Single precision is twice as quick. Counted from the guess, the values that matter are
        # small, and so lose little by it.
        gains = (banks[lanes, : depth + sweeper.reach] - origin[:, None]).astype(np.float32)
        worth[lanes] += sweeper.sweep(gains, (bust[lanes] - origin).astype(np.float32), depth)[0, 0]
    return worth


def _crossing(bust: Floats, thrown: Floats, slope: Floats) -> Floats:
    """Where each lane's straight line through (bust, thrown) meets its mirror's."""
    at_zero = thrown + slope * (1 - bust)
    return np.asarray(((at_zero - slope * at_zero[::-1]) / (1 - slope * slope[::-1])).clip(0, 1))
