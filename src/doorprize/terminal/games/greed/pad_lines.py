"""The words that only a score pad takes, in typed lines."""

import re
from collections.abc import Sequence

from doorprize.games import names
from doorprize.games.errors import Refusal, quoted, unknown
from doorprize.games.greed.pad.typed import BUST_WORDS
from doorprize.games.greed.view import View

COMMANDS = """\
Type a turn's total, such as 550 or 50+100+150, or "bust".
Or type each throw, such as 124445, and then what is kept: "1 5 throw".
"sheet" reads out the rounds, and "fix 3 NAME 550" corrects an entry in round 3.
Also: undo, redo, skip, add NAME, remove NAME, rename NAME to NAME, order NAMES,
target POINTS, end, discard and save."""

_WHOLE_LINES = {
    **dict.fromkeys((*BUST_WORDS, "0"), "bust"),
    **{word: word for word in ("undo", "redo", "skip", "end", "discard", "resume", "players")},
    **{line: line for line in ("checks on", "checks off")},
    "u": "undo",
    "end game": "end",
    "play on": "resume",
}
_FIGURES = re.compile(r"[-+\u2212]?\s*[0-9][-+0-9\s,.']*")
_USAGE = {
    "fix": "Give the round, the name and the right total, as in: fix 3 Bo 550",
    "add": "Give the latecomer's name, as in: add Bo",
    "remove": "Say who leaves, as in: remove Bo",
    "rename": "Give both names, as in: rename Bo to Bob",
    "order": "Give the names in their new order, as in: order Bo, Cy, Di",
    "target": "Give the points to win, as in: target 5000. With target 0, you say when the game is over.",
    "total": "Give the turn's points, as in: total 125",
}


def intent_of(line: str, view: View) -> str:
    """Return the intent that a line stands for. It is empty if the line may be about dice that are being picked."""
    if line.lower() in _WHOLE_LINES:
        return _WHOLE_LINES[line.lower()]
    if _FIGURES.fullmatch(line):
        is_a_keep = view.draft and re.fullmatch("[1-6 ,]+", line)
        return "" if is_a_keep else f"entry {line}"

    verb, _, rest = line.partition(" ")
    verb = "remove" if verb.lower() == "leave" else verb.lower()
    if verb in _USAGE and not rest:
        raise Refusal(_USAGE[verb])
    match verb:
        case "add" | "target" | "total" | "hint":
            return f"{verb} {rest}"
        case "fix":
            return _fix(rest.split(), view)
        case "remove":
            return f"remove {_seat_called(rest, view)}"
        case "rename":
            return _rename(rest.split(), view)
        case "order":
            return _order(rest, view)
    return ""


def _fix(words: list[str], view: View) -> str:
    if words[0].lower() == "round":
        words = words[1:]
    if len(words) < 3:
        raise Refusal(_USAGE["fix"])
    seat, total = _name_at_the_start(words[1:], view, leaving=1)
    return f"fix {words[0]} {seat} {' '.join(total)}"


def _rename(words: list[str], view: View) -> str:
    if len(words) < 2:
        raise Refusal(_USAGE["rename"])
    seat, new_name = _name_at_the_start(words, view, leaving=1)
    if len(new_name) > 1 and new_name[0].lower() == "to":
        new_name = new_name[1:]
    return f"rename {seat} {' '.join(new_name)}"


def _order(text: str, view: View) -> str:
    seats = []
    for part in text.split(","):
        words = part.split()
        while words:
            seat, words = _name_at_the_start(words, view, leaving=0)
            seats.append(str(seat))
    return f"order {' '.join(seats)}"


def _name_at_the_start(words: Sequence[str], view: View, leaving: int) -> tuple[int, list[str]]:
    """Find whose name these words begin with, and return their seat and the other words, at least so many.

    The longest name wins, so that "Player 2 50" is about Player 2. Failing a whole name, the start of one will do.
    """
    lengths = range(len(words) - leaving, 0, -1)
    keys = [names.key(name) for name in view.names]
    for length in lengths:
        typed = names.key(" ".join(words[:length]))
        if typed in keys:
            return keys.index(typed), list(words[length:])
    for length in lengths:
        if length == 1 or _seats_that_might_be(" ".join(words[:length]), view):
            return _seat_called(" ".join(words[:length]), view), list(words[length:])
    raise AssertionError("There is always a first word.")


def _seats_that_might_be(typed: str, view: View) -> list[int]:
    wanted = names.key(typed)
    keys = [names.key(name) for name in view.names]
    if wanted in keys:
        return [keys.index(wanted)]
    return [seat for seat, key in enumerate(keys) if wanted and f" {wanted}" in f" {key}"]


def _seat_called(typed: str, view: View) -> int:
    seats = _seats_that_might_be(typed, view)
    if not seats:
        raise unknown("player called", typed, view.names)
    if len(seats) > 1:
        either = " or ".join(view.names[seat] for seat in seats)
        raise Refusal(f"{quoted(typed)} could be {either}. Type more of the name.")
    return seats[0]
