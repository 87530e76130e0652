"""The news, a week of it at a time."""

import re

from doorprize.hall.scores import news

from . import addresses
from .addresses import NoSuchPage, Place
from .context import Context
from .model import Button, Outcome, Reading, Values


def show(context: Context, place: Place, values: Values) -> Outcome:
    context.check_there_are_others()
    before = place.asks("before")
    if before and not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", before):
        raise NoSuchPage
    edition = news.edition(context.visit.hall, context.visit.realm, before)
    page = edition.page
    if before and not edition.days:
        page = page._replace(blocks=["There is no news from those days."])
    elif context.visit.realm == "server":
        note = "A game between people is in the news only if it came of a challenge left for anyone."
        page = page._replace(blocks=[*page.blocks, note])
    buttons = []
    if edition.earlier:
        address = addresses.with_query("/news", before=edition.earlier)
        buttons.append(Button("earlier", "Earlier news", address=address, key="E"))
    return Reading(place.address, "News", page, buttons=buttons)


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    raise NoSuchPage
