"""The socket of a live game. It says that the player is here, and nudges the page when to look again.

Moves never travel on it, so a lost socket loses nothing.
"""

import asyncio
from contextlib import suppress

from aiohttp import web

from doorprize.games.errors import Refusal
from doorprize.hall.play.sitting import GreedSeat
from doorprize.service.message import Message
from doorprize.service.request import Ask

from ..server.shared import Shared
from . import guard
from .api import cookie_of

HEARTBEAT = 15


async def socket(shared: Shared, request: web.Request) -> web.WebSocketResponse:
    ask = Ask(shared, Message(request.match_info), cookie_of(request), guard.client(shared, request))
    seat = await shared.clerk.run(lambda: ask.seat)
    if not isinstance(seat, GreedSeat) or not seat.table.live:
        raise Refusal("Only a game between two people has a socket.")
    line = web.WebSocketResponse(compress=False, heartbeat=HEARTBEAT, max_msg_size=guard.LARGEST_MESSAGE)
    await line.prepare(request)
    guard.renew(request, lasting=True)
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def watcher() -> None:
        loop.call_soon_threadsafe(changed.set)

    changed.set()  # whatever happened while the page was connecting
    nudging = shared.spawn(_nudge(line, changed))
    try:
        await shared.clerk.run(lambda: shared.lobby.arrive(seat, watcher))
        await line.receive()  # the page sends nothing, so whatever comes is the end
    finally:
        nudging.cancel()
        await shared.clerk.run(lambda: shared.lobby.leave(seat, watcher))
        await line.close()
        guard.renew(request)
    return line


async def _nudge(line: web.WebSocketResponse, changed: asyncio.Event) -> None:
    with suppress(ConnectionError):
        while await changed.wait():
            changed.clear()
            await line.send_str("look")
