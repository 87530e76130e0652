"""The score pad: Greed with real dice, whose throws or totals are typed in, and can be taken back."""

from collections.abc import Iterator, Sequence

from ..errors import IllegalMove, Refusal
from ..flow import Action, Beat, Effect, Play, Question
from ..game import Viewer
from ..words import count
from .computer.talk import SILENCE, OpponentRemark
from .flow import GreedFlow
from .game import Greed
from .help import PAD_KEYS_PAGE
from .rules.position import Then
from .rules.scoring import Dice, packed, parse_dice, parse_points
from .rules.state import State, moves_of, parse
from .view import View

UNDO = "undo"
_LONGEST_ENTRY = 6  # digits
# Once a throw has been entered, the keys that type an entry do what they do in any game.
_WHILE_PICKING = {"digit": "die", "rub": UNDO, "enter": "bank"}


class Pad(Greed):
    """A game with real dice. Taking an entry back is one more move, so that a stored game only ever grows."""

    def start(self, rules: object) -> State:
        # For each state, this holds the number of the latest move that has not been taken back.
        self._standing = [0]
        return super().start(rules)

    def play(self, move: str) -> None:
        del self._standing[len(self.states) :]  # The game may have been rewound.
        if move == UNDO:
            self._take_back()
        else:
            super().play(move)
            self._standing.append(len(self.moves))

    def _take_back(self) -> None:
        number = self._last_entry(len(self.moves))
        if not number:
            raise IllegalMove("There is nothing to take back.")
        self._standing.append(self._standing[number - 1])
        self.states.append(self.states[number - 1])
        self.moves.append(UNDO)

    def _last_entry(self, moves_played: int) -> int:
        """Return the number of the move that begins the latest entry still standing, or 0 if there is none."""
        number = self._standing[moves_played]
        while number and self._continues_an_entry(number):
            number = self._standing[number - 1]
        return number

    def _continues_an_entry(self, number: int) -> bool:
        """Is that move part of the entry before it: the computer's answer, or the bank after a keep?"""
        move = self.moves[number - 1]
        before = self.states[number - 1]
        by_computer = bool(self.programs[before.seat]) and not self.is_resignation(move)
        return by_computer or (move == "bank" and not before.dice)

    def view(self, number: int, viewer: Viewer) -> View:
        standing = self._standing[number]
        view = super().view(standing, viewer)._replace(number=number, typed="")
        if standing == number:
            return view
        undone = super().view(self._last_entry(number - 1), viewer)
        return view._replace(
            taken_back=True,
            says=f"Taken back: {undone.says}",
            banner="" if view.event == "bust" else view.banner,
            cheer=False,
        )

    def _remark(self, number: int, viewer: Viewer) -> OpponentRemark:
        return SILENCE  # There is talk enough at a real table.

    def as_played(self) -> Greed:
        latest_first = []
        number = self._standing[len(self.moves)]
        while number:
            latest_first.append(self.moves[number - 1])
            number = self._standing[number - 1]
        game = Greed(self.names, self.rules, self.programs, self.solution_cache)
        game.replay(reversed(latest_first))
        return game


class PadFlow(GreedFlow):
    keys = {
        **GreedFlow.keys,
        **{digit: f"digit {digit}" for digit in "0123456789"},
        "enter": "enter",
        "backspace": "rub",
        "x": "bust",
    }
    keys_page = PAD_KEYS_PAGE
    asides = ("help",)
    practised = False

    _typed = ""

    def moved_on(self) -> None:
        super().moved_on()
        self._typed = ""

    def decide(self, intent: str) -> Effect:
        if intent == UNDO and self.viewer.seats and not self._picks:
            return Play([UNDO])
        return super().decide(intent)

    def play(self, verb: str, what: str) -> Effect:
        picking = self._draft is not None
        if verb == "digit" and not picking:
            self._typed = (self._typed + what)[:_LONGEST_ENTRY]
            return None
        if verb == "rub" and not picking:
            self._typed = self._typed[:-1]
            return None
        if verb == "entry" or (verb == "enter" and self._typed):
            typed = what if what else self._typed
            self._typed = ""
            return self._enter(typed)
        if verb == "hint" and self.view.inheritance:
            return super().play(verb, what)
        if verb in ("bust", "inherit"):
            return Play([verb])
        banking_after_a_keep = verb in ("enter", "bank") and self.view.event == "keep"
        if picking or banking_after_a_keep:
            return super().play(_WHILE_PICKING.get(verb, verb), what)
        wanted = f"Enter the {count(self.view.left, 'die', 'dice')} thrown, or the turn's total."
        raise Refusal(f"Advice needs the throw. {wanted}" if verb == "hint" else wanted)

    def _enter(self, typed: str) -> Play | Question:
        # A total always ends in 0, and no die shows one.
        if typed.strip().endswith("0"):
            return self._enter_total(typed)
        return self._enter_throw(typed)

    def _enter_total(self, typed: str) -> Play | Question:
        points = parse_points(typed, "That total")
        if not points:
            return Play(["bust"])
        move = f"total {points}"
        parse(move)  # A total with too many digits is refused now, and not after the question.
        if points > self.game.rules.target:
            return Question(f"Bank {points:,}, from one turn?", Play([move]))
        return Play([move])

    def _enter_throw(self, typed: str) -> Play:
        # What cannot be a throw may have been meant as a total.
        about_totals = "A total goes in steps of 50."
        if sum(char.isdigit() for char in typed) != self.view.left and not set(typed).isdisjoint("789"):
            raise Refusal(f"{about_totals} Or enter the {count(self.view.left, 'die', 'dice')} thrown.")
        try:
            dice = parse_dice(typed)
        except Refusal as refusal:
            raise Refusal(f"{refusal} {about_totals}") from None
        if len(dice) != self.view.left:
            entered = count(len(dice), "die", "dice")
            raise Refusal(f"That is {entered}, but {self.view.left} were thrown. {about_totals}")
        return Play([f"throw {packed(dice)}"])

    def moves_of(self, keep: Dice, then: Then) -> Sequence[str]:
        """Leave the throw out, since the player makes it with real dice and then enters it."""
        return [move for move in moves_of(keep, then) if move != "throw"]

    def offered(self) -> list[Action]:
        usual = [action for action in super().offered() if action.intent not in (UNDO, "resign")]
        return [Action("bust", "X", "bust"), Action(UNDO, "U", "undo"), *usual]

    def ending(self) -> list[Action]:
        actions = super().ending()
        if self.viewer.seats:
            actions.append(Action(UNDO, "U", "undo"))
        return actions

    def beats(self, step: View) -> Iterator[Beat[View]]:
        """Pace only the computer's moves. What happens on the real table needs no showing."""
        if step.actor not in self.viewer.seats and not step.taken_back:
            yield from super().beats(step)

    def tip(self) -> str:
        return ""

    def at_rest(self) -> View:
        return super().at_rest()._replace(typed=self._typed)
