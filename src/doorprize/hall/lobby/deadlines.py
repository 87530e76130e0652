"""Deadlines of days, and the one fact that they all follow from: when the hall was last open to each realm.

A player's time runs only while the hall is open to them. The server and the door each say when they are open. If
either finds that it last said so too long ago, it was stopped or asleep, or its disk or clock failed, and all that
was counting down in its realm is put off by that time.
"""

import time

from ..calendar import DAY
from ..hall import Hall
from ..people.visit import Realm
from ..table.table import Table

# Seconds for which a realm is taken to stay open after it has said so. A server says so all the time. A door runs
# only during a call, so a board that nobody has called for a day is taken to be down.
STAYS_OPEN: dict[Realm, float] = {"server": 60, "door": DAY}
MOST_AT_A_TIME = 100  # overdue games
LONGEST_LOOK = 0.02  # seconds that a server gives to them at once, so that no player waits


def note_open(hall: Hall, realm: Realm) -> None:
    """Say that this realm is open now, and give back any time for which it has been closed."""
    realms = hall.store.realms
    with hall.store.transaction():
        now = hall.clock()
        last_open = realms.last_open(realm)
        if last_open is None:  # Nothing says how long it has been closed.
            realms.reprieve(realm, due_by=now, until=now + DAY)
        elif now - last_open > STAYS_OPEN[realm]:
            closed_for = now - last_open - STAYS_OPEN[realm]
            realms.put_off(realm, last_open, closed_for)
            # The hall may open again while a player who had an hour left is asleep. So a turn that would have
            # run out in the meantime gets a whole day, but only once, or on a part-time host it might never end.
            realms.reprieve(realm, due_by=now + closed_for, until=now + DAY)
        realms.note_open(realm, now)


def end_overdue(hall: Hall, realm: Realm) -> None:
    """End this realm's turns that are overdue, and its live games that nobody came back to."""
    note_open(hall, realm)
    stop_at = time.monotonic() + LONGEST_LOOK
    for game in hall.store.realms.overdue_games(realm, MOST_AT_A_TIME):
        with hall.store.transaction():
            table = hall.table(game)
            # On another node, the move may have come just in time.
            if (table.row.deadline or 0) <= hall.clock():
                _end_the_wait(table)
        if realm == "server" and time.monotonic() > stop_at:
            return


def _end_the_wait(table: Table) -> None:
    mover = table.game.to_move
    if mover is None or table.computer_is_to_move:
        return
    if table.live:
        table.forfeit(table.people_playing, "abandoned")
    else:
        table.forfeit([mover], "late")
