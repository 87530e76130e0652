"""Pieces that many screens share: the bars at top and bottom, lists, questions and forms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..kit.canvas import (
    BAD,
    BAR,
    BLUE,
    CHOSEN,
    FAINT,
    GOLD,
    HEIGHT,
    KEY,
    STRONG,
    TEXT,
    WHITE,
    WIDTH,
    Canvas,
    stamped,
    style,
)
from ..kit.text import clip, pad, width, wrap
from .app import App, Screen

DOUBLE = "╔═╗║╚╝"
BACK = ("escape", "q", "Q")
_KEY_NAMES = {"Esc": "escape", "Bksp": "backspace", "Space": " "}

Hint = tuple[str, str]  # a key as it is printed, and what it does


@stamped
def header(canvas: Canvas, title: str, note: str, status: str) -> None:
    canvas.text(0, 0, " " * WIDTH, BAR)
    x = canvas.text(2, 0, title.upper(), style(GOLD, BLUE))
    canvas.text(x + 2, 0, clip(note, WIDTH - x - width(status) - 6), style(WHITE, BLUE))
    canvas.right(WIDTH - 2, 0, status, BAR)


def hint(canvas: Canvas, x: int, y: int, key: str, does: str, ink: int = TEXT) -> int:
    end = canvas.text(canvas.text(x, y, key, KEY) + 1, y, does, ink)
    first = key.split("/")[0]
    canvas.spot(x, y, end - x, 1, _KEY_NAMES.get(first, first.lower()))
    return end


def hints(canvas: Canvas, shown: Sequence[Hint], y: int = HEIGHT - 1) -> None:
    _hints(canvas, tuple(shown), y)


@stamped
def _hints(canvas: Canvas, shown: tuple[Hint, ...], y: int) -> None:
    length = sum(len(key) + 1 + width(does) for key, does in shown)
    gap = 3 if length + 3 * len(shown) < WIDTH else 2
    x = max(WIDTH - length - gap * (len(shown) - 1), 0) // 2
    for key, does in shown:
        x = hint(canvas, x, y, key, does) + gap


def paragraph(canvas: Canvas, y: int, text: str, ink: int = TEXT) -> None:
    for row, line in enumerate(wrap(text, WIDTH - 4), y):
        canvas.centred(row, line, ink)


def dialog(
    canvas: Canvas, lines: Sequence[tuple[str, int]], keys: Sequence[Hint], bottom: int = HEIGHT
) -> None:
    """A box at the foot of the screen, so that the dice or boxes in question stay in sight."""
    top = bottom - len(lines) - 4
    for y in range(top, bottom):
        canvas.text(0, y, " " * WIDTH)
    canvas.frame(1, top, WIDTH - 2, len(lines) + 4, GOLD, DOUBLE)
    for y, (line, ink) in enumerate(lines, top + 1):
        canvas.centred(y, line, ink)
    hints(canvas, keys, bottom - 2)


class Item(NamedTuple):
    key: str
    label: str
    note: str
    action: Callable[[], None]


class Chooser(Screen):
    """A list, worked by arrows and Enter, by letter, or by mouse."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cursor = 0
        self._items: list[Item] | None = None

    def items(self) -> list[Item]:
        raise NotImplementedError

    @property
    def shown(self) -> list[Item]:
        """Worked out again after each choice, which may have changed them."""
        if self._items is None:
            self._items = self.items()
            self.cursor = min(self.cursor, len(self._items) - 1)
        return self._items

    def key(self, key: str) -> None:
        letters = [item.key.lower() for item in self.shown]
        if key in ("up", "down", "tab"):
            self.cursor = (self.cursor + (-1 if key == "up" else 1)) % len(letters)
        elif key in ("enter", " ") or key.lower() in letters:
            self.cursor = letters.index(key.lower()) if key.lower() in letters else self.cursor
            chosen, self._items = self.shown[self.cursor], None
            chosen.action()

    def draw_items(self, canvas: Canvas, top: int, spacing: int = 1) -> None:
        for number, item in enumerate(self.shown):
            y, here = top + number * spacing, number == self.cursor
            canvas.text(
                8, y, f" {'»' if here else ' '} {item.key}  {pad(item.label, 19)}", CHOSEN if here else STRONG
            )
            if not here:
                canvas.text(11, y, item.key, KEY)
            canvas.text(35, y, clip(item.note, WIDTH - 36))
            canvas.spot(8, y, WIDTH - 16, 1, item.key.lower())


