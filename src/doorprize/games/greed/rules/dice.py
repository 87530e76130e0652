"""Drawing a game's throws from its secret, so that they can be checked afterwards."""

from doorprize.games.chance import drawer

from .scoring import Dice


def throw(secret: bytes, number: int, dice: int) -> Dice:
    """Return the faces of a throw. Throws are numbered from 1 through the whole game, whoever makes them."""
    return drawn(secret, f"throw {number}", dice)


def drawn(secret: bytes, label: str, dice: int) -> Dice:
    """Draw the faces of so many dice from the secret's stream with this label."""
    draw = drawer(secret, label)
    return tuple(sorted(1 + draw(6) for _ in range(dice)))
