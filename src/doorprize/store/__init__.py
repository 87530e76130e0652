"""Internal. All the SQL. It knows nothing of the games: a move is only text here."""

from pathlib import Path

from .database import Database
from .games import Games
from .guests import Guests
from .invitations import Invitations
from .players import Players
from .puzzles import Puzzles
from .realms import Realms
from .results import Results
from .rulesets import Rulesets


class Store(Database):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.players = Players(self)
        self.games = Games(self)
        self.invitations = Invitations(self)
        self.puzzles = Puzzles(self)
        self.guests = Guests(self)
        self.realms = Realms(self)
        self.results = Results(self)
        self.rulesets = Rulesets(self)
