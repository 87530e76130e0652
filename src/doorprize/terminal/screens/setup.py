"""Choosing the opponent, the rules and the coaching for a new game of Greed."""

from typing import NamedTuple

from doorprize.games.greed.computer.opponents import DEFAULT, OPPONENTS
from doorprize.games.greed.rules.ruleset import PRESET_NOTES, PRESETS

from ..games.greed.drawing import draw_die
from ..kit.canvas import CHOSEN, STRONG, TEXT, WIDTH, Canvas
from .app import App, Screen
from .navigate import game_screen
from .widgets import BACK, header, hints

FRIEND = "a friend"


class Row(NamedTuple):
    preference: str
    usual: str
    notes: dict[str, str]  # for each value


class Setup(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        friend = {FRIEND: "Two people at this keyboard. Not ranked."} if app.visit.realm == "local" else {}
        self._rows = [
            Row("opponent", DEFAULT, OPPONENTS | friend),
            Row("rules", "greed", PRESET_NOTES),
            Row(
                "tutor",
                "",
                {
                    "": "It can stop you before a real mistake.",
                    "on": "Stops you before a real mistake. Not ranked.",
                },
            ),
            Row(
                "meter",
                "",
                {
                    "": "It can show your chance of winning.",
                    "on": "Shows your chance of winning. Not ranked.",
                },
            ),
        ]
        saved = app.visit.preferences
        self._values = [
            saved[r.preference] if saved.get(r.preference) in r.notes else r.usual for r in self._rows
        ]
        self._at = 0

    def key(self, key: str) -> None:
        if key in BACK:
            self.app.pop()
        elif key in ("up", "down", "tab"):
            self._at = (self._at + (-1 if key == "up" else 1)) % len(self._rows)
        elif key in ("left", "right", " "):
            self._cycle(-1 if key == "left" else 1)
        elif key.lower() in (letters := [row.preference[0] for row in self._rows]):
            self._at = letters.index(key.lower())
            self._cycle(1)
        elif key == "enter":
            self._start()

    def _cycle(self, step: int) -> None:
        values = list(self._rows[self._at].notes)
        self._values[self._at] = values[(values.index(self._values[self._at]) + step) % len(values)]

    def _start(self) -> None:
        visit, (opponent, rules, *_) = self.app.visit, self._values
        with visit.hall.store.transaction():
            seat = visit.greed(opponent, PRESETS[rules], friend="Player 2" if opponent == FRIEND else None)
            for row, value in zip(self._rows, self._values, strict=True):
                visit.prefer(row.preference, value)
        self.app.replace(game_screen(self.app, seat))
        if not seat.fresh:
            self.app.warn("You had a game just like that unfinished, so here it is.")

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "Greed", "a new game", self.app.status)
        for face in range(1, 7):
            draw_die(canvas, 12 * face - 7, 2, face)
        for number, (row, value) in enumerate(zip(self._rows, self._values, strict=True)):
            y, here = 9 + 3 * number, number == self._at
            canvas.text(5, y, row.preference.capitalize(), STRONG)
            label = (value or "off").center(16)
            canvas.text(15, y, f"«{label}»" if here else f" {label} ", CHOSEN if here else STRONG)
            canvas.text(35, y, row.notes[value], TEXT)
            canvas.spot(5, y, WIDTH - 10, 1, row.preference[0])
        hints(canvas, [("Enter", "play"), ("Down/Up", "choose"), ("Right/Left", "change"), ("Esc", "back")])
