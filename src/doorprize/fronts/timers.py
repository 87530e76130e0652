"""A remote player's two clocks: the time that a BBS allows, and the idle limit."""

from math import ceil

from doorprize.games.words import count
from doorprize.terminal.session import Session

WARNED_MINUTES = 3
IDLE_WARNING = 30  # seconds


class Timers:
    def __init__(self, seconds_left: float | None, idle_seconds: float, now: float) -> None:
        self.ending = ""  # why the call must end, once it must
        self._deadline = None if seconds_left is None else now + seconds_left
        self._idle_seconds, self._last_key = idle_seconds, now
        self._warning = min(IDLE_WARNING, idle_seconds / 2)
        self._warned_minutes, self._warned_idle = WARNED_MINUTES + 1, False

    @property
    def wake_at(self) -> float:
        """When the idle limit next needs a look."""
        return self._last_key + self._idle_seconds - (0 if self._warned_idle else self._warning)

    def watch(self, session: Session, now: float, keyed: bool) -> None:
        if keyed:
            self._last_key, self._warned_idle = now, False
        idle_left = self._last_key + self._idle_seconds - now
        if idle_left <= 0:
            self.ending = "No key was pressed for a while."
        elif idle_left <= self._warning and not self._warned_idle:
            self._warned_idle = True
            session.warn(f"Are you there? Press a key within {count(ceil(idle_left), 'second')}.")
        if self._deadline is not None:
            minutes = ceil((self._deadline - now) / 60)
            session.status = f"{minutes} min left" if minutes <= 24 * 60 else ""
            if minutes <= 0:
                self.ending = "Your time is up."
            elif minutes < self._warned_minutes:
                self._warned_minutes = minutes
                session.warn(f"{count(minutes, 'minute')} left. Your game will wait for your next call.")
        session.done = session.done or bool(self.ending)
