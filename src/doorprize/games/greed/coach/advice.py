"""Advice during a game: the hint, the tutor and the meter."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from doorprize.games.page import Grid, Json, Page
from doorprize.games.words import percent

from ..computer.opponents import CLASSIC, best_first
from ..computer.temper import inherits
from ..rules.position import Choice, Position
from ..rules.scoring import named
from ..rules.state import State
from ..solver.scope import inexact
from .grades import MISTAKE
from .habits import why

if TYPE_CHECKING:
    from ..solver.solution import Outlook, Solution


class ThrowAdvice(NamedTuple):
    """What to do with a throw, and why."""

    choices: list[tuple[Choice, float]]  # each with its chance of winning, best first
    reason: str
    exact: bool = True  # An estimate lists no choices, and so gives no figures.

    def as_json(self) -> Json:
        choices = [
            {"keep": list(choice.keep), "points": choice.points, "then": choice.then, "win": round(win, 9)}
            for choice, win in self.choices
        ]
        return {"choices": choices, "reason": self.reason, "exact": self.exact}

    def page(self, most: int | None = None) -> Page:
        """Lay the advice out, listing at `most` so many choices."""
        rows = [
            (named(choice.keep), f"{choice.points:,}", choice.then, percent(win, 2))
            for choice, win in self.choices[:most]
        ]
        if not rows:
            return Page("Advice", [self.reason])
        return Page("Advice", [self.reason, Grid(("Keep", "Points", "Then", "Chance to win"), "<><>", rows)])


_A_BUST = ThrowAdvice([], "Nothing scores: that is a bust, and the turn is lost.")


def by_rule_of_thumb(position: Position, cause: str) -> ThrowAdvice:
    """Advise as a skilled player would, and give the `cause` for which there are no chances to go with it."""
    if not position.choices:
        return _A_BUST
    guess = _recommend(position, CLASSIC(position))
    return ThrowAdvice([], _as_an_estimate(guess, cause), exact=False)


def advise(solved: Callable[[], "Solution"], position: Position) -> ThrowAdvice:
    """Advise on a throw. `solved` is called only if exact chances can be known."""
    if not position.choices:
        return _A_BUST
    if cause := inexact(position.rules, len(position.scores)):
        return by_rule_of_thumb(position, cause)
    choices = best_first(position, solved().chances(position))
    best, _ = choices[0]
    return ThrowAdvice(choices, _recommend(position, best))


def on_inheriting(state: State) -> Page:
    """Advise whether to inherit the last player's turn."""
    if inherits(state):
        advice = "Inherit: that turn is worth more than a new one."
    else:
        advice = "Start afresh: that turn is worth less than a new one."
    cause = inexact(state.rules, len(state.sides))
    return Page("Advice", [_as_an_estimate(advice, cause)])


def _recommend(position: Position, best: Choice) -> str:
    return f"{str(best).capitalize()}. {why(position, best)}"


def _as_an_estimate(advice: str, cause: str) -> str:
    return f"{advice} This is an estimate: exact chances are {cause}."


def warning(solution: "Solution", position: Position, choice: Choice) -> str | None:
    """Return what the tutor says before a real mistake. It gives the cost, and leaves the answer to find."""
    outlook = solution.outlook(position)
    chances = outlook.chances(position)
    best = max(chances.values())
    # Banking with no dice kept is legal, but is not among the choices.
    chosen = chances[choice] if choice.keep else outlook.bank(position.turn)
    if best - chosen < MISTAKE:
        return None
    return f"Tutor: that lowers your chance of winning from {percent(best)} to {percent(chosen)}."


def chance(solution: "Solution", state: State, outlook: "Outlook | None" = None) -> float:
    """Return the starter's chance of winning, with best play from here. The turn's `outlook` saves time."""
    if state.over:
        return 0.5 if state.winner is None else 1.0 - state.winner
    return for_seat(_movers_chance(solution, state, outlook), state.seat)


def for_seat(starters_chance: float, seat: int) -> float:
    """Turn the starter's chance into this seat's. The same sum turns this seat's chance into the starter's."""
    return starters_chance if seat == 0 else 1 - starters_chance


def _movers_chance(solution: "Solution", state: State, outlook: "Outlook | None") -> float:
    position = state.position
    if not state.dice and not state.turn:
        return solution.start(state.seat, position.you, position.them, position.busts, position.their_busts)
    if outlook is None:
        outlook = solution.outlook(position)
    if state.dice:
        return max(outlook.chances(position).values())
    by_throwing = outlook.throw(state.turn, state.hand)
    must_throw = state.rules.hot_dice == "must" and state.hand.dice == state.rules.dice
    if must_throw:
        return by_throwing
    return max(outlook.bank(state.turn), by_throwing)
