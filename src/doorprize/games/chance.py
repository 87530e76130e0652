"""Numbers that follow from a secret. Stored games are verified against them, so the method can never change.

docs/fair-dice.md describes it.
"""

import hmac
from collections.abc import Callable, Iterator
from itertools import count

BYTE_VALUES = 256


def drawer(secret: bytes, label: str) -> Callable[[int], int]:
    """Return a function that takes a bound, and draws the next number from 0 up to just below it."""
    stream = _endless_bytes(secret, label)

    def draw(bound: int) -> int:
        # Bytes past the last whole multiple are skipped, or low numbers would come up more often.
        limit = BYTE_VALUES - BYTE_VALUES % bound
        byte = next(stream)
        while byte >= limit:
            byte = next(stream)
        return byte % bound

    return draw


def _endless_bytes(secret: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(secret, f"{label} {block}".encode(), "sha256")
