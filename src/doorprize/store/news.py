"""The log of games that are worth telling of. The words are made when it is read, so names are always today's."""

from typing import NamedTuple

from .database import Database


class Event(NamedTuple):
    game: int
    record: str  # the figure of the game's results that set a record, or empty if the news is who won
    importance: int


class News:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, realm: str, day: str, event: Event) -> None:
        sql = "INSERT INTO news (realm, day, game, record, importance) VALUES (?, ?, ?, ?, ?)"
        self._db.write(sql, realm, day, *event)

    def remove(self, game: int) -> None:
        self._db.write("DELETE FROM news WHERE game = ?", game)

    def of_day(self, realm: str, day: str, most: int) -> list[Event]:
        """List a day's events, the most important first, and then the latest."""
        sql = """SELECT game, record, importance FROM news WHERE realm = ? AND day = ?
                 ORDER BY importance DESC, id DESC LIMIT ?"""
        return list(map(Event._make, self._db.run(sql, realm, day, most)))

    def day_before(self, realm: str, day: str) -> str | None:
        """Return the latest earlier day that has an event, or on which a daily game was played."""
        sql = """SELECT max(day) FROM (
                     SELECT max(day) AS day FROM news WHERE realm = ?1 AND day < ?2
                     UNION ALL SELECT max(daily) FROM games WHERE daily < ?2
                 )"""
        earlier: str | None = self._db.value(sql, realm, day)
        return earlier
