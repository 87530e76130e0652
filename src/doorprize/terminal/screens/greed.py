"""Playing Greed."""

from collections.abc import Callable, Iterator
from functools import partial

from doorprize.games.errors import Refusal
from doorprize.games.greed.coach.review import Review
from doorprize.games.greed.help import help_page
from doorprize.games.greed.rules.draft import TAKES, Draft
from doorprize.games.greed.rules.position import Choice, Then
from doorprize.games.greed.view import View
from doorprize.games.page import Grid, Page
from doorprize.games.words import percent
from doorprize.hall import solutions
from doorprize.hall.play.sitting import GreedSeat

from ..games.greed import drawing as board
from ..kit.canvas import BAD, CYAN, FAINT, GOLD, GOOD, STRONG, WIDTH, Canvas
from ..kit.layout import graph, lay_out
from ..kit.text import pad, wrap
from .app import App
from .navigate import when_solved
from .pager import Pager
from .play import Beat, PlayScreen
from .widgets import Hint, Note, Question, hints

KEYS = Page(
    "Greed: the keys",
    [
        Grid(
            ("Key", "Or", "Does"),
            "<<<",
            [
                ("Up", "T", "takes a triple, or another combination"),
                ("Left", "A", "takes an ace"),
                ("Right", "F", "takes a five, or any other single die that scores"),
                ("E", "", "takes everything that scores"),
                ("1 to 6", "a click", "takes the die in that place, or puts it back"),
                ("Backspace", "U", "takes back the last pick"),
                ("Down", "Space, R", "throws"),
                ("Enter", "B, P", "passes, which banks the turn's points"),
                ("H", "", "gives a hint"),
                ("M, O", "", "switch the meter and the tutor on or off"),
                ("G", "", "gives up"),
                ("Q", "", "leaves; the game waits for you"),
            ],
        ),
        "A game with a hint, the meter or the tutor is not ranked. Any key skips the computer's turn.",
    ],
)
_ALIASES = {
    "t": "up",
    "a": "left",
    "f": "right",
    " ": "down",
    "r": "down",
    "b": "enter",
    "p": "enter",
    "u": "backspace",
    "f1": "?",
}
_SECONDS = {"start": 1.2, "throw": 0.9, "keep": 1.8, "bust": 1.8, "bank": 1.4, "resign": 0.0}
TUMBLE = 0.28


