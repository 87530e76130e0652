"""The routes by which a browser starts and stops its alerts. Only a server has them."""

from doorprize.games.page import Json
from doorprize.hall.alerts import subscriptions
from doorprize.service.request import Request
from doorprize.service.routes import Route

from ..push import endpoints


def servers_key(request: Request) -> Json:
    from ..push.keys import Signer

    return {"key": Signer(request.service.hall).public_key}


def start(request: Request) -> Json:
    from ..push.keys import check_browsers_keys

    endpoint = request.message.text("endpoint")
    public_key = request.message.text("p256dh")
    secret = request.message.text("auth")
    endpoints.checked_url(endpoint, request.service.hall.settings.server.push_services)
    check_browsers_keys(public_key, secret)
    subscriptions.subscribe(request.visit, endpoint, public_key, secret)
    return {"player": request.visit.player_id}


def stop(request: Request) -> Json:
    subscriptions.unsubscribe(request.visit)
    return {}


GETS: dict[str, Route] = {"alerts/key": servers_key}
POSTS: dict[str, Route] = {"alerts/start": start, "alerts/stop": stop}
