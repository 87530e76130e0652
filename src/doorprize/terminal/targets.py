"""What a terminal session can open, besides the dialogs that every front has, and the screen that it then has."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from doorprize.dialogs.model import Menu, Outcome, Values
from doorprize.games.page import Page


class OpenGame(NamedTuple):
    game: int
    notice: str = ""
    link: str = ""  # with which to watch it


class Onward(NamedTuple):
    """Where Enter leads from the last line of a page."""

    label: str
    target: "Target"


class Pages(NamedTuple):
    """Pages about the game in play, by the names of their tabs."""

    tabs: Mapping[str, Callable[[], Page]]
    then: Onward | None = None


class OwnQuestion(NamedTuple):
    """A menu about the terminal itself."""

    menu: Menu
    answer: Callable[[str], None]  # It is given the word of the item that was chosen.
    safe: str = ""  # the word of the item that changes nothing, which Enter and Escape choose


MakeScreen = Callable[[Any], "Screen"]  # It is given the session.
Target = Outcome | OpenGame | Pages | OwnQuestion | MakeScreen


class Screen:
    """Whatever has the player's attention."""

    @property
    def waiting(self) -> bool:
        """Is it waiting for another person? Then pressing no key is not idling."""
        return False

    def refused(self, message: str) -> None:
        """Show why the player's last request was refused."""
        raise NotImplementedError

    def tick(self) -> None:
        """Time has passed, or something may have changed elsewhere."""

    def returned(self, values: Values) -> None:
        """The screen above has closed, and may have handed back some values."""

    def closed(self) -> None:
        """It has left the stack."""

    def reopen(self) -> Target | None:
        """What to open to carry on with this in the other style."""
        return None
