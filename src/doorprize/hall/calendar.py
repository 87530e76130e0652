"""Days and months, in the installation's time zone."""

from collections.abc import Callable
from datetime import UTC, datetime, time, timedelta, tzinfo
from math import ceil
from typing import NamedTuple


class Calendar(NamedTuple):
    clock: Callable[[], float]
    zone: tzinfo | None

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.clock(), UTC).astimezone(self.zone)

    def timestamp(self) -> str:
        return self.now().isoformat(timespec="seconds")

    def minutes_left(self) -> int:
        """Of today."""
        midnight = datetime.combine(self.now().date() + timedelta(1), time(), self.zone)
        return ceil((midnight.timestamp() - self.clock()) / 60)

    def today(self, days_ago: int = 0) -> str:
        return (self.now().date() - timedelta(days_ago)).isoformat()
