"""Ringing the terminal's bell, once for each turn or invitation that comes while the player is on."""

from doorprize.hall.lobby.calls import Calls, calls
from doorprize.hall.people.visit import Visit

BELL = b"\a"


class Bell:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._player = visit.player_id
        self._known: set[str] | None = None  # Whatever was waiting at first is on Home, and needs no bell.
        self._has_heard = False
        self._outside_version = 0

    def hear(self) -> None:
        """Note that something has changed between the player and other people."""
        self._has_heard = True

    def anything_new(self) -> Calls:
        """Return what has begun to call for the player since this was last asked."""
        visit = self._visit
        if visit.realm == "local" or not self._may_have_changed():
            return Calls({}, {})
        waiting = calls(visit.hall, visit.player_id)
        known = self._known if self._player == visit.player_id else None
        self._known = set(waiting.tokens)
        self._player = visit.player_id
        if known is None:
            return Calls({}, {})
        return Calls(
            {token: row for token, row in waiting.moves.items() if token not in known},
            {token: invitation for token, invitation in waiting.invitations.items() if token not in known},
        )

    def _may_have_changed(self) -> bool:
        changed = self._has_heard or self._known is None or self._player != self._visit.player_id
        self._has_heard = False
        if self._visit.realm == "door":  # Every other caller is in another process.
            version = self._visit.hall.store.outside_version()
            changed |= version != self._outside_version
            self._outside_version = version
        return changed
