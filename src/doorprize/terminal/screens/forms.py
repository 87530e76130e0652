"""Filling in a form, and waiting with an invitation."""

from ..kit.canvas import BAD, FAINT, GOLD, KEY, STRONG, TEXT, Canvas
from ..kit.text import clip
from ..kit.widgets import BACK, header, hints, paragraph
from ..menus.model import Form, Waiting
from .app import App, Drawn

SHOWN = 33  # characters of a field


class Filling(Drawn):
    def __init__(self, app: App, form: Form) -> None:
        super().__init__(app)
        self._form, self._at, self._error = form, 0, ""

    def key(self, key: str) -> None:
        fields = self._form.fields
        field = fields[self._at]
        if key == "escape":
            self.app.pop()
        elif key == "enter" and field is fields[-1]:
            self._error = ""
            self._form.send(self.app)
        elif key in ("enter", "tab", "down", "up", "backtab"):
            self._at = (self._at + (-1 if key in ("up", "backtab") else 1)) % len(fields)
        elif key in ("backspace", "clear"):
            field.text = field.text[:-1] if key == "backspace" else ""
        elif len(key) == 1:
            field.text = (field.text + key)[: field.longest]

    def takes_pasted(self, key: str) -> bool:
        return True

    def refused(self, message: str) -> None:
        self._error = message
        self.app.forget_keys()
        for field in self._form.fields:
            field.text = "" if field.hidden or len(field.text) > SHOWN else field.text
        self._at = next((n for n, field in enumerate(self._form.fields) if not field.text), 0)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._form.title, "", self.app.status)
        paragraph(canvas, 2, self._form.words)
        for number, field in enumerate(self._form.fields):
            y, here = 7 + 3 * number, number == self._at
            text = "*" * len(field.text) if field.hidden else field.text
            canvas.right(24, y + 1, field.label, STRONG if here else TEXT)
            canvas.frame(26, y, 38, 3, GOLD if here else FAINT)
            canvas.text(28, y + 1, clip(text[-SHOWN:] + ("_" if here else ""), 34), STRONG)
        paragraph(canvas, 18, "One moment..." if self.app.job else self._error, TEXT if self.app.job else BAD)
        hints(canvas, [("Enter", "go on"), ("Tab", "next field"), ("Esc", "back")])


class Inviting(Drawn):
    def __init__(self, app: App, waiting: Waiting) -> None:
        super().__init__(app)
        self._waiting = waiting

    def tick(self) -> None:
        if following := self._waiting.arrived():
            self.app.replace(following)

    def key(self, key: str) -> None:
        if key in BACK:
            self.app.pop()

    def refused(self, message: str) -> None:
        self.app.pop()
        super().refused(message)

    def closed(self) -> None:
        self._waiting.stop()

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "Invite someone", "", self.app.status)
        paragraph(canvas, 6, "Give them this code. They choose Play a person, then Join a game.")
        canvas.frame(29, 8, 21, 3, GOLD)
        canvas.centred(9, f"Code {self._waiting.code}", STRONG)
        canvas.centred(12, self._waiting.link or "", KEY)
        canvas.centred(15, "The game starts as soon as they join.")
        hints(canvas, [("Esc", "withdraw the invitation")])
