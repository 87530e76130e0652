"""One player's games, each named so that it can be told from the others."""

import json
from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.games.game import FORFEITS
from doorprize.games.page import Grid, Page
from doorprize.games.words import listed
from doorprize.store.games import GameRow

from ..people import house_rules
from ..people.visit import Visit
from ..table import ranking
from ..table.table import unplayed


class Entry(NamedTuple):
    """These are the keys of `history --json`."""

    id: int
    date: str
    game: str
    result: str
    note: str  # why it is not ranked
    over: bool
    kind: str
    title: str  # with its rules, its opponent, and whether it is live
    ranking: str
    clock: str
    real_dice: bool
    daily: str | None  # its date


def history(visit: Visit, most: int = 100, before: int = 0) -> tuple[list[Entry], int | None]:
    """The latest games, with every unfinished one however old; and what to ask `before` for older ones, if any."""
    rows = visit.hall.store.games.latest(visit.player.id, most + 1, before) if visit.player else []
    older = rows[most - 1].id if len(rows) > most else None
    unfinished = visit.unfinished()
    rows = [row for row in rows[:most] if row not in unfinished] + ([] if before else unfinished)
    return [entry(visit, row) for row in sorted(rows, key=lambda row: -row.id)], older


def entry(visit: Visit, row: GameRow) -> Entry:
    store, player = visit.hall.store, visit.player.id if visit.player else 0
    result, seats = store.results.get(player, row.id), store.games.seats(row.id)
    others = [seat.name for seat in seats if seat.player != player]
    pad, cause = row.terms.real_dice, "".join(seat.forfeit for seat in seats if seat.player == player)
    shown = [seat.name for seat in seats] if pad else others
    shown = shown if len(shown) <= 3 else [*shown[:2], f"{len(shown) - 2} more"]
    against = f"{' for' if pad else ' v'} {listed(shown)}" if others else ""
    if cause and (result or not row.ended):
        outcome = f"forfeited: {FORFEITS[cause]}"
    elif row.terms.shared and not row.ended and row not in visit.unfinished():
        outcome = "gave up"  # and the others play on
    elif not result:
        outcome = "unfinished" if not row.ended else "finished" if pad else "called off"
    elif others:
        outcome = ("lost", "drew", "won")[int(result.won * 2)] + (
            f" with {result.score:,}" if result.score else ""
        )
    else:
        outcome = f"scored {result.score:,}" if result.won else "gave up"
    listing, like = GAMES[row.kind], unplayed(row, seats)
    named = (
        ""
        if like.standard or not listing.sheet
        else house_rules.name_of(visit, listing, json.loads(row.rules))
    )
    game, title = ("Daily board",) * 2 if row.daily else (listing.title, named or like.title)
    title = f"{'Live ' if row.terms.clock == 'live' else ''}{title}{against}"
    note = ranking.why_not(row)
    return Entry(
        row.id,
        row.started[:10],
        game + against,
        outcome,
        note,
        bool(row.ended),
        row.kind,
        title,
        ranking.in_words(row),
        row.terms.clock,
        pad,
        row.daily,
    )


def history_page(entries: list[Entry], *notes: str) -> Page:
    rows = [(str(each.id), each.date, each.title, each.result, each.ranking) for each in entries]
    grid = Grid(("ID", "Date", "Game", "Result", "Ranking"), "><<<<", rows)
    return Page("History", [grid if rows else "No games yet.", *notes])
