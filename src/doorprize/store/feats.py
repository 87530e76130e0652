"""The feats that each player has done, and the older games that are still to be looked through for them."""

from .database import Database


class Feats:
    def __init__(self, database: Database) -> None:
        self._db = database
