"""Fitting one process to many players: its open files, its garbage, and its event loop."""

import asyncio
import gc
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from socket import socket
from typing import Any

WATCH = 2.0  # seconds between looks at the heap
GROWTH, VISITS = 1.15, 100  # of the heap, and visits ended, between searches for garbage
MOST_GROWTH = 1_500_000  # blocks, some 150 MB, however few have ended


def favour_the_event_loop() -> None:
    """The loop lets go of the interpreter at every SQL statement. Have a busy thread hand it back sooner."""
    sys.setswitchinterval(0.0002)


def allow_many_connections() -> None:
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
    """Play leaves no cycles behind; only a visit that ends does. Left to itself, Python would search the games
    in play again and again, and stall them.
    """
    gc.freeze()  # what start-up made is here to stay
    gc.disable()
    kept, ended = sys.getallocatedblocks(), 0
    while True:
        await asyncio.sleep(WATCH)
        limit = kept * GROWTH if visits_ended() >= ended + VISITS else kept + MOST_GROWTH
        if sys.getallocatedblocks() > limit:
            gc.collect()
            kept, ended = sys.getallocatedblocks(), visits_ended()


def event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":

        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket) -> asyncio.Future[Any]:
                return asyncio.ensure_future(keep_accepting(super().accept, listener))

        (loop := asyncio.ProactorEventLoop(Proactor())).set_exception_handler(_unless_from_accepting)
        return loop
    return asyncio.new_event_loop()


def _unless_from_accepting(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """asyncio would log each such failure as a task's lost exception."""
    if "accept_coro" not in repr(context.get("future")):
        loop.default_exception_handler(context)


async def keep_accepting(accept: Callable[[socket], Awaitable[Any]], listener: socket) -> Any:
    """On Windows, asyncio closes a listener for good if one client goes as it is accepted (CPython issue 93821)."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() < 0:
                raise
            await asyncio.sleep(0.01)
