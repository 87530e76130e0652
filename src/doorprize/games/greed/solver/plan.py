"""The work of one level of a turn, laid out as rows: options to gather, maxima of pairs, and weights.

A throw is worth the best of its options. Most sets of options are a smaller set and one more, so maxima are shared.
And high in a turn few hands are ever thrown on. Options that lead to any other are just banks, and merge.
"""

import numpy as np
from numpy.typing import NDArray

from ..rules.odds import Option, Options, richest

Floats = NDArray[np.floating]


class Plan:
    """Row 0 is a bust. Then come the options, and then each round of maxima, which needs only rows before it."""

    def __init__(self, throws: list[dict[Options, float]], live: int, *, pruned: bool, forced: bool) -> None:
        """Only the first `live` hands are thrown on. Hand number `len(throws)` stands for a bank."""
        hands = len(throws)
        chances: dict[frozenset[Option], dict[int, float]] = {}
        for hand, outcomes in enumerate(throws):
            for options, chance in outcomes.items():
                merged = [(steps, after if after < live else hands) for steps, after in options]
                ways = chances.setdefault(frozenset(richest(merged) if pruned else merged), {})
                ways[hand] = ways.get(hand, 0) + chance
        bits = {option: 1 << place for place, option in enumerate(sorted(set[Option]().union(*chances)))}
        wanted = {sum(map(bits.__getitem__, each)): ways for each, ways in chances.items()}
        rounds = _shared(list(bits.values()), sorted(wanted, key=int.bit_count))
        rows = {each: row for row, each in enumerate([0, *bits.values(), *(s for r in rounds for s in r)])}

        self.live, self.rows, self.forced = live, len(rows), forced  # forced: fresh dice must be thrown
        self.gather = np.array([steps * (hands + 1) + hand for steps, hand in bits])
        self.rounds = [
            np.array([[rows[half] for half in pair] for pair in r.values()]).T.copy() for r in rounds
        ]
        self.weights = np.zeros((hands, len(rows)))
        for each, ways in wanted.items():
            self.weights[list(ways), rows[each]] = list(ways.values())
        self.few = np.flatnonzero(self.weights[2:].any(axis=0))  # the rows that all but two hands can do with
        parts = self.weights[:2], self.weights[2:, self.few]
        self.split = {size: [np.ascontiguousarray(each, f"f{size}") for each in parts] for size in (4, 8)}


def _shared(singles: list[int], wanted: list[int]) -> list[dict[int, tuple[int, int]]]:
    """Each set, as bits, made from two that were made in earlier rounds."""
    made_in = dict.fromkeys(singles, 0)
    rounds: list[dict[int, tuple[int, int]]] = []

    def make(whole: int) -> None:
        if not whole or whole in made_in:
            return
        parts = [each for each in made_in if each & whole == each]
        first = max(parts, key=int.bit_count)
        rest = whole & ~first
        second = min((each for each in parts if each & rest == rest), key=made_in.__getitem__, default=rest)
        make(second)
        if (after := max(made_in[first], made_in[second])) == len(rounds):
            rounds.append({})
        rounds[after][whole], made_in[whole] = (first, second), after + 1

    for each in wanted:
        make(each)
    return rounds
