"""Blocking a player: nothing that they say is shown, and they cannot get into a new game with the blocker."""

from doorprize.games.errors import Refusal

from ..people.visit import Visit
from ..streams import Change
from .invitations import Invitations

MOST_BLOCKED = 200


def block(visit: Visit, other: int, name: str) -> None:
    """Block a player, and leave any invitation that they have sent. Games with them go on."""
    hall = visit.hall
    with hall.store.transaction():
        own = visit.stored().id
        if len(hall.store.company.blocked_by(own)) >= MOST_BLOCKED:
            raise Refusal(
                f"You can block {MOST_BLOCKED} players at most. Unblock someone first, under People."
            )
        hall.store.company.block(own, other, name)
        hall.store.talk.forget_unread_from(own, other)
        lobby = Invitations(hall)
        for invitation in lobby.open_to(visit):
            if invitation.host == other:
                lobby.withdraw(visit, invitation.code)
    hall.streams.tell([own], Change(with_others=True))


def unblock(visit: Visit, other: int) -> None:
    if visit.player:
        visit.hall.store.company.unblock(visit.player.id, other)
