"""One person's time in the hall: who they are, and starting or resuming their games."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Literal, TypeVar

from doorprize.games.concentration.game import Concentration
from doorprize.games.errors import Refusal
from doorprize.games.greed.computer.opponents import DEFAULT, opponent_name
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.ruleset import STANDARD, Rules
from doorprize.games.words import count
from doorprize.store.games import GameRow, SeatRow
from doorprize.store.players import Player

from .. import names
from ..hall import Hall, NoSuchGame
from ..play.sitting import ConcentrationSeat, GreedSeat, Seat, seat_at
from ..table import chance
from ..table.table import Table

Realm = Literal["local", "door", "server"]
SeatT = TypeVar("SeatT", GreedSeat, ConcentrationSeat)

GUEST = "Guest"
BANNED = "This player has been banned."


class Visit:
    """Nothing is stored about a visitor until they start a game."""

    def __init__(self, hall: Hall, realm: Realm, name: str = GUEST, key: str | None = None) -> None:
        self.hall, self.realm = hall, realm
        self.cookie: str | None = None  # the hash by which a browser's guest will be known again
        self.player: Player | None = None
        self._name, self._key = names.clean(name) or GUEST, key
        self._preferences: dict[str, str] | None = None
        if key is not None:
            self.become(hall.store.players.find(realm, key))

    @classmethod
    def local(cls, hall: Hall) -> "Visit":
        """A data folder has one local player, who may change their name and keep their scores."""
        from getpass import getuser

        try:
            login = getuser().capitalize()
        except (KeyError, OSError):
            login = "Player"
        return cls(hall, "local", hall.settings.name or login, "player")

    @classmethod
    def caller(cls, hall: Hall, alias: str) -> "Visit":
        return cls(hall, "door", alias, names.key(alias))

    def become(self, player: Player | None) -> None:
        if player and player.banned:
            raise Refusal(BANNED)
        self.player, self._preferences = player, None

    @property
    def name(self) -> str:
        return self.player.name if self.player and self.realm == "server" else self._name

    @property
    def guest(self) -> bool:
        return (self.player.key if self.player else self._key) is None

    def stored(self) -> Player:
        """The player as the database now has them, entered there if this is their first game."""
        players = self.hall.store.players
        with self.hall.store.transaction():
            self.hall.store.on_rollback(partial(self.become, self.player))
            if self._key is not None:
                player = players.find(self.realm, self._key)
            elif self.player:
                player = players.get(self.player.id)
            else:
                player = players.holding("cookie", self.cookie) if self.cookie else None
            if player is None:
                player = players.add(self.realm, self._name, self._key)
                for name, value in (self._preferences or {}).items():
                    players.prefer(player.id, name, value)
                if self.cookie:
                    players.grant(player.id, "cookie", self.cookie)
            elif self._key is not None and player.name != self._name:
                players.save(player := player._replace(name=self._name))
        self.become(player)
        return player

    def confirm(self) -> None:
        """For a long visit: is this player still allowed in, under the password that they came with?"""
        if self.player and not self.guest:
            now = self.hall.store.players.get(self.player.id)
            if not now or now.banned or now.password != self.player.password:
                raise Refusal(BANNED if now and now.banned else "Your account has changed. Sign in again.")

    @property
    def preferences(self) -> dict[str, str]:
        if self._preferences is None:
            self._preferences = self.hall.store.players.preferences(self.player.id) if self.player else {}
        return self._preferences

    def prefer(self, name: str, value: str) -> None:
        if self.preferences.get(name, "") != value:
            if player := self.player or (None if self.guest else self.stored()):
                self.hall.store.players.prefer(player.id, name, value)
            self.preferences[name] = value

    def unfinished(self) -> list[GameRow]:
        """The latest first."""
        return self.hall.store.games.unfinished(self.player.id) if self.player else []

    def resumable(self, kind: str) -> int | None:
        return next((row.id for row in self.unfinished() if row.kind == kind and not row.daily), None)

    def seat(self, game: int) -> Seat:
        """Another player's game looks just like one that does not exist."""
        seats = self.hall.store.games.seats(game) if 0 < game < 2**63 else []
        if self.player and any(seat.player == self.player.id for seat in seats):
            return seat_at(self.hall.table(game), self.player.id)
        raise NoSuchGame(f"You have no game {game}.")

    def greed(
        self,
        opponent: str = DEFAULT,
        rules: Rules = STANDARD,
        seed: int | None = None,
        friend: str | None = None,
    ) -> GreedSeat:
        """Resumes an unfinished game of this very kind, so that bad dice cannot be walked away from."""
        program = None if friend else opponent_name(opponent)
        other = SeatRow(
            program.title() if program else names.clean(friend or "") or "Player 2", None, program
        )
        spelt_out, slot = json.dumps(asdict(rules)), f"{program or 'friend'} {seed}"

        def start(me: SeatRow) -> Table:
            turn_about = "second against a friend" if friend else "second"
            second = self.preferences.get(turn_about)
            self.prefer(turn_about, "" if second else "yes")
            reasons = {
                "two at one keyboard": friend,
                "seeded": seed is not None,
                "house rules": rules != STANDARD,
            }
            why = next((reason for reason, holds in reasons.items() if holds), "")
            seats = (other, me) if second else (me, other)
            return self.hall.new_table(
                Greed.kind, seats, chance.new_secret(seed), slot=slot, rules=spelt_out, unranked=why
            )

        def same(row: GameRow) -> bool:
            return row.slot == slot and self._greed_rules(row.id) == rules

        return self._sit(GreedSeat, lambda: next(filter(same, self.unfinished()), None), start)

    def concentration(self, seed: int | None = None) -> ConcentrationSeat:
        slot, why = f"concentration {seed}", "" if seed is None else "seeded"
        return self._sit(
            ConcentrationSeat,
            lambda: next((row for row in self.unfinished() if row.slot == slot), None),
            lambda me: self.hall.new_table(
                Concentration.kind, [me], chance.new_secret(seed), slot=slot, unranked=why
            ),
        )

    @property
    def day(self) -> str:
        """Whose daily board this is. Guests are free to make, so today's would give them free looks."""
        return self.hall.today(1 if self.guest else 0)

    def daily_game(self) -> GameRow | None:
        return self.hall.store.games.daily(self.player.id, self.day) if self.player else None

    def daily(self) -> ConcentrationSeat:
        """One go a day: once it is over, this gives the finished game."""

        def start(me: SeatRow) -> Table:
            day, why = self.day, "yesterday's board" if self.guest else ""
            secret = self.hall.daily_secret(day)
            return self.hall.new_table(
                Concentration.kind, [me], secret, slot="daily", daily=day, unranked=why
            )

        return self._sit(ConcentrationSeat, self.daily_game, start)

    def resume_or_start(self, kind: str) -> Seat:
        """For a player who asks for "greed", "concentration" or "daily", and says no more."""
        if game := self.resumable(kind):
            return self.seat(game)
        return (
            self.greed() if kind == Greed.kind else self.daily() if kind == "daily" else self.concentration()
        )

    def again(self, seat: Seat) -> Seat:
        """A fresh game like that one."""
        if isinstance(seat, ConcentrationSeat):
            return self.concentration()
        if seat.table.live:
            raise Refusal("Another game with this person is a rematch, which they must agree to.")
        other = seat.table.seats[1 - seat.own]
        return self.greed(other.program or DEFAULT, seat.rules, friend=None if other.program else other.name)

    @property
    def plays_left(self) -> int | None:
        allowed = self.hall.settings.door.plays_per_day
        if self.realm != "door" or not allowed:
            return None
        latest = self.hall.store.games.latest(self.player.id, allowed) if self.player else []
        return allowed - sum(row.started.startswith(self.hall.today()) for row in latest)

    def _greed_rules(self, game: int) -> Rules | None:
        seat = self.seat(game)
        return seat.rules if isinstance(seat, GreedSeat) else None

    def _sit(
        self, kind: type[SeatT], find: Callable[[], GameRow | None], start: Callable[[SeatRow], Table]
    ) -> SeatT:
        with self.hall.store.transaction():
            player = self.stored()
            if row := find():
                seat = self.seat(row.id)
            elif self.plays_left == 0:
                allowed = count(self.hall.settings.door.plays_per_day, "new game")
                raise Refusal(f"This board allows {allowed} a day. Call again tomorrow!")
            else:
                seat = seat_at(start(SeatRow(self.name, player.id)), player.id)
                seat.begin()
        assert isinstance(seat, kind)
        return seat
