"""The title screen."""

from doorprize.dialogs.model import Button, Home

from .. import home_items
from ..kit.canvas import CYAN, FAINT, GOLD, STRONG, TEXT, WIDTH, Canvas
from ..kit.pixels import LOGO
from ..kit.text import clip
from ..kit.widgets import hints
from .app import App
from .dialog import DrawnDialog
from .item_list import ItemList

TAGLINE = "Two old games, exactly as their instructions describe them."
CREDIT = "After Joe Wasserman's Greed and Al Lawrence's Concentration"
NEWS_ROW, FIRST_ROW, SMALL_ITEMS_ROW, NOTE_ROW = 7, 10, 19, 22
COLUMNS, COLUMN_WIDTH = 4, 19


class Title(DrawnDialog[Home]):
    def __init__(self, app: App, home: Home) -> None:
        super().__init__(app, home)
        self._list = ItemList()
        self._listed: Home | None = None
        self._main_items = 0  # The rest are drawn small, below them.

    def key(self, key: str) -> None:
        self._list_the_items()
        if item := self._list.key({"eof": "q", "right": "down", "left": "up"}.get(key, key)):
            home_items.choose(self.app, self.open, self._through_set_up(item))

    def draw(self, canvas: Canvas) -> None:
        self._list_the_items()
        home, board = self.dialog, self.app.front.board
        canvas.text(2, 0, home.allowance)
        canvas.right(WIDTH - 2, 0, self.app.status, STRONG)
        canvas.lines((WIDTH - len(LOGO[0])) // 2, 1, LOGO, GOLD)
        welcome = f"Welcome to {clip(board, 36)}" if board else "Welcome"
        canvas.centred(NEWS_ROW - 1, clip(f"{welcome}, {home.name}.", WIDTH), STRONG)
        for y, line in enumerate(home.news or [TAGLINE], NEWS_ROW):
            canvas.centred(y, clip(line, WIDTH), CYAN)

        self._list.draw_rows(canvas, FIRST_ROW, range(self._main_items))
        for place, number in enumerate(range(self._main_items, len(self._list.items))):
            row, column = divmod(place, COLUMNS)
            self._list.draw_label(
                canvas, 2 + COLUMN_WIDTH * column, SMALL_ITEMS_ROW + row, number, 12, ink=TEXT
            )
        chosen = self._list.items[self._list.cursor]
        if self._list.cursor >= self._main_items and chosen.note:
            canvas.centred(NOTE_ROW, chosen.note)
        elif chosen.word == self.dialog.today.word and chosen.detail:
            canvas.centred(NOTE_ROW, chosen.detail)
        else:
            canvas.centred(NOTE_ROW, CREDIT, FAINT)
        hints(canvas, [("Up/Down", "choose"), ("Enter", "go")])

    def _list_the_items(self) -> None:
        if self._listed is not self.dialog:
            self._listed = self.dialog
            main = home_items.main_items(self.dialog)
            self._main_items = len(main)
            self._list.show([*main, *home_items.other_items(self.dialog, self.app)])

    def _through_set_up(self, item: Button) -> Button:
        """There is no room here to say whom a new game would be against, so its set-up is shown first."""
        for card in self.dialog.cards:
            if item.word == card.play.word and card.options and not card.resume:
                return card.options
        return item
