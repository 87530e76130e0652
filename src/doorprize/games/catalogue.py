"""The list of games. A new game is its own folders, and a line here."""

from .concentration.listing import CONCENTRATION
from .concentration.race.listing import RACE
from .errors import unknown
from .greed.listing import GREED
from .greed.sprint.listing import SPRINT
from .listing import Listing

GAMES = {each.kind: each for each in (GREED, SPRINT, CONCENTRATION, RACE)}
DAILIES = {kind: game.daily for kind, game in GAMES.items() if game.daily}
USUAL = GREED  # what an invitation or a set of house rules is for, unless it says


def for_two(game: Listing) -> Listing:
    """Return the form of this game that two can play, which may be the game itself."""
    return next(each for each in GAMES.values() if each.looks == game.looks and each.most_players > 1)


def listing(kind: object) -> Listing:
    """Look a game up by its kind, in any letter case. Raises a `Refusal` if there is none."""
    word = str(kind).strip().lower()
    if word not in GAMES:
        raise unknown("game", kind, GAMES)
    return GAMES[word]
