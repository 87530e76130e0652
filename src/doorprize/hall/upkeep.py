"""What a host does for its hall, besides playing."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from doorprize.games.errors import Refusal
from doorprize.store.lock import Lock

from .hall import Hall

STRANDED_DAYS, ABSENT_DAYS = 7, 180  # that a guest is kept: with no way back in, and with a cookie


@contextmanager
def only_server(hall: Hall) -> Iterator[None]:
    """Who is present is in one server's memory, so a second would forfeit the first one's players."""
    with closing(Lock(hall.store.path.with_name("server.lock"), alone=True)) as lock:
        if lock.refused:
            raise Refusal(f"Another server is using {hall.store.path}. Stop it, or set DOORPRIZE_HOME.")
        yield


def prune_guests(hall: Hall) -> None:
    """A few at a time, so that no player waits."""
    days = hall.calendar.today(STRANDED_DAYS), hall.calendar.today(ABSENT_DAYS)
    for guest in hall.store.players.lapsed_guests(*days, hall.clock(), 200):
        hall.store.players.remove(guest)


def due_today(hall: Hall) -> bool:
    """True for the first process that asks on each day."""
    if hall.store.fact("upkeep") == (today := hall.calendar.today()):
        return False
    hall.store.set_fact("upkeep", today)
    return True
