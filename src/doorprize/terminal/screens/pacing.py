"""Keeping a flow's beats up for their time, and letting keys skip or shorten them."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from doorprize.games.flow import Beat

from .app import App

GLANCE = 0.4  # seconds in which a key was surely pressed before the player saw what it would skip


class Pacer:
    def __init__(self, app: App) -> None:
        self._app = app
        self.beats: deque[Beat[Any]] = deque()
        self.wake_at: float | None = None
        self._began = self._skippable_from = app.now

    def add(self, beats: Iterable[Beat[Any]]) -> None:
        idle = not self.beats
        self.beats.extend(beats)
        if idle and self.beats:
            self._begin(self._app.now, None)

    def tick(self) -> None:
        while self.wake_at is not None and self._app.now >= self.wake_at:
            self._begin(self.wake_at, self.beats.popleft())

    def hurry(self, intent: str) -> bool:
        """True if that used the press up."""
        beat = self.beats[0]
        if beat.least is not None:
            self.wake_at = self._began + beat.least
            return intent in beat.closers
        if beat.skip is not None and self._app.now >= self._skippable_from:
            while self.beats and self.beats[0].skip == beat.skip:
                self.beats.popleft()
            self._begin(self._app.now, beat)
        return True

    def _begin(self, now: float, last: Beat[Any] | None) -> None:
        self._began = now
        self.wake_at = now + self.beats[0].seconds if self.beats else None
        if self.beats and self.beats[0].skip not in (None, last and last.skip):
            self._skippable_from = now + GLANCE
        if last and last.least is None:
            self._app.forget_keys()
