"""A game is its list of moves. Loading one is playing it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from .errors import Refusal, quoted

StateT = TypeVar("StateT")


class History(ABC, Generic[StateT]):
    """The moves so far, and the state before and after each: `states[n]` follows `n` moves."""

    kind: ClassVar[str]

    def __init__(self, names: Sequence[str], start: StateT) -> None:
        self.names = tuple(names)
        self.moves: list[str] = []
        self.states = [start]

    @abstractmethod
    def apply(self, state: StateT, move: str) -> StateT: ...

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """Where the game stands, as `replay --json` prints it."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    def state(self) -> StateT:
        return self.states[-1]

    def play(self, move: str) -> None:
        self.states.append(self.apply(self.state, move))
        self.moves.append(move)

    def replay(self, moves: Iterable[str]) -> None:
        for move in moves:
            try:
                self.play(move)
            except Refusal as error:
                raise type(error)(f"Move {len(self.moves) + 1}, {quoted(move)}: {error}") from None

    def __getstate__(self) -> dict[str, Any]:
        """The moves are all that another process needs, and are far less to send than the states."""
        return {**self.__dict__, "states": self.states[:1]}

    def __setstate__(self, sent: dict[str, Any]) -> None:
        self.__dict__.update(sent, moves=[])
        self.replay(sent["moves"])

    def rewind(self, number: int) -> None:
        del self.moves[number:], self.states[number + 1 :]
