"""Choosing an entry of the sheet with the arrow keys, in order to correct it."""

import re

from doorprize.games.errors import Refusal
from doorprize.games.score_sheet import ScoreSheet

from ..view import Cursor

ROUNDS_IN_A_PAGE = 6
# By intent: how many rounds down, and how many columns to the right.
STEPS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "pageup": (-ROUNDS_IN_A_PAGE, 0),
    "pagedown": (ROUNDS_IN_A_PAGE, 0),
}


def latest_entry(sheet: ScoreSheet) -> Cursor:
    last_round = max(column.rounds_past for column in sheet.columns)
    if not last_round:
        raise Refusal("There is no entry to correct yet.")
    written = [column for column in sheet.columns if sheet.entries.get(last_round, column.seat)]
    past = [column for column in sheet.columns if column.rounds_past == last_round]
    return Cursor(last_round, (written or past)[-1].seat)


def moved(sheet: ScoreSheet, cursor: Cursor, intent: str) -> Cursor:
    """Move as far as there are entries that way. A column with fewer entries is met at its last."""
    down, right = STEPS[intent]
    columns = [column for column in sheet.columns if column.rounds_past]
    place = [column.seat for column in columns].index(cursor.seat)
    column = columns[min(max(place + right, 0), len(columns) - 1)]
    return Cursor(min(max(cursor.round_number + down, 1), column.rounds_past), column.seat)


def at_cell(sheet: ScoreSheet, round_and_seat: str) -> Cursor | None:
    """Return the entry that was clicked, if there is one there."""
    numbers = re.fullmatch("([0-9]{1,6}) ([0-9])", round_and_seat)
    clicked = Cursor(int(numbers[1]), int(numbers[2])) if numbers else None
    return clicked if clicked and is_on_an_entry(sheet, clicked) else None


def is_on_an_entry(sheet: ScoreSheet, cursor: Cursor) -> bool:
    column = sheet.column_of(cursor.seat)
    return column is not None and 1 <= cursor.round_number <= column.rounds_past
