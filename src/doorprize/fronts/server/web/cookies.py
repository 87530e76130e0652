"""The cookie by which a browser is known.

Answers can arrive in any order, and the browser obeys the last. If every cookie had the same name, a late answer
that renewed the old one would undo a sign-in. So each new cookie gets a name of its own, with the time in it.
"""

import re
import secrets
import time

from aiohttp import web

NAME = "doorprize"
SECONDS = 400 * 86400  # the longest that browsers allow
MOST_READ = 8
_VALUE = re.compile(r"[\w-]{43}", re.ASCII)


class Cookies:
    """Our own cookies among those that came with one request."""

    def __init__(self, request: web.Request, public_url: str) -> None:
        came_from = request.headers.get("Origin", request.headers.get("Referer", ""))
        self._stem = NAME
        self._secure = public_url.startswith("https:")
        if self._secure and came_from.startswith("http:"):
            # A page loaded over http cannot keep a Secure cookie, and its own must not pass for one.
            self._stem = f"{NAME}-http"
            self._secure = False
        ours = [
            (name, value)
            for name, value in request.cookies.items()
            if name.partition(".")[0] == self._stem and _VALUE.fullmatch(value)
        ]
        newest_first = sorted(ours, reverse=True)[:MOST_READ]
        self._names = {value: name for name, value in newest_first}
        # A new visitor's cookie stands for nothing stored until they play.
        self.values = list(self._names) or [secrets.token_urlsafe(32)]

    @property
    def is_newcomer(self) -> bool:
        return not self._names

    def renew(self, response: web.Response, value: str) -> None:
        """Have the browser keep this cookie for as long as it will."""
        name = self._names.get(value)
        if not name:
            microseconds = time.time_ns() // 1000
            name = f"{self._stem}.{microseconds:014x}"
        response.set_cookie(
            name, value, max_age=SECONDS, httponly=True, samesite="Lax", secure=self._secure or None
        )

    def replace(self, response: web.Response, value: str) -> None:
        """Have the browser forget the cookies that it sent, and keep this one."""
        for name in self._names.values():
            response.del_cookie(name, secure=self._secure or None)
        self.renew(response, value)
