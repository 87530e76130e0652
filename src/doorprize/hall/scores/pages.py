"""The pages of scores that every front offers, by name."""

from collections.abc import Callable

from doorprize.games.page import Page
from doorprize.games.words import count

from ..pads import families, standings
from ..people.visit import Visit
from . import daily, leaders, statistics


def _hall_of_fame(visit: Visit) -> Page:
    page = _with_note_for_guest(visit, leaders.hall_of_fame(visit.hall, visit.realm))
    if page.blocks == [leaders.NOTHING_YET] and families.of(visit):
        return page._replace(
            blocks=["Games on the score pad are not ranked. They are listed under Families."]
        )
    return page


def _this_month(visit: Visit) -> Page:
    return _with_note_for_guest(visit, leaders.this_month(visit.hall, visit.realm))


def _with_note_for_guest(visit: Visit, page: Page) -> Page:
    """Tell a guest who has ranked games why they are missing from the tables."""
    if not (visit.guest and visit.player):
        return page
    ranked = visit.hall.store.results.count_ranked(visit.player.id)
    if not ranked:
        return page
    note = (
        f"You have {count(ranked, 'ranked game')}, but guests are not listed. "
        "Sign up to appear on these tables."
    )
    untrue = (leaders.NOTHING_YET, leaders.NOTHING_THIS_SEASON)  # They say that there are no ranked games.
    return page._replace(blocks=[note, *(block for block in page.blocks if block not in untrue)])


PAGES: dict[str, Callable[[Visit], Page]] = {
    "Hall of fame": _hall_of_fame,
    "This month": _this_month,
    "Daily": daily.daily_page,
    "Families": standings.page,
    "Statistics": statistics.statistics,
}
