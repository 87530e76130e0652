"""The page behind "Check the dice" and "Check the deal", which shows that chance was fixed before play."""

from typing import NamedTuple

from doorprize.games.page import Block, Heading, Page

from ..table import disclosure, records
from ..table.table import Table


class _Wording(NamedTuple):
    title: str
    decided: str  # what the secret decides
    meddling: str  # what the player might suspect
    all_is_well: str


# These are looked up by `Game.chance`.
_WORDINGS = {
    "throw": _Wording(
        title="Check the dice",
        decided="every throw",
        meddling="change the dice to suit the score",
        all_is_well="every throw was the one that the secret gives",
    ),
    "deal": _Wording(
        title="Check the deal",
        decided="the hidden number and what is in each box",
        meddling="move things about while you play",
        all_is_well="the deal was the one that the secret gives",
    ),
}

_ABOUT_THE_HASH = (
    "The hash is the seal on the envelope: a code made from the secret (by a method called SHA-256). "
    "Any other secret would make a different hash. Copy it or take a picture of it when the game starts, "
    "and see that it is the same at the end."
)
_ON_TRUST = "Here the secret is kept on your own device, so this check proves nothing to anyone else."


def dice_check(table: Table, *, on_trust: bool) -> Page:
    """Explain the hash and the secret, show what may be shown of them, and check a game that is over.

    A game is `on_trust` if its secret is kept where the player could read it.
    """
    wording = _WORDINGS[table.listing.game.chance]
    if table.practice:
        return Page(wording.title, ["This is practice, so there is nothing to check."])
    if table.real_dice:
        return Page(wording.title, ["You are throwing real dice, so there is nothing to check."])

    blocks: list[Block] = [
        f"Here you can check that the computer does not {wording.meddling}. "
        f"Before the game began, it picked a long code, the secret, which decides {wording.decided}. "
        "Think of the secret as sealed in an envelope until the end.",
        _ABOUT_THE_HASH,
        Heading("Hash"),
        table.commitment,
        Heading("Secret"),
    ]
    if table.revealed:
        blocks = [_result_of_check(table, wording), *blocks, table.revealed]
    elif table.withheld:
        blocks.append(f"Shown {disclosure.until_when(table.row)}, since others may still be playing.")
    else:
        blocks.append("Shown when the game is over.")
    if on_trust:
        blocks.append(_ON_TRUST)
    return Page(f"{wording.title}: game {table.id}", blocks)


def _result_of_check(table: Table, wording: _Wording) -> str:
    verdict = records.verify(table.record())
    if verdict.sound:
        return f"Checked, and all is well: the secret matches the hash, and {wording.all_is_well}."
    return f"The check failed. {verdict.says}"
