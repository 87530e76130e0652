"""One installation: its store, settings and calendar, and the games now in play."""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Self
from weakref import WeakValueDictionary

from doorprize.config import folders
from doorprize.config.settings import Settings, load_settings
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.store import Store
from doorprize.store.errors import StoreError as StoreError
from doorprize.store.errors import TooNew as TooNew
from doorprize.store.games import GameRow, SeatRow, Terms

from .backlog import Backlog
from .calendar import Calendar
from .limiter import Limiter
from .outside import OutsideChanges
from .streams import Change, Streams
from .table import chance, hearing, ranking
from .table.pace import Pace
from .table.recent import RecentTables
from .table.table import Table

# One visitor may start games under so many different house rules in so many seconds.
MOST_NEW_RULES = 30
NEW_RULES_SECONDS = 600


class NoSuchGame(Refusal):
    pass


class Hall:
    def __init__(
        self,
        settings: Settings | None = None,
        clock: Callable[[], float] = time.time,
        database: Path | None = None,
    ) -> None:
        self.settings = settings or load_settings()
        self.clock = clock
        self.calendar = Calendar(clock, self.settings.zone)
        self.address = self.settings.server.public_url  # of the page, as others reach it
        self.public_secret = ""  # Only a static site has one. Anyone can read it, so all there is on trust.
        self.store = Store(database or folders.database())
        self.outside = OutsideChanges(self.store)
        self.streams = Streams()
        self.pace = Pace()
        self.backlog = Backlog()
        self.backlog.listeners.add(self.streams.tell_of_the_odds)
        self.tables: WeakValueDictionary[int, Table] = WeakValueDictionary()  # all that are in memory, by ID
        self._recent = RecentTables()
        self.new_rules = Limiter(MOST_NEW_RULES, NEW_RULES_SECONDS)  # by visitor
        self.same_rules = Limiter(1, NEW_RULES_SECONDS)  # by visitor and rules, so that each set counts once
        self._sign_outs = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.store.close()

    def table(self, game: int, replayed: AnyGame | None = None) -> Table:
        """Return the game as it now stands. A caller who has `replayed` it may hand that in, to save time."""
        table = self.tables.get(game)
        if table:
            table.refresh()
        else:
            table = self._load_table(game, replayed)
        self._recent.keep(table)
        table.hand_over_to_the_computer()  # The server may have stopped in the middle of the computer's moves.
        return table

    def _load_table(self, game: int, replayed: AnyGame | None) -> Table:
        row = self.store.games.get(game)
        if not row:
            raise NoSuchGame(f"There is no game {game}. The history lists your games.")
        table = Table(self.store, self.calendar, self.pace, self.streams, row, replayed)
        hearing.recall(self.store, row, table.game)
        self.tables[game] = table
        return table

    def _forget_table(self, game: int) -> None:
        self._recent.drop(game)
        self.tables.pop(game, None)

    def new_table(
        self,
        like: AnyGame,
        seats: Sequence[SeatRow],
        terms: Terms,
        secret: bytes,
        day: str | None = None,
        opening: Sequence[str] = (),
    ) -> Table:
        """Start a game of the same kind and rules as `like`, and play it on to where a person must move.

        Any `opening` moves come first.
        """
        like.check_it_can_end()
        late = day is not None and day != self.calendar.today()
        row = GameRow(
            id=0,  # The store gives it one.
            kind=like.kind,
            rules=like.stored_rules,
            daily=day,
            unranked=ranking.at_the_start(like, seats, terms, late=late),
            coached=bool(terms.aids),
            started=self.calendar.timestamp(),
            ended=None,
            terms=terms,
        )
        with self.store.transaction():
            game = self.store.games.add(row, seats, secret)
            self.store.on_rollback(partial(self._forget_table, game))
            table = self.table(game)
            hearing.begin(self.store, table.row, seats, table.game)
            table.play(0, opening)
        return table

    def daily_secret(self, day: str) -> bytes:
        if self.public_secret:
            return chance.daily_secret(self.public_secret.encode(), day)
        return chance.daily_secret(bytes.fromhex(self.secret("daily secret")), day)

    def secret(self, name: str) -> str:
        """Return this installation's secret of that name, in hex. It is made when it is first asked for."""
        with self.store.transaction():
            secret = self.store.facts.get(name)
            if not secret:
                secret = chance.new_secret().hex()
                self.store.facts.set(name, secret)
        return secret

    @property
    def sign_in_version(self) -> tuple[int, int]:
        """This differs whenever someone may have been signed out or banned, by this process or by another."""
        return self._sign_outs, self.outside.version

    def announce_sign_out(self, player: int) -> None:
        """Wake all of a player's browsers and terminals, so that those which are now signed out find that out."""
        self._sign_outs += 1
        self.streams.tell([player], Change(with_others=True))
        for table in list(self.tables.values()):
            if table.room.listeners and any(seat.player == player for seat in table.seats):
                table.notify()

    def ping(self) -> None:
        """Raise `StoreError` unless the database can be written."""
        self.store.facts.set("ping", os.urandom(4).hex())

    def ready_for_a_batch(self) -> bool:
        """Say whether a batch can begin now. This never waits, so ask again until it is true."""
        return self.store.reserve()

    def batch(self) -> AbstractContextManager[None]:
        """Save many players' moves with one commit. Nothing done inside may be shown until it ends."""
        return self.store.batch()
