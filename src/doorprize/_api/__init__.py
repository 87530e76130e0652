"""Gathers the public API. Import these names from `doorprize`, since this package may change in any release."""

from doorprize.games.errors import Refusal as Refusal
from doorprize.games.greed.duel import DuelResult as DuelResult
from doorprize.games.greed.rules.position import Choice as Choice
from doorprize.games.greed.rules.position import Position as Position

from .concentration import Concentration as Concentration
from .game import Game as Game
from .greed import Advice as Advice
from .greed import Outcome as Outcome
from .greed import advise as advise
from .greed import duel as duel
from .greed import opponent as opponent
from .greed import outcomes as outcomes
from .greed import position as position
from .greed import score as score
from .reviews import Review as Review
from .reviews import review as review
