"""Concentration, as the rest of the product knows it."""

from ..game import Viewer
from ..listing import Daily, Leaders, Listing, Review, Scoring
from ..practice import Practice
from ..words import count
from .digits import STUDY
from .drill import LESSONS, DigitDrill, DigitDrillFlow, compose
from .flow import ConcentrationFlow
from .game import Concentration
from .highlights import FEATS

_MARKS = {"match": "■", "miss": "·", "wrong": "x", "solved": "!"}
_MOST_MARKS = 60


def _share(game: Concentration) -> tuple[str, str]:
    """Give the result in words, and a mark for each try. They give away no box, value or digit."""
    events = (game.view(number, Viewer()).event for number in range(len(game.states)))
    result = f"Solved in {count(game.state.tries, 'try', 'tries')}" if game.state.solved else "Gave up"
    return result, "".join(_MARKS.get(event, "") for event in events)[-_MOST_MARKS:]


def _review(game: Concentration) -> Review:
    from .review import review  # This is imported late, since a door must start at once.

    return review(game)


CONCENTRATION = Listing(
    title="Concentration",
    blurb="Match boxes to uncover a number, and guess it",
    game=Concentration,
    flow=ConcentrationFlow,
    review=_review,
    feats=FEATS,
    study=STUDY,
    daily=Daily(
        title="Daily board",
        word="daily",
        category="daily",
        blurb="The same Concentration for everyone.",
        by="length",
        columns={"Tries": "length", "Score": "score"},
        heading="Fewest tries",
        how_to_win="Whoever finds the number in the fewest tries wins.",
        streak_of="found the number",
        won_with=lambda tries, score: f"in {count(tries, 'try', 'tries')}",
        share=_share,
        note="A try is one pair of boxes opened. A wrong guess counts as three tries.",
    ),
    practice=Practice(DigitDrill, DigitDrillFlow, LESSONS, compose),
    scoring=Scoring(
        categories=(Concentration.kind,),
        leaders=(
            Leaders(
                "the best scores",
                "score",
                10,
                {"Player": "name", "Score": "score", "Played": "played"},
                "best score",
            ),
            Leaders(
                "the fewest tries",
                "length",
                10,
                {"Player": "name", "Tries": "length"},
                "fewest tries",
                "the number in {} tries",
            ),
        ),
        winner_words=lambda tally: f"{tally.score:,} points",
        totals={
            "Kind": "category",
            "Played": "played",
            "Guessed": "won",
            "Best score": "score",
            "Fewest tries": "length",
        },
        measure="length",
        figure="{:.1f}".format,
        lately="needed {:.1f} tries on average".format,
    ),
)
