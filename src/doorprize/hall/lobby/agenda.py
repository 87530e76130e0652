"""What a player has going on with other people: whose move it is, what has ended, and who is asking."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doorprize.games.effects import SideTrip
from doorprize.games.words import count
from doorprize.store.games import TURNED_DOWN, GameRow, SeatRow

from ..hall import Hall
from ..people.visit import Visit
from ..scores.history import Naming, outcome
from ..table.table import Table
from . import contests, pauses, presence
from .invitations import Invitations, awaited, host_name, seat_of, terms_in_words

LONGEST_NAME = 20  # in a note
KEPT_AT_THE_END = 5  # characters of a longer name, since that is often where two names differ


class AgendaItem(NamedTuple):
    title: str
    note: str
    yours: bool  # It is waiting on this player.
    game: int | None = None
    code: str | None = None
    urgent: bool = False  # It is a live game that is counting down on them.
    side_trip: SideTrip | None = None  # What there is to see or answer is there, and not in the game itself.


def agenda(visit: Visit, unfinished: Sequence[GameRow] | None = None) -> list[AgendaItem]:
    """List the player's games with other people, and their invitations. What waits on the player comes first.

    A caller who has already read the player's `unfinished` games may hand them in.
    """
    if not visit.player:
        return []
    if unfinished is None:
        unfinished = visit.unfinished()
    items = [
        *_games_in_play(visit, visit.player.id, unfinished),
        *_contests_to_play(visit, unfinished),
        *_invitations(visit),
        *_news_of_endings(visit, visit.player.id),  # These need no answer, so they must not hide what does.
    ]
    return sorted(items, key=lambda item: not item.yours)


def live_game_waiting(visit: Visit) -> int | None:
    """Find a live game that is counting down on the player, who should be called to it from any other screen."""
    if not visit.player:
        return None
    rows = visit.hall.store.games.unfinished_live(visit.player.id)
    return next((item.game for item in _games_in_play(visit, visit.player.id, rows) if item.urgent), None)


def _games_in_play(visit: Visit, player: int, unfinished: Sequence[GameRow]) -> Iterator[AgendaItem]:
    hall = visit.hall
    rows = [row for row in unfinished if row.terms.shared]
    seats_of = hall.store.games.seats_of_each(rows)
    naming = Naming(visit)
    for row in rows:
        seats = seats_of[row.id]
        title = naming.title(row, seats)
        if row.terms.live and _is_counting_down_on(player, hall.tables.get(row.id), seats):
            yield AgendaItem(title, "Come and play now", yours=True, game=row.id, urgent=True)
            continue
        own = _own_seat(player, seats)
        asking = [seat for seat in seats if seat.pause_days > 0 and not seat.forfeit]
        if asking and own.pause_days <= 0:
            note = f"{_short(asking[0].name)} asks for a pause"
            yield AgendaItem(title, note, yours=True, game=row.id, side_trip="pause")
            continue
        mover = seats[_mover(hall, row)]
        note = "Your move" if mover.player == player else f"{_short(mover.name)}'s move"
        if time_left := pauses.paused_in_words(hall, row) or presence.time_left(hall, row):
            note += f", {time_left}"
        if own.pause_days == TURNED_DOWN:
            note += ". No pause was agreed"
        unread = _unread(hall, own)
        yield AgendaItem(title, note + unread, mover.player == player or bool(unread), row.id)


def _contests_to_play(visit: Visit, unfinished: Sequence[GameRow]) -> Iterator[AgendaItem]:
    for row in unfinished:
        if row.contest:
            title = Naming(visit).title(row, visit.hall.store.games.seats(row.id))
            yield AgendaItem(title, "Finish your go", yours=True, game=row.id)


def _own_seat(player: int, seats: Sequence[SeatRow]) -> SeatRow:
    return next(seat for seat in seats if seat.player == player)


def _unread(hall: Hall, seat: SeatRow) -> str:
    """Return the end of a note that tells of new messages, if there are any."""
    return f". {count(seat.unread, 'new message')}" if seat.unread and hall.settings.talk else ""


def _mover(hall: Hall, row: GameRow) -> int:
    if row.mover is not None:
        return row.mover
    return hall.table(row.id).game.to_move or 0  # Nobody has moved in it since an upgrade.


def _is_counting_down_on(player: int, table: Table | None, seats: Sequence[SeatRow]) -> bool:
    own = [seat.player for seat in seats].index(player)
    if not seats[own].sat:
        return True
    return table is not None and own in table.room.grace_used


def _news_of_endings(visit: Visit, player: int) -> Iterator[AgendaItem]:
    hall = visit.hall
    rows = hall.store.games.untold(player)
    if hall.settings.talk:  # Someone may have had a last word after the player saw the ending.
        rows += [row for row in hall.store.games.with_unread_talk(player) if row.ended and row not in rows]
    seats_of = hall.store.games.seats_of_each(rows)
    naming = Naming(visit)
    for row in rows:
        if row.contest:
            note = contests.standing_in_words(hall, row).removesuffix(".")
            yield AgendaItem(naming.title(row, seats_of[row.id]), note, True, row.id, side_trip="versus")
            continue
        ending = outcome(hall, player, row, seats_of[row.id])
        note = "It was called off" if ending.called_off else f"You {ending.words}"
        note += _unread(hall, _own_seat(player, seats_of[row.id]))
        yield AgendaItem(naming.title(row, seats_of[row.id]), note, yours=True, game=row.id)


def _invitations(visit: Visit) -> Iterator[AgendaItem]:
    for invitation in Invitations(visit.hall).open_to(visit):
        host = _short(host_name(invitation))
        seat = seat_of(visit, invitation)
        asked = not seat or not seat.agreed
        if not asked and invitation.contest and _is_unfinished(visit, invitation.contest):
            continue  # Their own game is listed.
        if not asked:
            note = f"Waiting for {awaited(invitation)}"
        elif invitation.follows:
            note = f"{host} offers a rematch"
        else:
            note = f"{host} challenges you"
        yield AgendaItem(terms_in_words(invitation), note, asked, code=invitation.code)


def _is_unfinished(visit: Visit, contest: int) -> bool:
    store = visit.hall.store
    return store.games.is_playing(visit.player_id or 0, store.contests.game_of(contest, visit.player_id) or 0)


def _short(name: str) -> str:
    if len(name) <= LONGEST_NAME:
        return name
    return f"{name[: LONGEST_NAME - KEPT_AT_THE_END - 3]}...{name[-KEPT_AT_THE_END:]}"
