"""Starting a game on the score pad. Real dice need no guard against walking away, so each start is a new game."""

from collections.abc import Sequence
from typing import NamedTuple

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


def start(visit: Visit, plan: Plan) -> int:
    """Start a game, and return its ID. One just like it that has nothing written on it is used instead."""
    hall = visit.hall
    pad = plan.game.pad
    if not pad:
        raise Refusal(f"{plan.game.title} is not played with dice.")
    seats = seating.distinct(plan.seats)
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


def plan_after(visit: Visit, game: int) -> Plan:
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
        return start(visit, plan_after(visit, table.id))
