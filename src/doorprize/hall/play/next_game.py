"""Going on from a finished game to another: at once on one device, or by a rematch between people."""

from ..lobby import links, rematches
from ..lobby.invitations import Invitation, Invitations
from ..pads import starting as pads
from ..rivals import ladder
from ..table import seating
from . import ending, starting
from .attendee import Attendee


def ask_for(attendee: Attendee) -> int | None:
    """Ask for another game like this one. Returns its ID, or None while others have yet to agree."""
    if attendee.table.real_dice:
        return _next_on_the_pad(attendee)
    if not attendee.table.shared:
        return starting.again(attendee.visit, attendee.table, attendee.own)
    return rematches.offer_or_accept(attendee.hall, attendee.table, attendee.own).game


def against_the_next_rival(attendee: Attendee) -> int:
    """Start a game against the opponent that a win has led on to, and return its ID."""
    visit = attendee.visit
    game = attendee.table.listing
    rival = ending.next_rival(attendee)
    if not rival:  # The player has reached the top of the ladder in another window.
        return starting.again(visit, attendee.table, attendee.own)
    own_name = attendee.table.seats[attendee.own].name
    with attendee.hall.store.transaction():
        started = starting.start(visit, game.kind, [seating.computer(game, rival)], name=own_name)
        ladder.remember_opponent(visit, game, rival)
    return started.id


def _next_on_the_pad(attendee: Attendee) -> int:
    """Start the table's next game, and let those who were following the last one follow it."""
    hall = attendee.hall
    last = attendee.table
    with hall.store.transaction():
        game = pads.again(attendee.visit, last)
        last.refresh()
        if last.row.link:
            links.share(hall, hall.table(game))
    last.notify()
    return game


def cancel_rematch(attendee: Attendee) -> None:
    if offer := _rematch(attendee):
        Invitations(attendee.hall).withdraw(attendee.visit, offer.code)


def is_waiting_for_a_rematch(attendee: Attendee) -> bool:
    """Has the player agreed to a rematch that has not begun yet?"""
    offer = _agreed_rematch(attendee)
    return offer is not None and not offer.game


def unvisited_rematch(attendee: Attendee) -> int | None:
    """Return the ID of a rematch that has begun, if the player has yet to come to it and still can."""
    offer = _agreed_rematch(attendee)
    if not offer or not offer.game:
        return None
    for seat in attendee.hall.store.games.seats(offer.game):
        if seat.player == attendee.player and not seat.sat and not seat.forfeit:
            return offer.game
    return None


def link_to_follow(attendee: Attendee) -> str | None:
    store = attendee.hall.store
    table = attendee.table
    if not (attendee.is_watching and table.real_dice and table.game.over):
        return None
    pad = store.pads.get(table.id)
    following = store.games.get(pad.next_game) if pad and pad.next_game else None
    return following.link if following else None


def _rematch(attendee: Attendee) -> Invitation | None:
    table = attendee.table
    if attendee.is_watching or not table.shared or not table.game.over:
        return None
    return rematches.current(attendee.hall, table)


def _agreed_rematch(attendee: Attendee) -> Invitation | None:
    offer = _rematch(attendee)
    if offer and rematches.has_agreed(offer, attendee.player):
        return offer
    return None
