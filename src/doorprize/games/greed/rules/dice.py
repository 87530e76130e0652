"""Drawing a game's throws from its secret, so that they can be checked afterwards."""

from doorprize.games.chance import drawer

from .scoring import Dice


def throw(secret: bytes, number: int, dice: int) -> Dice:
    """Return the faces of a throw. Throws are numbered from 1 through the whole game, whoever makes them."""
    draw = drawer(secret, f"throw {number}")
    return tuple(sorted(1 + draw(6) for _ in range(dice)))
