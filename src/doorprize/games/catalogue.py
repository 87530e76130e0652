"""The list of games. A new game is its own folders, and a line here."""

from .concentration.listing import CONCENTRATION
from .concentration.race.listing import RACE
from .errors import unknown
from .greed.listing import GREED
from .listing import Listing

GAMES = {each.kind: each for each in (GREED, CONCENTRATION, RACE)}
DAILY = CONCENTRATION  # one go a day, the same for everyone
USUAL = GREED  # what an invitation or a set of house rules is for, unless it says


def listing(kind: object) -> Listing:
    if (word := str(kind).strip().lower()) not in GAMES:
        raise unknown("game", kind, GAMES)
    return GAMES[word]
