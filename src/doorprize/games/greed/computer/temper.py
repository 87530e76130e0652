"""Playing by rules of thumb that a person could state.

1. Dice left to throw are worth a *bonus*, which fades to nothing as the turn nears their *limit*.
   Make the keep whose points and bonus are highest. When no bonus is worth having, take all and bank.
2. *Nerve* stretches the limits when the other player has less far to go, and shrinks them when ahead.
3. Bank a win. Never bank a loss. Before setting a mark, throw for a lead that the dice left justify.
4. After two busts running, one who *tilts* grows more daring.
5. With a penalty one bust away, it is at stake too. Inherit a turn that is worth more than a fresh one.
6. Against a field, race the leader. In the last round, take the lead, and set a mark for those still to come.

The constants were tuned to give away the least chance against the solved table.
benchmarks/strength.py measures the outcome exactly.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf, sqrt
from typing import NamedTuple

from ..rules.odds import average_turns, odds
from ..rules.position import Choice, Position, against_the_leader, rest_of
from ..rules.ruleset import BUSTS, STEP, Rules
from ..rules.state import State


class Habit(NamedTuple):
    bonus: float
    limit: float

    def worth(self, total: int) -> float:
        return total + self.bonus * (1 - total / self.limit)


@lru_cache(maxsize=64)
def habits(rules: Rules) -> list[Habit]:
    """For each hand, what a player learns from playing for points under these rules."""
    learned = []
    for turns in average_turns(rules):
        limit = next((level for level, mean in enumerate(turns) if mean <= level * STEP), len(turns))
        learned.append(Habit(max(10, round(turns[0], -1)), max(limit - 0.5, 0.5) * STEP))
    return learned


def inherits(state: State) -> bool:
    if not state.inheritance:
        return False
    points, hand, _ = state.inheritance
    turns, table = average_turns(state.rules), odds(state.rules)
    theirs = turns[table.index[hand]]
    need = state.them - state.scores[state.seat] if state.last_chance else 0
    return theirs[min(points // STEP, len(theirs) - 1)] > turns[0][0] or points >= need > turns[0][0]


class Plan(NamedTuple):
    """How one turn will be played."""

    habits: list[Habit]  # while banking leaves the game open
    late_habits: list[Habit]  # once the turn's total reaches `late`
    late: int
    least: int  # the smallest total worth banking
    winning: float  # the total that wins outright

    def worth(self, total: int, hand: int | None) -> float:
        """What a total is worth with that hand to throw, or banked if `hand` is None."""
        if hand is not None:
            return (self.late_habits if total >= self.late else self.habits)[hand].worth(total)
        if total < self.least:
            return -inf
        return total + (1e6 if total >= self.winning else 0)


@dataclass(frozen=True)
class Temper:
    """A character: how far it pushes its luck, and how much the score sways it."""

    daring: float = 1
    sway: float = 0.8
    love_of_dice: float = 0.85
    tilt: float = 1  # on its daring

    def nerve(self, rules: Rules, seat: int, you: int, them: int) -> float:
        # The second of two equal turns always gets its answer, so it can afford to wait.
        cushion = 1100 if rules.ending == "equal-turns" and seat == 1 else 100
        race = (rules.target - you + 600) / (rules.target - them + cushion)
        return float(self.daring * max(0.7, race**self.sway))

    @lru_cache(maxsize=1024)  # noqa: B019 - there are few tempers, and they live for ever
    def plan(self, rules: Rules, seat: int, you: int, them: int) -> Plan:
        usual, least = habits(rules), rules.least_bank(you)
        if them >= rules.target:
            return self._last_turn(rules, you, them, ())
        nerve = self.nerve(rules, seat, you, them)
        steady = [Habit(bonus * self.love_of_dice * nerve**0.4, limit * nerve) for bonus, limit in usual]
        home = rules.target - you
        if not rules.gives_last_chance(seat):
            return Plan(steady, steady, home, least, home)
        return Plan(steady, self._marks(rules, them - you), home, least, inf)

    @lru_cache(maxsize=64)  # noqa: B019
    def _last_turn(self, rules: Rules, you: int, them: int, chasers: tuple[int, ...]) -> Plan:
        need, least = them - you, rules.least_bank(you)
        boldly = [Habit(3 * bonus, inf) for bonus, _ in habits(rules)]
        if chasers:  # take the lead, and then set a mark for them
            return Plan(
                boldly, self._marks(rules, max(chasers) - you), need + STEP, max(least, need + STEP), inf
            )
        # With a draw in hand any scoring die wins, so throw if that is the likelier outcome.
        level = [Habit(1e4 * (0.5 - bust), inf) for bust in odds(rules).busts]
        return Plan(boldly, level, need, max(least, need), need + STEP)

    def _marks(self, rules: Rules, behind: int) -> list[Habit]:
        return [
            Habit(h.bonus, max(1, behind + (self.daring * 22 * sqrt(h.limit) - 70))) for h in habits(rules)
        ]

    def tilts(self, position: Position) -> bool:
        return self.tilt != 1 and position.busts >= 2

    def rate(self, position: Position, choices: Sequence[Choice]) -> list[float]:
        rules, you, them, rest = position.rules, position.you, position.them, rest_of(position)
        if self.tilts(position):
            return replace(self, daring=self.daring * self.tilt, tilt=1).rate(position, choices)
        if rest and rest.closing:
            plan = self._last_turn(rules, you, them, rest.chasers)
        else:
            plan = self.plan(rules, against_the_leader(position).seat, you, them)
        penalty = rules.three_busts if position.busts == BUSTS - 1 and not position.last_chance else 0
        chances, ratings = odds(rules), []
        for choice in choices:
            hand = None if choice.then == "bank" else chances.index[position.hand_after(choice.keep)]
            risked = 0 if hand is None else penalty * chances.busts[hand]
            ratings.append(plan.worth(position.turn + choice.points, hand) - risked)
        return ratings

    def best_of(self, position: Position, choices: Sequence[Choice]) -> Choice:
        if len(choices) == 1:
            return choices[0]
        ratings = self.rate(position, choices)
        return choices[ratings.index(max(ratings))]

    def __call__(self, position: Position) -> Choice:
        return self.best_of(position, position.choices)
