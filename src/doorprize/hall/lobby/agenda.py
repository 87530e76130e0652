"""What a player has going on with other people: whose move it is, what has ended, and who is asking."""

from typing import NamedTuple

from ..people.visit import Visit
from ..scores.history import entry
from . import presence
from .invitations import Invitations, awaited, seat_of, terms_in_words


class AgendaItem(NamedTuple):
    title: str
    note: str
    yours: bool  # does it wait on this player?
    game: int | None = None
    code: str | None = None
    urgent: bool = False  # is a live game counting down on them?


def agenda(visit: Visit) -> list[AgendaItem]:
    """What waits on the player comes first."""
    if not (me := visit.player):
        return []
    hall, matters = visit.hall, []
    for row in (row for row in visit.unfinished() if row.terms.shared):
        table = hall.table(row.id)
        mover = table.seats[table.game.to_move or 0]
        whose = "Your" if mover.player == me.id else f"{_short(mover.name)}'s"
        note = ", ".join(filter(None, (f"{whose} move", presence.time_left(hall, table))))
        own = next(n for n, seat in enumerate(table.seats) if seat.player == me.id)
        urgent = table.live and (own in table.room.waited or not table.seats[own].sat)
        note = "A live game is waiting for you" if urgent else note
        matters.append(
            AgendaItem(entry(visit, row).title, note, urgent or mover.player == me.id, row.id, urgent=urgent)
        )
    for row in hall.store.games.untold(me.id):
        said = (ended := entry(visit, row)).result
        matters.append(
            AgendaItem(
                ended.title, "It was called off" if said == "called off" else f"You {said}", True, row.id
            )
        )
    for each in Invitations(hall).open_to(visit):
        host = next(_short(seat.name) for seat in each.seats if seat.player == each.host)
        asked = not (seat := seat_of(visit, each)) or not seat.agreed
        note = f"{host} {'offers a rematch' if each.follows else 'challenges you'}"
        matters.append(
            AgendaItem(
                terms_in_words(each), note if asked else f"Waiting for {awaited(each)}", asked, code=each.code
            )
        )
    return sorted(matters, key=lambda matter: not matter.yours)


def _short(name: str) -> str:
    return name if len(name) <= 15 else f"{name[:13]}.."
