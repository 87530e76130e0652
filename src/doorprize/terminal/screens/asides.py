"""What is shown over a game for a while: advice, a picture to study, and the wait for a solve."""

from collections.abc import Callable

from doorprize.games.page import Page
from doorprize.hall.play import solving

from ..kit.canvas import STRONG, TEXT, WIDTH, Canvas
from ..kit.layout import lay_out
from ..kit.text import pad
from ..kit.widgets import dialog, hints
from ..session import Solving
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


class Solve(Drawn):
    overlay = True

    def __init__(self, app: App, wanted: Solving) -> None:
        super().__init__(app)
        self._wanted, self._wait = wanted, solving.Wait(0, 0)
        app.visit.hall.backlog.listeners.add(app.front.wake)
        app.forget_keys()

    @property
    def waiting(self) -> bool:
        return True

    def tick(self) -> None:
        if wait := solving.ask(self.app.visit, self._wanted.game):
            self._wait = wait
        else:
            self.app.pop()
            self.app.forget_keys()
            self.app.attempt(self._wanted.then)

    def key(self, key: str) -> None:
        if key.lower() == "s":
            solving.withdraw(self.app.visit)
        if key.lower() in ("s", "escape", "enter", "q"):
            self.app.pop()
            self.app.forget_keys()
            self.app.warn("Stopped." if key.lower() == "s" else "The solving goes on. Ask again in a while.")

    def refused(self, message: str) -> None:
        self.app.pop()
        super().refused(message)

    def closed(self) -> None:
        self.app.visit.hall.backlog.listeners.discard(self.app.front.wake)

    def draw(self, canvas: Canvas) -> None:
        bar = ("■" * int(self._wait.done * 40)).ljust(40, "·")
        lines = [(f"{self._wait} It happens only once.", STRONG), (bar, STRONG)]
        dialog(canvas, lines, [("Esc", "don't wait"), ("S", "stop solving")])
