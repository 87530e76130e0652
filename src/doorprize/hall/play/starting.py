"""Starting a game. Asking for one just like an unfinished one resumes that: bad dice cannot be walked away from."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from doorprize.games.catalogue import DAILY, listing
from doorprize.games.errors import Refusal, unknown
from doorprize.games.words import count
from doorprize.store.games import GameRow, SeatRow, Terms

from .. import names
from ..people.visit import Visit
from ..table import chance
from ..table.table import Table

RESUMED = "You had a game just like that unfinished, so here it is."


class Started(NamedTuple):
    id: int
    resumed: bool


def start(
    visit: Visit,
    kind: str,
    *,
    opponents: Sequence[str] = (),
    friends: Sequence[str] = (),
    rules: object = None,
    seed: int | None = None,
    aids: Iterable[str] | None = None,
) -> Started:
    """With no `aids` given, a new game has those that the player last started one with."""
    game, hall = listing(kind), visit.hall
    like, secret = game.unplayed(rules), chance.new_secret(seed)
    programs = opponents or ([] if friends or not game.usual_opponent else [game.usual_opponent])
    if wrong := [name for name in programs if name not in game.opponents]:
        raise unknown("opponent", wrong[0], game.opponents)
    others = [SeatRow(name.title(), None, name) for name in programs]
    others += [SeatRow(names.clean(name) or f"Player {n}") for n, name in enumerate(friends, 2)]
    wanted = frozenset(
        aid for aid in game.flow.aids if aid in (usual_aids(visit, kind) if aids is None else aids)
    )
    terms = Terms(aids=wanted, chance="secret" if seed is None else "seed")

    def same(row: GameRow) -> bool:
        if (row.kind, row.terms._replace(aids=wanted)) != (kind, terms):
            return False
        table = hall.table(row.id)
        alike = _roster(seat for seat in table.seats if not seat.player) == _roster(others)
        fixed = seed is None or table.commitment == chance.commitment(secret)
        return alike and fixed and table.game.stored_rules == like.stored_rules

    def begin(me: SeatRow) -> Table:
        seats, turn_about = [me, *others], f"{kind} starter{' among friends' if friends else ''}"
        first = int(visit.preferences.get(turn_about) or 0) % len(seats)
        if others:
            visit.prefer(turn_about, str((first + 1) % len(seats)))
        return hall.new_table(like, seats[first:] + seats[:first], terms, secret)

    with hall.store.transaction():
        started = _found_or_begun(visit, lambda: next(filter(same, visit.unfinished()), None), begin)
        if aids is not None:
            for aid in game.flow.aids:
                visit.prefer(aid, "on" if aid in wanted else "")
            table = hall.table(started.id)
            if not table.game.moved([n for n, seat in enumerate(table.seats) if not seat.program]):
                table.coach(table.number, wanted, free=True)
    return started


def daily(visit: Visit) -> Started:
    """One go a day: once it is over, this gives the finished game."""
    hall, terms = visit.hall, Terms(chance="day", watchers="players")
    return _found_or_begun(
        visit,
        visit.daily_game,
        lambda me: hall.new_table(DAILY.unplayed(), [me], terms, hall.daily_secret(visit.day), visit.day),
    )


def resume_or_start(visit: Visit, kind: str) -> Started:
    """For a player who asks for a game by its name, or for "daily", and says no more."""
    if row := resumable(visit, kind):
        return Started(row.id, resumed=True)
    return daily(visit) if kind == "daily" else start(visit, kind)


def again(visit: Visit, table: Table) -> int:
    """A fresh game like that one."""
    if table.live:
        raise Refusal("Another game with this person is a rematch, which they must agree to.")
    opponents = [seat.program for seat in table.seats if seat.program]
    friends, rules = (
        [seat.name for seat in table.seats if seat.is_friend],
        json.loads(table.row.rules or "null"),
    )
    return start(visit, table.row.kind, opponents=opponents, friends=friends, rules=rules).id


def resumable(visit: Visit, kind: str) -> GameRow | None:
    return next((row for row in visit.unfinished() if row.kind == kind and not row.daily), None)


def usual_aids(visit: Visit, kind: str) -> list[str]:
    return [aid for aid in listing(kind).flow.aids if visit.preferences.get(aid)]


def plays_left(visit: Visit) -> int | None:
    hall, allowed = visit.hall, visit.hall.settings.door.plays_per_day
    if visit.realm != "door" or not allowed:
        return None
    latest = hall.store.games.latest(visit.player.id, allowed) if visit.player else []
    return allowed - sum(row.started.startswith(hall.calendar.today()) for row in latest)


def _roster(seats: Iterable[SeatRow]) -> list[tuple[str, str]]:
    return sorted((names.key(seat.name), seat.program or "") for seat in seats)


def _found_or_begun(
    visit: Visit, find: Callable[[], GameRow | None], begin: Callable[[SeatRow], Table]
) -> Started:
    with visit.hall.store.transaction():
        player = visit.stored()
        if row := find():
            return Started(row.id, resumed=True)
        if plays_left(visit) == 0:
            allowed = count(visit.hall.settings.door.plays_per_day, "new game")
            raise Refusal(f"This board allows {allowed} a day. Call again tomorrow!")
        return Started(begin(SeatRow(visit.name, player.id)).id, resumed=False)
