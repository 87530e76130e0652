"""The scores in brief: small tables with places, enough to fill one screen."""

from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games.catalogue import DAILIES, GAMES
from doorprize.games.listing import Daily, Leaders, Listing
from doorprize.store.results import ALL_TIME

from ..hall import Hall
from . import daily, leaders, seasons

# With no more rows than these, a full screen still has room for three lines of news.
MOST_LEADERS = 4
MOST_WINNERS = 3


class PanelRow(NamedTuple):
    place: str
    name: str
    figure: str


class Panel(NamedTuple):
    """One small table."""

    game: str
    title: str
    rows: Sequence[PanelRow]
    note: str = ""  # what its figures mean, if the title cannot say


class Summary(NamedTuple):
    title: str
    panels: list[Panel]  # only those that have someone in them


def this_month(hall: Hall, realm: str) -> Summary:
    """List this month's leaders, and the best results of each daily game."""
    month = hall.calendar.month()
    panels = _leader_panels(hall, realm, month)
    panels += [_daily_panel(hall, realm, form) for form in DAILIES.values()]
    return Summary(leaders.month_title(month, seasons.running(hall, realm)), _not_empty(panels))


def hall_of_fame(hall: Hall, realm: str) -> Summary:
    """List this season's leaders, and the winners of the latest seasons and months."""
    panels = _leader_panels(hall, realm, ALL_TIME)
    of_months = [
        (leaders.short_month_name(winner.period), winner) for winner in leaders.past_winners(hall, realm)
    ]
    latest_seasons = hall.store.results.seasons.ended(realm)[-MOST_LEADERS:]
    of_seasons = [
        (seasons.season_name(past.number), winner)
        for past in reversed(latest_seasons)
        for winner in leaders.winners_of(hall, realm, past.period)
    ]
    title = "Past winners" if of_seasons else "Monthly winners"
    for game in GAMES.values():
        # The screen has no room for more panels, so the seasons have the rows that the months leave.
        month_rows = _winner_rows(game, of_months)[:MOST_WINNERS]
        season_rows = _winner_rows(game, of_seasons)[: MOST_LEADERS - len(month_rows)]
        panels.append(Panel(game.title, title, season_rows + month_rows))
    return Summary(leaders.hall_of_fame_title(seasons.running(hall, realm)), _not_empty(panels))


def _winner_rows(game: Listing, winners: Sequence[tuple[str, leaders.Winner]]) -> list[PanelRow]:
    return [PanelRow("", winner.name, when) for when, winner in winners if winner.game is game]


def _not_empty(panels: Sequence[Panel]) -> list[Panel]:
    return [panel for panel in panels if panel.rows]


def _daily_panel(hall: Hall, realm: str, form: Daily) -> Panel:
    """Show today's results if there are any that may be shown, and otherwise yesterday's."""
    name = "today"
    today = hall.calendar.today()
    best = [] if daily.are_secret(hall, today, form) else daily.standings(hall, realm, today, form)
    if not best:
        name = "yesterday"
        best = daily.standings(hall, realm, hall.calendar.today(days_ago=1), form)
    rows = [
        PanelRow(str(each.place), each.name, f"{getattr(each, form.by):,}") for each in best[:MOST_WINNERS]
    ]
    return Panel(f"{form.title} {name}", form.heading, rows, form.note)


def _leader_panels(hall: Hall, realm: str, period: str) -> list[Panel]:
    panels = []
    for game in GAMES.values():
        for table in game.scoring.leaders:
            if table.brief:
                panels.append(_leader_panel(hall, realm, period, game, table))
    return panels


def _leader_panel(hall: Hall, realm: str, period: str, game: Listing, table: Leaders) -> Panel:
    best = hall.store.results.best_per_player(realm, period, game.scoring.categories, table.by, MOST_LEADERS)
    figures = [leaders.cell(tally, table.by) for tally in best]
    rows = []
    for tally, figure in zip(best, figures, strict=True):
        place = figures.index(figure) + 1  # Equal figures share the higher place.
        rows.append(PanelRow(str(place), tally.name, figure))
    return Panel(game.title, table.brief.capitalize(), rows, leaders.note_on(game, table))
