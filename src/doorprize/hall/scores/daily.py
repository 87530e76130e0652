"""What goes with the daily board: its table, streaks, and lines to share."""

from datetime import date
from itertools import pairwise

from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count

from ..people.visit import Visit
from ..table.table import Table


def streaks(visit: Visit) -> tuple[int, int]:
    """Days solved in a row: the run that is still alive, and the longest."""
    days = visit.hall.store.results.days_solved(visit.player.id) if visit.player else []
    runs = [1] if days else [0]
    for earlier, later in pairwise(map(date.fromisoformat, days)):
        runs.append(runs[-1] + 1 if (later - earlier).days == 1 else 1)
    alive = bool(days) and days[-1] >= visit.hall.calendar.today(1)
    return runs[-1] if alive else 0, max(runs)


def share(visit: Visit, table: Table) -> list[str]:
    result, marks = table.listing.share(table.game)
    notes = ["with hints"] if table.row.coached else []
    if table.game.results()[0].won and (streak := streaks(visit)[0]) > 1:
        notes.append(f"streak {streak}")
    return [f"doorprize daily {table.row.daily}", ", ".join([result, *notes]), marks]


def daily_page(visit: Visit) -> Page:
    hall = visit.hall
    blocks: list[Block] = []
    for title, day in (("Today", hall.calendar.today()), ("Yesterday", hall.calendar.today(1))):
        solved = hall.store.results.of_day(visit.realm, day, 10)
        rows = [(str(n), name, str(tries), f"{score:,}") for n, (name, tries, score) in enumerate(solved, 1)]
        grid = Grid(("Place", "Player", "Tries", "Score"), "><>>", rows)
        blocks += [Heading(f"{title}, {day}"), grid if rows else "Nobody has a ranked result."]
    now, longest = streaks(visit)
    if longest:
        blocks.append(f"Your streak is {count(now, 'day')}. Your longest is {longest}.")
    return Page("Daily board", blocks)
