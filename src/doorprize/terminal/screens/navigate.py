"""Getting from one screen to another. Screens are imported as they are needed, to start quickly."""

from collections.abc import Callable
from functools import partial

from doorprize.games.greed.rules.ruleset import Rules
from doorprize.hall import solutions
from doorprize.hall.jobs import Job
from doorprize.hall.play.reviews import Review, review_job
from doorprize.hall.play.sitting import GreedSeat, Seat

from ..kit.canvas import STRONG, Canvas
from .app import App, Screen
from .pager import Pager
from .widgets import dialog


def game_screen(app: App, seat: Seat) -> Screen:
    if own := app.screen_for(seat):
        return own
    if isinstance(seat, GreedSeat):
        from .greed import GreedScreen

        return GreedScreen(app, seat)
    from .concentration import ConcentrationScreen

    return ConcentrationScreen(app, seat)


def play(app: App, seat: Seat) -> None:
    """Instructions come before a first game of Concentration."""
    app.push(game_screen(app, seat))
    if not isinstance(seat, GreedSeat) and not app.visit.preferences.get("instructed"):
        from .concentration import instructions

        app.visit.prefer("instructed", "yes")
        app.push(instructions(app))


def open_review(app: App, seat: Seat) -> None:
    def show(done: Review) -> None:
        from .replay import Replay

        replay = Replay(app, seat.table.game, seat.own, done, withhold=seat.table.embargoed)
        app.push(
            Pager(app, {"": lambda: done.page(seat.own)}, ("step through", partial(app.replace, replay)))
        )

    _reviewed(app, seat, show)


def open_replay(app: App, seat: Seat) -> None:
    from .replay import Replay

    game, withhold = seat.table.game, seat.table.embargoed
    if isinstance(seat, GreedSeat) and solutions.is_ready(seat.rules):
        _reviewed(app, seat, lambda done: app.push(Replay(app, game, seat.own, done)))
    else:
        app.push(Replay(app, game, seat.own, withhold=withhold))


def when_solved(app: App, rules: Rules, then: Callable[[], None]) -> None:
    """Presets are always ready. House rules, which only a local player has, are solved once."""
    if solutions.is_ready(rules):
        then()
    else:
        app.push(_Solving(app, rules, then))


def _reviewed(app: App, seat: Seat, then: Callable[[Review], None]) -> None:
    start = partial(app.start, review_job(seat.table, then))
    when_solved(app, seat.rules, start) if isinstance(seat, GreedSeat) else start()


class _Solving(Screen):
    overlay = True

    def __init__(self, app: App, rules: Rules, then: Callable[[], None]) -> None:
        super().__init__(app)
        self._done, self._then = 0.0, then
        app.start(Job(lambda: solutions.solved(rules, partial(setattr, self, "_done")), self._finish))

    def _finish(self, table: object) -> None:
        self.app.forget_keys()
        self.app.pop()
        self._then()

    def draw(self, canvas: Canvas) -> None:
        bar = ("■" * int(self._done * 40)).ljust(40, "·")
        lines = [
            ("Solving these rules. This happens only once.", STRONG),
            (f"{bar} {self._done:4.0%}", STRONG),
        ]
        dialog(canvas, lines, [("Ctrl-C", "quit; the game is saved")])
