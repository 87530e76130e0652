"""The title screen, and other lists to choose from."""

from collections.abc import Callable

from ..kit.canvas import CHOSEN, CYAN, FAINT, GOLD, KEY, STRONG, TEXT, WIDTH, Canvas
from ..kit.pixels import LOGO
from ..kit.text import clip, pad, width
from ..kit.widgets import header, hints, paragraph
from ..menus.main import MainMenu
from ..menus.model import Menu
from ..session import Item
from .app import App, Drawn

REFRESH = 5  # seconds


class _Chooser(Drawn):
    """A list, worked by arrows and Enter, by letter, or by mouse."""

    def __init__(self, app: App, items: Callable[[], list[Item]]) -> None:
        super().__init__(app)
        self._listed, self._cursor = items, 0
        self._items: list[Item] | None = None
        self._chosen = ""  # the key of the last item taken, which the cursor follows if the list changes

    @property
    def items(self) -> list[Item]:
        if self._items is None:
            self._items = self._listed()
            keys, chosen, self._chosen = [item.key for item in self._items], self._chosen, ""
            self._cursor = keys.index(chosen) if chosen in keys else min(self._cursor, len(keys) - 1)
        return self._items

    def forget(self) -> None:
        self._items = None

    def key(self, key: str) -> None:
        letters = [item.key.lower() for item in self.items]
        if key in ("up", "down", "tab"):
            self._cursor = (self._cursor + (-1 if key == "up" else 1)) % len(letters)
        elif key in ("enter", " ") or key.lower() in letters:
            self._cursor = letters.index(key.lower()) if key.lower() in letters else self._cursor
            chosen, self._items = self.items[self._cursor], None
            self._chosen = chosen.key
            self.app.open(chosen.action())

    def draw_items(self, canvas: Canvas, top: int, spacing: int = 1, most: int | None = None) -> None:
        wide = min(max(17, *(width(item.label) for item in self.items[:most])), 34)
        for number, item in enumerate(self.items[:most]):
            y = top + number * spacing
            self.draw_item(canvas, 4, y, number, wide)
            canvas.text(wide + 12, y, clip(item.note, WIDTH - wide - 12))
            canvas.spot(4, y, WIDTH - 8, 1, item.key.lower())

    def draw_item(self, canvas: Canvas, x: int, y: int, number: int, wide: int) -> None:
        item, here = self.items[number], number == self._cursor
        label, ink = pad(clip(item.label, wide), wide), CHOSEN if here else TEXT if item.minor else STRONG
        end = canvas.text(x, y, f" {'»' if here else ' '} {item.key}  {label}", ink)
        canvas.text(x + 3, y, "" if here else item.key, KEY)
        canvas.spot(x, y, end - x, 1, item.key.lower())


class Title(_Chooser):
    def __init__(self, app: App, menu: MainMenu) -> None:
        super().__init__(app, menu.items)
        self._menu, self._news = menu, list[str]()

    def key(self, key: str) -> None:
        super().key({"eof": "q", "right": "down", "left": "up"}.get(key, key))

    def draw(self, canvas: Canvas) -> None:
        self._news = self._menu.news() if self._items is None else self._news
        major, board = sum(not item.minor for item in self.items), self.app.front.board
        canvas.lines((WIDTH - len(LOGO[0])) // 2, 1, LOGO, GOLD)
        canvas.centred(
            6,
            clip(f"Welcome{f' to {clip(board, 36)}' if board else ''}, {self.app.visit.name}.", WIDTH),
            STRONG,
        )
        for y, line in enumerate(
            self._news or ["Two old games, exactly as their instructions describe them."], 7
        ):
            canvas.centred(y, clip(line, WIDTH), CYAN)
        self.draw_items(canvas, 11 if len(self._news) > 1 else 10, most=major)
        for place, number in enumerate(range(major, len(self.items))):
            self.draw_item(canvas, 4 + 17 * (place % 4), 19 + place // 4, number, 11 if place % 4 < 3 else 16)
        canvas.text(2, 0, self._menu.plays_left())
        canvas.right(WIDTH - 2, 0, self.app.status, STRONG)
        if (chosen := self.items[self._cursor]).minor and chosen.note:
            canvas.centred(22, chosen.note)
        else:
            canvas.centred(22, "After Joe Wasserman's Greed and Al Lawrence's Concentration", FAINT)
        hints(canvas, [("Up/Down", "choose"), ("Enter", "go")])


class Choices(_Chooser):
    def __init__(self, app: App, menu: Menu) -> None:
        super().__init__(app, lambda: [*menu.items(), menu.back or Item("Q", "back", "Back", "", app.pop)])
        self._menu = menu
        if menu.back and not app.store_failed:  # it is a question, and Enter must change nothing
            self._cursor = len(self.items) - 1

    def tick(self) -> None:
        if self._menu.live and self.app.now >= (self.wake_at or 0):
            self._items, self.wake_at = None, self.app.now + REFRESH

    def key(self, key: str) -> None:
        super().key(self.items[-1].key if key == "escape" and not self.app.store_failed else key)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._menu.title, "", self.app.status)
        top = max(paragraph(canvas, 2, self._menu.words()) + 1, 5)
        self.draw_items(canvas, top, 2 if top + 2 * len(self.items) <= 23 else 1)
        hints(
            canvas, [("Up/Down", "choose"), ("Enter", "go"), *([] if self._menu.back else [("Esc", "back")])]
        )
