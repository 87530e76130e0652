"""The review of a game that has no chances to go by. It gives the places, and grades nobody."""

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
    why_ungraded: str
    sheet: SheetPart

    def as_json(self) -> Json:
        return {"game": "greed", "players": [player._asdict() for player in self.players]}

    def verdict(self, seat: int) -> str:
        return ""

    @property
    def best_first(self) -> list[int]:
        """The seats in the order of their places."""
        return sorted(
            range(len(self.players)), key=lambda seat: self.players[seat].place or len(self.players) + 1
        )

    def grid(self, you: int | None) -> Grid:
        rows = [_row(self.players[seat], is_you=seat == you) for seat in self.best_first]
        return Grid(("Place", "Player", "Score", "Turns", "Busts", "Best turn"), "><>>>>", rows)

    def page(self, seat: int, *, own: bool = False) -> Page:
        grid = self.grid(seat if own else None)
        return Page("Review", [grid, self.why_ungraded, Heading("The score sheet"), self.sheet])


def _row(player: Placing, *, is_you: bool) -> tuple[str, ...]:
    place = "-" if player.place is None else str(player.place)
    figures = (player.score, player.turns, player.busts, player.best_turn)
    return place, "You" if is_you else player.name, *(f"{figure:,}" for figure in figures)


def places(game: Greed, why_ungraded: str) -> UngradedReview:
    sheet = game.score_sheet(len(game.moves))
    figures = sheet.figures()
    players = []
    for seat, name in enumerate(game.names):
        column = sheet.column_of(seat)
        if column:
            players.append(Placing(column.place, name, column.score, *figures[seat]))
        else:
            players.append(Placing(None, name, 0, 0, 0, 0))
    return UngradedReview(players, why_ungraded, sheet.latest())
