"""Fills in a solution for rules under which a third bust in a row costs points.

A score can then fall, so a position depends on lower ones, which are worked out after it. The table therefore starts
as that of the game without the penalty, and is gone over in *passes* until it stops changing. Within a pass, a lower
position is estimated: it is taken to have changed by as much as a higher one with the same lead just did.
"""

from collections.abc import Iterator

import numpy as np

from doorprize.games.errors import Refusal

from ..rules.ruleset import BUSTS, STEP
from . import solve
from .layout import Floats, Numbers
from .solution import Solution
from .solve import as_chance, log_odds
from .turns import Starts, Turns

# Pairs of your busts in a row and theirs, in the order in which they are worked out. In the first stage a bust
# brings the penalty. In each later one, it leads to a position of an earlier stage.
Stage = tuple[tuple[int, int], ...]
PENALTY_STAGE: Stage = ((2, 0), (2, 1), (2, 2))
STAGES: tuple[Stage, ...] = (PENALTY_STAGE, ((0, 2), (1, 2)), ((1, 1), (1, 0)), ((0, 1),), ((0, 0),))

ROUGH = 1e-3  # The game without the penalty is only a first guess, and is settled no closer than this.
SETTLED = 4e-7  # The passes end when no estimate of a lower position proves wrong by this much.
MOST_PASSES = 60
ESTIMATING_PASSES = 8  # Later passes take a lower position much as it was.

# A position is worked out again only if the worth of its bust, or of a usual bank, has changed by this much.
NOTICEABLE_CHANGE = 1e-7
USUAL_BANKS = np.array([0, 3, 8, 20, 45])  # These are in steps above the least bank.

NEARLY_CERTAIN = 1e-5  # Nearer to 0 or 1 than this, a change in the log odds is mostly rounding.
MOST_SHIFT = 0.5  # An estimate changes the log odds by no more than this.

# The share of the time that has usually gone when each pass begins. The last serves for all later passes.
PROGRESS = (0.04, 0.38, 0.68, 0.9, 0.97, 0.99)

TOO_MANY_PENALTIES = (
    "Under these rules penalties come too often to work out the odds. Lower the minimum bank."
)


def fill(solution: Solution, *, compiled: bool | None) -> Iterator[float]:
    """Fill in the solution. Yield a guess at the share that is done, from time to time."""
    without_penalty = Solution(solution.rules, count_busts=False)
    for done in solve.fill(Turns(without_penalty, compiled=compiled), ROUGH):
        yield PROGRESS[0] * done
    solution.starts[...] = without_penalty.starts

    turns = Turns(solution, compiled=compiled)
    bust_used = np.full_like(solution.starts, -1)  # No worth is near -1, so the first pass skips nothing.
    for number in range(MOST_PASSES):
        began = _progress_at(number)
        ends = _progress_at(number + 1)
        for done in _Pass(turns, bust_used, estimating=number < ESTIMATING_PASSES).run():
            yield began + (ends - began) * done
        if _worst_estimate(solution, bust_used) < SETTLED:
            return
    raise Refusal(TOO_MANY_PENALTIES)


def _progress_at(number: int) -> float:
    return PROGRESS[min(number, len(PROGRESS) - 1)]


