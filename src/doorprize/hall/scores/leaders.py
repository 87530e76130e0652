"""The leaders of this month and of all time, and past winners. Each realm has its own."""

from collections.abc import Sequence
from datetime import date

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Columns
from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.store.results import ALL_TIME, Tally

from ..hall import Hall

PAST_MONTHS = 12
NOTHING_YET = (
    "No ranked games yet. Seeded, coached, house-rule and two-at-one-keyboard games are not ranked, "
    "and the daily board has a table of its own."
)


def this_month(hall: Hall, realm: str) -> Page:
    month = hall.calendar.today()[:7]
    return Page(month_name(month), _leaders(hall, realm, month) or [NOTHING_YET])


def hall_of_fame(hall: Hall, realm: str) -> Page:
    blocks = _leaders(hall, realm, ALL_TIME)
    if rows := past_winners(hall, realm):
        blocks += [Heading("Past winners"), Grid(("Month", "Game", "Player", "With"), "<<<<", rows)]
    return Page("Hall of fame", blocks or [NOTHING_YET])


def grid(columns: Columns, tallies: Sequence[Tally]) -> Grid:
    align = "".join("<" if field in ("name", "category") else ">" for field in columns.values())
    return Grid(
        tuple(columns), align, [tuple(cell(each, field) for field in columns.values()) for each in tallies]
    )


def cell(tally: Tally, field: str) -> str:
    if field == "rate":
        return f"{tally.won / tally.played:.0%}"
    value = getattr(tally, field)
    return "-" if value is None else value if isinstance(value, str) else f"{value:,}".removesuffix(".0")


def month_name(month: str) -> str:
    return date.fromisoformat(f"{month}-01").strftime("%B %Y")


def _leaders(hall: Hall, realm: str, period: str) -> list[Block]:
    blocks: list[Block] = []
    for game in GAMES.values():
        categories = game.scoring.categories
        for title, by, most, columns, _ in game.scoring.leaders:
            groups = [[each] for each in categories] if by == "won" else [list(categories)]
            if top := [
                t for group in groups for t in hall.store.results.leaders(realm, period, group, by, most)
            ]:
                blocks += [Heading(f"{game.title}: {title}"), grid(columns, top)]
    return blocks


def past_winners(hall: Hall, realm: str) -> list[tuple[str, str, str, str]]:
    results, rows, month = hall.store.results, [], hall.calendar.today()[:7]
    for _ in range(PAST_MONTHS):
        if not (month := results.month_before(month) or ""):
            break
        for game in GAMES.values():
            best = results.leaders(realm, month, game.scoring.categories, game.scoring.leaders[0].by, 1)
            rows += [(month_name(month), game.title, t.name, game.scoring.feat(t)) for t in best if t.won]
    return rows
