"""The pages that every front offers, by name."""

from collections.abc import Callable

from doorprize.games.page import Block, Heading, Page

from ..people.visit import Visit
from ..table import records
from ..table.table import Table
from . import career, daily, leaders

TABLES: dict[str, Callable[[Visit], Page]] = {
    "Hall of fame": lambda visit: leaders.hall_of_fame(visit.hall, visit.realm),
    "This month": lambda visit: leaders.this_month(visit.hall, visit.realm),
    "Daily": daily.daily_page,
    "Statistics": career.statistics,
}


def dice_check(table: Table) -> Page:
    blocks: list[Block] = [
        "Every throw and deal follows from a secret that was fixed before the first move. "
        "Its SHA-256 hash is shown from the start, so the secret cannot be changed unnoticed.",
        Heading("Hash"),
        table.commitment,
        Heading("Secret"),
        table.revealed or f"Shown when the {'day' if table.embargoed else 'game'} is over.",
    ]
    if table.revealed:
        verdict = records.verify(table.record())
        blocks.append(
            "Checked: all of this game's chance follows from it." if verdict.sound else verdict.says
        )
    return Page(f"Dice check: game {table.id}", blocks)
