"""Positions in which a player made a mistake, kept for them to try again."""

from .database import Database

MOST = 60  # for one player in one game. Beyond this, the least costly mistakes are forgotten.


class Puzzles:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, player: int, kind: str, item: str, cost: float, due: str) -> None:
        """Keep a position until the day that it is due. If it is already kept, only that day changes."""
        insert = """INSERT INTO puzzles VALUES (?, ?, ?, ?, ?)
                    ON CONFLICT (player, kind, item) DO UPDATE SET due = excluded.due"""
        trim = """DELETE FROM puzzles WHERE player = ?1 AND kind = ?2 AND item NOT IN (
                      SELECT item FROM puzzles WHERE player = ?1 AND kind = ?2 ORDER BY cost DESC LIMIT ?3
                  )"""
        with self._db.transaction():
            self._db.run(insert, player, kind, item, cost, due)
            self._db.run(trim, player, kind, MOST)

    def remove(self, player: int, kind: str, item: str) -> None:
        self._db.write("DELETE FROM puzzles WHERE player = ? AND kind = ? AND item = ?", player, kind, item)

    def due(self, player: int, kind: str, day: str) -> list[str]:
        """List the positions that are due by that day, with the costliest mistake first."""
        sql = "SELECT item FROM puzzles WHERE player = ? AND kind = ? AND due <= ? ORDER BY cost DESC, item"
        return [item for (item,) in self._db.run(sql, player, kind, day)]
