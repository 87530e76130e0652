"""The review of a game of either kind."""

from functools import lru_cache

from ..games.concentration import review as concentration
from ..games.greed import review as greed
from ..games.greed.game import Greed
from . import solutions
from .records import Game

Review = greed.Review | concentration.Review


def review(game: Game) -> Review:
    """It touches no database, so it may run on any thread. New house rules are solved first."""
    return (
        _greed_review(game, tuple(game.moves), game.names)
        if isinstance(game, Greed)
        else concentration.review(game)
    )


def given_away(game: Greed) -> list[float]:
    return [player.given_away for player in _greed_review(game, tuple(game.moves), game.names).players]


@lru_cache(maxsize=64)
def _greed_review(game: Greed, *as_it_stands: object) -> greed.Review:
    """A game is graded as it ends, and its review is wanted moments later."""
    return greed.review(solutions.solved(game.rules), game)
