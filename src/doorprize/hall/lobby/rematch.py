"""Another live game, once everyone at the table has asked for it. The next seat starts."""

from functools import partial

from ..hall import Hall
from ..table.chance import new_secret
from ..table.table import Table


def ask(hall: Hall, table: Table, seat: int) -> None:
    room = table.room
    room.wanting_rematch.add(seat)
    if len(room.wanting_rematch) == len(table.seats) and room.rematch is None:
        with hall.store.transaction():
            hall.store.on_rollback(partial(setattr, room, "rematch", None))
            seats = [*table.seats[1:], table.seats[0]]
            room.rematch = hall.new_table(table.game, seats, table.row.terms, new_secret()).id
    table.notify()


def withdraw(table: Table, seat: int) -> None:
    """No game may start for someone who has stopped watching for it."""
    if table.room.rematch is None and seat in table.room.wanting_rematch:
        table.room.wanting_rematch.remove(seat)
        table.notify()
