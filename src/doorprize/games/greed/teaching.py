"""The tips of a player's first game. Each is shown once, when it first applies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .rules.scoring import keeps
from .rules.state import State


class _Tip(NamedTuple):
    topic: str
    text: str


class Teacher:
    """Chooses the tips for one viewer of one game, and remembers which it has given."""

    def __init__(self) -> None:
        self._tips: list[str] = []  # one for each state so far; most are empty
        self._taught: set[str] = set()

    def tip(self, number: int, states: Sequence[State], seats: Sequence[int]) -> str:
        """Return the tip to show after that many moves, or an empty string."""
        for state in states[len(self._tips) : number + 1]:
            self._tips.append(self._new_tip(state, seats))
        return self._tips[number]

    def _new_tip(self, state: State, seats: Sequence[int]) -> str:
        if state.over or state.seat not in seats:
            return ""
        tips = _tips_on_a_throw(state) if state.dice else _tips_before_a_throw(state)
        for tip in tips:
            if tip.topic not in self._taught:
                self._taught.add(tip.topic)
                return tip.text
        return ""


def _tips_before_a_throw(state: State) -> Iterator[_Tip]:
    """Yield the tips that apply, the most pressing first."""
    rules = state.rules
    side = state.sides[state.seat]
    yield _Tip("start", f"Throw, keep dice that score, and bank your way to {rules.target:,}.")
    if side.busts:
        yield _Tip("bust", "A throw with nothing to score is a bust: the turn's points are lost.")
    if side.score > 0 and rules.least_bank(side.score) < rules.opening:
        yield _Tip("opened", "Banked points are safe. From now on you may bank smaller amounts too.")


def _tips_on_a_throw(state: State) -> Iterator[_Tip]:
    """Yield the tips that apply, the most pressing first."""
    rules = state.rules
    score = state.sides[state.seat].score
    least = rules.least_bank(score)
    legal = keeps(rules, state.dice, state.hand.held)
    total = state.turn + max(legal.values())
    all_score = state.dice in legal
    must_throw = all_score and rules.hot_dice == "must"

    yield _Tip("keep", "Keep one or more scoring dice (an ace is a 1). Then throw the rest, or bank.")
    if all_score:
        yield _Tip(
            "all", f"All of these score. Keep them all, and you {rules.hot_dice} throw every die again."
        )
    if total >= least and not must_throw:
        yield _Tip("bank", f"Keep all that scores and you can bank {total:,}. Throwing again risks it all.")
    elif score <= 0:
        yield _Tip("open", f"Your first bank must be {least:,}, made in one turn. Until then, throw again.")
    if len(legal) > 2 and not all_score:
        yield _Tip("leave", "You need not keep all that scores. More dice are safer to throw.")
