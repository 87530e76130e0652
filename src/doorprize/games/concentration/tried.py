"""The wrong guesses so far."""

from collections.abc import Iterator
from itertools import islice


class Tried:
    """Each state of a game shares one growing record of them, so a thousandth costs no more than the first."""

    __slots__ = ("_length", "_order", "_places")

    def __init__(self) -> None:
        self._order: list[str] = []
        self._places: dict[str, int] = {}
        self._length = 0

    def plus(self, guess: str) -> "Tried":
        longer = Tried()
        if 0 < self._length == len(self._order):
            longer._order, longer._places = self._order, self._places
        else:  # a move was taken back, and what followed it may still be in use
            longer._order, longer._places = list(self), {each: place for place, each in enumerate(self)}
        longer._order.append(guess)
        longer._places[guess], longer._length = self._length, self._length + 1
        return longer

    def latest(self, most: int) -> tuple[str, ...]:
        return tuple(self._order[max(self._length - most, 0) : self._length])

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return islice(self._order, self._length)

    def __contains__(self, guess: str) -> bool:
        return self._places.get(guess, self._length) < self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tried) and list(self) == list(other)
