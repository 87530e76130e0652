"""The title screen, and other lists to choose from."""

from collections.abc import Callable

from ..kit.canvas import CHOSEN, CYAN, FAINT, GOLD, KEY, STRONG, WIDTH, Canvas
from ..kit.pixels import LOGO
from ..kit.text import clip, pad, width
from ..kit.widgets import header, hints, paragraph
from ..menus.main import MainMenu
from ..menus.model import Menu
from ..session import Item
from .app import App, Drawn


class _Chooser(Drawn):
    """A list, worked by arrows and Enter, by letter, or by mouse."""

    def __init__(self, app: App, items: Callable[[], list[Item]]) -> None:
        super().__init__(app)
        self._listed, self._cursor = items, 0
        self._items: list[Item] | None = None

    @property
    def items(self) -> list[Item]:
        if self._items is None:
            self._items = self._listed()
            self._cursor = min(self._cursor, len(self._items) - 1)
        return self._items

    def key(self, key: str) -> None:
        letters = [item.key.lower() for item in self.items]
        if key in ("up", "down", "tab"):
            self._cursor = (self._cursor + (-1 if key == "up" else 1)) % len(letters)
        elif key in ("enter", " ") or key.lower() in letters:
            self._cursor = letters.index(key.lower()) if key.lower() in letters else self._cursor
            chosen, self._items = self.items[self._cursor], None
            self.app.open(chosen.action())

    def draw_items(self, canvas: Canvas, top: int, spacing: int = 1) -> None:
        wide = min(max(17, *(width(item.label) for item in self.items)), 32)
        for number, item in enumerate(self.items):
            y, here = top + number * spacing, number == self._cursor
            label = pad(clip(item.label, wide), wide)
            canvas.text(4, y, f" {'»' if here else ' '} {item.key}  {label}", CHOSEN if here else STRONG)
            if not here:
                canvas.text(7, y, item.key, KEY)
            canvas.text(wide + 12, y, clip(item.note, WIDTH - wide - 12))
            canvas.spot(4, y, WIDTH - 8, 1, item.key.lower())


class Title(_Chooser):
    def __init__(self, app: App, menu: MainMenu) -> None:
        super().__init__(app, menu.items)
        self._menu = menu

    def key(self, key: str) -> None:
        super().key("q" if key == "eof" else key)

    def draw(self, canvas: Canvas) -> None:
        roomy = len(self.items) <= 9
        canvas.lines((WIDTH - len(LOGO[0])) // 2, 2, LOGO, GOLD)
        canvas.centred(7, "· two old games, exactly as their instructions describe them ·", CYAN)
        canvas.centred(9 if roomy else 8, f"Welcome, {self.app.visit.name}.", STRONG)
        self.draw_items(canvas, 11 if roomy else 10)
        canvas.text(2, 0, self._menu.plays_left())
        canvas.right(WIDTH - 2, 0, self.app.status, STRONG)
        canvas.centred(22, "After Joe Wasserman's Greed and Al Lawrence's Concentration", FAINT)
        hints(canvas, [("Up/Down", "choose"), ("Enter", "go")])


class Choices(_Chooser):
    def __init__(self, app: App, menu: Menu) -> None:
        super().__init__(app, lambda: [*menu.items(), menu.back or Item("Q", "back", "Back", "", app.pop)])
        self._menu = menu
        if menu.back and not app.stumbled:  # it is a question, and Enter must change nothing
            self._cursor = len(self.items) - 1

    def key(self, key: str) -> None:
        super().key(self.items[-1].key if key == "escape" and not self.app.stumbled else key)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._menu.title, "", self.app.status)
        top = max(paragraph(canvas, 2, self._menu.words()) + 1, 5)
        self.draw_items(canvas, top, 2 if top + 2 * len(self.items) <= 23 else 1)
        hints(
            canvas, [("Up/Down", "choose"), ("Enter", "go"), *([] if self._menu.back else [("Esc", "back")])]
        )
