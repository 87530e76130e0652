"""What is calling for a player: each game in which it is their move, and each invitation that awaits their answer.

A bell, a page's title and an alert all go by these, and use the tokens to tell of each only once.
"""

from typing import NamedTuple

from doorprize.store.games import GameRow
from doorprize.store.invitations import Invitation

from ..hall import Hall
from . import lifetime


class Calls(NamedTuple):
    """Each is listed under a token that stays the same for as long as that one turn or invitation lasts."""

    moves: dict[str, GameRow]
    invitations: dict[str, Invitation]

    @property
    def tokens(self) -> list[str]:
        return [*self.moves, *self.invitations]


def calls(hall: Hall, player: int | None) -> Calls:
    if not player:
        return Calls({}, {})
    moves = {f"move {row.id} {row.handovers}": row for row in hall.store.games.awaiting(player)}
    invitations = {
        f"invitation {invitation.code}": invitation
        for invitation in lifetime.open_to(hall, player)
        if any(seat.player == player and not seat.agreed for seat in invitation.seats)
    }
    return Calls(moves, invitations)
