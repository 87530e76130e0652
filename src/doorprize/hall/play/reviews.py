"""The review of a game of either kind."""

from collections.abc import Callable
from functools import partial

from doorprize.games.concentration import review as concentration
from doorprize.games.greed.coach import review as greed
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.ruleset import STANDARD

from .. import solutions
from ..jobs import Job
from ..table.records import Game
from ..table.table import Table

Review = greed.Review | concentration.Review


def review(game: Game) -> Review:
    """New house rules are solved first."""
    if isinstance(game, Greed):
        return greed.review(solutions.solved(game.rules), game)
    return concentration.review(game)


def review_job(table: Table, then: Callable[[Review], object] = lambda done: done) -> Job:
    """For a finished game. Its first review also gives the grades that the statistics follow."""

    def finish(done: Review) -> object:
        game = table.game
        # Only whole, unaided, standard games compare.
        whole = isinstance(game, Greed) and game.rules == STANDARD and game.state.resigned is None
        if isinstance(done, greed.Review) and whole and not table.row.coached:
            for seat, account in zip(table.seats, done.players, strict=True):
                if seat.player is not None:
                    table.hall.store.results.grade(seat.player, table.id, account.given_away)
        return then(done)

    return Job(partial(review, table.game), finish, "review")
