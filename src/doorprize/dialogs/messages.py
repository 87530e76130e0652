"""All that has been said in one game, with the ways to hear no more of it."""

from itertools import groupby

from doorprize.games.page import Block, Heading, Page
from doorprize.hall.calendar import day_in_words
from doorprize.hall.play.attendee import Attendee, admit
from doorprize.hall.play.talking import Talking

from .addresses import NoSuchPage, Place
from .context import Context
from .model import Back, Button, Outcome, Reading, Values


def show(context: Context, place: Place, values: Values) -> Outcome:
    attendee = admit(context.visit, place.second_number, link="")
    talking = Talking(attendee)
    talking.check_it_is_possible()
    if talking.is_muted:
        page = Page("Messages", ["You have muted this game's messages."])
        return Reading(place.address, "Messages", page, buttons=[Button("unmute", "Unmute", key="U")])

    date_at = attendee.hall.calendar.date_at
    blocks: list[Block] = []
    for day, messages in groupby(reversed(talking.read()), key=lambda message: date_at(message.when)):
        blocks += [Heading(day_in_words(day)), *map(str, messages)]
    page = (
        Page("Messages, the latest first", blocks)
        if blocks
        else Page("Messages", ["Nobody has said anything."])
    )
    buttons = [Button("mute", "Mute this game", key="M"), _way_to_block(attendee)]
    return Reading(place.address, "Messages", page, buttons=buttons)


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    if action not in ("mute", "unmute"):
        raise NoSuchPage
    Talking(admit(context.visit, place.second_number, link="")).set_muted(action == "mute")
    return Back(notice=f"This game's messages are {action}d.")


def _way_to_block(attendee: Attendee) -> Button:
    others = [seat.player for seat in attendee.table.seats if seat.player not in (None, attendee.player)]
    address = f"/people/{others[0]}" if len(others) == 1 else "/people"
    return Button("block", "Block a player", address=address, key="B")
