"""Stepping through a game, move by move."""

from doorprize.games.greed.coach.review import Review
from doorprize.games.greed.game import Greed
from doorprize.games.words import percent
from doorprize.hall.table.records import Game

from ..games.concentration import drawing as concentration_board
from ..games.greed import drawing as greed_board
from ..kit.canvas import BAD, CYAN, GOLD, STRONG, Canvas
from .app import App, Screen
from .widgets import BACK, header, hints


class Replay(Screen):
    def __init__(
        self, app: App, game: Game, own: int = 0, review: object = None, *, withhold: bool = False
    ) -> None:
        super().__init__(app)
        self._game, self._own, self._withhold = game, own, withhold
        self._review = review if isinstance(review, Review) else None
        players = self._review.players if self._review else []
        self._mistakes = {each.number: each for player in players for each in player.mistakes}
        self._own_mistakes = [each.number for each in players[own].mistakes] if players else []
        self._at = 0

    def key(self, key: str) -> None:
        last = len(self._game.moves)
        steps = {
            "right": 1,
            " ": 1,
            "enter": 1,
            "left": -1,
            "backspace": -1,
            "down": 10,
            "up": -10,
            "home": -last,
            "end": last,
        }
        if key in BACK:
            self.app.pop()
        elif key in steps:
            self._at = min(max(self._at + steps[key], 0), last)
        elif key.lower() == "m" and self._own_mistakes:
            self._at = next(
                (number for number in self._own_mistakes if number > self._at), self._own_mistakes[0]
            )

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "Replay", f"move {self._at} of {len(self._game.moves)}", self.app.status)
        if isinstance(self._game, Greed):
            self._draw_greed(canvas, self._game)
        else:
            view = self._game.view(self._at, withhold=self._withhold)
            concentration_board.draw_board(canvas, view)
            (concentration_board.draw_sums if view.sums else concentration_board.draw_counts)(canvas, view)
            canvas.text(3, 20, view.says, STRONG)
        keys = [("Right/Left", "step"), ("Down/Up", "ten"), ("End/Home", "jump")]
        hints(canvas, [*keys, *[("M", "next error")] * bool(self._own_mistakes), ("Q", "back")])

    def _draw_greed(self, canvas: Canvas, game: Greed) -> None:
        view = game.view(self._at)
        greed_board.draw_table(canvas, view, self._own)
        canvas.centred(17, view.says, STRONG)
        canvas.centred(18, view.reason and f'"{view.reason}"', CYAN)
        canvas.centred(19, view.prompt if view.over else "", GOLD)
        if self._review:
            chance = self._review.chances_of(self._own)[self._at]
            canvas.centred(6, f"{view.names[self._own]}'s chance of winning: {percent(chance)}", CYAN)
        if mistake := self._mistakes.get(self._at):
            canvas.centred(20, f"Played: {mistake.played}.", BAD)
            canvas.centred(21, str(mistake), BAD)
