"""Numbers that follow from a secret. Stored games are verified against this, so it can never change.

docs/fair-dice.md gives the method.
"""

import hmac
from collections.abc import Callable
from itertools import chain, count


def drawer(secret: bytes, label: str) -> Callable[[int], int]:
    """Each call gives a number below its bound."""
    stream = chain.from_iterable(hmac.digest(secret, f"{label} {n}".encode(), "sha256") for n in count())
    # Bytes past the last whole multiple are skipped, or low numbers would come up more often.
    return lambda bound: next(byte % bound for byte in stream if byte < 256 - 256 % bound)
