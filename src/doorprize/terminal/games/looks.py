"""What a game's folder gives the terminal."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Review
from doorprize.games.page import Page
from doorprize.hall.play.ending import Ending

from ..kit.canvas import Canvas


class Scene(NamedTuple):
    """What is drawn along with a view."""

    own: int
    alert: str = ""
    resting: bool = False  # is it the player's to act on, rather than a step on the way?
    review: Review | None = None
    share: tuple[str, ...] = ()
    tip: str = ""
    ending: Ending = Ending()


class Drawing(Protocol):
    """A game's `drawing.py`."""

    PICTURE: Callable[[Canvas], None] | None  # to study: before a first game, and on the intent "chart"

    def draw(self, canvas: Canvas, view: Any, scene: Scene) -> None: ...
    def tumbled(self, view: Any, frame: int) -> Any:
        """For a game with rolling beats."""


class Lines(Protocol):
    """A game's `lines.py`."""

    PROMPT: str
    PICTURE: Page | None  # the same in words
    WORDS: Mapping[str, str]  # whole lines, with their intents

    def commands(self, view: Any) -> str: ...
    def intents(self, line: str, view: Any) -> list[str]:
        """The line has the capitals that were typed, since it may hold a name."""

    def told(self, steps: Sequence[Any]) -> list[str]: ...
    def told_briefly(self, steps: Sequence[Any], seats: Sequence[int]) -> list[str]:
        """The seats are those that the listener plays."""

    def hint(self, view: Any, earlier: Any) -> list[str]:
        """Say what a hint that stays on has added since the earlier view. With None, say all of it."""

    def prompt(self, view: Any) -> list[str]: ...
    def brief_prompt(self, view: Any) -> list[str]: ...
    def score(self, view: Any) -> list[str]: ...


def drawing(kind: str) -> Drawing:
    return import_module(f"{__package__}.{GAMES[kind].looks}.drawing")


def lines(kind: str) -> Lines:
    return import_module(f"{__package__}.{GAMES[kind].looks}.lines")
