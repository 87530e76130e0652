"""The sprint's rules. Greed's own rules play each turn, and these count the turns and draw the dice."""

from dataclasses import replace

from doorprize.games.errors import IllegalMove

from ..rules import state as greed
from ..rules.dice import drawn
from ..rules.ruleset import STANDARD
from ..rules.scoring import Dice, Hand
from ..rules.state import Side, State

TURNS = 10
RULES = replace(STANDARD, opening=0, target=10**9)  # No score can reach this target.
START = State(RULES, (Side(),), hand=Hand(RULES.dice))


def apply(state: State, move: str) -> State:
    """Return the state after a move. Its `throws` are those of the present turn alone."""
    verb, numbers = greed.parse(move)
    if verb in ("total", "bust"):
        raise IllegalMove("A sprint is played throw by throw, so it takes no totals.")
    if verb == "resign" and numbers == (0,) and not state.over:
        return START._replace(sides=state.sides, over=True, resigned=(0,))
    after = greed.apply(state, move)
    if turns_played(after) == turns_played(state):
        return after
    return after._replace(throws=0, over=turns_played(after) == TURNS)


def turns_played(state: State) -> int:
    return state.sides[0].turns


def next_throw(secret: bytes, state: State) -> Dice:
    """Draw the next throw. Each has a stream of its own, so one turn's choices change no other turn's dice."""
    return drawn(secret, f"turn {turns_played(state) + 1} throw {state.throws + 1}", state.hand.dice)
