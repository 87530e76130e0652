"""Asking for a pause in a game over days, and answering."""

from doorprize.hall.lobby import pauses
from doorprize.hall.play.attendee import Attendee, admit

from . import addresses
from .addresses import NoSuchPage, Place
from .context import Context
from .model import Back, Button, Menu, Outcome, Values

WHAT_IT_MEANS = "In a pause nobody can run out of time, but anyone can still move."


def show(context: Context, place: Place, values: Values) -> Outcome:
    attendee = _player_at(context, place)
    table = attendee.table
    asked = pauses.request(table)
    if not asked:
        paused = pauses.paused_in_words(attendee.hall, table.row)
        words = (
            f"This game is {paused}. You can ask for longer." if paused else "The clock runs until all agree."
        )
        items = [
            Button(str(days // 7), f"Ask for {pauses.length_in_words(days)}", "Counted from when all agree")
            for days in pauses.LENGTHS
        ]
    elif attendee.seat in asked.agreed:
        words = pauses.request_in_words(table, asked, attendee.seat)
        items = [Button("withdraw", "Call the pause off", key="C")]
    else:
        words = pauses.request_in_words(table, asked, attendee.seat)
        items = [
            Button(f"agree-{asked.days}", "Agree", key="A"),
            Button("refuse", "Say no", "The clock goes on", key="N"),
            Button("game", "Look at the game first", address=addresses.of_game(table.id), key="G"),
        ]
    return Menu(place.address, "Pause", items, f"{words} {WHAT_IT_MEANS}", live=True)


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    attendee = _player_at(context, place)
    hall = attendee.hall
    table = attendee.table
    if action in ("withdraw", "refuse"):
        pauses.refuse_or_withdraw(hall, table, attendee.own)
        return Back()
    # The action is a number of weeks to ask for, or it agrees to so many days.
    # It names the length that was on the screen, so nobody agrees to another that was asked for since.
    days = next((days for days in pauses.LENGTHS if action in (str(days // 7), f"agree-{days}")), None)
    if not days:
        raise NoSuchPage
    pauses.ask_or_agree(hall, table, attendee.own, days)
    return Back()  # The game and Home both say how it now stands.


def _player_at(context: Context, place: Place) -> Attendee:
    attendee = admit(context.visit, place.second_number, link="")
    pauses.check_it_can_pause(attendee.table, attendee.seat)
    return attendee
