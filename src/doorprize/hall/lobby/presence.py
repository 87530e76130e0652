"""Who is at a game between people, and what each is told of the others."""

from math import ceil
from typing import NamedTuple

from doorprize.games.words import count, listed

from ..hall import Hall
from ..table.table import DAY, Table
from .invitations import Invitations, awaited

MOMENT = 2  # seconds that it may take to sit down, or to reload
HEARD = 6  # seconds for which a request shows that its sender is there; the page sends one more often


class Presence(NamedTuple):
    news: str = ""
    seconds: float | None = None  # until it comes to pass

    def __str__(self) -> str:
        return self.news if self.seconds is None else f"{self.news} {max(self.seconds, 0):.0f} s."


def present(hall: Hall, table: Table) -> set[int]:
    room, lately = table.room, min(HEARD, hall.settings.server.grace_seconds)
    heard = {seat for seat, when in room.heard.items() if 0 <= hall.clock() - when < lately}
    return heard | {seat for seat in room.listeners.values() if seat is not None}


def time_left(hall: Hall, table: Table) -> str:
    """For the present turn of a game over days."""
    if not table.row.terms.days or table.row.deadline is None:
        return ""
    hours = max(ceil((table.row.deadline - hall.clock()) / 3600), 1)
    return f"{count(hours, 'hour') if hours < 48 else count(round(hours * 3600 / DAY), 'day')} left"


def presence(hall: Hall, table: Table, own: int | None) -> Presence:
    if not table.shared:
        return Presence()
    names, mover, grace = table.game.names, table.game.to_move, hall.settings.server.grace_seconds
    if mover is None:
        return Presence(_about_a_rematch(hall, table, own) if own is not None else "")
    if not table.live:
        return Presence(f"{time_left(hall, table).capitalize()} for this turn.")
    for seat, waited in table.room.waited.items():
        if waited >= min(MOMENT, grace / 4):
            away = "is away, and forfeits in" if table.seats[seat].sat else "has not come, and is left out in"
            idle = f"{names[seat]} is not moving, and forfeits in"
            news = "Move, or you forfeit in" if seat == own else f"{names[seat]} {away}"
            return Presence(idle if seat != own and seat in present(hall, table) else news, grace - waited)
    if mover not in table.room.expected and mover != own and table.seats[mover].sat and table.room.expected:
        return Presence(f"{names[mover]} is not here. The game waits for them.")
    return Presence()


def _about_a_rematch(hall: Hall, table: Table, own: int) -> str:
    if offer := Invitations(hall).rematch_of(table):
        keen = [seat for seat in offer.seats if seat.agreed]
        if offer.game:
            row = hall.store.games.get(offer.game)
            return "The rematch is over." if row and row.ended else "The rematch has begun."
        if any(seat.player == table.seats[own].player for seat in keen):
            return f"Waiting for {awaited(offer)} to accept the rematch."
        return f"{listed(seat.name for seat in keen)} would like a rematch."
    if (closed := hall.store.invitations.following(table.id)) and closed.closed:
        return f"The rematch {closed.closed}."
    here = present(hall, table) | {own}
    gone = [seat.name for number, seat in enumerate(table.seats) if not seat.program and number not in here]
    return f"{listed(gone)} {'has' if len(gone) == 1 else 'have'} left." if gone and table.live else ""
