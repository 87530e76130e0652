"""Who is at a game between people, and what each is told of the others."""

from math import ceil
from typing import NamedTuple

from doorprize.games.game import FORFEITS
from doorprize.games.words import count, listed
from doorprize.store.games import TURNED_DOWN, GameRow

from ..calendar import DAY, HOUR
from ..hall import Hall
from ..table.table import Table
from . import contests, pauses, rematches
from .describing import awaited

MOMENT = 2  # seconds that it may take to sit down, or to reload
HEARD = 6  # seconds for which a request shows that its sender is there; the page sends one more often
TOLD_IN_DAYS = 48  # hours; less time than this is told in hours


class Presence(NamedTuple):
    news: str = ""
    seconds: float | None = None  # They finish the news, if it is a countdown.

    def __str__(self) -> str:
        return self.news if self.seconds is None else f"{self.news} {max(self.seconds, 0):.0f} s."


def present(hall: Hall, table: Table) -> set[int]:
    """Return the seats of those who are listening at the table, or have just been heard from."""
    room = table.room
    lately = min(HEARD, hall.settings.server.grace_seconds)
    heard = {seat for seat, when in room.last_heard.items() if 0 <= hall.clock() - when < lately}
    listening = {seat for seat in room.listeners.values() if seat is not None}
    return heard | listening


def time_left(hall: Hall, game: GameRow) -> str:
    """Say what is left of the present turn of a game over days."""
    if not game.terms.days or game.deadline is None:
        return ""
    hours = max(ceil((game.deadline - hall.clock()) / HOUR), 1)
    if hours < TOLD_IN_DAYS:
        return f"{count(hours, 'hour')} left"
    return f"{count(round(hours * HOUR / DAY), 'day')} left"


def presence(hall: Hall, table: Table, own: int | None) -> Presence:
    """Give the one line that a player most needs about the others at this game."""
    if cause := table.game.why_it_cannot_go_on:
        return Presence(cause)
    if table.computer_is_to_move:
        return Presence("The computer is still playing.")
    if table.row.contest and own is not None and table.game.over:
        return Presence(contests.standing_in_words(hall, table.row))
    if not table.shared:
        return Presence()
    if table.game.over:
        return Presence(_about_a_rematch(hall, table, own) if own is not None else "")
    if not table.live:
        return Presence(f"{_about_the_time(hall, table, own)} {_last_forfeit(table, own)}".strip())
    return _about_a_wait(hall, table, own) or Presence(_last_forfeit(table, own))


def _about_the_time(hall: Hall, table: Table, own: int | None) -> str:
    asked = pauses.request(table) if own in table.people_playing else None
    if asked and own in asked.awaited:
        return f"{table.seats[asked.agreed[0]].name} asks for a pause. Answer in the menu."
    if asked:
        return pauses.request_in_words(table, asked, own)
    if paused := pauses.paused_in_words(hall, table.row):
        return f"The clock is {paused}."
    left = f"{time_left(hall, table.row).capitalize()} for this turn."
    was_turned_down = own is not None and table.seats[own].pause_days == TURNED_DOWN
    return f"No pause was agreed. {left}" if was_turned_down else left


def _about_a_wait(hall: Hall, table: Table, own: int | None) -> Presence | None:
    room = table.room
    names = table.game.names
    grace = hall.settings.server.grace_seconds
    for seat, waited in room.grace_used.items():
        if waited < min(MOMENT, grace / 4):
            continue
        if seat == own:
            news = "Move, or you forfeit in"
        elif seat in present(hall, table):
            news = f"{names[seat]} is not moving, and forfeits in"
        elif table.seats[seat].sat:
            news = f"{names[seat]} is away, and forfeits in"
        else:
            news = f"{names[seat]} has not come, and is left out in"
        return Presence(news, grace - waited)
    mover = table.game.to_move or 0
    if room.expected and mover not in room.expected and mover != own and table.seats[mover].sat:
        return Presence(f"{names[mover]} is not here. The game waits for them.")
    return None


def _last_forfeit(table: Table, own: int | None) -> str:
    """Say who was last put out, and why. At a larger table play goes straight on, so it is easy to miss."""
    game = table.game
    if not game.forfeits:
        return ""
    seat = max(game.forfeits, key=lambda seat: game.moves.index(game.resignation(seat)))
    who = "You are" if seat == own else f"{game.names[seat]} is"
    return f"{who} out: {FORFEITS[game.forfeits[seat]]}."


def _about_a_rematch(hall: Hall, table: Table, own: int) -> str:
    offer = rematches.current(hall, table)
    if offer and offer.game:
        row = hall.store.games.get(offer.game)
        return "The rematch is over." if row and row.ended else "The rematch has begun."
    if offer and rematches.has_agreed(offer, table.seats[own].player):
        return f"Waiting for {awaited(offer)} to accept the rematch."
    if offer:
        return f"{listed(seat.name for seat in offer.seats if seat.agreed)} would like a rematch."
    lapsed = rematches.latest(hall, table)
    if lapsed and lapsed.closed:
        return f"The rematch {lapsed.closed}."
    return _who_has_left(hall, table, own)


def _who_has_left(hall: Hall, table: Table, own: int) -> str:
    here = present(hall, table) | {own}
    gone = [seat.name for number, seat in enumerate(table.seats) if not seat.program and number not in here]
    if not gone or not table.live:
        return ""
    return f"{listed(gone)} {'has' if len(gone) == 1 else 'have'} left."
