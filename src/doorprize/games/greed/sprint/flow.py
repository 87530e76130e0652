"""One player's sitting at a sprint. The dice are worked as in any game of Greed."""

from collections.abc import Callable, Iterator
from functools import partial

from doorprize.games.errors import Refusal
from doorprize.games.flow import Action, Beat, Effect
from doorprize.games.page import Grid, Page

from ..flow import CHOICES_IN_A_HINT, GreedFlow
from ..help import KEYS_PAGE
from ..rules.position import Position
from ..rules.scoring import named
from ..view import View
from . import par
from .game import Sprint

_UNUSED_KEYS = ("I", "M", "O")
LONGEST_BEAT = 1.2  # seconds


def _keys_page() -> Page:
    grid = KEYS_PAGE.blocks[0]
    assert isinstance(grid, Grid)
    rows = [row for row in grid.rows if row[0] not in _UNUSED_KEYS]
    return Page("Sprint: the keys", [grid._replace(rows=rows)])


class SprintFlow(GreedFlow):
    game: Sprint
    keys = {key: intent for key, intent in GreedFlow.keys.items() if key.upper() not in _UNUSED_KEYS}
    keys_page = _keys_page()
    aids = {}
    practised = False
    talks = False
    giving_up = "It will have no score."
    being_helped = "Your score will then not be ranked."

    def offered(self) -> list[Action]:
        actions = super().offered()
        return [action for action in actions if action.intent != "hint" or not self.viewer.in_a_contest]

    def play(self, verb: str, what: str) -> Effect:
        if verb == "hint" and self.viewer.in_a_contest:
            raise Refusal("There are no hints in a challenge.")
        return super().play(verb, what)

    def _hint_on_offer(self) -> Callable[[], Page] | None:
        return partial(_hint, self.view.position) if self.view.position else None

    def beats(self, step: View) -> Iterator[Beat[View]]:
        for beat in super().beats(step):
            if beat.rolling:  # Until the dice land, both scores are as they were.
                sides = self.game.view(beat.view.number, self.viewer).sides
                yield beat._replace(view=beat.view._replace(sides=sides))
            elif step.event != "start":  # There is nobody to wait for.
                yield beat._replace(seconds=min(beat.seconds, LONGEST_BEAT))


def _hint(position: Position) -> Page:
    ranked = list(par.averages(position).items())[:CHOICES_IN_A_HINT]
    rows = [
        (named(choice.keep), f"{choice.points:,}", choice.then, f"{average:,.0f}")
        for choice, average in ranked
    ]
    best, _ = ranked[0]
    grid = Grid(("Keep", "Points", "Then", "Average turn"), "<><>", rows)
    return Page("Advice", [f"{str(best).capitalize()}. That scores the most on average.", grid])
