"""Asking for rules to be solved, within what the host allows."""

import json
from hashlib import sha256
from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.games.words import count

from ..backlog import MOST_WAITING, Order
from ..people.visit import Visit

_STILL = "You can still play them, without advice or the perfect opponent."


class Wait(NamedTuple):
    done: float
    ahead: int  # other rules

    def __str__(self) -> str:
        if self.ahead:
            return f"Waiting to solve these rules, behind {count(self.ahead, 'other')}."
        return f"Solving these rules: {self.done:.0%}."


def ask(visit: Visit, game: AnyGame) -> Wait | None:
    """None once they are solved. Asking again only looks."""
    backlog, rules = visit.hall.backlog, game.stored_rules
    if rules not in backlog.orders and not backlog.failure(rules) and not game.solved:
        if len(backlog.orders) >= MOST_WAITING:
            raise Refusal(f"Too many rules are waiting to be solved here. Try again later. {_STILL}")
        _charge(visit)
        like = GAMES[game.kind].unplayed(json.loads(rules), game.shelf)
        backlog.orders[rules] = Order(like, {visit.limit_key})
        backlog.begin()
    orders = backlog.orders.copy()
    if order := orders.get(rules):
        order.askers.add(visit.limit_key)
        return Wait(order.done, list(orders).index(rules))
    if not game.solved:
        raise Refusal(f"{backlog.failure(rules) or 'The solve was stopped.'} {_STILL}")
    return None


def withdraw(visit: Visit) -> None:
    """Whatever nobody else is waiting for is stopped."""
    for order in visit.hall.backlog.orders.copy().values():
        order.askers.discard(visit.limit_key)


def _charge(visit: Visit) -> None:
    """The counts are stored, since each call to a door is a process of its own."""
    if visit.realm == "local":
        return
    hall, today = visit.hall, visit.hall.calendar.today()
    allowed = (hall.settings.door if visit.realm == "door" else hall.settings.server).solves_per_day
    if not allowed:
        raise Refusal(f"These rules are not solved, and the host has switched solving off. {_STILL}")
    with hall.store.transaction():
        counts = json.loads(hall.store.fact("solves") or "{}").get(today, {})
        if counts.get(who := sha256(f"{today} {visit.limit_key}".encode()).hexdigest()[:8], 0) >= allowed:
            raise Refusal(f"You have had today's {count(allowed, 'solve')} of new rules. {_STILL}")
        hall.store.set_fact("solves", json.dumps({today: counts | {who: counts.get(who, 0) + 1}}))
