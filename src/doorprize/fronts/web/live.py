"""The socket of a game in which others move. It says that the player is here, and nudges the page when to look again.

Moves never travel on it, so a lost socket loses nothing.
"""

import asyncio
from contextlib import suppress
from functools import partial

from aiohttp import web

from doorprize.games.errors import Refusal
from doorprize.hall.hall import StoreError

from ..server.shared import Shared
from . import api, guard

HEARTBEAT = 15


async def socket(shared: Shared, request: web.Request) -> web.WebSocketResponse:
    asked = api.read(shared, request)
    sitting = await shared.clerk.run(lambda: asked.sitting)
    if not sitting.in_company:
        raise Refusal("Only a game in which others move has a socket.")
    line = web.WebSocketResponse(compress=False, heartbeat=HEARTBEAT, max_msg_size=guard.LARGEST_MESSAGE)
    await line.prepare(request)
    guard.renew(request, lasting=True)
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def listener() -> None:
        loop.call_soon_threadsafe(changed.set)

    changed.set()  # whatever happened while the page was connecting
    nudging = shared.spawn(_nudge(line, changed, shared, request, sitting.seat))
    try:
        await shared.clerk.run(lambda: sitting.arrive(listener))
        await line.receive()  # the page sends nothing, so whatever comes is the end
    finally:
        nudging.cancel()
        await shared.clerk.run(lambda: sitting.leave(listener))
        await line.close()
        guard.renew(request)
    return line


async def _nudge(
    line: web.WebSocketResponse,
    changed: asyncio.Event,
    shared: Shared,
    request: web.Request,
    seat: int | None,
) -> None:
    """Pass each change on, and close the socket once its browser has lost the seat that it stands for."""
    checked: object = None
    with suppress(ConnectionError, StoreError):
        while await changed.wait():
            changed.clear()
            await line.send_str("look")
            # Another process may have banned the player, or this one signed them out.
            causes = shared.hall.changes, shared.hall.sessions_ended
            if causes != checked and not await shared.clerk.run(partial(_still_has, seat, shared, request)):
                await line.close()
            checked = causes


def _still_has(seat: int | None, shared: Shared, request: web.Request) -> bool:
    try:
        return api.read(shared, request).sitting.seat == seat
    except Refusal:
        return False
