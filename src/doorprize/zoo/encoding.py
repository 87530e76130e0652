"""Turns Greed's choices and positions into the numbers that a learner deals in."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np

from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed.rules.position import Choice, Position
from doorprize.games.greed.rules.ruleset import BUSTS, FACES, Rules
from doorprize.games.greed.rules.scoring import Dice, keeps

ACTIONS = 128
_BANK_BIT = 64
_BEST_THROWS_IN_A_TURN = 3  # However low the target, an observation has room for a turn of so many.
_LONGEST_RUN_OF_BUSTS = 20  # This is the bound under rules in which nothing starts the count again.


def action(position: Position, choice: Choice) -> int:
    """Return the number of one of the position's choices, or of anything with its `keep` and `then`."""
    try:
        wanted = tuple(sorted(choice.keep)), choice.then
    except (AttributeError, TypeError):
        raise Refusal(f"Give one of position.choices, not {quoted(choice)}.") from None
    for legal in position.choices:
        if (legal.keep, legal.then) == wanted:
            return number_of(position, legal)
    raise Refusal(f"To {choice} is not one of position.choices. The position: {position}")


def number_of(position: Position, choice: Choice) -> int:
    """Number a legal choice. Bits 0 to 5 are the places of the dice kept, and bit 6 is set to bank."""
    number = _bits_of_keep(position.dice, choice.keep)
    if choice.then == "bank":
        number += _BANK_BIT
    return number


@lru_cache(maxsize=8192)
def _bits_of_keep(dice: Dice, keep: Dice) -> int:
    """Set a bit for the place of each die kept. Of dice that are alike, the leftmost are taken."""
    bits = 0
    for face in set(keep):
        leftmost = dice.index(face)
        for place in range(leftmost, leftmost + keep.count(face)):
            bits += 1 << place
    return bits


def observation(now: Position, scores: tuple[int, ...], seat: int) -> np.ndarray:
    """Return what a seat sees. The dice and the turn are the mover's, and the rest is from the seat's own side."""
    busts = [now.busts, now.their_busts]
    if seat != now.seat:
        busts.reverse()
    faces = [now.dice.count(face) for face in FACES]
    held = 0 if now.held is None else now.held
    facts = [*faces, held, now.turn, scores[seat], scores[1 - seat], seat, *busts]
    _, highs = bounds(now.rules)
    return np.minimum(np.array(facts, np.int32), np.array(highs, np.int32))


@lru_cache(maxsize=64)
def bounds(rules: Rules) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the least and the most that each number in an observation can be.

    The rules set no end to a turn, so these bounds leave room for a very long one, and `observation` keeps to them.
    """
    longest_turn = max(rules.target, rules.least_bank(0), _BEST_THROWS_IN_A_TURN * _best_throw(rules))
    highest_score = rules.target + longest_turn
    most_busts = BUSTS - 1 if rules.three_busts else _LONGEST_RUN_OF_BUSTS
    ranges = [
        *[(0, rules.dice) for _face in FACES],  # How many dice show each face.
        (0, max(FACES)),  # The held face, or 0.
        (0, longest_turn),  # The points of this turn.
        (rules.lowest, highest_score),  # Your score.
        (rules.lowest, highest_score),  # Their score.
        (0, 1),  # Your seat.
        (0, most_busts),  # Your busts in a row.
        (0, most_busts),  # Their busts in a row.
    ]
    lows, highs = zip(*ranges, strict=True)
    return lows, highs


def _best_throw(rules: Rules) -> int:
    """Return the most points that one throw can score."""
    throws = combinations_with_replacement(FACES, rules.dice)
    return max(points for dice in throws for points in keeps(rules, dice, None).values())
