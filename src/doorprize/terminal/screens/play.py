"""Any game on the full screen. The game's folder draws it, and its flow decides."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from doorprize.games.errors import Refusal
from doorprize.games.flow import Beat, Coach, Go, Prefer, Question
from doorprize.games.listing import Review
from doorprize.hall.play.sitting import Sitting

from ..games import looks
from ..in_a_game import go_to_practice, shared_as, way_back
from ..kit.canvas import CYAN, FAINT, HEIGHT, KEY, STRONG, WIDTH, Canvas
from ..kit.text import wrap
from ..kit.widgets import dialog, header, hints, key_named
from ..targets import OpenGame, Pages, Target
from .app import App, Drawn
from .asides import Note, Picture
from .pacing import Pacer
from .replay import Replay

_TURNS = {"left": -1, "up": -1, "backtab": -1, "right": 1, "down": 1, "tab": 1}


class Playing(Drawn):
    def __init__(self, app: App, play: OpenGame) -> None:
        super().__init__(app)
        self._play = play._replace(notice="")
        self._sitting = Sitting(app.visit, play.game, link=play.link)
        self._drawing, self._pacer = looks.drawing(self._sitting.game.kind), Pacer(app)
        self._alert, self._news, self._chosen, self._share = "", "", 0, tuple[str, ...]()
        self._review: Review | None = None
        self._frame = self._sitting.frame()
        self._pacer.add(self._paced(self._frame.beats))
        self._sitting.arrive(app.front.wake)
        self._study_first = self._frame.study_first
        app.warn(play.notice)

    @property
    def wake_at(self) -> float | None:  # type: ignore[override]
        return self._pacer.wake_at

    @property
    def busy(self) -> bool:
        return bool(self._pacer.beats) and not self._frame.question

    @property
    def waiting(self) -> bool:
        return self._sitting.waiting

    def takes_pasted(self, key: str) -> bool:
        return self._sitting.flow.types_ahead and key.isdigit()

    def is_typing(self, key: str) -> bool:
        return not self._frame.question and self._sitting.flow.is_typing(key)

    @property
    def _held(self) -> bool:
        """Whether the beat on show is one that no key can skip or shorten."""
        beats = self._pacer.beats
        return bool(beats) and beats[0].skip is None and beats[0].least is None

    def hurry(self, key: str) -> bool:
        if self._held and self.is_typing(key):
            self._sitting.flow.type_key(key)
            self._look()
            return True
        return self._pacer.hurry(self._intent(key) or "")

    def tick(self) -> None:
        app, sitting = self.app, self._sitting
        if game := sitting.next_game:
            app.forget_keys()
            app.open(OpenGame(game), replace=True)
        elif self._study_first:
            self._study_first = False
            app.open(self._picture)
        else:
            if sitting.behind:
                self._look(unasked=True)
            self._pacer.tick()
            self._news = str(sitting.presence)
            if (
                self._frame.view.over
                and self._frame.offers("review")
                and not (self._pacer.beats or self._review or app.job)
                and sitting.game.solved
            ):
                self._share = tuple(sitting.daily_lines)
                app.open(sitting.review(partial(setattr, self, "_review")))

    def key(self, key: str) -> None:
        self._alert, asked = "", self._frame.question
        intent = self._answer(asked, key.lower()) if asked else self._intent(key)
        if not intent:
            if asked or self._frame.view.over:
                return
            raise Refusal("That key does nothing here. Press ? for help.")
        try:
            effect = self._sitting.press(intent)
        finally:
            self._look()
        if isinstance(effect, Go):
            self._go(effect.where)
        elif isinstance(effect, Prefer):
            self.app.warn(str(effect))
        elif isinstance(effect, Coach) and (advice := effect.advice):
            self.app.open(partial(Note, page=advice()))

    def refused(self, message: str) -> None:
        self._alert = message if len(message) < WIDTH - 2 else ""
        self.app.warn("" if self._alert else message)

    def closed(self) -> None:
        self._sitting.leave(self.app.front.wake)

    def reopen(self) -> OpenGame:
        return self._play

    def _intent(self, key: str) -> str | None:
        """A spot on the canvas may stand for an intent that no key has."""
        return self._frame.keys.get(
            key.lower(), key if " " in key.strip() and not self._frame.view.over else None
        )

    def _answer(self, asked: Question, key: str) -> str | None:
        """By its letter, or by the arrows and Enter."""
        self._chosen = (self._chosen + _TURNS.get(key, 0)) % len(asked.choices)
        named = {key_named(choice.key): choice.intent for choice in asked.choices}
        named |= dict.fromkeys(("escape", ".", "backspace"), "no")
        return asked.choices[self._chosen].intent if key == "enter" else named.get(key)

    def _look(self, *, unasked: bool = False) -> None:
        before, frame = self._frame, self._sitting.frame()
        self._frame, self._review = frame, self._review if frame.view.over else None
        self._pacer.add(self._paced(frame.beats))
        self._alert = "" if unasked else self._alert
        ahead = self._sitting.flow.types_ahead and not unasked and not frame.view.over
        moved = frame.view.number != before.view.number and not ahead
        if frame.question != before.question:
            self._chosen = 0
        if frame.question != before.question or (moved and not frame.question):
            self.app.forget_keys()

    def _paced(self, beats: list[Beat[Any]]) -> Iterator[Beat[Any]]:
        frames = self.app.front.tumbles
        for beat in beats:
            if not beat.rolling:
                yield beat
            for frame in range(frames if beat.rolling else 0):
                yield beat._replace(
                    view=self._drawing.tumbled(beat.view, frame), seconds=beat.seconds / frames
                )

    def _picture(self, app: App) -> Picture:
        assert self._drawing.PICTURE
        return Picture(app, self._drawing.PICTURE)

    def _go(self, where: str) -> None:
        app, sitting, game = self.app, self._sitting, self._sitting.game
        check = {game.check_label: sitting.dice_check} if sitting.table.provable else {}

        def replay(done: Review | None = None) -> Target:
            return partial(Replay, game=game.as_played(), viewer=sitting.viewer, review=done)

        def review(done: Review) -> Pages:
            return Pages({"": partial(done.page, sitting.own)}, ("replay", replay(done)))

        if where == "leave":
            app.pop()
        elif where == "help":
            tabs = {"Rules": game.help, "Keys": lambda: sitting.flow.keys_page, **check}
            app.open(Pages(tabs, ("the digit chart", self._picture) if self._drawing.PICTURE else None))
        elif where == "share":
            app.open(partial(Note, page=shared_as(sitting)))
        elif where == "practise":
            go_to_practice(app, sitting, self._review)
        elif where == "review":
            app.open(sitting.review(review))
        elif where == "check":
            app.open(Pages(check))
        elif where == "chart":
            app.open(self._picture)
        elif where == "replay":
            app.open(replay(self._review))

    def draw(self, canvas: Canvas) -> None:
        sitting, frame, beats = self._sitting, self._frame, self._pacer.beats
        view = sitting.flow.with_typing(beats[0].view) if beats else frame.view
        header(canvas, sitting.title, sitting.terms_in_words, self.app.status)
        self._drawing.draw(
            canvas,
            view,
            looks.Scene(
                sitting.own, self._alert, not beats, self._review, self._share, "" if beats else frame.tip
            ),
        )
        over = view.over and not beats
        if frame.notice and not beats:
            canvas.centred(HEIGHT - 2, frame.notice, CYAN)
        if sitting.table.shared or self._news:
            canvas.centred(1, self._news or way_back(sitting), KEY if self._news else FAINT)
        if asked := frame.question:
            canvas.spots.clear()
            lines = [(line, STRONG) for line in wrap(asked.text, WIDTH - 6)]
            dialog(canvas, lines, [(choice.key, choice.label) for choice in asked.choices], self._chosen)
        elif beats and beats[0].skip is not None:
            hints(canvas, [("Space", "skip")])
        elif self._held and (typing := sitting.flow.typing_actions()):
            hints(canvas, [(action.key, action.label) for action in typing])
        elif over or not frame.view.over:  # or the keys would give the ending away
            hints(canvas, [(action.key, action.label) for action in frame.actions])
