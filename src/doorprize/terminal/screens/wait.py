"""A wait on the full screen: for other players, or for slow work."""

from doorprize.dialogs.model import Share, Wait
from doorprize.hall.lobby.links import qr_code

from ..in_a_game import WHERE_A_CODE_GOES
from ..kit.canvas import BLACK, GOLD, HEIGHT, KEY, STRONG, TEXT, WHITE, WIDTH, Canvas, style
from ..kit.pixels import half_blocks
from ..kit.text import wrap
from ..kit.widgets import BACK, Hint, dialog, header, hints
from .app import App
from .dialog import DrawnDialog

LARGEST_QR = 41  # dots across
BAR_WIDTH = 40


class Waiting(DrawnDialog[Wait]):
    def __init__(self, app: App, wait: Wait) -> None:
        super().__init__(app, wait)
        self.overlay = wait.progress is not None  # Slow work is shown over the screen that needs it.
        self._qr = _qr_picture(wait.share)
        app.forget_keys()

    @property
    def waiting(self) -> bool:
        return True

    def key(self, key: str) -> None:
        if key in BACK:
            self.app.pop()
        for button in self.dialog.buttons:
            if button.key == key.upper():
                self.open.press(button)

    def refused(self, message: str) -> None:
        """What was waited for will not happen."""
        self.app.pop()
        super().refused(message)

    def closed(self) -> None:
        self.app.forget_keys()  # A wait ends at any moment, and keys pressed then were meant for it.

    def draw(self, canvas: Canvas) -> None:
        wait = self.dialog
        keys: list[Hint] = [(button.key, button.label.lower()) for button in wait.buttons]
        if wait.progress is not None:
            bar = ("■" * int(wait.progress * BAR_WIDTH)).ljust(BAR_WIDTH, "·")
            dialog(canvas, [(wait.words, STRONG), (wait.note, TEXT), (bar, STRONG)], keys)
            return

        header(canvas, wait.title, wait.subtitle, self.app.status)
        qr = self._qr if wait.share else ()
        room = WIDTH - 6 - (len(qr[0]) + 1 if qr else 0)
        paragraphs = [(wait.words, STRONG), *_how_to_join(wait.share), (wait.note, TEXT)]
        lines = [(line, ink) for text, ink in paragraphs for line in [*wrap(text, room), ""]]
        for y, (line, ink) in enumerate(lines[: HEIGHT - 4], 2):
            canvas.text(3, y, line, ink)
        canvas.lines(room + 5, 2, qr, style(BLACK, WHITE))
        hints(canvas, [*keys, ("Esc", "back")])


def _how_to_join(share: Share | None) -> list[tuple[str, int]]:
    if not share:
        return []
    how = [(f"Code {share.code}", GOLD), (WHERE_A_CODE_GOES, TEXT)]
    return [*how, (share.link, KEY)] if share.link else how


def _qr_picture(share: Share | None) -> tuple[str, ...]:
    rows = qr_code(share.link) if share and share.link else []
    return half_blocks([*rows, "." * len(rows)]) if 0 < len(rows) <= LARGEST_QR else ()
