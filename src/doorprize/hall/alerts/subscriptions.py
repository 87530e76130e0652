"""Starting and stopping alerts in one browser."""

from doorprize.store.alerts import Subscription

from ..lobby import lifetime
from ..people.visit import Visit
from . import outbox


def subscribe(visit: Visit, endpoint: str, public_key: str, secret: str) -> None:
    """Send the visitor's alerts to their browser from now on. The caller must have checked what it handed in."""
    assert visit.cookie
    store = visit.hall.store
    with store.transaction():
        player = visit.stored().id
        store.alerts.subscribe(Subscription(endpoint, player, visit.cookie, public_key, secret))
        pass_over_what_is_waiting(visit)


def unsubscribe(visit: Visit) -> None:
    if visit.player and visit.cookie:
        visit.hall.store.alerts.unsubscribe(visit.player.id, visit.cookie)


def is_subscribed(visit: Visit) -> bool:
    if not visit.player:
        return False
    return any(each.cookie == visit.cookie for each in visit.hall.store.alerts.subscriptions(visit.player.id))


def pass_over_what_is_waiting(visit: Visit) -> None:
    """Send no alert for what is already waiting for a visitor, who has the page in front of them."""
    if visit.player:
        outbox.review(visit.hall, visit.player.id, is_looking=True)


def where_to_offer(visit: Visit) -> list[str]:
    """List the addresses at which the visitor is waiting for someone else, and so might like an alert."""
    if not visit.player:
        return []
    player = visit.player.id
    addresses = [f"/game/{game}" for game in visit.hall.store.alerts.games_waiting_on_others(player)]
    for invitation in lifetime.open_to(visit.hall, player):
        if any(seat.player == player and seat.agreed for seat in invitation.seats):
            addresses.append(f"/join/{invitation.code}")
    return addresses
