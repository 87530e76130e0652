"""Who sits at a new table."""

from collections.abc import Iterable, Sequence

from doorprize.games.errors import unknown
from doorprize.games.listing import Listing
from doorprize.store.games import SeatRow as SeatRow

from .. import names


def computer(game: Listing, name: str) -> SeatRow:
    if (word := name.strip().lower()) not in game.opponents:
        raise unknown("opponent", name, game.opponents or ["none"])
    return SeatRow(word.title(), None, word)


def computers(game: Listing, wanted: Iterable[str]) -> list[SeatRow]:
    return distinct([computer(game, name) for name in wanted])


def friend(name: str) -> SeatRow:
    return SeatRow(names.clean(name))


def by_name(game: Listing, wanted: Iterable[str]) -> list[SeatRow]:
    """An opponent's name is that computer, and any other a person."""
    return [
        computer(game, name) if name.strip().lower() in game.opponents else friend(name) for name in wanted
    ]


def distinct(seats: Sequence[SeatRow]) -> list[SeatRow]:
    """Each with a name, and no two with the same."""
    found: dict[str, SeatRow] = {}
    for place, seat in enumerate(seats, 1):
        name = wish = seat.name or f"Player {place}"
        for number in range(2, len(seats) + 2):
            if names.key(name) in found:
                name = f"{wish} {number}"
        found[names.key(name)] = seat._replace(name=name)
    return list(found.values())
