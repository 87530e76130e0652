"""Takes as much of the luck out of a match as makes its figures steadiest.

A game's luck averages nothing, so any share of it can be subtracted from the result without changing the average.
Between good bots the best share is all of it. But a bot that never banks throws all its good luck away, and loses
every game: there, subtracting the luck would only add noise, to its own figure and to each of its rivals'.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

_NO_LUCK = 1e-9
_GAMES_FOR_A_FIT = 8  # With fewer games than this to go by, all of the luck is taken out.


class _Sums(NamedTuple):
    """What is needed to fit a straight line to some games' results against their luck."""

    games: float
    results: float
    lucks: float
    products: float
    squares: float

    @classmethod
    def of(cls, results: Sequence[float], lucks: Sequence[float]) -> "_Sums":
        products = sum(result * luck for result, luck in zip(results, lucks, strict=True))
        squares = sum(luck**2 for luck in lucks)
        return cls(len(results), sum(results), sum(lucks), products, squares)

    def without(self, part: "_Sums") -> "_Sums":
        return _Sums(*(whole - some for whole, some in zip(self, part, strict=True)))

    @property
    def slope(self) -> float:
        """The share of the luck that shows in the results, from 0 to 1."""
        if self.games < _GAMES_FOR_A_FIT:
            return 1.0
        spread = self.squares - self.lucks**2 / self.games
        if spread < _NO_LUCK:
            return 1.0
        together = self.products - self.results * self.lucks / self.games
        return min(max(together / spread, 0.0), 1.0)


def steadied(results: Sequence[float], lucks: Sequence[float], games_in_a_deal: int) -> list[float]:
    """Return the average result of each deal, less the best share of its luck.

    That share is fitted to the other deals alone, since one that depended on a deal's own dice would be biased.
    """
    whole_match = _Sums.of(results, lucks)
    averages = []
    for first in range(0, len(results), games_in_a_deal):
        deal = slice(first, first + games_in_a_deal)
        other_deals = whole_match.without(_Sums.of(results[deal], lucks[deal]))
        averages.append(fmean(results[deal]) - other_deals.slope * fmean(lucks[deal]))
    return averages
