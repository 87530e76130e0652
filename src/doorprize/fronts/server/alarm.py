"""A timer of the event loop's that is cheap to put off."""

import asyncio
from collections.abc import Callable
from math import inf


class Alarm:
    """A connection's alarm is put off at every key. So its timer is left alone, and set again if it rings early."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._loop = asyncio.get_running_loop()
        self._due_at = inf
        self._timer: asyncio.TimerHandle | None = None

    def set(self, due_at: float) -> None:
        """Ring at this time by the loop's clock, and not at any that was set before."""
        self._due_at = due_at
        if not self._timer or due_at < self._timer.when():
            self._start_the_timer()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _start_the_timer(self) -> None:
        self.cancel()
        self._timer = self._loop.call_at(self._due_at, self._ring_if_due)

    def _ring_if_due(self) -> None:
        if self._loop.time() < self._due_at:
            self._start_the_timer()
        else:
            self._timer = None
            self._ring()
