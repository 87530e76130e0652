"""Entering a finished game in the news, if it is worth telling of and is nobody's private affair."""

from collections.abc import Sequence

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Leaders
from doorprize.store import Store
from doorprize.store.games import GameRow
from doorprize.store.news import Event
from doorprize.store.players import Player
from doorprize.store.results import ALL_TIME, Result

# How important each kind of news is. A busy day has room for only the most important.
RECORD = 3
WIN_OVER_PEOPLE = 2
WIN_OVER_THE_COMPUTER = 1


def enter(store: Store, row: GameRow, results: Sequence[Result], day: str) -> None:
    """Store a game's news. Call it before its results are stored, so that they are compared with the old records."""
    found = [store.players.get(result.player) for result in results]
    players = {player.id: player for player in found if player}
    if row.daily or not any(player.key is not None for player in players.values()):
        return
    realm = next(iter(players.values())).realm
    is_private = realm == "server" and row.terms.shared and not row.public
    if realm == "local" or is_private:
        return

    game = GAMES[row.kind]
    ranked = [result for result in results if result.ranked]
    if row.terms.shared:
        store.news.add(realm, day, Event(row.id, "", WIN_OVER_PEOPLE))
    elif game.opponents and any(result.won == 1 for result in ranked):
        store.news.add(realm, day, Event(row.id, "", WIN_OVER_THE_COMPUTER))
    for table in game.scoring.leaders:
        best = best_of(ranked, table)
        if best and _is_a_record(store, players[best.player], best, table, game.scoring.categories):
            store.news.add(realm, day, Event(row.id, table.by, RECORD))


def best_of(results: Sequence[Result], table: Leaders) -> Result | None:
    """Return the result that would stand highest on this table. A table of wins has no single best."""
    entries = [result for result in results if table.by != "won" and getattr(result, table.by) is not None]
    return max(entries, key=lambda result: table.merit(getattr(result, table.by)), default=None)


def _is_a_record(
    store: Store, player: Player, result: Result, table: Leaders, categories: Sequence[str]
) -> bool:
    if player.key is None:
        return False
    merit = table.merit(getattr(result, table.by))
    # Few results are even their own player's best, and that is much quicker to find out.
    own_best = store.results.best(player.id, ALL_TIME, categories, table.by)
    if own_best is not None and merit <= table.merit(own_best):
        return False
    holders = store.results.leaders(player.realm, ALL_TIME, categories, table.by, 1)
    return bool(holders) and merit > table.merit(getattr(holders[0], table.by))
