"""Works a turn out backwards from its highest total, for many pairs of scores at once.

The package's docstring explains *level*, *lane* and *worth*. A sweep uses three arrays:

- `best[level, hand, lane]` is the worth of the better of throwing and banking. Its last hand is the bank itself.
- `thrown[level, hand, lane]` is the worth of throwing. If it has only one level, it ends up holding level 0.
- `work[row, lane]` has the rows of a `LevelLayout`, and then spare rows. Row 0 is the worth of a bust.
"""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from ..rules.odds import FRESH, Options, chance_that_all_must_be_kept, most_steps_in_a_throw, odds
from ..rules.ruleset import Rules
from .layout import BIG_HANDS, Floats, LevelLayout, Numbers

BARRED = -1.0  # This is the worth of a bank that is not allowed.
BANK = -1  # In `best`, the bank comes after the last hand.

# This is the signature of `descend`, and of its compiled counterpart.
Descent = Callable[[LevelLayout, Floats, Floats, Floats, int], tuple[int, int]]


def descend(layout: LevelLayout, best: Floats, thrown: Floats, work: Floats, top: int) -> tuple[int, int]:
    """Fill in the levels below `top`, and stop early if a hand that the layout always banks is worth throwing.

    Return the last level that was filled in, and how many hands the layout must throw below it.
    """
    # The loop at the end is where a solve spends its time. So every view and method that it needs is found
    # first, and each call writes into memory that is already there. "clip" spares `take` a copy.
    hands = len(layout.weights)
    active = layout.active
    keep_every_level = len(thrown) > 1
    best_as_rows = best.reshape(-1, best.shape[2])
    best_of_banks = best[:, BANK]
    best_of_hands = best[:, :BANK]
    rows = work[: layout.rows]
    spare = work[layout.rows :]
    option_rows = work[1 : 1 + len(layout.option_places)]
    small_hand_rows = spare[: len(layout.small_hand_rows)]
    big_weights, small_weights = layout.split_weights[best.itemsize]
    rounds = _views_for_rounds(layout, rows, spare)
    maximum = np.maximum
    take_rows = rows.take

    for level in reversed(range(top)):
        if keep_every_level or level == top - 1:
            throws = thrown[level] if keep_every_level else thrown[0]
            big_throws = throws[:BIG_HANDS]
            small_throws = throws[BIG_HANDS:]
            inactive_throws = throws[active:]

        # Fetch each option's worth from the levels above, and find the best of every set of options.
        best_as_rows[level * (hands + 1) :].take(layout.option_places, 0, option_rows, "clip")
        for sources, both, firsts, seconds, maxima in rounds:
            take_rows(sources, 0, both, "clip")
            maximum(firsts, seconds, out=maxima)

        # Average those over each hand's throws, and then choose between throwing and banking.
        big_weights.dot(rows, big_throws)
        take_rows(layout.small_hand_rows, 0, small_hand_rows, "clip")
        small_weights.dot(small_hand_rows, small_throws)
        bank = best_of_banks[level]
        maximum(throws, bank, out=best_of_hands[level])
        if layout.must_throw_fresh:
            best[level, FRESH] = throws[FRESH]

        if active < hands:
            # Searching the bytes for the last True is quicker than NumPy's any().
            last_worth_throwing = (inactive_throws > bank).tobytes().rfind(1)
            if last_worth_throwing >= 0:
                lanes = len(bank)
                return level, active + 1 + last_worth_throwing // lanes
    return 0, active


def _views_for_rounds(
    layout: LevelLayout, rows: Floats, spare: Floats
) -> list[tuple[Numbers, Floats, Floats, Floats, Floats]]:
    """Return for each round the rows to compare, room for copies of them, its two halves, and where the maxima go."""
    views = []
    first_row = 1 + len(layout.option_places)
    for pairs in layout.rounds:
        number = pairs.shape[1]
        both = spare[: 2 * number]
        maxima = rows[first_row : first_row + number]
        views.append((pairs.ravel(), both, both[:number], both[number:], maxima))
        first_row += number
    return views


