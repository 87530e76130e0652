"""Accounts on a server: a name, a password, and the cookies and SSH keys that stand for it.

Whatever needs a password hashed comes back as a `Job`.
"""

import hashlib
from collections.abc import Sequence
from functools import partial

from doorprize.games import names
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.store.errors import Conflict
from doorprize.store.players import Player

from .. import codes
from ..hall import Hall
from ..jobs import Job
from ..limiter import Limiter
from ..table import ranking
from . import passwords
from .keys import public_key
from .merging import merge
from .visit import GUEST, Visit

LONGEST_NAME = names.LONGEST_CHOSEN
SHORTEST_NAME = 2
WAY_BACK = 8  # letters in the code that a terminal's guest is given
MOST_KEYS = 10
# In any five minutes, a name may be tried so many times, and an address may take so many new names.
ATTEMPT_SECONDS = 300
ATTEMPTS = 10
NEW_NAMES = 40
_TAKEN = "That name is taken. Choose another, or sign in."
_RESERVED = {GUEST.lower(), *names.MISLEADING, *(name for game in GAMES.values() for name in game.opponents)}
_RESERVED |= {names.key(game.full_name(name)) for game in GAMES.values() for name in game.opponents}


class TooMany(Refusal):
    """There have been too many attempts, and the visitor must wait before another."""


class BadPassword(Refusal):
    """A new password cannot be used, and the player must choose another."""


