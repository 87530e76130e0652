"""Inviting another person on the server, and joining them."""

from functools import partial

from doorprize.games.catalogue import LIVE
from doorprize.hall.lobby.invitations import Invitations

from ..session import Item, Session
from .model import Field, Form, Menu, Play, Waiting


def live_item(session: Session, invitations: Invitations) -> Item:
    visit, wake = session.visit, session.front.wake

    def invite() -> Waiting:
        invitation = invitations.invite(visit)
        invitation.watchers.add(wake)

        def arrived() -> Play | None:
            return Play(invitation.game) if invitation.game and visit.stored() else None

        def stop() -> None:
            invitation.watchers.discard(wake)
            invitations.withdraw(invitation)

        return Waiting(invitation.code, invitation.link, arrived, stop)

    def join() -> Form:
        asked = "Type the code that you were given."
        return Form(
            "Join a game", asked, [Field("Code", 200)], lambda code: Play(invitations.join(visit, code))
        )

    items = [
        Item("I", "invite", "Invite someone", "Get a code to give them", invite),
        Item(
            "J",
            "join",
            "Join a game",
            "Type the code that they gave you",
            join,
            lambda words: join().submit(words[0]),
        ),
    ]
    words = "They can be on the web page, SSH or telnet."
    if visit.guest:
        words += " A guest whose line drops cannot come back to the game, so take a name first."
    menu = partial(Menu, "Play a person", items.copy, lambda: words)
    return Item("P", "person", "Play a person", f"{LIVE.title}, live, by invitation", menu)
