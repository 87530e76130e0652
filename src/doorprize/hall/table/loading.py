"""Turning a stored row into a game that its moves can be replayed on."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from doorprize.config.solution_cache import DISK
from doorprize.games.catalogue import GAMES
from doorprize.games.flow import AnyFlow
from doorprize.games.game import AnyGame
from doorprize.games.page import Json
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
