"""A menu on the full screen."""

from collections.abc import Sequence

from doorprize.dialogs.model import Button, Menu

from ..kit.canvas import GOOD, HEIGHT, Canvas
from ..kit.widgets import header, hints, paragraph
from ..targets import OwnQuestion
from .app import App, Drawn
from .dialog import DrawnDialog
from .item_list import ItemList, with_number_keys

BACK = Button("back", "Back", key="Q")
LAST_ROW = HEIGHT - 3


class Choices(DrawnDialog[Menu]):
    def __init__(self, app: App, menu: Menu) -> None:
        super().__init__(app, menu)
        self._list = ItemList()

    def key(self, key: str) -> None:
        self._list.show(self._items())
        item = BACK if key == "escape" else self._list.key(key)
        if item is BACK:
            self.app.pop()
        elif item:
            self.open.press(item)

    def draw(self, canvas: Canvas) -> None:
        self._list.show(self._items())
        _draw(canvas, self.app, self.dialog, self._list)
        hints(canvas, [("Up/Down", "choose"), ("Enter", "go"), ("Esc", "back")])

    def _items(self) -> Sequence[Button]:
        return [*with_number_keys(self.dialog.items), BACK]


class Answering(Drawn):
    """A question about the terminal itself."""

    def __init__(self, app: App, question: OwnQuestion) -> None:
        super().__init__(app)
        self._question = question
        self._list = ItemList()
        self._list.show(question.menu.items)
        if question.safe:
            self._list.cursor = [item.word for item in question.menu.items].index(question.safe)

    def key(self, key: str) -> None:
        if key == "escape" and self._question.safe:
            self._question.answer(self._question.safe)
        elif item := self._list.key(key):
            self._question.answer(item.word)

    def draw(self, canvas: Canvas) -> None:
        _draw(canvas, self.app, self._question.menu, self._list)
        hints(canvas, [("Up/Down", "choose"), ("Enter", "go")])


def _draw(canvas: Canvas, app: App, menu: Menu, choices: ItemList) -> None:
    """A long list is shown a screenful at a time."""
    top = paragraph(canvas, 2, menu.words) + 1 if menu.words else 2
    if menu.notice:
        top = paragraph(canvas, top, menu.notice, GOOD) + 1
    room, total = LAST_ROW + 1 - top, len(choices.items)
    choices.page_size = room
    first = choices.cursor // room * room
    is_short = 2 * total + 2 <= room
    place = f"{choices.cursor + 1} of {total}" if total > room else menu.subtitle
    header(canvas, menu.title, place, app.status)
    choices.draw_rows(canvas, top + is_short, range(first, min(first + room, total)), 2 if is_short else 1)
