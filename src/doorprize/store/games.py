"""Games: who sits where, the secret, and the moves."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from .database import Database, marks


class Terms(NamedTuple):
    clock: Literal["none", "live", "days"] = "none"
    aids: frozenset[str] = frozenset()
    # Where its secret came from; or real dice; or none at all, for practice.
    chance: Literal["secret", "seed", "day", "typed", "script"] = "secret"
    # Besides its players, whoever keeps the installation may look at a game; or not until its day is over.
    watchers: Literal["keeper", "players"] = "keeper"
    days: int = 0  # for each turn

    @property
    def shared(self) -> bool:
        """Between people, each in their own place."""
        return self.clock != "none"

    @property
    def live(self) -> bool:
        return self.clock == "live"

    @property
    def real_dice(self) -> bool:
        return self.chance == "typed"

    @property
    def practice(self) -> bool:
        return self.chance == "script"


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
    deadline: float | None = None  # for the next move, in a game between people
    link: str | None = None  # the code with which anyone may watch
    mover: int | None = None  # the seat that such a game waits for


class SeatRow(NamedTuple):
    name: str
    player: int | None = None
    program: str | None = None
    sat: bool = True  # has the player come to the game?
    told: bool = True  # and seen how it ended, if it has?
    forfeit: str = ""

    @property
    def is_friend(self) -> bool:
        """A person with no account, at another's keyboard."""
        return self.player is None and self.program is None


_COLUMNS = """id, kind, rules, daily, unranked, coached, started, ended,
              clock, aids, chance, watchers, days, deadline, link, mover"""

# An account goes by its present name, except on a score pad.
_SEATS = """SELECT game,
            CASE WHEN realm = 'server' AND key IS NOT NULL AND chance <> 'typed'
            THEN players.name ELSE seats.name END, player, program, sat, told, forfeit
            FROM seats JOIN games ON games.id = game LEFT JOIN players ON players.id = player"""
_MOST_VALUES = 500  # Older SQLite takes no more than 999 in one statement.


