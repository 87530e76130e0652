"""Games: who sits where, the secret, and the moves."""

from collections.abc import Sequence
from typing import NamedTuple

from .database import Database


class GameRow(NamedTuple):
    id: int
    kind: str
    rules: str
    slot: str
    daily: str | None
    unranked: str
    coached: bool
    started: str
    ended: str | None


class SeatRow(NamedTuple):
    name: str
    player: int | None = None
    program: str | None = None


_GAMES = f"SELECT {', '.join(GameRow._fields)} FROM games"


class Games:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, game: GameRow, seats: Sequence[SeatRow], secret: bytes) -> int:
        with self._db.transaction():
            columns = ", ".join(GameRow._fields[1:])
            new = self._db.insert(f"INSERT INTO games ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *game[1:])
            self._db.run("INSERT INTO secrets VALUES (?, ?)", new, secret)
            self._db.run_many(
                "INSERT INTO seats (game, seat, name, player, program) VALUES (?, ?, ?, ?, ?)",
                [(new, number, *seat) for number, seat in enumerate(seats)],
            )
        return new

    def get(self, game: int) -> GameRow | None:
        return next(iter(self._rows("WHERE id = ?", game)), None)

    def seats(self, game: int) -> list[SeatRow]:
        """An account goes by its present name."""
        sql = """SELECT CASE realm WHEN 'server' THEN players.name ELSE seats.name END, player, program
                 FROM seats LEFT JOIN players ON players.id = player WHERE game = ? ORDER BY seat"""
        return list(map(SeatRow._make, self._db.run(sql, game)))

    def secret(self, game: int) -> bytes:
        return bytes(self._db.value("SELECT secret FROM secrets WHERE game = ?", game))

    def moves(self, game: int, after: int = 0) -> list[str]:
        rows = self._db.run(
            "SELECT text FROM moves WHERE game = ? AND number > ? ORDER BY number", game, after
        )
        return [text for (text,) in rows]

    def add_moves(self, game: int, after: int, moves: Sequence[str]) -> None:
        """Inside a transaction. Raises `Conflict` if someone has already played one of these move numbers."""
        rows = [(game, number, text) for number, text in enumerate(moves, after + 1)]
        self._db.run_many("INSERT INTO moves VALUES (?, ?, ?)", rows)

    def unrank(self, game: int, why: str, *, coached: bool) -> None:
        """An earlier reason stands."""
        self._db.write(
            """UPDATE games SET coached = coached OR ?, unranked = coalesce(nullif(unranked, ''), ?)
               WHERE id = ? AND ended IS NULL""",
            coached,
            why,
            game,
        )

    def end(self, game: int, when: str, unranked: str) -> None:
        with self._db.transaction():
            self._db.run("UPDATE games SET ended = ?, unranked = ? WHERE id = ?", when, unranked, game)
            self._db.run("UPDATE seats SET open = 0 WHERE game = ?", game)

    def unfinished(self, player: int) -> list[GameRow]:
        seats = "SELECT game FROM seats INDEXED BY open_seats WHERE player = ? AND open"
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC", player)

    def latest(self, player: int, most: int) -> list[GameRow]:
        seats = "SELECT game FROM seats WHERE player = ? ORDER BY game DESC LIMIT ?"
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC", player, most)

    def daily(self, player: int, day: str) -> GameRow | None:
        seated = "EXISTS (SELECT 1 FROM seats WHERE game = id AND player = ?)"
        return next(iter(self._rows(f"WHERE daily = ? AND {seated}", day, player)), None)

    def _rows(self, rest: str, *values: object) -> list[GameRow]:
        return list(map(GameRow._make, self._db.run(f"{_GAMES} {rest}", *values)))
