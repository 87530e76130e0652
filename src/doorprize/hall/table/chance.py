"""Every throw and deal follows from a game's secret. docs/fair-dice.md gives the method.

Stored games are verified against this, so it can never change.
"""

import hashlib
import hmac
import os
from collections.abc import Iterator
from itertools import count

from doorprize.games.concentration.state import VALUES, deal_move
from doorprize.games.greed.game import Thrower
from doorprize.games.greed.rules.scoring import Dice


def new_secret(seed: int | None = None) -> bytes:
    return os.urandom(32) if seed is None else hashlib.sha256(f"doorprize seed {seed}".encode()).digest()


def daily_secret(installation: bytes, day: str) -> bytes:
    return hmac.digest(installation, f"daily {day}".encode(), "sha256")


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def throw(secret: bytes, number: int, dice: int) -> Dice:
    """The game's nth throw, counted from 1, whoever makes it."""
    stream = _stream(secret, f"throw {number}")
    return tuple(sorted(1 + _below(stream, 6) for _ in range(dice)))


def thrower(secret: bytes, thrown: int = 0) -> Thrower:
    numbers = count(thrown + 1)
    return lambda dice: throw(secret, next(numbers), dice)


def deal(secret: bytes) -> str:
    stream = _stream(secret, "deal")
    digits = [1 + _below(stream, 9), *(_below(stream, 10) for _ in range(4))]
    pile = list(VALUES)
    return deal_move("".join(map(str, digits)), [pile.pop(_below(stream, len(pile))) for _ in VALUES])


def _stream(secret: bytes, label: str) -> Iterator[int]:
    for block in count():
        # Not hmac.digest, which gives up the interpreter's lock: on a busy server that costs more than the hash.
        yield from hmac.new(secret, f"{label} {block}".encode(), "sha256").digest()


def _below(stream: Iterator[int], bound: int) -> int:
    """Bytes past the last whole multiple are skipped, or low numbers would come up more often."""
    return next(byte % bound for byte in stream if byte < 256 - 256 % bound)
