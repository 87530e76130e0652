"""Routes for every menu, form and wait. They turn the dialogs into JSON, and decide nothing."""

from collections.abc import Mapping

from doorprize.dialogs import routes
from doorprize.dialogs.model import Outcome
from doorprize.games.errors import Refusal
from doorprize.games.page import Json, Page
from doorprize.hall.alerts import subscriptions
from doorprize.hall.jobs import Job
from doorprize.hall.lobby import links
from doorprize.hall.lobby.agenda import live_game_waiting
from doorprize.hall.lobby.calls import calls
from doorprize.hall.people.visit import Visit

from .request import Request

LONGEST_LINK = 700
# These fields of the dialogs are used only by terminals, so the page is not sent them.
_FOR_TERMINALS = frozenset({"key", "all_waiting", "allowance", "try_again"})


def dialog(request: Request) -> Json | Job:
    """Show the dialog at an `address`, or with an `action`, submit it. Either takes the form's `values`."""
    message = request.message
    address = message.text("address")
    values = message.texts_by_name("values")
    if message.has("action"):
        return _answer(routes.submit(request.context, address, message.text("action"), values))
    return _answer(routes.show(request.context, address, values))


def me(request: Request) -> Json:
    """Tell the page what it needs to know whichever screen is up."""
    try:
        visit = request.visit
    except Refusal:  # The player is banned. Their cookie is of no more use, and signing in will say why.
        visit = Visit(request.service.hall, "server")
        request.visit = visit
        request.renew_cookie()
    has_alerts = subscriptions.is_subscribed(visit)
    return {
        "player": visit.player_id,
        "live_game": live_game_waiting(visit),
        "has_something_to_keep": visit.has_something_to_keep,
        "calls": calls(visit.hall, visit.player_id).tokens,
        "has_alerts": has_alerts,
        "offer_alerts_at": [] if has_alerts else subscriptions.where_to_offer(visit),
    }


def qr_code(request: Request) -> Json:
    text = request.message.text("text")
    if not 0 < len(text) <= LONGEST_LINK:
        raise Refusal(f"A link has 1 to {LONGEST_LINK} characters.")
    return {"rows": links.qr_code(text)}


def as_json(data: tuple[object, ...]) -> Json:
    """Turn one of the dialogs' named tuples into JSON, with the name of its class as its `type`."""
    if isinstance(data, Page):
        return data.as_json()
    names = [name for name in getattr(data, "_fields", ()) if name not in _FOR_TERMINALS]
    fields = {name: _plain(getattr(data, name)) for name in names}
    return {"type": type(data).__name__.lower(), **fields}


def _plain(value: object) -> object:
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return as_json(value)
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Mapping):
        return dict(value)
    return value


def _answer(outcome: Outcome) -> Json | Job:
    if isinstance(outcome, Job):
        return outcome._replace(then=lambda result: _answer(outcome.then(result)))
    return as_json(outcome)
