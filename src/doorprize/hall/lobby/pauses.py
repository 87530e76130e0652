"""Pausing a game over days, once all its players agree. Moves may still be made, but nobody's time runs."""

from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games.errors import Refusal
from doorprize.games.words import count, listed
from doorprize.store.games import TURNED_DOWN, GameRow, SeatRow

from ..calendar import DAY, day_in_words
from ..hall import Hall
from ..table.table import Table

LENGTHS = (7, 14, 28)  # days


class Request(NamedTuple):
    """A pause that not everyone has agreed to yet."""

    days: int
    agreed: list[int]  # seats
    awaited: list[int]


def length_in_words(days: int) -> str:
    return count(days // 7, "week")


def paused_in_words(hall: Hall, row: GameRow) -> str:
    """Say until when a game is paused. It is empty if the game is not."""
    if row.ended or row.paused_until <= hall.clock():
        return ""
    return f"paused until {day_in_words(hall.calendar.date_at(row.paused_until))}"


def request(table: Table) -> Request | None:
    playing = [] if table.game.over else table.people_playing
    agreed = [seat for seat in playing if table.seats[seat].pause_days > 0]
    awaited = [seat for seat in playing if seat not in agreed]
    if not agreed or not awaited:
        return None
    return Request(table.seats[agreed[0]].pause_days, agreed, awaited)


def request_in_words(table: Table, asked: Request, own: int | None) -> str:
    pause = f"a pause of {length_in_words(asked.days)}"
    if own in asked.agreed:
        return f"Waiting for {_names(table.seats, asked.awaited)} to agree to {pause}."
    return f"{_names(table.seats, asked.agreed)} would like {pause}."


def ask_or_agree(hall: Hall, table: Table, own: int, days: int) -> None:
    """Ask for a pause of so many days, or agree to the one that has been asked for."""
    games = hall.store.games
    with hall.store.transaction():
        table.refresh()
        check_it_can_pause(table, own)
        asked = request(table)
        if days not in LENGTHS or (asked and asked.days != days):
            raise Refusal("That is not the pause that has been asked for. Look again, and then answer.")
        if not asked:
            games.forget_asking_for_a_pause(table.id)
        games.ask_for_a_pause(table.id, own, days)
        table.refresh()
        if not request(table):
            # One pause cannot cut another short, since a player may be away on the strength of it.
            until = max(hall.clock() + days * DAY, table.row.paused_until)
            games.pause(table.id, until, deadline=until + table.row.terms.days * DAY)
            games.forget_asking_for_a_pause(table.id)
            table.refresh()
    table.notify()


def refuse_or_withdraw(hall: Hall, table: Table, own: int) -> None:
    check_it_can_pause(table, own)
    games = hall.store.games
    with hall.store.transaction():
        table.refresh()
        asked = request(table)
        games.forget_asking_for_a_pause(table.id)
        if asked and own in asked.awaited:
            for seat in asked.agreed:
                games.ask_for_a_pause(table.id, seat, TURNED_DOWN)
        table.refresh()
    table.notify()


def check_it_can_pause(table: Table, own: int | None) -> None:
    if not table.row.terms.days or table.game.over or own not in table.people_playing:
        raise Refusal("Only the players of an unfinished game over days can pause it.")


def _names(seats: Sequence[SeatRow], numbers: Sequence[int]) -> str:
    return listed([seats[number].name for number in numbers])
