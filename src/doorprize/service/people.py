"""Routes about who is playing: accounts and preferences."""

import shlex
from collections import Counter
from collections.abc import Callable

from doorprize.games.catalogue import GAMES, USUAL
from doorprize.games.errors import Refusal, unknown
from doorprize.games.listing import Listing
from doorprize.games.page import Json
from doorprize.hall.jobs import Job
from doorprize.hall.lobby.agenda import agenda
from doorprize.hall.lobby.news import news
from doorprize.hall.people import house_rules
from doorprize.hall.people.visit import Visit
from doorprize.hall.practice import skill
from doorprize.hall.scores import daily, history
from doorprize.hall.scores.history import GameRow

from .request import Request

OF_EACH_SORT = 10
_AIDS = {aid: note for game in GAMES.values() for aid, (_, note) in game.flow.aids.items()}
# OpenSSH refuses these in a name. It lets their full-width forms through, and to us those are the same.
_FOR_SSH = {ord(char): ord(char) + 0xFEE0 for char in "'`\"\\;&<>|(){}"}
_OFFERED: Json = {
    "aids": _AIDS,
    "opponents": USUAL.opponents,
    "rules": {
        name: {"title": game.unplayed(name).title, "note": note}
        for game in GAMES.values()
        for name, note in game.presets.items()
    },
}


def me(request: Request) -> Json:
    service = request.service
    try:
        visit = request.visit
    except Refusal:  # banned: the cookie is of no more use, and signing in will say why
        request.visit = visit = Visit(service.hall, "server")
        request.renew_cookie()
    today = visit.daily_game()
    return {
        "name": visit.name,
        "guest": visit.guest,
        "has_something_to_keep": visit.has_something_to_keep,
        "signed_out": bool(visit.signed_out_of and not visit.player),
        "keys": len(service.accounts.keys(visit.player)) if visit.player else 0,
        "ssh": service.hall.settings.server.ssh,
        "ssh_name": shlex.quote(visit.name.translate(_FOR_SSH)),
        "switches": {aid: bool(visit.preferences.get(aid)) for aid in _AIDS},
        "unfinished": [entry._asdict() for entry in history.entries(visit, _worth_resuming(visit))],
        "agenda": [item._asdict() for item in agenda(visit)],
        "news": news(visit, waiting=False),
        "games": {kind: _described(visit, game) for kind, game in GAMES.items()},
        "daily": {
            "day": visit.day,
            "done": bool(today and today.ended),
            "streak": daily.streaks(visit)[0],
            "ends": daily.next_board(visit),
        },
        **_OFFERED,
        "rules": _OFFERED["rules"] | _own_rules(visit),
    }


def _worth_resuming(visit: Visit) -> list[GameRow]:
    """The latest few unfinished games of each sort. History has them all."""
    seen: Counter[object] = Counter()
    rows = []
    for row in visit.unfinished():
        sort = row.kind, row.terms.clock, row.terms.real_dice, bool(row.daily)
        seen[sort] += 1
        if seen[sort] <= OF_EACH_SORT:
            rows.append(row)
    return rows


def _own_rules(visit: Visit) -> Json:
    kept = house_rules.kept(visit, USUAL)
    return {name: {"title": name, "note": USUAL.edit(link).summary} for name, link in kept.items()}


def _described(visit: Visit, game: Listing) -> Json:
    opponents = [
        {"name": name, "note": note, "portrait": game.portraits[name]._asdict()}
        for name, note in game.opponents.items()
    ]
    level, suggested = skill.in_words(visit, game), skill.suggested(visit, game)
    return {
        "title": game.title,
        "opponents": opponents,
        "level": level,
        "suggested": suggested,
    }


def prefer(request: Request) -> Json:
    """The aids that new games start with."""
    if (name := request.message.text("name")) not in _AIDS:
        raise unknown("preference", name, _AIDS)
    request.visit.prefer(name, "on" if request.message.text("value") else "")
    return me(request)


def register(request: Request) -> Job:
    return _signing_in(request, request.service.accounts.register)


def sign_in(request: Request) -> Job:
    return _signing_in(request, request.service.accounts.sign_in)


def change_password(request: Request) -> Job:
    text = request.message.text
    return _with_new_cookie(
        request, request.service.accounts.change_password(request.visit, text("old"), text("password"))
    )


def sign_out(request: Request) -> Json:
    request.visit.become(None)
    request.renew_cookie()
    return me(request)


def keys(request: Request) -> Json:
    if request.message.has("key"):
        request.service.accounts.tie_key(request.visit, request.message.text("key"))
    else:
        request.service.accounts.forget_keys(request.visit)
    return me(request)


def _signing_in(request: Request, begin: Callable[[Visit, str, str, str], Job]) -> Job:
    job = begin(request.visit, request.message.text("name"), request.message.text("password"), request.client)
    return _with_new_cookie(request, job)


def _with_new_cookie(request: Request, job: Job) -> Job:
    def finish(result: object) -> Json:
        job.then(result)
        request.renew_cookie()
        return me(request)

    return job._replace(then=finish)
