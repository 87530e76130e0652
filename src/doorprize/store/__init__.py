"""All the SQL. The store knows nothing of the games: a move is only text here."""

from pathlib import Path

from . import checksum, migrating
from .alerts import Alerts
from .company import Company
from .contests import Contests
from .database import Database
from .facts import Facts
from .feats import Feats
from .games import Games
from .guests import Guests
from .heard import Heard
from .invitations import Invitations
from .news import News
from .pads import Pads
from .players import Players
from .puzzles import Puzzles
from .realms import Realms
from .results import Results
from .rivals import Rivals
from .rulesets import Rulesets
from .talk import Talk


class Store(Database):
    """An open database with today's schema, and the queries for each kind of thing that it holds."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.alerts = Alerts(self)
        self.facts = Facts(self)
        self.players = Players(self)
        self.contests = Contests(self)
        self.company = Company(self)
        self.games = Games(self)
        self.feats = Feats(self)
        self.heard = Heard(self)
        self.talk = Talk(self)
        self.news = News(self)
        self.invitations = Invitations(self)
        self.pads = Pads(self)
        self.puzzles = Puzzles(self)
        self.guests = Guests(self)
        self.realms = Realms(self)
        self.results = Results(self)
        self.rivals = Rivals(self)
        self.rulesets = Rulesets(self)
        try:
            self.run("PRAGMA foreign_keys = ON")
            migrating.bring_up_to_date(self)
            if self.facts.get(checksum.FACT):  # This was a backup, and play is about to change it.
                self.facts.remove(checksum.FACT)
        except BaseException:
            self.close()
            raise
