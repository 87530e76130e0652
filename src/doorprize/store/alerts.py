"""The browsers that have asked for alerts, and the occasions that each player has been alerted to."""

from collections.abc import Iterable
from typing import NamedTuple

from .database import Database

MOST_BROWSERS = 10  # for one player; the oldest makes way for another

# A subscription counts only while its browser is signed in as its player. Testing that here covers every way of
# being signed out, including the host's commands in another process.
_IN_FORCE = """EXISTS (
    SELECT 1 FROM credentials JOIN players ON players.id = credentials.player
    WHERE kind = 'cookie' AND value = cookie AND credentials.player = subscriptions.player AND NOT banned
)"""


class Subscription(NamedTuple):
    endpoint: str  # the address at which a push service takes messages for the browser
    player: int
    cookie: str  # as a hash
    public_key: str  # Messages are encrypted with this and the secret. Both are in base 64.
    secret: str
    not_before: float = 0  # when the push service will take messages again


class Alerts:
    def __init__(self, database: Database) -> None:
        self._db = database

    def subscriptions(self, player: int) -> list[Subscription]:
        sql = f"SELECT {', '.join(Subscription._fields)} FROM subscriptions WHERE player = ? AND {_IN_FORCE}"
        return list(map(Subscription._make, self._db.run(sql, player)))

    def subscribe(self, new: Subscription) -> None:
        """Store a subscription in place of any that its browser had, and keep only the player's newest."""
        with self._db.transaction():
            not_before = self._db.value(
                "SELECT not_before FROM subscriptions WHERE endpoint = ?", new.endpoint
            )
            self.unsubscribe(new.player, new.cookie)
            self._db.run(
                f"INSERT OR REPLACE INTO subscriptions ({', '.join(new._fields)}) VALUES (?, ?, ?, ?, ?, ?)",
                *new._replace(not_before=not_before or 0),
            )
            newest = "SELECT rowid FROM subscriptions WHERE player = ?1 ORDER BY rowid DESC LIMIT ?2"
            self._db.run(
                f"DELETE FROM subscriptions WHERE player = ?1 AND rowid NOT IN ({newest})",
                new.player,
                MOST_BROWSERS,
            )

    def unsubscribe(self, player: int, cookie: str | None = None) -> None:
        """End one browser's subscription, or with no cookie given, all of the player's."""
        sql = "DELETE FROM subscriptions WHERE player = ? AND cookie = coalesce(?, cookie)"
        self._db.write(sql, player, cookie)

    def forget_endpoint(self, endpoint: str) -> None:
        self._db.write("DELETE FROM subscriptions WHERE endpoint = ?", endpoint)

    def rest(self, endpoint: str, until: float) -> None:
        sql = "UPDATE subscriptions SET not_before = max(not_before, ?) WHERE endpoint = ?"
        self._db.write(sql, until, endpoint)

    def change_cookie(self, player: int, old: str, new: str) -> None:
        self._db.write(
            "UPDATE subscriptions SET cookie = ? WHERE player = ? AND cookie = ?", new, player, old
        )

    def change_player(self, cookie: str, old: int, new: int) -> None:
        for subscription in self.subscriptions(old):
            if subscription.cookie == cookie:
                self.subscribe(subscription._replace(player=new))

    def forget_lapsed(self) -> None:
        """Delete the subscriptions that no longer count, and the tokens of players who have none left."""
        with self._db.transaction():
            self._db.run(f"DELETE FROM subscriptions WHERE NOT {_IN_FORCE}")
            self._db.run("DELETE FROM alerted WHERE player NOT IN (SELECT player FROM subscriptions)")

    def subscribers(self) -> list[int]:
        return [player for (player,) in self._db.run("SELECT DISTINCT player FROM subscriptions")]

    def subscribers_due_by(self, moment: float) -> list[int]:
        """List the subscribers who must move by then, in a game over days."""
        sql = """SELECT DISTINCT player FROM games CROSS JOIN seats ON game = id AND seat = mover
                 WHERE deadline <= ? AND days AND player IN (SELECT player FROM subscriptions)"""
        return [player for (player,) in self._db.run(sql, moment)]

    def players_with_tokens(self, prefix: str) -> list[int]:
        """List the players who have a token that begins with this."""
        sql = "SELECT DISTINCT player FROM alerted WHERE token LIKE ? || '%'"
        return [player for (player,) in self._db.run(sql, prefix)]

    def tokens(self, player: int) -> dict[str, float]:
        """Return the player's tokens, each with the time at which it was noted."""
        return dict(self._db.run("SELECT token, at FROM alerted WHERE player = ?", player))

    def note(self, player: int, tokens: Iterable[str], now: float) -> None:
        """Store tokens. Call it in a transaction."""
        rows = [(player, token, now) for token in tokens]
        self._db.run_many("INSERT OR IGNORE INTO alerted VALUES (?, ?, ?)", rows)

    def forget(self, player: int, tokens: Iterable[str]) -> None:
        """Delete tokens. Call it in a transaction."""
        rows = [(player, token) for token in tokens]
        self._db.run_many("DELETE FROM alerted WHERE player = ? AND token = ?", rows)

    def games_waiting_on_others(self, player: int) -> list[int]:
        """List the player's games over days in which it is someone else's move."""
        sql = """SELECT id FROM seats INDEXED BY open_seats CROSS JOIN games ON id = game
                 WHERE player = ? AND open AND days AND mover <> seat"""
        return [game for (game,) in self._db.run(sql, player)]
