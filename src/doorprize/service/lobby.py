"""Routes for games with other people: invitations, and links to watch."""

from doorprize.games.catalogue import USUAL
from doorprize.games.errors import Refusal
from doorprize.games.page import Json
from doorprize.hall.lobby import invitations, links
from doorprize.hall.lobby.invitations import Invitation

from .request import Request

LONGEST_LINK = 700


def invite(request: Request) -> Json:
    message = request.message
    made = request.service.invitations.invite(
        request.visit,
        request.preset,
        kind=message.text("game", USUAL.kind),
        people=message.number("people", 1),
        callers=message.texts("callers", []),
        opponents=message.texts("opponents", []),
        days=message.number("days", 0),
        name=message.text("name", ""),
    )
    return _as_json(request, made)


def invitation(request: Request) -> Json:
    return _as_json(request, request.service.invitations.find(request.visit, request.message.text("code")))


def join(request: Request) -> Json:
    text = request.message.text
    joined = request.service.invitations.join(request.visit, text("code"), text("name", ""))
    return _as_json(request, joined) | {"id": joined.game}


def start_now(request: Request) -> Json:
    return _as_json(
        request, request.service.invitations.start_now(request.visit, request.message.text("code"))
    )


def withdraw(request: Request) -> Json:
    request.service.invitations.withdraw(request.visit, request.message.text("code"))
    return {}


def share(request: Request) -> Json:
    if request.sitting.seat is None:
        raise Refusal("Only its players can share a game.")
    code, link = request.sitting.link()
    return {"code": code, "link": link}


def watch(request: Request) -> Json:
    return {"id": links.shared_game(request.service.hall, request.message.text("code"))}


def qr_code(request: Request) -> Json:
    if not 0 < len(text := request.message.text("text")) <= LONGEST_LINK:
        raise Refusal(f"A link has 1 to {LONGEST_LINK} characters.")
    return {"rows": links.qr_code(text)}


def _as_json(request: Request, found: Invitation) -> Json:
    seat = invitations.seat_of(request.visit, found)
    return {
        "code": found.code,
        "link": links.address(request.service.hall, f"join/{found.code}"),
        "host": next((each.name for each in found.seats if each.player == found.host), ""),
        "title": invitations.unplayed(found).title,
        "terms": invitations.terms_in_words(found),
        "rules": invitations.rules_in_words(found),
        "live": not found.days,
        "own": bool(seat and seat.player == found.host),
        "asked": bool(seat and not seat.agreed),
        "joined": bool(seat and seat.agreed),
        "open": any(each.open for each in found.seats),
        "ready": [each.name for each in found.seats if each.ready],
        "awaited": invitations.awaited(found),
        "may_start": invitations.may_start(request.visit, found),
        "game": found.game,
    }
