"""Turning what is stored into a game, in this process or in another."""

import json
from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from doorprize.config.solution_cache import DISK
from doorprize.games.catalogue import GAMES
from doorprize.games.flow import AnyFlow
from doorprize.games.game import AnyGame
from doorprize.games.page import Json
from doorprize.store import Store
from doorprize.store.games import GameRow, SeatRow


class Classes(NamedTuple):
    game: type[AnyGame]
    flow: type[AnyFlow]


def classes_of(row: GameRow) -> Classes:
    """Choose between a game's drill, its score pad, and the game itself."""
    listing = GAMES[row.kind]
    if listing.practice and row.terms.practice:
        return Classes(listing.practice.drill, listing.practice.flow)
    if row.terms.real_dice and listing.pad:
        return Classes(listing.pad.game, listing.pad.flow)
    return Classes(listing.game, listing.flow)


def read_rules(stored: str) -> Json | None:
    """Read rules as they are stored. A game with no choice of rules has None."""
    rules: Json | None = json.loads(stored) if stored else None
    return rules


def unplayed(row: GameRow, seats: Sequence[SeatRow]) -> AnyGame:
    """Make the game as it stood before its first move."""
    names = [seat.name for seat in seats]
    programs = [seat.program for seat in seats]
    return classes_of(row).game(names, read_rules(row.rules), programs, DISK)


class StoredGame(NamedTuple):
    """All that another process needs to replay a game."""

    row: GameRow
    seats: Sequence[SeatRow]
    moves: Sequence[str]

    def replayed(self) -> AnyGame:
        game = unplayed(self.row, self.seats)
        game.replay(self.moves)
        return game


def stored_games(store: Store, games: Iterable[int], enough_moves: float = inf) -> list[StoredGame]:
    """Read these games in order, and stop early once those that have been read have `enough_moves` in all."""
    found = []
    moves = 0
    for game in games:
        row = store.games.get(game)
        assert row
        found.append(StoredGame(row, store.games.seats(game), store.games.moves(game)))
        moves += len(found[-1].moves)
        if moves >= enough_moves:
            break
    return found
