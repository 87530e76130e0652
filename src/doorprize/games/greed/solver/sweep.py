"""One turn, worked out backwards from its highest total, for many pairs of scores at once.

Each pair of scores is a *lane*, and each turn total, in steps of 50, a *level*.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..rules.odds import Options, odds, richest
from ..rules.ruleset import Rules

Floats = NDArray[np.floating]
BARRED = -1.0  # the worth of a bank that is not allowed
LANES = 128  # as many as keep a sweep within the processor's cache


class Sweeper:
    """The odds of a turn, laid out so that a level is one gather, a few maxima and one product."""

    def __init__(self, rules: Rules) -> None:
        table = odds(rules)
        self.hands = len(table.throws)
        self.least_risk = min(table.busts)
        # More points never hurt, except that reaching the target first can give away the last word.
        prune = tuple if rules.ending == "last-chance" else richest
        weights: dict[Options, list[float]] = {}
        for hand, throws in enumerate(table.throws):
            for options, chance in throws.items():
                weights.setdefault(prune(options), [0.0] * self.hands)[hand] += chance
        weights.setdefault((), [0.0] * self.hands)
        # Longest first, so that the sets with an nth option are always the leading ones.
        self.sets = sorted(weights, key=lambda options: (-len(options), options))[:-1]
        self.weights = np.array([weights[options] for options in [(), *self.sets]]).T.copy()
        layers = [[each[n] for each in self.sets if len(each) > n] for n in range(len(self.sets[0]))]
        self.layers = [len(layer) for layer in layers]
        self.rows = np.array([steps * self.hands + hand for layer in layers for steps, hand in layer])
        self.reach = int(self.rows.max()) // self.hands

    def depths(self, banks: Floats, bust: Floats) -> NDArray[np.intp]:
        """For each lane, the level from which banking is certain. `banks` is [lane, level].

        No throw is worth more than a sure win less the smallest risk of a bust.
        """
        doubtful = banks < (1 - self.least_risk * (1 - bust) - 1e-13)[:, None]
        doubtful[:, 0] = True
        return np.asarray(banks.shape[1] - doubtful[:, ::-1].argmax(axis=1))

    def sweep(self, banks: Floats, bust: Floats, depth: int) -> Floats:
        """The worth of throwing, as [level, hand, lane], if one banks from level `depth` up."""
        lanes, kind = len(bust), banks.dtype
        levels = np.minimum(np.arange(depth + self.reach), banks.shape[1] - 1)
        bank = banks.T[levels]
        best = np.empty((depth + self.reach, self.hands, lanes), kind)
        best[depth:] = np.maximum(bank[depth:], bust)[:, None]
        thrown = np.empty((depth, self.hands, lanes), kind)
        flat = best.reshape(-1, lanes)

        work = np.empty((1 + len(self.rows), lanes), kind)
        work[0] = bust
        gathered, outcomes = work[1:], work[: 1 + len(self.sets)]
        starts = np.cumsum(self.layers)
        folds = [
            (gathered[:n], gathered[at : at + n]) for at, n in zip(starts, self.layers[1:], strict=False)
        ]
        weights = self.weights.astype(kind)
        for level in reversed(range(depth)):
            flat[level * self.hands :].take(self.rows, 0, gathered, "clip")
            for so_far, other in folds:
                np.maximum(so_far, other, out=so_far)
            np.maximum(weights.dot(outcomes, thrown[level]), bank[level], out=best[level])
        return thrown


@lru_cache(maxsize=16)
def sweeper(rules: Rules) -> Sweeper:
    return Sweeper(rules)
