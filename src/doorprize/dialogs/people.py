"""People: who plays here, and what can be done about one of them."""

from doorprize.games.errors import Refusal
from doorprize.hall.lobby import blocking, invitations
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.people import directory
from doorprize.hall.people.directory import Person
from doorprize.hall.people.visit import Visit

from . import addresses
from .addresses import NoSuchPage, Place
from .context import Context
from .model import Button, Menu, Outcome, Values

MOST_INVITATIONS = 10


def show(context: Context, place: Place, values: Values) -> Outcome:
    context.check_there_are_others()
    if place.second:
        return _one(_person_at(context.visit, place))
    return _everyone(context.visit)


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    context.check_there_are_others()
    visit = context.visit
    if action in ("hide", "unhide"):
        directory.set_hidden(visit, action == "hide")
        notice = "You are hidden." if action == "hide" else "You are listed again."
        return _everyone(visit)._replace(notice=notice)
    person = _person_at(visit, place)
    if action == "block":
        blocking.block(visit, person.id, person.name)
    elif action == "unblock":
        blocking.unblock(visit, person.id)
    else:
        raise NoSuchPage
    try:
        return _one(directory.person(visit, person.id))._replace(notice=f"{person.name} is {action}ed.")
    except Refusal:  # A guest whom the player never played was listed only so as to be unblocked.
        return _everyone(visit)._replace(notice=f"{person.name} is unblocked.")


def free_invitations(visit: Visit, most: int) -> list[Button]:
    """List the invitations that anyone here may take."""
    return [
        Button(
            "",
            f"{invitations.host_name(invitation)} is looking for a game",
            invitations.terms_in_words(invitation),
            f"/join/{invitation.code}",
        )
        for invitation in Invitations(visit.hall).free_to_take(visit, most)
    ]


def _person_at(visit: Visit, place: Place) -> Person:
    return directory.person(visit, place.second_number)


def _everyone(visit: Visit) -> Menu:
    people = directory.people(visit)
    listed = [*free_invitations(visit, MOST_INVITATIONS), *map(_as_an_item, people)]
    items = [item._replace(word=str(number)) for number, item in enumerate(listed, 1)]
    words = "Choose someone to challenge them." if people else "Nobody else is listed here yet."
    if visit.guest:
        items.append(Button("sign-up", "Sign up", "So that others can find you here", "/account/name", "N"))
        return Menu("/people", "People", items, words, live=True)

    leave = Button("open", "Leave a challenge", "For anyone here to take", "/invite?with=anyone", "L")
    items.insert(0 if not people else len(items), leave)
    if visit.realm == "server" and visit.player and visit.player.hidden:
        items.append(Button("unhide", "List me again", "You are hidden now", key="H"))
    elif visit.realm == "server":
        items.append(
            Button("hide", "Hide me", "From the news, and from all but those you have played", key="H")
        )
    return Menu("/people", "People", items, words, live=True)


def _as_an_item(person: Person) -> Button:
    detail = "Blocked" if person.is_blocked else person.whereabouts
    item = Button("", person.label, person.record_in_words, f"/people/{person.id}", detail=detail)
    return item._replace(look="urgent") if person.is_on and not person.is_blocked else item


def _one(person: Person) -> Menu:
    if person.is_blocked:
        items = [Button("unblock", "Unblock", "See their messages and challenges again", key="U")]
    else:
        challenge = addresses.with_query("/invite", **{"with": person.id})
        items = [
            Button("challenge", "Challenge", "Choose the game, and the time for each turn", challenge, "C"),
            Button("block", "Block", "Get no messages or challenges from them", key="B"),
        ]
    return Menu(f"/people/{person.id}", person.label, items, person.summary)
