"""Filling in a form, and waiting with an invitation."""

from doorprize.hall.lobby.links import qr_code

from ..kit.canvas import BAD, BLACK, FAINT, GOLD, KEY, STRONG, TEXT, WHITE, WIDTH, Canvas, style
from ..kit.pixels import half_blocks
from ..kit.text import clip, wrap
from ..kit.widgets import BACK, header, hints, paragraph
from ..menus.model import Form, Waiting
from ..session import Item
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
        self._at = next(
            (n for n, field in enumerate(self._form.fields) if not (field.text or field.usual)), 0
        )

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._form.title, "", self.app.status)
        top = max(paragraph(canvas, 2, self._form.words), 5)
        for number, field in enumerate(self._form.fields):
            y, here = top + 3 * number, number == self._at
            text = "*" * len(field.text) if field.hidden else field.text
            canvas.right(24, y + 1, field.label, STRONG if here else TEXT)
            canvas.frame(26, y, 38, 3, GOLD if here else FAINT)
            canvas.text(28, y + 1, clip(text[-SHOWN:] + ("_" if here else ""), 34), STRONG)
            canvas.right(62, y + 1, "" if field.text else field.usual, TEXT)
        paragraph(canvas, 18, "One moment..." if self.app.job else self._error, TEXT if self.app.job else BAD)
        hints(
            canvas,
            [
                ("Enter", "go on"),
                *([("Tab", "next field")] if self._form.fields[1:] else []),
                ("Esc", "back"),
            ],
        )


class Inviting(Drawn):
    def __init__(self, app: App, waiting: Waiting) -> None:
        super().__init__(app)
        self._waiting, self._words, self._items = waiting, "", list[Item]()
        rows = qr_code(waiting.link) if waiting.link else []
        self._qr = half_blocks([*rows, "." * len(rows)]) if 0 < len(rows) <= 41 else ()

    @property
    def waiting(self) -> bool:
        return True

    def tick(self) -> None:
        self._words, self._items, game = self._waiting.look()
        if game:
            self.app.forget_keys()
            self.app.replace(game)

    def key(self, key: str) -> None:
        if key in BACK:
            self.app.pop()
        elif item := next((item for item in self._items if item.key == key.upper()), None):
            item.action()

    def refused(self, message: str) -> None:
        self.app.pop()
        super().refused(message)

    def closed(self) -> None:
        self._waiting.stop()

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "Invitation", "", self.app.status)
        room, code = WIDTH - 6 - (len(self._qr[0]) + 1 if self._qr else 0), self._waiting.code
        lines = [(line, STRONG) for line in wrap(self._words, room)]
        if code:
            lines += [
                ("", TEXT),
                (f"Code {code}", GOLD),
                *((line, KEY) for line in wrap(self._waiting.link or "", room)),
            ]
            lines += [(line, TEXT) for line in wrap("They choose Play people, and then Join.", room)]
        for y, (line, ink) in enumerate(lines, 3):
            canvas.text(3, y, line, ink)
        canvas.lines(room + 5, 2, self._qr, style(BLACK, WHITE))
        hints(canvas, [*((item.key, item.label) for item in self._items), ("Esc", "leave it open")])
