"""Games: who sits where, the secret, and the moves."""

from collections.abc import Sequence
from functools import cache
from itertools import starmap
from typing import Any, Literal, NamedTuple

from .batches import in_batches
from .database import Database, marks

# Games are played on one device with no clock, or else between people: live, or over days.
Clock = Literal["none", "live", "days"]
# The dice or the deal follow from a random secret, a seed, the day's secret or a contest's. They may instead be
# typed in from real dice, or be set out beforehand for practice.
Chance = Literal["secret", "seed", "day", "contest", "typed", "script"]
# Besides a game's players, whoever keeps the installation may look at it. A daily board is for its players
# alone until its day is over.
Watchers = Literal["keeper", "players"]
# Why a player was put out of a game. `FORFEITS` has the words for each.
Forfeit = Literal["away", "idle", "late", "absent", "removed", "merged", "abandoned"]


TURNED_DOWN = -1  # stands for the days of a pause that was refused, until the player who asked next moves


class Terms(NamedTuple):
    """How a game is played, apart from its rules."""

    clock: Clock = "none"
    aids: frozenset[str] = frozenset()
    chance: Chance = "secret"
    watchers: Watchers = "keeper"
    days: int = 0  # for each turn

    @property
    def shared(self) -> bool:
        """Is the game between people who are each at their own screen?"""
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
    rules: str  # as JSON, or empty if the game has no choice of rules
    daily: str | None  # the date, if it is a daily board
    unranked: str  # why it is not ranked, or empty if it is
    coached: bool  # Help has been taken in it.
    started: str
    ended: str | None
    terms: Terms
    deadline: float | None = None  # for the next move, in a game between people
    link: str | None = None  # the code with which anyone may watch
    mover: int | None = None  # the seat that such a game waits for
    public: bool = False  # It came of an invitation that anyone could take.
    handovers: int = 0  # how many times its mover has changed, which tells one turn from the next
    paused_until: float = 0  # No time is counted against anyone before this.
    said: int = 0  # lines of talk
    contest: int | None = None  # the ID of the first of several games that are on the same dice
    withheld_until: float = 0  # Others in its contest may still be playing until then.


class SeatRow(NamedTuple):
    name: str
    player: int | None = None
    program: str | None = None  # the computer opponent who sits here
    sat: bool = True  # The player has come to the game.
    told: bool = True  # It is false while they have yet to see how the game ended for them.
    forfeit: str = ""  # the cause, if they forfeited
    pause_days: int = 0  # the length of a pause that they have asked for or agreed to
    unread: int = 0  # lines of talk
    muted: bool = False  # They do not want to see this game's talk.

    @property
    def is_friend(self) -> bool:
        """Is this a person with no account, who shares another's device?"""
        return self.player is None and self.program is None


_COLUMNS = """id, kind, rules, daily, unranked, coached, started, ended,
              clock, aids, chance, watchers, days, deadline, link, mover, public, handovers, paused_until, said,
              contest, withheld_until"""

# An account goes by its present name, except on a score pad.
_SEAT_COLUMNS = """CASE WHEN realm = 'server' AND key IS NOT NULL AND chance <> 'typed'
                   THEN players.name ELSE seats.name END,
                   player, program, sat, told, forfeit, pause_days, unread, muted"""
