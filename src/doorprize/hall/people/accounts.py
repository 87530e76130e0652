"""Accounts on a server: a name, a password, and the cookies and SSH keys that stand for it.

Whatever needs a password hashed comes back as a `Job`.
"""

import base64
import hashlib
import re

from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.store.database import Conflict
from doorprize.store.players import Player

from .. import names
from ..hall import Hall
from ..jobs import Job
from ..limiter import Limiter
from . import passwords
from .visit import GUEST, Visit

LONGEST_NAME = 20
MOST_KEYS = 10
ATTEMPTS, ATTEMPT_SECONDS = 10, 300
_RESERVED = {GUEST.lower(), "you", "someone", *(name for game in GAMES.values() for name in game.opponents)}


class TooMany(Refusal):
    """Try again later."""


class Accounts:
    def __init__(self, hall: Hall) -> None:
        self.hall, self._players = hall, hall.store.players
        self._by_address = Limiter(2 * ATTEMPTS, ATTEMPT_SECONDS)
        self._by_name = Limiter(ATTEMPTS, ATTEMPT_SECONDS)

    def by_cookie(self, cookie: str) -> Visit:
        visit = Visit(self.hall, "server")
        visit.cookie = _digest(cookie)
        visit.become(self._players.holding("cookie", visit.cookie))
        return visit

    def by_key(self, name: str, key: str) -> Player | None:
        player = self._players.find("server", names.key(name))
        return player if player and not player.banned and public_key(key) in self.keys(player) else None

    def change_cookie(self, visit: Visit, cookie: str | None) -> None:
        """Whoever knew the cookie from before a sign-in or sign-out must gain nothing by it."""
        with self.hall.store.transaction():
            if visit.cookie and (holder := self._players.holding("cookie", visit.cookie)):
                self._players.revoke(holder.id, "cookie", visit.cookie)
            visit.cookie = _digest(cookie) if cookie else None
            if visit.cookie and visit.player:
                self._players.grant(visit.player.id, "cookie", visit.cookie)

    def register(self, visit: Visit, name: str, password: str, address: str) -> Job:
        """A guest takes a name, and keeps their games."""
        if not visit.guest:
            raise Refusal("You already have a name. Sign out first to make another account.")
        name, taken = _checked_name(name), Refusal("That name is taken. Choose another, or sign in.")
        if names.key(name) in _RESERVED or self._players.find("server", names.key(name)):
            raise taken
        _check_password(password)
        self._attempt(self._by_address, address)

        def finish(hashed: str) -> None:
            try:
                with self.hall.store.transaction():
                    if (player := visit.stored()).key is not None:
                        raise Conflict
                    self._players.save(
                        player := player._replace(name=name, key=names.key(name), password=hashed)
                    )
            except Conflict:
                raise taken from None
            visit.become(player)

        return Job(lambda: passwords.hashed(password), finish, "password")

    def sign_in(self, visit: Visit, name: str, password: str, address: str) -> Job:
        self._attempt(self._by_address, address)
        self._attempt(self._by_name, key := names.key(name))
        player = self._players.find("server", key)

        def finish(right: bool) -> None:
            now = self._players.find("server", key)
            if not (right and player and now and now.password == player.password):
                raise Refusal("That name and password do not match.")
            self._by_name.forget(key)
            visit.become(now)

        return Job(
            lambda: passwords.matches(player.password if player else None, password), finish, "password"
        )

    def keys(self, player: Player) -> list[str]:
        return self._players.credentials(player.id, "key")

    def tie_key(self, visit: Visit, text: str) -> None:
        if visit.guest:
            raise Refusal("Take a name first: a key needs an account to open.")
        if len(self.keys(player := visit.stored())) >= MOST_KEYS:
            raise Refusal(f"An account can have {MOST_KEYS} keys. Forget the old ones first.")
        self._players.grant(player.id, "key", public_key(text))

    def forget_keys(self, visit: Visit) -> None:
        if visit.player:
            self._players.revoke(visit.player.id, "key")

    def _attempt(self, limiter: Limiter, key: str) -> None:
        if not limiter.allows(key, self.hall.clock()):
            raise TooMany("Too many attempts. Wait a few minutes, and try again.")


def public_key(text: str) -> str:
    """A line of a .pub file, without its comment."""
    if found := re.fullmatch(r"\s*(\S+)\s+([A-Za-z0-9+/]{60,2000})=*(\s.*)?", text, re.DOTALL):
        kind, blob = found[1].encode(errors="replace"), base64.b64decode(found[2][: len(found[2]) // 4 * 4])
        if blob.startswith(len(kind).to_bytes(4) + kind):
            return f"{found[1]} {found[2]}"
    raise Refusal("That is not an SSH public key. Paste the one line of a .pub file, such as id_ed25519.pub.")


def _checked_name(given: str) -> str:
    name = names.clean(given)
    if not 2 <= len(name) <= LONGEST_NAME or not any(char.isalnum() for char in name):
        raise Refusal(f"A name has 2 to {LONGEST_NAME} characters, with a letter or digit among them.")
    return name


def _check_password(password: str) -> None:
    if not passwords.SHORTEST <= len(password) <= passwords.LONGEST:
        raise Refusal(f"A password has {passwords.SHORTEST} to {passwords.LONGEST} characters.")


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()
