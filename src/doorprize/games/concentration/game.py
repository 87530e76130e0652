"""A whole game of Concentration."""

from ..chance import drawer
from ..game import CHANCE, Game, Result, Viewer
from ..page import Json, Page
from .help import INSTRUCTIONS
from .par import numbers_that_fit
from .state import LETTERS, VALUES, State, apply, deal_move
from .view import View, view

BLIND = 1000  # numbers that still fit


class Concentration(Game[State, View]):
    kind, seating, chance, hides = "concentration", range(1, 2), "deal", True
    title = "Concentration"

    def start(self, rules: object) -> State:
        return State()

    def apply(self, state: State, move: str) -> State:
        return apply(state, move)

    def mover(self, state: State) -> int | None:
        return None if state.over else 0 if state.values else CHANCE

    def by_chance(self, secret: bytes) -> str:
        return deal(secret)

    def view(self, number: int, viewer: Viewer) -> View:
        before, move = self.states[max(number - 1, 0)], self.moves[number - 1] if number else None
        return view(number, before, move, self.states[number], withhold=viewer.withheld)

    def results(self) -> list[Result]:
        state = self.state
        if not state.solved:
            return [Result(self.kind, 0)]
        return [Result(self.kind, 1, state.score, state.tries, blind=numbers_that_fit(state) > BLIND)]

    def summary(self) -> Json:
        state = self.state
        return {
            "over": state.over,
            "points": state.points,
            "non_matches": state.non_matches,
            "bonus": state.bonus,
            "cleared": "".join(LETTERS[box] for box in sorted(state.cleared)),
            "score": state.score,
        }

    def help(self) -> Page:
        return INSTRUCTIONS


def deal(secret: bytes) -> str:
    draw, pile = drawer(secret, "deal"), list(VALUES)
    number = str(1 + draw(9)) + "".join(str(draw(10)) for _ in range(4))
    return deal_move(number, [pile.pop(draw(len(pile))) for _ in VALUES])
