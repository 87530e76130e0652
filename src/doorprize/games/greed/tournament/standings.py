"""Ranks the bots of a finished round robin, and says which of them cannot be told apart.

All the games of one deal share their dice, so they are not separate evidence. Each deal is one sample: a bot's
average share of it, over both seats and all its rivals. Two bots are compared deal by deal.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean, variance

from ..coach.habits import LESSONS
from ..duel import clamped, margin_of_error
from .match import Match
from .round_robin import RoundRobin

LEVEL = 1e-6  # Rates that differ by less than this share a place.
_UNSEEN = 3  # With 95% confidence, what never happened in N samples has a chance below this many in N.


@dataclass(frozen=True, kw_only=True)
class Standing:
    """One bot's line in the ranking. A bot that was left with no rival has no rate."""

    place: int
    name: str
    rate: float | None  # The share of games won, with the luck taken out if it can be.
    interval: tuple[float, float] | None
    wins: int
    losses: int
    draws: int
    too_close_to: list[str]  # The bots that these games cannot tell from this one, the best first.
    habits: dict[str, float] | None


def standings(played: RoundRobin) -> list[Standing]:
    """Rank the bots that finished, the best first."""
    if len(played.names) < 2:
        return [_unopposed(name) for name in played.names]
    matches = {name: [match for match in played.matches if name in match.names] for name in played.names}
    shares = {name: _share_of_each_deal(name, matches[name]) for name in played.names}
    rates = {name: fmean(shares[name]) for name in played.names}
    places = {name: 1 + sum(other > rate + LEVEL for other in rates.values()) for name, rate in rates.items()}
    best_first = sorted(played.names, key=lambda name: (places[name], name))

    ranking = []
    for name in best_first:
        counts = [match.counts(name) for match in matches[name]]
        wins, losses, draws = map(sum, zip(*counts, strict=True))
        rivals = [rival for rival in best_first if rival != name]
        standing = Standing(
            place=places[name],
            name=name,
            rate=clamped(rates[name]),
            interval=_interval(shares[name]),
            wins=wins,
            losses=losses,
            draws=draws,
            too_close_to=[rival for rival in rivals if _too_close(shares[name], shares[rival])],
            habits=_habits(name, matches[name]),
        )
        ranking.append(standing)
    return ranking


def _unopposed(name: str) -> Standing:
    return Standing(
        place=1, name=name, rate=None, interval=None, wins=0, losses=0, draws=0, too_close_to=[], habits=None
    )


def _share_of_each_deal(name: str, matches: Sequence[Match]) -> list[float]:
    against_each_rival = [match.shares(name) for match in matches]
    return [fmean(deal) for deal in zip(*against_each_rival, strict=True)]


def _interval(shares: Sequence[float]) -> tuple[float, float]:
    rate = fmean(shares)
    margin = _margin(shares)
    if margin == 0:  # Deals that all came out alike do not prove that the next one would.
        margin = _UNSEEN / len(shares)
    return clamped(rate - margin), clamped(rate + margin)


def _too_close(shares: Sequence[float], their_shares: Sequence[float]) -> bool:
    leads = [own - theirs for own, theirs in zip(shares, their_shares, strict=True)]
    return abs(fmean(leads)) <= _margin(leads) + LEVEL


def _margin(samples: Sequence[float]) -> float:
    if len(samples) < 2:
        return inf
    return margin_of_error(variance(samples), len(samples))


def _habits(name: str, matches: Sequence[Match]) -> dict[str, float] | None:
    if not matches[0].habits:
        return None
    return {habit: fmean(match.habits[name][habit] for match in matches) for habit in LESSONS}
