"""Practice: a measure of skill with no luck in it, and drills of positions whose answers are known.

A drill is played like any game, so it is saved, and reaches every front. Its positions and their right answers
are worked out beforehand, and are its script.
"""

import json
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt
from typing import Any, NamedTuple

from .errors import IllegalMove, Refusal
from .flow import BACK, LEAVE, Action, AnyFlow, Beat, Effect, Flow, Frame, Go
from .game import AnyGame, Game, Result, SolutionCache, ViewT
from .page import Json

TO_NOTICE = 0.6  # seconds for which "right" or "wrong" stays up, whatever is pressed
UNDER_HALF = 0.49  # the furthest that a level lies from the nearest opponent's, so that it rounds to theirs


class Skill(NamedTuple):
    """The chance of winning that a player gave away, and what each opponent would have given away instead."""

    decisions: int
    given: float
    opponents: Mapping[str, float]  # by name
    habits: Mapping[str, float]  # what the player gave away, by the lesson that is about it

    @classmethod
    def over(cls, games: Sequence["Skill"]) -> "Skill":
        """Add several games up."""
        opponents: dict[str, float] = defaultdict(float)
        habits: dict[str, float] = defaultdict(float)
        for game in games:
            for name, cost in game.opponents.items():
                opponents[name] += cost
            for topic, cost in game.habits.items():
                habits[topic] += cost
        decisions = sum(game.decisions for game in games)
        given = sum(game.given for game in games)
        return cls(decisions, given, dict(opponents), dict(habits))

    @classmethod
    def from_stored(cls, stored: str) -> "Skill | None":
        figures = json.loads(stored) if stored else None
        if not figures:
            return None
        names, decisions, given, costs, habits = figures
        return cls(decisions, given, dict(zip(names, costs, strict=True)), habits)

    def as_stored(self) -> str:
        names = list(self.opponents)
        costs = list(self.opponents.values())
        return json.dumps([names, self.decisions, self.given, costs, self.habits])

    def covers(self, ladder: Sequence[str]) -> bool:
        """Say whether it was measured against all of these opponents. One may have been added since."""
        return all(name in self.opponents for name in ladder)

    def level(self, ladder: Sequence[str]) -> float:
        """Return the player's place among these opponents, from 0. It rounds to the one they are most like."""
        own = sqrt(self.given)
        theirs = [sqrt(self.opponents[name]) for name in ladder]
        # Of two opponents who are equally near, the stronger is taken.
        strongest_first = reversed(range(len(ladder)))
        nearest = min(strongest_first, key=lambda place: abs(theirs[place] - own))
        direction = 1 if own < theirs[nearest] else -1
        neighbour = nearest + direction
        if not 0 <= neighbour < len(ladder):
            return nearest
        distance = abs(theirs[nearest] - own)
        if gap := abs(theirs[neighbour] - theirs[nearest]):
            distance /= gap
        return nearest + direction * min(distance, UNDER_HALF)

    @property
    def habit(self) -> str:
        """The topic of the habit that cost most. It is empty if none cost anything."""
        return max(self.habits, key=self.habits.__getitem__, default="")


class Puzzle(NamedTuple):
    """A position that a player got wrong, to be set again in a drill."""

    cost: float  # the chance of winning that the mistake gave away
    item: Json  # as a drill's script has it


class Lesson(NamedTuple):
    title: str
    note: str  # shown beside the title in a menu
    lead: str  # shown above each of its positions


class Practice(NamedTuple):
    """The drills that one game offers."""

    drill: type[AnyGame]
    flow: type[AnyFlow]
    lessons: Mapping[str, Lesson]
    compose: Callable[[str, bytes, SolutionCache], list[Json]]  # draws a lesson's items; it is slow


class DrillState(NamedTuple):
    at: int = 0  # the item that is being shown, counted from 0
    answer: str = ""  # empty until that item has been answered
    marks: tuple[bool, ...] = ()  # whether each answer so far was right


class Drill(Game[DrillState, ViewT]):
    """A run of positions to answer, one at a time.

    Its rules are a script with a `title`, a `lead` and `items`. Its moves are "answer ..." and "next".
    """

    seating = range(1, 2)
    chance = ""
    standard = False

    @abstractmethod
    def is_right(self, item: Json, answer: str) -> bool:
        """Mark an answer. Raise a `Refusal` for text that is no answer at all."""

    def start(self, rules: Any) -> DrillState:
        self.script: Json = rules
        self.title = rules["title"]
        self.items = rules["items"]
        return DrillState()

    def apply(self, state: DrillState, move: str) -> DrillState:
        verb, _, answer = move.partition(" ")
        expected = "next" if state.answer else "answer"
        if state.at == len(self.items) or verb != expected:
            raise IllegalMove("Each position takes one answer.")
        if verb == "next":
            return DrillState(state.at + 1, "", state.marks)
        right = self.is_right(self.items[state.at], answer)
        return DrillState(state.at, answer, (*state.marks, right))

    def mover(self, state: DrillState) -> int | None:
        return 0 if state.at < len(self.items) else None

    def by_chance(self, secret: bytes) -> str:
        raise IllegalMove("Nothing in practice is left to chance.")

    def results(self) -> list[Result]:
        return []

    def summary(self) -> Json:
        return {"over": self.over, "marks": list(self.state.marks)}

    def as_played(self) -> AnyGame:
        raise Refusal("That was practice, which has no record or review.")

    @property
    def recorded_moves(self) -> list[str]:
        return self.as_played().moves

    @property
    def stored_rules(self) -> str:
        return json.dumps(self.script)

    def tally(self, state: DrillState) -> str:
        return f"{sum(state.marks)} of {len(state.marks)} right"

    def last_words(self, state: DrillState) -> str:
        if all(state.marks):
            return "You got them all right!"
        return "Those that you missed come back tomorrow."


class DrillFlow(Flow[Any, Any]):
    """What every drill's flow adds to that of its game."""

    aids = {}

    @property
    def marked(self) -> bool:
        """Whether the position on show has been answered, so that all there is to do is go on."""
        return bool(self.game.states[self.seen].answer)

    def decide(self, intent: str) -> Effect:
        if intent in ("practise", "again") and self.view.over:
            return Go("practise")
        if intent == "check":
            raise Refusal("This is practice, so there is nothing to check.")
        if intent.startswith("hint"):
            raise Refusal("There are no hints here. Have a go: it is only practice.")
        if intent == "resign":
            return Go("leave")
        return super().decide(intent)

    def frame(self) -> Frame[Any]:
        frame = super().frame()._replace(study_first=False)
        if not self.marked:
            return frame
        onward = dict.fromkeys(("enter", " ", "down"), "next")
        return frame._replace(keys={**frame.keys, **onward})

    def offered(self) -> list[Action]:
        in_a_game = super().offered()  # type: ignore[safe-super]
        if self.marked:
            ways_out = [action for action in in_a_game if action.intent in ("help", "leave", "menu")]
            return [Action("next", "Enter", "next"), *ways_out]
        return [action for action in in_a_game if not action.intent.startswith(("hint", "resign"))]

    def ending(self) -> list[Action]:
        return [Action("practise", "Enter", "more practice"), LEAVE]

    def menu(self) -> list[Action]:
        return [BACK, LEAVE]

    def beats(self, step: Any) -> Iterator[Beat[Any]]:
        if self.marked:
            yield Beat(step, TO_NOTICE)

    def steps(self, seen: int | None) -> list[Any]:
        return [self.game.view(len(self.game.moves), self.viewer)]
