"""The page that shows a game's chance to have been fixed before play."""

from doorprize.games.page import Block, Heading, Page

from ..table import records
from ..table.table import Table


def dice_check(table: Table, *, on_trust: bool) -> Page:
    if not table.provable:
        return Page(
            "Dice check", ["This is practice." if table.practice else "This game is played with real dice."]
        )
    blocks: list[Block] = [
        "Every throw and deal follows from a secret that was fixed before the first move. "
        "Its SHA-256 hash can be seen from the start, so the secret cannot be changed unnoticed.",
        Heading("Hash"),
        table.commitment,
        Heading("Secret"),
        table.revealed or f"Shown when the {'day' if table.withheld else 'game'} is over.",
    ]
    if on_trust:
        blocks.append(
            "Here the secret is kept on your own device, so this is on trust: it proves nothing to others."
        )
    if table.revealed:
        verdict = records.verify(table.record())
        blocks.append(
            "Checked: all of this game's chance follows from it." if verdict.sound else verdict.says
        )
    return Page(f"Dice check: game {table.id}", blocks)
