"""Making two players into one."""

from doorprize.store.players import Player

from ..hall import Hall


def merge(hall: Hall, leaving: Player, staying: Player) -> None:
    """Inside a transaction. Nobody may go on playing against themselves."""
    for row in hall.store.games.unfinished(leaving.id):
        seated = [seat.player for seat in hall.store.games.seats(row.id)]
        if staying.id in seated:
            hall.table(row.id).forfeit([seated.index(leaving.id)], "merged")
    hall.store.players.merge(leaving.id, staying)
