"""Entering a finished game in the results."""

from collections import Counter
from typing import TYPE_CHECKING

from doorprize.games.concentration.game import Concentration
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.state import parse
from doorprize.store.results import Result

if TYPE_CHECKING:
    from .table import Table

PEOPLE, DAILY = "people", "daily"


def enter(table: "Table") -> None:
    store, game, now = table.hall.store, table.game, table.hall.timestamp()
    row = store.games.get(table.id) or table.row  # another process may have marked it as coached
    late = row.daily is not None and row.daily != now[:10]
    unranked = row.unranked or ("finished after its day" if late else "")
    store.games.end(table.id, now, unranked)
    for number, seat in enumerate(table.seats):
        if seat.player is None:
            continue
        result = Result(seat.player, table.id, DAILY if row.daily else game.kind, now[:7], not unranked, 0)
        if isinstance(game, Concentration):
            if game.state.solved:
                result = result._replace(won=1, score=game.state.score, length=game.state.tries)
        else:
            result = _greed_result(game, number, result)
            store.results.add_faces(seat.player, False, _faces(game, number))
            if game.programs[1 - number]:
                store.results.add_faces(seat.player, True, _faces(game, 1 - number))
        store.results.add(result)


def _greed_result(game: Greed, seat: int, result: Result) -> Result:
    state, side = game.state, game.state.sides[seat]
    return result._replace(
        board=game.programs[1 - seat] or PEOPLE,
        won=0.5 if state.winner is None else float(state.winner == seat),
        score=side.score,
        length=side.turns if state.winner == seat and state.resigned is None else None,
        best_turn=side.best_turn or None,
    )


def _faces(game: Greed, seat: int) -> Counter[int]:
    moves = (parse(move) for move, state in zip(game.moves, game.states, strict=False) if state.seat == seat)
    return Counter(face for verb, dice in moves if verb == "throw" for face in dice)
