"""One installation: its store, settings and calendar, and the games now in play."""

import os
import time
from collections import OrderedDict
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
from doorprize.store.database import StoreError as StoreError
from doorprize.store.database import TooNew as TooNew
from doorprize.store.games import GameRow, SeatRow, Terms

from .backlog import Backlog
from .calendar import Calendar
from .limiter import Limiter
from .streams import Change, Streams
from .table import chance, ranking
from .table.table import Pace, Table

HOSTS_LAST_CHANGE = (
    "host changed"  # the fact that differs after each change to a player from the command line
)
KEPT_WARM = 1000  # games; the page holds no game between requests, and replaying one takes a while
KEPT_AFTER_THE_END = 30  # games, whose players are probably still looking at the result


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
        self.clock, self.calendar = clock, Calendar(clock, self.settings.zone)
        self.store = Store(database or folders.database())
        self.tables: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self._warm: OrderedDict[int, Table] = OrderedDict()
        self._just_ended: OrderedDict[int, Table] = OrderedDict()
        self.pace = Pace()
        self.sessions_ended = (
            0  # by this process; when it rises, a long visit checks that it is still signed in
        )
        self.streams = Streams()
        self.address = self.settings.server.public_url  # of the page, as others reach it
        self.changes = self.changes_told = 0  # what other processes have written: noticed, and passed on
        self.hosts_change_told: str | None = None
        self.public_secret = ""  # a static site's, which anyone can read: there, all is on trust
        self.backlog = Backlog()
        self.backlog.listeners.add(self.streams.tell_of_a_solve)
        self.new_rules, self.same_rules = Limiter(30, 600), Limiter(1, 600)  # by address; and by rules too

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.store.close()

    def table(self, game: int, replayed: AnyGame | None = None) -> Table:
        """The game as it now stands. A caller who has `replayed` it elsewhere may hand that in, to save time."""
        if table := self.tables.get(game):
            table.refresh()
        elif row := self.store.games.get(game):
            table = self.tables[game] = Table(
                self.store, self.calendar, self.pace, self.streams, row, replayed
            )
        else:
            raise NoSuchGame(f"There is no game {game}. The history lists your games.")
        self._keep_warm(table)
        table.hand_over_to_the_computer()  # in case the server stopped in the middle of its moves
        return table

    def _keep_warm(self, table: Table) -> None:
        self._let_cool(table.id)
        kept, most = (self._just_ended, KEPT_AFTER_THE_END) if table.game.over else (self._warm, KEPT_WARM)
        kept[table.id] = table
        if len(kept) > most:
            kept.popitem(last=False)

    def _let_cool(self, game: int) -> None:
        self._warm.pop(game, None)
        self._just_ended.pop(game, None)

    def new_table(
        self, like: AnyGame, seats: Sequence[SeatRow], terms: Terms, secret: bytes, day: str | None = None
    ) -> Table:
        """A game of that kind and those rules, played on to where a person must move."""
        like.check_it_can_end()
        why = ranking.at_the_start(like, seats, terms, late=day not in (None, self.calendar.today()))
        started = self.calendar.timestamp()
        row = GameRow(0, like.kind, like.stored_rules, day, why, bool(terms.aids), started, None, terms)
        with self.store.transaction():
            game = self.store.games.add(row, seats, secret)
            self.store.on_rollback(partial(self._let_cool, game))
            self.store.on_rollback(lambda: self.tables.pop(game, None))
            (table := self.table(game)).play(0, [])
        return table

    def daily_secret(self, day: str) -> bytes:
        return chance.daily_secret(
            self.public_secret.encode() or bytes.fromhex(self.secret("daily secret")), day
        )

    def secret(self, name: str) -> str:
        """Made once, for this installation."""
        with self.store.transaction():
            if not (secret := self.store.fact(name)):
                self.store.set_fact(name, secret := os.urandom(32).hex())
        return secret

    def note_sessions_ended(self, player: int) -> None:
        """Some of this player's browsers or terminals are signed out. Wake those that are at a table, to find out."""
        self.sessions_ended += 1
        self.streams.tell([player], Change(with_others=True))
        for table in list(self.tables.values()):
            if table.room.listeners and any(seat.player == player for seat in table.seats):
                table.notify()

    def notice_changes(self) -> None:
        self.changes = self.store.outside_version()

    def ping(self) -> None:
        """Raises `StoreError` unless the database can be written."""
        self.store.set_fact("ping", os.urandom(4).hex())

    def ready_for_a_batch(self) -> bool:
        """It never waits. Ask again until it is so, and then begin one."""
        return self.store.reserve()

    def batch(self) -> AbstractContextManager[None]:
        """Save many players' moves with one commit. Nothing done inside may be shown until it ends."""
        return self.store.batch()