class Sweeper:
    """Sweeps turns under one set of rules. `reach` is the most steps that one throw can score.

    It numbers the hands in its own way: fresh dice first, and then the rest from the safest to the riskiest.
    So the hands that are worth throwing at any level come first.
    """

    def __init__(self, rules: Rules) -> None:
        table = odds(rules)
        self.hands = len(table.throws)
        order = sorted(range(self.hands), key=lambda hand: (hand != FRESH, table.busts[hand]))
        self._own_numbers = [order.index(hand) for hand in range(self.hands)]
        self._throws = [self._renumbered(table.throws[hand]) for hand in order]
        self.reach = most_steps_in_a_throw(self._throws)
        self._must_throw_fresh = rules.hot_dice == "must"
        self._fresh_risk = table.busts[FRESH]
        self._least_risk = 0 if self._must_throw_fresh else min(table.busts)
        # More points never hurt, except where reaching the target first gives the other player the last turn.
        self._richest_only = rules.ending != "last-chance"
        self._layouts: dict[int, LevelLayout] = {}

    def _renumbered(self, chances: dict[Options, float]) -> dict[Options, float]:
        return {
            tuple((steps, self._own_numbers[hand]) for steps, hand in options): chance
            for options, chance in chances.items()
        }

    def layout(self, active: int) -> LevelLayout:
        """Return the layout for levels at which only the first `active` hands are thrown."""
        if active not in self._layouts:
            self._layouts[active] = LevelLayout(
                self._throws, active, richest_only=self._richest_only, must_throw_fresh=self._must_throw_fresh
            )
        return self._layouts[active]

    @property
    def work_rows(self) -> int:
        """How many rows `work` needs, with room for the spare ones under any layout."""
        return 4 * self.layout(self.hands).rows

    def depths(self, banks: Floats, bust: Floats, slack: Floats | float = 1e-13) -> Numbers:
        """Return for each lane the level from which banking loses no more than `slack`. `banks` is [lane, level]."""
        # No throw is worth more than a sure win, less the smallest risk of a bust.
        best_possible_throw = 1 - self._least_risk * (1 - bust)
        might_throw = banks + slack < best_possible_throw[:, None]
        might_throw[:, 0] = True
        levels_always_banked = might_throw[:, ::-1].argmax(axis=1)
        return np.asarray(banks.shape[1] - levels_always_banked)

    def sweep(self, banks: Floats, bust: Floats, depth: int) -> Floats:
        """Return the worth of throwing, as [level, hand, lane], for a player who banks from level `depth` up.

        The hands of the result are numbered as in `Odds`.
        """
        lanes = len(bust)
        levels = depth + self.reach
        best = np.empty((levels, self.hands + 1, lanes), banks.dtype)
        best[:, BANK] = banks.T.take(np.arange(levels), 0, mode="clip")
        thrown = np.empty((depth, self.hands, lanes), banks.dtype)
        work = np.empty((self.work_rows, lanes), banks.dtype)
        self.fill(best, bust, thrown, work, self.hands)
        return thrown[:, self._own_numbers]

    def fill(
        self,
        best: Floats,
        bust: Floats,
        thrown: Floats,
        work: Floats,
        active: int = 0,
        descent: Descent = descend,
    ) -> None:
        """Fill in `best` and `thrown`, starting with so many hands active. The banks must be in `best` already."""
        work[0] = bust
        level = len(best) - self.reach
        # At the highest levels the turn simply ends.
        best[level:] = np.maximum(best[level:, BANK], bust)[:, None]
        if self._must_throw_fresh:
            best[level:, FRESH] += (bust - best[level:, FRESH]) * self._risk_of_forced_throws()
            active = max(active, 1)
        while level:
            level, active = descent(self.layout(active), best, thrown, work, level)

    def _risk_of_forced_throws(self) -> float:
        """Return the chance that fresh dice, thrown again and again, bust before any of them may be left."""
        stops = 1 - chance_that_all_must_be_kept(self._throws[FRESH])
        return self._fresh_risk / stops if stops else self._fresh_risk


@lru_cache(maxsize=16)
def sweeper(rules: Rules) -> Sweeper:
    return Sweeper(rules)
