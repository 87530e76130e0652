"""The news: who beat whom, new records and the daily winners, day by day."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from doorprize.games.catalogue import DAILIES, GAMES
from doorprize.games.page import Block, Heading, Page
from doorprize.games.words import listed
from doorprize.store.games import GameRow, SeatRow
from doorprize.store.news import Event
from doorprize.store.results import Result

from ..calendar import day_in_words
from ..hall import Hall
from ..people.directory import is_listed
from ..table import newsworthy, seating
from . import daily

DAYS_ON_A_PAGE = 7
MOST_DAYS_LOOKED_AT = 14  # A day may turn out to have nothing that can be told.
EVENTS_LOOKED_AT = 20  # in a day
MOST_LINES = 10  # in a day
MOST_NAMED = 3  # winners of one daily game
NOTHING_YET = "There is no news yet. Beat the computer, and you will be the first in it."


class Day(NamedTuple):
    name: str  # such as "Yesterday"
    lines: list[str]


class Edition(NamedTuple):
    days: list[Day]  # the latest first
    earlier: str | None  # what to give as `before` to get the days before these, if there are any

    @property
    def page(self) -> Page:
        blocks: list[Block] = []
        for day in self.days:
            blocks += [Heading(day.name), *day.lines]
        return Page("News", blocks or [NOTHING_YET])


def edition(hall: Hall, realm: str, before: str = "", *, dated: bool = False) -> Edition:
    """Return the latest days that have any news, or those `before` a date.

    What may be read on a later day must be `dated`, and then it calls no day Today or Yesterday.
    """
    day_before = hall.store.news.day_before
    day = before or hall.calendar.today(days_ago=-1)
    days: list[Day] = []
    for _ in range(MOST_DAYS_LOOKED_AT):
        earlier = day_before(realm, day)
        if not earlier:
            return Edition(days, None)
        if len(days) == DAYS_ON_A_PAGE:
            break
        day = earlier
        if lines := [*_daily_winners(hall, realm, day), *_events(hall, realm, day)]:
            days.append(Day(_name_of(hall, day, dated=dated), lines))
    return Edition(days, day)


def _daily_winners(hall: Hall, realm: str, day: str) -> Iterator[str]:
    """Say who won each of a day's daily games, once that day is over."""
    if day >= hall.calendar.today():
        return
    for form in DAILIES.values():
        if winners := daily.who_won(hall, realm, day, form, MOST_NAMED):
            yield f"{form.title} was won by {winners}."


def _name_of(hall: Hall, day: str, *, dated: bool) -> str:
    today = hall.calendar.now().date()
    then = date.fromisoformat(day)
    if not dated and then >= today - timedelta(days=1):
        return "Today" if then >= today else "Yesterday"
    return day_in_words(then) if then.year == today.year else f"{day_in_words(then)} {then.year}"


def _events(hall: Hall, realm: str, day: str) -> list[str]:
    events = hall.store.news.of_day(realm, day, EVENTS_LOOKED_AT)
    told = Counter(filter(None, (_in_words(hall, event) for event in events)))
    has_them_all = len(events) < EVENTS_LOOKED_AT
    lines = [
        f"{line}, {times} times." if times > 1 and has_them_all else f"{line}."
        for line, times in told.items()
    ]
    return lines[:MOST_LINES]


class _Side(NamedTuple):
    name: str
    is_named: bool  # It is a player who may be named to anyone.
    result: Result | None  # A computer has none.


def _in_words(hall: Hall, event: Event) -> str:
    """Tell one event, without a full stop. It is empty if the event may not be told any more."""
    row = hall.store.games.get(event.game)
    if not row:
        return ""
    sides = [_side(hall, row, seat) for seat in hall.store.games.seats(row.id) if seat.sat]
    if not any(side.is_named for side in sides):
        return ""
    told = _record(row, sides, event.record) if event.record else _who_won(row, sides)
    begins_with_no_name = any(told.startswith(side.name) for side in sides if not side.is_named)
    return told[0].upper() + told[1:] if begins_with_no_name else told


def _side(hall: Hall, row: GameRow, seat: SeatRow) -> _Side:
    if seat.program:
        return _Side(
            seating.names_to_show(GAMES[row.kind], [seat], in_full=True)[0], is_named=False, result=None
        )
    player = hall.store.players.get(seat.player) if seat.player else None
    result = hall.store.results.get(player.id, row.id) if player else None
    if player and is_listed(player):
        return _Side(player.name, is_named=True, result=result)
    return _Side("a guest" if player and player.key is None else "someone", is_named=False, result=result)


def _who_won(row: GameRow, sides: Sequence[_Side]) -> str:
    title = GAMES[row.kind].title
    winners = [side for side in sides if side.result and side.result.won]
    if not row.terms.shared and not any(side.result and side.result.ranked for side in winners):
        return ""  # The host has taken it off the tables.
    if not winners:
        return ""
    names = listed([side.name for side in winners])
    if len(winners) > 1 or (winners[0].result and winners[0].result.won < 1):
        return f"{names} shared first place at {title}"
    losers = [side.name for side in sides if side is not winners[0]]
    return f"{names} beat {listed(losers)} at {title}" if losers else ""


def _record(row: GameRow, sides: Sequence[_Side], figure: str) -> str:
    game = GAMES[row.kind]
    table = next((table for table in game.scoring.leaders if table.by == figure), None)
    if not table:
        return ""
    best = newsworthy.best_of([side.result for side in sides if side.result and side.result.ranked], table)
    holder = next((side for side in sides if side.is_named and best and side.result is best), None)
    if not holder:
        return ""
    return (
        f"{holder.name} set a new record at {game.title}: {table.record_words.format(getattr(best, figure))}"
    )
