"""Games: who sits where, the secret, and the moves."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from .database import Database


class Terms(NamedTuple):
    clock: Literal["none", "live"] = "none"
    aids: frozenset[str] = frozenset()
    chance: Literal["secret", "seed", "day"] = "secret"  # where the game's secret came from
    # Besides its players, whoever keeps the installation may look at a game; or not until its day is over.
    watchers: Literal["keeper", "players"] = "keeper"


class GameRow(NamedTuple):
    id: int
    kind: str
    rules: str
    daily: str | None
    unranked: str
    coached: bool
    started: str
    ended: str | None
    terms: Terms


class SeatRow(NamedTuple):
    name: str
    player: int | None = None
    program: str | None = None

    @property
    def is_friend(self) -> bool:
        """A person with no account, at another's keyboard."""
        return self.player is None and self.program is None


_COLUMNS = ", ".join([*GameRow._fields[:-1], *Terms._fields])


class Games:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, game: GameRow, seats: Sequence[SeatRow], secret: bytes) -> int:
        with self._db.transaction():
            clock, aids, *terms = game.terms
            values = *game[1:-1], clock, " ".join(sorted(aids)), *terms
            new = self._db.insert(
                f"INSERT INTO games ({_COLUMNS}) VALUES (NULL{', ?' * len(values)})", *values
            )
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

    def coach(self, game: GameRow) -> None:
        sql = "UPDATE games SET aids = ?, coached = ?, unranked = ? WHERE id = ?"
        self._db.write(sql, " ".join(sorted(game.terms.aids)), game.coached, game.unranked, game.id)

    def end(self, game: int, when: str, unranked: str) -> None:
        with self._db.transaction():
            self._db.run("UPDATE games SET ended = ?, unranked = ? WHERE id = ?", when, unranked, game)
            self._db.run("UPDATE seats SET open = 0 WHERE game = ?", game)

    def unfinished(self, player: int) -> list[GameRow]:
        seats = "SELECT game FROM seats INDEXED BY open_seats WHERE player = ? AND open"
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC", player)

    def latest(self, player: int, most: int, before: int = 0) -> list[GameRow]:
        seats = "SELECT game FROM seats WHERE player = ? AND game < ? ORDER BY game DESC LIMIT ?"
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC", player, before or 2**62, most)

    def daily(self, player: int, day: str) -> GameRow | None:
        seated = "EXISTS (SELECT 1 FROM seats WHERE game = id AND player = ?)"
        return next(iter(self._rows(f"WHERE daily = ? AND {seated}", day, player)), None)

    def _rows(self, rest: str, *values: object) -> list[GameRow]:
        return list(map(_game, self._db.run(f"SELECT {_COLUMNS} FROM games {rest}", *values)))


def _game(row: Sequence[Any]) -> GameRow:
    *game, clock, aids, chance, watchers = row
    return GameRow._make([*game, Terms(clock, frozenset(aids.split()), chance, watchers)])
