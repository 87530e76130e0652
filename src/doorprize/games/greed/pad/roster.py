"""The presses that change who is at a score pad's table, or when its game ends."""

from doorprize.games import names
from doorprize.games.effects import Play, Question
from doorprize.games.errors import Refusal

from .ledger import Ledger
from .moves import read_name
from .typed import read_target

VERBS = ("add", "rename", "order", "remove", "skip", "target", "checks", "end", "discard", "resume")


def decide(ledger: Ledger, verb: str, what: str) -> Play | Question | None:
    """Return what an intent with one of the `VERBS` calls for."""
    match verb:
        case "add":
            return _add(ledger, what)
        case "rename":
            seat, _, name = what.partition(" ")
            return _rename(ledger, read_seat(ledger, seat), name)
        case "order":
            return _reorder(ledger, [read_seat(ledger, word) for word in what.split()])
        case "remove":
            return _remove(ledger, read_seat(ledger, what))
        case "target":
            target = read_target(what)
            return Play([f"target {target}"]) if target != ledger.target or ledger.playing_on else None
        case "checks":
            return _set_checks(ledger, what)
        case "end":
            return _end(ledger)
        case "discard":
            return Question(
                "Discard this game? Nobody wins, and it is left out of the standings.", Play([verb])
            )
    return Play([verb])


def _set_checks(ledger: Ledger, word: str) -> Play | None:
    if word not in ("on", "off"):
        raise Refusal("Say checks on, or checks off.")
    return None if (word == "on") == ledger.checks_totals else Play([f"checks {word}"])


def _add(ledger: Ledger, typed: str) -> Play:
    """Seat a latecomer. Someone who left and comes back gets their own column and score again."""
    name = read_name(typed)
    seat = _seat_called(ledger, name)
    if seat is None:
        return Play([f"add {name}"])
    if seat not in ledger.state.resigned:
        raise Refusal(f"{ledger.names[seat]} is playing already. Give another name.")
    return Play([f"rejoin {seat}"])


def _rename(ledger: Ledger, seat: int, typed: str) -> Play | None:
    name = read_name(typed)
    if _seat_called(ledger, name) not in (None, seat):
        raise Refusal(f"There is a {name} on this sheet already. Give another name.")
    return None if name == ledger.names[seat] else Play([f"rename {seat} {name}"])


def _reorder(ledger: Ledger, first: list[int]) -> Play | None:
    """Put these seats first. Any others follow in the order that they had."""
    if len(set(first)) < len(first):
        raise Refusal("Name each player only once.")
    order = (*first, *(seat for seat in ledger.order if seat not in first))
    return None if order == ledger.order else Play([f"order {' '.join(map(str, order))}"])


def _remove(ledger: Ledger, seat: int) -> Play | Question:
    name = ledger.names[seat]
    if seat in ledger.state.resigned:
        raise Refusal(f"{name} has left already.")
    if len(ledger.playing) == 1:
        raise Refusal(f"{name} is the only player left, and the game is over.")
    play = Play([f"resign {seat}"])
    if len(ledger.playing) > 2:
        return play
    [other] = set(ledger.playing) - {seat}
    return Question(f"If {name} leaves, the game is over, and {ledger.names[other]} wins. Go on?", play)


def _end(ledger: Ledger) -> Question:
    if ledger.state.over:
        raise Refusal("The game is over already.")
    scores = ledger.state.scores
    best = max(scores[seat] for seat in ledger.playing)
    leaders = [ledger.names[seat] for seat in ledger.playing if scores[seat] == best]
    result = (
        f"{leaders[0]} wins with {best:,}." if len(leaders) == 1 else f"First place is shared, at {best:,}."
    )
    return Question(f"End the game where it stands? {result}", Play(["end"]))


def read_seat(ledger: Ledger, word: str) -> int:
    if word not in map(str, range(len(ledger.names))):
        raise Refusal("There is no such player on this sheet.")
    return int(word)


def _seat_called(ledger: Ledger, name: str) -> int | None:
    for seat, each in enumerate(ledger.names):
        if names.key(each) == names.key(name):
            return seat
    return None
