"""The contract that every game fulfils. A game is its list of moves, and loading one is playing it.

`Game` brings three parts together, and adds the players, what they see, and what is stored:

- `GameRules` has the rules that a game must supply.
- `MoveList` has the moves and the states, and plays by those rules.
- `SlowWork` has what must be worked out beforehand.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from .errors import Refusal
from .game_rules import CHANCE, StateT
from .move_list import MoveList
from .page import Json, Page
from .score_sheet import ScoreSheet
from .slow_work import Progress, SlowWork, SolutionCache
from .viewer import Viewer, ViewT

__all__ = [
    "CHANCE",
    "FORFEITS",
    "AnyGame",
    "Game",
    "Progress",
    "Result",
    "SolutionCache",
    "Unsolved",
    "ViewT",
    "Viewer",
]

# The reasons for which a player can be put out of a game: as each is stored, and as it is said.
FORFEITS = {
    "away": "away for too long",
    "idle": "too long over one move",
    "late": "no move in the days allowed",
    "absent": "never came to the table",
    "removed": "removed by the host",
    "merged": "the same player as another at the table",
    "abandoned": "nobody came back to the game",
}


class Result(NamedTuple):
    """How a finished game came out for one seat."""

    category: str  # results are compared only with others of their category
    won: float  # 1 for a win, 0.5 for a shared first place, and otherwise 0
    score: int | None = None
    length: int | None = None  # how many turns or tries a win took
    best_turn: int | None = None
    faces: Mapping[int, int] = {}  # how often this seat threw each face
    blind: bool = False  # a win so lucky that the player may well have known the answer


class Unsolved(Refusal):
    """What was asked for needs odds that have not been worked out. That is never done in the middle of a move."""

    def __init__(self, game: "AnyGame") -> None:
        super().__init__("The odds for these rules have not been worked out yet.")
        self.game = game


class Game(MoveList[StateT], SlowWork, Generic[StateT, ViewT]):
    """One game among named players, finished or not."""

    check_label: ClassVar[str] = "Check the dice"  # what players call the proof that chance was fair

    title: str
    standard = True  # whether these are the rules that are ranked

    def __init__(
        self,
        names: Sequence[str],
        rules: object = None,
        programs: Sequence[str | None] = (),
        solution_cache: SolutionCache | None = None,
    ) -> None:
        """`rules` are as a record has them. `programs` names the opponent in each seat, or None for a person."""
        self.check_seats(len(names))
        self.names = tuple(names)
        self.programs = tuple(programs) if programs else (None,) * len(names)
        self.solution_cache = SolutionCache() if solution_cache is None else solution_cache
        self.forfeits: Mapping[int, str] = {}  # by seat, a key of `FORFEITS`
        super().__init__(rules)

    @abstractmethod
    def view(self, number: int, viewer: Viewer) -> ViewT:
        """Return what this viewer may know after `number` moves."""

    @abstractmethod
    def results(self) -> list[Result]:
        """Return how the finished game came out for each seat."""

    @abstractmethod
    def summary(self) -> Json:
        """Return where the game stands, as `replay --json` prints it."""

    @abstractmethod
    def help(self) -> Page:
        """Return the instructions for playing by these rules."""

    @property
    def playing(self) -> list[int]:
        """The seats that have not given up."""
        return list(range(len(self.names)))

    @property
    def why_it_cannot_go_on(self) -> str:
        """What the player must do before any move can be played. It is empty if nothing is in the way."""
        return ""

    def begun(self, end: int | None = None) -> bool:
        """Say whether anyone, the computer included, made one of `moves[:end]`.

        From then on, the players have seen how their luck is going.
        """
        every_seat = range(len(self.names))
        return self.moved(every_seat, 0, end)

    @property
    def called_off(self) -> bool:
        """Whether a game between people ended in a way that should count for nobody."""
        if not self.over:
            return False
        causes = list(self.forfeits.values())
        people_who_came = len(self.names) - causes.count("absent") - causes.count("merged")
        return people_who_came < 2 or "abandoned" in causes or not self.begun()

    def learn_the_secret(self, secret: bytes) -> None:
        """Take the game's secret, if it is needed for more than the game's own dice. No move may depend on this."""
        return

    def score_sheet(self, number: int) -> ScoreSheet | None:
        """Return the score sheet after `number` moves, if this is a game that has one."""
        return None

    def as_played(self) -> "AnyGame":
        """Return the game without its slips: whatever was taken back is gone, and corrections are in place."""
        return self

    @property
    def slow_as_played(self) -> bool:
        """Whether `as_played` would take a while. Any thread may call it, and it is quick after that."""
        return False

    @property
    def recorded_moves(self) -> list[str]:
        """The moves that a record of this game has."""
        return list(self.moves)

    @property
    def stored_rules(self) -> str:
        """JSON with every rule spelt out, so that a change to a preset cannot change a stored game."""
        return ""

    @property
    def record_keys(self) -> Json:
        """What a record of this game needs besides its players and moves."""
        return {}


AnyGame = Game[Any, Any]
