"""The review of a game whose exact chances cannot be known. It gives the places, and grades nobody."""

from dataclasses import dataclass
from typing import NamedTuple

from doorprize.games import listing
from doorprize.games.page import Grid, Heading, Json, Page
from doorprize.games.score_sheet import SheetPart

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
    sheet: SheetPart

    def as_json(self) -> Json:
        return {"game": "greed", "players": [player._asdict() for player in self.players]}

    def verdict(self, seat: int) -> str:
        return ""

    def page(self, seat: int, *, own: bool = False) -> Page:
        players = list(self.players)
        if own:
            players[seat] = players[seat]._replace(name="You")
        players.sort(key=lambda player: player.place or len(self.players) + 1)
        columns = ("Place", "Player", "Score", "Turns", "Busts", "Best turn")
        grid = Grid(columns, "><>>>>", [_row(player) for player in players])
        why_ungraded = f"Exact chances are {self.inexact}, so nobody is graded."
        return Page("Review", [grid, why_ungraded, Heading("The score sheet"), self.sheet])


def _row(player: Placing) -> tuple[str, ...]:
    place = "-" if player.place is None else str(player.place)
    figures = (player.score, player.turns, player.busts, player.best_turn)
    return place, player.name, *(f"{figure:,}" for figure in figures)


def places(game: Greed, inexact: str) -> UngradedReview:
    sheet = game.score_sheet(len(game.moves))
    figures = sheet.figures()
    players = []
    for seat, name in enumerate(game.names):
        column = sheet.column_of(seat)
        if column:
            players.append(Placing(column.place, name, column.score, *figures[seat]))
        else:
            players.append(Placing(None, name, 0, 0, 0, 0))
    return UngradedReview(players, inexact, sheet.latest())
