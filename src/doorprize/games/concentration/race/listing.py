"""The race, as the rest of the product knows it."""

from doorprize.games.listing import MOST_WINS, Leaders, Listing, Review, Scoring, wins_in_words

from ..digits import STUDY
from .computer import CHARACTERS, OPPONENTS, PORTRAITS
from .flow import RaceFlow
from .game import PERSON, Race
from .highlights import FEATS, best_moment


def _review(game: Race) -> Review:
    from .review import review  # This is imported late, since a door must start at once.

    return review(game)


RACE = Listing(
    title=Race.title,
    blurb="Concentration for two: guess it first",
    game=Race,
    flow=RaceFlow,
    review=_review,
    short_name="race",
    introduction="Concentration for two. Take turns on one board: the first to guess the number wins.",
    looks_like="concentration",
    opponents=OPPONENTS,
    usual_opponent="attentive",
    characters=CHARACTERS,
    portraits=PORTRAITS,
    feats=FEATS,
    best_moment=best_moment,
    study=STUDY,
    scoring=Scoring(
        categories=(*OPPONENTS, PERSON),
        leaders=(
            MOST_WINS,
            Leaders(
                "the best scores", "score", 5, {"Player": "name", "Score": "score", "Against": "category"}
            ),
        ),
        winner_words=wins_in_words,
        totals={
            "Against": "category",
            "Played": "played",
            "Won": "won",
            "Win rate": "rate",
            "Best score": "score",
        },
    ),
)
