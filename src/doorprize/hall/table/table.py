"""A stored game in play. A move is applied, then saved, and only then may anyone show it."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from doorprize.games.concentration.game import Concentration
from doorprize.games.errors import Refusal
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.house import read_rules, write_rules
from doorprize.store.database import Conflict
from doorprize.store.games import GameRow

from . import chance, outcome
from .records import FORMAT, Game, Record

if TYPE_CHECKING:
    from ..hall import Hall

LIVE = "live"  # the slot of a game between two people on a server


class Stale(Refusal):
    """The sender had not seen the latest move: a double tap, a second tab or a second node."""

    def __init__(self) -> None:
        super().__init__("The game had moved on in another window. Here is how it stands.")


class Table:
    """One for each game in a process, shared by all who are at it."""

    def __init__(self, hall: "Hall", row: GameRow) -> None:
        self.hall, self.row, self.id = hall, row, row.id
        self.seats = hall.store.games.seats(row.id)
        self.watchers: set[Callable[[], None]] = set()
        self._secret = hall.store.games.secret(row.id)
        names = [seat.name for seat in self.seats]
        self.game: Game = (
            Greed(names, read_rules(json.loads(row.rules)), [seat.program for seat in self.seats])
            if row.kind == Greed.kind
            else Concentration(names)
        )
        self.game.replay(hall.store.games.moves(row.id))

    @property
    def number(self) -> int:
        return len(self.game.moves)

    @property
    def live(self) -> bool:
        return self.row.slot == LIVE

    @property
    def embargoed(self) -> bool:
        """Others may still be playing this deal."""
        return self.row.daily is not None and self.row.daily >= self.hall.today()

    @property
    def commitment(self) -> str:
        return chance.commitment(self._secret)

    @property
    def revealed(self) -> str | None:
        """The secret, once it can do no harm."""
        return self._secret.hex() if self.game.over and not self.embargoed else None

    def refresh(self) -> None:
        """Catch up with other processes, and with players who have taken a name."""
        games = self.hall.store.games
        if not (row := games.get(self.id)):
            raise Refusal("That game has been removed.")
        self.game.replay(games.moves(self.id, self.number))
        self.row, self.seats = row, games.seats(self.id)
        self.game.names = tuple(seat.name for seat in self.seats)

    def notify(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def mark_coached(self) -> None:
        if not self.row.coached and not self.game.over:
            self.unrank("coached", coached=True)

    def unrank(self, why: str, *, coached: bool = False) -> None:
        store = self.hall.store
        with store.transaction():
            store.on_rollback(partial(setattr, self, "row", self.row))
            store.games.unrank(self.id, why, coached=coached)
            self.row = store.games.get(self.id) or self.row

    @contextmanager
    def saving(self, seen: int) -> Iterator[bytes]:
        """Moves played on `game` inside are saved together, or undone. Gives the secret, for chance."""
        if seen != self.number:
            raise Stale
        try:
            yield self._secret
            self._save(seen)
        except BaseException as error:
            self.game.rewind(seen)
            if isinstance(error, Conflict):
                self.refresh()
                raise Stale from None
            raise
        self.notify()

    def record(self) -> Record:
        if self.embargoed:
            raise Refusal("That is today's daily board. Its record is withheld until the day is over.")
        if isinstance(self.game, Concentration) and not self.game.over:
            raise Refusal(
                "That game is not over, and its record holds the answer. Finish it or give up first."
            )
        record: Record = {"format": FORMAT, "game": self.game.kind, "players": list(self.game.names)}
        if isinstance(self.game, Greed):
            record |= {"rules": write_rules(self.game.rules), "opponents": list(self.game.programs)}
        return record | {
            "id": self.id,
            "started": self.row.started,
            "ended": self.row.ended,
            "daily": self.row.daily,
            "ranked": not self.row.unranked,
            "coached": bool(self.row.coached),
            "commitment": self.commitment,
            "secret": self.revealed,
            "moves": list(self.game.moves),
        }

    def _save(self, seen: int) -> None:
        store = self.hall.store
        with store.transaction():
            store.on_rollback(partial(self.game.rewind, seen))
            store.games.add_moves(self.id, seen, self.game.moves[seen:])
            if self.game.over:
                outcome.enter(self)
        if self.game.over:
            self.refresh()