_SEAT_TABLES = "seats JOIN games ON games.id = game LEFT JOIN players ON players.id = player"
_OPEN_SEATS = "SELECT game FROM seats INDEXED BY open_seats WHERE player = ? AND open"
_LARGEST_ID = 2**63 - 1  # SQLite raises an error if it is given a larger number.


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
                [
                    (new, number, seat.name, seat.player, seat.program, seat.sat)
                    for number, seat in enumerate(seats)
                ],
            )
        return new

    def get(self, game: int) -> GameRow | None:
        if not 0 < game <= _LARGEST_ID:
            return None
        return self._one("WHERE id = ?", game)

    def seats(self, game: int) -> list[SeatRow]:
        if not 0 < game <= _LARGEST_ID:
            return []
        sql = f"SELECT {_SEAT_COLUMNS} FROM {_SEAT_TABLES} WHERE game = ? ORDER BY seat"
        return list(map(SeatRow._make, self._db.run(sql, game)))

    def seats_of_each(self, games: Sequence[GameRow]) -> dict[int, list[SeatRow]]:
        """Return the seats of many games by ID, at far less cost than asking for each."""
        found: dict[int, list[SeatRow]] = {game.id: [] for game in games}
        for ids in in_batches(list(found)):
            sql = f"""SELECT game, {_SEAT_COLUMNS} FROM {_SEAT_TABLES}
                      WHERE game IN ({marks(ids)}) ORDER BY game, seat"""
            for game, *seat in self._db.run(sql, *ids):
                found[game].append(SeatRow._make(seat))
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
        """Store moves, inside a transaction. Raises `Conflict` if one of their numbers has already been played."""
        rows = [(game, number, text) for number, text in enumerate(moves, after + 1)]
        self._db.run_many("INSERT INTO moves VALUES (?, ?, ?)", rows)

    def save_aids(self, game: GameRow) -> None:
        """Store which aids are on, and what that has done to the game's ranking."""
        sql = "UPDATE games SET aids = ?, coached = ?, unranked = ? WHERE id = ?"
        self._db.write(sql, " ".join(sorted(game.terms.aids)), game.coached, game.unranked, game.id)

    def end(self, game: int, when: str, unranked: str) -> None:
        with self._db.transaction():
            self._db.run("UPDATE games SET ended = ?, unranked = ? WHERE id = ?", when, unranked, game)
            self._db.run("UPDATE seats SET open = 0 WHERE game = ?", game)

    def reopen(self, game: int) -> None:
        """Mark a finished game as unfinished again. Call it in a transaction."""
        self._db.run("UPDATE games SET ended = NULL WHERE id = ?", game)
        self._db.run("UPDATE seats SET open = 1 WHERE game = ?", game)

    def await_players(
        self, game: int, playing: Sequence[int], mover: int | None, deadline: float | None
    ) -> None:
        """Store whom a game between people waits for, and until when. Call it in a transaction.

        No deadline means that the game is over, and its players have yet to be told.
        """
        sql = """UPDATE games SET handovers = handovers + (mover IS NOT ?1), mover = ?1, deadline = ?2, reprieved = 0
                 WHERE id = ?3"""
        self._db.run(sql, mover, deadline, game)
        sql = f"UPDATE seats SET open = 0 WHERE game = ? AND open AND seat NOT IN ({marks(playing)})"
        self._db.run(sql, game, *playing)
        if deadline is None:
            self._db.run("UPDATE seats SET told = 0 WHERE game = ? AND player IS NOT NULL", game)

    def make_public(self, game: int) -> None:
        self._db.write("UPDATE games SET public = 1 WHERE id = ?", game)

    def ask_for_a_pause(self, game: int, seat: int, days: int) -> None:
        self._db.write("UPDATE seats SET pause_days = ? WHERE game = ? AND seat = ?", days, game, seat)

    def forget_asking_for_a_pause(self, game: int) -> None:
        self._db.write("UPDATE seats SET pause_days = 0 WHERE game = ?", game)

    def pause(self, game: int, until: float, deadline: float) -> None:
        sql = "UPDATE games SET paused_until = ?, deadline = ? WHERE id = ?"
        self._db.write(sql, until, deadline, game)

    def without_a_mover(self) -> list[int]:
        """List the games between people whose mover is not stored. A migration cannot work that out."""
        sql = "SELECT id FROM games WHERE deadline IS NOT NULL AND mover IS NULL"
        return [game for (game,) in self._db.run(sql)]

    def note_mover(self, game: int, mover: int | None) -> None:
        self._db.write("UPDATE games SET mover = ? WHERE id = ?", mover, game)

    def note_seen(self, game: int, seat: int, *, sat: bool) -> None:
        self._db.write("UPDATE seats SET sat = ?, told = 1 WHERE game = ? AND seat = ?", sat, game, seat)

    def note_forfeit(self, game: int, seat: int, cause: Forfeit) -> None:
        self._db.write(
            "UPDATE seats SET forfeit = ?, told = 0 WHERE game = ? AND seat = ?", cause, game, seat
        )

    def untold(self, player: int) -> list[GameRow]:
        """List the latest games whose ending this player has not seen."""
        seats = "SELECT game FROM seats INDEXED BY untold_seats WHERE player = ? AND NOT told"
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC LIMIT 10", player)

    def with_unread_talk(self, player: int) -> list[GameRow]:
        seats = "SELECT game FROM seats INDEXED BY seats_with_unread_talk WHERE player = ? AND unread"
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC LIMIT 10", player)

    def after(self, game: int, most: int) -> list[GameRow]:
        """List everyone's games whose IDs follow this one, in order."""
        return self._rows("WHERE id > ? ORDER BY id LIMIT ?", game, most)

    def share(self, game: int, link: str) -> None:
        self._db.write("UPDATE games SET link = ? WHERE id = ?", link, game)

    def shared_as(self, link: str) -> int | None:
        game: int | None = self._db.value("SELECT id FROM games WHERE link = ?", link)
        return game

    def unfinished(self, player: int) -> list[GameRow]:
        return self._rows(f"WHERE id IN ({_OPEN_SEATS}) AND chance <> 'script' ORDER BY id DESC", player)

    def unfinished_live(self, player: int) -> list[GameRow]:
        return self._rows(f"WHERE id IN ({_OPEN_SEATS}) AND clock = 'live' ORDER BY id DESC", player)

    def awaiting(self, player: int) -> list[GameRow]:
        """List the games between people in which it is this player's move."""
        sql = f"""SELECT {_COLUMNS} FROM seats INDEXED BY open_seats CROSS JOIN games ON id = game
                  WHERE player = ? AND open AND mover = seat ORDER BY id"""
        return list(starmap(_game_row, self._db.run(sql, player)))

    def count_unfinished(self, player: int) -> int:
        return int(self._db.value(f"SELECT count(*) FROM ({_OPEN_SEATS})", player))

    def is_playing(self, player: int, game: int) -> bool:
        """Does this player still have a place in a game that goes on?"""
        return bool(self._db.value("SELECT open FROM seats WHERE game = ? AND player = ?", game, player))

    def forget_practice(self, player: int) -> None:
        """Delete the player's last drill. It is looked for only among their latest games."""
        seats = "SELECT game FROM seats WHERE player = ? ORDER BY game DESC LIMIT 1000"
        self._db.write(f"DELETE FROM games WHERE id IN ({seats}) AND chance = 'script'", player)

    def latest(self, player: int, most: int, before: int = 0) -> list[GameRow]:
        """List the player's games, newest first. Given an ID to come `before`, list only older ones."""
        seats = """SELECT game FROM seats CROSS JOIN games ON id = game
                   WHERE player = ? AND game < ? AND chance <> 'script' ORDER BY game DESC LIMIT ?"""
        return self._rows(f"WHERE id IN ({seats}) ORDER BY id DESC", player, before or _LARGEST_ID, most)

    def daily(self, player: int, day: str, kind: str) -> GameRow | None:
        """Find the player's first daily game of that day, looking only among theirs that are recent enough."""
        sql = f"""SELECT {_COLUMNS} FROM seats CROSS JOIN games ON id = game
                  WHERE player = ?1 AND game >= (SELECT min(id) FROM games WHERE daily = ?2)
                  AND daily = ?2 AND kind = ?3 ORDER BY game LIMIT 1"""
        rows = self._db.run(sql, player, day, kind)
        return _game_row(*rows[0]) if rows else None

    def in_contest(self, contest: int) -> list[GameRow]:
        return self._rows("WHERE contest = ? ORDER BY id", contest)

    def with_secret(self, player: int, secret: bytes) -> GameRow | None:
        own = "SELECT game FROM seats JOIN secrets USING (game) WHERE player = ? AND secret = ?"
        return self._one(f"WHERE id IN ({own}) ORDER BY id", player, secret)

    def _one(self, clauses: str, *values: object) -> GameRow | None:
        found = self._rows(clauses, *values)
        return found[0] if found else None

    def _rows(self, clauses: str, *values: object) -> list[GameRow]:
        rows = self._db.run(f"SELECT {_COLUMNS} FROM games {clauses}", *values)
        return list(starmap(_game_row, rows))


def _game_row(
    game: int,
    kind: str,
    rules: str,
    daily: str | None,
    unranked: str,
    coached: bool,
    started: str,
    ended: str | None,
    clock: Clock,
    aids: str,
    chance: Chance,
    watchers: Watchers,
    days: int,
    *between_people: Any,
) -> GameRow:
    """Put a row together from the values of `_COLUMNS`."""
    terms = _terms(clock, aids, chance, watchers, days)
    return GameRow(game, kind, rules, daily, unranked, coached, started, ended, terms, *between_people)


@cache
def _terms(clock: Clock, aids: str, chance: Chance, watchers: Watchers, days: int) -> Terms:
    # These are cached because there are only a few different ones, and a player may have a thousand games.
    return Terms(clock, frozenset(aids.split()), chance, watchers, days)
