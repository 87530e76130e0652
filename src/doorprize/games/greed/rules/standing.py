"""How a table of three or more stands as a turn begins, with those who have given up left out."""

from typing import NamedTuple

from .position import Position, rest_of
from .ruleset import BUSTS, STEP


class Standing(NamedTuple):
    """Players are numbered here in their order of play, from the first who is still in. Scores are in steps."""

    scores: tuple[int, ...]
    busts: tuple[int, ...]  # in a row. They are all 0 unless a third costs points.
    mover: int
    to_come: tuple[int, ...]  # who still gets a turn, if the ending has begun or this turn begins it
    closing: bool  # The ending has begun.

    @classmethod
    def of(cls, position: Position) -> "Standing":
        rest = rest_of(position)
        assert rest, "A game for two has exact chances."
        counts_busts = position.rules.three_busts
        return cls(
            scores=tuple([position.scores[seat] // STEP for seat in rest.playing]),
            busts=tuple([rest.busts[seat] % BUSTS if counts_busts else 0 for seat in rest.playing]),
            mover=rest.playing.index(position.seat),
            to_come=tuple([rest.playing.index(seat) for seat in rest.to_come]),
            closing=rest.closing,
        )

    @property
    def own(self) -> int:
        """The mover's score."""
        return self.scores[self.mover]

    @property
    def rivals(self) -> list[int]:
        """The other players, in the order in which they will have the dice."""
        return [*range(self.mover + 1, len(self.scores)), *range(self.mover)]
