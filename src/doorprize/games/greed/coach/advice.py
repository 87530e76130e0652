"""Advice during a game: the hint and the tutor."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from doorprize.games.page import Grid, Json, Page
from doorprize.games.words import percent, roughly

from ..computer.opponents import CLASSIC, best_first
from ..computer.temper import inherits
from ..rules.position import Choice, Position, rest_of
from ..rules.scoring import named
from ..rules.state import State
from ..solver.scope import why_no_odds
from .grades import MISTAKE, percentage
from .habits import why

if TYPE_CHECKING:
    from ..solver.solution import Solution


IN_A_GROUP = "In a group, the chances are an estimate."
LEAST_DIFFERENCE = 0.0005  # Any less would be written as 0.0%.


class ThrowAdvice(NamedTuple):
    """What to do with a throw, and why."""

    choices: list[tuple[Choice, float]]  # each with its chance of winning, best first
    reason: str
    exact: bool = True  # An estimate has rough chances, or with no odds to go by, no choices at all.

    def as_json(self) -> Json:
        places = 9 if self.exact else 4
        choices = [
            {
                "keep": list(choice.keep),
                "points": choice.points,
                "then": choice.then,
                "win": round(win, places),
            }
            for choice, win in self.choices
        ]
        return {"choices": choices, "reason": self.reason, "exact": self.exact}

    def page(self, most: int | None = None) -> Page:
        """Lay the advice out, listing at `most` so many choices."""
        rows = [
            (named(choice.keep), f"{choice.points:,}", choice.then, self._chance_in_words(rank))
            for rank, (choice, _) in enumerate(self.choices[:most])
        ]
        if not rows:
            return Page("Advice", [self.reason])
        return Page("Advice", [self.reason, Grid(("Keep", "Points", "Then", "Chance to win"), "<><>", rows)])

    def _chance_in_words(self, rank: int) -> str:
        _, best = self.choices[0]
        _, chance = self.choices[rank]
        if self.exact:
            return percent(chance, 2)
        if rank == 0 or chance == 0:
            return roughly(chance)
        # The difference between two estimates is known better than either of them.
        if best - chance < LEAST_DIFFERENCE:
            return "nearly the same"
        return f"~{percentage(best - chance)} less"


_A_BUST = ThrowAdvice([], "Nothing scores: that is a bust, and the turn is lost.")


def by_rule_of_thumb(position: Position, cause: str) -> ThrowAdvice:
    """Advise as a skilled player would, and give the `cause` for which there are no chances to go with it."""
    if not position.choices:
        return _A_BUST
    guess = _recommend(position, CLASSIC(position))
    return ThrowAdvice([], _as_an_estimate(guess, cause), exact=False)


def advise(solved: Callable[[], "Solution"], position: Position) -> ThrowAdvice:
    """Advise on a throw. `solved` is called only if the odds of its rules can be worked out."""
    if not position.choices:
        return _A_BUST
    if cause := why_no_odds(position.rules):
        return by_rule_of_thumb(position, cause)
    choices = best_first(position, solved().chances(position))
    best, chance = choices[0]
    reason = _recommend(position, best)
    if not rest_of(position):
        return ThrowAdvice(choices, reason)
    is_certain = chance == 1
    return ThrowAdvice(choices, reason if is_certain else f"{reason} {IN_A_GROUP}", exact=False)


def on_inheriting(state: State) -> Page:
    """Advise whether to inherit the last player's turn."""
    if inherits(state):
        advice = "Inherit: that turn is worth more than a new one."
    else:
        advice = "Start afresh: that turn is worth less than a new one."
    cause = why_no_odds(state.rules)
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
    if rest_of(position):  # The difference between two estimates is known better than either of them.
        return f"Tutor: that lowers your chance of winning by about {percentage(best - chosen)}, from {roughly(best)}."
    return f"Tutor: that lowers your chance of winning from {percent(best)} to {percent(chosen)}."
