"""Advice in a player's words: the hint, the tutor and the meter."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from doorprize.games.page import Grid, Page
from doorprize.games.words import percent

from ..computer.opponents import CLASSIC, best_first
from ..computer.temper import inherits
from ..rules.position import Choice, Position
from ..rules.scoring import named
from ..rules.state import State
from ..solver.scope import inexact
from .habits import why

if TYPE_CHECKING:
    from ..solver.solution import Outlook, Solution

# Chance given away by one decision. benchmarks/grades.py shows how often each opponent passes these.
SLIP, MISTAKE, BLUNDER = 0.002, 0.007, 0.02


class Advice(NamedTuple):
    choices: list[tuple[Choice, float]]  # with the chance of winning, best first
    reason: str
    exact: bool = True  # an estimate has no choices, and so no figures

    def as_json(self) -> dict[str, Any]:
        choices = [
            {"keep": list(choice.keep), "points": choice.points, "then": choice.then, "win": round(win, 9)}
            for choice, win in self.choices
        ]
        return {"choices": choices, "reason": self.reason, "exact": self.exact}

    def page(self, most: int | None = None) -> Page:
        rows = [
            (named(choice.keep), f"{choice.points:,}", choice.then, percent(win, 2))
            for choice, win in self.choices[:most]
        ]
        grid = Grid(("Keep", "Points", "Then", "Chance to win"), "<><>", rows)
        return Page("Advice", [self.reason, grid] if rows else [self.reason])


def advise(solved: Callable[[], "Solution"], position: Position) -> Advice:
    if not position.choices:
        return Advice([], "Nothing scores: that is a bust, and the turn is lost.")
    if cause := inexact(position.rules, len(position.scores)):
        guess = _why(position, CLASSIC(position))
        return Advice([], _as_an_estimate(guess, cause), exact=False)
    choices = best_first(position, solved().chances(position))
    return Advice(choices, _why(position, choices[0][0]))


def on_inheriting(state: State) -> Page:
    choice, than = ("Inherit", "more") if inherits(state) else ("Start afresh", "less")
    cause = inexact(state.rules, len(state.sides))
    said = f"{choice}: that turn is worth {than} than a new one."
    return Page("Advice", [_as_an_estimate(said, cause)])


def _as_an_estimate(advice: str, cause: str) -> str:
    return f"{advice} This is an estimate: exact chances are {cause}."


def warning(solution: "Solution", position: Position, choice: Choice) -> str | None:
    """What the tutor says before a real mistake. It gives the cost, and leaves the answer to find."""
    outlook = solution.outlook(position)
    chances = outlook.chances(position)
    best, made = max(chances.values()), worth(outlook, position, chances, choice)
    if best - made < MISTAKE:
        return None
    return f"Tutor: that takes your chance from {percent(best)} to {percent(made)}."


def worth(outlook: "Outlook", position: Position, chances: Mapping[Choice, float], choice: Choice) -> float:
    """Covers the pass that takes nothing, which is legal but never listed."""
    return chances[choice] if choice.keep else outlook.bank(position.turn)


def chance(solution: "Solution", state: State, outlook: "Outlook | None" = None) -> float:
    """The starter's chance of winning, with best play from here."""
    if state.over:
        return 0.5 if state.winner is None else 1.0 - state.winner
    position = state.position
    if not state.dice and not state.turn:
        mover = solution.start(state.seat, position.you, position.them, position.busts, position.their_busts)
    else:
        outlook = outlook or solution.outlook(position)
        if state.dice:
            mover = max(outlook.chances(position).values())
        else:
            forced = state.rules.hot_dice == "must" and state.hand.dice == state.rules.dice
            mover = max(0 if forced else outlook.bank(state.turn), outlook.throw(state.turn, state.hand))
    return 1 - mover if state.seat else mover


def _why(position: Position, best: Choice) -> str:
    return f"{str(best).capitalize()}. {why(position, best)}"
