"""One installation: its database, settings and calendar, and the games now in play."""

import os
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from datetime import UTC, datetime, timedelta
from typing import Self
from weakref import WeakValueDictionary

from doorprize.config import folders
from doorprize.config.settings import Settings, load_settings
from doorprize.games.errors import Refusal
from doorprize.store import Store
from doorprize.store.database import StoreError as StoreError
from doorprize.store.games import GameRow, SeatRow

from .table import chance
from .table.table import Table

KEPT_WARM = 1000  # games; the page holds no game between requests, and replaying one takes a while


class NoSuchGame(Refusal):
    pass


class Hall:
    def __init__(self, settings: Settings | None = None, clock: Callable[[], float] = time.time) -> None:
        self.settings = settings or load_settings()
        self.clock = clock
        self.store = Store(folders.database())
        self._tables: WeakValueDictionary[int, Table] = WeakValueDictionary()
        self._warm: OrderedDict[int, Table] = OrderedDict()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.store.close()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.clock(), UTC).astimezone(self.settings.zone)

    def timestamp(self) -> str:
        return self.now().isoformat(timespec="seconds")

    def today(self, days_ago: int = 0) -> str:
        return (self.now().date() - timedelta(days_ago)).isoformat()

    def table(self, game: int) -> Table:
        if table := self._tables.get(game):
            table.refresh()
        elif row := self.store.games.get(game) if 0 < game < 2**63 else None:
            table = self._tables[game] = Table(self, row)
        else:
            raise NoSuchGame(f"There is no game {game}. The history lists your games.")
        self._warm.pop(game, None)
        if not table.game.over:
            self._warm[game] = table
        if len(self._warm) > KEPT_WARM:
            self._warm.popitem(last=False)
        return table

    def new_table(
        self,
        kind: str,
        seats: Sequence[SeatRow],
        secret: bytes,
        *,
        slot: str,
        rules: str = "",
        daily: str | None = None,
        unranked: str = "",
    ) -> Table:
        row = GameRow(0, kind, rules, slot, daily, unranked, False, self.timestamp(), None)
        with self.store.transaction():
            game = self.store.games.add(row, seats, secret)
            self.store.on_rollback(lambda: self._tables.pop(game, None))
        return self.table(game)

    def daily_secret(self, day: str) -> bytes:
        with self.store.transaction():
            if not (secret := self.store.fact("daily secret")):
                self.store.set_fact("daily secret", secret := os.urandom(32).hex())
        return chance.daily_secret(bytes.fromhex(secret), day)

    def ping(self) -> None:
        """Raises `StoreError` unless the database answers."""
        self.store.fact("upkeep")

    def upkeep_due(self) -> bool:
        """True for the first process that asks on each day."""
        if self.store.fact("upkeep") == self.today():
            return False
        self.store.set_fact("upkeep", self.today())
        return True

    def batch(self) -> AbstractContextManager[None]:
        """Save many players' moves with one commit. Nothing done inside may be shown until it ends."""
        return self.store.batch()
