"""Greed, as the rest of the product knows it."""

from ..listing import Leaders, Listing, Scoring
from ..words import count
from .coach.places import places
from .coach.review import grade, points, review
from .computer.opponents import DEFAULT, OPPONENTS
from .flow import GreedFlow
from .game import GROUPS, PEOPLE, Greed
from .pad import Pad, PadFlow
from .rules.ruleset import PRESET_NOTES

_WINS = {"Against": "category", "Player": "name", "Won": "won", "Played": "played", "Rate": "rate"}

GREED = Listing(
    title="Greed",
    blurb="Six dice, first to 10,000",
    game=Greed,
    flow=GreedFlow,
    review=lambda game: review(game.solution(), game) if game.exact else places(game),
    pad=(Pad, PadFlow),
    opponents=OPPONENTS,
    usual_opponent=DEFAULT,
    presets=PRESET_NOTES,
    scoring=Scoring(
        categories=(*OPPONENTS, PEOPLE, GROUPS),
        leaders=(
            Leaders("against each opponent", "won", 5, _WINS),
            Leaders(
                "the biggest turn",
                "best_turn",
                5,
                {"Player": "name", "Points": "best_turn", "Against": "category"},
            ),
            Leaders(
                "the quickest win", "length", 5, {"Player": "name", "Turns": "length", "Against": "category"}
            ),
        ),
        feat=lambda tally: f"{count(int(tally.won), 'win')} against {tally.category}",
        totals={
            "Against": "category",
            "Played": "played",
            "Won": "won",
            "Rate": "rate",
            "Best turn": "best_turn",
        },
        measure="error",
        figure=points,
        lately=lambda error: f"gave away {points(error)} points of chance a game: grade {grade(error)}",
    ),
)
