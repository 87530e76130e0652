"""A page's one socket. It tells the page when something has changed for its player, who then asks what.

Opened with the `id` of a game in which others move, it also shows that the player is at that table. Moves never
travel on it, so a lost socket loses nothing. The page says on it whether it is "hidden" or "visible", since a player
who is looking is sent no alerts.
"""

import asyncio
from contextlib import suppress
from threading import get_ident

from aiohttp import WSMsgType, web

from doorprize.games.errors import Refusal
from doorprize.hall.hall import StoreError
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.streams import Change

from ..shared import Shared
from . import api, guard

HEARTBEAT = 15  # seconds


async def socket(shared: Shared, request: web.Request) -> web.WebSocketResponse:
    line = web.WebSocketResponse(compress=False, heartbeat=HEARTBEAT, max_msg_size=guard.LARGEST_MESSAGE)
    follower = Follower(shared, request)
    await shared.clerk.run(follower.begin)
    telling = None
    try:
        await line.prepare(request)
        guard.renew(request, lasting=True)
        telling = shared.spawn(follower.tell(line))
        follower.note_looking("hidden" not in request.query)
        await _answer_checks(shared, line, follower)
    finally:
        shared.onlookers.note_closed(follower)
        if telling:
            telling.cancel()
        await shared.clerk.run(follower.end)
        if line.prepared:
            await line.close()
        guard.renew(request)
    return line


async def _answer_checks(shared: Shared, line: web.WebSocketResponse, follower: "Follower") -> None:
    """Answer each of the page's checks that the line is alive, since it cannot see the socket's own heartbeat."""
    with suppress(ConnectionError):
        while True:
            message = await line.receive()
            if message.type is not WSMsgType.TEXT or not shared.gate.allows_request(follower.client):
                return
            follower.note_looking(message.data != "hidden")
            await line.send_str("")


class Follower:
    """Follows one player's changes for one socket. The clerk runs `begin` and `end`."""

    def __init__(self, shared: Shared, request: web.Request) -> None:
        self._shared = shared
        self._request = request
        self.client = guard.client(shared, request)
        self._loop = asyncio.get_running_loop()
        self._loops_thread = get_ident()
        self._untold: dict[int, Change] = {}  # the latest of each game
        self._has_news = asyncio.Event()
        self._player: int | None = None
        self._sitting: Sitting | None = None

    def begin(self) -> None:
        asked = api.read(self._shared, self._request)
        self._player = asked.visit.player_id
        if asked.message.has("id") and asked.sitting.in_company:
            self._sitting = asked.sitting
            self._sitting.arrive(self._hear_at_the_table)
        self._shared.hall.streams.listen(self._hear, self._player, asked.visit.limit_key)

    def end(self) -> None:
        self._shared.hall.streams.stop(self._hear)
        if self._sitting:
            self._sitting.leave(self._hear_at_the_table)

    def note_looking(self, is_looking: bool) -> None:
        self._shared.onlookers.note(self, self._player if is_looking else None)

    async def tell(self, line: web.WebSocketResponse) -> None:
        """Pass each change on, and close the socket once its browser is not that player's any more."""
        hall = self._shared.hall
        checked = hall.sign_in_version
        with suppress(ConnectionError, StoreError):
            while await self._has_news.wait():
                self._has_news.clear()
                changes = self._untold
                self._untold = {}
                for change in changes.values():
                    await line.send_json(change._asdict() | {"turn": self._turn_of(change.game)})
                # Another process may have banned the player, or this one signed them out.
                causes = hall.sign_in_version
                if causes != checked and not await self._shared.clerk.run(self._is_still_theirs):
                    await line.close()
                checked = causes

    def _turn_of(self, game: int) -> int | None:
        """Give a number that changes when a game's turn passes, so that the page need not ask at every throw."""
        table = self._shared.hall.tables.get(game)
        return table.row.handovers if table else None

    def _hear(self, change: Change) -> None:
        if get_ident() == self._loops_thread:
            # Waking the loop from its own thread would cost two system calls at every move.
            self._note(change)
        else:
            self._loop.call_soon_threadsafe(self._note, change)

    def _hear_at_the_table(self) -> None:
        """Pass on a change at the table. A watcher hears of moves in no other way."""
        assert self._sitting
        self._hear(Change(self._sitting.table.id, self._sitting.table.number, with_others=True))

    def _note(self, change: Change) -> None:
        self._untold[change.game] = change
        self._has_news.set()

    def _is_still_theirs(self) -> bool:
        try:
            return api.read(self._shared, self._request).visit.player_id == self._player
        except Refusal:
            return False