class Games:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, game: GameRow, seats: Sequence[SeatRow], secret: bytes) -> int:
        """Store a new game, and return its ID."""
        values = {
            "kind": game.kind,
            "rules": game.rules,
            "daily": game.daily,
            "unranked": game.unranked,
            "coached": game.coached,
            "started": game.started,
            **game.terms._asdict(),
            "aids": " ".join(sorted(game.terms.aids)),
        }
        with self._db.transaction():
            sql = f"INSERT INTO games ({', '.join(values)}) VALUES ({marks(list(values))})"
            new = self._db.insert(sql, *values.values())
            self._db.run("INSERT INTO secrets VALUES (?, ?)", new, secret)
            self._db.run_many(
                "INSERT INTO seats (game, seat, name, player, program, sat) VALUES (?, ?, ?, ?, ?, ?)",
                [(new, n, seat.name, seat.player, seat.program, seat.sat) for n, seat in enumerate(seats)],
            )
        return new

    def get(self, game: int) -> GameRow | None:
        return next(iter(self._rows("WHERE id = ?", game)), None) if 0 < game < 2**63 else None

    def seats(self, game: int) -> list[SeatRow]:
        if not 0 < game < 2**63:
            return []
        return [SeatRow(*seat) for _, *seat in self._db.run(f"{_SEATS} WHERE game = ? ORDER BY seat", game)]

    def seats_of_each(self, games: Sequence[GameRow]) -> dict[int, list[SeatRow]]:
        """The seats of many games, by ID, at far less cost than asking for each."""
        found: dict[int, list[SeatRow]] = {game.id: [] for game in games}
        for first in range(0, len(games), _MOST_VALUES):
            ids = [game.id for game in games[first : first + _MOST_VALUES]]
            for game, *seat in self._db.run(
                f"{_SEATS} WHERE game IN ({marks(ids)}) ORDER BY game, seat", *ids
            ):
                found[game].append(SeatRow(*seat))
        return found

    def secret(self, game: int) -> bytes:
        return bytes(self._db.value("SELECT secret FROM secrets WHERE game = ?", game))

    def moves(self, game: int, after: int = 0) -> list[str]:
        rows = self._db.run(
            "SELECT text FROM moves WHERE game = ? AND number > ? ORDER BY number", game, after
        )
        return [text for (text,) in rows]

    def count_moves(self, game: int) -> int:
        return int(self._db.value("SELECT coalesce(max(number), 0) FROM moves WHERE game = ?", game))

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

    def reopen(self, game: int) -> None:
        """Inside a transaction."""
        self._db.run("UPDATE games SET ended = NULL WHERE id = ?", game)
        self._db.run("UPDATE seats SET open = 1 WHERE game = ?", game)

    def await_players(
        self, game: int, playing: Sequence[int], mover: int | None, deadline: float | None
    ) -> None:
        """Inside a transaction. With no deadline the game is over, and they have yet to be told."""
        sql = "UPDATE games SET mover = ?, deadline = ?, reprieved = 0 WHERE id = ?"
        self._db.run(sql, mover, deadline, game)
        sql = f"UPDATE seats SET open = 0 WHERE game = ? AND open AND seat NOT IN ({marks(playing)})"
        self._db.run(sql, game, *playing)
        if deadline is None:
            self._db.run("UPDATE seats SET told = 0 WHERE game = ? AND player IS NOT NULL", game)

    def without_a_mover(self) -> list[int]:
        """Games between people whose mover an upgrade could not fill in, since that takes the rules."""
        sql = "SELECT id FROM games WHERE deadline IS NOT NULL AND mover IS NULL"
        return [game for (game,) in self._db.run(sql)]

    def note_mover(self, game: int, mover: int | None) -> None:
        self._db.write("UPDATE games SET mover = ? WHERE id = ?", mover, game)

    def note_seen(self, game: int, seat: int, *, sat: bool) -> None:
        self._db.write("UPDATE seats SET sat = ?, told = 1 WHERE game = ? AND seat = ?", sat, game, seat)

    def note_forfeit(self, game: int, seat: int, cause: str) -> None:
        self._db.write(
            "UPDATE seats SET forfeit = ?, told = 0 WHERE game = ? AND seat = ?", cause, game, seat
        )

    def untold(self, player: int) -> list[GameRow]:
        seats = "SELECT game FROM seats INDEXED BY untold_seats WHERE player = ? AND NOT told"
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC LIMIT 10", player)

    def after(self, game: int, most: int) -> list[GameRow]:
        """Everyone's games whose IDs follow this one, in order."""
        return self._rows("WHERE id > ? ORDER BY id LIMIT ?", game, most)

    def share(self, game: int, link: str) -> None:
        self._db.write("UPDATE games SET link = ? WHERE id = ?", link, game)

    def shared_as(self, link: str) -> int | None:
        game: int | None = self._db.value("SELECT id FROM games WHERE link = ?", link)
        return game

    def unfinished(self, player: int) -> list[GameRow]:
        seats = "SELECT game FROM seats INDEXED BY open_seats WHERE player = ? AND open"
        return self._rows(f"WHERE id IN ({seats}) AND chance <> 'script' ORDER BY id DESC", player)

    def unfinished_live(self, player: int) -> list[GameRow]:
        seats = "SELECT game FROM seats INDEXED BY open_seats WHERE player = ? AND open"
        return self._rows(f"WHERE id IN ({seats}) AND clock = 'live' ORDER BY id DESC", player)

    def latest_with_real_dice(self, player: int) -> GameRow | None:
        seats = """SELECT game FROM seats CROSS JOIN games ON id = game
                   WHERE player = ? AND chance = 'typed' ORDER BY game DESC LIMIT 1"""
        return next(iter(self._rows(f"WHERE id IN ({seats})", player)), None)

    def count_unfinished(self, player: int) -> int:
        return int(
            self._db.value(
                "SELECT count(*) FROM seats INDEXED BY open_seats WHERE player = ? AND open", player
            )
        )

    def is_playing(self, player: int, game: int) -> bool:
        """Does this player still have a place in a game that goes on?"""
        return bool(self._db.value("SELECT open FROM seats WHERE game = ? AND player = ?", game, player))

    def forget_practice(self, player: int) -> None:
        """Only the latest is ever kept, so it is never far back."""
        seats = "SELECT game FROM seats WHERE player = ? ORDER BY game DESC LIMIT 1000"
        self._db.write(f"DELETE FROM games WHERE id IN ({seats}) AND chance = 'script'", player)

    def latest(self, player: int, most: int, before: int = 0) -> list[GameRow]:
        seats = """SELECT game FROM seats CROSS JOIN games ON id = game
                   WHERE player = ? AND game < ? AND chance <> 'script' ORDER BY game DESC LIMIT ?"""
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC", player, before or 2**62, most)

    def daily(self, player: int, day: str) -> GameRow | None:
        seated = "EXISTS (SELECT 1 FROM seats WHERE game = id AND player = ?)"
        return next(iter(self._rows(f"WHERE daily = ? AND {seated}", day, player)), None)

    def _rows(self, rest: str, *values: object) -> list[GameRow]:
        return list(map(_game, self._db.run(f"SELECT {_COLUMNS} FROM games {rest}", *values)))


def _game(row: Sequence[Any]) -> GameRow:
    *game, clock, aids, chance, watchers, days, deadline, link, mover = row
    return GameRow._make([*game, _terms(clock, aids, chance, watchers, days), deadline, link, mover])


@cache
def _terms(clock: Any, aids: str, chance: Any, watchers: Any, days: int) -> Terms:
    """There are only a few different ones, and a player may have a thousand games."""
    return Terms(clock, frozenset(aids.split()), chance, watchers, days)
