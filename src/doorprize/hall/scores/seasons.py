"""Which season a realm's tables are in, and what to call them. A realm that was never restarted shows no season."""

from datetime import date
from typing import NamedTuple

from ..calendar import day_of, month_of
from ..hall import Hall


class RunningSeason(NamedTuple):
    number: int
    began: str | None  # a day, such as "2026-03-10". The first season has none.

    def began_in(self, month: str) -> bool:
        return self.began is not None and month_of(self.began) == month


def running(hall: Hall, realm: str) -> RunningSeason:
    past = hall.store.results.seasons.ended(realm)
    if not past:
        return RunningSeason(1, None)
    return RunningSeason(past[-1].number + 1, day_of(past[-1].ended))


def season_name(number: int) -> str:
    return f"Season {number}"


def day_name(day: str) -> str:
    """Turn "2026-03-01" into "1 March 2026"."""
    when = date.fromisoformat(day)
    return f"{when.day} {when:%B %Y}"
