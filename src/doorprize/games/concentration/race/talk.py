"""Finds the moments of a race that its opponent might remark on.

Each follows from what both players have been shown, and none from what the opponent remembers or could work out.
So neither a remark nor a silence says anything about a shut box or the number.
"""

from collections.abc import Iterator
from itertools import takewhile

from doorprize.games.banter import Banter, MaySay, Occasion
from doorprize.games.move_list import MoveList

from ..grid import BOXES
from ..state import WILD, box_of, parse
from .state import State
from .voices import SCRIPTS

RUN = 3  # matches in one turn
DRY_SPELL = 3  # pairs in a row that one player has failed to match


class RaceTalk(Banter[State]):
    scripts = SCRIPTS
    small_talk = ("match", "your match", "dry", "your dry")
    quiet_before_small_talk = 5
    greets_after = 1  # The first move is the deal.

    def occasions(self, game: MoveList[State], number: int, may_say: MaySay) -> Iterator[Occasion]:
        before = game.states[number - 1]
        board = game.states[number].board
        actor = before.seat
        other = 1 - actor

        def on_the_actor(cue: str) -> Occasion:
            return Occasion(actor, cue) if self.talkers[actor] else Occasion(other, f"your {cue}")

        if board.solved:
            yield Occasion(actor, "won")
            yield Occasion(other, "lost")
        elif len(board.wrong) > len(before.board.wrong):
            yield on_the_actor("wrong")
        elif board.misses > before.board.misses:
            if _misses_in_a_row(game, actor, number) >= DRY_SPELL:
                yield on_the_actor("dry")
        elif board.cleared != before.board.cleared:
            if _matches_in_this_turn(game, number) == RUN:
                yield on_the_actor("run")
            if WILD in _values_just_matched(game, number):
                yield on_the_actor("wild")
            if len(before.board.cleared) <= BOXES / 2 < len(board.cleared):
                yield Occasion(actor, "half")
                yield Occasion(other, "half")
            yield on_the_actor("match")


def _values_just_matched(game: MoveList[State], number: int) -> list[int]:
    values = game.states[number].board.values
    both_moves = map(parse, game.moves[number - 2 : number])
    return [values[box_of(letter)] for _, (letter,) in both_moves]


def _matches_in_this_turn(game: MoveList[State], number: int) -> int:
    states = game.states
    now = states[number]
    latest_first = (states[earlier] for earlier in range(number, -1, -1))
    *_, turn_began = takewhile(lambda state: state.seat == now.seat, latest_first)
    return now.board.pairs - turn_began.board.pairs


def _misses_in_a_row(game: MoveList[State], seat: int, number: int) -> int:
    """Count the pairs that this player has missed since their last match, up to `DRY_SPELL`."""
    misses = 0
    for earlier in range(number, 0, -1):
        before, after = game.states[earlier - 1 : earlier + 1]
        if before.seat != seat:
            continue
        if misses == DRY_SPELL or after.board.cleared != before.board.cleared:
            break
        misses += after.board.misses - before.board.misses
    return misses
