"""Each player's one stream of "something has changed for you". A screen that is told asks again for what it shows."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from .limiter import Limiter

MOST_BROADCASTS = 4  # in a minute


class Change(NamedTuple):
    game: int = 0  # the ID of the game that has changed, if any
    moves: int = 0  # how many that game now has
    with_others: bool = False  # It concerns a game or an invitation with people elsewhere.


Listener = Callable[[Change], None]  # Any thread may call it.


class _Visitor(NamedTuple):
    player: int | None
    limit_key: str


class Streams:
    def __init__(self) -> None:
        self._by_player: dict[int | None, set[Listener]] = {}
        self._following: dict[Listener, _Visitor] = {}
        self._awaiting_the_odds: set[str] = set()
        self._broadcasts = Limiter(MOST_BROADCASTS, 60)
        self.observers: list[Callable[[int, Change], None]] = []  # They hear of every player's changes.

    def listen(self, listener: Listener, player: int | None, limit_key: str) -> None:
        """Have a listener told of all that changes for one visitor, and for no other.

        A guest who is not stored yet has no `player`, but can still wait for odds, which go by `limit_key`.
        """
        visitor = _Visitor(player, limit_key)
        if self._following.get(listener) != visitor:
            self.stop(listener)
            self._following[listener] = visitor
            self._by_player.setdefault(player, set()).add(listener)

    def stop(self, listener: Listener) -> None:
        if listener in self._following:
            player = self._following.pop(listener).player
            self._by_player[player].discard(listener)
            if not self._by_player[player]:
                del self._by_player[player]

    def is_listening(self, player: int) -> bool:
        """Has this player a page or a terminal open?"""
        return player in self._by_player

    def tell(self, players: Iterable[int | None], change: Change) -> None:
        for player in filter(None, players):
            for observer in self.observers:
                observer(player, change)
            for listener in list(self._by_player.get(player, ())):
                listener(change)

    def tell_everyone(self) -> None:
        for listener in list(self._following):
            listener(Change(with_others=True))

    def tell_everyone_unless_often(self, now: float) -> None:
        """Tell everyone of something that a player has done, but never so often that it could slow the server."""
        if self._broadcasts.allows("", now):
            self.tell_everyone()

    def await_the_odds(self, limit_key: str) -> None:
        """Have this visitor told once, when the work on any rules' odds has got a step further."""
        self._awaiting_the_odds.add(limit_key)

    def tell_of_the_odds(self) -> None:
        """Tell those who are waiting for odds that the work has got further. The solver's thread calls this."""
        waiting = self._awaiting_the_odds
        self._awaiting_the_odds = set()
        if waiting:
            for listener, visitor in self._following.copy().items():
                if visitor.limit_key in waiting:
                    listener(Change())
