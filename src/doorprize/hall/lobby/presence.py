"""Who is at a live game, what the others are told of them, and the forfeit of one who stays away."""

from typing import NamedTuple

from doorprize.games.words import listed

from ..hall import Hall
from ..table.table import Table

MOMENT = 2  # seconds that it may take to sit down, or to reload


class Presence(NamedTuple):
    """The other players, as one seat sees them."""

    news: str = ""
    seconds: float | None = None  # until it comes to pass

    def __str__(self) -> str:
        return self.news if self.seconds is None else f"{self.news} {max(self.seconds, 0):.0f} s."


def presence(hall: Hall, table: Table, own: int) -> Presence:
    room, names = table.room, table.game.names
    others = [seat for seat in range(len(names)) if seat != own and table.live]
    if not table.game.over:
        for seat in (*others, own):
            left, grace = _grace_left(hall, table, seat), hall.settings.server.grace_seconds
            if left is not None and left <= grace - min(MOMENT, grace / 4):
                return Presence(
                    "Move, or you forfeit in" if seat == own else f"{names[seat]} is away, and forfeits in",
                    left,
                )
    elif gone := [names[seat] for seat in others if seat not in room.watchers.values()]:
        return Presence(f"{listed(gone)} has left.")
    elif own in room.wanting_rematch and (
        unsure := [names[s] for s in others if s not in room.wanting_rematch]
    ):
        return Presence(f"Waiting for {listed(unsure)} to accept the rematch.")
    elif keen := [names[seat] for seat in others if seat in room.wanting_rematch]:
        return Presence(f"{listed(keen)} would like a rematch.")
    return Presence()


def mind(hall: Hall, table: Table) -> None:
    """A player's grace runs while they are away, or sit on their move, and another is waiting."""
    room, now, mover = table.room, hall.clock(), table.game.to_move
    present = set(room.watchers.values())
    if room.last_move[0] != table.number or not present - {mover}:
        room.last_move = table.number, now
    idle = now - room.last_move[1] > hall.settings.server.idle_minutes * 60
    room.away_since = {
        seat: room.away_since.get(seat, now)
        for seat in range(len(table.seats))
        if table.live
        and mover is not None
        and present - {seat}
        and (seat not in present or (idle and seat == mover))
    }


def tick(hall: Hall) -> None:
    """Call it every second or so."""
    for table in [table for table in hall.tables.values() if table.live and table.room.watchers]:
        mind(hall, table)
        for seat in table.room.away_since:
            if (_grace_left(hall, table, seat) or 0) > 0:
                table.notify()
            elif not hall.table(table.id).game.over:
                table.play(table.number, [table.game.resignation(seat)])


def _grace_left(hall: Hall, table: Table, seat: int) -> float | None:
    since = table.room.away_since.get(seat)
    return None if since is None else since + hall.settings.server.grace_seconds - hall.clock()
