"""The two calls that every front makes, and which module answers for each address."""

from importlib import import_module
from typing import Protocol

from doorprize.games.catalogue import GAMES

from .addresses import NoSuchPage, Place
from .context import Context
from .model import Outcome, Values

# By the first step of an address. Each is imported when it is first wanted, since a door must start at once.
_MODULES = {
    "": "home",
    "waiting": "home",
    "invite": "setup",
    "pad": "pad.choosing",
    "family": "pad.choosing",
    "sheet": "pad.table",
    "join": "invitation",
    "watch": "invitation",
    "people": "people",
    "news": "news",
    "messages": "messages",
    "pause": "pause",
    "versus": "versus",
    "today": "home",
    "account": "account",
    "rules": "house_rules",
    "practice": "practice",
    "history": "history",
    "scores": "reading",
    "help": "reading",
    "solving": "solving",
}


class Dialogs(Protocol):
    """What each of those modules has. Either function may raise a `Refusal` that is fit to show."""

    def show(self, context: Context, place: Place, values: Values) -> Outcome: ...

    def submit(self, context: Context, place: Place, action: str, values: Values) -> Outcome: ...


def show(context: Context, address: str, values: Values | None = None) -> Outcome:
    """The dialog at an address. A form is filled in with any `values` that the player has already given."""
    place = Place.of(address)
    return _module(place).show(context, place, values or {})


def submit(context: Context, address: str, action: str, values: Values) -> Outcome:
    """Do what a button says, with the values that are on the screen."""
    place = Place.of(address)
    return _module(place).submit(context, place, action, values)


def exists(address: str) -> bool:
    return bool(_module_name(Place.of(address)))


def load_all() -> None:
    """Import every module now, where a slow start matters less than a slow first answer."""
    for first in _MODULES:
        _module(Place.of(first))


def _module_name(place: Place) -> str:
    """Each game's own word leads to setting it up."""
    is_a_game = any(place.first == game.word for game in GAMES.values())
    return "setup" if is_a_game else _MODULES.get(place.first, "")


def _module(place: Place) -> Dialogs:
    name = _module_name(place)
    if not name:
        raise NoSuchPage
    return import_module(f"{__package__}.{name}")
