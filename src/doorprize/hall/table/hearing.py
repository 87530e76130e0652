"""Remembering what the opponents have said to a player, so that they do not soon say it again."""

from collections.abc import Sequence
from typing import Any

from doorprize.games.banter import GAMES_REMEMBERED, Banter, Heard, Talkative
from doorprize.games.game import AnyGame
from doorprize.store import Store
from doorprize.store.games import GameRow, SeatRow


def begin(store: Store, row: GameRow, seats: Sequence[SeatRow], game: AnyGame) -> None:
    """Fix what the players of a new game have lately heard, and tell the game. Call it in a transaction."""
    banter = _banter_of(row, game)
    if not banter:
        return
    players = [seat.player for seat in seats if seat.player]
    opponents = sorted({program for program in banter.talkers if program})
    last_result = None
    if len(seats) == 2 and players:
        results = store.results.latest(players[0], opponents, 1)
        last_result = results[0].won if results else None
    store.heard.begin(row.id, _games_ago(store, players, opponents), last_result)
    recall(store, row, game)
    # A greeting may come before any move.
    store.heard.add(row.id, banter.lines_said(game))


def recall(store: Store, row: GameRow, game: AnyGame) -> None:
    """Tell a game that is being loaded what its players had heard."""
    banter = _banter_of(row, game)
    if not banter:
        return
    stored = store.heard.get(row.id)
    if stored:  # A game from an older release has nothing stored.
        banter.bear_in_mind(Heard(stored.games_ago, stored.last_result, row.id, frozenset(stored.during)))


def save(store: Store, row: GameRow, game: AnyGame, after: int) -> None:
    """Store what is said on the moves that come `after` so many. Call it in a transaction.

    The game keeps the remarks that it works out here, so its views do not work them out again.
    """
    banter = _banter_of(row, game)
    if not banter:
        return
    lines = banter.lines_said(game, first=after + 1)
    if lines:
        store.heard.add(row.id, lines)


def _banter_of(row: GameRow, game: AnyGame) -> Banter[Any] | None:
    # The computer says nothing on a score pad.
    if isinstance(game, Talkative) and any(game.banter.talkers) and not row.terms.real_dice:
        return game.banter
    return None


def _games_ago(store: Store, players: Sequence[int], opponents: Sequence[str]) -> dict[str, int]:
    """Say for each line how many games with its speaker ago any of these players last heard it."""
    games_ago: dict[str, int] = {}
    for player in players:
        for opponent in opponents:
            for ago, lines in enumerate(store.heard.lately(player, opponent, GAMES_REMEMBERED), 1):
                for line in lines:
                    games_ago[line] = min(ago, games_ago.get(line, ago))
    return games_ago
