"""The review of a game of any kind, and what is stored from it."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.games.game import AnyGame
from doorprize.games.listing import Listing, Review
from doorprize.games.practice import Puzzle, Skill
from doorprize.store import Store
from doorprize.store.games import GameRow, SeatRow
from doorprize.store.results import Result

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


def is_out_of_date(result: Result, game: Listing) -> bool:
    """Was this result's skill measured before one of today's opponents was added?"""
    skill = Skill.from_stored(result.skill or "")
    return bool(skill and not skill.covers(game.ladder))


def save(store: Store, game: GameRow, found: Sequence[Findings] | None, today: str) -> None:
    """Store each player's measure of skill, unless they had help. A first review also gives errors to practise."""
    for number, seat in enumerate(store.games.seats(game.id)):
        result = store.results.get(seat.player, game.id) if seat.player else None
        if not result or (result.skill and not is_out_of_date(result, GAMES[game.kind])):
            continue
        if found is None:
            store.results.grade(result.player, game.id, None, "")
            continue
        error, skill, puzzles = found[number]
        if game.coached:
            error, skill = None, None
        with store.transaction():
            store.results.grade(result.player, game.id, error, skill.as_stored() if skill else "null")
            if not result.skill:
                for cost, item in puzzles:
                    store.puzzles.add(result.player, game.kind, json.dumps(item), cost, today)
