"""Making two players into one."""

from doorprize.store.players import Player

from ..hall import Hall


def merge(hall: Hall, leaving: Player, staying: Player) -> None:
    """Give one player all that another has, and delete the other. Call it in a transaction."""
    for row in hall.store.games.unfinished(leaving.id):
        seated = [seat.player for seat in hall.store.games.seats(row.id)]
        if staying.id in seated:  # Nobody may go on playing against themselves.
            hall.table(row.id).forfeit([seated.index(leaving.id)], "merged")
    hall.store.players.merge(leaving.id, staying)
