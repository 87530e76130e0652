"""Guests on a server: when each last came, and what each would lose by being deleted."""

from typing import NamedTuple

from .database import Database
from .invitations import STILL_WAITING


class Guest(NamedTuple):
    id: int
    visited: float
    has_way_back: bool  # a browser's cookie, or a terminal's code
    has_belongings: bool  # games, house rules or positions to practise
    is_awaited: bool  # in an open invitation, or an unfinished game with other people


class Guests:
    def __init__(self, database: Database) -> None:
        self._db = database

    def after(self, player: int, most: int, now: float) -> list[Guest]:
        """List the guests whose IDs follow this one, in order."""
        sql = f"""SELECT id, coalesce(visited, ?3),
                     EXISTS (SELECT 1 FROM credentials WHERE player = players.id),
                     EXISTS (SELECT 1 FROM seats WHERE player = players.id)
                         OR EXISTS (SELECT 1 FROM rulesets WHERE player = players.id)
                         OR EXISTS (SELECT 1 FROM puzzles WHERE player = players.id),
                     EXISTS (
                         SELECT 1 FROM invited CROSS JOIN invitations USING (code)
                         WHERE player = players.id AND {STILL_WAITING} AND expires > ?3
                     ) OR EXISTS (
                         SELECT 1 FROM seats INDEXED BY open_seats JOIN games ON games.id = game
                         WHERE player = players.id AND open AND clock <> 'none'
                     )
                 FROM players WHERE realm = 'server' AND key IS NULL AND id > ?1 ORDER BY id LIMIT ?2"""
        return list(map(Guest._make, self._db.run(sql, player, most, now)))
