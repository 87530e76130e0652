"""A session on the full screen. It queues the player's keys, hands them to the top screen, and paints."""

import re
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from doorprize.hall.people.visit import Visit

from ..kit.canvas import BLACK, BROWN, HEIGHT, STRONG, WIDTH, Canvas, style
from ..kit.keys import Click, Key
from ..kit.painter import Painter
from ..kit.text import wrap
from ..session import Front, Session
from ..targets import Screen, Target

ESCAPE_WAIT = 0.25  # seconds for the rest of an escape sequence to arrive
PASTE_WAIT = 2  # seconds of silence that end a paste whose closing mark was lost
DOUBLE_PRESS = 0.4  # seconds within which the same key again was meant for the same screen
MOST_QUEUED = 4096
STRAY_CLICK = "click"  # the name of a click on nothing in particular
NOTICE = style(BLACK, BROWN)
_SEVERAL_WORDS = re.compile(rb"[A-Za-z]{2}[,.!?]? [A-Za-z]+ ?[A-Za-z]")


class _Press(NamedTuple):
    key: Key
    when: float


class Drawn(Screen):
    """A screen that draws itself on a canvas, and takes one key at a time."""

    overlay = False  # whether it is drawn over the screen below

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def wake_at(self) -> float | None:
        """The time at which it next needs a `tick`, if it does."""
        return None

    @property
    def busy(self) -> bool:
        """Whether it is still showing something, so that keys must wait in the queue."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        """Act on a key. A `Refusal` raised here is passed to `refused`."""

    def takes_pasted(self, key: str) -> bool:
        """Say whether a key is welcome even though it was pasted."""
        return False

    def is_typing(self, key: str) -> bool:
        """Say whether a key only edits what is being typed, and so is right whatever has come up since."""
        return False

    def is_worth_repeating(self, key: str) -> bool:
        """Say whether a key means something each time that it is pressed, as Undo does."""
        return False

    def hurry(self, key: str) -> bool:
        """Take a key that came while it was busy, and say whether that used the key up."""
        return False

    def refused(self, message: str) -> None:
        self.app.warn(message)


class App(Session):
    style = "ansi"

    def __init__(
        self, visit: Visit, front: Front, now: float, present: Callable[["App", Target], Screen]
    ) -> None:
        super().__init__(visit, front, now, present)
        self.notice = ""
        self._painter = Painter(self.profile)
        self._queue: deque[str] = deque()
        self._escape_at: float | None = None  # when a lone Escape is taken for the key itself
        self._last_input_at = 0.0
        self._last_press: _Press | None = None
        self._not_to_repeat: _Press | None = None  # the press that brought up something new
        self._has_taken_the_screen = False
        self._has_unseen_news = False
        self._is_pasting = False

    @property
    def wake_at(self) -> float | None:
        times = [self._escape_at]
        if self.stack:
            times.append(self.stack[-1].wake_at)
        return min((time for time in times if time is not None), default=None)

    def forget_keys(self) -> None:
        """Drop the keys that were typed before what has just come up could be seen."""
        self._queue.clear()
        self._has_unseen_news = True
        self._not_to_repeat = self._last_press

    def pass_on(self, key: str) -> None:
        """Put a key back at the front of the queue, for the screen that is now on top."""
        self._queue.appendleft(key)

    def use_charset(self, charset: str) -> None:
        super().use_charset(charset)
        self._repaint()

    def discard_pending(self) -> None:
        self._queue.clear()
        self._repaint()

    def warn(self, text: str) -> None:
        self.notice = text

    def receive(self, data: bytes, now: float) -> None:
        if now >= self._last_input_at + PASTE_WAIT:
            self._is_pasting = False
        self.now = self._last_input_at = now
        keys = self.decoder.feed(data)
        self._escape_at = now + ESCAPE_WAIT if self.decoder.undecided else None
        # Not every terminal marks a paste, but nobody types several words in an instant.
        if not self._is_pasting and _SEVERAL_WORDS.search(data):
            keys = ["paste", *keys, "pasted"]
        self._take(keys)

    def tick(self, now: float) -> None:
        self.now = now
        if self._escape_at is not None and now >= self._escape_at:
            self._escape_at = None
            self._take(self.decoder.give_up())
        self._advance()

    def resize(self, columns: int, rows: int) -> None:
        if (columns, rows) != (self.profile.columns, self.profile.rows):
            super().resize(columns, rows)
            self._repaint()

    def output(self) -> bytes:
        """Return what brings the terminal up to date. A driver skips frames by not calling this."""
        if self.done:
            return b""
        opening = b"" if self._has_taken_the_screen else self.profile.opening()
        self._has_taken_the_screen = True
        self._has_unseen_news = False
        bell = self.ring()
        canvas = self.canvas() if self.profile.roomy else self._too_small()
        return opening + self._painter.paint(canvas) + bell

    def canvas(self) -> Canvas:
        """Draw the top screen, over any that it lets show through."""
        canvas = Canvas(self.profile.colour)
        lowest = max(number for number, screen in enumerate(self.stack) if not screen.overlay)
        for screen in self.stack[lowest:]:
            canvas.spots.clear()
            screen.draw(canvas)
        if self.notice:
            lines = wrap(self.notice, WIDTH - 2)
            for y, line in enumerate(lines, HEIGHT - len(lines)):
                canvas.text(0, y, " " * WIDTH, NOTICE)
                canvas.centred(y, line, NOTICE)
        return canvas

    def close(self) -> bytes:
        super().close()
        if not self._has_taken_the_screen:
            return b""
        self._has_taken_the_screen = False
        return self.profile.closing()

    def _repaint(self) -> None:
        """Have the next frame sent whole."""
        self._painter.shown = None

    def _too_small(self) -> Canvas:
        columns, rows = self.profile.columns, self.profile.rows
        message = (
            f"Window too small: {columns} x {rows}. "
            f"Make it {WIDTH} x {HEIGHT}, or press T for text only, or Q to quit."
        )
        room = min(max(columns - 1, 1), WIDTH)
        canvas = Canvas(self.profile.colour)
        canvas.lines(0, 0, tuple(wrap(message, room)[:rows]), STRONG)
        return canvas

    def _take(self, keys: list[Key]) -> None:
        """Take keys that arrived together, and so were all typed before any of them was answered."""
        self._advance()
        for key in keys:
            if key in ("paste", "pasted"):
                self._is_pasting = key == "paste"
            else:
                self.notice = ""
                self._take_one(key)

    def _take_one(self, key: Key) -> None:
        if self.done:
            return
        name = self._name_of_click(key) if isinstance(key, Click) else key
        top = self.stack[-1]
        if name == "interrupt" or (not self.profile.roomy and name in ("q", "Q")):
            self.done = True
        elif name == "redraw":
            self._repaint()
        elif self._is_pasting and not top.takes_pasted(name):
            self.notice = "That looked like pasted text, so it was not played."
        elif not self.profile.roomy:
            if name in ("t", "T"):
                self.switch("plain")
        elif top.is_typing(name) or top.is_worth_repeating(name):
            self._not_to_repeat = None  # The same digit twice is two digits, and Undo twice takes two back.
            self._enqueue(key, name)
        elif not self._has_unseen_news:
            was_used_up = top.busy and top.hurry(name)
            if not was_used_up:
                self._enqueue(key, name)
        self._advance()

    def _enqueue(self, key: Key, name: str) -> None:
        earlier = self._not_to_repeat
        is_a_repeat = earlier is not None and key == earlier.key and self.now - earlier.when < DOUBLE_PRESS
        if is_a_repeat or len(self._queue) >= MOST_QUEUED:
            return
        self._last_press = _Press(key, self.now)
        self._not_to_repeat = None
        self._queue.append(name)

    def _name_of_click(self, click: Click) -> str:
        """Return the key that a click stands for, going by what the player was last sent."""
        shown = self._painter.shown
        if not shown:
            return STRAY_CLICK
        left, top = self._painter.origin
        return shown.key_at(Click(click.x - left, click.y - top)) or STRAY_CLICK

    def _advance(self) -> None:
        """Let the top screen catch up, and give it keys for as long as it is ready for them."""
        while not self.done:
            top = self.stack[-1]
            self.attempt(top.tick)
            if self.done or self.stack[-1] is not top:
                continue
            was_used_up = bool(self._queue) and top.busy and top.hurry(self._queue[0])
            if not self._queue:  # Hurrying may have emptied it.
                return
            if was_used_up:
                self._queue.popleft()
                continue
            if self.job or top.busy:
                return
            key = self._queue.popleft()
            if key != STRAY_CLICK:
                self.attempt(top.key, key)
