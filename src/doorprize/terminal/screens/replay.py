"""Going through a game again on the full screen, move by move."""

from doorprize.games.game import AnyGame, Viewer
from doorprize.games.listing import Review

from ..games import looks
from ..kit.canvas import BAD, Canvas
from ..kit.widgets import BACK, header, hints, paragraph
from .app import App, Drawn

NOTE_ROW = 20
_MOVES_BY_KEY = {"right": 1, " ": 1, "enter": 1, "left": -1, "backspace": -1, "down": 10, "up": -10}


class Replay(Drawn):
    def __init__(self, app: App, game: AnyGame, viewer: Viewer, review: Review | None) -> None:
        super().__init__(app)
        self._game = game
        self._viewer = viewer._replace(seats=())
        self._scene = looks.Scene(viewer.own, review=review)
        self._notes = review.move_notes(viewer.own) if review else {}
        self._mistakes = sorted(move for move, note in self._notes.items() if note.own)
        self._move = 0

    def key(self, key: str) -> None:
        last = len(self._game.moves)
        if key in BACK:
            self.app.pop()
        elif key == "home":
            self._move = 0
        elif key == "end":
            self._move = last
        elif key in _MOVES_BY_KEY:
            self._move = min(max(self._move + _MOVES_BY_KEY[key], 0), last)
        elif key.lower() == "m" and self._mistakes:
            later = [move for move in self._mistakes if move > self._move]
            self._move = later[0] if later else self._mistakes[0]

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        header(canvas, "Replay", f"move {self._move} of {len(game.moves)}", self.app.status)
        looks.drawing(game.kind).draw(canvas, game.view(self._move, self._viewer), self._scene)
        if note := self._notes.get(self._move):
            paragraph(canvas, NOTE_ROW, note.text, BAD)
        keys = [("Right/Left", "1 move"), ("Down/Up", "10 moves"), ("End", "last")]
        if self._mistakes:
            keys.append(("M", "next mistake"))
        hints(canvas, [*keys, ("Q", "back")])
