"""Pages to read, with tabs if there are several."""

from ..kit.canvas import CHOSEN, HEIGHT, TEXT, WIDTH, Canvas
from ..kit.layout import Line, lay_out
from ..kit.widgets import BACK, header, hints
from ..menus.model import Pages
from .app import App, Drawn


class Pager(Drawn):
    def __init__(self, app: App, pages: Pages) -> None:
        super().__init__(app)
        self._tabs, self._then = pages
        self._first_row = 4 if len(self._tabs) > 1 else 2
        self._room = HEIGHT - 2 - self._first_row
        self._tab = self._top = 0
        self._lines: list[Line] = []
        self._show(0)

    def key(self, key: str) -> None:
        moves = {"up": -1, "down": 1, "wheelup": -3, "wheeldown": 3, "pageup": -self._room, "home": -(10**6)}
        moves |= {"end": 10**6} | dict.fromkeys(("pagedown", " ", "enter"), self._room - 1)
        if key == "enter" and not self._below:
            self.app.replace(self._then[1] if self._then else None)
        elif key in BACK:
            self.app.pop()
        elif key in moves:
            self._top = max(min(self._top + moves[key], len(self._lines) - self._room), 0)
        elif key in ("left", "right", "tab", "backtab"):
            self._show((self._tab + (-1 if key in ("left", "backtab") else 1)) % len(self._tabs))
        elif key in map(str, range(1, len(self._tabs) + 1)):
            self._show(int(key) - 1)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._page.title, "", self.app.status)
        x = 2
        for number, name in enumerate(self._tabs if len(self._tabs) > 1 else ()):
            here = number == self._tab
            canvas.spot(x, 2, len(name) + 2, 1, str(number + 1))
            x = canvas.text(x, 2, f"[{name}]" if here else f" {name} ", CHOSEN if here else TEXT) + 1
        for y, (line, ink) in enumerate(self._lines[self._top : self._top + self._room], self._first_row):
            canvas.text(2, y, line, ink)
        keys = [("Right/Left", "other pages")] if len(self._tabs) > 1 else []
        keys += [("Down/Up", "scroll")] if len(self._lines) > self._room else []
        if self._below or self._then:
            keys.append(("Enter", self._then[0] if self._then and not self._below else "more"))
        hints(canvas, [*keys, ("Esc", "back")])

    @property
    def _below(self) -> bool:
        return self._top + self._room < len(self._lines)

    def _show(self, tab: int) -> None:
        self._tab, self._top = tab, 0
        self._page = list(self._tabs.values())[tab]()
        self._lines = lay_out(self._page, WIDTH - 4)
