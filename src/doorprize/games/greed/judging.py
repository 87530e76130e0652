"""A duel with the luck taken out.

A throw's luck averages nothing, so a game's result less its luck has the same average as the result. What is left
is an even start, less the chance that one player gave away, plus what the other did.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .rules.position import Choice, Position

if TYPE_CHECKING:
    from .solver.solution import Solution

COSTLIEST = 3
AT_ONCE = 64  # turns


@dataclass(frozen=True, kw_only=True)
class Mistake:
    position: Position
    played: Choice
    better: Choice
    cost: float  # in the chance of winning

    def __str__(self) -> str:
        return f"{self.position} It chose to {self.played}. To {self.better} wins {self.cost:.1%} more of the games."


Decision = tuple[int, Position, Choice]  # by which of the two


class Judge:
    def __init__(self, solution: "Solution") -> None:
        self._solution = solution
        self.games, self._sum, self._squares = 0, 0.0, 0.0
        self.costliest: tuple[list[Mistake], list[Mistake]] = ([], [])

    def judge(self, games: Sequence[Sequence[Decision]]) -> None:
        """Many games together cost much less."""
        from .solver.solution import Turn

        turns = [[Turn.of(position) for _, position, _ in game] for game in games]
        outlooks = self._solution.outlooks((turn for game in turns for turn in game), AT_ONCE)
        for game, its_turns in zip(games, turns, strict=True):
            worth = 0.5
            for (side, position, played), turn in zip(game, its_turns, strict=True):
                chances = outlooks[turn].chances(position)
                better = max(chances, key=chances.__getitem__)
                cost = chances[better] - chances[played]
                worth += cost if side else -cost
                if cost > 0.001:
                    self._note(side, Mistake(position=position, played=played, better=better, cost=cost))
            self.games, self._sum, self._squares = self.games + 1, self._sum + worth, self._squares + worth**2

    @property
    def rate(self) -> float:
        return self._sum / self.games

    @property
    def variance(self) -> float:
        """Of one game."""
        return (
            max(self._squares - self._sum * self.rate, 0) / (self.games - 1)
            if self.games > 1
            else float("inf")
        )

    def _note(self, side: int, mistake: Mistake) -> None:
        """Only the costliest with each better choice, for variety."""
        worst = {each.better: each for each in sorted([*self.costliest[side], mistake], key=lambda m: m.cost)}
        self.costliest[side][:] = sorted(worst.values(), key=lambda each: -each.cost)[:COSTLIEST]
