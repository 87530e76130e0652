"""The seasons that each realm has ended, and putting away the tallies of the one that is running."""

from typing import NamedTuple

from .database import Database

_OF_THE_REALM = "player IN (SELECT id FROM players WHERE realm = ?1)"


class Season(NamedTuple):
    """A season that has ended. Each realm numbers its own from 1."""

    number: int
    ended: str  # a timestamp in the installation's time zone

    @property
    def period(self) -> str:
        """The period of its tallies. It sorts after every month, so it is never taken for an earlier one."""
        return f"season {self.number}"

    @property
    def last_month(self) -> str:
        return self.ended[: len("2026-03")]


class Seasons:
    def __init__(self, database: Database, running_period: str) -> None:
        self._db = database
        self._running_period = running_period

    def ended(self, realm: str) -> list[Season]:
        """List a realm's past seasons, the oldest first."""
        sql = "SELECT number, ended FROM seasons WHERE realm = ? ORDER BY number"
        return list(map(Season._make, self._db.run(sql, realm)))

    def of_player(self, player: int) -> dict[int, Season]:
        """Return the past seasons of a player's realm, by their numbers."""
        realm = self._db.value("SELECT realm FROM players WHERE id = ?", player)
        return {season.number: season for season in self.ended(realm)}

    def end(self, realm: str, season: Season) -> None:
        """End the running season, and clear the tallies of its last month. Call it inside a transaction."""
        self._db.run("INSERT INTO seasons VALUES (?, ?, ?)", realm, *season)
        sql = f"UPDATE results SET season = ?2 WHERE {_OF_THE_REALM} AND season = 0"
        self._db.run(sql, realm, season.number)
        sql = f"UPDATE tallies SET period = ?2 WHERE {_OF_THE_REALM} AND period = ?3"
        self._db.run(sql, realm, season.period, self._running_period)
        self._db.run(f"DELETE FROM tallies WHERE {_OF_THE_REALM} AND period = ?2", realm, season.last_month)
