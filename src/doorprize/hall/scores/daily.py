"""What goes with the daily board: its table, streaks, and lines to share."""

from datetime import date, timedelta

from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count

from ..people.visit import Visit
from ..table.table import Table

LISTED = 10


def streaks(visit: Visit) -> tuple[int, int]:
    """Days solved in a row: the run that is still alive, and the longest."""
    runs, calendar, go = _runs(visit), visit.hall.calendar, visit.daily_game()
    yesterdays = 0 if go and go.ended else runs.get(calendar.today(1), 0)
    return runs.get(calendar.today(), yesterdays), max(runs.values(), default=0)


def share(visit: Visit, table: Table) -> list[str]:
    """Lines to send to friends. They own up to whatever kept the result off the day's table."""
    result, marks = table.listing.share(table.game)
    row, notes = table.row, []
    if row.coached:
        notes.append("with hints")
    if table.game.results()[0].blind:
        notes.append("by a blind guess")
    if row.daily != (row.ended or "")[:10]:
        notes.append("after its day")
    streak = _runs(visit).get(row.daily or "", 0)
    if streak > 1:
        notes.append(f"streak {streak}")
    return [f"doorprize daily {row.daily}", ", ".join([result, *notes]), marks]


def next_board(visit: Visit) -> str:
    hours, minutes = divmod(visit.hall.calendar.minutes_left(), 60)
    return f"The day ends in {f'{hours} h ' if hours else ''}{minutes} min."


def daily_page(visit: Visit) -> Page:
    calendar = visit.hall.calendar
    blocks: list[Block] = [next_board(visit)]
    if visit.hall.public_secret:
        blocks.append(
            "Everyone at this site gets the same board, on trust. Only this device's results are listed."
        )
    for title, day in (("Today", calendar.today()), ("Yesterday", calendar.today(1))):
        blocks += [Heading(f"{title}, {day}"), *_standings(visit, day)]
    now, longest = streaks(visit)
    if longest:
        blocks.append(f"Your streak is {count(now, 'day')}. Your longest is {longest}.")
    return Page("Daily board", blocks)


def _standings(visit: Visit, day: str) -> list[Block]:
    if not (solved := visit.hall.store.results.of_day(visit.realm, day)):
        return ["Nobody has a ranked result."]
    own = [each for each in solved if visit.player and each.player == visit.player.id]
    shown = [*solved[:LISTED], *(each for each in own if each not in solved[:LISTED])]
    rows = [(str(each.place), each.name, str(each.tries), f"{each.score:,}") for each in shown]
    blocks: list[Block] = [Grid(("Place", "Player", "Tries", "Score"), "><>>", rows)]
    if len(solved) > LISTED:
        blocks.append(f"{len(solved):,} players solved it.{f' Your place is {own[0].place}.' if own else ''}")
    return blocks


def _runs(visit: Visit) -> dict[str, int]:
    """For each day solved, the streak that it made."""
    runs: dict[str, int] = {}
    for day in visit.hall.store.results.days_solved(visit.player.id) if visit.player else []:
        runs[day] = runs.get(str(date.fromisoformat(day) - timedelta(1)), 0) + 1
    return runs
