"""The dice that a secret gives."""

from doorprize.games.chance import drawer

from .scoring import Dice


def throw(secret: bytes, number: int, dice: int) -> Dice:
    """The game's nth throw, counted from 1, whoever makes it."""
    draw = drawer(secret, f"throw {number}")
    return tuple(sorted(1 + draw(6) for _ in range(dice)))
