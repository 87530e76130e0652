"""Giving callers back what is stored under a garbled alias.

Releases up to 1.1.0 could read an alias in UTF-8 as CP437, and so store "Bo ★" as "Bo Γÿà".
"""

from typing import NamedTuple

from doorprize.games import names
from doorprize.store.players import Player

from ..hall import Hall
from . import callers, merging


class _Place(NamedTuple):
    """Where a caller belongs under one spelling of their alias."""

    name: str  # the alias, with the user number if the alias alone is someone else's
    player: Player | None  # None if nothing is stored for them


def reclaim(hall: Hall, alias: str, garbled: str | None, number: int | None) -> None:
    """Move the games, scores and preferences of this caller's garbled alias to their right one."""
    if garbled is None or names.key(garbled) == names.key(alias):
        return
    if not hall.settings.door.user_numbers:
        number = None
    # Most calls have nothing to move, and should not wait for the write lock to learn that.
    if _is_stranded(hall, alias, garbled, number):
        with hall.store.transaction():
            if _is_stranded(hall, alias, garbled, number):  # Another node may have moved it meanwhile.
                _move(hall, alias, garbled, number)


def _is_stranded(hall: Hall, alias: str, garbled: str, number: int | None) -> bool:
    """Is a player stored under the garbled alias who is this caller, and whom the right alias misses?"""
    old = _place(hall, garbled, number).player
    new = _place(hall, alias, number)
    if old is None or old == new.player:
        return False
    old_numbers = _numbers(hall, old)
    if not old_numbers:
        # A player with no number belongs to whoever has the alias itself.
        return new.name == alias
    new_numbers = _numbers(hall, new.player)
    return not new_numbers or bool(old_numbers & new_numbers)


def _move(hall: Hall, alias: str, garbled: str, number: int | None) -> None:
    players = hall.store.players
    old = _place(hall, garbled, number).player
    name, new = _place(hall, alias, number)
    assert old is not None
    if new is not None:
        merging.merge(hall, old, new)
        hall.store.results.recount(new.id)
        if old.banned:
            players.save(new._replace(banned=True))
    elif old.key == names.key(garbled):
        players.rename(old, name, names.key(name))
    elif number is not None and old.key == names.key(callers.numbered(garbled, number)):
        # The alias itself is left free for the namesake who had it first.
        name = callers.numbered(alias, number)
        if players.find("door", names.key(name)) is None:
            players.rename(old, name, names.key(name))
    # Any other name was chosen by the sysop and is kept. The credential leads the caller to it.
    if number is not None:
        players.grant((new or old).id, "caller", callers.credential(alias, number))


def _place(hall: Hall, alias: str, number: int | None) -> _Place:
    """Look a caller up by the rules of `callers.identify`, under one spelling of their alias."""
    players = hall.store.players
    namesake = players.find("door", names.key(alias))
    if number is None:
        return _Place(alias, namesake)
    known = players.holding("caller", callers.credential(alias, number))
    if known is not None:
        name = alias if known == namesake else known.name
        return _Place(name, known)
    numbers = _numbers(hall, namesake)
    if not numbers or number in numbers:
        return _Place(alias, namesake)
    name = callers.numbered(alias, number)
    return _Place(name, players.find("door", names.key(name)))


def _numbers(hall: Hall, player: Player | None) -> set[int]:
    """Return the user numbers that a player has called with, if this board's numbers can be trusted."""
    if player is None or not hall.settings.door.user_numbers:
        return set()
    return callers.user_numbers(hall, player.id)
