"""A realm's score tables as data, for another program. The manual promises that these keys will stay."""

from doorprize.games.catalogue import DAILIES, GAMES
from doorprize.games.page import Json
from doorprize.store.results import ALL_TIME, Tally

from ..calendar import day_of
from ..hall import Hall
from . import daily, leaders, seasons


def scores(hall: Hall, realm: str) -> Json:
    season = seasons.running(hall, realm)
    month = hall.calendar.month()
    return {
        "realm": realm,
        "updated": hall.calendar.timestamp(),
        "season": season.number,
        "season_began": season.began,
        "tables": _tables(hall, realm, ALL_TIME),
        "month": month,
        "month_tables": _tables(hall, realm, month),
        "daily": [_daily_table(hall, realm, kind, days_ago) for kind in DAILIES for days_ago in (0, 1)],
        "past_months": [
            {"month": earlier, "winners": _winners(hall, realm, earlier)}
            for earlier in _months_with_winners(hall, realm)
        ],
        "past_seasons": [
            {
                "season": past.number,
                "ended": day_of(past.ended),
                "winners": _winners(hall, realm, past.period),
            }
            for past in reversed(hall.store.results.seasons.ended(realm))
        ],
    }


def _tables(hall: Hall, realm: str, period: str) -> list[Json]:
    return [
        {
            "game": game.kind,
            "by": table.by,
            "title": leaders.table_title(game, table),
            "rows": [_row(tally) for tally in leaders.leaders_of(hall, realm, period, game, table)],
        }
        for game in GAMES.values()
        for table in game.scoring.leaders
    ]


def _months_with_winners(hall: Hall, realm: str) -> list[str]:
    return list(dict.fromkeys(winner.period for winner in leaders.past_winners(hall, realm)))


def _winners(hall: Hall, realm: str, period: str) -> list[Json]:
    return [
        {"game": winner.game.kind, "feat": winner.feat, **_row(winner.tally)}
        for winner in leaders.winners_of(hall, realm, period)
    ]


def _row(tally: Tally) -> Json:
    # The keys are spelled out, so that a change to the store cannot change or add to them.
    return {
        "name": tally.name,
        "category": tally.category,
        "played": tally.played,
        "won": tally.won,
        "score": tally.score,
        "length": tally.length,
        "best_turn": tally.best_turn,
    }


def _daily_table(hall: Hall, realm: str, kind: str, days_ago: int) -> Json:
    """Give one day's table. It has no more than the Daily page shows to someone who has yet to play."""
    day = hall.calendar.today(days_ago)
    form = DAILIES[kind]
    standings = [] if daily.are_secret(hall, day, form) else daily.standings(hall, realm, day, form)
    rows = [
        {"place": each.place, "name": each.name, "tries": each.length, "score": each.score}
        for each in standings
    ]
    return {"game": kind, "day": day, "rows": rows}
