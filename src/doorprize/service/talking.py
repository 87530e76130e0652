"""The routes by which the page reads what has been said in a game, and adds to it."""

from doorprize.games.page import Json
from doorprize.hall.play.talking import LONGEST, Talking

from .request import Request


def in_a_frame(talking: Talking) -> Json | None:
    """Tell the page just enough to know when to ask for the messages themselves."""
    if not talking.is_possible:
        return None
    return {
        "latest": talking.latest_number,
        "muted": talking.is_muted,
        "remarks": talking.remarks,
        "longest": LONGEST,
    }


def messages(request: Request) -> Json:
    talking = request.sitting.talking
    talking.check_it_is_possible()
    unread = talking.unread
    return {"unread": unread, "messages": [message._asdict() for message in talking.read()]}


def say(request: Request) -> Json:
    request.sitting.talking.say(request.message.text("text"))
    return messages(request)
