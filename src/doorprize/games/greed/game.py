"""A whole game of Greed."""

from collections.abc import Callable, Sequence
from typing import Any

from ..errors import IllegalMove
from ..history import History
from .computer.opponents import Bot, reason
from .rules.position import Choice, Then
from .rules.ruleset import STANDARD, Rules
from .rules.scoring import Dice, packed
from .rules.state import State, apply
from .view import View, Voice, view

Thrower = Callable[[int], Dice]


class Greed(History[State]):
    kind = "greed"

    def __init__(
        self, names: Sequence[str], rules: Rules = STANDARD, programs: Sequence[str | None] = (None, None)
    ) -> None:
        super().__init__(names, State(rules))
        self.rules = rules
        self.programs = tuple(programs)  # the opponent in each seat; None for a person

    def apply(self, state: State, move: str) -> State:
        return apply(state, move)

    @property
    def over(self) -> bool:
        return self.state.over

    def summary(self) -> dict[str, Any]:
        state = self.state
        return {
            "over": state.over,
            "scores": list(state.scores),
            "turn_points": state.turn,
            "to_move": None if state.over else state.seat,
            "winner": state.winner,
        }

    def act(self, keep: Dice, then: Then, thrower: Thrower) -> None:
        """Keep and then throw or bank, all or nothing. A turn's first throw keeps nothing."""
        number = len(self.moves)
        try:
            if keep:
                self.play(f"keep {packed(keep)}")
            self.play("bank" if then == "bank" else f"throw {packed(thrower(self.state.hand.dice))}")
        except IllegalMove:
            self.rewind(number)
            raise

    def play_turn(self, bot: Bot, thrower: Thrower) -> None:
        seat = self.state.seat
        while self.state.seat == seat and not self.over:
            choice = bot(self.state.position) if self.state.dice else Choice((), 0, "throw")
            self.act(choice.keep, choice.then, thrower)

    def view(self, number: int, seats: tuple[int, ...] = (), *, live: bool = False) -> View:
        before, state = self.states[max(number - 1, 0)], self.states[number]
        move = self.moves[number - 1] if number else None
        seen = view(number, before, move, state, Voice(self.names, seats, live))
        if seen.event == "keep" and (program := self.programs[seen.actor]) and number < len(self.moves):
            then: Then = "bank" if self.moves[number] == "bank" else "throw"
            choice = Choice(state.kept[len(before.kept) :], state.turn - before.turn, then)
            return seen._replace(reason=reason(program, before.position, choice))
        return seen
