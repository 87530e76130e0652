"""How the opponents choose: by rules of thumb that a person could state.

1. Dice left to throw are worth a *bonus*, which fades to nothing as the turn nears their *limit*.
   Make the keep whose points and bonus are highest. When no bonus is worth having, take all and bank.
2. *Nerve* stretches the limits when the other player has less far to go, and shrinks them when ahead.
3. Bank a win. Never bank a loss. If a rival will have a last turn, throw for a lead that the dice left justify.
4. After two busts in a row, one who *tilts* grows more daring.
5. With a penalty one bust away, it is at stake too. Inherit a turn that is worth more than a fresh one.
6. Against several rivals, race the leader. In the last round, take the lead, and widen it for those still to come.
7. Near the end of such a game, think twice: pass over any choice that a rough sum shows to be much worse than another.

The constants are tuned to give away the least chance against the solved table.
benchmarks/strength.py measures the outcome exactly.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf, sqrt
from typing import NamedTuple

from ..rules.odds import FRESH, average_turns, index_after, odds
from ..rules.position import Choice, Position, against_the_leader, rest_of
from ..rules.ruleset import BUSTS, STEP, Rules
from ..rules.state import State
from . import endgame

LEAST_BONUS = 10
BUSTS_TO_TILT = 2

# Nerve compares the points that each player has to go, after adding these allowances.
OWN_ALLOWANCE = 600
RIVALS_ALLOWANCE = 100
RIVALS_ALLOWANCE_IF_ANSWERED = 1100  # The second of two equal turns always gets its answer, so it can wait.
LEAST_NERVE = 0.7
NERVE_ON_BONUS = 0.4  # Nerve counts in full on a limit, but only to this power on a bonus.

# The lead worth throwing for is daring * LEAD_SCALE * sqrt(limit) - LEAD_OFFSET.
LEAD_SCALE = 22
LEAD_OFFSET = 70

CHASING_BONUS = 3  # Dice are worth this many times their bonus to a player who must catch up in one turn.
# These two are large enough to outweigh any points.
WIN_WORTH = 1e6
TIE_BREAK_WORTH = 1e4


class DiceValue(NamedTuple):
    """What having one hand of dice to throw is worth: a `bonus` that fades away as the turn nears a `limit`."""

    bonus: float
    limit: float

    def worth(self, total: int) -> float:
        return total + self.bonus * (1 - total / self.limit)


@lru_cache(maxsize=64)
def dice_values(rules: Rules) -> list[DiceValue]:
    """Return the value of each hand, as a player would learn it from playing for points under these rules."""
    values = []
    for averages in average_turns(rules):
        bonus = max(LEAST_BONUS, round(averages[0], -1))
        # The limit lies halfway between the last level worth throwing at and the first worth banking.
        limit = max(_level_to_bank_at(averages) - 0.5, 0.5) * STEP
        values.append(DiceValue(bonus, limit))
    return values


def _level_to_bank_at(averages: Sequence[float]) -> int:
    """Return the first total, in steps, from which throwing on ends with no more points on average."""
    for level, average in enumerate(averages):
        if average <= level * STEP:
            return level
    return len(averages)


def inherits(state: State) -> bool:
    """Would a computer inherit the last player's turn, rather than start afresh?"""
    if not state.inheritance:
        return False
    points = state.inheritance.points
    turns = average_turns(state.rules)
    fresh_turn = turns[FRESH][0]
    averages = turns[odds(state.rules).index[state.inheritance.hand]]
    inherited_turn = averages[min(points // STEP, len(averages) - 1)]
    if inherited_turn > fresh_turn:
        return True
    if not state.last_chance:
        return False
    needed = state.them - state.scores[state.seat]
    return points >= needed > fresh_turn


def inherit_or_throw(state: State) -> str:
    """Return a computer's move when it has no dice to choose from."""
    return "inherit" if inherits(state) else "throw"


class TurnTactics(NamedTuple):
    """How one turn will be played."""

    early_values: list[DiceValue]  # of each hand, while banking leaves the game open
    late_values: list[DiceValue]  # of each hand, once the turn's total reaches `late`
    late: int
    least: int  # the smallest total worth banking
    winning: float  # the total that wins outright

    def worth(self, total: int, hand: int | None) -> float:
        """Return what a total is worth with that hand to throw, or banked if `hand` is None."""
        if hand is not None:
            values = self.late_values if total >= self.late else self.early_values
            return values[hand].worth(total)
        if total < self.least:
            return -inf
        if total >= self.winning:
            return total + WIN_WORTH
        return total


@dataclass(frozen=True)
class Temper:
    """A character: how far it pushes its luck, and how much the score sways it. Calling it makes a choice."""

    daring: float = 1  # multiplies the limits
    sway: float = 0.8  # how much the scores change its nerve; at 0 it ignores them
    love_of_dice: float = 0.85  # multiplies the bonuses
    tilt: float = 1  # multiplies its daring after a run of busts
    overlooks: float = 0.01  # It thinks twice only if it stands to give away more chance than this.

    def __call__(self, position: Position) -> Choice:
        choices = position.choices
        if rest_of(position) and len(choices) > 1 and endgame.is_near_the_end(position):
            chances = endgame.rough_chances(position, choices)
            good_enough = max(chances) - self.overlooks
            choices = [
                choice for choice, chance in zip(choices, chances, strict=True) if chance >= good_enough
            ]
        return self.best_of(position, choices)

    def best_of(self, position: Position, choices: Sequence[Choice]) -> Choice:
        if len(choices) == 1:
            return choices[0]
        ratings = self.rate(position, choices)
        return choices[ratings.index(max(ratings))]

    def tilts(self, position: Position) -> bool:
        """Has a run of busts made it more daring than usual?"""
        return self.tilt != 1 and position.busts >= BUSTS_TO_TILT

    def rate(self, position: Position, choices: Sequence[Choice]) -> list[float]:
        """Return what each choice seems to be worth, in points."""
        if self.tilts(position):
            tilted = replace(self, daring=self.daring * self.tilt, tilt=1)
            return tilted.rate(position, choices)
        tactics = self._tactics_at(position)
        penalty = 0
        if position.busts == BUSTS - 1 and not position.last_chance:
            penalty = position.rules.three_busts
        table = odds(position.rules)
        ratings = []
        for choice in choices:
            total = position.turn + choice.points
            if choice.then == "bank":
                ratings.append(tactics.worth(total, None))
            else:
                hand = index_after(position, choice)
                ratings.append(tactics.worth(total, hand) - penalty * table.busts[hand])
        return ratings

    def _tactics_at(self, position: Position) -> TurnTactics:
        others = rest_of(position)
        if others and others.closing:
            chasers = tuple(position.scores[seat] for seat in others.to_come)
            return self._last_turn(position.rules, position.you, position.them, chasers)
        seat = against_the_leader(position).seat
        return self.plan(position.rules, seat, position.you, position.them)

    @lru_cache(maxsize=1024)  # noqa: B019 - there are few tempers, and they live for ever
    def plan(self, rules: Rules, seat: int, you: int, them: int) -> TurnTactics:
        """Decide how to play a turn of a game for two, at these scores."""
        if them >= rules.target:
            return self._last_turn(rules, you, them, ())
        nerve = self._nerve(rules, seat, you, them)
        values = [
            DiceValue(usual.bonus * self.love_of_dice * nerve**NERVE_ON_BONUS, usual.limit * nerve)
            for usual in dice_values(rules)
        ]
        to_go = rules.target - you
        least = rules.least_bank(you)
        if rules.gives_last_chance(seat):
            for_a_lead = self._values_for_a_lead(rules, behind=them - you)
            return TurnTactics(values, for_a_lead, late=to_go, least=least, winning=inf)
        return TurnTactics(values, values, late=to_go, least=least, winning=to_go)

    def _nerve(self, rules: Rules, seat: int, you: int, them: int) -> float:
        has_the_last_word = rules.ending == "equal-turns" and seat == 1
        allowance = RIVALS_ALLOWANCE_IF_ANSWERED if has_the_last_word else RIVALS_ALLOWANCE
        race = (rules.target - you + OWN_ALLOWANCE) / (rules.target - them + allowance)
        return float(self.daring * max(LEAST_NERVE, race**self.sway))

    @lru_cache(maxsize=64)  # noqa: B019
    def _last_turn(self, rules: Rules, you: int, them: int, chasers: tuple[int, ...]) -> TurnTactics:
        """Decide how to play one's last turn. `chasers` has the scores of those who play after it."""
        to_draw = them - you
        to_lead = to_draw + STEP
        least = rules.least_bank(you)
        chasing = [DiceValue(CHASING_BONUS * usual.bonus, inf) for usual in dice_values(rules)]
        if chasers:
            for_a_lead = self._values_for_a_lead(rules, behind=max(chasers) - you)
            return TurnTactics(chasing, for_a_lead, late=to_lead, least=max(least, to_lead), winning=inf)
        # With a draw in hand any scoring die wins, so throw if that is the likelier outcome.
        when_level = [DiceValue(TIE_BREAK_WORTH * (0.5 - bust), inf) for bust in odds(rules).busts]
        return TurnTactics(chasing, when_level, late=to_draw, least=max(least, to_draw), winning=to_lead)

    def _values_for_a_lead(self, rules: Rules, behind: int) -> list[DiceValue]:
        """Move each hand's limit to the lead that is worth throwing for, before a rival's last turn."""
        values = []
        for usual in dice_values(rules):
            lead = self.daring * LEAD_SCALE * sqrt(usual.limit) - LEAD_OFFSET
            values.append(DiceValue(usual.bonus, max(1, behind + lead)))
        return values
