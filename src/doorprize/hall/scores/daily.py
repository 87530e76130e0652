"""What goes with the daily board: its table, streaks, and lines to share."""

from datetime import date, timedelta

from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count

from ..people.visit import Visit
from ..table.table import Table

PLACES_LISTED = 10
TRIES_EXPLAINED = "A try is one pair of boxes opened. A wrong guess counts as three tries."
_ON_THIS_DEVICE = (
    "Everyone at this site gets the same board. Only the results from this device are listed, "
    "so compare yours with your friends' on trust."
)


def streaks(visit: Visit) -> tuple[int, int]:
    """Count the days in a row on which the player found the number: their present streak, and their longest."""
    calendar = visit.hall.calendar
    by_day = _streak_by_day(visit)
    todays_game = visit.daily_game()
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
    result, marks = table.listing.share(table.game)
    phrases = [result]
    if row.coached:
        phrases.append("with hints")
    if table.game.results()[0].blind:
        phrases.append("by a blind guess")
    if not (row.ended and row.daily and row.ended.startswith(row.daily)):
        phrases.append("after its day")
    streak = _streak_by_day(visit).get(row.daily or "", 0)
    if streak > 1:
        phrases.append(f"streak {streak}")
    return [f"doorprize daily {row.daily}", ", ".join(phrases), marks]


def next_board(visit: Visit) -> str:
    """Say how long it is until tomorrow's board."""
    hours, minutes = divmod(visit.hall.calendar.minutes_left(), 60)
    if hours:
        return f"A new board comes in {hours} h {minutes} min."
    return f"A new board comes in {minutes} min."


def daily_page(visit: Visit) -> Page:
    calendar = visit.hall.calendar
    blocks: list[Block] = [next_board(visit)]
    if visit.hall.public_secret:
        blocks.append(_ON_THIS_DEVICE)
    for title, day in (("Today", calendar.today()), ("Yesterday", calendar.today(days_ago=1))):
        blocks.append(Heading(f"{title}, {day}"))
        blocks += _standings(visit, day)
    blocks.append(f"Whoever finds the number in the fewest tries wins. {TRIES_EXPLAINED}")
    present, longest = streaks(visit)
    if longest:
        blocks.append(
            f"Your streak, the days in a row that you have found the number, is {count(present, 'day')}. "
            f"Your longest is {count(longest, 'day')}."
        )
    return Page("Daily board", blocks)


def _standings(visit: Visit, day: str) -> list[Block]:
    """Show the best results of a day, and the player's own however far down it is."""
    standings = visit.hall.store.results.of_day(visit.realm, day)
    if not standings:
        return ["Nobody is on this day's table."]
    own = next((each for each in standings if visit.player and each.player == visit.player.id), None)
    shown = standings[:PLACES_LISTED]
    if own and own not in shown:
        shown.append(own)
    rows = [(str(each.place), each.name, str(each.tries), f"{each.score:,}") for each in shown]
    blocks: list[Block] = [Grid(("Place", "Player", "Tries", "Score"), "><>>", rows)]
    if len(standings) > PLACES_LISTED:
        note = f"{len(standings):,} players found the number."
        if own:
            note += f" Your place is {own.place}."
        blocks.append(note)
    return blocks


def _streak_by_day(visit: Visit) -> dict[str, int]:
    """For each day on which the player found the number, give the length of their streak on that day."""
    if not visit.player:
        return {}
    by_day: dict[str, int] = {}
    for day in visit.hall.store.results.days_won(visit.player.id):
        day_before = date.fromisoformat(day) - timedelta(days=1)
        by_day[day] = by_day.get(day_before.isoformat(), 0) + 1
    return by_day
