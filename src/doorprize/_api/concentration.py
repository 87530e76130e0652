"""The public class for playing Concentration from Python. Nothing is saved."""

from typing import Any

from doorprize.games.concentration import game
from doorprize.games.concentration.digits import fitting
from doorprize.games.concentration.state import LETTERS, as_typed, box_of
from doorprize.games.errors import Refusal
from doorprize.hall.table import chance, records


class Concentration:
    """A game of Concentration. It tells only what a player would see, and a move that is refused costs nothing."""

    def __init__(self, *, seed: int | None = None) -> None:
        self._game = game.Concentration(["Player"])
        self._secret = chance.new_secret(seed)
        self._game.submit([], self._secret)  # With no moves to play, this only deals the boxes.

    def open(self, box: str) -> int:
        """Open the box with this letter, and return its value. That of the wild card is 0."""
        place = box_of(str(box).strip())
        self._game.play(f"open {LETTERS[place]}")
        return self._game.state.values[place]

    def guess(self, number: str | int) -> bool:
        """Guess the hidden number, and return whether the guess was right."""
        self._game.play(f"guess {as_typed(str(number))}")
        return self._game.state.solved

    @property
    def closed(self) -> str:
        """The letters of the boxes that can be opened."""
        state = self._game.state
        return "".join(
            letter for box, letter in enumerate(LETTERS) if box not in state.cleared and box != state.open
        )

    @property
    def slices(self) -> dict[str, str]:
        """For the letter of each box that is cleared, the name of the slice of a digit that it shows."""
        return {
            letter: part.name for letter, part in zip(LETTERS, self._game.state.slices, strict=True) if part
        }

    @property
    def fits(self) -> list[list[int]]:
        """For each column, the digits that agree with the slices shown so far."""
        return fitting(self._game.state.slices)

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def tries(self) -> int:
        """The number of pairs chosen, plus 3 for each wrong guess."""
        return self._game.state.tries

    @property
    def score(self) -> int | None:
        return self._game.state.score

    def record(self) -> dict[str, Any]:
        """Return the finished game as data that can be saved as JSON."""
        if not self.over:
            raise Refusal("The game is not over, and its record holds the answer.")
        return records.of(self._game, self._secret)
