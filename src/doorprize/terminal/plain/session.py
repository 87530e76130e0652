"""A session of typed lines: echo and rubbing out, wrapping at words, and paging."""

from collections import deque
from collections.abc import Callable
from typing import Any

from doorprize.games.page import Page

from ..kit.layout import as_text
from ..kit.text import encode, width, wrap
from ..session import Session
from ..targets import Screen

MOST_QUEUED = 4096
MORE = "Enter for more, or q> "


class Prompt(Screen):
    prompt = ""
    longest = 600  # which holds any link to house rules
    a_field = hidden = False

    def __init__(self, session: "LineSession") -> None:
        self.session = session

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def line(self, text: str) -> None:
        """A `Refusal` raised here is passed to `refused`."""

    def refused(self, message: str) -> None:
        self.session.say(message)


class LineSession(Session):
    style = "plain"

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._lines: deque[str] = deque()  # typed, and not yet answered
        self._unsent: deque[str] = deque()
        self._out, self._typed, self._prompted = bytearray(), "", False
        self._top: Prompt | None = None
        self._more = False  # is the rest of a long answer waiting for Enter?

    def say(self, *paragraphs: str) -> None:
        room = self.profile.columns - 1
        for line in (line for paragraph in paragraphs if paragraph for line in paragraph.split("\n")):
            self._unsent += [line] if width(line) <= room else wrap(line, room)

    def show(self, page: Page) -> None:
        self.say(f"\n{as_text(page, room=self.profile.columns - 1)}\n")

    def receive(self, data: bytes, now: float) -> None:
        self.tick(now)
        for key in self.decoder.feed(data):
            if (
                self.done
                or key == "interrupt"
                or (key == "eof" and not self._typed and not self.stack[-1].a_field)
            ):
                self.done = True
            elif key == "enter":
                self._write("", end=self.front.echo)
                self._lines += [self._typed] if len(self._lines) < MOST_QUEUED else []
                self._typed, self._prompted = "", False
                self._answer()
            elif key in ("backspace", "clear"):
                kept = self._typed[:-1] if key == "backspace" else ""
                self._out += b"\b \b" * width(self._echoed(self._typed[len(kept) :]))
                self._typed = kept
            elif key == "tab" or (isinstance(key, str) and len(key) == 1):
                room = max(
                    self.stack[-1].longest + 1 - len(self._typed), 0
                )  # one more shows it to be too long
                added = (" " if key == "tab" else str(key))[:room]
                self._typed += added
                self._write(self._echoed(added))

    def tick(self, now: float) -> None:
        self.now = now
        self._answer()

    def output(self) -> bytes:
        out, self._out = bytes(self._out), bytearray()
        return out

    def discard_pending(self) -> None:
        self._unsent.clear()
        self._lines.clear()
        self._more, self._top = False, None

    def warn(self, text: str) -> None:
        self._unsent.extendleft(reversed(wrap(text, self.profile.columns - 1)))
        self._send()

    def resume(self, action: Callable[[], None]) -> None:
        """The prompt that was interrupted need not introduce itself again."""
        self._top = self.stack[-1]
        action()

    def close(self) -> bytes:
        super().close()
        self._write("", end=self._prompted)
        return self.output()

    def _answer(self) -> None:
        while True:
            self._catch_up()
            if self.done or self.job or not self._lines:
                break
            line = self._lines.popleft()
            if self._more:
                # Any other line is a command from someone who needs no pause, and loses nothing by it.
                if line.strip().lower() == "q":
                    self._unsent.clear()
                self._more = False
                self._send(whole=bool(line.strip()))
                if line.strip().lower() in ("", "q"):
                    continue
            if len(line) > (top := self.stack[-1]).longest:
                self.say(f"That is over {top.longest} characters, so it was not taken.")
            else:
                self.attempt(top.line, line if top.hidden else line.strip())
        if not self._more and not self._prompted and not self.done and not self.job:
            self._prompt(f"{self.stack[-1].prompt}> ")

    def _catch_up(self) -> None:
        while not self.done:
            top: Prompt = self.stack[-1]
            if top is not self._top:
                self._write("", end=self._prompted)
                self._top, self._prompted = top, False
                self.attempt(top.enter)
            else:
                self.attempt(top.tick)
                if not self.done and self.stack[-1] is top:
                    break
        if not self._more:
            self._send(whole=self.done)

    def _send(self, *, whole: bool = False) -> None:
        if not self._unsent:
            return
        self._write("", end=self._prompted)
        most = max(self.profile.rows - 1, 4) if self.front.echo and not whole else len(self._unsent)
        for _ in range(min(most, len(self._unsent))):
            self._write(self._unsent.popleft(), end=True)
        self._more, self._prompted = bool(self._unsent), False
        if self._more:
            self._prompt(MORE)

    def _prompt(self, prompt: str) -> None:
        self._write(prompt + self._echoed(self._typed))
        self._prompted = True

    def _echoed(self, text: str) -> str:
        return "" if not self.front.echo else "*" * len(text) if self.stack[-1].hidden else text

    def _write(self, text: str, *, end: bool = False) -> None:
        self._out += encode(text, self.profile.charset) + (self.profile.line_end if end else b"")
