"""The scores in brief, as small tables with places: enough to fill one screen."""

from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.store.results import ALL_TIME

from ..hall import Hall
from . import leaders

MOST, FEW = 4, 3  # rows, which leave room for three lines of news


class Panel(NamedTuple):
    title: str
    rows: Sequence[tuple[str, str, str]]  # a place, a name and a figure


class Summary(NamedTuple):
    title: str
    panels: list[Panel]


def this_month(hall: Hall, realm: str) -> Summary:
    month, panels = hall.calendar.today()[:7], []
    for title, day in (("Daily today", 0), ("Daily yesterday", 1)):
        solved = hall.store.results.of_day(realm, hall.calendar.today(day))[:FEW]
        panels.append(
            Panel(f"{title}: tries", [(str(each.place), each.name, str(each.tries)) for each in solved])
        )
    return Summary(leaders.month_name(month), [*_leaders(hall, realm, month), *panels])


def hall_of_fame(hall: Hall, realm: str) -> Summary:
    winners = leaders.past_winners(hall, realm)
    panels = [
        Panel(
            f"{game.title}: winners",
            [("", name, month[:3]) for month, title, name, _ in winners if title == game.title][:FEW],
        )
        for game in GAMES.values()
    ]
    return Summary("Hall of fame", [*_leaders(hall, realm, ALL_TIME), *panels])


def _leaders(hall: Hall, realm: str, period: str) -> list[Panel]:
    panels = []
    for game in GAMES.values():
        for table in (each for each in game.scoring.leaders if each.brief):
            top = hall.store.results.best_per_player(realm, period, game.scoring.categories, table.by, MOST)
            figures = [leaders.cell(each, table.by) for each in top]
            rows = [
                (str(figures.index(figure) + 1), each.name, figure)
                for each, figure in zip(top, figures, strict=True)
            ]
            panels.append(Panel(f"{game.title}: {table.brief}", rows))
    return panels
