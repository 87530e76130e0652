"""Routes about who is playing: accounts, preferences and invitations."""

from doorprize.fronts.logs import log
from doorprize.fronts.web.shapes import Json
from doorprize.games.errors import Refusal, unknown
from doorprize.games.greed.computer.opponents import OPPONENTS
from doorprize.games.greed.help import title
from doorprize.games.greed.rules.ruleset import PRESET_NOTES, PRESETS
from doorprize.hall.jobs import Job
from doorprize.hall.lobby.invitations import Invitation, same_person
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores import career, daily

from .request import Ask

_SWITCHES = ("tutor", "meter")


def me(ask: Ask) -> Json:
    try:
        visit = ask.visit
    except Refusal:  # banned: the cookie is of no more use, and signing in will say why
        ask.visit = visit = Visit(ask.shared.hall, "server")
        ask.renew_cookie()
    today = visit.daily_game()
    return {
        "name": visit.name,
        "guest": visit.guest,
        "keys": len(ask.shared.accounts.keys(visit.player)) if visit.player else 0,
        "ssh": ask.shared.settings.ssh,
        "switches": {name: bool(visit.preferences.get(name)) for name in _SWITCHES},
        "unfinished": [career.entry(visit, row)._asdict() for row in visit.unfinished()],
        "daily": {"day": visit.day, "done": bool(today and today.ended), "streak": daily.streaks(visit)[0]},
        "opponents": OPPONENTS,
        "rules": {
            name: {"title": title(rules), "note": PRESET_NOTES[name]} for name, rules in PRESETS.items()
        },
    }


def prefer(ask: Ask) -> Json:
    if (name := ask.message.text("name")) not in _SWITCHES:
        raise unknown("preference", name, _SWITCHES)
    ask.visit.prefer(name, "on" if ask.message.text("value") else "")
    return me(ask)


def register(ask: Ask) -> Job:
    credentials = ask.message.text("name"), ask.message.text("password")
    return _signing_in(ask, ask.shared.accounts.register(ask.visit, *credentials, ask.client))


def sign_in(ask: Ask) -> Job:
    credentials = ask.message.text("name"), ask.message.text("password")
    return _signing_in(ask, ask.shared.accounts.sign_in(ask.visit, *credentials, ask.client))


def sign_out(ask: Ask) -> Json:
    ask.visit.become(None)
    ask.renew_cookie()
    return me(ask)


def keys(ask: Ask) -> Json:
    if ask.message.has("key"):
        ask.shared.accounts.tie_key(ask.visit, ask.message.text("key"))
    else:
        ask.shared.accounts.forget_keys(ask.visit)
    return me(ask)


def invite(ask: Ask) -> Json:
    return _invitation(ask, ask.shared.lobby.invite(ask.visit, ask.rules))


def invitation(ask: Ask) -> Json:
    return _invitation(ask, ask.shared.lobby.invitation(ask.message.text("code")))


def join(ask: Ask) -> Json:
    return {"id": ask.shared.lobby.join(ask.visit, ask.message.text("code"))}


def withdraw(ask: Ask) -> Json:
    found = ask.shared.lobby.invitation(ask.message.text("code"))
    if same_person(found.host, ask.visit):
        ask.shared.lobby.withdraw(found)
    return {}


def _invitation(ask: Ask, found: Invitation) -> Json:
    own = same_person(found.host, ask.visit)
    return {
        "code": found.code,
        "link": ask.shared.lobby.link(found),
        "host": found.host.name,
        "title": title(found.rules),
        "own": own,
        "game": found.game if own else None,
    }


def _signing_in(ask: Ask, job: Job) -> Job:
    def finish(result: object) -> Json:
        try:
            job.then(result)
        except Refusal:
            log.info("%s: a sign-in on the page was refused", ask.client)
            raise
        ask.renew_cookie()
        return me(ask)

    return job._replace(then=finish)
