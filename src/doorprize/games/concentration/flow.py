"""Sitting at Concentration: choosing boxes, typing a guess, and how long a pair stays open."""

from collections.abc import Iterator

from ..errors import Refusal, quoted
from ..flow import Action, Beat, Coach, Effect, Flow, Play
from ..page import Json
from .digits import fitting
from .game import BLIND, Concentration
from .help import KEYS_PAGE
from .state import LETTERS, as_typed, box_of
from .view import View

MATCH, MISS = 0.8, 2.5  # seconds
SHORTEST_MISS = 1.0  # even for a player who is already choosing the next box

_NO_BLIND_GUESS = f"A guess is not ranked while more than {BLIND:,} numbers fit."
_TIPS = {  # by the boxes lifted
    -1: "Open two boxes. If their values match, they lift to show part of the number.",
    0: "Remember where you saw each value. One box is wild, and matches any other.",
    2: "Each column hides one digit. The digit chart shows their tricky shapes.",
    6: "Every pair takes 50 from the bonus, and every non-match costs 20 more.",
    12: "Guess as soon as you can read the number. A wrong guess is 5 non-matches.",
}
_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
_KEYS = {
    **{letter.lower(): f"open {letter}" for letter in LETTERS},
    **{digit: f"digit {digit}" for digit in "0123456789"},
    **{arrow: f"cursor {arrow}" for arrow in _STEPS},
} | {"enter": "enter", " ": "enter", "backspace": "undo", "z": "chart", "!": "hint"}


class ConcentrationFlow(Flow[Concentration, View]):
    keys, keys_page, asides, types_ahead = _KEYS, KEYS_PAGE, ("help", "check", "chart"), True
    practised = True
    giving_up, being_helped = "No score is entered.", "Your score will then not be ranked."

    _typed = ""
    _cursor: int | None = None

    def opening_notice(self) -> str:
        return f"One go. {_NO_BLIND_GUESS}" if self.viewer.withheld else ""

    def tip(self) -> str:
        lifted = len(self.view.cleared)
        return _TIPS.get(lifted if self.view.tries else -1, "") if self.viewer.novice else ""

    def moved_on(self) -> None:
        self._typed = "" if self._typed in self.view.wrong else self._typed

    def play(self, verb: str, what: str) -> Effect:
        if verb == "enter" and (self._typed or self._cursor is None):
            return self.play("guess", self._typed) if self._typed else None
        if verb == "enter" and self._cursor is not None:
            return self.play("tap", LETTERS[self._cursor])
        if verb == "tap" and (box_of(what) in self.view.cleared or box_of(what) in self.view.open):
            return None
        if verb in ("open", "tap"):
            return Play([f"open {LETTERS[box_of(what)]}"])
        if verb == "guess":
            number, self._cursor = as_typed(what), None  # or a second Enter opens a box
            if len(number) == 5 and (number[0] == "0" or number in self.view.wrong):
                self._typed = ""  # it is about to be refused, and no rubbing out would mend it
            return Play([f"guess {number}"])
        if verb == "hint":
            on = what == "on" if what else "hint" not in self.viewer.aids
            if not on and "hint" not in self.viewer.aids:
                return None
            return self.with_help("Take a hint?", Coach(frozenset(["hint"] if on else [])))
        if verb in ("digit", "undo"):
            self._typed = (self._typed + what)[:5] if verb == "digit" else self._typed[:-1]
        elif verb == "cursor" and what in _STEPS:
            (row, column), (down, across) = divmod(self._cursor or 0, 5), _STEPS[what]
            self._cursor = 12 if self._cursor is None else (row + down) % 5 * 5 + (column + across) % 5
        else:
            raise Refusal(f"{quoted(verb)} is no move in this game.")
        return None

    def offered(self) -> list[Action]:
        typing = [Action("enter", "Enter", "guess"), Action("undo", "Bksp", "rub out")]
        return [
            *(typing if self._typed else [Action("", "A-Y", "open"), Action("", "0-9", "guess")]),
            Action("chart", "Z", "digit chart"),
            Action("hint off" if "hint" in self.viewer.aids else "hint on", "!", "hint"),
            Action("help", "?", "help"),
            Action("menu", "Esc/.", "leave"),
        ]

    def steps(self, seen: int | None) -> list[View]:
        """The last move alone: earlier pairs are for the player to remember."""
        last = self.game.view(len(self.game.moves), self.viewer)
        # A miss is paid for when it is saved, and the line may have dropped before it was shown.
        return [last] if seen is not None or last.event == "miss" else []

    def beats(self, step: View) -> Iterator[Beat[View]]:
        pointing = ["enter"] if self._cursor in step.pair and not self._typed else []
        closers = [*(f"tap {LETTERS[box]}" for box in step.pair), *pointing]
        if step.event == "miss":
            yield Beat(self._dressed(step), MISS, least=SHORTEST_MISS, closers=closers)
        elif step.pair:
            yield Beat(self._dressed(step), MATCH, least=MATCH / 2)

    def at_rest(self) -> View:
        return self._dressed(self.view.settled())

    def as_json(self, view: View) -> Json:
        return {"hint": view.fits}

    def _dressed(self, view: View) -> View:
        if view.over:
            blind = self.viewer.withheld and view.event == "solved" and self.game.results()[0].blind
            return view._replace(prompt=_NO_BLIND_GUESS) if blind else view
        fits = fitting(view.slices) if "hint" in self.viewer.aids else None
        return view._replace(typed=self._typed, cursor=self._cursor, fits=fits)
