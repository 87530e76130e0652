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
    cleared: bool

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
        """Clearing the board always scores most, so a score is held only against par's for the same aim."""
        par = self.par
        if self.score is None:
            return f"You gave up. Par reads this number in {par.tries} tries."
        if self.cleared:
            return f"You cleared the board for {self.score:,}. Par does that for {par.score:,}."
        how = "Under par!" if self.tries < par.tries else "That is par!" if self.tries == par.tries else ""
        return f"Your tries: {self.tries}. Par reads it in {par.tries}, and scores {par.early_score:,}. {how}".strip()

    def page(self, seat: int, *, own: bool = False) -> Page:
        rows = [
            ("This game", "none" if self.score is None else f"{self.score:,}", str(self.tries)),
            ("Par, reading early", f"{self.par.early_score:,}", str(self.par.tries)),
            ("Par, clearing the board", f"{self.par.score:,}", "-"),
        ]
        blocks: list[Block] = [
            Grid(("Player", "Score", "Tries"), "<>>", rows),
            "Par forgets nothing, sees nothing unseen, and opens new boxes in letter order. Reading early, it "
            "guesses as soon as one number fits. Clearing the board scores more, but takes more tries.",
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
    last, lapses = game.state, list(forgotten.values())
    return Review(last.score, last.tries, par(game.states[1]), lapses, guesses, len(last.cleared) == 25)
