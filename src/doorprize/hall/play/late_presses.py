"""Deciding which move a press follows, when the game may have moved on since the player last saw it."""

from collections.abc import Sequence

from doorprize.games.flow import AnyFlow, Coach, Effect, Play, Question
from doorprize.games.game import AnyGame

from ..table.table import Stale, Table


def move_followed(table: Table, flow: AnyFlow, effect: Effect) -> int:
    """Return the number of the move that a press follows. Raises `Stale` if it came too late to count.

    The `effect` is what the press calls for, or the question that it says yes to.
    """
    deed = effect.then if isinstance(effect, Question) else effect
    changes_the_game = isinstance(deed, Play | Coach)
    if flow.seen == table.number or not changes_the_game:
        return flow.seen
    if _still_stands(table, flow, effect):
        return table.number
    flow.question = None
    wanted = deed.moves if isinstance(deed, Play) else []
    raise Stale(played=_were_played(table.game, wanted, after=flow.seen))


def _still_stands(table: Table, flow: AnyFlow, effect: Effect) -> bool:
    """Does the press mean what it did, although other people have moved since?"""
    game = table.game
    if not table.shared or game.over or game.moved(flow.viewer.seats, flow.seen):
        return False
    if all(game.is_resignation(move) for move in game.moves[flow.seen :]):
        return True
    # Giving up does not wait on another's moves. But the game's first move turns calling it off into losing it.
    stakes_are_the_same = game.begun(flow.seen) == game.begun()
    return isinstance(effect, Question) and effect.lasting and stakes_are_the_same


def _were_played(game: AnyGame, wanted: Sequence[str], after: int) -> bool:
    """Are these the very moves that came next, as they are when one message is sent twice?"""
    played = game.moves[after:]
    if not wanted or len(wanted) > len(played):
        return False
    return all(_is_the_same(game, asked, move) for asked, move in zip(wanted, played, strict=False))


def _is_the_same(game: AnyGame, asked: str, played: str) -> bool:
    if asked == game.chance:  # A bare "throw" is stored with its dice.
        return played.split()[0] == asked
    return played == asked
