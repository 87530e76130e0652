"""What is shown over a game for a while: advice, a picture to study, and the wait for a solve."""

from collections.abc import Callable
from functools import partial

from doorprize.games.game import AnyGame
from doorprize.games.page import Page
from doorprize.hall.jobs import Job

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


def when_solved(game: AnyGame, then: Callable[[], object]) -> object:
    """Presets are always ready. House rules, which only a local player has, are solved once."""
    return then() if game.solved else partial(_Solving, game=game, then=then)


class _Solving(Drawn):
    overlay = True

    def __init__(self, app: App, game: AnyGame, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._done, self._then = 0.0, then
        app.open(Job(partial(game.solve, partial(setattr, self, "_done")), self._finish))

    def _finish(self, result: None) -> None:
        self.app.forget_keys()
        self.app.replace(self._then())

    def draw(self, canvas: Canvas) -> None:
        bar = ("■" * int(self._done * 40)).ljust(40, "·")
        lines = [
            ("Solving these rules. This happens only once.", STRONG),
            (f"{bar} {self._done:4.0%}", STRONG),
        ]
        dialog(canvas, lines, [("Ctrl-C", "quit; the game is saved")])
