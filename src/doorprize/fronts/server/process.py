"""Fitting one process to many players: its open files, its garbage, and its event loop."""

import asyncio
import gc
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from socket import socket
from typing import Any

HEAP_WATCH_SECONDS = 2.0  # between looks at the heap
# Garbage is searched for when the heap has grown by a share of its size. It is the larger share if the last search
# was in vain, or if too few visits have ended to leave much behind.
USUAL_GROWTH = 0.15
MOST_GROWTH = 1.0
ENOUGH_VISITS = 100
LEAST_FOUND = 0.25  # A search was in vain if less than this share of the growth was garbage.
ACCEPT_RETRY_SECONDS = 0.01


def favour_the_event_loop() -> None:
    """Have a busy thread hand the interpreter back sooner, since the loop lets go at every SQL statement."""
    sys.setswitchinterval(0.0002)


def allow_many_connections() -> None:
    """Raise the limit on open files as far as the system allows."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its limit infinite, and then refuses more than a figure that it does not give.
    for wanted in (65536, 24576, 10240, hard):
        with suppress(ValueError, OSError, OverflowError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            return


async def collect_garbage(visits_ended: Callable[[], int]) -> None:
    """Search for garbage only when there is likely to be some, for as long as the server runs.

    Play leaves no cycles behind; only a visit that ends does. Left to itself, Python would search the games in
    play again and again. With a thousand of them, each search stalls every player for most of a second.
    """
    gc.freeze()  # What start-up made is here to stay.
    gc.disable()
    was_in_vain = False
    while True:
        blocks_at_first = sys.getallocatedblocks()
        visits_at_first = visits_ended()
        growth = 0
        is_due = False
        while not is_due:
            await asyncio.sleep(HEAP_WATCH_SECONDS)
            growth = sys.getallocatedblocks() - blocks_at_first
            expects_garbage = not was_in_vain and visits_ended() - visits_at_first >= ENOUGH_VISITS
            is_due = growth > blocks_at_first * (USUAL_GROWTH if expects_garbage else MOST_GROWTH)
        gc.collect()
        freed = blocks_at_first + growth - sys.getallocatedblocks()
        was_in_vain = freed < growth * LEAST_FOUND


def event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":

        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket) -> asyncio.Future[Any]:
                return asyncio.ensure_future(keep_accepting(super().accept, listener))

        loop = asyncio.ProactorEventLoop(Proactor())
        loop.set_exception_handler(_log_unless_from_accepting)
        return loop
    return asyncio.new_event_loop()


def _log_unless_from_accepting(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log a lost exception as asyncio does, unless it is a failed accept that has been tried again."""
    if "accept_coro" not in repr(context.get("future")):
        loop.default_exception_handler(context)


async def keep_accepting(accept: Callable[[socket], Awaitable[Any]], listener: socket) -> Any:
    """Accept the next client, however many go away just as they are accepted.

    On Windows, asyncio closes a listener for good when one does that (CPython issue 93821).
    """
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() < 0:
                raise
            await asyncio.sleep(ACCEPT_RETRY_SECONDS)
