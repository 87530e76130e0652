"""Ending the wait for a player in a live game.

Only time in which they could have moved, and someone was kept waiting, counts. It is added up tick by tick, so
none passes while the server stands still. `deadlines.py` has the waits that last for days.
"""

from doorprize.games.errors import Refusal

from ..hall import HOSTS_LAST_CHANGE, Hall
from ..table.table import Table
from .presence import present

LONGEST_STEP = 3  # seconds; more between two ticks is a clock that was set, or a server that stalled
EMPTY = 30  # seconds with nobody at a table, after which it is as if all had agreed to leave


def tick(hall: Hall) -> None:
    """Count the time that each live game has waited. A server calls it every second or so."""
    if hall.store.troubled:
        hall.ping()
        # Nobody could move while the database could not be written, so their time starts afresh.
        for table in list(hall.tables.values()):
            table.room.idle, table.room.waited = 0, {}
    hall.notice_changes()
    changed_elsewhere = hall.changes != hall.changes_told
    hall.changes_told = hall.changes
    if changed_elsewhere:
        _pass_on_the_hosts_changes(hall)
    for table in [table for table in hall.tables.values() if table.room.in_use]:
        try:
            if changed_elsewhere:
                hall.table(table.id).notify()
            if table.live and not table.game.over:
                _count_the_wait(hall, table)
        except Refusal:  # The game has been removed.
            table.notify()
            table.room.clear()


def _pass_on_the_hosts_changes(hall: Hall) -> None:
    """A door that shares the database changes nothing for a server's players, but the host's commands can."""
    latest = hall.store.fact(HOSTS_LAST_CHANGE)
    if latest != hall.hosts_change_told:
        hall.hosts_change_told = latest
        hall.streams.tell_everyone()


def _count_the_wait(hall: Hall, table: Table) -> None:
    room, settings = table.room, hall.settings.server
    seconds = _seconds_since_last_tick(hall, table)
    here = present(hall, table) & _people(table)
    room.expected |= here
    room.empty = 0 if here else room.empty + seconds
    if room.empty >= min(EMPTY, settings.grace_seconds):
        room.clear()
    if not here:  # Nobody is kept waiting.
        return

    idle = _sitting_on_a_move(hall, table, here, seconds)
    before = room.waited
    room.waited = {seat: before.get(seat, 0) + seconds for seat in _missed(table, here) | idle}
    out_of_time = [seat for seat, waited in room.waited.items() if waited >= settings.grace_seconds]
    if out_of_time:
        seat = out_of_time[0]
        hall.table(table.id).forfeit([seat], "idle" if seat in idle else "away")
        del room.waited[seat]
    if before or room.waited:
        table.notify()


def _seconds_since_last_tick(hall: Hall, table: Table) -> float:
    now = hall.clock()
    seconds = now - (table.room.ticked or now)
    table.room.ticked = now
    return min(max(seconds, 0), LONGEST_STEP)


def _people(table: Table) -> set[int]:
    return {seat for seat in table.game.playing if not table.seats[seat].program}


def _missed(table: Table, here: set[int]) -> set[int]:
    """Those who are away, and whom the game is waiting for."""
    away = _people(table) - here
    if len(table.seats) > 2:  # At a larger table, a phone may sleep between its turns.
        away &= {table.game.to_move}
    return {seat for seat in away if seat in table.room.expected or not table.seats[seat].sat}


def _sitting_on_a_move(hall: Hall, table: Table, here: set[int], seconds: float) -> set[int]:
    """The mover's seat, if they are here and have kept another person waiting for too long."""
    room, mover = table.room, table.game.to_move
    if room.idle_since != table.number:
        room.idle_since, room.idle = table.number, 0
    if not here - {mover}:
        return set()
    if mover in room.expected:
        room.idle += seconds
    return here & {mover} if room.idle > hall.settings.server.idle_minutes * 60 else set()
