"""Keeping each of a flow's beats up for its time, and letting keys skip or shorten it."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from doorprize.games.flow import Beat

from .app import App

TOO_SOON_TO_SKIP = 0.4  # seconds in which a key was surely pressed before the player saw what it would skip


class Pacer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._beats: deque[Beat[Any]] = deque()
        self.wake_at: float | None = None  # when the beat on show ends
        self._began_at = app.now
        self._skippable_from = app.now

    @property
    def beat(self) -> Beat[Any] | None:
        """The beat on show, if there is one."""
        return self._beats[0] if self._beats else None

    @property
    def cannot_be_hurried(self) -> bool:
        """Whether a beat is on show that no key can skip or shorten."""
        beat = self.beat
        return beat is not None and beat.skip is None and beat.least is None

    def add(self, beats: Iterable[Beat[Any]]) -> None:
        was_idle = not self._beats
        self._beats.extend(beats)
        if was_idle and self._beats:
            self._begin_next(self._app.now, after=None)

    def drop_those_waiting(self) -> None:
        """Forget the beats that have not begun."""
        while len(self._beats) > 1:
            self._beats.pop()

    def tick(self) -> None:
        while self.wake_at is not None and self._app.now >= self.wake_at:
            ended = self._beats.popleft()
            self._begin_next(self.wake_at, after=ended)

    def hurry(self, intent: str) -> bool:
        """Shorten or skip the beat on show if it allows that, and say whether the press is used up."""
        beat = self._beats[0]
        if beat.least is not None:
            self.wake_at = self._began_at + beat.least
            return intent in beat.closers
        if beat.skip is not None and self._app.now >= self._skippable_from:
            while self._beats and self._beats[0].skip == beat.skip:
                self._beats.popleft()
            self._begin_next(self._app.now, after=beat)
        return True

    def _begin_next(self, now: float, after: Beat[Any] | None) -> None:
        beat = self.beat
        self._began_at = now
        self.wake_at = now + beat.seconds if beat else None
        if beat and beat.skip is not None:
            continues_a_run = after is not None and after.skip == beat.skip
            if not continues_a_run:
                self._skippable_from = now + TOO_SOON_TO_SKIP
        if after and after.least is None:
            self._app.forget_keys()
