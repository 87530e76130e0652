"""Concentration, in memory."""

from typing import Any

from doorprize.games.concentration import game
from doorprize.games.concentration.digits import fitting
from doorprize.games.concentration.state import LETTERS, as_typed, box_of
from doorprize.games.errors import Refusal
from doorprize.hall.table import chance, records


class Concentration:
    """It tells only what a player would see. A move that is refused costs nothing."""

    def __init__(self, *, seed: int | None = None) -> None:
        self._game, self._secret = game.Concentration(["Player"]), chance.new_secret(seed)
        self._game.submit([], self._secret)

    def open(self, box: str) -> int:
        """By its letter. It gives the value, which for the wild box is 0."""
        self._game.play(f"open {LETTERS[place := box_of(str(box).strip())]}")
        return self._game.state.values[place]

    def guess(self, number: str | int) -> bool:
        self._game.play(f"guess {as_typed(str(number))}")
        return self._game.state.solved

    @property
    def closed(self) -> str:
        """The letters of the boxes that can be opened."""
        state = self._game.state
        return "".join(
            each for box, each in enumerate(LETTERS) if box not in state.cleared and box != state.open
        )

    @property
    def slices(self) -> dict[str, str]:
        """The name of the slice under each box that has lifted."""
        return {
            letter: part.name for letter, part in zip(LETTERS, self._game.state.slices, strict=True) if part
        }

    @property
    def fits(self) -> list[list[int]]:
        """For each column, the digits that agree with those slices."""
        return fitting(self._game.state.slices)

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def tries(self) -> int:
        return self._game.state.tries

    @property
    def score(self) -> int | None:
        return self._game.state.score

    def record(self) -> dict[str, Any]:
        if not self.over:
            raise Refusal("The game is not over, and its record holds the answer.")
        return records.of(self._game, self._secret)
