"""Telling a door's callers apart.

A caller is known by their alias. Some hosts cut one alias down until it is the same as another, and then the user
number tells the two apart.
"""

from typing import NamedTuple

from doorprize.games import names

from ..hall import Hall

LONGEST_BEFORE_A_NUMBER = 20  # characters of an alias


class Caller(NamedTuple):
    name: str
    key: str | None
    new_credential: str | None = None  # to store with their player, if this user number is not known yet


def identify(hall: Hall, alias: str, number: int | None) -> Caller:
    """Work out what a caller is called here, and the key of their player. Nothing is stored."""
    key = names.key(alias)
    if number is None or not hall.settings.door.user_numbers:
        return Caller(alias, key)
    if known := hall.store.players.holding("caller", credential(alias, number)):
        # If the keys differ, the caller has been numbered, renamed or merged, and goes by that name.
        return Caller(alias if known.key == key else known.name, known.key)

    name = alias
    namesake = hall.store.players.find("door", key)
    numbers = user_numbers(hall, namesake.id) if namesake else set()
    if numbers and number not in numbers:
        name = numbered(names.clean(alias), number)
    return Caller(name, names.key(name), credential(alias, number))


def credential(alias: str, number: int) -> str:
    return f"{number} {names.key(alias)}"


def user_numbers(hall: Hall, player: int) -> set[int]:
    """Return the user numbers that a player has called with."""
    return {int(each.split()[0]) for each in hall.store.players.credentials(player, "caller")}


def numbered(alias: str, number: int) -> str:
    return f"{names.cut(alias, LONGEST_BEFORE_A_NUMBER)} #{number}"
