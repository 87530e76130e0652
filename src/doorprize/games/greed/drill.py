"""Practice at Greed: one position after another, on the real table, each marked with its reason."""

from collections.abc import Sequence

from ..errors import IllegalMove
from ..flow import Effect, Play
from ..game import Viewer
from ..page import Json, Page
from ..practice import Drill, DrillFlow, DrillState
from ..voice import Voice
from .coach.grades import percentage
from .coach.habits import why
from .coach.items import answer_of, best_of, state_of
from .flow import GreedFlow
from .help import help_page
from .narration import view_after
from .rules.draft import Draft
from .rules.position import SEATS, Choice, Position, Then
from .rules.ruleset import STANDARD
from .rules.scoring import Dice, packed
from .rules.state import State
from .view import View

AS_GOOD = 0.001  # An answer that gives away less chance than this is marked right.


class GreedDrill(Drill[View]):
    kind = "greed"
    rules = STANDARD

    def is_right(self, item: Json, answer: str) -> bool:
        if answer not in item["costs"]:
            raise IllegalMove("That cannot be played here.")
        return bool(item["costs"][answer] < AS_GOOD)

    def help(self) -> Page:
        return help_page(STANDARD)

    def view(self, number: int, viewer: Viewer) -> View:
        progress = self.states[number]
        # When the drill is over, its last position stays on the table.
        item = self.items[min(progress.at, len(self.items) - 1)]
        question = _question(number, state_of(item))
        if progress.at == len(self.items):
            return self._finished(question, progress)
        if progress.answer:
            return self._marked(question, progress, item)
        return question

    def _finished(self, question: View, progress: DrillState) -> View:
        return question._replace(
            banner=self.tally(progress).upper(),
            tone="final",
            cheer=all(progress.marks),
            says="",
            to_move=None,
            mine=False,
            position=None,
            prompt=self.last_words(progress),
        )

    def _marked(self, question: View, progress: DrillState, item: Json) -> View:
        """Show the best play on the table, and say how the player's answer compares."""
        position = state_of(item).position
        best = best_of(item)
        right = progress.marks[-1]
        if progress.answer == answer_of(best):
            says = "That is the best play."
        elif right:
            says = "That is as good as the best."
        else:
            cost = percentage(item["costs"][progress.answer])
            if len(position.scores) > 2:
                cost = f"about {cost}"
            says = f"To {_in_words(progress.answer, position)} lowers your chance of winning by {cost}."
        return question._replace(
            event="marked",
            banner="RIGHT!" if right else "THERE WAS A BETTER MOVE",
            tone="good" if right else "alarm",
            says=says,
            taken=Draft(position).holding(best.keep).places,
            turn=position.turn + best.points,
            left=position.hand_after(best.keep).dice,
            position=None,
            prompt=f"{self.tally(progress).capitalize()}.",
        )


def _question(number: int, state: State) -> View:
    """Show a position as if the player had just thrown it. They are drawn first, whichever seat they have."""
    if len(state.sides) > 2:
        return _question_in_a_group(number, state)
    started = state.seat == 0
    names = ("You", "Rival") if started else ("Rival", "You")
    voice = Voice(names, (state.seat,), {}, False)
    thrown = view_after(number, state._replace(dice=()), f"throw {packed(state.dice)}", state, voice)
    own = state.sides[state.seat]
    rival = state.sides[1 - state.seat]
    order = "first" if started else "second"
    return thrown._replace(
        names=("You", "Rival"),
        sides=(own, rival),
        starter=state.seat,
        you=0,
        actor=0,
        to_move=0,
        says=f"You have {own.score:,}, and the rival {rival.score:,}. You went {order}. {thrown.says}",
    )


def _question_in_a_group(number: int, state: State) -> View:
    names = tuple("You" if seat == state.seat else f"Player {seat + 1}" for seat in range(len(state.sides)))
    voice = Voice(names, (state.seat,), {}, False)
    thrown = view_after(number, state._replace(dice=()), f"throw {packed(state.dice)}", state, voice)
    standing = f"You have {state.scores[state.seat]:,}, and play {SEATS[state.seat]} of {len(names)}."
    return thrown._replace(says=f"{standing} {thrown.says}", is_a_puzzle=True)


def _in_words(answer: str, position: Position) -> str:
    for choice in position.choices:
        if answer_of(choice) == answer:
            return str(choice)
    return "bank"  # Banking with no dice kept is legal, but is not among the choices.


class GreedDrillFlow(DrillFlow, GreedFlow):
    game: GreedDrill
    asides = ("help", "check")

    def play(self, verb: str, what: str) -> Effect:
        if self.marked:
            return Play(["next"]) if verb == "next" else None
        return super().play(verb, what)

    def moves_of(self, keep: Dice, then: Then) -> Sequence[str]:
        return [f"answer {answer_of(Choice(keep, 0, then))}"]

    def tip(self) -> str:
        progress = self.game.states[self.seen]
        if not self.marked:
            return f"{progress.at + 1} of {len(self.game.items)}. {self.game.script['lead']}"
        item = self.game.items[progress.at]
        best = best_of(item)
        reason = why(state_of(item).position, best, banked=progress.answer.endswith("bank"))
        return f"Best: {best}. {reason}"
