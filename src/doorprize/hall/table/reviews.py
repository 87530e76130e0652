"""The review of a game of any kind, and what is stored from it."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.games.game import AnyGame
from doorprize.games.listing import Review
from doorprize.games.tuition import Puzzle, Skill
from doorprize.store import Store
from doorprize.store.games import GameRow, SeatRow

from .table import unplayed


class StoredGame(NamedTuple):
    """All that another process needs to replay a game."""

    row: GameRow
    seats: Sequence[SeatRow]
    moves: Sequence[str]


class Findings(NamedTuple):
    """What a review says of one seat."""

    error: float | None = None
    skill: Skill | None = None
    puzzles: Sequence[Puzzle] = ()


def review(game: AnyGame) -> Review:
    """It touches no store, and may run in another process."""
    return GAMES[game.kind].review(game)


def stored_game(store: Store, game: int) -> StoredGame:
    row = store.games.get(game)
    assert row
    return StoredGame(row, store.games.seats(game), store.games.moves(game))


def findings(done: Review, seats: Sequence[SeatRow]) -> list[Findings]:
    """One for each seat. Only those of stored players are worked out."""
    return [
        Findings(done.error(number), done.skill(number), done.puzzles(number)) if seat.player else Findings()
        for number, seat in enumerate(seats)
    ]


def findings_of_each(games: Sequence[StoredGame]) -> list[list[Findings] | None]:
    """None for a game whose rules are not solved. Like `review`, it may run in another process."""
    found: list[list[Findings] | None] = []
    for row, seats, moves in games:
        game = unplayed(row, seats)
        game.replay(moves)
        found.append(findings(review(game), seats) if game.solved else None)
    return found


def save(store: Store, game: GameRow, found: Sequence[Findings] | None, today: str) -> None:
    """A game's first review gives its players' errors to practise, and if unaided, a measure of their skill."""
    for number, seat in enumerate(store.games.seats(game.id)):
        result = store.results.get(seat.player, game.id) if seat.player else None
        if not result or result.skill:
            continue
        if found is None:
            store.results.grade(result.player, game.id, None, "")
            continue
        measured = Findings() if game.coached else found[number]
        with store.transaction():
            store.results.grade(result.player, game.id, measured.error, json.dumps(measured.skill))
            for cost, item in found[number].puzzles:
                store.puzzles.add(result.player, game.kind, json.dumps(item), cost, today)
