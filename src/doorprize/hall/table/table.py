"""A stored game in play. A move is applied, then saved, and only then may anyone show it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from doorprize.config.shelf import DISK
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.games.page import Json
from doorprize.store import Store
from doorprize.store.database import Conflict
from doorprize.store.games import GameRow, SeatRow

from ..calendar import Calendar
from . import chance, ranking
from .records import FORMAT

Watcher = Callable[[], None]


class Stale(Refusal):
    """The player had not seen the latest move: it was made in a second tab, or on a second node."""

    def __init__(self, *, played: bool = False) -> None:
        super().__init__("The game had moved on in another window, so that was not played.")
        self.played = played  # the very same move has been, so this may be a message sent twice


@dataclass
class Room:
    """Who is at a table. It is in memory, so after a restart each player has their grace anew."""

    watchers: dict[Watcher, int] = field(default_factory=dict)  # each with their seat
    away_since: dict[int, float] = field(default_factory=dict)
    last_move: tuple[int, float] = (-1, 0)  # its number, and when it was first noticed
    wanting_rematch: set[int] = field(default_factory=set)
    rematch: int | None = None


def unplayed(row: GameRow, seats: Sequence[SeatRow]) -> AnyGame:
    names, programs = [seat.name for seat in seats], [seat.program for seat in seats]
    return GAMES[row.kind].game(names, json.loads(row.rules or "null"), programs, DISK)


class Table:
    """One for each game in a process, shared by all who are at it."""

    def __init__(self, store: Store, calendar: Calendar, row: GameRow) -> None:
        self._store, self._calendar, self.row, self.id = store, calendar, row, row.id
        self.seats, self.room = store.games.seats(row.id), Room()
        self._secret = store.games.secret(row.id)
        self.listing, self.game = GAMES[row.kind], unplayed(row, self.seats)
        self.game.replay(store.games.moves(row.id))

    @property
    def number(self) -> int:
        return len(self.game.moves)

    @property
    def live(self) -> bool:
        return self.row.terms.clock == "live"

    @property
    def withheld(self) -> bool:
        """Others may still be playing on this secret, so only its own players may see the game."""
        return self.row.terms.watchers == "players" and (self.row.daily or "") >= self._calendar.today()

    @property
    def unranked(self) -> str:
        return ranking.why_not(self.row)

    @property
    def commitment(self) -> str:
        return chance.commitment(self._secret)

    @property
    def revealed(self) -> str | None:
        """The secret, once it can do no harm."""
        return self._secret.hex() if self.game.over and not self.withheld else None

    def refresh(self) -> None:
        """Catch up with other processes, and with players who have taken a name."""
        games = self._store.games
        if not (row := games.get(self.id)):
            raise Refusal("That game has been removed.")
        self.game.replay(games.moves(self.id, self.number))
        self.row, self.seats = row, games.seats(self.id)
        self.game.names = tuple(seat.name for seat in self.seats)

    def notify(self) -> None:
        for watcher in list(self.room.watchers):
            watcher()

    def play(self, seen: int, moves: Sequence[str]) -> None:
        """These moves, with the chance and the computer's answer that follow, are saved together or undone."""
        if seen != self.number:
            raise Stale
        store, game = self._store, self.game
        game.submit(moves, self._secret)
        try:
            with store.transaction():
                store.on_rollback(partial(self._undo, seen, self.row))
                store.games.add_moves(self.id, seen, game.moves[seen:])
                self.row = store.games.get(self.id) or self.row  # another process may have changed its aids
                if game.over:
                    ranking.enter(store, self.row, self.seats, game, self._calendar.timestamp())
                    self.refresh()
        except BaseException as error:
            game.rewind(seen)
            if isinstance(error, Conflict):
                self.refresh()
                raise Stale from None
            raise
        self.notify()

    def coach(self, seen: int, aids: frozenset[str], *, free: bool) -> None:
        with self._store.transaction():
            self.refresh()
            if seen != self.number:
                raise Stale
            self._store.on_rollback(partial(self._undo, seen, self.row))
            self.row = ranking.with_aids(self.row, aids, free=free)
            self._store.games.coach(self.row)
        self.notify()

    def record(self) -> Json:
        if self.withheld:
            raise Refusal("That is today's daily board. Its record is withheld until the day is over.")
        if self.game.hides and not self.game.over:
            raise Refusal(
                "That game is not over, and its record holds the answer. Finish it or give up first."
            )
        return {
            "format": FORMAT,
            "game": self.game.kind,
            "players": list(self.game.names),
            **self.game.record_keys,
            "id": self.id,
            "started": self.row.started,
            "ended": self.row.ended,
            "daily": self.row.daily,
            "ranked": not self.unranked,
            "coached": bool(self.row.coached),
            "commitment": self.commitment,
            "secret": self.revealed,
            "moves": list(self.game.moves),
        }

    def _undo(self, number: int, row: GameRow) -> None:
        self.game.rewind(number)
        self.row = row
