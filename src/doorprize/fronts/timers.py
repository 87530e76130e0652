"""A remote player's two clocks: the time that a BBS allows, and the idle limit."""

from math import ceil

from doorprize.games.words import count
from doorprize.terminal.session import Session

WARNING_MINUTES = 3  # A caller is warned at each of their last minutes.
IDLE_WARNING_SECONDS = 30
MOST_MINUTES_SHOWN = 24 * 60


class Timers:
    """Warns a player as either clock runs low, and ends their session when one runs out."""

    def __init__(self, seconds_left: float | None, idle_seconds: float, now: float) -> None:
        self.ending = ""  # why the call must end, once it must
        self._deadline = None if seconds_left is None else now + seconds_left
        self._minutes_at_last_warning = WARNING_MINUTES + 1
        self._idle_seconds = idle_seconds
        self._idle_warning_seconds = min(IDLE_WARNING_SECONDS, idle_seconds / 2)
        self._last_key_at = now
        self._warned_of_idling = False

    @property
    def wake_at(self) -> float:
        """The time at which the idle limit next needs a look."""
        idle_deadline = self._last_key_at + self._idle_seconds
        if self._warned_of_idling:
            return idle_deadline
        return idle_deadline - self._idle_warning_seconds

    def watch(self, session: Session, now: float, keyed: bool) -> None:
        """Look at both clocks. `keyed` says whether a key has just been pressed."""
        if keyed:
            self._last_key_at = now
            self._warned_of_idling = False
        self._watch_idling(session, now)
        if self._deadline is not None:
            self._watch_time_left(session, ceil((self._deadline - now) / 60))
        if self.ending:
            session.done = True

    def _watch_idling(self, session: Session, now: float) -> None:
        seconds_left = self._last_key_at + self._idle_seconds - now
        if seconds_left <= 0:
            self.ending = "No key was pressed for a while."
        elif seconds_left <= self._idle_warning_seconds and not self._warned_of_idling:
            self._warned_of_idling = True
            session.warn(f"Are you there? Press a key within {count(ceil(seconds_left), 'second')}.")

    def _watch_time_left(self, session: Session, minutes: int) -> None:
        session.status = f"{minutes} min left" if minutes <= MOST_MINUTES_SHOWN else ""
        if minutes <= 0:
            self.ending = "Your time is up."
        elif minutes < self._minutes_at_last_warning:
            self._minutes_at_last_warning = minutes
            session.warn(f"{count(minutes, 'minute')} left. Your game will wait for your next call.")
