"""Stepping through a game, move by move."""

from doorprize.games.game import AnyGame, Viewer
from doorprize.games.listing import Review

from ..games import looks
from ..kit.canvas import BAD, Canvas
from ..kit.widgets import BACK, header, hints, paragraph
from .app import App, Drawn

_STEPS = {"right": 1, " ": 1, "enter": 1, "left": -1, "backspace": -1, "down": 10, "up": -10}


class Replay(Drawn):
    def __init__(self, app: App, game: AnyGame, viewer: Viewer, review: Review | None) -> None:
        super().__init__(app)
        self._game, self._viewer, self._at = game, viewer._replace(seats=()), 0
        self._scene = looks.Scene(viewer.own, review=review)
        self._remarks = review.move_notes(viewer.own) if review else {}
        self._errors = sorted(number for number, remark in self._remarks.items() if remark.own)

    def key(self, key: str) -> None:
        last = len(self._game.moves)
        if key in BACK:
            self.app.pop()
        elif step := (_STEPS | {"home": -last, "end": last}).get(key):
            self._at = min(max(self._at + step, 0), last)
        elif key.lower() == "m" and self._errors:
            self._at = next((number for number in self._errors if number > self._at), self._errors[0])

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "Replay", f"move {self._at} of {len(self._game.moves)}", self.app.status)
        looks.drawing(self._game.kind).draw(canvas, self._game.view(self._at, self._viewer), self._scene)
        if remark := self._remarks.get(self._at):
            paragraph(canvas, 20, remark.text, BAD)
        keys = [("Right/Left", "one move"), ("Down/Up", "ten"), ("End", "last")]
        hints(canvas, [*keys, *([("M", "next error")] if self._errors else []), ("Q", "back")])
