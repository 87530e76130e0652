"""What each move does to a score pad's ledger. Dice go by the rules of Greed, and all else by the players' word."""

from typing import assert_never

from doorprize.games.entries import Entry
from doorprize.games.errors import IllegalMove
from doorprize.games.words import count

from ..rules.ruleset import BUSTS
from ..rules.state import Side, apply, parse, with_inheritance
from ..sheet import entry_between
from .ledger import Ledger, new_turn, settled
from .moves import Add, Checks, Fix, Order, PadMove, Rejoin, Rename, Target, Write

MOST_PLAYERS = 8
ROUNDS_LOOKED_BACK = 12  # after a correction, for a player's latest turns


def after_a_dice_move(ledger: Ledger, move: str) -> Ledger:
    """Apply a move that any game of Greed has."""
    before = ledger.state
    after = apply(before, move)
    verb, _ = parse(move)
    if verb == "resign":
        return settled(ledger.with_state(before._replace(resigned=after.resigned)))
    entry = entry_between(before, after)
    if entry is None:
        return ledger.with_state(after)

    # The rules have handed the dice on, but only the ledger knows the order of play and the target.
    ledger = _turn_ended(ledger.with_state(before._replace(sides=after.sides, throws=after.throws)), entry)
    if verb == "bank":
        return ledger.with_state(with_inheritance(before, ledger.state))
    return ledger


def after_a_pad_move(ledger: Ledger, move: PadMove) -> Ledger:
    """Apply one of the pad's own moves, other than undo and redo."""
    match move:
        case Write():
            return _write(ledger, move.points)
        case Fix():
            return _fix(ledger, move)
        case Add():
            return _add(ledger, move.name)
        case Rename():
            return _rename(ledger, move)
        case Rejoin():
            return _rejoin(ledger, move.seat)
        case Order():
            return _reorder(ledger, move.seats)
        case Target():
            return settled(ledger._replace(target=move.points, playing_on=False))
        case Checks():
            return ledger._replace(checks_totals=move.on)
        case "skip":
            _check_in_play(ledger)
            return _turn_ended(ledger, None)
        case "end":
            _check_in_play(ledger)
            return settled(ledger._replace(stopped="ended"))
        case "discard":
            return settled(ledger._replace(stopped="discarded"))
        case "resume":
            return _resume(ledger)
        case "undo" | "redo":
            raise AssertionError("These go back to an earlier ledger, which only the pad has.")
        case _:
            assert_never(move)


def _check_in_play(ledger: Ledger) -> None:
    if ledger.state.over:
        raise IllegalMove("The game is over. Choose to play on first.")


def _check_seat(ledger: Ledger, seat: int) -> None:
    if seat >= len(ledger.names):
        raise IllegalMove(f"There is no seat {seat}. The sheet has {count(len(ledger.names), 'player')}.")


def _with_side(ledger: Ledger, seat: int, side: Side) -> Ledger:
    sides = list(ledger.state.sides)
    sides[seat] = side
    return ledger.with_state(ledger.state._replace(sides=tuple(sides)))


def _turn_ended(ledger: Ledger, entry: Entry | None) -> Ledger:
    """Write the mover's entry, whose points their score already has, and pass the dice on."""
    seat = ledger.state.seat
    return settled(
        ledger._replace(
            state=new_turn(ledger.state, seat),
            entries=ledger.entries.with_entry(ledger.round_number, seat, entry),
            done=ledger.done | {seat},
            last_turns=ledger.last_turns - {seat},
        )
    )


def _write(ledger: Ledger, points: int) -> Ledger:
    _check_in_play(ledger)
    seat = ledger.state.seat
    was = ledger.state.sides[seat]
    side = Side(was.score + points, was.turns + 1, max(was.best_turn, points), last_turn=points)
    return _turn_ended(_with_side(ledger, seat, side), Entry(points, bust=not points))


def check_it_can_be_fixed(ledger: Ledger, round_number: int, seat: int) -> None:
    _check_seat(ledger, seat)
    if not 1 <= round_number <= ledger.rounds:
        raise IllegalMove(f"There is no round {round_number}. The sheet has {count(ledger.rounds, 'round')}.")
    if round_number > ledger.rounds_past(seat):
        raise IllegalMove(f"{ledger.names[seat]} has not had a turn in round {round_number} yet.")


