"""One turn, worked out backwards from its highest total, for many pairs of scores at once.

Each pair of scores is a *lane*, and each turn total, in steps of 50, a *level*.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..rules.odds import odds
from ..rules.ruleset import Rules
from .plan import Floats as Floats
from .plan import Plan

BARRED = -1.0  # the worth of a bank that is not allowed

# Given a plan, `best`, `thrown`, scratch rows, and a level: see `descend`.
Descent = Callable[[Plan, Floats, Floats, Floats, int], tuple[int, int]]


def descend(plan: Plan, best: Floats, thrown: Floats, work: Floats, top: int) -> tuple[int, int]:
    """Fill in the levels below `top`, until the plan no longer holds. Gives that level, and the hands now live.

    `best` is [level, hand, lane], with the bank as its last hand. `thrown` may have one level, to keep only the last.
    """
    hands, live, kept = len(plan.weights), plan.live, len(thrown) > 1
    flat, rows, spare = best.reshape(-1, best.shape[2]), work[: plan.rows], work[plan.rows :]
    options, first, rounds = work[1 : 1 + len(plan.gather)], 1 + len(plan.gather), []
    for pairs in plan.rounds:
        n = pairs.shape[1]
        rounds.append((pairs.ravel(), spare[: 2 * n], spare[:n], spare[n : 2 * n], work[first : first + n]))
        first += n
    (large, small), few = plan.split[best.itemsize], spare[: len(plan.few)]
    maximum, take, banks, choices = np.maximum, rows.take, best[:, hands], best[:, :hands]
    for level in reversed(range(top)):
        if kept or level == top - 1:
            out = thrown[level * kept]
            of_large, of_small, dead = out[:2], out[2:], out[live:]
        flat[level * (hands + 1) :].take(plan.gather, 0, options, "clip")
        for pairs, both, one, other, made in rounds:
            take(pairs, 0, both, "clip")
            maximum(one, other, out=made)
        large.dot(rows, of_large)
        small.dot(take(plan.few, 0, few, "clip"), of_small)
        maximum(out, bank := banks[level], out=choices[level])
        if plan.forced:
            best[level, 0] = out[0]
        if live < hands and b"\1" in (alive := (dead > bank).tobytes()):  # quicker than any()
            return level, live + 1 + alive.rindex(1) // len(bank)
    return 0, live


class Sweeper:
    """The odds of a turn. Here the hands are in order of their risk, but for fresh dice, which come first."""

    def __init__(self, rules: Rules) -> None:
        table = odds(rules)
        order = sorted(range(len(table.throws)), key=lambda hand: (hand > 0, table.busts[hand]))
        self.hands, self._places = len(order), np.argsort(order)
        self._throws = [
            {
                tuple((steps, order.index(h)) for steps, h in options): p
                for options, p in table.throws[n].items()
            }
            for n in order
        ]
        self.reach = max(steps for hand in self._throws for options in hand for steps, _ in options)
        self._forced, self._fresh_risk = rules.hot_dice == "must", table.busts[0]
        self._least_risk = 0 if self._forced else min(table.busts)
        # More points never hurt, except that reaching the target first can give away the last word.
        self._pruned = rules.ending != "last-chance"
        self._plans: dict[int, Plan] = {}

    def plan(self, live: int) -> Plan:
        if live not in self._plans:
            self._plans[live] = Plan(self._throws, live, pruned=self._pruned, forced=self._forced)
        return self._plans[live]

    def depths(self, banks: Floats, bust: Floats, slack: Floats | float = 1e-13) -> NDArray[np.intp]:
        """For each lane, the level from which banking loses no more than the `slack`. `banks` is [lane, level].

        No throw is worth more than a sure win less the smallest risk of a bust.
        """
        doubtful = banks + slack < (1 - self._least_risk * (1 - bust))[:, None]
        doubtful[:, 0] = True
        return np.asarray(banks.shape[1] - doubtful[:, ::-1].argmax(axis=1))

    def sweep(self, banks: Floats, bust: Floats, depth: int) -> Floats:
        """The worth of throwing, as [level, hand, lane], if one banks from `depth` up. Hands are as in `Odds`."""
        best = np.empty((depth + self.reach, self.hands + 1, len(bust)), banks.dtype)
        best[:, -1] = banks.T.take(np.arange(len(best)), 0, mode="clip")
        thrown = np.empty((depth, self.hands, len(bust)), banks.dtype)
        work = np.empty((self.work_rows, len(bust)), banks.dtype)
        self.fill(best, bust, thrown, work, self.hands)
        return thrown[:, self._places]

    @property
    def work_rows(self) -> int:
        return 4 * self.plan(self.hands).rows

    def fill(
        self,
        best: Floats,
        bust: Floats,
        thrown: Floats,
        work: Floats,
        live: int = 0,
        descent: Descent = descend,
    ) -> None:
        """`best` comes with its banks."""
        level, work[0] = len(best) - self.reach, bust
        best[level:] = np.maximum(best[level:, -1], bust)[:, None]
        if self._forced:  # on and on, until a bust or a throw that lets some dice be left
            again = sum(p for each, p in self._throws[0].items() if each and not any(h for _, h in each))
            best[level:, 0] += (bust - best[level:, 0]) * (self._fresh_risk / (1 - again or 1))
        live = max(live, self._forced)
        while level:
            level, live = descent(self.plan(live), best, thrown, work, level)


@lru_cache(maxsize=16)
def sweeper(rules: Rules) -> Sweeper:
    return Sweeper(rules)
