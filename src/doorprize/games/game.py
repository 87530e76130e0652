"""The contract that every game fulfils. A game is its list of moves, and loading one is playing it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from .errors import Refusal, quoted
from .page import Json, Page
from .words import count

CHANCE = -1  # the mover, when what comes next is nobody's choice

Progress = Callable[[float], None]


class View(Protocol):
    """What may be known after a move. Only what has been shown is copied in."""

    @property
    def number(self) -> int: ...
    @property
    def over(self) -> bool: ...
    def as_json(self) -> Json: ...
    def settled(self) -> Self:
        """Without what is shown for a moment only."""


StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View)


class Viewer(NamedTuple):
    """Who is looking at a game, and on what terms."""

    seats: tuple[int, ...] = ()  # those that they play: none for a watcher, several at one keyboard
    own: int = 0  # the seat that they see it from
    live: bool = False
    withheld: bool = False  # others may still be playing on the same secret
    aids: frozenset[str] = frozenset()
    ranked: bool = False  # would a win count?
    at_stake: bool = False  # would a loss?


class Result(NamedTuple):
    """How a finished game came out for one seat."""

    category: str  # of the results that it is compared with
    won: float
    score: int | None = None
    length: int | None = None  # of a win
    best_turn: int | None = None
    faces: Mapping[int, int] = {}  # how this seat's dice fell
    blind: bool = False  # a win so lucky that the player may well have known the answer


class Shelf:
    """Where a game keeps what is slow to work out. This one keeps nothing."""

    def read(self, name: str, most: int) -> bytes:
        return b""

    def write(self, name: str, data: bytes) -> None:
        return


class Game(ABC, Generic[StateT, ViewT]):
    """The moves so far, and the state before and after each: `states[n]` follows `n` moves."""

    kind: ClassVar[str]
    seating: ClassVar[range]  # how many may play
    chance: ClassVar[str]  # the verb of the moves that the secret decides
    hides: ClassVar[bool] = False  # do the moves hold what a player has yet to find out?

    title: str
    standard = True  # are these the rules that are ranked?

    def __init__(
        self,
        names: Sequence[str],
        rules: object = None,
        programs: Sequence[str | None] = (),
        shelf: Shelf | None = None,
    ) -> None:
        """`rules` are as a record has them. `programs` has the opponent in each seat, or None for a person."""
        if len(names) not in self.seating:
            raise Refusal(f"{self.kind.title()} has {count(self.seating[0], 'player')}, not {len(names)}.")
        self.names, self.programs = tuple(names), tuple(programs) or (None,) * len(names)
        self.shelf = shelf or Shelf()
        self.moves: list[str] = []
        self.states = [self.start(rules)]

    @abstractmethod
    def start(self, rules: object) -> StateT: ...

    @abstractmethod
    def apply(self, state: StateT, move: str) -> StateT: ...

    @abstractmethod
    def mover(self, state: StateT) -> int | None:
        """A seat, or `CHANCE`; None once the game is over."""

    @abstractmethod
    def by_chance(self, secret: bytes) -> str:
        """The move that the secret gives at this point."""

    @abstractmethod
    def spelt(self, move: str) -> str:
        """A move as we would write it."""

    @abstractmethod
    def view(self, number: int, viewer: Viewer) -> ViewT: ...

    @abstractmethod
    def results(self) -> list[Result]: ...

    @abstractmethod
    def summary(self) -> Json:
        """Where the game stands, as `replay --json` prints it."""

    @abstractmethod
    def help(self) -> Page: ...

    def resignation(self, seat: int) -> str:
        return "resign"

    def unprompted(self) -> Sequence[str]:
        """What is played next with nobody pressing anything: a deal, or the computer's choice."""
        return [self.chance] if self.to_move == CHANCE else []

    @property
    def stored_rules(self) -> str:
        """JSON with every rule spelt out, so that a change to a preset cannot change a stored game."""
        return ""

    @property
    def record_keys(self) -> Json:
        """What a record of this game needs besides its players and moves."""
        return {}

    @property
    def solved(self) -> bool:
        """If not, advice and the review must wait for `solve`, which is slow."""
        return True

    def solve(self, progress: Progress) -> None:
        return

    @property
    def state(self) -> StateT:
        return self.states[-1]

    @property
    def to_move(self) -> int | None:
        return self.mover(self.state)

    @property
    def over(self) -> bool:
        return self.to_move is None

    def moved(self, seats: Sequence[int], start: int = 0, end: int | None = None) -> bool:
        """Has one of these seats had a move, among those from `start` to `end`?"""
        numbers = range(start, len(self.moves) if end is None else end)
        return any(self.mover(self.states[number]) in seats for number in numbers)

    def play(self, move: str) -> None:
        self.states.append(self.apply(self.state, move))
        self.moves.append(move)

    def submit(self, moves: Sequence[str], secret: bytes) -> None:
        """These moves and all that follows unprompted, or nothing. Chance's verb alone asks the secret."""
        number, waiting = len(self.moves), list(moves)
        try:
            while waiting := waiting or list(self.unprompted()):
                move = waiting.pop(0)
                self.play(self.by_chance(secret) if move == self.chance else move)
        except BaseException:
            self.rewind(number)
            raise

    def replay(self, moves: Iterable[str]) -> None:
        for move in moves:
            try:
                self.play(move)
            except Refusal as error:
                raise type(error)(f"Move {len(self.moves) + 1}, {quoted(move)}: {error}") from None

    def rewind(self, number: int) -> None:
        del self.moves[number:], self.states[number + 1 :]

    def __getstate__(self) -> dict[str, Any]:
        """The moves are all that another process needs, and are far less to send than the states."""
        return {**self.__dict__, "states": self.states[:1]}

    def __setstate__(self, sent: dict[str, Any]) -> None:
        self.__dict__.update(sent, moves=[])
        self.replay(sent["moves"])


AnyGame = Game[Any, Any]
