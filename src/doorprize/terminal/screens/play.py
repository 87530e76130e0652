"""Playing any game on the full screen. The game's own folder draws it, and its flow decides what a key does."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from doorprize.dialogs.model import Goto
from doorprize.games.errors import Refusal
from doorprize.games.flow import Action, Beat, Coach, Go, Place, Prefer, Question
from doorprize.games.listing import Review
from doorprize.hall.play.ending import Ending
from doorprize.hall.play.sitting import Sitting

from ..games import looks
from ..in_a_game import go_to_practice, shared_as, sheet_page, side_trip, way_back
from ..kit.canvas import CYAN, FAINT, HEIGHT, KEY, STRONG, WIDTH, Canvas
from ..kit.text import clip, wrap
from ..kit.widgets import Hint, dialog, header, hints, key_named, row_above
from ..targets import Onward, OpenGame, Pages, Target
from .app import App, Drawn
from .asides import Note, OpeningPicture, Picture
from .pacing import Pacer
from .replay import Replay
from .talk_row import TalkRow

NEWS_ROW, NOTICE_ROW = 1, HEIGHT - 2
LONGEST_ALERT = WIDTH - 3  # A longer refusal does not fit in the game's own line for it.
_STEPS_BETWEEN_ANSWERS = {"left": -1, "up": -1, "backtab": -1, "right": 1, "down": 1, "tab": 1}
_KEYS_FOR_NO = ("escape", ".", "backspace")
_ONLY_CLOSE_A_PICTURE = ("", "enter", "menu", "chart")  # intents. A key with no meaning has the empty one.


class Playing(Drawn):
    def __init__(self, app: App, play: OpenGame) -> None:
        super().__init__(app)
        self._play = play._replace(notice="")
        self._sitting = Sitting(app.visit, play.game, link=play.link)
        self._drawing = looks.drawing(self._sitting.game.kind)
        self._pacer = Pacer(app)
        self._talk = TalkRow(app, self._sitting.talking)
        self._alert = ""  # why the last key was refused
        self._news = ""  # of the other players
        self._answer_under_cursor = 0
        self._lines_to_share: tuple[str, ...] = ()
        self._review: Review | None = None
        self._came_after_the_next_game = bool(self._sitting.next_to_follow)
        self._frame = self._sitting.frame()
        self._study_first = self._frame.study_first
        if not self._study_first:  # Otherwise the moves so far would go by unseen, behind the picture.
            self._pacer.add(self._with_tumbles(self._frame.beats))
        self._sitting.arrive(app.front.wake)
        app.warn(play.notice)

    @property
    def wake_at(self) -> float | None:
        times = (self._pacer.wake_at, self._talk.wake_at)
        return min((time for time in times if time is not None), default=None)

    @property
    def busy(self) -> bool:
        return self._pacer.beat is not None and not self._frame.question and not self._talk.is_open

    @property
    def waiting(self) -> bool:
        return self._sitting.waiting

    def takes_pasted(self, key: str) -> bool:
        if self._is_for_the_talk(key):
            return len(key) == 1
        return self._sitting.flow.types_ahead and key.isdigit()

    def is_typing(self, key: str) -> bool:
        return self._is_for_the_talk(key) or (not self._frame.question and self._sitting.flow.is_typing(key))

    def is_worth_repeating(self, key: str) -> bool:
        return not self._frame.question and self._sitting.flow.is_worth_repeating(key)

    def hurry(self, key: str) -> bool:
        if self._is_for_the_talk(key):
            self.app.attempt(self._talk.key, key)
            return True
        if self._pacer.cannot_be_hurried and self.is_typing(key):
            self._sitting.flow.type_key(key)
            self._take_a_frame(after_a_press=True)
            return True
        return self._pacer.hurry(self._intent_of(key))

    def tick(self) -> None:
        app, sitting = self.app, self._sitting
        if sitting.game.over and self._go_on_to_the_next_game():
            return
        if self._study_first:
            self._study_first = False
            app.open(self._opening_picture)
            return
        if sitting.behind:
            self._take_a_frame(after_a_press=False)
        self._pacer.tick()
        self._talk.tick()
        self._news = str(sitting.presence)
        if self._is_time_for_the_review():
            self._lines_to_share = tuple(sitting.daily_lines)
            app.open(sitting.review(self._keep_review))

    def key(self, key: str) -> None:
        self._alert = ""
        if self._is_for_the_talk(key):
            self._talk.key(key)
            return
        question = self._frame.question
        intent = self._answer_to(question, key.lower()) if question else self._intent_of(key)
        if intent:
            self._press(intent)
        elif not question and not self._frame.view.over:
            raise Refusal("That key does nothing here. Press ? for help.")

    def refused(self, message: str) -> None:
        if len(message) <= LONGEST_ALERT:
            self._alert = message
            self.app.warn("")
        else:
            self._alert = ""
            self.app.warn(message)

    def closed(self) -> None:
        self._sitting.leave(self.app.front.wake)

    def reopen(self) -> OpenGame:
        return self._play

    def draw(self, canvas: Canvas) -> None:
        sitting, frame = self._sitting, self._frame
        beat = self._pacer.beat
        header(canvas, sitting.title, sitting.terms_in_words, self.app.status)
        view = sitting.flow.with_typing(beat.view) if beat else frame.view
        scene = looks.Scene(
            own=sitting.own,
            alert=self._alert,
            resting=not beat,
            review=self._review,
            share=self._lines_to_share,
            tip="" if beat else frame.tip,
            ending=Ending() if beat else sitting.ending,
        )
        self._drawing.draw(canvas, view, scene)
        if frame.notice and not beat:
            canvas.centred(NOTICE_ROW, frame.notice, CYAN)
        if self._news:
            canvas.centred(NEWS_ROW, clip(self._news, WIDTH), KEY)
        elif sitting.table.shared:
            canvas.centred(NEWS_ROW, way_back(sitting), FAINT)
        self._talk.draw(canvas, row_above([] if self._talk.is_open else _as_hints(frame.actions)))
        self._draw_keys(canvas)

    def _go_on_to_the_next_game(self) -> bool:
        """Open the game that follows this one, and say whether there was one to open."""
        app, sitting = self.app, self._sitting
        if not self._came_after_the_next_game and (code := sitting.next_to_follow):
            app.open(Goto(f"/watch/{code}"), replace=True)
            return True
        # The rest of a message must not be typed into the next game.
        if not self._talk.is_open and (next_game := sitting.next_game):
            app.forget_keys()
            app.open(OpenGame(next_game), replace=True)
            return True
        return False

    def _is_for_the_talk(self, key: str) -> bool:
        return not self._frame.question and self._talk.takes(key)

    def _draw_keys(self, canvas: Canvas) -> None:
        frame, beat = self._frame, self._pacer.beat
        if frame.question:
            canvas.spots.clear()
            lines = [(line, STRONG) for line in wrap(frame.question.text, WIDTH - 6)]
            dialog(canvas, lines, _as_hints(frame.question.choices), self._answer_under_cursor)
        elif self._talk.is_open:
            self._talk.draw_typing(canvas)
        elif beat and beat.skip is not None:
            hints(canvas, [("Space", "skip")])
        elif self._pacer.cannot_be_hurried and self._sitting.flow.typing_actions():
            hints(canvas, _as_hints(self._sitting.flow.typing_actions()))
        elif not (beat and frame.view.over):  # The keys of a finished game would give its ending away.
            hints(canvas, _as_hints(frame.actions))

    def _intent_of(self, key: str) -> str:
        """Return what a key means in the game. It is empty if the key means nothing."""
        if key.lower() in self._frame.keys:
            return self._frame.keys[key.lower()]
        # A click may give an intent that no key has, such as "open A".
        is_an_intent = " " in key.strip()
        takes_clicks = not self._frame.view.over or self._sitting.table.real_dice
        return key if is_an_intent and takes_clicks else ""

    def _answer_to(self, question: Question, key: str) -> str:
        """Return the intent of the answer that a key gives, if any. The arrows only move the cursor."""
        choices = question.choices
        step = _STEPS_BETWEEN_ANSWERS.get(key, 0)
        self._answer_under_cursor = (self._answer_under_cursor + step) % len(choices)
        if key == "enter":
            return choices[self._answer_under_cursor].intent
        if key in _KEYS_FOR_NO:
            return "no"
        intents = {key_named(choice.key): choice.intent for choice in choices}
        return intents.get(key, "")

    def _press(self, intent: str) -> None:
        try:
            effect = self._sitting.press(intent)
        finally:
            self._take_a_frame(after_a_press=True)
        if isinstance(effect, Go):
            self._go(effect.where)
        elif isinstance(effect, Prefer):
            self.app.warn(str(effect))
        elif isinstance(effect, Coach) and effect.advice:
            self.app.open(partial(Note, page=effect.advice()))

    def _take_a_frame(self, *, after_a_press: bool) -> None:
        """Catch up with the game, and drop any waiting keys that were meant for what it showed before."""
        before = self._frame
        frame = self._frame = self._sitting.frame()
        if frame.beats and not self._sitting.viewer.seats:
            self._pacer.drop_those_waiting()  # A watcher must not fall behind players who hurry.
        self._pacer.add(self._with_tumbles(frame.beats))
        if not after_a_press:
            self._alert = ""

        has_moved = frame.view.number != before.view.number
        may_type_ahead = self._sitting.flow.types_ahead and after_a_press and not frame.view.over
        if frame.question != before.question:
            self._answer_under_cursor = 0
            self.app.forget_keys()
        elif has_moved and not may_type_ahead and not frame.question:
            self.app.forget_keys()

    def _with_tumbles(self, beats: list[Beat[Any]]) -> Iterator[Beat[Any]]:
        """Split each beat of rolling dice into as many pictures as suit the line, which may be none."""
        tumbles = self.app.front.tumbles
        for beat in beats:
            if not beat.rolling:
                yield beat
                continue
            for number in range(tumbles):
                view = self._drawing.tumbled(beat.view, number)
                yield beat._replace(view=view, seconds=beat.seconds / tumbles)

    def _is_time_for_the_review(self) -> bool:
        """Say whether the ending is on show without its verdict, and that can be had without a wait."""
        if not self._frame.view.over or not self._frame.offers("review"):
            return False
        if self._pacer.beat or self._review or self.app.job:
            return False
        if self._sitting.table.real_dice:  # Its ending has no verdict, and can be corrected.
            return False
        return self._sitting.game.solved

    def _keep_review(self, review: Review) -> None:
        self._review = review

    def _go(self, where: Place) -> None:
        app, sitting = self.app, self._sitting
        match where:
            case "leave":
                app.pop()
            case "help":
                app.open(self._help_pages())
            case "share":
                app.open(partial(Note, page=shared_as(sitting)))
            case "practise":
                go_to_practice(app, sitting, self._review)
            case "review":
                if self._review:
                    app.open(self._review_pages(self._review))
                else:
                    app.open(sitting.review(self._review_pages))
            case "check":
                app.open(self._check_pages())
            case "sheet":
                save = Onward("save or print", side_trip(sitting, "save", self._play.link))
                app.open(Pages({"": partial(sheet_page, sitting)}, then=save))
            case "players" | "latecomer" | "save" | "messages" | "pause" | "versus":
                app.open(side_trip(sitting, where, self._play.link))
            case "chart":
                app.open(self._picture)
            case "replay":
                app.open(self._replay(self._review))
            case "again" | "rival" | "cancel":
                pass  # The sitting has seen to it, and `tick` follows on to any new game.

    def _picture(self, app: App) -> Picture:
        assert self._drawing.PICTURE
        return Picture(app, self._drawing.PICTURE)

    def _opening_picture(self, app: App) -> OpeningPicture:
        assert self._drawing.PICTURE
        # A range of keys, such as A-Y, has no one intent.
        moves = _as_hints([action for action in self._frame.actions if not action.intent])
        return OpeningPicture(app, self._drawing.PICTURE, moves, self._begin_after_the_picture)

    def _begin_after_the_picture(self, key: str) -> None:
        """Show the moves so far, and play the key that closed the picture if it was meant for the game."""
        self._pacer.add(self._with_tumbles(self._frame.beats))
        if self._intent_of(key) not in _ONLY_CLOSE_A_PICTURE:
            self.app.pass_on(key)

    def _check_pages(self) -> Pages:
        sitting = self._sitting
        return Pages({sitting.game.check_label: sitting.dice_check} if sitting.table.provable else {})

    def _help_pages(self) -> Pages:
        sitting = self._sitting
        tabs = {
            "Rules": sitting.game.help,
            "Keys": lambda: sitting.flow.keys_page,
            **self._check_pages().tabs,
        }
        if self._drawing.PICTURE:
            return Pages(tabs, then=Onward("the digit chart", self._picture))
        return Pages(tabs)

    def _review_pages(self, review: Review) -> Pages:
        return Pages(
            {"": partial(review.page, self._sitting.own)}, then=Onward("replay", self._replay(review))
        )

    def _replay(self, review: Review | None) -> Target:
        return partial(
            Replay, game=self._sitting.game.as_played(), viewer=self._sitting.viewer, review=review
        )


def _as_hints(actions: Sequence[Action]) -> list[Hint]:
    return [(action.key, action.label) for action in actions]
