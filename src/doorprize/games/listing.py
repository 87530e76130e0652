"""All that the rest of the product knows of one game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from .flow import AnyFlow
from .game import AnyGame, SolutionCache
from .page import Json, Page
from .portrait import Portrait
from .practice import Practice, Puzzle, Skill
from .words import count


class MoveNote(NamedTuple):
    own: bool  # is it about the reader's move?
    text: str


class Review(ABC):
    """A game looked back on."""

    @abstractmethod
    def as_json(self) -> Json: ...

    @abstractmethod
    def verdict(self, seat: int) -> str: ...

    @abstractmethod
    def page(self, seat: int, *, own: bool = False) -> Page:
        """For its `own` player, it says "you" in place of their name."""

    def chances_of(self, seat: int) -> list[float]:
        """Of winning, before the first move and after each."""
        return []

    def move_notes(self, seat: int) -> dict[int, MoveNote]:
        """By the number of the move."""
        return {}

    def grade(self, seat: int) -> str:
        return ""

    def error(self, seat: int) -> float | None:
        """A measure of skill, from a game that can be compared with others."""
        return None

    def skill(self, seat: int) -> Skill | None:
        return None

    def puzzles(self, seat: int) -> list[Puzzle]:
        """Errors that are worth a second try."""
        return []

    def lesson(self, seat: int) -> str:
        """The topic that would help most, if any."""
        return ""


Columns = Mapping[str, str]  # by heading, one of: name, category, played, won, rate, score, length, best_turn


class Leaders(NamedTuple):
    title: str
    by: Literal["won", "score", "length", "best_turn"]  # wins are counted in each category by itself
    most: int
    columns: Columns
    brief: str = ""  # its heading on the bulletin; with none, it is left off


_WINS = {"Against": "category", "Player": "name", "Won": "won", "Played": "played", "Win rate": "rate"}
MOST_WINS = Leaders("against each opponent", "won", 5, _WINS, "most wins")


def wins_in_words(tally: Any) -> str:
    return f"{count(int(tally.won), 'win')} against {tally.category}"


class Scoring(NamedTuple):
    """How a game's results are set out."""

    categories: Sequence[str]
    leaders: Sequence[Leaders]  # the first names each month's winner
    feat: Callable[[Any], str]  # what that winner did, from their tally
    totals: Columns  # one player's own
    category_names: Mapping[str, str] = {}  # for those whose stored word would puzzle a reader
    measure: Literal["error", "length"] = "error"  # what falls as a player improves, where results have it
    figure: Callable[[float], str] = str  # that measure, as it is printed
    lately: Callable[[float], str] = str  # and in words


class Rule(NamedTuple):
    key: str
    label: str
    value: str  # as it is typed
    words: str  # and as it is said
    choices: Mapping[str, str]  # each value with its words; none, if it is typed
    how: str  # to type it
    numeric: bool  # are digits all that it needs?
    example: str


class Sheet(NamedTuple):
    """House rules, set out for changing."""

    link: str  # these rules in one line, which any game takes as its `rules`
    nearest_preset: str
    summary: str
    groups: Mapping[str, Sequence[Rule]]
    toml: str
    tried: str  # what a throw that was asked about scores


class Listing(NamedTuple):
    title: str
    blurb: str
    game: type[AnyGame]
    flow: type[AnyFlow]
    review: Callable[[Any], Review]  # slow, if the game is not yet `solved`
    scoring: Scoring
    short_name: str = ""  # what to type for it, and its page's address, if its kind is too long for that
    introduction: str = ""  # above its set-up form
    looks_like: str = ""  # the kind whose views it shares, and so whose drawings
    pad: tuple[type[AnyGame], type[AnyFlow]] | None = None  # the same with real dice
    opponents: Mapping[str, str] = {}  # each with a note
    usual_opponent: str | None = None
    first_opponent: str | None = None  # to suggest to a newcomer
    portraits: Mapping[str, Portrait] = {}
    ladder: Sequence[str] = ()  # the opponents by which skill is told, weakest first
    practice: Practice | None = None
    presets: Mapping[str, str] = {}  # of rules, each with a note; the standard one first
    sheet: Callable[[object, Mapping[str, str], str], Sheet] | None = None  # if it has house rules
    study: Json = {}  # pictures that go with the page's help
    share: Callable[[Any], tuple[str, str]] = lambda game: ("", "")  # a daily result, and how it went

    @property
    def kind(self) -> str:
        return self.game.kind

    @property
    def word(self) -> str:
        return self.short_name or self.kind

    @property
    def most_players(self) -> int:
        return self.game.seating[-1]

    @property
    def standard_preset(self) -> str:
        """It is empty for a game with no choice of rules."""
        return next(iter(self.presets), "")

    @property
    def looks(self) -> str:
        return self.looks_like or self.kind

    def edit(self, rules: object, changes: Mapping[str, str] | None = None, throw: str = "") -> Sheet:
        assert self.sheet
        return self.sheet(rules, changes or {}, throw)

    def unplayed(self, rules: object = None, solution_cache: SolutionCache | None = None) -> AnyGame:
        """To read the title and the help of these rules from."""
        return self.game([""] * self.game.seating[0], rules, solution_cache=solution_cache)
