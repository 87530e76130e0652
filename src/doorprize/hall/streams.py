"""Each player's one stream of "something has changed for you". A screen that is told asks again for what it shows."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Change(NamedTuple):
    game: int = 0  # if it was in one
    moves: int = 0  # that the game now has
    with_others: bool = False  # It concerns a game or an invitation with people elsewhere.


Listener = Callable[[Change], None]  # Any thread may call it.


class Streams:
    def __init__(self) -> None:
        self._by_player: dict[int | None, set[Listener]] = {}
        self._following: dict[Listener, tuple[int | None, str]] = {}
        self._awaiting_a_solve: set[str] = set()

    def listen(self, listener: Listener, player: int | None, limit_key: str) -> None:
        """A guest who is not stored yet has no `player`, but can still wait for a solve, which goes by `limit_key`."""
        if self._following.get(listener) != (player, limit_key):
            self.stop(listener)
            self._following[listener] = player, limit_key
            self._by_player.setdefault(player, set()).add(listener)

    def stop(self, listener: Listener) -> None:
        if listener in self._following:
            player, _ = self._following.pop(listener)
            self._by_player[player].discard(listener)
            if not self._by_player[player]:
                del self._by_player[player]

    def tell(self, players: Iterable[int | None], change: Change) -> None:
        for player in filter(None, players):
            for listener in list(self._by_player.get(player, ())):
                listener(change)

    def tell_everyone(self) -> None:
        for listener in list(self._following):
            listener(Change(with_others=True))

    def await_a_solve(self, limit_key: str) -> None:
        """Have these visitors told once, when any solve has got a step further."""
        self._awaiting_a_solve.add(limit_key)

    def tell_of_a_solve(self) -> None:
        """The solver's thread calls this."""
        waiting, self._awaiting_a_solve = self._awaiting_a_solve, set()
        if waiting:
            for listener, (_, limit_key) in self._following.copy().items():
                if limit_key in waiting:
                    listener(Change())
