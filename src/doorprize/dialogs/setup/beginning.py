"""Starting the game, or making the invitation, that a set-up form describes."""

from doorprize.games.errors import Refusal
from doorprize.hall.lobby.invitations import Invitations, Wanted
from doorprize.hall.people import house_rules
from doorprize.hall.play import starting
from doorprize.hall.table import seating

from .. import addresses, usual
from ..invitation import to_invitation
from ..model import Outcome
from .choices import Setup, asks_a_name, offers_aids
from .seats import ANYONE, KNOWN, NAMED, PERSON, PUBLIC, Seat


def start_here(setup: Setup) -> Outcome:
    visit, game = setup.context.visit, setup.game
    others = [
        seating.friend(seat.name) if seat.who == PERSON else seating.computer(game, seat.who)
        for seat in setup.seats
    ]
    among_people = any(seat.is_friend for seat in others)
    with visit.hall.store.transaction():
        started = starting.start(
            visit,
            game.kind,
            others,
            rules=house_rules.to_play(visit, game, setup.rules or None),
            aids=setup.aids if offers_aids(setup) else None,
            name=setup.own_name.strip() if among_people or setup.with_people else "",
        )
        if len(others) == 1 and not among_people:
            usual.remember_opponent(visit, game, setup.seats[0].who)
            came_with_rules = bool(setup.place.asks("rules")) or "=" in setup.rules
            if not came_with_rules:
                usual.remember_rules(visit, game, setup.rules)
        _remember_name(setup)
    return addresses.to_game(started, replace=True)


def send_invitation(setup: Setup) -> Outcome:
    visit = setup.context.visit
    others = [_wanted(seat, number) for number, seat in enumerate(setup.seats, 2)]
    invitation = Invitations(visit.hall).invite(
        visit, setup.rules or None, kind=setup.game.kind, others=others, days=setup.days, name=setup.own_name
    )
    _remember_name(setup)
    return to_invitation(setup.context, invitation)


def _wanted(seat: Seat, number: int) -> Wanted:
    if seat.who == ANYONE:
        return Wanted()
    if seat.who.startswith(KNOWN):
        return Wanted(player_id=addresses.as_id(seat.who.removeprefix(KNOWN)))
    if seat.who == PUBLIC:
        return Wanted(public=True)
    if seat.who != NAMED:
        return Wanted(computer=seat.who)
    if not seat.name.strip():
        raise Refusal(f"Type the name of player {number}, or choose them from the list.")
    return Wanted(player=seat.name)


def _remember_name(setup: Setup) -> None:
    if asks_a_name(setup.context):
        setup.context.visit.prefer(usual.GUEST_NAME, setup.own_name.strip())