class Accounts:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._players = hall.store.players
        self._by_address = Limiter(2 * ATTEMPTS, ATTEMPT_SECONDS)
        self._new_names = Limiter(NEW_NAMES, ATTEMPT_SECONDS)
        self._by_name = Limiter(ATTEMPTS, ATTEMPT_SECONDS)

    def by_cookie(self, cookie: str) -> Visit:
        visit = Visit(self.hall, "server")
        visit.cookie = _digest(cookie)
        visit.become(self._players.holding("cookie", visit.cookie))
        visit.note_visit()
        if visit.guest:
            account = self._players.holding("signed out", visit.cookie)
            visit.signed_out_of = account.id if account else None
        return visit

    def cookie_in_use(self, cookies: Sequence[str]) -> str:
        """Choose the newest of a browser's cookies that stands for a player, or else its newest. That comes first."""
        if len(cookies) > 1:
            for cookie in cookies:
                if self._players.holding("cookie", _digest(cookie)):
                    return cookie
        return cookies[0]

    def by_key(self, name: str, key: str) -> Player | None:
        player = self._players.find("server", names.key(name))
        if player and not player.banned and public_key(key) in self.keys(player):
            return player
        return None

    def change_cookie(self, visit: Visit, cookie: str, earlier: Sequence[str] = ()) -> None:
        """Give a browser a new cookie at a sign-in or sign-out, so that whoever knew an old one gains nothing."""
        old = visit.cookie or ""
        visit.cookie = _digest(cookie)
        with self.hall.store.transaction():
            holder = self._players.holding("cookie", old)
            for each in {old, *map(_digest, earlier)}:
                self._players.forget_cookie(each)
            if visit.player:
                self._players.grant(visit.player.id, "cookie", visit.cookie)
                self.hall.store.alerts.change_cookie(visit.player.id, old, visit.cookie)
            elif holder and holder.key is not None:
                # The browser's other tabs may be in the middle of this account's games.
                self._players.grant(holder.id, "signed out", visit.cookie)
            if holder:
                self.hall.store.alerts.unsubscribe(holder.id, old)
        visit.signed_out_of = None
        if holder:
            self.hall.announce_sign_out(holder.id)

    def register(self, visit: Visit, name: str, password: str, address: str) -> Job:
        """Let a guest sign up, and keep their games."""
        if not visit.guest:
            raise Refusal("You already have a name. Sign out first to make another account.")
        name = checked_name(name)
        if self._players.find("server", names.key(name)):
            raise Refusal(_TAKEN)
        _check_password(password, name)
        self._attempt(self._new_names, address)
        return Job(partial(passwords.hashed, password), partial(self._take_name, visit, name), "password")

    def _take_name(self, visit: Visit, name: str, hashed: str) -> None:
        # While the password was being hashed, someone else may have taken the name, or this guest another.
        try:
            with self.hall.store.transaction():
                guest = visit.stored()
                if guest.key is not None:
                    raise Refusal(_TAKEN)
                account = guest._replace(name=name, key=names.key(name), password=hashed)
                self._players.save(account)
        except Conflict:
            raise Refusal(_TAKEN) from None
        visit.become(account)

    def sign_in(self, visit: Visit, name: str, password: str, address: str) -> Job:
        key = names.key(name)
        self._attempt(self._by_address, address)
        self._attempt(self._by_name, key)
        player = self._players.find("server", key)
        known_hash = player.password if player else None

        def finish(matches: bool) -> None:
            # The password may have been changed while it was being checked.
            account = self._players.find("server", key)
            if not (matches and player and account and account.password == known_hash):
                raise Refusal("That name and password do not match.")
            self._by_name.forget(key)
            self._by_address.refund(address)
            guest = visit.player if visit.guest else None
            visit.become(account)
            if guest:
                self._bring_along(visit, guest, account)

        return Job(partial(passwords.matches, known_hash, password), finish, "password")

    def give_way_back(self, visit: Visit) -> None:
        """Give a terminal's guest a code to come back by. They have nothing else to be known by if their line drops."""
        if visit.guest and not visit.way_back:
            with self.hall.store.transaction():
                self.hall.store.on_rollback(partial(setattr, visit, "way_back", ""))
                visit.way_back = codes.new(WAY_BACK)
                self._players.grant(visit.stored().id, "code", _digest(visit.way_back))

    def come_back(self, visit: Visit, code: str, address: str) -> None:
        self._attempt(self._by_address, address)
        code = codes.read(code)
        holder = self._players.holding("code", _digest(code))
        if not holder or holder.key is not None:
            raise Refusal(
                "No guest has that code. If you have signed up since, sign in. "
                "If it is a code for a friend's game, choose Play people."
            )
        self._by_address.refund(address)
        visit.become(holder)
        visit.note_visit()
        visit.way_back = code

    def change_password(self, visit: Visit, old: str, new: str) -> Job:
        """Change a password, and sign other browsers out in case the old one was stolen."""
        if visit.guest:
            raise Refusal("A guest has no password. Sign up first.")
        _check_password(new, visit.name)
        player = visit.stored()
        self._attempt(self._by_name, player.key or "")

        def hash_if_allowed() -> str | None:
            return passwords.hashed(new) if passwords.matches(player.password, old) else None

        def finish(hashed: str | None) -> None:
            with self.hall.store.transaction():
                account = visit.stored()
                if not hashed or account.password != player.password:
                    raise Refusal("That is not your present password.")
                self._players.save(account._replace(password=hashed))
                self._players.end_sessions(account.id)
                # Even this browser's alerts end, since a thief may share its cookie. Its page asks for them again.
                self.hall.store.alerts.unsubscribe(account.id)
                visit.stored()  # This visit takes in the new password, so that it is not signed out too.
            self.hall.announce_sign_out(account.id)

        return Job(hash_if_allowed, finish, "password")

    def keys(self, player: Player) -> list[str]:
        return self._players.credentials(player.id, "key")

    def tie_key(self, visit: Visit, text: str) -> None:
        if visit.guest:
            raise Refusal("Only a player with a name can sign in by key. Sign up first.")
        player = visit.stored()
        if len(self.keys(player)) >= MOST_KEYS:
            raise Refusal(f"An account can have {MOST_KEYS} keys. Forget the old ones first.")
        self._players.grant(player.id, "key", public_key(text))

    def forget_keys(self, visit: Visit) -> None:
        if visit.player:
            self._players.revoke(visit.player.id, "key")

    def _bring_along(self, visit: Visit, guest: Player, account: Player) -> None:
        """Give an account the games of the guest who has just signed in to it.

        They become unranked, or anyone could play as a guest and sign in only after a win.
        """
        with self.hall.store.transaction():
            self.hall.store.on_rollback(partial(visit.become, guest))
            stored = self._players.get(guest.id)
            if stored and stored.key is None:
                self.hall.store.results.unrank_player(guest.id, ranking.AS_A_GUEST)
                if visit.cookie:
                    self.hall.store.alerts.change_player(visit.cookie, guest.id, account.id)
                merge(self.hall, guest, account)

    def _attempt(self, limiter: Limiter, key: str) -> None:
        if not limiter.allows(key, self.hall.clock()):
            raise TooMany("Too many attempts. Wait a few minutes, and try again.")


def checked_name(given: str) -> str:
    name = names.clean(given)
    if not SHORTEST_NAME <= len(name) <= LONGEST_NAME or not any(char.isalnum() for char in name):
        raise Refusal(
            f"A name needs {SHORTEST_NAME} to {LONGEST_NAME} characters, with a letter or digit among them."
        )
    if names.key(name) in _RESERVED:
        raise Refusal("That name is taken. Choose another.")
    return name


def _check_password(password: str, name: str) -> None:
    if not passwords.SHORTEST <= len(password) <= passwords.LONGEST:
        raise BadPassword(f"A password needs {passwords.SHORTEST} to {passwords.LONGEST} characters.")
    if password.casefold() == name.casefold():
        raise BadPassword("Everyone can see your name, so your password must be something else.")


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()
