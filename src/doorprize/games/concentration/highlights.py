"""What stands out in a finished game of Concentration: its feats."""

from collections.abc import Iterable
from itertools import pairwise

from ..feats import Feat
from .game import Concentration
from .grid import BOXES
from .reading import can_be_read_early
from .state import State

MANY_SHUT = 12
FEW_TRIES = 15
LONG_RUN = 5


def boxes_shut(board: State) -> int:
    return BOXES - len(board.cleared)


def longest_run(steps: Iterable[tuple[State, State]]) -> int:
    """Count the most matches that were made in a row. Each step is the board before a move, and after it."""
    longest = run = 0
    for before, after in steps:
        if after.non_matches > before.non_matches:
            run = 0
        elif after.pairs > before.pairs:
            run += 1
            longest = max(longest, run)
    return longest


def _was_read(board: State) -> bool:
    """Say whether the number was worked out. A lucky guess does not count, and nor does a second try."""
    return board.solved and not board.wrong and (board.all_cleared or can_be_read_early(board))


def _read_it_early(game: Concentration, seat: int) -> bool:
    return _was_read(game.state) and boxes_shut(game.state) >= MANY_SHUT


def _read_it_quickly(game: Concentration, seat: int) -> bool:
    return _was_read(game.state) and game.state.tries <= FEW_TRIES


def _had_a_long_run(game: Concentration, seat: int) -> bool:
    return longest_run(pairwise(game.states)) >= LONG_RUN


FEATS = (
    Feat("run of matches", "On a roll", f"Make {LONG_RUN} matches in a row.", _had_a_long_run),
    Feat(
        "few tries",
        "Quick study",
        f"Read the number in {FEW_TRIES} tries or fewer.",
        _read_it_quickly,
        unaided=True,
    ),
    Feat(
        "early reading",
        "X-ray eyes",
        f"Read the number with {MANY_SHUT} boxes shut.",
        _read_it_early,
        unaided=True,
    ),
)
