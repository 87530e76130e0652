"""What is worth an alert to a player just now, and the words for it. An alert never holds talk."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from doorprize.store.games import GameRow
from doorprize.store.invitations import Invitation

from ..calendar import DAY
from ..hall import Hall
from ..lobby import contests, presence
from ..lobby.calls import Calls
from ..lobby.describing import host_name, terms_in_words
from ..people.visit import Visit
from ..scores.history import Naming, outcome

# A reminder comes this long before a deadline, or halfway through the turn if that is later.
LONGEST_NOTICE = DAY
RESULT_IS_NEWS_FOR = 7 * DAY


class Occasion(NamedTuple):
    kind: Literal["move", "reminder", "invitation", "result"]
    token: str  # It begins with the kind.
    subject: GameRow | Invitation


class Alert(NamedTuple):
    title: str
    body: str
    address: str  # that a tap opens
    seconds: float  # for which it is worth delivering
    urgent: bool


def occasions(hall: Hall, player: int, calling: Calls, just_ended: Collection[int]) -> Iterator[Occasion]:
    now = hall.clock()
    for token, row in calling.moves.items():
        yield Occasion("move", token, row)
        if _is_time_for_a_reminder(row, now):
            # A pause makes a new deadline, which may be weeks after the last reminder, so it earns another.
            yield Occasion("reminder", f"reminder {row.id} {row.handovers} {row.paused_until:.0f}", row)
    for token, invitation in calling.invitations.items():
        yield Occasion("invitation", token, invitation)
    endings = {row.id: row for row in hall.store.games.untold(player)}
    endings |= {row.id: row for row in map(hall.store.games.get, just_ended) if row}
    for row in endings.values():
        if row.contest:
            finished = sum(bool(rival.game.ended) for rival in contests.rivals_of(hall, row))
            yield Occasion("result", f"result {row.id} {finished}", row)
        elif not row.ended or now - datetime.fromisoformat(row.ended).timestamp() < RESULT_IS_NEWS_FOR:
            yield Occasion("result", f"result {row.id}", row)


def has_unseen_ending(hall: Hall, player: int, game: int) -> bool:
    """Has this game, which has just changed, ended for the player? This reads nothing from the database."""
    table = hall.tables.get(game)
    return table is not None and any(seat.player == player and not seat.told for seat in table.seats)


def _is_time_for_a_reminder(row: GameRow, now: float) -> bool:
    if not row.terms.days or row.deadline is None or row.paused_until > now:
        return False
    notice = min(LONGEST_NOTICE, row.terms.days * DAY / 2)
    return 0 < row.deadline - now <= notice


def alert_for(hall: Hall, player: int, occasion: Occasion) -> Alert:
    if isinstance(occasion.subject, Invitation):
        return _about_an_invitation(hall, occasion.subject)
    row = occasion.subject
    visit = Visit(hall, "server")
    visit.become(hall.store.players.get(player))
    seats = hall.store.games.seats(row.id)
    game = Naming(visit).title(row, seats)
    address = f"/game/{row.id}"

    if row.contest:
        return Alert(
            contests.standing_in_words(hall, row), game, f"/versus/{row.id}", RESULT_IS_NEWS_FOR, False
        )
    if occasion.kind == "result":
        ending = outcome(hall, player, row, seats)
        title = "Your game was called off" if ending.called_off else f"You {ending.words}"
        return Alert(title, game, address, RESULT_IS_NEWS_FOR, urgent=False)
    if row.terms.live:
        settings = hall.settings.server
        longest_wait = settings.idle_minutes * 60 + settings.grace_seconds
        return Alert("Your move", game, address, longest_wait, urgent=True)
    is_a_reminder = occasion.kind == "reminder"
    title = "Time is running out for your move" if is_a_reminder else "Your move"
    seconds_left = (row.deadline or 0) - hall.clock()
    return Alert(title, f"{game}, {presence.time_left(hall, row)}", address, seconds_left, is_a_reminder)


def _about_an_invitation(hall: Hall, invitation: Invitation) -> Alert:
    host = host_name(invitation)
    return Alert(
        title=f"{host} offers a rematch" if invitation.follows else f"{host} challenges you",
        body=terms_in_words(invitation),
        address=f"/join/{invitation.code}",
        seconds=invitation.expires - hall.clock(),
        urgent=not invitation.days,
    )
