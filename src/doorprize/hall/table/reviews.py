"""The review of a game of any kind."""

import json

from doorprize.games.catalogue import GAMES
from doorprize.games.game import AnyGame
from doorprize.games.listing import Review
from doorprize.store import Store

from .table import Table


def review(game: AnyGame) -> Review:
    """It touches no store, and may run in another process."""
    return GAMES[game.kind].review(game)


def save(store: Store, table: Table, done: Review | None, today: str) -> None:
    """A game's first review gives its players' errors to practise, and if unaided, a measure of their skill."""
    for number, player in enumerate(seat.player for seat in table.seats):
        if not (player and (result := store.results.get(player, table.id))) or result.skill:
            continue
        own = done if done and not table.row.coached else None
        error, skill = (own.error(number), own.skill(number)) if own else (None, None)
        with store.transaction():
            store.results.grade(player, table.id, error, json.dumps(skill) if done else "")
            for cost, item in done.puzzles(number) if done else ():
                store.puzzles.add(player, table.game.kind, json.dumps(item), cost, today)
