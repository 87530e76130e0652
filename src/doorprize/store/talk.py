"""What the players of a game have said to each other."""

from collections.abc import Sequence
from typing import NamedTuple

from .database import Database, marks


class Said(NamedTuple):
    number: int  # in its game, from 1
    seat: int
    text: str
    when: float


class Talk:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, game: int, said: Said, listeners: Sequence[int]) -> None:
        """Store a line, which is then unread by the seats that are `listeners`. Call it in a transaction."""
        self._db.run("INSERT INTO talk VALUES (?, ?, ?, ?, ?)", game, *said)
        self._db.run("UPDATE games SET said = ? WHERE id = ?", said.number, game)
        sql = f"UPDATE seats SET unread = unread + 1 WHERE game = ? AND seat IN ({marks(listeners)})"
        self._db.run(sql, game, *listeners)

    def after(self, game: int, number: int) -> list[Said]:
        sql = "SELECT number, seat, text, said FROM talk WHERE game = ? AND number > ? ORDER BY number"
        return list(map(Said._make, self._db.run(sql, game, number)))

    def latest_by(self, game: int, seat: int, most: int) -> list[Said]:
        """List what one seat has said, the latest first."""
        sql = "SELECT number, seat, text, said FROM talk WHERE game = ? AND seat = ? ORDER BY number DESC LIMIT ?"
        return list(map(Said._make, self._db.run(sql, game, seat, most)))

    def note_read(self, game: int, seat: int) -> None:
        self._db.write("UPDATE seats SET unread = 0 WHERE game = ? AND seat = ?", game, seat)

    def set_muted(self, game: int, seat: int, muted: bool) -> None:
        self._db.write(
            "UPDATE seats SET muted = ?, unread = 0 WHERE game = ? AND seat = ?", muted, game, seat
        )

    def forget_unread_from(self, player: int, other: int) -> None:
        """Mark all as read in the games that these two players share."""
        sql = """UPDATE seats SET unread = 0 WHERE player = ?1 AND unread
                 AND game IN (SELECT game FROM meetings WHERE player = ?1 AND rival = ?2)"""
        self._db.write(sql, player, other)
