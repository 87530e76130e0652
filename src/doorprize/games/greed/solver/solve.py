"""Fills in a solution from the highest scores down, for rules with no penalty.

A turn ends in a bank, which leads to a higher sum of scores, or in a bust, which hands the same scores to the other
player. Call that second position the *mirror* of the first. Once all higher sums are known, a position depends only
on its mirror: `worth = f(1 - mirror's worth)`, where the slope of `f` is the chance that the turn ends in a bust.
Neighbouring positions give a close guess at the worth and the slope, and secant steps finish the job.
"""

from collections.abc import Iterator

import numpy as np

from ..rules.ruleset import STEP
from .layout import Floats
from .turns import Starts, Turns

SETTLED = 4e-7  # A secant step this small leaves an error several times smaller.
MOST_SWEEPS = 40
STEEPEST = 1 - 1e-9  # Two slopes of exactly 1 would be a game that never ends.
USUAL_SLOPE = 0.4  # It serves until a slope has been measured.

# A close guess settles in one sweep, which measures no slope. So at every tenth sum of scores the guesses are
# put off by a little, in log odds, and the slopes are measured afresh.
NUDGE = 0.001
NUDGE_EVERY = 10

# A guess is a weighted sum of five neighbours, which lie so many steps up your score and up theirs. It is exact if
# the log odds are the sum of a part for each score and a part for the lead.
_UP_YOURS = np.array([[1], [0], [2], [1], [2]])
_UP_THEIRS = np.array([[0], [1], [1], [2], [2]])
_WEIGHTS = np.array([1, 1, -1, -1, 1])
_MARGIN = 3  # No guess looks further up a score than this.


def fill(turns: Turns, settled: float = SETTLED) -> Iterator[float]:
    """Fill in the solution, taking no count of busts. Yield the share that is done, from time to time."""
    solution = turns.solution
    size = solution.size
    # These are [seat, you, them]. A worth is NaN until it is known, and stays so beyond the table's edge.
    worths = np.full((solution.seats, size + _MARGIN, size + _MARGIN), np.nan)
    slopes = np.full_like(worths, USUAL_SLOPE)
    if solution.rules.three_busts:
        scores = np.arange(size)
    else:  # With no penalty, no score lies between 0 and the opening.
        scores = np.array([0, *range(solution.rules.least_bank(0) // STEP, size)])
    # This is long enough that a negative score, which indexes from the end, also finds False.
    is_possible = np.isin(np.arange(3 * size), scores)

    pairs_done = 0
    for total in reversed(range(2 * size - 1)):
        your_scores = scores[is_possible[total - scores]]
        if len(your_scores) == 0:
            continue
        # In this order, reversing any of the arrays puts each position in the place of its mirror.
        seat = np.repeat(np.arange(solution.seats), len(your_scores))
        you = np.tile(your_scores, solution.seats)
        them = total - you
        no_busts = np.zeros_like(seat)
        starts = Starts(seat, no_busts, no_busts, you, them)

        worth, slope = _guess(worths, slopes, starts, nudged=total % NUDGE_EVERY == 0)
        worth, slope = _settle(turns, starts, worth, slope, settled)
        worths[seat, you, them] = worth
        slopes[seat, you, them] = slope
        turns.enter(starts, worth)
        pairs_done += len(your_scores)
        yield pairs_done / len(scores) ** 2


def log_odds(chances: Floats, least: float = 1e-12) -> Floats:
    """Turn chances into log odds, after moving them at least `least` away from 0 and 1."""
    chances = chances.clip(least, 1 - least)
    return np.asarray(np.log(chances / (1 - chances)))


def as_chance(odds: Floats) -> Floats:
    """Turn log odds into chances."""
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def _guess(worths: Floats, slopes: Floats, starts: Starts, *, nudged: bool) -> tuple[Floats, Floats]:
    """Guess each position's worth and slope from those of its neighbours with higher scores."""
    seat, _, _, you, them = starts
    from_five_neighbours = _WEIGHTS @ log_odds(worths[seat, you + _UP_YOURS, them + _UP_THEIRS])

    # At an edge of the table some of the five are missing. A parabola through three neighbours in a line serves
    # there. The line runs up the lower score, but not up a score of 0, where the opening leaves a gap.
    up_yours = np.where((you > 0) & (them > 0), you < them, them == 0)
    up_theirs = ~up_yours
    line = [(seat, you + distance * up_yours, them + distance * up_theirs) for distance in (1, 2, 3)]
    near, middle, far = log_odds(np.array([worths[place] for place in line]))
    from_parabola = 3 * near - 3 * middle + far

    odds = np.where(np.isnan(from_five_neighbours), from_parabola, from_five_neighbours)
    if nudged:
        odds += NUDGE
    worth = np.nan_to_num(as_chance(odds), nan=0.5)
    return worth, slopes[line[0]]


def _settle(
    turns: Turns, starts: Starts, worth: Floats, slope: Floats, settled: float
) -> tuple[Floats, Floats]:
    """Improve the guesses by secant steps, until each position agrees with its mirror."""
    bust = 1 - _mirrored(worth)
    swept = turns.worth(starts, bust, worth)
    for _ in range(MOST_SWEEPS):
        worth = _crossing(bust, swept, slope)
        run = 1 - _mirrored(worth) - bust
        unsettled = np.flatnonzero(abs(run) > settled)
        if len(unsettled) == 0:
            break
        bust[unsettled] += run[unsettled]
        rise = turns.worth(starts.only(unsettled), bust[unsettled], worth[unsettled]) - swept[unsettled]
        swept[unsettled] += rise
        slope[unsettled] = (rise / run[unsettled]).clip(0, STEEPEST)
    return worth, slope


def _crossing(bust: Floats, swept: Floats, slope: Floats) -> Floats:
    """Take `f` as a straight line through (bust, swept), and return the worth at which it meets the mirror's line."""
    if_mirror_loses = swept + slope * (1 - bust)
    worth = (if_mirror_loses - slope * _mirrored(if_mirror_loses)) / (1 - slope * _mirrored(slope))
    return np.asarray(worth.clip(0, 1))


def _mirrored(values: Floats) -> Floats:
    return values[::-1]
