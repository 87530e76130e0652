"""The rules that every game must supply: how it starts, what a move does, and whose move it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from .errors import Refusal
from .words import count

CHANCE = -1  # stands in for a seat when the next move is nobody's choice, such as a deal

StateT = TypeVar("StateT")


class GameRules(ABC, Generic[StateT]):
    kind: ClassVar[str]  # the game's name in records and commands
    seating: ClassVar[range]  # how many may play
    chance: ClassVar[str]  # the verb of the moves that the secret decides
    on_trust: ClassVar[Sequence[str]] = ()  # the verbs of moves that skip chance, and cannot be verified
    hides: ClassVar[bool] = False  # whether the moves hold what a player has yet to find out

    @abstractmethod
    def start(self, rules: object) -> StateT:
        """Return the state before the first move. The `rules` come straight from a record, unchecked."""

    @abstractmethod
    def apply(self, state: StateT, move: str) -> StateT:
        """Return the state after a move, or raise a `Refusal`."""

    @abstractmethod
    def mover(self, state: StateT) -> int | None:
        """Return the seat that is to move, or `CHANCE`, or None once the game is over."""

    @abstractmethod
    def by_chance(self, secret: bytes) -> str:
        """Return the throw or deal that the secret gives at this point in the game."""

    @classmethod
    def check_seats(cls, number: int) -> None:
        """Refuse a number of players that the game does not allow."""
        if number in cls.seating:
            return
        name = cls.kind.replace("-", " ").capitalize()
        allowed = count(cls.seating[-1], "player")
        if len(cls.seating) > 1:
            allowed = f"{cls.seating[0]} to {allowed}"
        raise Refusal(f"{name} has {allowed}, not {number}.")

    def check_it_can_end(self) -> None:
        """Refuse rules under which a turn or the game could go on for ever. A stored game is not checked."""
        return

    def spelt(self, move: str) -> str:
        """Return a move in its standard spelling."""
        return " ".join(move.lower().split())

    def resignation(self, seat: int) -> str:
        """Return the move with which this seat gives up."""
        return "resign"

    def is_a_way_out(self, move: str) -> bool:
        """Say whether a move only brings the end nearer, so that even a game that is full may take it."""
        return self.is_resignation(move)

    def is_resignation(self, move: str) -> bool:
        return move.lstrip().lower().startswith("resign")
