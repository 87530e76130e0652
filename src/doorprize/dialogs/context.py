"""Who a dialog is for, and what their way in can do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from doorprize.games.errors import Refusal
from doorprize.hall.people.visit import Visit

if TYPE_CHECKING:
    from doorprize.hall.people.accounts import Accounts


@dataclass
class Context:
    visit: Visit
    accounts: "Accounts | None" = None  # on a server
    # Where the player's files are: on this machine's disk, in a browser that can send and take them, or out of reach.
    files: Literal["disk", "browser", "none"] = "none"
    encrypted: bool = True
    host: str = ""  # the name by which they reached a server, if that is known
    offered_key: str = ""  # an SSH key that they came with, which is not yet tied to their account
    needs_way_back: bool = False  # Nothing but a code would let them return as the same guest.
    player_changed: Callable[[], None] = lambda: None  # It is called once they have signed in or out.

    @property
    def shares_a_device(self) -> bool:
        """Can several people be sitting at it? A door's caller is one person, on a clock."""
        return self.visit.realm != "door"

    @property
    def reaches_others(self) -> bool:
        """Can they play people who are somewhere else?"""
        return self.visit.realm != "local"

    def check_there_are_others(self) -> None:
        if not self.reaches_others:
            raise Refusal("Playing with people on other devices needs a server, and there is none here.")
