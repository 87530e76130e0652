"""Showing something over a game for a while: advice, or a picture to study."""

from collections.abc import Callable, Sequence

from doorprize.games.page import Page

from ..kit.canvas import STRONG, TEXT, WIDTH, Canvas
from ..kit.layout import lay_out
from ..kit.text import pad
from ..kit.widgets import Hint, dialog, hints
from .app import App, Drawn


class Note(Drawn):
    """A few lines in a box over the game, until any key is pressed."""

    overlay = True

    def __init__(self, app: App, page: Page) -> None:
        super().__init__(app)
        lines = [(text, ink) for text, ink in lay_out(page, WIDTH - 8) if text]
        # The box centres each line, so they are made the same length to keep their left edges in line.
        longest = max((len(text) for text, _ in lines), default=0)
        self._lines = [(pad(text, longest), STRONG if ink == TEXT else ink) for text, ink in lines]
        app.forget_keys()

    def key(self, key: str) -> None:
        self.app.pop()
        self.app.forget_keys()

    def draw(self, canvas: Canvas) -> None:
        dialog(canvas, self._lines, [("Enter", "back to the game")])


class Picture(Drawn):
    """A picture that fills the screen, until any key is pressed."""

    def __init__(self, app: App, draw: Callable[[Canvas], None]) -> None:
        super().__init__(app)
        self._draw = draw
        self._keys: list[Hint] = [("Enter", "go on")]

    def key(self, key: str) -> None:
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        self._draw(canvas)
        hints(canvas, self._keys)


class OpeningPicture(Picture):
    """The picture with which a first game opens. The player did not ask for it, so the game is told of their key."""

    def __init__(
        self, app: App, draw: Callable[[Canvas], None], moves: Sequence[Hint], begin: Callable[[str], None]
    ) -> None:
        super().__init__(app, draw)
        self._keys += moves
        self._begin = begin

    def key(self, key: str) -> None:
        super().key(key)
        self._begin(key)
