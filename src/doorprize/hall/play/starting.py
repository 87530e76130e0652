"""Starting a game. Asking for one just like an unfinished one resumes that: bad dice cannot be walked away from."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from doorprize.games.catalogue import DAILY, listing
from doorprize.games.errors import Refusal
from doorprize.games.words import count
from doorprize.store.games import GameRow, SeatRow, Terms

from .. import names
from ..people.visit import Visit
from ..table import chance, ranking, seating
from ..table.table import Table

RESUMED = "You had a game just like that unfinished, so here it is."


class Started(NamedTuple):
    id: int
    resumed: bool
    note: str = ""

    @property
    def notice(self) -> str:
        return RESUMED if self.resumed else self.note


def start(
    visit: Visit,
    kind: str,
    others: Sequence[SeatRow] = (),
    *,
    rules: object = None,
    seed: int | None = None,
    aids: Iterable[str] | None = None,
    real_dice: bool = False,
    name: str = "",
    first: int | None = None,
) -> Started:
    """With no `aids` given, a new game has those that the player last started one with.

    A guest, or whoever keeps a score pad, may go by another `name`. Two take turns to start; else `first` does.
    """
    game, hall = listing(kind), visit.hall
    if real_dice and not game.pad:
        raise Refusal(f"{game.title} is not played with dice.")
    if not others and game.usual_opponent:
        others = [seating.friend("") if real_dice else seating.computer(game, game.usual_opponent)]
    own = SeatRow(
        (names.clean(name) if real_dice or visit.guest or visit.hall.public_secret else "") or visit.name
    )
    own, *others = seating.distinct([own, *others])
    like, secret = game.game([""] * (1 + len(others)), rules), chance.new_secret(seed)
    offered = game.flow.aids if like.exact else {}
    usual = [] if real_dice else [aid for aid in offered if visit.preferences.get(aid)]
    wanted = frozenset(aid for aid in offered if aid in (usual if aids is None else aids))
    terms = Terms(aids=wanted, chance="typed" if real_dice else "secret" if seed is None else "seed")

    rules_wanted, roster_wanted = like.stored_rules, _roster(others)

    def same(row: GameRow) -> bool:
        if (row.kind, row.terms._replace(aids=wanted, watchers=terms.watchers)) != (game.kind, terms):
            return False
        if row.rules != rules_wanted or (seed is not None and hall.store.games.secret(row.id) != secret):
            return False
        seats = hall.store.games.seats(row.id)
        if real_dice and own.name not in [seat.name for seat in seats]:
            return False
        return _roster(seat for seat in seats if not seat.player) == roster_wanted

    def begin(me: SeatRow) -> Table:
        seats, starter = [me._replace(name=own.name), *others], first or 0
        if len(others) == 1 and not real_dice:
            turn_about = f"{game.kind} starter{' among friends' if others[0].is_friend else ''}"
            starter = int(visit.preferences.get(turn_about) or 0) % 2
            visit.prefer(turn_about, str(1 - starter))
        return hall.new_table(like, seats[starter:] + seats[:starter], terms, secret)

    with hall.store.transaction():
        started = _found_or_begun(visit, lambda: next(filter(same, visit.unfinished()), None), begin)
        if aids is not None and offered:
            for aid in offered:
                visit.prefer(aid, "on" if aid in wanted else "")
            table = hall.table(started.id)
            people = [number for number, seat in enumerate(table.seats) if not seat.program]
            if wanted != table.row.terms.aids and not table.game.moved(people):
                table.coach(table.number, wanted, free=not table.game.begun())
    if aids and like.inexact:
        return started._replace(note=f"The aids are off, since exact chances are {like.inexact}.")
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
        return Started(row.id, resumed=False)  # which is no surprise, and needs no notice
    return daily(visit) if kind == "daily" else start(visit, kind)


def again(visit: Visit, table: Table, own: int) -> int:
    """A fresh game like that one, which the next seat starts."""
    if table.shared:
        raise Refusal("Another game with these people is a rematch, which they must agree to.")
    me, *others = [*table.seats[own:], *table.seats[:own]]
    rules, typed = json.loads(table.row.rules or "null"), table.row.terms.real_dice
    first = (1 - own) % len(table.seats)
    return start(visit, table.row.kind, others, rules=rules, real_dice=typed, name=me.name, first=first).id


def resumable(visit: Visit, kind: str) -> GameRow | None:
    """Games over days are listed by themselves, and one's own bot must be named again."""
    rows = (row for row in visit.unfinished() if not row.daily and row.terms.clock != "days")
    return next((row for row in rows if row.kind == kind and row.unranked != ranking.OWN_BOT), None)


def plays_left(visit: Visit) -> int | None:
    hall, allowed = visit.hall, visit.hall.settings.door.plays_per_day
    if visit.realm != "door" or not allowed:
        return None
    latest = hall.store.games.latest(visit.player.id, allowed + 100) if visit.player else []
    today = [row for row in latest if row.started.startswith(hall.calendar.today()) and not row.terms.shared]
    return max(allowed - len(today), 0)


def _roster(seats: Iterable[SeatRow]) -> list[tuple[str, str]]:
    return sorted(("", seat.program) if seat.program else (names.key(seat.name), "") for seat in seats)


def _found_or_begun(
    visit: Visit, find: Callable[[], GameRow | None], begin: Callable[[SeatRow], Table]
) -> Started:
    with visit.hall.store.transaction():
        player = visit.stored()
        if row := find():
            return Started(row.id, resumed=True)
        visit.check_room_for_a_game()
        if plays_left(visit) == 0:
            allowed = count(visit.hall.settings.door.plays_per_day, "new game")
            raise Refusal(f"This board allows {allowed} a day. Call again tomorrow!")
        return Started(begin(SeatRow(visit.name, player.id)).id, resumed=False)
