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

from .loading import StoredGame

NO_SKILL = "null"  # what is stored for a game that has been reviewed, and gives no measure of skill


class Findings(NamedTuple):
    """What a review says of one seat."""

    error: float | None = None
    skill: Skill | None = None
    puzzles: Sequence[Puzzle] = ()


def review(game: AnyGame) -> Review:
    """Review a game. This touches no store, so it may run in another process."""
    return GAMES[game.kind].review(game.as_played())


def findings(done: Review, seats: Sequence[SeatRow]) -> list[Findings]:
    """List what a review says of each seat. It is left blank for computers, and for friends with no account."""
    return [
        Findings(done.error(number), done.skill(number), done.puzzles(number)) if seat.player else Findings()
        for number, seat in enumerate(seats)
    ]


def findings_of_each(games: Sequence[StoredGame]) -> list[list[Findings] | None]:
    """Review several games, perhaps in another process. One whose odds are not worked out gives None."""
    found: list[list[Findings] | None] = []
    for stored in games:
        game = stored.replayed()
        found.append(findings(review(game), stored.seats) if game.solved else None)
    return found


def is_out_of_date(result: Result, game: Listing) -> bool:
    """Was this result's skill measured before one of today's opponents was added?"""
    skill = Skill.from_stored(result.skill or "")
    return bool(skill and not skill.covers(game.ladder))


def save(store: Store, game: GameRow, found: Sequence[Findings] | None, today: str) -> None:
    """Store each player's measure of skill, unless they had help. A first review also gives errors to practise."""
    for number, seat in enumerate(store.games.seats(game.id)):
        result = store.results.get(seat.player, game.id) if seat.player else None
        if not result:
            continue
        if result.skill and not is_out_of_date(result, GAMES[game.kind]):
            continue
        if found is None:
            store.results.grade(result.player, game.id, error=None, skill="")
            continue
        own = found[number]
        if game.coached:
            own = own._replace(error=None, skill=None)
        is_first_review = not result.skill
        with store.transaction():
            store.results.grade(
                result.player, game.id, own.error, own.skill.as_stored() if own.skill else NO_SKILL
            )
            if is_first_review:
                for cost, item in own.puzzles:
                    store.puzzles.add(result.player, game.kind, json.dumps(item), cost, today)
