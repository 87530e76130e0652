"""Looking for feats in the games that a player finished before there were any, a batch at a time."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from ..jobs import Job
from ..people.visit import Visit
from ..table import feats
from ..table.loading import stored_games

T = TypeVar("T")
GAMES_AT_ONCE = 100
MOVES_AT_ONCE = 15_000


def are_waiting(visit: Visit) -> bool:
    return bool(visit.player and visit.hall.store.feats.games_to_look_through(visit.player.id, 1))


def caught_up(visit: Visit, then: Callable[[], T]) -> Job | T:
    """Do something that needs the player's feats, after looking through the next batch of their older games."""
    store = visit.hall.store
    player = visit.player_id or 0
    batch = stored_games(store, store.feats.games_to_look_through(player, GAMES_AT_ONCE), MOVES_AT_ONCE)
    if not batch:
        return then()

    def finish(found: Mapping[int, list[str]]) -> T:
        with store.transaction():
            for game in batch:
                store.feats.add_from_an_older_game(player, game.row.id, found.get(game.row.id, []))
        return then()

    return Job(partial(feats.done_in_each, batch, player), finish, "review")
