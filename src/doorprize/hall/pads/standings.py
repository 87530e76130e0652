"""How each family's games have gone: who has won most, and its records."""

from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count
from doorprize.store.pads import Feat

from ..calendar import day_of
from ..people.visit import Visit
from . import families
from .families import Family

MOST_IN_A_LINE = 4  # players
_FEATS: dict[Feat, str] = {"best_turn": "Biggest turn", "score": "Highest score", "turns": "Quickest win"}


def wins_in_a_line(visit: Visit, family: Family) -> str:
    """Such as "Dad 3, Nana 2". It is empty until someone has won."""
    winners = [each for each in visit.hall.store.pads.standings(family.id) if each.won]
    line = ", ".join(f"{each.name} {each.won:,}" for each in winners[:MOST_IN_A_LINE])
    return f"{line}, ..." if len(winners) > MOST_IN_A_LINE else line


def page(visit: Visit) -> Page:
    blocks: list[Block] = []
    for family in families.of(visit):
        blocks += [Heading(family.title), *_of_one(visit, family)]
    return Page(
        "Families", blocks or ["Finish a game on the score pad, and its players will be listed here."]
    )


def _of_one(visit: Visit, family: Family) -> list[Block]:
    pads = visit.hall.store.pads
    standings = pads.standings(family.id)
    if not standings:
        return ["No game has been finished yet."]
    rows = [(each.name, f"{each.won:,}", f"{each.played:,}", f"{each.best_turn:,}") for each in standings]
    records = []
    for feat, title in _FEATS.items():
        if record := pads.record(family.id, feat):
            figure = count(record.figure, "turn") if feat == "turns" else f"{record.figure:,}"
            records.append(f"{title}: {figure}, by {record.name} on {day_of(record.started)}.")
    return [Grid(("Player", "Won", "Played", "Best turn"), "<>>>", rows), *records]
