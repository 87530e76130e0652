"""The question that is asked before a player gives up, which says what it would cost."""

from typing import NamedTuple

from .effects import Play, Question
from .game import AnyGame, Viewer


class Cost(NamedTuple):
    token: str
    words: str


def ask_before_giving_up(game: AnyGame, viewer: Viewer, seen: int, usual_cost: str) -> Question:
    """Make the question for a player who has seen `seen` moves."""
    # At one keyboard it is the player whose turn it is who gives up, so the question lapses with the turn.
    mover = game.mover(game.states[seen])
    seat = mover if mover in viewer.seats else viewer.own
    cost = _special_cost(game, viewer, seen, seat)
    if cost is None:
        cost = Cost("loss", usual_cost)
    return Question(
        f"Give up? {cost.words}",
        Play([game.resignation(seat)]),
        lasting=len(viewer.seats) == 1,
        about=f"resign:{seat}:{cost.token}",
    )


def _special_cost(game: AnyGame, viewer: Viewer, seen: int, seat: int) -> Cost | None:
    name = game.names[seat]
    if len(game.playing) > 2 and len(viewer.seats) == 1:
        return Cost("last-place", "You leave the table and are placed last. The others play on.")
    if len(game.playing) > 2:
        return Cost("last-place", f"{name} leaves the table and is placed last. The others play on.")
    if viewer.shared and not game.begun(seen):
        return Cost("called-off", "Play has not begun, so it counts for nobody.")
    if len(viewer.seats) > 1:
        return Cost("one-keyboard", f"{name} loses.")
    if not viewer.at_stake and len(game.names) > 1:
        return Cost("unranked", "This game is not ranked.")
    if viewer.in_a_contest:
        return Cost("contest", "You cannot play this challenge again, and are placed last.")
    if viewer.withheld:
        return Cost("daily", "You cannot play today's game again, and any streak ends.")
    return None
