"""A session of typed lines. A dialogue is a generator: it yields a prompt, and is sent the answer."""

from collections.abc import Callable, Generator

from doorprize.games.page import Page
from doorprize.hall.people.visit import Visit

from ..kit.keys import KeyDecoder
from ..kit.layout import as_text
from ..kit.text import encode, width, wrap
from ..session import Session

Dialogue = Generator[str, str, None]

LONGEST_LINE = 60  # with a prompt before it, an echoed line stays clear of column 80


class Talk(Session):
    """With `echo`, it is a caller's line: it echoes, rubs out, and ends lines with CR LF."""

    def __init__(
        self,
        visit: Visit,
        dialogue: Callable[["Talk"], Dialogue],
        *,
        charset: str = "utf-8",
        echo: bool = False,
    ) -> None:
        self.visit, self._charset, self._echo = visit, charset, echo
        self.extras: dict[str, tuple[str, Callable[[], None]]] = {}  # what this front adds to the menu
        self._decoder = KeyDecoder(charset)
        self._out = bytearray()
        self._typed = self._prompt = ""
        self._dialogue = dialogue(self)
        self._begun = False

    def say(self, *paragraphs: str) -> None:
        for paragraph in filter(None, paragraphs):
            for line in paragraph.split("\n"):
                for part in [line] if width(line) <= 79 or not self._echo else wrap(line, 79):
                    self._write(part, end=True)

    def show(self, page: Page) -> None:
        self.say(f"\n{as_text(page)}\n")

    def confirm(self, question: str) -> Generator[str, str, bool]:
        self.say(question)
        return (yield "yes or no> ").lower() in ("y", "yes")

    def receive(self, data: bytes, now: float) -> None:
        self._begin()
        for key in self._decoder.feed(data):
            if self.done or key == "interrupt":
                self.done = True
            elif key == "enter":
                line, self._typed = self._typed.strip(), ""
                self._write("", end=self._echo)
                self._step(line)
            elif key == "backspace" and self._typed:
                self._out += b"\b \b" * width(self._typed[-1]) * self._echo
                self._typed = self._typed[:-1]
            elif (
                isinstance(key, str)
                and len(key := key.replace("tab", " ")) == 1
                and width(self._typed) < LONGEST_LINE
            ):
                self._typed += key
                self._write(key if self._echo else "")

    def output(self) -> bytes:
        self._begin()
        out, self._out = bytes(self._out), bytearray()
        return out

    def warn(self, text: str) -> None:
        self.say(f"\n{text}")
        self._write(self._prompt + self._typed)

    def close(self) -> bytes:
        self._dialogue.close()
        self._write("", end=bool(self._prompt))
        self._begun = True
        return self.output()

    def _begin(self) -> None:
        if not self._begun:
            self._begun = True
            self._step(None)

    def _step(self, line: str | None) -> None:
        try:
            self._prompt = next(self._dialogue) if line is None else self._dialogue.send(line)
        except StopIteration:
            self.done, self._prompt = True, ""
        self._write(self._prompt)

    def _write(self, text: str, *, end: bool = False) -> None:
        self._out += encode(text, self._charset) + (b"\r\n" if self._echo else b"\n") * end
