"""Seeing that each occasion gets one alert in each of a player's browsers, however often the server restarts.

An occasion's token is stored when it is first seen. With it goes one more token for each browser, which says that
the alert is owed there. That one is deleted just before the alert is sent, and is stored again only if the push
service certainly did not take it. So a crash in the middle of sending can lose an alert, but cannot repeat one.
"""

import hashlib
from collections.abc import Collection, Mapping
from typing import NamedTuple

from doorprize.store.alerts import Subscription as Subscription

from ..calendar import DAY, HOUR
from ..hall import Hall
from ..lobby.calls import calls
from ..outside import HOSTS_LAST_CHANGE
from .occasions import LONGEST_NOTICE, Alert, Occasion, alert_for, occasions

OWED = "owed "
# A turn never comes back. But a result is unseen again when a game that the player had left comes to its end, and
# an invitation can drop off a long list and return. So their tokens are kept for a while.
MAY_COME_BACK = ("result ", "invitation ")
KEPT_FOR = 30 * DAY
# Seconds for which a push service is left alone after a failure, unless it names a time.
SHORTEST_REST = 60
LONGEST_REST = 6 * HOUR


class Delivery(NamedTuple):
    """One alert that is owed to one browser."""

    subscription: Subscription
    token: str
    alert: Alert
    calls: int  # how many moves and invitations are waiting for the player, for the badge on an app's icon
    owed_since: float


def review(hall: Hall, player: int, *, is_looking: bool, just_ended: Collection[int] = ()) -> list[Delivery]:
    """Bring a player's tokens up to date, and list the alerts that can be sent now.

    A player who `is_looking` can see all that is waiting, so none of it will ever be sent. Only a reminder is held
    until they have gone, since they may go without moving.

    A page in a hidden tab fetches its game's ending, which then passes for seen. So the caller names the games that
    have `just_ended`.
    """
    stored = hall.store.alerts
    subscriptions = stored.subscriptions(player)
    if not subscriptions:
        return []
    now = hall.clock()
    calling = calls(hall, player)
    current = list(occasions(hall, player, calling, just_ended))
    known = stored.tokens(player)
    wanted = {token for token, at in known.items() if token.startswith(MAY_COME_BACK) and now - at < KEPT_FOR}
    reminded_of = {occasion.subject for occasion in current if occasion.kind == "reminder"}

    deliveries = []
    for occasion in current:
        is_new = occasion.token not in known
        if is_looking and is_new and occasion.kind == "reminder":
            continue
        wanted.add(occasion.token)
        is_outdated = occasion.kind == "move" and occasion.subject in reminded_of
        if is_looking or is_outdated:
            continue
        for subscription in subscriptions:
            token = _owed(subscription, occasion)
            if not is_new and token not in known:
                continue
            wanted.add(token)
            if subscription.not_before <= now:
                alert = alert_for(hall, player, occasion)
                since = known.get(occasion.token, now)
                deliveries.append(Delivery(subscription, token, alert, len(calling.tokens), since))
    _store_tokens(hall, player, known, wanted)
    return deliveries


def _owed(subscription: Subscription, occasion: Occasion) -> str:
    browser = hashlib.sha256(subscription.endpoint.encode()).hexdigest()[:16]
    return f"{OWED}{browser} {occasion.token}"


def _store_tokens(hall: Hall, player: int, known: Mapping[str, float], wanted: set[str]) -> None:
    if wanted != known.keys():
        with hall.store.transaction():
            hall.store.alerts.forget(player, known.keys() - wanted)
            hall.store.alerts.note(player, wanted - known.keys(), hall.clock())


def claim(hall: Hall, delivery: Delivery) -> bool:
    """Mark a delivery as sent. Returns False if, since it was listed, it has stopped being one to send."""
    stored = hall.store.alerts
    player = delivery.subscription.player
    with hall.store.transaction():
        ready = [each.endpoint for each in stored.subscriptions(player) if each.not_before <= hall.clock()]
        if delivery.subscription.endpoint not in ready or delivery.token not in stored.tokens(player):
            return False
        stored.forget(player, [delivery.token])
    return True


def put_back(hall: Hall, delivery: Delivery, seconds: float | None) -> None:
    """Owe an alert again, and send its browser nothing for so many seconds.

    With no time given, the wait is as long as the alert has been owed, and so doubles at each failure.
    """
    now = hall.clock()
    if seconds is None:
        seconds = min(max(now - delivery.owed_since, SHORTEST_REST), LONGEST_REST)
    player = delivery.subscription.player
    with hall.store.transaction():
        hall.store.alerts.rest(delivery.subscription.endpoint, now + seconds)
        if hall.store.players.get(player):
            hall.store.alerts.note(player, [delivery.token], now)


def drop_subscription(hall: Hall, delivery: Delivery) -> None:
    hall.store.alerts.forget_endpoint(delivery.subscription.endpoint)


class Rounds:
    """Finds the players who need a review though their stream has told of no change."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._hosts_last_change: str | None = None
        self.may_have_missed_changes = True  # The last server may have stopped between a move and its alert.

    def players_to_review(self) -> list[int]:
        stored = self._hall.store.alerts
        stored.forget_lapsed()
        # The host's commands can end games, and they run in another process.
        hosts_last_change = self._hall.store.facts.get(HOSTS_LAST_CHANGE)
        if self.may_have_missed_changes or hosts_last_change != self._hosts_last_change:
            self.may_have_missed_changes = False
            self._hosts_last_change = hosts_last_change
            return stored.subscribers()
        near_a_deadline = stored.subscribers_due_by(self._hall.clock() + LONGEST_NOTICE)
        return near_a_deadline + stored.players_with_tokens(OWED)
