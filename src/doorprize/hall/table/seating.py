"""Who sits at a new table."""

from collections.abc import Iterable, Sequence

from doorprize.games import names, rivals
from doorprize.games.errors import unknown
from doorprize.games.listing import Listing
from doorprize.store.games import SeatRow as SeatRow


def computer(game: Listing, name: str) -> SeatRow:
    """Seat one of the game's computer opponents. Raises a `Refusal` if it has none of that name."""
    program = name.strip().lower()
    if program not in game.opponents:
        raise unknown("opponent", name, game.opponents or ["none"])
    return SeatRow(program.title(), None, program)


def names_to_show(game: Listing, seats: Sequence[SeatRow], *, in_full: bool = False) -> tuple[str, ...]:
    """Name each seat as players see it. An opponent's seat is stored under its word, and shown under its name."""
    stored = [seat.name for seat in seats]
    return rivals.names_to_show(game.characters, stored, [seat.program for seat in seats], in_full=in_full)


def computers(game: Listing, wanted: Iterable[str]) -> list[SeatRow]:
    return distinct([computer(game, name) for name in wanted])


def friend(name: str) -> SeatRow:
    """Seat a person who shares the player's keyboard or device."""
    return SeatRow(names.clean(name))


def distinct(seats: Sequence[SeatRow]) -> list[SeatRow]:
    """Give every seat a name of its own. A second "Bo" becomes "Bo 2", and a blank name "Player 3"."""
    by_key: dict[str, SeatRow] = {}
    for place, seat in enumerate(seats, 1):
        wanted = seat.name or f"Player {place}"
        name = wanted
        for number in range(2, len(seats) + 2):
            if names.key(name) not in by_key:
                break
            name = f"{wanted} {number}"
        by_key[names.key(name)] = seat._replace(name=name)
    return list(by_key.values())
