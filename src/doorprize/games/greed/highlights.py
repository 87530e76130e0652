"""What stands out in a finished game of Greed: its feats, and the winner's best moment."""

from itertools import pairwise
from typing import NamedTuple

from ..feats import Feat
from .game import Greed
from .rules.scoring import Dice

STRAIGHT = (1, 2, 3, 4, 5, 6)
BIG_HAUL = 3000
GREAT_COMEBACK = 4000
NARROW_MARGIN = 100
NERVY_STAKE = 1000
CLEAR_MARGIN = 5000

# A moment is worth naming from these sizes up. Of several, the one that is furthest beyond its size is named.
NOTABLE_TURN = 1500
NOTABLE_COMEBACK = 1200
NOTABLE_STAKE = {1: 350, 2: 500}  # by how many dice were thrown
NOTABLE_RUN = 12  # turns without a bust


class Throw(NamedTuple):
    dice: Dice
    stake: int  # the turn's points, which a bust would have lost


class Turn(NamedTuple):
    """One of a player's finished turns."""

    round: int
    behind: int  # how far the best rival was ahead when it began
    is_last_chance: bool
    throws: list[Throw]
    banked: int  # 0 after a bust


def turns_of(game: Greed, seat: int) -> list[Turn]:
    turns: list[Turn] = []
    throws: list[Throw] = []
    for index, (before, after) in enumerate(pairwise(game.states)):
        if before.seat != seat:
            continue
        move = game.dice_move(index)
        if move and move[0] == "throw":
            throws.append(Throw(move[1], before.turn))
        side = after.sides[seat]
        if side.turns > before.sides[seat].turns:
            behind = before.them - before.sides[seat].score
            turns.append(Turn(side.turns, behind, before.last_chance, throws, side.last_turn))
            throws = []
    return turns


def _margin(game: Greed, seat: int) -> int:
    """Say by how many points this seat won. It is 0 if it did not win, or won because the others gave up."""
    state = game.state
    others = [state.scores[other] for other in state.playing if other != seat]
    if state.winner != seat or not others:
        return 0
    return state.scores[seat] - max(others)


def _comeback(game: Greed, seat: int) -> int:
    """Say from how far behind this seat won on points."""
    if not _margin(game, seat):
        return 0
    return max(turn.behind for turn in turns_of(game, seat))


def _snatched_it(game: Greed, seat: int) -> bool:
    if not _margin(game, seat):
        return False
    last = turns_of(game, seat)[-1]
    return last.is_last_chance and last.behind > 0


def _throws(game: Greed, seat: int) -> list[Dice]:
    return [throw.dice for turn in turns_of(game, seat) for throw in turn.throws]


def _threw_a_straight(game: Greed, seat: int) -> bool:
    return STRAIGHT in _throws(game, seat)


def _threw_five_alike(game: Greed, seat: int) -> bool:
    return any(dice.count(face) >= 5 for dice in _throws(game, seat) for face in dice)


def _banked_a_haul(game: Greed, seat: int) -> bool:
    return game.state.sides[seat].best_turn >= BIG_HAUL


def _risked_it_on_one_die(game: Greed, seat: int) -> bool:
    throws = [throw for turn in turns_of(game, seat) if turn.banked for throw in turn.throws]
    return any(len(throw.dice) == 1 and throw.stake >= NERVY_STAKE for throw in throws)


def _came_back(game: Greed, seat: int) -> bool:
    return _comeback(game, seat) >= GREAT_COMEBACK


def _won_narrowly(game: Greed, seat: int) -> bool:
    return 0 < _margin(game, seat) <= NARROW_MARGIN


def _won_by_a_mile(game: Greed, seat: int) -> bool:
    return _margin(game, seat) >= CLEAR_MARGIN


FEATS = (
    Feat("straight", "All in a row", "Throw a straight, 1 to 6.", _threw_a_straight),
    Feat("five alike", "High five", "Throw five alike at once.", _threw_five_alike),
    Feat("big haul", "Big haul", f"Bank {BIG_HAUL:,} in one turn.", _banked_a_haul),
    Feat(
        "one die", "Nerves of steel", f"Risk {NERVY_STAKE:,} on one die, and bank it.", _risked_it_on_one_die
    ),
    Feat("clear win", "By a mile", f"Win by {CLEAR_MARGIN:,} or more.", _won_by_a_mile),
    Feat("narrow win", "By a whisker", f"Win by {NARROW_MARGIN} or less.", _won_narrowly),
    Feat("last chance", "Last gasp", "Win from behind, on your last chance.", _snatched_it),
    Feat("comeback", "Great escape", f"Win from {GREAT_COMEBACK:,} behind.", _came_back),
)


def best_moment(game: Greed, seat: int) -> str:
    """Tell the winner the best thing that they did. It is empty if they never banked."""
    turns = turns_of(game, seat)
    banks = [turn for turn in turns if turn.banked]
    if not banks:
        return ""
    if _snatched_it(game, seat):
        last = banks[-1]
        return f"You were {last.behind:,} behind on your last chance, and banked {last.banked:,}!"

    biggest = max(banks, key=lambda turn: turn.banked)
    # The biggest turn is named whatever its size, if nothing else stands out.
    moments = [(max(biggest.banked / NOTABLE_TURN, 1), _about_a_big_turn(biggest))]
    comeback = _comeback(game, seat)
    moments.append((comeback / NOTABLE_COMEBACK, f"You came back from {comeback:,} behind."))
    run = _longest_run_of_banks(turns)
    moments.append((run / NOTABLE_RUN, f"You banked {run} turns in a row, without a bust."))
    for turn in banks:
        for throw in turn.throws:
            if notable := NOTABLE_STAKE.get(len(throw.dice)):
                moments.append((throw.stake / notable, _about_a_bold_throw(turn, throw)))
    _, words = max(moments, key=lambda moment: moment[0])
    return words


def _longest_run_of_banks(turns: list[Turn]) -> int:
    longest = run = 0
    for turn in turns:
        run = run + 1 if turn.banked else 0
        longest = max(longest, run)
    return longest


def _about_a_big_turn(turn: Turn) -> str:
    if any(throw.dice == STRAIGHT for throw in turn.throws):
        return f"In round {turn.round} you threw a straight, and banked {turn.banked:,}."
    if len(turn.throws) > 3:
        return (
            f"In round {turn.round} you scored {len(turn.throws)} throws running, and banked {turn.banked:,}."
        )
    return f"Your best turn was {turn.banked:,}, in round {turn.round}."


def _about_a_bold_throw(turn: Turn, throw: Throw) -> str:
    dice = "one die" if len(throw.dice) == 1 else "two dice"
    return f"In round {turn.round} you risked {throw.stake:,} on {dice}, and banked {turn.banked:,}."
