"""The service's routes under /api. The clerk runs each where the hall is."""

import re
import secrets
from functools import partial

import msgspec
from aiohttp import web

from doorprize.games.errors import Refusal
from doorprize.hall.jobs import Job
from doorprize.hall.people.accounts import TooMany
from doorprize.service.message import Message
from doorprize.service.request import Request
from doorprize.service.routes import GETS, POSTS, Route
from doorprize.service.routes import answer as answered

from ..logs import log
from ..server.shared import Shared
from . import guard

COOKIE = "doorprize"
COOKIE_SECONDS = 400 * 86400  # the longest that browsers allow
MOST_JOBS = 100
LARGEST_FILE = 90_000  # bytes, which hold 64 KB in base 64


def routes(shared: Shared) -> list[web.RouteDef]:
    return [
        web.route(method, f"/api/{path}", partial(_handle, shared, route))
        for method, table in (("GET", GETS), ("POST", POSTS))
        for path, route in table.items()
    ]


def read(shared: Shared, http: web.Request, body: bytes = b"") -> Request:
    """A new visitor's cookie stands for nothing stored until they play."""
    given = http.cookies.get(_cookie(shared, http)[0], "")
    cookie = given if re.fullmatch(r"[\w-]{43}", given, re.ASCII) else secrets.token_urlsafe(32)
    message = Message.of(body, {**http.query, **http.match_info})
    return Request(shared.service, message, cookie, guard.client(shared, http))


def _cookie(shared: Shared, http: web.Request) -> tuple[str, bool]:
    """Its name, and whether it is Secure. A page loaded over http can neither keep nor replace one that is."""
    secure = shared.settings.public_url.startswith("https:")
    plain = http.headers.get("Origin", http.headers.get("Referer", "")).startswith("http:")
    return (f"{COOKIE}-http", False) if secure and plain else (COOKIE, secure)


async def _handle(shared: Shared, route: Route, http: web.Request) -> web.Response:
    http = http.clone(client_max_size=LARGEST_FILE) if route is POSTS["rules/read"] else http
    request = read(shared, http, await http.read())
    answer = await shared.clerk.run(partial(answered, route, request))
    if isinstance(job := answer, Job):
        if shared.clerk.jobs_waiting >= MOST_JOBS:
            raise TooMany("The server is busy. Try again in a moment.")
        try:
            answer = await shared.clerk.run(partial(job.then, await shared.clerk.work_on(job)))
        except Refusal:
            if job.kind == "password":
                log.info("%s: a sign-in on the page was refused", request.client)
            raise
    response = web.Response(
        body=msgspec.json.encode(answer), content_type="application/json", charset="utf-8"
    )
    name, secure = _cookie(shared, http)
    if request.cookie != http.cookies.get(name) or route is GETS["me"]:
        response.set_cookie(
            name,
            request.cookie,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
            secure=secure or None,
        )
    return response
