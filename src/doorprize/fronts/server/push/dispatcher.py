"""The server's task that sends alerts. It hears of changes from the players' streams, so no move waits for it."""

import asyncio
import ssl
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING

from doorprize.hall.alerts import occasions, outbox
from doorprize.hall.alerts.outbox import Delivery
from doorprize.hall.hall import StoreError
from doorprize.hall.streams import Change

from ...logs import log
from ..onlookers import MOMENT
from ..shared import Shared

if TYPE_CHECKING:
    from .courier import Courier

ROUND_SECONDS = 30  # between looks for reminders that are due, and alerts to try again
PLAYERS_AT_A_TIME = 40  # in one piece of the clerk's work
PAUSE = 0.05  # seconds between those pieces, in which a busy server's changes gather
MOST_AT_ONCE = 16  # requests to push services


class Dispatcher:
    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self._hall = shared.hall
        self._rounds = outbox.Rounds(shared.hall)
        self._to_review: dict[int, None] = {}  # players, in order
        self._just_ended: dict[int, set[int]] = {}  # games, by player
        self._has_work = asyncio.Event()
        self._on_their_way: set[tuple[int, str]] = set()  # each delivery's player and token
        self._room_to_send = asyncio.Semaphore(MOST_AT_ONCE)
        self._courier: Courier | None = None
        self._making_the_courier = asyncio.Lock()

    def start(self) -> None:
        self._hall.streams.observers.append(self._hear)
        self._shared.spawn(self._review_players())
        self._shared.spawn(self._make_rounds())

    async def close(self) -> None:
        """Call this once the server's tasks have ended."""
        if self._courier:
            await self._courier.close()

    def _hear(self, player: int, change: Change) -> None:
        if not change.with_others:
            return
        if occasions.has_unseen_ending(self._hall, player, change.game):
            self._just_ended.setdefault(player, set()).add(change.game)
        self._queue(player)

    def _queue(self, player: int) -> None:
        self._to_review[player] = None
        self._has_work.set()

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)  # After a restart, open pages have reconnected by then.
            try:
                for player in await self._shared.clerk.run(self._rounds.players_to_review):
                    self._queue(player)
            except Exception as error:
                self._note_failure(error)

    async def _review_players(self) -> None:
        while await self._has_work.wait():
            players = list(islice(self._to_review, PLAYERS_AT_A_TIME))
            for player in players:
                del self._to_review[player]
            if not self._to_review:
                self._has_work.clear()
            try:
                for delivery in await self._shared.clerk.run(partial(self._review, players)):
                    self._start_delivering(delivery)
            except Exception as error:
                self._note_failure(error)
            await asyncio.sleep(PAUSE)

    def _review(self, players: Sequence[int]) -> list[Delivery]:
        onlookers = self._shared.onlookers
        deliveries = []
        for player in players:
            if onlookers.may_be_back(player):
                asyncio.get_running_loop().call_later(MOMENT, self._queue, player)
                continue
            is_looking = onlookers.is_looking(player)
            just_ended = self._just_ended.pop(player, set())
            try:
                deliveries += outbox.review(self._hall, player, is_looking=is_looking, just_ended=just_ended)
            except StoreError:
                raise
            except Exception:  # One damaged game must not cost the other players their alerts.
                log.exception("The alerts of player %s could not be worked out", player)
        return deliveries

    def _start_delivering(self, delivery: Delivery) -> None:
        key = delivery.subscription.player, delivery.token
        if key not in self._on_their_way:
            self._on_their_way.add(key)
            task = self._shared.spawn(self._deliver(delivery))
            task.add_done_callback(lambda task: self._on_their_way.discard(key))

    async def _deliver(self, delivery: Delivery) -> None:
        clerk = self._shared.clerk
        try:
            courier = await self._the_courier()
            async with self._room_to_send:
                if not await clerk.run(partial(self._claim, delivery)):
                    return
                answer = await courier.send(delivery)
                if answer.verdict == "subscription is gone":
                    await clerk.run(partial(outbox.drop_subscription, self._hall, delivery))
                elif answer.verdict == "try later":
                    await clerk.run(partial(outbox.put_back, self._hall, delivery, answer.retry_after))
        except Exception as error:
            self._note_failure(error)

    def _claim(self, delivery: Delivery) -> bool:
        player = delivery.subscription.player
        if self._shared.onlookers.is_looking(player):  # They came while this waited for its turn.
            self._queue(player)
            return False
        return outbox.claim(self._hall, delivery)

    async def _the_courier(self) -> "Courier":
        """Make the courier at the first alert. Its libraries and certificates are slow to load, so a thread does."""
        async with self._making_the_courier:
            if not self._courier:
                await asyncio.to_thread(import_module, ".courier", __package__)
                from .courier import Courier
                from .keys import Signer

                trust = await asyncio.to_thread(ssl.create_default_context)
                signer = await self._shared.clerk.run(partial(Signer, self._hall))
                self._courier = Courier(self._hall, signer, trust)
            return self._courier

    def _note_failure(self, error: Exception) -> None:
        self._rounds.may_have_missed_changes = True
        log.error("Alerts failed: %s", error, exc_info=not isinstance(error, StoreError))
