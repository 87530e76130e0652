"""Storing new moves, and all that follows from them: the next deadline, or the game's end."""

from doorprize.games.game import AnyGame
from doorprize.store import Store
from doorprize.store.games import GameRow

from ..calendar import DAY, Calendar
from . import hearing, pad_notes, ranking

LIVE_DAYS = 7  # that a live game waits for players who have all left


def save_moves(store: Store, calendar: Calendar, row: GameRow, game: AnyGame, after: int) -> GameRow:
    """Store the game's moves that come `after` so many. Call it in a transaction.

    Returns the game's row as it stood just before them.
    """
    store.games.add_moves(row.id, after, game.moves[after:])
    hearing.save(store, row, game, after)
    row = store.games.get(row.id) or row  # Another process may have changed its aids.
    if row.terms.shared:
        store.games.await_players(row.id, game.playing, game.to_move, _deadline(calendar, row, game))
    if row.terms.real_dice:
        pad_notes.bring_up_to_date(store, row.id, game, after)
    if game.over and not row.ended:  # A score pad can be corrected after its end.
        ranking.enter(store, row, store.games.seats(row.id), game, calendar.timestamp())
    elif row.ended and not game.over:  # It can also be played on, or have its last entry taken back.
        store.games.reopen(row.id)
    return row


def _deadline(calendar: Calendar, row: GameRow, game: AnyGame) -> float | None:
    if game.over:
        return None
    days = LIVE_DAYS if row.terms.live else row.terms.days
    return max(calendar.clock(), row.paused_until) + days * DAY
