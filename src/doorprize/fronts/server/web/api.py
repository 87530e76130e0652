"""The service's routes, served under /api. The clerk runs each on the hall's own thread."""

from functools import partial

import msgspec
from aiohttp import web

from doorprize.games.errors import Refusal
from doorprize.games.page import Json
from doorprize.hall.jobs import Job
from doorprize.hall.people.accounts import TooMany
from doorprize.service import routes as service_routes
from doorprize.service.message import Message
from doorprize.service.request import Request
from doorprize.service.routes import GETS, POSTS, Route

from ...logs import log
from ..shared import Shared
from . import alerts, guard
from .cookies import Cookies

MOST_JOBS = 100  # that may be waiting before another is refused
LARGEST_FILE = 90_000  # bytes, which hold 64 KB in base 64


def routes(shared: Shared) -> list[web.RouteDef]:
    tables = {"GET": GETS | alerts.GETS, "POST": POSTS | alerts.POSTS}
    return [
        web.route(method, f"/api/{path}", partial(_handle, shared, route))
        for method, table in tables.items()
        for path, route in table.items()
    ]


def read(shared: Shared, http: web.Request, body: bytes = b"", cookies: Cookies | None = None) -> Request:
    """Turn an HTTP request into one for the service."""
    if cookies is None:
        cookies = Cookies(http, shared.settings.public_url)
    message = Message.of(body, {**http.query, **http.match_info})
    return Request(shared.service, message, cookies.values, guard.client(shared, http))


async def _handle(shared: Shared, route: Route, http: web.Request) -> web.Response:
    if http.path == "/api/dialog/file":
        http = http.clone(client_max_size=LARGEST_FILE)
    cookies = Cookies(http, shared.settings.public_url)
    request = read(shared, http, await http.read(), cookies)
    answer = await shared.run_for(request.client, partial(service_routes.answer, route, request))
    while isinstance(answer, Job):
        answer = await _finish(shared, request, answer)

    body = msgspec.json.encode(answer)
    response = web.Response(body=body, content_type="application/json", charset="utf-8")
    if request.new_cookie:
        cookies.replace(response, request.new_cookie)
    elif cookies.is_newcomer or route is GETS["me"]:  # Every visit asks that, which keeps the cookie alive.
        cookies.renew(response, request.cookie)
    return response


async def _finish(shared: Shared, request: Request, job: Job) -> Json | Job:
    """Have a job's slow work done elsewhere, and then let the clerk carry on with its result."""
    if shared.clerk.jobs_waiting >= MOST_JOBS:
        raise TooMany("The server is busy. Try again in a moment.")
    try:
        result = await shared.clerk.work_on(job)
        answer: Json | Job = await shared.run_for(request.client, partial(job.then, result))
    except Refusal:
        if job.kind == "password":
            log.info("%s: a sign-in on the page was refused", request.client)
        raise
    return answer
