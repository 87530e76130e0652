"""The pages of scores that every front offers, by name."""

from collections.abc import Callable

from doorprize.games.page import Page
from doorprize.games.words import count

from ..people.visit import Visit
from . import daily, leaders, statistics

PAGES: dict[str, Callable[[Visit], Page]] = {
    "Hall of fame": lambda visit: _for(visit, leaders.hall_of_fame(visit.hall, visit.realm)),
    "This month": lambda visit: _for(visit, leaders.this_month(visit.hall, visit.realm)),
    "Daily": daily.daily_page,
    "Statistics": statistics.statistics,
}


def _for(visit: Visit, page: Page) -> Page:
    if not (visit.guest and visit.player and (ranked := visit.hall.store.results.ranked(visit.player.id))):
        return page
    note = (
        f"You have {count(ranked, 'ranked game')}, but guests are not listed. Take a name, and you will be."
    )
    return page._replace(blocks=[note, *(block for block in page.blocks if block != leaders.NOTHING_YET)])
