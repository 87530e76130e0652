"""What a player has going on with other people: whose move it is, what has ended, and who is asking."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doorprize.store.games import GameRow, SeatRow

from ..hall import Hall
from ..people.visit import Visit
from ..scores.history import Naming, entries
from ..table.table import Table
from . import presence
from .invitations import Invitations, awaited, seat_of, terms_in_words


class AgendaItem(NamedTuple):
    title: str
    note: str
    yours: bool  # does it wait on this player?
    game: int | None = None
    code: str | None = None
    urgent: bool = False  # is a live game counting down on them?


def agenda(visit: Visit, unfinished: Sequence[GameRow] | None = None) -> list[AgendaItem]:
    """The player's games with other people, and their invitations. What waits on the player comes first.

    A caller who has already read the player's `unfinished` games may hand them in.
    """
    if not visit.player:
        return []
    items = [
        *_games_in_play(visit, visit.player.id, visit.unfinished() if unfinished is None else unfinished),
        *_news_of_endings(visit, visit.player.id),
        *_invitations(visit),
    ]
    return sorted(items, key=lambda item: not item.yours)


def live_game_waiting(visit: Visit) -> int | None:
    """A live game that is counting down on the player, who should be called to it from any other screen."""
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
            yield AgendaItem(title, "A live game is waiting for you", True, row.id, urgent=True)
            continue
        mover = seats[_mover(hall, row)]
        note = "Your move" if mover.player == player else f"{_short(mover.name)}'s move"
        if time_left := presence.time_left(hall, row):
            note += f", {time_left}"
        yield AgendaItem(title, note, mover.player == player, row.id)


def _mover(hall: Hall, row: GameRow) -> int:
    if row.mover is not None:
        return row.mover
    return hall.table(row.id).game.to_move or 0  # Nobody has moved in it since an upgrade.


def _is_counting_down_on(player: int, table: Table | None, seats: Sequence[SeatRow]) -> bool:
    own = [seat.player for seat in seats].index(player)
    return not seats[own].sat or bool(table and own in table.room.waited)


def _news_of_endings(visit: Visit, player: int) -> Iterator[AgendaItem]:
    for ended in entries(visit, visit.hall.store.games.untold(player)):
        note = "It was called off" if ended.result == "called off" else f"You {ended.result}"
        yield AgendaItem(ended.title, note, True, ended.id)


def _invitations(visit: Visit) -> Iterator[AgendaItem]:
    for invitation in Invitations(visit.hall).open_to(visit):
        host = next(_short(seat.name) for seat in invitation.seats if seat.player == invitation.host)
        seat = seat_of(visit, invitation)
        asked = not seat or not seat.agreed
        if not asked:
            note = f"Waiting for {awaited(invitation)}"
        elif invitation.follows:
            note = f"{host} offers a rematch"
        else:
            note = f"{host} challenges you"
        yield AgendaItem(terms_in_words(invitation), note, asked, code=invitation.code)


def _short(name: str) -> str:
    return name if len(name) <= 15 else f"{name[:13]}.."
