"""All that the rest of the product knows of one game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from . import rivals
from .feats import Feat
from .flow import AnyFlow
from .game import AnyGame, SolutionCache
from .page import Block, Json, Page
from .portrait import Portrait
from .practice import Practice, Puzzle, Skill
from .words import count, percent

MOST_IN_A_CONTEST = 7  # With par, they fill a score sheet.


class MoveNote(NamedTuple):
    own: bool  # It is about the reader's own move.
    text: str


class Review(ABC):
    """A game looked back on."""

    @abstractmethod
    def as_json(self) -> Json: ...

    @abstractmethod
    def verdict(self, seat: int) -> str: ...

    @abstractmethod
    def page(self, seat: int, *, own: bool = False) -> Page:
        """Set the review out for one seat. If the seat is the reader's `own`, it says "you" in place of their name."""

    def chances_of(self, seat: int) -> list[float]:
        """List this seat's chance of winning, before the first move and after each."""
        return []

    @property
    def even_chance(self) -> float:
        """The chance that each player would have if nobody were ahead."""
        return 0.5

    def chance_in_words(self, chance: float) -> str:
        return percent(chance)

    def move_notes(self, seat: int) -> dict[int, MoveNote]:
        """Return what there is to say about single moves, by the number of the move."""
        return {}

    def grade(self, seat: int) -> str:
        return ""

    def error(self, seat: int) -> float | None:
        """Say how much this seat's mistakes cost. Returns None if the game cannot be compared with others."""
        return None

    def skill(self, seat: int) -> Skill | None:
        return None

    def puzzles(self, seat: int) -> list[Puzzle]:
        """List this seat's mistakes that are worth trying again."""
        return []

    def lesson(self, seat: int) -> str:
        """Name the lesson that would help this seat most, if any."""
        return ""


# What each column of a table shows, by its heading: name, category, played, won, rate, score, length or best_turn.
Columns = Mapping[str, str]


class Leaders(NamedTuple):
    """One table of the best players."""

    title: str
    by: Literal["won", "score", "length", "best_turn"]  # Wins are counted in each category by itself.
    most: int  # rows
    columns: Columns
    brief: str = ""  # its heading on the bulletin. With none, it is left off the bulletin.
    record_words: str = "a score of {:,}"  # says what a figure on it is, for the news

    def merit(self, figure: int) -> int:
        """Return a number that is higher for a better figure. A shorter game is a better one."""
        return -figure if self.by == "length" else figure


_WINS = {"Against": "category", "Player": "name", "Won": "won", "Played": "played", "Win rate": "rate"}
MOST_WINS = Leaders("against each opponent", "won", 5, _WINS, "most wins")


class Tally(Protocol):
    """Some of one player's results, added up."""

    @property
    def category(self) -> str: ...

    @property
    def won(self) -> float: ...

    @property
    def score(self) -> int | None: ...


def wins_in_words(tally: Tally) -> str:
    return f"{count(int(tally.won), 'win')} against {tally.category}"


class Scoring(NamedTuple):
    """How a game's results are set out."""

    categories: Sequence[str]
    leaders: Sequence[Leaders]  # The first of them decides each month's winner.
    winner_words: Callable[[Tally], str]  # says what that winner did
    totals: Columns  # for the table of one player's own results
    category_names: Mapping[str, str] = {}  # for those whose stored word would puzzle a reader
    measure: Literal["error", "length"] = "error"  # what falls as a player improves, where results have it
    figure: Callable[[float], str] = str  # that measure, as it is printed
    lately: Callable[[float], str] = str  # that measure, in a sentence


class Rule(NamedTuple):
    """One house rule, as the editor shows it."""

    key: str
    label: str
    value: str  # as it is typed
    words: str  # the value as it is said
    choices: Mapping[str, str]  # each value with its words. There are none if the value is typed.
    how: str  # says how to type a value
    numeric: bool  # Its value is typed with digits alone.
    example: str


class RuleSheet(NamedTuple):
    """House rules, set out for changing."""

    link: str  # these rules in one line, which any game takes as its `rules`
    nearest_preset: str
    summary: str
    groups: Mapping[str, Sequence[Rule]]
    toml: str
    tried: str  # what a throw that was asked about scores


