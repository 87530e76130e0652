"""A whole game of Concentration."""

from ..chance import drawer
from ..game import CHANCE, Game, Result, Viewer
from ..page import Json, Page
from ..voice import Voice
from .digits import draw_number
from .help import INSTRUCTIONS
from .reading import numbers_that_fit
from .state import VALUES, State, apply, deal_move
from .view import View, view, what_next

BLIND = 1000  # a right guess is blind luck if more numbers than this still fitted


class Concentration(Game[State, View]):
    kind = "concentration"
    title = "Concentration"
    seating = range(1, 2)
    chance = "deal"
    check_label = "Check the deal"
    hides = True

    def start(self, rules: object) -> State:
        return State()

    def apply(self, state: State, move: str) -> State:
        return apply(state, move)

    def mover(self, state: State) -> int | None:
        if state.over:
            return None
        return 0 if state.values else CHANCE

    def by_chance(self, secret: bytes) -> str:
        return deal(secret)

    def view(self, number: int, viewer: Viewer) -> View:
        before = self.states[max(number - 1, 0)]
        state = self.states[number]
        move = self.moves[number - 1] if number else None
        in_play = bool(viewer.seats) and not state.over
        return view(number, before, move, state, withhold=viewer.withheld)._replace(
            prompt=_prompt(state, Voice.of(self, number, viewer)),
            can_open=in_play,
            can_type=in_play,
            can_guess=in_play,
        )

    def results(self) -> list[Result]:
        state = self.state
        if not state.solved:
            return [Result(self.kind, won=0)]
        blind = numbers_that_fit(state) > BLIND
        return [Result(self.kind, won=1, score=state.score, length=state.tries, blind=blind)]

    def summary(self) -> Json:
        state = self.state
        return {
            "over": state.over,
            "points": state.points,
            "non_matches": state.non_matches,
            "bonus": state.bonus,
            "cleared": state.cleared_letters,
            "score": state.score,
        }

    def help(self) -> Page:
        return INSTRUCTIONS


def deal(secret: bytes) -> str:
    """Return the move that hides a number and shuffles the values, as this secret decides."""
    draw = drawer(secret, "deal")
    number = draw_number(draw)
    pile = list(VALUES)
    shuffled = []
    while pile:
        shuffled.append(pile.pop(draw(len(pile))))
    return deal_move(number, shuffled)


def _prompt(state: State, voice: Voice) -> str:
    if state.resigned:
        return f"{voice.who(0)} gave up, so there is no score."
    if state.solved:
        return f"{voice.does(0, 'score')} {state.score:,}."
    if not voice.is_you(0):
        return f"It is {voice.whose(0)} move."
    return what_next(state)
