"""The review of a game whose exact chances cannot be known. It gives the places, and grades nobody."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from doorprize.games import listing
from doorprize.games.page import Grid, Json, Page

from ..game import Greed


class Placing(NamedTuple):
    place: int | None  # None until the game is over
    name: str
    score: int
    turns: int
    busts: int
    best_turn: int


@dataclass
class UngradedReview(listing.Review):
    players: list[Placing]
    inexact: str  # why the chances cannot be known

    def as_json(self) -> Json:
        return {"game": "greed", "players": [player._asdict() for player in self.players]}

    def verdict(self, seat: int) -> str:
        return ""

    def page(self, seat: int, *, own: bool = False) -> Page:
        players = list(self.players)
        if own:
            players[seat] = players[seat]._replace(name="You")
        players.sort(key=lambda player: 0 if player.place is None else player.place)
        columns = ("Place", "Player", "Score", "Turns", "Busts", "Best turn")
        grid = Grid(columns, "><>>>>", [_row(player) for player in players])
        return Page("Review", [grid, f"Exact chances are {self.inexact}, so nobody is graded."])


def _row(player: Placing) -> tuple[str, ...]:
    place = "-" if player.place is None else str(player.place)
    figures = (player.score, player.turns, player.busts, player.best_turn)
    return place, player.name, *(f"{figure:,}" for figure in figures)


def places(game: Greed) -> UngradedReview:
    state = game.state
    busts = _busts_by_seat(game)
    players = []
    for seat, side in enumerate(state.sides):
        place = state.places[seat] if state.over else None
        players.append(Placing(place, game.names[seat], side.score, side.turns, busts[seat], side.best_turn))
    return UngradedReview(players, game.inexact)


def _busts_by_seat(game: Greed) -> list[int]:
    busts = [0] * len(game.names)
    for before, after in pairwise(game.states):
        seat = before.seat
        turn_ended = after.sides[seat].turns > before.sides[seat].turns
        if turn_ended and not after.sides[seat].last_turn:
            busts[seat] += 1
    return busts
