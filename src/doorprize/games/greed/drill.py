"""Practice at Greed: one position after another, on the real table, each marked with its reason."""

from collections.abc import Sequence
from typing import Any

from ..errors import IllegalMove
from ..flow import Effect, Play
from ..game import Viewer
from ..page import Json, Page
from ..practice import Drill, DrillFlow
from ..voice import Voice
from .coach.habits import why
from .coach.lessons import answer_of, state_of
from .coach.review import points
from .flow import GreedFlow
from .help import help_page
from .rules.draft import Draft
from .rules.position import Choice, Position, Then
from .rules.ruleset import STANDARD
from .rules.scoring import Dice, packed
from .view import View, view

AS_GOOD = 0.001


class GreedDrill(Drill[View]):
    kind, rules = "greed", STANDARD

    def is_right(self, item: Json, answer: str) -> bool:
        if answer not in item["costs"]:
            raise IllegalMove("That cannot be played here.")
        return bool(item["costs"][answer] < AS_GOOD)

    def help(self) -> Page:
        return help_page(STANDARD)

    def view(self, number: int, viewer: Viewer) -> View:
        place = self.states[number]
        state = state_of(item := self.items[min(place.at, len(self.items) - 1)])
        names = ("You", "Rival")[:: -1 if state.seat else 1]
        voice = Voice(names, (state.seat,), {}, False)
        seen = view(number, state._replace(dice=()), f"throw {packed(state.dice)}", state, voice)
        own, other = state.sides[state.seat], state.sides[1 - state.seat]
        facts = f"You have {own.score:,}, and the rival {other.score:,}. You went {('first', 'second')[state.seat]}."
        seen = seen._replace(
            names=("You", "Rival"), sides=(own, other), starter=state.seat, you=0, actor=0, to_move=0
        )
        seen = seen._replace(says=f"{facts} {seen.says}")
        if place.at == len(self.items):
            seen = seen._replace(
                banner=self.tally(place).upper(), tone="final", cheer=all(place.marks), says=""
            )
            return seen._replace(to_move=None, mine=False, position=None, prompt=self.last_words(place))
        if not place.answer:
            return seen
        right, cost, best = place.marks[-1], item["costs"][place.answer], best_of(item, state.position)
        played = next((each for each in state.position.choices if answer_of(each) == place.answer), "bank")
        loss = "That is the best play." if played == best else "That is as good as the best."
        return seen._replace(
            event="marked",
            banner="RIGHT!" if right else "NOT QUITE. THIS IS BEST",
            tone="good" if right else "alarm",
            says=loss if right else f"To {played} costs {points(cost)} points of chance.",
            taken=Draft(state.position).holding(best.keep).places,
            turn=state.turn + best.points,
            left=state.position.hand_after(best.keep).dice,
            position=None,
            prompt=f"{self.tally(place).capitalize()}.",
        )


def best_of(item: Json, position: Position) -> Choice:
    return next(each for each in position.choices if answer_of(each) == next(iter(item["costs"])))


class GreedDrillFlow(DrillFlow, GreedFlow):
    game: Any

    def play(self, verb: str, what: str) -> Effect:
        if self.marked:
            return Play(["next"]) if verb == "next" else None
        return super().play(verb, what)

    def moves_of(self, keep: Dice, then: Then) -> Sequence[str]:
        return [f"answer {answer_of(Choice(keep, 0, then))}"]

    def tip(self) -> str:
        if not self.marked:
            return (
                f"{self.game.states[self.seen].at + 1} of {len(self.game.items)}. {self.game.script['lead']}"
            )
        item = self.game.items[self.game.states[self.seen].at]
        best = best_of(item, position := state_of(item).position)
        return (
            f"Best: {best}. {why(position, best, banked=self.game.states[self.seen].answer.endswith('bank'))}"
        )
