"""Sitting at Concentration: choosing boxes, typing a guess, and how long a pair stays open."""

from collections.abc import Iterator

from ..errors import Refusal, quoted
from ..flow import Action, Beat, Coach, Effect, Flow, Play
from .digits import fitting
from .game import BLIND, Concentration
from .grid import BOXES, SIDE, box_at, column_of, row_of
from .help import KEYS_PAGE
from .state import COST, LETTERS, PENALTY, WRONG_GUESS, as_typed, box_of
from .view import View

MATCH_SECONDS = 0.8
MISS_SECONDS = 2.5
SHORTEST_MISS_SECONDS = 1.0  # even for a player who is already choosing the next box

TYPING_KEYS = {digit: f"digit {digit}" for digit in "0123456789"} | {"backspace": "undo"}
RUB_OUT = Action("undo", "Bksp", "rub out")

_FIRST_TIP = "Open two boxes. If their values match, they lift to show part of the number."
_TIPS_BY_BOXES_CLEARED = {
    0: "Remember where you saw each value. One box is wild, and matches any other.",
    2: "Each column hides one digit. The digit chart shows their tricky shapes.",
    6: f"Every pair takes {COST} from the bonus, and every non-match costs {PENALTY} points.",
    12: f"Guess once you can read the number. A wrong guess counts as {WRONG_GUESS} non-matches.",
}
_ARROWS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}  # rows down, columns across
_MIDDLE_BOX = BOXES // 2


class ConcentrationFlow(Flow[Concentration, View]):
    keys = {
        **{letter.lower(): f"open {letter}" for letter in LETTERS},
        **{arrow: f"cursor {arrow}" for arrow in _ARROWS},
        **TYPING_KEYS,
        "enter": "enter",
        " ": "enter",
        "z": "chart",
        "!": "hint",
    }
    keys_page = KEYS_PAGE
    asides = ("help", "check", "chart")
    types_ahead = True
    practised = True
    giving_up = "You will get no score."
    being_helped = "Your score will then not be ranked."

    _typed = ""
    _cursor: int | None = None

    def opening_notice(self) -> str:
        if self.viewer.withheld:
            return "One go a day. Match some boxes first: a lucky guess is not ranked."
        return ""

    def tip(self) -> str:
        if not self.viewer.novice:
            return ""
        if not self.view.tries:
            return _FIRST_TIP
        return _TIPS_BY_BOXES_CLEARED.get(len(self.view.cleared), "")

    def moved_on(self) -> None:
        if self._typed in self.view.wrong:
            self._typed = ""

    def play(self, verb: str, what: str) -> Effect:
        if verb == "enter":
            return self._enter()
        if verb == "tap":
            return self._tap(box_of(what))
        if verb == "open":
            return _open(box_of(what))
        if verb == "guess":
            return self._guess(as_typed(what))
        if verb == "hint":
            return self._switch_hint(self.wants_on("hint", what))
        if verb == "digit":
            self._typed = (self._typed + what)[:SIDE]
        elif verb == "undo":
            self._typed = self._typed[:-1]
        elif verb == "cursor" and what in _ARROWS:
            self._move_cursor(what)
        else:
            raise Refusal(f"{quoted(verb)} is no move in this game.")
        return None

    def _enter(self) -> Effect:
        """Make the guess that has been typed, or else open the box under the cursor."""
        if self._typed:
            return self.play("guess", self._typed)
        if self._cursor is not None:
            return self.play("tap", LETTERS[self._cursor])
        return None

    def _tap(self, box: int) -> Play | None:
        """Open a box that was pointed at. Pointing at one that cannot be opened is no error."""
        if box in self.view.cleared or box in self.view.open:
            return None
        return _open(box)

    def _guess(self, number: str) -> Play:
        self._cursor = None  # Otherwise a second Enter would open a box.
        hopeless = number.startswith("0") or number in self.view.wrong
        if len(number) == SIDE and hopeless:
            self._typed = ""  # It is about to be refused, and the player will want to start afresh.
        return Play([f"guess {number}"])

    def _switch_hint(self, on: bool) -> Effect:
        if not on and "hint" not in self.viewer.aids:
            return None
        aids = frozenset(["hint"]) if on else frozenset()
        return self.with_help("Take a hint?", Coach(aids))

    def _move_cursor(self, arrow: str) -> None:
        if self._cursor is None:
            self._cursor = _MIDDLE_BOX
            return
        down, across = _ARROWS[arrow]
        row = (row_of(self._cursor) + down) % SIDE
        column = (column_of(self._cursor) + across) % SIDE
        self._cursor = box_at(row, column)

    def offered(self) -> list[Action]:
        actions = []
        if self._typed:
            if self.view.can_guess:
                actions.append(Action("enter", "Enter", "guess"))
            actions.append(RUB_OUT)
        else:
            if self.view.can_open and len(self.view.cleared) < len(LETTERS):
                actions.append(Action("", "A-Y", "open"))
            actions.append(Action("", "0-9", "guess"))
        actions.append(Action("chart", "Z", "digit chart"))
        if not self.viewer.shared:
            switch = "hint off" if "hint" in self.viewer.aids else "hint on"
            actions.append(Action(switch, "!", "hint"))
        return [*actions, Action("help", "?", "help"), Action("menu", "Esc/.", "menu")]

    def steps(self, seen: int | None) -> list[View]:
        """Show only the last move. Earlier pairs are for the player to remember."""
        last = self.game.view(len(self.game.moves), self.viewer)
        just_sat_down = seen is None
        # A miss is shown even then. It was paid for when it was saved, and the line may have dropped since.
        if just_sat_down and last.event != "miss":
            return []
        return [last]

    def beats(self, step: View) -> Iterator[Beat[View]]:
        if step.event == "miss":
            # Pointing at either box of the pair only closes it.
            closers = [f"tap {LETTERS[box]}" for box in step.pair]
            if self._cursor in step.pair and not self._typed:
                closers.append("enter")
            yield Beat(self._for_player(step), MISS_SECONDS, least=SHORTEST_MISS_SECONDS, closers=closers)
        elif step.event == "match":
            yield Beat(self._for_player(step), MATCH_SECONDS, least=MATCH_SECONDS / 2)

    def at_rest(self) -> View:
        return self._for_player(self.view.settled())

    def _for_player(self, view: View) -> View:
        """Add this player's guess, cursor and hint to a view, or at the end why they are not ranked."""
        if not view.over:
            fits = fitting(view.slices) if "hint" in self.viewer.aids else None
            return view._replace(typed=self._typed, cursor=self._cursor, fits=fits)
        if self.viewer.withheld and view.event == "solved" and self.game.results()[0].blind:
            return view._replace(
                prompt=f"A lucky guess is not ranked: more than {BLIND:,} numbers still fitted."
            )
        return view


def _open(box: int) -> Play:
    return Play([f"open {LETTERS[box]}"])
