"""The state of a game of Concentration, and the one function that applies a move to it."""

import re
from typing import NamedTuple

from ..errors import IllegalMove, UnreadableMove, quoted
from .digits import Slice, slice_under
from .grid import BOXES
from .tried import Tried

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
WILD = 0
_PAIRED_VALUES = list(range(50, 601, 50))
VALUES = (*sorted(_PAIRED_VALUES * 2), WILD)

BONUS = 1000
COST = 50  # off the bonus, for each pair and each guess
PENALTY = 20  # off the score, for each non-match
WRONG_GUESS = 5  # the non-matches that a wrong guess counts as
WRONG_GUESS_TRIES = 3  # the tries that it counts as, where a pair is one

_WORDS_AFTER = {"open": 1, "guess": 1, "resign": 0}  # each verb but "deal"


class State(NamedTuple):
    number: str = ""  # hidden from the player
    values: tuple[int, ...] = ()  # by box; hidden too, and empty before the deal
    cleared: frozenset[int] = frozenset()
    open: int | None = None  # the first box of a pair, while it waits for the second
    points: int = 0
    pairs: int = 0  # how many have been opened, matching or not
    misses: int = 0  # how many of those did not match
    wrong: Tried = Tried()
    solved: bool = False  # the number has been guessed
    resigned: bool = False

    @property
    def over(self) -> bool:
        return self.solved or self.resigned

    @property
    def non_matches(self) -> int:
        return self.misses + WRONG_GUESS * len(self.wrong)

    @property
    def bonus(self) -> int:
        guesses = len(self.wrong) + int(self.solved)
        return max(0, BONUS - COST * (self.pairs + guesses))

    @property
    def score(self) -> int | None:
        """The final score. There is none unless the number has been guessed."""
        if not self.solved:
            return None
        return self.points - PENALTY * self.non_matches + self.bonus

    @property
    def tries(self) -> int:
        return self.pairs + WRONG_GUESS_TRIES * len(self.wrong)

    @property
    def all_cleared(self) -> bool:
        return len(self.cleared) == BOXES

    @property
    def cleared_letters(self) -> str:
        return "".join(LETTERS[box] for box in sorted(self.cleared))

    @property
    def slices(self) -> list[Slice | None]:
        """What can be seen of the number: a slice for each cleared box, and None for each other."""
        return [slice_under(self.number, box) if box in self.cleared else None for box in range(BOXES)]


def label(value: int) -> str:
    """Write a box's value."""
    return "wild" if value == WILD else str(value)


def deal_move(number: str, values: list[int]) -> str:
    return " ".join(["deal", number, *map(label, values)])


def parse(move: str) -> tuple[str, list[str]]:
    """Split a move into its verb and the words after it."""
    if words := move.lower().split():
        verb = words[0]
        rest = words[1:]
        if (verb == "deal" and rest) or len(rest) == _WORDS_AFTER.get(verb):
            return verb, rest
    raise UnreadableMove("A move in Concentration is 'deal ...', 'open BOX', 'guess NUMBER' or 'resign'.")


def box_of(letter: str) -> int:
    if not re.fullmatch("[A-Ya-y]", letter):
        raise UnreadableMove(f"There is no box {quoted(letter)}. They run from A to Y.")
    return LETTERS.index(letter.upper())


def apply(state: State, move: str) -> State:
    verb, rest = parse(move)
    if state.over:
        raise IllegalMove("The game is over.")
    is_first_move = not state.values
    if (verb == "deal") != is_first_move:
        raise IllegalMove("A game has one deal, and it comes first.")
    if verb == "deal":
        return _deal(number_in(rest[0]), rest[1:])
    if verb == "open":
        return _open(state, box_of(rest[0]))
    if verb == "guess":
        return _guess(state, number_in(rest[0]))
    return state._replace(resigned=True)


def as_typed(number: str) -> str:
    """Make one word of a guess, without its commas and spaces. An empty guess becomes "?", to be refused."""
    word = "".join(number.replace(",", "").split())
    return word if word else "?"


def number_in(text: str) -> str:
    """Return the text if it could be the hidden number, and refuse it if not."""
    if not re.fullmatch("[0-9]{5}", text):
        raise IllegalMove("The number has five digits.")
    if text[0] == "0":
        raise IllegalMove("The number does not start with 0.")
    return text


def _deal(number: str, labels: list[str]) -> State:
    if sorted(labels) != sorted(map(label, VALUES)):
        raise IllegalMove("A deal has 25 values: 50, 100, ... 600 twice each, and one wild.")
    return State(number, tuple(WILD if each == "wild" else int(each) for each in labels))


def _open(state: State, box: int) -> State:
    if box in state.cleared:
        raise IllegalMove(f"{LETTERS[box]} is already cleared.")
    if box == state.open:
        raise IllegalMove(f"{LETTERS[box]} is already open. Choose another box.")
    if state.open is None:
        return state._replace(open=box)
    low, high = sorted((state.values[state.open], state.values[box]))
    is_match = low in (high, WILD)
    if not is_match:
        return state._replace(open=None, pairs=state.pairs + 1, misses=state.misses + 1)
    cleared = state.cleared | {state.open, box}
    if len(cleared) == BOXES - 1:  # The last box has no partner, so it clears itself.
        cleared = frozenset(range(BOXES))
    return state._replace(open=None, pairs=state.pairs + 1, points=state.points + high, cleared=cleared)


def _guess(state: State, number: str) -> State:
    if number in state.wrong:
        raise IllegalMove(f"{number} was already tried, and it was wrong.")
    if number == state.number:
        return state._replace(solved=True)
    return state._replace(wrong=state.wrong.plus(number))
