"""The contract that every game fulfils. A game is its list of moves, and loading one is playing it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from math import inf
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from .errors import Refusal, quoted
from .page import Json, Page
from .words import count

CHANCE = -1  # the mover, when what comes next is nobody's choice

# Why a seat was resigned for its player.
FORFEITS = {
    "away": "away for too long",
    "idle": "too long over one move",
    "late": "no move in the days allowed",
    "absent": "never came to the table",
    "removed": "removed by the host",
    "merged": "the same player as another at the table",
    "abandoned": "nobody came back to the game",
}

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
    shared: bool = False  # with other people, each in their own place
    live: bool = False  # who are there now
    withheld: bool = False  # others may still be playing on the same secret
    aids: frozenset[str] = frozenset()
    ranked: bool = False  # would a win count?
    at_stake: bool = False  # would a loss?
    can_share: bool = False  # are there others here, to whom it could be shown?
    offered: bool = False  # have they asked for a rematch?
    quiet: bool = False  # have they turned the opponents' talk off?
    brisk: bool = False  # and their pace up?
    novice: bool = False  # is it their first game of this kind?
    last: float | None = None  # what they won of their last game against this opponent
    serial: int = 0  # differs from game to game, for variety


class Result(NamedTuple):
    """How a finished game came out for one seat."""

    category: str  # of the results that it is compared with
    won: float
    score: int | None = None
    length: int | None = None  # of a win
    best_turn: int | None = None
    faces: Mapping[int, int] = {}  # how this seat's dice fell
    blind: bool = False  # a win so lucky that the player may well have known the answer


class Unsolved(Refusal):
    """What was asked for needs the game's rules solved. Nothing is ever solved in the middle of a move."""

    def __init__(self, game: "AnyGame") -> None:
        super().__init__("These rules are not solved yet.")
        self.game = game


class SolutionCache:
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
    on_trust: ClassVar[Sequence[str]] = ()  # the verbs of moves that skip chance, and cannot be verified
    hides: ClassVar[bool] = False  # do the moves hold what a player has yet to find out?

    title: str
    standard = True  # are these the rules that are ranked?

    def __init__(
        self,
        names: Sequence[str],
        rules: object = None,
        programs: Sequence[str | None] = (),
        solution_cache: SolutionCache | None = None,
    ) -> None:
        """`rules` are as a record has them. `programs` has the opponent in each seat, or None for a person."""
        self.check_seats(len(names))
        self.names, self.programs = tuple(names), tuple(programs) or (None,) * len(names)
        self.solution_cache = solution_cache or SolutionCache()
        self.moves: list[str] = []
        self.forfeits: Mapping[int, str] = {}  # by seat
        self.states = [self.start(rules)]

    @classmethod
    def check_seats(cls, number: int) -> None:
        if number not in cls.seating:
            least = f"{cls.seating[0]} to " if len(cls.seating) > 1 else ""
            name = cls.kind.replace("-", " ").capitalize()
            raise Refusal(f"{name} has {least}{count(cls.seating[-1], 'player')}, not {number}.")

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
    def view(self, number: int, viewer: Viewer) -> ViewT: ...

    @abstractmethod
    def results(self) -> list[Result]: ...

    @abstractmethod
    def summary(self) -> Json:
        """Where the game stands, as `replay --json` prints it."""

    @abstractmethod
    def help(self) -> Page: ...

    def spelt(self, move: str) -> str:
        """A move as we would write it."""
        return " ".join(move.lower().split())

    def resignation(self, seat: int) -> str:
        return "resign"

    def is_resignation(self, move: str) -> bool:
        return move.lstrip().lower().startswith("resign")

    @property
    def playing(self) -> list[int]:
        """The seats that have not resigned."""
        return list(range(len(self.names)))

    @property
    def inexact(self) -> str:
        """Why its chances cannot be known, as the aids need; empty if they can."""
        return ""

    @property
    def exact(self) -> bool:
        return not self.inexact

    def check_it_can_end(self) -> None:
        """Refuse rules under which a turn or the game could go on for ever. A stored game opens all the same."""
        return

    def as_played(self) -> "AnyGame":
        """Without what was taken back."""
        return self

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
        """If not, advice and the review raise `Unsolved`."""
        return True

    def solving(self) -> Generator[float, None, None]:
        """Slow. It yields the share that is done."""
        yield 1

    @property
    def warm(self) -> bool:
        """Have the odds of its rules been worked out? If not, whatever first needs them takes as long as `warm_up`."""
        return True

    def warm_up(self) -> None:
        """Do now what would slow its first moves. Any thread may do it."""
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
        return any(
            self.mover(self.states[n]) in seats and not self.is_resignation(self.moves[n]) for n in numbers
        )

    def begun(self, end: int | None = None) -> bool:
        """Has anyone had a move, the computer included? From then on, players have seen how their luck is going."""
        return self.moved(range(len(self.names)), 0, end)

    @property
    def called_off(self) -> bool:
        """For a game between people: did it end in a way that should count for nobody?"""
        causes = list(self.forfeits.values())
        alone = len(self.names) - causes.count("absent") - causes.count("merged") < 2
        return self.over and (alone or "abandoned" in causes or not self.begun())

    def play(self, move: str) -> None:
        self.states.append(self.apply(self.state, move))
        self.moves.append(move)

    def submit(self, moves: Sequence[str], secret: bytes, most: float = inf) -> None:
        """Play these moves and all that follows unprompted, or else nothing. Chance's verb alone asks the secret.

        After `most` moves it stops where the computer is to move. Submitting no moves carries on from there.
        """
        first = len(self.moves)
        try:
            self._play_each(moves, secret)
            while len(self.moves) - first < most and (following := self.unprompted()):
                self._play_each(following, secret)
        except BaseException:
            self.rewind(first)
            raise

    def _play_each(self, moves: Sequence[str], secret: bytes) -> None:
        for move in moves:
            self.play(self.by_chance(secret) if move == self.chance else move)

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
