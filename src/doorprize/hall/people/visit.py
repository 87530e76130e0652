"""One person's time in the hall: who they are, what they prefer, and which games are theirs."""

from functools import partial
from typing import Literal

from doorprize.games import names
from doorprize.games.errors import Refusal
from doorprize.store.games import GameRow
from doorprize.store.players import Player

from ..hall import Hall
from . import callers
from .preferences import Preferences

Realm = Literal["local", "door", "server"]

GUEST = "Guest"
LOCAL_KEY = "player"  # The local player is stored by this, whatever their name.
BANNED = "This player has been banned."
MOST_UNFINISHED = 1000  # games, for one player
VISITS_APART = 3600  # seconds; a player's visits are stored no more often than this


class SignedOut(Refusal):
    """The player was signed in here, but has signed out or changed their password somewhere else."""

    def __init__(self) -> None:
        super().__init__("You have been signed out. Sign in again to carry on with your games.")


class Visit:
    """One person who has come to play. Nothing is stored about a guest until they start a game."""

    def __init__(self, hall: Hall, realm: Realm, name: str = "", key: str | None = None) -> None:
        self.hall = hall
        self.realm = realm
        self.key = key  # by which their player is stored; None for one who came as a guest
        self.player: Player | None = None
        self.address = ""  # that they have connected from, on a server
        self.cookie: str | None = None  # the hash by which a browser will be known again
        self.way_back = ""  # the code by which a terminal's guest will be known again
        self.signed_out_of: int | None = None  # the account that a browser's cookie last stood for
        self._caller: str | None = None  # the credential by which a door's caller will be known again
        self._name = (name and names.clean(name)) or GUEST
        self._preferences = Preferences(hall.store)
        if key is not None:
            self.become(hall.store.players.find(realm, key))

    @classmethod
    def local(cls, hall: Hall) -> "Visit":
        """Begin a visit by the data folder's one local player, who may change their name and keep their scores."""
        return cls(hall, "local", hall.settings.name or _login_name(), LOCAL_KEY)

    @classmethod
    def caller(cls, hall: Hall, alias: str, number: int | None = None) -> "Visit":
        """Begin a visit by a door's caller, who has this alias and user number on the board."""
        caller = callers.identify(hall, alias, number)
        visit = cls(hall, "door", caller.name, caller.key)
        visit._caller = caller.new_credential
        if visit.player and caller.new_credential:
            hall.store.players.grant(visit.player.id, "caller", caller.new_credential)
        return visit

    def become(self, player: Player | None) -> None:
        if player and player.banned:
            raise Refusal(BANNED)
        self.player = player
        self._preferences.switch_to(self.player_id)

    @property
    def name(self) -> str:
        return self.player.name if self.player and self.realm == "server" else self._name

    @property
    def player_id(self) -> int | None:
        return self.player.id if self.player else None

    def sign_out(self) -> None:
        """Be a new guest from now on. This is only for a server."""
        self.become(None)
        self.way_back = ""

    @property
    def guest(self) -> bool:
        key = self.player.key if self.player else self.key
        return key is None

    @property
    def limit_key(self) -> str:
        """What this visitor is known by when their use of something is limited."""
        return self.address or self.key or ""

    def stored(self) -> Player:
        """Return the player as the database now has them, after adding them if they are new."""
        store = self.hall.store
        with store.transaction():
            store.on_rollback(partial(self.become, self.player))
            player = self._find_player()
            if player is None:
                player = self._add_player()
            elif self.key is not None and player.name != self._name:
                player = player._replace(name=self._name)
                store.players.save(player)
        self.become(player)
        return player

    def _find_player(self) -> Player | None:
        players = self.hall.store.players
        if self.key is not None:
            return players.find(self.realm, self.key)
        if self.player:
            return players.get(self.player.id)
        if self.cookie:
            return players.holding("cookie", self.cookie)
        return None

    def _add_player(self) -> Player:
        players = self.hall.store.players
        player = players.add(self.realm, self._name, self.key, visited=self.hall.clock())
        self._preferences.store_for(player.id)
        if self.cookie:
            players.grant(player.id, "cookie", self.cookie)
        if self._caller:
            players.grant(player.id, "caller", self._caller)
        return player

    def note_visit(self) -> None:
        """Store that the player has been here. People shows it, and a guest who is long away may be deleted."""
        now = self.hall.clock()
        if self.player and now - (self.player.visited or 0) > VISITS_APART:
            self.hall.store.players.note_visit(self.player.id, now)
            self.player = self.player._replace(visited=now)

    def confirm(self) -> None:
        """Refuse a player who has been banned or deleted, or whose password has changed, since the visit began."""
        self.note_visit()
        if not self.player or self.guest:
            return
        stored = self.hall.store.players.get(self.player.id)
        if not stored:
            raise Refusal("This account has been deleted.")
        if stored.banned:
            raise Refusal(BANNED)
        if stored.password != self.player.password:
            raise SignedOut
        self.player = stored  # The host may have renamed them.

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
        return self._preferences.values

    def prefer(self, name: str, value: str) -> None:
        if self.preferences.get(name, "") == value:
            return
        if not self.player and not self.guest:
            self.stored()
        self._preferences.set(name, value)

    def unfinished(self) -> list[GameRow]:
        """List the player's unfinished games, the latest first."""
        return self.hall.store.games.unfinished(self.player.id) if self.player else []

    @property
    def day(self) -> str:
        """The date of this visitor's daily games. A guest gets yesterday's, or anyone could peek at today's as one."""
        return self.hall.calendar.today(days_ago=1 if self.guest else 0)

    def daily_game(self, kind: str) -> GameRow | None:
        return self.hall.store.games.daily(self.player.id, self.day, kind) if self.player else None


def _login_name() -> str:
    from getpass import getuser

    try:
        return getuser().capitalize()
    except (KeyError, OSError):
        return "Player"
