"""The feats that each player has done, and the older games that are still to be looked through for them."""

from collections.abc import Sequence

from .database import Database


class Feats:
    def __init__(self, database: Database) -> None:
        self._db = database

    def of(self, player: int) -> set[str]:
        return {name for (name,) in self._db.run("SELECT name FROM feats WHERE player = ?", player)}

    def first_done_in(self, player: int, game: int) -> list[str]:
        rows = self._db.run("SELECT name FROM feats WHERE player = ? AND game = ?", player, game)
        return [name for (name,) in rows]

    def add(self, player: int, game: int, names: Sequence[str]) -> None:
        """Store those feats of a game that has just ended that the player had not done. Call it in a transaction."""
        self._db.run_many(
            "INSERT OR IGNORE INTO feats VALUES (?, ?, ?)", [(player, name, game) for name in names]
        )

    def games_to_look_through(self, player: int, most: int) -> list[int]:
        """List the player's games that ended before there were feats, oldest first."""
        sql = "SELECT game FROM feats_to_look_for WHERE player = ? ORDER BY game LIMIT ?"
        return [game for (game,) in self._db.run(sql, player, most)]

    def add_from_an_older_game(self, player: int, game: int, names: Sequence[str]) -> None:
        """Store what was found in one of those games, and cross it off. Call it in a transaction.

        Nothing is stored if the game or the player has been removed meanwhile.
        """
        self._db.run_many(
            """INSERT INTO feats SELECT player, ?, game FROM feats_to_look_for WHERE player = ? AND game = ?
               ON CONFLICT (player, name) DO UPDATE SET game = min(game, excluded.game)""",
            [(name, player, game) for name in names],
        )
        self._db.run("DELETE FROM feats_to_look_for WHERE player = ? AND game = ?", player, game)
