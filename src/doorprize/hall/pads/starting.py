"""Starting a game on the score pad. Real dice need no guard against walking away, so each start is a new game."""

from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games import names
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.games.listing import Listing
from doorprize.store.games import SeatRow, Terms

from .. import preparing
from ..people.visit import Visit
from ..table import chance, pad_notes, seating
from ..table.loading import read_rules
from ..table.table import Table
from . import families
from .families import Family

MOST_LOOKED_AT = 5  # unfinished games, for one that has not been written on


class Plan(NamedTuple):
    """All that a game on the score pad starts with."""

    game: Listing
    seats: Sequence[SeatRow]  # in the order of play
    rules: object = None
    target: int | None = None  # if it is not that of the rules
    checks_totals: bool = True
    family: int | None = None  # if it is known already
    family_name: str = ""
    follows: int | None = None  # the game just played, if this is only for the same evening


def start(visit: Visit, plan: Plan) -> int:
    """Start a game, and return its ID. One just like it that has nothing written on it is used instead."""
    hall = visit.hall
    pad = plan.game.pad
    if not pad:
        raise Refusal(f"{plan.game.title} is not played with dice.")
    seats = seating.distinct(plan.seats)
    if all(seat.program for seat in seats):
        raise Refusal("A score pad needs at least one person.")
    like = pad.game([seat.name for seat in seats], plan.rules, [seat.program for seat in seats])
    preparing.check_rules_are_ready(hall, like)
    target = pad_notes.notes_on(like, 0).target if plan.target is None else plan.target
    opening_moves = pad.opening_moves(like, target, plan.checks_totals)

    with hall.store.transaction():
        keeper = visit.stored().id
        family = plan.family or families.for_a_new_game(visit, plan.family_name, like.names)
        table = _blank_like(visit, like, opening_moves)
        if not table:
            visit.check_room_for_a_game()
            first_person = next(number for number, seat in enumerate(seats) if not seat.program)
            seats[first_person] = seats[first_person]._replace(player=keeper)
            table = hall.new_table(
                like, seats, Terms(chance="typed"), chance.new_secret(), opening=opening_moves
            )
        pad_notes.save(hall.store, table.id, family, pad_notes.notes_on(table.game, table.number))
        if plan.follows:
            hall.store.pads.note_next_game(plan.follows, table.id)
        elif family:
            hall.store.pads.take_as_model(family, table.id, target)
    return table.id


def _blank_like(visit: Visit, like: AnyGame, opening_moves: Sequence[str]) -> Table | None:
    """Find a game that was started in just this way, and no more. So a second tap on Start makes no second game."""
    games = visit.hall.store.games
    for row in visit.unfinished()[:MOST_LOOKED_AT]:
        is_blank = row.terms.real_dice and games.count_moves(row.id) == len(opening_moves)
        if is_blank and row.rules == like.stored_rules and games.moves(row.id) == list(opening_moves):
            seated = [(seat.name, seat.program) for seat in games.seats(row.id)]
            if seated == list(zip(like.names, like.programs, strict=False)):
                return visit.hall.table(row.id)
    return None


def plan_for(visit: Visit, family: Family) -> Plan:
    """Plan a family's game on another day. A latecomer, or a target set in mid-game, was for that evening alone."""
    store = visit.hall.store
    model = store.games.get(family.model)
    latest = _plan_after(visit, family.latest_game)
    assert model
    keys = [names.key(name) for name in family.players]
    starters = [keys.index(names.key(seat.name)) for seat in latest.seats if names.key(seat.name) in keys]
    first = starters[0] if starters else 0
    seats = family.seats[first:] + family.seats[:first]
    return Plan(latest.game, seats, read_rules(model.rules), family.target, latest.checks_totals, family.id)


def _plan_after(visit: Visit, game: int) -> Plan:
    """Plan a game like this one, for those who were still at it. If it was played out, the next of them starts."""
    store = visit.hall.store
    row = store.games.get(game)
    pad = store.pads.get(game)
    assert row and pad and pad.noted
    players = store.pads.players_of_each([game])[game]
    if row.ended and not pad.discarded:
        players = players[1:] + players[:1]
    staying = [player for player in players if not player.has_left]
    if len(staying) < 2 or all(player.program for player in staying):
        staying = players
    seats = [SeatRow(player.name, None, player.program) for player in staying]
    if len(seats) < 2 or all(seat.program for seat in seats):  # The others left before their first turn.
        seats = [SeatRow(seat.name, None, seat.program) for seat in store.games.seats(game)]
    return Plan(
        GAMES[row.kind], seats, read_rules(row.rules), pad.target, bool(pad.checks_totals), pad.family
    )


def again(visit: Visit, table: Table) -> int:
    store = visit.hall.store
    with store.transaction():
        pad_notes.bring_up_to_date(store, table.id, table.game, table.number)
        return start(visit, _plan_after(visit, table.id)._replace(follows=table.id))
