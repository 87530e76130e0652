"""A player's games: resume one, or look back on it."""

from doorprize.games.page import Page
from doorprize.hall.scores import history

from ..kit.canvas import CHOSEN, WIDTH, Canvas
from ..kit.layout import lay_out
from ..kit.text import pad
from ..kit.widgets import BACK, header, hints
from ..menus.model import OpenGame
from .app import App, Drawn

ROWS = 19


class Games(Drawn):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._at = 0
        self._page: Page | None = None
        self._entries: list[history.Entry] = []
        self._most, self._older = 100, False

    def tick(self) -> None:
        if self._older and self._at >= self._most - 2 * ROWS:
            self._most, self._page = 2 * self._most, None
        if self._page is None:
            self._entries, older = history.history(self.app.visit, self._most)
            self._older = older is not None
            self._page = history.history_page(self._entries)

    def key(self, key: str) -> None:
        steps = {"up": -1, "down": 1, "wheelup": -1, "wheeldown": 1, "pageup": -ROWS, "pagedown": ROWS}
        if key in BACK or not self._entries:
            self.app.pop()
        elif key in steps:
            self._at = min(max(self._at + steps[key], 0), len(self._entries) - 1)
        elif key == "enter" or key.startswith("row "):
            self._at = int(key[4:]) if key != "enter" else self._at
            self.app.open(OpenGame(self._entries[self._at].id))
            self._page = None

    def draw(self, canvas: Canvas) -> None:
        where = f"{self._at + 1} of {len(self._entries)}{' and more' if self._older else ''}"
        header(canvas, "History", where if len(self._entries) > ROWS else "", self.app.status)
        (heading, ink), *lines = lay_out(self._page or history.history_page([]), WIDTH - 4)
        canvas.text(3, 2, heading, ink)
        top = self._at // ROWS * ROWS
        for number, (line, ink) in enumerate(lines[top : top + ROWS], top):
            y, here = 3 + number - top, number == self._at
            canvas.text(1, y, pad(f"{'»' if here else ' '} {line}", WIDTH - 2), CHOSEN if here else ink)
            canvas.spot(1, y, WIDTH - 2, 1, f"row {number}")
        hints(canvas, [("Down/Up", "choose"), ("Enter", "open"), ("Esc", "back")])
