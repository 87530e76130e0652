"""Keeping the latest tables in memory. The page holds no game between requests, and replaying one takes a while."""

from collections import OrderedDict

from .table import Table

MOST_IN_PLAY = 1000
MOST_ENDED = 30  # Their players are probably still looking at the result.


class RecentTables:
    def __init__(self) -> None:
        self._in_play: OrderedDict[int, Table] = OrderedDict()
        self._ended: OrderedDict[int, Table] = OrderedDict()

    def keep(self, table: Table) -> None:
        """Hold on to this table, and let go of the one used longest ago if there are too many."""
        self.drop(table.id)
        kept = self._ended if table.game.over else self._in_play
        most = MOST_ENDED if table.game.over else MOST_IN_PLAY
        kept[table.id] = table
        if len(kept) > most:
            kept.popitem(last=False)

    def drop(self, game: int) -> None:
        self._in_play.pop(game, None)
        self._ended.pop(game, None)
