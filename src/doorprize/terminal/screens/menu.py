"""The title screen."""

from functools import partial

from doorprize.games.concentration.game import Concentration
from doorprize.games.concentration.help import INSTRUCTIONS
from doorprize.games.greed.game import Greed
from doorprize.games.greed.help import help_page
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.games.words import count

from ..kit.canvas import CYAN, FAINT, GOLD, STRONG, WIDTH, Canvas
from ..kit.pixels import LOGO
from .navigate import play
from .pager import Pager
from .widgets import Chooser, Item, hints


class Menu(Chooser):
    def items(self) -> list[Item]:
        visit = self.app.visit
        greed, boxes = visit.resumable(Greed.kind), visit.resumable(Concentration.kind)
        daily, whose = visit.daily_game(), "Yesterday's" if visit.guest else "Today's"
        daily_note = (
            "Done: see how you did" if daily and daily.ended else f"{whose} deal, one go, fewest tries wins"
        )
        resume = "Resume your game"
        items = [
            Item("G", "Greed", resume if greed else "Six dice, first to 10,000", partial(self._greed, greed)),
            *[Item("N", "New Greed game", "Another opponent, or other rules", partial(self._greed, None))]
            * bool(greed),
            Item(
                "C",
                "Concentration",
                resume if boxes else "Match boxes, and guess the number",
                partial(self._play, Concentration.kind),
            ),
            Item(
                "D",
                "Daily board",
                resume if daily and not daily.ended else daily_note,
                partial(self._play, "daily"),
            ),
            Item("S", "Scores", "The tables, and your statistics", self._scores),
            Item("H", "History", "Review and replay your games", self._history),
            *self.app.extras(),
            Item("?", "Help", "How to play", self._help),
        ]
        self._plays_left = visit.plays_left
        return [*items, Item("Q", "Quit", "", self.app.pop)]

    def draw(self, canvas: Canvas) -> None:
        roomy = len(self.shown) <= 9
        canvas.lines((WIDTH - len(LOGO[0])) // 2, 2, LOGO, GOLD)
        canvas.centred(7, "· two old games, exactly as their instructions describe them ·", CYAN)
        canvas.centred(9 if roomy else 8, f"Welcome, {self.app.visit.name}.", STRONG)
        self.draw_items(canvas, 11 if roomy else 10)
        if self._plays_left is not None:
            canvas.text(2, 0, f"{count(self._plays_left, 'new game')} left today")
        canvas.right(WIDTH - 2, 0, self.app.status, STRONG)
        canvas.centred(22, "After Joe Wasserman's Greed and Al Lawrence's Concentration", FAINT)
        hints(canvas, [("Up/Down", "choose"), ("Enter", "go")])

    def _greed(self, game: int | None) -> None:
        from .setup import Setup

        play(self.app, self.app.visit.seat(game)) if game else self.app.push(Setup(self.app))

    def _play(self, kind: str) -> None:
        play(self.app, self.app.visit.resume_or_start(kind))

    def _scores(self) -> None:
        from doorprize.hall.scores.pages import TABLES

        self.app.push(Pager(self.app, {name: partial(page, self.app.visit) for name, page in TABLES.items()}))

    def _history(self) -> None:
        from .history import History

        self.app.push(History(self.app))

    def _help(self) -> None:
        from . import concentration, greed

        tabs = {
            "Greed": lambda: help_page(STANDARD),
            "Its keys": lambda: greed.KEYS,
            "Concentration": lambda: INSTRUCTIONS,
            "And its keys": lambda: concentration.KEYS,
        }
        self.app.push(Pager(self.app, tabs))
