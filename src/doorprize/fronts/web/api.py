"""The routes under /api. Each is a plain function, which the clerk runs where the hall is."""

import re
import secrets
from collections.abc import Callable
from functools import partial

from aiohttp import web

from doorprize.hall.jobs import Job
from doorprize.hall.people.accounts import TooMany
from doorprize.service import people, playing, reading
from doorprize.service.message import Message
from doorprize.service.request import Ask

from ..server.shared import Shared
from . import guard
from .shapes import Json

COOKIE = "doorprize"
COOKIE_SECONDS = 400 * 86400  # the longest that browsers allow
MOST_JOBS = 100

Route = Callable[[Ask], Json | Job]

GETS: dict[str, Route] = {
    "me": people.me,
    "games": reading.history,
    "games/{id}": playing.look,
    "games/{id}/review": reading.review,
    "games/{id}/check": reading.dice_check,
    "games/{id}/record": reading.record,
    "tables/{tab}": reading.tables,
    "help/{topic}": reading.help_on,
    "invitations/{code}": people.invitation,
}
POSTS: dict[str, Route] = {
    "games": playing.start,
    "games/{id}/moves": playing.move,
    "games/{id}/hint": playing.hint,
    "games/{id}/rematch": playing.rematch,
    "advice": reading.advice,
    "preferences": people.prefer,
    "register": people.register,
    "sign-in": people.sign_in,
    "sign-out": people.sign_out,
    "keys": people.keys,
    "invitations": people.invite,
    "invitations/{code}/join": people.join,
    "invitations/{code}/withdraw": people.withdraw,
}


def routes(shared: Shared) -> list[web.RouteDef]:
    return [
        web.route(method, f"/api/{path}", partial(_handle, shared, route))
        for method, table in (("GET", GETS), ("POST", POSTS))
        for path, route in table.items()
    ]


def cookie_of(request: web.Request) -> str:
    """A new visitor's cookie stands for nothing stored until they play."""
    given = request.cookies.get(COOKIE, "")
    return given if re.fullmatch(r"[\w-]{43}", given, re.ASCII) else secrets.token_urlsafe(32)


async def _handle(shared: Shared, route: Route, request: web.Request) -> web.Response:
    message = Message.of(await request.read(), {**request.query, **request.match_info})
    ask = Ask(shared, message, cookie_of(request), guard.client(shared, request))
    answer = await shared.clerk.run(partial(route, ask))
    if isinstance(answer, Job):
        if shared.clerk.jobs_waiting >= MOST_JOBS:
            raise TooMany("The server is busy. Try again in a moment.")
        answer = await shared.clerk.run(partial(answer.then, await shared.clerk.work_on(answer)))
    response = web.json_response(answer)
    if ask.cookie != request.cookies.get(COOKIE) or route is people.me:
        secure = shared.settings.public_url.startswith("https:")
        response.set_cookie(
            COOKIE, ask.cookie, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax", secure=secure or None
        )
    return response
