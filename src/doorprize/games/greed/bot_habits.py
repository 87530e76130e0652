"""Adds up what a bot's decisions cost it, habit by habit, and finds a typical mistake of each habit."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from .rules.position import Choice, Position, Then

NEGLIGIBLE = 1e-6  # A decision that costs less is counted, but is too close to call to serve as an example.
SAMPLE_SIZE = 200  # So many mistakes of each pattern are kept, so a long duel needs no more memory.


@dataclass(frozen=True, kw_only=True)
class BotMistake:
    """A decision in a duel that lowered the bot's chance of winning by `cost`."""

    position: Position
    played: Choice
    better: Choice
    cost: float

    def __str__(self) -> str:
        return f"{self.position} It chose to {self.played}. To {self.better} wins {self.cost:.1%} more of the games."


class _Pattern(NamedTuple):
    """What makes two mistakes the same mistake: what was done and what was better, with the dice that each left."""

    played: Then
    dice_left: int
    better: Then
    better_dice_left: int

    @classmethod
    def of(cls, mistake: BotMistake) -> "_Pattern":
        thrown = len(mistake.position.dice)
        played, better = mistake.played, mistake.better
        return cls(played.then, thrown - len(played.keep), better.then, thrown - len(better.keep))


@dataclass
class _Alike:
    """The mistakes of one pattern: what they all cost together, and the first of them."""

    cost: float = 0.0
    sample: list[BotMistake] = field(default_factory=list)

    def middle(self) -> BotMistake:
        """Return the mistake in the middle: half of the sample's cost is in cheaper ones, and half in costlier."""
        cheapest_first = sorted(self.sample, key=lambda mistake: mistake.cost)
        running_costs = list(accumulate(mistake.cost for mistake in cheapest_first))
        below_half = sum(running < running_costs[-1] / 2 for running in running_costs)
        return cheapest_first[below_half]


class Habits:
    """The chance that one bot has given away, by the name of the lesson that would have saved it."""

    def __init__(self, lessons: Collection[str]) -> None:
        self._costs = dict.fromkeys(lessons, 0.0)
        self._patterns: dict[str, dict[_Pattern, _Alike]] = {habit: defaultdict(_Alike) for habit in lessons}

    def add(self, habit: str, mistake: BotMistake) -> None:
        self._costs[habit] += mistake.cost
        if mistake.cost < NEGLIGIBLE:
            return
        alike = self._patterns[habit][_Pattern.of(mistake)]
        alike.cost += mistake.cost
        if len(alike.sample) < SAMPLE_SIZE:
            alike.sample.append(mistake)

    def per_game(self, games: int) -> dict[str, float]:
        """Return what each habit cost in an average one of so many games."""
        return {habit: cost / games for habit, cost in self._costs.items()}

    def examples(self) -> dict[str, BotMistake]:
        """For each habit with any mistake, return a middling one of the pattern that cost most in all."""
        examples = {}
        for habit, patterns in self._patterns.items():
            if patterns:
                costliest = max(patterns.values(), key=lambda alike: alike.cost)
                examples[habit] = costliest.middle()
        return examples
