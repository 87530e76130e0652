"""A few lines to greet a player with: what has happened since they last played."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from doorprize.games.catalogue import DAILIES, GAMES
from doorprize.games.listing import Leaders
from doorprize.store.results import Result

from ..people.visit import Visit
from ..scores import daily
from .agenda import agenda

MOST = 3  # lines
MOST_NAMED = 2  # winners of one daily game
LOOKED_AT = 300  # of the latest results


def news(visit: Visit) -> list[str]:
    return [] if visit.realm == "local" else list(islice(_news(visit), MOST))


def greeting(visit: Visit) -> list[str]:
    """Give the news, after a line about any game that is waiting on the player."""
    waiting = [f"{item.note}: {item.title}." for item in agenda(visit) if item.yours]
    return [*waiting[:1], *news(visit)][:MOST]


def _news(visit: Visit) -> Iterator[str]:
    yield from _yesterdays_winners(visit)
    if visit.player:
        yield from _records_beaten(visit, visit.player.id)


def _yesterdays_winners(visit: Visit) -> Iterator[str]:
    yesterday = visit.hall.calendar.today(days_ago=1)
    for form in DAILIES.values():
        winners = daily.who_won(visit.hall, visit.realm, yesterday, form, MOST_NAMED, visit.player_id)
        if winners:
            title = form.title[0].lower() + form.title[1:]
            yield f"Yesterday's {title} was won by {winners}."


def _records_beaten(visit: Visit, player: int) -> Iterator[str]:
    """Say which of the player's bests of this month have been beaten since their last game."""
    store = visit.hall.store
    last_games = store.games.latest(player, 1)
    if not last_games:
        return
    later = store.results.since(visit.realm, last_games[0].id, LOOKED_AT)
    if not later:
        return
    for game in GAMES.values():
        categories = game.scoring.categories
        rivals = [(name, result) for name, result in later if result.category in categories]
        for leaders in game.scoring.leaders:
            if not leaders.brief or leaders.by == "won":
                continue
            own = store.results.best(player, visit.hall.calendar.month(), categories, leaders.by)
            better = None if own is None else _best_that_beats(own, leaders, rivals)
            if better:
                yield f"{better.name} beat your {leaders.brief} at {game.title}: {better.figure:,} to {own:,}."


class _Score(NamedTuple):
    name: str
    figure: int


def _best_that_beats(own: int, leaders: Leaders, rivals: Sequence[tuple[str, Result]]) -> _Score | None:
    merit = leaders.merit
    scores = [_Score(name, getattr(result, leaders.by)) for name, result in rivals]
    better = [each for each in scores if each.figure is not None and merit(each.figure) > merit(own)]
    return max(better, key=lambda each: (merit(each.figure), each.name), default=None)
