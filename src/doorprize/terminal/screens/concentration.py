"""Playing Concentration."""

from doorprize.games.concentration.help import INSTRUCTIONS
from doorprize.games.concentration.review import Review
from doorprize.games.concentration.state import LETTERS
from doorprize.games.concentration.view import View
from doorprize.games.errors import Refusal
from doorprize.games.page import Grid, Page
from doorprize.hall.play.sitting import ConcentrationSeat
from doorprize.hall.scores import daily

from ..games.concentration import drawing as board
from ..kit.canvas import BAD, FAINT, GOLD, GOOD, STRONG, TEXT, Canvas
from ..kit.text import wrap
from .app import App, Screen
from .pager import Pager
from .play import Beat, PlayScreen
from .widgets import Question, dialog, header, hints

KEYS = Page(
    "Concentration: the keys",
    [
        Grid(
            ("Key", "Does"),
            "<<",
            [
                ("A to Y, or a click", "opens that box"),
                ("Arrows, then Enter", "open the box under the cursor"),
                ("Five digits, then Enter", "guess the number; Backspace rubs out"),
                ("Z", "shows the digit chart"),
                ("!", "lists the digits that still fit; the game is then not ranked"),
                (". or Esc", "lets you leave the game for later, or give up"),
            ],
        )
    ],
)
MATCH_SECONDS = 0.8
MISS_SECONDS = 2.5
SHORTEST_MISS = 1.0  # even for a player who is already typing the next box
_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class Chart(Screen):
    def key(self, key: str) -> None:
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "The digits", "each is five boxes tall", self.app.status)
        board.draw_chart(canvas)
        canvas.centred(21, "Most slices belong to more than one digit. Learn where they differ.")
        hints(canvas, [("Enter", "go on")])


def instructions(app: App) -> Screen:
    return Pager(app, {"": lambda: INSTRUCTIONS}, ("the digit chart", lambda: app.replace(Chart(app))))


class ConcentrationScreen(PlayScreen[View]):
    def __init__(self, app: App, seat: ConcentrationSeat) -> None:
        super().__init__(app, seat)
        self.seat = seat
        self.view = seat.view().settled()
        self._cursor: int | None = None
        self._guess = ""
        self._hinting = False
        self._share: list[str] = []

    def tick(self) -> None:
        if self.view.number < self.table.number:
            view = self.seat.view()
            if view.pair:
                self.show(Beat(view, MISS_SECONDS if view.event == "miss" else MATCH_SECONDS))
            if view.over:
                self.app.forget_keys()
            self.view = view.settled()
        super().tick()
        if self.view.over:
            self.start_review()
            if self.table.row.daily and not self._share:
                self._share = daily.share(self.app.visit, self.seat)

    def hurry(self) -> bool:
        self.shorten(SHORTEST_MISS if self.beats[0].view.event == "miss" else MATCH_SECONDS / 2)
        return False

    def key(self, key: str) -> None:
        self.alert = ""
        if self.view.over:
            self.key_when_over(key.lower())
        elif key.removeprefix("box ").upper() in tuple(LETTERS):
            self.seat.open(self.view.number, key[-1])
        elif key in _STEPS:
            self._move_cursor(*_STEPS[key])
        elif key in tuple("0123456789"):
            self._guess = (self._guess + key)[:5]
        elif key == "backspace" or (key == "escape" and self._guess):
            self._guess = self._guess[:-1] if key == "backspace" else ""
        elif key in ("enter", " "):
            self._confirm()
        else:
            self._aside(key)

    def _confirm(self) -> None:
        if self._guess:
            guess = self._guess
            self._guess = guess if len(guess) < 5 else ""
            self.seat.guess(self.view.number, guess)
        elif self._cursor is not None:
            self.seat.open(self.view.number, LETTERS[self._cursor])

    def _aside(self, key: str) -> None:
        if key in ("z", "Z", "tab"):
            self.app.push(Chart(self.app))
        elif key in ("?", "f1"):
            tabs = {"Rules": lambda: INSTRUCTIONS, "Keys": lambda: KEYS, **self.dice_check}
            self.app.push(
                Pager(self.app, tabs, ("the digit chart", lambda: self.app.replace(Chart(self.app))))
            )
        elif key == "!":
            self.coach(self._switch_hint)
        elif key in (".", "escape"):
            self.app.push(_Pause(self.app, self))
        else:
            raise Refusal("Press a box's letter, or type five digits to guess. ? is for help.")

    def _switch_hint(self) -> None:
        self.seat.hint()
        self._hinting = not self._hinting

    def _move_cursor(self, down: int, across: int) -> None:
        row, column = divmod(self._cursor or 0, 5)
        self._cursor = 12 if self._cursor is None else (row + down) % 5 * 5 + (column + across) % 5

    def draw(self, canvas: Canvas) -> None:
        view = self.beats[0].view if self.beats else self.view
        self.draw_header(canvas, "")
        self.draw_proof(canvas, fresh=view.event == "start", over=view.over)
        board.draw_board(canvas, view, None if view.over else self._cursor)
        board.draw_sums(canvas, view) if view.sums else board.draw_counts(canvas, view)
        says_ink = {"match": GOOD, "solved": GOOD, "wrong": BAD}.get(view.event, STRONG)
        canvas.text(3, 20, view.says, says_ink)
        canvas.text(3, 21, f"! {self.alert}" if self.alert else view.prompt, BAD if self.alert else TEXT)
        if view.over:
            self._draw_ending(canvas, view)
            return
        canvas.text(board.PANEL, 12, "Guess")
        canvas.frame(board.PANEL_END - 13, 11, 13, 3, GOLD if self._guess else FAINT)
        canvas.text(
            board.PANEL_END - 11, 12, " ".join(self._guess.ljust(5, "_")), STRONG if self._guess else FAINT
        )
        for y, guess in enumerate(reversed(view.wrong[-4:]), 14):
            canvas.right(board.PANEL_END - 2, y, f"not  {' '.join(guess)}")
        if self._hinting:
            board.draw_hint(canvas, view.hint)
        entering = (
            [("Enter", "guess"), ("Bksp", "rub out")] if self._guess else [("A-Y", "open"), ("0-9", "guess")]
        )
        hints(canvas, [*entering, ("Z", "digit chart"), ("!", "hint"), ("?", "help"), ("Esc/.", "leave")])

    def _draw_ending(self, canvas: Canvas, view: View) -> None:
        x = board.PANEL - 1
        if isinstance(self.review, Review):
            canvas.lines(x, 11, tuple(wrap(self.review.verdict(), 26)))
        if self._share:
            title, result, marks = self._share
            canvas.lines(x, 15, (title, *wrap(result, 26), marks[-26:]), GOLD)
        again = [("Enter", "another board")] if self.table.row.daily else self.hints_when_over[:1]
        hints(canvas, [*again, *self.hints_when_over[1:]])


class _Pause(Screen):
    """Every letter is a box, so leaving and giving up need a place of their own."""

    overlay = True

    def __init__(self, app: App, game: ConcentrationScreen) -> None:
        super().__init__(app)
        self._game = game

    def key(self, key: str) -> None:
        self.app.pop()
        if key.lower() == "q":
            self.app.pop()
        elif key.lower() == "g":
            seat = self._game.seat
            self.app.push(
                Question(self.app, "Give up? No score is entered.", lambda: seat.resign(seat.table.number))
            )

    def draw(self, canvas: Canvas) -> None:
        keys = [("Q", "leave it for later"), ("G", "give up"), ("Enter", "play on")]
        dialog(canvas, [("Your game is saved after every move.", STRONG)], keys)