class ScorePad(NamedTuple):
    """How a game is scored when it is played with real dice.

    Besides those of the game, its flow takes these intents from the dialogs: "add NAME", "rename SEAT NAME",
    "order SEAT SEAT ...", "remove SEAT", "target POINTS", and "checks on" or "checks off".
    """

    game: type[AnyGame]
    flow: type[AnyFlow]
    # This is given rules and a target as it was typed. It returns the rules to play by, and the target.
    with_target: Callable[[object, str], tuple[object, int]]
    # This gives the moves with which a new game gets a target, and is told whether to question totals.
    opening_moves: Callable[[Any, int, bool], list[str]]
    is_needed_for: Callable[[Sequence[str]], bool]  # says whether a record has moves that only a pad has


class Daily(NamedTuple):
    """A game's daily form: one go a day, on dice or a deal that is the same for everyone."""

    title: str
    word: str  # what a player types to ask for it
    category: str  # of its results
    blurb: str
    by: Literal["length", "score"]  # what its table goes by. Equal lengths go by score.
    columns: Columns  # of its table, after the place and the player
    heading: str  # of its table on the bulletin
    how_to_win: str
    streak_of: str  # ends "the days in a row that you have ..."
    won_with: Callable[[int, int], str]  # ends "Ann won ...", given the length and the score
    # This gives a result in words, and a row of marks that show how it went and give nothing away.
    share: Callable[[Any], tuple[str, str]]
    note: str = ""  # what its figures mean, if their headings cannot say
    scores_tell: bool = False  # Others' scores would help a player, who therefore sees them only afterwards.


class Listing(NamedTuple):
    """One game or variant, with all that the menus, the scores and the lobby need of it."""

    title: str
    blurb: str
    game: type[AnyGame]
    flow: type[AnyFlow]
    review: Callable[[Any], Review]  # This is slow if the game's odds are not worked out yet.
    scoring: Scoring
    short_name: str = ""  # what to type for it, and its page's address, if its kind is too long for that
    introduction: str = ""  # above its set-up form
    looks_like: str = ""  # the kind whose views it shares, and so whose drawings
    load_pad: Callable[[], ScorePad] | None = None  # None if it is not played with real dice
    opponents: Mapping[str, str] = {}  # each with a note, the weakest first
    usual_opponent: str | None = None
    characters: Mapping[str, rivals.Character] = {}  # one for each opponent
    portraits: Mapping[str, Portrait] = {}
    ladder: Sequence[str] = ()  # the opponents by which skill is told, weakest first
    feats: Sequence[Feat] = ()
    # This is given a finished game and its winner's seat, and tells them the best thing that they did.
    best_moment: Callable[[Any, int], str] = lambda game, seat: ""
    practice: Practice | None = None
    presets: Mapping[str, str] = {}  # of rules, each with a note; the standard one first
    # A game with house rules has this, and `edit` calls it.
    rule_sheet: Callable[[object, Mapping[str, str], str], RuleSheet] | None = None
    study: Json = {}  # pictures that go with the page's help
    key: str = ""  # that chooses it at Home, if its first letter is taken
    daily: Daily | None = None
    # A game for one that has this can be played as a contest, in which several people each play the same dice.
    # It compares their finished games, the reader's first.
    side_by_side: Callable[[Sequence[Any]], list[Block]] | None = None

    @property
    def kind(self) -> str:
        return self.game.kind

    @property
    def word(self) -> str:
        """What a player types to ask for this game."""
        return self.short_name or self.kind

    @property
    def pad(self) -> ScorePad | None:
        """How it is scored with real dice. That is loaded on first use, since a door has no score pad."""
        return self.load_pad() if self.load_pad else None

    @property
    def most_players(self) -> int:
        return self.game.seating[-1]

    @property
    def most_invited(self) -> int:
        """How many people an invitation to this game can be for, its host included."""
        return MOST_IN_A_CONTEST if self.side_by_side else self.most_players

    @property
    def standard_preset(self) -> str:
        """The name of the standard rules. It is empty for a game with no choice of rules."""
        return next(iter(self.presets), "")

    @property
    def looks(self) -> str:
        """The kind of game whose drawings show this one."""
        return self.looks_like or self.kind

    def full_name(self, opponent: str) -> str:
        return rivals.full_name(self.characters, opponent)

    def edit(self, rules: object, changes: Mapping[str, str] | None = None, throw: str = "") -> RuleSheet:
        """Set these rules out with some changes made, and say what a `throw` would score under them."""
        assert self.rule_sheet
        return self.rule_sheet(rules, changes or {}, throw)

    def unplayed(self, rules: object = None, solution_cache: SolutionCache | None = None) -> AnyGame:
        """Make a game under these rules with nameless players, from which to read its title or its help."""
        return self.game([""] * self.game.seating[0], rules, solution_cache=solution_cache)
