"""The moves that only a score pad has, and reading them from their text."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from doorprize.games import names
from doorprize.games.entries import Entry
from doorprize.games.errors import UnreadableMove

UNDO = "undo"
REDO = "redo"
MOST_DIGITS = 9

Word = Literal["skip", "end", "discard", "resume", "undo", "redo"]  # the moves that are a single word
_WORDS: Sequence[Word] = get_args(Word)

_POINTS = f"-?[0-9]{{1,{MOST_DIGITS}}}"
# For each verb: how to write the move, as a refusal shows it, and the pattern of what follows the verb.
_FORMS: dict[str, tuple[str, str]] = {
    "write": ("write POINTS", f"({_POINTS})"),
    "fix": ("fix ROUND SEAT POINTS", f"([0-9]{{1,6}}) ([0-7]) ({_POINTS}|bust|none)"),
    "add": ("add NAME", "(.+)"),
    "rename": ("rename SEAT NAME", "([0-7]) (.+)"),
    "rejoin": ("rejoin SEAT", "([0-7])"),
    "order": ("order SEAT SEAT ...", "([0-7](?: [0-7]){1,7})"),
    "target": ("target POINTS", f"([0-9]{{1,{MOST_DIGITS}}})"),
    "checks": ("checks on", "(on|off)"),
    **{word: (word, "") for word in _WORDS},
}


class Write(NamedTuple):
    """End the turn with these points, whatever the rules say."""

    points: int


class Fix(NamedTuple):
    round_number: int
    seat: int
    entry: Entry | None  # None rubs the entry out

    def __str__(self) -> str:
        if self.entry is None:
            points = "none"
        elif self.entry.points:
            points = str(self.entry.points)
        else:
            points = "bust"
        return f"fix {self.round_number} {self.seat} {points}"


class Add(NamedTuple):
    name: str


class Rename(NamedTuple):
    seat: int
    name: str


class Rejoin(NamedTuple):
    seat: int


class Order(NamedTuple):
    seats: tuple[int, ...]


class Target(NamedTuple):
    points: int  # 0 for none


class Checks(NamedTuple):
    on: bool


PadMove = Write | Fix | Add | Rename | Rejoin | Order | Target | Checks | Word


def read_move(move: str) -> PadMove | None:
    """Read one of the pad's own moves. Returns None for any other, which the game's rules must read."""
    verb, rest = _verb_and_rest(move)
    if verb not in _FORMS:
        return None
    form, pattern = _FORMS[verb]
    found = re.fullmatch(pattern, rest, re.IGNORECASE | re.ASCII)
    if not found:
        raise UnreadableMove(f"That move is written as '{form}'.")

    match verb, found.groups():
        case "write", [points]:
            return Write(int(points))
        case "fix", [round_number, seat, points]:
            return Fix(int(round_number), int(seat), _entry(points.lower()))
        case "add", [name]:
            return Add(read_name(name))
        case "rename", [seat, name]:
            return Rename(int(seat), read_name(name))
        case "rejoin", [seat]:
            return Rejoin(int(seat))
        case "order", [seats]:
            return Order(tuple(map(int, seats.split())))
        case "target", [points]:
            return Target(int(points))
        case "checks", [word]:
            return Checks(word.lower() == "on")
    return next(word for word in _WORDS if word == verb)


def needs_a_pad(moves: Sequence[str]) -> bool:
    return any(_verb_and_rest(move)[0] in _FORMS for move in moves)


def _verb_and_rest(move: str) -> tuple[str, str]:
    verb, _, rest = " ".join(move.split()).partition(" ")
    return verb.lower(), rest


def _entry(points: str) -> Entry | None:
    if points == "none":
        return None
    number = 0 if points == "bust" else int(points)
    return Entry(number, bust=not number, corrected=True)


def read_name(written: str) -> str:
    name = names.clean(written)
    if not name:
        raise UnreadableMove("Give the player's name.")
    return name
