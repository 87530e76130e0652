"""Routes that start and play games."""

from doorprize.fronts.web import shapes
from doorprize.fronts.web.shapes import Json
from doorprize.games.errors import Refusal, unknown
from doorprize.games.greed.computer.opponents import DEFAULT
from doorprize.games.greed.rules.draft import Draft
from doorprize.games.greed.rules.position import Then
from doorprize.games.greed.rules.ruleset import preset_name
from doorprize.games.greed.rules.scoring import parse_dice
from doorprize.games.words import percent
from doorprize.hall.play.sitting import ConcentrationSeat, GreedSeat, Seat
from doorprize.hall.scores import daily
from doorprize.hall.table.table import Stale

from .request import Ask

KINDS = ("greed", "concentration", "daily")
MOST_STEPS = 60  # a page that is further behind than this just jumps to the present


def start(ask: Ask) -> Json:
    seat: Seat
    if ask.message.has("id"):
        seat = ask.visit.again(ask.seat)
    elif (kind := ask.message.text("game")) not in KINDS:
        raise unknown("game", kind, KINDS)
    elif kind == "greed":
        seat = ask.visit.greed(ask.message.text("opponent", DEFAULT), ask.rules)
    else:
        seat = ask.visit.resume_or_start(kind)
    return {"id": seat.table.id}


def look(ask: Ask) -> Json:
    return _game(ask, ask.message.number("seen") if ask.message.has("seen") else None)


def move(ask: Ask) -> Json:
    """A move that was already played, by a double tap or a retry, is answered as if it had just been."""
    seat, seen, verb = ask.seat, ask.message.number("seen"), ask.message.text("do")
    try:
        if seen != seat.table.number:
            raise Stale
        if verb == "resign":
            seat.resign(seen)
        elif isinstance(seat, GreedSeat) and verb in ("throw", "bank"):
            if question := _act(ask, seat, seen, "throw" if verb == "throw" else "bank"):
                return {"question": question}
        elif isinstance(seat, ConcentrationSeat) and verb in ("open", "guess"):
            (seat.open if verb == "open" else seat.guess)(seen, ask.message.text("what"))
        else:
            raise Refusal("There is no such move in this game.")
    except Stale:
        return _game(ask, seen) | {"stale": True}
    return _game(ask, seen)


def hint(ask: Ask) -> Json:
    if isinstance(seat := ask.seat, GreedSeat):
        return {"page": shapes.page(seat.hint().page(3)), "unranked": seat.table.row.unranked}
    seat.hint()
    return _game(ask, None)


def rematch(ask: Ask) -> Json:
    if not isinstance(ask.seat, GreedSeat):
        raise Refusal("A rematch follows a game of Greed.")
    ask.shared.lobby.ask_rematch(ask.seat)
    return _game(ask, None)


def _act(ask: Ask, seat: GreedSeat, seen: int, then: Then) -> str | None:
    """Plays the move, unless there is a question to ask first."""
    faces, view = ask.message.text("keep", ""), seat.view()
    keep = parse_dice(faces) if faces else ()
    if view.position and view.mine and not ask.message.has("sure"):
        draft = Draft(view.position).of(keep)
        if question := seat.question(draft, then, tutor=_uses(ask, "tutor")):
            return question
    seat.act(seen, keep, then)
    return None


def _uses(ask: Ask, aid: str) -> bool:
    return bool(ask.visit.preferences.get(aid)) and not ask.seat.table.live


def _game(ask: Ask, seen: int | None) -> Json:
    seat, table = ask.seat, ask.seat.table
    shape = _greed(ask, seat, seen) if isinstance(seat, GreedSeat) else _concentration(ask, seat, seen)
    return shape | {
        "id": table.id,
        "kind": table.game.kind,
        "title": seat.title,
        "own": seat.own,
        "unranked": table.row.unranked,
        "hash": table.commitment,
        "secret": table.revealed,
    }


def _greed(ask: Ask, seat: GreedSeat, seen: int | None) -> Json:
    view = seat.view()
    if seen is None and seat.fresh and not seat.table.live:
        seen = 0
    steps = seat.views_since(seen) if seen is not None and view.number - seen <= MOST_STEPS else []
    shape = {
        "view": shapes.view(view),
        "steps": [shapes.view(step) for step in steps],
        "opening": shapes.view(seat.view(0)) if seen == 0 else None,
        "fresh": seat.fresh,
        "rules": preset_name(seat.rules),
        "drafts": shapes.drafts(view.position) if view.position and view.mine else None,
        "company": ask.shared.lobby.company(seat)._asdict() if seat.table.live else None,
    }
    if _uses(ask, "meter") and not view.over:
        chance = seat.meter(view.number)
        shape["meter"] = {"chance": chance, "words": percent(chance)}
    return shape


def _concentration(ask: Ask, seat: ConcentrationSeat, seen: int | None) -> Json:
    view = seat.view()
    # Only the pair just compared is sent. Earlier ones are for the player to remember.
    return {
        "view": shapes.view(view.settled()),
        "steps": [shapes.view(view)] if view.pair and seen == view.number - 1 else [],
        "fresh": view.event == "start",
        "day": seat.table.row.daily,
        "hint": view.hint if seat.table.row.coached and not view.over else None,
        "share": daily.share(ask.visit, seat) if view.over and seat.table.row.daily else None,
    }
