"""A whole game of Concentration."""

from collections.abc import Sequence
from typing import Any

from ..history import History
from .state import LETTERS, State, apply
from .view import View, view


class Concentration(History[State]):
    kind = "concentration"

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(names, State())

    def apply(self, state: State, move: str) -> State:
        return apply(state, move)

    @property
    def over(self) -> bool:
        return self.state.over

    def summary(self) -> dict[str, Any]:
        state = self.state
        return {
            "over": state.over,
            "points": state.points,
            "non_matches": state.non_matches,
            "bonus": state.bonus,
            "cleared": "".join(LETTERS[box] for box in sorted(state.cleared)),
            "score": state.score,
        }

    def view(self, number: int, *, withhold: bool = False) -> View:
        move = self.moves[number - 1] if number else None
        return view(number, self.states[max(number - 1, 0)], move, self.states[number], withhold=withhold)
