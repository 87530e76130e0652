"""Finding the feats in a finished game."""

from collections.abc import Sequence

from doorprize.games.catalogue import GAMES
from doorprize.games.game import AnyGame
from doorprize.store import Store
from doorprize.store.games import GameRow, SeatRow

from ..calendar import day_of
from .loading import StoredGame, unplayed


def left_to_chance(row: GameRow) -> bool:
    """Say whether a finished game's dice, or its deal, could be neither known nor chosen."""
    if row.terms.chance == "day":  # Once its day is over, anyone can look up a daily game's secret.
        return row.daily == day_of(row.ended or "")
    return row.terms.chance == "secret"


def done_in(row: GameRow, game: AnyGame, seat: int) -> list[str]:
    """Name the feats that one seat did in a finished game."""
    if not left_to_chance(row) or not game.standard:
        return []
    possible = [feat for feat in GAMES[row.kind].feats if not (feat.unaided and row.coached)]
    return [feat.name for feat in possible if feat.is_done(game, seat)]


def enter(store: Store, row: GameRow, seats: Sequence[SeatRow], game: AnyGame) -> None:
    """Store the feats of each player of a game that has just ended. Call it in a transaction."""
    for number, seat in enumerate(seats):
        if seat.player and seat.sat:
            store.feats.add(seat.player, row.id, done_in(row, game, number))


def done_in_each(games: Sequence[StoredGame], player: int) -> dict[int, list[str]]:
    """Name one player's feats in each game, by its ID. This touches no store, so it may run in another process."""
    found = {}
    for row, seats, moves in games:
        game = unplayed(row, seats)
        if not game.standard:  # House rules earn nothing, and can be slow to prepare.
            continue
        game.replay(moves)
        for number, seat in enumerate(seats):
            if seat.player == player:
                found[row.id] = done_in(row, game, number)
    return found
