"""A session: a stack of screens that a driver feeds with bytes and the time, and whose output it sends on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple

from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame, Unsolved
from doorprize.hall.jobs import Job, NotReady
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import solving

from .kit.keys import KeyDecoder
from .kit.painter import Profile

Style = Literal["ansi", "plain"]  # the full screen, or typed lines
HOME = "home"  # what an action returns to go back to the first screen


@dataclass
class Front:
    """What one way in is like, and what it adds to the games."""

    profile: Profile
    style: Style = "ansi"  # what suits the line, unless the player has chosen
    switchable: bool = False  # does the menu offer the other style?
    charsets: Literal["fixed", "guessed", "remembered"] = "fixed"
    echo: bool = False  # must typed lines be echoed, and long output paged?
    board: str = ""  # the name of the place
    tumbles: int = 4  # frames in a throw; fewer suit a slow line
    extras: Callable[["Session"], list["Item"]] = lambda session: []  # for the menu
    remember: Callable[[Visit], None] = lambda visit: None  # sees that a guest could come back
    wake: Callable[[], None] = lambda: None  # asks the driver for a tick


class Item(NamedTuple):
    """One choice in a menu. Its action gives what to open next, if anything."""

    key: str
    word: str  # in typed lines
    label: str
    note: str
    action: Callable[[], object]
    with_words: Callable[[list[str]], object] | None = None  # for what is typed after the word
    typed_note: str = ""  # about those words
    minor: bool = False  # may it be kept out of the way?


class Solving(NamedTuple):
    """The wait for rules to be solved."""

    game: AnyGame
    then: Callable[[], object]  # what needed them, to try again


class Screen:
    """Whatever has the player's attention."""

    @property
    def waiting(self) -> bool:
        """For another person, so that pressing no key is not idling."""
        return False

    def refused(self, message: str) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        """Time has passed, or something may have changed elsewhere."""

    def forget(self) -> None:
        """Another player is now at the keyboard, so anything worked out for the last one is out of date."""

    def closed(self) -> None:
        """It has left the stack."""

    def reopen(self) -> object:
        """What to open to carry on with this in the other style."""
        return None


class Session(ABC):
    done = False
    store_failed = False  # over the store, so that its screens are out of date
    job: Job | None = None  # slow work that the driver should start; it answers with `finish_job`
    status = ""  # the driver's own few words, such as the time left
    switch_to: Style | None = None  # once it is done, the driver begins another in this style
    carry_on: Sequence[object] = ()  # with these
    style: Style

    def __init__(
        self, visit: Visit, front: Front, now: float, present: Callable[[Any, Any], Screen | None]
    ) -> None:
        self.visit, self.front, self.profile, self.now = visit, front, front.profile, now
        self.stack: list[Any] = []
        self.decoder = KeyDecoder(self.profile.charset)
        self._present = present

    @abstractmethod
    def receive(self, data: bytes, now: float) -> None: ...

    @abstractmethod
    def tick(self, now: float) -> None: ...

    @abstractmethod
    def output(self) -> bytes:
        """What has to be sent since it was last asked."""

    @abstractmethod
    def warn(self, text: str) -> None:
        """Get the player's attention. The next key clears it."""

    @abstractmethod
    def discard_pending(self) -> None:
        """What it was last about to show may not be true, and may not have been sent."""

    @property
    def wake_at(self) -> float | None:
        """When it next needs a `tick`."""
        return None

    @property
    def waiting(self) -> bool:
        return any(screen.waiting for screen in self.stack)

    def open(self, wanted: object) -> None:
        """Show a menu, a form, pages or a game, as this style does; or start a job that leads to one."""
        if isinstance(job := wanted, Job):
            self.job = job._replace(then=lambda result: self.open(job.then(result)))
        elif wanted is HOME:
            while len(self.stack) > 1:
                self.pop()
        elif wanted is not None:
            self._show(wanted)
        self.done = self.done or not self.stack

    def _show(self, wanted: object) -> None:
        try:
            screen = self._present(self, wanted)
        except NotReady as needed:
            self.job = needed.job.followed_by(partial(self.open, wanted))
            return
        if screen:
            self.stack.append(screen)

    def pop(self) -> None:
        self.replace(None)

    def replace(self, wanted: object) -> None:
        self.stack.pop().closed()
        self.open(wanted)

    def switch(self, style: Style) -> None:
        self.switch_to, self.done = style, True
        self.carry_on = [screen.reopen() for screen in self.stack]

    def use_charset(self, charset: str) -> None:
        self.profile.charset = charset
        self.decoder.use(charset)

    def resize(self, columns: int, rows: int) -> None:
        self.profile.columns, self.profile.rows = columns, rows

    def finish_job(self, result: Any, now: float) -> None:
        job, self.job, self.now = self.job, None, now
        if job and self.stack:
            self.attempt(job.then, result)
        self.tick(now)

    def once_solved(self, game: AnyGame, then: Callable[[], object]) -> None:
        self.open(Solving(game, then)) if solving.ask(self.visit, game) else then()

    def menu_changed(self) -> None:
        """Where the menu is not in sight all the time, show it again."""
        return

    def attempt(self, action: Callable[..., object], *arguments: object) -> None:
        try:
            action(*arguments)
        except NotReady as needed:
            self.job = needed.job.followed_by(partial(action, *arguments))
        except Unsolved as needed:
            self.attempt(self.once_solved, needed.game, partial(action, *arguments))
        except Refusal as refusal:
            if not self.stack:
                raise
            self.stack[-1].refused(str(refusal))

    def close(self) -> bytes:
        """Let go of everything. Returns what puts the terminal back as it was."""
        while self.stack:
            self.pop()
        return b""
