"""A game with no exact chances, looked back on. Nobody is graded."""

from dataclasses import dataclass
from typing import NamedTuple

from doorprize.games import listing
from doorprize.games.page import Grid, Json, Page

from ..game import Greed


class Placing(NamedTuple):
    place: int | None
    name: str
    score: int
    turns: int
    busts: int
    best_turn: int


@dataclass
class Places(listing.Review):
    players: list[Placing]
    inexact: str

    def as_json(self) -> Json:
        return {"game": "greed", "players": [each._asdict() for each in self.players]}

    def verdict(self, seat: int) -> str:
        return ""

    def page(self, seat: int, *, own: bool = False) -> Page:
        order = sorted(range(len(self.players)), key=lambda n: (self.players[n].place or 0, n))
        rows = [
            (str(place or "-"), "You" if own and n == seat else name, *(f"{figure:,}" for figure in figures))
            for n in order
            for place, name, *figures in [self.players[n]]
        ]
        grid = Grid(("Place", "Player", "Score", "Turns", "Busts", "Best turn"), "><>>>>", rows)
        return Page("Review", [grid, f"Exact chances are {self.inexact}, so nobody is graded."])


def places(game: Greed) -> Places:
    busts, state = [0] * len(game.names), game.state
    for before, after in zip(game.states, game.states[1:], strict=False):
        side = after.sides[before.seat]
        if side.turns > before.sides[before.seat].turns and not side.last_turn:
            busts[before.seat] += 1
    return Places(
        [
            Placing(
                state.places[seat] if state.over else None,
                name,
                side.score,
                side.turns,
                busts[seat],
                side.best_turn,
            )
            for seat, (name, side) in enumerate(zip(game.names, state.sides, strict=True))
        ],
        game.inexact,
    )
