"""Estimates of each player's share of first place at a table of three or more, made from the table for two.

Before the ending, the table for two gives each pair's chance that one beats the other. A player comes first by beating
every rival, but those contests are not independent: all of them turn on that player's own luck. So we take that luck
as one normal variable, find the chance of beating each rival for each value of it, multiply those, and average.
A player's luck counts for more the further they have to go.

Once the target is reached, whoever holds the highest score wins if each player still to come fails to pass it.
"""

from math import erfc, sqrt
from typing import NamedTuple, Protocol

import numpy as np

from ..rules.odds import FRESH, average_turns
from ..rules.ruleset import BUSTS, STEP, Rules
from ..rules.standing import Standing
from .layout import Floats, Numbers
from .sweep import BARRED

_DEVIATIONS = np.linspace(-7, 7, 1401)
_NORMAL = np.array([erfc(-deviation / sqrt(2)) / 2 for deviation in _DEVIATIONS])
# A player's own luck is tried at these values, which have these weights: Gauss-Hermite quadrature.
_LUCKS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(16)
_WEIGHTS /= _WEIGHTS.sum()
_NOTHING = 1e-12


class TableForTwo(Protocol):
    """What is needed here of a `Solution`."""

    rules: Rules
    starts: Floats
    reached: Floats
    zero: int
    size: int
    seats: int


class GroupTurn(NamedTuple):
    """All that the outlook of a turn in a group depends on. `floor` is the lowest level that it serves."""

    standing: Standing
    floor: int


