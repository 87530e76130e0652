"""The leaders of this month and of this season, and past winners. Each realm has its own."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from doorprize.games import catalogue
from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Columns, Leaders, Listing
from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.store.results import ALL_TIME, Tally

from ..calendar import day_of
from ..hall import Hall
from . import seasons

PAST_MONTHS = 12
_HOW_TO_BE_LISTED = (
    "Finish a game by the standard rules, without hints, and it will be counted here. "
    "Games shared at one keyboard do not count, and the daily games have their own tables."
)
NOTHING_YET = f"No ranked games yet. {_HOW_TO_BE_LISTED}"
NOTHING_THIS_SEASON = f"No ranked games yet this season. {_HOW_TO_BE_LISTED}"


class Winner(NamedTuple):
    """Whoever led a game's first table when a month or a season ended."""

    period: str  # a month, such as "2026-03", or a season's period
    game: Listing
    tally: Tally

    @property
    def name(self) -> str:
        return self.tally.name

    @property
    def feat(self) -> str:
        """What they won with, such as "4,250 points"."""
        return self.game.scoring.winner_words(self.tally)


def this_month(hall: Hall, realm: str) -> Page:
    month = hall.calendar.month()
    season = seasons.running(hall, realm)
    blocks = _leader_tables(hall, realm, month)
    if season.began_in(month):
        blocks = _under_the_seasons_start(season, blocks)
    return Page(month_title(month, season), blocks or [NOTHING_YET])


def hall_of_fame(hall: Hall, realm: str) -> Page:
    season = seasons.running(hall, realm)
    blocks = _leader_tables(hall, realm, ALL_TIME)
    if season.began:
        blocks = _under_the_seasons_start(season, blocks) + _past_seasons(hall, realm)
    if winners := past_winners(hall, realm):
        rows = [(month_name(each.period), each.game.title, each.name, each.feat) for each in winners]
        blocks.append(Heading("Past winners"))
        blocks.append(Grid(("Month", "Game", "Winner", "Won with"), "<<<<", rows))
    return Page(hall_of_fame_title(season), blocks or [NOTHING_YET])


def month_title(month: str, season: seasons.RunningSeason) -> str:
    """Name a month's tables. If they started again partway through it, they are not the whole month's."""
    if season.began_in(month):
        return f"{month_name(month)}, season {season.number}"
    return month_name(month)


def hall_of_fame_title(season: seasons.RunningSeason) -> str:
    return f"Hall of fame, season {season.number}" if season.began else "Hall of fame"


def table_title(game: Listing, table: Leaders) -> str:
    return f"{game.title}: {table.title}"


def past_winners(hall: Hall, realm: str) -> list[Winner]:
    """List each game's winner in the months before this one, the latest first."""
    winners = []
    month = hall.calendar.month()
    for _ in range(PAST_MONTHS):
        earlier = hall.store.results.month_before(month)
        if not earlier:
            break
        month = earlier
        winners += winners_of(hall, realm, month)
    return winners


def winners_so_far(hall: Hall, realm: str) -> list[Winner]:
    """List those who would win the season if it ended now."""
    return winners_of(hall, realm, ALL_TIME)


def winners_of(hall: Hall, realm: str, period: str) -> list[Winner]:
    """List whoever leads each game's first table in a period. It takes a win to be a winner."""
    winners = []
    for game in GAMES.values():
        scoring = game.scoring
        best = hall.store.results.leaders(realm, period, scoring.categories, scoring.leaders[0].by, 1)
        if best and best[0].won:
            winners.append(Winner(period, game, best[0]))
    return winners


def grid(columns: Columns, tallies: Sequence[Tally]) -> Grid:
    """Make a table with a row for each tally. Words go to the left of their cells, and numbers to the right."""
    fields = list(columns.values())
    align = "".join("<" if field in ("name", "category") else ">" for field in fields)
    rows = [tuple(cell(tally, field) for field in fields) for tally in tallies]
    return Grid(tuple(columns), align, rows)


def cell(tally: Tally, field: str) -> str:
    """Write one field of a tally as it is shown in a table."""
    if field == "name":
        return tally.name
    if field == "category":
        return _category_name(tally.category)
    if field == "rate":
        return f"{tally.won / tally.played:.0%}"
    number: float | None = getattr(tally, field)
    if number is None:
        return "-"
    return f"{number:,}".removesuffix(".0")  # Wins are not whole numbers, since a draw is half of one.


def note_on(game: Listing, table: Leaders) -> str:
    """Say what a table's figures mean, or return nothing if its heading is enough."""
    if game.daily and table.by == game.daily.by:
        return game.daily.note
    return ""


def month_name(month: str) -> str:
    """Turn "2026-03" into "March 2026"."""
    return _first_day(month).strftime("%B %Y")


def short_month_name(month: str) -> str:
    """Turn "2026-03" into "Mar"."""
    return month_name(month)[:3]


def _first_day(month: str) -> date:
    return date.fromisoformat(f"{month}-01")


def _category_name(category: str) -> str:
    for daily in catalogue.DAILIES.values():
        if category == daily.category:
            return daily.title
    if category in GAMES:  # A game that has no opponents stores its results under its own name.
        return "Ordinary games"
    for game in GAMES.values():
        if category in game.opponents:
            return game.full_name(category)
        if category in game.scoring.category_names:
            return game.scoring.category_names[category]
    return category


def _under_the_seasons_start(season: seasons.RunningSeason, tables: list[Block]) -> list[Block]:
    assert season.began
    start = f"{seasons.season_name(season.number)} began on {seasons.day_name(season.began)}."
    return [start, *(tables or [NOTHING_THIS_SEASON])]


def _past_seasons(hall: Hall, realm: str) -> list[Block]:
    blocks: list[Block] = []
    for past in reversed(hall.store.results.seasons.ended(realm)):
        rows = [(each.game.title, each.name, each.feat) for each in winners_of(hall, realm, past.period)]
        if rows:
            last_day = seasons.day_name(day_of(past.ended))
            blocks.append(Heading(f"{seasons.season_name(past.number)}, which ended on {last_day}"))
            blocks.append(Grid(("Game", "Winner", "Won with"), "<<<", rows))
    return blocks


def _leader_tables(hall: Hall, realm: str, period: str) -> list[Block]:
    blocks: list[Block] = []
    for game in GAMES.values():
        for table in game.scoring.leaders:
            tallies = leaders_of(hall, realm, period, game, table)
            if not tallies:
                continue
            blocks.append(Heading(table_title(game, table)))
            blocks.append(grid(table.columns, tallies))
            if note := note_on(game, table):
                blocks.append(note)
    return blocks


def leaders_of(hall: Hall, realm: str, period: str, game: Listing, table: Leaders) -> list[Tally]:
    results = hall.store.results
    if table.by != "won":
        return results.leaders(realm, period, game.scoring.categories, table.by, table.most)
    # Wins against different opponents cannot be compared, so each opponent has its own leaders.
    tallies = []
    for category in game.scoring.categories:
        tallies += results.leaders(realm, period, [category], table.by, table.most)
    return tallies
