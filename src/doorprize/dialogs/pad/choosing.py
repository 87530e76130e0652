"""The way in to the score pad. One press starts a family's next game, and new players get the set-up form."""

from doorprize.games.errors import Refusal
from doorprize.games.words import listed
from doorprize.hall.pads import families, standings, starting
from doorprize.hall.pads.families import Family
from doorprize.hall.people.visit import Visit
from doorprize.hall.scores import history

from .. import addresses
from ..addresses import NoSuchPage, Place
from ..context import Context
from ..model import Back, Button, Form, Goto, Menu, Outcome, Values
from . import setup

MOST_UNFINISHED = 3  # that are listed; History has the rest


def show(context: Context, place: Place, values: Values) -> Outcome:
    _check_there_is_a_pad(context)
    return families.caught_up(context.visit, lambda: _dialog(context, place, values))


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    _check_there_is_a_pad(context)
    visit = context.visit
    if place.first == "family" and action == "forget":
        family = families.find(visit, place.asks_number("family"))
        families.forget(visit, family.id)
        return Goto("/pad", f"{family.title} is forgotten. Its games are still in History.", replace=True)
    if place.first == "family" and action == "keep":
        return Back()
    for family in families.of(visit):
        if action == _word(family):
            game = starting.start(visit, starting.plan_for(visit, family))
            return Goto(addresses.of_game(game), replace=True)
    return setup.submit(context, place, action, values)


def _check_there_is_a_pad(context: Context) -> None:
    if not context.shares_a_device:
        raise Refusal("There is no score pad here.")


def _dialog(context: Context, place: Place, values: Values) -> Outcome:
    visit = context.visit
    known = families.of(visit)
    match place.first, place.second:
        case "pad", "" if known and not place.asks("rules") and not values:
            return _menu(visit, known)
        case "pad", "" | "new":
            return setup.show(context, place, values)
        case "family", "":
            items = [_way_to_change(family) for family in known]
            return Menu("/family", "Change a family", items, "Which one?" if items else "There are none yet.")
        case "family", "forget":
            return _asking_to_forget(place, families.find(visit, place.asks_number("family")))
    raise NoSuchPage


def _word(family: Family) -> str:
    return f"family-{family.id}"


def _menu(visit: Visit, known: list[Family]) -> Menu:
    pads = [row for row in visit.unfinished() if row.terms.real_dice]
    items = []
    for number, pad in enumerate(history.entries(visit, pads[:MOST_UNFINISHED]), 1):
        word = "resume" if number == 1 else f"resume-{number}"
        note = f"{pad.title}, begun on {pad.date}"
        items.append(Button(word, "Carry on", note, addresses.of_game(pad.id), look="urgent"))
    for family in known:
        note = f"A new game for {listed(family.players)}." if family.name else "A new game."
        if wins := standings.wins_in_a_line(visit, family.id):
            note += f" Games won: {wins}"
        items.append(Button(_word(family), family.title, note))

    change = _way_to_change(known[0]).address if len(known) == 1 else "/family"
    items += [
        Button("new", "New players", "Other people, or other rules", "/pad/new", "N"),
        Button("standings", "Standings and records", address="/scores/families", key="S"),
        Button("change", "Change a family", "Its name, who plays, or its rules", change, "C"),
    ]
    return Menu("/pad", "Score pad", items, subtitle="For real dice")


def _way_to_change(family: Family) -> Button:
    return Button(_word(family), family.title, address=addresses.with_query("/pad/new", family=family.id))


def _asking_to_forget(place: Place, family: Family) -> Form:
    words = f"Forget {family.title}? Its standings and records go. Its games stay in History."
    buttons = [Button("forget", "Forget it", look="danger"), Button("keep", "Keep it")]
    return Form(place.address, "Forget a family", [], buttons, words)