class GreedScreen(PlayScreen[View]):
    def __init__(self, app: App, seat: GreedSeat) -> None:
        super().__init__(app, seat)
        self.seat = seat
        self.view = seat.view()
        self._drafts: list[Draft] = []  # each pick adds one, so that the last can be taken back
        self._chances: dict[int, float] = {}
        if not self.table.live and seat.fresh and self.view.number:
            self.view = seat.view(0)
            self.show(Beat(self.view, _SECONDS["start"], skip=0))

    @property
    def draft(self) -> Draft | None:
        if self._drafts:
            return self._drafts[-1]
        return Draft(self.view.position) if self.view.position and self.view.mine else None

    def tick(self) -> None:
        if self.view.number < self.table.number:
            for view in self.seat.views_since(self.view.number):
                self.show(*self._beats(self.view, view))
                self.view, self._drafts, self.alert = view, [], ""
        super().tick()
        if self.view.over and not self.beats and solutions.is_ready(self.seat.rules):
            self.start_review()
        elif self._uses("meter") and not self.view.over:
            numbers = {self.view.number, *(beat.view.number for beat in self.beats)}
            self._chances = {n: self._chances.get(n) or self.seat.meter(n) for n in numbers}

    def key(self, key: str) -> None:
        self.alert, key = "", key.lower()
        if self.view.over:
            return self.key_when_over(key)
        key = _ALIASES.get(key, key)
        actions: dict[str, Callable[[], None]] = {
            "?": self._help,
            "q": self.leave,
            "g": lambda: self.app.push(Question(self.app, "Give up? It counts as a loss.", self._resign)),
            "m": partial(self._switch, "meter"),
            "o": partial(self._switch, "tutor"),
        }
        if key in actions:
            return actions[key]()
        if key == "escape":
            return None
        if not self.view.mine:
            raise Refusal("It is not your turn.")
        if draft := self.draft:
            return self._choose(key, draft)
        if key not in ("down", "enter") or (key == "enter" and self.view.event != "keep"):
            raise Refusal("Throw first: press Down or Space.")
        return self._act(Choice((), 0, "throw" if key == "down" else "bank"))

    def leave(self) -> None:
        self.app.pop()

    def _choose(self, key: str, draft: Draft) -> None:
        if key in TAKES:
            self._drafts.append(draft.take(key))
        elif key in ("1", "2", "3", "4", "5", "6"):
            self._drafts.append(draft.toggle(int(key) - 1))
        elif key == "e":
            self._drafts.append(draft.take_all())
        elif key == "backspace":
            if not self._drafts:
                raise Refusal("There is no pick to take back.")
            self._drafts.pop()
        elif key == "h":
            self.coach(partial(when_solved, self.app, self.seat.rules, self._hint))
        elif key in ("down", "enter"):
            self._finish(draft, "throw" if key == "down" else "bank")
        else:
            raise Refusal("That key does nothing here. Press ? for help.")

    def _finish(self, draft: Draft, then: Then) -> None:
        choice = Choice(draft.keep, draft.points, then)
        if question := self.seat.question(draft, then, tutor=self._uses("tutor")):
            self.app.push(Question(self.app, question, partial(self._act, choice)))
        else:
            self._act(choice)

    def _act(self, choice: Choice) -> None:
        self.seat.act(self.view.number, choice.keep, choice.then)

    def _resign(self) -> None:
        self.seat.resign(self.table.number)

    def _hint(self) -> None:
        advice = self.seat.hint()
        grid = lay_out(Page("", advice.page(3).blocks[1:]), WIDTH - 8)
        widest = max(len(line) for line, _ in grid)
        reason = [(line, STRONG) for line in wrap(advice.reason, WIDTH - 8)]
        self.app.push(Note(self.app, [*reason, *((pad(line, widest), ink) for line, ink in grid)]))

    def _help(self) -> None:
        tabs = {"Rules": lambda: help_page(self.seat.rules), "Keys": lambda: KEYS, **self.dice_check}
        self.app.push(Pager(self.app, tabs))

    def _uses(self, aid: str) -> bool:
        return (
            bool(self.app.visit.preferences.get(aid))
            and not self.table.live
            and solutions.is_ready(self.seat.rules)
        )

    def _switch(self, aid: str) -> None:
        if self.table.live:
            raise Refusal("There are no hints in a game between people.")
        if self._uses(aid):
            self.app.visit.prefer(aid, "")
            self.alert, self._chances = f"The {aid} is off.", {}
            return
        switch_on = partial(when_solved, self.app, self.seat.rules, partial(self.app.visit.prefer, aid, "on"))
        self.app.push(Question(self.app, f"Switch the {aid} on? Games with it are not ranked.", switch_on))

    def _beats(self, before: View, view: View) -> Iterator[Beat[View]]:
        """How one move is shown. The player's own throw holds their keys; what they only watch can be skipped."""
        own = view.actor in self.seat.seats
        turn = 2 * before.sides[view.actor].turns + view.actor
        if view.dice and view.event != "keep":
            calm = view._replace(
                sides=before.sides, event="throw", banner="", says="", prompt="", winner=None
            )
            calm = calm._replace(number=before.number, to_move=view.actor, left=len(view.dice), position=None)
            for frame in range(self.app.tumbles):
                faces = tuple(
                    (view.number + frame * 5 + n * n * (frame + 1) + n) % 6 + 1 for n in range(len(view.dice))
                )
                yield Beat(calm._replace(dice=faces), TUMBLE / self.app.tumbles, None if own else turn)
        if not own or view.event in ("bust", "bank"):
            # Another person sets their own pace, so what they did is shown only briefly.
            pace = 0.5 if self.table.live and view.event != "bust" else 1
            # One key skips both the player's own bank and the turn that answers it.
            yield Beat(view, _SECONDS[view.event] * pace, turn + (own and view.event == "bank"))

    def draw(self, canvas: Canvas) -> None:
        view = self.beats[0].view if self.beats else self.view
        draft = None if self.beats else self.draft
        self.draw_header(canvas, f"first to {view.rules.target:,}")
        self.draw_proof(canvas, fresh=self.seat.fresh, over=view.over and not self.beats)
        if view.over and not self.beats:
            return self._draw_ending(canvas, view)
        board.draw_table(canvas, view, self.seat.own, draft)
        if (chance := self._chances.get(view.number)) is not None:
            canvas.centred(6, f"{view.names[self.seat.own]}'s chance of winning: {percent(chance)}", CYAN)
        if draft:
            canvas.centred(17, draft.reminder, GOOD)
            board.draw_offers(canvas, tuple(offer[:3] for offer in draft.offers))
        else:
            canvas.centred(17, view.says, STRONG)
            canvas.centred(18, view.reason and f'"{view.reason}"', CYAN)
        if not draft and not self.beats:
            canvas.centred(20, view.prompt, GOLD)
            hints(canvas, [("Down/Space", "throw")] * view.mine, 21)
        canvas.centred(18, self.alert and f"! {self.alert}", BAD)
        return hints(canvas, self._hints(draft))

    def _hints(self, draft: Draft | None) -> list[Hint]:
        if self.beats and self.beats[0].skip is not None:
            return [("Space", "skip")]
        picking = [("1-6", "pick"), ("Bksp", "undo"), *[("H", "hint")] * (not self.table.live)]
        return [
            *(picking if self.view.position and self.view.mine else []),
            ("?", "help"),
            ("G", "give up"),
            ("Q", "leave"),
        ]

    def _draw_ending(self, canvas: Canvas, view: View) -> None:
        board.draw_scores(canvas, view, self.seat.own)
        board.draw_banner(canvas, view, view.banner)
        if isinstance(self.review, Review):
            canvas.lines(2, 9, tuple(graph(self.review.chances_of(self.seat.own), WIDTH - 4)), CYAN)
            canvas.centred(16, f"{view.names[self.seat.own]}'s chance of winning, move by move", FAINT)
            canvas.centred(19, self.review.verdict(self.seat.own))
        elif not self.app.job:
            canvas.centred(11, view.says, STRONG)
            canvas.centred(13, "V solves these house rules, once, and then reviews the game.")
        canvas.centred(18, view.prompt, GOLD)
        canvas.centred(20, self.alert, BAD)
        hints(canvas, self.hints_when_over)
