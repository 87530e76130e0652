"""A full-screen session: a queue of keys, and a painter."""

import re
from collections import deque
from typing import Any

from ..kit.canvas import BLACK, BROWN, HEIGHT, STRONG, WIDTH, Canvas, style
from ..kit.keys import Click, Key
from ..kit.painter import Painter
from ..kit.text import wrap
from ..session import Session
from ..targets import Screen

ESCAPE_WAIT = 0.25  # seconds for the rest of a sequence to arrive
PASTE_WAIT = 2
DOUBLE_PRESS = 0.4  # seconds within which the same key again was meant for the same screen
MOST_QUEUED = 4096
_PROSE = re.compile(rb"[A-Za-z]{2}[,.!?]? [A-Za-z]+ ?[A-Za-z]")


class Drawn(Screen):
    overlay = False  # is it drawn over the screen below?
    wake_at: float | None = None

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def key(self, key: str) -> None:
        """A `Refusal` raised here is passed to `refused`."""

    def takes_pasted(self, key: str) -> bool:
        return False

    def is_typing(self, key: str) -> bool:
        """Say whether a key only edits what is being typed, and so is right whatever has come up since."""
        return False

    @property
    def busy(self) -> bool:
        """While it is, keys wait in the queue."""
        return False

    def hurry(self, key: str) -> bool:
        """A key came while it was busy. True if that used the key up."""
        return False

    def refused(self, message: str) -> None:
        self.app.warn(message)


class App(Session):
    style = "ansi"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.notice = ""
        self._painter = Painter(self.profile)
        self._queue: deque[str] = deque()
        self._escape_at: float | None = None
        self._last_press, self._doubled, self._heard = ("", 0.0), ("", 0.0), 0.0
        self._opened = self._unseen = self._pasting = False

    def forget_keys(self) -> None:
        """Something new is up. Keys that were typed before it could be seen are not for it."""
        self._queue.clear()
        self._unseen, self._doubled = True, self._last_press

    def use_charset(self, charset: str) -> None:
        super().use_charset(charset)
        self._painter.shown = None

    def discard_pending(self) -> None:
        self._queue.clear()
        self._painter.shown = None

    def warn(self, text: str) -> None:
        self.notice = text

    def receive(self, data: bytes, now: float) -> None:
        self._pasting = self._pasting and now < self._heard + PASTE_WAIT  # in case its end was lost
        self.now, self._heard, keys = now, now, self.decoder.feed(data)
        self._escape_at = now + ESCAPE_WAIT if self.decoder.undecided else None
        # Not every terminal marks a paste, but nobody types several words in an instant.
        self._take(["paste", *keys, "pasted"] if not self._pasting and _PROSE.search(data) else keys)

    @property
    def wake_at(self) -> float | None:
        times = self._escape_at, self.stack[-1].wake_at if self.stack else None
        return min((each for each in times if each is not None), default=None)

    def tick(self, now: float) -> None:
        self.now = now
        if self._escape_at is not None and now >= self._escape_at:
            self._escape_at = None
            self._take(self.decoder.give_up())
        self._advance()

    def resize(self, columns: int, rows: int) -> None:
        if (columns, rows) != (self.profile.columns, self.profile.rows):
            super().resize(columns, rows)
            self._painter.shown = None

    def output(self) -> bytes:
        """Not asking skips frames."""
        if self.done:
            return b""
        opening, self._opened = b"" if self._opened else self.profile.opening(), True
        self._unseen = False
        return opening + self._painter.paint(self.canvas() if self.profile.roomy else self._too_small())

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
        super().close()
        opened, self._opened = self._opened, False
        return self.profile.closing() if opened else b""

    def _too_small(self) -> Canvas:
        columns, rows, canvas = self.profile.columns, self.profile.rows, Canvas(self.profile.colour)
        message = f"Window too small: {columns} x {rows}. Make it {WIDTH} x {HEIGHT}, "
        message += "or press T for typed lines, or Q to quit."
        canvas.lines(0, 0, tuple(wrap(message, min(max(columns - 1, 1), WIDTH))[:rows]), STRONG)
        return canvas

    def _take(self, keys: list[Key]) -> None:
        """Keys that arrive together were all typed before any of them was answered."""
        self._advance()
        for key in keys:
            name = self._clicked(key) if isinstance(key, Click) else key
            if name in ("paste", "pasted"):
                self._pasting = name == "paste"
                continue
            self.notice = ""
            if name == "interrupt" or (not self.profile.roomy and name in ("q", "Q")):
                self.done = True
            elif name == "redraw":
                self._painter.shown = None
            elif self._pasting and not self.done and not self.stack[-1].takes_pasted(name):
                self.notice = "That looked like pasted text, so it was not played."
            elif self.done or not self.profile.roomy:
                if name in ("t", "T") and not self.done:
                    self.switch("plain")
            elif self.stack[-1].is_typing(name):
                self._doubled = ("", 0.0)  # The same digit twice is two digits.
                self._press(str(key), name)
                continue
            elif not self._unseen and not (self.stack[-1].busy and self.stack[-1].hurry(name)):
                self._press(str(key), name)
                continue
            self._advance()

    def _press(self, pressed: str, name: str) -> None:
        doubled, when = self._doubled
        if (pressed != doubled or self.now - when >= DOUBLE_PRESS) and len(self._queue) < MOST_QUEUED:
            self._last_press, self._doubled = (pressed, self.now), ("", 0.0)
            self._queue.append(name)
            self._advance()

    def _clicked(self, click: Click) -> str:
        (left, top), shown = self._painter.origin, self._painter.shown
        return (shown and shown.key_at(Click(click.x - left, click.y - top))) or "click"

    def _advance(self) -> None:
        while not self.done:
            top = self.stack[-1]
            self.attempt(top.tick)
            if self.done or self.stack[-1] is not top:
                continue
            if self._queue and top.busy and top.hurry(self._queue[0]) and self._queue:
                self._queue.popleft()
            elif not self._queue or self.job or top.busy:
                return
            elif (key := self._queue.popleft()) != "click":
                self.attempt(top.key, key)
