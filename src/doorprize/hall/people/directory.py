"""Who plays here, as one visitor may see them: who is on now, and how the visitor has done against each.

A guest, and an account that hides itself, is seen only by those who have played them.
"""

from typing import NamedTuple

from doorprize.games.errors import Refusal
from doorprize.games.words import count
from doorprize.store.company import Record
from doorprize.store.players import Player

from ..hall import Hall
from .visit import Visit

MOST_RIVALS = 30
MOST_OTHERS = 30
LOOKED_AT = 200  # of the latest visitors, among whom are those who are on now
ON_FOR = 150  # seconds for which a caller counts as on the line, unless their door says so again
NOT_FOUND = "That player is not listed here."


class Person(NamedTuple):
    id: int
    name: str
    is_guest: bool
    is_on: bool
    days_away: int | None  # None if it is not known, or they hide it
    record: Record | None  # None if the visitor has never played them
    is_blocked: bool

    @property
    def label(self) -> str:
        return f"{self.name} (guest)" if self.is_guest else self.name

    @property
    def whereabouts(self) -> str:
        if self.is_on:
            return "On now"
        if self.days_away is None:
            return ""
        if self.days_away < 2:
            return "Here yesterday" if self.days_away == 1 else "Here today"
        return f"Here {count(self.days_away, 'day')} ago"

    @property
    def record_in_words(self) -> str:
        record = self.record
        if not record:
            return ""
        if not record.finished:
            return "No result yet"
        if not record.won and not record.lost:
            return f"{count(record.finished, 'game')} together, won by neither"
        if record.finished > record.won + record.lost:
            return f"You won {record.won} and they won {record.lost}, of {record.finished}"
        return f"You won {record.won} and they won {record.lost}"

    @property
    def summary(self) -> str:
        facts = [self.whereabouts, self.record_in_words or "You have not played each other yet"]
        return " ".join(f"{fact}." for fact in facts if fact)


def people(visit: Visit) -> list[Person]:
    """List those who are on now, then the visitor's latest rivals, then other recent visitors, then any blocked."""
    company = visit.hall.store.company
    own = visit.player_id or 0
    records = {record.rival: record for record in company.records(own, MOST_RIVALS)}
    blocked = company.blocked_by(own)
    strangers = [
        player for player in company.latest_visitors(visit.realm, LOOKED_AT) if player not in (own, *records)
    ]
    strangers.sort(key=lambda player: not visit.hall.streams.is_listening(player))

    found = []
    for player in dict.fromkeys([*records, *strangers[:MOST_OTHERS], *blocked]):
        record = records.get(player) or company.record(own, player)
        if seen := _as_seen(visit, player, record, blocked):
            found.append(seen)
    return sorted(found, key=lambda seen: (seen.is_blocked, not seen.is_on))


def rivals(visit: Visit) -> list[Person]:
    """List the latest people with whom the visitor has finished a game."""
    records = visit.hall.store.company.records(visit.player_id or 0, MOST_RIVALS)
    found = [_as_seen(visit, record.rival, record, {}) for record in records if record.finished]
    return [seen for seen in found if seen]


def person(visit: Visit, player: int) -> Person:
    """Find one player by ID, or refuse if this visitor may not see them."""
    company = visit.hall.store.company
    own = visit.player_id or 0
    seen = _as_seen(visit, player, company.record(own, player), company.blocked_by(own))
    if not seen:
        raise Refusal(NOT_FOUND)
    return seen


def is_listed(player: Player | None) -> bool:
    """May anyone at all be shown this player's name?"""
    return player is not None and player.key is not None and not player.hidden and not player.banned


def is_on(hall: Hall, player: Player) -> bool:
    return hall.streams.is_listening(player.id) or player.on_until > hall.clock()


def note_on_the_line(visit: Visit, *, is_on: bool = True) -> None:
    """Store whether a door's caller is on. Each call is a process of its own, so the others cannot otherwise tell."""
    if visit.player:
        now = visit.hall.clock()
        visit.hall.store.company.note_on_until(visit.player.id, now, now + ON_FOR if is_on else 0)


def set_hidden(visit: Visit, hidden: bool) -> None:
    if visit.guest or visit.realm != "server":
        raise Refusal("Only an account on a server can hide itself.")
    visit.hall.store.company.set_hidden(visit.stored().id, hidden)
    visit.stored()


def _as_seen(visit: Visit, player_id: int, record: Record | None, blocked: dict[int, str]) -> Person | None:
    hall = visit.hall
    player = hall.store.players.get(player_id)
    if not player or player.banned or player.realm != visit.realm or player.id == visit.player_id:
        return None
    if not (is_listed(player) or record or player.id in blocked):
        return None
    name = player.name
    if player.key is None:
        name = hall.store.company.name_in(record.last_game, player.id) if record else blocked[player.id]
    shows_whereabouts = not player.hidden and not hall.store.company.has_blocked(player.id, visit.player_id)
    days_away = max(hall.calendar.days_since(player.visited), 0) if player.visited else None
    return Person(
        id=player.id,
        name=name,
        is_guest=player.key is None,
        is_on=shows_whereabouts and is_on(hall, player),
        days_away=days_away if shows_whereabouts else None,
        record=record,
        is_blocked=player.id in blocked,
    )
