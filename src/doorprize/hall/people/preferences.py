"""What one visitor prefers, such as the pace and their usual opponent."""

from doorprize.store import Store


class Preferences:
    """They are read once, when first needed. Those of a guest who is not stored yet are only in memory."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._player: int | None = None
        self._values: dict[str, str] | None = None

    def switch_to(self, player: int | None) -> None:
        """Forget what is in memory, and be this player's preferences from now on."""
        self._player = player
        self._read_again()

    @property
    def values(self) -> dict[str, str]:
        if self._values is None:
            self._values = self._store.players.preferences(self._player) if self._player else {}
        return self._values

    def set(self, name: str, value: str) -> None:
        if self._player:
            with self._store.transaction():
                self._store.on_rollback(self._read_again)
                self._store.players.prefer(self._player, name, value)
        self.values[name] = value

    def store_for(self, player: int) -> None:
        """Give a newly stored player all that has been chosen so far."""
        for name, value in (self._values or {}).items():
            self._store.players.prefer(player, name, value)

    def _read_again(self) -> None:
        self._values = None
