"""Pages to read on the full screen, with tabs if there are several."""

from collections.abc import Sequence
from functools import partial

from doorprize.dialogs.model import Goto, Reading
from doorprize.games.page import Heading, Page

from ..games import looks
from ..kit.canvas import CHOSEN, HEIGHT, TEXT, WIDTH, Canvas
from ..kit.layout import Line, lay_out
from ..kit.widgets import BACK, Hint, header, hints
from ..open_dialog import OpenDialog
from ..targets import Onward, Pages
from .app import App, Drawn
from .asides import Picture

_TAB_STEPS = {"left": -1, "backtab": -1, "right": 1, "tab": 1}
FAR = 10**6  # lines


class _Pager(Drawn):
    def __init__(self, app: App, tabs: Sequence[str], tab: int, page: Page, then: Onward | None) -> None:
        super().__init__(app)
        self._tabs, self._then = tabs, then
        self._first_row = 4 if len(tabs) > 1 else 2
        self._room = HEIGHT - 2 - self._first_row
        self._top = 0  # the first line that is shown
        self._lines: list[Line] = []
        self._show(tab, page)

    def open_tab(self, tab: int) -> None:
        raise NotImplementedError

    def more_hints(self) -> list[Hint]:
        return []

    def key(self, key: str) -> None:
        scrolls = {
            "up": -1,
            "down": 1,
            "wheelup": -3,
            "wheeldown": 3,
            "pageup": -self._room,
            "home": -FAR,
            "end": FAR,
        }
        scrolls |= dict.fromkeys(("pagedown", " ", "enter"), self._room - 1)
        if key == "enter" and not self._has_more and self._then:
            self.app.open(self._then.target, replace=True)
        elif key in BACK or (key == "enter" and not self._has_more):
            self.app.pop()
        elif key in scrolls:
            self._top = max(min(self._top + scrolls[key], len(self._lines) - self._room), 0)
        elif key in _TAB_STEPS and self._tabs:
            self.open_tab((self._tab + _TAB_STEPS[key]) % len(self._tabs))
        elif key in [str(number) for number in range(1, len(self._tabs) + 1)]:
            self.open_tab(int(key) - 1)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, self._title, "", self.app.status)
        if len(self._tabs) > 1:
            self._draw_tabs(canvas)
        for y, (line, ink) in enumerate(self._lines[self._top : self._top + self._room], self._first_row):
            canvas.text(2, y, line, ink)

        keys = [("Right/Left", "other pages")] if len(self._tabs) > 1 else []
        if len(self._lines) > self._room:
            keys.append(("Down/Up", "scroll"))
        if self._has_more:
            keys.append(("Enter", "more"))
        elif self._then:
            keys.append(("Enter", self._then.label))
        hints(canvas, [*keys, *self.more_hints(), ("Esc", "back")])

    @property
    def _has_more(self) -> bool:
        return self._top + self._room < len(self._lines)

    def _show(self, tab: int, page: Page) -> None:
        self._tab, self._top, self._title = tab, 0, page.title
        self._lines = lay_out(page, WIDTH - 4)

    def _draw_tabs(self, canvas: Canvas) -> None:
        x = 2
        for number, name in enumerate(self._tabs):
            canvas.spot(x, 2, len(name) + 2, 1, str(number + 1))
            if number == self._tab:
                x = canvas.text(x, 2, f"[{name}]", CHOSEN) + 1
            else:
                x = canvas.text(x, 2, f" {name} ", TEXT) + 1


class GamePages(_Pager):
    """The help, the review or the check of the game in play."""

    def __init__(self, app: App, pages: Pages) -> None:
        self._pages = list(pages.tabs.values())
        super().__init__(app, list(pages.tabs), 0, self._pages[0](), pages.then)

    def open_tab(self, tab: int) -> None:
        self._show(tab, self._pages[tab]())


class Read(_Pager):
    """A `Reading`, whose tabs are at addresses of their own."""

    def __init__(self, app: App, reading: Reading) -> None:
        self._reading = reading
        self._open = OpenDialog(app, reading)
        picture = looks.drawing(reading.study).PICTURE if reading.study else None
        then = Onward("the digit chart", partial(Picture, draw=picture)) if picture else None
        open_tab = next((number for number, tab in enumerate(reading.tabs) if tab.look == "main"), 0)
        super().__init__(app, [tab.label for tab in reading.tabs], open_tab, _whole_page(reading), then)

    def tick(self) -> None:
        self._open.keep_up()
        if self._open.dialog is self._reading:
            return
        self._reading = self._open.dialog
        self._tabs = [tab.label for tab in self._reading.tabs]
        top = self._top
        self._show(self._tab, _whole_page(self._reading))
        self._top = max(min(top, len(self._lines) - self._room), 0)

    def open_tab(self, tab: int) -> None:
        self.app.open(Goto(self._reading.tabs[tab].address, replace=True))

    def more_hints(self) -> list[Hint]:
        return [(button.key, button.word) for button in self._reading.buttons]

    def key(self, key: str) -> None:
        for button in self._reading.buttons:
            if button.key == key.upper():
                self._open.press(button)
                return
        super().key(key)


def _whole_page(reading: Reading) -> Page:
    blocks = list(reading.page.blocks)
    if reading.share:
        blocks += [Heading("As a link"), reading.share.link or reading.share.path]
    if reading.keys:
        blocks += [Heading(reading.keys.title), *reading.keys.blocks]
    return Page(reading.page.title or reading.title, blocks)
