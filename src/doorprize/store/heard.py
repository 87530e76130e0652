"""Which of the opponents' lines a player had heard as each game began, and which were said in it."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .database import Database

_GAMES_SEARCHED = 300  # of a player's latest, so that starting a game is as quick after thousands


class HeardRow(NamedTuple):
    games_ago: Mapping[str, int]  # by line
    last_result: float | None
    during: Sequence[str]


class Heard:
    def __init__(self, database: Database) -> None:
        self._db = database

    def begin(self, game: int, games_ago: Mapping[str, int], last_result: float | None) -> None:
        """Store what had been heard as a game began. It never changes afterwards."""
        before = json.dumps({"games_ago": games_ago, "last_result": last_result}, separators=(",", ":"))
        self._db.write("INSERT INTO heard (game, before) VALUES (?, ?)", game, before)

    def add(self, game: int, lines: Sequence[str]) -> None:
        """Store that these lines have been said in a game. Call it in a transaction."""
        self._db.run("UPDATE heard SET during = during || ' ' || ? WHERE game = ?", " ".join(lines), game)

    def get(self, game: int) -> HeardRow | None:
        rows = self._db.run("SELECT before, during FROM heard WHERE game = ?", game)
        if not rows:
            return None
        [(stored, during)] = rows
        before = json.loads(stored)
        return HeardRow(before["games_ago"], before["last_result"], during.split())

    def lately(self, player: int, program: str, most: int) -> list[list[str]]:
        """List the lines of each of a player's latest games with this opponent, finished or not, newest first."""
        sql = """SELECT during FROM heard
                 WHERE game IN (SELECT game FROM seats WHERE player = ? ORDER BY game DESC LIMIT ?)
                 AND EXISTS (SELECT 1 FROM seats WHERE seats.game = heard.game AND program = ?)
                 ORDER BY game DESC LIMIT ?"""
        return [during.split() for (during,) in self._db.run(sql, player, _GAMES_SEARCHED, program, most)]
