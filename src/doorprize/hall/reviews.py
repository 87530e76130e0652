"""The review of a game of either kind."""

from ..games.concentration import review as concentration
from ..games.greed import review as greed
from ..games.greed.game import Greed
from . import solutions
from .records import Game

Review = greed.Review | concentration.Review


def review(game: Game, progress: solutions.Progress = lambda done: None) -> Review:
    """It touches no database, so it may run on any thread. New house rules are solved first."""
    if isinstance(game, Greed):
        return greed.review(solutions.solved(game.rules, progress), game)
    return concentration.review(game)
