"""A race looked back on."""

from dataclasses import dataclass
from typing import NamedTuple

from doorprize.games import listing
from doorprize.games.page import Grid, Json, Page
from doorprize.games.words import count

from ..par import numbers_that_fit
from ..state import box_of
from .game import Race


class Runner(NamedTuple):
    name: str
    matches: int
    misses: int
    forgotten: int  # misses made with a match to be had from boxes already shown
    wrong_guesses: int
    readable: int  # turns begun, and not won, when only one number fitted


@dataclass
class Review(listing.Review):
    players: list[Runner]

    def as_json(self) -> Json:
        return {"game": Race.kind, "players": [each._asdict() for each in self.players]}

    def verdict(self, seat: int) -> str:
        own = self.players[seat]
        said = f"{count(own.matches, 'match', 'matches')} made, and {own.forgotten} forgotten."
        early = f" The number could have been read {count(own.readable, 'turn')} sooner."
        return said + early if own.readable else said

    def page(self, seat: int, *, own: bool = False) -> Page:
        first, second = self.players[seat], self.players[1 - seat]
        labels = (
            "Matches",
            "Non-matches",
            "With a match forgotten",
            "Wrong guesses",
            "Turns lost when it could be read",
        )
        rows = [(label, str(a), str(b)) for label, a, b in zip(labels, first[1:], second[1:], strict=True)]
        return Page(
            "Review", [Grid(("In this race", "You" if own else first.name, second.name), "<>>", rows)]
        )


def review(game: Race) -> Review:
    figures, seen, known = [[0] * 5, [0] * 5], set[int](), False
    for move, before, state in zip(map(game.spelt, game.moves), game.states, game.states[1:], strict=False):
        old, new = before.board, state.board
        if old.open is None:
            values = [old.values[box] for box in seen - old.cleared]
            known = len(set(values)) < len(values)
        elif move.startswith("open"):
            known = known or any(
                old.values[box] == old.values[old.open] for box in seen - old.cleared - {old.open}
            )
        missed, passed = new.misses > old.misses, state.seat != before.seat
        facts = (
            new.points > old.points,
            missed,
            missed and known,
            passed and not missed,
            passed and numbers_that_fit(old) == 1,
        )
        figures[before.seat] = [
            so_far + fact for so_far, fact in zip(figures[before.seat], facts, strict=True)
        ]
        seen |= {box_of(move[-1])} if move.startswith("open") else set()
    return Review([Runner(name, *each) for name, each in zip(game.names, figures, strict=True)])
