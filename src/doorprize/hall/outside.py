"""Noticing what other processes have written to the database: a door, or one of the host's commands."""

import secrets

from doorprize.store import Store

# The name of the fact that differs after each change to a player from the command line.
HOSTS_LAST_CHANGE = "host changed"


class OutsideChanges:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.version = 0  # of the database, at the last look. It differs once another process has written.
        self._version_passed_on = 0
        self._hosts_change_passed_on: str | None = None

    def look(self) -> int:
        """Bring `version` up to date, and return it."""
        self.version = self._store.outside_version()
        return self.version

    def anything_new(self) -> bool:
        """Has another process written since this was last asked? Only the server's tick may ask."""
        is_new = self.look() != self._version_passed_on
        self._version_passed_on = self.version
        return is_new

    def host_has_changed_a_player(self) -> bool:
        """Has one of the host's commands changed a player since this was last asked?"""
        latest = self._store.facts.get(HOSTS_LAST_CHANGE)
        is_new = latest != self._hosts_change_passed_on
        self._hosts_change_passed_on = latest
        return is_new

    def announce_a_changed_player(self) -> None:
        """Leave word for a running server that the host has changed a player."""
        self._store.facts.set(HOSTS_LAST_CHANGE, secrets.token_hex(4))
