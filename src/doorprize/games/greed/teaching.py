"""A first game teaches itself: each line is shown once, when it first applies."""

from collections.abc import Iterator, Sequence

from .rules.scoring import keeps
from .rules.state import State


class Teacher:
    """For one game's seats. It goes through each state once."""

    def __init__(self) -> None:
        self._tips, self._taught = list[str](), set[str]()

    def tip(self, number: int, states: Sequence[State], seats: Sequence[int]) -> str:
        for state in states[len(self._tips) : number + 1]:
            lines = _lines(state) if state.seat in seats and not state.over else ()
            name, line = next((each for each in lines if each[0] not in self._taught), ("", ""))
            self._taught.add(name)
            self._tips.append(line)
        return self._tips[number]


def _lines(state: State) -> Iterator[tuple[str, str]]:
    """The most pressing first."""
    rules, side = state.rules, state.sides[state.seat]
    least = rules.least_bank(side.score)
    if not state.dice:
        yield "start", f"Throw, keep dice that score, and bank your way to {rules.target:,}."
        if side.busts:
            yield "bust", "A throw with nothing to score is a bust: the turn's points are lost."
        if side.score > 0 and least < rules.opening:
            yield "opened", "You have opened. Banked points are safe, and now you may bank less."
        return
    legal = keeps(rules, state.dice, state.hand.held)
    total = state.turn + max(legal.values())
    yield "keep", "Keep at least one die that scores. Then throw the rest, or bank."
    if state.dice in legal:
        yield "all", f"All of these score. Take them all, and you {rules.hot_dice} throw every die again."
    if total >= least and not (rules.hot_dice == "must" and state.dice in legal):
        yield "bank", f"Take it all and you can bank {total:,}. Throw on, and a bust would lose it."
    elif side.score <= 0:
        yield "open", f"Your first bank must be {least:,}, made in one turn. Until then, throw on."
    if len(legal) > 2 and state.dice not in legal:
        yield "leave", "You need not keep all that scores. More dice are safer to throw."
