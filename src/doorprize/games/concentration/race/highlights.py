"""What stands out in a finished race: its feats, and the winner's best moment."""

from itertools import pairwise

from doorprize.games.feats import Feat
from doorprize.games.words import count

from ..highlights import boxes_shut, longest_run
from .game import Race

LONG_RUN = 5
FAR_BEHIND = 1000

# A moment is worth naming from these sizes up.
NOTABLE_RUN = 4
NOTABLY_SHUT = 7


def _best_run(game: Race, seat: int) -> int:
    steps = pairwise(game.states)
    return longest_run((before.board, after.board) for before, after in steps if before.seat == seat)


def _won_from_behind(game: Race, seat: int) -> int:
    """Say how many points behind this seat was when it guessed the number. It is 0 if it was not, or did not."""
    state = game.state
    if state.winner != seat or not state.board.solved:
        return 0
    return max(state.points[1 - seat] - state.points[seat], 0)


def _had_a_long_run(game: Race, seat: int) -> bool:
    return _best_run(game, seat) >= LONG_RUN


def _stole_it(game: Race, seat: int) -> bool:
    return _won_from_behind(game, seat) >= FAR_BEHIND


FEATS = (
    Feat("race run", "Clean sweep", f"Make {LONG_RUN} matches in one turn.", _had_a_long_run),
    Feat("race steal", "Daylight robbery", f"Win a race from {FAR_BEHIND:,} points behind.", _stole_it),
)


def best_moment(game: Race, seat: int) -> str:
    """Tell the winner the best thing that they did. It may be empty, if the other player gave up."""
    board = game.state.board
    shut = boxes_shut(board) if board.solved else 0
    run = _best_run(game, seat)
    behind = _won_from_behind(game, seat)
    early = f"You got the number with {count(shut, 'box', 'boxes')} still shut."
    matches = f"You made {run} matches in one turn."
    if shut >= NOTABLY_SHUT:
        return early
    if run >= NOTABLE_RUN:
        return matches
    if behind:
        return f"You were {behind:,} points behind, and got the number first."
    if shut:
        return early
    return matches if run > 1 else ""
