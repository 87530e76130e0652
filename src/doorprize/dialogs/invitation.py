"""Taking up an invitation, waiting for its other players, and following a link to watch."""

from doorprize.games import names
from doorprize.games.catalogue import GAMES
from doorprize.games.words import listed
from doorprize.hall import codes
from doorprize.hall.lobby import blocking, invitations, links
from doorprize.hall.lobby.invitations import Invitation, Invitations

from . import addresses
from .addresses import NoSuchPage, Place
from .context import Context
from .model import HOME, Button, Form, Goto, Outcome, Share, Text, Values, Wait
from .usual import GUEST_NAME

LONGEST_LINK = 200


def show(context: Context, place: Place, values: Values) -> Outcome:
    context.check_there_are_others()
    if not place.second:
        field = Text("code", "Code", values.get("code", ""), LONGEST_LINK, "code")
        words = "Type the code that you were given, or paste the link."
        return Form("/join", "Join a game", [field], [Button("join", "Go on")], words)
    if place.first == "watch":
        game = links.shared_game(context.visit.hall, place.second)
        return Goto(addresses.of_game(game, link=codes.read(place.second)), replace=True)

    invitation = Invitations(context.visit.hall).find(context.visit, place.second)
    if way_on := _way_to_their_game(context, invitation):
        return way_on
    seat = invitations.seat_of(context.visit, invitation)
    return _waiting(context, invitation) if seat and seat.agreed else _asking(context, invitation, values)


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    context.check_there_are_others()
    visit, lobby = context.visit, Invitations(context.visit.hall)
    if not place.second:
        return _follow_code(context, values.get("code", ""))
    if action == "join":
        name = values.get("name", "")
        joined = lobby.join(visit, place.second, name)
        if name:
            visit.prefer(GUEST_NAME, name.strip())
        return to_invitation(context, joined)
    if action == "block":
        invitation = lobby.find(visit, place.second)
        if invitation.host == visit.player_id or not invitations.seat_of(visit, invitation):
            raise NoSuchPage
        host = invitations.host_name(invitation)
        blocking.block(visit, invitation.host, host)
        return Goto(HOME, f"{host} is blocked. You can undo that under People.", replace=True)
    if action == "start":
        return to_invitation(context, lobby.start_now(visit, place.second))
    if action in ("cancel", "decline", "withdraw"):
        lobby.withdraw(visit, place.second)
        return Goto(HOME, "The invitation is cancelled." if action == "cancel" else "", replace=True)
    raise NoSuchPage


def to_invitation(context: Context, invitation: Invitation) -> Goto:
    """For a player who has just made or joined one: on to its game, or else to the wait for it."""
    if context.needs_way_back and context.accounts:
        context.accounts.give_way_back(context.visit)
    return _way_to_their_game(context, invitation) or Goto(f"/join/{invitation.code}", replace=True)


def _way_to_their_game(context: Context, invitation: Invitation) -> Goto | None:
    if invitation.contest:  # That leads on to their game, until they have finished it.
        own = context.visit.hall.store.contests.game_of(invitation.contest, context.visit.player_id)
        return Goto(addresses.of_side_trip(own, "versus"), replace=True) if own else None
    return Goto(addresses.of_game(invitation.game), replace=True) if invitation.game else None


def _follow_code(context: Context, typed: str) -> Goto:
    """A wrong code is refused here, while it can still be mended."""
    code = codes.read(typed)
    if len(code) == links.WATCH_LENGTH:
        links.shared_game(context.visit.hall, code)
        return Goto(f"/watch/{code}", replace=True)
    Invitations(context.visit.hall).find(context.visit, code)
    return Goto(f"/join/{code}", replace=True)


def _asking(context: Context, invitation: Invitation, values: Values) -> Form:
    visit = context.visit
    host = invitations.host_name(invitation)
    inviter = visit.hall.store.players.get(invitation.host)
    # A guest may go by a name much like an account's.
    if inviter and inviter.key is None and not visit.guest:
        host += ", a guest,"
    terms, rules = invitations.terms_in_words(invitation), invitations.rules_in_words(invitation)
    is_named = bool(invitations.seat_of(visit, invitation))
    whom = "anyone here" if invitation.public and not is_named else "you"
    words = f"{host} invites {whom} to {terms}. {rules}".strip()
    if invitation.contest:
        words += f" {GAMES[invitation.kind].blurb}. You see how the others did when you have finished."
    buttons = [Button("join", "Play now" if invitation.contest else "Join the game")]
    fields = []
    if is_named:
        buttons = [Button("block", "Block them", look="danger"), Button("decline", "Decline"), *buttons]
    elif visit.guest:
        name = values.get("name", visit.preferences.get(GUEST_NAME, ""))
        fields.append(Text("name", "Your name", name, names.LONGEST, example="Optional"))
    return Form(f"/join/{invitation.code}", "Invitation", fields, buttons, words)


def _waiting(context: Context, invitation: Invitation) -> Wait:
    visit = context.visit
    joined = [
        seat.name
        for seat in invitation.seats
        if seat.player and seat.agreed and seat.player != visit.player_id
    ]
    words = f"Waiting for {invitations.awaited(invitation)}."
    if joined:
        words = f"{listed(joined)} {'has' if len(joined) == 1 else 'have'} joined. {words}"
    where = "in the menu" if visit.realm == "door" else "on Home"
    note = f"You can leave this screen. The game will be {where}."
    if not invitation.days:
        note = "The game starts as soon as everyone has joined. You can also find this invitation on Home."

    if invitation.public:
        note = f"Anyone here can take a seat. {note}"

    if invitation.host == visit.player_id:
        buttons = [Button("cancel", "Cancel the invitation", key="C", look="danger")]
    else:
        buttons = [Button("withdraw", "Give up my seat", key="G", look="danger")]
    if invitations.may_start(visit, invitation):
        buttons.append(Button("start", "Start now", key="S", look="main"))

    path = f"join/{invitation.code}"
    needs_a_code = any(seat.open for seat in invitation.seats) and visit.realm != "door"
    return Wait(
        address=f"/{path}",
        title="Invitation",
        subtitle=invitations.terms_in_words(invitation),
        words=words,
        note=f"{note} {invitations.rules_in_words(invitation)}".strip(),
        buttons=buttons,
        share=Share(path, links.address(visit.hall, path), invitation.code) if needs_a_code else None,
    )
