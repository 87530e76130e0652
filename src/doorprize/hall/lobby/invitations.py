"""Greed between two people on one server: invitations, who is present, rematches and forfeits.

All of this is in memory. After a restart the games go on, and each player has their grace anew.
"""

import json
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import NamedTuple

from doorprize.games.errors import Refusal
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.ruleset import STANDARD, Rules
from doorprize.store.games import SeatRow

from ..hall import Hall
from ..people.visit import Visit
from ..play.sitting import GreedSeat
from ..table import chance
from ..table.table import LIVE, Table

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # they spell no words, and look like no digits
CODE_LENGTH = 6
INVITATION_SECONDS = 3600
MOST_INVITATIONS = 5000

Watcher = Callable[[], None]


@dataclass
class Invitation:
    code: str
    host: Visit
    rules: Rules
    expires: float
    game: int | None = None
    watchers: set[Watcher] = field(default_factory=set)


@dataclass
class Room:
    """Who is at one live game."""

    table: Table
    present: tuple[set[Watcher], set[Watcher]] = field(default_factory=lambda: (set(), set()))
    away_since: list[float | None] = field(default_factory=lambda: [None, None])
    last_move: tuple[int, float] = (-1, 0)  # its number, and when it was first noticed
    wanting_rematch: set[int] = field(default_factory=set)
    rematch: int | None = None


class Company(NamedTuple):
    """The other player, as one seat sees them."""

    says: str
    rematch: int | None


class Lobby:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._invitations: dict[str, Invitation] = {}
        self._rooms: dict[int, Room] = {}

    def invite(self, host: Visit, rules: Rules = STANDARD) -> Invitation:
        for open_one in self._invitations.values():
            if open_one.game is None and open_one.rules == rules and same_person(open_one.host, host):
                return open_one
        if len(self._invitations) >= MOST_INVITATIONS:
            raise Refusal("There are too many open invitations. Try again later.")
        code = ""
        while not code or code in self._invitations:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self._invitations[code] = Invitation(code, host, rules, self.hall.clock() + INVITATION_SECONDS)
        return self._invitations[code]

    def hand_over(self, cookie: str | None, visit: Visit) -> None:
        """A browser that has signed in or out keeps its open invitations."""
        for invitation in self._invitations.values():
            if cookie and invitation.host.cookie == cookie:
                invitation.host = visit

    def withdraw(self, invitation: Invitation) -> None:
        if invitation.game is None:
            self._invitations.pop(invitation.code, None)

    def invitation(self, code: str) -> Invitation:
        """By its code or its link, in any letter case."""
        letters = "".join(filter(str.isalnum, code.strip().rstrip("/").rpartition("/")[2])).upper()
        if letters not in self._invitations:
            raise Refusal("No open invitation has that code. Check it, or ask for a new one.")
        return self._invitations[letters]

    def link(self, invitation: Invitation) -> str | None:
        address = self.hall.settings.server.public_url
        return f"{address}/join/{invitation.code}" if address else None

    def join(self, visit: Visit, code: str) -> int:
        invitation = self.invitation(code)
        if invitation.game is not None:
            seated = {seat.player for seat in self.hall.table(invitation.game).seats}
            if not visit.player or visit.player.id not in seated:
                raise Refusal("Someone has already taken up that invitation.")
        elif same_person(invitation.host, visit):
            raise Refusal("That is your own invitation. Give it to the person you want to play.")
        else:
            with self.hall.store.transaction():
                seats = [SeatRow(each.name, each.stored().id) for each in (invitation.host, visit)]
                self.hall.store.on_rollback(partial(setattr, invitation, "game", None))
                invitation.game = self._start(seats, invitation.rules)
            for watcher in list(invitation.watchers):
                watcher()
        return invitation.game

    def arrive(self, seat: GreedSeat, watcher: Watcher) -> None:
        room = self._room(seat.table)
        room.present[seat.own].add(watcher)
        seat.table.notify()
        seat.table.watchers.add(watcher)
        self._mind(room)

    def leave(self, seat: GreedSeat, watcher: Watcher) -> None:
        room = self._room(seat.table)
        room.present[seat.own].discard(watcher)
        seat.table.watchers.discard(watcher)
        self._mind(room)
        seat.table.notify()

    def ask_rematch(self, seat: GreedSeat) -> None:
        if not seat.table.live or not seat.table.game.over:
            raise Refusal("A rematch follows a finished game between two people.")
        room = self._room(seat.table)
        room.wanting_rematch.add(seat.own)
        if len(room.wanting_rematch) == 2 and room.rematch is None:
            with self.hall.store.transaction():
                self.hall.store.on_rollback(partial(setattr, room, "rematch", None))
                room.rematch = self._start(seat.table.seats[::-1], seat.rules)
        seat.table.notify()

    def company(self, seat: GreedSeat) -> Company:
        room, other = self._room(seat.table), 1 - seat.own
        name, says = seat.table.seats[other].name, ""
        if seat.table.game.over:
            if not room.present[other]:
                says = f"{name} has left."
            elif other in room.wanting_rematch:
                says = f"{name} would like a rematch."
            elif seat.own in room.wanting_rematch:
                says = f"Waiting for {name} to accept the rematch."
        elif (left := self._grace_left(room, other)) is not None:
            says = f"{name} is away, and forfeits in {max(left, 0):.0f} s."
        elif (left := self._grace_left(room, seat.own)) is not None:
            says = f"Move within {max(left, 0):.0f} s, or you forfeit."
        return Company(says, room.rematch)

    def tick(self) -> None:
        """Call it every second or so."""
        now = self.hall.clock()
        self._invitations = {code: each for code, each in self._invitations.items() if each.expires > now}
        for game, room in list(self._rooms.items()):
            self._mind(room)
            if not any(room.present):
                del self._rooms[game]
            for seat in (0, 1):
                if (left := self._grace_left(room, seat)) is None:
                    continue
                if left > 0:
                    room.table.notify()
                elif self.hall.table(game) and not room.table.game.over:
                    if not room.table.number:
                        room.table.unrank("never begun")
                    with room.table.saving(room.table.number):
                        room.table.game.play(f"resign {seat}")

    def _mind(self, room: Room) -> None:
        """A player's grace runs while they are away, or sit on their move, and the other is waiting."""
        now, game = self.hall.clock(), room.table.game
        mover = game.state.seat if isinstance(game, Greed) else 0
        if room.last_move[0] != room.table.number or not room.present[1 - mover]:
            room.last_move = room.table.number, now
        idle = now - room.last_move[1] > self.hall.settings.server.idle_minutes * 60
        for seat in (0, 1):
            stalling = idle and seat == mover
            if game.over or not room.present[1 - seat] or (room.present[seat] and not stalling):
                room.away_since[seat] = None
            elif room.away_since[seat] is None:
                room.away_since[seat] = now

    def _grace_left(self, room: Room, seat: int) -> float | None:
        since = room.away_since[seat]
        return None if since is None else since + self.hall.settings.server.grace_seconds - self.hall.clock()

    def _room(self, table: Table) -> Room:
        return self._rooms.setdefault(table.id, Room(table))

    def _start(self, seats: list[SeatRow], rules: Rules) -> int:
        spelt_out, why = json.dumps(asdict(rules)), "" if rules == STANDARD else "house rules"
        return self.hall.new_table(
            Greed.kind, seats, chance.new_secret(), slot=LIVE, rules=spelt_out, unranked=why
        ).id


def same_person(one: Visit, other: Visit) -> bool:
    if one is other or (one.cookie is not None and one.cookie == other.cookie):
        return True
    return bool(one.player and other.player and one.player.id == other.player.id)
