"""Which of the opponents' lines a player had heard as each game began."""

from .database import Database


class Heard:
    def __init__(self, database: Database) -> None:
        self._db = database
