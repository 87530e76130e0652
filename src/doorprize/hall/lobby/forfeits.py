"""Ending the wait for a player in a live game.

Only time in which they could have moved, and someone was kept waiting, counts. It is added up tick by tick, so
none passes while the server stands still. `deadlines.py` has the waits that last for days.
"""

from doorprize.games.errors import Refusal

from ..hall import Hall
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
            table.room.restart_the_waits()
    changed_elsewhere = hall.outside.anything_new()
    # A door that shares the database changes nothing for a server's players, but the host's commands can.
    if changed_elsewhere and hall.outside.host_has_changed_a_player():
        hall.streams.tell_everyone()
    in_use = [table for table in hall.tables.values() if table.room.in_use]
    for table in in_use:
        try:
            if changed_elsewhere:
                hall.table(table.id).notify()
            if table.live and not table.game.over:
                _count_the_wait(hall, table)
        except Refusal:  # The game has been removed.
            table.notify()
            table.room.clear()


def _count_the_wait(hall: Hall, table: Table) -> None:
    room = table.room
    grace = hall.settings.server.grace_seconds
    seconds = _seconds_since_last_tick(hall, table)
    here = present(hall, table) & set(table.people_playing)
    room.expected |= here
    room.empty_seconds = 0 if here else room.empty_seconds + seconds
    if room.empty_seconds >= min(EMPTY, grace):
        room.clear()
    if not here:  # Nobody is kept waiting.
        return

    idle = _sitting_on_a_move(hall, table, here, seconds)
    waited_for = _missed(table, here) | idle
    before = room.grace_used
    room.grace_used = {seat: before.get(seat, 0) + seconds for seat in waited_for}
    out_of_time = [seat for seat, waited in room.grace_used.items() if waited >= grace]
    if out_of_time:
        seat = out_of_time[0]
        hall.table(table.id).forfeit([seat], "idle" if seat in idle else "away")
        del room.grace_used[seat]
    if before or room.grace_used:
        table.notify()


def _seconds_since_last_tick(hall: Hall, table: Table) -> float:
    now = hall.clock()
    seconds = now - (table.room.last_tick or now)
    table.room.last_tick = now
    return min(max(seconds, 0), LONGEST_STEP)


def _missed(table: Table, here: set[int]) -> set[int]:
    """Return the seats of those who are away, and whom the game is waiting for."""
    away = set(table.people_playing) - here
    if len(table.seats) > 2:  # At a larger table, a phone may sleep between its turns.
        away &= {table.game.to_move}
    return {seat for seat in away if seat in table.room.expected or not table.seats[seat].sat}


def _sitting_on_a_move(hall: Hall, table: Table, here: set[int], seconds: float) -> set[int]:
    """Return the mover's seat, if they are here and have kept another person waiting for too long."""
    room = table.room
    mover = table.game.to_move
    if room.idle_since_move != table.number:
        room.idle_since_move = table.number
        room.idle_seconds = 0
    someone_is_waiting = any(seat != mover for seat in here)
    if not someone_is_waiting:
        return set()
    if mover in room.expected:
        room.idle_seconds += seconds
    if room.idle_seconds <= hall.settings.server.idle_minutes * 60:
        return set()
    return here & {mover}
