"""One request, as a route sees it."""

import secrets
from dataclasses import dataclass
from functools import cached_property

from ...games.greed.house import preset
from ...games.greed.rules import Rules
from ...hall.seats import Seat
from ...hall.visit import Visit
from ..server.shared import Shared
from .message import Message


@dataclass
class Ask:
    shared: Shared
    message: Message
    cookie: str
    client: str

    @cached_property
    def visit(self) -> Visit:
        return self.shared.accounts.by_cookie(self.cookie)

    @cached_property
    def seat(self) -> Seat:
        return self.visit.seat(self.message.number("id"))

    @property
    def rules(self) -> Rules:
        """Presets only: a remote player never supplies rules, or starts a solve."""
        return preset(self.message.text("rules", "greed"))

    def renew_cookie(self) -> None:
        self.shared.lobby.hand_over(self.visit.cookie, self.visit)
        self.cookie = secrets.token_urlsafe(32)
        self.shared.accounts.change_cookie(self.visit, self.cookie)
