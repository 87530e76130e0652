"""How each player has fared against each of the computer's opponents, over all seasons."""

from collections.abc import Sequence
from typing import NamedTuple

from .database import Database, marks


class HeadToHead(NamedTuple):
    won: int = 0
    lost: int = 0
    first_win: int | None = None  # the ID of that game


class Rivals:
    def __init__(self, database: Database) -> None:
        self._db = database

    def has_beaten(self, player: int, opponent: str, also_unranked: str) -> bool:
        """Is there a win among those that `against` counts? This is quick however many games there are."""
        sql = """SELECT EXISTS (
                     SELECT 1 FROM results INDEXED BY wins WHERE player = ? AND board = ? AND won = 1
                     AND (ranked OR (SELECT unranked FROM games WHERE id = game) = ?)
                 )"""
        return bool(self._db.value(sql, player, opponent, also_unranked))

    def against(self, player: int, opponents: Sequence[str], also_unranked: str) -> dict[str, HeadToHead]:
        """Add up a player's ranked games against each opponent, and those that are unranked for this one reason."""
        sql = f"""SELECT board, sum(won = 1), sum(won = 0), min(CASE WHEN won = 1 THEN game END)
                  FROM results WHERE player = ? AND board IN ({marks(opponents)})
                  AND (ranked OR (SELECT unranked FROM games WHERE id = game) = ?) GROUP BY board"""
        rows = self._db.run(sql, player, *opponents, also_unranked)
        return {opponent: HeadToHead(*figures) for opponent, *figures in rows}
