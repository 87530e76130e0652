"""The pages of scores that every front offers, by name."""

from collections.abc import Callable

from doorprize.games.page import Page

from ..people.visit import Visit
from . import daily, leaders, statistics

PAGES: dict[str, Callable[[Visit], Page]] = {
    "Hall of fame": lambda visit: leaders.hall_of_fame(visit.hall, visit.realm),
    "This month": lambda visit: leaders.this_month(visit.hall, visit.realm),
    "Daily": daily.daily_page,
    "Statistics": statistics.statistics,
}
