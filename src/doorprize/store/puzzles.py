"""Positions for a player to try again."""

from .database import Database

MOST = 60  # of one game, for one player; the least costly are forgotten


class Puzzles:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, player: int, kind: str, item: str, cost: float, due: str) -> None:
        """One that is already there only gets its new day."""
        kept = "SELECT item FROM puzzles WHERE player = ?1 AND kind = ?2 ORDER BY cost DESC LIMIT ?3"
        with self._db.transaction():
            sql = """INSERT INTO puzzles VALUES (?, ?, ?, ?, ?)
                     ON CONFLICT (player, kind, item) DO UPDATE SET due = excluded.due"""
            self._db.run(sql, player, kind, item, cost, due)
            self._db.run(
                f"DELETE FROM puzzles WHERE player = ?1 AND kind = ?2 AND item NOT IN ({kept})",
                player,
                kind,
                MOST,
            )

    def remove(self, player: int, kind: str, item: str) -> None:
        self._db.write("DELETE FROM puzzles WHERE player = ? AND kind = ? AND item = ?", player, kind, item)

    def due(self, player: int, kind: str, day: str) -> list[str]:
        """The costliest first."""
        sql = "SELECT item FROM puzzles WHERE player = ? AND kind = ? AND due <= ? ORDER BY cost DESC, item"
        return [item for (item,) in self._db.run(sql, player, kind, day)]
