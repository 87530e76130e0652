"""Playing for the most points on average, with no sight of the dice ahead. What that scores is par."""

from ..rules.odds import average_turns, index_after, odds
from ..rules.position import Choice, Position
from ..rules.ruleset import STANDARD, STEP
from ..rules.scoring import packed
from ..rules.state import moves_of
from . import rules
from .turns import Played

NAME = "Par"
EXPLAINED = "Par is what the best play scores on the same dice."
TOLERANCE = 1e-9  # Averages that are closer than this are equal.


def averages(position: Position) -> dict[Choice, float]:
    """Return what the turn would end on, on average, after each choice. The best comes first."""
    found = {choice: _average_after(position, choice) for choice in position.choices}
    most = max(found.values())

    def rank(choice: Choice) -> tuple[float, int, bool]:
        shortfall = most - found[choice]
        return (shortfall if shortfall > TOLERANCE else 0, -choice.points, choice.then == "throw")

    return {choice: found[choice] for choice in sorted(found, key=rank)}


def _average_after(position: Position, choice: Choice) -> float:
    total = position.turn + choice.points
    if choice.then == "bank":
        return total
    # The sprint scores dice as standard Greed does, and those tables are often worked out already.
    hand = index_after(position, choice)
    by_total = average_turns(STANDARD)[hand]
    if total // STEP < len(by_total):
        return by_total[total // STEP]
    # With so much at stake, the best after any throw is to take the most and bank.
    throws = odds(STANDARD).throws[hand]
    return sum(chance * (total + options[-1][0] * STEP) for options, chance in throws.items() if options)


def play(secret: bytes) -> Played:
    """Play a whole sprint for par."""
    moves: list[str] = []
    states = [rules.START]
    to_play: list[str] = []
    while not states[-1].over:
        if not to_play and not states[-1].dice:
            to_play = ["throw"]
        elif not to_play:
            best = next(iter(averages(states[-1].position)))
            to_play = moves_of(best.keep, best.then)
        move = to_play.pop(0)
        if move == "throw":
            move = f"throw {packed(rules.next_throw(secret, states[-1]))}"
        moves.append(move)
        states.append(rules.apply(states[-1], move))
    return Played(NAME, moves, states)
