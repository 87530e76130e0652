"""What the two games' screens share: pacing, leaving, and the choices when a game is over."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from doorprize.hall.play.reviews import Review, review_job
from doorprize.hall.play.sitting import Seat
from doorprize.hall.scores import pages

from ..kit.canvas import FAINT, HEIGHT, Canvas
from .app import App, Screen
from .pager import Pager, Tabs
from .widgets import Hint, Question, header

ViewT = TypeVar("ViewT")

GLANCE = 0.4  # seconds in which a key was surely pressed before the player saw what it would skip


class Beat(NamedTuple, Generic[ViewT]):
    """A view that stays up for a while."""

    view: ViewT
    seconds: float
    skip: int | None = None  # a key skips all neighbours with this mark; with None, keys wait their turn


class PlayScreen(Screen, Generic[ViewT]):
    def __init__(self, app: App, seat: Seat) -> None:
        super().__init__(app)
        self.table = seat.table
        self.alert = ""
        self.review: Review | None = None
        self.beats: deque[Beat[ViewT]] = deque()
        self._seat = seat
        self._began = self._skippable_from = app.now

    @property
    def busy(self) -> bool:
        return bool(self.beats)

    def show(self, *beats: Beat[ViewT]) -> None:
        idle = not self.beats
        self.beats.extend(beats)
        if idle:
            self._begin(self.app.now, None)

    def tick(self) -> None:
        while self.beats and self.wake_at is not None and self.app.now >= self.wake_at:
            self._begin(self.wake_at, self.beats.popleft().skip)

    def hurry(self) -> bool:
        mark = self.beats[0].skip
        if mark is not None and self.app.now >= self._skippable_from:
            while self.beats and self.beats[0].skip == mark:
                self.beats.popleft()
            self._begin(self.app.now, mark)
        return mark is not None

    def shorten(self, seconds: float) -> None:
        """Let the present beat last no longer than this in all."""
        self.wake_at = self._began + min(self.beats[0].seconds, seconds)

    def refused(self, message: str) -> None:
        self.alert = message

    def coach(self, give: Callable[[], None]) -> None:
        """One slip of a finger must not take a game off the tables."""
        if self.table.row.unranked or self.table.live:
            give()
        else:
            self.app.push(Question(self.app, "Take a hint? This game will then not be ranked.", give))

    def start_review(self) -> None:
        if self.review is None and not self.app.job:
            self.app.start(review_job(self.table, partial(setattr, self, "review")))

    def key_when_over(self, key: str) -> None:
        from .navigate import game_screen, open_replay, open_review

        if key == "enter":
            self.app.replace(game_screen(self.app, self.app.visit.again(self._seat)))
        elif key == "v":
            open_review(self.app, self._seat)
        elif key == "s":
            open_replay(self.app, self._seat)
        elif key == "c":
            self.app.push(Pager(self.app, self.dice_check))
        elif key in ("q", "."):
            self.app.pop()

    @property
    def hints_when_over(self) -> list[Hint]:
        return [
            ("Enter", "play again"),
            ("V", "review"),
            ("S", "step through"),
            ("C", "dice check"),
            ("Q", "leave"),
        ]

    @property
    def dice_check(self) -> Tabs:
        return {"Dice check": lambda: pages.dice_check(self.table)}

    def draw_header(self, canvas: Canvas, note: str) -> None:
        unranked = self.table.row.unranked and f"unranked: {self.table.row.unranked}"
        header(canvas, self._seat.title, " · ".join(filter(None, (note, unranked))), self.app.status)

    def draw_proof(self, canvas: Canvas, *, fresh: bool, over: bool) -> None:
        if over and self.table.revealed:
            canvas.centred(HEIGHT - 2, f"Secret {self.table.revealed}", FAINT)
        elif fresh:
            canvas.centred(HEIGHT - 2, f"Hash {self.table.commitment}", FAINT)

    def _begin(self, now: float, last_mark: int | None) -> None:
        self._began = now
        self.wake_at = now + self.beats[0].seconds if self.beats else None
        if self.beats and self.beats[0].skip not in (None, last_mark):
            self.app.forget_keys()
            self._skippable_from = now + GLANCE
