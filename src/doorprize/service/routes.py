"""Every request that the page can make, by its path under /api. They are the page's own, and change with it."""

from collections.abc import Callable
from functools import partial

from doorprize.dialogs import solving
from doorprize.games.game import Unsolved
from doorprize.games.page import Json
from doorprize.hall.jobs import Job, NotReady

from . import dialogs, playing, reading, talking
from .request import Request

Route = Callable[[Request], Json | Job]

GETS: dict[str, Route] = {
    "me": dialogs.me,
    "qr": dialogs.qr_code,
    "games/{id}/frame": playing.frame,
    "games/{id}/messages": talking.messages,
    "games/{id}/help": reading.help_with_a_game,
    "games/{id}/review": reading.review,
    "games/{id}/sheet": reading.sheet,
    "games/{id}/sheet-to-keep": reading.sheet_to_keep,
    "games/{id}/check": reading.dice_check,
    "games/{id}/record": reading.record,
    "study/{kind}": reading.study,
}
POSTS: dict[str, Route] = {
    "dialog": dialogs.dialog,
    "dialog/file": dialogs.dialog,  # The same, but its message may be large enough to hold a file.
    "games/{id}/press": playing.press,
    "games/{id}/say": talking.say,
    "games/{id}/share": playing.share,
}


def answer(route: Route, request: Request) -> Json | Job:
    """Run a route. If it needs odds that are still being worked out, answer with a `wait`, and the page asks again."""
    try:
        return route(request)
    except NotReady as needed:
        return needed.job.followed_by(partial(answer, route, request))
    except Unsolved as needed:
        wait = solving.wait_for(request.context, needed.game)
    if wait:
        return {"wait": dialogs.as_json(wait)}
    return route(request)  # They were finished just now.
