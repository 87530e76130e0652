"""The part of a set-up form that says who plays. The player who fills it in is player 1."""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import NamedTuple

from doorprize.games import names
from doorprize.games.listing import Listing

from ..model import Button, Choice, Option, Part, Text, Values

# Who can be in a seat, besides an opponent, who goes by their own name.
PERSON = "person"  # at this device
ANYONE = "anyone"  # who has the invitation's link or code
NAMED = "named"  # a player here, whose name is typed
PUBLIC = "anyone here"  # who takes the invitation from their Home
KNOWN = "player "  # followed by the ID of a player here


class Seat(NamedTuple):
    who: str
    name: str = ""  # as it is typed


def read(values: Values) -> list[Seat]:
    """The other players, as the form has them. It is empty if the form has not been filled in."""
    numbers = takewhile(lambda number: f"player{number}" in values or f"name{number}" in values, count(2))
    return [
        Seat(values.get(f"player{number}", PERSON), values.get(f"name{number}", "")) for number in numbers
    ]


def after(action: str, seats: Sequence[Seat], newcomer: str) -> list[Seat] | None:
    """The seats after "add" or "remove 3". None if the action is neither."""
    if action == "add":
        return [*seats, Seat(newcomer)]
    removals = {remove_button(number).word: number for number in range(2, len(seats) + 2)}
    if action in removals:
        return [seat for number, seat in enumerate(seats, 2) if number != removals[action]]
    return None


def computers(game: Listing, next_rival: str = "") -> list[Option]:
    return [
        Option(
            name,
            game.full_name(name),
            f"{game.characters[name].story} {note}",
            game.portraits[name],
            tag="next rival" if name == next_rival else "",
            short_label=game.characters[name].name,
        )
        for name, note in game.opponents.items()
    ]


def name_field(number: int, value: str, label: str, example: str = "") -> Text:
    return Text(f"name{number}", label, value, names.LONGEST, example=example)


def remove_button(number: int) -> Button:
    return Button(f"remove {number}", f"Remove player {number}", icon="close")


def pickers(
    most_players: int, seats: Sequence[Seat], options: Sequence[Option], *, spread_out: bool
) -> list[Part]:
    """A picker for each seat, with a field for the name where one is needed."""
    parts: list[Part] = []
    for number, seat in enumerate(seats, 2):
        remove = remove_button(number) if len(seats) > 1 else None
        label = "Opponent" if spread_out else f"Player {number}"
        picker = Choice(f"player{number}", label, seat.who, options, spread_out, reshapes=True)
        if seat.who in (PERSON, NAMED):
            name = name_field(
                number, seat.name, "Their name" if len(seats) == 1 else f"Name {number}", "Name"
            )
            parts += [picker, name._replace(button=remove, same_row=not spread_out)]
        else:
            parts.append(picker._replace(button=remove))
    if len(seats) + 1 < most_players:
        parts.append(Button("add", "Add a player"))
    return parts
