"""Getting better: a measure of skill with no luck in it, and drills of positions whose answers are known.

A drill is played like any game, so it is saved, and reaches every front. Its script is made beforehand, marks and all.
"""

import json
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt
from typing import Any, NamedTuple

from .errors import IllegalMove, Refusal
from .flow import Action, AnyFlow, Beat, Effect, Flow, Frame, Go
from .game import AnyGame, Game, Result, Shelf, ViewT
from .page import Json

TO_NOTICE = 0.6  # seconds for which a mark stays up, whatever is pressed


class Skill(NamedTuple):
    """Chance given away: by a player, and by each rung of the ladder had it made the same decisions."""

    decisions: int
    given: float
    rungs: Sequence[float]  # the weakest first
    habits: Mapping[str, float]  # what was given away, by the lesson that is about it

    @classmethod
    def over(cls, games: Sequence["Skill"]) -> "Skill":
        rungs, habits = zip(*(each.rungs for each in games), strict=True), dict[str, float]()
        for topic, cost in (item for each in games for item in each.habits.items()):
            habits[topic] = habits.get(topic, 0) + cost
        decisions, given = sum(each.decisions for each in games), sum(each.given for each in games)
        return cls(decisions, given, list(map(sum, rungs)), habits)

    @property
    def level(self) -> float:
        """It rounds to the nearest rung, counted from 0."""
        own, rungs = sqrt(self.given), [sqrt(each) for each in self.rungs]
        nearest = min(reversed(range(len(rungs))), key=lambda rung: abs(rungs[rung] - own))
        step = 1 if own < rungs[nearest] else -1
        if not 0 <= nearest + step < len(rungs):
            return nearest
        apart = abs(rungs[nearest + step] - rungs[nearest]) or 1
        return nearest + step * min(abs(rungs[nearest] - own) / apart, 0.49)

    @property
    def habit(self) -> str:
        """The costliest, if any cost anything."""
        return max(self.habits, key=self.habits.__getitem__, default="")


class Puzzle(NamedTuple):
    cost: float
    item: Json  # of a drill


class Lesson(NamedTuple):
    title: str
    note: str  # in a menu
    lead: str  # above each of its positions


class Tuition(NamedTuple):
    drill: type[AnyGame]
    flow: type[AnyFlow]
    lessons: Mapping[str, Lesson]
    compose: Callable[[str, bytes, Shelf], list[Json]]  # a lesson's items, by a secret; slow


class DrillState(NamedTuple):
    at: int = 0
    answer: str = ""
    marks: tuple[bool, ...] = ()


class Drill(Game[DrillState, ViewT]):
    """Its rules are a script: a `title`, a `lead`, and `items`. Its moves are "answer ..." and "next"."""

    seating, chance, standard = range(1, 2), "", False

    @abstractmethod
    def is_right(self, item: Json, answer: str) -> bool:
        """Raises a `Refusal` for what is no answer at all."""

    def start(self, rules: Any) -> DrillState:
        self.script: Json = rules
        self.title, self.items = rules["title"], rules["items"]
        return DrillState()

    def apply(self, state: DrillState, move: str) -> DrillState:
        verb, _, answer = move.partition(" ")
        if state.at == len(self.items) or verb != ("next" if state.answer else "answer"):
            raise IllegalMove("Each position takes one answer.")
        if verb == "next":
            return DrillState(state.at + 1, "", state.marks)
        return DrillState(state.at, answer, (*state.marks, self.is_right(self.items[state.at], answer)))

    def mover(self, state: DrillState) -> int | None:
        return 0 if state.at < len(self.items) else None

    def by_chance(self, secret: bytes) -> str:
        raise IllegalMove("Nothing here is left to chance.")

    def results(self) -> list[Result]:
        return []

    def summary(self) -> Json:
        return {"over": self.over, "marks": list(self.state.marks)}

    def as_played(self) -> AnyGame:
        raise Refusal("That was practice, which has no record or review.")

    @property
    def stored_rules(self) -> str:
        return json.dumps(self.script)

    def tally(self, state: DrillState) -> str:
        return f"{sum(state.marks)} of {len(state.marks)} right"

    def last_words(self, state: DrillState) -> str:
        return "Every one!" if all(state.marks) else "Those that you missed come back tomorrow."


class DrillFlow(Flow[Any, Any]):
    """What every drill's flow adds to that of its game."""

    aids = {}

    @property
    def marked(self) -> bool:
        return bool(self.game.states[self.seen].answer)

    def decide(self, intent: str) -> Effect:
        if intent in ("practise", "again") and self.view.over:
            return Go("practise")
        if intent == "check":
            raise Refusal("Nothing here is left to chance.")
        if intent.startswith("hint"):
            raise Refusal("There are no hints here. Try it: nothing is at stake.")
        return Go("leave") if intent == "resign" else super().decide(intent)

    def frame(self) -> Frame[Any]:
        frame = super().frame()
        onward = dict.fromkeys(("enter", " ", "down"), "next") if self.marked else {}
        return frame._replace(keys={**frame.keys, **onward})

    def offered(self) -> list[Action]:
        usual = [each for each in super().offered() if not each.intent.startswith(("hint", "resign"))]  # type: ignore[safe-super]
        return [Action("next", "Enter", "next"), *usual[-2:]] if self.marked else usual

    def ending(self) -> list[Action]:
        return [Action("practise", "Enter", "more practice"), Action("leave", "Q", "leave")]

    def menu(self) -> list[Action]:
        return [Action("no", "Esc", "back"), Action("leave", "Q", "leave")]

    def beats(self, step: Any) -> Iterator[Beat[Any]]:
        if self.marked:
            yield Beat(step, TO_NOTICE)

    def steps(self, seen: int | None) -> list[Any]:
        return [self.game.view(len(self.game.moves), self.viewer)]
