"""One request, as a route sees it."""

import secrets
from dataclasses import dataclass
from functools import cached_property

from doorprize.fronts.server.shared import Shared
from doorprize.games.greed.rules.house import preset
from doorprize.games.greed.rules.ruleset import Rules
from doorprize.hall.people.visit import Visit
from doorprize.hall.play.sitting import Seat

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