def _fix(ledger: Ledger, fix: Fix) -> Ledger:
    """Change one entry. Later ones stand as they are written, even a penalty that this one led to."""
    check_it_can_be_fixed(ledger, fix.round_number, fix.seat)
    old = ledger.entries.get(fix.round_number, fix.seat)
    difference = (fix.entry.points if fix.entry else 0) - (old.points if old else 0)
    ledger = ledger._replace(entries=ledger.entries.with_entry(fix.round_number, fix.seat, fix.entry))
    if fix.entry and fix.round_number == ledger.round_number:
        # The player had left, or the game had ended, before this turn. They must not get it again.
        ledger = ledger._replace(done=ledger.done | {fix.seat}, last_turns=ledger.last_turns - {fix.seat})

    side = ledger.state.sides[fix.seat]
    latest = _latest_entries(ledger, fix.seat)
    side = side._replace(
        score=side.score + difference,
        turns=side.turns + (fix.entry is not None) - (old is not None),
        last_turn=latest[0].points if latest and not latest[0].bust else 0,
        busts=_busts_in_a_row(latest),
    )
    return settled(_with_side(ledger, fix.seat, side))


def _latest_entries(ledger: Ledger, seat: int) -> list[Entry]:
    """List a seat's last few entries, the latest first."""
    rounds = range(ledger.round_number, 0, -1)[:ROUNDS_LOOKED_BACK]
    entries = [ledger.entries.get(round_number, seat) for round_number in rounds]
    return [entry for entry in entries if entry]


def _busts_in_a_row(latest: list[Entry]) -> int:
    """Count the busts that lead towards a penalty. A penalty starts the count again, as a bank does."""
    busts = 0
    for entry in latest[: BUSTS - 1]:
        if not entry.bust or entry.points:
            break
        busts += 1
    return busts


def _add(ledger: Ledger, name: str) -> Ledger:
    _check_in_play(ledger)
    seat = len(ledger.names)
    if seat >= MOST_PLAYERS:
        raise IllegalMove(f"A sheet has room for {MOST_PLAYERS} players, and this one is full.")
    ledger = ledger._replace(
        state=ledger.state._replace(sides=(*ledger.state.sides, Side())),
        names=(*ledger.names, name),
        original_names=(*ledger.original_names, name),
        order=(*ledger.order, seat),
    )
    return _seated(ledger, seat)


def _rejoin(ledger: Ledger, seat: int) -> Ledger:
    _check_seat(ledger, seat)
    if seat not in ledger.state.resigned:
        raise IllegalMove(f"{ledger.names[seat]} is playing already.")
    still_away = tuple(each for each in ledger.state.resigned if each != seat)
    return _seated(ledger.with_state(ledger.state._replace(resigned=still_away)), seat)


def _seated(ledger: Ledger, seat: int) -> Ledger:
    """Let a player who has just sat down into the round, without taking the turn from whoever has it."""
    if ledger.order.index(seat) < ledger.order.index(ledger.state.seat):
        ledger = ledger._replace(done=ledger.done | {seat})
    if ledger.closer not in (None, seat) and seat not in ledger.done:
        ledger = ledger._replace(last_turns=ledger.last_turns | {seat})
    return settled(ledger)


def _rename(ledger: Ledger, rename: Rename) -> Ledger:
    _check_seat(ledger, rename.seat)
    names = list(ledger.names)
    names[rename.seat] = rename.name
    return ledger._replace(names=tuple(names))


def _reorder(ledger: Ledger, seats: tuple[int, ...]) -> Ledger:
    """Change the order of play. Whoever has had their turn in this round does not get another."""
    if sorted(seats) != sorted(ledger.order):
        raise IllegalMove("A new order must have each seat just once.")
    return settled(ledger._replace(order=seats))


def _resume(ledger: Ledger) -> Ledger:
    """Take back the players' word that the game is over, and if the rules say so too, play on regardless."""
    if not ledger.state.over:
        raise IllegalMove("The game is not over.")
    if len(ledger.playing) == 1:
        raise IllegalMove("Only one player is left. Bring another back to play on.")
    resumed = settled(ledger._replace(stopped=""))
    if resumed.state.over and ledger.stopped != "discarded":
        return settled(resumed._replace(playing_on=True))
    return resumed
