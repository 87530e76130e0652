"""Contests: several people each play a game of their own on the same dice. The first game's ID names them all."""

from .database import Database
from .invitations import STILL_WAITING

UNRANKED = "a challenge"


class Contests:
    def __init__(self, database: Database) -> None:
        self._db = database

    def enter(self, game: int, contest: int, withheld_until: float) -> None:
        """Make a game part of a contest. One that was begun for it is not ranked. Call it in a transaction."""
        sql = """UPDATE games SET contest = ?, withheld_until = ?,
                 unranked = CASE chance WHEN 'contest' THEN ? ELSE unranked END WHERE id = ?"""
        self._db.run(sql, contest, withheld_until, UNRANKED, game)
        pairs = """FROM seats AS own, games JOIN seats AS other ON other.game = games.id
                   WHERE own.game = ?1 AND contest = ?2 AND own.player <> other.player"""
        for columns in (
            "own.player, other.player, own.game, other.game",
            "other.player, own.player, other.game, own.game",
        ):
            self._db.run(f"INSERT OR IGNORE INTO meetings SELECT {columns} {pairs}", game, contest)

    def game_of(self, contest: int, player: int | None) -> int | None:
        sql = "SELECT min(id) FROM games JOIN seats ON game = id WHERE contest = ? AND player = ?"
        game: int | None = self._db.value(sql, contest, player)
        return game

    def note_finished(self, game: int, contest: int) -> list[int]:
        """Leave word for those who had finished before this game did, and return them. Call it in a transaction."""
        others = "SELECT id FROM games WHERE contest = ?1 AND id <> ?2 AND ended IS NOT NULL"
        self._db.run(
            f"UPDATE seats SET told = 0 WHERE game IN ({others}) AND player IS NOT NULL", contest, game
        )
        self.release_if_all_have_played(contest)
        sql = f"SELECT player FROM seats WHERE game IN ({others}) AND player IS NOT NULL"
        return [player for (player,) in self._db.run(sql, contest, game)]

    def withhold(self, contest: int, until: float) -> None:
        self._db.write("UPDATE games SET withheld_until = ? WHERE contest = ?", until, contest)

    def release_if_all_have_played(self, contest: int) -> None:
        sql = f"""UPDATE games SET withheld_until = 0 WHERE contest = ?1
                 AND NOT EXISTS (SELECT 1 FROM games WHERE contest = ?1 AND ended IS NULL)
                 AND NOT EXISTS (
                     SELECT 1 FROM invitations INDEXED BY invitations_by_contest
                     WHERE contest = ?1 AND {STILL_WAITING}
                 )"""
        self._db.write(sql, contest)