def _after_penalty(solution: Solution, scores: Numbers) -> Numbers:
    return (scores - solution.rules.three_busts // STEP).clip(0)


def _worst_estimate(solution: Solution, bust_used: Floats) -> float:
    """Return the most by which the worth used for a third bust differs from what the table now says."""
    # A third bust leaves you with no busts and a lower score, and it is the other seat's turn.
    rivals_worth = solution.starts[::-1, :, 0].swapaxes(2, 3)  # This is [your seat, their busts, you, them].
    lowered = _after_penalty(solution, np.arange(solution.size))
    third_bust = 1 - rivals_worth[:, :, lowered]
    return float(abs(third_bust - bust_used[:, BUSTS - 1]).max())


class _Pass:
    """One pass over the table, from the highest sum of scores down.

    `bust_used` has, for each position, the worth of a bust with which it was last worked out.
    """

    def __init__(self, turns: Turns, bust_used: Floats, *, estimating: bool) -> None:
        self._turns = turns
        self._solution = turns.solution
        self._bust_used = bust_used
        self._estimating = estimating
        self._least_bank = self._solution.rules.least_bank(STEP) // STEP
        # A bank or a penalty leads to a position whose other player has no busts. Here are those positions, as
        # [seat, busts, you, them]: a view that follows this pass, and a copy from before it.
        self._now = self._solution.starts[:, :, 0]
        self._before = self._now.copy()

    def run(self) -> Iterator[float]:
        """Make the pass, and yield the share of it that is done."""
        size = self._solution.size
        sums = np.add.outer(np.arange(size), np.arange(size))
        done = 0
        # Any bank leads out of a band of sums that is as wide as the least bank, so a band is done together.
        for top in range(2 * size - 2, -1, -self._least_bank):
            score_pairs = np.argwhere((sums <= top) & (sums > top - self._least_bank))
            for stage in STAGES:
                starts = self._starts(stage, score_pairs)
                bust = self._third_bust(starts, top) if stage is PENALTY_STAGE else self._earlier_bust(starts)
                self._update(starts, bust)
                done += len(bust)
                yield done / self._solution.starts.size

    def _starts(self, stage: Stage, score_pairs: Numbers) -> Starts:
        """Return the positions with these scores, for every seat and every pair of counts in the stage."""
        kinds = [(seat, busts, theirs) for seat in range(self._solution.seats) for busts, theirs in stage]
        seat, busts, their_busts = np.repeat(kinds, len(score_pairs), axis=0).T
        you, them = np.tile(score_pairs, (len(kinds), 1)).T
        return Starts(seat, busts, their_busts, you, them)

    def _earlier_bust(self, starts: Starts) -> Floats:
        """Return the worth of a first or second bust, which only adds to the count."""
        seat, busts, their_busts, you, them = starts
        return 1 - self._solution.starts[self._solution.other_seat(seat), their_busts, busts + 1, them, you]

    def _third_bust(self, starts: Starts, top: int) -> Floats:
        """Estimate the worth of a third bust. It leads to a lower position, which this pass has not reached."""
        solution = self._solution
        seat = solution.other_seat(starts.seat)
        busts = starts.their_busts
        mover = starts.them
        penalised = _after_penalty(solution, starts.you)
        lower = (seat, busts, mover, penalised)

        # Later passes compare with the top corner of the table, which by then has all but stopped changing.
        done_above = top if self._estimating else 2 * solution.size
        higher_mover, higher_penalised = _same_lead_above(mover, penalised, done_above, solution.size - 1)
        higher = (seat, busts, higher_mover, higher_penalised)
        shift = log_odds(self._now[higher], NEARLY_CERTAIN) - log_odds(self._before[higher], NEARLY_CERTAIN)
        return 1 - as_chance(log_odds(self._now[lower]) + shift.clip(-MOST_SHIFT, MOST_SHIFT))

    def _update(self, starts: Starts, bust: Floats) -> None:
        """Work out again those of these positions whose bust or usual banks have changed in worth."""
        solution = self._solution
        after_banks = (starts.you + self._least_bank + USUAL_BANKS[:, None]).clip(0, solution.size - 1)
        banked = (solution.other_seat(starts.seat), starts.their_busts, starts.them, after_banks)
        bank_change = abs(self._now[banked] - self._before[banked]).max(axis=0)
        bust_change = abs(bust - self._bust_used[starts])
        changed = np.flatnonzero(np.maximum(bank_change, bust_change) > NOTICEABLE_CHANGE)
        if len(changed) == 0:
            return
        starts = starts.only(changed)
        bust = bust[changed]
        worth = self._turns.worth(starts, bust, guess=solution.starts[starts])
        self._turns.enter(starts, worth.clip(0, 1))
        self._bust_used[starts] = bust


def _same_lead_above(one: Numbers, other: Numbers, total: int, highest: int) -> tuple[Numbers, Numbers]:
    """Raise both scores alike until their sum is above `total`. What would pass `highest` goes to the other score."""
    rise = (total - one - other) // 2 + 1
    excess = (one + rise - highest).clip(0) - (other + rise - highest).clip(0)
    return (one + rise - excess).clip(0, highest), (other + rise + excess).clip(0, highest)
