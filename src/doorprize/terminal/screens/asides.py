"""What is shown over a game for a while: advice, or a picture to study."""

from collections.abc import Callable

from doorprize.games.page import Page

from ..kit.canvas import STRONG, TEXT, WIDTH, Canvas
from ..kit.layout import lay_out
from ..kit.text import pad
from ..kit.widgets import dialog, hints
from .app import App, Drawn


class Note(Drawn):
    overlay = True

    def __init__(self, app: App, page: Page) -> None:
        super().__init__(app)
        lines = [(line, STRONG if ink == TEXT else ink) for line, ink in lay_out(page, WIDTH - 8) if line]
        self._lines = [(pad(line, max(len(each) for each, _ in lines)), ink) for line, ink in lines]
        app.forget_keys()

    def key(self, key: str) -> None:
        self.app.pop()
        self.app.forget_keys()

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, self._lines, [("Enter", "back to the game")])


class Picture(Drawn):
    def __init__(self, app: App, draw: Callable[[Canvas], None]) -> None:
        super().__init__(app)
        self._draw = draw

    def key(self, key: str) -> None:
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas)
        hints(canvas, [("Enter", "go on")])
