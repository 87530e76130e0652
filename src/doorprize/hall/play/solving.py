"""Asking for the odds of house rules to be worked out, within what the host allows."""

import json
from hashlib import sha256
from math import ceil
from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.games.words import count

from ..backlog import MOST_WAITING, Order
from ..hall import Hall
from ..people.visit import Visit

_STILL = "You can still play these rules, without advice or the perfect opponent."


class Wait(NamedTuple):
    done: float  # from 0 to 1
    ahead: int  # how many other sets of rules come first

    def __str__(self) -> str:
        if self.ahead:
            return f"Waiting to work out the odds, behind {count(self.ahead, 'set')} of rules."
        return f"Working out the odds of these rules: {self.done:.0%}."


def ask(visit: Visit, game: AnyGame) -> Wait | None:
    """Have the odds worked out, and say how far that has got. Returns None once they are ready.

    Asking again meanwhile starts nothing new. If the work fails, this raises a refusal that gives the cause.
    """
    backlog = visit.hall.backlog
    rules = game.stored_rules
    visit.hall.streams.await_the_odds(visit.limit_key)
    if rules not in backlog.orders and not game.solved:
        _report_failure(visit, rules)
        if len(backlog.orders) >= MOST_WAITING:
            raise Refusal(f"Too many rules are waiting for their odds here. Try again later. {_STILL}")
        _charge(visit, rules)
        like = GAMES[game.kind].unplayed(json.loads(rules), game.solution_cache)
        backlog.add(rules, Order(like, {visit.limit_key}))
    orders = backlog.orders.copy()
    if order := orders.get(rules):
        order.askers.add(visit.limit_key)
        return Wait(order.done, list(orders).index(rules))
    if not game.solved:
        _report_failure(visit, rules)
        raise Refusal(f"The work on the odds was stopped. {_STILL}")
    return None


def withdraw(visit: Visit) -> None:
    """Stop waiting for any odds. Work that nobody else is waiting for is stopped."""
    for order in visit.hall.backlog.orders.copy().values():
        order.askers.discard(visit.limit_key)


def _report_failure(visit: Visit, rules: str) -> None:
    """Refuse if the last try failed, and either it is too soon for another or this player has not heard."""
    failure = visit.hall.backlog.failure(rules)
    if not failure:
        return
    seconds = ceil(failure.seconds_until_retry)
    if not failure.interruptions:
        if seconds:
            raise Refusal(f"{failure.cause} {_STILL}")
        return

    _make_next_try_free(visit, rules)
    # A front that is waiting asks by itself, and that is not the player's wish for another try.
    was_waiting = failure.recent and visit.limit_key in failure.untold
    failure.untold.discard(visit.limit_key)
    if seconds:
        raise Refusal(f"{failure.cause} Ask again in {_duration(seconds)}. {_STILL}")
    if was_waiting:
        raise Refusal(f"{failure.cause} Ask again to have another try. {_STILL}")


def _duration(seconds: int) -> str:
    if seconds < 60:
        return count(seconds, "second")
    return count(ceil(seconds / 60), "minute")


def _charge(visit: Visit, rules: str) -> None:
    """Count a solve against the player's allowance for today, or refuse if that is used up."""
    if visit.realm == "local":
        return
    hall = visit.hall
    settings = hall.settings.door if visit.realm == "door" else hall.settings.server
    allowed = settings.solves_per_day
    if not allowed:
        raise Refusal(f"This host does not work out the odds of new rules. {_STILL}")
    with hall.store.transaction():
        counts = _todays_counts(hall)
        free_try = _free_try_key(rules)
        player = _digest(f"{hall.calendar.today()} {visit.limit_key}")
        used = counts.get(player, 0)
        if free_try in counts:
            del counts[free_try]
        elif used < allowed:
            counts[player] = used + 1
        else:
            raise Refusal(f"Odds are worked out for only {count(allowed, 'set')} of rules a day. {_STILL}")
        _save_counts(hall, counts)


def _make_next_try_free(visit: Visit, rules: str) -> None:
    """Note that a solve of these rules has been charged for and not delivered."""
    hall = visit.hall
    free_try = _free_try_key(rules)
    if visit.realm == "local" or free_try in _todays_counts(hall):
        return
    with hall.store.transaction():
        _save_counts(hall, _todays_counts(hall) | {free_try: 1})


def _todays_counts(hall: Hall) -> dict[str, int]:
    """Return each player's solves and the free tries. They are stored, as each call to a door is a new process."""
    by_day: dict[str, dict[str, int]] = json.loads(hall.store.facts.get("solves") or "{}")
    return by_day.get(hall.calendar.today(), {})


def _save_counts(hall: Hall, counts: dict[str, int]) -> None:
    hall.store.facts.set("solves", json.dumps({hall.calendar.today(): counts}))


def _free_try_key(rules: str) -> str:
    return f"free {_digest(rules)}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]
