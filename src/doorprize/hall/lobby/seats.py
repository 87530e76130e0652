"""The seats of an invitation: who is wanted in each, and what they are called."""

from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games import names
from doorprize.games.errors import Refusal, quoted
from doorprize.games.listing import Listing
from doorprize.store.invitations import Invitation, Invited

from ..hall import Hall
from ..people import directory
from ..people.visit import GUEST, Visit
from ..table import seating


class Wanted(NamedTuple):
    """Who is wanted in a seat: a player by name or by ID, or a computer. With none of those, the seat is open."""

    player: str = ""
    computer: str = ""
    player_id: int = 0
    public: bool = False  # Anyone here may take it, and not only whoever has the code.


def seats_for(host: Visit, game: Listing, others: Sequence[Wanted]) -> list[Invited]:
    """Make a seat for each of those whom the host wants to play with."""
    computers = iter(seating.computers(game, [wanted.computer for wanted in others if wanted.computer]))
    seats = []
    for wanted in others:
        if wanted.computer:
            computer = next(computers)
            seats.append(Invited(computer.name, program=computer.program))
        elif wanted.player:
            seats.append(_seat_by_name(host, wanted.player))
        elif wanted.player_id:
            person = directory.person(host, wanted.player_id)
            seats.append(Invited(person.name, person.id))
        else:
            seats.append(Invited())
    for seat in seats:
        check_not_blocked(host.hall, host.player_id, seat)
    players = [host.player_id, *(seat.player for seat in seats if seat.player)]
    if len(set(players)) < len(players):
        raise Refusal("Name each of the others once, and not yourself.")
    return seats


def check_not_blocked(hall: Hall, host: int | None, seat: Invited) -> None:
    if hall.store.company.has_blocked(host, seat.player):
        raise Refusal(f"You have blocked {seat.name}. To play them, unblock them under People.")
    if hall.store.company.has_blocked(seat.player, host):
        raise Refusal(f"{seat.name} is not taking challenges from you.")


def is_kept_out(visit: Visit, invitation: Invitation) -> bool:
    """Has this visitor blocked anyone who has a seat, or been blocked by them?"""
    has_blocked = visit.hall.store.company.has_blocked
    own = visit.player_id
    return any(has_blocked(own, seat.player) or has_blocked(seat.player, own) for seat in invitation.seats)


def told_apart(seats: Sequence[Invited]) -> list[Invited]:
    """Number any seat whose name an earlier one has, as two guests' may be."""
    rows = seating.distinct([seating.SeatRow(seat.name) for seat in seats if not seat.open])
    distinct_names = (row.name for row in rows)
    return [seat if seat.open else seat._replace(name=next(distinct_names)) for seat in seats]


def _seat_by_name(host: Visit, name: str) -> Invited:
    player = host.hall.store.players.find(host.realm, names.key(name))
    if not player or player.banned:
        raise Refusal(f"There is no player called {quoted(name)} here. Check how the name is spelled.")
    return Invited(player.name, player.id)


def name_at_the_table(visit: Visit, wish: str, seats: Sequence[Invited]) -> str:
    """Let a guest be called what they wish. If an account or another seat has that name, add a number to it."""
    if not visit.guest:
        return visit.name
    wish = names.clean(wish)
    if len(wish) > names.LONGEST_CHOSEN:
        raise Refusal(f"Your name can have {names.LONGEST_CHOSEN} characters at most. That has {len(wish)}.")
    if names.key(wish) in names.MISLEADING:
        raise Refusal(f"The other players would be confused by the name {quoted(wish)}. Choose another.")
    name = wish or f"{GUEST} 1"
    number = 1
    while _is_taken(visit, name, seats):
        number += 1
        name = f"{wish or GUEST} {number}"
    return name


def _is_taken(visit: Visit, name: str, seats: Sequence[Invited]) -> bool:
    key = names.key(name)
    if any(names.key(seat.name) == key for seat in seats):
        return True
    return visit.hall.store.players.find(visit.realm, key) is not None


def seat_of(visit: Visit, invitation: Invitation) -> Invited | None:
    if not visit.player:
        return None
    return next((seat for seat in invitation.seats if seat.player == visit.player.id), None)


def may_start(visit: Visit, invitation: Invitation) -> bool:
    """May this visitor start the game with those who have joined so far?"""
    if invitation.game or invitation.contest or visit.player_id != invitation.host:
        return False
    people_in = [seat for seat in invitation.seats if seat.player and seat.agreed]
    return len(people_in) > 1
