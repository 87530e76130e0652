"""Invitations to a live game. They are in memory, and do not survive a restart."""

import secrets
from dataclasses import dataclass, field
from functools import partial

from doorprize.games.catalogue import LIVE
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.store.games import SeatRow, Terms

from ..hall import Hall
from ..people.visit import Visit
from ..table.chance import new_secret
from ..table.table import Watcher

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # they spell no words, and look like no digits
CODE_LENGTH = 6
SECONDS = 3600
MOST = 5000


@dataclass
class Invitation:
    code: str
    link: str | None
    host: Visit
    like: AnyGame  # of the kind and rules that will be played
    expires: float
    game: int | None = None
    watchers: set[Watcher] = field(default_factory=set)


class Invitations:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._open: dict[str, Invitation] = {}

    def invite(self, host: Visit, preset: str | None = None) -> Invitation:
        like, now, code = LIVE.unplayed(preset), self.hall.clock(), ""
        self._open = {code: each for code, each in self._open.items() if each.expires > now}
        for each in self._open.values():
            if each.game is None and each.like.title == like.title and each.host.same_as(host):
                return each
        if len(self._open) >= MOST:
            raise Refusal("There are too many open invitations. Try again later.")
        while not code or code in self._open:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        address = self.hall.settings.server.public_url
        self._open[code] = Invitation(
            code, f"{address}/join/{code}" if address else None, host, like, now + SECONDS
        )
        return self._open[code]

    def hand_over(self, cookie: str | None, visit: Visit) -> None:
        """A browser that has signed in or out keeps its open invitations."""
        for invitation in self._open.values():
            if cookie and invitation.host.cookie == cookie:
                invitation.host = visit

    def withdraw(self, invitation: Invitation) -> None:
        if invitation.game is None:
            self._open.pop(invitation.code, None)

    def find(self, code: str) -> Invitation:
        """By its code or its link, in any letter case."""
        letters = "".join(filter(str.isalnum, code.strip().rstrip("/").rpartition("/")[2])).upper()
        if letters not in self._open or self._open[letters].expires <= self.hall.clock():
            raise Refusal("No open invitation has that code. Check it, or ask for a new one.")
        return self._open[letters]

    def join(self, visit: Visit, code: str) -> int:
        invitation, hall = self.find(code), self.hall
        if invitation.game is not None:
            if not visit.player or visit.player.id not in {
                s.player for s in hall.table(invitation.game).seats
            }:
                raise Refusal("Someone has already taken up that invitation.")
        elif invitation.host.same_as(visit):
            raise Refusal("That is your own invitation. Give it to the person you want to play.")
        else:
            with hall.store.transaction():
                seats = [SeatRow(each.name, each.stored().id) for each in (invitation.host, visit)]
                hall.store.on_rollback(partial(setattr, invitation, "game", None))
                invitation.game = hall.new_table(invitation.like, seats, Terms(clock="live"), new_secret()).id
            for watcher in list(invitation.watchers):
                watcher()
        return invitation.game
