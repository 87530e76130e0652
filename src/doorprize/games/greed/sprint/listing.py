"""The sprint, as the rest of the product knows it."""

from doorprize.games.feats import Feat
from doorprize.games.listing import Daily, Leaders, Listing, Scoring

from ..game import Greed
from .flow import SprintFlow
from .game import TITLE, Sprint
from .review import SprintReview, side_by_side

GOOD_TURN = 600
FINE_SCORE = 5000
FAR_PAST_PAR = 1500


def _share(game: Sprint) -> tuple[str, str]:
    """Give the result in words, and a mark for each turn: a bust, a small bank or a good one."""
    marks = "".join(_mark(turn.points) for turn in game.played().turns)
    if not game.finished:
        return "Gave up", marks
    if against_par := game.against_par():
        return f"{game.score:,}, {against_par}", marks
    return f"{game.score:,}", marks


def _mark(points: int) -> str:
    if not points:
        return "·"
    return "█" if points >= GOOD_TURN else "▄"


def _never_bust(game: Sprint, seat: int) -> bool:
    return game.finished and game.score >= FINE_SCORE and all(turn.points for turn in game.played().turns)


def _far_past_par(game: Sprint, seat: int) -> bool:
    pars = game.par_after(game.state)
    return game.finished and pars is not None and game.score >= pars.score + FAR_PAST_PAR


_FEATS = (
    Feat(
        "sprint without a bust",
        "Sure-footed",
        f"Score {FINE_SCORE:,} in a sprint without a bust.",
        _never_bust,
    ),
    Feat("far past par", "Out of sight", f"Finish a sprint {FAR_PAST_PAR:,} ahead of par.", _far_past_par),
)

SPRINT = Listing(
    title=TITLE,
    blurb="Ten turns of Greed, in two minutes",
    game=Sprint,
    flow=SprintFlow,
    review=SprintReview,
    short_name="sprint",
    key="I",
    looks_like=Greed.kind,
    feats=_FEATS,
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
        winner_words=lambda tally: f"{tally.score:,} points",
        totals={"Kind": "category", "Played": "played", "Best score": "score", "Best turn": "best_turn"},
        measure="error",
        figure="{:,.0f}".format,
        lately="gave away {:,.0f} points in an average sprint".format,
    ),
)
