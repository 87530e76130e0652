"""Ending the wait for a player. Only time in which they could have moved, and someone was kept waiting, counts."""

from doorprize.games.errors import Refusal

from ..hall import Hall
from ..table.table import DAY, Table
from .presence import present

LONGEST_STEP = 3  # seconds; more between two ticks is a clock that was set, or a server that stalled
EMPTY = 30  # seconds with nobody at a table, after which it is as if all had agreed to leave


def tick(hall: Hall) -> None:
    """A server calls it every second or so."""
    if hall.store.troubled:
        hall.ping()
        make_allowance(hall)
    hall.notice_changes()
    changed, hall.changes_told = hall.changes != hall.changes_told, hall.changes
    for table in [
        table
        for table in hall.tables.values()
        if table.room.listeners or table.room.expected or table.room.heard
    ]:
        try:
            if changed:
                hall.table(table.id).notify()
            if table.live and not table.game.over:
                _mind(hall, table)
        except Refusal:  # it has been removed
            table.notify()
            table.room.clear()


def make_allowance(hall: Hall) -> None:
    """For a time in which nobody could move."""
    hall.store.games.extend_deadlines(hall.clock() + 3600, hall.clock() + DAY)
    for table in list(hall.tables.values()):
        table.room.idle, table.room.waited = 0, {}


def lapse(hall: Hall) -> None:
    """End the turns that are overdue, and the live games that nobody came back to."""
    for row in hall.store.games.overdue(hall.clock(), 100):
        with hall.store.transaction():
            table = hall.table(row.id)
            if (table.row.deadline or 0) > hall.clock():
                continue  # the move came just in time
            if not table.live and (mover := table.game.to_move) is not None:
                table.forfeit([mover], "late")
            elif not table.game.over:
                table.forfeit(
                    [seat for seat in table.game.playing if not table.seats[seat].program], "abandoned"
                )


def _mind(hall: Hall, table: Table) -> None:
    room, settings, now, mover = table.room, hall.settings.server, hall.clock(), table.game.to_move
    passed, room.ticked = min(max(now - (room.ticked or now), 0), LONGEST_STEP), now
    people = {seat for seat in table.game.playing if not table.seats[seat].program}
    here = present(hall, table) & people
    room.expected |= here
    room.empty = 0 if here else room.empty + passed
    if room.empty >= min(EMPTY, settings.grace_seconds):
        room.clear()
    if room.idle_since != table.number:
        room.idle_since, room.idle = table.number, 0
    room.idle += passed if here - {mover} and mover in room.expected else 0
    # At a large table, a phone may sleep between its turns.
    missed = {seat for seat in (people if len(people) == 2 else people & {mover}) - here if here}
    missed = {seat for seat in missed if seat in room.expected or not table.seats[seat].sat}
    slow = here & {mover} if room.idle > settings.idle_minutes * 60 and here - {mover} else set()
    before, kept = room.waited, {} if here else room.waited
    room.waited = kept | {seat: before.get(seat, 0) + passed for seat in missed | slow}
    if due := [seat for seat, waited in room.waited.items() if waited >= settings.grace_seconds]:
        hall.table(table.id).forfeit(due[:1], "idle" if due[0] in slow else "away")
        del room.waited[due[0]]
    if before or room.waited:
        table.notify()
