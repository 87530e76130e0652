"""A few lines to greet a player with: what has happened since they last played."""

from collections.abc import Iterator
from itertools import islice

from doorprize.games.catalogue import GAMES
from doorprize.games.words import count, listed

from ..people.visit import Visit
from .agenda import agenda

MOST = 3  # lines
LOOKED_AT = 300  # of the latest results


def news(visit: Visit) -> list[str]:
    return [] if visit.realm == "local" else list(islice(_news(visit), MOST))


def greeting(visit: Visit) -> list[str]:
    """The news, after a line about any game that is waiting on the player."""
    waiting = [f"{item.note}: {item.title}." for item in agenda(visit) if item.yours]
    return [*waiting[:1], *news(visit)][:MOST]


def _news(visit: Visit) -> Iterator[str]:
    results, calendar = visit.hall.store.results, visit.hall.calendar
    if best := [each for each in results.of_day(visit.realm, calendar.today(1)) if each.place == 1]:
        names = ["you" if visit.player and each.player == visit.player.id else each.name for each in best]
        who = listed(names if len(names) <= 2 else [names[0], f"{len(names) - 1} others"])
        yield f"Yesterday's daily board was won by {who}, in {count(best[0].tries, 'try', 'tries')}."
    if not (visit.player and (last := visit.hall.store.games.latest(visit.player.id, 1))):
        return
    later, month = results.since(visit.realm, last[0].id, LOOKED_AT), calendar.today()[:7]
    for game in GAMES.values() if later else ():
        categories = game.scoring.categories
        for table in (each for each in game.scoring.leaders if each.brief and each.by != "won"):
            sign, own = (
                -1 if table.by == "length" else 1,
                results.best(visit.player.id, month, categories, table.by),
            )
            rivals = [
                (sign * figure, name)
                for name, result in later
                if result.category in categories and (figure := getattr(result, table.by)) is not None
            ]
            if own is not None and rivals and (top := max(rivals))[0] > sign * own:
                yield f"{top[1]} beat your {table.brief} at {game.title}: {sign * top[0]:,} to {own:,}."