class Choices(Chooser):
    """A titled list with a way back."""

    def __init__(
        self, app: App, title: str, items: Callable[[], list[Item]], words: Callable[[], str] = str
    ) -> None:
        super().__init__(app)
        self._title, self._listed, self._words = title, items, words

    def items(self) -> list[Item]:
        return [*self._listed(), Item("Q", "Back", "", self.app.pop)]

    def key(self, key: str) -> None:
        super().key("q" if key == "escape" else key)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._title, "", self.app.status)
        paragraph(canvas, 2, self._words())
        self.draw_items(canvas, 6, 2)
        hints(canvas, [("Up/Down", "choose"), ("Enter", "go"), ("Esc", "back")])


class Question(Screen):
    """Only Y says yes: a second press of Enter must not answer a question that nobody has read."""

    overlay = True

    def __init__(self, app: App, text: str, yes: Callable[[], None]) -> None:
        super().__init__(app)
        self._text, self._yes = text, yes
        app.forget_keys()

    def key(self, key: str) -> None:
        if key.lower() in ("y", "n", "escape", "backspace"):
            self.app.pop()
            if key.lower() == "y":
                self._yes()

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, [(line, STRONG) for line in wrap(self._text, WIDTH - 6)], [("Y", "yes"), ("N", "no")])


class Note(Screen):
    """A few lines over the game, until any key."""

    overlay = True

    def __init__(self, app: App, lines: Sequence[tuple[str, int]]) -> None:
        super().__init__(app)
        self._lines = lines
        app.forget_keys()

    def key(self, key: str) -> None:
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, self._lines, [("Enter", "back to the game")])


@dataclass
class Field:
    label: str
    longest: int
    hidden: bool = False
    text: str = ""


class Form(Screen):
    def __init__(
        self, app: App, title: str, words: str, fields: list[Field], submit: Callable[..., None]
    ) -> None:
        super().__init__(app)
        self._title, self._words, self._fields, self._submit = title, words, fields, submit
        self._at, self._error = 0, ""

    def key(self, key: str) -> None:
        field = self._fields[self._at]
        if key == "escape":
            self.app.pop()
        elif key == "enter" and field is self._fields[-1]:
            self._error = ""
            self._submit(*(each.text for each in self._fields))
        elif key in ("enter", "tab", "down", "up", "backtab"):
            self._at = (self._at + (-1 if key in ("up", "backtab") else 1)) % len(self._fields)
        elif key == "backspace":
            field.text = field.text[:-1]
        elif len(key) == 1:
            field.text = (field.text + key)[: field.longest]

    def refused(self, message: str) -> None:
        self._error = message
        self.app.forget_keys()
        for field in self._fields:
            field.text = "" if field.hidden else field.text
        self._at = next((n for n, field in enumerate(self._fields) if not field.text), 0)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._title, "", self.app.status)
        paragraph(canvas, 2, self._words)
        for number, field in enumerate(self._fields):
            y, here = 7 + 3 * number, number == self._at
            text = "*" * len(field.text) if field.hidden else field.text
            canvas.right(24, y + 1, field.label, STRONG if here else TEXT)
            canvas.frame(26, y, 38, 3, GOLD if here else FAINT)
            canvas.text(28, y + 1, clip(text[-33:] + "_" * here, 34), STRONG)
        paragraph(canvas, 18, "One moment..." if self.app.job else self._error, TEXT if self.app.job else BAD)
        hints(canvas, [("Enter", "go on"), ("Tab", "next field"), ("Esc", "back")])


def charset_item(app: App, *, remember: bool = False) -> Item:
    """For a menu on a line whose character set could only be guessed."""
    other = "cp437" if app.profile.charset == "utf-8" else "utf-8"

    def switch() -> None:
        app.use_charset(other)
        if remember:
            app.visit.prefer("charset", other)

    return Item("U", f"Switch to {other.upper()}", "If the title above looks garbled", switch)
