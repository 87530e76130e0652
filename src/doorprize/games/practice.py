"""Getting better: a measure of skill with no luck in it, and drills of positions whose answers are known.

A drill is played like any game, so it is saved, and reaches every front. Its script is made beforehand, marks and all.
"""

import json
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt
from typing import Any, NamedTuple

from .errors import IllegalMove, Refusal
from .flow import Action, AnyFlow, Beat, Effect, Flow, Frame, Go
from .game import AnyGame, Game, Result, SolutionCache, ViewT
from .page import Json

TO_NOTICE = 0.6  # seconds for which a mark stays up, whatever is pressed


class Skill(NamedTuple):
    """The chance of winning that a player gave away, and that each opponent would have with the same dice."""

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
        return cls(decisions, sum(game.given for game in games), dict(opponents), dict(habits))

    @classmethod
    def from_stored(cls, stored: str) -> "Skill | None":
        if not (figures := json.loads(stored or "null")):
            return None
        names, decisions, given, costs, habits = figures
        return cls(decisions, given, dict(zip(names, costs, strict=True)), habits)

    def as_stored(self) -> str:
        names, costs = list(self.opponents), list(self.opponents.values())
        return json.dumps([names, self.decisions, self.given, costs, self.habits])

    def covers(self, ladder: Sequence[str]) -> bool:
        """Was it measured against all of these opponents? One may have been added since."""
        return all(name in self.opponents for name in ladder)

    def level(self, ladder: Sequence[str]) -> float:
        """The player's place among these opponents, counted from 0. It rounds to the one they are most like."""
        own = sqrt(self.given)
        theirs = [sqrt(self.opponents[name]) for name in ladder]
        nearest = min(reversed(range(len(ladder))), key=lambda place: abs(theirs[place] - own))
        step = 1 if own < theirs[nearest] else -1
        if not 0 <= nearest + step < len(ladder):
            return nearest
        apart = abs(theirs[nearest + step] - theirs[nearest]) or 1
        return nearest + step * min(abs(theirs[nearest] - own) / apart, 0.49)

    @property
    def habit(self) -> str:
        """The topic of the habit that cost most. It is empty if none cost anything."""
        return max(self.habits, key=self.habits.__getitem__, default="")


class Puzzle(NamedTuple):
    cost: float
    item: Json  # of a drill


class Lesson(NamedTuple):
    title: str
    note: str  # in a menu
    lead: str  # above each of its positions


class Practice(NamedTuple):
    drill: type[AnyGame]
    flow: type[AnyFlow]
    lessons: Mapping[str, Lesson]
    compose: Callable[[str, bytes, SolutionCache], list[Json]]  # a lesson's items, by a secret; slow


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
