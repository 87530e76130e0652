"""The state of a game of Concentration, and the one function that applies a move to it."""

import re
from typing import NamedTuple

from ..errors import IllegalMove, UnreadableMove, quoted
from .digits import Slice, slice_under
from .tried import Tried

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"
WILD = 0
VALUES = (*sorted([*range(50, 601, 50)] * 2), WILD)

BONUS = 1000
COST = 50  # off the bonus, for each pair and each guess
PENALTY = 20  # off the score, for each non-match
WRONG_GUESS = 5  # non-matches
WRONG_GUESS_TRIES = 3


class State(NamedTuple):
    number: str = ""  # secret
    values: tuple[int, ...] = ()  # secret; empty before the deal
    cleared: frozenset[int] = frozenset()
    open: int | None = None
    points: int = 0
    pairs: int = 0
    misses: int = 0
    wrong: Tried = Tried()
    solved: bool = False
    resigned: bool = False

    @property
    def over(self) -> bool:
        return self.solved or self.resigned

    @property
    def non_matches(self) -> int:
        return self.misses + WRONG_GUESS * len(self.wrong)

    @property
    def bonus(self) -> int:
        return max(0, BONUS - COST * (self.pairs + len(self.wrong) + self.solved))

    @property
    def score(self) -> int | None:
        return self.points - PENALTY * self.non_matches + self.bonus if self.solved else None

    @property
    def tries(self) -> int:
        return self.pairs + WRONG_GUESS_TRIES * len(self.wrong)

    @property
    def slices(self) -> list[Slice | None]:
        return [slice_under(self.number, box) if box in self.cleared else None for box in range(25)]


def label(value: int) -> str:
    return "wild" if value == WILD else str(value)


def deal_move(number: str, values: list[int]) -> str:
    return " ".join(["deal", number, *map(label, values)])


def parse(move: str) -> tuple[str, list[str]]:
    verb, *rest = move.lower().split() or [""]
    if len(rest) != {"deal": len(rest) or 1, "open": 1, "guess": 1, "resign": 0}.get(verb):
        raise UnreadableMove("A move in Concentration is 'deal ...', 'open BOX', 'guess NUMBER' or 'resign'.")
    return verb, rest


def box_of(letter: str) -> int:
    if not re.fullmatch("[A-Ya-y]", letter):
        raise UnreadableMove(f"There is no box {quoted(letter)}. They run from A to Y.")
    return LETTERS.index(letter.upper())


def apply(state: State, move: str) -> State:
    verb, rest = parse(move)
    if state.over:
        raise IllegalMove("The game is over.")
    if (verb == "deal") == bool(state.values):
        raise IllegalMove("A game has one deal, and it comes first.")
    if verb == "deal":
        return _deal(number_in(rest[0]), rest[1:])
    if verb == "open":
        return _open(state, box_of(rest[0]))
    if verb == "guess":
        return _guess(state, number_in(rest[0]))
    return state._replace(resigned=True)


def as_typed(number: str) -> str:
    """One word of a move, however a player spaced it."""
    return "".join(number.replace(",", "").split()) or "?"


def number_in(text: str) -> str:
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
    if low not in (high, WILD):
        return state._replace(open=None, pairs=state.pairs + 1, misses=state.misses + 1)
    cleared = state.cleared | {state.open, box}
    if len(cleared) == 24:
        cleared = frozenset(range(25))
    return state._replace(open=None, pairs=state.pairs + 1, points=state.points + high, cleared=cleared)


def _guess(state: State, number: str) -> State:
    if number in state.wrong:
        raise IllegalMove(f"You have already tried {number}.")
    if number == state.number:
        return state._replace(solved=True)
    return state._replace(wrong=state.wrong.plus(number))
