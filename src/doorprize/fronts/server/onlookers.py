"""Who is looking: each page that is visible, and each SSH or telnet session. They are sent no alerts."""

import asyncio
from collections import Counter

MOMENT = 3  # seconds that a page may take to open its next socket, as it does whenever it goes to a game


class Onlookers:
    def __init__(self) -> None:
        self._player_at: dict[object, int] = {}  # by connection
        self._connections: Counter[int] = Counter()  # by player
        self._just_left: dict[int, asyncio.TimerHandle] = {}

    def note(self, connection: object, player: int | None) -> None:
        """Say who is looking by way of this connection. It is None if nobody is, or a guest who is not stored."""
        before = self._player_at.pop(connection, None)
        if player:
            self._player_at[connection] = player
            self._connections[player] += 1
        if before:
            self._connections[before] -= 1
            if not self._connections[before]:
                del self._connections[before]

    def note_closed(self, connection: object) -> None:
        """Forget a connection that has closed, which another may be about to replace."""
        player = self._player_at.get(connection)
        self.note(connection, None)
        if not player:
            return
        if player in self._just_left:
            self._just_left[player].cancel()
        self._just_left[player] = asyncio.get_running_loop().call_later(MOMENT, self._just_left.pop, player)

    def is_looking(self, player: int) -> bool:
        return player in self._connections

    def may_be_back(self, player: int) -> bool:
        """Was this player looking until a moment ago, so that it is too soon to say that they have gone?"""
        return player in self._just_left and not self.is_looking(player)
