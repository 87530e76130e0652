"""On a server, sending the slow part of opening a game to another thread, so that no other player waits for it.

Two things are slow: working out the odds of new rules, and replaying a very long game.
"""

from functools import partial

from doorprize.games.game import AnyGame, Viewer

from .hall import Hall
from .jobs import Job, NotReady
from .table import hearing
from .table.loading import unplayed

QUICK_TO_REPLAY = 600  # moves


def check_rules_are_ready(hall: Hall, like: AnyGame) -> None:
    """Raise `NotReady` if a server has yet to prepare this game's rules."""
    if hall.pace.is_limited and not like.warm:
        raise NotReady(Job(like.warm_up, lambda _: None))


def check_table_is_ready(hall: Hall, game: int) -> None:
    """Raise `NotReady` if opening this game would hold a server up."""
    if not hall.pace.is_limited:
        return
    if table := hall.tables.get(game):
        check_rules_are_ready(hall, table.game)
        return
    games = hall.store.games
    if row := games.get(game):
        fresh = unplayed(row, games.seats(game))
        if not fresh.warm or games.count_moves(game) > QUICK_TO_REPLAY:
            hearing.recall(hall.store, row, fresh)
            work = partial(_warm_and_replay, fresh, games.moves(game))
            raise NotReady(Job(work, partial(hall.table, game)))


def _warm_and_replay(game: AnyGame, moves: list[str]) -> AnyGame:
    game.warm_up()
    game.replay(moves)
    game.view(len(moves), Viewer())  # The first view of a game works out all that its opponents have said.
    return game
