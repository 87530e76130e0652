"""Who plays here, who has played whom, and who has blocked whom."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from .database import Database


class Record(NamedTuple):
    """One player's games with another. In a group, a game that a third player won is won by neither."""

    rival: int
    last_game: int  # in which the rival sat
    finished: int
    won: int
    lost: int


class Company:
    def __init__(self, database: Database) -> None:
        self._db = database

    def note_meeting(self, game: int, players: Sequence[int]) -> None:
        """Store that these players are in a game together. Call it in a transaction."""
        pairs = [(player, rival, game, game) for player, rival in permutations(players, 2)]
        self._db.run_many("INSERT INTO meetings VALUES (?, ?, ?, ?)", pairs)

    def records(self, player: int, most: int) -> list[Record]:
        """List a player's record against each rival, the latest rival first."""
        return self._records("meetings.player = ?", player, most)

    def record(self, player: int, rival: int) -> Record | None:
        found = self._records("meetings.player = ? AND rival = ?", player, rival, 1)
        return found[0] if found else None

    def name_in(self, game: int, player: int) -> str:
        """Return what a player was called in a game. A guest has no other name."""
        return str(self._db.value("SELECT name FROM seats WHERE game = ? AND player = ?", game, player))

    def latest_visitors(self, realm: str, most: int) -> list[int]:
        """List the players who have a name and do not hide it, the latest to come first."""
        sql = """SELECT id FROM players INDEXED BY players_by_visit
                 WHERE realm = ? AND key IS NOT NULL AND NOT banned AND NOT hidden ORDER BY visited DESC LIMIT ?"""
        return [player for (player,) in self._db.run(sql, realm, most)]

    def note_on_until(self, player: int, now: float, until: float) -> None:
        self._db.write("UPDATE players SET visited = ?, on_until = ? WHERE id = ?", now, until, player)

    def set_hidden(self, player: int, hidden: bool) -> None:
        self._db.write("UPDATE players SET hidden = ? WHERE id = ?", hidden, player)

    def blocked_by(self, player: int) -> dict[int, str]:
        """Return those whom a player has blocked, each with the name that they had then."""
        return dict(self._db.run("SELECT blocked, name FROM blocks WHERE player = ?", player))

    def has_blocked(self, player: int | None, other: int | None) -> bool:
        return bool(self._db.value("SELECT 1 FROM blocks WHERE player = ? AND blocked = ?", player, other))

    def block(self, player: int, other: int, name: str) -> None:
        self._db.write("INSERT OR REPLACE INTO blocks VALUES (?, ?, ?)", player, other, name)

    def unblock(self, player: int, other: int) -> None:
        self._db.write("DELETE FROM blocks WHERE player = ? AND blocked = ?", player, other)

    def _records(self, where: str, *values: int) -> list[Record]:
        # In a contest each has a game of their own, and the scores decide.
        lead = """CASE WHEN own.won IS NULL OR other.won IS NULL THEN NULL
                  WHEN meetings.game = rivals_game THEN own.won - other.won
                  ELSE coalesce(own.score, -1) - coalesce(other.score, -1) END"""
        sql = f"""SELECT rival, max(rivals_game), count({lead}),
                         count(CASE WHEN {lead} > 0 THEN 1 END), count(CASE WHEN {lead} < 0 THEN 1 END)
                  FROM meetings
                  LEFT JOIN results AS own ON own.player = meetings.player AND own.game = meetings.game
                  LEFT JOIN results AS other ON other.player = rival AND other.game = rivals_game
                  WHERE {where} GROUP BY rival ORDER BY 2 DESC, rival LIMIT ?"""
        return list(map(Record._make, self._db.run(sql, *values)))
