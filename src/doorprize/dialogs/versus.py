"""A contest's games side by side, and on a site, the links that carry a contest from one friend to the next."""

from doorprize.games import names
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.page import Page
from doorprize.games.words import listed
from doorprize.hall.lobby import carried, contests, links
from doorprize.hall.lobby.invitations import Invitations
from doorprize.hall.play import starting
from doorprize.hall.play.attendee import Attendee, admit

from . import addresses
from .addresses import NoSuchPage, Place
from .context import Context
from .model import HOME, Button, Form, Goto, Outcome, Reading, Share, Text, Values
from .usual import GUEST_NAME


def show(context: Context, place: Place, values: Values) -> Outcome:
    if not place.second:
        return _opened_link(context, place, values)
    attendee = admit(context.visit, place.second_number, link="")
    table = attendee.table
    by_link = carried.may_be_sent(attendee.hall, table)
    if not (table.row.contest or by_link):
        raise NoSuchPage
    if not table.game.over:
        return Goto(addresses.of_game(table.id), replace=True)
    if by_link and not _name(context):
        words = "Your friend will play the same dice, and then see your turns beside theirs."
        return Form(
            place.address,
            "Challenge a friend",
            [_name_field(context, values)],
            [Button("name", "Go on")],
            words,
        )
    table.note_seen(attendee.own)
    return _side_by_side(context, attendee, by_link=by_link)


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    visit = context.visit
    if action in ("name", "play"):
        name = names.clean(values.get("name", ""))
        if not name:
            raise Refusal("Type your name, so that your friend knows whose score it is.")
        visit.prefer(GUEST_NAME, name)
    if action == "name":
        return show(context, place, values)
    if action == "play":
        game = carried.take_up(visit, _carried_by(context, place), _name(context))
        return Goto(addresses.of_game(game), replace=True)
    if action == "another":
        kind = admit(visit, place.second_number, link="").table.row.kind
        return addresses.to_game(starting.start(visit, kind), replace=True)
    if action != "cancel":
        raise NoSuchPage
    row = admit(visit, place.second_number, link="").table.row
    if invitation := contests.open_invitation(visit.hall, row):
        Invitations(visit.hall).withdraw(visit, invitation.code)
    return Goto(HOME, "Nobody else can take the challenge up now.", replace=True)


def _side_by_side(context: Context, attendee: Attendee, *, by_link: bool) -> Reading:
    hall = attendee.hall
    table = attendee.table
    game = table.listing
    assert game.side_by_side
    rivals = contests.rivals_of(hall, table.row)
    finished = [hall.table(entry.game.id).game for entry in rivals if entry.game.ended]
    invitation = contests.open_invitation(hall, table.row)

    words = contests.standing_in_words(hall, table.row)
    share = None
    if by_link:
        if not finished:
            words = "Send this link to a friend. They will get the same dice, and then see your turns."
        elif table.row.terms.chance == "contest":  # The player came by someone else's link.
            words += " To tell them, send back the link at the foot of this page."
        share = Share(f"versus?of={carried.pack(hall, table, _name(context))}", None)
    elif invitation and any(seat.open for seat in invitation.seats) and context.visit.realm != "door":
        path = f"join/{invitation.code}"
        share = Share(path, links.address(hall, path), invitation.code)
    # Until someone else has played, the link is what matters.
    blocks = game.side_by_side([table.game, *finished]) if finished or not share else []

    buttons = []
    if invitation and invitation.host == attendee.player:
        buttons.append(Button("cancel", "Cancel the challenge", key="C", look="danger"))
    elif context.reaches_others and len(rivals) == 1 and rivals[0].seat.player and not invitation:
        again = addresses.with_query(f"/invite/{game.word}", **{"with": rivals[0].seat.player})
        buttons.append(Button("again", "Challenge them again", address=again, key="A", look="main"))
    elif by_link and finished:
        buttons.append(Button("another", "Play new dice", key="A", look="main"))
    page = Page(f"{game.title} challenge", [words, *blocks])
    return Reading(f"/versus/{table.id}", page.title, page, buttons=buttons, share=share, live=True)


def _opened_link(context: Context, place: Place, values: Values) -> Outcome:
    challenge = _carried_by(context, place)
    if carried.own_game(context.visit, challenge):
        return Goto(f"/versus/{carried.take_up(context.visit, challenge, _name(context))}", replace=True)
    game = GAMES[challenge.kind]
    who = listed([run.name for run in challenge.runs])
    words = f"{game.blurb}. You get the same dice as {who}, and see how they did when you have finished."
    fields = [_name_field(context, values)]
    return Form(place.address, f"{game.title} challenge", fields, [Button("play", "Play")], words)


def _carried_by(context: Context, place: Place) -> carried.Carried:
    if not context.visit.hall.public_secret:
        raise Refusal("That challenge comes from a site with no server. Open it at that site.")
    return carried.unpack(place.asks("of"))


def _name(context: Context) -> str:
    return names.clean(context.visit.preferences.get(GUEST_NAME, ""))


def _name_field(context: Context, values: Values) -> Text:
    return Text("name", "Your name", values.get("name", _name(context)), names.LONGEST_CHOSEN)