class Groups:
    def __init__(self, for_two: TableForTwo) -> None:
        self._for_two = for_two
        self._rules = for_two.rules
        self._target = for_two.size - for_two.zero
        # Even a player who is nearly there has about one more turn's luck to come.
        self._one_turn = max(average_turns(self._rules)[FRESH][0] / STEP, 1)

    def bank_worths(self, turn: GroupTurn, levels: int) -> Floats:
        """Return the mover's share after banking, at so many levels from the turn's floor up."""
        standing = turn.standing
        totals = np.arange(turn.floor, turn.floor + levels)
        scores = standing.own + totals
        worths = self._holding(standing, scores)
        if not standing.closing:
            short = scores < self._target
            worths[short] = self._racing(standing, scores[short], busts=0)[:, standing.mover]
        worths[totals < self._rules.least_bank(standing.own * STEP) // STEP] = BARRED
        return worths

    def after_a_bank(self, standing: Standing, total: int) -> Floats:
        """Return every player's share after the mover banks so many steps."""
        score = standing.own + total
        if standing.closing or score >= self._target:
            return self._in_the_ending(standing, score)
        return np.asarray(self._racing(standing, np.array([score]), busts=0)[0])

    def after_a_bust(self, standing: Standing) -> Floats:
        rules = self._rules
        score = standing.own
        busts = standing.busts[standing.mover] + 1 if rules.three_busts else 0
        if busts == BUSTS:
            score = max(score - rules.three_busts // STEP, rules.lowest // STEP)
            busts = 0
        if standing.closing:
            return self._in_the_ending(standing, score)
        return np.asarray(self._racing(standing, np.array([score]), busts)[0])

    def _racing(self, standing: Standing, own: Numbers, busts: int) -> Floats:
        """Return the shares as [score, player], once the mover's turn has ended on each of these scores."""
        rivals = standing.rivals
        theirs = np.array([standing.scores[rival] for rival in rivals])
        their_busts = np.array([standing.busts[rival] for rival in rivals])
        seats = np.array(rivals)

        # Every rival now moves before the mover does, and before each rival who is later in the list.
        beats_mover = self._first_wins(seats, theirs, their_busts, standing.mover, own[:, None], busts)
        first_wins = self._first_wins(
            seats[:, None], theirs[:, None], their_busts[:, None], seats, theirs, their_busts
        )
        among_rivals = np.triu(first_wins, 1) + np.tril(1 - first_wins.T, -1) + np.eye(len(rivals))

        shares = np.empty((len(own), len(standing.scores)))
        if len(rivals) == 1:  # Only two are left, and the table is for them.
            shares[:, rivals] = beats_mover
            shares[:, standing.mover] = 1 - beats_mover[:, 0]
            return shares
        own_spread = self._spread(own)[:, None]
        their_spread = self._spread(theirs)
        beats_the_others = _by_own_luck(among_rivals, their_spread[:, None], their_spread).prod(axis=1)
        shares[:, rivals] = (
            _by_own_luck(beats_mover, their_spread, own_spread) * beats_the_others
        ) @ _WEIGHTS
        shares[:, standing.mover] = (
            _by_own_luck(1 - beats_mover, own_spread, their_spread).prod(axis=1) @ _WEIGHTS
        )
        return np.asarray(shares / np.maximum(shares.sum(axis=1, keepdims=True), _NOTHING))

    def _first_wins(
        self,
        first: Numbers,
        first_score: Numbers,
        first_busts: Numbers,
        second: Numbers | int,
        second_score: Numbers,
        second_busts: Numbers | int,
    ) -> Floats:
        """Look up the chance that the first player, who moves sooner, would beat the second in a game for two."""
        for_two = self._for_two
        # The earlier of the two in the order of play is their starter.
        seat = (first > second) % for_two.seats
        zero = for_two.zero
        return np.asarray(
            for_two.starts[seat, first_busts, second_busts, first_score + zero, second_score + zero]
        )

    def _spread(self, scores: Numbers) -> Floats:
        """Return how much luck players have still to come, as a variance."""
        return np.asarray(self._target - scores + self._one_turn)

    def _passes(self, behind: Numbers | int) -> Floats:
        """Return the chance of a last turn's passing a score that is so many steps ahead. A draw counts as half."""
        chances = self._for_two.reached.take(behind, mode="clip")
        return np.where(np.asarray(behind) < 0, 1.0, chances)

    def _holding(self, standing: Standing, own: Numbers) -> Floats:
        """Return the mover's share if their last turn ends on each of these scores."""
        shares = np.ones(len(own))
        level_with = np.zeros(len(own))
        for rival in standing.rivals:
            score = standing.scores[rival]
            if rival in standing.to_come:
                shares *= 1 - self._passes(own - score)
            else:
                shares *= own >= score
                level_with += own == score
        return shares / (1 + level_with)

    def _in_the_ending(self, standing: Standing, own: int) -> Floats:
        """Return every player's share after the mover's last turn. Whoever passes the mark sets a higher one."""
        scores = np.array(standing.scores)
        scores[standing.mover] = own
        finished = scores.astype(float)
        finished[list(standing.to_come)] = -np.inf
        holders = finished == finished.max()

        by_mark = {int(finished.max()): holders / holders.sum()}  # For each mark, who holds it and how often.
        for chaser in standing.to_come:
            after: dict[int, Floats] = {}
            for mark, shares in by_mark.items():
                passes = float(self._passes(mark - scores[chaser]))
                higher_mark = max(mark, int(scores[chaser])) + round(self._one_turn)
                taken = np.zeros(len(scores))
                taken[chaser] = passes * shares.sum()
                after[mark] = after.get(mark, 0) + shares * (1 - passes)
                after[higher_mark] = after.get(higher_mark, 0) + taken
            by_mark = after
        return np.asarray(np.sum(list(by_mark.values()), axis=0))


def _by_own_luck(chance: Floats, own_spread: Floats, rivals_spread: Floats) -> Floats:
    """Turn the chance of beating a rival into one for each value of the player's own luck, along a new last axis."""
    lead = np.interp(chance, _NORMAL, _DEVIATIONS)[..., None]
    own_part = (own_spread / (own_spread + rivals_spread))[..., None]
    deviations = (lead + np.sqrt(own_part) * _LUCKS) / np.sqrt(1 - own_part)
    return np.asarray(np.interp(deviations, _DEVIATIONS, _NORMAL))
