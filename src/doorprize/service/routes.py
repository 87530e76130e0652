"""Every request that the page can make, by its path under /api."""

from collections.abc import Callable
from functools import partial

from doorprize.games.game import Unsolved
from doorprize.games.page import Json
from doorprize.hall.jobs import Job, NotReady
from doorprize.hall.play import solving

from . import first_release, greed, lobby, people, playing, reading, rules
from .request import Request

Route = Callable[[Request], Json | Job]

GETS: dict[str, Route] = {
    "me": people.me,
    "games": reading.games,
    "games/{id}": first_release.look,
    "games/{id}/frame": playing.frame,
    "games/{id}/review": reading.review,
    "games/{id}/check": reading.dice_check,
    "games/{id}/record": reading.record,
    "tables/{tab}": reading.scores,
    "practice": reading.practice,
    "help/{topic}": reading.help_on,
    "invitations/{code}": lobby.invitation,
    "watch/{code}": lobby.watch,
    "qr": lobby.qr_code,
}
POSTS: dict[str, Route] = {
    "games": playing.start,
    "games/{id}/press": playing.press,
    "games/{id}/moves": first_release.move,
    "games/{id}/hint": first_release.hint,
    "games/{id}/rematch": first_release.rematch,
    "games/{id}/share": lobby.share,
    "practice": playing.practise,
    "rules": rules.sheet,
    "rules/read": rules.read,
    "rules/keep": rules.keep,
    "rules/forget": rules.forget,
    "solving/stop": rules.stop_solving,
    "advice": greed.advice,
    "preferences": people.prefer,
    "register": people.register,
    "sign-in": people.sign_in,
    "password": people.change_password,
    "sign-out": people.sign_out,
    "keys": people.keys,
    "invitations": lobby.invite,
    "invitations/{code}/join": lobby.join,
    "invitations/{code}/withdraw": lobby.withdraw,
    "invitations/{code}/start": lobby.start_now,
}


def answer(route: Route, request: Request) -> Json | Job:
    """While rules that it needs are being solved, the answer is how far that has got. The page asks again."""
    try:
        return route(request)
    except NotReady as needed:
        return needed.job.followed_by(partial(answer, route, request))
    except Unsolved as needed:
        wait = solving.ask(request.visit, needed.game)
    return {"solving": {"done": wait.done, "words": str(wait)}} if wait else route(request)


def needs_a_server(path: str) -> bool:
    """Is it about accounts, or other people's devices?"""
    words = ("register", "sign-", "password", "keys", "invitations", "watch", "share", "rematch")
    return any(word in path for word in words)
