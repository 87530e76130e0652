"""What goes with the daily games: their tables, streaks, and lines to share."""

from datetime import date, timedelta

from doorprize.games.catalogue import DAILIES
from doorprize.games.listing import Daily
from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count, listed
from doorprize.store.results import Standing

from ..hall import Hall
from ..people.directory import is_listed
from ..people.visit import Visit
from ..table.table import Table

PLACES_LISTED = 10
_ON_THIS_DEVICE = (
    "Everyone at this site gets the same games. Only the results from this device are listed, "
    "so compare yours with your friends' on trust."
)


def standings(hall: Hall, realm: str, day: str, daily: Daily) -> list[Standing]:
    return hall.store.results.of_day(realm, day, daily.category, daily.by)


def are_secret(hall: Hall, day: str, daily: Daily) -> bool:
    """Are this day's results only for those who have played?"""
    return daily.scores_tell and day >= hall.calendar.today()


def who_won(
    hall: Hall, realm: str, day: str, daily: Daily, most_named: int, reader: int | None = None
) -> str:
    """Say who won a day's game, such as "Ann and Bo, in 12 tries". It is empty if no winner may be named.

    The player who is the `reader` is called "you".
    """
    winners = [standing for standing in standings(hall, realm, day, daily) if standing.place == 1]
    names = []
    for winner in winners:
        if winner.player == reader:
            names.append("you")
        elif is_listed(hall.store.players.get(winner.player)):
            names.append(winner.name)
    if not names:
        return ""
    if len(winners) > most_named or len(names) < len(winners):
        names = [names[0], count(len(winners) - 1, "other")]
    return f"{listed(names)}, {daily.won_with(winners[0].length or 0, winners[0].score)}"


def streaks(visit: Visit, kind: str) -> tuple[int, int]:
    """Count the days in a row on which the player won this daily game: their present streak, and their longest."""
    calendar = visit.hall.calendar
    by_day = _streak_by_day(visit, DAILIES[kind])
    todays_game = visit.daily_game(kind)
    if calendar.today() in by_day:
        present = by_day[calendar.today()]
    elif todays_game and todays_game.ended:
        present = 0
    else:
        present = by_day.get(calendar.today(days_ago=1), 0)  # There is still time to keep it going.
    return present, max(by_day.values(), default=0)


def share(visit: Visit, table: Table) -> list[str]:
    """Write the lines to send to friends. They mention whatever kept the result off the day's table."""
    row = table.row
    daily = DAILIES[row.kind]
    result, marks = daily.share(table.game)
    phrases = [result]
    if row.coached:
        phrases.append("with hints")
    if table.game.results()[0].blind:
        phrases.append("by a blind guess")
    if not (row.ended and row.daily and row.ended.startswith(row.daily)):
        phrases.append("after its day")
    streak = _streak_by_day(visit, daily).get(row.daily or "", 0)
    if streak > 1:
        phrases.append(f"streak {streak}")
    return [f"doorprize {daily.category} {row.daily}", ", ".join(phrases), marks]


def until_tomorrows(visit: Visit) -> str:
    hours, minutes = divmod(visit.hall.calendar.minutes_left(), 60)
    if hours:
        return f"New games come in {hours} h {minutes} min."
    return f"New games come in {minutes} min."


def daily_page(visit: Visit) -> Page:
    blocks: list[Block] = [until_tomorrows(visit)]
    if visit.hall.public_secret:
        blocks.append(_ON_THIS_DEVICE)
    for kind, daily in DAILIES.items():
        for name, days_ago in (("today", 0), ("yesterday", 1)):
            day = visit.hall.calendar.today(days_ago)
            blocks += [Heading(f"{daily.title}: {name}, {day}"), *_table(visit, day, kind)]
        blocks.append(f"{daily.how_to_win} {daily.note}".strip())
        present, longest = streaks(visit, kind)
        if longest:
            blocks.append(
                f"Your streak, the days in a row that you have {daily.streak_of}, is {count(present, 'day')}. "
                f"Your longest is {count(longest, 'day')}."
            )
    return Page("Daily games", blocks)


def _table(visit: Visit, day: str, kind: str) -> list[Block]:
    """Show the best results of a day, and the player's own however far down it is."""
    daily = DAILIES[kind]
    everyone = standings(visit.hall, visit.realm, day, daily)
    if not everyone:
        return ["Nobody is on this day's table."]
    own = next((each for each in everyone if each.player == visit.player_id), None)
    if are_secret(visit.hall, day, daily) and not _has_had_their_go(visit, kind):
        return [f"{count(len(everyone), 'player')} so far. You see the scores once you have played."]
    shown = everyone[:PLACES_LISTED]
    if own and own not in shown:
        shown.append(own)
    rows = [
        (str(each.place), each.name, *(f"{getattr(each, field):,}" for field in daily.columns.values()))
        for each in shown
    ]
    blocks: list[Block] = [Grid(("Place", "Player", *daily.columns), "><" + ">" * len(daily.columns), rows)]
    if len(everyone) > PLACES_LISTED:
        note = f"{len(everyone):,} players {daily.streak_of}."
        if own:
            note += f" Your place is {own.place}."
        blocks.append(note)
    return blocks


def _has_had_their_go(visit: Visit, kind: str) -> bool:
    row = visit.daily_game(kind)
    return bool(row and row.ended and not visit.guest)


def _streak_by_day(visit: Visit, daily: Daily) -> dict[str, int]:
    """For each day on which the player won the daily game, give the length of their streak on that day."""
    if not visit.player:
        return {}
    by_day: dict[str, int] = {}
    for day in visit.hall.store.results.days_won(visit.player.id, daily.category):
        day_before = date.fromisoformat(day) - timedelta(days=1)
        by_day[day] = by_day.get(day_before.isoformat(), 0) + 1
    return by_day
