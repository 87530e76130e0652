"""One person's time in the hall: who they are, what they prefer, and which games are theirs."""

from functools import partial
from typing import Literal

from doorprize.games.errors import Refusal
from doorprize.store.games import GameRow
from doorprize.store.players import Player

from .. import names
from ..hall import Hall

Realm = Literal["local", "door", "server"]

GUEST = "Guest"
BANNED = "This player has been banned."
MOST_UNFINISHED = 1000  # games, for one player
VISITS_APART = 3600  # seconds; a guest's visits are stored no more often than this


class SignedOut(Refusal):
    """The player was signed in here, but has signed out or changed their password somewhere else."""

    def __init__(self) -> None:
        super().__init__("You have been signed out. Sign in again to carry on with your games.")


class Visit:
    """Nothing is stored about a guest until they start a game."""

    def __init__(self, hall: Hall, realm: Realm, name: str = GUEST, key: str | None = None) -> None:
        self.hall, self.realm = hall, realm
        self.cookie: str | None = None  # the hash by which a browser's guest will be known again
        self._caller: str | None = None  # and what a door's caller will
        self.way_back = ""  # the code by which a terminal's guest will
        self.address = ""  # on a server
        self.signed_out_of: int | None = None  # the account that a browser's cookie last stood for
        self.player: Player | None = None
        self._name, self.key = names.clean(name) or GUEST, key
        self._preferences: dict[str, str] | None = None
        if key is not None:
            self.become(hall.store.players.find(realm, key))

    @classmethod
    def local(cls, hall: Hall) -> "Visit":
        """A data folder has one local player, who may change their name and keep their scores."""
        if hall.settings.name:
            return cls(hall, "local", hall.settings.name, "player")
        from getpass import getuser

        try:
            login = getuser().capitalize()
        except (KeyError, OSError):
            login = "Player"
        return cls(hall, "local", login, "player")

    @classmethod
    def caller(cls, hall: Hall, alias: str, number: int | None = None) -> "Visit":
        """Known by their alias. Hosts cut some aliases down to another's, and then the user number tells."""
        players, key = hall.store.players, names.key(alias)
        if number is None or not hall.settings.door.user_numbers:
            return cls(hall, "door", alias, key)
        if known := players.holding("caller", mark := f"{number} {key}"):
            return cls(hall, "door", alias if known.key == key else known.name, known.key)
        namesake = players.find("door", key)
        numbers = [each.split()[0] for each in players.credentials(namesake.id, "caller")] if namesake else []
        if numbers and str(number) not in numbers:
            alias = f"{names.cut(names.clean(alias), 20)} #{number}"
        visit = cls(hall, "door", alias, names.key(alias))
        visit._caller = mark
        if visit.player:
            players.grant(visit.player.id, "caller", mark)
        return visit

    def become(self, player: Player | None) -> None:
        if player and player.banned:
            raise Refusal(BANNED)
        self.player, self._preferences = player, None

    @property
    def name(self) -> str:
        return self.player.name if self.player and self.realm == "server" else self._name

    @property
    def player_id(self) -> int | None:
        return self.player.id if self.player else None

    def sign_out(self) -> None:
        """On a server: be a new guest from now on."""
        self.become(None)
        self.way_back = ""

    @property
    def guest(self) -> bool:
        return (self.player.key if self.player else self.key) is None

    @property
    def limit_key(self) -> str:
        """What limits are counted by."""
        return self.address or self.key or ""

    def stored(self) -> Player:
        """The player as the database now has them, entered there if this is their first game."""
        players = self.hall.store.players
        with self.hall.store.transaction():
            self.hall.store.on_rollback(partial(self.become, self.player))
            if self.key is not None:
                player = players.find(self.realm, self.key)
            elif self.player:
                player = players.get(self.player.id)
            else:
                player = players.holding("cookie", self.cookie) if self.cookie else None
            if player is None:
                player = players.add(self.realm, self._name, self.key, visited=self.hall.clock())
                for name, value in (self._preferences or {}).items():
                    players.prefer(player.id, name, value)
                for kind, credential in (("cookie", self.cookie), ("caller", self._caller)):
                    if credential:
                        players.grant(player.id, kind, credential)
            elif self.key is not None and player.name != self._name:
                players.save(player := player._replace(name=self._name))
        self.become(player)
        return player

    def note_visit(self) -> None:
        """Store that a guest has been here, since their absence may count towards deleting them."""
        now = self.hall.clock()
        if self.player and self.guest and now - (self.player.visited or 0) > VISITS_APART:
            self.hall.store.guests.note_visit(self.player.id, now)
            self.player = self.player._replace(visited=now)

    def confirm(self) -> None:
        """For a long visit: refuse a player who has been banned, or whose password has changed since they came."""
        self.note_visit()
        if not self.player or self.guest:
            return
        now = self.hall.store.players.get(self.player.id)
        if not now:
            raise Refusal("This account has been deleted.")
        if now.banned:
            raise Refusal(BANNED)
        if now.password != self.player.password:
            raise SignedOut

    @property
    def has_something_to_keep(self) -> bool:
        """Has this player any game, or house rules of their own?"""
        return bool(self.player and self.hall.store.players.has_games_or_rules(self.player.id))

    def check_room_for_a_game(self) -> None:
        if self.player and self.hall.store.games.count_unfinished(self.player.id) >= MOST_UNFINISHED:
            raise Refusal(
                f"You have {MOST_UNFINISHED:,} unfinished games. Finish one, or give it up, from History."
            )

    @property
    def preferences(self) -> dict[str, str]:
        if self._preferences is None:
            self._preferences = self.hall.store.players.preferences(self.player.id) if self.player else {}
        return self._preferences

    def prefer(self, name: str, value: str) -> None:
        if self.preferences.get(name, "") != value:
            if player := self.player or (None if self.guest else self.stored()):
                with self.hall.store.transaction():
                    self.hall.store.on_rollback(partial(self.become, player))
                    self.hall.store.players.prefer(player.id, name, value)
            self.preferences[name] = value

    def unfinished(self) -> list[GameRow]:
        """The latest first."""
        return self.hall.store.games.unfinished(self.player.id) if self.player else []

    @property
    def day(self) -> str:
        """Whose daily board this is. Guests are free to make, so today's would give them free looks."""
        return self.hall.calendar.today(1 if self.guest else 0)

    def daily_game(self) -> GameRow | None:
        return self.hall.store.games.daily(self.player.id, self.day) if self.player else None
