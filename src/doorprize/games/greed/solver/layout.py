"""Lays out the arithmetic of one level of a turn as numbered rows, so that a sweep does as little as it can.

A throw is worth the best of its options, and a hand is worth the average of its throws. Two things save work:

- Most sets of options are a smaller set and one more, so each maximum is built from two that are already known.
- High in a turn, few hands are worth throwing. Options that lead to any other hand are just banks, and merge.
"""

import numpy as np
from numpy.typing import NDArray

from ..rules.odds import Option, Options, richest

Floats = NDArray[np.floating]
Numbers = NDArray[np.intp]

OptionSet = int  # A set of options, with one bit for each. A bust is 0.
Round = dict[OptionSet, tuple[OptionSet, OptionSet]]  # Each set, and the two earlier ones whose union it is.

BIG_HANDS = 2  # The first two hands have the most dice, and use most rows. The others use only a few.


class LevelLayout:
    """Row 0 is a bust. Then come the options, and then each round of maxima, which needs only rows before it.

    Only the first `active` hands are ever thrown. Hand number `len(throws)` stands for a bank.
    """

    def __init__(
        self, throws: list[dict[Options, float]], active: int, *, richest_only: bool, must_throw_fresh: bool
    ) -> None:
        self.active = active
        self.must_throw_fresh = must_throw_fresh
        hands = len(throws)

        chances = _chances_by_options(throws, active, richest_only=richest_only)
        options = sorted(set[Option]().union(*chances))
        bit_of = {option: 1 << place for place, option in enumerate(options)}
        needed = {sum(bit_of[option] for option in each): by_hand for each, by_hand in chances.items()}
        rounds = _rounds_of_maxima(list(bit_of.values()), sorted(needed, key=int.bit_count))

        in_row_order = [0, *bit_of.values()]
        for unions in rounds:
            in_row_order.extend(unions)
        row_of = {option_set: row for row, option_set in enumerate(in_row_order)}
        self.rows = len(row_of)

        # Where each option's worth lies in a sweep's `best`, counted in rows from the start of this level.
        self.option_places = np.array([steps * (hands + 1) + hand for steps, hand in options])

        # For each round, the rows to compare, as [first or second, maximum].
        self.rounds: list[Numbers] = []
        for unions in rounds:
            pairs = [(row_of[first], row_of[second]) for first, second in unions.values()]
            self.rounds.append(np.array(pairs).T.copy())

        # The chance that a throw of each hand is worth each row, as [hand, row].
        self.weights = np.zeros((hands, self.rows))
        for option_set, by_hand in needed.items():
            for hand, chance in by_hand.items():
                self.weights[hand, row_of[option_set]] = chance

        # The same weights in two parts, to skip most of the zeros, and in both precisions, by bytes to a number.
        self.small_hand_rows = np.flatnonzero(self.weights[BIG_HANDS:].any(axis=0))
        parts = (self.weights[:BIG_HANDS], self.weights[BIG_HANDS:, self.small_hand_rows])
        self.split_weights = {
            size: [np.ascontiguousarray(part, f"f{size}") for part in parts] for size in (4, 8)
        }


def _chances_by_options(
    throws: list[dict[Options, float]], active: int, *, richest_only: bool
) -> dict[frozenset[Option], dict[int, float]]:
    """Return every different set of options, with the chance that each hand throws it."""
    bank = len(throws)
    chances: dict[frozenset[Option], dict[int, float]] = {}
    for hand, outcomes in enumerate(throws):
        for options, chance in outcomes.items():
            merged = tuple((steps, after if after < active else bank) for steps, after in options)
            if richest_only:
                merged = richest(merged)
            by_hand = chances.setdefault(frozenset(merged), {})
            by_hand[hand] = by_hand.get(hand, 0) + chance
    return chances


def _rounds_of_maxima(singles: list[OptionSet], needed: list[OptionSet]) -> list[Round]:
    """Build each set that is needed as the union of two that are single options, or were built in earlier rounds."""
    ready_after = dict.fromkeys(singles, 0)  # How many rounds must be done before each set is known.
    rounds: list[Round] = []

    def build(whole: OptionSet) -> None:
        if not whole or whole in ready_after:
            return
        known_subsets = [each for each in ready_after if each & whole == each]
        first = max(known_subsets, key=int.bit_count)
        missing = whole & ~first
        completing = [each for each in known_subsets if each & missing == missing]
        second = min(completing, key=ready_after.__getitem__, default=missing)
        build(second)
        number = max(ready_after[first], ready_after[second])
        if number == len(rounds):
            rounds.append({})
        rounds[number][whole] = (first, second)
        ready_after[whole] = number + 1

    for each in needed:
        build(each)
    return rounds
