"""The review of a game of any kind."""

from doorprize.games.catalogue import GAMES
from doorprize.games.game import AnyGame
from doorprize.games.listing import Review

from ..hall import Hall
from ..table.table import Table


def review(game: AnyGame) -> Review:
    """It touches no store, and may run in another process. New house rules are solved first."""
    return GAMES[game.kind].review(game)


def noted(hall: Hall, table: Table, done: Review) -> Review:
    """An unaided game's first review gives the figure that the statistics follow."""
    for number, seat in enumerate(table.seats):
        if seat.player and not table.row.coached and (error := done.error(number)) is not None:
            hall.store.results.grade(seat.player, table.id, error)
    return done
