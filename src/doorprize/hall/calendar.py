"""Days and months, in the installation's time zone."""

from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from math import ceil
from typing import NamedTuple

HOUR = 3600  # seconds
DAY = 24 * HOUR


class Calendar(NamedTuple):
    clock: Callable[[], float]  # such as time.time
    zone: tzinfo | None  # None is the machine's own

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.clock(), UTC).astimezone(self.zone)

    def date_at(self, moment: float) -> date:
        return datetime.fromtimestamp(moment, UTC).astimezone(self.zone).date()

    def days_since(self, moment: float) -> int:
        """Count the midnights since a moment."""
        return (self.now().date() - self.date_at(moment)).days

    def timestamp(self) -> str:
        """Return the present moment as it is stored, such as "2026-03-10T12:00:00+00:00"."""
        return self.now().isoformat(timespec="seconds")

    def minutes_left(self) -> int:
        """Count the minutes until midnight, rounding up."""
        tomorrow = self.now().date() + timedelta(days=1)
        midnight = datetime.combine(tomorrow, time(), self.zone)
        return ceil((midnight.timestamp() - self.clock()) / 60)

    def today(self, days_ago: int = 0) -> str:
        """Return today's date, or an earlier one, such as "2026-03-10"."""
        day = self.now().date() - timedelta(days=days_ago)
        return day.isoformat()

    def month(self) -> str:
        """Return this month, such as "2026-03"."""
        return self.now().strftime("%Y-%m")


def day_of(timestamp: str) -> str:
    """Return the date of a stored moment, such as "2026-03-10"."""
    return timestamp[: len("2026-03-10")]


def month_of(timestamp: str) -> str:
    """Return the month of a stored moment, such as "2026-03"."""
    return timestamp[: len("2026-03")]


def day_in_words(day: date) -> str:
    """Write a date without its year, such as "Tuesday 10 March"."""
    return f"{day:%A} {day.day} {day:%B}"
