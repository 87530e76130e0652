"""A full-screen session: a stack of screens, a queue of keys, and a painter."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from doorprize.games.errors import Refusal
from doorprize.hall.jobs import Job
from doorprize.hall.people.visit import Visit

from ..kit.canvas import BLACK, BROWN, HEIGHT, STRONG, WIDTH, Canvas, style
from ..kit.keys import Click, Key, KeyDecoder
from ..kit.painter import Painter, Profile
from ..kit.text import wrap
from ..session import Session

if TYPE_CHECKING:
    from .widgets import Item

ESCAPE_WAIT = 0.25  # seconds for the rest of a sequence to arrive
MOST_QUEUED = 4096


class Screen:
    overlay = False  # is it drawn over the screen below?
    wake_at: float | None = None

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        """A `Refusal` raised here is passed to `refused`."""

    @property
    def busy(self) -> bool:
        """While it is, keys wait in the queue."""
        return False

    @property
    def waiting(self) -> bool:
        """For another person, so that pressing no key is not idling."""
        return False

    def hurry(self) -> bool:
        """A key came while it was busy. True if that used the key up."""
        return False

    def refused(self, message: str) -> None:
        self.app.warn(message)

    def tick(self) -> None:
        """Time has passed, or something may have changed elsewhere."""

    def closed(self) -> None:
        """It has left the stack."""


class App(Session):
    def __init__(self, visit: Visit, profile: Profile, now: float, *, among_many: bool = False) -> None:
        self.visit, self.profile, self.now = visit, profile, now
        self.stack: list[Screen] = []
        self.extras: Callable[[], list[Item]] = list  # what this front adds to the menu
        self.wake: Callable[[], None] = lambda: None  # asks the driver for a tick
        self.screen_for: Callable[..., Screen | None] = lambda seat: None  # a front's own screen for a game
        self.tumbles = 4  # frames in a throw; fewer suit a slow line
        self.notice = ""
        self._decoder = KeyDecoder(profile.charset)
        self._painter = Painter(profile, among_many=among_many)
        self._queue: deque[str] = deque()
        self._escape_at: float | None = None
        self._opened = False

    @property
    def waiting(self) -> bool:
        return any(screen.waiting for screen in self.stack)

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)

    def pop(self) -> None:
        self.stack.pop().closed()
        self.done = not self.stack

    def replace(self, screen: Screen) -> None:
        self.stack.pop().closed()
        self.push(screen)

    def forget_keys(self) -> None:
        """What was typed ahead was meant for a moment that has passed."""
        self._queue.clear()

    def use_charset(self, charset: str) -> None:
        self.profile.charset = charset
        self._decoder.use(charset)
        self._painter.shown = None

    def start(self, job: Job) -> None:
        self.job = job

    def warn(self, text: str) -> None:
        self.notice = text

    def receive(self, data: bytes, now: float) -> None:
        self.now = now
        self._advance()
        self._take(self._decoder.feed(data))
        self._escape_at = now + ESCAPE_WAIT if self._decoder.undecided else None

    @property
    def wake_at(self) -> float | None:
        times = self._escape_at, self.stack[-1].wake_at if self.stack else None
        return min((each for each in times if each is not None), default=None)

    def tick(self, now: float) -> None:
        self.now = now
        self._advance()
        if self._escape_at is not None and now >= self._escape_at:
            self._escape_at = None
            self._take(self._decoder.give_up())

    def resize(self, columns: int, rows: int) -> None:
        if (columns, rows) != (self.profile.columns, self.profile.rows):
            self.profile.columns, self.profile.rows = columns, rows
            self._painter.shown = None

    def finish_job(self, result: Any, now: float) -> None:
        job, self.job = self.job, None
        if job and self.stack:
            self._attempt(job.then, result)
        self.tick(now)

    def output(self) -> bytes:
        if self.done:
            return b""
        opening, self._opened = b"" if self._opened else self.profile.opening(), True
        return opening + (self._painter.paint(self.canvas()) if self._fits else self._too_small())

    def canvas(self) -> Canvas:
        canvas = Canvas(self.profile.colour)
        lowest = max(number for number, screen in enumerate(self.stack) if not screen.overlay)
        for screen in self.stack[lowest:]:
            canvas.spots.clear()
            screen.draw(canvas)
        for row, line in enumerate(reversed(wrap(self.notice, WIDTH - 2) if self.notice else [])):
            canvas.text(0, HEIGHT - 1 - row, " " * WIDTH, style(BLACK, BROWN))
            canvas.centred(HEIGHT - 1 - row, line, style(BLACK, BROWN))
        return canvas

    def close(self) -> bytes:
        while self.stack:
            self.pop()
        opened, self._opened = self._opened, False
        return self.profile.closing() if opened else b""

    @property
    def _fits(self) -> bool:
        return self.profile.columns >= WIDTH and self.profile.rows >= HEIGHT

    def _too_small(self) -> bytes:
        columns, rows = self.profile.columns, self.profile.rows
        canvas = Canvas(self.profile.colour)
        message = (
            f"Window too small: {columns} x {rows}. Make it at least {WIDTH} x {HEIGHT}, or press Ctrl-C."
        )
        canvas.lines(0, 0, tuple(wrap(message, min(max(columns - 1, 1), WIDTH))[:rows]), STRONG)
        return self._painter.paint(canvas)

    def _take(self, keys: list[Key]) -> None:
        """Keys that arrive together were all typed before any of them was answered."""
        skipped = False
        for key in keys:
            name = self._clicked(key) if isinstance(key, Click) else key
            self.notice = ""
            if name == "interrupt":
                self.done = True
            elif name == "redraw":
                self._painter.shown = None
            elif name and self._fits and not self.done and not skipped and len(self._queue) < MOST_QUEUED:
                skipped = self.stack[-1].busy and self.stack[-1].hurry()
                if not skipped:
                    self._queue.append(name)
        self._advance()

    def _clicked(self, click: Click) -> str | None:
        left, top = self._painter.origin
        shown = self._painter.shown
        return (shown and shown.key_at(Click(click.x - left, click.y - top))) or "click"

    def _advance(self) -> None:
        while not self.done:
            top = self.stack[-1]
            self._attempt(top.tick)
            if self.done or self.stack[-1] is not top:
                continue
            if self._queue and top.busy:
                top.hurry()
            if not self._queue or self.job or top.busy:
                return
            if (key := self._queue.popleft()) != "click":
                self._attempt(top.key, key)

    def _attempt(self, action: Callable[..., None], *arguments: object) -> None:
        try:
            action(*arguments)
        except Refusal as refusal:
            self.stack[-1].refused(str(refusal))
