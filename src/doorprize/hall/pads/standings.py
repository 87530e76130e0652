"""How each family's games have gone: who has won most, and its records."""

from doorprize.games import names
from doorprize.games.page import Block, Grid, Heading, Page
from doorprize.games.words import count
from doorprize.store.pads import FamilyStanding, RecordKind

from ..calendar import day_of
from ..people.visit import Visit
from ..table import pad_notes
from . import families
from .families import Family

MOST_IN_A_LINE = 4  # players
_RECORDS: dict[RecordKind, str] = {
    "best_turn": "Biggest turn",
    "score": "Highest score",
    "turns": "Quickest win",
}


def wins_in_a_line(visit: Visit, family: int) -> str:
    """Say who has won how many games, such as "Dad 3, Nana 2". It is empty until someone has won."""
    winners = [each for each in _standings(visit, family) if each.won]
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
    standings = _standings(visit, family.id)
    if not standings:
        return ["No game has been finished yet."]
    rows = [(each.name, f"{each.won:,}", f"{each.played:,}", f"{each.best_turn:,}") for each in standings]
    now_called = pad_notes.present_names(visit.hall.store, family.id)
    records = []
    for kind, title in _RECORDS.items():
        if record := pads.record(family.id, kind):
            figure = count(record.figure, "turn") if kind == "turns" else f"{record.figure:,}"
            name = now_called.get(record.key, record.name)
            records.append(f"{title}: {figure}, by {name} on {day_of(record.started)}.")
    return [Grid(("Player", "Won", "Played", "Best turn"), "<>>>", rows), *records]


def _standings(visit: Visit, family: int) -> list[FamilyStanding]:
    """List the players with the most wins first. One who was renamed keeps their earlier games."""
    store = visit.hall.store
    now_called = pad_notes.present_names(store, family)
    by_key: dict[str, FamilyStanding] = {}
    for standing in store.pads.standings(family):
        name = now_called.get(standing.key, standing.name)
        key = names.key(name)
        so_far = by_key.get(key, FamilyStanding(key, name, 0, 0, 0))
        by_key[key] = so_far._replace(
            won=so_far.won + standing.won,
            played=so_far.played + standing.played,
            best_turn=max(so_far.best_turn, standing.best_turn),
        )
    return sorted(by_key.values(), key=lambda each: (-each.won, each.played, each.key))
