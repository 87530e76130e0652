"""Days and months, in the installation's time zone."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple


class Calendar(NamedTuple):
    clock: Callable[[], float]
    zone: tzinfo | None

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.clock(), UTC).astimezone(self.zone)

    def timestamp(self) -> str:
        return self.now().isoformat(timespec="seconds")

    def today(self, days_ago: int = 0) -> str:
        return (self.now().date() - timedelta(days_ago)).isoformat()
