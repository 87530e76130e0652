"""The things that a session can open. Each style shows them in its own way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from doorprize.games.game import Unsolved
from doorprize.games.listing import Listing
from doorprize.games.page import Page
from doorprize.hall.jobs import Job, NotReady

from ..session import Item, Session


class Menu(NamedTuple):
    title: str
    items: Callable[[], list[Item]]  # worked out again after each choice, which may have changed them
    words: Callable[[], str] = str
    back: Item | None = None  # its last item, if that does more than close it
    live: bool = False  # may other people change its items?


@dataclass
class Field:
    label: str
    longest: int
    hidden: bool = False
    text: str = ""
    usual: str = ""  # what leaving it empty means


class Form(NamedTuple):
    title: str
    words: str
    fields: Sequence[Field]
    submit: Callable[..., object]

    def send(self, session: Session) -> None:
        """The form stays up while a job runs, since that may yet refuse it."""
        try:
            following = self.submit(*(field.text or field.usual for field in self.fields))
        except NotReady as needed:
            session.job = needed.job.followed_by(lambda: self.send(session))
            return
        except Unsolved as needed:
            session.once_solved(needed.game, lambda: self.send(session))
            return
        session.open(following) if isinstance(following, Job) else session.replace(following)


class Pages(NamedTuple):
    tabs: Mapping[str, Callable[[], Page]]
    then: tuple[str, object] | None = None  # what Enter leads to from the last line, after its label


class Waiting(NamedTuple):
    """For someone to take up an invitation."""

    code: str  # to give out, if there are seats open
    link: str | None
    look: Callable[
        [], tuple[str, list[Item], object]
    ]  # how it stands, what can be done, and any game to open
    stop: Callable[[], None]


class OpenGame(NamedTuple):
    game: int
    notice: str = ""
    link: str = ""  # with which to watch it


class NewGame(NamedTuple):
    listing: Listing
    rules: str = ""  # a link, to offer first


class History(NamedTuple):
    before: int = 0
