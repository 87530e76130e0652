"""The score pad: Greed with real dice, whose throws or totals are typed in, and can be taken back."""

from collections.abc import Iterator, Sequence

from ..errors import IllegalMove, Refusal
from ..flow import Action, Beat, Effect, Play, Question
from ..game import Viewer
from ..words import count
from .computer.talk import Remark
from .flow import GreedFlow
from .game import Greed
from .help import PAD_KEYS_PAGE
from .rules.position import Then
from .rules.scoring import Dice, packed, parse_dice, parse_points
from .rules.state import State, moves_of, parse
from .view import View

UNDO = "undo"


class Pad(Greed):
    """Taking an entry back is one more move, so that a stored game only ever grows."""

    def start(self, rules: object) -> State:
        self._last_valid = [0]  # after each move: the number of the last one that has not been taken back
        return super().start(rules)

    def play(self, move: str) -> None:
        del self._last_valid[len(self.states) :]
        if move != UNDO:
            super().play(move)
            self._last_valid.append(len(self.moves))
            return
        if not (number := self._last_entry(len(self.moves))):
            raise IllegalMove("There is nothing to take back.")
        self._last_valid.append(self._last_valid[number - 1])
        self.states.append(self.states[number - 1])
        self.moves.append(move)

    def _last_entry(self, number: int) -> int:
        number = self._last_valid[number]
        while number and self._follows_on(number):
            number = self._last_valid[number - 1]
        return number

    def _follows_on(self, number: int) -> bool:
        """Is that move part of the entry before it: the computer's answer, or the bank after a keep?"""
        move, before = self.moves[number - 1], self.states[number - 1]
        by_computer = bool(self.programs[before.seat]) and not move.startswith("resign")
        return by_computer or (move == "bank" and not before.dice)

    def view(self, number: int, viewer: Viewer) -> View:
        seen = super().view(self._last_valid[number], viewer)
        if seen.number != number:
            undone = super().view(self._last_entry(number - 1), viewer)
            seen = seen._replace(says=f"Taken back: {undone.says}", cheer=False)
            seen = seen._replace(banner="") if seen.event == "bust" else seen
        return seen._replace(number=number, typed="")

    def _remark(self, number: int, viewer: Viewer) -> Remark:
        """There is talk enough at a real table."""
        return Remark()

    def as_played(self) -> Greed:
        moves, number = [], self._last_valid[len(self.moves)]
        while number:
            moves.append(self.moves[number - 1])
            number = self._last_valid[number - 1]
        (game := Greed(self.names, self.rules, self.programs, self.solution_cache)).replay(reversed(moves))
        return game


class PadFlow(GreedFlow):
    keys = dict(GreedFlow.keys) | {digit: f"digit {digit}" for digit in "0123456789"}
    keys |= {"enter": "enter", "backspace": "rub", "x": "bust"}
    keys_page, asides, practised = PAD_KEYS_PAGE, ("help",), False

    _typed = ""

    def moved_on(self) -> None:
        super().moved_on()
        self._typed = ""

    def decide(self, intent: str) -> Effect:
        if intent == UNDO and self.viewer.seats and not self._picks:
            return Play([UNDO])
        return super().decide(intent)

    def play(self, verb: str, what: str) -> Effect:
        draft = self._draft
        if verb in ("digit", "rub") and not draft:
            self._typed = (self._typed + what)[:6] if verb == "digit" else self._typed[:-1]
            return None
        if verb == "entry" or (verb == "enter" and self._typed):
            typed, self._typed = what or self._typed, ""
            verb, numbers = parse(move := self._entry(typed))
            vast = verb == "total" and numbers[0] > self.game.rules.target
            return Question(f"Bank {numbers[0]:,}, from one turn?", Play([move])) if vast else Play([move])
        if verb == "hint" and self.view.inheritance:
            return super().play(verb, what)
        if verb in ("bust", "inherit"):
            return Play([verb])
        if not draft and not (verb in ("enter", "bank") and self.view.event == "keep"):
            needs = "Advice needs the throw. " if verb == "hint" else ""
            raise Refusal(
                f"{needs}Enter the {count(self.view.left, 'die', 'dice')} thrown, or the turn's total."
            )
        return super().play({"digit": "die", "rub": UNDO, "enter": "bank"}.get(verb, verb), what)

    def _entry(self, typed: str) -> str:
        """A total ends in 0, and no die does."""
        if typed.strip().endswith("0"):
            points = parse_points(typed, "That total")
            return f"total {points}" if points else "bust"
        try:
            if len(dice := parse_dice(typed)) != self.view.left:
                raise Refusal(f"That is {count(len(dice), 'die', 'dice')}, but {self.view.left} were thrown.")
        except Refusal as refusal:
            raise Refusal(f"{refusal} A total goes in steps of 50.") from None
        return f"throw {packed(dice)}"

    def moves_of(self, keep: Dice, then: Then) -> Sequence[str]:
        return [move for move in moves_of(keep, then) if move != "throw"]

    def offered(self) -> list[Action]:
        entering = [Action("bust", "X", "bust"), Action(UNDO, "U", "undo")]
        return [*entering, *(each for each in super().offered() if each.intent not in (UNDO, "resign"))]

    def ending(self) -> list[Action]:
        return [*super().ending(), *([Action(UNDO, "U", "undo")] if self.viewer.seats else [])]

    def beats(self, step: View) -> Iterator[Beat[View]]:
        """What happens on the real table needs no showing."""
        if step.actor not in self.viewer.seats and not step.says.startswith("Taken back"):
            yield from super().beats(step)

    def tip(self) -> str:
        return ""

    def at_rest(self) -> View:
        return super().at_rest()._replace(typed=self._typed)
