"""The review of a game of Concentration. It names no value that the player did not see, and never the answer."""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from .. import listing
from ..errors import Refusal
from ..page import Block, Grid, Heading, Json, Page
from ..words import count
from .digits import fitting
from .game import Concentration
from .help import TRIES_EXPLAINED
from .perfect_memory import PerfectMemory, play_with_perfect_memory
from .reading import READABLE, fits_in, numbers_that_fit
from .state import LETTERS, box_of, parse

GUESSES_LISTED = 100


class Forgotten(NamedTuple):
    """A match whose boxes had both been seen when the player opened a pair that did not match."""

    move: int  # the number of that move, counted from 1
    boxes: str
    value: int


class Guess(NamedTuple):
    move: int
    guess: str
    fitted: int  # how many numbers were still possible
    right: bool


@dataclass
class Review(listing.Review):
    score: int | None
    tries: int
    perfect: PerfectMemory
    forgotten: list[Forgotten]
    guesses: list[Guess]
    cleared: bool  # whether the player cleared the whole board

    def as_json(self) -> Json:
        return {
            "game": "concentration",
            "score": self.score,
            "tries": self.tries,
            "par": {
                "score": self.perfect.score,
                "tries": self.perfect.tries,
                "early_score": self.perfect.early_score,
            },
            "forgotten": [each._asdict() for each in self.forgotten],
            "guesses": [each._asdict() for each in self.guesses],
        }

    def verdict(self, seat: int) -> str:
        """Compare the player's tries with those that a perfect memory took to do the same thing.

        No second score is named, since it would stand unexplained beside the player's own. Watchers read this too,
        so it does not say "you".
        """
        they = "A player with a perfect memory"
        if self.score is None:
            return f"{they} found the number in {_tries(self.perfect.tries)}."
        fitted = self.guesses[-1].fitted
        if fitted > READABLE:
            return f"That was a lucky guess: {fitted:,} numbers still fitted."
        took = f"That took {_tries(self.tries)}."
        if self.cleared:
            return f"{took} {they} cleared the board in {self.perfect.tries_to_clear}."
        return f"{took} {they} found the number in {self.perfect.tries}."

    def page(self, seat: int, *, own: bool = False) -> Page:
        return Page("Review", [*self._comparison(), *self._guesses(), *self._forgotten()])

    def _comparison(self) -> list[Block]:
        score = "none" if self.score is None else f"{self.score:,}"
        rows = [
            ("This game", score, str(self.tries)),
            ("Perfect memory, guessing early", f"{self.perfect.early_score:,}", str(self.perfect.tries)),
            (
                "Perfect memory, clearing the board",
                f"{self.perfect.score:,}",
                str(self.perfect.tries_to_clear),
            ),
        ]
        return [
            Grid(("Player", "Score", "Tries"), "<>>", rows),
            TRIES_EXPLAINED,
            "The player with a perfect memory had the same deal. They forget nothing, cannot see into closed "
            "boxes, and open new ones from A to Y, so with luck you can beat them.",
            "Guessing early means guessing as soon as only one number fits. "
            "Clearing the board first usually scores more, but takes more tries.",
        ]

    def _guesses(self) -> list[Block]:
        if not self.guesses:
            return []
        rows = [
            (each.guess, "right" if each.right else "wrong", f"{each.fitted:,}")
            for each in self.guesses[-GUESSES_LISTED:]
        ]
        title = "Guesses" if len(rows) == len(self.guesses) else f"The last {len(rows)} guesses"
        return [Heading(title), Grid(("Guess", "Was", "Numbers still possible"), "<<>", rows)]

    def _forgotten(self) -> list[Block]:
        heading = Heading("Matches seen and forgotten")
        if not self.forgotten:
            return [heading, "None."]
        rows = [(str(each.move), " and ".join(each.boxes), str(each.value)) for each in self.forgotten]
        return [
            heading,
            "At each of these moves, both boxes had been seen already, but others were picked.",
            Grid(("Move", "Boxes", "Value"), "<<>", rows),
        ]


def review(game: Concentration) -> Review:
    if not game.moves:
        raise Refusal("That record has no deal, so there is nothing to review.")
    return Review(
        score=game.state.score,
        tries=game.state.tries,
        perfect=play_with_perfect_memory(dealt=game.states[1]),
        forgotten=_forgotten_matches(game),
        guesses=_guesses_made(game),
        cleared=game.state.all_cleared,
    )


def _tries(number: int) -> str:
    return count(number, "try", "tries")


def _forgotten_matches(game: Concentration) -> list[Forgotten]:
    """List each forgotten match once, at the first move that passed it over."""
    seen: set[int] = set()
    by_value: dict[int, Forgotten] = {}
    for number, move in enumerate(game.moves, 1):
        verb, rest = parse(move)
        if verb != "open":
            continue
        state = game.states[number]
        if state.misses > game.states[number - 1].misses:
            for first, second in combinations(sorted(seen - state.cleared), 2):
                value = state.values[first]
                if value == state.values[second] and value not in by_value:
                    by_value[value] = Forgotten(number, LETTERS[first] + LETTERS[second], value)
        seen.add(box_of(rest[0]))
    return list(by_value.values())


def _guesses_made(game: Concentration) -> list[Guess]:
    # The count is carried along, because counting afresh at each of thousands of guesses would be slow.
    guesses = []
    fits: list[list[int]] = []
    possible = 0
    for number, move in enumerate(game.moves, 1):
        verb, rest = parse(move)
        state = game.states[number]
        if verb == "deal" or state.cleared != game.states[number - 1].cleared:
            fits = fitting(state.slices)
            possible = numbers_that_fit(state)
        if verb == "guess":
            guesses.append(Guess(number, rest[0], possible, state.solved))
            if fits_in(fits, rest[0]):
                possible -= 1
    return guesses
