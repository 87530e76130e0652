"""The race, as the rest of the product knows it."""

from doorprize.games.listing import Leaders, Listing, Scoring
from doorprize.games.words import count

from ..digits import STUDY
from .computer import OPPONENTS, PORTRAITS
from .flow import RaceFlow
from .game import PERSON, Race
from .review import review

_WINS = {"Against": "category", "Player": "name", "Won": "won", "Played": "played", "Rate": "rate"}

RACE = Listing(
    title=Race.title,
    blurb="Concentration for two: guess it first",
    game=Race,
    flow=RaceFlow,
    review=review,
    looks_like="concentration",
    opponents=OPPONENTS,
    usual_opponent="attentive",
    first_opponent="forgetful",
    portraits=PORTRAITS,
    study=STUDY,
    scoring=Scoring(
        categories=(*OPPONENTS, PERSON),
        leaders=(
            Leaders("against each opponent", "won", 5, _WINS, "most wins"),
            Leaders(
                "the best scores", "score", 5, {"Player": "name", "Score": "score", "Against": "category"}
            ),
        ),
        feat=lambda tally: f"{count(int(tally.won), 'win')} against {tally.category}",
        totals={
            "Against": "category",
            "Played": "played",
            "Won": "won",
            "Rate": "rate",
            "Best score": "score",
        },
    ),
)
