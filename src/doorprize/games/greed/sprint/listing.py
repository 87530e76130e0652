"""The sprint, as the rest of the product knows it."""

from doorprize.games.listing import Daily, Leaders, Listing, Scoring

from ..game import Greed
from .flow import SprintFlow
from .game import TITLE, Sprint
from .review import SprintReview, side_by_side

GOOD_TURN = 600


def _share(game: Sprint) -> tuple[str, str]:
    """Give the result in words, and a mark for each turn: a bust, a small bank or a good one."""
    marks = "".join(_mark(turn.points) for turn in game.played().turns)
    if not game.finished:
        return "Gave up", marks
    return ", ".join(filter(None, [f"{game.score:,}", game.against_par()])), marks


def _mark(points: int) -> str:
    if not points:
        return "·"
    return "█" if points >= GOOD_TURN else "▄"


SPRINT = Listing(
    title=TITLE,
    blurb="Ten turns of Greed, in two minutes",
    game=Sprint,
    flow=SprintFlow,
    review=SprintReview,
    short_name="sprint",
    key="I",
    looks_like=Greed.kind,
    side_by_side=side_by_side,
    daily=Daily(
        title="Daily Greed",
        word="daily-greed",
        category="daily greed",
        blurb="Ten turns, on the same dice for everyone.",
        by="score",
        columns={"Score": "score"},
        heading="Best score",
        how_to_win="The highest score wins.",
        streak_of="played all ten turns",
        won_with=lambda length, score: f"with {score:,}",
        share=_share,
        scores_tell=True,
    ),
    scoring=Scoring(
        categories=(Sprint.kind,),
        leaders=(
            Leaders("the best scores", "score", 5, {"Player": "name", "Score": "score", "Played": "played"}),
        ),
        feat=lambda tally: f"{tally.score:,} points",
        totals={"Kind": "category", "Played": "played", "Best score": "score", "Best turn": "best_turn"},
        measure="error",
        figure="{:,.0f}".format,
        lately="gave away {:,.0f} points in an average sprint".format,
    ),
)
