"""A game looked back on. It names no value that the player did not see, and never the answer."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

from .. import listing
from ..errors import Refusal
from ..page import Block, Grid, Heading, Page
from .digits import fitting
from .game import Concentration
from .par import Par, fits_in, numbers_that_fit, par
from .state import LETTERS, box_of, parse


class Forgotten(NamedTuple):
    move: int  # the non-match that was made instead, counted from 1
    boxes: str
    value: int


class Guess(NamedTuple):
    move: int
    guess: str
    fitted: int
    right: bool


@dataclass
class Review(listing.Review):
    score: int | None
    tries: int
    par: Par
    forgotten: list[Forgotten]
    guesses: list[Guess]

    def as_json(self) -> dict[str, Any]:
        return {
            "game": "concentration",
            "score": self.score,
            "tries": self.tries,
            "par": self.par._asdict(),
            "forgotten": [each._asdict() for each in self.forgotten],
            "guesses": [each._asdict() for each in self.guesses],
        }

    def verdict(self, seat: int) -> str:
        yours = "You gave up" if self.score is None else f"Your tries: {self.tries}"
        return f"{yours}. Par is {self.par.tries} tries, or {self.par.score:,} points."

    def page(self, seat: int, *, own: bool = False) -> Page:
        rows = [
            ("This game", "none" if self.score is None else f"{self.score:,}", str(self.tries)),
            ("Par", f"{self.par.score:,}", str(self.par.tries)),
        ]
        blocks: list[Block] = [
            Grid(("Player", "Score", "Tries"), "<>>", rows),
            "Par forgets nothing, sees nothing unseen, and opens new boxes in letter order. Its score is for "
            "clearing the board, and its tries are for stopping as soon as one number fits.",
        ]
        if self.guesses:
            guesses = [
                (g.guess, "right" if g.right else "wrong", f"{g.fitted:,}") for g in self.guesses[-100:]
            ]
            title = "Guesses" if len(guesses) == len(self.guesses) else f"The last {len(guesses)} guesses"
            blocks += [Heading(title), Grid(("Guess", "Was", "Numbers that fitted"), "<<>", guesses)]
        blocks.append(Heading("Matches seen and forgotten"))
        lapses = [(str(each.move), " and ".join(each.boxes), str(each.value)) for each in self.forgotten]
        blocks.append(Grid(("Move", "Boxes", "Value"), "><>", lapses) if lapses else "None.")
        return Page("Review", blocks)


def review(game: Concentration) -> Review:
    if not game.moves:
        raise Refusal("That record has no deal, so there is nothing to review.")
    seen: set[int] = set()
    forgotten: dict[int, Forgotten] = {}
    guesses, fits, fitted = [], list[list[int]](), 0
    for number, move in enumerate(game.moves, 1):
        before, state = game.states[number - 1 : number + 1]
        verb, rest = parse(move)
        if verb == "deal" or state.cleared != before.cleared:
            fits, fitted = fitting(state.slices), numbers_that_fit(state)
        if verb == "guess":
            guesses.append(Guess(number, rest[0], fitted, state.solved))
            fitted -= fits_in(fits, rest[0])
        if verb != "open":
            continue
        if state.misses > before.misses:
            for first, second in combinations(sorted(seen - state.cleared), 2):
                if (value := state.values[first]) == state.values[second]:
                    forgotten.setdefault(value, Forgotten(number, LETTERS[first] + LETTERS[second], value))
        seen.add(box_of(rest[0]))
    return Review(game.state.score, game.state.tries, par(game.states[1]), list(forgotten.values()), guesses)
