"""Rematches: invitations to the same people, for the same game again."""

from doorprize.games.errors import Refusal
from doorprize.store.invitations import Invitation, Invited

from ..hall import Hall
from ..table.table import Table
from . import lifetime
from .seats import check_not_blocked


def offer_or_accept(hall: Hall, table: Table, own: int) -> Invitation:
    """Offer a rematch of a finished game, or agree to the one on offer. The next seat will start."""
    for seat in table.seats:
        if not seat.program and not lifetime.still_plays_here(hall, seat.player):
            raise Refusal(f"{seat.name} does not play here any more, so there can be no rematch.")
    player = table.seats[own].player
    assert player
    for seat in table.seats:
        check_not_blocked(hall, player, Invited(seat.name, seat.player))
    table.game.check_it_can_end()
    with hall.store.transaction():
        offer = current(hall, table) or _new_offer(hall, table, player)
        return lifetime.agree(hall, offer, player)


def _new_offer(hall: Hall, table: Table, host: int) -> Invitation:
    if lapsed := hall.store.invitations.following(table.id):
        hall.store.invitations.forget(lapsed.code)
    starter, *others = table.seats
    seats = [Invited(seat.name, seat.player, seat.program) for seat in [*others, starter]]
    row = table.row
    return lifetime.draft(hall, host, row.kind, row.rules, row.terms.days, seats)._replace(follows=table.id)


def current(hall: Hall, table: Table) -> Invitation | None:
    """Return the rematch of this game, if it is on offer or has begun."""
    offer = latest(hall, table)
    if offer and not offer.game and lifetime.why_closed(hall, offer):
        return None
    return offer


def latest(hall: Hall, table: Table) -> Invitation | None:
    """Return the latest offer of a rematch of this game, even if it is closed."""
    offer = hall.store.invitations.following(table.id)
    return lifetime.without_removed_players(offer) if offer else None


def has_agreed(offer: Invitation, player: int | None) -> bool:
    return any(seat.player == player and seat.agreed for seat in offer.seats)
