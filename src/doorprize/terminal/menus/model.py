"""The things that a session can open, besides a game. Each style shows them in its own way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from doorprize.games.listing import Listing
from doorprize.games.page import Page
from doorprize.hall.jobs import Job

from ..session import Item, Session


class Menu(NamedTuple):
    title: str
    items: Callable[[], list[Item]]  # worked out again after each choice, which may have changed them
    words: Callable[[], str] = str
    back: Item | None = None  # its last item, if that does more than close it


@dataclass
class Field:
    label: str
    longest: int
    hidden: bool = False
    text: str = ""


class Form(NamedTuple):
    title: str
    words: str
    fields: Sequence[Field]
    submit: Callable[..., object]

    def send(self, session: Session) -> None:
        """The form stays up while a job runs, since that may yet refuse it."""
        following = self.submit(*(field.text for field in self.fields))
        session.open(following) if isinstance(following, Job) else session.replace(following)


class Pages(NamedTuple):
    tabs: Mapping[str, Callable[[], Page]]
    then: tuple[str, object] | None = None  # what Enter leads to from the last line, after its label


class Waiting(NamedTuple):
    """For someone to take up an invitation."""

    code: str
    link: str | None
    arrived: Callable[[], object]  # what to open, once there is something
    stop: Callable[[], None]


class Play(NamedTuple):
    game: int
    notice: str = ""


class NewGame(NamedTuple):
    listing: Listing


class History(NamedTuple):
    before: int = 0
