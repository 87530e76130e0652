"""Letting a visitor in to a game, as a player or as a watcher."""

from typing import NamedTuple

from .. import preparing
from ..hall import Hall, NoSuchGame
from ..lobby import links
from ..people.visit import SignedOut, Visit
from ..table.table import Table

PRIVATE = "That game is private, or is not there. If it is yours, sign in; if a friend's, ask them to share its link."


class Attendee(NamedTuple):
    """One visitor at one table."""

    visit: Visit
    table: Table
    seat: int | None  # None for a watcher

    @property
    def hall(self) -> Hall:
        return self.visit.hall

    @property
    def is_watching(self) -> bool:
        return self.seat is None

    @property
    def own(self) -> int:
        """The seat from which they see the game. A watcher sees it from the first."""
        return 0 if self.seat is None else self.seat

    @property
    def player(self) -> int | None:
        """The ID of the player in their seat. A watcher has none."""
        return None if self.seat is None else self.table.seats[self.seat].player


def admit(visit: Visit, game: int, link: str) -> Attendee:
    """Let in a game's players, and anyone who has its link. To others, it looks like a game that does not exist."""
    hall = visit.hall
    seated = [seat.player for seat in hall.store.games.seats(game)]
    seat = None
    if visit.player and visit.player.id in seated:
        seat = seated.index(visit.player.id)
    elif not link or links.shared_game(hall, link) != game:
        if visit.signed_out_of and visit.signed_out_of in seated:
            raise SignedOut
        raise NoSuchGame("You have no such game on this device." if visit.realm == "local" else PRIVATE)
    preparing.check_table_is_ready(hall, game)
    return Attendee(visit, hall.table(game), seat)
