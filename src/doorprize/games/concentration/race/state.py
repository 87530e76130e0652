"""The state of a race, and the one function that applies a move to it."""

from typing import NamedTuple

from doorprize.games.errors import IllegalMove

from .. import state as alone


class State(NamedTuple):
    board: alone.State = alone.State()
    seat: int = 0
    points: tuple[int, ...] = (0, 0)
    winner: int | None = None

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def scores(self) -> list[int]:
        """At the end, the winner's points stand, and the other has nothing."""
        return [points if self.winner in (None, seat) else 0 for seat, points in enumerate(self.points)]


def apply(state: State, move: str) -> State:
    """A plain "resign" is the mover's."""
    words, before, seat = move.lower().split(), state.board, state.seat
    if words in (["resign", "0"], ["resign", "1"]):
        move, seat = "resign", int(words[1])
    board = alone.apply(before, move)
    if words[0] == "guess" and before.open is not None:
        raise IllegalMove("There is no guessing with a box open. Choose a second box.")
    if board.over:
        return state._replace(board=board, winner=seat if board.solved else 1 - seat)
    points = tuple(
        each + board.points - before.points if n == seat else each for n, each in enumerate(state.points)
    )
    return State(board, 1 - seat if board.non_matches > before.non_matches else seat, points)
