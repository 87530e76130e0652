"""Takes the luck out of a duel.

A throw's luck averages nothing, so a game's result less its luck has the same average as the result. What is left
is an even start, less the chance that the first bot gave away, plus the chance that the second gave away.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from .bot_habits import BotMistake, Habits
from .rules.position import Choice, Position

if TYPE_CHECKING:
    from .solver.solution import Solution

MISTAKES_KEPT = 3  # for each bot
WORTH_NOTING = 0.001  # A decision that costs no more than this is never among the costliest.
TURNS_AT_ONCE = 64

# It is given a position, what was played and each choice's chance, and names the lesson that the mistake is about.
Topic = Callable[[Position, Choice, Mapping[Choice, float]], str]


class Decision(NamedTuple):
    bot: int  # 0 for the duel's first bot and 1 for its second, whichever seat they have
    position: Position
    played: Choice


class Judge:
    """Keeps the first bot's luck-free win rate, and each bot's habits and costliest mistakes."""

    def __init__(self, solution: "Solution", lessons: Collection[str], topic: Topic) -> None:
        """The coach's `lessons` and `topic` are handed in, since the coach itself plays games through `duel.py`."""
        self._topic = topic
        self._solution = solution
        self._sum = 0.0
        self._sum_of_squares = 0.0
        self.games = 0
        self.costliest: list[list[BotMistake]] = [[], []]
        self.habits = (Habits(lessons), Habits(lessons))

    def judge(self, games: Sequence[Sequence[Decision]]) -> list[float]:
        """Weigh every decision of these games, and return the first bot's luck-free result in each.

        Many games together take much less time than each by itself.
        """
        from .solver.solution import Turn

        turns = [[Turn.of(decision.position) for decision in game] for game in games]
        every_turn = (turn for game in turns for turn in game)
        outlooks = self._solution.outlooks(every_turn, TURNS_AT_ONCE)
        results = []
        for decisions, its_turns in zip(games, turns, strict=True):
            result = 0.5
            for decision, turn in zip(decisions, its_turns, strict=True):
                cost = self._weigh(decision, outlooks[turn].chances(decision.position))
                result += -cost if decision.bot == 0 else cost
            self.games += 1
            self._sum += result
            self._sum_of_squares += result**2
            results.append(result)
        return results

    @property
    def rate(self) -> float:
        return self._sum / self.games

    @property
    def variance(self) -> float:
        """The variance of one game's luck-free result."""
        if self.games < 2:
            return inf
        return max(self._sum_of_squares - self._sum * self.rate, 0) / (self.games - 1)

    def _weigh(self, decision: Decision, chances: dict[Choice, float]) -> float:
        """Return the chance that a decision gave away, and note it if it was a mistake."""
        better = max(chances, key=chances.__getitem__)
        cost = chances[better] - chances[decision.played]
        if cost == 0:
            return cost
        mistake = BotMistake(position=decision.position, played=decision.played, better=better, cost=cost)
        habit = self._topic(decision.position, decision.played, chances)
        self.habits[decision.bot].add(habit, mistake)
        if cost > WORTH_NOTING:
            self._note(decision.bot, mistake)
        return cost

    def _note(self, bot: int, mistake: BotMistake) -> None:
        cheapest_first = sorted([*self.costliest[bot], mistake], key=lambda each: each.cost)
        # For variety, only the costliest of the mistakes that share a better choice is kept.
        varied = {each.better: each for each in cheapest_first}
        costliest_first = sorted(varied.values(), key=lambda each: -each.cost)
        self.costliest[bot] = costliest_first[:MISTAKES_KEPT]
