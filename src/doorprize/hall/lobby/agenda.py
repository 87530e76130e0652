"""What a player has going on with other people: whose move it is, what has ended, and who is asking."""

from typing import NamedTuple

from ..people.visit import Visit
from ..scores.history import entry
from . import presence
from .invitations import Invitations, awaited, seat_of, terms_in_words


class Matter(NamedTuple):
    title: str
    note: str
    yours: bool  # does it wait on this player?
    game: int | None = None
    code: str | None = None


def agenda(visit: Visit) -> list[Matter]:
    """What waits on the player comes first."""
    if not (me := visit.player):
        return []
    hall, matters = visit.hall, []
    for row in (row for row in visit.unfinished() if row.terms.clock != "none"):
        table = hall.table(row.id)
        mover = table.seats[table.game.to_move or 0]
        whose = "Your" if mover.player == me.id else f"{mover.name}'s"
        note = ", ".join(filter(None, (f"{whose} move", presence.time_left(hall, table))))
        matters.append(Matter(entry(visit, row).title, note, mover.player == me.id, row.id))
    for row in hall.store.games.untold(me.id):
        matters.append(
            Matter((ended := entry(visit, row)).title, f"It is over: {ended.result}", True, row.id)
        )
    for each in Invitations(hall).open_to(visit):
        host = next(seat.name for seat in each.seats if seat.player == each.host)
        asked = not (seat := seat_of(visit, each)) or not seat.agreed
        note = f"{host} {'offers a rematch' if each.follows else 'challenges you'}"
        matters.append(
            Matter(
                terms_in_words(each), note if asked else f"Waiting for {awaited(each)}", asked, code=each.code
            )
        )
    return sorted(matters, key=lambda matter: not matter.yours)
