"""Invitations: games that begin once every seat is agreed to. Challenges and rematches are invitations too."""

from collections.abc import Sequence
from typing import NamedTuple

from .database import Database, marks

MOST_LISTED = 50  # for one player, however many others have challenged them
CANCELLED = "was cancelled"  # It is stored, so its words must never change.
# Left to itself, SQLite answers this from the index on `game`, and so reads every player's invitations. Each
# query that uses it must therefore name another index, or fix the order of its tables with CROSS JOIN.
STILL_WAITING = "game IS NULL AND closed = ''"
_COLUMNS = (
    "code",
    "host",
    "kind",
    "rules",
    "days",
    "expires",
    "follows",
    "game",
    "closed",
    "public",
    "contest",
)


class Invited(NamedTuple):
    """A seat. With neither a player nor a program, it is open to whoever has the code."""

    name: str = ""
    player: int | None = None
    program: str | None = None
    agreed: bool = False
    gone: bool = False  # Its player has since been banned or deleted.

    @property
    def open(self) -> bool:
        return not (self.player or self.program)

    @property
    def ready(self) -> bool:
        return bool(self.program or (self.player and self.agreed))


class Invitation(NamedTuple):
    code: str
    host: int
    kind: str
    rules: str
    days: int  # for a turn; 0 is live
    expires: float
    follows: int | None = None  # the game of which it is a rematch
    game: int | None = None  # once it has begun
    closed: str = ""  # why it will never begin, such as "was cancelled"
    public: bool = False  # It is listed, so that anyone may take one of its open seats.
    contest: int | None = None  # Each plays as soon as they join, and `game` is set once all have.
    seats: Sequence[Invited] = ()

    @property
    def has_an_open_seat(self) -> bool:
        return any(seat.open for seat in self.seats)


class Invitations:
    def __init__(self, database: Database) -> None:
        self._db = database

    def save(self, invitation: Invitation) -> None:
        values = [getattr(invitation, column) for column in _COLUMNS]
        with self._db.transaction():
            self._db.run("DELETE FROM invitations WHERE code = ?", invitation.code)
            self._db.run(f"INSERT INTO invitations ({', '.join(_COLUMNS)}) VALUES ({marks(values)})", *values)
            seats = [
                (invitation.code, number, seat.name, seat.player, seat.program, seat.agreed)
                for number, seat in enumerate(invitation.seats)
            ]
            self._db.run_many("INSERT INTO invited VALUES (?, ?, ?, ?, ?, ?)", seats)

    def get(self, code: str) -> Invitation | None:
        return self._one("code = ?", code)

    def following(self, game: int) -> Invitation | None:
        """Return the latest offer of a rematch of this game, even if it is closed."""
        return self._one("follows = ?", game)

    def to_contest(self, contest: int) -> Invitation | None:
        return self._one("contest = ?", contest)

    def open_to(self, player: int, now: float) -> list[Invitation]:
        return self._open("invited CROSS JOIN invitations USING (code) WHERE player = ?", player, now)

    def hosted_by(self, player: int, now: float) -> list[Invitation]:
        return self._open("invitations INDEXED BY invitations_by_host WHERE host = ?", player, now)

    def public(self, realm: str, now: float) -> list[Invitation]:
        in_realm = "(SELECT realm FROM players WHERE id = host) = ?"
        return self._open(
            f"invitations INDEXED BY public_invitations WHERE public AND {in_realm}", realm, now
        )

    def taken_back(self, host: int, kind: str, players: Sequence[int], now: float) -> Invitation | None:
        """Find an unexpired contest that its host cancelled while it awaited any of these players."""
        awaited = f"SELECT 1 FROM invited WHERE code = invitations.code AND player IN ({marks(players)})"
        where = f"host = ? AND kind = ? AND closed = ? AND expires > ? AND EXISTS ({awaited} AND NOT agreed)"
        return self._one(f"{where} AND contest", host, kind, CANCELLED, now, *players)

    def forget(self, code: str) -> None:
        self._db.write("DELETE FROM invitations WHERE code = ?", code)

    def forget_expired(self, before: float) -> None:
        self._db.write("DELETE FROM invitations WHERE expires < ?", before)

    def _one(self, where: str, *values: object) -> Invitation | None:
        found = self._rows(f"invitations WHERE {where}", *values)
        return found[0] if found else None

    def _open(self, clauses: str, value: object, now: float) -> list[Invitation]:
        return self._rows(f"{clauses} AND {STILL_WAITING} AND expires > ?", value, now)

    def _rows(self, clauses: str, *values: object) -> list[Invitation]:
        sql = f"SELECT {', '.join(_COLUMNS)} FROM {clauses} ORDER BY expires LIMIT {MOST_LISTED}"
        found = [Invitation(*row) for row in self._db.run(sql, *values)]
        return [invitation._replace(seats=self._seats(invitation.code)) for invitation in found]

    def _seats(self, code: str) -> tuple[Invited, ...]:
        # A seat that has a name, and neither a player nor a program, was a deleted player's.
        sql = """SELECT CASE WHEN realm = 'server' AND key IS NOT NULL THEN players.name ELSE invited.name END,
                 player, program, agreed, coalesce(banned, program IS NULL AND invited.name <> '')
                 FROM invited LEFT JOIN players ON id = player WHERE code = ? ORDER BY seat"""
        return tuple(map(Invited._make, self._db.run(sql, code)))
