"""One request, as a route sees it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from doorprize.dialogs.context import Context
from doorprize.hall.alerts import subscriptions
from doorprize.hall.hall import Hall
from doorprize.hall.people.accounts import Accounts
from doorprize.hall.people.visit import Visit
from doorprize.hall.play.sitting import Sitting

from .message import Message


class Service:
    """What lasts from one request to the next."""

    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.accounts = Accounts(hall)

    def visit(self, cookie: str) -> Visit:
        return self.accounts.by_cookie(cookie)


@dataclass
class Request:
    service: Service
    message: Message
    cookies: Sequence[str]  # the browser's, newest first; it nearly always has just one
    client: str = ""  # the network address that it came from
    new_cookie: str = ""  # to take their place, after a sign-in or a sign-out

    @cached_property
    def cookie(self) -> str:
        return self.service.accounts.cookie_in_use(self.cookies)

    @cached_property
    def visit(self) -> Visit:
        visit = self.service.visit(self.cookie)
        visit.address = self.client
        return visit

    @cached_property
    def sitting(self) -> Sitting:
        """The player at the game. Nothing is kept between requests, so the page says which move it saw last."""
        seen = self.message.number("seen") if self.message.has("seen") else None
        return Sitting(self.visit, self.message.number("id"), seen, self.message.text("link", ""))

    @cached_property
    def context(self) -> Context:
        # Only the browser can tell whether its connection is encrypted, since a proxy may stand between.
        return Context(
            self.visit,
            accounts=self.service.accounts if self.visit.realm == "server" else None,
            files="browser",
            encrypted=not self.message.has("in_the_clear"),
            host=self.message.text("host", ""),
            player_changed=self.renew_cookie,
        )

    def renew_cookie(self) -> None:
        self.new_cookie = secrets.token_urlsafe(32)
        self.service.accounts.change_cookie(self.visit, self.new_cookie, self.cookies)
        subscriptions.pass_over_what_is_waiting(self.visit)  # A guest may have brought alerts to an account.
