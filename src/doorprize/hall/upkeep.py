"""What a host does for its hall, besides playing."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from doorprize.games.errors import Refusal
from doorprize.store.guests import Guest
from doorprize.store.lock import Lock

from .calendar import DAY
from .hall import Hall

SPARE_DAYS = 7  # that a guest is kept who has nothing to lose, or no way to come back
GUESTS_AT_A_TIME = 300
LONGEST_PRUNING = 0.02  # seconds, so that no player waits


@contextmanager
def only_server(hall: Hall) -> Iterator[None]:
    """Refuse to go on if another server is using the database.

    Who is present is in one server's memory, so a second would forfeit the first one's players.
    """
    path = hall.store.path.with_name("server.lock")
    with closing(Lock(path, alone=True)) as lock:
        if lock.refused:
            raise Refusal(f"Another server is using {hall.store.path}. Stop it, or set DOORPRIZE_HOME.")
        if not lock.held:
            raise Refusal(
                f"This user may not write {path}, which shows whether another server is running. "
                "Give this user write access to it and its folder, or set DOORPRIZE_HOME."
            )
        yield


def fill_in_movers(hall: Hall) -> None:
    """Store whose move it is in each game that an upgrade left without that, so that Home need not replay them."""
    with hall.store.transaction():
        for game in hall.store.games.without_a_mover():
            hall.store.games.note_mover(game, hall.table(game).game.to_move)


class GuestPruner:
    """This goes round all of a server's guests, a few at each call, and deletes those whom nobody will miss."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._last_seen = 0  # the ID at which the last call stopped

    def prune_some(self) -> None:
        store = self._hall.store
        # A guest's absence is counted up to when the server was last known to be open, like every deadline.
        now = store.realms.last_open("server") or 0
        stop_at = time.monotonic() + LONGEST_PRUNING
        guests = store.guests.after(self._last_seen, GUESTS_AT_A_TIME, now)
        for guest in guests:
            self._last_seen = guest.id
            if self._may_delete(guest, days_away=(now - guest.visited) / DAY):
                store.players.remove(guest.id)
                if time.monotonic() > stop_at:
                    return
        if len(guests) < GUESTS_AT_A_TIME:
            self._last_seen = 0

    def _may_delete(self, guest: Guest, days_away: float) -> bool:
        if guest.is_awaited:
            return False
        hosts_limit = self._hall.settings.server.guest_days
        if hosts_limit and days_away > hosts_limit:
            return True
        would_lose_something = guest.has_belongings and guest.has_way_back
        return days_away > SPARE_DAYS and not would_lose_something


def due_today(hall: Hall) -> bool:
    """Is the day's upkeep due? Only the first process that asks on each day is told that it is."""
    today = hall.calendar.today()
    if hall.store.facts.get("upkeep") == today:
        return False
    hall.store.facts.set("upkeep", today)
    return True
