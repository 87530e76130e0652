"""Accounts on a server: a name, a password, and the cookies and SSH keys that stand for it.

Whatever needs a password hashed comes back as a `Job`.
"""

import hashlib
from collections.abc import Sequence
from functools import partial

from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.store.database import Conflict
from doorprize.store.players import Player

from .. import codes, names
from ..hall import Hall
from ..jobs import Job
from ..limiter import Limiter
from . import passwords
from .keys import public_key
from .merging import merge
from .visit import GUEST, Visit

LONGEST_NAME = names.LONGEST_CHOSEN
WAY_BACK = 8  # letters
MOST_KEYS = 10
ATTEMPTS, NEW_NAMES, ATTEMPT_SECONDS = 10, 40, 300
_RESERVED = {GUEST.lower(), *names.MISLEADING, *(name for game in GAMES.values() for name in game.opponents)}


class TooMany(Refusal):
    """Try again later."""


class Accounts:
    def __init__(self, hall: Hall) -> None:
        self.hall, self._players = hall, hall.store.players
        self._by_address = Limiter(2 * ATTEMPTS, ATTEMPT_SECONDS)
        self._new_names = Limiter(NEW_NAMES, ATTEMPT_SECONDS)
        self._by_name = Limiter(ATTEMPTS, ATTEMPT_SECONDS)

    def by_cookie(self, cookie: str) -> Visit:
        visit = Visit(self.hall, "server")
        visit.cookie = _digest(cookie)
        visit.become(self._players.holding("cookie", visit.cookie))
        visit.note_visit()
        if visit.guest and (account := self._players.holding("signed out", visit.cookie)):
            visit.signed_out_of = account.id
        return visit

    def cookie_in_use(self, cookies: Sequence[str]) -> str:
        """Of a browser's cookies, given newest first, the newest that stands for a player, or else the newest."""
        if len(cookies) > 1:
            for cookie in cookies:
                if self._players.holding("cookie", _digest(cookie)):
                    return cookie
        return cookies[0]

    def by_key(self, name: str, key: str) -> Player | None:
        player = self._players.find("server", names.key(name))
        return player if player and not player.banned and public_key(key) in self.keys(player) else None

    def change_cookie(self, visit: Visit, cookie: str, earlier: Sequence[str] = ()) -> None:
        """Whoever knew the cookie from before a sign-in or sign-out must gain nothing by it."""
        old, visit.cookie = visit.cookie or "", _digest(cookie)
        with self.hall.store.transaction():
            holder = self._players.holding("cookie", old)
            for each in {old, *map(_digest, earlier)}:
                self._players.forget_cookie(each)
            if visit.player:
                self._players.grant(visit.player.id, "cookie", visit.cookie)
            elif holder and holder.key is not None:
                # The browser's other tabs may be in the middle of this account's games.
                self._players.grant(holder.id, "signed out", visit.cookie)
        visit.signed_out_of = None
        if holder:
            self.hall.note_sessions_ended(holder.id)

    def register(self, visit: Visit, name: str, password: str, address: str) -> Job:
        """A guest takes a name, and keeps their games."""
        if not visit.guest:
            raise Refusal("You already have a name. Sign out first to make another account.")
        name, taken = checked_name(name), Refusal("That name is taken. Choose another, or sign in.")
        if self._players.find("server", names.key(name)):
            raise taken
        _check_password(password)
        self._attempt(self._new_names, address)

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
            self._by_address.refund(address)
            guest = visit.player if visit.guest else None
            visit.become(now)
            if guest:
                self._bring_along(visit, guest, now)

        return Job(
            lambda: passwords.matches(player.password if player else None, password), finish, "password"
        )

    def give_way_back(self, visit: Visit) -> None:
        """A terminal's guest has nothing else to be known by, should their line drop."""
        if visit.guest and not visit.way_back:
            with self.hall.store.transaction():
                self.hall.store.on_rollback(partial(setattr, visit, "way_back", ""))
                visit.way_back = codes.new(WAY_BACK)
                self._players.grant(visit.stored().id, "code", _digest(visit.way_back))

    def come_back(self, visit: Visit, code: str, address: str) -> None:
        self._attempt(self._by_address, address)
        holder = self._players.holding("code", _digest(code := codes.read(code)))
        if not holder or holder.key is not None:
            raise Refusal("No guest has that code. If you have since taken a name, sign in.")
        self._by_address.refund(address)
        visit.become(holder)
        visit.note_visit()
        visit.way_back = code

    def change_password(self, visit: Visit, old: str, new: str) -> Job:
        """Other browsers are signed out, in case the old one was stolen."""
        if visit.guest:
            raise Refusal("A guest has no password. Take a name first.")
        _check_password(new)
        self._attempt(self._by_name, (player := visit.stored()).key or "")

        def finish(hashed: str | None) -> None:
            with self.hall.store.transaction():
                if not hashed or (now := visit.stored()).password != player.password:
                    raise Refusal("That is not your present password.")
                self._players.save(now._replace(password=hashed))
                self._players.end_sessions(now.id)
                visit.stored()
            self.hall.note_sessions_ended(now.id)

        return Job(
            lambda: passwords.hashed(new) if passwords.matches(player.password, old) else None,
            finish,
            "password",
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

    def _bring_along(self, visit: Visit, guest: Player, account: Player) -> None:
        """Unranked, or anyone could play as a guest and sign in only after a win."""
        with self.hall.store.transaction():
            self.hall.store.on_rollback(partial(visit.become, guest))
            if (still := self._players.get(guest.id)) and still.key is None:
                self.hall.store.results.unrank_player(guest.id, "played as a guest")
                merge(self.hall, guest, account)

    def _attempt(self, limiter: Limiter, key: str) -> None:
        if not limiter.allows(key, self.hall.clock()):
            raise TooMany("Too many attempts. Wait a few minutes, and try again.")


def checked_name(given: str) -> str:
    name = names.clean(given)
    if not 2 <= len(name) <= LONGEST_NAME or not any(char.isalnum() for char in name):
        raise Refusal(f"A name has 2 to {LONGEST_NAME} characters, with a letter or digit among them.")
    if names.key(name) in _RESERVED:
        raise Refusal("That name is taken. Choose another.")
    return name


def _check_password(password: str) -> None:
    if not passwords.SHORTEST <= len(password) <= passwords.LONGEST:
        raise Refusal(f"A password has {passwords.SHORTEST} to {passwords.LONGEST} characters.")


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()
