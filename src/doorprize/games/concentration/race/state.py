"""The state of a race, and the one function that applies a move to it."""

from typing import NamedTuple

from doorprize.games.errors import IllegalMove

from .. import state as alone


class State(NamedTuple):
    board: alone.State = alone.State()
    seat: int = 0  # whose turn it is
    points: tuple[int, ...] = (0, 0)
    winner: int | None = None

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def scores(self) -> list[int]:
        """Each player's points, except that at the end the loser has none."""
        return [points if self.winner in (None, seat) else 0 for seat, points in enumerate(self.points)]


def apply(state: State, move: str) -> State:
    """Return the state after a move. "resign" may name a seat, and is otherwise the mover's."""
    words = move.lower().split()
    seat = state.seat
    if words in (["resign", "0"], ["resign", "1"]):
        move = "resign"
        seat = int(words[1])
    other_seat = 1 - seat
    before = state.board
    board = alone.apply(before, move)
    if words[0] == "guess" and before.open is not None:
        raise IllegalMove("There is no guessing with a box open. Choose a second box.")
    if board.over:
        return state._replace(board=board, winner=seat if board.solved else other_seat)
    points = list(state.points)
    points[seat] += board.points - before.points
    turn_is_over = board.non_matches > before.non_matches
    return State(board, other_seat if turn_is_over else seat, tuple(points))
