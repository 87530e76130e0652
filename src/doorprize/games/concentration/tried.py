"""The wrong guesses so far."""

from collections.abc import Iterator
from itertools import islice


class Tried:
    """An ordered set of guesses that never changes.

    The states of one game share a single growing list, and each sees only its first `_length` guesses.
    So adding the thousandth guess costs no more than adding the first.
    """

    __slots__ = ("_length", "_order", "_places")

    def __init__(self) -> None:
        self._order: list[str] = []
        self._places: dict[str, int] = {}
        self._length = 0

    def plus(self, guess: str) -> "Tried":
        """Return these guesses and one more."""
        longer = Tried()
        if 0 < self._length == len(self._order):
            longer._order = self._order
            longer._places = self._places
        else:
            # The list cannot be shared. Either it is the empty one that every game starts from,
            # or a move was taken back, and what followed it may still be in use.
            longer._order = list(self)
            longer._places = {each: place for place, each in enumerate(self)}
        longer._order.append(guess)
        longer._places[guess] = self._length
        longer._length = self._length + 1
        return longer

    def latest(self, most: int) -> tuple[str, ...]:
        first = max(self._length - most, 0)
        return tuple(self._order[first : self._length])

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return islice(self._order, self._length)

    def __contains__(self, guess: str) -> bool:
        place = self._places.get(guess)
        return place is not None and place < self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tried) and list(self) == list(other)
